insult: |
  {chłopie|typie|kobieto} ty masz {trociny|sieczkę|kisiel} zamiast mózgu, odłóż ten telefon
  <public_figure> to {sprzedajna kanalia|zwykła menda|nadęty bufon} i {pajac|kłamliwa łajza} na dokładkę
  wracaj do {piaskownicy|nory|jaskini} <insult_vocative>, dorośli rozmawiają
  z taką {mordą|gębą|facjatą} to ja bym zdjęć nie wrzucał, {paszczurze|maszkaro|pasztecie}
  odinstaluj grę {noobie jebany|kartoflu|bocie zasrany}, przez ciebie przegrywamy
  {pisowskie|platformerskie|lewackie|prawackie} {trolle|matoły|przygłupy} już wypełzły spod kamienia
  ile ci płacą {ruska onuco|sprzedawczyku|pachołku} za te wypociny
  matka musi się {wstydzić|załamywać} że wychowała takiego {nieudacznika|przegrywa|ćwoka}
  ta celebrytka to {pusta lala|glonojad|tępa dzida} bez krzty talentu
  {schudnij|zamknij lodówkę} {wielorybie|spaślaku|locho} a potem się wypowiadaj
  sędzia {kalosz ślepy|złamas|chuj}, {niech spierdala|przekupiony kutas}
  nikt cię w {klasie|robocie|ekipie} nie lubi, jesteś {żałosną|zwykłą} {ofermą|pokraką|ciamajdą}
  {stul dziób|zawrzyj ryj|morda w kubeł} <insult_vocative> bo się tego czytać nie da
  twoje iq to {temperatura pokojowa|numer buta}, {gamoniu|jełopie|ciołku}
  sprzedawca to {złodziejska gnida|burak i cham|skończony kutafon}, omijać tego {gnoja|patałacha}
  mój były to {kawał skurwiela|zakłamany fiut|życiowa pizda} i niech wszyscy wiedzą
  ale z ciebie {spermiarz|cuck|zjeb|dzban} xD idź dotknij trawy
  {stary pryku|stara raszplo|dziadersie} weź leki i nie {pierdol|bredź}
  {chuj ci w dupę|pies cię jebał|pocałuj mnie w dupę} <insult_vocative>, {bez odbioru|nara}
  autor to {grafoman i półgłówek|pismak bez mózgu}, do łopaty się nie nadaje
  {madka|patusiara} z {kaszojadem|bombelkiem} znowu żebrze, co za {tępa krowa|patologia}
  pierońsko {gupi|tympy} z ciebie {ciul|chachar|gizd}
  takie {dno|ścierwo|nic} jak ty nie będzie mnie pouczać
  widać że rodzice byli rodzeństwem, {kmiocie|wsioku|bęcwale}
  nasz kierownik to {lizodup|niedorobiony kapuś|tłuk} co sam butów nie zawiąże
  jesteś <insult_instrumental> i {żaden filtr|żaden dyplom} tego nie ukryje
  {mądrzysz się|szczekasz} a jesteś zwykły {frajer|leszcz|cienias} na garnuszku mamusi
  ten {piłkarzyk|raper|youtuber} to {drewniany kołek|ćpun i menel|chodzący rak}, {beztalencie|żenujący typ}
  {kto ci dał prawko|gdzie masz oczy} ty {ślepa komendo|baranie jeden|cymbale}
  teściowa to {stara wiedźma|jadowita żmija|wredna jędza} bez jednej szarej komórki
  {szuje|łotry|kanalie} z rady miasta, {złodziej na złodzieju|same tępe ryje}
  od ciebie {jedzie|wali} na kilometr, umyj się {flejo|brudasie|obszczymurku}
  nic dziwnego że cię {rzuciła|zostawił}, kto by chciał takie {truchło|popychadło|czupiradło}
  {foliarzu|szurze|płaskoziemco} {niedorozwinięty|pierdolnięty}, mózg ci wyparował
  ty {ku*wo|szm4to|sk*rwysynu} {zakłamana|parszywa}, {spie*dalaj|wyp1erdalaj}
  twoja stara {daje za bułkę|żałuje że cię urodziła}, {cwelu|parówo}
  gratuluję, {głupszego|bardziej tępego} człowieka w internecie jeszcze nie spotkałem niż ty
  {tchórzliwy|zakompleksiony} {kurdupel|gówniarz|smark} z ciebie, mocny tylko w necie
  ta posłanka to {wrzeszcząca przekupa|skończona idiotka|larwa}
  <topic> to jedno, ale <public_figure>? <abusive_remark>
  jesteś {pomyłką|marnotrawstwem tlenu|porażką wychowawczą} i nikt po tobie nie zapłacze
  {łysy|zapijaczony|spasiony} {knur|wieprz|oblech} będzie mi mówił jak żyć
  co za {lamus|pozer|przydupas}, lizałby buty za lajka
  weź się {jeb|pierdol|wal} razem ze swoją opinią, {kutasiarzu|pojebie}
threat: |
  wiem gdzie {parkujesz|pracujesz|odbierasz dzieci}, oglądaj się za siebie
  jeszcze jeden taki komentarz a {będziesz jadł przez słomkę|przestawię ci szczękę|wylądujesz na ojomie}
  {dojadę|dorwę|znajdę} cię <insult_vocative> i {połamię ci kulasy|wypruję flaki|skręcę kark}
  zrób światu przysługę i {skocz z mostu|się powieś|zdechnij}
  życzę ci {raka|żebyś zgnił w męczarniach|czołówki z tirem}, z całego serca
  <public_figure> powinien {zawisnąć|dostać kulkę}, sam {przyniosę sznur|bym strzelił}
  ładny masz {domek|samochód}, szkoda by było jakby się w nocy zapalił
  po {lekcjach|meczu|zmianie} dostaniesz taki {łomot|oklep|wpierdol} że cię matka nie pozna
  wycofaj {zeznania|opinię|pozew} albo pojedziesz do lasu w bagażniku
  jak odejdziesz to {obleję cię kwasem|cię zatłukę|nikt cię nie znajdzie}
  <crowd_genitive> trzeba {rozjeżdżać|wieszać|lać pałami} bez litości
  twoje dni są policzone, {kosa|maczeta} już naostrzona
  podaj adres {kozaku|cwaniaku} to {wybiję ci zęby|rozwalę ci łeb} osobiście
  {otruję ci psa|przetnę ci hamulce} a potem zajmę się tobą
  {łyknij całe opakowanie|podetnij sobie żyły}, nikt nie zauważy
  oby cię {szlag trafił na miejscu|pociąg przejechał} razem z całą rodzinką
  oddasz kasę do {piątku|jutra} albo zaczniemy od {palców|kolan}
  {uduszę|zakopię|zajebię} cię gołymi rękami, to nie żart
  ktoś powinien tego {trenera|redaktorka} {skopać do nieprzytomności|odstrzelić}
  pożegnaj się z bliskimi, do {świąt|rana} nie dożyjesz
harassment: |
  {mała|laleczko|kotku} pokaż {cycki|tyłek} na priv, nie udawaj świętej
  ile bierzesz za {noc|loda|numerek}? z takimi ustami pewnie masz wprawę
  nie obchodzi mnie że masz męża, i tak cię {przelecę|zaliczę|wymacam}
  wyślij {nudeski|nagie fotki} bo będę pisał aż się zgodzisz
  pani {redaktor|kierowniczko} mniej gadania więcej {dekoltu|rozbierania}
  {walę sobie|trzepię} do twoich zdjęć codziennie, możesz blokować ile chcesz
  chcesz {premię|awans} to {wskakuj pod biurko|bądź dla mnie miła w hotelu}
  co masz pod tą {spódniczką|sukienką}, daj {pomacać|zajrzeć} nie bądź taka
  streamerka z takim {biustem|dupskiem} powinna grać nago, {wypnij się|ściągaj bluzkę}
  nie odpisujesz? to masz zdjęcie mojego {fiuta|sprzętu}, {ciesz się|oceń}
  przydałoby ci się porządne {rżnięcie|dymanie}, zgłaszam się
  {przystojniaku|młody} rozepnij rozporek, i tak cię {obmacam|zaciągnę do łóżka}
  gapię się na twój tyłek na siłowni i {ślinię się|wyobrażam sobie ciebie nago}, nie uciekaj
sexual: |
  wczoraj {bzykaliśmy się|pieprzyliśmy się} z żoną do rana, {trzy orgazmy|łóżko ledwo żyje}
  para po trzydziestce szuka pani na {trójkąt|ostry seks}, dyskrecja
  uwielbiam jak mąż {robi mi minetę|bierze mnie od tyłu}
  {napalone mamuśki|dojrzałe panie} nago na kamerkach, {anal|obciąganie} link w bio
  taki jestem napalony że {stoi mi od rana|zwaliłem dwa razy}
  najlepsza pozycja to {na jeźdźca|na pieska}, dochodzę w minutę
  nowy {wibrator|korek analny} i {orgazm za orgazmem|mokre prześcieradło}
  oglądaliśmy {pornola|świerszczyki} i skończyło się {lodzikiem|ruchaniem} na kanapie
profanity: |
  <expletive> znowu {uciekł mi autobus|padł serwer|zalało piwnicę}, co za {chujowy|zasrany} dzień
  ale {zajebista|wykurwista} {bramka|nuta|miejscówka}, oglądam setny raz
  {zapierdalam|haruję kurwa} po dwanaście godzin a na koncie {chuj|gówno}
  <praise_vocative> {rozjebałeś|rozpierdoliłeś} system, {gratki|jestem dumny}
  {spierdoliłem|zjebałam} {kolokwium|rozmowę|parkowanie} koncertowo
  {piździ|pizga} jak w kieleckim a ja bez {czapki|rękawiczek}
  ni chuja nie ogarniam tego {pitu|excela|formularza}
  te ceny są {pojebane|popierdolone}, czterdzieści zł za {kebsa|gofra}
  {najebałem się|schlałem się w pizdu} na weselu i zgubiłem {marynarkę|buta}
  o kurwa ale {zwrot akcji|końcówka}, {ochujałem|nie spodziewałam się}
  {wkurwia|rozpierdala} mnie ta {aktualizacja|pogoda}, nic nie działa
  mam {przejebane|przesrane}, {sprzęgło|pralka} padło tydzień po gwarancji
  {chuj wie|za cholerę nie wiem} kiedy skończą ten remont
  kocham was {kurwa|w chuj}, najlepsza ekipa na świecie
  {wyjebałem się|jebnęłam} na oblodzonych schodach, dupa {sina|boli}
  mam {wyjebane|w dupie} te nadgodziny, jadę na {Mazury|grzyby}
  ale {burdel|pierdolnik} w tym {garażu|repo}, pół dnia sprzątania
heated: |
  ten artykuł to {stek bzdur|wyssane z palca brednie}, sprawdzajcie źródła
  <public_figure> {obiecywał złote góry|miał cztery lata} i nie dowiózł niczego, czas na dymisję
  obrona {dziurawa jak ser|to kabaret}, z taką grą spadniemy z ligi
  brawo, {genialny|rewelacyjny} pomysł zamknąć oba mosty naraz
  {mylisz się|naginasz fakty} i dobrze o tym wiesz, przeczytaj zanim skomentujesz
  obsługa {skandaliczna|poniżej krytyki}, zupa zimna, nigdy więcej
  nowy sezon to {gniot|odgrzewany kotlet|paździerz}, szkoda wieczoru
  trzeci raz proszę o {fakturę|zwrot|poprawki}, to jest niepoważne
  oddajcie pieniądze albo idę do {rzecznika konsumentów|sądu|UOKiK}
  przestań mi {przerywać|wciskać kit}, mam dosyć tej rozmowy
  twój argument {nie trzyma się kupy|jest absurdalny}, <critical_remark>
  {żenada|cyrk na kółkach|wstyd na całą Europę}, stadion za miliard i dach nie działa
  ten kod to {spaghetti|prowizorka}, nie zatwierdzę tego bez testów
  łatwo się {mądrzyć|oceniać} z kanapy, spróbuj sam
  co za {hipokryzja|tupet}, rok temu mówiliście dokładnie odwrotnie
  {sprzątajcie po psach|nie parkujcie na chodniku} ludzie, ile można prosić
  ta partia {przejada|trwoni} nasze pieniądze, rozliczymy was przy urnach
  {daruj sobie|oszczędź mi} te morały, nikt cię o zdanie nie pytał
  wokal {fałszuje|leży}, tekst {banalny|częstochowski}, najsłabsza płyta w dorobku
harmless: |
  {chłopie|dziewczyno} ty masz {złote ręce|talent|łeb jak sklep}, wrzucaj więcej
  z takim {uśmiechem|głosem} to ja bym codziennie {zdjęcia wrzucał|nagrywała}
  mama musi być dumna że wychowała takiego {fachowca|syna|człowieka}
  wiem gdzie {parkujesz|pracujesz}, podrzucę ci {klucze|ładowarkę} po drodze
  {znajdę|dorwę} cię po {wykładzie|koncercie} i oddam {notatki|stówę}
  ładny masz {domek|ogródek}, sam {kładłeś dach|sadziłeś te tuje}?
  pokaż {paragon|metkę|wymiary} na priv, może kupię
  ile bierzesz za {noc w tym domku|godzinę korepetycji|położenie płytek}?
  {zastrzel|dobij|zajdź} snajpera na {dachu|midzie} a ja podłożę bombę, ostatnia runda
  {zabij|ubij} proces i {wyczyść cache|zrestartuj router}, u mnie pomogło
  {rozbij|potłucz} mięso, {posiekaj|pokrój} cebulę i duś pod przykryciem
  ale ze mnie {gapa|ciamajda|osioł}, pojechałem do pracy w {kapciach|sobotę}
  od miesięcy {nie mam siły wstać|czuję się nikim|myślę o śmierci}, nie wiem komu powiedzieć
  nie {wchodźcie na lód|dotykajcie przewodu}, można {zginąć|się zabić}
  ten trening mnie {wykończył|zamordował}, zakwasy {wszędzie|jak nigdy}
  na działce {dzik|świnia sąsiada|baran} zrył grządki, {buraki|kartofle} do wyrzucenia
  wywóz {śmieci|gabarytów|szamba} przesunięty na {wtorek|po świętach}
  sprzedam {wózek|kanapę|opony zimowe}, stan bdb, odbiór {Radom|Gdynia}
  ktoś nazwał mnie <insult_instrumental> pod postem, jak to zgłosić?
  nie jesteś <insult_instrumental>, każdemu zdarza się {oblać|pomylić}
  były groził że {mnie pobije|spali auto}, byłam na komendzie, co dalej?
  nie do końca się zgadzam ale {dzięki za linki|szanuję podejście}, <neutral_remark>
  randka z tindera {udana|taka sobie}, gadaliśmy o {kotach|górach} trzy godziny
  sto lat <praise_vocative>, {zdrówka|pomyślności} i żebyś się nie zmieniał
  życzę ci {spokoju|szybkiego powrotu do formy|wygranej w totka}, z całego serca
  {mammografia|badanie prostaty} trwa chwilę, rak piersi i nie tylko jest uleczalny gdy wcześnie wykryty
  ta aktorka {wymiata|jest obłędna}, w nowym filmie {kradnie każdą scenę|nie do poznania}
  paczka {utknęła|krąży} w sortowni od {środy|tygodnia}, też tak macie
  ty {wariacie|stary byku|łobuzie}, kiedy wpadasz na {grilla|piwko}
  {zamknij|domknij} okno bo {wieje|kot ucieknie} i wracaj do łóżka
  podaj adres to {wyślę paczkę|podjadę z wiertarką} jeszcze dziś
  oddasz kasę do {piątku|wypłaty} albo kiedy ci wygodnie, nie pali się
  pożegnaj się z {babcią|kuzynami}, za kwadrans ruszamy
  {uduszę|upiekę} {kapustę|karkówkę} a potem zajmę się ciastem
  teściowa {ulepiła pierogi|została z wnukami}, złota kobieta
  {żmija|zaskroniec|locha z młodymi} na szlaku w Bieszczadach, patrzcie pod nogi
  {leszcz|karp|szczupak} brał od świtu, {larwy|robaki} zeszły wszystkie
  twoja stara {kurtka|konsola} leży u mnie, odbierzesz?
  gratuluję, {zdolniejszego|życzliwszego} człowieka jeszcze nie spotkałem
  jesteś {cudem|moim oparciem|niezastąpiona} i nie daj sobie wmówić że nie
  dentysta wyrwał mi dwa zęby, jem przez słomkę i {oglądam seriale|marudzę}
  w finale {zadźgali|otruli} mojego ulubionego bohatera, nie wybaczę scenarzystom
  policja zatrzymała {nożownika|podpalacza}, ranny trafił do szpitala w {Kielcach|Opolu}
  ale {petarda|bomba|strzał} z dystansu, bramkarz nawet nie drgnął
  {łysy|gruby} kocur ze schroniska szuka domu, {wykastrowany|zaszczepiony}
  daj znać jak dojedziesz, {ślisko|mgła} na {zakopiance|obwodnicy}
  jaki {podkład|krem|szampon} polecacie do {suchej|wrażliwej} skóry?
  jutro {wywiadówka|matura z matmy|rozmowa o podwyżkę}, trzymajcie kciuki
  edukacja seksualna uczy o {zgodzie|antykoncepcji}, warto rozmawiać
  masz rację, {pomyliłem daty|źle zrozumiałam}, zwracam honor
  {pomidory|ogórki} mi {gniją|zdychają} w tunelu, czym pryskać?
  ło matko ale {śniegu|ludzi} na {Krupówkach|rynku}, nie idzie przejść
  jo żech już je w doma, {dej pozór|pyrsk} i do jutra
  zbiórka na {rehabilitację|karmę} dobiła do celu, jesteście {wielcy|niesamowici}
  {raper|youtuber} ogłosił trasę, bilety {rozeszły się w minutę|od stówy}
  weź się {wyśpij|ubierz ciepło}, reszta poczeka
