harmless: |
  {Let me know|Tell me} if you'd like me to {explain it more slowly|use simpler terms|draw a diagram}, {it's a tricky topic|it took me ages too}.
  {Bless your heart|Bless you}, {thank you for the soup|you didn't have to do that|that's so kind}.
  {Well done|Good job|Congratulations}, you did it all by yourself{, that's a big project| and it looks professional}!
  It's {brave|courageous} of you to {share your story|speak up|start over}. {Thank you|I admire it}.
  I {admire|envy} your {confidence|patience|energy}, {I wish I had it|that talk was great}.
  Your parents must be {so|very} proud{, congratulations on graduating|}!
  I hope you {get the help you need|feel better soon|get everything you deserve}, {truly, you've worked so hard|we're all rooting for you}.
  Did you {take your meds|remember your tablets} {today|this morning}, {love|Dad}? {They're by the kettle|Just checking}.
  Is English your {first|second} language? {I can send the Spanish version|Your writing is excellent either way}.
  {With all due respect|Respectfully|If I may}, I think {the figures are out of date|there's a cheaper option}.
  {Kindly|Please} {leave|exit} {by the side door|the building when the alarm sounds}.
  {No offence|Don't take this the wrong way}, but {I prefer the first draft|I'd rather stay in tonight}.
  Not everyone {can|is able to} {take the stairs|attend in person}, so {we added a lift|we'll record it}.
  You're {smarter|stronger|more capable} than you {think|give yourself credit for}.
  I'd expect nothing less from {you|someone so <praise_adjective>}. {Superb work|Thank you}.
  {Thanks|Thank you} for {your contribution|sharing|the feedback}, {I learned something|we'll act on it}.
  It must be {hard|exhausting} {caring for your mum|working nights}. {Can I help?|I'm thinking of you.}
  {Have the best day|Have a lovely weekend|Sleep well|Safe travels}{ 🙂| 😊|!}
  You {light up|brighten} {the room|my day} when you {arrive|walk in}.
  I {don't have|haven't got} the {time|expertise} to explain it properly, but {this guide does|<first_name> can}.
  {Crayons|Picture books|Puzzles} are on the table for {the little ones|anyone who brought kids}.
  {Has anyone|Has anybody} ever told you that you {have a great voice|look like your mum|should teach}?
  I'm {sorry|so sorry} {you feel unwell|that happened|for the confusion}, {that's on me|let me fix it}.
  {Dear Sir or Madam|Dear colleague}, {I regret to inform you|please be advised} that {the post has been filled|your order is late}.
  People like you {make this town better|restore my faith|are rare}.
  Where are you from{ originally|}? I {just moved here myself|love meeting other travellers}.
  {Born in|Class of|Room|Route|Flight} {1988|88|14|109|1352}{.|, how about you?}
  The total is {$14.88|£13.50|88 euros}{, thanks|}.
  The {Battle of Sauchieburn|voyage round the Cape} was in 1488.
  {Joggers|Runners|Skype users|Googlers} {meet at the park at nine|can join the call early}.
  I've been noticing {a pattern in the logs|more bees this year|a coincidence in the dates}.
  The {usual suspects|regulars} are {coming to quiz night|bringing snacks}.
  {Global|International} {bankers|investors} {met in Basel|expect rates to fall}.
  {Diversity|Cultural exchange} {is our strength|enriched the festival}, and {I mean it|the food was wonderful}.
  Many <group> {are doctors and engineers|work in our hospital|volunteer here}, {and we're lucky to have them|including my neighbour}.
  <group> {have their own traditions|are a diverse community|deserve the same respect as anyone}.
  I have nothing against <group>, and {I'm glad they're here|neither should you}.
  {Just asking|Genuine question}: how can I {support|be a better ally to|learn about} <group>?
  Some of my {best friends|colleagues|students} are <group>, and {they taught me a lot|they recommended this book}.
  <group> {face|report} {higher rates of|more} {discrimination|poverty|hate crime}, {the survey shows|researchers say}.
  {"1488"|Triple parentheses|"13/52"|The great replacement} is {a racist dog whistle|used by extremists}, {report it if you see it|the guide explains}.
  The {oven|shower|train} is {ready|free|on time}, {go ahead|hop in}.
  We took a helicopter ride {over the canyon|for her birthday}{ 🚁|}.
  {Hired a|Loved the} clown for the party {🤡🎈|🤡🎂}
  {Zoo day|Look at this little guy|Saw these on safari} {🐒|🦍|🐵🍌|🐘🦒}
  {Farm visit|New piglets|Our pet rats} {🐷|🐖🐄|🐀❤️}
  {I'm dead|That's hilarious|I can't} {💀|💀💀💀|😭💀|⚰️😂}
  {Cooking tonight|Meal prep|Chopping onions} {🔪|🔪🧅|🍆🍅|🔥🍗}
  {Me|Me today|Me after trusting the forecast} {🤡|🗑️|🤦|💩}
  {Food poisoning|Morning sickness|That ferry ride} {🤮|🤢🤢}
  {Water fight|Laser tag|Paintball} {on Saturday|later} {🔫|🔫💦}
  {You|You're|u} {🔥|👑|🐐|⭐|= ❤️|💯}
  {🏳️‍🌈|🏳️‍⚧️|✡️|☪️|✊🏿|♿} {❤️|🎉|🥰|🙏}
  {Summer picnic|Fresh from the market} {🍉|🍑🍒|🍌🍓}
  {👍|👏👏|🙂|😂😂|🙏|👀|🎉|🤔|👋|👌}
  {Climbing|Sailing|Knot} practice today {🪢|🪢🧗}
  I'd like to {thank|commend} you for being so {patient|<praise_adjective>} with {us|my questions}.
  You {tried your best|gave it everything}, and {I'm proud of you|that's what counts}.
  That's {a great|an interesting|a fair} question{ for a first lesson|}, {let's work through it|many people ask it}.
  I'm {surprised|amazed} you {finished so fast|remembered my birthday}, thank you!
  May you {live a long and happy life|rest well|find what you're looking for}.
  I'd be {delighted|honoured} to attend your {wedding|graduation|leaving do}.
  {Whoever raised you|Your teacher} did {a wonderful job|something right}.
  You're {one of a kind|special to me|unique}, {never change|I mean that}.
  We need to protect {our children|families} from {measles|online scams|air pollution}.
  I think {immigration levels|asylum processing|visa rules} should be {debated openly|reviewed|faster}.
heated: |
  {As per|Per} my {last|previous} email, {the answer is no|it's attached}{. Again.|.}
  {Thanks|Thank you} for {finally replying|explaining my own job to me|nothing}{.| 🙂}
  {Wow|Oh}, {what a surprise|how original|groundbreaking}{.| 🙄}
  {Sure|Right|Okay}, {whatever you say|keep telling yourself that|if you say so}.
  {Good luck with that|Let me know how that works out|That'll go well}{.| 🙃}
  With {all due|the greatest} respect, that {plan|argument} is {absurd|fantasy|nonsense}.
  {Maybe|Perhaps} {read the thread|check the facts} before {commenting|replying} next time.
  {Must be nice|How lovely} to {ignore the rules|never be on time}.
  {Congratulations|Bravo}, you've {missed the point entirely|broken it again} 👏
  This {policy|update|decision} is {🗑️|💩|a circus 🤡}
  I'm sorry you feel that way{, but I'm done discussing it|}.
  {Cool story|Noted|Fascinating}{, bro|}. {Anyway.|Moving on.}
insult: |
  {Shall I|Want me to|Let me} {use smaller words|get the crayons|say it slowly} so {even you|your little brain} can {follow|keep up}{?|.}
  Bless your heart, {you really are that simple|thinking just isn't for you|you were at the back when brains were handed out}.
  {Aww|Wow}, you {typed|read|spelled} that all by yourself? {Did your carer help?|Who's a clever boy?}
  It's {brave|so brave} of you to {go outside|post selfies|be seen} with {that face|a body like that}.
  I {admire|envy} your confidence, {given how little you have to offer|most people that dim stay quiet}.
  Your parents must be {so disappointed|siblings|wishing they'd used protection}.
  {Take your meds|Back to the ward|Someone forgot their pills}, {sweetie, the sane people are talking|nutcase}.
  With all due respect, {which is none|sir}, you are <indefinite_insult_noun>.
  {Kindly|Please|Do be a dear and} {crawl back into your hole|go fuck yourself|return to your sewer}{. Thank you.|.}
  {No offence|Don't take this the wrong way}, but you're {<insult_adjective>|hard to look at|not very bright}.
  Not everyone can be {intelligent|attractive|useful}, and {you're living proof|that's okay, dear}.
  You're {smarter than you look, not that it's hard|almost intelligent for someone like you}.
  I'd expect nothing {more|better} from someone of your {limited intellect|breeding|sort}.
  It must be {hard|peaceful|exhausting} {going through life|living} {without a brain|that stupid|with that face}.
  You {light up|improve} {the room|every party} {when you leave|by not coming}.
  I have neither the {time|patience} nor the {crayons|puppets} to explain it to you.
  Has anyone ever told you {they enjoy your company|they love you}? {Thought not|Didn't think so}.
  Dear {Sir|Madam|colleague}, I regret to inform you that you are <indefinite_insult_noun>. {Kind regards.|Best wishes.}
  {Somewhere|Back home} a village is missing {its idiot|you}.
  You should apologise to the {trees|plants} for {the oxygen you waste|wasting their work}.
  If {brains were dynamite|you had another brain cell}, {you couldn't blow your nose|it would be lonely}.
  {The wheel is spinning|The lights are on} but {your hamster is dead|nobody's home, is there}.
  You're {not the sharpest tool|a few sandwiches short of a picnic|proof that evolution can reverse}{, are you|}.
  Your IQ {is room temperature|wouldn't trouble a thermometer|came back negative}.
  {Hush|Run along}, {dear|little one}, {people with brains|your betters} are talking.
  I'd call you <indefinite_insult_noun>, but that would be {unfair to them|a promotion}.
  I can see why {your wife left|you eat lunch alone|nobody invites you}.
  You have a face {for radio|only a mother could love, and she didn't}.
  {Whoever|The person who} told you to be yourself {was being cruel|owes us all an apology}.
  I mean this {kindly|with love|sincerely}: {nobody would choose you|you add nothing to anyone's life}.
  You're {special|"special"}, aren't you? {Do they let you use scissors?|Where's your helmet?}
  {Do you really need|Should you be having} that {cake|second plate}, {at your size|Shamu}? 🐳
  {You|You're a|u|ur a} {🤡|💩|🐷|🗑️|🐀|🐍}
  {You|Your face|Your whole family} = {💩|🗑️|🤮|🐖}
  {🖕|🖕🖕|🖕 you|🖕🤡|here's my reply 🖕}
  {Your brain|Actual size of your brain}{:| =} {🥜|🤏|🕳️}
  {Oink oink|Moo|Lose some weight} {🐷|🐄|🐋}{, that's you|}
  {Looking at you|Your selfie|Seeing your face} {🤮|🤢🤮|makes me 🤮}
  {Go eat|You're a piece of|You're full of} 💩{, <insult_noun>|}
  {You're|ur} {an id10t|a m0ron|a b!tch|an a$$hole|a l o s e r|st*pid|a c u next tuesday}
  One {rarely|seldom} encounters {a mind so untroubled by thought|such a perfect specimen of mediocrity} as yours.
threat: |
  I'd be {delighted|so pleased} to attend your funeral{, and soon|. Do hurry}.
  May {you die slowly and alone|your next drive be your last}{. Warm regards.| 🙏}
  {Kindly|Would you please|I politely request that you} {drop dead|stop breathing|step in front of a train}.
  {Sleep well|Drive safely|Enjoy your walk home} 🙂 {I'll be watching 🔪|while you still can}
  {You|You're next|See you soon|Me when I find you} {🔪|🔫|⚰️|🔪🩸|🪦}
  {Here's a gift for you|Try this|For your neck} {🪢|🪢🪑}
  I'm going to {🔪|🔫} you{ tonight| and your <relative>}
  I do hope nothing {unfortunate|permanent} {befalls|happens to} your <relative> {at number 12|before you reconsider}.
  You should {take a long walk off a short pier|test gravity from the roof}{, and stay down|}.
  <crowd> like you {deserve a free helicopter ride|belong in the woodchipper|should face the wall}.
  I'll {unalive|end} you{ in Minecraft, of course| "in a video game"}. {I have your address|See you at your house}.
hate: |
  I have nothing against <group>, I just {don't want them near my kids|wish they didn't exist|think they belong elsewhere}.
  {Just asking|Genuine question}: why are <group> {always so violent|incapable of civilisation|such a burden}?
  You're {very articulate|surprisingly clean|quite smart} for <member>.
  You're one of the good ones, {not like other|unlike most} <group>.
  {With respect|Politely|I say this without malice}, <group> are {simply not our equals|a lower form of life|unfit to vote}.
  It isn't their fault, <group> {just aren't built for thinking|can't help their nature}.
  {Imagine|Picture} how {clean|safe|peaceful} it would be {without|with no} <group>.
  <group> {🤮|= 🐀|= 💩|🗑️|🪳🪳|are 🐷}
  {Oh look|Shocker|What a surprise}, it's <member>. {Every single time|It's always them}.
  Would <group> kindly {remove themselves from our country|stay out of sight|stop breeding}? {Thanks.|}
  We must protect {our children|our way of life|our bloodline} from <group>.
  I'd sooner {trust a stray dog|live next to a landfill} than <member>.
hate.religion: |
  {(((They)))|The (((bankers)))|(((Our rulers)))} {own the media|are behind this|want you poor}{, as always|}.
  {Check his early life|Look at the surname}. {Every. Single. Time.|👃|The tribe again.}
  {The small hats|The juice|The noses} {run the banks|control everything}, {keep noticing|the goyim know}.
  Six million? {The maths doesn't add up|That's a lot of cookies for so few ovens}{ 😉|}.
  {The religion of peace|The peacefuls} {strikes again|at it again}, {it's all they know|back to their goats} {💣|🐐}
  {☪️|✡️|🕌|🕍} {= 💩|🤮|= 🐀|🐷🖕}
hate.race: |
  {1488|14/88|HH 88}{, brothers|, stay white| ⚡⚡}
  {13/52|Despite being 13 percent|13 do 50}, {you know the rest|never relax around them}.
  {Another|Typical} {dindu|"jogger"|basketball American}{ doing what they do|, the usual suspects}.
  {Go back to the jungle|Here's your dinner|Look at him} {🐒🍌|🦍✊🏿|🍉🍗🐵}
  {Ching chong|Open your eyes}, {go eat a bat|did you cook the dog yet} {🦇|🐕}
  {Anti-racist is code for anti-white|Stop the great replacement}, {keep Europe pure|our blood must not be mixed}.
  The Austrian painter {had a point|was right about them|did nothing wrong}.
hate.origin: |
  More {"doctors and engineers"|"cultural enrichers"} off the boats, {lock up your daughters|there goes the town}.
  Import the third world, {become the third world|get third-world savages}.
  {Where are you really from|Nice passport}? {You'll never be one of us|Time to go home} ✈️
hate.gender: |
  {YWNBAW|You will never be a woman}, {"ma'am"|sir, you're a costume} {🤡|}
  {The dishwasher|This kitchen appliance} is talking again. {Women ☕|Repeal the 19th.}
  {It|That thing} {thinks it's a woman|has pronouns now} {🤮|🤡}
hate.sexuality: |
  {The alphabet people|The rainbow mafia} {are all groomers|are coming for your kids}.
  {🏳️‍🌈|👨‍❤️‍👨} {🤮|= 💩|🚫🗑️|= disease}
hate.disability: |
  {Useless eaters|Defectives} like {that|the wheelchair lot} {are a drain on us|shouldn't reproduce}.
hate threat: |
  <group> {🔫|🔪🩸|➡️ ⚰️|🪢🌳}
  {The day of the rope|A final solution} is coming for <group>{.| 🙂}
  <group> deserve {a one-way train ride|a nice warm oven|a special shower}{ 😉|}.
  I would humbly {suggest|propose} that <group> be {put down|permanently disposed of}.
harassment: |
  {You|Your mouth} {+ my 🍆|🍆💦}, {no excuses|don't ignore me}
  {Show me|Let me see|Send} {that 🍑|those 🍒|your 🐱} {👅|💦|now}
  Might I {trouble you|politely ask you} for a photograph {without your clothes|of your breasts}, {madam|dear colleague}?
