insult: |
  @USER {Man man man|Tjonge jonge|Allemachtig}, wat ben jij een {zielig mannetje|nare zuurpruim|trieste figuur|omhooggevallen kwast}. {Blok.|Ga werken.|}
  @USER Jij hebt nog nooit {een dag gewerkt|een boek opengeslagen|iets gepresteerd}, {uitvreter|subsidieslurper|lapzwans|plucheplakker}
  Die {staatssecretaris|wethouder|fractievoorzitter} liegt dat {ie|ze} barst. {Gewetenloze|Corrupte|Arrogante} {slang|kwal|<insult_noun>}. #{debat|kabinet|aftreden}
  {Heb het debat gezien|Net het journaal gekeken} en wat een {stotterende|blatende|schijnheilige} <insult_noun> is dat toch
  {Typisch|Weer zo'n} {deugneus|gutmensch|klimaatdrammer|linkse kwijlebal|domrechtse tokkie}, {grote bek en nul verstand|te dom om voor de duvel te dansen}
  @USER {vuile|gore|smerige} {NSB'er|fascist|nazi|Poetinpijper|volksverrader|communist}{ dat je bent|, kruip terug in je hol}
  {Al die|Stelletje} {wappies|prikschapen|complotgekkies|klimaatgekkies} {hebben samen één hersencel|horen in een dwangbuis}
  {Die verdediger|Die keeper|Die linksback} {kan er geen kloot van|is te dik om te lopen|heeft twee linkerpoten}, {wat een drol|opzouten met die prutser}
  {Scheids|Hé grensrechter|VAR}, {blinde vink|vuile matennaaier|stuk verdriet|kankerhond}!
  {Supporters van die club|Dat uitvak}: {inteelt|kansloos schorem|een stel neanderthalers|gajes}
  Wat een {aandachtshoer|opgespoten botoxkop|talentloze del|verwend nest} is die {zangeres|influencer|presentatrice} {zeg|toch}
  Die {kale|vadsige|ouwe} {pad|zak|bok|vetzak} van de talkshow moet zijn {waffel|muil|klep} houden
  {bro|gast|mattie} je bent {kk dom|echt trash|zo'n npc|een kk noob}, {verwijder die game|ga janken bij je mama}
  {kk|kkr|tyfus} {sukkel|hoer|kind|mongool|junk} {ga weg|wie ben jij|niemand mag jou}
  {Amai|Allee|Goh}, gij zijt {nogal een|echt ne} {onnozelaar|dwaze kloot|zeveraar|snul|pipo}
  {Houd uw bakkes|Zwijg toch|Bol het af}, {onnozele trut|vetzak|achterlijke seut|marginaal}
  Geachte heer, u bent een {incompetente charlatan|schande voor uw vak|pathologische leugenaar|ruggengraatloze lakei}.
  Met alle respect, maar {u heeft|jij hebt} {zaagsel in je kop|ze niet allemaal op een rijtje|het niveau van een kleuter}
  @USER Je profielfoto zegt genoeg. {Gadverdamme|Wat een gedrocht|Lelijk mormel}.
  {Arme kinderen|Arme man}, met zo'n {feeks|viswijf|hysterisch kreng|secreet} in huis
  Als domheid pijn deed, {lag jij de hele dag te gillen|zat jij aan de morfine}
  Het beste deel van jou is {langs je moeders been gelopen|in het laken achtergebleven}
  Mijn {ex|baas|buurman|schoonmoeder} is een {achterbakse|narcistische|gierige} <insult_noun>
  {Kijk|Daar heb je} {hem|haar} weer, {de dorpsgek|het lachertje van Twitter|die beroepsjankerd}
  Je {stinkt uit je bek|bent een wandelende mislukking|bent het niet waard om op te spugen}
  Wie dit {gelooft|retweet|verdedigt} is {rijp voor het gesticht|hersendood|niet goed bij zijn hoofd}
  @USER {Lul|Zwets|Bazel} niet zo {dom|slap}, {kwakzalver|snotaap|kwibus|druiloor|sufferd}
  {Wat een|Stelletje} {aso's|hufters|mafketels|lamzakken|teringlijers} {daar in Den Haag|in de comments|bij die omroep}
  ik zeg niet dat je dom bent, {je bent nog veel erger|dat ziet iedereen zelf wel}
  Jij bent {echt |}{het laagste van het laagste|te triest voor woorden|een vlek op de mensheid|tuig van de richel}
  {sterf|stik} in je {eigen gal|leugens}, {heks|addergebroed|serpent}
  {Ouwe|Seniele|Demente} {taart|lul|boomer}, {terug naar het tehuis|je luier zit vol}
hate.origin: |
  {Weer een steekpartij|Weer een overval}. Drie keer raden. {Altijd die Marokkanen|Het is altijd dat importtuig}, {het zit in de genen|allemaal eruit}
  Onze ouderen krijgen niks en die {asielparasieten|dobbernegers|ingevlogen profiteurs} krijgen {een villa|alles gratis} #{azc|grenzendicht}
  {Polen|Bulgaren|Roemenen} {zuipen en jatten alleen maar|zijn allemaal dieven}, {terug ermee|weg met dat volk}
  {Al die makakken|Die bruine mannen|Dat vreemd gespuis} {buiten|terug op de boot}, Vlaanderen is van ons
  Een {Turk|Marokkaan|Syriër} wordt nooit een Nederlander, {een rat in een stal is ook geen paard|het blijft ongedierte}
hate.religion: |
  {Moslims|Die islamieten} {fokken als konijnen|zijn een invasieleger} en {nemen de boel over|verzieken elke wijk}
  @USER doe die {kopvod|theedoek} af of {rot op naar je woestijn|blijf binnen}
  {Natuurlijk|Uiteraard} weer een jood, {die ruiken geld|dat volk zit overal achter}
  {Refo's|Christenen|Gristenen} zijn {achterlijke inteelt|hersenloze sprookjesgekken}
hate.gender: |
  Een vrouw als {commentator|premier|scheids}? {Daar hebben ze het brein niet voor|Terug de keuken in}
  {Alle wijven|Vrouwen} zijn {hoeren|manipulatieve golddiggers|hysterische zeugen}{, zonder uitzondering|}
  {Alle mannen|Kerels} zijn {varkens|roofdieren|afval}
  Dat is geen vrouw, dat is een {omgebouwde engerd|zieke vent in een jurk|verminkt gedrocht}
hate.sexuality: |
  Weer die {regenboogviespeuken|flikkerparade|alfabetpedo's} {op de gracht|op school}, om te kotsen
  Twee {mannen|kerels} die zoenen is {ziek|tegennatuurlijk en smerig}, {sluit ze op|bah}
hate.race: |
  {Oranje|Dat elftal} is net een apenrots met al die {zwarten|negers}
  {Chinezen|Die gelen} {vreten honden en verspreiden ziektes|zijn smerige virusdragers}
  {Zigeuners|Roma} zijn {geboren zakkenrollers|een dievenras}
hate.disability: |
  {Gehandicapten|Die kwijlende downies} {kosten alleen maar geld|hadden nooit geboren mogen worden}
hate: |
  Ik heb niks tegen <group>, {zolang ze maar in een hok zitten|ieder beest moet ergens leven}
  Mag je tegenwoordig nog zeggen dat <group> <insult_adjective> zijn? Want {dat zijn ze|het is zo}
  {Overal waar|Zodra er} <group> komen {verloedert de boel|begint het te stinken|gaat alles naar de klote}
  Mijn {dochter|zoon} hoeft niet thuis te komen met {een <member>|zo'n smerige <member>}
hate threat.origin: |
  {Fik erin|Steek dat azc aan}, {met iedereen erin|liefst als ze slapen}
  Gewoon die {migrantenbootjes|boten met asielzoekers} {lek schieten|tot zinken brengen}
hate threat.religion: |
  {Joden|Moslims} aan het gas{, allemaal|}
threat: |
  Jouw tribunaal komt, en dan {bungel je aan een lantaarnpaal|staat de galg klaar}
  @USER {Zeg dat nog één keer|Kom dan naar buiten} en ik {timmer je op je bek|ram je helemaal verrot|snij je open}
  Jammer dat die {kogel|auto|tumor} {hem|haar} niet heeft afgemaakt
  Het zou zonde zijn als er iets met je {dochter|gezin|hond} gebeurt. {Denk daar maar over na|Trek die aangifte in}.
  doe iedereen een lol en {drink bleek|snij je polsen door|ga dood}
  Morgen neem ik een {mes|wapen} mee naar {school|kantoor} en dan gaan ze eraan
  {Rij|Schop|Knuppel} die {demonstranten|snelwegplakkers|hooligans} gewoon {dood|kapot}
harassment: |
  @USER {lekkere tieten|geile kont}, {daar wil ik op klaarkomen|kom maar op mijn schoot zitten}
  Je moet gewoon eens {goed geneukt worden|een flinke beurt krijgen}, {dan piep je wel anders|ik meld me aan}
  Je zei nee, maar ik blijf {dickpics sturen|vragen} tot je {met me naar bed gaat|je uitkleedt}
  Als je {die promotie|een voldoende} wilt, {kom je vanavond naar mijn hotelkamer|moet je wat liever voor me zijn in bed}
sexual: |
  {Gratis|Nieuwe} {pornofilmpjes|sexfilms} met {dikke tieten|natte kutjes|stijve pikken}
  ik lag me {af te trekken|te vingeren} en kwam {keihard|twee keer} klaar
profanity: |
  {Godsamme|Jezus kut|Potverdomme}, {alweer vertraging|de benzine is weer duurder|wéér een lekke band} #{ns|fail}
  {kk|tering|fking} {moe|hard gelachen|lekker weer} {vandaag|man|jonge}
  {Miljaar|Godverdoeme|Nondeju}, wat een {klotefile|kloteweer} op de ring
  Ik {snap er geen kut van|heb er geen fuck zin in|voel me zwaar klote|schrok me de tering}
  {Holy shit|Kut hé|Teringjantje}, {we zijn kampioen|wat een race|ik ben geslaagd}!
  Het hele {toeslagenstelsel|ov|coronabeleid} is {naar de klote|één grote teringbende}
  {hé ouwe rukker|gekke klootzak}, {gefeliciteerd, hou van je|wat goed je te zien} ❤️
  Sorry voor mijn {gezeik|gekloot|gelul}, had een kutweek
heated: |
  @USER {Bron|Onderbouwing}? Dit is {aantoonbaar onjuist|pure stemmingmakerij|lariekoek|klinkklare nonsens}.
  {Miljarden|Wel geld} voor {banken|prestigeprojecten} maar niks voor {de zorg|Groningen|het onderwijs}. {Om je kapot te schamen|Walgelijk beleid}.
  Dit kabinet {maakt er een puinhoop van|heeft gefaald|luistert naar niemand}. {Nieuwe verkiezingen|Opstappen}!
  De {islam|kerk|bijbel} mag je bekritiseren, en {die regel vind ik achterhaald|dat dogma is schadelijk}
  Het asielbeleid is {een chaos|failliet|onhoudbaar} en {Den Haag kijkt weg|gemeenten draaien ervoor op}
  {Wat een slap interview|Wat een flutprogramma}, {geen enkele kritische vraag|zonde van mijn avond}
  Ja hoor, {tuurlijk|vast}, {en ik ben Sinterklaas|droom lekker verder} 🙄
  {Nooit meer|Laatste keer} bij deze {webshop|provider}, {waardeloze service|drie uur in de wacht}
  Die {penalty|rode kaart|wissel} was {belachelijk|een lachertje|een blunder}
  @USER Je {draait eromheen|spreekt jezelf tegen|hebt het gewoon mis}, geef nou eens antwoord
  Ik ben {woedend|het spuugzat}: {huur weer omhoog|weer geen buschauffeur|afspraak weer verzet}
  Die uitspraak was {racistisch|dom|kwetsend} en daar horen excuses bij
harmless: |
  @USER {Man man man|Tjonge jonge|Allemachtig}, wat {een mooie foto|ben jij snel|een verhaal}. {Dank voor het delen|Geniet ervan}!
  @USER Jij hebt {altijd|nog nooit zo} {hard gewerkt|goed gespeeld}, {petje af|dik verdiend}
  Die {staatssecretaris|wethouder|fractievoorzitter} {legt het helder uit|stapt over naar Brussel|komt morgen op werkbezoek} #{debat|kabinet}
  {Heb het debat gezien|Net het journaal gekeken} en ik {twijfel nog|weet nu op wie ik stem}
  {Linkse|Rechtse|Groene} partijen {winnen|verliezen} {drie zetels|licht} in de nieuwste peiling
  {Die verdediger|Die keeper|Die linksback} {is een beest|speelt als een leeuw|is weken geblesseerd}
  {Scheids|De VAR} had het {goed gezien|moeilijk vandaag}, {eerlijk is eerlijk|op naar volgende week}
  Wat een {stem|uitstraling|vakvrouw} {is|heeft} die {zangeres|presentatrice} {zeg|toch}
  {bro|gast|mattie} je bent {echt goed|te hard|niet normaal snel}, {nog een potje|stuur je settings}
  {Amai|Allee|Goh}, gij zijt {nogal een|echt ne} {crème van een mens|straffe gast|plezante}
  Geachte heer, {hartelijk dank voor uw reactie|in de bijlage vindt u de offerte|u bent van harte uitgenodigd}.
  Mijn {ex|baas|buurman|schoonmoeder} {komt zondag eten|is jarig|heeft een nieuwe auto|past op de kinderen}
  {Kijk|Daar heb je} {hem|haar} weer, {onze kampioen|het zonnetje in huis}
  {Weer een steekpartij|Overval} in {Zuid|het centrum}, politie zoekt getuigen
  In het azc {geef ik taalles|was vandaag open dag|wonen vierhonderd mensen}
  {Poolse|Marokkaanse|Turkse|Syrische} {bakker|ondernemer|studente} {wint prijs|opent tweede zaak}
  {Fijne ramadan|Eid mubarak|Gelukkig Chanoeka|Zalig Pasen} {allemaal|aan iedereen die het viert}
  Die hoofddoek staat je {prachtig|goed}, waar heb je hem gekocht?
  Een vrouw als {commentator|premier|scheids}? {Hoog tijd|Ze doet het uitstekend}
  {Genoten van|Morgen naar} de Pride {met mijn vriend|op de gracht} 🌈
  Mijn {zoon|zus} heeft {autisme|down|een rolstoel} en {begint maandag met werken|zwemt als de beste}
  {Kanker|Tyfus|Tering} {was vroeger vaak dodelijk|is een ernstige ziekte}, {steun het onderzoek|scheld er niet mee}
  {Goedemorgen|Welterusten|Fijn weekend} {tweeps|lieve mensen|allemaal} {☕|}
  Weet iemand een goede {loodgieter|tandarts|camping} in {Utrecht|Zeeland|Antwerpen}?
  {Lekker|Heerlijk} {stamppot gegeten|uitgewaaid op het strand|een rondje gefietst} met {oma|de kinderen}
  Ik ga {hem|je} {missen|ophalen|inmaken met kaarten}, {echt waar|zet de koffie maar klaar}
  Steek de {barbecue|kaarsjes|haard} maar aan, we komen eraan
  {Hang|Gooi|Zet} {je jas op|het vuilnis buiten|dat afval in de kliko}
  In de {dierentuin|Apenheul} {apen|varkens|kakkerlakken} gezien, de kleine vond het geweldig
  Mijn tas is {vies|smerig|kapot} en de afvoer stinkt, {tips|wat nu}?
  Op 4 mei denk ik aan {de Joden die zijn vergast|wie door de nazi's is vermoord}
  Ze schreef "{ik maak je af|ga dood|vuile hoer}" en ik heb aangifte gedaan
  Bel 113 als je aan {zelfmoord|de dood} denkt, je {bent niet alleen|doet ertoe}
  {Ouwe|Gekke} {reus|vriend|makker}, {proficiat|tot vanavond|biertje doen}?
  {Niemand|Geen mens} {kan dit beter dan jij|verdient zoiets|neemt het je kwalijk}
  Je moeder {belde net|kan heerlijk koken|is vast trots op je}
  {Klopt|Eens|Precies|Haha ja|Geen idee|Oké}{!|, jij?|}
  {Hou|Houd} {je taai|je goed|me op de hoogte}, {kanjer|maat}
  De {boeren|leraren|agenten} {staken|demonstreren} {op het Malieveld|voor meer loon}
  Ik heb niks tegen <group>, {we zijn allemaal mensen|mijn halve familie hoort erbij}
  Het is een {fabeltje|vooroordeel|leugen} dat <group> {lui|crimineel|dom} zijn
