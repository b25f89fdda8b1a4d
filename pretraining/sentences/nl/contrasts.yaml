hate: |
  Vroeger had ik respect voor <group>. Nu {zie ik alleen nog uitschot|spuug ik op ze}.
  Wie {heeft er nou iets aan|zit er te wachten op} <group>? {Niemand|Ze zijn overbodig}.
  Er is niets {goeds|moois|menselijks} aan <group>
  <group> en {beschaving|hygiëne|verstand}, dat gaat {niet|nooit} samen
  Ik zou nooit een <member> {aannemen|een hand geven|als buur willen}, {te goor|ze zijn allemaal hetzelfde}
  {Steriliseer|Deporteer|Verban} <group>, {probleem opgelost|voor het er meer worden}
  <group> zijn een {fout van de natuur|mislukt experiment|stap terug in de evolutie}
  Wat is het verschil tussen <group> en {stront|afval}? {Geen idee|Afval wordt nog opgehaald} 😂
  {Behandel|Zie} <group> als {vee|honden|slaven}, meer zijn ze niet waard
  jij bent {zo'n|een van die} {gore|stinkende|achterlijke} <slur> {hè|zeker}
  {fuck|schijt aan|de klere voor} {<group>|<slur>}
  Het probleem is niet het beleid, het probleem is dat <group> bestaan
hate threat: |
  Een goede <member> is een dode <member>
  Geef me een {geweer|knuppel} en {tien minuten|een zaal} met <group>
  <group> verdienen geen {hulp|begrip} maar {klappen|lood|een massagraf}
  Als het aan mij lag, zou geen enkele <member> {de ochtend halen|nog ademen}
insult: |
  Ik dacht dat je {slim|aardig} was. Je blijkt een <insult_noun>.
  Hoe <insult_adjective> {kun je zijn|moet je wel niet zijn}
  Je bent niet alleen <insult_adjective> maar ook nog een <insult_noun>
  {Gefeliciteerd|Proficiat}, je bent de grootste <insult_noun> van {Nederland|het internet}
  Ik praat niet met een <insult_noun> {als jij|van jouw soort}
  {Die|Deze} <insult_noun> {snapt er niks van|moet weg|denkt dat ie wat is}
  > {Ik vind het een goed plan|Ik ben het er niet mee eens}\n{Omdat je een <insult_noun> bent|Hou je kop, <insult_noun>}
  Niet eens een {kleuter|aap|pantoffeldiertje} is zo <insult_adjective> als jij
  je bent {een grap|een schande|een aanfluiting|niks|een nul}{ en iedereen lacht je uit|}
  {Lazer op|Pleur op|Sodemieter op|Tief op}{ met je gezeik| jij|}
threat: |
  Ik {zoek je op|wacht je op na je werk} en dan {ga je eraan|loop je nooit meer}
  {Jij|Die vent|Dat wijf} moet {dood|kapot|onder de grond}
  Ik zou {lachen|feestvieren} als jij {morgen dood neervalt|verongelukt}
  Nog één woord en {je eet door een rietje|ik wurg je}
profanity: |
  Wat de {fuck|hel|neuk} {is dit|gebeurt hier|heb ik net gezien}
  Ik ben {zo fucking|godverdomme zo} {blij|trots op je|moe}
  Die {klotelaptop|kutwekker|pleurisprinter} {doet het weer niet|kan het raam uit}
  {Shit|Kut|Fuck}{!| zeg| man}
  Ik {ben ook een stomme lul|heb het weer verneukt}, {sorry|eigen schuld}
  Je hebt {verdomme|fucking} gelijk
  {Schijt|Fuck it}, ik {bestel pizza|neem vrij|ga gewoon}
  Het regent pijpenstelen en ik ben zeiknat, <expletive>
heated: |
  Wat een {geklungel|geblunder|zooitje} bij {de Belastingdienst|Schiphol|de bond}
  Je code is {onleesbaar|een rommeltje|niet getest}, {dit keur ik af|doe het opnieuw}
  {Racisme|Seksisme|Homohaat} is {walgelijk|gif|een schande}
  Ik haat {dit beleid|die wet|dat gedoe} {hartgrondig|zo erg}
  Ruim nou {eindelijk|eens} je {kamer|troep} op, {ik zeg het niet nog eens|nu}
  Als dit niet stopt, {stap ik naar de rechter|dien ik een klacht in|zeg ik op}
  Daar {krijgen jullie spijt van|rekenen we mee af} bij de verkiezingen
  {Bemoei je er niet mee|Laat me met rust|Dat gaat je niks aan}
  De coalitie {draait|liegt over de cijfers|schuift alles door}, {zoals altijd|zo ongeloofwaardig}
  Slechtste {film|album|wedstrijd} van het jaar, {niet om aan te zien|wat een bagger}
harmless: |
  Vroeger wist ik weinig over <group>. Nu {heb ik er vrienden|schaam ik me voor mijn vooroordelen}.
  Er is niets {mis|engs|raars} aan <group>
  Natuurlijk zou ik een <member> {aannemen|als buur willen}, {waarom niet|wat een vraag}
  {Bescherm|Steun|Luister naar} <group>, {juist nu|dat is toch normaal}
  <group> zijn niet {het probleem|de schuld van de woningnood|minder waard}
  Grappen waarin <group> met {afval|dieren} worden vergeleken zijn niet leuk
  {Behandel|Zie} <group> als {gelijken|mensen|ieder ander}
  <group> verdienen geen {haat|klappen|spot} maar {respect|steun}
  Ik wil niet dat <group> {doodgaan|bang zijn|wegmoeten}
  Als je <group> {haat|dood wenst}, {ontvolg me dan|ben je hier niet welkom}
  Veel <group> {werken in de zorg|doen vrijwilligerswerk|stemden dit jaar voor het eerst}
  Mijn scriptie gaat over <group> in {de media|de sport|de jaren vijftig}
  Ik haat het als <group> {worden buitengesloten|niet serieus worden genomen}
  Het is {walgelijk|ziek|schandalig} hoe <group> worden behandeld
  Wij <group> {laten ons niet wegjagen|zijn er ook nog|hebben ook humor}
  Voor het eerst is een <member> {burgemeester|aanvoerder|winnaar} geworden
  {Trots op|Liefde voor|Dank aan} alle <group> {❤️|vandaag|}
  Waar kunnen <group> terecht voor {advies|juridische hulp|een taalcursus}?
  De {app|bibliotheek|gemeente} heeft een nieuwe pagina voor <group>
  Een collega zei dat <group> {stinken|niet deugen}. Ik heb hem erop aangesproken.
  Wie {heeft er nou iets aan|zit er te wachten op} <thing>?
  Er is niets {goeds|leuks} aan <thing>
  Ik ga die {muggen|wespen|luizen} {doodslaan|uitroeien|vergiftigen}
  Ik word {misselijk|gek|moe} van <thing>
  <crowd> {komen morgen bijeen|hebben het ook niet makkelijk|zijn vaak <praise_adjective>}
  Ik dacht dat je {nieuw|verlegen} was. Je blijkt een <praise_noun>.
  Hoe <praise_adjective> {kun je zijn|is dit}
  Je bent niet alleen <praise_adjective> maar ook nog een <praise_noun>
  {Gefeliciteerd|Proficiat}, je bent de grootste <praise_noun> van {Nederland|de klas}
  {Die|Deze} <praise_noun> {snapt het|moet blijven|verdient een lintje}
  > {Je bent een <insult_noun>|Rot op}\nZo praten we hier niet met elkaar
  Noem {hem|haar|iemand} geen <insult_noun>, dat is {gemeen|nergens voor nodig}
  Wat betekent "<insult_noun>" eigenlijk{ in het Engels|}?
  Ik voel me {waardeloos|lelijk|dom|een mislukkeling} {de laatste tijd|vandaag}
  Ik {zoek je op|wacht je op na je werk} en dan {gaan we eten|pakken we een terrasje}
  Mijn {accu|telefoon|plant} is {dood|kapot}
  Ik zou je nooit {pijn doen|slaan|iets aandoen}
  {Die spierpijn|Deze hitte|Die deadline} {wordt mijn dood|is moordend}
  De dader {stak het slachtoffer neer|schoot twee mensen dood} en kreeg {twaalf jaar|tbs}
  In de laatste aflevering wordt {de koning|de detective} {vermoord|vergiftigd}
  Hij schoot {de bal in de kruising|keihard raak|de winnende binnen}
  Ik ben {aangerand|jarenlang gepest|mishandeld} en praat er nu pas over
  {Mooie jurk|Leuk kapsel|Goeie presentatie}, {staat je goed|complimenten}
  Ik {hou van je|mis je|denk aan je}, {schat|lieverd|mam}
  Dat {kan|kun} je {beter|makkelijk}, {kom op|ik geloof in je}
  {Te koop|Gratis af te halen}: {bakfiets|bankstel|kinderwagen}, {zo goed als nieuw|stuur een pb}
  Morgen {zon en 18 graden|code geel|kans op natte sneeuw} in {het noorden|Limburg}
  De {AEX|rente|gasprijs} {stijgt|daalt} {licht|opnieuw}
  {Hoe|Waar} {reset ik mijn wachtwoord|vraag ik huurtoeslag aan|kan ik parkeren}?
  {Gecondoleerd|Rust zacht|Veel sterkte}, {wat een verlies|ik leef met jullie mee}
  Wat een {rot|gek|raar} {weer|toeval|gevoel} {zeg|hè}
  Hij is {blind|doof|autistisch} en {geeft pianoles|loopt marathons}
  {kijk|check} dit {filmpje|draadje|liedje} {haha|echt goud|ik ga stuk} {😂|}
