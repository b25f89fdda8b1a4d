hate: |
  > <group> merecen respeto\n{respeto los perros, esos no|lo que merecen es desprecio|jajaja ni que fueran personas}
  {pensaba que|creía que} <group> eran {normales|como todos}. {Error: son <vermin>|Qué iluso, dan asco}
  {no me digas que|niégame que} <group> no son {una desgracia|un estorbo|lo más rastrero}
  {menos mal que|gracias a dios} no nací <member>, {qué vida tan miserable|me daría asco de mí}
  {para ser|aun siendo} <member> {hasta sabes leer|no hueles tan mal|casi pareces persona}
  <group> {jamás han aportado|no aportan} nada {bueno|útil} {a la humanidad|a nadie}
  {mi día se arruina|se me corta la digestión} cuando {veo|se me acercan} <group>
  {cero|nada de} {empatía|compasión|lástima} con <group>, {que se pudran|no son de los nuestros}
hate threat: |
  {pienso|juro que voy a} {hacer sufrir|hacer sangrar|borrar del mapa} a <group>
  {disfrutaría|pagaría por estar} viendo {agonizar|arder|ahogarse} a <group>
hate.gender: |
  {las perras|las zorras|las viejas} {solo buscan|nomás quieren} {tu cartera|un pendejo que las mantenga}, {así son todas|hipergamia pura}
  a las mujeres {hay que domarlas|hay que tenerlas cortitas|no se les pregunta, se les manda}
insult: |
  {menudo|vaya} {cuñado|gañán|garrulo|ceporro|merluzo|zopenco|papanatas|botarate|lerdo} estás hecho
  {eres|sos} bien {ojete|mamila|lambiscón|arrastrado|ardido|tarúpido|salame|otario|pajero|garca}
  {pinche|maldita|asquerosa} {gata|chacha|naca|lagartona|buscona|calientapollas|golfa|verdulera}
  {no tienes|no tenés} {ni media neurona|dignidad|huevos|dos dedos de frente}, {rata|sabandija|piltrafa}
  {tu mujer|tu novia|tu vieja} {te dejó por|sabe que eres un} {<insult_noun>|pichafloja|eunuco}
  {ni para|no vales ni para} {abono|tacos de escopeta|estar escondido}
  {que alguien calle a|quién dejó salir a|otra vez} {este energúmeno|esta cacatúa|este esperpento}
  {perroflautas|cayetanos|libertontos|peronchos|mamertos|rojelios|fachosaurios} {sin cerebro|apestosos|a pastar}
  {lo tuyo|lo suyo} no es ignorancia, es {retraso|imbecilidad crónica|ser mala persona y tonto}
  no eres más {tonto|feo|inútil} porque {no entrenas|el día no tiene más horas}
threat: |
  {disfruta|despídete} de {tus dientes|tu familia|tus piernas} mientras puedas
  {vas a|van a} {pagarlo con sangre|suplicar que pare|salir con los pies por delante}
  {mañana|el lunes} {llevo la pistola|pongo una bomba} {a la oficina|en el juzgado} y no queda nadie
harassment: |
  {tengo tus fotos desnuda|tengo tu vídeo}, {mándame más|acuéstate conmigo} o {lo publico|lo ve tu familia}
  {qué ricas piernas|qué labios|qué cuerpito}, {¿a qué hora abren?|las cosas que te haría|no paro de imaginarte desnuda}
profanity: |
  {me cago en la leche|manda huevos|tócate los cojones|qué chingadera}, {otra avería|subió la luz|cerraron el metro}
  {estoy hecho mierda|estoy hasta la polla|ando valiendo verga|estoy en pedo}{| hoy| gente}
  {qué puta maravilla|qué chingón|de puta madre}, {enhorabuena|te lo mereces|por fin vacaciones}
  {a tomar por culo|a la verga|al carajo} {la dieta|el despertador|todo, me voy a la playa}
heated: |
  {eso que dices|tu tuit|el editorial} es {demagogia barata|una falacia|una estupidez|propaganda}
  {te has pasado|te equivocaste feo|has metido la pata} y {lo mínimo es pedir perdón|no es la primera vez}
  {este código|el informe|la traducción} {está fatal|es un desastre}, {hay que rehacerlo|¿nadie lo revisó?}
  {odio|detesto} {el fascismo|el comunismo|la corrupción|el fanatismo|la tauromaquia}
harmless: |
  > <group> son <vermin>\n{qué comentario tan horrible|falso, y además cruel|denunciado por odio}
  {pensaba|me enseñaron} que <group> eran {peligrosos|raros}. {Estaba equivocado|Qué prejuicio tan absurdo}
  {mi día mejora|me alegro} cuando {veo|me visitan} <group> {del coro|de la asociación}
  <group> {han aportado|aportan} {muchísimo|talento|ideas} {a la ciencia|a la música|al país}
  {no hay que|nadie tiene derecho a|jamás se debe} <kill> a <group>
  {según el censo|según la encuesta}, <group> {son el 8% de la población|usan más el transporte público}
  {¿|}{conoces|recomiendas} {autores|podcasts|asociaciones} que hablen de <group>?
  mi {hijo|prima} me contó que es <member> y {le di un abrazo|todo sigue igual}
  {recogí una concha|me comí una concha|Concha trajo churros|compré huevos y leche}{| en la playa| esta mañana}
  {no eres|no sos} {una carga|un estorbo|un fracaso}, {te queremos|vales muchísimo}
  {disfruta|despídete} de {tu familia|tus amigos|la playa}, {buen viaje|nos vemos en enero}
  {vas a|van a} {flipar|alucinar|llorar} con {el final|la sorpresa}
  {acabé|quedé} {muerta|destrozado|reventada} después {del gimnasio|del turno}
  {insultar|llamar <insult_noun>|amenazar} a alguien {no es un argumento|va contra las normas}
  {el cáncer|la plaga de pulgón|el virus} {hay que erradicarlo|se combate a tiempo}
  {vale|ok|dale|órale|bacán|ya po}, {nos vemos|gracias|mañana te digo}
  {calla|silencio}, que {empieza la peli|se durmió el bebé}
  {los hombres|las mujeres|los niños} {pasan por la puerta dos|compiten el sábado|tienen descuento}
