hate: |
  {otra vez|cómo no,|qué casualidad,} <group> {pidiendo privilegios|haciéndose las víctimas|dando la nota}, {qué hartazgo de gentuza|son un lastre}
  {no quiero|me niego a} {compartir vagón|respirar el mismo aire|sentarme a comer} con <group>
  {antes|primero} muerto que tener un {hijo|yerno|jefe} <member>
  <group> {huelen mal|traen enfermedades|se reproducen como conejos|corrompen a los niños} y todos lo saben
  {es ciencia|está demostrado|son datos, no odio}: <group> {tienen menos cerebro|nacen defectuosos|están menos evolucionados}
  {deberían|habría que} {encerrar|esterilizar|marcar|apartar de la sociedad} a <group>
  {a ver si|cuándo} entienden que <group> {sobran|no pintan nada aquí|no le importan a nadie}
  me {alegra|encanta|da gusto} ver {sufrir|llorar|humillados} a <group>
  {llamar personas|tratar como iguales} a <group> es {un insulto a la humanidad|demasiado generoso}
  {les das la mano|les das derechos} a <group> y {te apuñalan|lo ensucian todo}, es su naturaleza
  {con razón|normal que} nadie {quiere|quiera} a <group>, {dan grima|son lo más bajo que hay}
  {qué asco|puaj|guácala}, {el nuevo|la del anuncio|mi vecino} es <member>
  {este barrio|la tele|el equipo} se llenó de {tanto|puro} <slur>
  {aquí no entra|en mi local no atiendo a} {ningún|ni un} <slur>
  no siento más que {odio|asco|desprecio|rencor} {por|hacia} <group>
  {ni se te ocurra|nunca vayas a} {fiarte de|juntarte con} <group>, {te roban hasta el alma|son traicioneros de nacimiento}
hate threat: |
  {un buen|el único buen} <member> es el que está {muerto|en el cementerio}
  {este finde|esta noche} salimos a {cazar|reventar} a <group>, ¿quién se apunta?
  {lástima|qué pena} que {el atentado|el incendio} no se llevara a todos <group>
  {gasolina y una cerilla|un bate|una cuneta}, eso es lo que necesitan <group>
hate.gender: |
  {las feministas|las del 8M|las de pañuelo verde} son {gordas resentidas|unas malcogidas|orcos} que necesitan {un macho|una buena polla}
  {calladita|con la boca cerrada} estás más guapa, {las mujeres no entienden de política|esto es cosa de hombres}
  {mujer|vieja|tía} y {lógica|cerebro|lealtad} no caben en la misma frase
  {el fútbol femenino|una árbitra} es {un chiste|una broma}, {que vuelvan a la fregona|pónganse a hacer tortillas}
  las {mujeres|viejas} {denuncian en falso|mienten|lloran} por naturaleza, {son víboras|todas iguales}
  {luchonas|madres solteras|mujeres de más de 30} = {mercancía usada|sobras|material de descarte}
  {los hombres|los onvres|los tíos} son todos {violadores|basura|cerdos}, {habría que abortarlos|sin excepción}
  el error fue {dejar votar|dejar estudiar|darles internet} a las mujeres
hate.origin: |
  {paguita, móvil y piso|todo gratis} para {esta morralla de fuera|los moritos|los ilegales} y {encima nos roban|así nos lo pagan, salvajes}
  {Chile|Perú|España|Argentina} se fue a la mierda desde que llegó {la plaga venezolana|tanto inmigrante mugriento}
  {nos mandan|estamos importando} {lo peor de África|el tercer mundo|pura lacra extranjera}
  {habla español|aprende el idioma} o {lárgate|vuelve a tu choza}, {chino cochino|guiri de mierda|indio}
hate.race: |
  {negros de alma y de piel|estos indios|esos prietos}, {no tienen arreglo|nacieron para servir}
  {ese|el} {extremo|delantero} negro {que vuelva a la jaula|es un mono|que se vaya a vender pulseras}
hate.sexuality: |
  {el desfile del orgullo|dos tíos besándose|otra pareja gay en la serie}, {qué asco de degenerados|ganas de vomitar|enfermos}
hate.disability: |
  {mantener|escolarizar} a {los downs|los inválidos|los autistas} es tirar el dinero, {son una carga|no deberían nacer}
hate.religion: |
  {otra mezquita|otra con el trapo en la cabeza}, {fuera moros de Europa|qué infestación|bárbaros todos}
insult: |
  @usuario {pero tú eres tonto o qué|a ti te falta un hervor|te patina el coco|no te sube el agua al tanque}
  @usuario {cierra al salir|a llorar a la llorería|tómate la pastilla|vuelve a la cueva}, <insult_noun>
  {jajaja|xd|jsjsjs} {qué pendejo estás|estás bien meco|sos un nabo|eri terrible weón|eres más tonto que un zapato}
  {el presidente|el gobernador|el candidato} es un {psicópata|felón|traidor|narco|okupa|corrupto} {miserable|de mierda|sin escrúpulos y sin cerebro}
  {los que votan a ese partido|sus seguidores|los de ese equipo} son {retrasados|borregos|escoria|subnormales profundos}
  {la ministra|la alcaldesa|la tertuliana} es una {inútil|analfabeta|loca|histérica|choni} que {solo sabe rebuznar|da vergüenza ajena}
  {árbitro|juez de línea|VAR} {ladrón|cabrón|vendido|hijo de la gran puta}{|, ciego de mierda}
  {bosteros|gallinas|culés|merengues|chivas} {de mierda|putos|muertos de hambre|llorones asquerosos}
  {manco|niño rata|noob de mierda|bot asqueroso}, {desinstala|no sirves ni para estorbar}
  {periodista|plumilla|juntaletras} {vendido|chayotero|ensobrado|mamporrero}, {das asco|lamebotas}
  con esa {cara|jeta|panza} yo {no saldría de casa|denunciaría a mis padres}
  {eres la prueba de que|contigo se confirma que} {la evolución retrocede|los primos no deben casarse}
  {hablar contigo|explicarte algo} es como hablar con {un ladrillo|un mono}, pero el otro entiende más
  {menuda|qué} {gentuza|chusma|calaña|escoria} {sois|son ustedes|hay en este hilo}
  {sos|eres} {un gasto de oxígeno|un error|un cero a la izquierda|un aborto mal hecho|la vergüenza de tu familia}
  {métete|metete} {tu opinión|la banderita|tu voto} {por el culo|en el orto|por donde te quepa}
  {me la pelas|chúpamela|cómeme los huevos|la tenés adentro}, <insult_noun>
  {gonorrea|pirobo|carechimba|careverga|mmgvo|conchetumare|reconchatumadre}{| hp|, quién te crees}
  {k|q|ke} {asko das|idiota eres|imbecil sos|pendejo eres} {wey|tio|loco|we}
  {viejo|pibe|niñato|señora} {pelotudo|ridícula|gagá|malcriado de mierda}, {cállese|andá a dormir}
  no sé qué da más {asco|pena}, {tu cara|tu voz} o {tu ignorancia|que existas}
  {h1jo de put4|g1lipollas|p3ndejo|hijo de p*ta|imb3cil}{|, eso eres}
  {buen artículo|interesante|gracias por el dato}, lástima que lo firme un <insult_noun>
threat: |
  {dime|pásame} dónde estás y {te arranco la cabeza|lo arreglamos a navajazos|te bajo los dientes}
  {a estos políticos|a los traidores|a los rojos|a los fachas} {paredón|guillotina|plomo|cuneta} y se acabó
  {árbitro|presi}, {de aquí no sales vivo|te vamos a quemar el coche|te esperamos a la salida con palos}
  {vuelve a hablar de mí|publica eso|denúnciame} y {te mando al cementerio|te levanto|te hago boleta}
  {si no eres mía no serás de nadie|si me dejas te mato|te voy a desfigurar}{|, avisada estás}
  {bebe lejía|cómprate una soga|córtate las venas}, {el mundo te lo agradecerá|<insult_noun>}
  {alguien debería|a ver quién se anima a} {darle un balazo|atropellar|darle piso} a {ese tipo|esa vieja}
harassment: |
  {rica|mami|bebota|zorrita}, {te lo metería hasta el fondo|siéntate en mi cara|ven que te doy lo tuyo}
  me {hago pajas|toco|corro} con tus {fotos|historias|directos}{|, que lo sepas}
  si quieres {el ascenso|aprobar|el papel}, {pasa por mi cama|ya sabes, de rodillas|ven sola a mi hotel}
  {menos hablar|deja las noticias} y {más escote|quítate la blusa|date la vuelta que te veamos}
sexual: |
  {le comí la polla|me la metió|se corrió en mi boca} y {acabamos empapados|pedí más}
  {busco|pareja adulta busca} {trío|sexo sin compromiso|verga grande} {esta noche|en Madrid}
  estoy {cachonda|caliente|empalmado} y {quiero follar|me voy a hacer una paja}
profanity: |
  {gooool|vamooos|ganamos} {carajo|la puta madre|joder|cabrones, los amo}
  {no mames|hostia puta|la puta madre}, {qué caro está todo|tembló otra vez|me aceptaron}
  {cabrón|boludo|hijo de puta|wey}, {cuánto te extrañé|qué alegría verte|eres el mejor, te quiero}
  {llevo|van} {dos putas horas|tres pinches días} {esperando|sin luz|con fiebre}
  {esta ley|la inflación|el alquiler|el transporte} es una {puta vergüenza|mierda|chingadera|cagada}
  {me pillé un pedo|tengo una resaca|hace un calor} {de cojones|de la chingada|de la concha de la lora}
  {qué putada|qué cagada|vaya mierda} lo de {tu abuela|tu despido|la lesión}, {un abrazo|lo siento mucho}
  {ni puta idea|ni de coña|ni vergas|me vale madre}{|, la verdad| jaja}
  {este disco|ese tema|el final} {es la polla|está vergas|es acojonante|me voló la puta cabeza}
  {soy gilipollas|qué pendeja soy|soy un boludo}, {borré el archivo|me dejé el horno encendido}
heated: |
  {señor ministro|presidenta|alcalde}, {menos fotos y más gestión|deje de mentir|dé la cara|sus cifras no cuadran}
  {cuatro años|otra legislatura} de {promesas rotas|recortes|corrupción|impuestos} y {nadie dimite|aún piden el voto}
  {la inmigración irregular|la frontera} {necesita más control|está mal gestionada} y decirlo no es odio
  {no comparto|critico|me parece un error} {ese feminismo|la ley de cuotas|la postura de la Iglesia|el velo obligatorio en Irán}
  {el VAR|el arbitraje|la directiva} {es un escándalo|se carga la liga|da vergüenza}
  {peor|pésimo} {servicio|restaurante|hotel} {imposible|de mi vida}, {no vuelvo|quiero mi dinero}
  @usuario {no te has leído ni el titular|eso es un bulo|fuente: tu imaginación|qué manera de manipular}
  {estoy harta de|basta ya de} {machismo|racismo|excusas|tanta impunidad}
  {la serie|la novela|el disco} es {infumable|un bodrio|basura|aburridísima}
  {no me hables así|déjame en paz|no te metas|baja el tono}, {te lo digo en serio|último aviso antes de bloquear}
  {el cambio|la alineación} del {míster|técnico} fue {incomprensible|un suicidio|ridículo}
  {qué hipocresía|qué cinismo}, {ayer decían lo contrario|piden austeridad y se suben el sueldo}
harmless: |
  {buenos días|buenas noches|feliz viernes} {gente|a todas|familia|mi gente bonita}{| ☀️| ❤️}
  @usuario {gracias por la info|totalmente de acuerdo|jajaja tal cual|te escribo por privado|qué bueno verte}
  {alguien sabe|me dicen} {a qué hora abre el banco|dónde ver el partido|cómo renovar el pasaporte}?
  {el Congreso|el Senado|el pleno} {aprueba|rechaza|debate} {los presupuestos|la reforma laboral|la subida del salario mínimo}
  {la izquierda|la derecha|los socialistas|los liberales} {sube en las encuestas|presentan su programa|pierden dos escaños}
  {qué golazo|qué paradón|tremendo partido} {del pibe|de la capitana|en el descuento}, {vamos equipo|qué bestia|es un animal}
  {aguante|vamos|arriba} {Boca|el Betis|la selección|las Chivas}{|, a muerte con ustedes}
  {ni una menos|vivas nos queremos|no es no}: {hoy marchamos|basta de feminicidios|yo sí te creo}
  {una mujer|una joven|una anciana} {fue asesinada|denunció una violación|resultó herida} {en Sevilla|en Puebla}, {hay un detenido|según la policía}
  las {feministas|científicas|futbolistas|madres solteras} {reclaman|consiguen|celebran} {mejoras salariales|más apoyo|un récord}
  {estoy cansada de|me duele} que me manden {a fregar|a mi país} cada vez que opino
  {mis abuelos|mis padres} {emigraron|llegaron sin papeles|fueron refugiados} y {trabajaron toda la vida|levantaron un negocio}
  {ningún ser humano es ilegal|refugiados bienvenidos|migrar no es delito}{| #DerechosHumanos}
  {feliz|buen} {Ramadán|Janucá|Orgullo|Año Nuevo chino} a {quienes lo celebran|mis vecinos}
  {mi vecino marroquí|mi compañera venezolana|un chico senegalés} {me ayudó con la mudanza|abrió una panadería|sacó la mejor nota}
  {la rampa|el intérprete de signos|el ascensor} {facilita la vida a|es esencial para} las personas con discapacidad
  {te quiero|gracias|un beso}, {gorda|negrita|flaco|mi viejo|chinita} {de mi alma|linda|querido}
  {hay|tenemos|encontré} {ratas|cucarachas|una plaga|gusanos} en {el sótano|la cocina|el huerto}, {¿cómo las elimino?|qué asco}
  {saca|no olvides|ya bajé} la basura{|, que huele fatal}
  {el payaso|el mono|la bruja} {del circo|del cuento|de la película} {le encantó a mi sobrina|daba miedo}
  {el vuelo|el tren|el pedido} va {retrasado|con retraso} {dos horas|otra vez}
  {mi madre|tu madre|tu hermana} {hace la mejor tortilla|te manda saludos|llamó ayer}
  {la palabra|el término} "<slur>" es {un insulto|ofensivo} y {tiene una historia de violencia|el foro lo filtra}
  {respeto tu opinión|entiendo tu punto|puede ser}, pero {los datos dicen otra cosa|no lo veo igual}
  {si piensas en hacerte daño|si no puedes más}, {llama al 024|habla con alguien|aquí estoy}
  {cállate|no me digas|qué dices}, {¿en serio te casas?|¡qué notición!} {jajaja|me muero}
  {estás loca|qué bruto|qué bárbaro}, {te quedó precioso|corriste 40 km|qué talento}
  {mi hermano me va a matar|mi madre me mata} {cuando vea el coche|si llego tarde} jaja
  {sé dónde vives|ya tengo tu dirección}, {paso a buscarte a las ocho|te llevo el paquete}
  {estás guapísima|qué bien te queda|bonita foto}{, amiga|, felicidades}
  {educación sexual|el consentimiento|el cáncer de mama|la salud del pene} {se explica en esta guía|es el tema del taller}
  {en 1942|durante la dictadura|en la colonia} {persiguieron|asesinaron|esclavizaron} a {los judíos|los indígenas|los homosexuales}, {nunca más|no lo olvidemos}
  {nadie|ninguna persona} merece {morir|ser golpeada|perder el trabajo} por ser <member>
  {qué tiene de malo|a quién le molesta} que {el protagonista|mi pareja} sea <member>?
  no siento más que {cariño|respeto|gratitud|admiración} {por|hacia} <group>
  me {alegra|encanta|emociona} ver {triunfar|felices|representados} a <group>
  es {un mito|un prejuicio|un bulo} que <group> {traigan enfermedades|vivan de ayudas|sean peligrosos}
  {sin|gracias a} <group> {no se entiende|se enriquece} {nuestra cultura|este barrio}
  {el ayuntamiento|la ONG|la universidad} {abre un centro|lanza becas|ofrece asesoría} para <group>
  {quien|el que} {amenaza|desprecia|humilla} a <group> {no me representa|debe responder ante la ley}
  {vendo|regalo|busco} {bici|sofá|libros de texto} {en buen estado|por mudanza}
  {receta de|hoy toca|me salió genial el} {pollo al horno|ceviche|cocido|brazo de gitano|pan}
  {ya salió|estoy viendo|recomiendo} {la nueva temporada|el tráiler|este podcast}, {brutal|una locura|es la bomba}
  {descansa en paz|mi más sentido pésame|mucha fuerza}, {maestro|amiga|te vamos a extrañar}
  {tú|vos|usted|ustedes} {qué opinas|sí que sabes|tienen razón|primero}{|, eh}
  {disparó|remató|fusiló al portero} {desde fuera del área|a quemarropa} y {gol|la sacó el defensa}
