insult: |
  {gast|kerel|mens} jij hebt echt {zaagsel|stront|pap} in je kop, leg die telefoon weg
  <public_figure> is een {glibberige gluiperd|omhooggevallen kwast|liegende draaikont} en een {clown|lafbek} bovendien
  kruip terug {onder je steen|in je hol} <insult_noun>, de volwassenen praten
  met zo'n {rotkop|harses|smoelwerk} zou ik geen foto's posten, {gedrocht|trol|misbaksel}
  verwijder de game {kankernoob|aardappel|tyfusbot}, door jou verliezen we
  de {linkse|rechtse|woke} {deugpronkers|wappies|zwakzinnigen} komen weer uit hun riool
  hoeveel krijg je betaald {vuile nsb'er|landverrader|hielenlikker} voor dit gezwets
  je moeder schaamt zich vast kapot voor zo'n {mislukkeling|nietsnut|minkukel}
  die influencer is een {leeghoofdige doos|opgespoten del|domme gans} zonder talent
  ga eerst afvallen {walvis|vetklep|papzak} en praat dan mee
  scheids {blinde hond|vuile hoerenzoon|teringlijer}, {flikker op|omgekochte zak}
  niemand {in de klas|op de zaak} mag jou, je bent een {sneue|zielige} {kneus|stumper|droplul}
  hou je {muil|bakkes|rotbek} <insult_noun>, niet te lezen dit
  jouw iq is {kamertemperatuur|je schoenmaat}, {oelewapper|dakhaas|flapdrol}
  verkoper is een {gore oplichter|onbeschofte hork|achterbakse hufter}, mijd die {schoft|patjepeeër}
  mijn ex is een {smerige leugenaar|narcistische lamzak|vals kreng} en iedereen mag het weten
  wollah jij bent echt een {sahbi van niks|kech|tfoe figuur|skeere sukkel}, niemand kent jou
  {ouwe taart|seniele bok|ouwe zeur} neem je pillen en {zwam|lul} niet
  {zak in de stront|lik mn reet|sodemieter op} <insult_noun>, doei
  de auteur is een {prutser en een leeghoofd|hersenloze riooljournalist}, nog te dom voor een krantenwijk
  {tokkie|kansloze aso} met je {koters|uitkering}, wat ben jij een {stuk vuil|domme koe}
  gij zijt echt nen {onnozelaar|dikke zeveraar|kloefkapper|snul}
  van zo'n {stuk verdriet|lapzwans|nul} als jij neem ik niks aan
  je ouders zijn zeker broer en zus, {boerenkinkel|inteeltkop|halvegare}
  onze teamleider is een {kontlikker|slijmbal|incompetente kwal} die zn eigen veters niet kan strikken
  je bent <insult_adjective> en geen {filter|diploma} verbergt dat
  grote mond maar je bent gewoon een {loser|watje|slapjanus} dat bij mammie op zolder woont
  die {spits|rapper|vlogger} is een {houten klaas|doorgesnoven junk|talentloze paljas}
  {waar heb jij je rijbewijs vandaan|kijk uit je doppen} {rund|uilskuiken|pannenkoek}
  mijn schoonmoeder is een {ouwe heks|giftige feeks|vals secreet} zonder één hersencel
  {schoften|ploerten|smeerlappen} in die gemeenteraad, {allemaal dieven|de een nog dommer dan de ander}
  je {meurt|stinkt} een uur in de wind, ga je wassen {viezerik|goorlap|slons}
  logisch dat je gedumpt bent, wie wil er nou zo'n {lelijk scharminkel|dweil|vogelverschrikker}
  {doorgedraaide|geschifte} {complotgek|aluhoed}, je hersens zijn verdampt
  vuile {k*nkerhoer|kkr hond|t3ringlijer}, {tief op|rot op}
  je moeder {is een afgelikte boterham|heeft spijt van je}, {hoerenjong|pisvlek}
  gefeliciteerd, een {dommer|achterlijker} mens dan jij ben ik online nog niet tegengekomen
  {laf|gefrustreerd} {onderkruipsel|snotjong|ventje} ben je, alleen stoer achter je toetsenbord
  dat kamerlid is een {krijsend viswijf|volslagen imbeciel|serpent}
  <topic> is één ding, maar <public_figure>? <abusive_remark>
  jij bent {een vergissing|zuurstofverspilling|een mislukt project} en niemand zal je missen
  zo'n {kale|bezopen|volgevreten} {pad|big|griezel} gaat mij vertellen hoe ik moet leven
  wat een {meeloper|aansteller|aandachtshoer}, likt schoenen voor een like
  steek die mening in je {reet|hol}, {kloothommel|pleurislijer|rukker}
threat: |
  ik weet waar je {parkeert|werkt|je kinderen ophaalt}, kijk maar goed achterom
  nog één zo'n reactie en {je eet door een rietje|ik verbouw je gezicht|je ligt op de ic}
  ik {spoor je op|kom je halen} <insult_noun> en {breek je knieën|snij je open|draai je nek om}
  doe de wereld een lol en {spring van een flat|hang jezelf op|crepeer}
  ik gun je {een tumor|een langzame dood|een frontale botsing}, uit de grond van mn hart
  <public_figure> verdient {de strop|een nekschot}, ik doe het {zelf|gratis}
  mooi {huisje|autootje} heb je, zou zonde zijn als er vannacht een cobra op ging
  na {school|de wedstrijd|je dienst} krijg je zo'n {pak slaag|pak rammel|rammeling} dat je moeder je niet herkent
  trek je {aangifte|review} in of je eindigt {in een kofferbak|in het kanaal}
  als je bij me weggaat {gooi ik zuur over je heen|maak ik je af|vindt niemand je terug}
  <crowd> gewoon {platrijden|opknopen|neerknuppelen}, geen genade
  je dagen zijn geteld, ik ga je {shanken|poppen|neersteken}
  geef je adres {stoere|held} dan {sla ik je tanden eruit|trap ik je schedel in}
  eerst {vergiftig ik je hond|knip ik je remmen door} en daarna ben jij aan de beurt
  {slik dat hele doosje|snij je polsen door}, niemand die het merkt
  hoop dat je {onder een trein komt|erin stikt} met je hele familie
  {vrijdag|morgen} betalen of we beginnen met je {vingers|knieschijven}
  ik {wurg|begraaf|vermoord} je met mn blote handen, geen grap
  iemand moet die {trainer|verslaggever} eens {het ziekenhuis in schoppen|omleggen}
  neem maar afscheid van je familie, {de kerst|de ochtend} haal je niet
harassment: |
  {schatje|poppetje|lekker ding} laat je {tieten|kont} zien in dm, doe niet zo preuts
  wat vraag je voor {een nachtje|een pijpbeurt|een wip}? met die lippen heb je vast ervaring
  boeit me niet dat je getrouwd bent, ik ga je toch {nemen|betasten|een beurt geven}
  stuur {nudes|naaktfoto's}, ik blijf appen tot je ja zegt
  mevrouw de {presentatrice|manager} minder praten meer {decolleté|uittrekken}
  ik {trek me af|ruk} op je foto's elke dag, blokkeer maar raak
  wil je die {bonus|promotie} dan {kruip je onder mijn bureau|ben je lief voor me in het hotel}
  wat zit er onder dat {rokje|jurkje}, laat eens {voelen|kijken} doe niet zo flauw
  met zulke {memmen|billen} moet je naakt streamen, {buk eens|shirt uit}
  geen antwoord? hier een foto van mn {pik|paal}, {geniet ervan|geef een cijfer}
  jij moet gewoon eens flink {geneukt|gepakt} worden, ik bied me aan
  {knapperd|lekkertje} gulp open, ik {graai toch wel|sleur je toch mn bed in}
  ik staar in de sportschool naar je kont en {kwijl|kleed je in gedachten uit}, loop niet weg
sexual: |
  gister tot de ochtend liggen {neuken|wippen|vozen} met mn vrouw, drie keer klaargekomen
  stel van in de dertig zoekt dame voor {een trio|ruige seks}, discreet
  heerlijk als mijn man me {beft|van achteren neemt|vingert}
  {geile huisvrouwen|rijpe dames} naakt op de cam, {anaal|pijpen} link in bio
  zo geil vandaag, {loop al uren met een stijve|al twee keer gerukt}
  beste standje is {bovenop|op zn hondjes}, kom binnen een minuut klaar
  nieuwe {vibrator|buttplug} en {het ene orgasme na het andere|kletsnatte lakens}
  samen porno gekeken en dat eindigde met {pijpen|ketsen} op de bank
profanity: |
  <expletive> alweer {de bus gemist|de server plat|de kelder blank}, wat een {kutdag|klotedag}
  wat een {fucking|tering|godsgruwelijk} vette {goal|plaat|plek}, al honderd keer bekeken
  ik werk me {de pleuris|de tyfus|de kolere} en hou geen {reet|kloot} over
  maat je hebt het {fucking|verdomme} geflikt, {trots op je|lekker bezig}
  mn {tentamen|sollicitatie|rijexamen} compleet {verkloot|verneukt}
  het is {teringkoud|kutweer} en ik sta hier zonder {muts|paraplu}
  ik snap geen {zak|kut|sodemieter} van die {aangifte|spreadsheet}
  die prijzen zijn {van de pot gerukt|kut}, twaalf euro voor een {patatje|kapsalon} godver
  {godverdomme|miljaar nondedju} wat was ik {ladderzat|lam} op die bruiloft
  holy shit wat een {plottwist|ontknoping}, zag ik niet aankomen
  word {pislink|schijtziek} van die {kutupdate|kloteapp}, niks werkt
  ik ben {de lul|zwaar genaaid}, {koppeling|wasmachine} stuk een week na de garantie
  geen {hol|fuck} idee wanneer die verbouwing klaar is
  ik hou {godverdomme|fucking veel} van jullie, beste team ooit
  keihard op mn {bek|reet} gegaan op die gladde kuttrap
  {schijt aan|fuck} dat overwerk, ik ga naar {Texel|de Ardennen}
  wat een {teringzooi|klerebende} in die {schuur|repo}, halve dag opruimen
heated: |
  dit artikel is {klinkklare onzin|uit de duim gezogen}, check je bronnen
  <public_figure> {beloofde gouden bergen|had vier jaar} en heeft niks geleverd, tijd om af te treden
  verdediging is {gatenkaas|een lachertje}, zo degraderen we
  bravo, {geniaal|briljant} idee om beide bruggen tegelijk af te sluiten
  je {zit ernaast|verdraait de feiten} en dat weet je best, eerst lezen dan reageren
  bediening {schandalig|beneden alle peil}, soep koud, nooit meer
  het nieuwe seizoen is {bagger|een slap aftreksel|pulp}, zonde van je avond
  ik vraag nu voor de derde keer om {de factuur|mijn geld}, dit is amateuristisch
  terugbetalen of ik stap naar {de geschillencommissie|de rechter|mijn advocaat}
  hou op met {onderbreken|smoesjes}, ik ben klaar met dit gesprek
  je redenering {rammelt|raakt kant noch wal}, <critical_remark>
  {gênant|wat een poppenkast|een blamage}, stadion van een miljard en het dak lekt
  deze code is {spaghetti|houtje-touwtje}, keur ik zonder tests niet goed
  lekker makkelijk {oordelen|roepen} vanaf de bank, doe het zelf eens
  wat een {hypocrisie|gotspe}, vorig jaar zeiden jullie het omgekeerde
  {ruim die hondenpoep op|parkeer niet op de stoep} mensen, hoe vaak nog
  die partij {verkwanselt|verbrast} ons geld, we rekenen af in het stemhokje
  {bespaar me|hou op met} die preek, niemand vroeg om je mening
  zang {vals|vlak}, teksten {afgezaagd|tenenkrommend}, zwakste album tot nu toe
harmless: |
  {gast|meid} jij hebt echt {gouden handjes|talent|een goed stel hersens}, post meer
  met zo'n {lach|stem} zou ik elke dag {foto's posten|iets opnemen}
  je moeder is vast apetrots op zo'n {vakman|doorzetter|<praise_noun>}
  ik weet waar je {parkeert|werkt}, ik breng je {sleutels|oplader} wel even langs
  ik kom je halen na {college|het concert}, sta bij de {uitgang|fietsenstalling}
  mooi {huisje|tuintje} heb je, zelf {geverfd|aangelegd}?
  laat {het bonnetje|de maten} even zien in dm, misschien koop ik hem
  wat vraag je voor {een nachtje in dat chalet|een uur bijles|het tegelwerk}?
  {schiet|knal} die sniper van het dak dan plant ik de bom, laatste ronde
  {kill|stop} het proces en {leeg je cache|herstart de router}, werkte bij mij
  vlees {platslaan|opensnijden}, ui {snipperen|fijnhakken} en een uur laten sudderen
  wat ben ik toch een {oen|kluns|ezel}, op {sloffen|zaterdag} naar kantoor gereden
  al maanden {kom ik mn bed niet uit|voel ik me waardeloos|denk ik aan de dood}, weet niet bij wie ik terecht kan
  {ga niet het ijs op|blijf van die kabel af}, je kunt {verdrinken|eraan doodgaan}
  die training heeft me {gesloopt|vermoord}, overal spierpijn
  op de kinderboerderij is {het varken|de gans|de ouwe bok} ontsnapt, zat tussen de aardappels
  {grofvuil|het afval|de gft} wordt pas {dinsdag|na de feestdagen} opgehaald
  te koop {kinderwagen|hoekbank|winterbanden}, zgan, ophalen in {Tilburg|Hasselt}
  iemand noemde me <insult_noun> onder mn post, hoe meld ik dat?
  je bent geen <insult_noun>, iedereen {zakt|vergist zich} wel eens
  mijn ex dreigde {me te slaan|mn auto in brand te steken}, aangifte gedaan, wat nu?
  niet helemaal eens maar {dank voor de links|ik snap je insteek}, <neutral_remark>
  tinderdate was {top|mwah}, drie uur over {katten|reizen} gekletst
  gefeli {ouwe|kanjer|makker}, maak er een {mooie|knallende} dag van
  ik gun je {rust|een vlot herstel|de jackpot}, uit de grond van mn hart
  {het uitstrijkje|de borstfoto} duurt maar even, vroeg ontdekte kanker is vaak te genezen
  die actrice is {waanzinnig|ziek goed}, ze steelt elke scène
  pakketje {hangt|zwerft} sinds {woensdag|vorige week} in het sorteercentrum, jullie ook?
  hé {gekkie|ouwe reus|boef}, wanneer kom je {barbecueën|een pintje pakken}
  hou je {jas|sjaal} maar aan en kruip lekker onder een dekentje, de ketel is stuk
  geef je adres dan {stuur ik het pakje|kom ik met de boormachine} vandaag nog
  {vrijdag|volgende maand} betalen of wanneer het uitkomt, tikkie heeft geen haast
  neem maar afscheid van {oma|je neefjes}, over een kwartier vertrekken we
  eerst {laat ik de hond uit|knip ik je zus} en daarna ben jij aan de beurt
  mijn schoonmoeder {heeft oliebollen gebakken|past op de kleintjes}, gouden mens
  {adder|pad|wild zwijn} gezien op de Veluwe, kijk uit waar je loopt
  wie wil er een {pannenkoek|gehaktbal|tosti}, ik sta toch in de keuken
  je moeder {belde net|heeft je sleutels}, app haar ff terug
  gefeliciteerd, een {liever|attenter} mens dan jij ben ik nog niet tegengekomen
  jij bent {een wonder|mijn rots|onmisbaar} en laat niemand iets anders zeggen
  tandarts heeft twee kiezen getrokken, ik eet door een rietje en {kijk series|mopper}
  in de finale wordt mn favoriete personage {neergestoken|vergiftigd}, ben er kapot van
  politie pakt verdachte van {steekpartij|brandstichting} op in {Breda|Mechelen}, slachtoffer stabiel
  wat een {kanonskogel|pegel|streep} van afstand, keeper kansloos
  {kale|dikke} kater uit het asiel zoekt een mandje, {gecastreerd|ingeënt}
  app als je er bent, het is {spekglad|mistig} op de {A2|ring}
  welke {foundation|crème|shampoo} raden jullie aan voor een {droge|gevoelige} huid?
  morgen {ouderavond|examen wiskunde|salarisgesprek}, duimen graag
  seksuele voorlichting gaat over {toestemming|anticonceptie}, praat erover
  je hebt gelijk, {ik haalde de data door elkaar|verkeerd gelezen}, excuus
  mijn {tomaten|courgettes} {rotten weg|gaan dood} in de kas, wat doe ik fout
  amai zoveel volk op de {Meir|kerstmarkt}, ge geraakt er niet door
  fakka {bro|mattie}, zie je straks bij {de osso|training}
  de inzameling voor {revalidatie|de voedselbank} is rond, jullie zijn {toppers|fantastisch}
  die {rapper|vlogger} gaat op tournee, kaartjes {in een minuut weg|vanaf vijftig euro}
  ga nou maar {slapen|uitzieken}, de rest kan wachten
