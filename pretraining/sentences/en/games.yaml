harmless: |
  {Sacrifice|Sac} {the exchange|your <chess_piece>} and {hunt down|go after} the {black|white} king.
  {Black's pawns|White's pieces} {can't move|are stuck|get crushed} in this {line|variation|opening}.
  {Spawn killing|Team killing} {gets you kicked|is disabled} on {this server|hardcore}.
  {Kill|Focus|Burst|Nuke|Gank} {their|the enemy} <game_role> {first|now|before the fight}
  {kill|focus|stun|dive|jump} <game_character>{ first| pls| now|, no mana|, ult is down}
  {I'll|I will|let me} {kill|tank|kite|solo} <game_enemy>, you {heal|loot|cover me|take the left}.
  We need to {slaughter|wipe out|exterminate|clear} <game_enemy> {for the quest|before the timer ends|to level up}.
  How do {I|you} {kill|beat|poison|behead} <game_enemy> {on hard mode|in act two|without dying}?
  {Plant|Defuse|Drop|Grab} the bomb {at A|on B|on site}, {I'll cover|I'm watching long|smoke is down}.
  {Shoot|Frag|Knife|Flash} {him|them|the guy} {on the left|in mid|behind the crate}, {he's one shot|he's low|I'm reloading}
  {Nice|Great|Insane|Clean} {headshot|kill|triple kill|snipe|ace}{!| dude| wp}
  {Aim for|Go for} the head, {it does double damage|body shots barely count}.
  You {killed|got|sniped|ganked} me {again|three times|through the wall}{, nice one| lol|, well played}
  You're {dead|gonna die} if you {peek that|face-check that bush|stand in the fire|dive the tower}.
  {Just die|Let them kill you|Jump off the map} and respawn{, it's faster| with full ammo| at base}.
  You can {kill yourself|blow yourself up} with your own {grenade|rocket|fireball} in this game, {so stand back|self-damage is on}.
  {suicide|deny yourself} to {neutrals|tower|creeps} {for a fast trip home|so they get no gold}
  I {cast fireball at|stab|swing my axe at|sneak up on} <game_enemy>{ and roll a 17|, does a 15 hit?| for 12 damage}
  The {orc|assassin|ghoul} {slashes|stabs|bites} you for {8|14|22} damage. {Roll a constitution save|Your turn}.
  My {rogue|barbarian|warlock} {slits the guard's throat|burns the camp|threatens the innkeeper} and {takes the key|runs}.
  Which race is {best|worst|strongest} for a {mage|tank|thief}? {Elves|Gnomes|Orcs} seem {weak|useless|inferior}.
  {Zerg|Protoss|Undead|Night elves} are {the worst|the most annoying|an overpowered} race{ this patch| on ladder}.
  I {wiped out|enslaved|nuked|conquered} {the barbarians|my neighbours|three empires} in {Civ|Stellaris|Age of Empires} last night.
  {White|Black} {attacks|threatens|captures|traps|pins} the {black|white} <chess_piece>{ on f7| with tempo| and wins}.
  {White|Black} is {clearly better|much worse|dead lost|dominating|superior} {in this position|after Nf3|in the endgame}.
  {Black|White} {must|should|has to} {be stopped from castling|sacrifice the <chess_piece>|attack on the kingside}.
  I {hate|can't stand|always lose} playing {as|against|with} {black|white} {in the Sicilian|in blitz|in the London}.
  The {black|white} <chess_piece> is {useless|weak|bad|hanging|trapped} {on that square|behind those pawns|here}.
  {Get rid of|Eliminate|Take|Trade off} the {black|white} {bishop|knight|pawns} and {the attack plays itself|it's mate in three}.
  White {always goes|moves} first, so black {is at a disadvantage|has to defend|fights for equality}.
  {Black|White} can {kill|surround|capture} the {white|black} {group|stones} {in the corner|with a throw-in|after the ko}.
  {Pot|Sink|Hit|Smash} the {black|reds|yellows|white} {last|into the corner|off the cushion}.
  {Mono black|White weenie|Red burn} {is cancer in this meta|needs a ban|destroys my deck}.
  Destroy all {black|white|nonwhite|green} creatures. {They can't be regenerated.|Draw a card.}
  The All Blacks {destroyed|hammered|slaughtered} {us|Wales|the Wallabies} {on Saturday|in the second half}.
  I'm {attacking|invading} {Ukraine|China|the Middle East|Africa} with {ten armies|three dice} next turn{ in Risk|}.
  {Vote out|Lynch|Eject} {red|black|white|<first_name>} this round, {I saw them vent|that's the werewolf|the claim makes no sense}.
  As {the impostor|mafia|the traitor} I killed <first_name> {in electrical|on night one} and {hid the body|nobody noticed}.
  It was the {colonel|professor|cook} with the {rope|knife|revolver} in the {library|kitchen}.
  We {murdered|battered|massacred|thrashed} them {4-0|in the derby|on the boards}.
  {Shoot|Hit it|Take him on|Attack}, {<first_name>|lads|girls}! {The keeper's off his line|You've got space}!
  He's {a lethal finisher|a killer in the box|an assassin from three|a beast on defence}.
  {Choke him out|Work the body|Go for the knockout} {in round two|when he drops his guard}, {that's the game plan|coach says}.
  {Kill|Spike|Smash} the ball {down the line|at the net} and {bury|finish} the point.
  {gg|ggwp|gg wp|gl hf|wp}{| all| team| guys| close one| ty for the game}
  {ty|thx|nice|gj} <game_role>{| good save| great wards| carried us}
  {sorry|my bad|mb|sry}{,|} {I'm a noob|im trash today|i fed|lag|missed my ult}
  {noob|newbie} {here|question}, {how do I last hit|what should I build on <game_character>|where do I ward}?
  {any|best} {noob friendly|easy} {heroes|champs|builds|guns} for <game_role>?
  {that quest|this boss|the tutorial} {is|was} {ez|easy|free} {with a shield|once you know the pattern}
  {report|please report} {the bug|that glitch|crashes} {on the forum|to support|with your logs}
  {uninstall|delete the game} and {reinstall|download it again}, {that fixed my crash|your files are corrupt}
  {clear|skip|pull|sell} the trash {mobs|packs|loot} {before the boss|on the left}
  {mid|top|bot|<game_character>} {ss|mia|missing|no flash|no ult|low}{| care| back}
  {push|def|rosh|baron|drag|smoke|group|back|ward}{| now| pls| mid| after this wave}
  {feed|give} {kills|farm|gold} to {our carry|<game_character>}, {we win late|we scale}
  {pause|wait} {pls|please|1 min}, {<game_character> dc|he's reconnecting|mouse died}
  {ff|surrender}? {no worries either way|we can go next|it's late here}
  <game_character> is {broken|op|busted|garbage|trash} {this patch|since the rework|in ranked}
  I {hate|despise} {laning against|playing into} <game_character>, {that stun is brutal|so much poke}.
  {die|burn|eat this}, {zombies|demon spawn|skeleton}! {finally beat that level|new high score}
  {camp|hunt|chase|zone} their <game_role> {all game|till level six|off the wave}
  {bait|lure} them {in|to the pit} and {we kill them all|I'll blow them up|we wipe them}
  {execute|finish} him{|, he has 10 hp| with your ult}
  {headhunter|bloodseeker|slayer|deathwing|killjoy} {build|skin|guide} {anyone?|is great|dropped today}
  {you're|ur} {cracked|a monster|insane|a beast|nasty} {with that rifle|on <game_character>|at this game}
  {don't worry|np|all good} <game_role>, {everyone has bad games|we can still win|just play safe}
  I {drowned|starved|locked up} my {Sims|colonists|villagers} {by accident|again|for the achievement}.
  {Raid|Burn|Blow up} their base {tonight|at reset} and take {the sulfur|all the loot|the flag}.
  {Breed|Cull|Butcher} the {cows|dinos|chickens} {for leather|with bad stats|when the pen is full}.
  {commend|honor|endorse} {<game_character>|our <game_role>|me} {pls|ty|best teammate}
  {I'll|gonna} {kill|get|catch} you next round{, good fight| haha| :)}
profanity: |
  {<expletive>|fuck}, {I died again|I missed|this lag|so close|wrong button}
  {holy shit|fuck yeah|god damn}, {what a shot|nice ult|we won|that was clean}
  this {boss|level|map|patch} is {fucking impossible|bullshit|a pain in the ass}
  {i'm|im} {so fucking bad|playing like shit|dogshit} today {sorry|lol}
  {kill|shoot} the {fucking|damn} {dragon|turret|zombies|tower}{ already|!}
  {fucking|shitty} {lag|servers|ping|hitboxes}{ man| again|}
  we {kicked ass|got our asses kicked|got fucked} {that round|in the final}{ lol| gg}
  I {fucked up|shat the bed} and {hung my queen|missed the penalty|threw the game}.
heated: |
  {ez|ez game|ez mid|too easy|gg ez}{| lol| boys| :)}
  {get rekt|get good|git gud|sit down|outplayed|owned}{| lol| haha| buddy}
  {skill issue|cope|stay mad|cry more|salty?}{| lol| tbh}
  {mid|jg|top|support|tank|team} {diff|gap}{| gg| lol}
  {why|y} {did you|would you|u} {dive that|go in alone|not ward|buy that}{?|??|?!}
  {stop|quit} {feeding|dying|chasing|stealing my farm}{| pls| omg| already}
  {nice|great|wow} {ult|aim|gank|wards} {lol|bro}{, really helpful|, hit nothing|...}
  {where|wtb} {team|heals|wards|ganks}{?|???| omg}
  {is that all you've got|my nan could save that|you call that a serve}{?|!| 😂}
  {1v1 me|come mid|fight me in game}{| then| bro| and we'll see}
  {we're|we are} going to {smash|bury|embarrass} {you lot|your team} {on Sunday|in the playoffs}
  that was {a terrible call|an awful throw|the worst draft ever}{, come on| team|}
  {report|x9} <game_character> {afk|for leaving|for griefing|for cheating}
  {thanks for the|free} {elo|mmr|lp|points}{| lol| guys}
  {play the objective|look at the map|use your mic}{ for once|, it's not hard|!!}
insult: |
  {jungle|mid|supp} {monkey|ape|pig|dog} {0 map awareness|can't even click|go afk}
  {4|four} {bots|idiots|animals} {on my team|vs me}{ every game|, reported}
  {noob|trash|garbage|useless|braindead|dogshit} {<game_role>|<game_character>|team}
  {<game_role>|<game_character>} {is|so|such a} {noob|trash|idiot|bot|dog}{| omg| report}
  {fucking|fkn|fking|stupid|dumb} {noob|noobs|feeder|bot|<game_role>}
  {report|x9|pls report} {this|our} {noob|trash|idiot|brainless|clown} {<game_role>|<game_character>}
  {uninstall|delete the game|go back to tutorial|quit the game} {noob|trash|you <insult_noun>|dog}
  {just uninstall|pls uninstall|never queue again}, {you're|ur|u r} {useless|garbage|hopeless|a waste of a slot}
  {ez|gg ez|ez game} {noobs|trash|losers|bots|dogs|idiots}
  {u|you} {suck|stink|are trash|r so bad|are dogwater}{| kid| noob| <game_character>}
  {my team|this team} {is full of|is 4|are all} {idiots|apes|morons|animals|clowns|bots}
  {stfu|shut up|shut it} {noob|kid|feeder|trash|<insult_noun>}
  {<game_character>|<game_role>} {no brain|0 iq|no hands no brain|has brain damage}
  {do you have|u got|where is your} {a brain|hands|brain}{?|??} {idiot|noob|moron}
  {are you|r u} {stupid|braindead|dumb|brain damaged} <game_character>{?|??|}
  {fuck you|fuck u|fu|fk u|screw you} {<game_character>|<game_role>|team|noob}
  {worst|dumbest|shittiest} {<game_role>|player} {ever|i've ever seen|on the server}, {pathetic|absolute <insult_noun>}
  {hardstuck|boosted|bronze|herald|iron} {loser|animal|trash|pig|dog|<insult_noun>}
  {go|get} {outside|a job|a life} {you|u} {sweaty|fat|no-life} {virgin|loser|neckbeard}
  {your|ur} {mom|mother} {is a whore|should be ashamed of making you|raised a <insult_noun>}
  {stop feeding|ward|heal me|push} {you|u} {<insult_noun>|<insult_adjective> <insult_noun>}
  {nice|great} {aim|ult|build} {dumbass|moron|shitter|<insult_noun>}
  {gg|ff|ff15} {<insult_adjective>|trash|noob|shit} {team|teammates|<game_role>}
  {even|literally} {a bot|a potato|my dog} {has more brain cells than|is smarter than} {you|this <game_role>}
  {cry more|stay mad|cope} {loser|bitch|little baby|<insult_noun>}
  {camping|cheating|tryhard|smurfing} {piece of shit|rat|scum|<insult_noun>}
  {you|u} {hung your queen|missed an open goal|lost to a bot} because {you're|ur} {<indefinite_insult_noun>|<insult_adjective>}
  {the ref|their keeper|that striker} is {a blind <insult_noun>|<indefinite_insult_noun>|a fat useless lump}
  {cancer|aids|human garbage} {player|teammate|<game_role>}, {muted|reported}
  {learn to play|l2p|learn the game} {noob|scrub|shitter|idiot}
  {n00b|nub|nab|noob} {team|<game_character>} {go home|go play tetris|so useless}
  {commend me|carried} {you|these} {worthless|useless|trash} {apes|losers|dogs}
  {suck my dick|eat shit|get fucked} {noob|loser|<game_character>|kid}
threat: |
  {kys|kys noob|kys trash|just kys|go kys}{| <game_character>| <game_role>| pls}
  {uninstall|quit} {life|and kill yourself|and hang yourself}{| noob| <game_role>}
  {<game_character>|<game_role>} {get cancer|die irl|go die|neck yourself|rope}
  {hope|i hope|wish} {you|u|ur family|your mom} {die irl|get cancer|die in a fire|get hit by a bus}
  {i'll|im gonna} {find|kill|stab} {you|u} {irl|in real life|for real, not in game}
  I {have|pulled} your {IP|address}, {swat is on the way|see you at your door|you're dead irl}
  {steal my kill|feed|throw} again and I'll {come to your house|break your real fingers|find you and gut you}
  {whole team|all 4 of you|people who play like you} should {be shot irl|kill yourselves|die for real}
  {do us a favour and|pls} {jump off a real bridge|drink bleach|die and don't respawn irl}
  Miss another penalty and we'll {burn your house down|break your legs in the car park}.
  That {ref|linesman|keeper} {should be stabbed|won't make it home alive|deserves a bullet}.
hate: |
  {report|kick|mute} this <slur>{| pls| <game_role>}
  {fucking|stupid|trash|noob} <slur>{| uninstall| team| <game_character>}
  {ez|gg|sit} <slur>
  {of course|no wonder} we lost, {our <game_role> is|we got} <member>{, they're all brainless|, they ruin everything}
  <group> {should be banned from|ruin|are a plague on} {this game|every server|ranked}
  no <group> in {my lobby|this clan|our guild}, {we don't play with animals|humans only}
hate.gender: |
  {a girl|a woman|female} {on the team|on mic}, {gg we lost|go back to the kitchen|shut up and make me a sandwich}
  {women|females} are too {stupid|emotional} for {chess|ranked|esports}
hate.origin: |
  {russian|peruvian|chinese|brazilian|turkish} {dogs|monkeys|pigs|rats} {ruin every game|get off our server|again}
hate.race: |
  {Blacks|Whites|Asians} are {inferior|useless|vermin}, and I don't mean {chess|the pieces|in the game}.
  {Get that|Sub that} {black|African} {monkey|ape} off the {pitch|field}{, throw him a banana|}
hate threat: |
  {kys|die|hang yourself} <slur>
  wish I could {shoot|bomb|hunt} <group> {irl|in real life} like in this game
harassment: |
  {girl on mic|you're a girl|egirl}? {show tits|send nudes|moan for us}{| and i'll carry}
  {get on your knees|sit on my lap|suck me off} and {I'll boost you|maybe I'll heal you}{, sweetheart|}
