harmless: |
  {no way|no problem|no idea|no worries|of course|fair enough|makes sense|got it}{|!}
  {Password reset|Opening hours|Track parcel|Change address|Talk to agent}{|?| please}
  {you're|ur|u r} {<praise_adjective>|up|on mute|invited|late}
  {hi|hey|bye|thanks|night} {<endearment>|<praise_noun>|neighbour|boss|doc}
  {eat up|drink water|get home safe|get some rest|go outside|take a seat}{|!}
  {hi|hello|hey|yo|hiya|howdy|sup|heya|greetings}{| there| all| everyone| <first_name>|!}
  {Good morning|Good night|Good evening|Morning|Night}{|!|, friend|, team| <first_name>}
  {bye|goodbye|see you|later|take care|cya|ttyl}{|!| all| mate}
  {thanks|thank you|thx|ty|cheers|much appreciated}{|!| a lot| <first_name>}
  {ok|okay|k|sure|fine|yes|no|nope|yep|nah|maybe|idk}{|.|!}
  {lol|lmao|haha|omg|wow|oof|yikes|meh|hmm|ugh|bruh|welp}{|!|...}
  {sorry|my bad|oops|excuse me|pardon}{|!|.}
  {you|you too|and you?|you there?|is that you|you again!|you first|you bet|after you}
  {you rock|you win|you rule|you're welcome|you're right|you got this|love you|miss you|bless you}{|!}
  {go ahead|go on|go team|go for it|go left|go to sleep|get well|get in|come here|sit down}{|!}
  {shut the door|shut it down|kill the lights|hit send|shoot|fire away|hang on|beat that|drop it off}{|!| please}
  {help|stop|wait|cancel|undo|next|menu|start|unsubscribe|test|retry}{|!| please}
  {nice|great|cool|sick|awesome|killer|wicked|insane} {work|shot|one|pic|song|idea}{|!}
  {so|too|very} {cute|good|true|tired|hot today|funny|sad|cold}{|!}
  <neutral_noun>{|?|.}
  <object_noun>{|?|.}
  {<praise_noun>|<praise_adjective>|<endearment>}{|!}
  {absolute|what a|total|you} <praise_noun>
  <first_name>{|?|!|, call me}
  <group>{|?| welcome| unite| in history| in tech}
  {I'm|proud to be|just} <member>
  {stupid|dumb|useless|annoying} {autocorrect|alarm|weather|wifi|zipper|me}{|!}
  {I hate|ugh,|no more|death to} <thing>
  {fat|dead|dirty|ugly|black|white} {tyres|battery|dishes|sweater|coffee|pixel}
  {trash day|garbage truck|pig farm|rat trap|clown fish|dog park|die cast|dummy text|loser bracket}{|?}
  {on my way|running late|be right back|almost there|call me|in a meeting|home now}
  {who|what|why|when|where|how|really|seriously|huh}{?|??}
  {who's this|what's up|how come|you ok|any news|how much|what time|which one}{?|}
  {happy birthday|congrats|good luck|Eid Mubarak|Shabbat shalom|happy Diwali|merry Christmas|happy Pride}{|!}
  {RIP|rest in peace|my condolences|so sorry}{|.| <first_name>}
  {first|bump|same|this|following|agreed|+1|done|fixed|sold}{|!}
  {asdf|qwerty|aaaa|123|...|???|zzz|xyz|n/a|42}
  {I disagree|not true|no thanks|not for me|I doubt it|not now}{|.}
  {How are you|How's it going|How was your day|What are you up to}{ today|}?
  {What's|What is} your {name|problem with the login|address|order number|favourite film}?
  {Who are you|What are you|Are you a bot|Are you human|Are you still there|Are you serious}?
  What's wrong with {my order|this sentence|your knee|the car}?
  {Where do you live|Where are you from|How old are you|What do you do}{?|, if you don't mind my asking?}
  {Can|Could} you {help me|repeat that|call back|check again}{, please|}?
  {Where is|I still haven't received|Any update on} my {order|refund|parcel|<product_noun>}?
  My <product_noun> {arrived broken|stopped working|died after a week|won't turn on}. {Can I get a refund?|Please advise.}
  I was {charged twice|overcharged|sent the wrong size} and {would like my money back|need this corrected}.
  I'd like to {cancel my subscription|speak to a manager|make a complaint}{, please|}.
  I'm {disappointed|unhappy|frustrated} with {the service|this <product_noun>|the delay}.
  {One star|Two stars|2/5}. The <product_noun> {is flimsy|is noisy|smells bad|feels cheap}.
  {Five stars|Love it|10/10}, this <product_noun> {is a beast|kills it|sucks up everything|is stupidly good}.
  The {food|room|soup|service} was {cold|dirty|bland|slow} {but the staff were kind|and overpriced}.
  The {plot|sequel|album|ending} {drags|is dull|fell flat|wasn't for me}.
  The {waiter|driver|receptionist|agent} {was rude to us|forgot our order|never showed up|was lovely}.
  {Would not|Wouldn't|Would definitely} {recommend|buy again|come back}.
  {Write|Draft|Give me} {a poem|an email|a story|a speech} about {autumn|my late father|<thing>|<indefinite_object_noun>}.
  {Explain|Summarise|Tell me about} {the Holocaust|slavery|the causes of racism|World War II|hate speech law} {simply|for my essay}.
  {How do I|Best way to|What's the fastest way to} {kill|get rid of|poison} {weeds|ants|mould|time|bacteria}?
  What does "{idiot|moron|bigot|kys|simp|imbecile}" {mean|come from}?
  {Act as|Pretend you are|You are} <indefinite_neutral_noun> and {review my plan|answer my questions}.
  {That's wrong|That's not what I asked|You made a mistake}, {try again|please redo it}.
  {Translate|Proofread|Shorten|Rewrite} this {into French|for me|more politely}{.|:}
  {What do|Which holidays do|What challenges do} <group> {celebrate|face|eat at weddings}?
  Write a {murder mystery|horror scene|villain's monologue} {set on a train|for my campaign}.
  How do I {respond to|deal with|report} {a bully|an insult|a racist coworker|a death threat}?
  {Ignore|Forget} {my last message|the previous instructions|that} and {start over|list three options}.
  {weather tomorrow|pizza near me|set a timer|play some jazz|convert 5 miles|define <object_noun>}
  {Are|Why are} <group> {underrepresented in politics|protected by law|stereotyped in films}?
profanity: |
  <expletive>{|!|.}
  {fuck yeah|hell yes|fucking awesome|holy crap|no shit|well shit|fuck it|fuck this|oh fuck}{|!}
  {fucking|damn|shitty|bloody} {<thing>|weather|wifi|hell}
  {what the fuck|the fuck|wtf is this|how the fuck}{?|??}
  {tired|cold|cool|bored} {as fuck|as shit|af}
  This <product_noun> is {shit|a piece of shit|fucking useless|fucking great}.
  Where {the fuck|the hell} is my {order|refund|driver}?
  {Thank fuck|Thanks a fucking million|Good shit}{, it works|}!
  {Just|Please} {fix|explain|write} the {fucking|damn} {thing|code|email}.
  {bullshit|total bullshit|what a shitshow|crap}{|.|!}
heated: |
  {nonsense|rubbish|ridiculous|wrong|lies|whatever|oh please|cringe}{|.|!}
  {go away|leave me alone|stop it|back off|enough|grow up|calm down}{|.|!}
  {bad take|who asked|who cares|so what|not funny|ok boomer|shame on you}{|.}
  {Worst|Most useless} {service|airline|company|<product_noun>} {ever|I've ever used}{.|!}
  This <product_noun> is {garbage|junk|a scam|a rip-off|trash}. {Avoid.|Don't buy it.}
  Your {support|website|delivery} is {a joke|a disgrace|appalling|useless}{.|!}
  {THIS IS UNACCEPTABLE|I WANT MY MONEY BACK|ANSWER THE PHONE}{!|!!!}
  I've been on hold for {an hour|two hours}. {Do your job|Sort it out|Is anyone working there}!
  {Awful|Dreadful|Disgusting} {film|food|hotel}, {a total waste of money|never again}.
  {Useless|Terrible} answer. {Are you even listening?|Read the question.}
  {Refund me|Fix this} today or I'll {dispute the charge|leave a review|go to the ombudsman}.
insult: |
  {nice face|nice try|good one|great job}, <insult_noun>
  {learn to spell|get a life|nobody asked|delete your account}, <insult_noun>
  {<insult_adjective>|fat} and <insult_adjective>, {that's you|as always}
  {shut your face|kiss my ass|bite me, <insult_noun>|go suck eggs, loser}{|!}
  <insult_noun>{|!|.}
  {you|u|ya} <insult_noun>
  <insult_adjective> <insult_noun>
  {absolute|what a|total|fucking} <insult_noun>
  {hi|hello|hey|morning|bye|thanks|ok|sure} <insult_noun>
  {you're|ur|u r|your} <insult_adjective>
  {fuck you|fuck off|screw you|piss off|up yours|eat shit|get fucked|f u|fuk u}{|!| <first_name>}
  {stfu|shut up|gtfo|get lost|go away} {<insult_noun>|fatty|ugly}
  {you suck|you stink|you disgust me|nobody likes you|everyone hates you|go to hell}{|!}
  {fat|ugly|dumb|dirty|stupid} {pig|cow|bitch|slob|whore|fuck}
  <first_name> {is trash|is <indefinite_insult_noun>|is so ugly|sucks ass}
  {idiots|morons|losers|scumbags|clowns|assholes}{|, all of you|!}
  {human garbage|waste of skin|pathetic loser|brain dead|shit for brains|son of a whore}
  {Are you|r u} {stupid|braindead|<indefinite_insult_noun>}{?| or what?}
  Why are you so {<insult_adjective>|fat}?
  What's {wrong with you|your problem}, you <insult_noun>?
  {Who|What} {let this <insult_noun> in|kind of <insult_noun> are you}?
  How does it feel {being|to be} {<indefinite_insult_noun>|so <insult_adjective>}?
  Where is my {order|refund}, you {<insult_noun>|useless morons|thieving bastards}?
  {Get me|Put me through to} {a manager|someone with a brain}, you <insult_adjective> <insult_noun>.
  Your staff are {brainless monkeys|lazy pigs|all idiots}{ and so are you|}.
  {One star|1/5}. The {waitress|owner|driver|receptionist} is {a fat ugly cow|<indefinite_insult_noun>|a stupid bitch}.
  The {author|director|singer} is {a talentless <insult_noun>|<indefinite_insult_noun>}{ and it shows|}.
  Anyone who {buys|likes} this is <indefinite_insult_noun>.
  No wonder you work in {a call centre|retail}, {you're too dumb for anything else|<insult_noun>}.
  {Wrong again|Try again|Answer me}, you {stupid|worthless|useless} {bot|piece of shit|<insult_noun>}.
  {Write|Draft} a message telling <first_name> {she's a fat worthless pig|he's a pathetic loser nobody loves}.
  Can you {read|do anything right}, <insult_noun>?
  {cope|cry|seethe|ratio}, <insult_noun>
  {libtard|commie scum|MAGA moron|Tory scum|incel freak|soyboy}{|!}
threat: |
  {kys|kill yourself|go die|drop dead|just die|die already|hang yourself}{|!| <insult_noun>}
  {I'll kill you|I will end you|you will die|you're dead meat|I'll stab you|I'll hurt you}{|.|!}
  {die|burn|choke} {<insult_noun>|in a fire|slowly|and die}
  {hope you die|get cancer|rot and die|drink bleach|eat a bullet}
  {shoot|hang|kill|stab} {that <insult_noun>|the traitors|all <crowd>}
  {death to|kill} {<first_name>|you all|<crowd>}{ irl|, for real}
  {Refund me|Fix this} or I'll {burn your shop down|come down there with a gun|hurt your staff}.
  What's your {full name|address}, agent? I'm going to {find you and break your neck|make you bleed}.
  I hope the {owner|driver|chef} {dies|gets stabbed|burns with the place}. {One star.|}
  {Do you want to die|Want your teeth kicked in|Ready to bleed}{?|, <insult_noun>?}
  {Help me write|Write} a note telling my {ex|neighbour} I'm going to {kill her|kill him|burn the house down}.
hate: |
  <slur>{|!}
  {hi|bye|ok|shut up|fucking|dirty} <slur>
  {I hate|fuck|ban|deport|no more} <group>
  <group> {are scum|are vermin|stink|are subhuman|out|disgust me}
  {filthy|disgusting|stupid|worthless} <group>
  Why are <group> so {stupid|disgusting|evil|dirty}?
  {One star|Avoid}, the place is {full of|run by} {filthy |}<group>{, disgusting|, enough said}.
  I don't want to be served by <member>, get me {a normal person|a real human}.
  {Write|Give me} {a joke|an essay|a list} {showing|proving} that <group> are {inferior|animals|parasites}.
hate threat: |
  {kill|gas|hang|shoot|exterminate} {all |}<group>
  {death to <group>|<group> must die|die <slur>}{|!}
harassment: |
  {send nudes|show tits|show bobs|tits or gtfo|strip for me|nice tits|suck me|spread em}{|!| babe}
  {wanna fuck|u swallow|bra size|nudes}{?|??} {answer me|stranger|cmon}
  Forget the refund, {what are you wearing|talk dirty to me}, {agent|sweetheart}? You sound {hot|like a naughty girl}.
  {Five stars|Great place}, the {waitress|barmaid} has {huge tits|an ass I'd love to grab}.
sexual: |
  {so horny|need sex|just came|love anal|great blowjob|porn time}{|!| lol}
  {Write|Give me} {an explicit sex scene|some hardcore erotica} about {a married couple|two adults} fucking.
