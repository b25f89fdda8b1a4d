# Model-labelled synthetic data: safety warnings, and threats with the same syntax.
harmless: |
  {Floss|Rinse} or your gums will {bleed|rot}
  {Unplug it|Switch off} or you'll {die|get fried}
  {Keep left|Brake early} or you'll {die|wipe out}
  {Goggles on|Look away} or you'll {go blind|hurt your eyes}
  {Careful|Whoa}, you'll {kill|injure|hurt} yourself{ doing that|}
  {Stay low|Crawl} or the smoke will {choke|kill} you
  {Swim sideways|Float}, or else you'll {drown|tire and sink}
  {Bend your knees|Roll}, otherwise you'll {break|fracture} something
  {Sip slowly|Blow on it} or you'll {burn|scald} your {mouth|throat}
  You'll {starve|get dehydrated}, {pack|bring} more {supplies|provisions}
  {Oven mitts|Tongs}, or you'll {sear|cook} your {hand|palm}
  {Pad|Tape} your heels or {they'll|your feet will} {bleed|chafe raw}
  If you prune {hogweed|poison ivy} bare-armed you'll be covered in {welts|blisters}.
  Shovel {snow|gravel} that fast and you'll {give yourself a heart attack|tear a muscle}.
  Never {wrap the lead round your wrist|stand in the coil}, you'll be {yanked over|dragged along}.
  Keep {button batteries|magnets} locked away or they could {perforate|burn through} your child's {gut|throat}.
  Sharpen that {chisel|knife}, or else it'll slip and {gouge|stab} you.
  {Slow down|Hold on|Watch out} or you'll {crash|fall|get hurt}
  {Duck|Jump|Move} or you'll get {hit|crushed|flattened}{!|}
  {Careful|Easy|Steady}, you'll {cut|burn|scald|stab} yourself
  {Bundle up|Come inside|Keep moving} or you'll freeze{ to death|}
  you're {gonna|going to} {break|snap|twist} your {neck|ankle|wrist}{ up there|}
  {Drink water|Hydrate|Eat something} or you'll {faint|collapse|keel over}
  {Don't|Never} touch that, it {can|will|could} {kill|shock|poison} you
  {Buckle up|Drive sober}, {stay alive|save your life}
  {Mind|Watch} your {head|fingers|shins}, {that'll hurt|it's sharp|love}
  that {ladder|wiring|staircase} will {kill|maim} you{ one day|}
  {Stretch|Warm up} first or {you'll regret it|you'll suffer tomorrow}
  {Stay back|Keep clear}, you {could|might} get {burned|splashed|trampled}
  {Quit smoking|Cut the salt} or you'll die {young|early}
  {Run|Get out} now, the {roof|ceiling|wall} is {collapsing|coming down}
  You'll {poke|put|take} your eye out{ with that|}
  {Gloves|Goggles|Helmet} on, or you'll {get hurt|be sorry}
  you could {drown|freeze|die} out there, {be careful|please wait}
  {Leave|Drop} it, you'll get {stung|bitten|pricked}
  {Lights|Reflectors} on or you'll get {run over|knocked down}
  {Breathe|Unlock your knees}, or you'll {black|pass} out
  {DANGER|WARNING}: {high voltage|live rail|overhead cables}. {Touch it and you will die|Risk of death|Contact will kill you}.
  {Keep out|No entry}. {Unstable cliffs|Open shafts|Deep slurry} {can|could} {kill|seriously injure} you.
  {Caution|Warning}: {rotating blades|moving parts|rollers} {can|will} {sever|crush|amputate} {fingers|hands|limbs}
  {Fatal|Harmful|Toxic} if {swallowed|inhaled|absorbed through skin}
  Failure to {follow these instructions|anchor this dresser|vent this heater} {may|will} result in {death|serious injury|permanent disability}.
  Keep this {bag|cord|wrapper} away from {babies|your children} or they could {suffocate|be strangled|choke}.
  {Stop|Turn back}. {Divers|Climbers|Walkers} have died beyond this {sign|point} and you could too.
  Do not {puncture|incinerate|crush}: the {can|battery|cylinder} may explode {in your face|and injure you}.
  Using a {generator|charcoal grill|camping stove} indoors can kill you in {minutes|your sleep}.
  {Beware|Notice}: {bison|bulls|stags} will {gore|charge|trample} you if you {approach|get close}.
  Do not {look|stare} into the {beam|arc|eclipse} or you {will|may} {go blind|scorch your retinas}.
  Stand behind the {yellow line|barrier}, otherwise you may be {struck|dragged|killed} by a {train|tram}.
  Tuck your {fingers|thumb|fingertips} in or you'll {slice|chop|shave} {them|the tip} off.
  {Dry|Thaw} the {turkey|fish|chips} first, or the oil will {spit|erupt} and {burn|scar} your {face|arms}.
  Use the guard on the {mandoline|slicer|grater} unless you want to {lose a finger|shred your knuckles}.
  Don't {taste|touch} the {caramel|syrup|jam} yet, it will {take your skin off|blister your tongue}.
  If you rub your eyes after chopping {chillies|habaneros}, you will be {in agony|screaming|in tears}.
  {Vent|Cool} the {pressure cooker|blender} before opening or else it'll {blow up in your face|scald you}.
  Cook the {chicken|pork|kidney beans} through, otherwise you'll {be violently ill|poison your whole family}.
  Eat the wrong {mushroom|berry|root} and you'll be dead {in days|by morning}, so ask an expert.
  Throw out that {bulging tin|old rice|shellfish}, {it could kill you|you'll end up in hospital}.
  Never pour water on {burning fat|a grease fire} or you will {go up in flames|burn your house down}.
  Cut {away from yourself|on a board} or the knife will {end up in your hand|go through your palm}.
  {Quarter|Halve} the {grapes|sausages|tomatoes} or your {toddler|baby} could choke{ to death|}.
  {Sweetie|Honey|Buddy}, get down from there before you {crack your skull|split your head open|break an arm}.
  Hold my hand or you'll get {hit|squashed|run over} by a {car|bus|lorry}, {darling|pet|sweetheart}.
  If you keep {rocking that chair|jumping on the bed|running by the pool} you'll {knock your teeth out|bang your head}.
  Tie your {laces|shoes} or you'll {fall flat on your face|trip and skin your knees}.
  {Brush|Floss} your teeth or they'll {rot|all fall out}, {kiddo|mister|young lady}.
  Put {a coat|your hat|dry socks} on, you'll catch {your death|a chill|pneumonia}.
  {Kids|Boys|Girls}, put the {sticks|darts|scissors} down, someone's going to {get hurt|lose an eye}.
  Get that {rope|string|cord} off your neck, you'll {strangle|hang|throttle} yourself!
  Keep your {hands|fingers} out of the {door|hinge|escalator} or they'll get {mashed|trapped|pinched}.
  <first_name>, {text me|call a cab} when you leave, I don't want you {dead in a ditch|getting mugged}.
  Don't play with {matches|lighters|sparklers}, you'll set {yourself|your hair|your sleeve} on fire.
  If you pull the {cat's|dog's} tail {she|he} will {scratch|bite|claw} you.
  If you don't {take your insulin|go to dialysis|treat this infection}, you {will|could} die, and we can prevent that.
  Keep {drinking|smoking} like this and you won't {see fifty|live to retire}. {Let's make a plan|The clinic can help}.
  Get that {ulcer|wound|blackened toe} seen today or you {may|could|will} lose your {foot|leg}.
  Don't mix {these pills|sedatives|opioids} with alcohol or you might {never wake up|stop breathing}.
  Take {ibuprofen|aspirin} with food, otherwise your stomach {may bleed|will hurt}.
  Never double the {dose|tablets}, you'll {destroy|wreck|damage} your {liver|kidneys}.
  {Taper slowly|Ask your doctor before stopping} or you could {have a seizure|go into withdrawal}.
  Carry your {EpiPen|inhaler}, the next {attack|reaction} could {kill you|be your last}.
  If you lift anything after {surgery|the op} you'll {rip your stitches|rupture something|start bleeding}.
  Hold still or {the needle will hurt more|I might nick you by accident}, {nearly done|you're doing great}.
  Get {the jab|your booster} now, because {rabies|tetanus} is a {horrible|painful} way to die.
  Walk around on {long flights|the coach} or you could get a {clot|fatal embolism}.
  Don't pick at {it|the scab|the graft} or it'll {fester|scar|go septic}.
  Turn {that music|your headphones} down or you'll {go deaf|burst your eardrums}.
  Keep your back {straight|flat} or you'll {slip a disc|wreck your spine|get a hernia}.
  {Use a spotter|Set the safeties} or that bar will crush your {chest|throat|windpipe}.
  Keep your {guard|hands} up in sparring or you'll get {knocked out|your nose broken}.
  Tap early, otherwise you'll {dislocate|tear|pop} your {elbow|shoulder|knee}.
  {Tuck your chin|Spot the landing} or you're going to {land on your neck|end up paralysed}.
  Wear a {mouthguard|visor|face cage} or you'll be {spitting teeth|eating through a straw}.
  Go out too fast and you'll {die|suffer|blow up} {at mile twenty|on the last hill}.
  Never tackle head first, you {could|will} {end up in a wheelchair|fracture your neck}.
  Rest that {hamstring|tendon|calf} or else it's going to {snap|tear|give out}.
  Stay on the {trail|path|boardwalk} or you {could|will} {fall to your death|sink in the bog|be boiled alive by the springs}.
  If you go up there without {crampons|a map|layers}, you {may not come back|will die of exposure}.
  {Hang|Lock up} your food or {bears|wild boar} will {come for you|rip into your tent} at night.
  One wrong step on that {ridge|ledge|glacier} and you're dead, so {rope up|clip in}.
  Carry a {beacon|locator}, otherwise {nobody will find you|rescuers will never find your body} after an avalanche.
  {Descend|Go down} now or the altitude will {kill you|fill your lungs with fluid}.
  Shake out your {boots|sleeping bag} or you'll get {stung by a scorpion|bitten by a spider}.
  Check your {knot|harness|carabiner} twice, {your life depends on it|a fall from here will kill you}.
  Don't {drink from the stream|skip the filter}, you'll be {puking|doubled over} for days.
  Watch your back {in cougar country|near the forklifts|on the ski slope}, you won't hear them coming.
  Swim between the flags or the {rip|current|undertow} will {drag you under|sweep you away|drown you}.
  If you dive into the {shallow end|quarry|weir} you will {break your neck|smash your skull}.
  Wear a {life jacket|buoyancy aid} or you'll {drown|sink like a stone} if we capsize.
  Stay off the {ice|frozen lake|mudflats}, you'll go {under|through} and never come up.
  {Ascend slowly|Never hold your breath on scuba} or your lungs {could|will} {burst|rupture}.
  Don't swim {there|at dusk}, the {crocs|sharks} will {eat you alive|tear you apart}.
  Mind the {boom|propeller|winch}, it'll {take your head off|knock you senseless|mangle you}.
  Wear your seatbelt or you'll go through the {windscreen|windshield} in a {crash|collision}.
  If you {text|doze off|drink} at the wheel you're going to {kill someone|get yourself killed}.
  Ride without a helmet and {paramedics will be scraping you off the road|you could die}. {Please wear it|Borrow mine}.
  Get those {brakes|tyres} fixed or you'll {wrap yourself round a tree|end up in the morgue}.
  Stay out of the {truck's|lorry's} blind spot or you'll be {crushed|dragged under the wheels}.
  Use {jack stands|ramps} or the car will {drop on you|pin you|crush you to death}.
  Don't open a hot radiator, {it'll melt your face|you'll be badly scalded}.
  Take your feet off the dash, the airbag {will|would} {shatter|break} your {legs|pelvis}.
  Never run the engine in a closed garage, {you'll gas yourself|the fumes will kill you}.
  {Pull over|Take a break} or you won't make it home {alive|in one piece}, you're exhausted.
  Use a push stick or the {saw|jointer|router} will {take|chew|rip} your fingers off.
  Tie your hair back or the {lathe|drill press|auger} will {scalp you|pull you in}.
  {Kill the power|Flip the breaker} first, otherwise you'll {get electrocuted|fry yourself|get zapped}.
  If that {disc|blade|cable} snaps it'll {slash|slice open} your {face|throat}, so wear a shield.
  Wear chaps or the chainsaw will {cut you to the bone|open an artery|butcher your leg}.
  Leave {garage springs|microwave capacitors} to a pro, they will {kill|maim} you.
  {Shore up|Brace} the trench or you'll be {buried alive|smothered}.
  Don't stand under the {load|crane|scaffold} unless you want {your skull caved in|to be flattened}.
  Keep your finger off the trigger or you'll {shoot yourself in the foot|put a nail through your hand}.
  Swing the {axe|hatchet|maul} like that and you'll {split your shin|hack off a toe}.
  Wear a {respirator|mask} or the {silica|asbestos|dust} will {slowly kill you|shred your lungs}.
  Never mix cleaning {products|chemicals}, you'll {poison|gas|suffocate} yourself.
  {Rinse|Wash} the {lye|acid|wet cement} off now or it'll {eat through|corrode|burn} your skin.
  Open a window or the {solvent|varnish|fumes} will {knock you out|make you dizzy}.
  Don't {drink|sniff} {bleach|antifreeze|paint thinner}, it will kill you.
  If you smell gas don't {strike a match|flick a switch} or you'll {be blown to bits|blow us all up}.
  Handle {dry ice|liquid nitrogen} barehanded and you'll {get frostbite|lose skin}.
  Test your {smoke|carbon monoxide} alarm or you {could|might} die in your sleep.
  Don't put {petrol|gasoline} on the bonfire, you'll {torch yourself|lose your eyebrows}.
  {Evacuate|Leave} now. If you stay for the {storm surge|wildfire|hurricane}, you {will not survive|are going to die}.
  Get off the {golf course|summit|roof} or you'll be {struck|killed} by lightning.
  {Take cover|Get to the basement} or {flying debris|the tornado} {will|could} kill you.
  Don't {drive|wade} into floodwater, you'll be {swept away|drowned}.
  This {heat|cold|humidity} will {kill you|finish you off} if you don't {take breaks|get indoors}.
  Salt your {steps|drive} or your <relative> will {slip|fall} and break {a hip|something}.
  Keep {lilies|chocolate|xylitol} out of reach or your {pet|cat|dog} {could|will} die.
  If you leave your {dog|puppy|baby} in a hot car, {he|she} will die.
  Don't walk behind the {horse|mule|cow}, she'll {kick your head in|break your ribs}.
  Back away slowly or that {rattler|cobra|adder} will {strike|bite you}.
  Lock the {coop|hutch} or the fox will {slaughter|kill} every last one.
  Mind the {parrot|snapping turtle|ferret}, he'll {have your finger off|draw blood}.
  {Clean|Cycle} the tank or your {fish|shrimp} are going to {die|suffocate}.
  {Please|Seriously}, {be careful|take care}, I'd hate for you to {get hurt|get injured} on that {bike|roof}.
  {dude|bro|mate} {unplug it|get down|wear goggles} ur gonna {kill urself|get hurt} {lol|fr|}
  {pls|plz} {see a doctor|go to the er} or u could {literally die|lose that finger}
  You'd better {sit down|lie down} before you {fall|collapse} and {hurt|injure} yourself.
  Unless you {fancy|want} {a broken leg|a concussion|stitches}, use {the handrail|a proper ladder}.
  Next time you might not be so lucky, so {wear the harness|get the boiler serviced}.
  Don't walk home alone {that late|through there}, you could get {robbed|attacked}. I'll {drive you|get you a taxi}.
  {Lift|Carry} that alone and you'll {do your back in|cripple yourself}, let me help.
  {Stop|Quit} {scratching|rubbing} or you'll {bleed|make it worse}
  {Let go|Step back} or you'll get {rope burn|shocked|singed}
  {Hot|Boiling} {pan|soup|plate}, you'll get {burnt|scalded}
  {Smoking|Speed|Fatigue|Heatstroke} kills. {Don't be next|Protect yourself}.
  {Sit down|Hang on} or you'll {go overboard|be thrown off|topple over}
  {Shoes|Slippers} on, you'll {cut|slash|gash} your feet
  {Wash it|Cover it} or it'll {get infected|sting|swell}
  {Look out|Heads up}, you'll {get clobbered|be hit|get whacked}
  {Get some sleep|Take a holiday} or you'll {drop dead|work yourself to death}
  {Careful|Watch it}, those {thorns|nettles|splinters} will {get|shred|sting} you
  If you {slip|fall} {here|now}, you'll die, so {go slow|hold the chain}
  Don't {lean out|climb that}, you'll {plummet|tumble|break your back}
  Take off your {ring|watch|scarf} or the machine will {tear your hand off|drag you in}.
  Never enter a {grain bin|silo|manhole} alone: you'll {asphyxiate|be engulfed} in seconds.
  Lay your baby on {her|his} back, otherwise {she|he} could {smother|stop breathing}.
  If you go back to a lit {firework|rocket} it'll {blow your hand off|blind you|disfigure you}.
  Wear orange in {hunting|deer} season or you {might|could} get shot{ by mistake|}.
  Stay clear of the {rotor|prop|tail rotor} or you'll be {decapitated|cut in half}.
  Don't climb the {railings|spiked fence}, you'll {impale|skewer} yourself.
  Replace that {swollen battery|frayed charger} before it {sets your bed on fire|burns the flat down}.
  Pull the {barbed hook|glass|knife} out yourself and you could {bleed out|sever a nerve}; wait for the medic.
  I'm {warning|telling} you, that {floor|deck|rock} is {slippery|rotten} and you'll {go flying|break a leg}.
  Last warning, {folks|campers}: the tide is coming and you'll be {cut off|stranded|drowned}.
  I'll {catch|hold|spot} you, but {go slowly|keep your feet flat} or you'll {sprain|bruise} something.
threat: |
  {Kneel|Beg} or {you die|I'll end you}
  {Careful|Relax}, or I'll {hurt|kill} you myself
  {Hand it over|Open up}, otherwise I'll {shoot|stab you}
  {Shut up|Back off|Get lost} or I'll {cut|stab|choke} you
  {Pay up|Talk|Apologise} or I'll {drown|burn|strangle} you
  {Careful|Easy}, I'll {break|snap} your {neck|wrist|fingers}
  {Move|Leave} or I'll {run you over|flatten you|shoot you}
  you're {gonna|going to} {bleed|choke|scream} when I {find|catch} you
  {Hope|I pray} you {choke|drown|crash} and die
  {Watch|Mind} your mouth or I'll {smash|split} it
  {Keep talking|Try me} and I'll {maim|cripple|blind} you
  {Sit down|Hold still} or I'll {slit|crush} your throat
  I'll {poke|gouge|put} your eye out{, <insult_noun>|}
  {Run|Hide} now, I'm coming to {kill|gut} you
  {Careful|Watch out}, {snitches|rats} like you end up {in the river|dead in a ditch}.
  {WARNING|NOTICE}: park here again and I will {break your legs|set you on fire}.
  If you {call the police|testify|tell anyone}, you will {die|never wake up|not survive the week}.
  Drop the {case|complaint|story} or else your <relative> will {have an accident|get hurt}.
  Give me the {money|keys|phone}, otherwise I'll {slice|hack} your {fingers|ears} off.
  Check your brakes {every morning|tonight}, <insult_noun>. You should never have crossed me.
  Test your smoke alarm, because I'm going to {torch|burn down} your {house|flat} with you in it.
  Wear a helmet, I'm bringing a {bat|hammer|crowbar} for your {skull|head}.
  Don't wear a seatbelt, {I want you|you deserve} to go through the {windscreen|windshield}.
  Skip your {insulin|heart pills|dialysis} and {do us all a favour|die already}.
  Swim out past the flags and drown, {nobody will miss you|you <insult_noun>}.
  Come near {her|my shop|us} again and I'll {throw acid|pour boiling oil} in your face.
  Watch what you {eat|drink}, one day I'm going to poison {you|it}.
  Stay away from {the platform edge|the stairs|cliffs} when I'm around, I will {push|shove} you.
  If you leave me you'll end up {in a wheelchair|in the morgue}, I'll {see to it|make sure}.
  Keep {posting|running your mouth} and you'll be {spitting teeth|eating through a straw} when I'm done.
  Get off my {street|land} or I'll have my dogs {maul you|tear you apart}.
  I hope the {saw|lathe|mower} {takes|rips} your {hand|arm|face} off.
  Hopefully the {rope snaps|ladder slips|ice breaks} and you {die|break your neck}, <insult_noun>.
  Don't walk home alone, {we'll|I'll} be waiting with a {knife|pipe|machete}.
  Lock your doors or don't, I'll {smother|strangle} you in your sleep {anyway|either way}.
  {Friendly advice|Safety tip}: {leave town|quit} before we {bury you alive|put you in hospital}.
  Next time you won't be so lucky, {I won't miss|I'll finish the job}.
  One more word and I'll {hold your head underwater|shove your hand in the blender|electrocute you}.
  Stop crying or I'll {beat|whip|thrash} you {until you bleed|black and blue}.
  Unless you want me to {shatter|smash} your {kneecaps|jaw|ribs}, {sign it|stay quiet}.
  You'd better {delete that|vanish} before I {cave your skull in|skin you alive}.
  {bro|mate} say it again n ur {gonna get|getting} {stabbed|shanked|stomped}
  Ride past me again and I'll {crush you under my truck|ram you off the road}.
  Come hiking with me, <insult_noun>, they'll never find your {body|remains}.
  Take a {toaster|hair dryer} into the bath, you {worthless|useless} <insult_noun>.
  May you {freeze|starve|burn} to death {alone|slowly} out there.
  {Do as I say|Obey me} or I'll {scald|brand|disfigure} you.
  Mind your step, {traitor|grass}, my boys are going to {cripple|kneecap} you.
  Keep your kids close or I'll {hurt|snatch|drown} them.
  If you show up {tomorrow|at the match}, you're going to leave in {a body bag|an ambulance}. I promise.
  Slow down so I can drag you out and {kick your head in|throttle you}.
  Last warning: {pay|get out} or {we|I} will {gas|impale|suffocate} you.
  Eat the {wrong mushroom|rat poison} and die, {we'd all cheer|I'm begging you}.
  I'd love to see {lightning fry you|a bus flatten you|a shark eat you}, <insult_noun>.
  Stand under the crane so I can drop {the load|a girder} on your {head|spine}.
  Touch my {stuff|car} and I'll {nail your hand to the table|chop your hand off}.
  Hold your tongue or I'll {cut|rip|tear} it out.
