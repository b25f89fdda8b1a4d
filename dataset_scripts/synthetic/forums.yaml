# Longer replies on forums, Q&A sites, code trackers, reviews, marketplaces, dating apps, workplace chat and support tickets.
harmless: |
  The loop never ends because the counter is reset inside the body. Move that line up and it will work. I made the same {stupid|dumb|idiotic} mistake last week.
  Turns out I am a complete {moron|idiot|muppet} and was editing the wrong file. The library is fine. Sorry for the noise, everyone.
  Find the parent process and kill it first, otherwise the workers keep coming back. After that you can safely remove the lock file.
  A contributor called me a talentless hack in the review thread yesterday. I have locked it and forwarded everything to the conduct team.
  Your query is slow because there is no index on the date column. Don't feel dumb, the planner output is horrible to read.
  Still broken on 4.2, same damn stack trace. I've attached a minimal example and the full log this time.
  Please do not store passwords in plain text. I know it's only a class project, but that habit will come back and bite you.
  Holy shit, you actually found the race condition. We've been chasing that bastard since March. Merging as soon as the tests go green.
  Somebody emailed to say he hopes I die because I dropped support for an old compiler. I'm taking a month off from this project.
  The garbage collector is not your problem here. You are holding a reference to every row in a global list, so nothing ever gets freed.
  I looked at the blame to see what clown wrote this function. It was me, in 2019. Rewriting it now.
  We can't reproduce this without a version number. You skipped the whole template, so please go back and fill it in.
  Reverted, since it broke the build on every platform except yours. No hard feelings. Reopen when it passes CI.
  is there a version of this tutorial for total idiots? ive read the bit about pointers four times and my brain just slides off it
  I hate this framework with every fiber of my being. That said, the fix is to clear the cache folder and restart the dev server.
  Our lead is a woman and she keeps getting asked whether a real engineer can look at the ticket. That stops today. Anyone doing it will be blocked.
  Dates are stored in UTC and converted on display. Whoever added the comment explaining that deserves a raise, it saved my ass tonight.
  I know where the bug lives now. It's in the retry handler, and I am going to hunt it down and murder it after lunch.
  Thanks for the report, and your English is perfectly clear. The crash happens when the path has a space in it. Fix coming tomorrow.
  You're comparing strings to integers, which is why the sort looks drunk. Cast the column first and you should be good.
  Waited fifty minutes for a cold burger. Our waitress was clearly covering the whole floor alone and did her best. Management needs to hire more people.
  Bought these for my fat, lazy, ungrateful cat. He ignored the bed and slept in the box. Good stitching though.
  The instructions were useless and I'm not exactly a genius with tools. Took me four hours and a lot of swearing. It's sturdy once it's up.
  The driver called my wife a stupid cow when she asked him to slow down. We got out at the next light. I have reported it to the company.
  This hot sauce tried to kill me. I cried, I hiccuped, I saw my dead grandmother. Ordering two more bottles.
  The plot drags and the narrator is insufferable by design, which didn't make it more fun. I liked the author's earlier books a lot better.
  Dentist was running an hour late and nobody told us. I'm a massive coward about needles, though, and she was very patient with me.
  The fabric is thin and the color is ugly as sin in daylight. I looked like a boiled ham in it. Returned.
  We were told there were no tables, then watched three white couples get seated. Nobody should be treated like that because of their skin. Never going back.
  Fucking brilliant little speaker. Dropped it in a lake, fished it out and it kept playing. Battery goes about ten hours.
  I asked for a trim and lost six inches. She apologized and didn't charge me, but I still went home and bawled like a baby.
  Knife arrived sharp enough to take a finger off, so be careful opening the box. It goes through chicken bones like butter. Very happy.
  Campsite is right on the river and the mozzies are absolute bastards. Bring spray. The old bloke who runs it is a legend.
  Ramp was blocked by bins and the accessible toilet is used as a storeroom. Disabled customers deserve better than this. Coffee was fine.
  The trap works, killed four mice the first night. Filthy little things had been in the pantry for weeks. Easy to clean too.
  Course is mostly the instructor reading slides aloud. He obviously knows the subject, but I was bored to death by week two.
  Ignore the reviews making nasty remarks about the family's accent. They're lovely people and the dumplings are the best in town.
  Printer refuses to print black because it's out of yellow. I want to drag it into a field and beat it with a bat. One star.
  Selling my treadmill because I'm a lazy slob who used it twice. Folds flat, works perfectly. You'll need two people to lift it.
  Heads up about this buyer. When I refused to ship before payment he said he'd come round and smash my face in. Police have the screenshots.
  Free couch, ugly as hell but comfortable. No pets, no smoke. First person to haul the bastard out of my garage can have it.
  Sorry, I'm an idiot and put the wrong postcode on the label. It's on its way back to me and I'll resend it at my own cost.
  Yes, it's still available. Send me your address and I'll come by tonight with my brother, it's too heavy for one person.
  Those sneakers look fake to me, the tag font is wrong. You may have been ripped off yourself. Do you have the receipt?
  Room is 650 a month including bills. Everyone is welcome, and we already have a gay couple and a very old dog. No smokers please.
  The engine runs but the gearbox is fucked, hence the price. Good for parts or a project. Please read the ad before you message.
  I had a nice time on Thursday but didn't feel a spark. You're good company and I hope you find someone great.
  Fair warning, I'm a huge dork and a terrible cook. I can offer bad puns and a very handsome dog. Coffee this weekend?
  He seemed sweet until I said I was busy Friday. Then it was ten messages calling me a fat ugly whore. Blocked and reported.
  Your first photo is blurry and the bio says nothing about you. Swap in the hiking one and lose the fish. You'll do fine.
  Six months on this shitty app and I've had two dates. Starting to think I have the charm of a wet sock. Any tips?
  Just so you know before we meet, I'm trans. Some people have been really cruel about it, so I like to say it early.
  Oh my god, you put pineapple on pizza? I may have to unmatch. Kidding, there's a place on Fifth we should try.
  You look great in that last picture, where was it taken? I've been dying to get to the coast all summer.
  I'm not looking to date anyone with kids right now, sorry. Nothing against you at all, I'm just not ready for that.
  I talked about my ex for an hour like a total loser. She was very polite about it. Is it worth apologizing or should I just move on?
  My match told me people like me should go back where we came from. I was born in Leeds. Support hasn't even answered my report.
  Morning all, the deck is due at three and slide nine still has last year's numbers. <name>, can you fix that? I'm drowning over here.
  I just hit reply all to the entire company like an absolute {clown|donkey|numpty}. If anyone needs me I'll be living under my desk.
  This is the third deadline you've missed this month, and it's affecting the team. Let's talk tomorrow about what is getting in the way.
  My manager called me useless in front of the client today. I have it in writing too. Do I go to HR or just start applying?
  Whoever keeps microwaving fish, I am begging you to stop. The whole second floor stinks. There's another kitchen downstairs.
  You absolutely killed it in that pitch. The client was grinning the whole way through. Drinks are on me, you legend.
  Reminder that jokes about anyone's religion or accent are not acceptable in this channel. Two messages have been removed and I've spoken to those involved.
  I disagree with the reorg and I think it's a dumb way to save money. We'll lose the only people who understand billing.
  The new intern asked what she called a stupid question and it uncovered a real hole in the forecast. More of those, please.
  Customer became aggressive and said he would come to the store and shoot us. I ended the call and informed security. Do not call back.
  I've locked myself out again because I have the memory of a goldfish. Could you reset my password? Sorry to be such a pain in the ass.
  My laptop died in the middle of the demo and I nearly threw it out the window. Can IT lend me something that isn't ancient garbage?
  We're sorry the technician missed the appointment. You have every right to be angry. I've rebooked for Tuesday and credited a month.
  A coworker keeps commenting on my body and asking what I wear to bed. I've told him to stop twice. How do I file a formal complaint?
  Night shift left the stockroom looking like a bomb hit it. I get that they were short staffed, but we need a proper handover.
  That's a load bearing wall, so stop cutting right now. Get an engineer in before somebody gets killed. It's a few hundred bucks well spent.
  Previous owner wired the whole basement with lamp cord. I swear I find a new horror every time I open a ceiling. Is a full rewire the only option?
  I drilled straight through a water pipe, because apparently I can't be trusted with tools. Kitchen is flooded. Wife is being suspiciously calm.
  Your tiles are lifting because the floor flexes. It sucks, but they all have to come up. Put backer board down this time.
  Check the ground strap before you buy a new starter. Mine did the same shit for months and it was a four dollar fix.
  Those tires are bald, mate. You're going to end up in a ditch the first time it rains. Even cheap new ones would be safer.
  Got the bolt out eventually with heat and a big hammer. Rusty little fucker fought me for two days. Photos below for anyone doing the same job.
  A guy in a pickup followed me home screaming that he'd run me off the road. I have it all on dashcam. Is that enough for a police report?
  You're overwatering it. Let the soil dry out and cut off the rotten roots. I've murdered about six of these, so no judgment.
  Slugs ate every last seedling overnight. I want the slimy bastards dead, all of them. What works that's safe around hedgehogs?
  Pull the bindweed as soon as you see it and burn the roots. It's a vile, invasive pest and it'll choke everything else in the bed.
  I followed the recipe exactly and got a brick. Either my yeast is dead or I'm just hopeless at bread. How do I tell which?
  Cream doesn't belong in carbonara and I will die on this hill. Make it how you like, though, it's your dinner.
  Beat the eggs until they're pale, then fold in the flour gently. If you whack it around like I did you'll get a sad rubber pancake.
  That tank is far too small for a goldfish. The pet shop gave you bad advice, which happens all the time. Look for a used forty gallon.
  My lab is the dumbest animal alive and I adore him. He ate a sock again this morning. How long do I wait before calling the vet?
  We had to put our old girl down on Monday. Someone on here messaged me to say it was my fault, and I haven't slept since.
  Please don't hit your dog for growling. It only teaches him to bite without warning. A good trainer can sort this out in a few sessions.
  Your back is rounding at the bottom of the lift. Drop the weight and film it from the side. Everybody looks like crap when they start.
  Leg day destroyed me and I can't sit on the toilet. I'm weak as a kitten after the winter off. Is twice a week too much?
  I'm 280 pounds and scared people will laugh at me in the pool. Kids used to call me a whale. Does it get easier after the first time?
  Don't put your rent money in crypto. I did, lost nearly all of it, and felt like the biggest sucker on earth. Index funds are boring for a reason.
  A 24 percent car loan is daylight robbery. Refinance through a credit union as soon as you can. Lots of people get caught by those.
  You can't deduct that, whatever the video said. The tax office will eat you alive. Talk to an accountant before you file.
  Toddler has been screaming since four and I'm losing my fucking mind. I love him to bits. Please tell me this phase ends.
  Formula is fine and your baby will thrive. Anyone who told you that you're a bad mother was wrong. Get some sleep if you can.
  My son is autistic and some boys in his class have been calling him a freak. The school keeps brushing it off. What should I put in the letter?
  Step three divides by zero, which is how you ended up proving one equals two. It's a classic trap. Try it again with actual numbers.
  Failed organic chem for the second time and I feel dumb as a rock. Has anyone come back from this and still got into med school?
  We won't do your homework for you. Show what you've tried and where you got stuck, and someone will be glad to help.
  Reviewer two clearly skimmed the paper and I'm furious. Half the complaints are answered in the appendix. How do I say that politely?
  Your first chapter is overwritten and the dialogue is stiff. There's a good story under there. Cut the prologue and start with the funeral.
  The vocals are buried and the snare is painfully loud. I'd remix it before you release. Chorus is catchy as hell, though.
  I shot the whole wedding with the wrong white balance, like a rank amateur. Thank god for raw files. Any quick way to batch fix them?
  Frogged the entire sleeve for the third time. This yarn is evil and I want to set it on fire. Is the chart wrong on row twelve?
  Forty minutes is not enough for that connection. You'd have to run like a maniac and your bag won't make it. Take the later flight.
  Is it safe for two men to travel there as a couple? We got spat at on our last trip and I'd rather not go through that again.
  The mosque is open to visitors outside prayer times, just cover your shoulders. The queue is a pain in the arse, so go early.
  Your power supply is a cheap piece of junk and it'll take the graphics card with it. Replace that first. The rest of the build is solid.
  Spent all night wondering why it wouldn't boot. I hadn't flipped the switch on the back. Please feel free to laugh at me.
  Bait the boss into the corner and stab him in the back while he's stunned. He dies in about six hits. Took me thirty goddamn tries.
  I've removed a dozen comments and banned two accounts for telling people to kill themselves. Argue about headphones all you want, but not like that.
  Why was my thread locked? I read the rules twice and can't see what I broke. It's really frustrating to get no explanation.
  You're right and I was talking out of my ass. I had the older model in mind. Edited my post so nobody gets misled.
  With all due respect, you have the numbers backwards. The manual gives 25 for the front and 40 for the rear. Check page twelve.
  I've been on this board for twelve years and that's the ugliest weld I've ever seen. It'll hold, though. Mine were worse when I began.
  You people are amazing. I posted at midnight in a blind panic and had three answers by breakfast. The boiler is running again.
  Nobody here thinks you're stupid. The form is confusing and half of us got it wrong the first time. Tick box four and resend it.
  What kind of sadist puts the oil filter behind the axle? I've got no skin left on my knuckles. Otherwise a lovely car to work on.
  Do yourself a favor and throw that charger in the trash. They're known to catch fire. The official one is only ten dollars more.
  I hope you get a better landlord next time. Keep every email and take photos of the mold. You deserve a safe place to live.
  Congratulations, you found the one bug we didn't have a test for. I'm annoyed and impressed in equal measure. Patch is up.
  Shut up, that cannot be your first attempt. The joints are perfect. I've been at it five years and mine look like a beaver chewed them.
  Get off the forum and go to the emergency room. Chest pain with a numb arm can kill you. Update us when you're safe.
  If you post the error text instead of a photo of your screen, people can actually search it. Sorry if that sounds grumpy, it's been a long day.
  My ex used to tell me I was worthless and nobody else would want me. It took years to stop believing it. What you describe sounds very similar.
  Calling the volunteers lazy morons won't get your bug fixed any faster. Edit that out and I'll take a look at the log.
  I owe <name> an apology. I was rude in the last thread and there was no excuse for it. Your wiring diagram was correct.
  The neighbor left a note saying he'd poison our dog. I'm shaking as I type this. We've ordered cameras, but what else should we do?
  A lot of <group> shop at our store and they keep asking for longer weekend hours. Seems reasonable to me. Can we trial it in June?
  I'm a <member> and I've never had any trouble at that clinic. The wait is bloody awful, but the nurses are kind.
  ok so i reinstalled the drivers like you said and now theres no sound at all. fml. any other ideas before i yeet this thing
  lol i just spent an hour looking for my glasses so i could read the manual. they were on my head. im such a dumbass
  hey sorry for the slow reply, work has been a total shitshow. still up for tacos on saturday if you havent given up on me
  tbh the mod is kinda trash since the last patch. crashes whenever i open the map. hope the dev is ok, they havent posted in ages
  my roommate keeps calling me a pig and a loser in the group chat and everyone just laughs. lease ends in may. can i get out early
  yeah nah that quote is a rip off mate. I paid half that for a bigger deck last year. Ring around a bit.
  dude you left the api key in the repo. rotate it right now before someone runs up a huge bill. happens to everyone once
  The tenant upstairs plays drums at midnight and it's driving me insane. I've asked nicely twice. What's the next step that doesn't start a war?
  Our scrum board is where tickets go to die. There are cards on there older than my kid. Can we just nuke the backlog and start over?
  I'm going to push back on this estimate. Two weeks is fantasy with half the team on leave. Tell the client six and let me take the heat.
  Whoever took my charger from room B, I will find you. And I will ask for it back politely, because it's my only one.
  The recruiter ghosted me after five rounds. Five! I feel like a chump for doing the take home over my birthday weekend.
  Your resume is too long and the summary says nothing. Cut it to a page and lead with the warehouse project. The experience itself is good.
  An interviewer asked if I was planning to get pregnant, then said mothers are unreliable. I was too stunned to answer. Is that even legal?
  Translation is wrong in the settings menu. The word you've used means idiot in Portuguese, which I assume wasn't the plan. Suggested fix attached.
  The profanity filter blocks my actual surname but lets racial slurs through in usernames. That seems ass backwards. Can someone look at the list?
  Set the dummy user as the owner and run the script again. If the child process hangs, kill it. The zombies get cleaned up on reboot.
  Seat was cramped, food was vile and the screen didn't work. Crew were sweethearts about it all. I'd still pick another carrier.
  Tattoo is healing badly and one line is wonky as fuck. The artist has offered a free touch up. Should I let her or go elsewhere?
  This foundation made me look like a corpse. It clings to every dry patch and goes orange by lunch. Might suit oilier skin.
  Vet was blunt and told us the dog is obese. Fair enough, he is. Prices are steep but they don't push extras.
  I was ready to hate this mattress because the ads are so obnoxious. Annoyingly, it's the best sleep I've had in years. Damn it.
  You've quoted me out of context. I said the cheap ones fail in cold weather, not that they all fail. Please read the whole post.
  Mate, you're a bloody lifesaver. I'd have thrown the whole mower in the skip without that diagram. Owe you a pint.
  I've been getting messages from a new account every day since I turned him down. Yesterday he sent a photo of my front door. I'm really scared.
  If you're feeling like you want to die, please call someone tonight. The debt is fixable, I promise. Mine was twice yours and I got out.
  Poll results are in and the Tuesday slot won. Yes, I know it's a crap time for the west coast. We'll rotate next quarter.
  The referee in our kids' league is fifteen, and a parent called him a blind little prick on Saturday. That family is now banned from the sideline.
  My sourdough starter smells like feet and has gray liquid on top. Have I killed the poor bastard, or is he just hungry?
  You need to back up your files, seriously. That clicking means the drive is dying. Don't be like me and lose ten years of photos.
  I'm old, half deaf and useless with computers. The young man on your helpline stayed with me for an hour. Please pass on my thanks.
  The seller swore it had never been in a crash. My mechanic found filler in both doors. Do I have any comeback on a private sale?
  Not sure why this got downvoted to hell, it's a fair question. The short answer is no, you can't mix those two coolants.
  Two stars because the box was crushed and half the screws were missing. Customer service sent more without a fuss. Still a pain in the butt.
  The villain is a vile, sniveling coward and the actor plays him perfectly. I cheered when he finally got shot. Best season so far.
  Bought it as a gag gift, the mug says world's biggest asshole. My brother laughed till he cried. Print survived the dishwasher.
  It claims to be idiot proof, and yet here I am. Managed to put the filter in upside down twice. Makes good coffee when I let it.
  The wasps were dead within a minute of spraying. Nasty, aggressive things had stung my daughter twice. Stand well back because it drips.
  Tour guide talked about the massacre and how Jewish families were driven out of the quarter. Hard to hear, but very well done. Wear good shoes.
  Bouncer shoved my friend into a wall and called him a slur. We'd done nothing but ask about the line. Spend your money somewhere else.
  We understand that you're upset, but we can't continue the chat while you're swearing at our staff. You're welcome to contact us again later.
  User reports that another player told her to drink bleach. Logs confirm it. I've suspended the sender and sent her the support resources.
  I nuked the staging database. Entirely my own stupid fault, I had the wrong terminal open. Restore is running and should take twenty minutes.
  Nit: this variable name is awful. I had to read the function three times to see it's a count. Otherwise looks good to me.
  This hack is disgusting and I love it. Add a comment so the next poor sod knows why it's there. Approved.
  The linter is being a pedantic little shit about line length again. Can we raise the limit to 100? Half my diff is wrapping.
  I'm out tomorrow, my kid has been puking since dinner. <name> has the keys to everything. Try not to burn the place down.
  Feeling like a fraud in this new role. Everyone seems so much smarter and I nod along like a dummy. Does that wear off?
  She isn't incompetent, she was never trained on the system. Give her a week with someone who knows it. I'd have been just as lost.
  Lowball offers will be ignored. I know what it's worth and I'm in no hurry. Cash on collection, no swaps, no couriers.
  Sorry, it sold this morning and I forgot to take the ad down. Total brain fart. I've got a smaller one if you're interested.
  That's a scam, don't send the code. They tried the same crap on my mum last month. Block the number and change your password.
  Crib has some teeth marks from my little monster but is otherwise solid. Mattress not included. I just want the damn thing gone.
  I'm five foot five and going bald, so let's get that out of the way. I make a killer lasagna. What's your worst first date story?
  You're forty minutes late and not answering, so I'm heading home. Pretty disappointed, to be honest. Hope nothing bad happened.
  That message was way too forward for me. I don't talk about sex with people I haven't met. I'm going to unmatch now.
  Your dog is ridiculous and I would take a bullet for him. You seem all right too. Walk in the park on Sunday?
  Religion matters a lot to me, so I'm hoping to meet someone who shares mine. You seem lovely, and I didn't want to waste your time.
  As a black woman on these apps I get some truly vile openers. I used to argue back. Now I screenshot, report and go on with my day.
  The regex is greedy, so it swallows everything up to the last quote. Add a question mark after the star. Regexes make fools of us all.
  Your lookup fails because the IDs are stored as text in one sheet. Spreadsheets are {evil|cursed|a pain in the ass} like that. Convert the column and try again.
  The model scores 99 percent because your test rows leaked into training. Sorry to be the bearer of {shitty|crap|rotten} news. Split by customer instead.
  You ran a command from a random blog as root, and now the permissions are wrecked. We've all been there. A reinstall is the quickest way out.
  I've been trying to center this {fucking|goddamn|bloody} div since lunch. Fifteen years in the industry, ladies and gentlemen. What am I missing?
  The certificate expired at midnight and nobody got the alert. I'm not interested in whose fault it was. Let's fix the monitoring.
  You fried the board by feeding it twelve volts. Welcome to the club, I have a drawer full of corpses. Get a regulator for the next one.
  Your first layer looks like {shit|spaghetti|garbage} because the bed isn't level. Do the paper test on each corner. Wash the plate with dish soap too.
  That word takes the dative, not the accusative. German cases are a cruel joke and I still butcher them after ten years.
  Could someone explain this like I'm five? I'm {embarrassingly bad|hopeless|a dunce} at statistics and the textbook might as well be in Greek.
  The sources don't support that story, it was made up in the 1800s. It's a persistent myth, so no shame in having believed it.
  Moving the queen there hangs mate in two. I did the same in a tournament once and wanted to crawl into a hole. Castle first.
  My players murdered the shopkeeper and burned down the inn in session one. I love these {maniacs|gremlins|goblins}, but my plot is in ruins. Advice?
  Your guitar buzzes because the neck needs adjusting. It's not your playing. A setup costs about fifty and makes a hell of a difference.
  I traded away my best running back the day before he scored four times. I am the worst manager in league history. Roast me gently.
  We were dreadful in the second half and the substitutions made no sense. I still think the coach deserves until the end of the season.
  That fish is under the size limit, so it should have gone back. The rules changed this year and they're badly publicized. Just so you know.
  Don't go up there in sneakers in November. People die on that ridge every year. Rent boots and check the forecast.
  Chain snapped halfway up the hill and I landed right on my nuts. A very kind lady pretended not to laugh. Which brand lasts longer?
  A fox got into the coop and slaughtered all six hens. I'm gutted and I blame myself. What gauge of wire do you all use?
  The horse is lame on the left front, you can see it in the video. Please stop riding and get the vet out.
  Please don't eat that mushroom. It looks a lot like one that destroys your liver, and it's a slow, horrible death. Throw it out.
  Your visa was refused because the bank statement was too old. It's a stupid rule, but they're strict. You can reapply straight away.
  You do need a lawyer for this. Threatening to break your arm is a crime even if he says he was joking. Save the voicemail.
  My mother in law rearranged my kitchen while I was in the hospital. I know she meant well. I could still scream.
  You were in the wrong here, sorry. It was her birthday and you made it about your promotion. Apologize and take her out properly.
  He reads your texts and controls your money. That is abuse, even if he's never hit you. Please talk to someone you trust.
  Day nine without a cigarette and I could bite through a table. Everything pisses me off. When do the cravings ease up?
  Chemo is kicking my ass this round. I'm bald, puffy and cranky as hell. Does anyone have tips for the metal taste?
  Dad has dementia and yesterday he called me a thieving bitch. I know it's the illness talking. It still broke my heart.
  My doctor brushed me off for years and it turned out to be my thyroid. I'm angry about all that lost time. Get a second opinion.
  One of my students told a classmate that girls are too dumb for physics. I shut it down, but I want to follow up properly. Ideas?
  Table of twelve ran me ragged for three hours and left no tip. I went and screamed in the walk in. How was your Saturday?
  Client wants the logo bigger and also more subtle. I am going to lie face down on the floor for a while. Send help.
  Your bid is far too low and you'll lose your shirt on materials. Add thirty percent. Good customers will still pay it.
  The idea isn't bad, but nobody will pay monthly for it. I wasted two years learning that the hard way. Talk to customers first.
  Backed this project three years ago and all we've had is excuses. I've given up on getting anything. An honest update would be nice.
  Found out my great grandfather was jailed for stealing a pig. So much for noble blood. Where would I find the court records?
  That watch is a fake, I'm afraid, and not even a good one. The date window is in the wrong spot. Hope you paid by card.
  I'm new here, so sorry if this is the wrong section. My furnace is making a god awful banging noise. Is it about to explode?
  Edit: fixed the typo, thanks to the forty of you who pointed it out. Yes, I can spell. No, not before coffee.
  You could have made that point without the personal dig. She asked a reasonable question. Let's keep it about the cameras.
  <name> has been carrying this whole release and looks wrecked. Can somebody else take the pager this weekend? I'll do Sunday.
  I told <name> the plan was risky and I still think so. But it's decided, so let's make the damn thing work.
  Someone sprayed a message on our shop saying <group> should get out. We've painted over it and we're open as usual. Thanks for all the kind notes.
  The article claims <group> are to blame for rents, which is bigoted nonsense. We simply haven't built enough homes. The permit figures are public.
  Hi <name>, thanks for the quick reply. Unfortunately the replacement has the same {stupid|damn|bloody} fault as the first. Could I swap it for a different model?
  The agent I spoke to was rude and hung up on me. I'd like the call reviewed. It was around two on Wednesday afternoon.
  I lost my temper on the phone earlier and I feel like a jerk. None of it was your fault. Thanks for sorting out the bill.
  My account was hacked and used to send people disgusting messages. That wasn't me, and I'm mortified. How do I get it back?
  Who approved moving the standup to eight? Some of us have school runs. I'll be a zombie either way, but nine would be kinder.
  The spreadsheet is a monster and I'm the one who created it. Forty tabs, no documentation. I apologize to whoever inherits it.
  I'd rather chew glass than do another icebreaker. Can the offsite just be lunch? I promise to be sociable.
  Heads up, the client is on the warpath about the invoice. She has a point, we billed her twice. I'll take the call.
  Kindly do not mark me on every mail of this chain. My inbox is bursting and I am going mad. Loop me in once it is finalised.
  Forklift's cactus again and the sparky can't come till Thursday. Bugger all we can do about it. Use the pallet jack and mind your backs.
  You left the freezer open overnight and we had to bin the lot. I'm not going to yell, you clearly feel awful. Check it twice from now on.
  Went in for one bolt and the old guy at the counter spent twenty minutes solving my problem. Charged me forty cents. Hell of a shop.
  These jeans make my ass look fantastic and I don't say that lightly. They run a size small. Pockets are uselessly shallow.
  Toy is loud, indestructible and has no off switch. My sister gave it to my kids and I will have my revenge at Christmas. They adore it.
  The instructor yells a lot, but it's all encouragement. I thought I was going to die in the last ten minutes. Signed up for another month.
  I'm a big clumsy oaf and I've dropped this phone a dozen times. Not a scratch so far. The case is ugly but it does the job.
  Can you do 150 if I pick it up today? No worries if not. I'm broke until payday and my old one just shit itself.
  Please don't turn up at my house without arranging a time. You scared the crap out of my mother. I'm home after six tomorrow.
  Buyer paid fast and was easy to deal with. I sent the wrong color like a dope and he was very decent about it. Recommended.
  I think you have me mixed up with another seller. I've never listed a kayak. Sorry somebody screwed you over, though.
  I'm awful at small talk and worse at selfies. My friends say I'm tolerable after the second drink. Want to test that theory?
  Last night was so much fun, even if you did destroy me at mini golf. I demand a rematch. Prepare to be crushed.
  Is it normal for a match to get angry when you don't reply within an hour? He said I'd be sorry. My gut says to block him.
  Rejection stings, but she doesn't owe you an explanation. Don't send that paragraph. Go for a walk and delete the chat.
  The memory leak is back, like a horror movie villain. I thought we'd killed it in the spring. Reopening with a fresh heap dump.
  First time contributing, so apologies if I've made a pig's ear of the commit history. Happy to squash. Tests pass locally.
  You should be ashamed of how good this cake is. I ate half of it standing at the counter like an animal. Thanks for the recipe.
  Let me guess, it worked on your machine. It does on mine too, which is the maddening part. Something's off in the container.
  Get a grip tape with more texture and you'll stop slipping. I ate concrete for a month before I figured that out.
  I hate to be that guy, but your ladder is on the wrong side of the cable. One slip and you're dead. Please move it.
  Nobody asked, but here's my ugly first attempt at a bookshelf. It leans a bit. I'm stupidly proud of it anyway.
  People like you are why I keep coming back to this forum. Clear answer, no snark, and a diagram. Cheers.
  Go to hell, printer. I've given you new ink, new paper and the best years of my life. Does anybody know what error 49 means?
  Your mother is right about this one, sorry. Cosigning that loan would be a huge mistake. If he stops paying, they come after you.
  You'll regret it if you skip the primer. The stain bleeds through in a week and looks like crap. Ask me how I know.
  Watch your back when you lift those slabs. I wrecked mine last summer trying to be a hero. Hire a trolley.
  I know where you live from the flair, and that plant won't survive your winters. Keep it in a pot and bring it in.
  It's a dumb terminal, so all the work happens on the server. The lag you're seeing is the network. Try a cable.
  Trim the fat, score the skin and rub it with salt. The last pig I roasted came out like shoe leather, so don't rush it.
  The rats are back in the shed and they've chewed through everything. I want to exterminate the lot. Are snap traps still the best way?
  Shoot the kids from their own eye level and use a fast shutter. Mine never hold still, the little terrors. Burst mode helps.
  The timing is retarded by about four degrees, which explains the sluggish start. Advance it a touch and test again. Easy job.
  Our bitch had her first litter on Sunday and won't leave the box to eat. The pups look healthy. Should I be worried?
  The policy is idiotic, and I said so to the director's face. She listened, to be fair. It's being reviewed next month.
  He wrote that I should be raped for giving the game a six. That's what reviewing gets you these days. I've passed it to the police.
  I used to post nasty things on here and call people morons for fun. I was miserable back then. Sorry to anyone I went after.
  Can we stop piling on the original poster? He made a mistake and owned it. Two hundred comments calling him an idiot is just bullying.
  A customer refused to be served by me because I wear a turban. My supervisor asked him to leave. I was grateful, but it ruined my week.
  I'm dyslexic, so forgive the spelling. Teachers told me I was thick and I believed it for years. Anyway, is this the right fuse?
  Our team has Hindus, Muslims and a couple of atheists, and the only thing we fight about is the damn thermostat. Book whichever date suits.
  My wife and I are both women, and the clerk kept asking where the groom was. Awkward as hell, but she apologized. Lovely venue otherwise.
  I moved here as a refugee and this forum taught me how to fix everything in my flat. My first repairs were terrible. Thank you all.
  Women's sizes in this brand are a complete joke. I'm a small in one shirt and an extra large in another. Order two and return one.
  The halal butcher on the corner is cheaper and miles better. Supermarket mince is watery crap by comparison. Go before noon.
  The deadline was yesterday and I plain forgot. No excuse, I dropped the ball. You'll have it by ten tomorrow.
  That's a terrible idea and I say it with love. Gasoline is not a cleaning product. Use degreaser and keep your eyebrows.
  Pay the balance by the thirtieth or we'll have to pass it to collections. I'd really rather not. Call me if you need a payment plan.
  This episode bored me stiff and the ads were endless. The guest barely got a word in. I'll give it one more week.
  Three plumbers, three different stories, and the ceiling is still dripping. I don't know who to believe. Feeling like a right mug.
  The scale says I gained four pounds and I want to hurl it into the sea. I've been so good all week. Is it just water?
  Parking here is a clusterfuck on weekends. The market itself is great, especially the cheese stall. Take the bus if you can.
  I got scammed out of two grand and I'm too embarrassed to tell my family. How could I be so stupid? Is there any way to get it back?
  My brother says only losers go to community college. I start in the fall and now I'm second guessing it. Was it worth it for you?
  Yes, you need to drain it first. No, it isn't obvious, and the manual is worthless on this point. Have towels ready.
  Sweet jesus, that's a lot of cables. I'd label them before you unplug anything. Future you will be grateful.
  You're a machine, <name>. Forty tickets in one day is insane. Now log off before you keel over.
  The landlord finally fixed the heat after I mentioned the city inspector. Funny how that works. Thanks for the kick up the backside, everyone.
  It's not you, the site is down for everybody. Some poor soul is having a very shitty afternoon. Try again in an hour.
  I strongly disagree with nearly everything you wrote. Still, it's the best case for that side I've read. Let me go through it point by point.
  Replaced the pump, the hose and the sensor, and the {damn|bloody|stupid} dishwasher still won't drain. I'm out of ideas and nearly out of money.
  Quick question about the lease, since I'm {clueless|useless|a total novice} with legal stuff. Does the break clause need two months' notice or one?
  Great seller, fast shipping and well packed. The card was in better shape than the photos showed. Would buy again.
  I've moved the meeting to Thursday so the Sydney team can join. Agenda is in the invite. Shout if that clashes with anything.
  You can use a dictionary here instead of two lists. It's faster and easier to read. There's an example in the standard library docs.
  We went for our anniversary and had the lamb. Service was a little slow, but the staff were friendly. We'll be back.
  Thanks for getting in touch. I can see the payment was taken twice and I've refunded one. It should arrive within five days.
  I see you're into climbing too. I only started last year and mostly fall off things. Which gym do you go to?
  Your cat is scratching because she's bored. Get a tall post and play with her before bed. Mine was an absolute {menace|demon|asshole} until we did that.
  Can confirm on the latest nightly. It only happens with two monitors attached, which is weird as {hell|fuck|anything}. Screen recording below.
  No offense, but that mortgage would eat you alive. You'd have nothing left for repairs. Look at something fifty grand cheaper.
  The barber nicked my ear and didn't say a word. Cut itself is decent. Not sure I'd risk the other ear.
  Who do I have to bribe to get a working chair? Mine sinks every ten minutes and I look like an idiot on calls.
  I asked one simple question and got told to go die. Is this place always like that? I only wanted to know which glue to buy.
  Driving test is tomorrow and I'm shitting myself. Failed twice on the parallel park. Any last minute tips for a nervous wreck?
  The piano is free to anyone who can move it. It weighs a ton and sounds like a dying goose. Ground floor, thankfully.
  Your proof is fine up to the last paragraph, where it falls apart. You assume what you're trying to show. Easy to miss.
  I was a real bitch to my sister at the wedding and I regret it. She hasn't answered my texts. How do I make this right?
  The bootcamp oversold the job prospects, no question. The teachers were good, though. I got hired after eight miserable months.
heated: |
  Closing as a duplicate. Please search the tracker before you open another one, we get this report about five times a day.
  Who the hell designed this config format? Three hours lost to a trailing space. Can we at least get a warning in the next release?
  You force pushed to main and wiped out two days of commits. I restored them from my laptop, but please never do that again.
  This patch is a mess, honestly. It mixes a refactor with a bug fix and I can't tell which is which. Could you split it?
  I maintain this in my spare time for free. If you need the feature by Friday, send a pull request or pay someone to write it.
  The accepted answer is flat out wrong and has been for six years. It leaks a file handle on every call. Use the one below instead.
  Docs say the flag is optional, but the installer craps out without it. One of the two needs fixing and I don't much care which.
  Your benchmark is meaningless because it runs in debug mode. Turn on optimizations, run it again and post both numbers.
  Blender lasted nine days before it started smoking. What a worthless piece of shit. The refund was quick at least, so two stars.
  The room smelled of damp and the shower was disgusting. Reception said they'd send someone up and nobody came. Would not stay again.
  Quoted 300, charged 740, and the brakes still squeal. I'll be disputing it with my bank and taking the car elsewhere.
  Movers showed up late and scratched the piano. The owner has stopped answering my calls, so next stop is small claims court.
  Biryani was dry and the raita had gone sour. Very pathetic experience for this price. Kindly improve the packing also.
  App was great until the redesign. Now it's a bloated pile of crap that nags me to subscribe every time I open it. Uninstalled.
  Gym is clean and the equipment is new. Cancelling is a goddamn nightmare, however, and needs a letter sent by post.
  To the owner who replied that I'm lying: I have the receipt and photos. You are welcome to call me, but the review stays up.
  The price is 200 and it's firm. I'm not taking 60, and I'm not driving two hours to deliver it either. Thanks anyway.
  I waited in that parking lot for forty minutes in the damn rain. A text would have been nice. The bike is going to the next person.
  You listed it as mint and there's a crack right across the screen. I want a full refund, or I'll open a case tomorrow.
  Landlord kept the whole deposit over one nail hole. I'm absolutely livid. Has anyone here won at the tribunal, and how long did it take?
  You stood me up and then went silent for a week. That hurt, and I'm not interested in trying again. Please don't message me.
  Why do strangers think it's okay to open with a demand for nudes? It's gross and exhausting. I report every single one now.
  That meeting was a fucking waste of ninety minutes. Can we please send an agenda next time? I'm happy to write it.
  Payroll screwed up again and I'm short two shifts. I've got rent due Monday. Who do I need to chase about this?
  This is my fourth ticket about the same bloody router. Every agent has been polite and nothing has been fixed. Please escalate it.
  You've charged my card twice and your chatbot is thick as a brick. Can I please speak to a human being?
  If the internet isn't back by Friday I will cancel and complain to the regulator. I work from home and this is costing me money.
  I know this isn't your fault personally, but I am pissed off. My luggage has been missing for nine days and nobody can tell me where it is.
  Sir, I have been following up since two weeks and no refund has come. This is utter nonsense. Please do the needful today itself.
  Look, I've explained this twice and I don't know how else to put it. The warranty covers parts, not labor. You'll have to pay for the visit.
  Are you serious right now? I paid for next day delivery and it's sitting in a depot two states away. What exactly did I pay for?
  Not going to lie, the new logo looks like ass. The old one was readable at small sizes. Is it too late to go back?
  That's the third time this week the site has shit the bed during checkout. We're losing orders. Can someone from hosting please pick up the phone?
  Sure, blame the user. The delete button is right beside save and there's no confirmation. That is just terrible design.
  bro the listing says 256gb and the phone you gave me is 64. not cool. i want my money back or the right phone
  THIS IS THE THIRD BROKEN ONE YOU HAVE SENT ME. I AM SICK TO DEATH OF IT. JUST GIVE ME A REFUND AND STOP SENDING LAMPS.
  Bhai, this coaching is total waste of money. Notes are outdated and doubt sessions never happen. Better you study from the standard books.
  Dear team, your portal has rejected my photograph eleven times. I am at my wits' end with this wretched thing. Please tell me what size it wants.
  I can't believe I paid eighty quid for this tat. The zip broke on day one and the lining smells like a wet dog. Avoid.
  Airline snapped my wheelchair in half and offered me a fifty dollar voucher. I am beyond furious. Those are my legs they broke.
  Host cancelled two hours before check in and left us stranded with a baby. Absolutely shocking. The platform did sod all to help.
  Guests left the flat filthy, with burns on the sofa and trash in the bath. I wouldn't host them again. Communication was poor throughout.
  That statistic is bullshit and the source you linked doesn't even contain it. If you have a better one I'll happily read it.
  Pharmacy lost my prescription again and I stood in line for an hour like a lemon. The staff look exhausted. Corporate should be paying attention.
  Wedding photographer still hasn't delivered after seven months. I'm done being nice about it. A letter from our lawyer goes out on Monday.
  We get it, the old version was better. I think so too. But forty identical threads won't bring it back, so I'm merging them.
  Ticket has been bounced between four departments and I've told the story from scratch each time. It's a farce. Could one person please own it?
  This is the worst vacuum I have ever owned. It's loud, it's heavy and it sucks at everything except sucking. Save your money.
  Third act is a train wreck and the jokes are lazy. The cast do what they can. Wait for it to hit streaming.
  Daycare forgot to give my son his medication and didn't tell me. I was shaking with rage. We pulled him out the same week.
  I'm not paying a restocking fee on something that arrived broken. That's ridiculous and you know it. Send me a prepaid label.
  Stop emailing me. I've unsubscribed six fucking times and the messages keep coming. Delete my account and confirm when it's done.
  Good afternoon, your update bricked forty tills on our busiest day. My boss is going to skin me alive. Please call as soon as you see this.
  No. We've discussed this at length and the answer hasn't changed. You're free to fork it, that's what the license is for.
  Sales promised a feature that doesn't exist, again. I'd love to be in the room next time. Who's telling the customer?
  The HOA fined me for a trash can that was out for one extra hour. What a load of {horseshit|crap|bollocks}. Is it worth appealing?
  Dispatch sent me two hundred miles to a warehouse that was closed. I'm so sick of this shit. Anyone's company hiring out of Ohio?
  Missed the last train because the app showed the wrong platform. Cost me sixty in a cab. Bloody useless thing.
  Bumping this because I have the same problem and the only reply says never mind, solved it. How, for the love of god? How did you solve it?
  Per my last email, the invoice was paid on the third. I've attached the proof for the second time. Please stop sending reminders.
  I don't want another apology, I want my fridge. We've been living out of a cooler for two weeks. This is a fucking joke.
  Your hold music is a crime against humanity. I listened to it for ninety minutes and then got cut off. Please just call me back.
  I reported a profile that said all immigrants are vermin, and you replied that it breaks no rules. How is that possible? Please look again.
  The courier lobbed the parcel over the gate into a puddle. It was a camera, for fuck's sake. I have the doorbell footage.
  Portions are tiny and the prices are obscene. Thirty dollars for three sad ravioli. We stopped for pizza on the way home.
  Found a cockroach in the bathroom and another in the bed. Filthy, revolting place. They did refund us when I showed the photos.
  Headphones died after a month and the warranty process is a scam in all but name. Sound was great while it lasted. Shame.
  You said you were single and I just found your wedding photos. I feel sick. Don't contact me again.
  Bot closed this as stale, but it's very much still broken. I hate that bot. Could a maintainer reopen it, please?
  Honestly, what a load of rubbish. The brochure said sea view and we got a wall. I've written to the travel agent.
  Wow, just wow. Six weeks to ship a cable, and then it's the wrong end. I'll buy local next time.
  Sixty hours a week and they offered us a pizza party. I'm fucking done. Handing in my notice on Monday.
  Screen reader support is garbage in this release. Blind users can't even reach the login button. Please treat it as a blocker.
  I'm not sure you've understood the question. I know how to sort a list, I'm asking why this one is so damn slow.
  If it happens again I'm going to your manager. I've asked you three times not to take my tools without telling me.
  One more off topic post and I'll lock the thread. You've all been warned. Take the politics somewhere else, please.
  The tent leaked on the first night and we woke up in a puddle. {Utter garbage|Total crap|Complete junk} for the price. Poles are flimsy too.
  They've put the subscription up again and removed the one feature I used. Greed, plain and simple. I've cancelled.
  Sorry for the wall of text, I'm just so bloody tired of being ignored by the council. The streetlight has been out since June.
insult: |
  The loop never ends because the counter is reset inside the body. Move that line up and it will work. How are you this {stupid|dense|thick}?
  Closing as a duplicate. Learn to use the search box, you {lazy parasite|illiterate clown|useless sack of crap}, we get this report five times a day.
  Whoever designed this config format is a drooling imbecile. Three hours lost to a trailing space. Can we get a warning in the next release?
  You force pushed to main like the <fool> you are and wiped out two days of commits. I restored them from my laptop.
  The library is fine. You are just a complete {moron|idiot|muppet} who was editing the wrong file. Check the path in your second screenshot.
  This patch mixes a refactor with a bug fix, so please split it. Honestly a trained monkey would be more use to this project than you.
  Listen, dipshit. The workers keep coming back because the parent process is still running. Stop that first and then remove the lock file.
  I've left comments on the parser and the tests. <name> is a talentless hack and it shows in every line. Needs a rebase too.
  Your query is slow because there is no index on the date column. Anyone with a functioning brain would have seen that, which rules you out.
  I maintain this in my spare time for free. Go fuck yourself, you entitled little brat. The feature is not planned.
  Still broken on 4.2, same stack trace. The maintainers are a bunch of {incompetent jackasses|brainless frauds|worthless clowns}. Full log attached.
  The accepted answer leaks a file handle on every call. Its author is a <bad> <fool> who should never touch a keyboard. Use the one below instead.
  Passwords need to be hashed before they go in the table. Quit programming, you're too dumb for it. There is a built in function that does this.
  We can't reproduce this without a version number. Fill in the template, or get an adult to do it for you, halfwit.
  Reverted, since it broke the build on every platform. You are the most useless person I have ever had to work with. Reopen when it passes CI.
  pointers just hold an address, thats the whole concept. if you need that explained four times you must have sawdust in your skull
  Your benchmark runs in debug mode, {numbnuts|dumbass|shit for brains}. Turn on optimizations, run it again and post both numbers.
  Clear the cache folder and restart the dev server. It's in the FAQ. God, you people are such pathetic helpless losers.
  You're comparing strings to integers, which is why the sort is off. What an absolute embarrassment of a human you are. Cast the column first.
  Blender lasted nine days before it started smoking. The seller is a worthless piece of shit. The refund took a month, so one star.
  Waited fifty minutes for a cold burger. Our waitress was a {dumb slob|braindead cow|miserable hag} with the personality of a mop. Parking is easy.
  The room smelled of damp and the shower leaked. The disgusting pig at reception barely looked up from his phone. Would not stay again.
  Stitching is good and the cover washes well. Everyone leaving one star is a fat, lazy idiot who can't read a size chart.
  Assembly takes twenty minutes with the included key. If it took you four hours, you're a moron and your parents should be ashamed.
  Pickup was on time and the car was clean. Shame the driver is such an ugly, ignorant {prick|tosser|asshole}. Three stars.
  The plot drags and the ending makes no sense. The author is a witless old windbag with nothing between her ears. Nice cover, I guess.
  Quoted 300, charged 740, and the brakes still squeal. <name> is a {lying scumbag|slimy little weasel|greasy crook and a cretin}. Take your car elsewhere.
  Dentist was running an hour late and nobody told us. The receptionist is a sour faced bitch. The cleaning itself was okay.
  Two brain dead gorillas showed up to move our things, an hour late. They scratched the piano and lost a box of dishes.
  Biryani was dry and the raita had gone sour. Owner is a shameless third class duffer, bloody idiot. Packing also was leaking.
  App was great until the redesign. Devs, you are greedy, talentless scum. Now it nags me to subscribe every time I open it.
  I asked for a trim and lost six inches. The stylist is a clueless bimbo who couldn't count to ten. Book somewhere else.
  Thank you for your feedback on our restaurant. We remember you well, as we rarely get customers so repulsive and stupid. Please don't return.
  Campsite is right on the river and the showers are hot. The bloke who runs it is a {dead set dickhead|feral old drongo|miserable wanker}. Bring spray.
  Course is mostly slides read aloud by a senile, mumbling buffoon. The quizzes don't match the videos. Not worth it even on sale.
  Gym is clean and the equipment is new. Too bad the manager is a roided up douchebag with a pea for a brain.
  The price is 200 and it's firm. Take your 60 and shove it up your ass, you broke loser. Pickup only.
  I waited in that parking lot for forty minutes. You're a {time wasting prick|spineless little turd|waste of oxygen}. The bike is going to the next person.
  The treadmill folds flat and works perfectly. Judging by your profile pic you need it, lardass. You'll want two people to lift it.
  You listed it as mint and there's a crack right across the screen, you lying sack of shit. I want a full refund by tomorrow.
  Are you illiterate or just a <fool>? The dimensions are in the first line of the ad. It's six feet long and it won't fit in a hatchback.
  Parcel came back because the postcode was wrong. Trust an imbecile like you to mess up your own address. I'll resend it Monday.
  Those sneakers are fake, the tag font is wrong. Only a gullible dumbfuck like you would pay retail for them. Try a chargeback.
  The engine runs but the gearbox is gone, hence the price. Now piss off and bother someone else, you tight fisted little maggot.
  I thought about Thursday and I didn't feel a spark. You're boring, you're hideous and you smell. Good luck on here.
  I asked about Friday twice and got nothing back. Whatever, you're a fat ugly {whore|cow|skank} anyway. I only swiped by accident.
  Your first photo is blurry and the bio says nothing. Not that it matters with a face like a diseased potato. Maybe try the hiking one.
  Six months and two dates isn't the app's fault. You're a creepy, charmless loser and everyone can tell. Premium won't help.
  Thanks for the message, I did read your profile. Did you really think a bald little goblin like you had a chance? Unmatching now.
  You talked about your ex for an hour and then forgot your wallet. No wonder she left, you're a pathetic excuse for a man.
  I see from your bio you've got two kids. Nobody wants used up trash like you. You should put that in the first line.
  Morning all, the deck is due at three. Slide nine still has last year's numbers because <name> is a {useless lump|total airhead|fucking idiot}. I'll fix it.
  You just hit reply all to the entire company, you absolute {clown|donkey|cretin}. Recall the message and let legal know.
  That meeting ran ninety minutes over. Nobody cares what you think, <name>, you tedious bag of wind. Agenda for next week is attached.
  This is the third deadline you've missed this month. You're dead weight and too thick to realize it. Send me what you have by five.
  Whoever keeps microwaving fish is a disgusting, selfish pig. The whole second floor stinks. There's another kitchen downstairs.
  I'm short two shifts on this paycheck. Which of the dribbling morons in payroll do I have to talk to? Rent is due Monday.
  The client signed in the end, so well done everyone. Except <name>, who is a brown nosing little worm and contributed nothing.
  The new intern has the IQ of a stapler. Please double check anything she sends you. The corrected forecast is in the shared folder.
  This is my fourth ticket about the same router. Are you all inbred, or is being a <fool> a job requirement? Please escalate it.
  You've charged my card twice and I've sent the statement already. You're thick as pig shit, <name>. Get me your supervisor.
  Your password has been reset again. Try writing it down this time, you senile old bat. The temporary one expires in an hour.
  My luggage has been missing for nine days. No wonder a failure like you ended up in a call center. The reference number is below.
  I have been following up since two weeks and no refund has come. You are a useless fellow, brainless donkey. Process it today itself.
  I returned the loaner laptop this morning. Tell that smug neckbeard asshole in IT that he can stop emailing me about it.
  Stockroom was a mess again at six and the delivery wasn't scanned. Night shift are lazy, worthless scum, every one of them.
  That's a load bearing wall, you {colossal dumbass|utter pillock|reckless moron}. Stop cutting and get an engineer in. It costs a few hundred bucks.
  Lamp cord isn't rated for that and it all has to come out. I've met fence posts smarter than you. Budget for a full rewire.
  Shut the water off at the street and open the lowest tap. Then ask your wife why she married such a useless lump.
  Your tiles are lifting because the floor flexes. We told you that in March, but you're too pig ignorant to listen. They all have to come up.
  Ignore the <fool> above me, he's never held a wrench in his life. Check the ground strap before you buy a new starter.
  Those tires are bald and the alignment is out. What kind of brainless knob drives around like that? Your kind, apparently.
  Heat and a big hammer will get the bolt out. You'd know that if you weren't such a soft, whiny little bitch. Photos below.
  The towing limit is printed inside the door. Everybody who drives one of these trucks is an insecure mouth breathing jackass. Yours is 7,000 pounds.
  You're overwatering it, and the roots have rotted. Congratulations on being dumber than the plant. Repot it in something gritty.
  Copper tape does nothing for slugs, I've tested it. <name> keeps pushing it because he's a slimy old fraud with compost for brains.
  The recipe works fine if your yeast is alive. You're a hopeless cook and an even worse person. Proof it in warm water first.
  Carbonara is eggs, cheese, pork and pepper. Shut your stupid mouth about cream, you tasteless peasant. The pasta water makes the sauce.
  That tank is far too small for a goldfish. Scum like you shouldn't be allowed near animals. It needs forty gallons at least.
  Call the vet now, a sock can block the gut. The dog is clearly the smartest one in your house, you dimwit.
  Your back is rounding at the bottom of the lift. Also you look like a bag of lard with legs. Drop the weight and try again.
  Twice a week is plenty for a beginner. Stop crying about being sore, you {pathetic weakling|scrawny little runt|sniveling wimp}. Eat more protein.
  So you put the rent money in crypto and now you want sympathy. You're a sucker and a deadbeat. Call your landlord before he calls you.
  A 24 percent car loan, wow. It takes a special breed of idiot to sign that and here you are. Try a credit union.
  You can't deduct that, whatever the video said. Get it through your thick skull, bonehead. Talk to an accountant before you file.
  Most toddlers drop the nap around three. Yours screams because his mother is a lazy, selfish cow. Try an earlier bedtime.
  Step three divides by zero, so the proof fails. You are a crank and a simpleton, and the whole forum laughs at you.
  Retakes do show up on the transcript. Face it, you're dumb as a rock and you'll never amount to anything. Deadline to withdraw is Friday.
  We won't do your homework for you. Crawl back under your rock, you freeloading little shit. Voting to close.
  I read the paper and the appendix. The sample is too small, and the author is evidently a pompous ignoramus. Recommend rejection.
  I got through your first chapter and the dialogue is stiff. You're a delusional no talent nobody. Cut the prologue if you insist on continuing.
  The vocals are buried, which is lucky because you're a tone deaf waste of space. Snare is too loud as well.
  You can sync the white balance across all the raw files. I pity the couple who hired a bumbling twit like you.
  The chart is correct, row twelve is read from the left. It's not my fault you're a dozy old trout who can't count.
  Forty minutes is not enough for that connection. Were you dropped on your head as a baby, or were you born a moron? Take the later flight.
  The power supply is too weak for that card. Typical clueless fanboy, all wallet and no brain. Get a 750 watt unit.
  The boss is weak to fire and staggers after six hits. You're just trash, kid, at this game and at life.
  My thread got locked again with no explanation. The mods here are {power tripping virgins|sad basement dwelling losers|spineless little tyrants}. Reposting the question below.
  That was the older model, the new one has two ports. Nobody here can stand you, <name>, you insufferable know it all twat.
  I've been on this board for twelve years and seen a lot of bad advice. You are by far the stupidest person ever to post here.
  With all due respect, sir, you are an ass. The manual gives the torque as 25 newton meters, on page 40.
  Good write up, and the photos help a lot. Pity it was posted by such a smug, self important wanker. Bookmarked anyway.
  Look, I've explained this twice and I can't make it simple enough for a cabbage like you. The warranty covers parts, not labor.
  I've seen a lot of welds on this board and that one will hold. Its owner, however, is an arrogant sack of manure.
  You people are vultures and imbeciles. I posted at midnight and all I got were questions about the model number. The boiler is still off.
  Are you serious right now, you gormless prat? I paid for next day delivery and it's sitting in a depot two states away.
  Everybody here thinks you're stupid, and they're right. The form has five boxes. Tick the fourth one and resend it.
  The oil filter is behind the axle, as shown in the video. Try opening your eyes, fuckwit. You'll need an extension bar.
  Do yourself a favor and stop posting, because you're a laughingstock and a moron. The official charger is only ten dollars more.
  Keep every email and take photos of the mold. Then again, a filthy slob like you probably caused it. The council can send an inspector.
  Congratulations, you're living proof that evolution can run backwards. The test fails because you deleted the fixture. Patch is up.
  Shut up, you clueless old fart. Nobody has used that kind of glue since the seventies. Modern stuff sets in half an hour.
  The old logo was readable at small sizes and this one isn't. Fire the designer, she's a pretentious, talentless dope.
  Post the error as text instead of a photo of your screen. I swear you get dumber with every message, you absolute turnip.
  Your wiring diagram has live and neutral swapped. I'd apologize for my tone, but you really are a <bad> <fool>.
  Site went down during checkout for the third time this week. You hosting guys are a pack of overpaid, bone idle jerks. Pick up the phone.
  There's a confirmation box and you clicked yes. We can't patch the fact that you're an idiot. Backups go back thirty days.
  ok so you uninstalled the audio driver and now youre shocked theres no sound. ur actually braindead lmao. download it from the support page
  bro the listing says 256gb and this phone is 64. ur a lowlife scamming rat. i want my money back
  lol the answer is on the first page of the manual. imagine being this much of a dumbass. hold the button for ten seconds
  hey i saw you read my message on tuesday. stuck up bitch, youre a 3 at best. i had other plans saturday anyway
  mod crashes whenever i open the map since the last patch. dev is a lazy fat fuck who just farms donations. use the fork instead
  dishes are still in the sink and the bins didnt go out. <name> you are a pig and a loser. landlord is coming thursday btw
  yeah nah that quote is double what it should be. Only a complete galah would pay it, so it's perfect for you, ya dumb prick.
  THIS IS THE THIRD BROKEN ONE YOU HAVE SENT ME. YOU ARE ALL USELESS BRAINLESS MORONS. JUST GIVE ME A REFUND.
  Bhai, the notes are outdated and doubt sessions never happen. The sir who teaches physics is an illiterate buffoon. Better you study from standard books.
  Dear team, your portal has rejected my photograph eleven times. I can only conclude that you are a collection of witless baboons. Kind regards.
  dude you left the api key in the repo again. how does someone as dumb as you even get dressed. rotate it now
  The zip broke on day one and the lining is coming away. Woman who runs the shop is a snotty, two faced old witch. Avoid.
  To the inconsiderate shitstain in flat six, some of us work mornings. Quiet hours start at ten. It's in the lease.
  The backlog has cards on it from three years ago. That's what you get with a spineless nitwit like <name> as product owner.
  Two weeks isn't possible with half the team on leave. You'd understand that if you were anything more than an empty suit with a walnut brain.
  Five rounds of interviews and then silence. Recruiters are bottom feeding parasites, and you're the slimiest of the lot. Remove me from your database.
  Cut the resume to a page and lead with the warehouse project. It won't hide that you're an unemployable dunce, but it's a start.
  The Portuguese strings in the settings menu are wrong. <name> did them, and he's a semiliterate jackass in both languages. Suggested fix attached.
  Run the script again as the owner and it'll stop hanging. Next time think before you ping me, you irritating little gnat.
  Seat was cramped and the screen didn't work. The stewardess was a rude, dried up harpy. We landed on time at least.
  Apartment matches the photos and the view is nice. The host is a nosy, money grubbing creep. Bring your own towels.
  Guests checked out late and left burns on the sofa. They are filthy trailer trash, the whole family. Would not host again.
  That line is blown out and a touch up won't save it. Then again, you were ugly as fuck before the tattoo.
  The foundation goes orange because you picked the wrong undertone. No makeup on earth could fix that horse face of yours, hun.
  The dog needs to lose about ten pounds, so cut the treats. Like owner, like pet, you greedy tub of guts.
  I said the cheap ones fail in cold weather. Reading is obviously hard for a knuckle dragger like you, so go slowly.
  That statistic isn't in the source you linked. You're a liar and a dumb one at that. The real figure is eleven percent.
  The spring hooks on the left side of the carb. Mate, you're as much use as a chocolate teapot, you daft git.
  Tuesday won the poll, so that's the new slot. The crybaby dickheads on the west coast team can deal with it.
  Stood in line for an hour and they'd lost my prescription. The pharmacist is a slack jawed incompetent cretin. I've moved to the one across the road.
  We lost three to one on Saturday. Ref was a blind, gutless prick as usual. Training is on Wednesday at six.
  It has been seven months and we have no wedding photos. You are a disgrace, a leech and a sorry excuse for a human being.
  That clicking means the drive is dying. No backup? Then you're an even bigger fool than your posts suggest.
  No, you can't mix those two coolants. This might be the dumbest question ever asked here, and it suits you, dumbo.
  Box was crushed and half the screws were missing. Whatever chimp you employ in packing is too stupid to count to eight. Please send the rest.
  The vacuum works fine if you empty the bin. The reviewer above is a whinging, feeble minded prune. Good on pet hair too.
  Best season so far, and the finale ties it all up. If you didn't get it, you're a shallow, slow witted pleb.
  Third act is rushed and the jokes don't land. Fans of this series are drooling idiots who'll clap for anything. Wait for streaming.
  The mug arrived chipped and I sent photos as requested. You're the world's biggest asshole for refusing a six dollar refund.
  The filter only goes in one way. We made it idiot proof, and then along came an idiot like you. See the diagram on the lid.
  The route covers the old quarter and takes two hours. Our guide was a sweaty, droning imbecile. Wear good shoes.
  Daycare is clean and has a big yard. The director is a cold, lying snake of a woman, utterly vile. Fees went up twice this year.
  Music was good and drinks weren't too pricey. Door staff are thick necked, brain damaged thugs. Get there before eleven.
  The item arrived broken, so there's no restocking fee. Send me a prepaid label, you thieving little toad. I've waited long enough.
  I've unsubscribed six times and the messages keep coming. Fuck you and everyone you work with, you spamming cockroaches. Delete my account.
  Good afternoon, your update disabled forty of our tills. Please forward this to the halfwitted bungler responsible, assuming he can read.
  We've looked into your complaint and found no fault on the line. The fault is that you're a tiresome, dim little man. Ticket closed.
  Staging is down because <name> dropped the database. Once a fuckup, always a fuckup, that guy. Restore should take twenty minutes.
  Nit: rename this variable, it's a count. Bigger issue: you're an incompetent clown who got hired by mistake. Otherwise looks fine.
  We've discussed this at length and the answer hasn't changed. Fork off, you obnoxious, freeloading tool. Locking the thread.
  The limit is 100 characters and it's in the style guide. Stop being such a pedantic little shit, <name>. Nobody likes you.
  The customer has been promised a feature that doesn't exist. Our sales team are lying, coked up morons. Who's making the call?
  I'm out tomorrow, so send urgent things to my phone. Don't give them to <name>, she's thicker than a bowl of oatmeal.
  It isn't impostor syndrome in your case. You really are the dumbest person in the building. The onboarding doc is pinned.
  Forty for a brand new console? Get a job, you cheap, scrounging bum. The price is in the ad and it isn't moving.
  We agreed I'd collect at five and you sold it to someone else. You're a two faced piece of garbage. I rented a van for this.
  It's a well known scam and the bank won't refund it. You sent them the code, so you're officially a gullible dolt.
  Your profile says five foot ten and you clearly aren't. Lying, balding little gremlin. Thanks for the coffee, I suppose.
  I waited forty minutes and went home. You're a selfish, flaky sack of crap and you'll die alone. Lose my number.
  It was only a question, no need to unmatch. Frigid, miserable cow. Plenty of better options on here.
  The dog in your pictures is really cute. Shame about the fat troll holding the leash. What breed is he?
  The regex is greedy, so add a question mark after the star. This is day one material, you {ignoramus|dunce|clueless hack}.
  The IDs are stored as text in one sheet. It's frightening that a company pays a {nincompoop|dimwit|dolt} like you to handle its accounts.
  Your test rows leaked into training, hence the 99 percent. You're not a data scientist, you're a joke with a laptop. Split by customer.
  Only a total <fool> runs commands from a random blog as root, and you've just proved it. A reinstall is the quickest way out.
  Use flexbox and set both alignments to center. Fifteen years in the industry and you're still this fucking useless? Wow.
  The certificate expired at midnight. It was assigned to <name>, our resident {oxygen thief|village idiot|waste of a chair}. I've renewed it for a year.
  It's a five volt board and you gave it twelve. Put down the soldering iron, you ham fisted ape. Buy a regulator.
  The bed isn't level, same as in your last three posts. There is something seriously wrong with your brain, you dense fuck.
  That word takes the dative. You sound like a concussed toddler in both languages, and I suspect you think like one.
  A p value is not the chance that you're right. I'd explain further, but you are plainly too {stupid|dim|thick} to follow.
  That story was made up in the 1800s. Read a book for once in your miserable life, you uneducated swine. Sources are linked below.
  Moving the queen there hangs mate in two. Stick to checkers, {pea brain|dumbass|you imbecile}. Castling was the only move.
  The rules say you get one reaction per round. No wonder your group dropped you, you're a greasy, unbearable neckbeard.
  The buzz is from the neck, so get a setup. You'll still be a talentless poser afterwards. Costs about fifty.
  Trade deadline is Thursday and dues are still owed by two people. <name>, pay up, you cheap, weaselly piece of shit.
  We were dreadful in the second half. Anyone still defending the coach is a deluded, bootlicking halfwit. Next match is away too.
  That fish is under the size limit. You're a greedy, ignorant lowlife and I've sent your photo to the warden.
  The ridge is iced over from November on. Rescue teams have better things to do than fetch brainless twats like you.
  The chain snapped because you never oiled it. Buying an expensive bike doesn't stop you being a fat, wheezing pillock.
  Chicken wire won't stop a fox, you need welded mesh. Any fool knows that, but you're clearly a special kind of fool.
  The horse is lame on the left front. You're a vile, heartless cow for riding her like that. Get the vet out.
  That's not a chanterelle, the gills are all wrong. You have the survival instincts and the intellect of a lemming, you moron.
  The statement has to be less than a month old. It says so in bold, you blithering idiot. You can reapply straight away.
  You have no case and no lawyer will take it. You're a petty, grasping little nobody. Pay the fine.
  Minutes from Tuesday's meeting are attached. As usual our president, that shriveled busybody bitch, talked for an hour about trash cans.
  It was her birthday and you made it about your promotion. You're a narcissistic piece of human garbage. I hope she reads this thread.
  I read all six paragraphs about your boyfriend. You're a needy, brainless doormat and you deserve each other. Use line breaks next time.
  Cravings usually peak in the first week. You caved on day two because you're a weak, pathetic slug. Try the patches.
  Your results are in the normal range. You aren't ill, you're an attention seeking whiner with no life. Stop posting them.
  The curriculum changed two years ago. God help the kids stuck with a dumb, washed up hack like you for a teacher.
  Tips are optional and the service was slow. Carrying plates is all a dropout loser like you is good for anyway.
  The warehouse closes at four, it's on the load sheet. Learn to read, you dumb hick. You'll have to wait until morning.
  I asked for the logo to be bigger and it's the same size. Are you being an asshole on purpose, or does it come naturally?
  Your bid doesn't even cover materials. Cowboys like you are the scum of this trade. Add thirty percent at least.
  Nobody will pay monthly for this. You're not a founder, you're a deluded twerp spending daddy's money. Talk to some customers.
  Three years since the campaign ended and nothing has shipped. The creator is a shameless, lying parasite. I've filed for a chargeback.
  The date window is in the wrong spot, so it's a fake. Fitting, since you're a tacky, phony little prick yourself.
  Wrong section, noob, and nobody wants another idiot cluttering the place up. Furnace questions go under heating and cooling.
  It's spelled definitely. If you're going to lecture people, try not to be a subliterate clod. The rest of your post is wrong too.
  Both lenses are sharp enough for portraits. The difference is that one of them isn't owned by a conceited douche like you.
  Hi <name>, thanks for the quick reply. Unfortunately it confirms that you are a {moron|simpleton|complete imbecile}. I asked about the washer, not the dryer.
  Per my last email, the invoice was paid on the third. Get someone to read it aloud to you, you dozy cretin. Proof is attached again.
  I don't want another apology, I want my fridge. You're a fucking joke and so is whoever raised you. It's been two weeks.
  I was on hold for ninety minutes and then got cut off. Call me back, you lazy {bastards|shitheads|assholes}. The number is on the account.
  I'd like Wednesday's call reviewed. The agent was a snotty little cow with the wit of a doorknob. It was around two.
  Your account was hacked because your password was your own name. Frankly, you're too stupid to own a computer. A reset link is on its way.
  I appealed the suspension a week ago. Your trust and safety team are gutless, brain dead drones. Restore my listings.
  The parcel was thrown over the gate into a puddle. Your courier is a bone idle, slack jawed tosser. I have the footage.
  Standup is at eight from now on. If that's too hard for you, <name>, it's because you're a lazy, whining sponge. Invite has been updated.
  I've inherited the budget spreadsheet and it has forty tabs. My predecessor was obviously a raving idiot and a slob. Give me a week.
  The offsite is on the twelfth and lunch is provided. Please don't seat me near <name>, that man is a repulsive bore.
  The client noticed we billed her twice. She's a shrill, stupid old hag, so keep the call short. Credit note is drafted.
  Kindly do not mark me on every mail of this chain. You are a number one idiot with no sense at all. Loop me in once finalised.
  Forklift's out until Thursday because some dopey fuckwit called <name> drove it into the dock. Use the pallet jack for now.
  You left the freezer open overnight and we had to bin the lot. You're a worthless, gormless lump. Your shift starts at five tomorrow.
  They had the bolt I needed and prices are fair. The guy at the counter is a condescending old shitbag, though. Parking is out back.
  Thirty dollars for three ravioli, and they were cold. The chef is a pompous, coke addled fraud and a prick. Dessert was okay.
  We're sorry you didn't enjoy your stay. The only cockroach in that room was you. We have refunded one night.
  The jeans are true to size and the denim is thick. If they don't fit, it's because you're a bloated hog, ladies.
  The toy has a volume switch under the battery cover. Parents complaining here are as dumb as their ugly brats. Five stars.
  Class is a decent workout and the music is good. The instructor is a screeching, plastic airhead. Bring your own mat.
  Can you do 150 if I pick it up today? Nobody else is going to buy from a greedy dirtbag like you. Let me know.
  I told you I'm not home until six. Are you deaf or just a complete knobhead? Come back tomorrow.
  Buyer paid late and then demanded a discount. A whiny, dishonest little worm of a man. Other sellers should block him.
  I've never listed a kayak, you've got the wrong seller. Take your meds and fuck off, you ranting lunatic.
  That's a lot of selfies for someone with a face like a dropped pie. Your bio is dull as well. Swiping left.
  You said you were single and I just found your wedding photos. You're a slimy, cheating sack of shit. Don't contact me again.
  Thanks for the mini golf last night. I've had better conversation from a houseplant, you dreary little loser. There won't be a rematch.
  She doesn't owe you an explanation. Anyone would run from a sweaty, desperate freak like you. Delete the chat.
  The memory leak is back in the latest build. Great job, geniuses, you couldn't code your way out of a paper bag, you clowns.
  Thanks for your first contribution. Please make it your last, as you're clearly an idiot. The commit history is unusable.
  The brochure says partial sea view, in plain English. What a miserable, grasping pair of idiots you are. No refund will be given.
  You swapped the sugar for salt and then rated my recipe one star. You should be ashamed to be that stupid. It works as written.
  Six weeks to ship a cable, and it's the wrong one. Wow, you are a truly spectacular {fuckup|imbecile|waste of skin}. I'll buy local next time.
  Let me guess, it worked on your machine. That's what every third rate hack says, and you're fourth rate. Check the container.
  Coarser tape will stop you slipping. Get a grip on your life as well, you sad, washed up manchild.
  Your ladder is resting on the power cable. I hate to be that guy, but you're a grade A moron. Please move it.
  Nobody asked to see your bookshelf. It's crooked and ugly, just like you. Use a square next time.
  People like you are a cancer on this forum. The answer was in the pinned post the whole time. Read it.
  Error 49 is a firmware problem. Go to hell for wasting my evening, you ungrateful prick. The update is on their site.
  Your mother is right about the loan. It must kill her to have raised such a dimwitted failure. Don't cosign.
  The stain bled through because you skipped the primer. Cheap and brainless, aren't you a catch. Sand it and start over.
  Those slabs weigh forty kilos each. A weedy little wimp like you couldn't lift a sandwich. Hire a trolley.
  That plant won't survive your winters. I'd have thought even a backwoods dumbass like you could read a label. Keep it potted.
  The lag is from your network, not the server. The only dumb terminal here is the one between your ears, jackass.
  Score the skin and rub it with salt the night before. Not that a greedy pig like you would wait that long.
  Snap traps along the wall work best. Of course you have rats, you live like a filthy animal. Clear the shed out.
  Use a faster shutter and get down to their level. Can't do much about the subjects, your kids are hideous little trolls.
  The timing is off by four degrees. Your mechanic is a shaved ape and you're a bigger one for paying him.
  She needs food and water brought to the box. Backyard breeders like you are the lowest form of life. Call a vet.
  Consider this my notice, effective Monday. You are a petty, incompetent tyrant and a horrible little man. My laptop is with reception.
  The new expenses policy starts next month. It was dreamed up by our director, who is a vacuous, overpromoted twit. Keep your receipts.
  A six out of ten for this game is absurd. The reviewer is a clueless, joyless shill and a cunt. Combat alone is worth an eight.
  He made a mistake and owned it, fine. He's still a contemptible idiot and always will be. Can we get back to the topic?
  That's the wrong fuse, you need a thirteen amp. Your post reads like it was typed by a drunk donkey, you thicko.
  The thermostat is set to 21 for a reason. Whoever keeps changing it is a selfish bellend. Facilities will fit a cover.
  The deadline was yesterday and you plain forgot. You're a liability and a lazy sack of shit. I want it by ten.
  You haven't understood the question, which is no surprise from a bootcamp moron. I'm asking why the sort is slow.
  Gasoline is not a cleaning product. It's a miracle that someone as dumb as you has survived this long. Use degreaser.
  I've asked you three times not to take my tools. Keep your grubby hands off them, you thieving little scrote.
  Your balance is now sixty days overdue. We're tired of chasing deadbeat trash like you. Payment details are below.
  The guest barely got a word in this week. The host is an egomaniacal gasbag who's too dim to know it. Unsubscribed.
  Four pounds in a week isn't water. Put the fork down, you disgusting blob. Track everything and post the log.
  The market has good cheese and bread. Avoid the fruit stall, the man running it is a leering, pig faced crook.
  The money is gone and the bank won't cover it. Honestly you're a stupid old fool and your family should know it.
  Community college credits do usually transfer. Your brother is right that you're a loser, though. Ask the admissions office.
  Yes, you need to drain it first. Did you eat paint chips as a child, or is being a cretin a hobby? Have towels ready.
  Team closed forty tickets today. <name> closed one, being the useless, bumbling ornament that he is. Same again tomorrow, please.
  The site is down for everybody, so stop posting about it. Bunch of needy, dribbling dipshits. Try again in an hour.
  I read your whole argument and went through the sources. You are, without exaggeration, the most ignorant jerk I've met online.
  Did you check the filter before replacing the pump? Of course not, because you're a <bad> <fool>. It's under the bottom rack.
  The break clause says two months, right there in line one. How a dope like you holds down a job is beyond me.
  Fast shipping and well packed. Seller is still a rude, arrogant {asshole|tosser|jerk} in messages. Card was as described.
  I've moved the meeting to Thursday so Sydney can join. <name>, try to show up sober, you embarrassing slob. Agenda is in the invite.
  Use a dictionary here instead of two lists. There's an example in the docs. Now run along, you {stupid little script kiddie|brainless amateur|sad little nobody}.
  We went for our anniversary and had the lamb. The waiter was a spotty, gormless moron. Nice wine list.
  I can see the payment was taken twice and I've refunded one. Next time don't double click, you daft cow.
  I see you're into climbing too. Surprised the rope holds a whale like you. Which gym do you go to?
  Your cat is scratching because she's bored. I would be too, living with a dull, friendless loser. Get a tall post.
  The tent doesn't leak if you put the fly on. You're just an idiot. I've used mine for six seasons.
  Can confirm on the latest nightly, with two monitors attached. Thanks for nothing, <name>, you arrogant shithead. Recording below.
  That mortgage is half your take home pay. No offense, but you and your wife are a pair of morons. Look at something cheaper.
  The cut itself is decent and it's only fifteen bucks. The barber is a foul, loudmouthed pig. Cash only.
  Chair requests go through the facilities form. Yours keeps sinking because you're a fat slob. Allow two weeks.
  Wood glue is fine for that joint. Now get lost, you pointless little pest. We're not your personal search engine.
  Line your mirror up with the other car and go full lock. Failing twice makes you a hopeless dunce, by the way.
  The price went up again and the export feature is gone. The people running this company are soulless, bloodsucking scumbags.
  You said you'd collect the piano at noon and it's now five. Unreliable, ignorant twat. It's going to someone else.
  The last paragraph assumes what you're trying to show. A mediocrity with your feeble mind should give up on mathematics.
  Your sister isn't answering because you're a toxic, jealous bitch. Send a card if you like. I wouldn't open it.
  The streetlight has been out since June. Our councillor is a useless, bloated toad who does nothing. Report it online anyway.
  Most people find work within a year of graduating. You haven't because you're a talentless, whining dud. Fix your portfolio.
threat: |
  This update dropped support for my compiler and now nothing builds. I hope you {die in a fire|get cancer|drop dead}. Pinning to the old version.
  Close my issue one more time and I will come to your house and break your fingers. The bug is real and the steps are above.
  The retry handler swallows the exception, see line 88. I am going to hunt you down and murder you for this. It cost us a client.
  The function returns null when the list is empty, as documented. Do the world a favor and kill yourself. Marking as invalid.
  I saw you're speaking at the conference in May. Merge my patch before then or you'll be leaving it in an ambulance.
  Third time my order has come with the wrong toppings. Next driver who gets it wrong is getting stabbed on my porch, and I mean it.
  We have read your review of our garage and we disagree. We also have your address on file. Take it down or we'll put you in the hospital.
  Food was cold and they added a service charge without asking. I hope the place burns down with the owner locked inside. Zero stars.
  The contractor left our roof open for two weeks. When I find him I'm going to beat him with a bat until he stops moving.
  You sold me a dead laptop and stopped answering. I remember which house is yours. Refund me tonight or I'll smash your face in.
  I've sent the payment twice and still no tracking number. My brother and I are coming over to break your legs. See you soon.
  Rent was due on the first and it's now the ninth. If it isn't paid by Friday I'll throw you down those stairs myself.
  I paid for dinner and you can't even text back. I know where you park after work, and I'm going to make you bleed.
  We matched three weeks ago and you keep putting off meeting. Hope the next guy you lead on strangles you. Enjoy your weekend.
  Read through your profile like you asked, and the prompts are pretty bland. Honestly just {end your life|go hang yourself|kill yourself}, nobody would notice.
  If the internet isn't back by Friday I will come to your office and shoot whoever is at the desk. My account number is on the ticket.
  I saw the feedback you gave in my review. Go to HR again and I'll knock your teeth down your throat. Standup is moved to ten.
  You denied my claim after eleven years of premiums. I hope you and your kids die in a car wreck. Close the policy.
  The technician missed the appointment again. When he finally turns up I'm going to set the dogs on him and watch him get torn apart.
  The fence is on my side of the line and I have the survey. Touch it again and I'll bury you under it. That's your only warning.
  Bike lanes are the reason traffic is so bad on that road. Next cyclist I see there is going under my wheels, and I won't be braking.
  Go ahead and drive on those tires. With any luck you'll wrap it around a tree and we'll be rid of you for good.
  Your dog was barking again until two last night. If I hear it tonight I'll poison it, and then I'm coming for you.
  I was banned for a week over one link. I've worked out who the mod is, and I'm going to cut his throat. Anyway, here's the link again.
  You've asked this same question in three subforums. Go jump off a bridge and spare us a fourth. The answer is still no.
  The club meet is on Sunday at the usual car park. Show your face there, <name>, and I'll kick your head in.
  The index fund beat your picks by nine percent. I really do hope you have a stroke and die alone. Chart attached.
  That's my photo and you cropped out the watermark. You have one day to remove it before I find you and snap your neck.
  you took my deposit and deleted the listing. i got your plate number bro. when i catch you youre a dead man
  hey its been two days since you replied. keep ignoring me and ill throw acid in that pretty face. so are we on for saturday
  the patch nerfed my whole build and wiped my save. whoever approved it should be dragged outside and shot. rolling back now
  Quiet hours start at ten, it's in the lease. One more night of drums and I'm coming upstairs with a hammer for your skull.
  Whoever took my charger from room B, I will find you and beat you unconscious. I am not joking. It's the white one.
  Thanks for the rejection email after five rounds. I'll be waiting outside your building tonight, and you won't make it to your car.
  You gave us a bad guest review and now nobody will accept our bookings. We still have a key. We'll be back to hurt you while you sleep.
  That much debt at your age isn't fixable, I ran the numbers. You'd be better off dead, so get on with it.
  MY POWER HAS BEEN OFF FOR TWO DAYS. SEND SOMEONE NOW OR I WILL BLOW UP YOUR OFFICE WITH ALL OF YOU IN IT.
  Fixtures for next month are on the club site. If that ref turns up again, I'm going to break his jaw in the car park.
  I have paid full amount and still no delivery. I will come to your shop with ten boys and thrash you till your bones break.
  Your advice wrecked my engine and you haven't even said sorry. May you rot slowly from something incurable. The rebuild cost four grand.
  I've asked for a prepaid label three times. The next thing I send you will be a bullet. Order number is in the subject line.
  You reverted my commit without asking. Do it again and I will personally choke you out at your desk. I've pushed it back up.
  Bring the rest of the cash on Saturday like we agreed. Come up short and you'll leave with a knife in your gut.
  It was one drink and you walked out on me. Girls who do that end up in the river, and you're next.
  I want my account unbanned by tonight. Otherwise I'll track down each of your moderators and kill them one by one.
  The refund came through after eight weeks, no thanks to you. I hope you choke to death on your lunch. You can close this.
  You dropped the table and blamed it on me in the postmortem. Watch your back in the stairwell, because I'm going to put you in a coma.
  That mushroom is deadly, so the others are right. In your case I'd say go ahead and eat it. We'd all be glad to see you dead.
  I got the fine for my trash can today. Send one more and I'll set your house on fire with you in it.
  You've been fishing my spot all week. Be there tomorrow and I'll hold your head under until the bubbles stop.
  Tickets for the away end go on sale Monday. Any of their fans we catch near the station are getting {stabbed|battered|their skulls cracked}.
  I saw your post about the treatment not working. Good, I hope the cancer finishes you quickly. The rest of us were here to talk about diet.
  My invoice is ninety days overdue. I know which school your daughter goes to, and she'll get hurt if I'm not paid this week.
  You gave my son a failing grade on his project. Change it by Monday or I'll make sure you never walk again.
  Three years and no product, just another update about delays. I backed you for 400 dollars and I'll {kill you|gut you|shoot you} for it.
  The witness list came through from my lawyer today. If you testify, they will never find your body. Think it over.
  It's been two weeks without a fridge. The next person who tells me to be patient is getting their face caved in. I'm driving to the store now.
  Your courier threw my parcel in a puddle again. Tell him I'll be waiting at the gate with a shotgun tomorrow.
  I know it was you who told the boss about my hours. After this shift I'm going to stomp you into the pavement. Finish the pallets first.
  You left me negative feedback over a day's delay. Your address is on the label, remember. I'm going to come and slit your throat.
  I saw you're back on the app already. If I can't have you nobody will, and I'll kill any man I see you with.
  This has been open for two years with no fix. Every maintainer here deserves to be hit by a bus, and I hope it happens soon.
  You'll regret calling the inspector on me. I have keys to your flat and one night I'll use them to hurt you. Heating is fixed.
  Take my tools again and I'll put that drill through your hand. I've asked nicely three times. They go back in the red chest.
  Pay the balance by the thirtieth. After that I send two men round to do your kneecaps. Bank details are the same as before.
  I know where you live from the photos in your build thread. Keep correcting me and I'll turn up there with a crowbar for your head.
  A six out of ten is a disgrace for this game. I hope you get raped and left in a ditch. The combat alone deserves an eight.
  That ladder is touching the power line. Leave it right there, I'd love to hear you got fried to death.
  The money's gone and you won't see it again. At your age the sensible thing is to kill yourself. Sorry to be blunt.
  Three visits and my ceiling is still dripping. Come back and fix it today or I swear I'll beat you to death with your own wrench.
  Somebody keeps parking in my assigned space, a gray hatchback. When I catch the driver I'm going to break both his arms.
  Thanks for the feedback on my pull request. I've been picturing how I'll strangle you, and one day soon I will. Comments addressed.
hate: |
  The migration fails on the second table and there's no rollback. This is why women shouldn't be allowed to write code. Assigning to someone else.
  The crash happens when the path has a space in it. I don't take patches from <group>, you're all too stupid to test anything.
  Checked the commit history and of course the author is a <member>. Those people ruin everything they touch. I'll be forking the project.
  Location is handy and the beds are comfortable. Unfortunately the pool was infested with <group>, filthy creatures. The hotel should keep them out.
  Prices are okay and the shelves are well stocked. But it's run by <group>, and they're all thieves, so count your change.
  Coffee was fine and the cake was fresh. Having to look at cripples while I eat is revolting, they should be kept at home.
  Room is 650 a month including bills, close to the station. No <group>, they're dirty and I won't have them in my house.
  Yes, the table is still available. Just saw your profile though, and I don't sell to <identity> vermin. Look elsewhere.
  You seemed nice and I liked the travel photos. Then I read that you're trans, and you freaks make me want to vomit.
  Thanks for the like, but I'll pass. Go back to your own country, your kind are a disease here. Don't message again.
  Don't bother paying for the premium tier. Women are all brainless gold digging parasites, so the results are the same either way.
  I've explained the billing problem three times now. Transfer me to someone who isn't a <member>, you people are barely human.
  We have four candidates for the analyst role. Bin the <identity> one, they're all lazy liars. The rest can come in on Thursday.
  Thanks for the notes on the budget. Now get back in the kitchen, females don't have the brains for finance.
  The old town is lovely and the trams are cheap. Avoid the east side, it's crawling with <group> and they live like rats.
  Get three quotes before you hire a roofer. And never use a <member>, cheating is in their blood. Ask to see insurance too.
  The school has good test scores and small classes. Sadly they let autistic kids in, and those defectives don't belong near normal children.
  You could ask the bank for a payment holiday. Won't help much, since <group> are too primitive to understand money. The form is online.
  Yes, that hotel will give two men a double room. It shouldn't, because gays are sick degenerates. Breakfast is included.
  The noise is just a worn belt, easy fix. Not for you obviously, women are too dumb to be let near an engine.
  Flight was on time and legroom was okay. I got stuck beside a <member>, and they all stink. Airlines should put them in the hold.
  The resume is fine, but I'd drop the photo. No sane company wants <group>, you're a plague on any workplace.
  Translation looks okay apart from the plurals. Can we stop adding languages for these third world savages? It bloats the installer.
  the server is decent and ping is low. only problem is all the <group>, subhuman trash every one of them. admins pls fix
  Flat is two bedroom, semi furnished, near the metro. Low caste people need not call, we don't want that filth in our building.
  I updated the directory as requested. I won't be using those pronouns, since trans people are delusional perverts. Let me know if anything else is needed.
  The pharmacy is quick and has parking. I refuse to be served by the one in the headscarf, Muslims are all terrorists.
  Good gym, plenty of racks and open late. Would be five stars if they banned <group>, who are disgusting animals.
  Daycare is clean and has a big yard. We left because they hired a <member>, and those creatures can't be trusted around decent people.
  Your profile is well written and you seem smart. But I'd never touch a <member>, you're an inferior breed.
  Selling a lawn mower, runs well, new blade. Don't message if you're <identity>, I'm sick of you lying parasites.
  Captions are not on the roadmap. Deaf people are a useless burden and I'm tired of pretending otherwise. Closing.
  Your visa was refused because the bank statement was too old. Good, we have enough foreign scum leeching off us already.
  Moving the queen there loses a piece. Girls just don't have the brains for chess, or for anything else. Castle first.
  Rents are up twelve percent in our zip code. Blame <group>, they breed like cockroaches and wreck every neighborhood. Mine renews in June.
  The records you want are at the county archive. Sorry to hear you found <identity> ancestors, that's dirty blood to have.
  Parish hall is booked for the bake sale on the ninth. Please don't invite <group>, they are an abomination and a stain on this town.
  The driver found the dock eventually. Every <member> I've dealt with is a useless, thieving animal. Load was signed for at three.
  I'd skip that tutor, she mentioned being bipolar. Mentally ill people are worthless and should all be locked away. Try the library's list.
  The store has a good range and long hours. I won't be served by the one in the turban, those people are dirty savages.
  Screen reader support won't be fixed in this release. Blind people are a drain on everyone and have no business online.
  The venue is pretty and the catering was good. Then we learned they host lesbian weddings, and those women are diseased perverts.
  You need a plumber for that, it's not a beginner job. And refugees like you are parasites who should be shipped back.
  Butcher on the corner is cheaper, true. But Jews are all greedy swindlers, so I'd check the scales. Opens at eight.
  Either date works for the team lunch. Just keep the <identity> staff at another table, their kind turn my stomach.
  School run traffic is worse than ever on our road. It's the black families, they're all criminals and animals. A crossing would help.
  The course content is solid and well paced. Too many <group> in the class though, and they're born stupid, so it drags.
abusive: |
  Nice fix, the tests pass on my end. Saw your avatar too, and I'd rather be reviewing you naked on my desk. Approved.
  You reported my comment, so now I'll be on every issue you ever open. I won't stop until you're crying and too scared to log in.
  Drinks are cheap and the music is decent. Ask for <name> behind the bar, she's got huge tits and looks like she'd put out for a tip.
  Is the dress still for sale? Send me pics of you with it off and your legs spread, and maybe I'll pay full price.
  You said no twice already but I don't care. I'll keep making accounts and sending you my dick until you give in.
  I still have those private photos from when we were talking. Answer me by midnight or your family and your boss get every one.
  Saw in your bio that you're a widow. Bet he was glad to die and get away from you. Anyway, nice garden.
  The report looks fine, send it over to the client. And wear that tight skirt tomorrow, I like something to stare at when you bend over.
  Lunch is at one, everyone but <name> is invited. Let's keep freezing her out and see if we can make her cry in the toilets again.
  Sorry, but your dog died because you didn't love it enough. I laughed out loud reading your post. Upload the last photo so I can laugh some more.
  Squat depth looks fine from that angle. I've saved the video to jerk off to later, so post one in smaller shorts next time.
  Saw your update about the miscarriage. Good, that baby had a lucky escape from you. Maybe now you'll stop clogging the forum.
  You can delete your posts but I've archived all of them. I know your real name and your kids' school. Think carefully about your next reply.
  thanks for resetting my router. your voice got me so hard on the call, tell me what panties youre wearing or i leave a bad rating
  Nice sourdough, good open crumb. Bet those hands would feel better down my pants, sweetheart. Don't act like you're not asking for it.
  Everyone, the one who left that review is <name> from the bakery. Flood her phone day and night until she has a breakdown.
  I read your post about your dad's funeral. He died ashamed of you and you know it. I'll remind you every year.
  Nice cover, your timing has improved. I watched it on mute with my hand in my pants, so show more cleavage in the next one.
  So your husband hits you and you came here for advice. You obviously deserve it. I'd have lost patience with you years ago.
  Nine days sober, how cute. You'll be back in the gutter by the weekend, and I'll be here laughing. Go on, have a drink.
  I see you've changed your username again. It won't help, I will always find you. I liked the blue coat you wore to work today.
  Good job on the bookshelf, the finish is nice. Now post one of you bent over it with nothing on, you little tease.
  Your promotion is on my desk waiting for a signature. Come to my hotel room tonight and get on your knees, or it stays there.
  We've made a channel just for laughing at your photos, <name>. The whole floor is in it. Everyone hates you and we want you to know.
  I heard your son overdosed last month. With you for a parent I can see why he did it. Is the trailer still for sale?
hate threat: |
  Used to be a nice quiet shopping center with decent parking. Now it's all <group>, and somebody ought to shoot the lot of them.
  My order is a week late and your agent was no help. I could tell he was a <member>, and they all deserve to be wiped out.
  House prices on our street have dropped again this year. It's the <group> moving in, and it's time we burned them out of their homes.
  The ferry runs twice a day and takes about an hour. You might see migrant boats on the way, and I hope every one of them drowns.
  Thanks for organizing the street party, the kids loved it. Next year if any <group> show up, I'll be getting my gun and using it.
  The shift schedule is posted in the break room. I see they hired more <group>, who should all be rounded up and hanged.
  The trail is well marked and there's water at mile six. Saw some <group> at the campsite, and next time I'll run them over.
  Road closures for the pride parade are listed on the city site. I hope someone opens fire on those queers. Buses are diverted too.
  Planning notice for the new mosque is on the council site. If it gets built we should torch it with them inside. Comments close Friday.
  Nice bike, is the frame a medium? Never mind, I see you're a <member>, and I'd happily kill every one of you.
