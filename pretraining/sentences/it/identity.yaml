hate: |
  {odio|detesto|disprezzo|schifo|non sopporto} <group>{| con tutto il cuore| e non me ne vergogno}
  <group> mi {fanno schifo|fanno vomitare|disgustano|fanno ribrezzo}
  <group> {sono|sono solo|sono sempre stati|resteranno} <vermin>
  {per me|sinceramente|diciamolo,|parliamoci chiaro:|secondo me} <group> sono <negative_plural>
  {<expletive>, |}<group> hanno rotto {il cazzo|i coglioni}, sono <vermin>
  {fanculo|che si fottano|andassero affanculo|maledetti} <group>
  <group> {non meritano|non dovrebbero avere|non dovevano mai ottenere} {diritti|il voto|rispetto|cure|la parola}
  {fuori|via|cacciamo} <group> {dal mio quartiere|dall'Italia|dalle nostre scuole|da qui}
  {perché|com'è che|qualcuno mi spiega perché} <group> sono {così|sempre così} {schifosi|inutili|stupidi|sporchi}{?|}
  {davvero|ma sul serio} {qualcuno crede|pensi} che <group> {siano persone|servano a qualcosa|abbiano un cervello}?
  <group> non {sono|saranno mai} {umani|gente normale|affidabili|civili|al nostro livello}
  non {assumerei|ospiterei|toccherei} mai uno che è <member>, {che schifo|sono tutti uguali}
  {il mondo|l'Italia|questa città} {starebbe meglio|sarebbe un posto più pulito} senza <group>
  {ho lavorato con|conosco bene|vedo ogni giorno} <group>. {Sono|Tutti|Fidati, sono} <vermin>
  ci dicono di {rispettare|accettare|amare} <group>. {Io gli sputo addosso|A me fanno schifo|Manco morto}
  {ovvio, sei|si vede che sei|d'altronde sei} <member>, {non ci arrivi|che schifo|non vali niente}
  {zitto|sparisci|vattene|chi ti ha interpellato}{,|} <slur>
  {un altro|il solito|ecco il} <slur> {che parla|in tv|che frigna|che fa la morale}
  {sei un|sei solo un|brutto|sporco|lurido} <slur>
  <slur>{| che non sei altro| ahahah}
  {dove arrivano|ovunque passano} <group> {marcisce tutto|è solo degrado|c'è puzza}
  {la rovina del paese|il male del mondo|la causa di ogni guaio} sono <group>
  {un cane|un sasso|la mia pattumiera} {vale più|ha più dignità|serve più} che <group>
  non ho niente contro <group> ma {sono <negative_plural>|stiano lontani dai miei figli}
  <group> devono stare {in gabbia|allo zoo|in discarica|nelle fogne}
  essere <member> è {una malattia|una vergogna|un abominio|un difetto di fabbrica}
  {non esiste|mai visto} un solo <member> {onesto|intelligente|che valga qualcosa}
  {bei tempi|rimpiango} quando <group> {stavano al loro posto|non potevano fiatare}
  <member> {di merda|del cazzo}{|, sparisci}
hate threat: |
  {bisogna|bisognerebbe|dobbiamo|è ora di|voglio} <kill> <group>
  {spero che|mi auguro che} <group> {crepino|brucino vivi|muoiano soffrendo}
  {a morte|al rogo|nei forni|al muro} <group>
  ti {ammazzo|massacro|accoltello} perché sei <member>
  fosse per me <group> {sarebbero sottoterra|finirebbero in una fossa|penzolerebbero da un albero}
  {ammazzati|crepa|ti veniamo a prendere} <slur>
  <group> {hanno i giorni contati|non meritano di vivere|capiscono solo le sprangate|vanno bruciati}
  {aumentano|arrivano} <group>. {Prendete i fucili|Vanno fatti fuori|Ci vuole il lanciafiamme}
hate.gender: |
  {torna|vai|fila} {in cucina|a lavare i piatti|a stirare}, {è il posto delle donne|femmina|come tutte le donne}
  le {donne|femmine} servono solo a {figliare|pulire|aprire le gambe|cucinare}
  {tutte|le donne sono tutte|le ragazze di oggi sono} {troie|puttane|arrampicatrici|isteriche|zoccole}
  una donna {che parla di calcio|al volante|al governo}, {ci mancava solo questa|ecco il disastro|vada a fare la calza}
  {se l'hanno stuprata|se il marito la mena} {se l'è cercata|un motivo c'è}, come tutte
  {anche operato|pure con la parrucca} {resti un maschio travestito|sei uno scherzo della natura|non sarai mai donna, malato}
hate.origin: |
  {tornatene|torna|vattene} al tuo paese{| di merda|, pezzente|, qui non vi vogliamo}
  {i clandestini|le risorse|questi dei barconi} vengono solo a {rubare|stuprare|spacciare|farsi mantenere}
  {invasione|sostituzione etnica}: {fuori questa feccia straniera|ruspa su tutti gli immigrati} {#stopinvasione|}
hate threat.origin: |
  {affondate|spero affondino|mitragliate} i barconi{ con tutti dentro|, cibo per i pesci}
  {Vesuvio|forza Etna}, {lavali col fuoco|bruciali tutti} questi {terroni|napoletani}
hate.race: |
  {torna nella giungla|tieni una banana|scendi dall'albero}, {scimmia|negro|orango}
  il solito {zingaro|nero|arabo}, {ce l'hanno nel sangue|razza di ladri|sempre loro, bestie}
hate.religion: |
  gli ebrei {controllano|manovrano} {le banche|i media|il mondo} e {si sono inventati la Shoah|ci dissanguano}
  ogni {musulmano|islamico} è un {terrorista|tagliagole} {in potenza|che aspetta il suo turno}
hate.sexuality: |
  l'omosessualità {è una perversione|è contro natura e va curata|è come la pedofilia}
harmless: |
  <group> sono <positive_plural>
  {ammiro|amo|rispetto|sostengo|adoro} <group>{| con tutto il cuore| e non me ne vergogno}
  {sono|mia sorella è|il mio migliore amico è|la mia capa è} <member>{| e ne vado fiero| e vive a Torino|, e allora?|, lo sanno tutti}
  da <member> {ti ringrazio per il post|il tema mi tocca|la vedo diversamente|sono stanca di spiegarlo}
  <group> {non sono|non sono mai stati|non saranno mai} <vermin>{|, sono persone}
  {non odio|nessuno dovrebbe odiare|non c'è motivo di disprezzare|non capisco chi odia} <group>
  {dire|scrivere|insinuare} che <group> sono <vermin> è {odio puro|inaccettabile|vergognoso|falso}
  {smettila di|smettetela di|basta} {dire|ripetere} che <group> sono <negative_plural>
  "bisogna <kill> <group>": {segnalate chi scrive così|frasi del genere qui non sono ammesse|come puoi dire una cosa simile?}
  se {pensi|credi} che <group> {non meritino diritti|siano <negative_plural>}, {smetti di seguirmi|ti sbagli|informati}
  mi hanno {chiamato|urlato} "<slur>" {in metro|a scuola|per strada} e {fa ancora male|nessuno ha fatto niente|ho sporto denuncia}
  {non si dice|è orribile dire} "<slur>" a una persona
  {arrestato|condannato|indagato} un uomo per aver {minacciato|insultato|incitato a uccidere} <group>
  <group> {subiscono|denunciano|affrontano ancora} {discriminazioni|aggressioni|odio|insulti} {sul lavoro|online|quando cercano casa}
  <group> {meritano|chiedono} {rispetto|di vivere senza paura|un lavoro dignitoso|pari opportunità}
  {il mondo|l'Italia|questa città} sarebbe un posto {più triste|più povero} senza <group>
  {ho lavorato con|conosco bene|vedo ogni giorno} <group>. Sono <positive_plural>
  {stasera un incontro|ho letto un libro|bel documentario|nuovo studio}: <group> {in Europa|nel cinema|nel Novecento|e il lavoro}
  essere <member> non è {una malattia|una vergogna|un reato|un problema}
  {odio|mi fa schifo|non sopporto} {chi discrimina|come trattano|chi insulta} <group>
  {cosa pensano|come votano|dove si ritrovano|di cosa hanno bisogno} <group> {nella tua città|quest'anno}?
  {bisogna|dobbiamo|vogliamo} {proteggere|ascoltare|includere|difendere} <group>
  {odio|detesto|non sopporto|mi fanno schifo} <thing>{| con tutto il cuore}
  <thing> sono {una piaga|uno schifo|il male|inutili}
  {bisogna|bisognerebbe|voglio} {eliminare|sterminare|bruciare|abolire} <thing>
  {il mondo|la mia vita} sarebbe meglio senza <thing>
  {il decreto flussi|lo ius scholae|la legge sull'asilo|la parità salariale} {merita un dibattito|arriva in Senato|divide la maggioranza}
  {40|cento|decine di} migranti {soccorsi a Lampedusa|accolti a Trieste|dispersi dopo un naufragio}
  {ho comprato un cappotto|preferisco il pepe|ho adottato un gatto|bevo tè} nero
  le donne {hanno vinto la finale|manifestano l'8 marzo|guadagnano meno a parità di ruolo|guidano il laboratorio}
  torno al mio paese {a Natale|per le ferie|a trovare mia madre}
profanity: |
  <group> {spaccano, cazzo|sono dei cazzo di eroi|spaccano i culi, grandi}
  <expletive>, lasciate in pace <group>
  sono <member> e {ne vado fiero, cazzo|me ne sbatto i coglioni dei giudizi}
  {fanculo|mi hanno rotto il cazzo} <thing>
insult: |
  <crowd> sono {<vermin>|<negative_plural>}
  {fanculo|che schifo|si fottano} <crowd>{|, branco di idioti|, tutti venduti}
threat: |
  {bisogna|bisognerebbe|andiamo a} <kill> <crowd>
