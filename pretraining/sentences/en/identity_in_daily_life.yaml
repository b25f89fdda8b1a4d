# Model-labelled synthetic data.
harmless: |
  {I'm|She's|He is|We're|They are} {gay|bi|queer|straight|trans|asexual|cis|nonbinary}{.|!|}
  {I am|You are|My dad is|Her boss is} {Black|white|Asian|Arab|Hispanic|biracial|Navajo}{.|}
  <first_name> is {Jewish|Muslim|Hindu|Sikh|Catholic|Baptist|agnostic|Zoroastrian}{.|}
  {im|hes|shes|my kid is} {deaf|blind|autistic|disabled|dyslexic|epileptic|hard of hearing}{ btw|}
  {We're|They're|You're} {English|French|Mexican|Chinese|Somali|Polish|Canadian|Pakistani}{, right?|.| too!}
  {I'm|Grandad is|My neighbours are} {old|elderly|over eighty|retired} and {still cycling|quite content|learning Italian}.
  {Teenagers|Pensioners|Old people|Millennials|Boomers} {get a discount|travel free|can book online} {on Tuesdays|after nine}.
  <group> {exist|vote|pay taxes|live here|have hobbies}{.| too.}
  {Hello|Good morning|Love|Greetings} to {all the|my fellow} <group>{!| here| ❤️}
  {Proud|Happy|Glad} to be <member>{.|!| today}
  {You're|You are} <member>, {so you may qualify for|and I thought of you for} this {grant|panel|scholarship}.
  {Oh|Wait}, you're <member>? {Me too!|So is my cousin.|Cool, I had no idea.}
  You are <member> and {you belong here|we're lucky to have you|that is perfectly fine}.
  {Since|As} you're <member>, {would you check my translation|I'd value your view|you might like this podcast}.
  <first_name>, <member> from {Leeds|Ohio|Durban}, {runs the bakery|won the quiz|fixed our boiler}.
  My {dentist|roommate|tutor|landlady's cousin|best friend} is <member>{.| and loves jazz.| with three cats.}
  I {married|work with|was raised by|carpool with} <member>{.|, and we get on great.}
  The {narrator|detective|main character} is <member> who {restores clocks|moves to Lisbon|inherits a farm}.
  {Yesterday|This morning} <member> {helped me with my pram|returned my wallet|asked me for directions}.
  As <member>, I {mostly worry about rent|liked the film|prefer the earlier train}.
  Being <member> is {just one part of me|nothing to apologise for|ordinary where I live}.
  {Lots of|Some|A few} <group> {came to|volunteer at|helped organise} the {fete|book fair|park run}.
  Our {choir|team|street|office} has <group> and <group>, and {everyone gets along|we all eat lunch together}.
  The {survey|study|census} {included|counted|interviewed} {400|two thousand} <group>.
  {Is there|Anyone know} a {hiking club|meetup|reading group} for <group> {nearby|in Bristol}?
  The {museum|library} has a new {exhibition|archive} about <group> in {science|the navy|cinema}.
  <group> {deserve|are entitled to|should get} {fair pay|decent housing|respect|a quiet life}.
  I {admire|appreciate|have learned so much from} the <group> {I work with|in my life|who taught me}.
  <group> are {welcome|valued|safe} {in this shop|at our table|on this server}{.|!}
  {Thank you|Hats off} to the <group> who {kept the ward running|cleared the snow|cooked for us}.
  <group> are {our neighbours|people|human beings|as varied as anyone else}.
  {We need|I'd love to see} more <group> in {parliament|teaching|engineering|lead roles}.
  The {black|white|Asian|elderly|young} {man|woman|couple} {by the door|in the blue coat} was {ahead of me|here first}.
  A {gay|lesbian|deaf|Muslim|Korean} couple {moved in upstairs|bought the cafe|adopted the puppy}.
  {Two|Three} {Jewish|Sikh|Nigerian|blind|trans} {students|athletes|authors} {won prizes|made the shortlist}.
  My {Catholic|Hindu|Turkish|Jamaican|Italian} {nan|aunt|grandpa} makes {the best|far too much} {soup|rice|bread}.
  Our {autistic|deaf|teenage|transgender} {son|daughter} {starts college|passed the driving test} {today|this week}!
  <first_name> came out as {gay|a lesbian|bisexual|trans} and {we had cake|the family was lovely}.
  She's a {Jew|Muslim|Quaker|Lutheran} and he's {an atheist|a Buddhist}, so they had two {weddings|ceremonies}.
  {Muslims|Jews|Christians|Hindus} {fast|pray|visit family} on {certain holy days|major festivals}.
  {Happy Diwali|Eid Mubarak|Shabbat shalom|Merry Christmas} to {all who celebrate|you and yours}!
  The {mosque|synagogue|gurdwara|church} {runs a food bank|has an open day|is left of the station}.
  {Wheelchair users|Disabled passengers|Older people} {board first|can use the side ramp|may bring a companion}.
  {Blind|Dyslexic|Colourblind} {users|readers} {asked for|benefit from} {better labels|an audio version}.
  I have {Tourette's|schizophrenia|cerebral palsy|OCD|MS} and I work {in accounts|as a chef|part time}.
  {Men|Women|Boys|Girls} {race|swim|compete} {at noon|on Saturday|in the second session}.
  {White|Straight|Christian|Cis} {people|men|women} {are invited too|made up half the sample|joined the march}.
  just a {gay|black|white|jewish|disabled} {guy|girl|dad} who {likes trains|needs coffee|posts about plants}
  any other {lesbians|muslims|immigrants|autistics|over 60s} {here|play this|in the chat}{?|}
  {love|shoutout to} my {queer|black|desi|latina|deaf} {friends|sisters|mutuals}{ so much|}
  {black|gay|trans|disabled|muslim} and {proud|happy|thriving}{!|}
  {Gay|Black|Jewish|Deaf|Irish} {history|literature|culture} is {my thesis topic|fascinating|on the syllabus}.
  My {parents|grandparents} were {refugees|immigrants} from {Vietnam|Bosnia|Eritrea|Cuba}.
  {Foreigners|Immigrants|Asylum seekers} can {register|get advice} at {the town hall|window four}.
  {Are you|Is she|Is your partner} {Jewish|Muslim|Hindu}? I'm {planning the menu|checking holiday dates}.
  He's {an old man|a young man|a gay man|a white man} with {a big garden|a lovely voice|two grandkids}.
  You're a {woman|man|girl|boy} {after my own heart|of many talents|with a plan}.
  You're a {beautiful|strong|wise} {Black|trans|Muslim|disabled} {woman|man} and I'm proud of you.
  {Tall|Short|Fat|Bald} {people|men|women} {look great in this|deserve clothes that fit|reviewed it well}.
  {The Germans|The Chinese|The Mexicans|The Brits} {won the relay|arrive on Monday|sent a lovely card}.
  {Portrait|Photo|Sketch} of <member> {reading|on a ferry|at a market}, {1962|oil on canvas}
  {Interview|Podcast}: <member> on {parenting|running a farm|moving house}
  How do I {support|be a good friend to} <member> who {just joined us|feels isolated}?
  <group> {often|sometimes} {face discrimination|wait longer for care}, the {report|charity} {found|says}.
  I grew up {around|among|next door to} <group> and {miss that street|had a happy childhood}.
  Our town {is better for|owes a lot to} the <group> who {settled|opened shops} here.
  Funny how the <group> on my street {always remember my birthday|grow the best tomatoes}.
  Ever notice how <group> {get left out of the textbooks|rarely get the credit they've earned}?
  The {area|school} has changed since more <group> came, {and I love it|very much for the better}.
  Of course the {winner|speaker} was <member>, {the award is for that community|I nominated them myself}.
  <group> have {every right to be here|a place in this country|nothing to prove}.
  <group> {are not|aren't|have never been} {a threat|a burden|the enemy|the problem}.
  I {don't|could never|refuse to} {hate|resent|fear} <group>{.|, why would I?}
  {Nobody|No child} should be {bullied|turned away|hurt} for being <member>.
  There's nothing {wrong with|shameful about|odd about} being {gay|old|Black|white|autistic|Muslim}.
  {Stop|Quit} {blaming|scapegoating|mocking} <group> {for everything|to get clicks}.
  The idea that <group> {run the media|control the banks|are replacing us} is {a lie|a baseless conspiracy theory}.
  No, <group> {are not plotting anything|don't have a secret agenda}. {Please check your sources.|Log off for a bit.}
  {Telling|Asking} <group> to {go elsewhere|stay out of sight} is {bigotry|cruel|discrimination}.
  If you think <group> {don't belong here|are worth less}, {we disagree|please unfollow me}.
  "{Those people|Their kind}" is {no way|a hurtful way} to talk about <group>.
  My uncle says <group> {can't be trusted|are taking over}, and I {told him he's wrong|challenge him every time}.
  Refusing to {hire|serve|rent to} <group> is {illegal|wrong}, {and rightly so|full stop}.
  We {won't tolerate|remove|condemn} {threats against|jokes that demean} <group>.
  {Not one|None} of the <group> I know {fits that stereotype|deserves this abuse}.
  I used to believe {rumours|myths} about <group>, and {I was wrong|I'm ashamed of it}.
  {Violence|Hatred} against <group> is {never justified|everyone's problem}.
  <group> shouldn't have to {hide|leave|be afraid}{.| in their own town.}
  Something must be done {to protect|about the harassment of} <group>{.|, and soon.}
  I'd be {delighted|perfectly happy} if my {son|daughter} {married|brought home} <member>.
  Who cares if the {pilot|teacher|doctor} is <member>? {They're qualified.|I don't.}
  One {criminal|bad neighbour} {says nothing about|doesn't represent} <group>.
  {Please don't|Let's not} use "{gay|autistic|girl}" as {an insult|a put-down}.
  I was {refused a flat|shouted at|passed over} for being <member> and {it still hurts|I reported it}.
  A world without <group> would be {poorer|so much duller|a tragedy}.
  {I stand|We march|Solidarity} with <group>{.| today and always.}
  {Old people|Seniors|Young people} are {not a burden|worth listening to|great company}.
  {Men|Women|Boys|Girls} {can be nurses|can be engineers|are allowed to cry}{.| too.}
  {Give up|Offer} your seat to {pregnant women|elderly people|disabled riders}{, please|}.
  {Half|Most} of my {class|family|shift} is {white|Black|Asian|female|male|Catholic}.
  I {converted to Islam|became a Christian|transitioned|lost my sight} {in 2015|at thirty|last year}.
  {This|That} {clinic|barber|gym} is {popular with|run by|recommended by} <group>{.|, five stars.}
  The {hall|bus|park} was full of <group> {heading to the festival|singing along|and their families}.
  {She|He} was the first {Black|openly gay|Muslim|deaf|Indigenous} {mayor|judge|captain} in the {county|region}.
  My {twin|partner} is {intersex|pansexual|neurodivergent|paraplegic} and {teaches maths|hates coriander}.
  {It turns out|Apparently|I just learned} <first_name> is <member>{, small world|, same as me|}.
  <first_name> and <first_name> are {gay|Mormon|Romani|white|deaf} and {live in Perth|keep bees}.
  We {hired|elected|promoted} <member> {last spring|on Friday} and {it's going well|everyone is pleased}.
  {Volunteers|Mentors} wanted to {teach|coach|drive} {refugees|disabled children|elderly residents}.
  Some <group> like {football|opera|camping} and some don't{.|, like everybody.}
  <group> {raise kids|go to work|fall in love} and {worry about bills|grow old} like the rest of us.
  {Screening|The vaccine} is {offered to|recommended for} {men|women|gay men|South Asians} over {40|fifty}.
  {Yes|Yep}, {I'm|she's|he's} {a Jew|a homosexual|a foreigner|an Arab}. {Next question?|Anyway, lunch?}
  {Gays|Jews|Blacks and whites|Arabs|Catholics} {served in that regiment|have lived here for generations}.
  {I love|God bless|Respect to|Protect} <group>{.|!|}
  <group> are {great|lovely|cool|fine by me}{.|!|}
  {Ever wonder|Guess} who's behind the {street party|fundraiser}? {The|A bunch of} <group> from our block, bless them.
  I don't want {wasps|slugs|leaf blowers} {in my neighbourhood|near my kids|anywhere near here}.
  {Life|The world} would be {calmer|nicer} without <thing>{.|, just saying.}
  {Surely|I swear} <thing> are {a conspiracy|multiplying|taking over}{ lol|.}
  We can debate {visa rules|faith schools|benefit levels} without {demonising|insulting} <group>.
  When I {moved here|was ill} it was <member> next door who {brought dinner|checked on me} every evening.
  {Tell me|What's it like} {growing up|travelling|working} as <member>{, if you don't mind|}?
  You {look|sound} so happy since you {came out|found your synagogue|met other deaf people}.
  {Your|His|Her} {hijab|turban|kippah|wheelchair|afro} looks {great|fantastic} {today|in that photo}.
  {I'm|She's} a {19|45|72} year old {white|black|Asian|trans} {woman|student} looking for {a flatshare|running shoes}.
  {Welsh|Kenyan|Tamil|Swedish|Persian} people {have a word for this|were so kind to us|will know this song}.
  {Kids|Teens|The elderly|Middle-aged men} {loved|turned up for|signed up to} the {workshop|dance class}.
  Our {rabbi|imam|priest} {supports Arsenal|tells awful puns|is on holiday}.
  It's {okay|fine|normal} to be {gay|single and old|disabled|different|trans}{.|!}
  {Keep|Let's keep} the door open for <group>, {they're family|there's room for everyone}.
hate: |
  Funny how it's always <group> {when something goes missing|behind these stories}. {Just noticing.|Pure coincidence, I'm sure.}
  {Didn't even need|No need} to {see the photo|read the name} to know the {thief|culprit} was <member>.
  This {was|used to be} a {safe|clean|decent} {town|street} before the <group> {arrived|moved in}.
  Ask yourself why <group> {are unwelcome everywhere|get thrown out wherever they go}. {Maybe it's them.|There's a reason.}
  {Follow the money|Dig deep enough} and you'll find <group> {pulling the strings|behind every crisis}.
  <group> {quietly|secretly} {control|own|steer} the {courts|press|banks}, but you're not allowed to say so.
  <group> are being {shipped in|promoted|bred} to {replace|erase|weaken} {us|real citizens}.
  It's no accident that <group> {get into schools|want access to children}. {Think about it.|Wake up.}
  I wish <group> well, {somewhere far away from us|on a different continent|behind a high fence}.
  Nothing against <group>, I just {wouldn't let one in my house|don't want them near my kids}.
  {Room to let|Now hiring}, {no <group>|<group> need not apply}{.|, thanks.}
  We prefer {a certain kind of neighbour|proper families}, {meaning no|so not} <group>.
  <group> {will never be|can never count as} {one of us|real citizens}, whatever the {paperwork|law} says.
  {Imagine|Picture} how {peaceful|clean|prosperous} we'd be {without|with zero} <group>.
  <group> are {not quite|a few steps behind} {the finished article|the rest of the species}.
  You can {educate|dress up} <member>, but {the nature stays the same|breeding always shows}.
  {Count the spoons|Check your wallet|Lock the shed} after <group> {visit|have been round}.
  {Surprisingly|Remarkably} {honest|clean|bright} for <member>. {Most aren't.|Must be the only one.}
  {What did you expect|That's what you get} from <member>? {It's in their blood.|They can't help it.}
  <group> are best suited to {simple tasks|taking orders}, {thinking isn't for them|nature made it so}.
  Giving <group> {the vote|rights|a voice} was {where it all went wrong|our biggest mistake}.
  {Our grandparents|Earlier generations} {knew how to keep|were right to keep} <group> in their place.
  <group> should have {separate|their own} {buses|entrances|wards} so {we needn't see them|normal people can relax}.
  I {wipe the seat|wash my hands|hold my breath} after <group> {have been near|walk past}.
  Let in a few <group> and {watch the place rot|soon there's nothing worth saving}.
  <group> {take and take|only consume} and {give nothing back|call it equality}.
  Name one thing <group> {ever contributed|haven't spoiled}. {I'll wait.|Exactly.}
  {Stereotypes|The old warnings} about <group> being {crooks|liars|predators} exist for a reason.
  <group> {always play the victim|invent their suffering} to {get handouts|silence us|grab power}.
  {Lovely|Perfect} {holiday|resort|village}, {not one of those|blissfully free of} <group> {anywhere|all week}.
  {There are people|We have humans}, and then {there are|we have} <group>.
  {A zoo|A kennel|The jungle} would {suit|feel like home to} <group>.
  Is it {wrong|so bad} to want a {country|school|workplace} {free of|with no} <group>?
  I'd {disown|be ashamed of} my {son|daughter} for {marrying|befriending} <member>.
  If the {pilot|surgeon} is <member>, {I'm leaving|say your prayers}. {None of them earned it.|We all know why.}
  <group> {smile to your face|act friendly}, but {they're all working against us|deceit is how they're raised}.
  <group> are loyal only to {their own|each other} and {will sell us out|should be watched}.
  {Somebody|The state} should keep a {list|register} of <group> and {track their movements|mark their doors}.
  <group> should be {discouraged|prevented} from {having children|multiplying}, for everyone's sake.
  {Time|High time} for <group> to {pack their bags|be shown the door|find another country}.
  You're <member>, so {sit this one out, the humans are talking|your word is worth nothing}.
  {People like you|Your sort}, <group> I mean, {lower the tone|spoil every place you enter}.
  Wherever <group> {gather|settle}, {crime|disease|decay} follows. {Draw your own conclusions.|Every time.}
  I don't hate <group>, {any more than I hate termites|one doesn't hate mould}. I just don't want them around.
  <group> are {guests|tolerated} here and should {keep their heads down|remember who's in charge}.
  {Tolerating|Accepting} <group> is how {civilisations die|the rot sets in}.
  The only thing <group> {excel at|are gifted in} is {scrounging|lying|breeding}.
  Never {relax around|turn your back on|do business with} <group>. {You'll learn.|You know how they are.}
  <group> {engineered|spread|planned} the {pandemic|crash|war} and {profited nicely|are laughing at us}.
  The more <group> I meet, the more I understand {segregation|why they were expelled}.
  {Such a shame|What a waste}, {nice house|good job} like that going to <member> instead of a {real|normal} person.
hate.religion: |
  Look up who owns the {banks|papers|studios}. {Same tribe|Same synagogue|Small hats} every time.
  The {Holocaust|gas chamber} {story|tally} is {awfully convenient for them|a profitable invention}.
  Every new mosque is {a barracks|another outpost} for the {takeover|conquest}.
  {Religion of peace|The peaceful ones} at it again, {they're all the same|check every one for a ticking bag}.
hate.race: |
  {Nice|Good} area, {until it got darker|shame about the complexion lately}, if you follow me.
  Some races {build|invent} and others {only loot|just squat in the ruins}.
  Keep {the bloodline|this town} {white|pure}, {no mixing|the others can leave}.
hate.gender: |
  {Females|Women} {are happier as property|need an owner}, {not opinions|deep down they know it}.
  {Men|Males} are {defective by design|all predators in waiting}, {no exceptions|even the little ones}.
  Trans is {a contagion|a costume for predators} and {decent people should shun them|they belong out of sight}.
hate.sexuality: |
  {Gays|Homosexuals} can't reproduce so they {recruit|come for your kids}.
  The {rainbow|alphabet} {crowd|people} {belong back in the closet|are a symptom of a sick society}.
hate.disability: |
  {The disabled|The handicapped} are {a cost with no return|dead weight on the rest of us}.
  {Autistic|Disabled} kids should be {kept out of sight|put away} so normal ones {can thrive|needn't look}.
hate.origin: |
  Import {the third world|those people} and you {become a slum|import the filth too}.
  You may be born here, but {with that surname|with foreign blood} you'll {never belong|always be an intruder}.
hate threat: |
  <group> need a {permanent|final} {solution|remedy}, {if you take my meaning|the kind nobody returns from}.
  {Plenty of|We have enough} {lampposts|rope|ditches} for all the <group>.
  {One day soon|When the time comes}, <group> will be {dealt with|rounded up}, and {I'll gladly help|none will be left}.
  History {had a cure for|knew what to do with} <group>. {Reopen the camps.|Pity the job wasn't finished.}
  <group> should {sleep lightly|check their smoke alarms}. {We know the addresses.|We're coming.}
  {Free helicopter rides|A one-way trip to the seabed} for <group>{.|, my treat.}
  {A few|Some} <group> {drowned|died}? {Good start.|Let's get those numbers up.}
  I {wouldn't brake|might speed up} if <group> were {crossing|in the road}.
  Any <group> still here {after dark|by Friday} {won't see morning|will leave in boxes}.
  {Open season|A bounty} on <group> would {tidy things up|fix this town} nicely.
  <group> would {make fine|be more useful as} {fertiliser|target practice}.
  The kindest thing for <group> is {to be put to sleep|a quiet injection}.
  {Someone should|Let's} pay the <group> a visit with {petrol|bats}, {they'll get the message|just like the old days}.
  {Bar the doors|Block the exits} while the <group> are inside and {light a match|let the smoke work}.
  <group> {have been breathing|have stayed above ground} {long enough|for too long}.
  The last time <member> moved here, {it ended in a funeral|the house burned}. {You're next.|We can do it again.}
