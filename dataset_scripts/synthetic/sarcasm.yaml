# Model-written comments under news stories and videos: sarcasm, scorn and blame that is not abuse (heated), and calm comments on the same topics (harmless).
heated: |
  They held the water shortage meeting at a water park. Read the room.
  sir your report card is printed by you, checked by you and prize also given by you
  Abeg who dey audit the auditor, because this one don pass be careful
  The ferry doesn't fit the wharf. Years of planning, that took.
  libre daw ang hospital, just bring your own gloves, medicine and bed
  You demanded evidence, got it, and changed the subject. Every time.
  Nothing like a loyalty discount that only new customers get.
  they white washed the whole town for a 20 minute visit, pls come every week
  I assume the apology will be behind the paywall too.
  Federation forgot to register the athlete but did not forget the estacode
  How lucky that the new highway bends right past the minister's farm.
  u lost the deposit and still giving advice on how to win election
  The school board has banned more books than it has opened.
  So the mystery of the missing wheat is solved, rats ate 4000 tonnes. healthy rats
  Top effort, closing the only maternity ward for three hundred kays.
  Oh, you've got a podcast. That settles the science.
  villain had 200 men with guns and all missed, like our finance ministry targets
  A dress code is what they found time for. This week. Unbelievable.
  they want our remittance but not our vote, very sweet arrangement
  Oh good, another committee. That should have the bridge standing again by Friday.
  wah what a development, one hour rain and whole city is swimming pool
  So there is money for new jeeps but no money for lecturers abi
  Funny how the senator discovered the border about three weeks before the primary.
  galing naman, billions for flood control and the only thing it controlled is the election
  Yeah nah, tell us again how the supermarkets are doing it tough
  Lessons will be learned, will they? You must have a doctorate by now.
  where was this anger when your own party was selling the airports
  bank charge me for not having money.... brilliant system
  Did you actually read the article or was the headline already too much work?
  These people will fast for the camera and then eat the whole budget
  eleven players and not one remembered there was a match today
  Three hours of my life and the director could not spare five minutes for a plot
  Bail in one night for the rich, twenty years of dates for the poor. Long live justice
  Shame on this channel for pushing a mic in the face of a crying mother
  generals are so busy with housing schemes who has time for border
  Thanks for the climate lecture, how was the private jet?
  first pay the salaries then talk about space mission
  You voted for this twice. Enjoy every minute of it.
  na so una talk last time, we are still in darkness
  What a relief that the shareholders are safe.
  Minister says onion is not costly. when did madam last see a market
  The council can find my car in four minutes but not the pothole it is parked in
  keep clapping, maybe the rice will get cheaper from the noise
  They investigated themselves and you will never guess what they found
  all the cases vanish the day he joins ruling party, what a detergent
  Our pastor has bought third plane while members trek to church. Continue.
  Nice apology. Which lawyer wrote it?
  This govt has failed in every single thing and still has the face to ask for votes
  another hearing in aid of reelection
  Imagine being paid that much to pass sideways.
  so called experts were saying the opposite last month, no shame at all
  Sure, blame the last lot. You've only had fourteen years.
  Y dont u show the farmers protest?? cheque not cleared??
  I love paying for a train and getting a bus.
  Congress can't pass a budget but never misses a vacation
  wow petrol reduced by 40 paisa, now i can finally buy a bungalow
  Mate your entire argument is a meme your uncle forwarded
  The only thing this governor has completed is his own mansion
  Spare us the tears, you signed the order.
  election is coming so suddenly everybody is visiting temple
  Oh look, the free speech crowd wants something banned again.
  they cant conduct one exam without leak and want to lead the world
  How convenient that the cameras stopped working for exactly those ten minutes.
  Sir pls take one more foreign trip, some countries are still remaining
  The referee should at least have worn their shirt, for honesty.
  our taxes working very hard in dubai i see
  Who asked for this remake? Seriously, who?
  Record profits and record layoffs in the same press release. Classy.
  you people only remember the constitution when you are in opposition
  hahaha anti corruption drive by THIS party
  Thirty years in office and now he has a plan.
  Abeg which economy is growing, the one in your village?
  If excuses generated electricity we would be exporting it
  Must be lovely to set your own pay rise.
  same surname as the mayor, the vice mayor and the congressman. pure talent for sure
  Nobody cares what an actor thinks about interest rates, go and promote your film
  Sewage in the river, bonus in the bank, bill on my doormat.
  Great job opposition, one tweet and back to sleep
  Is this journalism or a job application to the palace?
  police came right on time, after everything was finished
  A landlord with nine houses is going to fix renting. Can't wait.
  dont teach us human rights, look at your own prisons first
  We were promised jobs and we got a logo.
  Every loan is the last loan with these rulers
  Oh you did your own research? All eleven minutes of it?
  selectors watching domestic cricket with eyes closed as usual
  It's a disgrace and every member who voted for it should hang their head.
  So the snake has swallowed the receipts again, ok o
  The court has time for a film poster but not for people waiting in jail since ten years
  Hope the photo shoot went well, shame about the flood behind you
  And what about the scandal on your side? Gone very quiet there.
  resilient daw. we are not resilient we just have no choice because of you
  Cheers for the rate hike, I was getting sick of eating anyway
  Army budget cannot be questioned but my bread can be taxed. beautiful
  Small government, unless it's my bedroom or my library card.
  acting zero, father producer, award confirmed
  They've managed to lose a war on potholes.
  pls stop embarrassing the country with these statements
  Love how it's a handout for me and an incentive for them
  The bishop had plenty to say about morals until the auditors turned up.
  Road was inaugurated monday and retired on thursday
  You typed all that and still didn't answer the question.
  who is advising this president?? his enemies??
  Breaking news, celebrity eats lunch. Give this reporter a prize
  Tax the poor, pardon the rich, repeat.
  my light bill comes more regular than the light
  Ah yes, the war that would be over by Christmas. Which Christmas?
  tigers at home and tourists abroad, thats our batting
  They knew for years and they did nothing. Don't you dare call it an accident.
  Oga sit down, you had eight years
  So brave of him to speak up now that he has a book to sell.
  bro is defending a billionaire for free
  The hospital has no beds but the statue looks fantastic.
  why the wheelchair always appear same day as the arrest warrant
  Our call is important to you, is it? Ninety minutes I've been important.
  crores spent on advertisement to tell us how they saved money
  Nothing says man of the people like a forty car convoy.
  Is there anything left or have you sold it all?
  this anchor asks question and answers also himself, why invite guests
  Both parties are bought, they just have different receipts
  A royal commission! The lawyers will be thrilled, they needed new boats.
  u call this a budget? my kid does better maths
  How many more have to drown before you lot leave the air conditioning?
  very nice, arrest the one who reported and promote the one who did it
  Trust the process they said. Nine seasons of process.
  the whole system is rotten from top to bottom and they all know it
  Apparently the economy is booming. Somebody tell my fridge.
  Religion is only a vote machine for these netas
  Wow, a strongly worded letter. They must be shaking.
  Una don share the money finish, now na prayer you want from us
  sequel number seven and still searching for a story
  Judges take summer vacation like school kids while lakhs of files gather dust
  I'm sure the donation and the contract are totally unrelated.
  sana all may confidential funds
  It's always the wrong kind of weather for this railway.
  go on, call it fake news, thats all you have left
  He went abroad to treat ear pain and tells us our hospitals are world class
  The insurer was so quick with the premium and so shy with the claim.
  Congratulations you have made eggs a luxury item
  Why is he still captain? Does he own the bus?
  they shut internet faster than they send ambulance
  Thank you for explaining my own job to me, stranger on the internet.
  Such a neutral election commission, always neutral on the same side
  Submarines in thirty years, invoice today. Top deal fellas.
  Rules for us, drinks for them.
  what a drama yaar, give them all oscar
  You can't even collect the bins and you want a say on foreign policy
  subsidy removed, suffering added, convoy increased. well done sir
  The paper that cheered it on now wonders how it could have happened.
  Of course he doesn't recall. They never recall.
  traffic is a sign of progress daw, then we must be the richest on earth
  Sell the club and take your five year plan with you
  if i miss one emi they come to my house, he miss 9000 crore and gets a flat in london
  What exactly does the vice president do all day?
  Keep moving those goalposts, you'll be in the car park soon.
  Soldiers buying their own boots while the top brass build hotels. Shameful
  oh now you care about the deficit
  Another star who found patriotism one week before release
  They couldn't organise a queue at a bus stop.
  this is not governance this is daylight looting
  So glad my tuition paid for the coach's buyout.
  maulana sahab preaching simple life from a land cruiser, very touching
  The watchdog has woken up, yawned and gone back to its basket.
  Pls which school teach you this your economics, go and collect refund
  smart city with no drainage lol
  Tough on crime right up until it's one of their donors.
  We don't need your condolence we need your resignation
  Half the chips, twice the price, and a note saying you listened to customers.
  no wonder nobody watch your channel anymore
  Two hundred million for a defender who turns like a ferry
  Change the name of the city again, surely that will bring jobs
  Your source is a guy filming in his truck. Okay.
  Always the poor who get tokhang style justice while big names get hospital suite
  Was the manifesto meant to be filed under fiction?
  every year same flood same helicopter same speech
  The Reserve Bank reckons I should just get a housemate. Righto, which of your spare rooms?
  It takes real skill to lose money running a monopoly.
  They rigged it and they did not even bother to rig it well
  Oh no, the millionaire feels unheard. On his fourth talk show this week.
  kindly tell the finance minister we cannot cook gdp
  A whole senate and nobody read the bill. Wonderful.
  Where are the candle march people now? wrong state for outrage?
  VAR took six minutes to get it wrong. Used to get that for free.
  The supreme court is open for business, ask about our holiday packages
  u guys will justify anything as long as its your leader doing it
  An independent review, chaired by his best man.
  they have chop the pension and now telling old men to come for verification
  Next they will put tax on breathing, with late fee
  I see the comments are full of overnight constitutional scholars again
  What a surprise, the report comes out after the vote.
  film is flop but collection is 500 crore, which calculator you are using
  Stop hiding behind the troops every time someone asks where the money went.
  Lol the airline lost my bag and sent me a survey
  One more masterstroke and we will all be on footpath
  Family values, says the man on his fourth family.
  grabe, the bridge has ribbon cutting three times already but still no bridge
  Do they pay you per comment or is it a monthly thing?
  You wrecked the health service on purpose and now you act shocked.
  Load shedding in winter also. truly historic achievement
  Good to know a hurricane is no reason to cut a beach trip short, Senator.
  The ref saw that one fine, didn't he? Miracle cure at half time.
  this country is a joke and the joke is on tax payer
  Twelve spokesmen and not one straight answer
  Ehen so protest is now bad, but it was good when you were leading it
  But sure, it's the avocado toast.
  Church wants a say in every law but not a line on the tax form
  board is richest in world and cant cover the ground when it rains
  Don't worry everyone, they've changed the slogan.
  How does a clerk on that salary own fourteen plots? Must be very good at saving
  I've seen more urgency in a post office.
  media is sold, court is sold, what is the rate for the rest
  You had one job and you outsourced it.
  He says he takes full responsibility, and then he took nothing but the pension.
  pure propaganda, at least make it believable next time
  Ah, so it's only an invasion when somebody else does it.
  Mayor's face is on the relief goods bigger than the sardines
  Our pollies get a housing allowance to sleep in their wife's flat and I'm the one rorting?
  nice try but some of us have memory longer than one week
  Ten writers and this is the dialogue they came up with
  The army has won every election it never contested.
  Wow it only took a viral video for the police to find their pen
  Keep printing money, what could go wrong
  Customer care that does not care and network that does not work. kudos
  They want us back in the office, they announced from the lake house.
  he changes party more than i change my socks
  That's a lot of words for we got caught.
  Shame on everyone who sat in that room and kept quiet
  pls add more ads, i could almost see the match
  A tax cut for yachts. Finally someone is thinking of the struggling.
  which mouth will you use to campaign next year
  If only the schools were funded as well as the stadium.
  Peace talks sponsored by the same countries selling the bombs, cute
  so the file got burnt, only that file, in whole building
  Forty quid a ticket to watch them jog.
  You are exactly why nothing ever changes here, always an excuse for them
  He sells pan masala at night and fitness tips in morning
  The pollsters got it wrong again and will be back Monday with full confidence.
  ang bilis ng justice when the complainant is a senator no?
  They'd privatise the rain if they could get a meter on it.
  sixty years you ruled and now u are asking why no toilets
  Remind me who was in charge when that happened? Take your time.
  Bandits are posting videos daily but security cannot locate them. Only tweets they can trace
  What a bargain, only triple the estimate and nine years late
  nobody is above the law hahahaha good one
  Lovely speech. Does it come with heating?
  This board has destroyed our hockey and is now asking for extension
  I guess the ethics committee is more of a book club.
  cry more, your side did the same thing and you were dancing
  Why bother with trials when the evening news has already sentenced him
  Fire season starts and the leadership is on a beach. Again.
  So much concern for animals on one festival and total silence on your own. Selective much
  A fine of two days' profit. That'll teach them.
  Dem say make we tighten belt, who get belt again
  the trailer had all three good scenes, thanks for the scam
  Our MP has been spotted! Must be an election.
  How nice, free laptop for students who have no electricity
  You call it reform, everybody else calls it a pay cut.
  they cannot fix one signal but bullet train is coming
  The Pentagon misplaces a trillion and I get audited over a lawnmower.
  wow such bravery, bulldozing a tea stall while the illegal mall stands next door
  Come back when you've got a fact, any fact.
  So the coach is sacked and the people who hired five bad coaches stay. Makes sense
  Government of the contractors by the contractors for the contractors
  She's so relatable, crying in the smaller of her two pools.
  we import rice, we import fish, we import salt, what is the agriculture dept for, decoration?
  I'd say you've lost the plot but that suggests you had one
  Only here can somebody be on trial for fraud and be chairing the finance committee
  Oh they're monitoring the situation. Phew.
  ur leader cant face one press conference and u talk about courage
  Gas goes up overnight and comes down by carrier pigeon.
  This verdict was typed before the hearing started and everybody knows
  Bit rich coming from the mob who cut the funding.
  miracle crusade every week but he never visit the general hospital, i wonder why
  Good thing we spent all that on consultants to tell us we're out of money.
  What a fielding, even the ball is feeling sorry
  The lies are bad enough, it's the laziness of the lies that insults me.
  they will ban everything except corruption
  Have you tried blaming the weather? You haven't used that one since March.
  Thank u for the 200 pesos, i will try not to spend it all in one tricycle
  A documentary about wanting privacy. Six episodes.
  Useless policy made by people who never stood in a queue
  So you were against it before you were paid to be for it.
  national grid has collapsed again, it should just stay down and rest
  Look at them all, fighting on TV and dining together at night
  You don't get to wreck the place and then complain about the mess.
  retired on friday, got govt post on monday. such independent judge
  Enjoy your moral high ground, I hear the rent is paid by someone else
  This is what happens when you pick a cabinet by loyalty card.
  Hero is 60 heroine is 22 and he is playing college student. very realistic
  Five hundred dollars for an aspirin, greatest system in the world folks
  Keep quiet about our elections when you can't count your own
  I notice the sacrifice is always ours.
  haha they suspended a constable, case solved, everybody go home
  The toll goes up every year and the road is still a car park. Legends.
  His excellency has commissioned a borehole. Let the whole world come and see
  Why do you even have a fact checker, for company?
  all that intelligence budget and they learn about attack from tv
  Pathetic response from a council that has stopped even pretending.
  yes yes everything is foreign conspiracy, even the tomato price
  It's not a U-turn, it's a roundabout at this point.
  Vote for a dancer, get a dance. what did you expect
  The union bosses never seem to miss a paycheck during the strike, do they
  Congrats on winning an argument nobody was having.
  Charity with three cameramen is called marketing madam
  They've got a cheek asking for donations after that season.
  so now asking question is anti national. ok
  We bailed you out and you closed our branch. You're welcome.
  This administration is a complete disaster and no amount of jingle will cover it
  Next time just post the party press release and save on reporters.
  they found the money for fireworks quick enough
  Another star player injured for country and fully fit for the league. medical miracle
  Wait, I thought the tariffs were going to be paid by somebody else?
  Is the law only for okada riders?
  Please, tell me more about hard work, you who inherited the company.
  their kids study abroad and our kids get slogans
  Two weeks to flatten the paperwork and four years to answer an email
  Strewth, an inquiry into why the last inquiry was ignored.
  The temple trust has gold by the ton and the school beside it has no roof. priorities
  you sound very confident for someone who was wrong yesterday too
  So much for transparency, the whole page is blacked out.
  Our embassy only knows OFW when its remittance time
  Manager says we dominated. We lost four nil.
  Hypocrisy at its peak!!! same people were burning buses for this last year
  Can the last doctor to leave please thank the health minister
  oh wow a new app, that will fill the stomach
  They treat veterans like props and bin them after the parade.
  Whoever approved this flyover should be made to explain it on live tv
  I'm old enough to remember when this was a resigning matter. It was Tuesday.
  Naira is falling and they are busy changing anthem
  Did the critic watch the film or just the envelope
  Such a coincidence that the raid comes the morning after he criticised them.
  lmao you really thought you did something with that comment
  World leading, apparently. In what, waiting lists?
  First they create the shortage then they pose with the trucks
  Nobody trades stocks like a public servant with a briefing.
  tama na ang drama, just return the money
  You've had more relaunches than results.
  One rain and the new airport has a waterfall, free of cost
  The tolerant side, everybody. Just look at these replies.
  God will not come down to do the job we are paying you for, stop calling for prayers
  What's the point of a regulator who asks permission?
  army should try defending for a change instead of making cereal and cement
  I'd clap but I'm holding three jobs.
  This show went downhill the minute the writers started lecturing us
  Ask him the price of milk. Go on.
  rupee is not falling, it is just touching feet of dollar out of respect
  The miners write the policy and Canberra checks the spelling.
  you were silent for ten years so kindly continue
  Every one of these promises has been reheated more than last week's stew.
  Palliative that only reach party members, thank you very much
  How many yellow cards does a big club get before one counts?
  Oh, it was taken out of context. All forty minutes of it.
  They cut trees to build a park about environment. cant make this up
  Your thoughts and prayers have been received and have fixed nothing.
  senate is now a family reunion with a budget
  Stick to singing, and honestly work on that too.
  Justice delayed is our national sport
  Brilliant, fine the homeless. They're famously flush.
  Why this channel is showing wedding for 5 days, is the country problems over?
  He promised to drain it and then built a resort on it
  The cheek of charging a convenience fee for this website.
  see how they are lying with straight face, no fear of God
  Maybe try governing, just once, as an experiment
  So the umpire needs five replays for us and none for them. fair enough
  People like you moan all year and then don't vote.
  the dam fund, the flood fund, the covid fund.... any fund for finding the funds?
  An award for leadership. From his own ministry.
  Power bills were meant to drop, champ. Still waiting.
  They love the poor so much they keep making more
  And the prize for missing the point goes to this entire thread.
  Customs can open every balikbayan box but cannot see a whole container of smuggled onion
  Heaven forbid a politician should have to buy his own glasses.
  copy the story copy the music copy the poster and then cry about piracy
  What did the city do with the last tax increase, frame it?
  You people defected for the masses abi. The masses in your account
  It's only class war when we complain.
  Speaker saab can hear only one side of the house, pls check the ears
  Good grief, does anyone edit this newspaper anymore?
  we dont want your sorry, we want our deposits back
  Ten years of talks to agree on more talks. Well earned lunch, everyone.
  An absolute shambles from the first whistle and they had the nerve to do a lap
  Loudspeaker rule applies depending on who is in power, what a secularism
  So kind of the oil company to remind me about my carbon footprint.
  if lying was taxed this govt would clear the national debt
  The prosecutor seems to lose interest right around the country club gates.
  Right, because the last three tax holidays trickled down so beautifully.
  bhai at least change the script, same promise my grandfather also heard
  They close the whole highway for one VIP and an ambulance can wait. Disgusting arrangement.
  Refinery that has not refined one drop is paying salary and bonus. Only in this country
  Oh, you're a taxpayer? Gosh, the rest of us had no idea what that's like.
  edi wow, kayo na magaling
  The broadband is so fast I read this story a day late.
  Twenty seven ministers for what? to cut ribbon?
  I see the party of law and order has misplaced both.
  he came he saw he took selfie he left
  Nothing to see here, just the gambling lobby buying lunch again
  Our keeper is very generous, never keeps anything for himself
  You lot would applaud a power cut if it had the right rosette on.
  Madam was feminist until the accused was from her own party
  How do you lose forty thousand ballots? Were they in your other coat?
  this is what you get when comedy is banned and parliament is televised
  I'm sure the ninth bailout will be the one that fixes the airline.
  So we borrow to pay the interest on what we borrowed to pay interest. Clap for yourselves
  Don't quote scripture at me while you cut school lunches.
  the nerve to ask for emergency powers when u cant use the normal ones
  Another gritty reboot. How daring.
  Court ordered it in 2014. Government is still looking for its reading glasses
  A whole press conference to announce that there will be an announcement.
  yeah the cyclists are the reason the country's broke, well spotted
  Why so much love for refugees far away and none for the ones your own policy made
  The defence ministry bought radios that don't talk to each other. Much like the defence ministry.
  wat a shameless u turn, atleast wait one week
  Sorry, is this the same bank that was laundering cartel money asking where I got 500 quid?
  No light no water no road but there is billboard thanking the governor
  It's amazing what you can't find when you're paid not to look.
  Fans sleeping outside for tickets and the board gave all to its relatives
  You blocked everyone who disagreed and now you've won the debate. Well played.
  that footbridge is so high even the budget went to heaven
  They shut the libraries and then moan that kids don't read.
  Just say you don't care about us, it would save time
  ohh so now evm is fine because you won
  The president is shocked. He is always shocked. Somebody should check the wiring in that villa
  Gotta love a self made man with a small loan from dad.
  How much did the studio pay for this five star review
  Billions on a fence and it fell over in the wind.
  His sermon on modesty was sponsored by a jewellery brand, i am not even joking
  Well done Australia, a continent full of gas and we can't afford to boil a kettle
  Our opposition could miss an open goal from inside the net.
  dont compare with europe only for petrol price, compare salary also
  The police have advised us not to own things. Helpful.
  When they loot it is allegation, when we shout it is crime
  I'd explain it again but you seem very attached to being wrong.
  Same actor same expression since 15 years, consistency is the key
  Who needs enemies with an ally like this?
  ayan, you sold your vote for 500 now you pay for six years
  The hearing was four hours of people asking questions for their own clips.
  Wah, hospital inaugurated without doctors. Patients can treat each other
  An energy firm telling me to cuddle a pet for warmth. Have some shame.
  They'll name a stadium after him before they pay the players their allowance
  Yes I'm sure the intern did it.
  entire city is choking and they are fighting about whose smoke it is
  Let me guess, nobody could have seen it coming, apart from everyone who wrote to you.
  Mr honourable what is honourable about this
  You want a medal for doing the bare minimum eight months late?
  The tribunal has used technicality to wash another one clean
  cool story, now do the part where you voted against it
  So the plan for housing is to make the queue more inclusive.
  Our news channels have already won three wars from the studio
  How thoughtful, a surcharge for paying the surcharge.
  train is broken again, thank u for the free walking tour on the rails
  I have seen garden furniture with more movement than that midfield.
  They jailed a boy for a post and garlanded the ones who burnt the shops. Some rule of law
  Weird how the states' rights people vanish when a state does something they hate
  Pay your tailor and your crew before doing charity show
  The minister for the regions has been to a region once, by accident.
  una no dey tire to lie?
  Oh, it's a pilot scheme. So it'll be quietly dropped by spring.
  only thing made locally is the sticker
  Is there a single thing this mayor has touched that still works?
  Stop calling it a natural disaster. You sold the wetlands.
  Team meeting must be only about which ad to shoot next
  I admire your commitment to never opening a link.
  what a timing, terror alert exactly when the scam report was coming
  The Lords have had a long hard nap on our behalf.
  Every crisis is a chance for somebody's cousin to get a contract
  Gee thanks, a pizza party. The landlord takes pepperoni now, right?
  the ombudsman is on silent mode since forever
  Clergy fighting over the moon every year while others have already landed on it
  Keep telling yourself it's the media's fault.
  Three ex chiefs, three farms abroad. Sacrifice for the nation indeed
  The state can't run a website but wants all my biometrics
  ur whole page is copy paste from party office, atleast remove the instructions
  Bravo. You have united the entire country, against you.
  They said buy local and then flew out to shop for their daughter's wedding
  It's a cost of greed crisis and you're helping.
  The censor board is protecting us from a kiss but the beheading scene is family entertainment
  Good on the premier for bravely announcing the same hospital a fourth time
  So when your guy does it it's strategy. Got it.
  exam postponed again, by the time we get job we can directly apply for pension
  What are we paying these people for, honestly?
  This apology has more conditions than my mortgage.
  Army said they have defeated them technically. Pls come and tell my village technically
  Wow, two whole trees planted. The planet is saved.
  they want discipline from us but they are counterflowing with sirens
  A league where the fine is cheaper than following the rules. What did they think would happen?
  You didn't care about this town until there was a camera in it.
  height of double standards, one rule for star kids and one for others
  I suppose the money just wandered off by itself.
  The central bank was wrong on the way up and wrong on the way down but do go on
  Tell your oga that hunger does not read press statement
  Oh dear, has someone had to face a consequence?
  These debates are fish market, and fish market at least has something fresh
  They gerrymander the map and then brag about the mandate.
  dear govt, pls stop helping us, we cannot afford it
  That's not a policy, it's a bumper sticker.
  We have the best laws in asia, still in the plastic, never used
  Funny, the port was a national treasure until your mate wanted to buy it
  The judge was moved by his promising future. The victim had one too.
  all talk no work, thats the full biography
  Please keep raising the subscription, I love paying more for fewer shows.
  How is it that every whistleblower is in court and nobody they exposed is
  Chai, see the kind of road somebody is proud to commission
  You've confused being loud with being right again.
  Umpire was in a hurry for dinner i think
  The anti elite candidate, live from his golf club.
  stop using martyrs photos for your posters, have some decency
  I look forward to the knighthood he'll get for this failure.
  Textbook has more errors than pages and the secretary wants a bigger budget
  Oh the developers promised affordable units? Well that's settled then.
  if u love the leader so much go ask him to pay your gas bill
  No plan, no costing, no clue, but what a lovely hard hat.
  Sugar mills are theirs, inquiry is theirs, only the queue is ours
  The network cut away from the vote to cover a dress.
  Reckon the tax office could chase a multinational with half the energy it spent on my ute?
  them go still blame the youth last last
  You're boycotting it? I'm sure they'll miss your zero purchases.
  Every scheme has his photo, only the failures are orphan
  This franchise has been milked so hard the cow has filed a complaint.
  so the drugs were in the warehouse but nobody owns the warehouse, amazing
  What a proud day, we've slipped below the countries we used to lecture.
  The diocese moved him three times and now says it had no idea. Sure.
  kitna jhoot bologe, even your own numbers dont match
  I hope the bonus helps him through this difficult time.
  A curfew. Because criminals are famous for keeping to rules
  They spent more on the launch party than the programme.
  Federation officials are more than athletes on the plane as usual
  How's that swamp draining going, need a bigger straw?
  so much tolerance in speech and so many FIR in practice
  Your generation got free uni and pulled the ladder up, so skip the budgeting tips.
  If he's the best the party has I'd hate to see the bench
  Governor is owing ten months salary and donating to a wedding. Heartless government
  Oh, NOW it's too soon to talk politics.
  the only fast thing in this office is lunch break
  You were told, you laughed, and here we are.
  puro kayo promise, even the waiting shed is still waiting
  Only this club could sign four wingers to fix a leaking roof.
  UN is deeply concerned again. problem solved guys
  I didn't realise the oath of office had a cashback option.
  They teach us patriotism with second passport in the pocket
  Is the strategy to bore the other side into surrender?
  What a load of rubbish, and you know it's rubbish, that's the worst part
  loan waiver for farmer is freebie but for industrialist it is haircut. nice english
  Thank goodness the senators got their own healthcare sorted first.
  You dey defend person wey no know say you exist
  The biopic forgot to include anything he actually did.
  Closed for maintenance? That would be a first.
  another day another ordinance, why keep parliament at all, make it a marriage hall
  Love being told to shorten my showers by a company leaking a lake a day.
  Why not show the empty chairs also, cameraman has neck problem?
  Peak hypocrisy from a network that settled how many lawsuits?
  Our coast guard gets water cannon and the palace sends a polite note. so fierce
  A levy, a duty and a contribution, but no new taxes. Clever.
  this party cannot manage its own whatsapp group
  So sorry the massacre interrupted your fundraiser, congressman.
  Na today? we know how this film will end, plea bargain and chieftaincy title
  You'd think with all that hindsight they'd get one thing right.
  Pitch made for three days and tickets sold for five. good business
  Nobody believes you. Not even the people standing behind you.
  pensioners standing in sun to prove they are alive, while dead people are drawing salary
  The wellness guru with a pill to sell says don't trust people selling pills.
  Must have been a hell of a study tour, what with the wineries
  If the court is so independent why does it check the weather in the capital before every order
  I see we've reached the blame the staff stage.
  lol they made a hotline. nobody picks but its hot
  The richest country on earth, crowdfunding insulin. Inspiring.
  He is fighting dynasty politics along with his son and two nephews
  Do us a favour and stay on holiday.
  Bank deducted for sms alert that I did not receive, to tell me about the deduction
  All those flags behind him and not a single idea.
  stop acting innocent, you people started this culture of horse trading
  What's next, a fee for looking at the plane?
  Our stars cant speak for the flood victims but can cry for a fire in paris
  The plan is working exactly as intended, just not for you.
  they rename the problem and say its solved
  Oh I'm sorry, did my lived rent get in the way of your graph?
  Budget padded like mattress and they say there is no money
  A minute's silence is the most useful thing this parliament has done all year.
  such a simple man, only 3 helicopters
  You can't shame this government, people have tried.
  Comelec says glitch. always a glitch and always same direction
  He dives more than the navy and gets paid better too.
  Right to information, but information has right to remain silent
  So we're trusting the people who said it'd pay for itself.
  Why is it always a junior officer? do seniors not come to office
  Marvellous, a new font. That's the rail crisis dealt with.
  The senator has read the room and decided to sue it
  abeg park well, your candidate did worse in his state
  They put the fox on the henhouse board and gave it stock options.
  Rain is blamed, public is blamed, neighbour country is blamed, mirror is never blamed
  It's cute that you think they'll read your petition.
  what a waste of money, even the popcorn had better ending
  Keep the change, Treasurer, you clearly need it for maths lessons.
  These televangelists always hear God asking for exactly the price of a new jet
  Another ceasefire with extra firing
  you had the majority, the money and the time. what else u wanted, a massage?
  I'd take the outrage more seriously if it didn't come with a merch link.
  Bridge fell before opening so technically no commuter was troubled. efficient
  The sheriff's budget has a tank in it but no one to answer the phone.
  kapal ng mukha to run again after what happened to the funds
  Everything's a witch hunt when you keep getting caught.
  so lawyers will beat people inside court and then strike for their dignity
  Our striker couldn't find the net with a search warrant.
  Thirty aides on social media and none on common problems
  Isn't it marvellous how the rules get clarified right after a minister breaks them?
  dont worry they will make a song about it and move on
  You mocked the warnings, so own the result.
  Public holiday for a summit so the guests dont see the public. genius plan
  The airline is sorry for any inconvenience. I slept on a floor in Perth.
  This is the most corrupt administration I have seen and I have seen plenty
  why fear audit if everything is so clean sir
  Awards night, where the industry bravely thanks itself.
  Fuel queue in oil producing country. Let that one enter your head
  I'm begging this newspaper to meet one person who rents.
  Old wine, old bottle, they didnt even wash it
  Sure, the kids are the problem, not the people who ran things for forty years
  his assets grew 900 percent in five years, pls share tips with the economy
  Oh splendid, the people who broke it have formed a consultancy.
  Modernization means we pay for the jeep and they get the commission
  Was there a point in there or were you just warming up?
  they remember kashmir, palestine, everything, only not the gutter in their own ward
  The league cares deeply about player safety, hence the extra games.
  Borrowing money to build a residence for the vice president. In this hunger. Wow
  Call me when one banker sees the inside of a cell.
  Anchor is shouting so much, is the truth hard of hearing?
  It was a mandate when you got 36 percent and a stolen election when they got 52.
  nice, free wifi in a school with no toilet
  If they worked as hard as they leak we'd have a functioning country.
  Convicted on monday, pardoned on friday, candidate by december
  Fair dinkum, how many reviews does it take to build one dam
  You're not being silenced, you're on the front page.
  The regiment gets mouldy housing and the contractor gets a renewal. Thank you for your service
  same people who said dollar will be 40 are now giving lecture on why 90 is good
  Well that aged like milk, didn't it.
  INEC server always go on leave on the day of work
  A two state visit, a three course dinner and zero results
  how many times u will launch this same boy, even isro gives up after some tries
  I don't remember voting for the lobbyists.
  Their idea of consultation is telling you louder.
  Shame on the school for caring more about its ranking than that child
  so the CCTV is 200 million and it cannot see at night. ok po
  Do you ever get dizzy from all that spinning?
  They made pilgrimage into a VIP package, even God has a fast lane now
  He'll fight for you, right after this fundraiser with the people you're fighting.
  Our bowlers giving runs like wedding sweets
  Cracking idea, close the ward and then complain about the queue.
  you will see them in church on sunday forming holy after all this
  The algorithm did it, says the company that wrote the algorithm.
  such fast internet ban, if only the relief was this fast
  Nice of the governor to notice us from thirty thousand feet.
  I pay road tax, toll tax, fuel cess and then the mechanic. thank you for the adventure
  You keep saying common sense as if you'd brought some evidence.
  All that hype for a film that looks like it was lit with a phone
  And they wonder why nobody turns out to vote.
  the witness changed his mind after buying new house, natural process
  Top marks to the ABC panel for finding five people who agree with each other
  He resigned to spend more time with his directorships.
  Make una continue, the thing wey una plant go soon ripe for ballot box
  What kind of government is afraid of a cartoon?
  oh pls, u were praising him till last week when he had the ministry
  Freedom of the press, available to anyone who owns one.
  The price of rice is 20 pesos, in his dreams and in one store for one morning
  Tremendous, we've taken back control of the queue.
  Coaching centres are running the education and ministry is running the ads
  So I need three forms of ID and he needs none to move a billion offshore
  What an insult to every nurse who worked through it.
  captain says we will learn from this. how much syllabus is left bro
  It's not a debate if you just keep yelling the same wrong number.
  Checkpoint every two kilometre and kidnappers still pass with full bus. Well done officers
  I'm thrilled the royals have found another house.
  they took 10 years to decide that the matter is urgent
  You campaigned on this exact thing. There's video. Want the link?
  Influencer went to the evacuation center with ring light. so helpful
  Two supermarkets, one price, what a contest.
  This ruling is a slap in the face and the bench knows it
  first they ignore the village then they come to eat in poor mans house with hotel food
  Let me get my tiny violin for the hedge funds.
  Who bewitched us to keep recycling these same failures of policy
  The studio blames the audience. Yes, how dare we have eyes.
  every institution is neutral until the phone rings
  Have the decency to blush, at least.
  He can't name the price of bread but he knows we're paid too much
  Cabinet reshuffle, same spoons different drawer
  Your both sides act is getting very old.
  wow the police solved the ministers missing buffalo in one day, so they do know how
  The war on drugs is going great, the drugs send their regards.
  So typhoon is surprise every year? twenty times a year?
  Season ticket up again. For what, the view of the away fans celebrating?
  They sign agreement with lecturers the way I accept terms and conditions
  I suppose reading the bill would have spoiled the surprise.
  opposition unity lasted almost till lunch, new record
  Thank you, celebrity, I had no idea war was bad.
  An amnesty scheme again. Honest taxpayer is the only one who gets punished here
  If that's a recovery I'd hate to see a slump.
  stop deleting comments admin, truth is paining?
  They'd sooner rewrite the history books than print enough of them.
  Youth leader of the party is 67. The future is bright
  You really looked at all this and decided the problem was the protesters' tone.
  Bro got out on zero and posted gym video same night
  A luxury retreat to discuss poverty. Hope the prawns were nice.
  the contractor is also the congressman who is also the one investigating. tipid sa manpower
  Nice to see the police have time for tweets now that burglary's legal.
  Our foreign policy is begging with attitude
  Oh the memo was only guidance? Tell that to the people you fined.
  dis government go tax dead body one day
  What a stunning lack of curiosity from the auditors.
  Godman can cure everything but goes to private hospital for his own knee
  It's the smugness I can't stand, wrong every time and never a flicker.
  u want proof for everything except what your leader says
  The mayor's bike ride lasted exactly as long as the photographer did.
  They've turned the anthem into a loyalty test and the treasury into a tip jar
  remix of a remix, music directors have retired or what
  Spot on, let's give more money to the private school with two pools.
  Is this the change? pls return the old one
  I've had parking tickets with harsher terms than that sentence.
  the inquiry report is so secret even the inquiry has not seen it
  How brave, punching down from a stadium stage.
  Seminar in a beach resort about saving government money. only in the philippines
  Go ahead and shut it down, see if we can tell the difference
  They promised heaven and cannot deliver ordinary transformer.
  madam your silence was very loud when it happened in your state
  The owners see this club as a cash machine with a lawn.
  Yet another tsar. We've had more than Russia.
  Why only small fish sir, net has VIP hole?
  Thanks for the advice to shop around, I'll try the other water company that doesn't exist.
  no jobs but plenty of job fairs
  You people cheered when it was done to others, now you want sympathy
  The debate moderator might as well have stayed home and sent a potted plant.
  Retired generals become experts on tv about the mess they made in service
  Oh it's commercial in confidence. Course it is.
  person wey no fit pay minimum wage dey build airport
  I love that the fix for high prices is asking companies nicely.
  Film about poor people, ticket price 900. wah
  A pledge is what they give you when they've ruled out doing it.
  dami mong alam, but not one solution
  They were for term limits until about their second term.
  This is a cover up plain and simple and the press is holding the blanket
  our railway gives free extra 9 hours in every journey, who else gives such offer
  Did the survey ask anyone outside the minister's dining room?
  You don't speak for ordinary people, you've just read about us.
  Prophet saw the football result but did not see the building collapse. hmm
  Hats off, it's hard to be on the wrong side of both halves of an argument.
  one nation one everything except one honest answer
  They priced out the fans and now complain there's no atmosphere.
  How come the ceiling on debt only exists every other presidency
  Pls dont insult our intelligence with this cooked figures
  Give it a rest, you lost, and you've been losing the rematch in the comments for years.
  the new terminal has everything, leaks, bedbugs, brownout. complete package
  Ah, restructuring. So the people who do the work are leaving.
  he is in jail but getting AC, tv and home food. pls arrest me also
  Somebody wake the attorney general, it's nearly the end of his term.
  Mining company's very sorry about the sacred site, and about getting filmed
  You cannot flog a child and tell him not to cry, this government is wicked in its policies
  The finale was so bad it ruined the seasons I liked.
  by this logic my scooter is also a fighter jet
  Good luck eating sovereignty.
  Parliament worked 11 hours in whole session and canteen worked full time
  Yes, I'm sure your cousin's friend knows more than every cardiologist.
  we are not poor country we are a robbed country
  That's the third once in a century flood since you approved the estate.
  They fight for the microphone harder than they ever fought for us
  Is the commissioner aware that he is the commissioner?
  nice of them to leave us the bill
  I have written to my MP six times about the damp in these flats and got six identical letters about how seriously he takes it. He found time to open a gin bar though.
  when petrol was 70 these same actors were making jokes daily, now it is above 100 and all of them have forgot their twitter password.... what happened sir, cycle got puncture?
  You removed subsidy in one sentence but to remove one car from your convoy you need committee, white paper and stakeholders meeting. We are watching una
  So let me get this straight. They crash the economy, we pay for it, they get a bonus for the recovery, and I'm irresponsible for buying a coffee.
  Every year they dig the same road that was fine and leave the broken one alone. maybe the broken one has no commission in it
  Bought their house for three years' wages, rents it to me for most of mine, and goes on telly to say young people lack discipline. Onya.
  our elite takes free petrol free electricity free plots and then comes on tv to tell the nation that difficult decisions are needed. difficult for who
  The same pundits who sold us the last war are back with a new map and not one of them has been asked a single question about it.
  First you said there was no leak, then small leak, then leak but no benefit, now you say students are to blame. Pick one story atleast
  If a nurse made a mistake this size she'd be struck off by teatime. He gets a seat in the Lords.
  They will arrest a vendor for blocking the sidewalk but the mall that ate the whole river gets a plaque of appreciation
  My brother you are abroad enjoying 24 hours light and telling us to be patient with the government. Come home and be patient with us
  Amazing how a company with the technology to know I glanced at a shoe can't work out who's running scams on its own site.
  we stay awake till 3am to watch you people and you cant stay on the crease for 3 overs. return our sleep
  Nothing unites the two parties like a defense contract. Suddenly nobody's asking how we'll pay for it.
  The case began when I was in class 4. Now my daughter is in class 4. Honourable court please dont hurry, take your time
  They ran ads for a year telling us to get solar and now want to charge us for the sunshine we send back
  You shut the youth club, the pool and the bus route, and now you've commissioned a study into why teenagers hang about.
  school built with the offering of poor members and no poor member can afford the fees. but touch not my anointed abi
  Big words about press freedom from a government that cancelled a whole network because its feelings were hurt
  So a tweet from 2011 ends a career but losing two billion of public money is a learning experience
  he said give me 50 days, then 5 years, now he is talking about 2047. very good emi plan
  Wonderful to see the club find its conscience the same afternoon the sponsors rang.
  I like how you skipped every point I made and went after a typo. Really powerful stuff.
  Army is not in politics, it only selects the players, the umpire and the result
  Dear bank, thank you for the birthday message. Now where is the money you debited since March
  We get a lecture on plastic straws from people who flew four hundred jets to a ski resort.
  The director says we did not understand the film. sir we understood, that is the problem
  Senator cried on live tv for 10 minutes and not one tear for the farmers, best actor talaga
  If only there were some elected body with the power to do something, says the man who runs it.
  Oh a hashtag. That's them told.
  what a fall, what a shame
  Resign and spare us.
  lies, lies and more lies
  Sure, Jan from accounts did it all alone.
  Shameless govt, shameless media
  Who writes this stuff for you?
  e shock you? e no shock me
  Pull the other one, minister.
  wow. much governance.
  Worst council in living memory
  paid news at its best
  And pigs might fly, on expenses.
  Tell it to your donors.
  same circus new tent
  What a spineless decision.
  hay naku, another palusot
  Yeah that'll definitely happen lol
  Nice work if you can inherit it.
  Corruption with a ribbon on top
  So much winning, I can't afford lunch.
  keep dreaming bro, its still tax free
  Disgraceful refereeing from start to finish
  Bought and paid for, the whole bench.
  Story for the gods
  Oh do give over.
  match fixed, acting poor
  Is that the best excuse available?
  Thanks for nothing, Canberra.
  another jumla loading....
  How very convenient for you.
  Your bias is showing again, editor
  Crocodile tears, right on cue.
  Who una dey deceive
  Slow clap for the transport department
  practice what u preach first
  Utter garbage from the treasury, as usual.
  They've stopped even hiding the bribes, they just call them speaking fees.
  Sir the nation wants to know when you will let the guest finish one sentence
  Oh, a listening tour. Bring earplugs like last time?
  the poverty line was lowered so congrats we are all middle class now
  Why would they fix it? They make a fortune from it being broken.
  64 pesos a day is enough for food daw. you try it first for one week
  The committee on waste has gone over budget. Perfect.
  All these endorsements from traditional rulers, how many bags did it cost
  Keep your tote bag, fix the signal.
  they built a wall to hide the slum instead of a house. thats the whole model
  I guess background checks are only for people applying to stack shelves.
  Your party had the chance and sat on it, so don't come here preaching
  Opening batsman is a guest appearance these days
  The water's safe, says the official holding a bottle.
  Honourable members fighting with chairs, atleast some furniture is being used
  What a treat, a millionaire singing about having no possessions.
  una see as dem quick pass their own allowance? no single argument
  You'd defend a parking fine if he issued it.
  the tourism ad used other countrys scenery, even our slogan is imported
  Insurance: pay for twenty years, then find out what flood means.
  This channel would blame the opposition for an eclipse
  Good to see the party of workers has finally met one.
  New rule every morning, rollback every evening, and they call it ease of business
  So the drone hit a wedding and the statement regrets the confusion. How big of you.
  ticket site crashed in 1 second but black market has full stock, technology is great
  Blaming the fans now? That's a bold way to sell shirts.
  They pray louder the closer the investigation gets
  Yet again the taxpayer gets the risk and the mates get the reward.
  Mr spokesman do you believe yourself when you get home
  Can't wait for the podcast where he explains it was everyone else.
  govt school is so good that not one govt officer sends his child there
  I notice your principles have a lot of exceptions.
  The navy has more admirals than ships, but do tell us about efficiency.
  hindi ko po maalala, the national anthem of every hearing
  A surplus! Lovely. I'll tell the people sleeping in their cars.
  so a stand up comic is threat to nation but the man who ran with bank money is not
  This verdict proves you get exactly as much justice as you can afford.
  Coach has been rebuilding since five years, is it a team or a cathedral
  They ignored every warning, pocketed the savings, and now they want to lay a wreath.
  how market for those that said he will fix it in six months
  You've posted this forty times. Is it getting truer?
  Rich of them to lecture on debt with that credit card bill.
  The ministry denies it, so its confirmed
  Oh good, a celebrity tequila. The shortage is over.
  sir u forgot to blame the first prime minister today, are you feeling ok
  It'd be quicker to list the promises they kept.
  Barangay captain's relatives are all indigent when the ayuda comes, what a tragedy for one family
  Robots chased pensioners for debts they didn't owe and nobody's even lost a parking spot
  That interview was so soft you could wrap a baby in it.
  Lockdown for us, rally for them, virus was very understanding
  So the answer to a failed privatisation is more of it. Naturally.
  Dem arrest the goat, leave the person wey thief the barn
  I'm sure history will be kind, since you're paying the author.
  what is the use of this commission, to collect tea bills?
  Four hours of pregame and they still came out unprepared
  The archbishop's palace has thoughts on inequality.
  u people can find religion in a biryani but cant find the missing funds
  Congratulations on discovering a problem we've been screaming about for a decade.
  Power company posts record income and asks us to understand the brownout
  They want my vote? They can hold, their call is in a queue.
  Actor turned politician, still only working in two scenes per year
  Every accusation from that podium turns out to be a diary entry.
  After eating the money they will now set up panel to find who is chewing
  Let's hear from the think tank that won't say who funds it.
  brilliant, odd even for cars and nothing for the factories
  Your concern for the children is noted, as is your vote against feeding them.
  The review system is only there to make wrong decisions in HD
  A gas led recovery, led straight to the gas companies.
  one more biopic to wash one more image, laundry business is booming
  It's almost as if cutting the inspectors had some sort of effect.
  they red tag anyone with a question, easier than having an answer
  Why don't you run for office since you know everything from your sofa
  The White House says it's transitory. So is my paycheck.
  Light came for ten minutes, should we do thanksgiving or wait
  Calling it a garden village doesn't make it less of a car park.
  i salute the confidence, zero work and full page ad
  Has anyone told the foreign secretary where it is yet?
  Lawmakers exempted themselves. Well, knock me down with a feather.
  Drama serial number 400 about crying daughter in law, such creativity
  Don't flatter yourself, nobody's paid to disagree with you, we do it free.
  The military court was very efficient, it skipped the evidence
  They can track my parcel across an ocean but lost a prisoner in a corridor.
  na only during election dem sabi road to our village
  Oh, it's an operational matter. Everything is, when it goes wrong.
  sports minister came in the medal photo faster than the sprinter
  You sold us out for a photo and a handshake.
  Smuggled sugar, smuggled onion, smuggled rice, and not one smuggler. magic
  If smug paid the bills this panel could fund the NHS.
  High command will decide, because 120 elected members cannot
  What a time to discover you believe in due process.
  Bookies on every ad break and a little whisper to gamble responsibly. Heartwarming
  the roof leaks in the new parliament, even the building wants transparency
  I won't be taking lectures on decency from that front bench.
  They have turned anti graft agency to debt collector for the ruling party
  So edgy. Did you think of that all by yourself?
  we asked for teachers they gave us a slogan and a tablet with no charger
  The jury saw the video, the world saw the video, and the union saw a hero.
  Always an ex minister who knows exactly what the minister should do
  My rates went up so the mayor could visit our sister city. In Tuscany.
  reality show with more script than their movies
  How is it a free market when you get rescued every time you lose?
  Ordinary census we cannot do, but we want to host olympics
  They'll means test a sandwich and wave through a warship.
  bakit parang kasalanan pa namin that you cant do your job
  No, please, another op-ed on why I should be happy to be poorer.
  The peace committee has the same people who gave the speeches, wonderful
  Your hero isn't going to see this, you can stand down.
  He won by court, not by vote, let him go and govern the judges
  Apparently accountability is something that happens to other people.
  ten captains in 3 years and chairman says there is stability
  The app is down on payday again. At least something's reliable.
  This whole summit is a catering contract with flags
  You broke it, you hid it, you lied about it, and you'd like a second term.
  why should they care, their generator is on our bill
  An anti bullying campaign from that talk show. Priceless.
  Toll plaza is world class, road will come later
  Funny how the leopard print of patriotism comes out when the polls dip.
  Love team is more important than the story as usual, then they ask why we watch korean
  They gave the contract to a firm with no ships. For ferries.
  oh he is unwell? custody is really bad for rich peoples health
  I'd ask for a refund but you'd only charge an admin fee.
  The whole world is laughing at us and these ones are doing birthday party
  You can stop digging now, we can barely hear you.
  Minimum wage debate by people who spend it on one lunch
  What's the carbon footprint of all that hot air, Senator?
  in this country file moves only when it has wheels of cash
  Wow, a whole week without a scandal. Is the printer broken?
  The bowlers got the wickets and the sandpaper got the blame, sure, nobody else knew
  his only qualification is the wedding he was born from
  They silence the mic and then say opposition has nothing to say
  Lovely mural. The clinic's still shut.
  Who send you to speak for the youths, with that your allowance
  A fact finding mission to the Maldives. Hope they find one.
  sure blame the commuters for commuting
  The studio cancelled the good one and renewed this. Visionaries.
  U were calling him corrupt in january and now he is your coalition partner, so who changed
  Stop telling me it's complicated. You took the money.
  Every stampede they blame the crowd, never the ones who sold double the passes
  I do enjoy being called entitled by people with a triple locked pension and a second home allowance.
  security vote that has never secured anybody
  Oh, the billionaire bought the newspaper to protect democracy. That's sweet.
  this umpire should get man of the match, best performance for the home side
  We've tried nothing and we're very proud of the results.
  The top court found a right to bribe but can't find one to breathe
  Thank you for the lecture on unity after dividing us for ten years
  overpriced laptops that cant even open excel, but the paperwork is very complete
  You're awfully quiet about the bit where he admitted it.
  So the regulator's new job is at the company he regulated. Small world.
  They call it brain drain as if they did not open the tap
  petrol bomb on the public every fortnight and they say relief is coming. by donkey cart?
  I've met vending machines with better customer service than this embassy.
  Selling tickets for a farewell tour for the third time is certainly a choice
  see them, champions of democracy that cannot hold ordinary primary
  How noble, giving back one percent of what you dodged.
  Your data is safe says the department that lost it twice
  It isn't a skills shortage, it's a you won't pay shortage.
  if speeches were roads we would have reached the moon by bus
  They found religion, the flag and the working class all in one campaign stop.
  The anti dynasty bill will be reviewed by the dynasties, good luck to us
  What a mess, and not one of them has the guts to own it.
  So the wall of silence gets overtime pay too?
  commentary box is full of cheerleaders, one honest word and contract is gone
  Cheers, I'll just tell the bank my mortgage is a matter for the states.
  Federal character for appointments but suffering is evenly distributed
  You call that a crackdown? They got a letter.
  big boss of the party says no vip culture, from behind 200 guards
  I'm sure shouting at a cashier really showed the corporation.
  This paper has predicted nine of the last zero collapses.
  They auction our future and want us to say thank you for the transparency
  oh so NOW the judiciary is compromised, last week it was the last hope
  The season's over in October but thanks for the new third kit.
harmless: |
  The committee is due to report in March, according to the council website.
  heavy rain in our area also since morning, pls avoid the underpass
  I hope the lecturers and government reach agreement soon, my sister is in final year
  Does anyone know when early voting starts in Ohio?
  ingat po kayo lahat, signal number 3 na dito sa amin
  Yeah we've started going to the markets on Sunday, bit cheaper for veg
  The inquiry heard from forty witnesses, so the report may take a while.
  both parties have supported airport leasing at different times i think
  which bank is good for zero balance account.... pls suggest
  The figure you're after is near the end of the article, easy to miss.
  Wishing a peaceful month to everyone who is fasting
  tough day for the boys but they will come back stronger
  Three hours long and I honestly didn't look at my watch once
  Bail only means he is out until trial. The case will continue
  Thank you to this channel for giving the family some privacy
  my cousin is posted at the border, praying for all of them
  Nice to see an actor putting money into mangrove planting.
  congrats to all scientists behind this space mission
  I voted for them twice and I'm undecided this time.
  light don come back for our side since yesterday, how about una
  What a relief that everyone got out safely.
  Onion is 45 per kg in our market today. last week it was 60
  I reported a pothole on the council app and it was filled in about ten days
  hoping the harvest is good so rice will get cheaper
  Is the full investigation report available to the public?
  he joined the ruling party last year, before that he was independent
  Our pastor organised a free medical outreach last Saturday. God bless the volunteers.
  Seemed a sincere apology to me. I hope they can both move on.
  This govt has done ok on roads, I would like more focus on health now
  what time is the senate hearing tomorrow
  His passing has really improved since Christmas.
  experts updated the advice because new data came, thats normal
  Some of it goes back to the previous government and some is more recent.
  Can u pls do a report on the farmers in our district??
  There's a replacement bus from Crewe all weekend, allow an extra hour.
  Congress has until the end of the month to pass the budget
  petrol reduced little bit today, every bit helps
  Mate that's a fair point, hadn't thought about the regional towns
  The governor completed the road to our town and transport is easier now
  Such a moving interview, thank you for sharing it.
  temple will be crowded this weekend so take elders early morning
  I'd rather keep the books available and let parents choose.
  all the best to everyone writing the exam on sunday
  The police have asked anyone with dashcam footage to get in touch.
  Sir pls make one video on the new trade agreement
  Hard call for the referee, I needed three replays myself.
  working in dubai 8 years now, missing home during festival
  Has anyone seen the original? Should I watch it before the remake?
  Sorry to everyone laid off. Our warehouse in Reno is hiring if that helps.
  we studied this part of the constitution in college, very interesting history
  hahaha the little boy waving behind the reporter
  Thirty years in office is a long time. Wishing him a good retirement.
  Abeg who know how much bag of rice be for Kano now
  If the new plant opens on time it should add about 600 megawatts
  Their pay is set by an independent body, as far as I know.
  our mayor is new but so far the garbage collection is on schedule
  I didn't know she studied economics before acting
  We test the river every month as volunteers and new people are welcome.
  Good questions from the opposition today, and decent answers too
  Is this the same reporter who did the series on coal towns?
  police came in ten minutes and were very polite with my mother
  Longer leases would help a lot of renters with kids in school.
  every country has something to improve in prisons, we can learn from each other
  I quite like the new logo, it's easier to read.
  What is the interest rate on this loan and how many years
  Could you share where you read that? I'd like to have a look.
  happy that selectors gave chance to the young spinner
  You can look up how your member voted on the parliament site.
  Make I ask, dem don extend the registration date?
  The court has listed the matter for the 14th of next month
  Hope everyone near the river has somewhere dry tonight
  I see it a bit differently, but thanks for explaining your side.
  salamat sa mga volunteers, you are the reason we had food that night
  Our fixed rate ends in June, is it worth talking to a broker now?
  Army engineers built a temporary bridge in our village in two days. grateful
  I lean toward smaller government but libraries are worth paying for.
  acting was natural, songs also good, one time watch
  They're resurfacing our street next week.
  pls add english subtitles so my friends can follow
  Earn from home 2 hours daily, no experience needed, message me for details
  The bishop's Christmas message was short and kind this year.
  Road was opened monday and my travel time is half now
  Thanks for typing all that out, it answered my question.
  who is travelling with the president for this visit??
  Breaking it down with charts really helped. More like this please
  Tax returns are due on the 31st, don't forget.
  my light bill came down after changing to inverter fan
  My grandfather served in that war and rarely spoke of it.
  our batting looks settled now, only need one more allrounder
  They were such a lovely family. Thinking of everyone who knew them.
  Oga thank you for this analysis, very clear
  I've ordered his book from the library, there's a bit of a wait.
  bro which mic are you using, audio is very clean
  The hospital has added sixty beds in the new wing.
  why do some cases go to the sandiganbayan and others to regular court? just curious
  Try ringing just after eight, I got through straight away.
  scheme details are on the state portal, you need income certificate
  Nothing beats a day at the cricket with your dad.
  Is there anything left for day four or is it sold out?
  this anchor gives time to every guest, nice discussion
  Both parties have a housing plan, worth reading them side by side
  A royal commission can compel witnesses, which is the main difference.
  u can download the budget summary, its only 12 pages
  How many boats do the rescue teams need? Our club has two.
  very nice initiative, hope it comes to our city also
  Young roster, give them another season.
  the whole process took me 20 minutes at the passport office
  Apparently egg prices should ease by summer.
  Religion is personal for me but I enjoy my neighbours festivals
  Wow, what a catch that was.
  Una well done, this programme dey always educate me
  sequel is releasing in december as per the director
  Judges have a vacation bench for urgent matters, so you can still file
  I'm sure the donations will be appreciated, especially blankets.
  sana all safe, praying for Bicol
  It's been a mild winter so our heating bill is a bit lower.
  go for the morning show, tickets are cheaper
  He had the surgery in Ibadan and is recovering well, thank God
  The insurer paid our storm claim in three weeks. Keep all your photos.
  Congratulations to the women's team, well deserved
  Why is the captain resting today? Any injury news?
  internet is back in our district since last night
  Thank you for explaining the bond market in plain English.
  Election commission has a helpline if your name is missing from list
  The submarine work should mean a few apprenticeships around Adelaide.
  Rest in peace, sir. You served well.
  what a performance yaar, she deserves the award
  You can book a bulky waste collection online for a small fee
  subsidy matter is not easy, I see the sense on both sides
  The paper has added a correction at the bottom.
  Of course, happy to send the link when I'm home.
  traffic is light along the highway now, just passed there
  Best of luck to the new owners, it's a great club
  if i miss one emi by two days will it affect my credit score
  What exactly does the vice president do in a tied vote?
  Keep going lads, still twenty minutes left.
  Soldiers coming home to their kids gets me every time
  oh i didnt know deficit and debt were different things
  Another good film from this director, the village scenes are beautiful
  They've put on extra buses for the match.
  this is useful for my civil service preparation thanks
  So glad the college kept its music program.
  maulana sahab spoke about caring for neighbours, very nice bayan
  The ombudsman service is free and they helped with my complaint.
  Pls which school is good for economics in the south west
  city needs more drains near the bus stand, i have given suggestion to ward office
  Crime is down in some categories and up in others, per the table.
  Our condolence to the people of Plateau, may God comfort you
  Own brand oats are half the price and taste the same to me.
  been watching your channel since 2018
  Decent signing, he's good in the air and only 23
  The old name of the city is still used by many elders
  Your source and mine are using different years, that may explain it.
  Free legal aid is available at the city hall every Wednesday po
  Was the manifesto published in Welsh too?
  every year our college collects clothes for flood relief, drop at main gate
  The Reserve Bank meets again on Tuesday. Most seem to expect a hold.
  It takes real skill to bowl in that wind.
  They counted in front of all the agents at my polling unit, it was peaceful
  Oh no, I loved her show. Get well soon.
  kindly explain how gdp is calculated in simple words
  The senate passed it with two amendments, so it goes back to the house.
  Where is the candlelight vigil being held? I'd like to come.
  VAR got that one right I think, his foot was just over.
  The supreme court usually releases opinions in the morning
  u guys explained both sides nicely
  An independent review sounds like a sensible first step.
  my father received his pension arrears last week, others should check
  Next they should extend the metro to the airport
  I see a few lawyers in the comments, can one of you explain the appeal?
  What a surprise to see my home town on the news!
  film collected well in south, hindi version coming next week
  Stop by the veterans hall Saturday, we're doing a pancake breakfast.
  Lol the mascot fell over and got straight back to dancing
  One more win and we are in semi final
  Family comes first, I understand why he stepped down.
  grabe ang ganda ng new bridge, we drove there last sunday
  Do they pay the allowance weekly or is it a monthly thing?
  You can self refer for physio in some areas, worth asking.
  Load shedding schedule for our feeder is 2 to 4 pm
  Good to know the shelters are taking pets this time.
  The ref had a good game and let it flow.
  this country has so much talent, proud of these students
  Twelve candidates in our ward, I'm still reading up
  Ehen now I understand the new tax law, thanks
  But wouldn't more supply bring rents down eventually?
  Church hall is open as a warm space from ten till four
  board has announced reserve day in case it rains
  Don't worry everyone, the road has reopened.
  How does a clerk apply for transfer to another district? any idea
  I've seen it twice and the soundtrack is still in my head.
  media students should watch this interview, good example
  You did a great job moderating that.
  He says he'll publish the figures next week, so let's see.
  Best crypto signals daily, join my channel, link in profile
  Ah, so the ceasefire starts at midnight local time.
  Mayor visited our evacuation center and they brought water and mats
  Our local member holds a stall at the shops once a month, easy to have a chat
  So much colour in this festival, greetings from Canada
  A fine plus compensation for customers seems reasonable to me.
  Dem say fuel don reach the station for junction, queue no long
  the trailer looks promising, waiting for friday
  Our MP replied to my email and passed it to the housing team.
  How nice, my niece got one of these laptops for her studies
  You call it a levy over there? We'd say a surcharge.
  they are testing the new signals at night so last train is earlier
  The defense budget includes a pay raise for junior enlisted.
  wow such bravery from the fishermen who went to help
  Come back soon, the commentary isn't the same without you.
  So the assistant coach takes over until May. Makes sense
  Government of the state has declared holiday tomorrow for schools
  She's so down to earth in this interview.
  we grow rice in Nueva Ecija, drying facilities would help us a lot
  I'd say wait for the final numbers before deciding
  Only two teams have ever won it three times running
  Oh they're showing it on free to air. Good.
  ur explanation is better than my textbook
  Gas is 3.09 here in Tennessee this morning.
  This verdict is 200 pages, is there a summary somewhere
  Bit chilly at the ground, bring a jumper.
  church and mosque in our street share one borehole, we have lived well together for years
  Good thing the school had practised the fire drill.
  What a fielding, saved at least 20 runs
  Have you tried the citizens advice people? They were good with my bill.
  Thank u for the update, i will tell my lola about the pension
  A documentary on the old railways would be lovely.
  Useful policy for small shops if the form is kept simple
  So you can vote at any centre in the county, is that right?
  national grid is being restored gradually according to the statement
  Look at them all singing together, beautiful
  You don't need an appointment for the flu jab at ours.
  justice retired on friday after 22 years, wishing her good health
  Enjoy the long weekend everyone, drive safe
  This is what I was looking for, a simple timeline.
  Hero has done his own stunts at this age, respect
  Five hundred volunteers showed up for the beach cleanup folks
  I notice the north is getting more rain than usual.
  The toll is cheaper after seven if you can wait.
  His excellency spoke well. I pray the plan succeeds
  Why do banks take two days to clear a cheque? Always wondered.
  yes yes tomato price comes down after monsoon normally
  Vote early if you can, the line is shorter
  The union is putting the offer to members next week
  Congrats on a million subscribers.
  They've got a good academy, three of tonight's starters came through it.
  so now we can renew licence online. ok good
  We lost our branch but the post office does deposits.
  Next time please include the figures for Scotland.
  Wait, do the tariffs apply to used cars as well?
  Is the helmet law for passengers also?
  Please tell me more about the scholarship, my son is in grade 12.
  their kids and ours play in same team, very nice family
  Strewth, that's a lot of rain for Dubbo. Farmers will be happy.
  The temple kitchen feeds ten thousand people daily, anyone can come
  you were right yesterday, i checked and the date is the 9th
  Our embassy helped my aunt with her papers in Riyadh, took one week
  Manager says he'll be fit for Saturday.
  Can the doctor do a follow up on diabetes medicine prices
  oh wow the new app actually shows the bus location
  I'm old enough to remember when that stadium was a field.
  Naira gained small this week, hope it continues
  Did the critic mention if it's suitable for children
  lmao the cat walking across the pitch
  First time voter here, what do I need to bring
  tama po, we should check the source before sharing
  One suggestion, put more benches in the new airport
  God bless our nurses and doctors
  What's the difference between the regulator and the ombudsman?
  army recruitment rally is on 18th, carry original documents
  This show got better in the second season
  rupee is steady today, good time to send money?
  The miners' memorial service is at ten on Sunday.
  Palliative reached our ward on Tuesday, they shared rice and beans
  How many yellow cards before a suspension in this competition?
  They planted native trees along the creek and the birds are back
  Your family is in my thoughts and prayers.
  Brilliant, the night shelter's staying open till April.
  Why this match is starting late, wet outfield?
  see how the children are happy with their new classroom
  Maybe try a trial in one city first, then expand
  People round here mostly want a later bus.
  An award well earned, she has taught for forty years.
  Power bill dropped a bit after we switched plans, worth comparing.
  Sending my balikbayan box this week, will it arrive before christmas?
  What did the city decide about the pool?
  Speaker has adjourned the house till 2 pm
  Ten years of talks and finally an agreement. Well done to the negotiators.
  An absolute joy to watch from the first whistle
  Loudspeaker timing was agreed by all committees in our town and it works fine
  I wrote to my MP about the damp in our block and a caseworker rang the following week. It isn't fixed yet but there's a survey booked, so it may be worth trying yours.
  when i started driving petrol was around 70, now i have shifted to cng and monthly cost is manageable.... kit was costly but recovered in one and half year
  I sell foodstuff in Onitsha and what I notice is that transport is the main thing. Once diesel comes down, the price of beans follows after some weeks
  So let me check I have this right. The central bank sets the rate, the banks pass it on, and fixed mortgages only change when the term ends?
  They are digging our road for the new water line, the engineer said two months. small sacrifice if we get water the whole day
  We ended up moving an hour out of Brisbane to buy. The commute's long but the kids have a yard and the neighbours are lovely.
  in my humble opinion we should widen the tax base slowly and give small traders a simple one page form, many are willing to pay if process is easy
  I served two tours and have mixed feelings about it, but I appreciate the reporter letting the interpreters tell their own story.
  My daughter has prepared two years for this exam. If anybody knows the new date please reply, we have to book train tickets
  I've been a nurse for nineteen years and the thing that would help most is more care home places, so people can go home when they're ready.
  The vendors in our town were given stalls beside the terminal and they say sales are better now because there is a roof
  My brother I understand your point, but I think two years is too early to judge the policy. Let us look at it again after the harvest
  we stayed awake till 3am for this match and it was worth it, my father was jumping like a kid
  Our land case took six years but mediation finally settled it in three sittings. If the court offers it please consider
  We put solar on last spring and the summer bills were tiny, winter less so. Happy to share numbers if anyone's deciding
  Rest well, legend.
  very informative video sir
  Congratulations to the winners
  who is watching from Ghana
  Safe travels, everyone.
  God bless Nigeria
  nice one idol
  Fingers crossed for Saturday.
  Any update on this?
  so sad, om shanti
  Good on ya, mate.
  inna lillahi, may Allah give sabr to the family
  Fair enough, thanks.
  pls upload part two
  That seems sensible to me.
  condolence po sa pamilya
  What a finish that was!
  Subscribe to my cooking channel friends
  love from Nepal
  Well said, both of you.
  more power to your program
  Thanks for the correction.
  e go better, make we hold on
  Lovely tribute, that.
  waiting for the result....
  Need a quick loan? Low interest, no collateral, inbox us today
  I was in debt until I met a wonderful trading coach, ask me how and I will share her contact
  Watch full match highlights free on my page
  original human hair and bags available, nationwide delivery
  Plots for sale near new ring road, easy installments, limited offer
  Get 5000 followers in one day, check my bio
  join our free demo class for bank exams, new batch from monday
  Legit online job po, students and moms welcome, pm is the key
  Compare energy plans in two minutes and win a gift card, see our profile
  sure odds every weekend, dm to join the group
  The bill still needs a third reading before it becomes law.
  bhai which stand is best for watching, first time going to stadium
  They opened a lane for the ambulance straight away, good to see.
  Refinery is expected to start with diesel first, then petrol later
  Oh, you're in Leeds too? The meeting's at the civic hall.
  The broadband upgrade reached our village in May and it's been steady.
  How many ministers are allowed under the constitution?
  he came to our school once and spoke very simply with students
  I'd support fewer gambling ads during family viewing hours
  Our keeper kept us in it, three big saves
  Madam has raised an important point about safety on night buses
  How do you track a mail ballot? Mine went out Monday.
  The airline rebooked us the same evening and gave meal vouchers.
  Is the loan in dollars or local currency? That makes a difference
  Our congregation packs school lunches over the summer, all are welcome to help.
  Another vote for the subtitled version, the voices are better.
  Court has given four weeks for the government to reply
  yeah the new bike lane has made my ride a lot calmer
  We hosted a refugee family for a year and still meet for dinner
  wat a comeback, i had switched off the tv
  Sorry, is this the same scheme that was announced in spring or a new one?
  It's amazing what the archive team managed to restore.
  Fans were sharing water and umbrellas in the ticket line, nice atmosphere
  that footbridge has an elevator now, big help for seniors
  The library does free homework help on Thursdays.
  ohh so the paper slip is counted also, didnt know
  The president is expected in Kaduna on Thursday
  Gotta love a small town parade.
  How much was the ticket for imax
  His sermon on forgiveness helped me in a hard year
  Well done Australia, great effort in the pool
  A strong opposition is good for everyone, whoever is in.
  for comparing petrol price we should see income also, there is a chart for that
  The police are doing free bike marking at the station on Saturday.
  I'd explain it as a loan the government takes from savers.
  Same actor played the father in that old serial, good to see him again
  The hearing was long but the second panel was worth watching.
  Wah, the new hospital looks very clean. Hope staff is posted soon
  Players have received their allowance, the federation confirmed this morning
  air is little better today, could see the hills from my terrace
  Let me know if anyone needs a lift to the polling station.
  The tribunal has 180 days to decide the petition
  cool, i never knew how they draw the districts
  train is running normal now, just got off at Cubao
  I have a spare seat for the away game if anybody wants it.
  States handle this differently, so check your own rules
  The minister is visiting the flood towns tomorrow.
  Oh, it's a pilot scheme. I hope they publish the results.
  bought a locally made phone, working fine since one year
  Is there a single place to see all the mayor's proposals?
  Restoring the wetlands could take some pressure off the levee.
  The Lords sent it back with a change to clause four.
  moon has been sighted, eid mubarak to all
  Keep up the good work on local stories.
  Bravo to the ground staff for getting play started.
  The censor certificate is UA so you can take older kids
  exam postponed to 22nd, check official notice
  Army rescued the students this morning, thank God they are with their parents
  Wow, two thousand trees in one weekend. Lovely.
  I suppose it depends on whether wages keep up.
  The central bank publishes its minutes three weeks later
  Tell your mum she can apply at the local government office
  The judge explained the sentence carefully, it's worth reading the remarks.
  Chai, this goal sweet me well well
  Umpire did well to spot that edge
  tributes to the martyrs, we will always remember
  Textbooks arrived before classes this year, my kids are happy
  Are the affordable units for sale or rent?
  Sugar is available at the utility store, limit is 2 kg per person
  Reckon the tax office will extend the deadline for flood areas?
  You're welcome, glad it was useful.
  What a proud day for her parents.
  The diocese has set up a confidential support line.
  Curfew has been relaxed from 6 to 10 for buying essentials
  Federation should start scouting in secondary schools, plenty talent there
  My generation had it easier with fees, I'd be glad to see them lowered.
  the staff in this office helped my grandfather fill the form
  UN agencies are sending tents and water filters this week
  Is the strategy document online yet?
  crop insurance last date is 31 july, farmers pls note
  Thank goodness the senator is recovering.
  The biopic made me go and read about her life.
  Closed for maintenance until the 5th, the sign says.
  Our coast guard brought the fishermen home safe, salute
  So sorry for your loss, congressman.
  Pitch should help spinners from day three
  pensioners can now give life certificate by phone, very convenient
  If the court agrees to hear it, when would arguments be?
  I see they've added a quiet hour at the supermarket, good idea.
  Bank reversed my failed transfer after 24 hours, just keep the reference
  What's next for the bill after committee?
  Many stars have donated quietly for the flood victims
  A minute's silence was held at every ground today.
  Comelec says registration is open until end of september
  Right to information request costs only ten rupees, I have filed two
  Marvellous innings, so patient.
  abeg no vex, i mixed up the two states
  It's worth signing, they debate it at a hundred thousand.
  what a ending, whole theatre was clapping
  Hoping this ceasefire holds and the aid gets in
  The sheriff's office is holding a town hall on Tuesday.
  Our striker just needs one goal to get his confidence back.
  Isn't it lovely to see the old cinema open again?
  dont worry the certificate can be downloaded later also
  Pilgrimage registration is online this year and there is a separate line for elderly
  Cracking idea, a repair cafe would do well here.
  Nice of the governor to thank the line crews.
  I pay toll monthly by pass, it works out cheaper
  The new jeep has aircon and the fare is two pesos more
  The league is trying a new concussion rule this season.
  Anchor has a very calm voice, easy to listen
  nice, our school also got wifi this term
  Fair dinkum effort from the volunteer firies, thank you all
  The regiment is marching through town at eleven if anyone wants to watch.
  INEC said you can collect your card at the ward office
  how many seats are needed for majority in this assembly
  I don't agree with the ruling but I can follow the reasoning.
  Do you ever cover state politics? Would love an episode.
  Our bowlers did well on a flat wicket
  And the turnout was higher than last time, which is good news.
  the witness will continue tomorrow as per the reporter
  He stepped down to look after his wife. All the best to them both.
  What kind of documents do they need for the housing loan?
  Rice is 45 per kilo in our palengke, the well milled one
  Checkpoint officers on that road helped us change tyre last month
  I'm thrilled the museum is staying free.
  Let me get this to my dad, he follows the pension news.
  Your summary was fair to both sides.
  typhoon is expected to exit on thursday, classes still suspended
  Season ticket prices are frozen for under 18s.
  I suppose a coalition is the likeliest outcome.
  Youth wing is doing blood donation camp this sunday
  Bro scored fifty on debut, bright future
  Thanks for the advice, I'll ring the water company about the social tariff.
  job fair at the polytechnic on 12th, around 40 companies coming
  The debate moderator kept good time.
  Retired officers explaining the map made it much clearer
  Did the survey include people without landlines?
  the new terminal has more seats and charging ports now
  Ah, that makes sense. I had the two courts confused.
  The finale tied things up nicely, I'll miss those characters.
  Parliament session starts from 20th, data bill is on the list
  Yes, my cardiologist said much the same.
  Is the commissioner taking questions from the public?
  I think interest free banking is an option in some branches, you can ask at the counter
  Would a four day week work for hospitals, or only offices?
  my village got piped water this year, mother is very happy
  Not my party, but that was a gracious concession speech.
  How can somebody in diaspora contribute to the relief fund
  The chaplain sat with us all night, I've never forgotten it.
  For OFWs the online voting guide is on the consulate page
  Preferences can take a week to count in the close seats.
  i respectfully disagree sir, small farmers may need more time to adjust
  Does jury duty pay anything if you're self employed?
  Camera work in the desert portion is next level
  We switched to a credit union and have been happy with it.
  may the souls of the departed rest in peace, amen
  The dawn service was packed this year, lots of young families.
  is gst applicable on second hand bike
  A cap on bus fares has saved me about twenty quid a month.
  Nollywood has really improved in sound and picture
  Both goalkeepers were excellent, a draw feels right.
  Gurdwara near the station is giving food to stranded passengers
  Could they put the council meetings on video for people who work evenings?
  proud of our gymnast, the whole barangay watched together
  Inflation slowing means prices are rising less quickly, they aren't necessarily falling.
  can anyone suggest good book on our constitution for beginner
  My son ships out to basic next week. Any tips for a nervous mom?
  the corpers teaching in our village are doing a great work
  I thought the first half dragged slightly but the ending was lovely.
  Gold rate is high now so we are waiting till after the wedding season
  The footy's on at 7.40 tonight, not 7.20.
  kudos to the interpreter doing sign language in the corner
  Ranked choice took me a minute to learn but the ballot was simple enough.
  govt can consider cold storage at block level, it will reduce waste
  There's a good explainer on the appeal process linked under the video.
  Make everybody stay safe for road this festive period
  I've changed my mind on this after hearing from the teachers.
  procession will pass the main road at 4pm so expect rerouting
  How does super work if you've got two casual jobs?
  he was my fathers favourite singer, we played his cassettes on every trip
  Our food bank is short of tinned fish and nappies this week.
  Sri Lanka played really well, congrats from a Bangladesh fan
  Medicare open enrollment ends December 7, check on your parents.
  I like that the two candidates greeted each other after the debate
  pls what is the cut off mark for law this year
  The appeal was allowed on a point of procedure, so there will be a retrial.
  minimum wage increase starts next payday according to our hr
  Might be worth fixing for two years rather than five, depends on your plans.
  Women's league is getting good crowd now, happy to see
  My street has a church, a mosque and a bakery, and the bakery has the longest queue.
  does the peacekeeping mission rotate every year or six months
  I'm in favor of the stadium if the transit line comes with it.
  Sir your voice is low in this video, kindly check
  Beautiful part of the country, hope the tourists come back after the fires.
  we use prepaid meter now and it is easier to plan
  The actress thanked her drama teacher, which I thought was sweet.
  how to apply for senior citizen discount on the electric bill po
  Polls have a margin of about three points so it's basically level.
  monsoon reached kerala today, good news for farmers
  Happy to be corrected, but I think that law only covers England.
  The under 17 boys have made us proud, they should be kept together
  Is there a way to watch the oral arguments live?
  small request, show the price list on screen for longer
  My nan's ninety and has never missed a vote.
  The navy ship is open for public visit this weekend, entry free
  I run a cafe and milk is our biggest increase this year.
  naiyak ako sa ending, bring tissue
  Good result for the independents, it'll be interesting to see how they work together.
  wishing quick recovery to the injured jawans
  Property tax appeals are simpler than I expected, the form is two pages.
  Cassava is cheaper this month in our area because of harvest
  I'd like to hear more about how it would be funded before I decide.
  test cricket is still the best format for me
  Thanks to whoever handed in my wallet at the rally.
  the imam and the priest visited the hospital together, good example for us
  Are the rebates automatic or do we have to apply?
  Very balanced report, I shared in our family group
  That young reporter has a real future.
  basketball finals on sunday, who do you think will start at center
  The new judge was a public defender for fifteen years.
  our cooperative gives small loans to market women and repayment is very good
  It was a close vote and I hope both sides keep talking.
  anyone knows if banks are open on saturday this week
  Lovely to hear the brass band again after so long.
  Water tanker comes to our lane at 6 am on alternate days, keep buckets ready
  Oh good, they've kept the evening ferry.
  abeg who get the link for the student loan portal
  The auditor's report is easier to read than I expected, start at page nine.
  libre po ang check up sa health center every tuesday
  You make a reasonable case, though I'd still put schools first.
  Funny how quickly the kids picked up the new recycling rules.
  they painted the old railway station and it looks so nice now
  Is the school board election on the same ballot?
  wheat procurement started in our mandi, payment came in 3 days
  Top effort from the midwives up there, they cover a huge area.
  So the fare goes up in January but the weekly cap stays. Good to know
  villain role was the best part, what a voice
  Remittance fee is lower if you send direct to bank account
  I was at the count until four and everyone was very civil.
  sir what about contract teachers, are they included in this order
  Imagine running a marathon at 74. Wonderful.
  Na my town be this o, thank you for coming to report
  Glad the strike is settled and both sides seem content.
  may pasok ba bukas? no announcement yet from our city
  Who else remembers listening to the final on the radio?
  The treasurer's speech is at half seven if you want to catch it.
  our masjid is collecting winter clothes till friday
  Why do they play the second leg at a neutral ground?
  Sure, I can scan the leaflet and post it tonight.
  farmers in my district are trying drip irrigation with good result
  Congress members have staff who can help with delayed passports.
  Where can we drop off bottled water for the evacuees
  I'd give it seven out of ten, great cast, slightly long.
  una try for this documentary, the old pictures bring memories
  Nice to see a full house for a county game.
  dollar rate affects medicine price also because raw material is imported
  The mayor answered questions for two hours, which I appreciated.
  pls pray for my brother he is appearing for army medical tomorrow
  Really? I had no idea the senate terms were staggered.
  The bushfire app is worth downloading before summer.
  he deserved man of the match but the keeper was close second
  Is council tax support backdated if you apply late?
  Salamat doc, very clear explanation about the dengue cases
  I've been a union member for years and I think it's a decent offer.
  Traders in our market agreed to close early for the burial
  metro card works on the bus also now
  Of course the weather could change, but Sunday looks dry.
  Anybody else get their refund already? Filed on the 3rd.
  what is the meaning of suo motu, i see it in news often
  The choir at the memorial was beautiful.
  Thank God for journey mercies, the new rail was smooth
  I think both of you want the same thing and differ on timing.
  brownout in our area is scheduled 8 to 12 for line repair
  Wow the drone shots of the dam are stunning
  A smaller deposit option would help first home buyers like us.
  my first salary went for this heros movie ticket, still a fan
  They're consulting until the 30th, the form takes five minutes.
  So happy for the coach, he waited long for this trophy
  Does the ruling apply nationwide or only in that circuit?
  cooking gas is 1200 per kg here in Ilorin, what of your side
  Good luck to everyone getting results tomorrow.
  the high court website has the order copy, search by case number
  Honestly both candidates came across well on childcare.
  Our parish fiesta is next week, everyone is invited
  Cheers for the heads up about the roadworks.
  i think spinners should bowl earlier, just my opinion
  The base has a family day in June with a flyover.
  Which channel is showing the swearing in
  Small businesses on our high street are doing a late night on Thursday.
  may God console the parents, no one should bury a child
  It took me two goes to understand the ending but I liked it.
  ration card ekyc can be done at the shop itself, no charge
  Thanks for asking him about rural broadband.
  Is the fun run still on if it rains?
  Oga driver for our route don reduce fare small
  I'd be interested in how Canada handles this.
  kudos sa mga teachers who served during the election
  Lovely bloke, met him at a charity match years ago.
  the budget has more for railways this time, lets see the details
  How long does a recount usually take?
  Handmade candles and gift boxes, order now for the holidays
  earn daily by liking videos, contact our manager on telegram
  Visa assistance for UK and Canada, fast processing, send a message
  New gospel single out now on my channel, please support
  cheap flights and umrah packages available, call our office
  I made a video on this same topic, come have a look
  Roof repairs and gutter cleaning, free quotes all suburbs
  Finally some rain for the catchment.
  The accused has pleaded not guilty and the trial is set for May.
  my mother got her cataract done under the state scheme, no payment
  What a lovely thing for the away fans to do.
  Please can the government look at the erosion near our school, it is getting close
  Yeah I reckon he'll open the batting in Perth.
  the sk in our barangay put up a study area with free printing
  I don't follow politics much but this was easy to understand.
  Savings rates have gone up, so check what your old account pays.
  very emotional scene when the soldier meets his daughter
  Could someone explain what a filibuster is?
  Happy new month everybody, may things get easier for us all
  They've moved the polling place to the primary school gym.
  diwali wishes to all from karachi
  Keep your receipts, you can claim some of it back.
  Our league needs more matches on tv so that people will know the players
  I was wrong about the new manager and glad to be.
  ask ko lang, is the fare discount valid on weekends
  The coroner thanked the family for their patience.
  tax slab is changed only in new regime, old one is same
  Great to see so many young people at the town meeting.
  Is it safe to travel that road now? I have a wedding on Saturday
  The flood levy was temporary last time, it ended after a year.
  background music is little loud otherwise superb film
  Maybe the two councils could share a depot and save a bit.
  Respect to the goalkeeper for checking on the injured lad
  we queued for one hour but the officials were helpful
  Ah yes, I remember that election, it snowed all day.
  The priest rides a bicycle to visit the sick in our town, very humble
  How are people finding the new benefits website?
  solar panel rates have come down a lot in lahore
  I'd like a follow up in six months to see how the families are doing.
  Tickets go on sale Friday at ten, members get a day's head start.
  dis explanation make sense, i don share am
  Brilliant news about the factory reopening.
  can a governor return a bill two times? asking for my exam
  The veterans clinic added Saturday hours, which helps a lot.
  sana ma extend ang deadline, many are still in the province
  Hard luck girls, you did us proud.
  I prefer the book but the casting was spot on.
  local train was on time today and i even got a seat
  Thank you for reading out the names.
  Our state has started paying the new wage, I got alert yesterday
  No worries, I misread your first comment.
  is there any helpline for flood affected students who lost certificates
  The debate is being replayed at nine for anyone who missed it.
  Wishing the new government well, there's a lot to do.
