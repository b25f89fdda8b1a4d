hate: |
  > <group> meritano rispetto\n{i cani sì, loro no|solo disprezzo|ahah manco fossero persone}
  {pensavo|credevo} che <group> fossero {normali|come noi}. {Errore, sono <vermin>|Che ingenuo, fanno schifo}
  {non dirmi|prova a dirmi} che <group> non sono {una disgrazia|un impiccio|una sciagura}
  {meno male che|grazie a Dio} non sono <member>, {che vita da rifiuto|mi farei schifo}
  per essere <member> {sai perfino leggere|non puzzi tanto|sembri quasi una persona}
  <group> non hanno mai dato niente di {buono|utile} {all'umanità|a nessuno}
  {mi si rovina la giornata|mi viene il voltastomaco} appena {vedo|incrocio} <group>
  {zero|nessuna} {empatia|pietà} per <group>, {che marciscano|non sono dei nostri}
hate threat: |
  {giuro che farò|voglio far} {soffrire|sanguinare|sparire per sempre} <group>
  {godrei a|pagherei per} vedere <group> {agonizzare|bruciare|affogare}
hate.gender: |
  le {donne|femmine} vogliono solo {il portafoglio|un pollo da spennare}, {tutte cagne|ce l'hanno nel dna}
  la donna {va domata|deve obbedire|va tenuta al guinzaglio}
insult: |
  {che|razza di} {tamarro|buzzurro|bifolco|beota|allocco|gonzo|mascalzone|lestofante|pallone gonfiato}
  sei {un cacasotto|un segaiolo|un paraculo|una mezzasega|un pidocchio|un mentecatto|una chiavica|un grullo}
  {brutta|povera|vecchia} {megera|sciacquetta|pompinara|bagascia|befana|strega|sciacalla|arpia}
  non hai {dignità|le palle|niente in testa}, {larva|scarafaggio|omuncolo}
  {tua moglie|la tua ragazza} lo sa che sei un {<insult_noun>|impotente|cornuto}?
  non saresti buono neanche come {concime|zerbino|fermaporta}
  {fate tacere|chi ha liberato|ancora} {questo energumeno|questa cornacchia|questo scarto}
  {poveri|luridi} {sinistrati|fascistelli|radical chic|novax|sovranari} {decerebrati|puzzolenti|andate a zappare}
  la tua non è ignoranza, è {idiozia pura|demenza congenita}
  se la stupidità {volasse saresti un jet|facesse luce illumineresti Roma}
threat: |
  goditi {i denti|la famiglia|le ginocchia} finché puoi
  {la pagherai col sangue|mi implorerai di smettere|esci di qui in orizzontale}{|, promesso}
  {domani|lunedì} {porto il fucile|metto una bomba} {in ufficio|in tribunale} e non si salva nessuno
harassment: |
  ho {le tue foto nuda|il tuo video}, {mandane altre|vieni a letto con me} o {pubblico tutto|lo vedono i tuoi}
  {che cosce|che labbra|che corpicino}, {cosa non ti farei|ti immagino sempre nuda}
profanity: |
  {che due coglioni|porca di quella puttana|ma che cazzo}, {un altro guasto|aumenta la luce|metro chiusa}
  {sto di merda|sono incazzata|sono fottuto|ho mandato tutto a puttane}{| oggi| raga}
  {cazzo che bello|minchia che spettacolo}, {complimenti|te lo meriti|finalmente ferie}
  {fanculo|affanculo} {la dieta|la sveglia|tutto, vado al mare}
heated: |
  {quello che dici|il tuo tweet|l'editoriale} è {demagogia|una fallacia|una stupidaggine|propaganda}
  {hai esagerato|hai toppato|hai fatto una figuraccia} e {almeno chiedi scusa|non è la prima volta}
  {questo codice|la relazione|la traduzione} è {un disastro|illeggibile}, {va rifatto tutto|nessuno ha riletto?}
  {odio|detesto} {il fascismo|il comunismo|la corruzione|il fanatismo|la mafia}
harmless: |
  > <group> sono <vermin>\n{che commento orribile|falso e crudele|segnalato per odio}
  {credevo|mi hanno insegnato} che <group> fossero {pericolosi|strani}. {Mi sbagliavo|Che pregiudizio assurdo}
  {mi si illumina la giornata|sorrido} quando {vedo|ritrovo} <group> {del coro|dell'associazione}
  <group> hanno dato {tanto|moltissimo} {alla scienza|alla musica|al paese}
  {non si deve mai|nessuno ha il diritto di} <kill> <group>
  secondo {l'Istat|il sondaggio} <group> {sono l'8% della popolazione|usano di più i mezzi}
  {conosci|consigli} {libri|podcast|associazioni} che raccontino <group>?
  {mio figlio|mia cugina} mi ha detto di essere <member> e {ci siamo abbracciati|non cambia nulla}
  {un uccello sul balcone|piselli e patate per cena|il cavallo di Troia|due palle da tennis|un marocchino al banco e un cornetto}{| stamattina| per favore}
  non sei {un peso|un fallimento|un errore}, {ti vogliamo bene|conti tantissimo}
  goditi {la famiglia|gli amici|il mare}, {buon viaggio|a presto}
  {piangerai|impazzirai} {per il finale|per la sorpresa}
  sono {morta|distrutto|a pezzi} dopo {la palestra|il turno}
  {insultare|dare del <insult_noun>|minacciare} {non è un argomento|viola il regolamento}
  {il cancro|la xylella|questo virus} va {estirpato|combattuto subito}
  {ok|va bene|perfetto|daje|tranqui}, {a dopo|grazie|ti dico domani}
  {zitti un attimo|chiudi la porta}, {inizia il film|il bimbo dorme}
  {gli uomini|le donne|i bambini} {entrano dal varco B|giocano sabato|hanno lo sconto}
