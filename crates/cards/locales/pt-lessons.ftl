### Lessons, and the tasks of their exercises.

# Lessons

course-brisca = Vazas, trunfos e contas, também a pares, e o que muda na briscola, na bisca e na sueca.
lesson-brisca-tricks-title = Ganhar uma vaza
lesson-brisca-tricks = Um jogador sai com uma carta, e o outro responde com a que quiser. A mais forte do naipe de saída leva as duas. De cima para baixo, um naipe vai assim: 1, 3, 12, 11, 10, 7, 6, 5, 4, 2.
lesson-brisca-trumps-title = Trunfos e pontos
lesson-brisca-trumps = A carta virada indica o trunfo, e qualquer trunfo vence todas as cartas de outro naipe. O 1 vale onze pontos, o 3 dez, e o 12, o 11 e o 10 valem quatro, três e dois. Os trunfos servem para quando há um 1 ou um 3 na mesa.
lesson-brisca-discards-title = Deixar ir uma vaza
lesson-brisca-discards = Ganha-se com pontos, não com vazas. Se há pouco na mesa, guarda os trunfos e deita uma carta que não valha nada. Assim o outro lado tem de voltar a sair.
lesson-brisca-leads-title = Com que sair
lesson-brisca-leads = Quem responde vê primeiro a tua carta, e leva-a se lhe compensar. Por isso, enquanto houver trunfos, costuma ser melhor sair com uma carta sem pontos que não seja trunfo.
lesson-brisca-face-up-title = A carta virada
lesson-brisca-face-up = Quem ganha a vaza compra primeiro, e o trunfo virado é a última carta do monte. Assim, quando restam duas cartas, fica com ele quem perde a vaza. Se for alto, pode compensar perdê-la de propósito.
lesson-brisca-counting-title = Contar até 61
lesson-brisca-counting = O baralho tem 120 pontos, por isso ganha-se com 61. Vai contando, e ganha a vaza que te leva lá, custe o que custar. Acabado o monte, as cartas que não viste são as do adversário.
lesson-brisca-partners-title = Jogar com parceiro
lesson-brisca-partners = Quatro jogam a pares: os parceiros sentam-se frente a frente e somam os pontos. Se o teu parceiro tem a vaza certa, não o ultrapasses. Carrega-a com pontos que te custaria salvar sozinho.
lesson-brisca-relatives-title = Briscola e bisca
lesson-brisca-relatives = A briscola italiana é o mesmo jogo com outro baralho: um naipe vai 1, 3, R, C, F, e depois do 7 ao 2. A bisca usa os naipes franceses, e nela o 7 é a segunda carta e vale dez: A, 7, K, J, Q, e depois do 6 ao 2. Repara que o valete vence a dama.
lesson-brisca-sueca-title = Sueca
lesson-brisca-sueca = A sueca joga-se a pares com as cartas da bisca, mas dão-se logo as dez, e é obrigatório assistir ao naipe. Por isso, só podes cortar um naipe que não tens. Lembra-te de quem não assistiu a um naipe: pode voltar a cortá-lo.

# Tasks

task-brisca-suit = ganha a vaza com uma carta do mesmo naipe
task-brisca-suit-missed = essa carta é de outro naipe, ou não é forte que chegue
task-brisca-trump = esta vaza vale muito: ganha-a com um trunfo
task-brisca-trump-missed = essa carta não corta a vaza: vê qual é o naipe de trunfo
task-brisca-discard = deixa ir esta vaza, sem lhe dar pontos nem trunfos
task-brisca-discard-missed = essa carta vale pontos, é um trunfo ou ganha a vaza
task-brisca-lead = sai com uma carta que não arrisque pontos nem trunfos
task-brisca-lead-missed = essa carta vale pontos ou é um trunfo, por isso arrisca alguma coisa
task-brisca-face-up = joga de modo a comprares a carta virada
task-brisca-face-up-missed = a carta virada vai para quem perder esta vaza, e essa carta ganha-a
task-brisca-count = conta os teus pontos, e passa dos 60 com esta vaza
task-brisca-count-missed = assim não passas dos 60: soma os pontos da vaza aos teus
task-brisca-win = ganha a mão, tenham e joguem os outros o que for
task-brisca-load = o teu parceiro está a ganhar a vaza: carrega-a de pontos, sem lha tirar
task-brisca-load-missed = essa carta carrega muito pouco, ou tira a vaza ao teu parceiro
task-brisca-briscola = isto é briscola: ganha a vaza sem usar um trunfo
task-brisca-briscola-missed = só uma carta mais forte do naipe de saída consegue isso
task-brisca-bisca = isto é bisca: ganha a vaza sem usar um trunfo
task-brisca-bisca-missed = só uma carta mais forte do naipe de saída consegue isso
task-brisca-follow = assiste ao naipe
task-brisca-ruff = não podes assistir: corta a vaza
task-brisca-ruff-missed = essa carta não corta a vaza: vê qual é o naipe de trunfo
