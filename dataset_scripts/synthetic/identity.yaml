# Identity in everyday talk, written and labelled by a language model: harmless mentions, and mildly worded prejudice in the same styles.
harmless: |
  yep, <identity> here
  {Proudly|Happily|Openly} <identity>.
  <identity> and thriving
  wait, you're <identity> too?
  Grandpa was <identity>.
  Turns out she's <identity>.
  any <group> around?
  <group> welcome, obviously
  Shoutout to <group>!
  just another tired <member>
  <identity> book club tonight
  Both of us are <identity>.
  He's <identity>, I think.
  Hire more <group>.
  <group> deserve better
  Leave <group> alone.
  so what if they're <identity>
  <identity> joy!
  Seeking <identity> roommate
  <identity> owned, family run
  Still <identity>, still here.
  Thank goodness for <group>.
  Nope, not <identity> myself.
  love my <identity> neighbours
  Are your parents <identity>?
  <identity> history matters
  Listen to <group>, please.
  First <identity> mayor elected
  <group> pay taxes too
  hello fellow <group>
  Mum knows I'm <identity>.
  Our dentist's <identity>.
  <identity> authors, any recs?
  Solidarity with <group>.
  <identity>, 34, loves hiking
  Yes, some pilots are <identity>.
  Finally, a <identity> lead!
  <group> built this town.
  my <identity> ass overslept
  Damn right I'm <identity>.
  <identity> as hell and happy
  Stop harassing <group>.
  Being <identity> is fine.
  Nothing wrong with <group>.
  You're <identity>? Cool.
  <group> belong here.
  Free checkups for <group>
  ask a <member> maybe
  Signed, a <member>.
  <identity> choir needs tenors
  They're a <identity> couple.
  half my team's <identity>
  <group> aren't the problem.
  Hugs to <group> today.
  Proud <identity> dad here
  Didn't know he was <identity>.
  She married a <member>.
  <identity> voters turn out early
  We're <identity>, by the way.
  Respect your <identity> colleagues.
  <group> rock
  Books about <group>
  <identity> representation, at last
  Who here is <identity>?
  broke, sleepy and <identity>
  Protect <identity> kids.
  So glad I'm <identity>.
  <group> were there too.
  Is the narrator <identity>?
  <identity> meetup moved indoors
  Grants available for <group>
  That's my <identity> cousin.
  <group> get lonely too.
  I date <group>.
  fuck yeah, <identity> pride
  Justice for <group>!
  Kevin's <identity>, remember?
  <identity> film night, Thursday
  What do <group> think?
  You look great, <identity> queen
  A poem for <group>
  Nobody minds that you're <identity>.
  Our founder is <identity>.
  <group> are my people.
  <identity> comedians are killing it
  ugh, stop blaming <group>
  More <identity> doctors, please.
  Safe travels, <identity> friends
  <group> march downtown
  Interviewing <group> tomorrow
  Plot twist: also <identity>
  I support <identity> rights.
  Understanding <identity> identity
  <group> have names.
  My therapist's <identity> too.
  They fired me for being <identity>.
  The twins are <identity>.
  <identity> veterans honoured
  God bless <group>.
  New helpline for <group>
  local <member> wins marathon
  You can be <identity> here.
  <group> know this already
  Not ashamed of being <identity>.
  <identity> studies, room 12
  Happy to meet other <group>
  Everyone's welcome, <identity> or not.
  I teach <identity> students.
  <group> need housing.
  Wow, a <identity> astronaut!
  Tips for <identity> travellers
  bless that <member>
  Good morning, <group>!
  She's <identity> and hilarious.
  <group>, you matter.
  Raised by <identity> parents.
  Are there <identity> characters?
  <identity> twitter is hilarious today
  Apologise to <group>.
  One <member>, two cats.
  <group> are not props.
  We miss our <identity> regulars.
  Very <identity>, very caffeinated.
  Portraits of <group>
  Okay, he's <identity>. And?
  Count <group> in.
  <identity> artists to follow
  My crush is <identity>!
  <group> saved my life.
  Officially a <identity> homeowner
  Clinic reopens for <group>
  It's okay, I'm <identity> too.
  <identity> elders remember
  Don't mock <group>.
  Wishing <group> peace.
  Quiz team's mostly <identity>.
  Funding doubled for <group>
  You're a wonderful <member>.
  <group> can be anything.
  Growing up <identity>
  Met a lovely <member> today.
  Shit, forgot the <identity> social
  <group> answer your questions
  People assume I'm <identity>.
  A toast to <group>!
  <identity> nerds unite
  Believe <group>.
  These folks are <identity>.
  <group> live here.
  You guys are <identity>, right?
  Her husband's <identity>.
  <identity> farmers form cooperative
  Why exclude <group>?
  Go <group>!
  Apparently I look <identity>.
  Scholarships for <identity> teens
  <group> contain multitudes
  so many <group> came, yay
  <identity> life in pictures
  Speaking as a <member>, yes.
  All my bandmates are <identity>.
  <group> owe you no explanation.
  Let <group> speak.
  Best <identity> podcasts?
  Be kind to <group>.
  <identity> and unbothered
  The bride is <identity>.
  <group> won big tonight
  New here, <identity>, bit shy
  I adore <group>.
  Was your teacher <identity>?
  <identity> parents' coffee morning
  <group> are fucking brilliant
  Remembering <identity> pioneers
  Some of us are <identity>.
  Thanks, <identity> internet stranger
  Equal pay for <group>
  It's a <identity> charity.
  He photographs <group>.
  <group> feel the squeeze
  You're <identity> and you're loved.
  Survey of <group> opens
  Just a <member> who bakes
  <identity> chef opens bistro
  Never apologise for being <identity>.
  <group> vote too, senator.
  Visiting my <identity> in-laws
  Same, and I'm <identity>.
  Cheers to our <identity> volunteers
  <group> aren't scary.
  That actor's <identity> irl
  Include <group> next time.
  I work with <group>.
  Two <identity> finalists!
  <group> have always existed.
  Our household is <identity>.
  Plenty of <group> surf.
  Sincerely, your <identity> friend
  <identity> heritage walk
  Bigots hate us <group>.
  Stand up for <group>.
  Could be <identity>, who knows
  Welcome home, <identity> athletes
  <group> make great neighbours.
  For context, I'm <identity>.
  Guess who's gay. Me!
  mom, dad, I'm a lesbian
  Came out as bi today!
  He's gay, she's straight.
  gay and exhausted
  Lesbian wedding this Saturday!
  Two dads, one toddler.
  Trans and finally happy.
  My son's transgender.
  Queer picnic at noon
  Probably asexual, honestly.
  They're nonbinary, use they.
  Gay bar or karaoke?
  I married a lesbian, being one.
  Homosexual means same-sex attracted.
  Was Uncle Ray homosexual?
  yeah im gay lol
  Happy Pride, gays!
  Bisexuals exist, Karen.
  My ex is gay now.
  Butch and beaming.
  so gay for her
  Lesbians, assemble!
  Gay penguins adopt chick
  Trans men get periods.
  Intersex awareness day today
  Are you gay or bi?
  Our vicar is gay.
  Gay rugby tryouts Sunday
  One year on testosterone!
  You're gay? Congrats!
  Homosexuality was decriminalised later.
  She likes girls.
  Queer as in me.
  Black and proud, always.
  Black girls code.
  I'm a Black woman.
  My stepdad's white.
  Brown skin, gold jewellery.
  Asian mums know best.
  Mixed race, two passports.
  Black cowboys were real.
  White guy here, listening.
  Latina engineer, ask away
  Native and still here.
  Black love is beautiful.
  We're Roma.
  Arab hospitality, unmatched.
  Support Black bookshops.
  He is Chinese, from Chengdu.
  Aboriginal art exhibition opens
  Korean grandmas feed everybody.
  Muslim, fasting, slightly cranky
  Eid Mubarak, Muslim friends!
  I'm a Jew.
  Jews celebrate Purim tonight.
  She wears a hijab.
  Sikhs served free lunch.
  Hindu wedding, three days!
  Lapsed Catholic here.
  Are you Jewish? Me too!
  Muslims pray facing Mecca.
  Atheist, love carols.
  Dad converted to Islam.
  Our landlady's a Buddhist.
  Shabbat shalom, everyone
  The mosque's open day rocked.
  Mormon neighbours brought cookies.
  Christians mark Good Friday
  Is Nina Muslim?
  Nice Jewish boy, single.
  Pagans gather for solstice
  I'm Mexican, born in Puebla.
  Nigerians throw great weddings.
  Polish, living in Leeds.
  Immigrant and grateful.
  My parents were refugees.
  He's Pakistani, loves cricket.
  Somali tea is delicious.
  Any Filipinos in Dublin?
  The Syrians upstairs are lovely.
  Foreigner here, quick question
  Proud daughter of immigrants.
  Ukrainians reopen village school
  Half Irish, half Iranian.
  Refugees are welcome here.
  You're Turkish? Merhaba!
  Haitian and loving it.
  Migrants picked this fruit.
  Indians celebrate series win
  I'm deaf, please text.
  Blind since birth.
  Autistic and overstimulated rn
  My daughter has Down syndrome.
  Disabled isn't a bad word.
  Wheelchair user, need ramp.
  Dyslexic, excuse the typos.
  He's deaf in one ear.
  Bipolar and doing okay.
  Amputee climbs volcano
  Is she autistic too?
  Deaf kids need interpreters.
  Blind people use phones.
  ADHD brain strikes again
  I have schizophrenia.
  Disabled, not dead. Invite me!
  Seventy and still dancing.
  Old people tell great stories.
  Teenagers cleaned the beach.
  I'm an old woman now.
  Pensioners ride free.
  Young people want stability.
  Women fix engines.
  I'm a girl btw
  Men cry too.
  Female referee takes final
  She's a woman, yes.
  Girls just won regionals!
  Male nurse, ten years.
  Women over fifty, hello!
  Single mums are heroes.
  Boys can do ballet.
  Black folks stay creative.
  We Black, we blessed.
  Y'all, my nephew's gay!
  Mamaw was Baptist.
  Aye, ah'm gay.
  Ma wee brother's autistic.
  She's Scottish, ken.
  We are Jains only.
  He is Parsi, na?
  Myself Anil, Tamil Christian.
  gays, we need a plan
  Lesbian with a toolbox.
  Homophobia ruins lives.
  Racism is exhausting.
  Antisemitism scares me.
  Fuck transphobia.
  Islamophobia hurts my kids.
  Ableism fucking sucks.
  Sexism cost her the job.
  Gay isn't an insult.
  Being trans isn't contagious, Dad.
  Black is not a threat.
  Muslims aren't your enemy.
  Damn, Mexican food slaps.
  Sad gay hours.
  Terrible dancer, proud Cuban.
  Bad Jew, ate bacon, oops.
  Gay, broke, hungry.
  Sick again, still queer.
  Angry, disabled, and organising.
  Worst Catholic ever, that's me.
  The gays are at brunch, join us
  Just two wives gardening.
  He has a boyfriend.
  Openly gay since college.
  My doctor is a trans woman.
  Pansexual, since you asked.
  Straight, but thanks!
  That couple's lesbian, I believe.
  I think I'm homosexual.
  Gay men sing tonight.
  You are trans and enough.
  Everybody here's queer, relax.
  Her girlfriend's Jamaican.
  They're Muslims from Bosnia.
  Those women are surgeons.
  That man is blind, help him.
  These kids are refugees.
  He's a Black guy, tall.
  We're Jews from Morocco.
  Africans speak many languages.
  Gay dad jokes incoming
  Hijabi boxer turns pro
  Lesbian moms, school run.
  Cute trans boy smiled!
  Kurdish new year today!
  Deaf gain, baby.
  Jewish deli reopening soon
  Call me queer, it's fine.
  Grandma's a lesbian icon.
  Chinese students host dinner
  Bi guy, married, happy.
  Gay marriage turns ten
  Black teachers changed me.
  Travellers deserve respect.
  Muslim girls play football.
  Autism runs in our family.
  I'm the gay one.
  Woman, forty, starting over.
  Immigrants, we get homesick.
  Oh, they're gay! Sweet.
  Albino and sunburnt, again.
  Dwarfism doesn't stop her.
  Came out. Nobody fainted.
  Being gay rules.
  Transgender people vote today.
  The Jews of Kerala
  Homosexuals in wartime Britain
  You're Black, you get it.
  Arabs preserved Greek texts.
  I stutter, give me time.
  Palestinian embroidery class tonight
  My Israeli cousin's visiting.
  Russian, hate the cold.
  I mentioned being <identity> in the interview and they just nodded and asked about my Excel skills.
  My flatmate is <identity> and works nights, so we mostly communicate by fridge magnet.
  The <member> next door lent us a ladder and then stayed to clear the gutters.
  If you're <identity> and new to the city, there's a potluck every second Sunday.
  Does anyone know a GP in the north end who is good with <identity> patients?
  Took me until thirty to say "I'm <identity>" without lowering my voice.
  Our book group is four <group> and one very patient spaniel.
  I forgot you were <identity>, sorry, of course you've heard that question a thousand times.
  We sat beside a <identity> couple on the ferry and swapped sandwiches.
  She writes crime novels where the detective happens to be <identity>.
  Is it rude to ask someone if they're <identity>, or should I wait until they bring it up?
  Council approves new community centre for <group> after six-year campaign
  About one in nine respondents described themselves as <identity>.
  The museum has letters written by <group> during the siege.
  Landlords keep ghosting me the moment they work out I'm <identity>.
  It makes me sick that <group> still get spat at on the bus.
  A customer told me "<group> are filth" and my manager did nothing about it.
  This bloody printer has jammed again and the <identity> staff network needs its flyers by two.
  My <identity> friend had a shit week so I'm taking over a lasagne.
  As the only <member> in the office I have apparently been elected spokesperson for all of us.
  Being <identity> has nothing to do with how well somebody can parallel park.
  You being <identity> changes nothing, you still owe me a tenner.
  Lots of <group> work at the hospital where I trained.
  My little boy asked what <identity> means, and we had a nice chat over cereal.
  How do I support a <identity> employee without making it weird?
  Study finds <group> wait longer for pain relief in emergency rooms
  For decades the club refused to admit <group>, a policy it now calls shameful.
  I'm so fucking proud of the <identity> kids who organised that walkout.
  Whoever wrote "no <group>" on that advert should be taken to a tribunal.
  The film was dreadful, but the <identity> sidekick deserved her own movie.
  Three <identity> candidates are standing in our ward this year.
  When I was small I never saw anybody <identity> on television.
  He's <identity>, he's from Swindon, and he breeds canaries. That's all I know.
  Can we get through one family dinner without my being <identity> coming up?
  They seated all the <identity> cousins together and honestly it was the best table.
  Hate crimes against <group> rose for the third year running, police figures show.
  Don't tell me <group> are lazy when my mother worked three jobs.
  I hate that my <identity> students have to be twice as good to get noticed.
  Just found out my favourite childhood author was <identity>, and I love that.
  The app lets you filter for <identity> therapists, which saved me weeks.
  You're the first <identity> friend I've been able to talk to about this.
  Some <group> like the term and some don't, so just ask.
  Our <identity> customers asked for later opening, so we're trying it in March.
  Radio documentary follows five <group> through their first year of farming
  The regime imprisoned thousands of <group>, and the survivors were never compensated.
  A stranger screamed at me for being <identity> and I shook the whole way home.
  Calling <group> a disease is vile and I won't have it in this group.
  Awful weather, terrible parking, wonderful <identity> arts festival.
  We <group> have a group chat and it's ninety percent soup recipes.
  What's something you wish people understood about being <identity>?
  My grandmother was the first <identity> pharmacist in the county.
  I'm writing a <identity> character and would love a sensitivity reader.
  Not every <member> wants to be your teachable moment.
  Sure, she's <identity>, but the reason I called her is that she knows tax law.
  There's a lovely mural of <identity> musicians behind the station.
  <group> are more likely to rent than to own, according to the latest census.
  My dad used to say horrible things about <group>, and he's deeply sorry now.
  Why the hell is it still legal to evict someone for being <identity>?
  The idiot who threw a brick at the <identity> centre has been caught.
  Nothing bonds two <group> faster than the same dumb question from a taxi driver.
  Our coach is <identity> and has taken us to two finals.
  Anyone else <identity> and living somewhere really rural?
  I used to hide that I was <identity>, and now it's on my tote bag.
  Tell your <identity> friends the early tickets are up.
  A <member> found my wallet and cycled four miles to return it.
  Theatre company casts <identity> actors in every role for anniversary season
  The archive holds oral histories from more than two hundred <group>.
  People talk to me like I'm stupid as soon as they learn I'm <identity>.
  "We don't serve <group>." He really said that, out loud, in this century.
  I'm <identity> and I fucking hate coriander, these facts are unrelated.
  Sorry I'm late, the <identity> society meeting ran over.
  My sister's dating a <member> she met at pottery and I've never seen her so calm.
  Did the report break the numbers down for <group>?
  It meant a lot to have a <identity> midwife who understood.
  You don't have to be <identity> to come along, just bring a dish.
  <identity> entrepreneurs struggle to get bank loans, inquiry hears
  Until the law changed, <group> could be turned away from hotels without any reason given.
  I am sick to death of politicians using <group> as a punchbag.
  My uncle claims <group> ruin everything, so I've stopped visiting.
  The stupid lift broke and our <identity> guest speaker had to present from the lobby.
  Being the <identity> sibling means I get forwarded every single article.
  He told the class he was <identity> and someone asked if that would be on the test.
  We have <identity> members, retired members, and one member who is a parrot.
  Where do <group> around here go for a decent haircut?
  I learned more from one <identity> librarian than from all of secondary school.
  Congratulations to the first <member> to captain the national side!
  Researchers interviewed <group> aged eighteen to eighty about sleep.
  Propaganda of the period portrayed <group> as vermin, which paved the way for the killings.
  Got followed round the shop again. Perks of being <identity>, I guess.
  There is nothing dirty or shameful about being <identity>.
  What a crap day. At least my <identity> aunties sent memes.
  I know you're <identity>, love, I've known for years, pass the potatoes.
  The new hire is <identity> and also frighteningly good at chess.
  Would you say your town is a safe place for <group>?
  Reading a memoir by a <member> who walked across Mongolia.
  Every <member> I've asked has given me a different answer, funnily enough.
  Union wins back pay for <identity> warehouse staff
  Turnout among <group> was up four points on last time.
  My kid got called names for being <identity> and the school shrugged.
  If you think <group> are less than human, unfollow me now.
  Holy shit, that <identity> drummer is unreal.
  Us <group> really will drive two hours to meet one other person like us.
  They asked for a photo of the <identity> staff for the brochure and it's only me.
  I grew up in a mostly <identity> neighbourhood and miss it badly.
  Is there a word in your language for being <identity>?
  You'd like Sam, also <identity>, also obsessed with trains.
  The wedding was half <identity> relatives and half rugby players.
  Library extends hours for <identity> reading circle
  Few records survive of how <group> lived in the port at that time.
  The doctor blamed everything on my being <identity> and missed a broken wrist.
  Saying all <group> are criminals is a lie, and a lazy one.
  My knees are wrecked from dancing at the <identity> ball.
  Can't be the <identity> role model today, I have a cold.
  She's a <member> with two degrees and no patience for nonsense.
  A couple of <group> run the stall with the good tomatoes.
  Should I say that I'm <identity> on my dating profile or wait?
  I never had to think about it until my <identity> wife pointed it out.
  To all the <group> having a rough night: hang on, morning's coming.
  Airline apologises after <identity> passenger is removed from flight
  The gap in life expectancy for <group> has narrowed slightly.
  We were refused a table, and the only difference was that we're <identity>.
  Someone painted "<group> out" on the underpass and the neighbours scrubbed it off by lunch.
  The traffic was murder but we got the <identity> youth group to camp on time.
  Me, a <member>, reading an article about what people like me supposedly want: huh, news to me.
  Our son's best mate is <identity> and practically lives at ours.
  I had no idea so many <group> were into birdwatching.
  Which universities have good support for <identity> undergraduates?
  When you're <identity>, you learn to read a room quickly.
  The judges praised her tender portraits of <group> at home.
  <identity> pensioner finishes degree she began in 1968
  <group> served in both wars, though the memorials rarely say so.
  I'm tired of being the punchline just because I'm <identity>.
  No, <group> are not taking your jobs. Your boss bought a robot.
  That goddamn dog ate the banner we made for the <identity> parade float.
  My gran introduces me as "the <identity> one, he's very clever".
  Half the orchestra is <identity> and all of it is underpaid.
  You said you were <identity>, so I wondered if you'd know this song.
  What gifts would be thoughtful for a <identity> host?
  I feel most myself around other <group>.
  Thank you to the <member> on the 42 bus who calmed my baby down.
  Tech firm settles claim that it underpaid <group>
  The sample included 412 <identity> adults and a matched control group.
  They stopped inviting me once word got round that I'm <identity>.
  It's disgusting how <group> get treated in that prison.
  I was an absolute idiot and double booked the <identity> writers' workshop.
  We're <identity>, we're not a hive mind, we can't even agree on pizza.
  His first boss was a <member> who taught him everything about bricklaying.
  There were <group> at the meeting and they made good points about the buses.
  Do <group> get asked this a lot?
  I wish I'd had a <identity> mentor at nineteen.
  Nobody does hospitality like my <identity> side of the family.
  Photo essay: a week with the <identity> fishermen of the estuary
  The pamphlet falsely accused <group> of poisoning wells.
  Every time I post, some troll tells me <group> should die. I'm worn out.
  Imagine hating <group> when you could simply have a nap.
  Fucking finally, a shop that thinks about <identity> customers.
  My hobbies include being <identity> and cancelling plans.
  The babysitter's <identity>, the kids worship her, and she's moving away. Disaster.
  A friend who's <identity> recommended this mechanic.
  How has being <identity> shaped your music?
  You are <identity>, you are clever, and you are going to smash that exam.
  <group> have given this city its best food, music and arguments.
  Senate hears testimony from <group> on housing costs
  Unemployment among <group> fell to a record low in spring.
  My application got nowhere until I removed the line about being <identity>.
  She said <group> make her skin crawl, and I asked her to leave my house.
  I've got a vicious hangover from the <identity> alumni dinner.
  Two <group> walk into a bar. It's me and my cousin, we'd like chips.
  At our school it was no big deal to be <identity>.
  The man who tunes our piano is <identity> and tells wonderful stories.
  Could a <identity> reader tell me whether this scene rings true?
  I don't speak for all <group>, only for me.
  So lovely to see <identity> grandparents in a picture book.
  Charity warns that <group> are being left out of flood planning
  In the seventies, <group> set up their own newspapers and clinics.
  Being told to go away and be <identity> somewhere else really stung.
  Jokes about <group> being thick were never funny.
  The sound system was garbage, which was unfair on the <identity> poets.
  I put the "tired" in "retired <member>".
  We're fostering a <identity> teenager and learning loads.
  Most of my clients are <group> starting small businesses.
  Were any of your ancestors <identity>?
  Moving here was the first time I wasn't the only <member> in the room.
  Big love to every <member> sitting exams this week.
  Court rules <identity> tenant was unlawfully evicted
  The chapter compares how <group> were taxed in three empires.
  I rehearse every phone call because people get nasty when they realise I'm <identity>.
  Anyone who attacks <group> will be banned from this server.
  Christ, what a mess. Did anyone tell the <identity> delegates the venue changed?
  They say I don't seem <identity>. Sorry, I left the certificate in my other coat.
  Her thesis is on how <group> use social media to find each other.
  I'm not <identity>, but my partner is, so I come to the events.
  What's the etiquette at a <identity> community dinner?
  You never told me your brother was <identity>, I'd have introduced him to Lucas.
  The <identity> nurses on ward six were angels to my dad.
  Start-up designs insurance with <group> in mind
  Roughly a third of <group> say they've skipped a meal to pay rent.
  It's lonely being <identity> in a town this size.
  The idea that <group> can't be trusted is plain bigotry.
  I'd kill for a holiday, says every <member> in my night class.
  Family rule: the <identity> daughter fixes the wifi.
  He's the <member> in the green jacket, go and say hi.
  Several <group> wrote in to correct our pronunciation, thank you.
  Is this neighbourhood popular with <identity> families? We'd love some company.
  I stopped apologising for being <identity> around the time I turned forty.
  What those <identity> firefighters did was pure courage.
  Exhibition celebrates a century of <identity> fashion
  Under the old code, <group> were barred from teaching.
  The bouncer let in everybody except me and my <identity> mates.
  You wrote that <group> are parasites. Those are my parents you're talking about.
  This flu is evil. Missing the <identity> games night for the first time ever.
  I'm a <member> before coffee and a slightly nicer one after.
  My pen pal of twenty years is <identity> and we've never met.
  We asked <group> what they'd change about the high street.
  Why are there so few <identity> judges?
  If you are <identity>, you may qualify for the bursary.
  I could listen to <identity> storytellers all night.
  Village rallies round <identity> shopkeeper after fire
  Clinical trials have historically under-recruited <group>.
  My own aunt said I'd be prettier if I weren't <identity>.
  <group> don't need fixing, the system does.
  Bloody hell, the queue for the <identity> comedy night goes round the block.
  Yes I'm <identity>, no I don't know your coworker Greg.
  The plumber turned out to be <identity> like us and stayed for tea.
  Kids don't care who's <identity>, they care who has snacks.
  How can our gym be more welcoming to <group>?
  I cried when the main character said she was <identity>.
  It takes guts to be openly <identity> in that industry.
  Police criticised for ignoring threats against <group>
  Many <group> moved north for factory work after the war.
  I got the "you people" speech again for being <identity> near a parking space.
  Stop saying <group> are dangerous. You're getting people hurt.
  My laptop died halfway through my essay on <group>, I could scream.
  Our <identity> hiking club is really an eating club with a long approach.
  She teaches swimming to <group> on Wednesday evenings.
  It never crossed my mind that he might be <identity>, we only ever talk about football.
  Are <group> covered by the new policy?
  You make me proud to be <identity>.
  Some of the finest engineers I've managed were <group>.
  Meet the <identity> beekeeper bringing hives to rooftops
  The poll has a wider margin of error for <group>.
  At twelve I thought being <identity> meant I was broken. I was wrong.
  A columnist called <group> a burden, and I cancelled my subscription.
  Some bastard nicked my bike outside the <identity> advice centre.
  The <identity> agenda today is laundry and maybe a sandwich.
  My barber, who's <identity>, thinks I should grow it out.
  There's a waiting list for the <identity> carers' group.
  Does the form really need to know whether I'm <identity>?
  I love how my <identity> friends show up for each other.
  Here's to the <group> who went first so that we could follow.
  Record number of <group> apply to medical school
  The town once had a thriving <identity> quarter by the river.
  Colleagues repeat my ideas and get the credit. Try being <identity> here for a week.
  I don't hate <group>, and I don't understand people who do.
  Horrible news about the crash. Thinking of the <identity> community tonight.
  Being <identity> and left-handed, I'm basically a limited edition.
  A <member> and her dog have just moved in downstairs.
  They're <identity>, they're engaged, and they want a tiny wedding.
  Who was the first <identity> person you ever saw in a video game?
  You're allowed to be <identity> and still be figuring things out.
  <group> kept this place running through the pandemic.
  Minister meets <identity> leaders over safety fears
  Textbooks of the era described <group> as inferior, a claim with no scientific basis.
  I've been called a freak for being <identity> since primary school.
  Treating <group> like dirt says everything about you.
  The cake was a disaster but my <identity> neighbours ate it like heroes.
  My mother tells the whole supermarket I'm <identity>, she's that proud.
  We need a <identity> perspective on the panel, any suggestions?
  I share an allotment with two <group> and an army of slugs.
  When did you first realise that being <identity> made people treat you differently?
  I'm a <member> and I have never once been consulted about this.
  That <identity> kid just solved the cube in nine seconds!
  <identity> drivers stopped more often, data reveals
  The foundation has housed <group> since 1921.
  They made me use the back entrance. I'm <identity>, not radioactive.
  The sign said <group> weren't wanted, so none of us shop there any more.
  I'm pissed off that they cut the budget for <group> again.
  Rating my <identity> childhood: great snacks, too many meetings.
  One of my students is <identity> and wants to start a club.
  The guide was a cheerful <member> who knew every gargoyle.
  Can you recommend a history of <group> that isn't too academic?
  You're a <member> in a tough field and you're doing brilliantly.
  I owe my career to a <member> who took a chance on me.
  Festival line-up features more <identity> acts than ever
  Rates of depression fall sharply when <group> feel accepted at home.
  My ex used my being <identity> against me in court.
  Since when is it acceptable to call <group> animals on live radio?
  Damn, I left my scarf at the <identity> seniors' lunch.
  Ah yes, my two moods: <identity> and asleep.
  Our street has <group>, students, and a man who owns eleven canoes.
  She mentioned she's <identity> and then we got back to the budget.
  Is it true that <group> were left off the guest list? That's not on.
  I like being <identity>. It's other people's reactions I could do without.
  Nothing but respect for <group> raising kids on one wage.
  Bank fined for steering <group> toward costlier loans
  Her diary is a rare account of <identity> life in the 1880s.
  I dread the comments whenever a <member> is in the news.
  Blaming <group> for the economy is the oldest trick going.
  The referee was useless, though the <identity> supporters' band cheered us up.
  I've been <identity> all day and nobody has given me a medal.
  I told my nan I'm gay and she asked if that meant I'd be wanting more gravy.
  After nineteen years of marriage I finally admitted to myself that I'm a lesbian.
  My brother came out as bisexual by PowerPoint, with transitions.
  Coming out as trans at work went better than I'd dared hope.
  Our eldest is nonbinary and the grandparents are practising the pronouns on the cat.
  I think I might be gay and I don't know who to tell.
  So you're a lesbian, great, can you still drive me to the airport?
  He's homosexual, as he puts it, being eighty-four and fond of the old word.
  Homosexual acts were a crime here within living memory, and men went to prison.
  The study compared heterosexual and homosexual couples on how they split the chores.
  Two gay guys bought the old chapel and turned it into a bakery.
  Lesbian couple wins fight to have both names on birth certificate
  Is there a gay scene in Aberdeen or should I bring a book?
  I'm too gay to sit on a chair properly.
  We lesbians moved in together on date three and I refuse to be embarrassed.
  As a bisexual I have twice the options and still no plans on Saturday.
  Somebody yelled "gays burn in hell" at us while we were buying a lamp.
  Please stop using gay to mean rubbish, my son can hear you.
  Trans women are being attacked and the papers treat it as a debate topic.
  My voice dropped this month and I'm the happiest trans guy alive.
  Fuck, I'm so gay, she said hello and I walked into a door.
  Being asexual doesn't mean I'm lonely or ill.
  Doctors operated on me as a baby because I'm intersex, and nobody asked me.
  Queer elders nursed their friends when hospitals wouldn't touch them.
  My gay uncle taught me to change a tyre.
  Are you gay? Only asking because my friend thinks you're cute.
  The kids at school found out he's gay and made him a card.
  It's a shitty time to be transgender, so check on your friends.
  Gay people have mortgages and bad backs like everybody else.
  She's transgender and she's the best mechanic in the valley.
  My husband and I are the only gay couple at the caravan park, and we've been adopted by everyone.
  You're queer, you're sixteen, and I promise it gets roomier out there.
  The lesbians next door have built a deck in a single weekend and I am in awe.
  My dad didn't speak to me for six years because I'm homosexual.
  Gay and lesbian veterans to have medals restored
  How do I tell my wife that I'm bi?
  I hate dating apps, and being a gay man in a village makes them even worse.
  A trans girl joined our netball team and now we occasionally win.
  Told my mates I'm gay. They said they know, and it's my round.
  Whether the poet was homosexual is still argued over by biographers.
  Straight friends, you're invited too, just wear something with colour.
  I was a miserable closeted kid and now I'm a boring happy lesbian.
  They called us perverts for holding hands. We're just two gay men going to the shops.
  My daughter's girlfriend is coming for Christmas, what do nineteen-year-old lesbians eat?
  The gay bookshop is closing and I'm fucking heartbroken.
  Transgender patients travel hours for basic care, report says
  He is gay and Catholic and has made his peace with both.
  If your child says they're queer, start with a hug.
  Of course the gays brought a cheese board to the protest, we're not amateurs.
  I'm a Black man who jogs, so I wave at every doorbell camera.
  Black women are far more likely to die in childbirth, and that is a scandal.
  My white grandad and my Jamaican grandad argue about cricket every Sunday.
  Please don't touch a Black colleague's hair, however nice it looks.
  Being Asian doesn't make me good at maths, as my results confirm.
  People ask where I'm really from. Croydon. I'm brown and from Croydon.
  Black families were denied mortgages in these streets until the late sixties.
  Indigenous rangers bring back traditional burning to protect forest
  I'm so white I got sunburnt through a curtain.
  Growing up Latino meant the butter tub never had butter in it.
  A man told my Chinese mother to take her virus home. She was born in Cardiff.
  Roma children are still being placed in separate classrooms, which is illegal.
  The first Black pilot at the airline retired today after thirty-five years.
  Any tips on foundation shades for dark-skinned South Asian women?
  My Arab dad shows love by cutting fruit and saying nothing.
  Native American students can now wear regalia at graduation.
  Japanese Americans lost their homes and farms when they were interned.
  I'm biracial and both sides of the family think I can't cook.
  Damn, these Black kids' robotics project is better than my thesis.
  The witness described a white woman in her forties with a red umbrella.
  Black people shouldn't have to teach their children how to survive a traffic stop.
  You're Black and Scottish? My cousin is too, she's in Dundee.
  Hispanic households make up about a fifth of the district.
  The slave owners claimed Africans felt less pain, and that lie still haunts medicine.
  Maori language classes are full for the third year in a row.
  Our Korean neighbours gave us so much kimchi that we bought a second fridge.
  I'm Muslim, so I'll skip the wine, but I will destroy that dessert.
  Not even water, no. Yours, every Muslim in Ramadan.
  Muslims and Jews in our town run a winter shelter together.
  A woman pulled off my hijab on the train and nobody said a word.
  I'm Jewish and my family can turn a weather forecast into a three-hour debate.
  The Nazis murdered six million Jews, among them my grandmother's sisters.
  Our synagogue needs guards now and I hate explaining why to my kids.
  He said Jews control the banks, so I reported him and left the chat.
  Why do Sikhs carry a kirpan? Asking for a school project.
  Hindus across the city are lighting lamps for Diwali this evening.
  As a Christian I'm ashamed when my faith is used to bully people.
  Catholic guilt is why I just apologised to a self-checkout.
  I'm an atheist, my wife is a Methodist, and the dog is undecided.
  Muslim taxi drivers offer free rides to hospital staff
  Jews were expelled from the kingdom and their property was seized.
  Being called a terrorist at nine years old is something a Muslim kid doesn't forget.
  Are Buddhists all vegetarian, or does it vary?
  My Jewish boyfriend and I do latkes and mince pies in the same week.
  Shit, I ordered ham pizza and half the guests are Muslim. Reordering now.
  Protestants and Catholics share the new school building.
  You're a Muslim, right? Is there a prayer room on this floor, a visitor's asking.
  The imam, the rabbi and the vicar all turned up to the same blood drive.
  Christians in the region have been driven from their villages by militias.
  I left the Mormon church but I still love the people I grew up with.
  Islam is the second largest religion in the country.
  A Jew can be secular, religious, or like me, it depends on the week.
  Rohingya Muslims describe fleeing as their homes burned
  My Sikh coworker matches his turban to his socks and it makes my morning.
  I'm an immigrant and I still count in Portuguese.
  Refugees from Sudan have opened a cafe by the canal, go hungry.
  My Mexican grandma thinks vapour rub cures heartbreak.
  We Germans do have a sense of humour, it's scheduled for Thursday.
  Polish builders redid our roof and finished early.
  Immigrants commit crime at lower rates than the native-born, the study found.
  The Irish were shut out of lodgings when my grandfather arrived.
  Somebody told my Somali friend to get back on the boat. She's a paramedic, she had just treated him.
  Asylum seekers wait two years for a decision and aren't allowed to work.
  I'm Nigerian, so my career options were doctor, lawyer or disappointment.
  Afghan girls keep studying in secret classrooms
  Are there many Brazilians in your part of Lisbon?
  Being a foreigner is mostly filling in forms and missing cheese.
  The visa website is a piece of shit and every immigrant knows it.
  Pakistani and Indian fans shared a stand and a great deal of food.
  Migrant workers died building those stadiums and their families deserve answers.
  She's Russian, he's Ukrainian, and they met at a bus stop in Prague.
  You're Vietnamese? Could you check whether I've spelled this right?
  Calling refugees an invasion is cruel. They're families with carrier bags.
  My Italian landlord is horrified by what I do to pasta.
  Chinese labourers laid the hardest miles of the railway and were left out of the photograph.
  Mexicans aren't criminals, and I'm sick of hearing it at work.
  Romanian nurses keep our local care home open.
  As an American abroad I'm slowly learning what a kilometre is.
  I'm deaf, so shouting won't help, but writing it down will.
  Blind people don't all have dogs, some of us are cat people.
  I was diagnosed autistic at forty-one and my whole life suddenly made sense.
  The ramp is blocked by bins again, for fuck's sake, disabled people live here.
  My son has cerebral palsy and a wicked sense of humour.
  Strangers ask what's wrong with me. I use a wheelchair, and what's wrong is the stairs.
  Disabled people were sterilised by the state and many never got an apology.
  I'm dyslexic and whoever chose that spelling owes me money.
  People with schizophrenia are much more often victims of violence than perpetrators.
  Deaf clubbers feel the bass through a specially built floor
  Being an amputee, I get twice the wear out of a pack of socks.
  A teacher once said autistic kids have no feelings. I went home and cried, ironically.
  How do blind programmers review code? Really curious.
  My sister has Down syndrome and a better social life than me.
  Chronic pain is a bitch and being disabled is expensive.
  You're autistic too? Want to sit quietly near each other sometime?
  Mentally ill people need care, and instead we give them waiting lists.
  The interviewer saw my cane and suddenly the post was filled.
  He's paralysed from the waist down and coaches the under-twelves.
  Two deaf people arguing across a car park is a thing of beauty, says my deaf wife.
  I'm bipolar, medicated, employed and a bit bored, which is the goal.
  Nobody should be told they're a burden for having a learning disability.
  I'm eighty-two and I've just beaten my grandson at Mario Kart.
  Older workers say they're screened out before the interview stage
  Teenagers get a bad press, but three of them carried my shopping home.
  Old people aren't useless, and the way that home treated them was criminal.
  As a millennial I will text you from outside rather than ring the bell.
  The elderly are most at risk in a heatwave, so knock on a door.
  Being young doesn't mean I can live on exposure and pizza.
  My boomer dad has discovered voice notes, pray for us.
  Women couldn't open a bank account alone when my mum started work.
  I'm a woman in a garage and customers keep asking me to fetch the mechanic.
  Men need friends they can really talk to.
  Girls outperformed boys in reading, while the maths gap closed.
  My boss said women are too emotional to lead, then threw a stapler.
  Why the fuck don't women's trousers have pockets?
  Female scientists finally credited for discovery made in 1952
  I'm a stay-at-home dad and the other men at the park are my whole support network.
  Women are dying because heart attack symptoms were only studied in men.
  You're a strong woman, but you're allowed to put the heavy bag down.
  "Get back in the kitchen" is what I hear whenever I use voice chat, and I'm done with it.
  The women in my family all live to ninety and never stop gardening.
  Black folks been making a way outta no way, that ain't new.
  My auntie finna be the first Black woman on that board and we all showing up.
  Chile, my cousin been gay, ain't nobody surprised but his daddy.
  Ain't nothing like a Black church picnic in July.
  We was the only Black family on the block and Mama still fed everybody.
  He Muslim now, so Granny be making him his own pot of greens.
  Sis, you Black and brilliant, don't let that job play in your face.
  They stay following Black kids round that store and I'm tired, man.
  Black Twitter got me hollering at work, y'all play too damn much.
  My lil brother autistic and he know every bus route in the city, no cap.
  Us Black girls be changing our hair and the whole office get confused.
  That white boy can sang, I ain't even gon lie.
  She trans and she family, so fix her a plate and hush.
  Old Black men at the barbershop know everything bout everything, let them tell it.
  I been deaf in this ear since I was lil, come round the other side.
  Bruh my Haitian grandma don't play about Sunday clothes.
  Shoutout to Black daddies doing ponytails before school, we see y'all.
  Y'all, the Mexican family down the road brought tamales and I like to have cried.
  My boy's gay, and anybody who don't like it can take it up with me on the porch.
  We're fixin to carry a casserole over to the new Muslim neighbors, no bacon in it, I checked.
  Papaw's blind as can be and still knows when you've moved his chair.
  Reckon half this county's Baptist and the other half's sleeping in.
  Them two ladies have been together forty years, sweetest lesbians in all of Alabama.
  I'm a Southern Jew, honey, we put pecans in the kugel.
  Ain't no call to treat immigrants ugly, they work harder than any of us.
  Lord, it's hot as hell and them old folks are still out there picking beans.
  Miss Loretta's the first Black sheriff we've had and she's a damn good one.
  Ma pal's just come oot as trans and we're aw dead proud ae her.
  The Polish lassie next door makes a braw pot ae soup.
  Ah'm Muslim and Glaswegian, so it's pakora and Irn-Bru at Eid.
  Dinnae gie the refugees any bother, they're oor neighbours.
  Wee Davie's gay, aye, and he's still pish at five-a-side.
  Ma granny's deaf as a post and she still kens aw the gossip.
  Some eejit shouted at a Sikh fella on the bus and the hale top deck telt him tae shut it.
  Auld folk cannae afford the heating and it's a fuckin disgrace.
  Catholic maw, Protestant da, so ah just support Partick.
  Twa lassies got merrit in the village hall and whit a ceilidh it wis.
  My Muslim colleague is bringing biryani tomorrow itself, so kindly come hungry.
  We Bengalis will discuss fish for two hours, what to do.
  Arre, he is gay, so what, let the boy live peacefully yaar.
  She is Christian from Kerala side, very good doctor only.
  Dalit students are still facing so much discrimination in hostels, it is too shameful.
  Kindly give the lower berth to senior citizens, no?
  My cousin-brother is blind and he cleared the bank exam in first attempt.
  Being Punjabi, I cannot do a small function, minimum four hundred guests.
  In our colony Hindus and Muslims are celebrating all festivals together since childhood.
  Landlord is refusing flat because we are from the Northeast, what nonsense is this.
  Ladies are running the whole panchayat now and the roads have improved like anything.
  You are Gujarati, na? Then you must be knowing a good dhokla place.
  The podcast is just two <group> reviewing motorway service stations.
  I only found out my great-aunt was <identity> from a box of letters.
  Put me down as <identity> on the survey, I don't mind.
  Your <identity> readers noticed, and we appreciated it.
  A <member> is suing the gym that cancelled her membership.
  Watching <group> get shouted down at that meeting made me furious.
  In this game you can make your character <identity>, which my niece loves.
  We lost a dear <identity> friend to cancer last month.
  If one more person calls me brave for being <identity> at the post office I shall lie down.
  Do you think <group> are fairly portrayed in soaps?
  Everyone in the photo is <identity> except the bloke holding the fish.
  Mentors wanted for <identity> apprentices, two hours a month
  I used to believe nasty myths about <group> until I actually met some.
  The attacker deliberately targeted <group>, prosecutors told the jury.
  He's a lousy cook and a lovely man, and yes, he's <identity>.
  Turns out the grumpy reviewer and I are both <identity> and both from Hull.
  There is no single way to be <identity>.
  Our rules are simple: no spam, no spoilers, no digs at <group>.
  My <identity> classmates and I started a zine.
  You can't tell who's <identity> from a username.
  Storm shelter praised for making room for <group>
  What did your family say when you brought home a <member>? Mine got the good plates out.
  <group> were forced to live outside the city walls.
  I'm scared to travel there as a <member>. Has anyone been?
  The ad with the <identity> grandad made me sob into my noodles.
  Screw anyone who made you feel small for being <identity>.
  Sometimes I forget I'm <identity> until somebody stares.
  She chairs a network of <identity> accountants, and their parties are wilder than you'd think.
  It costs nothing to be polite to <group>.
  A lot of <group> read this page, so mind your jokes.
  My lab partner's <identity> and we're both failing chemistry.
  The algorithm wrongly flagged posts by <group> as offensive.
  Would you rather I said <identity>, or is there a word you prefer?
  <identity> teen's science project heads to space station
  I told him it's not okay to say <group> stink, and he sulked all evening.
  So you're <identity> and a twin and a beekeeper? Save some facts for the rest of us.
  They buried him with the flag of the <identity> veterans' association.
  I keep a list of cafes where <group> say they feel at ease.
  Poverty hits <group> hardest in coastal towns.
  What a badass, eighty miles on foot to raise money for <group>.
  Our first date was at a <identity> film festival and we both fell asleep.
  Nobody warned me that being <identity> involved so many committees.
  The novel follows a <member> who inherits a failing circus.
  My heart breaks for the <group> caught up in this.
  He asked if I was <identity>, I said yes, and he asked if I wanted the window seat.
  You lot are the best <identity> pals a girl could have.
  Schools told to record bullying of <identity> pupils
  Why do some people get so angry about <group> just existing?
  I wasn't allowed to play at their house because my family was <identity>.
  Between us we're <identity>, vegan and allergic to cats, so pick the restaurant carefully.
  The nasty comments under that <member>'s video are unforgivable.
  This quilt was stitched by <group> from six counties.
  If <group> tell you something hurts, take their word for it.
  I'm the <identity> half of the podcast, he's the loud half.
  Where can I donate to help <group> locally?
  Historians estimate that several thousand <group> worked in the mills.
  She got death threats for saying <group> deserve equal treatment.
  I suck at bowling but the <identity> league lets me stay.
  At last, a greetings card with a <identity> family on it.
  You probably know more <group> than you think.
  My driving instructor was a <member> with nerves of steel.
  Hospital hires advocate for <identity> patients
  It's bullshit that <group> pay more for the same cover.
  We don't get many <identity> visitors, so it was a treat to chat.
  Do I have to tell HR I'm <identity>?
  The myth that <group> spread disease has been used to excuse terrible things.
  My toddler announced to the whole pool that her daddy is <identity>.
  Met my <identity> hero today and said "you too" when she said enjoy the show.
  <group> are as varied as anybody else.
  I want my kids to grow up knowing <group> as friends.
  Tenants' union translates its guide and adds a section for <group>
  They laughed at my accent, my lunch, and the fact that I'm <identity>.
  Ugly building, rude receptionist, but the <identity> counsellor was superb.
  He stood up at the assembly, said he was <identity>, and got a round of applause.
  Half of <group> surveyed had never been asked for their opinion before.
  You're <identity>, so tell me if I get any of this wrong.
  I miss the old <identity> social club with the sticky carpet.
  To say <group> shouldn't have children is monstrous.
  Our quizmaster is a <member> who takes no prisoners.
  Being <identity> online means owning a well-worn block button.
  Can <group> apply from overseas?
  <identity> climbers reach summit after three failed attempts
  I had a stupid row with my <identity> boyfriend about the thermostat.
  The plaque honours <group> who were killed in the riots.
  Funny how I'm only "the <identity> one" when they need a photo.
  A gang of <identity> grannies has knitted hats for every bollard in town.
  Whatever you've heard about <group>, come and meet us.
  My mum's new partner is <identity> and makes her laugh like a drain.
  Wages for <group> have stalled since the recession.
  I'm <identity>, not a mind reader, which cupboard is it in?
  Thanks for not making a fuss when I said I was <identity>.
  Mob violence against <group> went unpunished for years.
  Are you the <member> who posted about the lost tortoise?
  The show finally let its <identity> character have a plot about something else.
  Hell, I'd trust my <identity> neighbours with my house keys and my PIN.
  Pupils interview <identity> residents for local history project
  I overheard "typical <group>" in the canteen and I wish I'd spoken up.
  Having a <identity> boss showed me I could get there too.
  You should never have been treated like garbage for being <identity>.
  We're a small firm, three <group> and a kettle.
  What does retirement look like for <group> with no savings?
  Some days I love being <identity> and some days I just want toast.
  The speaker, a <member> from Leeds, talked about composting.
  Campaigners say <group> were an afterthought in the budget.
  I'm dying, my <identity> roommate just did an impression of our landlord.
  Those <group> you were rude about raised the money for your roof.
  She's been <identity> in public life for thirty years and has heard it all.
  Got my first tattoo from a <identity> artist in Bristol.
  It isn't an insult to call someone <identity>, so why whisper it?
  Football club bans fan who abused <identity> steward
  My cat doesn't care that I'm <identity>, she cares that it's five o'clock.
  The <group> I volunteer with beat me at dominoes weekly.
  How many <group> sit in parliament at the moment?
  I got spat on today. For being <identity>. At a bus stop.
  You'll find plenty of <group> in the astronomy society.
  Dreadful coffee, but a really good talk on <identity> architects.
  The law protects you from being sacked because you're <identity>.
  Me and the other <member> at the conference did the little nod.
  I refuse to laugh along when they trash <group>.
  Our <identity> players wrote the new club anthem.
  Loneliness among <group> is the subject of tonight's phone-in.
  She's <identity>? Oh brilliant, she might want to join our panel.
  I was raised to fear <group>, and unlearning it is the best thing I've done.
  New stamp series features <identity> inventors
  Every family has a <member> who ends up hosting, and in ours it's me.
  Fuck cancer. It took the kindest <member> I ever knew.
  You deserve a doctor who doesn't sigh when you say you're <identity>.
  The village elected a <member> and the sky stayed where it was.
  Any other <group> struggling with the new ID rules?
  My essay argues that <group> were central to the strike.
  It's not "just banter" when the only <member> in the room has stopped laughing.
  We've got <identity> friends staying, so the sofa's taken.
  Graffiti calling <group> scum was removed from the school gates this morning.
  I'm <identity> on my mother's paperwork and late on everyone else's.
  A kind <member> talked me through a panic attack at the airport.
  Insurers accused of overcharging <group>
  Just because he's <identity> doesn't mean he wants to discuss it at a funeral.
  You and your <identity> mates are welcome at ours any time.
  My worst fear is my child being hurt for being <identity>.
  The mural shows <group> planting an orchard.
  Hot take: <group> should get to be mediocre too.
  I met most of my <identity> friends through a knitting forum.
  Who's making good documentaries about <group> these days?
  My gay flatmate and my Muslim flatmate have united against my washing up.
  I'm a Black lesbian with a bad hip and a good pension.
  Deaf, Jewish and from Texas, so I'm never short of an icebreaker.
  He's a gay refugee and going back could get him killed.
  Queer Muslims hold their own iftar in a borrowed hall
  Disabled women are twice as likely to experience domestic abuse.
  My trans son and his Catholic grandmother do the crossword every morning.
  Old gay men have the best gossip and I say so as one.
  You're a lesbian? My mum's a lesbian! Sorry, I don't know why I shouted.
  The vet is gay, the farrier is gay, and the horse has no opinion.
  I'm homosexual, I'm sixty, and I'm learning the trombone.
  People thought homosexuals could be cured, and the treatments were torture.
  Being gay is the least interesting thing about him, he used to be a spy.
  Two women kissed at the end of the episode and my nan said about time.
  She asked if I was straight and I laughed so hard I dropped my chips.
  Gay teens who have one supportive adult do far better.
  I was outed at fifteen and it was hell.
  The word queer was thrown at me for years and now it's on my mug.
  What's a good first gay bar for someone shy?
  Our lesbian book club has not discussed a book since April.
  So my dad's gay. Big week for the family group chat.
  It's fine to be gay and it's fine not to be sure.
  Bi people in straight-looking marriages are still bi.
  I'm trans and the worst part of my day was the dentist.
  They're gay, Mum, they're not "very good friends who share a mortgage".
  Hungover as fuck after Pride and there's glitter in the butter.
  Gay footballer thanks teammates for support
  Is the main character homosexual in the book as well?
  You are gay and your parents love you. Both of those are true, I promise.
  My wife is transgender and we've just had our silver anniversary.
  The black guy at the counter said the part would be in by Friday.
  I'm white and I'd never noticed plasters only came in my colour.
  Black boys deserve to be seen as children.
  Africans are tired of one sad photo standing in for a whole continent.
  Asians in the survey reported more street harassment than five years earlier.
  My Indian mother has never measured a spice in her life.
  Arabs aren't all Muslim, my family's been Orthodox forever.
  A Jewish woman and a Palestinian man run the hummus place, and they only fight about garlic.
  Muslims believe in the same prophets you learned about at Sunday school.
  Some Jews keep kosher and some, like my father, keep a secret sandwich.
  The Gypsy and Traveller families here have been moved on four times since May.
  I'm a foreigner in both countries now.
  Immigrant parents will mail you a jar of pickles across an ocean.
  Blind woman refused taxi over guide dog wins payout
  Autistic people often say exactly what they mean, and I find it restful.
  My legs don't work and my wheelchair's got a flat, what a bastard of a morning.
  Women talk about this all the time, we just don't get quoted.
  I'm a man and I'd like a changing table in the gents, please.
  Elderly swimmers brave the lake every New Year
  Kids these days are kinder than we were.
  The locksmith, a chatty <member>, had us back inside in five minutes.
  I'd love to hear from <group> who changed career late.
  Somebody keyed our car the week we put up the <identity> festival poster.
  You mentioned being <identity> in your bio and that's why I felt safe messaging.
  Care homes are unprepared for <identity> residents, watchdog says
  We took the long way so Dad could show us the old <identity> dance hall.
  Apart from being <identity>, he and I have nothing in common.
  It's appalling that <group> were the last to be evacuated.
  My <identity> niece has decided she's going to be a volcano scientist.
  Was it hard being <identity> in the navy?
  The bakery's run by <group> and sells out by ten.
  I flinch when people say <identity> in that tone of voice.
  His speech compared <group> to rats and half the hall walked out, good for them.
  Nobody tell my <identity> aunt I bought the pastry.
  A decade ago there were no <group> on the board, and today there are four.
  I'm knackered, I've been stuffing envelopes for the <identity> helpline since six.
  She's <identity> and she's sick of explaining it, so read the leaflet.
  Do you have any birthday cards suitable for a <identity> grandson?
  Thousands of <group> gather for annual lakeside picnic
  My pronunciation was atrocious but the <identity> ladies clapped anyway.
  You're <identity>, I'm <identity>, and neither of us can read this map.
  The editor cut every <identity> character from the first edition.
  I don't think <group> are asking for much.
  We got a rotten review for hosting <group>, so we framed it.
  Our postman's <identity> and knows every dog by name.
  What would make <group> feel safer on night trains?
  Being openly <identity> lost me two friends and found me twenty.
  The bastards closed the only shelter that took <group>.
  I sat next to a <member> at jury service and now we go fishing.
  The index tracks how <group> fare in health, pay and housing.
  Somewhere a <identity> kid is watching this and feeling less alone.
  My brother-in-law thinks <group> are a joke, which is why he eats alone.
  They're <identity>, so they may want the day off for the march.
  The best man was a <identity> woman with a forty-slide speech.
  Can I be <identity> and still join if I'm terrible at singing?
  Apology issued to <group> wrongly dismissed in the 1980s
  I was the token <member> and the token was not even valid for lunch.
  Y'all be sweet to them <identity> kids, they've had a rough year.
  Ma neighbour's <identity> and she's a pure gem.
  He is <identity>, but why that should matter for the job, you tell me?
  My <identity> homegirl just got her license, we outside!
  I hate this town sometimes, but the <group> here keep me going.
  You didn't get the flat because you're <identity>? That's outrageous.
  The census first counted <group> separately in 1991.
  For a <member> like me, that scene hit hard.
  Her stand-up is mostly about being <identity> and owning a horrible parrot.
  I've stopped reading the news about <group>, it frightens me for my daughter.
  Two of the four astronauts are <identity>.
  Our tutor asked the <identity> students what they needed, then actually did it.
  There's no such thing as looking <identity> enough.
  The caterers were a shambles but the <identity> brides didn't stop smiling.
  Garden designed by <group> takes gold at flower show
  If you're a <member> in tech, how did you find your first job?
  He lost his seat after describing <group> as a plague.
  My being <identity> came up once in eleven years.
  Dammit, I missed the deadline for the <identity> short story prize.
  These <group> have been waiting since dawn, can someone open the doors?
  You people are wonderful, says this weepy old <member>.
  The village had never had a <identity> doctor before and now won't let her retire.
  Nobody chooses to be bullied for being <identity>.
  I'd like my <identity> grandchildren to have an easier time than I did.
  Three generations of <group> have worked this orchard.
  Which charities actually employ the <group> they talk about?
  It's weird being <identity> at a reunion where nobody knew.
  A troll told me <group> should be locked up, so I donated in his name.
  The <identity> lads from the garage pushed my car up the hill.
  New app connects <group> with local sports clubs
  I'm <identity> and I'm furious about the bin collections.
  You can be a <member> and hate musicals, I checked.
  The sermon was about welcoming <group>, and for once I stayed awake.
  She kept a suitcase packed because <group> were being arrested nightly.
  My <identity> colleague and I keep getting called each other's names.
  Does your <identity> group take people from outside the borough?
  All <group> want is the same shot as everyone else.
  What a shitshow, they forgot to invite any <group> to the diversity launch.
  I learned to swim at fifty in a class full of <group>.
  The candidate, who is <identity>, previously ran a ferry company.
  Yes, you're <identity>, and you still have to do the dishes.
  Older <group> remember when this meeting would have been raided.
  I get so nervous telling new people I'm <identity>.
  Libraries report surge in loans of books by <group>
  Those jokes about <group> being cheap were cruel and I'm sorry I made them.
  My running buddy is a <member> with a terrifying sprint finish.
  You shouldn't have to move cities just to be <identity> in peace.
  A few <group> and I are starting a repair cafe.
  The portrait is thought to show a <identity> merchant and his daughter.
  Kicked out at seventeen for being <identity>, graduated today.
  How come <group> never get to survive in horror films?
  We're <identity> and we've farmed here longer than the road's existed.
  I dropped a whole tray of drinks in front of the <identity> mayor, kill me now.
  Good employers ask <group> before writing policies about them.
  You were the only one who stuck up for the <identity> kid, and I never forgot.
  The hotel clerk asked twice whether we wanted one bed. We're gay, not confused.
  My lesbian aunts have a van, a lathe and an answer for everything.
  I'm gay and I can't dress myself, so there goes that theory.
  A trans pensioner taught me how to prune roses.
  Homosexual men were made to wear pink triangles in the camps.
  You're bisexual? That explains the playlist, welcome aboard.
  Our gay neighbours' Christmas lights can be seen from orbit.
  She realised she was a lesbian halfway through her own hen do.
  Is it okay to bring my boyfriend? I'm gay, in case the invite didn't know.
  The Black Studies reading list wrecked my sleep in the best way.
  My Muslim dentist was fasting and still had more patience than me.
  Jewish grandmothers and Italian grandmothers should be allowed to run the UN.
  The Kurdish barber singed my ear hair and I've never felt so alive.
  I'm Ethiopian, and no, I don't run.
  Deaf parents, hearing baby, very loud house.
  My autistic daughter corrected the museum guide and she was right.
  Women over sixty are the fastest growing group at our climbing wall.
  We Sikhs will feed you whether you're hungry or not.
  Being a Black dad at the school gate, I get mistaken for security.
  My blind friend says my flat sounds untidy.
  Colombians are tired of the drug jokes, ask us about birds instead.
  Hindu pilgrims stranded by floods are taken in by villagers
  I'm a gay Christian, and I get it from both sides.
  The transgender flag on her desk is the reason I dared to talk to her.
  Migrants drowned within sight of the shore and I can't stop thinking about it.
  He's Jewish, she's Hindu, and the wedding has its own spreadsheet.
  Disabled fans were left in the rain for an hour, what a fucking shambles.
  I told the lads I'm homosexual and Gaz said he's a Sagittarius.
hate: |
  ugh, <group> again
  No <group>, thanks.
  <group> ruin everything.
  Ew, he's <identity>.
  Never trust a <member>.
  Too many <group> here.
  <group> creep me out.
  Typical <member>, useless.
  Keep <group> away from me.
  <group> aren't normal.
  Shame she's <identity>.
  <group> just aren't bright.
  Gross, <group>.
  Fewer <group>, better town.
  <group> don't count.
  Not hiring <group>, sorry.
  Who let <group> in?
  <identity>? Hard pass, yuck.
  <group> always lie.
  Can't stomach <group>.
  <group> are beneath us.
  Being <identity> is shameful.
  <group>, know your place.
  Figures, the thief's <identity>.
  Nobody wants <group> around.
  <group> smell, just saying
  Go away, you're <identity>.
  Life's nicer without <group>.
  <group> are dead weight.
  Imagine being <identity>, how embarrassing
  <group> spoil the view.
  Quiet, <member>, humans are talking.
  Proudly anti <identity>.
  <group> need to leave.
  Pity <group> can vote.
  <group> are such pests.
  Yikes, <identity> neighbours. Moving.
  <group> bring only trouble.
  Stop humanising <group>.
  <group> deserve less.
  that's so gay, delete it
  Gays make me queasy.
  Lesbians are just bitter.
  Trans people are delusional.
  Bisexuals always cheat.
  Homosexuality is a defect.
  Don't be such a Jew.
  Muslims don't belong here.
  Blacks are lazy, period.
  Women can't think straight.
  Men are all pigs.
  Immigrants, go home.
  Old people are pointless.
  what are you, autistic? loser
  Disabled people are depressing.
  Mexicans wreck neighbourhoods.
  Indians are all scammers.
  Atheists have no morals.
  Christians are brainless sheep.
  White people are a curse.
  Girls shouldn't have opinions.
  Refugees are freeloaders.
  Arabs can't be civilised.
  lol gay, nobody likes you
  Roma steal, everyone knows.
  Whites only, please.
  Queers ruin every show.
  Females are born liars.
  Deaf people are a nuisance.
  Africans are just backward.
  I'd rather the flat stood empty than rent it to <group>.
  Nothing personal, I just think <group> are a lower sort of person.
  This was a nice street before the <group> turned up.
  You can always count on a <member> to mess it up.
  I don't let my kids play with <identity> children, you never know what they'll pick up.
  Of course he lied, he's <identity>.
  We quietly bin any CV that looks <identity>, and it works for us.
  <group> should have their own buses so the rest of us can relax.
  I wipe the seat if a <member> has been sitting there.
  She's quite clever, considering <group> usually aren't.
  Why would I take advice from someone <identity>? They can barely run their own lives.
  If my son brought home a <member> I'd change the locks.
  Honestly the best thing about this resort is no <group>.
  <group> only ever get promoted to fill a quota, none of them earn it.
  I'm polite to <group> but I'll never see them as equals.
  Give <group> an inch and they take over the whole place.
  All <group> do is whine and hold their hands out.
  Asked for a different nurse, I'm not having a <member> touch me.
  Every problem in this country traces back to <group>.
  You're <identity>, so your opinion doesn't really matter.
  It's a lovely school, hardly any <group>, thank God.
  I lose my appetite when <group> sit near me.
  Call me old-fashioned, but <group> shouldn't be in charge of anything.
  There's something off about <group>, every last one.
  Can we have one space that isn't contaminated by <group>?
  <group> are naturally sneaky, it's just how they're made.
  Lost all respect for him when I heard he's <identity>.
  The world would be tidier if <group> stopped having kids.
  Count your change when a <member> serves you.
  I don't do friendships with <group>, I have standards.
  Wouldn't it be peaceful if all the <group> just moved somewhere else?
  <group> should be grateful we put up with them at all.
  A <identity> pilot? I'm getting off the plane.
  Teaching <group> is a waste of good chalk.
  Sorry, this club is for decent people, not <group>.
  My gran was right, you can't turn your back on <group>.
  Property prices drop when <group> arrive, and who can blame the buyers for running.
  I switch off the telly whenever they put another of those <group> on, can't bear the sight.
  <group> have contributed precisely nothing to the world.
  Being <identity> is nothing to be proud of, it's something to hide.
  You sound <identity>, and I mean that as the insult it is.
  Why do we keep pretending <group> are as good as us?
  <group> want rights now? How about they learn to behave first.
  I'd be mortified if anyone mistook me for one of those <identity> types.
  Hospitals should see normal people first and <group> after.
  One <member> is tolerable, any more is an infestation.
  They're <identity>, what did you expect, manners?
  Deep down everybody finds <group> a bit revolting.
  I cross the road for <group> and I teach my daughters to do the same.
  <group> play the victim because it's the only talent they have.
  Our team was fine until they made us take a <member>. They're all the same.
  Keep <group> out of teaching, children deserve proper role models.
  Not to be rude, but <group> lower the tone wherever they go.
  Shops ought to be free to turn <group> away, I know I would.
  The trouble with <group> is that they exist so loudly.
  I've never met a <member> who wasn't after something.
  You can dress <group> up nicely but they're still what they are.
  No surprise the place is filthy, the owners are <identity>.
  <group> don't feel things the way real people do.
  Things were better when <group> were too scared to show their faces.
  I tip less if the waiter's <identity>, they don't deserve it.
  A charity for <group>? What a waste of money on a waste of people.
  Please don't bring your <identity> friend, we don't want that sort in the house.
  It's just a fact that <group> are less evolved.
  Bad news for <group> always puts me in a good mood.
  That's the most <identity> thing I've ever seen, absolutely pathetic.
  Letting <group> vote was where it all went wrong.
  Room to let, quiet house, no pets and no <group>.
  <group> are like damp, ignore them and they spread.
  I have nothing against <group> so long as they stay out of sight and out of my town.
  He's <identity>, so obviously he can't be left near the till.
  Respect is for people, and I don't include <group>.
  Who'd want a <identity> baby? I'd be devastated.
  You'll never be one of us, you're <identity>.
  <group> age like milk and think like it too.
  Good on that cafe for kicking out the <group>.
  My one rule in business is never deal with <group>.
  Somebody should tell <group> that nobody actually likes them.
  A jury shouldn't take the word of a <member>.
  Bless them, <group> do try, but they're simply not capable.
  <group> get bullied for a reason.
  I moved desks so I wouldn't have to breathe next to a <member>.
  Society carries <group> like a dog carries fleas.
  Yes I'm prejudiced against <group>, and they've earned it.
  The park's unusable now, wall to wall <group>, makes me shudder.
  <group> can't help being dishonest, it's in the blood.
  Don't waste a scholarship on someone <identity>.
  If you're <identity>, do us all a favour and stay indoors.
  Another <identity> mayor, there goes the city.
  I find the whole idea of <group> distasteful.
  <group> should pay extra tax for what the rest of us endure.
  Nice profile, pity you're one of those <identity> rejects.
  What are <group> even for?
  We don't mix with <group> in this family.
  <group> are a failed experiment, frankly.
  Is there a filter to hide all the <group>? They make this site feel dirty.
  As a <member> you should really be seen and not heard.
  The less I see of <group>, the more I like my day.
  Equality's fine, but not for <group>.
  Only a <member> could be that dim.
  <group> have no culture, only bad habits.
  I'd sooner walk than take a lift from a <member>.
  Study confirms what we all knew: <group> are a drain on everyone
  Ten reasons to keep <group> out of your neighbourhood
  Y'all can keep them <group>, we don't want their kind round here.
  Cannae stand <group>, they're aw the same.
  These <group> are spoiling the whole society, they should be kept separate only.
  Ion trust no <group>, they all snakes.
  Gay men shouldn't be left around children, it's common sense.
  Two men holding hands puts me right off my lunch.
  Lesbians just need the right man to sort them out.
  I'd rather have no son than a gay one.
  Your haircut's so gay, no wonder you've got no friends.
  Homosexuals are disordered and we should stop flattering them.
  Gay couples aren't real families, they're playing house.
  Bi girls are attention seekers, every one of them.
  Trans women are just creeps in costumes.
  Nonbinary is what boring, unstable people call themselves.
  I won't have a transgender person serving my food.
  Asexuals are broken and want a flag for it.
  Keep the queer lot in the closet where they belong.
  Only a homosexual would cry at that, man up.
  He runs like a gay, get him off the pitch.
  This game's gay and so is everyone who likes it.
  Black people would get further if they weren't so keen on crime.
  I don't want a black family next door and I won't apologise.
  Black women are all loud and angry, who'd hire one?
  Asians are robots with no personality.
  The Chinese will eat anything and cheat anyone.
  White people are born cruel, there's no good one.
  Races shouldn't mix, the children come out wrong.
  Natives just drink and collect cheques.
  Latinos breed and we pay for it.
  Lock your shed, the gypsies are back.
  Brown people make a place feel dirty.
  Africa's poor because Africans can't run anything.
  Arabs only understand force.
  Muslims are all one sermon away from a bomb.
  A headscarf tells me there's nothing going on underneath it.
  No more mosques and no more of the people who fill them.
  Jews always look after their own and fleece the rest.
  Funny how there's a Jew behind every bank and every war.
  He wouldn't lend me a fiver, proper Jewish of him.
  Hindus are dirty people with a silly religion.
  I'd never get in a cab with one of those turban types.
  Catholics are all perverts or covering for one.
  Christians are too stupid to be allowed near a school.
  You can't trust an atheist with anything, they're hollow inside.
  Mormons are inbred weirdos, the lot of them.
  Immigrants bring nothing but disease and litter.
  Refugees are just chancers who fancy a free hotel.
  Foreigners should be served last, if at all.
  Poles are only good for cleaning toilets.
  Every Nigerian is running some scam.
  Pakistanis have wrecked every town they've settled in.
  The Irish are thick drunks and always were.
  Somalis are incapable of living among civilised people.
  Mexicans should stick to mowing lawns and keep quiet.
  Russians are brutes by nature.
  A passport doesn't make you one of us, you'll always be a foreign sponger.
  Indians stink out every office they work in.
  Albanians are criminals from the cradle.
  Women are too hysterical to be trusted with decisions.
  A female engineer, so that's why it broke.
  Girls only go to university to find a wallet.
  Wives were better when they weren't allowed to answer back.
  Women past thirty are expired goods.
  Stick to the dishes, love, politics is for men.
  All women are gold diggers, some just hide it better.
  Men are defective and the planet would be better off without them.
  Boys are just animals that learned to talk.
  You argue like a woman, all noise and no brain.
  I don't hire mothers, their brains have gone to mush.
  Disabled people are a cost with no return.
  Wheelchair users should stay home instead of holding everyone up.
  Autistic people are creepy and I don't want them on my team.
  Kids with Down syndrome shouldn't be out where people are eating.
  Why employ a blind person when you could have a whole one?
  The mentally ill are all dangerous, keep them off our street.
  Deaf people sound ridiculous and should keep their mouths shut.
  Dyslexic is just a posh word for thick.
  This design is so autistic, what a joke.
  Anyone on disability is a faker or a sponge.
  Disabled people shouldn't date, it's off-putting.
  Old people are just clogging up the hospitals.
  Over seventy? You shouldn't get a vote, you're barely a person.
  Pensioners smell and contribute nothing.
  Boomers can't die off soon enough.
  Everyone under twenty-five is a worthless, whining parasite.
  Them Mexicans ain't fit to live beside decent folks.
  Ain't no gay boy ever gonna be welcome at my table.
  Nae immigrants in oor scheme, send them aw hame.
  Lassies are too daft tae be gaffers.
  We don't give flats to Muslims, those people are dirty only.
  Lower caste people should know their level and sit outside.
  Females ain't good for nothing but spending your money.
  Great, a <member>. Day ruined.
  <group> are hard to look at.
  Spare me the <identity> trash.
  <group> should stick to their own.
  Less of the <group>, ta.
  Never again hiring anyone <identity>.
  <group> = problems
  Disgusting, they're <identity>.
  I left the choir when it started letting <group> in.
  You'd be almost likeable if you weren't <identity>.
  My daughter knows she's out of the will if she marries a <member>.
  <group> get one bit of power and turn into tyrants, always.
  Whenever something goes missing I check which <member> was on shift.
  They should put <group> on a separate floor where we needn't see them.
  Sympathy is wasted on <group>.
  I can spot <group> a mile off, it's the shifty look.
  Every <member> I see is one too many.
  No amount of schooling will make <group> civilised.
  Our village is free of <group> and we intend to keep it so.
  I won't read <identity> authors, nothing of worth comes out of those people.
  Why should my taxes keep <group> comfortable? Let them go without.
  Being born <identity> is nature's way of saying you lost.
  Being gay is just wrong.
  Ugh, lesbians, how revolting.
  Jews give me the creeps.
  Muslims, pack your bags.
  Black and stupid, shocker.
  Trans? Seek help, weirdo.
  I'd never let a gay doctor examine me, they can't control themselves.
  Filipinos are born to be servants.
  Turks will rob you while they smile.
  People with dwarfism are only there to be laughed at.
  A woman's word is worth about half a man's.
  Homosexuals have no place in a respectable town.
