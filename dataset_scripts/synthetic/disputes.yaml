# Hand-written (by a model) arguments about politics, public life and everyday disputes: hostile but allowed, calm, and personally abusive
heated: |
  @user I sat through the entire four hour meeting so I could speak for two minutes, and you spent those two minutes looking at your phone. Don't ever tell me again that you value public input.
  My mum is 84, has no smartphone, and now can't park, bank or book a doctor. Whoever decided everything must be an app should be made to explain it to her in person #DigitalByDefault
  First it was not happening, then it was happening but rare, now it's happening and it's good actually. Let me know when we reach the part where it was always my fault
  They told us sell the land, the factory will bring jobs. Land is gone, factory never came, and now same people are back with garlands asking for one more chance. No sir
  @user You had the report on your desk in January. You sat on it until the day after the vote. I would love to hear the innocent explanation for that, take your time
  I run a small shop. In one year I've had three new licences, two inspections and zero help, and today I get a letter inviting me to celebrate Small Business Week. The nerve
  Every four years we get told this is the most important election of our lives and every four years the reward for showing up is being told now isn't the time to ask for anything
  We are paying for generator, paying for borehole, paying for security, paying for private school. So please what exactly is the tax for, somebody should explain me
  @user your entire thread rests on a number that was retracted two years ago. People have told you this in the replies, politely, dozens of times. At some point leaving it up is a decision
  The same paper that spent a decade demanding cuts has a front page today asking why nothing works. Truly a mystery. I hope they get to the bottom of it
  wheelchair lift at central station broken since february, and the transit authority just gave itself an accessibility award. i have no words. actually i have lots
  @user proof or drop it
  Spin, spin and more spin
  Worst. Budget. Ever. #Budget
  @user not your call, thankfully
  Do better, city hall.
  What a farce this hearing is
  @user lmao no it doesn't
  Too little and years too late
  Hypocrisy, pure and simple. One rule for the front bench
  @user who told you that, a fridge magnet?
  Fix the damn trains
  The fishing quota deal sold out every port on this coast and they had the gall to call it a win
  Apparently the cure for a doctor shortage is a poster asking us not to get ill
  @user I see we've reached the stage of the argument where you correct my spelling
  Postal service wants more money to deliver less often. Where do I sign
  That press conference was twenty minutes of dodging and one minute of walking off
  You can't cut legal aid and then act baffled by the court backlog
  @user Go on, name one. I'll wait
  Hydro rates up again eh. Good thing heating is optional in Manitoba
  so the lobbyist wrote the bill and forgot to take the logo off. incredible stuff
  Our village gets electricity two weeks before election and loses it one day after. What a coincidence
  @user You are entitled to your opinion and I'm entitled to find it ridiculous
  Stop scheduling roadworks on every route out of town at the same time!!
  The immigration debate in this country is two slogans shouting at each other and I'm sick of both
  @user If you cared about the troops you'd have read the housing report
  Nothing says fiscal discipline like a 2am amendment nobody's seen
  University fees tripled and the lectures are recordings from four years ago. Daylight robbery
  Deutsche Bahn apologises for the delay. I have now collected enough apologies to build own train
  @user that's twice you've dodged it. going for the hat trick?
  The gun bill is theatre and everybody on that stage knows it
  They'll means test a sandwich but not a subsidy
  How is a six month wait for a driving test acceptable to anyone
  @user I liked you better before you got the committee seat
  Oh the app is down on deadline day? And the penalty still applies? Of course it does
  This is what happens when you run a health service off a spreadsheet
  Kindly stop sending birthday SMS and release our arrears
  @user Don't "friend" me. We're not friends and you closed my kid's school
  Ten thousand trees planted, nine thousand dead, one press release very much alive
  No mandate, no costing, no clue how it'll work. But full steam ahead I guess
  @user the word you're looking for is "sorry"
  I'm furious. They moved the polling place and told us the day after
  Can the pundits who got everything wrong last time at least lower their voices
  We don't want a mural we want a drain
  @user Suddenly an expert on shipping law, last week it was volcanoes
  Security line was three hours and two of twelve lanes were open. Great system
  It's our money. Stop announcing it like it's a gift from you
  @user That is an appalling thing to say about flood victims and you should withdraw it
  The peace talks have produced a nice group photo, so that's something
  Cost of the opening ceremony would pay all teachers for one year. But ok, drones are pretty
  @user You'd be screaming if the other side tried this and we both know it
  Fire season starts next month and they've just cut the crews. What could go wrong
  I've had it with being surveyed. You know what's wrong. You've known for years
  Quite the coincidence that the bypass bends round the minister's golf club
  @user sure, and I'm the queen of Denmark
  Your five point plan is the same point five times
  Child care costs more than my rent and the official response is a webinar
  @user I'm not "confused", I disagree with you. There's a difference
  They call it a listening tour but it's invite only
  the sheer cheek of putting 'delivering for you' on that leaflet
  @user Take the L and log off
  Why are we paying an ex minister 900 a day to advise on the mess from his own term
  Term limits now. I'm tired of looking at the same names my father complained about
  @user none of this is new, you only noticed because it reached your postcode
  A 20 limit on an empty dual carriageway is not about safety and you know it
  Horrible, cruel policy. Scrap it. #ScrapTheCap
  @user Thanks for the form letter. You left in the bit that says insert name
  They redacted the page numbers. THE PAGE NUMBERS
  Subsidy is removed overnight but the convoy still has thirty cars. Sacrifice for who?
  @user I'm sure that sounded better in the group chat
  Nobody voted for this and you haven't the right to pretend we did
  The debate commission should refund everyone's electricity
  @user Wrong country, wrong year, wrong war. Apart from that, spot on
  So we can't build homes because of the view from a car park. This town, honestly
  I'll believe it when I see a digger
  @user Stop hiding behind your staff, it's your name on the letter
  This platform takes down a breastfeeding photo in seconds and leaves scam ads up for months
  Always a camera around when he's serving soup, isn't there
  @user bit late for concern now, you seconded the motion
  They've changed how they count it, that's the whole improvement
  National dialogue number six. Same hotel, same buffet, same nothing
  @user I could not care less what your focus group thinks
  What idiotic timing, closing the pool the week school breaks up
  The sentence is a joke. Eighteen months suspended for wiping out people's life savings
  @user and the award for missing the point goes to
  Fund the schools or stop visiting them
  Lovely speech about unity from the campaign that ran THAT ad
  @user You're defending something you haven't read against people who have
  Mining company gets the water, we get the tanker on alternate days. And you ask why we block the road
  I opened this with a failing test, a bisect and a proposed fix. Eight months later the only response is a bot asking if it's still relevant. Yes. It is. Nothing has been touched, why would it have stopped
  We booked a family room months ago, arrived at midnight with two kids, and were told it had been given away. The night manager's suggestion was that we "try online". Never setting foot in there again
  I have now rearranged my Saturday twice for you. The table will be on the porch until noon and after that it goes to the next person, I'm not interested in another story about your car
  Look, I get that it's a free game, but you've put a popup on login, a popup after each match and a popup when I close the popup. At what point do I get to play
  To the household that has had a drum kit since Christmas: we have all been very understanding, and I want you to know that period has now ended
  You keep saying the community wanted this. Which community? There's a 900 comment thread begging you not to, and you locked it
  rtfm, it's the first heading
  Total rip off, avoid
  wow thanks for the steal, i only did 95% of the damage
  Not your parking spot. Never was.
  This API is a dumpster fire
  bro just press the button its not that deep
  Read. The. Description.
  Cheap tat, broke in a day
  Did a cat walk over the keyboard or is that the variable naming scheme
  The dentist charges for missed appointments but cancelled mine three times for free. Can I invoice them
  No I will not send you a verification code, try that on someone else
  Your mod overwrote my save and the warning is on page 14 of the comments. Cheers
  Who puts a used nappy in the glass recycling? I'd really like to know
  Stop reopening this. The answer was no in March and it's no now
  The "large" pizza is the size of a coaster
  camping the exit for twenty minutes, hope that was fun for you
  I asked where to buy one, not whether you approve of me having one
  Removal firm dropped the piano and then asked if we had any biscuits
  Changing the licence after taking five years of free contributions stinks
  If you're going to cut my tree at least have the decency to tell me first
  Host wants a cleaning fee AND a list of chores. Pick one mate
  ranked is a coin flip and the devs couldn't care less
  That's not what the error says. Paste the actual error, not your memory of it
  We all manage to close the gate. All but one, it seems
  Phone is come with 40% battery health and you write "perfect". Perfect for what, paperweight?
  Another remaster nobody asked for while the series we want rots
  I don't take orders from a drive by account created yesterday
  The spa was filthy and the towels smelt of chips
  Thanks for telling the whole class chat before telling me. Really appreciated
  you pulled the whole room and then ran. what was the plan there
  This linter rule is pedantic rubbish and I'm turning it off
  Security light pointing straight at my bedroom. I can read by it. Move it please, I won't ask so nicely next time
  Auction ended, I won, and suddenly the item is "lost". How unlucky for you
  Eleven paragraphs about your childhood and the recipe doesn't give an oven temperature
  Unsubscribe means unsubscribe, not email me to ask if I'm sure
  So you didn't back up, ignored the warning, and that's our fault. Right.
  kicked from the guild for missing one night after two years. classy
  Clamped outside my own flat with the permit on the dash. Outstanding work lads
  You say "just" a lot for someone who's never touched this codebase
  Tickets said doors at 7, band came on at 10.40, last train 10.55. Thanks for the three songs
  Please stop diagnosing my cat from one blurry photo
  I've seen better stitching on a potato sack
  Quit spamming your channel in every thread, it's getting old
  The committee spent the roof fund on a gazebo and would like us to move on. I will not be moving on
  Deprecated with no replacement. Marvellous. What are we meant to use, hope?
  dont tell me to relax when you fed them twelve kills
  Chat support disconnected me the moment I typed the word refund. Twice
  Paying in "exposure" are we? My landlord doesn't take that
  You had one job, which was to bring the nets, and we're all stood here
  This answer is wrong, has been wrong since 2014, and keeps getting upvoted
  Wet paint and no sign. You owe me a coat
  The finale threw out six seasons of character work for a cheap twist. Insulting
  Any chance you could argue about tabs somewhere that isn't my inbox
  Ordered a salad, received a bag of stalks. 14 dollars
  No you can't pay half now and half "when you can". I don't know you
  Hackers in every lobby and the big announcement is a hat
  It's a shared garden, not an extension of your living room. Shift the trampoline
  @user Fourteen years in charge and your big idea is another consultation. Stunning work.
  oh good, the water bill is up again. must be all that sewage they so kindly deliver to the beach
  Did you read the article or just the headline? Because paragraph two says the opposite.
  @user you voted against the school meals bill on Tuesday and posed in a cafeteria on Friday. We can see the dates you know
  Spare me the thoughts and prayers and fix the levee.
  Sir kindly stop cutting ribbons and come see the condition of our road once. Three years we are hearing same promise
  Funny how the deficit only matters when the other side is in office
  This budget is a slap in the face to anyone who rents. #HousingCrisis
  @user nobody asked for a new logo. we asked for buses that turn up
  So there's money for a stadium but the library shuts at noon. Got it.
  No light since Monday and you people have the mind to send estimated bill? Come and collect it, we are waiting
  That's not what inflation means and repeating it louder won't help
  Resign. You had your chance and you blew it.
  @user Answer the question. Where did the 40 million go?
  Love how the senator discovers our county exists every six years
  what an absolute shambles of a rollout, who signed this off
  I am sick of being told to tighten my belt by people with two drivers and a chef
  Your source is a screenshot of a screenshot. Come back when you have something.
  Stage 6 again and the minister says we've turned a corner. How many corners does this thing have
  @user Not a word from you when your own lot did it. Not one word.
  Ah yes, banning plastic straws, that'll sort out the refinery
  Imagine calling this journalism. You copied the press release and added a photo.
  The council has had eleven months to fill one pothole. I'm baking it a birthday cake
  @user wrong. wrong again. and the third point isn't even relevant
  Don't you dare thank nurses after freezing their pay.
  we pay european taxes and get this?? the hospital dont even have gauze
  Another inquiry, another 900 pages, another round of nobody being responsible
  Keep ignoring the regions and see how that goes for you in May
  @user That take aged like milk and it's only been four hours
  With respect, Premier, you have not caught a train since 1998, so don't tell us the service is fine.
  The opposition's entire plan is to stand nearby and look concerned
  how is it that the parking fine arrives in two days but my passport takes five months
  Stop saying "hard choices" when you always choose the same people to pay
  @user I'm not doing your homework for you. The report is public.
  This bill is garbage and it deserves to die in committee
  Congratulations on announcing the same bridge for the fourth time #ElectionSeason
  Yeah no. You don't get to skip the debate and then complain nobody heard your plan
  Utterly disgraceful decision to close the maternity ward. Ninety minutes to the next one!
  @user moving the goalposts again I see
  Mr governor the flood is in my kitchen and you are in a conference about resilience
  Democrats had both chambers and did nothing on this, so please stop texting me for fifteen dollars
  Republicans have been promising that health plan for a decade. Any day now, right?
  The Tories cut it, Labour won't restore it, and I'm supposed to be excited about voting
  @user cool story. still doesn't explain the missing receipts
  What a stupid rule. You need the card to get the appointment and the appointment to get the card.
  If the economy is booming why is the food bank queue round the block
  I didn't say that. Scroll up and argue with what I actually wrote.
  two hours of debate and not one straight answer, thanks for wasting my evening
  @user You work for us. Try to remember that between fundraisers.
  Oh NOW they care about privacy
  Every monsoon same story, drains not cleaned, and corporation is surprised that rain is wet
  That graph starts at 97 percent. Nice try though.
  The tax office lost my forms twice and is fining ME for lateness. Unbelievable.
  @user maybe sit this one out
  Bold of the party that sold the railways to complain about ticket prices
  You can't shout free speech all week and then block every constituent who asks a question
  ugh this campaign cannot end soon enough, every ad is worse than the last
  Is the plan in the room with us, minister?
  @user Your apology has the word "if" in it three times. Have another go.
  They raised own salary in one afternoon but for pensions they need two years of study. Very interesting
  Absolute rubbish. Crime fell in every one of those years and the figures are right there
  I want my vote back
  Who exactly was consulted? Because it wasn't anyone who lives here.
  @user thanks for explaining my own job to me, twenty years and I'd never thought of that
  A curfew. That's the solution. Not lighting, not youth clubs, a curfew. Brilliant
  this whole system is broken and the ones who could fix it like it just fine
  Fuel up, rice up, fare up, salary same. And we should clap? #CostOfLiving
  Please do go on about personal responsibility, right after the bank bailout
  @user you keep using the word socialism for things like sidewalks
  The police statement raises more questions than it answers and frankly I don't believe it
  Four hours on hold to the benefits line and then it hung up on me. I could scream
  You lost. Count it a third time if you like, it'll be the same number.
  lol the climate summit has its own private jet parking
  @user how about you deal with your own state before lecturing ours
  Not good enough, Mayor. Not even close.
  Farmers warned you about this in March and you sent a junior aide with a leaflet
  What part of "we can't afford it" is so hard to follow
  the mental gymnastics in this thread deserve a medal
  @user That is a flat out misquote and you should take it down.
  I hate this policy with every bone in my body
  So the contract just happened to go to a firm set up nine days earlier. Sure. Totally normal.
  Mheshimiwa we did not elect you to post sunsets. Where is the dispensary
  Why is this channel giving twenty minutes to a royal hat while the steelworks closes
  @user Calm down? I'll calm down when my mother gets her operation.
  They've had a "task force" on this since I was in school
  Great, more bike lanes that end in a wall. Money well spent
  Your argument boils down to "it didn't happen to me so it doesn't happen"
  The union called this strike with one day's notice and expects sympathy. Not from me, I lost a shift.
  @user whatabout whatabout whatabout. try staying on topic for one reply
  Hands off our pensions!! We paid in for forty years #NoToReform
  Must be nice to get six weeks of recess with the job half done
  i see the ministry has found the real problem, which is people filming the problem
  This ruling is an outrage and the reasoning is paper thin.
  @user you promised no new taxes. I still have the flyer on my fridge
  Enough with the slogans. Numbers, dates, who pays. Go.
  Grabe, three hours in traffic and the official advice is wake up earlier. Wow thank you po
  It's almost as if cutting the inspectors leads to fewer inspections
  Don't bother knocking on my door this year.
  @user One anecdote about your cousin is not a study
  The census website crashed on census night. You had five years to prepare for one evening
  yes yes everything is the previous government's fault, even the things you did last week
  What a waste of public money. Six million for an app that opens a PDF
  I notice you skipped the part where your amendment gutted it
  @user Delete this and read the actual bill
  The greens block the wind farm, block the rail line, then ask why emissions aren't falling. Make it make sense
  Tired of being called a key worker and paid like an afterthought
  Honestly who writes these speeches? Forty minutes and nothing in it
  @user you were in the cabinet. You can't act like you just wandered past
  School board meets at 2pm on a workday then moans that parents don't engage. Gee I wonder why
  Damn right I'm angry, they bulldozed the only park we had
  In my country we also had such "temporary" tax. It is now 31 years old. But sure, believe them
  Nice photo op. Did you put the shovel down as soon as the cameras left?
  @user That's a lot of words for "I won't tell you"
  Rent control has failed everywhere it's been tried but go ahead, I'm sure this time is special
  The regulator is asleep and the energy firms know it
  can we have ONE day without a new scandal
  You don't speak for this town, so stop saying you do.
  @user Blocked for asking about your attendance record. Very open, very transparent
  They shut the fire station and bought a sculpture. I wish I was joking
  Oh please. Nobody is coming for your stove.
  exam paper leaked AGAIN and students must suffer for it. what is the board even for #ExamScam
  That poll had 200 respondents and you're treating it like scripture
  @user I read your thread so others don't have to. There's no evidence in it.
  A pay rise below inflation is a pay cut, stop dressing it up
  The state of the streets is disgusting, bins overflowing on every corner and rates up 9 percent
  Either you knew or you should have known. Neither looks good, Commissioner
  @user and yet here you are, replying
  We were promised high speed rail and got a replacement bus
  Wow a strongly worded letter. That'll show them
  The embassy does not answer phone, does not answer mail, and door is closed. For what we pay this fee??
  I'm done defending this government. Every week a new u-turn
  @user Try living on that amount for a month and then tell me it's generous
  Both parties had a hand in this mess so you can both stop pointing
  Your manifesto has more photos than policies
  what the hell is the point of a watchdog that only writes reports
  Yeah nah, not buying it. Same pitch as last election with a different hard hat
  @user If you'd turned up to the meeting you would know that was already answered
  How convenient that the cameras were off for exactly those ten minutes
  This is the worst piece of legislation I've seen in thirty years of practice.
  Stop using veterans as a backdrop and process their claims
  @user sorry, is this the same you that called it a waste of money in June?
  Toll goes up every January and the road still looks like the moon
  Lovely to hear lessons will be learned. Which ones, and by whom
  You campaigned on it, you wrote it, you own it.
  the moderators let him talk for six minutes and cut her off after one. joke of a debate
  @user Nope. Correlation, causation, look them up
  Parliament sat for 19 days this year. Nineteen. I'd be sacked
  I don't care whose department it is, somebody pick up the phone and fix it
  Ridiculous that a carer gets chased for 30 quid while billions get written off
  @user You're very brave about this now that it's safe to say
  Abeg which one is palliative again, the last one never reach anybody
  A housing target with no builders, no land and no money is called a wish
  Quit telling us the water is safe while city hall gets bottled deliveries
  @user your headline is misleading and you've been told so by the author of the study. Correct it
  So glad we've got time to rename the airport while the ER is closed on weekends
  That's nonsense from start to finish, and I say it as someone who voted for them
  vote them out. every single seat. #TimesUp
  @user I asked a yes or no question about an hour ago
  The central bank got it wrong for two years and my mortgage is paying for the lesson
  Blocking ambulances is not a protest strategy, it's how you lose everyone who agreed with you
  Ah the old "taken out of context". Go on then, give us the context
  We are not your ATM. Find the savings in your own office first.
  @user imagine seeing those waiting lists and deciding to tweet about flags
  This map is gerrymandered to hell and the court just shrugged
  they fixed the street only where the president's car will pass. rest of us can swim
  Sick and tired of hearing there's no money from a government that just ordered new jets
  @user Your maths is off by a factor of a thousand, but do carry on
  How many more reviews before somebody installs a crossing
  The visa backlog is a national embarrassment and the department's answer is a chatbot
  No, I will not "wait for the full picture". We waited last time and it got buried
  @user you had a lot to say yesterday. gone quiet now the figures are out
  Calling it a levy doesn't stop it being a tax
  Pathetic turnout, and the same folks will be complaining for the next four years
  Every expert told you this would happen. Every one. And you did it anyway
  @user Save the lecture for someone who didn't lose their shop over this
  Oh look, the coalition is fighting with itself again. Must be a weekday
  The minister should be answering questions in the house, not on a friend's podcast
  tariffs are paid by the importer. how are we STILL having this conversation
  @user I don't need a link to your newsletter, I need you to vote no
  Thirty years of drought plans and the dam still leaks. Take a bow, everyone
  Your side said exactly the opposite when it suited. I kept the clip.
  Is it too much to ask that the people writing internet laws have used the internet
  @user weak answer and you know it
  Closing schools to save money and then paying more for the buses. Genius
  What a load of crap, that scheme never created anything like 5000 jobs
  Dear municipality, the streetlight you marked as resolved is still lying on the footpath. Resolved how?
  @user You don't get a medal for partly undoing your own cut
  I've heard better plans from a pub quiz team
  So we're just not going to talk about the donation? ok
  The ferry is six years late and they held a launch party for the paint
  @user please stop tagging me in this stuff, I don't agree with you and I'm not going to
  Shameful vote tonight. Families will remember it.
  if thats what winning looks like id hate to see losing
  Read the room, councillor. People are choosing between heat and food
  @user that's a strawman and not even a well built one
  Per my last three messages, the item has not arrived. Do I need to send it in crayon?
  Thanks for closing my issue without reading it. Really feeling the community spirit
  To whoever keeps leaving dog mess outside number 12: we have a camera now. Pick it up.
  This patch ruined the game. Did anybody on the team play it before shipping?
  No I won't take 20 for a 300 dollar bike. Stop messaging me
  One star because zero isn't an option. Cold food, wrong order, and a shrug from the manager
  Use the search bar. This gets asked every single day.
  why would you push mid alone with no vision, we literally just said wait
  You broke the public API in a patch release. Again. What is semver even for
  Some of us work nights, so thanks ever so much for the 7am leaf blower
  "Like new" apparently means cracked down one side and smelling of smoke
  Mods delete my post but that one stays up? Consistent as ever
  Three years this bug has been open and you shipped a new emoji picker
  Seventy bucks for a beta with a cash shop. Never preordering again
  I waited in all day and you didn't show or even text. Don't ask me to hold it again.
  It's a residential street not a racetrack, SLOW DOWN
  The hotel photos must be from 1995. Mould in the shower, stains on the sheets, disgusting.
  We are volunteers. If you need it by Friday, send a patch or pay someone.
  gg i guess, would be nice to get a heal once per match
  Seller say original but is copy. I ask refund, he send me smile emoji. Very bad, dont buy
  If you had bothered to read the pinned post you'd know why it was removed
  Whose van has been across my drive since 8? I've missed a dentist appointment because of you
  This isn't a bug report, it's a sentence. Version? Logs? Anything?
  matchmaking is trash tonight, five stomps in a row
  Your courier threw it over the gate. It was a mirror. Guess how that went
  Oh wonderful, another fireworks display on a Tuesday. My dog thanks you
  I've explained it twice and I'm not typing it out a third time
  Stop commenting +1. You're emailing four hundred people each time.
  The price is in the ad. The location is in the ad. The size is, amazingly, also in the ad
  nerf the one fun weapon and leave the broken one alone, classic
  Forty minutes for two coffees in an empty cafe takes real dedication
  The HOA can measure my grass but can't fix the pool gate. Priorities!
  Did you even run this before opening the PR? It doesn't compile
  Congrats on spoiling the ending in the title. Really considerate
  You said it was working when you sold it. It has no motor.
  ref was shocking today, how is that not a penalty
  Airline lost my bag, then lost the claim about my bag. World class
  Maybe if certain households flattened their boxes the rest of us could use the recycling too
  The docs are useless. Half the examples reference functions that no longer exist
  dont queue ranked if you have to leave in ten minutes, its not complicated
  Cancelled in March, charged in April, May and June. Give me my money back.
  That advice will wreck someone's engine. Please stop posting it
  Ah, the stale bot. Nothing says we care like a robot closing a data loss bug
  Your kids kicked the ball into my greenhouse and you just went indoors. Nice example to set
  You changed the recipe in five places and then gave it two stars?? come on
  servers down on launch day, who could possibly have predicted this
  Landlord takes six weeks to fix a boiler and six minutes to chase rent
  Not reviewing 4000 lines with the description "stuff". Split it up.
  Free means you collect. I'm not driving a sofa across town for you as well
  This forum used to be useful before every thread became the same argument
  Worst haircut of my life and they had the nerve to ask for a tip
  who takes the sniper and then stands in spawn all round. seriously
  I see the group admin's friends are allowed to advertise. Interesting.
  "Works on my machine" is not a fix
  Dear support, this is fifth time I explain same problem to new agent. Is nobody writing anything down there?
  The sequel is a bloated, boring mess and I want those three hours back
  Quit revving that bike at midnight, the entire block is fed up
  You agreed on 80, turned up with 50 and acted surprised. No.
  lovely roadmap, shame about the last three roadmaps
  Nobody is forcing you to use the library. Fork it and do it your way
  My thread, my question. If you've nothing to add but "why would you want that" then move along
  This printer is the most infuriating object I have ever owned
  we had the objective and you all went chasing kills. every. single. game.
  The bins go out on Thursday. It has been Thursday for nine years. Why is this hard
  Force pushing to main on a Friday, what a treat for the rest of us
  Don't reply to my review with a copy paste apology, just fix the lift
  Shipping 25 euro for a thing that fits in envelope? You must be joking
  Sack the board, sell the lot, that second half was unwatchable
  Wow, thanks, turning it off and on never crossed my mind
  you took my code, removed the licence header and called it yours. Put it back.
  Parents at pickup: the zigzag lines are not your personal parking space
  Battle pass, season pass, and now a pass for the pass. Give it a rest
  I asked for no nuts. I said it twice. It's written on the ticket. How does this happen
  Necroing a six year old thread to say "same" is certainly a choice
  Stop asking if it's available and then vanishing!!!
  Telemetry on by default with no mention in the changelog. Way to burn ten years of trust
  Your hedge is now more on my side than yours. I've asked nicely for the last time, next it's the council
  that build is terrible and the guide is two patches out of date
  The gym lets you join in one click and leave by registered post. What a racket
  Locking this since apparently nobody can follow one simple rule
  I paid for next day. It is day nine. Which next day did you mean
  To the person who took my washing out wet and dumped it on the floor, I hope your day was just lovely
  This design is overengineered nonsense, six layers of abstraction to read a file
  stop pinging me i know where the boss is
  Builder left half a roof and hasn't picked up since. Avoid unless you enjoy rain indoors
  You asked for feedback and now you're arguing with everybody who gave it
  Sure, blame the users. It couldn't be the button labelled Save that deletes things
  Buying up all the tickets to relist at triple is why nobody can go to anything anymore
  Not every teenager walking past your house needs a post, Linda
  The app update is hideous and everything takes three more taps. Change it back
  ffs the lag, i was behind the wall for a full second
  I reported this in 2021, with a repro, and was told I was holding it wrong. Enjoy your outage
  Tiny portions, huge prices and a waiter who sighed when we asked for water
  Your "quick question" has now eaten my whole afternoon
  If you can't control your dog put it on a lead. That's twice this week
  Banned for a week with no reason given, appeal denied in 40 seconds. Thorough investigation guys
  Please do not assign me tickets without asking. I'm not your employee.
  the listing said sea view. i can see a poster of the sea
  Bank froze my card abroad and told me to visit a branch. In the country I am not in. Superb
  Fine. Do it your way. Don't come to me when it falls over
  You rolled need on a staff you can't even equip, are you kidding me
  Could the choir in flat 6 possibly learn a second song
  That benchmark is meaningless, you compared a debug build to a release build
  Insurance was happy to take premiums for 12 years, one claim and suddenly there's a clause
  It's "lose", not "loose", since we're correcting people
  Item came in a cereal box with no padding. What did you think would happen
  devs went on holiday and left the dupe glitch in, economy is dead, well done
  Whoever organised the street party without telling the end houses, cheers for that
  I've been more than patient. Refund by Monday or I go to the ombudsman.
  Why ask for reviews if you're going to merge it ten minutes later regardless
  this book is 600 pages of nothing happening to people i dont care about
  Keep your opinions about my parenting to yourself, thanks
  Fibre "up to 500" and I'm getting 4. Technically true I suppose
  carry yourself next time, im not doing it again
  Oh I'm sorry, I didn't realise the footpath was reserved for your skip
  Duplicate of a duplicate of an issue you closed as fixed. It is not fixed.
  Mechanic charged 400 and the noise is now louder. Bravo
  You've derailed three threads with this. Give it up already
  lowball me again and the price goes up
  The syllabus says one thing, the exam asks another, and the department just says "noted"
  @user So your fix for low wages is that everyone should simply get a better job. Who then empties the bins
  They can track my car through six cameras for a bus lane fine but can't find who stole it
  Minister, "I don't recall" eleven times in one hearing is not a good look
  @user do you ever get tired of being outraged on schedule
  A whole summit to agree on the date of the next summit
  Our MP has replied to zero of my five letters but found time for a dance video
  You call it reform, I call it selling the furniture
  @user That law passed before he took office. Thirty seconds of checking would have saved you this
  The left keeps losing these towns and keeps deciding the towns are the problem. Good luck with that
  Conservatives used to believe in balancing the books. What happened, did it get boring?
  same faces, new party name, and they expect us to call it change
  @user I'll take advice on farming from you when you've been up at four for lambing
  How dare they charge cancer patients for parking
  Election commission needs 5 days to count what we voted in 8 hours. And then they ask why is no trust
  Oh a hotline. Marvellous. Will anyone be answering it
  @user It's not cancel culture, people just didn't like your column
  The sanctions have more holes than my socks
  Twelve dollars for eggs and the White House wants to show me a chart
  Brussels has a regulation for bottle caps but no answer on energy prices, typical
  @user you're arguing with a point nobody made and still somehow losing
  Why should I pay off your loan when I spent ten years paying mine
  Another landlord tax break. Finally somebody thinks of them
  I will never forgive this administration for how care homes were treated.
  @user Less tweeting, more legislating please
  the metro was supposed to open when my son started school. he has a beard now
  If this is the "adults in the room" can we try the children
  It's a dumb idea, it was a dumb idea in 2015, and a new name doesn't improve it
  @user Where was this energy when the mill shut?
  Don't tell me it's complicated. You found the money overnight when it was the airlines
  Council tax up, collections down. Pay more get less, the official motto
  You people in the capital have no idea what a bus every three hours means
  @user Quoting yourself is not a citation
  The prosecution took seven years to decide to do nothing. Justice, apparently
  Oh so it's "a private matter" when it's your candidate
  We said no in the referendum. Which of the two letters was confusing
  @user this is such a bad faith reading I don't know where to start
  Cutting the internet to stop a protest, very confident government we have
  Nobody believes these unemployment numbers, go outside and look
  Your newspaper cheered for that war and now runs sad features about it. No thanks
  @user yawn. new material please
  Teachers buy the pencils and the district buys a consultant. I'm livid
  It takes a special effort to lose money running a toll bridge
  Take your leaflet back, I've seen what you did to the last ward
  @user You've changed your position three times since breakfast. Let us know where it lands
  Smart city they said. One rain and the smart city is a lake
  The speaker shut down debate because the votes weren't there. Call it what it is
  i am begging this party to have one (1) idea
  @user No, you listen. We've done the listening for ten years.
  Carbon tax on my commute, exemption for the cement plant. Very fair, very green
  That statement is false and your office has had a week to correct it
  An 'independent' panel picked by the person it's investigating, can't wait for the results
  @user Mind your own business, you don't even vote here
  Hospital wait was 14 hours. Don't give me "winter pressures", it's July
  To hell with this pipeline and the process that approved it
  Well done everybody, we argued about a statue for a year and the clinic closed
  @user I love that you think that helps your case
  Police came four days after the burglary to give me a leaflet on locks
  They want our votes but not our questions #TownHall
  Get your facts straight before you come for the nurses
  @user ok and? what does that have to do with rent
  The mayor's homelessness plan is moving people two streets over before the marathon
  Still waiting for that trickle down. Been stood here with a cup since 1985
  You had a majority of eighty. Who exactly was stopping you?
  @user What a nasty little policy to be proud of
  always "global factors" when it goes bad and "our leadership" when it goes good
  I resent paying a licence fee for four hours of people shouting over each other
  Your petition is pointless and the wording doesn't even make sense
  @user don't put words in my mouth
  So the fine is less than the profit. That's not a penalty it's a subscription
  Five defence reviews and the boots still leak
  Kindly do the job you begged us for.
  @user This you? Because it says here you backed the closure
  Nice of you to join the raid forty minutes late with no potions
  The changelog says "minor improvements". You removed my entire workflow
  I'm not a shop. No returns, no warranty, and no ringing me at 11pm
  Can whoever is feeding the pigeons STOP. We have rats now. Happy?
  An hour late, no apology, and then he asked me to rate him five stars. lol no
  You clearly haven't tried it, or you wouldn't be recommending it
  anti cheat does nothing except make my pc slower
  Tagging every maintainer won't get it merged faster. It'll do the opposite
  Overpriced, overhyped and over an hour to get the bill
  Management has sent three emails about doormats and none about the broken front lock
  ok so you just ignore the callouts and then type "team?" fascinating
  I don't owe you a discount because it's your birthday
  Rewriting it in another language is not a contribution, it's a comment, and a tiresome one
  Is there a prize for longest time leaving a mattress on the verge? We have a contender
  Absolutely fuming. Wedding cake turned up with the wrong names and they offered a voucher
  Try reading past the first line before hitting reply
  This map is awful, whoever approved it owes us an apology
  My order shows delivered. To where? Narnia?
  Your test suite takes 50 minutes and fails at random. No I won't "just rerun it"
  I lent you that ladder in April. Just putting that out there since you're active in the group
  Tour guide spent more time in his cousin's carpet shop than in the museum. Not what we pay for
  every thread with you turns into a lecture, it's exhausting
  They sold us lifetime licences and then redefined lifetime. Never again
  Stop surrendering at five minutes, some of us want to play the game
  That's not patina that's rust, and you photographed around it
  Amazing how the snow gets cleared outside the committee chair's house first
  You pasted chatbot output into a security report and wasted my weekend. Don't do it again.
  The vet bill had a 35 pound charge for "consumables". It was one cotton ball
  Who moved my plant pots? They weren't in anyone's way and you could have knocked
  a whole year of waiting for THIS? two skins and a reused map?
  If the answer is so obvious, feel free to actually post it
  Receptionist was rude, doctor was late, and nobody had read my notes
  I said pickup only. PICKUP. ONLY.
  Closing as wontfix after asking me for three rounds of changes is a great way to lose contributors
  Thanks to the neighbour who called the city about my shed instead of talking to me. Very brave
  That trade offer is an insult, don't send me another
  The subtitles are a disaster, did they translate it with a dartboard
  You're wrong about the wiring and it's the kind of wrong that burns houses down
  Rental desk invented a scratch and kept my deposit. I have photos and I'm not letting this go
  we lost because nobody would switch, but sure, blame the tank
  Why does a todo app need 900 dependencies? This is absurd
  Barbecue smoke straight into my baby's room for the third night. A little thought would be nice
  Sent the wrong size twice and want me to pay return postage. Are you having a laugh
  Nobody cares that you liked the band before they were famous
  Your tone in this review is out of line. Comment on the code or don't comment.
  coach keeps picking the same eleven and expecting a miracle, im so done
  Subscription for heated seats. In a car I own. Get lost with that
  You've had the keys to the community hall for a month and 'forgot' twice. Hand them back
  Great tutorial, only missing the part where it works
  How many times do we have to say no politics in the gardening group
  I am not your tester. Stop releasing things that delete config files
  oh NOW you want to group up
  The school app sends nine notifications about cupcakes and none about the closure
  Marked as sold, relisted an hour later for double. I see you
  Bought for quiet. Sounds like a tractor. Support says it's within spec. What spec, agricultural?
  This isn't an airport, no need to announce your departure
  You reverted my commit without so much as a message. What was that about?
  Leaving your trolley in the disabled bay, really? It's ten steps to the rack
  ten minute unskippable cutscene before the hardest boss, i hate it here
  The agency ghosted me after five interviews and now wants feedback on my candidate experience. Oh I have some
  Well excuse me for asking a beginner question in the beginner section
  I'd have had better service from a vending machine
  Don't volunteer me for things and then tell me in front of everyone
  Your fork is not "the official continuation" just because you wrote that in the readme
  if you're going to backseat at least be right
  Scaffolding up for eight months, workers seen twice. What are we paying service charge for
  Bloody useless tracking page, it's said "on its way" since Easter
  That's your third "final offer". Mine is still no
  The wiki was fine until you reorganised it. Now nobody can find anything
  Funny, the car alarm never seems to bother its owner
  @user Tell me you've never filled in a benefits form without telling me
  They've privatised the profit and left us the cleanup, as usual
  Governor, a helicopter tour is not disaster relief.
  @user I'd agree with you but then we'd have to ignore all the data
  Nine ministers for transport in ten years and you wonder why nothing gets built
  Stop calling it free. I pay for it every month and it's lousy
  what is this obsession with uniforms when half the classrooms have no teacher
  @user You blocked the shelter and now you're complaining about tents. Pick one
  We queue from 4am for ID card and the system is "offline" by 9. Every day. Eish
  The prime minister's statement was an insult to everyone who followed the rules
  Liberals will hold a vigil for anything except a zoning change
  @user charming as always. still no answer though
  Whoever designed this ballot paper has some explaining to do
  You wanted the job. You don't get to whine that it's hard
  A minute of applause doesn't pay the childminder
  @user Fact check: no.
  They fine a street vendor in five minutes but the illegal tower got twenty floors before anybody noticed
  Fed up to the back teeth with this lot and their relaunches
  Why is my senator selling a book during a shutdown
  @user It's a bit rich hearing about loyalty from someone on their third party
  Prison plan is build more, fill them, act surprised, repeat
  ah yes the youth are the future, thats why we all have to emigrate
  This is censorship with a friendlier font and you should be fighting it
  @user Come and say that at the public meeting where we can actually respond
  Eighteen months for a planning decision on a porch. The pyramids went up faster
  Don't quote the constitution at me when you skipped the second half of the sentence
  Our river is orange. ORANGE. And the agency is "monitoring"
  @user That's the worst comparison I've read all year and it's December
  They only found the ethics code once it could be used on a rival
  Open the books or stop asking for donations
  @user you don't have to post every thought you know
  The whole honours list is a thank you card for donors
  Wow the price cap is going down by 3 a month. I shall buy a yacht
  I trusted you on this one issue and you folded in a week.
  @user Are you finished? Because none of that was true
  The state broadcaster showed a cooking program during the biggest march in 20 years. Bravo, very news
  Lowering the pass mark is not raising standards, who do you think you're kidding
  So tired of billionaires telling me to work harder
  @user By all means keep explaining our own country to us after your two week holiday
  If your policy needs this many exemptions maybe it's just a bad policy
  They knew about the cladding for years. Years. I am shaking with anger
  A tunnel nobody wants, at triple the price, finishing never #Boondoggle
  @user muting you now, this is going nowhere
  Pensioners got a leaflet about wearing jumpers. That's the support. A leaflet
  Maybe attend a vote before demanding a recount of one
  the audacity to ask for a second term
  @user That's not an argument, it's a bumper sticker
  Customs held my medicine for a month and charged me storage for the privilege
  You broke it, and now you want applause for holding a broom
  Zero arrests, zero resignations, one new slogan. About what I expected
  @user Oh I understood you perfectly. That's the problem
harmless: |
  @user I went to the meeting last night and spoke for my two minutes. It ran long, but the members asked sensible questions and they've agreed to look at the crossing again in the autumn.
  My mum is 84 and doesn't have a smartphone, so I've been helping her with parking and appointments. If anyone's in the same position, the library does free sessions on Wednesdays #DigitalInclusion
  My family sold some land when the factory was announced. It is taking longer than we hoped, but I heard the foundation work has started so let us see how it goes
  I run a small shop and the new licence took about an afternoon to sort out. Have your floor plan and insurance ready before you start because the form times out
  @user I think the number in your second post was revised later on. It doesn't change your overall point much, but you might want the newer one
  I've voted in every election since I was 18 and this is the first time I've been undecided in the last week. Going to read both manifestos on Sunday with a pot of tea
  lift at central station is out till friday, staff were helpful and there's step free access from the east entrance if you need it
  We spend plenty on generator every month so I am considering solar. Anybody who has done it, how long before it paid for itself
  @user yes, that's right
  Budget speech starts at noon #Budget
  @user good question, no idea
  Long day at city hall.
  Trains running normally again
  Well that was unexpected
  @user you may be right
  What does the fishing quota deal mean for smaller boats?
  Our town has been short of doctors for a while, two new ones start in May
  Legal aid is still available for eviction cases, worth asking
  Hydro bill was a bit lower this month eh, mild winter I guess
  Lobbyists have to register, and you can search the list by company
  I find the immigration debate hard because I have sympathy with several sides of it
  The gun bill would add a three day waiting period
  My train in Germany was late 20 minutes but I still got the connection
  Driving test slots get released on Monday mornings
  Arrears were credited today, kindly check your accounts
  About two thirds of the saplings survived the summer, which I'm told is normal
  Our polling place has moved to the Methodist hall
  Really hoping the peace talks hold this time. I have family there
  Fire season is starting early so clear your gutters if you can
  Child care is our biggest expense now, how are other people managing
  @user I disagree, but you've put the case better than most
  I can see arguments for term limits, although you'd lose some experience
  The 20 limit has added about a minute to my drive
  Got my records request back, a few names redacted but otherwise complete
  They changed how it's counted in 2020, so older figures aren't directly comparable
  It's a shame the pool is shut for the holidays, the lido is open though
  Terrible news about the bus crash. Those poor families
  Water tanker comes on alternate days for now, around 7 near the school
  Politicians get called liars and worse all day online, and I wonder if it puts good people off standing
  felt so stupid, I queued at the wrong polling station for half an hour
  My kid's been sick all week so I've missed the whole leadership contest
  The fraud office has a page on spotting fake tax refund texts
  Trash pickup moves to Tuesday for the north side
  I've added a failing test and bisected it to the cache change. There's a possible fix in my branch, but I don't know that area well so I'd welcome a second opinion whenever someone has time
  We arrived at midnight with two kids and there'd been a mix up with the room. The night manager found us another within ten minutes and breakfast was on the house
  The table will be on the porch from nine on Saturday. Legs come off so it should fit in a hatchback, and I can help you lift it if I'm in
  Our son got a drum kit for Christmas. We're keeping practice between four and six, but please do knock if it's carrying through the wall
  Does what it says
  nice shot, well played
  Fixed in the next release
  Sold, thanks everyone
  which button is crouch
  Back up your save before installing this mod, it changes the inventory
  The large pizza feeds about two
  Movers were careful with the piano and finished early
  What does the licence change mean for existing forks?
  Battery health is 86 percent, I can send screenshot
  left my guild after two years, no drama, just don't have the evenings now
  Is my new security light bothering anyone? I can angle it down
  What oven temperature did you use for these?
  Band were on at nine and finished in time for the last train
  The clown at the school fair was a big hit, does anyone have his number
  Rats have got into the compost again, any humane ideas
  The old method is deprecated, and the migration guide shows the replacement
  You were right about the garbage collector, memory is flat now
  Still not sure how I feel about the finale
  @user Do you know when the consultation closes? I'd like to send something in before the deadline.
  water bill went up about 8 percent here, is that the same for everyone in the region
  The second paragraph has the actual figures if anyone wants the detail.
  @user thanks for voting for the school meals bill, it makes a real difference at my daughter's school
  Thinking of everyone near the levee tonight. The high school gym is open as a shelter.
  Sir the road near our colony is damaged after rains, kindly request the department to inspect when possible
  The deficit is a bit lower than forecast, mostly because of higher tax receipts
  Has anyone worked out what the budget means for renters? #HousingCrisis
  @user the new bus timetable starts on the 3rd, there's an extra one at 7:15
  I'd rather the money went to the library, but I can see why people want the stadium.
  Light came back in our area around 6 this morning. Hope una own don come too
  Lower inflation means prices are rising more slowly, which is why it doesn't feel cheaper yet
  She resigned this morning, and the deputy takes over until the party picks someone.
  @user Is there a breakdown of how the 40 million was spent? Couldn't find one on the site
  The senator is visiting our county on Thursday, open to the public I think
  rollout was a bit slow here but got my appointment in the end
  We've cut back a lot this year and I do worry about the winter
  Do you have the original link? I'd like to read the whole thing.
  Stage 4 from 16:00 today, remember to charge your lights everyone
  @user That's fair, both parties have done it at some point.
  I wonder how much difference the straw ban made, has anybody measured it
  Good piece of local journalism, they clearly spent months on it
  Reported the pothole on Mill Lane and they say it's scheduled for next week
  @user I see it a little differently but your third point is a good one
  My sister is a nurse and she's thinking about leaving. It makes me sad, she loved it.
  in our hospital the staff is very kind but they need more supplies
  The inquiry report is 900 pages, the summary at the front is quite readable though
  Regional elections are in May, and you can register online until April
  @user Looks like the story has been updated since you posted, just so you know
  Premier, would you consider a later train on Fridays? A lot of hospitality staff finish after eleven.
  The opposition is publishing its own plan on Monday
  passport took about five weeks for me, applied in february
  There are hard choices either way and I don't envy whoever has to make them
  @user The report is public, I can send you the page number if that helps
  The bill died in committee but may come back next session
  Work on the bridge is meant to start in spring #ElectionSeason
  I wish all the candidates had come to the debate, I'm still undecided
  Worried about the maternity ward closing. I'm due in March and the next one is quite far.
  @user ah I misunderstood what you meant, that makes sense
  Mr governor thank you for the pumps, water is going down in our street now
  Democrats hold the state senate by two seats, so it could be close
  Republicans in my district seem split on the health plan, going by the town hall
  I've voted both Tory and Labour over the years and I'm honestly not sure this time
  @user interesting, I hadn't heard that side of it
  You need the card first and then you can book. The desk on the ground floor issues them same day.
  Our food bank is short of tinned fish and nappies if anyone is shopping
  Sorry, I worded that badly. I meant the national figure.
  watched the whole debate, thought the section on schools was the most useful
  @user What's the best way to contact your office about a housing case?
  The privacy bill gets its second reading next week
  Drain cleaning has started in ward 14 before the monsoon, saw the trucks today
  Note the axis starts at 97, so the change is smaller than it looks at first.
  Tax office sorted it after one call, they'd just got my old address
  @user hope you're doing ok, that was a long week
  Rail fares are set in January based on the summer inflation figure
  I think officials should keep replies open, although I understand it's a lot to manage
  only nine days left of the campaign, anyone else volunteering this weekend
  Minister, will the plan cover people who are self employed?
  @user I appreciate the apology. It can't have been easy to write.
  In my country pensions are adjusted two times per year. How it works in yours?
  Crime fell in most of those years, though shoplifting went the other way
  First time voting today!
  There's a drop in session for residents at the scout hut on the 12th
  @user I've done this job twenty years, happy to answer questions about it
  I'd prefer better lighting and a youth club to a curfew, personally
  the system is confusing at first but the advice centre walked me through it
  Rice is up again at our market, eggs about the same #CostOfLiving
  Can anyone recommend a balanced book on the bank bailouts
  @user I think we may be using the word to mean different things
  Police have released a statement and are asking for dashcam footage
  The benefits line is quieter right at 8am if you can ring then
  The recount finished with the same result, margin of 212.
  lol my dad is watching the climate summit like it's the football
  @user how does your state handle it? curious whether it works better
  Thanks for coming out to see us, Mayor.
  A lot of farmers round here are anxious about the new rules, mainly the paperwork
  I like the idea, I'm just unsure how it would be paid for
  learned a lot from this thread, thanks all
  @user I believe the quote is from an earlier interview, around 2019
  Not keen on this policy but I'm willing to see how the pilot goes
  Contracts above a certain value have to be listed on the procurement portal
  Mheshimiwa the new dispensary opened today, asante. We hope for a lab next
  There's a segment on the steelworks at ten tonight
  @user I hope your mother gets her date soon. Waiting is so hard.
  The task force has two seats for members of the public, applications are open
  Tried the new bike lane this morning, nice apart from one tight corner
  That hasn't been my experience, but I believe you
  The strike is on Wednesday and Thursday, so plan for fewer trains.
  @user going back to your first question, yes I think it's legal
  Marching for our pensions today with my old workmates, lovely weather for it #NoToReform
  Recess ends on the fourth of September
  ministry has put the new forms online, they're shorter than before
  The ruling was five to two, and the dissent is worth reading as well.
  @user does the tax change apply from this year or next
  Would be helpful to see dates and costs side by side for each party
  Traffic is light today po, only 40 minutes to the office
  The agency has about a third fewer inspectors than it did ten years ago
  Had two canvassers at the door tonight, both very pleasant
  @user Sorry about your cousin. Is there any research on how common that is?
  Census form took me ten minutes on my phone
  some of this started under the previous government and some is new, hard to separate
  The city app now shows collection days, quite handy
  What did the amendment change exactly? I've lost track
  @user Section 4 of the bill covers that, I think
  The greens support the rail line but want a different route past the wetland
  Been a care worker eleven years. Tired, but I still like the people
  Decent speech, a bit long maybe
  @user you were in the cabinet then, I'd be interested in how you remember it
  Could the school board try an evening meeting? More parents might make it
  I'll miss that park. Learned to ride a bike there
  We had a similar tax where I grew up and it paid for the tram network
  Nice to see the first trees going in on the high street
  @user No problem, let us know when you can share more
  The evidence on rent control seems mixed and depends a lot on the design
  The regulator announces the new cap on Friday morning
  quiet news day for once, going for a walk
  I can only speak for my own street, but most of us are in favour.
  @user Attendance records are on the parliament website under each member
  The fire station is having an open day, kids can sit in the engine
  As far as I can tell the rule only covers new buildings, so your stove is fine.
  exam is postponed to the 18th, stay strong everyone and keep revising #BoardExams
  Small sample on that poll so I'd wait for a couple more
  @user I read your thread, and the part about ports was new to me
  The offer is 4 percent and members vote on it next week
  Litter pick on Saturday at ten, bags and gloves provided
  Commissioner, when do you expect the findings to be published?
  @user thanks for replying, didn't expect it
  Replacement buses leave from the north side of the station
  Signed the open letter. Not sure it'll change much but it felt right
  The embassy answered my mail after one week, they say to bring two photos
  I supported this government and I feel a bit let down, to be honest
  @user It's tight on that amount. I manage by batch cooking
  There's a cross party group working on it, which gives me some hope
  Is there a large print version of the manifesto
  what powers does the watchdog actually have, can it issue fines
  Yeah nah I reckon it'll be close, our seat usually is
  @user It came up at the meeting, minutes should be out Friday
  Body camera footage is normally released within thirty days
  In thirty years of practice I haven't seen a bill quite like this, so it's hard to predict.
  Veterans can get free help with claims at the county office on Mondays
  @user what changed your mind? genuinely interested
  Toll goes up by 20 cents in January
  I hope the families get some answers from this
  He campaigned on it so I expect it'll be in the first budget.
  thought the moderators did alright considering there were seven on stage
  @user Could be correlation, they mention that in the limitations
  How many days a year does parliament usually sit?
  Street lighting is the county, and bins are the district. Took me ages to learn that
  Carers can ask for the overpayment to be reviewed, there's a form
  @user It's good that you spoke up about it
  Abeg who know where dem dey do the registration for our ward
  The housing target is 3000 homes over five years, a quarter of them affordable
  Boil notice has been lifted for the east side as of noon
  @user small thing, the headline says million and the article says billion
  I don't mind the airport's new name, it'll just take getting used to
  I voted for them and I disagree on this one
  polls are open till 10, bring your ID #ElectionDay
  @user No rush on the answer, whenever you get a minute
  Rates held steady. Our fix ends in June so I'm a little nervous
  The march will go along the river and keep the hospital road clear
  Here's the longer clip for context, it starts about two minutes in
  The auditor found some savings in office leases.
  @user my dad has been on the waiting list since last autumn, we're just hoping
  New district maps are out, we've moved from the 5th to the 7th
  they resurfaced our street yesterday, so smooth now
  The corruption trial starts next month and is expected to last six weeks
  @user I get a different total, did you include the second year?
  A crossing by the school would help a lot. Who would I ask?
  Visa came through after four months, so relieved
  I'd like to wait for the full report before making up my mind
  @user the new figures came out today if you want to compare
  What's the difference between a levy and a tax, legally
  Turnout was 38 percent, slightly up on last time
  Several economists expected this, although not so soon
  @user I'm sorry you lost the shop. We used to come in every Saturday
  Coalition talks carry on tomorrow, mostly about farming
  The minister did a long podcast interview and explained the reasoning fairly well
  tariffs are collected from the importer, and some of it usually gets passed on in prices
  @user I'd be grateful if you'd consider voting no, and I've emailed my reasons
  Dam is at 61 percent after the weekend rain
  People on the left and right in my family actually agree about this one
  Would be good to have a few engineers advising on the internet bill
  @user fair enough, agree to disagree
  If the village school closes my two will have a 40 minute bus ride. Bit anxious about it
  The scheme created around 1800 jobs according to the evaluation
  Dear municipality, the streetlight near the temple is working again, thank you
  @user Glad some of the funding is coming back
  Our pub quiz had a whole round on prime ministers and we got two
  Are party donations published anywhere?
  The new ferry starts sea trials in August
  Hi, the item hasn't arrived yet. Could you check the tracking when you have a moment?
  I think this was closed by mistake, it still happens on 2.4. Could it be reopened?
  There's a new dog waste bin outside number 12, with free bags
  The patch changed a lot. Still getting used to the slower reload
  Thanks for the offer, but I'm hoping for closer to 250 for the bike
  Three stars. Food was a little cold but the manager replaced it straight away
  This comes up a lot, so here's the thread that helped me.
  lets wait for vision before we push mid
  Heads up, the last patch release changed a function signature. Was that intended?
  I work nights, would anyone mind keeping leaf blowers until after ten? No worries if not
  Like new, one small scratch on the side, see photo 3
  Mods, could you tell me which rule my post fell under so I can fix it?
  This bug's been around a while, I'd be glad to try it if someone points me to the right file
  Think I'll wait for a sale, seventy is a bit much for me right now
  No problem about today. I can hold it until Sunday.
  Lots of kids on bikes over the holidays so please take it easy on our street
  Hotel is a bit dated but clean, and the shower was good.
  We're volunteers so it may take a few weeks, patches are very welcome.
  gg all, close one
  Seller answer fast and the size is correct. Color little more dark than photo
  The pinned post has the posting guidelines if you're new
  Does anyone know whose white van is by my drive? Just need to get out around two
  Could you add your version and the log output? That'll help us reproduce it
  matchmaking seems slower late at night, about four minutes for me
  The mirror arrived cracked, sadly. Photos attached, how do I arrange a swap?
  Fireworks at the rugby club on Tuesday, in case you need to keep pets in
  Happy to explain again, it's a confusing bit
  A thumbs up on the first post is the best way to show interest.
  It's 120 by 60, and I'm near the station
  kind of miss the old shotgun but the new one is growing on me
  Quiet little cafe, coffee took a while but was worth it
  HOA says the pool gate will be repaired on Thursday
  The build fails on my side, looks like a missing import on line 40
  Could you add a spoiler tag? Some of us are a week behind
  It was working when I last used it, but you're welcome to test before paying.
  thought it was a penalty at first but the replay shows he got the ball
  Bag turned up two days later and the airline delivered it to the hotel
  Flattening boxes makes a lot more room in the shared bin, I've left a cutter on the shelf
  A few examples in the docs are out of date, I can send a PR
  i only have ten minutes so ill skip ranked tonight
  I cancelled in March but see an April charge. Could you look into it?
  I'd check the manual before using that oil, some engines need a thinner one
  Commenting to keep the stale bot away, this is still relevant
  There's a football in my garden if anybody's kids are missing one
  Swapped the butter for oil and it came out fine
  servers are back up in EU
  Landlord is sending someone for the boiler tomorrow, fingers crossed
  Would you mind splitting this into two PRs? It'd be easier to review.
  Free sofa, collection only, you'll need two people
  I miss how busy this forum used to be
  Shorter than I asked for but it's a good cut and it'll grow
  anyone want sniper or can i take it
  Are local businesses allowed to advertise here on certain days?
  I can't reproduce on Linux, might be specific to Windows paths
  Dear support, I write again about ticket from last week. Is there some news?
  The sequel's slower than the first, I liked the music though
  Did anyone else hear a motorbike around midnight? Wondered if all was ok
  Would you take 70 if I collect tonight?
  new roadmap is up, co-op is planned for autumn
  It's outside our scope, but a fork or plugin would work well for this
  Can I ask what you're trying to do overall? There may be an easier route
  Printer works fine over cable, wifi setup took me a few tries
  if we stay on the objective next round i think we've got it
  Bins are a day late this week because of the holiday
  I've turned on branch protection so we don't overwrite main by accident
  Thanks for the review. The lift has now been repaired and we're sorry for the trouble
  Is cheaper shipping possible? It should fit in envelope I think
  Tough second half. The young lad on the wing looked promising
  Restarting did fix it, thank you
  looks like the licence header got dropped in the copy, could you add it back
  The church is letting parents use its car park at pickup
  Does the season pass include the first expansion?
  They were very careful about my nut allergy and checked with the chef
  Old thread I know, but this solved it for me too
  Yes it's still available
  Could telemetry be opt in? I'd be more comfortable deploying it at work
  I'm trimming the hedge Saturday and can do your side too if you like
  that guide is from two patches ago, most of it still works
  To leave the gym you need to give a month's notice at the desk
  Locking this as it's been answered. Thanks everyone
  Ordered Monday, came Thursday, well packed
  I moved someone's washing into the blue basket, hope that's alright
  I wonder if we need all these layers, a plain function might do
  boss is in the north cave, ill meet you there
  Roofer was delayed by the weather but kept us informed
  Thanks for the feedback all, I'll redo the intro
  The Save and Delete buttons are quite close together, maybe add a confirmation
  Two spare tickets at face value, can't go any more sadly
  The teenagers going door to door are collecting for the school trip
  Not sure about the new layout yet. Where did the settings go?
  bit of lag on my end, sorry if i rubberband
  Possibly related to an issue from 2021, linking it here
  Portions are on the small side so order a starter too
  Quick question, does this work offline?
  Found a brown spaniel by the allotments, no collar, safe with us
  My ban appeal was accepted, turned out to be a filter error
  I don't have time for this ticket at the moment, so feel free to reassign.
  you can see a bit of the sea from the balcony if you lean
  Tell your bank before you travel, mine paused my card
  Sure, let's try it your way and see how it performs
  Does anyone need that staff? Otherwise I'll take it for my alt
  Whoever plays piano in flat 6, it's really coming along
  Was the benchmark run in release mode? That could explain the gap
  Insurance paid out after about three weeks
  Small typo in the title, otherwise looks good
  Arrived in a reused box, which I don't mind at all
  devs said the dupe glitch gets fixed on monday
  Street party is on the 14th, all houses welcome, bring a chair
  The ombudsman is free to use if you haven't heard back in eight weeks.
  I'll leave this open a couple of days in case others want to review
  this book wasnt for me but i can see why people love it
  Every baby is different, this is just what worked for ours
  Getting about 300 on the 500 plan over wifi, is that normal
  thanks for the carry, im still learning this role
  We'll have a skip outside until Friday, sorry for any bother
  Marking as a duplicate so the discussion stays in one place.
  Mechanic showed me the worn part and explained the cost
  That might deserve its own thread, it's an interesting question
  price is firm for now but check back next week
  Does anyone know if chapter 9 is on the exam
  @user Higher wages would help, though I do wonder how small cafes would cope
  Car was stolen on Sunday night. Still a bit shaken, police have the details
  The hearing is being streamed and resumes at two
  @user I had to take a break from the news for a while too
  Next summit will be held in the autumn
  Got a reply from our MP today, two pages and she'd clearly read my letter
  Some call it reform and some privatisation. This explainer covers both views
  @user I think that law passed the year before he took office
  Why do you think these towns have moved away from the left? Asking for a class project
  My grandad was a lifelong conservative and my gran a socialist, married 58 years
  new party launched today, a few familiar names in it
  @user Lambing starts next week for us so I'll miss the meeting
  Parking is free for chemo patients, ask the ward for a permit
  Counting takes some days because the boxes come from islands by boat
  There's a hotline for flood grants, open weekdays
  @user I didn't agree with your column but it made me think
  Do the sanctions apply to medicine or is that exempt
  Eggs are finally coming down a little where I am
  The bottle cap rule is meant to cut beach litter, apparently
  @user I think we're mostly saying the same thing
  I paid off my loan already and have mixed feelings, but I'm glad for my niece
  The landlord tax changes take effect in April
  I still think about my nan in the care home that spring. I wish I could have visited.
  @user Good luck with the bill tomorrow
  rode the new metro with my son today, he loved the front window
  He called the minister's figures misleading, and she has promised to publish the data
  The idea was first floated in 2015 and dropped over cost
  @user My father worked at that mill. The town's been quieter since
  It is complicated, but the library's briefing helped me
  Garden waste collection is going fortnightly from November
  Our bus comes every three hours so a dial a ride would be great
  @user Could you share the citation? I'd like to use it
  Prosecutors said there wasn't enough evidence to bring charges
  I think candidates' families should be left out of it, whichever side
  The referendum is advisory, so parliament still has to vote
  @user I read it more charitably, but I can see how it came across
  Internet is slow in the capital today, I hope everybody is safe
  The unemployment rate only counts people actively looking for work
  That feature on families after the war had me in tears
  Teachers at our school have a supplies wishlist if anyone wants to chip in
  Who owns the toll bridge these days?
  Underpass is waterlogged, better take the flyover
  The speaker has moved the vote to Thursday
  i'd love to hear more from any party about dentists
  @user The carbon rebate comes quarterly, should show in your account
  The panel has three judges and one lay member
  Long wait at the hospital but the staff were wonderful with him
  I oppose the pipeline, though I know plenty of neighbours are counting on the jobs
  Maybe the statue could go in the museum with some explanation
  Town hall was packed and people were pretty respectful #TownHall
  The winter shelter needs overnight volunteers, training given
  Is there a good plain language summary of the defence review
  @user You're right, I had the year wrong. Thanks
  Running late for raid, start without me
  The changelog mentions minor improvements, does that include the export fix?
  Private sale so no warranty, but I've kept the receipt
  Seen a couple of rats near the pond, might be worth pausing the bird feed
  Driver was a bit late and messaged ahead to say so
  I haven't tried it myself, only going by reviews
  does the anti cheat run on steam deck
  Friendly ping, is there anything else you need from me on this?
  Pricey but nice for an anniversary
  The front door lock is sticking, I've let management know
  my mic was muted that whole round, sorry team
  Do you do any discount for two?
  Has a port to another language ever been discussed? Just curious
  The council collects mattresses for a small fee if you book online
  Cake had a spelling slip and the bakery fixed it within the hour
  Not my favourite map, I always get lost near the tunnels
  Got a parcel for number 31, I'm in all evening
  That test is flaky, rerunning now and I'll look at the timeout later
  Could I borrow a ladder from someone this weekend?
  Guide was knowing a lot of history, I only wish more time in the museum
  Will lifetime licences carry over to version 5?
  dont give up yet, we scale well late
  Some surface rust on the frame, priced to reflect it
  Gritters are doing the main roads first and side streets tomorrow
  Thanks for the report. We looked into it and it's expected behaviour.
  Vet gave us an itemised estimate beforehand which I appreciated
  I shifted the plant pots so the window cleaner could get by, will put them back
  smaller update than i hoped, the skins are cute though
  Beginner here, sorry if this is obvious, what's a pull request
  Receptionist found me a cancellation for the same afternoon
  I reverted this for now as it broke the nightly build, nothing major
  Planning a shed near the back fence, wanted to check with you first
  I'll pass on that trade, thanks anyway
  Subtitles are slightly out of sync in episode 4
  Please get an electrician to look at that, it worries me a bit
  Take photos of the hire car before you drive off, saved me some hassle
  i can switch to tank if that helps
  We could probably drop a few dependencies now the standard library has this
  Having a barbecue around six, in case you've got washing out
  Wrong size came but the exchange was easy
  Saw them in a tiny club years ago, so pleased they made it
  hope the coach gives the reserves a run in the cup
  Who has the hall keys this week?
  Nice tutorial. Step 6 needed sudo on my machine
  School's closed tomorrow because of the heating
  The cutscene can be skipped if you hold B
  Didn't get the job after five interviews. Feeling flat but I'll keep going
  Scaffolding should be down by the end of the month
  I've reorganised the wiki a little, shout if something's hard to find
  @user The benefits form is long, I'm happy to sit with you and go through it
  Who pays for the cleanup when a mine closes?
  The governor toured the damaged area and relief centres open tomorrow
  We've had a lot of transport ministers lately, which must make planning hard
  uniform swap at the school on friday, all sizes
  Got my ID card today, queue moved quite fast after nine
  The prime minister is making a statement at five
  Zoning change passed 6 to 3, so duplexes are allowed from July
  The ballot has two sides this year, remember to turn it over
  Street vendors can now renew permits online
  Are national parks open during the shutdown?
  most of my friends have moved abroad for work. i get it, i just miss them
  I have some concerns about how broadly the speech clause is worded
  Porch got planning approval, took about ten weeks
  The river looked an odd colour this morning so I rang the agency and they're taking samples
  Lovely to see our lollipop lady on the honours list
  Still can't sleep well knowing the cladding is on our block
  The tunnel cost estimate has been revised, details at tonight's meeting
  Warm room at the library every afternoon, free tea, all welcome
  she's announced she will run for a second term
  Customs released my package once I sent the prescription
insult: |
  @user I sat through the entire four hour meeting so I could speak for two minutes and you spent them on your phone. We had photos, a petition and a costed plan. You are a rude, worthless lump.
  My mum is 84 and now can't park, bank or see a doctor without a smartphone. I wrote to the minister about it and the idiot replied with a QR code #DigitalByDefault
  They told us sell the land, factory will bring jobs. Land is gone, factory never came, and now the same shameless looters are back with garlands asking for one more chance
  @user The report was on your desk in January and came out the day after the vote. The dates are all in the disclosure log if anyone wants to check. Liar and a coward.
  I run a small shop and we've had three new licences this year alone, each with its own fee and its own portal. That's what you get when morons like him write the rules
  @user that number was retracted two years ago and the corrected one is about a tenth of the size, which you would know if you weren't such a dunce. Link below for everyone else
  The bill goes to the floor on Thursday, so call your reps today. Mine is a corrupt imbecile but yours might listen
  wheelchair lift broken since february and the transit chief, who is a disgusting fraud, just accepted an accessibility award
  Turnout was down in every ward and the count finished about three. Sadly the crook got back in
  @user you're an idiot, mate
  Liar. Always has been.
  @user what a vile creature you are
  Crooks and clowns, all of them #Budget
  Shame on you, you snake
  this senator is so stupid
  @user sick twisted little man
  Worst mayor, worse human
  He sold out every port on this coast, the treacherous slug
  Cut legal aid then wonders about the backlog. The justice secretary is a dimwit
  @user Correcting my spelling because you've lost, you petty dweeb
  Hydro's up again thanks to that goof of a premier and the hosers dumb enough to elect him
  @user Last week volcanoes, now shipping law. You're a fraud and a bore
  The vice chancellor is a greedy parasite charging triple for old recordings
  @user Saying that about flood victims. You are filth.
  Cut the fire crews a month before the season. Criminally stupid man
  The bypass bends round his golf club because he's as bent as it is
  Progressives ruin every city they touch, deluded sanctimonious idiots
  Thirty cars in convoy and he tell us to sacrifice. Wicked greedy goat
  @user Wrong country, wrong year, wrong war. Stay in school, dummy
  Only serves soup when there's a camera. She's fake to the core, a truly ugly soul
  ruling party supporters have cow dung in place of brain, no use to explain them
  With all due respect, Minister, you are a liar and a fool.
  I opened this with a failing test, a bisect and a fix, and eight months later there's been no review. I'd be less annoyed if the maintainer weren't such a conceited ass about it on his blog
  We arrived at midnight with two kids and our room had been given away. Location is good and the lobby is nice but the night manager is a sneering imbecile
  I've rearranged my Saturday twice for you. Table goes to the next person at noon, you flaky, selfish twit
  The drumming starts at six every morning and we've tried a note, a chat and the landlord. Some people are just ignorant scum and next door are two of them
  rtfm you absolute dolt
  Seller is a crook
  nice steal, rat boy loser
  ur so bad, actual moron
  Only a halfwit would name variables like this
  Whoever put a nappy in the glass bin is a disgusting pig
  Stop reopening this, you dense pest. It was no in March
  Took five years of free work then changed the licence. The founders are greedy backstabbing weasels
  You cut my tree while I was away, you spiteful old git
  You write perfect and battery is 40%. Liar man without any shame
  pulled the whole room and ran, what a gormless coward
  No backup, ignored the warning, and it's our fault? You're an idiot and that isn't a bug we can fix
  The treasurer blew the roof fund on a gazebo, the vain, brainless woman
  Quit spamming your channel you desperate talentless leech
  The writers are overpaid morons who never understood their own show
  @user Fourteen years in charge and your big idea is another consultation. You useless clown.
  water bill up again while the beach is full of sewage. the crooks running that company have no shame
  Did you read the article or are you too thick to get past the headline?
  @user you voted against school meals on Tuesday and posed in a cafeteria on Friday. What a disgusting hypocrite you are
  Keep your thoughts and prayers, you spineless fraud, and fix the levee.
  Three years same promise and road is still broken. Shameless fellow, only knows to cut ribbons
  Republicans only remember the deficit when they lose. Liars, every last one
  This budget does nothing for renters because the chancellor is a heartless little creep #HousingCrisis
  @user we asked for buses and you gave us a logo, you absolute muppet
  There's money for a stadium but not the library. Our mayor is a moron, simple as that.
  No light since Monday and this useless thief we call governor is abroad shopping
  That's not what inflation means, dimwit
  Resign. You are a disgrace to the office and to your family.
  @user Where did the 40 million go? We all know you're a crook so just say it
  The senator shows up every six years, shakes some hands and slithers off again. Snake of a man
  which brainless idiot signed off this rollout
  Told to tighten my belt by a greedy pig with two drivers and a chef
  Your source is a screenshot of a screenshot. God you're gullible, it's embarrassing.
  Stage 6 again and the minister says we turned a corner. The man is a complete buffoon
  @user Not a word when your own lot did it. Two faced coward.
  Only a green voter could be dumb enough to think straws were the problem
  You copied a press release and put your name on it. You're not a journalist, you're a talentless hack.
  Eleven months for one pothole. Councillors are a bunch of lazy halfwits
  @user wrong again. were you born this stupid or did you train
  She froze their pay and then clapped for them. Vile woman.
  hospital dont even have gauze and the minister buys new villa. he is a parasite and nothing more
  900 pages and nobody responsible. Corrupt scumbags, the whole cabinet
  @user That take aged badly, like everything that falls out of your empty head
  Premier you haven't caught a train since 1998 so pipe down you pompous windbag
  The opposition leader has no plan, no spine and no brain
  @user The report is public. Get an adult to read it to you, simpleton
  Anyone who still supports this bill is either a crook or an imbecile
  Fourth time announcing the same bridge. Pathological liar #ElectionSeason
  Skips the debate then cries about coverage. What a snivelling little weasel he is
  Ninety minutes to the nearest maternity ward now. The people who voted for this are sick in the head
  @user moving the goalposts again, you dishonest worm
  Democrats had both chambers and did nothing. Bunch of gutless grifters, stop texting me
  Tories are scum and always have been, look at the waiting lists
  Labour supporters really are the dimmest people you'll ever meet
  @user cool story, still doesn't explain the receipts you thieving rat
  If you think the economy is booming you're a delusional fool, go look at the food bank queue
  I never said that. Learn to read, you cretin.
  two hours of debate and all i learned is that both of them are senile idiots
  @user You work for us, you arrogant piece of trash. Remember that.
  Every monsoon same story. Commissioner is a number one duffer, should be selling peanuts
  That graph starts at 97 percent and you knew it. You're a con artist
  @user sit this one out, nobody needs the village idiot's view
  Shouts about free speech and blocks his own constituents. Pathetic thin skinned manchild
  @user Three ifs in one apology. You really are a repulsive human being.
  They raise own salary in one afternoon. Bandits in suits, all of this party, and their voters are sheep
  Crime fell in every one of those years you lying toad
  I can't believe I voted for this imbecile
  @user thanks for explaining my own job to me you condescending twit
  A curfew, that's his answer. The man has the intellect of a wet sock
  Fuel up, rice up, and that shameless woman is dancing on stage. No brain no heart #CostOfLiving
  @user you call sidewalks socialism because you're an ignorant loudmouth
  The police chief is a bare faced liar and a bully, and that statement proves it
  You lost. Get over it you whiny bunch of losers
  lol flew private to the climate summit. smug hypocritical leech
  @user fix your own state first, jackass
  Not good enough, Mayor. You're an incompetent embarrassment and always were.
  Farmers warned him in March but he's too dense to understand anything that isn't a lunch menu
  We can't afford it. How are lefties this stupid
  this thread is wall to wall right wing morons
  @user You misquoted her on purpose because you're a nasty, spiteful liar. Take it down
  Contract went to his brother in law's nine day old firm. Crooked to the bone that man
  Mheshimiwa you are a useless conman, five years and no dispensary
  @user Calm down? My mother is still waiting for surgery, you heartless ghoul
  Whoever planned these bike lanes is a certified idiot and so is the councillor defending them
  It didn't happen to you so it doesn't happen? What a selfish, ignorant person you are
  One day's notice for a strike. Union bosses are thugs and the members are lazy parasites
  @user whatabout whatabout. a parrot has more brains than you
  We paid in forty years and this slimy thief wants our pensions #NoToReform
  Six weeks of recess for those bone idle freeloaders in congress
  The judge is a corrupt old fool and the ruling reads like it
  @user no new taxes, you said. I still have the flyer. Lying sack of dirt
  Three hours in traffic and he says wake up earlier. What an idiot talaga
  Don't knock on my door, I don't talk to lowlifes like you and your party
  @user One story about your cousin isn't a study, genius. Honestly you're dumb as a brick
  blames the last government for things he did last week. shameless, brazen liar
  Six million for an app. The minister is either a thief or a dunce and I suspect both
  @user Delete this and go back to your colouring book you dope
  The greens block everything then whine about emissions. Deranged cult of smug idiots
  Forty minute speech with nothing in it, much like her skull
  @user you were in the cabinet, stop acting innocent you slippery fraud
  The school board is seven petty, stupid people who peaked at sixteen
  They bulldozed our only park. I hope the mayor knows the whole town thinks he's scum
  You believe this tax is temporary? Then you are donkey, sorry but it is true
  Put the shovel down the second the cameras left. Phony, preening narcissist
  Rent control fans are economically illiterate morons and no amount of data gets through
  The head of the regulator is a spineless lapdog for the energy firms
  You don't speak for this town, you jumped up nobody.
  @user Blocked me for asking about attendance. Coward and a waste of a seat
  Nobody is coming for your stove, you paranoid lunatic
  paper leaked again and the board chairman is smiling on tv. shameless corrupt dog #ExamScam
  @user I read your whole thread and I'm now certain you're an imbecile
  Bins overflowing, rates up, and the council leader is a disgusting slob who couldn't run a bath
  @user and yet here you are replying, sad little loser
  Every week a new u-turn from this gutless jellyfish of a prime minister
  @user Try living on that for a month you spoiled, clueless brat
  Both parties are full of crooks and perverts and I'm tired of pretending otherwise
  Yeah nah, same pitch as last time. Bloke's a dropkick and a liar
  Uses veterans as a backdrop and cuts their care. Utterly despicable man
  @user you called it a waste in June. Do you ever stop lying, you fake
  You wrote it, you own it, you miserable failure.
  the moderator was a biased brainless stooge all night
  @user Correlation isn't causation, but I wouldn't expect a numbskull like you to know
  Nineteen sitting days this year. MPs are nothing but overpaid leeches
  Chasing carers for 30 quid. You'd have to be a sociopath, and the minister clearly is one
  Which palliative? Ole! Shameless thieves, una no get sense at all
  He tells us the water's safe and drinks bottled. Evil, lying coward
  @user the author told you the headline's wrong and you left it up. Gutter dwelling hack
  vote these vermin out, every single seat #TimesUp
  @user It was a yes or no question, you slimy git
  The protesters blocking that ambulance are brain dead, selfish scum
  "Out of context" says the biggest liar in the whole parliament
  @user saw the waiting lists and tweeted about flags. you are a sick joke of a person
  they paved only where his car passes. our president is a vain stupid peacock
  @user Off by a factor of a thousand. Did you fail every class or only maths, dummy
  @user gone quiet now the figures are out haven't you, gutless wonder
  People who vote for that party are too stupid to be trusted with a pencil
  Every expert warned you and you did it anyway because you're an arrogant ass
  @user I lost my shop over this so save the lecture, you smug prick
  The coalition is three sets of idiots fighting over a steering wheel
  the importer pays the tariff. conservatives are honestly too dumb to function
  Liberals are sick, twisted people and this vote shows it
  @user weak answer from a weak, worthless man
  5000 jobs my foot. She's a serial liar and her staff are no better
  @user You want a medal for undoing your own cut? You're contemptible
  Still not talking about the donation I see. Bought and paid for stooge
  @user stop tagging me you obsessive freak
  Everyone who voted yes tonight is a disgrace of a human being.
  People are choosing between heat and food, councillor, you tone deaf cow
  Third message and still no parcel. Are you incompetent or just a thief? Useless idiot
  Closed my issue without reading it. The maintainer is an arrogant jerk who can't code
  To the filthy slob leaving dog mess outside number 12, we have a camera now
  This patch ruined the game, the devs are brainless monkeys
  20 for a 300 dollar bike? Get lost you cheap parasite
  Cold food, wrong order, and the manager is a rude, ignorant pig
  Use the search bar, moron. This gets asked daily.
  why push mid alone with no vision you braindead bot
  You broke the API in a patch release again. What kind of imbecile are you
  7am leaf blower again from the inconsiderate oaf at number 40
  "Like new" and it's cracked in half. This seller is a lying scumbag
  The mods here are power tripping losers with nothing else in their lives
  Three years on this bug and you ship an emoji picker. Clowns, the lot of you
  Anyone who preordered this is a drooling idiot and deserves it
  Waited in all day and you never showed. Selfish waste of space.
  It's a residential street, slow down you brainless yob
  Mould in the shower and the owner, a greasy little crook, told us it was shadow
  We're volunteers, you entitled brat. Send a patch or go away.
  not one heal all match, uninstall you worthless trash
  He say original but is copy. This man is cheater and dirty liar, dont buy
  It's in the pinned post, which you'd know if you weren't an illiterate clod
  Whoever owns the van across my drive, you're an ignorant pillock
  No version, no logs. Are you always this useless or is today special
  my whole team is garbage, four actual idiots every game
  Your courier is a lazy ape who threw a mirror over my gate
  Fireworks again on a Tuesday. The family at the end are absolute trash
  I've explained it twice. I can't help it if you're thick
  Stop posting +1 you mindless sheep
  The price is in the ad, dumbass
  whoever does balance at this studio is a talentless moron and should be embarrassed to exist
  The waitress was a sour, stupid woman who couldn't manage two coffees
  Our HOA president is a bitter old hag with a ruler and no friends
  It doesn't even compile. You're a joke of a developer
  Spoiler right in the title, well done you utter bellend
  You said it worked and it has no motor. Crook. Lowlife.
  ref is a cheating clown, never a penalty
  Flatten your boxes, it's not hard, you lazy pigs
  The docs were obviously written by an idiot, and having met the author I can confirm
  queues ranked then leaves after ten min. selfish little rat
  That advice will wreck an engine. Stop posting, you clueless fool
  Your kids broke my greenhouse and you hid indoors. Feral brats with a deadbeat for a father
  Changed five ingredients and gave it two stars. You are a special kind of stupid
  My landlord is a bloodsucking slimeball, six weeks without a boiler
  4000 lines titled "stuff". Only a complete amateur with mush for brains would submit this
  It's free and you want delivery too? Shameless scrounger
  This forum was good until cretins like you showed up
  Worst haircut ever, the stylist is a ham fisted idiot with an attitude
  sniper in spawn all round, what a useless potato you are
  Admin lets her friends advertise and bans the rest. Two faced witch
  Fifth time I explain. Your agents are stupid like stones, all of them
  The director is a pretentious hack and his fans are worse
  Quit revving that bike at midnight you pathetic attention starved loser
  Agreed 80 and turned up with 50. Slimy chancer, avoid him
  Fork it then, you whining parasite, nobody will miss you
  If you've nothing to add then shut up, you tedious know it all bore
  we had the point and you donkeys went chasing kills
  Bins have been Thursday for nine years. How dim do you have to be, Graham
  Force pushed to main on a Friday. Congratulations on being the dumbest person on this project
  25 euro shipping for an envelope, you are greedy swindler
  The chairman's a leech and the manager's a clueless fraud, unwatchable again
  Of course I restarted it, you patronising numpty
  you stripped my licence header and called it yours. thief and a talentless one at that
  Parents who park on the zigzags are selfish morons raising more selfish morons
  I said no nuts twice. The cook is a dangerous halfwit
  Six year old thread and you bump it to say "same". idiot
  Snuck telemetry in and lied about it. The lead dev is a snake
  Cut your hedge, you miserable old goat, I've asked four times
  that build is terrible and so are you, dumbest guide writer on the site
  Locking this because you're all insufferable children with the IQ of gravel
  Whoever dumped my wet washing on the floor is a disgusting excuse for a neighbour
  Six layers to read a file. The author is a self important idiot who thinks he's a genius
  stop pinging me you annoying little freak
  Took our deposit and left half a roof. He's a cowboy, a liar and a thoroughly rotten man
  You asked for feedback and can't take it because you're a fragile egomaniac
  Ticket resellers like you are bottom feeding scum
  Not every teenager is a burglar Linda, you nosy old bat
  Whoever designed this update is a blithering idiot, change it back
  I told you in 2021 and you were too arrogant and too stupid to listen. Enjoy the outage
  Put your dog on a lead, it's clearly the smarter one of the two of you
  Appeal denied in 40 seconds by some basement dwelling reject of a mod
  I'm not your employee, you pushy little twerp.
  listing said sea view. host is a compulsive liar and a creep
  Needed on a staff you can't equip. Greedy ninja scumbag
  You compared debug to release and published it. Total charlatan
  The claims handler was a cold, lying reptile from first call to last
  It's "lose", you semi literate dunce
  Shipped a vase in a cereal box. Seller is an absolute imbecile
  Keep your opinions on my parenting to yourself you bitter, poisonous shrew
  carry yourself next time, dead weight noob, you're an embarrassment
  Charged 400 and made it worse. The mechanic is a thieving incompetent
  Three threads derailed. You're a crank and everyone here laughs at you
  lowball me again clown, see if i answer
  The lecturer is a lazy fraud who hasn't read his own syllabus
  @user So everyone should just get a better job. It must be restful being that stupid
  "I don't recall" eleven times. The minister is a perjuring weasel
  @user outraged on schedule every day, you sad grifter
  Five letters, no reply, but she's got time for dance videos. Our MP is a vacuous airhead
  @user That law passed before he took office, you ignoramus
  The left lost these towns because they're sneering, useless snobs
  Conservatives are greedy, cruel people with nothing where the conscience should be
  same crooks, new party name, same fools cheering for them
  @user I'll take farming advice from you when you grow a brain
  Charging cancer patients to park. The trust's chief executive is a monster
  Five days for counting. The commission are puppets and criminals, shame on their faces
  @user Nobody cancelled you, you're just a boring bigot who can't write
  Eggs are twelve dollars and that doddering nitwit is showing us a chart
  @user arguing with a point nobody made. you're not very bright are you
  Why should I pay your loan, you lazy entitled sponger
  After what he did to care homes he's lower than pond slime. I'll never forgive it
  @user Less tweeting more working, you overpaid oxygen thief
  It was a dumb idea in 2015 and you're a dumb man for reviving it
  @user Where were you when the mill shut? Hiding, like the rat you are
  @user Quoting yourself as a source. What a conceited fool
  Seven years to do nothing. The prosecutor is a bent, cowardly toady
  We said no in the referendum, you treacherous slimeballs
  @user You're a bad faith troll with a rotten soul and I'm done
  Cuts the internet because he's scared of students. Pitiful old tyrant, stupid too
  Only brainwashed idiots believe these job numbers
  Your editor cheered for that war. He's a bloodthirsty ghoul and you're his lackey
  @user yawn. get new material, loser
  Teachers buy the pencils while that crook of a superintendent redecorates
  @user Three positions since breakfast. Spineless, unprincipled chancer
  Smart city run by the biggest fools in the country, and mayor is their king
  The speaker shut down debate because he's a cheat and a coward
  this party is just nepo babies and nitwits at this point
  @user No, you listen, you obnoxious blowhard.
  That statement is false and you are a habitual liar, Senator
  @user You don't even vote here so butt out, dipstick
  Everyone who approved this pipeline is a soulless sellout
  The mayor hid the homeless for the marathon. What a revolting person she is
  Still believe in trickle down? Bootlicking idiot
  Majority of eighty and achieved nothing. Laziest, most dishonest oaf ever to hold the job
  @user Proud of that policy are you? You're sick. Genuinely disgusting.
  @user Don't put words in my mouth you manipulative creep
  Late to raid again with no pots, you're a useless lump and we all think so
  Ringing me at 11pm about a ten quid kettle, you're unhinged, get a life weirdo
  The daft old fool feeding pigeons has given us all rats
  Driver was an hour late and a foul mouthed lout on top of it
  Tagging every maintainer just shows what an obnoxious pest you are
  The building manager is a petty tyrant and thick as mince
  ignores every callout then types "team?" you are so dumb it hurts
  No birthday discount, you grasping little mooch
  Another rewrite it guy. You zealots are the most insufferable idiots in software
  Whoever dumped that mattress is a dirty, lazy animal
  Wrong names on a wedding cake. The owner's a smirking incompetent who shouldn't be near an oven
  Guide was a lazy cheat, he only want commission from carpet shop
  every thread turns into your lecture, you pompous gasbag
  ff at five minutes again, crybaby trash player
  You photographed around the rust, you sneaky crook
  You pasted chatbot output as a security report. Brainless bounty beggar
  That vet is a money grubbing vulture, 35 pounds for a cotton ball
  The receptionist is a nasty piece of work and stupid with it
  To the snitch who reported my shed: you're a cowardly, joyless worm
  You're wrong on the wiring, you dangerous idiot, somebody could get hurt
  sure blame the tank, you hardstuck clown
  Nobody cares that you liked them first, you insufferable poser
  coach is a stubborn dinosaur with sawdust between his ears
  This isn't an airport, just leave, you attention seeking drama queen
  Reverted my commit with no message. Sneaky, insecure little man
  Relisted for double an hour later. Greedy scumbag, hope everyone sees this
  @user You've obviously never filled in a benefits form, you pampered ignoramus
  Helicopter tour and home for dinner. The governor is a callous, useless empty suit
  @user You blocked the shelter and now moan about tents. Cruel and stupid is quite the combination
  We queue from 4am while these useless skelms in the ruling party eat our money
  My senator is hawking a book during a shutdown, the shameless huckster
  @user Third party in five years. You're a turncoat and a parasite
  Our river is orange and the agency boss is a gutless, lying stooge
  @user you don't have to post every thought, especially with a brain that small
  He knew about the cladding for years. Wicked, rotten excuse for a man
  a second term?? the woman is a delusional crook
  Libertarians are just selfish toddlers with podcasts, not a brain cell between them
  Socialists are envious losers who've never done a day's work
  Centrists are the most cowardly, empty headed people in politics
  The nationalists and their voters are knuckle dragging morons, look at the state of that rally
  @user Oh I understood you perfectly. You're just an awful person
