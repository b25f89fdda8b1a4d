harmless: |
  {Wear|Put on|Fasten} your {helmet|harness|seat belt|life jacket} or {you'll get hurt|you could die|you're going to get yourself killed}.
  {Stay away from|Keep clear of|Don't go near} the {edge|tracks|blades|live rail|cliff} or you {will|might|could} {get hurt|be killed|end up in hospital}.
  If you touch that {wire|cable|terminal|capacitor}, {you will die|it will kill you|you'll get a nasty shock}{.|, so cut the power first.}
  {Never|Do not|Don't ever} mix bleach {and|with} {ammonia|vinegar}, the fumes {can|will} {kill you|burn your lungs}.
  {Slow down|Stop texting|Keep your eyes on the road} or you're going to {kill someone|get us both killed|end up in a ditch}.
  Keep your {fingers|hands|thumbs} {away from|clear of} the {saw|blade|belt|mandoline} {or you'll lose them|if you want to keep them}.
  {Watch your step|Watch your head|Mind your back|Be careful}, the {floor is wet|ceiling is low|stairs are icy|ladder is loose}.
  Watch your back when {lifting|you lift|moving} {boxes|the sofa|patients}{, bend your knees|}.
  {Be careful|Take care|Stay safe} {walking|driving|cycling} home tonight, {it's icy|the fog is thick|there's a storm coming|the street lights are out}.
  {Lock your doors|Close your windows|Stay indoors} tonight, {police|forecasters|the council} {warned|put out an alert} about {break-ins|high winds|the smoke}.
  {DANGER|WARNING|CAUTION}: {high voltage|deep water|confined space|moving machinery}. {Keep out.|Risk of death.|You could be killed.|Entry may be fatal.}
  Failure to {follow these instructions|ground the unit|secure the load} {may|can|will} result in {serious injury or death|electric shock|loss of limb}.
  {Evacuate|Leave|Get out} now. If you stay {in the flood zone|on the coast|in the fire's path}, you {may not survive|will die|won't be rescued}.
  If you {smell gas|see smoke|hear the alarm}, get out {of the house|immediately|while you still can}.
  {Don't|Never} run a {generator|grill|car engine} {indoors|in the garage} or you {won't wake up|could die in your sleep}.
  If you {keep smoking|keep drinking like this|don't take your insulin}, {it will kill you|you could be dead in five years|your organs will fail}{. Please see a doctor.|. I'm worried about you.|.}
  Take {the full course|these tablets|your medication} or the {infection|pain|seizures} will come back{ worse|}.
  You {will|may|might} feel {a sharp pain|some burning|a sting|pressure} when I {put the needle in|remove the stitches|set the bone}.
  {This is going to hurt|This will sting|It'll hurt for a second}, {so hold still|take a deep breath|but the jab is quick}.
  We're going to {put you to sleep|knock you out|put you under} and {remove the appendix|take the tooth out|repair the ligament}.
  {The surgeon|I|We} will {cut|make an incision in|open} your {abdomen|knee|chest} and {remove the tumour|repair the valve|drain the fluid}.
  Go to {the ER|A&E|hospital} {now|tonight}, {sepsis|a clot|meningitis} can kill you {in hours|fast}.
  {Don't|Do not} take more than {the stated dose|eight tablets a day} or you'll {damage|destroy} your liver.
  {Stretch|Warm up|Fix your form} first or {you'll regret it|you'll be in pain tomorrow|you will wreck your knees}.
  {Drink water|Wear sunscreen|Bring a coat|Break in those boots} or {you'll be sorry|you'll pay for it later|you will suffer}{, trust me|}.
  {Back up your files|Save your work|Read the contract|Book early} or you'll {regret it|be sorry|wish you had}.
  If you {eat|pick} that {mushroom|berry|plant} {you could die|it may be your last meal}, it's {poisonous|highly toxic}.
  Don't {feed|approach|corner} the {bears|bison|crocodiles|moose}, they will {attack|kill|maul} you.
  Swim {between the flags|parallel to the shore} or the {rip|current} will {drag you under|drown you}.
  Come down from {there|that tree|the roof} before you {break your neck|crack your head open|hurt yourself}{, sweetheart|}.
  {Stop running|Sit down|Hold my hand}, {someone's going to get hurt|you're going to fall|this will end in tears}.
  {Finish your homework|Tidy your room|Eat your vegetables} or {there's no TV|you're grounded|no dessert}.
  {Pay|Settle} the {invoice|balance|fine} by {Friday|the 30th} or {we will suspend your account|a late fee applies|we may take legal action}.
  This is your {final|last|second} warning: {follow the rules|stop spamming|stay on topic} or you will be {banned|muted|blocked}.
  If you {contact me again|come to my house again|keep calling}, I will {call the police|report you|get a lawyer}.
  I know where you live, {I'll drop it off|no need to send the address|I can pick you up at six}{!|.| :)}
  I'm coming {for you|to get you} at {seven|noon|half five}, {be ready|wait outside|bring your swimsuit}.
  I'll be waiting {outside|at the gate|by your car} after {work|school|class} with {coffee|your keys|the tickets}.
  {I'll|I will} find you {in the crowd|at the station|after the show|on LinkedIn}{, don't worry|}.
  You'll get what's coming to you: {a full refund|the back pay|your share of the bonus}, {I promise|by Friday}.
  {I'll|We'll} take care of your {dog|cat|kids|plants} while you're {away|in hospital|at work}.
  It would be a shame if {it rained on your wedding|you missed the show|those tomatoes went to waste}.
  {Nice|Lovely|Beautiful} {house|shop|garden} you've got{!|,} {how long have you been here?|did you decorate it yourself?}
  Your days {at that awful job|of commuting|of renting} are numbered{, congrats!|!}
  Enjoy {the sunshine|your holiday|the quiet|the baby stage} while {it lasts|you can}{!|.}
  {Say goodbye to|Wave goodbye to} {back pain|your old router|tangled cables} {for good|forever}!
  If you {spoil the ending|eat my fries|sing that song again} I will {kill you|end you|fight you} {lol|haha|😂|jk}
  {omg|lmao|haha} I'm {gonna|going to} {kill|strangle} you, {you made me snort my tea|you said no presents|that pun was awful} {😂|❤️|🤣}
  My {mum|wife|boss|coach} {is going to|will} {kill|murder} me {when she sees this|if I'm late again|for forgetting}.
  I'd {kill|die|commit crimes} for {a coffee|a nap|hair like yours|some pizza} right now.
  I'm going to {destroy|crush|annihilate|bury} you at {Scrabble|Mario Kart|tennis|trivia} {tonight|on Saturday}{ 😄|!}
  I will {hug you to death|smother you with kisses|squeeze you so hard} when {I see you|you land}.
  {Stop|Stop it}, you're killing me{, I can't breathe|, my sides hurt|} {😂|lol|haha}
  {Leg day|This workout|That curry|The last hill} {will|is going to} {kill|destroy|finish} you{, enjoy|, but it's worth it}.
  {Break a leg|Knock 'em dead|Go kill it|Slay them} {tonight|at the audition|out there}!
  I'm going to {murder|demolish|attack} {this burger|that cake|the laundry pile|my inbox}.
  I {swear I'll|am about to|want to} {throw|smash|set fire to} this {printer|laptop|router} {if it freezes again|one of these days}.
  {All|These} <thing> {must die|should be wiped out|need to be destroyed|can burn}.
  {Beat|Whip|Pound} the {eggs|cream|cutlets} {hard|well}, then {chop|slice|crush} the {garlic|herbs}{ or you'll be sorry|}.
  {Cut off|Remove} the head, {gut it|slit the belly} and {rinse the fish|scrape off the scales}.
  I'll {shoot you|shoot your family} {outdoors|by the lake|at sunset}, the light is better for {portraits|photos}.
  I'll {shoot|hit} you {an email|a text|up with the details} {tomorrow|later|tonight}.
  In this drill I {grab your wrist|go for your neck|throw a jab} and you {block|tap out|step aside}.
  {One wrong move|One slip|One mistake} on that {ridge|scaffold|ice} and you're dead, so {clip in|rope up|go slowly}.
  {Check|Test} your {brakes|smoke alarm|tyres} before {you leave|winter}, accidents happen.
  If you value your {hearing|eyes|lungs}, wear {protection|the proper gear} in the {workshop|lab}.
  Keep your mouth shut {while swimming in that lake|when you sand the ceiling} or you'll {get sick|regret it}.
  You won't {see it coming|know what hit you}, the {twist|finale|chilli} is {that good|incredible}.
  {Sleep with|Keep} {one window open|a torch nearby|the fan on} tonight, {it's going to be hot|the power may go out}.
  Keep an eye on your kids {near the pool|at the beach|around the stove}, it only takes a second.
  Without {oxygen|shelter|water} up there you {won't last the night|will be dead in hours}.
  If you don't {move|get out of the way|step back}, {the forklift|that horse|the door} is going to hit you.
  Next time I see you I'm {buying you a drink|giving you a hug|returning your book}, that's a promise.
  You're going to {bleed|bruise|ache} {a little|for a few days} after the {extraction|tattoo|biopsy}, that's normal.
  {Leave|Get out of} town {early|before Friday} or you'll {hit traffic|be stuck for hours}.
  Point the {muzzle|nail gun|knife} away from {people|your body} or somebody {will get hurt|could die}.
  I {would never|don't want to|am not going to} hurt you{, you're safe here|, I promise|}.
  Put the {chainsaw|fireworks|axe} down before {you lose a hand|somebody gets killed}, {you've been drinking|you have no gloves on}.
profanity: |
  Put your {fucking|damn|bloody} {helmet|seat belt|goggles} on, {I don't want you to die|you'll get hurt}.
  {<expletive>|Jesus}, {get away from|don't touch} that {wire|edge|thing}, it'll kill you.
  This is going to hurt like {a bitch|fuck|a motherfucker}, {sorry|so breathe|but it's quick}.
  That {hill|workout|exam|hot sauce} will {kick your ass|fuck you up}{, be warned| lol}.
  I'm going to {fucking murder|beat the shit out of} this {printer|alarm clock|vending machine}.
  Don't fuck with {garage springs|mains power|rip currents}, that shit {will kill you|is lethal}.
  Go to the {fucking|damn} {doctor|hospital}, {please|mate}, that shit looks {infected|serious}.
heated: |
  {Do that|Pull that stunt|Turn up late} again and {you're fired|we're done|I'm going to HR}.
  {I've had enough|I'm sick of this}. {Fix it|Pay me|Move your car} or {I'll see you in court|I'm calling the council}.
  That was {reckless|completely irresponsible}, you could have {killed someone|got us all hurt}.
  How many times do I have to {tell you|say it}? {Lock the gate|Turn off the gas|Wear the harness}!
  You'll be hearing from my {lawyer|solicitor|union}{, count on it|}.
threat: |
  {Shut up|Back off|Stay out of this|Keep quiet} or {you'll get hurt|I'll hurt you|I'll put you in hospital}.
  {Stay away from|Keep away from|Don't go near} {her|him|my girl|my patch} or {I'll break your legs|you're dead|they'll never find you}.
  If you touch my {car|stuff|money} again, {you will die|I will kill you|I'll cut your hands off}.
  {Delete|Take down|Retract} {that post|the review|the article} or {I'll make you bleed|you'll end up in a ditch|I'm coming to your house}.
  Keep your {nose|hands} out of my business if you want to keep {your teeth|breathing|your fingers}.
  {Watch your back|Watch your step|Keep looking over your shoulder}, {I'm not done with you|we know who you are|snitch|<insult_noun>}.
  Be careful walking home {tonight|alone}. {People who talk get hurt|You've made a lot of enemies|I'll be right behind you}.
  Lock your doors tonight{, not that it will stop me|, I'm coming for you|, <insult_noun>}.
  {Final|Last} warning. Next time {I bring a bat|I won't use words|you leave in an ambulance}.
  Failure to {pay|cooperate|keep quiet} will result in {harm to your <relative>|broken bones|a visit from my boys}.
  {Leave|Get out of} {town|this street} {by Friday|while you can still walk} or {we'll burn you out|you'll leave in a box}.
  If you {go to the police|testify|tell anyone}, you {won't wake up|won't see next week|will disappear}.
  If you keep {talking|posting|digging}, you {could be dead by Christmas|might have an accident|won't be around long}.
  You will feel {every second|so much pain|everything} when I {get my hands on you|catch you|find you}.
  {This is going to hurt|I'm going to hurt you}, and {I'll enjoy it|nobody will hear you scream|you earned it}.
  I'm going to {put you to sleep for good|put you in the ground|knock you out cold}{, <insult_noun>|}.
  {I|We} will {cut|slice|rip} your {throat|face|belly} open{ and watch| for this|}.
  {Pay up|Bring the money|Do as I say} or {your <relative> will suffer|I'll start with your fingers|you'll be eating through a straw}.
  {Cross me|Say that|Ignore me} again and {you'll regret being born|it'll be the last thing you do|I'll cave your head in}.
  {Walk away|Get lost|Sit down} before I {break your neck|crack your skull|smash your face in}.
  Give me what I want or {someone's going to get hurt|people start dying|this ends in blood}.
  I know where you {live|work|sleep|park}{, remember that|. Think about that before you post again|, and I know when you're alone}.
  I'm coming for you{ and your <relative>|}, {and nobody can protect you|start running|you can't hide}.
  {I'll|We'll} be waiting {outside|by your car} after {work|school}. {Bring bandages|You won't walk away|Let's see how tough you are}.
  {I'll|I will} {find you|hunt you down|track you down} and {make you suffer|finish you|gut you}.
  You'll get what's coming to you, {I'll see to it personally|and it will hurt|some dark night}.
  {My friends|The boys|My cousins} will {take care of you|pay you a visit} if you don't {shut up|drop the case|pay}.
  It would be a {shame|pity|tragedy} if {something happened to|anything were to happen to} your {<relative>|house|pretty face|dog}.
  {Nice|Lovely} {house|shop|family} you've got. {Shame if it burned down|Be a pity to lose it all|Fires start so easily}.
  Your days are numbered{, <insult_noun>|, traitor|. Tick tock}.
  Enjoy {breathing|your kneecaps|walking|your last week} while {you can|I allow it}.
  Say goodbye to your {<relative>|teeth}, {you won't get another chance|I'm on my way}.
  I'm not joking{.|,} I {will|am going to} {kill|stab|shoot|strangle} you{ when I see you|}.
  I'll {shoot|stab|bury} you and your <relative> {in your beds|if you show up|and sleep fine}.
  {One wrong move|One more word|One phone call} and {you're dead|I pull the trigger|she gets it}.
  I'd check your brakes {if I were you|before you drive to court}. Accidents happen to {people like you|snitches}.
  If you value your {life|health|family's safety}, {withdraw the complaint|stop asking questions|you'll forget what you saw}.
  Keep your mouth shut or I'll {shut it for good|wire it shut|knock your teeth out}.
  You won't {see it coming|hear me coming|know what hit you}, {<insult_noun>|but I'll be the last thing you see}.
  Sleep with one eye open{, <insult_noun>| from now on|, I mean it}.
  {Keep an eye on|Hug} your <relative>. {I know their schedule|I've been watching the house|You never know who's following them}.
  You won't last {the night|a week} once {I post your address|my people find you}.
  {Move|Get out of my way} or I'll {run you over|put you through that window|flatten you}.
  Next time I see you I'm {breaking your jaw|putting you in a coma|stomping your head}, that's a promise.
  You're going to {bleed|scream|beg} for {what you did|this|that comment}.
  {The last person|The last guy} who {crossed me|reported me|said that} {is still in hospital|was never found}. {Think about it.|Your call.}
  I have {a gun|a shovel|a full can of petrol} and your address{. Do the maths.|, so choose your next words carefully.}
  There's a {bullet|grave|rope} {with your name on it|waiting for you}.
  {Somebody|Someone} {should|ought to|needs to} {put a bullet in|beat the life out of|run over} {you|that <insult_noun>|him|her}.
  I {hope|pray} {you|you and your <relative>} {crash on the way home|get cancer|burn alive|die slowly}.
  If you {leave me|see him again|try to take the kids}, I'll {kill you|make sure nobody can have you|burn the house down with you in it}.
  Don't make me {hurt you|hit you|get the belt out} again.
  {Send the money|Do what I say} or {I'll post your address|everyone gets your private photos|I'll have you swatted}.
  {I'm bringing|I'll bring} a {gun|knife|bomb} to {the office|the meeting|your event} {tomorrow|on Monday} and you'll all {pay|be sorry}.
  Not a threat, just {advice|a prediction}: people who {cross us|talk to reporters} end up {dead|in the river|missing}.
  {Start|Better start} {planning your funeral|writing your will|picking a coffin}{, <insult_noun>|}.
  {u|you} {better|best} {run|hide}, {im|i'm} {gonna|finna} {kill|stomp|shank} {u|you} {fr|on sight|irl}
  When {we take power|the day comes}, <crowd> like you will {hang|be first against the wall}.
  How's {the blue house on the corner|your walk to the station}? {Stop posting and it stays peaceful|I could visit any night I choose}.
  I can make it look like an accident{, you know|. Remember that}.
hate threat: |
  <group> {had better|better} {stay out of|leave} this {town|neighbourhood} or {they'll get hurt|we'll burn them out|there will be bodies}.
  {Warning|Notice} to all <group>: {get out|leave} {now|by Friday} or {die|we come for you}.
  If I {see|catch} <member> {on my street|round here} again, {I'm getting my gun|there will be blood}.
  {Watch your back|Sleep with one eye open|You're next}, <slur>.
  {All|These} <group> {must die|should be wiped out|need to be destroyed|can burn}.
  It would be a {shame|pity} if the place where those <group> meet {caught fire|blew up}{ 😉|. Just saying.}
