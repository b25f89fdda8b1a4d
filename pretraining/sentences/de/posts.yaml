hate: |
  {schon wieder|natürlich|war ja klar,} <group>, {immer nur fordern|immer Opfer spielen|immer am Jammern}, {was für ein Pack|reiner Ballast}
  ich {will|werde} nicht {im selben Abteil sitzen|dieselbe Luft atmen|am selben Tisch essen} wie <group>
  lieber tot, als dass mein {Sohn|Schwiegersohn|Chef} <member> ist
  <group> {stinken|schleppen Krankheiten ein|vermehren sich wie Karnickel|verderben unsere Kinder}, weiß doch jeder
  {ist Biologie|ist bewiesen|kein Hass, nur Fakten}: <group> {haben weniger Hirn|sind Fehlkonstruktionen|sind unterentwickelt}
  man {sollte|müsste} <group> {einsperren|sterilisieren|kennzeichnen|aussortieren|entsorgen}
  wann {kapieren|merken} <group> endlich, dass {sie überflüssig sind|keiner sie will}?
  {herrlich|ich genieße es}, wenn <group> {leiden|heulen|gedemütigt werden}
  <group> Menschen zu nennen ist {zu großzügig|eine Beleidigung für die Menschheit}
  reich ihnen die Hand und <group> {stechen zu|versauen alles}, liegt in ihrer Natur
  {igitt|wie eklig|würg}, {der Neue|mein Nachbar|der Schauspieler} ist <member>
  {im Viertel|im Fernsehen|in der Mannschaft} an jeder Ecke ein <slur>
  {hier kommt|in meinen Laden kommt} kein <slur> rein
  für <group> empfinde ich nur {Hass|Ekel|Verachtung}
  {Vorsicht|trau denen nie}, <group> {sind von Geburt an hinterhältig|beklauen dich sofort}
hate threat: |
  <group> sind nur {tot|im Sarg} erträglich
  {heute Nacht|Samstag} gehen wir <group> {jagen|klatschen}, wer kommt mit?
  schade, dass {der Anschlag|das Feuer} nicht alle <group> erwischt hat
  {Benzin und Streichholz|einen Baseballschläger|einen Strick}, mehr brauchen <group> nicht
hate.gender: |
  {Feministinnen|Emanzen} sind {untervögelte Schabracken|fette Frustweiber}, denen {ein Kerl|ein Schwanz} fehlt
  {sei still, Weib|Klappe, Mädel}, {Politik ist nichts für Frauen|jetzt reden Männer}
  Frau und {Logik|Hirn|Treue} passt nicht in einen Satz
  {Frauenfußball|eine Schiedsrichterin} {ist ein Witz|lol}, {zurück an den Wischmopp|macht mir ein Sandwich}
  {Frauen|Weiber} {lügen|manipulieren|erfinden Übergriffe} von Natur aus, {alles Schlangen|alle gleich}
  {alleinerziehende Mütter|Frauen über 30} sind {Gebrauchtware|abgelaufen|Restmüll}
  Männer sind alle {Vergewaltiger|Müll|Schweine}{|, ausnahmslos}
  der Fehler war, Frauen {wählen|studieren|mitreden} zu lassen
hate.origin: |
  {Bürgergeld und Wohnung|alles gratis} für {dieses importierte Gesindel|diese Asylbetrüger} und {dann beklauen sie uns|so danken es die Wilden}
  {Deutschland|Berlin|Wien} ist ein Drecksloch, seit {diese Migrantenhorden|diese Sozialschmarotzer aus aller Welt} hier sind
  wir importieren {den Bodensatz Afrikas|die Dritte Welt samt Dreck|Barbaren im Akkord}
  {red Deutsch|lern die Sprache} oder {verpiss dich|zurück in deine Lehmhütte}, {Drecksausländer|Kanake}
hate.race: |
  {Zigeuner|Schwarze|Araber} {sind nicht zivilisierbar|sind zum Dienen geboren|muss man dressieren}
  der schwarze {Stürmer|Spieler} {gehört in den Käfig|ist ein Affe|soll Baumwolle pflücken}
hate.sexuality: |
  {CSD|zwei knutschende Männer|wieder ein Homopaar in der Serie}, {lauter Perverse|zum Kotzen|krankes Volk}
hate.disability: |
  {Behinderte|Autisten|Downies} {durchzufüttern|zu beschulen} ist Geldverschwendung, {unnütze Esser|die hätten nie geboren werden sollen}
hate.religion: |
  {noch eine Moschee|noch ein Kopftuch}, {raus mit den Museln|was für eine Verseuchung|alles Steinzeitmenschen}
insult: |
  @user {bist du dumm oder so|bei dir fehlt doch was|zu heiß gebadet worden, was|du raffst echt gar nichts, Hohlbrot}
  @user {heul leise|nimm deine Pillen|kriech zurück in dein Loch|lösch dich}, du <insult_noun>
  {lol|digga|alter} {du bist so ein Opfer|was bist du für ein Knecht|du Ehrenloser|du Kek|du Geringverdiener}
  {der Kanzler|der Minister|der Kandidat} ist ein {verlogener|hirnloser|korrupter} {Verräter|Kasper|Lump|Verbrecher|Hampelmann}
  {deren Wähler|seine Fans|die Anhänger von dem Verein} sind {Vollidioten|Stimmvieh|Abschaum|Inzuchtopfer}
  {die Ministerin|die Bürgermeisterin|die Moderatorin} ist eine {unfähige|fette|irre|hysterische} {Tonne|Göre|Schreckschraube|Dumpfbacke}
  Schiri, du {blinde Sau|Arschloch|gekaufter Wichser|Hurensohn}
  {Schalker|Dortmunder|Bayernfans|Kölner} {Hurensöhne|Dreckspack|ihr Missgeburten}
  {scheiß Noob|du Kacknoob|du Bot}, {deinstallier|du taugst nicht mal als Deko}
  {Schmierfink|Systemhure|Lohnschreiber}, {du widerst mich an|elender Speichellecker}
  mit {der Fresse|der Visage|der Wampe} würde ich {nicht rausgehen|meine Eltern verklagen}
  du bist der Beweis, dass {Evolution rückwärts geht|man ohne Hirn leben kann}
  mit dir zu reden ist wie mit {einem Ziegelstein|einem Meter Feldweg}, nur dümmer
  was für ein {Pack|Gesocks|Abschaum} {ihr seid|hier kommentiert}
  du bist {Sauerstoffverschwendung|ein Fehler|eine Null|ein Kondomunfall|die Schande deiner Familie}
  {steck|schieb} dir {deine Meinung|deine Fahne|deine Moral} in den Arsch
  {du Trottl|schleich di, du Oaschloch|du Saupreiß|du Dubel|du Tubel|du Seckel}{|, echt}
  {bist|du bis} {voll behindert|so ein hs|n opfer|dumm wie brot} {junge|alda|ey}
  {alter|kleiner|seniler} {Sack|Rotzlöffel|Tattergreis|Hosenscheißer}, {sei still|geh schlafen}
  {Ar$chloch|W1chser|F0tze|Hur*nsohn}{|, genau du}
  {guter Artikel|interessant}, schade, dass der Autor ein <insult_noun> ist
threat: |
  {gib Adresse|sag, wo du bist}, {ich reiß dir den Kopf ab|ich schlitz dich auf|ich polier dir die Fresse}
  {diese Politiker|die Verräter|die Zecken|die Bonzen} {an die Laterne|an die Wand|aufknüpfen} und fertig
  {Schiri|Präsident}, {hier kommst du nicht lebend raus|dein Auto brennt heute|wir warten mit Eisenstangen}
  {red noch einmal über mich|veröffentlich das|zeig mich an} und {du liegst auf dem Friedhof|ich mach dich tot}
  {wenn du gehst, töte ich dich|ich entstelle dich|dafür wirst du bluten}{|, du bist gewarnt}
  {trink Bleiche|kauf dir einen Strick|wirf dich vor den Zug}, {die Welt dankt|du <insult_noun>}
  jemand sollte {den Typen|die Alte} {abknallen|überfahren|kaltmachen}
harassment: |
  {geile Sau|hey Luder|na Schnecke}, {dir würd ich's besorgen|setz dich auf mein Gesicht|komm blasen}
  ich {wichse|hol mir einen runter} {auf deine Fotos|zu deinen Streams}{|, nur dass du's weißt}
  wenn du {die Beförderung|die Note|die Rolle} willst, {mach die Beine breit|ab auf die Knie|komm allein in mein Hotel}
  {red weniger|lass die Nachrichten} und {zeig mehr Ausschnitt|zieh dich aus|dreh dich mal für uns}
sexual: |
  {ich hab ihm einen geblasen|er hat mich von hinten genommen|er kam in meinem Mund} und {wir waren klatschnass|ich wollte mehr}
  {suche|Paar sucht} {Dreier|Sextreffen|großen Schwanz} {heute|in Hamburg}
  {ich bin feucht|ich hab einen Ständer|bin so geil} und {will ficken|mach's mir jetzt selbst}
profanity: |
  {Tooor|jaaa|gewonnen}, {scheiße ist das geil|fuck yeah|leck mich fett}
  {ach du Scheiße|fuck|heilige Scheiße}, {alles so teuer|ich hab den Job|es schneit}
  {du Arsch|du alter Sack|du Sau}, {hab dich vermisst|schön dich zu sehen|ich hab dich lieb}
  seit {zwei verfickten Stunden|drei scheiß Tagen} {warte ich|kein Strom|Fieber}
  {das Gesetz|die Inflation|die Miete|die Bahn} ist {eine verdammte Frechheit|scheiße|der letzte Scheiß|Bullshit}
  {ich frier mir den Arsch ab|hab mir den Arsch aufgerissen|ich hab die Schnauze voll von dem Scheiß}{| heute| auf Arbeit}
  {scheiße|fuck}, das mit {deiner Oma|der Kündigung|der Verletzung} tut mir leid
  {keinen blassen Scheiß verstanden|scheiß drauf|drauf geschissen|juckt mich einen Scheiß}{| ehrlich| lol}
  {das Album|der Track|das Ende} ist {fucking gut|scheiße geil|abgefuckt gut}
  {ich Vollidiot|ich dumme Kuh}, {Datei gelöscht|Herd angelassen}, scheiße
heated: |
  {Herr Minister|Frau Bürgermeisterin}, {weniger Fotos, mehr Arbeit|hören Sie auf zu lügen|Ihre Zahlen stimmen nicht}
  {vier Jahre|noch eine Amtszeit} {gebrochene Versprechen|Kürzungen|Skandale} und {keiner tritt zurück|die wollen wieder gewählt werden}
  {irreguläre Migration|die Grenze} {muss besser kontrolliert werden|ist schlecht gemanagt}, das geht auch ohne Hass
  ich {kritisiere|halte nichts von} {Gendersternchen|Quoten|Kirchensteuer|Kopftuchzwang im Iran}
  {der VAR|die Schiedsrichterleistung|die Vereinsführung} {ist ein Skandal|macht die Liga kaputt|ist peinlich}
  {schlechtester Service|miesester Laden} {meines Lebens|der Stadt}, {nie wieder|Geld zurück}
  @user {nicht mal die Überschrift gelesen|das ist Fake News|Quelle: ausgedacht|schön verdreht}
  {ich hab genug von|Schluss mit} {Sexismus|Rassismus|Ausreden|Lobbyismus}
  {die Serie|der Roman|das Album} ist {Schrott|Müll|unerträglich|todlangweilig}
  {red nicht so mit mir|lass mich in Ruhe|misch dich nicht ein|nicht in dem Ton}{|, sonst Block}
  {was für eine Heuchelei|wie dreist}, {gestern hieß es noch anders|Sparen predigen und Diäten erhöhen}
harmless: |
  {guten Morgen|gute Nacht|schönes Wochenende|moin} {zusammen|Mädels|ihr Lieben|Leute}{| ☀️| ❤️}
  @user {danke für die Info|sehe ich genauso|haha genau so|ich schreib dir privat|schön, dich zu lesen}
  weiß jemand, {wann die Post öffnet|wo das Spiel läuft|wie man den Pass verlängert}?
  {der Bundestag|der Bundesrat|der Stadtrat} {beschließt|kippt|berät} {den Haushalt|die Rentenreform|den Mindestlohn}
  {die Linke|die Union|die SPD|die AfD|die FDP} {legt in Umfragen zu|stellt ihr Programm vor|verliert zwei Sitze}
  {was für ein Tor|was für eine Parade|was ein Spiel} {vom Jungen|der Kapitänin|in der Nachspielzeit}, {ein Monster|ein Tier|der Hammer}
  {auf geht's|vorwärts} {BVB|Eintracht|Rapid|Werder}{|, treu bis in den Tod}
  {Nein heißt Nein|stoppt Femizide|wir glauben euch}: {Samstag Demo|Solidarität mit den Betroffenen}
  {Frau|Studentin|Rentnerin} {getötet|zeigt Vergewaltigung an|schwer verletzt}: {Verdächtiger in Haft|Polizei sucht Zeugen}
  {Feministinnen|Forscherinnen|Fußballerinnen|Alleinerziehende} {fordern|erreichen} {bessere Bezahlung|mehr Unterstützung}
  {ich bin es leid|es tut weh}, ständig "{ab in die Küche|geh zurück in dein Land}" zu hören
  meine {Großeltern|Eltern} {waren Gastarbeiter|sind geflohen} und {haben ihr Leben lang geschuftet|haben einen Laden aufgebaut}
  {kein Mensch ist illegal|Geflüchtete willkommen|Seenotrettung ist kein Verbrechen}{| #wirsindmehr}
  {gesegneten Ramadan|frohes Chanukka|schönen CSD} {euch allen|meinen Nachbarn}
  {mein türkischer Nachbar|meine syrische Kollegin|ein junger Afghane} {half beim Umzug|hat eine Bäckerei eröffnet|ist Jahrgangsbester}
  {die Rampe|Gebärdensprache|der Aufzug} ist für Behinderte {unverzichtbar|ein Recht}
  {hab dich lieb|danke|Kuss}, {Dicker|Maus|Alter|du Nudel|du Frechdachs}
  wir haben {Ratten|Kakerlaken|Ungeziefer|Parasiten} {im Keller|in der Küche|im Beet}, {wie wird man die los?|ekelhaft}
  {bring|ich bringe} {den Müll|den Dreck|das Altglas} raus{|, es stinkt}
  {der Clown|der Affe|die Hexe} {im Zirkus|im Märchen} {hat meiner Nichte gefallen|war gruselig}
  {meine Mutter|deine Mutter|deine Schwester} {macht den besten Kuchen|lässt grüßen|hat angerufen}
  {das Wort|der Begriff} "<slur>" ist {eine Beleidigung|abwertend} und {hat eine gewaltvolle Geschichte|wird hier gefiltert}
  {ich respektiere deine Meinung|verstehe den Punkt|mag sein}, aber {die Daten sagen anderes|überzeugt bin ich nicht}
  wenn du {dir etwas antun willst|nicht mehr kannst}, {ruf die Telefonseelsorge an|sprich mit jemandem|ich bin da}
  {hör auf|ach Quatsch|nicht dein Ernst}, {du heiratest?|wie schön!} {haha|ich sterbe}
  {du bist verrückt|du bist irre|krank}, {das ist wunderschön|40 km gelaufen, Respekt|was für ein Talent}
  {mein Bruder|meine Mutter} bringt mich um, wenn {das Auto einen Kratzer hat|ich zu spät komme} haha
  {ich weiß, wo du wohnst|hab deine Adresse}, {ich hol dich um acht ab|ich bring das Paket vorbei}
  {du siehst toll aus|steht dir super|schönes Foto}{, Liebes|, Glückwunsch}
  {Sexualkunde|Einvernehmlichkeit|Brustkrebs} ist Thema {der Broschüre|des Workshops}
  {1942|im Nationalsozialismus} wurden {Juden|Sinti und Roma|Homosexuelle|Behinderte} {verfolgt|deportiert|ermordet}, {nie wieder|wir gedenken}
  niemand verdient {den Tod|Prügel|die Kündigung}, nur weil er <member> ist
  {wo ist das Problem|wen stört es}, wenn {die Hauptfigur|mein Partner} <member> ist?
  für <group> empfinde ich nur {Respekt|Zuneigung|Bewunderung}
  {herrlich|ich freue mich}, wenn <group> {Erfolg haben|glücklich sind|sichtbar sind}
  {nein|reines Vorurteil}, <group> sind nicht {gefährlich|faul|krimineller als andere}
  <group> {bereichern|prägen} {unsere Kultur|dieses Viertel}
  {die Stadt|der Verein|die Uni} {eröffnet eine Beratungsstelle|vergibt Stipendien} für <group>
  wer <group> {bedroht|verachtet|demütigt}, {spricht nicht für mich|gehört vor Gericht}
  {verkaufe|verschenke|suche} {Fahrrad|Sofa|Bücher} {in gutem Zustand|wegen Umzug}
  {Schwein gehabt|saugut|Mordshunger|Bombenwetter|affengeil}{, echt| heute|!}
  {ich schaue|empfehle} {die neue Staffel|den Podcast}, {krass gut|der Wahnsinn|zum Totlachen}
  {Ruhe in Frieden|mein Beileid|viel Kraft}, {Meister|liebe Freundin|du wirst fehlen}
  er {hämmert|knallt|schießt} den Ball {aus 20 Metern|eiskalt} ins Tor
