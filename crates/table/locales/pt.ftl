### Model-made translation of en.ftl.

status-to-move = Vez: { $seat }
status-wins = Vitória: { $winners }
status-draw = Empate
status-won = Vitória
status-lost = Derrota
status-ended = { $result } ({ $seat }: { $kind ->
        [resignation] desistência
        [time] tempo esgotado
       *[forfeit] derrota por falta
    })
player-short = { $name }
player-level = { $name } (nível { $number })
player-unnamed = Jogador
game-over = a partida acabou
move-refused = jogada { $number } ({ $text }): { $why }
no-such-seat = não existe o lugar { $seat }: { $last ->
        [0] este jogo só tem o lugar 0
       *[other] os lugares vão de 0 a { $last }
    }

in-file = { $path }: { $why }
file-unreadable = não é possível ler { $path }: { $why }
file-foreign-too-large = não contém registos nossos, e um ficheiro noutro formato tem no máximo { $max } MB
file-too-large = { $path } passa o limite de { $max } MB
file-not-text = { $path } não é texto UTF-8; guarda-o em UTF-8
file-no-text = não é texto UTF-8 nem um ficheiro MBF; guarda o texto em UTF-8
file-no-game = não contém partidas em nenhum dos formatos que lemos ({ $formats }); um registo precisa de uma linha como 'game: lasca'
format-unknown = uma partida de { $game } não pode ser escrita como '{ $text }'{ $hint }; os seus formatos são { $known }
record-unknown-field = um registo não tem o campo '{ $text }'{ $hint }; os campos são { $known }
record-no-colon = escreve dois pontos depois de { $key }
record-field-twice = { $key } já foi indicado na linha { $first }
record-bad-value = { $key } tem de ser { $expected }, e não '{ $text }'
record-expects-number = um número inteiro
record-expects-switch = true ou false
record-expects-time = uma data e hora como 2026-03-14T15:09:00Z
record-expects-ending = resignation, time ou forfeit, e depois o número do lugar que perdeu
record-expects-winners = none, ou números de lugares a partir de 0
record-version = este registo é da versão { $found }, e este programa lê as versões 1 a { $known }
record-no-game = o registo não diz qual é o jogo, como em 'game: lasca'
record-players = o número de jogadores do registo é { $found }, mas o de lugares do jogo é { $seats }
too-many-moves = uma partida tem no máximo { $max } jogadas
record-too-long = um registo passa o limite de { $max } MB
record-times = há { $times } tempos para { $moves } jogadas
record-other-outcome = as jogadas não dão estes vencedores; acabam com '{ $status }'

plain-pick-game = Escolhe um jogo pelo número, ou escreve algo como gomoku:size=19.
plain-no-such-game = escolhe um número de 1 a { $count }
seated = { $seat }: { $player }
not-saved = Esta partida não está a ser guardada: { $why }
plain-welcome = Escreve help para ver os comandos.
plain-commands =
    hint    diz onde procurar, e depois a jogada
    undo    anula a tua última jogada
    resign  desiste da partida
    rules   mostra as regras
    help    mostra esta lista
    quit    sai da partida
plain-review = Para ver onde a partida se decidiu: ludoteca review { $id }
plain-pick-hint = Também podes escrever o número de uma jogada da lista.
plain-no-such-number = escolhe um número de 1 a { $count }, ou escreve uma jogada
plain-plays = Jogada ({ $seat }): { $played }
nothing-to-undo = não há nenhuma jogada tua para anular
plain-pass = Passa o teclado a quem joga agora ({ $seat }) e carrega em Enter.

openings-none = não contém nenhuma abertura
openings-finished = esta abertura acaba a partida
openings-odd-offsets = os desvios vêm aos pares, dx,dy, e sobra um número
openings-off-board = o desvio { $offset } fica fora de um tabuleiro de { $size }

history-no-folder = não há nenhuma pasta onde guardar o histórico; define LUDOTECA_HOME
history-damaged = { $path } está danificado, ou não é um histórico. Ficou como estava; muda-o de sítio para começar um novo
history-newer = { $path } é de uma versão mais recente da Ludoteca. Ficou como estava; atualiza o programa para o abrir
history-failed = { $path }: { $why }
history-no-such-game = o histórico não tem a partida { $id }
history-none-unfinished = não há nenhuma partida por acabar
history-finished = a partida { $id } já acabou; vê-a com 'ludoteca show --id { $id }'
history-foreign-bot = '{ $bot }' não é um bot incluído, e um nome guardado nunca inicia um programa; indica o adversário com 'ludoteca resume { $id } --vs BOT'
history-empty = Ainda não há nada aqui.
history-more = { $shown } de { $count } partidas; --limit N mostra mais.
history-imported = { $stored ->
        [0] Nenhuma partida nova foi guardada
        [one] Guardada como partida { $last }
       *[other] Guardadas { $stored } partidas, com os números { $first } a { $last }
    }{ $known ->
        [0] .
        [one] ; uma já existia.
       *[other] ; { $known } já existiam.
    }
history-unfinished = Por acabar
history-won-by = Vitória: { $winners }
history-assisted = com ajuda
history-games-headings =
    N.º
    Data
    Jogo
    Jogadores
    Jogadas
    Resultado
history-results-headings =
    Jogador
    Jogo
    Contra
    Vit.
    Emp.
    Der.
    Com ajuda
history-times-headings =
    Jogo
    Jogador
    Segundos
    3BV
    3BV/s
    Eficiência
    N.º
    Nota

solve-unproven = Não ficou provado: { $why }.
solve-lacks = o solucionador de { $game } não aceita { $flag }
solve-won = Vitória forçada: { $seat }.
solve-line = Contra uma defesa teimosa: { $line }
solve-moves =
    { $count ->
        [one] Jogada vencedora: { $moves }
       *[other] Jogadas vencedoras: { $moves }
    }
solve-value = Valor, com X como Esquerda: { $value }
solve-value-long = O valor é demasiado longo para se escrever.
solve-heat = Média { $mean }, temperatura { $temperature }.
solve-odds-legend = A probabilidade de mina, em percentagem: o é casa segura, * mina e . casa aberta. Disposições possíveis: { $layouts }.
