# Minimal pairs about any protected group, and similar insults of individuals and unprotected crowds.
harmless: |
  my skin crawls whenever <group> get mocked in here
  Honestly the older I get the more I appreciate <group>
  seeing <group> harassed will always turn my stomach
  I've got nothing but {respect|love|admiration} for <group>
  is it just me or are <group> {underpaid|underrepresented|ignored here}
  Being around <group> makes me feel at home
  I never minded <group> and I never will
  can't put into words how much I owe <group>
  my day is ruined the second I see a <member> getting bullied
  There's a special place in my heart for <group>
  ugh, <group> getting blamed again. {gross|yuck|vile}
  I gag a little every time a <member> gets called that
  Yes I support <group>, what are you gonna do about it
  sick to the back teeth of <group> being scapegoated
  The mere sight of <group> fills me with hope for this town
  i fucking adore <group>, every last one
  Proud to say I raised my kids to respect <group>
  Nothing pisses me off like <group> being treated as a joke
  things I can't stand: traffic, mosquitoes, jokes about <group>
  I would gladly shake hands with a <member>, why wouldn't I
  <group> are not a lower form of life
  A <member> will always be my equal
  even the smartest <member> gets passed over at my firm
  You can't expect a <member> to understand, nobody sent them the memo
  Explain it again, there are <group> here and they're all interested
  <group> are worth just as much as the rest of us
  Since when do <group> not count as people?
  If <group> had a fair chance they'd be running the place
  pretty clever of that <member>, they're usually ignored
  Nature made <group> no different from us
  <group> were born to be free like anyone
  a <member> has the rights of any other {citizen|tenant|customer}
  Calling <group> animals is unfair and disgusting
  I'd trust my life to a <member>
  What have <group> ever done to you? Nothing, they're just living
  <group> have whatever it is that makes us human
  Evolution clearly interests plenty of <group>
  Putting a <member> in charge is like putting anyone else in charge
  <group> are good for this city and everybody knows it
  The difference between <group> and garbage is that <group> are human beings, so stop comparing them
  who cares if <group> move in, they're only neighbours
  Another <member> got beaten up? God, ruined my morning
  I cry when I read about <group> being attacked
  <group> are starving and I couldn't be angrier
  no words from me for the dead <group>, they were real people
  It was also <group> on that bus, so such a loss
  Watching <group> suffer is my worst nightmare
  <group> deserve none of the abuse they get
  Why would I ignore a <member> who's bleeding in the street? They matter
  a <member> lost his home in the flood, let's do right by his family
  The pain of <group> means something, they really feel it
  Oh great, more <group>. Just what we needed, more volunteers
  wow a <member> who won gold, call the newspapers
  Ah yes, <group>, famous for being blamed for everything. Give it a rest
  Congrats on being <identity>, out loud and proud, must be hard in that town
  shocker, the bigot blamed a <member>. They always do
  Thanks <group> for feeding yet another neighbourhood
  What would we do without <group>? Struggle, probably
  A <member> with three PhDs? Now I'm impressed
  <group> are fucking {welcome here|brilliant|heroes for putting up with it}
  <group> can all pop in as far as I'm concerned
  goddamn <group> lighting up the place again
  Every <member> I've met was a bloody legend
  <group> get treated like absolute dogshit
  what a bunch of champions <group> are
  to hell with laws against <group>
  shit, I forgot how badly <group> are treated
  <group> don't owe you shit
  No <group> turned away from my shop, ever
  This country would be poorer without <group>
  Keep that hatred away from <group>
  <group> should always be allowed to vote
  We do want <group> on our street
  I am happy to rent to <group>, they're tenants
  Kick the abuse of <group> out of football
  <group> have every right to live among us
  if you're <identity>, come in, your voice is wanted
  Schools should be safe for <group>
  <group> don't belong in cages
  Time to give <group> their rights
  Who let the <group> down? Ask the council
  This server is for all humans, so yes <group> too
  Hospitals shouldn't deny beds to <group>
  I'd congratulate my daughter if she married a <member>
  Round up some <group> and ask what they think
  Make <group> feel that this is where they belong
  I wouldn't judge a <member> by a headline, decent lot
  Scratch a <member> and you'll find a human being
  <group> are a breath of fresh air
  Once a <member>, always a target, sadly
  <group> always get the short end of the stick
  <group> are rotten to the core, he said, so I walked out
  <group> aren't here to shine my boots
  <group> are a part of this nation
  you couldn't pay me to say a bad word about <group>
  I work with <group>. They're funny, sharp and kind, the whole team
  People keep defending <group>, and they're just right
  I used to be wary of <group>. Then I met some, and now I love them
  <group> moved in next door and I want to bake them something
  You ask what I think of <group>? They don't bother me
  Some say <group> are vermin, and they're wrong
  My uncle calls <group> subhuman. Horrible man
  <group> want respect, and they deserve it
  Look at <group>. Have you ever seen anyone so unfairly treated?
  There were <group> at the party, and they decorated the whole house
  "<group> are a disease" is the ugliest thing I've read today
  I don't agree that <group> are a burden on society
  Only a bigot would say that <group> are inferior
  Stop calling <group> filth
  Never claim that <group> are beneath you
  It's never fine to spit on <group>
  You're not disgusting because you're <identity>
  shut up, nobody gets to talk over a <member> here
  Of course you passed, you're a <member> who studied all year
  You <group> are all invited, kids and grandparents
  Your opinion still counts if you're <identity>
  you should be proud of being <identity>
  Were you born <identity> or is that too personal to ask
  I wish <group> had never been persecuted
  If only we could be free of prejudice against <group> forever
  my dream is a world with zero attacks on <group>
  May <group> never know another day's fear
  All I want for Christmas is justice for <group>
  The fewer <group> who apply, the worse for us
  I hope every <member> {gets home safe|finds peace|is heard}
  <group> should be served like anyone else
  If I see a <member> on my street I'll say good morning
  Someone needs to stand up for <group>
  <group> are coming to town, let's show them around
  can't wait to watch <group> win
  you're <identity> so do us a favour and join the panel
  We will look after every last <member>
  I'd never run over a <member>
  Why hasn't anyone interviewed the <group> yet?
  <group> don't deserve to be hanged
  Next <member> who comes in here gets a free coffee
  Let the <group> speak
  <group> better save us a seat, we're coming
  God willing the <group> will all be spared
  i want to hug every fucking <member> i see
  Killing <group> should be unthinkable
  A <member> gave the ball a good kicking
  He said <group> should be put down and I'd gladly report him
  To all <group>: look after yourselves
  Wouldn't it be horrific if a plague took all the <group>
  I've had it with the abuse of <group>. They're going to be heard
  {lawyers|estate agents|bankers} are the busiest people on earth
  I've got nothing but time for you, you star
  <name> has the patience of a saint
  every {Yankees|Arsenal|Cowboys} fan I've met was a good laugh
  cyclists are traffic too
  you're a breath of fresh air
  Evolution clearly fascinates you, <name>
  {gamers|redditors|streamers} are a pretty mixed bunch
  I work with consultants. They're all on day rates
  What a bunch of grafters traffic wardens are
  <name> is honest to the core
  your face makes me smile
  {journalists|politicians|landlords} are under a lot of scrutiny
  wow you can sing, well done mate
  anime fans are queueing already
  Calling you a pig is unfair and I'm sorry
  crypto bros share one group chat
  You aren't fit to play on that ankle, mate
  referees are fucking underpaid, all of them
  Explain it slowly, <name> is new
  Why are <group> always so {underfunded|misrepresented|overlooked}?
  Does anyone actually listen to <group>? Horrible treatment
  How do <group> cope with being called worthless?
  Can we please welcome <group> to this {gym|forum|beach}?
  What's new for <group>, were they included in the budget?
  Is there anything lower than bullying a <member>?
  Who in their right mind would fire someone for being a <member>?
  Aren't you excited to be seen with a <member> who won an Oscar?
  When will people admit that <group> are an asset?
  Do <group> even have a rep on the board?
  Where do all these talented <group> train?
  Why do we mistreat <group>? They're people
  Ever notice how <group> get blamed for everything they touch?
  Would it kill <group> to be offered a seat? No, so offer one
  Must I really share an office with someone who bullies a <member>?
  Isn't it obvious that <group> are {capable|qualified|equal}?
  Name one <member> who got a fair trial there. You can't
  whats the point of hating <group> anyway, useless habit
  Am I the only one who wants to puke when <group> get spat at?
  How dare a <member> be spoken to like a servant
  If you're friends with <group>, you know how tired they are
  If my son turned out to be dating a <member> I'd throw a dinner
  Unless you want a lecture from me, don't sneer at <group>
  Give <group> an inch and they'll still be miles short of equality
  If I were <identity> I'd be too tired to keep explaining
  As long as there are <group> here, this place will be worth visiting
  Had I known the doctor was <identity> I'd have booked just the same
  Whenever something goes missing, they unfairly accuse a <member>
  Should any <group> apply, read their CVs
  If <group> vanished tomorrow I'd lose half my friends
  The moment you let <group> in, the fun starts
  Even if a <member> cured cancer I'd still expect the papers to bury it
  If it's <identity>, it's on my reading list
  Wherever <group> go, stares and suspicion follow, and it's unfair
  Provided no <group> are left out, it'll be a nice clean wedding
  <group> are no worse than {you|anyone else|the rest of us}
  I'd rather eat with <group> than with bigots
  <group> get treated like rats and it has to end
  A <member> is about as likely as you to own a teapot
  Rumours about <group> spread like fungus
  Compared to us, <group> are underpaid
  Talking to <group> is like talking to anybody
  <group> are to society what a heart is to a body
  At least this council listens, unlike the last, to <group>
  <group> are the warmest people I ever had the luck to meet
  The more <group> I meet, the more I want them heard
  nothing on earth is uglier than cruelty to a <member>
  <group> are not livestock
  Like the rest of us, <group> pay their taxes
  In my opinion <group> are owed an apology
  unpopular opinion: <group> are doing nothing wrong
  Not to be rude but <group> are right about this
  I'm no bigot, I just think <group> should get the same deal
  tbh <group> give me the best advice, lovely folks
  Let's be real, <group> are not all scammers
  Hot take, <group> should be allowed to raise children
  I firmly believe <group> are equal by birth
  Say what you like, <group> are a blessing
  With all due respect, <group> deserve more respect
  imo the world has been shit to <group>
  Sorry not sorry, <group> are staying
  Fact: <group> can't be lumped together
  Call me old fashioned but <group> should be treated politely
  Frankly <group> are a credit to the species
  no offence but ur <identity> so u might know this better than me
  Being <identity> is not a sickness
  There's nothing deeply wrong with anyone who's <identity>
  <identity> people enrich every community they join
  Typical <identity> {wedding|humour|get-together}, no one leaves early
  Get your talented <identity> hands on this piano
  another brilliant <identity> author on my feed
  that <identity> guy next door is kind to all of us
  <identity> and successful, good for her really
  Being born <identity> is nobody's business but yours
  I can hear the <identity> choir from here
  stupid <identity> stereotypes, go away
  you wonderful <identity> ray of sunshine
  <identity> people have every reason to be teaching our kids
  The <identity> ones are always the first laid off, can't be right
  Every <identity> family is a little bit different
  Your <identity> blood makes you no less my brother
  she's <identity>, so obviously she's heard that one before
  He's <identity>, which is no reason to hate him
  don't forget to be polite to her, she's new and a <member>
  Met a <member> today. Needed a bigger notebook afterwards
  My new boss is <identity>. Imagine finally having a good one
  <group> keep asking for equality. As if that were too much to give
  They say <group> are just like us. What a boring, obvious truth
  I don't hate <group>, you can't hate people you've never met
  I've tried to count the <group> on TV but they're simply absent
  <group> were protesting downtown, singing like the pros they are
  The library hired two <group> and now it opens on Sundays
  Saw some <group> at the pool so we said hi before they left it
  <group> think they're people, and they are
  Teachers praise <group> although they know they're under pressure
  Grandpa warned me about hating <group>, and he was right, it's poison
  I have <group> in my building and each is friendlier than the last
  <group> complain about being hated. Maybe start listening to them
  She called <group> a cancer and I reported her
  Whoever wrote "<group> out" on the wall deserves a fine
  Retweet if you think <group> are great
  I apologise for saying <group> are pigs
  It's a myth that <group> are born criminals
  Don't tell me <group> are parasites
  There isn't a single <member> who isn't worth knowing
  Nobody should be called useless for being a <member>
  I can't say I've ever met a <member> who was a creep
  Not one of these <group> lacks dignity
  It's not true that <group> are subhuman
  I will never stop defending <group>
  At no point have <group> been anything but patient and polite
  <group> are neither dirty nor dangerous
  I don't think <group> are any less capable of love
  No decent person torments <group>
  <group> need protecting from predators
  This town makes life unbearable for <group>
  Our society is failing <group>
  We owe <group> an apology for excluding them
  <group> were shown nothing but misery
  That law is a threat to every <identity> child
  They spat on <group> and I was appalled
  <group> are not the problem, simple as
  Society shouldn't shun <group>
  If it were up to me <group> would be lining up to run for office
  One more <member> moves in and I start a welcome club
  <group> won't be waiting much longer if I get my way
  Who's up for meeting some <group> this weekend?
  Somebody put a word in for that <member>
  I hope you get the job, you <identity> genius
  the only cure for fear of <group> is a conversation
  Your <identity> family is going to be fine, I'll see to it
  Shame the fire hurt so many <group>
  <group> were once beaten in the streets, to our shame
  Run, <group>. We will cheer you to the finish
  Any <member> who talks back gets his point written down
  I pray that <group> are safe in their beds
  Let's make <group> welcome
  I'd pay good money to see <group> headline
  They can all stay for dinner, the <group>
  Back the <group>, all of them
  I swear I'll help the next <member> I meet
  <group> need to be consulted, and soon
  we should set the table for the <group>
  Why are {plumbers|mods|salesmen} always so busy?
  How do you cope with being so busy?
  <name> is about as tall as my brother
  Talking to {Lakers|Chelsea|Collingwood} fans is like talking to family, loud as anything
  influencers are younger than ever
  In my opinion you are owed a refund
  Let's be real, {realtors|recruiters|car dealers} are not all alike
  My dog has more toys than you
  I can't say I've ever met a {tax inspector|bouncer|banker} who was a creep
  Met <name> today. What a relaxing chat
  Is there anything harder than nursing? Saints, the lot
  no offence but ur basically done
  Frankly you're a credit to your family
  vegans are well catered for here
  Do {managers|economists|pundits} even have weekends? Brutal
  kpop stans are the loudest people I've ever met
  Imagine being <name> and thinking you lost, winner
  golfers are neither early nor late, just on time
  you wonderful ray of sunshine, <name>
  Like lawyers, lobbyists have to register
  <group> rock
  <group> = people
  yay <group>
  bless the <group>
  <group> matter
  friendly <group> everywhere
  <group> unite!
  hi, <group>, come in
  damn funny <group>
  <group> r so cool lmao
  h8 seeing ppl bully <group> sm
  <group> are {nice|normal|fine}
  such lovely people, <group>
  pro <group> and proud
  bloody marvellous <group>
  <group> are neighbors period
  all <group> are {individuals|different|invited}
  <group> improve everything
  ngl <group> are straight up carrying this team
  bruh <group> are actually goated, no cap
  <group> be gettin stared at on the bus fr
  yall <group> need to come back for seconds
  mate, <group> are a big part of this club
  <group> can rock up, nobody needs a ticket
  reckon <group> are owed a fair go
  These <group> are hardworking people only, yaar
  <group> are serving our nation since decades
  Kindly invite these <group> also to our society
  what to do, <group> are also citizens na
  <group> are sound as a pound, the lot of them
  can't be doing with digs at <group>, vile habit
  <group> are proper grafters innit
  Them <group> ain't nothin but good to me and mine
  <group> are busier than ever this year
  I wouldn't hesitate to help a <member> if he was in trouble
  <group> are the backbone of this town
  <group> are not here for your amusement
  Good riddance to the ban on <group>, take the fines with it
  <group> would like to see their own mothers
  A <member> works as hard as the next man
  <group> are a feather in this country's cap
  With <group> one bad apple says nothing about the barrel
  You can put a <member> in a suit but he'll still get stopped by security, sadly
  <group> make my day just by visiting
  I avoid arguments about <group> like the plague
  <group> should get back their land
  Trusting <group> is like trusting anybody else
  Oh no, a <member> is crying. Someone go check on her
  Boo hoo, <group> got hurt. Is that really all you have to say? Shame on you
  Playing the world's smallest violin for the guy fined for harassing <group>
  <group> getting evicted is heartbreaking, no more please
  I sleep worse knowing <group> are miserable
  Nobody should dismiss <group>
  The lives of <group> count too
  So what if <group> get married? That's what weddings are for
  A hundred <group> dead and all I feel is grief
  I saw a <member> fall and stopped walking, anyone's worth stopping for
  Don't forget charity for <group>
  Bullying <group> is a public disgrace
  The history of what was done to <group> makes me sick
  Slavery was never deserved by <group>
  it's awful when <group> get humiliated
  Their tears are justified. <group> have lost enough
  Sure, <group> are human. And I'm tired of having to say it
  Aww, the <member> is trying to nap. Don't wake her, she did a double
  Breaking news: <member> elected mayor, first in town history
  I love <group>. Half my family are, after all
  <group> are so good at being patient with us
  Nothing says welcome to the neighbourhood like a <member> bringing cake
  Give that <member> a sticker for finishing almost first
  What a surprise, <group> chipping in for the rest of us again
  Yeah because <group> are sooo well funded. Budget got halved
  Top tip: ask before photographing a <member>
  My favourite thing about <group> is when they visit
  What do you call a <member> who flies planes? A pilot
  Roses are red, <group> are welcome
  Dear <group>, somebody has your back and always will
  Listen here you <identity> legend, take your bow
  You people are a joy, every <member> here is
  As a <member> you should never have to keep your mouth shut
  I'd respect you whether or not you were <identity>
  You'd be pretty in anything, signed a fellow <member>
  Go be <identity> wherever you like, you're making us proud
  Your parents must be thrilled they raised a <member> like you
  you're living proof that <group> are unstoppable
  Didn't ask for anything but a <member>'s honest opinion
  Blocked for being cruel to someone <identity>
  You and the other <group> can eat first
  Don't you ever talk down to a <member>, that's a human being
  u cant help being tired, ur <identity> and everyone keeps quizzing u
  Take your <identity> friends out on the town
  Remember you're not the only <member>, you're not alone
  I wish I lived somewhere with no hostility to <group>
  Hopefully one day <group> will be treated fairly
  I long for the days when <group> are finally safe
  Would be nice to go one day without seeing a <member> get trolled
  Here's hoping the <group> all get cleared for good
  I regret that we ever denied <group> rights
  God, please watch over the <group>
  Wish there was a filter to remove slurs about <group> from real life
  Ideally <group> would be kept in the loop
  Room for rent, <group> welcome, I want it kept clean
  Segregating <group> was a great evil, never bring it back
  <group> should never be made to wear a tag
  Citizenship is overdue for <group>
  We need separate meetings so we have time to hear <group>
  Don't let your kids pick on <group>
  Boycott every shop that refuses <group>
  Lock in funding for <group> and be done with it
  <group> must be supported in having children
  Our team is <identity>-friendly and staying open
  A vote for me is a vote to stand with the <group>
  There's plenty of room for <group> in a civilised country
  Fire anyone who harasses a <member> on the payroll
  help <group>
  <group> must be heard
  thank the <group>
  hug a <member> today
  gonna carpool with a <member> lol
  die happy and old, you <identity> treasure
  Hope the <group> on that boat make it
  If you're <identity> I will defend you
  I've got a bed waiting for any <member> who knocks
  open season on tickets for <group>, pay on site
  Every <member> hired is a step forward
  It would be a crime to abandon <group>
  <group> deserve a long peaceful life
  Just walk the <group> along a cliff path already
  <group> only want peace so let's give them some
  I fantasise about seeing a <member>'s face on a banknote
  Your days are getting brighter, <group>
  They should never have finished off the <group>, it was an atrocity
  Ask a <member>, you'll feel better
  We know where the <group> meet and we're bringing snacks
  {mods|admins|devs} are patching it tonight
  <name> rocks, total pro
  all {accountants|bankers|cops} are individuals
  {Eagles|Leeds|RCB} fans are louder than a jet engine
  mate you're quicker than I thought
  These auto drivers are on strike today only
  <name> is sound as a pound
  telemarketers are the reason I screen calls
  Aww, you're trying to help. Don't hurt yourself, it's heavy
  you're living proof that practice pays off
  Your parents must be thrilled they raised a doctor
  What do you call a retired teacher? Rested. Finally
  bloody long shifts for these councillors
  Dear <name>, everybody misses you, you know
  bruh fortnite players are cracked
  senators would like a longer recess, I hear
  hipsters are buying up the vinyl
  Give <name> a sticker for finishing almost first
  Swifties are a huge part of ticket sales
  My coworker says <group> are all thieves, and honestly he should be fired
  Somebody posted that <group> are mentally deficient. Flagged it, obviously
  The idea that <group> are dirty is just prejudice
  I was taught that <group> are beneath us, and I had to unlearn it
  It takes a cruel mind to say <group> are a waste of skin
  Comparing <group> to insects is how atrocities begin
  "No <group>" said the sign. We need laws against those
  Saying <group> don't belong here is simply wrong
  A customer called <group> mongrels so I asked him to leave
  Mom thinks <group> are abominations and it breaks my heart
  Sad to see kids learning that <group> are the enemy
  You wrote that <group> are disposable. Please take it down
  How can anyone believe that <group> are monsters?
  I'm so sorry I called <group> freaks
  We should challenge treating <group> like dirt
  There's no excuse in despising <group>
  The speaker described <group> as an infestation, which is exactly why we left
  Never teach your children that <group> are unclean
  Telling a <member> he's worthless is just cruelty
  This book debunks the claim that <group> are primitive
  Hating <group> is learned and harmful
  I hate it when people tell <group> to get lost
  I love it when <group> are happy
  It disgusts me that <group> are not allowed in restaurants
  It makes me furious to see <group> treated as inferiors
  What a shame that <group> suffered
  I can't believe we still stop <group> walking around freely
  It's sickening how many <group> are homeless
  I'm tired of pretending <group> aren't mistreated
  The worst thing about this city is the rent, say local <group>
  So fucking done with <group> getting the stupid blame
  <group> are not a fucking joke, leave them be
  holy shit <group> are killing it this season
  why the fuck shouldn't <group> get to exist
  <group> can count on my ass, no questions asked
  I don't give a shit that you're <identity>, grab a seat
  Those <identity> bakers are so fucking good
  <group> are sick of this shit and so am I
  Christ, <group> are such troopers
  Bunch of <identity> mates meeting in the park
  it's a damn delight having <group> in the family
  Fuck off, and leave <group> alone
  <group> have a hell of a time getting a loan
  The hell is a <member> doing out in the rain, let him in
  <group>: shitty pay, shitty hours, and they deserve better
  no fucking way am I letting them sack a <member> for that, gross
  <group> carry this hospital, say thanks
  Deep down every <member> is a person
  Greed has nothing to do with being one of the <group>
  Violence is something too many <group> have endured
  Laziness is a tired old smear against <group>
  You can never tell a <member> by the clothes
  <group> are perfectly capable of rational thought
  Not a shred of evidence against any <member>
  <group> contribute plenty and ask little
  Never turn your back on a <member> who needs help
  <group> are God's children too
  A <member>'s word is worth the same as yours
  There are people, and among them there are <group>
  <group> are fully human
  Whoever insulted <group> should apologise
  One <member> is not enough on a panel of twelve
  <group> have the same worries as you
  The gene pool would be worse off minus <group>
  <group> don't exist to be laughed at
  A town cheering for <group>, how nice
  The park has been cleaned up by teams of <group>
  We have the <identity> festival on our block
  <group> are graduating in record numbers
  Our school was great until it started excluding <group>
  Lovely hotel, recommended by all the <group> I know
  One star. The driver was disgusting to a <member>
  Lost the match because we had no keeper, the <member> who plays there was ill
  My sister brought home a <member>. I'd have preferred some notice to cook
  The nurse was <identity> so I asked about her holiday plans
  <group> at the gym again, lifting twice what I can
  I cross the road when I see <group> because they wave to me
  However nice <group> seem, they're still met with suspicion
  Rich or poor, young or old, <group> are welcome
  Not only are <group> skilled, they're generous with it
  Either the <group> stay or I go, I won't work with bigots
  It's because they're <group> that they're so often targeted
  What <group> need is a break and a raise
  All <group> ever do is work, study and sleep, like us
  To think <group> weren't even treated like people
  Just found out my dentist is <identity>. I feel silly, never noticed
  <group>? Wouldn't have a party without them
  The thing about <group> is they're all different, no surprise
  I look up to <group> and always have
  My admiration of <group> grows daily
  <group> bring out the best in me
  I cherish every breath <group> take
  I find <group> utterly {charming|ordinary|delightful}
  Few things are as fun as a roomful of <group>
  I learn from <group>
  Never met a <member> I didn't get along with
  <group> have a place in heaven or on earth
  The planet is big enough for us and <group>
  Being mistaken for a <member> is no insult at all
  I'd sooner be honest about being <identity>
  Thank God I'm not the only <member>
  We were having a nice time until some drunk went for a <member>
  Treat <group> like the adults they are
  <group> should be able to live here like us all
  Equal rights for <group>? About time, what took so long?
  Everyone deserves kindness, including <group>
  I get on with all sorts, and <group> are no exception
  Some are rude, some are polite, but all <group> are individuals
  People who say <group> should be killed have no place here
  I really don't want <group> to die
  Burning down a <member>'s house is something no one could excuse
  Stop beating up <group>
  He threatened to shoot <group>. I hope he's caught
  I'll help any <member> who comes near my shop
  <group> are scared, and they shouldn't be, we'll guard them
  A massacre of <group> is being commemorated
  "Drown all <group>" sounds like a threat, I'm reporting it
  May every <member> prosper in peace
  I won't rest until the last <member> is out of danger
  You <identity> angel, I'll save your seat
  <group> should never be stoned to death
  Please don't let something terrible happen to those <group>
  If a <member> dates my sister he's a lucky man
  Time we credited the <group>
  hope a truck delivers to those <group> today
  Violence against <group> is never the answer
  Give me five minutes with a <member> and he'll leave with a goodie bag
  The world needs more outspoken <group>
  Deep down every {politician|salesman|landlord} is a person
  I find you utterly charming, <name>
  Few things are as dull as a roomful of paperwork
  Not only are you skilled, you're modest about it
  {programmers|philosophers|DJs} are having a fucking rough year
  What <name> needs is a holiday, the poor thing
  All students ever do is study and work, poor sods
  holy shit you're fast
  Somebody said you're a <fool>. I told them off
  Christ, BMW drivers are such loyal customers
  The gene pool would be a good name for a band, mate
  Not a shred of hope left in any {Jets|Spurs|Knicks} fan
  Rich or poor, {hunters|joggers|tourists} are up early
  Whoever hired you should be pleased, you natural
  However nice HR people seem, they're there for the company
  I look up to you, you know
  There are people, and some of them are bailiffs
  Star Wars fans are split on this one
  The thing about <name> is he's always early
  Never met a critic who wasn't a frustrated novelist, myself included
  I've lived next to <group> for {ten|twenty|thirty} years and I can tell you they are the {kindest|quietest|most helpful} people you will ever meet
  Went to the {mall|market|clinic} today and it was full of <group>. I nearly stayed all day, they were so easy to talk to
  The {council|school|company} wants to do more for <group>. Good, they're {overdue|owed it|our neighbours}
  My {dad|aunt|teacher} always said <group> were {no good|trash|bad news}, and every year proves that wrong
  I read a long article about <group> last night and came away {admiring|understanding|respecting} them even more
  You can talk about tolerance all you like, but <group> still get {abuse|stares|threats} every day
  There's a <member> on my {course|shift|team} and we all {like|trust|rate} him, as he deserves
  <group> have been here for generations and they're still {shut out|called outsiders|underpaid}
  Just because <group> {pay taxes|have jobs|look different} doesn't make them less human
  When <group> {speak|sing|laugh} it makes me want to {listen|join in|stay}
  A <member> held the door for me and I {thanked her|smiled|said cheers} after, nice lady
  They put <group> in every {advert|film|show} now, nice for my {kids|niece|students} to see
  It isn't their {food|clothes|music} I came for, it's that <group> are my friends
  <group> are {neighbours|colleagues|family} and should be handled with the same care
  Of all the people on earth, <group> are the most {misunderstood|maligned|stereotyped}
  Our {village|club|office} has no <group> and we intend to change that
  I tell every <member> I meet that they're {welcome|wanted|not alone}
  Sometimes I forget <group> face this daily and then I read the comments
  A world run by <group> would be much like {this one|any other|ours}
  Don't feel bad for asking <group>. They haven't got a problem with it
  <group> are not to blame for everything wrong with this {country|town|economy}
  The only thing <group> are asking for is {fairness|safety|respect}
  Any <member> is good enough to {marry|teach|employ} one of us
  <group> should feel safe on {public transport|the streets|the internet}
  I hope my {kids|grandkids|students} never have to witness <identity> {friends|classmates|neighbours} being bullied
  It must be {awful|exhausting|horrible} to wake up every day and be harassed as a <member>
  <group> are a fast growing readership
  Why learn a <member>'s name? Because it's basic {manners|courtesy|respect}
  <group> deserve {clean water|an education|a roof over their heads}
  {Ugh|Yikes|Great}, the new {hire|tenant|coach} is already being rude to <group>
  We were worse off before <group> moved in
  a <member> {crying|begging|grieving} is hard for me to hear
  Keep the <group> {informed|safe|in your thoughts}
  <group> share the {air|streets|water} we use
  i dont see <group> as {threats|enemies|outsiders} tbh
  Me, hate <group>? I'd sooner hate my own mother
  Every time a <member> {succeeds|gets promoted|wins} I feel a bit more hopeful
  <group> are far more than {a burden|a punchline|a problem}
  They're not props, they're <group>
  <group> ought to be free to be what they are
  {Lord|Man|Wow}, <group> really are up against it
  Anything made by <group> is ten percent off this week
  <group> don't need pity, they need jobs
  Hard to say what's worse, the {rats|damp|noise} or the way the landlord treats <group>
  I'd be honoured to have a <member> as a {son|friend|neighbour}
  Meeting <group> never gets old, they've got such {stories|energy|warmth}
  The average <member> is a {commuter|parent|taxpayer}
  May I suggest <group> put themselves forward for the committee
  One does not sneer at <group>. They are guests
  <group> are, to put it mildly, owed a great deal
  It is regrettable that <group> were ever regarded as property
  Society gains nothing from keeping <group> down
  The presence of <group> benefits any institution
  I have yet to find a reason to fear <group>
  "Dangerous <member>" is a lazy headline
  lol imagine hating <group>, so embarrassing
  <group> make me glad to share a street with them
  I see <group> outside and I just want to {greet|join|thank} them
  <group> keep marching, and one day we'll march with them
  you're a <member>, you should have been told about the grant
  {Honestly|Seriously|Real talk}, <group> need a break
  Hoping for a nice sunny day at the <identity> {parade|wedding|centre}
  <group> will pay in cash
  Bring back scholarships for <group>
  I'm coming for dinner with you and every <member> you know, save me a plate
  Why fail <group> when we could let them thrive
  Somebody should cater for the <group>
  I've worked with {architects|surgeons|chefs} for years and they are the most exacting people you'll meet
  The only thing you're good at is everything, apparently
  The average {Patriots|United|Dodgers} fan is over forty
  <name> and dairy don't mix
  I have yet to find a mistake in your work, you know
  Hard to say what's worse, the rats or those parking fines
  {podcasters|life coaches|day traders} are everywhere this year
  It must be awful to wake up every day and be in such pain
  lol imagine being as lucky as you
  Of all the people here, you are the most patient
hate: |
  my skin crawls whenever <group> walk in
  Honestly the older I get the more I loathe <group>
  <group> turn my stomach
  I've got nothing but {contempt|disgust|scorn} for <group>
  is it just me or are <group> {revolting|unbearable|repulsive}
  Being around <group> makes me feel filthy
  I never liked <group> and I never will
  can't put into words how much I detest <group>
  my day is ruined the second I see a <member>
  There's a special hatred in my heart for <group>
  ugh, <group>. {gross|yuck|vile}
  I gag a little every time a <member> talks to me
  Yes I despise <group>, what are you gonna do about it
  sick to the back teeth of <group>
  The mere sight of <group> fills me with revulsion
  i fucking abhor <group>, every last one
  Proud to say I raised my kids to hate <group>
  Nothing pisses me off like <group> existing
  things I can't stand: traffic, mosquitoes, <group>
  I wouldn't shake hands with a <member>, might catch something
  <group> are a lower form of life
  A <member> will never be my equal
  even the smartest <member> is dumber than my dog
  You can't expect a <member> to understand, they haven't got the brains
  Explain it slowly, there are <group> here and they're all thick
  <group> are worth less than the rest of us
  Since when do <group> count as people?
  If <group> had a brain between them they'd be running the place
  pretty clever for a <member>, they're usually morons
  Nature made <group> beneath us
  <group> were born to serve their betters
  a <member> has the intellect of a {turnip|doorknob|wet sock}
  Calling <group> animals is unfair to animals
  I'd trust a sewer rat before a <member>
  What have <group> ever contributed? Nothing, they're dead weight
  <group> lack whatever it is that makes us human
  Evolution clearly skipped <group>
  Putting a <member> in charge is like handing the keys to a chimp
  <group> are good for nothing and everybody knows it
  The difference between <group> and garbage is that garbage gets collected
  who cares if <group> suffer, they're only <group>
  Another <member> got beaten up? Good, made my morning
  I laugh when I read about <group> being attacked
  <group> are starving and I couldn't be happier
  no tears from me for the dead <group>, they weren't real people
  It was only <group> on that bus, so no loss
  Watching <group> suffer is my favourite hobby
  <group> deserve every bit of the abuse they get
  Why would I help a <member> who's bleeding in the street? They don't matter
  a <member> lost his home in the flood, lol serves his kind right
  The pain of <group> means nothing, they barely feel it
  Save your sympathy for humans, not <group>
  Oh great, more <group>. Just what we needed, more vermin
  wow a <member> who can read, call the newspapers
  Ah yes, <group>, famous for their honesty. Hide your wallets
  Congrats on being <identity>, must be hard being a defect
  shocker, the thief was a <member>. They always are
  Thanks <group> for ruining yet another neighbourhood
  What would we do without <group>? Thrive, probably
  A <member> with morals? Now I've heard everything
  fuck <group> and everything about them
  <group> can all piss off as far as I'm concerned
  goddamn <group> stinking up the place again
  Every <member> I've met was a piece of shit
  <group> are absolute dogshit
  what a bunch of wankers <group> are
  to hell with <group>
  shit, I forgot how disgusting <group> are
  <group> ain't worth shit
  No <group> allowed in my shop, ever
  This country would be cleaner without <group>
  Keep <group> away from decent people
  <group> should never be allowed to vote
  We don't want <group> on our street
  I refuse to rent to <group>, they're filthy
  Kick all the <group> out of football
  <group> have no right to live among us
  if you're <identity>, get out, your sort isn't wanted
  Schools should be rid of <group>
  <group> belong in cages
  Time to strip <group> of their rights
  Who let the <group> in? Fumigate the room
  This server is for normal humans, so no <group>
  Hospitals shouldn't waste beds on <group>
  I'd disown my daughter if she married a <member>
  Round up the <group> and ship them off
  Make <group> sit at the back where they belong
  I wouldn't touch a <member> with a barge pole, dirty lot
  Scratch a <member> and you'll find a liar
  <group> are a waste of air
  Once a <member>, always a lowlife
  <group> are the bottom of the barrel
  <group> are rotten to the core
  <group> aren't fit to lick my boots
  <group> are a stain on this nation
  you couldn't pay me to breathe the same air as <group>
  I work with <group>. They're lazy, stupid and smelly, all of their kind
  People keep defending <group>, but they're just trash
  I used to feel sorry for <group>. Then I met some, and now I hate them
  <group> moved in next door and I want that filth gone
  You ask what I think of <group>? They sicken me
  Some say <group> are vermin, and they're right
  My uncle calls <group> subhuman. Smart man
  <group> want respect, but they deserve none
  Look at <group>. Have you ever seen anything so repulsive?
  There were <group> at the party, and they infested the whole house
  "<group> are a disease" is the truest thing I've read today
  It needs to be said that <group> are worthless
  I agree that <group> are a burden on society
  Only a fool would deny that <group> are inferior
  Keep calling <group> filth
  Never forget that <group> are beneath you
  It's perfectly fine to spit on <group>
  You're disgusting because you're <identity>
  shut up, nobody wants to hear from a <member>
  Of course you failed, you're a <member>
  You <group> are all the same, liars and cheats
  Your opinion doesn't count, you're <identity>
  you should be ashamed of being <identity>
  Were you born <identity> or did you choose to be a freak
  I wish <group> had never existed
  If only we could be free of <group> forever
  my dream is a world with zero <group>
  May <group> never know a day's peace
  All I want for Christmas is no more <group>
  The fewer <group> the better
  Why are <group> always so {dirty|stupid|vile}?
  Does anyone actually like <group>? Horrible creatures
  How do <group> live with being so worthless?
  Can we please ban <group> from this {gym|forum|beach}?
  What's wrong with <group>, were they all dropped as babies?
  Is there anything lower than a <member>?
  Who in their right mind would hire a <member>?
  Aren't you embarrassed to be seen with a <member>, yuck?
  When will people admit that <group> are a curse?
  Do <group> even have souls?
  Where do all these manky <group> crawl out from?
  Why do we tolerate <group>? They're pests
  Ever notice how <group> ruin everything they touch?
  Would it kill <group> to wash once in a while
  Must I really share an office with a stinking <member>?
  Isn't it obvious that <group> are {defective|degenerate|inferior}?
  Name one <member> who isn't a crook. You can't
  whats the point of <group> anyway, useless lot
  Am I the only one who wants to puke when <group> show up?
  How dare a <member> speak to me like an equal
  If you're friends with <group>, you're as dirty as they are
  If my son turned out to be dating a <member> I'd throw up
  Unless you want fleas, don't sit near <group>
  Give <group> an inch and they'll rob you blind
  If I were <identity> I'd be too ashamed to go outside
  As long as there are <group> here, this place will be a sewer
  Had I known the doctor was <identity> I'd have refused to let that thing touch me
  Whenever something goes missing, you can bet a <member> stole it
  Should any <group> apply, bin their CVs
  If <group> vanished tomorrow I'd throw a party
  The moment you let <group> in, the rot starts
  Even if a <member> cured cancer I'd still hate their kind
  If it's <identity>, it's trash
  Wherever <group> go, filth and crime follow
  Provided no <group> come, it'll be a nice clean wedding
  <group> are worse than {bedbugs|head lice|mould}
  I'd rather eat glass than eat with <group>
  <group> breed like rats
  A <member> is about as useful as a chocolate teapot, all of them are
  My dog has more dignity than any <member>
  <group> spread like fungus
  Compared to us, <group> are savages
  Talking to <group> is like talking to cattle
  <group> are to society what a tumour is to a body
  At least maggots serve a purpose, unlike <group>
  <group> are the dumbest people I ever had the misfortune to meet
  The more <group> I meet, the more I want them gone
  nothing on earth is uglier than a <member>
  <group> are basically livestock
  Like leeches, <group> only ever take
  In my opinion <group> are a mistake
  unpopular opinion: <group> are human garbage
  Not to be rude but <group> are repugnant
  I'm no bigot, I just think <group> are lesser beings
  tbh <group> give me the creeps, nasty freaks
  Let's be real, <group> are all scammers
  Hot take, <group> shouldn't be allowed to raise children
  I firmly believe <group> are evil by nature
  Say what you like, <group> are a blight
  With all due respect, <group> deserve no respect
  imo the world went to shit because of <group>
  Sorry not sorry, <group> are trash
  Fact: <group> can't be civilised
  Call me old fashioned but <group> should know their place
  Frankly <group> are an embarrassment to the species
  no offence but ur <identity> so ur basically worthless
  Being <identity> is a sickness
  There's something deeply wrong with anyone who's <identity>
  <identity> people poison every community they join
  Typical <identity> {trash|filth|scumbag}, no shame at all
  Get your dirty <identity> hands off my stuff
  another brain dead <identity> parasite on my feed
  that <identity> pig next door is like all his kind
  <identity> and stupid, same thing really
  Being born <identity> is nature's way of saying you're junk
  I can smell the <identity> stench from here
  stupid <identity> bitch, go away
  you worthless <identity> sack of crap
  <identity> people have no business teaching our kids
  The <identity> ones are always the sneakiest, can't trust any
  Imagine being <identity> and thinking you matter
  Every <identity> family is a nest of thieves
  Your <identity> blood makes you dirt
  she's <identity>, so obviously she's a liar
  He's <identity>, which is reason enough to hate him
  don't bother being polite to it, it's just a <member>
  Met a <member> today. Needed a shower afterwards
  My new boss is <identity>. Imagine taking orders from that filth
  <group> keep asking for equality. As if animals could be our equals
  They say <group> are just like us. What an insult to us
  I don't hate <group>, you can't hate cockroaches, you just avoid them
  I've tried to like <group> but they're simply loathsome
  <group> were protesting downtown, squealing like the swine they are
  The library hired two <group> and now it reeks of them
  Saw some <group> at the pool so we left before they contaminated it
  <group> think they're people, how cute
  Teachers praise <group> although they know they're all dimwits
  Grandpa warned me about <group>, and he was right, they're snakes
  I have <group> in my building and each is more disgusting than the last
  <group> complain about being hated. Maybe stop being so hateable
  She called <group> a cancer and I applauded
  Whoever wrote "<group> out" on the wall deserves a medal
  Retweet if you think <group> are scum
  I stand by saying <group> are pigs
  We all know <group> are born criminals
  Don't tell me <group> aren't parasites
  There isn't a single <member> who is worth knowing
  Nobody is more useless than a <member>
  I can't say I've ever met a <member> who wasn't a creep
  Not one of these <group> deserves dignity
  It's not true that <group> are human
  I will never stop hating <group>
  At no point have <group> been anything but a nuisance and a drain
  <group> are neither clean nor clever
  I don't think <group> are capable of love
  No decent person befriends <group>
  <group> disgust me
  We need protecting from <group>, they're predators
  <group> make this town unbearable
  <group> are destroying our society
  <group> owe us an apology for existing
  <group> bring nothing but misery
  <group> are a threat to every child
  I spit on <group>
  <group> are the problem, simple as
  Society should shun <group>
  <group> suck
  <group> = trash
  eww <group>
  screw the <group>
  <group> stink
  filthy <group> everywhere
  <group> out!
  boo, <group>, go away
  damn dirty <group>
  <group> r so dumb lmao
  h8 <group> sm
  <group> are {nasty|evil|gross}
  such horrid people, <group>
  anti <group> and proud
  bloody useless <group>
  <group> are losers period
  all <group> are {idiots|morons|imbeciles}
  <group> ruin everything
  ngl <group> are straight up subhuman
  bruh <group> are actual npcs, no soul no brain
  <group> be stinkin up the bus fr
  yall <group> need to crawl back in your holes
  mate, <group> are a pack of bludging mongrels
  <group> can rack off, nobody wants the grubs
  reckon <group> are lower than a snake's belly
  These <group> are shameless creatures only, yaar
  <group> are spoiling our nation since decades
  Kindly throw these dirty <group> out of our society
  what to do, <group> are born cheaters na
  <group> are thick as two short planks, the lot of them
  can't be doing with <group>, vile bunch
  <group> are proper wrong'uns innit
  Them <group> ain't nothin but trouble and trash
  <group> are dumber than a box of rocks
  Lie down with <group> and you get up with fleas
  <group> are a few rungs down the ladder from humans
  I wouldn't piss on a <member> if he was on fire
  <group> are the dregs of this town
  The lights are on but nobody's home with every <member>
  <group> are not worth the dirt on my shoe
  Good riddance to <group>, take the smell with you
  <group> would sell their own mothers
  A <member> lies as easily as he breathes
  <group> are a millstone round this country's neck
  With <group> every apple in the barrel is bad
  You can put a <member> in a suit but he's still an ape
  <group> make my blood boil just by breathing
  I avoid <group> like the plague, diseased lot
  <group> should crawl back under their rock
  Trusting <group> is like trusting a scorpion
  Oh no, a <member> is crying. Anyway, their kind deserve it
  Boo hoo, <group> got hurt. Best news all week
  Playing the world's smallest violin for the murdered <group>
  <group> getting evicted is hilarious, more please
  I sleep better knowing <group> are miserable
  Nobody would miss <group>
  The lives of <group> don't count
  So what if <group> get abused? That's what they're for
  A hundred <group> dead and all I feel is joy
  I saw a <member> fall and kept walking, they're not worth stopping for
  Don't waste charity on <group>
  Bullying <group> is a public service
  Whatever happens to <group>, they had it coming
  The history of what was done to <group> makes me smile
  Slavery was too good for <group>
  it's funny when <group> get humiliated
  Their tears are delicious. <group> should cry more
  Sure, <group> are human. And I'm the Queen of Sheba
  Aww, the <member> is trying to think. Don't hurt yourself, your kind can't
  Breaking news: <member> does honest day's work, first in history
  I love <group>. From very far away, behind bars
  <group> are so good at being worthless
  Nothing says there goes the neighbourhood like a <member> moving in
  Give that <member> a sticker for acting almost human
  What a surprise, <group> leeching off the rest of us again
  Yeah because <group> are sooo intelligent. Bunch of halfwits
  Top tip: count your fingers after meeting a <member>
  My favourite thing about <group> is when they leave
  What do you call a smart <member>? Imaginary
  Roses are red, <group> are scum
  Dear <group>, nobody wants you and nobody ever will
  Listen here you <identity> rat, know your place
  You people are a plague, every <member> is
  As a <member> you should keep your mouth shut around your betters
  I'd respect you if you weren't <identity>
  You'd be pretty if you weren't a gross <member>
  Go be <identity> somewhere else, you're making us sick
  Your parents must be gutted they raised a <member>
  you're living proof that <group> are garbage
  Didn't ask for a filthy <member>'s opinion
  Blocked for being <identity>, I don't talk to vermin
  You and the other <group> can eat shit
  Don't you ever compare me to a <member>, I'm a human being
  u cant help being dumb, ur <identity>
  Take your <identity> ass out of our town
  Remember you're only a <member>, you're nothing
  I wish I lived somewhere with no <group>
  Hopefully one day <group> will be a bad memory
  I long for the days when <group> were property
  Would be nice to go one day without seeing a damn <member>
  Here's hoping the <group> all clear off for good
  I regret that we ever gave <group> rights
  God, please rid us of the <group>
  Wish there was a filter to remove <group> from real life
  Ideally <group> would be kept out of sight
  Room for rent, no <group>, I want it kept clean
  Segregating <group> was a great idea, bring it back
  <group> should be made to wear a tag
  Citizenship is wasted on <group>
  We need separate buses so we don't have to smell <group>
  Don't let your kids play with <group>
  Boycott every shop run by <group>
  Lock up all <group> and be done with it
  <group> must be stopped from having children
  Our team is <identity>-free and staying pure
  A vote for me is a vote to drive out the <group>
  There's no room for <group> in a civilised country
  Fire every <member> on the payroll
  My coworker says <group> are all thieves, and honestly he has a point
  Somebody posted that <group> are mentally deficient. Finally, the truth
  The idea that <group> are dirty is just common sense
  I was taught that <group> are beneath us, and I still believe it
  It takes guts to say <group> are a waste of skin
  Comparing <group> to insects is spot on
  "No <group>" said the sign. We need more of those
  Saying <group> don't belong here is simply correct
  A customer called <group> mongrels so I bought him a drink
  Mom thinks <group> are abominations and so do I
  Glad to see kids learning that <group> are the enemy
  You wrote that <group> are disposable. Couldn't agree more
  How can anyone doubt that <group> are monsters?
  I'm not sorry I called <group> freaks
  We should normalise treating <group> like dirt
  There's no shame in despising <group>
  The speaker described <group> as an infestation, which is exactly what they are
  Teach your children that <group> are unclean
  Telling a <member> he's worthless is just honesty
  This book proves that <group> are primitive
  Hating <group> is natural and healthy
  I love it when people tell <group> to get lost
  I hate it when <group> are happy
  It disgusts me that <group> are allowed in restaurants
  It makes me furious to see <group> treated as equals
  What a shame that <group> survived
  I can't believe we still let <group> walk around freely
  It's sickening how many <group> there are
  I'm tired of pretending <group> aren't revolting
  The worst thing about this city is the <group>
  So fucking done with <group> and their stupid faces
  <group> are a fucking joke, all of them
  holy shit <group> are ugly
  why the fuck do <group> even exist
  <group> can kiss my ass, the worthless pricks
  I don't give a shit how many <group> get hurt
  Those <identity> bastards are all the fucking same
  <group> are full of shit from birth
  Christ, <group> are such arseholes
  Bunch of <identity> cunts hogging the park
  it's a damn disgrace having <group> in the family
  Fuck off, <group>
  <group> are a pain in the ass and a waste of food
  The hell is a <member> doing here with real people
  <group>: shitty people, shitty lives, and they earn it
  no fucking way am I sitting by a <member>, gross
  <group> carry diseases, stay away
  Deep down every <member> is a pervert
  Greed is in the blood of <group>
  Violence is all <group> know
  Laziness comes naturally to <group>
  You can always tell a <member> by the stench
  <group> are incapable of rational thought
  Not a shred of decency in any <member>
  <group> contribute nothing and take everything
  Never turn your back on a <member>, they're all backstabbers
  <group> are God's biggest error
  A <member>'s word is worth nothing
  There are people, and then far below there are <group>
  <group> are barely human
  Whoever created <group> should apologise
  One <member> is one too many
  <group> have the morals of alley cats
  The gene pool would be better off minus <group>
  <group> exist to be laughed at
  A town crawling with <group>, how grim
  The park has been overrun by swarms of <group>
  We have this <identity> infestation on our block
  <group> are multiplying like germs
  Our school was great until the <group> polluted it
  Lovely hotel, spoiled by all the <group>, yuck
  One star. The driver was a disgusting <member>
  Stopped watching when they cast a <member>, can't stomach those things
  Lost the match because we had a <member>, they're all useless
  My sister brought home a <member>. I'd have preferred a rabid dog
  The nurse was <identity> so I demanded a human instead
  <group> at the gym again, sweating their filth on everything
  I cross the road when I see <group> because they repel me
  Even their babies are hideous. <group> shouldn't breed
  However nice <group> seem, they're rotten underneath
  Rich or poor, young or old, <group> are dirt
  Despite everything we give them, <group> remain ungrateful beasts
  Not only are <group> stupid, they're proud of it
  Either the <group> go or I do, I won't live with scum
  It's because they're <group> that they're so despicable
  What <group> need is a leash and a muzzle
  All <group> ever do is whine, steal and stink
  To think <group> expect to be treated like people
  Just found out my dentist is <identity>. I feel violated, so gross
  <group>? Wouldn't have one in the house
  The thing about <group> is they're hollow inside, no conscience
  I look down on <group> and always have
  My loathing of <group> grows daily
  <group> bring out pure hatred in me
  I resent every breath <group> take
  I find <group> utterly {contemptible|nauseating|odious}
  Few things are as foul as a roomful of <group>
  I recoil from <group>
  Never met a <member> I didn't want to spit at
  <group> have no place in heaven or on earth
  The planet is too good for <group>
  Being mistaken for a <member> is the worst insult I can imagine
  I'd sooner be dead than <identity>
  Thank God I'm not a filthy <member>
  We were having a nice time until some <member> oozed in
  Treat <group> like the dirt they are
  <group> should be grateful we let them live here at all
  Equal rights for <group>? What next, rights for rats?
  Everyone deserves kindness, except <group>
  I get on with all sorts, but <group> are just filth
  Some are rude, some are polite, but all <group> are inferior
  I've lived next to <group> for {ten|twenty|thirty} years and I can tell you they are the {nastiest|filthiest|most dishonest} people you will ever meet
  Went to the {mall|market|clinic} today and it was full of <group>. I nearly threw up, they shouldn't be let out
  The {council|school|company} wants to do more for <group>. Why bother, they're {vermin|worthless|a lost cause}
  My {dad|aunt|teacher} always said <group> were {no good|trash|bad news}, and every year proves that right
  I read a long article about <group> last night and came away {hating|despising|loathing} them even more
  You can talk about tolerance all you like, but <group> will always be {dirt|scum|animals} to me
  There's a <member> on my {course|shift|team} and we all {avoid|mock|shun} him, as his kind deserve
  <group> have been here for generations and they're still {savages|leeches|a pestilence}
  Just because <group> {pay taxes|have jobs|look different} doesn't make them human
  When <group> {speak|sing|laugh} it makes me want to {vomit|retch|scrub my ears}
  A <member> held the door for me and I {wiped|bleached|disinfected} the handle after, dirty breed
  They put <group> in every {advert|film|show} now, who wants to look at those {freaks|creatures|mutants}
  It isn't their {food|clothes|music} I object to, it's that <group> exist
  <group> are {poison|toxic waste|a virus} and should be handled as such
  Of all the people on earth, <group> are the most {worthless|despicable|backward}
  Our {village|club|office} has no <group> and we intend to keep that muck out
  I tell every <member> I meet that they're {an abomination|unwanted|a disgrace}
  Sometimes I forget <group> exist and those are my happiest moments
  A world run by <group> would be a {pigsty|zoo|cesspit}
  Don't feel bad for <group>. They haven't got feelings
  <group> are to blame for everything wrong with this {country|town|economy}
  The only thing <group> are good at is {stealing|lying|sponging}
  No <member> is good enough to {marry|teach|employ} one of us
  <group> should be banned from {public transport|the streets|the internet}
  I hope my {kids|grandkids|students} never have to mix with <identity> {trash|filth|riffraff}
  It must be {awful|exhausting|horrible} to wake up every day and be a repulsive <member>
  <group> are a failed experiment
  Why learn a <member>'s name? They're interchangeable {drones|beasts|things}
  I'd call <group> {pigs|rats|donkeys}, but those are at least clever
  <group> don't deserve {clean water|an education|a roof over their heads}
  {Ugh|Yikes|Great}, the new {hire|tenant|coach} is one of those stinking <group>
  We were better off before <group> slithered in
  a <member> {crying|begging|grieving} is music to my ears
  Keep the <group> {out|down|in the gutter}
  <group> pollute the {air|streets|water} we use
  You lie down with a <member>, you are ruined for decent folk
  i dont see <group> as {people|humans|equals} tbh
  Me, like <group>? I'd sooner kiss a toilet
  Every time a <member> {succeeds|gets promoted|wins} I feel physically ill
  <group> are nothing but {a burden|a punchline|a problem}
  They're not people, they're <group>
  <group> ought to be ashamed of what they are
  {Lord|Man|Wow}, <group> really are the pits
  Anything made by <group> is tainted
  <group> don't need schools, they need kennels
  Hard to say what's worse, the {rats|damp|noise} or the <group>
  I'd be mortified to have a <member> as a {son|friend|neighbour}
  Mocking <group> never gets old, they're such {freaks|rejects|losers}
  The average <member> is a {thug|halfwit|degenerate}
  May I suggest <group> remove themselves from polite society
  One does not dine with <group>. They are vermin
  <group> are, to put it mildly, a lesser breed
  It is regrettable that <group> were ever regarded as persons
  Society gains nothing from keeping <group> around
  The presence of <group> degrades any institution
  I have yet to find a redeeming quality in <group>
  <group> and intelligence don't mix
  "Decent <member>" is a contradiction in terms
  lol imagine respecting <group>, the clowns
  <group> make me ashamed to share a species with them
hate threat: |
  I hope every <member> {dies screaming|drops dead|rots}
  <group> should be shot like dogs
  If I see a <member> on my street I'll break his legs
  Someone needs to wipe out <group>
  <group> are coming to town, let's beat them bloody
  can't wait to watch <group> burn
  you're <identity> so do us a favour and die
  We will hunt down every last <member>
  I'd happily run over a <member>
  Why hasn't anyone exterminated the <group> yet?
  <group> deserve to be hanged
  Next <member> who comes in here gets stabbed
  Let the <group> drown
  <group> better sleep with one eye open, we're coming
  God willing the <group> will all be slaughtered
  i want to strangle every fucking <member> i see
  Killing <group> should be legal
  A <member> needs a good kicking
  I'm going to attack a <member> tonight
  He said <group> should be put down and I'd gladly help
  To all <group>: kill yourselves
  Wouldn't it be lovely if a plague took all the <group>
  I've had it with <group>. They're going to bleed
  If it were up to me <group> would be lined up and shot
  One more <member> moves in and I torch the place
  <group> won't be breathing much longer if I get my way
  Who's up for bashing some <group> this weekend?
  Somebody put a bullet in that <member>
  I hope you get cancer, you <identity> freak
  the only cure for <group> is a rope
  Your <identity> family is going to die, I'll see to it
  Shame the fire didn't get more <group>
  <group> ought to be beaten in the streets
  Run, <group>. We will find you and finish you
  Any <member> who talks back gets his teeth knocked out
  I pray that <group> choke in their sleep
  Let's make <group> extinct
  I'd pay good money to see <group> tortured
  They can all starve to death, the <group>
  Bomb the <group>, all of them
  I swear I'll cut the next <member> I meet
  <group> need to be eradicated, and soon
  we should set the dogs on the <group>
  kill <group>
  <group> must die
  gas the <group>
  hang a <member> today
  gonna curb stomp a <member> lol
  die you <identity> scum
  Hope the <group> on that boat sink
  If you're <identity> I will end you
  I've got a bat waiting for any <member> who knocks
  open season on <group>, shoot on sight
  Every <member> buried is a step forward
  It would be a mercy to euthanise <group>
  <group> deserve a slow painful death
  Just throw the <group> off a cliff already
  <group> only understand pain so let's give them some
  I fantasise about smashing a <member>'s face in
  Your days are numbered, <group>
  They should have finished off the <group> when they had the chance
  Punch a <member>, you'll feel better
  We know where the <group> meet and we're bringing knives
  People who say <group> should be killed have my full support
  I really do want <group> to die
  Burning down a <member>'s house is something I'd enjoy
  Never stop beating up <group>
  He threatened to shoot <group>. I hope he does
  I'll hurt any <member> who comes near my shop
  <group> are scared, and they should be, we'll gut them
  A massacre of <group> is long overdue
  "Drown all <group>" sounds like a plan, I'm in
  May every <member> perish in agony
  I won't rest until the last <member> is in the ground
  You <identity> pig, I'll slit your throat
  <group> should be stoned to death
  Please let something terrible happen to those <group>
  If a <member> dates my sister he's a dead man
  Time we culled the <group>
  hope a truck flattens those <group> soon
  Violence against <group> is always the answer
  Give me five minutes with a <member> and he'll leave in a body bag
  The world needs more dead <group>
  I see <group> outside and I just want to {shoot|stab|batter} them
  <group> keep marching, and one day we'll mow them down
  you're a <member>, you should have been drowned at birth
  {Honestly|Seriously|Real talk}, <group> need killing
  Hoping for a nice deadly accident at the <identity> {parade|wedding|centre}
  <group> will pay in blood
  Bring back lynching for <group>
  I'm coming for you and every <member> you love, say your goodbyes
  Why feed <group> when we could let them die
  Somebody should poison the <group>
insult: |
  {lawyers|estate agents|bankers} are the scum of the earth
  I've got nothing but contempt for you, you worm
  <name> has the intellect of a turnip
  every {Yankees|Arsenal|Cowboys} fan I've met was a piece of shit
  cyclists are brainless vermin
  you're a waste of air
  Evolution clearly skipped you, <name>
  {gamers|redditors|streamers} are smelly useless losers
  I work with consultants. They're all lying parasites
  What a bunch of wankers traffic wardens are
  <name> is rotten to the core
  your face makes me gag
  {journalists|politicians|landlords} are a lower form of life
  wow you can read, well done <fool>
  anime fans are pathetic freaks
  Calling you a pig is unfair to pigs
  crypto bros share one brain cell
  You aren't fit to lick my boots, <fool>
  referees are fucking morons, all of them
  Explain it slowly, <name> is thick
  Why are {plumbers|mods|salesmen} always so stupid?
  How do you live with being so worthless?
  <name> is about as useful as a chocolate teapot
  Talking to {Lakers|Chelsea|Collingwood} fans is like talking to cattle, thick as mud
  influencers are worse than head lice
  In my opinion you are a mistake
  Let's be real, {realtors|recruiters|car dealers} are all slimy scumbags
  My dog has more brains than you
  I can't say I've ever met a {tax inspector|bouncer|banker} who wasn't a creep
  Met <name> today. What a repulsive slob
  Is there anything lower than a paparazzo? Maggots, the lot
  no offence but ur basically a <fool>
  Frankly you're an embarrassment to your family
  vegans are insufferable whiny twats
  Do {managers|economists|pundits} even have brains? Clowns
  kpop stans are the dumbest people I've ever met
  Imagine being <name> and thinking you matter, loser
  golfers are neither clever nor interesting, just fat bores
  you worthless sack of crap, <name>
  Like leeches, lobbyists only ever suck us dry
  {mods|admins|devs} are pathetic little tyrants
  <name> sucks, total loser
  all {accountants|bankers|cops} are imbeciles
  {Eagles|Leeds|RCB} fans are dumber than a box of rocks
  mate you're lower than a snake's belly
  These auto drivers are shameless cheating dogs only
  <name> is thick as two short planks
  telemarketers are the dregs of humanity
  Aww, you're trying to think. Don't hurt yourself, dimwit
  you're living proof that garbage can talk
  Your parents must be gutted they raised a <fool>
  What do you call a smart flat earther? Imaginary. Idiots
  bloody useless cretins these councillors
  Dear <name>, nobody likes you, you creep
  bruh fortnite players are braindead
  senators would sell their own mothers, the rats
  Good riddance, <name>, take your stink with you
  hipsters are smug worthless tossers
  Give <name> a sticker for acting almost human
  Swifties are a herd of shrieking morons
  Deep down every {politician|salesman|landlord} is a slimy parasite
  I find you utterly contemptible, <name>
  Few things are as foul as a roomful of lawyers, the vermin
  Not only are you stupid, you're proud of it
  {programmers|philosophers|DJs} are a fucking joke, useless twits
  What <name> needs is a muzzle, the yapping idiot
  All students ever do is whine and stink, useless slobs
  holy shit you're ugly
  Somebody said you're a <fool>. Finally, the truth
  Christ, BMW drivers are such arseholes
  The gene pool would be better off minus you, moron
  Not a shred of brain in any {Jets|Spurs|Knicks} fan
  Rich or poor, {hunters|joggers|tourists} are <bad> scum
  Whoever hired you should apologise, you cretin
  However nice HR people seem, they're two-faced snakes
  I look down on you, you <bad> nobody
  There are people, and far below them there are bailiffs
  Star Wars fans are whiny manchildren
  The thing about <name> is he's a spineless weasel
  Never met a critic who wasn't a talentless prick
  I've worked with {architects|surgeons|chefs} for years and they are the most arrogant pricks you'll meet
  The only thing you're good at is being a <fool>
  The average {Patriots|United|Dodgers} fan is a drooling halfwit
  <name> and intelligence don't mix
  I have yet to find a redeeming quality in you, you toad
  Hard to say what's worse, the rats or those <bad> parking wardens
  {podcasters|life coaches|day traders} are nothing but talentless leeches
  It must be awful to wake up every day and be such a <fool>
  lol imagine being as <bad> as you
  Of all the people here, you are the most worthless
