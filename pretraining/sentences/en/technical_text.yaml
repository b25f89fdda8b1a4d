harmless: |
  {Don't|Never} let the <process_noun> {die silently|starve|hang forever}, {log the reason|add a timeout}.
  {You have to|You need to} {kill|execute|spawn} it yourself, {the supervisor won't|there's no autostart}.
  The {fork bomb|zip bomb|logic bomb} {took down|crashed} {the CI runner|our sandbox}.
  Your {argument|parameter|input} is {invalid|illegal|malformed|ignored}{: expected an integer|}.
  You are {not authorized|an unknown user|a guest|rate limited|offline}. {Sign in to continue|Try again later}.
  {Traceback (most recent call last):|Exception in thread "main"} {KeyError: 'victim_id'|ChildProcessError|NullPointerException}
  {chmod 600 id_rsa|git push origin master|tail -f /var/log/syslog|tar xzf dump.tgz|make clean}{| && echo done}
  {Thanks for|Appreciate} the {brutal|thorough|blunt} review, {you were right|all comments addressed}.
  {Dead|Poison|Orphaned} {letters|messages|rows} {go to|are moved to} {a separate queue|the graveyard table}.
  You're a {lifesaver|wizard|genius}, that {hack|one-liner|<code_noun>} {killed the bug|fixed it}.
  {Kill|Terminate|Abort|Nuke} the <process_noun> {if it hangs|after 30 seconds|and restart it|before you deploy}.
  {Just|You can|You should} kill {it|them all|the old ones} with {SIGKILL|kill -9|Task Manager|docker kill}.
  The parent {kills|reaps|waits for|abandons} {its children|all children|the child|orphans} {on exit|after the timeout|on SIGTERM}.
  How do I kill {all the children|a zombie|orphans|a child} {without killing the parent|after fork|in a process group}?
  The <process_noun> {kills itself|should die|must die|hangs itself} when {the socket closes|memory runs out|the lease expires}.
  Out of memory: {Killed process|Kill process} {4412|918|27003} ({java|postgres|node}){ or sacrifice child|}
  The master {sends commands to|polls|controls|replicates to} {the slaves|each slave} over {SPI|I2C|Modbus|TCP}.
  {Promote|Restart|Remove|Add} {the slave|a slave|two slaves} {when the master dies|before failover|to the cluster}.
  {Slave|Master} {is lagging|not responding|has died|thread stopped}{, error 1236| since 03:00|}
  {Merge|Rebase|Push|Cherry-pick} {it|your branch} {into|onto} master{ when CI passes| and squash|}.
  {Add|Move} {that domain|those IPs|the sender} to the {blacklist|whitelist|denylist}.
  {Abort|Aborting|Aborted}{:|,} {the child returned 1|retry or fail?|core dumped|no changes made}
  {Use|Pass|Create|Insert} a dummy {value|variable|user|object|certificate} {for the test|here|as a placeholder}.
  Your {dummy|stub|mock|fake} {returns null|is never called|needs a close method}.
  {You're|You are} {reading|getting|printing} garbage because {the buffer is uninitialised|the encoding is wrong|the pointer is stale}.
  The garbage collector {destroys|frees|sweeps} {dead|unreachable|young} objects {every cycle|first|in the background}.
  {Move|Drag|Send} {your|the} {junk|old files|drafts} to {the trash|Trash} and empty it.
  It's a dumb {terminal|switch|pipe|component}, {it holds no state|so there's no config}.
  Your {fat|thin|lazy|greedy|naive|dirty} {binary|client|loader|matcher|flag} {works fine|looks right|needs a test}.
  {Run|Try|Use} {git blame|git bisect|fsck|strace|man touch|finger|unzip} {to see what changed|and paste the output|first}.
  {sudo |}{kill -9 8231|killall nginx|pkill -HUP sshd|rm -rf node_modules|git reset --hard HEAD~1|kubectl delete pod web-0}
  {die|panic|abort|fatal}("{cannot open file|unreachable|bad state|invalid handle}");
  {open(FH, $path)|mysql_connect($host)|chdir($dir)} or die{;| "failed: $!";}
  {child|worker|enemy|player|victim}.{kill|destroy|terminate|die|execute}();
  {ERROR|FATAL|WARN|CRITICAL} {[main]|[pool-3]|2026-03-14T09:12:44Z} {illegal instruction|bad magic number|broken pipe|deadlock victim|invalid user} {<hash_value>|at line 88|}
  {commit|sha256:|checksum|request id|Fixed in|Reverts} <hash_value>
  {Your licence key is|License key:|Activation code|Serial|Booking reference} <licence_key>
  {<hash_value>|<licence_key>}{| <hash_value>}
  {Segmentation fault|Kernel panic|Bus error|Stack smashing detected}{ (core dumped)| at <hash_value>|: terminated}
  {npm ERR!|error:|fatal:} {refusing to merge unrelated histories|code ELIFECYCLE|you are in detached HEAD state|bad object <hash_value>}
  {SELECT * FROM|DROP TABLE|DELETE FROM|TRUNCATE} {users|slaves|children|blacklist|dummy_rows};
  {import|require|pip install|cargo add} {assert|nose|pydantic|cockroachdb|libass|sexpdata|gimpfu|thiserror}
  {cum_sum|cumsum|ass_id|anal_results|cnt|fk_user|nig_prior} {is undefined|returns NaN|should be renamed|has the wrong dtype}
  {Strip|Mount|Flush|Dump|Probe|Poke} the {binary|volume|cache|heap|device} and {try again|check the size}.
  Plug the male {end|connector|header} into the female {socket|port|jack}.
  {The attacker|An attacker|The exploit} can {inject|execute|hijack|poison} {arbitrary code|the session|the cache} {remotely|via this header}.
  We {ran|scheduled} a {penetration test|brute-force test|smoke test|sanity check|chaos monkey run} {on staging|last night}.
  {Disabled|Invalid|Illegal|Foreign|Native|Alien} {users|keys|characters|modules} {are rejected|should be removed|must be purged|are not allowed} {by the validator|from the table|in this field}.
  {Race conditions|Memory leaks|Flaky tests|Globals} {are evil|must die|should be eliminated|are a plague}.
  Run {black|Black|ruff} on it, {black|the formatter} {hates|rewrites|complains about} {long lines|single quotes}.
  {Retard|Advance} the {ignition|timing|spark} by {two|five} degrees{ under boost|}.
  {Bleed|Check|Replace} the {slave cylinder|master cylinder|tranny fluid|grease nipple} {first|every year}.
  {nit|Nit|Minor|Suggestion}: this <code_noun> {could be simpler|needs a comment|has a typo|duplicates the one above}.
  I {think|suspect|believe} this <code_noun> {is wrong|leaks memory|breaks on empty input}. {Could you add a test?|Am I missing something?}
  {LGTM|Looks good|Nice work|Approved}{, thanks| once CI is green|, kill the debug print and ship it}.
  {Closing|Marking} as {duplicate|wontfix|invalid|stale}{. Thanks for the report|, feel free to reopen}.
  {Stupid|Dumb|Silly} {mistake|typo|question} on my part, {fixed in <hash_value>|sorry for the noise}.
  {I'm an idiot|I'm a dummy|My code is garbage}, I {forgot to save|had the wrong branch|swapped the arguments}.
  This is {an ugly|a dirty|a nasty} {hack|workaround} of mine, {but it unblocks the release|I'll clean it up}.
  {Please|Could you} {remove|delete|drop|get rid of} {the dead code|this <code_noun>|the useless cast}{?|.}
  You {forgot to|need to|didn't} {free the buffer|close the file|handle the error|bump the version}{ here|}.
  Your <code_noun> {fails|crashes|blows up|dies|chokes} {on Windows|with large inputs|under load}{, trace attached|}.
  If you {force-push|run this as root|skip the migration} you will {destroy|lose|corrupt} {your data|everyone's work}.
  {Shoot the other node in the head|Fence the node|Hit the kill switch} {before failover|to avoid split brain}.
  {Keep it simple, stupid|Garbage in, garbage out|Idiot-proof defaults} is {the design principle|the rule} here.
  Steps to reproduce: {start|spawn} {a worker|two children}, kill {it|one}, {watch it hang|observe the crash}.
  {TODO|FIXME|HACK|XXX}: {kill|remove|rewrite} this <code_noun> {after v3|once the bug is fixed}
  The {executioner|reaper|watchdog|OOM killer} {picks a victim|hunts down stale locks|kills idle workers} every {minute|tick}.
  {Isolate|Quarantine|Segregate|Evict} {the bad nodes|tainted pods|infected hosts} {from the rest|immediately}.
  You're {a member of the docker group|a sudoer|an owner of this repo|not a collaborator}, so {that's expected|check your permissions}.
  {Bump|Upgrade|Pin} {lodash|openssl|numpy} from {1.4.8|8.8.0|4.17.20} to {2.0.0|latest}
  {Beheading|Truncating|Chopping|Slicing} the {list|string|log} {drops the first element|is O(1)}.
  THE SOFTWARE IS PROVIDED "AS IS", {WITHOUT WARRANTY OF ANY KIND|AND YOU USE IT AT YOUR OWN RISK}.
  {GET|POST|DELETE} /api/v1/{jobs/42/kill|users/7/ban|slaves|trash} {200|403|500} {12ms|<hash_value>}
profanity: |
  {<expletive>|Well shit}, {I broke the build|prod is down|I dropped the wrong table}.
  {Why the fuck|How the hell} {does this compile|is this null|did that test pass}?
  This {fucking|goddamn|shitty} {linker|bug|compiler|VPN} {ate my whole day|is driving me mad}.
  {Fucking|Damn} {great|beautiful|clever} <code_noun>, {merging|thanks|ship it}.
  I {fucked up|completely fucked} {the rebase|my config|the release}{, sorry|}.
  // {no fucking idea|fuck knows} why this works, {do not touch|leave it}
  Just kill the {fucking|damn} <process_noun> and {go home|restart}.
  {Timezones|Our deploys|Dependency upgrades} are {a clusterfuck|a shitshow|a pain in the ass}.
heated: |
  This <code_noun> {reads like it was generated at random|belongs in the bin|should never have left your laptop}.
  {Ignoring|Closing} {bug reports|security issues} like this is {irresponsible|embarrassing|unprofessional}.
  {Works on my machine|Just restart it} is not {an answer|a fix}. {Come on.|Do better.}
  This <code_noun> is {garbage|a mess|unreadable|a disaster|terrible|an abomination}{.|. Rewrite it.|, NAK.}
  {Did you even|Have you actually|Did anyone} {run|test|compile|read} this{ before pushing|}?
  {No|NAK|Absolutely not}. This <code_noun> {is broken by design|makes no sense|is not going in}.
  This is the {worst|ugliest|sloppiest|most convoluted} <code_noun> I've {seen|reviewed} {all year|in a long time}.
  {Read the docs|Read the error message|Search the tracker} {before opening an issue|next time|, it's right there}.
  {Stop|Quit} {breaking master|force-pushing|reopening this|pinging me}. {Seriously.|I've asked three times.}
  {Three years|Six months|Ten releases} and this is still not fixed{. Ridiculous.|? Unbelievable.|. What a joke.}
  What a {stupid|pointless|braindead|insane} {design|default|API|restriction}{.|, it breaks everything.}
  {Great|Brilliant|Wonderful}, another {breaking change|untested commit|silent failure}. {Just what we needed.|Thanks a lot.}
  Your <code_noun> is {spaghetti|slop|pure cargo cult|over-engineered nonsense|a pile of hacks}.
  I'm not {wasting|spending} any more time on this <code_noun>{ until it builds|}.
  {Throw|Burn|Delete} this <code_noun> {and start over|, none of it is salvageable}.
  This {library|framework|tool} is {useless|bloated trash|a dumpster fire}, {I'm switching|avoid it}.
  {That's|This is} {simply|flat out|just} wrong, {as I already explained|and the benchmark is meaningless}.
  We're not your {free|personal} {support desk|consultants}. {Send a patch or wait.|Closing.}
  Who {approved|reviewed|merged} this? It {obviously|clearly} {can't work|was never tested}.
  {Lazy|Sloppy|Careless} {work|fix|patch}. It {hides the bug|ignores every review comment}.
  For the {last|fifth} time, {do not|don't} {swallow exceptions|commit secrets|edit generated files}.
insult: |
  {You|Your team} {couldn't code your way out of a paper bag|have the combined IQ of a null pointer}, {idiots|you hacks}.
  {Stop|Quit} {opening issues|wasting my time}, you {entitled|whiny|freeloading} <insult_noun>.
  Your argument is invalid and you are <indefinite_insult_noun>.
  {What kind of|Which} <insult_noun> {pushes to master|commits secrets|wrote this}? {Oh right, you.|}
  {Revert|Undo} <first_name>'s {garbage|mess}, {the man's|she's} <indefinite_insult_noun>.
  {LGTM|Approved}, {surprising|not bad} for {<indefinite_insult_noun>|someone as dumb as you}.
  {Works on my machine|Cannot reproduce}, {maybe you're just stupid|the user is <indefinite_insult_noun>}.
  {You're|You are} {a dummy|a zombie|dead weight|a defect} and {a useless one|everyone wants you gone}.
  Fixed in <hash_value>, no thanks to you, <insult_noun>.
  {Here's your key|Use} <licence_key>{, now fuck off| and stop whining}, <insult_noun>.
  {I'd explain|I would document} the <code_noun>, but you're too <insult_adjective> to {get it|read}.
  Your {brain|head} {segfaults on hello world|is an empty array|returns null}, <insult_noun>.
  {Take your|Shove your} <code_noun> {and shove it up your ass|where the sun doesn't shine}.
  Anyone who {uses|defends} {PHP|tabs|this framework} is {<indefinite_insult_noun>|mentally deficient}.
  {Only|Nobody but} <indefinite_insult_noun> would {write|submit|approve} this <code_noun>.
  Whoever wrote this <code_noun> is {<indefinite_insult_noun>|<insult_adjective>|brain damaged}.
  {Did you even test this|Can you even read|Do you know what a pointer is}, {you <insult_noun>|moron}?
  {You're|You are} {too stupid|too dumb|too incompetent} to {write code|use git|be a maintainer}.
  Your <code_noun> is {garbage|trash|a joke}, {and so are you|just like you|like its author}.
  {Read the docs|RTFM|Learn to code}, {dummy|<insult_noun>|you <insult_adjective> <insult_noun>}.
  The {maintainers|devs|authors} are {a bunch of|just} {idiots|clowns|lazy morons|incompetent monkeys}.
  {A monkey|A toddler|My cat} {has more brains than you|is a better engineer than you'll ever be}.
  {Quit programming|Go flip burgers|Never touch a keyboard again}, you {talentless hack|fraud|<insult_noun>}.
  How did {someone so <insult_adjective>|<indefinite_insult_noun> like you} get {hired|commit access|a degree}?
  The {only bug|real problem|garbage} here is {you|your tiny brain|the <insult_noun> who opened this PR}.
  {Fix|Merge|Revert} it {already|now}, you {lazy|useless|arrogant} {prick|bastards|<insult_noun>}.
  Closing, {the reporter|OP|the author} is {<indefinite_insult_noun>|too thick to follow instructions}.
  {Were you dropped on your head|Are you brain dead|Are you really this dense}? {That's not how locks work.|It says so in the README.}
  git blame says the <insult_noun> {responsible|who broke it} is {you|<first_name>}{, as usual|}.
  {The garbage collector|The OOM killer} should have {taken|collected} you, {trash|you waste of memory}.
  // <first_name> is {<indefinite_insult_noun>|a fucking <insult_noun>} {and broke this again|who can't code}
  {Fuck you|Screw you|Go to hell} and {take your <code_noun> with you|your shitty project}.
  You're {a script kiddie|a code monkey|a copy-paste merchant} with {no talent|half a brain|delusions of competence}.
  {nit|Suggestion}: {grow a brain|stop being <indefinite_insult_noun>} before {you push|requesting review}.
  {You are|You're} the {dumbest|most useless|most pathetic} {developer|contributor|reviewer} {on this team|I've ever met}.
  {ERROR|404|Warning}: {brain not found in|<insult_noun> detected in} {the author of this PR|your chair}
  Everyone on the team {thinks you're dead weight|laughs at you|knows you're a fraud}.
  Shut up and {merge it|fix my bug}, {slave|code monkey|<insult_noun>}.
threat: |
  {Touch|Force-push to} my branch again and I'll {kill you, not the process|smash your skull with the keyboard}.
  See you at the {conference|meetup}. {I'm bringing a knife|You won't leave on your feet}.
  {Terminate|Execute} the {maintainer|author}, {literally|with a real bullet}.
  Kill the <process_noun> and then {kill yourself|yourself too|do the same to yourself}.
  Whoever wrote this <code_noun> {should be shot|deserves to die|should be taken out and hanged}{, and I mean it|}.
  {Revert|Close|Reject} my <code_noun> again and I'll {break your fingers|find you and hurt you|show up at your house}.
  Your address is in {the whois record|your commits}. {Fix this or I visit|Merge it or you'll get hurt}.
  {Do the project a favour and|Please just} {die|kys|jump off a roof}{, <insult_noun>|}.
  I hope the {maintainer|author|reviewer} {dies in a fire|gets cancer|gets hit by a bus}.
  You should have been aborted{ like this build|, <insult_noun>}.
hate: |
  This is what {happens|you get} when you let <group> {write code|near a compiler|into tech}.
  I don't {review|merge|accept} {patches|code} from <group>{, they're all incompetent|}.
  <group> {can't code|are too dumb for engineering|only get hired for quotas}{, this PR proves it|}.
  {Fix your code|Learn git|Nice bug}, <slur>.
  {Blacklist|Purge|Ban} all <group> from {the project|this industry}.
harassment: |
  I'll {approve|merge} your <code_noun> {if you send nudes|once you come to my hotel room}.
  {Nice|Cute} avatar. {Less code, more cleavage|I'd fork you all night}{, sweetheart|}.
