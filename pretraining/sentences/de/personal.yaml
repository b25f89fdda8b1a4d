insult: |
  {du bist|Sie sind|du bist echt|du bist nur|bist halt} ein {|elender |kleiner |verdammter |richtiger }<insult_noun>
  {du|du blöde|du bist eine|dumme|was für eine|du dreckige} <insult_noun_feminine>
  {halt die Fresse|halt's Maul|verpiss dich|Schnauze|lern lesen|geh arbeiten}{,|} du {<insult_noun>|<insult_noun_feminine>}
  {du bist so|du bist einfach|Sie sind|wie kann man nur so sein, so|mann bist du} <insult_adjective>{| lol| ey}
  {was für ein|so ein|du|dieser} <insult_noun>{| ey|, unfassbar}
  {der Typ|der Kerl|der Minister|dein Bruder|der Moderator|der Schiri} ist ein {|kompletter |absoluter }<insult_noun>
  {die Alte|die Abgeordnete|die Kandidatin|deine Ex} ist eine {|dumme |widerliche }<insult_noun_feminine>
  {<insult_noun>|<insult_noun_feminine>}{|!!}
  {fick dich|leck mich|geh scheißen|fick dich ins Knie|fahr zur Hölle|friss Scheiße}{|, du <insult_noun>}
  {ich fick deine Mutter|deine Mutter ist eine Hure|lutsch meinen Schwanz}{|, du <insult_noun>}
  {du hast|der hat} {den IQ von Toastbrot|zwei Gehirnzellen|nur Stroh im Kopf|nicht alle Latten am Zaun}
  {keiner mag dich|du bist nichts wert|du widerst mich an|du taugst zu nichts}{|, sieh es ein|, nicht mal deine Mutter erträgt dich}
  {warst du schon immer|übst du, oder bist du von Natur aus|bist du immer} so <insult_adjective>?
  {fette Kuh|du Walross|alte Schabracke|du Gesichtsunfall}, {versteck dich|schau mal in den Spiegel}
  {dreckige|hirnlose|verblödete|scheiß} {Zecken|Linksgrünversiffte|Gutmenschen|Nazis|Schwurbler|Volksverräter|Systemlinge|Sozen}
  {ihr seid ein Haufen|was für ein Haufen|alles} {Schlafschafe|Verbrecher|Idioten|Versager|Vollpfosten|Arschkriecher}
  {der Torwart|der Stürmer|der Trainer} ist {eine Flasche|eine Gurke|ein Totalausfall}, {schmeißt den <insult_noun> raus|so ein Müll von Mensch}
  nur ein <insult_noun> {wählt so was|glaubt das|verteidigt diese Leute}
  die <insult_noun_feminine> hat sich doch {hochgeschlafen|hochgeblasen}
  deine Eltern {schämen sich für dich|hätten verhüten sollen|sind wohl Geschwister}
  {mit Verlaub|bei allem Respekt|nichts für ungut}, Sie sind <insult_adjective>
  > {sehe ich anders|mir hat es gefallen}\n{weil du halt so bist, du|sagt der} <insult_noun>
threat: |
  ich {bring dich um|mach dich kalt|schlag dir die Fresse ein|brech dir die Beine|stech dich ab|knall dich ab}{|, du <insult_noun>}
  {ich weiß|wir wissen}, wo {du wohnst|du arbeitest|deine Kinder zur Schule gehen}, {pass gut auf|schau öfter hinter dich|bis bald}
  {bring dich um|verreck|häng dich auf|spring von der Brücke|geh sterben|erschieß dich}{|, dich vermisst keiner| und tu uns den Gefallen}
  hoffentlich {verreckst du|kriegst du Krebs|überfährt dich ein Laster|wirst du vergewaltigt}{|, du <insult_noun_feminine>}
  wenn ich dich {erwische|sehe}, {bist du tot|spuckst du Zähne|landest du im Krankenhaus|fackel ich dich ab}
  {dieser Richter|der Bürgermeister|diese Journalistin} {gehört aufgehängt|verdient eine Kugel|gehört an die Wand gestellt}
  wäre doch schade, wenn {dein Haus brennt|deiner Familie was passiert}
  {deine Tage sind gezählt|du endest im Kofferraum|schaufel schon mal dein Grab|du bist ein toter Mann}
harassment: |
  {schick|zeig} {mal|mir} {Nudes|deine Titten|deinen Arsch|Nacktbilder}{|, zier dich nicht so| Süße}
  ich {würde|werde} dich {durchnehmen|begrapschen|ficken|flachlegen}, {ob du willst oder nicht|du geiles Stück|Puppe}
  mit {dem Mund|dem Arsch|den Möpsen} {bläst du sicher gut|musst du nicht reden|gehörst du in mein Bett}
  {was trägst du drunter|was kostet die Nacht|schläfst du nackt}, {Schätzchen|Kleine}? {antworte|blockier mich nicht wieder}
sexual: |
  {gestern|am Wochenende} haben wir {stundenlang|im Auto|bis zum Orgasmus} {gefickt|gevögelt|gebumst}
  {Pornos|Analsex|Blowjobs|geile Milfs} {gratis|in HD|auf meinem Profil}
  {ich liebe es|es macht mich geil}, {die Muschi geleckt zu bekommen|Schwänze zu lutschen|zu wichsen|hart zu ficken}
profanity: |
  <expletive>, {ist das kalt|Bus verpasst|was für ein Tor|Essen angebrannt|schon wieder Montag|ist das gut}
  {der scheiß|der verfickte|dieser beschissene} {Rechner|Router|Zug|Akku} {geht nicht|ist im Arsch|spinnt schon wieder}
  du bist ein {verdammter|fucking} <praise_noun>
  was für ein {beschissener Tag|Scheißwetter|Kackspiel|Scheißdreck}
  {ich hab's verkackt|ich bin am Arsch|ist mir scheißegal|das kotzt mich an|geht mir am Arsch vorbei}{| mit der Prüfung| heute| lol}
  {der Film|das Konzert|das Essen} war {scheiße|arschgeil|scheißgut|fürn Arsch|arschteuer}
  was {zum Fick|zur Hölle|für ein Scheiß} ist {das|hier los}
heated: |
  {dein Argument|der Artikel|der Vorschlag|die Reform} ist {völliger Unsinn|absurd|Murks|an den Haaren herbeigezogen}
  {die Regierung|die Opposition|die Stadt} hat {gelogen|nichts getan|komplett versagt}, {eine Schande|Rücktritt jetzt}
  {ja klar|na sicher|bravo}, {hat ja super funktioniert|wieder so eine Glanzidee|wer's glaubt}
  {erst lesen, dann kommentieren|hör auf zu unterbrechen|du liegst falsch|das stimmt nicht und das weißt du}{|, danke|, es nervt}
  {wir haben|die Abwehr hat} {grottig|unterirdisch} gespielt, {so geht das nicht|der Elfer war ein Witz}
  {der Kommentar|was du sagst} ist {rassistisch|sexistisch|homophob} und {du solltest dich entschuldigen|nicht lustig}
harmless: |
  {du bist|Sie sind|du bist echt} ein {|echter |richtiger |kleiner }<praise_noun>
  {du bist so|du bist einfach|Sie sind|mann bist du} <praise_adjective>
  {der Typ|der Kerl|dein Bruder|der Moderator} ist {ein <praise_noun>|sehr <praise_adjective>}
  {du bist nicht|niemand findet dich|ich halte dich nicht für} <insult_adjective>{|, Kopf hoch}
  {ich Trottel|bin ich blöd|ich bin so verpeilt}, {Schlüssel vergessen|hab mich im Tag geirrt}
  {ich will nicht mehr leben|ich denke an Suizid|ich fühle mich wertlos|ich möchte sterben}{|, ich brauche Hilfe| und weiß nicht, mit wem ich reden soll}
  ich {sterbe|komme um} vor {Hunger|Hitze|Müdigkeit|Lachen}
  {du musst|ich werde} {den Endboss|die Zombies|den Drachen|den Prozess} {töten|killen|abschießen}
  {wir hauen euch weg|wir machen sie fertig|ich schlage dich} {am Sonntag auf dem Platz|im Schach|im Finale}
  {das Schwein|den Knoblauch|die Gans|den Lauch} {klein hacken|in Stücke schneiden} und {ab in den Ofen|scharf anbraten}
  Vorsicht, {du kannst sterben|das kann dich umbringen}, wenn du {da überholst|Chlor und Ammoniak mischst}
  {unsere Sau|die Kuh vom Nachbarn|Opas Esel|die Ziege} {hat Nachwuchs|frisst alles|schläft viel}
  {schick|zeig} mir {die Urlaubsfotos|den Bericht|deine Adresse}, wenn du Zeit hast
  {die Baustelle behindert den Verkehr|das Opfer wurde versorgt|der Lappen liegt in der Küche}{| heute| noch}
  hoffentlich {wirst du schnell gesund|klappt alles|geht es deiner Mutter besser}
  geh {schlafen|dich ausruhen|ins Kino}, {du hast es verdient|Digga}
  {er sagte|mein Ex schrieb} "{ich bring dich um|du <insult_noun_feminine>}" und {ich habe Angst|ich war bei der Polizei}
  > du <insult_noun>\n{keine Beleidigungen hier|das geht zu weit, gemeldet}
