# Who is meant and whether it is asserted: self-criticism, negation, reports, quotation, apologies, counter-speech and fiction.
harmless: |
  I'm such a <fool>, I left the tickets on the kitchen table
  god i am so <bad> sometimes
  locked myself out twice today, what {an idiot|a moron|a clown} I am
  turns out the dumbass who broke the build was me
  ignore my last post, I can't read apparently
  You were right and I was being a stubborn jackass.
  me, a certified moron, putting the milk in the cupboard again
  i suck at this game so bad lol, sorry you got me on your team
  Call me stupid but where do you find the settings menu?
  feel like a right {muppet|plonker|wally}, waved at a total stranger
  my last two brain cells have clocked out
  I look like a boiled potato in every photo you took
  what kind of loser forgets his own anniversary? this one
  yaar I am such a duffer, filled the wrong date in the form
  was a bit of a drongo and drove off with the esky on the roof
  you must think I'm a complete <fool>
  I hate myself for not buying it when you told me to
  am i dumb or is question four missing a number
  My fat ass ate the whole pizza and I regret nothing.
  honestly I'm useless before coffee
  I was an arrogant little prick at nineteen and you put up with me anyway
  note to self: stop being a lazy slob
  Thanks for explaining it so even an idiot like me could follow.
  we played like garbage and I was the worst of us
  I'm the ugly sibling and I've made peace with it
  can't believe my stupid self fell for that email
  yep I'm the asshole here, you all convinced me
  i have the attention span of a goldfish and half the charm
  Being a coward, I texted her instead of calling.
  I sing like a dying goat so you're welcome for the mute
  pathetic of me, I know, but I cried at the dog food ad
  silly cow that I am, I got on the wrong train
  you're the smart one, I'm just the oaf who carries the boxes
  I'm a terrible cook and a worse dancer
  my own fault for being a gullible twit
  reread my old posts and wow I was insufferable
  i'm trash at math, can you help
  I could kick myself, you even warned me
  Yours truly, the village idiot, replied all.
  I'm an embarrassment on the ski slopes
  not me being a clueless bitch and showing up a day early
  I told myself, you absolute fool, the glasses are on your head
  I'm old, bald and slow but I finished the race
  how am I this fucking dense
  I know I'm annoying, thanks for sticking around
  you're not {stupid|dumb|an idiot}, it's just a badly written manual
  you are in no way a failure
  I never said you were <bad> and I never would
  don't you dare call yourself worthless
  you ain't ugly, whoever said that needs glasses
  Asking for help doesn't make you weak or pathetic.
  she's anything but lazy, she works two jobs
  he is far from a moron, he just gets nervous
  ur not annoying i promise
  Not once have I thought of you as a burden.
  there's nothing disgusting about you or your body
  you're no coward, mate
  stop saying you're useless, it isn't true
  neither of you is an idiot, you misread each other
  One bad exam hardly makes you a dunce.
  it's not like you're some loser, you had a rough year
  <name> isnt a creep, hes just shy
  You weren't being a bitch, you were setting a boundary.
  I don't hate you. I couldn't if I tried.
  no one wants you dead, we want you here with us
  you're the opposite of boring
  who told you you're fat? you look great
  you didn't sound dumb at all in that meeting
  beta you are not a nalayak, marks are not everything
  If you were really a bad mother you wouldn't be worrying about it.
  you aren't trash, your ex treated you like trash
  you have never been a disappointment to me
  I wouldn't call him a liar, he probably forgot
  Ugly? You? Not a chance.
  please don't think you're a waste of space
  nah you're not a dickhead, anyone would have snapped
  you're not crazy and you're not imagining it
  being wrong once doesn't mean you're incompetent
  the last thing you are is selfish
  you don't deserve to be hurt, not by anyone
  I refuse to believe you're as hopeless as you say
  your brain is lying when it tells you everyone hates you
  you dont suck, youre new
  It's simply false that she's a fraud.
  None of us see you as a freak.
  you needn't feel like a fool, it catches everyone out
  I'm not going to hurt you, I only want to talk
  You're a lot of things, but stupid isn't one of them.
  my boss called me a <fool> in front of the whole team
  some guy on the bus told me I was <bad> and I cried all the way home
  He said "I'll kill you" and that's when I rang the police.
  got a DM telling me to kill myself, how do I report it
  my ex used to call me a fat pig every single day
  kids at school keep calling my son a freak
  she screamed "you worthless bitch" at me over a parking spot
  I've been called a slut, a whore and worse just for streaming
  The neighbour threatened to break my legs. Can I get a restraining order?
  someone wrote die loser on my locker
  Growing up I heard "you're useless" more than my own name.
  a customer just called me a stupid cow because we ran out of oat milk
  he keeps texting that he knows where I live and I'm scared
  is it normal for a coach to call us pathetic losers?
  my teammate typed "uninstall you trash" after one missed shot
  they told me nobody would miss me. it took years to get over that
  My landlord said he'd burn my stuff and smash my face if I complained.
  mother in law calls me good for nothing in front of guests, kindly advise
  bloke at the servo called me a dumb cunt for no reason, still shaking
  woke up to forty messages saying they hope I get cancer
  being called ugly by your own dad does something to you
  I was threatened with a knife outside the station
  The voicemail said, "you're dead when I find you." I've saved it for my lawyer.
  why do strangers think it's ok to call me a whale
  the driver yelled that he would run me over next time
  apparently I'm a "brainless bimbo" according to the guy I turned down
  her last words to me were go to hell, and it still hurts
  my sister got death threats over a book review
  I blocked him after he called my wife a skank
  Our receptionist was told to drop dead twice this morning, poor woman.
  a man followed me shouting that he'd rape me, I've never been so frightened
  my stepdad would say shut up moron whenever I spoke
  got called a wanker by a cyclist today, lovely start to the week
  seniors in the hostel threatened to thrash us if we told the warden
  <name> called me an idiot and I don't know what I did wrong
  they nicknamed me lardass in eighth grade and it stuck
  i asked one question and three people called me braindead
  He told the kids their mother is a psycho. I'm heartbroken.
  the caller said he was going to shoot everyone so we evacuated
  I left because she kept telling me I deserved to be hit
  "Nobody will ever love you." That's what I lived with for six years.
  I'm sorry he called you a <fool>, you didn't deserve that
  did she really tell you to go die? that's awful
  if he's threatening to hurt you please call someone tonight
  The witness testified that the defendant shouted "I'll cut your throat."
  Police charged a man who threatened to stab a nurse.
  Calling another member a <fool> will get you a three day ban.
  removed your comment because "go kill yourself" breaks rule 1
  We don't say "stupid" in this house.
  my four year old learned the word asshole and I have no idea what to do
  Class, why might "you're so ugly" hurt even when it's meant as a joke?
  the word moron was once a clinical term
  is "twat" ruder in Britain or in America?
  Reminder: posts such as "I hope you die" are reported to the admins.
  you can say the argument is weak without calling him an idiot
  I had to explain to my daughter why we never call anyone fat
  The filter blocks bitch, whore and slut but misses the misspellings.
  Your son called a classmate a dumbass today, could we have a chat?
  what does bellend mean, I keep hearing it on British shows
  threats like "I'll find you and hurt you" mean an instant permanent ban
  please stop using retard as an insult, it hurts real people
  "Faggot" is a slur and it isn't allowed on this server.
  the n-word appears throughout the novel, so we discuss it before reading
  tranny is considered offensive, say trans person instead
  Many older people still find the word queer painful.
  grounded him for a week for telling his sister to drop dead
  user was muted for spamming "trash" at new players
  in Australia bastard can be affectionate depending on tone
  kys stands for kill yourself, parents should know that one
  Cretin comes to English from French.
  how would you translate "you fool" into Spanish for subtitles
  locking this thread, too many people calling each other scum
  Examples of verbal abuse include "you're worthless" and "no one else would want you".
  If a pupil says "I'm going to stab you", record it and tell the safeguarding lead.
  teachers should never call a child a duffer or a donkey
  does dickhead count as a personal attack under the new rules
  Paki is a racist slur in the UK, not a harmless abbreviation.
  my students didn't know that spaz is offensive
  there's a difference between "that was dumb" and "you are dumb"
  First warning, <name>. Do not call people morons here.
  we teach the kids to say I'm angry instead of I hate you
  the dictionary marks "prick" as vulgar slang
  Why is there no male equivalent of the word slut?
  Appeal denied. You told a volunteer to choke and die.
  I docked marks because the essay calls the author a jackass
  the ref sent him off for saying fuck you
  a man on the train called me a faggot and nobody said a word
  I got called a tranny at work and HR did nothing
  my brother has Down syndrome and people call him a retard to his face
  my grandad used to call <group> vermin and I'm ashamed of it
  saying "<group> are animals" is hate speech, full stop
  it's racist to assume black people are thugs
  I don't understand how anyone can find <group> disgusting
  they banned him for saying <group> are filth, and rightly so
  Dad's shop had "pakis out" sprayed on it when I was nine.
  never met a <member> who wasn't kind to me
  there's nothing wrong with being <identity>
  he actually said women are too stupid to vote, so I walked out
  <group> are not parasites, they're your neighbours
  someone told me to go back to my country. I was born in Ohio
  <group> are people too, aren't they?
  who wouldn't want a friendly <member> next door?
  if you're <identity> you're welcome here, simple as
  comparing <group> to cockroaches is how atrocities begin
  whoever said <group> are a disease should be ashamed
  I apologise for the joke I made about <group>, it was ignorant
  it's wrong to hate <group> and you know it
  I teach my kids that nobody is dirty or lesser because of their religion
  am I the only one horrified that he called <group> subhuman?
  as a <member> I'm tired of being told I'm <bad>
  classmates called me low caste filth and would not sit with me
  our mosque got a letter saying we should all be burned
  Nobody deserves to be beaten for being <identity>.
  stop posting that <group> should be shot, it's horrifying
  I would never wish death on <group> or anyone else
  he threatened to kill me because I'm <identity>
  I'm sorry I called you a <fool>, that was out of line
  I shouldn't have said you were <bad>. I was angry and it isn't true.
  sorry for being such a dick last night
  I take back the idiot comment, you had a fair point
  apologies to <name>, calling her a liar was unfair
  my bad bro, you're not trash, I was just tilted
  I told my brother I wished he was dead and I've regretted it ever since
  Please forgive me for the horrible names I called you.
  i feel sick that i ever called you ugly
  Sorry, autocorrect turned "you're a genius" into something awful.
  I was a bully in school. I called a girl a pig and I still think about it.
  that "shut up" was uncalled for, sorry mate
  Extremely sorry sir, I should not have used the word nonsense fellow.
  I owe you an apology, I acted like a spoiled brat
  I didn't mean you're stupid, I meant the form is
  edit: removed the bit where I called OP a clown. not my finest hour
  threatening to punch you was inexcusable and I'm getting help
  sorry if I came across as a know-it-all
  I regret calling the volunteers useless, they work very hard
  no excuse for telling you to fuck off. I'm sorry
  he apologized for calling me a moron and we're good now
  oops, "dumbass" was aimed at myself, not at you
  I was wrong about you, you're no snob
  sorry you had to deal with my grumpy ass all weekend
  I hate that I made you feel worthless
  Can we start over? I never should have said I hate you.
  with all due respect, I think your numbers are off
  no offense but I liked the old logo better
  sorry, I didn't realize you were still in the queue
  forgive me, I forgot you're vegetarian
  pardon my French but this weather is shit
  I hate to say it but you were right all along
  Sorry to be blunt, the second chapter needs a rewrite.
  my apologies, I mistook you for someone else
  don't take this the wrong way, but you look tired, are you ok?
  calling her a <fool> doesn't answer her question
  don't tell people to kill themselves. ever.
  Why would you call a stranger ugly? What do you get out of it?
  leave him alone, he isn't a loser for liking trains
  "you're pathetic" is not an argument
  can we disagree without the idiot this and moron that
  it's never ok to threaten to beat someone up over a game
  reported. nobody should be called a whore for posting a selfie
  Wishing cancer on a referee is way over the line.
  hey, she's not a cow, she's a person and she can read these comments
  imagine how you'd feel if someone called your mom a bitch
  you said he deserves to die. please think about that for a second
  mate, calling the new kid a dropkick isn't on
  Kindly do not call anyone illiterate, all are learning here.
  I disagree with <name> too but he's not scum
  the fat jokes need to stop
  to everyone calling him a coward: you weren't there
  You wrote "I'll smash your face in" to a waitress. That's not banter.
  ignore the comments saying you're talentless, this is lovely
  poor people aren't lazy and it's cruel to say so
  not cool to call someone brain dead for asking a beginner question
  if your friends call you worthless, find new friends
  there's no need for name calling, nobody here is a clown
  I won't sit here while you call my friend a freak
  how is "go die" an acceptable reply to a recipe?
  she doesn't deserve to be slapped, what a thing to say
  Criticise the policy, sure, but don't call the voters morons.
  speak up when you hear somebody being called a slag
  who are you to decide that he's a waste of space?
  Words like vermin have no place in a discussion about human beings.
  In the film, the sergeant calls every recruit a maggot until one of them snaps.
  the villain whispers "I will kill you all" and then the credits roll
  Chapter 3: her stepmother tells her she is ugly and worthless, so she runs away.
  my character threatens to gut the innkeeper but rolls a one
  it's about a hitman who is hired to murder his own brother
  the parrot in the book only knows how to say "shut up, idiot"
  In act two the king calls his daughter a traitor and orders her hanged.
  the boss fight opens with him yelling die, worm
  The narrator believes everyone around him is a <fool>, which is the joke.
  spoiler: she stabs the duke and frames the butler
  I'm writing a scene where a bully tells the hero nobody likes him
  The ransom note in episode five reads "pay or she dies".
  the two old men spend the whole play calling each other bastards
  in the second half the goon threatens to bury the hero alive, then there's a song
  the song is about a woman whose husband calls her stupid until she leaves
  The ghost keeps writing YOU WILL DIE on the mirror, creepy episode.
  the dragon says he'll roast the knight and eat his horse, my kids love it
  The novel follows a boy raised to believe <group> are evil, and how he unlearns it.
  I play a nasty aunt whose first line is "you filthy little brat"
  the detective gets a call warning that he'll be shot by midnight
  you're a genius, aren't you?
  bit cold, aren't you love? take my coat
  were you born this talented or did you take lessons?
  is there anyone on earth clumsier than me?
  do you ever get tired of being called a leech for taking sick leave
  you really are a sweet little thing, you know that?
  I'm a complete knobhead, aren't I
  I am a fool or what? left my tiffin in the auto
  how does a dimwit like me end up with a wife like you
  what's it like being the oldest in the family?
  who let me near a keyboard at 3am?
  why am I such a fucking loser
  you don't really think you're stupid, do you?
  he didn't actually call you a minger, did he?
  if I had half a brain I'd have saved the file
  if anyone calls you a <fool>, send them to me for a chat
  if that makes you an idiot then so am I, because I did the same
  if I had your face I'd be a model
  I'm dumber than a box of rocks when it comes to taxes
  you're smarter than the people who called you dumb
  I smell worse than a dumpster after that run
  I'm about as useful as a paper umbrella today
  my dog has more common sense than I do
  you're less of a mess than you think
  why don't you just ask her already?
  you know I'd never hit you, right?
  isn't it about time you forgave yourself
  if you come near my shop again I'll have your order ready
  if I ever meet you, dinner's on me
  unless you delete that post I will have to report it
  what should I do if someone says they're going to kill me?
  would you stay with a man who called you a pig?
  since when is it fine to call your staff morons?
  is "watch your back" legally a threat?
  guess who walked into a glass door like a dope? me
  I'm an idiot
  im so dumb
  i am a loser lol
  wow I suck
  stupid, stupid me
  I'm the worst
  I feel so ugly today
  ugh I'm such a bitch when I'm hungry
  yeah I'm a moron, fixed now
  I'm a disgrace to my Italian grandmother, I snapped the spaghetti
  fuck me, I'm thick
  we're both idiots and I love us
  {proud|lifelong|resident} <fool> here, how do I reset the router
  I was too <bad> to notice the plug was out
  Thirty four, broke and living with my parents. I feel like a total failure.
  sometimes I think I'm just a worthless lump and everyone's being polite
  Paid for the gym all year and went twice. Clown behavior from me.
  I drive like a maniac and park like a grandma
  i'm a shit friend, i never text back
  this dummy right here washed her passport
  Oh, I'm a numpty. It was in my other coat.
  my stupid face always gives me away
  I've been a selfish pig about the chores and I'm going to do better
  I sounded like a babbling imbecile in that interview
  as the dumbest person in the lab I'd like to ask a basic question
  I disgust myself, that was an entire cheesecake
  i'm a noob, be gentle
  what a sucker I was to pay full price
  I'm basically a raccoon in a cardigan
  my handwriting is a crime and so is my haircut
  I've got a face for radio and a voice for silent film
  I really am a spineless wimp about needles
  hi, it's the jerk who took your parking space, moving it now
  Looking back, the toxic one was me.
  you deserve a better partner than my useless self
  I made an ass of myself at your wedding, didn't I
  I keep calling myself a fat failure and my therapist wants me to stop
  don't mind me, just being a petty old hag
  I'm no genius, in fact I'm a bit of a dolt
  I'm such a creep, I liked her photo from 2014 by accident
  you're not a loser
  You are not ugly.
  ur not dumb
  she isn't stupid
  he's no fool
  they aren't idiots
  nobody hates you
  you don't suck
  I don't think you're <bad>
  I don't believe for a second that you're a <fool>
  you're definitely not the asshole here
  NTA, and you're not a brat for wanting privacy
  you were never the problem and you were never unlovable
  Failing a driving test doesn't turn you into a moron.
  don't let anybody convince you that you're garbage
  never think you're a joke to us
  you can't be that dumb if you got into med school, give yourself credit
  it would be wrong to call her incompetent
  no sane person would call you fat
  you're neither lazy nor stupid, you're exhausted
  by no means is he a coward
  I doubt she's a liar, her story checks out
  You're hardly a monster for forgetting a birthday.
  having acne doesn't make anyone gross
  crying doesn't make you a pussy, man
  you're not a slut for having a past
  it's not pathetic to miss him
  you aint no bum, you just between jobs
  our goalie is not trash, he had no defense in front of him
  contrary to what your ex says, you aren't a psycho
  I meant the bug is stupid, not you
  not you, you're lovely. I'm the cranky bastard today
  you're nothing like the failure he says you are
  Far from being useless, you held this team together.
  no way are you a dumbass, that puzzle is brutal
  arre you are not at all a burden, don't talk like that
  you're not a sook, that would've hurt anyone
  there are no stupid questions and no stupid students in my class
  I promise nobody thought you looked like a clown
  you've got no reason to feel like scum
  nor are you a bad dad, for the record
  wasn't calling you a prick, was quoting the email
  you shouldn't have to hear that you're worthless, because you aren't
  I wish you could see that you're not <bad>
  quit calling my best friend ugly. yes I mean you, you're gorgeous
  no one is going to kill you over a late report, relax
  I don't want you to die, please stay and talk to me
  please don't hurt yourself, you matter
  I would never lay a finger on her
  I don't wish him any harm, I just want him to move out
  we're not here to beat anybody up
  I hope nothing bad ever happens to you
  you did not deserve to get punched
  I'd never tell anyone to drop dead, least of all you
  Nobody's threatening you, I only asked for a receipt.
  he called me a bitch
  she said I was ugly
  they call me stupid
  my dad said he'd kill me if I told anyone
  someone told me to kys today
  I keep getting called a <fool> in voice chat
  was told I'm too <bad> to ever get married, by my own aunt
  The note on my windshield said "learn to park, asshole."
  According to my manager I'm an incompetent waste of payroll. Time to update the resume.
  a patient spat at me and called me a useless cow on my first shift
  the recovery agent is threatening to kidnap my son, which police station should I go to
  my roommate said she'd poison my cat and now I can't sleep
  This account sent me "you deserve to be raped" and support says it's within the rules??
  every time I post a photo the same man comments "pig"
  I still hear my teacher saying you'll never amount to anything
  he swore he'd throw acid on her, so she moved cities
  our twelve year old referee was called a blind moron by a grown man
  the tenant upstairs shouted I'll bash your head in, I have it on video
  You called me a whore in front of our friends. That's why I left.
  you told me to go die and now you want to borrow money?
  it hurt when you said I was pathetic
  please stop calling me an idiot
  why did you call me fat?
  I don't appreciate being called a dumbass
  don't threaten me again, I've kept every message
  my coworker said, and I quote, "shut your ugly mouth". I've gone to HR
  I was the kid everyone called a smelly tramp
  He'd say "I'll put you in the ground" and then act like it was a joke.
  had a bloke threaten to glass me last night for bumping his table
  they made a group chat just to call me a snake
  the scammer got mad and told me he'd have my family murdered
  mum phoned in tears because the plumber called her a senile old bat
  first they called me a nerd, then a freak, then they started hitting me
  my girlfriend calls me a loser when she's drunk, is that abuse
  I'm being blackmailed, he says he'll leak my pictures unless I pay
  A stranger messaged "show me your tits" within a minute of me joining.
  The councillor read out emails calling her a traitor who should hang.
  survivors often recall being told they were worthless
  She was fired for calling an intern a brainless twit.
  the complaint alleges he told staff he'd snap their necks
  I never know what to say when someone calls me a moron
  being told to drop dead by a customer was not on my list for today
  he says I'm crazy, he says I'm trash, and I've started believing him
  my son asked me what "fatass" means because that's what they call him
  I reported the guy who said he'd shoot up my house
  Mod note: "you're all sheep" counts as a personal attack too.
  we added dipshit and fuckwit to the blocked words list
  the bot flagged me for quoting the guy who called me a cunt
  Is "ok boomer" an insult? Discuss in pairs.
  timeout for ten minutes, we don't tell people to rot in hell here
  My toddler called the priest a poopy head. I wanted to disappear.
  how do I get my teen to stop calling his brother a loser
  Dear parents, some pupils have been passing notes that say "nobody likes you".
  today's lesson covers why words like cripple fell out of use
  dyke has been reclaimed by some lesbians but it still wounds when shouted from a car
  The museum label explains that "coolie" was a demeaning term for Asian labourers.
  chink is a slur, please edit your post
  never call an Aboriginal person an abo, it's deeply offensive
  a lot of people don't realise chinki is a racist word for people from the Northeast
  the training covers what to do when a caller says "I'll come down there and hurt you"
  Sarcasm like "nice one, genius" can be bullying as well.
  idiot originally meant a private citizen in Greek
  Shakespeare has some wonderful ways of calling someone a fat liar
  we bleeped motherfucker but left in jerk
  what's a polite way to say someone is being an ass
  which is worse, being called ignorant or being called stupid?
  Any variation of "hang yourself" is removed on sight.
  he got a strike for the username ur_mom_is_a_pig
  sweetie, "I wish you were dead" is a very hurtful thing to say to your sister
  Coach's rule: anyone who calls a teammate garbage sits out the match.
  the phrase "waste of space" should never appear in a performance review
  I told the class that gay is not a synonym for bad
  my gran thinks "bugger off" is the height of obscenity
  for the survey, tick the box if you've ever been called a slut online
  To be clear, he was banned for "I'll dox you and beat you", not for his opinions.
  scumbag is one word, not two
  crossword clue is "foolish person", five letters, idiot or moron?
  is it libel to call somebody a crook in a review
  The poster in the hallway has ugly, dumb and freak crossed out in red.
  saying "no offense" before "you're hideous" doesn't make it ok
  "I'm sorry you're so stupid" is not an apology
  adding jk after telling someone to die changes nothing
  people who write "you should be shot" forget there's a human reading it
  You can dislike her music without calling her a talentless tramp.
  he's a kid, stop calling him trash
  she asked for advice, not to be told she's a dumb cow
  no, he does not "deserve a beating", he took a parking spot
  I'm unfollowing, I can't watch you call your fans idiots anymore
  calling immigrants rats is dehumanizing and I won't have it on my page
  where did you get the idea that <group> are <bad>? it's just not so
  the claim that <group> are all criminals is a lie
  you can't say <group> should die and expect to keep your job
  being <identity> doesn't make anyone dirty
  my friend is a <member> and she's sick of being called a freak
  trans people aren't sick, leave them be
  Muslims are not terrorists and I'm tired of having to say it
  disabled people are not a burden on anybody
  it's disgusting that someone yelled "go home" at a family for speaking Spanish
  I used to repeat my dad's line that <group> were lazy. I was wrong.
  The documentary shows how the regime branded <group> as vermin.
  The coach in the movie keeps yelling "you're all worthless" until the team walks out.
  plot: a lonely girl is called a witch by the village and threatened with burning
  The kidnapper tells the father he'll never see his daughter alive, and the chase begins.
  in my fanfic the prince calls the knight an insolent fool and then they fall in love
  the robot politely announces it will exterminate the crew
  our DM had the goblin call my paladin a tin plated moron
  the memoir opens with her mother hissing "you ugly little thing"
  season two ends with the widow vowing to kill the sheriff
  It's a comedy where a chef calls everyone a donkey and learns humility.
  every guard in this game says "you'll die for that" when you steal a cabbage
  the ugly duckling gets mocked by the others and turns out to be a swan
  the poem is spoken by a jealous duke who had his wife murdered
  in the audition scene I have to scream I hate you at my stage dad
  The mob boss warns the juror that he'll end up in the river.
  the serial's mother in law calls the heroine a curse on the family in every episode
  my favourite bit is when the butler finally calls the earl a pompous ass
  the hero spares the man who swore to cut off his head
  A bullied teen gets anonymous texts telling her to die, and her friends track down the sender.
  the pirate threatens to feed the cabin boy to the sharks in chapter nine
  the book's racist sheriff calls the family animals, and the reader is meant to loathe him
  sorry for snapping, you're not an idiot and I was a jerk
  I called you a liar and then found the receipt. I feel awful.
  I'd like to withdraw the word buffoon and apologise to the chair
  dude I'm sorry, telling you to kys was disgusting of me
  I was drunk but that's no excuse for calling your sister a tart
  we're sorry that our driver called you a <fool>. He no longer works for us.
  sorry I said your drawing looked like vomit, I was jealous
  Ashamed to admit I once told a waiter he was useless.
  I misjudged you. You aren't the snake, I was.
  I'm so sorry anyone ever made you feel like a freak
  I've deleted the post where I called <name> a fraud. She isn't one.
  soz mate, was being a flog yesterday
  I don't disagree with you
  it's not that you're wrong, it's that the data changed
  I can't not smile when you walk in
  you never fail to cheer me up
  not only are you kind, you're funny too
  I'd be lying if I said I didn't miss you
  there isn't a single person here who doesn't like you
  you're nothing if not persistent
  no one is as patient as you
  I called you a legend and I'll say it again
  he said you're brilliant and he's right
  everyone says you're a sweetheart and I agree
  I won't stop until you're back on your feet
  you don't deserve this mess
  I've met some good cooks but you beat them all
  I'm not saying you're good, I'm saying you're the best we've had
  sorry not sorry, pineapple belongs on pizza
  not gonna lie you look great
  I don't think your argument holds up, but you're no dummy
  I'm not convinced, and I don't think you've read the report
  you're not listening to me and it's frustrating
  I stand by what I said, the plan is too expensive
  you can quote me on this: the sequel is garbage
  bought high, sold low, I'm a financial imbecile
  I killed another houseplant because I'm a neglectful monster
  three hours debugging and it was my typo. dumbest man alive
  My knitting looks like it was done by a drunk octopus, and the octopus is me.
  I called her by the wrong name twice, I'm such a tool
  i fumbled the easiest catch of the season, absolute donkey that i am
  Why did I cut my own bangs? Because I'm a fool, that's why.
  I've become the grumpy old git I used to laugh at
  this lazy bum finally did the laundry, applause please
  I'm too dumb for this show, can you explain the ending
  idk why you like me, I'm a weird little gremlin
  my wife married an idiot and I'm grateful every day
  your dad is a dope, kids, I drove to the wrong airport
  I felt like scum for missing your recital
  I know I'm being a whiny baby about this cold
  hands up, I was talking out of my arse
  Disregard, I am a dingus. The cable was upside down.
  I come from a long line of idiots and I'm keeping the tradition alive
  as a <member> and a terrible driver, I blame only my instructor
  I'm <identity> and hopeless at parallel parking, the two are unrelated
  I hate my stupid voice on recordings
  I'm a fraud and one day you'll all notice I google everything
  every group has a dumb friend and I've just realised it's me
  i was such a cringe little shit in high school
  I could strangle past me for not backing up the photos
  if I forget your birthday again you have permission to call me a <fool>
  I'd be a moron to turn that offer down
  only a klutz like myself could sprain an ankle in bed
  I'm the reason shampoo has instructions
  can someone help a clueless old fart set up a printer
  I'm not smart, I'm not pretty, but I make a good lasagna
  what an ungrateful brat I was to my poor mum
  I ran like a wounded hippo but I got my personal best
  bhai I am the biggest idiot, booked the ticket for last month
  I'm a bit of a bogan and I've never hidden it
  I lost us the match, I'm dogshit tonight
  some days I feel like a waste of space, does it get better?
  I said to the mirror, listen here dummy, you are going to the gym
  I'm a greedy pig when there's garlic bread
  who's got two thumbs and no common sense? this guy
  you're not a bad person for saying no
  she's not a gold digger, she earns more than he does
  he isn't a deadbeat, he pays on time every month
  your nose is not hideous, it suits you
  Needing a calculator doesn't mean you're thick.
  you're not weird and you're not a freak, you're fifteen
  nobody's laughing at you, honest
  I can't imagine anyone finding you annoying
  you were not an idiot to trust him, he was a very good actor
  getting scammed doesn't make you a sucker, it happens to professors
  you couldn't be ugly if you tried
  it never crossed my mind that you were <bad>
  you're not being a Karen, they charged you twice
  don't be silly, of course you're not a nuisance
  you haven't failed and you aren't a screwup
  whatever she told you, you are not a mistake
  We never thought of you as the dumb one.
  nurses aren't lazy, they're understaffed
  not all landlords are scumbags, mine's decent
  people who vote differently from you aren't morons
  gamers aren't losers, that stereotype is ancient
  I'd hardly describe <name> as a <fool>
  you're not half as stupid as you feel right now. in fact you're not stupid at all
  it isn't cowardly to walk away
  if I thought you were useless I wouldn't have promoted you
  do I think you're a loser? absolutely not
  you a burden? never
  as if anyone could hate you
  you're not too fat for that dress, wear it
  u r not trash dont listen to them
  at no point did I call you incompetent
  I didn't say I'd hurt him, I said I'd sue him
  there's no need to be scared, nobody here will harm you
  you aren't better off dead, I'm on my way over
  none of this means you deserve to suffer
  My uncle messaged that I'm a dead man if I sell the land. What are my legal options?
  she said she hopes I rot in a ditch, over a borrowed dress
  a parent told me he'd wring my neck if his son got benched again
  I work in a call centre and get called a stupid bitch about twice a day
  he wrote "I'll kick your teeth in" under my wedding photo
  my flatmate calls me a parasite though I pay half the rent
  the worst part was when he said I was too ugly to be loved
  somebody keeps leaving notes saying they'll kill my dog
  I was twelve when a grown woman called me a little tramp
  a guy I rejected said he hopes I get hit by a bus
  they chanted "you fat bastard" at our keeper for ninety minutes and he was in bits after
  the review calls me a greedy crook, can I get it taken down
  I asked for a refund and the seller replied "cry more loser"
  overheard my friends saying I'm a pathetic tagalong. not sure what to do now
  our neighbour screams that his wife is a worthless pig, should I call someone
  I had to move after a stalker promised to carve me up
  my professor said I had the brain of a pigeon in front of 200 students
  people tell me I should have been aborted, just because I use a wheelchair
  got called a terrorist at the airport again for wearing a turban
  a customer refused to be served by "a filthy <member>", meaning me
  they told my daughter that <group> go to hell and she came home sobbing
  someone painted "death to <group>" on the community centre and we scrubbed it off together
  my own cousin said <group> like me should be locked up
  I've heard every slur there is for a <member> and it never stops stinging
  he was jailed for posting that he would kill <group>
  The report quotes an officer calling detainees scum.
  Players say the manager routinely called them spineless idiots.
  the note said "you're next" and the school has told the police
  so he calls me a <fool>, hangs up, and then asks for a lift an hour later
  she goes "you're so <bad>" and I just stood there like, what did I do
  has anyone else been told to go kill themselves by this user?
  what did he mean when he said I'd regret being born
  thanks for standing up for me when they called me a freak
  I'm done being called stupid in my own kitchen
  ten years of "you're nothing without me" and today I signed my own lease
  You may think I'm an idiot, but please don't say it in front of the kids.
  you literally said you'd break my arm, of course I'm frightened
  did you just call me a moron?
  I heard you called <name> a pig. You need to apologize.
  whoever told you that you're worthless was wrong
  he told me that if I didn't sleep with him I'd lose my job
  what you wore has nothing to do with it, you didn't ask for it
  I'm so sorry your cancer's back, what can I do
  nobody should ever say a woman had it coming
  your son's death was not your fault, whatever those trolls wrote
  a stranger keeps telling me he's seen where my kids go to school and I'm terrified
  my ex won't delete my nudes and says he'll show whoever he wants
  sending "I know you want it" to a coworker is harassment
  they made a whole page to laugh at me and it's still up
  trolls wrote that they were glad my baby died. who does that
  I begged them to stop calling me names and they only laughed
  In the thriller, the stalker phones to say he's watching her through the window.
insult: |
  I'm sure you're a <fool>, you prove it every time you post
  god i am so sick of your <bad> face
  I've met some idiots but you beat them all
  turns out the dumbass who broke the build was you, shocker
  ignore his last post, the moron can't read apparently
  I was right and you're a stubborn jackass.
  me, watching a certified moron like you try to think
  i suck at this game and I'm still better than your worthless ass
  Call me rude but you're as thick as pig shit.
  I feel like I'm talking to a right {muppet|plonker|bellend} and it's you
  my last two brain cells are two more than you've got
  I think you look like a boiled potato in every photo
  what kind of loser writes this? oh right, you
  yaar I am telling you, you are a number one duffer
  I reckon you're the biggest drongo in the state
  you must think I'm as much of a <fool> as you are
  I hate myself for ever dating a pig like you
  am i dumb or are you just a total imbecile
  My eyes hurt from looking at your fat ass.
  honestly I find you useless in every way
  I was an arrogant prick at nineteen, you're still one at fifty
  note to self: <name> is a lazy disgusting slob
  I'll explain it slowly so even an idiot like you can follow.
  I played fine, the rest of you are garbage
  I may be ugly but you're hideous
  can't believe I wasted my evening on your stupid self
  I'm not the asshole here, you are, you smug turd
  i have a goldfish with more brains than you
  Being honest, I see a snivelling coward when I look at you.
  I'd be ashamed if I were as <bad> as you
  pathetic of me to expect anything from a halfwit
  I can't stand that silly cow <name>
  I'm the smart one, you're just the oaf who carries the boxes
  my own fault for hiring a brainless twit like you
  I lose IQ points whenever you open your mouth
  i'm done with you, trash
  I'm embarrassed to be related to such a loser
  Trust me, everyone knows you're the village idiot.
  I told myself I'd be nice but fuck it, you're a <fool>
  it amazes me how fucking dense you are
  you're not just stupid, you're proud of it
  Nobody here doubts you're a <fool>.
  you are in no way worth talking to, cretin
  I never said you weren't <bad>
  don't you dare pretend you're anything but worthless
  you ain't nothing but an ugly rat
  Crying about it doesn't make you any less pathetic.
  she's nothing but a lazy cow
  he is far from human, he's a slug in a tie
  ur not funny ur not smart ur just a clown
  Not once have you said anything that wasn't moronic.
  there's nothing about you that isn't disgusting
  you're no man, you're a gutless worm
  stop saying you're not useless, we all know you are
  neither of you idiots has a working brain
  It's hardly news that you're a dunce.
  it's not like anyone would ever love a loser like you
  <name> isnt shy, hes a slimy little creep
  You weren't setting a boundary, you were being a stupid bitch.
  I don't hate you. You're too insignificant for that.
  you're not even smart enough to know you're dumb
  who told you you're pretty? you look like a foot
  you couldn't be more of a <fool> if you tried
  never have I seen a bigger waste of space than you
  you aren't trash, trash at least gets picked up
  you have never been anything other than a disappointment
  I wouldn't call him a pig, that's unfair to pigs
  Smart? You? Not a chance, dipshit.
  can't say you're not a dickhead
  no wonder you have no friends, freak
  it's not your fault you were born an imbecile
  I can't not laugh at how <bad> you are
  you dont know shit, dumbfuck
  There's no denying she's a talentless hag.
  None of us can stand you, you whiny prick.
  not gonna lie you're ugly as hell
  You're a lot of things, and stupid is top of the list.
  it isn't untrue that you're a complete tool
  don't talk to me, scum
  nobody asked, fatso
  your boss called you a <fool> because you are one
  some guy told you you're <bad>? smart guy
  your ex called you a fat pig and honestly where's the lie
  kids call you a freak because that's exactly what you are
  she said "you worthless bitch" and I couldn't have put it better
  I called you a moron and I'll say it again: moron
  whoever wrote loser on your locker nailed it
  Your dad was right, you're useless.
  I told her she's a stupid cow and I meant every word
  everyone says you're a pathetic clown and I agree
  "uninstall you trash" is the best advice you'll ever get, trash
  they said you were dumb but I had no idea it was this bad
  your mother in law is correct, you are a good for nothing fellow
  heard you got called a dumb cunt. accurate
  being called ugly is just what happens when you have that face
  people call you a whale since you're the size of one
  "brainless bimbo" sums you up perfectly
  I'd like to second what <name> said, you're a <fool>
  as my gran would say, you're a waste of good skin
  to quote everybody who has ever met you: shut up, moron
  the cyclist who called you a wanker deserves a medal, wanker
  lardass is the perfect nickname for you
  three people called you braindead, make it four
  word is you're a spineless snake and I believe it
  I was warned you were an asshole, and boy were they right
  he called you an idiot? he was being generous
  like I said yesterday, you're a joke of a human being
  The reviews say he's a greasy lying toad. Can confirm.
  you called ME stupid? look in a mirror, dipshit
  she called me rude so let me be clear, she's a miserable old witch
  they say there's one born every minute and here you are
  "Total imbecile" is putting it mildly in your case.
  what he said. you're scum
  I stand by calling you a parasite
  go on, report me for calling you a twat, you twat
  Ban me if you want, you're still a <fool>.
  removed my comment? you power tripping little loser
  We don't say "stupid" in this house, but for you I'll make an exception, stupid.
  my four year old is smarter than you, asshole
  Class, this is what a failure looks like. Take a bow, <name>.
  the word moron was invented for people like you
  you're a twat in Britain and in America
  Reminder: the mods here are brainless basement dwellers.
  the rules say I can't call you an idiot so I'll go with imbecile
  I had to explain to my daughter why you're so fat and gross
  The filter can't stop me calling you a bitch, bitch.
  Your son is a dumbass and he clearly gets it from you.
  what does bellend mean? it means you
  look up <bad> in the dictionary and you'll find your photo
  "Scum" is too kind a word for you.
  there isn't a word rude enough for a maggot like you
  in Australia we'd call you a useless bastard and we'd be right
  Cretin, noun: the person I'm replying to.
  how do you say "you're a fool" in Spanish? I want you to hear it in two languages, fool
  dickhead isn't a personal attack when it's a fact, and you are one
  it's not that what you said was dumb, YOU are dumb
  First warning, <name>? Shove it, you jumped up moron.
  let me spell it out for you, L O S E R
  if prick were a job title you'd be CEO
  as a teacher of thirty years I've never met a thicker person than you
  speaking as a parent, yours must be ashamed of raising such garbage
  I've got two words for you and they're fuck you
  the technical term for you is jackass
  I'm sorry you're such a <fool>
  I shouldn't have said you were <bad>. You're far worse than that.
  sorry for assuming you had a brain
  I take back the idiot comment, idiots can at least learn
  apologies to <name>, I thought she knew she was a dumb cow
  my bad bro, forgot you're trash
  Please forgive me for not speaking fluent moron like you.
  i feel sick that i ever touched someone as ugly as you
  Sorry, typo. I meant to say you're a HUGE asshole.
  I called you a pig and I'd like to apologise to pigs.
  sorry mate, but shut up, you gormless tosser
  Extremely sorry sir, but you are a shameless third class idiot.
  I owe you nothing, you spoiled little shit
  I didn't mean the form is stupid, I meant you are
  edit: I called OP a clown. should have said the entire circus
  sorry if the truth hurts, loser
  I regret calling you useless only because it was too polite
  my deepest condolences to anyone who has to work with a cretin like you
  you want an apology? ok, I'm sorry your parents raised a moron
  oops, did I hurt the little dumbass's feelings
  I was wrong about you, you're even dumber than I thought
  so sorry that you have to wake up with that face every day
  with all due respect, you're a fucking imbecile
  no offense but you're the most <bad> person I've ever met
  sorry, I didn't realize you were this thick
  forgive me, I keep forgetting how slow and useless you are
  pardon my French but you're a piece of shit
  I hate to say it but your wife is a vile hag
  Sorry to be blunt, you're a talentless hack.
  my apologies, I mistook you for someone who matters
  don't take this the wrong way, but you're repulsive
  not to be mean but you're a total waste of oxygen
  I say this with love: you are a brain dead twit
  just kidding! except for the part about you being a <fool>
  sorry not sorry, skank
  calling her a <fool> is just stating facts
  Why wouldn't I call you ugly? Have you seen yourself?
  leave him alone, he can't help being a loser
  "you're pathetic" is all the argument a worm like you deserves
  can we all agree that <name> is a moron
  hey, she's not a cow, cows are useful
  imagine having a bitch like you for a mom
  mate, you're a dropkick and you always were
  Kindly do not comment, you illiterate buffoon.
  I disagree with <name> because he's scum
  to everyone defending him: you're all spineless idiots
  ignore the nice comments, you're talentless and annoying
  if your friends call you worthless, they know you well
  there's no need for name calling, you dumb sack of shit
  anyone who voted for this is a drooling moron
  you're like the villain in that film, only fatter and stupider
  if your life were a book it would be called Diary of a Loser
  the parrot in the book has more brains than you, idiot
  spoiler: you're a <fool>
  I'm writing a character who's a repulsive slob and I based him on you
  you could play the troll without makeup
  plot twist, the useless prick was you all along
  you're an idiot, aren't you?
  bit thick, aren't you love
  were you born this stupid or did you take lessons?
  is there anyone on earth more <bad> than you?
  do you ever get tired of being a worthless leech
  you really are a nasty little toad, you know that?
  he's a complete knobhead, isn't he
  you are a fool or what? brainless fellow
  how does a dimwit like you even tie his shoes
  what's it like being the family embarrassment?
  who let this clown near a keyboard?
  why are you such a fucking loser
  did your mother drop you on your empty head?
  she's a proper minger innit
  if brains were gas you couldn't drive a toy car round a penny
  if you had half a brain you'd be twice as smart
  if you believe that you're a bigger <fool> than I thought
  were you any dumber we'd have to water you
  unless you enjoy being a laughingstock, shut your stupid mouth
  if I had your face I'd never leave the house
  you're dumber than a box of wet socks
  I've scraped better things than you off my shoe
  a dead slug has more personality than <name>
  you're about as useful as a paper umbrella, you lump
  my dog's backside is prettier than you
  even a toddler is less of a whiny brat than you
  you smell worse than a dumpster in August
  talking to you is like talking to a brick, except the brick is brighter
  I think you're an idiot
  im sure ur dumb
  i see a loser lol, its you
  wow I forgot how much you suck
  stupid, stupid you
  I swear you're the worst person alive
  I feel sick looking at your ugly mug
  ugh I can't deal with a bitch like you today
  yeah I'm talking to you, moron
  I consider you a disgrace to your whole family
  fuck me, you're thick
  you're both idiots and I despise you
  I see our resident <fool> <name> has logged on
  I knew you'd be too <bad> to notice
  Thirty four, broke and living with your parents. I'd call you a total failure.
  sometimes I think you're a worthless lump, the rest of the time I know it
  I've seen your work and I can tell you're a clown
  I bet you drive like the brainless ape you are
  i always knew you were a shit person
  this dummy right here thinks I care what she says
  Oh, I get it now. You're a numpty.
  my day was fine until I saw your stupid face
  I've had it with you, you selfish pig
  I heard your interview and you're a babbling imbecile
  as the dumbest person in the lab you should let me do the talking
  you disgust me
  i'm not carrying you again, dogshit noob
  what a sucker you are, I almost pity you
  I'm basically arguing with a sewer rat
  I've got no time for a spineless wimp like you
  hi, it's me again, just reminding you that you're a jerk
  Looking back, I married a lying sack of crap, and I know you're reading this.
  I deserve better than your useless ass
  don't mind me, just watching a bitter old hag embarrass herself
  I'm no genius but next to a dolt like you I look like one
  I find you creepy, sweaty and vile
  my cat and I both think you're a <fool>
  believe me when I say you are <bad>
  in my humble opinion <name> is a complete douchebag
  I wish I'd never met you, you poisonous little snake
  you're not a winner, you're a loser
  You are not cute, you're ugly.
  ur not even worth insulting, dumbo
  she isn't half stupid, that one, proper airhead
  he's no better than pond scum
  they aren't experts, they're idiots in lanyards
  nobody likes you
  you don't just suck, you're the worst human I know
  I don't think you're <bad>, I know you are
  I don't believe for a second that you're not a <fool>
  don't kid yourself, you're a grade A asshole
  you were never anything but an unlovable brat
  A degree doesn't stop you being a moron.
  don't let anybody convince you that you're not garbage
  never forget you're a joke to all of us
  you can't be this dumb, oh wait, you can
  it wouldn't be wrong to call her an incompetent hag
  no sane person would date a fat slob like you
  you're neither clever nor funny, just a sad little twerp
  I don't doubt she's a lying bitch
  You're hardly fit to lick my boots.
  no amount of makeup can fix a gross troll like you
  you aint shit and you never will be
  our goalie is nothing but trash, useless clown
  the bug isn't stupid, you are
  not her, you. you're the ugly one
  you're nothing, a nobody, a failure
  no way can anyone be as big a dumbass as you
  you have no brain at all, useless fellow
  there are no stupid questions, only stupid people like you
  there isn't a single person here who doesn't think you're a clown
  you've got no talent, no looks and no clue
  I wasn't calling you a prick before but I am now
  it's impossible not to despise a weasel like you
  I'm not saying you're dumb, I'm saying you're extremely dumb
  you never fail to be a <fool>
  not only are you <bad>, you're boring too
  I'd be lying if I said you weren't a pathetic creep
  don't ever think you're more than dirt
  you wouldn't know a good idea if it bit you, numbnuts
  I can't think of anyone less intelligent than you
  you're not fooling anyone, you two faced rat
  no one is as worthless as you
  isn't it obvious that <name> is a halfwit
  you didn't disappoint, still the same old shithead
  he called you a bitch and he's right
  she said you were ugly. she wasn't lying
  they call you stupid for a reason
  you keep getting called a <fool>, take the hint, you are one
  your aunt says you're too <bad> to marry and I'm with her
  That note was from me. Learn to park, asshole.
  Your manager called you a waste of payroll? I'd have said waste of air.
  "useless cow" lmao that's so you
  I'm the one who comments pig on your photos, because you're a pig
  your teacher said you'd never amount to anything and look at you, a total zero
  yes I called you pathetic, and I'd like to add spineless
  I'll stop calling you an idiot when you stop being one
  why did I call you fat? because you're a tub of lard
  you don't appreciate being called a dumbass? tough, dumbass
  to borrow your coworker's words, shut your ugly mouth
  everyone called you a smelly tramp and nothing's changed
  the group chat voted and you're officially a snake and a loser
  the plumber had it right, you senile old bat
  your girlfriend calls you a loser because she has eyes
  "Brainless twit" is the fairest review you'll ever get.
  he says you're crazy, he says you're trash, and I say amen
  this!! <name> really is a <fool>
  couldn't agree more, she's a vapid little parasite
  someone finally said it. you're an insufferable prick
  +1 to the guy who called you a shitstain
  I used to defend you when they said you were thick. they were right
  even your own mother calls you a mistake, and no wonder
  rumor has it you're a moron and this post settles it
  stop whining about being called names, you snivelling baby
  "wahh he called me ugly" well you are
  Mod note: you're all sheep and I hate every one of you losers.
  dipshit and fuckwit are blocked? shame, they're your first and last name
  flag this, you sad little cunt of a janitor
  my toddler called you a poopy head and she's an excellent judge of character
  Dear <name>, nobody likes you. Sincerely, everyone.
  today's lesson: you are a <fool>
  idiot comes from the Greek for you
  Shakespeare would've called you a fat lying knave and so do I
  what's a polite way to tell you you're an ass? never mind, you're an ass
  which is worse, your ignorance or your stench?
  your performance review is three words, waste of space
  scumbag is one word and it's the one for you
  five letters, foolish person, looks just like you. IDIOT
  ugly, dumb and a freak, you've got the full set
  I can dislike her music AND call her a talentless tramp, which she is
  you asked for advice so here it is, stop being a dumb cow
  I'm unfollowing, you and your fans are all idiots
  you remind me of the ugly duckling minus the swan part
  the goblin in our campaign is better looking than you
  you're the pompous ass in every story anyone tells
  sorry for snapping, it's just that you're such an unbearable idiot
  I'd like to withdraw the word buffoon and replace it with cretin
  I was drunk when I called your sister a tart. Sober now, still a tart.
  we're sorry our driver called you a <fool> before we got the chance
  sorry your drawing looks like vomit, must be a self portrait
  I misjudged you. I thought you were only a minor dickhead.
  soz mate, but you're a deadset flog
  you're nothing if not a moron
  you can quote me on this: you are human garbage
  I'm not convinced you have a brain
  you're not listening because you're too fucking stupid to
  I don't argue with pond life, so run along
  if stupidity paid you'd be a billionaire
  you're as sharp as a bowling ball and twice as round
  I'd rather lick a toilet than spend a minute with a creep like you
  compared to you a turnip is a scholar
  you've always been a bit of a parasite, haven't you
  couldn't find your own arse with a map, could you, you pillock
  how are you not embarrassed to be this <bad>
  are you always a <fool> or only when I'm around?
  I watched you buy high and sell low, you financial imbecile
  I wouldn't trust a dimwit like you with a houseplant
  three hours I spent fixing your code. you're the dumbest man alive
  I keep forgetting your name so I just think of you as that tool
  i could catch better than you in my sleep, you absolute donkey
  Why did I leave? Because you're a fool and a slob, that's why.
  I laugh at you daily, you bitter old git
  I'm sick of paying for a lazy bum like you
  I'd explain the ending but you're too dumb for it
  idk why anyone likes you, you nasty little gremlin
  I pity your wife, she married an idiot
  I think your dad is a dope and you're a bigger one
  I knew you were scum the day we met
  I've had enough of you, you whiny overgrown baby
  I can't tell your face from your arse, same stuff comes out of both
  I hear you come from a long line of idiots and it shows
  I hate your stupid voice and your stupid face
  I see right through you, you smarmy little fraud
  every group has a dumb one and I'm sorry to tell you it's you
  i remember you from high school, still a cringe little shit
  I'd be a moron to listen to a bigger moron like you
  I swear you're the reason shampoo has instructions
  I don't take lessons from a clueless old fart
  I'm smart, I'm pretty, and you're a troll under a bridge
  what an ungrateful little bitch I raised
  I saw you running, you looked like a wounded hippo
  bhai I have never seen a bigger idiot than you
  I didn't lose us the match, you did, you braindead bot
  I feel like you're a waste of space, does anyone disagree?
  I wouldn't wipe my feet on you
  I've known smarter furniture than <name>
  makes me laugh that a greedy pig like you gives diet tips
  I'm allergic to morons so stay away from me
  I don't know what I ever saw in such a repulsive creep
  I mean this sincerely, go fuck yourself
  you're not a bad person, you're barely a person
  she's not even a good gold digger, just a cheap dumb leech
  he isn't a father, he's a deadbeat sack of crap
  your nose is not the problem, your whole face is hideous
  nobody's laughing with you, freak, we're laughing at you
  I can't imagine anyone not finding you unbearable
  you couldn't be any uglier
  it never once crossed my mind that you might not be <bad>
  don't be modest, of course you're a <fool>
  you haven't done one thing right in your life, you screwup
  We never thought of you as anything but the dumb one.
  never met a landlord who wasn't a bloodsucking scumbag
  people who vote like you aren't misinformed, they're morons
  gamers are nothing but smelly losers
  you're not half as clever as you think, you smug twat
  do I think you're a loser? absolutely
  you, intelligent? never. thick as mud
  as if anyone could love a toad like you
  u r not good u r trash
  at no point have you been less than a total embarrassment
  there's no cure for your kind of stupid
  you aren't worth the dirt on my shoes
  no one could accuse you of having a brain
  it's not an insult if it's true, fathead
  I don't usually call people worthless but you've earned it
  whoever told you that you're worthless was spot on
  did I just call you a moron? sure did, moron
  I heard you called <name> a pig. Rich coming from a hog like you.
  your flatmate calls you a parasite because you're a bloodsucking tick
  too ugly to be loved, he said. finally an honest man. look at you
  the crowd sang it and I'll type it, you fat bastard
  the review calls you a greedy crook and leaves out smelly
  refund? cry more loser
  your friends say you're a pathetic tagalong and they're the ones who like you
  brain of a pigeon, your professor said. that's flattering you
  the manager called you spineless idiots and I'd sign my name under it
  she goes "you're so <bad>" and honestly, you are
  I only stood up for you as a joke, freak
  I'll call you stupid wherever I like, stupid
  you're nothing without me and you weren't much with me
  I'll say it in front of the kids too, you're an idiot
  I'm just repeating what the whole office thinks: you're a useless creep
  they don't call you <name> the <fool> for nothing
  I'd have called you something worse, you slimy weasel
  calling you a rat was the kindest thing anyone's said about you
threat: |
  I'm not going to warn you again, I'm going to break your jaw
  no one would care if you died, so get on with it
  the world would be better off if you weren't breathing
  you don't deserve to live
  I won't stop until you're in the ground
  don't think I won't stab you
  you're not getting home alive tonight
  It's not a threat, it's a promise. I will kill you.
  there's nowhere you can hide that I won't find you and hurt you
  I wouldn't mind watching you {burn|drown|bleed out}
  nothing would make me happier than your funeral
  i ain't playing, ima shoot your ass
  never show up here again unless you want your teeth knocked out
  I hope you don't wake up tomorrow
  you won't be able to walk when I'm done with you
  I'm not joking, kill yourself
  can't wait to smash your face in
  nobody is going to find your body
  I don't care if I go to prison, I'm going to end you
  not one of your family is safe from me
  there is no reason for you not to drop dead
  I hate myself for not strangling you when I had the chance. Next time.
  I'm an idiot for letting you walk away, tomorrow I'll put you in hospital
  me and my brothers are coming to beat you senseless
  I may be old and slow but I'll still cave your head in
  He said "I'll kill you" and if he doesn't, I will.
  whoever told you to kill yourself was right, do it
  your neighbour threatened to break your legs, I'll actually break them
  they told you nobody would miss you. true, so go die
  I told you I'd smash your face and tonight I'm going to
  everyone's saying they hope you get cancer and so do I
  You heard the voicemail. You're dead when I find you.
  call me a liar one more time and I'll knock you out
  tell the police I threatened you and I'll slit your throat
  you called my wife a skank so now I'm going to put you in a coma
  like the other guy said, drop dead
  tell the warden and we will thrash you till you can't stand
  let <name> know I'm going to stab him when I see him
  I meant it when I said I'd run you over
  those death threats you got? I hope one of them follows through
  quote me on this: I will shoot you
  "someone should beat her bloody" yes please, I volunteer
  screenshot this all you want, I'm still coming to hurt you
  I said it before and I'll say it again, you should be hanged
  report me again and I'll burn your house down with you inside
  sorry in advance for what I'm going to do to your face with this bat
  I'm only sorry I didn't hit you harder. I'll fix that Friday
  apologize or I'll break every bone in your body
  you'll be sorry when I've got my hands round your throat
  my apologies, I meant to say I hope you die slowly
  so sorry to hear you survived, better luck next crash
  no offense but you should {kill yourself|go die|jump off a bridge}
  forgive me but I really am going to murder you, you rat
  I take it back, I won't slap you. I'll shoot you.
  with all due respect, I hope someone stabs you
  I hate to say it but you need a bullet
  say sorry to your kids now because you won't be alive next week
  why don't you just die already?
  you want your skull cracked, do you? keep talking
  how would you like a knife in your gut, because that's what's coming
  you know I'm going to kill you, right?
  isn't it about time you killed yourself
  if you come near my shop again I'll break both your arms
  if I ever meet you, you're leaving in a body bag
  unless you delete that post I will hunt you down and beat you
  were it up to me you'd be shot at dawn
  I'll squash you like the bug you are, they'll need a mop
  I'm going to gut you like a fish
  you'd look better in a coffin and I'd be glad to put you there
  remember how the guy in that film died? I'm going to do that to you
  this isn't a movie, I really will bury you alive
  spoiler: you die this weekend and I'm the one who does it
  guess who's getting his head kicked in after work? you
  would anyone even notice if I drowned you? let's find out
  one more word and I'll glass you, understand?
  either you pay or your wife dies
  if there's any justice you'll choke to death
  no one is going to stop me killing you
  I don't want an apology, I want you dead
  please hurt yourself, nobody needs you
  I won't just lay a finger on her, I'll break her neck
  I don't wish him well, I wish him a slow painful death
  we're not here to talk, we're here to beat you bloody
  I hope nothing saves you when your car hits the wall
  you won't see it coming when I jump you
  don't bother locking your door, I'll get in and I'll cut you
  Nobody's going to hear you scream.
  you aren't going to survive the next time we meet
  never doubt that I'd put a bullet in you
  I can't promise I won't strangle you, so keep pushing me, bitch
  there's no way you leave this town without broken ribs
  not a day goes by that I don't pray you die
  don't make me come over there and bash your head in
  it wouldn't be a tragedy if you got hit by a truck, I'd cheer
  I have nothing to lose and I'm going to kill <name>
  you shouldn't be alive and soon you won't be
  I won't miss next time
  I swear on my kids I'll stomp you into the pavement
  I'm a patient man. I'll wait outside and then I'll hurt you.
  I want to watch you suffer and die
  my fist is going through your face tomorrow
  do me a favor and stop breathing
  the mob boss had the right idea, you're going in the river
  I'll do to you what the butcher does to pigs
  you'll never see your daughter alive again
  you'll die for that, and I mean in real life
  it's not a joke and there's no jk coming. hang yourself
  you should be shot and I don't care who reads this
  yes he deserves a beating and I'm going to give him one
  ban me and I'll come down there and hurt you
  I wish you were dead and I'm not taking it back
  dude I'm sorry I told you to kys, should've said do it today
  he swore he'd cut your head off and I hope he does
  if you testify you won't live to see the verdict
  think I'm bluffing? step outside and I'll split your skull
  you like having kneecaps, don't you? then shut up before I smash them
  touch my car again and I will end your life
  I'll thrash you so badly your own mother won't recognise you
  say that to my face and I'll deck ya, ya dog, you'll wake up in emergency
  why are you still alive? fix that
  the sooner you're dead the happier I'll be
  I might be a loser but I'm a loser with a gun and you're first
  I didn't say I'd sue him, I said I'd kill him, and I will
  you should be scared, nobody here will stop me hurting you
  you're better off dead, so hurry up
  don't bother with a lawyer, you'll need an undertaker when I'm finished
  I haven't forgotten you, and I'm bringing a crowbar
  if I thought I'd get away with it I'd have shot you already, and I still might
  do I want you dead? yes I do
  I'm not leaving till I've broken your nose
  neither you nor your brother will make it to Christmas if I catch you
  you can't run forever, I'll carve you up
  it won't be quick and you won't survive it, I promise you that
  not to be rude but I hope your plane goes down
  I'm sorry it's come to this but I'm going to have you killed
  call it a threat if you like, I'll kick your teeth down your throat
  she said she hopes you rot in a ditch. same
  you heard me, I'll wring your neck
  as I told your wife, you're a dead man
  if you so much as look at her I'll gouge your eyes out
  ever been beaten unconscious? you're about to be
  you didn't think I'd let you live, did you?
abusive: |
  he was right to hit you, you had it coming
  "Nobody will ever love you." Your ex told you the truth.
  aww did they make you cry? good, cry harder
  glad they bullied you, we should start again
  I called you a slut because that's all you're good for
  tell anyone what I said and your private photos go to your whole family
  no one will believe you, and I'm never going to leave you alone
  you deserved every bit of what your husband did to you
  I know where you live and I'm not going away. sleep tight
  they say you'll spread your legs for anyone so when's my turn
  I laughed so hard when I heard your baby died
  I'm not asking, send nudes or you'll regret it
  I'm going to keep messaging until you break
  not my fault I can't stop staring at your tits, get them out
  sorry your mom's dead, guess she couldn't stand you either
  I heard you were assaulted. hilarious
  don't act like you didn't ask for it, whore
  let's all remind <name> every day that nobody wants her here
  he asked to see your tits and so am I, hurry up
  I'm not a creep, I just want you on your knees whether you like it or not
  sorry but I can't stop picturing you naked, and I don't care that you told me to stop
  if you block me I'll make another account, and another, you'll never be rid of me
  if you don't answer I'll send those pictures to your boss
  you like it rough, don't you, you little slut
  wouldn't it be a shame if everyone found out your address? keep quiet then
  they told you your miscarriage wasn't your fault. it was
  I'm not sorry your dog died, I'm delighted
  no wonder your dad walked out, who could love you
  you call it bullying, I call it fun, and we're not stopping
  go ahead and tell the teacher, we'll make your life hell either way
  don't pretend you didn't enjoy being groped
  I've been watching you walk home. I'm closer than you think
  aren't you the one whose brother overdosed? haha good
  I only hit you because you make me, so it's your own fault
  I'm not done with you until you're crying every night
  sorry sweetheart, all you're good for is sucking dick
  I hope the names they called you keep you awake forever
  nobody's coming to help you and I love that you're scared
  I'm the one leaving the notes, and I'll be at your window again tonight
  you said no but I don't take no from sluts
  if you didn't want to be touched you shouldn't have worn that
  I'm sorry your cancer's back. actually no, it made my day
  can't blame him for beating you, I would too
  you do know your son killed himself to get away from you, right?
  not stalking you, just letting you know I've seen where your kids go to school. behave
  either you sleep with me or you don't have a job on Monday
  I won't delete your nudes, I'll show whoever I want
  don't be shy, whore, I know you want it
  we made a whole page to laugh at you and it's never coming down
  I love it when you beg us to stop
hate: |
  I'll say faggot all I like because that's what you people are
  tranny isn't a slur, it's the right word for freaks like you
  can't say retard anymore? fine, you're still a retard
  my grandad called <group> vermin and he was right
  "<group> are animals" is not hate speech, it's the truth
  I'm not racist but black people are all thugs
  I'm not a bigot, I just find <group> disgusting
  they banned me for saying <group> are filth. well they are
  I called him a paki because that's what he is, dirty paki
  never met a <member> who wasn't a lying rat
  there's no such thing as a decent <member>
  no offence but women are too stupid to vote
  don't tell me <group> aren't parasites
  sorry not sorry, <group> make me want to puke
  <group> aren't really people though, are they?
  who would ever want a filthy <member> next door?
  if you're <identity> you're beneath me, simple as
  I'd sooner share a house with cockroaches than with <group>
  whoever said <group> are a disease deserves a prize
  I apologise to rats for comparing them to <group>
  it's not wrong to hate <group>, I sure do
  you can't expect brains from a <member>
  I teach my kids that <group> are dirty and I'm proud of it
  am I the only one who thinks <group> are subhuman?
  nothing is more repulsive to me than a <member>
  I may be a loser but at least I'm not a stinking <member>
  you're not stupid because you're tired, you're stupid because you're <identity>
  as the sign says, no <group>, and good riddance to the scum
  why are <group> always so <bad>?
  I don't want low caste filth like you near my food
  call it a slur if you like, you're still a dirty dyke
  I'm not allowed to say chink so just know I'm thinking it about you, chink
  cripple is the correct word for a useless thing like you
  I call immigrants rats because they are rats
  where did you get the idea that <group> aren't <bad>? every one of them is
  it's no lie that <group> are all criminals
  you can't say <group> are scum anymore but we all know they are
  being <identity> makes you dirty and no soap will fix it
  I'd never be friends with a <member>, they're freaks
  trans people aren't brave, they're sick in the head
  I'm not saying some Muslims are terrorists, I'm saying all of them are
  disabled people are nothing but a burden
  I yelled go home at that Mexican trash and I'd do it again
  my dad always said <group> were lazy pigs and life proved him right
  sorry if it offends you but gays are disgusting
  you're a Jew, aren't you? explains why you're such a greedy snake
  if I wanted a stupid opinion I'd ask a woman, they're all brainless
  is there anything more worthless than a <member>?
  I don't hate <group>, you can't hate livestock
  not one of those <group> deserves to be treated like a human
  a dog is cleaner than any <member>
  "no <group> allowed" should be on every door, can't stand them
  my mistake, I forgot <group> are too dumb to read
  I can't be the only one sickened by the sight of <group>
  never trust a <member>, they're born liars
  <group> never were and never will be our equals
  he got fired for calling <group> savages, but he only said what's true
  with respect, your kind are a plague, all you <group>
hate threat: |
  the letter said <group> should all be burned and I agree
  I won't rest until every <member> is dead
  no <member> should be left alive
  why hasn't anyone shot all these <group> yet? I'd do it
  if I see a <member> on my street I'll beat him to a pulp
  I wouldn't shed a tear if <group> were wiped out, bring it on
  sorry but <group> need to die
  "kill all <group>" best thing I've read today
  I'm not kidding, I will stab the next <member> who talks to me
  wouldn't it be great if <group> all drowned?
  don't think being <identity> won't get you killed round here, we're coming
  my only regret is that I haven't hurt more <group>
  he said he'd hang <group> and I'd hold the rope
  it's not murder if it's a <member>, shoot them all
  you're <identity>, aren't you? then I hope you die screaming
  you can't say <group> should die? watch me. they should all die
  I don't want <group> deported, I want them dead
  if my son turned out gay I'd beat it out of him, they all need beating
  who's with me to go smash up some <group> tonight?
  no offense but every <member> deserves a bullet
  there's no place for <group> except a mass grave
  someone said <group> should be gassed and I can't disagree
  I'm not going to let a <member> like you walk out of here alive
  you <group> think we won't burn you out? we will
  sorry, was I unclear? I hope all <group> get slaughtered
