### Model-made translation of en-web.ftl.

page-theme = Mudar entre claro e escuro
page-close = Fechar
page-cancel = Cancelar
page-unreachable = O servidor não responde. Verifica a ligação e tenta outra vez.
page-fault = Esta página tem uma falha; a ligação está boa. Experimenta recarregá-la.
page-dead-end = Nada para mostrar
page-missing = Essa página não existe.
page-to-games = Ver os jogos
page-about = Sobre a Ludoteca
page-privacy = Não há contas. Este navegador guarda um código aleatório, no seu armazenamento e num cookie, com que mantém os seus lugares e encontra as suas partidas. Quem gere este servidor pode ver todas as partidas que nele se jogam.

page-welcome = Cinco jogos clássicos
page-welcome-more = Joga contra um bot, ou envia um link a um amigo. Não precisas de te registar.
page-with-friend = Com um amigo
page-options = Opções
page-at-move = jogada { $count }
page-no-move-yet = ainda sem jogadas
page-solved = Resolvido
page-waiting-tables = À espera de jogadores
page-open-seats = { $count ->
        [one] { $count } lugar livre
       *[other] { $count } lugares livres
    }
page-rules-of = Como jogar { $game }
page-play-game = Jogar { $game }
page-new = Nova partida de { $game }
page-players = Jogadores
page-width = Largura
page-height = Altura
page-out-of-range = { $label }: escreve um número inteiro de { $min } a { $max }.
page-seat-here = Uma pessoa, neste aparelho
page-seat-friend = Um amigo, por link
page-clock = Relógio
page-clock-help = O tempo de cada jogador, e o que cada jogada lhe acrescenta
page-clock-choice = { $minutes } min + { $seconds } s
page-your-name = O teu nome
page-optional = Opcional

page-invite = Convidar
page-invite-friend = Envia este link a um amigo
page-invite-watch = Quem tiver este link pode ver a partida
page-link = O link desta mesa
page-copy = Copiar
page-copied = O link foi copiado.
page-qr = O link em código QR
page-loopback = Só este computador pode abrir o link. Para deixar entrar os telemóveis da tua rede, inicia o servidor com:
page-lan = ludoteca serve --lan
page-which-bot = O bot
page-seat-bot = Pôr um bot a jogar
page-invited = Tens um convite de { $name } para jogar
page-seat-free = Há um lugar à tua espera
page-time-control = Cada jogador tem { $minutes ->
        [one] { $minutes } minuto.
       *[other] { $minutes } minutos.
    }
page-increment = Cada jogada acrescenta { $seconds ->
        [one] { $seconds } segundo.
       *[other] { $seconds } segundos.
    }
page-sit = Jogar como { $seat }
page-sit-with = Jogar como { $seat }, com { $partner }
page-change-seat = Mudar para aqui
page-stand = Deixar o lugar
page-remove-bot = Tirar o bot
page-add-person = Juntar uma pessoa neste aparelho
page-their-name = O nome da pessoa
page-add-as = Juntar como { $seat }
page-cover = Pôr um bot a jogar
page-covered = entretanto joga um bot

page-connecting = A ligar…
page-connected = Ligado
page-reconnecting = A ligar de novo…
page-too-much-waiting = Há demasiadas jogadas à espera do servidor. Serão enviadas quando ele responder.
page-unsaved = O servidor não consegue guardar esta partida agora. Ela continua, e será guardada quando o problema se resolver.
page-watchers = { $count ->
        [one] { $count } espectador
       *[other] { $count } espectadores
    }
page-watching = Estás a ver a partida.
page-you = Tu
page-bot = { $name ->
        [random] Bot aleatório
        [mcts] Bot Monte Carlo
        [master] Bot mestre
        [minimax] Bot calculista
        [memory] Bot que conta cartas
        [network] Rede neuronal
        [quick] Bot rápido
        [spectrum] Bot do Spectrum
       *[other] Bot { $name }
    }
page-bot-baralla = Baralla { $version }
page-open-seat = Lugar livre
page-away = ausente
page-waiting = { $count ->
        [one] À espera de um jogador
       *[other] À espera de { $count } jogadores
    }
page-your-turn = É a tua vez
page-you-won = Ganhaste
page-cleared = Campo limpo
page-ending-resignation = Desistência: { $who }.
page-ending-time = Tempo esgotado: { $who }.
page-ending-forfeit = Derrota por falta: { $who }.
page-ending-agreement = Os jogadores chegaram a acordo.
page-ending-adjudication = A partida não foi jogada até ao fim.
page-low-time = Faltam dez segundos.
page-played = { $who }: { $move }.
page-new-game = Nova partida.
page-taken-back = { $count ->
        [one] Foi anulada uma jogada.
       *[other] Foram anuladas { $count } jogadas.
    }
page-rematch = Desforra
page-take-back = Anular
page-replay = Ver as jogadas
page-zoom = Ampliar
page-sound = Som
page-offer-takeback = { $who } pede para anular { $count ->
        [one] uma jogada.
       *[other] { $count } jogadas.
    }
page-offer-rematch = { $who } propõe uma desforra.
page-asked-takeback = Pediste para anular { $count ->
        [one] uma jogada.
       *[other] { $count } jogadas.
    }
page-asked-rematch = Propuseste uma desforra.
page-offer-waiting = { $count ->
        [one] { $names } ainda não aceitou.
       *[other] { $names } ainda não aceitaram.
    }
page-offer-waiting-too = { $count ->
        [one] { $names } também ainda não aceitou.
       *[other] { $names } também ainda não aceitaram.
    }
page-offer-gone = A tua proposta foi recusada ou retirada.
page-accept = Aceitar
page-decline = Recusar
page-keyboard = Jogar com o teclado
page-type-move = Escreve uma jogada

page-hint = Dica
page-show-move = Mostrar a jogada
page-coach-thinking = O treinador está a pensar…
page-next-level = Próximo nível
page-nothing-judged = Não há nenhuma jogada para analisar.
page-mistakes-left = Jogada { $number } · { $count ->
        [0] o último erro
        [one] falta mais um erro
       *[other] faltam mais { $count } erros
    }

page-board = O tabuleiro
page-empty = livre
page-place-here = Jogar em { $square }
page-keys-stones = As setas percorrem o tabuleiro, e Enter põe uma peça.

page-history-all = Como este servidor é teu, vês todas as partidas do histórico.
page-history-own = Estas são as partidas deste navegador. O link que o servidor dá ao dono mostra-as todas.
page-which-game = O jogo
page-all-games = Todos os jogos
page-moves = { $count ->
        [one] { $count } jogada
       *[other] { $count } jogadas
    }
page-more = Mostrar mais
page-import = Importar
page-import-options = Opções de importação
page-import-as-stated = Como diz o ficheiro
page-import-encoding = Codificação dos nomes
page-import-skip = Ignorar as partidas ilegíveis
page-encoding-western = Europa Ocidental
page-encoding-central = Europa Central
page-encoding-cyrillic = Cirílico
page-encoding-baltic = Báltico
page-import-nothing = Nada deste ficheiro foi guardado.
page-import-many = { $done } de { $count } ficheiros lidos. Jogos novos: { $stored }. Já existiam: { $known }.
page-import-options-set = Opções de importação (em uso: { $count })
page-export = Exportar
page-export-all = Exportar tudo
page-exported = Tudo exportado, exceto as partidas por acabar que têm cartas ou minas escondidas.
page-game-number = Partida { $id }
page-place = Jogada { $place } de { $count }
page-position = A posição
page-first = O início
page-previous = Recuar uma jogada
page-autoplay = Reproduzir
page-next = Avançar uma jogada
page-last = O fim

page-device = Usar noutro aparelho
page-device-help = Abre este link no teu outro aparelho. Os dois ficam com as mesmas partidas e os mesmos lugares.
page-device-secret = Guarda este link em segredo. Quem o tiver pode jogar por ti, ver as tuas cartas e apagar as tuas partidas.
page-device-link = O teu link secreto
page-device-loopback = Só este computador chega ao servidor. Para deixar entrar outros aparelhos da tua rede, inicia-o com:
page-device-question = Partilhar as partidas com o aparelho que criou este link?
page-device-caution = Os dois ficam com as mesmas partidas e os mesmos lugares, incluindo os que este navegador tem agora. Continua só se foste tu que criaste o link.
page-device-agree = Partilhar
page-device-done = { $count ->
        [0] Os dois aparelhos já partilham as partidas.
        [one] Os dois aparelhos já partilham as partidas, incluindo uma deste navegador.
       *[other] Os dois aparelhos já partilham as partidas, incluindo { $count } deste navegador.
    }
page-device-same = Este navegador já tem as partidas desse link.
page-link-failed = Este link não funcionou
page-device-unknown = O servidor não tem partidas para ele, por isso pode estar mal escrito. Nada mudou. Cria o link outra vez, no aparelho que tem as tuas partidas.
page-owner-unknown = Não é o link do dono deste servidor: está mal escrito ou já não é válido. Nada mudou. O servidor mostra o link certo ao iniciar.
