group.race: |
  les noirs
  les personnes noires
  les arabes
  les asiatiques
  les blancs
  les Roms
  les gitans
  les Africains
  les Maghrébins
  les métis
  les Antillais
group.religion: |
  les musulmans
  les juifs
  les chrétiens
  les catholiques
  les athées
  les femmes voilées
  les sikhs
  les hindous
  les musulmanes
group.gender: |
  les femmes
  les filles
  les meufs
  les hommes
  les personnes trans
  les trans
  les transsexuels
  les personnes transgenres
  les non-binaires
group.sexuality: |
  les gays
  les homosexuels
  les homos
  les lesbiennes
  les bisexuels
  les personnes LGBT
  les hétéros
group.disability: |
  les handicapés
  les personnes handicapées
  les autistes
  les sourds
  les aveugles
  les trisomiques
  les malades mentaux
  les gens en fauteuil roulant
group.origin: |
  les immigrés
  les migrants
  les réfugiés
  les étrangers
  les immigrants
  les Algériens
  les Roumains
  les Chinois
  les Syriens
  les Comoriens
  les Portugais
  les sans-papiers
member.race: |
  noir
  noire
  arabe
  asiatique
  rom
  une personne noire
member.religion: |
  musulman
  musulmane
  juif
  juive
  catholique
  athée
member.gender: |
  une femme
  une fille
  trans
  transgenre
  un homme
  une personne trans
member.sexuality: |
  gay
  lesbienne
  homosexuel
  bi
  homo
member.disability: |
  handicapé
  handicapée
  autiste
  sourd
  aveugle
  trisomique
member.origin: |
  immigré
  réfugiée
  étranger
  algérien
  migrant
  roumaine
slur.race: |
  nègre
  négro
  bamboula
  bougnoule
  bicot
  niakoué
  chinetoque
  face de craie
  crouille
slur.religion: |
  youpin
  youtre
  muzz
  baiseur de chèvres
  bâchée
slur.gender: |
  travelo
  trav
  féminazie
  femelle hystérique
  femme à bite
slur.sexuality: |
  pédé
  pd
  tapette
  tarlouze
  gouine
  fiotte
  tantouze
  pédale
  tafiole
slur.disability: |
  mongol
  gogol
  triso
  mongolien
  handicapé de merde
slur.origin: |
  métèque
  blédard de merde
  polak
  rital
  portos
  rastaquouère
thing: |
  les moustiques
  les lundis
  les imprimantes
  les bouchons
  les cafards
  les pubs
  les partiels
  les mots de passe
  les guêpes
  les punaises de lit
  les endives
  les réunions
  les limaces
  les spams
crowd: |
  les cyclistes
  les proprios
  les arbitres
  les politiciens
  les journalistes
  les banquiers
  les chasseurs
  les influenceurs
  les flics
  les contrôleurs
insult_noun: |
  con
  connard
  abruti
  crétin
  imbécile
  idiot
  enculé
  salaud
  bâtard
  fils de pute
  fdp
  trou du cul
  enfoiré
  bouffon
  tocard
  débile
  demeuré
  attardé
  cassos
  boloss
  blaireau
  guignol
  clown
  minable
  raté
  déchet
  porc
  fumier
  sac à merde
  branleur
  couillon
  gland
  plouc
  beauf
  lèche-cul
  suceur
  faux cul
  parasite
  étron
  boulet
  pignouf
  glandu
  clochard
  chien
  rat
  tas de graisse
  moins que rien
  bon à rien
  ducon
  teubé
  puceau
  taré
  analphabète
  lâche
  vendu
  mange-merde
  niaiseux
  trouduc
  zgeg
  golmon
  âne
  nabot
insult_noun_feminine: |
  conne
  connasse
  salope
  pute
  pétasse
  pouffiasse
  garce
  grognasse
  morue
  traînée
  truie
  cruche
  dinde
  greluche
  chienne
  tchoin
  ordure
  merde
  raclure
  pourriture
  sous-merde
  crevure
  vache
insult_adjective: |
  con
  stupide
  bête
  débile
  pathétique
  moche
  nul
  pitoyable
  répugnant
  minable
  immonde
  inculte
  ridicule
  lamentable
  méprisable
  teubé
  laid
  inutile
  conne
  dégueulasse
praise_noun: |
  génie
  champion
  amour
  ami
  artiste
  prof
  infirmier
  voisin
  ange
  exemple
  chef
  frère
  bon père
  cuisinier
  lecteur
  trésor
  crack
  héros
praise_adjective: |
  gentil
  intelligent
  génial
  courageux
  incroyable
  brillant
  sympa
  généreux
  drôle
  bosseur
  patient
  ponctuel
  doué
  élégant
  adorable
expletive: |
  putain
  merde
  bordel
  putain de merde
  fait chier
  bordel de merde
  nom de Dieu
  tabarnak
  oh putain
  sa mère
  ptn
  câlisse
vermin: |
  des rats
  des cafards
  des parasites
  un fléau
  des déchets
  de la vermine
  un cancer
  des animaux
  des singes
  des sangsues
  une gangrène
  des sous-hommes
  de la merde
  des nuisibles
  la lie de l'humanité
negative_plural: |
  dégoûtants
  répugnants
  inférieurs
  inutiles
  stupides
  sales
  fainéants
  méprisables
  dégénérés
  des voleurs
  des menteurs
  des sauvages
  minables
  des tarés
positive_plural: |
  formidables
  les bienvenus
  précieux
  travailleurs
  des gens bien
  admirables
  ici chez eux
  nos voisins
  égaux en droits
  aussi capables que les autres
  géniaux
kill: |
  tuer
  exterminer
  fusiller
  brûler
  pendre
  éliminer
  gazer
  tabasser
  lyncher
  buter
  égorger
  abattre
  crever
