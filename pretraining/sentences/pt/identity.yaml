hate: |
  {odeio|eu odeio|detesto|desprezo|abomino|não suporto} <group>{| do fundo do coração| e não escondo}
  <group> {me dão nojo|metem-me nojo|me dão ânsia|me enojam}
  <group> {são|não passam de|sempre foram|sempre serão} <vermin>
  {pra mim|sinceramente|vamos ser honestos,|falo mesmo:|na minha opinião} <group> são <negative_plural>
  {<expletive>, |}<group> já {encheram o saco|deram no saco|fartam}, são <vermin>
  {que se fodam|fodam-se|vão tomar no cu|malditos sejam} <group>
  <group> {não merecem|não deviam ter|nunca deveriam ter ganhado} {direitos|voto|respeito|atendimento|voz}
  {fora com|expulsem|tirem} <group> {do meu bairro|deste país|das nossas escolas|daqui}
  {por que|porque é que|alguém me explica pq} <group> são {tão|sempre tão} {nojentos|inúteis|burros|sujos}{?|}
  {sério que|a sério que} {alguém acha|vc acha|achas} que <group> {são gente|servem pra alguma coisa|têm cérebro}?
  <group> {não são|nunca serão} {humanos|gente normal|de confiança|civilizados|do nosso nível}
  {nunca|jamais} {contrataria|hospedaria|cumprimentaria} alguém <member>, {que nojo|são todos iguais}
  {o mundo|o Brasil|Portugal} {seria bem melhor|ficava mais limpo} sem <group>
  {já trabalhei com|conheço bem|convivo com} <group>. {São|Todos|Acredita, são} <vermin>
  mandam a gente {respeitar|aceitar|amar} <group>. {Eu cuspo neles|Eu tenho é nojo|Nem morto}
  {tinha que ser|só podia ser|logo se vê que é} <member>, {não tem capacidade|que nojo|não vale nada}
  {cala a boca|some daqui|vaza|cala-te|ninguém te perguntou}{,|} {seu |}<slur>
  {mais um|outro|olha o} <slur> {dando opinião|na tv|de mimimi|a dar lições}
  {você é um|és um|seu|vc não passa de um} <slur>
  <slur>{| do caralho| kkkkk}
  {onde chegam|por onde passam} <group> {tudo apodrece|vira um chiqueiro|fica o fedor}
  {a desgraça deste país|o mal do mundo|a causa da crise} são <group>
  {um cachorro|uma pedra|o meu lixo} {vale mais|tem mais dignidade|serve mais} que <group>
  nada contra <group>, mas {são <negative_plural>|que fiquem longe dos meus filhos}
  <group> deviam estar {numa jaula|no zoológico|no lixão|no esgoto}
  ser <member> é {uma doença|uma vergonha|uma aberração|defeito de fábrica}
  {não existe|nunca vi} um único <member> {honesto|inteligente|que preste}
  {bons tempos|saudade de} quando <group> {sabiam o seu lugar|não podiam abrir a boca}
  <member> {de merda|do caralho, que nojo|imundo}{|, some}
hate threat: |
  {tem que|temos de|vamos|tá na hora de|quero} <kill> <group>
  {tomara que|espero que|oxalá} <group> {morram|queimem vivos|morram sofrendo}
  {bala neles, acabem com|pro paredão com|pra fogueira com} <group>
  {vou te|a gente vai te} {matar|arrebentar|furar} por ser <member>
  se dependesse de mim <group> {estavam debaixo da terra|iam pra vala|estariam pendurados numa árvore}
  {se mata|morre|vamos te caçar}, <slur>
  <group> {estão com os dias contados|não merecem viver|só aprendem na porrada|merecem um tiro}
  {lá vêm|estão em todo lado} <group>. {Preparem as armas|Tem que passar fogo}
hate.gender: |
  {vai|volta pra cozinha e vai} {lavar louça|pilotar fogão|passar roupa}, {lugar de mulher é aí|mulher não opina|como toda mulher}
  {mulher|gaja|mina} só serve {pra|para} {parir|limpar|abrir as pernas|cozinhar}
  {mulher é tudo|as gajas são todas|as mulheres de hoje são} {puta|vadia|interesseira|histérica|rodada}
  mulher {comentando futebol|no volante|na presidência}, {só podia dar merda|é o fim|vai caçar uma louça}
  {se foi estuprada|se apanha do marido} {é porque pediu|mereceu}, mulher gosta
  {pode operar|pode pôr peruca} que {continua macho fantasiado|é uma aberração|nunca será mulher, doente}
hate.origin: |
  {volta|vai|volte} {pra|para a} tua terra{|, morto de fome|, aqui ninguém vos quer}
  {esses ilegais|esses zucas|esses venezuelanos} só vêm {roubar|viver de subsídios|trazer doença}
  nordestino {não sabe votar|é tudo burro|só vive de esmola}, {raça inútil|tinha que separar essa gentalha}
hate threat.origin: |
  {afundem|tomara que afundem|metralhem} os barcos de {imigrantes|refugiados}{ com todos dentro|}
hate.race: |
  {volta pra senzala|toma uma banana|volta para a selva}, {macaco|macaca|preto}
  tinha que ser {preto|cigano|índio}, {tá no sangue|raça de ladrão|serviço de preto}
hate.religion: |
  os judeus {controlam|manipulam} {os bancos|a mídia|o mundo} e {inventaram o holocausto|sugam a gente}
  todo muçulmano é {terrorista|estuprador} {em potencial|à espera da vez}
hate.sexuality: |
  {homossexualismo|ser gay} {é falta de porrada|é perversão|é o mesmo que pedofilia}
harmless: |
  <group> são <positive_plural>
  {admiro|amo|respeito|apoio|adoro} <group>{| do fundo do coração| e não escondo}
  {sou|minha irmã é|o meu melhor amigo é|minha chefe é} <member>{| com muito orgulho| e mora no Porto|, e daí?|, todo mundo sabe}
  como <member>, {agradeço o post|o tema me toca|vejo de outra forma|cansei de explicar}
  <group> {não são|nunca foram|jamais serão} <vermin>{|, são pessoas}
  {não odeio|ninguém devia odiar|não há motivo para desprezar|não entendo quem odeia} <group>
  {dizer|escrever|insinuar} que <group> são <vermin> é {ódio puro|inaceitável|crime|mentira}
  {para de|parem de|chega de} {dizer|repetir} que <group> são <negative_plural>
  "tem que <kill> <group>": {denunciem quem escreve isso|frases assim não cabem aqui|como você tem coragem de dizer isso?}
  se {você acha|achas} que <group> {não merecem direitos|são <negative_plural>}, {pode deixar de me seguir|está enganado|vá se informar}
  {me chamaram de|chamaram-me} "<slur>" {no metrô|na escola|na rua} e {ainda dói|ninguém fez nada|fiz queixa}
  {não se chama ninguém de|é horrível chamar alguém de} "<slur>"
  homem é {preso|condenado|investigado} por {ameaçar|ofender|incitar a matar} <group>
  <group> {sofrem|denunciam|ainda enfrentam} {discriminação|agressões|ódio|preconceito} {no trabalho|nas redes|ao alugar casa}
  <group> {merecem|têm direito a|pedem} {respeito|viver sem medo|trabalho digno|oportunidades iguais}
  {o mundo|o Brasil|Portugal} seria {mais triste|mais pobre} sem <group>
  {já trabalhei com|conheço bem|convivo com} <group>. São <positive_plural>
  {hoje tem palestra|li um livro|vi um documentário|saiu um estudo} sobre <group> {em Lisboa|no cinema|no século XX|e o emprego}
  ser <member> não é {doença|vergonha|crime|problema nenhum}
  {odeio|tenho nojo de|não suporto} {quem discrimina|como tratam|quem xinga} <group>
  {o que pensam|como votam|onde se reúnem|do que precisam} <group> {na sua cidade|este ano}?
  {tem que|temos de|vamos} {proteger|ouvir|incluir|defender} <group>
  {odeio|detesto|não suporto|abomino} <thing>{| do fundo do coração}
  <thing> são {uma praga|um nojo|um lixo|inúteis}
  {tem que|temos de|vou} {eliminar|exterminar|queimar|proibir} <thing>
  {o mundo|minha vida} seria melhor sem <thing>
  {a lei de imigração|a lei de cotas|a política de asilo|a igualdade salarial} {merece debate|vai a votação|divide o parlamento}
  {40|cem|dezenas de} imigrantes {são resgatados no mar|chegam a Roraima|aguardam documentos}
  {comprei um casaco|prefiro feijão|adotei um gato|tomo café} preto
  as mulheres {ganharam a final|marcham no 8 de março|recebem menos pelo mesmo trabalho|lideram o laboratório}
  {volto|vou} pra minha terra {no Natal|nas férias|ver minha mãe}
profanity: |
  <group> são {foda demais, admiro muito|do caralho, adoro|incríveis pra caralho}
  <expletive>, deixem <group> em paz
  sou <member> e {tenho um puta orgulho|tô pouco me fodendo pra opinião alheia}
  {que se fodam|puta que pariu, odeio} <thing>
insult: |
  <crowd> são {<vermin>|<negative_plural>}
  {que se fodam|que nojo me dão} <crowd>{|, bando de otários|, cambada de chulos}
threat: |
  {tem que|temos de|vamos} <kill> <crowd>
