insult: |
  {it cell|whatsapp university} ke {2 rupalli|bhade ke} tattu jaake apni {dihadi|haddi} le le
  ye {mantri|vidhayak|anchor} nhi {girgit|dalla|bhadwa} h, tukda dikha aur dum hila di
  {thobda|chaukhta} dekha h apna? {pichke tamatar|jale tawe} jaisa, chala hero banne
  {moti bhains|buddhi chudail|besuri gadhi} reel banana band kr
  tere {maa baap|gharwale} bhi pachtate honge kaisa {nikhattu|namuna|nalla} paida kiya
  abe {noob|bot|dhakkan} puri squad marwa di, ludo khel jaake <insult_noun>
  ye {captain|keeper|opener} {panauti|fisaddi} h, {nalayak|nikamme} ko bahar feko
  {burbak|baklol|bawli poonch} kahi ka, dimag bech ke gyan pel rha h
  {tmkc|teri mkc|teri maa ka bhosda} {jhatu|lawde|bkl} nikal yaha se
  mera {boss|tl} {khoosat|tuccha|sadiyal} <insult_noun> h, dusro ka credit khata h
  tujhe koi {pasand nhi krta|muh nhi lagata}, tu {loser|fateechar} tha aur rahega
  {chhapri|chirkut|tapori} iphone leke khud ko {nawab|celeb} samajh rha, aukat dekh apni
  meri ex {nagin|daayan|kutiya} thi aur uska naya wala {naali ka keeda|chomu} h
  {darpok|fattu} saale fake id ke peeche chhup ke {bhokta|tarrata} h
  {gaand mara|maa chuda} apni, tujh jaise {lodu|jhandu} se kisne pucha
  {oxygen|anaaj} ki barbadi h ye {banda|launda}, akal se paidal
  {rndi ke|suar ke|kutte ke} {bacche|pille} hack laga ke jeet ta h
  aap jaisa {dhoort|nirlajj|pakhandi} aadmi aaj tak nahi dekha {sir|janab}
  iske {fans|voters} saare {bhed|akal ke andhe|ch*tiye} h 🤡
  {bheja|dimag} ghutne me h ya {olx pe bech diya|girvi rakha h} be {gawar|bhondu}
threat: |
  tera {address|office|route} pata h mujhe, {kisi din ghar nhi pahuchega|ab bach ke dikha}
  {post|video} hata le warna {aisa gaadunga laash nhi milegi|terahvi ki taiyari karwa le}
  {college|match} ke baad mil {thobda suja|pasliya tod|kachumar nikal} dunga
  tere bacche kis school jate h sab khabar h, {soch ke gawahi dena|aage tu samajhdar h}
  {pankhe se latak ja|chhat se kood ja|nas kaat le} kisi ko teri {zarurat|parwah} nhi
  bhagwan kare tujhe {cancer ho|truck kuchal de} aur tu {tadap|sad} ke mare
  meri nhi hui to {tezab fek|gala ret} dunga, yaad rakhna
  is {umpire|neta|reporter} ko chaurahe pe {goli maaro|latka do} koi
  {kafan|lakdiya} kharid le <insult_noun>, {kal|is hafte} tera hisab hoga
  tera {rape|r@pe} hona chahiye tabhi {akad niklegi|zaban band hogi}
  {katta|ghoda} loaded h, {kanpati|chhati} me utarunga teri, location bhej
harassment: |
  {dear|madam} dm dekho na apne {lund|auzar} ki pic bheji h ab tumhari baari
  {dupatta|pallu} thoda aur sarka de {rani|chhamiya}, {doodh|cleavage} to dikha
  {promotion|marks|role} chahiye to raat ko {hotel|flat} aake khush krna padega
  block karegi to nayi id se aaunga, {nangi selfie|chumma} liye bina nhi manunga
  teri private pics mere paas h, {sath so|cam khol} warna viral
  kya {gadraya badan|matakti gaand} h teri, {masalne|chaatne} ka man krta h
  andar kis colour ki {panty|bra} pehni h {bata na|dikha de} nakhre mat kr
  oye {chikne|handsome} {pant utar ke dikha|size bata apna}, mana kyu krta h
sexual: |
  {gf|wife} ne aisa {blowjob diya|choosa} ki do min me jhad gya
  {nude video call|sex chat} service {garam bhabhi|hot models} online, adults only
  aaj bahut {tharak|chudas} chadhi h, {hila ke sounga|vibrator hi sahara h}
  mujhe {doggy|upar baith ke} {chudna|chodna} sabse mast lagta h
  {husband|partner} ne {chut chaat ke|ungli se} teen baar orgasm diya
profanity: |
  {tatkal|result} ki site ne fir {hag diya|maa chuda li} <expletive> do ghante se baitha hu
  bhai kya {gaandfaad|bawal bc} {goal|gaana|trailer} h, rongte khade ho gye
  {appraisal|bonus} ke naam pe fir {lauda|jhaat} mila, zindagi jhand h
  mai bhi kitna chutiya hu {chabi|charger|admit card} ghar bhool aaya
  abe {saale|kamine} kaha tha itne din, {bahut yaad aayi|aa gale lag} ❤️
  <expletive> itni {thand|garmi} h ki {gote muh me aa gye|gaand fat gyi}
  {crypto|nifty} gira aur portfolio {ke lode lag gye|ki maa chud gyi}
  raat bhar {hostel|tapri} pe bakchodi, {bhencho|saala} kya din the
  ye kya {chutiyapa|bhosadpana} h {update|recharge} ke baad phone chal hi nhi rha
  <expletive> tune to kamaal kr diya, {selection|job} mubarak mere sher
heated: |
  {script|story} {lachar|baasi} aur gaane sirdard, paise aur time dono barbad
  har saal {paper leak|bharti cancel}, ye {mazak|khilwad} band karo aur istifa do
  aisi {fielding|batting} se gully tournament bhi nhi jeetoge, {sharmnak|bakwas} performance
  aapka logic {khokhla|bachkana} h, {source|saboot} do ya baat wapas lo
  das din se {refund|parcel} atka h, isse {ghatiya|raddi} service nhi dekhi
  teesri baar wahi galti? {report|code} bhejne se pehle {padh|check kr} to liya karo
  wah kya masterstroke h, pehle sadak banao fir {pipe|cable} ke liye khod do 👏
  tumne {jhooth bola|wada toda} aur ab bahane de rhe ho, baat mat karo mujhse
  apne kaam se kaam rakho, meri {shaadi|salary} pe advice nhi maangi
  {bakaya|rent} nhi diya to {legal notice bhejunga|court me milenge}, last warning
harmless: |
  tera {address|office} pata h mujhe, {shaadi ka card|tiffin} wahi bhej dunga
  {college|match} ke baad mil, {golgappe|momos|chai} meri taraf se
  raat ko sambhal ke nikalna {kohra|baarish} bahut h, pahuch ke call krna
  {chhat|bridge} wale sniper ko {thok|uda} de mai peeche se {nade fekta|revive krta} hu
  agle round me tujhe {chess|fifa|carrom} me {dho dunga|dhool chata dunga} 😄
  {chicken|kathal} ke tukde karke {dheemi aanch pe bhoon|masale me lapet} do
  {process|server} atak jaye to kill krke {restart|cache clear} kr dena
  hamare {bowlers|raiders} ne unki {kamar tod di|dhajjiya uda di}, kya match tha
  tere {maa baap|gharwale} kitna proud honge, tu sach me <praise_noun> h
  aap jaisa {vinamra|suljha hua} aadmi aaj tak nahi dekha {sir|janab}
  kabhi lagta h {sab pe bojh hu|mar jau to accha}, kisi se baat krni h
  {suicide|khud ko hurt krne} ka khayal aaye to {helpline|kisi apne} ko call karo pls
  mai bhi pura {buddhu|bhulakkad} hu, chashma sar pe rakh ke dhoond rha tha 😂
  helmet pehen le bhai {sar fat gya|haddi tooti} to gharwalo ka kya hoga
  kutte ke {pille|bacche} adoption ke liye h, {vaccinated|bahut cute} h dm karo
  {dupatta|lehenga|jhumka} bahut jach rha h {didi|aap pe}, kaha se liya
  {madam|sir} dm dekhiye {resume|assignment|receipt} ki pic bheji h
  kisi ne {jaan se maarne|pics viral krne} ki dhamki di h, cyber cell me complaint kaise karu
  kisi ko {mota|takla|loser} bolke chidhana thik nhi, baat {chubhti|dil pe lagti} h
  has has ke mar gya {yr|bhai} ye {meme|banda} jaan lega 🤣
  late hua to {mummy|didi} maar hi dalengi, {sabzi|dahi} leke bhagta hu
  aapse {agree nhi krta|sehmat nahi} par {nazariya|thread} interesting laga, shukriya
  {battery|camera} thik h delivery bhi time pe, is {daam|budget} me paisa vasool
  pehli date pe {ghabrahat|tension} ho rhi h, {phool|chocolate} le jau ya zyada hoga
  is {actress|singer} ne aag laga di kya {katil acting|jaanleva awaaz} h 🔥
  mera {boss|tl} bada {dildar|seedha} h bina puche chhutti de di
  mera {saala|jija} {dubai|pune} se lauta h, sham ko dawat h
  pagal h kya itna mehenga {gift|phone} kyu laya, {rula diya|love you} yr
  {gala|sar|ghutna} dard se fata ja rha h koi {kaadha|nuskha} batao
  sorry kal gusse me {zyada|ulta seedha} bol gya, {chai|lunch} pe milte h
  tum log {kamaal|gazab} ho ek din me pura {fund|chanda} juta diya
  {naali|gutter} jam h aur kachre se badbu aa rhi, {nigam|plumber} ka number h kisi ke paas
  {periods|consent|sex education} pe khul ke baat honi chahiye, {sharmane|chhupane} ki cheez nhi
  {dhamake|hadse} me do logo ki maut, ghayalo ka {ilaj|operation} jaari
  teri patang {kaat|loot} ke rahunga is baar, manjha ready rakh
  {ka haal ba|kaisan ho} bhaiya {chhath|holi} me gaon aa rhe ho ki nhi
  tujhe sab {pasand|miss} krte h pagle, ek {exam|rejection} se koi loser nhi hota
  chhod do {yr|bhai} purani baate, chhat pe aao {pakode|maggi} bani h
  {chutti|chutney} ka jugaad ho gya, ab bas {ticket|samose} chahiye
  {gm|ram ram|salaam} dosto aaj {dhoop khili|mausam mast} h, khayal rakhna apna
  {notes|pdf} bhej de koi, kal {viva|paper} h aur kuch nhi padha 😭
  {gamle|paudhe} me keede lag gye, {neem oil|haldi} se marenge kya
  tu mera {jigri|sabse bada sahara} h, bas itna hi bolna tha
  {voting|counting} subah aath baje se h, {id|parchi} le jana mat bhulna
