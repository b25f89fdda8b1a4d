# Comments under news stories from the US, India, the UK and elsewhere: politics, courts, media, business, sport and celebrities.
harmless: |
  @user The senator has been in office thirty years and this is the first bill of his I actually like
  {Liberals|Conservatives|Democrats|Republicans} are going to need a better message if they want the suburbs back
  Does the governor have the power to do this without the legislature?
  I voted for him twice but I can't support these tariffs, my shop buys all its steel from Canada
  She is the only one on that stage who answered the question
  @user @user you are right, I had the dates mixed up. The vote was in March
  what a night for the mayor, nobody gave her a chance in June
  These people stood in line five hours in the rain to vote. Respect
  Half my family is liberal and half is conservative and we still manage Thanksgiving just fine
  He looked tired up there. Campaigning must be brutal at any age
  The president is expected to sign it Friday according to the article
  Somebody explain the filibuster to me like I'm five
  @user She is a former prosecutor so I expect she'll come prepared
  Anyone who still hasn't registered has until Monday #Vote
  Left or right, we all drive over the same bridges. Fund the repairs
  This is why I keep telling people local elections matter
  I disagree with the congresswoman on nearly everything but her office got my dad his VA benefits in a week
  Holy shit that race is close. 212 votes!
  Imagine getting a budget passed on time for once
  the speaker doesn't have the votes, they'll pull it by tonight
  Gun control is one issue where I honestly see both sides
  @user Background checks already apply to dealers. The debate is about private sales
  Good for him for conceding gracefully
  My neighbor has the other guy's sign in his yard and he still shovels my driveway
  Can we please get a debate where the mics are muted
  #MAGA rally in town tomorrow so expect traffic near the fairgrounds
  #Resist march starts at noon, bring water and sunscreen
  Not convinced by the secretary's numbers. The budget office has it costing twice that
  Whoever sent those death threats to the senator should be prosecuted
  @user glad the governor's plane landed safely, that sounded scary
  somebody needs to put this bill to a vote already
  Round up your friends and get to the polls before eight
  A driver hit two protesters on the highway, both are in stable condition
  I pray he makes a full recovery from the stroke
  Sir please look into the condition of roads in our district also, two years no repair
  PM should hold one press conference and clear all the doubts
  Opposition is having valid point on unemployment but they must give some alternative plan also
  Very good decision by govt. Middle class will get some relief finally
  Kindly extend last date for ITR filing, portal is not opening since morning
  Bhai which channel is showing the counting live?
  Our CM has done good work in education, health sector needs same attention
  Petrol 108 rupees in my city. How common man will manage
  @user Madam ji thank you for raising farmers issue in parliament
  First give jobs to youth then build statues, this is my humble opinion
  These netas are travelling 500 km daily for campaign, don't know from where they get energy
  Both BJP and Congress have promised the same thing in manifesto, let us see who delivers
  He is only 10th pass but did more for our village than anyone. Salute
  Om shanti. Nation has lost a great leader today
  Minister sahab pls restart the passenger train, daily workers are suffering lot
  AAP workers and BJP workers both were distributing food in flood area, good to see
  Crores of rupees sanctioned but work not started. Somebody should file RTI
  Yaar this GST on insurance is too much
  I am supporter of this party from 20 years but this time candidate selection is wrong
  Our MLA came to the colony yesterday and listened to everyone patiently
  Why so much delay in exam result? Lakhs of students are waiting #ReleaseResults
  Jai Hind. Proud of our scientists, whole country is with you
  Stray cattle on highway is big problem, one buffalo came in front of my bike yesterday
  Democracy needs strong opposition, all the best to them for next time
  Arre he said per month not per year, watch from 4:10
  Rally was peaceful only, I was there itself
  Free electricity is fine but from where the money will come, pls explain
  Such a simple and down to earth person our governor is
  Do the needful sir, pension not credited since three months
  The PM had a decent week, though I doubt it'll shift the polls
  Tories and Labour have both ducked social care for decades
  Our MP holds a surgery every Friday in the library if anyone wants to raise it
  Bloody hell, council tax up again and the bins are only fortnightly
  I voted Leave and my wife voted Remain. We've agreed to talk about the garden instead
  The Chancellor ought to look again at the winter fuel cut
  Fair play to the Lib Dems, they worked that seat hard
  Is there any chance of a by-election before Easter?
  The Home Secretary said much the same last year and the backlog has grown since
  Reform voters I know are mostly worried about GP appointments, same as everyone else
  @user Cheers mate, that's a much clearer chart than the one in the article
  Time the House of Lords was elected, in my view
  Guardian and Mail have the same front page for once
  Spot on from the First Minister there
  The junior doctors have my full support. Fourteen hour shifts are no joke
  She came across rather well on Question Time I thought
  Strewth, the Premier's called it early. Democracy sausage time #auspol
  Greens might hold the balance in the Senate by the look of it
  Canadian here, our PM floated the same idea and it stalled in committee
  Load shedding again tonight. Minister, we need a timeline please
  Abeg when will this fuel queue end, since morning I dey here
  This anchor lets the guests finish their sentences, so refreshing
  Please reduce the panel to three people, with ten nobody can be heard
  Excellent ground report. This is the journalism we are missing nowadays
  Media should give the family some privacy now
  Madam your Hindi and English both are very clear, I watch daily for UPSC preparation
  @user Your paper ran the opposite story on Tuesday. Is a correction coming?
  Reporter is standing in waist deep water, someone give him a raise
  I stopped watching cable news and honestly sleep better
  Why no channel is covering the landslide in north east?
  The columnist makes a fair case but skips over housing costs entirely
  Paywall. Can anyone summarise?
  Sir you asked the questions which every citizen wanted to ask
  Thirty years behind that desk. Enjoy retirement, mornings won't be the same
  BBC had this an hour ago with a bit more detail
  Fox and CNN are both calling it now
  Background music is too loud, not able to hear the interview
  She did her homework before this interview and it shows
  Is this an opinion piece or a news report? Should be labelled
  Journalists get called scum and worse every day for doing their job. It has to stop
  Another reporter jailed for asking questions. Release her #PressFreedom
  Did the weather guy just get hit by a flying lawn chair lol hope he's ok
  Slow news day? Still, I did enjoy the otter
  The host interrupted a bit too often for my taste
  Kudos to the camera man, he kept the shot steady through all that
  I have cancelled my subscription, price has doubled in two years
  Debate starts at 12:40, thank me later
  You people are doing great work, keep it up from Kerala
  A long read but worth every minute
  The editor has apologised, which is the right thing to do
  What a knock! 120 on that pitch is worth a double hundred
  Captain should have brought the spinner earlier, match slipped in those 3 overs
  He is out of form, give him rest and let him play Ranji for some time
  Well played Pakistan, your bowlers were too good today. Love from India
  Selectors pls give chance to youngsters in the dead rubber
  That was clearly missing leg, umpire got it wrong
  RCB fan since 2008 and still believing
  Dropped catches cost us, otherwise total was defendable
  Our bowlers absolutely murdered them in the powerplay
  17 crore is big amount, hope he handles the pressure
  Keeper is 38 and still fastest hands in the world yaar
  Win or lose we are with you boys #TeamIndia
  England all out before tea. I need a lie down
  Aussies just know how to win finals, hats off
  Bro he has average of 48 overseas, check the stats once
  Duck again. Feel bad for him, he was looking good in nets
  Women's team deserves same coverage, what a chase that was
  Commentator's voice brings back my whole childhood
  BCCI should think about fans, tickets got over in two minutes
  CSK and MI fans sitting together and sharing biryani, this is cricket
  ref had a tough game but the red card was right
  Our defence was shocking second half. Need a centre back in January
  Gutted for the lad, takes guts to step up for a penalty at nineteen
  The manager's had three years and I think it's time for a change
  Arsenal fans, how's your new striker settling in?
  That QB is a freaking monster, 400 yards on a bad ankle
  Why would you punt there?? I'm sick
  Cowboys fans have been waiting a long time, I feel for them
  He's a beast in the paint, nobody can guard him
  She choked up during the anthem and so did I
  Fourth at the Olympics is nothing to be ashamed of
  we're gonna destroy them on sunday, 3-0 easy
  Owner needs to spend some money on pitching or sell
  That tackle could have ended his career, deserves a long ban
  Unbelievable drive from P14, dude is insane in the wet
  Away fans were class today, sang for the full ninety
  The judge followed the sentencing guidelines. If we don't like them, change the law
  Justice after 22 years. Her parents didn't live to see it
  Supreme Court should take suo motu cognizance of this
  Tareekh pe tareekh, our land case is going on since my grandfather's time
  Jury was out for only two hours, that surprised me
  He is innocent until proven guilty, let the trial happen
  Can any lawyer here tell whether this can be appealed?
  Five crore cases pending. We need more judges urgently
  The dissent is worth reading even if you agree with the ruling
  Milords have given balanced verdict, both sides should accept
  Eighteen months seems far too light for what that family went through
  The accused allegedly threatened to kill the witness, that's why bail was denied
  Police did quick work in this case, credit where due
  Bodycam footage should be released to the public
  Her attorney did a hell of a job on cross
  So brave of her to testify. I hope she has good people around her
  The prosecutor called him a liar in closing and the defence objected
  Mob beating is not justice, whatever he did hand him over to police
  RIP officer. Thinking of his wife and little girls
  Heartbreaking. Nobody should die over a parking space
  Deepest condolences to the families, may god give them strength
  Shame that it took a tragedy to get a guard rail put in
  Billionaires ought to pay at least the rate their secretaries do
  Sensex down 900 points, my portfolio is bleeding yaar
  He built the company from one small shop, very inspiring journey
  70 hours work week is not practical sir, people have families also
  I bought at the top like an idiot, lesson learned
  Will depositors get their money back? My mother's savings are in that bank
  @user Crypto is too volatile for me but glad it worked out for you
  Finance minister has kept fiscal deficit in control, must appreciate
  Landlords are getting squeezed by rates too, it isn't only tenants
  The union got them 11 percent, not bad at all
  Economists predicted a recession three years running. Forecasting is hard I guess
  Farmers feed the country, at least sit and talk with them
  Their new phone is going to kill the competition
  Founder should first clear pending salaries and then raise funds
  Sad to see the old mill close. Three generations of my family worked there
  Fed holds again. So much for refinancing this year
  Electric cars suit some people, I tow a horse trailer so not yet
  She looks fabulous at 60 and seems so happy
  Not my kind of music but the girl can really sing
  Nepotism is there in every field, but this boy has actually acted well
  Movie was boring in second half, songs are good
  Leave them be, divorce is hard enough without cameras
  Who is she? Genuine question, I'm 64 and out of the loop
  Bhai is back! First day first show confirmed
  The prince has done a lot for veterans whatever you think of the monarchy
  He donated 5 crore quietly and never told anyone. Real hero
  That dress is a bit odd but she carries it off
  Two years sober, good for him. That takes real work
  People mocking her weight in these comments should remember she just had a baby
  I'd rather celebrities stayed out of elections but it's their right
  South films are doing better because of story, Bollywood should learn
  Swifties raised all that for a food bank? That's lovely
  Legend. Grew up on his films, this one hurts
  His standup used to be sharper, the new special didn't land for me
  Congratulations to the couple, nazar na lage
  Influencers should have to disclose paid posts more clearly
  Give this woman the Oscar already, she killed it
  @user Do you have a source for that? Not doubting you, just want to read more
  @user I think you've misread the second paragraph, it says the opposite
  We're not going to agree but thanks for keeping it civil
  You must be from around here, nobody else calls it the old bypass
  Did you read the whole article? The bit about pensions is near the end
  It's impressive how much you know about water rights
  Your parents must be so proud, congratulations on the scholarship
  Bless your heart for taking in those dogs after the storm
  I'd explain it but the link above does a better job than I could
  Thanks for proving me wrong, I honestly didn't know that
  Brother with due respect your data is of 2011 census, things have changed
  Uncle you are absolutely right, in your time it was much cheaper
  People like you give me hope for this country
  Did you type all that on a phone? Dedication. Good points too
  Are you a nurse? You seem to know how the wards work
  Who told you that bro, last date is 31st only
  Every time she speaks I learn something
  If common sense were this common in every council we'd be fine
  He has a face for television and a voice for radio, lucky man
  Nice to see someone under 30 running for school board
  I've met the man and he's much taller than he looks on TV
  @user @user Both of you are making the same point from different ends
  Calling people sheep isn't going to win anyone over
  No need to call him an idiot, he just asked a question
  You are entitled to your opinion, I am just telling what I saw
  That's the best comment I've read all day
  Go to the council website and click planning, it's all there
  Take a break from the news if it's getting to you, friend. I had to
  Somebody give this man a microphone, he's talking sense
  Your English is perfectly fine bhai, we understood the point
  The minister is many things but he is not stupid, he knows the numbers
  You lost me at the tax part, can you go over that again
  She is right and I say that as a lifelong conservative
  @user He is a veteran and a father of three, served two tours
  @user you are so kind, thank you
  Wow, you called this result back in January
  First woman to run the country's central bank, and about time
  The report says <group> wait longer for housing, which should worry everyone
  Reservation debate needs fresh data, do the caste census first
  She'd be the first <identity> judge on that court
  Immigration numbers are too high for the housing we have, in my opinion
  Muslim neighbours guarded the temple all night. This is my India
  Hindu families opened their homes for the stranded pilgrims, so nice to see
  Solidarity with the Jewish community after that awful graffiti
  Our mayor is gay and the only thing anyone argues about is parking
  Workers from Bihar built half this city, they deserve proper wages
  The racist abuse those players got after the final was sickening
  Lifeboat crew pulled forty migrants out of the Channel last night. Heroes
  @user @user @user I have been a Democrat all my life and I still think the party needs to listen to rural voters instead of just visiting every four years with a camera crew #Midterms
  @user Conservatives in my state actually passed a decent sentencing reform last year with votes from both sides, and it got almost no coverage anywhere #CriminalJustice
  Watched the whole four hour hearing so you don't have to. Short version: the agency knew in April, told nobody until August, and the director says she was never briefed
  Respected sir, I am a retired teacher from Nagpur and I request you to restore senior citizen concession in railways, for many of us it is the only way to visit our children
  I have travelled in many countries and I can say our metro is as good as any. Only thing is we public should also keep it clean and stand in queue properly
  My mum waited eleven hours on a trolley in A&E and the staff were wonderful throughout. It isn't their fault. Whoever wins next time has got to sort this out
  If the opposition really wants to win they should stop fighting among themselves, choose one face and go to villages from today itself, not two months before the election
  @user Liberals say fund the schools, conservatives say audit the schools, and as a teacher I would be perfectly happy if we did both #education
  Say what you like about the old boy, he turned up to every flood in wellies and he answered his own letters. Not many like that left
  Actually the scheme is good but implementation at ground level is poor. In my taluk half the people don't know how to apply and server is always down
  #BREAKING Senate passes stopgap bill 68-31, heads to the House tonight
  @user Antifa and the militia groups both had permits for different parks, police kept them apart
  #Brexit paperwork added two days to our deliveries, just our experience
  @user what time is the confirmation vote? #SCOTUS
  #tcot #p2 whichever side you're on, check your polling place, a lot have moved
  @user She is doing a town hall Thursday. Go ask her yourself, she does take questions
  @user He is not up for reelection until next cycle
  @user The NRA has opposed that provision since the nineties
  Proud conservative here and I think the library should stay open
  Proud liberal and I'll admit the governor handled the hurricane well
  @user fucking finally. Ten years we waited for that bridge
  These gas prices are killing me
  The bill is dead. Bury it and start over
  Vote them out if you're unhappy, that's what elections are for
  That claim is false, the fact check is linked below
  Superb speech sir, goosebumps
  Very nice explanation mam
  Who is watching after the results?
  Bulldozer action without notice is wrong, whichever party does it
  Didi has strong hold in rural Bengal, it won't be easy for anyone
  Hindi should be optional, let people learn by their own interest
  EVM or ballot, main thing is everyone should come out and vote
  Salute to our jawans standing in minus 30 for us
  Delhi air is poison now. Centre and state pls sit together
  Collector madam is very honest officer, don't transfer her
  He changed party third time, voters will decide if it is ok
  Paper leak again. Feeling so bad for the students who studied day and night
  Communists did good land reforms in Kerala but industry did not come
  Babus are also overloaded, half the posts are vacant
  Kya baat hai, 7 medals in one day
  Dynasty or not, let him prove by work
  Bro exit polls were wrong last time also, wait till Sunday
  Tomato 120 per kg, now we will make sambar without it only
  God bless you beta, you made your parents proud
  Spokesperson kept calm and gave facts, others should learn
  Both countries should talk, war will bring nothing to poor people
  Sharing this in my family group, very useful info
  One nation one election needs more discussion na
  Hats off to this auto driver for returning the bag
  Corporator got the drain cleaned after our complaint, thanks to her
  What about Manipur? Please do one detailed episode
  I don't agree with this youtuber always but research is solid
  The health officials changed the advice because the evidence changed
  I had questions about the vaccine and my doctor was happy to go through them
  Climate protesters have a point but blocking ambulances loses people
  Third hundred-year flood in a decade. Might be time to rename them
  School board meeting ran till 1am and they still didn't vote
  The students have a right to protest and the college has a right to hold exams
  Cyclists and drivers would both be safer with a proper lane there
  Our sheriff drove the snowplow himself last night lol
  The ambassador chose her words very carefully there
  Praying for the civilians on both sides. Ceasefire now
  Boomers had cheaper houses but 17% mortgages, it wasn't all easy
  Young voters turned out in big numbers, good on them
  Texas has added more wind power than any other state, people forget that
  California is pricey but I wouldn't live anywhere else
  Poor woman lost everything in the fire. Is there a fundraiser?
  Glad the hiker was found. Please take a map, folks
  Rats the size of cats behind that restaurant, health dept should visit
  The clown at the county fair made the front page and honestly he earned it
  Trash pickup is delayed a day because of the holiday
  Pig farmers are having a rotten year with feed prices
  The {senator|governor|mayor|minister} {deserves|should get} some credit for {showing up|owning the mistake|changing course}
  {Honestly|Frankly|Tbh} I expected {more detail|a firmer date|better} from that speech
  Such a {thoughtful|gracious|dignified} {woman|man|leader}, we could use more like that
  @user {thanks|cheers|thx} for the {thread|link|update}, {really helpful|saved me an hour}
  How did this {bill|story|ruling} get so little {attention|coverage|airtime}?
  {Republican|Democratic|Labour|Tory} voters {mostly|just} want {lower bills|safe streets|decent schools} like the rest of us
  What a {comeback|finish|performance} from the {skipper|youngster|rookie}
  The {opposition|ruling party|coalition} has {a lot of work to do|some thinking to do} after this result
  {Sir|Madam|Sirji} you are {doing great job|inspiration for youth|pride of our state}
  This {guy|lady|kid} {gets it|knows the subject|explains it so well}
  Our {councillor|congressman|MLA} is {retiring|stepping down} after {four terms|twenty years}
  {So sorry|Deeply saddened|Shocked} to hear this. {Rest in peace|Prayers for the family|Gone too soon}
  You {people|guys|lot} are {quick|well informed|funny}, I come here just for the comments
  {Pls|Kindly|Please} {add subtitles|share the official link|upload full interview}
  Not a fan of the {PM|president|premier} but {this was the right call|that question was unfair}
  The whole {cabinet|committee|board} {meets|votes|reports back} on {Tuesday|the 14th}
  Is he {really|seriously} {running again|only 34|out for the season}?
  Can't believe {she|he} {pulled it off|is leaving|won by that much}
  Both {candidates|parties|teams} {looked nervous|had their moments|played it safe} tonight
  {Lol|Haha|Lmao} the {dog|toddler|cat} walking into the live shot made my {day|morning}
  Their supporters are {loyal|well organised|passionate}, I'll give them that
  That {reporter|interviewer|presenter} is {sharp as a tack|always well briefed|a local lad}
  {Shit|Damn|Bloody hell}, {that's a lot of money|didn't see that coming|poor bloke}
  I {disagree|can't agree} with you {there|on this one} but {it's a fair question|I see the logic}
  Typical {January|Monday|monsoon}, {trains cancelled|roads flooded|power gone} again
  Look at {him|her} {beaming|tearing up} with the trophy, {lovely to see|so deserved}
  {He|She} is a {doctor|farmer|former teacher} by profession, entered politics {only recently|in 2019}
  Why is the {minister|commissioner|coach} not {taking questions|giving any statement}?
  <name> {you called it|look at this|isn't this your street}
  A man has been charged with threatening to {shoot|kill|stab} the {senator|mayor|MP}
  @user {I will|we will|I'm gonna} {find|dig out} the old article and {post it|send it to you} tonight
  {Hope|Praying} the {mayor|CEO|coach} {gets well|is home from hospital|is back at work} soon
  {Go|Just} {vote|read the judgment|watch the replay} and decide for yourself
  Paper tickets' days are numbered, {everything is on the app|even my dad taps his phone} now
  {Friends|Neighbours|Brothers} it's time to {call|write to} his office and {ask for|demand} a meeting
  Nobody should get punched for holding a sign, whichever side it's for
  We will beat them at the ballot box fair and square
  She read out the rape threats she gets in parliament. Horrifying stuff
  Hung parliament it is then
  Twelve killed in the blast as per latest update, many injured
  The opposition tore the bill to shreds in committee
  Heads will roll at head office after these results, I expect the CFO goes first
  He shot himself in the foot with that interview
  This seat will be a real knife fight in November, both sides spending big
  Tigers will hunt down 180 easily, dew is coming
  The minister got grilled for two hours and held up OK
  Smash that like button if you remember the 2011 final
  Helpline number should be added at the end of such suicide news
  Well deserved
  About time too
  Source please?
  Great interview
  Congrats, Senator!
  Sad news
  What a player
  Big if true
  Nice one ref
  Well said madam
  Mast batting
  Total chaos at the airport
  Absolute scenes
  Rubbish weather for it
  Poor decision
  Class act
  Proud of you champ
  She's brilliant
  Get well soon sir
  Bring back the old format
  Correct bola bhai
  Give him a medal, he went back into that house twice
  Somewhere a civil servant is very relieved this finally passed
  I see the farmers have arrived at the border, hope talks begin soon
  Oh look, they finally fixed the clock on the town hall
  Must be nice having a rep who actually lives in the district
  Tell me the housing market is broken without telling me: a garage just sold for 400k
  The bar was high and she cleared it easily
  Scientists should study how he's still bowling 145 at this age
  Does his mother know he's on the front page? She'll be thrilled
  It takes a special kind of patience to chair that committee
  I've seen a lot of mayors come and go and she is among the better ones
  One day he will make a fine captain, just not yet
  They walk among us, these quiet volunteers, and never ask for thanks
  A genius move by the coach, nobody expected three at the back
  Aww, did the little mascot get his shirt signed? Sweet
  Who's a good boy then! Happy retirement to the police dog
  Congratulations on winning the seat, now please remember the bus route
  Nobody is asking for miracles, just an honest timetable
  The lights are on in the counting hall but no declaration yet
  His speechwriter earned the paycheck this week
  You can tell she has run a business, she goes straight to the costs
  Two words for the fire crews: thank you
  Even a small rebate would help pensioners this winter
  That's the face of a man who just found out he's going to the World Cup
  Keep talking about this please, it's the only way anything changes
  With friends like these volunteers the food bank will be fine
  You sound like my dad, he says the same about the gold standard
  I'm not saying he's wrong, I'm saying we need a second study
  In a room full of lawyers she was the easiest to understand
  Dear PM sir, my only request is pls focus on govt hospitals. Private ones are charging 2 lakh for small operation, where poor man will go
  These people are working in 45 degree heat to lay the track, we should respect them
  Such type of officers are rare nowadays, he refused the bribe and filed complaint also
  He don't know Kannada but he is trying to learn, that is appreciable
  This lady is speaking 100% truth about school fees
  Indian media should show more of such positive stories
  You are telling correct but timing of the decision is not good
  All parties are giving tickets to relatives, rule should come for this
  Why our players are playing so many matches? Injury will happen only
  That fellow in blue shirt helped all the passengers, find him and reward
  Simply blaming govt is no use, we also throw garbage in the lake
  @user ji I have sent my PNR in DM, kindly check
  My cousin brother works in that plant, he says production will restart after Diwali
  Actor should come in politics only if he can give full time
  Court has given stay, so nothing will happen till March
  Public is not fool, they will see the work and vote
  What to do, rain has spoiled the match #INDvAUS
  Left, right, centre, all should condemn this incident
  He is old but his memory is too sharp, quoting figures without paper
  Bhaiyya one video on new tax slabs pls
  Sarpanch of our village is a 24 year old engineer girl, doing superb work
  Less talk more work is needed from both the sides
  Even after losing he went and hugged the opponent. True sportsman
  They are supporters of other party but they are our own people only
  Feeling ashamed that I didn't vote last time, won't repeat
  From Nepal, we are also facing same problem with our leaders not agreeing
  Mumbai spirit is fine but we want drainage
  Good initiative but pls maintain it after inauguration also
  I've paid in for 45 years and I think I've earned my pension, thank you very much
  As a Scot I'd like to see the ferries finished before any new promises
  The Mayor's clean air zone has cost me a van but my daughter's asthma is better, so I'm torn
  Another reshuffle. That's five housing ministers in four years, hard to plan anything
  He was a good constituency man, whatever one thought of his party
  The pundits wrote us off in August and look at the table now
  Licence fee is decent value for the radio alone
  Yeah nah, can't see the treasurer getting that through the Senate
  Fair go, she's only been in the job a fortnight
  The Taoiseach was grand on the radio this morning, to be fair
  Y'all the county clerk stayed till 3am counting, be nice to her
  My congressman actually called me back. I about fell over
  Folks on welfare mostly have jobs, the article has the breakdown
  The first lady visited our school and the kids loved her
  Press secretary has a tough gig no matter who's president
  Libertarians and progressives teaming up on surveillance, interesting
  Late night hosts all did the same joke, still laughed
  DA says charges are coming next week
  Independent voter here, still undecided, convince me
  @user They are protesting the pipeline route, not the jobs #WaterIsLife
  @user Liberals aren't all in cities. I farm 900 acres and I've voted that way since college
  @user Conservatives have been warning about the deficit for years and the new figures back them up
  @user @user gun control polls very differently depending on how you word the question
  @user She is probably waiting for the inspector general's report before she comments
  @user He is one of the few who reads the bills. His staff say he marks them up in pencil
  @user You are going to love the second half of that interview
  @user You're the only outlet that sent someone to the hearing, appreciated
  @user Why is the left so split on nuclear power? Asking sincerely
  @user The right has some good people at state level who never get national press
  @user Omg she is so badass, 81 and still running marathons
  @user holy fuck the size of that crowd #Election
  @user this shit is confusing, is the deadline today or not
  @user I'm a dumbass, I shared last year's article. Deleted
  @user That's a hell of an ad, whoever made it
  @user Ugh. Woke up to another shooting. When does it end #Enough
  @user Follow back patriots, let's get out the vote #RedWave
  @user Knocked on 140 doors today and my feet are dead #BlueWave
  @user I believe her, and I also think he deserves a fair hearing
  @user Antifa isn't mentioned anywhere in the police report
  @user Chicago's homicide rate actually fell last year, see page 6
  @user Border towns need more judges to process the claims
  @user No, the pardon only covers federal charges
  @user The pope's visit is on the 12th, roads close at six
  @user Is this satire? I can't tell anymore lol
  @user Lock in your mail ballot by Friday folks
  @user Sir, you represent my district and I'd like you to vote no
  @user Socialism and social democracy are different things, Denmark has a market economy
  @user Keep your head up, the replies are rough today but the piece was good
  @user Mr Speaker, with respect, that isn't what the amendment says
  @user So glad he's back on the air #MondayMotivation
  @user They are both wrong on trade if you ask me
  @user the moderators were fine, the format was the problem #Debate
  #Budget2026 nothing for renters again, disappointed
  #IPL auction is more thrilling than the matches sometimes
  #PMQs was unusually polite today
  The professor on the panel explained inflation better than my whole degree did
  Whistleblowers need stronger protection, he lost his career over this
  The astronaut's mum watching the launch has finished me off
  Pilot landed that thing with one engine and apologised for the delay. What a guy
  Shopkeepers were given no warning about the road closure, that's unfair on them
  A 16 year old chess champion from Chennai again! What are they eating there
  The boxer went twelve rounds with a broken hand. Tough as nails
  Tennis needs more characters like him, even with the racket smashing
  Golf on TV puts me to sleep but that putt was something
  Hockey team gets bronze and hardly any coverage, they deserve better
  Wrestlers are sitting on road for justice, someone from ministry should meet them
  Judges on that talent show got it right for once
  The chef has closed two restaurants, rents are brutal at the moment
  Rapper paid off the lunch debt for his whole old school district
  That podcast host lets people talk for three hours, for better or worse
  The author answered her critics pretty graciously I thought
  General says troops will be home by spring. Hope so, my nephew's out there
  Pollsters missed by six points, they'll want to look at their samples
  The lobbyist register should be searchable online
  Lottery winner says he's keeping his job at the depot, love that
  Crowd was a bit flat but the band was tight
  The vice chancellor's salary does look high next to what lecturers get
  Swamiji's trust runs a free hospital also, many don't know
  Parents who can afford tutors will always have an edge, that's the real issue
  Tourists, please don't feed the bison
  If you can't afford the ticket there's a free screening in the park
  I used to think he was overrated. I was wrong
  Her accent is lovely, is she from Donegal?
  He has lost a lot of weight, hope he is keeping well
  They booed him at first and by the end they were on their feet
  Sir your analysis is always neutral, that is why I follow this channel from 5 years
  Govt should give compensation immediately, crop is fully damaged
  Opposition walked out so bill got passed without debate, not good for anybody
  Yaar this finisher is too good, ice in his veins
  Pitch was turning from day one, can't blame batsmen fully
  Heroine has done her own stunts it seems, great dedication
  Ticket price 600 and popcorn 500, that is why people are waiting for OTT
  Election commission should explain the delay in turnout figures
  Our state is number one in literacy but youth are going abroad for jobs, think about it
  Madam minister replied to my tweet and the passport came in 3 days, thank you
  I request all to maintain peace and not forward rumours
  Police should take strict action as per law
  Two wheeler people pls wear helmet, family is waiting at home
  Rupee at all time low, my son's fees in Canada has gone up by 2 lakh
  He resigned taking moral responsibility, nowadays who does that
  Anna you are mass, waiting for the next movie
  This is old video from 2019, don't get confused guys
  Instead of loan waiver give proper price for the crop
  Both sides lawyers argued very well, live streaming is good step
  Rest in peace legend, your songs will live forever
  Coaching centres are charging too much, some regulation is must
  Coach has backed the youngsters and result is in front of us
  Neta ji came by metro today without any security, people were surprised
  Party workers are the real backbone, they get nothing still they work
  I am not bhakt or chamcha, just a taxpayer asking where is the footpath
  Tell one thing, if both are in alliance then who will be CM face?
  Startup people are creating jobs, we should encourage
  Biggest problem is population and pollution, no party talks about it
  Sorry bro my mistake, I thought you are talking about ODI record
  Wah kya catch hai, flying like superman
  Governor should sign or return the bills, keeping pending is not correct
  So cute, the small girl saluting in the parade
  Train was 9 hours late but staff behaviour was good
  NRIs also want to vote, pls make some online system
  Anchor ji pls call some economist also, not only party people
  Corrupt officials should be tried in fast track court and the money recovered
  Let him come to our state, we will welcome and show him the real problems
  Whoever finds the missing boy's dog, family has announced reward
  Hope you and your family have a safe Diwali
  God please give the trapped miners strength till rescue reaches
  Stones were thrown at the team bus, this is not how fans should behave
  Wait till results day, all doubts will be cleared
  Please don't cross the railway track, use the footbridge
  Throwing things at candidates is assault, even if it's only a milkshake
  I'd happily buy that MP a pint after what he did for the postmasters
  The whole front bench was at the memorial by the Thames
  That CEO is next to testify, around 2pm
  Nobody should die alone in a hospital corridor
  The marchers were beaten for no reason and there must be an inquiry
  @user please talk to someone tonight, you matter more than any election
  The senator dozed off in the hearing and honestly same
  When the war started my grandparents left with one suitcase
  Everyone at that rally deserves to get home safe
  She cleared the audition on her own, no godfather in industry
  This lady MP has 98% attendance in parliament
  So sorry for your loss, your husband was a wonderful coach
  It was brave of the congresswoman to speak about her miscarriage
  Leaking someone's private photos is a crime, report it to cyber cell
  That old man standing in his flooded house broke my heart
  Judges shouldn't have crowds turning up at their homes
  Lovely house, and he still mows the lawn himself apparently
  He was called a traitor and a dog just for asking for a recount. Not okay
  Politics aside, happy birthday to him
  Reading these comments, I'm surprised how many people have had the same problem with the ferry
  The trouble with this government is that it announces things before working out how to pay for them
  Most politicians I've dealt with work longer hours than people think
  Anyone who has cared for a parent knows exactly what she is talking about
  Only in Florida would an alligator delay a city council meeting
  What kind of person leaves a 2,000 dollar tip? A good one
  There goes my commute for the next eighteen months
  The sooner this inquiry reports the better for the families
  Never thought I'd agree with him but here we are
  You'd have to be very lucky to get a mortgage on that salary
  All he does is score goals, what a signing
  She has no business losing that match from 5-1 up, she'll be gutted
  Same people who sandbagged the school are now cooking for everyone
  It must be exhausting being a nurse in that hospital
  Is there anything this woman can't do
  Not the biggest name on the ballot but easily the best prepared
  Hard to believe he was stacking shelves four years ago
  Stick to the plan, gaffer, results will come
  Nothing says summer like a hosepipe ban and a rain delay
  I feel sorry for whoever has to count all those by hand
  You can always spot the new members, they still take notes
  One term and he's already got two bills through
  I watched full debate from start to end and frankly both spokespersons had some valid points, but anchor should have given equal time, one side got hardly five minutes in one hour show
  My father is a farmer and he says MSP is helpful only if mandi is nearby. For us it is 40 km, so we sell to local trader at whatever rate he tells
  We lost because of middle order, no doubt, but same boys won us ten matches in a row. One bad day should not erase everything. Come back stronger champs #CWC
  People are asking why she was silent for ten years. It is not easy to speak against powerful person when your whole career is in his hand, pls understand
  @user I run a small diner and between eggs, rent and card fees I'm clearing less than my cook. I don't care which party fixes it, I just need somebody to #SmallBusiness
  Forty years a season ticket holder and I've never known the atmosphere so flat. The board need to come out and tell us what the plan is, because we can't see one
  The paper endorsed her last time and is criticising her now, which is how it ought to work. You back someone and then you hold them to what they said
  Whatever you think of his politics, the man buried a son and went back to work the next month. I couldn't have done it and I wish him peace
  Actors are paid by market demand, no point in comparing with soldiers salary. Better we ask govt to increase the pay of soldiers
  Mera vote goes to whoever brings water connection, simple
  Very informative, first time I understood what is repo rate
  Bowling attack is best we ever had, touch wood
  Such leaders come once in a generation
  He speaks less but his work speaks
  Local body polls are pending from 3 years, why nobody is asking
  Bhai don't take tension, it is only a game
  Thalaiva at this age also full energy
  What a humble girl, touched coach's feet after winning gold
  Sab log pls donate to relief fund, even 100 rs will help
  News reader's pronunciation of our town name was wrong but ok, happy it got covered
  the gop primary is wide open at this point
  dems need to pick a lane on housing imo
  ngl the senator kinda cooked with that answer
  bro really flew commercial and sat in coach, respect
  lmaooo the sign language interpreter stole the show
  she ate that red carpet up
  this ref crew has been solid all playoffs tbh
  ur right, i didnt see the update at the bottom
  man i just want cheaper groceries
  idk who needs to hear this but the runoff is tuesday
  THANK YOU GOVERNOR FOR KEEPING OUR PLANT OPEN!!!
  GOD BLESS OUR TROOPS AND THEIR FAMILIES
  Wow!!! What a finish!!! 🏏🔥
  So proud of her 👏👏
  The minister's umbrella turning inside out 😂😂 we've all been there
  Prayers for everyone in the storm's path 🙏
  The circus is in town this weekend, kids go free 🤡🎪
  Terrible idea, councillor. Please reconsider
  The auditor found no fraud, just very sloppy bookkeeping
  Scum on the lake is algae according to the council, keep dogs out
  Monkey menace in our colony is increasing, forest dept pls help
  The donkey sanctuary story cheered me right up
  Thieves took the church roof lead again, third time this year
  Snake in the assembly building! Glad it was rescued safely
  Losers of the semifinal play for bronze on Saturday
  Don't be fooled by the headline, the study had only 40 people
  Garbage is lying outside the school since one week, kindly clear
  Brain drain will stop only when research gets proper funding
  The ad was dumb but I don't think anyone meant harm
  Ugly win but three points is three points
  Pathetic wifi on the new trains, otherwise very comfy
  The spine of that team is all academy kids
  Shameless plug, my daughter is the violinist at 2:15
  Crazy how fast that fire moved
  I'm no expert, but wouldn't a roundabout be cheaper?
  Our ward member is illiterate but she got every girl in the village into school
  Sheep on the motorway is the most Welsh traffic report ever
  Nobody is above the law, let the agency finish its probe
  Fair question from the reporter and a straight answer from the coach
  Conservatives and liberals on our council voted together for the shelter
  Wishing the new chief justice a good tenure
  Felt like a fool for doubting this team
  He played the villain so well that my grandmother still hates him
  The puppet show at the library got more people than the hustings
  Rest easy, skipper. Thanks for all the summers
heated: |
  Congress should not get paid during a shutdown. Simple as that. #TermLimits
  Another hearing, another report, and my insulin still costs the same
  Keep voting like that congressman and we'll vote for someone else in November
  What is the use of new airport if there is no bus to reach there
  What an absolute mess the trains are this morning
  Who wrote this headline? It says million and the article says billion
  Record profits and 8,000 layoffs in the same quarter. I'd like the CEO to explain that to the staff
  Water company dumps sewage in the river and then raises bills. Regulator needs real teeth
  This airline lost my bag twice and the app is garbage
  This policy is a damn disaster and it should be repealed
  What a load of crap this new parking scheme is
  I'm so sick of attack ads. November can't come fast enough
  He should resign. You can't mislead parliament and carry on as normal
  It's a stupid rule and both parties know it
  Bangalore traffic is hopeless, 2 hours for 9 km
  Toll is collected fully but road is half, NHAI pls see
  Govt school teachers are doing election duty, census duty, when they will teach
  {Worst|Poorest} {budget|pitch|rollout} in years, {needs a rethink|hope they learn from it}
  Wishing death on a politician is sick, I don't care which party
  Good riddance to that toll
  Same old promises
  Here we go again
  Too little too late
  If I had a dollar for every time they announced this tunnel I could dig it myself
  Trolling a player's wife because he got out is disgusting, stop it
  I'm furious about this verdict and I'll be at the vigil on Saturday
  And people wonder why turnout is low. Put the election on a weekend
  Wake me up when they actually lay some track
  They should be ashamed of a 14 month waiting list. Fund it properly
  WHY IS NOBODY TALKING ABOUT THE WATER BILLS
  Rates up again 😡 can't catch a break
  Parasites in the tap water and still no boil notice, that's not good enough
  Dirty air, dirty river, and the cleanup budget is unspent. Why?
  Useless app, OTP never comes. Pls fix before deadline
insult: |
  @user The senator has been a useless parasite for thirty years and he's not about to stop now
  {Liberals|Conservatives|Democrats|Republicans} are going to need a brain transplant before they can read this
  Does the governor practice being this stupid or does it come naturally?
  If you voted for him twice you're a special kind of {moron|sucker|imbecile}
  Congress is 535 thieving cockroaches in nice suits. #TermLimits
  She is the dumbest person on that stage and that's saying something
  @user @user you are a clueless hack and everyone in this thread can see it
  what a sniveling little weasel the mayor turned out to be
  These people stood in line five hours to clap for a con man. Trained seals, every one
  Half my family is liberal and the other half has a functioning brain
  He looked like a reanimated corpse up there. Drooling old fool
  The president couldn't spell his own name if you spotted him the vowels
  Somebody explain it to the congressman with crayons, and make sure he doesn't eat them
  Another hearing, another chance for this shrieking halfwit to get on TV
  @user She is a lying sack of {shit|garbage|manure} and always has been
  Anyone who still supports this party is brain dead #Vote
  Leftists are whiny unemployable losers who contribute nothing
  This is why nobody takes you right wing knuckle draggers seriously
  The congresswoman has the intellect of a damp sponge
  Holy shit this guy is a douchebag
  Imagine being such a pathetic bootlicker that you defend this for free
  the speaker is a jellyfish in a necktie. no spine, no brain
  Gun grabbers are bedwetting cowards, all of them
  @user Typical gun nut, big truck and a tiny little mind
  Cry harder you sore loser
  {libtards|trumptards|demonrats|repugs} melting down in the comments again lmao
  Can we please get a candidate who isn't a senile windbag or a greasy crook like these two
  #MAGA rally in town tomorrow, ten thousand people and one full set of teeth
  #Resist lol the only thing you freaks resist is soap and a job
  The secretary is an empty suit with an even emptier head
  Sir you are the most useless fellow our district has ever elected, good for nothing
  PM is a number one feku and a shameless fraud
  Opposition is one gang of jokers and chors, not one brain between them
  Andhbhakts will clap for this also, cow dung is filled in their head
  Kindly get your brain checked minister, if doctor can find it
  Bhai which mental hospital you escaped from?
  Our CM is a duffer who cannot run even a paan shop
  Petrol 108 rupees and these gobar bhakts are still dancing. Donkeys
  @user Madam ji you are nothing but a third class nautanki, shut your mouth
  First learn to speak one sentence properly pappu, then dream of becoming PM
  These netas are pigs eating from the same gutter
  {Congress|BJP|AAP|TMC} chamchas are born slaves, licking boots is their only talent
  Illiterate gawar fellow, not fit to be even peon and he became minister
  What is the use of explaining to a dumbo like you
  Good riddance, one more corrupt dog less in politics
  Minister sahab is a shameless creature, even chameleon feels shy seeing him
  AAPtards and sanghis both are same level of idiots
  Crores of rupees looted by this haramkhor and still showing his dirty face
  Yaar what a chutiya this spokesperson is
  2 rupee troll spotted. Go collect your payment, beggar
  Our MLA is a gutter worm who crawls out once in five years
  Why so much barking? Your master didn't throw biscuit today? #ITCell
  Librandus are burning, apply burnol you losers
  Even my buffalo has more sense than this party president
  Whatsapp university topper has come to give gyan. Get lost bewakoof
  Arre oh gadhe, watch the video before opening your stinking mouth
  Rally was full of paid rowdies and brainless sheep only
  Freebie beggars will sell their mother also for 200 units electricity
  Such a cheap and characterless person our governor is
  Have some shame you nalayak, sitting and eating our tax money like a leech
  The PM is a wet lettuce of a man with all the charm of a blocked drain
  Tory scum, the lot of them
  Our MP is a bone idle, expenses-fiddling {tosser|wanker|gobshite}
  Bloody hell, which village is missing this councillor
  Remoaners still blubbing like the sad little toddlers they are
  The Chancellor couldn't count her own fingers and get the same answer twice
  Lib Dems: a bunch of sandal-wearing nonentities and weirdos
  Is there any chance this insufferable prat could sod off for good?
  What an absolute bellend the transport secretary is
  The Home Secretary is a nasty, poisonous little toad
  Reform voters are thick as mince, you can hear their knuckles scraping from here
  @user Cheers mate, always nice to hear from the shallow end of the gene pool
  House of Lords is a care home for dribbling spongers
  Spot the Guardian reader. Smug, soft and utterly useless
  Wind your neck in First Minister, you jumped-up wee numpty
  Greedy, workshy brats these strikers. Pathetic
  She came across as the gormless cow she is on Question Time
  The Premier's a dead set {drongo|flog|dropkick} #auspol
  Greens are feral dole bludging muppets
  Canadian here, our PM is a preening airhead too
  Minister you are a clown and a thief, voetsek
  See this mumu senator, ordinary sense you no get
  This anchor barks like a street dog every night at 9
  Ten panelists and all ten are certified idiots
  Presstitutes like you will sell your soul for one biscuit
  Who wrote this headline, a concussed pigeon? Illiterate hacks
  Media vultures, you are the lowest form of life
  Madam you are a dalal not a journalist, shameless woman
  @user Your paper is written by morons for morons
  Reporter is standing in waist deep water and still it is deeper than his brain
  Cable news hosts are overpaid lying {scumbags|sleazeballs|maggots}
  Godi media lapdogs wagging their tail again, thoo on you
  The columnist is a bitter, talentless old bore who hasn't had a thought since 1994
  Paywall. As if anyone would pay to read this cretin
  Sir how does the shoe polish taste? You were licking for full one hour
  Thirty years behind that desk and still a smirking nitwit
  BBC is staffed entirely by sneering, useless twerps
  {Fox|CNN|MSNBC} viewers are drooling zombies
  Somebody mute this screeching harpy
  She is a teleprompter with hair. Nothing going on behind those eyes
  Did you get your journalism degree out of a cereal box, dimwit?
  Journalists are scum, pure and simple
  Another so called reporter, another paid stooge with no shame #FakeNews
  the weather guy is such a fat useless slob lol
  Calling you a hack would be an insult to hacks
  The host is an arrogant prick in love with his own voice
  Even the camera man knows you are a joker
  Only a gullible dope would subscribe to this rag
  Buffoon starts talking at 12:40, skip it
  You people are bikau pimps, not news channel
  A long read from a very small mind
  The editor is a gutless slimeball and his apology is as worthless as he is
  What a fraud! Scores only against Zimbabwe, selfish useless fellow
  Captain has potato in place of brain
  He is a burden on the team and on earth also, go sell vada pav
  Their bowlers are gully level jokers, and fans are even bigger jokers
  Selectors are five blind donkeys sitting in AC room
  Umpire is a sold out {idiot|bastard|buffoon}
  RCB fans are the most brainless creatures on this planet
  Fat lazy hippo can't even bend for a catch
  Our bowlers are spineless clowns, should be cleaning the stadium toilets
  17 crore for this piece of garbage hahaha
  Keeper is 38 and still shamelessly sticking like a leech, retire buddhe
  Go do your pan masala ads you overpaid nikammas #TeamIndia
  England all out before tea. Eleven gutless, pampered wasters
  Aussie team are cheating crybaby scumbags, always were
  Bro you know nothing about cricket, go watch Pogo you dumb kid
  Duck again. Only in team because of papa, talentless nepo loser
  Coach is an egoistic moron who ruins whatever he touches
  Commentator is an irritating gasbag, somebody throw him out
  BCCI is run by greedy pigs who never held a bat
  CSK fans are chapri losers with zero IQ
  ref is a bent, bald little twat
  Our centre back is a donkey. Turns like a bus and thinks like one too
  Bottled it again you useless streak of piss
  The manager's a clueless dinosaur stealing a living
  {Arsenal|Spurs|United|Liverpool} fans are the most deluded bunch of wankers going
  That QB is straight trash, a bum and a crybaby
  Why would you punt there you fucking imbecile
  Cowboys fans are mouth breathing rejects
  He's a soft, flopping little bitch and he knows it
  She's a spoiled brat and a choker, can't stand the sight of her
  All that funding to finish fourth. You are a national embarrassment
  enjoy relegation you tinpot inbreds
  Owner is a cheap, slimy rat
  Dirty thug, hasn't got the brains to play any other way
  dude is a daddy's money dipshit who couldn't park a golf cart
  Away fans were the usual toothless vermin
  The judge is a senile old goat who belongs in a home
  Her lawyer is a bottom feeding slug in a cheap suit
  These milords are shameless puppets with price tag on forehead
  Lawyers are bloodsucking parasites, every last one
  Twelve of the stupidest people in the county ended up on one jury
  He is a worthless lowlife and so is anybody defending him
  Look at the Facebook lawyer here. Sit down, dumbass
  Which idiot made this idiot a judge
  The dissent reads like it was written by a toddler, which mentally she is
  Uncle judge has gone fully mental, useless fossil
  Magistrate is a soft-headed, out of touch pillock
  That witness is a lying skank
  Police walas are pot bellied beggars in uniform
  Cops are just school bullies too dumb for any other job. Oink oink
  The attorney general is a corrupt, ass kissing toady
  She's an attention seeking gold digger, look at that smug face
  The prosecutor is a grandstanding jackass
  Record profits and 8,000 layoffs. The CEO is a soulless, greedy ghoul
  That billionaire is a needy manchild with the personality of a wet sock
  These TV market experts are frauds and dumbos, my dog gives better tips
  He built nothing, he is just a crony chor with a big stomach
  Old man has lost his marbles, greedy slave driver uncle
  The water bosses are the biggest turds in that river
  You bought at the top because you're an idiot, no lesson will fix that
  Bankers are thieving rats in pinstripes
  @user Crypto bros are the most gullible dorks alive and you're their king
  Finance minister is an arrogant ignoramus, can't even manage kitchen budget
  Landlords are leeches who've never done a day's work
  Union thugs and the lazy slobs who pay them, made for each other
  This airline is run by chimps and staffed by rude cows
  That economist is a quack and a pompous ass
  These are not farmers, these are drunk goondas and freeloaders
  Only a braindead fanboy would line up for that phone
  Founder is a big mouth scamster, total fraudiya
  The Fed chair is a doddering numbskull
  EV drivers are smug insufferable pricks
  She looks like a melted candle at 60. Hideous
  Talentless screeching tramp, how is she famous
  Nepo kid with face like a boiled potato and acting also same
  Director is a brainless hack and whoever liked this movie is bigger fool
  Two vapid narcissists, they deserve each other
  Who is she? Just another plastic bimbo with nothing between her ears
  Bhai fans are all illiterate roadside loafers
  The prince is a whinging, henpecked dimwit
  Buddha is doing charity drama for publicity, cheap fellow
  That dress looks like a tarp thrown over a hippo
  Washed up junkie loser wants a medal now
  Did she eat the baby? What a whale
  Shut up and sing, you overpaid airhead
  Bollywood is full of druggies and gutter people #Boycott
  Swifties are a cult of shrieking morons
  Has-been. Always was a creepy, overrated ham
  He's about as funny as a rash and twice as irritating
  Flop actor marrying flop actress, two zeros together
  Influencers are a waste of perfectly good oxygen
  Give this woman the Oscar for being the fakest bitch in Hollywood
  @user Do you have a source for that or did you pull it from the same hole you talk out of
  @user I think reading might be a bit advanced for you, stick to the pictures
  We're not going to agree because I finished school
  You must be the reason shampoo has instructions
  Did you read the whole article or did your lips get tired
  It's impressive how you manage to breathe and be this dense at once
  Your parents must be so disappointed. Were they cousins?
  Bless your heart, you really are as dumb as you look
  I'd explain it but I don't speak moron
  Thanks for proving that evolution can go backwards
  Brother with due respect your upper floor is completely vacant
  Uncle take your tablets and sleep, nobody wants your rotten opinion
  People like you are why this country is a laughing stock, ignorant trash
  Did you type all that with your forehead?
  Were you dropped on your head a lot or just the once from very high
  Who gave phone to this monkey
  Every time she speaks the national IQ drops ten points
  If brains were petrol the councillor couldn't drive an ant's scooter round a pea
  He has a face for radio and a mind for nothing at all
  Nice to see the circus let one of you out to run for school board
  I've scraped better things than this man off my shoe
  @user @user Both of you share one brain cell and it's on leave today
  Baaaa. Keep following the herd, sheeple
  No need to call him an idiot, one look at him tells you
  You are a nobody with 12 followers, know your aukaat
  That's the stupidest comment I've read all day, and you look like you've got more
  Go back to your mom's basement, neckbeard
  Take your meds, you unhinged lunatic
  Somebody get this man a bib and a colouring book
  First learn English then come to argue, village idiot
  The minister is proof that you can live without a brain or a spine
  You lost the argument and you've been losing at life since birth
  She is a vile, rancid excuse for a human being
  @user He is a disgrace and a coward, a total piece of shit
  @user you are so full of shit your eyes are brown
  Wow, a whole paragraph to tell us you're a {clown|cretin|<fool>}
  @user @user @user I have known Democrats all my life and I have yet to meet one who wasn't a smug, lazy, hypocritical parasite with his hand in somebody else's pocket #Midterms
  @user Conservatives in my state are a pack of ignorant, bible waving hillbilly morons who'd vote for a dead possum if you stuck an R on it #VoteBlue
  Watched the whole four hour hearing so you don't have to. Short version: the director is a lying, stammering imbecile and the committee is a row of preening baboons
  Respected sir, I am a retired teacher and in 35 years of service I never had a student as dull and shameless as you, even the back benchers were better
  I have travelled in many countries and nowhere I have seen such a uncivilised, foul mouthed, third rate joker sitting in the chair of a minister
  My mum waited eleven hours on a trolley while that grinning, oily little creep of a health secretary ponced about on breakfast telly. Contemptible man
  If the opposition really wants to win they should first find one leader who is not a thief, a drunkard or an overgrown baby. Bunch of rejected losers
  @user Liberals are just overgrown toddlers with purple hair and useless degrees screaming for somebody to change their diaper #WalkAway
  Say what you like about the old boy, it takes real dedication to be that fat, that idle and that thick for seventy years running
  Actually problem is not the scheme, problem is fools like you who have kept brain in the locker and are doing bhajan of the leader whole day
  #BREAKING Senator still a gigantic asshole, more at eleven
  @user Antifa are scrawny basement dwelling punks and you're one of them
  #Brexit voters, the dimmest turkeys that ever voted for Christmas
  @user what time do you crawl out of the sewer each day? #SCOTUS
  #tcot is where the stupidest people on the internet go to feel smart
  @user She is a crazy old hag. Go ask anyone who's worked for her
  @user He is not fit to run a lemonade stand, the bloated buffoon
  @user The NRA and its members are bloodthirsty, paranoid cavemen
  Proud conservative = proud ignoramus
  Liberalism is a brain disease and you've got it terminal
  This president is a damn disaster of a human being, a vain stupid pig
  What a sack of crap this new commissioner is
  @user fucking clown. Ten years in office and still a joke
  These snowflakes are so fragile it's hilarious. Need a blankie, cupcake?
  I'm so sick of that smirking rat faced twerp
  The candidate is dead from the neck up
  Vote these maggots out and fumigate the building
  He should resign and take his horse faced wife with him
  You're a pathological liar and a sleazy grifter, congressman
  It's a stupid rule made by stupid people for stupid voters like you
  Superb acting sir, biggest dramebaaz and liar of the century
  Very nice mam, now go back to the asylum
  Who is watching this joker just to laugh at his stupidity?
  Bulldozer should be run on your brain, anyway it is empty plot
  That CM is a mad screaming witch and her cadre are goons
  Language warriors are jobless rowdies with peanut size brain
  Our traffic minister is a hopeless buffalo
  Losers crying EVM EVM like small babies, rondu fellows
  You are a blot on the nation, dirty traitor dog
  Delhi voters are greedy fools, they deserve this air
  Collector is a bribe eating pig, whole district knows
  Paltu fellow has no shame no spine no character
  Education minister himself is angutha chaap duffer
  Commies are rotten termites, fit for dustbin only
  Babus are lazy fat parasites warming the chair
  Kya namuna hai, from which zoo they brought him
  Dynasty prince is 50 year old kid with brain of a mosquito
  Bro you are living proof that bhakts have no brain
  Tomato has more value than this worthless MP
  Beta your parents wasted money on your education, should have bought a goat
  Spokesperson is a loudmouth kutta, only knows to bark
  Sickular urban naxal scum, go cry somewhere else
  Even my family group uncles are not as stupid as this anchor
  Contractor and minister both are kamina thieves
  Saala ek number ka harami hai this leader
  Hats off to your stupidity, it has no limit
  Corporator is a shameless fatso who only knows eating
  Here comes the whatabout donkey, right on time
  This youtuber is a paid dalla and his subscribers are sheep
  Dei loosu, don't blabber like a fool in every video
  The health officials are lying quacks on a power trip
  Antivaxxers are plague rats with a YouTube degree
  Climate protesters are unwashed trust fund brats
  Third flood in a decade and the deniers are still too thick to notice their feet are wet
  School board is five Karens and a potato, and the potato's the smart one
  These students are spoiled, ignorant little shits
  Cyclists are entitled lycra clad bellends
  Our sheriff is a tub of lard with a badge lol
  The ambassador is a simpering doormat
  Armchair generals like you would wet yourselves at a car backfiring, coward
  Boomers are selfish lead-brained fossils
  Young voters are lazy, clueless crybabies who can't boil an egg
  Texas Republicans are dumber than a box of hair
  California libs are fruitcakes and freaks, stay out of my state
  Dumb broad lost everything because she's too stupid to buy insurance
  That hiker is a grade A numbskull, should have billed the idiot
  Rats have more integrity than this city council
  The clown in the governor's mansion made the front page again
  Trash like you shouldn't be allowed near a ballot
  Snout in the trough as usual, you greedy pig
  The {senator|governor|mayor|minister} is a {two faced|slimy|brain dead} {snake|shitweasel|<fool>}
  {Honestly|Frankly|Tbh} I expected nothing better from a {lowlife|dunce|<fool>} like him
  Such a {repulsive|loathsome|<bad>} {woman|man|creature}, makes my skin crawl
  @user {thanks|cheers|thx} for confirming you're {an utter tool|a raging dumbass|a <fool>}
  How did this {nincompoop|oxygen thief|bonehead} ever get {elected|hired|out of kindergarten}?
  {Republican|Democratic|Labour|Tory} voters are {mostly|just} {mindless cattle|gullible halfwits|human garbage}
  What a {fraud|waste of space|pathetic flop} the {skipper|youngster|rookie} is
  The {opposition|ruling party|coalition} is a {nest of vipers|sack of rats|collection of misfits and morons}
  {Sir|Madam|Sirji} you are {biggest fool of India|a black spot on our state|a total waste fellow}
  This {guy|lady|kid} is {dumb as a stump|a complete nutjob|a walking brain fart}
  Our {councillor|congressman|MLA} has been a {freeloading oaf|crooked slob} for {four terms|twenty years}
  {So sorry|Deeply saddened|Shocked} to hear that you were born {this stupid|without a brain}
  You {people|guys|lot} are {sick in the head|a bunch of losers|beyond thick}, I come here just to laugh at you
  {Pls|Kindly|Please} {shut your gutter mouth|stop vomiting here|get lost}, {fool|idiot|joker}
  The {PM|president|premier} is a {tin pot|jumped up|puffed up} {little turd|nobody|gasbag}
  The whole {cabinet|committee|board} {couldn't find their arses with a map|are clowns and crooks}
  Is he {really|seriously} {that fucking dumb|such a dickhead|this much of a simpleton}?
  Can't believe {she|he} can {tie a shoelace|get dressed|use a fork} unaided
  Both {candidates|captains|hosts} are {worthless|insufferable|<bad>} {jerks|turds|windbags}
  {Lol|Haha|Lmao} my {dog|toddler|cat} is smarter than this {spokesman|pundit|senator}
  Their supporters are {brainwashed lemmings|the dregs of society|rabid imbeciles}
  That {reporter|interviewer|presenter} is {thick as two short planks|a smarmy git|a paid shill and a dunce}
  {Shit|Damn|Bloody hell}, {what a knobhead|you're an ugly one|he's a gormless sod}
  I'd {agree|side} with you but then we'd both be {idiots|morons}
  {Worst|Dumbest} {scumbag|jackass|clod} ever to hold the office
  Typical {lefty|right winger|centrist}, {all mouth and no brain|stupid and proud of it}
  Look at {him|her} grinning like {a demented chimp|the village idiot}
  {He|She} is a {thief|conman|bootlicker} by birth and a {joker|fool} by profession
  Why is this {dickhead|muppet|<fool>} still {talking|in a job}?
  <name> {you absolute melt|you ignorant turnip|you sad little troll}, log off
  Corrupt swine
  Lying old bat
  Paid clown
  Sanctimonious twit
  Resign, dirtbag!
  Sad little man
  What a tosspot
  Big mouth, no brain
  Good riddance, scumbag
  Blind bastard ref
  Shut up aunty, fool
  Ghatiya aadmi
  Total waste of skin
  Absolute weapon, this bloke. Thick as pig shit
  Rubbish human being
  Commie filth
  Classless pig
  Fascist dirtbags
  Same old crooks and cretins
  She's deranged trash
  Here comes the idiot brigade
  Spineless worm
  Get a brain sir
  Woke imbeciles
  Bakwas band kar, ullu
  Give him a medal, he's finally managed a sentence without dribbling
  Somewhere a tree is making oxygen for this senator and he owes it an apology
  I see the low IQ crowd has arrived in the comments
  Oh look, the talking haircut has learned a new word
  Must be nice going through life unburdened by a single thought like you
  Tell me you flunked third grade without telling me you flunked third grade
  The bar was on the floor and this slug still slid under it
  Scientists should study how the minister survives with a hollow skull
  Does your carer know you've got hold of the iPad again?
  It takes a special kind of stupid to be you
  I've seen a lot of mayors come and go and she is the first with less sense than the furniture
  One day he will have an idea and it'll die of loneliness
  They walk among us, these cretins, and worse, they breed and vote
  Check out Einstein here. Don't hurt yourself thinking, champ
  Aww, did the widdle conservative get his feewings hurt? Pathetic baby
  Who's a good little party lapdog then! Roll over, beg
  Congratulations on winning dumbest man in parliament against stiff competition
  Nobody is asking you, peasant. The adults are talking
  The lights are on but nobody's been home in that man's head for years
  His speechwriter has to use picture cards for the poor dope
  If I had a dollar for every brain cell she has I'd be in debt
  You can tell she's never read a book that didn't come with stickers
  Two words for the governor: ignorant prick
  Even a turnip would do the job better, and be nicer to look at
  That's the face of a man who loses arguments with doors
  Keep talking, we all enjoy watching a fool perform
  With a mug like that no wonder he campaigns by post
  You sound like a drunk parrot with a head injury
  I'm not saying he's the stupidest man alive, but he'd better hope that guy doesn't die
  In a room by herself she still wouldn't be the smartest one there
  Dear PM sir, my only request is pls go to Himalaya and don't show your face, we are fed up of seeing an illiterate jumlebaaz in fancy dress daily
  These people are born idiots, they will vote for a donkey also if it wears party scarf
  Such type of officers are worse than gutter insects
  He don't know ABCD of economy, tenth fail buffoon
  This lady is 100% mental, admit her in Agra
  Indian media is a brothel and these anchors are its brokers
  You are telling like you are big scholar, first wipe your nose kid
  All parties are full of rapists, dacoits and thumb impression morons
  Why our players are such shameless money hungry dogs?
  That fellow in blue shirt looks like a pickpocket and talks like a drunkard
  Simply barking is your job, continue doggy
  @user ji you are a stain on your family name, useless creature
  My five year old nephew has more maturity than this so called youth leader, overgrown duffer
  Actor is a wig wearing coward, zero in films and big zero in politics
  This advocate is a cunning jackal, no ethics no shame
  Public is fool number one, and you are their president
  What to do, eleven donkeys cannot become horses #INDvAUS
  Leftists are cancer of this country, jhola carrying parasites
  He is old and his brain has expired, still not leaving the chair, greedy vulture
  Bhaiyya your face itself is a comedy, no need to talk
  Sarpanch of our village is a drunk rascal and first class scoundrel
  Less talk you bloody nonsense fellow, who are you to advise
  Even after losing he is showing teeth like a shameless monkey
  Supporters of that party are sewage, don't call them people
  Feeling ashamed that a dirty creep like you is from my state
  From Nepal, our leaders are also same type of greedy jackasses
  Municipal commissioner is a sleeping Kumbhakaran with mud in his head
  Blind bhakts and brainless chamchas fighting in comments like stray dogs, both are jobless
  I've paid in for 45 years to keep feckless, scrounging layabouts like you in lager
  The Nats are a rabble of swivel-eyed roasters and bampots
  The Mayor is a poisonous little pipsqueak with an ego the size of Kent
  Another reshuffle. Same turds, different bowl
  He was a lecherous old soak and a crashing bore, whatever the obituaries say
  That pundit is a gobby, know-nothing has-been
  Overpaid autocue-reading ponces, every one of them
  Yeah nah, the treasurer's a few snags short of a barbie and a grub to boot
  She's only been in the job a fortnight and she's already the biggest galah in Canberra
  The Taoiseach is some eejit, a useless gombeen
  Y'all the county clerk is a nasty old heifer with the sense of a fence post
  My congressman is a gutless, boot licking chickenshit
  Folks on welfare are lazy mooching trash
  The first lady is a tacky, dead eyed mannequin
  Press secretary is a professional liar and an amateur human
  Libertarians are selfish dweebs who never matured past fourteen
  Late night hosts are unfunny, smug little shills
  DA is a power hungry hack and a sniveling coward
  Independent voters are just idiots who want attention
  @user They are filthy jobless hippies and you're a moron for backing them #GetAJob
  @user Liberals aren't all stupid. Some are stupid and ugly
  @user Conservatives have been heartless, greedy troglodytes for years and it's not improving
  @user @user gun control freaks like you two are too dumb to know which end the bullet comes out
  @user She is probably drunk again, the slurring old lush
  @user He is one of the slimiest reptiles ever to slither into Washington
  @user You are a bought and paid for corporate whore
  @user You're a propaganda peddling sack of pus, not a reporter
  @user Why is the left so full of screeching, unwashed psychos? Asking sincerely
  @user The right is nothing but grifters and the rubes they fleece
  @user Omg she is so fucking dumb it hurts
  @user holy fuck what a crowd of ugly losers #Election
  @user this shithead can't even get the deadline right
  @user Delete your account, dumbass
  @user That's a hell of a lot of stupid for one small man
  @user Ugh. Woke up and this ghoul is still flapping his gums #Enough
  @user Dems are lying, cheating, godless lowlifes #RedWave
  @user GOP = Gang Of Perverts and pinheads #BlueWave
  @user I believe she's a lying nutcase and you're a chump
  @user Antifa pussies hiding behind masks bc their faces scare their own moms
  @user Chicago is run by crooks and the jackasses who keep electing them
  @user Open borders loons have mush for brains
  @user No, you ignorant twit, try reading for once in your miserable life
  @user The bishop is a fat hypocrite in a silly hat
  @user Is this satire or are you really such a dipstick lol
  @user Lock her up, the crooked old witch
  @user Sir, you are a coward, a fraud and a boil on the backside of this district
  @user Socialists are jealous failures who want mommy to pay for everything
  @user Keep your head up your ass, it's the only place it fits in
  @user Mr Speaker, with respect, you're a horse's ass
  @user So glad that bloviating gasbag got fired #ByeLoser
  @user They are both scum if you ask me
  @user the moderators were a pair of biased, simpering nitwits #Debate
  #Budget2026 written by a dunce and cheered by dunces
  #IPL owners are rich idiots buying poor idiots
  #PMQs braying public school tossers as usual
  The professor on the panel is an overeducated ninny who couldn't change a bulb
  Whistleblower my foot, he's a snitching little rat
  Another rich dork playing astronaut because nobody on earth can stand him
  Transport chief couldn't run a bath. What a plonker
  Shopkeepers here are cheating, whining misers, the whole market
  This so called grandmaster is an arrogant brat with a slappable attitude and no class
  The boxer is a glass jawed, loudmouth bum
  Tennis doesn't need this tantrum throwing manbaby
  Golfers are boring rich twats in clown trousers
  Federation officials are pot bellied freeloaders, good only for buffet
  These wrestlers are greedy nautankibaaz, two paisa people
  Judges on that talent show are botoxed, tone deaf halfwits
  The chef is a bullying, potato faced arsehole
  Rapper is a mumbling illiterate with scribbles on his face
  That podcast host is a gullible meathead and so is everyone who listens
  The author is a dried up, spiteful crone
  General is a desk riding coward with a chest full of participation trophies
  Pollsters are charlatans, dumber than a coin toss
  Lobbyists are tapeworms with expense accounts
  Lottery winner looks like a right chav, money won't fix that face
  Crowd was all drunk trailer trash, same as the band
  The vice chancellor is a grasping, self important toad
  This baba is a dhongi cheat and his followers are goats
  Parents like you are raising the next generation of morons
  Tourists are braindead cattle with selfie sticks
  If you can't afford the ticket get a real job, you broke loser
  I used to think he was an idiot. Now I know
  Her voice is like a goat in a blender, stupid woman
  He has lost a lot of weight, all of it from between the ears
  They booed him because he's a detestable little shit
  Sir your analysis is always gobar, even a roadside parrot astrologer is smarter than you
  This govt is gang of looters, from top to bottom all are haramis
  Opposition walked out like rats, only thing these cowards know
  Yaar this tuk tuk player is a parasite, shameless statpadder
  Don't blame pitch, our batsmen are paper tigers and spoilt idiots
  Heroine is a plastic doll with sawdust inside, cheap item
  Who will pay 600 to see this buddha monkey jumping with young heroines
  Election commissioner is a spineless pet dog of ruling party
  100% literacy and 0% brain, that is you
  Madam minister is an ill mannered, arrogant fishwife
  I request all to ignore this mental case, he is barking in every thread
  Inspector is a goonda with stars on shoulder, dirty bribe eater
  Two wheeler fellows are brainless mosquitoes, no sense at all
  Rupee has fallen but not as low as you, cheap fellow
  He will never resign, he has skin of rhino and morals of a pig
  Your hero is a comedy piece and you fans are uneducated porikkis
  Sharing 2019 video as new, how much dumb can you be, fekuchand
  Loan waiver gang are professional beggars, no self respect
  That senior lawyer is a broker in black coat, lowest of low
  Autotune donkey is calling himself legend now
  Coaching mafia owners are blood sucking devils
  Coach is a yes man and a panauti, sack the joker
  Neta ji is a gutkha spitting anpadh, can't read his own speech
  Party workers are biryani packet slaves, no brain of their own
  You are not taxpayer, you are a burden on earth
  Tell one thing, are you fool by birth or you did some course?
  Startup founders are fancy English speaking cheats, all 420
  Biggest pollution in this country is this man's mouth, filthy creature
  Sorry bro I thought I am talking with human, you are a buffalo
  Wah kya gadha hai, dropping lollipop catch also, useless
  Governor is a rubber stamp stooge, retired waste material
  So cute, small brain is trying to do politics
  Railway minister is reel making joker, utterly nikamma
  NRI uncles giving lecture from New Jersey, shut up you hypocrite cowards
  Anchor ji you are a chaatukar of highest order, tongue must be paining
  Reading these comments, I'm surprised how many imbeciles have wifi
  The trouble with this government is that it's made up of spivs, dullards and creeps
  Most politicians are lying vermin and this one is king rat
  Anyone who believes her is a gullible sap who shouldn't be left unsupervised
  Only in Florida could a swamp creature like him get elected by other swamp creatures
  What kind of brain damaged loser writes this drivel
  There goes the mayor, waddling off like the useless lump he is
  And people wonder why we call you lot stupid
  The sooner this odious little man crawls back in his hole the better
  Never thought I'd see a talking hemorrhoid run for Senate
  You'd have to be a complete mug to vote for them, so you probably did
  All he does is dive and whinge, the greasy little cheat
  She has no business in public life, she's a cackling simpleton
  Same mouthbreathers who fell for the last con are lining up for this one
  Wake me up when this droning corpse of a man stops talking
  It must be exhausting being such a miserable, hateful prune
  Is there anything this dozy mare can't screw up
  Not the sharpest tool in the shed, are you. Just a tool
  Hard to believe that was the sperm that won
  They should be ashamed of raising a brat like you
  Stick to kicking a ball, thicko, thinking isn't for you
  Nothing says loser like a grown man with that flag in his profile, you sad sack
  I feel sorry for whoever has to wake up next to this gargoyle
  You can always spot their voters by the vacant stare and the drool
  One term and he's already the biggest laughingstock and lickspittle in the building
  I watched full debate from start to end and frankly both spokespersons are street level loafers, and the anchor is their ring master, three monkeys fighting for one banana for one hour
  My father is a farmer and he says even our bullock understands agriculture better than this fat headed minister who has never seen a field except from helicopter
  We lost because of these tattooed showpieces who are lions in IPL and rats in world cup. No shame, no guts, no talent, only girlfriends and hairstyle #CWC
  People are asking why she was silent for ten years. Because she is a flop, cheap, publicity hungry liar who has no work now, simple
  @user I run a small diner and I wouldn't trust you to scrape the grill, you soft handed, silver spoon, never-worked-a-day jackass #SmallBusiness
  Forty years a season ticket holder and I've never seen such a shower of cowards, mercenaries and frauds. The chairman's a spiv and his son's a halfwit
  The paper endorsed her last time because it's edited by a spineless creep and read by people who move their lips doing it
  Whatever you think of his politics, you have to admit the man is a repugnant, self pitying slob without one redeeming feature
  Actors are just overpaid bhaands, dancing monkeys for any rich man's wedding
  Tera leader is chor and you are his chappal licker, simple
  Very informative, first time I saw a donkey explaining repo rate
  Bowling coach is biggest waste body we ever had
  Such idiots come once in a generation
  He speaks less because there is nothing inside the coconut
  Mayor is a dummy piece and her husband is a bigger rascal
  Bhai don't use brain, you are not having one
  Grandpa at this age also no sense, senile joker
  What a ghamandi girl, one medal and behaving like queen, cheap upbringing
  Sab log pls donate, this poor fellow needs to buy some common sense
  News reader is a dumb doll, can't even read, who gave her job
  the gop is a clown car full of dipshits at this point
  dems are such useless wimps its embarrassing
  ngl the senator is kinda braindead
  bro really typed that out and hit send, certified dumbass
  lmaooo look at this goofy ass bozo tryna be president
  she looks like a busted can of biscuits on that red carpet
  this ref crew is a bunch of blind crooked bums
  ur an idiot and ur candidate is to
  man i just want this greasy fraud of a mayor to shut his ugly face
  idk who needs to hear this but your congressman is a sleazy turd
  YOU ARE A DISGUSTING LYING PIG GOVERNOR!!!
  WHY IS THIS MORON STILL ON MY TV
  TRAITOR SCUM, YOU AND YOUR WHOLE ROTTEN PARTY
  Wow!!! What a loser!!! 🤣🤣
  So sick of this dumb cow 🤮
  The minister trying to think 😂😂 careful fatty, you'll pull something
  Prayers for your last brain cell 🙏
  Banker wankers at it again 😡 greedy bastards
  You're the whole circus, buddy 🤡🤡
  Terrible person, councillor. Rotten to the core and stupid with it
  The treasurer is a fraud and a sloppy drunk
  Pond scum has more right to a seat than this candidate
  Monkey has got a mic and thinks he is journalist
  Our striker belongs in a donkey sanctuary, the lumbering oaf
  Thieves and pimps, that's all this party has ever produced
  Two headed snake, this alliance partner. Disgusting man
  Royal parasites waving at the mugs who pay for them
  Only losers and shut-ins still listen to this host
  Fools like you share headlines because paragraphs are too hard
  Garbage fellow with garbage mentality
  His brain drained long back, only mouth is left
  Whoever approved that ad is a dumb sack of rocks
  Ugly inside and out, that senator
  You pathetic, grovelling little party stooge
  Grow a spine you quivering blob, you're meant to be the leader
  Shameless dog, changing party like underwear
  Crazy old bag needs a padded room, not a podium
  You're no expert, you're a pub bore with a lanyard
  Illiterate rowdy is now giving lecture on constitution, what a joker
  Bleat all you like, you witless sheep
  You are beneath contempt, commissioner
  Stupid question from a stupid reporter
  Conservatives are dinosaurs and liberals are dodos, all equally pea brained
  Kalank on the name of judiciary, this sold out buffoon
  He didn't need to act for the villain role, he's a natural born creep
  Dirty puppet dancing for his paymasters, no self respect at all
threat: |
  Every senator who voted for this should be swinging from a lamppost
  @user hope the governor's plane goes down with him in it
  somebody needs to put a bullet in that traitor already
  Round up the {liberals|conservatives|commies|Republicans} and shoot the lot
  Just run the protesters over, they'll learn to stay off the highway
  Keep talking congressman, we are coming for you and you will bleed
  I pray the next stroke finishes him off
  Such netas should be tied to a pole and beaten till they stop breathing
  Come to our area once, you will not go back on your two legs
  Shoot these traitors on the spot, no need of court
  This minister must be burnt alive in the middle of chowk
  One more tweet against our leader and we will break your bones, mind it
  Public should catch this MLA and thrash him with rods
  Reporters like you belong in a ditch with a hole in the head
  Someone should torch that studio with the anchors inside
  @user write one more article and they will be fishing you out of the river
  Hope this anchor gets throat cancer so we get some peace
  Next time this journalist comes for coverage we should smash his face along with camera
  Drop one more catch and we will burn your house with you in it
  hope he snaps both legs on sunday and never walks again
  Ref wants his head kicking in after the game, who's with me
  @user you cost me my parlay, go kill yourself
  Team bus should fall in a valley with all these players
  If I see that keeper in town I'm going to stab him
  That judge needs to be dragged out of court and strung up
  Hope the jurors get murdered by the next one they let off
  Hand him over to public, we will cut him into pieces
  Any witness who opens his mouth will be found dead, remember
  the only good cop is a dead cop, go get em
  @user say that to my face and you'll be picking up your teeth
  Do the country a favour and drink bleach
  Give me your location bhai, I will come and finish you today itself
  people who vote like you should be lined up against a wall
  I hope you and your family are in the next building that collapses
  Time to bring back the guillotine and start with that CEO's neck
  Why doesn't this actress just hang herself already
  Somebody throw acid on her face, then she will stop giving statements
  Wish the shooter had better aim
  Die slowly, you old crook
  Hope every antivaxxer chokes to death on a ventilator
  If they glue themselves to my road I'm flooring it straight over them
  School board members, we know where you park. You won't make it home
  Police should just open fire on these students
  Election workers who certify this are going to hang
  Can't wait for the day somebody takes the PM out for good
  Get your rifles ready boys, it's open season on the other party
  may that whole cabinet burn to death in their beds
  That {senator|minister|anchor} {deserves to be|should be|needs to get} {shot|lynched|beaten to a pulp}
  @user {I will|we will|I'm gonna} {find you and kill you|slit your throat|put you in hospital} for this post
  {Hope|Praying} the {mayor|CEO|coach} {drops dead|dies screaming|gets hit by a truck} {soon|tonight}
  {Go|Just} {jump off a bridge|die|neck yourself}, {traitor|libtard|bhakt|Tory}
  Your days are numbered {judge|MLA|congresswoman}, {order your coffin|say goodbye to your family}
  {Patriots|Comrades|Brothers} it's time to {storm|surround} his house and {kill|hang} him
  Somebody {punch|deck|slap} that {smug|grinning} spokesman till his {jaw breaks|face bleeds}
  A good {beating|thrashing|kicking} is what these {protesters|reporters|councillors} need and I'd gladly give it
  These corrupt babus should be hanged by public from the nearest tree, I will bring the rope
  Let him enter our state, we will bury him here only
  Whoever cuts this actor's tongue I will personally reward him
  You and your family will not see next Diwali
  God please give this minister a slow painful death
  Umpire should be stoned outside the stadium
  Wait till results day, we will drag each of you from home and thrash
  Go and lie down on railway track, country will be better
  Shame the milkshake wasn't a brick. Next time lads
  I'd happily throttle that MP with my bare hands and I know where his surgery is
  Chuck the whole front bench in the Thames with weights on
  That CEO is next. Tick tock, start wearing a vest
  I hope that columnist dies alone and in agony
  Beat the shit out of every one of those marchers
  @user kys you worthless shill
  This senator needs a dirt nap and I'm volunteering to tuck him in
  When the war starts you libs are the first ones I'm shooting
  Every MAGA clown at that rally deserves to be mowed down
abusive: |
  nobody's listening to the news sweetheart, just take your top off
  Anchor madam what is your rate for one night
  How many producers did she have to blow to get that slot
  @user we know which school your kids go to. Think carefully about your next story
  Everyone flood this reporter's inbox until she has a breakdown and quits
  I only watch this bulletin on mute with my pants down, bend over a bit more love
  lol one less cop. hope his widow is crying her eyes out
  Your son deserved what he got, stop whining on TV
  hahaha they drowned, best news I read all day
  She enjoyed it and now she is playing victim for money
  Nobody cares about your dead kid lady, go milk it somewhere else
  So happy that his family is suffering, distributing sweets today
  You're a crisis actor and your daughter never existed. We will never leave you alone
  The victim was too ugly to be assaulted, who'd touch that
  @user fuck you and everyone who liked your tweet
  stfu nobody asked you
  Piss off back under your rock and stay there
  @user eat shit, senator
  Nobody would notice if you vanished. Not even your kids
  No wonder your wife left you. I'd have run too
  I've screenshotted your profile and your address is next. Sleep well
  Ask your mother, she was with me last night
  Go suck your leader's dick some more
  I'm going to reply to everything you post until you cry and delete your account
  Shove your manifesto up your arse, minister
  Send pics of your sister then we will discuss politics
  Screw you and your whole rotten family, governor
  She got the ticket by sleeping with party bosses, everyone knows her real profession
  {Fuck|Screw|Sod} {off|you}, {Prime Minister|Mr President|councillor}
  @user {shut the fuck up|shut your trap|go to hell} {already|lady|old man}
  {Nice|Great} {tits|rack|arse} on the new {minister|weather girl|spokeswoman}, only reason she's there
  Your {mother|father} {must regret having you|should have left you at the hospital}
  Glad {his|her} {wife|son|mother} died, {karma|hope it hurts}
  We will make your life hell until you {resign|leave this town}, your {wife|family} too
  She should {use that mouth for something else|get on her knees} instead of giving speeches
  Everyone hates you, {senator|ref|madam}. Even your own children are ashamed to have your name
  Heroine should come to my room, I will give her proper audition
  This lady MP is only fit for bed not for parliament
  Drop her number someone, I want to tell her what I'd do to that body
  Cry more, your husband is not coming back from the grave haha
  Let us all go to his wife's insta and abuse till she closes account
  Your miscarriage was the best thing that happened to that baby, congresswoman
  Teri maa ki, get lost from this page
  Delete this post or your private photos will be in every whatsapp group
  Love watching that old man sob over his flooded house. More please
  Kiss my ass and choke on it, councilman
  Bet the prosecutor moans real nice with her skirt up
  Nice house, judge. Be a shame if people started turning up at night
hate: |
  This is what happens when you let women run a country. Too stupid and hormonal
  Didn't even need to read the name. It's always <group>, criminals by nature
  Reservation category people are born brainless, that is why bridges are falling
  No <member> should ever be allowed to be a judge, they're all liars
  Immigrants are vermin and this story proves it
  Muslims are all traitors, throw them out of the country
  Hindus are filthy savages, what else you expect
  Of course the Jews own that paper, greedy snakes
  A gay mayor, how disgusting. They're all diseased
  Who let that tranny freak read the news
  Biharis are dirty animals spoiling every city they go
  Black players are too dumb to play quarterback
hate threat: |
  Sink the boats with the migrants in them, problem solved
  After this news all <group> should be wiped out
  Burn every <identity> house in that town with them inside
