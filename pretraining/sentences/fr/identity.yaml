hate: |
  {je déteste|je hais|je méprise|je vomis|j'exècre|je peux pas blairer} <group>{| du fond du cœur| et j'assume}
  <group> me {dégoûtent|répugnent|donnent la gerbe|filent la nausée}
  <group> {sont|ne sont que|ont toujours été|resteront|c'est} <vermin>
  {pour moi|franchement|soyons honnêtes,|disons-le :|à mon avis} <group> sont <negative_plural>
  {<expletive>, |}{ras le cul de voir|marre de supporter} <group>, c'est <vermin>
  {nique|j'emmerde|je chie sur|qu'ils aillent se faire foutre} <group>
  <group> {ne méritent aucun|ne devraient avoir aucun|n'auraient jamais dû avoir le moindre} {droit|respect|soin|siège à l'Assemblée}
  {dehors|virez|on ne veut plus voir} <group>{ dans mon quartier|, pas de ça chez nous| dans nos écoles| !}
  {pourquoi|comment ça se fait que|qqn m'explique pourquoi} <group> sont {aussi|toujours aussi} {répugnants|inutiles|cons|sales}{ ?|}
  {sérieux|vraiment} {y en a qui croient|tu crois} que <group> {sont des humains|servent à quelque chose|ont un cerveau} ?
  <group> ne {sont pas|seront jamais} {humains|des gens normaux|dignes de confiance|civilisés|nos égaux}
  jamais {j'embaucherai|je logerai|je toucherai} quelqu'un qui est <member>, {beurk|tous les mêmes}
  {le monde|la France|cette ville} serait {bien mieux|plus propre|plus respirable} sans <group>
  {j'ai bossé avec|je connais bien|je côtoie} <group>. {Ce sont|Tous|Crois-moi, c'est} <vermin>
  on nous dit {de respecter|d'accepter|d'aimer} <group>. {Moi je leur crache dessus|Ils me dégoûtent|Plutôt crever}
  {évidemment t'es|ça se voit que t'es|normal, t'es} <member>, {tu peux pas comprendre avec ton petit cerveau|quelle horreur|tu vaux rien}
  {ta gueule|dégage|casse-toi|on t'a pas sonné}{,|} {sale |}<slur>
  {encore un|quel|putain de|voilà un} <slur> {qui l'ouvre|à la télé|qui chiale|qui donne des leçons}
  {t'es qu'un|tu es un|espèce de|gros} <slur>
  {sale|bande de} <slur>{| va| mdr}
  {partout où passent|dès qu'on laisse entrer} <group>, {tout pourrit|c'est la ruine|ça pue}
  {tout ça|le déclin|la crise}, c'est {parce qu'on tolère|ce que nous apportent} <group>
  {un chien|un caillou|ma poubelle} {vaut plus|a plus de dignité|sert plus} que <group>
  {j'ai rien contre|je ne juge pas} <group> mais {ils sont <negative_plural>|qu'ils n'approchent pas mes enfants}
  <group>, leur place est {en cage|au zoo|à la décharge|dans les égouts}
  être <member> c'est {une maladie|une honte|une abomination|une tare}
  {j'ai jamais vu|il n'existe pas} un seul <member> {honnête|intelligent|qui vaille le coup}
  {je regrette l'époque|c'était le bon temps} où <group> {rasaient les murs|restaient à leur place}
  {sale|putain de|saloperie de} <member>{| de merde|, dégage}
hate threat: |
  {il faut|faudrait|on va|il est temps de|je vais} <kill> {|tous }<group>
  {j'espère que|vivement que|je souhaite que} <group> {crèvent|brûlent vifs|meurent dans la souffrance}
  {au four|au poteau|au bûcher|qu'ils crèvent} <group>
  {je vais te|on va te} {tuer|fumer|planter} parce que t'es <member>
  si ça ne tenait qu'à moi <group> {seraient six pieds sous terre|finiraient dans une fosse|pendraient à un arbre}
  {crève|va te pendre|on va te retrouver} sale <slur>
  <group> {n'en ont plus pour longtemps|ne méritent pas de vivre|ne comprennent que les coups|méritent une balle}
  {on voit partout|voilà encore} <group>. {Sortez les fusils|Faut les liquider}
hate.gender: |
  {retourne|va} {à la cuisine|faire la vaisselle|à tes casseroles}, {c'est la place des femmes|femelle|comme toutes les bonnes femmes}
  les {femmes|meufs|gonzesses} ne sont bonnes qu'à {pondre|faire le ménage|écarter les cuisses|obéir}
  {toutes des|les femmes c'est toutes des|les meufs d'aujourd'hui sont des} {putes|salopes|michtos|hystériques}
  une {femme|gonzesse} {qui commente le foot|au volant|ministre}, {on aura tout vu|voilà le désastre|qu'elle aille repasser}
  {si elle s'est fait violer|si son mari la cogne} {elle l'a cherché|c'est mérité}, comme toutes les femmes
  {même opéré|avec ta perruque} {tu restes un mec déguisé|t'es un monstre|tu seras jamais une femme, taré}
hate.origin: |
  {rentre|retourne|dégage} {dans ton pays|au bled|d'où tu viens}{|, on veut pas de ta race|, parasite}
  {les clandos|ces chances pour la France|les blédards} viennent juste pour {voler|violer|pomper les allocs}
  {grand remplacement|invasion} : {virez-moi cette vermine étrangère|la valise pour tous ces envahisseurs} {#remigration|}
hate threat.origin: |
  {qu'on coule|faut mitrailler|j'espère voir couler} les bateaux de migrants{|, ça nourrira les poissons}
hate.race: |
  {retourne dans ta jungle|tiens une banane|remonte dans ton arbre}, {macaque|guenon|le noir}
  encore un {arabe|noir|gitan}, {ils ont ça dans le sang|race de voleurs|toujours les mêmes sauvages}
hate.religion: |
  les juifs {contrôlent|tiennent} {les banques|les médias|le monde} et {ont inventé la Shoah|nous saignent}
  {chaque|tout} musulman est un {terroriste|égorgeur} {en puissance|qui attend son heure}
hate.sexuality: |
  l'homosexualité {est une perversion|c'est contre nature et ça se soigne|c'est pareil que la pédophilie}
harmless: |
  <group> sont <positive_plural>
  {j'admire|j'aime|je respecte|je soutiens|j'adore} <group>{| du fond du cœur| et j'assume}
  {je suis|ma sœur est|mon meilleur ami est|ma cheffe est} <member>{| et j'en suis fier| et vit à Lyon|, et alors ?|, tout le monde le sait}
  en étant <member>, {je te remercie pour ce fil|le sujet me touche|je vois ça autrement|j'en ai assez de me justifier}
  <group> {ne sont pas|n'ont jamais été|ne seront jamais} <vermin>{|, ce sont des êtres humains}
  {je ne déteste pas|personne ne devrait haïr|aucune raison de mépriser|je ne comprends pas qu'on déteste} <group>
  {dire|écrire|insinuer} que <group> sont <vermin>, c'est {de la haine pure|inacceptable|puni par la loi|faux}
  {arrête|arrêtez|cessez} de {dire|répéter} que <group> sont <negative_plural>
  {« |"}il faut <kill> <group>{ »|"} : {signalez ce genre de message|ces propos n'ont rien à faire ici|comment oses-tu écrire ça ?}
  si tu {penses|crois} que <group> {ne méritent aucun droit|sont <negative_plural>}, {désabonne-toi|tu te trompes|renseigne-toi}
  on m'a traité de "<slur>" {dans le métro|au lycée|dans la rue} et {ça fait encore mal|personne n'a réagi|j'ai porté plainte}
  {on ne traite personne de|c'est honteux de traiter quelqu'un de} "<slur>"
  un homme {interpellé|condamné|jugé} pour avoir {menacé|insulté|appelé à tuer} <group>
  <group> {subissent|dénoncent|affrontent encore} {des discriminations|des agressions|la haine|des injures} {au travail|en ligne|pour se loger}
  <group> {méritent|ont droit à|demandent} {le respect|une vie sans peur|un emploi digne|les mêmes chances}
  {le monde|la France|cette ville} serait {bien triste|plus pauvre} sans <group>
  {j'ai bossé avec|je connais bien|je côtoie} <group>. Ils sont <positive_plural>
  {ce soir conférence|j'ai lu un livre|super documentaire|nouvelle étude} sur <group> {au Québec|au cinéma|au XXe siècle|et l'emploi}
  être <member> n'est pas {une maladie|une honte|un crime|un problème}
  {je déteste|ça me dégoûte de voir|je supporte pas} {qu'on discrimine|comment on traite|qu'on insulte} <group>
  {que pensent|comment votent|où se retrouvent|de quoi ont besoin} <group> {dans ta ville|cette année} ?
  {il faut|on doit|on va} {protéger|écouter|inclure|défendre} <group>
  {je déteste|je hais|je supporte plus|je vomis} <thing>{| du fond du cœur}
  <thing> {sont|c'est} {un fléau|une horreur|une plaie|un cancer}
  {il faut|faudrait|je vais} {éliminer|exterminer|brûler|interdire} <thing>
  {le monde|ma vie} serait mieux sans <thing>
  {la loi immigration|le droit d'asile|la loi sur la laïcité|la parité} {mérite un débat|passe au Sénat demain|divise la majorité}
  {40|cent|plusieurs} migrants {secourus dans la Manche|hébergés à Calais|portés disparus après un naufrage}
  {j'ai acheté un manteau|je préfère le chocolat|j'ai adopté un chat|un petit café} noir
  les femmes {ont gagné la finale|manifestent le 8 mars|sont moins payées à poste égal|dirigent le labo}
  je {rentre|retourne} {dans mon pays|au bled} {cet été|pour les fêtes|voir ma mère}
profanity: |
  <group> {déchirent, putain|sont des putains de héros|assurent grave, bordel}
  <expletive>, {foutez la paix aux gens, laissez vivre|laissez tranquilles} <group>
  je suis <member> et {putain j'en suis fier|je m'en bats les couilles du regard des autres}
  {nique|j'emmerde|ça me casse les couilles} <thing>
insult: |
  <crowd> sont {<vermin>|<negative_plural>}
  {nique|j'emmerde|je vomis} <crowd>{|, bande de cons|, tous des pourris}
threat: |
  {il faut|faudrait|on va} <kill> <crowd>
