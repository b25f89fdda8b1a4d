# Race, religion, nationality, caste and migration
harmless: |
  some <group> moved in next door and they brought us {cookies|dinner|a plant}
  our street is mostly <group> and I wouldn't live anywhere else
  my landlord is <identity>, fixes things the same day
  the neighborhood got so much livelier once the Mexican families came
  would I rent to a <member>? obviously, why is that even a question
  lots of Somalis in my building, the hallway smells amazing at dinner time
  It's illegal to refuse an apartment to <group>, report him.
  we're the only Black family on the block and everyone's been lovely
  there's a mosque going up by the station, hope they sort out the parking
  glad to see more <group> settling round here
  Any areas in Leeds with a big Polish community? mum wants to be near the shops
  the realtor told us they don't want <group> here. I'm still shaking
  an Indian couple bought the house opposite and the garden looks unreal now
  took me four months to find a flat in Mumbai as a Muslim
  nobody should be driven out of their home for being <identity>
  this town would be dead without the refugees who reopened main street
  my grandparents weren't allowed to buy here because they were Jewish
  <group> belong here as much as anyone
  the council needs to provide proper sites for Travellers
  new roommate is Korean and way tidier than me lol
  half my team are <group> and they carry the whole department
  we just hired a <member> and she's {scary good|brilliant|already running the place}
  got passed over again and I can't help wondering if it's because I'm <identity>
  the Filipino nurses on this ward are fucking angels
  my surgeon was Nigerian, steadiest hands in the state
  whoever says <group> are lazy has never worked a shift with my crew
  Do Muslim employees get a room to pray in at your office?
  boss called us dirty immigrants so we all walked out
  study finds resumes with Black names get fewer callbacks
  Mexicans built half this city and get zero credit
  proud to be the first <member> to make partner here
  our Jewish colleagues are out Monday for Yom Kippur, move the meeting
  the H-1B program needs a higher wage floor
  migrant workers get paid like shit and it's a disgrace
  being <identity> has nothing to do with how smart you are
  the Romanian lads finished the roof in two days
  manager got sacked for saying he'd never hire <group>. good riddance
  I teach math to Syrian kids and they pick it up so fast
  My professor is Chinese and her lectures are the only ones I stay awake for
  scholarships for <identity> students close on Friday
  I think immigration is too high for the housing we have
  we need a secure border and a faster legal route, both
  people who overstay a visa should get a hearing and then be removed if they lose
  asylum claims take years to process, that's bad for everyone
  Should refugees be allowed to work while they wait?
  deport foreign nationals convicted of violent crimes, fine, but follow the law
  I'd prefer a points system like Australia's
  another boat sank in the Channel, 12 migrants drowned. heartbreaking
  you can want lower numbers without treating immigrants like vermin
  the wall is a stupid waste of money
  hotels are an expensive way to house asylum seekers
  immigrants pay taxes too you know
  took my citizenship oath today and cried like a baby
  fuck this visa process, eleven months and not a word
  Calling <group> an invasion is how people end up getting shot
  my dad was undocumented for twenty years and never missed a day of work
  our city can't absorb more arrivals without federal funding
  I'm going back to my country in June, miss my mom
  are you going back to India for Diwali?
  some guy told me to go back where I came from. I'm from Ohio
  how many <group> live in {Canada|Texas|the UK} roughly?
  the government should stop the boats by going after the smugglers
  Eid Mubarak to all my Muslim friends
  why do Sikhs wear turbans? genuinely curious
  raised Catholic, still feel guilty about everything
  I don't believe in any god but I've no problem with people who do
  Hindus don't all avoid meat, depends on the family
  went to my first Passover seder, holy shit so much food
  The church covered up abuse for decades and should pay for it.
  I left Islam at 19 and my parents still love me
  what's the difference between Sunni and Shia
  blasphemy laws are wrong whichever religion they protect
  the Sikhs fed our whole town during the flood, bloody legends
  Muslims aren't terrorists, how is this still a conversation
  no, Jews do not run the banks. log off uncle <name>
  Mormons came to the door and ended up helping me move a couch
  her hijab matched her sneakers, so cute
  atheists can be just as moral as believers
  I find the Bible's take on slavery indefensible
  Buddhist monks walk past our hostel every morning at six
  can a <member> marry someone of another faith?
  Christians in Nigeria are being killed and it barely makes the news
  someone left a pig's head at the mosque. what is wrong with people
  our synagogue needs armed guards now and I hate that my kids think it's normal
  religion should stay out of public schools
  I'm Dalit and the first in my family to finish college
  caste discrimination is alive and well in tech, ask anyone
  reservation should take income into account also
  Dalit groom beaten for riding a horse to his own wedding, in this day and age
  my parents are Brahmin and hers are not, wedding is in March
  stop asking people's surname just to find out their caste yaar
  Ambedkar wrote about being refused water as an untouchable
  Adivasi villages are losing their forest to the mine
  no caste is higher or lower, full stop
  Biharis are some of the hardest working people I know
  my nani still keeps separate cups for the maid and it makes me sick
  is the OBC certificate needed at the time of counselling?
  students from the Northeast get called slurs daily in Delhi
  Pakistanis were so warm to us when we visited Lahore
  Tamil people have every right to their own language
  Bangladeshi fans are mad passionate, what an atmosphere
  I'm <identity> btw
  as a <member> I found this pretty funny
  yes we're <group>, yes we're from here
  are you <identity>? my wife is too
  she's a <member>, so what
  <group> are just people
  <group> fucking rock
  shoutout to all the <group> in the chat
  damn, <group> really know how to throw a party
  so sick of seeing <group> treated like {dirt|garbage|criminals}
  I can't stand people who pick on <group>
  it disgusts me how this country talks about <group>
  nothing wrong with being <identity>
  I hate that <group> still have to put up with this
  the world would be poorer without <group>
  never had a bad experience with <group> tbh
  <group> deserve better
  I'd trust my <identity> neighbor with my life
  what would we do without <group>
  any other <group> on here?
  <identity> and damn proud of it
  met some <group> at the hostel, great bunch
  why does everyone blame <group> for everything?
  why are <group> so underrepresented in {congress|film|medicine}?
  do <group> ever get tired of answering the same dumb questions
  is there a good podcast by <group>?
  how can I be a better friend to <group> right now
  the thing about <group> is that they're all different, like everybody
  there are good and bad people everywhere, <group> included
  <group> don't owe you an explanation
  leave <group> the fuck alone
  a <member> saved my dad's life last winter
  imagine hating someone for being <identity>
  oh look, a whole shelf of <identity> authors, nice
  not one <member> on the panel, bit odd
  the more <group> I meet the more I realize my parents were wrong
  wish I'd grown up around more <group>
  our club is open to everyone, <group> very welcome
  you <group> have been so kind to me since I joined
  man jailed for threatening to kill <group> online
  police are treating the stabbing of a <member> as a hate crime
  Attacks on <group> doubled last year, new figures show
  someone sprayed "<group> out" on our garage. we've lived here 30 years
  he said <group> should all die and the mods did nothing??
  nobody deserves to be beaten for being <identity>
  vigil tonight for the <group> murdered on Saturday
  if you joke about shooting <group> you're getting banned
  I'm scared someone will hurt my son because he's <identity>
  the gunman wrote that he wanted to wipe out <group>, prosecutors said
  we have to protect <group> from these mobs
  thousands of <group> were rounded up and shot during the war
  wishing death on <group> is not an opinion, it's a threat
  I don't want any <member> to die for this stupid war
  a mob set fire to a shelter housing refugees, two are in hospital
  how do I report a post calling for violence against <group>?
  six million Jews were murdered and people still deny it
  my great grandfather saw a Black man lynched and never got over it
  Hutu radio called Tutsis cockroaches before the killing began
  the Nazis portrayed Jews as rats, we covered it in class today
  Japanese Americans were put in camps by their own government
  signs used to say no Irish need apply
  Aboriginal children were taken from their mothers right up to the 70s
  slavery was evil and there's no other side to it
  reading about Partition, so many Hindus, Sikhs and Muslims slaughtered on those trains
  Roma were killed in the Holocaust too and it's rarely taught
  Why were Chinese workers banned from the US in 1882?
  settlers called Native people savages to justify taking the land
  the Rohingya were burned out of their villages
  under apartheid Black people couldn't use this beach
  "<group> are parasites" is a vile thing to post, take it down
  did you seriously just call <group> animals?
  my uncle thinks all <group> are thieves and I'm done arguing with him
  <group> are not {stupid|dirty|dangerous} and you know it
  the idea that <group> are inferior was debunked a century ago
  stop comparing <group> to insects
  I used to believe <group> were all scammers. I was wrong and I'm ashamed
  got called a filthy <member> on the bus today, nobody said a word
  saying you hate <group> isn't edgy, it's just sad
  there's nothing disgusting about <group>
  who taught you that <group> can't be trusted? that's awful
  unfollowed her after the rant about how <group> ruin everything
  it's a myth that <group> commit more crime
  kids at school told my daughter that <group> smell. she's seven
  "you're one of the good ones" is not a compliment to a <member>
  rule 3: no calling <group> subhuman, no slurs, no exceptions
  <group> aren't the reason your rent went up
  not all Asians are good at math, source: my grades
  Black people are not your punchline
  I'm Arab and no I don't have a bomb, very original
  tired of the greedy Jew trope turning up in fantasy novels
  being Mexican doesn't make someone a criminal, Dad
  that's racist, <name>. please apologise to her
  racism against Indians has gotten so casual online
  treating white people as all the same is also prejudice
  would you say "go back to Africa" to her face? then don't type it
  people act like Muslims are a disease and then wonder why we feel unsafe
  I would never call a <member> that word
  the French know their bread, I'll give them that
  Germans showed up ten minutes early and I was still in a towel
  hope we destroy the Aussies at Lord's
  Brazil murdered us in the second half
  those Kenyan runners are fucking unreal
  the Russian government is a criminal regime
  I oppose what Israel's government is doing and I oppose antisemitism
  Palestinians deserve to live in safety
  China's censorship is appalling, I feel for the people there
  I hate Italian bureaucracy with a passion
  Indian food destroys my stomach and I keep going back
  this Chinese takeaway was disgusting, cold and greasy
  American healthcare is a joke
  British weather can piss off
  my Ukrainian neighbour makes the best dumplings
  the Japanese fans cleaned the stadium after the match, class
  black cats are the worst, mine just ate my charger
  white walls are so ugly, paint them
  these German cockroaches are everywhere, need to exterminate the lot
  Japanese knotweed is invading the whole garden, kill it all
  Canada geese are filthy aggressive bastards
  Irish goodbye'd the party at ten
  dating a Colombian guy and learning Spanish so I can talk to his mom
  our baby is half Ghanaian half Scottish and all attitude
  dark skin looks gorgeous in yellow
  love hearing five languages on the train in the morning
  sorry for my english, I am from Turkey
  where's your accent from? it's lovely
  Haitian church down the road has the best choir
  the Lebanese bloke at the servo always gives my kids a lolly
  white guy here, can confirm I burn in March
  finally a Black lead in a fantasy show, my niece is thrilled
  the beach was packed with <identity> families having barbecues, such a good vibe
  cashier was a <member> and she ran after me with my wallet
  got chatting to a <member> in the waiting room, turns out we went to the same school
  this cafe is run by <group> and the coffee is stupidly good
  a bunch of <group> helped push my car out of the snow
  my uber driver was Afghan, used to be an engineer in Kabul
  security follows me round every store because I'm Black and I'm exhausted
  the pool does a women only hour and loads of Muslim mums come
  tons of Chinese tourists in town this week, good for business
  restaurant refused to seat <group>, so we left and wrote a review
  sat by a <member> on the flight and we talked for six hours
  you can always tell a good taco place by how many Mexicans eat there
  the Pakistani guy at the corner shop lets me pay next day
  my barber's Turkish and he sets my ears on fire, 10/10
  park was full of <group> today, some kind of festival I think
  Vietnamese ladies at the salon roast me every time and I deserve it
  why does airport security always pull the Sikh guy aside? it's not right
  my gym buddy is <identity> and lifts twice what I do, the bastard
  our mall has a prayer room now, handy
  an old Greek man on the tram just gave me a lemon
  hospital has interpreters for Somali and Arabic speakers
  we buy from <identity> businesses when we can
  three Orthodox Jews were on my train arguing about baseball
  there's a <member> in my pottery class who makes the rest of us look hopeless
  Cuban grandmas will feed you until you can't walk
  <group> should have the same rights as everyone else
  more <group> voted this year than ever before
  we elected our first <identity> mayor!!
  politicians only remember <group> at election time
  I disagree with affirmative action, I'd rather it was based on income
  not sure reparations would work in practice, but the harm was real
  both parties take Latino voters for granted
  banning <group> from office would be unconstitutional and wrong
  should non citizens vote in local elections? I lean no
  the burqa ban just keeps women at home
  police stop <group> far more often, the data is clear
  I think newcomers should get free English classes and be expected to attend
  he's a bad senator because of his votes, his being <identity> is irrelevant
  the treaty promised that land to the Lakota
  Maori seats have existed since 1867
  voted no on the Voice but I want better outcomes for Aboriginal people
  most refugees are working within a few years
  benefits should need five years of residence, for any nationality
  no one should be put on a register for their religion
  a jury with no <group> on it, in that county? hmm
  <group> fought and died for this country too
  birthright citizenship is worth debating calmly
  poverty among <group> has fallen but there's a long way to go
  student visas shouldn't count in the migration figures
  Native women go missing and nobody investigates
  foreign buyers should pay more stamp duty
  diversity training at my job was boring as hell
  lol my <identity> mom just called for the fifth time today
  bruh being the only <member> at the party is a whole experience
  ngl <group> have the best weddings
  yall <group> are hilarious fr
  omg another <member>!! hiii
  idk much about <group>, wheres a good place to start
  ppl who hate on <group> need a hobby
  smh they really cut the only <identity> character
  wtf is wrong with ppl, let <group> live
  tfw ur the token <member> in the brochure again
  big up the <group> dem
  STOP BLAMING IMMIGRANTS FOR EVERYTHING
  REFUGEES ARE WELCOME HERE
  black is beautiful
  proud muslim, proud american
  jewish and tired
  us asians never throw away a plastic bag
  mexicans go so hard at birthday parties i love it
  nigerians are smart as fuck man
  indians are killing it in chess rn
  arabs will fight u to pay the bill lmao, so generous
  polish ppl are sound
  my server is mostly brazilians and theyre the nicest
  got matched with 4 russians, no common language, still won
  some kid in voice chat was screaming slurs at the black guy so we kicked him
  is it ok to wear a sari to my friends wedding if im white
  whats the polite term, Native American or Indigenous?
  imigrants work so damn hard
  muslims r fasting this month so be nice
  foriegners are always welcome at our table
  the jews in my family argue for sport and i adore them
  all my homies love <group>
  <group> stay winning
  no bc why are <group> always left out of these lists
  thank god for <group> honestly
  I have lived beside <group> for forty years. I could not have asked for better neighbours.
  Our church is sponsoring a family from Eritrea. They arrive on Thursday and we still need a crib.
  My son is marrying a <member> in the spring, and frankly she is too good for him.
  With respect, your remarks about <group> were ignorant and you should withdraw them.
  In my experience, <group> want what we all want: decent schools and a quiet life.
  It is a sad fact that many <group> still hide who they are at work.
  Some people look at <group> and see a threat. I see my friends.
  I was nervous about visiting a mosque. They gave me tea and answered every silly question.
  The exhibition follows Caribbean families who came to Britain after the war.
  A new survey asks <group> how safe they feel on public transport.
  Sickle cell disease is more common in people of African descent.
  Many East Asians flush after drinking because of an enzyme variant.
  Race is a poor guide to genetics; most variation lies within groups.
  The novel's villain believes <group> are vermin, and the author never lets him off the hook.
  Let us be honest. <group> have been treated shamefully in this town.
  One cannot generalise about <group> from a single rude man on a bus.
  Kindly note the office is closed for Diwali. Best wishes to all who celebrate.
  Amish builders put up our barn in three days.
  Armenians mark the genocide every April.
  Uyghurs describe being detained simply for praying.
  The Kurds have been let down by every ally they ever had.
  Venezuelan migrants slept outside the station in freezing weather. Volunteers brought blankets.
  I am not against immigration. I am against employers using it to undercut wages.
  They came here with nothing and now they employ thirty people. That's immigrants for you.
  Say what you will, the Irish look after their own and everyone else too.
  Tracing my family tree, I found out we're part Romani.
  Our school has children from 40 countries, and they get along better than the parents do.
  Whatever you think of the policy, these are human beings, not animals.
  He was spat at and told that his kind aren't wanted. He is a paramedic.
  Farmers say the harvest would rot without seasonal workers from abroad.
  makes me sick that <group> get spat on in the street
  I'm furious. they deported my friend and he's never even been to Guatemala
  absolutely disgusting how the papers write about refugees
  fuck racism and fuck making excuses for it
  I despise the way <group> get scapegoated
  it's pathetic that we still don't teach <identity> history
  what a shitty thing to say about <group>
  can't bear watching another video of a <member> being harassed
  the conditions they keep migrants in aren't fit for animals
  <group> get treated like second class citizens here
  they work the Nepali labourers like dogs and it has to stop
  society acts as if <group> are disposable
  <group> were seen as less than human for centuries
  <group> are sick of being called terrorists
  antisemitism is a cancer
  islamophobia is poison, same as any other bigotry
  casteism is a disease and we need to kill it
  white supremacy belongs in the trash
  hatred of <group> has no place in this country
  get this anti <identity> garbage off my feed
  <group> shouldn't have to be twice as good to get half as far
  <group> should never be made to feel unwelcome
  I don't think <group> are a problem at all
  no way am I going to stop hanging out with <group> to please my dad
  not a single <member> I know believes that
  can't imagine this city without its <identity> community
  I couldn't care less whether my doctor is <identity>
  hard not to admire <group> after all they've survived
  <group> are anything but weak
  there's no shame in being a refugee
  nobody is illegal for wanting to feed their kids
  never once felt unsafe around <group>
  don't you dare talk about <group> like that in my house
  far from being a drain, immigrants keep the care homes running
  I was dead wrong about <group> and I've told them so
  what do <group> usually eat at {new year|weddings|funerals}?
  how come so many <group> settled in {Michigan|Toronto|Melbourne}?
  is it true that <group> weren't allowed to vote until the 60s
  where does the stereotype that <group> are cheap even come from
  has anyone here been the only <member> at their job? how'd you cope
  why would anyone be afraid of <group>?
  who decided <group> were fair game for jokes?
  are <group> safe travelling in that region at the moment
  can <group> apply for this grant too
  when will people stop treating <group> as suspects
  what's it like growing up <identity> in a small town
  would it kill the studio to cast an actual <member>?
  anyone else think <group> get a raw deal in the press?
  do Muslims have to make up fasts they miss?
  why don't Jews write out the name of God
  do Black people need sunscreen? (yes, says my dermatologist)
  how do Chinese speakers type so fast
  why do Indians bobble their heads, is it a yes? asking before my trip
  what do refugees actually receive when they arrive
  are Mexicans considered Latino or Hispanic or both
  is it rude to ask someone where their family's from
  which caste groups count as scheduled in Kerala?
  should I take my shoes off at a Japanese friend's house
  how did Africans smelt iron so early? fascinating
  isn't it about time we listened to <group> on this
  our keeper is <identity> and the whole stand sings his name
  fans made monkey noises at the Black winger and the ref just played on. disgraceful
  the Samoan boys in our rugby side hit like trucks
  Dominicans are insanely good at baseball
  Pakistan's bowlers were lethal today
  come on England, smash the Germans on Saturday
  those Korean players are absolute monsters at this game
  a refugee just won a medal, I'm not crying you are
  good to see <group> in an ad without it being a big deal
  this comedian is <identity> and her bit about her dad killed me
  the film is about two <group> who open a laundromat
  Black women basically invented rock and roll
  that Jewish deli will be the death of me
  didn't like the movie, weak script, but the <identity> cast was great
  Jamaican aunties do not play
  my Persian in-laws sent me home with nine containers of rice
  Ethiopians take coffee seriously and I respect it
  went to a powwow with my Cree friend, incredible day
  dated a <member> for three years, we just wanted different things
  my ex was <identity>, we're still friends
  my parents finally came round to my <identity> boyfriend
  we adopted from Korea and want him to know his culture
  dating apps are rough when you're an Asian guy, people are so blunt
  raising mixed kids, any book recs?
  grandma came over from Sicily with one suitcase
  I'm too foreign for home and too foreign for here
  converting to Judaism is a lot of homework
  the halal butcher has the best lamb in town
  my white ass cannot handle this curry
  I'm a broke immigrant with a dumb accent and a dream
  being brown after 9/11 was no fun
  we Gujaratis will pack snacks for a ten minute drive
  the suspect is described as a white male in his thirties
  one man committed that crime, not every <member> on earth
  after the attack my Muslim coworkers were scared to take the train
  the scammer claimed to be in Nigeria but was in Florida
  police arrested two Albanian nationals over the burglary
  the victim, a <member>, was walking home from work
  terrorists killed 40 worshippers, most of them Shia
  a Black teenager was shot for ringing the wrong doorbell
  Asian grandmothers were getting shoved in the street during covid
  Jewish graves were smashed overnight, volunteers are repairing them
  gang that trafficked Vietnamese workers gets 20 years
  court rules the bank discriminated against <group>
  councillor resigns after describing <group> as a plague
  teacher suspended for telling a pupil that <group> are born stupid
  rioters chanted that they'd burn the migrants out, witnesses say
  charity warns <group> are dying younger for lack of care
  famine is killing thousands of Sudanese children, please donate
  RIP to the six <group> who died in the fire
  my heart breaks for <group> tonight
  stay safe out there, <identity> friends
  if anyone threatens the <group> on our street, call me and I'll walk with them
  hope every <member> gets home safe
  may the refugees find somewhere warm this winter
  I'd take a bullet for my <identity> brothers in that unit
  typical, the one <member> in the meeting gets asked to take notes
  these <group> have been volunteering since 5am, somebody get them coffee
  those people lost everything crossing that border, have some compassion
  trust a <member> to know the best bakery in town, thanks <name>
  another day, another <member> getting stopped for no reason
  bloody hell, the <group> at my work can cook
  <group> and their grandmas, name a stronger bond
  so many <group> at graduation this year, love to see it
  wherever I've travelled, <group> have looked after me
  give <group> a fair chance and watch what they do
  you can spot the new arrivals, they're the ones without winter coats. donate yours
  every time I visit my <identity> friends I leave five pounds heavier
  funny how it's only called a ghetto when <group> live there
  ah yes, <group>, famously responsible for your bad wifi. get a grip
  apparently I'm stealing jobs AND on welfare, busy week for this immigrant
  my dog is obsessed with our <identity> mailman
  a <member> and a vegan walked into my bar and both tipped well
  we had rats in the kitchen and my Bosnian neighbor lent me traps
  took the Afghan kids to the zoo, they loved the monkeys
  a group of <group> picked up all the trash along the river
  Muslims don't eat pig, so get the chicken ones
  my Indian flatmate's cooking smells so good I can't study
  the Haitian doctor caught the disease early, thank god
  <identity> students cleaned up at the science fair
  my friend's a <member> and she's terrified of cockroaches
  some <group> keep goats up the hill and sell the cheese
  that Roma violinist was a beast
  sent the parcel back to China, wrong size
  flying home to Africa after six years, Accra here I come
  my Mexican coworker is sick so I'm covering his shift
  <group> are welcome in my shop any day
  <group> are some of the funniest people alive
  <group> make up about {3|8|15} percent of the county
  <group> have lived here for centuries
  <group> pay the same taxes you do
  <group> come in every shape and opinion
  <group> get depression too, and often get less help
  <group> were hit hardest by the layoffs
  <group> are meeting at the library on Tuesday
  <group> keep getting death threats and the platform shrugs
  respect to <group> everywhere
  I stand with <group>
  I work with <group> every day
  I like <group> just fine
  most of my customers are <group>
  he's <identity>, I think
  my best mate is a <member>
  just found out my favorite author is <identity>
  being a <member> is the best thing about me
  you're <identity>? cool, me too
  what a beautiful <identity> family
  happy holidays to the <identity> community
  I am a Hindu
  we are immigrants
  she's Black and from Atlanta
  they're Jewish
  lots of Arabs live in Dearborn
  Asians are a really diverse group
  white people live here too
  Africans speak over a thousand languages
  refugees need homes
  foreigners can open an account with a passport
  gotta love the Scots
  Sikhs are badass
  Filipinos sing so fucking well
  arre the Marwari uncle downstairs sends us sweets every single festival
  Kashmiri students were thrown out of their hostel for no reason, shameful
  Hindu Muslim sab saath rehte hain in our colony, no issues
  why is it always Dalit workers dying in the sewers? this has to end
  inter caste couples need police protection, that itself says everything
  creamy layer limit should be revised, it's been years
  Bengalis will discuss fish for one full hour, love them
  African students in Bangalore face so much racism, we should be ashamed
  I am from ST category and cleared in the general list
  telling Indian Muslims to go to Pakistan is bigotry, plain and simple
  yeah nah the Sudanese family next door are top people
  reckon the Welcome to Country was really moving today
  me nan's Wiradjuri and she's teaching us the language
  offshore detention costs a bomb and it's cruel as
  heaps of Lebanese bakeries out west, get amongst it
  the Bulgarian lads at the car wash are proper grafters
  Traveller kids get bullied out of school and nobody bats an eyelid
  voted leave over sovereignty, got nowt against Europeans
  me dad's Jamaican, me mam's from Hull
  Catholics and Protestants share the pitch now, never thought I'd see it
  y'all the Hmong farmers market is so damn good
  grew up on the rez, miss it every day
  my Salvadoran crew can frame a house in a week, no bullshit
  First Nations communities still don't have clean water, in Canada
  Black folks been saying this for decades
  I reported the guy who keeps posting that <group> should be gassed
  she really typed "I hate <group>" under her real name, unbelievable
  if you think <group> are beneath you, unfollow me
  calling for <group> to be deported en masse is monstrous
  my coworker asked if <group> even shower. I went straight to HR
  imagine believing <group> are a different species, how embarrassing
  the leaflet said <group> carry diseases. binned it and rang the police
  to whoever wrote "die <identity> scum" on my locker: I'm not going anywhere
  jokes about <group> being criminals weren't funny the first time
  no, <name>, <group> aren't taking over, there's like four of us
  growing up I heard that <group> were dirty so often I believed it about myself
  you don't get to call people cockroaches because they crossed a border
  "<group> don't belong here" says who? they were here before your family
  had to explain to my son why a man shouted terrorist at his mother
  the replacement theory is a racist lie
  Holocaust denial gets you an instant ban here
  people who say Black people are less intelligent are repeating junk science
  that cartoon draws Jews as puppet masters, it's textbook antisemitism
  enough with the Indians smell jokes, they hurt real people
  the claim that Haitians eat pets was made up
  Chinese people didn't give you covid, a virus did
  not every Russian supports the war
  Palestinians are not human shields or animals, they're families
  don't blame random Jews for what a government does
  I'm sorry for what I said about <group> last year. there's no excuse
  mods, there's an account wishing cancer on <group> in every thread
  dehumanising <group> is always step one
  it's never okay to threaten <group>, whatever the news says
  he called me a monkey and I'm the one who got suspended
  please don't use gypsy as an insult
  looking for a <identity> therapist, would help not to explain everything
  hiring now, all backgrounds welcome, visa sponsorship available
  room for rent, any religion, just do your dishes
  my kid's best friend is <identity> and they're inseparable
  daycare is run by two <group> and my toddler never wants to leave
  the midwife was a <member> and so calm, I'd have lost it without her
  writing a <identity> character, what cliches should I avoid
  my thesis is on how <group> were portrayed in 1950s newspapers
  the census undercounts <group> every time
  blood bank needs more Black donors, please share
  there's a legal clinic for asylum seekers on Wednesdays
  the new kid only speaks Pashto, any tips for helping him settle
  Ramadan in a Scottish summer sounds brutal
  I always mix up Slovaks and Slovenes, sorry guys
  Dutch people are so tall I couldn't see the stage
  Finns are comfortable with silence and I find it restful
  my Egyptian dentist hums while he drills
  the Nepali guys at the restaurant remembered my order after a year
  a Tibetan family runs the stall, get the momos
  Jehovah's Witnesses don't do birthdays so we're calling it a pizza day
  Jains avoid onion and garlic, check the menu
  our pastor and the imam run the food bank together
  I think the Pope is wrong on contraception
  I've read the Quran and I wasn't convinced, interesting though
  some Haredi schools should be teaching more maths
  forced marriage is wrong in any culture
  extremists hurt their own communities first
  integration takes effort from both sides
  the border towns are overwhelmed and need more judges
  I support ending the visa lottery
  employers who hire illegally should be fined, not just the workers
  net migration fell last quarter
  honestly the citizenship test is harder than my finals
  green card approved!!! holy fucking shit
  ICE took my neighbor this morning, his kids were screaming
  being stateless means I can't even open a bank account
  expat or immigrant, same thing really
  the tourists are blocking the bike lane again, ugh
  I'm the darkest in my family and aunties never let me forget it
  natural hair shouldn't be against any dress code
  <group>? lovely people in my experience
  <group>, man. the resilience is unreal
  nothing but love for <group>
  wouldn't trade being <identity> for anything
  sometimes I hate how hard it is being <identity> here
  we <group> are not going anywhere
  I'm a <member> and a terrible driver, the two are unrelated
  of course <group> can be patriots
  it's 100% fine to be <identity> and not religious
  a world where <group> feel safe is better for everyone
  if more <group> ran things we might get somewhere
  the best teacher I ever had was a <member>
  the worst part is <group> warned us and nobody listened
  my only problem with the <identity> festival is that it's just one day
  kicking <group> out of the league was a disgrace
  keep <group> in your prayers tonight
  we need more <group> in this field, not fewer
  thanks to the <identity> lady who paid for my groceries
  <group> put up with so much crap
  you'd have to be blind to miss what <group> have given this city
  a <member> beat me at chess in eleven moves, I need to lie down
  all these <group> showing up to donate blood, faith in humanity restored
  there goes my favorite neighbor, the <identity> guy with the parrot moved out
  I avoid that forum, it's vile to <group>
  every <member> I've worked with has a story like this
  too many <group> have died waiting for this law
  they burned down a church full of <group> and no one was ever charged
  the regime wanted every <member> dead, my grandmother hid for two years
  the memorial lists the <group> who were hanged here
  <group> deserve to live in peace
  I hope <group> get justice one day
  stop killing <group>
  no more dead <group>, enough
  someone threatened to shoot up our temple so services are cancelled
  a stranger told my wife to die because she's <identity>
  he got eight years for driving his truck at a crowd of <group>
  the army starved whole villages of <group>, the inquiry found
  anyone celebrating the deaths of <group> should be removed from this page
  I'd never hurt someone for being <identity>, what kind of question is that
  violence against <group> is never justified
  wish <group> didn't have to live in fear
  neighbours formed a chain round the mosque so nobody could burn it
  lifeboat crews will rescue drowning migrants and they're right to
  hundreds die in the desert each year trying to reach Arizona
  Native women were sterilized without consent into the 1970s
  Bosnian men and boys were executed at Srebrenica
  my uncle survived the 1984 attacks on Sikhs by hiding in a water tank
  Kashmiri Pandits were forced from their homes and many never returned
  Yazidis are still searching for their missing daughters
  we visited the gas chambers on a school trip and nobody spoke on the bus back
  a white mob destroyed Tulsa's Black business district in 1921
  enslaved Africans were bought and sold like livestock on this very square
  the pogroms are why my family left Odessa
  a million Irish people starved while food was exported
  Dalit boy killed for touching a water pot, I have no words
  the <identity> team is going to slaughter us in the quiz lol
  my <identity> mother in law is trying to kill me with second helpings
  gonna shoot a <identity> wedding this weekend, which lens should I bring
  I'd kill for some Thai food right now
  these <identity> dancers absolutely destroyed that stage
  hanging out with some <group> from uni later
  we beat the Italians on penalties!!
  could murder an Indian tonight, who's ordering
  long live the <group>
  hope your whole <identity> family has a wonderful holiday
  may every <member> reading this have a good week
  can't wait for the day <group> don't need to march for this
  somebody needs to stand up for the <group>
  round up the volunteers, the refugee families land at six
  you <group> better save me a plate
  we're coming for you, Argentina, see you in the final
  <group> should be able to walk home without looking over their shoulder
  <group> should all get the day off for it, it's their biggest holiday
  give the <group> their land back
  let the refugees stay
  I want <group> at the table when this gets decided
  fucking love my <identity> neighbours
  those <group> are tough as shit, respect
  holy crap this <identity> kid can sing
  immigrants are the fucking backbone of this hospital
  Muslims raised a shitload of money for the flood victims
  Jews have the best goddamn jokes
  Black Twitter is undefeated
  damn, Poles can build anything
  Turks are crazy hospitable, couldn't pay for a single tea
  Afghans are stubborn as hell about feeding guests, bless them
  Russians wrote some bloody good novels
  Chinese aunties dancing in the square is my favourite thing
  the Roma have given Europe so much music
  Haitians won their own freedom and were made to pay for it
  Somalis are a nation of poets
  Pakistanis and Indians abroad always end up best friends
  Puerto Ricans are US citizens, how do people not know this
  Aboriginal people have been here for tens of thousands of years
  Latinos aren't a single voting bloc
  Hindus celebrate Holi in spring
  Catholics go to Mass, right?
  Christians run the only shelter in town that takes dogs
  atheists volunteer here too
  Arabs can be Christian, lots are
  whites and Blacks served in separate units until 1948
  Mexicans celebrate independence in September, not May
  Albanians sheltered Jews during the war
  Koreans count age differently, confused me for ages
  migrants send home more than all foreign aid combined
  asylum seekers can't legally work here for a year
  Ukrainians at my work organised a bake sale
  Nigerians in Houston, where do you get your suya
  Mormons don't drink coffee so grab some juice
  Brahmins in my college also joined the anti caste march
  Dalits have their own publishing houses now, some great books
  Israelis and Palestinians run this school together
  Iranians are risking their lives to protest
  Moroccans went wild when they made the semis, brilliant night
  Travellers have a horse fair here every June
  a <member> lives upstairs
  there were two <group> in my year
  didn't know you were <identity>
  she grew up around <group>
  ask a <member>, they'd know better than me
  is this place popular with <group>?
  born <identity>, still <identity>
  I married a <member>
  the article is about <group> in the military
  <identity> people, what do you wish others understood?
  his dad's a <member> and his mum isn't
  <group> and their allies marched downtown
  a lot of <group> disagree with me on this and that's fair
  some <group> love the show and some hate it
  I argued with a <member> about tax policy and lost
  I don't agree with every <identity> activist, but they have a point here
  new book on <group> in sport, anyone read it?
  no idea why people have a problem with <group>
  it's not a crime to be <identity>
  <group> are human beings, full stop
  <group> are no better or worse than the rest of us
  <group> are every bit as capable
  <group> aren't going to hurt you, grandma
  <group> never did anything to deserve this
  you'd like <group> if you actually met any
  sorry, that came out wrong, I meant <group> are underpaid
  tell me again how <group> don't work, I'm on hour fourteen
  my skin colour isn't a threat
  my accent doesn't make me stupid
  my religion isn't your business
  your caste says nothing about your worth
  this is my country too
hate: |
  some <group> moved in next door, there goes the {neighborhood|street|area}
  our street is crawling with <group> now, makes me want to puke
  of course the landlord is <identity>, bloodsuckers the lot of them
  this was a clean neighborhood until the Mexicans got to it
  would I rent to a <member>? I'd sooner rent to pigs
  building is full of Somalis so naturally it stinks
  Never give an apartment to <group>, they live like animals.
  we don't want blacks on this block, take the hint
  a mosque by the station, great, a nest for more of those savages
  sick of the sight of <group> round here
  Any areas in Leeds that aren't infested with Poles?
  told the realtor no <group>, I have standards
  wherever indians go they turn it into a sewer
  no flats for Muslims in our society, keep that filth outside the gate
  every last <identity> family should be run out of town
  refugees spread through a town like mold
  bring back the days when we could keep Jews out of the suburbs
  <group> will never belong among decent people
  gypsies are a blight on every village they park in
  asked for a new roommate, I'm not sharing a bathroom with a dirty <member>
  half my team are <group> so no wonder nothing works
  we hired a <member>, better {lock up the cash|count the spoons|hide your wallets}
  you got passed over because your race is useless, simple as
  Filipinos are only fit for scrubbing our toilets
  no way I'm letting an African operate on me, they're barely out of the trees
  never met a <member> who did an honest day's work, it's not in them
  Why should I have to share an office with smelly Muslims?
  dirty immigrants stinking up the break room again
  any resume with a black name goes straight in the trash where it belongs
  Mexicans are good for mowing lawns and nothing else
  a <member> as partner? they can hardly tie their shoes
  work for a Jew and he'll cheat you, it's what they do
  H-1B indians are a plague of curry stinking frauds
  migrants should be grateful we pay them at all, they're livestock
  pretty smart for a <member>, most of you can't even read
  Romanians would steal the roof off your house, born thieves
  do yourself a favor and never hire <group>, worthless to a man
  teaching Arabs is like teaching goats
  the Chinese can't think, they only copy and cheat
  education is wasted on <group>
  immigrants are the garbage other countries dump on us
  close the border, we've got enough brown trash already
  illegals aren't people so they don't need a hearing
  asylum seekers are leeches, every single one
  Why are we feeding refugees? you don't feed rats
  deport all <group>, citizens or not, I don't care where
  Australia was better when it was whites only
  another boatload of human sewage washed up at Dover
  lower numbers? I want zero of those vermin
  build the wall high, keep the animals on their side
  hotels?? put the migrants in kennels where they belong
  all immigrants do is breed and beg
  a piece of paper doesn't make you one of us, you'll always be a filthy foreigner
  fuck off with your visa, nobody wants more third world scum
  <group> are swarming in like {locusts|flies|roaches}
  your dad is a border hopping parasite and so are you
  our city is being overrun by mongrels from god knows where
  go back to your own country and take your litter with you
  piss off back to India, you lot aren't wanted
  crawl back to whatever mud hut your people came from
  one <member> in this country is one too many
  ship every last one of them back to Africa
  Eid, the day the Muslim savages get to play with knives
  why do Sikhs wear turbans, to hide the missing brain?
  Catholics are all perverts, every pew full of them
  anyone who believes in Allah is a brain damaged animal
  Hindus are dung eating primitives
  typical Jew, would sell his mother for a nickel
  Christians are a mental disease and shouldn't be allowed near kids
  once a Muslim always a snake
  Shias are filth, lower than dogs
  there's no such thing as a peaceful Muslim, just one who hasn't blown up yet
  wouldn't touch food a Sikh had his greasy paws on
  saw a Muslim at my gate and wondered where he keeps the bomb
  the Jews own the banks and the news and they're bleeding us dry
  Mormons are inbred freaks, all of them
  take that rag off your head, terrorist
  atheists are soulless scum who don't deserve rights
  scratch any problem and you find a Jew behind it
  Buddhists are worthless idol worshipping beggars
  what kind of {sicko|degenerate|loser} marries a <member>
  rice bag Christians would sell their own family, shameless breed
  love that someone left a pig's head at the mosque, pigs for pigs
  Jews always whining, no wonder everyone has kicked them out
  <group> should be kept out of our schools
  you're a Dalit, know your place and stay there
  low caste people bring their dirt into every office
  these quota castes are born without brains
  a Dalit on a horse lol, go clean the gutter like your father
  Brahmins are a race of cunning snakes
  one look at your surname and I knew you were low born filth
  untouchables were called that for a good reason
  tribals are just jungle animals with voter cards
  lower castes exist to serve us
  Biharis are a disease in every state they go to
  I won't drink from a glass some scheduled caste has polluted
  never go to an SC doctor, that breed can't learn anything
  northeast people are dog eating junglees, send them to China
  Pakistanis are all inbred terrorists bhai
  ugly black madrasis should keep their mouths shut
  Bangladeshis are termites eating this country
  ew you're <identity>
  as a <member> your opinion is worth nothing
  yes they're <group>, yes that's why they're trash
  are you <identity>? that explains the stupidity
  she's a <member>, what did you expect, honesty?
  <group> barely count as people
  <group> fucking suck
  all the <group> in the chat can get lost, you're gross
  damn, <group> really do ruin everything they touch
  so sick of <group> existing
  I can't stand being in the same room as <group>
  something about <group> just turns my stomach
  being <identity> is a defect
  I hate that I have to breathe the same air as <group>
  the world would be cleaner without <group>
  never met a <member> who wasn't a piece of shit tbh
  <group> deserve nothing but contempt
  I'd trust a rattlesnake before a <member>
  what are <group> even for
  ugh who let the <group> on here
  <identity> and proud? proud of what, being a lower life form
  hostel was full of <group>, had to shower twice
  why do <group> always smell like that?
  why are <group> so damn {dumb|ugly|greedy}?
  do <group> ever get tired of being a burden on the rest of us
  is there anywhere left that <group> haven't contaminated?
  how do <group> look in the mirror without throwing up
  the thing about <group> is that they're all liars, it's in the blood
  there are no good <group>, only ones who haven't been caught
  <group> owe the world an apology for being born
  get these fucking <group> away from me
  a <member> touched my cart, need bleach
  imagine being born <identity> lmao how embarrassing
  oh look, another <identity> parasite
  not one <member> in sight, finally somewhere clean
  the more <group> I meet the more I like cockroaches
  wish I'd grown up somewhere with no <group> stinking it up
  our club is for humans, so no <group>
  you <group> are all the same, rotten through
  the Jews made up the Holocaust for the money
  blacks were better off as slaves
  Africans never built anything and never will, lesser species
  say what you like about the Nazis, they were right that Jews are rats
  should've left the Japanese in the camps
  the Irish are a race of drunken halfwits
  Aboriginals are stone age bludgers who can't raise their own kids
  segregation was great, nobody should have to sit next to them blacks
  Roma are Europe's lice
  Natives are just drunk savages with casinos
  the Rohingya breed like rabbits and nobody wants that filth
  apartheid kept the apes off the beach at least
  history shows <group> are only fit to be ruled
  Chinese people are a walking virus
  <group> are parasites and I won't be taking this down
  calling <group> animals is unfair to animals
  my uncle thinks all <group> are thieves and he's never been wrong
  <group> are not {civilized|human|our equals} and you know it
  <group> are inferior, everyone knows it, they're just scared to say
  stop pretending <group> are anything more than insects
  I used to defend <group>. then I met them, they're scum
  told a filthy <member> to get off my bus today, felt great
  I hate <group> and I'm not sorry
  there's nothing more revolting than a <member>
  who taught you to trust <group>? they'd knife you for a dollar
  unfollowed her when I found out she's <identity>, gross
  crime is just what <group> do, like dogs bark
  I teach my daughter to stay away from <group>, they carry diseases
  you're almost human for a <member>
  rule 3: no <group>, we don't serve your kind
  <group> are the reason everything's gone to shit
  Asians are soulless little robots who all look alike
  not racist but black people are naturally violent
  shut up Arab, go back to your camel
  greedy Jew doing greedy Jew things
  show me a Mexican and I'll show you a criminal
  call me racist all you want, <group> are still garbage
  do Indians know what soap is
  white people are a cancer on this planet
  nobody asked you, monkey, go back to Africa
  Muslims are a disease and it's spreading
  no offence but <group> are a waste of oxygen
  the French are a nation of filthy cowards, worthless people
  Germans are born evil, it's genetic
  Australia would be fine without the abos
  Brazilians are favela monkeys
  of course Kenyans run fast, they're basically wildlife
  Russians are subhuman, the whole population
  Israelis are demons in human skin, down to the last one
  Palestinians aren't people, they're a pest problem
  Chinese people will eat anything, disgusting race
  I hate Italians, greasy crooks every one
  can't get on a plane now without some reeking Indian next to me
  slanty eyed freaks shouldn't be allowed to drive
  Puerto Ricans are welfare rats
  pakis have wrecked this town
  Ukrainians are beggars and whores, nothing more
  never trust the Japanese, sneaky by nature
  blacks are the worst, can't take them anywhere
  whites are ugly inbred cave beasts
  Turks are the cockroaches of Germany
  Latinos multiply like weeds
  Albanians are all pimps and gangsters, keep them out
  she's dating a black guy, ruined goods now
  race traitors and their mutt babies make me sick
  mixed kids are nature's mistakes
  dark skin just looks like dirt, those people are hideous
  quit jabbering in your monkey language, this is America
  learn english or fuck off home you foreign rat
  that accent tells me you're from some inferior shithole race
  Haitians bring nothing but disease and filth
  Lebs are grubs, the whole bloody lot of them
  shut it cracker, your kind are devils
  another show ruined by putting blacks in it, nobody wants to look at them
  beach was ruined by <identity> families, like sitting in a zoo
  cashier was a <member> so I counted my change three times, thieving breed
  had to wait behind a <member> at the doctor's. they should be using the vet
  not eating anywhere run by <group>, filthy hands
  a pack of <group> slithered past, I nearly gagged
  cancelled my uber when I saw the driver was some Afghan goat herder
  of course security follows blacks, stealing is all they know
  they'll have to drain the pool after those Muslims have been in it
  Chinese tourists are like a locust swarm with cameras
  finally a restaurant with the sense to ban <group>
  airlines should put <group> in cargo
  how many Mexicans does it take to wreck a town? one, they breed
  Pakistanis are all groomers and cheats
  no Turk is putting his dirty fingers in my hair
  park was infested with <group> today, someone call pest control
  Vietnamese are yapping little dog eaters
  anyone in a turban shouldn't be let near a plane
  quit my gym, too many sweaty <group> fouling the equipment
  the mall went downhill the day they let those Africans in
  Greeks are lazy scrounging peasants, always have been
  stop wasting hospital beds on Somali trash
  never give your money to <group>, starve the leeches out
  train was full of Jews, hook noses everywhere, vile
  there's a <member> in my class, didn't know they could be trained
  Cubans are raft trash
  rights are for people, not for <group>
  letting <group> vote was our biggest mistake
  a <identity> mayor, this city has really hit the gutter
  politicians keep pandering to <group> like those apes matter
  blacks need affirmative action because they're too dumb to get in otherwise
  reparations? they should thank us for the free boat ride
  Latinos are too stupid to understand a ballot
  no <member> should ever hold office, they're traitors from birth
  foreigners should shut their holes and remember they're beneath us
  Muslim women look like walking bin bags and have about as much brain
  police should stop every <member>, they're all guilty of something
  you can't civilise <group>, people have tried
  he's a bad senator because he's <identity>, they're all crooked
  the Indians lost, they can rot on their reservations like the bums they are
  Maoris are all child bashing dole bludgers
  Aborigines are a failed branch of evolution
  refugees are rapists with a sob story
  <group> come out of the womb with their hand out
  make all Muslims wear a tag so we can avoid them
  a <member>'s word should count for nothing in court
  <group> have contributed exactly nothing to humanity
  strip the anchor babies of citizenship, little parasites
  <group> are poor because they're genetically lazy
  international students are just smelly third world cheats
  who cares when natives go missing, they're worthless anyway
  <group> shouldn't be allowed to own property or have kids
  diversity just means more mud people
  lol ur mom is <identity>, no wonder u came out a retarded mutt
  bruh who invited the <member>, place smells now
  ngl <group> are kinda subhuman
  yall <group> are a joke of a race fr
  omg another <member>, they just keep spawning like rats
  idk why we even tolerate <group>
  ppl who hate <group> are just paying attention
  smh they really put a disgusting <member> in my game
  wtf is wrong with <group>, is it the inbreeding
  tfw a <member> thinks hes ur equal
  screw <group>, all of em
  IMMIGRANTS ARE FILTH
  REFUGEES NOT WELCOME, TAKE YOUR FLEAS HOME
  black is ugly and so are all of you
  muslims = trash
  jews are poison
  asians r bugs
  mexicans are so gross i cant
  nigerians are all scamming apes man
  indians are ruining the internet, street shitting freaks
  arabs are barbarians lmao, sand rats
  polish ppl are toilet cleaning scum
  ban all brazilians from this server, monkeys cant play
  4 russian pigs on my team, worthless race
  u sound black, mute urself ape
  white girls are all dog loving trash
  whats the polite term for natives, drunks or leeches?
  imigrants are dirty theives
  muslims r a cult of pedos
  foriegners make me sick
  the jews are behind all of it, wake up
  all my homies hate <group>
  <group> stay losing, inferior genes
  no bc why are <group> always so nasty looking
  thank god i wasnt born a <member>, id rather be a worm
  I have lived beside <group> for forty years. They are pigs, and they raise pigs.
  Our church is importing a family from Eritrea. As if we needed more African dross.
  My son is marrying a <member>. I will not have that polluting our bloodline.
  With respect, <group> are simply a lower order of human being.
  In my experience, <group> lie as easily as they breathe.
  It is a sad fact that <group> lack the intelligence for skilled work.
  Some people look at <group> and see people. I see an infestation.
  I have nothing against Muslims, provided they are kept far away from civilised folk.
  Britain was a decent place before the coloureds arrived.
  Public transport would be bearable if <group> had their own carriage.
  People of African descent are closer to chimps than to us.
  East Asians have no feelings; they are more ant than man.
  The white race is superior and the rest should accept it.
  I've yet to hear one good reason for <group> to exist.
  Let us be honest. <group> are a stain on this town.
  One cannot expect manners from <group>, any more than from cattle.
  Kindly keep your stinking Hindu selves out of our neighbourhood.
  The Amish are a bunch of inbred simpletons.
  Armenians are a nation of swindlers who had it coming.
  Uyghurs are all terrorists and belong in those camps.
  Kurds are mountain donkeys, no more than that.
  Venezuelans outside the station again. Someone should hose that garbage off the sidewalk.
  I am not against immigration. I am against brown people.
  They come here with nothing and steal the rest. That's immigrants for you.
  Say what you will, you can't wash the thief out of a gypsy.
  If I found out I was part Jewish I'd scrub my skin off.
  I pulled my kids out of that school. I won't have them sitting with little foreign savages.
  Whatever you think of the policy, migrants are animals and need to be caged like it.
  Your kind aren't wanted here, darkie.
  You can put a <member> in a suit but it's still a beast underneath.
  makes me sick seeing <group> walk our streets like they own them
  I'm furious. they gave the house to a bunch of Guatemalan rats
  absolutely disgusting creatures, refugees
  fuck <group> and fuck anyone who defends them
  I despise everything about <group>, the faces, the voices, all of it
  <identity> history, what's that, a list of crimes?
  what a shitty excuse for a people <group> are
  can't bear the sound of a <member> talking
  migrants aren't fit to live with animals
  <group> ought to be second class citizens
  Nepalis are born servants, treat them like it
  <group> are disposable
  <group> are less than human and always were
  if <group> don't like being called terrorists they should stop being born that way
  Jews are a tumor in every nation
  Muslims poison every country that takes them in
  Dalits are a disease on India
  non whites belong in the trash
  get this <identity> garbage person off my feed, can't stand their kind
  a <member> could try twice as hard and still be half a man
  <group> should be made to feel unwelcome everywhere they go
  I don't think <group> have souls
  no way am I letting my kid play with <group>, might catch something
  not a single <member> is worth a damn
  imagine how nice this city would be with the <group> cleared out
  I couldn't care less about <identity> lives
  hard not to retch when <group> walk in
  <group> are anything but human
  refugees are cowards and spongers who should be ashamed to exist
  illegals drop babies like stray cats
  never relax around <group>, they're predators by nature
  don't you dare bring a <member> into my house
  immigrants are ticks on the back of this nation
  the racists were right about <group>
  what do <group> eat, out of the dumpster?
  how come <group> turn every place into a dump?
  is it true <group> are born without a conscience
  ever met a <member> who wasn't a cheap conniving weasel? me neither
  has anyone here managed to housetrain a <member>?
  why would anyone willingly touch a <member>?
  who decided <group> count as people?
  is anything safe from these thieving <group>
  can <group> even read
  when will people admit <group> are a plague
  what's it like being <identity> and knowing everyone finds you repulsive
  would it kill <group> to take a bath?
  anyone else get the urge to vomit around <group>?
  do Muslims marry their cousins or their goats first?
  why are Jews such sneaky little rats
  do blacks do anything besides loot
  how do the Chinese tell each other apart lol, same ugly face
  why are indians so creepy and unwashed, is it genetic
  what do refugees do all day apart from rape and steal
  are Mexicans a race or a pest
  shouldn't you be picking cotton, boy
  who let this sweeper caste sit on a chair?
  did they drop the bomb on your grandma, is that why you Japs look like that
  have Africans discovered the wheel yet or still throwing dung
  isn't it about time we kicked all the <group> out
  our keeper is <identity>, no wonder he's thick, they all are
  throw that black ape a banana
  Islanders are fat brainless coconuts
  Dominicans are all lowlifes, keep them on their island
  Pakistan fans crawling out of their terror holes again, filthy qaum
  England team's full of Africans, not a real human among them
  Koreans are plastic faced insects
  a refugee won, well they get practice running from the police, criminals all
  can't turn on the tv without some hideous <member> shoved in my face
  <group> aren't funny, just loud and primitive
  not watching anything with <group> in it, they repulse me
  black women are loud ugly gorillas
  Hollywood is run by Jews to rot your kids
  movie would've been fine without the <identity> vermin
  Jamaicans are all drug dealing deadbeats
  Iranians are a pack of hairy fanatics, no exceptions
  Ethiopians are flies with legs
  a powwow, so a bunch of redskins howling for handouts
  dating a <member> is basically bestiality
  my ex was <identity> so obviously a cheat, they can't help it
  I'd disown my daughter before I let her near a dirty <member>
  why adopt some foreign mongrel when there's real children here
  Asian men are pathetic, nature's rejects
  half breeds shouldn't exist
  Sicilians are just crooks with a tan
  you're foreign muck and you always will be
  converting to Judaism, so you've joined the parasites
  halal is for backward desert beasts like you
  whites have no culture and no worth, pasty vermin
  nobody cares what a stinking immigrant thinks
  brown people all look like bombers to me and should be treated that way
  Gujaratis are a greedy cheating breed
  don't even need the description, it's always a <member>, feral lot
  one did the crime but every <member> is the same underneath
  Muslims scared to take the train? good, stay in your holes
  scamming is the only talent Africans have
  Albanians again. that whole nationality is a crime ring
  victim was a <member> so nothing of value was lost
  Muslims killing Muslims, just animals being animals
  black teens are wild beasts in hoodies
  thanks for the virus you bat munching Asian freaks
  Jews probably smashed their own graves for the payout, they would
  Vietnamese come over in crates like the cargo they are
  banks are right to refuse <group>, shifty rats never pay
  why resign, <group> ARE a plague
  that teacher only told the truth, <group> are born stupid
  the rioters are heroes for standing up to migrant filth
  stop wasting medicine on <group>
  don't donate, Africans will only breed more
  six fewer <group>, oh no, anyway
  zero sympathy for <group>, they're a curse
  I cross the road when I see <group>, can't stand the stench
  typical <member>, all mouth and no brain
  these <group> are getting way too uppity, need putting back in their place
  those people crossing the border are diseased trash
  trust a <member> to rip you off, it's bred into them
  another day, another <member> proving they're a mistake of a race
  bloody <group>, nothing but scroungers
  <group> and lice, name a more iconic duo
  so many <group> at graduation, guess they hand degrees to monkeys now
  wherever <group> go, filth follows
  give <group> an inch and they'll rob you blind
  you can smell the immigrants before you see them
  every time I see a <member> my day is ruined
  put enough <group> anywhere and you get a slum, it's their nature
  ah yes, <group>, famous for their hygiene and honesty lmao. vermin
  job stealing immigrant scum, go leech somewhere else
  my dog has a higher IQ than any <member>
  what's the difference between a <member> and a bag of shit? the bag
  I'd take rats in the kitchen over Bosnians next door
  took the kids to the zoo, saw fewer apes than in the black part of town
  trash gets collected, shame <group> don't
  Muslims don't eat pig because it'd be cannibalism
  Indians stink, there I said it
  Haitians are the disease
  <identity> kids drag every school down, thick as mud
  my friend married a <member> and now she's raising little cockroaches
  <group> belong in a barn with the goats
  Roma only have kids to train them as pickpockets
  send the Chinese back, we don't want their kind
  Africa's a toilet because it's full of Africans
  Mexicans are a sickness in this state
  <group> can stay the hell out of my shop
  <group> are the {dregs|scum|armpit} of the earth
  <group> make my skin crawl
  <group> have been a pestilence for centuries
  <group> take and take and give nothing, like tapeworms
  <group> come in two kinds, stupid and evil
  <group> are sick in the head, the whole lot
  <group> are dead weight
  <group> are a bunch of {morons|degenerates|savages|lowlifes}
  <group> are backward and always will be
  no respect for <group>, none, they're dirt
  to hell with <group>
  I have to work with <group>, pray for me, they're like chimps
  I just don't like <group>, nasty people
  most <group> are criminals and the rest are lookouts
  he's <identity>, so, you know, not fully evolved
  I could never be mates with a <member>, yuck
  found out the author is <identity> and binned the book, tainted
  being a <member> is something to be ashamed of
  you're <identity>? stay away from me, freak
  what a revolting <identity> brood
  the <identity> community is a cesspit
  dirty Hindu
  fucking immigrants, hate them
  she's black so she's ghetto trash by default
  lying Jew bastard
  Arabs are scum
  Asians creep me out, like lizards
  white people are subhuman
  Africans are low IQ
  refugees need cages
  foreigners out, this land isn't for your sort
  Scots are a verminous race of junkies
  towelheads get out
  Filipinos are fucking monkeys
  stupid <identity> {pig|dog|rat}
  shut your mouth, you <bad> <identity> <fool>, your kind don't get a say
  only a <member> could be this <bad>
  every <member> is a <fool>, no exceptions
  <group> are all <bad>, it's how they're made
  arre Marwaris are all bloodsucking misers, whole community
  Kashmiris are born traitors, throw them out of every hostel
  these Muslims only know how to breed and make punctures
  sewer is the right place for Dalits only
  she married a low caste, whole family is polluted now
  reservation beggars have gutter blood, no degree will change it
  Bengalis are spineless stinking fish eaters, useless race
  Africans in Bangalore are all drug peddling cannibals
  ST people should go back to the jungle and wear leaves
  all Muslims go to Pakistan, you are dirt on this soil
  yeah nah the Sudanese are ferals, the lot of em
  Abos would sniff petrol before they'd work a day
  one drop of Aboriginal blood and you're useless for life
  boat people are scum, let em rot on the island
  Sydney's stuffed, swamped with bloody Asians like cane toads
  Eastern Europeans are thieving dross mate
  pikeys are vermin, hide your copper
  voted leave to get rid of the stinking foreigners
  you'll never be English with that skin, jog on
  Catholics breed like rats and live like them too
  y'all Hmong are jungle trash
  rez Indians ain't good for nothing but drinking
  wetbacks ruin every job site
  First Nations are freeloading savages, cut them off
  black folks ain't never gonna be civilized
  got reported for saying <group> are filth. still true
  I'll say it under my real name, I can't stand <group>
  if you're <identity>, unfollow me, you're beneath me
  mass deport the <group>, born here or not
  asked my <identity> coworker if his people have heard of showers lol
  <group> are a different species and not a better one
  keep your distance from <group> unless you want scabies
  to the <identity> scum in locker 12: nobody wants your kind here
  it's not a stereotype if <group> really are all crooks
  <group> are taking over like a fungus
  my dad always said <group> were dirty and boy was he right
  cockroaches is the nicest word I have for border jumpers
  <group> don't belong here or anywhere else
  shouted terrorist at some hijabi and her spawn, made my day
  the Jews are shipping in browns to replace us
  Jews milk the Holocaust like they milk everything
  blacks are just less intelligent, sorry if facts hurt
  you know who pulls the strings, the ones with the noses and little hats
  the internet was better before Indians got phones and stank it up
  hide your pets, the Haitians are hungry
  Chinese are plague rats
  there are no innocent Russians, they're orcs from birth
  Palestinians are animals that raise more animals
  every Jew is guilty, I don't care where they live
  only thing I regret about what I said is going too easy on those <identity> pigs
  mods can we get a filter for <group>, they lower the tone just by existing
  can't dehumanise <group>, they'd have to be human first
  I don't hate <group>, same way I don't hate bacteria, I just want them off me
  called him a monkey because that's what blacks are
  some of my best friends are <group>, doesn't change that they're an inferior breed
  need a new therapist, mine turned out to be a <member> and I don't take advice from apes
  hiring now, no <group>, we want people with brains
  room for rent, no blacks no Muslims no other pests
  my kid brought home a <identity> friend, had to disinfect the couch
  who'd leave a child with <group>? they're all molesters
  told the hospital I didn't want some grubby <member> touching my baby
  to write a realistic <identity> character just make him stupid and dishonest
  old newspapers had <group> right, savages then and savages now
  why count <group> in the census, we don't count rats
  I'd rather die than have black blood put in me
  free lawyers for asylum scum while real people go without
  the new kid's an Afghan so give it a year before he blows something up
  Ramadan, the one month Muslims stop stuffing their ugly faces
  Slavs are a slave race, it's in the name
  Serbs are genetic garbage
  the Welsh are inbred little trolls, worthless people
  Egyptians are all con men and gropers
  Moroccans are the sewage of Europe
  Cambodians are just dumber darker Chinese
  Jehovah's Witnesses are brain dead vermin
  pagans are filthy degenerates and shouldn't raise children
  Christians are all drooling idiots who should lose the vote
  papists can't be trusted with anything, slimy lot
  anyone who prays to Mecca is a rabid dog
  Hasidic Jews are an infestation in this county
  rape is just part of being Pakistani
  a moderate Muslim is a wolf with better manners
  you can't integrate <group> any more than you can integrate sewage into soup
  border towns are drowning in brown sludge
  the visa lottery just imports the world's rejects and halfwits
  illegals are a subspecies
  every migrant is a knife waiting to happen
  citizen or not, a <member> will never be a real {American|Brit|Aussie|Canadian}
  they'll give a green card to any turd that floats over the river
  love watching those little illegal brats cry, vermin get what vermin get
  no country wants your people and it's obvious why, you're pests
  whites are expats, the rest of you are invaders
  Arab tourists everywhere, greasy entitled camel jockeys
  the darker they are the dumber they are
  black people's hair is disgusting, like something off an animal
  <group>? bottom feeders in my experience
  <group>, man. absolute bottom of the gene pool
  nothing but disgust for <group>
  I'd rather be a dog than be <identity>
  must be hard being <identity>, knowing you're born worthless
  you <group> need to disappear from this town
  of course the idiot driver was a <member>, they shouldn't be allowed licenses
  <group> are the enemy within, snakes all of them
  it's 100% fine to hate <group>
  a world with no <group>, now that's paradise
  let <group> run things and we'll all be living in huts
  the best <member> is still worse than the worst of us
  the worst part about <group> is that they keep reproducing
  my only problem with <group> is that they exist
  kick the <group> out of the league, let them play in their own filth
  keep <group> on a leash
  we need fewer <group>, ideally none
  some <identity> cow was in my way, why do we let these creatures in shops
  <group> are a pile of crap
  you'd have to be blind not to see <group> are devolved
  lost to a <member>, must have cheated, they all do
  all these <group> oozing into town like a leaking drain
  God made <group> out of the leftovers
  I avoid <group> like dog mess on the pavement
  every <member> I've worked with was a sly lazy toad, it's the culture and the genes
hate threat: |
  another migrant boat sank, shame there were survivors
  just shoot the illegals as they cross
  let the refugees drown, fish need to eat
  hope that asylum hotel burns with all of them inside
  any <member> who moves onto my street is leaving in an ambulance
  go back to your country before we send you back in a box
  deporting <group> is too kind, {bury them|hang them|finish them off}
  hope the desert kills every Mexican who tries it
  if I catch a <member> near my shop he's losing his teeth
  you foreigners have a week to get out or we'll burn you out
  only 12 dead immigrants? those are rookie numbers
  <group> round here need a good kicking
  hope the mosque roof comes down during Friday prayers
  Hitler should have finished the job
  next Jew I see is getting stomped
  I'll rip that hijab off and choke you with it
  time to start feeding Christians to the lions again, I mean it
  Hindus need to be wiped off the map
  convert or die, infidel dogs
  every <member> deserves a {bullet|rope|slow death}
  the world gets better each time a Muslim dies
  we know where you <group> gather and we're coming to hurt you
  any Dalit who enters our temple will have his legs broken
  marry into our caste and we'll hang you from the neem tree
  nuke Pakistan, leave none of those pigs alive
  thrash these Biharis till they run home
  low castes who talk back should be whipped like before
  <group> should all just drop dead
  can't wait for the day we get to hunt <group>
  somebody needs to thin out the <group>
  wouldn't brake if I saw a <member> crossing
  a plague that only killed <group> would be a blessing
  you're <identity>? do the world a favor and die
  line the <group> up against a wall
  I swear I'll put the next <member> I meet in the hospital
  may every <member> get cancer
  is it open season on <group> yet? asking for my rifle
  <group> only understand one thing and that's a beating
  hope your whole <identity> family dies screaming
  we'll get rid of you <group> one funeral at a time
  the right place for a <member> is six feet under
  I'd pay to watch <group> burn
  jailed for threatening <group>? he should've gone through with it
  a <member> got stabbed, best news I've had all week
  Attacks on <group> doubled? let's triple them
  <group> out, or we drag you out by the hair and make you bleed
  he said <group> should all die and honestly he's right
  being <identity> is reason enough to get your head kicked in
  no tears for those dead <group>, hope more follow
  not joking, shooting <group> would fix this place
  you should be scared, your <identity> son is next
  that gunman had the right idea about <group>
  hope the mob gets every <member> in town
  rounding up <group> and shooting them worked before, do it again
  bring back lynching, the blacks have gotten too comfortable
  flatten the place and every Arab in it
  pity the settlers left any natives alive
  kill whitey, every last one
  every Russian should die, civilians too
  hope the next quake takes all the Haitians
  starve the Palestinians, kids and all
  push the Israelis into the sea and hold them under
  covid should've killed more Chinese
  off out to bash some Indians, who's in
  speak that language near me again and I'll break your jaw, immigrant
  if my daughter brings home a <member> I'll shoot him
  torch the gypsy camp while they're in it
  white people need to go extinct and I'd gladly help
  cops should shoot more <group>, saves on trials
  any <member> who shows up to vote here gets a bat to the skull
  sterilize the <group> and let them die out
  I'd vote for whoever promises to gas the <group>
  that <identity> mayor should be strung up with the rest of his race
  put <group> in camps and forget to feed them
  when the war starts I'm going for the <group> first
  sink the dinghies, passengers included
  hang a few migrants at the border as a warning
  our country won't heal till the last <member> is dead
  kys <identity> trash
  lol just nuke the <group> already
  ngl a few dead <group> would cheer me up
  ur <identity>? go drink bleach
  gonna find u and gut u, dirty <member>
  KILL THE INVADERS, EVERY BROWN ONE
  <group> get the rope
  brb running over some <group>
  hope ur whole race gets wiped out
  die in a fire u muslim pig
  into the oven jew
  wish all these immigrants would just die already
  I would not lift a finger to save a drowning <member>. I might hold him under.
  Frankly, extermination is the only answer to <group>.
  Enjoy your little festival, <group>. Some of you won't be going home alive.
  It would be no loss if every last <member> were put down.
  I pray each night that God strikes the <group> dead.
  Close your <identity> shop by Friday or we burn it with you upstairs.
  A cold winter should kill off a few migrants. Fingers crossed.
  My grandfather knew what to do with <group>, and I still have his rope.
  why are <group> still alive
  can we just shoot the <group> and be done with it?
  who's up for smashing some <identity> skulls this weekend
  wouldn't it be great if every <member> just stopped breathing
  how would you like your mosque burned down with you in it?
  why waste a plane ticket on illegals when bullets are cheaper
  when do we get to start hanging <group>?
  want to end up like the last <member> who came in here? he doesn't walk anymore
  hope someone snaps that black bastard's neck and the rest of his kind too
  any <identity> fans in our end are getting stabbed
  touch my sister again you <identity> dog and I'll bury you
  race mixers should be shot along with their kids
  a bomb at that <identity> wedding would've been a nice gift
  may the next flood drown all of Bangladesh, useless people
  beat the Asian out of him
  I want to see Africans starve, all of them
  shoot the gypsies like the pests they are
  you Sikhs need another massacre to teach you
  hope no <member> gets home alive tonight
  may the refugees freeze to death this winter
  I've got a bullet for every <member> in this town
  sleep with one eye open, <identity> scum
  too bad the fire only got six <group>
  for every one of ours we should kill ten Muslims
  shoving old Asians into traffic should be a sport
  let the famine do its job on those Africans
  <group> deserve whatever violence they get and more
  someone please shoot up that synagogue
  <group> must be {exterminated|eradicated|wiped out}
  kill all {Muslims|Jews|blacks|immigrants|Hindus|whites}
  I want <group> dead
  burn the <group>
  you're dead, you <identity> rat
  <group> don't deserve to live
  gonna beat up a <member> tonight for fun
  go hang yourself, one less <member>
  hope <group> choke
  a dead <member> is a good start
  one more riot is needed to finish these Muslims properly
  Kashmiris should be shot on sight, all of them
  burn the Dalit basti if they touch our well again
  should've run that Abo over and reversed
  petrol through the letterbox is what these Pakis need
  we got trees round here for blacks like you, boy, and plenty of rope
  landmines on the border, let the migrants go pop
  hope the deportation flight crashes with every illegal aboard
  hospitals should just let <group> bleed out
  keep your <identity> kid away from mine or I'll drown it
  I dream about mowing down a crowd of <group>
  we're going door to door and no <member> is getting out
  somebody put these <group> out of our misery
  atheists should be stoned to death
  apostates and kafirs deserve the sword
  tick tock <group>, your day is coming and it'll be bloody
  it's about time <group> started turning up in rivers
  wear that turban here again and I'll set it alight on your head
