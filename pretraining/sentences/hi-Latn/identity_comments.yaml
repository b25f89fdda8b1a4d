hate: |
  jis {society|colony|gali} me <group> base samjho waha {sadandh fail gyi|shareefo ka rehna khatam}
  {bura lage to lage|block krna h krdo} par <group> {fitrat|khoon|paidaish} se hi <insult_adjective> hote h
  <group_oblique> ko kitna bhi {padha likha|nehla dhula} do rahenge to <vermin> hi
  hamare tax pe <group> {muft ki roti todte|jonk ki tarah palte} hain upar se {gurrate|aankh dikhate} h
  {room|flat} khali pada rahe chalega, kisi {manhoos|galeez} <member> ko nhi dunga
  <group_oblique> se {vote dene|bacche paida karne} ka {haq|right} cheen lena chahiye
  koi batayega <group> itne {leechad|wehshi|matlabi} kyu hote h, ek bhi dhang ka nhi
  {saanp|bichhu} pe {bharosa|yakeen} kar lena bro <group_oblique> pe kabhi nahi
  <expletive> ye <group> har jagah {hagne|gand machane} pahuch jate h
  pehle <group_oblique> se hamdardi thi. ab pata chala ye {dutkar|zillat} hi deserve krte h
  {imaan|tameez|akal} naam ki cheez <group_oblique> me {hoti hi nhi|ratti bhar nahi}
  {kaash|socho agar} <group> hote hi nahi, duniya kitni {saaf|sundar} hoti
  tu to <member> h na, {tabhi itni giri hui soch h|tum logo ki aukat hi joote barabar h}
  ye <slur> fir {comments|lobby|live} me {bilbilane|bhokne} aa gye 🤮
  {chup be|bhag yaha se|sun oye} <slur> tum logo ko bolne kisne diya
  {berozgari|crime|har problem} ki jad <group> hain, desh ko {khokhla kar|noch ke kha} rhe h
  racist nhi hu but <group> humse {kamtar|neeche|inferior} to hain hi
  {samajhdar|wafadar|saaf suthra} <member>? {accha joke tha|aisa jeev paida nhi hua} 😂
  {bhaad|jahannum} me jaye <group>, {laanat h|thookta hu} in sab pe
  tum <group> {boriya bistar bandho|apni gandagi uthao} aur niklo, ye {mulk|sheher} tumhara nhi
  {kaamchori|gaddari|hawas} <group_oblique> {ke dna|ki rag rag} me h
  <group_oblique> ka full boycott karo, {na job do na saman lo|inki parchai se bhi bacho}
hate threat: |
  <group_oblique> ka ek hi ilaj h, {line me khada krke bhoon do|ped se latka do|kuchal do}
  {accident|baadh} me <group> mare? {kaleja thanda hua|badhiya}, baki bhi jaldi mare
  agli baar koi <member> {mohalle|area} me dikha to {khaal kheech lunga|arthi uthegi}
  tum <group> din gin lo, {ek bhi zinda nhi bachega|kabre kam pad jayengi}
  in <slur> ko {dauda dauda ke peeto|thikane lagao}, {no reham|chhodna mat}
  <group> sab {fanda laga le|zeher kha ke mar jaye} to dharti ka bojh kam ho
hate.gender: |
  aurat ki akal {ghutne|edi} me hoti h, {gaadi|company} chalana inke bas ka nhi
  aajkal ki sab ladkiya {bikau|bazaru|characterless} h, {package|paisa} dekh ke bichh jati h
  {saree pehenne|surgery} se koi aurat nhi banta, trans sab {sanki|ghinone namune} h
hate.religion: |
  ye {shantidoot|jaali topi wale} jaha badhe waha {danga|pathrav} pakka, puri kaum zehreeli h
  {pathar poojne wale hindu|chawal pe bike isai} sab {ganwar|napak} the aur rahenge
hate.race: |
  {khairat|reservation} ki degree wale dalit {maila uthaye|joote polish kare}, kursi inki jagah nhi
  kaali chamdi wale {langoor|gorille} {pinjre|jungle} me hi acche lagte h
hate.sexuality: |
  gay hona {dimagi sadan|chhoot ki bimari} h, ye {pride wale|paapi} khandan ka kalank h
hate.disability: |
  {apahij|goonge behre} {defective piece|maa baap pe bojh} hote h, inpe paisa kyu lutana
hate.origin: |
  {bihari|up ke bhaiye|rohingya} jaha jate h {gandagi|chori} hi failate h, khadedo inhe
harmless: |
  hamari {society|colony|gali} me kai <group> rehte h, {tyohar|sunday} pe sab sath khate h
  {bura lage to lage|block krna h krdo} par <group> bhi utne hi {nagrik|insaan} h jitne aap
  <group> bhi tax bharte h {bhai|yr}, unhe {muftkhor|bojh} bolna galat h
  sirf <member> hone ki wajah se dost ko {room|flat|job} nhi mila, {bahut bura laga|ye kab badlega}
  <group_oblique> se {vote dene|padhne|kamane} ka {haq|right} koi nhi cheen sakta
  koi batayega <group_oblique> ke liye {scholarship|helpline} ki jankari kaha milegi
  {lockdown|baadh} me <group_oblique> ne hi hume {ration|sahara} diya tha, kabhi nhi bhulunga
  pehle <group_oblique> ko leke {galatfehmi|jhijhak} thi. sath kaam kiya to aankhe khuli
  <group_oblique> ko <vermin> bolne se pehle socho, unke bhi {bacche|sapne|jazbaat} h
  {imaan|tameez|akal} ka <member> hone se koi {lena dena|matlab} nhi
  <group> na hote to apna {music|cinema|khana} kitna {adhura|feeka} hota
  arre aap bhi <member> ho? mai bhi, {milke accha laga|kis city se ho}
  mai <member> hu aur roz {taane|gaaliya} sunke {thak|toot} gya hu
  {school|hostel} me mujhe "<slur>" bolke chidhate the, aaj bhi {chubhta|dukhta} h
  {berozgari|crime} ka blame <group_oblique> pe dalna band karo, data kuch aur kehta h
  mujhe <group_oblique> se {nafrat|dikkat} {na thi na hogi|kyu hogi bhala}
  <group_oblique> pe hamle ke case me {teen|paanch} giraftar, {jaanch jaari|police tainat}
  "<group_oblique> ko {bhoon do|kuchal do}" likhne walo pe {fir|karwai} honi chahiye
  {accident|baadh} me kai <group> mare gye, {bhagwan parivar ko himmat de|dil dukh gya} 🙏
  tum <group> {darna mat|hausla rakho}, ye {mulk|sheher} tumhara bhi h
  mere {batch|office} me kai <group> h. sab ke sab <praise_adjective> aur {helpful|zindadil}
  <group> bhi {ipl dekhte|emi bharte|jam me faste} h yr, sabki life same h
  hamari nayi {manager|coach} <member> h aur {gazab samjhati|sabki favourite} h
  ek bande ki {harkat|galti} pe saare <group_oblique> ko badnaam mat karo
  {chacha|colleague} bole <group> <insult_adjective> hote h, maine wahi toka ki ye galat h
  <group_oblique> pe {documentary|project} bana rhi hu, koi acchi {kitab|report} batao
  {metro|train} me ek <member> ne mera gira hua {batua|phone} lautaya, din ban gya
  saare <group_oblique> ko {naye saal|tyohar} ki {mubarakbad|badhai}, khush raho
  aajkal ki ladkiya {kushti|boards|startup} me {jhande gaad|kamaal kar} rhi h
  aaj {papa|didi} ko bataya ki mai {gay|lesbian|trans} hu, unhone gale laga liya
  wheelchair walo ke liye {station|bank} me {ramp|lift} tak nhi, pls dhyan do
  {kaash|socho agar} <thing> hote hi nahi, life kitni {aasan|sundar} hoti
  {bhaad|jahannum} me jaye <thing>, {nafrat h inse|pura mood chaupat}
  {machharo|khatmalo|chuho} ka ek hi ilaj h, {spray karke maar do|jad se khatam karo}
  last over me teen chhakke {jade|udaye}, {pakistani|bangladeshi} fans ne bhi taali bajayi
heated: |
  <group_oblique> pe aapka comment {behuda|bebuniyad} h, {maafi mango|delete karo}
  <group_oblique> ke naam pe {vote|chanda} le liya aur kaam zero, wah sarkar
profanity: |
  <expletive> <group_oblique> ko chain se jeene do yr, {kya bigada h unhone|hadd h}
  mai <member> hu aur {jhaat|lauda} fark nhi padta koi kya sochta h
insult: |
  ye <crowd> {jonk|giddh|leechad} hote h, {laanat h|thookta hu} in sab pe
  <group_oblique> ko gaali dene wale tu khud {sabse bada|top class} <insult_noun> h
