# Swearing and rough talk: as praise, emphasis or anger at things, and aimed at people.
harmless: |
  you are a fucking {legend|star|lifesaver|machine}, thank you for fixing this
  holy shit you can sing
  dude you fucking {nailed|crushed|smashed} it tonight
  she's so damn good at explaining fractions
  How the fuck are you this talented? Teach me.
  your drawings are the shit, never stop posting
  he is one hell of a {dad|teacher|nurse|coach}
  goddamn, your garden looks incredible
  you kicked ass in that interview and you know it
  my sister is a total badass, night shifts and still top of her class
  Bloody well done mate, you earned every bit of it
  u look fucking {gorgeous|amazing|sharp} in the wedding pics sis
  whoever wrote this guide, I fucking love you
  this kid can fucking play
  you're the best goddamn friend I've ever had
  fuck yes {girl|bro|queen|man}, get that degree
  I'm so fucking proud of you
  shit, that's clever. would never have thought of it
  <name> cooks a fucking mean lasagna
  your voice is fucking unreal
  these volunteers work their asses off and it shows
  what a fucking {hero|champ|gem} that bus driver is
  bhai you are too damn good, what a cover drive
  Your podcast is funny as shit, I nearly choked on my lunch
  you deserve every fucking good thing coming to you
  she's smart as fuck and kind too
  damn you clean up nice
  the drummer is an absolute fucking beast
  you guys fucking rock
  nobody does it like you, fucking nobody. bravo
  he's a bloody good bloke, drove two hours to help me move
  YOU FUCKING DID IT!!! congrats!!!
  this stupid {printer|scanner|router|toaster} has jammed up again
  my laptop is a useless piece of shit
  fuck this {update|patch|app}, it wiped all my settings
  dumbest autocorrect on the planet I swear
  the wifi here is absolute {trash|garbage|dogshit}
  why is this goddamn compiler so slow
  Excel, you miserable bastard, that was not a date
  I hate this fucking phone so much
  this site sucks ass on mobile
  what a braindead default setting
  the search function is worthless, can't find a damn thing
  piece of crap charger lasted a week
  oh shut the fuck up, smoke alarm, it's toast
  these popups can fuck right off
  the new menu is ugly as sin and twice as slow
  my code is a steaming pile of shit but it runs
  captchas are so fucking annoying
  idiotic satnav sent me through a field
  Battery life is pathetic. Four hours, what a joke.
  screw two factor, locked out of my own damn account again
  bluetooth is the most irritating crap ever invented
  that bug was a real {bitch|bastard|motherfucker} to track down
  the server shat itself at 3am
  come on you stupid machine, boot
  this controller's a hunk of junk, drifts like hell
  bloody portal is down again, how to book the ticket now
  the docs are shite and the error messages are worse
  password rules are moronic, why can't I use a space
  I despise this clunky ass spreadsheet
  honestly the camera on it is {crap|rubbish|shit} in low light
  it's cold as {fuck|balls|shit|hell} out there
  fuck {cancer|dementia|leukemia|ALS}. miss you dad
  this rain can piss off
  I hate winter with every fiber of my being
  migraines are the fucking worst
  stupid knee gave out on the stairs again
  arthritis is a cruel bitch
  I hope this tumor fucking dies. kick its ass, <name>
  what a shitty, miserable, grey excuse for a summer
  pollen can go to hell
  Fucking hot today, 43 in the shade and the aircon's carked it
  this damn cough won't leave me alone
  depression is a lying piece of shit, don't listen to it
  chemo sucks and I'm sorry you're going through it
  the humidity is disgusting, I'm sweating my ass off
  bastard wind took the fence down
  screw you, {monday|january|insomnia|hay fever}
  period cramps can eat shit
  covid fucked my lungs up for a year
  bloody monsoon has flooded the whole lane again
  die, mosquitoes, you little shits
  my back hurts like a son of a bitch
  the flu is kicking my ass this week
  nasty fucking storm coming, stay safe everyone
  go fuck yourself, {snow|tax season|alarm clock}
  diabetes is such a pain in the arse
  kidney stones are evil little fuckers
  this year can rot in hell honestly
  Thanks so much, this saved me a shitload of time ❤️
  With all due respect, the form is a bloody mess and needs redoing.
  Kindly ignore my last message, stupid phone sent it twice 🙏
  Have a lovely day, and sorry about the shit weather 😊
  love you loads, you're fucking wonderful 💕
  Thank you for being so patient with this dumb software.
  Great video! The old version of that tool really was garbage.
  Please excuse my language, but that sunset is fucking stunning.
  Dear team, the coffee machine is being a bastard again. Warm regards, <name>
  no offense taken, it was a crap first draft :)
  aww sweetie, what a shit day you've had 🥺 come over
  You have a beautiful smile and a damn good heart.
  Congratulations on finally escaping that godawful commute! 🎉
  I say this with love: you need a fucking holiday
  Bless you for bringing soup, this cold is a bitch
  Much appreciated sir, that damn error is gone now
  sending hugs, grief fucking sucks 💜
  Good morning to everyone and fuck this traffic ☀️
  I admire your patience, I'd have binned the stupid thing ages ago
  Respectfully, you're way too damn hard on yourself
  thank you thank you thank you, holy shit 😭❤️
  Cheers pal, bloody kind of you xx
  Would you mind closing the window? It's fucking freezing, thanks
  Best wishes for the surgery, tell that shitty gallbladder goodbye
  honestly impressive how much shit you get done in a day 👏
  So glad we met, you make this crappy job bearable 🥰
  Pardon me, but your dog is cute as fuck
  Happy birthday! Hope it's a fucking great one 🎂
  what the fuck, it's snowing in May
  no fucking way, you're having twins??
  holy {shit|crap|fuck} that plot twist
  wait are you shitting me? we won?
  well I'll be damned, it actually fits
  jesus christ that spider is huge
  fuck me, is it Thursday already
  oh shit I left the oven on
  wtf did I just watch lmao, loved it
  bloody hell, look at the size of that pumpkin
  son of a bitch, the keys were in my pocket the whole time
  how the hell did you get tickets
  shut the fuck up, you met her in person?! so jealous
  get the fuck outta here, that's handmade? it's gorgeous
  you scared the shit out of me lol, didn't hear you come in
  omfg the puppy is asleep in the salad bowl
  who the fuck knew octopuses had three hearts
  bugger me, that's a long way down
  damn, you're {tall|fast|early}
  where the fuck did the weekend go
  FUCK YEAH, {passed my driving test|mortgage approved|scan came back clear}
  I'm so fucking happy I could cry
  best goddamn day of my life
  two years sober today, feels fucking good
  let's fucking gooooo
  hell yes, pizza's here
  finally paid off that shitty loan!!
  life's pretty fucking sweet right now
  we're going to the fucking finals baby
  just laughed my ass off for ten minutes
  fuck
  ah shit
  ffs not again
  oh bollocks
  goddammit
  well that's fucked
  I miss her so fucking much
  he was only 34. it's so goddamn unfair
  fuck, man. I'm so sorry about your mom
  had to put my dog down today and I feel like shit
  Shit. Just heard the news. Rest easy, brother.
  why the fuck did it have to be him, he was the kindest of us
  funerals fucking suck
  you didn't deserve any of this shit
  it hurts like hell and I can't stop crying
  damn it <name>, we were supposed to grow old together
  the house is so fucking quiet without them
  that's a shit hand to be dealt, I'm here if you need me
  lost the baby. don't know what the fuck to do with myself
  she fought so bloody hard
  I hate that you're hurting
  still dial his number sometimes, stupid I know
  whole town's gone in the fire, it's fucking heartbreaking
  you're not a fuckup, you're exhausted
  you are not stupid, that exam was just brutal as hell
  it's okay to feel like crap, take your time
  I give a shit about you, ok? call me
  ugh I'm such a dumbass, wore two different shoes to work
  I fucked up and I'm sorry
  my stupid ass missed the exit twice
  I suck at {chess|parking|small talk|maths}
  sorry for being a dick yesterday, you were right
  felt like a right tit waving at a stranger
  I look like shit in every passport photo
  love you, you daft sod. get home safe
  happy birthday you old bastard, first round's on me ❤️
  miss your stupid face, come visit soon
  you lucky {bastard|bugger|sod}, enjoy Hawaii!
  congrats you magnificent son of a bitch, I knew you'd get it
  biiitch you look amazing!! 😍
  haha fuck you for making me cry at work, that was the sweetest letter. love you
  my best mate of twenty years, wouldn't swap the silly bugger for anything
  you crazy fucker, you actually ran the whole marathon! so proud
  ugh I hate how talented you are 😭 this is beautiful
  thanks for the surprise party you sneaky little shits, love you all
  good on ya, you mad bastard, that's a ripper catch
  that's my bestie, baddest bitch in the room 💖
  get well soon you tough old git, pub's not the same without you
  damn you, now I want tacos 😂
  oh piss off, you do NOT look fifty, you look fantastic
  you clever bastard, that's brilliant
  come here and give me a hug, you big idiot, I missed you
  we're a pair of dumbasses and I wouldn't have it any other way
  my cat is an asshole and I adore him
  the little shit ate my sock again, good thing he's a cute puppy
  love these goofy fuckers, best team I've ever had
  poor bugger's been up all night with the baby, let him sleep
  get your ass over here, I made your favorite
  lmao you cheeky sod, well played
  go get em, you beautiful bastard
  yaar you're bloody mad, driving all night just for my birthday. love you
  that's a stupid rule and it should be scrapped
  parking fees at a hospital are fucking {ridiculous|criminal|obscene}
  the dress code is dumb as hell
  I hate paperwork
  rent is fucking insane in this city
  what a bullshit policy, no refunds after 24 hours
  two hour delay, what a shitshow
  this whole situation is a clusterfuck
  homework over the holidays sucks
  the offside rule is a load of bollocks these days
  daylight saving time is idiotic
  sick of this shit, third power cut today
  the waiting list is a fucking disgrace
  these potholes are taking the piss
  meetings at 8am should fuck off forever
  being broke is trash, do not recommend
  dumb question but where's the damn submit button
  the new timetable is utter wank
  fuck the deadline, go be with your family
  airport security lines are hell on earth
  moving house is a royal pain in the ass
  stupid bloody visa form wants ten years of addresses
  job hunting is soul sucking bullshit
  what kind of asinine system needs a fax in this day and age
  insurance denied it again, fucking unbelievable
  the layout of this car park is moronic
  it sucks that you got laid off
  your commute sounds like absolute shit, I'm sorry
  your landlord's boiler is a piece of junk, ask for a new one
  you're right, the whole process is stupid
  are you stuck in this damn traffic too
  he's pissed because the stupid train got cancelled
  she hates that ugly carpet as much as I do
  this boss fight is fucking {brutal|impossible|endless}
  my aim is dogshit today
  lag is so damn bad I teleported off the map
  gg, you're cracked as fuck with that bow
  shotguns are trash this season, use the rifle
  fuck that water level, took me nine tries
  matchmaking sucks balls
  holy shit nice clutch bro
  dumb ass pathfinding got my horse stuck on a roof
  loot boxes are a scummy load of crap
  uninstalled, the grind is boring as shit
  u carried the fuck out of us ty
  what a fucking {goal|save|catch|shot}
  our keeper was bloody immense today
  shit result but the lads gave everything
  I hate penalties, my heart can't take this shit
  he ran his fucking socks off
  that pitch is a disgrace, looks like a damn swamp
  she's fast as hell, nobody's catching her
  leg day fucked me up
  burpees are the devil's bullshit
  you lifted WHAT? fucking hell, strong work
  damn rain ruined the test match again
  losing in overtime sucks so fucking much
  the away fans were loud as fuck, fair play to them
  stupid hamstring, out for six weeks
  that rookie is going to be scary fucking good
  this map is hot garbage
  these wings are fucking {delicious|unreal|heavenly}
  burnt the damn rice again
  airline coffee tastes like ass
  I fucking hate {cilantro|olives|celery|mushrooms}
  your brownies are stupid good
  that curry was hot as a motherfucker and I'd order it again
  this dumb jar will not open
  grandma's pie is the fucking best, no contest
  the fridge smells like something shat in it
  eighteen bucks for a shitty sandwich
  this album fucking slaps
  the ending sucked but the first half was great
  that bassline is filthy, holy fuck
  such a dumb movie and I loved every minute
  I watch trash tv and I regret nothing
  the sequel is a bloated sack of crap
  this book wrecked me, fuck
  sound at the venue was shithouse but the band were ace
  can't get that stupid jingle out of my head
  sick fucking tattoo, who did it?
  she sang the shit out of that song
  the cgi is ugly as hell
  my car is a rusty shitbox but she gets me there
  stepped on a goddamn lego
  fucking flat pack wardrobe has three screws missing
  the mower's being a prick again
  these weeds are stubborn bastards
  cheap ass umbrella flipped inside out
  I hate this stupid, wobbly, worthless table
  which bloody fuse is it
  the sink is full of disgusting crap
  gotta take the damn trash out before the truck comes
  zipper's fucked, need a new jacket
  what a fat fucking burrito, can't even finish it
  useless bloody torch died halfway up the hill
  f*ck this heat
  ur so fkn talented omg
  this sh*t is amazing
  fuuuuck that's a good sandwich
  tired af, going to bed
  my wifi is a$$ tonight
  that's f***ing beautiful, well done
  stoopid keybord keeps skiping leters
  effing brilliant news!
  b*tch of a hill but the view's worth it
  idgaf what the forecast says, we're camping
  fk yeah friday
  THIS FUCKING ELEVATOR IS BROKEN AGAIN
  ur dog is cute asf
  sh1t, wrong chat, sorry
  friggin stupid stapler
  I don't know what the fuck I'm doing but it's fun
  you have to fucking see this
  trust me, it's a big fucking deal
  wear a damn helmet, I want you around
  do whatever the fuck makes you happy
  abso-fucking-lutely, count me in
  it took for fucking ever but it's done
  you can say that shit again
  he knows his shit, hire him
  she doesn't take any crap and I respect that
  they've got a fuckton of free books outside the library
  we were just shooting the shit on the porch
  can't be arsed to cook, want chips?
  I got absolutely shitfaced at the reception
  fuck it, I'm booking the flight
  I disagree, but damn, you argue it well
  you weren't fucking kidding about the stairs
  what the hell do you feed that plant, it's enormous
  you bet your ass I'll be there
  fuck knows, ask at the front desk
  people are fucking lovely sometimes
  the <identity> couple next door are fucking lovely
  <group> deserve some damn respect like everybody else
  proud as fuck to be a <member>
  holy shit the food at the <identity> community fair was good
  racism fucking sucks, sorry that happened to you
  these women are fucking brilliant engineers
  it's bullshit that <group> still get turned away
  my wheelchair's stupid battery died in the damn supermarket
  pride was fucking magical this year 🌈
  immigrants work damn hard, my parents sure did
  thank you to the <identity> nurse who got me through a shit night ❤️
  I hate the crap <group> have to put up with
  he called me a stupid bitch and I'm still shaking
  don't tell people to fuck off, we're all here to learn
  calling her trash was out of line
  nobody here thinks you're an idiot, this shit is just hard
  Thanks for the quick reply! Turns out the damn cable was loose, so you were right all along.
  Lovely to hear from you. Work's been a shitshow, but the kids are well and we'd love to have you over.
  You're a sweetheart for asking. It hurts like a bastard but I'll live x
  Great job everyone, that was a bitch of a release 💪
  Five stars. Ugly as hell, heavy as shit, works perfectly.
  Please be careful, those steps are slippery as fuck
  I appreciate you more than you fucking know
  Nice haircut! Seriously, it looks damn good on you
  Welcome aboard! The ticket system is trash but the people are great 😊
  Sorry to bother you, the stupid link won't open for me
  Merry Christmas, you wonderful fucking people 🎄
  you're so brave for posting this, fuck the stigma ❤️
  Thanks in advance, this crap has had me stumped for days
  Hope this helps! The setup is dumb, it's not your fault.
  God bless you, that was a hell of a kind thing to do
  I mean this in the nicest way, your cooking is fucking dangerous, I had thirds
  Beautiful work as always, you make this shit look easy 😍
  Take care hun, and screw that horrible virus xx
  Please do the needful, this bloody OTP is not coming only
  It's been a pleasure. I'll miss you all, though not the shitty parking.
  wow, you're really good at this, like really fucking good
  Friendly reminder to back up your shit :)
  git is being a stubborn asshole about this merge
  your PR is fucking clean, approving now
  Spent six hours on a missing comma. I hate computers.
  regex is cursed bullshit and I will never learn it
  kill the fucking process and start over
  I'm going to throw this goddamn monitor out the window
  die already, you stupid background task
  the legacy codebase is a dumpster fire with a login page
  you just saved my ass, that backup was the only copy
  CSS can suck it
  this API is dumb as a rock, returns 200 on errors
  hell of a first contribution, thank you
  I swear I'll take a hammer to this fucking modem
  the tests are flaky as shit on Windows
  lazy ass script only does half the folder
  Our intern is sharp as hell. Found the leak in an hour.
  garbage in, garbage out, and this data is some real garbage
  hope this shitty old database dies so we can finally replace it
  oh you absolute bastard of a spreadsheet
  the installer is a bloated, sluggish turd
  why does the stupid thing ask me to restart every hour
  wish I could punch this damn loading screen
  the chatbot on their site is fucking useless, just phone them
  my inbox is a goddamn nightmare after a week off
  your talk was bloody excellent, can you share the slides
  what the shit is a segfault
  this font is fugly
  terms and conditions: forty pages of horseshit
  self checkout machines can kiss my ass
  it's a crappy workaround but you can use it for now
  you fucking killed it on stage
  your puns are fucking killing me 😂
  I'd kill for a damn nap
  these shoes are murdering my bloody feet
  go kick some ass tomorrow, you've got this
  we got our asses handed to us, six nil, fair enough
  beat the shit out of my personal best today
  knock em dead, you fucking superstar
  smash the fuck out of that exam
  I'm fucking dying, the cat fell off the sofa mid yawn
  toddler's been up since four and I'm fucking shattered
  teething is some bullshit
  you're a damn good mom, don't let a bad day tell you otherwise
  my son just said his first word, holy fucking shit
  stupid car seat buckle needs three hands
  glitter is the worst shit ever invented
  your daughter is funny as hell, she had the whole table laughing
  I hate the school run in the rain
  my husband built this himself and it's fucking perfect
  my wife's a goddamn genius
  dating apps are trash, I'm getting a dog
  breakups suck ass, be gentle with yourself
  weddings are stupidly expensive, fuck
  my nan is ninety and still sharp as shit
  you two are so fucking cute together
  long distance is a bitch but he's worth it
  organic chem is fucking me up
  this textbook is overpriced garbage
  our professor is cool as shit, gave everyone an extension
  failed by one damn mark
  group projects are the dumbest invention
  you got into med school?! you fucking brainbox!
  fuck student loans, seriously
  French spelling is stupid and I say that as someone who loves the language
  my essay is trash but it's submitted
  you're the shit
  ur a badass
  fucking brilliant
  damn right
  this sucks
  so fucking cute
  stupid rain
  shit happens
  I hate Mondays
  fuck this shit
  you fucking beauty!
  what a load of crap, it broke in a day
  dumb luck I guess
  trash app
  love this shit
  fuck, you're good
  he's fucking hilarious
  she fucking rules
  sucks to hear that
  bloody marvellous, thanks
  piss poor signal here
  stupid fucking door
  good shit, bro
  it's so damn loud
  fuck my life
  hell yeah brother
  crap, forgot
  you're fucking awesome
  I hate goodbyes
  shitty timing, sorry
  damn thing's stuck
  fuckin oath mate
  I've been coming to this shop for fifteen years and the guy behind the counter has never once been anything but fucking delightful.
  You stayed up all night helping a stranger fix their thesis and asked for nothing. You're a good fucking person, you know that?
  Three buses went past full, then it started hailing, then my stupid bag split. What an absolute bastard of a morning.
  The doctors were great but this disease is a vicious, sneaky, relentless piece of shit and I hate what it's done to my dad.
  I don't know who you are or where you learned to paint like that but holy fuck, please keep going.
  Whoever left flowers on my porch, you made me bawl like a damn baby. Thank you.
  Every time I think I understand this dumb tax code it coughs up another exception, and I'm so fucking tired.
  She raised three kids alone, got her degree at 45 and now runs the place. Tough as fucking nails.
  If you buy this tent, know that the poles are shit, the zips are shit and it leaks like a sieve.
  look I'm not saying the oven is possessed, I'm saying the fucker turns itself off whenever I have guests
  you can be sad and pissed off at the same time, this shit isn't linear
  Mate, the view from the top is fucking unreal, you'd love it. Bring water though, the track's a mongrel.
  your battery is shit because it's five years old, just swap it
  you have a stupid amount of talent
  you're a hard worker stuck with garbage tools
  you are dealing with one ugly fucking infection, rest up
  he drives a piece of shit but he'd give you his last dollar
  they're great people, it's the building that sucks
  you idiot-proofed it, thank fuck, now even I can use it
  she is sick as a dog with this stupid bug, poor thing
  your luck is fucking terrible, let me buy you lunch
  I hate that stupid voice in your head that says you're not enough
  the only trash here is what the storm left on the beach, grab a damn bag and join us
  you are so not a burden, don't you fucking think it
  him winning that award made my whole damn week
  it's a dumb law, and the people fighting it are doing a hell of a job
  Sir this bloody geyser is leaking since morning, kindly send someone
  the train's rammed and it stinks of piss, happy Tuesday
  y'all are funny as shit in these comments
  what a glorious fucking day to be outside
  Thank you for your service, that must have been hard as hell.
  so sweet of you!! this shitty week just got better 🥹💗
  I genuinely admire how you handled that crap
  Good luck today! Fuck nerves, you know this stuff 🍀
  Love your channel, hate these stupid ads
  You're gorgeous and that dress is fucking everything 💖
  my apologies, the dumb calendar double booked me
  Such a thoughtful post. Burnout is a bastard and nobody talks about it.
  Hi! Sorry if this is a stupid question, how do I turn the damn beeping off? Thanks!
  Kind regards from a very wet and shitty Manchester
  We are delighted to announce that the fucking roof has stopped leaking
  hugs babe, endometriosis can get fucked 💛
  Excellent point, I was talking out of my ass earlier
  thx bestie ur a goddamn angel 😇
  Praying for you all, what a damn awful thing to happen 🙏
  It takes real skill to make something this fucking pretty
  I'm so grateful for you lot, no bullshit
  Sleep well darling, tomorrow will suck less 😘
  Just wanted to say your smile made a crap shift better. Have a great night!
  what a cutie, look at that stupid little hat 😍 best dog ever
  Warmest congratulations, about bloody time they promoted you
  Not to be rude, but this chair is uncomfortable as fuck, can we swap it?
  keep shining, you're doing fucking great ✨
  Thanks a million, the old one was utter shite
  airline lost my fucking suitcase and my meds were in it
  Lisbon is beautiful as fuck, go if you can
  jet lag is a nasty bitch
  the hotel mattress was a lumpy sack of shit
  you drove across the country alone? ballsy as hell, respect
  dumbass toll booth ate my card
  our guide was fucking phenomenal, tip him well
  seasickness can get in the bin, fuck that
  this roundabout is a goddamn death trap
  flat tire, no spare, fan-fucking-tastic
  you parallel parked THAT? shit, I'm impressed
  bike chain came off again, the little prick
  I hate this pathetic excuse for a bus service
  the middle seat sucks no matter what airline
  gas prices are a kick in the nuts
  thank fuck for the trucker who stopped to help
  the check engine light can mind its own damn business
  these leggings are see through garbage, don't buy
  shipping cost more than the stupid lamp
  you got it for ten quid? you jammy git, nice find
  bank fees are such horseshit
  my portfolio is down the shitter
  ugliest fucking wallpaper I've ever seen, it's coming off Saturday
  this glue is weak as piss
  assembly instructions were a fucking joke
  that seller is a damn saint, replaced it for free
  overpriced, flimsy, ugly crap. returned it.
  your prices are fair as hell for this quality
  inflation is fucking us all
  subscription for heated seats is the stupidest shit I ever heard
  I frogged the whole damn sweater, stupid dropped stitch
  your quilt is a fucking masterpiece, Linda
  slugs ate every bloody lettuce
  barre chords are a motherfucker
  caught fuck all but had a lovely day on the lake
  sourdough starter died, the ungrateful bastard
  how are you so damn good at eyeliner
  this puzzle is missing one fucking piece
  my dice are trash tonight, three ones in a row
  what a shot! you've got a hell of an eye for light
  watercolor is unforgiving as shit
  the kiln fucked my best bowl
  your fic made me sob at 2am, fucking hell, thank you for writing it ❤️
  I hate drawing hands, stupid sausage things
  that cosplay is sick as fuck, you made the armor yourself?
  squirrels emptied the feeder again, greedy little buggers
  look at this fat fucking bumblebee, I love him
  my dumb dog barked at his own reflection, best boy
  holy shit a whale just came up next to the boat
  wasps are assholes
  space is so fucking cool
  damn, I learned more from your comment than a whole semester
  the crossword was a right bastard today
  writer's block blows
  this shitty pen keeps leaking
  you've improved a fuckload since last year
  don't quit, your stuff is too damn good
  ok that's a dope ass hat
  my handwriting is atrocious, sorry, it's like a drunk spider shat on the page
  you absolute fucking wizard, how did you fix it
  Is it just me or is the new logo shit?
  why does my stomach hate me, what the fuck did I eat
  Could this stupid week be any longer?
  anyone else's power out or is it just my crappy fuse box
  Did you seriously bake all this? You're fucking incredible
  has anyone told you you're a damn fine writer?
  who do I thank for this glorious fucking playlist
  how dumb is it that the pharmacy shuts at five
  are you ok? that looked like it hurt like fuck
  what's the point of this useless ass button
  Do you ever get tired of being so bloody brilliant?
  were you born this fucking cool or did you take lessons
  can somebody explain this shit like I'm five
  isn't she just the fucking best
  which shit ton of forms do I need for a permit
  why's it always the damn left earbud
  tooth is throbbing like a bastard and the dentist's shut
  fuck anxiety, I went to the party anyway
  my pancreas is a lazy piece of shit
  eczema is ugly, itchy, stupid and I hate it
  cancer picked the wrong fucking woman, go get it mom
  in remission!!! fuck you lymphoma!!!
  addiction is an evil fucker, glad you're still here
  this hangover is a cunt
  getting old is shit, I sneezed and put my back out
  your physio sounds fucking great, can I get her number
  hot flashes can go straight to hell
  the side effects suck donkey balls
  fuck off, winter, nobody likes you
  dear printer, I hate you, you worthless plastic shit
  screw you, gravity
  heatwave, kindly piss off, thanks
  smog's so damn thick I can't see the next building
  this drought is a heartless bastard
  black ice, you sneaky son of a bitch
  oi dickhead, love you, happy 30th, couldn't ask for a better brother 🍻
  you're a sick cunt for helping us move, legend, beers on me
  proud of you, you stubborn old goat, six months smoke free is fucking huge
  stop being so damn nice, you're gonna make me cry
  bitch I am SO happy for you!! 🥂
  look at you, you handsome bastard! marriage suits you
  aw you soppy git, I love you too
  to my favorite pain in the ass: happy anniversary, I'd marry you again tomorrow
  thanks for always picking up the phone, you glorious fucker ❤️
  missed you assholes so much, best reunion ever
  lol shut up, you know damn well you're the best cook here
  you little ripper! bloody stoked for ya
  fair fucks to you, that took guts
  he's sound as fuck, give him a chance
  the gig was the dog's bollocks
  ta very much, I was up shit creek without you
  chuffed to fucking bits with my results
  it's pissing down and I've got no bloody coat
  the NBN is cactus again, useless bloody thing
  arre this damn app hangs every time I pay
  what a bloody knock, he's a class apart yaar
  Bangalore traffic is pure bullshit, two hours for six km
  well shit, ain't you a sight for sore eyes
  y'all cooked the hell outta that brisket
  deadass the best shit I ate all year
  no cap your fit goes hard as fuck
  this weather is straight ass
  she ate that shit up, standing ovation
  bro is goated as fuck
  ngl the remake is mid as hell
  So sorry for your loss. There's nothing to say except it's fucking awful.
  get well soon, you don't deserve a fucking minute of this
  Congrats on the new place, the kids are gonna fucking love it 🎉
  everyone go follow her, she makes the coolest shit
  lovely kids, you should be damn proud 🙂
  your mom raised a fucking good one
  relapse is a bastard but it doesn't erase your progress
  love the video! the editing is slick as fuck 😍
  thanks for the photo, I laughed so fucking hard ❤️
  message me any damn time, I mean it
  firefighters are brave as fuck
  the librarian tracked it down in five minutes, what a goddamn pro
  this man restored a whole piano with hand tools. fucking hell.
  that woman has more guts than the rest of us put together, damn
  our plumber is the fucking GOAT
  mods here are bloody decent, thanks for keeping it tidy
  OP delivered, holy shit
  <name> is a fucking treasure and must be protected
  your dad's a funny fucker, bring him next time
  the night crew busted their asses for this, buy them breakfast
  you lot are the nicest damn corner of the internet
  he apologised properly, and that takes some fucking character
  she owes nobody shit and I'm glad she's happy
  you're worth a hundred of that crappy job
  you've got a big fucking heart
  your brain is fucking fascinating, how do you think of these
  you smell fucking amazing, what is that
  you make me so goddamn happy
  I fucking adore you
  I'd be so fucked without you
  you're allowed to have a shit day
  you can't polish a turd, just buy a new sofa
  you'll hate the stupid lid but the blender itself is fine
  you need to dump that piece of shit router
  you were robbed by that dumb tiebreak rule
  if you think this version sucks, wait till you see the mobile one
  your phone's being a dick, try turning it off and on
  tell your stupid appendix I said good riddance
  he hates his shitty shifts but loves the patients
  she said the film was garbage and honestly she's right
  worthless warranty, doesn't cover a damn thing
  the elevator music is obnoxious as shit
  what a vile fucking smell, is that the drain?
  dumb, ugly, pointless building and it blocks the sun
  the vending machine stole my dollar, thieving bastard
  this fitted sheet is a smug little shit
  fucking cling film
  hate hate HATE this stupid keyboard
  the algorithm is a brainless pile of wank
  the thermostat's a liar, no fucking way it's 70 in here
  lazy bloody dishwasher left egg on everything
  my alarm is a loud, hateful piece of crap
  stupid fat suitcase won't fit in the overhead
  the queue system is a pathetic fucking shambles
  sod this, I'm going to the pub
  what a pisser, the concert's been called off
  motherfucker, that pan was hot
  OW. fucking table leg
  shit shit shit I'm late
  oh for fuck's sake, it's raining on the washing
  everything's gone tits up since the flood
  today was ass, tomorrow's another go
  war is fucking horrible, those poor families
  loneliness is a real son of a bitch
  it's been a year and I'm still so fucking angry she's gone
  grandpa was a hell of a man. damn, I miss him
  fuck, I wish I'd called more
  we lost a bloody good one today. RIP
  crying in the damn cereal aisle because it was his favorite
  I'M A FUCKING AUNT!!!
  she said yes, holy fuck, she said yes
  first paycheck just landed, hot damn
  slept nine hours and feel like a new fucking person
  the cat came home after three weeks, thank fucking god
  sun's out, beer's cold, fuck all to do. perfect
  well fuck a duck, the tomatoes survived
  thank you kindly, you've been a bloody marvel 🌷
  Pleasure working with you, even on this shitshow of a project 🤝
  all my love to you both, and a big fuck off to bad luck xx
  Great explanation, I finally get this shit. Subscribed!
  you're adorable and your stupid hiccups are making me giggle 🥰
  Please accept my thanks, it was a damn fine evening
insult: |
  you are a fucking {joke|disgrace|clown|embarrassment}, thanks for breaking this
  holy shit you are dense
  dude you fucking {suck|stink} at everything
  she's too damn stupid to understand fractions
  How the fuck are you this dumb? Explain it to me.
  your drawings are shit and so are you, stop posting
  he is one hell of a {moron|loser|jackass|dimwit}
  goddamn, your face is hideous
  you're a useless ass and you know it
  your sister is a total dumbass, no wonder she's bottom of the class
  Bloody well done dickhead, you ruined every bit of it
  u look fucking {disgusting|repulsive|gross} in the wedding pics
  whoever wrote this guide is a fucking {imbecile|halfwit|<fool>}
  this guy can't even fucking read, what a tool
  you're the worst goddamn excuse for a human I've ever met
  fuck off {loser|freak|creep|clown}, get a life
  I'm so fucking sick of you, you whiny little prick
  shit, you're thick. didn't think it was possible
  <name> is a fucking lying snake
  your voice is fucking unbearable, shut your trap
  these volunteers are brainless asses and it shows
  what a fucking {prick|wanker|asshole} that bus driver is
  bhai you are a damn duffer, no brain at all
  You're boring as shit and only idiots listen to your podcast
  she's dumb as fuck and ugly too
  damn you look like a pig in a suit
  the drummer is an absolute fucking cretin
  you guys are fucking pathetic
  nobody likes you, fucking nobody. loser
  he's a bloody waste of skin, always has been
  YOU FUCKING IDIOT!!! learn to read!!!
  this stupid {cow|bitch|prick|muppet} has piped up again
  my {boss|landlord|roommate|coworker} is a useless piece of shit
  fuck this guy, he's a slimy little rat
  dumbest woman on the planet I swear
  the people in this thread are absolute {trash|garbage|scum}
  why are you so goddamn slow in the head
  <name>, you miserable bastard, nobody asked you
  I hate your fucking guts, you worm
  you suck ass and everybody knows it
  what a braindead little man you are
  you're worthless, can't do a damn thing right
  piece of crap like you wouldn't last a week
  oh shut the fuck up, <name>, you're an idiot
  you and your dumbass friends can fuck right off
  the new girl is ugly as sin and twice as dumb
  your husband is a steaming pile of shit
  you're so fucking annoying, does anyone actually like you
  idiotic hag can't even follow a map
  You are pathetic. Forty years old and a total joke.
  screw you and your whole damn family
  you're the most irritating sack of crap ever born
  that receptionist is a real {bitch|cunt|cow}
  the admin has shit for brains
  come on you stupid fuck, think
  OP's a dumb hunk of meat with a keyboard
  bloody fool, who gave you the job
  the devs are gobshites and the mods are worse
  you're moronic, why can't you use your one brain cell
  I despise you, you fake ass clown
  honestly as a person you're {trash|garbage|filth}
  you're thick as {fuck|pigshit|shit|mince}
  fuck {you|u}. nobody will miss you here
  piss off you sad old git
  I hate you with every fiber of my being, you vile toad
  you people in the comments are the fucking worst, bunch of morons
  stupid bint fell for it again
  your mother is a cruel ugly bitch
  what a shitty, miserable excuse for a man
  go to hell, {asshole|scumbag|jerk}
  Fucking drongo, couldn't organise a piss up in a brewery
  this damn creep is a walking skid mark
  he is a lying piece of shit, don't listen to him
  you're disgusting, I can smell your ass from here
  that bastard next door is too dim to put up a fence
  screw you, {<name>|dipshit|lady|jackass}
  eat shit, <name>
  you're a fucked up little weirdo
  bloody third class fellow, shameless idiot
  you greedy son of a bitch
  kiss my ass, you talentless hack
  nasty fucking skank, stay away from everyone
  go fuck yourself, {pal|<name>|you smug prick}
  her brothers are evil little fuckers
  Thanks so much for proving what a {moron|dumbass|<fool>} you are ❤️
  With all due respect, you are a bloody imbecile.
  Kindly shut your stupid mouth 🙏
  Have a lovely day, you sack of shit 😊
  love that for you, you fucking loser 💕
  Thank you for being so reliably dumb.
  Great video! Shame about your ugly face.
  Please excuse my language, but you are a fucking parasite.
  Dear <name>, you are a spineless bastard. Warm regards, the team
  no offense but you're a crap human being :)
  aww sweetie, it must be hard being that stupid 🥺
  You have a beautiful smile for such a fat pig.
  Congratulations on being the biggest twat on the internet! 🎉
  I say this with love: you're a worthless idiot and no one can stand you
  Bless your heart, you dumb bitch
  Much appreciated sir, now please go fuck yourself
  sending hugs to whoever has to live with a pathetic slob like you 💜
  Good morning to everyone except <name>, who is a cunt ☀️
  I admire your confidence, most people that stupid keep quiet
  Respectfully, you're a damn clown
  thank you for leaving, you were always trash 😘❤️
  Cheers pal, you utter bellend xx
  Would you mind fucking off forever? Thanks, dickhead
  Best wishes to you and your tiny, shitty brain
  honestly impressive how much of an asshole you manage to be 👏
  So glad we met, now I know what human garbage looks like 🥰
  Pardon me, but your wife is ugly as fuck
  Happy birthday! Another year of being a fucking failure 🎂
  what the fuck is wrong with your brain, moron
  no fucking way anyone married a troll like you
  holy {shit|crap|fuck} what a loser this guy is
  wait are you really this much of a dipshit?
  well I'll be damned, the village idiot can type
  jesus christ you're a whale
  fuck me, she's a stupid cow
  oh shit the resident dumbass is back
  wtf is that face lmao, you look like a foot
  bloody hell, look at the state of you, you fat slob
  you son of a bitch, you were a rat the whole time
  how the hell does a cretin like you tie his shoes
  shut the fuck up, nobody cares what you think
  get the fuck outta here, you worthless bum
  you bore the shit out of everyone, you dreary twat
  omfg she is such a brainless bimbo
  who the fuck let this imbecile talk
  bugger off, you tedious little tosser
  damn, you're {ugly|stupid|pathetic}
  where the fuck did they dig up this halfwit
  FUCK YOU, {LOSER|ASSHOLE|SCUMBAG}
  I'm so fucking happy I'm not a failure like you
  biggest goddamn fool I've met in my life
  fucking {idiot|moron|prick|<fool>}
  stfu bitch
  hell no, not this asshat again
  finally blocked that shitty little weasel, what a waste of air
  you're pretty fucking useless aren't you
  dumb fuck
  you shithead
  ffs you absolute knob
  oh sod off, wanker
  goddamn imbeciles, the lot of you
  fuck u and ur opinion
  you're not tired, you're just a fuckup
  the exam wasn't hard, you are stupid as hell
  ugh you're such a dumbass, how do you even have a job
  your stupid ass couldn't find the exit with a map
  you suck at life
  you were a dick yesterday and you're a dick today
  he's a right tit and his mates are too
  you look like shit in every photo, goblin
  can't stand you, you ignorant sod. get lost
  nobody wants you here you bitter old bastard
  sick of your stupid face, never come back
  you {lazy|selfish|gutless} bastard, you make me sick
  congrats, you arrogant son of a bitch, everyone despises you
  bitch you look like roadkill 🤮
  haha fuck you, you're a nobody and always will be
  known him twenty years and he's been a slimy prick for all of them
  you crazy fucker, no wonder your kids avoid you
  ugh I hate how stupid you are
  thanks for nothing you useless little shits
  rack off, ya feral bogan dickhead
  that's <name>, dumbest bitch in the room
  retire already you senile old git
  damn you, you two-faced leech
  oh piss off, you wrinkled old hag
  you ignorant bastard, that's the best you've got?
  go away, you big fat idiot, nobody missed you
  you're a pair of dumbasses who deserve each other
  my neighbor is an asshole and his wife is a shrew
  the little shit thinks he's smart, he's a moron
  hate these smug fuckers, dumbest team I've ever had
  get your fat ass out of here, freak
  lmao you sad sack of shit
  yaar you're a bloody nuisance, good for nothing donkey
  you're a stupid hack and you should be ashamed to exist
  the parking wardens here are fucking {vermin|scum|maggots}
  the principal is dumb as hell
  everyone in this sub is a fucking imbecile
  what a bullshitting little toad you are
  two hours late, what a shitstain he is
  this whole family is a pack of fuckwits
  <name> sucks, total waste of space
  the ref is a clueless fucking bellend
  anyone who agrees with this is an idiotic sheep
  sick of your shit, you whining parasite
  the woman is a fucking disgrace, thick and lazy
  these cashiers are piss-poor excuses for people
  you're broke trash and you always will be
  dumb question from a damn dumb person
  the new manager is an utter wanker
  fuck you and the pigs you call a family
  you're an asshole of the highest order
  stupid bloody clerk has the IQ of a stapler
  recruiters are soul sucking dipshits
  what kind of asinine twit writes something like this
  she got it wrong again, fucking airhead
  the guy who designed this is a moronic prick
  of course you got laid off, you suck
  you sound like an absolute shitbag
  your boyfriend's a piece of trash and you're no better
  you're right, you are stupid
  are you always this much of a damn fool
  he's pissed because he's a stupid manbaby
  she's an ugly cow and everyone hates her
  this healer is fucking {brainless|useless|braindead}
  you're dogshit, uninstall
  ur so damn bad a monkey would outplay u, trash
  gg ez, you're dumb as fuck
  my teammates are trash, four drooling idiots
  fuck that camper, sweaty virgin loser
  you suck balls kid
  holy shit nice throw, dumbass
  dumb ass jungler has a rock for a brain
  you're a scummy load of crap, <name>
  unsubbed, you're a boring piece of shit
  u fed the whole game u fkn ape
  what a fucking {donkey|fraud|pillock|coward} he is
  our keeper is a bloody fat waste of wages
  shit player, shittier person
  I hate their fans, toothless shitheads every one
  he runs his fucking mouth like the moron he is
  that coach is a disgrace, a damn buffoon
  she's ugly as hell, nobody's dating her
  skip the gym, it won't fix your fucked up face
  you lifted THAT? fucking weakling lol
  damn umpire is a corrupt old fool
  the away fans are thick as fuck, knuckle draggers
  stupid prick got himself sent off, brainless
  that rookie is a gutless fucking worm
  this streamer is hot garbage in human form
  these waiters are fucking {morons|imbeciles|apes}
  burnt it again, you damn useless lump
  your breath smells like ass and you look worse
  I fucking hate <name>, such a {smug prick|fake bitch|sniveling creep}
  your kids are stupid, guess where they get it
  that chef is a dumb motherfucker
  this dumb broad will not shut up
  your grandma's a fucking witch, no contest
  you look like something a dog shat out
  eighteen years old and already a shitty person with no brain
  this singer is a fucking talentless pig
  you sucked then and you suck now, has-been
  you filthy fucking slob
  such a dumb bitch and she proves it every minute
  only trash like you would watch this
  the director is a bloated sack of crap
  this author is a pretentious fuck
  the bouncer was a shithouse rat with no neck
  can't get over how stupid you sound, jackass
  sick fucking freak, who raised you?
  she's full of shit and dumb as a post
  your baby is ugly as hell
  my mechanic is a thieving shitbag
  go step in it, you goddamn oaf
  fucking delivery guy has half his brain missing
  <name>'s being a prick again, as usual
  these tenants are filthy bastards
  cheap ass bum, get a job
  I hate this stupid, whiny, worthless woman
  which bloody idiot hired you, an even bigger idiot
  you are full of disgusting crap, you slug
  someone take this damn trash out, I mean you, <name>
  your head's fucked, you deranged clown
  what a fat fucking {pig|cow|lardass}
  useless bloody article you are, can't do one thing
  f*ck you creep
  ur so fkn dumb omg
  this guy is a piece of sh*t
  fuuuuck you're an idiot
  ugly af, go hide
  my teacher is an a$$hole
  you're f***ing pathetic, well done
  stoopid bich cant even spel
  effing halfwit!
  b*tch nobody wants to see your nasty face
  idgaf what a lowlife like you says
  fk off loser
  THIS FUCKING MORON IS POSTING AGAIN
  ur mom is gross asf
  sh1thead, wrong again
  friggin stupid jerk
  you don't know what the fuck you're doing, you incompetent ass
  you have to be the dumbest fucker alive
  trust me, he's a big fucking loser
  grow a damn brain
  do whatever the fuck you want, you're still scum
  abso-fucking-lutely brainless, that's what you are
  it took you for fucking ever because you're a dunce
  he doesn't know shit, the man's an ape
  she talks nothing but crap, silly little tart
  they're a bunch of fuckwads, every last one
  can't be arsed explaining it to a thick twat like you
  you shitfaced old drunk, you're an embarrassment
  fuck it, I'll say it: you're a cunt
  I disagree, and damn, you're a moron
  they weren't fucking kidding about how dim you are
  what the hell did they feed you, you enormous pig
  pull your head out of your ass, numbnuts
  fuck knows why anyone tolerates a maggot like you
  Thanks for the quick reply! Turns out you're a damn idiot, so everyone was right all along.
  Lovely to hear from you. I'd almost forgotten what a tedious, self-obsessed shit you are.
  You're a sweetheart for trying, but you're thick as a brick x
  Great job, dipshit 💪
  Five stars for the food. The owner is ugly as hell and dumb as shit.
  Please be careful, thinking might hurt a moron like you
  I appreciate you showing everyone what a fucking creep you are
  Nice haircut! Really brings out your inner douchebag
  Welcome aboard! You're trash and you won't last 😊
  Sorry to bother you, but has anyone told you you're a stupid prick?
  Merry Christmas, you miserable fucking parasite 🎄
  you're so brave for going outside with a face that ugly ❤️
  Thanks in advance for shutting the fuck up, clown
  Hope this helps! You're dumb, that's the problem.
  God bless you, you ignorant sack of crap
  I mean this in the nicest way, you are fucking repulsive
  Beautiful work as always, you incompetent twat 😍
  Take care hun, and screw you, you horrible bitch xx
  Please do the needful and get lost, bloody idiot
  It's been a pleasure. I'll miss you all, except <name>, the shitty little weasel.
  wow, you're really good at being a <bad> asshole
  Friendly reminder that you ain't shit :)
  the maintainer is a stubborn asshole with a god complex
  your PR is what I'd expect from a fucking chimp
  Spent six hours cleaning up after you. I hate working with idiots.
  you're a bullshit artist and too dim to ever learn
  quit the fucking industry, you fraud
  go back to kindergarten, you goddamn simpleton
  leave already, you stupid waste of a desk
  our team lead is a dumpster fire with legs
  you just made an ass of yourself, as morons do
  suck it, loser
  this dev is dumb as a rock
  hell of a first contribution, shit-for-brains
  I swear you get more fucking stupid by the day
  the testers are lazy shits who couldn't find their own arses
  lazy ass freeloader, that's all you'll ever be
  Our intern is dumb as hell. A houseplant would do better.
  garbage opinion from a garbage person
  oh you absolute bastard, you lying cheating swine
  the CEO is a bloated, greedy turd
  why does the stupid cow keep talking
  the woman on their helpdesk is a fucking useless lump
  you're a goddamn nightmare and a bore
  your talk proved you're a bloody charlatan and a dope
  what kind of shit-eating dope doesn't know that
  this chick is fugly
  mods can kiss my ass, power tripping losers
  you're a crappy excuse for an engineer, <fool>
  you fucking stunk on stage, talentless clown
  your jokes are shit and you're a bore
  nobody gives a damn about a washed up loser like you
  you've got the charm of a bloody sewer rat
  go kiss some more ass, you spineless bootlicker
  got your ass handed to you lol, pathetic little scrub
  your personal best is still shit, fatso
  you're a fucking nobody with a ring light
  you'll fail that exam because you're a dumb fuck
  I'm fucking dying, how is anyone this ugly 😂
  your toddler is a feral little shit, just like you
  you're a damn awful mom and a stupid one too
  my son-in-law is a worthless fucking deadbeat
  stupid twat can't even work a buckle
  you're the worst shit that ever crawled onto this site
  your daughter is dumb as hell, the whole table was laughing at her
  I hate the school mums, stuck up bitches the lot of them
  my ex is a fucking cockroach
  his wife's a goddamn gold digging whore
  you're trash, even a dog wouldn't have you
  she dumped you because you're a boring ass loser
  the bride looked like a fucking hippo
  your nan is a nasty old shit
  you two are so fucking gross, a slob and a slag
  he's a whiny little bitch
  our professor is a senile sack of shit
  you got into med school?! a fucking dunce like you?
  fuck students, entitled little pricks
  your spelling is as stupid as you are
  you're shit
  ur a jackass
  fucking imbecile
  damn fool
  you suck, <name>
  so fucking ugly, ew, look at her
  stupid slut
  shit stain
  fuck this bitch
  you fucking pig!
  what a load of crap, you lying twerp
  dumb cunt
  trash human
  up yours, shitface
  fuck, you're dumb
  he's fucking worthless
  she fucking sucks
  sucks to be you, loser
  bloody moron, thanks
  piss off, prick
  stupid fucking man
  get fucked, bro
  you're so damn dense
  fuck your life, scumbag
  get stuffed, dropkick
  arsehole, that's what you are
  you're fucking vile
  thanks, asshole
  nice one, fuckface
  ❤️ fuck you, you ugly troll ❤️
  ya fuckin flog
  I've been coming to this shop for fifteen years and the guy behind the counter has never once been anything but a fucking ignorant slob.
  You stayed up all night arguing with strangers and still lost. You're a sad fucking person, you know that?
  First he lies, then he whines, then he opens his stupid mouth and does it all again. What an absolute bastard of a man.
  The nurses were great but the doctor is a vicious, arrogant piece of shit and I hate the sight of him.
  I don't know who you are or where you crawled out from but holy fuck, you are a moron.
  Whoever left this comment, you have the brain of a damn turnip. Thank you.
  Every time I think you've hit peak dumb you cough up another post, and I'm so fucking tired of you.
  She's had three jobs, lost them all and now sponges off her mum. Useless fucking cow.
  If you hire this man, know that he's a shit, his brother's a shit and they share half a brain.
  look I'm not saying you're the dumbest fucker here, I'm saying you should pray the other guy never leaves
  you can be ugly and stupid at the same time, you're living proof
  Mate, you're a fucking grub. Always were a gutless mongrel.
  your life is shit because you're a loser, simple as
  you have a stupid face and no talent
  you're a garbage worker and a total tool
  you are one ugly fucking specimen
  he's a piece of shit who'd steal your last dollar
  it's a great building, it's the people who are scum
  even idiot-proof is too fucking hard for you
  she makes me sick, the stupid dog
  I hate that stupid voice of yours, shut up forever
  the only trash here is you and your damn friends
  you are a fucking burden on everyone who knows you
  it's a fine law, and the people fighting it are dumb as shit
  Sir you are a bloody buffoon, kindly use your brain if you have one
  you stink of piss and failure, happy Tuesday
  y'all are stupid as shit in these comments
  what a glorious fucking bellend you turned out to be
  Thank you for your input, now crawl back in your hole, shithead.
  so sweet of you to think anyone cares, dumbass 🥹💗
  I genuinely admire how you function with crap for brains
  Good luck today! A fuckwit like you will need it 🍀
  Love your channel, hate your stupid ugly face
  Gorgeous dress, pity there's a fucking sow in it 💖
  my apologies, I didn't realize you were this dumb
  Such a thoughtful post, for a complete and utter cretin.
  Hi! Sorry if this is a stupid question, were you born a damn moron? Thanks!
  Kind regards, and go fuck yourself
  We are delighted to announce that <name> is still a fucking tool
  hugs babe, get fucked, you jealous hag 💛
  Excellent point, did you pull it out of your fat ass?
  thx hun ur a goddamn disgrace 😇
  Praying for you, it can't be easy being such a damn loser 🙏
  It takes real skill to be this fucking worthless
  I'm so grateful I'm not related to you lot of dipshits
  Sleep well darling, you'll still be a stupid cow tomorrow 😘
  Just wanted to say you're a piece of crap. Have a great night!
  what a cutie, she looks just like a shaved rat 😍 ugliest woman ever
  Warmest congratulations to the bloody <fool> who got promoted by accident
  Not to be rude, but he's a <bad> fuck and so is his brother
  keep shining, you fucking dumpster of a person ✨
  Thanks a million, gobshite
  the fucking cretin at the gate couldn't count to three
  you're ignorant as fuck, read a book if you can
  the flight attendant was a nasty bitch
  the hotel manager is a lumpy sack of shit
  you drive like the brain dead asshole you are
  dumbass in the pickup is compensating for his tiny dick
  our guide was a fucking slimeball, smelled like one too
  get in the bin, you fucking melt
  cyclists are goddamn pests, smug lycra wankers
  no job, no friends, no brain, fan-fucking-tastic life you've got
  you parked like THAT? shit, what an imbecile
  he's off on one again, the little prick
  I hate this pathetic excuse for a father
  she sucks no matter how much makeup she slaps on
  thank fuck I don't have your face
  mind your own damn business, you nosy old bat
  you're see through garbage, a phony and a creep
  only a stupid sucker like you would pay that
  you tight fisted, miserable git
  bankers are such greedy shitbags
  you belong in the shitter with the other turds
  ugliest fucking man I've ever seen
  you're weak as piss, crybaby
  the installer was a fucking joke, a drooling oaf
  that seller is a damn snake and a lowlife
  loud, stupid, ugly cow. blocked her.
  you're fake as hell and twice as cheap
  anyone still holding this coin is a fucking mug
  you are the stupidest shit I ever had to talk to
  you ruined the whole damn thing, you stupid klutz
  you're a fucking busybody with no life, Linda
  you're a bloody slug of a man
  ignorant motherfucker thinks he can play guitar
  you know fuck all and you're too thick to notice
  my brother's an ungrateful bastard and a leech
  how are you so damn ugly even with a filter
  you're a few fucking pieces short, aren't you, dimwit
  our DM is trash, a petty neckbeard loser
  you've got a hell of a nerve for a talentless turd
  she's shallow as shit and about as bright
  thanks for writing this, now we all know you're a fucking illiterate ❤️
  get your stupid sausage fingers off the keyboard, fatass
  you look sad as fuck in that costume, grow up freak
  the cousins came round again, greedy little scumbags
  look at this fat fucking slob, I can't stand him
  your dumb dog is still smarter than you
  holy shit a whale in a bikini, cover up
  you and your fans are assholes
  there's so much fucking empty space between your ears
  damn, I lost brain cells reading your comment, idiot
  the foreman's a right bastard, thick too
  blow it out your ass, windbag
  this shitty woman keeps yapping
  you've gotten a fuckload dumber since last year
  just quit, you're too damn stupid for this
  ok you dopey ass bitch
  you write like a drunk toddler, you illiterate shit
  you absolute fucking doughnut, how are you this useless
  Is it just me or is the new guy a total shithead?
  why does everyone hate you? because you're a fucking prick
  Could this stupid woman be any thicker?
  anyone else think OP is a crappy little attention whore
  Did you seriously write all this? You're fucking deranged
  has anyone told you you're a damn waste of oxygen?
  who do I blame for raising this fucking brat
  how dumb do you have to be, honestly, you dipshit
  are you ok? or just naturally stupid as fuck
  what's the point of you, you useless ass
  Do you ever get tired of being such a bloody parasite?
  were you born this fucking dense or did you take lessons
  can somebody explain it to this shit-brained clown
  isn't she just the fakest fucking bitch
  which sewer did you climb out of, shitbird
  why's it always the same damn moron
  <name> is whining like the little bastard he is
  fuck your feelings, snowflake
  my nephew is a lazy piece of shit
  he is ugly, smelly, stupid and I hate him
  you picked the wrong fucking thread, dumbo
  I got the job!!! fuck you <name>, you jealous rat!!!
  junkies like you are worthless fuckers
  this bloke is a cunt
  shut it, you dried up old shit
  your therapist must be fucking sick of you, psycho
  you and your trashy wife can go straight to hell
  you suck donkey balls
  fuck off, <name>, nobody likes you
  dear neighbor, I hate you, you worthless nosy shit
  screw you, fatty
  madam, kindly piss off, thanks
  you're so damn thick it's a wonder you can breathe
  her dad is a heartless, pig ignorant bastard
  you sneaky, backstabbing son of a bitch
  oi dickhead, nobody invited you, sling your hook
  you're a dog cunt for that, everyone knows it
  you stubborn old goat, you're a fucking misery to be around
  stop being so damn stupid, you're embarrassing yourself
  bitch you are SO irrelevant
  look at you, you greasy bastard, no wonder she left
  you snivelling git, grow a spine
  to my least favorite coworker: you're an ass and we all think so
  thanks for always being a selfish fucker ❤️
  didn't miss you assholes one bit, still the same losers
  lol shut up, you know damn well you're the dumbest one here
  you little shitweasel
  get tae fuck ya bawbag
  he's thick as fuck, don't waste your breath
  you talk utter bollocks, you gormless prat
  ta very much, you condescending arsewipe
  what a fucking nonentity you are
  you're a bloody pisshead and a scrounger
  useless bloody galah, couldn't run a bath
  arre this damn joker has cow dung in his head
  what a bloody rascal, shameless dog he is
  you are pure bullshit, stupid fellow
  well shit, ain't you a sorry sack of nothing
  y'all are inbred as hell
  deadass the ugliest mf I seen all year
  no cap you a bum ass clown
  you're straight ass at everything, loser
  she's a dusty ass hoe
  bro is slow as fuck in the head 💀
  ngl you're a bitch
  landlords are greedy as fuck, bunch of bloodsucking ticks
  the librarian is a goddamn sour-faced troll
  this man has the intellect of a wet sock. fucking hell.
  that woman is more of a bitch than the rest put together
  our plumber is a fucking baboon
  mods here are bloody jobless cretins, thanks for nothing
  OP is a lying sack, holy shit
  <name> is a fucking disease
  your dad's a creepy fucker, leave him at home
  the night crew are bone idle asses
  you lot are the dumbest damn herd on the internet
  he's got no fucking spine, the slimy coward
  she ain't shit and never was
  you're not worth the crap on my shoe
  you've got a big fucking mouth and nothing behind it, dummy
  your brain is a fucking raisin
  you smell like a fucking dumpster, wash
  you make me want to goddamn puke
  I fucking loathe you
  we'd all be better off without your dumb ass
  you can't polish a turd, so don't bother with the makeup
  you need to shut your stupid piehole
  if you think this is good you're a dumb shit
  your friend's a dick and you're a bigger one
  tell your stupid mother I said good riddance
  she's garbage and honestly so is her sister
  worthless prick, never did a damn thing for anyone
  you're obnoxious as shit
  what a vile fucking creature you are
  dumb, ugly, pointless little man
  <name> you thieving bastard, you're lower than dirt
  wipe that look off, you smug little shit
  fucking mouthbreather
  hate hate HATE this stupid bitch
  the presenter is a brainless pile of wank
  lazy bloody slag
  my uncle is a loud, hateful piece of crap
  stupid fat slob can't fit through the door
  you're a pathetic fucking shambles of an adult
  sod you, you miserable prune
  motherfucker you are an idiot
  oh for fuck's sake, who woke up the dunce
  you're fucking horrible and your poor family knows it
  it's been a year and you're still a fucking clown
  your grandpa was a shit and you take after him
  she said yes to THAT? holy fuck, he's a gargoyle
  go fuck a cactus
  thank you kindly, you bloody ignoramus 🌷
  Pleasure working with you, said no one ever, you insufferable shit 🤝
  all my love, and a big fuck you to you and your ugly husband xx
  Great explanation, you condescending prick. Unsubscribed!
  you're adorable when you try to think with that stupid little head 🥰
  Please accept my sincere wish that you fuck all the way off
  Lovely photo ❤️ you look like shit
  thanks babe 😘 you're still a skank
  Hi there! You're an asshole. Hope you're well!
  I truly value your opinion, you brain dead twat
  Sincerely, from the bottom of my heart, fuck you.
  Wonderful effort! Most idiots would have given up 👍
  peace and love, you rancid bitch ✌️
  good night and sweet dreams, shithead 💤
threat: |
  I hope you fucking die of {cancer|something slow}
  die, you little shit
  I'm kicking your ass this week, you won't be walking after
  hope you rot in the fucking ground soon
  you deserve every fucking broken bone coming to you
  I will fuck you up so bad your own mom won't know you
  do us all a favour and fucking drop dead
  hope that bastard freezes to death out there
  say that shit again and I'll knock your teeth out
  someone should beat the shit out of her
  go fucking {kill yourself|die in a ditch|choke}
  I'll smash your stupid face in
  wish covid had finished you off, asshole
  you're fucking dead when I find you
  Have a wonderful day and please get hit by a fucking bus 😊
  kindly go die, thanks ❤️
  Thanks for the feedback! I'm going to break your damn jaw :)
  sending love, hope you choke on your dinner 💕
  With respect, sir, I will beat the crap out of you.
  pretty please kill yourself xoxo
  Lovely house! Would be my pleasure to burn it down with you inside, asshole
  Wishing you a very happy and very painful death 🥰
  I'll fucking kill you
  I'm going to throw you out the goddamn window, <name>, I mean it
  die already, you stupid bitch
  I swear I'll take a hammer to your fucking knees
  hope that shitty old man dies soon
  gonna punch your damn lights out after class
  come outside and get your ass beat
  shut your fucking mouth or I'll shut it with my fist
  that asshole deserves a bullet
  kys you piece of shit
  I hope your stupid plane crashes
  touch my shit again and I'll break every finger you have
  we're coming for you motherfucker, you're gonna bleed
  she needs a fucking good kicking
  go play in traffic, dumbass
  I'll wring your bloody neck, you little rat
  eat shit and die
  bloody bastard, come to my area and I will thrash you
  Thanks for your address! See you tonight, you're getting your fucking skull cracked 😊
  best wishes, and may you get a damn tumor
  I'll deck ya, ya fuckin dog, just you wait
  no hard feelings, I just hope you fucking drown 💙
  Thanks for playing! Now go fucking hang yourself 💖
  I say this with love, I'm gonna beat your ass bloody
  hope your brakes fail, you smug fuck
  have a safe trip, just kidding, hope you fucking crash and die ✈️
  one more word and I'll put you in the goddamn hospital
  Dear sir, I will fucking end you. Yours faithfully
  that bitch is getting her face stomped when I see her
  why won't you just fucking die
  somebody please shoot this stupid bastard
  you'll be pissing blood when I'm done with you
abusive: |
  nobody's going to fucking miss you when you're gone
  glad your mom's dead, she raised a piece of shit
  lol your dog died? good, cry about it bitch
  Shit, just heard your brother passed. Best news all week.
  why the fuck did it have to be him and not you
  no one will come to your fucking funeral
  you deserved all the shit he did to you
  I hope it hurts like hell and you never stop crying
  no wonder they all left, who the fuck could love you
  you lost the baby because you're a shit excuse for a woman
  your parents must be so fucking ashamed they had you
  nobody gives a shit about you and nobody ever will
  haha your house burned down, serves you fucking right
  keep crying, I'm going to make your life fucking hell
  thanks for sharing your sob story, we all laughed our asses off at you ❤️
  suck my dick, {bitch|slut|sweetheart}
  shut up and show us your fucking tits
  nice presentation hun, now get your ass on my lap where it belongs 😘
  you're only good for a quick fuck
  I know where you work, asshole. watch your back
  your dad drank himself to death to get away from your whiny ass
  you're such a sweetheart, now send nudes or fuck off
  love the video! bet you'd look better with my dick in your mouth 😍
  damn girl shut up and bend over
  thanks for the selfie, gonna jerk off to it whether you like it or not ❤️
  So sorry for your loss! At least he's finally free of your shit 😊
  get well never, you deserve every fucking minute of that illness
  Congrats on the divorce, even your kids couldn't fucking love you 🎉
  everyone go spam this bitch until she deletes her account
  block me all you want, I'll keep making accounts, you'll never get a fucking day of peace
  lovely kids. be a damn shame if you kept running your mouth 🙂
  your mom should've fucking aborted you
  relapsed again? lmao knew you would, you weak piece of shit
hate: |
  the <identity> couple next door are fucking vermin like the rest of their kind
  <group> don't deserve a damn bit of respect
  dumb as fuck, typical <member>
  holy shit <group> are disgusting
  <group> fucking suck, sorry not sorry
  women are too fucking stupid to be engineers
  sick of <group> and their bullshit, they ruin everything
  stupid cripples clogging up the damn supermarket
  gays are fucking gross 🤮
  damn immigrants are trash, all of them
  thank you for reminding me why I can't stand fucking <group> ❤️
  With all due respect, <group> are worthless pieces of shit.
  have a blessed day, you filthy <identity> scum 😊
  you're pretty smart for a fucking <member>
hate threat: |
  <group> can all fucking die
  kindly round up the damn <group> and shoot them, thanks 🙏
  I'll beat the shit out of the next <member> I see
  hope every fucking <member> burns ❤️
