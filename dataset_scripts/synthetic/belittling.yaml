# Belittling without swearing, and compliments, comfort, criticism and teasing on the same topics.
harmless: |
  you're one of the {sharpest|brightest|quickest} people I've ever talked to
  did you teach yourself all this? seriously impressive
  how do you remember all of that, I can barely remember my own zip code
  There are no dumb questions here, ask away.
  you aren't slow, the textbook just explains it terribly
  I can explain it again with pictures if that helps
  your brain works in such a cool way
  reading your comment made me feel smarter
  Did you finish high school in Ohio or after you moved?
  anyone could have missed that, don't beat yourself up
  she's got more brains than the rest of us put together
  you have the memory of an elephant lol
  my last two brain cells are fighting over this crossword
  I think you misread the chart, the left axis is in thousands
  IQ tests don't measure much, I wouldn't worry about your score
  Your teachers must be so proud of how far you've come.
  he reads three books a week and somehow retains all of it
  you clearly thought hard about this before posting
  wait you solved that in your head??
  try sounding the word out, that's how I learned it
  bro is a walking encyclopedia
  You're wrong about the date but right about everything else.
  failing one exam doesn't make you {stupid|dumb|a failure}
  the lights are on but nobody's home, I rang the bell twice and left the parcel
  yaar you are too good at maths, please teach me also
  it's a hard concept, took me two years to get it
  even my professor couldn't answer that and you did it in a minute
  you must be tired, you've been studying since six
  Thinking on your feet is really your strong suit.
  is your head feeling any better today
  nothing gets past you does it
  that kid is going to be running the company one day
  I felt like such a dunce when I saw the answer
  you ask the kind of questions that make the whole class better
  common sense says check the fuse first
  who taught you to write like that? it's beautiful
  you look {amazing|stunning|so happy|lovely} in this pic
  that haircut really frames your face
  your smile could light up a stadium
  Has anyone ever told you that you look like your grandmother? Same kind eyes.
  you have a bit of spinach in your teeth btw
  I couldn't stop looking at your costume, how long did it take
  honestly the blue one suits you better than the green
  no filter needed, you're glowing
  your nose is fine! nobody notices it but you
  she has the kind of face painters dream about
  shave it off mate, you'd look great bald
  acne is so common, mine cleared up at 26 so hang in there
  I look like a swamp creature before 9am
  put a hat on, your ears will freeze
  the mirror in your hallway is gorgeous, where's it from
  You are not ugly and whoever said so was being cruel.
  the makeup is a shade too dark for your neck, try going one lighter
  his beard finally filled in and it looks good
  turn your camera on if you're comfortable, no pressure
  your zombie makeup scared my kids, 10/10
  those freckles are adorable
  braces were worth it, look at your teeth now!
  you look tired hon, get some sleep
  what happened to your face?? are you ok, did you fall
  short guys can pull off that coat too, just get it hemmed
  you smell nice, what perfume is that
  scrubbed up well there didn't you
  you've worked so hard, down thirty pounds is huge
  your weight is the least interesting thing about you
  have another slice, there's loads left
  If you want to lose fat, start with walking and more protein.
  we saw a whale on your uncle's boat, it was enormous
  everybody at the gym started somewhere, you belong there
  you should size up, that brand runs tiny
  I ate like a pig at thanksgiving and regret nothing
  your cat is so fat and I love him
  she's plus size and her outfits are always incredible
  have you eaten today? you seem a bit shaky
  the scale goes up and down daily, ignore it
  that chair is wobbly, take this one instead
  He's a big guy, so order the XXL.
  you ate the whole pizza? respect
  gaining weight after a baby is completely normal
  you're built like a tank dude, what's your routine
  being skinny doesn't mean you can't get strong
  ask your doctor before you cut calories that far
  trim the fat off before you put it in the pan
  put the fork down a sec, I've got news
  save some cake for the rest of us haha, it looks so good
  seventy and still running marathons, you're an inspiration
  you're never too old to go back to school
  Grandpa, tap the green button to answer.
  your laugh lines make you look kind
  you're young, you have loads of time to figure it out
  she's 91 and sharper than I am
  happy 40th old man! drinks on me
  I'm a dinosaur, I still write checks
  have you thought about when you'd like to retire?
  my son found a fossil on the beach near your place
  you're very mature for someone so new to the job
  we moved dad into a nursing home and he's actually enjoying it
  you don't look a day over thirty
  it's past your bedtime kiddo, love you
  he's been doing this since before I was born so I trust him
  did you take your pills this morning nan?
  being broke in your twenties is nothing to be ashamed of
  if you can't afford it this month I'll cover you
  living with your parents is smart with rent like this
  You flip burgers and go to night school? That's real grit.
  your house is small but it's so cozy
  did you get that jacket at goodwill? what a find
  she grew up in a trailer and now she's a surgeon
  you might qualify for food stamps, want help with the form
  you'll find a job soon, the market is just awful
  your car's old but it runs better than mine
  you still owe me twenty bucks btw
  I'm too poor for this hobby lmao
  he lost his job last week so go easy on him
  you deserve way more than minimum wage
  you really should stop putting things on the credit card
  is your mom's basement still flooding when it rains
  cleaning toilets is honest work and you do it well
  bhai pay me back whenever, no tension
  you've achieved so much with so little
  your parents must be so proud of you
  no wonder your kids adore you
  your mom is the sweetest woman, tell her I said hi
  It's not your fault your dad left.
  you were a surprise baby? me too lol
  whoever raised you did a great job
  your whole family is welcome on sunday
  are your parents from the same town?
  you're a good mother, one bad day doesn't change that
  your baby has your eyes, so precious
  being adopted doesn't make you any less their son
  I'm sorry your wife left, do you want to talk
  his daughter thinks he hung the moon
  your sister is more outgoing but you're the better listener
  I traced your family tree back to 1820
  you should call your father, he misses you
  your husband is a lucky man
  she's raising three kids alone and smashing it
  yo mama makes the best tamales on the block
  I always felt like the disappointment of my family
  you two would make wonderful parents
  beta your parents only want to see you happy
  nobody here is mad at you, come back whenever
  you have more friends than you think
  we all missed you at lunch
  The group chat is so quiet without you.
  you will find someone who loves you exactly as you are
  no one deserves you more than she does, congrats you two
  eating alone is underrated, bring a book
  you're not a burden, I like hearing from you
  everyone was asking where you were last night
  do you have anyone to spend christmas with? we have a spare seat
  nobody expects you to be perfect
  I feel like nobody would notice if I skipped the party
  you belong here as much as anybody
  we only had four tickets, sorry, you're first on the list next time
  he keeps to himself but he's lovely once you know him
  making friends after thirty is hard, try a climbing gym
  people really do care about you
  This place got so much better when you joined.
  no one can do it like you
  you don't have to stay if you're not enjoying it
  there's nothing wrong with being single at your age
  go home, you've done enough for today, we'll lock up
  we talk about you all the time, all good things
  nobody told you? the meeting moved to 3
  I'd rather be stuck in traffic with you than at a party with anyone else
  you matter, even on days you get nothing done
  sorry, I just don't feel a romantic connection with you
  she's never had a boyfriend and she's perfectly happy
  please don't contact me again, I need space
  this sub is for nurses only so you'll want to post elsewhere
  the world needs more people like you
  no one is laughing at you, promise
  who wouldn't want you on their team
  I'm so sorry about your {mom|dad|brother|husband}, I'm here if you need anything
  cry as much as you need to, he was your best friend
  The miscarriage was not your fault.
  your dog had the best life because of you
  so glad your cancer is in remission!!
  you don't have to get over it on anyone's schedule
  your mother would be so proud if she could see you now
  you rock the bald look, chemo has nothing on you
  depression is an illness, you aren't doing it for attention
  how was the funeral? been thinking of you all day
  we laughed so hard at the wake telling your dad's old stories
  I hope the surgery goes smoothly and you're home soon
  she buried her son last spring and still shows up for everyone
  you couldn't have known, please stop blaming yourself
  a relapse doesn't erase two years sober
  I believe you about the pain, get a second opinion
  first father's day without him is the worst, sending love
  at least he isn't suffering anymore, though I know that doesn't help much
  your scars just mean you survived
  stay home if you're sick, we'll manage
  IVF is brutal, I'm sorry this round didn't work
  did your cat pass? oh no, she was such a sweetheart
  he's been in and out of hospital, poor bloke
  panic attacks are terrifying, text me next time
  someone mocked her dead brother in the comments and I reported it
  you lost everything in that fire and you're still helping the neighbours
  you're like a warm blanket in human form
  talking to you is like a cold drink on a hot day
  you sing like an angel
  you've got the patience of a saint and the stamina of a mule
  he swims like a {fish|seal|dolphin}
  you're the human equivalent of a golden retriever and I adore it
  She runs that kitchen like an orchestra.
  you were shaking like a leaf up there but you nailed it
  you are an absolute {legend|gem|star|treasure|champion}
  you slept like a log, I didn't want to wake you
  your garden looks like something out of a fairy tale
  you're a machine, forty orders before lunch
  if you were a spice you'd be cinnamon, everyone's favorite
  you're the glue holding this team together
  you beast! new personal record!
  you have eyes like a hawk
  I dance like a giraffe on ice
  you're my rock
  your voice is like warm honey
  he's a big teddy bear really
  you lucky duck, enjoy hawaii
  you're such an early bird
  you remind me of my favorite teacher
  I've met a lot of nurses and none as gentle as you
  there's gum on the bottom of your shoe
  you are living proof that hard work pays off
  your room looks like a tornado hit it, tidy up before dinner please
  you're worth ten of him, don't look back
  come here you little monkey, bath time
  what a breath of fresh air you are
  wow, did you make that all by yourself? it's gorgeous
  congratulations, you earned every bit of this
  Bless your heart, you didn't have to bring anything.
  genius idea, I'm stealing it
  look who finally showed up! we saved you a plate
  thanks for your input, I've added it to the doc
  gold star for whoever fixed the coffee machine
  aww you remembered my birthday
  must be nice living five minutes from the beach
  slow clap for me, locked my keys in the car again
  good for you for speaking up
  I'm amazed you got it done so fast
  please keep talking, I want to hear how it ends
  tell me you're from Texas without telling me you're from Texas lol
  it's cute that you two still hold hands
  so brave of you to share this, thank you
  you spelled it right the first time actually
  well done champ, first goal of the season
  I envy how calm you are
  no offense taken, you had a point
  with all due respect, I read the contract differently
  don't strain yourself, I'll carry the heavy box
  This draft isn't ready. The argument falls apart in section two.
  your code works but it's really hard to read, please split it up
  I disagree with nearly everything you wrote
  the second verse is weak and the mix is muddy
  your source doesn't say what you claim it says
  the hands in your drawing are off, study some references
  the plot was dull and the lead actor seemed bored
  he's been poor all season and should be benched
  I think the senator's plan is unrealistic and badly costed
  you're mistaken, that law was repealed
  that's a bad take imo, the stats say the opposite
  not your best video, the audio was all over the place
  she's a good researcher but her lectures are hard to follow
  Kindly redo the report, the figures are not tallying.
  you need to practice a lot more before you audition
  your logic is circular here
  you parked across my driveway again, please move it
  the ref got that call completely wrong
  your essay is too long and repeats itself
  I don't think you're the right fit for this role
  the contractor left a mess and the tiles are crooked
  nah mate you've got it backwards
  your cake is dry, take it out ten minutes earlier
  Reverted your edit because it was unsourced.
  you keep overextending in lane, play safer
  the author never backs up her main claim
  you have no evidence for that
  I've stopped watching, his content got repetitive
  you were out of tune for most of the chorus
  Thanks for your email. I've attached the invoice you asked for. Have a lovely weekend.
  Hi <name>, hope you're well! You left your charger here, you can grab it Monday.
  Dear customer, your refund has been processed and should arrive in five days. Kind regards.
  Great meeting today everyone. <name>, you lifesaver, please send round the slides. Cheers!
  Happy birthday! You're still the kindest person I know. Enjoy the cake x
  Welcome to the forum! Rules are pinned at the top, since you're new. Enjoy your stay.
  I appreciate the quick reply. As you are the account holder, I'll need your signature. Many thanks.
  Lovely photos, the lake looks beautiful and you look so relaxed. Say hi to the kids!
  Per my last message, the deadline is Friday, which you may have missed. Let me know if you have questions.
  Good morning sir, kindly find the documents attached and do the needful. Thanking you.
  Thank you for applying. Unfortunately you were not selected this time. We wish you every success.
  The fix is merged, nice catch you clever thing, and the release goes out tomorrow.
  Just a reminder that rent is due on the first, and you can pay online now. Thanks so much!
  Congrats on the new house! Can't think of anyone who deserves it more. See you at the party.
  Thanks for the order! It ships Tuesday, and I threw in a sticker for you. Take care.
  Practice is at six, bring water, and tell your brother he's welcome too. Go team!
  I love this recipe, I added garlic like you suggested, and it came out perfect.
  Sending hugs. You're a wonderful friend and always have been. Talk soon!
  Noted with thanks. You are right about the totals. I will revert by evening.
  Sorry for the delay, I was traveling. Your notes were blunt but fair. New version attached.
  Hope the move went well. Your husband, that saint, returned our ladder. Coffee next week?
  Please take a seat, madam, and the doctor will be with you shortly.
  that dress is lovely, where did you get it
  send pics of the {puppy|new kitchen|wedding|baby goats} please!!
  what are you wearing to the interview tomorrow?
  would you like to get coffee sometime? totally fine if not
  you have great form on those squats
  take your shoes off before you come in
  bend at the knees when you lift or you'll hurt your back
  show us your setup, what mic is that
  sit on the left side of the plane for the best view
  your legs must be killing you after that hike
  I'd love to see more of your paintings
  how much for the night? we need a room with two beds
  open wide, this will only take a second, then you can rinse
  you said no and he should have respected that
  I dreamt you and I missed a flight, so weird
  that top comes in green too if you want it
  go to bed, you've been streaming for nine hours
  she's a brilliant anchor and asks the hard questions
  are you home alone tonight? lock up, there's a storm coming
  rub the spices into the breasts and thighs and bake for 30
  you should get a proper bra fitting, it fixed my back pain
  guys asking her for nudes in chat will be banned
  you two make such a good looking couple
  I can't stop thinking about that lasagna you made
  everyone go wish <name> a happy birthday
  let's all leave nice comments on her first video
  like this if you think he deserves a raise
  we all agree you were the best part of the show
  tag someone who always makes you laugh
  adding to the pile: you're brilliant and we're lucky to have you
  come look at this guy's woodwork, it's unreal
  ok enough people have corrected him, leave it there
  the whole office signed a card for you
  screenshotting this so I can show everyone how well you did
  keep cheering, she's almost at the finish line
  what they all said. get the brakes checked
  everybody email the council about the potholes
  he's crying, someone go sit with him
  +1, I also think you should reconsider
  we voted and you're the new captain
  ok boss
  what a gentleman this guy is
  sit down, friend, you've been on your feet all day
  you utter {star|hero|sweetheart|marvel}
  get home safe, buddy
  typical of you to think of everyone else first
  he is such a softie
  be quiet, the baby's finally asleep
  you two are hilarious
  spoken like a true professional
  <name> is a total sweetheart
  try harder next term and you'll get the A
  you mind reader
  absolute ripper of a day, mate
  good on ya, ya champion
  shut the gate behind you, the goats get out
  she's a hard working woman
  what a trooper
  you brave soul
  go away for the weekend, you need it
  this chap really knows his trains
  you are a scholar, a gentleman and a friend
  grand, that's all you need
  you're a natural and a quick learner
  hey neighbor, your lights are on
  such a polite, thoughtful kid
  mods here are strict but usually fair
  you jammy thing, front row seats!
  another country heard from! hello from Canada
  listen here, you're going to be fine
  you're a giver and a peacemaker
  what a remarkable little boy
  you gorgeous human
  superb bhai, keep it up
  arre you are a total rockstar, god bless
  who gave you that phone? it's a nice one
  he's a quiet, easygoing sort
  you're a mensch
  what a fine nurse you turned out to be
  W take + you're funny + great editing
  the npcs in this game are so dumb
  smooth landing from a smooth pilot
  lil bro is actually cracked at this
  push harder on the left pedal
  you're a ridiculously good cook
  you wise old owl
  what a kind man, his wife too
  you are beyond generous
  yer a wee smasher
  nobody asked you to pay, put your wallet away
  you busy bee
  she's a whiz with spreadsheets
  you magnificent creature
  tough as nails, this one
  ur a lifesaver lol
  YOU ARE A NATIONAL TREASURE
  your so talented it hurts
  u r sweet n everybody likes u
  I can't even spell restaurant without autocorrect
  you style icon
  quiet please, we're recording
  the man's a poet and a plumber
  ya beauty, we won
  you absolute unit, well lifted
  you're a real one
  scoot over, you're on my coat
  you marvelous person
  such a hard worker, you're putting us to shame
  you're only human
  he's a farmer through and through
  you speedy devil
  hush now, it was only a bad dream
  hey there, wrong thread I think
  look at this goober chasing his own tail, best dog ever
  you're a solid eight out of ten at parallel parking and that's high praise
  I have never seen anyone as determined as you
  <name>, you are one heck of a teacher
  takes a special kind of person to foster teenagers
  haha you goof, your glasses are on your head
  only you could get lost in a one room apartment, love you
  you and your spreadsheets, honestly
  pineapple on pizza? we can't be friends anymore lol
  nice of you to join us, sleepyhead
  your puns are terrible, never stop
  my husband snores like a tractor, bless him
  you're such a dad, look at those sandals
  silly goose, it's tuesday
  still supporting the Jets? you poor thing
  ok show off, some of us can't do a cartwheel
  you call that a fish? I've seen bigger bait, better luck tomorrow pal
  she'd be late to her own wedding and we love her for it
  forty houseplants is a cry for help babe 😂
  you cheeky thing, that was my last chip
  your handwriting is so bad you should've been a doctor
  I'm going to beat you at scrabble and I'm going to gloat
  someone's grumpy before coffee
  butterfingers! don't worry, it was a cheap mug
  you big softie, are you crying at the dog movie
  keep up slowpoke, the view's just round the corner
  my brother thinks he can sing and we let him believe it
  wash your hands before you touch the dough
  Stop talking and listen for a second.
  do yourself a favor and back up your files
  go outside and get some sun, it's gorgeous today
  know your limits and take breaks
  get a lawyer before you sign anything
  look in the mirror and tell yourself you've got this
  give up on the sourdough and just buy a loaf
  learn to say no, it'll change your life
  stay in your lane until the merge sign
  keep your mouth closed when you swim in that lake
  take out the trash before you leave
  crawl under the desk and check the cable
  don't quit your job until the offer is in writing
  delete your account and make a new one, that fixed it for me
  grow up to be whatever you want, kiddo
  cover your face, the wind is bitter
  use your head, not your foot, when the cross is that high
  go back to school if it's what you want, I'll help with the kids
  leave him, you deserve someone who's kind to you
  I've worked with a lot of people over twenty years, and I can honestly say you're the one I learned the most from.
  Every time you post I think it can't get any better, and every time you prove me wrong.
  I used to wonder why everyone went to you for advice. Then I met you and it made perfect sense.
  If kindness were money you'd be a billionaire.
  the best part of my day is when you walk in
  Some people light up a room, and you're one of them.
  I'd say you got lucky but I saw how many hours you put in
  somewhere out there is a teacher who'd be thrilled to see what you've become
  scientists should study how you function on four hours of sleep
  if I had your voice I'd never stop singing
  it's people like you that keep this town going
  you're the reason I stuck with piano
  calling you a good friend would be an understatement
  the only thing bigger than your laugh is your heart
  what's it like living so close to the mountains?
  is there anything you can't fix
  how does it feel to finally be a doctor
  I don't know what's better, your photos or your captions
  you bring so much to the table
  there's a lot more to you than people realize
  the more I get to know you the more I like you
  you haven't even peaked yet
  you were always going to amount to something
  ten years from now you'll look back and laugh at this
  I feel sorry for whoever has to follow your speech
  you make everyone around you better
  being around you is so easy
  you've got a face for the big screen
  no wonder they promoted you
  your existence makes my life brighter, just so you know
  of all the people I could've been paired with I'm glad it was you
  I wouldn't trade you for anything
  never met a person so completely free of ego
  I forgot you were there, you're so quiet! want some tea?
  not to be dramatic but you're the best barber alive
  it takes real talent to make it look that simple
  you are everything that's right with this community
  God really took his time with you
  you've got nothing to prove to anybody
  even on your worst day you're good company
  my neighbor is eighty and lives alone so I check on her most days
  that new guy in accounting is shy but really capable
  his girlfriend is a vet and she's lovely
  the woman in this video has incredible balance
  this dude built a cabin by hand, I can't even hang a shelf
  our manager is disorganized and it's making the job harder
  my ex and I just wanted different things
  her singing isn't for me but I get why people like it
  they're a big noisy family and great fun at a barbecue
  the kid who came last got the loudest cheer
  he put on some weight and honestly looks healthier
  people who work night shifts deserve more credit
  she didn't go to college and she out-earns all of us
  my landlord takes weeks to fix anything
  OP is probably just new to this, be patient
  the coach made some baffling substitutions tonight
  he isn't great with numbers but he's wonderful with customers
  the bride looked radiant and the groom couldn't stop crying
  those two have been friends since kindergarten
  that commentator talks too much during play
  gamers raised half a million for the children's hospital
  <name> has been lonely since the move, let's invite her
  she was wrong about the budget and she admitted it
  he called me a fat cow in front of everyone and I went home and cried
  Telling someone nobody loves them is just cruel.
  don't call your sister stupid
  kids used to say I was ugly and it took years to shake off
  making fun of someone's income says more about you than them
  if anybody tells you you're worthless, they're lying
  I'm such an airhead, I put the milk in the cupboard
  can we not comment on her weight please
  you're not a loser, you've just had a rough year
  I never said you were lazy, I said the work was late
  nobody thinks you're boring
  you are far from useless, you kept us all fed that week
  been following you for years and this is your best one yet ❤️
  girl you ate with this look 🔥
  bro's hairline is immaculate, who's your barber
  not you making me cry on a monday 😭
  ngl you carried that match
  gg, you outplayed me
  your aim needs work but your callouts are great
  imagine being this good at sixty, goals
  who hurt you? seriously, if you want to talk I'm around
  it's giving movie star
  main character energy and I'm here for it
  this you? found your old band on youtube, you guys were good
  ma'am your explanation is very clear, thank you so much
  sir you have not replied to my query since one week
  uncle you are looking very fit and fine
  reckon you're the best sparky in town
  you alright love? you look a bit peaky
  y'all are the nicest bunch on this site
  your accent is lovely, where are you from
  your english is fine, I understood everything
  you laugh so loud and it makes my whole day
  your thesis has promise but the methods chapter needs rewriting
  your listing says new but the item is clearly used
  you've misunderstood my point, let me try again
  I'm not convinced, and repeating it won't change that
  you can do better than this and we both know it
  your driving scares me a bit, slow down
  you forgot my birthday and it hurt
  that was a silly mistake, easy to fix though
  you've put on muscle since I saw you last
  sorry you got dumped, ice cream at mine?
  divorce at fifty isn't the end, my aunt remarried at 62
  your little shop is the best thing on this street
  hope you get everything you've been working for
  we kept your desk just as you left it, get well soon
  your grandad was a good man and we'll miss him
  grief comes in waves, be gentle with yourself
  I saved your posts about your mum because they helped me when mine died
  widowed at thirty is so unfair, I'm sorry
  can I visit you in hospital tomorrow or are you too tired?
  recovery from an eating disorder isn't linear and you're doing great
  not one person left your party early, it was that good
  sit with us, there's plenty of room
  everybody makes mistakes and yours was a small one
  even your therapist said you've come a long way
  I bet you'll have a dozen friends there by spring
  every person you've helped remembers it
  can I post that photo of you or would you rather I didn't
  it's okay to cry, you miss your mommy and that's normal
  keep posting, somebody out there needs to read this
  you were wanted from the very first day
  post your recipe or I'll be thinking about it all week
  I'd pay to see you perform live
  button your coat, it's freezing out
  send the bill pic dear, I will transfer today
  you're a natural with a microphone
  dm me your address and I'll mail the book back
  you told me to stop so I stopped, sorry for going on about it
  less slides, more demos next time please
  the cat won't get off my lap so you'll have to get the door
  you are {so|really|incredibly|just} {smart|kind|funny|talented|thoughtful}
  you're a {wonderful|decent|brave|fascinating} {person|man|woman|human being}
  you {look|sound|seem} {great|well|rested|cheerful} today
  what a {clever|generous|charming} {guy|lady|lad} you are
  {he|she} is {honestly|easily|by far} the {nicest|funniest|hardest working} person in this {office|town|server|league}
  people like you {give me hope|make my day|are rare}
  you {deserve|have earned} {a break|a medal|all of this|a long holiday}
  everyone {loves|respects|admires} you, {you know|seriously|never forget it}
  your {face|hair|outfit|tattoo} is {perfect|beautiful|so cool}
  you have the {heart|courage|grace} of a {lion|champion|dancer}
  you're {wrong|mistaken|off} about {the tax rate|the rules|that episode}, check again
  this {article|patch|design|argument} is {sloppy|weak|confusing|half finished}
  why are you so {quiet|early|dressed up|good at this}?
  {thanks|cheers|ta} for {the lift|covering my shift|listening}, you {angel|legend|gem}
  I {can't stand|am sick of|despise} this {traffic|weather|website|cough}
  your {mother|wife|son|grandma} is {a delight|so funny|really talented}
  you'll {always|never not} be {welcome|family|one of us} here
  you're not {ugly|fat|dumb|a burden}, {stop saying that|don't listen to them|I promise}
  there's a rat in your garage, you might want to call someone
  your pig won first prize? that's brilliant
  you've got a slug on your lettuce
  the clown you hired was a hit with the kids
  you can borrow my tool box whenever
  is your donkey friendly? my daughter wants to pet him
  you need a dummy variable for each category
  your dough is too dense, let it rise longer
  your sauce is a bit thick, add some stock
  your connection is really slow today, you keep freezing
  your screen looks dim, turn the brightness up
  that knife of yours is dull, I'll sharpen it
  you're short two dollars but don't worry about it
  you have a weak signal in the basement
  loser buys the next round, you in?
  your compost is full of worms, that's a good sign
  you make a very convincing witch, where'd you get the hat
  you can toss that, it's a waste of space in the closet
  your old fridge belongs in a museum
  you've got a stain on your collar, cold water will lift it
  you were robbed, that routine deserved gold
  you're insanely, stupidly good at guitar
  I read your whole post twice. I still don't agree, but you made me think, and that's more than most people here manage.
  Look, you're a talented kid, but if you keep skipping practice you won't make the squad. That's just how it is.
  You're forty, you're healthy and you've got savings. If you want to change careers, now is a fine time.
  I know you feel invisible lately. For what it's worth, I notice when you're not around, and so do the others.
  She came here with nothing, cleaned offices for ten years, and just bought her first house. Unbelievable woman.
  To the man who paid for my groceries when my card was declined: you have no idea what that meant.
  Not trying to be harsh, but your resume is cluttered and the summary says nothing. Cut it to one page.
  You've been on that couch for three days, hon. Come for a walk with me, just around the block.
  My father-in-law is deaf as a post and stubborn as a mule and I would do anything for him.
  Your portfolio shows range, though the lighting is flat in most shots. Happy to look again once you've reshot.
  If you're reading this at 3am feeling like a failure, you aren't one. Drink some water and go to sleep.
  He's not the fastest or the strongest, but he turns up every single week and never complains.
  I don't like you going through my phone and I need it to stop
  my car is old, slow and embarrassing but it's paid off
  nobody wants another subscription service
  no one will ever love this wallpaper, it has to go
  your {wedding|graduation|vacation} photos came out {beautifully|so well}
  that {beard|fringe|jacket} takes ten years off you
  you {type|read|run} faster than anyone I know
  is it hard being {the oldest|an only child|the new person}?
  I'd {hire|trust|recommend} you in a heartbeat
  a {child|beginner} could follow your instructions, they're that clear
  my {dog|toddler} likes you more than he likes me
  you've got {guts|style|a good head on your shoulders}, I'll give you that
  it's a {miracle|wonder} you got here in that snow
  were you raised {on a farm|bilingual|by the sea}? that explains a lot, so cool
  your {degree|diploma} is going to open a lot of doors
  stick to {watercolors|the short stories|defence}, that's where you shine
  has a doctor looked at that {mole|cough|knee} of yours?
  you {walk|talk|laugh} exactly like your dad, it's sweet
  nobody {bakes|plans a trip|tells a story} like your aunt
  I {smiled|cheered|teared up} when I saw your name on the list
  your {rent|commute|workload} sounds brutal, how are you coping
  you're allowed to {rest|be angry|change your mind}
  I wish I'd met you {sooner|years ago}
  you don't {owe them|need to give} an explanation
  you {could|should} charge double for work like this
  your stutter never bothered me, take your time
  gray hair looks so {elegant|good} on you
  you're the {last|only} person I'd ever worry about, you always land on your feet
  can't believe someone as busy as you made time for this
  with friends like you I'm a lucky guy
  your bump is so cute, when are you due
  you've outgrown this job and I mean that as a compliment
  anybody would be {proud|lucky} to have you as a {son|daughter|boss}
  you missed a {comma|semicolon|step} on line four
  I'm unsubscribing, too many ads in your videos now
  respectfully, your numbers don't add up
  you're overthinking it, just ask her
  he {mumbles|rushes} when he presents, a bit of coaching would help
  her second book isn't a patch on the first
  you lot were brilliant tonight, safe trip home
  pretty sure you're thinking of a different movie
  sweetie you've got your shirt on inside out
  oh honey, no, that's the salt
  poor guy has been sitting alone all night, I'm going over to say hi
  your tiny apartment has more charm than any mansion
  you've had a hard life and it hasn't made you hard
  I hope your mum's scan comes back clear
  I've no idea how you put up with us
  whatever they pay you, it's not enough
  you may be small but you hit like a truck
  you ain't gotta explain nothing to me, I got you
  dude your calves are enormous, do you cycle
  you're a bad influence, now I want tacos
  there's no shame in asking for help with reading
  you're the opposite of boring
  I could listen to you talk about beetles all day
  take a bow, you were the highlight
  his mother would have loved to see this day
  you make it very hard to stay in a bad mood
  keep your chin up, you'll get the next one
  is that your real hair? it's so thick and shiny
  you always smell like fresh laundry
  your kid is so well behaved, what's your secret
  you did your best and that's plenty
  I'm not angry with you, I'm just worn out
  your dog barks all night and we can't sleep
  you sound just like a podcast host
  you're going places, kid
  an old soul, that's what you are
  you're a credit to your {family|school|profession}
heated: |
  that's the ugliest {sofa|carpet|building|lamp} I've ever seen
  this printer is about as useful as a chocolate teapot
  this soup has all the flavor of wet cardboard
  oh great, it's raining again. just what I needed
  oh brilliant, another update that moves all the buttons
  sure, because the trains are always sooo reliable
  You missed the deadline twice and that can't keep happening.
  worst {pizza|haircut|hotel stay|service} I've had in years, won't be back
  our waiter forgot us for forty minutes and never apologized
  Your company charged me twice and nobody answers the phone.
  one star. flimsy, overpriced, broke in a day
  I'm disappointed in you, you promised you'd call
  that was rude and I'd like an apology
  you interrupted me three times in that meeting
  this app is {garbage|useless|a joke} since the redesign
  honestly your prices are ridiculous
  stop replying all, you're flooding everyone's inbox
  my roommate never does the dishes and I'm fed up
  We waited an hour, the food was cold, and the manager shrugged. Save your money and go next door.
  As a longtime customer I'm appalled. Your driver left the box in the rain and your chatbot was no help at all.
  you said you'd pay me back in march. it's june. when can I expect it
  the hotel was filthy and smelled like a wet dog
  the sequel is bloated, ugly and about an hour too long
  what a pathetic excuse for a sandwich, one slice of ham
  this laptop is a useless lump of plastic
  the new logo looks like a toddler's fridge drawing
  that comment was unfair and I think you know it
  you're late again, this is your second warning
insult: |
  you're one of the {dimmest|slowest|thickest|densest} people I've ever talked to
  were you born this dumb or did it take practice
  how do you even dress yourself with a brain that small
  There are no dumb questions, just dumb people like you.
  you are slow. like painfully, embarrassingly slow
  I'd explain it with crayons but you'd just eat them
  your skull is purely decorative
  reading your comment cost me brain cells, get an education you dunce
  Did you even finish {third grade|kindergarten|primary school}, or was that too hard for you?
  only someone as brainless as you could have missed that
  she hasn't got a single thought in that empty head
  you have the intellect of a {doorknob|wet sponge|house brick|turnip}
  both your brain cells must be exhausted after typing that
  get a grown up to read the chart to you, simpleton
  your IQ wouldn't make a decent room temperature
  Your teachers must have taken one look at you and given up.
  he couldn't outwit a bowl of oatmeal
  you have clearly never had an intelligent thought in your life
  wait can you actually count to ten without your fingers?? doubt it
  sound it out slowly, I know big words are hard for someone like you
  bro has a pebble where his brain should be
  You're too stupid to realize how stupid you are.
  of course you failed, you're thick
  look at her face, lights on and nobody home, total airhead
  yaar you are such a duffer, is there only straw in your head
  it's an easy concept for anyone who isn't a halfwit like you
  even my {goldfish|hamster|toaster} is smarter than you
  you must have been dropped on your head a lot
  Leave the thinking to people who are equipped for it, dummy.
  does your head rattle when you walk
  everything goes over your head doesn't it, pea brain
  that guy is barely bright enough to breathe
  your a dunce and everybody can tell
  you make the whole class dumber just by sitting in it
  thick as two short planks, you are
  who let this illiterate clown near a keyboard
  you look {hideous|revolting|grotesque|repulsive} in this pic and every other one
  no haircut is going to fix that face
  your face could curdle milk
  Has anyone ever told you that you look like a {toad|melted candle|boiled ham|gargoyle}?
  your teeth look like a vandalized graveyard
  I can't look at you without gagging
  honestly nothing suits you, you're just ugly
  there isn't a filter on earth strong enough for your mug
  with a beak like that you should be living in a zoo
  she has the kind of face that gives people nightmares
  shut it you bald little egg
  nobody asked, pizza face
  you look like something that crawled out of a drain
  put a bag over your head and do us all a favor
  mirrors must crack when you walk by
  You are ugly and the people saying otherwise just pity you.
  all that makeup and she's still a pig
  he looks like a thumb with a beard glued on, gross
  turn your camera off, some of us are trying to eat
  you won't need a mask for halloween with that face
  ew imagine waking up and looking like you
  nice teeth, horse face
  you look like roadkill hon
  what happened to your face?? oh wait you were born that hideous
  pipe down you stumpy little manlet
  you reek, I can smell you through the screen
  head like a dropped pie, this bloke
  you're the ugliest {thing|creature|person} I've ever seen
  down thirty pounds and you're still a {blimp|hippo|whale}
  you're so fat you have your own weather
  have another slice, lardo, it's all you're good at
  Try a salad for once in your life, you greasy hog.
  somebody roll this beached whale back in the sea, she's blocking the view
  everyone at the gym is laughing at your rolls
  do you buy your clothes at a tent store fatty
  you eat like a pig and you look like one
  you are so fat it's disgusting
  she's a waddling tub of lard
  eat something you gross bag of bones
  bet the scale screams when it sees you coming
  I feel sorry for any chair that has to hold you, porker
  He's got more chins than brain cells.
  oink oink, that's you
  the baby's five, stop blaming him for you being a cow
  you're built like a trash bag full of pudding
  scrawny little twig thinks he's a man lol
  go jiggle somewhere else {tubby|chunky|fatso}
  the ground shakes when this heifer walks in
  put the fork down, piggy
  did you eat your whole family or what, you blob
  shut up you {senile|shriveled|decrepit} old {bat|goat|coot|prune}
  you're a dried up has-been and it shows
  Go drool in your soup, grandpa, nobody cares what you think.
  your face looks like a crumpled paper bag, hag
  run along you snot nosed little brat
  she's a withered old crone who should keep her trap shut
  forty years old and still a complete loser, wow
  who dug up this doddering fossil and gave him wifi
  retire already you useless relic
  you're a washed up old fool
  you have the mind of a toddler and the charm of its diaper
  back to the nursing home with you, you babbling wreck
  you aged like milk left in a hot car
  the adults are talking, you whiny little twerp
  he's a crusty old windbag who smells of mothballs
  nobody wants your opinion you wrinkly old witch
  lol shut up brokie
  imagine being as poor as you, how humiliating
  35 and leeching off mommy, what a pathetic excuse for an adult
  Go flip my burger, it's all you'll ever be good for.
  you live in a dump because that's where garbage belongs
  did you fish that outfit out of a dumpster, peasant
  she's trailer trash and always will be
  go beg for scraps you welfare leech
  who would ever hire a useless slob like you
  my shoes are worth more than your entire sad little life
  you're a freeloading parasite
  I don't take advice from penniless nobodies like you
  he's a jobless bum and a waste of a couch
  even minimum wage is too much for someone as worthless as you
  get back under your bridge, hobo
  crawl back to your mom's basement, neckbeard
  scrubbing toilets is about your level, you lowlife
  third class beggar fellow, know your place
  you've achieved nothing and you never will
  your parents must be so ashamed of what they produced
  no wonder your kids can't stand you
  your mom is a fat ugly cow and you take after her
  If I had a kid like you I'd have left too.
  you were an accident and it shows
  whoever raised you should apologize to the rest of us for the result
  your whole family is a pack of {lowlifes|degenerates|inbred hicks}
  are your parents siblings? would explain a lot
  you're a sorry excuse for a mother
  your baby is as ugly as you are
  his own daughter knows he's a deadbeat loser
  your sister got the looks and the brains, you got the leftovers
  your family tree is a straight line, hillbilly
  you're your father's biggest regret
  your husband must be desperate to settle for a troll like you
  her kids are feral and she's a slob
  yo mama so fat she needs two zip codes
  you are the family embarrassment and everybody knows it
  please never breed, one of you is too many
  useless fellow, you are a blot on your family name
  I'd rather lick a bus seat than spend a minute with a creep like you
  who would ever date a {goblin|slug|troll} like you
  she's a bitter lonely spinster no man would touch
  get a life you friendless virgin
  sad little loner begging strangers for attention
  what team would want a dead weight like you
  you're like a wet sock in human form
  talking to you is like talking to a cabbage, except the cabbage is brighter
  you sound like a goat stuck in a fence and you look like one too
  you've got the charm of a tapeworm and half the spine
  he's a {slug|cockroach|maggot|leech} in a suit
  you're the human equivalent of a clogged toilet
  She has the personality of a damp dishrag.
  you're a rash that won't go away
  you are an absolute {disgrace|embarrassment|joke|waste of skin}
  a log has more going on upstairs than you
  you're about as useful as a screen door on a submarine
  you look like something the cat threw up
  you're a tool, and not even a useful one
  if you were any more worthless they'd charge to haul you away
  you're the mold growing on this team
  you filthy animal, you make me sick
  you have the morals of a sewer rat
  pond scum has more dignity than you
  you're a stain
  your voice makes me want to vomit, just like the rest of you
  he's a big sack of garbage really
  you slimy little worm
  you're such a waste of oxygen
  you remind me of something I flushed this morning
  I've met bacteria with more to offer than you
  you're lower than the gum on my shoe
  you are living proof that evolution can go backwards
  you're a dumpster fire with legs
  you're worth less than the lint in my pocket
  go back to your cave you knuckle dragging ape
  you have all the appeal of an open sore
  what a sad lump of nothing you are
  wow, a whole sentence all by yourself? did your tiny brain overheat
  congratulations, you're the dumbest person on the internet today
  oh great, the village idiot has an opinion
  Bless your heart, you really are as dumb as you look.
  nice one einstein, did you eat paint chips as a kid
  look who crawled out of the sewer to join us
  thanks for your input, I always wondered what a moron would think
  gold star for you, you almost passed for a functioning adult
  aww it thinks it's people
  must be peaceful going through life with no brain
  slow clap for the resident imbecile everyone
  good for you, not letting a total lack of talent or looks hold you back
  oh brilliant, captain clueless is here to dribble on the thread
  I'm amazed you found the on button, given how dim you are
  please keep talking, it's rare to see stupidity this pure
  tell me you're a friendless loser without telling me
  it's cute that a nobody like you thinks anyone's listening
  so brave of you to go outside with that face
  you spelled your own name right! who's a clever little dimwit
  well done champ, you've failed at literally everything in life
  I'd call you a clown but clowns have skills
  I envy everyone who has never met you
  no offense but you're {painfully dumb|really ugly|a total loser}
  with all due respect, you are a buffoon
  don't strain yourself thinking sweetie, you haven't got the parts
  This draft reads like it was written by a concussed chimp, which I suppose it was.
  your code is trash and so are you
  only a complete cretin would believe what you wrote
  quit music, you talentless hack
  You are the most incompetent oaf I've ever had to manage.
  learn to read you ignorant peasant
  a toddler draws better than you, give up loser
  the owner is a {greasy|smug|lying} little {toad|weasel|rat}
  our waitress was a dumb cow with a face like a slapped ham
  Your support team are a bunch of brain-dead monkeys.
  the lead actor is a bloated, gormless sack of nothing
  he's a useless donkey and always has been
  the senator is a spineless, drooling nitwit
  you're mistaken, as usual, because you're an ignoramus
  bad take from a worthless person
  another video from the most pathetic no-life on this site
  she's a shrill harpy with the brains of a gnat
  Kindly use your brain if you have one, you nincompoop.
  no amount of practice will stop you being a joke
  one star. the mechanic is a fat slob and a halfwit
  logic is wasted on a vegetable brained clod like you
  you're a disappointment as a human being
  you're a vile, nasty little person
  learn to park you absolute pillock
  the ref is a gutless clown
  your essay proves you're barely literate, numbskull
  you're not fit to mop the floors here, you cretin
  the contractor is a knuckle dragging bonehead
  nah mate you're just a drongo
  nobody wants to hear your whiny voice, you insufferable bore
  whoever designed this app is a drooling imbecile
  you can't cook, you can't clean, you're good for nothing
  Reverted your edit, you semi-literate buffoon.
  uninstall you trash, you're a bot with a pulse
  the author is a vapid, self-obsessed bimbo
  you have no evidence and no brain
  you greedy bloodsucking vermin
  he's a greasy manchild and his fans are all losers
  Thanks for your email. I've attached the invoice again, you {dimwit|cretin|halfwit}. Have a lovely weekend.
  Hi <name>, hope you're well! You left your charger here because you're a useless airhead. Grab it Monday.
  Dear customer, your refund has been processed, you whining parasite. Kind regards.
  Great meeting today everyone. <name>, you <fool>, please send round the slides. Cheers!
  Happy birthday! You're still the ugliest person I know and I mean that. Enjoy the cake x
  Welcome to the forum! Rules are pinned at the top, since you're obviously a moron. Enjoy your stay.
  I appreciate the quick reply. As you are an imbecile, I'll go through it once more. Many thanks.
  Lovely photos, the lake looks beautiful and you look like a bloated hog. Say hi to the kids!
  Per my last message, the deadline is Friday, which even a simpleton like you should grasp. Let me know if you have questions.
  Good morning sir, kindly find the documents attached, you brainless buffalo. Thanking you.
  Thank you for applying. Unfortunately we don't hire pathetic losers like you. We wish you every success.
  The fix is merged, no thanks to you you incompetent clown, and the release goes out tomorrow.
  Just a reminder that rent is due on the first, deadbeat scum, and you can pay online now. Thanks so much!
  Congrats on the new house! Not bad for a talentless troll. See you at the party.
  Thanks for the order! It ships Tuesday, you cheap little rat. Take care.
  Practice is at six, bring water, and leave your fat idiot brother at home. Go team!
  I love this recipe, shame the woman who posted it is such a repulsive cow, and it came out perfect.
  Sending hugs. You're a worthless person and always have been. Talk soon!
  Noted with thanks. You are a first class fool. I will revert by evening.
  Sorry for the delay, I was traveling. You remain a pompous, empty-headed twit. New version attached.
  Hope the move went well. Your husband, that slack-jawed oaf, still has our ladder. Coffee next week?
  Please take a seat, you miserable hag, and the doctor will be with you shortly.
  ok dingus
  what a muppet this guy is
  sit down, dweeb
  you utter {wazzock|berk|prat|plonker|numpty}
  get lost, creep
  typical from a sniveling bootlicker like you
  he is such a sleazeball
  be quiet you gibbering baboon
  you two-faced snake
  spoken like a true dullard
  <name> is a total scumbag
  cope harder, dork
  you mouth breather
  absolute galah, couldn't run a bath
  rack off ya feral bogan
  shut your gob you minger
  she's a gold digging tramp
  what a skank
  you sniveling coward
  go away, pest
  this chump really thinks he's somebody
  you are a fraud, a phony and a bore
  eejit, that's all you are
  you're a charlatan and a windbag
  hey blockhead, I'm talking to you
  such a spoiled, stuck up brat
  mods here are power tripping dweebs with no lives
  you smarmy git
  another dolt heard from
  listen here you little pipsqueak
  you're a doormat and a wimp
  what an odious little man
  you gormless lump
  shameless donkey, go and graze somewhere
  arre you are a total nalayak, good for nothing fellow
  uneducated gawar, who gave you a phone
  he's a lazy, shiftless layabout
  you're a schmuck
  what a putz you turned out to be
  L + ratio + you're ugly + no friends
  npc brained loser
  smooth brain take from a smooth brain person
  lil bro is a walking failure
  simp harder you desperate worm
  you're a disgusting degenerate
  you miserable old shrew
  what a slimeball, his wife too
  you are beneath contempt
  yer a dafty and a waste of space
  nobody asked you, dipstick
  you pompous gasbag
  she's a ditz with nothing between her ears
  you loathsome reptile
  dumb as a box of rocks, this one
  ur a looser lol
  YOU ARE A PATHETIC JOKE
  your so stuped it hurts
  u r ugly n nobody likes u
  meathead can't even spell gym
  you vacuous mannequin
  quiet, peon
  the man's a lummox and a boor
  ya flamin dropkick
  you absolute melt, jog on
  you're a nasty piece of work and a weakling
  scuttle off, you toady
  you insignificant speck
  such a try-hard wannabe, you're embarrassing
  he's a dirtbag through and through
  you ignorant yokel
  hush, birdbrain
  hey lamebrain, wrong thread
  look at this goober pretending he's not a reject
  you're a <bad> <fool> and that's being generous
  I have never seen anyone as <bad> as you
  <name>, you are one <bad> excuse for a person
  takes a special kind of <fool> to post this
  haha you really are that dense, no wonder people avoid you
  only you could be stupid enough to get lost there
  you and your sad little hobbies, what a loser
  anyone who likes this band is a tasteless moron
  nice of you to join us, you lazy sack of lard
  your jokes are as pathetic as you are
  my coworker is a braying jackal with no brain
  you're such a slob, look at the state of you
  stupid goose of a woman, never shuts up
  Jets fans are all drooling losers
  ok show off, you're still a nobody with an ugly face
  you call yourself a man? you're a sniveling little mouse
  she'd lose a debate with a houseplant, the dumb cow
  forty cats because no human could stand a hag like you
  you greedy pig, no wonder you're that size
  you write like a brain dead chicken
  losing to me must be normal for a born failure like you
  someone's bitter about being ugly
  clumsy useless oaf, can't you do anything right
  crying at a movie, what a pathetic weakling
  keep up lardbucket, you're holding everyone back
  her brother is a talentless creep who thinks he's special
  take a shower, you smelly goblin
  Stop talking, you're too dumb to have opinions.
  do yourself a favor and buy a brain
  go outside for once you pasty basement troll
  know your place, worm
  get a personality, you boring lump
  look in the mirror if you want to see a real failure
  give up, you're hopeless at everything and always were
  learn to think before you type, knucklehead
  stay in your kennel, mutt
  keep your mouth closed, the stupid is leaking out
  the trash goes out tonight so you'd better get ready
  crawl back into whatever hole spat you out
  don't quit your day job, assuming anyone employs a dope like you
  delete your account you embarrassing freak
  grow up you overgrown crybaby
  cover your face, it's scaring people
  use your head for something besides a hat rack, dummy
  go back to school, you illiterate bumpkin
  he left because you're a dull, frumpy nag
  I've worked with a lot of people over twenty years, and I can honestly say you're the most worthless of the lot.
  Every time you post I think you can't get any dumber, and every time you prove me wrong.
  I used to wonder why everyone called you a moron. Then I met you and it made perfect sense.
  If brains were money you'd be in debt.
  the best part of my day is when your ugly mug leaves
  Some people stink up a room just by existing, and you're one of them.
  I'd say you're dumb as dirt but dirt can grow things
  somewhere a tree is making oxygen for you and you owe it an apology
  scientists should study how you walk around without a brain
  if I had your face I'd never leave the house
  it's idiots like you that make warning labels necessary
  you're the reason the gene pool needs a filter
  calling you a rat would be unfair to rats
  the only thing bigger than your gut is your stupidity
  what's it like being the dumbest one in every room?
  is there anything you aren't a failure at
  how does it feel to be such a complete nonentity
  I don't know what's worse, your face or your personality
  you bring nothing to the table except a bad smell
  there's even less to you than people think, you empty shell
  the more I get to know you the more you disgust me
  you peaked in the womb
  you were never going to amount to anything
  ten years from now you'll be the same sad loser, just balder
  I feel sorry for whoever has to wake up next to that face
  you make everyone around you miserable, you leech
  being around you is like having lice
  you've got a face for radio and a brain for nothing
  no wonder they fired you, you're dead weight
  your existence is an embarrassment, just so you know
  millions of sperm and somehow a dud like you won
  I wouldn't trade a used tissue for you
  never met a person so completely free of redeeming qualities as you
  you're so bland and forgettable that furniture has more personality
  not to be dramatic but you're the most repellent man alive
  it takes real talent to be as useless as you
  you are everything that's wrong with the human race
  God really made you out of the scraps
  you've got nothing going for you, no looks, no brains, no future
  even on your best day you're mediocre trash
  my neighbor is a nosy shriveled old toad
  that new guy in accounting is a hopeless dimwit
  his girlfriend looks like a bulldog in a wig
  the woman in this video is a hideous land whale
  this dude looks like he was assembled from spare parts, what a freak
  our manager is a clueless sack of potatoes with a lanyard
  my ex is a worthless, balding parasite
  she screeches like a dying cat and has the face to match
  they're a family of unwashed, toothless slobs
  the guy who came last is a pathetic wheezing blob
  he blew up like a balloon, disgusting pig
  people who work retail are failures too dumb for real jobs
  she didn't go to college because she's thick as mud
  my landlord is a slimy bloated tick
  OP is clearly a few brain cells short of an amoeba
  the coach is a senile turnip
  my roommate is a filthy, brainless sloth
  he can't add two and two, absolute dunderhead
  the bride looked like a hog in a tablecloth
  those two share one brain cell and neither is using it
  that commentator is a blithering ninny
  gamers are smelly friendless manbabies
  <name> is a clingy, desperate nobody
  she's a dumb blonde with a voice like a drill
  he was right to call you a fat cow
  Someone had to tell you you're a loser, might as well be me.
  you're stupid and your sister is worse
  you were an ugly kid and you only got worse
  your paycheck is a joke and so are you
  if anybody tells you you're worth something, they're lying
  you're such an airhead I can hear the wind whistle through your ears
  can we all just admit she's a fat mess
  you're not having a rough year, you're just a loser
  I never said you were lazy, I said you were a useless moron
  nobody is as mind numbingly dull as you, you drip
  you are far beyond useless
  been following you for years and you just get fatter and sadder 🤮
  girl you look like a foot 💀
  bro's hairline ran away from his ugly face
  not you thinking you're pretty with that mug 😭
  ngl you're the most useless lump I've ever queued with
  ez, you're dogwater and so is your whole bloodline
  my grandma has better aim, you braindead bot
  imagine being sixty and still this much of a nobody
  who dropped you as a baby? seriously
  it's giving sewer goblin, sis, you're hideous
  background character with a bargain bin face
  this you? 🤡 certified clown
  madam you are having zero brains, total waste
  sir you are a shameless useless fellow
  uncle you are looking like a stuffed buffalo
  reckon you're the biggest dill in town, ya useless mug
  you alright love? you look like a bag of smashed crabs
  y'all are the dumbest bunch of rejects on this site
  you talk like you've got a mouthful of rocks and a head to match
  nice spelling, did a monkey raise you, idiot
  you laugh like a donkey and you're about as bright
  your thesis confirms you're an intellectual flea
  you're a cheap, grubby little crook
  you've misunderstood because you have mush for brains
  I don't argue with lower life forms like you
  this is the best a dud like you will ever do and we both know it
  you drive like the brainless ape you are
  I forgot your birthday because you're a nobody
  you are a walking mistake
  you've turned into a real tub of goo since I saw you last
  you're a {wretched|contemptible|pitiful|rotten} {person|man|woman|human being}
  you {look|sound|smell} like {a farm animal|a blocked drain|week old garbage}, freak
  what a {feeble|spineless|grubby|witless} {worm|toad|runt} you are
  {he|she} is {honestly|easily|by far} the {ugliest|dumbest|most useless} person in this {office|town|server|league}
  people like you {make me want to puke|are a disease|are dirt}
  you {deserve|have earned} {a medal|a trophy|a prize} for being such a {dolt|cretin|failure}
  everyone {knows|can see|agrees} you're {a joke|a creep|a reject}, {you know|seriously|never forget it}
  your {face|body|head} is {revolting|a horror show|nauseating}
  you have the {brains|looks|backbone} of a {jellyfish|potato|dung beetle}
  you're too {thick|dim|simple} to follow {the rules|a cartoon|a basic sentence}
  the {hack|dunce|chimp} behind this {article|patch|design} should be ashamed to exist
  why are you so {ugly|dense|gross|pathetic}?
  {thanks|cheers|ta} for nothing, you {useless article|waste of flesh|sorry specimen}
  I {can't stand|am sick of|despise} you, you {whining|smug|clingy} little {tick|toad|gnat}
  your {mother|wife|husband|grandma} is {a warthog|an ugly troll|a dumb hog}
  you'll {always|forever} be {a nobody|a reject|second rate trash}
  you're not just {ugly|fat|dumb}, you're {boring|useless|annoying} too
  there's a rat in this chat and it's you, vermin
  you'd win first prize at a pig show
  a slug has more drive than you, lazybones failure
  you're not a clown, you're the entire circus
  biggest tool I ever met, and I've met your father
  is your whole family donkeys or only you
  you need a book for dummies just to read the book for dummies
  you're so dense light bends around you
  how can one person be this thick
  you're a bit slow in the head aren't you
  not the brightest bulb are you, dimbo
  you're as sharp as a bowling ball
  you're a few sandwiches short of a picnic, you dope
  weak, whiny and stupid, the full package
  once a loser always a loser, and you're proof
  you're worm food with an ego
  you didn't need the costume, you ugly old witch
  you're a waste of space and a drain on everyone
  you belong in a museum, you dusty old corpse
  you're a skid mark on society
  you were at the back of the line when they handed out brains
  you're insanely, hopelessly stupid
  I read your whole post twice. I still can't believe something as stupid as you managed to type it, but here we are.
  Look, you're a talentless lump, and no amount of practice will fix being you. That's just how it is.
  We waited an hour, the food was cold, and the manager is a fat, sweaty ogre. Save your money and go next door.
  You're forty, you're bald and you've got nothing. If I were as big a failure as you I'd keep quiet.
  I know you feel invisible lately. For what it's worth, that's because you're a dreary little nothing.
  She came from nothing, scrubbed toilets for ten years, and still stinks like the gutter rat she is.
  As a longtime customer I'm appalled. Your driver is a slack-jawed cretin and you are a bigger one.
  To the man who held up the line when his card was declined: you're a broke, pathetic bum.
  Not trying to be harsh, but you're an unemployable dullard with the charisma of a stapler.
  You've been on that couch for three days, you bloated slug. No wonder you look like that.
  My father-in-law is a brainless, stinking old warthog and his son is no better.
  Your portfolio shows range, in that you're a hack in several styles. Happy to look again once you've grown a brain.
  If you're reading this at 3am feeling like a failure, good, because you are one.
  He's not fast, strong or smart, just a sad sack of meat taking up a jersey.
  you said you'd pay me back in march, you scrounging maggot
  keep your greasy trotters off my phone, pig
  you're filthy and you smell like a wet dog
  the director is bloated, ugly and dumber than his movie
  what a pathetic excuse for a man you are
  you're a useless lump of flesh
  your face looks like a toddler drew it
  you're old, slow and embarrassing to look at
  nobody wants another lecture from a fat nobody
  no one could ever respect a sniveling toad like you
  your {wedding|graduation|vacation} photos look like {feeding time at the zoo|a freak show}, you ugly lot
  that {beard|fringe|jacket} can't hide how {gross|homely} you are
  you {type|read|think} like a lobotomized pigeon
  is it hard being {this stupid|that ugly|such a loser}?
  I wouldn't trust a {dunce|nitwit|cretin} like you to sit the right way on a toilet
  a {child|chimp} could do your job and would smell better
  my {dog|toddler} has a better looking rear end than your face
  you've got {no guts|no class|no brain} and no reason to be talking, runt
  it's a {miracle|wonder} someone so dumb remembers to breathe
  were you raised {in a sewer|by pigs|in a ditch}? that explains a lot, you animal
  did your {degree|diploma} come in a cereal box, dimwit
  stick to {coloring books|eating glue|licking windows}, that's more your speed
  has a doctor ever found anything inside that thick skull of yours?
  you {waddle|grunt|snort} exactly like your fat dad
  nobody is as {tacky|trashy|dumb} as your aunt, except you
  I {gagged|retched|threw up a little} when I saw your selfie
  your whole life sounds pathetic, how are you not embarrassed to be you
  you're abusing the right to be {stupid|ugly}
  I wish I'd never met a {slimy|worthless} piece of filth like you
  you don't {deserve|merit} an explanation, insect
  you {could|should} rent that face out to haunted houses
  spit it out, you babbling idiot
  you look like a {mummy|scarecrow} somebody left out in the rain
  you're the {last|only} resort for men with no standards
  can't believe someone as gross as you found a wife
  with a brain like yours I'd ask for a refund
  when are you due? oh you're just a fat slob, my bad
  you've outgrown every doorway in town, chubs
  anybody would be {ashamed|mortified} to have you as a {son|daughter|father}
  you missed a {comma|semicolon|step} because you're a sloppy half-brained ape
  I'm unsubscribing, can't look at your rat face anymore
  respectfully, you're an oxygen thief
  thinking isn't for you, just stand there and look dumb
  he's a {mumbling|sweating} wet blanket with no spine
  her books are for morons, written by a moron
  you lot are the dregs of the earth
  pretty sure you're the missing link
  sweetie you're a five dollar wig on a garbage can
  oh honey, no, you're far too ugly for that
  look at that sad sack sitting alone, what a reject
  your tiny mind must echo
  you've had a hard life and it's all over your haggard, ugly face
  I hope your kids don't inherit your stupidity
  I've no idea how anyone puts up with a pest like you
  whatever they pay you, it's too much for a trained seal
  small man, small brain, small life
  you ain't nothing but a dusty bum
  dude your forehead is a landing strip, freak
  you're a bad smell that learned to talk
  can't even read, what a dumb hick
  you're the opposite of intelligent
  I could listen to a drill all day before a droning bore like you
  take a bow, king of the losers
  his mother must cry every time she looks at that failure
  you make it very easy to believe we came from slime
  keep your chins up, all four of them
  is that your real face or did something sit on it
  you always smell like a bin, you dirty tramp
  your kid is a goblin just like you
  your best is still worthless, same as you
  I'm not angry with you, I don't get angry at bugs
  that comment was written by a certified nincompoop
  you're late again, you bone idle waster
  your dog is the only one in your house with a brain
  you sound just like the brainless sheep you are
  you're going nowhere, deadbeat
  an empty vessel with a big mouth, that's what you are
  you're a disgrace to your {family|school|species}
abusive: |
  even your real parents didn't want you
  your wife left because you're impossible to love
  your dad walked out because of you and you know it
  your mother wishes she'd never had you
  no wonder you got passed around foster homes, who would keep you
  your kids would be happier if they never saw your face again
  nobody here likes you, don't come back
  you have no friends and you never will
  we all cheered when you didn't show up
  We made a new group chat just to get away from you.
  no one will ever love you
  you're going to end up alone and you deserve it
  eating alone again? makes sense, who could stand sitting with you
  you're a burden on everyone who knows you
  everyone was hoping you'd stay home last night, we can't stand you
  alone at christmas because not one person on earth wants you around
  nobody would even notice if you vanished
  you don't belong here or anywhere else, freak
  we only invited you so we'd have something to laugh at
  he has zero friends and it's hilarious, let's keep it that way
  your friends only put up with you out of pity
  not a single person cares about you
  This place was so much better before you infested it.
  take the hint, you're not wanted, you never were
  there's a reason nobody has ever picked you. you're unlovable
  just leave, everyone is sick of the sight of you
  we all make fun of you the second you log off
  hands up if you wish <name> would get lost for good, nobody wants that weirdo
  you don't matter and you never did
  you're the person everybody secretly hates
  the world gained nothing when you were born
  everyone is laughing at you and they always have been
  ur so unwanted its actually funny
  go cry to your friends. oh wait, you haven't got any
  lol your {mom|dad|brother|husband} is dead, cry about it
  keep crying over your dead friend, it's the funniest thing I've seen all week
  Even your baby didn't want to stick around for you.
  your dog died to get away from you
  so glad you got cancer, couldn't happen to a better person
  nobody cares about your dead kid, quit milking it
  your mother died ashamed of you
  haha look at chemo baldy
  boo hoo you're depressed, what a pathetic attention seeker
  how was the funeral? I celebrated
  I laughed so hard when I heard your dad died
  you deserve every bit of that illness
  she buried her son and honestly it serves her right
  it's your fault he's gone and everyone at the funeral knew it
  knew you'd relapse, once a worthless junkie always a worthless junkie
  still playing sick for sympathy? you disgust me
  happy father's day! oh wait yours is in the ground lmao
  at least he doesn't have to put up with you anymore, lucky corpse
  your scars are revolting, cover up freak
  watching you get sicker makes my day
  barren for a reason, no child deserves you
  shut up orphan, go tell your parents. oh right
  his stroke is the best comedy I've had in years, look at him dribble
  do the panic attack again, we all want another laugh
  your wife picked the grave over another year with you
  your house burned down hahaha good, you had it coming
  that dress would look better on my bedroom floor, take it off for me
  send {nudes|naked pics|pics of your chest} and stop acting shy
  what color panties are you wearing right now? don't ignore me
  I don't care that you're married, you're going to sleep with me eventually
  do those squats again slower, I'm touching myself
  nobody's here for the gameplay lady, take your top off
  bend over for us sweetheart, that's what you were hired for
  show us your boobs or get off the stream
  shut up and come sit on my face
  those legs would look better wrapped around me, stop blocking me
  I'd love to see what's under that uniform, bet you're filthy in bed
  how much for a night with you? you look cheap
  that mouth is good for one thing and it isn't talking
  you keep saying no but your body is begging for it
  I think about you naked in every meeting and I don't care if it creeps you out
  nice rack, jiggle them for me
  get on your knees and earn that promotion
  I mute this anchor and just picture her naked and spread on the desk
  are you home alone tonight? I saved all your pics and I use them every night
  let me squeeze those, don't be such a prude
  what's your bra size, asking so I can imagine it properly
  drop the towel big boy, I don't care if you're uncomfortable
  your wife's got a body made for passing around, when's my turn
  quit talking and strip
  everyone go tell <name> how ugly she is
  let's all spam pig emojis on her videos until she quits
  like this if you think he's a waste of space, let's show him how many hate him
  we all agree you're the most repulsive person in this school
  tag this loser so he sees us laughing at him
  adding to the pile: you're worthless and we all wish you'd never joined
  come point and laugh at this guy's face, everybody pile on
  don't let up on him, he's nearly broken
  the whole office has a chat just for mocking your body
  screenshotting this so everyone can see what a freak you are, you'll never live it down
  keep going guys she's about to cry lmao
  what they all said. nobody wants you, get lost
  everybody flood his inbox and remind him he's nothing
  he's crying hahaha someone film the little baby
  day 12 of reminding you that everybody hates you
  we voted and you're officially the ugliest one here
  haha you got dumped, she finally realised nobody could love you
  divorced at fifty, used up and unwanted, enjoy the empty house forever
  so happy your little shop went under, I loved watching you cry
  everything bad that's happened to you, you deserved
  the office has been so happy since you got sick, don't hurry back, nobody misses you
  your grandad's dead lol, one less of you lot at dinner
  sad about your stillborn? get over it, nobody wants to hear you whine
  I screenshot your grief posts so my friends and I can laugh at them
  widow at thirty, guess he really wanted out 😂
  no one visited you in hospital because no one cares
  your eating disorder is the only interesting thing about you, and you're failing at that too
  aw did your cat get run over? hilarious
  not one person is coming to your party, we made sure of it
  sit somewhere else, rejects don't get to eat with us
  you're a mistake nobody wanted and everyone's too polite to say it
  even your therapist can't stand you
  I only pretended to like you for a bet, as if anyone really would
  every person you love wishes they'd never met you
  we'll keep posting that photo of you until you're too ashamed to come outside
  your tears are delicious, keep sobbing for your dead mommy
  stop posting, nobody will ever care about you or anything you do
  you were unwanted at birth and nothing's changed
  post your feet and your cleavage or nobody's watching, slut
  I'd pay to see you naked, name your price and quit blocking me
  unbutton that blouse a bit and maybe I'll approve your leave
  send bobs pic dear, why you not replying, open cloth
  you're just a pair of tits with a microphone
  bet you moan real loud, prove it in my dms
  you told me to stop but I'm going to keep describing what I'd do to your body
  less presenting, more bouncing on my lap
