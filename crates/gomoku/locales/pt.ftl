### Model-made translation of en.ftl.

gomoku-title = Gomoku
gomoku-summary = Cinco em linha, num tabuleiro normal ou de bordas ligadas
gomoku-seat-0 = Pretas
gomoku-seat-1 = Brancas
gomoku-move-help = Uma jogada é um ponto, como h8.
gomoku-legend = X são as Pretas e O as Brancas.
gomoku-legend-forbidden = # é proibido às Pretas.
gomoku-overline = { $length } em linha não ganham: têm de ser exatamente cinco.
gomoku-closed-five = Cinco em linha com as duas pontas tapadas não ganham.
gomoku-row = Linha das { $owner }: { $row }
gomoku-last-turn = As Brancas têm uma última jogada: com cinco, empatam.
gomoku-ended-row = as { $seat } fizeram { $count } em linha, de { $first } a { $last }
gomoku-ended-unanswered = as Pretas fizeram cinco, e as Brancas não o conseguiram na última jogada
gomoku-ended-answered = as Pretas fizeram cinco, e as Brancas também, na última jogada
gomoku-ended-full = o tabuleiro está cheio
gomoku-ended-forbidden = todos os pontos livres são proibidos às Pretas
gomoku-rules =
    As Pretas e as Brancas põem, à vez, uma peça num ponto vazio, e começam as Pretas. Ganha quem primeiro fizer cinco em linha: na horizontal, na vertical ou na diagonal. Se o tabuleiro ficar cheio, há empate.

    No estilo livre, seis ou mais em linha também ganham. Com a regra de exatamente cinco, não. No renju, só ganham para as Brancas, e as Pretas não podem fazer, com uma só peça, seis ou mais, dois quatros ou dois três abertos, a não ser que façam também cinco. Esses pontos ficam marcados. No caro, têm de ser exatamente cinco, e não ganham se tiverem uma peça adversária em cada ponta. Por isso, uma peça logo a seguir à outra ponta de uma linha também a pode travar. A borda do tabuleiro não tapa.

    Num tabuleiro de bordas ligadas, uma linha pode sair por uma borda e continuar na borda oposta. Com a regra da última jogada, as Brancas ainda jogam uma vez depois do cinco das Pretas, e empatam se também fizerem cinco.

    Em regra, quatro em linha com as duas pontas livres já não se podem travar, por isso bloqueia logo um três aberto. As partidas ganham-se criando duas ameaças com uma só peça.

    Com abertura livre as pretas ganham à força, por isso as competições usam uma regra de abertura. No swap2, um jogador põe uma pedra preta, uma branca e outra preta. O outro fica com as pretas, ou fica com as brancas e joga, ou junta uma branca e uma preta e devolve a escolha. As regras do renju começam no centro. Na Taraguchi-10 o outro jogador pode trocar de cor depois de cada uma das cinco primeiras pedras, a não ser que as pretas ofereçam dez quintas jogadas e as brancas escolham uma. Na Soosõrv-8 um jogador põe três pedras, e o outro pode trocar. As brancas põem a quarta e dizem um número até oito, e o outro pode trocar. As pretas oferecem esse número de quintas jogadas, e as brancas escolhem uma. Não pode haver duas ofertas simétricas. No renju pode-se passar quando já há seis pedras, e se os dois passarem seguidos é empate.

gomoku-option-size = A largura e a altura do tabuleiro
gomoku-option-rule = Se seis ou mais em linha também ganham. No renju, há jogadas proibidas às Pretas. No caro, não ganham cinco com as duas pontas tapadas
gomoku-option-wrap = As linhas atravessam as bordas e continuam do outro lado
gomoku-option-last-turn = Após o cinco das Pretas, as Brancas ainda jogam, e empatam com cinco
gomoku-preset-spectrum = O jogo que DW0RKiN escreveu para o ZX Spectrum em 244 bytes
gomoku-bot-spectrum = O adversário desse programa, para bordas ligadas: pontua linhas e não pesquisa
gomoku-spectrum-board = o bot spectrum precisa de um tabuleiro de bordas ligadas, com { $side } ou mais de lado, como gomoku:spectrum
gomoku-best-lines = as linhas que passam por { $square } valem { $score }, e nenhum ponto vale mais
gomoku-bot-master = Pesquisa a fundo, com uma avaliação que aprendeu a jogar contra si
gomoku-option-eval = O que avalia uma posição: a rede, ou só as tabelas de padrões
gomoku-plan-centre = o centro é o ponto com mais espaço à volta
gomoku-plan-five = faz cinco em linha
gomoku-plan-blocks-five = ocupa um ponto onde o outro lado faria cinco
gomoku-plan-closes-five = tapa a outra ponta de uma linha, pelo que cinco ali não ganhariam
gomoku-plan-two-ways = deixa dois pontos que fazem cinco, e só um pode ser bloqueado
gomoku-plan-four-three = faz um quatro e um três aberto ao mesmo tempo
gomoku-plan-fours = começa uma série de quatros que leva à vitória
gomoku-plan-four = faz um quatro, que obriga a responder
gomoku-plan-stops-three = bloqueia o três que se tornaria um quatro aberto, ou dois quatros
gomoku-plan-double-three = faz dois três abertos ao mesmo tempo
gomoku-plan-three = faz um três aberto
gomoku-plan-searched = teve a melhor avaliação numa pesquisa de profundidade { $depth }
gomoku-unproven = dentro dos limites, não se encontrou vitória forçada para nenhum dos lados
gomoku-weights-widths = a rede tem { $channels } canais e { $hidden } unidades ocultas; tem de ter 16, 32 ou 64 canais e 32, 64 ou 128 unidades

gomoku-coach-see-five = podes fazer cinco: segue a linha das peças destacadas
gomoku-coach-see-four = as { $seat } ameaçam fazer cinco com as peças destacadas
gomoku-coach-see-three = com as peças destacadas, as { $seat } ameaçam um quatro que não se pode travar
gomoku-coach-misses-five = deixa escapar cinco em linha
gomoku-coach-leaves-five = deixa as { $seat } fazer cinco em { $square }
gomoku-coach-leaves-three = não responde à ameaça em { $square }, onde as { $seat } ficam com duas maneiras de fazer cinco

gomoku-occupied = { $square } já tem uma peça das { $owner }
gomoku-foul-overline = { $square } é proibido às Pretas: faria seis ou mais em linha
gomoku-foul-double-four = { $square } é proibido às Pretas: faria dois quatros ao mesmo tempo
gomoku-foul-double-three = { $square } é proibido às Pretas: faria dois três abertos ao mesmo tempo
gomoku-renju-wraps = o renju não se joga num tabuleiro de bordas ligadas
gomoku-caro-last-turn = o caro não se joga com última jogada
gomoku-position-two-fives = os dois lados têm cinco em linha, o que exige a opção Última jogada (last-turn=true)

gomoku-psq-header = um ficheiro .psq começa pelo tamanho, como em 'Piskvorky 15x15, 11:11, 0'
gomoku-psq-move = '{ $text }' não é x,y nem x,y,ms num tabuleiro de { $size }, a contar de 1
gomoku-psq-rules = .psq não pode guardar uma partida com wrap ou last-turn; usa sgf ou o nosso próprio registo
gomoku-sgf-stray = '{ $text }' não pode estar aqui num ficheiro SGF
gomoku-sgf-other-game = GM[{ $text }] é outro jogo; o Gomoku é GM[4]
gomoku-sgf-rule = a regra RU[{ $text }] não é uma das que jogamos: 0 (estilo livre), 1 (exatamente cinco), 4 (renju), 8 ou 9 (caro)
gomoku-sgf-point = [{ $text }] não é um ponto de um tabuleiro de { $size }
gomoku-sgf-order = um lado joga duas vezes seguidas, ou há peças acrescentadas depois de a partida começar
gomoku-sgf-go = esta é uma partida de Go; se afinal for de Gomoku, indica as regras (Opções de importação no navegador; JOGO --file CAMINHO, ou import --game JOGO na linha de comandos)
gomoku-sgf-left-out = ficaram de fora estas propriedades: { $names }
gomoku-lib-cut-short = a biblioteca do RenLib está cortada
gomoku-lib-version = a biblioteca usa a versão { $version } do formato do RenLib, mais recente do que as que lemos
gomoku-lib-point = a biblioteca do RenLib está danificada após { $moves } jogadas: a seguinte fica fora do tabuleiro
gomoku-file-rule-assumed = não conhecemos a regra de '{ $text }', e tomámo-la por estilo livre; para mudar isso, indica as regras (Opções de importação no navegador; JOGO --file CAMINHO, ou import --game JOGO na linha de comandos)
gomoku-list-guessed = a lista não diz de que jogo é, e foi tomada por Gomoku de estilo livre em 15x15; para mudar isso, indica as regras (Opções de importação no navegador; JOGO --file CAMINHO, ou import --game JOGO na linha de comandos)

gomoku-figure-five = As Pretas têm cinco em linha.
gomoku-figure-wrap = Uma linha que atravessa a borda. A margem clara repete o outro lado do tabuleiro.
gomoku-figure-double = A última peça das Pretas faz dois três abertos, e as Brancas só podem bloquear um.

gomoku-option-size-label = Tabuleiro
gomoku-option-rule-label = Regra
gomoku-option-rule-freestyle = Cinco ou mais
gomoku-option-rule-exact = Exatamente cinco
gomoku-option-rule-renju = Renju
gomoku-option-rule-caro = Caro
gomoku-option-rule-freestyle-caro = Caro, cinco ou mais
gomoku-option-wrap-label = Bordas ligadas
gomoku-option-last-turn-label = Última jogada
gomoku-preset-spectrum-label = Gomoku Spectrum
