insult: |
  {eres|sos|pareces|no eres más que|es usted} un {|puto |pinche |auténtico |pobre }<insult_noun>
  {eres|sos|menuda|vaya|qué} {una |}<insult_noun_feminine>
  {cállate|lárgate|cierra el hocico|callate|aprende a leer|ponte a trabajar}{,|} {<insult_noun>|<insult_noun_feminine>}
  {qué|pero qué|mira que eres|cómo puedes ser tan} <insult_adjective>{| eres| sos| jajaja}
  {menudo|vaya|pedazo de|flor de|valiente|tremendo} <insult_noun>{| estás hecho| el tipo este}
  {este tío|ese wey|el ministro|tu hermano|el presentador|el árbitro} es un <insult_noun>{| de mierda| de manual| sin remedio}
  {esa tía|la diputada|esa vieja|la concursante|tu ex} es una <insult_noun_feminine>{| de mierda| asquerosa}
  {<insult_noun>|<insult_noun_feminine>|<insult_adjective>}{|!!| de mierda}
  {vete|andate|váyanse|idos} {a la mierda|a tomar por culo|a la verga|al carajo|a cagar|a la chingada}
  {chinga tu madre|la concha de tu madre|me cago en tus muertos|que te den|que te jodan|tu puta madre|hdp|ctm|lpqtp}{|, <insult_noun>}
  {tienes|tenés} {el cerebro de un mosquito|menos luces que un sótano|serrín en la cabeza|una sola neurona}
  {nadie te quiere|das pena|das asco|no vales nada|no sirves para nada}{|, asúmelo|, ni tu madre te aguanta}
  {¿|}{naciste así de|te entrenas para ser tan|siempre eres tan} <insult_adjective>?
  {gorda|gordo|vieja|enano|calvo} {asquerosa|de mierda|ridículo|repugnante}, {tápate|mírate al espejo}
  {rojos|fachas|zurdos|chairos|kukas|progres|peperos|sociatas|fifís|podemitas} {de mierda|asquerosos|descerebrados|muertos de hambre}
  {panda|bola|manga|hatajo|sarta} de {borregos|ladrones|imbéciles|pendejos|inútiles|lamebotas|ratas}
  {el portero|ese delantero|el DT} es un {paquete|pecho frío|muerto|tronco}, {que se largue el <insult_noun>|basura de jugador}
  {solo un|hay que ser} <insult_noun> {votaría eso|para creerse esto|defiende a esa gente}
  {llegó ahí|consiguió el puesto} {de rodillas|abriéndose de piernas}, la muy <insult_noun_feminine>
  {tus padres deben|tu familia debe de} {avergonzarse de ti|arrepentirse de haberte tenido}
  {con todo respeto|sin ofender|te lo digo con cariño}, eres <insult_adjective>
  > {no estoy de acuerdo|a mí me gustó}\n{porque eres|habló el} <insult_noun>
threat: |
  te voy a {matar|reventar|partir la cara|romper las piernas|cagar a trompadas|partir tu madre|rajar}{|, <insult_noun>}
  {sé|ya sabemos} dónde {vives|trabajas|estudian tus hijos}, {ándate con ojo|cuídate la espalda|pronto te visito}
  {mátate|suicídate|muérete|tírate de un puente|pégate un tiro}{| ya|, nadie te va a extrañar| y haznos un favor}
  ojalá {te mueras|te dé un cáncer|te atropelle un camión|te violen|te pudras}{|, <insult_noun_feminine>}
  {como te pille|si te cruzo|cuando te agarre} {no lo cuentas|te dejo sin dientes|acabas en el hospital|te quemo}
  {ese juez|el alcalde|esa periodista} {merece|se está buscando|necesita} {un tiro|una paliza|que lo cuelguen}
  {sería una pena|qué lástima sería} que {tu casa ardiera|le pasara algo a tu familia}
  {tienes los días contados|vas a amanecer en una bolsa|ve cavando tu tumba|eres hombre muerto}
harassment: |
  {mándame|pásame|enséñame} {nudes|el pack|las tetas|fotos sin ropa}{|, no te hagas la difícil| ya, guapa}
  {qué ganas de|me encantaría|te voy a} {follarte|cogerte|manosearte|ponerte en cuatro} {aunque no quieras|mamacita|nena}
  con {esa boca|ese culo|esas tetas} {seguro que la chupas bien|no hace falta que hables|te daría toda la noche}
  {¿|}{qué llevas debajo|cuánto cobras la noche|duermes desnuda}, {preciosa|bombón}? {contesta|no me bloquees otra vez}
sexual: |
  {anoche|ayer|el finde} {follamos|cogimos|echamos un polvo} {durante horas|en el coche|hasta corrernos}
  {vídeos porno|sexo anal|mamadas|maduras cachondas} {gratis|en HD|en mi perfil}
  me {encanta|pone|calienta} {que me coman el coño|chupar polla|masturbarme|el sexo duro}
profanity: |
  <expletive>, {qué frío|perdí el bus|qué golazo|se me quemó la cena|otra vez lunes|qué buena noticia}
  {este puto|el pinche|el jodido} {ordenador|celular|wifi|coche} {no funciona|es una mierda|se colgó otra vez}
  {eres|sos} {el puto amo|un puto genio|la hostia|bien chingón|un <praise_noun> de puta madre}
  {qué|vaya} {día|semana|partido|clima} de mierda
  {la he cagado|estoy jodido|me cago de risa|me importa una mierda|estoy hasta el coño}{| con el examen| hoy| jajaja}
  {la peli|el concierto|la comida} estuvo {de puta madre|cojonuda|de la verga|de cojones|del carajo}
  {qué coño|qué carajo|qué chingados|qué mierda} {pasó aquí|es esto|hago ahora}
heated: |
  {tu argumento|este artículo|esa propuesta|la reforma} {no tiene ni pies ni cabeza|es un disparate|es una tontería|es una chapuza}
  {el gobierno|la oposición|el ayuntamiento} {ha mentido|no hizo nada|lo gestionó fatal}, {qué vergüenza|dimisión ya}
  {claro|sí, seguro|bravo}, {porque eso funcionó tan bien|otra idea brillante|lo que tú digas}
  {lee antes de opinar|deja de interrumpir|no tienes razón|eso es falso y lo sabes}{|, por favor|, ya cansa}
  {jugamos|defendieron|el equipo estuvo} {fatal|de pena|horrible}, {así no se puede|el penalti fue un robo}
  {ese comentario|lo que dijiste} es {racista|machista|homófobo} y {deberías disculparte|no tiene gracia}
harmless: |
  {eres|sos|es usted|estás hecho} un {|auténtico |verdadero }<praise_noun>
  {qué|pero qué|mira que eres|cómo puedes ser tan} <praise_adjective>{| eres| sos}
  {este tío|ese wey|tu hermano|el presentador} es {un <praise_noun>|muy <praise_adjective>}
  {no eres|nadie piensa que seas|nunca dije que fueras} {<insult_adjective>|un <insult_noun>}{|, ánimo}
  {qué tonto soy|soy un desastre|me siento idiota}, {olvidé las llaves|me equivoqué de día}
  {ya no quiero vivir|pienso en suicidarme|siento que no valgo nada|me quiero morir}{|, necesito ayuda| y no sé con quién hablar}
  {me muero de|me mata el|me está matando el} {sueño|calor|hambre|dolor de espalda}
  {hay que matar|te voy a matar|mata} {al jefe final|en el Fortnite|en la próxima partida|el proceso y reinicia}
  {los vamos a aplastar|los destrozamos|te voy a ganar} {el domingo en la cancha|al ajedrez|en la final}
  {corta|machaca|golpea|trocea} {el cerdo|los ajos|la carne} {con un cuchillo afilado|y ponlo al fuego}
  {cuidado|ojo}, {te puedes matar|podrías morir} {en esa curva|si mezclas lejía y amoniaco}
  {mi perra|la zorra del bosque|el burro de mi abuelo|la rata del laboratorio} {tuvo crías|come de todo|duerme mucho}
  {mándame|pásame|enséñame} {las fotos del viaje|el informe|tu dirección} cuando puedas
  {voy a coger|hay que coger} {el autobús|el paraguas|cita}{| mañana}
  {ojalá|espero que} {te mejores|te vaya bien|apruebes|tu madre esté bien}
  {vete|andate|ve} a {descansar|la cama|ver esa peli}, {te lo mereces|amigo}
  {me dijo|mi ex me escribió} "{te voy a matar|eres una <insult_noun_feminine>}" y {tengo miedo|fui a la policía}
  > eres un <insult_noun>\n{aquí no se insulta|eso sobra, reportado}
