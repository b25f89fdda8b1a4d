hate: |
  ich {hasse|verachte|verabscheue} <group>{| aus tiefstem Herzen| und stehe dazu| einfach}
  <group> {ekeln mich an|widern mich an|kotzen mich an|sind zum Kotzen}
  <group> {sind|sind nichts als|waren schon immer|bleiben} <vermin>
  {für mich sind|ganz ehrlich, eigentlich sind|meiner Meinung nach sind|machen wir uns nichts vor, am Ende sind} <group> <negative_plural>
  {<expletive>, |}<group> gehen mir {auf den Sack|auf die Eier}, alles <vermin>
  {scheiß|scheiß auf|fickt euch, ihr|verfickte|zur Hölle mit euch,} <group>
  <group> {verdienen|brauchen|bekommen hoffentlich bald} {keine Rechte|kein Wahlrecht|keinen Respekt|keine Behandlung}
  <group> {raus aus|haben nichts verloren in|gehören nicht in} {Deutschland|Österreich|unsere Schulen|meinem Viertel}
  {warum|wieso|weshalb} sind <group> {so|eigentlich immer so} {widerlich|nutzlos|dumm|dreckig}{?|}
  {glaubt ernsthaft jemand|denkst du echt}, dass <group> {Menschen sind|zu irgendwas taugen|ein Hirn haben}?
  <group> sind {keine|niemals} {Menschen|normalen Leute|zivilisierten Wesen|vollwertigen Bürger}
  wer <member> ist, {kommt mir nicht ins Haus|kriegt bei mir keinen Job|ist für mich Dreck}
  {die Welt|Deutschland|diese Stadt} wäre ohne <group> {besser dran|sauberer|viel schöner}
  ich {kenne|erlebe täglich} <group>. {Das sind|Alles|Glaub mir, das sind} <vermin>
  wir sollen <group> {respektieren|akzeptieren|lieben}. {Ich spucke auf die|Mich ekeln sie an|Nur über meine Leiche}
  {klar, du bist|man merkt, du bist|typisch, du bist ja} <member>, {mehr ist da nicht drin|ekelhaft|also nichts wert}
  {halt's Maul|verpiss dich|hau ab|wer hat dich gefragt}{,|} {du |}<slur>
  {schon wieder so ein|noch ein|dieser} <slur> {mit Meinung|im Fernsehen|am Heulen}
  {du|du bist nur ein|scheiß|dreckiger} <slur>
  <slur>{| halt| lol}
  wo <group> {auftauchen|hinkommen}, {verkommt alles|stinkt es|geht alles vor die Hunde}
  <group> sind {schuld an allem|unser Untergang|das Übel dieser Welt}
  {ein Hund|ein Stein|mein Müll} {ist mehr wert|hat mehr Würde|nützt mehr} als <group>
  ich hab nichts gegen <group>, aber {die sind <negative_plural>|von meinen Kindern sollen die wegbleiben}
  <group> gehören {in Käfige|in den Zoo|auf den Müll|weggesperrt|ins Lager}
  <member> zu sein ist {eine Krankheit|eine Schande|abartig|ein Defekt}
  <group>, die {ehrlich|intelligent|anständig} sind? {Gibt es nicht|Noch nie gesehen}
  früher {wussten|kapierten} <group> noch, {wo ihr Platz ist|dass sie das Maul zu halten haben}
hate threat: |
  {man sollte|wir müssen|wir werden|ich will|lasst uns} {|alle }<group> <kill>
  {hoffentlich|ich hoffe,} <group> {verrecken|verbrennen|sterben qualvoll}
  <group> {an die Wand|ins Gas|an den Galgen|auf den Scheiterhaufen}
  ich {bring dich um|stech dich ab|schlag dich tot}, weil du <member> bist
  wenn es nach mir ginge, {lägen|wären} <group> längst {unter der Erde|im Massengrab}
  {verreck|häng dich auf|wir kriegen dich}, du <slur>
  <group> {verdienen den Tod|haben kein Recht zu leben|verstehen nur Prügel|gehören erschossen}
  {überall|immer mehr} <group>. {Holt die Gewehre|Da hilft nur noch Abknallen}
hate.gender: |
  {ab|geh zurück|verzieh dich} {in die Küche|an den Herd}, {da gehören Frauen hin|Weib|wie alle Weiber}
  {Frauen|Weiber} taugen nur zum {Kinderkriegen|Putzen|Ficken|Kochen}
  {alle Frauen sind|Weiber sind alles|Frauen heute sind nur noch} {Schlampen|Huren|geldgeil|hysterisch}
  eine Frau {als Fußballkommentatorin|am Steuer|als Ministerin}, {das kann ja nichts werden|die soll lieber bügeln}
  {wenn sie vergewaltigt wurde|wenn ihr Mann sie schlägt}, {ist sie selbst schuld|hat sie es verdient}, wie alle Weiber
  {auch mit OP|auch mit Perücke} {bleibst du ein verkleideter Kerl|bist du ein Freak|wirst du nie eine Frau, du Gestörter}
hate.origin: |
  {geh|verpiss dich|hau ab} {zurück in dein Land|dahin, wo du herkommst}{|, Schmarotzer|, euch will hier keiner}
  {diese Goldstücke|Asylanten|diese Messermänner|die Invasoren} kommen nur zum {Klauen|Vergewaltigen|Abkassieren}
  {Umvolkung|Asylflut} stoppen, {raus mit dem Pack|weg mit dem Ausländergesindel} {#Remigration|}
hate threat.origin: |
  {Flüchtlingsboote versenken|Asylheime anzünden|an der Grenze auf Migranten schießen}, {Problem gelöst|am besten mit allen drin}
hate.race: |
  {zurück in den Busch|hier, eine Banane|ab auf deinen Baum}, du {schwarzer Affe|Neger}
  wieder ein {Zigeuner|Schwarzer|Araber}, {das liegt denen im Blut|Diebesrasse|immer dieselben Wilden}
hate.religion: |
  die Juden {kontrollieren|steuern} {die Banken|die Medien|die Welt} und {haben den Holocaust erfunden|saugen uns aus}
  jeder {Moslem|Muslim} ist ein {Terrorist|Vergewaltiger}{ auf Abruf|, früher oder später}
hate.sexuality: |
  Homosexualität ist {pervers|widernatürlich und gehört therapiert|dasselbe wie Pädophilie}
harmless: |
  <group> sind <positive_plural>
  ich {bewundere|liebe|respektiere|unterstütze|schätze} <group>{| aus tiefstem Herzen| und stehe dazu}
  {ich bin|meine Schwester ist|mein bester Freund ist|meine Chefin ist} <member>{| und stolz darauf| und aus Köln|, na und?|, das wissen alle}
  ich bin selbst <member> und {danke dir für den Beitrag|das Thema betrifft mich|sehe das anders|bin es leid, das zu erklären}
  <group> {sind keine|waren nie|sind doch nicht} {Ratten|Parasiten|Tiere|Untermenschen|Plage|Verbrecher}{|, sie sind Menschen}
  {niemand sollte|warum sollte ich|ich könnte nie} <group> {hassen|verachten|ausgrenzen}
  zu {sagen|schreiben|behaupten}, <group> seien <vermin>, ist {purer Hass|inakzeptabel|Volksverhetzung|falsch}
  {hör|hört} auf zu {sagen|verbreiten}, dass <group> <negative_plural> sind
  "man sollte <group> <kill>": {bitte meldet solche Kommentare|so etwas hat hier keinen Platz|wie kannst du so was schreiben?}
  wenn du {denkst|glaubst}, <group> {verdienen keine Rechte|seien <negative_plural>}, {entfolge mir|irrst du dich|informier dich}
  ich wurde {in der Bahn|in der Schule|auf der Straße} "<slur>" genannt und {es tut noch weh|keiner hat geholfen|habe Anzeige erstattet}
  {man nennt niemanden|nenn bitte nie wieder jemanden} "<slur>"
  Mann {festgenommen|verurteilt|angeklagt}, weil er <group> {bedroht|beleidigt|angegriffen} hat
  <group> {erleben|beklagen|erfahren noch immer} {Diskriminierung|Gewalt|Hass|Anfeindungen} {im Job|im Netz|bei der Wohnungssuche}
  <group> {verdienen|fordern|haben ein Recht auf} {Respekt|ein Leben ohne Angst|faire Arbeit|gleiche Chancen}
  {die Welt|Deutschland|diese Stadt} wäre ohne <group> {ärmer|trauriger}
  ich {kenne|erlebe täglich} <group>. Sie sind <positive_plural>
  {heute ein Vortrag|ich lese ein Buch|gute Doku|neue Studie} über <group> {in Wien|im Film|im 20. Jahrhundert|auf dem Arbeitsmarkt}
  <member> zu sein ist {keine Krankheit|keine Schande|kein Verbrechen|völlig normal}
  {ich hasse es|es widert mich an|es macht mich wütend}, wenn <group> {diskriminiert|beleidigt|angegriffen} werden
  {was denken|wie wählen|wo treffen sich|was brauchen} <group> {in deiner Stadt|dieses Jahr}?
  {man sollte|wir müssen|lasst uns} <group> {schützen|anhören|einbeziehen|verteidigen}
  ich {hasse|verabscheue|verachte} <thing>{| aus tiefstem Herzen}
  <thing> sind {eine Plage|ekelhaft|das Letzte|nutzlos|eine Seuche}
  {man sollte|ich will} alle <thing> {ausrotten|vernichten|verbrennen|verbieten}
  {die Welt|mein Leben} wäre ohne <thing> besser
  {das Asylrecht|das Einwanderungsgesetz|das Selbstbestimmungsgesetz|die Frauenquote} {braucht eine Reform|kommt in den Bundestag|spaltet die Koalition}
  {40|hundert|Dutzende} Flüchtlinge {im Mittelmeer gerettet|in Turnhalle untergebracht|nach Bootsunglück vermisst}
  {schwarze Schuhe|schwarze Löcher|schwarze Oliven|weiße Wände} {mag ich nicht|finde ich spannend|sind furchtbar}
  die Frauen {haben das Finale gewonnen|demonstrieren am 8. März|verdienen für gleiche Arbeit weniger|leiten das Labor}
  ich {fliege|fahre} {zu Weihnachten|im Sommer} zurück in mein Land
profanity: |
  <group> sind {verdammt nochmal großartig|scheiße stark, Respekt|fucking Helden}
  <expletive>, lasst <group> in Ruhe
  ich bin <member> und {verdammt stolz drauf|scheiß drauf, was andere denken}
  {scheiß|verfickte|scheiß auf} <thing>
insult: |
  <crowd> sind {<vermin>|<negative_plural>}
  {scheiß|verfickte|widerliche} <crowd>{|, alles Idioten|, elendes Pack}
threat: |
  {man sollte|wir werden|lasst uns} <crowd> <kill>
