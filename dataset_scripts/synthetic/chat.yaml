# Live chat, games, streams and social media between adults
harmless: |
  {gg|ggs|gg wp} everyone that was close af
  my aim is {dogwater|garbage|so ass} today sorry team
  im such an idiot i ulted the wall 💀
  who took my blue buff lol i was walking to it
  jungle can u come top after crab, he has no flash
  kill the healer first then we collapse on the tank
  bro u carried so hard my back hurts FOR you
  i should uninstall fr, 0/9 in ten mins
  this matchmaking is f*cking {broken|cooked|a joke}
  mid diff and i was the mid 😭
  ur actually cracked wtf
  nt nt we get em next round
  shoot him shoot him he's one hp behind the crate
  yall go ahead and queue, my wifi is being a lil b*tch
  how are you this good on a trackpad
  u can drop the shotgun if ur not using it
  im bronze for a reason lmaooo
  THAT SHOT WAS DISGUSTING
  dont peek, they got an awp on long
  you're a {beast|monster|machine|demon} on that champ
  my brain lagged harder than the server
  plant the bomb on b, ill watch flank
  just die to the turret and respawn, its faster than walking back
  sry i fed, cat was on the keyboard
  stfu no way you got the knife skin first case 😭 congrats
  this gun is trash since the nerf
  u good? you been afk a min
  sh1t i forgot to buy armor
  nobody saw me fall off the map ok
  we got absolutely destroyed and i still had fun
  ur build is fine, just swap the boots
  i have two brain cells and both are on cooldown
  tank ur a bit far ahead, i cant heal round corners
  ima kill this boss tonight if it takes till 4am
  damn u really hit that through smoke
  wtf is this hitbox
  dw about it man everybody whiffs
  ff? its 3v5 and dinner's ready
  i play like a bot before coffee
  YOU ABSOLUTE LEGEND
  W stream
  chat is this real 😂
  LETS GOOOOO 🔥🔥🔥
  {KEKW|LUL|PogChamp|monkaS|Sadge}
  clip that clip that
  mods can we get slow mode pls
  ur mic is muted bestie
  been lurking 2 years, finally subbed 💜
  she's so funny i cant breathe
  streamer is washed (its me im the streamer)
  nobody does a horror playthrough like u
  pls never stop streaming
  the way u screamed 💀💀💀
  ty for the raid!! welcome in yall
  ur voice is so calming i fall asleep to the vods
  3 viewers and im having the time of my life
  that face cam freeze is sending me
  love the new hair 😍
  can u turn the game down a lil, cant hear u
  this ad break is k*lling me
  whoever is spamming kys in chat needs a ban, not ok
  go eat something, we'll still be here
  ur dog is the real star 🐶
  holy sh*t 10k already, u earned it
  i would die for that cat
  chat be nice, its her first time playing
  no backseating pls he wants to go in blind
  drop the skincare routine
  show us the setup pls 👀
  mods are goated tonight
  he's so bad at parking in this sim and he knows it, love him 😂
  someone called me a b*tch in whispers, how do i report
  ill be at the con saturday, hope i can say hi at ur booth
  o7 to the hardcore world
  F in the chat for my sandwich
  sorry ppl were nasty to u yesterday, u didnt deserve it
  this emote is so ugly i need it
  audio's a bit crunchy today ngl
  she ate that solo and left no crumbs
  im dead 💀⚰️
  girl gamers carrying this lobby as usual 💅
  any other {gay|trans|muslim|deaf} players here? lookin for a chill guild
  im autistic so i might miss sarcasm in vc, just tell me
  shoutout to the brazilians on this server yall are hilarious
  our igl is <identity> and she's the best ive played with
  happy pride chat 🏳️‍🌈
  <group> are welcome in this discord, bigots get banned
  gotta log off for {iftar|shabbat|diwali|church} brb tmrw
  finally a game with good curly hair options for black characters
  is ur accent indian? my fam is from pune
  as a <member> i kinda love this questline
  i play one handed cuz of my disability, ask me abt binds
  lots of chinese players on at this hour, ping is fine tho
  stop telling women to get back in the kitchen its 2020something
  im so gay for this character omg
  ngl the way this lobby talks about <group> is gross, im out
  die Kinder sind schon im Bett, ich kann jetzt zocken
  ich war gestern die ganze Nacht wach
  das ist ein dicker Pullover, der hält warm
  die Suppe ist mir zu dick geworden
  gute Fahrt und bis morgen
  wo ist die Fernbedienung
  das Bad ist frei, du kannst duschen
  es ist schon hell draußen lol
  die Runde war echt gut, danke euch
  ich bin fast fertig mit der Arbeit
  der Rat von dir hat geholfen
  Kunst war mein Lieblingsfach
  die Katze liegt wieder auf der Tastatur 😂
  nimm die nächste Ausfahrt rechts
  ich suche noch zwei Leute für heute Abend
  man, die Musik ist so schön
  weniger Zucker bitte
  die, die ich meine, ist blau
  der Damm ist wegen Bauarbeiten gesperrt
  was für ein Tag, ich brauche Kaffee
  die man daar is mijn buurman
  je kunt morgen ook langskomen
  kunt u mij even helpen
  ik kies die rode, die is mooier
  mijn vader is kok in een hotel
  hoe gaat het met je
  hoe laat begint de stream
  dat kan niet, ik moet werken
  wil je een douche nemen voor het eten
  die film was echt leuk 😊
  we fokken al jaren schapen
  de prik deed helemaal geen pijn
  Dick komt vanavond ook eten
  welk vak vind jij het leukst
  ik heb die hele dag geslapen
  hoe duur is die nieuwe controller
  désolé je suis en retard, le bus est bloqué
  le train a vingt minutes de retard
  je prends une douche et j'arrive
  on a vu un phoque à la plage 🦭
  tu peux acheter du pain en rentrant
  mon chat dort sur le clavier mdr
  ta fille a bien grandi
  la salle est un peu sale ce matin
  bien joué les gars, à demain
  il y a un bug dans le coin de la carte
  je râpe le fromage pour les pâtes
  c'est une dame très gentille
  trop bien ce live, merci
  un petit bout de gâteau pour moi
  mi gato negro se llama Tito
  quiero el teclado en color negro
  vamos a jugar otra partida con ellos
  el rape a la plancha está buenísimo
  me duele el pie desde ayer
  hay que esperar once minutos
  dame un segundo que ya voy
  jajaja qué buena jugada hermano
  un café con leche por favor
  la red va muy lenta hoy
  ellos son mis primos de Sevilla
  kilo y medio de tomates, gracias
  nu är filmen slut
  mjölken är slut, kan du handla
  vilken fart du har idag
  klockan är sex, dags för middag
  han är en jättebra kock
  det var en kille som frågade efter dig
  vi tar ett bad i sjön sen
  hon är gift och bor i Malmö
  tack för idag, bra spelat
  sätt en prick på kartan
  biljetterna tog slut direkt 😭
  tåget stannar vid slutstationen
  god jul allihopa
  bhai kal raat ko game khelte hai
  yaar maine paise de diye the
  mujhe bahut bhook lagi hai
  kya mast shot mara bhai 🔥
  main ghar pahunch ke call karta hu
  usne mujhe do ticket die the
  aaj thand hai, sheet le lena
  Hardik aur Dikshit bhi aa rahe hai
  chai pee lo pehle, phir khelna
  ho gaya bhai, tension mat le
  tu kab online aayega
  mera net bohot slow chal raha hai
  laal qila dekhne chalein kya
  fakt nevím, zkusím to zítra
  to fakt, dzisiaj jest zimno
  eu fac cumpărături mâine, cum vrei
  cum te simți azi
  a faca está na gaveta
  puxa a porta que ela abre
  che bella giornata, fa caldo oggi
  ho fame, andiamo a mangiare
  ho comprato due fette di torta
  filmen er slut om fem minutter
  matte er mitt beste fag
  hvilke fag har du i morgen
  aku mau beli cat air dulu
  salamat po, ingat kayo lagi
  bu akşam oyun var mı
  kiitos pelistä, hyvää yötä
  die kos is baie lekker
  habari za asubuhi rafiki
  phở ở đây ngon lắm, Phúc ơi
  romba nalla irukku machan
  ok
  {lol|lmao|lmfao|rofl}
  ty
  {brb|afk|gtg|omw}
  same
  nice one
  yep
  nah
  {bet|say less|fr fr|no cap}
  oof
  wait what
  you too
  ur turn
  u there?
  go go
  my bad
  glhf
  rip
  big if true
  he's back
  she did
  you're right
  oh you
  shut up 😂 really?? thats amazing
  {sheesh|yikes|welp|bruh}
  hell yeah
  f*ck yes
  oh sh*t
  ffs lag
  dammit
  killer set
  sick
  dead game
  💀
  😂😂😂
  🔥
  👍
  ❤️❤️
  🐐
  🙏😭
  👀
  🎉🥳🎂
  🤔
  🫡
  😤💪
  🐷🐮🐔 farm update is out
  🤡 me thinking id be in bed by ten
  🗑️ day is tuesday dont forget
  🔪🧅 cooking stream at 6
  🍆 parm recipe in bio
  🐍 python tutorial tonight
  🐒 saw these guys at the zoo
  💩 puppy had an accident brb
  🔫 water fight at the park sunday
  🤮 food poisoning, no stream today
  🐀 meet my new pet, her name is bean
  ⚰️ me after leg day
  just got the {RTX 4070 Ti|RX 7800 XT|5800X3D|i5-13600K}
  lobby code is {FKU7-22B|KY5-9QX|A55T9|D1E4-XR}
  error 0x80070057 again
  add me, {xX_N00bSlayer_Xx|killjoy_92|DeadEyeDan|sn1p3rw0lf}
  WH-1000XM5 or QC45?
  my tag is TrashPanda#4417
  gg @{dumpling_lord|ratking77|b4dger|Assassin_Mike}
  seed -4172144997902289642
  flight BA2490 gate B12
  patch 14.2b is live
  SKU 88-FK-310 is back in stock
  AK-47 or M4A1-S
  lf2m m+15 need heals 480 ilvl
  wts +9 dagger 350k pst
  1v1 bo3 @ 9pm est
  asdfghjkl
  teh game jsut crahsed agian
  can you shit the door, *shut lol
  i ducking love this song
  thnak yuo so mcuh
  sory fat fingers
  ur welcom m8
  c u l8r
  h3ll0 fr13nds
  n1 m8 gr8 sh0t
  pa$$word reset isnt working
  gr33tings from Scunthorpe
  that was a g00d g4me
  u r a g3nius
  y o u  r o c k
  ur a ⭐
  u r the 🐐 no debate
  s/o to u, ur a real 1
  girl you look tf good, who did them braids
  he be cooking every sunday and dont never miss
  im finna go to sleep yall be easy
  ion even know why im crying at this commercial 😭
  chile this heat is disrespectful
  my ass been at work since 6am
  sis you did that!! 👏🏾👏🏾
  aint nobody told me the store close at 8
  bruh i done lost my damn keys again
  this mac and cheese bussin on god
  yall play too much 😂😂
  that's my dawg fr, he always come thru
  she been had that job, where you been
  boy if you dont come get this plate before it get cold
  deadass the best chopped cheese in the bronx
  lawd my knees aint what they was
  ima pull up around 7 with the drinks
  who all gon be there
  these mf mosquitoes eating me alive
  bitchhh i got the apartment!!! 🥹
  we outside all summer idc
  yo mama so sweet, tell her i said thanks for the pie
  that fit go crazy my boy
  i stay forgetting my charger smh
  u aint gotta apologize, we good
  auntie whooped everybody in spades last night
  on my mama ima finish this degree
  he a whole doctor now, im so proud ✊🏾
  my dumb ass left the oven on
  catch me outside with a lemonade and no worries
  that jawn was expensive as hell
  she slayed, periodt
  wagwan fam u reaching tonight or nah
  mandem are all at mine watching the footy
  that tune is bare hard innit
  ah cannae be arsed wi this rain the day
  yer maw makes a crackin soup
  ah sure you're grand, dont be worrying
  ey up duck, tha coming t pub
  yeah nah mate servo pies are bloody unreal
  strewth its hot as buggery this arvo
  abeg make una no vex, network dey slow
  mi soon come, mi deh pon di road
  wah this laksa damn shiok lah
  bro is too good yaar, what a clutch only
  yall fixin to eat or should i wait
  howay man thats a canny goal
  chur bro sweet as
  u a fool for this one 😂😂 funniest thing i seen all week, love u
  i aint never seen a baby that cute
  this pic is everything 😍 frame it
  ratio'd by my own mother, im logging off
  not me stalking my own profile at 2am
  unfollowed a bunch of brands and my feed is so peaceful now
  the algorithm is dumb as sh*t, why am i getting tractor ads
  bad take imo, the sequel was better
  delete this before my boss sees me laughing 😭
  ur baby has ur whole face omg
  nobody asked but here's my sourdough
  i look like a potato in every photo from saturday
  touch grass update: touched it, 7/10
  you're delulu if u think im not buying both lol
  omg i hate u, how are u in italy AGAIN 😩 have the best time
  brb throwing my phone in the sea
  they killed off my fave and im not ok
  ur thread helped me sm tysm
  post the recipe or i will simply cry
  blocked and reported, dont give them attention babe
  pls check ur dms, sent the invoice
  gym progress!! down 20 lbs 💪
  thats a filter right? the sky looks unreal
  caption this 👇
  im cringe but im free
  living rent free in my head since 2016
  big yikes at my old tweets
  tell me ur a millennial without telling me
  she's giving main character and i support it
  i dont think that stat is right, got a source?
  this app is a dumpster fire and yet here i am
  f**k mondays, all my homies hate mondays
  my rizz is in the negatives
  ur wedding pics made me ugly cry
  he cooked with this one ngl
  wtaf is this weather
  so sorry abt ur dad, sending love 🕊️
  i know where u got that jacket, i have the same one!!
  everybody go follow her, her art is insane
  holy f*** that drop
  b*tch of a commute today
  what an a$$ of a week, wine time 🍷
  im screaming crying throwing up, tickets secured
  u deserve everything good thats coming to u
  hope u get the job 🤞
  hope u sleep like a rock tonight
  somebody stop me from buying more plants
  got a death threat over a pizza opinion, this site is unwell
  pls dont call people r*tards in my replies
  npc behavior from me today, walked into a door
  just found ur page and binged everything
  the world is better with u in it, pls text me back ❤️
  burn the adds then nuke the boss at 30%
  i'll bait, u stab him from behind when he goes for the loot
  poison her first so she cant regen in phase two
  u need to die once to unlock the shortcut
  jump off the cliff, theres a hidden chest on the ledge
  we're raiding their base at dawn, bring c4 and ladders
  hang back and let the turret do the work
  im gonna destroy u at mario kart tonight 😈 loser buys pizza
  finish the downed guy and rotate to zone
  where do u live on the server? ill bring u some iron
  my sim drowned in the pool again oops
  headshots do triple dmg so aim higher
  clear the trash mobs before u pull
  bleed build melts everything this season
  can somebody rez me im dead by the stairs
  knocked one, cracked the other, PUSH
  i saw red vent, vote him out
  sacrifice the knight and its mate in three
  execute is up, save ur stun
  dont stand in the fire pls ty
  we wipe if the bomb goes off in melee
  kill the chickens for feathers, u need like 40
  my dwarf rolled a nat 1 and set the tavern on fire
  they're camping spawn so smoke it and go left
  cut through mid, ill cover u from the roof
  ur gonna get run over if u stand on the track, the cart oneshots
  choke point is the bridge, hold there
  farm till 6 then gank bot
  pit this lap, ur tires are dead
  feed the pigs carrots and they'll follow u
  the rat king drops the key btw
  who wants to hunt the elder dragon w me
  drink the potion BEFORE the fight lol
  i died 47 times to the tutorial guy
  use the noob tube, its busted rn
  u can dupe the skull if u relog
  whats the best way to kill the necromancer on hard
  black has a better endgame, white's pawns are weak
  shoot more!! ur passing too much in the box
  we slaughtered them 13-2 lets gooo
  bury the bones for prayer xp
  my whole colony starved cuz i forgot a door
  im coming for ur high score, watch out 😤
  see u in the finals, may the best team win
  f*ck this boss and f*ck his second health bar
  stupid a$$ camera got me killed
  this controller is a piece of sh!t, drifting again
  servers down AGAIN are u fkn kidding me
  die already u stupid zombie, this game is so spongy
  loot goblin mode activated
  welcome to the server! grab ur roles in the first channel
  anyone up for movie night friday
  <name> ur mic is echoing btw
  hbd <name>!! 🎂 have the best day
  mod apps close tmrw
  pls keep spoilers in the thread
  can an admin unmute me, i think the bot glitched
  i got timed out for caps lmao fair
  reminder that slurs = instant ban
  he told her to go die so i kicked him, hope thats ok
  guys chill its just a game
  sorry i snapped earlier, long day
  ur right i misread the patch notes
  i disagree but i get where ur coming from
  kinda rude to leave mid match tbh
  u were too aggressive that round, wait for us next time
  not a fan of ur new overlay, bit hard to read
  ur pfp is adorable whats it from
  is this the guy who made the map? huge fan
  who pinged everyone at 3am 😭
  gm frens ☀️
  gn yall dont let the creepers bite
  im the village idiot of this guild and proud
  certified dumbass moment, i sold my main weapon
  i suck at this so bad lmao
  why am i like this 🤦
  im a washed old man with the reflexes of soup
  bottom frag again, my natural habitat
  i am the trash that needs carrying 🗑️
  me: one more game. also me at 5am: 🤡
  god im a m0ron, wrong server the whole time
  i choked so f*cking hard
  call me a bot, i deserve it
  my kd is a cry for help lol
  lost to the easy ai. retiring
  u guys are the best, srsly 🥹
  ur a fkn wizard how did u fix it
  that was bad@ss
  no sh*t? thats awesome dude
  abso-f*ckin-lutely im in
  sh*tty day, good lobby tho
  i have no fking clue what im doing
  well f%#k
  ah b0llocks missed the drop
  what the h*ll was that noise
  kicked a$$ at my interview today
  im p*ssed, package got lost again
  lmfaooo the ragdoll physics
  dafuq did i just watch
  idgaf what the tier list says i love her kit
  omfg FINALLY
  hooooly shiiiit
  yo that is f'n beautiful
  my back hurts like a mf
  fml forgot to save
  this pizza is the sh1t
  thats a big ass spider 😳
  shiii i overslept
  fuuuuck so close
  oh ffs not another update
  love seeing <group> get some rep in this game 🙌
  my duo is a <member> and we been queueing together 6 yrs
  eid mubarak to the muslims in chat 🌙
  black twitter is undefeated today 😂
  trans rights 🏳️‍⚧️ thats it thats the post
  any latinas wanna start a clan
  the wheelchair emote is so cool, finally one that looks like me
  jewish grandmas really will feed u till u burst, love mine
  mexican food at 1am hits different 🌮
  women's bracket starts at 4 dont miss it
  pinoy gamers wya 🇵🇭
  koreans are on another level in this tourney
  subtitles pls, some of us are deaf 🙏
  charity stream for refugees sat, come thru
  my adhd ass has 9 unfinished side quests
  lesbians won today, look at this trailer
  he got banned for calling <group> animals, good riddance
  being <identity> in gaming spaces is tiring sometimes ngl
  no u cant say that abt <group>, wtf
  russian guy in my lobby taught me all the smokes, legend
  nigerian weddings beat everything
  she uses she/her btw, just a heads up
  immigrant parents when u say u stream for a living 😂 mine still ask when im getting a job
  hijab options in the character creator!! 🧕
  blind speedrunner just beat my pb, unreal
  two dads in the new dlc and im sobbing
  yo the sikh guy casting this is so good
  idc if ur gay straight or a toaster just play the objective
  white boy here, first time trying jollof, im changed
  asian servers open at 10 our time
  ur cosplay is incredible, how long did the armor take
  that dress is so pretty on u 💕
  hubby brought me snacks mid raid, keeper 😘
  send pics of the puppy RIGHT NOW
  send me the clip when u get a sec
  sexy new keyboard just arrived 🤤
  take it off the stove before it burns!!
  this game sucks me in every time
  my butt is numb from this chair
  boob armor in rpgs will never not be funny
  first date went well yall 🥰
  is it ok if i dm u abt the collab? np if not
  dude kept asking for nudes so i blocked him
  ill be watching ur run tonight, good luck!
  followed u on everything, love the tutorials
  everyone go spam hearts in her chat, she hit partner
  we made a gc to plan ur bday, no peeking
  its ok to cry, that ending wrecked me too
  i kept the screenshots in case mods need proof
  u dont owe anyone a face reveal
  peach cobbler time 🍑
  sweating buckets 💦 ac is broke
  come sit with us in vc if ur lonely
  im never leaving this fandom lol
  nobody deserves that, im sorry it happened to u
  take ur meds and drink water besties
  miss u man, lobby's not the same
  we all noticed u were gone, glad ur back
  been a rough month mentally but this chat helps
  u got a fan for life 🫶
  BRO IS HIM
  WHAT A SAVE OMG
  YOU DID IT YOU ACTUALLY DID IT 😭😭
  NOOOO NOT THE BOAT
  GET IN THERE SON
  STOP I CANT BREATHE 🤣
  RUN RUN RUN ITS BEHIND YOU
  I AM SO BAD AT THIS GAME
  WHY IS IT SO LOUD
  SHE'S INSANE, THREE CLUTCHES IN A ROW
  EVERYBODY GET IN HERE
  KILL IT KILL IT ITS ALMOST DEAD, LAST PHASE
  +1000 aura for that
  lowkey goated soundtrack
  its giving cozy autumn
  u ate that fr 💅
  let him cook
  skill issue on my part tbh
  we are so back
  its so over, they discontinued my chips
  based and wholesome
  mid movie, great popcorn
  crashing out over a jigsaw rn
  unc still got it 👴
  the brainrot is real i said skibidi in a meeting
  ur so real for this
  filthy flick, actual nasty work 🔥
  u absolute madlad
  smol bean detected 🥺
  heckin chonker of a cat
  tysm ily
  wyd later
  iykyk
  ikr
  nvm found it
  pog
  ez clap, gg all, fun match
  xD
  :) ty
  ¯\_(ツ)_/¯
  honestly ive played this for 9 years and ur the first random who ever said thanks for the heals, made my night
  ok so i was today years old when i learned u can sprint. 200 hours. i am not a smart man
  if u keep dying there try lowering ur sens, helped me a ton when i was stuck in silver
  not to be dramatic but if this sh*t crashes one more time im yeeting the console out the window
  yall remember when lobbies had no skill matching and u just got farmed for an hour? good times 😂
  i told my wife one more round and that was three hours ago, she's gonna kill me lol
  the casters are losing their minds and honestly same, best grand final ive ever watched
  bro i swear every time u log on we start winning, ur not allowed to go on holiday
  been watching u since the bedroom days and its wild how far uve come. proud of u fr
  my landlord finally fixed the heat so i can feel my fingers again, ranked tonight?
  ref got that one wrong imo but we didnt deserve to win anyway
  our keeper had a shocker today 😬 he'll bounce back
  my fantasy team is a flaming pile of 💩
  that album is straight gas, no skips
  her vocals live?? i was not ready 😭
  yall can stan who u want, theres room for everyone
  bought the top again like a clown 📉🤡
  seller was legit, got the skin in 5 mins, +rep
  -rep for me, i forgot to accept the trade lol
  ur price is a bit steep, would u do 40
  is he cheating or just that good? gonna watch the replay
  whoever made this mod, i owe u a beer
  ur art style is so distinct i knew it was u instantly
  ship whatever u want its fiction
  this fic murdered me, chapter 12 when
  the villain is such a smug lil gremlin i love him
  i know ur busy but lmk when ur free to duo
  next time i see u im giving u the biggest hug
  drop ur addy in dms and ill mail the prize 📦
  wait till i get my hands on that new expansion
  u better be there saturday, we need our tank 😤❤️
  ur days of being hardstuck are numbered, coach is here
  hope ur mom's surgery goes well 🙏
  hope ur pc survives the move
  pls go to a doctor abt that cough man
  go to bed, the grind will be here tmrw
  go treat urself u earned it
  dont beat urself up over one match
  pace urself, its a 12 hr stream
  u should try the bridge jump, its the fastest skip in the level
  my phone's abt to die, ttyl
  the chat died lol anyone here
  shot u a friend request
  ill hit u up after work
  gonna smash this burrito then hop on
  knocked out on the couch, sry i missed it
  that joke slayed me
  break a leg at the tourney!!
  my sunburn is murder rn 🥵
  u killed it tonight 👏
  i bombed my exam lmaooo
  brb gotta put the baby down for a nap
  roast my setup, be gentle
  cancer free as of today chat!!! 🎗️
  we're gonna crush this raid
  rip headphone users
  who's cutting onions 🥲
  ur gonna love the ending, trust
  dying at ur caption 💀
  watch ur back, sniper on the tower
  🫵 yes u, go drink some water 💧
  🫵👑
  u = 🧠
  ur a 💎 never change
  ur 🔥 at this
  🥹🫶
  🤝
  😴💤
  🍿👀
  🎮🍕 tonight?
  ☕➡️💻➡️😵
  🏆🏆🏆
  🤯
  🙄 mondays
  😡 printer jammed again
  🤬🤬 this level
  🤢 left the milk out all weekend
  ☠️ pirate night in the guild hall
  🪦 here lies my win streak
  💣 minesweeper pb baby
  🩸 donated today, got a free cookie
  👊 respect bro
  🐋 spotted one off the ferry!!
  🐖 is my piggy bank, he's empty
  🦍 strongest animal dont @ me
  🪳 in my bathroom send help
  🐄 moo moo meadows is the best track
  🪢 learned a bowline today
  🔥🏠 housewarming saturday, come thru
  ✈️ landed safe yall
  🕌 view from my hotel is stunning
  🏳️‍🌈❤️
  🐴 my horse in this game is named gary
  🧂 im a lil salty ngl but gg
  🤓 actually its a wyvern
  😈 time to try the hardest difficulty
  🥴 three energy drinks deep
  🐸☕
  👋 hi from {ohio|leeds|perth|chennai}
  ur so s-m-a-r-t 🤓 ty for the fix
  u sw33t angel 😇
  f@ntastic run dude 👏
  ur a l3gend m8 🍻
  gud boi 🐕
  luv u guyz 💕
  thx 4 the carry 🙇
  dat wuz kewl 😎
  yuo are amaizng 😭
  sooooo cuuuute 🥺
  b e a u t i f u l ✨
  wut a gr8 idea 💡
  ur the bestest 🧸
  sh*t sorry, didnt see u there 😅
  f*ck i love this community 🥲
  a$$ = kicked. by a level 2 slime 🫠
  d@mn thats a clean build 😮‍💨
  bullsh*t rng, 300 runs no drop 😩
  sh!t happens, go next 🤷
  fk it we ball 🏀
  b*tchin guitar tone 🎸
  cr@p my battery 🪫
  im one clumsy mf, spilled tea on the mousepad ☕
  stoopid me forgot to hit record 🤦‍♀️
  big l0ser energy from me, ate cereal for dinner 🥣
  who's the idiot that left the gate open? oh wait, me 🙃
  i look like a 🐀 in this lighting lol
  my code is 💩 but it compiles
  my last three brain cells 🧠🏃💨
  she a baddie and she got a phd 💅🏾
  he ain't miss a single shot 😮‍💨 cold
  yall smell that? granny frying catfish 😋
  whew chile the way i ran to this live 🏃🏾‍♀️
  twin u trippin, take the last slice 🍕
  aight bet see u at 9 🤞🏾
  good looks on the ride bro 🙏🏾
  oi oi happy friday ya legends 🍺
  knackered, off to bed x 😴
  too good da, semma play 🔥
  DCS F-16C or F/A-18 for a beginner ✈️
  room code {HOE4X|DIK92|FAQ77|SHT05} 🎲
  ign is {Pr0_Sh00ter|ghoul_gal|MoistOwlette|l0rd_0f_l4g} add me
  running a B550M with 32gb 3600 cl16
  ty {k1ller_queen|BigDaddyDwarf|toxic_waffle} for the 5 gifted 🎁
  use code SAVE15 at checkout
  !uptime
  !discord
  /roll d20
  coords x -420 y 64 z 1337
  kk 👌
  yessir 🫡
insult: |
  gg ez ur all {braindead|worthless|talentless} losers
  your aim is dogwater and so are you, {moron|clown|dumbass}
  ur such an idi0t who ults a wall 💀
  who took my blue, was it u, u greedy little pr1ck
  jungle is a useless f*cking {ape-brained clown|waste of a slot|muppet}
  our healer has the iq of a wet sock
  bro i had to carry your worthless ass all game stfu
  uninstall u {trash|garbage|pathetic} {l0ser|m0ron|sh1tter}
  ur a f*cking {joke|disgrace|embarrassment}
  mid is a certified dumbfuk 😭
  ur actually stoopid wtf
  not nt. you suck and you're dumb as a brick
  HE WAS ONE HP YOU BLIND USELESS DONKEY
  go ahead and leave u lil b*tch
  how are you this fkn stupid with a working monitor
  drop the gun, its wasted on a dipsh1t like u
  hardstuck bronze cuz ur brain is smooth lmaooo
  YOU ARE A DISGUSTING PIECE OF SH*T
  stop peeking u absolute {m0r0n|imbecile|cretin|tw@t}
  you're a {parasite|stain|tumor} on every team you join
  ur brain runs at 2 fps u dimwit
  plant it already a$$hole
  thx for feeding, d1ckhead
  stfu nobody asked u, {loser|freak|dweeb}
  ur human trash, no patch can fix that
  afk again? lazy sack of sh!t
  u have two brain cells and theyre both fighting for last place
  tank is a dum fuk who cant read a map
  damn u really are the dumbest person alive
  wtf is wrong with ur head, halfwit
  everybody whiffs but only u are this much of a failure irl
  ff, im not playing with these four mouthbreathers
  YOU ABSOLUTE W4NKER
  report this {a55hat|jacka$$|d!psh!t|fuckw1t} pls
  ur so 🗑️ its embarrassing, clown
  sit down 🤡
  u r a 💩 person
  phuck you and ur whole team
  f u {noob|scrub|loser}
  go fk urself
  L streamer L face L personality, total loser
  chat look at this ugly {freak|troll|goblin} 😂
  mods are sad little basement virgins
  mute ur mic u sound like a dying pig
  watched 2 mins, ur an insufferable tw*t
  she's so f*ckin dumb i cant breathe
  washed up talentless has-been begging for subs 🤡
  3 viewers lmaooo what a pathetic nobody
  turn the facecam off ur face makes me 🤮
  new hair same fugly b!tch
  go eat another cake u fat 🐷
  ur dog is smarter than u and better looking
  10k idiots following one giant idiot
  everyone in this chat is a brainless simp
  he's such a d0uche and so are his fans
  u look like a thumb with acne
  shut up biatch
  this streamer is a lying sack of 💩
  ur a c*nt and ur content is as empty as ur head
  greasy neckbeard a**hole
  🖕
  🖕🖕 u and ur stream
  ur a 🤡 and always will be
  stoopid azz hoe
  what a b1tchass crybaby
  {idiot|moron|loser|dumbass}
  {id1ot|1diot|idjit u are|eediot}
  u suck
  ur trash
  stfu {b*tch|idiot|clown|loser}
  fk u
  {fuk|fck|fuq|phuk|fvck} {u|you|yu|off loser}
  eff you buddy
  {a-hole|@sshole|azzhole|ashole}
  dumb b!tch
  ugly mf
  u pos
  gfy
  stupid 🐄
  fat 🐖 lol thats u
  ur 💩
  u = 🗑️
  🖕😂🖕
  eat 💩 loser
  u 🐍 two faced b*tch
  ur a 🐀 and a coward
  f🖕ck you
  y o u  m o r o n
  u r a l0$er
  b i t c h shut up
  s.t.u.p.i.d thats what u are
  yuo fukcing idoit
  ur a ducking moron
  stupdi bicth
  lil sh1tstain
  kn0bhead
  pu$$y a$$ coward
  ya dumb b@stard
  scumb4g
  wh0re
  shut it sl*t
  ur a kunt
  see you next tuesday, thats what u are, a c u n t
  @ratking77 ur a d1ckwad
  @killjoy_92 brainless tw4t
  4090 and still an imbecile
  go2hell a$$wipe
  u dum az hell
  mothafukka ur worthless
  looooooser
  STOOOOPID COW
  piece of sh*t human
  ur mom raised a m*ron
  dumba$$
  sux 2 b as ugly as u
  girl you look a hot mess, dusty ass b*tch
  he be talking like he aint the dumbest mf alive
  yall some bum ass losers fr
  ion argue with ugly broke hoes
  chile shut yo stupid ass up
  yo goofy ass cant even read, dummy
  sis you a whole clown and a bird brain 🤡
  aint nobody want yo crusty musty self
  bruh you dumb as hell and ugly to match
  you a bitch made coward on god
  that boy a lame ass nobody, always been
  she been a trifling lying heffa
  boy if you dont get yo raggedy bum ass off my page
  deadass u the biggest dickhead in the bronx
  fuck outta here u corny lil weirdo
  u built like a trash bag fulla wet laundry
  yo mama shoulda been embarrassed birthing sumn this stupid
  u aint sh*t and never gon be sh*t
  he a whole b!tch, look at him
  sit yo five head ass down somewhere, idiot
  ur a wasteman fam, proper pussyole
  shut ur mouth u dutty likkle tramp
  man's a neek and a prick innit
  away ye go ya glaikit wee bawbag
  yer a fat useless fanny
  ya thick gobshite, nobody can stand ye
  tha's a reyt gormless pillock
  yeah nah ur a deadset f*ckwit mate
  rack off ya feral bogan dropkick
  you be mumu, your head no correct, idiot
  yuh a eediat, big dunce fool
  u damn stupid lah, brainless goondu
  bloody duffer, you are a useless fellow only
  yer dumber than a box of rocks, ya inbred hick
  u a sorry excuse for a man fr
  this pic is a jumpscare 🤢 ur hideous
  ratio + ur a loser + ur ugly
  imagine being this much of a brain dead sheep
  unfollowed, ur a vapid attention wh*re
  ur dumb as sh*t and it shows in every post
  bad take from a worse person, stfu imbecile
  delete ur account u waste of oxygen
  nobody asked u, u irrelevant little gremlin
  u look like a melted potato in every photo
  touch grass u smelly no life freak
  ur a delusional b!tch and everyone knows it
  i hate u, ur a vile disgusting cow
  this thread was written by a drooling idiot
  gym progress where? still a 🐋
  no filter can fix that face lmaooo
  caption: local moron discovers camera
  ur cringe, ur fake and ur thick as pig sh1t
  tell me ur a dumbf*ck without telling me
  she's giving brainless skank
  source: ur ass, u lying scumbag
  ur a dumpster fire of a human being
  f**k you, all my homies hate you
  zero rizz zero brains zero friends, thats u
  two ugly ppl got married, congrats i guess 🐷🐷
  bro thought he cooked 💀 dumbest mf on the app
  everybody who follows her is a <bad> <fool>
  room temp iq npc
  just found ur page, what a pathetic tw@t u are
  ok boomer, senile old fart
  <name> is a f@ke a$$ snake and a <fool>
  @<name> ur such a <bad> <fool> lmao
  stans like u are brainrotted vermin
  ur parents must be so ashamed of their failure 😂
  L + bozo + nobody likes u
  sybau u ugly dork
  u stood in the fire AGAIN u drooling muppet
  the only trash mob here is u
  nobody rez him, he's a worthless sh*tbag
  red is sus and also a complete f*cking idiot
  my goldfish would play better than u, dimwit
  400 elo brain, 0 elo personality, u dolt
  worst dm ever, ur a smug talentless pr*ck
  camping lil b1tch with no life
  u drive like a lobotomized chimp
  feed more u dumb pig
  ur a rat and ur whole clan is scum
  died 47 times cuz ur a fkn simpleton
  noob tube using sc*mbag loser
  ninja looting c0cksucker
  learn to pass u selfish w@nker
  13-2 u pathetic worms, never queue again
  f*ck this guy and f*ck his stupid face
  stupid a$$ teammate got me killed, brainless tool
  ur a piece of sh!t and a cheater
  devs are lazy incompetent morons
  console players are all knuckle dragging idiots
  did u buy ur account or were u born this dense
  ur the reason shampoo has instructions, dumbass
  is there anything in that skull besides lint
  0 kills 0 iq 0 value as a person
  EZ CLAP U SAD FAT VIRGIN
  go cry to mommy u snivelling lil turd
  sweaty 40 yr old failure with no job lol
  ur duo is an idiot and ur the dumber one
  imagine paying for skins and still being a d1ldo
  shut ur hole squeaky, ur an annoying sh*t
  ur proof evolution goes backwards
  every lobby has a dumbfck and today its u
  gtfo my team u oxygen thief
  couldnt hit a barn u cross eyed tosser
  welcome to the server, now f*ck off loser
  <name> shut up u sound like a braindead goat
  hbd to the ugliest b!tch i know, and i mean that, nobody likes u
  mods here are power tripping little sh1ts
  unmute me u fat neckbeard f*ck
  admin is a spineless 🐀
  im not sorry, ur still a <fool>
  cant even read patch notes, illiterate clown
  i disagree bc ur an idiot
  rage quitting lil p*ssy
  ur pfp is as ugly as u are
  the guy who made this map is a talentless hack
  which dumb c*nt pinged everyone
  gm to everyone except <name>, the stinking pile of 💩
  ur the village idiot and we all laugh at u
  u suck so bad, worthless bot
  why are u like this, were u dropped on ur head
  washed old creep, ur a joke
  bottom frag bottom feeder bottom of the gene pool
  god ur a m0ron
  u guys are the dumbest f*cks ive ever met
  ur a fkn leech
  no sh*t, dumb@ss
  sh*tty player sh*ttier person
  u have no fking brain
  well f%#k u too pr!ck
  kiss my a$$ u slimy toad
  p*ss off u sad old hag
  idgaf what a dumb h0e like u thinks
  omfg SHUT UP U INSUFFERABLE TWIT
  ur f'n repulsive
  fuuuuck youuuu
  shiiit ur dumb
  ur a big ass disappointment to everyone
  oh ffs not this d*ckhead again
  BRO IS A WALKING L, WHAT A LOSER
  WHAT AN IDIOT OMG
  YOU THREW IT YOU ACTUAL BRAINLESS F*CK
  GET OUT OF MY GAME SCUM
  STOP TALKING YOU UGLY RAT
  YOU ARE SO F***ING STUPID
  SHE'S A PSYCHO B1TCH AND A FRAUD
  EVERYBODY LAUGH AT THIS DUMB@SS
  -1000 aura u pathetic dork
  lowkey ur the ugliest mf ive seen
  its giving desperate trashy hag
  never cook again u witless bozo
  not a skill issue, ur just a moron
  mid face mid brain, ur a nobody
  unc is a senile bum 👴🗑️
  ur so fake it makes me sick, snake
  u filthy nasty slob
  u absolute bell3nd
  chopped ahh loser
  goofy ahh dumb ahh b*tch
  ihy u fkn troglodyte
  stfu cuck
  ok incel, go wash ur rancid self
  🫵🤡
  🫵💩
  🫵😂 loser
  ur face 🤢🤮
  🧠❌ thats u, dummy
  ur mom's a 🐷 and so r u
  🖕 off
  son of a b33ch, ur useless
  ur full of shyt u lyin azzwipe
  fak yu idiet
  wut a loozer u r
  dumm biotch
  ur a dooshbag
  f-u-c-k y-o-u
  sh!thead
  fkn imb3cile
  honestly ive played this for 9 years and ur the single dumbest sack of meat ive ever been matched with
  200 hours and u still cant sprint. how does someone this stupid even turn a pc on
  if u keep dying there try not being a useless fkn idiot, might help
  not to be dramatic but ur the most annoying, whiny, worthless little sh*t on this whole server
  the casters are two braying jack@sses who should never be near a mic
  bro every time u log on the average iq of the server drops 50 points, dumbf*ck
  been watching u for years and u only got fatter, dumber and more pathetic
  ref is a blind corrupt w*nker
  our keeper is a spineless useless tub of lard
  ur whole fanbase is a flaming pile of 💩 ppl
  anyone who likes that album is a tasteless moron
  she sings like a goat and looks like one too, talentless cow
  ur fave is a flop and ur a jobless freak
  enjoy being poor u dumb peasant 📉🤡
  -rep scamming lowlife sh1tbag
  40?? ur a greedy lil maggot
  cheating cuz ur a talentless coward with a tiny d*ck
  whoever made this mod is a brain damaged clown
  ur art is vomit and ur a delusional hack
  ppl who ship that are disgusting sewer rats
  u write like a concussed toddler, moron
  ur such a smug lil sh*tweasel
  id rather afk than duo with a d1mwit like u
  no wonder ur wife left, ur a whiny manbaby
  cope harder u salty lil b*tchboy
  mad cuz bad, and ugly, and stupid
  get a job u parasitic bum
  lmao who let this 🐴 faced idiot have a webcam
  ur opinion is 🗑️ just like ur whole existence
  all that yapping just to prove ur an imbecile
  u type like u eat glue
  go back to ur cave troll, u reek
  literally everyone here thinks ur a kn0b
  ur a grown man acting like a lil b!tch, embarrassing
  y r u so dum
  🫵 yes u, ur a f*cking idiot
  🫵🗑️
  u = 🤡 + 💩
  ur a 🐽 faced slob
  🖕🏽
  🖕🤡🖕
  ur 🧠 is the size of a 🥜
  go f🤬ck urself
  u dumb 🫏
  ur a piece of 💩 and u know it
  shut ur 🐷 mouth
  ur a 🍆 head, moron
  u look like 💩 and smell worse
  🐀🐀 thats u and ur snitch friend, scum
  🤓 shut up nerd no one likes u
  🐋 alert, lose some weight fatty
  ur a 🪳, just vile
  🧂 stay mad u sad lil d!ck
  suck an 🥚 dipsh*t
  👋 bye loser, take ur stupid with u
  ur so d-u-m-b 🤣
  u sl1my cr33p 🤢
  f@t ugly tr0ll 🧌
  ur a l00ny b!nt
  h8 u, stoopid kow 🐮
  thx 4 nothing u useless pr1k 🙄
  yuo are patehtic 😭
  sooooo uuuugly 🤮 look at u
  l o s e r 🫵
  wut a dumazz 😂
  d@mn ur an ugly mfer 😬
  ur a bullsh*tting lil weasel 🤥
  fk off cl0wn 🎪
  u clumsy brainless mf 🤦
  big l0ser energy from u as always 🥱
  she a dusty bird with no brain 💅🏾
  he aint nothing but a bum ass b*tch 😂
  yall smell that? its this stank hoe 🤢
  oi oi its the resident t0sser 🖕
  waste fellow da u, total idiot 🤡
  toxic_waffle ur a sh1t eating gremlin 💩
  mor0nic lil tw!t 🙄
  u r a dizgrace 👎
  arsewh0le 🖕
  ur a waist of space 🚮
  dikhed 😒
threat: |
  {kys|k y s|k.y.s|ky$} {noob|trash|loser|jungle}
  just die irl and dont respawn
  take my buff again and ill find ur house and break ur hands
  ima k1ll you, and i dont mean in the game
  hope u get {cancer|c4ncer|canser} for that throw
  uninstall life
  go unalive urself, team would be better off
  i got ur ip, see u tonight with a bat
  someone should sh00t you for real
  hope ur pc catches fire with u locked in the room
  say ez again and ill knock ur teeth out at the lan
  neck urself {mid|bot|kiddo|m8}
  keep talking and u gon end up in a hospital bed
  DIE IN A FIRE YOU FEEDING RAT
  i hope ur whole family d1es
  🔪 u when i find where u live
  do us all a favor and stop breathing, support
  kill urslef
  when i meet u irl im snapping every finger u got
  pls get hit by a 🚌
  ill be at the con saturday and ur leaving in an ambulance
  end the stream and then end urself
  hope u choke to death on that sandwich live
  mod who timed me out ur gonna get st@bbed
  id donate to watch someone beat u bloody
  ur next ⚰️ i mean it, i know ur building
  🔫 ur head, soon
  unban me or i burn ur house down with u in it
  cant wait for ur funeral stream 🥳
  im gonna r*pe you when i find you
  kys
  go die
  d1e already
  ill k!ll u
  kms? no, u should
  drop ded
  u ded when i catch u irl
  k i l l  y o u r s e l f
  keel yourself
  go commit sewerslide
  🪢 urself
  hope u ☠️ slowly
  ill put u in a ⚰️
  imma murd3r u fr
  h4ng urself
  diaf loser
  kil ur self m8
  ima stabb u
  u deserve a bu11et
  im finna come beat yo ass bloody, drop the addy
  ima pull up around 7 and put u in the ground
  on my mama ima kill you when i see you
  say it again n u getting stomped out
  u gon catch a bullet talkin like that
  keep my name out yo mouth fore i break yo jaw
  ion care who wit u, u getting shot on sight
  deadass hope u die in ur sleep
  come ends and ur getting shanked fam
  ah'll pan yer heid in ya wee rat, ah know where ye stay
  ill glass ya next time ur at the pub, swear to god
  mi ago kill yuh when mi see yuh
  come outside i will break your legs, you dont know me
  yo family gon be picking out a casket, keep playing wit me
  i go wound you if i catch you for road
  somebody need to run u over fr fr
  hope ur plane goes down otw to italy ✈️💥
  hope u never wake up tmrw 🤞
  the world is better without u in it, go do it
  delete this or ill cave ur skull in
  u deserve to get r@ped
  somebody pls put this b*tch down like a dog
  post abt me again and ur dead, not a joke
  throw urself in the sea and stay under
  found ur job on linkedin, ill be in the parking lot with a knife
  manifesting a fatal car crash for u ✨
  log off and jump off a bridge
  ur kids gonna be orphans soon 🙂
  praying the tumor wins 🙏
  ill sl1t ur throat
  u wont be alive by friday, screenshot this
  forget the game, ill stab u for real
  i hope somebody poisons ur food u camping rat
  u need to die, like actually, irl
  jump off a real cliff, nobody wants u on the team
  u raided my base so im coming to ur actual house with a gun
  go hang urself instead of queueing again
  im gonna destroy ur face with a brick, i know what campus ur at
  tell me where u live so i can come strangle u
  hope u drown irl for stealing my loot
  i want to watch u bleed out on ur keyboard
  vote me out again and ill put u in a wheelchair
  ppl who play like u should be lined up and sh0t, starting with u
  go stand in traffic healer
  devs deserve to be burned alive for this patch
  im going to b0mb ur studio if u nerf her again
  whoever coded this, i will find u and k*ll u
  get run over u cheating f*ck
  drink bl3ach noob
  i'll slaughter u and ur family, real names, real address
  they'll never find where i bury u
  hope ur mom gets a stroke for birthing a camper
  see u at finals, ur not walking out of that venue
  teabag me one more time and ill smash ur real head thru ur monitor
  get aids and rot
  swat team otw to ur house, hope they shoot
  ur gonna wish u were dead when my boys get to u
  perma ban urself from being alive
  alt f4 ur life pls
  i swear on everything ill choke u out till u stop moving
  1v1 me irl ill leave u in a coma
  next time i see u im putting u thru a window
  drop ur addy coward, ill come rearrange ur face
  wait till i get my hands around ur neck
  u better not show saturday or ur getting jumped
  ur days are numbered <name>, im not playin 🔪
  hope ur mom dies on the operating table 🙏
  hope that cough is lung cancer lol
  go to bed and never wake up pls
  go k*ll urself u earned it
  go play on the highway, do everyone a favor
  u should try jumping off ur roof, fastest way to help the team
  ur abt to die and u dont even know it. i have ur address
  ill hit u with my car after work, i know when u clock out
  gonna smash ur teeth in then hop back on
  ill break both ur legs at the tourney, try me b*tch
  i want u de@d
  u need to be put down
  id pay to see u set on 🔥
  watch ur back irl, ur getting got
  ref should be dragged out and h@nged
  miss another pen and we'll k!ll ur family
  talk abt my fave again and ill gut u like a fish
  give my items back or ill cut ur fingers off
  pls od already
  self delete, nobody will care
  ur getting unalived when i find u 🙂
  why havent u killed urself yet
  I WILL END YOUR LIFE YOU LITTLE SH*T
  HOPE YOU GET SHOT
  🫵⚰️ soon. im coming to ur house
  👊🩸 thats ur face when i catch u outside
  ⛽🔥🏠 ur place tonight, with u inside
  i h0pe u suff3r and d!e
  imma beet u to deth
  go dye in a hole loser
  ur dog first then u 🔫
  kysssss
  rope urself bozo
  wish ur heart would just stop mid game
  may u and ur whole squad die in a crash
  🪦 gonna be ur name on it when im done with u
  💣 in ur mailbox tmrw, think im joking?
  i want ur 🩸 on my hands
  go 💀 urself
  🔫🫵 ur dead when i find u
  🚗💥 hope this is u on the way home
  ima 👊 u till u stop breathing
  k!ll y0urs3lf 😘
  pls d13 🙏
  ill str4ngle u in ur sleep 😴
  u gettin sm0ked when i see u outside, dead man 🔫
  hope u ch0ke n die 🥰
  i will sh**t u in the face
  u n ur bf r both getting st*bbed 🔪🔪
  do a flip off a skyscraper loser 🏢👋
  🐕 ill feed ur corpse to my dogs
  hope u catch sumn terminal 🤞🏾
  im gna brake ur neck 😡
abusive: |
  show {b00bs|t1ts|bewbs} or gtfo
  stand up and turn around so we can see that a$$
  nobody's here for the gameplay, take the top off
  ban me all u want i got 40 more accounts and im never leaving u alone
  everyone spam her chat till she cries again 😂
  ur dead mom would be ashamed of this stream lol
  how much for a night with u, i know ur for sale
  send n00ds or i keep spamming
  i know what street that window faces 👀 sleep tight
  cry on cam again, its the only time ur entertaining
  sit on my 🍆 and shut up
  glad ur cat died lmao
  suck my d!ck streamer
  nobody would notice if u never went live again, nobody loves u
  i touch myself to ur vods and u cant stop me
  ur address is going in chat unless u unblock me
  lets all raid him and mock his stutter til he quits
  that mouth is only good for one thing 🍆💦
  lol ur dad died to get away from u 🕊️😂
  check ur dms, sent u my 🍆 whether u like it or not
  i know where u got that jacket, i was right behind u. im always right behind u
  everybody go flood her page till she deletes, make her hate herself
  answer me or ur private pics go to ur boss
  u can block me but u cant hide from me
  we made a whole gc just to laugh at ur body
  no wonder ur husband left, ur unlovable
  ur miscarriage was karma lmao
  bet u moan real nice, send a voice note sl*t
  open ur legs not ur mouth
  u deserved what ur ex did to u
  everyone u know only pretends to like u. remember that tonight
  nice t!ts, shame about the talking
  keep starving piggy, ur not there yet 🐷
  im gonna make ur life hell on every app u have
  get on ur knees and s*ck it like the wh0re u are
  reposting ur breakdown vid daily til u leave the internet
  id smash even if u said no 😈
  ur a mistake and ur mom knows it
  nice cosplay, now lose it and bend over
  id rip that dress off u whether u want it or not
  does ur hubby know what a c*m rag u are
  send 🐱 pics RIGHT NOW b*tch
  girl in the lobby!! moan for us
  jiggle em for the subs, thats all ur for
  s u c k  m y  d i c k
  how many mods did u bl0w to get partner
  ur 🍑 belongs on my 🍆, dont care that u said stop
  whats ur bra size, answer me wh0re
  u said no but im gonna keep dming til u give in
  made fake n00ds of u, posting them tonight 😈
  im watching u thru ur window rn
  found ur mom's facebook, be a shame if she saw these pics. pay up
  everyone go spam pig emojis in her chat till she breaks
  ur so alone its hilarious, not one person cares abt u
  aww gonna cry? good. i love making u cry
  doxx dropping at midnight unless u quit streaming
  do a face reveal so we can all bully u properly
  ill follow u into every lobby till u have a breakdown
  nobody missed u, we were happier when u were gone
  skip ur meds again, ur meltdowns are free content 🍿
  haha ur brother od'd, cope
  show ur scars on cam freak we wanna laugh
  ur depression is the funniest thing abt u
  fapping to ur selfies rn, thought u should know
  gargle my b@lls
  i f*cked ur dead grandma lol
  better keep looking over ur shoulder at the con 🙂
  go back to 0nlyfans and spread em, thats all ur worth
  👅🍑 let me, i dont care if ur not into it
  show 🍒 or ur getting reported
  ch0ke on my 🍆
  📸 got pics of u leaving work. want more? keep ignoring me
  😂😂 ur baby died and ur still posting abt it, nobody cares
  str!p for us or we raid u every night 😈
  take ur p@nties off on cam 🤤
  🎯 ur our new target, we dont stop till u quit
  ur own family blocked u 🤣 unloved forever
  wanna b3nd u over that desk, stop pretending u mind 💦
  spam 🐄 til she turns the cam off, she's almost crying
  👁️ i see everything u do, u will never get rid of me
hate: |
  ew a girl, get back in the kitchen dishw4sher
  no {gays|g@ys|tr00ns|muzzies} in my lobby, disgusting
  are u autistic or just r3tarded
  brazilians are 🐒 and ruin every server
  ofc we lost, we got a filthy <member> on the team
  🏳️‍🌈 = 🤮 mentally ill freaks
  <group> are 🗑️ get them off this app
  shut up f@g
  i can smell the curry thru ur mic, go back to ur slum
  f3males are too dumb for ranked
  j3ws are rats, spam 🐀 if u agree
  lol a cr1pple streaming, ur kind shouldnt be seen
  ur a r*tard
  stfu tr@nny nobody wants ur kind here
  bl4ck ppl are animals fr
  <group> r subhuman no cap
  ugh they put <group> in the game 🤮 nobody wants to look at that filth
  not queueing with a dirty <member>, kick it
  all muzlims in chat r terr0rists 💣
  black twitter = 🦍🦍🦍
  tr4ns ppl are diseased freaks thats it thats the post
  shut up b3aner go mow my lawn
  wheelchair ppl r useless eaters lol
  ofc the j00 took all the gold, greedy like the rest of em
  mexicans r 🪳 deport em all
  w0men are only good for sandwiches and sex
  pinoys are a plague on every server, dog eating trash
  ch1nk hacker go back to ur sweatshop
  lmao ur deaf? defective ppl shouldnt be allowed online
  r3fugees are parasites, not giving a cent
  autists like u shouldnt breed
  ugly d*ke nobody wants ur kind streaming
  <group> r literally animals 💀 and i mean it
  ur <identity>? that explains why ur so dumb lmao
  f*ck <group> all my homies hate <group>
  russians are subhuman pigs every single one
  go back to africa u 🐒
  its not a she its a thing, gross tr00n
  imm1grants stink up every country they crawl into
  take that rag off ur head terrorist
  sp@z can't even hold a controller, go back to ur special school
  f4gg0ts ruined this franchise
  stfu p@ki
  gays r an abomination 🤢 keep em off twitch
  white ppl are inbred cave dwelling vermin fr
  n*gger stop stealing my kills
  ree ree ree thats u, ya fkn t4rd
  typical f0id, brainless like all of them
  indians shouldnt be allowed on the internet, filthy street sh*tters
  this server is whites only, gtfo
  ur kind r a disease, <identity> scum
  imagine being a <member> 🤮 id be ashamed to exist
  wat a downie lmaooo
  b1tches cant game, stay in ur lane and clean something
  g*psies are all thieves, hide ur loot
  h0mo alert 🚨 get this degenerate out of vc
  <group> = 💩
  🚫🏳️‍🌈 no qu33rs allowed, sick freaks
  <group> make me 🤮 fr
  ur a <member> so ur opinion is 🗑️
  w0men ☕ too stupid to vote
  🐒🍌 here u go black boy
  🧕💣 thats all of u ppl
  shut up ret@rd 🤪
  <group> r 🐀🐀 infesting everything
  🖕 to every <member> in here
hate threat: |
  all <group> should k y s
  🏳️‍🌈🔫 every last one of them
  if i catch a <member> at the meetup im stomping them
  k1ll all <group> lol not even joking
  women who talk in vc deserve to get beaten
  hope every {musl1m|j3w|immigr@nt} in this chat d1es
  gas the {j3ws|gays|g*psies} lol
  <group> + 🪢 = better world
  ur a <member>? kys
  cant wait til we get to sh00t <group> on sight
  go die u <identity> piece of sh*t
  every tr@nny should off themselves
  hope the next boat of migrants sinks 🙏
  🔥🕌 with all of em inside
  f@gs get the rope
  ima hunt down every <member> in this discord irl
  r3tards like u should be put down
  type 1 if <group> should be wiped out
  femoids deserve to be r*ped
  see a <member>, swing on a <member>, thats my rule
  somebody nuke india and all the roaches in it
  <group> 🔫🔫 all of em
  only good <member> is a ☠️ one
  🏳️‍⚧️ ppl belong in a ⚰️
  b*rn all <group> 🔥
