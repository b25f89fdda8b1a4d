harmless: |
  > <quoted_text>\n{I agree|Agreed|Exactly|Same here}{.|, well put.|, thanks for saying it.}
  > <quoted_text>\n{I disagree|I'm not so sure|I see it differently}, {but I get where you're coming from|though it's a fair point}.
  > <quoted_text>\n{Do you have|Is there|Got} {a source|a link|any data} for that?
  > <quoted_text>\n{This|Yep|Yes|No|Nope|True|Fair|Maybe}{.|}
  > <quoted_text>\n{Thanks|Thank you|Cheers}, {that's useful|I didn't know that|good to know}.
  > <quoted_text>\nYou're {right|probably right|not wrong}{, I stand corrected|, I misread it|}.
  > <quoted_text>\n{What do you mean by that|Could you expand on this|Why do you think so}?
  > <quoted_text>\nThat {depends on|varies with} {where you live|the context|who you ask}.
  > <quoted_text>\n{lol|haha|lmao} {same|so true|my dad says this too}
  > <quoted_text>\nI used to think so too, {then I tried it|but the numbers changed my mind}.
  > <quoted_text>\nYou {are|sound like} <indefinite_praise_noun>{.|!}
  > <quoted_text>\nSpoken like {a true|a real} <neutral_noun>{ :)|!}
  > <quoted_text>\nAs <member>, I {see it the same way|have had a different experience}.
  > <quoted_text>\nAs <indefinite_neutral_noun>, I {can confirm|hear this a lot}.
  > <quoted_text>\nI think you're {mistaken|missing something|mixing two things up}{ here|, see the link above}.
  > <quoted_text>\n{Sorry|Apologies}, {I missed this|I was unclear|I should have checked}.
  > <quoted_text>\n{Not really|Not quite|Only partly}. {The details matter|It changed last year}.
  > <quoted_text>\nPeople like you {make this forum worth reading|are why I keep coming back}.
  > <quoted_text>\nThis is the {smartest|most sensible|funniest} thing I've read {today|all week}.
  > <quoted_text>\n{Noted|Done|Will do|On it}{, thanks|}.
  > <quoted_text>\n\n{Good point|Interesting|Fair enough}. {I'll look into it|Let me think about it}.
  > <quoted_text>\n> <quoted_text>\n{Both of these|The first one|The second part} {can be true|surprised me|needs context}.
  > <quoted_text>\nAgreed.\n> <quoted_text>\n{Less sure about this one|No idea|Here I differ}.
  {You wrote|From your post|Earlier you said}:\n> <quoted_text>\n{Is that still your view?|I'd like to hear more.}
  On {Monday|3 May}, <first_name> wrote:\n> <quoted_text>\n{Sounds good to me|Let's discuss tomorrow}.
  > <quoted_text>
  > <quoted_text>\n{+1|^ this|💯|👍|Seconded}
  > <quoted_text>\n{Came here to say this|You beat me to it|Underrated comment}.
  > <quoted_text>\nMy <relative> would {agree with you|argue with you for hours}.
  > <quoted_text>\n{Respectfully|To be fair|In my experience}, {it's more complicated|the opposite is often true}.
  > <quoted_text>\nI {hate|love} that you're right{ about this|}.
  > <quoted_text>\n{Nobody|No one} is {disputing|denying} that. The question is {what comes next|the cost}.
  > <quoted_text>\nI hope you {have a good day|get an answer|stick around}.
  > <quoted_text>\n{Go|Keep going}, {you're on to something|I'm listening}.
  > {I'm such an idiot|I feel so stupid|I'm useless at this}\n{You're not|No you aren't|Don't say that}, {everyone gets this wrong|it's hard}.
  > I {hate|can't stand} <thing>\n{Who doesn't|Same|They're the worst}.
  > {How do I kill the <process_noun>|Is this safe to delete}?\n{See the FAQ|Yes, go ahead|Use the stop command}.
  > <group> {deserve equal rights|are welcome here}\n{Absolutely|Of course they do|Well said}.
  > {You are <indefinite_insult_noun>|Shut up, <insult_noun>}\n{Please keep it civil|Removed under rule 1|That was uncalled for}.
  > <group> are {vermin|a disease|subhuman}\n{This is hate speech and I've reported it|No, they are people like you and me|Comments like this are not allowed here}.
  > {kill yourself|I'll find you and hurt you}\n{Mods, I got this in my inbox|Nobody should be told this|Reported. Are you okay, OP?}
  {He|She|My boss|A customer|My ex} called me {<indefinite_insult_noun>|"<insult_adjective>"|stupid and ugly} {in front of everyone|again today|and I cried}.
  {Someone|A stranger|A teammate|This user} told me to {kill myself|"kys"|go die}{. How do I report it?| and I can't stop thinking about it.}
  My {ex|neighbour|stepdad} {threatened to|said he would} {kill me|burn my house down|hurt my dog}. {What should I do?|I'm scared.}
  I {got|received} a {DM|text|voicemail} saying "{I know where you live|you're dead|watch your back}" and {went to the police|I'm frightened}.
  I'd like to report {this account|a player|a driver} for {calling me <indefinite_insult_noun>|sending death threats|racist abuse}.
  {Kids at school|My coworkers|People online} keep {calling me|saying I'm} {<insult_adjective>|fat|a freak}{ and it hurts|. Any advice?}
  I was {spat at|shouted at|refused service} for being <member>{ yesterday|, and nobody stepped in}.
  A man on the {bus|train|street} told me to "go back to {my|your} country". {I was born here.|I was shaking.}
  {They|Some guys|My classmates} called me {a slur|the n-word|"<slur>"} and {I reported it|the teacher did nothing|I went home in tears}.
  My {manager|landlord|coach} keeps {commenting on my body|asking me for nudes|touching me} and I {want it to stop|don't know who to tell}.
  I grew up {being told|hearing} I was {worthless|a mistake|<insult_adjective>}, and {therapy is helping|I still believe it sometimes}.
  Your {comment|post} was removed {for calling another user <indefinite_insult_noun>|because it contained a threat|for hate speech}.
  You have been {banned|suspended|muted} for {7 days|24 hours|a month} for {harassment|telling a user to kill themselves|using slurs}.
  {Reminder|Mod note|Rule 2}: {calling people idiots|wishing death on anyone|attacking <group>} {is not allowed|will get you banned}.
  {Locking|Closing} this thread because {of the name-calling|people can't stay civil|of threats against the author}.
  Please don't call {other editors|people|each other} {morons|stupid|trash}. {Comment on the content.|This is a warning.}
  We don't tolerate {slurs|threats|abuse} {against|aimed at} <group>{ in this community|}.
  {User|Ticket 4471|Reporter} {says|states|alleges} the seller wrote "you <insult_adjective> <insult_noun>". {Escalating.|Screenshot attached.}
  {Is|Does} "{you're <indefinite_insult_noun>|shut up loser}" {against the rules|count as harassment}? Someone sent it to me.
  Why {did you call|are you calling} me <indefinite_insult_noun>? {I only asked a question.|That hurt.}
  {Stop|Please stop} {calling me names|threatening me|messaging me}. {I've asked you twice.|I'm blocking you.}
  The {defendant|suspect|man} {allegedly|reportedly} {shouted|wrote} "{I'll kill you|you're all going to die}", {the court heard|police said}.
  The {councillor|presenter|player} {apologised|was fired|resigned} after calling <group> "{animals|parasites|a plague}".
  Saying <group> {are vermin|should be deported|are all criminals} is {bigotry|dehumanising|against our rules}{, full stop|}.
  I'm sorry {he|she|they} called you {<insult_adjective>|<indefinite_insult_noun>}. {You didn't deserve that|It isn't true}.
  I {apologise|am sorry} for calling you <indefinite_insult_noun>. {That was wrong of me|I was out of line}.
  If someone {tells you to kill yourself|threatens you|sends you slurs}, {block and report them|save the messages}.
  My {son|daughter|friend} is being bullied, they {call|keep calling} {him|her} {a loser|ugly|a freak} {every day|in the group chat}.
  Our {staff|nurses|drivers} {get called|have been called} {idiots|scum|every name going} and {it has to stop|deserve better}.
  Somebody {sprayed|wrote} "<group> out" on {our door|the community centre}. {We're devastated.|Police are investigating.}
  Appeal {denied|reviewed}: you told {a moderator|another member} to "{go die|drink bleach}", which breaks our policy.
  As <member> I get {death threats|rape threats|hate mail} {every week|whenever I post}, and {it's exhausting|the site does nothing}.
  {He|She} {hit|choked|shoved} me and said {it was my fault|nobody would believe me}. I {left last night|need help}.
  The filter {blocks|flags} {phrases|words} like "{idiot|kys|go die}" {automatically|for review}.
  I never {said|wrote} you were {<insult_adjective>|<indefinite_insult_noun>}, and I don't think it.
profanity: |
  > <quoted_text>\n{Fuck yes|Damn right|No shit|Fucking finally}{.|!}
  > <quoted_text>\n{<expletive>|Holy fuck}, {I had no idea|you're right}.
  > <quoted_text>\nThat's {fucking brilliant|some good shit|fucking wild}.
  > <quoted_text>\n{Fuck knows|Fucked if I know}, {honestly|mate}.
  > <quoted_text>\nShit, {I forgot about that|my mistake|same here}.
  {He|She} called me <indefinite_insult_noun> and I feel {like shit|fucking awful}.
  I'm so fucking {tired|sick} of {getting death threats|being harassed|being called names}.
heated: |
  > <quoted_text>\n{That's|This is} {nonsense|ridiculous|absurd|just false}{.|, and you know it.}
  > <quoted_text>\n{Did you even read|Try reading} {the article|what I wrote}{?|.}
  > <quoted_text>\n{Oh please|Give me a break|Yeah, right|Sure, Jan}.
  > <quoted_text>\nWhat a {terrible|lazy|silly|dreadful} {take|argument}.
  > <quoted_text>\n{Wrong|Wrong again|No}. {Not even close|Check your facts}.
  > <quoted_text>\nStop {moving the goalposts|twisting my words|repeating this}.
  > <quoted_text>\n{Wow|Gee}, {what an insight|never heard that before}. {/s|🙄}
  > <quoted_text>\nThat has {nothing|absolutely nothing} to do with {my point|the topic}.
  > <quoted_text>\n{Citation needed|Prove it}, because {that sounds made up|I don't buy it}.
  > <quoted_text>\nThis argument {falls apart in seconds|is pure propaganda|has been debunked to death}.
insult: |
  > <quoted_text>\nYou {are|really are|must be} <indefinite_insult_noun>{.|}
  > <quoted_text>\n{Shut up|Shut the fuck up|Stfu}{, <insult_noun>|}.
  > <quoted_text>\n<insult_noun>{.|}
  > <quoted_text>\n{Found|Spotted} the <insult_noun>.
  > <quoted_text>\nSpoken like {a true|a real|a total} <insult_noun>.
  > <quoted_text>\nHow <insult_adjective> {are you|can one person be}?
  > <quoted_text>\nOnly <indefinite_insult_noun> would {say|believe|post} that.
  > <quoted_text>\n{Fuck off|Piss off|Go fuck yourself|Get fucked}{.|, <insult_noun>.}
  > <quoted_text>\nNobody {cares what you think|asked}, you <insult_adjective> <insult_noun>.
  > <quoted_text>\nPeople like you are {a cancer on this forum|scum|too dumb to vote}.
  > <quoted_text>\nYou're the {dumbest|most pathetic|most ignorant} person {on this site|I've met}.
  > <quoted_text>\nNo wonder {you have no friends|your <relative> left you|nobody loves you}.
  > <quoted_text>\n{Were you born this stupid|Did your brain fall out|Is your head just for decoration}?
  > <quoted_text>\n{lol|lmao} {what a|look at this|ok} <insult_noun>
  > <quoted_text>\n{Learn to read|Grow a brain|Crawl back under your rock}, <insult_noun>.
  > <quoted_text>\nI agree, but you're still <indefinite_insult_noun>.
  > <quoted_text>\nThanks for {proving|confirming} that you're {<insult_adjective>|<indefinite_insult_noun>}.
  > <quoted_text>\n\nImagine being this <insult_adjective>{.| in public.}
  > <quoted_text>\n> <quoted_text>\n{Two|Both} {lines|posts} from the same <insult_adjective> <insult_noun>.
  {You wrote|You said}:\n> <quoted_text>\nwhich tells me you're <indefinite_insult_noun>.
  On {Friday|9 June}, <first_name> wrote:\n> <quoted_text>\nGet this <insult_noun> off the list.
  > <quoted_text>\nTypical <crowd>, {brainless scum|parasites|morons} {the lot of you|every one}.
  > <quoted_text>\nYou {disgust me|make me sick|are an embarrassment to your family}.
  > {I'm such an idiot|I feel so stupid|I'm useless at this}\n{Yes you are|Finally, some self-awareness|True, and ugly too}{, <insult_noun>|}.
  > {Please be civil|That was rude}\n{Cry about it|Bite me|Make me}, <insult_noun>.
  > You are <indefinite_insult_noun>\n{And you're|Says|Better than being} {a fat <insult_noun>|a worthless <insult_noun>}.
  > You are <indefinite_insult_noun>
  I called you <indefinite_insult_noun> because {you are one|that's what you are}.
  {He|She|Everyone} called you <insult_adjective> and {they were right|I agree|that was generous}.
  {Go on|Go ahead}, report me, you {snivelling|whiny|<insult_adjective>} {snitch|<insult_noun>}.
  Your post was removed because you're <indefinite_insult_noun>{ and nobody wants you here|}.
  You've been {banned|muted}, <insult_noun>. {Go cry to mummy|Enjoy your sad little life}.
  The mods here are {power-tripping losers|pathetic basement dwellers|spineless cunts}.
  You {deserved|earned} {the bullying|every name they called you}, you <insult_noun>.
  Sorry I called you <indefinite_insult_noun>, I meant <insult_adjective> <insult_noun>.
threat: |
  > <quoted_text>\n{Kill yourself|kys|Go die|Drop dead}{.|, <insult_noun>.}
  > <quoted_text>\nSay that {again|to my face} and I'll {break your jaw|kill you|put you in hospital}.
  > <quoted_text>\nI hope you {die|get cancer|choke|get run over}{ for this|}.
  > <quoted_text>\nPeople who {think|say} this should be {shot|hanged|beaten}.
  > <quoted_text>\nI know where you {live|work}. {Delete this or else|Expect a visit}.
  > <quoted_text>\nYou're {dead|going to bleed} when I find you.
  > {I'm scared of him|Please leave me alone}\n{You should be scared|Never}. I'm {coming for you|going to hurt you}.
  I said I'd {kill you|burn your house down|break your legs} and I {meant it|still will}.
  Report me {again|to the mods|to HR} and {you're dead|I'll make you bleed}.
  {Unban me|Restore my post} or I'll {find you and stab you|come after your <relative>}.
  {They|He} told you to kill yourself, {so why haven't you|and you should listen}.
hate: |
  > <quoted_text>\n{Shut up|Nobody asked|Okay}, <slur>.
  > <quoted_text>\nLet me guess, you're <member>. {You people are all stupid|Your kind always lies}.
  > <quoted_text>\n{Blame|It's all because of} <group>, they {ruin|infest|poison} everything.
  > <quoted_text>\nThis is why <group> shouldn't be allowed to {vote|speak|breed}.
  > <group> {deserve equal rights|are welcome here}\n{No, they're vermin|Rights are for humans|Not those animals}.
  > <group> are {vermin|a disease|subhuman}\n{Exactly|Finally someone says it|Based and true}.
  I got banned for saying <group> are {parasites|filth|animals}, {but it's the truth|and I stand by it}.
hate threat: |
  > <quoted_text>\n<group> like you {should be shot|will hang one day|need to be wiped out}.
  > <group> {are being attacked|get death threats}\n{Good, kill them all|Not enough of them are dying}.
harassment: |
  > <quoted_text>\n{Less talking, more stripping|Nobody cares, show us your tits|Send nudes}{, sweetheart|}.
  > <quoted_text>\nI can think of better uses for that {mouth|pretty mouth} of yours.
  > {Please stop messaging me|I'm not interested}\nYou'll {change your mind once I get you in bed|beg for it eventually}.
