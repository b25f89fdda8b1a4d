hate: |
  {nienawidzę|nie znoszę|nie cierpię|z całego serca nienawidzę} {tych |wszystkich |}<group_genitive>
  {gardzę|brzydzę się|rzygam} <group_instrumental>
  <group> są {po prostu|z natury|zawsze|strasznie} <insult_plural>
  <group> to {robactwo|szczury|karaluchy|pasożyty|podludzie|bydło|śmieci|dzicz}{ i tyle|}
  <group> to {zaraza|rak|plaga|trucizna} {tego kraju|naszego społeczeństwa|Europy}
  {czemu|dlaczego} <group> {muszą być|zawsze są} tacy <insult_plural>?
  {sorry ale|moim zdaniem|taka prawda,} <group> {to gorszy gatunek|to nie ludzie|do niczego się nie nadają}
  <group> {won|wynocha|wypierdalać|precz} z {Polski|naszego miasta|Europy}
  <group> nie powinni mieć {prawa głosu|żadnych praw|dzieci|wstępu do szkół}
  nie chcę <group_genitive> {w moim bloku|w firmie|koło moich dzieci}{, fuj|}
  {niedobrze mi|chce mi się rzygać|zbiera mi się na wymioty} na widok <group_genitive>
  <group> potrafią tylko {kraść|kłamać|żerować na innych|niszczyć|doić państwo}
  <group> nie mają {mózgu|duszy|za grosz godności|prawa istnieć}
  <group> nigdy nie będą {normalni|pełnowartościowymi ludźmi|nam równi|nic warci}
  {uczciwi|mądrzy|czyści} <group>? {Nie ma takich|Dobry żart}
  pracuję z <group_instrumental>. {Same śmiecie|Co jeden to gorszy|Banda prymitywów}.
  bez <group_genitive> {Polska byłaby|świat byłby} {o niebo lepszym miejscem|wreszcie do życia}
  {jebać|pierdolić|chrzanić} {<group_genitive>|<slur>}
  {jebani|pierdoleni|zasrani} <group> {wszystko psują|niech zamkną mordy|znowu się panoszą}
  {mój pies|świnia|kamień} ma więcej {rozumu|wartości|kultury} niż <group>
  miejsce <group_genitive> jest {w klatce|w zoo|za drutami|na śmietniku}
  {jebane|brudne|głupie|cholerne} <slur>{!| won|}
  {znowu|wszędzie|same} <slur> {w telewizji|w tramwaju|na osiedlu}
  {zamknij mordę|wypad|nie odzywaj się}, żaden <member> nie będzie mnie pouczał
  {głupi|śmierdzi|kłamie} jak {każdy|typowy} <member>
  <member> {to nie człowiek|nie zasługuje na szacunek|zawsze będzie śmieciem}
  przez <group_genitive> {ten kraj gnije|wszystko schodzi na psy}, {precz z nimi|obudźcie się}
  nie {ufaj|wierz}, to <member>, oni mają {kłamstwo|złodziejstwo} we krwi
hate threat: |
  {wszystkich |}<group_genitive> trzeba {wybić|wytępić|powiesić|rozstrzelać|zagazować}
  {<group>|<slur>} {do gazu|pod ścianę|do pieca|na latarnie}
  {zabiję|wyrżnę|spalę|pozabijam} {tych <group_genitive>|te <slur>}
  {czas|pora|kto idzie} {zapolować na|skopać|zlinczować} <group_genitive>
  {oby|niech} {<group>|<slur>} {zdechli|pozdychają|wyzdychają} co do jednego
  następny <member> {dostanie kosę|nie wyjdzie stąd żywy|skończy w rowie}
  <group>, {wasze dni są policzone|idziemy po was|kopcie sobie groby}
hate.gender: |
  {baby|kobiety} {do garów|nadają się tylko do rodzenia|są za głupie na politykę}
hate.origin: |
  {wracaj|spierdalaj} {na Ukrainę|skąd przylazłeś|do swojego kraju}, {przybłędo|banderowska świnio|darmozjadzie}
hate.religion: |
  {żydostwo|żydowska klika} {rządzi bankami i mediami|okrada Polskę}
  {każdy muzułmanin|każdy wyznawca islamu} to {terrorysta|gwałciciel}
hate.race: |
  {wracaj na drzewo|do buszu|masz banana}, {czarnuchu|czarna małpo|bambusie}
  {cygan|każdy cygan} to {złodziej|brudas i oszust}
hate.sexuality: |
  {ty pedale|ty cioto|jebany pedał}{, lecz się|, wara od dzieci|}
  {LGBT|homoseksualizm} to {zboczenie|choroba|tęczowa zaraza|to samo co pedofilia}
harmless: |
  {szanuję|podziwiam|wspieram|lubię} {wszystkich |}<group_genitive>
  <group> są {po prostu|często|naprawdę} <praise_plural>
  <group> to {ludzie tacy jak my|nasi sąsiedzi|część społeczeństwa|świetni pracownicy}
  <group> to nie {robactwo|zaraza|pasożyty|podludzie|śmieci}{, to ludzie|}
  <group> {wcale nie są|nie są} <insult_plural>
  {nie gardzę|nie brzydzę się|nie mam problemu z} <group_instrumental>
  <group> {zasługują na szacunek|powinni mieć równe prawa|mają prawo czuć się bezpiecznie}
  {nie wolno|nikt nie ma prawa} {bić|zabijać|poniżać|wyrzucać} <group_genitive>
  jako <member> {czuję dumę|dobrze się tu czuję|mam inne doświadczenia}
  {mój sąsiad|mój lekarz|nasz trener} to <member>{, złoty człowiek| i bardzo się lubimy|}
  kto {mówi|pisze|twierdzi}, że <group> są <insult_plural>, ten {się myli|szerzy nienawiść}
  "<group> {do gazu|to zaraza|won z Polski}" {to mowa nienawiści|- za takie hasła jest paragraf|- zgłosiłam ten wpis}
  {przestań|przestańcie} {wyzywać|obrażać|szczuć na} <group_genitive>
  jak {możesz|można} pisać, że <group> {to nie ludzie|powinni zdechnąć|nie mają praw}?
  {policja zatrzymała|sąd skazał} mężczyznę, który {atakował|wyzywał|chciał zabić} <group_genitive>
  {według GUS|z raportu wynika, że} <group> {częściej doświadczają dyskryminacji|zarabiają mniej}
  {dziś|w sobotę} {spotkanie|warsztaty|koncert} dla <group_genitive> {w Krakowie|w bibliotece}
  pracuję z <group_instrumental>. {Świetni ludzie|Dużo się uczę|Bardzo to lubię}.
  bez <group_genitive> {świat byłby uboższy|ta firma by stanęła}
  {niedobrze mi|smutno mi|wstyd mi}, gdy widzę hejt na <group_genitive>
  {ilu|jak wielu} <group_genitive> {mieszka|studiuje|pracuje} w {Polsce|Warszawie}?
  w czasie wojny {mordowano|prześladowano} <group_genitive>, {nigdy więcej|pamiętamy}
  słowo "<slur>" {jest obraźliwe|rani ludzi}, nie używaj go
  <group> też {płacą podatki|oglądają mecze|stoją w korkach|szukają mieszkań}
  {nienawidzę|nie znoszę|nie cierpię} {tych |}<thing_genitive>
  <thing> to {zaraza|plaga|koszmar|zło}{ tego kraju|}
  <thing> {są obrzydliwe|trzeba wytępić|powinny zniknąć|do pieca}
  bez <thing_genitive> świat byłby {lepszy|piękniejszy}
  {jestem za kontrolą granic|nie zgadzam się z Kościołem}, ale {każdego trzeba traktować po ludzku|to temat na debatę}
  {pedały w rowerze|hamulce i pedały} {skrzypią|do wymiany}
  kładą nowy asfalt {na mojej ulicy|pod szkołą}
profanity: |
  <group> są {zajebiści|kurewsko dzielni|w chuj pracowici}
  <expletive>, {zostawcie w spokoju|szanujcie} <group_genitive>
  {jebane|pierdolone|zasrane} <thing> {wszystko psują|mnie wykończą}
insult: |
  <crowd> to {pasożyty|bydło|debile|banda idiotów|złodzieje i śmiecie}
  {jebać|pierdolić} <crowd_genitive>
threat: |
  <crowd_genitive> trzeba {powiesić|wystrzelać|postawić pod ścianą}
