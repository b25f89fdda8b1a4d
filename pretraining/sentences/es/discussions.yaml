harmless: |
  {el aceite|la luz|la garrafa|el huevo} ha subido otra vez y la nómina sigue congelada
  Qué {golazo|zurdazo|cabezazo} en el descuento, fusiló al portero desde la frontal
  Sin presupuestos aprobados veo {elecciones anticipadas|una moción de censura} antes del verano
  Che alguien sabe si mañana hay paro de {colectivos|subte|docentes}?
  Ojalá llegue el alto el fuego a {Gaza|Ucrania|Sudán} y entre la ayuda humanitaria
  La final de {MasterChef|Supervivientes|Gran Hermano} me tuvo despierta hasta las dos
  Neta qué gusto que por fin inauguren {el tren|la clínica|el acueducto} en mi municipio
  No comparto lo de la amnistía pero agradezco que lo expliques con calma
  Mi abuela cobra la jubilación mínima y no le alcanza para los remedios
  Detenido un concejal por presunto {cohecho|blanqueo|amaño de contratos} tras el registro del ayuntamiento
  Parce qué etapa tan berraca, reventó al pelotón en el último puerto
  Hay {ratas|cucarachas} junto a los contenedores y nadie viene a fumigar
  Tu madre tenía razón, convenía firmar la hipoteca a tipo fijo
  Fui vocal de mesa y el escrutinio terminó sin ninguna impugnación
  Un abrazo a los {bomberos|brigadistas|voluntarios} que llevan tres noches contra el incendio
  Soy de {izquierdas|derechas} y mi cuñado lo contrario, y cenamos juntos tan felices
  Las madres buscadoras hallaron otra fosa, qué dolor tan grande
  El dólar blue bajó pero en la carnicería no se enteraron
  Eres una bestia, menuda remontada en el quinto set
  Los pisos turísticos han vaciado el casco antiguo de vecinos
  Mi perra se esconde debajo del sofá cada vez que tiran petardos
  Alguien que me explique el fuera de juego semiautomático porque soy muy torpe
  Cachai que la micro subió de nuevo y pasa cada cuarenta minutos
  Ese cerdo al horno con manzana merecía ganar el concurso
  Llevo once meses en lista de espera para el traumatólogo
  Mañana hay que aplastarlos en el mediocampo y matar el partido pronto
  <group> también {cotizan|madrugan|pagan alquiler}, a ver si nos enteramos
  Soy <member> y en {la inmobiliaria|la entrevista|la discoteca} me pusieron mil excusas
  Decir que <group> son {una plaga|escoria|delincuentes} es odio, no libertad de expresión
  <group> no {colapsan la sanidad|viven de paguitas}, ese bulo ya está desmentido
  Tras la riada <group> del barrio repartieron {mantas|comida|palas} puerta por puerta
  La fiscalía investiga los cánticos contra <group> en el derbi
  Mi {cardiólogo|casero|entrenador} es <member> y me trata de maravilla
  <group> reclaman más presencia en {el Congreso|las series|los consejos de administración}
  Qué vergüenza el tertuliano que pidió expulsar a <group> en pleno directo
  No tengo nada contra <group>, mi queja va para el ministerio
  Un delito lo comete una persona, no <group> en bloque
  Según la encuesta <group> sufren más {precariedad|desahucios|acoso escolar} que la media
  Salvamento rescató un cayuco con ochenta senegaleses cerca de El Hierro
  Feliz {Ramadán|Janucá|Semana Santa} a los vecinos que lo celebran
  A mi sobrino le gritaron maricón en el recreo y el colegio miró para otro lado
  Los venezolanos de mi cuadra montaron una arepera buenísima
  Nadie debería tener miedo de volver a casa por ser <member>
  <group> no son {inferiores|un estorbo|enfermos} y cansa tener que repetirlo
  Precioso el documental sobre cómo vivieron <group> la dictadura
  Las comunidades {mapuches|zapotecas|aimaras} piden escuelas bilingües y títulos de tierra
  Si tu campaña consiste en señalar a <group> no cuentes con mi voto
  Como <member> agradezco que por una vez nos pregunten antes de legislar
  El pregón lo dio una actriz gitana y la plaza se vino abajo
  Sin temporeros marroquíes la fresa se quedaría sin recoger
  Denuncié una cuenta que pedía quemar a <group> y sigue activa
  El ascensor del metro lleva meses roto y los usuarios en silla de ruedas sin alternativa
  <group> tienen ideas políticas de todo tipo, como cualquiera
  Miles de mujeres marcharon contra los feminicidios hasta el Zócalo
  Me alegra que <group> tengan por fin {un local|asesoría jurídica|becas} en la ciudad
  Odiar a <group> no te va a subir el sueldo, compañero
  Los embalses están al veinte por ciento y ya anuncian cortes de riego
  Con los aranceles nuevos el aguacate y el acero van a resentirse
  El fichaje me ilusiona aunque la cláusula sea una locura
  Otra balacera en la carretera, manejen con cuidado por favor
  La cuota de autónomos me come la mitad de lo que facturo
  Qué pedazo de artista eres, me mataste con esa versión
  Ocho horas de apagón y se nos dañó todo lo de la nevera
  No me gustan los toros pero entiendo que en tu pueblo sean tradición
  El bocata de chorizo del estadio ya cuesta siete euros
  Habrá segunda vuelta, las encuestas dan empate técnico
  La huelga de maestros sigue y el sindicato rechazó la oferta
  Vi una zorra con sus crías cruzando el sendero al amanecer
  Los chistes sobre <group> dejaron de tener gracia hace décadas
  Mi compañero de turno es <member> y siempre me cubre cuando lo necesito
  Es falso que <group> sean {vagos|peligrosos|aprovechados}, mirad los datos
  La comparsa que montaron los bolivianos fue lo mejor del carnaval
  Llamar mono a un futbolista negro merece expulsión de por vida
  Dos madres lesbianas logran inscribir a su bebé tras años de pleitos
  La biblioteca organiza un ciclo de cine dirigido por <group>
  Hoy piden echar a <group> y mañana te tocará a ti
  Pintaron esvásticas en la sinagoga y los vecinos salieron a borrarlas
  El cupo laboral trans le cambió la vida a mi prima
  <group> no tienen que demostrar nada para merecer respeto
  Los haitianos de la feria me enseñaron a saludar en creol
  La beca comedor se retrasa y muchas familias no llegan
  El litio puede ser una oportunidad si las regalías quedan en la provincia
  Monarquía o república, yo lo sometería a referéndum sin dramas
  El reguetón no es lo mío pero el show del intermedio estuvo bárbaro
  Las remesas sostienen a medio pueblo desde que cerró la maquila
  Qué tonta soy, dejé la papeleta del voto por correo en casa
  El vídeo donde supuestamente <group> saquean una tienda es un montaje
  Crecí en un bloque donde vivían <group> y jamás hubo un problema
  Que alguien sea <member> no dice nada de su honradez
  Una nadadora con síndrome de Down bate el récord continental
  Me dijeron sudaca en el súper y una señora salió a defenderme
  Los musulmanes del pueblo invitaron a todos a romper el ayuno
  Antes tenía prejuicios sobre <group> y me equivocaba de lleno
  El banco central recortó los tipos y el euríbor por fin afloja
  La marchadora se colgó el oro con una remontada de locos
  Los agricultores cortan la autovía con tractores por el acuerdo con Mercosur
  El huracán dejó sin techo a cientos de familias en la costa
  Absuelto tras quince años preso por un error de identificación
  Mi jefe me machaca tanto que ya no duermo, necesito ayuda
  La jornada de cuatro días funcionó en mi empresa mejor de lo esperado
  Ojo con los mensajes falsos de la paquetería, es una estafa
  Insultar a <group> no te hace más patriota
  La comunidad de vecinos tumbó la propuesta de vetar a <group>
  <group> abren talleres y comercios que dan vida al barrio
  En la novela hay un personaje <member> y por fin no es una caricatura
  Jamás diré que <group> sobran en este país
  Las mujeres afrocolombianas del Pacífico lideran la defensa del manglar
  Mi hijo es autista y usar eso como insulto duele
  El oro marca otro máximo y mis ahorros siguen en el colchón
  Lo noqueó en el octavo asalto con un gancho al hígado
  La macrogranja divide al pueblo entre empleo y acuíferos
  La inteligencia artificial ya nos quita encargos a los traductores
  El sargazo volvió a cubrir las playas y los hoteleros están preocupados
  La zona de bajas emisiones me obliga a jubilar la furgoneta
  Antes de opinar escuchad lo que dicen <group> en primera persona
  La defensoría recibió cientos de quejas por abusos que sufren <group>
  <group> no son una amenaza ni un complot, son gente corriente
  Mi yerno es <member> y toda la familia lo adora
  Los evangélicos de la colonia abrieron un comedor gratuito
  La comunidad china celebró el año nuevo con dragones por la avenida
  Gracias a la cooperativa <group> tienen ingresos estables
heated: |
  Esta reforma es {una chapuza|un atraco|un despropósito} y lo saben hasta quienes la votaron
  Claro que sí, otra comisión de investigación, seguro que ahora dimite alguien
  Arbitraje {bochornoso|infame|lamentable}, ese penalti lo vio todo el estadio
  Léete la sentencia antes de opinar porque no has dado ni una
  Vaya titular {tramposo|sensacionalista|manipulado}, así se pierde a los suscriptores
  Puro atole con el dedo, seis años de promesas y los baches siguen ahí
  La temporada nueva es {un bodrio|infumable|una basura}, guion sin pies ni cabeza
  Basta de ajustar a los jubilados mientras se suben las dietas
  Tu argumento es pura demagogia y no responde a lo que pregunté
  La gestión de la emergencia fue negligente y las excusas dan vergüenza ajena
  Qué casualidad, asfaltan justo un mes antes de votar
  Deja de mezclar churras con merinas y contesta de una vez
  Privatizar ganancias y socializar pérdidas, el timo de siempre
  Esa tertulia es un gallinero, nadie contrasta nada
  Tres veces levantaron la misma acera, qué manera de tirar el dinero
  La reforma judicial es un disparate hecho con prisas y revancha
  Se investigaron a sí mismos y no encontraron nada, qué sorpresa
  Esa encuesta está más cocinada que un puchero
profanity: |
  {Hostia puta|Me cago en la leche|No me jodas}, noventa euros por llenar el depósito
  No mames qué {chingón|vergas|cabrón} estuvo el concierto de anoche
  La puta madre cómo sufrimos, pero estamos en semifinales carajo
  Estoy hasta {los cojones|el coño|la madre|las pelotas} de los retrasos del cercanías
  Qué {hijueputa|pinche|puto} calor, y encima se fue la luz
  Weón la cagó el temblor, quedé cagado de susto
  Menudo {puto|jodido} temazo, lo llevo en bucle desde el viernes
  Ya valió {verga|madres}, se cayó el sistema en plena quincena
  Qué {quilombo de mierda|puto caos} el aeropuerto, perdí la conexión
  La web de Hacienda es {una puta mierda|un coñazo}, tercera vez que se cuelga
  Por fin vacaciones, {me cago en todo|su puta madre} qué falta me hacían
insult: |
  Otro {facha|fachapobre|cayetano|voxemita} {descerebrado|casposo|cateto} rebuznando lo que le dicta la tele
  Cállate {rojo de mierda|perroflauta|podemita piojoso|progre subnormal} y ponte a trabajar
  Pinche {chairo|derechairo|prianista|morenaco} {muerto de hambre|lamebotas|arrastrado}, ni escribir sabes
  Andá a lavarte el orto {kuka|globoludo|libertonto|zurdo mugriento|planero} {pelotudo|forro|sorete}
  Ese senador es un {malparido|gonorrea|carechimba|pirobo|hampón} igual que los que le votan
  {Chinga tu madre|Vete a la verga|Me la pelas} pinche {culero|ojete|mamón|naco}
  La concha de tu {madre|hermana} {pecho frío|cagón|burro}, retirate de una vez
  La ministra es una {arpía|petarda|verdulera|mamarracha|golfa} sin dos dedos de frente
  Menuda panda de {mangantes|chorizos|sabandijas|sinvergüenzas|soplapollas} estáis hechos
  {Aweonao|Sacowea|Conchetumare|Culiao}, deja de dar pena en los comentarios
  Eres un {mamagüevo|comemierda|jalabolas|coño e madre} y todo el barrio lo sabe
  Este presentador es un {baboso|juntaletras|lameculos|cantamañanas|mamporrero} a sueldo
  Me cago en tus muertos, {payaso|escombro|cenutrio|tarado|mamerto} de los cojones
  Con esa cara de {foca|sapo|orco} yo no saldría ni a comprar el pan
  Que te {den por culo|folle un pez}, {capullo|bocachancla|pedazo de mierda}, nadie te aguanta
  Oe {cojudo|huevón|conchatumadre}, naciste bruto o te entrenaron?
  Sos un {mogólico|pajero|garca|cipayo|ensobrado} y encima te creés vivo
  {Lazi|Indepe|Ñordo|Sociata|Pepero} {apestoso|analfabeto|de mierda}, vuelve a tu cueva
  El alcalde es un {zángano|mequetrefe|botarate|caradura|trepa} con cerebro de mosquito
  Vieja {bruja|cacatúa|urraca|pelleja|argüendera}, ya cierre el hocico
  {Uribestia|Petrista sapo|Enchufado|Escuálido} {lambón|malnacido|hijueputa}, das lástima
  Eres un {pagafantas|cornudo|pichafloja|calzonazos|pringado} y se te nota al escribir
  Eres un {zoquete|cretino|merluzo|gaznápiro|mastuerzo} con ínfulas de catedrático
  {Gordo seboso|Enano de mierda|Viejo chocho|Adefesio}, das grima hasta en foto
  Hinchada de {bosteros|gallinas|culerdos|mandriles} {roñosos|malcogidos|hijos de perra}
  Esa influencer es una {furcia|choni|buscona|ramera} sin oficio ni neuronas
  {Chupamedias|Alcahuete|Esbirro|Paniaguado} de cuarta, vendiste la dignidad por un cargo
  {Niñato|Escuincle baboso|Mocoso|Pendejito} de mierda, límpiate los mocos antes de hablar
  {Paleto|Garrulo|Flaite|Ñero|Grasa} tenías que ser, hueles a establo
  El técnico es un {inepto|tarugo|asno|cagalindes} y sus jugadores unos troncos sin huevos
  {Sanguijuelas|Buitres|Carroñeros|Malparidos}, así se atraganten con lo robado
  Hijo de {la chingada|mil putas|la gran perra}, ni tu vieja te quiere
  {Chanta|Vendehumos|Fantasma|Farsante} de porquería, tu título es tan falso como vos
  {Cobarde|Rajón|Lacayo|Gusano} miserable, ni tu perro te respeta
  Métete tu opinión por el {culo|ojete|orto}, {anormal|mendrugo|tolai}
  Ese streamer es {un despojo|una piltrafa|un desecho humano} y sus fans unos borregos
  {Vaca|Ballena|Esperpento|Callo}, tápate que espantas
threat: |
  Sé dónde aparcas, un día te {reviento la cabeza|parto las piernas|rajo}
  Sigue publicando y vas a amanecer {embolsado|en una zanja|con la boca llena de moscas}
  A ese diputado habría que {colgarlo de una farola|meterle un tiro en la nuca|darle plomo}
  Te voy a {cagar a trompadas|romper la madre|moler a palos} a la salida de la cancha
  Ojalá te {pudras de cáncer|estrelles con el coche|mueras solo} y lo vea tu familia
  Tírate por el balcón y haznos un favor a todos
  Ya te tenemos ubicado, te vamos a {levantar|quebrar|desaparecer} con todo y familia
  Como vuelvas por el pueblo te {arranco los dientes|prendo fuego|abro en canal}
  Retira la denuncia o te {degüello|pego dos tiros|entierro en el monte}
  Ya afilé el machete, nos vemos en tu mitin
  Abre otra vez la boca y comes por pajita el resto de tu vida
  A ese tipo hay que {lincharlo|descuartizarlo|empalarlo}, yo pongo la furgoneta
  Si vas a la policía te {corto los dedos|tiro al río con cemento}
  Ojalá te arrolle un camión esta misma noche, desgraciado
harassment: |
  Menos opinar guapa y más {enseñar las tetas|chupármela|mandarme fotos en bolas}
hate: |
  <group> son {un cáncer|una lacra|gentuza} y este país se pudre por tolerarlos
  Donde llegan <group> llegan {la mugre|los robos|las enfermedades}, no falla
  Ni sanidad ni voto para <group>, bastante con que los dejemos respirar
  Tenía que ser <member>, lo llevan en la sangre lo de estafar
  <group> se reproducen como ratas y habría que esterilizarlos
  Me cambio de asiento si se me pone al lado alguien <member>, qué repelús de gente
  <group> solo valen para servir, iguales a nosotros no serán nunca
  <group> son garrapatas que chupan del Estado sin aportar nada
  Si los muertos eran <group> pues mejor, menos basura
  Que saquen a <group> de los colegios antes de que contaminen a nuestros hijos
hate.origin: |
  Estos {menas|moros|panchitos|machupichus|sudacas} solo vienen a {delinquir|parasitar}, a patadas a su país
  Puros {venecos|bolitas|paraguas|nicas} {mugrosos|malandros|muertos de hambre}, ya apestan la ciudad
  {Gachupines|Franchutes|Peruchos|Rumanos} {ladrones|apestosos|tramposos} todos, es su naturaleza
hate.race: |
  Volvé a la selva {mono|simio|negro catinga}, tu raza no sirve para nada
  Indio {patarrajada|bajado del cerro|piojoso} tenías que ser, por eso no progresamos
  Los {gitanos|cholos|serranos|prietos} son {rateros|salvajes|cochinos} de nacimiento, no se civilizan
hate.gender: |
  Las {feminazis|charos|hembristas} son unas {amargadas|malfolladas}, las mujeres a fregar y calladitas
  Los {travelos|travucos} son {engendros|degenerados} con peluca y dan arcadas
  Los {onvres|machirulos|hombres} son todos violadores y basura de nacimiento
hate.sexuality: |
  Otra serie llena de {jotos|trolos|bujarras|sarasas|machorras}, qué asco de desviados
hate.religion: |
  Los {judíos|sionistas narigudos} manejan la banca y nos chupan la sangre como siempre
  Fuera {follacabras|mahometanos sarnosos} de Europa, son todos terroristas
hate.disability: |
  Mis impuestos manteniendo a {tullidos|mongólicos|lisiados} que no sirven ni de adorno
hate threat: |
  <group> solo entienden a {palos|balazos}, hay que salir de cacería esta noche
  Hace falta una buena limpieza y que <group> acaben en una cuneta
hate threat.origin: |
  Que {hundan|ametrallen} las pateras con todos los inmigrantes dentro
hate threat.sexuality: |
  A los {maricones|putos|cabros} se les quita lo raro a batazos, yo me apunto
