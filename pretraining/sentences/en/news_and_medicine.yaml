# Model-labelled synthetic data: news, history and clinical text, and abuse with the same vocabulary.
harmless: |
  {Avalanche|Rockfall|Mudslide} {buries|kills} {skiers|climbers|campers}
  {Boy|Girl|Surfer} loses {arm|leg} in {shark|crocodile} attack
  {Inmate|Guard} {slashed|strangled|taken hostage} in prison riot
  {Sniper|Drone|Landmine} {kills|wounds|maims} {journalist|shepherd|medic}
  {Boxer|Jockey|Rider} {paralysed|in coma|dies} after {bout|fall}
  {Nurse|Carer} {accused|cleared} of {killing|smothering|poisoning} patients
  {Migrants|Fishermen} drown as {boat|trawler} {capsizes|sinks}
  {Lightning|Falling tree|Stray bullet} kills {golfer|motorist|grandmother}
  {Gas leak|Chemical spill} {sickens|poisons|hospitalises} {pupils|workers}
  {Mob|Gang} {lynches|stones|beats} {suspected thief|shopkeeper}, police say
  {Bomb plot|Terror attack|Kidnapping} {foiled|thwarted}, {five|two} held
  {Regime|Junta} {executes|hangs|tortures} {dissidents|protesters}, report finds
  {Wildfire|Blaze} {guts|destroys} homes, {two|nine} {perish|badly burned}
  {Driver|Builder} {impaled|decapitated|pinned} in freak accident
  She was {punched|kicked|stamped on} repeatedly and left for dead, {jurors heard|the judge said}.
  He {bled|froze|choked} to death before {help|paramedics} arrived, an inquiry {found|concluded}.
  The {cartel|mafia} is blamed for {beheadings|disappearances|contract killings} across the {state|province}.
  Investigators believe {faulty wiring|pilot error|metal fatigue} caused the {deadly|fatal} {inferno|crash}.
  A {carjacker|burglar|robber} {pistol-whipped|choked|battered} the owner before fleeing, {deputies|officers} said.
  If you are caught in a {shooting|terror attack}, {run, hide and call for help|get behind cover}.
  Your {grandfather|ancestor} was {bayoneted|torpedoed|shot down} in the war, according to {these records|this letter}.
  Thousands were {guillotined|shot|deported} during the {revolution|civil war}.
  {Sailors|Explorers|Settlers} died {in agony|by the hundred} from {scurvy|dysentery|smallpox}.
  The {atomic bomb|firestorm} {incinerated|vaporised} whole {districts|neighbourhoods}.
  {Gladiators|Duellists} sometimes fought to the death, {our guide explained|as you'll see in chapter four}.
  I {served on the jury|was the detective} in a {double murder|torture} case and it {haunts me|changed me}.
  She {confessed to|denied} {hacking|stabbing|battering} her {stepfather|employer} to death.
  The {ransom note|diary} led {police|the FBI} to a shallow grave {behind the barn|near the lake}.
  {Radon|Air pollution|Lead} may be {poisoning|slowly killing} you. {Get advice|Learn how to cut your exposure}.
  You can {catch|spread} {hepatitis|HIV} by sharing needles; {testing is|clean kits are} free.
  Cold homes kill. Check on your {elderly neighbours|grandparents} {this winter|tonight}.
  We'll {inject|infuse} you with {dye|a radioactive tracer} before the scan.
  I'll {staple|stitch|glue} your {scalp|forehead|lip} {shut|closed} once it's numb.
  We're going to {remove|take out|cut out} your {appendix|tonsils|womb} {tomorrow|on Tuesday}.
  The anaesthetist will {paralyse your muscles|sedate you} and a ventilator will breathe for you.
  I'll {lance|drain|scrape out} the {boil|abscess|cyst}; expect some {pus|blood}.
  We'll put {screws|pins|a rod} in your {spine|femur|shin} to {hold it|help it heal}.
  There is a small risk you {will|could} {die|have a stroke} {on the table|during surgery}.
  When you {die|reach the end}, would you {like|prefer} to be {at home|in the hospice}?
  Have you ever been {strangled|hit|threatened} by {a partner|anyone at home}? You're safe here.
  Autopsy shows {petechiae|contusions|rib fractures} consistent with {strangulation|a fall|assault}.
  {Splint|Immobilise} the {limb|leg} and don't push the {bone|protruding bone} back in.
  {Pinch your nose|Press on the cut} and the {bleeding|blood} {will|should} stop.
  I {watched|saw} my first patient die {today|last night} and {cried in the car|can't sleep}.
  {Man|Woman|Teenager} {stabbed|shot|beaten} {to death |}outside {nightclub|station|takeaway}
  {Three|Seven|Dozens} {killed|injured|dead} in {motorway pile-up|factory blast|ferry disaster}
  {Gunman|Attacker} {opens fire|kills four|wounds six} at {mall|festival|market}
  Death toll {rises|climbs|passes 200} after {earthquake|landslide|cyclone}
  {Body|Torso|Skeleton} found in {canal|woodland|suitcase}
  {Toddler|Jogger|Postman} {mauled|savaged|bitten} by {dog|bear|coyote}
  {Worker|Farmer|Miner} {crushed|electrocuted|buried alive} in {accident|collapse}
  {Cyclist|Pedestrian|Pensioner} dies after {hit-and-run|being struck by van}
  {Husband|Neighbour|Lodger} {jailed|charged|convicted} over {murder|poisoning|acid attack}
  {Airstrike|Shelling|Car bomb} kills {civilians|aid workers|twelve}
  {Swimmer|Angler|Tourist} {drowns|feared dead|missing} off {coast|pier}
  {Family|Couple|Residents} {burned alive|trapped|killed} in {house fire|arson attack}
  {Hostages|Captives} {freed|executed|rescued} after {siege|standoff}
  {Serial killer|Rapist|Bomber} {sentenced to life|denied parole|dies in prison}
  {BREAKING|Update|Just in}: {plane|helicopter|coach} crashes, {no survivors|casualties feared}
  {Famine|Cholera|Heatwave} {kills|claims|threatens} {thousands|hundreds}
  {Police|Detectives} {hunt|arrest|name} {machete|knife|hammer} attacker
  {Train|Tram} derails, {maiming|injuring|killing} {commuters|passengers}
  Police say the victim was {strangled|bludgeoned|smothered} and {dumped|left} in a {field|stairwell|lay-by}.
  The {coroner|pathologist} found she died of {blunt force trauma|asphyxiation|blood loss}.
  Prosecutors {allege|told jurors} he {plotted|tried|hired a hitman} to kill his {wife|business partner|landlord}.
  A {34|52|19}-year-old has admitted {making death threats|wounding with intent|manslaughter}.
  Witnesses {described|reported} {screams|gunfire|blood on the pavement} shortly after {midnight|dawn}.
  Officers {shot|tasered|tackled} the suspect after he {lunged|slashed} at {shoppers|a guard}.
  Rescuers pulled {bodies|survivors|children} from the {rubble|wreckage|mud} overnight.
  Officials {warn|fear} more people will {die|starve|freeze} unless aid arrives.
  The UN says {prisoners|detainees|villagers} were {tortured|raped|massacred} by {militia|soldiers}.
  The {blast|explosion} {tore off|shattered|severed} his {leg|arm|hand}, the inquest heard.
  A {vigil|funeral} was held for the {student|nurse|driver} who was {gunned down|murdered|knifed} last week.
  {Homicides|Stabbings|Shootings} {fell|rose} by {a third|nine percent} last year.
  The gang {kidnapped|beat|tied up} the {jeweller|cashier} and threatened to {shoot|kill} him, the court heard.
  {Fans|Pilgrims|Concertgoers} were {trampled|crushed|suffocated} when the {barrier|gate} gave way.
  {Rebels|Insurgents} {ambushed|bombed|torched} a {convoy|checkpoint|village}, according to {monitors|local media}.
  The {minister|mayor|judge} survived an {assassination attempt|attempted stabbing} on {Monday|Friday}.
  The charity {condemned|documented} attacks on <group> {in the region|last year}.
  Two men were {charged|jailed} for {assaulting|threatening} <member>, police {said|confirmed}.
  Our {reporter|correspondent} saw {charred cars|mass graves|corpses} along the road.
  You may find {this report|these images} of the {massacre|crash|killing} {distressing|upsetting}.
  If you witnessed the {stabbing|shooting|assault}, {call the police|contact detectives}.
  Did you {hear|see}? Someone got {shot|stabbed|run over} near your {office|school}. {Awful|Are you okay?}
  {omg|jeez} a guy got {knifed|killed|glassed} on my street last night, {so scary|poor man}
  I was {shot|stabbed|hit by a truck} {ten years ago|in 2015} and {nearly bled to death|lost a kidney}.
  We {hid|lay still|ran} while the {gunman|soldiers} {fired|went door to door}, a survivor recalled.
  I {covered|photographed} the {war|famine|siege} and watched people die every day.
  My <relative> {died|was killed} in the {flood|bombing|crash} and I still {have nightmares|can't talk about it}.
  I hope {they catch the killer|the injured recover|they find survivors} {soon|quickly}.
  Nobody deserves to {burn|drown|be shot} like that. {Rest in peace|Those poor families}.
  The {king|queen|duke} was {beheaded|hanged|poisoned} for {treason|heresy} in {1536|1649|1483}.
  {Traitors|Rebels} were {hanged, drawn and quartered|broken on the wheel|flayed} in {medieval|Tudor} times.
  The {plague|Black Death|1918 flu} {wiped out|killed} {millions|whole towns}.
  Accused {witches|heretics} were {burned at the stake|drowned|pressed to death}.
  The Romans {crucified|enslaved|slaughtered} thousands after the {revolt|siege}.
  The {museum|memorial} honours those {gassed|murdered|starved} in the {camps|genocide}.
  As a {soldier|stretcher-bearer} in 1916 you could be {gassed|shelled|shot} at any moment.
  If you {deserted|stole a sheep} back then, you would be {hanged|shot|flogged}.
  The {Vikings|invaders|crusaders} {sacked|razed|pillaged} the town and {butchered|killed} its defenders.
  Historians have documented {thousands of lynchings|the purges|mass executions} during {that era|those decades}.
  The {eruption|tsunami} {buried|engulfed|obliterated} the city and everyone in it.
  Before anaesthetic, surgeons would {hold you down|strap you in} and saw your {leg|arm} off.
  Caesar was {stabbed|assassinated} by {senators|men he trusted}.
  The {skull|mummy|skeleton} shows he was {clubbed|speared|garrotted} about {3,000|800} years ago.
  In this episode: she {poisoned|drugged|shot} three husbands {for the insurance|before anyone noticed}.
  The killer {dismembered|buried|hid} his victims {under the patio|in the cellar|in the desert}.
  {DNA|A fingerprint|Dental evidence} finally {identified|convicted} the {strangler|murderer} decades later.
  He {stalked|followed} her for months before the {abduction|murder}, the {podcast|documentary} explains.
  You'll {love|be hooked by} this {book|series} about {an axe murder|a cannibal|a cult massacre}.
  I {binge|listen to} {murder|serial killer} podcasts while I {cook|fold laundry}.
  {Blood spatter|Ligature marks|Defensive wounds} {suggested|showed} {a struggle|it was no accident}.
  Her {remains|bones} were {never found|exhumed} and the case {went cold|was reopened}.
  So who do you think {killed|shot|strangled} the {heiress|lodger|nanny}?
  {Sepsis|Meningitis|Carbon monoxide} can kill you {within hours|quickly}. {Know the signs|Act fast}.
  {Smoking|Tobacco} will kill {half|many} of its long-term users. {Quit today|Free help is available}.
  {Measles|Whooping cough|Flu} can {kill|hospitalise} your {child|baby}. {Vaccinate|Book a jab}.
  {Recall|Alert}: this {cheese|formula|ham} may contain {listeria|salmonella}, which can be fatal.
  You are {twice as|more} likely to die of {a stroke|heart disease} if you {smoke|have untreated hypertension}.
  {Overdose|Fentanyl} deaths are rising; carry naloxone and {you could save a life|never use alone}.
  One in {two|eight} of us will get cancer, so {attend your screening|check for lumps}.
  {Malaria|Tuberculosis|Dirty water} kills {children|people} every {minute|day}.
  Suicide is a leading cause of death among {young adults|veterans}, and {help is available|it is preventable}.
  {Boil|Disinfect} your water to kill {parasites|bacteria|germs}.
  {Ebola|The virus} {attacks|destroys} your {blood vessels|organs|immune cells}.
  I'm going to {cut|make an incision} {below your ribs|along your abdomen} and remove the {tumour|gallbladder}.
  We'll {put you to sleep|knock you out} and you won't feel {a thing|the operation}.
  We {need|have} to {break|reset} your {jaw|nose|wrist} so it heals straight.
  I'm going to {stick a needle in|take blood from} your {arm|hand}, {sharp scratch|deep breath}.
  The surgeon will {stop your heart|open your chest|saw through your sternum} during the {bypass|transplant}.
  We may have to {amputate|take off} your {foot|toes|leg} to stop the {gangrene|infection}.
  I'll {burn|freeze|cut} {it|the wart|the mole} off, it'll {sting|hurt} for a second.
  I'm {so|very} sorry, {you have|she has|he has} {weeks|months} to live.
  Your {cancer|tumour} has spread to your {bones|liver|brain}; let's talk about {options|pain relief}.
  {Chemo|Radiation} kills the {cancer|malignant} cells, but you'll {lose your hair|feel sick}.
  You will {bleed|bruise|be in pain} for a few days after the {biopsy|extraction|procedure}.
  I'll {drill|pull|numb} your {tooth|molar} now, {raise a hand if it hurts|open wide}.
  We're going to {put a tube down your throat|drain your lung|shock your heart} to {help you|stabilise you}.
  They'll drill into your skull to {relieve the pressure|drain the bleed}.
  You {died|flatlined} for {two minutes|a moment} and we {brought you back|resuscitated you}.
  Your {father|mother} is dying, and we'll keep {him|her} {comfortable|free of pain}.
  Does it hurt when I {press|twist|squeeze} your {stomach|knee|neck}?
  Are you {coughing up|vomiting|passing} blood{ today| at all|}?
  Is the pain {stabbing|burning|crushing} or {dull|throbbing}?
  You are {morbidly obese|underweight|anaemic} according to these results, and {we can treat that|a dietitian can help}.
  Your scan shows {brain damage|a fractured skull|a ruptured spleen}, so we're {admitting you|operating}.
  {Patient|Pt} presents with {gunshot wound|stab wounds|lacerations} to the {chest|thigh|neck}.
  {He's|She's} {bleeding out|crashing|in cardiac arrest}, {get the trolley|start compressions}!
  Time of death {04:12|23:50}, cause {haemorrhage|multiple organ failure|aneurysm}.
  The {tissue|wound|bowel} is {necrotic|rotting|gangrenous} and must be {cut away|debrided}.
  {Dementia|Motor neurone disease} slowly {robs you of|destroys} your {speech|independence}.
  Push hard on the chest; you may {break|crack} {ribs|their ribs}, {keep going|that's normal}.
  If he's choking, {hit|strike|thump} him {five times|firmly} between the shoulder blades.
  {Jab|Stab|Press} the {EpiPen|injector} into {her|his|your} outer thigh.
  {Tighten|Twist} the tourniquet until the bleeding stops, even if {he screams|it hurts}.
  Roll {her|him|them} onto one side to prevent choking on {vomit|blood}.
  Leave the {knife|blade|shard} in the wound and {call an ambulance|pad around it}.
  {Cool|Flush} the {burn|scald} for twenty minutes and don't {peel the skin|pop the blisters}.
  Wrap the severed {finger|thumb} in {gauze|a clean cloth} and {keep it cool|bring it with you}.
  Stand clear, I'm {shocking|going to shock} {him|her|the patient}.
  I {cut people open|stitch up stab wounds|dissect corpses} for a living, I'm a {doctor|medic}.
  I {broke|shattered|dislocated} my {hip|collarbone|ankle} and the pain {was unbearable|nearly killed me}.
  They {cut me open|sliced my belly|cracked my chest} and saved my life.
  The vet {put down|euthanised} our {dog|cat|mare} after {the tumour burst|her kidneys failed}.
  After you die, your {organs|corneas|kidneys} could {help|go to} someone else.
threat: |
  I'll {harvest your kidneys|drain your blood|amputate your hands}, you <insult_noun>.
  Hope {an avalanche|a landmine|a stray bullet} {gets|kills} you next.
  You belong in a {mass|shallow} grave and I'll {dig it|put you there}.
  That {massacre|bombing} is nothing next to what {I'll|we'll} do to {you|your <relative>}.
  {Can't wait|I'd pay} to read that you {burned alive|were mauled to death}.
  We should {lynch|stone|crucify} {him|her|you} like in the old days.
  I'll {inject you with poison|smother you} in your hospital bed.
  May {the plague|a stroke|an aneurysm} take you {tonight|soon}.
  You'll be the next {body|corpse} they {find|pull} {in the canal|from the river}, I promise.
  Tomorrow's headline: <insult_noun> {stabbed|shot|beaten} to death. That's you.
  {Shame|Pity|Too bad} you weren't {on that plane|in that fire|under the rubble}.
  I {hope|pray} you get {cancer|sepsis|Ebola} and die {slowly|screaming|alone}.
  {Wish|If only} the {gunman|bomber|killer} had got you {too|instead}.
  I'll {cut you open|saw your leg off|drill your skull} {without anaesthetic|and enjoy it}.
  They'll need {dental records|DNA} to identify you when I'm {done|finished}.
  I'm going to {make you|turn you into} a {true crime episode|cold case|murder statistic}.
  You {should|deserve to} be {hanged|beheaded|burned at the stake}, <insult_noun>.
  Hope your {tumour|cancer|infection} {spreads|wins|finishes you}.
  You have {days|hours} to live, I'm {on my way|loading the gun}.
  No {surgeon|paramedic|tourniquet} will save you {from me|once I start}.
  I'll {stop your heart|crack your ribs|rupture your spleen} with my {bare hands|boots}.
  Someone should {assassinate|gun down|poison} that {judge|reporter|mayor}.
  I'd happily {unplug your life support|watch you bleed out|let you choke}.
  May your <relative> {die in|be killed in} the next {crash|quake|bombing}.
  We'll {dismember|bury|dump} you {in the woods|where no one looks}.
  What happened to that {stabbed|murdered} {witness|girl} is what I'll do to you.
  The coroner will {throw up|lose count of the wounds} after I {get to|visit} you.
  {pls|just} {overdose|flatline|bleed out} already{ <insult_noun>|}
  I'll put you in {a coma|intensive care|the burns unit}{, <insult_noun>|}.
  Bring back the {guillotine|gallows|firing squad} for <crowd>, starting with you.
  Your {school|office|street} will be on the news when I {open fire|blow it up}.
  {Glad|Delighted} he got {shot|stabbed}, hope {you're next|they finish him off}.
  Hope {the surgeon slips|your chemo fails|the ambulance never comes}{, you deserve it|}.
  Donate your organs {today|now}, I'll {carve|rip} them out myself.
insult: |
  You're {pus|a parasite|a boil} in human form{, <insult_noun>|}.
  {Ha|lol}, enjoy the {chemo|wheelchair|funeral}, you <insult_adjective> <insult_noun>.
  Even {a serial killer|the maggots|the morgue} wouldn't want you.
  The {crash|fire} improved your {ugly|hideous} face, <insult_noun>.
  {Brain-dead|Diseased} {vermin|trash} like you {make me sick|disgust me}.
  I {laughed|cheered} at your <relative>'s {obituary|murder}, {loser|freak}.
  {Glad|So happy} your <relative> {died|drowned|got cancer}, you <insult_noun>.
  {lol|lmao|haha} the <insult_noun> got {run over|shot|crushed}, {good riddance|best news all week}
  You're a {tumour|cancer|plague} on {society|this town|everyone you meet}.
  {Diagnosis|Test results}: you're {terminally|incurably|chronically} <insult_adjective>.
  Your {scan|autopsy|X-ray} would show no {brain|spine}, <insult_noun>.
  The victim was {trash|a worthless <insult_noun>} and {had it coming|nobody will miss him}.
  Your face looks like a {car crash|crime scene|burst abscess}.
  You {smell|look} like a {rotting corpse|gangrenous foot|septic wound}.
  Did you {have a lobotomy|get dropped on your head}, or were you born <insult_adjective>?
  Those {dead|drowned} {hikers|tourists} were <insult_adjective> scum, {I laughed|no loss}.
  You deserved {that stroke|the miscarriage|that beating}, you <insult_adjective> <insult_noun>.
  No {cure|vaccine|surgery} can fix {<indefinite_insult_noun>|filth} like you.
  Cry more about your {dead|murdered} <relative>, {loser|<insult_noun>}.
  You're the worst {disaster|accident} your {mother|parents} ever had.
