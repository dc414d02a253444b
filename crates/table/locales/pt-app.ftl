### Model-made translation of en-app.ftl.

app-title = Ludoteca
app-motto = cinco jogos clássicos
sentence = { $text }.
seat-by-order = Jogador { $number }
seat-with-colour = { $seat } ({ $colour })
seat-swapped = as cores foram trocadas. { $seat }: { $colour }
window-too-small = A janela tem de ter pelo menos { $width }x{ $height }.
alert-title = Aviso
list-place = { $place } de { $count }

menu-play = Jogar
menu-play-about = Uma nova partida, contra um bot ou um amigo
menu-continue = Continuar
menu-continue-about = Retoma uma partida que deixaste a meio
menu-history = Histórico
menu-history-about = Revê as tuas partidas, resultados e melhores tempos
menu-rules = Regras
menu-rules-about = Como se joga cada jogo
menu-browser = Abrir no navegador
menu-browser-about = Os mesmos jogos e histórico, com tabuleiros desenhados
menu-language = Idioma
menu-about = Sobre
menu-about-about = Quem inventou estes jogos e o que inspirou o programa
menu-quit = Sair

browser-opened =
    Os jogos estão abertos no teu navegador. Se não apareceu nenhuma janela, abre este link:

    { $link }

    Ficam disponíveis até saíres desta aplicação, e só neste computador. Para convidar um amigo na tua rede, executa: ludoteca serve --lan
browser-failed = O servidor não arrancou: { $why }.

about =
    Ludoteca { $version }: cinco jogos clássicos, os seus bots e uma arena. É software livre, com a licença MIT ou a Apache 2.0.

    O Snort foi inventado por Simon Norton, e o Lasca por Emanuel Lasker. O Campo Minado, a Brisca e o Gomoku são de todos.

    Cada um destes jogos foi inspirado no programa de alguém:

    Snort         um programa em Prolog da Universidade do Porto
    Lasca         ptoffy/Lasca
    Campo Minado  um Campo Minado escrito em Haskell
    Brisca        anselmobd/baralla, com seis bots para enfrentares
    Gomoku        DW0RKiN/Gomoku, 244 bytes para o ZX Spectrum

setup-start = Começar a partida
setup-variant = Variante
setup-standard = Habitual
setup-custom = À tua medida
setup-on = Sim
setup-off = Não
setup-person = Uma pessoa
setup-person-about = Em cada lugar pode jogar uma pessoa ou um bot
setup-bot-about = { $about }. Enter define os limites, como em { $name }:ms=100
setup-name = Nome
setup-no-name = nenhum
setup-name-about = Cada nome tem os seus resultados no histórico
setup-hints = Dicas
setup-hints-about = Se se pode pedir ajuda ao treinador numa partida entre pessoas
setup-clock = Relógio
setup-clock-about = O tempo de cada jogador, e o que cada jogada lhe acrescenta. Enter define outro em segundos, como 90+5
setup-clock-minutes = { $minutes } min + { $increment } s
setup-clock-seconds = { $seconds } s + { $increment } s

tab-games = Partidas
tab-results = Resultados
tab-times = Recordes

status-laying = A pôr as minas…
status-thinking = { $seat }: a pensar…
status-moving = { $seat }: a jogar
status-paused = Em pausa
status-unsaved = Por guardar!
replay-status = Jogada { $place } de { $count } · { $status }
not-your-turn = não é a tua vez
nothing-to-redo = não há nenhuma jogada para refazer
prompt-move = Jogada:
resign-title = Desistir
resign-question = Desistir desta partida?
resign-question-seat = Desistir como { $seat }?
rematch-title = Nova partida
rematch-question = Deixar esta partida para depois e começar outra?
pass-title = Passa o teclado
pass-text = { $player }, é a tua vez ({ $seat }). Os outros não podem olhar.
pass-text-unnamed = { $seat }, é a tua vez. Os outros, não olhem.
bot-forfeits = { $seat }, derrota por falta: { $why }
bot-never-started = a partida está em pausa porque o programa de { $seat } não arrancou: { $why }
bot-fault = o bot falhou ({ $why })
bot-last-lines = { $what }. As suas últimas linhas: { $lines }

panel-clock = { $time }  { $seat }
panel-moves = Jogadas
panel-choices = As tuas jogadas
panel-more = e mais { $count } (Tab)
panel-assisted = (com ajuda)
panel-risks-small = Quanto mais vermelho, maior o risco. O canto superior direito tem o valor sob o cursor.

key-enter = Enter
key-escape = Esc
key-home = Home
key-end = End
key-tab = Tab
key-space = Espaço

keys-title = Teclas
keys-stones =
    Setas, hjkl     mover o cursor
    Enter, clique   pôr uma peça; ou escreve a casa, como d4
keys-alone =
    :               escrever uma jogada, como :n4 ou :flag n4
    V               correr contra um nível ou o teu recorde
    P               depois do jogo, o seu ritmo
    H, O            uma dica (outra vez: a jogada); mostrar o risco
    v, A            analisar uma partida terminada; estudá-la
    u, r            anular, refazer
    n               novo tabuleiro; o atual conta como perdido
    q, Esc          o menu; a partida fica em Continuar
    Ctrl-C          sair
keys-game =
    :               escrever uma jogada
    H               uma dica (outra vez: a jogada)
    L             ver no tabuleiro a linha da dica
    v, A            analisar uma partida terminada; estudá-la
    u, r            anular, refazer
    Espaço          fazer o bot jogar já
    p               pôr em pausa uma partida entre bots
    R               desistir
    N               nova partida; n também serve, depois do fim
    q, Esc          o menu; a partida fica em Continuar
    Ctrl-C          sair

hint-autoplay = correr
hint-back = voltar
hint-board = tabuleiro
hint-cancel = cancelar
hint-change = mudar
hint-choose = escolher
hint-close = fechar
hint-continue = continuar
hint-done = feito
hint-first = início
hint-hint = dica
hint-hurry = joga já
hint-keys = teclas
hint-last = fim
hint-menu = menu
hint-next = avançar
hint-next-fault = próximo erro
hint-line = ver a linha
hint-better-line = linha melhor
hint-summary = resumo
hint-lesson = lição
hint-next-level = subir nível
hint-next-list = outra lista
hint-no = não
hint-options = jogadores e opções
hint-pause = pausa
hint-previous = recuar
hint-quit = sair
hint-redo = refazer
hint-rematch = desforra
hint-replay = rever
hint-resign = desistir
hint-restart = novo campo
hint-retry = corrigir
hint-review = análise
hint-rules = regras
hint-show-cards = ver as cartas
hint-start = começar
hint-try = jogar daqui
hint-type = escrever
hint-type-move = escrever
hint-undo = anular
hint-yes = sim
