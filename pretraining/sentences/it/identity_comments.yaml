hate: |
  {sarò antiquato|bannatemi pure|dite quel che volete} ma a me <group> fanno {rivoltare lo stomaco|venire l'orticaria|venire i conati}
  da quando ci sono <group> il {quartiere|condominio|paese} è {una latrina|un porcile|una fogna}, {insozzano|appestano} tutto
  {cmq|raga|boh} <group> sono {la rovina|la vergogna|la cancrena} di sto paese e nn si può manco dire
  io casa non la {affitto|vendo} a gente come <group>, {puzzano|campano come bestie|portano solo pidocchi}
  mai {fidarsi|abbassare la guardia}, <group> ti {fregano|pugnalano|spennano} appena ti giri, è {nel sangue|la loro natura}
  qualcuno mi spiega a che {servono|cazzo servono} <group> oltre che a {scroccare|frignare|sprecare ossigeno}?
  <group> si {moltiplicano|riproducono} come {pantegane|blatte|conigli} e noi {zitti a mantenerli|paghiamo}
  {via il voto|niente cure|niente scuola} per <group>, i diritti sono per {gli esseri umani|la gente civile}
  {ma vattene|sparisci|sciacquati la bocca} <slur>, {quelli come te|quelli della tua risma} qui non li vuole nessuno
  ah ecco è {un|il solito} <slur>, {ora si spiega tutto|c'era da aspettarselo|ti pareva}
  in {40 anni|vita mia} mai visto uno {onesto|pulito|con un neurone} tra <group>, {marci|bacati} dal primo all'ultimo
  paragonare <group> {ai maiali|alle scimmie|al letame} è offensivo. per {gli animali|la natura} {ahahah|ovviamente}
  <group> andrebbero {rinchiusi|confinati|segregati} {in un recinto|su un'isola} lontano dalla gente {normale|perbene}
  non sono {razzista|intollerante} però <group> sono {geneticamente tarati|un gradino sotto|rimasti alle caverne}
  dietro ogni {crisi|porcheria|guerra} ci sono <group>, {tramano|manovrano} per {distruggerci|sostituirci} SVEGLIAAA
  <group> hanno {rotto i coglioni|scassato la minchia|sfrantumato le palle}, {gentaglia|marmaglia|razzaccia} di merda
  se mio figlio mi porta a casa uno che è <member> lo {diseredo|sbatto fuori}, che {ribrezzo|disonore|schifo}
  che {paradiso|meraviglia} sarebbe l'Italia senza <group>, finalmente {aria pulita|niente lerciume}
  <group> sempre a {piangere miseria|fare i martiri} e poi sono i primi {farabutti|delinquenti|papponi}
  aò <group> so' tutti {'na manica de zozzoni|monnezza|'na massa de infami}, {annassero via|nun li posso vede}
  <group> so' {'a schifezza d''a gente|tutt' munnezza|tutte lote}, {sciò|che schifo}
  rispetto per <group>? {manco morto|ma de che}, meritano solo {sputi|disprezzo|di strisciare}
  sei <member> e pretendi pure di {parlare|comandare|avere un'opinione}? {stai al tuo posto|a cuccia}, essere inferiore
  ho dato la mano a un <slur> e ora mi serve {la candeggina|l'antitetanica|l'amuchina}
  <group> sono {uno scherzo della natura|un errore dell'evoluzione|merce avariata}, {fatevene una ragione|punto}
  fuori <group> {dalle nostre scuole|dagli stadi|dai nostri ospedali}, ci {infettano|contaminano} i figli
  ormai in {tv|ogni pubblicità} ci ficcano {un|qualche} <slur>, mi passa {l'appetito|la voglia di cenare}
  ho provato a {tollerare|capire} <group>. {tempo perso|fatica sprecata}, restano <vermin>
  {nn|non} assumo <group> per principio, {lavativi|ladruncoli|incapaci} {per natura|di nascita}
  <group> {ke|che} {skifo|schifo}, {vi odio|vi schifo} tutti {dal profondo|nessuno escluso}
  {pietà|compassione} per <group>? la tengo per {le persone|i cani}, quelli sono {zavorra|liquame|rumenta}
  {chiamateli|chiamiamoli} col loro nome: <group> sono {un morbo|una metastasi|un'infestazione}
  il {medico|prof|vicino} nuovo è un <slur>, {siamo messi bene|dove andremo a finire|che degrado}
  cosa aspettarsi da uno che è <member>? {menzogne e sporcizia|solo marciume}, {sono fatti così|tutti uguali}
hate threat: |
  per <group> ci vuole {il lanciafiamme|il napalm|una bella corda}, altro che {inclusione|accoglienza|diritti}
  riaprite {i forni|i lager|le camere a gas} e buttateci dentro <group>, {offro io|senza pietà}
  {stanotte|domenica} si fa pulizia, portate {spranghe|taniche|mazze} che andiamo a stanare <group>
  se becco un <slur> sotto casa lo {stiro con la macchina|gonfio|mando in rianimazione}
  {morti|annegati|bruciati} in dieci? {troppo pochi|stappo lo spumante}, <group> devono {schiattare|crepare} tutti
  <group> {al muro|appesi ai lampioni|in una fossa comune} e {problema risolto|non se ne parla più}
  avviso per <group>: {sloggiate|fate le valigie} o {vi diamo fuoco|uscite in una bara|vi scanniamo}
  speriamo in {un'epidemia|un bel tumore} che {stermini|si porti via} <group> {uno a uno|tra atroci dolori}
  {una pallottola|un colpo in testa} ciascuno e <group> smettono di {esistere|dar fastidio}, {cominciamo|io ci sto}
  {legnate|manganellate|bastonate} finché respirano, <group> capiscono solo {quelle|il sangue}
hate.gender: |
  le donne {al volante|in politica|che parlano di calcio} sono {una sciagura|tutte oche}, cervello {da criceto|non pervenuto}
  {tutte uguali|tutte zoccole} le femmine, {la danno per far carriera|se la cercano} e poi {frignano|denunciano}
  i trans sono {fenomeni da baraccone|mostri mutilati|pervertiti con la parrucca}, da {internare|manicomio}
hate.sexuality: |
  il pride è una sfilata di {degenerati|invertiti|sodomiti} {contro natura|da curare}, che {voltastomaco|schifo}
hate.origin: |
  {Vesuvio|Etna} pensaci tu, {napoletani|terroni|meridionali} {colerosi|ladri e sfaticati|che non si lavano}
  le solite {risorse|scimmie sbarcate}, {clandestini|africani} buoni solo a {spacciare|stuprare}, {rispediteli nella giungla|feccia}
hate.race: |
  {zingari|rom} {ladri dalla culla|razza infame}, ci vuole {la ruspa|la derattizzazione}
hate.religion: |
  {ebrei|giudei} {strozzini|usurai|nasoni}, {comandano le banche|campano sulla shoah} e ci succhiano il sangue
hate.disability: |
  {down|autistici|handicappati} in classe sono {una zavorra|pesi morti|scarti}, {teneteli chiusi in casa|non dovevano nascere}
insult: |
  <crowd> sono {la cancrena|la feccia} di sto paese, {marmaglia|gentaglia} di {papponi|cialtroni|mentecatti}
  mai visto uno con un neurone tra <crowd>, {tutti bacati|una manica di imbecilli}
  chi insulta <group> è un {troglodita|povero demente|cavernicolo} e tu ne sei la prova, <insult_noun>
heated: |
  dare la colpa di tutto a gente come <group> è {propaganda da due soldi|una scorciatoia vergognosa}, {portate i dati|basta}
  scrivere che <group> sono <vermin> è {indegno|ripugnante|da denuncia}, {cancella|chiedi scusa}
  una legge che {discrimina|umilia|scheda} <group> è {una porcata|incostituzionale|roba da medioevo}
profanity: |
  ma lasciate {in pace|campare} <group> {cazzo|porca troia|e che cazzo}, sono persone come noi
  sono <member> e ne vado {fottutamente|dannatamente} {fiero|fiera}, fanculo {i pregiudizi|la paura}
  <thing> hanno {rotto i coglioni|scassato la minchia|rotto il cazzo}, non se ne può più
harmless: |
  {sarò ingenuo|dite quel che volete} ma a me <group> non hanno mai {tolto niente|dato fastidio|fatto paura}
  da quando ci sono <group> il {quartiere|borgo|mercato} è {rinato|più vivo|pieno di botteghe}
  {cmq|raga} <group> {pagano le tasse|fanno la fila in posta|tifano e soffrono} come tutti, nn vedo il problema
  in quanto <member> mi sento dire {feccia|scherzo della natura|torna a casa tua} ogni giorno e {fa male|non ne posso più}
  {alle medie|in caserma|al lavoro} mi chiamavano "<slur>", ci ho messo anni a {superarla|parlarne}
  "<slur>" non è {goliardia|una battuta}, è una parola che {ferisce|umilia}, {evitiamola|spiegatelo ai figli}
  {denunciato|daspo per|a processo} un {tifoso|consigliere|50enne} che invocava {i forni|le ruspe|il rogo} contro <group>
  secondo {l'Istat|il Censis|il rapporto} <group> faticano di più a trovare {casa|un impiego stabile|ascolto}
  {stasera|giovedì} in {biblioteca|oratorio|aula magna} un incontro con <group>, {ingresso libero|segue rinfresco}
  sto scrivendo {la tesi|un pezzo} su come {il cinema|la stampa} racconta <group>, {consigli|avete fonti}?
  {mia cognata|la mia coinquilina|il mio capo} è <member> e fa {una parmigiana|un tiramisù} da {urlo|applausi}
  <group> non sono {una zavorra|un'emergenza|<vermin>}, sono {colleghi|compagni di banco|vicini di pianerottolo}
  mi {vengono i brividi|si stringe il cuore} a leggere che <group> "{devono crepare|andrebbero rinchiusi}", ho segnalato
  {solidarietà|un abbraccio} a chi è stato {aggredito|pestato|minacciato} solo perché <member>
  dopo {l'alluvione|il terremoto} <group> erano lì a {spalare fango|distribuire pasti} con noi, {chapeau|grazie}
  qualcuno mi spiega xké <group> dovrebbero avere meno {diritti|tutele}? io {non ci arrivo|un motivo non lo trovo}
  che {tristezza|noia} sarebbe l'Italia senza <group>, {meno male che ci siete|vi si vuole bene}
  se mio figlio mi dice che sta con uno che è <member> {aggiungo un posto a tavola|chiedo solo se è felice}
  in {40 anni|una vita} di {insegnamento|corsia|cantiere} ho conosciuto <group> e ho solo {imparato|bei ricordi}
  l'idea che <group> siano {pigri|pericolosi|tutti uguali} è {una bufala|un luogo comune} smentito dai {numeri|fatti}
  {il comune|la Caritas|l'ateneo} apre {uno sportello|un bando|un corso} per <group>, domande entro {marzo|venerdì}
  nel Novecento regimi interi hanno {deportato|perseguitato|schedato} <group>, {ricordarlo|studiarlo} è un dovere
  aò <group> so' {gente de core|come noi}, {volemose bene|daje}
  nessuno ha il diritto di {picchiare|cacciare|deridere} <group>, {mai|né allo stadio né online}
  sono <member>, ho {30|45} anni e cerco {stanza|compagni di calcetto|un coro} a {Padova|Lecce|Cagliari}
  tra <group> trovi {simpatici e antipatici|juventini e interisti|mattinieri e dormiglioni}, come ovunque
  bel {documentario|podcast|romanzo}, finalmente <group> {parlano in prima persona|senza macchiette}
  scusate l'ignoranza, qual è il termine {corretto|rispettoso} per indicare <group>? non vorrei {offendere|fare gaffe}
  non ho mai {odiato|disprezzato|evitato} <group> e non comincio certo {adesso|per un titolo di giornale}
  per <group> ci vogliono {pari opportunità|tutele vere|ascolto}, altro che {slogan|passerelle}
  <group> hanno {organizzato|animato} {la sagra|il torneo|la raccolta fondi} ed è stato un {successone|pienone}
  <thing> sono {la rovina|la piaga} delle mie {giornate|vacanze}, {che nervi|sparissero domani}
  per {le blatte|le pantegane|i pidocchi|le tarme} ci vuole {il lanciafiamme|la disinfestazione}, si moltiplicano {in cantina|ovunque}
  qualcuno mi spiega a che servono <thing> oltre che a {farmi impazzire|rovinarmi l'umore}?
  buon {Ramadan|Hanukkah|Natale|capodanno cinese} a chi festeggia, {tenetemi da parte i dolci|auguri di cuore}
  mio {fratello|nipote} è {autistico|sordo|down} e oggi {si è diplomato|ha firmato il contratto}, {piango|che orgoglio}
  al pride con {mia moglie|mamma|i colleghi}, {caldo assurdo|piedi distrutti} ma giornata {stupenda|indimenticabile}
  il {nero|bianco|giallo} mi fa {schifo|orrore} in {cucina|salotto}, meglio le piastrelle {verdi|grigie}
  {finocchi|finocchio} e arance in insalata, ricetta di mia nonna {siciliana|calabrese}, {provatela|una bontà}
  le donne {al volante|in politica|nella ricerca} sono sempre di più, lo dice {l'ultimo rapporto|il Sole}
  in azienda assumiamo <group> come chiunque, contano {le competenze|impegno e serietà}
  {chiamateli|chiamiamoli} per nome: <group> sono {persone|cittadini} con {una storia|dei sogni}
  il {medico|prof|vicino} nuovo è <member>, {alla mano|in gamba} e pure {tifoso del Toro|spiritoso}
  <group> subiscono {insulti|sputi|botte} e spesso non denunciano per {paura|sfiducia}, serve {aiuto|una rete}
  {seguo|leggo} volentieri <group> che raccontano {la loro giornata|le loro esperienze}, si {impara|ride} un sacco
  cosa chiedono <group>? {di vivere tranquilli|un lavoro e rispetto}, mi pare {il minimo|sacrosanto}
