insult: |
  vete a {dormir|tomar la pastilla} viejo {chocho|choto|decrépito}, solo dices {babosadas|sandeces}
  tu canal es basura igual que tú, {fantoche|pelagatos|muerto de hambre}
  ese {reguetonero|cómico} es un {cerdo|borracho|parásito} sin pizca de talento
  quién le dio internet a este {zoquete|papanatas|tarúpido}, más tonto y no nace
  mi ex es una {víbora|lagarta|trepadora} {amargada|podrida} y más fea que pegarle a un padre
  {que te den|que te folle un pez|vete al carajo} {caraculo|cabeza de chorlito|mamón}
  hasta {un ladrillo|una lechuga} razona mejor que vos, {nabo|pajero|otario}
  eres un desperdicio de {oxígeno|espacio}, {escoria|piltrafa|engendro}
  {cerote|maje pendejo|pisado}, no servís ni para {estorbar|abono}
  el {admin|moderador} es un {acomplejado|lamebotas|arrastrado} sin vida
  {cerrá el orto|callate} {pelotudo|forro|salame}, no te da la cabeza ni para atarte los cordones
  pinche {naco|baboso|escuincle pendejo}, {chinga tu madre|vete a la verga} tú y tu opinión
  {weón|wn} {aweonao|culiao|saco de weas}, ándate a la {chucha|conchetumare}
  usted sí es mucha {gonorrea|pichurria}, {malparido|carechimba|sapo hijueputa}
  {mamaguevo|comemierda|singao}, ni tu {mamá|abuela} te soporta
  menudo {soplapollas|tonto del culo|mamarracho} estás hecho, {shur|chaval}, háztelo mirar
  oe {cojudo|huevonazo|conchatumadre}, eres más bruto que {una piedra|un arado}
  ese {diputado|alcalde|ministro} es un {sinvergüenza|mangante|chupamedias} y un <insult_noun>
  ya salieron los {chairos|fachas|zurdos|libertontos} {descerebrados|de mierda} a rebuznar
  el {nueve|arquero|lateral} es un {tronco|paquete|pecho frío}, {muerto de hambre|burro} inservible
  con esa {jeta|cara de culo} normal que no {ligues|te pelen}, pareces {un orco|un sapo atropellado}
  miren a esta {foca|vaca|bruja} creyéndose modelo, <insult_noun_feminine> ridícula
  desinstala {manco|niño rata} de mierda, eres un {estorbo|aborto|cáncer} para el equipo
  nadie te {traga|banca|aguanta} en {el insti|la chamba}, das {pena ajena|asco|grima}
  te faltó oxígeno al nacer o {eres|sos} así de {tarado|lerdo|zopenco} por gusto
  mi {jefe|casero|profe} es un {lameculos|cretino|desgraciado} de {manual|campeonato}
  es usted un {miserable|mequetrefe|canalla} y un {analfabeto|cobarde} sin remedio
  {hdp|ctm|lpqtp} ojalá supieras lo <insult_adjective> que {eres|sos}
  me cago en {tus muertos|tu puta madre}, {payaso|bocachancla|pringao}
  {la concha de tu hermana|andá a cagar} {sorete|boludo de cuarta|gil}, sos un fracaso con patas
  esa {tertuliana|influencer} es una {petarda|arpía|mensa} con serrín en la cabeza
  tienes dos neuronas y {una está de baja|se pelean}, pedazo de {alcornoque|animal|<insult_noun>}
  árbitro {ratero|vendido|cagón}, hijo de {mil putas|la chingada|perra}
  {k|q} {asko|pena} das {imbesil|estupido|subnormal}, aprende a escribir
threat: |
  disfruta tus {piernas|dientes} que el {lunes|viernes} ya no los tienes
  te voy a {descuartizar|degollar} y le echo los restos a los {perros|chanchos}
  si {declaras|vas a la policía} lo paga tu {hija|madre}, piénsalo
  ojalá {te estampes|te mates} con {el carro|la moto} de camino a casa
  {bájate|vení} si tienes huevos y te {mando al hospital|dejo tieso|desnuco}
  {pásame|tirá} tu dirección y te {parto la madre|rompo la jeta|arranco la cabeza} hoy mismo
  ya sé dónde {estudian tus hijos|aparcas|vive tu vieja}, yo que tú {dormiría con un ojo abierto|me mudaba}
  vas a amanecer {embolsado|en una zanja|con moscas en la boca} por {sapo|hocicón}
  {tírate de un puente|tomá lavandina|cuélgate} y nos haces un favor, nadie te va a {extrañar|llorar}
  bonito {negocio|coche}, sería una lástima que {ardiera|le pasara algo} contigo dentro
  a ese {juez|concejal|periodista} hay que {meterle un tiro|darle plomo}, yo me ofrezco
  a la salida te {cagamos a trompadas|inflamos a hostias|sacamos la chucha}, {avisado estás|andá rezando}
  ojalá te {dé un cáncer|atropelle un camión} y {agonices|te pudras} solo
  si me dejas te {estrangulo|desfiguro|entierro}, sabes que soy capaz
  te va a cargar {la chingada|el payaso}, tienes {las horas contadas|un día para irte}
  {vuelve a escribirle|acércate} a mi {morra|jeva|polola} y te {rajo|quiebro las piernas}
  sos boleta {flaco|gato}, te voy a {llenar de agujeros|prender fuego}
harassment: |
  me pasé la reunión mirándote {el escote|las nalgas}, me pones {cachondo|a mil} {zorrita|nena}
  ahí va mi {pija|polla} aunque no la pidas, ahora te toca
  ¿eres virgen? ¿{te lo tragas|entregas el culo}? contesta, no seas tímida
  {pasa|rola|manda} el pack {mamacita|bebé}, no te hagas la {santa|estrecha|difícil}
  a nadie le importa tu {directo|charla}, {enseña las tetas|mostrá el orto|encuérate}
  con esa boquita seguro la {chupas|mamas} rico, {cuánto cobras|ven y demuéstralo}
  aunque me bloquees me sigo {pajeando|haciendo chaquetas} con tus fotos
  si quieres {el ascenso|renovar} ya sabes, {de rodillas|te acuestas conmigo} {guapa|reinita}
  dices que no pero te mueres porque te {empotre|coja|dé duro}
  {papito|guapo} enséñame {el paquete|la verga}, no paro hasta que mandes foto
  o me mandas otro video {desnuda|en bolas} o lo ve {tu familia|toda la oficina}
sexual: |
  anoche mi {marido|novia} y yo {follamos|cogimos|garchamos} hasta romper la cama
  pareja de {35|40} años busca trío, {sexo oral|anal} y mucho morbo
  me encanta que mi mujer me {la chupe|cabalgue} hasta {correrme|venirme|acabar}
  videos {porno|xxx} caseros de maduras {cachondas|tetonas}, solo adultos
  ando {arrecha|bien caliente}, toca {vibrador|masturbarse} y orgasmo antes de dormir
profanity: |
  me cago en {la leche|todo}, se jodió {la caldera|el router} otra vez
  qué {coñazo|hueva de mierda|paja} de {trámite|clase}, no entiendo un carajo
  hace un frío {de cojones|de la chingada|del orto} en esta parada
  {hostia puta|a la verga} con ese final, me dejó {loco|de culo}
  nos pusimos {hasta el culo|bien pedos} en la boda, qué {desmadre|puta resaca}
  {no mames|verga|chingado} se me {estrelló el cel|fue el camión} otra vez
  {la puta madre|la concha de la lora} qué {calor|quilombo} hay en el centro
  este {disco|temazo|juego} {es la hostia|está bien vergas|es la polla}, llevo todo el día con él
  {puta la wea|conchesumadre}, se cortó {la luz|el agua} en pleno partido
  estoy hasta {el coño|los huevos|la madre} de {la burocracia|los exámenes}
  qué {cabrón|hijo de puta} jajaja aprobaste, te quiero {hermano|boludo}, orgullo total
  la {cagué|regué bien culero} en la entrevista, estoy {jodido|hecho mierda}
  me {la suda|vale verga|chupa un huevo} la dieta, hoy hay {tacos|milanesas}
  {jueputa|<expletive>} qué {golazo|chimba de concierto}, quedé sin voz
  eres un puto <praise_noun> {tío|wey|parce}, gracias por todo
heated: |
  este {parche|nerfeo} es {un disparate|una tomadura de pelo}, ¿lo probó alguien?
  su gestión es {nefasta|indefendible} y sus promesas puro {humo|cuento}
  qué lindo {dejarme plantada|clavarme el visto} y volver como si nada
  otro titular {amarillista|tramposo}, eso no es periodismo ni es nada
  bajen {la música|el volumen} ya, son las {dos|tres} y hay gente que madruga
  ¿{fuente|datos}? porque ese argumento {no se sostiene|es puro verso|hace aguas}
  esta reforma es {una chapuza|un mamarracho|un despropósito}, nos toman el pelo
  defensa {de papel|lamentable}, el planteamiento fue {un papelón|de vergüenza}
  gracias {paquetería|banco}, tres semanas sin respuesta, servicio {pésimo|de diez eh}
  {lee|leé} la nota antes de comentar, estás {mezclando todo|meando fuera del tiesto}
  la peli es {un bodrio|un churro|malísima}, guion {sin pies ni cabeza|de relleno}
  te lo he dicho {mil|veinte} veces, ya me estás {cansando|colmando la paciencia}
  dejen de {marear la perdiz|dar atole con el dedo} y {rindan cuentas|respondan} de una vez
  {ahórrate|guardate} el sermón, nadie te pidió {consejo|lecciones}
  este informe es {impresentable|un desastre}, se rehace entero para {el lunes|mañana}
harmless: |
  disfruta tus {vacaciones|días libres} que el lunes se acaba lo bueno
  voy a {trocear|deshuesar} el {pollo|cordero} y le echo los restos al perro
  {shur|banda|gente} ¿ya hicieron {la declaración|la matrícula}? cierra a medianoche
  {pillo sitio|me quedo por acá}, buen {hilo|aporte}, lo guardo para luego
  mi {abuelo|viejo} descubrió los {stickers|audios} y no hay quien lo pare
  ese {rapero|cómico} {la rompió|se la comió|arrasó} anoche, qué bárbaro
  me {cortó|dejó|terminó} por mensaje y ando {hecho polvo|bajoneada|agüitado}
  se desplomó {la bolsa|el peso}, están {masacrando|desangrando} mis ahorros
  ¿cómo {extermino|elimino} {pulgones|polillas|chinches} sin químicos?
  estás {loco|zafada|chalado} por correr eso en tres horas, mis respetos
  {mi pésame|un abrazo enorme}, tu madre era una mujer {de oro|entrañable}
  el bebé por fin duerme, se chupa {el dedo|el chupete} y cae {frito|rendido}
  {perdón|mala mía}, {leí mal|me confundí}, tenías razón tú
  en el último capítulo {envenenan|decapitan} al rey, quedé {helada|en shock}
  mi {carro|auto|coche} hace un ruido raro al frenar, ¿serán {las pastillas|los discos}?
  eres {un cielo|un amor|lo máximo} por {cuidarme al gato|regar las plantas}
  el pedido llegó {al toque|rapidísimo}, talla {perfecta|algo grande}, recomiendo
  a mi hijo lo {acosan|molestan} en el cole, mañana nos recibe {la tutora|el director}
  {roncas|cantas fatal} pero te quiero igual {gordo|mi negra|flaca}
  marcha pacífica en {Lima|Bogotá|Sevilla}, unas diez mil personas según los gremios
  {destrocé|pulvericé} mi marca en {sentadilla|los diez kilómetros}, mañana no camino
  {asere|mae|vato} qué {volá|tuanis|onda}, tiempo sin saber de ti
  me pasé la reunión mirando {el reloj|por la ventana}, qué {sueño|ganas de almorzar}
  ese {vestido|corte} te queda {divino|regio}, ¿dónde lo conseguiste?
  se viene {tormenta|granizo|aguacero}, guarden la ropa y no salgan si no hace falta
  ¿alguien {rindió|presentó} {anatomía|cálculo} con esa profe? ¿es muy {exigente|pesado}?
  tembló {fuerte|feo} por acá, todos bien, solo se cayeron unos {platos|cuadros}
  {jajaja|ksksks} me {muero|mataste} con ese {meme|audio}, estoy llorando en la oficina
  {che boludo|oye wey|oe causa} ¿vamos por {unas birras|unas chelas|un café} al salir?
  {pásame|tirá} tu dirección y te {llevo el táper|devuelvo el taladro} hoy mismo
  a la salida te esperamos para {festejar|ir al cine|echar la reta}, no faltes
  te voy a {reventar|dar una paliza} en el {FIFA|pádel|truco} jaja, ve calentando
  {maten|bajen} primero al {healer|dragón} y después {rusheamos|volamos} la torre
  {machaca|pica} el ajo, {degüella|destripa} el pescado y al horno {veinte minutos|con limón}
  {mata|termina} el proceso y {borra|purga} la caché, a mí me {jaló|funcionó}
  qué {burra|menso|despistado} soy, dejé {las llaves|la billetera} adentro otra vez
  ya no puedo más, pienso en {matarme|desaparecer} y no sé a quién contárselo
  no mezclen {cloro|lejía} con amoníaco, se pueden {morir|intoxicar} en minutos
  mi perra {parió|se escapó} anoche y la {gata|burra} del vecino ni se inmutó
  voy a coger {el tren|el metro} y compro {conchas|bollos|huevos} de camino
  {eres|sos} {un capo|una máquina|un fenómeno}, te quedó {joya|padrísimo|brutal}
  no eres {un estorbo|fea|tonto}, solo tuviste una semana {horrible|pesada}
  vendo {carriola|nevera|bici} en buen estado, mando fotos por {privado|inbox}
  no coincido en lo de {las pensiones|los aranceles} pero {buen punto|se agradece el tono}
  el {nueve|arquero|pibe} es {una bestia|un animal|un asesino del área}, qué temporada
  {balacera|apuñalamiento} en el centro deja dos heridos, hay {un detenido|operativo policial}
  mi ex me escribió "te voy a {matar|encontrar}", ¿cómo pido {orden de alejamiento|protección}?
  llamar <insult_noun> a alguien por {una errata|opinar} sobra, bajemos el tono
  {cachai|sabes} si {la micro|el súper} funciona el feriado? ando {pato|sin auto} po
  {qué chimba|qué bacano|qué nota} ese paseo {parce|mi pana}, hay que repetir
  el camión de la basura pasa {martes|de noche}, no dejen bolsas que vienen las ratas
  revisión de {mamas|próstata} gratis este mes, {avisen|díganle} a sus viejos
  ojalá te {recuperes pronto|den la beca}, te lo mereces {un montón|muchísimo}
  ya sé dónde {venden|arreglan} esas {zapatillas|consolas}, luego te paso la ubicación
