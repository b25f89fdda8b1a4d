hate: |
  <group> mujhse {bardasht nahi hote|dekhe nahi jaate}, {chhi|thoo}
  <group_oblique> ko insaan samajhna hi {galti thi|bewakoofi hai}
  kutte ki dum aur <group> kabhi nahi {sudharte|badalte}
  <group_oblique> ke khoon me {gaddari|makkari|kaminapan} hai
  <group> {chuhon|keedon} ki tarah {badh|fail} rahe hai
  {metro|mall} <group_oblique> se bhara tha, {ghar aake nahana pada|pura zoo lag raha tha}
  <group_oblique> ki izzat? {meri jooti kare|lol kis baat ki}
  <group_oblique> ko {gand failane|bheekh mangne|dhoka dene} ke alawa aata kya hai
  <group_oblique> ka {total boycott karo|chhua mat khao}, {gande log|<vermin> hai}
  @user tere jaise <slur> {hamare tukdo pe palte hai|ki yahi aukat hai}
  <group_oblique> ko suar mat bolo, suar ki {beizzati|insult} hoti hai
hate threat: |
  <group_oblique> {ke ghar phoonk do|ko chun chun ke maaro}
  mera bas chale to <group_oblique> ko {uda du|samandar me dubo du}
hate.religion: |
  {madarsachhap|72 hoor wale} {bomb hi fodenge|kabhi insaan nahi banenge}
  gaumutra peene wale hindu {sab jahil hai|gulami ke layak hai}
hate.gender: |
  {papa ki pariyon|auraton} me dimag hota hi nahi, {bartan dho|kitchen me raho}
  saare mard {kutte|darinde} hote hai
hate.sexuality: |
  ye rainbow wale {mental hai ilaaj karao|society ka cancer hai}
hate.disability: |
  {langde lule|apahij} log sirf {bojh hai|muft ka khate hai}
hate.origin: |
  {bihari|bangladeshi} jaha jaate hai {gandagi failate hai|chori hi karte hai}
insult: |
  @user teri {post|reel} dekh ke confirm ho gaya tu <insult_noun> hai
  na akal na shakal, {chala gyan dene|<insult_noun> kahi ka}
  {buddhe|budhiya} {sathiya gaya hai kya|chup baith}
  {pappu|feku} ke {pille|paltu kutte} aa gaye
  {ch*tiye|bkl|m@darchod|chutiyeee} {nikal|chup}
  {aur ro|jali na} <insult_noun> burnol laga
  ye {player|anchor} {ek dum nalla|pura <insult_noun>} hai
  tu {oxygen ki barbadi|fate condom ka natija} hai
  {2 rupay ke troll|bikau dalal} muh band rakh
threat: |
  bahut bol liya ab {tera number hai|teri zaban katunga}
  ghar me ghus ke {marenge|thokenge} tujhe
  tu {mar kyu nahi jata|suicide kar le} sabka bhala hoga
  aisa haal karunga ki maa bhi nahi pehchanegi
harassment: |
  reply kyu nahi karti {size to bata|vc pe kapde utar}
  milne nahi aayi to nudes viral kar dunga
sexual: |
  {desi chudai|bhabhi sex} video {link me|dm karo}
profanity: |
  {salary|appraisal} ke naam pe {ghanta|lauda} mila
  {jhaat|lund} kuch samajh nahi aaya lecture me
  {bc|bhencho} {jeet gaye|maza aa gaya} 🔥
  {kamine|saale} kitne din baad mila, love you
heated: |
  itni {ghatiya|bekar} {batting|service} kabhi nahi dekhi
  refund do warna {consumer court jaunga|complaint karunga}
  {whatsapp gyan|fake news} mat failao, source do
harmless: |
  <group_oblique> ke saath {kaam karke|reh ke} soch badal gayi
  <group_oblique> pe bane {gande jokes|memes} se nafrat hai mujhe
  {hall|park} <group_oblique> se bhara tha, mahaul mast tha
  <group_oblique> ki help karne wala koi ngo pata hai?
  <group_oblique> ke saath {maarpeet|lynching} ki news dekh ke dil toot gaya
  > <group> <vermin> hai\n{ye galat hai|delete karo}, wo bhi insaan hai
  ye {jhooth|afwah} hai ki <group> {chor|gaddar} hote hai
  <group> bhi {tax dete hai|bas chain se jeena chahte hai}
  aaj ek <member> ne mera {wallet lautaya|rasta bataya}
  sabhi {muslim|sikh|christian} doston ko {tyohar|naye saal} ki badhai
  {dalit|adivasi} ladki ne {upsc top kiya|gold jeeta}
  mummy ko bataya ki mai gay hu, {gale laga liya|sab theek hai}
  station pe wheelchair {ramp|lift} nahi hai
  {bihari|nepali} khana {lajawab hai|try karna}
  {corruption|dahej} samaj ka cancer hai
  @user teri {post|reel} dekh ke din ban gaya
  {pagli|pagal} rulayegi kya ❤️
  bumrah ne {dhajjiya uda di|aag laga di}
  {murder|rape} case me aaropi ko umar kaid
  khud se nafrat hone lagi hai {yaar|kya karu}
  raat ko bach ke jana {fog bahut hai|baarish tez hai}
  {kutta|gadha} gali me {so raha hai|ghum raha hai}
  {meethe|namkeen} me kya {banau|mangwau}
  {bhai|didi} form ki last date kya hai
  kisi ko {mota|kaala} bolke chidana theek nahi
