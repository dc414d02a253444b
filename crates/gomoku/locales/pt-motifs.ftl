### Gomoku's motifs. "It" is the move. An idea is what a first hint says to look for.

gomoku-shape-four-three = um quatro-três
gomoku-shape-fours = uma série vencedora de quatros
gomoku-shape-double-three = um duplo três
gomoku-motif-forbidden-point = leva a um quatro que as Pretas não podem bloquear, porque o ponto é proibido
gomoku-motif-blocks-and-attacks = bloqueia o três aberto e faz um três seu, e é a vez de o outro lado se defender
gomoku-motif-win-by-threes = começa uma série de três e quatros, e cada um exige resposta
gomoku-motif-prevents = trava o plano do outro lado: { $shape }, a partir de { $square }
gomoku-motif-prepares = parece calma, mas ameaça { $shape }, a partir de { $square }
gomoku-motif-takes-four = ocupa o ponto onde o outro lado podia fazer um quatro
gomoku-motif-blocks-two = ocupa o ponto onde o outro lado podia fazer um três aberto
gomoku-motif-cuts = corta duas linhas do outro lado onde se cruzam
gomoku-motif-joins = constrói em duas linhas ao mesmo tempo, o que depois dá ameaças nas duas direções
gomoku-motif-open-two = forma um dois aberto, que pode passar a três aberto em { $count ->
        [one] um ponto
       *[other] { $count } pontos
    }
gomoku-motif-closed-three = forma um três fechado, e assim guarda um quatro para mais tarde
gomoku-motif-stays-close = fica junto à peça do outro lado, e fecha-lhe uma das linhas
gomoku-motif-centre = ocupa o centro, onde todas as linhas têm mais espaço
gomoku-motif-allows-forbidden-point = deixa as Brancas fazer um quatro que as Pretas não podem bloquear, porque o ponto é proibido
gomoku-motif-wrong-end = bloqueia o três no sítio errado, e o outro lado pode continuar a atacar
gomoku-motif-allows-win = permite ao outro lado { $shape }, a partir de { $square }
gomoku-motif-allows-threes = deixa o outro lado atacar com { $reply } e continuar a fazer três e quatros
gomoku-motif-helps-block = a sua ameaça vem cedo demais: ao bloquear em { $reply }, o outro lado reforça as suas linhas
gomoku-motif-wasted-four = gasta um quatro que se podia guardar: { $reply } bloqueia-o, e essa linha morre
gomoku-motif-wasted-three = gasta um três cedo demais: depois de { $reply }, não há nenhuma ameaça dupla pronta
gomoku-motif-idle = fica longe da luta: não constrói nenhuma linha aberta nem bloqueia nenhuma
gomoku-motif-gives-initiative = não ameaça nada, e o outro lado toma a iniciativa com { $reply }
gomoku-motif-key-point = deixa { $reply } ao outro lado: esse ponto é a chave para os dois, e constrói as linhas dele
gomoku-motif-allows-two-lines = deixa o outro lado jogar { $reply }, que constrói em duas linhas ao mesmo tempo
gomoku-motif-leaves-threats = deixa ao outro lado mais formas de fazer um três ou um quatro: { $count }, quando podiam ser { $fewer }
gomoku-idea-open-four = procura um quatro com duas maneiras de fazer cinco
gomoku-idea-two-threats = procura uma peça que faça duas ameaças ao mesmo tempo
gomoku-idea-fours = procura uma série de quatros, com todas as respostas forçadas
gomoku-idea-threes = continua a fazer três e quatros, a começar pelas peças destacadas
gomoku-idea-initiative = mantém a iniciativa: ameaça com as peças destacadas
gomoku-idea-forbidden = procura um quatro que as Pretas não possam bloquear
gomoku-idea-block-and-attack = é preciso bloquear o três destacado, e um dos bloqueios também ameaça
gomoku-idea-prevent = o outro lado está a uma jogada de uma ameaça dupla: trava-a primeiro
gomoku-idea-prepare = procura uma jogada calma que prepare uma ameaça dupla
gomoku-idea-cut = vê onde as peças destacadas querem continuar, e chega lá primeiro
gomoku-idea-join = procura um ponto que fique em duas das tuas linhas
gomoku-idea-build = constrói a partir das peças destacadas, numa linha com espaço para crescer
gomoku-idea-close = fica junto às peças destacadas, para que não cresçam à vontade
gomoku-idea-centre = começa onde as tuas linhas têm mais espaço

# Habits

gomoku-habit-threats = depois de cada peça adversária, procura um três ou um quatro nas suas quatro linhas
gomoku-habit-crossings = procura os pontos onde se cruzam duas linhas adversárias e chega lá primeiro
gomoku-habit-wins = antes de qualquer outra jogada, vê se os teus quatros e três ganham
gomoku-habit-patience = guarda os teus três e quatros até veres aonde levam
gomoku-habit-building = põe cada peça onde trabalhe com as outras, em duas linhas se puderes
