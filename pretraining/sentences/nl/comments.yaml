harmless: |
  {boodschappen|zorgpremie|energierekening} alweer duurder, ik tank tegenwoordig in {Duitsland|België}
  weet iemand of er morgen treinen rijden tussen {Utrecht en Zwolle|Gent en Brussel}
  {Ajax|Feyenoord|PSV} heeft ze {afgeslacht|ingemaakt|opgerold} na rust, wat een counter
  vanavond {Wie is de Mol|B&B Vol Liefde|Boer zoekt Vrouw} met chips, niks verklappen aub
  booster gehaald, alleen wat {spierpijn|verhoging|rillingen} verder niks
  weer raketten op {Charkiv|Gaza|Cherson}, tientallen doden onder het puin
  formatie duurt nu al maanden, ben benieuwd naar {de peilingen|het regeerakkoord}
  hahaha ik ga {stuk|dood|kapot} om dat filmpje, egt niet normaal
  twaalf jaar ingeschreven en nog steeds geen {huurwoning|flatje}, zoon woont op zolder
  mijn moeder heeft kanker en begint maandag met {chemo|bestraling}, duim ff mee
  {ratten|kakkerlakken|wespen} in de schuur, de gemeente komt ze morgen bestrijden
  amai wat een {koers|sprint|demarrage}, die mannen zijn beesten
  boeren willen gewoon duidelijkheid over {stikstof|mest|uitkoop}, snap ik wel
  idd goed punt maar volgens het {CBS|RIVM|CPB} ligt het iets genuanceerder
  verdachte van de {steekpartij|explosie|schietpartij} in Rotterdam is aangehouden
  wollah die {kapsalon|roti|patta's} van gister, echt hard bro
  ben zo'n {kluns|sufferd}, weer mijn {ov-kaart|fietssleutel} kwijt
  zonnepanelen liggen er net op en nu stopt het salderen
  gecondoleerd, wat een verlies voor {het cabaret|de club|het dorp}
  potten en pannen gratis af te halen, mijn nicht gaat verhuizen
  de kachel flikkert steeds, iemand een goeie monteur in de buurt
  zit al weken thuis met een burn-out en zie het ff niet meer zitten
  fijn {Suikerfeest|Offerfeest} aan alle moslims, buurvrouw bracht net baklava
  onze {Marokkaanse|Turkse|Surinaamse|Poolse} buren hielpen met verhuizen, toppers
  in Ter Apel slapen asielzoekers weer buiten, we brengen {dekens|soep}
  zonder {arbeidsmigranten|Polen|Roemenen} ligt er geen tomaat in het schap
  joodse scholen moeten beveiligd worden, dat mag nooit normaal zijn
  iemand {kutmarokkaan|aap|neger} noemen is gewoon racisme, doe aangifte
  wie roept dat <group> {profiteurs|tuig|ongedierte} zijn heeft er nooit een gesproken
  met mijn vriend naar de botenparade, eindelijk hand in hand als homostel
  vrouwen verdienen nog steeds minder voor hetzelfde werk, {zie de cijfers|dat moet anders}
  mijn broertje met {down|autisme} werkt in een lunchroom en straalt elke dag
  lift op het station kapot, hoe moeten rolstoelers nu op het perron komen
  ben <member> en wil gewoon {een stage|een kamer|rustig voetbal kijken}
  <group> {betalen ook belasting|staan ook in de file|zoeken ook een huis} hoor
  met of zonder hoofddoek, ze is de beste {apotheker|juf|huisarts} van de wijk
  trans mensen wachten drie jaar op een intake, dat is veel te lang
  statushouder uit {Syrië|Eritrea|Jemen} is nu onze {kapper|buschauffeur}, spreekt al plat Twents
  Keti Koti gevierd en veel geleerd over het slavernijverleden
  de meeste {Antillianen|Somaliërs|allochtonen} werken gewoon, hou op met generaliseren
  je kunt voor minder migratie zijn en vluchtelingen toch netjes behandelen
  kerk en moskee zamelen samen in voor de voedselbank, mooi toch
  spreekkoren over {joden|homo's} horen niet in een stadion, staken die wedstrijd
  Chinese Nederlanders werden tijdens corona uitgescholden, schandalig was dat
  kaartjes voor {Lowlands|Pinkpop|Tomorrowland} binnen tien minuten weg, iemand er nog eentje over
  Max maakt gehakt van de rest, {pole|snelste ronde} op oude banden
  mijn AOW gaat iets omhoog maar de huurtoeslag weer omlaag
  pas op voor appjes van je zogenaamde dochter, ze plunderen je rekening
  code oranje, onze {schutting|trampoline} ligt bij de buren
  fatbikes op het fietspad, een helmplicht lijkt me wel verstandig
  Groningers wachten nog altijd op herstel van hun gescheurde muren
  wolf heeft vannacht zes schapen doodgebeten bij {Ermelo|Dwingeloo}
  het bestand houdt stand, er zijn weer gijzelaars vrijgelaten
  {stamppot|stoofvlees|erwtensoep} van oma blijft toch het allerlekkerst
  kinderopvang kost ons meer dan de hypotheek, hoe doen jullie dat
  defensie zoekt reservisten, zit er serieus over te denken
  eikels en kastanjes geraapt met de kleuters, heerlijk herfstweertje
  gedupeerden van de toeslagenaffaire verdienen eindelijk duidelijkheid
  met carnaval ga ik als {varken|heks|clown}, pak ligt al klaar
  heb hem met een headshot afgeknald in Fortnite, eindelijk gewonnen
  allez vooruit, de begroting is rond en de index blijft behouden
  Molukse gezinnen wachten al zeventig jaar op erkenning
  twee moeders op het schoolplein, geen kind dat er raar van opkijkt
  dove mensen hebben recht op een gebarentolk bij de persconferentie
  Oekraïense collega haalde haar inburgering in één keer, taart op kantoor
  met een Arabische achternaam word je minder uitgenodigd, dat is discriminatie
  meiden moeten 's nachts veilig naar huis kunnen fietsen, punt
  zwarte spelers krijgen oerwoudgeluiden te horen, geef die daders een stadionverbod
  <group> hoeven zich niet te verantwoorden voor wat één dader deed
  ben zelf gereformeerd en heb prima gesprekken met mijn islamitische zwager
  Roma en Sinti zijn ook vermoord in de kampen, vergeet hen niet
  vaders zijn net zo goed in zorgen, geef mannen langer verlof
  non-binair zijn doet niemand kwaad, gebruik gewoon iemands naam
  statiegeldautomaat weer buiten gebruik, sta hier met drie zakken blikjes
  zou er ooit nog een Elfstedentocht komen, schaatsen zijn geslepen
  huisarts neemt geen patiënten meer aan, iemand een tip in Almere
  studieschuld van veertig mille en nu gaat de rente omhoog
  vuurwerkverbod of niet, onze hond ligt al dagen te bibberen
  drugslab opgerold in Brabantse loods, vier arrestaties
  jarige job vandaag, vlaai staat klaar en koffie pruttelt
  onkruid moet je met wortel en al uitroeien anders komt het terug
  longcovid heeft mijn conditie gesloopt, traplopen is al topsport
  keeper pakte twee strafschoppen, promotie is binnen mensen
  we zijn het oneens over kernenergie maar fijn gesprek zo
  Schiphol krimpt misschien, omwonenden slapen al jaren slecht
  hindoes vieren Divali in Den Haag, overal lichtjes
  Turkse gastarbeiders hebben dit land mee opgebouwd, mijn opa ook
  blinde reizigers struikelen over deelscooters, zet ze netjes weg
  flikker is geen grapje, mijn zoon durft niet meer naar training
  Congolese Belgen verdienen excuses voor het koloniale verleden
  niemand van de <group> die ik ken herkent zich in dat beeld
  biseksueel zijn is geen fase, neem jongeren serieus
  imam en rabbijn geven samen gastles op het vmbo
  Ghanese kerk in de Bijlmer zingt zo mooi dat ik blijf staan
  Iraanse vrouwen riskeren hun leven voor vrijheid, diep respect
  mijn dochter heeft ADHD en dyslexie en haalde toch haar havo
  Bulgaarse plukkers worden uitgebuit door uitzendbureaus, pak die bazen aan
  Palestijnen en Israëli's verdienen allebei een veilig thuis
  lesbische vriendin is zwanger, we zijn allemaal door het dolle
  <group> uitschelden maakt je boodschappen geen cent goedkoper
  Kaapverdianen horen bij Rotterdam als de Maas zelf
  pontje vaart niet door hoogwater, omrijden via de brug dus
  pensioenfonds indexeert eindelijk, scheelt toch een paar tientjes
  ik vermoord mijn wekker nog eens, elke ochtend kwart over vijf
  scheidsrechter floot prima vandaag, mag ook eens gezegd worden
heated: |
  wat een {wanbeleid|puinhoop|afbraakbeleid}, dit kabinet moet vandaag nog opstappen
  {clickbait|broddelwerk|stemmingmakerij} weer, check eens je bronnen redactie
  die VAR is een {lachertje|aanfluiting|schande}, dat was nooit buitenspel
  wat een {kletskoek|lariekoek|zever|quatsch}, lees eerst het rapport
  lekker bezig NS, duurder kaartje en {minder treinen|weer staan}
  {tenenkrommende|slaapverwekkende} talkshow en dat van ons belastinggeld
  de avondklok was {symboolpolitiek|een miskleun|pure willekeur}
  het asielbeleid is al jaren een {chaos|janboel|fiasco}, Den Haag kijkt weg
  religie hoort niet in het onderwijs, die dogma's zijn {achterhaald|middeleeuws}
  schaam je voor die opmerking over moslims, echt beneden peil
  taakstraf voor zoiets, wat een {lachwekkend|bespottelijk|wereldvreemd} vonnis
  hou op met dat {gedram|gejammer|geneuzel} en kom met argumenten
  weer een {proefballonnetje|doofpot|draai}, beloftes zijn niks meer waard
  {dramatisch|inspiratieloos|bedroevend} breiwerk van Oranje, wissel die bondscoach
  pure {graaiflatie|woekerprijzen}, de supermarkten lachen zich rot
  miljoenen naar consultants, wat een {verkwisting|bureaucratie|geldsmijterij}
  wat een {gezwam|geleuter|gebakken lucht}, een uur debat en nul antwoorden
  klantenservice is {waardeloos|ruk|om te janken}, drie kwartier in de wacht
  die column is {hypocriet|gemakzuchtig|tendentieus} van begin tot eind
  die spreidingswet is {knoeiwerk|onuitvoerbaar|een gedrocht}, terug naar de tekentafel
  jullie berichtgeving over Gaza is {eenzijdig|laf|beschamend}
profanity: |
  {godverdomme|gvd|tering} ruim twee euro voor een liter benzine
  {holy shit|fucking hell|godsamme} wat een {pegel|goal} in de blessuretijd
  wat een {kutweer|klotedag|teringzooi}, zeiknat en band lek
  heb dat tentamen compleet {verkloot|verneukt}, snapte er geen {reet|kut|zak} van
  {miljaar|godver|nondedju} weeral file op die klotering
  laat {homo's|vluchtelingen|moslima's} verdomme gewoon met rust
  schijtziek van {dat gezeik|die kutapp|dit gelul} met DigiD
  gast dit is fucking {geniaal|vet}, ik pis in mn broek
  {kanker|kkr|tyfus} koud buiten, mn ballen vriezen eraf
  kan me geen {flikker|fuck|hol} schelen wie dat songfestival wint
  gister {teringlam|strontlazarus} geweest, nu een kutkater
  printer is weer naar de {kloten|tering|klote}, pokkeding
  {sodeju|kut met peren|shit} sleutel afgebroken in dat kloteslot
  me de {tyfus|pleuris|tering} gewerkt en nog steeds blut
  kutzooi, hele pan bami op de grond geflikkerd
insult: |
  hou je {bek|muil|smoel} {linkse deugneus|policor gutmensch|domrechtse tokkie|linkse rat}
  die minister is een {landverrader|zakkenvuller|gluiperd|pleurislijer|flapdrol} eerste klas
  {wappie|vaccinschaap|klimaatdrammer} met het IQ van een {pinda|deurmat}, laat je opnemen
  {kankerlijer|tyfushond|teringlijer|hoerenzoon} {rot op|tief op|kanker op} met je mening
  scheids is een {blinde mongool|vuile oplichter|kkr sukkel|droplul}
  {persratten|NSB'ers|leugenaars} van de krant, stelletje {hielenlikkers|kontkruipers}
  dat mens op tv is een {viswijf|domme doos|heks|takkewijf|del} met botoxkop
  {vetklep|papzak|pad|dikke zeug} kijk eerst eens in de spiegel
  gij zijt nen {onnozelaar|kieken|zeveraar|dikke nek|kloefkapper}, echt waar
  je moeder is een {kech|hoer|snol} en jij een {zemmel|sukkel|loser}
  {Poetinpijper|oorlogshitser} ga terug onder je steen {kwal|minkukel|stuk onbenul}
  wat ben jij een {zielig|sneu|misselijk} {ventje|mannetje|stuk vreten} zeg
  supporters van die club zijn {inteelt|kakkerlakken|hersenloos schorem}
  Kamerleden zijn {plucheplakkers|graaiers|parasieten}, allemaal {geteisem|gajes|uitschot}
  {ouwe zak|seniele bok|demente fossiel} niemand zit op jou te wachten
  die spits is een {prutser|natte krant|waardeloze lapzwans}, oprotten ermee
  krijg de {tering|tyfus|pleuris} {eikel|lamlul|klootviool|hufter}
  {sjiek|sjonge} wat een {kwezel|mafkees|halvezool|imbeciel|zwakzinnige} ben jij
  {klimaatgekkies|snelwegplakkers} zijn {werkschuw tuig|verwende snotapen}, ga douchen
  {tsjeven|sossen|mestkevers} zijn {smeerlappen|postjespakkers|sjoemelaars} tot op het bot
  die burgemeester is een {lafbek|slapjanus|windbuil|ruggengraatloze slijmbal}
  {teef|trut|sloerie|kenau|feeks} met je grote waffel, niemand moet jou
  {wouten|boa's} zijn {machtsgeile klootzakken|mislukte sneuneuzen}
  {zuig mijn lul|lik mn reet|val dood neer op je bek} {pannenkoek|kneus|sjappie|randdebiel}
  {uitkeringstrekker|junk|zwerver} als jij moet zn rotkop houden
  influencers zijn {leeghoofdige aandachtshoeren|talentloze bloedzuigers}
  {kaviaarsocialist|bakfietsteef|corpsbal} met je {schijnheilige|arrogante} rotsmoel
  {mierenneuker|zeikerd|azijnpisser|zuurpruim} heb je geen leven ofzo
  {patjepeeër|proleet|hork|aso} eerste klas, je ouders zijn vast broer en zus
  {snotjong|etterbak|rotjoch|huftertje} met je pukkelkop
  {schijtluis|matennaaier|snitch|addergebroed} ben je en dat blijf je
  die presentator is een {zelfingenomen kwast|gladjanus|viespeuk|engerd}
  {oelewapper|dombo|uilskuiken|stoethaspel} leer eerst eens spellen
  {kontneuker|rukker|pisvlek|schaamluis} ga je moeder vervelen
  {huichelaar|draaikont|judas|ploert} je liegt als je ademt
  wat een {gedrocht|misbaksel|wangedrocht|mislukkeling} ben jij zeg, bah
  {landverraaiers|volksverlakkers|kartelhoeren} in Den Haag, tuig van de richel
threat: |
  ik kom je opzoeken en {sla je het ziekenhuis in|trap je tanden eruit|steek je neer}
  die politici horen {aan de hoogste boom|voor het vuurpeloton|aan de galg}
  hoop dat je {kanker krijgt|onder een vrachtwagen komt} en langzaam crepeert
  {spring voor de trein|hang jezelf op} joh, niemand mist je
  we weten waar je woont, vannacht gaat er een {cobra|molotov} door je brievenbus
  nog één tweet en ik {maak je koud|leg je om|breek je poten}
  die scheids krijgt een {nekschot|kogel}, kijk maar goed achterom
  ik {ram|beuk|schop} je de rolstoel in als ik je tegenkom
  jouw adres gaat rond, slaap maar met één oog open
  die viroloog moeten ze {lynchen|verzuipen|levend villen}
  ik snij je strot door als je nog één keer mijn naam noemt
  jij eindigt {tussen zes planken|in het kanaal|in een kofferbak} vriend
  ik zet een pistool op je kop, kijken of je dan nog lacht
harassment: |
  lekker wijf stuur ff je {tieten|nudes|kutje} in dm, niet zo preuts
  ga mij maar {pijpen|afzuigen} ipv praten, daar is die mond voor
  die presentatrice zou ik {uitwonen|volblaffen} of ze wil of niet
  geil ding ben je, wat kost een nachtje op je knieën
sexual: |
  hele nacht liggen {neuken|wippen|ketsen}, drie keer klaargekomen
  zo geil, zin om {gebeft|gevingerd|gepijpt} te worden
hate.origin: |
  {gelukszoekers|dobbernegers|asielparasieten} komen alleen {graaien|verkrachten|uitvreten}, oprotten
  altijd weer {kutmarokkanen|rifapen|Noord-Afrikaanse finnen}, het zit in dat volk
  {Polen|Bulgaren|Roemenen} zijn allemaal {zuiplappen|dieven|zakkenrollers}, grens dicht
  elk azc is een {rattennest|beerput} vol {testosteronbommen|geïmporteerd ongedierte}
  weer een bootje migranten gezonken, mooi scheelt uitkeringen
  rot op naar je {zandbak|apenland|geitendorp} vieze {allochtoon|makak}
  {Antillianen|Somaliërs|Eritreeërs} zijn te lui om te werken en te dom om te leren
  {Walen|moffen|Oostblokkers} zijn een {profiteursvolk|smerig slag}, altijd al geweest
  omvolking door {Syrisch|Afrikaans} gespuis, deporteer die hele bende
  {Turken|Marokkanen|Afghanen} zijn een plaag, ze vreten onze verzorgingsstaat kaal
  Oekraïners zijn laffe uitvreters in dikke bakken, stuur dat zooitje terug
hate.race: |
  {nikkers|roetmoppen|bosnegers} in Oranje, gooi er een banaan bij
  {spleetogen|poepchinezen|pindachinezen} met hun vieze virussen, blijf daar
  zigeuners zijn geboren {dieven|oplichters}, smerig ras
  {tatta's|witte mensen} zijn {stinkende kaaskoppen|inteeltvarkens}, allemaal
  {zandnegers|kamelendrijvers|bruinen} verpesten elke wijk waar ze neerstrijken
  zwarten zijn genetisch {dommer|gewelddadiger}, daarom wordt Afrika nooit wat
  Aziaten zijn zielloze robots die honden vreten, bah
hate.religion: |
  {haatbaarden|kopvodden|geitenneukers|mohammedanen} fokken als konijnen, een gezwel is het
  achter {de banken|de media|die prik} zitten altijd de {smousen|joden met hun haakneus}
  {refo's|christenhonden|gristenen} zijn achterlijke inteelt, pak ze hun stemrecht af
  moslims zijn wandelende tijdbommen, geen enkele is te vertrouwen
  {pinguïns in boerka|hoofddoekjes} in de tram, walgelijk woestijnvolk
hate.sexuality: |
  overal {flikkers|reetridders|bruinwerkers|holtorren} op tv, ziek volk
  {potten|lesbo's|homo's} zijn {ontaard|pervers|gestoord} en horen niet bij kinderen
  {regenboogmaffia|alfabetmensen} zijn allemaal groomers en kinderlokkers
hate.gender: |
  {wijven|vrouwen} zijn {golddiggers|sletten|broedkippen}, terug naar het aanrecht
  {omgebouwden|transen|travo's} zijn {freaks|geesteszieke griezels} in een jurk
  mannen zijn allemaal {varkens|afval|roofdieren} zonder uitzondering
  vrouwen in de politiek, hormonale kakelkippen die niks kunnen
  een vrouw is een gebruiksvoorwerp, meer moet je er niet van maken
hate.disability: |
  {mongolen|gehandicapten|autisten} kosten alleen geld, nutteloze kwijlers
  {kreupelen|spasten|dwergen} horen in het circus, niet op kantoor
hate threat.origin: |
  {fik erin|benzine erover} dat azc, liefst met de asielzoekers er nog in
  mijnenveld langs de grens en elke asielzoeker neermaaien
hate threat.religion: |
  alle {joden|moslims} {aan het gas|tegen de muur}, opgeruimd staat netjes
hate threat: |
  <group> moet je {afknallen|ruimen|doodknuppelen} als zieke kippen
hate threat.sexuality: |
  {nichten|flikkers} die zoenen op straat moet je in elkaar trappen
