harmless: |
  {bolletta del gas|rata del mutuo|assicurazione} aumentata ancora e lo stipendio è fermo da {dieci|quindici} anni
  qualcuno sa se domani c'è sciopero {dei treni|della metro|dei benzinai}? devo andare a {Bologna|Torino|Bari}
  stasera {Sanremo|il Grande Fratello|Propaganda} divano e {pizza|tisana}, nn ci sono x nessuno
  {la Juve|il Napoli|l'Inter} li ha {asfaltati|massacrati|distrutti} nel secondo tempo, che {ripartenze|centrocampo}
  fatta la terza dose, solo un po' di {febbre|dolore al braccio|spossatezza}
  bombardato un {ospedale|condominio} a {Kharkiv|Gaza}, decine di morti sotto le macerie
  cmq al ballottaggio deciderà {l'astensione|il voto delle periferie}, i sondaggi contano poco
  {finocchi gratinati|pasta alla puttanesca|porchetta e crauti} e passa la paura
  {cinghiali|topi|scarafaggi} sotto casa, ho chiamato il comune per la {disinfestazione|raccolta}
  otto mesi per una {risonanza|ecografia} e alla fine sono andata dal privato
  raga sto morendo, quel {meme|monologo} mi ha {ucciso|steso} ahahah
  sbarcati a Lampedusa {duecento migranti|novanta profughi}, tra loro donne incinte e minori
  i miei vicini {marocchini|albanesi|rumeni|senegalesi} ci hanno portato {i dolci|le verdure dell'orto}, gente d'oro
  buon {Ramadan|fine digiuno} a tutti gli amici musulmani {del quartiere|e alle loro famiglie}
  senza {le badanti ucraine|i braccianti indiani|gli operai stranieri} questo paese si ferma domattina
  anche <group> pagano {le tasse|i contributi|l'affitto}, basta cercare capri espiatori
  {cori razzisti|ululati} contro un giocatore nero, giusto {chiudere la curva|il daspo}
  gli hanno urlato {frocio|ricchione} sul bus e nessuno è intervenuto, solidarietà al ragazzo
  chi scrive che <group> sono {parassiti|feccia|una piaga} dovrebbe aprire un libro di storia
  al Pride con mia figlia e la sua compagna, piazza {stupenda|strapiena}
  ennesimo femminicidio, le donne devono poter {denunciare|andarsene} senza paura
  i rom che conosco {lavorano|pagano il mutuo} e mandano i figli a scuola, basta pregiudizi
  pietre d'inciampo per ricordare gli ebrei {deportati|sterminati} ad Auschwitz
  mio figlio è {autistico|down|sordo} e a novembre manca ancora l'insegnante di sostegno
  sono <member> e {tifo Toro|faccio i turni in fabbrica|voto da vent'anni}, qual è il problema
  servono {flussi regolari|corridoi umanitari|accordi europei} e tempi certi per le domande d'asilo
  noi {napoletani|calabresi|siciliani} emigrati sappiamo cosa vuol dire essere discriminati
  le persone trans chiedono solo {documenti corretti|un lavoro|cure accessibili}
  col velo o senza, ogni ragazza deve poter scegliere da sola
  con quota 103 quanto perdo di {pensione|liquidazione}? il patronato non risponde
  alluvione in Romagna, domani si va a spalare fango con {stivali|badili|gli scout}
  a Milano {settecento|ottocento} euro per una singola, i fuorisede dormono in tenda
  al fantacalcio mi si è rotto pure il {portiere|bomber}, stagione finita
  {ombrellone e due lettini|spritz e tagliere} quaranta euro, quest'anno montagna
  condoglianze alla famiglia, un {cantautore|giornalista|regista} come pochi
  arrestato il latitante, si nascondeva in un {casolare|bunker} vicino Trapani
  daje regà che {er derby|la coppa} se vince, sciarpa già pronta
  che {tonta|sbadata} che sono, ho lasciato la spesa sul pianerottolo
  da quando ho perso il lavoro non esco dal letto e penso al peggio
  sei un {mostro|animale|fenomeno} fra, trenta e lode in anatomia
  il maiale in Calabria si ammazza a gennaio, poi {soppressata|nduja} per tutti
  occhio agli sms finti delle Poste, vi {svuotano il conto|clonano la carta}
  nn sono d'accordo sul {salario minimo|ponte|nucleare} ma il ragionamento fila
  la tregua regge da tre giorni, liberati altri {ostaggi|prigionieri}
  le zecche quest'anno sono ovunque, controllate i cani dopo il bosco
  operaio muore schiacciato in cantiere, i sindacati proclamano lo sciopero
  quella cantante ha una voce {pazzesca|assurda|da brividi}, merita il podio
  il mio capo è {cinese|egiziano|peruviano} e parla romanesco meglio di me
  chi nasce e studia qui è italiano, anche se nero o con genitori filippini
  la comunità {sikh|islamica|ebraica} ha donato un'ambulanza al paese
  due papà al saggio di danza, commossi come tutti gli altri
  le calciatrici finalmente professioniste, era ora x queste ragazze
  gli atleti paralimpici ci hanno regalato {settanta medaglie|un'estate stupenda}
  basta dire {zingaro|mongoloide|terrone} per scherzo, a qualcuno fa male davvero
  non si affitta a {stranieri|meridionali|gay}, e questo annuncio sarebbe legale?
  criticare Netanyahu è lecito, prendersela con gli ebrei è antisemitismo
  non è vero che gli immigrati {rubano il lavoro|portano malattie}, leggete i dati
  mia nonna è cattolica praticante e adora la nuora musulmana
  <group> non devono {giustificarsi|chiedere permesso} per esistere
  al corso di italiano {bengalesi|pakistani|somali} arrivano dopo dieci ore di turno, chapeau
  sono lesbica, vivo in un paesino e mi trattano tutti benissimo
  tanti padri separati finiscono in povertà, anche gli uomini vanno aiutati
  Sinner lo ha fatto a pezzi in tre set, rovescio devastante
  scossa forte ai Campi Flegrei, siamo scesi tutti in strada
  tesoro la carbonara con la panna no, ti prego ripensaci
  domani maturità, speriamo in {Pirandello|Ungaretti} e niente integrali
  siccità in Sicilia, acqua razionata e autobotti ogni tre giorni
  partita iva da due anni e l'acconto Inps mi ha dissanguato
  cozze, vongole e un bianco fresco sul lungomare, che vuoi di più
  referendum senza quorum, ai seggi c'erano solo scrutatori
  l'orso ha sbranato due {capre|asini} in Trentino, allevatori preoccupati
  grz mille x la dritta, col bonus ho cambiato {caldaia|infissi}
  la Ferrari ha sbagliato gomme ma la rimonta è stata bella
  tvb amica mia, sei la mia {roccia|salvezza} anche quando sclero
  le pallavoliste nere sono italiane quanto me, orgoglio azzurro
  bracciante indiano abbandonato senza soccorsi, il caporalato uccide gli stranieri
  i ciechi col cane guida possono entrare ovunque, ditelo ai tassisti
  mio nipote è trans e da quando lo chiamiamo Luca è rinato
  gli ebrei romani cucinano i carciofi più buoni del mondo
  serve una moschea dignitosa, i musulmani pregano ancora nei garage
  i pescatori tunisini di Mazara sono parte della città da generazioni
  odiare <group> non ti abbasserà {l'affitto|la bolletta} di un centesimo
  alle donne al colloquio chiedono ancora se vogliono figli, è illegale
  i sinti sono cittadini italiani da secoli, studiate prima di parlare
  asilo nido senza posti, ci salvano i nonni come sempre
  maxi sequestro di cocaina a Gioia Tauro, sei indagati
  la gramigna va estirpata alla radice sennò invade l'orto
  vendo Panda a metano, revisionata, piccolo graffio sul paraurti
  auguri vecchio mio, stasera offri tu e niente scuse
  supplente da nove anni, concorso vinto e ancora niente cattedra
  il portiere ha parato due rigori, siamo in serie B ragazzi
  sagra della salsiccia sabato, parcheggio dietro l'oratorio
  dazi sul parmigiano, i produttori temono un crollo dell'export
  carceri sovraffollate, il garante chiede misure alternative
  i filippini della parrocchia hanno organizzato una tombolata bellissima
  i sordi aspettano ancora l'interprete Lis al pronto soccorso
  essere bisessuali non è una fase, ascoltate i vostri figli
  i profughi afghani hanno riaperto il forno del borgo
  mio marito è nero e ogni giorno gli chiedono lo scontrino, stanchezza
  testimoni di Geova o buddisti, ognuno preghi come crede
  le iraniane rischiano la vita per la libertà, rispetto enorme
  mia figlia è dislessica e si è laureata con lode
  palestinesi e israeliani meritano entrambi di vivere al sicuro
  il coro nigeriano della parrocchia mette i brividi
  i rider pakistani pedalano sotto la pioggia per le nostre pizze, grazie
  unione civile di due amiche sabato, porto io i confetti
  prima o poi ammazzo la sveglia, alle cinque ogni mattina
  arbitro bravissimo stasera, va detto anche questo
  passo chiuso per neve, obbligo di catene da stanotte
heated: |
  manovra {ridicola|indecente|scandalosa}, solo {mancette|condoni|marchette} e zero sulla sanità
  {arbitraggio|primo tempo|mercato} {osceno|imbarazzante|penoso}, rimborsate gli abbonati
  complimenti al governo, le accise dovevano sparire e invece {eccole qua|aumentano}
  titolo {acchiappaclick|fuorviante|vergognoso}, verificate le fonti prima di pubblicare
  ma che {fesserie|baggianate|sciocchezze} dici, i dati Istat mostrano il contrario
  programma {trash|inguardabile|soporifero} e ci tocca pure pagare il canone
  il green pass è stato {un pasticcio|una farsa|un fallimento}, dimissioni subito
  la gestione dell'immigrazione è {un disastro|pura propaganda} sia a destra che a sinistra
  il Vaticano {paghi l'Imu|pensi ai suoi scandali} invece di dettare le leggi
  {ztl|autovelox|strisce blu} solo per fare cassa, giunta {inadeguata|allo sbando}
  opposizione {non pervenuta|inconcludente}, sanno solo litigare tra correnti
  sentenza {aberrante|assurda|inaccettabile}, due anni e già ai domiciliari
  hai rotto con sta {propaganda|lagna|retorica}, porta una fonte almeno
  Trenitalia puntuale come sempre, solo {novanta minuti|tre ore} di ritardo
  il superbonus è stato {una voragine|uno sperpero|una follia} e pagheremo noi
  vergognati di quella battuta sui disabili, non fa ridere nessuno
  {decreto|emendamento} scritto coi piedi, un {obbrobrio|papocchio} incostituzionale
  il solito {teatrino|pollaio} da talk show, tutti urlano e nessuno spiega
  Dazn aumenta ancora e si blocca sempre, servizio {pessimo|indegno}
  ma piantala con ste {bufale|panzane}, le hanno smentite cento volte
  editoriale {fazioso|ipocrita|sconclusionato} dalla prima all'ultima riga
  call center {inutile|esasperante}, quaranta minuti di musichetta
  due ore di {fuffa|aria fritta|supercazzole} e nessuna risposta
  la vostra copertura della guerra è {parziale|indecorosa|a senso unico}
profanity: |
  {porca troia|porca puttana|minchia} due euro al litro {il gasolio|la benzina}
  che {cazzo di gol|figata pazzesca|botta di culo} al novantesimo, sto ancora urlando
  mi sono rotto {i coglioni|il cazzo|le palle} di {sto caldo|ste code|aspettare il regionale}
  giornata di merda, ho {sputtanato|mandato a puttane} pure {l'esame|la dieta}
  sono {incazzata nera|nella merda}, non ci capisco {una sega|un cazzo} del 730
  <group> hanno gli stessi diritti {cazzo|porca puttana}, non è difficile
  {sticazzi|chissenefotte} del gossip, ditemi quando torna l'acqua
  che {rottura di coglioni|sbatti di merda|inculata} sto canone in bolletta
  {belin|ostia|mannaggia la puttana} che freddo, mi si gela il culo
  ho fatto una {cazzata|stronzata|minchiata} enorme, cancellato tutta la tesi
  cazzo quanto è bella sta serie, mi son cagato sotto al finale
  {merda|vaffanculo|cazzarola} ho perso la coincidenza per un minuto
  sto {cazzeggiando|smadonnando} da stamattina, lo spid del cazzo non va
  oh ma sei un fottuto genio, {spacchi i culi|che figata}
  mi faccio un culo così e a fine mese non resta un cazzo
  {porco cane|puttana eva} il mignolo contro lo spigolo, che male
  eccheccazzo ho rovesciato tutta la parmigiana per terra
insult: |
  taci {pidiota|grullino|sinistronzo|fascistello|legaiolo}, hai il cervello {in pappa|di una gallina}
  le solite {zecche rosse|merde fasciste|sardine decerebrate}, tornate nelle fogne
  sto ministro è un {cialtrone|buffone|quaquaraquà|farabutto|mentecatto} {venduto|senza dignità|da due soldi}
  {covidiota|pecorone|boccalone|analfabeta funzionale} che non sei altro, fatti {curare|un TSO}
  {pennivendoli|giornalai|leccaculo|scribacchini} {luridi|schifosi}, fate vomitare
  arbitro {cornuto|pezzente|infame} {figlio di mignotta|pezzo di merda|bastardo}
  {gobbi|interisti|laziali} {di merda|ladri|rosiconi}, siete la feccia del calcio
  quella in tv è una {cozza|oca giuliva|baldracca|sciacquetta|zoccola} {rifatta|ignorante|patetica}
  ma {vattene affanculo|vai a cagare|fottiti|ciucciami il cazzo} {cazzaro|minchione|pirla|babbeo}
  a {cojone|fracico|burino|deficiente} ma chi te se incula, mortacci tua
  si proprio {n'omm e merd|na lota|nu strunz}, tu e chi ti vota
  {putiniano|guerrafondaio|servo} {rincoglionito|lobotomizzato|miserabile}, quanto ti pagano
  {ciccione|panzone|scorfano|cesso} ma ti sei visto, fai {ribrezzo|cagare|pena}
  politici tutti {magnaccia|sanguisughe|ladroni|sciacalli}, branco di {porci|carogne}
  {piddini|leghisti|grullini|meloniani} {ritardati|bifolchi|babbei}, un neurone in dodici
  {gretini|ecoimbecilli|radical chic} {viziati|debosciati}, andate a zappare fancazzisti
  sei un {mona|belinone|bischero|gaggio|pistola} e chi ti legge peggio
  {vecchia megera|befana|arpia|cornacchia} inacidita, ritirati che fai schifo
  il sindaco è un {pagliaccio|pallone gonfiato|voltagabbana|verme} {viscido|ignobile|spregevole}
  {suca|ammazzati di seghe|attaccati al cazzo} {sfigato|segaiolo|morto di figa|fallito}
  quel difensore è una {pippa|sega|mezza tacca|capra}, bidone inutile
  virologi da salotto, {ciarlatani|cazzari|mercenari} {schifosi|senza vergogna}
  tua madre quella {bagascia|mignotta|bocchinara} doveva tenere le gambe chiuse
  {sbirri|guardie} {infami|merdose}, cani da guardia senza cervello
  {divanisti|percettori|scansafatiche} mantenuti, siete {larve|pidocchi|rifiuti umani}
  {testa di minchia|faccia di culo|rottinculo|stronzone} impara l'italiano prima
  {zotico|cafone|buzzurro|tamarro} {ripulito|arricchito}, puzzi di ignoranza
  {poltronari|mangiapane a tradimento|papponi} del senato, {cloaca|letamaio} di gente
  {nano malefico|vecchio bavoso|mummia} {rimbambito|rintronato}, torna all'ospizio
  influencer {decerebrata|cagna|gallina} buona solo a spillare soldi
  {coglionazzo|cretinetti|beota|imbecille} patentato, sei la prova che l'evoluzione fallisce
  {kitemmuort|chitebbiv|afammocc} {strunz|cantaro|chiavica} ca nun si ato
  {tassisti|balneari|sindacalisti} {mafiosetti|parassiti|lazzaroni}, una manica di stronzi
  {figlio di papà|pariolino|fighetto} {spocchioso|smidollato}, non vali uno sputo
  {moccioso|bimbominkia|pischello} ritardato torna a giocare coi lego
  {ubriacone|tossico|barbone|avanzo di galera} e pure parli, fetente
  quel conduttore è un {lecchino|maiale|depravato|omuncolo} ripugnante
  {vigliacco|coniglio|cacasotto|leone da tastiera} senza palle, fai ridere i polli
  {bugiardo|impostore|giuda|ruffiano} seriale, sei {letame|uno scarto|un aborto} ambulante
  {smorfiosa|vipera|racchia|cretina} presuntuosa, chiudi quella fogna
threat: |
  ti aspetto fuori dallo stadio e ti {spacco il cranio|gonfio di botte|sfondo la faccia}
  sti parlamentari andrebbero {appesi a testa in giù|fucilati|ghigliottinati} in piazza
  spero ti venga {un tumore|un infarto} e che tu {crepi|schiatti} da solo
  so dove abiti, scrivi ancora e ti {gambizzo|sgozzo|sciolgo nell'acido}
  {impiccati|sparati|buttati dal balcone} che fai un favore a tutti
  se ti becco ti {scanno|stacco la testa|mando al camposanto|corco de botte}
  ti bruciamo {la macchina|il negozio} e poi tocca a te, infame
  a quel giudice ci vorrebbe {il tritolo|una pallottola in fronte}
  ti auguro di {finire sotto un tir|marcire intubato}, stappo lo spumante
  farai una brutta fine, ti {accoltello|strangolo|seppellisco vivo} parola mia
  ai no vax {piombo|una fucilata} altro che terapia intensiva
  ti cavo gli occhi e te li faccio ingoiare, preparati
  una pistola alla tempia e vediamo se ridi ancora
harassment: |
  bella {porcona|maialina|gnocca} mandami {le tette|una foto nuda} in privato
  con quella bocca invece di parlare potresti {succhiarmelo|farmi un pompino}
  che {culo|bocce|cosce} signorina, ti {sfonderei|monterei} in ascensore
  stai zitta e apri le gambe che ti faccio divertire io
sexual: |
  stanotte abbiamo {scopato|trombato|chiavato} per ore, sono venuta tre volte
  sono {arrapata|bagnata}, voglia di {pecorina|sessantanove} tutta la notte
hate.origin: |
  {clandestini|risorse boldriniane|maranza stranieri} buoni solo a {spacciare|stuprare|scroccare}, fuori tutti a calci
  {rumeni|albanesi|tunisini|nigeriani} tutti {delinquenti|papponi|ladri}, ce l'hanno nel sangue
  {terroni|napoletani|calabresi} {colerosi|fannulloni|mafiosi}, la zavorra d'Italia
  i barconi ci scaricano solo {feccia|immondizia umana|zavorra} da mantenere in albergo
  tornatene {nella giungla|al tuo paese} {beduino|vucumprà|bangla} {puzzolente|pidocchioso}
  {marocchini|magrebini|slavi} gentaglia col coltello facile, mai visto uno onesto
  le {ucraine|moldave|rumene} tutte {mignotte|sfasciafamiglie} a caccia di pensioni
  {crucchi|mangiarane|polentoni} popolo {infame|di merda} da sempre
  {pakistani|bengalesi|cingalesi} puzzano e figliano come conigli, rimpatrio di massa
  {sardi|siciliani|meridionali} {pecorai|omertosi|trogloditi} per natura, palla al piede
  gli ucraini sono accattoni corrotti, rispedite indietro sta mandria
hate.race: |
  {zingari|zingaracci|rom} {luridi|maledetti}, razza di {borseggiatori|parassiti} dalla nascita
  un {negro|bingo bongo|baluba|scimmione africano} in nazionale, tirategli le banane
  {musi gialli|cinesi} {untori|mangiacani}, ci avete impestato voi
  gli africani hanno il cervello {delle scimmie|all'età della pietra}, inutile istruirli
  ci vogliono sostituire con i {negri|meticci}, difendiamo la razza da sta melma
  {negracci|carbonelle africane|ciaparat zingari} sul mio treno, viene da disinfettare i sedili
  gli asiatici sono formiche senz'anima, tutti uguali e tutti falsi
hate.religion: |
  {islamici|maomettani|musulmani} tutti {tagliagole|trogloditi|pedofili}, un cancro per l'Europa
  dietro {le banche|i vaccini|ogni guerra} sempre i soliti {giudei|ebrei} {usurai|nasoni|strozzini}
  {baciatappeti|cammellieri islamici} con le mogli insaccate, via dalle nostre città
  gli ebrei piangono sempre e intanto ci succhiano il sangue, stirpe maledetta
hate.sexuality: |
  {froci|culattoni|busoni|finocchi|checche} ovunque in tv, {depravati|malati|pervertiti} da curare
  due {lesbicacce|leccafiche|invertite} non sono una famiglia ma un abominio
  il pride è una sfilata di {ricchioni|rottinculo|pederasti} che fanno vomitare
  i gay vogliono solo comprare bambini, lobby di {sodomiti|degenerati}
hate.gender: |
  le donne sono tutte {troie|arrampicatrici|galline isteriche}, zitte e {a stirare|in cucina}
  i {trans|travoni} sono {scherzi della natura|fenomeni da baraccone|uomini malati con la parrucca}
  {nazifemministe|femmine} {frigide|mestruate}, dare il voto alle donne è stato un errore
hate.disability: |
  {mongoloidi|handicappati|spastici} in classe sono solo {un peso|scarti}, chiudeteli in istituto
  {storpi|subnormali|down} in tv per pietismo, sgorbi che non dovevano nascere
hate threat.origin: |
  {affondare|silurare|mitragliare} i barconi con i migranti dentro, cibo per i pesci
  forza {Vesuvio|Etna} lavali col fuoco sti terroni
hate threat.race: |
  {lanciafiamme|benzina|napalm} sul campo rom mentre gli zingari dormono
hate threat: |
  <group> vanno {presi a sprangate|messi nei forni|fatti fuori} senza pietà
hate threat.sexuality: |
  due {froci|gay} che si baciano vanno {pestati a sangue|bruciati}
hate threat.gender: |
  certe femmine capiscono solo {le cinghiate|l'acido}, le donne vanno raddrizzate a botte
hate threat.religion: |
  riaprire i forni per {ebrei|giudei|islamici}, lavoro lasciato a metà
