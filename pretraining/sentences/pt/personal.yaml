insult: |
  {você é|vc é|tu é|és|o senhor é|não passas de} um {|grande |baita |completo }<insult_noun>
  {você é uma|sua|és uma|que|ganda} <insult_noun_feminine>
  {cala a boca|cala-te|some|vaza|aprende a ler|vai trabalhar}{,|} {seu <insult_noun>|sua <insult_noun_feminine>|<insult_noun>}
  {você é muito|como vc é|és mesmo|como consegue ser tão|que cara} <insult_adjective>{| kkkk| pá}
  {que|seu|ganda|baita} <insult_noun>{| esse aí| do caralho}
  {esse cara|este gajo|o ministro|teu irmão|o apresentador|o juiz} é um <insult_noun>{| de merda| de marca maior| sem jeito}
  {essa mina|a deputada|essa velha|esta gaja|tua ex} é uma <insult_noun_feminine>{| nojenta| de merda}
  {<insult_noun>|<insult_noun_feminine>}{|!!| de merda}
  {vai se foder|vai tomar no cu|vai-te foder|vai à merda|vai pro caralho|vsf|vtnc|vai pra puta que te pariu}{|, <insult_noun>}
  {enfia no cu|tua mãe é uma puta|chupa meu pau|vai levar no cu|teu cu}{|, <insult_noun>}
  {você tem|tens|ele tem} {cérebro de ameba|dois neurônios|merda na cabeça|QI de porta}
  {ninguém gosta de você|metes nojo|você dá pena|não vales nada|vc não serve pra nada}{|, aceita|, nem tua mãe te aguenta}
  {você nasceu|treinas para ser|vc é sempre} tão <insult_adjective>?
  {gorda escrota|rolha de poço|velha caquética|tribufu}, {se esconde|olha no espelho}
  {petralhas|bolsominions|esquerdopatas|fachos|comunas|chegas|xuxalistas|coxinhas} {de merda|nojentos|acéfalos|vagabundos}
  {bando|cambada|corja|quadrilha} de {gado|ladrões|idiotas|otários|inúteis|chulos|jumentos}
  {o goleiro|esse atacante|o guarda-redes|o técnico} é um {perna de pau|frangueiro|cepo}, {fora <insult_noun>|lixo de jogador}
  só um <insult_noun> pra {votar nisso|acreditar nisso|defender essa gente}
  {conseguiu o cargo|subiu na vida} {de joelhos|dando pro chefe}, essa <insult_noun_feminine>
  {teus pais devem|tua família deve} {ter vergonha de ti|se arrepender de você ter nascido}
  {com todo o respeito|sem ofensa|falo com carinho}, você é <insult_adjective>
  > {discordo|eu gostei}\n{porque você é um|falou o} <insult_noun>
threat: |
  {vou te|eu vou te|vou-te} {matar|arrebentar|quebrar a cara|encher de porrada|partir a boca|furar|meter bala}{|, <insult_noun>}
  {sei|a gente sabe} onde {você mora|trabalhas|teus filhos estudam}, {fica esperto|tem cuidado|me aguarde}
  {se mata|mata-te|morre|pula de uma ponte|dá um tiro na cabeça}{| logo|, ninguém vai sentir falta| e faz um favor pra gente}
  {tomara|espero} que {você morra|tenhas um cancro|um caminhão te atropele|te estuprem}{|, <insult_noun_feminine>}
  {se eu te pegar|quando te apanhar} {você tá morto|ficas sem dentes|vai parar no hospital|taco fogo em você}
  {esse juiz|o prefeito|essa jornalista} {merece|tá pedindo|precisa de} {um tiro|uma surra|uma corda no pescoço}
  seria uma pena se {tua casa pegasse fogo|acontecesse algo com a sua família}
  {teus dias estão contados|vai amanhecer com a boca cheia de formiga|teu CPF vai ser cancelado|és um homem morto}
harassment: |
  {manda|mostra|me passa} {nudes|os peitos|as mamas|foto pelada}{|, não se faz de difícil| gostosa}
  {quero|vou} te {comer|apalpar|pegar de quatro|foder} {querendo ou não|safada|delícia}
  com {essa boca|essa bunda|esse rabo} {deve mamar bem|nem precisa falar|eu fazia um estrago}
  {tá usando o que por baixo|quanto é o programa|dormes nua} {linda|boazona}? {responde|não me bloqueia de novo}
sexual: |
  {ontem|no fim de semana} {a gente trepou|fodemos|transamos} {por horas|no carro|até gozar}
  {vídeos pornô|sexo anal|boquete|coroas safadas} {grátis|em HD|no meu perfil}
  {adoro|me dá tesão} {que chupem minha buceta|chupar pau|bater punheta|foder de quatro}
profanity: |
  <expletive>, {que frio|perdi o ônibus|que golaço|queimei o jantar|segunda de novo|que notícia boa}
  {essa porra de|a merda do|o caralho do} {computador|celular|wifi|telemóvel} {não funciona|travou de novo|pifou}
  {você é|vc é|és} {foda|um puta <praise_noun>|um <praise_noun> do caralho|pica demais}
  que {dia|semana|jogo|tempo} {de merda|fodido|bosta}
  {fiz merda|tô fodido|tô puto|tô puta da vida|estou-me a cagar|caguei}{| com a prova| hoje| kkkk}
  {o filme|o show|o almoço} foi {bom pra caralho|uma bosta|foda|do caralho|chato pra cacete}
  que {porra|caralho|merda} {é essa|aconteceu|eu faço agora}
heated: |
  {seu argumento|este artigo|a proposta|a reforma} {não tem pé nem cabeça|é um absurdo|é uma palhaçada|é um disparate}
  {o governo|a oposição|a prefeitura} {mentiu|não fez nada|errou em tudo}, {que vergonha|demissão já}
  {claro|aham|parabéns}, {deu tão certo da última vez|mais uma ideia brilhante|confia}
  {leia antes de comentar|para de interromper|não tens razão|é mentira e você sabe}{|, por favor|, já cansou}
  {jogamos|a zaga jogou} {muito mal|de forma vergonhosa}, {assim não dá|esse pênalti foi um roubo}
  {esse comentário|o que disseste} é {racista|machista|homofóbico} e {merece um pedido de desculpas|não tem graça}
harmless: |
  {você é|vc é|tu é|és|o senhor é} um {|grande |baita }<praise_noun>
  {você é muito|como vc é|és mesmo|como consegue ser tão|que cara} <praise_adjective>
  {esse cara|este gajo|teu irmão|o apresentador} é {um <praise_noun>|muito <praise_adjective>}
  {você não é|ninguém te acha|nunca disse que eras} <insult_adjective>{|, força}
  {como sou burro|sou um desastre|me sinto idiota}, {esqueci a chave|errei o dia}
  {não quero mais viver|penso em suicídio|sinto que não valho nada|quero morrer}{|, preciso de ajuda| e não sei com quem falar}
  {tô morrendo de|estou a morrer de|morta de} {fome|calor|sono|saudade|rir}
  {tem que matar|vou matar|mata} {o chefão|os zumbis|a saudade|o processo e reinicia|aula amanhã}
  vamos {atropelar|massacrar|amassar} eles {domingo em campo|no xadrez|na final}
  {corte|esmague|bata|tempere} {o porco|o alho|a galinha} e {leve ao forno|ponha no fogo}
  cuidado, {você pode morrer|podes matar-te} {nessa curva|misturando água sanitária e amoníaco}
  {minha cadela|a vaca do vizinho|o burro do meu avô|o macaco do zoológico|a piranha do rio} {teve filhotes|come de tudo|dorme muito}
  {manda|mostra|me passa} {as fotos da viagem|o relatório|o endereço} quando puder
  {o puto já anda na escola|a rapariga do café é simpática|pega o macaco pra trocar o pneu}{|, pá| hoje}
  {tomara|espero} que {você melhore|corra tudo bem|tua mãe esteja bem}
  vai {descansar|dormir|ver esse filme}, {você merece|mano}
  {ele disse|meu ex escreveu} "{vou te matar|sua <insult_noun_feminine>}" e {estou com medo|fui à polícia}
  > você é um <insult_noun>\n{sem ofensas aqui|desnecessário, denunciado}
