### Lessons, and the tasks of their exercises.

# Lessons

course-lasca = Colunas, prisioneiros e oficiais, e os sacrifícios que os ganham.
lesson-lasca-moves-title = Como se movem as peças
lesson-lasca-moves = Um soldado avança uma casa na diagonal, e as brancas sobem o tabuleiro. Um oficial, que tem uma estrela, também pode recuar. Uma coluna move-se como a sua peça de cima, e é do lado dessa peça.
lesson-lasca-captures-title = Capturar
lesson-lasca-captures = Salta uma coluna inimiga para a casa vazia atrás dela. Só levas a peça de cima, que fica prisioneira debaixo da tua coluna. Se puderes capturar tens de o fazer, e continuas a saltar enquanto puderes.
lesson-lasca-prisoners-title = Libertar prisioneiros
lesson-lasca-prisoners = Nenhuma peça sai do tabuleiro. As peças de cima de uma coluna são a sua guarda: captura a última, e os prisioneiros por baixo voltam a ser teus, numa coluna forte. Se puderes escolher a captura, vê o que está por baixo.
lesson-lasca-officers-title = Fazer um oficial
lesson-lasca-officers = O soldado no topo de uma coluna que chega à última fila passa a oficial, e a jogada acaba aí. Um oficial anda e captura nas quatro direções. Mantém o posto mesmo como prisioneiro.
lesson-lasca-danger-title = Sob ameaça
lesson-lasca-danger = Uma coluna está ameaçada se tem um inimigo ao lado e a casa atrás dela está vazia. Podes afastá-la, ou cobri-la ocupando essa casa.
lesson-lasca-guards-title = Guardas fortes e fracas
lesson-lasca-guards = Uma coluna com duas ou mais peças tuas em cima pode perder uma e continuar tua, por isso pode lutar no centro. Uma com um só guarda e prisioneiros perde tudo num salto. Mantém-na na borda, onde não pode ser saltada.
lesson-lasca-shots-title = Golpes
lesson-lasca-shots = O outro lado também tem de capturar: ao ofereceres uma peça, escolhes a jogada dele. Um golpe atrai uma coluna para uma casa onde a podes saltar. Assim libertas a peça que deste, e ganhas mais.
lesson-lasca-blocking-title = Ganhar por bloqueio
lesson-lasca-blocking = Quem não tem jogada perde, mesmo com colunas no tabuleiro. Uma coluna na borda ou num canto tem poucas saídas. Fecha cada uma com uma peça que não possa ser saltada.
lesson-lasca-tempo-title = Sem jogadas seguras
lesson-lasca-tempo = Ninguém pode passar. Se todas as jogadas que restam vão dar a uma captura, a coluna está encurralada. Num final, conta as jogadas seguras do outro lado, e tira-lhas uma a uma.

# Tasks

task-lasca-step = avança o soldado branco
task-lasca-edge = na borda só há um caminho para a frente: segue-o
task-lasca-blocked = um soldado está bloqueado pelos seus: move outro
task-lasca-column = move a coluna que tem uma peça branca em cima
task-lasca-officer-back = recua com o oficial
task-lasca-capture = salta o soldado preto
task-lasca-must = tens três soldados, mas uma só jogada: encontra-a
task-lasca-twice = captura dois soldados numa jogada
task-lasca-top = salta a coluna preta, e vê o que resta dela
task-lasca-back = captura para trás com o oficial
task-lasca-frees = liberta prisioneiros brancos, com uma captura a que as pretas não possam responder com outra
task-lasca-frees-missed = essa captura não liberta ninguém, ou as pretas podem recapturar
task-lasca-promotes = faz um oficial branco
task-lasca-promotes-missed = essa jogada não leva nenhum soldado branco à última fila
task-lasca-escapes = uma coluna branca está ameaçada: joga de modo que as pretas não tenham nada para capturar
task-lasca-escapes-missed = depois dessa jogada, as pretas têm uma captura
task-lasca-covers = cobre a coluna branca que está ameaçada
task-lasca-covers-missed = essa jogada não ocupa em segurança a casa atrás da coluna
task-lasca-shelters = leva para a borda uma guarda fraca com os seus prisioneiros, sem oferecer capturas
task-lasca-shelters-missed = essa jogada não leva nenhuma guarda fraca em segurança para a borda
task-lasca-centralises = traz para o centro uma coluna branca forte, sem oferecer capturas
task-lasca-centralises-missed = essa jogada não traz nenhuma coluna forte em segurança para o centro
task-lasca-shot = dá uma peça branca, e ganha o jogo
task-lasca-block = ganha deixando as pretas sem jogada
task-lasca-trap = encurrala a coluna preta, e captura-a
task-lasca-win = tira às pretas as jogadas seguras, e ganha
