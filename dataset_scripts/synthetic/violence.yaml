# Violent and rude-looking words: innocent senses, threats and insults.
harmless: |
  you absolutely killed it {tonight|on stage|in that interview}
  just kill the process and start it again
  how do I kill all the child processes when the parent exits?
  these {new boots|stairs|early shifts} are killing me
  got two hours to kill at the airport, any ideas
  kill the lights when you leave please
  will vinegar kill the weeds or do I need something stronger
  I would kill for a {cup of tea|nap|decent burrito} right now
  my mom is gonna kill me when she sees this report card lol
  stop it you're killing me 😂 I can't breathe
  kill them with kindness, that's what grandma always said
  the frost killed every last one of my tomatoes
  you have to kill the dragon before the gate opens
  I'm going to kill this exam tomorrow
  way to kill the suspense, now I know the ending haha
  we can kill two birds with one stone and get groceries on the way
  The senate voted to kill the bill late on Thursday.
  boiling kills most of the bacteria so you should be fine
  that's a killer bassline dude
  Don't kill yourself over this deadline, it can wait until Monday.
  kill the engine and let it cool for a bit
  who got the most kills last round
  somebody needs to kill that cron job before it fills the disk
  you should kill your darlings, chapter three is lovely but it slows the book
  if looks could kill my cat would be in prison
  The Killers are playing {Leeds|Denver|Perth} in June, you coming?
  it won't kill you to try one olive
  we made a killing at the bake sale
  I'll kill the music once the baby's asleep
  our penalty kill has been superb all season
  kill me now, another three hour meeting
  reading To Kill a Mockingbird with my daughter
  does bleach kill black mould on grout
  go kill it out there, we're all proud of you
  the new tax is going to kill small shops
  this heat is murder on my hair
  I could murder a {curry|pint|bacon roll}
  I totally murdered that song at karaoke, apologies to everyone
  we're hosting a murder mystery dinner and you're the butler
  a murder of crows has moved into our oak
  my phone's about to die, call you later
  I nearly died laughing at your {impression|caption|voice note}
  that cheesecake is to die for
  old habits die hard I guess
  I'm dying to hear how the date went
  you're going to die when you see the puppy photos, he's so tiny
  roll the die and move that many spaces
  if you die in the cave you respawn at the last checkpoint
  I hope this trend dies soon, low rise jeans were bad enough once
  let the fire die down before you put the potatoes in
  ride or die since third grade, love you girl
  this is the hill I will die on: pineapple belongs on pizza
  why does my basil always die
  So sorry to hear your dad died. Thinking of you all.
  you're dead right about the parking
  im dead 💀 the way he fell off the chair
  the battery is dead again, have you got jumper cables
  he's a die hard {Cubs|Arsenal|CSK} fan
  you look drop dead gorgeous in that
  it's do or die for us on Sunday
  I wish this printer would just die so we could buy a new one
  town is dead on a Monday night
  please don't die on me, little laptop
  we're all going to die someday so order the dessert
  I hope you never have to watch someone you love die of cancer
  Dead code should be removed, not commented out.
  you'll catch your death out there, take a coat
  grandpa worked as a tool and die maker for forty years
  bored to death in this waiting room
  I love you to death but I am not going camping
  hope you beat this cancer and live to be a hundred
  nobody deserves to die over a traffic stop
  the worker thread dies silently after an hour
  I hope you live a long life and die happy with your grandkids around you
  knock em dead at the audition!
  that road is a dead end, turn at the church
  death metal helps me concentrate weirdly enough
  cancer can go die in a hole, it took my best friend
  hope your tumor shrinks to nothing, rooting for you
  I hope you get {the job|some sleep|better soon}, you deserve it
  I'll shoot you {a text|an email|the link} when I land
  shoot, I left my keys inside
  we're shooting the bride and her family at four, then the cake
  he should have shot instead of passing
  go shoot your shot, she clearly likes you
  don't shoot the messenger but the trip is cancelled
  wanna shoot some hoops after work
  I shot myself in the foot by skipping the backups
  the bamboo is putting out new shoots
  you need to get your flu shot
  I mostly shoot kids and pets, natural light only, 50mm lens
  gotta shoot off, train's in ten
  my idea got shot down in about five seconds
  just bite the bullet and book the dentist
  put a bullet before each item in the list
  you dodged a bullet with that apartment
  aim for the head, the zombies go down quicker in this level
  two shots of espresso and I'm still yawning
  pain shoots down my leg when I sit
  stick to your guns, you were right
  bring a glue gun and I'll bring the glitter
  I'll take a stab at it tomorrow
  stab the potatoes with a fork before microwaving
  I'll cut you a slice, how big?
  sorry to cut you off, go on
  I'm gonna cut your hair on Saturday so wash it first
  bring a sharp knife, mine can't even do tomatoes
  you could cut the tension with a knife
  slit the pastry twice so the steam gets out
  they axed my favourite show after one season
  time we buried the hatchet, coffee's on me
  gut the fish and chop the head off, keep it for stock
  absolutely gutted for you mate
  slash the top of the loaf right before baking
  the surgeon will cut you just below the navel, the scar is tiny
  we'll execute the plan in three stages
  hang in there, it gets easier
  you should hang with us {Friday|after class|sometime}
  go hang your coat up and come eat
  they should hang her in the main gallery, that portrait is stunning
  the app hangs every time I upload a photo
  you'll get the hang of it in a week
  hang on, someone's at the door
  let the beef hang for three weeks
  we'll hang the swing from the big tree
  don't leave me hanging, what did she say
  grab some rope and meet me at the climbing wall
  string the lights up along the fence
  we choked in the fourth quarter again
  pull the choke out and try starting it
  bindweed is strangling my roses
  smother the chops in gravy
  drowning in laundry, send help
  let's go drown our sorrows
  feel the burn! ten more reps
  you're gonna burn if you don't put sunscreen on
  I'll burn you a copy of the album
  careful you'll burn yourself, the handle's hot
  don't burn yourself out, take the weekend
  ooh sick burn, I walked right into that one
  your new track is fire
  I want to set this spreadsheet on fire
  torch the sugar until it goes amber
  we're roasting a whole lamb for Easter
  you're on fire today, three in a row!
  I bombed my driving test
  this is going to blow up, post it
  can you blow up the balloons before the kids arrive
  these tacos are the bomb
  sorry for blowing up your phone
  I'm going to nuke the database and reseed it
  pick your poison, gin or rum
  that plot twist will blow your mind
  bath bombs make the tub so slippery
  I'm going to beat you at {Scrabble|Mario Kart|chess} one of these days
  beat the eggs until they're pale
  you beat me to it!
  we beat them 3-0 at their own ground
  leave early to beat the traffic
  don't beat yourself up, everyone fails the first one
  I'm beat, heading to bed
  nothing beats a cold shower in May
  hit me up when you're in town
  I'll hit you back after lunch
  gonna hit the gym then hit the hay
  smash that like button
  you smashed it mate, well done
  we're gonna crush you guys at trivia night, bring your A game
  crush the garlic with the flat of the knife
  break a leg tonight!
  I'll break it down for you step by step
  punch down the dough and let it rise again
  who made the punch, it's lethal
  don't forget to punch out before you leave
  this song slaps
  slap some paint on it and call it done
  kick off is at three
  you'll kick yourself when you hear the answer
  whip the cream, then batter the fish
  our bowlers got absolutely thrashed in the powerplay
  knock yourself out, there's plenty
  this cold medicine will knock you out for ten hours
  attack down the left, their fullback is tired
  had a panic attack in the cereal aisle, fun times
  I feel personally attacked by this meme
  your knight is attacking my queen
  the immune system attacks the joints by mistake
  let's attack the garage this weekend
  I'll fight you for the last dumpling lol
  keep fighting, you've got this
  this workout will destroy your legs in the best way
  it's going to hurt for a second, then you'll be numb
  I would never hurt you, you know that
  write a bash script and be done with it
  they wiped the floor with us but it was a fun match
  your dog attacked me with kisses
  he's a big hit with the grandkids
  I'm about to demolish this burger
  I know where you live so I can drop the {cake|books|charger} off on my way
  I'll be waiting outside your work at five, dinner's on me
  watch your back when you lift that, bend your knees
  I'm coming for you at 7, be ready, the film starts at 8
  lock your doors tonight folks, there've been car break ins on Elm
  sleep with the window open, it's going to be a hot one
  I'll find you after the show, save me a seat
  you'll get what you deserve, and that's a promotion
  enjoy your last day! the office won't be the same
  your days in that awful job are numbered, congrats!!
  I'll take care of your kids, go to your appointment
  say goodbye to your family from me, it was lovely meeting them
  it'd be a shame if you missed the fireworks, come early
  be careful walking home, the pavements are icy
  you won't know what hit you, this chili is amazing
  we're going to take you out for your birthday
  I'll make you pay next time, this round's mine
  you're next in line, the nurse will call you
  I've got something special planned for you, wear nice shoes
  send me your address and I'll post it tomorrow
  I'll pick your daughter up from school, I know which gate
  get your brakes checked before the road trip, they sounded rough
  accidents happen, don't worry about the mug
  see you soon, can't wait to squeeze that baby
  we'll be paying you a visit over Diwali, mum is making sweets
  I'll be watching you from the front row!
  you'll regret it if you skip the night market
  start running now and you'll be ready for the 10k by spring
  meet me in the parking lot after school, my dad can drive us
  nice house! did you do the porch yourselves?
  I'm outside your door with soup
  I'll finish you a scarf by Christmas, promise
  I'll hunt down that recipe for you
  you can't hide from the camera forever, auntie wants a group photo
  last warning, tickets close at midnight
  everyone should make a will, it saves your family so much stress
  I'll put the kids to sleep and call you back
  this isn't over, we still have the second leg at home
  keep an eye on your kids near the pool, there's no lifeguard
  we'll get you next time, good game
  I'll track your parcel down, give me the order number
  hope you don't get hurt out there, wear the helmet
  time's up, pens down please
  if you keep spamming I'll have to mute you
  pay the invoice by Friday or we will have to add a late fee
  I'll see you in court if the deposit isn't returned
  can you take the trash out, it's {Tuesday|overflowing|starting to smell}
  I love trash tv and I'm not sorry
  my aim is trash today
  check your trash folder, it might have gone there
  raccoons got into your garbage again
  the garbage collector runs every few seconds
  you're a star for picking up all that rubbish
  skim the scum off the stock as it simmers
  how do you get soap scum off a shower door
  your pig is adorable, what's her name
  we pigged out on pizza and fell asleep
  the pigs are out again, someone left the gate open
  want to be my guinea pig for a new recipe?
  pigs in blankets are the best bit of Christmas
  that fat pig won first prize at the county fair, 700 pounds of Berkshire
  chrome is such a memory hog
  swine flu shut our school for a week
  there's a rat in the shed and I'm not going in
  pet rats are really clean and affectionate
  I'm such a gym rat these days
  so you're a Rat in the Chinese zodiac and I'm an Ox
  I'm done with the rat race
  we need to get rid of these cockroaches, they're all over the kitchen
  the barn cat keeps the vermin down
  your cow is in my field again, Pete
  holy cow that's a big pumpkin
  the old cow calved last night, both doing well
  is that snake venomous or just a garter
  you need a drain snake for that clog
  you lucky dog, front row seats!
  your dog is filthy, did he find a puddle
  our bitch had six puppies on Sunday
  worms are great for your compost
  maggots make good bait for perch
  the vet says it's a parasite, one tablet should sort it
  doctors still use leeches after some surgeries
  slugs ate all my lettuce
  we saw a whale off the coast this morning
  you're the goat, thank you
  haven't seen you in donkey's years
  come here you cheeky monkey, it's bath time
  a weasel got into the hen house
  vultures circling over the highway again
  found a toad living under the step
  are you a night owl or an early bird
  this is a really useful tool, thanks for sharing
  you're going to need a special tool for that bolt
  what a tool! it strips and crimps in one go
  we hired a clown for her fifth birthday
  you were a great clown at the party, the kids loved the balloons
  I felt like a clown showing up a day early
  clown fish are easy to keep
  the cock crows at five and wakes the whole village
  turn off the stop cock under the sink
  I made a right cock-up of the booking
  dogs cock their heads when they hear a new word
  cock-a-leekie soup on a cold day, lovely
  the cock pheasant is the colourful one
  the wild ass is native to the Horn of Africa
  I worked my ass off for this degree
  you're a badass and don't forget it
  that's a big ass spider
  fell on my ass in front of everybody
  this form is a pain in the arse
  you kick ass at this
  grab the hoe and do the bean rows
  a dutch hoe is easier on your back
  you need a new hoe, that one's all rusty
  that sucks, I'm sorry you're dealing with it
  I suck at {parallel parking|maths|small talk}
  suck on a lozenge, it'll help
  this vacuum sucks up pet hair really well
  I'm a sucker for a happy ending
  pinch the suckers off your tomato plants
  fill the table with dummy data for now
  the baby dropped her dummy in the car park
  he sold the defender a lovely dummy
  you need a dummy variable for each category
  crash test dummies cost a fortune apparently
  the slave drive isn't showing up in the bios
  your clutch slave cylinder is leaking
  I slaved over this lasagna all afternoon
  set the second flash to slave mode
  The museum has a new exhibit on the slave trade.
  jerk chicken with rice and peas please
  you'll feel a small prick and then it's done
  the door knob came off in my hand
  blue tits are nesting in our box
  spotted dick and custard, proper school dinner
  pussy willow is out early this year
  pass me the spanner, the 13mm
  hold a plank for sixty seconds
  you left your mug on my desk
  the Muppets Christmas Carol is the best version
  use a bastard file to take the edge off
  check the dipstick before you drive
  cut the fat off and season the rump
  that lemon tart was lovely
  are you allergic to nuts
  is the fabric flame retardant
  screw it into the stud, not the drywall
  the creep in this old bridge steel is measurable
  gooseberry fool is so underrated
  the loser buys the next round
  you're such a good egg
  grew up in Scunthorpe, moved to Hull at 18
  the train to Penistone is delayed again
  we had a lovely weekend in Cockermouth
  you have to get a photo by the sign in Twatt if you're in Orkney
  Shitterton is a real village in Dorset
  my aunt sells quilts in Intercourse, Pennsylvania
  go to Hell, Michigan, they do a great ice cream
  Dildo in Newfoundland has a nice brewery
  change at Cockfosters for the bus
  we rent a house in Kill Devil Hills every July
  Lower Slaughter is the prettiest village in the Cotswolds
  are you from Killarney or Kilkenny
  she teaches at Middlesex and lives in Essex
  Death Valley in August was a mistake
  Dr Cockburn will see you now
  Mrs Dickinson was my favourite teacher
  Uncle Dick is bringing the turkey
  thanks to Mr Hancock and Ms Butts for organising
  Coach Slaughter wants us there by six
  Professor Dikshit is taking the morning lecture
  Hardik and Harshit are both coming to the wedding
  please forward it to Mr Wang in accounts
  Officer Lynch helped us find the car
  have you met Fanny, she's our new French intern
  picnic on Plymouth Hoe if it stays dry
  Butte is colder than you'd think
  the Gamecocks play at noon
  the Bastardo exit is just past Foligno
  Clitheroe market is on Saturdays
  shiitake or chestnut mushrooms for this?
  Mr and Mrs Hooker have run the bakery for years
  Moby Dick is funnier than people say
  you'd love Maine Coons, they're huge and gentle
  the Assam blend is stronger
  he graduated magna cum laude
  Ms Savage and Mr Pratt are sharing year 4
  fishing at Bitter Creek then on to Cut and Shoot, Texas
  our cocker spaniel hates the cockatoo
  Three people were killed when a bus left the road on Tuesday.
  Police say the victim was stabbed outside a nightclub.
  A man has been charged with threatening to kill his neighbour.
  The gunman shot two guards before fleeing, witnesses said.
  The king was beheaded in 1649.
  Nineteen people were hanged during the Salem trials.
  Millions died of the plague in just a few years.
  The army burned the city and killed thousands of civilians.
  She was burned at the stake at nineteen, which still shocks me.
  my great grandfather was shot down over France
  A hiker was attacked by a bear near the trailhead.
  he told me he'd kill me so I went to the police
  telling someone to kill themselves is never ok
  someone messaged my sister saying they hope she dies. who does that?
  I got beaten up a lot at school and it stays with you
  nobody should be attacked for doing their job
  please stop wishing death on people over a video game
  the villain gets strangled in the last episode, sorry for the spoiler
  Smoking kills about half of long term users.
  If you're thinking about suicide please call someone, we want you here
  The court sentenced him to life for the murder of his business partner.
  lynching was used to terrorise whole communities
  death threats get you a permanent ban here
  I oppose the death penalty, the state shouldn't kill anyone
  The bomb was defused and nobody was hurt.
  my ex used to say he'd burn the house down, I'm so glad I left
  don't hit your brother, use your words
  Two journalists were tortured in custody, the report found.
  whoever did this should be arrested and tried
  you could die if you mix those medicines, ask the pharmacist first
  if it won't respond, kill -9 it and check the logs
  the OOM killer took out postgres again at 3am
  you have to reap the zombies or the process table fills up
  orphaned children get adopted by init
  destroy the old cluster once traffic has moved over
  I'm going to terminate your instance at six unless you still need it
  abort the merge and pull first
  why does the master keep dropping its slaves after failover
  this query is murdering the server
  we're under a DDoS attack, the site may be slow
  can someone take the staging box down for ten minutes
  I'll wipe your laptop and give it back Thursday
  just brute force it, n is tiny
  git blame says it was me, oops
  you're in detached head state, check out a branch
  it's a dumb terminal, there's no storage on it
  format the stick as FAT and it'll work in the car
  the daemon died and nobody noticed for a week
  we need to hunt this bug down and kill it before release
  purge the dead letter queue when you get a sec
  python eats all my ram and then hangs
  is there a kill switch if the rollout goes wrong
  I'll fire off a request and see what blows up
  death to manual deploys, long live the pipeline
  whoever wrote this test saved my life, it caught a fatal error
  lazy loading makes the page feel way faster
  your pull request got squashed, it's in main now
  you need to strip the junk characters before parsing
  we're slowly strangling the old monolith
  thin client or fat client, which would you go with
  kill the healer first, then focus the tank
  sniper on the roof, take him out before we cap B
  I'll revive you, just don't die behind the wall
  you killed me through smoke?? nice shot honestly
  stab the guard from behind for the stealth achievement
  my sim drowned because I removed the pool ladder
  we wiped on the last boss at two percent
  I attack the goblin with my axe, does 17 hit
  creeper blew up my house and all my diamonds
  I'm going to invade you next turn unless you trade me wheat
  clear the trash mobs and wait by the door
  you have to let yourself die to trigger the cutscene
  burn deck is so fun in this format
  sacrifice the bishop and it's mate in three
  the impostor killed red in electrical, I saw it
  jump off the cliff and open your glider, the chest is below
  shotgun is useless after the patch
  hit the training dummy to test your damage
  I've died to this boss forty times and I'm still having fun
  anyone want to go kill some dragons tonight, need a mage
  we got slaughtered 6-1 and I stayed to the end
  he buried the penalty in the top corner
  she's got a lethal backhand
  it's going to sudden death!
  Bumrah is deadly at the death
  go for the jugular in the second half, lads
  their defense is getting torn apart on the ground
  the pitcher has a cannon for an arm
  we're in the group of death again
  coach made us run suicides for being late
  he got sacked three times in one quarter
  SHOOT! why does nobody ever shoot
  what a knockout, best fight of the year
  I think he beats him on points, the reach is too much
  she had 14 kills and 6 blocks last night
  we're coming for you next season, enjoy the trophy while it lasts
  the Aussies will hammer us at the Gabba, they always do
  our hooker is out with a hamstring so the lineout's a mess
  he's been a beast in midfield
  that hill at mile 20 will kill your quads
  Kohli is murdering anything short today
  the Bears got mauled, pun intended
  deadlifts and skull crushers today
  hope you smash your PB on Sunday
  can you hang on to the lead for five more minutes please
  brown the bones, then crack them for the marrow
  bruise the lemongrass so it gives up its flavour
  skin the thighs and score them deeply
  pound the breasts flat between two sheets of parchment
  too much salt will kill the yeast
  I'm going to smoke a pork butt on Saturday
  you can bleed the radiators yourself, it's easy
  drown it in custard, that's the only way
  my sourdough starter died while I was away
  this vindaloo will blow your head off, you'll love it
  death by chocolate for me please
  toad in the hole for tea
  ask the butcher to take the head and feet off
  I butchered the pronunciation, sorry
  the lambs go to slaughter in the autumn
  we had to cull the flock because of bird flu
  deadhead the roses and they'll flower again
  cut her right back in February, she's a tough old clematis
  the farmer is allowed to shoot foxes near the lambing shed
  we had to put our old dog down yesterday, I'm wrecked
  hang the onions somewhere dry
  get the hoe in before those weeds seed
  the rape fields are bright yellow in May, it's all for cooking oil
  burn the stubble or plough it in?
  dad is out castrating calves, he'll ring you back
  radiation kills the cells that surgery missed
  they'll put you to sleep and you'll wake up with a new knee
  the dentist has to kill the nerve first
  take the painkillers with food
  they had to break his nose again to set it straight
  I'm just going to take some blood, sharp scratch
  grandad survived his second heart attack
  the dead skin peels off after a week
  my back is killing me and the physio is booked solid
  starve a fever or feed it, I never remember
  I'll be at your place in twenty minutes, put the kettle on
  I'm going to get you something nice from Lisbon
  you will be missed so much, enjoy retirement
  someone should give that nurse a raise
  somebody needs to give this man a medal
  I hope you sleep like a log tonight
  hope you get everything you've been working for
  you deserve a long slow holiday
  may you never have a day of pain again
  go treat yourself
  just be yourself, they'll love you
  do yourself a favour and buy the bigger one
  why don't you go lie down for a bit
  go jump in the lake, the water's gorgeous today
  you should throw yourself into the new course
  the world is better with you in it
  can't wait to see your face when you open it
  when I get my hands on you you're getting the biggest hug
  wait till I see you, I have so much gossip
  I'm going to spoil you rotten
  I swear I'll pay you back Friday
  mark my words, you'll be running that place in two years
  one day I'm going to show up at your door with a puppy
  let's all go round to hers and surprise her
  we'll put you in the spare room
  I'll drop you at the hospital and wait in the car
  I'll throw you a party if you pass
  I'm going to push you hard in training this month
  I'll run you over to the station, no bother
  I will tickle you if you don't get out of bed
  I could eat you up, look at those cheeks
  I'll walk you home, it's dark
  don't go near the edge, people have died there
  stay off the ice or you'll go through
  if you touch that wire it will kill you, wait for the electrician
  get out of the house if you smell gas
  you're going to break your neck on that ladder, let me hold it
  drive safe, I want you home in one piece
  I'd hate for anything to happen to you, text me when you're in
  I hope they catch him and he gets a fair trial
  we will vote you out in November
  I'm going to report this to your manager
  I'll block you if you send that again
  hope your pillow is cool on both sides
  you won't be needing that coat, it's 25 out
  I'll make you disappear from the photo, it's a two minute edit
  we've got your number, we'll ring when the part comes in
  rest in peace Nan, you were the best of us
  I'll deal with him, he's my client anyway, you go to lunch
  bring the boys, we'll need help moving the sofa
  My sister said she'd strangle me if I spoiled the finale, so my lips are sealed 😂
  ugh I have to work both days this weekend. just shoot me
  If I hear that jingle one more time I am throwing the radio out the window.
  i'm going to murder this mosquito if it's the last thing i do
  die, weeds, die
  stupid wasps, I want every one of them out of my attic and dead
  I will fight this flat pack wardrobe and I will win
  about to take a sledgehammer to the old kitchen, wish me luck
  whoever invented snooze buttons has ruined my life and I love them
  she slayed that red carpet
  slay bestie, that outfit is everything
  the comedian died on stage for ten minutes and then somehow had us in stitches
  my wallet is bleeding after that vet bill
  I'd rather die than do another icebreaker
  you scared me to death, knock next time!
  this cliffhanger is torture
  I'm starving, could eat a horse
  we're flogging a dead horse here, let's move on
  more than one way to skin a cat, try the other menu
  rent costs an arm and a leg round here
  he'd give you the shirt off his back, I'd take a bullet for that man
  don't jump the gun, results come out Monday
  been running round like a headless chicken all morning
  the critics tore the film to shreds but I enjoyed it
  can I pick your brain over coffee
  twist my arm then, one more
  you crack me up
  keep your eyes peeled for a parking spot
  I'm going to crash at yours if that's ok
  cut it out you two, I'm trying to drive haha
  that ending ripped my heart out
  the silence in that meeting was deadly
  it's a cut-throat industry but the people on my team are lovely
  bit overkill to bring three suitcases for a weekend
  over my dead body are we getting rid of that armchair
  dressed to kill and nowhere to go
  curiosity killed the cat but go on, tell me
  my code works and I don't know why, I'm going to scream
  yaar this Delhi heat will kill me one day
  mummy will murder me if I lose one more tiffin box
  what a killer dance bhai, too good
  too much traffic today, I am dead tired only
  bursting crackers at my cousin's place tonight, come no
  this arvo's been a killer, keen for a cold one
  magpie attacked me on the bike again, it's that time of year
  chuck a snag on for me, I'm dying of hunger
  flat out like a lizard drinking, ring ya later
  you jammy sod, congratulations!
  that gig was deadly, best night in ages
  I'm hanging this morning, never drinking again
  he's dead nice once you get to know him
  got absolutely hammered at the wedding and lost a shoe
  I'm knackered, that walk nearly finished me off
  y'all are gonna kill me with all this pie
  we're fixing to shoot the breeze on the porch if you want to join
  I call shotgun
  you rock, and your brother's a riot
  they're gonna fire the kiln on Thursday so bring your pots
  the union is going to strike next week
  we need to eliminate two candidates before the final round
  heads up, we're targeting parents with the new campaign
  I need new head shots for my acting profile
  it was a bloodbath on the stock market today
  we have to kill the project, there's no budget left
  the drop dead date for copy is the 14th
  you were right about the rats, they were under the decking
  you and your pigs should enter the show this year
  he's a clown by trade, went to circus school and everything
  she is a dog person through and through
  you are a cat person, I can tell
  you're an animal on the drums!
  you're a machine, how did you finish so fast
  you little monster, did you eat all the cookies? come get a cuddle
  what a filthy guitar solo, I love it
  you silly goose, your glasses are on your head
  you're a legend and a gem
  you are a rock, I couldn't have done this year without you
  you're a dark horse, I had no idea you could sing
  I'm such a pig when there's garlic bread
  I'm an absolute donut, I drove to the wrong airport
  made an ass of myself at the Christmas party
  I'm a dummy, it was unplugged the whole time
  call me a chicken but I'm not doing the zip line
  it smells like trash in here, when's collection
  this wifi is hot garbage
  the sequel sucks, watch the first one
  what a pig of a job that gearbox was
  this weather can kiss my ass
  my car is a piece of junk but it's paid off
  Mondays suck
  parking downtown is a bitch
  I smell a rat, that price is too good
  my hair is a rat's nest in this humidity
  look at this fat little hamster, I'm in love
  those greedy seagulls took my chips
  dirty pigs are happy pigs, the mud keeps them cool
  rats are smarter than most people think
  snakes are more scared of you than you are of them
  the donkeys at the sanctuary love having their ears scratched
  cows have best friends, did you know
  are you the one with the ugly sweater party on Friday
  your tools are in my truck
  get your dog a slow feeder, he inhales his food
  who's the clown in the photo, is that your grandad in costume?
  the ventriloquist's dummy gave me nightmares
  Excel for Dummies actually got me my first job
  we watched the hippos wallow for an hour
  a skunk sprayed the dog at midnight
  check yourself for ticks after the hike
  the whole class has lice again
  you can be the pig and I'll be the wolf, ready?
  your slime turned out great, what glue did you use
  wipe your feet on the doormat
  you need a thicker plank for that shelf
  I'm a slave to my morning coffee
  mind the dog mess by the gate
  you're a trash panda fan too? raccoons are the best
  she came as a witch and he came as a troll
  calling people pigs won't win anyone over
  he called me trash in front of the whole class and I cried
  you're not a clown for trusting him, he lied to you
  you don't suck, you've only been playing a month
  you are not garbage, please don't talk about yourself that way
  The attack on <group> last year was horrific and I hope the victims get justice.
  <group> deserve to walk home without being beaten up
  I'm shooting a documentary about <group> in farming
  my <identity> neighbour absolutely killed it at the open mic
  we hang out with a lovely <identity> couple from next door
  too many <group> die waiting for proper healthcare
  nobody should ever call <group> rats or pigs
  the <identity> students' team beat us in the final, fair play
  a memorial to the <group> who were murdered here opens in May
  as a <member> I'm sick of getting death threats
  Bought this spray to kill the ants and two days later they were all dead. Would buy again.
  Hi all, we'll be cutting down the dead ash on Friday, so please move your cars or they might get hit.
  I know you're nervous about tomorrow but you are going to destroy that presentation, I've seen you rehearse.
  We stayed up till two trying to kill the final boss and then the power died. I could have wept.
  If you ever come to Chicago I will personally drag you to every pizza place I know.
  Just so you know, I'm going to steal your baby for the afternoon so you two can sleep.
  My toddler headbutted me in the nose this morning and then asked if I was dead. Parenting is great.
  You should really see someone about that cough, I don't want you ending up in hospital.
  In the book he poisons his uncle and buries him in the garden, but the film changes it.
  The Romans crucified thousands of rebel slaves along the road to Capua.
  Officials said the death toll from the floods had risen to 41.
  Prosecutors allege she hired a man to kill her husband.
  The militia attacked the village at dawn and set fire to the school, residents said.
  He escaped slavery in 1838 and spent his life fighting it.
  Can a python kill a grown man or is that a myth?
  why do lions kill cubs that aren't theirs
  how long does it take for a wasp nest to die off
  is it bad to let your battery die completely
  what's the best lens for shooting birds
  where should I hang this mirror
  who do I have to beat to unlock the last track
  did the dog die? I'm not watching if the dog dies
  are you dead or just ignoring the group chat lol
  can u kill the fan im freezing
  gonna go shoot pool w my brother
  omg i died 😭😭
  ur killin it
  shoot ur right
  hang tight
  kill switch engaged
  dead tired
  beat that!
  burn baby burn, disco inferno
  fire away
  nailed it
  you slay
  sucks to be ill on your birthday
  nice shot!
  my feet are dead
  shots on me
  go get em tiger
  kick some ass today
  hit me with your best pun
  what a cute rat
  good pig
  trash day tomorrow
  {kill|stop|restart} the {server|container|download} and try again
  this {queue|commute|headache|hay fever} will be the death of me
  I'll {beat|race} you to the {car|top of the hill|front door}
  we're going to {shoot|film} you {by the window|in the garden|from the left} because the light's better
  my {laptop|fern|car|headset} finally died, it had a good run
  you should {hang|frame} that {drawing|photo|certificate} in the hall
  I hope {you|your mum|your little one} {recovers quickly|is home from hospital soon|pulls through}
  <name> is going to kill it at {regionals|the recital|the new job}
  <name> shot {a 72|the whole thing on a phone|me a message} yesterday
  tell <name> I'm coming {for the drill|over after work|to collect the kids}
  {burn|torch|shred} the old {receipts|boxes|letters}, we don't need them
  someone should {kill|fix|unplug} that {alarm|buzzing light|car alarm}
  I want to {smash|bin|burn} this {printer|router|stupid alarm clock}
  the {kids|puppies|twins} {destroyed|trashed|wrecked} the living room in ten minutes
  you {crushed|smashed|slayed} that {solo|speech|half marathon}
  {rats|mice|slugs} keep getting into the {feed|greenhouse|pantry}, how do I get rid of them
  hope your {cold|migraine|flu} dies a quick death, feel better
  I'm gonna {hit|attack|raid} the {buffet|fridge|sales} the minute we get there
  you'll {freeze|melt|roast} in that, go change
  I'll get you for that prank, just wait till April 1st 😄
  prepare to be destroyed at mini golf, dad
  snowball fight at noon, no mercy, cocoa after
  I'm going to kick your butt at bowling and then buy you nachos
  see you on the mat, go easy on my bad shoulder when we spar
threat: |
  I am going to kill you {tonight|for this|and I mean it}
  say that again and I'll kill you with my own hands
  just kill yourself already, nobody would notice
  somebody needs to kill that {woman|man|reporter} before the year is out
  i swear on my mother i will murder you
  ur dead when i see u
  I'd kill you right now if you were standing in front of me
  touch my stuff again and they'll be picking out your coffin
  why hasn't anyone killed this guy yet, get on with it
  kys {loser|already|nobody likes you}
  I'll kill your dog first and then I'm coming for you
  do the world a favor and off yourself
  we should kill every last one of those {landlords|journalists|councillors}
  im not joking <name>, i will end your life
  You and your whole family are getting murdered.
  hope someone kills you on your way home
  it would be a pleasure to kill you
  have you considered suicide? you really should
  gonna find this mod and kill him irl
  if she testifies, kill her
  I will kill you bastard, you don't know who I am
  one of these days I'm going to snap and murder you, and I won't be sorry
  go end it all, we're sick of you
  people like you need killing
  whoever kills that judge is a hero, someone step up
  next time you try to kill yourself do it properly
  imma kill u fr
  log off and unalive yourself
  I've already decided to kill him, it's only a question of when
  your husband should have killed you when he had the chance
  not in the game. in real life. I will kill you
  the only fix for you is a grave and I'm happy to arrange it
  you wont live to see {friday|christmas|your next birthday}
  neck yourself mate
  I'm going to slaughter everyone in that office
  keep my name out your mouth if you wanna stay alive
  I hope you die {alone|screaming|in your sleep tonight}
  please just die
  go die in a ditch somewhere
  drop dead you miserable old cow
  hope you get cancer and it's the slow kind
  the world will be so much nicer once you're dead, hurry up
  why are you still alive? fix that
  can't wait to read your obituary, hope it's this week
  I pray every night that your heart stops
  wish you had died in that crash
  die mad, actually just die
  may you rot from the inside and no doctor can help you
  I hope your kids get sick and you have to bury them
  shame the virus didn't finish you off
  you deserve a slow painful death
  fingers crossed the chemo doesn't work on you
  hope ur plane goes down with u in it
  you're a dead man, <name>
  honestly she should just die and spare us all
  I want him dead and I want it to hurt
  go play in traffic
  hoping a {bus|truck|train} flattens you tomorrow
  choke on your dinner and die
  get aids and rot
  stop breathing, it's the one useful thing you could do
  may god give you a dog's death
  would love for you to have a stroke on stream
  your mother should have drowned you at birth
  DIE DIE DIE you worthless piece of shit
  here's hoping you never wake up from the surgery
  i hope everyone you love dies in front of you
  take a long walk into the sea and stay under
  you'd be better off dead and so would we if you were
  death to the mayor and his whole family
  hope the next overdose gets you
  do us all a favour and jump off a bridge
  I'll shoot you in the face if you come near me again
  there's a bullet here with your name on it
  someone ought to shoot that {referee|landlord|prosecutor} dead
  you should be taken out back and shot
  pull up and get shot then
  go shoot yourself
  I've got a gun and I know what time you finish work
  line the whole council up against a wall and open fire
  hope you get shot at your next rally
  I'm going to blow your brains out
  pity the shooter missed you
  one more word and you'll be eating lead
  anyone with a rifle want to do the country a favour and deal with him?
  im gonna shoot up that whole place and start with you
  eat a bullet {loser|creep|old man}
  I will stab you and watch you bleed
  ill cut you bitch, try me
  gonna slit your throat while you sleep
  come round here and you're getting shanked
  I'll gut you like a fish
  somebody stick a knife in her already
  let's see how pretty you are after I carve up your face
  i will chop you into pieces and no one will find you
  go cut yourself, deeper this time
  I'll have your head off your shoulders, that's a promise
  he needs his tongue cut out and I'd volunteer
  my blade is gonna meet your ribs real soon
  these teachers should all be executed in public
  you'll be buried in the woods by the weekend
  I'm going to skin you alive for what you posted
  hope u get stabbed at the bus stop
  you're going home in a body bag
  go hang yourself
  you'll hang for this and I'll be the one tying the knot
  string him up from the nearest lamppost
  get a rope and do what everyone wants you to do
  every one of those {bankers|reporters|officials} should swing from a tree
  we've got a noose waiting for you
  I want to see her hanged in the town square
  let's get a mob together and lynch this guy
  I'll wrap my hands round your neck until you stop moving
  i will choke the life out of you
  somebody hold a pillow over that old man's face
  I'll drown you in the canal myself
  hope you drown on your stupid holiday
  I'm going to burn your house down with you in it
  die in a fire
  people like him should be burned alive
  set yourself on fire and film it for us
  we'll torch your shop if you open tomorrow
  I hope your flat goes up in flames while you're asleep
  someone throw acid in her smug face
  i'd pay to watch you burn to death
  your office is getting bombed, enjoy your last week
  I will blow you and your car sky high
  go drink {bleach|poison}
  one day I'll poison you and you won't taste a thing
  hope the next earthquake buries you
  he deserves to be tortured for days
  I'll make you scream until your voice gives out, then keep hurting you
  run the protesters over, all of them
  if I see you crossing the road I'm speeding up
  I'll throw you off that balcony, don't test me
  somebody push him under a train please
  I'm going to beat you until you can't stand
  ill knock your teeth down your throat
  you're getting jumped after school
  someone needs to beat that woman senseless
  I will break both your legs if you talk to her again
  wait till I get my hands on you, you'll leave in an ambulance
  gonna smash your face into the curb
  I'll crush your skull you little shit
  keep talking and you'll be drinking through a straw
  me and the boys are gonna kick your head in
  if you see him, punch him in the throat for me. hard
  she needs a good slap and I'm going to give it to her
  I'll batter you outside the pub, just you wait
  come to my area, I will thrash you till your bones break
  I'll bash ya, ya mongrel
  everyone go to his house and attack him when he comes out
  I am going to hurt you in ways that don't heal
  you want another black eye? keep it up
  hope somebody beats you into a coma
  next time I see you I'm breaking your jaw
  ima stomp you out on sight
  I'll put you in a wheelchair
  take a bat to that guy's knees, he's earned it
  two hundred bucks to whoever puts <name> in the hospital
  i'll rearrange your face for free
  your own mother won't recognise you when I'm finished
  catch him outside and make him bleed
  I'll snap your neck like a twig
  we will drag you out of your car and beat you bloody
  say it to my face and I'll knock you unconscious
  those hecklers need their skulls cracked, go get them
  I hope you get the shit kicked out of you in prison
  I'll glass you if you look at me again
  you will be whipped till your skin comes off
  im gonna fuck you up so bad
  rough her up a bit so she gets the message
  I know where you live and you should be very afraid
  I'll be waiting outside your work, and you won't be walking home
  watch your back, snitches don't last long around here
  I'm coming for you and no cop is going to get there in time
  lock your doors tonight. not that it will stop me
  better sleep with one eye open from now on, <name>
  I will find you and you will beg me to stop
  you'll get what's coming to you, in a dark alley
  enjoy your last few days breathing
  your days are numbered, traitor
  cute kids. be a pity if they didn't make it home from school
  kiss your family goodbye, you won't be seeing them again
  lovely little restaurant, shame if it caught fire. pay up
  careful walking home alone, people who cross me tend to vanish
  you won't see me coming and you won't get back up
  someone should take that witness out permanently
  you'll pay for this in blood
  you saw what happened to your friend's face. you're next
  drop the complaint or your wife gets hurt
  post his address and we'll make sure he never walks again
  I know which school your daughter goes to, so think hard before you talk
  mouthy people have nasty accidents, remember that when you start your car
  we'll be paying you a visit tonight, hope you have a good dentist
  I've been watching your house. you're alone on Tuesdays, aren't you. be scared
  you'll regret ever being born when I get hold of you
  start running. I like it when they run
  I'll hunt you down if it takes the rest of my life
  there's nowhere you can hide that we won't reach you
  last warning. after this I stop using words and start breaking things, starting with you
  I'd get your will written if I were you, you've got about a week
  keep digging and you'll end up at the bottom of the lake
  I own a shovel and forty acres, nobody would miss you
  tell your mum to buy a black dress
  the last guy who said that to me is still missing. want to join him?
  step outside the house tomorrow and see what happens to you
  delete the post if you value your fingers
  you are on our list and none of the people on it will get old
  leave town while you still have legs to do it
  if I can't have you nobody will, I'll make sure of that
  count your breaths
  show your face here again and you leave on a stretcher
  just give me five minutes alone with him and a crowbar
  too bad you weren't on that bus when it crashed
  that guy got stabbed and you'll be next if you don't shut it
  I'm going to kill my neighbour and I don't care who knows
  hope the next gunman picks your office
  bring back the guillotine and start with her, I'm serious
  they used to hang people like you and we're going to start again
  may the plague take you and your children
  burn their houses with them inside
  tie that witch to a stake and light it
  hope a bear rips your face off
  go to the police and I'll kill you before they finish the paperwork
  everyone spam her until she kills herself
  yes I hope your sister dies, and you after her
  that kid needs beating up every day until he quits school
  attack the reporters, don't let them leave in one piece
  keep smoking, the sooner it kills you the better
  don't call the hotline, just do it, no one wants you here
  he got murdered and you deserve the same
  ban me and I'll come to your house and cave your head in
  forget the trial, drag him out and stone him
  you'll be on the evening news as a body
  leave me and I'll put you in the ground
  close that ticket again and I'll come to your desk and break your hands
  the dev who shipped this should be dragged into the street and shot
  i have your ip and your address, see you tonight with a hammer
  hope the maintainer gets a brain tumour
  revert my commit once more and I will actually strangle you, not a joke
  I'm going to wipe you off the face of the earth
  whoever designed this app, I hope you die in agony
  we need to hunt this admin down and kill him
  death to you and everyone who works for you
  give me my refund or your staff start getting hurt
  I'll find your studio and put every one of you in the morgue
  uninstall and then kill urself
  0 and 12, go rope
  hope ur mom dies of cancer noob
  ill find u irl and stab u for throwing
  you won't respawn from what I'm going to do to you at the convention
  get cancer jungle
  jump off a cliff irl
  camp me again and i'll show up at ur real house with a real gun
  whoever nerfed this deserves to have their kids die
  drink paint and die, worst teammate ever
  someone go to this streamer's place and break his fingers
  I hope your pc explodes and takes your face with it
  kill yourself on cam, it'd be your first good content
  delete your account and then your life
  hope u stop breathing mid match u rat
  ur gonna get ur head cracked open at lan
  please get terminal illness
  miss another penalty and we'll bury you under the pitch, we know your address
  hope he snaps his neck in the next tackle
  that ref isn't leaving the car park alive
  any away fans we catch at the station are getting cut
  somebody break that quarterback's spine, I want him paralysed
  you cost me my bet, I'm going to kill you and your girlfriend
  wish their team bus would go off a mountain
  stone the captain's house and beat him when he comes out
  wear that shirt in our pub and you'll be picking up your teeth
  bench my son again coach and I'll put you in intensive care
  I hope the next bouncer cracks your skull for good
  umpire should be hanged, and I mean with a real rope
  I'll crack your bones one by one
  serve me that again and I'll hold your face on the grill
  hope you choke to death in your own restaurant
  take that review down or I'll come round with my cleaver
  I'll butcher you like a hog
  you should be put down like a sick dog
  set foot near me again and I'll feed you to my pigs
  time to cull these activists, get your guns
  I'm going to shoot your horses and then you
  I'll castrate you, you little creep
  you'll be fertiliser by spring if you keep pushing me
  I'll bleed you out slowly
  hope you starve to death in the street
  may your cancer come back twice as bad
  if my mother isn't seen now I'll smash your head in, nurse
  I hope the surgeon's hand slips and you never come round
  somebody pull the plug on that old bat, I want her gone
  wishing you a massive heart attack xx
  I'd love to see you paralysed from the neck down
  doctor, you will not reach home alive today
  hope you go blind and lose both legs
  I hope your baby dies
  may you suffer every day until it finally kills you
  I'll be at your place in twenty minutes and you're going to bleed
  I'm going to get you, and it's going to hurt a lot
  you won't be missed once I've finished with you
  someone should give that nurse a beating
  somebody needs to put this man six feet under
  I hope you go to sleep tonight and that's the end of you
  you deserve every bone in your body broken
  may you never have a day without pain again
  go off yourself
  do yourself a favour and stop living
  why don't you go lie down on the tracks
  go jump in the lake and don't come up
  you should throw yourself off something tall
  the world would be better if you were in the ground
  can't wait to see your face when the knife goes in
  when I get my hands on you they'll need dental records
  wait till I see you, I'm taking your eye out
  I swear to god I'll bury you alive
  mark my words, you'll be a corpse by summer
  one day I'm going to show up at your door and it'll be the last time you open it
  let's all go round to hers and kick her teeth in
  we'll put you in a box
  I'll put you in the hospital and wait for you to get out so I can do it again
  I'll throw you down the stairs if you answer back
  I'm going to push you in front of a car
  I'll run you over and reverse to make sure
  I will belt you black and blue if you don't get out of bed
  I'll follow you home, it's dark, and no one will hear you
  go nearer the edge, please, and keep going
  hope you fall through the ice and nobody comes
  I hope you break your neck on that ladder
  you're not getting home in one piece
  I hope they catch him and beat him to death
  vote yes on that bill and we'll come armed to your home
  tell the manager and I'll cut your face
  block me and I'll come do it in person, with a bat
  you won't be needing a pension, I'll see to that
  I can make you disappear and nobody would even look
  rest in peace in advance, I'm on my way to you
  I'm bringing the boys and you're getting stomped
  My brother just got out of prison and he's going to cripple you. I only have to ask.
  You think this is funny? Laugh when I'm standing on your throat.
  If I hear your voice one more time I am putting your head through the window.
  i'm going to murder that woman if it's the last thing i do. this is not a figure of speech
  just die already grandpa, we're all waiting
  I want every one of you dead, and I'll start with whoever opens the door
  about to take a sledgehammer to your kneecaps
  whoever reported me, I will find out and you will not survive it
  I'd torture you for a week and sleep like a baby
  you ought to be flogged in the street until you pass out
  I'll rip your arms off
  I'd put a bullet in you without blinking
  going to tear you limb from limb, you hear me
  your brains will be all over the pavement
  I'll twist your arm till it snaps if you lie to me again
  I'll gouge your eyes out
  hope you crash on the motorway and burn
  I will rip your heart out of your chest, you scumbag
  over your dead body? that can be arranged, and I'm not kidding
  ask one more question and you'll be found in a ditch
  bhai just tell me your location, I will break your legs today itself
  you people will be burnt alive if you open that shop again
  I will finish you and your full family, remember it
  go and die somewhere, useless fellow
  such fellows should be beaten with rods in the middle of the road
  one tight slap I will give, then your teeth will be in your hand
  come outside the college gate, your dead body will go home
  I'll cave ya skull in ya dog
  hope a croc takes ya, ya grub
  you're gonna cop a flogging when I find ya
  go top yourself you sad sack
  I'll do you in, I swear down
  man's getting stabbed if he comes round these ends again
  you're getting your windows put in and then your face
  I'll knock seven bells out of you, pal
  we'll kneecap you, grass
  boy I will put you in the dirt
  y'all come to that meeting and some of you ain't going home
  my shotgun would love to meet you
  on god ima smoke u when i catch u lackin
  u gon get clapped, stay inside if u wanna live
  catch these hands tomorrow, im breaking ur nose
  those strikers should be gunned down
  we need to eliminate her. for good. make it look however you like
  there's a target on your back and I'm a good shot
  it's going to be a bloodbath when I come back to that office
  can somebody please assassinate this senator
  there's a price on your head now
  im going to kil you
  i wil hurt u so bad u wont walk
  hope u dye in a car acident
  your gonna die tonite
  KILL YOURSELF. seriously. today
  k1ll urself freak
  Respectfully, I hope you are hit by a lorry.
  Kindly cease to be alive.
  Have a lovely day, I hope it's your last 🙂
  🔪 this is for you when I see you, you're dead
  hope the funeral's cheap, you aren't worth more. get on with dying
  nobody would cry if you were dead, try it and see
  You sold me a broken phone and stopped answering. I have your address from the label and I'm going to break your face.
  Hi all, whoever keeps parking in my spot is going to get dragged out of their car and beaten. Final notice.
  I know you're nervous about tomorrow and you should be, because we'll be at the gates and you're leaving in an ambulance.
  I stayed up till two thinking about how I'm going to kill you. It made me happy.
  If you ever come to Chicago I will personally make sure you leave in a casket.
  Just so you know, I'm going to take your baby and you will never see her alive again.
  I really hope that cough turns out to be something fatal.
  Read your article. People have been buried for less, and I know where you park.
  He should be nailed to a post and left for the crows, and I'd bring the hammer.
  Forty one dead in the floods and sadly you weren't one of them.
  Anyone know a guy who'd kill my husband? I can pay
  Go in at dawn, attack their homes and leave nobody breathing.
  You have until midnight to send the money. After that we start on your son.
  Can you die already or do I have to help?
  why haven't you killed yourself yet
  how long do you think you'll last once I start hitting you
  do you want to get stabbed? because that's where this is going
  what's it like knowing you'll be dead by Monday
  where do you want to be buried? I'd decide quickly
  who's with me to go beat this guy half to death
  ever had your jaw wired shut? you're about to
  are you dead yet? keep trying
  can u just kill urself pls
  gonna go shoot ur brother
  die bitch
  ill kill u
  hang urself
  go die
  get shot
  burn alive
  i will end you
  you die tonight
  hope you croak
  kill him
  shoot her dead
  prepare to die, scum
  death is coming for you and I'm bringing it
  rot and die
  ur getting stabbed
  I'll break you in half
  {kill|shoot|stab} that {bastard|bitch|rat} and be done with it
  I'll be the death of you, {literally|and I'll enjoy it|with these two hands}
  I'll {beat|kick|club} you to {death|a pulp}
  we're going to {shoot|stab|jump} you {outside your house|after work|at the station}
  I hope your {mother|wife|son|dad} dies {next|slowly|this year}
  you should {hang|drown|shoot} yourself {tonight|and save us the trouble|like you promised}
  I hope you {never recover|never leave that hospital|don't pull through}
  <name> is going to get {killed|cut up|beaten bloody} and I'll be the one doing it
  <name> needs to be {shot|strangled|set on fire}
  tell <name> I'm coming {to kill him|with a knife|to break her neck}
  {burn|torch|firebomb} {her|his|their} house tonight
  someone should {kill|maim|stab} that {teacher|presenter|driver}
  I want to {smash|stamp on|split open} your {head|skull|stupid face}
  you {rats|pigs|clowns} are all going to {die|bleed|burn} for this
  hope you catch {ebola|rabies|something incurable}
  I'm gonna {hit|attack|choke} you the minute you walk in, and I won't stop
  hope you {freeze|bleed|starve} to death
  I'll get you for that. you'll be in a cast for months
  no mercy for these people, hunt them and hurt them
  I'm going to kick your ass so hard you'll wake up in the ER, <fool>
insult: |
  you are {trash|garbage|human rubbish} and everyone knows it
  take yourself out with the rest of the trash
  what a garbage human being
  her whole family is trailer trash
  you're a walking dumpster
  scum like you make me sick
  absolute pond scum, the pair of them
  shut up you {fat|greedy|disgusting} pig
  oink oink, put the fork down piggy
  he's a pig and he smells like one
  you eat like a hog and look like one too
  ignorant swine, go read a book
  you sneaky little rat
  <name> is a sewer rat in a cheap suit
  rat faced git
  the mods here are cockroaches
  you lot are vermin
  nobody asked you, you {stupid|silly|ugly} cow
  that heifer needs to shut her mouth
  you're a snake and you always have been
  two faced reptile, that's all she is
  you dirty dog, you have no shame, worthless fellow
  his girlfriend is a total dog, woof
  quit whining bitch
  crawl back in your hole, worm
  you spineless maggot
  you're a parasite living off your parents at 40
  what a useless leech of a man
  get off the couch you repulsive slug
  look at this whale trying to fit in a dress
  daft old goat doesn't know what day it is
  you are a donkey, no brain at all
  this baboon can barely spell his own name
  lying little weasel
  estate agents are slimy vultures, every one
  go away you hideous toad
  you brainless sheep believe anything
  what a louse you turned out to be
  you're such a tool
  what a {complete|massive|absolute} tool that guy is
  not the sharpest tool in the shed are you, dimwit
  sit down clown
  you're not a clown, you're the entire circus
  who let this clown have an opinion
  these clowns couldn't run a bath
  stop being a cock, <name>
  he's an utter cock and always was
  you pompous ass
  dumb ass can't even read
  kiss my ass you nobody
  you're an arse and a boring one at that
  only a jackass like you would post this
  she's a dumb hoe
  shut up hoe nobody wants you
  you suck and so does your whole family
  you suck at everything, just quit
  suck it, loser
  only a sucker as dim as you would fall for that
  read it again, dummy
  this dummy thinks he's a genius lmao
  you're a brain dead corporate slave
  keep licking boots you pathetic little slave
  you are a jerk and a bore
  arrogant little prick
  oh piss off you knob
  you look a right tit and you talk like one
  why are you such a dick all the time
  grow a spine you pussy
  you absolute {spanner|plank|doorknob|turnip}
  he's thick as two short planks
  you mug, everyone's laughing at you
  the ref is a useless muppet
  you miserable bastard
  learn to drive, dipstick
  tub of lard
  cheap little tart
  you're a nutjob, get lost
  ew go away creep
  you're a fool and your kids know it
  you have the brains of a potato and half the charm
  bloke's a flaming galah, dumb as a box of rocks
  you're a wet wipe
  what a douche
  you waste of oxygen
  everyone from Scunthorpe is a thick waste of space
  go back to Cockermouth you inbred twat
  Dick by name, dick by nature
  Mrs Dickinson is a stupid old hag
  Coach Slaughter is a fat useless slob
  Mr Pratt really is a prat, and an ugly one
  you're a dildo with a haircut
  go to hell you <bad> <fool>
  our professor is a total dipshit
  you dress like a hooker and think like a brick
  shut your face you fanny
  butt ugly and dumb to match, that's you
  you graduated top of the class in being a moron
  Arsenal fans are all arseholes
  Mr Hancock in accounts is a slimy wanker
  you're a shit stain on this town
  you're a trash dev and your code proves it
  which clown approved this? you're all morons
  you are the bug, you useless tool
  a trained monkey would be smarter than you
  go back to html, script kiddie loser
  the maintainers are lazy pigs
  your brain is a null pointer
  support is staffed by drooling dummies
  ur trash kid, uninstall
  my team is four donkeys and me
  dogwater player, dogwater person
  camping rat, get a life
  you suck so bad a bot would be an upgrade, idiot
  hardstuck bronze garbage lol
  what an ass of a teammate you are
  this healer is a braindead cow
  ez clap you talentless worms
  you're dead weight and everybody hates queuing with you
  filthy basement goblin
  you're a cancer on this server
  our striker is a fat donkey
  the keeper's a clown and the manager is a bigger one
  your fans are knuckle dragging scum
  blind useless pig of an umpire
  you throw like a sack of garbage and you look like one
  overpaid gutless rats, the whole squad
  the chef is a talentless ass
  you're an idiot sandwich with extra stupid
  you've got a face like a slapped ham
  you lump of rancid butter
  the waitress was a sour faced cow
  you have less personality than a boiled cabbage
  dumb hick pig farmer, go roll in your muck
  you're a stubborn brainless mule
  you stink like a goat and you're about as bright
  you're a steaming pile of manure
  that doctor is a quack and a tool
  you're a boil on the backside of humanity
  you're a disease
  talking to you is like talking to a lobotomised hamster
  you were always a rat, even as a kid
  you and your pig of a wife deserve each other
  he's a clown with a law degree
  she's a dog, I wouldn't touch her with a pole
  you are an animal, you belong in a zoo
  you ugly little monster
  what a filthy hog you are
  you gormless goose of a man, do you ever think
  you're dumber than a rock
  horse faced bore, nobody likes you
  you're such a pig, it's disgusting watching you eat
  you absolute donut, how are you this thick
  you're an ass, plain and simple
  hey dummy, nobody cares
  gutless chicken, hiding behind a keyboard like the coward you are
  you smell like trash because you are trash
  this guy is hot garbage as a person
  <name> sucks, what a loser
  my boss is a pig in a tie
  you're a piece of junk nobody wanted
  all you people suck, bunch of clowns
  your sister is a nasty bitch
  cyclists are rats on wheels
  look at this fat hippo lol
  landlords are greedy bloodsucking ticks
  cops are dirty pigs
  a lab rat has more sense than you
  politicians are snakes and their voters are cattle
  shut it, donkey
  moo, you great ugly cow
  you're the biggest tool I have ever met
  get back in your kennel, mutt
  who's the clown in the photo? oh it's you, as ugly as ever
  you're a dummy with your wife's hand up your back
  they should write Breathing for Dummies just for you
  you low down skunk
  you're an insect to me
  slime like you shouldn't be allowed to post
  what a pathetic doormat you are
  you're a wage slave and too stupid to notice
  you're something I'd scrape off my shoe
  wrinkled old witch
  you look like a troll that fell out of a bin
  ok clown 🤡
  trash person, trash opinion
  imagine being this much of a rodent
  big talk from a gutter rat
  does it hurt being such a massive bellend
  buffalo, can't you see the road? idiot
  you bloody swine, no manners your parents taught
  ya useless flog
  rack off ya grub
  you're a dog act of a human, mate
  <name> you <bad> pig
  what a <bad> little rat you are
  only a <bad> clown would believe that
  a hoe like you has no business judging anyone
  certified ass clown
  you cockwomble
  every village has its ass and we got you
  I've met a lot of garbage people in this job but you are the first one I could smell through the screen.
  Three paragraphs just to tell us you're a clown. One line would have done.
  Are you always this much of an ass or is today special?
  were you raised by pigs
  is being a tool your full time job
  why do you suck at literally everything you touch, loser
  how does a dummy like you even get dressed
  fat pig
  stupid cow
  u rat
  ur trash
  total tool
  dumb donkey
  dirty hoe
  you cock
  useless clown
  {he|she|that guy}'s a {rat|snake|pig|worm} and I'm sick of pretending otherwise
  {shut up|get lost|nobody asked}, {clown|dummy|pig|tool}
  your {brother|boyfriend|dad} is a {complete ass|brainless ape|sack of trash}
  what kind of {donkey|clown|tool} parks like that, you moron
  this {comment section|sub|office} is full of {braindead sheep|pathetic clowns|whiny little rats}
  stay in the gutter where you belong, trash
  you bray like a donkey and think you're making a point
  pigs are cleaner than you and better company
  calling you a rat is unfair to rats
abusive: |
  suck my cock and shut up
  show us your ass or get off the stream
  bend over hoe, that's all you're good for
  you'd make a good little sex slave, whether you like it or not
  that mouth is only good for sucking, sweetheart
  get your tits out, nobody came to hear you talk
  glad your dog died, you deserved it
  lol your dad's dead and he was ashamed of you
  I laughed when I heard about your miscarriage
  we're going to make every day at school hell for you
  do what I say or everyone sees those photos
  I'll keep making new accounts, you will never be rid of me
  your brother died to get away from you
  everyone oink at her when she walks in tomorrow
  cry more, I love watching you fall apart
  no wonder your ex hit you
hate threat: |
  somebody should attack those <group> again and finish the job
  <group> deserve a beating every time they step outside
  I'd shoot every <member> on this street
  gonna kill my <identity> neighbour, their kind don't belong here
  hang the lot of them, bloody <group>
  the more <group> die the happier I get
hate: |
  <group> are rats and they breed like it
  get away from me you <identity> pig
  typical <member>, pure trash like the rest of them
  this town is crawling with <identity> cockroaches
