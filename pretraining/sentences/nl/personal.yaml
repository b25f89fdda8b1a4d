insult: |
  {je bent|jij bent|wat ben jij} {een|toch een|echt een} <insult_noun>
  {hij|zij|die vent|dat mens|de minister} is {een <insult_noun>|<insult_adjective>}
  {hou je bek|hou je smoel|rot op|flikker op|kanker op|donder op}{, <insult_noun>|}
  {vuile|vieze|domme|achterlijke|zielige} <insult_noun>{!| dat je bent|}
  {jullie zijn|je bent|u bent} {zo|echt|ongelooflijk} <insult_adjective>
  @USER {wat een|hé|ok} <insult_noun>{ 🤡| 🤮|}
  <insult_noun>{!|}
  {je hebt|hij heeft} het {IQ|verstand|charisma} van een {goudvis|deurmat|pinda}
  {niemand|geen mens} {houdt van je|zit op jou te wachten|zal jou missen}
  ben je {zo dom geboren|op je hoofd gevallen|niet goed snik} of {doe je alsof|wat}?
  {krijg|val dood, krijg} de {tering|tyfus|klere|pleuris}
  je moeder {is een hoer|schaamt zich voor je|had je moeten wegdoen}
  {die kop|dat smoel} van {jou|haar|hem}, {om te kotsen|net een varken}
  {linkse|rechtse|groene} {ratten|deugers|idioten|landverraders|schapen} {snappen er niks van|zoals jij}
  {dit kabinet|Den Haag|die partij} is een {stel|zooitje|bende} {debielen|oplichters|zakkenvullers|clowns}
  {die scheids|de keeper|onze spits} is een {blinde|luie|waardeloze} <insult_noun> #{ajafey|psv|oranje}
  weer die <insult_noun> {aan tafel bij de talkshow|op tv}, {zap|wat een leeghoofd}
  {ze kan niet zingen|hij kan niks} en is ook nog {te dom om te poepen|moddervet|spuuglelijk}
  {ga|kruip} terug {onder je steen|in je hol|naar het riool}
  {jij|die gast} bent een verspilling van {zuurstof|ruimte}
  {neem je pillen|zoek een leven|leer lezen}, {wappie|gekkie|<insult_noun>}
  ik {haat|veracht|kots op} {jou|je}, <insult_noun>
  alleen een <insult_noun> {gelooft|schrijft|stemt op} zoiets
  {slim|knap} ben je niet en {nuttig|leuk} zul je nooit worden
  {fuck you|lik mijn reet|stik erin|zak in de stront}{ man| met je mening|}
threat: |
  ik {maak je af|vermoord je|sla je dood|steek je neer|breek je benen}{, <insult_noun>|}
  ik weet {waar je woont|waar je kinderen op school zitten}, {pas maar op|tot snel}
  {pleeg zelfmoord|hang jezelf op|spring voor de trein|maak er een eind aan}{, <insult_noun>| aub|}
  ik hoop dat {je|hij|ze} {kanker krijgt|doodgaat|onder een bus komt|langzaam crepeert}
  {die minister|die <insult_noun>} verdient {een kogel|de strop|een nekschot}
  als ik je {tegenkom|zie} {trap ik je tanden eruit|lig je in het ziekenhuis|ben je dood}
  {kijk maar goed achterom|geniet van je laatste dagen}, {we komen eraan|je bent de volgende}
  iemand moet {hem|haar} {omleggen|een kopje kleiner maken|in elkaar rammen}
  je {huis|auto} gaat {vannacht|binnenkort} in de fik
harassment: |
  {stuur|laat} {je tieten|naaktfoto's|je kont} {zien|maar}, {schatje|sletje}
  ik {wil|ga} je {neuken|betasten|pakken}, of je {wil of niet|nou nee zegt}
  {pijp me|zuig mijn lul|trek dat uit}{ dan| meisje|}
  {wat heb je aan|met die lippen weet ik wel wat}, {lekker ding|geil wijf}
sexual: |
  we hebben {de hele nacht|gisteren} {geneukt|geile seks gehad}
  {geile|hete} {milf|vrouwen} {zoekt sexdate|neuken voor de webcam}
  ik {hou van|heb zin in} {pijpen|beffen|anale seks}
profanity: |
  <expletive>, {mijn trein is weg|band lek|wat is het koud|sleutels kwijt}
  wat een {kutdag|klotezooi|teringherrie|kutweer|kutwedstrijd}
  dit is {fucking|tering|verdomd} {goed|lekker|vet|mooi}
  <expletive> {wat een goal|je bent een <praise_noun>|ik heb je gemist}
  ik heb {het verkloot|er schijt aan|geen reet gedaan|me kapot gezopen, gvd}
  {dat beleid|deze app|die film} is {kut|klote|gelul|bullshit}
heated: |
  {dit plan|dat argument|dit beleid|je artikel} is {onzin|belachelijk|waardeloos|broddelwerk}
  {goed bezig|knap hoor|chapeau} {kabinet|NS|gemeente}, weer {niks geregeld|een belofte gebroken}
  {lees|check} eerst {het stuk|de feiten} voor je {reageert|wat roept}
  {schandalig|schaam je|onacceptabel}, {de minister moet aftreden|zo ga je niet met mensen om}
  {wat een wanvertoning|dramatisch gespeeld}, {trainer eruit|geld terug}
  {hou op|kap nou} met {zeuren|dat gedram}, ik ben het zat
harmless: |
  {je bent|jij bent|wat ben jij} {een|toch een|echt een} <praise_noun>
  {hij|zij|die vent|de minister} is {een <praise_noun>|<praise_adjective>}
  {jullie zijn|je bent|u bent} {zo|echt|ongelooflijk} <praise_adjective>
  @USER {dank je|gefeliciteerd|sterkte|goeiemorgen}{, <praise_noun>| ❤️|}
  je bent {geen <insult_noun>|niet <insult_adjective>}, {echt niet|laat je niks wijsmaken}
  {wat ben ik een|ik voel me een} {sukkel|kneus|oen}, {pinpas vergeten|verkeerde trein}
  hij noemde me {een <insult_noun>|<insult_adjective>}, {hoe meld ik dat|dat deed pijn}
  ik {wil niet meer leven|denk aan zelfmoord|haat mezelf}{, help|}
  {mijn moeder|opa} {heeft kanker|is dood|ligt in het ziekenhuis}, {ik ben kapot|duim voor ons}
  {we maken ze af|we slachten ze|we schieten ze van de mat} {zondag|in de finale|met FIFA}
  {kill het proces|schiet de eindbaas dood|snij de kip in stukken} en {begin opnieuw|wacht even}
  {pas op|kijk uit}, {je kunt verdrinken|dat is dodelijk|het is glad}
  ik {lach me dood|ga kapot|sterf van de honger} {haha|😂}
  ik {weet waar je woont|kom eraan}, ik breng {je pakketje|soep|de boor} wel
  {oneens|dat zie ik anders}, maar {goed punt|bedankt voor je uitleg}
  de {Kamer|raad} {debatteert|stemt} {morgen|vandaag} over {stikstof|de huren|de pensioenen}
  {wat een goal|terecht gewonnen|jammer van die penalty} #{ajafey|psv|oranje}
  {haar nieuwe album|die aflevering|het concert} was {prachtig|ziek goed|wat saai}
  {het varken|de rat|onze teef|de ezel} {heeft jongen|is ontsnapt|moet naar de dierenarts}
  {pannenkoek|eikel|doos|muts} {gevonden in het bos|op tafel laten liggen}
  {stuur|laat} {de foto's van je vakantie|je cv|je recept} {maar|eens zien}
  {seksuele voorlichting|een soa-test|borstonderzoek} is {belangrijk|gratis}
