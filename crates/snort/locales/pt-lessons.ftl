### Lessons, and the tasks of their exercises.

# Snort

course-snort = Reserva casas, estraga as do outro lado e aprende o truque que ganha o tabuleiro vazio.
lesson-snort-first-title = Onde pode ir uma peça
lesson-snort-first = X e O põem, à vez, uma peça numa casa vazia. Uma peça não pode ficar ao lado de uma inimiga: nem por cima, nem por baixo, nem à esquerda ou à direita. Tocar num canto é permitido.
lesson-snort-last-title = Ganha a última jogada
lesson-snort-last = Perde o primeiro que não tiver onde jogar. Procura, por isso, a jogada que deixa o outro lado sem nenhuma casa.
lesson-snort-saving-title = Reservar casas
lesson-snort-saving = Uma casa vazia ao lado da tua peça fica fechada ao outro lado: é uma jogada reservada para mais tarde. Uma peça em campo aberto reserva quatro. Conta o que cada jogada reserva ou tira, e prefere a que mais ganha.
lesson-snort-taking-title = Tirar casas
lesson-snort-taking = Uma casa com peças dos dois lados ao pé fica fechada a todos. Assim, uma peça junto a uma casa reservada do outro lado tira-lha. Vale tanto como reservar uma tua.
lesson-snort-shared-title = Primeiro as casas partilhadas
lesson-snort-shared = As tuas casas reservadas esperam por ti, mas uma onde ambos podem jogar não espera. Luta primeiro pelas partilhadas, e enche as tuas no fim.
lesson-snort-denying-title = A melhor casa deles
lesson-snort-denying = Antes de jogar, pergunta onde ganharia mais o outro lado. Uma peça nessa casa, ou ao lado dela, fecha-lha, e muitas vezes também te dá algo a ti.
lesson-snort-regions-title = A maior região
lesson-snort-regions = À medida que o tabuleiro enche, as peças e as casas fechadas dividem-no em regiões, e jogar numa não muda nada nas outras. Costuma haver mais a ganhar na maior: sê o primeiro a jogar lá.
lesson-snort-twins-title = Regiões iguais
lesson-snort-twins = Duas regiões são gémeas se uma é para ti o que a outra é para o adversário. Deixa só gémeas, sem ficares atrás em casas reservadas. Assim respondes a cada jogada na região gémea, e nunca ficas sem jogada primeiro.
lesson-snort-copying-title = Copiar
lesson-snort-copying = Se puderes responder sempre na casa oposta, passando pelo centro, nunca ficas sem jogada primeiro. Num tabuleiro de lados pares, é assim que o segundo ganha. No habitual de 7x7, o primeiro ocupa o centro e depois copia, e ninguém o vence.
task-snort-place = põe um X em qualquer casa
task-snort-not-beside = põe um X onde não fique ao lado do O
task-snort-corner = põe um X onde só toque no O por um canto
task-snort-only = só resta uma casa a X: encontra-a
task-snort-last = joga de modo que O fique sem jogada
task-snort-saving = encontra a jogada de X que ganha mais casas
task-snort-taking = tira a O uma casa reservada
task-snort-shared = ganha com X, e guarda as tuas casas para o fim
task-snort-deny = fecha a casa em que O ganharia mais
task-snort-regions = joga na maior região que ainda está aberta
task-snort-twins = encontra a jogada de X que deixa só regiões gémeas
task-snort-copy = jogas com O: copia cada jogada de X
task-snort-centre = ocupa o centro, e depois copia cada jogada de O

# Cats and Dogs, for a child of seven

course-cats-and-dogs = Para crianças a partir dos sete anos: do teu primeiro gato ao campeonato da escola.
lesson-cats-first-title = O teu primeiro gato
lesson-cats-first = Tu jogas com os gatos! Um gato nunca se senta ao pé de um cão: nem por cima, nem por baixo, nem ao lado. Canto com canto pode ser.
lesson-cats-last-title = Sê o último a jogar
lesson-cats-last = Gatos e cães jogam à vez. Se os cães não tiverem onde se sentar, ganhas tu!
lesson-cats-saving-title = Junta peixes
lesson-cats-saving = Um peixe mostra uma casa onde só um gato se pode sentar. Cada gato novo põe peixes nas casas livres ao lado. Quantos mais peixes tiveres, mais tempo podes jogar.
lesson-cats-taking-title = Tira os ossos
lesson-cats-taking = Um osso mostra uma casa onde só um cão se pode sentar. Põe um gato ao lado de um osso, e o osso desaparece. Agora ninguém se pode sentar lá!
lesson-cats-shared-title = Os peixes ficam para o fim
lesson-cats-shared = Os cães não se podem sentar nos teus peixes, por isso não há pressa de os comer. Mas um cão pode ocupar uma casa vazia a qualquer momento. Vai primeiro às vazias!
lesson-cats-safe-title = Esconde um peixe
lesson-cats-safe = Um cão pode estragar um peixe sentando-se ao lado. Mas se nenhum cão se puder sentar ao lado, o peixe é teu para sempre. Os cantos e as bordas são bons esconderijos.
lesson-cats-regions-title = O maior jardim
lesson-cats-regions = Os gatos e os cães dividem o tabuleiro em pequenos jardins. Num jardim grande cabem mais peixes. Chega lá antes dos cães!
lesson-cats-ahead-title = Pensa antes
lesson-cats-ahead = Antes de pores um gato, faz de conta que és os cães. Onde gostariam eles de se sentar a seguir? Talvez lhes possas tapar o caminho.
lesson-cats-championship-title = O tabuleiro do campeonato
lesson-cats-championship = O tabuleiro a sério tem oito filas de oito casas. O primeiro gato senta-se numa das quatro casas do meio, e o primeiro cão fora delas. E já sabes as regras todas!
task-cats-place = põe um gato no tabuleiro
task-cats-not-beside = põe um gato onde não fique ao pé do cão
task-cats-corner = põe um gato canto com canto com o cão
task-cats-only = só há um lugar para um gato: encontra-o
task-cats-last = põe um gato para que nenhum cão se possa sentar
task-cats-saving = põe o máximo de peixes; cada osso que tirares também conta
task-cats-taking = tira um osso aos cães
task-cats-shared = ganha o jogo, e guarda os peixes para o fim
task-cats-safe = arranja um peixe que nenhum cão possa estragar
task-cats-regions = põe um gato no maior jardim
task-cats-win = ajuda os gatos a ganhar
task-cats-centre = põe o primeiro gato no meio
task-cats-outside = agora jogas com os cães: põe o primeiro fora do meio
