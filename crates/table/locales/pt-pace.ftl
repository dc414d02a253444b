### Games against the clock: their figures, statistics, drills and races.

pace-seconds = { $seconds } s
pace-3bv = 3BV { $par }
pace-3bv-done = 3BV { $done } de { $par }
pace-speed = { $speed } 3BV/s
pace-efficiency = eficiência { $percent }%
pace-estimate = estimativa { $seconds } s
pace-title = Ritmo
pace-untimed = só um jogo de Campo Minado com os tempos das jogadas tem um ritmo para rever
pace-stalled = veio depois de uma paragem de { $seconds } s
verdict-stall = parou { $seconds } s
summary-stall = a paragem mais longa durou { $seconds } s, antes da jogada { $number }
pace-before-move = Antes da jogada { $number }
pace-stall-chip = Jogada { $number }: { $seconds } s
pace-loss-chip = O clique que perdeu
pace-chart = 3BV feito ao longo do tempo. As paragens mais longas estão sombreadas.
pace-waste-title = Cliques que não renderam nada
pace-kind-no-effect = Sem efeito
pace-kind-unused-flag = Bandeiras que nenhuma abertura usou
pace-kind-cleared-flag = Bandeiras tiradas
pace-kind-no-gain = Casas que um 0 teria aberto
pace-pattern-headings =
    Padrão
    Jogadas
    Segundos
    Média
page-replay-pace = Repetição e ritmo
page-replay-speed = Velocidade da repetição
hint-pace = ritmo
hint-next-stall = outra paragem
hint-next-waste = clique perdido
hint-drill = treino
hint-faster = mais rápido
hint-slower = mais lento
hint-rival = rival

## Statistics

tab-speed = Velocidade
speed-headings =
    Vitórias
    Média
    Últimas 10
    3BV/s
    Eficiência
    Série/melhor
speed-short-headings =
    Tabuleiro
    Jogador
    Band.
    Vit.
    Média
    Últ. 10
    3BV/s
    Efic.
    Série
speed-flags = com bandeiras
speed-no-flags = sem bandeiras
speed-with = sim
speed-without = não
speed-none = Ganha um jogo de Campo Minado sem ajuda, ou importa as tuas repetições, e verás aqui as tuas médias.
speed-plot = { $game }, { $player }, { $flags }: o tempo de cada vitória, desde a mais antiga
speed-plot-about = As últimas { $count } vitórias, desde a mais antiga. A linha é a média de dez.

## Drills

drill-title = Treino
drill-about = Problemas cronometrados dos padrões em que mais demoras nos teus jogos
drill-slowest = Treinar os padrões mais lentos
drill-how = Em cada um dos { $count } problemas, abre uma casa segura o mais depressa possível. São precisos estes padrões:
drill-pattern = { $count ->
        [0] { $pattern }
       *[other] { $pattern }: { $seconds } s por jogada nos últimos jogos
    }
drill-place = Treino { $place }/{ $count }
drill-result = { $right ->
        [0] { $pattern }: nenhum de { $count } à primeira
       *[other] { $pattern }: { $right } de { $count } à primeira, em { $seconds } s em média
    }
drill-again = Outro treino
drill-start = Começar
drill-unknown = «{ $text }» não é um padrão que se possa treinar{ $hint }; os que há são { $known }

## Races

race-against = Correr contra
race-nobody = Ninguém
race-level = { $name }, { $speed } 3BV/s
race-best = O teu recorde ({ $seconds } s)
race-ahead = Ganhaste a corrida por { $seconds } s
race-behind = Perdeste a corrida por { $seconds } s
race-friends = Corrida com amigos
race-title = Corrida: { $game }
race-invite = Convida amigos para a corrida
race-invited = Tens um convite para uma corrida
race-about = Todos limpam o mesmo tabuleiro a partir da mesma casa, e dos outros só veem quanto já fizeram.
race-join = Entrar na corrida
race-leave = Sair da corrida
race-start = Começar a corrida
race-wait = Pode começar quando entrar mais alguém
race-get-ready = A corrida começa dentro de três segundos.
race-go = Partida!
race-you-won = Ganhaste a corrida
race-no-winner = Ninguém limpou o tabuleiro
race-result-lost = pisou mina
race-result-resigned = desistiu
race-hit = esse clique acertou numa mina; o tabuleiro aparece quando todos tiverem acabado
race-not-solo = só o Campo Minado tem corridas
race-needs-server = uma corrida com amigos precisa de um servidor
race-needs-two = uma corrida precisa de pelo menos dois jogadores
race-full = uma corrida tem no máximo { $max } jogadores
race-has-begun = a corrida já começou
race-not-begun = a corrida ainda não começou
race-no-board = neste tabuleiro a primeira casa acaba o jogo; escolhe outras opções
