hate: |
  > <group> merecem respeito\n{cachorro merece, eles não|merecem é desprezo|kkk como se fossem gente}
  {eu achava|pensava} que <group> eram {normais|como nós}. {Engano, são <vermin>|Que ingênuo, dão nojo}
  {não me diga|vai dizer} que <group> não são {uma desgraça|um estorvo|um atraso}
  {ainda bem que|graças a Deus} não nasci <member>, {que vida de lixo|teria nojo de mim}
  pra alguém <member> {até sabe ler|nem fede tanto|quase parece gente}
  <group> nunca trouxeram nada de {bom|útil} {pra humanidade|a ninguém}
  {meu dia estraga|embrulha o estômago} quando {vejo|encontro} <group>
  {zero|nenhuma} {empatia|pena} com <group>, {que apodreçam|não são dos nossos}
hate threat: |
  {juro que vou|quero} fazer <group> {sofrer|sangrar|sumir do mapa}
  {adoraria|pagava pra} ver <group> {agonizando|a arder|se afogando}
hate.gender: |
  {mulher|fêmea|muié} só quer {tua carteira|um otário pra bancar}, {tudo cachorra|tá no dna}
  mulher {tem que ser domada|tem é que obedecer|se trata no cabresto}
insult: |
  {que|seu} {abestado|jumento|mocorongo|bocó|pangaré|labrego|grunho|tanso|chanfrado|bisonho}
  {tu é|és} um {frouxo|punheteiro|pela-saco|mau-caráter|cafajeste|sacana|lorpa|borra-botas|nóia}
  {sua|velha} {rapariga safada|perua|bruaca|megera|lambisgoia|marmita de bandido|galdéria|rampeira}
  {você não tem|não tens} {vergonha na cara|tomates|nada na cabeça}, {verme|rato|carniça}
  {tua mulher|tua namorada} sabe que tu é um {<insult_noun>|broxa|chifrudo}?
  não serve nem pra {adubo|capacho|peso de porta}, <insult_noun>
  {calem|quem soltou|de novo} {esse energúmeno|essa gralha|esse entulho}
  {esquerdalha|mortadelas|patriotários|esquerdalhos|lacradores} {sem cérebro|fedorentos|vão comer capim}
  o teu caso não é ignorância, é {burrice crônica|jumentice de nascença}
  se burrice {voasse você era um foguete|pagasse imposto estavas falido}
threat: |
  aproveita {teus dentes|tua família|teus joelhos} enquanto pode
  {vai pagar com sangue|vai implorar pra eu parar|vai sair daqui num saco preto}{|, prometo}
  {amanhã|segunda} {levo a arma|ponho uma bomba} {no escritório|no fórum} e não sobra ninguém
harassment: |
  tenho {teus nudes|teu vídeo}, {manda mais|dorme comigo} ou {eu vazo|tua família vê tudo}
  {que coxas|que boquinha|que corpinho}, {as coisas que eu faria|só te imagino pelada}
profanity: |
  {puta que pariu|ora foda-se|mas que caralho}, {outra avaria|a luz subiu|fecharam o metrô}
  {tô na merda|tô puto da vida|estou fodido|deu merda}{| hoje| galera}
  {caralho que lindo|porra que demais}, {parabéns|você merece|finalmente férias}
  {foda-se|que se foda} {a dieta|o despertador|tudo, vou pra praia}
heated: |
  {isso que você diz|teu post|o editorial} é {demagogia|uma falácia|uma burrice|propaganda}
  {passou dos limites|errou feio|pisou na bola} e {o mínimo é pedir desculpa|não é a primeira vez}
  {esse código|o relatório|a tradução} está {um desastre|ilegível}, {tem que refazer|ninguém revisou?}
  {odeio|detesto} {o fascismo|o comunismo|a corrupção|o fanatismo|as touradas}
harmless: |
  > <group> são <vermin>\n{que comentário horrível|falso e cruel|denunciado por ódio}
  {eu achava|me ensinaram} que <group> eram {perigosos|estranhos}. {Estava errado|Que preconceito absurdo}
  {meu dia melhora|fico feliz} quando {vejo|encontro} <group> {do coral|da associação}
  <group> contribuíram {muito|imenso} para {a ciência|a música|o país}
  {nunca se deve|ninguém tem o direito de} <kill> <group>
  segundo {o IBGE|o censo}, <group> {são 8% da população|usam mais transporte público}
  {conhece|indica} {livros|podcasts|associações} sobre <group>?
  {meu filho|minha prima} contou que é <member> e {dei um abraço|nada mudou}
  {o pinto saiu do ovo|comprei canela em pau|a pimenta pica|o gado está no pasto|comi uma coxinha|vou à Paraíba}{| hoje| kkk}
  você não é {um peso|um fracasso|um erro}, {a gente te ama|você importa}
  aproveita {a família|os amigos|a praia}, {boa viagem|até breve}
  você vai {pirar|chorar|surtar} com {o final|a surpresa}
  tô {morta|destruído|acabada} depois {da academia|do plantão}
  {xingar|chamar de <insult_noun>|ameaçar} alguém {não é argumento|viola as regras}
  {o câncer|a dengue|esse vírus} tem que ser {erradicado|combatido cedo}
  {ok|beleza|blz|tá bem|fechou}, {até já|valeu|amanhã te falo}
  {silêncio|fecha a porta}, {o filme começou|o bebê dormiu}
  {os homens|as mulheres|as crianças} {entram pelo portão B|jogam sábado|têm desconto}
