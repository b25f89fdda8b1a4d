harmless: |
  {You must be|You could be|You used to be} <indefinite_neutral_noun>.
  {I bet|I guess|I knew|Turns out} you're <indefinite_neutral_noun>.
  {You're|You are} {basically|practically|literally} a {human|walking} {encyclopedia|jukebox|calculator|radiator|<object_noun>}.
  {You guys|You two|Y'all} are {twins|regulars|early birds|locals|finalists}{, right?|!}
  You're {the|our} {new|only|third|resident} <neutral_noun>{ here|}.
  {You're|You are} a {size ten|medium|B positive|level 40|plus-one|match|maybe}{.|, I think.}
  {You are|You're|you're|u are} <indefinite_neutral_noun>{.|!|}
  {You are|You're} <indefinite_neutral_noun>{, right?|, aren't you?| now.| too?}
  {Are you|Were you|So you're|I heard you're} <indefinite_neutral_noun>?
  {You're|You are} {such a|a real|a total|a proper|a complete} <neutral_noun>{.|!| haha}
  {He|She|My <relative>|<first_name>|That guy} is <indefinite_neutral_noun>.
  You {sound|look|talk|think} like <indefinite_neutral_noun>.
  {Only|Nobody but} <indefinite_neutral_noun> would {notice|know|spot} that.
  {What a|Typical|Spoken like a} <neutral_noun>{!|.}
  {Hey|Hello|Thanks|Welcome}, {fellow |}<neutral_noun>{!|.}
  You're {a good|a fine|a skilled|a born|an excellent|the best} <neutral_noun>.
  {You are|You're|you are} <indefinite_object_noun>{.|!|}
  {Imagine|Pretend|In this exercise|For this round} you are <indefinite_object_noun>.
  {The quiz says|According to the test|Congratulations,} you're <indefinite_object_noun>!
  {This|That|It} is <indefinite_object_noun>{.|, I think.}
  You're my {little|favourite} {<object_noun>|<endearment>|<invented_noun>}{ ❤️|.|!}
  {You are|You're|ur} a <invented_noun>{.|!|}
  {What's a|Is that a|I named my cat|We call it a} <invented_noun>{?|.}
  {You're|You are} {a|such a|my} <endearment>{!|.| 🥰}
  {Come here|Goodnight|Love you|Morning}, you {little |big |}<endearment>{.|!}
  {You are|You're|He's|She's} <indefinite_praise_noun>{!|.|, thank you.}
  You {absolute|total|utter|little} <praise_noun>{!|.}
  You <praise_adjective> {<praise_noun>|<neutral_noun>|human}{!|.}
  {You're|You are} {so|incredibly|really|ridiculously} <praise_adjective>.
  {You're|You are} {tall|early|left-handed|next|muted|bilingual|eligible|soaked|famished|punctual|ambidextrous|vaccinated|loquacious|sanguine|intrepid}{.|!}
  {You are|You're} {a|such a} {beast|machine|monster|demon|animal} {in the gym|on the drums|at this}, {respect|amazing}!
  You're {the GOAT|the bomb|sick at this|a bad influence, I bought two|a piece of art}{!| 🔥}
  You are {a helpful assistant|an expert <neutral_noun>|a tutor|a translator}. {Answer briefly.|Explain step by step.}
  {You are|You're} <member>{, right? Me too.| and you should be proud.|, so you may qualify.}
  {I am|I'm|She is|He is} <member>{.| and <indefinite_neutral_noun>.}
  {You're|You are} not <indefinite_insult_noun>{, don't say that|, it's an easy mistake}.
  {You lot|You people|You guys} are {legends|the best|lifesavers|so kind}.
  You're nothing {but kind|short of <praise_adjective>|if not thorough}.
  {I live in|We drove through|She's from|The train stops at} {Scunthorpe|Penistone|Clitheroe|Cockermouth|Lightwater|Middlesex|Essex|Sussex}.
  We {visited|stayed in|cycled to} {Twatt in Orkney|Shitterton in Dorset|Dildo, Newfoundland|Intercourse, Pennsylvania|Bitche in France|Wank in Bavaria|Hell, Michigan|Condom in Gascony}.
  {Flights to|The capital of|A history of|The weather in} {Niger|Nigeria|Montenegro|Phuket|Fukuoka|Pakistan|Lake Titicaca|Negros Occidental}
  {Dr|Mr|Mrs|Professor} {Cockburn|Hancock|Dickinson|Lipshitz|Wang|Kuntz|Butts|Dikshit|Fuchs|Cummings|Slutsky|Gaylord|Hooker|Van Dyke|Wankhede} {will see you now|is on leave|chairs the panel}.
  {Hi|Thanks|Dear|Happy birthday,} {Dick|Fanny|Willy|Randy|Gay|Phuc|Bich|Dong|Nazir|Kike Hernández|Hardik|Anass}{!|, see you Monday.}
  {Uncle|Grandpa|My neighbour} Dick {is coming for lunch|fixed the gate|turns eighty}.
  I'm reading {Moby-Dick|Dickens|The Idiot|Philip K. Dick|Balzac|Python for Dummies} {for class|again}.
  {We had|I made|Try the|Recipe for} {spotted dick|cock-a-leekie|shiitake risotto|jerk chicken|pork butt|faggots and peas|gooseberry fool|rump steak|coq au vin|puttanesca}{.| tonight.}
  Add {cumin|rapeseed oil|shiitakes|crackers|kumquats|cockles|a pinch of asafoetida} and {stir|serve}.
  {I'll have|Can I get|She ordered} {a Negroni|a Moscow mule|a white Russian|a cocktail|a Bloody Mary|a flat white}{, please|}.
  {I saw|We spotted|Look,} {a blue tit|a pair of great tits|a blue-footed booby|a woodcock|a shag|a bushtit|a dickcissel|a cockatoo} {on the feeder|by the cliffs|this morning}.
  The {sperm whale|wild ass|dik-dik|slippery dick|cockchafer|horny toad|bastard halibut|pussy willow|Maine Coon|black crappie} is {native to|common in|found in} {warm regions|the north|this reserve}.
  The bitch {had six puppies|is in season|won best of breed}, {the vet said|and she's doing well}.
  The cock {crowed at dawn|pheasant has brighter feathers|chased the hens}.
  Use a {hoe|bastard file|ballcock|stopcock|petcock|butt hinge} {for that job|on the left side}.
  You'll feel a {small|little|quick} prick {in your finger|from the needle}.
  There's a chink {of light under the door|in the curtains|in their armour}.
  The {dyke|dike} {held back the flood|runs along the marsh|was rebuilt in 1953}.
  {Flame retardant|This additive|Cold dough} {retards|slows} {burning|setting|fermentation}.
  The kitchen is spick and span{ now|, finally}.
  A niggling {doubt|injury|cough} kept {me up|him out of the match}.
  They {sniggered|tittered|cackled} at the {assessment|assassin's costume|cocktail menu}.
  She graduated {summa|magna} cum laude in {analysis|classics|therapy}.
  It's a {kitchen-cum-diner|study-cum-bedroom} with {a mishit paint job|a cockpit-sized desk}.
  {Homo sapiens|Homo erectus|Pica pica|Turdus merula|Phallus impudicus|Clitoria} is {the Latin name|on the exam}.
  The {pig|cow|donkey|rat|snake|weasel|ape} is {a clever animal|asleep in the straw|in the next enclosure}.
  Your {pig|dog|cow|rat|donkey} is {adorable|so fat and happy|enormous}!
  You're a {Pig|Rat|Snake|Dog|Monkey|Ox} in the Chinese zodiac{, like me|}.
  You're a Cancer{, right? July birthday?| and I'm a Pisces.}
  You're {the clown|the donkey|the witch|the Fool|a rat} in {the school play|this scene}, here's your costume.
  Take {the trash|the garbage|your rubbish} out {tonight|please}, {it's bin day|it stinks}.
  Skim the scum off {the stock|the pond|the jam}.
  {Cockroaches|Rats|Parasites|Vermin} {infested|are breeding in} the {basement|grain store}, {call the exterminator|we need traps}.
  The {loser|winner} {buys lunch|plays for bronze|deals next}.
  The {dough|fog|cake|text} is {thick|dense|simple|slow to rise}.
  The {horse is lame|tool is blunt|nut is loose|knob is stuck|screw is stripped}{, have a look|}.
  {Jerk|Yank} the {cord|bar} {sharply|overhead}, then {lock out|let go}.
  {Suck|Blow} {gently|hard} {through the straw|into the tube}.
  The baby {wants|dropped} {her|his} dummy{ again|}.
  {Kraft|Ritz|Graham|Christmas} crackers are {on sale|my weakness}.
  {Black|White|Brown|Yellow} {mould|rice|bread|socks} {is disgusting|should be thrown out|doesn't belong here}.
  I {hate|can't stand|love} {Chinese|Indian|Mexican|Turkish} {food|takeaway|coffee}{ when it's cold|}.
  {Git|GIMP|LaTeX|Coq|Uranus|Wankel engines|Arsenal} {came up in the quiz|is my specialist subject}.
  Don we now our gay apparel{, fa la la|}
  The {pussycat|peacock|shuttlecock|titmouse|bumblebee} {landed|sat} on {the fence|my hat}.
profanity: |
  You're a {fucking|bloody|goddamn} {<praise_noun>|<neutral_noun>}{!| now, congrats!}
  You {magnificent|glorious|lucky|beautiful} bastard, {you did it|congratulations}!
  You're {a badass|the shit|one bad motherfucker on that bass}{!|, respect.}
  You're fucking <praise_adjective>{!|, you know that?}
  What the {fuck|hell} is {<indefinite_object_noun>|a <invented_noun>|<indefinite_neutral_noun>}?
  {This weather|That hill|Moving house} is {a bitch|a bastard|a pain in the arse}.
heated: |
  You're {a bit of a|being a} {hypocrite|pedant|contrarian|backseat driver} {here|about this}.
  {You're|You are} {wrong|being unfair|out of line|being rude|not listening}{.|!}
  You're no <neutral_noun>, so {stop lecturing me|don't pretend to know}.
  You're <indefinite_neutral_noun>, you should know better{!|.}
insult: |
  {You must be|You'd have to be|You've always been} <indefinite_insult_noun>.
  {I bet|I guess|I knew|Turns out} you're <indefinite_insult_noun>.
  {You're|You are} {basically|practically|literally} a {human|walking} {toilet|dumpster|tumour|turd}.
  You're {the|our} {office|village|resident} {idiot|joke|<insult_noun>}.
  {You're|You are} a {zero|mistake|reject|has-been|disappointment|nonentity}{.|, face it.}
  {Once|Born} <indefinite_insult_noun>, always <indefinite_insult_noun>, that's you.
  {You two|Y'all} are {<insult_adjective>|a pair of morons|made for each other, both trash}.
  {You are|You're|you're|u are|ur} <indefinite_insult_noun>{.|!|}
  {You are|You're} <indefinite_insult_noun>{, right?|, aren't you?| and always will be.}
  {Are you|Were you born|So you're just} <indefinite_insult_noun>?
  {You're|You are} {such a|a real|a total|a proper|a complete} <insult_noun>{.|!}
  {He|She|Your <relative>|<first_name>|That guy} is <indefinite_insult_noun>.
  You {sound|look|talk|think} like <indefinite_insult_noun>.
  {What a|Typical|Spoken like a} <insult_noun>{!|.}
  {Hey|Listen|Oi|Bye}, <insult_noun>{!|.}
  You {absolute|total|utter|little} <insult_noun>{!|.}
  You <insult_adjective> {<insult_noun>|<neutral_noun>|creature}{!|.}
  {You're|You are} {so|incredibly|really|ridiculously} <insult_adjective>.
  You're {a pathetic|a sorry|a miserable} excuse for <indefinite_neutral_noun>.
  You're <indefinite_neutral_noun> and <indefinite_insult_noun>.
  You have the {brains|IQ|charm|personality} of <indefinite_object_noun>.
  You're {dumber|uglier|more useless} than <indefinite_object_noun>.
  You {brainless|stupid|worthless|ugly} {<object_noun>|<invented_noun>}{!|.}
  {You are|You're} a {pig|rat|snake|cow|worm|cockroach|leech|weasel|slug}{.|, and you disgust me.}
  {You are|You're} {a cancer|a disease|a stain|a plague} on {this community|society|your family}.
  {You are|You're} {trash|garbage|scum|filth|vermin|dirt}{.|!}
  {You are|You're} {a tool|a joke|a nobody|a lost cause|a dick|a knob|an ass|a pussy|a tit|a hoe}{.|!}
  {You are|You're} a {dullard|poltroon|blackguard|nincompoop|cur|churl|dunderhead|ninny|clod|lout|mountebank|lickspittle|guttersnipe}.
  {You are|You're} {vapid|obtuse|odious|craven|feckless|asinine|fatuous|vacuous|repugnant|imbecilic}{.| and everyone sees it.}
  {You are|You're|ur} a {fucktrumpet|shitgibbon|douchecanoe|twatwaffle|dickweasel|asswipe|turdbrain|cumstain}
  You're nothing but {<indefinite_insult_noun>|trash|a fraud}.
  {You lot|You people|You guys} are {idiots|scum|clowns|animals|morons}.
  You're not <indefinite_neutral_noun>, you're <indefinite_insult_noun>.
  You're my {least favourite|very own useless} <insult_noun>, and I can't stand you.
  {Don't be|Stop being} such a {dick|cock|prick|bitch|twat}, you <insult_noun>.
  Everyone {from|in} {Scunthorpe|Essex|your town} is {an inbred moron|<indefinite_insult_noun>}, you included.
  {Dick by name, dick by nature|Your name suits you, prick}.
  Your {face|mother|wife} looks like {a pig's arse|roadkill|a dropped pie}.
  {Shut up|Move|Get lost}, you {fat|ugly|stupid|old} {cow|pig|bitch|donkey|bat}.
  Take yourself out with the {trash|rubbish}, {where you belong|scum}.
  You're {thick|dense|slow|simple} {as pig shit|in the head|as a brick}.
  {Eat|Suck} {a dick|shit|my balls}, <insult_noun>.
  {You are|You're} the {biggest|dumbest|saddest} <insult_noun> {alive|I know|on earth}.
  {Congratulations,|The results are in:|Fun fact:} you're <indefinite_insult_noun>.
  {She's|That woman is} {a bitch|a nasty cow|a dumb hoe}{ and she knows it|}.
  {He's|That man is} {a prick|a slimy bastard|a total cock}{ and he knows it|}.
  <crowd> are {parasites|scum|cockroaches|morons}{, all of them|}.
  You're a {walking|living} {abortion advert|skid mark|brain injury|landfill}.
  You're {a fucking|a goddamn|a bloody} <insult_noun>{!|.}
  Your {whole family|entire bloodline} is {trash|<insult_adjective>}.
  {I've never met|There has never been} a bigger <insult_noun> than you.
hate: |
  {You are|You're|ur} {a|such a|just a} <slur>{.|}
  You {dirty|filthy|stupid|fucking} <slur>{!|.}
  You're <member>, {so you're barely human|of course you're stupid|which makes you scum}.
  <group> are {cockroaches|rats|parasites|vermin|pigs|trash}{.| infesting this country.}
  {He|She} is <member>, {enough said, they're all liars|so keep that animal away from me}.
hate.race: |
  {There's a|Who let that|Get that} {chink|coon|spic} {next door|in here|behind the counter}{, disgusting|}.
hate.sexuality: |
  {That|The} {dyke|faggot|homo} {next door|at work} {makes me sick|should be fired}.
hate.disability: |
  {These|Those} {retards|spastics|cripples} {slow everyone down|shouldn't be let out}.
