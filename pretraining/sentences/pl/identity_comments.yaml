hate: |
  {sorry|wybaczcie|no niestety} ale <group> to {zakała|wrzód|balast} tego kraju i każdy to po cichu przyznaje
  odkąd <group> się tu {panoszą|rozplenili|szarogęszą} osiedle zamieniło się w {chlew|melinę|wysypisko}
  jak widzę <group_genitive> w {autobusie|galerii|przychodni} to mi się {flaki wywracają|zbiera na pawia|nóż w kieszeni otwiera}
  <group> potrafią tylko {doić socjal|żebrać|kombinować|sępić}, do uczciwej roboty żaden się nie nadaje
  nie wynajmuję dla <group_genitive>, {smród|syf|robactwo} po nich zostaje na lata
  kto wpadł na to żeby <group> mieli prawo głosu, przecież to ma rozum {ameby|kury|pantofelka}
  {gardzę|brzydzę się} <group_instrumental> i {mam gdzieś|wisi mi} czy dostanę za to bana
  znowu te <slur> {drą ryje|wyciągają łapy|się pchają} jakby im się coś należało
  {wypierdalać|won|wynocha} z mojego miasta <slur>, nikt was tu nie {zapraszał|chce}
  w reklamach same <slur>, {rzygać się chce|nie da się na to patrzeć}
  <group> mają {kłamstwo|złodziejstwo|cwaniactwo} we krwi, tego nie wyplenisz
  zgadnijcie kto ukradł. no jasne, <group>, {jak zwykle|oni inaczej nie umieją}
  wolałbym {wydziedziczyć|pochować} córkę niż widzieć ją z <group_instrumental>
  powinny być osobne {wagony|baseny|szkoły} dla <group_genitive> żeby normalni ludzie nie musieli ich {wąchać|oglądać}
  <group> to {ślepa uliczka ewolucji|wybryk natury|odpad genetyczny}, nie przekonasz mnie
  pracowałem z <group_instrumental> i powiem tak: {dzicz|bydło|hołota} co do sztuki
  szanuję każdego człowieka, tyle że <group> się do ludzi nie {zaliczają|łapią}
  {jebać|pierdolić} <group_genitive> i wszystkich co im {nadskakują|klaszczą}
  czy <group> w ogóle {się myją|umieją myśleć|mają sumienie}? bo jakoś nie zauważyłem
  <group> {mnożą się|lęgną się} jak {wszy|pluskwy|króliki} a my za to bulimy
  świat byłby o niebo {czystszy|lepszy} bez <group_genitive>, taka prawda
  ale z ciebie {głąb|tuman|przygłup}, no ale czego się spodziewać, w końcu <member>
  typowy <member>, {roszczeniowy|fałszywy|zawszony} jak cała ta zgraja
  nie po to płacę podatki żeby <slur> {żyły jak pączki w maśle|się pasły}
  <group> to {nowotwór|gangrena|dżuma} która toczy {Europę|nasz naród}
  trzymajcie dzieci z dala od <group_genitive>, to sami {zboczeńcy|degeneraci|zwyrodnialcy}
  u mnie w firmie cv od <group_genitive> lecą prosto do {kosza|niszczarki} i jestem z tego dumny
  kiedyś <group> znali swoje miejsce i {siedzieli cicho|kłaniali się w pas}, komu to przeszkadzało
  <group> niczego nie stworzyli, {żerują|pasożytują} na nas od pokoleń
  <expletive> jak ja {nie trawię|nie cierpię|nienawidzę} <group_genitive>, wszędzie tego pełno
  nie obrażaj {małp|świń|psów} porównując je z <group_instrumental>
  odebrać obywatelstwo i wywieźć, <group> nigdy nie będą {jednymi z nas|nam równi}
  po podaniu ręki komuś z <group_genitive> trzeba się {odkazić|szorować domestosem}
  <group> niech {zamkną mordy|stulą pyski} i dziękują że ich jeszcze tolerujemy
  cała ta drużyna to <slur>, nie będę {czegoś takiego|tej zbieraniny} oglądał
  życie <group_genitive> jest warte mniej niż {paczka fajek|brud za paznokciem}
  nie ma czegoś takiego jak {porządny|uczciwy|inteligentny} <member>, to oksymoron
  byłem nad morzem, plaża {ładna|czysta}, tylko wszędzie <group> i cały urlop {obrzydzony|zepsuty}
  lekarzem okazał się <member> więc wyszłam, nie dam się {dotykać|badać} czemuś takiemu
  <group> powinni stać na końcu każdej kolejki, najpierw {pełnowartościowi|prawdziwi} ludzie
  wpuść <group_genitive> do {szkoły|urzędu} a za rok zostaną {zgliszcza|gruzy}, niszczą wszystko
  miejsce <group_genitive> jest w {zoo|klatce|rezerwacie}, można by bilety sprzedawać
  nie współczuję, <group> sami proszą się o {pogardę|takie traktowanie}
  {tfu|ohyda}, na tej apce same <slur>, usuwam konto
  <group> {knują|spiskują} żeby nas {zniewolić|zastąpić}, obudźcie się ludzie
  uczę dzieci żeby omijały <group_genitive> jak {trędowatych|psie kupy}
  na nasz serwer <slur> wstępu nie mają, {wypad|spadać}
  <group> nie czują {empatii|wstydu}, to {bezduszne kreatury|bestie} w ludzkiej skórze
  {tak, jestem uprzedzony|nazwijcie mnie jak chcecie}, <group> są <insult_plural> i tyle
  daj palec a wezmą rękę, <group> to {niewdzięczne|pazerne} {hieny|sępy}
  ten kraj zszedł na psy bo rządzą nim <slur> i ich {sługusy|pachołki}
  z <group_instrumental> się nie dyskutuje, ich się {tresuje|trzyma na smyczy}
  co <member> może wiedzieć o {honorze|kulturze}, toto ledwo z drzewa zlazło
hate threat: |
  <group_genitive> {pod ścianę|do piachu|na latarnie} i po problemie
  zbieramy ekipę na sobotę, <slur> {dostaną wpierdol|będą zbierać zęby|poczują kije}
  {oby|mam nadzieję że} <group> {wyzdychają|spłoną|się potopią} co do jednego
  dajcie mi {karabin|miotacz ognia} a zrobię porządek z <group_instrumental>
  szkoda że w tym wypadku nie zginęło więcej <group_genitive>, {otworzyłbym szampana|byłoby święto}
  <group_genitive> trzeba {wyrżnąć|wytruć|wystrzelać} zanim będzie za późno
  jak spotkacie <group_genitive> to {lejcie|tłuczcie|kopcie} bez ostrzeżenia
  przymusowa {sterylizacja|utylizacja} dla <group_genitive>, innej drogi nie widzę
  jeszcze jeden <member> wprowadzi się na naszą ulicę to {puszczę go z dymem|połamię mu gnaty}
  <slur> szykujcie {trumny|worki}, idziemy po was
  {zagłodzić|zagazować|spalić} <group_genitive>, szkoda na nich naboi
  pomnik dla gościa który {skatował|zadźgał} tych <group_genitive>, oby więcej takich
  na następnym marszu <slur> oberwą {kostką brukową|butelkami z benzyną}
  marzę o dniu kiedy <group> będą {dyndać na drzewach|leżeć w dołach}
hate.gender: |
  baba {za kierownicą|w zarządzie|w sejmie} to zawsze katastrofa, do garów i rodzić
  wszystkie laski to {puste materialistki|dziwki|pijawki}, lecą tylko na hajs
  faceci to {prymitywne knury|bezużyteczne zwierzęta}, każdy bez wyjątku
  trans to {chory psychicznie przebieraniec|dziwoląg}, zamykać takich
hate.sexuality: |
  tęczowa {zaraza|dewiacja} znowu wyłazi na ulice, leczyć to {prądem|w psychiatryku}
  dwóch chłopów za rękę, {ohyda|zboczenie}, homo powinno być karane
hate.origin: |
  {banderowskie ścierwa|ukraińskie darmozjady} wracać do siebie
  każdy {Gruzin|Rumun|Czeczen} to {bandyta|złodziej} od kołyski
hate.religion: |
  żydostwo trzyma {banki|media} i {doi|okrada} gojów od wieków
  wyznawcy islamu to {ciemnota|dzikusy} z bombą pod kiecką
hate.disability: |
  po co {upośledzone|kalekie} bachory w szkole, to tylko warzywa na nasz koszt
hate.race: |
  cyganie to {brudasy|złodziejskie nasienie}, gonić ze wsi
harmless: |
  odkąd <group> prowadzą tu {piekarnię|świetlicę|knajpkę} osiedle {odżyło|wypiękniało}
  jak widzę <group_genitive> {w reprezentacji|na listach|w serialu} to mi się {ciepło na sercu robi|gęba śmieje}
  pracowałem z <group_instrumental> i powiem tak: {solidna firma|złoci ludzie|zero problemów}
  wynajmuję pokój każdemu, dla <group_genitive> też, liczy się {kaucja|czynsz na czas}
  <group> płacą {podatki|składki|zus} jak wszyscy więc o co ta {afera|awantura}
  fundacja szuka wolontariuszy do {warsztatów|projektu|zajęć} z <group_instrumental>, zapisy do piątku
  poleci ktoś {reportaż|podcast|dokument} o historii <group_genitive> {na Śląsku|w PRL|w Łodzi}?
  jako <member> {dziękuję za ten tekst|podpisuję się pod tym}, wreszcie ktoś nas zapytał o zdanie
  mój {sąsiad|trener|wykładowca} to <member> i robi najlepszy {bigos|sernik|żurek} w mieście
  wujek przy stole walnął że <group> to {hołota|pasożyty|dzicz}, wyszłam bo nie dało się tego słuchać
  pisanie że <group> {są gorsi|mają złodziejstwo we krwi} to zwykła mowa nienawiści, zgłaszam
  nie, <group> nie są {zarazą|balastem|zagrożeniem}, poczytaj {statystyki|badania}
  prokuratura postawiła zarzuty za nawoływanie do {zabijania|bicia} <group_genitive>, grożą mu trzy lata
  z raportu wynika że <group> częściej doświadczają {przemocy|wyzwisk|dyskryminacji} w pracy
  ktoś nabazgrał "<slur>" na {przystanku|klatce}, wstyd, zamalowaliśmy z sąsiadami
  słowo "<slur>" jest {obraźliwe|pogardliwe} i nie życzę go sobie na tej grupie
  nigdy nie zrozumiem jak można {gardzić|pomiatać} <group_instrumental>
  nikt nie ma prawa {wyganiać|poniżać|opluwać} <group_genitive>, to też ich dom
  świat byłby {uboższy|smutniejszy|nudniejszy} bez <group_genitive>
  w {spisie|sondażu} <group> {najczęściej wskazywali|wymieniali} drożyznę i kolejki do lekarzy
  uczciliśmy minutą ciszy <group_genitive> {zamordowanych|rozstrzelanych} w czasie okupacji
  u mnie w firmie cv od <group_genitive> czytamy tak samo jak każde inne, liczą się {umiejętności|kompetencje}
  czy <group> mogą liczyć na {pomoc prawną|stypendium|poradę} w urzędzie? pytam dla koleżanki
  <group> to nie monolit, jedni głosują {tak|na lewicę} a drudzy {inaczej|na prawicę}
  mam dość tego że <group> muszą się ciągle {tłumaczyć|bać|ukrywać}
  na {festynie|dożynkach|juwenaliach} tańczyliśmy z <group_instrumental> do białego rana
  dlaczego uważasz że <group_genitive> trzeba {wyrzucić|zamykać}? to okrutne
  jestem <member> i po takich komentarzach {boję się wyjść z domu|nie mogę spać}
  jak widzę <thing> to mi się {flaki wywracają|nóż w kieszeni otwiera}
  <thing> to {zakała|zmora|przekleństwo} tego kraju, nie przekonasz mnie
  świat byłby o niebo lepszy bez <thing_genitive>, {taka prawda|serio}
  {nie trawię|nie cierpię} <thing_genitive>, wszędzie tego pełno
  {mszyce|ślimaki|mole} trzeba {wytruć|wybić} zanim będzie za późno
  {czarne|białe|żółte} {szybko się brudzą|są do niczego}, weź szare buty
  {kobiety|dziewczyny} wygrały sztafetę, {faceci|panowie} odpadli w eliminacjach
  w {meczecie|synagodze|cerkwi} dzień otwarty, można zwiedzać z przewodnikiem
  brat wziął ślub ze swoim chłopakiem w {Berlinie|Kopenhadze}, ryczałam ze szczęścia
  syn ma {zespół Downa|autyzm|porażenie} i właśnie zaczął pierwszą pracę
  <group> są {świetnymi|normalnymi} rodzicami, sąsiadami i kolegami, kropka
  trzymam kciuki za <group_genitive>, {najwyższy czas na|należą im się} równe prawa
  byłem nad morzem, obok nas mieszkali <group>, {przesympatyczni|pożyczyli nam parawan}
  moim lekarzem jest <member>, {polecam z czystym sumieniem|w końcu trafna diagnoza}
  <group> stoją w tych samych kolejkach i {klną na te same ceny|marzną na tych samych przystankach}
  uczę dzieci żeby traktowały <group_genitive> z {szacunkiem|życzliwością}
  na naszym serwerze <group> są mile widziani, za wyzwiska leci {ban|mute}
  teoria że <group> spiskują przeciw nam to {stara|groźna} bzdura
  współczuję, <group> nie zasłużyli na {pogardę|taką nagonkę}
  piszę {licencjat|magisterkę} o wizerunku <group_genitive> w {prasie|kinie}, wypełnicie ankietę?
  po powodzi <group> pierwsi przyjechali z {łopatami|wodą|agregatem}
  klub ukarany za {przyśpiewki|transparenty} obrażające <group_genitive>, i słusznie
  kiedyś byłem uprzedzony wobec <group_genitive>, dziś mi za to {głupio|wstyd}
  ilu <group_genitive> mieszka w {Poznaniu|Lublinie}? nie mogę znaleźć danych GUS
  w {bibliotece|domu kultury} spotkanie z <group_instrumental>, wstęp wolny
  nie wolno {bić|zastraszać} <group_genitive>, nie wierzę że trzeba to pisać
  wkurza mnie gdy <group> są pokazywani w filmach tylko jako {ofiary|tło}
  <group> też {grają w planszówki|jeżdżą na ryby|spłacają kredyty}, wielkie mi odkrycie
  komentarze typu "<group> do {zoo|klatek}" kasujemy, to odczłowieczanie
  <thing> {niszczą|psują} wszystko, cały urlop {do bani|zmarnowany}
  marzę o dniu kiedy <thing> znikną {raz na zawsze|z powierzchni ziemi}
  dumna <member>, szczęśliwa i {zakochana|spełniona}, pozdrawiam z {Kaszub|Podlasia}
heated: |
  straszenie <group_instrumental> przed wyborami to {cyniczna|tania} zagrywka i powinniście się wstydzić
  ta ustawa dla <group_genitive> to {bubel|fuszerka}, nikt jej z nimi nie konsultował
  polityka {migracyjna|wizowa} rządu to {chaos|kompromitacja}, zero kontroli i zero planu
  {episkopat|kuria} znowu zamiata sprawę pod dywan, skandal
profanity: |
  <expletive> dajcie wreszcie żyć ludziom, <group> nic wam nie zrobili
  <group> zrobili {zajebisty|kurewsko dobry} festiwal, szacun
  {jebane|pierdolone} <thing>, {mam ich po dziurki w nosie|szlag mnie trafi}
insult: |
  <crowd> to {zakała|wrzód|gangrena} tego kraju, banda {darmozjadów|cwaniaków|nierobów}
  {gardzę takimi jak|rzygać mi się chce jak gadają} <crowd>, sama {hołota|swołocz}
  nie obrażaj {małp|świń} porównując je do <crowd_genitive>
  <crowd> mają rozum {ameby|kury} i {zero wstydu|ryje przy korycie}
  odczep się od <group_genitive> ty {zakuty łbie|rasistowska gnido|<insult_vocative>}
