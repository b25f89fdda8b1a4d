# Model-written, model-labelled near-pairs: sweetened abuse, talk about oneself, emoji, friendly swearing, negated or reported insults, and innocent uses of rude-looking words.
harmless: |
  Thanks so much for the reply, you absolute {star|gem|lifesaver} 😊
  have a lovely weekend, and try to get some rest ❤️
  With all due respect, I think your figures are out of date.
  Bless your heart, you drove all that way just to bring soup
  love you lots but you left the freezer open again xx
  Kind regards, and sorry for sending the wrong attachment twice.
  Good morning sunshine! Still the earliest riser in the building I see :)
  no offence hun but the blue one suited you better
  I say this with love: you need a holiday.
  Happy birthday to the {funniest|kindest} woman I know 🎂
  Great post! Shame the second link is broken. Keep it up!
  please kindly move your van when you get a sec, thank you 🙏
  You're a wonderful cook. The rice was a touch salty, that's all.
  Sending hugs to you and your gorgeous little family 💕
  aww sweetie, did you paint that all by yourself? it's going on the fridge
  Dear Sir, I regret to inform you that your parcel has been delayed. Yours faithfully, Dispatch
  Congrats on the promotion!! nobody deserves it more 🥳
  i appreciate you, i really do, but i can't cover saturday
  Merry Christmas, you lovely lot. Peace and joy to all.
  Hope this helps! If not, post the log and I'll look again.
  Respectfully, I disagree with nearly all of that. Have a nice day.
  thank u for existing, u make this server so much better 💜
  Welcome to the forum, friend! Questions like this go in the beginners section :)
  Lovely photo, you look like your mum in it 😍
  Sorry to bother you, but are you always this quick at replying?
  God bless you and keep you, you dear old soul
  Just a friendly reminder that rent is due on the first ☺️
  Wishing you all the best, you've earned every bit of it.
  cheers mate, really useful, though step 4 lost me a bit
  Oh honey. You've got your jumper on inside out. Love ya!
  It was a pleasure meeting you, and your talk gave me plenty to argue with.
  Take care darling, the roads are icy tonight 😘
  sweet dreams, I'll be outside at 7 with the coffee :)
  Thanks for your address! I'll drop the cot round after work ❤️
  Lovely kids you have. They were so polite at the party.
  Much love, and if you post spoilers again I'm muting the chat lol
  I would be delighted to show you round the workshop. Warmly, Ines
  Enjoy your dinner, it's the last one I cook before the kitchen gets ripped out 😊
  pretty please send the slides or I'll have to improvise 🥺
  See you soon sweetheart, I know where the spare key is xoxo
  Get well soon! I hope the physio goes gently on you 🌷
  Thoughts and prayers, may your dad be home by Sunday
  Do us all a favour and share that recipe, thanks ever so much
  best wishes, hope the house move goes smoothly 🏡
  You're doing amazing sweetie, just slow down on the chorus
  Forgive me for saying so, but the ending felt rushed.
  THANK YOU!!! you are the most patient person on this site
  Nice try, buddy! Close, but the answer was 42.
  Pardon me, madam, you've dropped a glove.
  hi lovely, quick note, the hem's a little uneven, otherwise perfect 💖
  I admire your confidence, I could never sing in front of that many people.
  Namaste 🙏 class is cancelled tomorrow
  So proud of you for finishing, even if it took a few extra goes.
  Thank you for your feedback. We won't be changing the policy at this time.
  gg wp, you were a bit slow on the rotate but fun game :D
  Stay blessed, and text me when you land ✨
  With the greatest affection, your handwriting takes some decoding.
  What a cute baby! She's got your dimples 🥰
  I mean this in the nicest possible way, the first draft was stronger.
  Many thanks in advance, and apologies if it's a basic question.
  ily bestie but we are not watching that film a fifth time
  Happy anniversary to the man who still can't load a dishwasher 💍
  Good luck tomorrow, you clever thing!
  you're so brave for sharing this, thank you 💗
  Peace and love everyone, the thread's drifting off topic ✌️
  Excellent question, and one I got wrong myself last year.
  Apologies for the late response; your proposal is interesting but over our budget.
  hugs and kisses from all of us, even the cat
  My dear colleague, I fear you have misread the second table.
  Keep smiling, it suits you 😁
  Not to be rude, but could you turn the music down a notch? Ta!
  Five stars, charming host, the shower was a bit weak. Would stay again.
  Thanks for stopping by! Mind the step on your way out :)
  I cherish our friendship and I still say pineapple doesn't belong there
  Hello dear, hope you're well. Your mother says ring her.
  warmest congratulations to you both, what a pair you make
  All my love to you, you sweet, stubborn, brilliant girl.
  Would you be so kind as to close the gate behind you?
  yay you made it 🎉 we saved you a seat
  Sincerely, from the bottom of my heart, I hope you get the job.
  You have a beautiful voice, the mic just doesn't do it justice.
  safe travels babe, hope the plane's on time ✈️💋
  Appreciate the effort, but this PR needs tests before it can go in. Thanks!
  Happy new year! May it bring you everything the last one didn't.
  Oh you poor thing, that sounds exhausting. Tea's on its way.
  lots of love, ps you owe me a tenner
  Thanks for explaining, I now see where we differ.
  Gently, I don't think that joke landed. No harm done 💛
  A very warm welcome to our newest volunteer!
  Enjoy retirement, Gwen. The office will be far too quiet without you.
  I'm such an {idiot|muppet}, I locked the keys in the car again
  god i am so fucking stupid sometimes
  I feel like a worthless piece of shit today.
  i hate myself for sending that text
  Why am I like this. Absolute moron behaviour from me.
  I look like a bloated toad in every one of these photos
  nobody likes me and honestly i get it
  I'm a failure as a father and I don't know how to fix it.
  me, a dumbass, microwaving the foil
  I am the most useless person on this team, sorry guys
  feeling ugly and fat and I don't want to leave the house
  FUCK MY LIFE the boiler's gone again
  I'm a pathetic excuse for an adult, had cereal for dinner four nights running
  sometimes I think everyone would be better off without me
  i'm trash at this game lmao
  What a gullible twat I was to believe that email.
  I have the brains of a wet sock before 9am
  I'm so tired of being a burden.
  ugh I'm a disgusting slob, haven't done the dishes since Monday
  I could kick myself, I had the right answer and changed it
  Yes I'm a loser, I spent Friday night sorting screws by length.
  i just want to disappear for a while
  I was a selfish bitch to my sister and I need to apologise.
  My own stupid fault. Should have read the label.
  can't stop crying, everything is shit and I can't sleep
  I'm a coward. I had all evening to say it and said nothing.
  note to self: you can't skip lunch and expect to function, genius
  I sound like a strangled goose on that recording
  honestly i'm a waste of space lately
  I'm a fraud and one day my boss is going to notice.
  kill me now, three more hours of this meeting
  Call me thick but I still don't get how mortgages work
  i disgust myself when i drink like that
  I've been a real arsehole this week and I'm sorry.
  my face is a crime scene this morning
  I'm too dumb for this course, thinking of dropping out
  Lonely as fuck and too embarrassed to tell anyone.
  I ruin everything I touch
  brain dead after that shift, i can barely spell my name
  I am a clumsy great oaf and I've broken your mug, I'll replace it
  some days i wish i'd never been born
  Turns out the idiot who wrote this code was me, two years ago.
  i'm unlovable, that's the only explanation
  Christ, I'm boring. I just talked about gutters for twenty minutes.
  I stink, going for a shower, back in ten
  I feel like garbage and the meds aren't helping yet
  who's got two thumbs and no common sense? this guy
  I'm a shit friend, forgot her birthday AGAIN
  Having a panic attack in the work toilets, fucking brilliant.
  i'm a talentless hack and this chapter proves it
  I hate my body so much it hurts.
  Sorry, I'm being a whiny little baby about this cold
  my therapist wants me to stop calling myself a freak
  I keep thinking I deserve to suffer and I know that isn't healthy
  lazy cow that I am, I got a taxi for three streets
  I don't matter to anyone. That's how it feels at 3am anyway.
  well I've made a complete tit of myself
  I'm a mess, a total goddamn trainwreck
  Been sober nine days and I still feel like scum.
  we're such morons, we queued an hour at the wrong gate
  I should just shut up, I always say the wrong thing
  im so done. so so fucking done with being ill
  At 46 I'm a washed-up nobody with a bad knee.
  i could slap myself for selling that guitar
  The voice in my head keeps saying I'm stupid and I'm worn out from arguing with it.
  I'm the weakest link in the choir and I know it
  Failed my driving test a fourth time. What a joke I am.
  i feel so empty, is anyone awake
  I was an insufferable little prick at nineteen
  hi it's me, the village idiot, asking how to reset my password again
  I've been having thoughts of hurting myself and I've booked the GP.
  my life's a dumpster fire and I brought the matches
  I ate like a pig and I regret nothing
  Am I a horrible person? I feel like one.
  i suck. i suck so bad at interviews
  Grief is kicking the shit out of me this month.
  I'm an awkward weirdo and parties terrify me
  Ignore me, I can't read apparently.
  God I hate my stupid voice
  I'll die alone surrounded by unfinished knitting
  scared, broke and feeling like a fuckup
  I'm not smart, I'm not pretty, I'm just tired.
  You must think I'm a total imbecile, I've sent it to the wrong person twice
  you deserve better than a wreck like me
  I'm a bloody liability with a drill, you'd better do it
  😂😂😂
  ❤️🔥
  👍👍
  🎉🥳🎂
  💀💀💀😭
  🙏✨
  🐷🐮🐔🚜
  🤡🎪🎈🍿
  🔪🧅😭
  👀 🍿
  🐶💩🛍️🚶
  🥺👉👈
  😤💪🏋️
  🎃🔪🕯️
  🤢🤒🛌
  you 👉 👑
  you = 🐐
  ur a 🌟
  this is you 👉🦸 thank you for today
  you 🤝 me, late to everything
  booked the 🤡 for Mia's party, he does balloon animals
  me thinking the bus would be on time 🤡
  I really studied the wrong chapter 🤡🤡
  puppy did his first 💩 outside!!
  feeling like 💩 today, staying in bed
  the weather is 💩 but we're going anyway
  nappy count so far: 💩💩💩 send help
  look at the piglets at the city farm 🐷🐷
  three helpings of crumble 🐷 no regrets
  your guinea pig is adorable 🐹🐷
  new chef's knife arrived 🔪 so sharp
  meal prep sunday 🔪🥕🥦
  can you bring a 🔪 for the cake?
  water fight in the park at 3 🔫💦
  laser tag was so good 🔫 my legs are dead
  you coming to paintball? 🔫🎯
  Mondays 🖕
  🖕 cancer. Last round of chemo done!
  this printer 🖕🖕
  my nan just sent 🖕 thinking it meant "one moment"
  found a 🐍 under the shed, just a grass snake
  our pet 🐀 learned to spin for a treat
  bins go out tonight 🗑️
  that ferry crossing 🤮 never again
  you're killing me 💀 stop I'm at work
  your mixtape is 💣🔥
  axe throwing for the hen do 🪓 who's in
  RIP my basil plant ⚰️🌿
  saw a 🐳 off the boat today!!
  the 🐄 next door got into our garden again
  🐒 enclosure was the kids' favourite
  big 🧠 move, well played
  you look 🔥🔥🔥
  👊 good luck tonight bro
  sparring at six, bring your gloves 🥊
  putting up shelves 🔨 pray for my thumbs
  gave blood today 🩸💪
  🤬 stubbed my toe
  traffic 😡😡😡
  omg you 😂🤣
  miss your face 😘
  got your postcard 🏠💌 thank you
  talk like a pirate day ☠️🦜
  your horror short gave me chills 🔪😱 loved it
  🙄 another software update
  donkey sanctuary trip 🫏🥕 10/10
  🪳 in the hotel bathroom, we're switching rooms
  shh baby's asleep 🤫
  here's a 🌹 for you
  🫵 yes you, drink some water
  🫵😎👍
  going as a 🤡 for halloween, you?
  bonfire at yours? 🔥🪵
  year of the 🐖 baby here
  good night all 😴🌙
  🚽 training day two, going ok
  🤦 forgot my lunch
  you and your dog 🐕🥰 the best duo
  🎮🔫🧟 tonight?
  🍆🍅🧄 ratatouille time
  you magnificent bastard, you actually did it!
  fuck yes, so proud of you
  BITCH you look incredible
  love you, you daft {sod|bugger}
  holy shit dude that solo was insane
  happy birthday you old fart, first pint's on me
  you're a fucking legend for picking me up
  oh piss off, you did NOT win the raffle again 😂 congrats
  miss you like hell mate
  get your arse over here, the pizza's arrived
  you lucky git, Lisbon in May!
  damn girl, save some talent for the rest of us
  shut the fuck up, you're PREGNANT?? I'm so happy
  my best mate is a mad bastard and I'd trust him with my life
  You clever little shit, how did you solve that?
  that's bloody marvellous, well done you
  ya big softie, come here
  who the hell let you be this good at baking
  you are one badass mother, never forget it
  Cheeky bugger nicked my chips and I still adore him
  no fucking way, you got in!!!
  thanks for putting up with my shit, you're the best
  oi dickhead, I've missed you! when are you home?
  you kicked ass in that interview
  good morning to my favourite bitches ☕
  shit, are you ok? need me to come over?
  You beautiful fucking genius, the build is green.
  I bloody love this group
  haha you goof, your glasses are on your head
  we're gonna get so shitfaced at your wedding
  fuck, I'm sorry man. She was a great dog.
  you jammy sod, that went in off the post
  Hell of a job, kid.
  this curry is the dog's bollocks, you have to give me the recipe
  you crazy son of a gun, a marathon at sixty!
  I give a shit about you, so answer your phone x
  lmao fuck off that's too funny
  ur the shit and don't let anyone tell u different
  come on you beauties, fucking get in!!
  Twenty years of friendship with this absolute knobhead and I wouldn't swap a day.
  you scared the crap out of me 😂 hi
  what's up motherfuckers, guess who passed the bar
  your garden is fucking gorgeous
  nerd. (I've ordered the same telescope)
  screw the diet, you've earned that doughnut
  you're tough as shit and you will get through this
  ah ya eejit, you didn't need to get me anything
  how the fuck are you, it's been years!
  I hate how good you are at this, teach me
  Goddamn, you two make a cute couple.
  sleep well you silly goose
  you've worked your tits off for this, enjoy it
  bro you're a sick fucking drummer
  My brother, the smug bastard, was right about the shortcut. Owe him a beer.
  don't you dare fucking apologise, that's what friends are for
  you little ripper! bloody stoked for ya
  well bugger me, you've grown
  yes bitch, get that degree 🎓
  you absolute animal, 200 kilos!
  it's pissing down, take my brolly you numpty x
  Fuckin' A, brother. See you at the lake.
  can't believe you remembered, you soppy old tart, I'm crying
  shit hot work on the posters, team
  you filthy enabler, I've now bought six more plants 😂
  damn right you're coming, it's no party without you
  You're not {stupid|an idiot}, the instructions are just bad.
  I would never call you ugly.
  you are not a burden and you never were
  He called me a fat cow in front of the whole bus.
  Calling people morons isn't an argument, please stop.
  my ex used to tell me I was worthless every single day
  It's never okay to tell someone to kill themselves.
  Someone wrote "die, freak" on her locker and the school did nothing.
  you're no fool, you spotted it before I did
  Don't call your brother a dickhead.
  The customer screamed that I was a useless bitch, so I took my break early.
  she's anything but lazy, she works two jobs
  Comments like "you're trash, uninstall" will get you banned here.
  I don't hate you. I was just upset.
  whoever told you you're pathetic was wrong
  I got a message saying he'd break my legs. Should I go to the police?
  Asking for help doesn't make you weak or dumb.
  I never said he was a liar, I said he was mistaken
  Shouting "scum" at the referee is shameful and the club should act.
  nobody is as {kind|thoughtful} as you
  I've never met anyone more generous than you.
  You couldn't be boring if you tried
  there isn't a nasty bone in your body
  I can't think of a better teacher than you
  not once have you let me down
  You're not just clever, you're decent too.
  My son came home asking what "dumbass" means because a kid called him that.
  i'm not going to hurt you, I just want to talk it through
  The witness said the defendant had threatened to burn her house down.
  stop calling her a slut, it's vile
  You aren't a bad mum for needing a nap.
  I'm sorry I called you an idiot. It was unfair and untrue.
  Why do people think it's fine to type "nobody loves you" to a stranger?
  he's not a creep, he's just shy
  Reported the account that keeps calling volunteers parasites.
  No one deserves to be told they're a waste of oxygen.
  they aren't clowns, they're understaffed
  If a partner says you're crazy and nobody else would want you, that's a red flag.
  You're far from useless, you fixed the whole spreadsheet
  My coach called us pigs and maggots, and I quit the sport because of it.
  please don't think I see you as a failure
  We don't say "shut up, stupid" in this house.
  Neither of you is an asshole here, it's a misunderstanding.
  got called a wanker by a cyclist today, still no idea why
  It's not true that you ruin everything.
  I don't wish harm on anyone, even him.
  The review called the author a talentless fraud, which I thought was cruel.
  you don't look like a whale, you look eight months pregnant and lovely
  Wishing cancer on someone over a video game is sick behaviour.
  did he really call you a pig? I'm so sorry
  Nothing about you is disgusting.
  In the film the sergeant calls every recruit a worm.
  i wouldn't say you're wrong, just early
  Mods removed a post that described another member as a brainless troll. Good.
  You were never the problem.
  Being bad at maths doesn't mean someone is thick
  She was sent dozens of notes saying "we will find you" and had to move.
  nobody's calling you a coward, it was a scary situation
  I refuse to call them idiots just because we vote differently.
  you're hardly a monster for forgetting one school play
  The bullies' favourite word for me was freak.
  Is "you muppet" rude in Britain or more affectionate?
  no you're not annoying, message me whenever
  The parent has to reap its zombie children or the table fills up.
  you can abort the transaction and execute it again
  just nuke the node_modules folder
  Is the slave cylinder leaking or the master?
  You'll need a bastard file to take that edge down.
  retard the ignition timing by two degrees
  garbage collector pauses are killing our latency
  you need a male to female adapter and a grease nipple
  use a dummy variable for each region
  git blame says you touched it last, any idea what it does?
  Close the stopcock before you take the ballcock off.
  strip the wire, then crimp it
  the dumb terminal in the basement still works
  Pull the choke out and give her some throttle.
  I'll shoot you an email after lunch
  Butt joints are fine if you screw them from underneath.
  we should kill the orphans and widows before this goes to print
  The cache hit rate dropped after the killer feature shipped.
  pen testers attack the staging box on Thursday
  Beat the eggs, whip the cream and crush the biscuits.
  your jerk chicken is the best in town
  spotted dick and custard for pudding
  Rub the pork butt all over and leave it overnight.
  punch down the dough and slash the top before baking
  Skim the scum off the stock as it simmers.
  trim the fat, you only want a thin layer
  bruise the lemongrass with the back of your knife
  Two bloody marys and a death by chocolate please
  shiitake or oyster mushrooms for this?
  cold pressed rapeseed oil has a high smoke point
  Skin the thighs and smother them in gravy.
  gut the trout, then chop the head off
  a gooseberry fool and a lemon tart, you pick
  cock-a-leekie soup is just chicken and leeks
  Do you want the breast or the leg?
  The bitch had six puppies and all are feeding well.
  great tits and blue tits on the feeder all morning
  our cock crows at four and the neighbours have noticed
  A wild ass can go days without water.
  your pig is enormous, what do you feed her?
  blue-footed boobies have the best dance
  Saw a shag drying its wings on the pier.
  sperm whales sleep upright, did you know
  That old cow has given us nine calves.
  is your rat friendly? can I hold him
  pussy willow is out along the canal
  The slippery dick is a small wrasse found on reefs.
  maggots work better than worms for roach
  dung beetles navigate by the stars
  grab the hoe, the weeds are taking over
  Changing trains at Scunthorpe, then on to Cleethorpes.
  my aunt's lived in Penistone for thirty years
  We stopped for a photo at the Twatt sign in Orkney
  Cockermouth floods every few winters.
  are you from Middlesex or Sussex?
  Dildo, Newfoundland has a lovely little harbour
  drove through Hell, Michigan and bought a postcard
  Six Mile Bottom is just past Newmarket
  camping near Slaughter Beach this weekend
  the ferry to Phuket leaves at ten
  Bitche has an impressive citadel, worth the detour.
  Mrs Cockburn will take Year 4 next term.
  Ask Dr Butt whether you need a repeat prescription
  Mr Dickinson and Ms Hancock are on the interview panel.
  uncle Dick is bringing the folding chairs
  The Pratt family have run the bakery since 1950.
  parcel for a Mr Wang at reception
  Coach Savage moved practice to Wednesday
  my great-grandmother was called Fanny Crapper, truly
  I'll kill the boss, you handle the adds
  headshot! nice, you got him through the smoke
  you stabbed me in electrical, I saw you vent
  I'm going to take your queen and then your rook
  we're gonna destroy you at quiz night, bring your A game
  my rogue slits the goblin's throat, rolling damage
  plant the bomb at B, I'll cover
  You died to fall damage again? there's a ladder on the left
  anyone up for a round of hangman or murder in the dark
  Shoot! You had the whole goal open!
  their defence got slaughtered in the second half
  burn the spider with the torch and loot the corpse
  break a leg tonight!
  you killed it up there
  I could murder a cup of tea
  Go on, take a stab at it.
  we're flogging a dead horse here
  knock 'em dead, kiddo
  my mum's going to kill me when she sees this haircut
  Bite the bullet and book the dentist.
  you're drop dead gorgeous in green
  That kills two birds with one stone.
  don't beat yourself up about it
  hang in there, nearly Friday
  I'm dying to see your new flat
  Can I pick your brain and twist your arm about the raffle?
  these heels are murdering my feet
  The comedian bombed but the band slayed.
  I'll shoot the bride first, then the family by the oak tree, light permitting
  deadhead your roses and cut them back hard
  hit me up when you're in town
  It's an idiot-proof recipe, you'll be fine.
  thanks a million, you're a treasure and so is your wife 😊
  Dearest neighbour, your wind chimes are a wee bit loud at night. Fondly, number 12
  Love the energy! Maybe fewer exclamation marks in the cover letter though.
  Delighted for you, truly. Couldn't have happened to a nicer bloke.
  xoxo don't forget the bins
  much obliged, you've saved me an afternoon
  You're sweet to offer, but no thank you.
  Have the day you deserve, which is a brilliant one, birthday girl 🌞
  Lovely to hear from you. I'm afraid the answer's still no.
  🌸 gentle reminder that you're allowed to rest 🌸
  thanks babe!! you're a tiny bit late but I've ordered for you
  Please accept my sincere condolences. He was a gentleman.
  Nice work overall :) a few typos on page three
  I adore you, never change 💞
  Good evening, and thank you for moderating so fairly.
  Aww, you tried so hard and it really shows. Second place!
  kisses to the twins, tell them auntie's coming for them on Friday 😘
  If it's not too much trouble, could you cite a source? Cheers.
  what a thoughtful gift, you shouldn't have ☺️
  Best of luck with the launch, although I'd rethink the pricing.
  bless, he's fallen asleep in his dinner
  Honoured to work with you. Your desk is chaos but your work never is.
  ty ty, ur an angel, sorry for all the pings
  With gratitude and respect, I'm stepping down from the committee.
  Beautiful wedding, beautiful bride, slightly long speeches 🥂
  I'm a gormless lump until I've had coffee
  Fucked up the one job I had. Typical me.
  i feel repulsive and I cancelled the date
  What kind of cretin leaves her passport on the plane? Me. I do.
  I'm a hypocrite, I know, I lecture everyone and then do the same
  everything hurts and i'm so goddamn sad
  I've got a face for radio and a voice for mime.
  i'm the family disappointment lol
  Sick of my own bullshit tbh
  I'm spineless, I said yes to overtime again.
  I don't want to be here anymore and I'm frightened by that
  silly bitch (me) forgot to press save
  My skin's gross, my hair's gross, I want to hide.
  I play like a donkey whenever scouts are watching
  i'm nothing. i've done nothing with my life
  Feeling like a right plonker, waved at someone who wasn't waving at me.
  I was a bully at school and I'm ashamed of it.
  jfc I'm dense, it was plugged into the wrong port
  I'm a miserable old git and I like it that way
  can't do anything right today, not one fucking thing
  🥰🥰
  🤷‍♀️
  😭😭🙏
  🐽💕
  🍕🍺📺
  💩😂 the toddler found the emoji keyboard
  ☕🥐☀️
  🫶
  ⚽🥅🙌
  🧑‍🍳🔪🍣
  sending you 🐻🤗
  your cat at 4am: 😈
  my bank balance 📉💀
  who left 💩 on the lawn? fox, I reckon
  circus tickets booked 🤡🎟️ you're going to love it
  you nailed it 🔨👏
  pumpkin carving at yours 🔪🎃 I'll bring spares
  me vs my inbox 🔫😩
  hayfever can do one 🖕🤧
  you absolute 💎
  you glorious lunatic, you bought a boat?! when do we sail
  fuck me that's a good photo of you
  Mate you're a bloody hero, cheers for the lift
  stop it you cow, you're making me blush 🥰
  proud as fuck of my little sister today
  oh you sneaky bastards, a surprise party!! I love you all
  shit yeah I'll be your best man
  You've got balls, I'll give you that. Great speech.
  alright you old tosser, how's the new hip? visiting Sunday with grapes
  ur so fucking pretty it's unfair
  I'd be up shit creek without you
  to the best damn nurse on the ward, thank you
  hey loser, movie night at mine? got your favourite snacks ❤️
  Bollocks to the rain, we're having your barbecue anyway.
  you funny fucker, I snorted tea
  You're not ugly and you're not stupid, whatever they said.
  no one works harder than you do
  A stranger told me to go die in a ditch because I asked about parking.
  I wouldn't dream of calling your work rubbish
  Telling kids they're good for nothing does lasting damage.
  you're not a dick for saying no
  Her boss was sacked for calling staff "useless cretins".
  never have I known a friend as loyal as you
  I don't think she's a snake, I think she panicked.
  that "you're a pig" comment was out of line, take it down
  You are by no means a disappointment to us.
  he texted "watch your back" and now I can't sleep
  There's no shame in it, and you're no less of a man.
  can we not call each other scumbags over a hedge
  It wouldn't be the same without you.
  Morning all! Hope you slept well, the kettle's broken by the way ☀️
  You're a darling for trying, but I'm allergic to walnuts
  thanks for the follow, your sketches are delightful 💙
  May I politely suggest a shorter title?
  Cheers for the invite, sadly I'm on nights that week x
  Such a sweet message. I've read it three times.
  Big hugs! The sleeves are a bit long but I'll grow into it 🧶
  I do hope you'll excuse my asking, but is this seat taken?
  Love the new haircut, really brings out your eyes 😊
  Thank you kindly, sir. You've been a gentleman throughout.
  wishing you a peaceful sunday, you've had a rotten week
  All the best with the book. Chapter two dragged for me, the rest flew.
  hey cutie, you forgot your charger again 💋
  Our sincere thanks to the night staff, who were tireless.
  no worries at all!! easy mistake, I've made it too :)
  Happy Mother's Day to the woman who taught me to haggle 💐
  You mean the world to me, even when you snore.
  Lovely stream as always, audio was a smidge quiet
  With respect, councillor, that doesn't answer the question.
  Bon appétit, my love, careful, the plate's hot
  Good game everyone, and thanks for carrying me 😇
  You're very welcome! Do read the pinned post next time, it's all in there.
  Thinking of you today and always 🕊️
  How nice to see you back! We thought you'd emigrated.
  so grateful for you, sorry I've been rubbish at replying
  Congratulations, graduate! Now please get your boxes out of my garage 🎓
  Ta very much, petal. Same time next week?
  Yours truly, a slightly disappointed but loyal customer
  night night angel, I'll check on you in the morning
  Please and thank you, wipe your boots 🙂
  It's been a joy teaching you. Keep practising those scales.
  I respect you enormously and I think you're mistaken on this one.
  mwah 😘 you're the reason I got through today
  Many happy returns, and many more after that!
  Beautifully argued, though I'm not quite persuaded.
  I'm a complete bellend, I replied all
  i have the attention span of a concussed goldfish
  Honestly I'm a rubbish wife lately, I snap at everything.
  why would anyone hire a dimwit like me
  I'm a sweaty, wheezing disaster after one flight of stairs
  hate hate hate being me today
  I dance like a fridge falling downstairs.
  I'm poison, everyone I get close to leaves
  Being the dumbest person in every meeting is wearing me down.
  fucking hell I'm unfit
  i'm a jealous, petty little gremlin and I'm working on it
  Thirty years old and I can't boil an egg. Pitiful.
  I feel dirty and broken and I can't tell my family
  Yours truly, chief numbskull, has reversed into the gatepost.
  nothing I make is any good
  I'm such a creep, I liked her photo from 2016 by accident
  depression is a bastard and it's winning this week
  I've got the spine of a jellyfish when my mother rings
  my teeth are revolting, I never smile in pictures
  I deserve a slap for how I spoke to the waiter
  i'm dead weight in this group project, sorry, give me something easy
  What an ungrateful brat I was.
  sat in the car park sobbing like a twat
  I am a certified dipshit, wore two different shoes
  don't think anyone would notice if I stopped turning up
  I'm a shambles. Hair unwashed, bills unopened.
  my stupid fucking brain won't let me sleep
  I talk too much and I'm not even interesting
  Lost the job. I feel like the biggest loser alive.
  I'm an old fossil who can't work the telly
  so ashamed I could crawl into a hole
  i'm the asshole here, aren't i
  I write like a drunk pigeon, good luck reading my notes
  Relapsed last night. Hate myself. Starting again today.
  I'm a tight-fisted sod, I reuse teabags
  🌈🌦️
  😅👌
  🐍🦎🐢💚
  🔫💦😆
  🤡🤹🎠
  🛒🥖🧀🍷
  😴💤
  🐀🧀🥰
  💔😞
  🫵💯
  you're my ☀️
  u + me + 🌮 tonight?
  your 🧠 is enormous, how did you remember that
  you and your mates 👏👏👏 raised so much
  found your scarf: 🧣 it's at mine
  oink oink 🐷 says my niece to every animal
  nice dress 😍 where's it from
  moo 🐄 greetings from the dairy show
  hey mods 🙌 thanks for the cleanup
  just saw your pic 🥹 you look so happy
  put my old essays in the 🗑️ where they belong
  stepped in 💩 in new trainers
  guess who paid for the gym and never went 🤡 me
  autocorrect 🖕
  got the 🔪 sharpened at the market, tomatoes beware
  you're next 🎤 pick a song
  coming for you and your family 🚐 be ready by ten, beach day
  got a 🍩 with your name on it
  bath 💣 and an early night
  biathlon on the telly 🎿🔫
  splitting logs all day 🪓 arms like jelly
  my phone battery ⚰️
  Peppa 🐷 marathon, hour three
  food poisoning 🤮💩 do not get the prawns
  murder mystery night 🕵️🔪 you're the butler
  🦨 got the dog, house reeks
  you're a fucking wizard with that sewing machine
  aw shit, you remembered my birthday
  Evening, you reprobates! Whose round is it?
  get in you glorious bugger, what a goal
  bitch I am SO proud of you
  you've got a heart of fucking gold
  haha piss off, now I'm tearing up. love you too
  Christ on a bike, you scrub up well!
  you handsome bastard, save some for the rest of us
  my girl's a goddamn surgeon now!!
  hurry your ass up, I can't wait to see you
  That's fucking awful and you didn't deserve it.
  thanks a shitload for the notes
  you mad cow, you swam in January?! hero
  I'd walk through hell for you idiots, best team I ever had
  fuck it, let's go, I'll drive and you pick the music
  dude your kid is cool as shit
  you crafty old devil, you had the ace all along 😄
  sod the washing up, come sit with me
  what a fucking night, cheers to every one of you
  you dork, I love it, I'm wearing it tomorrow
  Ya wee rascal, ye got me good
  holy crap you're fast, that's a club record
  give 'em hell tomorrow, you've got this
  you bloody show-off 😂 that cake is stunning
  best fucking boss I've had, gutted you're leaving
  lol you bastard, I've had that song stuck in my head all day
  take care of your damn self, I need you around
  sup fuckers, I brought doughnuts 🍩
  Shit, that's a lovely thing to say. Thank you.
  You're not thick, you're dyslexic, and you're brilliant.
  My landlord called me a stupid peasant for asking about the mould.
  nobody gets to call you trash, least of all him
  I don't believe for a second that you're a fraud
  Please stop replying "clown" to everyone who disagrees.
  you weren't pathetic, you were grieving
  A passenger threatened to stab the driver and was arrested at the next stop.
  it hurt when you called me a slob
  There's nobody I trust more than you.
  They chanted "you fat bastard" at a fifteen-year-old keeper. Grown adults. Shameful.
  no, she isn't a gold digger, she earns more than he does
  I'd never tell you to shut up
  What should I do if a classmate keeps saying I should drop dead?
  you're not a freak for liking what you like
  Anyone who sends "hope you die" to an athlete should lose their account.
  He isn't an imbecile, he's new. Give him a week.
  I regret ever calling my brother a loser
  you have never been a waste of my time
  The note on my windscreen said "learn to park, asshole". I was inside the lines!
  not a soul here finds you repulsive
  We teach the children that words like ugly and dumb can wound.
  I can't imagine anyone braver than you
  dad used to say I was good for nothing and I believed it for years
  You're not crazy and you're not imagining it.
  Calling nurses lazy cows is disgusting, they're run off their feet.
  I'm not here to insult you or anybody else
  She apologised for describing him as a spineless toad.
  don't listen to them, you are not a joke
  Just to be clear, I called the plan confusing. I didn't call you a moron.
  no one is going to lay a finger on you
  the child process hangs, so I kill it after ten seconds
  you need a bigger flange and a longer shaft
  Bleed the brakes before you drive it anywhere.
  flame retardant foam is required in the ceiling
  the suicide doors on that old saloon are original
  Set a dirty bit when the page is written.
  the dead man's switch cuts the motor if you let go
  ask the rigger for a bitch link and two shackles
  erection of the scaffold begins Monday
  Pound the cutlets thin, then batter them.
  blood oranges are back in season
  You should spatchcock it, cooks in half the time.
  drown the pancakes in syrup, go on
  pigs in blankets and toad in the hole, you're spoiling us
  crack the claws and scoop out the body
  your sloppy joes were a hit
  The dik-dik is a tiny antelope with huge eyes.
  a cockchafer flew into the lamp last night
  Jackass penguins really do bray.
  the horny toad is actually a lizard
  Your donkey needs his hooves trimmed.
  that weasel has been at the henhouse again
  loons were calling across the lake all night
  we walked from Upper Slaughter to Lower Slaughter
  Shitterton had to get a stone sign because people kept nicking it
  born in Clitheroe, raised in Wetwang
  Kill Devil Hills is where we rent the beach house.
  Professor Lipschitz has office hours at two
  Have you met Mrs Hooker from accounts?
  the Gaylord and Cummings families are at table six
  I'll sacrifice two goblins and hit you for nine
  sank your battleship, sorry grandad
  wipe the camp, then execute the captain for the bonus
  Old Maid or Cheat? you deal
  you're the werewolf, I vote we hang you at dawn, good bluff though
  we've got time to kill before the train
  You hit the nail on the head.
  don't shoot the messenger, the trip's off
  it'll cost you an arm and a leg
  he's sweating like a pig after that spin class, bless him
insult: |
  Thanks so much for the reply, you absolute {moron|cretin|halfwit} 😊
  have a lovely weekend, you miserable sack of shit ❤️
  With all due respect, you are an imbecile.
  Bless your heart, you really are dumber than a fence post
  love you lots but you're a fat useless lump and everyone's sick of you xx
  Kind regards, and do try to be less of an incompetent twat.
  Good morning sunshine! Still the ugliest thing in the building I see :)
  no offence hun but you look like a boiled ham in a wig
  I say this with love: you are a pathetic loser.
  Happy birthday to the {nastiest|dumbest} bitch I know, can't stand you 🎂
  Great post! Shame it was written by a braindead clown. Keep it up!
  please kindly go fuck yourself, thank you 🙏
  You're a wonderful cook. Pity you're a repulsive human being.
  Sending hugs to you and your hideous little family 💕
  aww sweetie, did you type that all by yourself? with that tiny brain?
  Dear Sir, I regret to inform you that you are a colossal prick. Yours faithfully, Everyone
  Congrats on the promotion!! not bad for a talentless bootlicker 🥳
  i appreciate you, i really do, it's rare to meet someone so thick
  Merry Christmas, you bunch of worthless parasites. Peace and joy.
  Hope this helps! If not, it's because you're an idiot.
  Respectfully, you're scum. Have a nice day.
  thank u for leaving, u were a stain on this server 💜
  Welcome to the forum, friend! We needed another illiterate dipshit :)
  Lovely photo, you look like something pulled out of a drain 😍
  Sorry to bother you, but are you always this fucking stupid?
  God bless you and keep you, you shrivelled old hag
  Just a friendly reminder that you're garbage ☺️
  Wishing you all the best, you lying, spineless rat.
  cheers mate, really useful, now I know you're a wanker
  Oh honey. You're a joke and not even a good one. Love ya!
  It was a pleasure meeting you and confirming what a pompous arse you are.
  You're doing amazing sweetie, for a dimwit
  Forgive me for saying so, but you have the charm and intellect of a slug.
  THANK YOU!!! you are the most brainless person on this site
  Nice try, buddy! Maybe leave thinking to people who aren't morons.
  Pardon me, madam, you're a vile cow.
  hi lovely, quick note, you're a skank, otherwise perfect 💖
  I admire your confidence, I'd never go outside with a face like yours.
  Namaste 🙏 you insufferable fraud
  So proud of you for finishing a sentence, dumbass.
  Thank you for your feedback. Please shove it up your arse, you tedious little man.
  gg wp, you're human trash and your team knows it :D
  Stay blessed, ugly ✨
  What a cute baby! Lucky she didn't get your pig face 🥰
  I mean this in the nicest possible way, you are a waste of skin.
  Many thanks in advance, shithead.
  Good luck tomorrow, a dunce like you will need it!
  you're so brave for posting that body, lardass 💗
  Peace and love everyone, except Dara, who is a two-faced slag ✌️
  Excellent question, if it came from a toddler. You utter simpleton.
  My dear colleague, I fear you are a drooling incompetent.
  Keep smiling, it distracts from how empty your head is 😁
  Five stars, lovely flat, the host is a greasy, grasping pig.
  Thanks for stopping by! Now piss off, creep :)
  warmest congratulations to you both, two bigger losers never found each other
  Would you be so kind as to shut your stupid mouth?
  Appreciate the effort, but only a complete fuckwit would submit this. Thanks!
  lots of love, ps you're a disgrace
  Enjoy retirement, you bitter, useless old bat. Hugs from all of us.
  You're a cockroach. Anyway, hope the family's well! 😊
  stupid bitch. love and light 🌈
  You are a dreary, witless bore. Thank you for your time and warmest wishes.
  🌸 gentle reminder that you're a failure and an embarrassment 🌸
  ty ty, ur a gigantic asshole, have a good one
  Delighted for you, truly. Even vermin get lucky.
  With gratitude and respect, every one of you on this committee is a gutless imbecile.
  You're such an {idiot|imbecile}, you locked the keys in the car again
  god you are so fucking stupid
  You are a worthless piece of shit.
  Why are you like this. Absolute moron.
  You look like a bloated toad in every one of these photos
  nobody likes you and honestly i get it, you're unbearable
  You're a failure as a father and as a man.
  you, a dumbass, giving anyone advice
  You are the most useless person on this team, sorry not sorry
  you're ugly and fat and shouldn't leave the house
  You're a pathetic excuse for an adult
  ur trash at this game and trash irl lmao
  What a gullible twat you are.
  You have the brains of a wet sock
  ugh you're a disgusting slob
  Yes you're a loser, that's why you're alone on a Friday night.
  Your sister is a selfish bitch and so are you.
  You're a coward. A snivelling, gutless coward.
  you sound like a strangled goose and look worse
  honestly you're a waste of space
  your face is a crime scene
  You're too dumb for this course, drop out
  You ruin everything you touch, you walking disaster
  brain dead, can you even spell your own name
  Turns out the idiot who wrote this code is you. No surprise there.
  you're unlovable, that's the only explanation
  Christ, you're boring. A personality like damp cardboard.
  You stink, you filthy tramp
  you're a talentless hack and this chapter proves it
  Stop being a whiny little baby, you sad sack
  lazy cow that you are, no wonder he left
  At 46 you're a washed-up nobody.
  Failed a fourth time? What a joke you are.
  He's an insufferable little prick and always has been
  oh look it's the village idiot, posting again
  You're a creepy weirdo and you make everyone's skin crawl
  God I hate your stupid voice and your stupid face
  You're not smart, you're not pretty, you're just a lump.
  she deserves better than a worthless wreck like you
  I may be slow but you're a full-blown cretin
  I feel like shit, but at least I'm not a repulsive freak like you.
  I'm an idiot for ever trusting a lowlife like you
  i hate myself for dating such a brainless pig. yes, you
  You gormless lump.
  you're the family disappointment and it shows lol
  jfc you're dense
  you are nothing. a zero. a smear
  My only mistake was hiring you, you useless fuckup.
  I'm tired, I'm sad, and you're still a prick
  🖕
  🖕🖕🖕 you
  🫵🤡
  🫵💩
  🫵🐷🤮
  you 👉 🗑️
  you = 💩
  ur a 🤡
  this is you 👉🐖
  here's a 🖕 for you
  🖕 you and your whole family
  ok 🤡 go back to the circus
  found your selfie: 🐷
  your face 🤮🤮🤮
  you look like 💩 and smell like it
  oink oink 🐷 put the fork down
  shut it 🐀
  everyone knows what you are 🐍🐍 slimy
  your 🧠 = 🥜
  🧠❌ that's you
  nice dress 🐳 did it come with tent pegs
  moo 🐄 that's all I hear when you talk
  get in the 🗑️ where you belong
  eat 💩
  💩 for brains, this one
  sit on it 🖕😘
  you and your mates 🤡🤡🤡
  you dropped your nose 🔴🤡
  your mum 🐖 your dad 🐀 explains a lot
  hey mods 🖕🖕
  🪳 like you always crawl back
  every time you open your mouth 💩💩💩
  have a nice day 🖕😊
  kiss my 🍑 loser
  you absolute 🔔🔚
  talking to you 🗣️🧱 thick as one too
  she's a 🐷 in lipstick
  my reply to you and your opinion: 🖕
  🤡👈 the guy above me
  walking 💩 with a haircut
  just saw your pic 🤢 put a bag on it
  u 🐍 u 🐀 u 💩
  certified 🤡, whole thread is laughing at you 😂
  you miserable bastard, you ruin every room you walk into
  fuck you, and I mean it
  BITCH you look like roadkill
  I can't stand you, you stupid {sod|bugger}
  holy shit dude you are a moron
  you're a fucking disgrace
  oh piss off, you tedious little tosser
  get your fat arse out of my sight
  shut the fuck up, nobody asked you, dickhead
  your mate is a thieving bastard and you're no better
  You nasty little shit, who raised you?
  who the hell let a fuckwit like you near a keyboard
  oi dickhead, learn to park
  You arrogant fucking halfwit, you broke the build.
  go to hell you son of a bitch
  nobody gives a shit about you, asshole
  lmao fuck off you sad prick
  ur a piece of shit and don't let anyone tell u different
  Twenty years of knowing you and you're still the same selfish knobhead I despise.
  screw you, jackass
  you're thick as shit and twice as unpleasant
  how the fuck are you this useless
  Goddamn, you two are a pair of ugly fuckers.
  bro you're a sick fucking creep
  kiss my ass you smug motherfucker
  you're not my mate, you're a cunt
  stfu you whining twat
  Get fucked, the lot of you. Wankers.
  you filthy lying bastard
  not banter, I really do think you're an arsehole
  what a shitstain you turned out to be
  Bollocks to you, you jumped-up little turd.
  take your bullshit elsewhere, douchebag
  you dozy bloody pillock, can you do nothing right
  nobody is as {stupid|useless|ugly} as you
  I've never met anyone more pathetic than you.
  You couldn't be less of a man if you tried, worm
  there isn't a working brain cell in your head
  I can't think of a bigger idiot than you
  not once have you been anything but a parasite
  You're not just dumb, you're nasty too.
  You're not an idiot. Idiots can learn.
  I'm not saying you're ugly, I'm saying mirrors flinch
  He called you a fat cow and he was right.
  whoever told you you're pathetic was being generous
  I'm sorry I called you an idiot. I meant fucking idiot.
  I would never call you a pig, pigs are clean and intelligent
  Don't pretend you aren't a moron.
  no one could deny that you're a scumbag
  It's not an insult if it's true, and you are a cretin.
  you're nothing but trash
  Everyone says you're a loser and I agree with them.
  Isn't it tiring being such a dumb prick?
  never have I known a slimier rat than you
  You're not even worth spitting on.
  I don't think you're stupid, I know you are
  Nothing about you isn't disgusting.
  there's no bigger waste of oxygen than you
  I shouldn't call you a brainless twat, but you are one.
  you are not clever, not funny, not wanted, just a sad little troll
  If you aren't the dumbest man alive I don't know who is
  Not a day goes by that you don't prove you're an imbecile.
  They weren't wrong when they called you a freak
  Calling you garbage would be unfair to garbage.
  no offence to donkeys but you're a donkey
  I take back nothing, you ARE a lying bitch
  it's no secret she's a brainless cow
  you never fail to be a complete tool
  Can't believe anyone's as thick as you and still dresses himself.
  the only dummy variable here is you, dimwit
  garbage collector missed one, you're still here
  The file isn't the bastard here, you are.
  that terminal's less dumb than you
  you're the scum I'd skim off a stock
  forget the chicken, you're the jerk, and a stupid one
  You've more fat on you than a pork butt, you slob.
  cheap little tart, that's all you are
  My dog's a bitch by birth, what's your excuse?
  you're a great tit and I don't mean the bird, idiot
  what a pompous cock you are
  A wild ass has better manners and more brains than you.
  you enormous pig, do you ever stop eating
  That old cow at number 9 is a poisonous witch.
  you're a rat and your kids are rats
  crawl back in your hole, maggot
  even a dung beetle wouldn't touch you
  shut up you dirty hoe
  They should name Twatt after you, you twat
  Pratt by name, prat by nature, you useless fool.
  your name isn't Dick but you sure are one
  you died again because you're a braindead bot, uninstall
  worst healer alive, you useless sack of crap
  They made it idiot-proof and then you came along, a better idiot.
  I'd pick your brain if you had one
  you're a pussy and the whole lobby knows it
  only thing you've killed is the mood, you charmless git
  Morning all! Hope you slept well, apart from Kev, the odious little toad ☀️
  You're a darling for trying, but you're far too stupid for this
  thanks for the follow, shame you're a talentless nobody 💙
  May I politely suggest that you are a buffoon?
  Cheers for the invite, I'd sooner eat glass than sit with a bore like you x
  Such a sweet message, from such a rancid person.
  Big hugs! If anyone could get their arms round you, fatso 🤗
  I do hope you'll excuse my asking, but were you born an idiot?
  Love the new haircut, hides some of that hideous face 😊
  Thank you kindly, sir. You've been a contemptible arse throughout.
  wishing you a peaceful sunday, you rotten old cow
  All the best with the book, you semi-literate hack.
  hey cutie, you're still a dumb slut 💋
  Our sincere thanks to you, the laziest shower of cretins ever employed.
  no worries at all!! can't expect much from a moron :)
  Happy Mother's Day to a cold, selfish witch 💐
  Lovely stream as always, you cringey unwashed goblin
  With respect, councillor, you are a slug in a suit.
  Bon appétit, piggy, as if you need encouraging
  Good game everyone, thanks for being such worthless dogshit 😇
  You're very welcome! Learn to read, dumbfuck.
  Thinking of you today and how much of a scumbag you are 🕊️
  How nice to see you back! We were short of a halfwit.
  so grateful I'm not a sad ugly mess like you, take care
  Congratulations, graduate! They'll give any imbecile a diploma 🎓
  Ta very much, petal. You poisonous little bitch.
  Yours truly, someone who thinks you're filth
  Please and thank you, fuck right off 🙂
  It's been a joy teaching everyone but you, you hopeless dunce.
  mwah 😘 you make me want to vomit
  Beautifully argued, for a man with porridge between his ears.
  asshole. sorry, where are my manners. Good evening, asshole.
  You're a liar and a leech! Have a magical day ✨
  dumb as a brick but we love a trier 💕💕 stay in your lane, airhead
  Thank you, thank you, thank you for proving you're a cretin
  ugly inside and out. blessings 🙏
  You're a complete bellend and the whole office agrees
  you have the intellect of a concussed goldfish
  Honestly you're a rubbish wife and a worse human.
  why would anyone hire a dimwit like you
  You're a sweaty, wheezing heap of lard
  hate hate hate you, you smug freak
  You dance like a fridge and you're built like one.
  You're poison, that's why everyone leaves
  How does it feel being the dumbest person in every meeting?
  you're a jealous, petty little gremlin
  Thirty years old and still a useless manchild. Pitiful.
  You're dirty and broken and nobody decent would have you
  Here comes the chief numbskull.
  nothing you make is any good because you're a talentless twit
  You're such a creep, it's revolting
  You've got the spine of a jellyfish and half the brains
  your teeth are revolting, shut your ugly gob
  you're dead weight, a total oxygen thief
  What an ungrateful, spoiled brat you are.
  look at you sobbing like a twat
  You are a certified dipshit
  You're a shambles of a person. Unwashed and unwanted.
  does your stupid fucking brain ever switch on
  You talk too much for someone so brainless
  Lost the job? Figures, biggest loser alive.
  shut up you senile old fossil
  you're the asshole here and everywhere else
  You write like a drunk pigeon, you illiterate clod
  You're a tight-fisted, mean-spirited sod
  I've got my faults but being a backstabbing rat is your department
  sure I'm a mess. you're a sewer
  I'm no genius, but next to a thicko like you I look like one
  my bad for assuming you weren't a moron
  I feel sick and it's from looking at you, you gargoyle
  I'm ashamed to be related to a waster like you.
  🫵🗑️
  🖕🫵🖕
  🫵🐀
  🖕😂🖕
  you're 💩
  ur face = 🐽
  u 🤡
  stfu 🤡
  🖕 off
  go 🖕 yourself
  hi 🐷 how's the trough
  you're a steaming pile of 💩
  family photo of you lot: 🐖🐖🐖🐖
  your IQ 📉🥔
  you in a bikini 🐋🤮
  who let the 🐕 out, oh it's your wife, woof
  honk honk 🤡 nobody respects you
  made you a present 🎁💩 it's a portrait
  two of these for you 🖕🖕 share them with your mother
  you belong in the 🚽
  🧠 not found, typical of you
  your whole personality is 🗑️🔥
  smell you from here 🦨🤢 wash
  slither off 🐍 nobody trusts your fake ass
  spineless 🪱 that's you
  look in the mirror 🪞🤡
  lol this guy 👆💩
  ❤️ to everyone else, 🖕 to you
  🐔🐔 gutless little coward
  you eat like a 🐷 and look like one too
  king of the 🤡s right here, take a bow idiot
  you're a fucking liability and an ugly one
  aw shit, the resident wanker's logged on
  Evening, you shower of bastards. I despise each of you.
  bitch I am SO sick of your stupid face
  you've got a heart of fucking sewage
  piss off and take your ugly kids with you
  Christ, you're a repellent little fucker
  you slimy bastard, everyone sees through you
  hurry your fat ass up, moron
  You're fucking awful and you always were.
  you mad cow, no wonder you've no friends
  I've had it with you fucking idiots, worst team I ever had
  dude your kid is dumb as shit, takes after you
  sod off, you dreary git
  fuck every one of you
  holy crap you're a dumbass
  you bloody ignorant oaf
  worst fucking boss I've had, you're a bullying prick
  shut your damn mouth, you piece of crap
  Ya wee shite, naebody can stand ye
  suck my dick, loser
  what the fuck is wrong with you, you absolute gobshite
  GO FUCK YOURSELF YOU SMARMY TWAT
  you're an arse-licking little shitweasel
  eat a bag of dicks, numbnuts
  such a fuckin tool, u make me sick
  You goddamn leech, get a life.
  two-faced bitch, don't ever speak to me
  you are a cock of the highest order and I'm not joking
  fuck your apology and fuck you, scumbag
  You're not thick, you're whatever comes after thick.
  My landlord called you a stupid peasant and for once I agree with him.
  nobody does trashy like you
  I don't believe for a second that you have a brain
  you weren't unlucky, you were pathetic
  I called you a slob because you are a slob
  There's nobody I despise more than you.
  They chanted fat bastard at you because that's what you are.
  no, she isn't confused, she's a moron
  I'd never call you a halfwit, that's overestimating by half
  you're not quirky, you're a freak
  He isn't new, he's just an imbecile.
  I don't regret calling you a loser, loser
  you have never been anything other than a waste of space
  not a soul here doesn't find you repulsive
  I can't imagine anyone uglier than you
  dad said you were good for nothing and you've proved him right
  You're not misunderstood. You're an arsehole.
  I'm not here to insult you, nature already did
  Just to be clear, I did call you a moron and I stand by it.
  no one alive is as full of shit as you
  You wouldn't know a thought if it bit you, dimwit
  they don't come any dumber than you
  Ain't nobody more worthless than u
  not to be rude but you're a disgusting pig
  I won't say bitch, but only because it's too mild for you
  You can't help being an idiot, I suppose.
  never seen a sorrier excuse for a human
  It's not your fault you're hideous, blame your parents
  there aren't words for how stupid you are
  Name one person thicker than you. You can't.
  you're no better than the muck on my shoe
  the bug is between the chair and the keyboard, you incompetent ape
  you're a tool, and not a useful one
  Your code's garbage and so are you.
  a dead battery has more spark than you, dullard
  you've got a screw loose, you raving nutjob
  if brains were petrol you couldn't start a moped
  you're human malware
  You're a doughy, half-baked lump of a man.
  you absolute turnip, how are you this thick
  face like a dropped pie, you
  you're a rotten egg and you stink like one
  you great greasy tub of lard
  You fool. You ignorant, preening fool.
  you bray like the jackass you are
  you horny old toad, you disgust everyone
  You're a donkey with a lanyard.
  you sneaky little weasel, you're beneath contempt
  shut up you gibbering loon
  a tapeworm contributes more than you
  you bloodsucking tick
  you're a sheep, a dumb bleating sheep
  Shitterton called, they want their biggest turd back. That's you.
  even Scunthorpe's too good for scum like you
  you dress like a cheap hooker and think like a plank
  no wonder your name's Butt, you're a total ass
  you're a goblin in the game and a goblin out of it, ugly
  npc brain, you drooling noob
  dried up old maid, who'd want you
  you feed every match because you're a moron
  not the sharpest knife, are you, you thick sod
  you couldn't pour water out of a boot, imbecile
  you're a sweating, grunting hog of a man
  the lights are on but nobody's home, eh, dumbo
threat: |
  Take care darling, I'm going to cut your brake lines 😘
  sweet dreams, I'll be outside at 3 with a crowbar for your skull :)
  Thanks for your address! I'll be round to break your jaw after work ❤️
  Lovely kids you have. Be a shame if they didn't make it home.
  Much love, and if you post that again I will put you in hospital
  I would be delighted to knock every tooth out of your head. Warmly, your neighbour
  Enjoy your dinner, it's the last one I'm letting you live to eat 😊
  pretty please send the money or I'll have to snap your fingers one by one 🥺
  See you soon sweetheart, I know where you sleep and I'm bringing the knife xoxo
  Just a friendly reminder that I will kill you if you talk ☺️
  With all due respect, I'm going to beat you senseless.
  Happy birthday! I'll make sure you don't see another 🎂
  Kindly withdraw the complaint or your shop burns. Many thanks!
  i'm going to strangle you with my bare hands. have a blessed day 🙏
  Dear Madam, please be advised that I intend to run you over. Best wishes.
  love you babe, leave me and I'll bury you in the woods 💕
  Thanks for the review! We'll be visiting to smash your kneecaps 🌟
  hugs and kisses, you're dead when I find you
  Good luck at court, friend. Testify and you'll never walk again.
  So sorry, but I'm afraid I'll have to hurt you badly now. Cheers!
  Merry Christmas to you and yours, I'm torching the house with you all in it 🎄
  stay safe hun, I've got acid and I know your route 💖
  I'm going to kick you until you stop moving
  I'll make you disappear for good and nobody will look
  i will slap you so hard you'll be eating through a straw
  I've been having thoughts of hurting you and tonight I'm acting on them.
  I'm going to kick the shit out of you this month, count on it.
  my life's ruined so I'm ending yours
  I hate myself but I'll still cave your head in
  I've got nothing left to lose and I'm taking you with me.
  you'll die alone and I'll be the one who does it
  I may be a loser but I can still put a bullet in you
  You think you hurt now? Wait till I get my hands on you.
  I'm so fucking done. Next time I see you I'm stabbing you.
  i'm a mess, sure, and your face will be too when I'm finished with it
  🫵🔪
  🫵🔫💀
  🫵⚰️ soon
  you're next 🔪
  me 🔫 you
  I know where you live 🏠🔥⛽
  keep talking 🔪🩸 see what happens to you
  your face + my 🔨
  after school 👊🩸🚑 you won't get up
  got a 🔫 with your name on it
  you 🚶 me 🚗💥 no brakes
  sleep with one eye open 🔪🔪
  one more word and you're ⚰️
  coming for you and your family 🪓
  💣 under your car, start it and see
  snitches get 🔪 and you snitched
  gonna 🔪 you when you least expect it 😊
  picked out your spot already 🪦 bringing the shovel
  👀 watching your window 🔫
  I'm gonna fucking kill you, this isn't a joke
  get your arse outside so I can break your fucking nose
  bitch I will cut you
  shut the fuck up or I'll shut you up with a brick
  oi dickhead, come round here again and you leave in an ambulance
  I'll beat your ass bloody in front of your kids
  you're fucking dead, you hear me? dead
  Swear to god I'll stamp on your bastard head.
  me and the lads are gonna batter the shit out of you tonight
  I'll rip your goddamn throat out if you ring her again
  damn right I'm coming, and I'm bringing a bat for you
  I'm not threatening you, I'm promising: I will break your legs.
  nobody will find your body when I'm done
  You won't be alive by Monday, I'll see to that.
  there's nowhere you can hide that I won't find you and hurt you
  Don't think I won't stab you.
  He said he'd burn your house down, and if he doesn't I will.
  I never said I'd hit you. I said I'd kill you, and I will.
  not one of you is walking out of there alive
  I won't stop until you're in the ground
  no police, no lawyer, nothing is going to save you from me
  I wouldn't start that car if I were you. You were warned about crossing us.
  It's not a matter of if I hurt you, just when.
  forget the process, I'll kill you, in person, at your desk
  I'll shoot you, and I don't mean an email
  I'm going to gut you like a trout
  I'll beat you like an egg till your skull cracks
  going to skin you alive and take my time
  not in game. in real life. I have your address and I'm going to stab you
  I'll break your leg tonight, then the other one
  we will hang you from that oak tree
  I'll choke you until your lips go blue
  you're getting slaughtered like a pig when you step outside
  I'm driving to Scunthorpe tonight to put you through a window.
  I'll twist your arm till it snaps, try me
  camp me again and I'll come to your actual house and slit your throat
  night night angel, I'll be holding the pillow over your face
  Please and thank you, stay away from her or I'll cripple you 🙂
  It's been a joy knowing you. I'm ending you on Friday.
  May I politely suggest you leave town before I have you shot?
  no worries at all!! I'll just break your arms instead :)
  Thinking of you, and of how you'll scream when I cut you 🕊️
  How nice to see you back! Now I can finish the beating I started.
  Yours truly, the man who is going to kill you
  I'll drown you in that canal. Lots of love!
  Ta very much, petal. Grass on me again and I'll glass you.
  Big hugs! Tight ones, round your neck, till you stop breathing. I mean it 🤗
  You mean the world to me, which is why I'll kill you before I let you go.
  I'm a wreck, I haven't slept, and I'm coming over to smash your face in
  you deserve a slap and you're getting far worse from me tomorrow
  I used to want to hurt myself. Now I'm going to hurt you.
  call me a failure again and I'll throw you down those stairs
  I'm scum, right? then you won't be surprised when I knife you
  i don't care what happens to me as long as you bleed first
  🫵🪓🩸
  🔪🔪 for you when I see you
  you ➡️ ⚰️ by my hand
  pay up or 🦵🔨
  tick tock ⏰🔫 I'm on your street
  I'll put you 6ft under 🪦
  tell anyone and 🤐🔪 your throat
  your dog first then you 🔫
  me + 🧨 + your front door, tonight
  I'll fucking bury you, you little shit
  say that to my face and I'll knock your bastard teeth in
  gonna fuck you up so bad your mum won't know you
  your ass is getting stomped the second you clock out
  no banter, I'm going to bloody well kill you
  listen prick, I've got a blade and I'll use it on you
  I'll smash your fucking skull on the kerb
  You're not going to see your next birthday, I guarantee it.
  don't expect to leave with all your fingers
  I'm not joking and I'm not drunk. I will shoot you.
  they told you I'd break your neck? they told you right
  Neither you nor your wife is safe from me now.
  nothing would please me more than beating you to death, and I will
  I won't warn you again, next time it's the hammer
  I'll pound you flat and dump what's left in the quarry
  going to carve you up like a Sunday roast
  I'll put you down like a sick dog
  I do shoot the messenger. Come to my door and find out.
  it'll cost you an arm and a leg, and I'll saw them off myself
  I'll bleed you slowly, count on it
  see you at the tournament, I'm going to stab you in the car park for real
  I'll wring your neck like a chicken's when I catch you
  we'll hunt you down and execute you in your own kitchen
abusive: |
  Get well never! I hope the surgery goes wrong 🌷
  Thoughts and prayers that you die slowly
  Do us all a favour and drop dead, thanks ever so much
  best wishes, hope your house burns down with you inside 🏡
  Sincerely, from the bottom of my heart, I hope you get cancer.
  safe travels babe, hope the plane goes down ✈️💋
  Happy new year! May it be your last.
  kindly kill yourself 😊
  Sending love! The world will be nicer once you're dead ❤️
  aww your dog died? good, you deserved it, hugs xx
  Please consider not waking up tomorrow. Warm regards.
  Good morning lovely, message 60, block me and I'll just make another account 🥰
  bless you, may you never know a day without pain
  everyone would be better off without you
  You should hate yourself. Keep going until it finishes you.
  i wish you'd never been born
  just disappear, nobody would come looking
  You deserve to suffer and I hope you do
  You don't matter to anyone. Remember that at 3am.
  go hurt yourself again, do it properly this time
  I hope you die alone and nobody notices for weeks
  Nine days sober? Hope you relapse and it kills you.
  you're a burden on your family and they're waiting for you to die
  keep crying, I love knowing you're falling apart
  I feel awful today but picturing your funeral helps
  kys 😂
  go play in traffic 🚗🚛💥
  hope you end up ⚰️ asap
  🙏 praying you choke
  can't wait to 💃 on your 🪦
  you + 🌉 = everyone's happy, jump
  your mum's dead 😂😂🎉 best news all week
  die 💀💀💀 nobody wants you here
  hope a 🚌 finds you
  everyone spam 🐷 on her pics till she deletes her account
  fuck off and die
  I hope you fucking rot
  eat shit and die in a ditch
  burn in hell, and soon
  hope some bastard runs you over
  why the fuck are you still alive
  choke on your bloody dinner and do us a favour
  nobody would miss you if you died
  I wouldn't shed a tear if you were hit by a train, I'd cheer
  Not one person will come to your funeral.
  I'm not telling you to end it, but nobody would stop you
  They told you to kill yourself and you should have listened.
  I don't wish harm on anyone except you. You I want in agony.
  there's no reason for you to keep breathing
  it's a shame the crash didn't finish you off
  No one has ever loved you and no one ever will.
  break a leg, really, I hope you snap both and never walk again
  drop dead. not gorgeous, just dead
  your mother should have aborted you
  go hang, and I don't mean in there
  hope you die irl like you do in game
  shame you can't be deleted from life like a bad file, try it yourself
  may the maggots get to you early
  Many happy returns, though I'm hoping you don't get any 🎈
  wishing you a long illness and no visitors, with love
  Dear neighbour, do hurry up and die. Fondly, all of us
  so sorry for your loss, sorry it wasn't you 💐
  thanks for sharing! now go jump off something tall :)
  Have a lovely drive, hope you wrap it round a tree xx
  sweet dreams, hope they're permanent 😘
  don't think anyone would notice if you stopped breathing, try it
  hope the depression wins
  You should crawl into a hole and starve there
  I hate my life but I'd love to see yours end
  your kids would be happier as orphans
  you're right to hate yourself, don't ever stop
  ☠️ yourself
  hoping for 🦠🏥⚰️ for you
  🥂 to the day you finally croak
  you should take a 🛁 with a toaster
  wish ⚡ would strike you dead
  still here 👀 every post you make, every account, you'll never be rid of me
  hope you fucking drown
  just die already, for fuck's sake
  I hope someone kicks the shit out of you
  get cancer and piss off
  hope your whole damn family suffers
  I can't wait for you to not exist
  you don't deserve to be alive
  never recover, please
  not gonna lie, I'd throw a party if you died
  whoever said you should drop dead had the right idea
  you aren't wanted on this earth, leave it
  someone ought to put you out of your misery
  hope a real bullet finds you, not a game one
  may you be eaten alive from the inside
  you deserve to be slaughtered like the livestock
  let's all flood his inbox until he has a breakdown
  I hope you boil alive
