hate: |
  {de novo|que coincidência,|lá vêm} <group> {querendo privilégio|se fazendo de vítima|de mimimi}, {que gentalha|só atrasam o país}
  {me recuso a|recuso-me a|não quero} {dividir o elevador|respirar o mesmo ar|comer} com <group>
  {prefiro morrer a|deus me livre de} ter um {filho|genro|chefe} <member>
  <group> {fedem|trazem doenças|se reproduzem feito coelho|corrompem as crianças}, todo mundo sabe
  {é ciência|tá provado|não é ódio, é fato}: <group> {têm menos cérebro|nascem com defeito|são menos evoluídos}
  {deviam|tinha que} {prender|esterilizar|marcar|isolar} <group>
  quando é que <group> vão {entender|perceber} que {estão a mais|ninguém os quer}?
  {adoro|dá gosto|que delícia} ver <group> {sofrendo|a chorar|humilhados}
  chamar <group> de gente é {bondade demais|ofender a humanidade}
  você dá a mão e <group> {te apunhalam|sujam tudo}, é da natureza deles
  {eca|que nojo|credo}, {o novato|meu vizinho|o ator} é <member>
  {neste bairro|na tv|nesse time} agora só tem <slur>
  {aqui não entra|no meu bar não atendo} <slur>
  <group> só me despertam {ódio|nojo|desprezo|ranço}
  {cuidado|não confia}, <group> {são traiçoeiros de nascença|te roubam na primeira chance}
hate threat: |
  <member> bom é {morto|no caixão}
  {hoje à noite|sábado} vamos {caçar|espancar} <group>, quem vem?
  pena que {o atentado|o incêndio} não levou todos <group>
  {gasolina e fósforo|um taco|uma corda}, é isso que <group> merecem
hate.gender: |
  {feminista|feminazi} é tudo {baranga|mal comida|gorda peluda}, {falta de rola|precisa de macho}
  {cala a boca mulher|fica quietinha}, {política não é coisa de fêmea|deixa os homens falarem}
  mulher e {lógica|cérebro|lealdade} não cabem na mesma frase
  {futebol feminino|mulher apitando} {é piada|kkkkk}, {voltem pro tanque|vão coser meias}
  {mulher|gaja} {mente|manipula|faz denúncia falsa} por natureza, {tudo cobra|todas iguais}
  {mãe solteira|mulher depois dos 30} é {resto|mercadoria usada|só pra comer e largar}
  {homem|macho} é tudo {estuprador|lixo|porco}{|, sem exceção}
  o erro foi dar {voto|voz|carteira de motorista} pra mulher
hate.origin: |
  {subsídio e casa|tudo de graça} para {esta escumalha importada|esses imigrantes imundos} e {ainda nos roubam|agradecem como selvagens}
  {Portugal|Lisboa|Roraima} virou um esgoto desde que chegou {essa praga de imigrantes|essa corja estrangeira}
  as brasileiras {vêm para cá|só emigram} para {roubar maridos|ser putas}
  {baiano|paraíba|nordestino} é tudo {preguiçoso|jumento|passa-fome}
hate.race: |
  {preto|cigano|índio} {não tem jeito|nasceu pra servir|é tudo bandido|só sabe viver à custa dos outros}
  {cabelo de bombril|nariz de macaco|cor de bandido}, {essa neguinha|esse preto} {se acha gente|devia estar no tronco}
hate.sexuality: |
  {parada gay|dois homens se beijando|mais um casal gay na novela}, {bando de degenerados|que nojeira|doentes}
hate.disability: |
  {sustentar|pôr na escola} {aleijado|autista|gente com down} é jogar dinheiro fora, {são um peso|nem deviam nascer}
hate.religion: |
  {mais uma mesquita|mais um terreiro|mais uma igreja de crente}, {fora com essa raça|que infestação|tudo bicho atrasado}
insult: |
  @user {tu é burro ou se faz|falta-te um parafuso|caiu do berço né|não percebes um caralho}
  @user {vai chorar na cama|toma teu remédio|volta pro bueiro|vai pastar}, <insult_noun>
  {kkkk|mano|ó pá} {tu é um fudido|que lixo de pessoa|és um triste|que cara de cu|muito jegue}
  {o presidente|o governador|o candidato} é um {ladrão|traidor|aldrabão|fantoche|cachaceiro} {safado|de merda|sem cérebro}
  {quem vota neles|fã desse cara|torcedor desse time} é {retardado|gado|escória|analfabeto funcional}
  {a ministra|a prefeita|a comentadora} é uma {incompetente|anta|louca|histérica|peixeira} que {só sabe zurrar|dá nojo}
  {juiz|árbitro} {ladrão|gatuno|filho da puta|arrombado|vai tomar no cu}
  {mulambada|gambás|lampiões|tripeiros|lagartos} {de merda|imundos|filhos da puta}
  {noob lixo|seu ruim do caralho|bot de merda}, {desinstala|não serve nem de enfeite}
  {jornaleiro|blogueiro|jornalixo} {vendido|capacho}, {dá nojo|baba-ovo}
  com essa {cara|fuça|pança} eu {nem saía de casa|processava meus pais}
  você é a prova de que {a evolução anda pra trás|primo não deve casar}
  falar contigo é como falar com {uma porta|um jumento}, só que mais burro
  que {gentalha|escumalha|corja} {vocês são|nesses comentários}
  você é {desperdício de oxigênio|um erro|um zero à esquerda|um aborto mal feito|a vergonha da família}
  {pega|mete} {tua opinião|essa bandeira|o teu voto} {e enfia no rabo|no olho do cu}
  {mama aqui|chupa-mos|lambe meu saco}, <insult_noun>
  {vc eh|tu e|ce é} {mt burro|um fdp|mó otario|uma bosta} {mlk|vei|mn}
  {velho|moleque|puto} {gagá|ranhoso|babão|mimado de merda}, {cala-te|vai dormir}
  {0tario|arr0mbado|v4dia|filho da p*ta}{| do krl}
  {bom texto|interessante}, pena que o autor é um <insult_noun>
threat: |
  {passa o endereço|diz onde estás} que {arranco tua cabeça|resolvo na faca|te parto todo}
  {esses políticos|os traidores|a petralhada|os fachos} {no paredão|na forca|com um tiro na nuca} e acabou
  {juiz|presidente}, {daqui você não sai vivo|vamos queimar teu carro|te esperamos com pau e pedra}
  {fala de mim de novo|publica isso|me denuncia} e {te mando pro cemitério|eu te apago|limpo-te o sebo}
  {se me largar eu te mato|vou te desfigurar|vais pagar com sangue}{|, tá avisada}
  {bebe veneno|compra uma corda|corta os pulsos}, {o mundo agradece|<insult_noun>}
  alguém devia {dar um tiro n|passar com o carro n|meter a faca n}{esse cara|essa velha}
harassment: |
  {gostosa|oi safadinha|ó boa}, {metia até o talo|senta na minha cara|comia-te toda}
  {bato uma|gozo|me masturbo} com {tuas fotos|seus stories|tuas lives}{|, fica sabendo}
  se quer {a promoção|passar|o papel} {tem que dar pra mim|ajoelha|vem sozinha ao meu hotel}
  {fala menos|larga as notícias} e {mostra o decote|tira a blusa|dá uma voltinha pra gente ver a raba}
sexual: |
  {chupei ele|ele meteu|gozou na minha boca} e {ficamos encharcados|pedi mais}
  {procuro|casal liberal procura} {ménage|foda sem compromisso|pau grande} {hoje|em SP}
  {tô molhada|tô de pau duro|estou com tesão} e {quero foder|vou tocar uma siririca}
profanity: |
  {goool|bora|ganhamos} {porra|caralho|puta que pariu}
  {caralho|puta merda|foda-se}, {tá tudo caro|passei|está a nevar}
  {seu arrombado|filho da puta|meu cabrão}, {que saudade|bom te ver|te amo demais}
  {faz|há} {duas horas, porra,|três dias, caralho,} {que espero|sem luz|com febre}
  {essa lei|a inflação|o aluguel|o metrô} {é uma puta vergonha|tá uma merda|é uma putaria|tá foda}
  {tô com o cu na mão|me fodi|tô de saco cheio dessa porra|nem fodendo}{| hoje| no trampo}
  {que merda|porra} isso {da tua avó|da demissão|da lesão}, {um abraço|sinto muito}
  {não entendi porra nenhuma|sei lá, caralho|que se foda|tô cagando}{| sinceramente| kkk}
  {esse disco|a música|o final} é {foda pra caralho|do cacete|uma puta obra}
  {sou um otário|que burra do caralho eu sou}, {apaguei o arquivo|deixei o forno ligado}
heated: |
  {ministro|prefeita|presidente}, {menos selfie e mais trabalho|chega de mentira|dê a cara|as contas não fecham}
  {quatro anos|mais um mandato} de {promessas|cortes|escândalos|impostos} e {ninguém se demite|ainda pedem voto}
  {a imigração irregular|a fronteira} {precisa de mais controle|está mal gerida}, dá pra dizer isso sem ódio
  {critico|não concordo com} {esse feminismo|as cotas|a posição da Igreja|o véu obrigatório no Irã}
  {o VAR|a arbitragem|a diretoria} {é um escândalo|estraga o campeonato|é uma piada}
  pior {atendimento|restaurante|hotel} {da minha vida|da cidade}, {nunca mais|quero meu dinheiro}
  @user {nem leu o título|isso é fake news|fonte: vozes da cabeça|que manipulação}
  {tô farta de|chega de} {machismo|racismo|desculpas|impunidade}
  {a série|a novela|o álbum} é {intragável|uma porcaria|um lixo|uma seca}
  {não fala assim comigo|deixa-me em paz|cuida da tua vida|baixa a bola}{|, senão bloqueio}
  {que hipocrisia|que cara de pau}, {ontem diziam o contrário|pedem sacrifício e aumentam o próprio salário}
harmless: |
  {bom dia|boa noite|sextou} {gente|meninas|malta|pessoal}{| ☀️| ❤️}
  @user {valeu pela dica|concordo plenamente|kkkk é bem isso|te chamo no privado|que bom ver-te}
  {alguém sabe|me digam} {que horas abre o banco|onde passa o jogo|como renovar o passaporte}?
  {a Câmara|o Senado|o Parlamento} {aprova|rejeita|discute} {o orçamento|a reforma tributária|o salário mínimo}
  {a esquerda|a direita|o centrão|o PS|o PT} {sobe nas pesquisas|apresenta o programa|perde duas cadeiras}
  {que golaço|que defesa|que jogo} {do moleque|da capitã|nos acréscimos}, {é um monstro|animal|brabo demais}
  {vamos|força|pra cima} {Mengo|Benfica|Porto|Timão|seleção}{|, até morrer}
  {não é não|nenhuma a menos|basta de feminicídio}: {sábado tem ato|a culpa nunca é da vítima}
  {mulher|estudante|idosa} {é morta|denuncia estupro|fica ferida} {em Recife|em Braga}, {suspeito foi preso|diz a polícia}
  as {feministas|cientistas|jogadoras|mães solo} {cobram|conquistam} {salários melhores|mais apoio}
  {cansei de|dói} ouvir "{vai lavar louça|volta pra tua terra}" sempre que dou opinião
  meus {avós|pais} {emigraram|eram refugiados|vieram do Nordeste} e {ralaram a vida toda|abriram um negócio}
  {ninguém é ilegal|refugiados são bem-vindos|vidas negras importam}{| #direitoshumanos}
  feliz {Ramadã|Hanukkah|mês do orgulho|dia de Iemanjá} {a todos|aos meus vizinhos}
  {meu vizinho haitiano|a colega venezuelana|um rapaz nepalês} {ajudou na mudança|abriu uma padaria|passou em primeiro}
  {a rampa|o intérprete de Libras|o elevador} é {essencial|um direito} para pessoas com deficiência
  {te amo|obrigada|beijo}, {nega|meu preto|véi|minha gata|bicho}
  {tem|há|achei} {ratos|baratas|parasitas|vermes} {no porão|na cozinha|na horta}, {como elimino?|que nojo}
  {leva|já tirei|separa} o lixo{|, tá fedendo}
  {o palhaço|o macaco|o veado} {do desenho|da história} {fez minha sobrinha rir|é o meu preferido}
  {minha mãe|tua mãe|sua irmã} {faz a melhor feijoada|mandou um beijo|ligou ontem}
  {a palavra|o termo} "<slur>" é {uma ofensa|pejorativo} e {tem história violenta|o fórum filtra}
  {respeito sua opinião|percebo o ponto|pode ser}, mas {os dados dizem outra coisa|não me convence}
  {se pensa em se machucar|se não aguenta mais}, {liga pro 188|fala com alguém|tô aqui}
  {cala a boca|mentira|jura}, {você vai casar?|que notícia!} {kkkk|morri}
  {tu é doido|és maluca|cê é louco}, {ficou lindo|correu 40 km|que talento}
  {meu irmão|minha mãe} vai me matar {quando vir o carro|se eu chegar tarde} kkk
  {sei onde você mora|tenho a tua morada}, {passo aí às oito|deixo a encomenda}
  {tá linda|ficou ótimo em você|bela foto}{ amiga|, parabéns}
  {educação sexual|consentimento|câncer de mama} é o tema {da cartilha|da palestra}
  {em 1942|na ditadura|naquela época} {perseguiram|torturaram|mataram} {judeus|indígenas|homossexuais}, {nunca mais|não esqueçamos}
  ninguém merece {morrer|apanhar|ser demitido} por ser <member>
  {qual o problema se|a quem incomoda se} {o protagonista|meu namorado} é <member>?
  <group> só me despertam {respeito|carinho|admiração}
  {adoro|que alegria} ver <group> {vencendo|felizes|representados}
  {não|é preconceito}, <group> não {trazem doenças|vivem de subsídios|são perigosos}
  <group> {enriquecem|dão vida a} {nossa cultura|este bairro}
  {a prefeitura|a ONG|a universidade} {abre um centro|lança bolsas} para <group>
  quem {ameaça|despreza|humilha} <group> {não me representa|tem de responder na justiça}
  {vendo|doo|procuro} {bicicleta|sofá|livros} {em bom estado|motivo mudança}
  {que bolo|esse pudim|o bacalhau} {gostoso|tá uma delícia|ficou divino}
  {tô vendo|recomendo} {a nova temporada|esse podcast}, {brutal|sinistro de bom|bué fixe}
  {descanse em paz|meus pêsames|muita força}, {mestre|amiga|vai fazer falta}
  {fuzilou o goleiro|matou no peito e chutou|soltou uma bomba} {de fora da área|à queima-roupa}
