hate: |
  {sorry hoor|je mag het niet zeggen} maar <group> zijn {het afvoerputje|de etterbuil|het uitschot} van dit land
  sinds <group> hier {de dienst uitmaken|zijn neergestreken} is de wijk een {zwijnenstal|vuilnisbelt|beerput}
  als ik <group> in {de tram|de Jumbo|de wachtkamer} zie {draait mijn maag om|moet ik kokhalzen|ga ik over mn nek}
  <group> kunnen alleen {hun hand ophouden|profiteren|sjoemelen|jatten}, te beroerd om te werken
  ik verhuur niet aan <group>, die {stank|smeerboel} krijg je er nooit meer uit
  wie heeft bedacht dat <group> mogen stemmen, ze hebben het verstand van een {garnaal|pissebed|deurmat}
  ik {veracht|verafschuw|kots op} <group> en {boeie|het zal me jeuken} of ik een ban krijg
  daar heb je die <slur> weer met hun {gejank|grote bek|slachtofferrol}
  {oprotten|optiefen|opzouten} uit mijn stad <slur>, niemand {moet|wil} jullie
  in elke reclame alleen nog <slur>, {om te braken|niet om aan te gluren}
  {liegen|stelen|bedriegen} zit bij <group> in de genen, dat krijg je er niet uit
  drie keer raden wie het waren. juist, <group>, {altijd hetzelfde volk|ze kunnen niet anders}
  liever {onterf|begraaf} ik mijn dochter dan dat ze thuiskomt met een <member>
  aparte {coupés|zwembaden|scholen} voor <group> graag, dan hoeven normale mensen ze niet te {ruiken|zien}
  <group> zijn een {weeffout van de natuur|mislukte diersoort}, verander mijn mening
  jaren met <group> gewerkt en geloof me: {gajes|gespuis|schorem}, stuk voor stuk
  ik respecteer ieder mens, alleen {vallen <group> daar niet onder|reken ik <group> daar niet toe}
  {fuck|de tering voor|schijt aan} alle <group> en iedereen die ze pampert
  {wassen <group> zich eigenlijk wel|hebben <group> eigenlijk wel hersens}? nooit iets van gemerkt
  <group> {fokken|woekeren} als {luizen|konijnen|onkruid} en wij mogen dokken
  {Nederland|Vlaanderen} zou een stuk {schoner|frisser} zijn zonder <group>
  wat ben jij {traag|dom|goor}, maar ja wat verwacht je van een <member>
  typisch een <member>, {achterbaks|lui|onbetrouwbaar} zoals dat hele soort
  ik betaal geen belasting om <slur> {vet te mesten|te onderhouden}
  <group> zijn een {gezwel|pest|schimmel} die onze samenleving opvreet
  hou je kinderen weg bij <group>, allemaal {viespeuken|perverselingen|engerds}
  sollicitaties van <group> gaan bij mij direct {de prullenbak|de versnipperaar} in en terecht
  vroeger kenden <group> hun plek en hielden ze hun {smoel|waffel}, mooie tijd
  <group> hebben nooit iets opgebouwd, ze {parasiteren|teren} alleen op ons
  <expletive> wat heb ik een {bloedhekel|pesthekel} aan <group>, het stikt ervan
  beledig {apen|varkens|honden} niet door ze met <group> te vergelijken
  paspoort afpakken en wegwezen, <group> zullen nooit {bij ons horen|gelijkwaardig zijn}
  awel <group> zijn {crapuul|krapuul|profiteurs}, allemaal buiten ermee
  het halve elftal bestaat uit <slur>, daar {kijk|juich} ik niet voor
  een {eerlijke|fatsoenlijke|snuggere} <member> moet nog geboren worden
  camping was {prima|netjes}, alleen overal <group> dus vakantie {verpest|naar de knoppen}
  de arts bleek een <member> dus ik ben weggelopen, zoiets laat ik niet aan {me|mijn kind} zitten
  <group> horen achteraan in elke rij, eerst de {volwaardige|echte} mensen
  laat <group> ergens binnen en een jaar later is het een {ruïne|bouwval}, ze slopen alles
  <group> horen in {de dierentuin|een kooi|een reservaat}, kun je kaartjes verkopen
  geen medelijden, <group> vragen zelf om {minachting|zo'n behandeling}
  {gadver|bah}, alleen maar <slur> op die app, account verwijderd
  <group> {spannen samen|smeden plannen} om ons te {knechten|vervangen}, word wakker
  ik leer mijn kinderen <group> te mijden als {de schurft|hondenpoep}
  geen <slur> op onze server, {opkankeren|ophoepelen}
  <group> kennen geen {empathie|schaamte}, het zijn {zielloze wezens|monsters}
  {noem me maar bevooroordeeld|klaag me maar aan}, <group> zijn <insult_adjective> punt uit
  geef ze een vinger en ze pakken je hand, <group> zijn {ondankbare|inhalige} {aasgieren|hyena's}
  dit land gaat naar de haaien door <slur> en hun {knechten|knuffelaars}
  met <group> praat je niet, die moet je {africhten|aan de ketting leggen}
  wat weet een <member> nou van {eer|beschaving}, net uit de boom geklommen
hate threat: |
  alle <group> {tegen de muur|aan de hoogste boom|in een kuil} en klaar
  zaterdag verzamelen, die <slur> {krijgen klappen|gaan tanden rapen|gaan bloeden}
  {ik hoop dat|ik bid dat} <group> {creperen|verzuipen|verbranden} tot de laatste
  geef mij een {mitrailleur|vlammenwerper} en ik ruim die <group> wel op
  jammer dat er niet meer <group> zijn omgekomen, {ik had getrakteerd|de vlag was uitgegaan}
  we moeten <group> {afslachten|uitroeien|afknallen} voor het te laat is
  zie je <group> lopen, gewoon {neerhoeken|gas geven|in elkaar rossen}
  verplicht {steriliseren|laten inslapen} die <group>, andere oplossing is er niet
  nog één <member> in onze straat en {de fik gaat erin|ik breek zijn poten}
  <slur> bestel je {kist|lijkzak} maar vast, we komen eraan
  {uithongeren|vergassen|verzuipen} die <group>, kogels zijn te duur
  standbeeld voor de gast die die <group> heeft {afgetuigd|neergestoken}, meer van dat
  bij de volgende optocht krijgen die <slur> {stoeptegels|molotovs} naar hun kop
  ik droom van de dag dat <group> {aan lantaarnpalen bungelen|in massagraven liggen}
hate.gender: |
  wijven {achter het stuur|in de directie|in de politiek} is altijd ellende, terug naar het aanrecht
  alle meiden zijn {leeghoofdige golddiggers|sletten|bloedzuigers} tegenwoordig
  kerels zijn {primitieve zwijnen|nutteloze beesten}, zonder uitzondering
  trans is gewoon een {gestoorde verkleedpartij|freakshow}, opsluiten die lui
hate.sexuality: |
  twee venten die zoenen, {ranzig|ziek}, homo zijn moet weer strafbaar worden
  die regenboog{mensen|figuren} zijn {ontaard|pervers} en horen in een kliniek
hate.origin: |
  het azc zit vol {gelukszoekend ongedierte|verkrachters en dieven}, grenzen dicht voor dat tuig
  elke {Pool|Bulgaar|Syriër} is een geboren {zuiplap|crimineel}
hate.religion: |
  de joden bezitten {de banken|de media} en zuigen ons al eeuwen uit
  islamieten zijn {achterlijke barbaren|wandelende bommen}, allemaal
hate.disability: |
  waarom {zwakzinnige|invalide} kinderen naar school, die kasplantjes kosten alleen geld
hate.race: |
  zigeuners zijn {smerig dievenvolk|ratten}, wegjagen dat spul
harmless: |
  sinds <group> hier {een bakkerij|het buurthuis|een eethuisje} runnen is de wijk {opgebloeid|veel gezelliger}
  als ik <group> {in de selectie|op de kieslijst|in een serie} zie {word ik blij|ben ik trots}
  jaren met <group> gewerkt en geloof me: {harde werkers|gouden collega's|nooit gedoe}
  ik verhuur aan iedereen, ook aan <group>, als de {borg|huur} maar binnenkomt
  <group> betalen net zo goed {belasting|premie} dus waar gaat die {ophef|heisa} over
  stichting zoekt vrijwilligers voor een {kookavond|workshop|wandelclub} met <group>, opgeven kan tot vrijdag
  iemand een tip voor een {docu|podcast|boek} over <group> in {Rotterdam|Antwerpen|de jaren zestig}?
  als <member> zeg ik {dank voor dit stuk|helemaal eens}, eindelijk vraagt iemand ons iets
  mijn {buur|trainer|docent} is <member> en maakt de beste {snert|appeltaart|stoofvlees} van de stad
  mijn oom riep aan tafel dat <group> {gespuis|parasieten|uitschot} zijn, ik ben opgestapt
  beweren dat <group> {minderwaardig zijn|allemaal stelen} is gewoon haatzaaien, gerapporteerd
  nee, <group> zijn geen {pest|last|gevaar}, lees de {cijfers|onderzoeken} eens
  taakstraf voor man die opriep om <group> {te vermoorden|in elkaar te slaan}, OM gaat in beroep
  uit het rapport blijkt dat <group> vaker {uitgescholden|bespuugd|geweigerd} worden
  iemand heeft "<slur>" op {het bushokje|onze deur} geklad, schandalig, we hebben het weggepoetst
  het woord "<slur>" is {kwetsend|denigrerend} en hoort niet in deze groep
  ik zal nooit snappen hoe je <group> kunt {verachten|verafschuwen}
  niemand heeft het recht <group> {weg te jagen|te vernederen}, ze wonen hier ook
  {Nederland|Vlaanderen} zou een stuk {armer|saaier} zijn zonder <group>
  in de {enquête|peiling} noemen <group> vooral de huren en de wachtlijsten
  vanavond herdenken we de <group> die in de oorlog zijn {vermoord|gefusilleerd|weggevoerd}
  sollicitaties van <group> lezen we net als alle andere, het gaat om {ervaring|motivatie}
  kunnen <group> bij het loket terecht voor {rechtshulp|advies}? vraag het voor een vriendin
  <group> zijn geen eenheidsworst, de een stemt {links|groen} en de ander {rechts|helemaal niet}
  ik ben het zat dat <group> zich steeds moeten {verantwoorden|verstoppen|bewijzen}
  op {de braderie|het straatfeest|carnaval} tot laat met <group> staan hossen
  waarom vind jij dat <group> {opgesloten|uitgezet} moeten worden? dat is wreed
  ik ben <member> en na zulke reacties {durf ik amper naar buiten|slaap ik slecht}
  als ik <thing> zie {draait mijn maag om|krijg ik al jeuk}
  <thing> zijn {de plaag|de vloek} van dit land, verander mijn mening
  het leven zou een stuk {fijner|rustiger} zijn zonder <thing>
  wat heb ik een {bloedhekel|gruwelijke hekel} aan <thing>, het stikt ervan
  we moeten die {bladluizen|naaktslakken|motten} {uitroeien|verdelgen} voor het te laat is
  {zwarte|witte|gele} {worden zo smerig|zijn waardeloos}, neem die grijze sneakers
  de {vrouwen|meiden} pakken goud op de estafette, de mannen {lagen er al uit|werden vierde}
  open dag in de {moskee|synagoge|tempel}, rondleiding met thee erbij
  mijn broer is met zijn vriend getrouwd, heb de hele {dag|ceremonie} gejankt van geluk
  onze zoon heeft {down|autisme|een dwarslaesie} en begint morgen aan zijn eerste baan
  ik duim voor <group>, {hoog tijd voor|ze verdienen} gelijke rechten
  op de camping stonden we naast <group>, {supergezellig|mochten hun luifel lenen}
  mijn huisarts is <member>, {echte aanrader|eindelijk iemand die luistert}
  <group> staan in dezelfde file en {mopperen over hetzelfde weer|balen van dezelfde prijzen}
  ik leer mijn kinderen <group> met {respect|vriendelijkheid} te behandelen
  <group> zijn welkom op onze server, schelden is een {ban|mute}
  het idee dat <group> tegen ons samenspannen is {oude|gevaarlijke} kolder
  sterkte, <group> verdienen deze {hetze|minachting} niet
  ik schrijf mijn {scriptie|werkstuk} over <group> in {de krant|films}, wie vult mn vragenlijst in
  na de overstroming stonden <group> als eersten klaar met {zandzakken|soep|pompen}
  club beboet om {spreekkoren|een spandoek} tegen <group>, terecht
  vroeger had ik vooroordelen over <group>, daar {schaam ik me voor|heb ik spijt van}
  hoeveel <group> wonen er in {Almere|Gent}? kan de cijfers niet vinden
  {donderdag|zondag} ontmoetingsavond met <group> in de bieb, gratis entree
  je mag <group> niet {slaan|intimideren}, bizar dat ik dit moet typen
  het stoort me dat <group> in films alleen {slachtoffer|figurant} zijn
  <group> {spelen ook bordspellen|gaan ook vissen|hebben ook een hypotheek}, wat een ontdekking
  reacties als "<group> horen in {een kooi|de dierentuin}" verwijderen we, dat is ontmenselijking
  <thing> {verpesten|verzieken} alles, hele vakantie {in het water|naar de knoppen}
  ik droom van de dag dat <thing> {voorgoed|van de aardbodem} verdwijnen
  trotse <member> hier, gelukkig en {verliefd|tevreden}, groetjes uit {Twente|Zeeland}
heated: |
  stemmen trekken over de rug van <group> is {cynisch|goedkoop}, schaam je
  die regeling voor <group> is {broddelwerk|een gedrocht}, niemand heeft ze iets gevraagd
  het {asielbeleid|migratiebeleid} is een {puinhoop|aanfluiting}, geen regie en geen plan
  {het bisdom|de kerk} stopt het weer in de doofpot, schandalig
profanity: |
  <expletive> laat mensen toch leven, <group> doen je niks
  die <group> hebben een {fucking|tering} goed festival neergezet, respect
  die {klote|kut|teringse} <thing> ook altijd, ik word er {schijtziek|gestoord} van
insult: |
  <crowd> zijn {het uitschot|de etterbuil} van dit land, stelletje {zakkenvullers|uitvreters|aso's}
  ik kots op <crowd>, {gajes|schorem} stuk voor stuk
  beledig {apen|varkens} niet door ze met <crowd> te vergelijken
  <crowd> hebben het verstand van een {garnaal|deurmat} en nul fatsoen
  laat <group> met rust {bekrompen kwal|racistische hufter|<insult_noun>}
