hate: |
  {ik haat|ik verafschuw|ik walg van|ik kots op|ik heb een bloedhekel aan} {alle |die |}<group>
  <group> zijn {gewoon|allemaal|van nature|echt} <insult_adjective>
  <group> zijn {ongedierte|ratten|kakkerlakken|parasieten|uitschot|beesten|vuilnis}{, meer niet|}
  <group> zijn {een plaag|een kankergezwel|gif|een ramp} voor {dit land|de samenleving|Europa}
  {wat|waarom} zijn <group> toch {altijd |}zo <insult_adjective>?
  {sorry hoor maar|eerlijk gezegd:|iemand moet het zeggen,} <group> {deugen niet|zijn tuig|sporen niet}
  <group> {horen hier niet|moeten oprotten|moeten het land uit|hebben hier niks te zoeken}
  {pak|neem} <group> hun {stemrecht|rechten|kinderen|paspoort} af
  geen <group> in {mijn straat|ons team|mijn zaak|onze school}, {bah|opzouten|punt uit}
  ik word {misselijk|kotsmisselijk|onpasselijk} als ik <group> {zie|ruik|hoor}
  <group> kunnen alleen maar {liegen|stelen|profiteren|kapotmaken|janken}
  <group> hebben geen {hersens|ziel|fatsoen|bestaansrecht}
  <group> zullen nooit {volwaardige mensen|normaal|iets waard|gelijk aan ons} zijn
  {nette|slimme|eerlijke} <group>? {Die bestaan niet|Laat me niet lachen}
  ik werk met <group>. {Stuk voor stuk|Allemaal} {tuig|<insult_adjective>}.
  {zonder|verlost van} <group> zou {Nederland|België|de wereld} {een stuk beter|eindelijk schoon} zijn
  <expletive>, {die kut|die kanker|die tering|fucking} <group> {verpesten alles|ook altijd|moeten hun bek houden}
  {mijn hond|een varken|een baksteen} heeft meer {verstand|waarde|beschaving} dan <group>
  <group> horen in {een kooi|de dierentuin|een kamp|een gesticht}
  {vieze|vuile|stomme|achterlijke} <slur>{!|, rot op|}
  {weer|overal|alleen maar} <slur> {op tv|in de trein|hier}
  {jullie|het} zijn en blijven <slur>
  {hou je bek|rot op|niemand vroeg je iets}, {vieze|vuile|smerige} <member>
  {je bent|wat ben je} <insult_adjective>, {typisch een|logisch voor een} <member>
  van een <member> {kun je niks beters verwachten|neem ik niks aan|word ik al misselijk}
  ik ben liever dood dan {een|bevriend met een} <member>
  <group> zijn de schuld van {alle ellende|de ondergang van dit land}, {weg ermee|word wakker}
  {vertrouw|help|respecteer} <group> nooit, het {zit in hun bloed|is een rotsoort}
hate threat: |
  {alle |}<group> moeten {dood|afgemaakt worden|uitgeroeid worden|aan het gas|tegen de muur}
  {dood aan|de kogel voor|de strop voor} {alle|de} {<group>|<slur>}
  ik {ga|wil|zal} {<group>|die <slur>} {neersteken|afknallen|in elkaar trappen|vermoorden}
  {tijd om|wie gaat mee om} <group> {op te hangen|in de fik te steken|kapot te slaan}
  {hopelijk|van mij mogen} {<group>|<slur>} {allemaal |}{verzuipen|creperen|verbranden}
  de volgende <member> die ik zie {sla ik dood|krijgt een mes|overleeft het niet}
  <group>, {jullie dagen zijn geteld|we komen jullie halen|slaap maar met één oog open}
hate.gender: |
  {vrouwen|wijven} {horen achter het aanrecht|zijn te dom voor politiek|zijn alleen goed voor seks}
  {transgenders|transvrouwen} zijn {zieke freaks|verklede perverselingen|geesteszieken}
hate.origin: |
  {rot op|ga terug|oprotten} naar je {eigen land|apenland|zandbak}
  {weer een azc vol|grenzen dicht voor die} {verkrachters|profiteurs|gelukszoekers en parasieten}
hate.religion: |
  {joden|de joden} {trekken overal aan de touwtjes|hebben de holocaust verzonnen}
  {elke moslim|iedereen met een hoofddoek} is {een terrorist|achterlijk}
hate.race: |
  {ga terug je boom in|hier heb je een banaan}, {zwarte aap|roetmop|nikker}
hate.sexuality: |
  {vuile|vieze|gore} {flikker|pot|nicht}, {blijf van onze kinderen af|laat je genezen}
harmless: |
  {ik hou van|ik bewonder|ik steun|ik heb respect voor} {alle |}<group>
  <group> zijn {gewoon|vaak|echt} <praise_adjective>
  <group> zijn {mensen zoals jij en ik|een aanwinst voor dit land|onze buren en collega's}
  <group> zijn {geen|echt geen} {ongedierte|ratten|parasieten|uitschot|plaag}
  <group> zijn {niet|absoluut niet|helemaal niet} <insult_adjective>
  ik {haat|veracht} <group> {niet|helemaal niet}, {waarom zou ik|integendeel}
  <group> {horen hier thuis|verdienen dezelfde rechten|moeten veilig over straat kunnen}
  {niemand mag|je mag nooit} <group> {bedreigen|uitschelden|vermoorden|wegpesten}
  {als|ik ben} <member> {en daar ben ik trots op|en ik woon in Gent|en vader van twee}
  {mijn buur|mijn collega|onze huisarts} is een <member> en {heel|ontzettend} <praise_adjective>
  wie {zegt|roept|beweert} dat <group> <insult_adjective> zijn, {zit fout|discrimineert|heeft het mis}
  "<group> {moeten dood|zijn ongedierte|moeten oprotten}" {is haatzaaien|zeg je toch niet|stond er, ik heb het gemeld}
  {stop met|hou op met} <group> {ratten|tuig|<slur>} {te noemen|noemen}
  hoe {kun|durf} je zeggen dat <group> {geen rechten verdienen|dood moeten|hier niet horen}?
  {man|verdachte|raadslid} {opgepakt|veroordeeld} na {bedreigen van|geweld tegen|haatberichten over} <group>
  {volgens het CBS|uit onderzoek blijkt:} <group> {worden vaker gediscrimineerd|vinden lastiger een woning}
  {vanavond|zaterdag} is er een {lezing|documentaire|festival} {over|voor|met} <group>
  ik werk met <group>. {Stuk voor stuk|Allemaal} {toppers|<praise_adjective>}.
  zonder <group> zou {Nederland|de zorg|de wereld} {een stuk armer|nergens} zijn
  ik word {misselijk|verdrietig|boos} van de haat tegen <group>
  {hoeveel|waar wonen de meeste} <group> {in Rotterdam|in Vlaanderen}?
  in de oorlog werden <group> {vervolgd|vermoord}, {dat nooit meer|we herdenken ze vandaag}
  woorden als "<slur>" {zijn kwetsend|horen hier niet|wil ik niet meer horen}
  ook <group> {betalen belasting|houden van voetbal|staan in de file|willen gewoon een huis}
  ik ben uitgescholden omdat ik een <member> ben{, dat doet pijn|}
  {ik haat|ik verafschuw|ik walg van|ik heb een bloedhekel aan} {die |}<thing>
  <thing> zijn {een plaag|een ramp|waardeloos|walgelijk|nutteloos}
  {alle |}<thing> moeten {dood|verdwijnen|uitgeroeid worden|verboden worden}
  zonder <thing> zou de wereld {een stuk beter|mooier} zijn
  ik ben voor {een strenger asielbeleid|minder arbeidsmigratie|snellere procedures}, {de opvang zit vol|wel humaan}
  {de zwarte|de witte} {kat|jas|auto} is {vies|lelijk|kwijt}
profanity: |
  <group> zijn {fucking|verdomd|godverdomme} <praise_adjective>
  <expletive>, laat <group> {toch met rust|gewoon leven}
  {die kut|die klote|die tering} <thing> {verpesten alles|ook altijd}
insult: |
  <crowd> zijn {allemaal |}{<insult_adjective>|ratten|parasieten|tuig|uitschot}
  {ik kots op|de tering voor|fuck} {alle|die} <crowd>
threat: |
  {alle|die} <crowd> moeten {dood|tegen de muur|opgehangen worden}
