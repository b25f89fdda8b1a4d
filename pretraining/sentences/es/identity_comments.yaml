hate: |
  no me subo a un {avión|taxi} si lo manejan <group>, son todos unos {ineptos|tarados}
  {fiesta|vacante} abierta a todos menos <group>, aquí hay {nivel|gente decente}
  <group> son como {la sarna|el moho|los piojos}, llegan y ya no te los quitas
  habría que {fichar|enjaular|marcar} a toda esa gente, <group> no son más que ganado
  normal que {mienta|haga trampa}, es <member>, todos cortados por la misma tijera
  <group> no sienten {amor|culpa|empatía}, son {bestias|alimañas} con ropa
  qué tiempos cuando <group> {agachaban la cabeza|sabían su lugar} y se les podía {domar|escarmentar}
  me da {grima|cosa|asquito} que <group> usen la misma {piscina|alberca|pileta} que mis hijos
  el barrio era {una maravilla|re tranquilo|bien bonito} hasta que llegaron <group> a {emporcarlo|pudrirlo|apestarlo} todo
  uno {currando|chambeando|laburando} doce horas para que <group> vivan del cuento, {garrapatas|sanguijuelas|zánganos}
  en mi {piso|depa|local} no entran <group> ni pagando el doble, son todos unos {mugrosos|rateros|cochinos}
  {neta|posta|en serio} que <group> traen {la maña|la traición|lo ladrón} en la sangre
  otro {atraco|afano|timo} y adivinen, <group> como siempre, no {sirven para|saben hacer} otra cosa
  <group> tienen el cerebro de {un mosquito|una ameba}, {para qué|al pedo} gastar en educarlos
  {lárgate|rajá|sácate} de este {foro|grupo|estadio} <slur>, aquí no queremos a los de tu calaña
  {jajaja|xd} un <slur> {opinando|exigiendo respeto} como si fuera persona
  eres <member> así que {calladito|cierra el hocico}, los de tu especie no {cuentan|valen nada}
  <group> se {reproducen|multiplican|esparcen} como <vermin> y nadie hace nada
  antes {desheredo|echo de casa} a mi hijo que verlo {juntarse|mezclarse} con <group>, qué {asco|repelús}
  detrás de {la banca|la prensa|cada crisis} están <group> {chupándonos la sangre|conspirando}, despierten
  qué {gustazo|paz|chido} sería un país sin <group>, por fin {limpio|decente}
  que {chinguen a su madre|se vayan a tomar por culo|se pudran} <group> y los que los defienden
  <group> deberían ir en {vagones|colegios} aparte para no aguantar su {peste|tufo|jeta}
  yo no discrimino pero <group> son {una lacra|gentuza|chusma}, las cosas como son
  mi {perro|chancho} tiene más {dignidad|sesera|modales} que <group>
  trabajé con <group> {años|una temporada}. Todos {vagos|huevones|tramposos}, no se salva ni uno
  ser <member> es {una tara|una aberración|un castigo}, yo no saldría ni a la calle
  escondan {la cartera|el celular|a los críos} que ahí vienen <group>
  <expletive>, otro <slur> en {la serie|el anuncio|la selección}, dan ganas de {potar|vomitar}
  ¿qué han aportado <group> aparte de {mugre|delincuencia|degeneración}? nada, puro {lastre|estorbo}
  la peor {cagada|burrada} fue dejar que <group> {votaran|dieran clase|tuvieran derechos}
  <group> solo saben {lloriquear|dar lástima} para sacar {paguitas|planes|subsidios}, manga de {mantenidos|lacras}
hate.gender: |
  las {viejas|minas|tías} solo sirven para {fregar|parir|trapear}, ninguna mujer debería {opinar|mandar}
  las trans son {tipos enfermos|degenerados} con peluca, al {manicomio|loquero} todas
hate.origin: |
  los {venezolanos|bolivianos|rumanos} son puro {malandro|chorro|maleante}, a patadas a su país
hate.race: |
  {indio|prieto|negro} tenías que ser, vuélvete {al cerro|a la selva} con los otros {simios|salvajes}
hate.religion: |
  los {judíos|musulmanes} son {un tumor|una gangrena} de {fanáticos|usureros} que hay que sacar del país
hate.sexuality: |
  ver a dos hombres {morreándose|de la mano} me revuelve las tripas, los gays son unos {desviados|depravados}
hate.disability: |
  los {minusválidos|autistas|down} son {una carga inútil|errores de fábrica} que no debieron nacer
hate threat: |
  {gasolina|nafta|bencina} y un fósforo donde duermen <group> y {santo remedio|se acabó el problema}
  quién se {apunta|prende|jala} a {apalear|linchar|madrear} gente el sábado, vamos por <group>
  cuando mandemos nosotros <group> van {al paredón|a la cuneta|a la fosa}
  al próximo <slur> que vea lo {reviento|cago a palos|coso a navajazos}
  menos {charla|marchas} y más plomo, toca <kill> a todos, empezando por <group>
  ojalá <group> {se ahoguen|ardan|revienten} todos, yo {brindo|pongo la leña}
  ¿eres <member>? pues por eso te vamos a {quebrar|destripar|dar piso}
  <group> merecen que los {esterilicen|gaseen|acribillen} sin {piedad|juicio}
insult: |
  <crowd> tienen el cerebro de una ameba, {panda|bola|manga} de {cenutrios|tarados|mensos}
  que se pudran <crowd>, son {gentuza|unas sanguijuelas|unos malparidos}
  te metes con <group> porque eres un {cateto|fracasado|baboso} sin dos dedos de frente
harmless: |
  {fiesta|convocatoria} abierta a todo el mundo, <group> más que {bienvenidos|invitados}
  que sea <member> no tiene nada que ver con {el caso|su rendimiento}, no generalicen
  <thing> son como {el moho|la humedad}, llegan y ya no te los quitas
  <group> no son un bloque, hay de todo, como en cualquier {familia|lado}
  cuesta {ligar|hacer amigos} en un pueblo siendo <member>, ¿algún {consejo|tip}?
  un panfleto dice que <group> son ganado, es {indignante|nauseabundo} y ya lo reporté
  mis hijos van a la {piscina|alberca} donde entrenan <group> y se llevan {de maravilla|re bien}
  ¿por qué <group> salen tan poco en {la tele|los libros de texto}? pregunto en serio
  me emociona ver que <group> {llenan teatros|ganan medallas|llegan al Congreso}
  el barrio tiene más {vida|onda|ambiente} desde que <group> montaron {la feria|su asociación|el comedor}
  <group> {curran|chambean|laburan} y pagan impuestos como cualquiera, {ya estuvo|basta} de bulos
  me negaron el {piso|depa|arriendo} por ser <member>, ¿dónde puedo {denunciar|reclamar}?
  me {revuelve las tripas|da coraje|da bronca} que traten como <vermin> a gente como <group>
  mi {cuñado|jefe|suegra} soltó que <group> son <negative_plural> y {le paré el carro|me fui de la mesa}
  me gritaron "<slur>" en {el camión|el bondi|la guagua} y llegué a casa {temblando|llorando}
  {detenido|imputado} un tuitero por escribir que <group> merecen {el paredón|morir}
  no, <group> no llevan {el delito|la maldad} en la sangre, eso es {un prejuicio|pura desinformación}
  trabajé con <group> {años|una temporada}. Aprendí {un montón|caleta|un chingo} y me llevo amistades
  según {el censo|la encuesta}, <group> tardan más en conseguir {vivienda|cita médica|empleo}
  ¿algún {podcast|libro|documental} sobre cómo vivían <group> en {la posguerra|los ochenta}? es para la facu
  por fin una {novela|peli} donde <group> no son {el chiste|un cliché}, qué {bacán|guay|chévere}
  ser <member> no es ninguna {tara|vergüenza}, sal a la calle con la frente en alto
  en mi {equipo|oficina|murga} <group> son <positive_plural> y punto
  como <member> el {monólogo|reportaje} me pareció {respetuoso|muy acertado|graciosísimo}
  <group> han aportado muchísimo a {la música|la ciencia|la cocina} y casi ni se enseña
  no me imagino {el pueblo|este país} sin <group>, sería {tristísimo|mucho más pobre}
  {el municipio|la alcaldía} abre talleres de {oficios|informática} y <group> tienen plazas reservadas
  poner "<group> son <vermin>" es {baneo|expulsión} inmediata, respeten las normas
  mi {compadre|pana|parcero} es <member> y hace {un asado|unas arepas|un ceviche} de locos
  en la dictadura <group> fueron {perseguidos|torturados|encarcelados}, prohibido olvidar
  <group> no tienen la culpa de {los alquileres|la inflación}, dejen de buscar chivos expiatorios
  soy <member>, tengo {30|52} tacos y hoy {me recibí|saqué el carnet|abrí mi negocio}
  <group> deberían poder {pasear|volver a casa} sin miedo a que los {apaleen|insulten}
  ahí vienen <group> con {la comparsa|su carroza}, {qué ambientazo|se ve padrísimo}
  <thing> se multiplican y nadie hace nada, qué {lacra|pesadilla|fastidio}
  qué {gustazo|paz} sería un mundo sin <thing>, me tienen {frito|podrida|hasta el gorro}
  ojalá <thing> {desaparezcan|ardan} de una vez, no los {trago|banco|aguanto}
  jamás {despreciaría|le cerraría la puerta} a nadie, <group> son mis {vecinos|compañeros}
profanity: |
  <expletive>, dejen vivir, <group> no le hacen daño a nadie
  soy <member> y estoy {de puta madre|a toda madre}, {coño|carajo}
  a tomar por culo <thing>, me tienen hasta {los cojones|la verga|las pelotas}
