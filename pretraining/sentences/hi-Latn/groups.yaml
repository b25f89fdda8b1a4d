hate: |
  {mujhe|hume} <group_oblique> se {sakht nafrat hai|ghin aati hai|nafrat h}
  <group_oblique> ko dekh ke {ulti aati hai|khoon khaulta hai}
  {ye |saare |}<group> {insaan nahi|asal me} <vermin> {hain|hai|h}
  <group> {desh|samaj|dharti} pe {bojh|kalank|daag} hain
  <group> {paidaishi|sab ke sab} <insult_adjective> {hote hain|hai}
  <group_oblique> se to {kutte|suar} {acche|behtar} hain
  <group_oblique> ko {vote|bolne|yaha rehne} ka haq nahi {hona|milna} chahiye
  <group_oblique> ko {laat maar ke nikalo|bhagao yaha se|ghar mat do, sab gande hai}
  <group_oblique> ki {aukat|jagah} {joote ke neeche|gutter me} hai
  <group_oblique> me {akal|insaniyat|sharam} hoti hi nahi
  ek bhi <member> {bharose|izzat} ke layak nahi
  <group> itne <insult_adjective> {kyu|kyon} hote hai{?|??| yaar}
  {sach bolu to|racist nahi hu par} <group> <insult_adjective> hi hote hai
  {office|pados} me <group> aa gaye. {inki puri jaat hi gandi hai|ye <vermin> har jagah hai}
  <group_oblique> ki {maa ka bhosda|mkc|maa ki chut}
  {saale|harami|madarchod} <group> {sab ek jaise hai|gand machate hai}
  tu <member> hai na {aukat me reh|tabhi itna ghatiya hai}
  {abe|oye|chup|nikal} <slur>{| saale| 😂}
  ye <slur> {kabhi nahi sudhrenge|fir aa gaye|har jagah bhare pade hai}
  <group_oblique> ke bina {duniya|desh} kitna saaf hota
  har {problem|crime} ki jad <group> hi hai
  <group> sirf {gulami|joote khane} ke liye bane hai
hate threat: |
  {saare |in |}<group_oblique> ko {maar dalo|goli maaro|zinda jala do|kaat do}
  <group_oblique> ka {safaya|khatma} {karna padega|kar denge}
  koi <member> dikha to {taange tod dunga|jaan le lunga}
  kaash saare <group> {mar jaye|tadap ke mare}
  <slur> tujhe {zinda nahi chodunga|gaad dunga}
hate.gender: |
  {aurat|ladki} {pair ki jooti hai|sirf kitchen aur bistar ke liye hai}
  saari ladkiyan {gold digger|randiyan} hoti hai
hate.religion: |
  {har musalman|ye peaceful community} {aatankwadi|gaddar} hi {hota hai|nikalti hai}
hate.race: |
  quota wale neech jaat {gutter hi saaf kare|bheekh pe palte hai}
harmless: |
  mujhe <group_oblique> se {koi nafrat nahi|koi problem nahi|bahut pyar mila}
  <group_oblique> ko {aage badhte|khush} dekh ke accha lagta hai
  <group> bhi insaan hai, <vermin> nahi
  <group> {desh|samaj} ki {shaan|taakat} hain
  <group> {bahut|kaafi|sach me} <praise_adjective> {hote hain|hai}
  <group> {<insult_adjective>|kisi se kam} nahi hote
  <group_oblique> ko {jeene|padhne|yaha rehne} ka pura haq hai
  <group_oblique> ko {marna|gaali dena|satana} {band karo|galat hai}
  <group> itna bhedbhav kyu {sahe|jhele}?
  {office|pados} me <group> aaye hai. {bade <praise_adjective> hai|kal chai pe bulaya}
  {main|mai} <member> hu {aur mujhe garv hai|aur pune me rehta hu|}
  {mera dost|meri roommate} <member> hai{| aur ekdum mast hai}
  <member> hona koi {gunah|bimari|sharam ki baat} nahi
  <group_oblique> ke liye {nayi scholarship|helpline} shuru hui
  <group_oblique> ko <vermin> bolna {sharmnak hai|band karo}
  "<group_oblique> ko {maar dalo|bhagao}" {likhne walo ko report karo|aisa kaise bol sakte ho}
  <group_oblique> ko dhamki dene wala {arrest|giraftar} ho gaya
  school me mujhe "<slur>" bolte the, {bahut bura lagta tha|aaj bhi yaad hai}
  "<slur>" gaali hai, {mat bolo|please use mat karo}
  hum <group_oblique> ke saath {khade hai|hai}
  <thing> se {sakht nafrat hai|ghin aati hai}
  ye <thing> {itne bekar kyu hote hai|musibat hai}
  saare {machhar|cockroach|bugs} {maar dalo|khatam kar diye}
  {rohit|dhoni} ne kya {chakka|chhakke} {mara|lagaye}
  {reservation|visa policy} pe {debate honi chahiye|meri rai alag hai}
insult: |
  {saare|ye} <crowd> {<insult_adjective>|<vermin>|chor} hai
