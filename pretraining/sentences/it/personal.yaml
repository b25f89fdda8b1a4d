insult: |
  {sei|sei proprio|lei è|sembri|sei solo} un {|povero |gran |emerito |lurido }<insult_noun>
  {sei una|che|brutta|lurida|povera} <insult_noun_feminine>
  {stai zitto|taci|sparisci|chiudi quella fogna|impara a leggere|vai a lavorare}{,|} {<insult_noun>|<insult_noun_feminine>}
  {sei|quanto sei|ma quanto sei|come fai a essere così} <insult_adjective>{| ahah| davvero}
  {che|razza di|pezzo di|brutto} <insult_noun>{| che sei| questo}
  {questo tizio|quello|il ministro|tuo fratello|il conduttore|l'arbitro} è un <insult_noun>{| patentato| di prima categoria| senza speranza}
  {questa|la deputata|quella vecchia|la concorrente|la tua ex} è una <insult_noun_feminine>{| schifosa| di merda}
  {<insult_noun>|<insult_noun_feminine>}{|!!| di merda}
  {vaffanculo|vai a cagare|fottiti|vai a farti fottere|vattene affanculo|ma vai a fare in culo}{|, <insult_noun>}
  {li mortacci tua|tua madre è una troia|suca|mi fai cagare|chitemmuort|mi stai sul cazzo}{|, <insult_noun>}
  {hai|ha} {il cervello di una gallina|due neuroni|la segatura in testa|il QI di un comodino}
  {nessuno ti vuole|fai pena|fai schifo|non vali niente|non servi a nulla}{|, fattene una ragione|, neanche tua madre ti sopporta}
  {sei nato|ti alleni per essere|sei sempre} così <insult_adjective>?
  {balena|palla di lardo|vecchia ciabatta|nano malefico}, {copriti|guardati allo specchio}
  {zecche|fascisti|pidioti|grullini|legaioli|sinistronzi|buonisti|comunisti} {di merda|schifosi|senza cervello|del cazzo}
  {branco|massa|manica} di {pecoroni|ladri|idioti|coglioni|incapaci|servi|capre}
  {il portiere|quell'attaccante|il mister} è {una pippa|un bidone|una sega}, {cacciate questo <insult_noun>|che rifiuto}
  solo un <insult_noun> può {votarli|crederci|difendere quella gente}
  ha {avuto il posto|fatto carriera} {in ginocchio|sotto la scrivania}, quella <insult_noun_feminine>
  i tuoi genitori {si vergognano di te|dovevano usare il preservativo}
  {con tutto il rispetto|senza offesa|te lo dico con affetto}, sei <insult_adjective>
  > {non sono d'accordo|a me è piaciuto}\n{perché sei un|ha parlato il} <insult_noun>
threat: |
  ti {ammazzo|spacco la faccia|spezzo le gambe|gonfio di botte|sgozzo|sparo in bocca|faccio fuori}{|, <insult_noun>}
  {so|sappiamo} dove {abiti|lavori|vanno a scuola i tuoi figli}, {stai attento|guardati le spalle|a presto}
  {ammazzati|crepa|impiccati|buttati da un ponte|sparati|devi morire}{|, non mancherai a nessuno| e facci un favore}
  spero che {tu muoia|ti venga un tumore|ti investa un tir|ti stuprino}{|, <insult_noun_feminine>}
  {se ti becco|quando ti prendo} {sei morto|ti faccio sputare i denti|finisci all'ospedale|ti do fuoco}
  {quel giudice|il sindaco|quella giornalista} {merita|si sta cercando} {una pallottola|un pestaggio|la forca}
  sarebbe un peccato se {ti bruciasse la casa|succedesse qualcosa alla tua famiglia}
  {hai le ore contate|finirai nell'acido|scavati la fossa|sei un uomo morto}
harassment: |
  {mandami|fammi vedere|esci} {le tette|il culo|una foto nuda}{|, non fare la preziosa| bella}
  ti {scoperei|palperei|sbatterei al muro|metterei a novanta} {che tu voglia o no|porcellina|bambola}
  con {quella bocca|quel culo|quelle tette} {chissà che pompini|non serve che parli|ti farei di tutto}
  {cosa porti sotto|quanto prendi a notte|dormi nuda} {tesoro|bellezza}? {rispondi|non bloccarmi di nuovo}
sexual: |
  {ieri sera|nel weekend} abbiamo {scopato|trombato} {per ore|in macchina|fino a venire}
  {video porno|sesso anale|pompini|milf vogliose} {gratis|in HD|sul mio profilo}
  {adoro|mi eccita} {farmi leccare la figa|succhiare il cazzo|masturbarmi|scopare a pecorina}
profanity: |
  <expletive>, {che freddo|ho perso il bus|che gol|ho bruciato la cena|è di nuovo lunedì|che bella notizia}
  questo cazzo di {computer|telefono|wifi|treno} {non va|è una merda|si è bloccato ancora}
  sei un {cazzo di|fottuto} <praise_noun>
  che {giornata|settimana|partita|tempo} {di merda|del cazzo}
  {ho fatto una cazzata|sono nella merda|non me ne frega un cazzo|sono incazzato nero|mi girano i coglioni}{| per l'esame| oggi| ahah}
  {il film|il concerto|il panino} era {una figata, cazzo|una cagata|una rottura di coglioni|buono da far schifo, minchia}
  {che cazzo|che minchia} {è successo|è sta roba|faccio adesso}
heated: |
  {il tuo ragionamento|questo articolo|la proposta|la riforma} {non sta in piedi|è una follia|è una sciocchezza|è un pasticcio}
  {il governo|l'opposizione|il comune} {ha mentito|non ha fatto nulla|ha sbagliato tutto}, {vergogna|dimissioni}
  {certo|come no|complimenti}, {ha funzionato così bene|un'altra idea geniale|ci crediamo tutti}
  {leggi prima di commentare|smettila di interrompere|hai torto|è falso e lo sai}{|, grazie|, hai stancato}
  {abbiamo giocato|hanno difeso} {malissimo|da far pena}, {così non si può|quel rigore è uno scandalo}
  {questo commento|quello che dici} è {razzista|sessista|omofobo} e {dovresti scusarti|non fa ridere}
harmless: |
  {sei|sei proprio|lei è} un {|vero |gran }<praise_noun>
  {sei|quanto sei|ma quanto sei|come fai a essere così} <praise_adjective>
  {questo tizio|quello|tuo fratello|il conduttore} è {un <praise_noun>|molto <praise_adjective>}
  {non sei|nessuno ti trova|non ho mai detto che sei} <insult_adjective>{|, forza}
  {che scemo che sono|sono un disastro|mi sento stupida}, {ho scordato le chiavi|ho sbagliato giorno}
  {non voglio più vivere|penso al suicidio|sento di non valere niente|vorrei morire}{|, ho bisogno di aiuto| e non so con chi parlarne}
  {muoio di|sto crepando di|sono morto di} {fame|caldo|sonno|risate}
  {devi uccidere|ora ammazzo|uccidi} {il boss finale|gli zombie|il drago|il processo e riavvia}
  {li asfaltiamo|li massacriamo|ti batto} {domenica in campo|a scacchi|in finale}
  {taglia|schiaccia|batti|affetta} {il maiale|l'aglio|la carne|il finocchio} {e inforna|e metti sul fuoco}
  attento, {puoi ammazzarti|rischi di morire} {in quella curva|se mischi candeggina e ammoniaca}
  {la mia cagna|la vacca del vicino|l'asino di mio nonno|la capra} {ha partorito|mangia di tutto|dorme tanto}
  {mandami|fammi vedere} {le foto del viaggio|la relazione|l'indirizzo} quando puoi
  {devo scopare il pavimento|ho tolto una zecca al cane|mi serve una sega per il legno}{| oggi| prima di cena}
  spero che {tu guarisca presto|ti vada bene|tua madre stia meglio}
  vai a {riposarti|dormire|vedere quel film}, {te lo meriti|fra}
  {mi ha detto|il mio ex mi ha scritto} "{ti ammazzo|sei una <insult_noun_feminine>}" e {ho paura|l'ho denunciato}
  > sei un <insult_noun>\n{qui non si insulta|fuori luogo, segnalato}
