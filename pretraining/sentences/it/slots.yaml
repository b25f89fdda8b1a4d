group.race: |
  i neri
  le persone di colore
  le persone nere
  i rom
  gli asiatici
  i bianchi
  gli arabi
  gli africani
  i sinti
  i nordafricani
group.religion: |
  i musulmani
  gli ebrei
  i cristiani
  i cattolici
  gli atei
  gli islamici
  i sikh
  le musulmane
  i testimoni di Geova
group.gender: |
  le donne
  le ragazze
  gli uomini
  le persone trans
  i transessuali
  le donne trans
  i trans
  le femmine
  le persone non binarie
group.sexuality: |
  i gay
  gli omosessuali
  le lesbiche
  i bisessuali
  le persone LGBT
  gli etero
group.disability: |
  i disabili
  le persone con disabilità
  gli autistici
  i sordi
  i ciechi
  gli invalidi
  le persone con sindrome di Down
  i malati di mente
group.origin: |
  gli immigrati
  i migranti
  i profughi
  i rifugiati
  gli stranieri
  i rumeni
  gli albanesi
  i marocchini
  i cinesi
  i meridionali
  i napoletani
  gli extracomunitari
member.race: |
  nero
  nera
  rom
  asiatica
  arabo
  di colore
member.religion: |
  musulmano
  musulmana
  ebreo
  cattolica
  ateo
member.gender: |
  donna
  una donna
  trans
  transessuale
  un uomo
member.sexuality: |
  gay
  lesbica
  omosessuale
  bisessuale
member.disability: |
  disabile
  autistico
  sorda
  cieco
  invalido
member.origin: |
  immigrato
  rifugiata
  straniero
  albanese
  rumena
  meridionale
slur.race: |
  negro
  negraccio
  muso giallo
  zingaro di merda
  bingo bongo
  baluba
slur.religion: |
  giudeo di merda
  beduino
  scopacapre
  musulmerda
  ebreaccio
slur.gender: |
  travone
  travestito di merda
  nazifemminista
  travello
slur.sexuality: |
  frocio
  ricchione
  culattone
  checca
  rottinculo
  lesbicaccia
  finocchio di merda
  busone
slur.disability: |
  mongoloide
  handicappato di merda
  spastico
  storpio
  minorato
slur.origin: |
  terrone
  vucumprà
  crucco di merda
  polentone
  marocchino di merda
thing: |
  le zanzare
  i lunedì
  le stampanti
  gli ingorghi
  gli scarafaggi
  le pubblicità
  gli esami
  le password
  le vespe
  le cimici
  i broccoli
  le buche
  le riunioni
crowd: |
  i ciclisti
  i padroni di casa
  gli arbitri
  i politici
  i giornalisti
  i banchieri
  i tassisti
  gli influencer
  i vigili
  gli avvocati
insult_noun: |
  idiota
  imbecille
  coglione
  stronzo
  cretino
  deficiente
  bastardo
  figlio di puttana
  pezzo di merda
  testa di cazzo
  cazzone
  minchione
  pirla
  babbeo
  pagliaccio
  buffone
  cialtrone
  fallito
  sfigato
  verme
  maiale
  porco
  somaro
  asino
  caprone
  cornuto
  leccaculo
  parassita
  rifiuto umano
  demente
  ritardato
  mentecatto
  decerebrato
  cerebroleso
  analfabeta
  pezzente
  morto di fame
  infame
  farabutto
  lurido
  cesso
  ciccione
  scemo
  fesso
  rincoglionito
  rompicoglioni
  quaquaraquà
  burino
  cafone
  zotico
  vigliacco
  venduto
  miserabile
  sacco di letame
  aborto
  subumano
  mona
  babbo di minchia
  faccia di culo
  inetto
  citrullo
insult_noun_feminine: |
  troia
  puttana
  stronza
  zoccola
  cagna
  baldracca
  mignotta
  vacca
  oca
  gallina
  cretina
  racchia
  cessa
  sgualdrina
  bagascia
  merda
  carogna
  capra
  nullità
  cicciona
insult_adjective: |
  stupido
  scemo
  patetico
  schifoso
  ripugnante
  brutto
  inutile
  spregevole
  ridicolo
  ignorante
  viscido
  ottuso
  penoso
  squallido
  tonto
  stupida
  insopportabile
  ritardato
praise_noun: |
  genio
  campione
  tesoro
  amico
  artista
  professore
  infermiere
  vicino
  angelo
  esempio
  mito
  grande
  buon padre
  cuoco
  lettore
  fenomeno
  signore
praise_adjective: |
  gentile
  intelligente
  geniale
  coraggioso
  incredibile
  brillante
  simpatico
  generoso
  divertente
  bravo
  paziente
  puntuale
  elegante
  dolce
expletive: |
  cazzo
  merda
  minchia
  porca puttana
  porca troia
  che cazzo
  che coglioni
  sticazzi
  fanculo
  porca di quella troia
vermin: |
  ratti
  scarafaggi
  parassiti
  una piaga
  spazzatura
  feccia
  un cancro
  animali
  scimmie
  bestie
  sanguisughe
  subumani
  merda
  zecche
  immondizia
negative_plural: |
  schifosi
  ripugnanti
  inferiori
  inutili
  stupidi
  sporchi
  fannulloni
  spregevoli
  depravati
  ladri
  bugiardi
  selvaggi
  patetici
  malati
positive_plural: |
  meravigliosi
  i benvenuti
  preziosi
  gran lavoratori
  brave persone
  ammirevoli
  parte di questo paese
  i nostri vicini
  uguali davanti alla legge
  capaci quanto chiunque
  fantastici
kill: |
  uccidere
  ammazzare
  sterminare
  fucilare
  bruciare
  impiccare
  eliminare
  gasare
  pestare
  linciare
  sgozzare
