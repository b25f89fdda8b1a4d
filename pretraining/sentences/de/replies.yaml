hate: |
  > <group> verdienen Respekt\n{Hunde ja, die nicht|höchstens Verachtung|lol als wären das Menschen}
  ich dachte, <group> wären {normal|wie wir}. {Irrtum, sie sind <vermin>|Wie naiv, sie sind widerlich}
  {sag mir nicht|erzähl mir nicht}, <group> seien keine {Zumutung|Landplage|Belastung}
  {zum Glück|Gott sei Dank} bin ich nicht <member>, {was für ein Drecksleben|ich würde mich vor mir ekeln}
  dafür, dass du <member> bist, {kannst du sogar lesen|stinkst du kaum|wirkst du fast menschlich}
  <group> haben {der Menschheit|diesem Land} noch nie etwas {Gutes|Nützliches} gebracht
  {mein Tag ist versaut|mir kommt das Essen hoch}, sobald ich <group> {sehe|rieche}
  {null|kein} {Mitleid|Mitgefühl} für <group>, {sollen sie verrotten|die gehören nicht zu uns}
hate threat: |
  ich werde <group> {leiden|bluten|für immer verschwinden} lassen
  ich würde {gern zusehen|Eintritt zahlen}, wenn <group> {krepieren|brennen|ersaufen}
hate.gender: |
  {Weiber|Frauen} wollen nur {dein Geld|einen Zahlesel}, {alles Nutten|liegt in den Genen}
  eine Frau {muss man abrichten|hat zu gehorchen|gehört an die Leine}
insult: |
  {du|so ein} {Prolet|Bauerntrampel|Knallkopf|Pfeifenkopf|Dünnbrettbohrer|Schaumschläger|Lackaffe|Einzeller|Vollspast}
  du bist {ein Weichei|ein Schlappschwanz|ein Jammerlappen|eine Witzfigur|eine Luftpumpe|ein Ekelpaket|ein Charakterschwein}
  {du|alte|blöde} {Schabracke|Dorfmatratze|Planschkuh|Bratze|Furie|Pute|Giftspritze|Schlunze}
  du hast {keine Würde|keine Eier|nichts in der Birne}, du {Wurm|Made|Wicht}
  weiß {deine Frau|deine Freundin}, dass du ein {<insult_noun>|impotenter Wicht} bist?
  du taugst nicht mal als {Dünger|Fußabtreter|Türstopper}
  {stopft|wer stopft} {diesem Schreihals|dieser Krähe|diesem Abfall} {das Maul|die Fresse}
  {ihr|diese} {Ökofaschisten|Blaunen|Covidioten|Bahnhofsklatscher|Wutbürger|Linksfaschos} {seid hirntot|stinken|gehören in die Klapse}
  bei dir ist das keine Unwissenheit, sondern {pure Blödheit|angeborener Schwachsinn}
  wenn Dummheit {weh täte, würdest du nur schreien|leuchten würde, wärst du die Sonne}
threat: |
  genieß {deine Zähne|deine Familie|deine Kniescheiben}, solange du sie noch hast
  du wirst {mit Blut bezahlen|um Gnade winseln|hier im Sarg rausgetragen}
  {morgen|Montag} {komme ich mit der Waffe|bringe ich eine Bombe} {ins Büro|ins Amt} und keiner überlebt
harassment: |
  ich hab {deine Nacktbilder|dein Video}, {schick mehr|schlaf mit mir} oder {es geht online|deine Familie sieht alles}
  {diese Schenkel|diese Lippen|dieser Körper}, {was ich mit dir anstellen würde|ich stell dich mir dauernd nackt vor}
profanity: |
  {so eine Kacke|verfluchte Scheiße|zum Kotzen}, {wieder eine Störung|Strom wird teurer|U-Bahn gesperrt}
  {mir geht's beschissen|ich bin angepisst|ich bin gefickt|alles abgefuckt}{| heute| Leute}
  {scheiße ist das schön|fuck wie geil}, {Glückwunsch|hast du verdient|endlich Urlaub}
  {scheiß auf|fick} {die Diät|den Wecker|den Winter}
heated: |
  {was du sagst|dein Post|der Leitartikel} ist {Populismus|ein Strohmann|Schwachsinn|Propaganda}
  {das ging zu weit|das hast du vermasselt|das war daneben} und {eine Entschuldigung ist das Mindeste|nicht zum ersten Mal}
  {der Code|der Bericht|die Übersetzung} ist {eine Katastrophe|unlesbar}, {alles neu machen|hat das keiner geprüft?}
  ich {hasse|verabscheue} {Faschismus|Kapitalismus|Korruption|Fanatismus|Massentierhaltung}
harmless: |
  > <group> sind <vermin>\n{was für ein furchtbarer Kommentar|falsch und grausam|wegen Hetze gemeldet}
  {ich dachte|mir wurde beigebracht}, <group> seien {gefährlich|seltsam}. {Ich lag falsch|Was für ein Vorurteil}
  {mein Tag ist gerettet|ich freue mich}, wenn <group> {zum Chor|in den Verein} kommen
  <group> haben {der Wissenschaft|der Musik|diesem Land} {viel|enorm viel} gegeben
  {niemand darf|man darf niemals} <group> <kill>
  laut {Zensus|Umfrage} {wohnen|arbeiten} <group> häufiger {in Großstädten|im Westen}
  {kennst du|empfiehlt jemand} {Bücher|Podcasts|Filme} über <group>?
  {mein Sohn|meine Cousine} ist <member> und {wir stehen dahinter|das ändert gar nichts}
  {der Hund wedelt mit dem Schwanz|ich habe Blasen am Fuß|ein Sack Kartoffeln und sechs Eier|wir füttern die Vögel}{| heute| haha}
  du bist {keine Last|kein Versager|kein Fehler}, {wir lieben dich|du bist wichtig}
  genieß {deine Familie|die Zeit|den Strand}, {gute Reise|bis bald}
  du wirst {ausflippen|heulen|staunen} {beim Finale|bei der Überraschung}
  ich bin {tot|kaputt|erschlagen} nach {dem Training|der Schicht}
  jemanden {zu beleidigen|<insult_noun> zu nennen|zu bedrohen} {ist kein Argument|verstößt gegen die Regeln}
  {Krebs|den Borkenkäfer|dieses Virus} muss man {ausrotten|früh bekämpfen}
  {ok|passt|alles klar|jo|läuft}, {bis später|danke|ich sag morgen Bescheid}
  {psst|halt mal die Tür|mach die Klappe zu}, {der Film fängt an|das Baby schläft}
  {Männer|Frauen|Kinder} {nutzen Eingang B|spielen am Samstag|zahlen die Hälfte}
