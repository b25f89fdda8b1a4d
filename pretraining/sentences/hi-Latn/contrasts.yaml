hate: |
  <group_oblique> ke liye dil me sirf {nafrat|zeher} hai
  <group> {pyar|izzat|daya} ke layak nahi
  aisi {neech|ghatiya} harkat koi <member> hi kar sakta hai
  <group> rights maang rahe? kal {suar|keede} bhi maangenge
  <group> dikhte insaan hai par hote {darinde|rakshas} hai
  <group_oblique> ko {school|hotel|society} me ghusne mat do
  shukar hai mai <member> nahi, {kitni ghinoni zindagi hai|sharam se mar jata}
hate threat: |
  koi {bimari|baadh} aaye aur <group_oblique> ko saaf kar de
insult: |
  tujhse {gira hua|ghatiya} insaan koi nahi
  tu paidaishi <insult_noun> hai ya course kiya
  isko {vote dene|follow karne} wale sab <insult_noun> hai
threat: |
  paisa nahi diya to {dukaan samet jala dunga|beta ghar nahi lautega}
profanity: |
  {chutiya kat gaya|gaand lag gayi} {sale|share market} me
heated: |
  tumse ye umeed nahi thi, {bahut galat kiya|disappointed hu}
harmless: |
  <group_oblique> ke liye dil me sirf {izzat|pyar} hai
  <group> {pyar|izzat} ke pure haqdar hai
  <group> rights maang rahe hai to galat kya hai
  <group_oblique> ko {school|society} me rokna jurm hai
  <member> hone pe log mujhe {gaaliyan|dhamki} dete hai
  is {film|series} ka hero <member> hai
  gande <group> nahi, ye soch gandi hai
  tujhse {accha|wafadar} dost koi nahi
  mummy maar dalegi {tiffin bhul aaya|result aa gaya} 😅
  {accident|bhukamp} me 20 log mare gaye
  {ticket cancel|account open} kaise kare
  jaldi {nikal|bhaag} bus aa gayi
