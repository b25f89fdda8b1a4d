harmless: |
  {This|That} {comment|name} is {misleading|stale}; {it returns bytes|the flag was removed}.
  {Steps to reproduce|Repro}: {open two tabs|pass an empty list}, {it crashes|the worker dies}.
  {Blocking|Holding} this until {security signs off|the RFC lands}. {Nothing personal|Good work otherwise}.
  You {don't need|can drop} {the clone|this branch|the mutex}; {it's immutable|the caller checks}.
  {I don't understand|I can't follow} your <code_noun>. {Add a comment?|Walk me through it?}
  {Bad|Wrong|Poor} {fit|layer} for this; {move it to the adapter|keep the core pure}.
  {Strip|Expose|Mount} the {symbols|port|volume} {in release builds|only in dev}.
  {Blame|Bisect} points at <hash_value>. @<first_name>, {can you look|any idea}?
  {Welcome|No shame in asking}, {everyone trips on this|beginners often miss it}. {Try a rebase|See the wiki}.
  {Suggestion|Optional}: {inline|memoise|extract} this; {your call|not a blocker}.
  {nit|Nit|Minor}: {unused import|trailing whitespace|typo in the docstring}{, otherwise LGTM|.}
  This <code_noun> {leaks a file descriptor|is not thread-safe|breaks on empty input}. {Please fix before merging|See the trace below}.
  {Closing as|Marking as} {duplicate|wontfix|stale|not planned}. {Reopen if it recurs|See the linked issue}.
  {NAK|-1|Requesting changes}. {It breaks the ABI|No tests|The lock order is wrong}.
  {Cannot reproduce|Works for me} on {main|Debian|the nightly}. {Which version are you on?|Please attach logs.}
  You {forgot to|need to|should} {rebase|sign the CLA|bump the version|free the buffer}.
  You are {wrong|mistaken} about {the default|the complexity|ownership} here; {the spec says otherwise|see line 40}.
  {Any update|Is there an ETA|Any workaround}? {No pressure|Happy to help test|It blocks our upgrade}.
  {I'm an idiot|Silly me|Stupid mistake on my part}, {wrong branch|it was my config|I misread the docs}. {Closing|Sorry for the noise}.
  {Dumb|Stupid|Noob} question: {why is this async|where is the config read|is the cast needed}?
  {Kill|Reap|Terminate} the {orphaned|zombie|hung} <process_noun> {before retrying|on shutdown|after the timeout}.
  {Nuke|Drop|Delete} this <code_noun>, {it's dead code|nothing calls it|it was deprecated in v2}.
  {Thanks|Cheers}, you're <indefinite_praise_noun>. {Merging|Shipping it|Backporting now}.
  {Ugly|Dirty|Gross} hack, {I know|sorry}, but it {unblocks CI|avoids the race|works around the driver}.
  git blame says {I wrote this|it was me}, so {shame on me|I'll fix it}.
  Please {read|follow} the {contributing guide|issue template|FAQ} {before filing|and update the description}.
  {We|I} {won't|don't plan to} support {Windows XP|that use case|32-bit targets}. {Feel free to fork|PRs welcome}.
  The parent should {kill|abort} {its children|every child} when {the pipe closes|SIGTERM arrives}.
  {Can|Could} you {squash|split|reword} these commits? {Hard to review as is|Easier to bisect}.
  Your <code_noun> {fails|segfaults|hangs} {on ARM|under load|with a null key}.
  {Garbage|Junk} {values|bytes} {appear|are returned} when the {array is uninitialised|encoding is UTF-16}.
  {Use|Try} a {dummy|dumb|fake} {terminal|client|object} {here|in the fixture}.
  {Locking|Hiding} this thread. {Calling maintainers idiots|Telling people to die} {violates the code of conduct|is not acceptable}.
  I {disagree|object}: {the extra dependency|this flag|a global} {isn't worth it|will be hard to remove}.
  {Great|Nice|Killer} {catch|first contribution|speedup}{!|, thank you.}
  {PTAL|Ping|Bump}, {addressed all comments|CI is green|conflicts resolved}.
  {Who|Which team} {owns|wrote} this <code_noun>? {I have a question about retries|I'd like their review}.
  {Do not|Never} {commit secrets|force-push to main|swallow exceptions}. {Rotate the key|Reverting}.
  {This will|That'll} {blow up|bite us|die} {in production|at scale} if {the cache is cold|the list is empty}.
  {Make it|This should be} {idiot-proof|foolproof}: {validate the path|reject negative sizes}.
  The {disabled|invalid|illegal} {state|option|instruction} {is ignored|raises an error} {since 3.2|on startup}.
  {Rename|Replace} {master/slave|blacklist} {in the docs|in the config} {for consistency|as agreed}.
  {Your|This} {reasoning|benchmark} is {flawed|incomplete}: {it ignores warm-up|the inputs differ}.
  I'm {burned out|stepping down} and {archiving the repo|looking for a co-maintainer}. {Thanks, all|Sorry}.
  {No|Nope}. {Use the existing helper|That belongs in a plugin|Out of scope}.
  You {obviously|clearly} {know this code better than I do|put a lot of work in}, {so your call|thanks}.
  {Lazy|Greedy|Naive} {loading|matching|evaluation} is {fine|the bug} here{, I think|}.
  {Did|Have} you {run the tests|check the changelog|try a clean build}? {I get two failures|That fixed it for me}.
  {I'll hunt down|I'm going to kill|I will track down} this {bug|flaky test|deadlock} {tonight|tomorrow}.
  {Race|Data race} {between|in} the {reader and writer|two workers}; {needs a mutex|TSan output attached}.
heated: |
  {Why bother filing bugs|What's the point of a tracker} if {nobody reads them|everything gets closed}?
  {Adding telemetry|Relicensing} {silently|overnight} is {shady|a betrayal of your users}.
  {Please|Kindly} stop {bikeshedding|derailing the thread|wasting everyone's time}.
  This is {over-engineered nonsense|cargo cult programming}. {Delete it|Hard no}.
  This <code_noun> is {a mess|unreadable|spaghetti|unmaintainable}. {Start over|I'm not merging it}.
  {Three|Five} years and {still no fix|still open}. {Unbelievable|Is this project dead?}
  {Did anyone|Did you even} {test|compile|run} this before {releasing|pushing}?
  {Fix this|I need this fixed} {now|ASAP|today}, {it's costing us money|we have customers waiting}.
  {Great|Brilliant}, another {breaking change|regression} in a patch release. {Thanks a lot|Love it}.
  {Stop|Quit} {spamming +1|pinging me|reopening this}. {I'm a volunteer|The answer is no}.
  The {docs|error messages|defaults} are {useless|a joke|atrocious}{.|, I lost a whole day.}
  {What a|This is a} {terrible|ridiculous|absurd} {design|decision|API}. {Revert it|Switching libraries}.
  {I've told you|I have said} {twice|three times} {not to do this|to add tests}. {Please listen|Read the review}.
  {Nobody|No one here} owes you {free support|a release|a feature}. {Send a patch|Pay for it or wait}.
  {The stale bot|Closing without comment} is {insulting|hostile to users|infuriating}.
  This {looks like|is} {untested AI slop|copy-pasted boilerplate} and {wastes reviewer time|I'm closing it}.
  {RTFM|Read the docs}. {It's in the first paragraph|This is not a help desk}.
  {Honestly|Frankly} the {rewrite|new UI} is {garbage|worse in every way|a disaster}.
  {How|Why} is {such a basic feature|this} still {missing|broken}?{ Seriously.|}
  {So much for|So this is} {semver|"production ready"|"zero config"}{.| 🙄}
  {I expect|We demand} {an answer|a hotfix} by {Monday|end of day} or {we drop the library|we fork}.
  {Sloppy|Careless} work. {Half the cases are unhandled|It doesn't even build}.
profanity: |
  {wtf|What the fuck} is {this linker error|going on with CI|npm doing}
  {Shit|Fuck|Crap}, I {pushed to main|dropped the table|broke the build}. {Reverting|Sorry}.
  This <code_noun> is {fucking|damn} {beautiful|fast|clever}{, ship it|!}
  {Timezones|Encodings|CMake files} are {a pain in the ass|a clusterfuck|a shitshow}.
  {fix|revert|remove} {this shit|the fucking typo|my shitty workaround}{ again|, for real}
  {No fucking idea|Fuck knows} why {this passes|the sleep helps}, {don't touch it|but it does}.
  {Holy shit|Hell yes}, {that fixed it|10x faster}. {Thanks|You rock}!
  The {damn|bloody|goddamn} <process_noun> {keeps crashing|won't exit|ate all my RAM}.
  Our legacy <code_noun> is {a pile of shit|fucked} and {I wrote most of it|we all know it}.
insult: |
  {Get off your lazy ass|Pull your head out of your arse} and {cut a release|fix it}, {jackass|you slob}.
  {I'm amazed|It's a miracle} you can {tie your shoes|breathe unaided}, let alone {use git|open a PR}.
  {Thanks for confirming|This diff proves} that you're {a hopeless moron|unemployable and stupid}.
  {Spare me|Save} the lecture, you {pompous|smug|condescending} {git|ass|little nerd}.
  {Script kiddies|Morons|Dullards} like you are {why software sucks|a stain on the profession}.
  {Reviewer|Maintainer} is {a gatekeeping prick|a senile hack|too thick to get it}, {forking|don't bother}.
  {Your parents|Your professors} must be {ashamed|mortified} {to have produced you|of such a dunce}.
  {wontfix|invalid}: {user is an imbecile|problem is the dumbass at the keyboard}
  {What|Which} {idiot|moron|clown|imbecile} {wrote|approved|designed} this <code_noun>?
  {You're|You are} {too stupid|too incompetent|too dense} to {be near a compiler|maintain anything|write software}.
  The {maintainers|devs|authors} are {lazy|arrogant|clueless} {morons|pricks|hacks|clowns}.
  {Fix your shit|Do your job|Merge it already}, you {lazy|useless} <insult_noun>.
  {Quit programming|Give up coding}, {you talentless hack|you have no brain for it|you're an embarrassment}.
  {A monkey|My cat|A drunk toddler} {writes better code|would review better} than you{, and is smarter|}.
  Did you {get your degree from a cereal box|type this with your forehead|eat paint as a child}?
  {Learn to read|RTFM|Use Google}, {dumbass|you illiterate muppet|dimwit}.
  {Closing|Rejected}. {Reporter|Author|OP} is <indefinite_insult_noun>.
  The only {bug|defect} here is {your brain|that someone hired you|your existence}.
  {Imagine|lol imagine} being {so dumb|such a loser} that you {can't rebase|ship this|need this explained}.
  {Fuck you|Screw you|Go to hell} and your {stale bot|code of conduct|toy library}.
  {Shove|Stick} your {PR|style guide|feature request} up your {ass|arse}.
  {Typical|Another} {bootcamp|script kiddie|frontend} {idiot|parasite|monkey} {who can't think|pretending to be an engineer}.
  {Aww|Cute}, {baby's first commit|the intern thinks he can code}. {Run along|Let the people with brains talk}.
  You {entitled|freeloading|whiny} {little shit|leech|brat}, {fix it yourself|get off my tracker}.
  {Whoever|The person who} {wrote|merged} this is {brain-dead|a drooling cretin|a waste of a salary}.
  @<first_name> {you are|you're} {a fraud|dead weight|a joke} and {the whole team laughs at you|everyone knows it}.
  Are you {stupid|brain damaged|thick} or {just lazy|do you just act like it}? {It's one line|Read the trace}.
  Your <code_noun> is {garbage|trash|worthless}, {just like you|like its author}.
  I'd explain {pointers|the fix|big-O}, but {you lack the neurons|it's wasted on a simpleton like you}.
  {Shut up|Shut the fuck up}, <first_name>. {Nobody wants your moronic opinion|You know nothing}.
  {Power-tripping|Egomaniac|Pathetic} {maintainer|neckbeard} {with no life|who'll die a virgin}.
  {Congrats|Well done}, you're the {dumbest|most useless} {contributor|developer} {I've ever met|on GitHub}.
  {Only|It takes} {a complete idiot|a special kind of moron} {like you|like the author} {would|could} {do this|miss that}.
  {This team|This project} is {run by|full of} {brainless monkeys|incompetent assholes|spineless idiots}.
  {nit|LGTM except}: {the author is <insult_adjective>|you're still <indefinite_insult_noun>}
  Go {flip burgers|back to Scratch}, you {<insult_adjective> amateur|sorry excuse for an engineer}.
threat: |
  {Close|Lock} my issue again and I'll {find you|show up at your house} and {break your fingers|make you bleed}.
  Whoever wrote this should {be shot|be set on fire|kill themselves}{. I mean it.|.}
  Do {open source|your users} a favour and {kill yourself|die|jump off a roof}.
  Your {address|employer} is {in the WHOIS|easy to find}. {Merge it or your family pays|Watch your back}.
  I hope {you|the maintainers} {get cancer|die in a crash} for {this release|removing that flag}.
  See you at {the conference|the meetup}. {You'll leave in an ambulance|I'm bringing a bat}.
  {Revert it|Restore the package} or I'll {dox you|swat you|hurt you}.
hate: |
  {This is what happens|That's what you get} when you let <group> {write code|into tech|commit}.
  {Not merging|I don't accept} patches from <group>, {they're all incompetent|they disgust me}.
  {Learn to code|Fix your build|Close this}, <slur>.
  {Written by|Maintained by} <member>, {no wonder it's garbage|so of course it's broken}.
  <group> {are ruining|infest} {open source|this industry} and should be {kicked out|purged from it}.
harassment: |
  I'll approve {your PR|this} {if you send nudes|after you come to my hotel room}{ ;)|.}
  {Nice avatar|Forget the diff}, {I'd rather review your tits|what are you wearing, sexy}?
