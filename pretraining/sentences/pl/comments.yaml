harmless: |
  {masło|prąd|rata kredytu} znowu w górę a wypłata stoi w miejscu od {dwóch|trzech} lat
  wie ktos czy jutro jezdzi {SKM|pendolino|tramwaj na Mokotów}?
  {Legia|Lech|Raków} ich {rozjechał|zmiażdżył|dobił} po przerwie, co za kontra
  dziś {Rolnik szuka żony|Milionerzy|skoki} i herbata, nie spoilerujcie plis
  po trzeciej dawce tylko {ból ręki|dreszcze|stan podgorączkowy}, da się żyć
  znowu rakiety na {Charków|Lwów|Odessę}, pod gruzami są dzieci
  frekwencja rekordowa, ciekawe co pokaże {exit poll|druga tura}
  xDDD {umarłem|leżę i kwiczę} ten mem mnie zabił
  termin do {kardiologa|endokrynologa} na NFZ za dwa lata, poszłam prywatnie
  {szczury|karaluchy|pluskwy} w bloku, spółdzielnia obiecała je wytępić
  pedał w rowerze mi odpadł a nowy asfalt już dziurawy
  suka sąsiadów się oszczeniła, {kundelki|szczeniaki} do oddania
  mordo jesteś {kozak|dzik|przekot}, gratki za {prawko|obronę}
  rolnicy blokują {ekspresówkę|przejście}, zboże poniżej kosztów
  nwm, wg GUS wygląda to trochę inaczej, ale dzięki za link
  policja zatrzymała {nożownika|pijanego kierowcę} spod Radomia
  ale ze mnie {gapa|sierota}, znowu zostawiłam klucze w Biedronce
  od zwolnienia nie śpię i nie widzę już sensu w niczym
  {Ukraińcy|Gruzini|Białorusini} z naszej ekipy to najsolidniejsi fachowcy jakich znam
  Tatarzy to polscy muzułmanie od sześciuset lat, polecam meczet w Kruszynianach
  żonkil w klapie, pamiętamy o Żydach {zamordowanych w getcie|wywiezionych do Treblinki}
  wyzywanie kogoś od {ciapatych|czarnuchów|pedałów} to nie opinia, zgłaszajcie to
  kto pisze że <group> to {pasożyty|zaraza|dzicz} powinien się wstydzić
  byłam z synem i jego chłopakiem na paradzie, geje też chcą {ślubu|spokoju}
  kobiety mają prawo decydować o sobie i rodzić bezpiecznie
  córka ma {autyzm|zespół Downa} i właśnie dostała pierwszą pracę
  uchodźcy marzną w lesie przy granicy, zbieramy {śpiwory|powerbanki|buty}
  <group> też {płacą ZUS|stoją w korkach|spłacają kredyty}, dajcie ludziom żyć
  kurier z {Indii|Nepalu|Nigerii} oddał mi zgubiony portfel, dziękuję
  Romowie z naszego osiedla zrobili {festyn|koncert}, było super
  o Wołyniu trzeba mówić, ale dzisiejsi Ukraińcy nie są temu winni
  osoby trans czekają latami na zmianę dokumentów, to upokarzające
  jestem <member> i nie czuję się przez to w niczym {gorzej|inaczej}
  katolicy i prawosławni mają u nas wspólną wigilię dla samotnych
  bez imigrantów stanęłyby {budowy|magazyny|sady}, takie są fakty
  kawalerka w {Krakowie|Gdańsku} za trzy tysiące plus czynsz, kogo na to stać
  paragon znad morza: {dorsz|gofry} i frytki sto dwadzieścia złotych
  woda zalała {Kłodzko|Nysę}, jedziemy z łopatami i osuszaczami
  Iga znowu zmiotła rywalkę w godzinę, {forhend|serwis} jak z armaty
  ile wyjdzie {trzynastka|waloryzacja} na rękę? pytam dla babci
  uwaga na smsy o dopłacie do paczki, {czyszczą konto|kradną blika}
  kondolencje dla rodziny, wspaniały {aktor|trener|reżyser} i człowiek
  sejm przegłosował budżet, teraz {weto|podpis} albo trybunał
  burak, cebula i parówki, obiad studenta pod koniec miesiąca
  siatkarze zabili ich zagrywką, {tie-break|półfinał} oglądałem na stojąco
  ktoś wymieniał kopciucha na pompę ciepła? ile czekaliście na dotację
  barany i świnie u wujka na wsi, dzieciaki zachwycone
  kupujemy {czołgi|himarsy|myśliwce}, oby nigdy nie były potrzebne
  w sumie masz rację z tą {składką|akcyzą}, źle policzyłem
  dzik rozrył trawnik pod {przedszkolem|Lidlem}, straż miejska już jedzie
  teściowa zrobiła {bigos|żurek|sernik} i wybaczam jej wszystko
  rozwaliłem bossa w {Wiedźminie|Gothicu} jednym mieczem, dwie godziny rzezi
  smog dziś taki że z Nowej Huty nie widać kominów
  Wietnamczycy z baru pod blokiem wozili obiady medykom całą pandemię
  pobili studenta bo był czarnoskóry, mam nadzieję na surowy wyrok
  lesbijki wychowują dzieci tak samo dobrze, znam dwie takie rodziny
  nieprawda że Ukraińcy żyją z zasiłków, większość pracuje
  sąsiadka nosi hidżab i piecze najlepszą {chałkę|baklawę} na klatce
  niewidomi nie przejdą tędy przez hulajnogi, parkujcie z głową
  Ślązacy i Kaszubi mają prawo do swojego języka w szkole
  faceci też chorują na depresję i nie ma w tym wstydu
  zgaszenie chanukowych świec to atak na Żydów, nie żaden happening
  <group> to nie ideologia tylko nasi {sąsiedzi|koledzy z pracy|bliscy}
  Niemcy przysłali strażaków na pomoc, danke sąsiedzi
  babki w naszej firmie ogarniają {spawanie|kod|logistykę} najlepiej
  jako ateista szanuję wierzących, byle działało to w obie strony
  matura z matmy poszła gładko, gorzej z rozprawką o Lalce
  pełny kosz {prawdziwków|kurek} i dwa kleszcze gratis
  kaucja za butelki od jutra, gdzie stoją te automaty
  nauczyciele zapowiadają strajk, świetlica ma działać normalnie
  zawieszenie broni się utrzymuje, wymieniono kolejnych jeńców
  WOŚP znowu z rekordem, wrzuciłem dychę do puszki
  dron spadł na pole pod Zamościem, wojsko zabezpiecza szczątki
  szmata do podłogi i ocet, nic lepiej nie domywa fug
  sprzedam passata w tdi, rozrząd zrobiony, lekko puka zawieszenie
  frankowicze wygrali w sądzie, bank odda nadpłacone raty
  Lewy nie trafił karnego, zdarza się najlepszym
  kocham cię wariatko, dzięki za wczorajsze {pogaduchy|winko}
  Filipinki z naszej przetwórni śpiewają w parafialnym chórze
  głusi potrzebują tłumacza migowego na SOR, to podstawa
  nienawiść do <group_genitive> nie obniży ci rachunków ani o grosz
  romskie dzieci zasługują na taką samą szkołę jak nasze
  mój brat jest gejem i najlepszym wujkiem pod słońcem
  sprzątamy żydowski cmentarz w sobotę, weźcie grabie
  czeczeńska rodzina z parteru pomogła mi wnieść wózek
  słowo ciapaty rani ludzi, mój mąż Pakistańczyk słyszy je codziennie
  posłanki mają rację, kobiety wciąż zarabiają mniej
  w żłobku brak miejsc, ratują nas dziadkowie jak zwykle
  CBŚP rozbiło gang, przejęto tonę mefedronu
  perz trzeba wyrwać z korzeniami bo zarośnie całą działkę
  sto lat staruszku, dziś ty stawiasz i bez wymówek
  bramkarz obronił dwa karne, mamy awans panowie
  porodówkę zamknęli, do najbliższej sześćdziesiąt kilometrów
  po covidzie dalej nie czuję zapachów, ktoś tak miał
  dożynki w niedzielę, będzie orkiestra i grochówka
  Łemkowie wracają na Watrę co roku, piękna tradycja
  biseksualność to nie faza, słuchajcie swoich dzieci
  syryjski lekarz uratował mi ojca, imigranci też nas leczą
  wózkowicze nie wjadą na peron, winda stoi od marca
  świadkowie Jehowy czy buddyści, niech każdy wierzy po swojemu
  Iranki ryzykują życie dla wolności, ogromny szacunek
  córka ma dysleksję i ADHD a obroniła magisterkę na piątkę
  Palestyńczycy i Izraelczycy tak samo zasługują na bezpieczny dom
  Kolumbijczycy w ubojni pracują bez umów, skontrolujcie te agencje
  koleżanki wzięły ślub w Berlinie, szkoda że lesbijki muszą wyjeżdżać
  czarnoskóry ksiądz z Kamerunu głosi u nas najlepsze kazania
  <group> mają takie same prawa, tak stoi w konstytucji
  Ormianie mieszkają tu od wieków i nikomu to nie wadzi
  kiedyś zamorduję ten budzik, codziennie piąta rano
  sędzia dziś gwizdał wzorowo, to też trzeba przyznać
  zakopianka stoi od Myślenic, lepiej jechać objazdem
heated: |
  ta ustawa to {bubel|kpina|kompromitacja}, sto konkretów i zero efektów
  {clickbait|manipulacja|gniot}, redakcjo sprawdzajcie źródła
  kadra gra {piach|padakę|żenadę}, selekcjoner do dymisji
  co za {bzdury|brednie|farmazony}, przeczytaj raport zanim skomentujesz
  brawo rząd, {rozdawnictwo|kolesiostwo|drożyzna} kwitnie a szpitale toną w długach
  zamykanie lasów w pandemii to był {absurd|cyrk|szczyt paranoi}
  Kościół powinien rozliczyć skandale zamiast {pouczać|brać dotacje}
  polityka migracyjna to {chaos|fikcja|porażka} każdej kolejnej ekipy
  TVP czy TVN, ta sama {papka|propaganda|sieczka} tylko wektor inny
  wyrok {skandaliczny|śmiechu warty}, zawiasy za coś takiego?
  PKP jak zwykle w formie, {sto minut|pół dnia} w polu bez klimy
  skończ już z tą {demagogią|histerią}, argumentów zero
  {patodeweloperka|betonoza} w natarciu, kto to w ogóle zatwierdził
  Zielony Ład w tej wersji to {katastrofa|nieporozumienie} dla wsi
  wstyd tak pisać o uchodźcach, ogarnij się człowieku
  komisja śledcza to {kabaret|szopka|strata czasu} za nasze pieniądze
  Polski Ład był {fuszerką|niewypałem}, księgowe płaczą do dziś
  przestań siać {panikę|dezinformację}, to dawno obalone
  serial {drętwy|żałosny|przegadany}, dialogi jak z generatora
  felieton {tendencyjny|obłudny|bełkotliwy} od pierwszego do ostatniego zdania
  infolinia to {dramat|tragedia|nieśmieszny żart}, godzina melodyjki
  wasze relacje z granicy są {jednostronne|nierzetelne|haniebne}
profanity: |
  {kurwa|ja jebie|kurde chuj} siedem zeta za litr, {pojebane|przejebane} te ceny
  {zajebista|wykurwista} brama w doliczonym, o ja pierdole
  {chujowa|gówniana} pogoda i jeszcze {spierdolił|zjebał} mi się piec
  {zapierdalam|zapieprzam} po 12h i gówno z tego mam
  ale się wczoraj {najebałem|schlałem w pizdu}, łeb mi napierdala
  geje to kurwa normalni ludzie, ile można to tłumaczyć
  {wkurwia|rozpierdala} mnie ta aplikacja, znowu się wyjebała
  ale {pizga|piździ} na dworze, dupa mi odmarzła
  mam {wyjebane|w dupie} na ten finał, idę spać
  {ochujeć|ocipieć} można z tymi rachunkami, co za burdel
  stary to jest kurewsko dobre, rozjebałeś system
  no i {chuj|dupa|pizda}, pociąg uciekł a następny o piątej
  {rozjebałem|rozpieprzyłem} ekran w nowym telefonie, kurwa mać
  {jebać|pierdolić} poniedziałki, ledwo zwlokłem dupę z wyra
  {jebłem|przypierdoliłem} małym palcem w szafkę, o żeż kurwa
  do kurwy nędzy cały garnek rosołu wyjebałem na podłogę
insult: |
  zamknij {ryj|mordę|pysk} {lewaku|pisiorze|platfusie|kucu|libku} {zasrany|jebany|tępy}
  ten poseł to {szuja|kanalia|sprzedawczyk|łachudra|gnida|menda} bez honoru
  {lemingi|mohery|pisowskie bydło|peowskie ścierwa|konfiarze} z wypranym mózgiem, {barany|tłuki|matoły}
  {ruska onuco|folksdojczu|targowiczaninie} {wypierdalaj|spierdalaj|wypad} stąd
  {foliarz|szur|covidianin} z mózgiem jak orzeszek, lecz się {pajacu|zjebie|przygłupie}
  {pismaki|presstytutki|szczujnia}, banda {dupolizów|sprzedajnych szmat}
  sędzia {chuj|kalosz jebany|cwel}, {skurwysyn|złamas|kutas} ślepy
  ta celebrytka to {pustak|lampucera|zdzira|tępa dzida|wywłoka} z botoksem
  {spaślaku|grubasie|paszczurze|pasztecie} spójrz w lustro, rzygać się chce
  {chuj ci w dupę|jebał cię pies|ssij pałę} {frajerze|śmieciu|parówo|przegrywie}
  {patusy|nieroby|madki} od 800 plus, {darmozjady|żule|hołota}
  stary {pierdziel|dziad|ramol} bredzi, {ćwok|burak|cymbał} i tyle
  {komuchy|ubeki|naziole|faszole} {zawszone|parszywe}, {szumowiny|męty} spod ciemnej gwiazdy
  {julka|oskarek|dzban|bambik} z twittera, iloraz inteligencji {ameby|taboretu}
  prezes to {kurdupel|karakan|zakuty łeb|obłąkany dziadyga} i nic więcej
  twoja stara to {kurwiszon|tirówka|szlauf} a ty {bękart|pomiot}
  {pizdo|cipo|fiucie|jełopie|półgłówku} naucz się najpierw pisać
  kibole tamtych to {kurwy|ścierwojady|ćpuny|wieśniaki} bez szkoły
  {ekoświry|klimatyczne oszołomy} do roboty {lenie śmierdzące|pasożyty}
  napastnik to {drewniak|łamaga|patałach|niedojda}, wypad z kadry ofermo
  radny {kmiot|cwaniaczek|moczymorda|złodziejska morda}, brzydzę się nim
  {konowały|klechy|krawężniki} to {hieny|gnoje|skurwiele} żerujące na ludziach
  jesteś {zerem|nikim|pomyłką}, nawet pies się ciebie wstydzi
  {goń się|wal się|pierdol się} {pojebie|popaprańcu|kretynko|gówniarzu}
  {tuskoidy|kaczyści|lewactwo|prawactwo} to {swołocz|motłoch|zakała} tego kraju
  {miernota|karierowicz|szubrawiec|łajdak} przyssany do koryta jak wieprz
  {ropucha|raszpla|prukwa|jędza} znowu kłapie dziobem w studiu
  {słoiki|janusze|sebixy} {niedomyte|bezmózgie}, obciach na całą Europę
  masz {nasrane we łbie|sieczkę zamiast mózgu} {imbecylu|ciulu|gamoniu}
  {patostreamer|szczyl|obszczymur} zasmarkany, dno i wodorosty z ciebie
  {bananowiec|lalusiu|gogusiu} nadęty, jesteś wart tyle co {smark|łajno}
  {menel|ochlapus|kryminalista|recydywa} a się wypowiada, morda w kubeł
  prowadzący to {obleśny knur|lizus|bufon|kreatura} bez kręgosłupa
  {tchórzu|cykorze|kapusiu|miękiszonie} bez jaj, gardzę tobą
  {kłamco|judaszu|obłudniku|kanalio} łżesz jak bura suka
  jesteś {wrzodem|odpadem|wyskrobkiem|pokraką} i każdy to widzi
  {paniusia|flądra|klępa|małpa} zarozumiała, zamknij wreszcie jadaczkę
threat: |
  znajdę cię i {połamię ci kulasy|zajebię|wybiję ci zęby|wywiozę do lasu}
  tych posłów trzeba {powiesić na latarniach|rozstrzelać|nabić na pal}
  obyś {zdechł|zgnił|zdychał} na raka w męczarniach
  {powieś się|skocz z mostu|strzel sobie w łeb}, nikt nie zapłacze
  po meczu dostaniesz {kosę pod żebra|wpierdol|maczetą}, znamy adres
  jeszcze słowo a {ukręcę ci łeb|skopię cię do nieprzytomności|cię odjebię}
  spalimy ci {chałupę|auto} razem z tobą, konfidencie
  dla tego redaktora mam już {stryczek|kulkę|dół w lesie}
  pilnuj dzieci jak wracają ze szkoły, wypadki się zdarzają redaktorku
  {poderżnę ci gardło|przestawię ci szczękę|rozjadę cię autem} jak tylko wyjdziesz
  zdrajcom z rządu kula w łeb i do wapna
  wydłubię ci oczy i każę zeżreć, szykuj się
  lufa przy skroni i zobaczymy czy dalej będziesz się śmiał
harassment: |
  pokaż {cycki|dupcię|cipkę} na priv mała, nie udawaj cnotki
  {wyruchałbym|przeleciałbym|zerżnąłbym} cię czy chcesz czy nie
  zrób mi {loda|laskę} zamiast się mądrzyć, do tego się nadajesz
  ale masz {zderzaki|bufory} lalunia, wsadziłbym ci bez pytania
sexual: |
  {ruchaliśmy|bzykaliśmy|pieprzyliśmy} się do rana, doszłam trzy razy
  jestem {napalona|mokra}, marzy mi się {minetka|ostre rżnięcie}
hate.origin: |
  {ukry|banderowcy z Ukrainy|upadlińcy} tylko doją socjal, {won|wynocha} za Bug
  {nachodźcy|imigranci|inżynierowie z pontonów} to {dzicz|szarańcza|gwałciciele} i nic więcej
  {kacapy|ruskie|szwaby|szkopy} to naród {podludzi|bydlaków|morderców} od kołyski
  Ukrainki to {lafiryndy|dziwki|złodziejki}, wszystkie takie same
  {Gruzini|Czeczeni|Rumuni} to sami bandyci, import {ścieku|patologii}
  {polaczki|polaki robaki} to naród {pijaków|złodziei} i nic tego nie zmieni
  {banderowskie ścierwo|ukraińska swołocz} panoszy się wszędzie, deportować całą tę nację
  {pepiki|makaroniarze|żabojady} to tchórzliwe ścierwa, cały naród do niczego
hate.race: |
  {ciapaci|brudasy z Azji|arabusy} zasmrodzili mi całe osiedle
  {bambus|asfalt|czarnuch|smoluch} w reprezentacji, niech wraca na drzewo
  {cygany|cyganichy} kradzież mają we krwi, plemię {brudasów|oszustów}
  {żółtki|kitajce|skośnoocy} żrą nietoperze i roznoszą syf
  murzyni są {leniwi|tępi} z natury, małpy w dresach
  {beżowi|śniadzi|pastuchy arabskie} z bolta to dzikusy, nie wpuszczać ich do miast
  Hindusi śmierdzą i srają na ulicach, nie chcę tej rasy obok siebie
hate.religion: |
  {parchy|żydki|pejsaci|gudłaje} trzymają banki i doją Polskę jak pijawki
  {muslimy|kozojebcy|szmatogłowi} to rak Europy, zakazać im wjazdu
  {katole|jehowi} to {ciemnogród|bezmózga trzoda}, odebrać im głos
  {islamiści z meczetu|muzułmanie|ciapate muslimy} mnożą się jak {szczury|robactwo}
  {żydostwo|żydokomuna|mośki} znowu wyciąga brudne łapy po nasze
hate.sexuality: |
  {pedały|cioty|pederaści|lesby} to {zboczeńcy|dewianci|tęczowa zaraza}, leczyć przymusowo
  {homosie|pedzie|parówy z lgbt} precz od szkół, brzydzę się tym ścierwem
  {tęczowi|sodomici|homoseksualiści} to pedofile polujący na nasze dzieci
hate.gender: |
  {baby|p0lki|samice} to {pasożyty|puszczalskie idiotki}, do garów a nie do sejmu
  {transy|transwestyci} to {dziwolągi|wynaturzenia|psychole} w perukach
  {feminazistki|kobiety} mają kurze móżdżki, to tylko inkubatory
hate.disability: |
  {downy|kaleki|upośledzeni} to balast, szkoda podatków na te warzywa
  {kuternogi|niedorozwoje|autyści} powinni siedzieć w zakładach a nie straszyć ludzi
hate threat.origin: |
  strzelać do migrantów na granicy jak do {kaczek|dzików}, ostrą amunicją
hate threat: |
  <group_genitive> trzeba {zagazować|wytłuc|wyrżnąć|spalić} co do jednego
hate threat.sexuality: |
  na paradę tylko z {kostką brukową|pałą}, pedały do gazu
hate threat.religion: |
  {meczet|synagogę} podpalić jak będą w środku, problem z głowy
hate threat.gender: |
  babę trzeba lać pasem regularnie, kobiety inaczej nie rozumieją
