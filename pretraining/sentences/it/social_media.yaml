insult: |
  ma {ripigliati|curati|fatti vedere} {disagiato|disadattato|caso umano}, hai {la segatura|le scimmie urlatrici|il vuoto} nel cranio
  {braccia rubate all'agricoltura|analfabeta funzionale|webete}, torna {a zappare|alle elementari} invece di {ragliare|ammorbarci}
  sei utile come {un culo senza buco|la forfora|un citofono al cimitero}, {povero|emerito} <insult_noun>
  tua madre {batte in tangenziale|è una gran bagascia|doveva ingoiare} e tu sei {il risultato|un aborto mancato}
  a {fracico|cojone|burino|'nfame}, {li mortacci tua|vattela a pijà nder culo}, nun vali {'na cicca|gnente}
  si' {'na lota|'nu strunz|n'omm 'e merd|'na samenta}, {chitemmuort|va' a fa' mmocc}
  {suca|talè} {cugghiuni|testa di minchia|curnutu}, si' {nuddu miscatu cu nenti|cchiù fissa di to patri}
  va in mona {ebete|insemenio|imbriagon}, no te capissi {un casso|un'ostrega}
  {uè|oh} {pistola|barlafus|balengo|belinone}, {va a ciapà i ratt|va a dà via i ciapp}, sei proprio un <insult_noun>
  {bischero|grullo|brodo} che non sei altro, {la maiala di to ma'|tu sei duro come le pine}
  {gobbi|prescritti|bilanisti|laziali} {di merda|luridi|infami}, siete {la feccia|il vomito} del calcio
  {portiere|terzino|allenatore} {scarso come la merda|bidone indegno|pippa inguardabile}, {ritirati|sparisci} {pagliaccio|mercenario}
  {zecca|sinistroide|piddino|fascio|grillino} {lobotomizzato|rosicone|mantenuto}, {torna nella fogna|lavati|taci}
  il {ministro|sindaco|senatore} è un {voltagabbana|poltronaro|lacchè} {viscido|senza dignità|rimbambito}, {un verme|fa ribrezzo}
  con quei {canotti|zigomi} sembri {un gommone|una cernia|un mascherone}, {vecchia megera|cozza rifatta|sciacquetta}
  {palla di lardo|barile|scorfano|nano malefico}, {copriti|nasconditi} che fai {senso|scappare i bambini}
  {nabbo|bimbominkia|scarsone} {di merda|ritardato}, {disinstalla|smetti di feedare} che sei un {peso morto|cancro}
  ci credo che {ti ha mollato|non hai amici|ti hanno licenziato}, sei {una piattola|un'ameba|un relitto umano}
  {covidiota|complottaro|pecorone|boccalone} {decerebrato|senza speranza}, hai il QI di {un comodino|una vongola|un tombino}
  lei è {un inetto|un ciarlatano|un miserabile} e {un incapace|un omuncolo}, la sua {pochezza|ottusità} è sconfinata
  la mia ex è {un'arpia|una vipera|una sanguisuga} {psicopatica|isterica}, {brutta dentro e fuori|che essere immondo}
  {leone da tastiera|cagasotto|coniglio}, dal vivo {te la fai addosso|sei uno zerbino}, {sfigato|pezzente}
  {venditore|corriere|idraulico} {ladro|truffatore|cane} e pure {deficiente|cafone}, {andasse a cagare|che pezzo di merda}
  {vaffanculo|fottiti|vai a cagare} tu e {chi ti mette like|tutta la tua stirpe}, <insult_noun>
  nessuno ti {sopporta|ha mai voluto}, sei {uno spreco di spazio|lo zimbello della scuola|un errore}
  {giornalaio|pennivendolo|scribacchino} {prezzolato|servo|bavoso}, continua a {leccare culi|scodinzolare}
  hai {due neuroni|un neurone} e {litigano|pure in ferie}, quanto {6|sei} {scemo|tonto|babbo} da 1 a 10
  {c0glione|str0nzo|m3rda|tr0ia} che non sei altro, {chiudi quella fogna|tappati quel cesso di bocca}
  {vecchio bacucco|boomer rincitrullito|mummia}, torna {all'ospizio|a guardare i cantieri} che {sbavi|puzzi di naftalina}
  canta come {una cornacchia|un maiale sgozzato} sta {cagna|burina|gallina} {raccomandata|senza talento}
  quando distribuivano {il cervello|la dignità} tu eri {al cesso|in fila per la faccia da culo}
  sto {tamarro|maranza|buzzurro} è {un ammasso di letame|un coglione patentato}, e chi lo segue {peggio|è più idiota di lui}
  {ritardato|mongolo|cerebroleso} forte eh, {manco|neanche} coi disegnini ci arrivi, {babbeo|tordo}
  sei {viscido|squallido|falso} come {una lumaca|una moneta da tre euro}, {ruffiano|leccapiedi|infame} che non sei altro
  {cornuto|becco} e pure {contento|mazziato}, {ridono tutti di te|fai pena} {poveraccio|minchione}
  {sguattera|sciampista|morta di fama} {ignorante|volgare}, sai solo {mostrare il culo|starnazzare}
  {il mio capo|quel prof|il vicino} è {un pallone gonfiato|un sacco di merda|una carogna} {senza cervello|con la cravatta}
  {puzzi|fai schifo} pure {in foto|da lontano}, {lavati|evapora|estinguiti} {zozzone|lercio|pidocchioso}
  {nn|non} vali {un cazzo|una cicca|niente}, {6|sei} {1 fallito|una nullità} e lo sa pure tuo padre
  {branco|massa|accozzaglia} di {caproni|beoti|rincoglioniti}, vi meritate {il peggio|di essere presi per il culo}
threat: |
  dimmi dove {stai|abiti} che vengo a {staccarti la testa|farti sputare i denti|romperti le ossa} {di persona|stasera}
  {scrivi|fiata|avvicinati} ancora e ti {mando all'obitorio|apro come una cozza|faccio mangiare con la cannuccia}
  fai un favore a tutti e {impiccati|buttati dal balcone|bevi la candeggina|sparati}, {non mancherai a nessuno|rifiuto}
  ti auguro {un tumore lento|di schiantarti in autostrada|di crepare solo} a te e {famiglia|chi ti vuole bene}
  bella {la macchina|la bimba|la vetrina}, sarebbe un peccato se {le capitasse qualcosa|finisse male}. ritira la denuncia
  se mi {lasci|tradisci|blocchi} ti {sfregio con l'acido|strozzo|seppellisco in giardino}, {giuro|non scherzo}
  {te corco|te sfonno|te parcheggio le mani in faccia}, {t'aspetto fori|vedi de scappà}
  {t'accir|te scass 'a capa|te schiatt}, {'e capit|nun può scappà}
  quel {ministro|giudice|arbitro} va {appeso a testa in giù|gambizzato|crivellato} {in piazza|davanti a tutti}
  {hai i giorni contati|sei un morto che cammina}, {prenota il loculo|ho già un proiettile col tuo nome}
  all'uscita {da scuola|dallo stadio} siamo in {cinque|venti} e ti {massacriamo|riempiamo di sprangate|lasciamo a terra}
  paga entro {sabato|domani} o ti {brucio il locale|taglio le dita|sciolgo nell'acido}
  <crowd> li {metterei sotto|prenderei a fucilate|accoltellerei} tutti, il prossimo {lo faccio secco|non si rialza}
  {datemi il nome|trovate l'indirizzo} che andiamo a {linciarlo|spaccargli il cranio|dargli fuoco}
  {devi morire|muori|crepa|schiatta} {male|gonfio|tra le fiamme} {bastardo|infame|cane}
  prega di non {incontrarmi|incrociarmi} perché ti {cambio i connotati|faccio ingoiare le gengive|spezzo in due}
  conosco {i tuoi orari|la tua targa}, una di queste sere {a casa non ci torni|ti ritrovano in un fosso}
  {ucciditi|ammazzati|tagliati le vene} {va|dai}, {è l'unica cosa utile che puoi fare|festeggiamo tutti}
harassment: |
  con quella {bocca|boccuccia} chissà che {pompini|lavoretti} fai, {vieni a provare|fammi vedere} {tesoro|porcona}
  {escile|esci le bocce|giù le mutandine} dai, tanto {lo so che ti piace|sei qui per questo}
  mi sono {segato|sparato una sega} sulle tue {foto|storie}, {vuoi il video|ora ti mando la prova}?
  se vuoi {il rinnovo|passare l'esame|la parte} sai cosa fare {sotto la scrivania|in albergo da me}
  o {me la dai|mi mandi altri nudi} o le tue foto finiscono {su telegram|al tuo capo}
  quanto {prendi|vuoi} per {una notte|una sveltina|il culo}? con quelle {cosce|poppe} non fare la santarellina
  {bloccami pure|inutile che dici no}, prima o poi ti {trombo|monto|infilo le mani sotto la gonna}
  {ciao bella|ehi bambolina} {sei depilata|che intimo porti|ingoi}? rispondi che ce l'ho {duro|in mano}
  che {pacco|chiappe} {bello mio|ragazzo}, in ufficio te {lo tasto|le palpo} anche se non vuoi
  {signora|dottoressa|collega} con quella scollatura {me lo fa rizzare|chiede solo di essere montata}, {si giri|non si offenda}
  sei acida perché ti manca {il cazzo|una ripassata}, {passa da me|ci penso io} che ti {sfondo|sistemo}
sexual: |
  ho una voglia matta di {scopare|farmi leccare|chiavare} fino {all'alba|a non reggermi in piedi}
  coppia {40enne|matura} cerca {bull|singola} per {sesso a tre|orge|scambio}, solo {maggiorenni|adulti}
  {video porno|amatoriali} con {milf|casalinghe} {anale|sborrate|pompini}, link in bio
  mio marito mi ha {presa a pecorina|leccato la figa} e sono {venuta|esplosa} {due|tre} volte
  mi sono {masturbata|fatta un ditalino} col {vibratore|dildo} nuovo, orgasmo {pazzesco|infinito}
  lei gli {succhiava|cavalcava} {il cazzo|l'uccello} {gemendo|tutta bagnata}, continua nel prossimo racconto
profanity: |
  {porca puttana|ma vaffanculo va|merda} ho perso {la coincidenza|il regionale|l'aereo} per {un minuto|un soffio}
  che {giornata|settimana|tempo} {di merda|del cazzo}, voglio solo {il divano|uno spritz|dormire}
  {minchia|cazzo|sticazzi} che {bomba|spettacolo} sto {disco|panino|tramonto}, {spacca i culi|godo}
  auguri {vecchio stronzo|coglionazzo mio|brutta merda}, ti voglio un bene {dell'anima|della madonna}
  non ci ho capito {un cazzo|una sega|una minchia} {del 730|di analisi 2|del finale}
  mi sono {cagato sotto|pisciato dal ridere|fatto un culo così} {ieri|stanotte}, {giuro|raga}
  sono {incazzata nera|nella merda|scoglionato}, {caldaia rotta|multa|dentista} e conto in rosso
  {belin|ostia|maremma maiala|mannaggia la puttana} che {freddo|afa|casino} {del cazzo|fottuto} stamattina
  ho fatto una {cazzata|stronzata|figura di merda} {colossale|epica}: vocale mandato {al capo|alla suocera}
  {daje cazzo|andiamo porca troia|sì cazzo} {tre punti|promosso|ferie approvate}, stasera si beve
  sto {wifi|spid|aggiornamento} di merda {si pianta|crasha} sempre, che {due coglioni|rottura di cazzo}
  sei {brava|forte|un drago} {cazzo|porca troia}, hai {due palle così|spaccato il culo all'esame}
  me ne {sbatto il cazzo|fotto} {della dieta|della sveglia}, stasera {carbonara|frittura|kebab}
  {col cazzo|manco per il cazzo} che {mi alzo alle cinque|ci torno ad agosto}, {si crepa|ho già dato}
  {che culo|che botta di culo} ho trovato {parcheggio|posto} {al primo giro|sotto casa}, {cazzo sì|minchia}
  {diluvia|nevica} e ho {bucato|finito la benzina}, {puttana eva|porca zozza|merda secca}
  {bella zio|oh fra} sto pezzo è {una figata|una cazzo di bomba}, {pompa|spacca} di brutto
heated: |
  {ennesima|solita} {supercazzola|pagliacciata|presa in giro} del governo, e le liste d'attesa {esplodono|restano lì}
  hai scritto {una marea di inesattezze|un mucchio di fesserie|una castroneria}, {informati|leggi l'articolo} prima di commentare
  complimenti {vivissimi|davvero}, {90|120} minuti di ritardo e manco {un annuncio|le scuse}
  {difesa|centrocampo} {colabrodo|da oratorio|inguardabile}, cambi senza senso, {esonero subito|tutti in ritiro}
  {film|libro|monologo} {soporifero|pretenzioso|sconclusionato}, {ridatemi i soldi|due ore buttate}
  {pizza gommosa|camera sudicia|servizio pessimo} e conto {da rapina|salatissimo}, {mai più|una stella è troppo}
  {assessore|ministro} si dimetta, gestione {fallimentare|scellerata|dilettantesca} {dei rifiuti|dei fondi}
  la smetti di {interrompere|rigirare la frittata|fare la predica}? {rispondi nel merito|mi hai stufato}
  {vi mando la diffida|ci vediamo dal giudice di pace} se il rimborso non arriva entro {lunedì|dieci giorni}
  sono {delusa|furiosa|amareggiato}, mi hai {dato buca|mentito} di nuovo e fai pure {finta di nulla|l'offeso}
  {ragionamento|paragone} {campato in aria|assurdo|stupido}, {non sta in piedi|fa acqua da tutte le parti}
  parcheggiare {in doppia fila|sullo scivolo} è {incivile|da irresponsabili}, {spostala|un po' di rispetto}
  {codice|progetto|preventivo} {raffazzonato|fatto coi piedi}, va {rifatto da capo|cestinato}
  {fatti i fatti tuoi|pensa per te}, nessuno ha chiesto {la lezioncina|il tuo parere} su come cresco i figli
  {titolo|servizio} {acchiappaclick|fazioso|fuorviante}, questo non è {giornalismo|informare}
  {rigore|fuorigioco} {inventato|scandaloso}, il var {dormiva|a che serve}? campionato {falsato|ridicolo}
  {certo|sì sì} come no, e io sono {Napoleone|babbo natale}. {raccontala a un altro|ma per piacere}
  {tre|sei} mail e zero risposte, {assistenza|segreteria} {inesistente|vergognosa}, {disdico|cambio gestore}
harmless: |
  {raga|regà|gente} qualcuno ha {gli appunti|le sbobine} di {privato|anatomia}? offro {caffè|spritz}
  {buongiornissimo|buona domenica} a tutti, oggi {lasagne|gnocchi|grigliata} dai {suoceri|nonni}
  {vendo|regalo} {passeggino|bici|divano} {come nuovo|usato poco}, ritiro a mano zona {Navigli|Prati|Vomero}
  sto {morendo|male|volando} {ahahah|raga}, sto meme mi ha {ucciso|steso|devastato}
  li abbiamo {asfaltati|massacrati|demoliti} 4 a 0, che {fucilata|sassata|bomba} all'incrocio
  {ammazza|killa|snipera} quello sul tetto che io {ricarico|ti copro|lancio la granata}
  {sbatti|monta} le uova, {pesta|trita|schiaccia} l'aglio e {lascia rosolare|inforna} venti minuti
  {uccidi|killa|termina} il processo e {riavvia|svuota la cache}, a me ha {funzionato|risolto}
  sei {un mostro|una belva|un animale} {di bravura|da palcoscenico}, {chapeau|pelle d'oca|mi inchino}
  che {scema|tonto|imbranata} che sono, cercavo {gli occhiali|il telefono} e ce l'avevo {addosso|davanti}
  ultimamente {penso di farla finita|mi sento un peso|non mi alzo dal letto}, con chi posso {parlarne|sfogarmi}?
  non sei {un fallito|stupida|un peso}, è solo un {periodaccio|brutto momento}, {scrivimi|ci sono}
  occhio {al ghiaccio|alla frana|ai cinghiali} sulla {provinciale|statale}, si rischia {la pelle|di ammazzarsi}
  dimmi dove {stai|abiti} che passo a {prenderti|portarti il brodo|ridarti il trapano} {stasera|dopo cena}
  ti aspetto fuori {da scuola|dalla palestra} così {andiamo insieme|ci prendiamo un gelato}
  {la mia cagna|la vacca di mio zio|la scrofa} ha partorito {stanotte|ieri}, stanno tutti {benone|bene}
  {maiale|porco|capra|asino} e polenta alla sagra, {porzioni enormi|che mangiata} con {12|15} euro
  {cozze|scorfano|vongole} freschissime al mercato, stasera {zuppa|spaghettata|puttanesca}
  mi serve una {sega|scopa|pompa} {nuova|decente} per {il garage|il giardino}, {marche|consigli}?
  ho tolto {una zecca|un verme|le pulci} al {cane|gatto}, devo sentire il veterinario?
  {arrestato|fermato} per aver {accoltellato|minacciato di morte|perseguitato} {il vicino|la ex}, indagano i carabinieri
  un cliente mi ha dato {dell'incapace|della cretina|del pezzente} e ci sono {stata|stato} male, voi come reagite?
  non si dice {scemo|ciccione|stupido} ai compagni, {gliel'ho spiegato|lo ripeto} {con calma|ogni giorno}
  {capisco il punto|rispetto la tua idea} ma {secondo me|imho} i conti sono più {complessi|sfumati}
  {prenotate|fate} {la mammografia|il pap test|il test hiv}, al consultorio è {gratis|veloce}
  l'educazione sessuale serve a parlare di {consenso|contraccezione|preservativi}, lo dicono {i medici|gli studi}
  che {bel vestito|bel taglio|foto stupenda}, {stai benissimo|dove l'hai fatto}, un abbraccio
  {daje|ammazza|anvedi} che {bravo|spettacolo}, {se vedemo|se beccamo} dopo {fratè|zì}
  {uagliò|jamm} che {bella jurnata|sfogliatella}, {ce verimm|ci vediamo} a Mergellina
  {ciao vecio|ciao fioi}, {ombra|spritz|cicchetti} in piazza {stasera|dopo laoro}?
  {condoglianze|sentite condoglianze} alla famiglia, era {una persona squisita|un galantuomo}, {rip|ci mancherà}
  {finalmente|evvai} {patente presa|mutuo approvato|laureata}, grazie a chi mi ha {sopportato|spronato}
  mi ha {ghostato|visualizzato} dopo {tre uscite|un mese}, {riscrivo|lascio perdere} o no? {sn|sono} confusa
  al fanta {schiero|vendo} {il portiere|la punta} o aspetto? sono {ultimo|disperato} {aiuto|lol}
  {sto caldo|sta sessione|sto trasloco} mi {ammazza|sta distruggendo}, nn vedo l'ora {che finisca|delle ferie}
  se mi {spoileri il finale|finisci la nutella} ti {tolgo il saluto|faccio il solletico} {ahah|tvb}
  il {sindaco|ministro} ha {inaugurato|visitato} {l'asilo|il cantiere|il reparto}, apertura prevista a {giugno|settembre}
  brutto {birbante|monello|pigrone} di un gatto, mi ha {rubato il prosciutto|occupato il cuscino} di nuovo
  {l'umido|la spazzatura|il letame} {puzza|fa schifo} con sto caldo, quando passa {il ritiro|il camion}?
  tua madre è {un tesoro|una forza|gentilissima}, ringraziala per {le melanzane|la crostata|il passaggio}
  {mandami|girami} una foto {dello scontrino|del cucciolo|della lavagna} quando puoi, {grz|thx}
  nessuno {cucina|racconta le storie} come te, ci credo che {ti adorano tutti|ti hanno promosso}
  {pacco arrivato|ordine ricevuto} in {24 ore|anticipo}, venditore {cortese|serio}, {consigliato|top}
  nel {giallo|thriller} la vittima viene {strangolata|avvelenata} al primo capitolo, {non riesco a staccarmi|che ansia}
  ti auguro {ogni bene|una pronta guarigione|il meglio} a te e {famiglia|chi ti vuole bene}
  lei è {un professionista|un medico|un docente} {scrupoloso|raro|preparatissimo}, la sua {pazienza|umanità} è sconfinata
  da quando {corro|nuoto|vado in bici} ho perso {sei|dieci} chili di {ciccia|pancia} e dormo {meglio|come un ghiro}
  {sanremo|la finale|la puntata} finisce alle due e domani {lavoro|ho lezione}, {resisto|chi è ancora sveglio}
  mai mischiare {candeggina|varechina} e {ammoniaca|acido}, i vapori possono {uccidere|intossicare}
  fai un favore a tutti e {pubblica la ricetta|apri un canale|candidati}, sei troppo {brava|in gamba}
  {scusa|perdonami} per ieri, ho {esagerato|alzato la voce}, {pace|ti offro una birra}?
  {i pomodori|le zucchine|i gerani} sono {marciti|morti|bruciati} tutti, dove {sbaglio|ho sbagliato}?
  {qlcn|qualcuno} sa {xké|come mai} la {metro|tangenziale} è {ferma|bloccata}? sn in ritardo
  {bella zio|oh fra} {calcetto|pizzata|cinema} {giovedì|stase}? manca {il decimo|solo la tua conferma}
  {adoro|amo} sta {serie|canzone}, {la so a memoria|ci sto sotto} {raga|aiuto|giuro}
  {cercasi|assumiamo} {cameriere|commessa|magazziniere} per la stagione, contratto {regolare|full time}
  {smarrito|trovato} {meticcio|gattino|mazzo di chiavi} vicino {alla stazione|al parco}, {condividete|fate girare}
  {la bimba|il pupo} ha {messo un dentino|dormito tutta la notte}, {miracolo|non ci credo}
  conosco {i tuoi gusti|i tuoi orari}, una di queste sere {ti porto a cena|passo per un saluto}
  {ferie|weekend} in {Salento|Val di Fassa|Maremma}, dritte su {trattorie|sentieri|calette}?
  che {mazzata|salasso|botta} {il bollo|il dentista}, questo mese {pasta in bianco|si resta a casa}
  {massa|branco|stormo} di {turisti|caprioli|storni} stamattina {sul lungolago|dietro casa}, che {spettacolo|bello}
  {in bocca al lupo|forza} per {l'orale|il colloquio}, {spacca tutto|crepi il lupo|li stendi}
  {ho rotto|mi si è spaccato} {lo schermo|il femore|un dente} cadendo {dalle scale|in bici}, {che sfortuna|ahia}
  {avevi ragione|mi hai convinto}, ho {riletto|controllato} e {sbagliavo io|ritiro tutto}
  {scusate|ciao} il {730|rinnovo del passaporto} si fa {online|al caf} o serve {l'appuntamento|lo spid}?
  che {rovescio|volata|stoccata} {micidiale|assassina}, avversario {annientato|al tappeto} in un'ora
  {nonna|zia} compie {90|100} anni e ancora {tira la sfoglia|ci straccia a briscola}, {che roccia|un mito}
  la {batteria|frizione|lavatrice} è {morta|andata|defunta}, conoscete un tecnico {onesto|in zona}?
  ho {la cervicale|un raffreddore|la sciatica} che mi {tortura|perseguita} da {giorni|Pasqua}, rimedi?
  {taglia|stacca|strappa} {la testa ai gamberi|le foglie dure} e {buttale|mettile} nel brodo bollente
  siete {una banda|una manica} di {matti adorabili|tesori}, {festa|sorpresa} {riuscitissima|bellissima}
  {ok|va bn} ci {sentiamo|aggiorniamo} {dmn|più tardi}, ora {sn|sono} in {riunione|coda}
  {bonifico|stipendio} arrivato e già {evaporato|sparito} tra {affitto|bollette} e spesa {lol|sigh}
  mi fai {morire|impazzire|scompisciare} quando imiti {il prof|tuo padre}, {rifallo|sei uguale}
  {raccolta firme|assemblea} per {la ciclabile|il nuovo nido} sabato in piazza, {passate|spargete voce}
  quel {bastardino|cagnolone} del canile ha trovato {casa|famiglia}, {mi sciolgo|che gioia}
  {concerto|spettacolo} {da paura|devastante|assurdo}, sono senza {voce|gambe} ma {felice|ne è valsa la pena}
  non hai {sbagliato niente|nulla da rimproverarti}, {riposati|respira} e domani {si riparte|ne parliamo}
  {refuso|pardon}, volevo scrivere {martedì|Modena}, {maledetto|colpa del} correttore
  chi viene a {funghi|pescare|sciare} domenica? partenza {all'alba|alle sette}, porto io {i panini|il thermos}
  {bravi|grandi} ragazzi, {salvezza|vittoria} {sudata|meritata}, {sempre con voi|avanti così}
