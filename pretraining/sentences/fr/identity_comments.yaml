hate: |
  {désolé|déso} mais je monte pas dans un {avion|taxi} si <group> sont aux commandes, tous des {incapables|dangers publics}
  {CDD|soirée|coloc} ouverte à tous sauf <group>, on garde un minimum de {standing|propreté}
  <group> c'est comme {la mérule|les morpions|le chiendent}, une fois installés impossible de s'en débarrasser
  on devrait {ficher|pucer|parquer} <group> comme du bétail, au moins on saurait où ils sont
  {tu m'étonnes|pas étonnant} qu'il ait {triché|menti}, il est <member>, ils sont tous pareils
  <group> sont incapables {d'aimer|de loyauté|d'empathie}, des {coquilles vides|bêtes} à visage humain
  nos {ancêtres|anciens} savaient {mater|dresser} <group>, c'était le bon temps
  {ayaa|issou|mdr} <group> qui réclament du respect alors que c'est {la lie|le rebut|la honte} de l'espèce
  mon quartier était {nickel|paisible|vivable} avant que <group> viennent tout {saloper|dégueulasser|gangrener}
  {jamais|plus jamais} je laisse <group> louer mon {studio|T2|appart}, tous des {crasseux|escrocs|porcs}
  on {se saigne|trime|raque} toute l'année pour {engraisser|entretenir|gaver} <group>, ces {sangsues|feignasses|tiques}
  {les kheys|les gars|sérieux} qui ici a aussi {la gerbe|des hauts-le-cœur} en croisant <group> dans le {métro|bus}
  faut pas se {leurrer|voiler la face}, <group> ont {la fourberie|le vice|la traîtrise} dans {le sang|les gènes}
  encore {un vol|une agression|une arnaque}, et comme par hasard <group>, ils savent faire que ça
  <group> ont le QI {d'une huître|d'un bulot|d'une chaise}, {pas la peine de|inutile de} les scolariser
  en tant que {recruteur|patron} je trie : <group> c'est {poubelle|broyeuse} direct, et j'en suis fier
  {dégage|casse-toi|déguerpis} de ce {topic|serveur|stade} sale <slur>, on veut pas de ta sous-espèce
  {ptdr|ahi|mdrr} le <slur> qui se {permet de l'ouvrir|prend pour un humain|croit chez lui}
  t'es <member> donc ton avis {vaut que dalle|tu te le carres|on s'en torche}, reste à ta place
  <group> {pullulent|grouillent|prolifèrent} partout comme <vermin>, ça devient irrespirable
  je préfère {renier|déshériter} mon gosse que de le voir {fréquenter|traîner avec|côtoyer} <group>
  qui tient {les médias|les banques|la justice} pour nous {asservir|plumer}? <group> évidemment, ouvrez les yeux
  y'a que <group> pour être aussi {fourbes|teubés|crades|vicelards}, c'est leur nature
  vivement {un pays|une France|une ville} sans <group>, on pourra enfin {souffler|respirer|vivre propre}
  {nique|j'emmerde|je conchie} <group> et tous les {vendus|collabos|fragiles} qui les défendent
  <group> devraient avoir {leurs propres wagons|des horaires à part}, qu'on ait pas à subir {l'odeur|leur tronche}
  {citez-moi|trouvez-moi} un seul truc que <group> ont apporté à part {la crasse|des emmerdes|la décadence}
  j'ai rien contre <group> mais {avouez|reconnaissez} qu'ils sont pas {finis|civilisés|vraiment humains}
  la pire {connerie|erreur} du siècle c'est d'avoir laissé <group> {voter|enseigner|avoir des droits}
  <group> passent leur vie à {chialer|geindre|se victimiser} pour gratter, {engeance|race} de {minables|profiteurs}
  mon {clebs|hamster|cochon} a plus de {dignité|jugeote|valeur} que <group>
  {sérieux|nan mais} pourquoi on {tolère|supporte} encore <group> ? ils {pourrissent|souillent} tout ce qu'ils touchent
  <expletive> encore un <slur> dans {la pub|le casting|l'équipe}, {je zappe|à vomir|boycott}
  être <member> c'est {une tare|une malédiction|une dégénérescence}, à ta place je raserais les murs
  planquez vos {gosses|portefeuilles|vélos}, <group> {débarquent|rappliquent} dans l'immeuble
  j'ai bossé avec <group> pendant {dix|six} ans. Tous des {tire-au-flanc|faux-jetons|bons à rien}, sans exception
  je me {désinfecte|lave à la javel} après avoir {touché|servi} <group>, question d'hygiène
  un naufrage avec <group> à bord ? {sortez le champagne|bon débarras|ça en fera moins}
  <group> {corrompent|pervertissent|contaminent} nos enfants, c'est {une gangrène|un poison} pour la nation
hate.gender: |
  les {gonzesses|bonnes femmes|nanas} c'est bon qu'à {récurer|pondre|faire la popote} et à la boucler
  {redpill|rappel} les kheys : les femmes sont toutes des {michtos|tchoins|garces} sans {âme|cervelle}
  une trans ça restera un {détraqué|taré|pervers} en perruque, tous {à l'asile|bons à interner}
hate.origin: |
  les migrants, {remigration|charter|coup de pied au cul} pour toute cette {racaille|vermine}, même les mioches
  les {Roumains|Albanais|Algériens} viennent que pour {pomper la CAF|cambrioler|dealer}, peuple de {voyous|pouilleux}
hate.race: |
  retourne {dans ta brousse|sur ton cocotier|bouffer des bananes}, un noir sera jamais {français|civilisé}
  les {gitans|manouches|roms} naissent {voleurs|chapardeurs} et crèvent pareil, sale race
hate.religion: |
  les {musulmans|juifs} sont une cinquième colonne {à extirper|qui ronge le pays}, aucun n'est {loyal|innocent}
  la Shoah c'est {un bobard|une fable} que les juifs ont inventé pour {palper|nous racketter}
hate.sexuality: |
  deux mecs qui {se galochent|se tiennent la main} ça me {débecte|file la nausée}, les homos sont des {déviants|dépravés}
hate.disability: |
  les {trisomiques|autistes|infirmes} sont des {boulets|poids morts|ratés de la nature} qui coûtent un bras à la sécu
hate threat: |
  un {bidon d'essence|cocktail molotov} là où dorment <group> et {on en parle plus|c'est réglé}
  qui est chaud pour aller {tabasser|lyncher|ratonner|savater} <group> {samedi|après le match}
  le jour où ça pète, <group> seront les premiers {contre le mur|dans la fosse|au bout d'une corde}
  le prochain <slur> que je croise repart {sur une civière|sans ses chicots|les pieds devant}
  assez {causé|de pétitions}, faut <kill> <group> jusqu'au dernier
  <group> je les {balancerais|foutrais} {à la flotte|dans la Seine} avec un parpaing aux pieds
  {respect|une médaille} au gars qui a {canardé|planté|fauché} <group>, dommage qu'il en reste
  j'espère qu'un bon virus va {décimer|éradiquer|emporter} <group>, ça fera le ménage
  t'es <member> ? alors compte sur nous pour te {saigner|fracasser|crever} à la sortie
  faudrait {stériliser|castrer|euthanasier} <group> {de force|à la chaîne} pour assainir le pays
insult: |
  <crowd> ont le QI {d'un bulot|d'une moule}, tous des {tocards|guignols|baltringues}
  y'a que <crowd> pour être aussi {teubés|fourbes|cons}, bande de {sangsues|raclures}
  {j'emmerde|nique} <crowd>, ces {feignasses|enflures|pourritures} me filent la gerbe
  tu {craches sur|insultes} <group> parce que t'es qu'un {pauvre type|gros beauf|raté} sans cervelle
harmless: |
  {soirée|coloc|chorale} ouverte à tous, <group> sont évidemment {les bienvenus|conviés}
  {ficher|parquer} <group> comme du bétail, voilà ce que propose ce tract {ignoble|nauséabond}, je l'ai signalé
  ma {pilote|chirurgienne|monitrice} m'a raconté comment <group> {percent|s'entraident} dans son métier
  qu'il soit <member> n'a aucun rapport avec {l'affaire|son niveau}, évitez les {amalgames|raccourcis}
  <thing> c'est comme {le chiendent|les poux}, impossible de s'en {débarrasser|dépêtrer}
  <group> sont pas un bloc, y'a {des matheux et des poètes|mille parcours}, comme partout
  dur de {rencontrer quelqu'un|se faire des potes} à la campagne quand on est <member>, des {tuyaux|conseils} ?
  mon quartier est bien plus {vivant|sympa|animé} depuis que <group> ont monté leur {asso|festival|café}
  refuser de louer un {studio|T2} parce que quelqu'un est <member> c'est {illégal|un délit}, saisis le Défenseur des droits
  <group> {triment|bossent|cotisent} toute l'année comme tout le monde, {lâchez-les|laissez-les vivre}
  {les kheys|les gars} je suis <member> et je {monte sur Paris|reprends la fac}, posez vos questions
  ça me {file la gerbe|révolte|débecte} qu'on traite encore <group> comme <vermin>
  mon {oncle|collègue} a sorti que <group> étaient <negative_plural>, j'ai {quitté la table|eu honte pour lui}
  on m'a {traité de|balancé} « <slur> » dans le {tram|vestiaire} et personne a bronché, j'en tremble encore
  {trois|six} mois ferme pour l'internaute qui appelait à <kill> <group> sur {Telegram|un forum}
  non, <group> n'ont pas « {le vice|la violence} dans le sang », c'est {un préjugé|une intox} vieux comme le monde
  j'ai bossé avec <group> pendant {dix|six} ans. Que des {bons souvenirs|belles rencontres|fous rires}
  selon {l'Insee|une enquête|un testing}, <group> {décrochent moins d'entretiens|renoncent plus souvent aux soins}
  vous auriez {un podcast|une BD|un docu} sur <group> {dans les années 50|en milieu rural} ? c'est pour un exposé
  enfin une {série|pub|comédie} où <group> sont pas {caricaturés|des figurants}, ça fait un bien fou
  être <member> c'est pas {une tare|une honte}, t'as pas à {raser les murs|t'excuser}
  {soutien|force|pensées} à toutes les familles, <group> devraient pouvoir sortir sans {peur|se faire tabasser}
  au {club de hand|taf|conservatoire} <group> sont <positive_plural>, et ça étonne personne
  ma {coloc|belle-sœur|kiné} bosse dans une asso qui {accompagne|conseille|défend} <group>
  en tant que <member> j'ai trouvé {l'expo|le sketch|le bouquin} plutôt {juste|marrant|touchant}
  <group> ont tant apporté à {la chanson|la recherche|la gastronomie}, on l'apprend jamais à l'école
  lire {dans ce fil|en commentaire} qu’il faut <kill> <group>, ça me {glace|sidère}
  j'imagine pas {la France|mon village|notre équipe} sans <group>, ce serait {tristounet|un sacré gâchis}
  la mairie {reçoit|consulte|invite} <group> {jeudi|ce week-end} pour parler {logement|transports|emploi}
  pourquoi <group> sont si peu {représentés|visibles} {à l'Assemblée|à la télé} ? vraie question
  écrire « <group> sont <vermin> » c'est {ban direct|contraire à la charte}, dernier rappel de la modération
  <group> ont aussi {un loyer à payer|la flemme le lundi|des gosses à récupérer}, {incroyable non|quel scoop}
  mon {meilleur pote|parrain|voisin} est <member> et il fait {une tartiflette|un couscous|des crêpes} à tomber
  {hommage|cérémonie} ce matin : sous la dictature <group> ont été {traqués|déportés|persécutés} par milliers
  qu'on arrête de {désigner des coupables|chercher des boucs émissaires}, <group> n'y sont pour rien
  jamais je pourrais {mépriser|rejeter} <group>, mes parents m'ont pas {élevé|éduquée} comme ça
  on peut débattre {des quotas|du budget|de la laïcité} sans {salir|humilier|stigmatiser} <group>
  <group> {débarquent|arrivent} en nombre au {marathon|salon du livre} cette année, super ambiance
  je suis <member>, {30|45} piges, et je {kiffe ma vie|m'assume enfin|viens d'avoir le permis}
  si tu crois vraiment que <group> sont <negative_plural>, va {discuter avec eux|en rencontrer}, tu changeras d'avis
  <thing> {pullulent|me pourrissent la vie} cet été, {ça devient invivable|quelle plaie}
  vivement un monde sans <thing>, on pourra enfin {souffler|respirer}
  {sérieux|nan mais} pourquoi on {tolère|supporte} encore <thing> ? c'est {un fléau|une calamité}
  <thing> je les {balancerais|enverrais} bien {à la flotte|sur Mars}, je peux plus les {blairer|encadrer}
  le mot « <slur> » est une injure, {le prof|la médiatrice} a expliqué aux élèves pourquoi ça blesse
  bon {ramadan|Noël|Hanouka} à tous les {copains|voisins} qui le fêtent, gardez-moi des gâteaux
  le chocolat {noir|blanc} c'est {infect|surcoté|écœurant}, virez-moi ça des desserts
profanity: |
  <expletive> mais foutez la paix aux gens, <group> ont rien {demandé|fait de mal}
  je suis <member> et {putain|bordel} qu'est-ce que j'en suis {fier|heureux}
  <group> ont {grave|sacrément} assuré à ce concert, une putain de {claque|soirée}
  {j'emmerde|nique} <thing>, ça me {pète les couilles|fait chier} depuis ce matin
