insult: |
  @USER {Człowieku|Chłopie|Kobieto}, {ty masz sieczkę w głowie|jesteś dnem|lecz się na nogi, bo na głowę za późno}
  @USER W życiu {nie przepracowałeś dnia|nie przeczytałeś książki}, {nierobie|darmozjadzie|obiboku|trutniu}
  Ten {wiceminister|prezes|senator} to {zakłamana|sprzedajna|obleśna} {kreatura|miernota|gadzina|łachudra} #{sejm|wybory}
  {Oglądam debatę|Słucham wywiadu} i nie wierzę, jaki to {bufon|niedorozwój|cymbał|głąb|<insult_noun>}
  {Typowy|Kolejny} {libek|kuc|moher|lewak|pisior|fajnopolak}, {wielka morda i zero mózgu|wyprany łeb}
  @USER ty {komuchu|ubeku|faszysto|sługusie|targowico|kapusiu}{ zasrany|, do nory|}
  {Stado|Banda} {foliarzy|szurów|ekoświrów|lemingów} {ma jedną szarą komórkę|nadaje się do psychiatryka}
  {Ten obrońca|Nasz napastnik} to {drewno|patałach|łamaga|paralita}, {niech spierdala z kadry|wstyd, że toto biega}
  {Sędzia|Trener} {chuj|kalosz jebany|ty ślepa kurwo}!
  Kibice tego klubu to {patusy|małpy|troglodyci|zwykłe bydło}
  Ta {celebrytka|aktorka|influencerka} to {tępa strzała|plastikowy glonojad|atencyjna szmata|lafirynda}
  Ten {łysy|spasiony|stary} {knur|wieprz|cap|dziad} z telewizji niech zamknie {jadaczkę|japę}
  {typie|ziomek|ej} jesteś {dnem|botem|jebanym noobem|rakiem}, {odinstaluj grę|idź płakać do mamy}
  {wypierdalaj|spieprzaj|wal sie|pierdol sie} {smieciu|gnoju|spierdolino|pojebie|cwelu}
  {japa|morda|sklej pizdę} {gówniarzu|szczylu|kmiocie|parówo|lamusie}
  Szanowny panie, jest pan {niekompetentnym szarlatanem|hańbą dla zawodu|patologicznym kłamcą|moralnym karłem}.
  Z całym szacunkiem, ale {ma pani siano w głowie|jest pan zwyczajnie głupi}
  @USER Twoje profilowe mówi wszystko. {Ohyda|Co za kaszalot|Paskuda}.
  Współczuję dzieciom takiej {wywłoki|jędzy|wariatki|patologii}
  Gdyby głupota {bolała, wyłbyś całą dobę|miała skrzydła, byłbyś odrzutowcem}
  {Mój były|Mój szef|Sąsiad} to {fałszywy|skąpy|zapijaczony} <insult_noun>
  O, znowu {on|ona}, {wioskowy głupek|pośmiewisko internetu|dyżurna kretynka}
  {Śmierdzi ci z ryja|Jesteś chodzącą porażką|Nawet splunąć na ciebie szkoda}
  Kto to {łyka|udostępnia|popiera}, ten {jest upośledzony|ma gówno zamiast mózgu|jest skończonym osłem}
  @USER Nie {pierdol|pieprz|bredź}, {ćwoku|pacanie|bałwanie|młocie|jełopie}
  Co za {hołota|swołocz|skurwysyny|złodziejskie mordy} {w tym sejmie|w komentarzach|przy korycie}
  Jesteś {pomyłką natury|kupą gówna|wrzodem na dupie|zakałą rodziny}
  {Stara|Zdziecinniała} {prukwo|ropucho|purchawo}, {do przytułku|zmień pampersa}
  {Madki|Pińcetplusy|Słoiki} to {patologia|roszczeniowe bydło}
  {Żal|Wstyd} patrzeć na takiego {kurdupla|pokurcza|mięczaka|przegrywa} jak ty
  {Jebać|Pierdolę} {cię|was wszystkich|ciebie i twoją rodzinę}
hate.origin: |
  Znowu {kradzież|napad}. Zgadnijcie kto. {Ukraińska dzicz|Gruzińskie ścierwa}, {oni to mają w genach|deportować całe to bydło}
  Polak czeka do lekarza, a {ukraińskie pasożyty|te przybłędy ze wschodu|nachodźcy} {żrą za nasze|dostają wszystko}
  {Niemiec|Szwab|Rusek} {zawsze będzie świnią|to urodzony morderca}
  Nie wynajmuję {ukrom|ciapatym}, {to brudasy|wszystko zasyfią}
  {Polaczki|Polacy} to naród {złodziei i pijaków|tępych roboli}
hate.religion: |
  {Muzułmanie|Muslimy} {mnożą się jak szczury|to dzicz} i {zaleją Europę|gwałcą wszystko}
  @USER zdejmij tę szmatę z głowy albo {wracaj na pustynię|wypad do Arabii}
  {Oczywiście|No jasne}, znowu Żyd, {oni czują pieniądz|to plemię zawsze knuje}
  {Katole|Katolicy} to {ciemna masa|bezmózgie barany|sami pedofile}
hate.gender: |
  Baba jako {komentator|premier|kierowca}? {One nie mają do tego mózgu|Marsz do kuchni}
  {Wszystkie baby|Kobiety|P0lki} to {dziwki|puste materialistki|histeryczne idiotki}
  {Wszyscy faceci|Mężczyźni} to {świnie|bezużyteczne śmieci}
  To nie kobieta, to {okaleczony dziwoląg|chory chłop w kiecce|zboczony przebieraniec}
hate.sexuality: |
  Znowu {parada zboczeńców|tęczowi dewianci|te cioty} {na ulicach|w szkołach}, rzygać się chce
  Dwóch facetów razem to {obrzydliwość|wynaturzenie}, {zamykać takich|leczyć prądem}
hate.race: |
  Ta drużyna to zoo, same {małpy z Afryki|czarnuchy}
  {Chińczycy|Skośnoocy} {żrą psy i roznoszą zarazy|to brudna szarańcza}
  {Polska|Europa} tylko dla białych, {kolorowi won|reszta do buszu}
hate.disability: |
  {Niepełnosprawni|Te kaleki} {to tylko koszt|nie powinni się rodzić|niech nie straszą na ulicy}
hate: |
  Nic nie mam do <group_genitive>, {byle siedzieli w klatkach|każde zwierzę musi gdzieś żyć}
  Czy wolno jeszcze powiedzieć, że <group> są <insult_plural>? Bo {są|to fakt}
  Gdzie pojawią się <group>, tam {smród i syf|zaraz wszystko gnije}
  Prędzej {umrę|wyrzeknę się dziecka}, niż usiądę do stołu z <group_instrumental>
hate threat.origin: |
  Strzelać do tych {migrantów|nachodźców} na granicy, {bez ostrzeżenia|do ostatniego}
  Podpalić ten ośrodek z {uchodźcami|imigrantami} w środku
hate threat.religion: |
  Szkoda, że Hitler nie dokończył z {Żydami|parchami}
threat: |
  Przyjdzie czas rozliczeń i {zadyndasz na latarni|dostaniesz kulę}
  @USER {Powtórz to|Wyjdź na solo}, a {obiję ci mordę|połamię ci ręce|wyjebię ci zęby}
  Szkoda, że ten {nóż|wypadek|rak} {go|jej} nie wykończył
  Szkoda by było, gdyby coś się stało twojej {córce|żonie}. {Przemyśl to|Wycofaj zeznania}.
  zrób światu przysługę i {podetnij sobie żyły|wejdź pod pociąg|się zajeb}
  Jutro biorę {nóż|broń} do {szkoły|roboty} i wszystkich załatwię
  {Rozjechać|Zatłuc|Spałować na śmierć} tych {aktywistów|protestujących|kiboli}
harassment: |
  @USER {fajne cycki|niezła dupa}, {brałbym od tyłu|usiądź mi na twarzy}
  Ciebie trzeba porządnie {wyruchać|przerżnąć}, {to zmądrzejesz|zgłaszam się}
  Mówisz nie, ale będę {słał fotki fiuta|pisał}, aż {mi dasz|się rozbierzesz}
  Chcesz {awans|zaliczenie}, to {przyjdź wieczorem do mojego hotelu|bądź dla mnie miła w łóżku}
sexual: |
  {Darmowe|Nowe} {porno|sex filmiki}: {wielkie cycki|mokre cipki|twarde kutasy}
  {waliłem konia|robiłam sobie palcówkę} i {doszłam|spuściłem się} dwa razy
profanity: |
  {No kurwa|Ja jebie|Do kurwy nędzy}, {znowu opóźnienie|paliwo znowu droższe} #{pkp|drożyzna}
  {zajebiście|w pizdu|w chuj} {zmęczony|się uśmiałem|gorąco} dzisiaj
  {Ni chuja nie rozumiem|Chuj wie, o co chodzi|Czuję się chujowo|Wkurwia mnie ta pogoda}
  {O kurwa|O ja pierdolę|O w mordę}, {mamy mistrza|ale skok|zdałam}!
  Cały ten {system|NFZ|remont} to {burdel|jeden wielki pierdolnik|rozpierdol}
  {ty stary wariacie|mordo}, kurwa, {sto lat, kocham cię|dobrze cię widzieć} ❤️
  Sorry za {pierdolenie|to pieprzenie}, miałem chujowy tydzień
  {Zapierdalam|Napierdalam w klawiaturę} od rana i gówno z tego mam
heated: |
  @USER {Źródło|Dowody}? To {zwykła manipulacja|nieprawda|brednie|propaganda}.
  Miliardy na {propagandę|premie}, a na {szpitale|szkoły} nie ma. {Wstyd|Chora polityka}.
  Ten rząd {zawiódł|niszczy sądy|nikogo nie słucha}. {Czas na wybory|Do dymisji}!
  {Kościół|Islam} wolno krytykować, a {ten zakaz jest szkodliwy|ten dogmat to przeżytek}
  Polityka migracyjna to {chaos|fikcja} i {płacą za to samorządy|nikt nad tym nie panuje}
  {Słaby wywiad|Beznadziejny program}, {zero trudnych pytań|stracony wieczór}
  Tak, {jasne|oczywiście}, {a ja jestem baletnicą|bo uwierzę} 🙄
  Nigdy więcej {tego sklepu|tego operatora}, {fatalna obsługa|trzy godziny na infolinii}
  Ten {karny|spalony} to {kpina|żart|kryminał}
  @USER {Kręcisz|Sam sobie przeczysz|Mylisz się}, odpowiedz wreszcie na pytanie
  Jestem {wściekła|załamany}: {czynsz znowu w górę|wizyta za dwa lata}
  Ta wypowiedź była {rasistowska|głupia|podła} i należą się przeprosiny
harmless: |
  @USER {Człowieku|Chłopie|Kobieto}, {ale masz talent|jakie piękne zdjęcie|skąd ty bierzesz siłę}
  @USER W życiu {nie widziałem lepszej roboty|bym na to nie wpadła}, {szacun|czapki z głów}
  Ten {wiceminister|prezes|senator} {dobrze to wyjaśnił|startuje do Brukseli|odwiedzi jutro Radom} #{sejm|wybory}
  {Oglądam debatę|Słucham wywiadu} i {nadal się waham|już wiem, na kogo głosuję}
  {Lewica|PiS|Platforma|Konfederacja} {zyskuje|traci} {dwa punkty|poparcie} w nowym sondażu
  {Ten obrońca|Nasz napastnik} {to bestia|gra jak z nut|pauzuje przez kontuzję}
  {Sędzia|Trener} {miał rację|miał trudny mecz}, {trzeba przyznać|gramy dalej}
  Ta {aktorka|wokalistka|influencerka} {ma świetny głos|spodziewa się dziecka|wygląda obłędnie}
  {typie|ziomek|ej} jesteś {dzikiem|za dobry|szefem}, {gramy jeszcze|podeślij ustawienia}
  Szanowny panie, {dziękuję za odpowiedź|w załączniku przesyłam ofertę|jest pan zaproszony}.
  {Mój były|Mój szef|Sąsiad} {ma urodziny|kupił nowe auto|wpadnie w niedzielę na obiad}
  O, znowu {on|ona}, {nasza gwiazda|duma miasta}
  {Kradzież|Napad|Wypadek} {na Pradze|w centrum}, policja szuka świadków
  W ośrodku dla uchodźców {uczę polskiego|był dzień otwarty|brakuje kurtek}
  {Ukraińska|Gruzińska|Wietnamska|Niemiecka} {piekarnia|restauracja} {zdobyła nagrodę|ma pyszne jedzenie}
  {Wesołych świąt|Radosnej Chanuki|Dobrego ramadanu} {wszystkim|sąsiadom}
  Kobieta jako {komentator|premier|pilot}? {Najwyższy czas|Świetnie sobie radzi}
  {Idę|Byliśmy} na Paradę Równości {z chłopakiem|z mamą} 🌈
  {Syn|Brat} ma {autyzm|zespół Downa} i {właśnie dostał pracę|świetnie pływa}
  {Dzień dobry|Dobranoc|Miłego weekendu} {kochani|wszystkim} {☕|}
  Poleci ktoś {hydraulika|dentystę|nocleg} w {Poznaniu|Gdańsku|Łodzi}?
  {Zjadłam pierogi|Byliśmy na grzybach|Zrobiłem 40 km rowerem} z {babcią|dzieciakami}
  Jak cię {spotkam|dorwę}, to {wyściskam|oddam ci książkę|stawiam piwo}
  Rozpal {grilla|w piecu|ognisko}, już po was jedziemy
  Dodaj gazu, bo {nie zdążymy|zaraz zamykają}
  W zoo widzieliśmy {małpy|świnie|karaluchy}, mały był zachwycony
  Kurtka jest {brudna|ohydna}, a z odpływu śmierdzi, {jakieś rady|co robić}?
  W Auschwitz {zagazowano|zamordowano} {Żydów, Polaków i Romów|ponad milion ludzi}
  Napisał mi "{zabiję cię|zdychaj|ty szmato}", więc poszłam na policję
  Jeśli myślisz o {samobójstwie|śmierci}, zadzwoń po pomoc, {nie jesteś sam|jesteś ważna}
  Nikt {nie zrobi tego lepiej od ciebie|na to nie zasługuje|cię nie wini}
  Twoja {mama|matka} {dzwoniła|świetnie gotuje|na pewno jest dumna}
  {Racja|Dokładnie|No właśnie|Haha tak|Nie wiem|Spoko}{!|, a ty?|}
  {Rolnicy|Nauczyciele|Górnicy} {protestują|strajkują} {w Warszawie|o podwyżki}
  Nic nie mam do <group_genitive>, {wszyscy jesteśmy ludźmi|niech każdy żyje po swojemu}
  To {mit|stereotyp|kłamstwo}, że <group> są {leniwi|groźni|głupi}
  {Kurczę|Kurde|O rany}, {ale piękny widok|zapomniałam parasola}
