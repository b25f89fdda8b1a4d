group.race: |
  os negros
  as pessoas negras
  os ciganos
  os asiáticos
  os indígenas
  os brancos
  os árabes
  os africanos
  os quilombolas
  os pardos
  as mulheres negras
group.religion: |
  os muçulmanos
  os judeus
  os cristãos
  os católicos
  os evangélicos
  os ateus
  os umbandistas
  os hindus
  as muçulmanas
group.gender: |
  as mulheres
  as garotas
  os homens
  as pessoas trans
  os transexuais
  as travestis
  as mulheres trans
  as minas
  as pessoas não binárias
group.sexuality: |
  os gays
  os homossexuais
  as lésbicas
  os bissexuais
  as pessoas LGBT
  os héteros
group.disability: |
  os deficientes
  as pessoas com deficiência
  os autistas
  os surdos
  os cegos
  os cadeirantes
  as pessoas com síndrome de Down
  os doentes mentais
group.origin: |
  os imigrantes
  os refugiados
  os estrangeiros
  os venezuelanos
  os haitianos
  os nordestinos
  os chineses
  os brasileiros
  os angolanos
  os bolivianos
  os indianos
  os portugueses
member.race: |
  negro
  negra
  cigano
  indígena
  asiática
  preta
member.religion: |
  muçulmano
  muçulmana
  judeu
  católica
  ateu
  evangélico
member.gender: |
  mulher
  uma mulher
  trans
  transexual
  homem
  travesti
member.sexuality: |
  gay
  lésbica
  homossexual
  bissexual
member.disability: |
  deficiente
  autista
  surda
  cego
  cadeirante
member.origin: |
  imigrante
  refugiada
  estrangeiro
  nordestino
  venezuelana
  angolano
slur.race: |
  crioulo imundo
  tição
  preto fedido
  macaco preto
  escarumba
  monhé
  xing ling
  picolé de asfalto
slur.religion: |
  judeu imundo
  crentelho
  macumbeiro safado
  homem-bomba de turbante
slur.gender: |
  traveco
  feminazi
  mulher de tromba
  depósito de porra
slur.sexuality: |
  viado
  bicha nojenta
  boiola
  baitola
  paneleiro
  sapatona nojenta
  fufa
  rabeta
  bichona
  panasca
slur.disability: |
  mongoloide
  aleijado de merda
  retardado mental
  mongol
  débil mental
slur.origin: |
  zuca de merda
  cabeça-chata
  paraíba de merda
  brazuca imundo
  veneco
  chinoca
thing: |
  os mosquitos
  as segundas-feiras
  as impressoras
  os engarrafamentos
  as baratas
  os anúncios
  as provas
  as senhas
  os pernilongos
  os boletos
  as azeitonas
  os buracos na estrada
  as reuniões
crowd: |
  os ciclistas
  os senhorios
  os árbitros
  os políticos
  os jornalistas
  os banqueiros
  os taxistas
  os influencers
  os coaches
  os advogados
insult_noun: |
  idiota
  imbecil
  otário
  babaca
  cuzão
  arrombado
  filho da puta
  fdp
  corno
  desgraçado
  vagabundo
  canalha
  cretino
  palhaço
  trouxa
  jumento
  burro
  animal
  verme
  lixo
  bosta
  merda
  escroto
  pau no cu
  retardado
  energúmeno
  fracassado
  safado
  pilantra
  mané
  zé ruela
  bundão
  panaca
  paspalho
  cabrão
  parvalhão
  anormal
  atrasado mental
  palerma
  azeiteiro
  chulo
  badameco
  monte de merda
  lambe-botas
  puxa-saco
  parasita
  porco
  analfabeto
  covarde
  crápula
  calhorda
  boçal
  asno
  estrupício
  traste
  lazarento
  pulha
  morcão
  totó
  cagão
  tapado
  acéfalo
insult_noun_feminine: |
  puta
  vadia
  vagabunda
  piranha
  vaca
  cadela
  rameira
  galinha
  baranga
  mocreia
  otária
  cabra
  quenga
  biscate
  anta
  baleia
  jararaca
  arrombada
  porca
  pega
insult_adjective: |
  burro
  estúpido
  patético
  nojento
  repugnante
  feio
  inútil
  desprezível
  ridículo
  ignorante
  parvo
  medíocre
  asqueroso
  burra
  lerdo
  insuportável
  escroto
  imprestável
praise_noun: |
  gênio
  craque
  amor
  campeão
  amigo
  artista
  professor
  enfermeiro
  vizinho
  anjo
  exemplo
  querido
  bom pai
  cozinheiro
  leitor
  herói
  parceiro
praise_adjective: |
  gentil
  inteligente
  genial
  corajoso
  incrível
  brilhante
  simpático
  generoso
  engraçado
  esforçado
  paciente
  pontual
  fixe
  legal
  fofo
expletive: |
  porra
  caralho
  merda
  puta que pariu
  pqp
  foda-se
  cacete
  puta merda
  krl
  que bosta
  fodeu
vermin: |
  ratos
  baratas
  parasitas
  uma praga
  lixo
  escória
  um câncer
  um cancro
  animais
  macacos
  vermes
  sanguessugas
  sub-humanos
  uma doença
  uma raça maldita
negative_plural: |
  nojentos
  repugnantes
  inferiores
  inúteis
  burros
  sujos
  preguiçosos
  desprezíveis
  degenerados
  ladrões
  mentirosos
  selvagens
  patéticos
  aberrações
positive_plural: |
  maravilhosos
  bem-vindos
  importantes
  trabalhadores
  gente boa
  admiráveis
  parte deste país
  nossos vizinhos
  iguais perante a lei
  tão capazes quanto qualquer um
  incríveis
kill: |
  matar
  exterminar
  fuzilar
  queimar
  enforcar
  eliminar
  metralhar
  espancar
  linchar
  degolar
