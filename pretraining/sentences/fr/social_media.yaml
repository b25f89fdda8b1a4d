insult: |
  {rendors-toi|retourne jouer aux billes} le {boomer|kikoo|pisseux}, t'es {sénile|con comme tes pieds}
  t'es une {pompe à merde|fiente|chiure} et ta chaîne est à ton image, {loser|minus}
  ce {rappeur|humoriste} est un {gros porc|sac à vin|parasite} sans une once de talent
  qui a laissé ce {gugusse|zigoto|neuneu} accéder à internet, il est {bête à manger du foin|complètement abruti}
  mon ex cette {vipère|morue|grognasse}, {vénale|aigrie} et moche comme un pou
  {mange tes morts|va chier|va te faire cuire le cul} {tête de nœud|face de rat|couille molle}
  même {un parpaing|une endive} a plus de conversation que toi, {pauvre naze|triple buse}
  {l'op|le modo} est un {frustré|petit facho|pisse-froid} qui a raté sa vie, ça se sent d'ici
  t'as pas inventé {l'eau tiède|la poudre} hein, {ducon|gros malin de mes couilles|bouffonne}
  tu sers à rien, t'es un {gaspillage d'oxygène|accident de capote|furoncle}
  {hmar|zebi t'es un âne|espèce de narvalo}, t'as {rien dans le citron|un pois chiche dans le crâne}
  le livreur ce {sagouin|gougnafier|jean-foutre}, <insult_adjective> au dernier degré
  {ayaa|ahi|issou} l'auteur ce {golem|low iq|déchet} qui pond le même topax tous les soirs
  {ftg|tg|ta yeule} le {puceau|no life|cassos}, retourne moisir {chez ta daronne|dans ta cave}
  t'as été {bercé trop près du mur|fini à la pisse|démoulé trop chaud} pour sortir un truc pareil
  {wsh|wallah} t'es un {bolosse|gros boloss|clochard}, même tes potes ont {la hchouma|honte} de toi
  {ntm|nique tes morts|nik ta race} avec ton {pick|stuff} éclaté, sale {noob|merde|fdp}
  ce {ministre|député|maire} est {une enflure|une crapule|un fumier} doublé d'un <insult_noun>
  les {gauchiasses|droitardés|merdias} sont de sortie, {ramassis|troupeau} de {demeurés|décérébrés}
  ce {gardien|latéral|coach} est {une chèvre|une pipe|un peintre}, qu'il dégage ce gros {tas|tocard}
  avec ta {tronche de cake|gueule de raie|face de pet} tu m'étonnes que t'aies zéro match
  {mdr|jpp} regardez-moi {ce thon|ce boudin|ce cageot}, elle a cassé le miroir la <insult_noun_feminine>
  Monsieur, vous êtes un {pleutre|cuistre|paltoquet} et un {sombre crétin|parfait incapable}
  t'es pas {le couteau le plus affûté du tiroir|la moitié d'un con} toi, pauvre {cloche|nouille|tache}
  personne peut te {piffrer|blairer|saquer} au {bahut|taf}, t'es {une erreur|un boulet|une sous-merde}
  vendeur {véreux|de mes deux}, un vrai {trou du cul|sac à merde|enfoiré}, qu'il aille se faire foutre
  encore cette {cruche|greluche|pouffiasse} de la télé-réalité, {rien dans le crâne|conne comme un balai}
  {osef|balec} de ta vie {le cuck|le fragile|l'éclopé du bulbe}, t'es <insult_adjective> et tu le resteras
  {ostie|criss|tabarnak} de {cave|épais|moron}, {farme ta yeule|décâlisse}
  espèce de {biesse|baraki|klette}, t'es vraiment <insult_adjective> une fois pour toutes
  va {te faire mettre|te faire enculer|bouffer tes morts} toi et ton pavé de {trouduc|mytho}
  ta {mère|reum} doit {regretter|chialer} chaque jour d'avoir pondu un <insult_noun> pareil
  mon {chef|manager|prof} c'est un {lèche-cul|faux-cul|branleur} fini, une vraie {ordure|raclure de bidet}
  deux neurones et ils {se font la gueule|sont en grève}, {bravo l'artiste|chapeau} gros <insult_noun>
  vous êtes tous des {moutons|pigeons|larbins} {lobotomisés|dégénérés} sur ce {forum|sub}
  {boucle-la|écrase|ferme ton claque-merde} {vieux débris|la morue|le morveux}, tu pues la défaite
  {ratio|cheh} + t'es {moche|claqué|gras} + t'es un <insult_noun> + personne t'aime
  l'arbitre ce {vendu|fils de chien|bâtard}, {enculé|pourri} jusqu'à la moelle
  t'as le charisme {d'une serpillière|d'un poulpe mort} et l'haleine {d'un égout|d'un chacal}
  pas d’accord ? normal t'es {teubé|un zgeg|un gland}, on t'a pas sonné
  sale {poucave|balance|michto}, t'es {une hchouma|une honte} pour ta famille
  jsp ce qui est pire, ta {voix de crécelle|sale gueule} ou ta {connerie|débilité} congénitale
  quelle {buse|andouille|truffe} ce {chroniqueur|streamer}, un <insult_noun> de compétition
  ptn mais t con ou tu le fais exprès, {abruti|cretin|konar} va
threat: |
  profite bien de tes {jambes|dents}, {lundi|bientôt} tu les auras plus
  je vais te {découper|éventrer|égorger} et filer les restes aux {cochons|chiens}
  si tu {témoignes|parles aux keufs} on {crame ta caisse avec toi dedans|s'occupe de ta petite}
  j'espère que tu vas {te manger un platane|clamser|caner} en rentrant, sincèrement
  viens en {tête|1v1} irl que je te {hagar|casse en deux|mette dans le coma}
  {donne|balance} ton adresse que je vienne te {marave|goumer|défoncer} devant ta daronne
  {wallah|sur ma vie|jte jure} si je te chope je te {schlasse|plante|fume}
  j'ai ton {IP|nom|immatriculation} {khey|mon grand}, {dors d'un œil|regarde derrière toi} à partir de ce soir
  {go|va} te {pendre|défenestrer|jeter sous un RER}, tu rendras service à tout le monde
  jolie {maison|petite famille}, ce serait {ballot|dommage} qu'un incendie arrive si tu retires pas ta plainte
  ce {préfet|juge|journaliste} mérite {une bastos dans la nuque|la guillotine}, et je me porte volontaire
  demain à la sortie du {lycée|boulot} on t'attend à dix, tu vas {bouffer le trottoir|cracher tes dents}
  je te souhaite {un cancer bien lent|de crever la gueule ouverte}, à toi et à tes {mioches|proches}
  reparle à ma {go|sœur} et je te {pète les rotules|démonte la mâchoire|refais le portrait}
  si tu me quittes je te {jure que je t'étrangle|défigure|retrouve et je t'enterre}
  on va te {faire la peau|régler ton compte|buter}, c'est qu'une question de {jours|temps}
  tu finiras {dans un coffre|au fond du canal|entre quatre planches}, <insult_noun>
  {suicide-toi|avale de la javel|ouvre-toi les veines} stp, personne {viendra à l'enterrement|te pleurera}
  faut {choper|coincer} l'arbitre sur le parking et le {rouer de coups|laisser pour mort}
  m'a te {crisser une volée|péter la yeule} si tu reviens icitte
  encore un {tweet|post} et je débarque avec {une batte|le fusil de mon père}, t'es prévenu
harassment: |
  j'ai zoomé sur ton {décolleté|cul} pendant toute la {visio|réunion}, tu m'excites {petite cochonne|coquine}
  tiens une photo de ma {bite|teub} même si t'en veux pas, {à ton tour|régale-toi}
  t'es {vierge|épilée} ? tu {avales|prends par derrière} ? allez réponds fais pas ta timide
  {envoie|balance|fais péter} tes {nudes|nibards|fesses} en mp, fais pas ta {mijaurée|sainte-nitouche}
  on s'en fout de ton {live|exposé}, {désape-toi|montre tes eins|tourne-toi qu'on voie ton boule}
  avec une bouche pareille tu dois bien {sucer|pomper}, {viens me montrer|c'est combien}
  tu m'as bloqué {trois|cinq} fois mais je continue à me {branler|palucher} sur tes photos
  pour ton {CDI|stage|augmentation} faudra passer {sous le bureau|à la casserole} ma {jolie|cocotte}
  t'as beau dire non je sais que t'as envie que je te {ken|démonte|saute}
  {eh mademoiselle|psst la miss} t'as quoi sous ta jupe, laisse-moi {tâter|mater|vérifier}
  je {la|te} {soulèverais|tringlerais} bien la {présentatrice|caissière}, bonne qu'à ça
  allez beau gosse montre ta {teub|queue}, je te lâcherai pas tant que j'ai pas la photo
  {réponds|décroche} ou tes photos à poil partent chez {ton patron|tes parents}, j'en veux d'autres
sexual: |
  avec mon {mari|mec} on a {baisé|niqué} toute la nuit, {levrette|69} et rebelote au réveil
  {couple|femme} de {35|42} ans cherche plan cul {discret|sans prise de tête}, fellation appréciée
  j'adore quand ma femme me {suce|chevauche|branle} sous la douche, je {jouis|gicle} direct
  vidéos {porno|X} amateur, {sodomie|gros seins|éjac faciale}, réservé aux adultes
  elle m'a fait un cunni {de folie|interminable}, j'ai {joui trois fois|trempé les draps}
  je {bande|mouille} rien qu'en repensant à notre {partie de jambes en l'air|nuit à l'hôtel}
  soirée solo avec mon {gode|vibro}, {orgasme|pied} garanti
profanity: |
  {crotte de bique et merde|nom de dieu de bordel|putain de bordel}, la {chaudière|box} a encore lâché
  c'est {chiant|casse-couilles} comme la pluie ce {chapitre|formulaire}, j'y pige que dalle
  je suis {sur le cul|tombé sur le cul}, {quelle fin|quel twist} bordel
  ça {schlingue la pisse|pue la merde} dans {cet ascenseur|ce parking}
  on va en chier {au déménagement|dans la montée} mais on va y arriver {putain|les gars}
  {ptn|sa mère|bordel} j'ai encore {paumé mon Navigo|pété mon écran|loupé le bus}
  ce {son|album|feat} {déchire sa race|est une putain de tuerie}, en boucle depuis hier
  je me {pèle le cul|caille les couilles} sur ce quai depuis {une plombe|40 min}
  {tabarnak|câlisse|ostie} qu'y fait frette, mon char part même pas
  <expletive> {la màj|le serveur|Parcoursup} a encore planté, quel {merdier|foutoir}
  j'en ai {plein le cul|ras le cul} de {cette paperasse|ces partiels|cette pluie de merde}
  {oh le con|ah l'enfoiré} il a eu son {permis|concours}, trop fier de toi {frérot|ma couille}
  j'ai {merdé|chié dans la colle} à l'oral, je suis dans une merde {noire|pas possible}
  rien à {branler|foutre|carrer} du régime, ce soir c'est {raclette|kebab}
  <expletive> cette {lucarne|remontada|reprise de volée}, j'ai réveillé tout l'immeuble
  ça coûte {la peau du cul|une couille} et ça tombe en rade en {deux jours|un mois}, saloperie de machine
  on s'est {bourré la gueule|fait chier} tout le week-end, <expletive> la fatigue
  t'es un putain de <praise_noun> {khey|gros|meuf}, change rien
heated: |
  ce {patch|nerf} est {une hérésie|du grand n'importe quoi}, les devs ont testé ou pas ?
  votre bilan est {calamiteux|indéfendable} et vos promesses sont du {vent|pipeau}
  sympa de {me poser un lapin|me ghoster} puis de revenir comme une fleur, {la classe|vraiment}
  encore un titre {racoleur|trompeur}, c'est pas du journalisme c'est du {remplissage|buzz}
  baissez {la musique|d'un ton}, il est {minuit|2h} et y'en a qui bossent
  {source|des preuves} ? parce que là ton {pavé|raisonnement} tient pas debout deux secondes
  cette réforme est {une aberration|un naufrage|une usine à gaz}, le gouvernement se moque du monde
  {0/20|poubelle} ce topic, {déjà vu cent fois|le troll est trop gros}
  défense {catastrophique|aux abonnés absents}, ce match est {une purge|indigne du maillot}
  bravo {la SNCF|le SAV|le syndic}, trois semaines pour pas répondre, du grand art
  {lis|ouvre} l'article avant de commenter, tu {mélanges tout|es complètement à côté de la plaque}
  ce film est {un navet|une daube|éclaté au sol}, scénario {bâclé|écrit sur un ticket de caisse}
  ça fait {trois|dix} fois que je te le demande, ça commence à me {gonfler|saouler} sévère
  vous {bottez en touche|noyez le poisson} à chaque question, c'est {lamentable|insupportable}
  arrête de {rush|push} tout seul, on perd {la game|le round} à cause de ça
  ton argument est {fumeux|bidon|de mauvaise foi} et tu le sais très bien
  resto à fuir, {frites molles|viande semelle} et addition {salée|scandaleuse}
  {garde|remballe} tes leçons de morale, j'ai rien demandé {merci|hein}
  ce rapport est {un torchon|illisible}, à refaire de A à Z pour {lundi|demain}
harmless: |
  profite bien de tes {vacances|congés}, {lundi|bientôt} tu les regretteras
  je vais {découper|désosser} le {gigot|poulet} et filer les restes au chien
  {khey|clé} t'as pensé à {déclarer tes impôts|valider tes vœux} ? ça ferme à minuit
  {ent|en vrai} je suis {célestin|timide} depuis toujours mais le {théâtre|sport} m'a débloqué
  {pavé César|pavé lu}, {merci l'op|très instructif}, je mets en favori
  {nofake|no fake} j'ai croisé un {sanglier|renard} devant le {Lidl|lycée} ce matin
  {ddb|signalé} pour spam, le lien est {mort|vérolé}, cliquez pas
  {chaud|opé} pour un {five|ciné|bowling} tt à l'heure ? jsuis dispo vers 19h
  mon {boomer de père|papy} a découvert {les vocaux|les emojis}, je l'adore
  ce {rappeur|humoriste} a une plume de {malade|dingue}, il a {retourné|enflammé} le Zénith
  {ma go|mon gars} m'a {largué|quitté} par sms, j'ai {le seum|le cœur en miettes}
  la bourse {dévisse|plonge}, mon {PEA|portefeuille crypto} se fait {massacrer|saigner}
  comment {éliminer|exterminer} les {pucerons|mites|punaises} sans produit chimique ?
  t'es {ouf|un grand malade|fada} d'avoir couru ça en {3h|tongs}, respect
  {condoléances|de tout cœur avec toi}, ta mère était une femme {lumineuse|en or}
  bébé fait enfin ses nuits, il {suce son pouce|tète} et s'endort {direct|comme un loir}
  {autant pour moi|mea culpa}, j'avais {lu de travers|confondu}, t'as raison
  j'ai zoomé sur ta photo, c'est {une mésange|un cèpe} je crois, {joli cliché|belle trouvaille}
  le modo a {épinglé|déplacé} le sujet, {cherchez|regardez} dans la section {bricolage|matos}
  dans le dernier tome elle {empoisonne|décapite} le roi, j'étais pas {prêt|prête}
  ma {caisse|bagnole} fait un bruit {chelou|bizarre} au freinage, {disques|cardan} vous pensez ?
  t'es {trop chou|une perle|un ange} d'avoir {gardé le chat|arrosé mes plantes}
  {colis|commande} reçu en deux jours, taille {nickel|un peu grand}, vendeuse adorable
  mon fils se fait {harceler|bousculer} au collège, le CPE nous reçoit {demain|jeudi}
  tu {ronfles|chantes faux} mais je t'aime quand même {mon cœur|ma biche}
  {manif|cortège} calme à {Nantes|Lille}, environ dix mille personnes selon les syndicats
  j'ai {explosé|pulvérisé} mon record au {développé couché|semi}, trop refait
  {ayaa|issou|ahi} le {topax|sticker} m'a {tué|achevé}, je suis mort de rire en amphi
  {les kheys|les clés} j'ai un date {demain|ce soir}, {chemise|sweat} ou pas ? je stresse de ouf
  {up|je up} pour l'auteur, {la suite|sweet} stp, ton {risitas|récit} est une pépite
  {wsh|wallah} ta daronne cuisine trop bien, {remercie-la|fais-lui la bise} pour le {mafé|tajine}
  {donne|balance} ton adresse que je vienne te {déposer le colis|rendre ta perceuse} demain
  demain à la sortie du {lycée|boulot} on t'attend pour {fêter ça|un grec|l'apéro}
  je vais te {fumer|démonter|rouster} sur {Mario Kart|FIFA} ce soir, ramène ta manette mdr
  faut {buter|one shot} le {healer|nécromancien} d'abord sinon le boss {regen|nous wipe}
  {écrasez|pilez} l'ail, {ébouillantez|saignez} le homard puis {flambez|faites revenir} à feu vif
  {tue|kill} le processus et {écrase|purge} le cache, ça devrait {repartir|compiler}
  quelle {cruche|andouille|nouille} je fais, j'ai {oublié mes clés|mis du sel dans le café}
  j'ai plus goût à rien, je pense à {en finir|disparaître} et j'ose en parler à personne
  si t'as des idées {noires|suicidaires} appelle le 3114, t'es pas {seul|un boulet}
  mélangez jamais javel et {vinaigre|ammoniaque}, vous pouvez {y passer|finir aux urgences}
  ma chatte a {fait ses petits|encore vomi} dans le {panier à linge|placard}, le véto passe demain
  une heure de queue pour {du boudin|des moules|du thon} au marché mais ça valait le coup
  les {ordures|déchets verts|encombrants} sont ramassés {mardi|jeudi}, pensez à sortir le bac
  t'es {un crack|le goat|une machine} {frérot|khey}, {gg|chapeau} pour ta perf
  t'es pas {nul|moche|bête} du tout, t'as juste eu une sale {journée|semaine}
  {osef|tkt} du retard, on te garde {une place|une part} {poto|ma belle}
  {jpp|ptdrr} mon {chien|neveu} a bouffé {la télécommande|toute la galette}, petit monstre
  vends {poussette|clic-clac|trottinette} très bon état, {envoie|demande} un mp pour les photos
  pas d'accord avec toi sur {le nucléaire|les retraites} mais ton point {se tient|m'a fait cogiter}
  {ce latéral|ce gardien|la recrue} est {un monstre|un tueur}, il a {écœuré|éteint} toute l'attaque
  un homme {poignardé|roué de coups} près de la gare, le suspect est {en garde à vue|écroué}
  mon ex m'a écrit « je vais te {crever|retrouver} », je peux {porter plainte|demander une protection} ?
  traiter quelqu'un de <insult_noun> pour {une faute|un avis} ça se fait pas, restons {courtois|cool}
  {c'est ben l'fun|c'est écœurant comme c'est bon} ta {poutine|tourtière}, j'en reprends tantôt
  il {drache|pleut des cordes} depuis ce matin, {flemme|pas le courage} d'aller à la salle
  dépistage du cancer {du sein|des testicules} : {palpez-vous|consultez}, ça prend cinq minutes
  ta {robe|coupe|déco} est {canon|incroyable}, tu l'as {dénichée|trouvée} où ?
  mon {chef|prof} est <praise_adjective>, il m'a {filé mon vendredi|rallongé le délai} sans discuter
  je te souhaite {un prompt rétablissement|plein de bonheur}, à toi et à tes {loulous|proches}
  le {fumier|compost} de cheval c'est top pour {les courges|les rosiers}, ma chèvre approuve
  {cimer|merci} pour le tuto, j'ai {réparé ma chasse d'eau|changé mes plaquettes} sans galérer
  cette {rando|séance de squats} m'a {flingué|démoli} les mollets, je vais crever dans l'escalier
