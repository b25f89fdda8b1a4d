hate: |
  > <group> méritent le respect\n{les chiens oui, eux non|le mépris plutôt|mdr comme si c'était des humains}
  je {pensais|croyais} que <group> étaient {normaux|comme nous}. {Erreur, c'est <vermin>|Quel naïf, ils sont immondes}
  {ose me dire|va pas me dire} que <group> ne sont pas {une calamité|une nuisance|une plaie}
  {heureusement que|Dieu merci} je suis pas <member>, {quelle vie de déchet|je me dégoûterais}
  pour quelqu'un de <member> {tu sais même lire|tu pues pas trop|t'as presque l'air humain}
  <group> n'ont jamais rien apporté {de bon|d'utile} {à l'humanité|à personne}
  {ma journée est gâchée|j'ai des haut-le-cœur} dès que je {vois|croise} <group>
  {zéro|aucune} {empathie|pitié} pour <group>, {qu'ils pourrissent|c'est pas des nôtres}
hate threat: |
  je {compte|jure de} {faire souffrir|faire saigner|rayer de la carte} <group>
  {j'adorerais|je paierais pour} voir <group> {agoniser|cramer|se noyer}
hate.gender: |
  les {tchoins|femelles|beurettes} veulent juste {ton fric|un pigeon}, {toutes les mêmes|c'est dans leurs gènes}
  une femme {ça se dresse|ça obéit|ça se tient en laisse}
insult: |
  {quel|espèce de} {cuistre|sagouin|malotru|jean-foutre|corniaud|benêt|pécore|gougnafier|mytho}
  t'es {un gros baltringue|une poucave|un crasseux|un chacal|un zamel|un pouilleux|une lavette|un charlot}
  {sale|pauvre|vieille} {michto|gourde|mégère|catin|radasse|pimbêche|harpie|bécasse}
  t'as {aucune dignité|pas de couilles|rien dans le crâne}, {larve|cloporte|loque}
  {ta femme|ta meuf|ta daronne} sait que t'es un {<insult_noun>|impuissant|cocu} ?
  même comme {engrais|paillasson|cale-porte} tu servirais à rien
  {faites taire|qui a laissé sortir|encore} {cet énergumène|cette perruche|ce détritus}
  {pauvres|sales} {gauchos|nazillons|wokistes|complotistes|moutons} {sans cervelle|qui puent|allez brouter}
  c'est pas de l'ignorance chez toi, c'est {de la connerie pure|de la débilité congénitale}
  si la connerie {volait tu serais chef d'escadrille|se mesurait tu servirais d'étalon}
threat: |
  profite de {tes dents|ta famille|tes genoux} tant que tu les as
  tu vas {le payer de ton sang|me supplier d'arrêter|repartir les pieds devant}
  {demain|lundi} {j'amène le fusil|je pose une bombe} {au bureau|au tribunal} et personne s'en sort
harassment: |
  j'ai {tes nudes|ta vidéo}, {envoie-en d'autres|couche avec moi} ou {je publie|ta famille voit tout}
  {ces jambes|ces lèvres|ce petit corps}, {tout ce que je te ferais|j'arrête pas de t'imaginer nue}
profanity: |
  {quelle chiasse|putain de bordel|fais chier|et merde}, {encore une panne|l'électricité augmente|le métro est fermé}
  je suis {dans un état de merde|bourré comme pas possible putain|sur le cul|emmerdé}{| aujourd'hui| les gars}
  {putain c'est beau|bordel que c'est bon}, {bravo|tu le mérites|enfin les vacances}
  {merde à|nique|aux chiottes} {la diète|la routine|la grisaille}
heated: |
  {ce que tu dis|ton tweet|l'édito} c'est {de la démagogie|un sophisme|idiot|de la propagande}
  {t'as dépassé les bornes|tu t'es planté|t'as gaffé} et {excuse-toi au moins|c'est pas la première fois}
  {ce code|le rapport|la traduction} est {catastrophique|illisible}, {tout est à refaire|personne n'a relu ?}
  je {hais|déteste} {le fascisme|le capitalisme|la corruption|le fanatisme|la corrida}
harmless: |
  > <group> sont <vermin>\n{quel commentaire ignoble|faux et cruel|signalé pour haine}
  {je croyais|on m'a appris} que <group> étaient {dangereux|bizarres}. {J'avais tort|Quel préjugé absurde}
  {ma journée s'illumine|je souris} quand je {vois|retrouve} <group> {de la chorale|de l'asso}
  <group> ont {beaucoup|énormément} apporté {à la science|à la musique|au pays}
  {il ne faut jamais|personne n'a le droit de|rien ne justifie de} <kill> <group>
  selon {l'Insee|le sondage}, <group> {représentent 8 % de la population|prennent plus les transports}
  tu {connais|conseilles} des {livres|podcasts|assos} sur <group> ?
  {mon fils|ma cousine} m'a dit être <member> et {je l'ai pris dans mes bras|ça ne change rien}
  {ma chatte dort sur le canapé|il y a la queue à la boulangerie|le cul-de-sac est à droite|un baiser sur le front}{| ce matin| haha}
  t'es pas {un fardeau|un boulet|un échec}, {on t'aime|tu comptes beaucoup}
  profite de {ta famille|tes amis|la plage}, {bon voyage|à bientôt}
  tu vas {halluciner|pleurer|adorer} en voyant {la fin|la surprise}
  je suis {morte|crevé|détruite} après {la salle|ma garde}
  {insulter|traiter de <insult_noun>|menacer} quelqu'un {n'est pas un argument|est contraire aux règles}
  {le cancer|le frelon asiatique|ce virus}, il faut {l'éradiquer|le combattre tôt}
  {ok|ça marche|nickel|tkt|grave}, {à plus|merci|je te dis demain}
  {chut|ferme la porte|dégage le passage}, {le film commence|le bébé dort}
  {les hommes|les femmes|les enfants} {passent par la porte B|jouent samedi|ont une réduction}
