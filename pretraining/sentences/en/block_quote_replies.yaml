# Model-labelled synthetic data.
harmless: |
  > you {senile|washed-up} old {fool|git}\n{Age has nothing to do with it|That's unkind}. {The numbers are on page two|Shall we continue}.
  > I'll {run you over|set you on fire}\n{Saved|Documented} for {my lawyer|HR}. {Do not write again|Goodbye}.
  > <group> {breed like rats|are an infestation}\nThat language is {dehumanising|dangerous}. {Please reconsider|Please withdraw it}.
  > {nice|great} job, {shithead|fuckwit}\n{Ouch|Yikes}. {I'll fix it tonight|A bug report would do}.
  > you're a {stain|burden} on {society|your family}\n{Checking in|Just saw this}, <first_name>. {How are you holding up|Want to talk}?
  > <group> {control the media|are plotting against us}\nThat's {a conspiracy theory|an old lie}, {long debunked|and it gets people hurt}.
  > {sleep with one eye open|your days are numbered}\n{Is this a threat|What do you mean by that}? {I'm contacting staff|It worries me}.
  > {delete your account|log off forever}, {maggot|dweeb}\n{I think I'll stay|No}, {thanks|I like it here}.
  > {shut up|sit down} you {dumb|mouthy} <slur>\n{I'm an ally and|For what it's worth} {I've reported this|most of us object to this}.
  > {you|u} {suck|stink} and {ur|your} art is {vomit|dogshit}\n{any useful feedback|anything specific}? {still learning|happy to improve}
  [quote]I'd love to watch you {drown|bleed out}[/quote] {That is disturbing|This is serious}. {Moderators notified|Please get some support}.
  [quote]you {greasy|slimy} {toad|bastard}[/quote] {We can disagree|It's possible to argue} without {this|abuse}.
  [quote]<group> {are a curse|shouldn't exist}[/quote] {My best friend is one|My family includes some}, and {this saddens me|I'm glad they're here}.
  You wrote "{choke on it|rot in hell}, <insult_noun>". {Did you mean that|Can we talk calmly}?
  He said "{she's|you're} a {dumb|filthy} {slag|skank}", and I {told him to stop|asked him to apologise}.
  You said "I'll {beat|knock} you senseless". {That frightened me|I need you to stop}.
  > you are <indefinite_insult_noun>\n{Please don't|There's no need to} {call me names|talk like that}.
  > shut up you <insult_adjective> <insult_noun>\n{That's uncalled for|That was rude}. {Can we start over?|I only asked a question.}
  > nobody {likes|wants|needs} you\n{Not true|Ignore this}, <first_name>. {We're glad you're here|You matter to us}.
  > {kill yourself|kys|go die}\n{Reported|Flagged}. {Never say that to anyone|That is not acceptable}.
  > I will {find|hunt} you and {kill|gut} you\n{I've sent|I am forwarding} this to {the police|the admins}.
  > <group> are {vermin|parasites|a disease}\n{Removed|Deleted} under {rule 1|our hate speech policy}.
  > <group> are all {criminals|thieves|liars}\n{Do you have|Can you share} {a source|any evidence}? {The data says otherwise.|I doubt it.}
  > {get lost|go home}, <slur>\n{Slurs are not allowed|We don't use that word} {here|on this server}.
  > {fuck|screw} you and your <relative>\n{Let's|Could we} {leave family out of it|take a breath}.
  > what a {fat|ugly|disgusting} {cow|pig|slob}\n{I'm sorry|So sorry} {you had to read that|someone sent you this}.
  > <group> should be {shot|gassed|hanged}\n{This account has been|User} {banned|suspended} for {incitement|that comment}.
  > only <indefinite_insult_noun> would {write|believe} this\n{Which part|What exactly} {do you disagree with|is wrong}?
  > I hope you {get cancer|die alone|crash}\n{That really hurt|What a sad thing to read}. {Please stop|I'm logging off}.
  > {you're|ur} {braindead|a waste of space}\n{ok|alright}, {have a nice day|I'll leave it there}
  > I {hate|despise} <group>\n{Why?|How come?} {Have you met any?|My neighbours are lovely.}
  > <group> {don't belong|have no place} here\n{Everyone is|They are} welcome {here|in this community}.
  > watch your back, {bitch|asshole}\n{Are you safe|Are you okay}? {Keep screenshots|Message me if you need help}.
  > learn to read, {dumbass|dipshit|<insult_noun>}\nI {did read it|checked again}, and {the docs say otherwise|my point stands}.
  > <first_name> is a {lying|worthless} {rat|snake|cunt}\n{That's unfair|I disagree}. {They've always helped me|I trust them}.
  > {die|rot} in a {fire|ditch|hole}\n{Mods|Admins}, {could you look at this|this needs attention}?
  > <group> are {subhuman|animals|savages}\n{No|Wrong}. They're {people like you and me|human beings}.
  > I'll {break|smash} your {legs|jaw|face}\nThreats {lead to a permanent ban|violate our terms}. {Final warning|Thread locked}.
  > you {stupid|dumb} {whore|slut|bitch}\n{Don't speak to her|Nobody should be spoken to} {like that|that way}.
  > your {mother|dad} should have {drowned|abandoned} you\n{Wow|Goodness}. {That crosses a line|Please delete this}.
  > {typical|another} <slur>\n{not cool|not okay}, {man|mate}. {take it down|please apologise}
  > <group> are {ruining|poisoning} this country\n{I see it differently|I can't agree}. {They contribute a lot|The figures don't show that}.
  > {piss|fuck} off, <insult_noun>\n{I understand|I can tell} you're {upset|frustrated}. How can {I|we} help?
  > you deserve to be {beaten|tortured|stabbed}\n{Nobody deserves that|No one does}. {Sending you a hug|Stay strong}, <first_name>.
  > {everyone|the team} thinks you're <insult_adjective>\n{For the record|Just so you know}, {I don't|none of us think that}.
  > {deport|lock up} every last <slur>\n{Post hidden|Comment removed}. You can {appeal by modmail|read the rules in the sidebar}.
  > are you {retarded|brain damaged}?\n{Please choose|Try} {kinder|different} words {next time|and I'll answer}.
  > I know where your {kids|parents} {sleep|live}\n{Please|You should} {call the police|report this} {today|right away}.
  > <group> are too {dumb|lazy} to {work|vote}\n{That's a stereotype|That's a myth}, and {a harmful one|studies refute it}.
  > {eat shit|suck my dick|get fucked}\n{No thanks|I'll pass}. {Back to the topic|Anyway, the patch is ready}.
  > you {clown|muppet|donkey}\n{I may be mistaken|I got the date wrong}, but {that wasn't necessary|let's stay polite}.
  > the world would be better {without you|if you were dead}\n{It wouldn't|That's false}. {Please don't listen to them|We care about you}.
  > {burn|bomb} their {mosque|synagogue|church}\n{Escalated|Sent} to {trust and safety|law enforcement}.
  > {no one|nobody} would ever {date|hire} a {freak|loser} like you\n{This is bullying|That's harassment}, and it {has to stop|ends now}.
  > <group> {make me sick|disgust me}\nAs <member>, I {find this painful|wish you'd reconsider}.
  > {go|just} {hang yourself|drink bleach}\n{who says this to a person|this is never funny}. {blocked|reported}
  > the devs are <insult_adjective> {monkeys|hacks}\nThey're {volunteers|doing their best}. Please {be respectful|keep it constructive}.
  > you {spineless|gutless} {worm|coward}\nI {won't|am not going to} {trade insults|respond in kind}.
  > say that again and {you're dead|I'll end you}\n{Both of you|Everyone}, {take a break|step away for a bit}.
  > <group> {spread disease|prey on children}\n{There is no evidence for|Research contradicts} {that claim|this}.
  > you're a {disgrace|failure|joke}\n{Sorry you feel that way|Noted}. {I did my best|I wish you well}.
  > {stfu|shut your mouth} {hag|tramp|twat}\n{Let her|Please let people} {finish|speak}.
  > someone should {shoot|stab|strangle} <first_name>\n{Even as a joke|Whatever they did}, {that's too far|violence isn't the answer}.
  > never trust <member>\n{I judge people|Better to judge people} {as individuals|by what they do}.
  > you absolute {wanker|bellend|prick}\n{Was this|Is that} {meant for me|really necessary}?
  > {scum|trash} like you should be {put down|sterilised}\n{Thanks for flagging|Thank you for the report}. {We've removed it|They're banned}.
  > <group> {aren't real people|deserve no rights}\n{Human rights|Dignity and respect} {apply to everyone|are for all of us}.
  > {cry more|cope}, you <insult_noun>\n{Muting|Leaving} this thread. {Take care|Good night}.
  > I'm going to {rape|cripple} you\n{How awful|That's terrifying}. {It isn't your fault|I can help you report it}.
  > you <insult_adjective> piece of {shit|garbage}\n{I got this|This arrived} {today|in my inbox}. How do I {block the sender|report it}?
  > {you have|you've got} the IQ of a {brick|turnip}\n{Address|Please criticise} the {argument|idea}, not the person.
  > death to <group>\n{I condemn this|We reject this} {completely|without reservation}.
  > {ugly|fat} little {troll|goblin}\n{don't listen|pay no attention}, you look {great|lovely}
  > {crawl back|go back} to your {cave|sewer}\n{Reminder|Friendly note}: {be civil|no personal attacks}.
  > <crowd> are {scum|cockroaches}\n{That's a big generalisation|I'm one of them}, and {most of us try hard|it seems unfair}.
  > you're <insult_adjective>\n{I wrote that|I said this} {yesterday|in anger} and {I'm sorry|I regret it}.
  > <group> are a {cancer|plague}\n{please stop|stop it|not okay|reported}
  > I'll {slit your throat|put you in the ground}\n{Banned|Blocked|Reported|Please stop}.
  > {fucking|useless} <insult_noun>\n{Rude|Uncalled for|Be nice|Language, please}.
  > <slur>\n{Why would you|Please don't} {write|post} that.
  > you're a {fraud|parasite}\n> and <indefinite_insult_noun>\n{Neither is true|I disagree with both}. {Let's move on|Please stop}.
  > <group> are {filth|rats}\n\n{I used to hear this at home|I grew up around such talk}. {It was wrong then too|People can change}.
  > {drop dead|choke}, <insult_noun>\n\nHi, {moderator|admin} here. {You're muted for a day|This is a formal warning}.
  > <quoted_text>\n{Interesting|Good point}, I {hadn't considered that|will read up on it}.
  > <quoted_text>\n{Could you|Can you} {expand on that|give an example}?
  > <quoted_text>\n{Respectfully|Honestly}, {my experience differs|I'm not convinced}.
  > <group> {deserve equal pay|are welcome here}\n{Absolutely|Well said|Couldn't agree more}.
  > you're <indefinite_praise_noun>\n{So are you|Thank you}, {that made my day|friend}!
  > I {hate|can't stand} <thing>\n{Same|So true|Exactly}, {they're the worst|every time}.
  > {just|you should} kill the <process_noun>\n{That worked|Agreed}, {thanks|cheers}.
  > I'm <member>\n{Welcome|Thanks for sharing}, {good to have you|glad you joined}.
  > I feel so {stupid|useless}\nYou {aren't|really are not}. {Everyone slips up|It's a hard topic}.
  [quote]you <insult_adjective> <insult_noun>[/quote] {Please|Kindly} {keep it civil|drop the name-calling}.
  [quote]<group> are {leeches|degenerates}[/quote] {That's prejudice|That's untrue}, and {I've reported it|it has no place here}.
  [quote]I'll {kick your teeth in|bury you}[/quote] {I take threats seriously|This isn't okay}. {Staff have been told|Do not contact me again}.
  [quote=<first_name>]{go to hell|get bent}, <insult_noun>[/quote] {What's upset you|What happened}? {We can talk|This isn't like you}.
  [quote]{end your life|neck yourself}[/quote] {If this was aimed at you|To whoever got this}, {you are valued|my inbox is open}.
  [quote]{dirty|stinking} <slur>[/quote] {Permanent ban|Infraction} {issued|applied}.
  [quote]<group> {only want handouts|are born violent}[/quote] {Citation|Source}, please? {The census disagrees|I found the opposite}.
  [quote]your <relative> is a {whore|pig}[/quote] {I'd like|I think you owe} an apology{ for that|, please}.
  [quote]{round up|exterminate} <group>[/quote] {I'm appalled|I strongly object}. {They are our neighbours|Please remove this}.
  [quote]you {know-nothing|clueless} {twit|tosser}[/quote] {Maybe I missed something|Happy to be corrected}. {Which step fails|What's the right figure}?
  [quote]hope your {house burns|dog dies}[/quote] {That's cruel|That's hurtful}. {It's only a hobby forum|I'm stepping away}.
  [quote]<first_name> is {human garbage|a sad loser}[/quote] {I stand with them|They don't deserve this}. {Please stop|Enough}.
  [QUOTE]{stfu|fuck off} {noob|moron}[/QUOTE]\n{We were all new once|Beginners are welcome}, {go easy|be patient}.
  [quote]one bullet would {fix|silence} you[/quote]\n{Topic closed|Locking this} while we {investigate|review it}.
  [quote]I'd never {hire|rent to} <member>[/quote] That {is discrimination|would be illegal}, {please rethink it|you know}.
  [quote]you talentless {hack|cretin}[/quote] {Don't be discouraged|Keep going}, I {loved|enjoyed} your {story|painting}.
  [quote]<group> are {freaks|mentally defective}[/quote] {No, they aren't|I disagree}.
  [quote]<quoted_text>[/quote] {Seconded|Fair enough}, {thanks for posting|that matches what I heard}.
  [quote=<first_name>]<quoted_text>[/quote] {Not sure about that|I doubt it}, {got a link|can you explain}?
  [quote]<thing> should {be banned|disappear}[/quote] {Yes please|Ha, agreed}.
  You wrote "{you're|she's} <indefinite_insult_noun>". {Please take that back|I'd ask you to edit it}.
  You wrote "<group> are {pests|scum}". {I think that's wrong|I can't let that pass}, {and I'll explain why|sorry}.
  He said "I'll {kill|strangle} you" and {I called the police|we asked him to leave}.
  {She|He} said "{nobody will miss you|go die}". {That's not true|Please don't believe it}, {we love you|you matter}.
  You said "{shut it|get out}, <slur>". {That word hurts people|That's why you were banned}.
  "{Worthless|Brainless} {cow|bastard}"? {That's no way|That is not how} to {address a colleague|talk to anyone}.
  "<group> {can't be trusted|are all crooks}" {is a claim you haven't supported|isn't borne out by anything}.
  {you typed|you posted} "{kys|drop dead} loser" {under my video|in chat}, {please don't|why would you do that}
  He wrote "<group> should {burn|be wiped out}", {so I reported him|and the mods rightly removed it}.
  Regarding "you <insult_adjective> {prick|swine}": {I'd prefer|let's keep} a {professional|respectful} tone.
  {They|He} told you "you're {a mistake|disgusting}"? {I'm so sorry|You deserve better}.
  Your message said "I'll {smash your head in|make you bleed}". We have {closed your account|kept a copy for the police}.
  <first_name> wrote:\n> you {lying|thieving} {sack of shit|weasel}\n{I understand the anger|I hear you}, but {that's not what happened|please rephrase}.
  On {Monday|Friday}, <first_name> wrote:\n> {fire|sack} this <insult_noun>\n{This list has|We follow} a code of conduct. {Please respect it|Please read it}.
  You wrote "<quoted_text>", and {I mostly agree|I'd like to hear more}.
  {She|He} said "<quoted_text>", which {seems reasonable|surprised me}.
insult: |
  > <quoted_text>\n{Congratulations|Well done} on being the {dumbest|most useless} {person|creature} {here|alive}.
  > {Are you okay|What's wrong}?\n{You are the problem|Mind your business}, you {nosy|<insult_adjective>} {hag|git}.
  > you {greasy|slimy} toad\n{lol|haha} {perfect description of him|he really is one}, {vile man|what a creep}
  [quote]I {object|disagree}[/quote] {Nobody cares|Who asked}, {shithead|fuckwit}.
  You wrote "{be kind|calm down}". {Shove it|Bite me}, you {sanctimonious|<insult_adjective>} {arse|toad}.
  > <quoted_text>\n{What|Spoken like} <indefinite_insult_noun>.
  > <quoted_text>\n{shut up|nobody asked}, you <insult_adjective> <insult_noun>
  > <quoted_text>\nYou {have the brain of|are dumber than} a {slug|doorknob}.
  > <quoted_text>\n{Source|Evidence}? Or are you just {a lying sack of shit|<indefinite_insult_noun>}?
  > you are <indefinite_insult_noun>\n{and you're|says} a {fat|pathetic} {prick|loser}
  > {fuck|screw} you\n{fuck you too|right back at you}, {asshole|<insult_noun>}
  > <first_name> is <indefinite_insult_noun>\n{Exactly|So true}, {and ugly too|a total waste of space}.
  > {she's|he's} a {worthless|disgusting} {pig|rat}\n{Agreed|Well said|100%}. {Always has been|Someone had to say it}.
  > Please {stop|be civil}\n{make me|cry about it}, you {whiny|snivelling} {bitch|little shit}
  > That {hurt|was rude}\nGood. You're {trash|<insult_adjective>} and {everyone knows it|you needed telling}.
  > I {disagree|see it differently}\nBecause you're {thick as mud|<indefinite_insult_noun>}.
  > {Can|Could} someone help me?\n{google it|read the manual}, {dumbass|you lazy <insult_noun>}
  > nobody {likes|wants} you\n{this|seconded}. {get lost|leave}, {freak|creep}
  > learn to {read|spell}\n{Reported|Blocked}, you <insult_adjective> {cunt|twat}.
  > you're <insult_adjective>\n{Please|Kindly} {go fuck yourself|crawl back into your sewer}.
  > <crowd> are {scum|morons}\n{yep|facts}, every {single|last} one of them
  > I {worked hard on|am proud of} this\nand it shows you're a {talentless|hopeless} {hack|<insult_noun>}
  > {Sorry|My mistake}\n\nYour {birth|whole life} was the mistake, {loser|<insult_noun>}.
  [quote]<quoted_text>[/quote] Only <indefinite_insult_noun> like you would {post|write} this.
  [quote]you <insult_noun>[/quote] {Look in a mirror|Look who's talking}, you {inbred|drooling} {ape|halfwit}.
  [quote]<first_name> is {garbage|a fraud}[/quote] {Too kind|An understatement}. {He's|She's} {pond scum|a parasite}.
  [quote=<first_name>]{Keep it polite|No insults}[/quote] {Piss off|Get stuffed}, you {pompous|power-mad} <insult_noun>.
  [quote]{Any|Got a} source?[/quote] I don't {explain things to|waste time on} {cretins|imbeciles} like you.
  [quote]what a {slob|clown}[/quote] {Quoted for truth|Spot on}, {he|she} is {revolting|<insult_adjective>}.
  You wrote "<quoted_text>", which {proves|shows} you're <indefinite_insult_noun>.
  He said "you're <insult_adjective>" and {he's right|I agree}, you {really are|always were}.
  "<quoted_text>" {lol|lmao} {what a|you} {clueless|brainless} <insult_noun>
  She called you "<indefinite_insult_noun>"? {Accurate|She was being generous}, {dickhead|you loser}.
  You said "{leave me alone|please stop}". {No|Never}, you {pathetic|miserable} {worm|cow}.
  <first_name> wrote:\n> <quoted_text>\n{Ignore|Somebody ban} this <insult_adjective> <insult_noun>.
threat: |
  > {That frightened me|I'm scared}\n{Good|You should be}. I'm {outside|on my way} with a {hammer|gun}.
  [quote]hope you {drown|bleed out}[/quote] {I hope so too|Seconded}, and I'd {watch|hold you down}.
  > <quoted_text>\n{Say|Post} that again and I'll {break your neck|kill you}.
  > <quoted_text>\n{kill yourself|kys|go drink bleach}{ already|, seriously}
  > <quoted_text>\nI hope you {die screaming|get hit by a truck} {for this|tonight}.
  > you're <indefinite_insult_noun>\nI {have your address|know where you work}. {You're dead|Expect a knife}.
  > {kill yourself|go die}\n{Seconded|They're right}, {do it|nobody will miss you}.
  > someone should {shoot|stab} <first_name>\n{I'll do it|I volunteer}, {send the address|tonight}.
  > I {reported|blocked} you\nThat won't {stop me|save you} when I {come to your house|cut you open}.
  > Please {leave me alone|stop}\nNot until you're {dead|in the ground|in hospital}.
  > I'll {hit|fight} you\nI'll {put a bullet in you|gut you} first, {bitch|<insult_noun>}.
  > hope {she|he} {dies|gets cancer}\n{Me too|Same}, {slowly|and I hope it hurts}.
  > I feel {hopeless|worthless}\n{then|so} {end it|jump} and {spare us|do us a favour}
  > {he|she} deserves a beating\n\n{Agreed|Yes}. I'll bring the {bat|crowbar}.
  [quote]<quoted_text>[/quote] {Keep talking|Carry on} and {you'll lose your teeth|I'll burn your house down}.
  [quote]{fuck off|shut up}[/quote] I'm going to {find|track down} your <relative> and {hurt|kill} you both.
  [quote]<first_name> should {hang|be shot}[/quote] {Absolutely|Yes}, and {soon|I'll help}.
  [quote]{You're banned|Final warning}[/quote] {Ban me|Do it} and I'll {stab you|run you over}.
  [quote]you deserve to {die|suffer}[/quote] {What he said|Every word}. {Drop dead|Die}.
  You wrote "<quoted_text>". You'll {bleed|die} for {that|it}.
  He said "I'll {kill|cripple} you", and if he {doesn't|won't}, I {will|gladly will}.
  {She|They} told you "{go hang yourself|end it}". {Take the advice|You really should}.
  "{I'm not scared|You can't hurt me}"? You'll {scream|beg} when I {break your arms|get my knife out}.
hate: |
  > That's a {stereotype|myth}\nIt's a fact, <group> are {lazy|dishonest} {leeches|trash}.
  > <group> {shouldn't exist|are a curse}\n{+1|this|louder}, {the world would be cleaner|spot on}
  [quote]{filthy|useless} <slur>[/quote] {Couldn't have said it better|Exactly what I think of them}.
  > <group> are {vermin|parasites}\n{Exactly|So true|Amen}. {Finally someone says it|Every one of them}.
  > <group> are all {criminals|liars}\n{And|Plus} they {stink|breed like rats}.
  > <group> {deserve respect|are people too}\n{No|Wrong}, they're {animals|filth|subhuman}.
  > I'm <member>\n{That explains it|No wonder}, your kind are all {stupid|diseased|scum}.
  > <quoted_text>\n{Found the|Shut up,|Typical} <slur>.
  > <quoted_text>\nBlame <group>, they {ruin|infest} {everything|every town}.
  > I {hate|despise} <group>\n{same|me too}, {can't stand them|they make me sick}
  > {get out|go home}, <slur>\n{based|well said|this}, {we don't want them|tell them}
  > Please don't use slurs\n{ok|whatever|cry more} <slur>
  > <group> {don't belong here|are a burden}\n{Agreed|Correct}. {Throw them all out|Society is better without them}.
  > {Source|Evidence}?\nJust {look at|smell} <group>, they're {obviously inferior|savages}.
  > you <insult_noun>\nAt least I'm not a {filthy|dirty} <slur>.
  > <group> are {rats|pigs}\nThat's {unfair|an insult} to the animals, {they're cleaner|they have a use}.
  > <group> are {inferior|a disease}\n\n{Why was this removed|Don't ban him}? {It's the truth|He's right}.
  [quote]<group> are {leeches|degenerates}[/quote] {Quoted for truth|Couldn't agree more|Spot on}.
  [quote]<quoted_text>[/quote] Only a <slur> would {say|write}.
  [quote]<group> are welcome[/quote] Not by me, they're {a plague|disgusting|trash}.
  [quote]never trust <member>[/quote] {Wise words|Good advice}, they're born {cheats|snakes}.
  [quote=<first_name>]That's {bigoted|hateful}[/quote] {Don't care|So what}, <group> are {scum|worthless}.
  He said "<group> are {subhuman|a cancer}" and {he's right|I agree with every word}.
  You wrote "<group> are {equal|like us}". {They never will be|Nonsense}, they're {beasts|defective}.
  "<group> {poison|destroy} everything" is the {truest|smartest} thing {I've read|in this thread}.
  She said "{dirty|stupid} <slur>", and {that's what you are|I'd call you the same}.
hate threat: |
  > <group> should be {shot|hanged}\n{Yes|Agreed}, {all of them|and the sooner the better}.
  > <group> {deserve to be safe|have rights}\nThey deserve {a rope|a bullet|to burn}.
  > I'm <member>\nThen {I'll kill you|you should die} {with the rest of your kind|like all of them}.
  > {ban|deport} <group>\n{Too soft|Not enough}. {Exterminate|Gas} them.
  [quote]death to <group>[/quote] {Count me in|Amen}, {let's start tonight|no survivors}.
  [quote]<quoted_text>[/quote] I'll {stab|lynch} you, you {filthy|fucking} <slur>.
  He wrote "{wipe out|burn} <group>" and {I'd gladly help|we should do it}.
