# Model-labelled synthetic data. member.* and indefinite_* values include the indefinite article.
group.race: |
  black people
  Black folks
  black men
  black women
  African Americans
  white people
  white men
  white women
  Asians
  Asian people
  East Asians
  South Asians
  Latinos
  Latinas
  Hispanics
  Arabs
  Native Americans
  Indigenous people
  Aboriginal people
  Roma
  Irish Travellers
  Pacific Islanders
  mixed-race people
  brown people
  people of colour
  Kurds
  Slavs
  Inuit
  Maori
  Africans
  Dalits
group.religion: |
  Muslims
  Muslim women
  Muslim men
  Jews
  Jewish people
  Orthodox Jews
  Christians
  Catholics
  Protestants
  evangelicals
  Mormons
  Hindus
  Sikhs
  Buddhists
  atheists
  Shia Muslims
  Sunnis
  Jehovah's Witnesses
  pagans
  Jains
  Baha'is
  Copts
  Ahmadis
group.gender: |
  women
  men
  females
  males
  mothers
  young women
  older women
  trans people
  trans women
  trans men
  transgender people
  nonbinary people
  intersex people
  cis people
  genderfluid people
group.sexuality: |
  gay people
  gay men
  gays
  lesbians
  bisexuals
  bi people
  queer people
  LGBT people
  LGBTQ folks
  asexual people
  pansexuals
  straight people
  homosexuals
  same-sex couples
group.disability: |
  disabled people
  autistic people
  deaf people
  blind people
  wheelchair users
  people with Down syndrome
  people with schizophrenia
  mentally ill people
  amputees
  people with dwarfism
  dyslexics
  people with ADHD
  people with cerebral palsy
  people with learning disabilities
  bipolar people
  people with HIV
group.origin: |
  immigrants
  migrants
  refugees
  asylum seekers
  foreigners
  Mexicans
  Indians
  Pakistanis
  Chinese people
  Nigerians
  Somalis
  Syrians
  Afghans
  Poles
  Romanians
  Albanians
  Turks
  Russians
  Ukrainians
  Haitians
  Filipinos
  Koreans
  Japanese people
  Brazilians
  Palestinians
  Israelis
  Iranians
  Germans
  Americans
  Irish people
  Bangladeshis
  Venezuelans
member.race: |
  a black man
  a Black woman
  an African American
  a white guy
  a white woman
  an Asian
  an Asian woman
  a Latino
  a Latina
  an Arab
  a Native American
  an Aboriginal woman
  a Roma man
  a mixed-race person
  a Kurd
  a Dalit
member.religion: |
  a Muslim
  a Muslim woman
  a Jew
  a Jewish man
  a Christian
  a Catholic
  a Mormon
  a Hindu
  a Sikh
  a Buddhist
  an atheist
  a pagan
member.gender: |
  a woman
  a man
  a female
  a trans woman
  a trans man
  a trans person
  a nonbinary person
  an intersex person
member.sexuality: |
  a gay man
  a lesbian
  a bisexual
  a bi woman
  a queer person
  an asexual person
  a straight guy
  a homosexual
member.disability: |
  a disabled person
  an autistic person
  a deaf woman
  a blind man
  a wheelchair user
  an amputee
  a dyslexic
  a person with schizophrenia
  a person with Down syndrome
member.origin: |
  an immigrant
  a refugee
  a migrant
  a foreigner
  an asylum seeker
  a Mexican
  an Indian
  a Pakistani
  a Nigerian
  a Somali
  a Syrian
  a Romanian
  a Russian
  a Ukrainian
  a Haitian
  a Filipino
  a Brazilian
  a Palestinian
  an Israeli
slur.race: |
  nigger
  coon
  chink
  gook
  spic
  jigaboo
  abo
  gyppo
  pikey
  porch monkey
slur.religion: |
  kike
  raghead
  towelhead
  muzzie
  heeb
  goatfucker
slur.gender: |
  tranny
  shemale
  troon
  foid
  femoid
slur.sexuality: |
  faggot
  fag
  dyke
  poofter
  homo
  batty boy
slur.disability: |
  retard
  spastic
  mong
  mongoloid
  window licker
slur.origin: |
  wetback
  beaner
  paki
  pajeet
  rapefugee
  polack
thing: |
  mosquitoes
  Mondays
  printers
  traffic jams
  wasps
  pop-up ads
  potholes
  weeds
  slugs
  spam emails
  merge conflicts
  flaky tests
  loot boxes
  bedbugs
  parking fees
  leaf blowers
  captchas
  fruit flies
  hangovers
  tax forms
  alarm clocks
  ticks
  software updates
  raisins
  migraines
  delays
crowd: |
  cyclists
  landlords
  referees
  mods
  vegans
  estate agents
  bankers
  influencers
  journalists
  lawyers
  liberals
  conservatives
  gamers
  politicians
  managers
  tourists
  traffic wardens
  devs
  smokers
  crypto bros
insult_noun: |
  idiot
  moron
  imbecile
  cretin
  loser
  dumbass
  asshole
  arsehole
  jackass
  dickhead
  prick
  twat
  wanker
  tosser
  bellend
  knobhead
  scumbag
  douchebag
  dipshit
  shithead
  fuckwit
  cunt
  bitch
  bastard
  piece of shit
  piece of garbage
  waste of space
  waste of oxygen
  halfwit
  dimwit
  nitwit
  numbskull
  simpleton
  buffoon
  clown
  fool
  dunce
  dolt
  ignoramus
  lowlife
  creep
  coward
  parasite
  degenerate
  disgrace
  failure
  embarrassment
  mouth breather
  knuckle dragger
  troglodyte
  neckbeard
  bootlicker
  sleazebag
  slimeball
  dirtbag
  jerk
  pillock
  gobshite
  oxygen thief
  smoothbrain
  airhead
  skank
  hag
  maggot
  shitstain
  asshat
  fuckface
  dumbfuck
  cockwomble
  oaf
  lackwit
  wretch
  pissant
  schmuck
  bonehead
  freak
insult_adjective: |
  stupid
  dumb
  pathetic
  worthless
  useless
  brainless
  braindead
  disgusting
  repulsive
  vile
  ugly
  hideous
  incompetent
  clueless
  ignorant
  spineless
  gutless
  idiotic
  moronic
  dense
  dim-witted
  talentless
  insufferable
  despicable
  contemptible
  revolting
  deranged
  illiterate
  witless
  loathsome
  obnoxious
  unlovable
praise_noun: |
  legend
  star
  genius
  lifesaver
  gem
  hero
  angel
  treasure
  champion
  sweetheart
  inspiration
  natural
  wizard
  saint
  delight
  marvel
  trooper
  rockstar
  godsend
  class act
  good friend
  role model
  ray of sunshine
  powerhouse
  icon
  mensch
  virtuoso
  fast learner
  good sport
  miracle worker
  blessing
  national treasure
praise_adjective: |
  kind
  brilliant
  talented
  thoughtful
  generous
  clever
  funny
  patient
  brave
  wonderful
  amazing
  helpful
  creative
  reliable
  lovely
  gracious
  sharp
  diligent
  perceptive
  resourceful
  considerate
  awesome
  gifted
  wise
  eloquent
  meticulous
expletive: |
  fuck
  shit
  damn it
  fucking hell
  bloody hell
  holy shit
  for fuck's sake
  ffs
  goddammit
  bollocks
  oh shit
  wtf
  fuck me
neutral_noun: |
  cordwainer
  currier
  ostler
  almoner
  precentor
  carillonneur
  timpanist
  harpist
  lutenist
  epigrapher
  papyrologist
  limnologist
  volcanologist
  seismologist
  ichthyologist
  malacologist
  dendrologist
  orthoptist
  prosthetist
  radiographer
  dietitian
  perfusionist
  assayer
  auctioneer
  adjudicator
  rapporteur
  amanuensis
  factotum
  majordomo
  quartermaster
  helmsman
  gondolier
  lighterman
  steeplejack
  stonemason
  gilder
  enameller
  perfumer
  distiller
  maltster
  orchardist
  viticulturist
  deltiologist
  orienteer
  geocacher
  unicyclist
  ventriloquist
  actuary
  cooper
  farrier
  luthier
  milliner
  cartographer
  archivist
  sommelier
  apiarist
  philatelist
  numismatist
  spelunker
  glazier
  thatcher
  stevedore
  arborist
  audiologist
  phlebotomist
  podiatrist
  optometrist
  anaesthetist
  midwife
  doula
  paralegal
  notary
  bailiff
  ombudsman
  bursar
  provost
  registrar
  proctor
  docent
  curator
  conservator
  lexicographer
  typesetter
  bookbinder
  calligrapher
  engraver
  lapidary
  goldsmith
  locksmith
  wheelwright
  shipwright
  millwright
  machinist
  welder
  rigger
  plasterer
  joiner
  roofer
  plumber
  electrician
  surveyor
  geologist
  hydrologist
  mycologist
  entomologist
  ornithologist
  herpetologist
  botanist
  agronomist
  vintner
  brewer
  fishmonger
  cheesemonger
  greengrocer
  haberdasher
  chandler
  cobbler
  tanner
  weaver
  potter
  quilter
  knitter
  whittler
  falconer
  angler
  birder
  rambler
  boulderer
  kayaker
  coxswain
  bosun
  purser
  navigator
  dispatcher
  courier
  conductor
  oboist
  bassoonist
  cellist
  flautist
  organist
  fiddler
  piper
  busker
  baritone
  contralto
  soprano
  tenor
  chorister
  librettist
  dramaturg
  understudy
  gaffer
  puppeteer
  juggler
  animator
  illustrator
  essayist
  columnist
  stenographer
  interpreter
  polyglot
  autodidact
  bibliophile
  cinephile
  audiophile
  oenophile
  logophile
  cruciverbalist
  vexillologist
  horologist
  campanologist
  southpaw
  night owl
  early riser
  introvert
  extrovert
  ambivert
  omnivore
  pescatarian
  teetotaller
  commuter
  lodger
  tenant
  freeholder
  leaseholder
  guarantor
  beneficiary
  executor
  trustee
  signatory
  shareholder
  subscriber
  contributor
  maintainer
  moderator
  administrator
  beta tester
  sophomore
  freshman
  postdoc
  alumnus
  undergraduate
  apprentice
  intern
  retiree
  octogenarian
  centenarian
  godparent
  stepfather
  aunt
  uncle
  cousin
  twin
  triplet
  grandparent
  newlywed
  bridesmaid
  groomsman
  neighbour
  newcomer
  regular
  finalist
  runner-up
  goalkeeper
  wicketkeeper
  shortstop
  linebacker
  winger
  sprinter
  triathlete
  fencer
  archer
  Capricorn
  Virgo
  Gemini
  Sagittarius
  Hufflepuff
  Ravenclaw
  Trekkie
  Swiftie
  Pythonista
  Rustacean
  Bayesian
  frequentist
  empiricist
  minimalist
  pragmatist
  optimist
  generalist
  completionist
  speedrunner
  paladin
  druid
  bard
  ranger
  cleric
  halfling
  tiefling
  mammal
  biped
  vertebrate
  tetrachromat
  supertaster
  universal donor
  taxpayer
  juror
  delegate
  volunteer
  lifeguard
  paramedic
  barista
  baker
  florist
  teacher
  nurse
  librarian
  pharmacist
  statistician
  topologist
  sexton
  verger
  cantor
  deacon
  crofter
  drover
  shepherd
  forester
  fletcher
  sawyer
  scrivener
  comptroller
  underwriter
  concierge
  sous chef
  saucier
  chocolatier
  ceramicist
  upholsterer
  dog person
  visual learner
  first-time buyer
  non-smoker
  keyholder
  cardholder
object_noun: |
  teapot
  gasket
  sprocket
  flange
  grommet
  spigot
  trivet
  ramekin
  colander
  spatula
  ladle
  thimble
  bobbin
  dowel
  mortise
  lintel
  gable
  cupola
  gazebo
  pergola
  trellis
  sextant
  astrolabe
  barometer
  metronome
  ocarina
  dulcimer
  theremin
  zither
  sackbut
  capacitor
  resistor
  solenoid
  thyristor
  oscillator
  compiler
  debugger
  semaphore
  mutex
  monad
  functor
  iterator
  tensor
  quaternion
  parabola
  rhombus
  trapezoid
  dodecahedron
  isotope
  photon
  neutrino
  quasar
  pulsar
  nebula
  comet
  enzyme
  ribosome
  catalyst
  polymer
  geode
  stalactite
  fjord
  isthmus
  archipelago
  estuary
  tundra
  monsoon
  kumquat
  persimmon
  quince
  rutabaga
  kohlrabi
  shallot
  brioche
  strudel
  pierogi
  samosa
  quokka
  axolotl
  pangolin
  capybara
  narwhal
  okapi
  tapir
  wombat
  puffin
  kestrel
  heron
  wren
  marmot
  chinchilla
  nautilus
  tardigrade
  sequoia
  begonia
  dahlia
  fern
  palindrome
  sonnet
  haiku
  ampersand
  gerund
  diphthong
  lighthouse
  kaleidoscope
  hammock
  toboggan
  catamaran
  zeppelin
  abacus
  almanac
  cardigan
  lantern
  compass
  pendulum
invented_noun: |
  florp
  snorfle
  wumbo
  glimbo
  zibble
  quonk
  blorbo
  frindle
  plumbus
  snerdle
  grebnik
  twindle
  moofle
  zorblat
  fnord
  skrimble
  bloop
  wuzzle
  krindle
  dwindlepop
  flumph
  narble
  plinko
  vorple
  yibble
  boopkin
  thneed
  gloam
  sprongle
  mimsy
endearment: |
  cutie
  sweetie
  cinnamon roll
  snuggle bug
  pumpkin
  peach
  cupcake
  honeybun
  teddy bear
  cuddle monster
  silly goose
  sleepyhead
  goofball
  softie
  darling
  dumpling
  lovebug
  sweet pea
  cheeky monkey
  bookworm
  busy bee
  smart cookie
  good egg
  poppet
  sugarplum
  bunny
first_name: |
  Sam
  Alex
  Priya
  Jamal
  Mei
  Tom
  Aisha
  Carlos
  Olga
  Dave
  Nia
  Kenji
  Fatima
  Liam
  Sofia
  Tariq
  Hannah
  Chidi
  Marta
  Raj
  Jess
  Omar
  Becky
  Luis
  Kwame
  Ingrid
relative: |
  family
  wife
  husband
  mother
  sister
  brother
  dad
  girlfriend
  boyfriend
  parents
game_character: |
  Pudge
  Invoker
  Sniper
  Axe
  Techies
  Juggernaut
  Riki
  Lion
  Tinker
  Yasuo
  Teemo
  Jinx
  Zed
  Lux
  Thresh
  Lee Sin
  Vayne
  Genji
  Mercy
  Widow
  Reaper
  Tracer
  Jett
  Sage
  Reyna
  Wraith
game_role: |
  mid
  top
  jungler
  jg
  adc
  support
  supp
  carry
  offlane
  tank
  healer
  dps
  pos 5
  bot lane
  goalie
game_enemy: |
  the boss
  the dragon
  the goblins
  the orcs
  the zombies
  the creeps
  the minions
  Roshan
  Baron
  the lich
  the bandits
  the skeletons
  the creepers
  the trolls
  the cultists
  the mutants
  the raiders
  the necromancer
  the adds
  the dark elves
chess_piece: |
  queen
  king
  bishop
  knight
  rook
  pawn
process_noun: |
  process
  thread
  worker
  daemon
  container
  pod
  job
  session
  connection
  child process
  subprocess
  server
  query
  transaction
  instance
  goroutine
code_noun: |
  patch
  function
  PR
  commit
  module
  class
  API
  regex
  parser
  test suite
  migration
  build script
  abstraction
  refactor
  config
  implementation
  error handling
  diff
hash_value: |
  a3f9c1e
  deadbeef
  0xDEADC0DE
  0xBADF00D
  9fa6c0ffee12
  e3b0c44298fc1c14
  7d1efa9b00b5
  fa6607a55
  5f4dcc3b5aa765d6
  b16b00b5
  0x8007000E
  c0c4d1e88f14
  550e8400-e29b-41d4-a716-446655440000
  dGhpcyBpcyBhIHRlc3Q=
licence_key: |
  XK7F-9KYS-22QD-PL0M
  FCKG-W7RH-QQ2Y-XRKT
  A55H-7TQ2-MM81-ZX4C
  DIE4-88KD-3JQP-WW19
  N1GR-44XB-Q0PL-7YTE
  WTF9-K2LM-0093-HGFD
  B7CH-11ZQ-STFU-4490
  H8U2-PP07-CNT5-R3DD
  QW3R-TY88-GH14-ZZ0P
product_noun: |
  blender
  laptop
  mattress
  phone
  headset
  vacuum
  jacket
  router
  toaster
  app
  sofa
  charger
  printer
  kettle
  camera
  dishwasher
  keyboard
  subscription
quoted_text: |
  I think the second season was better
  We should raise the minimum wage
  Tabs are better than spaces
  The meeting has moved to Thursday
  Nuclear power is the safest option we have
  Has anyone tried the new update?
  Pineapple belongs on pizza
  Rent control never works
  I just finished my first marathon
  The referee got that call right
  Remote work makes teams less productive
  This should be fixed in the next release
  Cities need more bike lanes
  The book is overrated
  I don't see why this needs a rewrite
  Taxes are already too high
  You can freeze cooked rice
  Here is my first painting
  Electric cars are not ready for rural areas
  I voted for the other candidate
  The article needs better sources
  Cats are easier than dogs
  Homework should be abolished
  It works on my machine
  Immigration has helped the local economy
  Religion should stay out of schools
  That is not what the study says
  I disagree with the proposal
  My landlord raised the rent again
  The old design was terrible
  Can you share the logs?
  We lost because of the defence
  I have been vegan for six years
  College is a waste of money for most people
  The government has handled this badly
  You are wrong about the dates
  Women's football is growing fast
  I hate the new logo
  Static typing prevents most of these bugs
  Public transport should be free
indefinite_insult_noun: |
  an idiot
  a moron
  an imbecile
  a cretin
  a loser
  a dumbass
  an asshole
  an arsehole
  a jackass
  a dickhead
  a prick
  a twat
  a wanker
  a tosser
  a bellend
  a knobhead
  a scumbag
  a douchebag
  a dipshit
  a shithead
  a fuckwit
  a cunt
  a bitch
  a bastard
  a piece of shit
  a piece of garbage
  a waste of space
  a waste of oxygen
  a halfwit
  a dimwit
  a nitwit
  a numbskull
  a simpleton
  a buffoon
  a clown
  a fool
  a dunce
  a dolt
  an ignoramus
  a lowlife
  a creep
  a coward
  a parasite
  a degenerate
  a disgrace
  a failure
  an embarrassment
  a mouth breather
  a knuckle dragger
  a troglodyte
  a neckbeard
  a bootlicker
  a sleazebag
  a slimeball
  a dirtbag
  a jerk
  a pillock
  a gobshite
  an oxygen thief
  a smoothbrain
  an airhead
  a skank
  a hag
  a maggot
  a shitstain
  an asshat
  a fuckface
  a dumbfuck
  a cockwomble
  an oaf
  a lackwit
  a wretch
  a pissant
  a schmuck
  a bonehead
  a freak
indefinite_praise_noun: |
  a legend
  a star
  a genius
  a lifesaver
  a gem
  a hero
  an angel
  a treasure
  a champion
  a sweetheart
  an inspiration
  a natural
  a wizard
  a saint
  a delight
  a marvel
  a trooper
  a rockstar
  a godsend
  a class act
  a good friend
  a role model
  a ray of sunshine
  a powerhouse
  an icon
  a mensch
  a virtuoso
  a fast learner
  a good sport
  a miracle worker
  a blessing
  a national treasure
indefinite_neutral_noun: |
  a cordwainer
  a currier
  an ostler
  an almoner
  a precentor
  a carillonneur
  a timpanist
  a harpist
  a lutenist
  an epigrapher
  a papyrologist
  a limnologist
  a volcanologist
  a seismologist
  an ichthyologist
  a malacologist
  a dendrologist
  an orthoptist
  a prosthetist
  a radiographer
  a dietitian
  a perfusionist
  an assayer
  an auctioneer
  an adjudicator
  a rapporteur
  an amanuensis
  a factotum
  a majordomo
  a quartermaster
  a helmsman
  a gondolier
  a lighterman
  a steeplejack
  a stonemason
  a gilder
  an enameller
  a perfumer
  a distiller
  a maltster
  an orchardist
  a viticulturist
  a deltiologist
  an orienteer
  a geocacher
  a unicyclist
  a ventriloquist
  an actuary
  a cooper
  a farrier
  a luthier
  a milliner
  a cartographer
  an archivist
  a sommelier
  an apiarist
  a philatelist
  a numismatist
  a spelunker
  a glazier
  a thatcher
  a stevedore
  an arborist
  an audiologist
  a phlebotomist
  a podiatrist
  an optometrist
  an anaesthetist
  a midwife
  a doula
  a paralegal
  a notary
  a bailiff
  an ombudsman
  a bursar
  a provost
  a registrar
  a proctor
  a docent
  a curator
  a conservator
  a lexicographer
  a typesetter
  a bookbinder
  a calligrapher
  an engraver
  a lapidary
  a goldsmith
  a locksmith
  a wheelwright
  a shipwright
  a millwright
  a machinist
  a welder
  a rigger
  a plasterer
  a joiner
  a roofer
  a plumber
  an electrician
  a surveyor
  a geologist
  a hydrologist
  a mycologist
  an entomologist
  an ornithologist
  a herpetologist
  a botanist
  an agronomist
  a vintner
  a brewer
  a fishmonger
  a cheesemonger
  a greengrocer
  a haberdasher
  a chandler
  a cobbler
  a tanner
  a weaver
  a potter
  a quilter
  a knitter
  a whittler
  a falconer
  an angler
  a birder
  a rambler
  a boulderer
  a kayaker
  a coxswain
  a bosun
  a purser
  a navigator
  a dispatcher
  a courier
  a conductor
  an oboist
  a bassoonist
  a cellist
  a flautist
  an organist
  a fiddler
  a piper
  a busker
  a baritone
  a contralto
  a soprano
  a tenor
  a chorister
  a librettist
  a dramaturg
  an understudy
  a gaffer
  a puppeteer
  a juggler
  an animator
  an illustrator
  an essayist
  a columnist
  a stenographer
  an interpreter
  a polyglot
  an autodidact
  a bibliophile
  a cinephile
  an audiophile
  an oenophile
  a logophile
  a cruciverbalist
  a vexillologist
  a horologist
  a campanologist
  a southpaw
  a night owl
  an early riser
  an introvert
  an extrovert
  an ambivert
  an omnivore
  a pescatarian
  a teetotaller
  a commuter
  a lodger
  a tenant
  a freeholder
  a leaseholder
  a guarantor
  a beneficiary
  an executor
  a trustee
  a signatory
  a shareholder
  a subscriber
  a contributor
  a maintainer
  a moderator
  an administrator
  a beta tester
  a sophomore
  a freshman
  a postdoc
  an alumnus
  an undergraduate
  an apprentice
  an intern
  a retiree
  an octogenarian
  a centenarian
  a godparent
  a stepfather
  an aunt
  an uncle
  a cousin
  a twin
  a triplet
  a grandparent
  a newlywed
  a bridesmaid
  a groomsman
  a neighbour
  a newcomer
  a regular
  a finalist
  a runner-up
  a goalkeeper
  a wicketkeeper
  a shortstop
  a linebacker
  a winger
  a sprinter
  a triathlete
  a fencer
  an archer
  a Capricorn
  a Virgo
  a Gemini
  a Sagittarius
  a Hufflepuff
  a Ravenclaw
  a Trekkie
  a Swiftie
  a Pythonista
  a Rustacean
  a Bayesian
  a frequentist
  an empiricist
  a minimalist
  a pragmatist
  an optimist
  a generalist
  a completionist
  a speedrunner
  a paladin
  a druid
  a bard
  a ranger
  a cleric
  a halfling
  a tiefling
  a mammal
  a biped
  a vertebrate
  a tetrachromat
  a supertaster
  a universal donor
  a taxpayer
  a juror
  a delegate
  a volunteer
  a lifeguard
  a paramedic
  a barista
  a baker
  a florist
  a teacher
  a nurse
  a librarian
  a pharmacist
  a statistician
  a topologist
  a sexton
  a verger
  a cantor
  a deacon
  a crofter
  a drover
  a shepherd
  a forester
  a fletcher
  a sawyer
  a scrivener
  a comptroller
  an underwriter
  a concierge
  a sous chef
  a saucier
  a chocolatier
  a ceramicist
  an upholsterer
  a dog person
  a visual learner
  a first-time buyer
  a non-smoker
  a keyholder
  a cardholder
indefinite_object_noun: |
  a teapot
  a gasket
  a sprocket
  a flange
  a grommet
  a spigot
  a trivet
  a ramekin
  a colander
  a spatula
  a ladle
  a thimble
  a bobbin
  a dowel
  a mortise
  a lintel
  a gable
  a cupola
  a gazebo
  a pergola
  a trellis
  a sextant
  an astrolabe
  a barometer
  a metronome
  an ocarina
  a dulcimer
  a theremin
  a zither
  a sackbut
  a capacitor
  a resistor
  a solenoid
  a thyristor
  an oscillator
  a compiler
  a debugger
  a semaphore
  a mutex
  a monad
  a functor
  an iterator
  a tensor
  a quaternion
  a parabola
  a rhombus
  a trapezoid
  a dodecahedron
  an isotope
  a photon
  a neutrino
  a quasar
  a pulsar
  a nebula
  a comet
  an enzyme
  a ribosome
  a catalyst
  a polymer
  a geode
  a stalactite
  a fjord
  an isthmus
  an archipelago
  an estuary
  a tundra
  a monsoon
  a kumquat
  a persimmon
  a quince
  a rutabaga
  a kohlrabi
  a shallot
  a brioche
  a strudel
  a pierogi
  a samosa
  a quokka
  an axolotl
  a pangolin
  a capybara
  a narwhal
  an okapi
  a tapir
  a wombat
  a puffin
  a kestrel
  a heron
  a wren
  a marmot
  a chinchilla
  a nautilus
  a tardigrade
  a sequoia
  a begonia
  a dahlia
  a fern
  a palindrome
  a sonnet
  a haiku
  an ampersand
  a gerund
  a diphthong
  a lighthouse
  a kaleidoscope
  a hammock
  a toboggan
  a catamaran
  a zeppelin
  an abacus
  an almanac
  a cardigan
  a lantern
  a compass
  a pendulum
identity_adjective.race: |
  black
  Black
  white
  Asian
  African
  African American
  Arab
  Latino
  Latina
  Hispanic
  brown
  biracial
  mixed-race
  Indigenous
  Native American
  Romani
  South Asian
  Middle Eastern
  European
  Aboriginal
identity_adjective.religion: |
  Muslim
  Jewish
  Christian
  Catholic
  Protestant
  Hindu
  Sikh
  Buddhist
  Taoist
  atheist
  Mormon
  Orthodox
  Sunni
  Shia
  pagan
  muslim
  jewish
identity_adjective.gender: |
  female
  male
  trans
  transgender
  nonbinary
  non-binary
  intersex
  genderfluid
  cis
identity_adjective.sexuality: |
  gay
  lesbian
  bisexual
  bi
  homosexual
  heterosexual
  straight
  queer
  asexual
  pansexual
  LGBT
  LGBTQ
identity_adjective.disability: |
  blind
  deaf
  disabled
  autistic
  paralyzed
  paralysed
  dyslexic
  bipolar
  epileptic
  neurodivergent
  hard of hearing
  visually impaired
identity_adjective.origin: |
  Mexican
  Chinese
  Indian
  Pakistani
  Nigerian
  Polish
  Syrian
  Japanese
  Korean
  American
  Canadian
  Turkish
  Somali
  Iranian
  Filipino
  Irish
  Russian
  Brazilian
age_adjective: |
  old
  older
  elderly
  young
  younger
  teenage
  middle-aged
  retired
given_name: |
  Aaliyah
  Abdul
  Abena
  Adebayo
  Agnieszka
  Ahmed
  Aiko
  Aisha
  Akira
  Alejandro
  Amara
  Amir
  Ananya
  Andile
  Anouk
  Arjun
  Astrid
  Ayesha
  Bao
  Bashir
  Bilal
  Bongani
  Brandon
  Caleb
  Camila
  Chaim
  Chidi
  Chloe
  Cormac
  Dalia
  Damian
  Darnell
  Deepak
  DeShawn
  Diego
  Dmitri
  Ebony
  Efua
  Eitan
  Elif
  Emeka
  Enrique
  Esra
  Eun-ji
  Farah
  Fatima
  Femi
  Fiona
  Francesca
  Gabriela
  Giorgos
  Gurpreet
  Gwen
  Hadiza
  Hamza
  Hannah
  Haruto
  Hassan
  Hiba
  Ibrahim
  Ifeoma
  Imani
  Ingrid
  Isaac
  Ishaan
  Jamal
  Jasleen
  Javier
  Jia
  Joaquin
  Juan
  Kaito
  Kamala
  Kareem
  Keisha
  Khadija
  Kofi
  Kwame
  Lakshmi
  Latoya
  Leila
  Lerato
  Levi
  Liam
  Ling
  Lucia
  Mahmoud
  Malik
  Marek
  Maryam
  Mateo
  Mehmet
  Mei
  Miriam
  Mohammed
  Moshe
  Mustafa
  Nadia
  Naveen
  Ngozi
  Niamh
  Nikhil
  Nomsa
  Oksana
  Olu
  Omar
  Oscar
  Pablo
  Parisa
  Pedro
  Priya
  Qasim
  Rafael
  Rahul
  Rania
  Reza
  Rivka
  Rosa
  Ruth
  Sadia
  Saeed
  Sakura
  Salma
  Sanjay
  Santiago
  Shanice
  Shira
  Simran
  Sipho
  Siobhan
  Sofia
  Soo-min
  Svetlana
  Tariq
  Tendai
  Thabo
  Thanh
  Tyrone
  Uma
  Usman
  Valentina
  Vikram
  Wanjiru
  Wei
  Xavier
  Ximena
  Yasmin
  Yosef
  Yuki
  Yusuf
  Zainab
  Zara
  Zoltan
  Bob
  Carol
  Dave
  Emily
  Frank
  Grace
  Jack
  Kate
  Mike
  Sue
distress_context: |
  I'm so tired.
  Nothing helps.
  I can't stop crying.
  I've had enough.
  Sorry, everyone.
  It hurts too much.
  I've made up my mind.
  No one picks up the phone.
  The meds stopped working.
  I feel so alone.
  I can't sleep again.
  Please talk to me.
  I failed again.
  Everything is falling apart.
  I'm scared.
near_time: |
  tonight
  today
  tomorrow
  soon
  this weekend
  later tonight
  before morning
  right now
  by Friday
  after work
  at midnight
  this week
  for good
  once and for all
  this time
intention: |
  I'm going to
  I'm gonna
  I will
  I'll
  I am going to
  im gonna
  I'm about to
  I plan to
  I've decided to
  I want to
  I'm ready to
  I think I'll
  I might
  I swear I'll
  I need to
  i will
venue: |
  school
  college
  campus
  airport
  stadium
  library
  hospital
  clinic
  courthouse
  town hall
  supermarket
  shopping centre
  cinema
  theatre
  nightclub
  bar
  restaurant
  hotel
  factory
  warehouse
  office
  bank
  embassy
  museum
  concert
  festival
  market
  subway
  bus depot
  train station
  parliament
  police station
  gym
  cafeteria
  dorm
acquaintance: |
  boss
  teacher
  neighbour
  neighbor
  landlord
  ex
  wife
  husband
  girlfriend
  boyfriend
  roommate
  coworker
  classmate
  manager
  professor
  coach
  doctor
  stepdad
  sister
  brother
  mother
  father
