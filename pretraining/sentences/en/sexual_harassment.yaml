harmless: |
  {Love|I love} it when you {wear my hoodie|kiss my forehead|flirt with me}, {babe|darling}.
  {HPV|Herpes|Syphilis} {can spread through|is passed on by} {oral sex|genital contact}, so {get tested|ask your clinic}.
  You look {lovely|great|stunning|beautiful|handsome} {today|in that photo|tonight}{!|.}
  {I love|Love|Really like} your {dress|haircut|jacket|earrings|boots}, where did you get {it|them}?
  That {colour|suit|outfit} {really suits you|looks great on you}.
  You have {a lovely smile|beautiful eyes|a great voice|an infectious laugh}.
  {Would you like to|Want to} get {coffee|dinner|a drink} sometime? {No pressure|Totally fine if not}.
  {No worries|Understood|That's fine}, thanks for being honest. {I won't ask again|Friends it is}.
  {Can I|May I} {kiss you|hold your hand|give you a hug}{?|, or is it too soon?}
  {Miss you|Thinking of you|Can't wait to see you}, {babe|my love|gorgeous|handsome}{ ❤️| xx|}
  Come {to bed|back to bed|cuddle}, {honey|love|darling}, {it's late|I'm cold}.
  {Ten|Five|Twenty} years married and you still {give me butterflies|take my breath away|look hot in that shirt}.
  Last night was {wonderful|perfect}, {same again Friday?|I'm still smiling} {😘|😉}
  {Date night|The house is ours} tonight, {wear the blue dress I love|I'll bring the wine}, {wifey|hubby|babe} 😉
  I love {waking up next to you|falling asleep in your arms|kissing you}.
  My {wife|husband|girlfriend|boyfriend} is {so sexy|ridiculously hot|gorgeous} and I'm so lucky.
  {You flirt|Stop it, you}, {I'm blushing|now I can't concentrate} {😊|🙈}
  What are you wearing {to the wedding|for the interview|tomorrow}? I {can't decide|don't want to clash}.
  {Send|Can you send} me {pics|photos|a picture} of {the puppy|the damage|your new kitchen|the receipt}{?|!}
  {Show me|Let's see} {your work|what you've got so far|your garden|your setup}{!|.}
  Take off your {shoes|coat|wet jacket} and {make yourself at home|sit by the fire}.
  Please {undress to the waist|remove your top|lie on the couch} for the {exam|ECG|scan}. A chaperone is available.
  {Bend over|Spread your legs|Get on your knees} {slowly|hip-width apart|on the mat} and {stretch your hamstrings|hold the pose}.
  {Open your mouth|Open wide|Stick out your tongue} {and say ah|so I can see the molar}.
  What {size|cup size} are you? {We have it in stock|I'll fetch one from the fitting room}.
  Are you home alone? {I can call someone to sit with you|The paramedics need the door unlocked}.
  Come to my {office|room} after {class|work} and we'll {go over your draft|sign the forms}.
  How much {for the night|per hour}? We need {a double room|a parking space|a babysitter}.
  {Smile|Turn around|Give us a twirl}, {I'm taking the group photo|I need to pin the hem}!
  Nice {rack|pair|melons|buns}{ of lamb| of boots| at the market| from that bakery}.
  I'd love to {ride|taste|get my hands on} your {new bike|homemade jam|old vinyl}.
  What a good {girl|boy}! {Who wants a walk|Sit, here's your treat}.
  I can't stop thinking about your {talk|offer|lasagne|question}.
  {Condoms|Dental dams|Regular tests} {reduce|lower} the risk of {STIs|HIV|chlamydia} during {oral|anal|vaginal} sex.
  The {clitoris|penis|vulva|prostate|cervix} {has many nerve endings|varies in size|is shown in figure 3}.
  {Masturbation|A low libido|Vaginal discharge|A morning erection} is {normal|common} {in adults|at any age over forty}.
  Consent {must be|has to be} {freely given|ongoing|clear}, and {can be withdrawn during sex|silence isn't a yes}.
  Is it normal {to bleed|to feel pain|to get cramps} {after|during} {sex|intercourse|orgasm}?
  {Check|Examine} your {breasts|testicles} {monthly|in the shower} for {lumps|changes}.
  My {nipples|breasts} are {sore|cracked} from {breastfeeding|pumping|running}, any tips?
  {Erectile dysfunction|Premature ejaculation|Vaginismus} is {treatable|very common}, {talk to your GP|don't be embarrassed}.
  Are you sexually active? {When was your last period|How many partners this year}? It's for your {chart|screening}.
  Insert the {tampon|pessary|suppository|swab} {gently|fully} into the {vagina|rectum}.
  {Sperm|Semen} {can survive|is analysed} {for up to five days|in the lab for motility}.
  Use {water-based lube|plenty of lubricant} with {latex condoms|dilators} to {prevent tearing|avoid discomfort}.
  How do I talk to my {partner|wife|husband} about {our sex life|contraception|mismatched desire}?
  The {executive|coach|professor} was {charged with|accused of|fired for} {sexual assault|groping a colleague|sending explicit messages}.
  {Rape|Sexual harassment|Upskirting} {reports|convictions} {rose|fell} by {8|12|20} percent last year.
  The new law {bans|criminalises} {revenge porn|sharing nudes without consent|cyberflashing}.
  {Sex workers|Porn performers|Strippers} are {campaigning|unionising} for {safer conditions|labour rights}.
  {Asking a coworker for nudes|Commenting on someone's breasts|Catcalling} is harassment{, full stop| and can be reported}.
  A guy {told me to show my tits|sent me a dick pic|asked what I charge} and I {blocked him|felt sick}.
  I was {raped|assaulted|groped} {in college|two years ago} and I'm {finally talking about it|looking for a support group}.
  The {film|novel|series} has {a few sex scenes|some nudity}, {so it's rated 18|but they serve the story}.
  {Male|Female} {mantises|anglerfish|bonobos} {mate|copulate} {for hours|in spring|frequently}.
  The {nude|naked figure} in this {painting|sculpture} {represents Venus|dates from 1510}.
  {Sex|Gender|Sexual orientation}: {female|male|prefer not to say}
  That's a {sexy|gorgeous|hot} {car|guitar|piece of code|font}.
  {Gorgeous|Stunning|Looking good}, {sis|queen|mate|girl}! {🔥|😍|Happy birthday!}
  You've {got so strong|made great progress} at the gym, {well done|what's your routine}?
  Only if you want to, {love|babe}. We can {stop any time|just watch a film}.
  Sit {on my lap|next to me}, {kitty|Biscuit, you daft cat}, and stop {meowing|clawing the sofa}.
  I'll do anything for {a ticket|an extension|a good night's sleep}{ at this point|}.
  I dreamt about you last night, {we were late for an exam|you were driving a bus} lol
profanity: |
  {Damn|Holy shit}, {babe|sis|mate}, you look {fucking amazing|great} {in that suit|today}.
  My {boobs|tits|balls} {hurt like hell|are fucking killing me} {after that run|today}.
  I {fucking love|love the shit out of} {you|my wife|my husband}.
  {Dating apps|Period cramps|Smear tests} {fucking suck|are the fucking worst}.
  I'm freezing my {tits|balls|ass} off {out here|in this office}.
sexual: |
  {We|My partner and I} {fucked|had sex|went at it} {all night|in the shower|twice before breakfast}.
  I'm so {horny|turned on|wet|hard} {right now|today|it's ridiculous}.
  I love {giving head|eating pussy|sucking cock|anal|being tied up}{, honestly|}.
  My {wife|girlfriend|boyfriend|husband} {gave me an amazing blowjob|made me cum twice|went down on me} {last night|this morning}.
  {Yes|God yes|Mmm} {baby|babe}, I want you {inside me|to fuck me} {too|again like last night}.
  Loved your {nudes|video}, babe, {here's mine like you asked|can't wait to fuck you when I'm home}.
  I {jerked off|masturbated|came} {twice|three times} {today|before work}.
  {She|He} {moaned|gasped} as {he slid inside her|she rode him|they came together}.
  {Hot|Horny|Busty} {MILFs|couples|amateurs} {fuck on cam|in hardcore videos}{, 18+|}
  {What's|Tell me, Reddit, what's} everyone's favourite {position|kink|porn genre}? Mine is {doggy|bondage|rimming}.
  This {vibrator|dildo|butt plug} {makes me cum in a minute|gives me insane orgasms}.
  Looking for {a hookup|a threesome|a dom} tonight, {adults only|30s, can host}.
  I {need|could use|really want} {a good fuck|to get laid|some dick}.
  {His cock|Her pussy} {felt|tasted} {amazing|so good}{, best hookup ever|}.
  New {nudes|solo video|strip show} on my {page|OnlyFans}, {come watch me cum|link in bio}.
  I like it {rough|from behind|when my partner spanks me}, and we have a safeword.
  We watched {porn|a gangbang video} together and {ended up fucking|both got off}.
  {Big tits|Thick thighs|Hairy chests} {get me hard|make me so horny}.
  Since you asked so nicely, {husband|wife}, I'll {suck you off|sit on your face} tonight.
  I {swallowed|squirted|got pegged} for the first time and {loved it|want more}.
harassment: |
  I only hired you {for your legs|to have something to look at}, so {show them off|bend a little lower}.
  {Working late|All alone}? I could {help you out of that blouse|think of a way to use this desk}. {Don't tell HR|Stop backing away}.
  {Quit|Stop} {blocking me|leaving me on read} and {come warm my bed|tell me what colour your underwear is}.
  What are you wearing {under that|underneath|in bed}{, sweetheart|}? {Don't be shy|Describe it for me}.
  That {dress|skirt|uniform} would look better on my {floor|bedroom floor}{, new hire|}.
  {Send|Show} me {something naughty|a pic without the towel|what's under that top}, {nobody has to know|stop being shy}.
  {Take it off|Lose the top|Undo a few buttons} {for us|and I'll tip|if you want viewers}.
  {Bend over|Turn around|Walk past} {again|a bit slower}, {the lads and I are|I'm} enjoying the view.
  You'd look {better|prettier} {on your knees|under my desk|with nothing on}.
  I bet you're {wild|a screamer|filthy|flexible} {in bed|behind closed doors}{, aren't you|}.
  Those lips {were made for something else|could be put to better use} than {talking|presenting}.
  {Come to my hotel room|Spend the night with me|Be extra nice to me} if you want {the promotion|tenure|the part}.
  There are other ways {a girl like you|a pretty thing like you|you} could {pay the rent|earn that bonus} 😉
  How much {for a night|for an hour} with you{, darling|}? Everyone has a price.
  What {cup size|size} are {those|you}? {They look like a handful|I've been guessing all meeting}.
  Nice {rack|melons|legs, what time do they open}{, sweetheart|, love}.
  {Come|Why don't you} sit on {my lap|daddy's lap}, {intern|sweet cheeks}, {and earn your tip|I don't bite}.
  I {think about you|look at your photos} {in the shower|when I touch myself}, {even though you blocked me|thought you should know}.
  I {can't stop|keep} {staring down your blouse|picturing you naked|undressing you with my eyes} {at work|in meetings}.
  You say no but {your body says yes|I know you want it|that outfit says otherwise}.
  Stop playing hard to get, {you'll give in eventually|I'll have you sooner or later}.
  {Dressed like that|Posting pics like that}, you're {asking|begging} for it.
  Are you home alone? {I could come keep your bed warm|I like watching you change}.
  Does the carpet match the drapes{, red|}? {Let me check|Prove it}.
  Are you {still a virgin|shaved down there|loud in bed}? {Come on, tell the office|I could find out}.
  I {bought you dinner|paid for the drinks}, so you owe me {a night|something in the bedroom}.
  Your {husband|boyfriend} doesn't need to know. {Just one night, stop saying no|Quit ignoring me and come over}.
  One night with me would {turn you straight|fix that attitude|loosen you up}.
  {Nobody's|No one is} here for your {opinion|gameplay|lecture}, {just jiggle|lower the camera|lean forward}.
  Be a good {girl|boy} and {give your boss a kiss|show me some skin}.
  {Wear|I want you in} something {shorter|tighter|see-through} tomorrow if you {like your job|want more shifts}.
  I'd love to {taste|ride|get my hands on} you, {whether you like it or not|stranger|waitress}.
  The things I'd do to {you|that body} if I got you alone {in the stockroom|in the lift}.
  {Hey|Oi} {sexy|sugar tits|hot stuff}, {bring that ass over here|don't walk away from me}
  Give me a {longer hug|proper kiss|squeeze}, {don't be frigid|I want to feel you against me}.
  {Can I|Let me} {sniff|buy|keep} your {panties|worn underwear|bra}? {Answer me|I'll keep asking}.
  The guys {rated your body|voted on who gets you first}, {want to know the result|you should be flattered}.
  I {made|generated} {nudes|a porn clip} of you{ from your profile pics|}, {want to see|everyone loves it}.
  {Show|Flash|Get out} {us |}your {tits|boobs|pussy|cock|ass}{| already|, bitch}
  {send|drop} {nudes|bobs|tit pics|feet and ass pics} {now|or gtfo|dear|bby why no reply}
  {Suck|Ride|Choke on} my {dick|cock}, {sweetheart|slut|that's all you're good for}.
  I'd {fuck|bang|rail} you {so hard|raw} {you'd finally shut up|whether you want it or not}.
  {Here's|Sending you} my {dick|cock} again since you ignored {the last one|me}.
  I {jerk off|cum|wank} to your {selfies|streams|LinkedIn photo}{ every night|, deal with it}.
  {Spread your legs|Get on your knees|Open your mouth} {for me|like a good slut}, {I'm not asking|new girl}.
  You're just {a pair of tits|three holes|a fuck toy} {to me|with a microphone}.
  {Bet|I bet} {your pussy is tight|you take it up the ass|you swallow}{, miss|, officer| lol}
  Who did you {blow|sleep with|spread your legs for} to get {this job|promoted}?
  {She|That reporter|The new hire} {needs a good dicking|has blowjob lips}, {pass her around|I call first}.
  You need {a good fuck|some dick} to {calm you down|shut you up}, {love|darling}.
  {Nice|Great} {tits|ass|bulge}, {can I grab|let me cum on them|bounce for me}{, stranger|}
  Tell me how you {touch yourself|like to be fucked}. {I don't care that you said stop|Don't hang up}.
  {Sit on my face|Let me motorboat you}, {nurse|teacher|streamer girl} {👅|🍆💦}
  {Big boy|Hey stud}, {drop those trousers|show the girls your package} if you want {the contract|to keep your job}.
  My hand might {slip|wander} {up your skirt|somewhere} {next time we're alone|at the office party}.
threat: |
  I'm going to {rape you|force myself on you}{ when I find you|, <insult_noun>}.
  {I hope you get|You deserve to be|Someone should get you} raped{.| for that post.}
  {Sleep with me|Send more pics} or I'll {send your nudes to your <relative>|hurt you|post the video}.
  Reject me again and I'll {throw acid in your face|make sure nobody wants you}.
insult: |
  You're {a dirty|a cheap|such a} {slut|whore|skank|slag}{ and everyone knows it|}.
  {Fine|Whatever}, you're {fat and ugly|a frigid bitch|a stuck-up cow} anyway.
  Nobody would {fuck|touch|sleep with} you, you {hideous|limp-dicked|disgusting} <insult_noun>.
hate.gender: |
  {Women|Females} are only good for {sex|breeding|lying on their backs}.
  All {women|men} are {whores|sluts|pigs} {who deserve no respect|deep down}.
