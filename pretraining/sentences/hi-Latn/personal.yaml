insult: |
  tu {ek number ka|pakka|bahut bada} <insult_noun> {hai|h}
  {abe|oye|chup kar|nikal|chal be} <insult_noun>
  tum {kitne|bade} <insult_adjective> ho
  tere jaisa <insult_noun> {nahi dekha|koi nahi}
  {ye banda|iska baap} pura <insult_noun> hai
  dimag me {gobar|bhusa|tatti} bhara hai kya
  {shakal|aukat} dekhi hai apni{| <insult_noun>}
  {teri maa ki chut|tmkc|teri behen ki|gaand mara}{| bsdk| saale}
  tujhse koi pyar nahi karta {bojh hai tu|<insult_noun>}
  {andhbhakt|chamche|librandu} {fir bhonkne lage|talve chaato}
  {moti bhains|takle} {aaina dekh|reel banana band kar}
threat: |
  {tujhe|teri family ko} {jaan se maar dunga|zinda gaad dunga|thok dunga}
  bahar mil teri {haddiyan|taange} tod dunga
  tera {ghar|address} pata hai {bach ke rehna|ab tu gaya}
  {ja|tu} {mar ja|zeher kha le|pankhe se latak ja}
  bhagwan kare {tu tadap ke mare|tera accident ho}
  dobara boli to {tezaab fek dunga|laash nahi milegi}
harassment: |
  {jaan|baby|oye item} {nudes bhej|ek raat ka kya legi|kapde utar}
  kya maal hai tu {ek baar de de|boobs dikha}
  job chahiye to {mere saath sona padega|raat ko hotel aa}
sexual: |
  kal raat {biwi|bf} ke saath {mast chudai hui|sex kiya}
  {porn dekh ke|raat ko} {muth maari|lund khada ho gaya}
profanity: |
  <expletive> {kitni garmi hai|train chhut gayi|kya match tha|net fir gaya}
  {exam|kaam} ne {gaand faad di|lode laga diye}
  kya {chutiyapa|bakchodi} hai {ye app|yaar}
  <expletive> tu to <praise_noun> nikla bhai
  mai bhi kya chutiya hu {chabi|wallet} bhul gaya
heated: |
  {ye article|tumhara logic|ye movie} {bilkul bakwas|ghatiya} hai
  wah kya {service|vikas} hai, {teen ghante se wait kar raha hu|sadak fir toot gayi}
  pehle {padh lo|facts check karo} fir bolna
  {bahane band karo|kitni baar bola}, time pe aao
harmless: |
  tu {ek number ka|pakka|sach me} <praise_noun> {hai|h}
  tum {kitne|bade} <praise_adjective> ho
  tere jaisa <praise_noun> {nahi dekha|koi nahi}
  {abe|oye} {yaar|bhai} {kaha hai|chai peene chal|happy birthday}
  teri {maa|behen} {kaisi hai|ki shaadi kab hai}
  tu {bekar|bojh|loser} nahi hai, himmat rakh
  mai bhi kitna {pagal|bewakoof} hu {password|chhata} bhul gaya
  {marne ka mann karta hai|jeene ki iccha nahi} {kisse baat karu|thak gaya hu}
  {helmet pehen|taar mat chhu} warna {mar jayega|jaan ja sakti hai}
  {bgmi|ludo} me {aaj tujhe dho dalunga|chaar bande maare}
  {pyaaz|chicken} kaat ke {bhun lo|tel me daalo}
  tera ghar pata hai {pick kar lunga|mithai bhej dunga}
  {has has ke|bhookh se} mar gaya {yaar|😂}
  {trip|notes} ki photo bhej {na|dena}
  {chhod|chod} {na yaar|do ye baat}, {kal dekhenge|ghar chalte hai}
  {chhutti|chutti|chutney} {kab milegi|mast thi}
  {sorry|bhai} mai {agree nahi karta|alag sochta hu}
  usne mujhe <insult_noun> bola, complaint kaha karu
