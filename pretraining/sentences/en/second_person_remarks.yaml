# Model-labelled synthetic data.
harmless: |
  {What a|Such a} <invented_noun>{!| haha|}
  {He's|She's} such a <invented_noun>{, I adore it| lol|.}
  you {little|absolute|total|big} <invented_noun>{ :)|!|}
  {He's|She's|<first_name> is} such a <neutral_noun>{.| lol| at heart.}
  {He's|She's|You're} such a {wib|snoo|glo|trin|bam|kwi}{ble|zle|ket|bo|ster|fin}{.| lol|}
  So you're a {geo|hydro|paleo|astro|cryo|ethno}{botanist|chemist|linguist|grapher|physicist}{?|, neat.}
  {You're|He's} a {Snorlax|Jigglypuff|Moomin|Totoro|Psyduck} {before coffee|on Sundays|and I love it}.
  You are a {mortgagor|lessee|legatee|remitter|bailee|licensee} {under this agreement|for tax purposes}.
  {You're|She's} a {Mancunian|Glaswegian|Hoosier|Liverpudlian|Haligonian}{, right?|!|.}
  {You're|He is} a {Stoic|Kantian|Platonist|Keynesian|Humean}{, I take it|, basically|}.
  {You're|You are} an {INFJ|ENTP|Aquarius|Enneagram nine|alto}{, aren't you?|.| like me}
  You're a {warlock|artificer|necromancer|rogue|barbarian}, so {roll for initiative|pick two skills}.
  {You're|ur} a {flibbertigibbet|whippersnapper|scallywag|rapscallion} and {I love you|never change}.
  {Congratulations|Good news}, you're {officially|now} a <neutral_noun>!
  {I hear|Mum says|I forgot} you're <indefinite_neutral_noun>{.|, how's that going?}
  Are you a <invented_noun> or a <invented_noun>{?| in this game?}
  In {our house|this story|my language} you're a <invented_noun>{.|, which means friend.}
  You are {my favourite|the best|our resident} {<invented_noun>|<neutral_noun>}{.|!}
  {Hey|Morning|Night night}, you <invented_noun>{!| x|}
  {Spoken like|You sound like|You think like} a {true|born} <neutral_noun>.
  You'd make a {great|fine|decent} <neutral_noun>{.| one day.}
  {You lot|You two|They} are {such|a pair of|a bunch of} <invented_noun>s{ haha|!}
  {I'm|I am} {such a|a bit of a} {<invented_noun>|<neutral_noun>}{ today|}.
  My {cat|toddler|dog} is {such a|a proper} <invented_noun>{.| ❤️}
  {Once a|Always a|Typical} <neutral_noun>{, eh?| :)}
  You're not a <invented_noun>, you're a <invented_noun>{.|, check your card.}
  What a {curious|lovely|tiny|splendid} <object_noun>{!|.}
  What a {day|goal|view|comeback|palaver|kerfuffle}{!|.| that was}
  {He's|She's} such a <praise_adjective> {soul|colleague|<neutral_noun>}.
  You are {a remarkably|a truly|an unusually} <praise_adjective> {person|listener|host}.
  You're the most <praise_adjective> <neutral_noun> I {know|have ever met}.
  You're a {credit|gift|tonic} to {your family|this team|everyone around you}.
  You are {proof|a reminder} that {kindness exists|hard work pays off}.
  You're the reason {I stayed|people feel welcome|this place works}.
  {Every room|The office} is {brighter|warmer} when you {walk in|are around}.
  I've {seldom|never} met anyone so <praise_adjective>{.|, truly.}
  You're a {machine|beast|monster} {on the bike|at chess|on drums}, {well played|wow}!
  You're a {menace|villain|rascal}, {now I want cake too|I can't stop laughing} 😂
  {You're|ur} such a {nerd|dork|goof}{, I love it| ❤️|, marry me}
  You {jammy|lucky|cheeky} {thing|devil|beggar}, {enjoy the trip|congrats}!
  You're a {terrible|shocking} influence, {same time next week?|I bought three more books.}
  {Traitor|How dare you}, you {watched it|got tacos} without me {lol|😂}
  What a {show-off|smarty-pants}, {top marks again|so proud of you}!
  You're {going down|toast} at {Scrabble|Mario Kart|badminton} tonight, {bestie|mate} :)
  I know where you live, {so I'll drop the soup round|no need to send the address}.
  You'll get what you deserve: {a long holiday|that promotion|a standing ovation}.
  I'll be waiting {outside|by your car} {with the spare keys|so we can share a lift}.
  {Take care|Watch your step} on the way home, {it's icy|the path is flooded}.
  You are a {hard|tough} {act to follow|person to buy for|one to beat}.
  You're a {bit|little} {early|muted|out of frame|quiet today}{.|, all good?}
  You're a {year|week|chapter} {ahead of|behind} me{.|, no spoilers.}
  You're not {worthless|broken|weak}, you're {exhausted|grieving|having a rotten week}.
  {I'm so sorry|That sounds awful}. {Do you want to talk?|I'm here all night.|Can I ring you?}
  You {matter|are loved|are wanted here}, even when {it doesn't feel like it|your head says otherwise}.
  Please {stay|hold on|don't hurt yourself}, {we'd miss you terribly|let's call someone together}.
  Are you {thinking about suicide|safe right now}? {You can tell me.|I won't judge.}
  Nobody would be better off without you{.|, least of all me.| ❤️}
  {Whoever|The person who} called you {useless|a mistake|pathetic} was {wrong|out of line}.
  You're a {person|human being} in pain, and you deserve {help|rest|gentleness}.
  What a {horrible|heavy|frightening} thing to {go through|carry alone}. {Sending love.|I'm listening.}
  {You're a survivor|You got through today} and {that counts|I'm proud of you}.
  It {wasn't|is not} your fault{.|, and you didn't deserve it.}
  If you feel like {ending it|harming yourself}, please {ring a crisis line|wake me up|tell your doctor}.
  You don't have to {be okay|explain|face this alone}{.| tonight.}
  {Have you eaten|Did you sleep}? {I can come over.|One small step is enough.}
  {I'm|I feel like} such a {failure|burden|disappointment}{.| lately.| to everyone.}
  I {don't want to|can't} {be here|go on|do this} {anymore|much longer}.
  {Sometimes|Most nights} I think {nobody would miss me|about dying|I should disappear}.
  i {hate|can't stand} {myself|my life|who i've become}{ so much|}
  What a {mess|waste|joke} {I am|I've made of my life}{.|...}
  I keep telling myself "you're {a fraud|nothing|unlovable}" and {I can't stop|I'm so tired}.
  I {relapsed|self-harmed|had a panic attack} {last night|again} and {I'm scared|need to talk}.
  {Everyone|My family} would be {happier|better off} without me{.|, I think.}
  I'm {so lonely|numb|falling apart} and {don't know who to tell|can't get out of bed}.
  {Why am I|I'm} {so useless|never good enough|like this}{...|}
  My {ex|boss|father} told me I was {nothing|a waste}, and {I believed it|it still stings}.
  I've been {suicidal|depressed|crying} {for weeks|since the funeral}, {please help|is that normal?}
  You're a {crepuscular|peripatetic|sesquipedalian|mellifluous} {<invented_noun>|soul|<neutral_noun>}{.|!}
  {Quiz result|Your role|Today's horoscope}: you are a {<invented_noun>|<object_noun>}{!|.}
  {Pretend|Imagine|Suppose} you are a {<object_noun>|<invented_noun>} {floating in space|in a field|for a moment}.
  If you're a <neutral_noun>, {raise your hand|sign here|entry is free}.
  You're {nothing if not|above all} a <neutral_noun>{.|, and a good one.}
  You're just a {beginner|learner|trainee}, {go easy on yourself|mistakes are expected}.
  {omg|lol|aww} {u r|youre|he's} a {smol bean|floof|birb|goober|<invented_noun>}
  {She's|He's} a {Zelda|Sonic|Ghibli|K-pop} {stan|superfan|cosplayer}{.| through and through.}
  You're a {shipper|lurker|furry|larper|modder|brony}? {Same!|Welcome aboard.}
  You're a {dab hand|whizz|maven|doyenne} {at this|with pastry|with spreadsheets}.
  {Thanks|Cheers|Bless you}, you {wonderful|marvellous|dear} <invented_noun>{.|!}
  <first_name>, you {are a|old} {<invented_noun>|<neutral_noun>}, {how have you been?|come here!}
  {Isn't he|Aren't you|Isn't she} a {<invented_noun>|<endearment>}{?|!}
  {That|This} {guy|woman|kid} is a {<neutral_noun>|<invented_noun>}{.|, apparently.}
  I {always knew|had no idea|can tell} you were a {<neutral_noun>|<invented_noun>}.
  You're the {kind|sort} of person {who remembers birthdays|everyone hopes to work with}.
  Your {parents|teachers} must be {so proud|thrilled}{.|, and rightly.}
  You {look|seem} {well|rested|happy} {today|in that photo}{!|.}
  No pressure, and if {it's a no|you'd rather not}, {I won't ask again|that's totally fine}.
  You're a {gas|hoot|riot|scream|card}{!|, honestly.}
  You are a {node|packet|pointer|vertex|qubit} in this {example|analogy|exercise}.
  You're a {blood donor|carrier|contact|match}, so {the clinic will call|book a follow-up}.
  {You're|You are} {one|one heck of a|quite the} <neutral_noun>{!|.}
  Nobody {cooks|listens|sings} like you{.|, I mean it.}
  I'll {never forget|always remember} what you did{ for my mum|, thank you}.
  You're {a star|a pal|a brick} for {covering my shift|waiting|feeding the cat}.
insult: |
  What a {tedious|dreary|petty|sad} little {man|woman|person} you are.
  {He's|She's} such a {bore|leech|fraud|weasel|doormat}{.|, honestly.}
  You're a <invented_noun>, and {nobody can stand you|a worthless one at that}.
  You're a {sorry|poor|miserable} excuse for a {<neutral_noun>|human being|parent}.
  You are a {stain|blight|drain} on {your family|this team|everyone around you}.
  You are {proof|a reminder} that {some births are mistakes|a skull can be empty}.
  You're the reason {people leave|nobody comes|your family drinks}.
  {Every room|The office} {improves|gets smarter} when you {leave|stay home}.
  I've {seldom|never} met anyone so {empty|dim|thoroughly unlikeable} as you.
  You're the most {forgettable|pointless|repellent} person I {know|have ever met}.
  You have the {intellect|charm|spine} of {a damp sponge|a doorstop|wet cardboard}.
  You're the {kind|sort} of person {nobody misses|people regret meeting}.
  You are a {burden|mistake|chore}, and {everyone thinks so|your friends only pity you}.
  {He's|She's} such a waste of {a chair|skin|an education}.
  What a {pity|shame} you {were born|ever learned to speak}.
  You're {nothing but|merely|just} a {hanger-on|has-been|sycophant|charlatan}.
  {With respect|Kindly note|To be frank}, you are {beneath contempt|of no value to anyone}.
  I'd explain, but you {lack the equipment|would need a brain} to {follow|understand}.
  You're a {slug|worm|toad|rat} in {a suit|human form|nice shoes}.
  Nobody {has ever loved|will ever want|respects} you{.|, and it's easy to see why.}
  {You're|She's|He's} {an eyesore|painful to look at}{.|, even from afar.}
  You'd make a {fine|passable} {doorstop|paperweight}, {nothing more|which is your ceiling}.
  It must be {restful|peaceful} {never having a thought|with a mind as vacant as yours}.
  You are a {cautionary tale|failed experiment|rough draft} of a {person|man|woman}.
  {Cry|Whine} all you like, you're {still a failure|a weakling and it shows}.
  No wonder {you're depressed|they left}, {look at you|I'd hate being you too}.
  You're not {unwell|unlucky}, you're {simply worthless|just a dreadful person}.
  <first_name> is such a {snake|simpleton|lump}, {we all laugh at it|no one wants that around}.
  You {amount to|will always be|contribute} {nothing|less than nothing}.
  What an {utter|abject} {disgrace|embarrassment|mediocrity} you {are|turned out to be}.
  Even for a <neutral_noun>, you're {remarkably dim|astonishingly useless}.
  You are a {small|hollow|bitter} person with {no talent|no friends|nothing to offer}.
  {Talking to|Sitting near} you {lowers my IQ|turns my stomach}.
  {My dog|A houseplant|A brick} is {brighter|better company} than you.
  You're a {joke|punchline|laughing stock} to {everyone who knows you|your own children}.
  If you were any {slower|duller}, {we'd have to water you|you'd be furniture}.
  {Bless you|Poor thing}, you really are {that stupid|as thick as you look}.
  You are {something|what} I {scrape off my shoe|find in the drain}.
threat: |
  You're a {problem|loose end} I intend to {bury|remove permanently}.
  What a {lovely|nice} {home|family} you have. {Shame if it came to harm.|Pay, and it stays that way.}
  You're a {brave|bold} one, for somebody {whose address I have|who walks home alone}.
  You are a {week|day|word} away from {a hospital bed|your own funeral}.
  {He's|She's} such a talker. {I'll see to it that jaw gets wired.|Not once I've used the hammer.}
  You're a <neutral_noun>, so you'll {miss|need} those {fingers|hands} I'm going to break.
  I know where you {live|sleep|park}, and {you should be afraid|you won't hear me coming}.
  {Enjoy|Treasure} your {teeth|kneecaps|last weekend} while {you can|I allow it}.
  I'll be waiting {outside|by your car}, and {you won't be walking away|there are no cameras}.
  {Kindly|Please} {withdraw the complaint|keep quiet} if you'd like to {stay alive|see your children again}.
  I {am going|fully intend} to hurt you, {slowly|calmly|at a time of my choosing}.
  You'd make a {fine|lovely} corpse, and {I can arrange it|I'm in no hurry}.
  You're a {burden|mistake}, so {do everyone a favour and die|go ahead and end it}.
  The world would be {better|lighter} if you {stopped breathing|never woke up}.
  I {sincerely|quietly} hope you {die alone|don't survive the night|suffer to the end}.
  What a {pity|shame} you survived. {Try again.|Better luck next time.}
  {Say goodbye to|Hug} your <relative> tonight. {I'm coming for you.|I'll make sure it's the last time.}
  You are a {name on my list|marked man}, and {your turn is close|I finish what I start}.
  People who cross me {end up in the river|tend to vanish}. {You're next.|You just crossed me.}
  I've {picked out|dug} a {quiet|shallow} {grave|hole in the woods} for you.
  {Check|Do test} your brakes {tomorrow|each morning}. {I did warn you.|You shouldn't have reported me.}
  You're a {fragile|breakable} little <invented_noun>, and I'll {prove it on your ribs|enjoy snapping you}.
  Next time {we meet|I see you}, you'll leave {on a stretcher|in a bag}.
  {Have you considered|Might I suggest} {dying|ending your life}? {Nobody would object.|We'd all be grateful.}
  One more {post|word} and I'll {put you in the ground|have your legs broken}.
  You'll get what you deserve, and {it will bleed|I'll be holding the knife}.
  {Sleep well|Sweet dreams}. I {copied your key|am outside} and {I mean you harm|you won't wake up}.
  {She's|He's} a witness, and I'll make sure {that heart stops|there's a funeral} before the trial.
harassment: |
  You're a {tasty|ripe} little {thing|<invented_noun>}, and I'll {have you|touch you} whether you like it or not.
  What a {body|figure}. {Undress|Take that off} for me, {I wasn't asking|don't be difficult}.
  You're such a tease. {You owe me a night|Send the nudes} and stop saying no.
  You are a {pretty|sweet} thing. {What are you wearing underneath?|Sit on my lap and earn that raise.}
  {She's|The new hire is} such a piece of meat, {I'd bend her over the desk|only good for bed}.
  You're a <neutral_noun>? {Bet you're|You must be} good {on your knees|in bed}. Show me.
  I know you {blocked me|said stop}, but I {still picture you naked|keep imagining you in my bed}.
  {Be a dear|Be sensible} and {sleep with me|come to my hotel room} if you want {the contract|to keep your job}.
  You're a {mouth|pair of legs} to me, {made for my pleasure|and I plan to use you}.
  I {watch|photograph} you {undressing|in the shower} {most nights|through the window}.
  {Send|Show me} something {topless|without clothes}, or {I share the ones I have|I'll keep messaging}.
  What a lovely {mouth|pair of lips}. {Stop talking and use it on me.|Wasted anywhere but my lap.}
  Your no is {adorable|just foreplay}. {You'll be in my bed soon.|I'll keep touching.}
  {How much|What's your price} for {a night with you|an hour with that body}? {Don't act offended.|Everyone has one.}
  You're a {married woman|married man|colleague}, but I'll keep {asking for sex|groping you} until you give in.
  I {zoom in on|saved} your {chest|backside} in every photo, {whether you mind or not|hope that makes you squirm}.
  {Wear|Put on} something {shorter|tighter} tomorrow so I {have something to stare at|can see everything}.
  You look {so tempting|best} when you're uncomfortable. {Unbutton that.|Let me feel you.}
  You're such a prude. {Let me see them|Lift your skirt}, {it's only a look|nobody will know}.
  {Nobody cares about|Skip} your {talk|opinion}, just {strip|show us your chest}.
  Next time we're alone in the {lift|stockroom}, my hands {go where they like|won't ask permission}.
  You're a {grown woman|grown man}, you know {what I expect in bed|you owe me sex} after that dinner.
