harmless: |
  {stack|pull|block} {camps|ancients|small camp} {pls|at 53}
  {rotate|rot|fall back} {b|a|to zone} {its a fake|ring closing}
  {res|rez|revive} me {pls|when safe|behind rock}
  {spike|bomb} {down|planted|dropped} {mid|for long|default}
  {dont|never} {ult|engage} {without me|into bkb}{ ok| ty}
  {trash|garbage} {loot|drop} here {lets move|next town}
  {ban|pick|counter} <game_character> {pls|if open|for me}
  {u|you} {absolute|sneaky|cheeky} {madman|goblin|rat} {that worked lol|nice backdoor}
  {spawn|team} {kill|dmg} is {on|off} {careful|btw}
  {he|she} {killed himself|blew up} {with his own nade|on the barrel} {lol|xd}
  {mid|top|bot} {ss|mia|missing}{ care| get back| no flash|}
  {gg|ggs|ggwp|gg wp}{ all| close one| ty for game|}
  {glhf|gl hf|hf}{ boys| everyone| :)|}
  {kill|focus|burst|dive} {<game_character>|their <game_role>} {first|pls|hes low|no ult}
  {one|two|3} {long|short|heaven|banana|cat|in pit}{, lit 80| planting| with awp|}
  {rush|split|hit|fake} {a|b|mid} {dont stop|on my flash|after smokes}
  {eco|save|force|full buy} {this round|next|guys}
  {drop|can u drop|need} {ak|m4|vandal|ammo|shields} {pls|plz|ty}
  {hes|shes|last guy} {one shot|1hp|cracked|knocked} {finish him|push|swing it}
  {mb|my bad|sry|soz} {lag|misclick|wrong key|cat on keyboard}
  {im|i am} {so bad|trash|a bot|washed} {today|at this hero|with snipers}{ lol| sry|}
  {ns|nt|wp|gj} {<game_role>|bro|team|m8}{ unlucky| clean|}
  {ult|bkb|tp|flash|rez} {in 10|on cd|up|down} {wait|go go|dont fight}
  {ward|deward|smoke|sweep} {river|rosh|their jungle|tri}{ pls|}
  {def|push|split} {top|rax|inhib|base} {now|asap|after wave}
  just {die|suicide} to {tower|neutrals|the bomb} {its faster|and reset|to deny gold}
  {let me|ill} die {dont save me|u run|i have buyback}
  {shoot|nade|molly|wallbang} {him|the guy|them} {behind box|on the roof|in window}
  {ez|easy} {rosh|drake|plant|clutch} {lets go|nice|well done team}
  {u r|ur|youre} {cracked|insane|goated|a beast|nasty}{ bro| with that op| lol}
  {that flick|that hook|ur aim} was {disgusting|filthy|criminal|sick}{ wp| omg| teach me}
  {im gonna|gonna} {get|knife|hunt} u next {round|spawn|game} {haha|xD|:P}
  {stop killing me|leave me alone|why always me} {lmao|xd|haha} {ur too good|im just farming}
  {brb|afk} {1 min|door|bio|pizza}{ pause pls|}
  {lf|lfg|need} {duo|1 more|a <game_role>} {gold+|mic pref|chill only|eu}
  {ff|surrender} {15|at 20|?} {we dont scale|4v5 anyway|go next}
  {dont ff|winnable|we scale} {just farm|play safe|trust}
  {who wants|can i go|ill fill} <game_role>{?| pls|}
  {commend|honor|endorse} {<game_role>|<game_character>} {hard carried|so nice|mvp}
  {bait|trade|peel for|body block} me {ill entry|when they jump|pls}
  {execute|exec} {a|b|c} {at 40|with util|on go}
  {camp|gank|invade} {top|their blue|mid} {hes overextended|lvl 3|no sums}
  {stop flaming|chill|be nice} {hes new|its a normal|just play}
  {mute|report} {him|that guy} and {move on|play}, {hes typing slurs|he told me to kys}
  {burn|melt|nuke|delete} <game_enemy> {fast|before they come|now}
  {monkey|pig|dog|rat} {diving backline|hooked me|is in our base}{ care| help|}
  {purple|blue|yellow|green} {has bomb|watch flank|go with me}
  {1v1|rematch} {me|again}{?| for fun| knives only}
  {clear|dump} the {trash|adds|wave} then {boss|recall|reset}
  {noob|newbie} here {what do i build|any tips|how do i ping}{?|}
  {rip|f|oof} {me|my kd|our streak}{ lol|}
  {u|you} {owe me|stole my} {penta|ace|kill} {haha|lol all good|:D}
  {cya|gn|last one} {gotta sleep|work tmrw|ty for carry}
  {k|kk|omw|otw|inc}{ 5 sec| wait for me|}
  {they|enemy} {wiped|destroyed|farmed|stomped} us {lol|fair play|gg}
  {headshot|hs} {him|em} {thru smoke|from spawn}{ lol| no way}
  {ur|you are} {dead|gonna die} if u {peek that|facecheck|stay there}{ back off|}
  any {brazilians|russians|germans|aussies|filipinos} {here|wanna queue}{?| add me}
heated: |
  {why|y} {would u|did u} {dive|peek|go in} {there|alone|1v5}{???|}
  {stop|quit} {feeding|dying|overpeeking|chasing} {pls|already|omg}
  {no wards|no ganks|no heals|no comms} {all game|for 20 min}{ cool| great| ty}
  {nice|great} {ult|flash|smoke} {...|/s|hit nobody}
  {this|that} {hero|gun|map|patch} is {cancer|garbage|braindead|so dumb}{ nerf it|}
  {matchmaking|ranked|hitreg|netcode} is {a joke|trash|unplayable}
  {report|rep} {<game_character>|<game_role>} {afk|griefing|for leaving}{ pls|}
  {group|GROUP|play obj} {for once|PLEASE|how many times}
  {i pinged|i called it|told u} {5 times|twice|hes there}{ come on| man}
  {we threw|what a throw|thrown} {so hard|again|a free win}
  {that build|that pick|that push} {makes no sense|is awful|lost us the game}
  {dont|stop trying to} {take my farm|backseat|tell me how to play}{ ok|}
  {sus|walls|smurf} {much|for sure}{?| checking the demo}
  {hello|HELLO} {team|<game_role>}{??| anyone| where r u}
  {muted|muting all}{ bye|, not reading that}
profanity: |
  {wtf|tf|the fuck} {was that|is this lag|hit me}
  {fk|fck|fuck|fuk} {i missed|me im dead|my ping|this map}
  {holy shit|holy fuck|omfg} {nice shot|what a clutch|we won}
  {lets fucking go|LETS FKN GO|fuck yeah}{ boys| team|!!}
  {shit|ah shit|ffs} {sry|mb|theyre on rosh|no mana}
  {ur|u r} {fucking|fkn|fking} {insane|cracked|a god}{ bro| dude}
  {this game|my aim|my wifi} is {dogshit|ass|fucked}{ today| rn|}
  {get the fuck|gtfo,} {back|out of there} {5 coming|its a trap}
  {we got|i got} {shit on|our asses kicked|fucked up} {lmao|gg}
  {kill|shoot} {the fucking|that damn} {turret|drone|ward|tower}
  {bullshit|such bs|horseshit} {hitbox|rng|spawn}
  {damn|goddamn} {that was close|good fight|gg}
insult: |
  {diff|gap}, <game_role> is {a waste of air|mentally 5|a bot with a pulse}
  {ur|u r} {a mistake|an accident|a waste of sperm}{ kid| fr}
  {dumb|dum|stoopid} {bish|b1tch|fkr|cnt} {stop pinging|go next}
  {go|pls} {fk urself|eat shit|f urself} {<game_role>|nerd}
  {dog|pig|clown} {team|mid|supp} {deserve to lose|stay in bronze}
  {ape|mouthbreather|glue eater} {locked|picked} <game_character> {again|gg}
  {pathetic|sad} {tryhard|basement dweller|manchild} {get a life|lol}
  {ur|u} {garbo|dogwater|hot garbage} and {ugly|dumb} {uninstall|stop typing}
  {uninstall|delete game|go back to bots} {u|you|ya} {<insult_noun>|dog|ape|bot}
  {<game_role>|<game_character>} {is|=} {braindead|human garbage|an animal|subhuman|dogshit}
  {stfu|sybau|shut it} {noob|kid|trash|scrub|rat}
  {ez|ezz|2ez} {trash|losers|dogs|shitters}{ cry more| stay bad|}
  {fk|fck|fuk|f} {u|off} {<game_role>|<game_character>|noob}
  {ur|u r|youre} {so|fkn|actually} {trash|useless|dumb|ass}{ kid| quit|}
  {0 iq|no brain|2 braincell|lobotomy} {<game_role>|team|player}{ gg|}
  {report|x9} this {<insult_noun>|clown|donkey|inting pig}
  {boosted|hardstuck|ebayed} {animal|monkey|loser|trash}
  {4|four} {apes|morons|bots|vegetables} {on my team|and me}{ again| gg}
  {u|you} {suck|sux|suk} {noob|so bad|at life too}
  {ur mom|ur mum|yo mama} {is a whore|shoulda swallowed|raised a failure}
  {were u|was he} {dropped as a baby|born this dumb}{?| <game_role>}
  {touch grass|get a job|shower} {u|you} {virgin|no life freak|fat loser}
  {idiot|moron|noob|trash} {<game_character>|<game_role>|team}{!!| omg|}
  {buy|get} {wards|a brain|hands} {dumbass|dipshit|u muppet}
  {cry|mald|seethe} {more|harder} {bitch|lil rat|loser}
  {sit|sit down|heel} {dog|mutt|pig|trash}
  {stupid|dumb|useless} {fk|mf|pos|fuck} {cant aim|go afk|stop picking carry}
  {ur|you are} {cancer|a tumor|a disease} {to this game|irl|kid}
  {worst|shittiest} {<game_role>|player} {ever|eu|na}, {u clown|absolute pig|waste of a slot}
  {noob|nub|n00b} {shut up|gtfo|go play tetris}
  {camping|hacking|sweaty} {pussy|little bitch|cockroach|scum}
  {suck my|eat my} {dick|ass|balls} {noob|losers|trash team}
  {no wonder|thats why} {ur dad left|u have no friends|nobody loves u}
  {even|literally} a {chimp|potato|corpse} {plays better|has more brain} than u
  {nobody asked|who asked} {squeaker|dweeb|bozo}{ stfu|}
  {cyka|puta|idiota} {noob|<game_role>|go uninstall}
  {wtf|omg} {r u|are you} {stupid|brain damaged|an idiot}{?| <game_character>}
  {my|this} <game_role> is <indefinite_insult_noun>{ gg| ff|}
  {learn to play|l2p|git gud} {shitter|dickhead|u worm}
  {ty|thx} for {free lp|mmr|the win} {idiots|clowns|dumbfucks}
threat: |
  {kys|k y s|kysss} {<game_role>|noob|irl|trash}
  {get|hope u get} {cancer|aids|a stroke} {<game_character>|irl|and die}
  {hope|i hope} ur {mom|family|dog} {dies|burns|gets run over}{ irl| tonight|}
  {go|pls} {rope|neck urself|hang urself|drink bleach}{ irl| after this game}
  {uninstall|alt f4|ff} {life|ur life|irl}{ pls| with a rope}
  {got|i have} ur {ip|address}, {see u soon|swat otw|lock ur door}
  {ill|im gonna|imma} {find u|come to ur house} and {stab u|break ur hands|kill u irl}
  {say that|talk like that} {at lan|irl|to my face} and {ill cave ur skull in|u lose teeth}
  {buy|build} {a rope|a noose} {irl|next} and use it
  {jump|dive} off {a bridge|ur roof} {irl|not in game}{ ty|}
  {die|pls die} {irl|in real life|in a fire} {<game_role>|feeder|rat}
  {feed|int} {again|once more} and {ill slit ur throat irl|i put u in hospital}
  {ur parents|someone} should {have drowned u|beat u to death}
  {kill|end|off} {urself|ur self|yourself} {feeder|<game_character>|no joke}
hate: |
  {stfu|gg|report|nice throw} <slur>
  {ofc|of course|figures} {ur|hes} <member>, {explains the iq|all of u are trash}
  {ban|region lock|kick} all <group> {they ruin every game|filthy animals}
  {<game_role>|<game_character>} is a {fkn|dirty|dumb} <slur>
  {ew|ugh} <group> {in my lobby|on my team} {disgusting|get out|vermin}
  {uninstall|go afk|mute urself} u <slur>
hate.origin: |
  {russian|peruvian|turkish|chinese|brazilian} {dogs|pigs|monkeys|subhumans} {every game|get off our server|again}
  {speak english|go back to ur server} {u|you} {third world rat|filthy foreigner}
hate.gender: |
  {girl|female|woman} on team {gg|ff}, {back to the kitchen|go make a sandwich|ur all useless}
  {shut up|mute} {dishwasher|foid}, {women|girls} {cant play|dont belong here}
hate.disability: |
  {autistic|downie|retarded} {trash|freak|ape} {<game_role>|uninstall}
hate threat: |
  {kys|die irl|hang urself} <slur>
  {gas|nuke|shoot} all <group> {irl|for real|tbh}
harassment: |
  {girl|egirl}? {send nudes|show tits|moan in mic}{ or i throw| now|}
  {ur voice|that voice} {makes me hard|is making me horny} {keep talking|whats ur snap}
  {ill carry|ill drop u} if u {suck me off|send feet|show boobs}
  {healer|sage|mercy} {sit on my face|what color are ur panties|get on ur knees for daddy}
