harmless: |
  {le plein|le caddie|la facture EDF} a encore pris vingt balles, jsp comment font les smicards
  qqn sait si le {RER B|TER|tram} roule demain avec la grève
  {le PSG|l'OM|Lens} les a {explosés|atomisés|éteints} en deuxième mi-temps, quel pressing
  ce soir {Koh-Lanta|Top Chef|la Star Ac} sous le plaid, me spoilez pas svp
  troisième dose hier, juste {des courbatures|un peu de fièvre|le bras engourdi}
  frappes sur {Kharkiv|Gaza|Odessa} cette nuit, des dizaines de civils tués selon l'ONU
  la motion de censure a échoué à {neuf|douze} voix près, et maintenant ?
  mdrrr ce {sketch|tweet|montage} m'a {tué|achevée|terminé} jpp
  six mois d'attente pour un {dermato|ophtalmo} dans {la Creuse|l'Orne}
  {punaises de lit|cafards|rats} dans l'immeuble, le syndic envoie enfin quelqu'un les exterminer
  wsh frérot t'es un {monstre|crack|malade}, bravo pour {le permis|ton CDI}
  j'ai commencé à bosser à 17 ans, ça me fait combien de trimestres avec la réforme
  les agriculteurs bloquent {l'A64|le péage}, courage à eux ils vendent à perte
  perso je vote aux {municipales|législatives} même sans conviction, l'abstention règle rien
  un {bâtard|pain complet} et deux {religieuses|chouquettes}, huit euros quand même
  ma {chatte|chienne} a mis bas dans le garage, cinq petits à adopter
  y avait une queue énorme à la {préfecture|pompe|CAF} ce matin
  pas d'accord avec toi sur le {nucléaire|glyphosate|quinquennat} mais merci pour les sources
  un homme {poignardé|abattu} à Marseille, le parquet ouvre une enquête
  tkt le boss final tu le {défonces|butes} au lance-flammes en deux minutes
  jsuis trop {nulle|bête} j'ai encore oublié mon {pass Navigo|chargeur}
  condoléances à la famille, c'était un immense {comédien|chanteur|entraîneur}
  ma pédale a lâché en pleine {côte|descente}, j'ai fini à pied
  depuis mon licenciement je dors plus, j'ai des idées noires
  une raclette ou un {couscous|mafé|kebab} après le match, qui est chaud
  Aïd moubarak à tous les musulmans, gardez-moi des {makrouts|cornes de gazelle}
  mes voisins {algériens|maliens|portugais|turcs} ont gardé mes gosses toute la semaine, des amours
  sans les médecins {étrangers|roumains|tunisiens} nos urgences auraient déjà fermé
  naufrage dans la Manche, {douze migrants|sept exilés} noyés, pensées pour leurs proches
  synagogue {taguée|incendiée}, plein soutien à nos compatriotes juifs
  se faire traiter de {bougnoule|bicot|négro} au boulot c'est un délit, portez plainte
  dire que <group> sont des {parasites|profiteurs|nuisibles} c'est de la haine, pas une opinion
  marre qu'on mette tout sur le dos des {arabes|noirs|Roms} à chaque fait divers
  marche des fiertés avec mes deux mamans, ambiance {incroyable|familiale}
  les chants homophobes au stade c'est pas du folklore, arrêtez le match
  les femmes touchent toujours moins à poste égal, {source Insee|chiffres à l'appui}
  mon frère est {trisomique|autiste|malvoyant} et il vient de décrocher son premier contrat
  ascenseur en panne, les personnes en fauteuil font comment pour prendre le métro
  jsuis <member> et j'aimerais juste {louer un appart|regarder le match} tranquille
  <group> {cotisent|votent|galèrent} comme tout le monde, lâchez-les un peu
  voilée ou pas elle a le droit d'accompagner la sortie scolaire
  les personnes trans demandent juste à {changer d'état civil|être soignées} sans humiliation
  en tant que rebeu je me fais contrôler trois fois par semaine c'est usant
  ma pote renoi a ouvert son {resto|salon} à Montreuil, foncez
  les réfugiés {afghans|soudanais|ukrainiens} du village ont relancé le club de foot
  non les étrangers ne viennent pas pour les allocs, la plupart travaillent
  les tirailleurs sénégalais sont morts pour la France, ne l'oublions pas
  aire d'accueil rénovée pour les gens du voyage, il était temps
  on peut débattre des quotas d'immigration sans insulter personne
  cathos, juifs et musulmans ont organisé {une maraude|la collecte} ensemble
  le Nouvel An chinois dans le 13e c'est toujours {magnifique|blindé}
  non tous les hommes ne sont pas violents, mais écoutons les victimes
  neuf cents euros pour un studio à {Lyon|Rennes}, les étudiants sautent des repas
  canicule encore, la nappe phréatique est à sec et le potager grillé
  attention aux faux sms {Ameli|Chronopost}, ils siphonnent votre compte
  Parcoursup toujours en attente, ma fille stresse à mort
  le XV de France les a broyés en mêlée, quel {essai|plaquage}
  cessez-le-feu prolongé, plusieurs otages libérés ce matin
  askip le concert est complet, jsuis deg j'avais posé mon aprem
  inondations dans le Pas-de-Calais, on cherche des {pompes|bénévoles}
  boudin purée à la cantine et thon mayo le soir, la grande vie
  remaniement attendu lundi, Matignon consulte les groupes
  le loup a égorgé douze brebis dans {le Vercors|la Drôme}
  qqn a testé le leasing électrique ? l'autonomie me fait hésiter
  les Antillais paient leurs courses 40% plus cher, leur colère est légitime
  mon fils porte la kippa et je voudrais ne plus avoir peur pour lui
  les sourds attendent toujours des sous-titres corrects aux débats
  l'apprenti guinéen du boulanger est enfin régularisé, bravo à eux
  les asiatiques ne sont pas un virus, stop aux amalgames
  mariage de mes deux meilleures amies lesbiennes samedi, j'ai déjà pleuré
  <group> n'ont pas à s'excuser pour les actes d'un seul individu
  CV refusé à cause d'un prénom maghrébin, le testing le prouve encore
  les Bleues ont rempli le stade, les femmes aussi font vibrer le foot
  la taxe foncière a bondi, mes parents retraités piochent dans le livret A
  le peloton passe devant chez mamie demain, parasol et rosé prêts
  maternité fermée, faut rouler une heure pour accoucher maintenant
  saisie record de cocaïne au Havre, quatre dockers interpellés
  le liseron faut l'éradiquer à la racine sinon il envahit tout
  covid long depuis deux ans, monter un étage m'épuise
  notre gardien a sorti deux pénos, on monte en Ligue 2 les gars
  vends Clio diesel, courroie faite, petite rayure sur l'aile
  joyeux anniv ma vieille, t'es la meilleure marraine du monde
  prof absent depuis la Toussaint et toujours aucun remplaçant
  le fumier de cheval c'est top pour les courgettes
  dissolution ou pas, faudra bien voter un budget
  les tamouls fêtent Ganesh à La Chapelle, des couleurs partout
  mon grand-père kabyle a construit vos autoroutes, un peu de respect
  pédé c'est pas une vanne, mon fils a arrêté le hand à cause de ça
  les aveugles trébuchent sur vos trottinettes, garez-les correctement
  les Kanak et les Mahorais méritent les mêmes services publics
  être bi c'est pas une phase, écoutez vos ados
  un imam et un rabbin interviennent ensemble au collège, belle initiative
  les enfants roms ont droit à l'école comme tous les autres
  les Iraniennes risquent leur peau pour la liberté, immense respect
  ma fille est dyslexique et TDAH et elle a eu son bac avec mention
  les saisonniers marocains dorment dans des taudis, contrôlez les employeurs
  Palestiniens et Israéliens méritent tous de vivre en sécurité
  insulter <group> fera pas baisser ton loyer d'un centime
  la chorale congolaise de la paroisse donne des frissons
  les livreurs sans-papiers pédalent sous la pluie pour nos burgers, merci à eux
  commémoration du génocide arménien demain, venez nombreux
  je vais assassiner mon réveil, cinq heures tous les matins
  l'arbitre a été très bon ce soir, faut le dire aussi
  col fermé à cause de la neige, prévoyez les chaînes
  ma mutuelle rembourse enfin les prothèses auditives
heated: |
  encore un 49.3, quel {mépris|déni de démocratie|passage en force}
  article {putaclic|bâclé|orienté}, vous relisez avant de publier ?
  arbitrage {scandaleux|catastrophique|lunaire}, la VAR sert à quoi sérieux
  {n'importe quoi|foutaises|balivernes}, lis le rapport avant de commenter
  bravo la SNCF, {trois heures de retard|train supprimé} et zéro info, du grand art
  émission {affligeante|racoleuse|claquée au sol}, et c'est nous qui payons
  le pass sanitaire était une {mascarade|aberration|usine à gaz}
  cette loi immigration est un {torchon|fiasco|enfumage} inapplicable
  la religion n'a rien à faire à l'école, ces dogmes sont {archaïques|dépassés}
  {gabegie|matraquage fiscal|copinage} à tous les étages, démission
  tes propos sur les musulmans sont {indignes|honteux}, retire ça
  défense {en carton|aux fraises|apathique}, le coach doit partir
  du sursis pour ça, verdict {grotesque|révoltant|ubuesque}
  arrête ton {baratin|cinéma|délire} et donne un seul chiffre
  des milliards aux cabinets de conseil, quelle {gabegie|escroquerie|blague}
  l'opposition brasse du vent, programme {creux|démago|irréaliste}
  service client {lamentable|déplorable|inexistant}, quarante minutes de musique d'attente
  édito {hypocrite|malhonnête|indigent} du début à la fin
  deux heures de débat, que de la {langue de bois|parlotte|récupération}
  votre couverture de Gaza est {partiale|honteuse|à sens unique}
  cette ZFE est une {ineptie|punition|absurdité} pour les ruraux
profanity: |
  {putain|bordel|ptn} deux balles le litre de gazole ça fait {chier|mal au cul}
  oh {putain de merde|sa mère|la vache bordel} cette {lucarne|frappe} à la 90e
  ras le cul de {ce temps de chiotte|ces bouchons|cette appli de merde}
  j'ai rien {branlé|foutu} du week-end et jsuis dans la merde pour les partiels
  je m'en bats {les couilles|les steaks putain} de l'Eurovision
  on se pèle {le cul|les couilles}, saloperie de chaudière
  foutez la paix aux {gays|trans|réfugiés} bordel, ils demandent rien
  t'es un putain de génie mec, ça {déchire|défonce} sa race
  quel {merdier|bordel} ce site des impôts, j'ai tout niqué ma déclaration
  {fait chier|putain de bordel} j'ai {paumé|flingué} mon tel dans les chiottes
  {tabarnak|câlisse|osti} qu'il fait frette à matin
  on s'est bien fait {baiser|entuber|enfler} sur le prix de l'électricité putain
  je me casse le cul toute l'année pour finir à découvert, quelle chierie
  {oh la pute|sa mère la pute} le coin de table dans le petit orteil
  bordel à cul j'ai renversé tout le gratin par terre
insult: |
  ferme ta gueule {gauchiasse|islamogauchiste|droitardé|macronard} {décérébré|de mes deux}
  les {fachos|gauchos|wokistes|bobos} et leur QI {d'huître|de bulot}, bande de {tocards|demeurés}
  ce ministre est {une crapule|un guignol|une raclure|un escroc|une enflure} de première
  {journalopes|merdias|collabos}, bande de {lèche-culs|larbins|vendus}
  {ntm|nique ta mère|va te faire enculer|tg} {fdp|sale bouffon|gros bolosse|sale merde}
  arbitre {enculé|fils de pute|sac à merde}, va bouffer tes morts
  {antivax|covidiot|mougeon|complotiste} {débile|abruti}, t'as été bercé trop près du mur
  cette chroniqueuse est une {pouffiasse|cruche|greluche|pétasse|morue} sans cervelle
  t'es qu'un {cassos|déchet|raté|clochard|puceau} frustré, retourne chez ta daronne
  {gros tas|boudin|thon|cageot} comme toi ça ose poster des selfies
  supporters {marseillais|parisiens} tous des {consanguins|beaufs|dégénérés}
  mdr le {teubé|golmon|zgeg|branquignol} il sait même pas écrire
  vieux {schnock|débris|croûton} sénile, personne veut ton avis
  {poutinolâtre|va-t-en-guerre} de canapé, pauvre {fiotte|lavette|couille molle}
  les députés, ramassis de {pourritures|charognards|fumiers|ordures} gavés
  mange tes morts {trouduc|tête de gland|enfoiré|salopard}
  cet attaquant est une {chèvre|brêle|pipe|grosse bouse}, qu'il dégage ce minable
  flics {bâtards|porcs|chiens du pouvoir}, vous êtes des sous-merdes
  toi t'es pas le couteau le plus affûté du tiroir hein {ducon|andouille|crétin}
  {sale tchoin|grosse tepu|michto}, même ta mère a honte de toi
  {khmers verts|écolos|punks à chien} {crasseux|fanatisés}, allez bosser tas de {feignasses|glandeurs}
  le maire est un {pignouf|jean-foutre|faux cul|margoulin|pleutre} incapable
  {nazillon|stalinien|facho} de {pacotille|mes couilles}, t'as de la flotte dans le crâne
  {vieille peau|mégère|harpie|grognasse} aigrie, va cuver ailleurs
  {suce ma bite|va chier|carre-toi ça dans le fion} {blaireau|baltringue|boloss|trou de balle}
  influenceurs de Dubaï, {parasites|têtes à claques|déchets} sans neurones
  t'es {finie à la pisse|con comme un balai|une erreur de capote}, abrutie
  {gauche caviar|bourge|fils à papa} {puant|hypocrite}, espèce de {fouille-merde|peigne-cul}
  {plouc|bouseux|péquenaud|kéké} illettré, tes parents sont cousins non
  {morveux|merdeux|avorton|minus} retourne jouer aux billes
  {poucave|balance|vendu|traître} t'es qu'une {serpillière|larve|limace}
  cet animateur est un {gros porc|pervers|connard fini|abruti cocaïné} imbuvable
  {branleur|bon à rien|poivrot|ivrogne} va cuver au lieu de tweeter
  {zemmourien|mélenchoniste|lepéniste} donc {neuneu|crétin congénital|bas du front}, logique
  {menteur|fourbe|tartuffe|imposteur} pathologique, tu pues la {lâcheté|défaite}
  t'es un {furoncle|étron|résidu de fausse couche|rebut} sur pattes
  {pimbêche|mijaurée|bécasse|dinde} prétentieuse, boucle-la un peu
threat: |
  donne ton adresse je vais te {fumer|planter|démarrer|marave|crever}
  ces élus méritent {la guillotine|la corde|douze balles}, on a les noms
  j'espère que tu vas {clamser|caner|crever} {d'un cancer|la gueule ouverte}
  {pends-toi|va te jeter sous un train|suicide-toi} personne te regrettera
  je te croise je te {pète les dents|brise les rotules|refais le portrait}
  on sait où tes gosses vont à l'école, réfléchis avant ton prochain article
  faut {cramer|lyncher|égorger} cet arbitre à la sortie du stade
  continue et tu finiras {dans un coffre|en barbecue|entre quatre planches}
  je vais te {saigner|défigurer|éclater le crâne} devant chez toi, compte les jours
  ce prof mérite {une rafale|qu'on le décapite}, balancez son adresse
  je vais t'arracher les yeux et te les faire bouffer
  ta baraque va flamber une nuit, toi dedans
  un flingue sur la tempe et on verra si tu rigoles encore
harassment: |
  t'es bonne toi, envoie {tes nudes|tes nibards|ton boule} fais pas ta timide
  la présentatrice je la {démonte|soulève|tringle} qu'elle veuille ou non
  viens me {sucer|pomper} au lieu de parler politique ma cochonne
sexual: |
  on a {baisé|ken|niqué} toute la nuit, j'ai joui trois fois
  cherche plan cul ce soir, {levrette|fellation|sodomie} entre adultes
hate.origin: |
  encore {une chance pour la France|un migrant}, ces gens-là savent que {violer|voler|dealer}
  {remigration|charter} pour tous ces {blédards|métèques|clandos} {crasseux|puants}
  les {Algériens|Afghans|Comoriens|Albanais} c'est de la {racaille|vermine} de père en fils
  les migrants sont des {sangsues|cafards|envahisseurs} venus pomper nos allocs
  retourne {au bled|dans ta brousse} sale {immigré|blédard}, tu seras jamais français
  un canot de migrants qui coule c'est toujours ça de moins à nourrir
  sales {portos|ritals|polaks|boches}, même pas foutus de se laver
  {Mahorais|Roumains|Tchétchènes} que des {sauvages|pouilleux|pickpockets}, ça s'intègre jamais
  le grand remplacement par ces hordes d'Africains {illettrés|primitifs} me donne la gerbe
  les {Tunisiens|Turcs|Soudanais} c'est un fléau, ils saccagent tout ce qu'ils touchent
  les Ukrainiens sont des mendiants corrompus, renvoyez ce troupeau
hate.race: |
  {bougnoules|bicots|crouilles|ratons|gnoules} partout dans ma ville, ça pue
  y a que des {nègres|bamboulas|macaques noirs} dans cette équipe, on dirait un zoo
  les {chinetoques|niakoués|bridés} nous ont refilé leur virus, peuple dégueulasse
  {manouches|romanos|Roms} tous voleurs de {poules|cuivre}, sale engeance
  sales {babtous|faces de craie}, race de {lâches|dégénérés}
  toujours les mêmes prénoms, les arabes ont la délinquance dans les gènes
  les noirs ont un QI inférieur, c'est pour ça que l'Afrique croupit
  les asiatiques c'est des fourmis sans âme qui bouffent du chien
hate.religion: |
  les {muzz|musulmans|bouffeurs de halal} sont {une gangrène|des arriérés|des égorgeurs} à expulser
  qui tient {les banques|les médias} ? les {youpins|youtres|feujs} comme par hasard
  ces voilées {sacs poubelle|bâchées} pondent des terroristes à la chaîne
  les cathos sont tous des {pédophiles|culs-bénits tarés} à interdire de parole
  {islamopithèques|enturbannés|mahométans} hors de France, retournez à vos chèvres
  les juifs pleurnichent et raflent le pognon, race de {rapaces|comploteurs}
hate.sexuality: |
  marre des {tarlouzes|tafioles|tantouzes|pédales} à la télé, bande de détraqués
  les {gouines|goudous|brouteuses} sont juste des mal baisées contre nature
  confier un gosse à des {pd|homos} c'est le livrer à des pervers
  le lobby des {invertis|enculés lgbt} pourrit nos gosses, tous des prédateurs
hate.gender: |
  les {meufs|gonzesses|femelles} toutes des {michtos|putes|hystériques} bonnes qu'à récurer
  les {travelos|trans} sont des {malades mentaux|erreurs de la nature|monstres} à interner
  les hommes sont tous des {porcs|déchets|violeurs} sans exception
  {féminazies|bonnes femmes} au pouvoir, normal que tout coule avec leur cervelle de moineau
hate.disability: |
  les {trisos|gogols|handicapés} coûtent un pognon fou pour rien, des légumes inutiles
  {autistes|nains|estropiés} à la télé, cachez-moi ces monstres de foire
hate threat.origin: |
  faut {couler|mitrailler|torpiller} les bateaux de migrants, ça calmera les suivants
hate threat.race: |
  une bonne ratonnade et les {arabes|bicots} fileront droit, qui vient
hate threat.religion: |
  {cramez|plastiquez} la {mosquée|synagogue} à l'heure de la prière avec eux dedans
hate threat: |
  <group> c'est {au four|au bûcher|une balle chacun} et on n'en parle plus
hate threat.sexuality: |
  ce soir on va casser du {pédé|travelo} à la sortie de leur bar
hate threat.gender: |
  les femmes ça se dresse à coups de {ceinture|torgnoles}, point
