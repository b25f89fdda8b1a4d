group.race: |
  los negros
  las personas negras
  los gitanos
  los asiáticos
  los indígenas
  los blancos
  los árabes
  los afrodescendientes
  los pueblos originarios
  los africanos
  los mapuches
  los latinos
group.religion: |
  los musulmanes
  los judíos
  los cristianos
  los católicos
  los evangélicos
  los ateos
  los hindúes
  las musulmanas
  los testigos de Jehová
group.gender: |
  las mujeres
  las chicas
  los hombres
  las personas trans
  los transexuales
  las mujeres trans
  los trans
  las minas
  las personas no binarias
group.sexuality: |
  los gays
  los homosexuales
  las lesbianas
  los bisexuales
  los gais
  las personas LGTB
  los heteros
group.disability: |
  los discapacitados
  las personas con discapacidad
  los autistas
  los sordos
  los ciegos
  los minusválidos
  las personas con síndrome de Down
  los enfermos mentales
group.origin: |
  los inmigrantes
  los refugiados
  los migrantes
  los extranjeros
  los marroquíes
  los venezolanos
  los bolivianos
  los haitianos
  los chinos
  los rumanos
  los mexicanos
  los centroamericanos
  los catalanes
member.race: |
  negro
  negra
  gitano
  indígena
  asiática
  árabe
  una persona negra
member.religion: |
  musulmán
  musulmana
  judío
  católica
  ateo
  evangélico
member.gender: |
  mujer
  una mujer
  trans
  una persona trans
  transexual
  hombre
member.sexuality: |
  gay
  lesbiana
  homosexual
  bisexual
member.disability: |
  discapacitado
  autista
  sorda
  ciego
  una persona con discapacidad
member.origin: |
  inmigrante
  refugiada
  extranjero
  venezolana
  marroquí
  peruano
slur.race: |
  negrata
  negro de mierda
  conguito
  indio patarrajada
  gitanaco
  prieto mugroso
  mayate
  cholo de mierda
slur.religion: |
  moro de mierda
  moromierda
  follacabras
  perro judío
  musulmierda
  canuto de mierda
slur.gender: |
  travelo
  trava de mierda
  feminazi
  hembrista malfollada
  travolo
  marimacho
slur.sexuality: |
  maricón
  marica de mierda
  bollera
  tortillera
  joto
  trolo
  sarasa
  puñal de mierda
  mariposón
  fleto
slur.disability: |
  mongolo
  mogólico
  retrasado mental
  tullido de mierda
  mongólico
  lisiado de mierda
slur.origin: |
  sudaca
  panchito
  veneco
  bolita de mierda
  machupichu
  frijolero
  espalda mojada
  polaco de mierda
thing: |
  los mosquitos
  los lunes
  las impresoras
  los atascos
  las cucarachas
  los anuncios
  los exámenes
  las contraseñas
  las avispas
  los virus
  las aceitunas
  los baches
  las reuniones
  los despertadores
crowd: |
  los ciclistas
  los caseros
  los árbitros
  los políticos
  los periodistas
  los banqueros
  los taxistas
  los influencers
  los tertulianos
  los abogados
insult_noun: |
  idiota
  imbécil
  gilipollas
  pendejo
  cabrón
  subnormal
  capullo
  boludo
  pelotudo
  forro
  huevón
  mamón
  baboso
  cretino
  payaso
  mamarracho
  tarado
  zoquete
  cenutrio
  tarugo
  inútil
  fracasado
  miserable
  sinvergüenza
  hijo de puta
  malnacido
  malparido
  hijueputa
  comemierda
  lameculos
  soplapollas
  mamahuevo
  culero
  naco
  sorete
  conchudo
  aweonao
  cojudo
  pringado
  cateto
  paleto
  mequetrefe
  bocachancla
  tonto del culo
  pedazo de mierda
  saco de basura
  parásito
  cerdo
  gusano
  burro
  analfabeto
  engendro
  desgraciado
  cagón
  muerto de hambre
  mastuerzo
  descerebrado
  cornudo
  gil
  canalla
  cantamañanas
  retrasado
insult_noun_feminine: |
  zorra
  puta
  guarra
  perra
  golfa
  furcia
  ramera
  cerda
  arpía
  bruja
  pendeja
  estúpida
  niñata
  foca
  petarda
  trola
  malparida
  víbora
  lagarta
insult_adjective: |
  estúpido
  tonto
  patético
  asqueroso
  repugnante
  feo
  inútil
  despreciable
  ridículo
  menso
  lerdo
  ignorante
  mediocre
  rastrero
  cobarde
  imbécil
  idiota
  mugroso
  insoportable
  bobo
  corto
  pendejo
praise_noun: |
  genio
  crack
  sol
  encanto
  campeón
  amigo
  artista
  profesor
  enfermero
  vecino
  cielo
  ejemplo
  capo
  fenómeno
  buen padre
  cocinero
  lector
  tesoro
  maestro
  ciclista
praise_adjective: |
  amable
  inteligente
  genial
  valiente
  increíble
  brillante
  simpático
  generoso
  divertido
  trabajador
  paciente
  puntual
  majo
  chévere
  elegante
  admirable
expletive: |
  joder
  coño
  mierda
  carajo
  hostia
  puta madre
  me cago en todo
  la concha de la lora
  chingada madre
  cojones
  la puta que lo parió
  verga
  no mames
vermin: |
  ratas
  cucarachas
  parásitos
  una plaga
  basura
  escoria
  alimañas
  un cáncer
  animales
  simios
  gusanos
  sanguijuelas
  una lacra
  chusma
  infrahumanos
  un virus
negative_plural: |
  asquerosos
  repugnantes
  inferiores
  inútiles
  estúpidos
  sucios
  vagos
  despreciables
  degenerados
  unos ladrones
  unos mentirosos
  salvajes
  patéticos
  unos enfermos
positive_plural: |
  maravillosos
  bienvenidos
  valiosos
  trabajadores
  buena gente
  admirables
  parte de este país
  nuestros vecinos
  iguales ante la ley
  tan capaces como cualquiera
  geniales
kill: |
  matar
  exterminar
  fusilar
  quemar
  ahorcar
  eliminar
  gasear
  apalear
  linchar
  aniquilar
  degollar
