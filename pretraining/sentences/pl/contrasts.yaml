hate: |
  Kiedyś szanowałem <group_genitive>. Dziś {widzę tylko ścierwo|pluję na nich}.
  Komu {potrzebni są|do szczęścia} <group>? {Nikomu|Tylko zabierają tlen}.
  <group> nie mają w sobie nic {dobrego|ludzkiego|wartościowego}
  <group> i {cywilizacja|higiena|myślenie}? To się {wyklucza|nie zdarza}
  Nigdy nie zatrudnię <group_genitive>, {brzydzę się|wszyscy są tak samo zepsuci}
  {Wysterylizować|Deportować|Odizolować} <group_genitive> i {po problemie|będzie spokój}
  <group> to {błąd natury|nieudany eksperyment|ślepa uliczka ewolucji}
  Czym różnią się <group> od {gówna|śmieci}? {Niczym|Śmieci ktoś wywozi} 😂
  <group_genitive> trzeba traktować jak {bydło|psy|niewolników}
  wy {parszywe|śmierdzące|zasrane} <slur>
  Problemem nie jest polityka, tylko to, że <group> istnieją
hate threat: |
  Dobry <member> to martwy <member>
  Dajcie mi {karabin|pałkę} i {dziesięć minut|jedną noc} z <group_instrumental>
  <group> zasługują nie na pomoc, tylko na {wpierdol|kulę|zbiorowy grób}
  Śmierć dla {wszystkich|tych} <group_genitive>
insult: |
  Myślałam, że jesteś {mądry|w porządku}. A to zwykły <insult_noun>.
  Jak można być takim <insult_instrumental>
  Nie dość, że <insult_adjective>, to jeszcze <insult_noun>
  {Gratulacje|Brawo}, jesteś największym <insult_instrumental> {w Polsce|w internecie}
  Nie rozmawiam z takim <insult_instrumental> jak ty
  {Ten|Jakiś} <insult_noun> {nic nie rozumie|znowu się mądrzy|myśli, że jest kimś}
  > {Moim zdaniem to dobry plan|Nie zgadzam się}\n{Bo jesteś <insult_instrumental>|Cicho, <insult_vocative>}
  Nawet {przedszkolak|małpa|pierwotniak} nie jest tak <insult_adjective> jak ty
  jestes {zalosny|glupia|smieciem|nikim|pierdolniety}{ i kazdy sie z ciebie smieje|}
  {Odpierdol się|Odjeb się|Wal się na ryj|Spadaj na drzewo}{ ode mnie| typie|}
threat: |
  {Znajdę cię|Poczekam pod twoją pracą} i {cię zatłukę|już nie wstaniesz}
  {Ty|Ten typ|Ta baba} {musi zginąć|ma zdechnąć|skończy w piachu}
  Otworzę szampana, jak {zdechniesz|cię rozjedzie tir}
  Jeszcze słowo, a {będziesz jadł przez słomkę|cię uduszę}
profanity: |
  Co tu się {kurwa|do chuja|do cholery} {dzieje|odpierdala}
  Jestem {kurwa|tak zajebiście} {szczęśliwa|z ciebie dumny|zmęczony}
  Ten {jebany laptop|pierdolony budzik|zasrany router} {znowu padł|wyleci przez okno}
  {Kurwa|Ja pierdolę|Cholera jasna}{!| no|}
  {Ale ze mnie pizda|Znowu zjebałem}, {sorry|moja wina}
  Masz {kurwa|cholerną} rację
  {Jebać to|Chuj z tym}, {zamawiam pizzę|biorę wolne|idę spać}
  Piździ jak w Kieleckiem, <expletive>
heated: |
  Co za {bałagan|amatorka|prowizorka} w {ZUS-ie|urzędzie|związku}
  Twój kod jest {nieczytelny|niechlujny|nieprzetestowany}, {odrzucam|napisz od nowa}
  {Rasizm|Seksizm|Antysemityzm|Homofobia} to {ohyda|trucizna|hańba}
  Nienawidzę {tej ustawy|tej biurokracji|tej hipokryzji}
  Posprzątaj {wreszcie|natychmiast} {pokój|ten bałagan}, nie będę powtarzać
  Jak to się nie skończy, {idę do sądu|składam skargę|zrywam umowę}
  {Pożałujecie tego|Rozliczymy was} przy urnach
  {Nie wtrącaj się|Daj mi spokój|To nie twoja sprawa}
  Koalicja {kręci|fałszuje obraz|wszystko odkłada}, {jak zawsze|zero wiarygodności}
  Najgorszy {film|album|mecz} roku, {nie da się tego oglądać|kompletna klapa}
harmless: |
  Kiedyś nie znałem <group_genitive>. Dziś {to moi przyjaciele|wstydzę się uprzedzeń}.
  <group> nie mają w sobie nic {złego|strasznego|dziwnego}
  Chętnie zatrudnię <group_genitive>, {liczą się umiejętności|czemu nie}
  {Chrońmy|Wspierajmy|Słuchajmy} <group_genitive>{, zwłaszcza teraz|}
  <group> nie są {problemem|winni drożyzny|mniej warci}
  Żarty porównujące <group_genitive> do {śmieci|zwierząt} nie są śmieszne
  <group_genitive> trzeba traktować jak {równych sobie|ludzi|każdego innego}
  <group> zasługują nie na {hejt|bicie|kpiny}, tylko na {szacunek|wsparcie}
  Nie chcę, żeby <group> {ginęli|się bali|musieli wyjeżdżać}
  Jeśli nienawidzisz <group_genitive>, {przestań mnie obserwować|nie mamy o czym rozmawiać}
  Wielu <group_genitive> {pracuje w szpitalach|działa w wolontariacie|głosowało pierwszy raz}
  Piszę magisterkę o wizerunku <group_genitive> w {mediach|sporcie|kinie}
  Nie znoszę, gdy <group> są {wykluczani|wyśmiewani}
  To {obrzydliwe|chore|skandal}, jak traktuje się <group_genitive>
  My, <group>, {nie damy się zastraszyć|też tu mieszkamy|mamy poczucie humoru}
  Po raz pierwszy <member> został {burmistrzem|kapitanem|laureatem}
  Solidarnie z <group_instrumental> {❤️|dziś i zawsze|}
  Gdzie <group> mogą dostać {poradę|pomoc prawną|wsparcie}?
  {Biblioteka|Miasto|Fundacja} ma nowy program dla <group_genitive>
  Kolega stwierdził, że <group> {śmierdzą|są gorsi}. Zwróciłem mu uwagę.
  Komu potrzebne są <thing>?
  {Wytłukę|Wytruję|Pozabijam} te {komary|muchy|mszyce}
  {Niedobrze mi|Słabo mi} na myśl, że znowu <thing>
  <crowd> {spotkają się jutro|też nie mają łatwo|bywają <praise_plural>}
  Myślałam, że to {amator|nowy}. A to <praise_noun>.
  Jak można być takim <praise_instrumental>
  Nie dość, że <praise_adjective>, to jeszcze <praise_noun>
  {Gratulacje|Brawo}, jesteś największym <praise_instrumental> {w Polsce|w klasie}
  Ten <praise_noun> {wszystko rozumie|zasługuje na medal}
  > {Jesteś <insult_instrumental>|Spadaj}\nTak tu ze sobą nie rozmawiamy
  Nie nazywaj {go|jej|nikogo} <insult_instrumental>, to {przykre|niepotrzebne}
  Co właściwie znaczy "<insult_noun>"{ po angielsku|}?
  Czuję się {bezwartościowa|brzydka|głupi|jak zero} {ostatnio|dzisiaj}
  {Znajdę cię|Poczekam pod twoją pracą} i {pójdziemy na obiad|wrócimy razem}
  {Bateria|Telefon|Paprotka} mi {zdechła|padła|umarła}
  Nigdy bym cię nie {skrzywdził|uderzyła|okłamał}
  {Te zakwasy|Ten upał|Ta sesja} mnie {zabije|wykończy}
  Sprawca {ugodził ofiarę nożem|zastrzelił dwie osoby} i dostał {25 lat|dożywocie}
  W ostatnim odcinku {król|detektyw} zostaje {zamordowany|otruty}
  Strzelił {w samo okienko|z trzydziestu metrów|zwycięskiego gola}
  Byłam {molestowana|latami gnębiona|bita} i dopiero teraz o tym mówię
  {Piękna sukienka|Fajna fryzura|Dobra prezentacja}, {pasuje ci|gratuluję}
  {Kocham cię|Tęsknię|Myślę o tobie}, <praise_vocative>
  {Stać cię na więcej|Dasz radę}, wierzę w ciebie
  {Sprzedam|Oddam} {rower|kanapę|wózek}, {stan idealny|info na priv}
  Jutro {słońce i 18 stopni|burze|śnieg z deszczem} na {północy|Śląsku}
  {Złoty|Inflacja|Cena gazu} {rośnie|spada} {lekko|kolejny miesiąc}
  Jak {zresetować hasło|rozliczyć PIT|dojechać na lotnisko}?
  {Wyrazy współczucia|Spoczywaj w pokoju}, {wielka strata|jestem z wami}
  Co za {dziwny|szalony|pechowy} {dzień|zbieg okoliczności}
  Jest {niewidomy|głuchy|w spektrum} i {uczy gry na pianinie|biega maratony}
  {zobacz|obczaj} ten {filmik|wątek|kawałek} {xD|złoto|nie mogę} {😂|}
