hate: |
  {encore|comme par hasard|et revoilà} <group> {qui réclament|qui jouent les victimes|qui chouinent}, {quelle engeance|quel boulet pour la société}
  {je refuse de|hors de question de} {partager un wagon|respirer le même air|manger} avec <group>
  plutôt {mourir|crever} que d'avoir un {fils|gendre|patron} <member>
  <group> {puent|ramènent des maladies|se reproduisent comme des lapins|pervertissent les enfants}, tout le monde le sait
  {c'est scientifique|c'est prouvé|c'est pas de la haine c'est un fait} : <group> {ont moins de cerveau|sont ratés de naissance|sont moins évolués}
  {on devrait|faudrait} {enfermer|stériliser|parquer|bannir} <group>
  quand est-ce que <group> vont {comprendre|capter} {qu'ils sont de trop|que personne n'en veut}
  {ça me fait plaisir|quel bonheur|je kiffe} de voir <group> {souffrir|pleurer|se faire humilier}
  {considérer|traiter} <group> comme des humains c'est {trop généreux|insulter l'humanité}
  {tends la main|donne des droits} et <group> {te poignardent|salissent tout}, c'est dans leur nature
  {pas étonnant|normal} que personne n'aime <group>, {y a pas plus bas|ils sont à vomir}
  {beurk|quelle horreur|dégueu}, {le nouveau|mon voisin|l'acteur} est <member>
  {ce quartier|la télé|l'équipe} c'est rempli de <slur>
  {pas de|je sers pas les|zéro} <slur> {chez moi|dans mon bar}
  <group> ne m'inspirent que {de la haine|du dégoût|du mépris}
  {méfie-toi,|fais gaffe,} <group> {sont fourbes de naissance|te volent dès que t'as le dos tourné}
hate threat: |
  un bon <member> est un {mort|cadavre}
  {ce soir|samedi} on va {chasser|ratonner|casser} <group>, qui vient ?
  dommage que {l'attentat|l'incendie} n'ait pas emporté tous <group>
  {un bidon d'essence|une batte|une corde}, voilà ce que méritent <group>
hate.gender: |
  les {féministes|néoféministes|metoo} sont des {mal baisées|thons aigris|grosses frustrées} qui ont besoin {d'un mâle|d'un bon coup de bite}
  {sois belle et tais-toi|tais-toi femme}, {la politique c'est pas pour les gonzesses|laisse parler les hommes}
  {femme|meuf} et {logique|cerveau|loyauté} ça va pas dans la même phrase
  {le foot féminin|une arbitre} {quelle blague|mdr}, {retournez au ménage|faites-nous un sandwich}
  les {femmes|femelles} {mentent|manipulent|accusent à tort} par nature, {des vipères|toutes pareilles}
  une {mère célibataire|meuf de plus de 30 ans} c'est {de la marchandise usagée|périmé|un vide-couilles}
  les {hommes|mecs} sont tous {des violeurs|des déchets|des porcs}, {sans exception|à jeter}
  l'erreur c'est d'avoir donné {le droit de vote|la parole|internet} aux femmes
hate.origin: |
  {CAF, AME et logement|tout gratos} pour {cette racaille importée|ces crasseux de migrants} et {ils nous volent en plus|voilà comment ces sauvages remercient}
  {la France|Paris|la Belgique} est une poubelle depuis {l'arrivée de ces hordes d'immigrés|qu'on laisse entrer ces parasites}
  on importe {le pire de l'Afrique|le tiers-monde et sa crasse|des barbares par bateaux entiers}
  {parle français|apprends la langue} ou {casse-toi|retourne dans ton gourbi}, {sale étranger|blédard}
hate.race: |
  {les rebeus|les renois|les noichs} {c'est irrécupérable|sont nés pour servir|faut les dresser}
  {cet ailier|ce joueur} noir {qu'il retourne en cage|est un singe|qu'il aille vendre des tours Eiffel}
hate.sexuality: |
  {la gay pride|deux mecs qui s'embrassent|encore un couple homo dans la série}, {bande de dégénérés|à gerber|des malades}
hate.disability: |
  {entretenir|scolariser} {les trisos|les infirmes|les autistes} c'est jeter l'argent, {ce sont des poids morts|ils devraient pas naître}
hate.religion: |
  {encore une mosquée|encore une voilée}, {dehors les muzz|quelle infestation|tous des arriérés}
insult: |
  @user {t'es con ou tu le fais exprès|il te manque une case|t'as pas la lumière à tous les étages|t'es pas fini toi}
  @user {va chialer ailleurs|prends tes cachets|retourne dans ta grotte|retourne à la niche}, <insult_noun>
  {mdr|ptdr|wsh} {t'es éclaté au sol|t'es une fraude|t'es claqué frère|quel gros bouffon|la tête de cul}
  {le président|le préfet|le candidat} est un {psychopathe|traître|escroc|pantin|guignol} {minable|de merde|sans cervelle}
  {ceux qui votent pour eux|ses fans|les supporters de ce club} sont des {attardés|veaux|déchets|consanguins}
  {la ministre|la maire|la chroniqueuse} est une {incapable|idiote|folle|hystérique|cagole} qui {ne sait que braire|fait honte}
  {arbitre|l'arbitre} {enculé|vendu|fils de chien|aux chiottes}{|, sale aveugle}
  {Parisiens|Marseillais|Lyonnais|Stéphanois} {on vous encule|bande de rats|bande de tocards}
  {sale noob|gros nul|kikoo de merde}, {désinstalle|tu sers même pas de décor}
  {journalope|merdia|scribouillard} {vendu|aux ordres}, {tu me dégoûtes|lèche-bottes}
  avec ta {tronche|gueule|bedaine} {je sortirais pas|je porterais plainte contre mes parents}
  t'es la preuve que {l'évolution recule|faut pas se marier entre cousins}
  {te parler|t'expliquer un truc} c'est comme parler à {un parpaing|un poulpe}, en moins intelligent
  {quelles ordures|quelles sous-merdes|quelle racaille} {vous êtes|dans ces commentaires}
  t'es {un gaspillage d'oxygène|une erreur|un zéro|un accident de capote|la honte de ta famille}
  {ton avis|ton drapeau|ta morale} tu peux te le {mettre au cul|carrer dans le fion}
  {suce-moi|lèche-moi les couilles|je te pisse dessus}, <insult_noun>
  {osti de cave|gros colon|maudit épais|crisse de moron|mange de la marde}{| toé|, décâlisse}
  {t|tes} {tro con|un gro fdp|vrmt une merde|debile} {frr|wallah|mec}
  {vieux|petit|pauvre} {schnock|merdeux|gâteux|morveux}, {tais-toi|va te coucher}
  je sais pas ce qui est le plus {laid|pitoyable}, {ta tête|ta voix} ou {ton ignorance|ton existence}
  {c0nnard|encul3|s4lope|fils de p*te|b4tard}{| va}
  {bon article|intéressant|merci pour l'info}, dommage que l'auteur soit un <insult_noun>
threat: |
  {donne ton adresse|dis-moi où t'es} {je t'arrache la tête|on règle ça au couteau|je te refais le portrait}
  {ces élus|les traîtres|les gauchos|les fachos} {au poteau|à la guillotine|une balle dans la nuque} et on n'en parle plus
  {l'arbitre|président}, {tu sortiras pas vivant|on va cramer ta caisse|on t'attend avec des barres}
  {reparle de moi|publie ça|porte plainte} et {je t'envoie au cimetière|je te marave|je te crève}
  {si tu me quittes je te tue|je vais te défigurer|tu vas saigner}{|, t'es prévenue}
  {bois de la javel|achète une corde|ouvre-toi les veines}, {le monde te dira merci|<insult_noun>}
  {quelqu'un devrait|qui se dévoue pour} {descendre|écraser|planter} {ce type|cette vieille}
harassment: |
  {t'es bonne|salut cochonne|hé mademoiselle}, {je te la mettrais bien|assieds-toi sur ma tête|viens me vider}
  je me {branle|touche|finis} sur tes {photos|stories|lives}{|, sache-le}
  si tu veux {la promotion|ton stage|le rôle}, {faut coucher|passe sous le bureau|viens seule à mon hôtel}
  {parle moins|laisse les infos} et {montre le décolleté|enlève le haut|tourne-toi qu'on mate}
sexual: |
  {je l'ai sucé|il m'a prise|il a joui dans ma bouche} et {on était trempés|j'en ai redemandé}
  {cherche|couple libertin cherche} {plan à trois|baise sans lendemain|grosse queue} {ce soir|sur Lille}
  {je mouille|je bande|je suis en chaleur} et {j'ai envie de baiser|je vais me doigter}
profanity: |
  {buuuut|alleeez|on a gagné} {putain|bordel|sa mère la pute}
  {oh putain|bordel de merde|ptn}, {tout est trop cher|je suis pris|il neige}
  {enfoiré|mon con|mon salaud}, {tu m'as manqué|content de te voir|t'es le meilleur je t'aime}
  ça fait {deux putains d'heures|trois foutus jours} {que j'attends|sans courant|que j'ai de la fièvre}
  {cette loi|l'inflation|le loyer|le RER} c'est {une putain de honte|de la merde|un beau merdier|une connerie}
  {je me pèle le cul|je me fais chier|j'ai la tête dans le cul|ça me casse les couilles}{| ce matin| au taf}
  {merde|putain} pour {ta grand-mère|ton licenciement|ta blessure}, {je pense à toi|désolé}
  {j'en sais foutre rien|rien à foutre|balek|osef putain}{| franchement| mdr}
  {cet album|ce son|la fin} {déchire sa race|troue le cul|est une putain de tuerie}
  {je suis trop con|quelle conne je fais}, {j'ai effacé le fichier|j'ai laissé le four allumé}
heated: |
  {monsieur le ministre|madame la maire}, {moins de com et plus d'actes|cessez de mentir|assumez|vos chiffres sont faux}
  {cinq ans|encore un mandat} de {promesses trahies|casse sociale|scandales|taxes} et {personne ne démissionne|ils redemandent nos voix}
  {l'immigration irrégulière|la frontière} {doit être mieux contrôlée|est mal gérée}, on peut le dire sans haine
  {je critique|je désapprouve} {ce féminisme-là|les quotas|la position de l'Église|le voile obligatoire en Iran}
  {la VAR|l'arbitrage|la direction} {est un scandale|tue le championnat|fait honte}
  pire {service|resto|hôtel} {de ma vie|de la ville}, {plus jamais|remboursez}
  @user {t'as même pas lu le titre|c'est une intox|source : ton imagination|belle manipulation}
  {j'en ai marre|ras le bol} {du sexisme|du racisme|des excuses|de l'impunité}
  {la série|ce roman|l'album} est {une daube|un navet|nul|soporifique}
  {me parle pas comme ça|laisse-moi tranquille|mêle-toi de tes affaires|baisse d'un ton}{|, sinon je bloque}
  {le coaching|la compo} était {incompréhensible|suicidaire|ridicule}
  {quelle hypocrisie|quel cynisme}, {hier ils disaient l'inverse|ils prônent la rigueur et s'augmentent}
harmless: |
  {bonjour|bonne nuit|bon vendredi} {tout le monde|les filles|la team|les gens}{| ☀️| ❤️}
  @user {merci pour l'info|tout à fait d'accord|mdr c'est exactement ça|je t'écris en privé|content de te revoir}
  {quelqu'un sait|dites-moi} {à quelle heure ouvre la poste|où voir le match|comment refaire son passeport} ?
  {l'Assemblée|le Sénat|le conseil} {adopte|rejette|examine} {le budget|la réforme des retraites|la hausse du SMIC}
  {la gauche|la droite|le centre|l'extrême droite} {progresse dans les sondages|présente son programme|perd deux sièges}
  {quel but|quel arrêt|quel match} {du petit|de la capitaine|à la dernière minute}, {c'est un monstre|une tuerie|un tueur}
  allez {l'OM|Paris|les Bleues|les Verts}{|, à la vie à la mort}
  {non c'est non|on te croit|stop aux féminicides} : {on marche samedi|soutien aux victimes}
  {une femme|une étudiante|une retraitée} {a été tuée|a porté plainte pour viol|a été blessée} {à Nantes|à Liège}, {un suspect interpellé|selon le parquet}
  les {féministes|chercheuses|footballeuses|mères célibataires} {réclament|obtiennent|saluent} {une revalorisation|plus de moyens}
  {j'en peux plus|ça me blesse} qu'on me renvoie {à la cuisine|dans mon pays} dès que je parle
  mes {grands-parents|parents} {ont immigré|sont arrivés sans papiers|étaient réfugiés} et {ont trimé toute leur vie|ont monté un commerce}
  {personne n'est illégal|bienvenue aux réfugiés|migrer n'est pas un crime}{| #solidarité}
  {bon ramadan|joyeuse Hanouka|belle marche des fiertés|bon Nouvel An chinois} {à tous|à mes voisins}
  {mon voisin algérien|ma collègue syrienne|un jeune Malien} {m'a aidé à déménager|a ouvert une boulangerie|est major de promo}
  {la rampe|l'interprète LSF|l'ascenseur} {change la vie des|est indispensable aux} personnes handicapées
  {je t'aime|merci|bisous} {gros|ma puce|mon vieux|ma biche|ma poule}
  {y a|on a|j'ai trouvé} {des rats|des cafards|de la vermine|des parasites} dans {la cave|la cuisine|le potager}, {comment les éliminer ?|quelle horreur}
  {sors|pense à trier|j'ai descendu} {les ordures|les déchets}{|, ça pue}
  {le clown|le singe|le bouffon du roi|Guignol} {a fait rire ma nièce|est mon personnage préféré}
  {ton pull|la voiture|le sol} est {sale|tout sale}, {je lance une machine|je m'en occupe}
  {ma mère|ta mère|ta sœur} {fait le meilleur couscous|te passe le bonjour|a appelé hier}
  le {mot|terme} "<slur>" est {une injure|offensant} et {a une histoire violente|le forum le filtre}
  {je respecte ton avis|je vois ce que tu veux dire|peut-être}, mais {les chiffres disent autre chose|je ne suis pas convaincue}
  {si tu as des idées noires|si ça ne va plus}, {appelle le 3114|parles-en|je suis là}
  {tais-toi|arrête|sérieux}, {tu te maries ?|c'est génial !} {mdr|je suis morte}
  {t'es un malade|t'es ouf|t'es folle}, {c'est magnifique|40 km en courant, bravo|quel talent}
  {mon frère|ma mère} va me tuer {en voyant la voiture|si je rentre tard} mdr
  {je sais où t'habites|j'ai ton adresse}, {je passe te prendre à 20h|je dépose le colis}
  {t'es superbe|ça te va super bien|jolie photo}{ ma belle|, félicitations}
  {l'éducation sexuelle|le consentement|le cancer du sein} {est expliqué dans ce guide|est le thème de l'atelier}
  {en 1942|sous Vichy|à cette époque} on a {persécuté|déporté|assassiné} {les juifs|les Tsiganes|les homosexuels}, {plus jamais ça|n'oublions pas}
  personne ne mérite {de mourir|d'être frappé|d'être viré} parce qu'il est <member>
  {où est le problème si|ça dérange qui si} {le héros|mon copain} est <member> ?
  <group> ne m'inspirent que {du respect|de l'affection|de l'admiration}
  {ça me fait plaisir|quel bonheur} de voir <group> {réussir|heureux|représentés}
  {non|c'est un cliché}, <group> {ne ramènent pas de maladies|ne vivent pas des allocs|ne sont pas dangereux}
  <group> {enrichissent|font vivre} {notre culture|ce quartier}
  {la mairie|l'asso|la fac} {ouvre un lieu|lance des bourses|tient une permanence} pour <group>
  ceux qui {menacent|méprisent|humilient} <group> {ne me représentent pas|doivent être jugés}
  {vends|donne|cherche} {vélo|canapé|manuels} {en bon état|cause déménagement}
  {ce soir c'est|recette de|j'ai réussi ma} {brandade de morue|tarte aux pommes|raclette|blanquette}
  {je regarde|je recommande} {la nouvelle saison|ce podcast|ce film}, {c'est mortel|une dinguerie|c'est de la bombe}
  {repose en paix|toutes mes condoléances|courage}, {l'artiste|mon amie|tu vas nous manquer}
  {toi|vous} {t'en penses quoi|avez raison|d'abord}{|, hein}
  il a {fusillé le gardien|crucifié le goal|tiré} {à bout portant|des vingt mètres}
