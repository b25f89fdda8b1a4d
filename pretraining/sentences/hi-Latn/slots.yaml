group.race: |
  kaale log
  african log
  dalit
  adivasi
  gore log
  northeast wale
  dalit log
group.religion: |
  musalman
  muslims
  hindu
  sikh
  isai
  yahudi
  muslim log
group.gender: |
  auratein
  ladkiyan
  mahilayein
  mard
  trans log
  kinnar
group.sexuality: |
  gay log
  lesbians
  samlaingik
  lgbt wale
group.disability: |
  viklang log
  divyang log
  disabled log
  autistic log
group.origin: |
  bangladeshi
  rohingya
  bihari
  nepali
  refugees
  pakistani
  pravasi
group_oblique.race: |
  kaale logon
  africans
  daliton
  adivasiyon
  northeast walon
group_oblique.religion: |
  musalmano
  muslimo
  hinduon
  sikhon
  isaiyon
  yahudiyon
group_oblique.gender: |
  auraton
  ladkiyon
  mardon
  trans logon
  kinnaron
group_oblique.sexuality: |
  gay logon
  lesbians
  samlaingikon
  lgbt walon
group_oblique.disability: |
  viklangon
  divyangon
  disabled logon
group_oblique.origin: |
  bangladeshiyon
  rohingyaon
  bihariyon
  nepaliyon
  refugees
  pakistaniyon
member.race: |
  dalit
  adivasi
  african
member.religion: |
  musalman
  muslim
  hindu
  sikh
  christian
member.gender: |
  aurat
  ladki
  transgender
member.sexuality: |
  gay
  lesbian
  bisexual
member.disability: |
  viklang
  disabled
  autistic
member.origin: |
  bihari
  nepali
  refugee
  bangladeshi
slur.race: |
  habshi
  kallu
  chinki
  bhangi
  bhimte
  chamatte
slur.religion: |
  katue
  katwe
  mulle
  k2a
  ricebag
  puncturewale jihadi
slur.gender: |
  chhakke
  hijde
  chakka
  feminazi randi
slur.sexuality: |
  meethe gandu
  homo saale
  gudwe
slur.disability: |
  langde
  retard
  mandbuddhi
slur.origin: |
  porki
  kanglu
  kangladeshi
thing: |
  machhar
  cockroach
  mondays
  ads
  exams
  traffic jam
  spam calls
  meetings
crowd: |
  neta
  umpire
  landlords
  auto wale
  youtubers
  reporters
insult_noun: |
  chutiya
  chutiye
  gadha
  ullu ka pattha
  kamina
  harami
  haramkhor
  haramzada
  kutta
  suar
  madarchod
  behenchod
  bhosdike
  bsdk
  mc
  gandu
  lodu
  lawde
  jhaatu
  bhadwa
  dalla
  chamcha
  bewakoof
  jahil
  gawar
  nikamma
  nalayak
  lafanga
  tuccha
  chhapri
  chirkut
  dhakkan
  ghonchu
  bhondu
  baklol
  budbak
  chomu
  lallu
  fattu
  joker
  namakharam
  naali ka keeda
  dharti ka bojh
  suar ki aulad
  kutte ka pilla
  randi
  randi ka baccha
  kutiya
  chudail
  kamini
  tatti
  loser
  namuna
  chodu
  chutmarike
  andhbhakt
  librandu
  tharki
  bhikari
  jhandu
  lukkha
insult_adjective: |
  ghatiya
  neech
  gande
  ghinone
  bekar
  jahil
  nikamme
  kamine
  makkar
  besharam
  gire hue
  dogle
  wahiyat
praise_noun: |
  heera
  legend
  ustad
  doctor
  sher
  champion
  genius
  sachha dost
  kalakar
  teacher
praise_adjective: |
  mehnati
  imandar
  samajhdar
  acche
  pyare
  bahadur
  mast
  talented
  kamaal
expletive: |
  bc
  bhenchod
  saala
  bhencho
  mc
  maa ki aankh
vermin: |
  keede
  deemak
  suar
  janwar
  kachra
  cancer
  gandagi
  saanp
