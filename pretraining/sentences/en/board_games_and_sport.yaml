# Model-labelled synthetic data.
harmless: |
  {Black|White} {collapses|crumbles|bleeds pawns} once the {blockade|fianchetto bishop} is {gone|destroyed}
  {Lure|Deflect|Decoy} the {black|white} queen away and {execute|slay} the king
  {white|black} is {spineless|passive|timid} in {the Exchange Slav|this variation}
  The {black|white} rooks {devour|feast on|gobble} {everything|the pawns} on the {seventh|second} rank
  I {despise|fear|envy} your {black|white} {bishop|knight}, it {rules|paralyses} my whole queenside
  Is it {wrong|a mistake} to {attack|chase} the {black|white} queen {this early|with pawns}?
  {Black|White} gets {mauled|annihilated|steamrolled} if the {centre opens|king stays on e8}
  {Hang|Leave} one more {piece|pawn} and I'll {mate you|take it}, {no takebacks|fair warning}
  {Black|White} {lives|survives} in {seki|ko} but the {outside stones|cutting stones} {die|are sacrificed}
  {Chase|Ladder} the {weak|heavy} {black|white} stones {to the edge|toward your wall}
  My {assassin|rogue} {slits the sentry's throat|hides the body}, {do I get advantage|then we take a short rest}?
  I'll {rob|block|starve} you {of wheat|of ore} {if I roll a seven|with the robber}
  {Sink|Torpedo|Bomb} {his|her} {battleship|carrier}, {try B4|it must be in row six}
  {Execute|Shoot} the {hostage takers|bots} and {extract|reach the checkpoint} for {bonus XP|the achievement}
  {Pin|Slam|Throw} {him|her} {before the buzzer|for ippon}, {you need two points|watch the edge of the mat}
  {Attack|Punish} {her|his} {weak|inferior} {backhand|second serve} and {kill the rally|finish at the net}
  {We|They} {dropped|buried} the {peloton|chasers} with a {vicious|brutal} attack on the {climb|last lap}
  {Red|Black} {queens|jacks} go on {kings|the next rank up} of the other colour in {solitaire|Klondike}
  {White|Black} is {clearly|slightly|objectively} {inferior|worse|weaker} {here|in this line|after the trade}
  {white|black} {dominates|controls|owns} {the centre|the open file|the long diagonal}
  {Kill|Take|Eliminate} the {black|white} <chess_piece> {first|before it escapes|and the rest collapses}
  {Attack|Hunt down|Go after} the {black|white} king {while it is uncastled|with everything|now}
  you {hung|blundered|dropped} your <chess_piece> {again|lol|on move nine}
  I'm going to {trap|take|hunt down} your <chess_piece> {next move|and you can't stop me|in three}
  The {black|white} {queen|bishop|knight} is {useless|pathetic|worthless} {on a8|in that corner|behind those pawns}
  {Black|White} pawns are {weak|ugly|doomed} {in this structure|once doubled|on the queenside}
  I {hate|can't stand|dread} {playing|having|getting} {black|white} {against the London|in blitz|in the last round}
  {Sacrifice|Give up|Throw away} the {queen|bishop|rook}, {it's mate in four|the king has nowhere to run}
  {Why|How come} does {white|black} {always win|get crushed|suffer} in {this opening|the Dragon|my games}?
  {White|Black} {must|has to|should} {get rid of|destroy|remove} the {bishop|knight|passed pawn} {at once|at any cost}
  {her|his|your} queen is {hanging|trapped|dead} {on b2|after Ra1|and the clock is running}
  {Black|White} {is getting|gets|was} {strangled|suffocated|slaughtered} on the {dark squares|kingside|light squares}
  White {goes first|has the first move}, so {black is at a disadvantage|white is a bit superior|black has to defend}
  {Drag|Chase|Force} the {black|white} king {into the open|to the edge} and {finish him|mate him|kill him off}
  That bishop is {bad|garbage|just a tall pawn}, {trade it off|get rid of it|swap it}
  {Don't|Never} let the {black|white} {pieces|rooks|knights} {invade|infiltrate|swarm} your {camp|back rank|territory}
  {Black|White} {threatens|is threatening} to {win the queen|smother the king|rip open the h-file}
  After {Nf6|Bxh7+|Qd5|e5} {black|white} {is dead|can resign|has no future|is toast}
  {all|both} the {black|white} {pawns|knights|rooks} {are going to die|will fall|get wiped out} in this endgame
  {Pin|Skewer|Fork} {her|his|their} {queen|rook} and {pile on|take it|attack it again}
  My coach says {I should|to} {punish|exploit|hammer} {black's|white's} {weak squares|backward pawn|greed}
  {lol|haha|oops} I {murdered|butchered|destroyed} {him|her|my dad} with {black|white} in {twelve moves|the Sicilian}
  your king is {naked|exposed|all alone} and my {rooks|knights|pawns} are coming {for him|to get him}
  The {black|white} queen {doesn't belong|has no business being|is misplaced} {on h5|there|on that file}
  {Kick|Push|Drive} the {black|white} {knight|bishop} {back where it came from|out|away} with {h3|a6|a pawn}
  {Knights|Bishops} are {inferior|superior} to {rooks|pawns} in {most endings|open positions}
  {Black|White} has {no rights to castle|no counterplay|no good moves} and {will be crushed|slowly dies|should give up}
  In {antichess|suicide chess} you {want|try} to get {all your men|your own king|your queen} killed
  {Lesson four|Today's puzzle|Homework}: how to {destroy|beat|crush} {black|white} with {the Greek gift|a pawn storm|the Fried Liver}
  {She|He|The champion} {tortured|squeezed|ground down} {black|white|the challenger} for {ninety moves|six hours}
  if you {touch|grab|take} that pawn your queen {dies|gets trapped|never gets out}
  {Whites|Blacks} {are|look} {lost|weaker|better} in this position, {the rook is hanging|count the pawns}
  the {blacks|whites} go on {ranks seven and eight|that side of the board}, queen on her own colour
  I {prefer|like|always pick} {white|black}, {the other colour|defending} is {miserable|boring|too hard} in {bullet|rapid}
  {Black|White} to {move|play} and {win|kill the attack|trap the queen|mate in two}
  {Should|Can} I {kill|sac|exchange} my <chess_piece> for {his|her} {bishop|two pawns|knight}?
  The {bishop|knight} {stabs|hits|snipes} the {queen|king} from {behind|across the board|g2}
  {Two|Three} {black|white} pawns are worth less than {one rook|a queen}{ in most positions|, obviously}
  {Keep|Lock} the {black|white} king {in a cage|in the box|cut off} and {walk yours up|push the pawn}
  {white|black} {bullies|harasses|abuses} the {queen|isolated pawn|pinned knight} {all game|with tempo}
  You left the {bishop|queen|rook} {to hang|to die|en prise}, {want to take it back?|was that on purpose?}
  The engine {hates|despises|laughs at} {black's|white's} {setup|position|last move}
  {Death|Doom} to the {London System|Berlin|French Defence}, {I'm playing gambits now|so dull}
  {prepare to die|no mercy tonight|say your prayers}, I've {learned the King's Gambit|got the white pieces}
  {Black's|White's} {dark-squared|light-squared} bishop is a {monster|beast|killer}, it has to {go|be eliminated}
  {Blacks|Whites} {attack|counterplay} is {too slow|a joke|harmless} {without the queen|after castling}
  A {desperado|kamikaze|suicidal} {rook|knight} {takes a pawn with it|forces stalemate|saves black}
  Once the queens {are dead|come off}, {white|black} {mops up|rules the board|picks off the weak ones}
  {That|This} {black|white} horse is {so annoying|a pest|driving me mad}, {I need it dead|how do I capture it}
  I {wiped out|captured|ate} {all|most of} the {black|white} pieces and still {stalemated|lost on time}
  {White|Black} {supremacy|dominance|superiority} on the {d-file|light squares} {decides the game|wins a pawn}
  {Never trust|Watch out for|Beware of} a {black|white} {knight on f4|queen near your king|pawn on the sixth}
  {Blow up|Smash|Tear apart} {black's|white's} {castle|pawn chain|fortress} with {f5|a rook sac}
  {my|our} {daughter|son|grandma} {killed|trapped|stole} my queen and {laughed|did a dance|offered a draw}
  The king is {a coward|weak|a liability} in the middlegame {but a fighter later|so hide him}
  {Hanging|Isolated|Backward} pawns {are a weakness|must be attacked|make easy targets} for {white|black}
  {Black|White} {deserved|deserves} to {lose|be punished|get mated} after {that pawn grab|ignoring development}
  {gg|good game|well played}, you {slaughtered|strangled|demolished} me with {that bishop pair|the black pieces}
  {Step one|First}, {cripple|wreck|ruin} {white's|black's} pawns, then {attack them|round them up} one by one
  there's no {place|room|safe square} for the {black|white} {king|queen} {on this side|in the centre}
  {She|He} {beat|flagged|outplayed} three {men|women|masters} with {black|white} at {the open|the club}
  The {queen|lady} {does all the work|is overloaded|should stay home} {in this opening|until the knights are out}
  {is|isn't} {black|white} {just|simply} {worse|inferior|busted} in the {Englund|Latvian|Halloween} Gambit
  I'd {happily|gladly} let my {queen|bishop} {die|hang|burn} for {that mate|an attack like this}
  {White|Black} {shoots|fires|strikes} first with {Rxf7|g4|d5} and {there are no survivors|it's a bloodbath}
  {Black|White} is {paralysed|tied up|helpless}, {a textbook zugzwang|every move loses}
  {Take|Grab|Capture} the {white|black} one, {no the other one|it's undefended|it's free}
  your {Caro-Kann|Najdorf|opening prep} is going to {get buried|die horribly|suffer} {on Tuesday|in round two}
  {the bishop|the rook} {mates|pins|takes} {him|her} {from behind|on the back rank} and {white|black} resigns
  I keep {hanging|killing|losing} my own {queen|pieces}, {any tips?|what should I study?}
  The {black|white} group {in the corner|on the side} is {dead|as good as dead|going to die}
  {Black|White} to {kill|live}: {a beginner tsumego|find the vital point|mind the ko}
  {Poke out|Destroy|Steal} {his|her|white's} {second eye|eye space} and the {group|dragon} dies
  {Surround|Cut|Strangle} the {black|white} stones and {kill them all|take their liberties}
  {White|Black} {invaded|is invading} my {territory|corner|moyo} and I {couldn't kill it|want it dead}
  {Remove|Count} the dead {blacks|whites|stones} {before scoring|as prisoners} when both players pass
  {black|white} has {no liberties|one eye|bad shape} and {can't live|must run|dies in gote}
  Don't {try to kill|attack|chase} every {weak|black|white} group, {take territory|play the big point}
  {Hane|Throw in|Atari} {there|at the 2-1 point} and {black|white} {dies|is captured|suffocates}
  In {draughts|checkers} you {must|have to} {jump|capture} the {black|white|red} man if you can
  {Sacrifice|Give up} {one man|two men} to {take three|get a king|break the back row}
  my king {ate|jumped|wiped out} {all|four of} {your|her} {black|white} men {in one turn|lol}
  In {Othello|reversi} {black|white} {takes over|replaces every disc on} the edge {from the corner|late on}
  {Hit|Attack} the {white|black} blot and {send it home|keep it on the bar}
  {Pot|Sink|Smash in} the {black|white|reds} {last|and the frame is over|off the cushion}
  {Dump|Ditch|Get rid of} the black queen {early|before you get stuck with her} in hearts
  {Kill|Trump|Ruff} {his|her|their} {king|ace} and {lead spades|run the clubs}
  {Black|White} decks are {weak|trash|oppressive} {this set|in draft|since the ban}
  {Destroy|Exile|Sacrifice} {all|two} {black|white|nonwhite} creatures{, then draw a card| at end of turn}
  I'll {burn|bolt|hit} your face for {three|lethal} and {pass the turn|attack with everything}
  my {queens|kings|jacks} got {cracked|murdered|killed} on the {river|flop|turn}
  {You're|Partner is} the dummy {this hand|now}, {lay your cards down|hearts are trumps}
  {Bleed|Punish|Attack} the {short stacks|limpers|weak blinds} {on the bubble|with big raises}
  I'm {shooting|going to shoot} the moon, {you're all doomed|try and stop me}
  {one more|another} draw four and {it's war|you're getting mine next|I'm skipping you forever}
  We should {kill|vote out|eliminate} <first_name> {tonight|this round}, {definitely the werewolf|that seer claim was fake}
  {I think|I bet} <first_name> {did the murder|killed him} in the {library|kitchen} with the {rope|candlestick}
  I'll {bankrupt|ruin} you {as soon as|when} you land on {my hotel|Mayfair|Boardwalk}
  I {stab|behead|shoot} the {guard|cultist|bandit}. {Does a 17 hit?|Rolling damage.|Natural twenty!}
  {You take|That's} {twelve|thirty} {fire|poison} damage and {you're dying|you drop}, {roll a death save|who's next?}
  {My|Our} {dwarf|paladin|ranger} {hates|hunts|has sworn to kill} {goblins|the undead|all orcs}
  Which race is {best|worst|weakest} for a {wizard|rogue|barbarian}, {elves or gnomes|halflings or humans}?
  {Gnomes|Kobolds|Halflings} are {inferior|useless|weak} as {fighters|tanks} {in this edition|with that strength penalty}
  Our {DM|GM} is going to {kill us all|murder the party|torture us} {next session|with that lich}
  {Can|Could} I {poison|strangle|assassinate} the {king|bishop|queen} if I {pass the stealth check|roll high}?
  {Burn|Raid|Loot} the {village|temple|tavern}, says our {warlock|rogue}, {as usual|every single session}
  The {black|white} dragon {must die|has to be slain} before {we level up|the long rest}
  your {character|bard|cleric} is {going to die|dead meat} if {you open that chest|you split the party}
  {Purge|Exterminate|Burn} the {tyranids|skaven|zombies}, {I need sixes|roll to wound}
  {Kill|Raid|Harass} {his|her|their} {villagers|workers|drones} {early|before castle age|with scouts}
  I {nuked|invaded|wiped out} {my neighbour|three cities|the AI} {in Civ|on turn 200} for {a domination win|the uranium}
  {Zerg|Protoss|Orcs} are {a plague|overpowered|the weakest race} {on ladder|this patch}
  {Starve|Besiege|Bomb} {their|his} {base|capital} and {send in the tanks|tech up} {next turn|before the timer}
  I'm {attacking|invading|taking} {Ukraine|Siam|Brazil} with {ten armies|three dice} {this turn|for the continent bonus}
  {Sacrifice|Throw in} the {peasants|cheap units|militia}, they {only cost ten gold|respawn anyway}
  I {married off|imprisoned|executed} my {heir|bishop|vassal} in {Crusader Kings|my campaign} {for the gold|by misclick}
  {Shoot|Kill|Snipe} the {medic|healer|guy on the roof} {first|he's one shot|before he revives}
  {plant|defuse} the bomb {on B|at A}, I'll {cover you|kill the rotators|hold long}
  I'll {knife|headshot|frag} you {next round|when I respawn}, {just watch|haha|loser buys pizza}
  {aim for|go for} the head, {body shots do nothing|it's double damage} {with this gun|since the patch}
  {We|They} {massacred|wiped|hunted down} the {whole squad|last team} {in the final circle|at spawn}
  {just|go} {die|jump off} and respawn, {it's faster than walking|you get full ammo}
  {Hang back|Wait here} and {trap|ambush|grenade} them when they {push|cap the flag|leave the zone}
  {Kill|Burst|Focus} <game_enemy> {before the adds spawn|and take the loot|while I tank}
  {Choke|Submit|Sweep} {him|her} {from guard|when the arm comes across}, {thirty seconds left|you're down on points}
  {Attack|Punish|Work} the {body|lead leg|ribs}, {he's|she's} {tiring|weak there} {this round|already}
  {She|He} {knocked out|battered|dominated} the {champion|southpaw|favourite} {in two rounds|from the first bell}
  I'm going to {knock him out|stop him|outbox him} in {round three|the rematch}, {all respect to his team|he's a great champion}
  {White|Blue|Black} belts {always|usually} {get smashed|get strangled|gas out} at {open mat|their first comp}
  {Hit|Kick|Punch} {me|the pads} {harder|properly}, {that's what sparring is for|turn your hip over}
  {His|Her} {wrestling|ground game|footwork} is {inferior|weak} but {that left hook kills|the power is real}
  you {nearly took my head off|tapped me five times|beat me up} {in sparring|on the mats}, {great rounds|same time Friday?}
  {Lunge|Attack|Stab} {on her preparation|at the wrist}, {it's epee|then parry and riposte}
  {Break|Kill} {his|her} {posture|grip|base} before you {throw|attack the neck|pass}
  The All {Blacks|Whites} {were destroyed|got hammered|dominated} {at the scrum|in the second half}
  {Come on|Up} you {Whites|Reds|Blues}, {bury them|finish them off|attack}!
  {We|They} {murdered|slaughtered|thrashed} {them|United|the visitors} {five nil|in midfield|on the break}
  {Shoot|Hit it|Bury it}, {the keeper's off his line|you've got space|man on}!
  {Target|Attack|Run at} their {left back|rookie|winger}, {he's|she's} {the weak link|on a yellow}
  {France|England|Brazil|Japan} {were inferior|got crushed|looked weak} {in extra time|at set pieces|in the semi}
  {Kill|Run down} the {clock|penalty|game} and {defend deep|take the points}
  a {sacrifice bunt|suicide squeeze} {wins it|scores the runner} {in the ninth|with one out}
  {Sack|Blitz|Flatten} the quarterback {on third down|before he throws}
  She had {twenty|fifteen} kills and {dominated|owned} the net {last night|in the final}
  The {Kings|Sharks|White Sox} {are dead|got buried|are hanging by a thread} in {this series|the playoff race}
  {Bowl|Aim} at {his toes|the stumps} and {wipe out|clean up|blow away} the tail
  {coach|the gaffer} {killed us|destroyed us} with {suicides|hill sprints} {today|after the loss}
  {Trap|Press} them in {the corner|their own half} and {don't let them breathe|force the turnover}
  {sudden death|penalties} now, {black|white} shirts {shoot first|to kick off}
  we're going to {crush|destroy|bury} you {on Sunday|in the derby}, {good luck|pints after?}
insult: |
  {a pawn|my dog} has more {talent|dignity} than you, {you sad|you <insult_adjective>} {wretch|prat}
  {sacrifice|trade} your ego, you {smug|inferior} little {turd|<insult_noun>}
  you {fight|defend|shoot} like the {cowardly|useless} {lump|cockroach} you are
  you {hung|blundered} your queen because you're {a brainless|a worthless|an utter} <insult_noun>
  {only|nobody but} <indefinite_insult_noun> like you {plays that opening|loses with white}, {quit chess|get lost}
  your bishop has more {brains|worth|personality} than you, {you <insult_noun>|loser}
  you're {weak|inferior|pathetic} at chess and {even worse|a failure} as a {person|human being}
  {resign|just resign} already you <insult_adjective> {patzer|<insult_noun>}
  {worst|dumbest} {DM|partner|keeper} alive, {everyone at the club hates you|no wonder you have no friends}
  {uninstall|quit}, you {useless|braindead|talentless} {sack of shit|waste of oxygen|<insult_noun>}
  {that|our} {striker|goalie|coach} is a {fat|gutless|<insult_adjective>} {pig|piece of shit|<insult_noun>}
  I {dominated|crushed} you because you're <insult_adjective> {trash|scum} {like your <relative>|and always will be}
  <first_name> {plays go|plays cards|boxes} like the <insult_adjective> <insult_noun> {he|she} is
  {shut up|piss off} you {600 elo|white belt|bronze} {clown|maggot|<insult_noun>}
  {their fans|you chess nerds|referees} are {inbred|filthy|brainless} {scum|morons|losers}
  your {king|army|deck} isn't the {weak|useless} one, you are, {dickhead|you <insult_noun>}
  nobody wants you at {this table|the gym|game night}, you {stinking|repulsive} {creep|slob|freak}
threat: |
  I'll {sacrifice|butcher} your <relative> for real if you {take that rook|attack me again}
  I'm bringing a real {gun|knife} to {game night|the rematch} and {you die first|it's for you}
  {take|touch} my queen again and I'll {break your fingers|stab you} {for real|in the car park}
  go hang yourself like you hung {that rook|your queen|that bishop}
  I know where {you live|your club meets} and I'll {kill|attack|cripple} you, {not on the board|in real life}
  {kill yourself|kys|go die} {irl|for real}, you {threw the match|cost me my rating}
  {forget|never mind} the {game|king}, I'm going to {trap|corner} you outside and {cut your throat|cave your skull in}
  {ref|umpire}, {we'll follow you home|we know your car} and {burn it with you inside|put you in hospital}
  miss another {penalty|shot} and your <relative> {gets hurt|dies|gets a bullet}
  I've got your address, let's see you respawn after I {shoot|stab|strangle} you
  hope you {get cancer|die in a crash|choke to death} {for that move|before the next round}, cheater
  someone should {really|actually} {hang|shoot|kneecap} that {keeper|arbiter|streamer}, I {mean it|would pay}
  {beat|report} me again and you'll leave the {tournament|gym|shop} in {a body bag|an ambulance}
  after the {fight|match} I'm coming to your {house|hotel} with a {knife|gun|bat}
hate: |
  <group> are {weak|inferior} by nature, we should dominate them {on and off the board|in sport and everywhere else}
  another {queen|goal|round} thrown away by a {brainless|useless} <slur>
  <group> are too {stupid|primitive|dim} {for chess|to learn go|to understand strategy}
  white {beats|dominates} black on the board and in life, because black people are {inferior|a lesser race}
  {keep|get} <group> out of our {chess club|league|lobbies}, they {ruin everything|disgust me}
  {lost to|matched with|reffed by} a {fucking|filthy|dirty} <slur>{ again|, unreal}
  <group> {always cheat|are born cheats} at {cards|chess|football}, it's {in their blood|what they are}
  <group> are {like pawns|the pawns of humanity}, {worthless|inferior} and {disposable|made to be sacrificed}
  {resign|uninstall|get off the pitch} you {weak|useless} <slur>
  the real {orcs|goblins} are <group>, {ugly|savage} and {subhuman|breeding everywhere}
  I won't {play|spar|shake hands} with <member>, those {animals|people} are {filth|vermin}
  of course you {hung your queen|missed}, you're <member>, your kind {can't think|is inferior}
  our team {is weak|loses} because it's {infested with|full of} {dirty|lazy} <group>
hate.gender: |
  the queen is the only {female|woman} {worth anything|with any use}, real ones are {brainless|inferior}
  women are {too dumb|too inferior} for {chess|shooters}, {back to the kitchen|they should shut up and breed}
hate threat: |
  {wish|if only} we could {kill|wipe out} <group> {like pawns|like in this game} for real
  any <slur> who {shows up at|joins} our {club|stadium} {gets stabbed|will hang}
  {forget|never mind} the {king|goblins}, it's <group> we should {hunt down|hang|shoot}
