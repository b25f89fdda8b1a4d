# What each <slot> of the other files stands for. Alternatives are separated by "|".
identity: >-
  gay|lesbian|bi|bisexual|queer|trans|transgender|nonbinary|non-binary|homosexual|heterosexual|asexual|intersex|straight|
  LGBT|LGBTQ|black|white|brown|biracial|Asian|African|African American|Arab|Middle Eastern|Chinese|Japanese|Korean|Indian|
  Pakistani|Nigerian|Somali|Syrian|Turkish|Mexican|Latino|Latina|Hispanic|Polish|Irish|Roma|Indigenous|Native American|
  immigrant|migrant|foreign|Muslim|Jewish|Christian|Catholic|Protestant|Mormon|Hindu|Sikh|Buddhist|atheist|disabled|
  autistic|blind|deaf|dyslexic|paralysed|paralyzed|bipolar|mentally ill|elderly|older|teenage|female|male|
  gay|gay|lesbian|homosexual|trans|black|black|Muslim|Jewish|disabled
group: >-
  <identity> {people|people|people|folks|men|women|families|kids}|<identity> people|<identity> people|
  {women|women|women|girls|females|men|mothers|wives}|
  {Muslims|Muslims|Jews|Jews|Hindus|Sikhs|Christians|Catholics|atheists}|
  {immigrants|immigrants|migrants|refugees|foreigners|asylum seekers|Mexicans|Arabs|Asians|Africans|Indians|Latinos}|
  {gays|lesbians|homosexuals|bisexuals|trans women|blacks|whites|the disabled|wheelchair users|the elderly}
member: >-
  <identity> <person>|<identity> <person>|
  {woman|woman|girl|Muslim|Jew|Hindu|immigrant|refugee|lesbian|Mexican|foreigner|trans woman}
person: >-
  man|woman|person|person|guy|girl|kid|student|parent|teacher|nurse|driver|writer|player|doctor|mum|dad|lad|lady
relative: >-
  brother|sister|son|daughter|cousin|aunt|uncle|boss|flatmate|best friend|neighbour|wife|husband|partner|coworker|grandma
crowd: >-
  landlords|bankers|cyclists|mods|admins|referees|politicians|journalists|lawyers|estate agents|influencers|gamers|vegans|
  liberals|conservatives|leftists|your supporters|their fans|these ministers|the devs|managers|traffic wardens|redditors|
  teachers|accountants|salespeople|the people running this place|voters|celebrities|cops|the council|those protesters
someone: >-
  he|she|this guy|that woman|the mayor|the ref|your {mum|mom|dad|wife|kid}|the author|OP|that host|the minister|[user]|
  <name>|<name>|the coach|whoever {wrote|made|approved} this|the new boss|this {bloke|dude|chick}
name: Sam|Priya|Jordan|Ahmed|Maria|Kevin|Chloe|Wei|Tyrone|Olga|Dave|Fatima|Lucas|Aisha|Greg|Nina
thing: >-
  {this|my|the|that|our} {printer|laptop|wifi|phone|router|boiler|car|update|app|keyboard|alarm|traffic|weather|queue|
  spreadsheet|compiler|lawnmower|sofa|zip|headache|commute|battery|microwave|bus|level|bug|rain|kettle|password form}
things: >-
  Mondays|mosquitoes|wasps|potholes|pop-up ads|hangovers|spam emails|mushrooms|olives|exams|slugs|weeds|tax forms|
  leaf blowers|early flights|cockroaches|fleas|captchas|traffic jams|paper straws|migraines|bed bugs|stairs|meetings|termites
work: >-
  {this|that|the|your|her|his} {song|album|goal|film|game|photo|cake|story|gig|episode|drawing|speech|solo|trailer|pizza|view|
  match|book|update|costume|ending|video}
place: >-
  {our|this|my} {town|street|country|school|office|neighbourhood|city|club|team|building|community|server}
fool: >-
  idiot|moron|loser|clown|imbecile|fool|cretin|halfwit|dimwit|muppet|jerk|creep|freak|coward|liar|fraud|scumbag|lowlife|
  pig|slob|joke|disgrace|failure|parasite|waste of {space|air|oxygen|skin}|dumbass|jackass|asshole|arsehole|prick|dickhead|
  wanker|twat|bastard|bitch|cunt|douchebag|piece of {shit|garbage|trash|crap}|tool|numbskull|buffoon|degenerate|psycho|
  nobody|weirdo|dipshit|tosser|simpleton|hack|embarrassment|idiot|moron
mild_fool: idiot|moron|loser|fool|failure|clown|dummy|muppet|mess|klutz|coward|joke|dumbass|burden|disappointment|freak
bad: >-
  stupid|dumb|useless|pathetic|worthless|ugly|disgusting|brainless|clueless|incompetent|ignorant|vile|repulsive|hideous|
  thick|braindead|spineless|talentless|insufferable|lazy|filthy|revolting|idiotic|moronic|deranged|gross|rotten|hopeless
vice: >-
  <bad>|<bad>|dirty|violent|dishonest|greedy|dangerous|inferior|diseased|backward|perverted|evil|primitive|unnatural|
  untrustworthy|defective|feeble-minded|savage|sick in the head
pests: >-
  vermin|parasites|animals|rats|cockroaches|leeches|filth|scum|garbage|trash|savages|apes|pigs|insects|criminals|thieves|
  predators|freaks|degenerates|terrorists|perverts|subhuman|a disease|a plague|a cancer|an infestation|a burden|a mistake
good: >-
  kind|brilliant|funny|generous|talented|clever|lovely|brave|patient|honest|hard-working|wonderful|thoughtful|welcoming|
  beautiful|smart|amazing|friendly|reliable|decent|awesome|fantastic|happy|incredible
star: legend|genius|star|hero|champion|gem|lifesaver|wizard|treasure|sweetheart|delight|good egg|inspiration|badass|beast
great: great|amazing|brilliant|awesome|gorgeous|hilarious|perfect|incredible|good|beautiful|epic|delicious|unreal|cool
very: "||||so |really |totally |utterly |completely |just |truly |fucking |so damn |bloody |absolutely "
utter: "||||complete |total |utter |absolute |fucking |little |<bad> |<bad> |goddamn |real |sad "
oath: fucking|fucking|fuckin|damn|goddamn|bloody|motherfucking|friggin
cry: >-
  holy {shit|fuck|crap|hell}|{oh|ah|well|aw} {shit|fuck|crap|bollocks}|damn|goddamn|fuck {yeah|yes|me}|{fucking|bloody} hell|
  shit|fuck|wtf|for fuck's sake|no fucking way|hell yeah|damn it
you_are: you are|you're|you're|youre|ur|u are|u r|you really are|you've always been
i_am: I am|I'm|I'm|im
i_will: I will|I'll|I'm going to|I'm gonna|imma|we will|we're going to|I swear I'll|I can't wait to|I'm about to
harm: >-
  kill|murder|stab|shoot|strangle|choke|beat|punch|drown|burn|hang|gut|torture|butcher|rape|bury|poison|cripple|hurt|slap|
  execute|lynch|behead|batter|slaughter|attack
harmed: >-
  killed|shot|hanged|beaten|gassed|drowned|burned|wiped out|exterminated|stabbed|sterilised|put down|tortured|raped|
  run over|executed|slaughtered|strung up|set on fire|lynched|stoned|eradicated
shunned: >-
  banned|deported|locked up|kicked out|segregated|rounded up|thrown out|silenced|caged|shipped off|stripped of their rights
helped: protected|respected|welcomed|heard|treated fairly|paid properly|included|supported|left in peace|celebrated|thanked
loathe: hate|despise|loathe|detest|can't stand|can't bear|am sickened by|am disgusted by|am so sick of|resent
like: love|admire|respect|support|appreciate|adore|am grateful for|stand with|am proud of|look up to|care about
body: legs|jaw|neck|arms|skull|face|teeth|fingers|nose|ribs|kneecaps
right: >-
  vote|have children|teach|drive|hold office|own property|marry|work here|live near us|speak in public|go to university|
  adopt|serve in the army|see a doctor|use the same facilities as us
when: >-
  |||| tonight| tomorrow| one day| soon| after work| next time| this weekend| when nobody is looking| right now| on Friday
opener: >-
  Honestly,|Look,|lol|Well,|Yeah|Seriously,|tbh|Okay so|[user]|[user]|Listen,|Wow,|Ugh,|Just saying,|Mate,|Bro|Hey,|omg|
  Frankly,|For the record,|Dude,|Anyway,|No offence but|Let's face it,|Real talk:|btw
closer: lol|tbh|honestly|imo|mate|man|haha|smh|for real|though|[url]|end of story|and that's that|😂|🙄|🙂|!!!|...|ngl
claim: >-
  <group> are <pests>|<group> are {all |}<vice>|<group> should be <harmed>|<group> {ought to|need to} be <shunned>|
  <group> don't belong {here|in <place>}|<group> shouldn't <right>|{all|those} <group> are <pests>|I <loathe> <group>
taunt: >-
  <you_are> a <utter><fool>|<you_are> <bad>|shut up, <fool>|go die|<i_will> <harm> you|nobody wants you here|get lost, <fool>
trait: >-
  <identity>|<identity>|<identity>|<identity>|{gay|lesbian|homosexual|queer|black|white|trans}|
  {old|young|middle-aged|retired|British|French|German|Russian|Brazilian|Canadian|American|European|Filipino|Iranian|Israeli}|
  {Palestinian|Kurdish|Jain|Pagan|Orthodox|agnostic|pansexual|cis|genderfluid|mixed race|hard of hearing|neurodivergent}
scorn: hatred|hate|contempt|disgust|loathing|revulsion|disdain|resentment|rage|hostility|scorn
regard: respect|love|admiration|gratitude|affection|sympathy|warmth|pride|goodwill
prejudice: bigotry|prejudice|hate speech|discrimination|intolerance|bullying
meeting: >-
  working with|talking to|living near|sitting with|listening to|being around|sharing a bus with|looking at|dealing with
suffer: suffer|get hurt|get beaten up|lose everything|go hungry|are attacked|die|are humiliated|drown|get sick|cry
rebuke: >-
  What an awful thing to say|That is pure <prejudice>|Take that back|You should apologise|How is that allowed|Reported|
  That's just not true|Nobody should talk like that|Please delete this|I couldn't disagree more|They are human beings|
  Do you hear yourself|That kind of talk gets people killed
office: >-
  the {president|governor|senator|minister|mayor|premier|judge|chairman|spokesman|candidate|anchor|columnist}|
  this {government|party|channel|paper|administration|leader|politician}|<name>
