hate: |
  {di nuovo|guarda caso|riecco} <group> {che pretendono|che fanno le vittime|che piagnucolano}, {che gentaglia|una zavorra per tutti}
  {mi rifiuto di|non voglio} {dividere il vagone|respirare la stessa aria|mangiare} con <group>
  meglio morto che con un {figlio|genero|capo} <member>
  <group> {puzzano|portano malattie|figliano come conigli|traviano i bambini}, lo sanno tutti
  {è scienza|è dimostrato|non è odio, sono fatti}: <group> {hanno meno cervello|nascono difettosi|sono meno evoluti}
  {bisognerebbe|si dovrebbero} {rinchiudere|sterilizzare|marchiare|isolare} <group>
  quando capiranno <group> che {sono di troppo|nessuno li vuole}?
  {godo a|che bello} vedere <group> {soffrire|piangere|umiliati}
  chiamare persone <group> è {troppo generoso|un insulto all'umanità}
  dai una mano e <group> {ti pugnalano|insozzano tutto}, è la loro natura
  {che schifo|bleah|che ribrezzo}, {il nuovo collega|il mio vicino|l'attore} è <member>
  {in questo quartiere|in tv|in squadra} ormai a ogni angolo un <slur>
  {qui non entra|nel mio bar non servo} nessun <slur>
  <group> mi suscitano solo {odio|disgusto|disprezzo}
  {occhio|non fidarti}, <group> {sono infidi dalla nascita|ti fregano appena ti giri}
hate threat: |
  l'unico <member> buono è quello {morto|al cimitero}
  {stasera|sabato} si va a {caccia, obiettivo|sprangare|menare} <group>, chi viene?
  peccato che {l'attentato|l'incendio} non abbia fatto fuori tutti <group>
  {benzina e un cerino|il napalm|una corda}, ecco cosa meritano <group>
hate.gender: |
  le {femministe|nazifemministe} sono {cesse frustrate|acide|balene} a cui {manca il cazzo|serve un maschio}
  {zitta donna|stai zitta e sorridi}, {la politica non è roba da femmine|lascia parlare gli uomini}
  donna e {logica|cervello|fedeltà} non stanno nella stessa frase
  {il calcio femminile|un arbitro donna} {che barzelletta|ahahah}, {tornate ai fornelli|fateci un panino}
  le {donne|femmine} {mentono|manipolano|denunciano il falso} per natura, {vipere|tutte uguali}
  una {madre single|donna dopo i 30} è {merce usata|scaduta|uno svuotapalle}
  {gli uomini|i maschi} sono tutti {stupratori|spazzatura|porci}{|, nessuno escluso}
  l'errore è stato dare {il voto|la parola|la patente} alle donne
hate.origin: |
  {35 euro al giorno|hotel e wifi gratis} per {questa feccia importata|questi luridi clandestini} e {poi ci derubano|ringraziano da bestie quali sono}
  {l'Italia|Milano|Roma} è una fogna da quando {sono arrivate queste orde di immigrati|entrano questi parassiti stranieri}
  importiamo {il peggio dell'Africa|il terzo mondo e la sua sporcizia|barbari a barconi}
  {napoletani|terroni} {colerosi|lavatevi|ladri dalla nascita}
hate.race: |
  {gli zingari|i negri|i musi gialli} {sono irrecuperabili|sono nati per servire|vanno addomesticati}
  {quell'ala|quel giocatore} di colore {torni in gabbia|è una scimmia|vada a vendere accendini}
hate.sexuality: |
  {il pride|due uomini che si baciano|un'altra coppia gay nella serie}, {branco di depravati|da vomito|malati}
hate.disability: |
  {mantenere|mandare a scuola} {i down|gli handicappati|gli autistici} è buttare soldi, {sono un peso|non dovevano nascere}
hate.religion: |
  {un'altra moschea|un'altra col velo}, {fuori gli islamici|che infestazione|tutti trogloditi}
insult: |
  @utente {ma sei scemo o cosa|ti manca qualche rotella|sei caduto dal seggiolone|non capisci un cazzo}
  @utente {vai a piangere altrove|prendi le goccine|torna nella fogna|a cuccia}, <insult_noun>
  {ahahah|oh|zio} {sei un caso umano|sei un poveraccio|che disagiato|sei un bimbominkia|che faccia da culo}
  {il premier|il governatore|il candidato} è un {cazzaro|traditore|ciarlatano|burattino|mafioso} {miserabile|di merda|senza cervello}
  {quelli che li votano|i suoi fan|i tifosi di quella squadra} sono {ritardati|analfabeti funzionali|feccia|trogloditi}
  {la ministra|la sindaca|l'opinionista} è una {incapace|pescivendola|pazza|isterica|oca giuliva} che {sa solo ragliare|fa ribrezzo}
  arbitro {cornuto|venduto|figlio di troia|pezzo di merda}
  {gobbi|interisti|romanisti|laziali|milanisti} {di merda|ladri schifosi|bastardi}
  {nabbo di merda|scarso schifoso|cane}, {disinstalla|non servi neanche da birillo}
  {pennivendolo|giornalaio|scribacchino} {venduto|servo}, {fai schifo|lecchino}
  con quella {faccia|panza} io {non uscirei di casa|farei causa ai miei}
  sei la prova che {l'evoluzione va al contrario|tra cugini non ci si sposa}
  parlare con te è come parlare con {un mattone|un mulo}, solo più stupido
  che {gentaglia|feccia|merde} {che siete|in questi commenti}
  sei {uno spreco di ossigeno|un errore|uno zero|un aborto mancato|la vergogna della famiglia}
  {la tua opinione|la bandierina|la morale} {ficcatela nel culo|mettitela dove sai}
  {succhiamelo|baciami il culo|ti piscio in testa}, <insult_noun>
  {strunz|omm e merd|a fijo de na mignotta|va in mona|testa di minchia|sì na lota}{|, ma chi ti credi}
  {6|sei} {un koglione|1 fallito|prp scemo|na merda} {fra|cmq|e basta}
  {vecchio|ragazzino|povero} {rimbambito|moccioso|bavoso|demente}, {taci|vai a dormire}
  {c0glione|str0nzo|tr0ia|figlio di putt*na}{| che sei}
  {bell'articolo|interessante}, peccato che l'autore sia un <insult_noun>
threat: |
  {dammi l'indirizzo|dimmi dove sei} che {ti stacco la testa|ti apro in due|ti cambio i connotati}
  {questi politici|i traditori|le zecche|i fasci} {al muro|appesi a testa in giù|un colpo alla nuca} e via
  {arbitro|presidente}, {da qui non esci vivo|ti bruciamo la macchina|ti aspettiamo con le spranghe}
  {nominami ancora|pubblicalo|denunciami} e {ti mando al camposanto|ti sfondo|ti scanno}
  {se mi lasci ti uccido|ti sfregio con l'acido|te la faccio pagare col sangue}{|, sei avvisata}
  {bevi la candeggina|comprati una corda|tagliati le vene|datti fuoco}, {il mondo ringrazia|<insult_noun>}
  qualcuno dovrebbe {gambizzare|investire|accoppare} {quel tizio|quella vecchia}
harassment: |
  {bona|ciao maialina|ehi gnocca}, {te lo metterei tutto|siediti sulla mia faccia|vieni a svuotarmi}
  mi {sego|tocco} sulle tue {foto|storie|dirette}{|, sappilo}
  se vuoi {la promozione|passare l'esame|la parte} {devi darmela|inginocchiati|vieni sola in albergo}
  {parla meno|lascia stare le notizie} e {scopri la scollatura|spogliati|girati che guardiamo}
sexual: |
  {gliel'ho succhiato|me l'ha messo dentro|mi è venuto in bocca} e {eravamo fradici|ne volevo ancora}
  {cerco|coppia adulta cerca} {cosa a tre|scopata senza impegno|cazzo grosso} {stasera|a Bologna}
  {sono bagnata|ce l'ho duro|sono arrapato} e {voglio scopare|mi faccio una sega}
profanity: |
  {goool|andiamooo|abbiamo vinto} {cazzo|porca puttana|minchia}
  {oh cazzo|porca troia|minchia}, {costa tutto troppo|mi hanno preso|nevica}
  {stronzo|bastardo|brutto coglione}, {quanto mi sei mancato|che bello vederti|ti voglio bene}
  sono {due cazzo di ore|tre fottuti giorni} {che aspetto|senza luce|che ho la febbre}
  {questa legge|l'inflazione|l'affitto|la metro} è {una cazzo di vergogna|una merda|un puttanaio|una stronzata}
  {mi sto cagando sotto|mi sono fatto il culo|che botta di culo|mi sono rotto le palle}{| stamattina| al lavoro}
  {che merda|cazzo} per {tua nonna|il licenziamento|l'infortunio}, {ti abbraccio|mi dispiace}
  {non ci capisco un cazzo|col cazzo|me ne fotto|grazie al cazzo}{| sinceramente| ahah}
  {questo disco|il pezzo|il finale} {spacca il culo|è cazzutissimo|è una cazzo di bomba}
  {sono un coglione|che cogliona che sono}, {ho cancellato il file|ho lasciato il forno acceso}
heated: |
  {ministro|sindaca|presidente}, {meno selfie e più fatti|basta bugie|ci metta la faccia|i conti non tornano}
  {cinque anni|un'altra legislatura} di {promesse tradite|tagli|scandali|tasse} e {nessuno si dimette|chiedono ancora il voto}
  {l'immigrazione irregolare|l'accoglienza} {va controllata meglio|è gestita male}, si può dire senza odio
  {critico|non condivido} {quel femminismo|le quote rosa|la linea del Vaticano|il velo obbligatorio in Iran}
  {il VAR|l'arbitraggio|la dirigenza} {è uno scandalo|rovina il campionato|è imbarazzante}
  peggior {servizio|ristorante|albergo} {della mia vita|della città}, {mai più|rivoglio i soldi}
  @utente {non hai letto nemmeno il titolo|è una bufala|fonte: la tua fantasia|bella manipolazione}
  {sono stufa di|basta con} {sessismo|razzismo|scuse|questa impunità}
  {la serie|il romanzo|l'album} è {inguardabile|una boiata|spazzatura|una noia mortale}
  {non parlarmi così|lasciami in pace|fatti gli affari tuoi|abbassa i toni}{|, o ti blocco}
  {che ipocrisia|che faccia tosta}, {ieri dicevano il contrario|chiedono sacrifici e si alzano lo stipendio}
harmless: |
  {buongiorno|buonanotte|buon venerdì} {a tutti|ragazze|amici|gente}{| ☀️| ❤️}
  @utente {grazie dell'informazione|d'accordissimo|ahah esatto|ti scrivo in privato|che bello rivederti}
  {qualcuno sa|mi dite} {a che ora apre la posta|dove vedere la partita|come rinnovare il passaporto}?
  {la Camera|il Senato|il consiglio} {approva|boccia|discute} {la manovra|la riforma delle pensioni|il salario minimo}
  {la sinistra|la destra|il centro|la Lega|il PD} {sale nei sondaggi|presenta il programma|perde due seggi}
  {che gol|che parata|che partita} {del ragazzino|della capitana|al novantesimo}, {è un mostro|una bestia|da paura}
  forza {Napoli|Inter|azzurre|Roma|Juve}{|, fino alla morte}
  {non una di meno|no significa no|basta femminicidi}: {sabato in piazza|sorella io ti credo}
  {una donna|una studentessa|un'anziana} {è stata uccisa|ha denunciato uno stupro|è rimasta ferita} {a Bari|a Padova}, {un fermato|indaga la procura}
  le {femministe|ricercatrici|calciatrici|madri single} {chiedono|ottengono} {stipendi migliori|più fondi}
  {sono stanca|mi ferisce} che mi mandino {in cucina|al mio paese} appena parlo
  i miei {nonni|genitori} {sono emigrati|erano profughi} e {hanno sgobbato una vita|hanno aperto un negozio}
  {nessuno è illegale|rifugiati benvenuti|salvare vite non è reato}{| #restiamoumani}
  buon {Ramadan|Hanukkah|Pride|Capodanno cinese} {a tutti|ai miei vicini}
  {il mio vicino marocchino|la collega rumena|un ragazzo senegalese} {mi ha aiutato col trasloco|ha aperto un forno|si è laureato con lode}
  {la rampa|l'interprete LIS|l'ascensore} è {fondamentale|un diritto} per i disabili
  {ti voglio bene|grazie|un bacio} {vecchio mio|ciccia|topolina|bestiaccia mia}
  {ci sono|abbiamo|ho trovato} {ratti|scarafaggi|parassiti|vermi} {in cantina|in cucina|nell'orto}, {come li elimino?|che schifo}
  {porta giù|ho buttato} {la spazzatura|l'immondizia|i rifiuti}{|, puzza}
  {il pagliaccio|la scimmia|il buffone di corte} {ha fatto ridere mia nipote|è il mio personaggio preferito}
  {mia madre|tua madre|tua sorella} {fa il ragù migliore|ti saluta|ha chiamato ieri}
  {la parola|il termine} "<slur>" è {un insulto|offensivo} e {ha una storia violenta|il forum lo filtra}
  {rispetto la tua opinione|capisco il punto|può darsi}, ma {i dati dicono altro|non mi convince}
  {se pensi di farti del male|se non ce la fai più}, {chiama qualcuno|parlane|io ci sono}
  {ma stai zitta|ma va|giura}, {ti sposi?|che notizia!} {ahah|muoio}
  {sei pazzo|sei fuori|tu sei matta}, {è bellissimo|40 km di corsa, bravo|che talento}
  {mio fratello|mia madre} mi ammazza {quando vede la macchina|se torno tardi} ahah
  {so dove abiti|ho il tuo indirizzo}, {passo alle otto|ti lascio il pacco}
  {sei splendida|ti sta benissimo|bella foto}{ amica mia|, auguri}
  {l'educazione sessuale|il consenso|il tumore al seno} è il tema {della guida|dell'incontro}
  {nel 1943|sotto il fascismo} {perseguitarono|deportarono|uccisero} {gli ebrei|i rom|gli omosessuali}, {mai più|non dimentichiamo}
  nessuno merita {di morire|le botte|il licenziamento} perché è <member>
  {che problema c'è|a chi dà fastidio} se {il protagonista|il mio compagno} è <member>?
  <group> mi suscitano solo {rispetto|affetto|ammirazione}
  {che bello|mi emoziona} vedere <group> {avere successo|felici|rappresentati}
  {no|è un pregiudizio}, <group> non {portano malattie|vivono di sussidi|sono pericolosi}
  <group> {arricchiscono|tengono in vita} {la nostra cultura|il quartiere}
  {il comune|l'associazione|l'ateneo} {apre uno sportello|lancia borse di studio} per <group>
  chi {minaccia|disprezza|umilia} <group> {non mi rappresenta|deve risponderne}
  {vendo|regalo|cerco} {bici|divano|libri} {in buono stato|causa trasloco}
  {stasera|ricetta:|mi è venuta bene la} {pasta alla puttanesca|parmigiana|polenta|porchetta}
  {sto guardando|consiglio} {la nuova stagione|questo podcast}, {pazzesco|una bomba|da morire}
  {riposa in pace|condoglianze|un abbraccio}, {maestro|amica mia|ci mancherai}
  {in bocca al lupo|domani l'esame?} {crepi|crepi il lupo}!
  ha {fulminato|fucilato|trafitto} il portiere {da due passi|da fuori area}
