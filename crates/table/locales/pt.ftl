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
status-agreed = { $result } por acordo
status-adjudicated = { $result } (sem jogar até ao fim)
status-decisive = Uma vitória
player-named = { $name }
player-level = { $name } (nível { $number })
player-adaptive = { $name } (nível { $whole },{ $tenths })
player-unnamed = Jogador
player-no-name = Sem nome
game-over = a partida acabou
move-refused = jogada { $number } ({ $text }): { $why }
no-such-ply = não há posição depois de { $ply } jogadas: a partida tem { $count }
no-such-seat = não existe o lugar { $seat }: { $last ->
        [0] este jogo só tem o lugar 0
       *[other] os lugares vão de 0 a { $last }
    }

in-file = { $path }: { $why }
file-unreadable = não é possível ler { $path }: { $why }
file-is-folder = { $path } é uma pasta; indica os ficheiros que contém
file-foreign-too-large = não contém registos nossos, e um ficheiro noutro formato tem no máximo { $max } MB
file-too-large = { $path } passa o limite de { $max } MB
file-not-text = { $path } não é texto UTF-8; guarda-o em UTF-8
file-no-text = é um ficheiro binário de um tipo que não lemos; se for texto, indica a sua codificação (Opções de importação no navegador; --encoding NOME na linha de comandos)
file-no-game = não contém partidas em nenhum dos formatos que lemos ({ $formats }); um registo precisa de uma linha como 'game: lasca'
file-unread = está no formato { $name }, que não lemos
file-unread-archive = é um arquivo { $name }; descomprime-o e usa os ficheiros que contém
file-unread-database = é uma base de dados SQLite; se for um histórico da Ludoteca, aponta LUDOTECA_HOME para a sua pasta e executa 'ludoteca export --all'
file-unread-openings = é uma lista de aberturas da Gomocup, e não de partidas; um match aceita-a como --openings
file-encoding-unknown = '{ $text }' não é uma codificação que conheçamos; algumas são utf-8, windows-1250, windows-1251, gbk, big5 e shift_jis
file-undecodable = um nome ou outro texto não pôde ser lido como { $encoding }; para o ler, indica a codificação do ficheiro, como windows-1250 ou gbk (Opções de importação no navegador; --encoding NOME na linha de comandos)
file-charset-unused = o ficheiro declara o conjunto de caracteres '{ $text }', mas foi todo lido como { $encoding }; se não for assim, indica a sua codificação (Opções de importação no navegador; --encoding NOME na linha de comandos)
file-line-skipped = '{ $text }' não pertence a nenhuma partida, e ficou de fora
file-mixed-formats = aqui começa uma partida noutro formato ({ $format }); põe-na num ficheiro à parte
file-first-of-many = esta é a primeira de { $count } partidas; importa o ficheiro para as teres todas
file-rules-fitted = o ficheiro não indica as regras, e as suas jogadas só servem para { $rules }
file-foul = derrota ({ $seat }) pela jogada ilegal { $text }: { $why }
file-result-conflict = o resultado do ficheiro é '{ $stated }', mas com as regras { $rules } as suas jogadas dão '{ $status }'; se foi jogada com outras regras, indica-as (Opções de importação no navegador; JOGO --file CAMINHO, ou import --game JOGO na linha de comandos)
file-warning-repeated = { $why }; { $count ->
        [one] o mesmo mais uma vez
       *[other] o mesmo mais { $count } vezes
    }
file-more-warnings = mais avisos, que não são mostrados: { $count }
format-unknown = uma partida de { $game } não pode ser escrita como '{ $text }'{ $hint }; os seus formatos são { $known }
record-unknown-field = um registo não tem o campo '{ $text }'{ $hint }; os campos são { $known }
record-no-colon = escreve dois pontos depois de { $key }
record-field-twice = { $key } já foi indicado na linha { $first }
record-field-unclear = isto foi tomado por parte da partida anterior; se for da seguinte, põe-no por baixo da sua linha 'game:'
record-bad-value = { $key } tem de ser { $expected }, e não '{ $text }'
record-expects-number = um número inteiro
record-expects-click = as jogadas antes do clique, os milissegundos desde a última e o clique, como 12/250/chord:c4
record-expects-step = uma mudança de tempo e de lugar que não saia do tabuleiro, como 20,-3,5
record-wasted-at = os cliques têm de seguir a ordem das jogadas, e não ser mais do que wasted-clicks conta
record-expects-switch = true ou false
record-expects-time = uma data e hora como 2026-03-14T15:09:00Z
record-expects-ending = resignation, time, forfeit ou adjudication, e depois o número do lugar que perdeu; ou, num empate, só agreement ou adjudication
record-expects-uuid = 32 algarismos hexadecimais, como o export os escreve
record-expects-clock = segundos, ou segundos+incremento, como 300+5, até 86400
record-time-left = 'time-left' precisa de uma linha 'clock' e de um número por lugar
record-expects-winners = none, ou números de lugares a partir de 0
record-version = este registo é da versão { $found }, e este programa lê as versões 1 a { $known }
record-no-game = o registo não diz qual é o jogo, como em 'game: lasca'
record-players = o número de jogadores do registo é { $found }, mas o de lugares do jogo é { $seats }
too-many-moves = uma partida tem no máximo { $max } jogadas
record-too-long = um registo passa o limite de { $max } MB
record-times = há { $times } tempos para { $moves } jogadas
record-opening-moves = a abertura não pode ser mais longa do que as { $moves } jogadas da partida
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
undo-after-time = uma derrota por tempo não pode ser anulada
undo-after-secrets = a partida não pode continuar, porque a sua análise mostra as cartas de todos
plain-pass = Passa o teclado a quem joga agora ({ $seat }) e carrega em Enter.

openings-none = não contém nenhuma abertura
openings-finished = esta abertura acaba a partida
openings-odd-offsets = os desvios vêm aos pares, dx,dy, e sobra um número
openings-off-board = o desvio { $offset } fica fora de um tabuleiro de { $size }

history-no-folder = não há nenhuma pasta onde guardar o histórico; define LUDOTECA_HOME
history-damaged = { $path } está danificado ou não é um histórico. Ficou intacto. Para começar um novo, executa 'ludoteca export --all > rescued.txt' para tirar as partidas que restem, afasta o ficheiro e importa-as
history-lost = { $path } está danificado ou não é um histórico, e não é possível ler nenhuma partida. Ficou intacto; afasta-o para começar um novo
history-read-only = { $path } ou a sua pasta é só de leitura, por isso o histórico pode ser lido mas não alterado
history-salvaged = { $path } está danificado e ficou intacto. Partidas que foi possível ler: { $saved }. { $lost ->
        [0] Não consta que alguma se tenha perdido.
       *[other] Perdidas, por número: { $ids }.
    } Para as recuperar, executa 'ludoteca export --all > rescued.txt', afasta o ficheiro danificado e executa 'ludoteca import rescued.txt'
history-unreadable = não é possível ler a partida { $id } ({ $why }). Para a reparar, executa 'ludoteca export { $id } > game.txt', corrige esse ficheiro e importa-o; ou apaga-a com 'ludoteca delete { $id }'
history-record-erased = parte do seu registo foi apagada
history-no-games = não há partidas em { $path }; se o teu histórico está noutra pasta, define LUDOTECA_HOME
history-not-saved = Não foi possível guardar { $count ->
        [one] uma partida
       *[other] { $count } partidas
    }: { $why }.
history-rescued = Nada se perdeu. Quando o histórico voltar a funcionar, executa 'ludoteca import' com este ficheiro: { $path }
history-rescued-below = Copia as linhas abaixo para um ficheiro. Quando o histórico voltar a funcionar, executa 'ludoteca import' com ele.
history-newer = { $path } é de uma versão mais recente da Ludoteca. Ficou como estava; atualiza o programa para o abrir
history-failed = { $path }: { $why }
history-no-such-game = o histórico não tem a partida { $id }
history-in-use = a partida { $id } está a ser jogada noutra janela; sai dela lá primeiro
history-at-table = a partida { $id } está a ser jogada por visitantes no navegador, e só pode continuar na mesa deles
history-none-unfinished = não há nenhuma partida tua por acabar
history-finished = a partida { $id } já acabou; vê-a com 'ludoteca show --id { $id }'
history-foreign-bot = '{ $bot }' não é um bot incluído, e um nome guardado nunca inicia um programa; indica o adversário com 'ludoteca resume { $id } --vs BOT'
history-empty = Ainda não há nada aqui.
history-empty-for = Não há nada aqui de { $game }.
history-no-times = Ganha um jogo de Campo Minado, e o teu tempo fica aqui.
history-more = { $shown } de { $count } partidas; --limit N mostra mais.
history-imported = { $stored ->
        [0] Nenhuma partida nova foi guardada
        [one] Guardada como partida { $numbers }
       *[other] Guardadas { $stored } partidas, com os números { $numbers }
    }{ $known ->
        [0] .
        [one] ; uma já existia.
       *[other] ; { $known } já existiam.
    }{ $updated ->
        [0] {""}
       *[other] {" "}Atualizadas ou reparadas, por número: { $ids }.
    }{ $skipped ->
        [0] {""}
       *[other] {" "}Ignoradas por terem erros: { $skipped }.
    }
import-refused = nada foi guardado{ $good ->
        [0] {""}
       *[other] ; com --skip-bad seriam guardadas as partidas boas ({ $good })
    }
import-warning-shared = { $why }; o mesmo acontece com { $count ->
        [one] mais um ficheiro
       *[other] mais { $count } ficheiros
    }
delete-title = Apagar
delete-question = { $count ->
        [one] Apagar para sempre a partida { $id }?
       *[other] Apagar para sempre estas { $count } partidas?
    }
delete-prompt = { $question } (sim/não)
delete-done = { $count ->
        [0] Nada foi apagado.
        [one] A partida { $id } foi apagada.
       *[other] Foram apagadas { $count } partidas.
    }
hint-delete = apagar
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
history-studies-headings =
    N.º
    Data
    Jogo
    Título
    Jogadas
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
solve-book = É o que diz o livro de aberturas resolvidas.
solve-line = Contra uma defesa teimosa: { $line }
solve-moves =
    { $count ->
        [one] Jogada vencedora: { $moves }
       *[other] Jogadas vencedoras: { $moves }
    }
solve-value = Valor, com { $seat } como Esquerda: { $value }
solve-value-long = O valor é demasiado longo para se escrever.
solve-heat = Média { $mean }, temperatura { $temperature }.
solve-odds-legend = A probabilidade de mina, em percentagem: o é casa segura, * mina e . casa aberta. Disposições possíveis: { $layouts }.
