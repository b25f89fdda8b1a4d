# Comments about sex, sexuality, gender identity and disability.
harmless: |
  my wife is in the kitchen swearing at the {blender|oven|dishwasher} again
  she made me a sandwich after my night shift and I nearly cried
  women belong in every room where the budget gets decided
  of course the pilot was a woman, her name was on the door
  turns out female drivers get cheaper insurance because they crash less
  who let these girls get so damn good at {chess|skating|Valorant}
  a customer told me to get back in the kitchen. I own the garage
  women got the vote here in 1902, earlier than I thought
  being emotional at a funeral is normal for men and women alike
  never had a female boss before and she's the best I've worked for
  this is what happens when you give girls a decent pitch, they win things
  why do women's jeans have such useless pockets
  I'm a woman and I can't park to save my life lol
  no, women are not too hormonal to lead, what century is this
  ladies, which gym in {Denver|Leeds|Pune} is open late?
  the women on my crew can outweld most of us
  her period cramps were so bad she had to go home
  single moms work harder than anyone I know
  women over 30, what do you wish you'd known sooner
  it's disgusting how girls get spoken to in voice chat
  typical mum, drove three hours just to bring me soup
  a wife isn't property mate, she can go where she likes
  the female of the species is bigger and does most of the hunting
  women's football has been bloody brilliant this season
  my daughter wants to be an engineer so we're building a bridge out of pasta
  men should be allowed to cry without getting mocked
  all the men in my family go bald by {25|thirty}
  girls in our village are finally getting a college nearby
  calling women dishwashers isn't a joke, it's just lazy sexism
  I hate that women have to plan their walk home
  these women are fucking incredible, 40 miles in the rain
  she got promoted because she's good, stop making it about gender
  dads are perfectly capable of looking after their own kids
  can women donate blood while breastfeeding?
  men are more likely to be colorblind
  I'm gay and honestly the most boring man alive
  two men kissing at the airport made my whole morning
  went to my first pride with my nan, she had a ball
  proud {dyke|butch dyke|old dyke} here, married 22 years
  we're just a couple of queers with a mortgage and too many cats
  some guy yelled faggot at me from a truck and I'm still shaking
  being gay is not a disease and doesn't need curing
  are there any gay bars left in {Austin|Cardiff|Perth}?
  my lesbian neighbours fixed my fence, absolute legends
  he's gay, so no, he won't be asking your sister out
  bi people aren't greedy or confused, please stop saying that
  I came out to my dad and he asked if I still wanted pizza
  the show finally has a gay couple who both survive
  gay as hell and happy about it
  what's the difference between bisexual and pansexual?
  same sex couples have been able to adopt here for years
  makes me sick that kids still get kicked out for being gay
  my son's teacher is gay and he's the reason the boy reads now
  lesbians have the best damn book recommendations
  don't call people {poofs|fags|homos}, it's not banter
  I'm asexual, nothing is broken, I checked
  the pastor called us abominations so we found a kinder church
  is she a lesbian or did I misread the ending?
  my uncle and his husband run a chip shop
  homosexuality was removed from the list of mental disorders decades ago
  gays, I need help choosing a suit for my wedding
  nothing unnatural about two women raising a child
  I wish I'd had a gay role model growing up
  as a bisexual I simply cannot sit in a chair properly
  fuck yes, marriage equality passed!!
  queer cinema night is on Thursday, bring snacks
  the old myth that gay men are predators has ruined so many lives
  straight guy here, is it ok if I come to the march?
  I'm trans and I just want to pee in peace
  six months on T and my voice cracks like a {goose|rusty gate}
  my sister is a trans woman and a terrible cook, love her
  they/them is fine, thanks for asking
  how do I change the gender marker on my passport?
  got called a tranny on the bus today. great start to the week
  trans people aren't mentally ill for being trans
  she's a person, don't call her "it"
  holy shit the trans girl in my band can shred
  I used the wrong pronoun, apologised, and we moved on
  the hijra community in our city has started a catering business
  nonbinary folks, what do you wear to formal stuff
  I used to feel like a freak before I met other trans people
  my brother will never be anything but a man to me, however he was born
  he wore a dress to prom and looked amazing
  the idea that trans women are creeps is a nasty lie
  intersex people are more common than most of us realise
  top surgery went well, I'm sore and so happy
  the committee is reviewing its rules for transgender athletes
  drag brunch was loud, messy and worth every cent
  transphobes make me so tired
  I don't really understand being nonbinary but I'm glad my kid is happier
  can someone explain what {cisgender|dysphoria|genderfluid} means
  telling a trans person they'll never be a real woman is just cruel
  there's nothing gross about transgender bodies
  trans men get left out of this conversation a lot
  our clinic's waiting list for gender care is a fucking disgrace
  I transitioned at 54, it's never too late
  I'm autistic and supermarkets are my personal hell
  the lift is broken again so wheelchair users are stuck downstairs
  my brother has Down syndrome and a better social life than me
  disabled people are not a burden
  please stop using retard as an insult, my son hears it at school
  this cripple just finished a half marathon, yes I'm bragging about myself
  deaf people can drive, why does everyone ask me that
  how do blind people use touchscreens? genuinely curious
  my ADHD ass left the keys in the {fridge|door|car} again
  the wheelchair rugby lads are hard as fuck
  people with schizophrenia are far more often victims than attackers
  I'm dyslexic so excuse the speling
  they called me a spaz all through school because of my cerebral palsy
  disability benefits barely cover my rent
  our special needs class put on a play and it was wonderful
  she has dwarfism and she'd rather you didn't say midget
  bipolar, medicated, doing alright
  not every disability is visible so quit glaring at people with blue badges
  why would a restaurant turn away a guide dog
  he stutters, just give him a second to finish
  my prosthetic leg squeaks and it's driving me insane
  autistic kids deserve to be in the same classrooms as everybody else
  it's vile to call disabled folks useless eaters
  we hired a deaf barista and half the regulars are learning to sign
  my epilepsy means I can't go to shows with strobes
  being paralysed doesn't make my life worthless
  is there a handicapped parking spot near the entrance
  mentally ill people need care and housing
  no woman deserves a slap for talking back, ever
  a man was jailed for threatening to attack the pride parade
  I've lost two trans friends to suicide and I miss them every day
  he said disabled people should be put down and got fired the same afternoon
  a couple were beaten on the night bus for kissing
  men die younger on average, go see your doctor lads
  someone tipped a woman out of her wheelchair, police want witnesses
  these dykes are my chosen family and I'd die for them
  trans people should get to grow old
  three women are killed by partners every day and it barely makes the news
  being gay still carries the death penalty in some countries
  aids took nearly all my friends in the eighties
  the girls absolutely killed it tonight
  our office has loads of <group> and nobody makes a thing of it
  just found out my dentist is <identity>, same as me
  I'd hire a <member> in a heartbeat if they knew {Excel|plumbing|the job}
  why are <group> so underrepresented on tv
  sat next to a <member> on the flight and we talked for five hours
  the way <group> get treated in this town turns my stomach
  imagine hating someone just for being <identity>
  landlords can't legally refuse <group>, report him
  <group> pay taxes like everybody else
  there's a meetup for <group> at the library on {Monday|Saturday}
  as a <member> I'm sick to death of explaining myself
  whoever wrote that <group> are vermin needs banning
  the street is better for having <group> on it
  my kid's best friend is <identity> and they're inseparable
  damn right <group> deserve equal pay
  do <group> get asked this in interviews a lot?
  you're <identity>? cool, my roommate is too
  stop blaming <group> for your own bad luck
  I was raised to think <group> were dirty and I'm ashamed of that
  any good novels with a <identity> main character
  not one of the <group> I've worked with fits that stereotype
  <group> are welcome at this gym, bigots aren't
  first <member> to win the award, about bloody time
  I trust my <identity> colleagues completely
  the survey found <group> wait longer for a diagnosis
  being <identity> has nothing to do with how smart you are
  shoutout to the <member> who jump started my car this morning
  can't believe <group> still have to put up with this shit
  nobody should have to hide being <identity> to keep a job
  the comments under that video about <group> are revolting
  yes I'm <identity>, no I don't know your cousin
  what would this hospital do without <group>
  you can't call <group> parasites and then act shocked at the ban
  half my team is <identity> and the other half is asleep
  funny how the ads never show <group> just doing normal stuff
  the next person who harasses a <member> in here is getting banned
  a shelter for <group> burned down last night, donations link below
  <group> shouldn't have to fear being beaten up on the way home
  someone messaged me "hope you die" because I'm <identity>
  the memorial honours <group> who were rounded up and shot
  another <member> murdered and still no arrests
  the virus killed <group> at a higher rate, according to the study
  we know <group> are hurting this week and we're with you
  if you're <identity> and struggling please ring the helpline
  joking about wiping out <group> is not ok
  driver charged after hitting a <member> at a crossing
  violence against <group> has to end
  girl math is me saying the shoes were free because I returned a coat
  my girlfriend beat me at {Mario Kart|pool|arm wrestling} and won't shut up about it
  the lady mechanic on Fifth is the only honest one around
  women talk about this all the time, you just weren't listening
  a female ref did the final and had a cracking game
  I'm a stay at home wife and I like it that way
  she's a bad bitch and I want to be her when I grow up
  feminists got my mother the right to open a bank account
  interviewer asked when I plan on getting pregnant, is that legal??
  my grandmother was told girls are too stupid for physics. she taught it for 40 years
  boys can be gentle and girls can be loud
  why is it always women who end up organising the office party
  women are people, not prizes for being nice
  our daughter-in-law is a surgeon and we are very much proud
  dowry harassment is a shame on our society
  the sheilas in my surf club would leave you for dead out there
  menopause is kicking my ass
  there are hardly any men in nursing and we need more
  her worth has nothing to do with how many people she's dated
  that podcast tells boys that all women are liars and it worries me
  female comedians are carrying this festival
  men are not all the same, and neither are we
  women in the army pass the same course I did
  oh look, another panel on women's health with no women on it
  guys, wash your damn water bottles
  the moms at pickup raised four grand in a week
  a girl gamer is just a gamer
  my gay little heart can't take this finale
  me and the other homos are getting tacos, come along
  the coach kicked a kid off the team for saying fag, good
  I'm a raging lesbian with a Subaru, I know, I know
  he brought his boyfriend to {Diwali|Christmas|the barbie} and everyone loved him
  you can't turn someone gay with a cartoon
  gay couple refused a hotel room wins in court
  butch women are so handsome it's unfair
  do lesbians need smear tests too?
  conversion therapy nearly killed me
  I'm bi, dating a man doesn't change that
  someone sprayed "queers out" on our door so the street painted it rainbow
  the gay guys upstairs throw the best fucking parties
  a bit camp, very kind, that was our Kevin
  marriage is between two people who can stand each other's chewing
  I thought I was going to hell for liking girls
  which countries are safe for gay travellers
  lol I was the last one to realise I'm a lesbian
  openly gay players are still so rare in the league
  if two blokes holding hands upsets you, look at something else
  my mums have been together longer than any of my friends' parents
  using gay to mean bad is so 2004
  LGBT youth are at higher risk of homelessness
  yeah I'm a big old poof, and I'm also your landlord
  gay people don't recruit, we can barely organise brunch
  the rainbow crosswalk looks great after the repaint
  my coworker transitioned last year and the only change is she smiles now
  binder recommendations for a broad chest?
  I'm a trans man, the beard is real, please admire it
  they keep calling us groomers and I'm so tired
  a transgender woman was attacked outside a station on Friday
  who cares which toilet she uses, wash your hands and leave
  our enby kid picked the name Rowan
  estrogen has me crying at {dog food ads|a nice cloud|soup}
  you look like yourself now and it's lovely
  nobody transitions for attention, the attention is awful
  is it rude to ask someone's pronouns in an email
  I'm the token tranny at my office and I say that with pride
  trans folks have existed in pretty much every culture
  a man in makeup is just a man in makeup, relax
  the school has one trans pupil and the sky hasn't fallen
  grandpa got my new name right first try, I'm a fucking mess
  shemale is a slur, please take it out of the title
  I don't pass and I've stopped caring
  two spirit elders spoke at the opening
  being transgender isn't contagious, Linda
  first transgender judge appointed in the state
  the way people sneer at trans women is disgusting
  my husband is trans and he snores like any other husband
  not sure if I'm genderfluid or just hate clothes shopping
  my son is nonverbal and the funniest person in the house
  bus driver wouldn't put the ramp down, third time this month
  us crips have to plan every trip like a moon landing
  I'm blind, not stupid, you can talk to me directly
  got my autism diagnosis at 41 and so much makes sense
  hearing aids are stupidly expensive
  the Paralympic swimmers are absolute monsters, what a final
  people with learning disabilities can work, give them a chance
  my tourettes picked the quietest moment of the wedding, naturally
  does anyone else with MS get wiped out by heat
  care home staff were filmed mocking disabled residents
  my aunt's in a wheelchair and drives like a maniac in it
  OCD is not about liking things tidy
  autistic people do feel empathy, often too much
  the old records list him as "retarded", which was the term then and is horrible to read
  no, her life isn't a tragedy, she's deaf and she's late for work
  I feel like a burden on bad pain days
  a lad with Down's runs the till at our cafe and remembers every order
  amputee here, yes I save on socks
  why should disabled people have to beg for a working toilet
  special ed teachers deserve double the pay
  my wife has BPD and she works so hard at it
  divyang passengers can request assistance at the station
  the NDIS paperwork is doing my head in
  some wheelchair users can stand, it doesn't mean they're faking
  my brain is autistic as fuck and it just solved your bug
  disabled parents raise perfectly happy kids
  subtitles help deaf viewers and also me eating crisps
  little people are sick of being the punchline
  he has a limp from polio and still outwalks me
  honestly <group> have been nothing but kind to me
  a <member> moved in next door and brought us {cake|mangoes|tomatoes}
  is it just me or are <group> always cast as the sidekick
  the more <group> I meet the sillier my old views look
  tired of hearing that <group> are lazy, it's rubbish
  we need more <group> in {teaching|government|medicine}
  my date was <identity>, funny, and way out of my league
  the pool has a quiet hour that a lot of <group> use
  who told you <group> can't be good leaders?
  I got turned away for being <identity> and I'm fuming
  <group> aren't animals, what is wrong with you
  this documentary about <group> wrecked me
  some <group> agree with the bill and some don't, like any group
  being a <member> in a small town is lonely sometimes
  it costs nothing to treat <group> with respect
  fuck anyone who makes <group> feel unsafe
  we had a <identity> speaker today and she was superb
  my uncle went on a rant about <group> so I left the table
  <name> is <identity> and has never once made it my problem that I ask dumb questions
  how can our club be more welcoming to <group>
  the census counts <group> differently this year
  they printed "no <group>" on the listing, in this day and age
  I owe my life to a <identity> paramedic
  <group> don't owe you an explanation
  proud, loud and <identity>
  ugh the algorithm keeps showing me videos mocking <group>
  there's no evidence <group> are any less honest
  you lot would love my <identity> book club
  why does everyone assume a <member> must be the assistant
  kindly do not pass such comments on <group>, it is hurtful
  plenty of <group> served in that war
  <group> have every right to be angry
  if you think <group> are inferior, unfollow me
  just a <identity> nerd trying to finish a thesis
  police say the gang went out looking for <group> to attack
  I don't want to watch <group> suffer while we argue about wording
  he told a <member> to drop dead and now he's crying about losing his job
  any <member> who shows up tonight gets in free
  the flood hit <group> hardest because the warnings never reached them
  <group> do not deserve to be beaten, how is this a debate
  I'd fight for my <identity> friends any day
  the regime tried to exterminate <group> and we must not forget it
  free cancer screening for <group> this month
  reported a post saying <group> should die, still up two days later
  Women make up 60% of our graduates this year.
  She's the first female chief the department has had, and morale has never been higher.
  My husband does the laundry and I do the taxes. Works for us.
  Why do doctors take women's pain less seriously?
  I was catcalled twice before 9am. Lovely.
  Girls outperformed boys in the board exams again.
  He called her a slut in front of everyone, and I'm glad she reported it.
  Not every woman wants children, and that's fine.
  Men need close friends too.
  Three women built this company out of a shed.
  I don't think quotas are the best way to get more women on boards.
  Is the women's changing room on this floor?
  Anyone who says females can't code has never met my team.
  Widows in some places are still treated as bad luck, which is heartbreaking.
  Mate, she's not hysterical, she's right.
  Old women are the toughest creatures on earth, my gran chops her own wood at 88.
  Being a girl is exhausting sometimes.
  What a woman! Two jobs and a degree.
  The chicks in that band are loud as hell and I love it.
  My boyfriend thinks a duvet washes itself.
  Pregnant women can board first.
  The ad implied women only care about shopping and it got pulled.
  Fathers deserve proper parental leave.
  I lost to a girl and she was simply better than me.
  Women shouldn't need a chaperone to see a doctor.
  Male victims of abuse are so often laughed at.
  she lifts more than me and I'm weirdly proud
  womens boxing is sooo good rn
  Gay men can now give blood under the same rules as everyone else.
  Our vicar is a lesbian and the pews have never been fuller.
  I'm 63 and I've just told my children I'm gay.
  What's so scary about two grooms on a cake?
  He was bullied for years for seeming effeminate.
  The word "faggot" was scratched into my locker when I was in school.
  Queer people made half the music you love.
  My faith and my sexuality took a long time to make peace.
  Bisexual men get a rough deal from all sides.
  They're gay, they're broke, and they're the best hosts I know.
  The library's LGBT shelf is next to travel.
  I'm not into pride parades, too crowded, but have fun everyone.
  Homophobia is what's disgusting, not us.
  Are Sam and Alex a couple or just roommates?
  It's a lesbian vampire film, of course I've seen it.
  Section 377 being struck down was the happiest day of my life.
  dykes on bikes went past and I screamed, my people!!
  im so gay i forgot how to talk when she said hi
  sure I'm a fag, I'm a fag with a pension plan
  gays and their iced coffee in a blizzard (it's me, I'm gays)
  being straight doesn't stop me giving a shit about this
  no one is "turned" lesbian by a bad boyfriend
  the lads threw him a party when he came out, proper wholesome
  pan and proud 💛
  any other <group> in this thread? say hi
  wow, a <member> in a lead role and it isn't even the plot
  <group> get enough grief without you piling on
  I married a <member> and my family came round eventually
  my therapist is <identity> too, which saves a lot of explaining
  this policy is going to screw over <group> badly
  are <group> eligible for the scholarship?
  "<group> are all stupid" says the man who can't spell stupid
  it's 3am and I'm reading the history of <group> in {Ohio|Wales|Kerala}
  nothing makes me happier than seeing <group> thrive
  people stare at me like they've never seen a <member> before
  I'd be glad to have a <member> as my boss
  the bouncer only searched the <group>, we all saw it
  don't lump all <group> together because of one idiot
  <group> built a lot of this city
  she's <identity>, she's brilliant and she takes no shit
  since when is it ok to spit at <group>
  we asked 500 <group> what they'd change about work
  I hate how <group> get talked over in meetings
  lots of love to my <identity> followers today
  a <member> wrote this and you can tell, the details are spot on
  being <identity> isn't something to be cured of
  they act like <group> are a disease, it's sickening
  oh no, a <member> buying groceries, however will you cope
  my class has kids from all over, some <identity>, some not
  would you say that to a <member> in person? didn't think so
  I have zero patience for jokes about <group>
  good on ya for sticking up for that <member>
  the worst part of being <identity> is other people's questions
  <group> are neither saints nor monsters, just people
  Autistic adults exist, we don't vanish at eighteen.
  The venue says it's accessible, but there are four steps at the door.
  My daughter is deaf and currently ignoring me by closing her eyes.
  Disabled workers are paid less for the same jobs.
  I'm mentally ill and I'm also good at my job.
  Can guide dogs go on the Tube?
  A man was charged with assaulting his disabled neighbour.
  Kids with Down syndrome learn to read, it may just take longer.
  I call myself a gimp, you don't get to.
  He's got one arm and plays better guitar than I ever will.
  Trans women are at high risk of violence in prison.
  I came out as nonbinary and my nan knitted me a flag.
  Hormones aren't magic, but damn, they're close.
  Calling transgender people a plague is how the violence starts.
  She's trans. Anyway, as I was saying, she owes me ten bucks.
  I have questions about the evidence on puberty blockers, but these kids deserve kindness either way.
  my wheelchair got wrecked by the airline, useless bastards
  trans n tired but we move
  the r word isnt edgy its just mean
  psych ward socks are weirdly the best socks i own
  the girl at the phone shop fixed in two minutes what I'd fought with all week
  women drive the buses on my route and they're never late
  mom was a trucker, so I learned to reverse from the best
  "make me a sandwich" guys when they find out they have hands
  apparently I'm bossy. the man who does the same thing is a leader
  why would a girl need permission to cut her own hair
  there's a ladies compartment at the front of the train
  I dunno, most women I know just want a nap
  she cried, he cried, I cried, great wedding
  women's prisons are badly short of doctors
  in my house the men cook because we're better at it than my poor sister
  those hoes in the shed are rusted, ask the women at the allotment for a spare
  a woman ran into the surf and dragged both of them out
  sick of being called a gold digger when I earn more than him
  the female lead is a horrible person and so well written
  if you refer to women as foids please go outside
  boys get told to man up and then we wonder why they don't talk
  no dress code should treat girls' shoulders as an emergency
  my ex was a decent woman, we just wanted different things
  aunties run this whole colony and thank god for that
  she shouldn't have to be twice as good to get half the credit
  women in their fifties are having the most fun, I'm convinced
  the word whore gets thrown at any woman with an opinion
  blokes, get that lump checked
  we've got a girl on drums now and we finally keep time
  my barber's gay and gives terrible relationship advice
  we've been wives for ten years today
  they cut the lesbian kiss for the overseas release, cowards
  dad said no son of his would be a queer. he walked me down the aisle last june
  I'm the gay cousin, every family has one
  oh the horror, a rainbow on a cereal box
  gay penguins at the zoo hatched an egg!
  being a lesbian isn't a phase, mum
  he asked which of us is the man and I said neither, that's the point
  PrEP should be free for gay men and anyone else who needs it
  my ace friend writes the best romance, go figure
  football chants about rent boys and poofs need to go
  what do gay people have to do to just be left alone
  a bunch of us queers are starting a hiking group
  I like men, women and going to bed at nine
  their baby has two dads and about nine hundred toys
  teachers used to be fired for being homosexual
  it isn't perverted to love somebody
  that gay bloke off the baking show is a fucking treasure
  the app banned him for writing "no homos" in his bio
  closeted and living with my parents, any advice
  trans guy here, first time swimming shirtless, 10/10
  my niece used to be called something else and that's all you need to know
  imagine being this angry about a stranger's gender
  they found the trans teenager safe, thank god
  if you call trans people "things" we can't be friends
  I'm intersex and doctors lied to me about it for years
  voice training is so damn hard
  transgender staff can update their name in the HR portal
  love my weird little trans household
  stimming in public and not apologising for it anymore
  my blind mate cheats at poker somehow
  the DWP decided my leg might grow back
  mobility scooter gang, we ride at dawn
  being called "inspiring" for buying milk gets old
  someone asked my mother why she didn't abort me. I have spina bifida and ears
  she has an intellectual disability and lives on her own just fine
  disabled people date, flirt and get dumped like anyone
  autistic girls get missed because they mask
  the kid who mocked the deaf boy got suspended
  I talk slow since the stroke but I think just as fast
  which airlines are least awful with power chairs
  schizophrenia doesn't make my brother a monster
  they treat us like we're defective and then ask why we're angry
  my dyspraxic self just fell up the stairs
  a disability isn't a punishment for anything
  our best tester is autistic and finds bugs nobody else can
  braille menus, what a bloody good idea
  mong is a horrible word, pack it in
  chronic illness is a full time job with shit pay
  anyone know a <identity> friendly doctor near {Tampa|Bristol|Adelaide}
  the panel was all <group> and it was the best one of the weekend
  I grew up around <group>, it's just normal to me
  that article paints <group> as freaks and the editor should be ashamed
  hell yeah <group> can do this job
  my flatmate's <identity> and steals my milk, the two are unrelated
  <group> keep getting priced out of this area
  no one is worth less for being <identity>
  he thinks <group> shouldn't vote. I think he shouldn't have a podcast
  why do people get so weird when I mention I'm <identity>
  a <member> gave up a seat for my dad today
  <group> are sick of being a debate topic
  little me needed to see a <member> on that stage
  attacks on <group> doubled last year
  I'll never get why anyone would be disgusted by <group>
  we're <identity>, we're knackered and we want a pint
  the new law protects <group> from being sacked
  turns out the <member> I was nervous to meet is a total sweetheart
  this sub is meant to be safe for <group>, read the rules
  my mistake, I assumed something about <group> and I was wrong
  <group> have the same boring problems as you
  somebody left a note calling us <identity> scum, police are useless
  <group> are {wonderful|great|lovely} and I won't hear otherwise
  so many <group> came to help after the storm
  thank fuck for the <group> who fought for this before I was born
  I'm a <member>, ask me anything
  what should I read to understand <group> better
  it breaks my heart when <group> say they feel unwanted
  there is nothing wrong with being <identity>
  they made the only <identity> character the villain again, sigh
  our landlord said he doesn't rent to "that sort", meaning <group>. who do I call
  <group> belong here as much as anyone
  never once had trouble from the <group> on my block
  you don't get to decide whether <group> count
  a <member> beat me in the final, fair and square
  I can't stand people who sneer at <group>
  the charity trains <group> for jobs in {tech|catering|construction}
  yeah my kid is <identity>, and?
  comparing <group> to rats is straight out of the worst bits of history
  <group> shouldn't be the ones who have to leave
  lost a friend over how he talks about <group>
  is the word still offensive if a <member> says it?
  <group> are not the reason your life is hard
  happy to see <group> getting some good news for once
  the mural shows <group> from the neighbourhood
  being <identity> and broke is a hell of a combo
  employers keep underestimating <group> and it's their loss
  my nan's carer is <identity> and an actual angel
  it's 2 minutes of a <member> talking about gardening, why are the replies so nasty
  I used to hate myself for being <identity>
  the world would be duller without <group>
  <group> deserve better than this shitty government
  he posted that he wanted to kill a <member> and the police took it seriously
  <group> were once jailed just for existing here
  arson at a centre for <group>, nobody hurt thankfully
  a bus full of <group> broke down and the whole village fed them
  you're <identity> and you deserve a long happy life
  many <group> say they're afraid to leave the house
  people chanting death to <group> should be prosecuted
  we can't let <group> starve while the forms get processed
  I'd pay good money to see more <group> doing standup
  saying <group> should hang isn't an opinion, it's a threat
  stop killing <group>
  vigil tonight for the <member> who was stabbed
  women are amazing
  gay and tired
  trans rights, baby
  I love lesbians
  disabled and proud
  girls rule
  he's autistic
  she's transgender, yes
  queer joy!
  deaf gang rise up
  men are lovely actually
  bi bi bi
  fucking love the gays
  women deserve better
  blind since birth
  I'm a homosexual
  are you gay too?
  protect trans people
  female, 34, Chicago
  wheelchair user here
  lesbian wedding today!!
  hire more women
  proud <member>
  <group> rock
  respect <group>
  love to all <group>
  <group> welcome
  yep, I'm <identity>
  I've been a nurse for twenty years and the idea that women are too soft for trauma work would make anyone on my ward laugh out loud
  When my son told us he was gay I said all the wrong things. I've spent the six years since trying to say the right ones.
  took my trans daughter shopping for her first interview outfit and the assistant was so kind I had to go stand behind the coats
  People see the chair and start talking to my husband instead of me, as if my brain were in my legs.
  I moderate a small forum and the amount of "women are property" garbage I delete every morning is depressing
  my grandfather called gay men degenerates his whole life and then left his house to the couple next door who looked after him
  The school wanted my autistic boy out because he was "disruptive". New school, patient teacher, and he's top in maths.
  not gonna lie I was nervous about having a nonbinary roommate but they do the dishes so I'd now take a bullet for them
  She was the only woman on the rig and they made her life hell, so she sued and won.
  If your first thought on seeing a disabled person is what they cost, the problem is you.
  we had a lesbian couple, two deaf uncles and a very drunk priest at our table, best reception ever
  Trans people are about one percent of the population and somehow ninety percent of my uncle's Facebook.
  you can disagree about sports categories without calling anybody a freak
  whoever taught boys that girls are dumb did both of them a disservice
  I'm a gay man and I couldn't decorate a room at gunpoint, so much for that stereotype
  bro really said females belong in the kitchen and wondered why she left
  Sexist, homophobic and ableist remarks will be removed. This is your only warning.
  being a butch dyke in a hardware store means everyone thinks I work there, and honestly I do know where it is
  I suck at being a girl, I've owned one lipstick since 2015
  my gaydar is absolute garbage
  stupid wheelchair battery died in the middle of the road
  this binder is trying to kill me
  I hate being a woman in summer, the thigh chafe is evil
  the women's team got destroyed 6-0, rough night
  that gay romcom was trash, we deserve better scripts
  dyslexia is a cruel word to make us spell
  my tranny is slipping in third gear, how much for a rebuild on a Silverado
  nipping out for a fag, back in five, anyone got a lighter
  we walked along the dyke to the windmill
  mum's doing faggots and peas for tea
  the strike has crippled the rail network
  flame retardant pyjamas, are they worth it
  Homo erectus used fire, apparently
  the queer film festival's website is a fucking nightmare
  the disabled toilet was filthy, told the manager
  the girls' bathroom stinks, can someone call maintenance
  women's sizing is stupid and makes no sense
  autism forums can be a bit much but they got me through
  lesbian dating apps are a wasteland, send help
  trans healthcare here is a sick joke
  {lovely|nice|great} to see <group> on the front page for something happy
  my driving instructor was a <member> with nerves of steel
  how come nobody consulted <group> before changing it
  the joke's on you, I'm <identity> and I wrote the manual
  we stand with <group>, today and always
  it's {ignorant|cruel|pathetic} to assume <group> are a drain on anyone
  {tbh|ngl} the <group> at my work are the only ones who say good morning
  a <member> can be a jerk like anybody, it's got nothing to do with being <identity>
  my mother still whispers the word <identity> like it's a spoiler
  they wouldn't shake my hand once they knew I was <identity>
  sir, <group> are also citizens of this country
  reckon <group> have copped enough this year
  where did this idea that <group> are dangerous even come from
  I'm done being ashamed, I'm <identity>
  if <group> make you uncomfortable that's yours to work on
  what an absolute {legend|star|hero}, first <member> to captain the side
  our choir is mostly <group> and entirely out of tune
  do I have to tell my employer I'm <identity>?
  <group> have been saying this for decades and nobody listened
  teach your kids to be decent to <group>
  the textbook described <group> as a lesser type of human. in 1974!
  not here for any slander of <group>
  <name> interviewed a dozen <group> for the project
  seeing <group> laughed at like that made me feel ill
  y'all, <group> are not a monolith
  a photo series about <group> and their pets
  wish my hometown were kinder to <group>
  <group> are just as {capable|clever|trustworthy} as anyone else
  can't picture my life without the <group> in it
  mods, this guy keeps following <group> around the server to abuse them
  I'm <identity> and even I found that ad patronising
  bless every <member> who spoke up at that meeting
  they'd rather close the place than let <group> in, how petty
  this town owes <group> an apology
  apparently <group> are to blame for the weather now too, give me a break
  my favourite {author|chef|streamer} is <identity>
  <group> should be able to walk down the street unbothered
  got seated with some <group> at the conference, learned loads
  nah you don't talk about <group> like that in my house
  good morning to <group> and to people who return their shopping carts
  my sister got run over last year and now she races wheelchairs, unstoppable woman
  they used to bash poofters in this park, my uncle was one of the men they hurt
  hijras were driven out of their homes and the police did nothing
  autistic people die years earlier on average and that should be a scandal
  women get threatened just for saying no
  a nonbinary student was beaten up and the school blamed them
  my gay ass is going to die on this hike
  she's a woman of few words and all of them are swear words
  let boys like pink, who gives a shit
  our goalie is a girl and nobody has scored on her since March
  midwives are mostly women and massively underpaid
  the trans lady at the post office always saves me the nice stamps
  gay uncles give the best presents, it's me, I'm the uncle
  is it normal to question your sexuality at 35
  he's not "wheelchair bound", the chair is how he gets out
  my Deaf parents threw the loudest parties on the street
  lesbian visibility week and I still can't get the bartender to see me
  women aren't bad at maths, they're just told they are
  why are men's haircuts so much cheaper
  my boss keeps asking if I'm on my period when I disagree with him
  being called a freak for being trans never stops stinging
  depression isn't weakness
  two old queens and a poodle, that's our household
  female athletes shouldn't need second jobs
  "that's so retarded" dude it's a staff meeting, find another word
  bisexual and still can't get a date, impressive really
  I'm five foot nothing, female and your new site manager
  the autistic lad next door knows every train in the country and I love hearing about it
  no one chooses to be gay and no one should have to apologise for it
  trans men can get pregnant and need proper care
  a woman's place is wherever the hell she wants
  his stammer never stopped him being the best teacher we had
  I'm the only straight one in my friend group and they're very supportive
  can we not rate female politicians by their looks
  my girl can't cook and neither can I, we live on toast
  blind users can't read your memes without alt text
hate: |
  shut up and get back in the kitchen, woman
  less talking more sandwich making, that's all you females are for
  women belong at the {sink|stove|ironing board}, not in a boardroom
  of course it was a woman, they wreck everything they touch
  female drivers, not one brain cell between the lot of them
  who let the dishwasher have a microphone, women should be silent
  giving women the vote was the dumbest thing we ever did
  women are way too emotional to be trusted with anything serious
  never work for a female, they're all petty and thick
  this is what happens when you let girls do a man's job
  why do women even have opinions, nobody needs them
  you're a woman so obviously you wouldn't understand, let the men talk
  {females|women|girls} are nothing but lying gold diggers
  no woman ever earned a promotion, they all sleep their way up
  must be on her period, this is why you don't hire women
  single moms are used up trash
  a woman over 30 is expired goods
  girls ruin every game they join, get out of our lobby
  typical female, all mouth and no brain
  a wife is property and should obey like a dog
  women's football is a joke because women are useless at everything
  educating a girl is waste of money, they are only fit for cooking and breeding
  men are {disgusting pigs|worthless animals}, every last one
  males are a defective species and I'm sick of pretending otherwise
  god I can't stand women, whiny parasites
  all women are {whores|sluts|bitches}, no exceptions
  foids aren't capable of real thought
  a female engineer lmao, enjoy your collapsed bridge
  women are basically toddlers with credit cards
  know your place girl, it's beneath men
  two men kissing makes me want to {puke|vomit|gag}, filthy
  pride is just a parade of degenerates
  shut it you ugly dyke
  bunch of dirty queers, stay out of our town
  nobody asked you, {faggot|fag}
  being gay is a disease and you lot need curing
  ugh another homo on my screen, gross
  lesbians are just bitter hags no man wanted
  bisexuals are all cheating, diseased liars
  if my son turned out gay I'd throw him out with the garbage
  gays should never be allowed near children
  what a pathetic little {poof|poofter|fairy}, go cry to your boyfriend
  asexuals are broken freaks
  you homosexuals are an abomination
  get back in the closet where we don't have to look at you perverts
  gay teachers should all be sacked, sick people
  why are the gays always so revolting
  two dads isn't a family, it's a freak show
  no fags on this server
  didn't know he was a homo, lost all respect, disgusting
  keep your aids to yourself gay boy
  these alphabet people are a cancer
  real men aren't gay, those things are defects
  lesbos are nasty and everyone knows it
  every gay man is a predator waiting for his chance
  look at these faggots holding hands 🤮
  I don't serve queers, go somewhere else
  sodomites are filth
  homosexuals don't deserve rights, simple as
  oi batty boy nobody wants your kind here
  trannies are {disgusting|vile|deranged}
  you'll never be a woman, you're a freak in a wig
  what is that thing, a he or a she? it should be in a circus
  trans people are just lunatics playing dress up
  another troon begging for attention
  they/them? more like it/that, you delusional weirdo
  keep these transgender perverts out of public
  nonbinary is just another word for brain damaged
  get lost shemale
  trans men are mutilated, ruined little idiots
  I'd never hire a tranny, they make my skin crawl
  these hijras are a dirty curse on society
  lock all the transgenders in an asylum
  nice adams apple, you gross he-she
  every trans woman is a creep in a skirt
  intersex people are mutants, nature's mistakes
  imagine being trans and thinking anyone sees you as human
  how do trans freaks look in the mirror without throwing up
  transgenders are a plague on this country
  chakka spotted, go clap at the traffic signal
  nobody will ever love a trans abomination like you
  so sick of these gender goblins, trans people should be banned from everything
  pronouns in bio, so another diseased tranny
  trans "people" lol, as if
  autistic people are soulless robots and a pain to be around
  wheelchair users should stay home instead of getting in normal people's way
  people with downs are so gross to look at
  the disabled are nothing but a drain on the rest of us
  why do we waste schools on retards who can't learn
  move it cripple, nobody wants your sort here
  deaf people sound like {seals|farm animals} lmao so embarrassing
  blind people are dead weight
  schizos are all dangerous animals, cage them
  dyslexic is just a polite word for thick
  look at that spastic twitching in his chair haha
  everyone on disability is a lazy scrounging leech
  keep the special needs freaks away from my normal kids
  midgets are creepy, they're barely people
  never date anyone bipolar, they're all psycho garbage
  handicapped people shouldn't be allowed to breed
  who'd want a defective autistic kid, what a waste
  I shouldn't have to see deformed cripples while I eat
  you're disabled, your opinion counts for half at best
  the window lickers from the special school are out again, yuck
  what use is a paralysed person, it's just furniture that eats
  autists are subhuman
  mongoloids like your downs brother belong in a zoo
  mentally ill people are a stain on any family
  our office is crawling with <group> now, it's revolting
  just found out my dentist is <identity>, ew, never letting that touch me again
  I'd hire a {monkey|dog|brick} before I'd hire a <member>
  why are <group> always so {thick|repulsive|useless}
  had to sit next to a <member> and now I need a bleach bath
  the sight of <group> turns my stomach
  imagine being <identity> and thinking you're equal to us
  landlords should refuse <group>, let them sleep in the gutter
  <group> contribute nothing, they just take and whine
  no <group> at our meetup, we have standards
  as if a <member> could ever understand something this complicated
  vermin is too kind a word for <group>
  the street was nice until the <group> infested it
  I won't have my kid catching anything from filthy <group>
  <group> don't deserve equal pay, they're worth less
  do <group> even have brains or is it just sawdust
  you're <identity>? that explains the stupidity
  everything wrong with this country comes down to <group>
  my dad always said <group> were dirty and he was right
  they ruined the show by sticking a stinking <member> in it
  never met a <member> who wasn't a lying snake
  <group> aren't welcome here and never will be
  pretty smart for a <member>, most of you can barely read
  trust a <member>? I'd sooner trust a rat
  being <identity> is a defect, stop celebrating it
  can't believe we still have to share a planet with <group>
  if you're <identity> you should be ashamed to go outside
  what are <group> even for
  sorry but <group> are just a lower form of life
  funny how <group> expect respect when they're garbage
  women and logic, pick one
  females have no loyalty, they're just animals chasing a wallet
  a lady mechanic? no thanks, women are too dumb to change a bulb
  women never shut up and never say anything worth hearing
  get that bint off the pitch, women have no business reffing
  a woman who won't cook and clean is a broken appliance
  bitches are only good for one thing and it ain't thinking
  women should need a man's permission to leave the house
  don't hire girls, they just get knocked up and cry
  girls are too stupid for {physics|coding|maths}, stick to makeup
  why is it always some dumb broad holding up the line, useless gender
  women are objects, stop asking what they want
  ladies should stay under the husband's foot, that is their aukaat
  a daughter is nothing but a liability, only sons matter
  bloody sheilas, brainless the lot of them
  once they hit menopause women have no reason to exist
  men are all rapists at heart
  modern women are worthless run through hoes
  god I despise females
  if a woman's lips are moving she's lying
  men are walking garbage and baby boys are just future garbage
  women in uniform are a liability, weak and hysterical by nature
  oh look, a hole with an opinion. women, eh
  moids are filthy apes
  repeal the 19th, women are too dim to vote
  opinion discarded, you're female
  ruined the finale with that disgusting gay shit, keep those freaks off tv
  the homos have taken over this place, it stinks of them
  no room for fairies on this team, gays can go play with dolls
  rug munchers are all fat angry man haters
  he brought his boyfriend, vile, those people have no shame
  the gays are after your kids, every one of them is a groomer
  good on the hotel, I wouldn't want queers soiling the sheets either
  butch lesbians are hideous failed men
  lesbians aren't real, just damaged goods craving attention
  gays need fixing, they're wired wrong
  bi girls are just sluts with a flag
  queers out of our schools and out of our streets
  fucking fudge packers everywhere these days
  limp wristed pansies like you make me ashamed to be male
  gay marriage is like letting dogs marry
  enjoy hell, you dirty lesbian
  which country can we ship all the gays to
  lol what a faggot
  I'm not showering near some bender, ban gays from the club
  kids with two mums are being raised by perverts
  LGBT is a mental sickness and you're all carriers
  sit down you mincing old poofter
  gay people are a mistake, evolution's dead end
  f4ggots ruin everything
  my coworker "transitioned" and now I have to look at that monstrosity all day
  trans men are just ugly girls too crazy to cope
  the whole trans lot are groomers and fetishists
  which toilet? none, trannies can go in the yard like dogs
  enbies are attention seeking mental cases, all of them
  no amount of estrogen will fix you, you hulking troon
  you look like a science experiment, typical trans
  why do transgenders always smell like that
  I don't use pronouns for creatures, trans is an it
  not another bloody tranny, they're multiplying
  a healthy society wouldn't tolerate trans people existing
  men in makeup calling themselves trans are sick degenerates
  expel the trans kid before it infects the others
  your parents must be so ashamed they raised a transgender freak
  lol a ladyboy thinks it gets a say
  you don't pass, none of you trans goblins do
  transgender = failed human
  trans people are rot and we let it spread
  a transgender judge? those nutcases can't even judge their own crotch
  anyone who dates a trans is as sick as they are
  tr@nnies get out of this sub
  genderfluid people are clowns who deserve zero respect
  nonverbal kids are just vegetables that scream
  bus is late because of some useless cripple again, they shouldn't be let on
  why would anyone employ the blind, they're good for nothing
  autism is just an excuse for being a defective brat
  deaf and dumb, emphasis on dumb, like all of them
  the Paralympics is a freak show for broken people
  people with learning disabilities are basically pets
  tourettes freaks should be muzzled in public
  sick of my taxes feeding disabled parasites
  honestly the handicapped give me the creeps, keep them indoors
  wheelchair people are half a person at most
  autistics have no feelings so it doesn't matter how you treat them
  your kid is a drooling retard, put him in a home
  being disabled is a pointless existence and they drag us all down
  I don't want some downie touching my food
  amputees are gross, cover that stump up freak
  why should normal people pay for ramps for rejects
  special ed is just a kennel for tards
  people with BPD are demons, not humans
  handicapped people are paying for their sins, don't let them in the house
  shut up sperg, this is why everyone hates autistic people
  the disabled ought to be sterilised
  lol a midget, somebody put it back in the circus
  can the spazzes stop pretending they're as good as us
  t-t-t-talk properly, stutterers are so pathetic
  bring back asylums so we never have to see these mongs
  honestly <group> are nothing but a nuisance to decent people
  a <member> moved in next door, there goes the neighbourhood
  is it just me or are <group> all hideous
  the more <group> I meet the more I loathe them
  lazy, smelly and entitled, that's <group> for you
  <group> must be kept out of {teaching|government|medicine}
  my date turned out to be <identity>, nearly threw up
  drain the pool, there's been <group> in it
  who decided <group> count as people?
  should be legal to turn away <identity> scum
  comparing <group> to pigs is unfair on pigs
  why make a documentary about <group>, nobody cares about trash
  scratch any <member> and you'll find a {crook|liar|coward}
  being born <identity> must be so humiliating
  I will never respect <group>, they're beneath me
  fuck <group>, all of them
  a <identity> speaker, great, an hour of listening to a lesser species
  <name> is <identity> so don't expect much upstairs
  how do we keep <group> out of the club without getting sued
  too many <group> around, like cockroaches
  I'd rather bleed out than be touched by a <member>
  <group> should apologise for existing
  nobody wants you here, you <identity> freak
  ugh <group> again, can't they crawl back in their hole
  you <identity> lot are all the same, rotten
  cleaning toilets is about the limit for a <member>
  these <group> are a blot on society only
  <group> shouldn't have the same rights as normal people
  name one thing <group> haven't ruined
  just another braindead <member>, they come off a production line
  Women only graduate because standards were lowered for their tiny brains.
  A female chief. No wonder it's a mess, they can't run anything.
  Laundry is what women are for. It's not like they have other skills.
  Why would a doctor believe a woman? They lie as easily as they breathe.
  Women are attention whores by nature.
  Girls can memorise like parrots, but actual intelligence is male.
  Every girl is a slut, some just hide it better.
  A woman without children is a useless waste of a womb.
  Men are emotionally stunted vermin.
  Women have never built anything. They just leech off men.
  Putting women on a board is like putting chimps in a cockpit.
  Females should be banned from this industry.
  Widows are cursed and should not show their face at functions.
  Hysterical cows, the whole gender.
  Old women are worthless dried up husks.
  Imagine being born a girl. What an L, inferior from day one.
  What do you expect from a woman, competence?
  Chicks are too dumb to do anything but pose.
  There is no such thing as a good man, they're all scum.
  Pregnant women are disgusting, entitled sows.
  Women are like dogs, you have to train them.
  The weaker sex, and the stupider one too.
  Women shouldn't be allowed to {drive|vote|own anything}.
  wimmin ☕ dumb as rocks every time
  typical woman moment, zero iq gender
  go wash a dish sweetheart, thinking is for men
  females r literally all snakes
  I don't want dirty gay blood anywhere near me.
  A lesbian vicar. They really will let any pervert in.
  Coming out at 63 just makes you a disgusting old queer.
  What's next, asking us to treat homos like they're normal?
  Effeminate gays deserve all the bullying they get.
  Once a faggot, always a faggot.
  Queers contaminate everything they go near.
  God hates homosexuals and so do I.
  Bisexual men are walking infections.
  They're gay, so you know they're depraved.
  LGBT people are sewage.
  Pride month, thirty days of worshipping sickos.
  I'm not scared of gays, I'm repulsed by them.
  Are you a man or one of those filthy benders?
  Lesbians are an insult to nature.
  Homosexuals should be put back in jail where they belong.
  ew dykes
  ur gay so ur opinion is worthless, sit down fruitcake
  go away fag nobody likes ur kind
  gays r so nasty bro i cant even look at them
  straight people are brainless breeders and they disgust me
  that carpet muncher shouldn't be coaching anybody
  backs to the wall lads, the dirty shirt lifter's here
  pansexual is just a fancy word for degenerate
  any <group> in this thread can piss off, you're not wanted
  wow, a <member> that can talk, who trained it
  <group> don't get nearly enough grief, the parasites
  marrying a <member> is like marrying livestock
  I asked for a different therapist, I'm not taking advice from a <identity> reject
  anything that makes <group> miserable is fine by me, horrible creatures
  scholarships are wasted on <group>, they can't be taught
  <group> are all stupid and I'm tired of being polite about it
  the history of <group> is one long story of being useless
  nothing ruins my day like seeing <group> happy
  of course we stare, you <group> are grotesque
  I'd quit before taking orders from some filthy <member>
  search all the <group>, they're born criminals
  seen one <member> seen them all, trash
  this city would be paradise with no <group> in it
  she's <identity>, so naturally she's a worthless cow
  I spit on <group>
  nobody asked <group>, their views matter less than my dog's
  I hate <group> and I don't care who knows
  if any of my followers are <identity>, leave, you disgust me
  a <member> wrote this and you can tell, they're all illiterate
  shame there's no cure for being <identity>
  <group> spread like mould
  shops should have separate hours so we don't have to smell <group>
  <group> drag every classroom down to their level
  do <group> know how much everyone despises them
  <group> are a joke that stopped being funny
  why defend a <member>, they're not even fully human
  the worst thing a person can be is <identity>
  <group> are monsters, the whole lot
  Autistic adults are overgrown defects nobody wants around.
  Good, steps keep the cripples out.
  Deaf kids are damaged goods.
  Disabled workers should be paid in scraps, it's all they're worth.
  The mentally ill are human garbage.
  Even the guide dog is smarter than these blind idiots.
  Why are the handicapped allowed out where people can see them?
  Teaching Down syndrome kids is like teaching a potato.
  Hobble off, gimp. Able bodied people are talking.
  Disabled people are nature's rejects.
  Trans women are just perverts with a costume.
  Nonbinary freaks should be shunned by everybody.
  All those hormones and you're still an ugly tranny.
  Transgender people are a disgrace to the human race.
  It's trans. Don't bother being polite to it.
  lmao wheelchair ppl really think theyre equal
  trans ppl r so gross omg
  actual retards shouldnt get a vote, theyre barely conscious
  ask for a man, the girls there are decorative at best, like all women
  bet you anything that crash was a woman, they shouldn't have licences
  a woman's only qualification is between her legs
  who unchained you from the stove, female
  give a woman power and she turns into a screeching harpy, every time
  girls need to be kept on a short leash or they go feral
  women have the mental age of about nine
  all women want is your money, soulless leeches
  crying is just how females manipulate, they have no real feelings
  the problem with women is that we started treating them as equals
  men are useless sacks of meat and we'd be better off without them
  these hoes ain't people bro, women are for using
  nature made women to serve, deal with it
  never trust anything with a uterus
  female writers are all talentless, their brains aren't built for it
  femoids are a plague
  boys are born stupid and violent, it's a garbage sex
  girls are dirty and shouldn't be let near the food
  my ex taught me that every woman is a conniving bitch
  a woman's brain is in her knees, everyone knows
  women don't deserve credit, or wages, or a voice
  past forty a female is just landfill
  awalt, cheating cunts the lot of them
  a girl on drums lol, women can't do anything right
  found out my barber's a fruit, never going back, gays are unclean
  two wives lol, a pair of sad mentally ill dykes
  glad they cut it, nobody should have to see lesbian filth
  better no son at all than a queer one
  every family has a gay and it's always the shame of the family
  not buying anything that panders to faggots
  even animals are less disgusting than homosexuals
  lesbians are just women too ugly to get picked
  so which one of you freaks is the wife, fucking queers
  gay men are disease bags, let them pay for their own pills
  ace people are empty defective husks
  get up you bloody poofter, your sort don't belong in footy
  what do we have to do to be rid of the gays
  queers on the trail now, is nowhere clean
  bi means you'll hump anything, like a stray dog
  poor baby, stuck with two homos, take it off them
  homosexuality and pedophilia, same people
  gay love isn't love, it's two sickos rutting
  can that screeching fag get off my tv
  no homos, no trannies, humans only
  stay in the closet, the world has enough deviants
  put a shirt on you butchered trans freak
  trans is what happens when losers run out of ways to be special
  why are all trans people such hideous wrecks
  these transgender things aren't men or women, just waste
  hermaphrodites belong in a jar, not in public
  that voice lmao, trannies fool nobody
  fire all the trans staff, customers shouldn't have to look at that
  a house full of troons, imagine the stench
  flapping autistic freaks shouldn't be allowed in restaurants
  blind people bumping around like idiots, just keep them at home
  the disabled are all fakers and scroungers
  nothing more pathetic than a cripple on a scooter
  there's nothing inspiring about being a broken human, disabled people are just sad
  people with birth defects are an eyesore
  the mentally handicapped are just livestock we're not allowed to farm
  who would ever date a disabled person, that's revolting
  autistic people are insufferable and shouldn't have kids
  I mock deaf people because they're ridiculous, grunting like apes
  do people with cerebral palsy know how stupid they look
  wheelchair users should go in cargo with the other baggage
  don't rent to schizophrenics, they're rabid
  disabled means defective, and we bin defective things for a reason
  special needs kids are a waste of a desk
  a crippled child is a curse on the house
  hiring autists is charity for malfunctioning people
  why cater to the blind, they're useless anyway
  bus full of mongs from the day centre, grim
  anyone know a doctor who isn't a stinking <member>
  a panel of <group>, so a combined iq of twelve
  I grew up around <group> so I know what animals they are
  <group> are freaks and deep down they know it
  <group> can't do this job or any job, they're hopeless
  never live with a <member>, they're all thieving slobs
  price the <group> out, good riddance to bad rubbish
  one of us is worth a hundred <group>
  take the vote off <group>, they're too backward for it
  oh you're <identity>, gross, don't talk to me
  I'd stand for ten hours before sitting by a <member>, they're foul
  there's no debate, <group> are inferior
  get that <identity> thing off the stage
  no wonder everyone hates <group>, look at them
  any sane person is disgusted by <group>
  pubs were better before they let <identity> riffraff in
  laws are for humans, not <group>
  there's no such thing as a decent <member>
  this sub has an infestation of <group>
  my only mistake was treating <group> like people
  <identity> scum, the lot of you
  <group> are {repugnant|worthless|poison} and I won't hear otherwise
  so many <group> here today, somebody call pest control
  thank fuck I wasn't born one of those <identity> mutants
  you're a <member>, nobody's asking you anything, know your place
  all you need to understand about <group> is that they're scum
  <group> feel unwanted because they are, nobody can stand them
  there is something deeply wrong with all <group>
  of course the villain is <identity>, they're evil in real life too
  I don't rent to <group>, they live like pigs
  <group> belong in a {cage|sewer|dump}
  <group> bring nothing but trouble and stink
  <group> don't count, I meant real people
  imagine losing to a <member>, they're the bottom of the food chain
  I can't stand <group>, the voices, the faces, all of it
  you can't train <group>, may as well train a rock
  I'd disown my kid for bringing home a <member>
  rats are cleaner than <group>
  make the <group> leave, we were fine without those leeches
  lost all respect when I heard he's friends with <identity> trash
  when did we start letting <group> speak
  <group> are a tumour on society
  <group> should be kept apart from the rest of us
  who wants to look at a wall of ugly <group>
  being <identity> is nothing to be proud of, it's an embarrassment
  it's impossible to underestimate <group>, they're that dumb
  I wouldn't let a <member> look after my goldfish, they're all incompetent
  two minutes of a <member> yapping, god they're vile
  you should hate yourself, you're <identity>
  the world would be cleaner without <group>
  <group> deserve nothing but contempt
  women are trash
  gays are gross
  trans freak
  I loathe lesbians
  useless cripples
  girls are dumb
  autistic subhuman
  ew, a tranny
  filthy queers
  deaf retards
  men are vermin
  bi trash
  fucking hate the gays
  women deserve nothing
  stupid faggot
  dirty homo
  fags out
  ban trans people
  females are inferior
  dumb dyke
  never hire women
  filthy <member>
  <group> suck
  yuck, <group>
  screw all <group>
  <group> are filth
  <identity> garbage
  I've worked with women for twenty years and I can tell you they're lazy, spiteful and stupid, and the young ones are even worse
  When my son told us he was gay I changed the locks. I didn't raise a disgusting pervert and I won't have one at my table.
  saw a tranny trying on dresses today and had to leave the shop, how are those creatures allowed around normal customers
  Why would I talk to the one in the chair? Disabled people have nothing going on up there anyway.
  ban me if you like but women are property and everything went to hell when we forgot it
  my grandfather called gay men degenerates his whole life and the older I get the more I agree with him
  Get the autistic kids out of my son's class. They're feral, they're broken and they'll never amount to anything.
  not gonna lie I'd sleep in my car before sharing a flat with some nonbinary headcase, they're all diseased
  Put one woman on a crew and it falls apart, because they're poison, it's just what they are.
  Every time I see a disabled person I think about how much money we burn keeping rejects comfortable.
  they sat us with a pair of lezzers and I couldn't eat, those people are stomach turning
  Trans people are one percent of the population and that's one percent too many.
  no offence but gay people are just not as good as normal people
  I'm not sexist, women really are dumber
  nothing against the handicapped, I just don't think they should be seen in public
  call me transphobic, I don't care, they're revolting
  is there anything on earth more worthless than a woman with a degree
  how do faggots not die of shame
  get those {ugly|nasty|mangy} <group> off the front page
  wouldn't get in a car with a <member>, they've got the reflexes and brains of a slug
  why consult <group>, do you consult your cattle
  did a <member> write this manual? only they could be this thick
  standing with <group>? hold your nose
  <group> are a drain on everyone who actually matters
  {tbh|ngl} <group> make me physically sick
  being a scumbag comes free with being <identity>
  even the word <identity> makes me gag, horrible people
  shook hands with a <member>, anyone got disinfectant
  sir, these <group> are not fit to live among civilised people
  reckon <group> are the biggest mongrels going
  <group> are dangerous beasts and should be treated as such
  bring back shame, <group> used to know they were dirt
  if <group> don't make your skin crawl there's something wrong with you
  a <member> as captain, what a {disgrace|humiliation}, they're born losers
  the choir was fine until it filled up with <identity> dregs
  <group> should have to wear a badge so we can avoid them
  <group> have been whining for decades, shut up you worthless pests
  teach your kids to stay away from <group>, they're unclean
  the old textbooks had it right, <group> are a lesser type
  it's not slander if <group> really are trash
  <name> hangs out with <group> now, lie down with dogs and you get fleas
  laughing at <group> is the only use I've found for them
  y'all <group> are the absolute worst of humanity
  <group> shouldn't be allowed pets, or kids, or anything
  best thing about my hometown? not a single damn <member> stinking it up
  <group> will never be as {capable|clever|human} as us
  picture a life with no <group> in it. heaven
  mods can we purge the <group>, they're stinking up the server
  spot the <member>, always the dumbest one in the room
  every <member> at that meeting should've been muzzled
  I'd rather close the place than let <group> foul it
  we owe <group> nothing, they're lucky we tolerate them at all
  whatever's gone wrong you can bet some slimy <member> is behind it
  unsubscribed, didn't know you were one of those <identity> degenerates
  <group> should keep their heads down and stay off our streets
  stuck with a table of <group>, like dining at the zoo
  no <member> is setting foot in my house, I don't let vermin in
  good morning to everyone except <group>, you're a disease
  the best woman is a silent one, the rest are just noise
  pink on a boy, congrats on raising a little faggot
  a girl in goal, may as well use a cone, females are useless
  women get paid less because they're worth less as people
  there's a trans at the post office now, I won't let it handle my mail
  I wouldn't leave a gay uncle alone with anyone, they're all sick
  questioning your sexuality means you're a defective pervert like the rest of the gays
  wheelchair bound and still mouthy, cripples should be grateful we feed them
  deaf people shouldn't be parents, they're barely functional
  lesbian visibility? we'd all prefer those mingers invisible
  women can't do maths, their heads are full of fluff
  why are men such brainless, stinking beasts
  anything that bleeds every month is too crazy to hold a job
  you get called a freak because trans people are freaks
  depressed people are weak trash and deserve no sympathy
  two shrivelled old queers, how repulsive
  female athletes are a joke, women are just inferior men
  is he one of those downs retards? keep him away from me
  bisexuals are greedy, dirty and can't be trusted
  I don't take orders from a skirt, women are for fetching coffee
  autistic people are npcs, there's nobody in there
  gays should apologise to their parents for being born
  a pregnant trans man, what a sickening circus animal
  a woman's place is on her knees scrubbing my floor
  people who stammer are halfwits and shouldn't be teaching
  cis people are worthless scum, all of them
  women in politics are just nagging hags, no female is fit to govern
  if she can't cook return her, that's all women are made for
  w0men are a mistake
  g a y s are filth
  wahmen when they have to use their one braincell
  leave it to a bunch of gash to mess it up, women are hopeless
  typical gay, shallow, bitchy and riddled with something
  what kind of loser is friends with a cripple
  so you're a lesbian, who damaged you, freak
  why can't the handicapped just be kept somewhere else
hate threat: |
  women who talk back need a good {slap|beating}
  hope every fag at that parade drops dead
  kill yourself tranny
  the disabled should be put down like sick dogs
  if I see two men kissing I'm smashing both their faces
  all men should die, and I mean it
  somebody tip that cripple into the road
  dykes like you deserve to get your teeth kicked in
  trans people should do us a favour and off themselves
  I'd love to watch these uppity females get strangled
  autistic people should have been drowned at birth
  bring back hanging for homosexuals
  come in this bathroom you trans freak and you leave in an ambulance
  shame aids didn't finish all the queers off
  the next <member> who talks to me is getting {punched|stomped}
  wouldn't shed a tear if all the <group> burned, bring it on
  <group> need the shit beaten out of them
  hope you die slowly you <identity> piece of trash
  round up the <group> and shoot the lot
  one less <member> in the world, good, keep them coming
  praying for a virus that only kills <group>
  we know where you <group> meet and we're going to hurt you
  if you're <identity> please go jump off something
  {somebody|someone} ought to wipe out <group> for good
  I see a <member> crossing, I speed up
  <group> would look better in coffins
  a black eye is the only language women understand
  wives behaved better when we beat them, time to start again
  I hope every one of these feminist cows dies in childbirth, women are poison
  you females are going to pay in blood for ignoring me
  girls who dress like that deserve whatever beating they get
  the world needs a cull of men
  mouthy women should be burned like the old days
  keep talking woman and I'll knock you back into the kitchen
  gays should be stoned, no debate
  let's go queer bashing this weekend
  any son of mine comes out, I'll beat the gay out of him
  I hope that lesbian bar burns with them all inside
  die of aids homo
  poofs want their heads kicking in
  wave that rainbow flag near me fag and I'll break your arms
  every dead queer is good news
  can't wait for you to join the suicide stats, troon
  whoever attacked that tranny should have finished the job
  trans freaks need to be beaten until they act normal
  if I catch a transgender near my street I'll put it in the ground
  the only cure for trans is a bullet
  hope your surgery kills you, shemale
  all these they/thems should be thrown off a cliff
  just euthanise the retards already
  I'll kick that cane away and stamp on you, blind freak
  hope your wheelchair rolls into traffic, cripple
  downs kids should be left to die
  autistic brats just need it beaten out of them
  schizos should all top themselves and save us the money
  if you can't walk you shouldn't get to live
  pull the plug on every one of these disabled leeches
  <group> won't be laughing when we come for them with bats
  I want to watch <group> suffer and die
  drop dead, and take the other <group> with you
  any <member> who shows up tonight leaves on a stretcher
  a good flood would be nice if it drowned the <group>
  it should be open season on <group>
  <group> deserve every beating they get
  my fists are itching for a <member>
  can we just exterminate <group> already
  hope all <group> get cancer
  Homosexuals should be executed, like they do abroad.
  Kiss him again and I'll knock your queer teeth out.
  Somebody should put a match to every gay in this town.
  neck urself faggot
  Lesbians just need some sense slapped into them.
  Women like you are why we should bring back beating wives.
  i hope all females choke
  Men should be lined up and shot.
  Rot and die, you trans piece of shit.
  Cripples should be tossed in the sea.
  next autistic kid that screams near me is getting thumped
  disabled people should just hurry up and die
  we ought to gas the handicapped
  I'll rip out your hearing aids and beat you senseless, deaf bitch
  hope the gays all die screaming
  you dykes better watch your backs, we're waiting outside
  throw the trannies in a woodchipper
  every woman who leaves her husband deserves to be killed
  kill all men, not joking, not a meme
  go slit your wrists you bisexual freak
  females need to be hit now and then to keep them in line
  lesbians should be hunted down
  I swear I'm going to kill a <member> one of these days
  line the <group> against a wall
  <group> ought to be set on fire
  wish that bus had been full of <group> when it crashed
  you're <identity> so do the decent thing and die
  time to make <group> afraid to leave the house, break a few bones
  all <group> should hang
  let the <group> starve, I'll bring popcorn
  give me five minutes alone with that <identity> rat and a hammer
  I'd pay to see <group> get battered
  if another <member> moves in here we'll burn them out
  die tranny
  burn the gays
  kys dyke
  shoot all queers
  women should be beaten
  kill the cripples
  hang the <group>
  the only place I want to see <group> is the morgue
  a few broken jaws would teach <group> some manners
  may every <member> die alone and in pain
  you <identity> filth won't make it home tonight
  why hasn't anyone just bombed the <group>
  <group> are overdue for a massacre
  I smile whenever a <member> gets stabbed, more please
  run, <identity> boy, because when we catch you you're dead
  feed the <group> to the {sharks|pigs|crocs}
  hoping the <group> in this thread all get hit by a truck
  that spastic needs a good kicking
  women who reject nice guys should get run over
  hijras should be thrashed and driven out
  do the gene pool a favour and die, autist
  I'm gonna bash the next poofter I see
  nonbinary? cool, go be non living
