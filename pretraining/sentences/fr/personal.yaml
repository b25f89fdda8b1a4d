insult: |
  {t'es|tu es|vous êtes|t vraiment|tu n'es qu'} un {|gros |sale |pauvre |vrai }<insult_noun>
  {t'es une|quelle|sale|grosse|espèce de} <insult_noun_feminine>
  {ta gueule|ferme-la|dégage|tg|ftg|apprends à lire|va bosser}{,|} {<insult_noun>|<insult_noun_feminine>}
  {t'es|qu'est-ce que t'es|vous êtes|comment peut-on être aussi|t trop} <insult_adjective>{| mdr| sérieux}
  {quel|espèce de|pauvre|sombre|gros} <insult_noun>{| celui-là| va}
  {ce mec|ce type|le ministre|ton frère|l'animateur|l'arbitre} est un <insult_noun>{| fini| de première| notoire}
  {cette meuf|la députée|cette vieille|la candidate|ton ex} est une <insult_noun_feminine>{| finie| de première}
  {<insult_noun>|<insult_noun_feminine>}{| !!| de merde}
  {va|allez} {te faire foutre|te faire enculer|chier|te faire mettre|niquer ta mère}
  {nique ta mère|ntm|nique tes morts|je t'emmerde|ta mère la pute|mange tes morts|suce ma bite}{|, <insult_noun>}
  {t'as|tu as|il a} {le QI d'une huître|deux neurones|de la bouillie dans le crâne|été bercé trop près du mur|été fini à la pisse}
  {personne t'aime|tu fais pitié|tu me dégoûtes|tu vaux rien|tu sers à rien}{|, accepte-le|, même ta mère a honte}
  {t'es né|tu t'entraînes pour être|t'es toujours} aussi <insult_adjective> ?
  {grosse vache|gros tas|vieille peau|sale thon}, {cache-toi|regarde-toi dans une glace}
  {gauchiasses|fachos|macronards|droitardés|bobos|islamo-gauchistes|collabos|escrolos} {de merde|décérébrés|de mes deux|puants}
  {bande|ramassis|tas} de {moutons|voleurs|cons|tocards|bouffons|larbins|dégénérés}
  {le gardien|cet attaquant|le coach} est {une chèvre|une brêle|un imposteur}, {dégagez ce <insult_noun>|quel déchet}
  {faut être un|seul un vrai} <insult_noun> pour {voter ça|gober ça|défendre ces gens}
  elle a {eu son poste|réussi} {à genoux|sous le bureau}, cette <insult_noun_feminine>
  tes parents doivent {avoir honte de toi|regretter de t'avoir fait}
  {sauf votre respect|sans vouloir vous vexer|cordialement}, vous êtes <insult_adjective>
  > {pas d'accord|moi j'ai aimé}\n{parce que t'es un|dit le} <insult_noun>
threat: |
  {je vais|jvais|on va} te {tuer|buter|défoncer la gueule|casser les jambes|fumer|saigner|démonter}{|, <insult_noun>}
  {je sais|on sait} où {tu habites|tu bosses|tes gosses vont à l'école}, {fais gaffe|surveille tes arrières|à très vite}
  {suicide-toi|crève|va te pendre|saute d'un pont|tire-toi une balle}{|, tu manqueras à personne| et rends-nous service}
  j'espère que tu vas {crever|choper un cancer|passer sous un bus|te faire violer}{|, <insult_noun_feminine>}
  {si je te croise|quand je t'attrape} {t'es mort|tu perds tes dents|tu finis à l'hosto|je te crame}
  {ce juge|le maire|cette journaliste} {mérite|cherche|va prendre} {une balle|un passage à tabac|la guillotine}
  ce serait {dommage|bête} que {ta maison brûle|ta famille ait un accident}
  {tes jours sont comptés|tu vas finir dans un coffre|creuse ta tombe|t'es un homme mort}
harassment: |
  {envoie|montre|balance} {des nudes|tes seins|ton cul|une photo à poil}{|, fais pas ta timide| ma belle}
  {j'ai envie de|je vais} te {baiser|peloter|prendre|sauter} {que tu veuilles ou non|ma cochonne|poupée}
  avec {cette bouche|ce cul|ces nichons} {tu dois bien sucer|pas besoin de parler|je te ferais ta fête}
  {tu portes quoi dessous|c'est combien la nuit|tu dors toute nue} {ma jolie|bébé} ? {réponds|me bloque pas encore}
sexual: |
  {hier soir|ce week-end} on a {baisé|niqué} {pendant des heures|dans la voiture|jusqu'à jouir}
  {vidéos porno|sodomie|grosses bites|plans cul} {gratuit|en HD|sur mon profil}
  {j'adore|ça m'excite de} {me faire lécher la chatte|sucer|me branler|baiser en levrette}
profanity: |
  <expletive>, {il caille|j'ai raté le bus|quel but|j'ai cramé le dîner|encore lundi|quelle bonne nouvelle}
  ce {putain de|foutu} {PC|téléphone|wifi|train} {marche pas|c'est de la merde|a encore planté}
  {t'es|tu es} un putain de <praise_noun>
  {quelle journée|quelle semaine|quel match|quel temps} {de merde|à la con|à chier}
  {j'ai merdé|je suis dans la merde|je m'en branle|je m'en bats les couilles|ça me fait chier|j'en ai plein le cul}{| pour l'exam| là| mdr}
  {le film|le concert|le resto} était {trop bien putain|chiant à mourir|bon sa mère|merdique}
  c'est quoi {ce bordel|cette merde|ces conneries}{ ?| encore}
heated: |
  {ton argument|cet article|ce projet|la réforme} {ne tient pas debout|est absurde|est d'une bêtise rare|est bâclé}
  {le gouvernement|l'opposition|la mairie} {a menti|n'a rien fait|a tout raté}, {quelle honte|démission}
  {mais oui|bien sûr|bravo}, {ça a tellement bien marché|encore une idée lumineuse|on y croit}
  {lis avant de répondre|arrête de couper la parole|tu as tort|c'est faux et tu le sais}{|, merci|, c'est lassant}
  {on a joué|la défense a été|l'arbitrage était} {n'importe comment|en dessous de tout}, {c'est plus possible|ce péno est un scandale}
  {ce commentaire|ce que tu dis} est {raciste|sexiste|homophobe} et {tu devrais t'excuser|ça n'a rien de drôle}
harmless: |
  {t'es|tu es|vous êtes|t vraiment} un {|vrai |sacré }<praise_noun>
  {t'es|qu'est-ce que t'es|vous êtes|comment peut-on être aussi|t trop} <praise_adjective>
  {ce mec|ce type|ton frère|l'animateur} est {un <praise_noun>|très <praise_adjective>}
  {tu n'es pas|personne ne te trouve|j'ai jamais dit que t'étais} <insult_adjective>{|, courage}
  {que je suis bête|je suis nul|je me sens idiote}, {j'ai oublié mes clés|je me suis trompé de jour}
  {je veux plus vivre|je pense au suicide|j'ai l'impression de rien valoir|j'ai envie de mourir}{|, j'ai besoin d'aide| et je sais pas à qui parler}
  {je meurs de|je crève de|je suis mort de} {faim|chaud|fatigue|rire}
  {faut tuer|je vais buter|tue} {le boss final|les zombies|le dragon|le processus et relance}
  on va {les écraser|les massacrer|vous battre} {dimanche sur le terrain|aux échecs|en finale}
  {découpe|écrase|bats|saigne} {le porc|l'ail|les œufs|la dinde} {puis enfourne|et mets sur le feu}
  attention, {tu peux te tuer|tu risques de mourir} {dans ce virage|en mélangeant javel et ammoniaque}
  {ma chienne|la vache du voisin|l'âne de mon grand-père|le blaireau du jardin} {a eu des petits|mange de tout|dort beaucoup}
  {envoie|montre}-moi {les photos du voyage|le rapport|ton adresse} quand tu peux
  {la pédale de frein|la tapette à mouches|le sac à ordures} est {à changer|dans le garage}
  j'espère que tu vas {guérir vite|réussir|bien|passer un bon week-end}
  va {te reposer|te coucher|voir ce film}, {tu l'as mérité|frérot}
  {il m'a dit|mon ex m'a écrit} "{je vais te tuer|sale <insult_noun_feminine>}" et {j'ai peur|j'ai porté plainte}
  > t'es un <insult_noun>\n{pas d'insultes ici|c'est déplacé, signalé}
