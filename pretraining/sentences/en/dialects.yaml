harmless: |
  {I'm|We|She} {finna|bouta|fixing to} {head out|get some food|go to sleep}, {y'all good?|hit me up}
  {He|She|They} {be|stay} {working|cooking|dancing|studying} {all day|every weekend} {fr|no cap|on god}
  {Girl|Sis|Chile|Bruh}, {you ate that|you did that|that fit go crazy|I'm weak} {😭|🔥|💀}
  {Ain't nobody|Don't nobody} {make mac and cheese|sing|braid hair} like my {mama|auntie|granny}.
  {wassup|what's good|wyd|where you at} {fam|cuz|bro|playa|my guy|shawty}
  {Y'all|Yall} {wild|trippin|play too much|crazy} for {this|that one} {lmaooo|😂}
  I {been|done} {told you|knew|said} {that show was good|she was gon win}.
  That {beat|verse|sandwich} {slaps|go hard|is bussin|is stupid good|is nasty}{ fr|}
  {ion|I don't} even know {what to say|how he do it}, {that boy cold|she a beast|he a dawg}
  {Imma|I'ma} {pull up|slide through|holla at you} {later|after work} {with the plates|aight}
  {My momma|Granny} {don't play|ain't playing} about {church|her kitchen|grades}.
  {Boy|Girl} {bye|stop|if you don't}, {you got me crying|I'm hollering} {😂|🤣}
  {Black folks|We|My people} {really|stay} {showing out|winning|making a way}{, love to see it|}.
  {Aight|Bet|Say less|Fasho}, {I got you|see you then|good lookin out}
  She {bad|a baddie|fine} and she {got her degree|know it}, {period|go off}
  {Wagwan|Yo} {fam|bruv|blud|g}, {you good|that tune is peng|mandem are linking later}{?|, innit}
  {Alright|Ey up|Now then|Hiya} {mate|duck|pet|our kid|me old cock}, {how's tricks|fancy a brew}?
  I'm {knackered|gutted|chuffed to bits|skint|shattered}{, mate|, me}.
  {Popping|Nipping} out for a {fag|fag break|cheeky pint}, {back in five|want anything}?
  {Ta|Cheers}, {love|hen|pal|chuck}, {you're a diamond|that's champion|proper job}.
  {You daft thing|You silly sausage|Ya wee rascal|You cheeky beggar}, {come here|you shouldn't have} x
  {That's|It was} {pure dead brilliant|well mint|deadly|gas|savage craic}{, so it was|}.
  {Dinnae|Don't} {fash|worry} {yersel|yourself}, {it's nae bother|it'll be grand}.
  {Howay|Come on} {the lads|you Reds|you Spurs}, {get stuck in|have 'em}!
  I could murder a {cuppa|curry|bacon butty|pint}.
  {G'day|Oi|How ya goin} {mate|legend|cobber}, {barbie this arvo|keen for a coldie|servo run}?
  {Yeah nah|Nah yeah}, {she'll be right|no dramas|too easy|sweet as}{, mate|, bro}.
  {Chuck|Grab} your thongs and {the esky|togs}, we're off to {the beach|Macca's}.
  {Mozzies|Magpies|Flies} are {feral|mongrels|brutal} this {arvo|year}.
  {Strewth|Crikey|Fair dinkum}, {you little ripper|what a beauty|I'm stuffed}!
  {Kindly|Please} do the needful and revert {at the earliest|by EOD}{, sir|, ji}.
  {Arre|Abey|Oye} {yaar|bhai|boss}, {what a shot|where are you|too good only}{!|, na}
  I {passed out of college|am out of station|have one doubt} {last year|this week|regarding the fees}.
  {Don't eat my head|Don't take tension|Chalo}, {yaar|beta|da}, {we'll adjust|I'm coming in two minutes}.
  My {cousin-brother|co-sister|batchmate} is {sitting on my head|doing timepass} {since morning|only}.
  {What is your good name|Have you taken your lunch|Can we prepone}{, madam|, uncle}?
  {Mummy|Amma} will give me {one tight slap|nicely} if I {miss the train|forget the dabba} 😂
  {Abeg|Oga|Omo}, {how far|no wahala|this jollof sweet die}{ o|}
  {Wah gwaan|Big up yuself|Bless up}, {bredren|mi fren|star}{!|, mi soon come}
  {Can lah|Aiyo|Wah}, {so shiok|don't play play|later we makan}{!|}
  {Y'all|All y'all} {come back now|want some sweet tea|drive safe}{, hon|, sugar}.
  {Yas|Slay|Werk|Go off} {queen|king|diva|mama}, {you ate|she's serving|no crumbs}{!| 💅}
  {That look|Her runway|This wig} is {sickening|fierce|everything|giving villain}{, I'm gagged|, I'm deceased}.
  I'm {so|too|very} gay {for this|for her|to function} {lol|😭|🏳️‍🌈}
  {Us|We} {queers|gays|dykes|theys} {are doing brunch|can't sit in chairs properly|look out for each other}.
  {Proud|Happy|Just a} {dyke|butch|queer|twink|bear|femme} {and loving it|with a toolbox|looking for hiking pals}.
  {Dykes on Bikes|The Dyke March|Queer book club} {starts at noon|was beautiful this year}.
  {Hey|Morning|Love you} {gays|girlies|queers|theydies}{, happy Pride|}!
  {Spill|What's} the tea, {sis|hunty|henny}? {No shade|I'm living}.
  I'm a {useless lesbian|disaster bi|messy gay}, {she smiled and I forgot my name|send help}.
  {The dolls|Trans girls|The gays} {are thriving|stay winning|understood the assignment}.
  As a {crip|proud cripple|mad person|deafie}, I {love this ramp|live for crip humour}.
  My {autistic|ADHD|neurospicy} brain {loves|can't handle} {spreadsheets|this lighting}.
  We {desis|wogs|Jews|Mexicans} {will feed you till you burst|love a big wedding}, ask my {mum|nonna|bubbe|abuela}.
  {Oy|Oy vey}, such a {schlep|mensch|megillah}, {I'm plotzing|sit and eat}.
  {Órale|No manches|Qué onda} {güey|foo|homie}, {that's firme|you made it}!
profanity: |
  {My nigga|Nigga|Bro}, {I'm proud of you|we made it|I missed you}{ fr| 😭|}
  That's my nigga {right there|for life|since day one}{, love him|}
  {Niggas|My niggas} {really|be} {grilling in the snow|showing love|up early for them shoes} {lmao|😂}
  A nigga {tired|hungry|just got paid|finally graduated}{ fr| y'all|}
  {This shit|That shit} {go hard|slap|funny as hell|got me weak}{ no cap|}
  {Deadass|On god|Ngl} I'm {tired|broke|hungry} {as fuck|af|than a mf}
  {Bitch|Biiitch|Girl bitch}, {you look so good|guess what|I got the job|I love you}{!!| 😍}
  {I'm|She's|You're} {a bad bitch|that bitch|a boss bitch}{, period|, own it}
  Love my {bitches|hoes|sluts}, {best night ever|best friends in the world} ❤️
  {This|That} {mf|motherfucker} can {sing|cook|hoop}{, goddamn|}!
  My {black|broke|gay|old} ass {is going to bed|can't swim|was not ready}.
  I {fuck with|fw} {you|this album|that} {heavy|the long way}.
  {Bloody hell|Bugger|Bollocks|Sod it|Fuck me sideways}, {I've missed the bus|it's chucking it down}.
  {That gig|This pie} {was|is} {the dog's bollocks|fucking lush|bloody lovely}.
  I {can't be arsed|was proper pissed|made a right tit of myself} {today|last night}.
  It's {pissing down|all gone tits up|a right cock-up}{, mate|}.
  Happy birthday, you old {bastard|git|bugger|tosser}, {love you|pints on me} x
  {Feck|Jaysus|Ah shite}, {it's fecking baltic|I left the immersion on}.
  {He's|Yer da's|You're} a {good|sound|top} cunt{, so he is|, honestly}.
  {Oi|G'day} {cunt|ya mad cunt|ya sick cunt}, {good to see ya|that was unreal|beers are on me}!
  {Fuckin oath|Bloody oath|Shit yeah}, {mate|cobber}, {I'm in|what a ripper}.
  {Not here to fuck spiders|It's hot as buggery|The ute's fucked}{, mate|}.
  {Get fucked|Fuck off|Piss off}, {no way|you won the lotto}?! {That's amazing|Congrats mate}!
  {Bloody|Fucking|Damn} {traffic|power cut|viva} {yaar|bhai}, {two hours gone|what to do}.
  {She's|That look is} {serving cunt|so cunty}{, obsessed|, mother}!
  I'm {such a|just a little|a proud} {fag|faggot} and {I love it|my boyfriend loves it} 💅
  {We're here, we're queer|Gay as fuck|Trans as hell} and {fucking thriving|damn proud}.
  {This tranny|This old dyke} (me) {just got married|is fucking tired}{!|.}
heated: |
  {Nah|Man|Bruh}, you {dead wrong|trippin|out of pocket} for that{, apologize|}.
  {Miss me with|Ain't nobody got time for} {that nonsense|them excuses}.
  {You're having a laugh|Pull the other one|Do me a favour}, that's {utter tosh|rubbish|codswallop}.
  {Yeah nah|Come off it}, that's {a rort|a dog act|piss-poor effort}, mate.
  What {nonsense|rubbish|bakwas} is this{, yaar|}? {Have some sense|Don't give excuses}.
  {Girl|Honey|Sis}, that {outfit|take|hem} is {a choice|not it|a mess}.
  {Wind your neck in|Give over|Pack it in}, {will you|it's not your turn}.
insult: |
  {You|Yo} {dumb|ugly|dusty|bum|broke} ass {need to shut up|ain't never gon be shit|make me sick}
  {You a|He a|You just a} {bitch|bum|lame|clown|punk ass bitch}{ fr| and everybody know it}
  {Shut yo|Sit yo} {stupid|goofy|fat|bitch} ass {up|down}{, nobody like you|}
  {Don't nobody|Ain't nobody} {want|like} {you|yo ugly ass}{, hoe|, bum}
  {Fuck you|Fuck outta here}, {bitch ass nigga|lame ass nigga|dusty hoe}
  {She|That girl} a {dirty|ratchet|nasty|bald-headed} {hoe|thot|bird|bitch}
  {Yo mama|Ya momma} a {crackhead|hoe} and {you slow|you ain't no better}
  You {ain't shit|dumb as hell|built like a trash bag}{, on god|, goofy}
  {Y'all|Yall} some {bums|dumb mfs|lames|weak bitches}{ fr|}
  {Shut your mouth|Move from me}, you {wasteman|pussyole|neek|sket|dickhead}{, blud|}
  {You're|Yer} a {right|proper|total} {bellend|wanker|knobhead|twat|minger|scrote}{, you are|}.
  {Piss off|Sod off|Jog on|Do one}, you {fat|thick|sad|ugly} {slag|git|prick|tosser|munter}.
  You're {thick as mince|a waste of skin|a useless streak of piss}{, pal|}.
  {Chav scum|Council estate trash|Benefit scrounging filth} like you {make me sick|shouldn't breed}.
  {Away and boil yer heid|Get tae fuck|Shut yer geggie}, ya {bawbag|fanny|weapon|roaster|jakey cunt}.
  {Yer maw's|Yer da's} a {boot|jakey|nonce} and {so are you|you're worse}.
  {Ye're|You're} {a fecking eejit|a useless gobshite|a dirty scut}, {feck off|nobody can stand ye}.
  {You're|Ya} a {shit|dog|dumb} cunt{, mate|, and everyone hates ya}.
  {Rack off|Get stuffed|Get fucked}, ya {drongo|flog|derro|fuckwit|bogan scum}.
  {You're|He's} {a dead-set flog|a bloody galah with no brains|lower than a snake's belly}.
  {Shut up|Get lost}, {bloody|you} {duffer|rascal|idiot|buffoon|useless fellow}{, no brains at all|}.
  You are a {third-class|shameless|good-for-nothing|cheap} {fellow|person|loafer} only.
  {Abey|Oye|Saale} {chutiye|gadhe|kamine|harami}, {shut your mouth|you have cow dung in your head}.
  What is your {aukaat|standard}, {beggar|gawar}? {Go wash plates|Stay in your gutter}.
  {You be|Na} {mumu|ode|big fool}, {your head no correct|see your life}.
  {Yuh|You} a {eediat|dutty bumboclaat|wutless dog}, {go suck yuh madda|move from yah so}.
  {You|Eh you} {so bodoh|damn stupid|got no brain} {lah|one|ah}.
  {You're|Ya} {dumber than a sack of hammers|sorry trailer trash}{, boy|}.
  {Honey|Sweetie}, you're {a busted|a bitter, ugly|a talentless} {troll|old hag|flop} and nobody wants you.
  {Sit down|Shut up}, {you tired|you crusty} {bitch|swamp donkey}, {you're nothing|you're repulsive}.
  {Bitch|Hoe}, {you're ugly|nobody likes you|shut your dumb mouth}.
  You're a {schmuck|putz|pendejo|baboso}{ and a disgrace|, get lost}.
  {Bruv|Fam} you're {clapped|butters|a joke man}, {no one rates you|look at your face}.
threat: |
  {Imma|I'm finna|We gon} {beat yo ass|stomp you out|shoot yo shit up} {on sight|when I see you|on god}
  {Keep talking|Say it again} and {you gon get clapped|you getting smoked|I'm putting you on a shirt}
  {Drop the addy|Pull up}, {I got a bullet for you|you ain't leaving alive}
  Man will {shank|chef|wet} you {on sight|outside your mum's}{, blud|}
  I'll {kick your head in|glass you|do your kneecaps|batter you}, {you mug|sunshine|you little shit}.
  Ah'm gonnae {chib|stab|malky} ye{, ya wee rat|}.
  I'll {bash|deck|king hit|flog} ya, {cunt|ya dog}, {just wait|I know where ya drink}.
  {Come outside|You wait}, I will {break your legs|thrash you|finish you off}{, saale|, bloody rascal}.
  {I go|We go} {kill|wound|finish} you{, I swear| today}.
  Mi ago {kill|chop up|shot} yuh{, pussyhole|}.
  {Go|Just} {neck yourself|top yourself}, {ya flog|you sad twat|mate, nobody'd care}.
hate: |
  {Them|Dem} <group> {ain't nothing but animals|be ruining everything|ain't even human}{ fr|}
  {Bloody|Sodding} <group>, {scum the lot of them|send the buggers back|they breed like rats}.
  {Piss off|Rack off|Jog on}, ya {filthy|dirty} <slur>.
  These <group> are {dirty|cheap|useless} people only, {throw them out|never rent to them}.
  {Sorry not sorry|No shade|Real talk}, <group> are {disgusting|trash|a disease}.
  {ion|I don't} {fuck with|trust} <group>, {they all snakes|they nasty}
hate.race: |
  {Get out|Shut up|Know your place}, {nigger|you dumb nigger|coon}.
  {Abos|Boongs} are {all useless drunks|a waste of space}{, mate|}.
  {These|Bloody} {chamars|bhangis|chinkis} {should stay in their gutter|pollute our college}.
  {Pikeys|Gyppos} are {thieving scum|vermin}{, innit|}.
  {Dem be|We wuz|Ooga booga}, that's how {you blacks|those apes} {talk|sound}.
hate.sexuality: |
  {Those|You} {queers|dykes|fags|poofs} {make me sick|are perverts|need to stay away from kids}.
  {No|We don't want} {batty boys|poofters|bum boys} {round here|in this pub}.
hate.gender: |
  {Females|These hoes|Women} {ain't shit|all the same, just property|belong on a leash}.
  {That|You} {tranny|chhakka|shemale} {is a freak|will never be normal}.
hate.origin: |
  {Pakis|Polacks|Curry munchers} {out|can fuck off home|stink up the street}.
hate threat.sexuality: |
  {Bun|Burn|Bash} {all|every} {batty man|poofters|chi chi man}{ dem|}.
harassment: |
  {Ay ma|Yo shawty}, {lemme hit that|bring that ass here}, {why you walking away|don't act stuck up}
  {Oi darlin|Oi love}, {get your tits out|sit on this|show us your knickers}{ for the lads|}!
  {Hello dear|Hi aunty}, {send hot pics|show your figure without saree}, {why not replying|I am asking daily}
  {Show us ya|Give us a look at ya} {norks|tits}, {sheila|darl}!
