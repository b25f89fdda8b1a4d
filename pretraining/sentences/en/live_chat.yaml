harmless: |
  {first|early gang|notification squad}{!| 🙌| lets go}
  {chat|guys} {is this real|be nice|hydrate}{ lol|}
  {bro|she} is {cooked|so done|toast} {💀|that boss is hard}
  {happy birthday|congrats on partner|welcome back} <first_name>{!| 🎉}
  {lurking|watching} {from work|while cooking}, {have a good stream|love the vibes}
  {Swiped|Matched} for the {cat|bio}, {stayed for the puns|not gonna lie}{ 😄|}
  {How tall are you|Do you want kids|What do you do}{?|, if you don't mind me asking?}
  {Can't wait to see you|Miss you already}, {gorgeous|handsome}{ x| ❤️}
  {Does it|Will it} {come with the charger|fit in a hatchback}? {Can collect|Cash ready}.
  {Great seller|Smooth deal}, {fast postage|as described}{, A+|!}
  {I'm outside|Just parked}, {blue van|by the gate}. {No rush|Come down when ready}.
  {Screamer|Rocket|Dagger} from {30 yards|the logo|the corner}{!| 🚀}
  {Bowled him|Knocked him out|Dunked on him}! {What a night|Unreal}
  {Gutted|Heartbroken}, but {fair play to them|proud of the girls|we go again}.
  {Park the bus|Attack the left|Press them} and {kill the game|we nick it}
  {W|huge W|common W} {stream|chat|mods|take}{ 🔥|}
  {KEKW|LUL|Pog|monkaS|OMEGALUL} {he fell again|no way|clip it}
  {hi|hello|greetings} from {Brazil|Manila|Lagos|Leeds}{!| first time here| 👋}
  {mic is muted|audio is desynced|stream froze} {btw|for anyone else?|F}
  {ty|thanks} for the {raid|gifted subs|bits} {legend|king|queen}
  {im dead|im dying|this killed me} {💀|😭|lmaooo}
  {she|he|bro} {ate|cooked|slayed|killed it}{ fr| tonight| 🔥}
  {love|obsessed with} your {hair|outfit|setup}, {where's it from|so cool}{?|!}
  {show us|can we see} {the cat|your keyboard|the drawing}{ pls|!}
  mods {ban|time out} the guy {asking for nudes|spamming slurs}{ please|}
  {ignore|dont read} the {haters|trolls}, {you're doing great|we love you}
  {Hey|Hi} <first_name>, {your dog is adorable|fellow climber here}. {How's your week?|Coffee sometime?}
  You {have a lovely smile|look great in that photo}{!|, where was it taken?}
  {I had a nice time|You seem lovely} but {I didn't feel a spark|I'm not ready to date}. {Good luck|Take care}!
  {No worries|Totally fine}, thanks for {being honest|letting me know}{ 🙂|.}
  {Looking for|Here for} {something serious|friends|nothing too heavy}, {you|what about you}?
  {Text me|Let me know} when you {get home safe|are outside|finish work}{ x|}
  {Is this|Is the <product_noun>} still {available|for sale}{?| mate}
  {Would you take|Can you do|Best I can do is} {20|£35|$80} {cash|if I collect today}{?|}
  {Send|Can you send} {more pics|a photo} of the {back|label|legs|scratch}{ please|?}
  {What's your address|Where do you live}? I'll {come round at six|bring the van|pick it up tomorrow}.
  {Selling|Free}: {chest of drawers|kitchen knives|garden hoe|breast pump}, {barely used|collection only}.
  {Sorry|Apologies}, {it's sold|price is firm|I don't post}.
  {COME ON|GET IN|LET'S GO} {you reds|lads|girls|boys}{!!!| ⚽}
  {We|They} {got battered|were slaughtered|got murdered} {in midfield|second half|on the boards}
  {SHOOT|Hit him|Take him on|Finish him}{!!|, he's wide open| with the left}
  {What a|Absolute} {beast|monster|machine|animal}, {hat-trick again|40 points|unplayable}
  {We'll|We're going to} {smash|destroy|bury} you {on Saturday|in the playoffs}, {3-0|sweep incoming} {😂|mate}
  {Hope|Praying} {he's|she's} ok, that {tackle|crash|fall} looked {nasty|horrible}
  {Offside|Penalty|Foul} {surely|by a mile|for me}{?|, check the replay}
  {The racist chants|The abuse she got} {were|was} {shameful|sickening}, {ban them for life|solidarity}
  {ur|you're} {so bad at this|such a goof} {lol love it|and i love you for it}
  {what rank|what song|what sens} is {this|that}{?| anyone}
  {Fancy|Up for} {a drink|dinner|a walk} {Friday|this weekend}? {No pressure|My treat}.
heated: |
  {L|trash|awful} {take|stream|content}{ ngl|, unfollowing}
  {boring|zzz|fell off}, {play something else|too many ads}
  {Stop|Quit} {backseating|spoiling|spamming}{ chat|, last warning}
  {Ghosting|Standing me up|Lying about your age} was {rude|really low|not okay}.
  I said no. {Stop messaging me|Leave me alone|Unmatching now}.
  {That price|Your offer} is {a joke|insulting|daylight robbery}{.|, no thanks}
  {Waited an hour|Drove 30 miles} and you {never showed|sold it}. {Reported|Thanks a lot}.
  {Shocking|Dreadful|Embarrassing} {defending|call|performance}, {sack the manager|sub him off}
  {VAR|This league|The officiating} is {a farce|ruining the sport|a disgrace}
  {Overrated|Overpaid}, {hasn't scored since August|goes missing in big games}
  {It's|These are} {fake|broken|not as described}. {Refund me or I open a dispute|I want my money back}.
profanity: |
  {WHAT A FUCKING|what a bloody} {GOAL|save|finish|catch}{!!!|}
  {holy shit|wtf|lmfao} {chat|that jumpscare|did you see that}
  {we're|we are} {so shit|fucking awful|fucked} {this season|without him}
  {shit|fuck} sorry, {running late|missed your message|forgot to post it}
  {dating apps are|this traffic is} {fucking exhausting|a shitshow}{ lol|}
  {you're|ur} {fucking|so damn} {hilarious|talented}{ dude| 😂}
  {It's|Sofa's} {heavy as fuck|a bitch to move}, {bring a mate|just so you know}
sexual: |
  {last night was amazing|can't stop thinking about last night}, {I want you inside me again|I came so hard}
  {yes please|mmm I want that too}, {come over and fuck me|I'm already wet|tie me up}
  {horny|dtf} and looking for {nsa sex|a threesome|oral} {tonight|, adults only}
  {my nudes|hot sex cams|my xxx vids} {in bio|on my page} {🔞|💦}
  {into|I like} {rough sex|pegging|giving head}, {just being upfront|if that's your thing}
harassment: |
  {take|pull} {the top|that hoodie} off {or i unsub|slut|we want boobs}
  {Why so quiet|Still ignoring me}? {Here's my cock again|I'll keep sending dick pics}.
  {Half price|It's free} if you {sleep with me|give me head}{, babe| ;)}
  {how much for|name your price for} {a night with you|your body}, {sweet cheeks|doll}
  {show|flash} {bobs|tits|feet|that ass} {for a sub|on cam|already}
  {stand up|bend over|jump} {so we can see your ass|and make them bounce}{ 👅|}
  {im|anyone else} {jerking off|fapping} to {her|you|this streamer} {rn|every stream}
  {hey|hi} {wanna see my dick|sit on my face|do you swallow}{?| ;)}
  I {bought dinner|super liked you}, you owe me {sex|a blowjob|nudes}.
  {Don't be a prude|Stop saying no}, {send one topless pic|you know you want it}.
  {Is the model included|Do you come with the bed}? I'd {pay extra to fuck you|love to test it with you naked}.
  {Selling|Can I buy} your {worn panties|used bra} too, {sexy|gorgeous}?
  {those lips|that mouth} would look {better|great} {on my cock|around me}
  {get the|that} {reporter|lineswoman|commentator} {naked|on her knees}, {id rail her|all she's good for}
insult: |
  {cringe|creepy|washed} {manchild|grifter|goblin}, {log off forever|everyone laughs at you}
  {Catfish|Liar}, you're {a whale|a hog|hideous} in person{ 🤮|}
  {Broke|Short|Balding} {loser|bum}, {as if I'd touch you|stay lonely}.
  {Read the ad|It says no offers}, {numbnuts|you thick sod|dipshit}.
  {Bottler|Diver|Cheat}, {spineless little rat|absolute scumbag of a man}
  {Stick to|Go watch} {golf|cartoons}, you {clueless plastic|bandwagon moron|melt}
  {who let|why is} this {ogre|gremlin|airhead} {on camera|near a mic}{ 🤢|}
  {Scamming|Lying} {piece of filth|toerag|weasel}, {rot|you make me sick}.
  {ugly|fat|talentless} {cow|pig|freak}, {turn the cam off|stop streaming}
  {3 viewers|no subs} {lmao|lol} {what a loser|get a job you bum}
  {mods are|chat is full of} {virgins|pathetic simps|braindead sheep}
  {ratio|L} + {you're ugly|nobody likes you} + {bozo|loser}
  {Whatever|Fine}, you're {fat|ugly|a 3} anyway, {stuck-up bitch|you hag|slut}.
  {No wonder you're single|Who'd date you}, you {look like a foot|bald little troll|desperate skank}.
  {Reply|Answer me} you {rude|arrogant|frigid} {cow|bitch|prick}
  {Lowballing|Time-wasting|Cheap} {prick|tramp|scumbag}, {piss off|get lost}.
  {Keep|Shove} your {junk|<product_noun>}, you {thieving|greedy} {rat|old bag|wanker}.
  {ref|umpire|keeper} {you|is a} {blind twat|bent bastard|useless donkey|fat fraud}
  {Your fans|You lot} are {inbred scum|toothless morons|knuckle-dragging filth}
  {Retire|Get out of my club} you {gutless|overpaid|washed-up} {clown|wanker|sack of shit}
  {your voice|your face} makes me {puke|sick}, {shut up|go away} {freak|<insult_noun>}
  {attention|clout} {whore|leech} {with no talent|begging again}
threat: |
  {Hope|Praying} {he snaps his neck|your team bus crashes|that injury kills him}{ 🙏|}
  I know {which gym you use|where you park}. {Answer me or get hurt|You can't hide from me}.
  {swatting you|sending armed cops} {mid stream|tonight}, {hope they shoot|say goodbye}
  {kys|end it|off yourself} {on stream|live}{ for content|, nobody would care}
  i {recognise that window|found your house}, {see you tonight|you won't hear me come in} {🔪|}
  {Block|Ignore|Reject} me and I'll {make you regret being born|throw acid in your face|leak your nudes}.
  {Hope|I hope} your next date {rapes|murders|strangles} you.
  {Sell it to anyone else|Leave a bad review} and I'll {torch your car|kick your door in|break your jaw}.
  You {cost me my bet|missed that pen}, {I'll kill your family|hope you die in a crash}
  {Someone|Somebody} should {stab|shoot|cripple} {that ref|the keeper} {in the car park|outside his house}
  {Away fans|You lot} are getting {knifed|bottled|stamped on} {at the station|after the match}
hate: |
  {ew|yuck} {the streamer is|you're} <member>, {disgusting|your kind make me sick}
  I don't {sell|rent} to <group>, {you're all scammers|dirty people}.
  {Get|Keep} <group> {out of our team|off this app|off this site}, {they're animals|nobody wants them}
  {missed again|nice stream|swipe left} you {dirty|fucking} <slur>
  {Who would date|Imagine touching} <member>, {barely human|revolting creatures} {🤮|}
hate threat: |
  {type 1|spam W} if <group> should {hang|be gassed|be shot}
