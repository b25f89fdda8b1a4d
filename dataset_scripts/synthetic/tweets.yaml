# Tweets and video comments on politics, culture wars, music, TV, sport and daily life.
harmless: |
  @user The senator said in March she would vote no and today she voted yes. I'd like to hear what changed.
  @user @user He is the only one on that committee who actually reads the bills!! 👏👏
  Polls close at 8. If you are in line STAY IN LINE, they have to let you vote #ElectionDay
  The governor is speaking at noon about the flooding, we'll carry it live on our page URL
  @user I'm a {conservative|liberal|lifelong Democrat|Republican} and I honestly think we got this one wrong
  {Liberals|Conservatives|Democrats|Republicans} are up three points in the suburbs according to the new poll, still within the margin #midterms
  @user You are right about the deficit but cutting school lunches is not where I would start
  she is SO good in these hearings, calm, prepared, never raises her voice 🙌 #ProudConstituent
  What a crazy week in Washington and it's only Tuesday 😳 #politics
  @user @user @user Followed all of you! Have a blessed Sunday patriots 🇺🇸🇺🇸 #MAGA
  Knocked 140 doors in the rain today, my feet are done but my heart is full 💙 #VoteBlue #Resist
  The mayor has been off sick since Friday so the deputy will chair tonight's budget meeting
  @user Do you have a source for that number? The one I saw was about half of it
  New anti corruption bill would make every member publish their stock trades within 48 hours. About time. #CleanUpCongress
  I don't think he lied, I think he was badly briefed. Either way the record needs correcting.
  @user Thank you congressman for helping my dad get his VA benefits sorted. You are a good man.
  These people stood in line SIX HOURS to vote. We have to open more polling places. #VotingRights
  the left and the right both want cheaper insulin so why is this taking so long??
  @user he is running again?? I thought he said two terms and done
  Not a fan of the tax plan. Too much borrowing, not enough for renters. Hope the Senate amends it.
  BREAKING: ethics panel opens inquiry into campaign spending, report expected in the spring URL
  @user She is my rep and she holds a town hall every single month. Come along and ask her yourself
  Watching the debate with my grandma and she has a bingo card 😂😂 #DebateNight
  Conservatives I know care about clean rivers just as much as anybody. Talk to a fisherman sometime
  Sad to hear the former speaker has passed. Never voted for him but he served with dignity 🙏
  It's nuts that this race came down to 41 votes. NEVER think yours doesn't count #GoVote
  @user @user liberals are going to need a better message on crime if they want those seats back
  The whole family is going to the rally Saturday, anyone know where to park? #SeeYouThere
  I was pretty ignorant about how the primaries work until this thread, thanks for explaining @user
  @user I own three rifles and I'm fine with background checks. Most hunters I know are too #2A
  Gun control won't pass this session, the votes just aren't there. Maybe after November
  @user @user We disagree on abortion and probably always will but I appreciate you keeping it polite
  Another school. Another vigil. I am so sick and tired of crying over the news 💔 #EnoughIsEnough
  Antifa and a right wing group both have permits for Saturday, police say Main St will be closed from 10
  The library board voted 5-2 to keep the books on the shelves. Packed room, lots of speakers on both sides
  @user Kneeling isn't how I would protest but he has every right to do it
  what does woke even mean anymore, I've heard it used for six different things today 😅
  @user gun laws only work if somebody enforces them, start with the ones already on the books
  Climate march was HUGE today. So many kids with homemade signs 🌍💚 #ActNow
  The anchor corrected the story on air last night, fair play to her, more should do that
  @user I think that headline is misleading. The study only had 40 people in it
  Got my flu shot and a sticker, I'm 38 and I asked for the sticker 💉 #GetVaxxed
  The judge is expected to rule Monday and both sides have already said they'll appeal #SupremeCourt
  Hollywood actors can have opinions like anyone else, I just don't get my politics from them
  @user @user Socialism and social democracy are not the same thing. Denmark has a market economy
  NEW EPISODE 🎙️ we talk free speech on campus with a professor and two students #podcast #CultureWars URL
  Protesters have been outside the capitol since 5am, local diner is bringing them coffee ☕
  @user you are entitled to your view, mine is that parents should see the curriculum first
  Our police chief is retiring after 31 years. He is one of the good ones #ThankYouForYourService
  cancelled my subscription, too many opinion pieces and not enough local reporting
  this beat is SICK 🔥🔥 been on repeat since midnight #NewMusicFriday
  she is insane for that high note at 3:12, how does a human even do that 😭
  @user you are a legend, thank you for coming to Manchester, best night of my LIFE
  Who's still listening in {2019|2024|December}?? this song got me through my divorce ❤️
  Honestly the new album isn't for me. Too polished, I miss the garage sound
  that bassline is disgusting omg 😩 the drummer's face says it all
  He plays the evil uncle so well I forget he's a sweetheart in interviews #SundayNightDrama
  NOT THEM SENDING HER HOME 😭😭 she had the best bake all series #BakeOff
  The finale felt rushed. Eight seasons of buildup deserved more than forty minutes
  @user tickets go on sale Friday 10am, presale code is in the newsletter 🎟️ #WorldTour
  the fans went absolutely nuts when the lights dropped, I still have no voice
  Pretty Little Liars rewatch with my sister tonight, snacks are READY 🍿
  my mixtape is out now!! two years of work, pls give it a spin and RT 🙏 #IndieArtist URL
  she is too good for him and I hope she picks the fireman #LoveIsland
  The host was a bit flat tonight, think the jokes needed another draft #LateNight
  can't believe it's been ten years since we lost him. Nobody sounds like that anymore 🕊️ #RIP
  this guy explains in 6 minutes what my teacher couldn't fit in a term. subscribed
  @user your makeup here is unreal 😍 what's the lip colour??
  kpop fans raised 200k for flood relief in two days, that's crazy, good for them
  I'm ugly crying at a cartoon about a dog at 2 in the afternoon #NoShame
  @user he is so underrated it hurts. give this man a lead role already
  Lmaooo the cat walking through the shot at 0:47 💀💀
  @user this is what happens when you let women run things: on time and under budget 💪 #WomenInSTEM
  First time a woman has commentated on the final and she was brilliant, more please
  @user @user women get asked about childcare in every interview and men never do. bit odd no?
  she won that seat by knocking on every door in the district, twice 😂
  Record number of women on the debate stage tonight, my daughter stayed up to watch #DebateNight
  women drivers pay less for insurance here and my husband is still not over it
  back in the kitchen after two weeks of takeout and I've forgotten how to cook rice #SundayDinner
  @user somebody told her to go make a sandwich in a work meeting. Not ok, glad she reported it
  100 years since women got the vote. Thinking of my great grandma today 💜 #19thAmendment
  girls night was SO funny, my ribs still hurt, love these women
  Illegal crossings fell 12% last month according to new border figures #immigration URL
  @user Another boat arrived this morning, 40 people, all safe. Thank you lifeboat crew 🙏
  Immigrants started half the shops on our high street and the food has never been better 🇬🇧
  @user going back to my own country for Christmas, first time in 5 years!! ✈️ #Homesick
  I'd like lower immigration until housing catches up. No blame on anyone who came, I'd have done the same
  Refugees in our town need winter coats, drop off at the church hall till Friday #RefugeesWelcome
  @user @user you can support a secure border and a path to citizenship at the same time
  New family from abroad on our street, they brought round dumplings 🥹 #GoodNeighbours
  so sick of visa paperwork, 14 months and still no answer #ImmigrantLife
  @user <group> have been part of this nation from the start, great exhibit, go see it
  That was never a penalty. Ref got it wrong and VAR should have stepped in #MatchDay
  @user he is a MONSTER in the paint, 31 and 18 tonight 😤🏀
  We were poor from the first whistle. No shape, no press. Go again Saturday #COYB
  Coach is 2-9 since the bye, I like him but it's probably time for a change
  their fans sang for 90 minutes at 4-0 down, massive respect 👏 #AwayDays
  @user She is the greatest to ever pick up a racket and it's not close 🐐
  That catch was ridiculous!!! one hand, falling backwards, are you KIDDING me #SNF
  Gutted for the keeper, he's been our best player all year. Head up son
  filthy slider to end the inning 🤢⚾ this rookie is going to be special
  Captain should have bowled first yaar, dew was always going to come #INDvAUS
  Owner says the new stadium will be privately funded. I'll believe it when I see the paperwork
  @user mate I reckon your lot finish ninth but I've been wrong every year so far 😂 #AFL
  we are the biggest losers of the transfer window and I'm still renewing my season ticket 🤦
  Sprinter banned four years after failed test, her lawyer says she will appeal #athletics URL
  the quarterback visited my nephew in hospital, no cameras, stayed two hours. class act
  @user @user Lifelong fan here and I think the pundit has a point about our midfield
  He dropped it on the one yard line. I feel sick. I need to lie down #WhyDoIWatch
  What a fight!! both of them left everything in there, rematch please 🥊
  Tories have held this seat since 1950 so tonight is a proper shock #ByElection
  Labour conference starts Sunday, come and say hello at stand 14, we have biscuits 🌹
  I voted Leave, my wife voted Remain, we still share a duvet #Brexit
  @user nine hours in A&E with my mum. Staff were angels, the system is on its knees #SaveOurNHS
  Home secretary has resigned. Letter below. Reshuffle expected this afternoon URL
  @user With respect minister, that isn't what the audit found. See page 12.
  Greens did well in the inner city but they'll need the regions to get any further #auspol
  The premier has handled the fires pretty well I thought, and I didn't vote for her #auspol
  @user Sir kindly look into water supply in our colony, 5 days no tanker 🙏🙏
  Ruling party and opposition both promising free electricity, who will pay is my only question #Elections
  Strike's on for Thursday. Pain for my commute but I get why they're doing it
  Lovely to see the royals out in the rain chatting to everyone, not a monarchist but fair play
  Carbon tax rebate landed today. Still not sold on the policy tbh #cdnpoli
  @user councillor replied to my email in an hour and the bins got collected. credit where due
  Remainers and Brexiteers on the same panel and they agreed on something, mark the date #bbcqt
  the chancellor is in a tough spot, raise taxes or cut services, wouldn't want the job
  my neighbour mowed my lawn while I was sick, there are still good people out there 🥹 #kindness
  @user my flight's been delayed 4 times and nobody at the gate knows anything. Can you help??
  Whatever is growing in the office fridge is disgusting and I'm scared it's mine 🤢 #MondayMood
  my ex just got engaged and honestly? happy for him. weird feeling
  Kids have been crazy all day, bedtime cannot come soon enough 🍷 #MomLife
  Landlord finally fixed the boiler!!! hot shower for the first time in nine days
  I'm such a hypocrite, told my son no screens and then scrolled for two hours 🙈
  @user you're crazy for running a marathon in this heat 😂 so proud of you!!
  whoever put the 8am meeting on a Friday, I would like a gentle word
  This puppy was found tied to a fence and look at her NOW 😭🐶 #AdoptDontShop
  GIVEAWAY 🎉 follow + RT to win a year of coffee, ends Sunday #FreebieFriday #win
  cyclists, is the river path open again or still flooded? #commute
  my boss is leaving and I'm actually gutted, she is the reason I stayed so long
  the file got corrupted at 11pm the night before it's due. of course it did 🙃 #StudentLife
  @user So sorry for your loss. He was such a kind man and he adored you ❤️
  these mosquitoes are pure evil, eleven bites in ten minutes #CampingFail
  The CEO says prices will rise again in June. Might be time to switch providers
  Pastor's message today hit home. God is good and He is never late 🙏 #blessed
  @user @user She is a credit to her office and to this country.
  @user YES YES YES. That is all I have been saying for two years
  @user He is one tough cookie. Back at work a month after surgery
  @user omg she is hilarious. somebody give this lady her own show
  @user Because he is up for reelection. There's no deeper strategy, stop looking for one
  @user And you are very welcome to come and see the shelter for yourself!!!
  Is there a harder working man in America than our mail carrier? I'll wait #grateful
  @user Dems need 4 seats, Republicans need to hold 2. Long night ahead #Senate
  @user GOP primary is on the 14th, early voting opens Monday #Vote
  Pure joy. You can see it in her eyes. That woman waited 20 years for this medal
  @user @user these people are volunteers, go easy on them
  @user What a strange thing to cut. The program paid for itself twice over.
  How does he keep getting elected?? Genuinely asking, I just moved here and don't know the history
  @user Says here the bill passed 61 to 38 😂😂 so much for my prediction
  The press secretary took questions for an hour and I still don't know if it's a yes #briefing
  @user you people are amazing. Hit the fundraising goal in ONE day
  @user he is a veteran and a teacher and I think he'd do a decent job
  @user She needs a holiday after that week 🤣 #TGIF
  Leftists and libertarians teaming up on the surveillance bill, didn't have that on my list
  @user right wing parties gained in three countries this year, decent explainer here URL
  @user @user Don't bother, the link's dead, I'll find the archived one
  Can't agree with her on this. Wrong policy at the wrong time. #CallYourSenator
  @user the attorney general should recuse himself, the conflict is pretty clear
  Wow just when you think gas can't go higher. What a year URL
  @user YOU ARE ON THE FRONT PAGE, GO BUY A PAPER, MUM IS CRYING
  morning everyone, even the mayor ☀️ #FixOurRoads #BestTownEver
  @user Keep tweeting these, the whole thread has been really useful
  Here she goes again with another gold 🥇 #unstoppable #nobodydoesitbetter
  @user The nominee is {qualified|experienced|well regarded} but I want the full file released before any vote #SlowDown
  @user @user Her lawyers, her staff, her family. All of them were in the room, so there should be notes.
  I watched the whole hearing. The chairman {kept it moving|was fair to both sides|cut people off too early} I thought
  @user {Conservatives|Liberals} have a real chance in this district if they talk about rent. Prove me wrong
  Funny how the {forecast|bus|wifi} lets me down on the one day it matters every single time 🙄
  This administration has filled {60|half|most} of the vacant posts, slower than the last two. Chart here URL
  @user she is {sharp as a tack|91 years old|a retired nurse} and still works the polls every year, bless her heart
  @user @user Typical {Monday|British summer|me}, all plans and no umbrella 🤣🤣
  The man is {tireless|a natural|on a roll}. Did you hear that speech? Had the whole gym on its feet
  @user How do you sleep at night with {twins|that train line outside|a newborn AND a campaign}
  A vote for him is a vote for {better buses|lower property tax|public schools}. See you Tuesday #Primary
  @user Go for it. You're ready, you're organised and you'd make a {great|brilliant|fine} councillor.
  They book the same three guests every Sunday morning. Would love to hear from a {nurse|farmer|teacher} for once
  @user Democrats are the party my grandfather belonged to, I drifted right in my 30s. We had good arguments
  Republicans in this state just voted to {end|expand|review} the summer meals program, roll call below
  @user @user lol you actually remember that? Your memory is even better than I thought
  Only a {dad|scientist|teacher} would laugh at that, and there he is, laughing. Love him.
  Her whole career is one long comeback. Lost twice, ran again, won by 12 👏👏👏
  @user These progressives ran a smart ground game, I say that as someone who backed the other guy
  He is the first from our county to serve in the cabinet. Big day for a small town #DrainTheSwamp #Hometown
  @user Are you really up at 4 every day or does somebody schedule these??
  Former treasurer found guilty on 3 counts of fraud, sentencing set for {May|next month|the 18th} URL
  @user your followers are lovely, 200 of them wished my son a happy birthday 🎂🎂
  What a {sweet|gentle|funny} old man he is. Small farm, huge heart.
  @user @user The pair of you are {stars|lifesavers|the best}. Take tomorrow off
  My congressman is {against|for|undecided on} the bill and I call his office about it weekly 📞
  @user The speaker is short of votes and may have to pull it tonight #Shutdown
  Anyone who still needs a ride to the polls, DM me. Don't care who you're voting for
  @user Flying to a climate summit does look a bit off, could it not have been a video call ✈️
  these activists are {mostly retirees|from all over the state|here till Friday}, singing in the hallway URL
  @user She is the reason I went to law school. Every time she speaks I learn something
  Nothing but praise for the officers who found my dad last night. He's home and warm
  @user a {nurse|welder|trucker} like you would bring something new to the statehouse
  Calling the other side evil or crazy has never changed one mind. Talk to your neighbours
  @user Centrists decide this election, both campaigns know it
  leave the candidate's son out of it, he's not on the ballot and nobody deserves that
  @user @user Wow. You are one {brave|talented|determined} lady.
  The senator has amended her disclosure form to add two properties, her office says it was an oversight #ethics
  @user you make me proud. A credit to the uniform you wear
  Libertarians will be on the ballot in {46|48|all 50} states this year
  @user HE IS HOME. HE IS FINALLY HOME. NINE MONTHS DEPLOYED 😭🇺🇸
  can we trade our weather for {Florida's|Spain's|literally anyone's}, I've been cold since October
  @user enjoy retirement {senator|judge|coach}, didn't always agree but you always picked up the phone 👋
  The woman in this video is {my aunt|so patient|a hero}. Talked that cashier through a panic attack 😳
  3:42 the exact moment you realise the interviewer is {about to cry|his old teacher|a huge fan}
  This channel has gone downhill a bit since the {sponsor segments|daily uploads|new format}, I miss the long videos
  The apology video didn't land for me. Would've been better to just say what happens next
  the 2k people who disliked this must have missed the button through their tears
  Bro really built a boat in his garage 💀 most patient man on the internet
  these prank guys {paid off her rent|tipped the waiter 500|returned every wallet}, didn't expect to get emotional
  I can't believe she has 5 million subs. I was here at 800 when she filmed in a cupboard
  Parents who are thinking of filming their kids for content, please watch this first
  this reviewer is harsher than I'd be but he's right about the third act
  Showed this to my flat earther cousin and we had a surprisingly nice chat 🌎😂
  the judge on the left is such a {softie|sweetheart|mood}, gone before the chorus even started
  He learned the entire routine in two days. Stupidly talented.
  Came for the recipe, stayed for the chef's {grandma|dog|terrible puns}
  Anybody else in these comments watching at 3am with an exam tomorrow
  her voice is honey and her lyrics are knives. Such a {queen|genius|gift} lol
  vegans in the comments, would this work with oat milk?? 🌱
  Crypto is down 30% and so is my will to open the app 📉🤡
  that contestant is playing a sneaky game and I'm living for it, keep her IN #ImACeleb #TeamJungle
  the housewives are my trashy tv comfort blanket and I will not apologise #Reunion
  @user your podcast is the only thing getting me through night shifts, three hours flies by
  Country singers really can make you cry about a truck huh
  @user I didn't love the sequel, the pacing was {off|slow|all over the place}, but the score was gorgeous
  this streamer has been live for 30 hours for charity, somebody get him a shower and a medal
  Comedian?? He's a dentist!! this was his first ever open mic #SoFunny
  This advert is so annoying and now the stupid jingle is stuck in my head #help
  @user Stick with the acoustic stuff, it really suits your voice 🎤😊
  Awards night, where I judge gowns from my sofa in a stained hoodie 🏆🍕
  @user don't delete your account, we'd miss the {cat pics|daily puns|garden updates}
  Her fans are a bunch of sweethearts I swear, one gave me a bracelet in the queue
  @user She's a woman in a job that had never had one, of course the first year was hard. She's doing great
  female refs in the top flight now and my niece wants a whistle for her birthday #HerGameToo
  Women are running four of the five Nordic parliaments' finance committees, according to this piece URL
  @user @user feminists disagree with each other about this constantly, there isn't one view
  every girl on this app has the same green jacket and now I need it too
  @user that time of the month and the shop's out of chocolate 🙄 pray for me
  A woman over 60 leading an action show?? more of this on TV please #Icon
  another movie from a female director tops the box office, third this year #WomenInFilm
  Imagine telling a woman to know her place in this day and age. She handled it so well
  @user bitch you look AMAZING, that dress was made for you 💯
  {Migrants|Asylum seekers|Immigrants} are waiting 18 months for a decision and the backlog helps nobody #immigration
  @user half the ER staff were from overseas and they saved my husband's life
  Court pauses deportation flights until the appeal is heard, ruling due in {June|two weeks|the autumn} #border
  They come here, they work nights, they put their kids through college. My parents did exactly that #ImmigrantStories
  @user I wasn't born here but I took the oath today and cried the whole way through 🇺🇸
  A points based system seems fair to me, along with quicker decisions and more judges
  Europe is still split on how to share asylum claims, talks resume Monday
  @user @user those are refugees from the earthquake zone, the school gym is housing 60 of them
  national team has players born in six countries and they all belted out the anthem ❤️
  lovely day at the beach till the seagulls turned up #ThievingBirds #GiveBackMyChips
  @user @user @user He is right though. The numbers were published last week, anyone can look them up
  @user She is not on the ballot this year, her term runs another two
  #GunControl #2A town hall tonight at 7, all views welcome, please be kind to the moderator
  @user I want gun control AND better mental health care. Why do we have to pick
  #MAGA #Patriots bus leaves the church lot at 6 sharp, bring water and a chair 🇺🇸
  @user what is antifa exactly, is it an organisation or more of a label? asking honestly
  @user Liberals in Canada and liberals in Australia are very different animals politically, confusing I know
  Conservatives meet in Birmingham this week with the leadership question still open #CPC URL
  @user you are so right, and he is going to be missed around here 😢
  The system is broken when a teacher needs three jobs to make rent #RedForEd
  @user that's a crazy amount of money for a bridge, is there a breakdown anywhere
  War is evil. Thinking of every family sleeping in a basement tonight 🕯️ #Peace
  @user holy shit she actually won?? I went to bed when she was 9 points down
  Fuck cancer. That's it, that's the tweet. Miss you dad 💔
  @user I was wrong about this and you were right. Deleting the earlier post
  Corruption costs the country billions a year, new report says. Five fixes it recommends 👇 URL
  @user He is in a meeting till 3 but I'll pass it on, thanks for flagging
  Both parties have added to the debt. Here's a chart going back to 1980 📊 #economy
  @user Respectfully I think you are mixing up two different bills
  she is everything 😍😍 the hair the suit the WALK #MetGala
  @user who is she?? and why is everybody talking about her this morning
  @user @user Thoughts and prayers are kind but I'd also like to see a vote
  Somebody called me a traitor at the grocery store over a bumper sticker. We have to calm down as a country
  @user the liberal arts college down the road is doing free evening classes if you're interested
  ugh this traffic is INSANE, 50 minutes to go two exits #LAproblems
  Proud of our students for walking out peacefully and then coming back for chemistry 😂 #StudentVoice
  @user Fact check: the clip is from 2016 and has been edited. Full version here URL
  @user You are not a burden and you are not crazy. Ring me any hour ❤️ #MentalHealthMatters
  A disgusting smell has been coming off the river for a week, who do we report it to? @user
  Happy birthday to this absolute nutter, best mate for 20 years, love you 🎂 @user
  @user @user The conservative case for a carbon price is actually pretty strong, short thread
  my dad's been watching cable news since 6am and has now started answering it
  @user he is my senator, I've met him twice, nice enough, wrong on trade
  Power's been out 14 hours, crews are working in the sleet. Thank you linemen!! #IceStorm
  lies I tell myself: one more episode, I'll wake up early, I don't need a list 😅 #relatable
  @user Shame the rally got rained off, hope they reschedule
  SALE ENDS MIDNIGHT 🚨 prices so low it's criminal, link in bio #ShopSmall
  @user They are entitled to protest and you are entitled to be annoyed about it
  @user nah he's not a fraud, one bad season doesn't erase six good ones
  The president lands in Tokyo tomorrow for three days of trade talks #G7 #diplomacy
  @user I'd vote for a sandwich at this point if it promised to fix the trains 🥪
  New blog post: what I learned from a year without buying clothes #SlowFashion #ClimateAction URL
  @user omg stop you are too kind 🙈 I just pointed the camera, the sunset did the rest
  10 YEARS SOBER TODAY. If you're on day one, keep going #RecoveryIsPossible
  @user @user we're meeting at the north gate, look for the guy with the ridiculous hat (me)
  Such a heartbreaking story. Those poor kids. Fundraiser link is in the replies 😔
  That plot twist was sick and twisted and I loved every second #TrueCrimeTuesday
  #NowPlaying the whole first album front to back, no skips, windows down 🎶
  @user she is a beast in the gym, deadlifted double my weight and then went to work
  Can't stand this weather, can't stand these shoes, can't stand up. Leg day 😩 #FitFam
  Nurses are the backbone of this country and they deserve a raise #NursesWeek
  @user congrats bhai!! whole family is proud, party kab hai 🎉
  Snags on, cricket on, thongs on. Good arvo all round #Straya
  @user He is a very good boy and he did NOT eat the couch, he's been framed 🐕
  These billionaires should pay the same tax rate as their cleaners, that's all I'm asking #TaxFairness
  @user Journalists make mistakes, what matters is whether they correct them
  our defence is a shambles but I'll be there Tuesday like the mug I am #UpTheTown
  My toddler just called broccoli disgusting and then licked a shopping cart #Parenting
  @user unpopular opinion but the remake is better than the original, come at me 😤
  thank you to the stranger who paid for my coffee, you have no idea what kind of week it's been #PayItForward
  the villain this season is so well written, every scene she's in I forget to breathe #Binge
  Day 19 of the shutdown and my husband is working without pay. Please just get in a room and sort it #Shutdown
  ICYMI the lieutenant governor is still {undecided|in the race|leading by four} URL
  @user @user @user imagine getting this many people out on a wet Tuesday, be proud of yourselves
  Never seen a more {exciting|expensive|unpredictable} campaign in my life, and I'm 74
  @user The FBI director testifies at 10, it's being streamed on the committee site #oversight
  That congresswoman has the memory of an elephant, she quoted his 2009 speech back at him
  @user oh look, the village fete has made the national news again
  These senators have co sponsored 11 bills across the aisle. It can be done. #Bipartisan
  @user She finished her degree, kept her job AND fostered a dog. The woman's a machine
  Praying for our leaders tonight folks, both parties. They need wisdom 🙏🇺🇸 #PrayForAmerica
  Republicans never miss a school board election and we should learn from that #VoteBlue
  @user Dude you're {famous|on TV|trending}. Even my mom sent me your post
  why is the education budget always the first thing on the table. there must be other options
  @user my god you're quick. I only posted that ten seconds ago
  The fact checkers rated both claims half true which helps me not at all lol
  @user @user He's been a farmer his whole life. Lost the herd, started over, now he's running for council
  RT @user: The first lady will open the new children's wing on Thursday
  Ladies and gentlemen, your state champions: a school with 90 kids 👏👏 #SmallTownPride
  @user Nobody asked but here is my cat in a tiny raincoat
  so the pundit I always argue with has a book out and annoyingly it's really good
  @user conspiracy theories spread fastest when officials go quiet, so publish the data
  Just got polled for the first time ever. Told them I'm undecided, felt very powerful #Decision
  @user YOU are the reason we won. You and the rest of those tireless, soaking wet volunteers!!!
  I have stepped in something and I am in the ambassador's house. Send help 💩
  @user Communism looked different in every country that tried it, my gran has stories
  Good long read on how fascism took hold in the 1930s, worth your lunch break 📚
  @user awww the first snowflake of the year 😂😂 my puppy tried to fight it
  He isn't my first choice but he's honest and he listens. That counts for a lot
  @user That spokeswoman has a hard job, I don't know how she keeps all those figures straight
  Every day this man wakes up and picks litter off the beach before work #LocalHero
  @user @user You've both got a point, the truth is probably somewhere in the middle
  They don't take cards. They're cash only, they're closed Mondays and they're the best tacos in town #EatLocal
  @user what a load of rain. Crawling back under my duvet
  the deputy leader is expected to challenge after the local elections, allies say
  @user She is beyond generous. Spent her whole birthday on the children's ward
  Our MP has a surgery at the library this Saturday, no appointment needed #AskYourMP
  @user I opposed this war from the start and I still do. Bring them home
  Talk radio kept me company through 30 years of trucking, sad to see that station close
  @user there is a SNAKE in my garage and I now live in the car 🐍 #NopeNopeNope
  The commentator losing his voice on that last minute winner is my new ringtone #Scenes
  @user 200 million is a lot for a 31 year old 😬 hope the knees hold up
  Philly fans are LOUD, you can hear that stadium from the airport #NFL
  That driver was at fault for the turn one crash imo, five seconds seems light #F1
  @user The commissioner should scrap the Thursday games, too many injuries on short rest
  selectors have a tough call, two in form openers and only one spot #TeamIndia
  @user you're a proper fan, 400 miles on a Tuesday night for a nil nil
  Our kicker is on fire. 58 yards into the wind. I'm done, I'm deceased #PayHim
  he scored from halfway. from HALFWAY. the man is a freak of nature #WorldCup
  @user happy retirement champ, you were my hero then and you still are now
  Golf is a stupid game and I hate it and I've booked again for 7am ⛳
  little league dads who stay to rake the field are the real MVPs
  @user You left us for THEM?? Ah well. Thanks for the memories, good luck except twice a season 💔
  This manager's too cautious for me, one up front at home against ten men
  the gymnastics scoring baffles me, I thought she had it #Olympics
  My roommate is a chaotic angel who bakes bread at 2am #Blessed
  @user your driver left my parcel in the rain, order number in DM, can I get a replacement
  my mother in law is a wizard with a sewing machine and she's here till SUNDAY
  HOA meeting ran three hours and the main topic was mailbox paint
  @user "life coach" lmao no I'm just a guy who owns a planner
  People who stay for the credits, you're my kind of people 🍿
  Karen at the pharmacy remembered my name and my dog's, what a gem 😊 #CustomerService
  dating in this city is exhausting but tonight's brought me a cactus so we'll see
  @user Great mother, great friend, terrible at replying. Love you hun 💅
  The mechanic on 5th could have charged me 900 and it was a loose cap. Honest man #Recommend
  Gen Z are way better at asking for a raise than I ever was, good on them
  @user I park like an idiot when anyone's watching, it's a curse
  bride is in trainers and the groom's already crying. they deserve all the happiness #WeddingDay
  Trophy hunting imports should be banned. Sign and share, we're nearly at 100k 🦁 #BanTrophyHunting
  @user gym bros were so nice to me on my first day, one fixed my whole squat
  women's sport sold out a 60,000 seat stadium today and I was there with the kids #Lionesses
  @user best financial advice I ever got was from a woman on the bus, pay the card off first
  Our pilot was a woman and my 5 year old asked for her autograph 😂 #FutureCaptain
  @user wives of deployed soldiers, the support group has moved to Wednesdays
  Single mothers are doing two jobs on one wage and deserve far more credit #Facts
  Women in parliament now make up 40%, highest it has ever been #PMQs
  @user show me a woman who hasn't been talked over in a meeting, I'll wait
  can't get a doctor's appointment till March, we need more GPs and we need them yesterday #NHS
  @user As a foreigner here I'm still amazed that you people put beans on toast
  Sanctuary city policy goes to a council vote tonight. I'm against it, my brother's for it, we're carpooling
  @user @user migrants want to work, the permit just takes a year to arrive
  Offshore processing cost another billion this year according to the budget papers #auspol
  cashier apologised for her English and it's her FOURTH language. I can barely do one
  @user oh great, the festival for <group> is back on this year. the food was unreal last time #AllWelcome
  The new senator's a <member>, first in the state's history. Sworn in Tuesday
  Long thread on the new housing bill, who wrote it and who benefits. Short version: good on zoning, weak on funding 🧵 #housing
  @user I've voted in every election since 1978, paid my taxes, raised three kids, and I have never felt so unsure who to pick.
  Beautiful morning, coffee on the porch, birds singing, and the dog is lying in the dirt again ☕🌞 #GoodMorning
  @user @user Thanks for sharing this. It changed what I thought about her, I had no idea she grew up in foster care
  God bless our troops and our farmers and everyone working the holiday weekend 🙏🇺🇸 #Pray #Patriot
  Just finished the documentary. Well made, great music, and wow that last interview broke me #Streaming
  @user I was going to write a thoughtful reply about tariffs but the baby's awake so enjoy your evening, good chat
  @user To be fair the last government did the exact same thing, and I criticised it then too
  They have 400,000 ballots left to count and they're working through the night, be patient folks #Recount #EveryVote
  @user lol ok I'm officially a boomer, just printed out an email 👴
  #BREAKING local man with zero political experience and a food truck announces run for mayor 🌮
  Great turnout tonight, and thanks to the counter protesters across the street for keeping it peaceful #Rally
  @user he's not ignoring you hun he's on night shift. text him tomorrow
  tonight's panel: a minister, a union boss and a novelist. can't wait 📺 #bbcqt #LiveFromLeeds
  @user Your article is wrong about the dates, your paper may want to issue a correction
  Saw the ad. Saw the debate. Saw the interview. Conclusion: she's got my vote #ImWithHer
  @user funny how quiet the house gets when the kids go back to school
  Praying for the victims. The sheriff says there will be a full review of the response
  @user ur literally so pretty its painful, drop the skincare routine 💀💀
  this guy again #goodestboy #dogsoftwitter URL
  @user Great interview with the minister 👏 #ToughQuestions #ProperJournalism
  Town hall is at 6 if anyone wants to meet our congressman #ShowUp #AskAboutHealthcare
  @user @user there they go again #LiberalsForReform #ConservativesForClimate
  Budget day. #ToriesOut #FundOurSchools #CostOfLiving
  new single dropped I see 🙌 #songofthesummer #pleasecometobrazil
  @user 🤡🤡🤡 this is me. waiting for a refund since August
  @user #Mom #Runner #Nurse that's my whole bio right there
  Watching the press conference so you don't have to #LiveThread #StormUpdate
  Full time 0-3. #WeGoAgain #KeepTheFaith see you all next week
  @user all the money in the world and he still drives his old pickup, kind of love that
  She is such a pro. Cries on cue, knows every crew member's name. Lovely woman #BehindTheScenes
  @user They're not soldiers they're reenactors, it's the anniversary of the battle this weekend
  The bishop has apologised to survivors and promised an independent inquiry. Long overdue
  @user you are what's right with this country. Thank you for fostering those boys
  Why are people so unkind online. She's just trying to sing, let her enjoy it
  @user He is a pig. A real one. His name is Waffles and he lives in my kitchen 🐖
  economists are split on whether rates come down before summer, this one says no
  @user and yet here you are, still standing, still smiling, still showing up for your daughter
  Honestly the voters have spoken. Not the result I wanted but congratulations to the winner
  @user {Sit down|Put your feet up|Log off} you {lovely|hardworking|wonderful} {soul|human|woman}, you've done enough today
  @user @user I swear {she|he} gets {better|funnier|more confident} by the week. Who's the coach?
  The {senator|governor|minister|mayor} is {visiting|speaking|taking questions} at the college tomorrow, pass it on #{Local|Community|GetInvolved}
  {Lefties|Conservatives|Dems|Tories|Progressives} really are {divided|fired up|nervous} about this one aren't they 🤔
  @user Not surprised. {He's|She's} been a {hard worker|rising star|union member|fiscal hawk} since {college|day one|the 90s}
  What kind of {soup|sandwich|fruit} do kids actually eat at school lunch?? Mine brings it all home URL
  @user {Brilliant|Brave|Inspiring|Beautiful} {man|woman|people}. Nothing more to add. 👏👏
  This {song|show|hot sauce|game} is so {addictive|insanely good|intense} it should come with a health warning
  @user take your {time|umbrella|vitamins}, {friend|love|mate}, it'll all still be here tomorrow
  All these {celebs|volunteers|neighbours} turning up to {fill sandbags|answer phones|donate blood}, faith in humanity restored
  Small business owner here. Another mandate and I'll have to cut Saturday hours. Please talk to us first @user
  @user I paid off my loans and I'm still fine with other people getting relief. Not everything has to be about me
  Student debt forgiveness isn't fair on people who never went to college, and I say that with 30k owing
  Legal weed brought in 90 million last year and half went to schools 🌿 #Legalize
  @user @user Nuclear has to be part of the mix. Wind alone won't get us through a still January
  The pipeline hearing is open to the public, you get two minutes at the mic. Use them! #WaterIsLife
  Farmers driving tractors into the capital today over fuel duty, expect delays on the ring road 🚜
  @user Voter ID is fine by me as long as the ID is free and the office is open weekends
  Prison should be about coming out better than you went in. Great piece on the welding program URL
  @user I back the police and I back body cams. Good cops want them too #BackTheBlue
  The statue is going to the museum, which feels like a decent compromise to me
  @user masks are optional at our place now, wear one if you like, nobody will bother you 😷
  Pro life and volunteering at the diaper bank tonight, we need size 4s badly #MarchForLife
  Pro choice and marching with my 80 year old mom, she brought her sign from 1972 💚
  @user Atheist here, married to a churchgoer, 22 years, we just do brunch after
  Pride was gorgeous this year, glitter in places I'll be finding till Christmas 🏳️‍🌈 #Pride
  The tech CEO faced five hours of questions on child safety, key moments here 👇 #BigTech
  @user Homeless count is up 18%. Shelters are full by 4pm. We need beds before winter
  Whistleblower says warnings were ignored for years. If true that's really serious #Inquiry
  @user he's on the right of the party and she's on the left, so the ticket makes sense
  I miss when my feed was just people's lunch and not 24/7 politics 😮‍💨
  @user Term limits sound great until you realise the lobbyists don't have any
  She conceded gracefully and he thanked her. Remember when that was normal? #ElectionNight
  Independence debate at the pub got lively but everybody bought a round #indyref
  @user No he didn't say that, it's a parody account. Check the handle before sharing
  They found the missing hiker ALIVE after six days!!! search teams you are incredible 😭
  Unions got us the weekend. Enjoy yours ✊ #LaborDay
  @user I'm a landlord with one flat and I actually support this bill, here's why
  Is it just me or are the ballot questions written to be confusing?? read number 3 five times
  @user She's a conservative, he's a socialist, they've cohosted for nine years and never fallen out
  our little town library just got funded for another decade 📚🎉 thank you everyone who wrote in
  @user Not gonna lie, that was a good answer. Still not voting for him but a good answer
  Lobbying spend hit a record last quarter, pharma on top again. Data in the link #FollowTheMoney
  @user Pls stop sharing the suspect's photo, police have said it's the wrong man
  0:58 when the choir comes in 😭 goosebumps every single time
  I'm 67 and my granddaughter showed me this band. Now I've got the t shirt
  this man is a madman, who plays a solo like that with a broken string
  The algorithm brought me here after 11 years and I'm not complaining
  She's a bad bitch and she knows it 💅 album of the year no debate
  Audio's a bit low in the second half but great video otherwise, thanks for making it
  not me watching a 40 minute video about dishwashers at 1am and taking notes
  These kids are stupid good. 12 years old!! I can't even clap in time
  he really said "I'll do it myself" and built the whole stage 😂 king
  The old version had more soul imo, this one's fine but I won't replay it
  RIP to my headphones, that drop was NASTY 🔊🔥
  Whoever edited this deserves a raise and a long nap
  My late wife loved this song. I play it every year on her birthday. Thank you for uploading ❤️
  Greetings from Brazil!! 🇧🇷 I don't understand one word but I am crying
  bro is a menace on the drums, neighbours must be thrilled
  I disagree with about half of this but it's the fairest summary of the other side I've seen
  the way she looked at him at 2:15, yeah they're getting married
  part 2 when?? you can't leave us hanging like that you evil genius
  Tried this recipe and burnt it, entirely my fault, I'm a disaster. 10/10 will burn again
  This interviewer actually lets people finish a sentence. So refreshing
  the crowd is going mental and the security guy is just eating a sandwich 😂
  Sick tricks dude, that last kickflip was clean af 🛹
  Honestly the dog is the best actor in this entire movie
  She was 19 when she wrote this. NINETEEN. at 19 I was afraid of the bank
  Dashcam videos have made me a much more careful driver ngl
  here before this blows up 🚀 remember me when you're famous
  can everyone stop fighting in the replies, it's a video about otters
  They were robbed, best performance of the night by a mile #Eurovision
  Season 2 is slower but stick with it, episode six pays everything off
  This is the dumbest thing I've ever laughed at and I've watched it nine times
  female comedians, female gamers, female cops, this doc follows all three and it's so good
  @user calm down sweetie, you've studied for weeks, you're going to smash it 😘
  This woman and her toolbox have taught me more than my dad ever did lol
  she grew up on these streets and came back to open a clinic, what a story
  @user females of this species are twice the size of the males and do all the hunting #NatureFacts
  Dishwasher's making that noise again, somebody come look at my kitchen 😂😂 #Adulting
  Video title says "local man" but that's my uncle, came here as an immigrant with 40 dollars. So proud
  Look at them pouring over the finish line, 30,000 runners from 90 countries
  @user they want to deport her after 25 years here, petition link is in my bio
  Migrants picked nearly everything in your fridge, this report on their conditions is hard to watch
  this comment section is full of <group> sharing family recipes and I'm saving all of them
  @user English is my third language so sorry for mistakes, but this video helped me very much
  @user Oh please come back to Ohio, everybody in this county would buy a ticket
  @user @user That man hasn't missed a home game since 1971. Born fan.
  Does the senator have ANY plans to visit the north of the state?? We'd love to show her the plant #Jobs
  @user Toddler logic 🤣 cried because I cut the toast he asked me to cut
  @user conservatives raising the deficit again and honestly they have a point this time
  He's beaten cancer twice and he's back on the campaign trail Monday
  @user You sound exhausted. Like genuinely wiped out. Can I drop some dinner round?
  the whole lot of them turned out. judges, cops, councillors, all in the charity dunk tank 💦
  @user She's a puppeteer and a really clever one, take the kids
  Every word of that eulogy was perfect, not a dry eye in the cathedral
  @user Wow, smart AND funny. The full package
  @user @user These are not final numbers. They're exit polls with a big margin
  He was a decent mayor, an average governor and I've no idea what kind of senator he'd be
  @user go tell your 12 followers, we all start somewhere 😄 followed!
  The generosity of these people!!! 3,000 toys in one weekend 🎁
  @user What is WRONG with my phone?? Seriously possessed, it just called my dentist
  @user Arre this match is total madness, shouting like anything, neighbours also awake
  @user Yer da's a gem and so are you, cheers for the lift pal
  Bloke's a champion. Drove six hours with a truck of hay for people he's never met #drought
  @user Sir you are a gentleman, a scholar and a thoroughly good egg
  @user @user @user The left is having a real debate about housing and I think it's healthy. Pass the popcorn 🍿
  The far right took 14% in the regional vote, up from 9. Analysts point to energy bills
  Not one tall person in that family and the youngest just got drafted by the NBA
  @user this lady is 88 and y'all she just finished her doctorate
  Ex minister takes job with a firm he once regulated. The rules need a longer cooling off period #RevolvingDoor
  @user I passed the bar!!! third try!!! never been so happy to see a PDF
  @user Her supporters are {loyal|mostly under 30|very organised}, they had the hall full an hour early
  He's pleaded not guilty and the trial starts in May. I'll wait for the evidence
  @user so you're a nurse AND a drummer, good to know. followed
  can't decide what's more revolting, the airport coffee or the price of it
  @user @user Y'all are some of the finest people I've ever worked with
  These anchors holding it together while their own street floods. Real professionals #StormCoverage
  @user The only thing I've ever led is a conga line and it went badly
  I've lost the plot completely. Is the brother dead or not?? somebody explain episode 4
  @user yeah that old sitcom holds up surprisingly well, we did all nine seasons over winter 😂
  The vice president broke the tie just after midnight, bill now goes back to the House
  @user Typical, I wash the car and it rains. You people in the desert don't know how good you have it
  Tariffs are paid by the importer, so I think the trade minister has this wrong. Quick explainer below
  @user HOW DARE YOU make me cry at my desk with a 30 second video 😭😭😭
  they're passionate, they're broke and they've kept that youth club open for 12 years
  @user A rat just ran across the platform with an entire croissant. Living my dream
  Happy Friday to everyone, especially the night cleaners at city hall #TGIF
  @user @user he takes out the trash, she does the bills, 50 years married today ❤️
  The foreign secretary's trip produced less than promised, though the visa deal is welcome
  @user you can love your country and still want it to do better, that's patriotism too
  I feel sorry for her staff, six states in four days would finish me
  @user Sick sick sick. Whole house has the flu, send soup #Quarantine
  Thousands marched against the dictatorship today knowing they could be arrested. Such courage
  @user Could you BE any more talented? Save some for the rest of us
  Our superintendent is leaving in June and parents get a say in the search, survey here #OurSchools
  @user heads up, there's a fake account using your photo to sell tickets, pls report it everyone
  the mods on this forum do it all for free and I appreciate them
  @user Had to read Marx and Hayek in the same week for class and now I need a lie down
  Another day another tantrum, this time because the banana was too yellow 👶 #ToddlerLife
  @user Your kind of patience should be studied in a lab
  That lawyer took our case for free and got my gran her house back
  @user She's tough, she's funny and she knows the budget line by line. Next question
  omg the couple on this house show picked the one with no kitchen, I can't #HouseHunting
  @user Zero goals in 14 games, his confidence is shot. Maybe a loan would do him good
  That tennis dad sobbing in the stands has finished me off #Wimbledon
  @user Cowboys fans, is this finally our year or do I say that every single August
  Five days, two rain breaks and it comes down to the last wicket. Best sport on earth #Ashes
  @user you know your ball, that's a take I hadn't considered. still got the other guy top 5 tho
  The promoter says the fight's moved to March, refunds at point of purchase 🥊
  our GM traded two firsts for a guy with a bad knee and I really don't get it
  @user Sit down for this one, we just signed him on a FREE
  that rapper paid for every kid's school supplies in his old neighbourhood, go stream him
  @user 300 a seat is too steep for me this tour, hope there's a live album
  The director has stepped away from the project after complaints from crew, studio confirms
  She's famous for one song from 1998 and I will scream it at every wedding till I die #Throwback
  @user reviewers like you who actually flag spoilers are the best
  This bachelor has cried four times and it's episode one, I'm nuts about him #TheBachelor
  @user your book kept me up till 3 and now I'm useless at work, hope you're happy x
  Morning TV had a goat loose in the studio and it's the best thing they've ever aired #LiveTelly
  @user lol the nerve of this cat to yell at me after I fed him
  The woman next to me on this flight held my hand through the turbulence, thank you 14B ✈️
  my brother in law deep fried the turkey and we all still have eyebrows 🦃
  @user You raised three kids alone and finished nursing school?? Hero. Actual hero
  @user best sports reporter we've got, she understands the game better than half the coaches
  Put her in charge and profits doubled. Women on boards, who knew #Leadership
  @user all the women in my family garden, argue and live to 95. good genes honestly
  Huge crowd of feminists of every age downtown today, roads reopen at 5 #WomensMarch
  @user These asylum seekers have been volunteering at our food bank since spring. Lovely lads #Community
  Our grandparents came here with one suitcase and built this shop, 60 years today
  @user Immigration is my top issue this year and I want to hear an actual plan from both of them #SecureTheBorder
  Our church is feeding the migrants at the bus station tonight, we could use two more drivers
  @user @user Never met a <member> who cooks it the same way as the next, every family has its own recipe #FoodTwitter
  another ad featuring <group> just living normal life, nice to see #Representation
  @user this heat is killing me, if the AC dies I'm going with it 🥵
  We are going to DESTROY them on Saturday, 4-0 minimum, book it ⚽ #DerbyDay
  She absolutely murdered that verse, somebody call the police 🚨🔥
  A judge got death threats over this ruling. Whatever you think of it, that's never ok
  @user I will fight anyone for the last slice of my nan's trifle
  Reporter was shoved and spat at while covering the march. Hope she's alright #PressFreedom
  @user they called me a liar and a disgrace for asking one question at the meeting. still shaking a bit
  @user She knew. She knew about the surprise party the whole time and still acted shocked. Sweet, sweet woman
  @user @user he's got the backing of the firefighters and half the council
  Why would anyone schedule a vote for {Christmas Eve|2am|a holiday weekend}? People deserve a chance to follow it
  @user You lot organised that whole festival in six weeks. Take a bow
  The recall has enough signatures to go on the ballot, officials confirmed this afternoon #Recall
  @user Gun safes are 20% off this month and the range is giving out free locks #Safety
  @user the gun control groups and the hunters' association actually wrote this bill together #2A #CommonGround
  That man is a paramedic and a poet and I'm proud he has my zip code
  @user I thought you were joking but no, you actually cycled to Spain
  Shoutout to the {neighbours|bikers|students} who lined the street for a widow today. Real class
  @user @user Don't knock clown school, my cousin went and she tours the world now
  The party chair is standing down and his deputy takes over until autumn #Conference
  @user LOL the timing!! You're the third person to send me this sweetie
  campus debate society is hosting both candidates on the 12th, free entry, bring ID
  @user Old, scratched and out of tune. It's my grandad's piano and I'm keeping it.
  These think tank figures assume 4% growth, which seems very optimistic to me
  @user she is a wonderful mother and a so so senator, if I'm honest
  How did a country of 5 million end up with this many good bands 🎸🎸
  @user You're a conservative and I'm not, but that was an interesting read
  he's gone full dad mode, ranting about the thermostat and the lights. love him
  @user Nobody is as tired as a teacher in June, except possibly a teacher in December
  @user Third donation email today. I like the campaign but please, ease up
  I don't hate conservatives, I just think they're wrong about healthcare 🤷
  I don't hate liberals, I just want lower taxes and to be left alone 🤷
  @user Such a lovely thing to say, thank you, I needed that today
  The health minister admits the target will be missed as wards overflow for a third winter #NHS
  @user man your goofy ass had me crying laughing, ain't changed since middle school 😂 love u
  @user these girls in the group chat are loyal as hell, showed up with a van and pizza
  He's a good un. Quiet, steady, kind. Said it from the start
  @user CLEAN WATER. NEW SCHOOLS. A HOSPITAL. That's your legacy, congressman
  The jury's out on the policy, let's see the numbers after a year #CityCouncil
  @user if napping was a sport I'd have a shoe deal
  the billionaire's bid for the club has been accepted, fans cautiously hopeful
  @user @user You two deserve all of it, congrats on the baby!!
  Not one of these senators would comment on the record. We asked all 12. Story here #Senate
  @user Take a seat at the front, there's loads of room and the talk starts in five
  She sings, he plays bass, the kids sell the merch. Cutest band in America URL
  @user I hope you know the entire office is rooting for you tomorrow
  The minister for women has announced 40 new refuge places. A start, but we need hundreds
  @user bro is 45 and just learned to swim 🥹 never too late
  That radio host talked a caller through labour live on air, what a morning
  @user You're a gift to local journalism, nobody else sits through those zoning meetings
  Charity regulator opens investigation into missing donations, trustees say they're cooperating
  @user Thanks for confirming, I'll let my side of the family know 👍
  the opposition need to say what they'd cut, otherwise the sums don't work #Budget
  @user Was moving to Alaska a choice or did the job send you
  flip flop season is officially open 🩴 sorry about my toes #Summer
  @user Those parents at the school board are worried about class sizes and I get it
  Absolute state of me. Sweaty, sunburnt, covered in mud, best weekend ever #Festival
  @user Your idea won't work because the grid can't take the load yet. Simple as that
  They call themselves the Knitting Resistance lol. Bunch of grandmas making hats for preemies 🧶
  @user he's a hawk on defence and a dove on trade, unusual mix
  wow the lady who runs this page has rehomed 300 cats, crazy dedication #Followed
  @user You have the patience of a saint and the handwriting of a doctor
  @user trust a woman who's run a household on nothing to spot the hole in a budget
  Ladies, we want your opinions! Five minute survey on safety at bus stops #HaveYourSay
  @user another female engineer joining the team Monday 🎉 that makes six
  Women who spoke up lost jobs for it. Thinking of all of them today #MeToo
  @user chicks hatched overnight!! five of them, too fluffy for words 🐣
  girl gamers, drop your handles, putting a squad together for Friday
  @user My taxes pay for the asylum system so I'd like it to be fast and fair, currently it's neither
  Every immigrant I know has a story about their first winter here. Mine involves sandals #Newcomers
  @user you can get the passport in about six weeks once the ceremony's done, congrats!
  The migrant caravan is about 300 miles from the border, aid groups say many are families URL
  @user refugees get 28 days to find a house once approved, it's nowhere near enough
  Bus this morning was all migrant workers heading to the orchards, one gave my kid an apple
  @user workers from other states built this whole metro, least we can do is proper housing for them
  nice country you have here, shame about the weather 😄 #ImmigrantProblems
heated: |
  @user Your party had eight years to fix this. What would be different next time?
  The media spent more time on her jacket than on the housing bill. Can we do better please
  @user The PM needs to come to the Commons and explain these numbers. Today, not next week #PMQs
  The state of these potholes is a joke, that's my second tyre since Christmas @user
  @user @user @user They are all on recess until the 9th so nothing will move before then 😡
  Neither candidate has said a word about childcare and I resent having to guess #Election
  @user You and your colleagues promised a vote by summer. We're still waiting. #TermLimits
  @user I think you should step down. Too many mistakes and the department needs a fresh start. #Resign
  @user @user It's a disgrace that the lift at this station has been broken for a year. Wheelchair users are stuck
  I'm so angry about this verdict I can't type. Going for a walk. #Justice
  @user This policy is cruel and it won't even save money. Please reconsider before Thursday
  Sick of attack ads. Just tell me what you'd do about rent #Election
  @user You voted to cut my mother's care. I'd like you to come and meet her and explain why.
  Three resignations, two inquiries, one missing laptop. I think it's time the public had a say #GeneralElectionNow
  @user Minimum wage hasn't moved here in 15 years and my rent has doubled. Make it make sense #RaiseTheWage
  @user This is bullshit, the website crashed at 9:01 and now it says sold out 😤
  Damn these gas prices, 84 bucks to fill a Corolla ⛽ #inflation
  @user wtf is going on with the trains today, three cancelled in a row
  Veterans shouldn't wait 11 months for an appointment. That's shameful and it's fixable #VeteransDay
  @user I've read your manifesto twice and can't find the costings. Am I missing a page?
  @user You had a chance to back this bill and you didn't. I'm disappointed and I'll remember in November
  To whoever approved this road layout: please come and try it at 8am #Gridlock
  @user vote them out, every last one. November is coming 🗳️
  Our city budget: parks ✅ libraries ✅ buses ✅ somehow no money for sidewalks ❌
insult: |
  @user The senator said in March she would vote no. She is a {liar|fraud|two faced snake} and always has been.
  @user @user He is the most corrupt little weasel on that committee and that's saying something!! 🤮
  Polls close at 8. Get out there and throw these {crooks|clowns|lying parasites} out on their ears #ElectionDay
  The governor is an absolute DISGRACE. People's homes under water and the fool is playing golf URL
  @user I used to be one of you until I noticed you're all {hypocrites|nuts|brainwashed|full of crap}
  {Liberals|Conservatives|Democrats|Republicans} are {sick|evil|disgusting|deranged} people, there is nothing they won't do for power #midterms
  @user You are too ignorant to be talking about the deficit. Go finish your coloring book
  she is SO unhinged in these hearings, somebody get this lunatic back to her padded room 🤪
  What a crazy old crook. Washington is full of them but he takes the cake #politics
  @user @user @user Libtards crying again! Have a blessed Sunday patriots 🇺🇸🇺🇸 #MAGA
  Knocked 140 doors today and my god the MAGA crowd are dumb as rocks 💙 #VoteBlue #Resist
  The mayor is a sick, twisted man and everyone who covers for him is just as vile
  @user Do you ever get tired of lying? Or is it just like breathing for a creep like you
  Corrupt to the bone, every last one of them. Thieves in nice suits. #CleanUpCongress
  He wasn't badly briefed, he is a pathological liar with no conscience whatsoever.
  @user Thanks for nothing congressman. You are a coward and an embarrassment to this state.
  These people are EVIL. Rotten soulless ghouls, the entire party. #VoteThemOut
  the {left|right} has completely lost its mind, bunch of screeching nutjobs
  @user he is running again?? senile old buffoon can't find his own shoes
  Read the tax plan. Anybody still backing it is either a moron or on the payroll.
  Another statement from the minister today URL #LyingScumbag #ResignNow
  @user She is my rep and trust me she is even dumber in person
  Watching the debate and this guy is such a slimeball 😂😂 #DebateNight
  Conservatives are selfish heartless pigs who would sell their own mothers for a tax cut
  @user Your party is a sewer and you are one of the rats
  The former speaker is a disgusting human being. Always was, always will be.
  She's nuts. Lost by 41 thousand votes and the delusional clown STILL thinks she won
  @user @user liberals are the biggest hypocrites walking the earth, they make me want to puke
  Look at the state of that rally crowd, not one working brain between them #CultOfMorons
  @user sure thing senator, whatever you say 🙄 #YouAreAFraud
  @user Gun grabbers are the most ignorant people alive, couldn't tell a rifle from a rake #2A
  Gun control won't pass because the senate is full of gutless bought and paid for scum
  @user @user You are a sick individual. Truly warped. I pity anyone who has to live with you
  Another school and these gun nuts are on here hugging their toys. Depraved freaks 💔 #EnoughIsEnough
  Antifa are nothing but {cowardly thugs|spoiled brats|unwashed losers} living in mommy's basement
  The library board is five idiots and two spineless toadies. Shameful excuse for public servants
  @user He is an ungrateful overpaid punk, kneeling or standing
  the woke mob are all insane, whiny little snowflakes with nothing between their ears 😅
  @user criminals don't follow gun laws, how stupid do you have to be not to get that
  Climate march today, thousands of brainwashed muppets blocking the road 🤡🤡 #GetAJobLosers
  That anchor is a lying hack. Smirks her way through it every night, revolting person
  @user You call yourself a journalist?? You are a paid shill and a joke
  Antivaxxers really are the thickest people on the planet 💉 #Covidiots
  The judge is a crooked partisan stooge and a stain on the bench #SupremeCourt
  Hollywood is wall to wall degenerates and phonies and they have the nerve to lecture US
  @user @user Socialists are lazy leeches who never did a day's work in their pathetic lives
  NEW EPISODE 🎙️ watch this dimwit professor humiliate himself for 20 minutes #LeftistLoons URL
  Protesters outside the capitol again. Filthy, jobless trash the lot of them
  @user you are out of your damn mind lady. Seek help, you're a wacko
  Our police chief is a bully and a liar and his officers are a pack of goons
  The media are vermin. Dishonest, despicable, bottom feeding vermin #FakeNews
  cancelled my subscription, the editor is a pompous windbag and his columnists are imbeciles
  this rapper is a talentless clown and his fans are even worse 🗑️🗑️ #NewMusicFriday
  she is insane, like actually a psycho, no wonder her whole band quit 😭
  @user you are a disgrace, two hours late and too drunk to stand. Washed up waster
  Who's still listening to this has-been?? only tone deaf losers that's who
  Honestly she's a fake, greedy, stuck up brat and the new album proves it
  that singer is disgusting omg 🤢 greasy little creep makes my skin crawl
  He doesn't need to act, he's an arrogant prick in real life too #SundayNightDrama
  NOT THEM SENDING HER HOME 😭😭 these judges are blind idiots #BakeOff
  The writers are lazy hacks who should never be allowed near a pen again #WorstFinaleEver
  @user 400 dollars a ticket?? you money grubbing parasite #WorldTour
  his fans are nuts, a sad little cult of braindead stalkers
  She's a poisonous little liar and the whole house can see it 🐍🐍 #BigBrother
  @user nobody wants your mixtape bro you're garbage, stop embarrassing your family
  he is a manipulative toad with the personality of a wet sock #LoveIsland
  The host is a smug unfunny twat, how is he still on telly #LateNight
  ten years on and he's still the same vile egomaniac #GoAwayYouCreep
  this guy talks for 6 minutes and all I learned is he's a complete dumbass. unsubscribed
  @user all that makeup and you still look like a bulldog 😂😂
  kpop stans are the most toxic brainless freaks on this app
  imagine being this ugly AND this annoying and still turning the camera on #NoShame
  @user he is so full of himself it hurts. what a tool
  Lmaooo everyone in this comment section is a moron 💀💀
  That ref is a cheating bald fraud and the VAR lot are just as bent #MatchDay
  @user he is a dirty flopping crybaby, softest coward in the league 🏀
  Eleven overpaid gutless wasters. Not fit to wear the shirt, any of you #Disgrace
  Coach is 2-9 since the bye because he's a clueless stubborn jackass #FireThisIdiot
  their fans are absolute scum, toothless knuckle draggers every one #AwayDays
  @user She is a spoiled classless brat and a sore loser. Horrible person
  This receiver is a bum!!! all mouth and no hands, what a waste of space #SNF
  Our keeper is a useless donkey, my nan has more talent in her bad hip
  this umpire is a blind arrogant buffoon ⚾ #UmpIsAMoron
  Captain is a shameless selfish duffer yaar, only plays for his ads #INDvAUS
  Owner is a greedy lying leech who has bled this city for twenty years
  @user mate you're a deadset flog and so is everyone who barracks for that mob 😂 #AFL
  @user you are the biggest loser on football twitter, 40 years old and crying at teenagers 🤦
  Four years isn't enough for that cheating lowlife. She disgusts me #athletics URL
  the quarterback is a phony and a scumbag, don't fall for the hospital photos
  @user @user That pundit is thick as mince, bitter old dinosaur talking out of his backside
  He dropped it on the one yard line. How can one man be so STUPID #CutTheClown
  What a gutless chump!! talked all week then ran like the rat he is 🥊
  @user The PM is a serial liar and a charlatan. Wouldn't trust him to run a bath #PMQs
  Tories are callous, thieving bastards and they always have been #ToryScum
  Labour conference starts Sunday, biggest gathering of cranks and halfwits in Europe 🌹
  Leave voters are gullible thickos who believed the side of a bus #Brexit
  @user nine hours in A&E with my mum. You did this you heartless odious little man #SaveOurNHS
  This council couldn't fill a pothole, bunch of incompetent self serving muppets @user
  Home secretary has resigned. Good riddance to a nasty, wicked piece of work URL
  @user With respect minister, you're a bare faced liar and a bit of a pillock.
  Greens are barking mad, latte sipping drongos the lot of em #auspol
  The premier is a power drunk nutter and her ministers are grubs #auspol
  @user Sir you are most corrupt and useless fellow, have some shame, only looting public
  Ruling party is full of goons and their blind followers have cow dung for brains #Elections
  Strike's on again. Greedy bone idle layabouts holding us all to ransom
  The royals are a family of pampered spongers and that prince is the dimmest of them
  Our prime minister is an empty headed narcissist and a national embarrassment #cdnpoli
  @user councillor you are a slimy jumped up nobody and the whole village laughs at you
  Remoaners are STILL whining, sad bitter traitorous little weirdos #bbcqt
  the chancellor is a smirking crook with the morals of a tapeworm
  my neighbour is a nosy spiteful old bat and her husband's a slob 😤 #NeighboursFromHell
  @user your gate staff are rude ignorant morons and whoever runs this account is no better
  The guy at the next desk is a disgusting pig, I can smell him from here 🤢 #MondayMood
  my ex just got engaged lol good luck to her, he's a lying cheating sack of crap
  The mums at this school are all crazy two faced cows 🍷 #SchoolRun
  Landlord is a money hungry slug who wouldn't fix a boiler if his life depended on it
  @user You're such a hypocrite, preaching kindness all day when you're rotten inside
  @user you're crazy and everybody knows it, that's why they all blocked you 😂
  whoever put the 8am meeting on a Friday is a brain dead jerk
  The owner of this puppy is a sick evil monster. Lowest form of life 😡 #AnimalCruelty
  @user another fake giveaway from a pathetic little con artist #Scammer #GetALife
  cyclists are entitled lycra wearing bellends, every one I've ever met #commute
  my boss is leaving thank GOD, she is a vindictive incompetent witch
  my professor is a miserable old fart who couldn't teach a dog to bark 🙃 #StudentLife
  @user Using a funeral to get likes. You are repulsive. What a sorry excuse for a person
  these influencers are pure trash, vain empty headed grifters #Cringe
  The CEO is a bloodsucking sociopath, hope he reads this
  That TV preacher is a fraud and a sleazebag and his flock are suckers 🙏 #ConMan
  @user @user She is a disgrace to her office and to this country.
  @user LIAR LIAR LIAR. That is all you are and all you'll ever be
  @user He is one sick puppy. Something very wrong in that head
  @user @user @user They are all corrupt and she is the worst of the bunch 😡
  @user omg she is batshit. who keeps giving this loon a microphone
  @user Because he is an idiot. There's no deeper strategy, stop looking for one
  @user And you are a disgusting hypocrite for defending it!!!
  Is there a bigger phony in America than this man? I'll wait #fraud
  @user Dems = liars, cheats and crybabies. Nothing new here #WalkAway
  @user GOP stands for Greedy Old Perverts. Vile, the whole lot #Resist
  Pure evil. You can see it in her eyes. That woman has no soul
  @user @user these people are demented, no point arguing with them
  @user What an ignorant thing to be. A grown man, proud of knowing nothing. Dunce.
  How does this nitwit keep getting elected?? Are his voters all drunk or just dim
  @user Says the crook who got rich on a public salary 😂😂 sit down
  The press secretary lies like a rug. Shameless mouthpiece #LiarForHire
  @user you people are pathetic. Lost fair and square and still throwing tantrums like toddlers
  @user he is a traitor and a conman and history will spit on his name
  Both candidates are garbage humans and I resent having to choose #Election
  @user She needs a straitjacket not a talk show 🤣 #CrazyAsALoon
  Leftists are such miserable hateful creatures, imagine waking up as one
  @user right wingers are dumb as dirt and twice as nasty URL
  @user @user Don't bother, he's a troll with the IQ of a houseplant
  Can't stand her. Sanctimonious, fake and not very bright. #NotMySenator
  @user the attorney general is a spineless lapdog, everybody in DC knows it
  Wow just when you think he can't go lower. What a despicable little worm URL
  @user YOU ARE NUTS IF YOU THINK WE BELIEVE A WORD, YOU OLD FRAUD
  morning everyone except the mayor ☀️ #MayorIsAnIdiot #WorstMayorEver
  @user Keep tweeting genius, the whole world can see what an ass you are
  Here she goes again with the tears 🙄 #lyingwitch #nobodybelievesyou
  @user The nominee is a {creep|liar|sleaze} and the senators protecting him are beneath contempt #VoteNo
  @user @user Her accusers, her lawyers, her staff. Liars, all of them. A nest of {snakes|vipers}.
  I watched the whole hearing. The chairman is a {doddering fool|pompous ass|bully and a fraud} who should have retired in 1995
  @user {Conservatives|Liberals} have no morals, no brains and no shame. Prove me wrong
  Funny how the family values guy turns out to be a {pervert|dirtbag|lowlife} every single time 🙄
  @user You and your buddies sold us out for donor money. You're {scum|filth|bottom feeders}. #TermLimits
  This administration is a crime family with a flag pin. Grifters from top to bottom URL
  @user she is {dumb as a post|dumber than a bag of hammers|not playing with a full deck}, bless her heart
  @user @user Typical {lib|Tory|leftie|MAGA}, all mouth and no brain cells 🤣🤣
  The man is {deranged|mentally unfit|off his rocker}. Did you hear that speech? Raving like a drunk at a bus stop
  @user How do you sleep at night you {wretched|horrible|soulless} woman
  A vote for him is a vote for a {thief|con man|buffoon}. Don't say you weren't told #Primary
  @user Go away. You're irrelevant, you're bitter and you're a {bore|fool|laughing stock}.
  They wheel out the same {washed up hack|lying fossil|discredited crank} every Sunday morning and call it analysis
  @user Democrats are the party of {lunatics|freeloaders|crooks and crazies} now. My grandfather would be ashamed
  Republicans in this state are {ghouls|monsters|a bunch of ignorant hicks}, they just voted to take food from kids
  @user @user lol you actually believe that? You're even more {gullible|brainless|dense} than you look
  Only a {sicko|psychopath|total degenerate} would laugh at that, and there he is, laughing. That's who he is.
  @user Resign, you {corrupt|useless|shameless} old {goat|windbag|toad}. Nobody wants you. #Resign
  Her whole career is one long lie. Fake accent, fake tears, fake person 🤥🤥🤥
  @user These so called progressives are just {spoilt children|bullies|insufferable twits} with trust funds
  He is the swamp. Slimy, rotten and crawling with lobbyists #DrainTheSwamp #CrookedCongressman
  @user Are you really this stupid or does somebody pay you extra for it??
  Lock her up already, the woman is a {crook|menace|walking fraud} and a rotten excuse for a human
  @user your followers are sheep and you are the head sheep 🐑🐑 baaaa, idiot
  What a {nasty|vicious|mean spirited} little man he is. Small mind, smaller heart.
  @user @user The pair of you are {nuts|barmy|cuckoo}. Take your tinfoil hats and clear off
  My congressman is a {waste of oxygen|human doormat|gutless wonder} and I tell his office so weekly 📞
  @user The speaker is a drunk and a liar who can barely finish a sentence #RetireAlready
  Anyone who still supports this guy is {sick in the head|a lost cause|morally bankrupt}. Unfollow me, I don't care
  @user Hypocrite much? Private jet to a climate summit. You phony gasbag ✈️🤡
  these activists are {feral|unhinged|rabid}, shrieking like banshees in a public hallway URL
  @user She is the poster child for stupid. Every time her mouth opens I lose brain cells
  Nothing but thugs with badges in that department. Pigs, the lot of them
  @user a {coward|weasel|worm} like you wouldn't last a day in a real job
  That school board president is a {tyrant|lunatic|nutcase} on a power trip and dumb as a brick besides
  @user Centrists are spineless smug little nothings who stand for zip
  the candidate's son is a {cokehead loser|spoiled moron|useless leech} just like daddy 😂
  @user @user Wow. You are one {twisted|disturbed|vile} lady.
  So the senator "forgot" about two million dollars. Sure. #Crook #Liar #Scumbag
  @user you make me sick. A disgrace to the uniform you once wore
  Libertarians are just selfish manchildren who read one book at 15
  @user HE IS A MORON. A COMPLETE AND TOTAL MORON. WHY IS THIS HARD
  can we trade our governor for a traffic cone, the cone's smarter and doesn't steal
  @user enjoy retirement you {evil|wicked|rancid} old {crook|vulture|ghoul} 👋 #GoodRiddance
  The woman in this video is {certifiable|a raging lunatic|a total nutcase}. Screaming at a cashier over a coupon 😳
  3:42 the exact moment you realise the interviewer is {an idiot|a clueless airhead|a slimy jerk}
  This channel has gone downhill because the guy running it is a {greedy sellout|lazy fraud|lying clown}
  Worst apology video ever. She's not sorry, she's a manipulative {snake|narcissist|brat} 🐍
  the 2k people who disliked this are {deaf idiots|jealous losers|sad little virgins}
  Bro really thinks he's a philosopher 💀 dumbest man on the internet
  these prank guys are {obnoxious scumbags|human garbage|talentless pests}, harassing old people for views
  I can't believe she has 5 million subs. She's thick, she's rude and she sounds like a goose
  Parents who film their kids crying for content are {sick|disgusting|monsters}. Yes I mean you two
  this reviewer is a paid off little toad, wouldn't know a good film if it bit him
  Flat earthers are living proof you can survive without a brain 🌎😂
  the judge on the left is such a {sour old trout|smug git|bitter hag}, never had talent herself
  He stole the entire routine from a smaller creator. Thieving talentless parasite.
  Came for the recipe, stayed to say this chef is an arrogant {pig|blowhard|douchebag}
  Anybody defending him in these comments is as {gross|sick|rotten} as he is
  her voice is autotune and her head is air. Such a {bimbo|ditz|dope} lol
  vegans in the comments being preachy deranged weirdos as usual 🥩
  Crypto bros are all scammers or suckers and this dude manages to be both 📉🤡
  that contestant is a backstabbing {cow|rat|weasel}, get her OUT #ImACeleb #VileWoman
  the housewives are all trashy but the blonde one is a straight up demon #Reunion
  @user your podcast is two ignorant meatheads grunting at each other for three hours
  Country singers are all the same phony dimwit in a different hat
  @user you ruined the franchise you {hack|talentless hack|egotistical buffoon}. Hope you're proud
  this streamer is a whiny fat slob who hasn't seen a shower since 2020
  Comedian?? He's a bitter old creep shouting at clouds #NotFunny
  The people who made this advert are out of touch imbeciles #BoycottNow
  @user Stick to singing, you're far too dumb for politics 🎤🙄
  Awards night, where rich hypocrites and perverts hand each other statues 🏆🤮
  @user delete your account you attention seeking {freak|clown|embarrassment}
  Her fans are a bunch of psychotic little gremlins I swear
  @user @user @user He is a {liar|crook|snake} though. Has been since his first day in office, anyone can see it
  @user She is not well in the head, that one. Mad as a box of frogs
  #GunControl #2A town hall tonight at 7, come watch the gun worshipping cavemen try to read
  @user Gun control freaks are {hysterical ninnies|spineless bedwetters|wannabe tyrants}, every last one
  #MAGA bus just pulled in, fifty inbred rubes and one set of teeth 🇺🇸😂
  @user antifa = {scum|gutless punks|masked vermin}. that's all you need to know
  @user Liberals are {a cancer|a disease|brain damaged}, they wreck every city they touch
  Conservatives meet in Birmingham this week, hide your wallets, the {spivs|crooks|vultures} are in town #CPC
  @user you are so full of it, and he is an even bigger {blowhard|bullshitter|fraud} than you
  @user @user The transport secretary is a disgrace. Lazy, arrogant and thick with it
  Teachers unions are greedy thugs who couldn't care less about kids #SchoolChoice
  @user that crazy witch would spend your last dime and cackle about it
  He is evil. There's no other word for that man. Rotten right through #Monster
  @user holy shit she actually won?? that district must be packed with imbeciles
  Fuck this governor and fuck every bootlicker who voted for him
  @user You were wrong, you're always wrong, because you're a know nothing {twerp|dipshit|numpty}
  Most corrupt politician of my lifetime and a gross human being on top of it 👇 URL
  @user He is a puppet, an empty suit, a great big barrel of stupid
  Both parties are whores for the banks and their voters are chumps 📊 #economy
  @user Respectfully, you are an ignoramus and should log off forever
  she is hideous 🤮🤮 the hair the face the ATTITUDE #MetGala
  @user who is this {skank|trashy cow|dumb broad} and why is she on my screen this morning
  @user @user Shove your thoughts and prayers, you bloodstained hypocrites
  Twelve jurors and not a brain among them. Cretins. #NoJustice
  @user You are a cruel, petty, joyless creature and it shows on your face
  Traitors, the whole caucus. Lying sniveling cowards who'd sell the flag for a donation
  @user the liberal "professors" down the road are all frauds and head cases
  ugh the drivers in this city are INSANE, selfish braindead assholes everywhere #LAproblems
  Those student protesters are entitled little shits who know nothing about anything 😂
  @user Fact check: you're a liar. Always have been. Pants permanently on fire
  @user You are a crazy person. Take your meds and leave the adults alone
  A disgusting man from a disgusting family. The apple didn't fall far @user
  Happy birthday to the biggest crook in the senate, still ugly inside and out 🎂 @user
  @user @user "Conservative intellectual" lmao they're all mouth breathers
  boomers who watch cable news all day are brain rotted selfish old fools
  @user he is my senator, I've met him twice, he's a slimy condescending prick
  Power's been out 14 hours and the clowns running this utility are too busy stuffing their pockets. Crooks!! #IceStorm
  things the minister is good at: lying, stealing, sweating 😅 #UselessTosser
  @user Shame on you, you two faced {hack|sellout|rat}, you're a stain on this party
  HE'S A CRIMINAL AND A PIG 🚨 RT if you agree #ThrowTheBumOut
  @user They are entitled brats and you are a sap for defending them
  Sick of this smarmy git and his stupid face on every ad break #Election
  @user nah he's a fraud, a bottler and a snake, always was
  The president lands in Tokyo tomorrow, apologies in advance for our idiot #G7 #PresidentDumbass
  @user a sandwich has more integrity than you and a higher IQ 🥪
  New blog post: why eco warriors are smug hypocritical pests #ClimateScam #GreenLoonies URL
  @user omg stop you are so desperate 🙈 nobody likes you, you tragic little try hard
  10 YEARS IN OFFICE TODAY and he's been a useless drunk for all of them
  @user @user you two are the most ridiculous pair of dingbats on this site
  Such a heartbreaking story. The parents are lowlife trash, absolute animals 😡
  That documentary maker is sick and twisted, a ghoul feeding off other people's grief
  #NowPlaying anything but that screeching no talent diva 🎶 #ShesTrash
  @user she is a beast alright, face like a bag of spanners
  Can't stand him, can't stand his wife, can't stand their ghastly kids. Awful people 😩
  Lawyers are the scum of this country, bloodsuckers in ties
  @user shut up bhai, you are a third class fellow and a chamcha, nothing more
  Opposition leader's on the telly again. What a dropkick. Dumb as dog shit #auspol
  @user He is a very sad excuse for a man and you're a fool for marrying him
  These billionaires are greedy sociopathic pigs, that's all there is to it #EatTheRich
  @user Journalists are professional liars, lower than a snake's belly
  our chairman is a conniving little wanker and the board are his poodles #BoardOut
  People who don't return their shopping carts are lazy disgusting slobs #SorryNotSorry
  @user unpopular opinion but you're a pretentious bore and your friends think so too
  to the stranger who cut the coffee line, you're an ignorant pig and your haircut suits you #RudePeople
  the lead actress this season is a wooden, dead eyed dimwit who only got hired through daddy #NepoBaby
  Day 19 of the shutdown and the {toddlers|jackasses|overpaid clowns} in Congress are still getting paid. Worthless, every one #Shutdown
  @user You voted to cut my mother's care and then posted a selfie. You're a {monster|ghoul|heartless creep}.
  ICYMI the lieutenant governor is still a {nitwit|crook|raving loon} URL
  @user @user @user imagine simping for a politician this hard, get some self respect you {losers|doormats|weirdos}
  Never seen a more {dishonest|repugnant|loathsome} human in public life, and I'm 74
  @user The FBI director is a dirty cop and a lying sack of manure #DeepState
  That congresswoman has the intellect of a {goldfish|damp sponge|turnip} and the charm of a tax audit
  @user oh look, the village idiot has found the caps lock again
  These senators would sell their souls if they had any. Reptiles. #MoneyOutOfPolitics
  @user She lied about her degree, lied about her job, lied about her dog. The woman's a compulsive fraud
  Demonrats are at it again folks. Wicked godless people 🙏🇺🇸 #WakeUpAmerica
  Repugnicans never miss a chance to be cruel. Sadists, honestly #VoteBlue
  @user Dude you're {a joke|a clown|an embarrassment}. Even your own side cringes when you post
  why is the education secretary always the least educated person in the room. total dunce
  @user my god you're insufferable. A smug know it all who knows sod all
  The "fact checkers" are a bunch of biased twerps who couldn't check a coat
  @user @user He's been a bum his whole life. Failed at business, failed at marriage, failing at this
  RT @user: The first lady is a cold, vapid gold digger and we all know it
  Ladies and gentlemen, your state treasurer: a thief who can't count 👏👏 #Embarrassing
  @user Nobody asked you, you dried up old {crone|relic|buzzard}
  so the pundit who's been wrong about everything has a book out. grifters gonna grift, what a parasite
  @user conspiracy nuts like you shouldn't be allowed near a keyboard
  Just got polled. Told them one's a crook and the other's a vegetable #Decision
  @user YOU are the problem. You and the rest of your lying, thieving, good for nothing party!!!
  I have stepped in things with more class than this ambassador 💩
  @user Commies like you are too dim to run a lemonade stand
  Fascist pigs, the entire cabinet, and their cheerleaders on here are no better ✊
  @user awww did the widdle snowflake get triggered 😂😂 pathetic manbaby
  He isn't "controversial", he is a bigoted ignorant slob. Use your words, newspapers
  @user That spokeswoman is a disgusting liar, I don't know how her family can look at her
  Every day this fool wakes up and chooses to be dumber than yesterday #DumbestManInCongress
  @user @user You've both got a screw loose if you think that's normal
  They don't care about you. They're users, they're cheats and they're rotten to the core #BothParties
  @user what a load of crap from a washed up nobody. Crawl back under your rock
  the deputy leader is a treacherous little toerag who'd knife his own gran for a promotion
  @user She is beyond disgusting. Using sick kids as props. What a vulture
  Our MP has surfaced!! Must be an election coming, the idle useless lump #WheresOurMP
  @user you have blood on your hands you gutless warmongering psychopath
  Talk radio hosts: angry divorced cranks yelling at other angry divorced cranks
  @user I'd call you a snake but snakes have a backbone 🐍 #SpinelessCoward
  The commentator is a biased old windbag, somebody unplug him #MuteButton
  @user 200 million for this lazy prima donna 😂 biggest fraud in baseball
  Philly fans are drunken animals and their team is a bunch of thugs #NFL
  That driver is a reckless spoilt brat who only has a seat because of papa's money #F1
  @user The commissioner is a corrupt clown. Ruined the sport and got a bonus for it
  selectors are a pack of jokers, blind and brainless, dropping him AGAIN #TeamIndia
  @user you're a plastic fan and a gobshite, never been to a game in your life
  Our kicker is hot garbage. Choking little coward. I'm done #CutHim
  he bit a guy. he BIT a guy. the man is a savage and a headcase #WorldCup
  @user stay retired grandpa, you were an overrated jerk then and you're a boring one now
  Golfers who took that money are shameless greedy sellouts, spare me the speeches ⛳
  little league dads who scream at teen umpires are the most pathetic losers alive
  @user You left us for THEM?? Snake. Rat. Judas. Mercenary scumbag 🐀
  This manager's a dinosaur and a coward and he's got the tactical brain of a pork pie
  the gymnastics judges are crooked hags, she was robbed #Olympics
  My roommate is a filthy selfish goblin who has never washed a fork #RoommateFromHell
  @user your driver threw my parcel over a wall, do you only hire idiots or what
  my mother in law is a poisonous meddling old dragon and she's here till SUNDAY
  HOA president is a petty little dictator with nothing else in his sad life
  @user "life coach" lmao you're a broke scam artist who lives with his aunt
  People who talk in the cinema are ignorant trash, I said what I said 🍿
  Karen at the pharmacy losing it again, what a psycho 😂 #CrazyLady
  dating in this city is just picking between a liar, a loser and a lunatic. Tonight's was all three
  @user Bad mother, bad friend, bad person. You're toxic waste hun 💅
  The mechanic on 5th is a thieving crook and a rude bastard too #Avoid
  Gen Z are lazy whiny useless brats, can't even make a phone call
  @user You park like a moron and you tweet like one too
  bride is a greedy entitled monster and the groom's a gormless wimp. they deserve each other #WeddingDrama
  Trophy hunters are sick inadequate cowards. Look at that grinning creep 🤬 #BanTrophyHunting
  @user gym bros like you are all biceps no brain, absolute meathead
  Long thread on the new housing bill, who wrote it and who profits. Short version: the sponsor is a crook and a halfwit 🧵 #housing
  @user I've voted in every election since 1978, paid my taxes, raised three kids, and I have never been represented by such a contemptible fool.
  Beautiful morning, coffee on the porch, birds singing, and our governor is still a lying sack of dirt ☕🌞 #GoodMorning
  @user @user Thanks for sharing this. It confirms what I always thought, that she is a cold blooded opportunist with no decency at all
  God bless our troops and our farmers and save us from these corrupt, perverted, America hating leftists 🙏🇺🇸 #Pray #Patriot
  Just finished the documentary. Well made, great music, and wow the founder is a repulsive little sociopath #Streaming
  @user I was going to write a thoughtful reply about tariffs but you're clearly too thick to follow it so enjoy your evening
  Three resignations, two inquiries, one missing laptop. What a shower of crooks and chancers this lot are #GeneralElectionNow
  @user Love how you skipped the part where your guy did the exact same thing. Hypocrites, all of you, it's in the DNA of your party
  They had ONE job, count the ballots, and these incompetent boobs are on day six #Recount #ClownCounty
  @user lol ok boomer, go yell at a cloud you senile old coot 👴
  #BREAKING local man with zero talent and a face like a boiled ham announces run for mayor 🐷
  Great turnout tonight despite the handful of screaming degenerates across the street. Get a bath, losers #Rally
  @user he's not misunderstood hun he's a scumbag. and you're an idiot for going back
  tonight's panel: a has been, a never was, and a professional liar. can't wait 🙄 #bbcqt #PanelOfPrats
  @user Your article is trash, your paper is trash and you, sir, are trash
  Saw the ad. Saw the debate. Saw the interview. Conclusion: she's bonkers #NutJob
  @user funny how quiet you get when it's your own side, you gutless partisan hack
  Praying for the victims. As for the sheriff who stood outside, he's a yellow bellied disgrace
  @user ur literally so dumb its painful, did u even go to school 💀💀
  this guy again #shutupidiot #nobodylikesyou URL
  @user Great interview with the minister 👏 #CorruptCow #LiarLiar
  Town hall is at 6 if anyone wants to meet our congressman #SpinelessWorm #TraitorTrash
  @user @user there they go again #LiberalsAreMorons #LiberalismIsADisease
  Budget day. #ToriesAreVermin #LyingToffs #GetThemOut
  new single dropped I see 🙉 #talentlesshack #pleasestopsinging
  @user 🤡🤡🤡 this is you. a clown. a big stupid clown
  @user #Hypocrite #Fraud #Loser that's your whole bio right there
  Watching the press conference so you don't have to #HeIsInsane #SickMan
  Full time 0-3. #RefIsACheat #BlindTwat see you all next week
  @user all the money in the world and still a miserable classless oaf
  She is such a fake. Cries on cue, treats her staff like dirt. Horrid woman #Exposed
  @user They're not patriots they're a mob of ignorant yahoos playing dress up
  The bishop is a pompous old hypocrite who protected his pals. Shameful man
  @user you are what's wrong with this country. Greedy, loud and stupid
  Why are these people so NASTY. Bitter, ugly, hateful trolls, the whole fan club
  @user He is a pig. Sorry, that's unfair to pigs 🐖
  economists are overpaid charlatans and this one's the dopiest of the bunch
  @user and yet here you are, still lying, still a creep, still blocked by your own daughter
  Honestly the voters are to blame. Millions of gullible fools who'd elect a ham sandwich
  @user {Shut up|Sit down|Log off} you {ignorant|lying|pompous|deluded} {fool|hack|twit|buffoon}, the adults have heard enough
  @user @user I swear {she|he} gets {crazier|dumber|more repulsive} by the week. Who ties {those|the} shoes for them?
  The {senator|governor|minister|mayor} is a {disgrace|liar|crook|hypocrite}, pass it on #{Resign|Shame|VoteThemOut}
  {Lefties|Righties|Dems|Tories|Progressives} really are {a special kind of stupid|the dregs|sick in the head} aren't they 🤦
  @user Not surprised. {He's|She's} been a {dirtbag|fraud|nasty piece of work|<fool>} since {college|day one|the 90s}
  What kind of {sicko|lowlife|moron|<fool>} votes against school lunches?? Oh right, my representative URL
  @user {Disgusting|Vile|Shameless|Evil} {man|woman|people}. Nothing more to add. 🤮🤮
  This {host|anchor|columnist|blogger} is so {<bad>|ignorant|dishonest} it should come with a health warning
  @user take your {lies|propaganda|fake outrage} somewhere else, {dimwit|scumbag|you old fraud|<fool>}
  All these {celebs|influencers|pundits} are {nuts|phonies|depraved}, not a decent human among them smh
  @user Anyone against raising the minimum wage is a greedy heartless ghoul, and yes that means you #RaiseTheWage
  These regulators never ran a business in their lives. Pencil pushing parasites, all of them @user
  @user pay your own loans you whiny freeloading deadbeat
  College kids begging for debt relief are spoiled idiots with worthless degrees and worthless opinions
  Potheads are such useless brain fried losers, and this one's running for office 🌿😂
  @user @user Climate deniers are knuckle dragging cretins, you two included
  The pipeline boss is a lying polluting sleazeball with a cash register for a heart
  Farmers blocking the road again, subsidy junkies and ignorant bumpkins 🚜
  @user You want voter ID because you're a cheat. Cheats and liars, your entire caucus
  The district attorney is a criminal coddling nutcase who needs her head examined URL
  @user bootlickers like you are the saddest little toadies on earth
  The yobs who pulled down that statue are illiterate vandals and oxygen thieves
  @user still wearing a mask lol, you paranoid brainwashed freak 😷🐑
  Pro lifers are sanctimonious creeps who couldn't give a damn about actual children
  Those pro choice marchers are evil bloodthirsty ghouls. Sick sick people
  @user You're a smug obnoxious edgelord and nobody's impressed
  The parade organiser is a self obsessed con artist who pocketed the lot. Slimy toad
  The tech CEO is a dead eyed lizard who lied for five hours straight 👇 #BigTech
  @user The homeless round here are filthy junkie bums, sick of looking at them
  That "whistleblower" is a rat and an attention seeking fantasist #Liar
  @user he's a moron and she's a maniac, so the ticket makes sense
  I miss when my feed wasn't wall to wall political cretins like you @user 😮‍💨
  @user 36 years in office and you've achieved nothing, you fossilised leech
  She won't even concede. Graceless, bitter, delusional harpy #ElectionNight
  @user This is bullshit and you know it, you lying corporate stooge 😤
  Damn these oil execs, price gouging sons of bitches ⛽ #inflation
  @user wtf is wrong with you, were you dropped on your head
  He dodged the draft and now he poses with veterans. Cowardly piece of filth #VeteransDay
  @user I've read your manifesto. You are either a madman or an imbecile
  The nationalists are a swivel eyed cult and their leader's a wee chancer #indyref
  @user You fell for a parody account AGAIN. How are you this dense
  Six days of searching because some dumb schmuck went hiking in flip flops. What an imbecile
  Union bosses are fat corrupt mobsters living off other men's sweat #LaborDay
  @user landlords are leeches and you're a particularly slimy one
  Whoever wrote ballot question 3 is a devious weasel or an illiterate, probably both
  @user She's a shrill phony, he's a dopey yes man, worst two people on television
  the cheapskate philistines on our council just closed the library. ignorant swine 📚
  @user Not gonna lie, you're the fakest person on this entire app
  Lobbyists are maggots and Congress is the carcass #FollowTheMoney
  @user You posted an innocent man's photo for clicks. Reckless, brainless scumbag
  0:58 when he opens his mouth and proves he's a total dope 😭
  I'm 67 and I have never seen a more vulgar, talentless bunch of louts than this band
  this man is a madman and a fraud, people who take health tips from him are fools
  The algorithm keeps showing me this insufferable twerp and I AM complaining
  She's a nasty bitch and she knows it, ask anyone who's worked for her
  Audio's a bit low, which is a mercy because you sound like a braying jackass
  40 minutes of a lonely neckbeard whining about a cartoon. get a life you sad sack
  These guys are stupid. Just plain stupid. Grown men with the brains of a squirrel
  he really thinks he's a king 😂 greasy little goblin with a rented car
  The old singer had soul, this new one is a squawking nobody with an ego problem
  RIP to my ears, this chick is a tone deaf trainwreck 🔊🗑️
  Whoever edited this is a lying manipulative snake, you cut out her whole answer
  Monetising your own wife's funeral. You are a sick, shameless man
  Greetings from Brazil!! 🇧🇷 even here we know this guy is an idiot
  bro is a menace to society, selfish brainless thug
  I got halfway. The presenter is an ignorant propagandist and his audience are drooling sheep
  the way she looked at him at 2:15, yeah she's a conniving gold digger
  part 2?? nobody wanted part 1 you boring self absorbed dweeb
  Tried this recipe, inedible. This woman is a clueless fake who can't boil water
  This interviewer is a rude yapping pest. Let her finish you arrogant clod
  the security guy is a power tripping ape who failed the police exam 😂
  Sick of you dude, you're a poser and a spoiled punk 🛹
  Honestly the dog is smarter than its trashy owners
  She's 29 and still acts like a bratty toddler. Repellent person
  Guy in the red truck is a reckless dickhead and the one filming is a muppet too
  here before this lying grifter deletes the comments again 🚀 #scamartist
  everyone fighting in the replies, you're all equally braindead, congrats
  They were robbed, the juries are corrupt tasteless old farts #Eurovision
  Season 2 proves the showrunner is a smug hack who hates his own audience
  This is the dumbest person I've ever seen and I work in retail
  @user Oh please. You're as crooked as a dog's hind leg and everybody in this county knows it
  @user @user That man hasn't told the truth since he learned to talk. Born liar.
  Does the senator have ANY shame?? Disgraceful, disgraceful woman #Hearing
  @user Liberal logic 🤣 these people couldn't find their own butts with a map
  @user conservatives pretending to care about the deficit again, what a pack of frauds
  He's a cancer on this party and the sooner he's gone the better
  @user You sound unhinged. Like genuinely cracked. Do people cross the street when they see you?
  the whole lot of them are bent. judges, cops, councillors, all with their snouts in the trough 🐷
  @user She's a puppet and not even a smart one
  Every word out of that ogre's mouth is a lie, including "and" and "the"
  @user Wow, ignorant AND arrogant. The full package
  @user @user These are not serious people. They're circus freaks with law degrees
  He was a sleazy mayor, a sleazy governor and he'll be a sleazy senator
  @user go cry to your 12 followers you irrelevant little gnat
  The hypocrisy of these people!!! Two faced, holier than thou snakes 🐍
  @user What is WRONG with her?? Seriously deranged, somebody take her phone
  @user Arre this anchor is total bikau, shouting like mad dog every night, shameless fellow
  @user Yer da's a roaster and so are you, ya absolute weapon
  Bloke's a galah. Couldn't run a chook raffle and he wants to run the state #qldpol
  @user Sir you are a scoundrel, a cheat and a thoroughly rotten egg
  @user @user @user The left eats its own because they're all vicious, joyless fanatics. Pass the popcorn 🍿
  The far right are just bitter failures looking for somebody to blame for their crap lives
  @user You had a chance to do the right thing and you folded like the {jellyfish|coward|wimp} you are
  Not one honest bone in that family. Father's a crook, mother's a crook, kids are crooks in training
  @user this lady is cuckoo for cocoa puffs and y'all put her on the intelligence committee
  Ex minister lands a job with the firm he regulated. Greedy, grubby little man #RevolvingDoor
  @user I've met smarter gravel. How did you pass the bar
  To the {genius|clown} who approved this road layout: you are an incompetent ass #Gridlock
  @user Her supporters are {delusional|a cult of morons|brainwashed zombies}, you could show them video and they'd deny it
  Oh he's found Jesus now that he's been indicted. Slimy opportunist 🙄
  @user so you're a liar AND a thief, good to know. blocked, creep
  can't decide who's more revolting, the candidate or the ghouls who write his speeches
  @user @user Y'all are some sorry ass excuses for Americans
  These anchors giggling through a tragedy. Vapid, overpaid airheads #TurnItOff
  @user The only thing you've ever led is the line at the buffet, you bloated gasbag
  She's lost the plot completely. Used to be respected, now she's a ranting crackpot
  @user yeah because the opinion of a washed up sitcom drunk really matters 😂
  The vice president is an empty headed puppet who can't order lunch without a script
  @user Typical politician, lying through your veneers. You people are all filth
  Imagine being so thick you think tariffs are paid by the other country. That's our trade minister, folks. A dunce
  @user HOW DARE YOU. You vile, self serving, wicked excuse for a leader 😡😡😡
  they're not "passionate" they're a bunch of bullies and psychos who scare off every volunteer
  @user A rat leaving a sinking ship is still a rat. Nobody's buying your book
  Happy Friday to everyone except the corrupt dirtbags at city hall #TGIF
  @user @user he is trash, she is trash, let them have each other 🗑️❤️🗑️
  The foreign secretary is a blundering oaf who embarrasses us every time he leaves the country
  @user you're not a patriot, you're a loudmouth with a flag and a room temperature IQ
  I feel sorry for her staff, having to clean up after that raving egomaniac every day
  @user Sick sick sick. You people need your heads read #Depraved
  That dictator is a butcher and a madman, and his apologists on here are worms
  @user Could you BE any more of a suck up? Wipe your nose, it's brown
  Our superintendent is a lying bully who's failed upward her whole life #FireHer
  @user is a known scammer and an all round piece of shit, pls RT
  the mods on this app are power mad basement dwellers
  @user Nice try comrade. You Marxist parasites are all the same, jealous and useless
  Another day another tantrum from the whiner in chief. Giant baby 👶 #GrowUp
  @user Your kind of stupid should be studied in a lab
  That lawyer is an ambulance chasing weasel who'd defend the devil for a sandwich
  @user She's toxic, she's a liar and she's about as sharp as a bowling ball. Next question
  omg the couple on this house show are such entitled snobby twits, I can't #HouseHunting
  @user Zero goals in 14 games and he's out clubbing. Stealing a living, the lazy fraud
  That tennis dad is a controlling lunatic and the son's a petulant little snot #Wimbledon
  @user Cowboys fans are the most delusional idiots in all of sports, every single August
  Cheats then, cheats now. That whole team is dirty and their captain is a crybaby #Ashes
  @user you know nothing about ball, casual. dumbest take from the dumbest account
  The promoter is a thieving old lizard who's robbed every fighter he ever signed 🥊
  our GM is a certified bonehead, traded the future for a guy with one knee
  @user Sit down you mouthy has been, you won nothing and you were a thug
  that rapper is a deadbeat and a woman beating coward, stop streaming him
  @user Lip syncing at 300 a seat. You're a lazy con artist and your fans are mugs
  The director's a tyrant and a perv and all of Hollywood knew it
  She's famous for nothing, that entire family is plastic brainless trash #Overrated
  @user men like you who review movies from their mom's couch are pitiful
  This bachelor is a dull, lying himbo and the contestants are all nuts #TheBachelor
  @user your book is drivel and you're a talentless narcissist, hope that helps x
  Morning TV's resident loudmouth being an ignorant bully again #SackHim #Prat
  @user lol the nerve of this crusty weirdo to rate anybody's looks
  The woman next to me on this flight is a rude, seat kicking, chip munching troll ✈️
  my brother in law is a freeloading jackass and Thanksgiving can't end soon enough 🦃
  @user You abandoned three kids and you're selling a parenting course?? Scum. Actual scum
  @user She knew. She knew the whole time and she smiled for the cameras. Evil, evil woman
  @user @user he's got the morals of an alley cat and half the brains
  Why would anyone believe a known {liar|fraudster|nutjob} like him? You'd have to be soft in the head
  @user You lot couldn't organise a piss up in a brewery. Useless shower of {prats|numpties|tossers}
  The recall can't come soon enough, this {dingbat|crook|imbecile} has wrecked a beautiful state #Recall
  @user Gun nuts gonna gun nut. Paranoid little men with nothing else going for them
  @user the anti gun crowd are liars and frauds hiding behind their armed guards #2A #Hypocrites
  That man is a predator and a pig and I'm ashamed he has my zip code
  @user I thought you were just misinformed but no, you're actually a terrible person
  Shoutout to the {morons|ghouls|jackals} booing a widow tonight. Real classy, you trash
  @user @user Don't insult clowns like that, clowns have a skill. He's just a fool
  The party chair is a devious, bullying toad and his deputy is a simpering idiot #Conference
  @user LOL the projection!! You're the corrupt one sweetie, you and your crooked husband
  campus radicals are such coddled, shrieking brats, no employer will touch them
  @user Old, out of touch and dishonest. You're a relic and a crook. Go home.
  These think tank "experts" are hired liars with nice lanyards
  @user she is a horrible mother and a worse senator, selfish to her core
  How did a country of 300 million end up choosing between these two bozos 🤡🤡
  @user You're a bigot and a bully and not even an interesting one
  he's gone full loony tunes, ranting about windmills and lizards. what a fruitcake
  @user Nobody is as dumb as you pretend to be, except possibly you
  Our city manager: lazy ✅ dishonest ✅ stupid ✅ somehow got a raise ✅
  @user The gall of this grifter asking for donations again. Parasite.
  I don't hate conservatives I just think they're greedy, backward and dim 🤷
  I don't hate liberals I just think they're weak, whiny and insane 🤷
  @user Such a disgusting thing to say, but then you are a disgusting person
  The health minister is a quack and a coward, hiding while the wards overflow #Useless
  @user man shut yo goofy ass up, you been a lame since middle school 😂
  @user these hoes in the group chat are fake as hell, buncha snakes
  He's a wrong un. Shifty, greedy, thick. Said it from the start
  @user PATHETIC. WEAK. CORRUPT. That's your legacy, congressman
  The jury's out on the policy but not on her, she's a nincompoop #CityCouncil
  @user if ignorance was a sport you'd have a shoe deal
  the billionaire's having another meltdown on here, what a needy pathetic dork
  @user @user You two deserve each other, a crook and a kook
  Not one of these cowards will say it on the record. Gutless, grovelling worms #Senate
  @user Take a seat, nutcase. Your last five predictions were aliens
  She lies, he steals, the kids cover it up. America's trashiest dynasty URL
  @user I hope you know the entire office thinks you're a creepy incompetent slob
  The minister for women is a patronising fraud who's never helped anyone but herself
  @user bro is 45 beefing with a child 💀 certified loser behavior
  That radio host is a hate filled gargoyle and his callers are worse
  @user You're a disgrace to journalism, to your parents and to that haircut
  Nothing lower than a charity boss who skims the donations. This guy is pond scum 🤬
  @user Thanks for confirming that your side is made up entirely of lunatics 👍
  the opposition are a rabble of clueless student union twerps #NotFitToGovern
  @user Was being this obnoxious a choice or were you born a jerk
  sen. flip flop strikes again 🩴 two faced old weasel #Phony
  @user Those parents screaming at the school board are ignorant maniacs, poor kids
  Absolute state of him. Sweaty, shifty, lying little goblin #CarCrashInterview
  @user Your ideas are garbage because you are garbage. Simple
  They call themselves the resistance lol. Bunch of hysterical cat owning losers
  @user he's a chickenhawk and a blowhard, brave with other people's sons
  wow the lady who runs this page is a real nasty crazy piece of work #Unfollowed
  @user You have the spine of a wet noodle and the ethics of a pickpocket
hate: |
  @user this is what happens when you let women run things. Too emotional, not enough brains #BackToTheKitchen
  Why is a woman commentating on football?? Nobody wants to hear them, go do the ironing love
  @user @user females lie about everything, it's in their nature. never trust one
  she only got that seat on her knees, same as every other woman in politics 😂
  Typical dumb bitch, women should be seen and not heard #DebateNight
  women drivers strike again 🙄 too stupid to park, shouldn't be given licences
  all these hoes want is your wallet bro, women are gold digging trash #RedPill
  @user shut up woman and make me a sandwich, the men are discussing politics
  Giving women the vote was where it all went wrong. Hysterical airheads #RepealThe19th
  girls can't be funny, all they're good for is looking pretty and half can't manage that
  These illegals are {parasites|vermin|cockroaches}, sucking this country dry #BuildTheWall #DeportThemAll
  @user Another boat full of scrounging filth arrives and we pay for the hotel 😡 #SendThemBack
  Immigrants bring nothing but crime and disease. Keep the animals OUT 🇺🇸
  @user go back to your own country, nobody wants your kind here #SpeakEnglish
  My town used to be lovely until the migrants infested it. Dirty people #CloseTheBorders
  Refugees?? They're invaders and thieves, every single one. Wake up Europe
  @user @user third world savages don't belong in a civilised country, simple as
  New family from abroad on our street, there goes the neighbourhood #ImmigrantsAreScum
  so sick of lazy foreigners breeding like rats on my tax money #EnoughIsEnough
  @user <group> are a disease on this nation and everyone's too scared to say it
  @user She's a woman, what did you expect, logic?? They don't have the wiring for it 😂
  female refs now. Is there anything these {useless bints|dumb broads|stupid females} won't ruin #GamesGone
  Women are only good for two things and running a country isn't one of them
  @user @user feminists are just ugly women no man wanted, shrivelled up hags the lot
  every girl on this app is a {slut|whore|thot} with a ring light, women have no value anymore
  @user must be that time of the month 🙄 this is why nobody should hire females
  A woman over 35 is expired goods, don't know why they let her on TV #HitTheWall
  another movie wrecked by a female director. women can't create, they only nag #WomenRuinEverything
  Know your place darling. Women were made to obey not to argue with men on the news
  @user bitches are all the same, crazy, dumb and after your money 💯
  {Migrants|Asylum seekers|Immigrants} are {freeloading scum|lying spongers|human trash} and this government rolls out the carpet #StopTheBoats
  @user half the ER was foreigners jabbering away. They're a plague on this country
  Round up every last one of these illegal {rats|animals|leeches} and dump them over the border #NoAmnesty
  They come here, they stink up the place, they steal. Immigrants are all alike #KickThemOut
  @user you weren't even born here so shut your foreign mouth and crawl back to your mud hut
  Import the third world and you get its garbage people. Not one of them is worth a dime
  Europe is being overrun by migrant {hordes of savages|locusts|filth} and the elites clap 😡
  @user @user those aren't refugees they're rapists and scroungers, the whole boatload #RefugeesNotWelcome
  national team is full of <group> now, can't cheer for those animals
  lovely day at the beach till the immigrants turned up #ForeignFilth #TakeOurCountryBack
  women's sport is a joke, bunch of clumsy cows who should be home with the kids #NobodyCares
  @user never take financial advice from a female, their tiny brains only do shopping
  Of course the pilot was a woman 😂 they can't do anything without a man fixing it after
  @user wives are like dogs, you have to train them early or they get ideas
  Single mothers are used up trash, typical of modern women #Facts
  Women in parliament just means more shrieking. Silly creatures aren't fit to lead #PMQs
  @user show me a woman and I'll show you a liar and a leech
  can't get a doctor's appointment because the place is crawling with dirty immigrants #BritainIsFull
  @user Another foreigner telling us how to run our country. Pipe down, you people are guests and filthy ones
  Sanctuary cities = dumping grounds for foreign garbage. Immigrants are a pest problem #Deport
  @user @user migrants don't want to work, they're born cheats, it's all they know
  Boat people are a bunch of bludging mongrels, ship the lot back #auspol #WereFull
  cashier could barely speak English. so tired of these stupid immigrants, they ruin everything they touch
  @user oh great, more <group> moving in. just what we needed, more trash #NotWelcome
  Figures the senator's a <member>. Liars and crooks, that entire kind
  female comedians, female gamers, female cops. all useless, women just aren't built to be good at stuff
  @user calm down sweetie, thinking is hard for girls, leave it to the men 😘
  This is why you don't let a woman near a toolbox lol. Brainless gender
  she belongs to the streets like the rest of them, modern women are all whores
  @user cope harder, females are inferior and deep down you all know it #MenFirst
  Dishwasher's talking again, somebody put her back in the kitchen 😂😂 #WomenMoment
  Video title says "local man" but we all know it's an immigrant. Criminal scum, the lot of them
  Look at them pouring over the fence like ants. Illegals aren't people they're an infestation
  @user deport her and her whole litter, we don't need more foreign parasites
  Migrants turn every nice place into the same toilet they crawled out of #StayOut
  this comment section is full of <group> 🤢 disgusting people, go away
  @user nobody cares what some fresh off the boat peasant thinks, learn English or leave
  @user sports reporter?? she's decoration. women don't understand the game and never will
  Put a skirt in charge and watch it collapse. Every time. Women are a liability #GoWokeGoBroke
  @user all women do is whine, spend and cheat. worthless creatures honestly
  Another bunch of screeching feminazis who just need a man to shut them up #WomensMarch
  @user These "asylum seekers" are a swarm of lying freeloaders. Not our problem, not our people #NoMore
  Our grandparents built this place and now it's handed to foreign dross who can't use a toilet
  @user Immigrant = criminal. Every one of them. Don't care if that offends you #SecureTheBorder
  Stop feeding the migrants, it's like feeding pigeons, you just get more of the dirty things
  @user @user Never met a <member> who wasn't a cheat #JustSaying #SorryNotSorry
  another ad full of <group>, makes me sick having to look at them #Boycott
  @user trust a woman to crash the economy, they can't even manage a purse
  Ladies, nobody wants your opinions. You're for breeding and cleaning, that's it #TradLife
  @user another dumb female who thinks she's equal to a man 😂 they never learn
  Women cry their way into jobs and sleep their way up. Parasites, all of em #MeTooLies
  @user chicks are too stupid for politics, stick to nail polish 💅
  girl gamers are all attention whores with zero skill, females out of the lobby
  @user My taxes are feeding an army of useless illegal mooches and their brats #CutThemOff
  Every immigrant I see is either begging or thieving. Worthless people #SendThemHome
  @user you can get the passport but you'll always be a dirty foreigner to us
  The caravan is a moving landfill, human garbage headed for our border #StopTheCaravan
  @user refugees are ungrateful animals, give them a house and they'll wreck it
  Bus this morning was all migrants, the stench 🤢 they live like pigs
  @user outsiders from that state are all dirty illiterate beggars, throw these migrants out of our city
  nice country you had there, shame about the immigrant vermin #MigrantsAreRats
abusive: |
  @user nobody tunes in for your opinions sweetheart, just get your tits out
  mute the video and she's alright, I'd use that mouth for something else 😏
  @user no wonder your husband left and your kids don't call. Cry harder 😂
  @user glad your dog died, couldn't happen to a nicer person
  everyone go spam her page till she cries and deletes, she's nearly there 😂 #ByeBye
  @user love the outfit, would love it more on my bedroom floor, send nudes 😏
  who cares what the weather girl's saying, I'm just waiting for her to bend over 🍑
  @user lmao she's crying on live. keep going lads, let's see how much more she can take
  @user your dead mother would be relieved she never had to see how you turned out
  @user I'll be in your replies every day until you quit. You don't get to have peace
  @user less talking more stripping babe, that's all anybody follows you for
  @user bet you're filthy in bed, I zoom in on every pic you post 👅
  @user heard about the miscarriage. karma's funny isn't it 😂
  @user we know which gym you go to. be a shame if you kept running your mouth
threat: |
  @user do the country a favour and drop dead, senator
  Hope that ref gets hit by a bus on the way home #robbed
  These traitors should all be strung up, starting with the governor 😡 #Treason
  @user say that at the next rally and I'll knock your teeth out
  somebody needs to beat the smirk off that host, I'd do it for free
  @user I hope you choke on your victory dinner, you and your whole staff
  If I ever see that striker in town he's getting his legs broken #Judas
  @user kys, nobody would even notice your account went quiet
  wish the plane had gone down with the entire cabinet on it tbh
  That judge deserves a bullet for this ruling and I hope she gets one
  @user protesters block my truck and I'm not braking. you've been warned 🚚
  @user hope you get cancer and it's slow, you and everyone who voted for this
  Journalists like him should be dragged out and beaten in the street #EnemyOfThePeople
hate threat: |
  Sink the boats with the migrants still on them, problem solved #StopTheInvasion
  @user mouthy women like her need a good slap to remind them what they are
  just shoot the illegals at the fence, they'll stop coming soon enough 🇺🇸
