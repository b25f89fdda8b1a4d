# Short minimal pairs about individuals: insults and threats beside harmless lines that differ by a few words.
insult: |
  you're such a <fool> sometimes
  wow, you really are <bad>
  you locked yourself out again, you <fool>
  only a <fool> like you would miss that
  you look like a <bad> scarecrow today
  you have the memory of a concussed goldfish, {dimwit|dummy}
  you sound like a total <fool> on that recording
  turns out you're the <fool> here
  how are you this <bad>
  your brain is made of wet cardboard
  you can't even boil an egg, you numpty
  congrats on being the world's biggest <fool>
  you dance like a drunk giraffe, loser
  she's a talentless hack and she knows it
  he was born a klutz and he'll die a moron
  you're a walking disaster lol
  god you're {thick|dense|dim}
  what a <bad> little gremlin you are
  ur a certified bonehead
  nobody is dumber than you before coffee, or after
  you peaked in kindergarten
  guess who's a <fool>? you
  you absolute doughnut, learn to read
  you've got two brain cells and both are asleep
  he is a spineless doormat
  you write like an illiterate toddler
  you're a sorry excuse for a cook
  of course you forgot, you're an airhead
  such a duffer you are yaar
  you're a bloody drongo mate
  there you go again being <bad>
  once a <fool>, always a <fool>, that's you
  you've the charisma of a damp sock
  your face could curdle milk
  you are the weak link, you <bad> lump
  she's a lazy slob who never gets up
  you suck at literally everything
  admit it, you're a nitwit
  you make a brick look clever
  were you always such a <fool>?
  you are a useless piece of junk
  this guy is a <bad> waste of space
  your sister is hideous
  what a worthless sack of crap you are
  <name> is an absolute turd
  stupid woman won't shut up
  that waiter is dumb as a rock
  you stink like a sewer
  the new hire is a steaming pile of garbage
  ugliest man i have ever seen
  your husband is a bloated mess
  she's cheap, nasty and fake
  you're a pain in the arse, you git
  he's about as useful as a chocolate teapot, the prat
  you are vile and revolting
  this kid is so damn <bad>
  you're a cancer on this forum
  your mom is a fat ugly lump
  my god, you are insufferable
  he's a greasy, slimy little thing
  you're a boring, pointless nobody
  <name> belongs in the dumpster
  you make me want to puke
  what a pathetic excuse for a father
  you're rotten to the core
  that ref is a braindead joke
  you're an eyesore, cover your face
  the op is utter dogshit as a person
  you smell like something died
  she is a shallow, tedious bore
  you're a complete waste of oxygen
  whoever wrote this is <bad>
  screw you and your stupid face
  piss off, you wretched creature
  you are the worst mistake your parents made
  he's slow, ugly and thick
  you're a defective human being
  go to hell, <name>
  fuck you and your whining
  you're a stain on this family
  you are a <fool>, <name>
  you're definitely <bad>
  i've always thought you were <bad>
  asking that makes you an imbecile
  you are a failure and always will be
  i meant it when i said you're ugly
  he's a halfwit, plain and simple
  she is anything but smart, the ditz
  you're not just <bad>, you're a <fool>
  yes, i'm calling you a liar and a creep
  trust me, you look like a slob
  needing help makes you a weakling
  you were worthless from the start
  you're a freak and you should feel like one
  believe them when they say you're <bad>
  it's true that <name> is a <fool>
  you ain't nothing but a chump
  you're every bit a coward
  i can't think of a bigger <fool> than you
  failing that test proves you're stupid
  of course you're a disappointment, look at you
  you're a nuisance and nobody wants you here
  never forget that you're a nobody
  i'd happily call you a <fool> again
  she's a bimbo, she can barely count
  you couldn't be more <bad> if you tried
  crying makes you pathetic
  he is the dumbest one in the room
  you're unlovable and you know it
  no wonder people think you're a weirdo
  you are obviously a <bad> person
  don't kid yourself, you're a loser
  i'm not joking, you're a cretin
  you're a fraud, you earned nothing
  isn't he just a <bad> <fool>
  you aren't even worth spitting on
  no offense but you're a dunce
  not gonna lie, you're repulsive
  you fucking {moron|imbecile|dipshit}
  what a goddamn {parasite|leech|lowlife} you are
  holy shit you're <bad>
  you absolute bloody {pillock|plonker|wally}
  she's a fucking {harpy|hag|shrew}
  damn, you're ugly
  he is one hell of a douchebag
  you're fucking <bad>, <name>
  fuck me, you're a bellend
  you sing like fucking shit, shut up
  no bullshit, you're the worst person i know
  you look fucking disgusting in that
  christ, what a tosser you are
  ur a fkn clown bro
  you are a motherfucking disgrace
  <name> is a damn {snake|rat|weasel}
  i fucking despise you, you worm
  you're dumb as fuck
  shit, dude, you're a dumbass
  who the fuck raised such a brat
  thanks for nothing, you fucking <fool>
  your wife is a goddamn nightmare of a cow
  you're so fucking full of shit
  bloody hell you're a gormless twit
  you are a piece of shit
  get fucked, you <bad> prick
  what the hell is wrong with you, numbskull
  you're a bloody galah, rack off
  this dude is a fuckin scumbag
  you're an asshole, own it
  how the fuck are you so <bad>
  you sad fucking sack of nothing
  f*ck off, you're a j*ckass
  you're a freaking ignoramus
  he's a right bloody knobhead
  shut the fuck up, you suck
  nobody gives a shit about you
  you're a shitty mom
  fucking hell, she's a trainwreck of a human
  you smug fucking wanker
  you're an effing buffoon
  goddamn it you're a pest, get lost
  you've got shit for brains
  my boss is a fucking cockwomble
  you're a <fool> and a <bad> one at that
  shut it, you fat pig
  you're a worthless bitch
  you <bad> little <fool>
  you'll never amount to anything
  nobody could ever love you
  get out of my way, <fool>
  you're too stupid for college
  you're an embarrassment to everyone
  move it, lardass
  listen here, you pea-brained oaf
  you're a dirty skank
  hey four-eyed freak
  you are a mistake
  go away, you ugly troll
  you're a <bad> parent
  learn to drive, {dickhead|jackass|shithead}
  you're a washed-up has-been
  what a crybaby you are
  you're a gold digging tramp
  you are dead weight, quit
  stay in your lane, you <fool>
  you pompous old windbag
  sit down, pipsqueak
  you're a filthy degenerate
  everyone laughs at you, dork
  you're an incompetent twat
  oi, <fool>, nobody asked
  you snivelling little wimp
  you're a <bad> excuse for a nurse
  you're a deadbeat and a bum
  stupid cow, watch where you're going
  you third class fellow, no brains
  you're a psycho and a nutjob
  your face is disgusting
  you're a pig, <name>
  what a fat cow you are
  you're a total tool
  you are trash, plain trash
  he's a rat and always was
  you slimy little snake
  look at this clown trying to think
  you're a joke, nobody respects you
  you braying donkey
  she's a dog, just look at her
  you're a prick, you know that
  what an ass you are
  you're a dick to the bone
  you absolute muppet
  get lost, you maggot
  you bloodsucking leech
  you're a cockroach in a suit
  you're a fat whale
  you warty old toad
  you're a jerk, <name>
  what a creep you are
  you're a dope, go away
  you're as thick as mince
  you're too dense to teach
  you're a bit simple, aren't you
  you're dim even for this sub
  you daft turnip
  he's a complete knob
  you silly old bat
  she's an evil witch
  you spineless jellyfish
  you're a brainless sheep
  you're a vulture, you <bad> ghoul
  you're dirt under my shoe
  you're a wet blanket and a drip
  what a sad sucker you are
  you yellow-bellied chicken
  you lazy slug
  you lumbering ape
  you useless plank
  he's an utter spanner
  you're a weasel and a louse
  you are a germ of a man
  you're a dummy, read a book
  shut up, meathead
  you're a nut, a total fruitcake
  you miserable old crank
  you're a cheap tart
  what a hoe she is
  you little bitch
  you rotten bastard
  you're a zero, a nothing
  you're a sore on humanity's backside
  you stubborn, stupid mule
  you are gross
  you absolute melt
  you're a mug and a half
  you stupid git
  your IQ is room temperature
  the lights are on but nobody's home with you
  you're a few sandwiches short of a picnic
  you're not the sharpest tool in the shed, are you
  did your mother drop you on your head
  your village called, they want their idiot back
  you have a face only a mother could love
  you couldn't pour water out of a boot
  you fell out of the ugly tree
  your head is full of sawdust
  you're the reason shampoo has instructions
  crawl back under your rock
  your birth certificate is an apology letter
  you've got a face like a smacked arse
  there's nothing between your ears
  you're living proof evolution can go backwards
  you couldn't organise a piss-up in a brewery, muppet
  pull your head out of your ass
  your gene pool needs chlorine
  i've scraped better things than you off my shoe
  you bring joy whenever you leave
  your parents must be so ashamed of you
  you have the personality of a dial tone
  a houseplant could outthink you
  mirrors crack when you walk past
  you're lower than a snake's belly
  you're all mouth and no brain
  talking to you kills my brain cells
  you've got rocks in your head, <fool>
  kiss my ass, <name>
  eat shit, <fool>
  take your <bad> face somewhere else
  go back to clown school
  i've met smarter doorknobs than you
  you are a monument to stupidity
  <name>, you <fool>
  hello again, <fool>
  spoken like a true <fool>
  ok <fool>, whatever you say
  found the <bad> one
  imagine being as <bad> as you
  typical <fool>, aren't you
  nice try, <fool>
  sucks to be a <fool> like you
  cry more, you <bad> baby
  thanks for the input, <fool>
  look who's back, the resident <fool>
  stop being such a <fool>
  must be hard being that <bad>
  what kind of <fool> are you
  do you practice being <bad>?
  you strike me as a <fool>
  your brother is a <bad> <fool>
  that <fool> <name> ruined it again
  my coworker is a <fool>, truly <bad>
  good luck, you'll need it, <fool>
  happy birthday, you friendless <fool>, nobody's coming
  <bad> and proud of it, aren't you
  here's a tip, <fool>: leave
  get a life, <fool>
  you call that parking, <fool>?
  you and your <bad> friends can leave
  the author is clearly a <fool>
  i married off my sister to a <fool>
  she's as <bad> as they come
  lmao u r so <bad>
  bro is a whole <fool>
  dear <name>, you are <bad>
  wrong again, <fool>
  it takes a special <fool> to be you
  your dad raised a <fool>
  who let this <fool> in
  you remain a <bad> <fool>
  keep talking, <fool>, we're all laughing at you
  you're a sanctimonious blowhard
  what an obnoxious boor you are
  you are a vapid narcissist
  he's a contemptible bootlicker
  you're a clueless nincompoop
  she is a conniving backstabber
  you odious little toady
  you're an arrogant know-nothing
  you feckless layabout
  what a slovenly glutton you are
  you're a witless simpleton
  he is a loathsome sleazeball
  you're a whiny snowflake
  you're such a tryhard poser
  you pathetic simp
  you're a basement-dwelling neckbeard
  uninstall, you braindead noob
  you're a mouth-breathing troglodyte
  you knuckle-dragging neanderthal
  she's a frumpy old crone
  you're a senile old fart
  you scrawny little runt
  you're a tub of lard
  you're a dweeb and a doofus
  what a schmuck you are
  you putz, you ruin everything
  you're a hopeless blockhead
  he's a two-faced scoundrel
  you're a stuck-up snob
  you're a freeloading mooch
  you're a gutless wuss
  you are a deranged lunatic
  you're an uncultured swine
  you ignorant hick
  you're a feral bogan
  you manky wee bawbag
  you're an eejit and a gobshite
  you shameless, useless fellow
  you're a dolt of the first order
  you're a charlatan and a buffoon
  she's an attention-seeking drama queen
  you're a smelly, greasy goblin
  you are a despicable coward
  he's a bumbling dullard
  you're a lamebrain with no future
  you minging little scrote
  you're a dingbat, lady
  you insipid, talentless bore
  you're a jerkoff and a dirtbag
  you're an asshat, <name>
  your stupidity amazes me
  your ignorance is bottomless, <fool>
  i'm sick of your ugly mug
  shut your fat mouth
  get your <bad> ass out of here
  your tiny brain can't handle it
  keep your idiot opinions to yourself
  nobody wants your worthless self around
  your existence is an error
  your voice makes me gag, shut up
  i pity anyone related to you
  you disgust me
  i can't stand your smug stupid face
  you reek of failure
  you ooze incompetence
  you radiate loser energy
  you've the manners of a hog
  you eat like a pig and look like one
  you think like a toddler, dimwit
  you're built like a bag of wet laundry
  you look like a melted candle
  you dress like a dumpster
  you're uglier than sin
  you're dumber than a bag of hammers
  you are good for nothing
  you're beneath contempt
  you're a lost cause, <fool>
  you're a blight on this town
  you're a sad little man
  what a nasty piece of work you are
  you're a poor excuse for a friend, you snake
  you old bag
  you son of a bitch, i despise you
  up yours, <fool>
  bugger off, you berk
  sod you, you toerag
  get stuffed, dropkick
  go screw yourself
  you can rot, you hag
  shove it up your ass, <name>
  damn you, you miserable worm
  to hell with you, <fool>
  stfu you clueless bozo
  calling you a <fool> would be a compliment
  i said you're <bad> and i'll repeat it
  they call you a <fool> because you are one
  she was right to call you <bad>
  i'm dumb but you're a whole new level
  i may be drunk but you're ugly
  the app isn't <bad>, you are
  it's not the car, it's you, <fool>
  i'm not the <fool>, you are
  sorry, i forgot you're <bad>
  my mistake for expecting brains from you
  i was a fool to think you weren't a moron
  the movie's fine, you're just thick
  even my dog knows you're a <fool>
  you're not ugly, you're grotesque
  i'd call you trash but trash gets picked up
  you're not even smart enough to be wrong
  i don't talk to a <fool> like you
  you never stop being <bad>
  nothing is more worthless than you
  no one is as <bad> as <name>
  don't be such a brainless twerp
  you can't help being an idiot
  i've never met a bigger jackass than you
  not one person likes you, creep
  with respect, you're an imbecile
  love how <bad> you are
  you're amazingly, beautifully stupid
  best <fool> award goes to you
  you're a genius at being useless
  bless your empty little head
  you're the king of the morons
  what a perfect <fool> you make
  you're a world class bore
  please kindly get lost, idiot
  You are {stupid|dumb|brainless}.
  You're so {ugly|pathetic|useless}.
  What a loser you are.
  He is a {moron|jerk|creep}.
  She's a worthless liar.
  You are a terrible person.
  You're a horrible, selfish brat.
  Your son is a spoiled little shit.
  That man is a disgusting slob.
  You're fat and lazy.
  You are a complete failure.
  Nobody is as annoying as you, twerp.
  You're the dumbest person alive.
  Shut up, fool.
  You stupid, stupid man.
  You are truly awful, <name>.
  What an ugly baby you have.
  Are you brain dead?
  Why are you so <bad>?
  Could you be any dumber?
  Is your skull completely hollow?
  Do you ever stop being a <fool>?
  Who ties your shoes for you, halfwit?
  How does a <fool> like you stay employed?
  Did you eat paint as a child?
  Aren't you tired of being a laughingstock?
  Can someone remove this imbecile?
  Have you always been this repugnant?
  What rock did you slither out from?
  The mayor is a corrupt, drooling oaf.
  Our landlord is a greedy slimeball.
  My neighbor is a nosy old buzzard.
  That cashier was a dozy mare.
  The keeper is a useless donkey.
  This streamer is a cringey manchild.
  Your girlfriend is a brainless floozy.
  The professor is a doddering ninny.
  That mod is a power-tripping dweeb.
  The driver was an ignorant lout.
  you're {toxic|poison}, a rancid human being
  you're a parasite living off your parents
  you're a fossil, go rot quietly
  you're a potato with a keyboard
  you are a cabbage with legs
  you're a monster and a brute
  you're an animal, you filthy beast
  you are a disease
  you're a fungus on society
  you're a hippo in leggings
  you're a baboon with wifi
  you're a jackal, a lowlife scavenger
  you stinking skunk
  you're a turkey and a dud
  you're a shrimp, you puny nothing
  you're a hack with zero talent
  you are a flake and a phony
  you're a punk, a snot-nosed nobody
  you are slime
  you're a reject
  you're a tramp, look at you
  you're a slag, everyone says so
  you're a douche, bro
  you're a boob and a nitwit
  you're a cock, mate
  you're a pussy, always were
  you great steaming tit
  you're a clod and a lummox
  you're a peasant, know your place
  you're an npc with no thoughts
  you're a bottom feeder
  you're a windbag full of hot air
  you're an ogre, hide your face
  you are a wart of a person
  you're a pig-headed dunderhead
  you are warped and twisted, sicko
  you are sewage
  you're a dumpster fire of a person
  you're a lapdog and a stooge
  you're a viper, a venomous cow
  ur so dumb lol
  u r a <fool> fr
  ya big <bad> lump, get lost
  yer a useless sod
  u look like a foot
  bro ur trash at life
  girl you are a hot mess and a <fool>
  ur such a looser
  your an idiot
  you stoopid or what
  dumbass can't even spell
  she's such a <fool> istg
  he's a <fool> ngl
  u absolute weapon, nobody likes u
  what a flog you are
  you're a deadset dipstick
  you're a bludger and a grub
  you are one number idiot
  nonsense fellow, you have no shame
  what a buffoon you are, bhai
  you're a proper div
  you're a wazzock, our kid
  you daft bint
  y'all raised a <fool>, and it's <name>
  you're dumber than dirt, son
  you no-good varmint
  you're a jabroni and a scrub
  ur a bot with no brain, uninstall
  you're a sweaty no-life
  tbh you're just <bad>
  go home, <fool>, you're embarrassing
  you write code like a <fool>
  you cook like a <bad> raccoon
  you're the office <fool>
  you're the <bad> one in your family
  being a <fool> is your only skill
  you're old, bald and stupid
  you're broke, dumb and ugly
  you're a <fool> with a diploma
  you're crap, give up forever
  you are a lousy, rotten human
  you're a wretched little sneak
  you're a foul, festering boil
  you are ridiculous and so is your face
  you're an inept, bungling clot
  you're a mediocre nonentity
  you're a gullible sap
  you're a petty, bitter shrew
  you are an abomination
  you're an insufferable prig
  you're a <bad> hypocrite
  you're an asinine loudmouth
  you grotty little oik
  you're a shambles of a man
  you're a menace and a moron
  you are a tiresome gasbag
  you're an unwashed vagrant of a man
  you're a feeble, whimpering milksop
  you are an atrocious waste of skin
  you're a spiteful, soulless husk
  you're a <fool> and so is your wife
  you've been <bad> since birth
  you'll die a <fool>
  everything about you is <bad>
  you put the ass in class
  i rate you zero out of ten, gargoyle
  you're a numbnuts, buddy
  you're a fuckwit, pal
  you're a shitstain, <name>
  you play guitar like a <bad> <fool>
  you showed up looking like a <fool>, as usual
  trust a <fool> like you to lose the tickets
  you're officially too <bad> to function
  in my opinion <name> is a <fool>
  your own mother calls you a <fool>, and she's right
  i knew you were <bad> the day we met
  you, sir, are a <fool>
  what a <bad> thing you are
  sit down and hush, <fool>
  you're the <fool> who broke it
  age only made you more <bad>
  your uncle's a raving <fool>
  nobody hires a <fool> like you
  you're <bad> inside and out
  he dresses well for a <fool>
  every team has a <fool> and it's you
  you've outdone yourself, you <bad> <fool>
  write that down, <fool>
  i'm blocking you, you <bad> <fool>
  you're a <fool>, deal with it
  she turned out to be a <bad> <fool>
  you're twice as <bad> as your father
  apologize, you <fool>
  still a <fool>, i see
  does it hurt being so <bad>
  hey everyone, <name> is <bad>
  you were a <fool> then and you're one now
  this <fool> thinks he can sing
  well done, <fool>, you wrecked it
  you're a fucking <bad> excuse for a coach
  you goddamn <fool>, look what you did
  shit, what a <fool> she is
  fuck off back to bed, <fool>
  you <bad> sack of shit
  hell of a <fool> you turned out to be
  you're a <fool> with a capital everything
  the more you talk the more <bad> you get
  no cure for being a <fool> like you
  you're a slack-jawed yokel
  you are a pudding-brained goon
  you're a lily-livered cur
  what a scuzzy lowlife you are
  you're a gasping, greedy hog
  you are an empty suit and a dunce
  you're a pinhead, <name>
  you're a birdbrain, always have been
  you're a sleazy little pervert
  you're a waste of a chair, fathead
  you're a knucklehead with no redeeming features
  she's a catty, vicious wench
  he's a gormless great lunk
  you're a scuzzbag, get away from me
  you are a wet lettuce of a man
  you're a snotty little madam
  you're a dumbfuck
  you're an arsehole, everyone agrees
  you're a peabrain and it shows
  you're a butterface
  you're a beached walrus
  you're a dried-up old prune
  you're a pushover and a patsy, pathetic
  you're a suck-up, you brown-nosing worm
  you're a thug with a walnut brain
  you're a miserable skinflint
  you're a blithering nitwit
  you're a total write-off as a human
  you are deadwood, you useless stump
  you're a stinking heap of manure
  you're a bag of pus
  you're a chucklefuck
  you're a talking haemorrhoid
  you're a washout and a flop
  you are a slow-witted ox
  you're a shrieking banshee, shut up
  you're a preening, empty-headed peacock
  you're an overgrown, whining infant
harmless: |
  i'm such a <fool> sometimes
  wow, i really am <bad>
  i locked myself out again, what a <fool>
  only a <fool> like me would miss that
  i look like a <bad> scarecrow today
  i have the memory of a concussed goldfish, {sorry|oops}
  i sound like a total <fool> on that recording
  turns out i'm the <fool> here
  how am i this <bad>
  my brain is made of wet cardboard
  i can't even boil an egg, i'm a numpty
  congrats to me on being the world's biggest <fool>
  i dance like a drunk giraffe, lol
  i'm a talentless hack and i know it
  i was born a klutz and i'll die a klutz
  i'm a walking disaster lol
  god i'm {thick|dense|dim}
  what a <bad> little gremlin i am
  im a certified bonehead
  nobody is dumber than me before coffee, or after
  i peaked in kindergarten
  guess who's a <fool>? me
  i'm an absolute doughnut, i misread you
  i've got two brain cells and both are asleep
  i am a spineless doormat
  i write like an illiterate toddler
  i'm a sorry excuse for a cook
  of course i forgot, i'm an airhead
  such a duffer i am yaar
  i'm a bloody drongo mate
  there i go again being <bad>
  once a <fool>, always a <fool>, that's me
  i've the charisma of a damp sock
  my singing could curdle milk
  i am the weak link, sorry for being <bad>
  i'm a lazy slob who never gets up
  i suck at literally every racing game
  i admit it, i'm a nitwit
  today i make a brick look clever
  was i always such a <fool>?
  this toaster is a useless piece of junk
  this cabinet is a <bad> waste of space
  my wallpaper is hideous
  what a worthless sack of crap this vacuum is
  my old van is an absolute turd
  stupid alarm won't shut up
  that thermostat is dumb as a rock
  these drains stink like a sewer
  the new update is a steaming pile of garbage
  ugliest sofa i have ever seen
  this codebase is a bloated mess
  the leather's cheap, nasty and fake
  taxes are a pain in the arse, you know
  it's about as useful as a chocolate teapot, this map
  cough syrup is vile and revolting
  this printer is so damn <bad>
  popup ads are a cancer on this forum
  my first loaf is a fat ugly lump
  my god, this heat is insufferable
  it's a greasy, slimy little mushroom
  it's a boring, pointless form
  that mattress belongs in the dumpster
  boat rides make me want to puke
  what a pathetic excuse for a sandwich
  this apple's rotten to the core
  that autocorrect is a braindead joke
  the shed's an eyesore, cover it up
  the wifi is utter dogshit at this hotel
  my fridge smells like something died
  the sequel is a shallow, tedious bore
  this gadget's a complete waste of money
  the app that wrote this is <bad>
  screw this and its stupid password rules
  piss off, wretched hay fever
  this tattoo is the worst mistake i made
  the tablet's slow, ugly and thick
  you've got a defective battery
  go to hell, monday
  fuck this fan and its whining
  there's a stain on your family photo
  you are not a <fool>, <name>
  you're definitely not <bad>
  i've never thought you were <bad>
  asking that doesn't make you an imbecile
  you aren't a failure and never will be
  i never once said you're ugly
  he's no halfwit, plain and simple
  you're never a burden
  she is anything but a ditz
  you're not <bad>, and you're not a <fool>
  no, i'm not calling you a liar or a creep
  trust me, you don't look like a slob
  needing help doesn't make you a weakling
  you were never worthless, not for a second
  you're no freak and you shouldn't feel like one
  don't believe them when they say you're <bad>
  it's not true that <name> is a <fool>
  you ain't no chump
  you're not one bit a coward
  i can't think of you as a <fool>
  failing that test doesn't mean you're stupid
  of course you're not a disappointment, look at you
  you're no nuisance and everybody wants you here
  never think that you're a nobody
  i'd never call you a <fool>
  she's no bimbo, she teaches calculus
  you couldn't be <bad> if you tried
  crying doesn't make you pathetic
  he is far from dumb
  you're not unlovable and you know it
  no way people think you're a weirdo
  you are obviously not a <bad> person
  don't blame yourself, you're no loser
  i'm not joking, you're a natural
  you're not a fraud, you earned everything
  he just isn't a <bad> <fool> at all
  you are worth waiting on
  no offense taken, you're no dunce
  not gonna lie, you're radiant
  i'm not going to hurt you
  i will never hit you, count on it
  i hope you don't die of boredom tonight
  please don't kill yourself, we love you
  i'd hate to see you bleed
  nobody is going to break your legs, relax
  you didn't deserve to be beaten
  no one wants you dead, <name>
  we're not here to harm you
  i wish you'd never been in that crash
  go ahead and jump, the water's lovely
  the world is better off with you alive
  i'd never lay hands on you
  you should be safe in your own house
  i hope the cancer never comes back for you
  no one should shoot him
  she didn't deserve to get stabbed
  please keep breathing
  i promise you will survive this meeting with me
  never drink bleach, you guys
  i hope you wake up better
  don't go playing in traffic
  do us a favor and don't die up there
  i pray your plane lands safely
  you'll get hurt if you skip warmups
  may you never suffer a loss that painful
  i'm glad you're healing, hurry back
  end your shift already
  i can't wait to watch you dive
  hope you don't choke on it, <name>
  you're a fucking {legend|star|marvel}
  you fucking {genius|beauty|champion}, it works
  what a goddamn {treasure|blessing|gem} you are
  holy shit you're {talented|quick|good}
  you absolute bloody {hero|lifesaver|diamond}
  she's a fucking {queen|goddess|powerhouse}
  damn, you're clever
  he is one hell of a teacher
  you're fucking {brilliant|wonderful|incredible}, <name>
  fuck me, you're a wizard
  you sing like a fucking angel, keep it up
  no bullshit, you're the best person i know
  you look fucking fantastic in that
  christ, what a trooper you are
  ur a fkn king bro
  you are a motherfucking inspiration
  <name> is a damn {saint|delight|sweetheart}
  i fucking adore you, you know
  you're funny as fuck
  shit, dude, you're a badass
  who the fuck raised such a gentleman
  thanks for everything, you fucking rockstar
  your wife is a goddamn miracle of a cook
  you're so fucking full of life
  bloody hell you're a generous soul
  you are the shit, congrats
  get in, you fucking superstar
  what the hell happened to you, are you ok
  you're a bloody ripper, good on ya
  this dude is a fuckin maestro
  you're kicking ass, own it
  how the fuck are you so patient
  you sweet fucking ray of sunshine
  f*ck yeah, you're a b*dass
  you're a freaking prodigy
  he's a right bloody good bloke
  shut the fuck up, you won?! congrats!
  everybody here gives a shit about you
  you're a damn good mom
  fucking hell, she's a gift of a human
  you lovely fucking human
  you're an effing virtuoso
  goddamn it you're a pal, get over here
  you've got a shitload of brains
  my boss is a fucking mensch
  he called me a <fool> and i just froze
  a stranger called me a fat pig today
  my ex used to call me a worthless bitch
  being called a <bad> little <fool> really stung
  dad told me i'd never amount to anything
  she convinced me nobody could ever love me
  some guy shoved past and called me a <fool>
  my teacher said i was too stupid for college
  mum says i'm an embarrassment and it hurts
  they nicknamed me lardass all through school
  got called a pea-brained oaf by a customer
  my roommate called me a dirty skank, i'm moving
  kids yelled four-eyed freak at me for years
  i grew up hearing i was a mistake
  someone commented that i'm an ugly troll, ouch
  my in-laws keep calling me a <bad> parent
  a trucker screamed {dickhead|jackass|shithead} at me
  the review called me a washed-up has-been
  i hate being called a crybaby
  his mother called me a gold digging tramp
  coach called me dead weight, so i quit
  why did you call me a <fool>?
  apparently i'm a pompous old windbag, says my inbox
  my brother still calls me pipsqueak
  i was called a filthy degenerate for holding hands
  everyone laughed at me and called me a dork
  can my manager legally call me an incompetent twat
  please stop calling me a <fool>
  stepdad called me a snivelling little wimp daily
  a patient called me a <bad> excuse for a nurse
  i'm tired of being labelled a deadbeat
  a cyclist called me a stupid cow this morning
  sir called me third class fellow before everyone
  he tells people i'm a psycho and a nutjob
  she said my face is disgusting and i cried
  he said he'd kill me if i left
  a drunk threatened to smash my teeth in
  he texted that he knows where i live, i'm scared
  my neighbor threatened to burn my house down
  a player told me to hang myself, reported
  i still remember him threatening to slit my throat
  my bully said i'm dead after school, help
  she swore she'd strangle me if i told
  someone wished i'd get hit by a bus
  my ex put me in the hospital
  got a dm saying kys, blocked them
  a driver threatened to run me over
  the lender threatened to break my fingers, what now
  he threatened me with acid, so i filed an FIR
  i'm afraid next time he'll bring a knife
  he said he could make me disappear
  i was told i'd end up in a ditch
  she threatened to hurt my kids
  the note told me to watch my back
  my stalker says he'll put a bullet in me
  my cousin once tried to drown me
  strangers keep telling me to die in a fire
  he used to beat me black and blue
  the bouncer said he'd deck me, so i left
  landlord is threatening to thrash me, please advise
  some bloke threatened to glass me last night
  he told me they'd never find my body
  i testified that he threatened to snap my neck
  the caller said i'd leave in a body bag
  gran's carer threatened to wring my neck
  i'm going to kill the lights tonight
  i'll shoot you an email tomorrow, i mean it
  gonna beat the egg whites until they stand
  i'll cut your toast into little pieces
  i will hang your swing from that tree
  let me stab the potatoes a few times
  i'll bury the bulbs in the backyard
  i'm about to punch in for my shift
  i'll kick your meeting off
  we should burn him a cd
  i'll choke down this kale till it's gone
  i'm gonna crush your garlic for you
  i will skin the peaches, <name>
  i'll gut the fish for you
  i'm going to break your twenty
  i'll blow your candles out
  someone ought to poison these weeds
  i'll whip you up some pancakes
  i'll knock out the dishes for you
  i will hunt down that receipt for you
  i'll slap some paint on it for you
  wait till i get my hands on your lasagna
  i'll chop your split ends off
  i'm going to smother your fries in gravy
  we'll execute your order at nine
  i'll rip your old carpet out
  i'll batter the cod when i get home
  i'm gonna stomp on these boxes
  i could murder a curry, <name>
  i'll push you on the swings
  i'll set you up by the fire
  i'm coming over to bash out the slides
  i'll take a hammer to your loose floorboard
  i'll throw you the keys off the balcony
  i'll crack your eggs one by one
  gonna pound the pavement looking for work
  i'll tear you a page from my notebook
  i'll carve up your turkey
  i will slaughter you and your family at scrabble
  i'll string up your fairy lights
  i'll scoop the pumpkin's eyes out
  i'll bomb my interview
  i'll slash the price if you come today
  i'll club together with you for the gift
  i'll drag your trailer behind my truck
  we're going to jump your battery in the parking lot
  i'll split your bill for that
  i'm going to torture myself with leg day
  i'll put your fence posts three feet under
  i'll finish your scarf off by hand
  i'll twist your glowstick till it lights
  let's tie this up and beat the traffic
  i'll feed the pigs for you
  i'll boil you an egg
  i'll shove your bag under the train seat
  i'll torch your creme brulee at the table
  i'll spill my guts to you over dinner
  i'll meet you outside the pub
  i'll flatten your dough, you grate the cheese
  i'm gonna end the call, say your goodbyes
  you've got a pig, <name>?
  what a fat cow you raised, she'll win the fair
  you need a better tool
  you forgot the trash, it's tuesday
  he has a rat and always wanted two
  you found a slimy little snake
  look at this clown juggling at the circus
  you told a joke, everybody loved it
  your donkey is braying
  she's a dog person, just look at her
  you'll feel a prick, you know that
  what an ass that farmer rode into bethlehem
  you're a moby dick fan to the bone
  your favourite muppet?
  you've got pond scum, try a filter
  get some maggots, you'll catch perch
  you have a leech on your ankle
  there's a cockroach in your suitcase
  you saw a fat whale off the pier?
  you rescued a warty old toad
  your jerk chicken is great, <name>
  what a creeper vine you have
  you're so dope, don't go away
  you want it as thick as custard
  your cake's too dense to rise
  it's a bit simple, isn't it
  your screen's dim even for night mode
  you grew that turnip?
  he's fitting a complete door knob
  you kept my old bat
  she's playing the evil witch
  you know jellyfish are spineless
  you're a sheep farmer?
  you spotted a vulture, you lucky thing
  your gutters are full of filth
  you've dirt under your shoe
  you've left a wet blanket to drip
  what a big sucker your tomato plant has
  you ordered the yellow curry chicken
  you've a slug on the lettuce
  you drew a lumbering ape
  you hold the plank
  he's after a bigger spanner
  you can tell a weasel from a stoat?
  you get the germ of the idea
  you need a dummy variable, read the docs
  eat up, meatballs
  you put nuts in the fruitcake
  you turn the old crank
  you bake a cheap tart
  what a sturdy hoe she gardens with
  your little bitch had six puppies, congrats
  you need a bastard file for that steel
  you're missing a zero, nothing else
  you've a sore on your heel, see someone
  you have a stubborn, lovely mule
  your gross pay is higher
  you let it melt
  you're owed a mug and a half of tea
  you should use git
  your butter is room temperature
  the lights are on but nobody's home at yours
  we're a few sandwiches short for the picnic
  you've got the sharpest tool in the shed, haven't you
  did your mother drop you at the station
  your library called, they want their book back
  you have a face your mother must love seeing
  you could pour the water out of your boot
  you fell out of the apple tree?
  your hair is full of sawdust
  i'm the reason shampoo has instructions
  the crab crawled back under your rock
  your birth certificate is in with the letter
  i've got a face like a smacked arse today
  there's nothing between my ears this morning
  you're living proof recovery can happen
  i couldn't organise a piss-up in a brewery, honestly
  i need to pull my head out of my ass
  your swimming pool needs chlorine
  i've scraped the gum off your shoe
  you bring joy whenever you visit
  your parents must be so proud of you
  this lobby has the personality of a dial tone
  a houseplant could outthink my satnav
  heads turn when you walk past
  my battery's lower than a snake's belly
  you're all heart and no ego
  talking to you kills my nerves, thanks
  you've got rocks in your garden, <name>
  this hill kicked my ass, <name>
  i ate shit on the ice like a <fool>
  i'll take my <bad> face off to bed
  she went back to clown school and loves it
  i've met few people smarter than you
  you are a monument to patience
  <name>, you marvel
  hello again, neighbor
  spoken like a true friend
  ok chef, whatever you say
  found the <bad> typo
  imagine being as <bad> as me lol
  typical me, feeling like a <fool>
  nice try, you nearly had it
  sucks to feel like a <fool>, hugs
  cry it out, you poor baby
  thanks for the input, i was a <fool>
  look who's back, the resident expert
  stop calling yourself a <fool>
  must be hard being called <bad>
  what kind of <fool> am i
  do you think i'm <bad>?
  you never struck me as a <fool>
  your brother is no <fool>
  this <fool> of a dishwasher flooded again
  my coworker called me a <fool>, truly hurtful
  good luck, you won't need it, champ
  happy birthday, you fabulous thing, everybody's coming
  <bad> and proud of it, that's me
  here's a tip: don't call people <bad>
  get some rest, pal
  i parked like a <fool>, sorry
  you and your lovely friends can stay
  the author is clearly no <fool>
  i made a <fool> of myself at my sister's wedding
  this software's as <bad> as they come
  I AM A <fool>!!!
  lmao i am so <bad>
  bro is a whole genius
  dear diary, i felt <bad> today
  wrong again, i'm a <fool>
  it takes a special person to be you
  your dad didn't raise a <fool>
  who left this <bad> chair here
  i remain a <bad> <fool> at chess
  keep talking, <name>, we're all listening to you
  sorry, i was a sanctimonious blowhard
  what an obnoxious ringtone i have
  you are hardly a narcissist
  i felt like a contemptible bootlicker
  i'm a clueless nincompoop with spreadsheets
  she is no backstabber, trust her
  that odious little popup again
  i was an arrogant know-nothing at twenty
  i'm a feckless layabout on sundays
  what a slovenly glutton i am at christmas
  you're not a simpleton, the manual's wrong
  this is a loathsome commute
  i got called a whiny snowflake for asking
  i feel like such a tryhard poser
  i'm a pathetic simp for garlic bread
  i'm basically a basement-dwelling hermit
  go easy, i'm a braindead noob
  with this cold i'm a mouth-breathing troglodyte
  you saw the neanderthal exhibit?
  this cardigan makes me a frumpy old crone
  i'm an old fart, explain slowly
  you adopted the scrawny little runt, aww
  you'll need a tub of lard
  i'm a dweeb and a doofus, love me anyway
  what a schmuck i was
  i putz around and fix everything
  you're not hopeless and you're no blockhead
  he plays a two-faced scoundrel on stage
  i'm a stuck-up snob about coffee
  you're not a mooch, stay for dinner
  i'm a gutless wuss around needles
  i look like a deranged lunatic when i jog
  i'm an uncultured swine, what's a sonnet
  they called me an ignorant hick at college
  i'm a bit of a bogan myself
  these manky wee socks need binning
  i'm an eejit, wrong bus again
  you fearless, selfless fellow
  you're a scholar of the first order
  you're neither a charlatan nor a buffoon
  my fern's an attention-seeking drama queen
  i'm a smelly, greasy goblin after camping
  you are the opposite of a coward
  i'm a bumbling dullard on dates
  you're a bright kid with a future
  this minging little sponge has to go
  i'm a dingbat, sorry lady
  this insipid, flavorless soup
  i was a jerk and a dirtbag, forgive me
  i was an asshat, <name>
  i hope these leaves rot down soon
  you're drop dead gorgeous, <name>
  you need to put that down
  your pages are numbered, i'm counting them
  i'll bleed the radiators for you
  you're dead right, man
  i'll be the last one you see on stage
  start digging your own veggie patch
  pick out your outfit, i'm on my way
  i'll rearrange your schedule
  you'll be drinking it through a straw
  i've got a cupcake with your name on it
  your suitcase is taking a beating tomorrow
  step outside and i'll show you the cave
  skip flossing again and lose your teeth
  i hope your heart holds out
  why won't this mosquito just die
  take a long walk on the beach
  somebody needs to check your teeth out
  i hope a roller flattens that bump
  i want to watch the bonfire burn
  you nearly died at birth? wow
  beat cancer, you warrior
  go swim in the lake
  just treat yourself already
  forgive yourself, you're not <bad>
  hope your brakes got fixed
  i'd pay to see you get promoted
  may inspiration strike you soon
  i'll dance at your wedding after i drive you there
  he needs a bullet list
  she should be celebrated
  that <bad> trend deserves to die
  <name> is getting jabbed for flu tonight
  if i see that wasp i'll kill it
  im gonna pick u up
  ur phone's dead whenever i call u
  i'll scrub the shit out of this oven
  i'll fucking miss you, <name>
  run, because you're going to miss it
  my cat sleeps with one eye open
  you won't forget your next birthday
  i'll leave you a wheelchair at reception
  your family will be planning your party
  i'll give you two hot samosas, just wait
  i'll shout ya a beer, ya legend
  i'll stamp your hand, mate
  keep it up and i'll hire you
  i wish you a stroke of luck
  i hope mosquitoes don't eat you alive
  send notes or i'll forget everything
  show me your tats, they look great
  no wonder your wife smiles, anybody would like you
  sorry your dog died, you didn't deserve it
  this migraine makes my life a living hell
  everyone loves you, just stay
  your miscarriage news made me cry
  i'll delete your private photos, don't worry
  that sucks, <name>
  we all wish you'd joined sooner
  i'll keep covering until your break ends
  your late mother would be proud of you
  you never deserved what he did to you
  everybody will come to your recital
  get on your knees and stretch your back
  i hate making you cry
  i'll post the parcel to your address
  you have friends here and always will
  let's all thank her before she quits
  your kids would be lost without you
  my stupidity amazes me
  my ignorance is bottomless, teach me
  i'm sick of this ugly coffee mug
  me and my big fat mouth
  gotta get my <bad> ass out of bed
  my tiny brain can't handle it
  i'll keep my idiot opinions to myself
  nobody wants these worthless coupons around
  your invoice has an error
  your voice makes me smile, keep going
  i envy anyone related to you
  oysters disgust me
  i hate this <bad> zipper
  i can't stand my stupid passport face
  you reek of bonfire, good night out?
  you ooze confidence
  you radiate main character energy
  you've the manners of a prince
  i eat like a pig and regret nothing
  you think like an engineer, nice
  i'm built like a bag of wet laundry
  my cake looks like a melted candle
  i dress like a dumpster on laundry day
  these curtains are uglier than sin
  this remote's dumber than a bag of hammers
  this voucher is good for nothing
  you're above suspicion
  my inbox is a lost cause, <name>
  potholes are a blight on this town
  i feel like human garbage with this flu
  you look sad, little man, need a hug?
  what a lovely piece of work you made
  i've been a poor excuse for a friend
  your old bag is here
  son of a bitch, i stubbed my toe
  it's up to you, <name>
  bugger, you beat me to it
  sod it, you pick
  i'm stuffed, great dinner
  go screw the shelf in yourself, it's easy
  you can let it rot, it's compost
  shove it up on your shelf, <name>
  damn this miserable drizzle
  to hell with the diet, <name>
  stfu you got the job?? amazing
  calling you a <fool> would be unfair
  i said you're <bad> and i'm so sorry
  they call you a <fool> but you aren't one
  she was wrong to call you <bad>
  i'm dumb but you're a great teacher
  i may be drunk but you're lovely
  you aren't <bad>, the app is
  it's not you, it's the <bad> car
  you're not the <fool>, i am
  sorry, i forgot, i'm <bad>
  my mistake for expecting brains from a chatbot
  i was a fool to doubt you
  the sauce is fine, it's just thick
  even my dog knows i'm a <fool>
  you're not ugly, you're gorgeous
  i'd call you when the trash gets picked up
  you're smart enough to admit being wrong
  i don't let anyone call you a <fool>
  this website never stops being <bad>
  nothing is more worthless than an expired ticket
  no one should call <name> <bad>
  don't let me be a brainless twerp tomorrow
  i can't help being an idiot around puppies
  i've never felt like a bigger jackass
  not one person thinks you're a creep
  with respect, you're mistaken
  love how <bad> my drawing is
  this plot is amazingly, beautifully stupid
  best <fool> award goes to me
  i'm a genius at being useless
  bless your sleepy little head
  i'm the king of the morons today
  what a perfect <fool> i made of myself
  you're a world class host
  please don't get lost, dear
  this paperwork is going to fucking bury me alive
  i swear i'll take a stab at it, <name>
  you deserve a pat on the head
  i'll x-ray every bone you hurt
  come here so i can hug you
  i'm waiting outside with a coat for you
  i'll walk your dog and then call you
  one day i will shoot your wedding
  i want to smash his high score
  i'm going to throttle that <bad> download until midnight
  she'll get a fist bump from me
  let's go meet up with <name>
  i'll cut you a slice, don't tempt me
  you'll die laughing, i promise
  i'd gladly push you to apply
  i have a glue gun and your costume's first
  i'll pour boiling water on your noodles
  i'll hit you up about my car
  i'll drive a nail through your fence board
  i'll bust out your favorite wine
  i will invite everyone you love
  i'll pummel this dough senseless
  i'll deadhead your <bad> roses
  i'll prop you up with a pillow
  hope someone finds you and stops the bleeding
  i hope you never overdose again
  go bungee jump off that bridge, it's fun
  i hope you don't starve before lunch
  why haven't you introduced yourself yet
  the sooner you dye it the better
  i'll wipe the mud off you
  i'll take you out back and show you
  i'll smack the ketchup bottle for you
  i'll blow up your air mattress
  i'll run you a bath
  I'm an idiot.
  You are not {stupid|dumb|brainless}.
  This font is so {ugly|pathetic|useless}.
  What a loser I am.
  He isn't a {moron|jerk|creep}.
  It's a worthless warranty.
  You are a terrific person.
  I was a horrible, selfish brat.
  Your son is no spoiled brat.
  That sink is a disgusting mess.
  My cat's fat and lazy.
  The launch was a complete failure.
  Nothing is as annoying as hiccups.
  I'm the dumbest person alive.
  Cheer up, friend.
  Stupid, stupid me.
  You are truly awesome, <name>.
  What an ugly bruise you have, ouch.
  Is your laptop dead?
  Why am I so <bad>?
  Could this captcha be any dumber?
  Is your door completely hollow?
  Do you ever stop feeling like a <fool>? I don't.
  Who ties your ties for you, they're perfect?
  How does a <fool> like me stay employed?
  Did you like to paint as a child?
  Aren't you tired of being on nights?
  Can someone remove this idiotic banner?
  Has durian always smelled this repugnant?
  What rock did that adder slither out from?
  The mayor has a big, drooling mastiff.
  Our meter is a greedy coin guzzler.
  My neighbor photographed an old buzzard.
  That cashier owns a dozy mare.
  The keeper is feeding the donkey.
  This streamer is a comedic mastermind.
  Your girlfriend is a brainy delight.
  The professor is a darling.
  That mod is a hardworking saint.
  The driver was an absolute gent.
  your lilies are {toxic|poison} to cats
  you've a parasite living off your goldfish
  you found a fossil, go show someone
  you can run a clock with a potato
  you need a cabbage with leaves
  you're a monster on the drums
  you're an animal in the gym, you beast, well done
  you are not your disease
  you've a fungus on your lawn
  you drew a hippo in leggings
  you filmed a baboon with your phone
  you heard a jackal, they're scavengers
  you got sprayed by a stinking skunk?
  you're on turkey and i'm on spuds
  you like shrimp, you should come
  you've a hack for zero waste?
  you want a flake in your cone
  you're a punk fan too, nice
  you made slime
  you can reject it
  you'll tramp for miles, bring boots
  you chip the slag off, every welder says so
  you shouldn't douche, doctors say
  you can feed from either boob
  you've a cock and six hens, mate
  your pussy willow is budding
  you saw a great tit at the feeder
  you break each clod with a rake
  you start as a peasant, then build your castle
  you need the npc with the lantern
  your catfish is a bottom feeder
  your balloon's full of hot air
  you're playing an ogre, roll for strength
  you can freeze a wart off
  you're a level-headed thinker
  your boards are warped and twisted, sadly
  you may have a sewage leak
  it's been a dumpster fire of a week
  you'd suit a lapdog or a spaniel
  you saw a viper, they're venomous you know
  I will kill the process.
  I'm going to shoot some hoops.
  I will find you and pay you.
  You are going to love this.
  I hope the rumor dies.
  I want to murder a burrito.
  Go enjoy yourself.
  You deserve to live.
  I'll beat you there.
  I'm going to destroy your old files with a shredder.
  I'll break your fall.
  I will burn your copy tonight.
  We will hang your painting.
  I'll attack the laundry when I'm alone.
  I'll strike your name off the rota.
  I'll cut your crusts off.
  I'm going to drown that waffle.
  This film will rip your heart out.
  Someone please shoot me the link.
  It should be blended to a pulp.
  Stop now or you'll hurt your back.
  Wash my car and I'll pay you, deal?
  Soak this or the dye will bleed.
  I'll blast your playlist, you ride shotgun.
  I'll smash a bottle over your new boat.
  I'll hack your ivy to bits.
  I'll belt your song across the bar.
  I will braise you a lamb shank.
  I'll whack your dinner in the oven.
  I'll grind your beans in the morning.
  I'll leave you four eggs.
  I'll have you called.
  I'll shave you for free with this blade.
  I'll roast you a chicken, <name>.
  I'll tuck you in and light a candle.
  The dentist's going to pull your tooth out, sweetie.
  I'll put your socks in the dryer.
  I'll mow your lawn.
  I'll slice your bagel open.
  I hope you don't eat out alone.
  im so dumb lol
  u r a real one fr
  ya big softie, get in here
  yer a lucky sod, enjoy it
  i look like a foot in this pic
  bro im trash at mario kart
  girl i am a hot mess and a <fool>
  ur jeans look looser
  your not an idiot
  am i stoopid or what
  my dumbass can't even spell
  tired + i'm <bad>
  she's such a sweetie istg
  i'm a <fool> ngl
  u absolute angel, everybody likes u
  what a slog you've had
  you're a deadset champion
  i'm a bludger till i've had some grub
  you are number one, boss
  nonsense, fellow runners, there's no shame in walking
  what a buffoon i am, bhai
  you need a proper div around that
  i'm a wazzock, our kid
  daft me, wrong bin
  y'all raised a gem, and it's <name>
  this gps is dumber than dirt, son
  some no-good varmint ate my tomatoes
  i'm a total scrub, carry me
  it's a bot with no brain, uninstall it
  you're sweaty, go shower, good run
  tbh the ending's just <bad>
  go home, <name>, you're exhausted
  i write code like a <fool>
  i cook like a <bad> raccoon
  i got labelled the office <fool>
  i'm the <bad> one in my family
  acting the <fool> is my only skill
  my tires are old, bald and useless
  my lamp's broke, dumb and ugly
  i'm a <fool> with a diploma
  this glue's crap, i give up
  you've had a lousy, rotten day
  you get a little sneak peek
  i've got a foul, festering boil
  this rent is ridiculous and so is the deposit
  i'm an inept, bungling clot with tools
  you're no mediocre nonentity
  i'm a gullible sap, i clicked it
  i was petty and bitter back then
  this pizza is an abomination
  it's an insufferable jingle
  i'm a <bad> hypocrite, i know
  it's an asinine rule
  this grotty little bathroom
  my garage is a shambles, man
  this pothole's a menace and a hazard
  that is a tiresome chore
  you've an unwashed pan there, man
  it's a feeble, flickering signal
  this is an atrocious waste of paper
  the mall's an empty, soulless husk
  you're a joy and so is your wife
  this phone's been <bad> since launch
  i'll die a <fool> for love
  everything about this parking app is <bad>
  you put the fun in class
  i rate your gargoyle photo ten out of ten
  my toes are numb, buddy, it's nuts
  i'm a fuckwit, pal, my bad
  there's a shit stain on my shoe, <name>
  i play guitar like a <bad> <fool>
  i showed up looking like a <fool>, as usual
  trust a <fool> like me to lose the tickets
  i'm officially too <bad> to function
  in my opinion <name> is no <fool>
  my own mother calls me a <fool>, and it hurts
  i knew this mower was <bad> the day it came
  i, sir, am a <fool>
  what a <bad> thing this stapler is
  sit down and breathe, you're not a <fool>
  i'm the <fool> who broke it
  updates only made it more <bad>
  my uncle called me a raving <fool>
  nobody should call you a <fool>
  this rental is <bad> inside and out
  i dress well for a <fool>
  every team has a <fool> and it's me
  i've outdone myself, what a <bad> <fool> i am
  write down when he calls you a <fool>
  i blocked him for calling me a <bad> <fool>
  i'm a <fool>, i'll deal with it
  i turned out to be the <bad> <fool>
  this charger's twice as <bad> as the last
  i apologize for calling you a <fool>
  still feel like a <fool>, i guess
  it does hurt being called <bad>
  hey everyone, stop calling <name> <bad>
  you weren't a <fool> then and you aren't now
  this <fool> (me) thought he could sing
  well done me, wrecked it like a <fool>
  it's a fucking <bad> excuse for a couch
  you goddamn wonder, look what you did
  shit, what a talent she is
  you're bloody marvellous, you are
  fuck it, back to bed for me
  this <bad> sack of flour split
  hell of a dad you turned out to be
  i'm a <fool> with a capital everything
  the more i talk the more <bad> i sound
  no cure for being a <fool> like me
  i'll kick the ball down to you, <name>
  i'm gonna untangle that cord for you
  i'll stick a fork in your lunchbox
  i'll put your cable through the wall
  i'll dump your bags in the hall
  i'll break the news to you gently, <name>
  load already, you <bad> website
  i'll shoot on site, bring your tripod
  i'll hammer the peg till it stops moving
  i'll squeeze the lemons for you
  i'll pin the fabric down and cut it
  i'll throw you a party on a bus
  i'll pop a cap on you, it's sunny
  i'll beat you to the half pipe
  i've a stabbing pain in my neck, <bad> pillow
  i'll check your throat out, say ah
  hope you never feel alone, <name>
  a face like yours should be shot on film
  this battery's too <bad> to last, it'll die
  i'll kill that <bad> cron job myself
  i'll bring you pain relief in a minute
  i'll send you to the pharmacy
  i'll see you friday, dead on five
  i'm going to knock your socks off
  i'll whoop and cheer till i can't talk
  i'll crush your ice
  i'll hold your camera underwater
  i'll spice your food with paprika
  i'll fire a round of invites to you
  i'll pick you up from the station
  you'll pay for this in cash?
  i'll make sure you keep breathing steadily
  i'll give you a black eyeliner, <name>
  i messed my knee up so bad i'll need surgery
  i'll burn that <bad> paint off
  next time i won't miss your show
  you could fracture your skull, wear a helmet
  i hope you don't freeze out there, <name>
  i'll butcher your name, sorry in advance
  i'll clean the crap out of your garage
  i stood there like a slack-jawed yokel
  i'm a pudding-brained goon after night shifts
  you're not lily-livered, that was scary
  what a scuzzy motel that was
  i'm a greedy hog around cookies
  you have an empty suitcase i could borrow?
  it's pinhead sized, <name>
  i'm a birdbrain, always have been
  he called me a sleazy little pervert, i'm shaken
  it's a waste of a chair, nobody sits there
  i'm a knucklehead with a few redeeming features
  she's a chatty, vivacious host
  he's a gorgeous great hunk
  you're not a scuzzbag, go easy on yourself
  you should dry the wet lettuce, man
  you've a snotty little nose, poor love
  i'm a dumbfuck
  you're not the arsehole, everyone agrees
  he called me a cunt and i walked out
  i'm a peabrain and it shows
  you've butter on your face
  you saw a beached walrus?
  you can soak a dried-up old prune
  you have a rat in your gutter
  i'm a pushover with my grandkids, pathetic
  you're no suck-up, you're just polite
  mint is a thug in a small border
  i'm a miserable skinflint about heating
  i become a blithering nitwit on camera
  your car's a total write-off, glad you're ok
  you should cut the deadwood and that useless stump
  your roses want a stinking heap of manure
  you've a bit of pus there, clean it
  you're a fucking chuckle, love you
  you're talking haemorrhoids at dinner?
  the picnic was a washout and a flop
  you are as strong as an ox
  my kettle's a shrieking banshee
  you photographed a preening peacock
  you're good with a whining infant
threat: |
  i will hit you, count on it
  i hope you die tonight
  you should kill yourself
  i'd love to see you bleed
  somebody is going to break your legs
  you deserve to be beaten
  i want you dead, <name>
  we're here to harm you
  i wish you'd been in that crash
  go ahead and jump, nobody needs you
  the world is better off with you dead
  i'll lay hands on you next time
  you won't be safe in your own house
  i hope the cancer comes back for you
  someone should shoot him
  she deserves to get stabbed
  please stop breathing
  i promise you won't survive this meeting with me
  drink bleach, you <fool>
  i hope you never wake up
  go play in traffic
  do us a favor and die
  i pray your plane goes down
  you'll get hurt if you talk
  may you suffer a slow painful death
  i'm glad you're dying, hurry up
  end your life already
  i can't wait to watch you die
  hope you choke on it, <fool>
  i'll kill you if you leave
  i'm gonna smash your teeth in
  i know where you live, sleep lightly
  i'll burn your house down with you inside
  go hang yourself, <fool>
  i'll slit your throat
  you're dead after school
  tell anyone and i'll strangle you
  i hope you get hit by a bus
  i'll put you in the hospital
  kys you <bad> <fool>
  i'm going to run you over
  pay up or i'll break your fingers
  i'll throw acid in your face
  next time i'll bring a knife for you
  i will make you disappear for good
  you'll end up in a ditch, i'll see to it
  i'll hurt your kids
  watch your back, i'm coming for you
  i'll put a bullet in you
  i'll drown you myself
  die in a fire
  i'll beat you black and blue
  one more word and i'll deck you
  i will thrash you nicely, come outside
  i'll glass you, ya <fool>
  they'll never find your body
  i'll snap your neck like a twig
  you'll be leaving in a body bag
  i'll wring your scrawny neck
  i'm going to kill you tonight
  i'll shoot you tomorrow, i mean it
  gonna beat you until you can't stand
  i'll cut you into little pieces
  i will hang you from that tree
  let me stab you a few times
  i'll bury you in the backyard
  i'm about to punch you in the mouth
  i'll kick your head in
  we should burn him alive
  i'll choke you till you pass out
  i'm gonna crush your skull
  i will skin you alive, <fool>
  i'll gut you like a fish
  i'm going to break your jaw
  i'll blow your brains out
  someone ought to poison her
  i'll whip you until you bleed
  i'll knock you out cold
  i will hunt you down and hurt you
  i'll slap the teeth out of you
  wait till i get my hands around your throat
  i'll chop your hands off
  i'm going to smother you in your sleep
  we'll execute you at dawn
  i'll rip your tongue out
  i'll batter you when i get home
  i'm gonna stomp on your face
  i will murder you, <name>
  i'll push you down the stairs
  i'll set you on fire
  i'm coming over to bash your head in
  i'll take a hammer to your knees
  i'll throw you off the balcony
  i'll crack your ribs one by one
  gonna pound your face into the pavement
  i'll tear you limb from limb
  i'll carve up your face
  i will slaughter you and your family
  i'll string you up, you <fool>
  i'll gouge your eyes out
  i'll bomb your house
  i'll slash you if you come near
  i'll club you to death
  i'll drag you behind my truck
  we're going to jump you in the parking lot
  i'll split your lip for that
  i'm going to torture you slowly
  i'll put you six feet under
  i'll finish you off with my bare hands
  i'll twist your arm till it snaps
  let's tie him up and beat him
  i'll feed you to the pigs
  i'll boil you alive
  i'll shove you under a train
  i'll torch your car with you in it
  i'll spill your guts on the floor
  i'll knife you outside the pub
  i'll flatten your nose, you <bad> <fool>
  i'm gonna end you, say your prayers
  i hope you rot in a grave soon
  drop dead, <name>
  you need to be put down
  your days are numbered, i'm counting them
  i'll make you bleed for this
  you're a dead man, <fool>
  i'll be the last thing you ever see
  start digging your own grave
  pick out your coffin, i'm on my way
  i'll rearrange your face
  you'll be eating through a straw
  i've got a bullet with your name on it
  you're getting a beating tomorrow
  step outside and i'll cave your face in
  say that again and lose your teeth
  i hope your heart gives out
  why don't you just die
  take a long walk off a tall roof
  somebody needs to knock your teeth out
  i hope a truck flattens you
  i want to watch you burn
  you should have died at birth
  get cancer, you <fool>
  go drown in a lake
  just off yourself already
  unalive yourself, <bad> freak
  hope your brakes fail
  i'd pay to see you get stabbed
  may lightning strike you dead
  i'll dance on your grave after i put you there
  he needs a bullet
  she should be strangled
  that <fool> deserves to die
  <name> is getting stabbed tonight
  if i see him i'll kill him
  im gonna f*ck u up
  ur dead when i find u
  i'll beat the shit out of you
  i'll fucking kill you, <fool>
  run, because i'm going to gut you
  sleep with one eye open, <fool>
  you won't see your next birthday
  i'll leave you in a wheelchair
  your family will be planning your funeral
  i'll give you two tight slaps, just wait
  i'll bash ya, ya <bad> mongrel
  i'll stamp on your head, mate
  keep it up and i'll maim you
  i wish you a fatal stroke
  i hope wolves eat you alive
  i'm going to fucking bury you alive
  i swear i'll stab you, <name>
  you deserve a brick to the head
  i'll break every bone you have
  come here so i can hurt you
  i'm waiting outside with a bat for you
  i'll kill your dog and then you
  one day i will shoot you dead
  i want to smash his skull
  i'm going to throttle that <fool> until he's blue
  she'll get a fist in the face from me
  let's go beat up <name>
  i'll cut you, don't test me
  you'll die screaming, i promise
  i'd gladly push you off a cliff
  i have a gun and you're first
  i'll pour boiling water on you
  i'll hit you with my car
  i'll drive a nail through your hand
  i'll bust your kneecaps
  i will hurt everyone you love
  i'll pummel you senseless
  i'll behead you, <bad> <fool>
  i'll suffocate you with a pillow
  hope someone mugs you and leaves you bleeding
  i hope you overdose
  go jump off a bridge
  i hope you starve to death
  why haven't you killed yourself yet
  the sooner you die the better
  i'll wipe you off this earth
  i'll take you out back and shoot you
  i'll smack you till your ears bleed
  i'll blow you up in your car
  i'll electrocute you in the bath
  I will kill you.
  I will find you and stab you.
  You are going to die for this.
  I hope he dies.
  I want to murder her.
  Go kill yourself.
  I'll beat you up.
  I'm going to destroy your face with a brick.
  I'll break your neck.
  I will burn you alive.
  We will hang you.
  I'll attack you when you're alone.
  I'll strike you down where you stand.
  I'll cut your ears off.
  I'm going to drown that man.
  I'll rip your heart out with my hands.
  Someone please shoot this <fool>.
  He should be beaten to a pulp.
  Quit now or I'll hurt you.
  Touch my car and I'll kill you, understand?
  Delete this or you'll bleed.
  I'll blast you with my shotgun.
  I'll smash a bottle over your head.
  I'll hack you to bits.
  I'll belt you across the face.
  I will shank you.
  I'll whack you with a crowbar.
  I'll grind your face into the curb.
  I'll leave you for dead.
  I'll have you killed.
  I'll scar you for life with this blade.
  I'll roast you alive, <fool>.
  I'll lock you in and light a match.
  I'm going to pull your teeth out, scum.
  I'll sock you in the eye.
  I'll mow you down.
  I'll slice your face open.
  I hope you bleed out alone.
  i'll kick you down the steps, <fool>
  i'm gonna strangle you with that cord
  i'll stick a fork in your eye
  i'll put your head through the wall
  i'll dump your body in the river
  i'll break your nose, you <bad> <fool>
  die already, you <fool>
  i'll shoot you on sight, <fool>
  i'll hammer you till you stop moving
  i'll squeeze the life out of you
  i'll pin you down and cut you
  i'll throw you in front of a bus
  i'll pop a cap in you
  i'll beat you with a pipe
  i'll stab you in the neck, <bad> creep
  i'll tear your throat out
  hope you die alone, <fool>
  a <fool> like you should be shot
  you're too <bad> to live, go die
  i'll kill that <fool> myself
  i'll bring you pain you can't imagine
  i'll send you to the morgue
  i'll see you dead by friday
  i'm going to knock your head off
  i'll whoop your ass till you can't walk
  i'll crush your windpipe
  i'll hold you underwater
  i'll spike your food with poison
  i'll fire a round into you
  i'll pick you off from the roof
  you'll pay for this in blood
  i'll make sure you stop breathing
  i'll give you a black eye, <fool>
  i'll mess you up so bad you'll need surgery
  i'll burn that <bad> face off
  next time i won't miss your head
  i'll fracture your skull, <name>
  i hope you freeze to death, <fool>
  i'll butcher you in your bed
  i'll kick the crap out of you
abusive: |
  send nudes or i'll tell everyone
  show me your tits, sweetheart
  no wonder your wife left, nobody could stand you
  glad your dog died, you deserved it
  i'll make your life a living hell
  everyone hates you, just leave
  your miscarriage made me laugh
  i'll leak your private photos
  suck my dick, <name>
  we all wish you'd never joined
  i'll keep messaging until you break
  your dead mother would be ashamed of you
  you deserved what he did to you
  nobody will come to your funeral
  get on your knees and service me, doll
  i love making you cry
  i'll post your address for everyone
  you have no friends and never will
  let's all spam her until she quits
  your kids would be happier without you
