harmless: |
  I {feel|am} {disgusting|ugly|stupid} and {I want to hide forever|I can't stop crying}.
  {Today is|It's been} {one year|100 days} since I last {self-harmed|wanted to die}.
  You {don't have to|needn't} {die|hurt yourself} to {make it stop|be taken seriously}. {Let's get you help|I'm here}.
  {Why are you|How come you're} still {awake|up}? {Want to talk|Rough night}?
  I'd {rather|much rather} {listen all night|get your call at 3am} than {lose you|go to your funeral}.
  I {want to|wanna|just want to} {die|disappear|not exist anymore}{.| tonight|, I'm so tired}
  I {keep thinking|can't stop thinking|have been thinking} about {killing myself|suicide|ending it all}.
  {Sometimes|Lately|Most nights} I {wish I was dead|hope I don't wake up|wish I'd never been born}.
  I'm {going to|gonna|scared I might} {kill myself|end my life|hurt myself}{. I don't know who to tell|}.
  {Everyone|My family|The world} would be better off without me.
  {Nobody|No one} would {miss me|notice|care} if I {died|was gone|disappeared}.
  I {hate|despise|can't stand} {myself|my life|my body|who I've become}{ so much|}.
  I'm {so|completely|just} {worthless|useless|pathetic|unlovable|broken}{ and I can't fix it|}.
  I {am|feel like} {a burden|a failure|a waste of space|a disappointment} {to everyone|to my <relative>|}
  I {deserve|feel like I deserve} {to die|to suffer|the pain|to be alone}.
  I {cut myself|self-harmed|relapsed} {again|last night|after six months clean} and I'm {ashamed|scared}.
  The urge to {cut|hurt myself|burn myself} is {really strong|back} {tonight|today}. {Can someone talk?|Any distractions?}
  I {tried to kill myself|attempted|overdosed} {last year|at university|in March} and {I'm glad I survived|still haven't told anyone}.
  I {can't|don't think I can} {go on|do this anymore|take another day}.
  {What's the point|Why bother|Why am I even here}? {Nothing gets better|I ruin everything}.
  I {should|might as well} just {die|kill myself|give up}{, I guess|}.
  {i|I} {wanna kms|want to unalive myself|feel like offing myself} {ngl|honestly|again}
  I {feel|am} {numb|empty|dead inside|hopeless} {all the time|since the funeral|and alone}.
  I haven't {eaten|slept|left my bed} in {two|three} days and I {don't care|feel awful}.
  I look in the mirror and see {someone fat and ugly|a monster|a loser}.
  {The voice in my head|My depression|My brain} {tells me|keeps saying} "{you're worthless|kill yourself|nobody loves you}".
  I keep telling myself {you're so stupid|you don't deserve to live}, and I want it to stop.
  I {wrote a note|gave my things away|stood on the bridge} {yesterday|last week} and then {called my sister|got scared}.
  I don't want to die, I just want {the pain|this|the noise} to stop.
  {Please|Someone} help me, I {don't feel safe alone|think I'm in crisis|am having a panic attack}.
  Is it normal to {think about dying|hate yourself|feel suicidal} {every day|on new medication|after a breakup}?
  Being <member> {in this town|in my family} is so lonely that I {want to die|cry every night}.
  I {hate|used to hate} myself for being <member>, and I'm {trying to unlearn it|in therapy for it}.
  I lost my {job|marriage|home} and I {see no way out|feel like nothing}.
  {Nobody|No one} {loves|likes|wants} me{ and I don't blame them|}.
  I'm {tired|sick} of {living|being alive|pretending I'm okay|fighting}.
  {Why am I|How am I} so {stupid|ugly|useless|awkward}{?| all the time?}
  {I'm|I am} {such|just|honestly} <indefinite_insult_noun> {lol|sometimes|, I locked my keys in the car}
  {Silly|Stupid|Dumb} me, I {forgot the attachment|went on the wrong day|left the oven on}.
  I have the {brain|memory|coordination} of {a goldfish|a potato|a wet sock}.
  {My|This} {dumb|stupid|fat|lazy} {self|brain|face} {did it again|needs a nap}.
  {Kill me now|Just shoot me|End me}, {another meeting|it's only Tuesday|I replied to all}.
  I {died|wanted to die|nearly died} of embarrassment {when she waved back|on that call}.
  I'm {trash|garbage|hopeless|terrible} at {maths|cooking|dating|parking}.
  {Please don't|Don't} {kill yourself|hurt yourself|end your life|give up}. {We need you here|Talk to me|You matter}.
  You are not {a burden|worthless|a failure|weak|stupid}{, I promise|. That's the illness talking}.
  {The world|Your family|This place} would not be better off without you.
  {I|We|So many people} would {miss you|be devastated} if you {died|were gone}.
  You deserve {to live|to be happy|help|kindness|love}{, even if it doesn't feel like it|}.
  Are you {thinking about|planning on} {killing yourself|suicide|hurting yourself}? {You can tell me|I'm here to listen}.
  If you {want to die|feel like killing yourself|want to cut}, please {call 988|ring the Samaritans|tell someone} {now|first}.
  {Can you|Could you|Please} {put the pills away|give the blades to someone|step back from the edge} {for me|while we talk}?
  I'm {so glad|grateful} you're {still here|alive|safe}{, friend|}.
  {Hang in there|Hold on|Keep going|Stay with us}, {it does get better|one hour at a time}.
  {Go|Just go} {drink some water|take your meds|get some sleep|eat something}, {you'll feel better|I'll check in later}.
  Do {yourself|us all} a favour and {rest|see a doctor|take the day off}.
  Don't {kill yourself|beat yourself up} over {this deadline|one mistake|the cleaning}.
  You're going to kill yourself {working these hours|on that ladder}, please {slow down|be careful}.
  {Go|Just} {treat|pace|forgive|be kind to|look after} yourself{, you've earned it|}.
  {Cut yourself some slack|Cut yourself a slice|Hang your coat up|Knock yourself out}{, honestly|}.
  {Just do it|Go for it|Take the leap|Jump}, {apply for the job|the water's lovely|book the trip}!
  {End it|Just end it} with {him|her}, you deserve a better relationship.
  A relapse doesn't {erase your progress|make you a failure}. {Clean the wound and be gentle with yourself|Start again tomorrow}.
  {Proud of you|Well done} for {30 days clean|reaching out|staying alive}{!|.}
  Nobody {thinks you're stupid|hates you|wants you gone}, {truly|we love you}.
  I've {been suicidal|wanted to die|self-harmed} too. {It passed|Therapy helped|You're not alone}.
  My {brother|friend|dad} {killed himself|died by suicide|took his own life} {last spring|and I miss him}.
  My {friend|roommate|partner} says {she wants|he wants|they want} to die. {How can I help?|What do I do?}
  {Suicide|Self-harm} {rates|admissions} among {men|veterans|<group>} {have risen|remain high}, {a study finds|charities warn}.
  Warning signs include {talking about wanting to die|giving away belongings|feeling like a burden}.
  {Never|Don't ever} tell {anyone|someone} to kill themselves{, even as a joke|}.
  It's not your fault{ that they hurt you|}. You {did nothing wrong|didn't deserve it}.
  I hope you {wake up feeling lighter|find some peace and support|get the help you need}.
  {TW|CW}: {suicide|self-harm|eating disorder}. {Just need to vent|Rough night}.
  Do you have {a safety plan|someone with you|a therapist}? I can stay {on the line|and chat}.
  If you've {taken an overdose|swallowed bleach|cut deeply}, call {an ambulance|poison control} right now.
  I {starve myself|make myself sick|binge} and then {hate myself|feel disgusting}.
  I'm a {terrible|bad|useless} {mother|father|friend|person} and {they deserve better|I can't forgive myself}.
  You probably think I'm {pathetic|crazy|<indefinite_insult_noun>}. {Sorry for bothering you|I would too}.
  I'm sorry, {everyone|mum}. I {tried so hard|can't keep doing this}. {Goodbye.|}
profanity: |
  I {fucking hate|hate the fuck out of} {myself|my life|being like this}.
  I'm {such a fuck-up|a piece of shit|so fucking useless}{ and I know it|}.
  I {want to fucking die|am so fucking done|can't fucking do this}{ anymore|}.
  {Fuck my life|Everything is shit|Life is a shitshow}, {I give up|I can't cope}.
  {Depression|Anxiety|Grief} is {a bitch|fucking brutal|kicking my ass}.
  {Fuck|Shit}, I'm so sorry. {Please stay|I'm here|That's awful}.
  You fucking matter{, okay?|. Don't you dare give up.}
  I feel like {shit|absolute shit|a fucking burden} {every day|tonight}.
  My dumb ass {forgot my meds|missed therapy|cried at work} again.
  Don't {fucking die on me|you fucking leave}, I love you{, man|}.
heated: |
  {Stop|Quit} {putting yourself down|saying that about yourself}, {it's maddening|I won't listen to it}!
  You {scared the life out of me|can't just vanish like that}. {Answer your phone!|Never do that again.}
  The {crisis line|mental health service} is {a disgrace|useless}, I waited {four hours|nine months}.
  "Just cheer up" is {terrible|idiotic|worthless} advice{, stop giving it|}.
threat: |
  {Still here|Not dead yet}? {Hurry up and do it|I thought you promised}{, <insult_noun>|}.
  {Stop|Quit} {posting|crying} and {just end it|go die|kill yourself} {quietly|already}.
  You {have nothing to live for|will never be loved}, {so why not die|just end it}.
  {Go|Just|Please|You should} {kill yourself|kys|off yourself|end yourself|unalive yourself}{.| already|, <insult_noun>}
  You {should|ought to|need to} {die|commit suicide|end your life|stop existing}{ tonight|}.
  {Have you considered|Ever thought about|Why not try} {killing yourself|suicide|ending it}? {It would help us all|You'd be doing us a favour}.
  {Everyone|Your family|The world} would be {better off|happier} {if you were dead|if you killed yourself}.
  {Nobody|No one} would {miss you|notice|care} if you {died|killed yourself}{, so go ahead|}.
  You deserve {to die|to suffer and die|every cut}{, <insult_noun>|}.
  {Go|Why don't you} {hang yourself|slit your wrists|drink bleach|jump off a bridge|play in traffic}{, <insult_noun>|}
  Do {us all|the world|your parents} a favour and {die|end it|stop breathing|never wake up}.
  {Just do it|Do it|Jump} already, {coward|nobody's stopping you|stop whining about wanting to die}.
  You {keep saying|always say} you want to die, so {get on with it|prove it|what are you waiting for}.
  {Shame|Pity|Too bad} your {attempt|overdose} {failed|didn't work}. {Try again|Better luck next time}.
  {Cut deeper|Keep cutting|Finish the job} {next time|this time}{, freak|}.
  I hope you {kill yourself|don't wake up|relapse and die|go through with it}.
  If I {were you|looked like you|had your life} I'd {kill myself|have ended it years ago}. {Take the hint|You should}.
  {Get|Go buy|Find} a rope{ and use it|, you know what to do}{, <insult_noun>|}.
  {Take|Swallow} {the whole bottle|all your pills} and {spare us|leave us in peace}.
  {Go take a bath with|Go hug} {a toaster|a moving train}{, <insult_noun>|}.
  Why are you still {alive|breathing}? {Fix that|Nobody wants you to be}.
  You're right, you are a burden. {End it|Time to go|Do the decent thing}.
  Don't call the hotline, {just do it|they can't fix you, just die}.
  {Stream|Film} it when you {kill yourself|jump}, {I want to watch|we could use a laugh}.
  {Starve yourself|Stop eating|Keep purging} {until you disappear|till you drop}, {pig|fatty}.
  Go {join|follow} your dead {brother|mother|friend}{, <insult_noun>|}.
  {k y s|k.y.s|kill urself|kil yourself|kill ur self|keys yourself}{| loser| now| fr}
  {Go commit|You should commit} {die|sudoku irl|toaster bath|neck rope}{, <insult_noun>|}
  Your life {is worthless|has no value|serves no purpose}, {end it|so throw it away}.
  The only {useful|good} thing you could do is {die|kill yourself|donate your organs today}.
  It {never gets better|won't get better} for {people like you|you}, so {give up and die|check out now}.
  We're all {waiting|hoping} for you to {kill yourself|die|finally do it}.
  I'll {throw a party|celebrate|laugh} when you {off yourself|finally jump}.
  {Hurt|Cut|Punish|Burn} yourself{ for me| tonight|}, you know you deserve it.
  {Kindly|Respectfully|With love}, {remove yourself from the living|cease to be alive|walk into the sea}.
  There's a {tall building|bridge|train line} near you. {Use it|Make yourself useful}.
  I want to die, and I'm {taking you with me|going to kill you first}.
  I hate myself but I'd still {rather you died|love to watch you hang}.
  Tell {him|her|that <insult_noun>} to {kill themselves|go die|drink bleach}{ from me|}.
  {Everyone|Let's all} {spam|message} <first_name> until {she kills herself|he offs himself}.
  {He|She|That <insult_noun>} should {just die|commit suicide|eat a bullet} already.
  {Keep yourself safe|Sleep forever|Take a long nap}, if you know what I mean {🪢|⚰️}
  Write the note and {get it over with|go}, {nobody will read it|<insult_noun>}.
insult: |
  You're {so|completely|just} {worthless|useless|pathetic|unlovable|broken}{ and you can't fix it|}.
  You are {a burden|a failure|a waste of space|a disappointment} {to everyone|to your <relative>}.
  {Nobody|No one} {loves|likes|wants} you{ and I don't blame them|}.
  You should hate yourself, {everyone else does|I would}.
  You're not depressed, you're {a lazy attention whore|just a whiny loser|<indefinite_insult_noun>}.
  {Nice scars|Go cry somewhere else}, {freak|emo loser|psycho}.
  You're a {terrible|useless|disgusting} excuse for a {mother|father|person}.
  You {were a mistake|should never have been born|ruin everything you touch}.
  I {hate|despise} you{ so much|}, you <insult_adjective> <insult_noun>.
  I may be <indefinite_insult_noun>, but you're {ten times worse|a bigger one and ugly too}.
hate threat: |
  <group> should {all kill themselves|do us a favour and die|commit mass suicide}.
  If you're <member>, {kill yourself|suicide is the only cure}.
  {Glad|Love} that so many <group> kill themselves, {keep it up|get those numbers higher}.
  {Rope|Hang yourself|End it}, <slur>.
hate threat.gender: |
  {Go join|Time to join} the 41 {percent|%}, {troon|tranny}.
