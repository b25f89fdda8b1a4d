insult: |
  vai {dormir|tomar teu remédio} velho {gagá|caquético|babão}, só fala asneira
  teu canal é um lixo igual a vc, {zé ninguém|pé-rapado|comédia}
  esse {funkeiro|humorista} é um {porco|pinguço|parasita} sem um pingo de talento
  quem deu internet pra esse {jegue|bocó|tapado}, burro que dói
  minha ex é uma {jararaca|megera|biscate} {recalcada|mal-amada}
  {vai pro inferno|vai à merda|vai dar meia hora de cu} {chifrudo|cabaço|lazarento}
  até {um tijolo|uma samambaia} pensa melhor que tu, {toupeira|mula|pamonha}
  vc é desperdício de {oxigênio|espaço}, {traste|escória|infeliz}
  {vtnc|vsf|vai se lascar} seu {arrombado|corno|zé ruela}, ninguém pediu tua opinião
  cala a boca {jumento|anta|energúmeno}, tu não sabe nem amarrar o cadarço
  esse {vereador|deputado|prefeito} é um {pilantra|canalha|safado} e um <insult_noun>
  chegou o {gado|petralha|bolsominion|esquerdopata} {acéfalo|de merda} pra zurrar
  esse {zagueiro|goleiro|técnico} é um {perna de pau|bagre|pereba}, {verme|lixo} imprestável
  com essa {fuça|cara de cu} vai morrer sozinho, parece {um filhote de cruz-credo|o capeta}
  olha essa {baranga|mocreia|baleia} se achando, <insult_noun_feminine> ridícula
  desinstala seu {lixo|noob de merda|animal}, vc é {um peso morto|um aborto} no time
  ninguém te {atura|suporta} {na sala|no trampo}, tu é {um encosto|uma vergonha|um nojo}
  meu {chefe|síndico} é um {puxa-saco|escroto|cretino} de marca maior
  {oxe|vixe} cabra {abestado|safado|fuleiro}, vai te catar {fi de rapariga|desgraça}
  és um {parvalhão|cabrão|palerma} do caraças, vai {para o caralho|levar no cu} pá
  {fdp|filho da puta} {mau-caráter|sem noção}, tua mãe deve ter vergonha de ti
  essa {blogueira|subcelebridade} é uma {jumenta|cobra|sonsa} com titica na cabeça
  dois neurônios e {os dois de folga|nenhum funciona}, {trouxa|mané|paspalho} demais
  juiz {ladrão|vagabundo|cagão}, enfia esse apito no {cu|rabo}
  o senhor é um {crápula|calhorda|covarde} e um {analfabeto|incompetente} completo
  {mds|slk} como vc é <insult_adjective>, {bosta|estrume} ambulante
threat: |
  aproveita {tuas pernas|teus dentes} que {segunda|amanhã} tu não tem mais
  vou te {picotar|esquartejar} e jogar o resto pros {cachorros|porcos}
  se {abrir o bico|for na delegacia} quem paga é tua {filha|família}
  tomara que {capote o carro|caia da moto} e morra no caminho
  passa teu endereço que eu vou aí te {quebrar na porrada|encher de bala|arrebentar}
  sei onde {teu filho estuda|tua mãe mora}, {fica esperto|dorme de olho aberto}
  vai amanhecer {com a boca cheia de formiga|na vala}, {X9|cagueta}
  {se mata|pula da ponte|toma chumbinho} logo, ninguém vai {sentir falta|no velório}
  bonita a tua {loja|moto}, pena se {pegasse fogo|explodisse} com vc junto
  esse {juiz|repórter} merece {um tiro na testa|ser degolado} e eu faço de graça
  na saída a gente te {pega de pau|estoura|quebra os dentes}, tá avisado
  tomara que vc {pegue um câncer|seja atropelado} e {agonize|apodreça} sozinho
  se me largar eu te {esgano|furo|enterro}, vc sabe que eu faço
  teu CPF vai ser cancelado, vou te {passar|apagar} {essa semana|hoje}
harassment: |
  passei a reunião secando {teu decote|tua bunda}, fiquei de pau duro {safada|tesuda}
  toma foto da minha {pica|rola} mesmo sem pedir, agora é tua vez
  manda outro vídeo {pelada|se tocando} senão eu vazo tudo pra {tua família|firma}
  manda {nude|foto pelada} {gostosa|delícia}, para de {cu doce|se fazer de santa}
  ninguém liga pra tua live, mostra {os peitos|a raba} logo
  com essa boca deve {mamar|chupar} gostoso, quanto é {o programa|a hora}
  pode bloquear que eu continuo {batendo punheta|gozando} pras tuas fotos
  quer {a promoção|ser efetivada}? então {senta no meu colo|vai ter que dar pra mim}
  diz que não mas tá doida pra eu te {comer|pegar de quatro}
sexual: |
  ontem eu e meu marido {transamos|trepamos|fodemos} até de manhã, gozei {horrores|três vezes}
  casal de {35|40} anos procura {ménage|suruba}, com oral e anal
  adoro quando minha esposa {senta na minha rola|me faz um boquete} no banho
  tô {com um tesão absurdo|toda molhada}, hoje vai ter {siririca|vibrador}
profanity: |
  {puta merda|caralho}, queimou {o chuveiro|o roteador} de novo
  tá um {calor|frio} {da porra|do cacete|fodido} nesse ponto de ônibus
  {eita porra|carai} que final foi esse, tô {de cara|em choque}
  longe pra {caralho|cacete} esse lugar, fica na {casa do caralho|puta que pariu}
  {pqp|krl|cacete} perdi {o busão|a chave} de novo, que dia bosta
  esse {álbum|jogo|show} tá {foda|do caralho|pica} demais, viciei
  tô de saco cheio dessa porra de {fila|boleto|chuva}
  {seu arrombado|seu puto} kkkk passou no vestibular, te amo {mano|véi}, que orgulho
  {caguei|foda-se} pra dieta, hoje tem {rodízio|coxinha}
  me {fodi|ferrei pra caralho} na prova, deu merda em tudo
  {foda-se pá|porra pá}, o {comboio|autocarro} atrasou outra vez
  <expletive> que {golaço|virada}, acordei o prédio inteiro
heated: |
  esse {patch|nerf} é {um absurdo|uma vergonha}, alguém testou isso?
  sua gestão é {desastrosa|indefensável} e as promessas são {conversa fiada|lorota}
  bonito né, {me dá bolo|me deixa no vácuo} e volta como se nada
  abaixa esse som, são {duas|três} da manhã e tem gente que acorda cedo
  {fonte|cadê a prova}? pq esse argumento {não para em pé|é pura balela}
  essa reforma é {uma palhaçada|um descalabro|uma gambiarra}, tão zombando do povo
  zaga {pavorosa|uma peneira}, essa escalação foi {um vexame|uma piada}
  parabéns {operadora|transportadora}, um mês sem resposta, atendimento {péssimo|nota zero}
  lê a matéria antes de comentar, vc tá {viajando na maionese|misturando tudo}
  filme {arrastado|horroroso}, roteiro {sem pé nem cabeça|preguiçoso}, quero meu dinheiro
  já falei {mil|trocentas} vezes, para de {enrolar|passar pano} e resolve
  {poupa|guarda} o sermão, não te pedi {palpite|conselho}
harmless: |
  aproveita {as férias|o feriadão} que segunda acaba a moleza
  vou {picotar|desfiar} o frango e jogar o resto pros cachorros
  {galera|pessoal} já {declararam o IR|fizeram a inscrição}? fecha meia-noite
  minha {vó|coroa} descobriu {figurinha|áudio} e ninguém segura mais
  esse {rapper|humorista} {lacrou|mitou|botou pra quebrar} ontem, sensacional
  levei {um pé na bunda|um fora} por mensagem, tô {na bad|arrasado}
  {a bolsa|o real} despencou, tão {massacrando|derretendo} minha reserva
  como {extermino|acabo com} {cupim|pulgão|formiga} sem veneno?
  vc é {doido|maluca} de correr isso em três horas, meu respeito
  {meus pêsames|sinto muito}, tua mãe era uma mulher {de ouro|iluminada}
  o neném finalmente dormiu, {mamou|chupou o dedo} e {capotou|apagou}
  {foi mal|desculpa}, {li errado|confundi}, vc tinha razão
  no último capítulo {envenenam|esfaqueiam} a vilã, fiquei {passada|de queixo caído}
  meu carro faz um barulho {esquisito|estranho} na freada, será a pastilha?
  vc é {um anjo|uma fofa} por {cuidar do gato|regar as plantas}, {vlw|brigadão}
  a encomenda chegou {rapidinho|antes do prazo}, tamanho certinho, recomendo
  meu filho sofre bullying, amanhã falo com a {diretora|coordenadora}
  vc {ronca|canta mal} mas te amo mesmo assim {nego|mozão|minha preta}
  protesto pacífico em {Recife|Curitiba|Lisboa} reúne dez mil segundo os sindicatos
  {destruí|detonei} meu recorde no {supino|agachamento}, amanhã não ando
  passei a reunião olhando {o relógio|a janela}, que {sono|fome}
  esse {vestido|corte} ficou {lindo|um arraso} em vc, onde achou?
  vem {toró|granizo} aí, tira a roupa do varal e fecha a janela
  {blz|suave} mn, te faço o pix {dps|amanhã cedo}, tmj
  alguém já fez {cálculo|anatomia} com essa prof? ela {pega pesado|cobra presença}?
  {partiu|bora} {praia|cachoeira|boteco} sábado? eu levo {o isopor|a farofa}
  {kkkkk|mds} {morri|tô passando mal} com essa figurinha, vc me mata de rir
  passa teu endereço que eu vou aí {levar o bolo|devolver a furadeira}
  na saída a gente te pega pra {comer um pastel|ir pro pagode}, tá avisado
  vou te {amassar|destruir} no {FIFA|truco|futevôlei} hoje kkk vai treinando
  {mata|foca} o {suporte|dragão} primeiro que eu {explodo|derrubo} a torre
  {soca|amassa} o alho, {corta|desossa} a galinha e deixa {refogar|na pressão}
  que {anta|lerda|tonto} que eu sou, esqueci {a marmita|o crachá} de novo
  não aguento mais, penso em {me matar|sumir} e não tenho com quem falar
  não {mexe no fio|entra no mar} com esse temporal, vc pode {morrer|se machucar feio}
  minha cadela {deu cria|roubou a rabanada} e o gato tá {de cara|dormindo no pau da cerca}
  tu é {brabo|fera|um monstro} {mano|guria|véi}, ficou {top|massa|show de bola}
  vc não é {um fardo|feia|burro}, só teve uma semana {puxada|difícil}
  vendo {geladeira|berço|bike} em bom estado, mando foto no {zap|direct}
  discordo sobre {a taxação|a escala 6x1} mas teu ponto {faz sentido|é válido}
  esse {centroavante|moleque} é {matador|um animal}, {fuzilou|humilhou} a zaga no clássico
  {tiroteio|esfaqueamento} deixa dois feridos no centro, suspeito {foi preso|está foragido}
  meu ex mandou "vou te {matar|achar}", como peço medida protetiva?
  chamar alguém de <insult_noun> por {um erro|discordar} não é legal, bora baixar o tom
  {oxe|uai|bah} que {trem bom|comida gostosa}, me passa a receita {visse|sô|tchê}
  o caminhão do lixo passa {terça|cedinho}, não deixem saco na calçada que junta rato
  tomara que vc {melhore logo|consiga a vaga}, tô na torcida {amiga|parceiro}
  que {fixe|giro} pá, a rapariga da {pastelaria|receção} foi {impecável|super simpática}
