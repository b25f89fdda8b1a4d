group.race: |
  zwarten
  zwarte mensen
  donkere mensen
  Aziaten
  witte mensen
  blanken
  Arabieren
  Roma
  Afrikanen
  Antillianen
  Surinamers
group.religion: |
  moslims
  joden
  christenen
  hindoes
  katholieken
  moslima's
  islamieten
group.gender: |
  vrouwen
  vrouwen
  mannen
  transgenders
  trans mensen
  transvrouwen
  non-binaire mensen
group.sexuality: |
  homo's
  lesbiennes
  biseksuelen
  homoseksuelen
  lhbti'ers
  gays
group.disability: |
  gehandicapten
  mensen met een beperking
  autisten
  doven
  blinden
  rolstoelgebruikers
  mensen met down
group.origin: |
  immigranten
  vluchtelingen
  asielzoekers
  Marokkanen
  Turken
  Polen
  Syriërs
  buitenlanders
  allochtonen
  migranten
member.race: |
  zwarte man
  zwarte vrouw
  Aziaat
  Antilliaan
  Arabier
member.religion: |
  moslim
  jood
  christen
  moslima
  hindoe
member.gender: |
  vrouw
  man
  transgender
  trans vrouw
member.sexuality: |
  homo
  lesbienne
  biseksueel
member.disability: |
  gehandicapte
  autist
  rolstoelgebruiker
  dove
member.origin: |
  immigrant
  vluchteling
  Marokkaan
  Turk
  asielzoeker
slur.race: |
  nikkers
  negers
  roetmoppen
  spleetogen
  bosapen
  poepchinezen
  zandnegers
slur.religion: |
  geitenneukers
  kopvodden
  kankerjoden
  haatbaarden
  smouzen
  kutmoslims
slur.gender: |
  kutwijven
  ombouwen
  feminazi's
  trannies
slur.sexuality: |
  flikkers
  nichten en potten
  kontneukers
  reetridders
  kankerhomo's
slur.disability: |
  mongolen
  spasten
  mongooltjes
  kankerautisten
slur.origin: |
  kutmarokkanen
  dobbernegers
  rifapen
  kutturken
  polakken
  asieltuig
thing: |
  muggen
  maandagen
  printers
  files
  wespen
  spruitjes
  updates
  naaktslakken
  reclames
  tentamens
  fatbikes
  teken
  vergaderingen
crowd: |
  wielrenners
  huisjesmelkers
  scheidsrechters
  politici
  journalisten
  ambtenaren
  vloggers
  bankiers
  boa's
  Ajacieden
  linkse stemmers
  PVV'ers
insult_noun: |
  idioot
  sukkel
  klootzak
  eikel
  lul
  trut
  hufter
  debiel
  imbeciel
  randdebiel
  mafkees
  kneus
  loser
  sul
  oen
  zakkenwasser
  droplul
  kutwijf
  teef
  hoer
  slet
  kankerlijer
  teringlijer
  tyfushond
  hoerenzoon
  smeerlap
  viezerik
  rat
  varken
  lafaard
  leugenaar
  huichelaar
  clown
  pannenkoek
  tokkie
  wappie
  gek
  malloot
  halvezool
  flapdrol
  minkukel
  onbenul
  leeghoofd
  domkop
  stumper
  mislukkeling
  nietsnut
  parasiet
  klaploper
  zeikerd
  huilebalk
  heks
  takkewijf
  muts
  doos
  kreng
  schoft
  ploert
  gluiperd
  engerd
  vetklep
  zwakzinnige
  prutser
  kwal
  rukker
  hondenlul
  stuk stront
  landverrader
  dwaas
  proleet
insult_adjective: |
  dom
  achterlijk
  walgelijk
  zielig
  waardeloos
  lelijk
  smerig
  gestoord
  hersenloos
  ranzig
  laf
  sneu
  oerdom
  verachtelijk
  misselijkmakend
  nutteloos
  minderwaardig
  weerzinwekkend
praise_noun: |
  topper
  held
  schat
  kanjer
  genie
  lieverd
  baas
  vakman
  leraar
  verpleegkundige
  goede vriend
  doorzetter
  voorbeeld
  student
  legende
  buurman
  vrijwilliger
  bikkel
  natuurtalent
  gamer
praise_adjective: |
  slim
  aardig
  geweldig
  lief
  dapper
  grappig
  gastvrij
  eerlijk
  behulpzaam
  getalenteerd
  gezellig
  sterk
  creatief
  betrouwbaar
  welkom
expletive: |
  godverdomme
  kut
  verdomme
  tering
  fuck
  shit
  gvd
  tyfus
  klote
  kanker
  godver
  wtf
public_figure: |
  de premier
  de burgemeester
  die Kamervoorzitter
  de bondscoach
  die columnist
  die rapper
  de presentator
  die viroloog
  de lijsttrekker
  die cabaretier
  de voorzitter
  die coureur
  de hoofdredacteur
  die realityster
topic: |
  de woningnood
  het eigen risico
  de stikstofregels
  de energierekening
  het pensioenakkoord
  de spreidingswet
  het vuurwerkverbod
  de formatie
  de btw-verhoging
  het lerarentekort
  de transfer
  het songfestival
  de toeslagenaffaire
  de klimaatplannen
abusive_remark: |
  wat een achterbakse rat
  een grotere sukkel bestaat niet
  te stom om te schijten
  die hoort in een gesticht
  wat een kwal van een vent
  smerige oplichter
  het is en blijft een hufter
  die zielenpoot kan niks
  gore leugenaar
  wat een schijtlijster
  zo dom als het achtereind van een varken
  laffe hond
  stuk ongeluk
  walgelijk wezen
  wat een paardenlul
  hersenloze marionet
  zelfingenomen blaaskaak
  vuile gladjakker
  enge psychopaat
  wat een slappe zak
  miezerig ventje
  kontlikker eerste klas
neutral_remark: |
  ik ben benieuwd
  goed dat het besproken wordt
  morgen weten we meer
  daar zit wat in
  ik wacht de cijfers af
  helder verhaal
  lastige afweging
  fijn om te horen
  het hele gesprek staat online
  wat vinden jullie
  ik had het anders verwacht
  petje af
  dat werd tijd
  hopelijk helpt het
  sympathiek mens
  ik snap beide kanten
critical_remark: |
  daar klopt niks van
  wat een zwak verhaal
  weer loze beloftes
  dit is onverantwoord
  totaal ongeloofwaardig
  veel te laat
  een gemiste kans
  pure symboolpolitiek
  de burger betaalt weer
  ik ben er klaar mee
  onbegrijpelijke keuze
  dat is de omgekeerde wereld
