### Lessons, and the tasks of their exercises.

# Lessons

course-gomoku = Do cinco em linha às ameaças duplas que ninguém consegue parar.
lesson-gomoku-five-title = Cinco em linha
lesson-gomoku-five = Pretas e brancas põem, à vez, uma peça num ponto vazio. Ganha quem primeiro tiver cinco seguidas. A linha pode ser horizontal, vertical ou diagonal.
lesson-gomoku-four-title = Bloquear um quatro
lesson-gomoku-four = Um quatro é uma linha a que falta uma peça para fazer cinco, talvez num intervalo. A não ser que possas fazer cinco, tens de o bloquear já.
lesson-gomoku-open-four-title = O quatro aberto
lesson-gomoku-open-four = Quatro seguidas com as duas pontas livres são um quatro aberto. O outro lado só pode tapar uma ponta, por isso ganha. Até se adianta a um três deles.
lesson-gomoku-three-title = Bloquear um três
lesson-gomoku-three = Um três aberto é uma linha que pode passar a quatro aberto, e pode ter um intervalo. Bloqueia-o antes disso. Dos pontos que o bloqueiam, escolhe um que não deixe ao outro lado com que continuar.
lesson-gomoku-building-title = Duas linhas de uma vez
lesson-gomoku-building = Uma ameaça de cada vez bloqueia-se facilmente, por isso prepara várias. Duas peças em linha com espaço dos dois lados são um dois aberto. As melhores jogadas calmas formam dois de uma vez.
lesson-gomoku-double-three-title = O duplo três
lesson-gomoku-double-three = Onde se cruzam dois dos teus dois abertos, uma peça forma dois três abertos. O outro lado só pode bloquear um, e o segundo passa a quatro aberto. Nas regras do renju, as pretas não o podem fazer.
lesson-gomoku-four-three-title = O quatro-três
lesson-gomoku-four-three = Uma peça pode formar ao mesmo tempo um quatro e um três aberto. O quatro tem de ser bloqueado, por isso o outro lado não tem tempo de ameaçar. Depois, o teu três passa a quatro aberto.
lesson-gomoku-fours-title = Uma série de quatros
lesson-gomoku-fours = Cada quatro força uma resposta, e deixa-te uma peça nova para continuar. Uma série pode acabar em duas ameaças de uma vez, seja qual for o plano do outro lado. Vê o fim antes de começar: um quatro que não leva a nada perde-se para sempre.
lesson-gomoku-prevent-title = Ver o que aí vem
lesson-gomoku-prevent = Quando a ameaça dupla está no tabuleiro, já é tarde. Em cada jogada, procura um ponto onde se cruzem duas linhas do outro lado. Ocupa esse ponto, ou corta uma das linhas.
lesson-gomoku-opening-title = Uma abertura justa
lesson-gomoku-opening = Com abertura livre ganham as pretas, por isso em competição um põe as primeiras pedras e o outro escolhe a cor. Quando escolhes, fica com o lado cujas pedras partilham uma linha aberta, e lembra-te de quem joga a seguir. Quando pões as pedras, deixa uma posição que jogarias com qualquer das cores.

# Tasks

task-gomoku-five = faz cinco peças pretas em linha
task-gomoku-five-missed = isso não faz cinco em linha
task-gomoku-block-four = as brancas ameaçam fazer cinco: impede-o
task-gomoku-block-four-missed = isso deixa às brancas o ponto que faz cinco
task-gomoku-open-four = faz um quatro aberto com as pretas, e ganha
task-gomoku-block-three = bloqueia o três aberto das brancas, para que não possam forçar a vitória
task-gomoku-joins = forma dois dois abertos com uma peça preta, sem fazer ainda um três
task-gomoku-joins-missed = essa peça não forma apenas dois dois abertos: procura onde se cruzam duas linhas tuas
task-gomoku-double-three = forma dois três abertos com uma peça preta
task-gomoku-double-three-missed = essa peça não forma dois três abertos de uma vez
task-gomoku-four-three = faz um quatro-três com as pretas, e ganha
task-gomoku-fours = as brancas têm um três: ganha com as pretas fazendo quatros
task-gomoku-prevent = as brancas estão a uma jogada de uma ameaça dupla: impede-a
task-gomoku-colour = escolhe a melhor cor
task-gomoku-pick = as pretas ofereceram três quintas jogadas: com as brancas, escolhe a que menos as ajuda
