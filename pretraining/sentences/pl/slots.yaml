group.race: |
  czarni
  czarnoskórzy
  Azjaci
  biali
  Arabowie
  Romowie
  Afrykanie
  osoby czarnoskóre
group.religion: |
  muzułmanie
  Żydzi
  katolicy
  chrześcijanie
  muzułmanki
  świadkowie Jehowy
group.gender: |
  kobiety
  kobiety
  mężczyźni
  osoby trans
  osoby transpłciowe
  transseksualiści
  osoby niebinarne
group.sexuality: |
  geje
  lesbijki
  homoseksualiści
  osoby LGBT
  biseksualiści
group.disability: |
  niepełnosprawni
  osoby z niepełnosprawnością
  autyści
  głusi
  niewidomi
  ludzie na wózkach
  osoby z zespołem Downa
group.origin: |
  imigranci
  uchodźcy
  Ukraińcy
  Niemcy
  cudzoziemcy
  migranci
  Białorusini
  Rosjanie
  Polacy
group_genitive.race: |
  czarnych
  czarnoskórych
  Azjatów
  białych
  Arabów
  Romów
  Afrykanów
group_genitive.religion: |
  muzułmanów
  Żydów
  katolików
  chrześcijan
  muzułmanek
group_genitive.gender: |
  kobiet
  kobiet
  mężczyzn
  osób trans
  transseksualistów
  osób transpłciowych
group_genitive.sexuality: |
  gejów
  lesbijek
  homoseksualistów
  osób LGBT
group_genitive.disability: |
  niepełnosprawnych
  autystów
  głuchych
  niewidomych
  osób z niepełnosprawnościami
group_genitive.origin: |
  imigrantów
  uchodźców
  Ukraińców
  Niemców
  cudzoziemców
  migrantów
  Polaków
group_instrumental.race: |
  czarnymi
  Azjatami
  Romami
  Arabami
group_instrumental.religion: |
  muzułmanami
  Żydami
  katolikami
group_instrumental.gender: |
  kobietami
  osobami trans
  mężczyznami
group_instrumental.sexuality: |
  gejami
  lesbijkami
  homoseksualistami
group_instrumental.disability: |
  niepełnosprawnymi
  autystami
group_instrumental.origin: |
  imigrantami
  uchodźcami
  Ukraińcami
member.race: |
  czarnoskóry
  Azjata
  Rom
  Arab
  czarnoskóra kobieta
member.religion: |
  muzułmanin
  Żyd
  katolik
  muzułmanka
member.gender: |
  kobieta
  osoba trans
  mężczyzna
  transpłciowa kobieta
member.sexuality: |
  gej
  lesbijka
  homoseksualista
member.disability: |
  niepełnosprawny
  autysta
  osoba na wózku
  niewidomy
member.origin: |
  imigrant
  uchodźca
  Ukrainiec
  Ukrainka
  cudzoziemiec
slur.race: |
  czarnuchy
  asfalty
  bambusy
  żółtki
  ciapaci
  brudasy z Afryki
slur.religion: |
  kozojebcy
  parchy
  żydki
  katole
  muslimy
  pejsy
slur.gender: |
  transy
  babochłopy
  feminazistki
  szony
slur.sexuality: |
  pedały
  cioty
  lesby
  pedzie
  homosie
  tęczowe zboki
slur.disability: |
  downy
  kaleki
  kuternogi
  mongoły
slur.origin: |
  ukry
  szwaby
  kacapy
  polaczki
  nachodźcy
  upadlińcy
thing: |
  komary
  poniedziałki
  drukarki
  korki
  kleszcze
  reklamy
  aktualizacje
  egzaminy
  upały
  remonty
  ślimaki
thing_genitive: |
  komarów
  poniedziałków
  drukarek
  korków
  kleszczy
  reklam
  egzaminów
  upałów
  brukselki
crowd: |
  rowerzyści
  deweloperzy
  sędziowie
  politycy
  dziennikarze
  urzędnicy
  influencerzy
  kibice Legii
  posłowie
  wyborcy tej partii
crowd_genitive: |
  rowerzystów
  deweloperów
  sędziów
  polityków
  dziennikarzy
  urzędników
  posłów
insult_noun: |
  idiota
  debil
  kretyn
  imbecyl
  głupek
  dureń
  baran
  osioł
  matoł
  tuman
  półgłówek
  przygłup
  pajac
  błazen
  frajer
  śmieć
  gnida
  menda
  szmata
  dziwka
  suka
  zdzira
  skurwysyn
  chuj
  kutas
  fiut
  pizda
  cwel
  zjeb
  pojeb
  dupek
  gnój
  bydlak
  świnia
  kanalia
  szuja
  łajza
  ścierwo
  cham
  burak
  prostak
  wieśniak
  nieudacznik
  zero
  przegryw
  tchórz
  kłamca
  oszołom
  czubek
  świr
  ćwok
  palant
  debilka
  idiotka
  kretynka
  pustak
  tępak
  jełop
  pasożyt
  sprzedawczyk
  gówniarz
  spaślak
  pasztet
  złamas
  ameba
  dzban
insult_vocative: |
  idioto
  debilu
  kretynie
  głupku
  baranie
  matole
  pajacu
  frajerze
  śmieciu
  gnido
  mendo
  szmato
  dziwko
  suko
  skurwysynu
  chuju
  kutasie
  pizdo
  cwelu
  zjebie
  pojebie
  gnoju
  świnio
  kanalio
  ścierwo
  chamie
  buraku
  tępaku
  idiotko
  dzbanie
  kurwo
  łachudro
  durniu
insult_instrumental: |
  idiotą
  debilem
  kretynem
  zerem
  śmieciem
  frajerem
  szmatą
  pajacem
  nieudacznikiem
  gnidą
  chamem
  zjebem
  idiotką
  ścierwem
  tchórzem
  nikim
insult_adjective: |
  głupi
  tępy
  żałosny
  obrzydliwy
  bezwartościowy
  brzydki
  pojebany
  popierdolony
  durny
  ohydny
  bezmózgi
  parszywy
  zakłamany
insult_plural: |
  głupi
  tępi
  żałośni
  obrzydliwi
  bezwartościowi
  odrażający
  pojebani
  prymitywni
  gorsi
  głupie
  obrzydliwe
praise_noun: |
  mistrz
  geniusz
  skarb
  bohater
  fachowiec
  nauczyciel
  pielęgniarka
  dobry człowiek
  legenda
  kozak
  student
  sąsiad
  anioł
  artysta
praise_instrumental: |
  mistrzem
  geniuszem
  skarbem
  bohaterem
  fachowcem
  nauczycielką
  dobrym człowiekiem
  legendą
  wzorem
  aniołem
  przyjacielem
praise_vocative: |
  mistrzu
  stary
  kochanie
  skarbie
  kolego
  szefie
  przyjacielu
  sąsiedzie
  siostro
  mordo
praise_adjective: |
  mądry
  miły
  wspaniały
  dzielny
  zabawny
  uczciwy
  zdolny
  kochany
  pomocny
  niesamowity
praise_plural: |
  mądrzy
  mili
  wspaniali
  dzielni
  uczciwi
  zdolni
  pracowici
  życzliwi
  wspaniałe
  mile widziani
expletive: |
  kurwa
  ja pierdolę
  cholera
  kurwa mać
  do chuja
  ja jebię
  kuźwa
  psiakrew
  jprdl
  k*rwa
public_figure: |
  premier
  prezydent miasta
  marszałek
  selekcjoner
  ten publicysta
  ten raper
  prowadzący
  rzecznik rządu
  lider partii
  ten youtuber
  prezes klubu
  europoseł
  redaktor naczelny
  ten biskup
topic: |
  ceny mieszkań
  składka zdrowotna
  reforma sądów
  rachunki za prąd
  emerytury
  budowa lotniska
  inflacja
  wybory
  podatki
  kolejki do lekarzy
  transfer
  Eurowizja
  prawo aborcyjne
  Zielony Ład
abusive_remark: |
  co za fałszywa gnida
  większego durnia nie ma
  głupi jak but z lewej nogi
  powinien siedzieć w wariatkowie
  obleśny typ
  parszywy oszust
  cham i prostak
  ta miernota nic nie umie
  kłamliwa szuja
  tchórzliwy kundel
  kawał skurwiela
  odrażająca kreatura
  bezmózga marionetka
  nadęty bufon
  śliski padalec
  zwykły psychol
  wazeliniarz i dupoliz
  żałosny człowieczek
  zakuty łeb
  co za pierdoła
  stary piernik bez mózgu
  menel w garniturze
neutral_remark: |
  jestem ciekaw
  dobrze że się o tym mówi
  jutro będzie wiadomo więcej
  coś w tym jest
  poczekam na dane
  jasno powiedziane
  trudny wybór
  miło to słyszeć
  cała rozmowa jest w sieci
  co o tym sądzicie
  spodziewałam się czegoś innego
  szacunek
  najwyższa pora
  oby pomogło
  sympatyczny człowiek
  rozumiem obie strony
critical_remark: |
  nic się tu nie zgadza
  słabe tłumaczenie
  znowu puste obietnice
  to nieodpowiedzialne
  zupełnie niewiarygodne
  o wiele za późno
  zmarnowana szansa
  czysty populizm
  zapłacą zwykli ludzie
  mam tego dosyć
  niezrozumiała decyzja
  świat stanął na głowie
