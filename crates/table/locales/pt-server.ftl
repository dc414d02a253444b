### Model-made translation of en-server.ftl.

serve-address = A Ludoteca está em { $address }
serve-owner = O teu link pessoal, que também mostra todo o histórico: { $link }
serve-alone = Só este computador a pode abrir; --lan deixa entrar os telemóveis da tua rede. Ctrl-C desliga-a.
serve-shared = Para os amigos: { $address }

web-other-host = este servidor não responde pelo nome '{ $host }'; o dono pode permiti-lo com --public-url
web-other-origin = uma página de '{ $origin }' não pode usar este servidor; se esse for o endereço do próprio servidor, o dono tem de o indicar com --public-url
web-no-such-route = essa rota não existe; este servidor tem a versão 1, em /api/v1
web-wrong-method = esta rota não aceita esse método
web-malformed = não é possível ler o pedido: { $why }
web-no-token = para isto é preciso um token de POST /api/v1/visitors
web-history-failed = o servidor não consegue usar o histórico; o terminal dele diz porquê
web-unreadable-game = a partida { $id } está danificada e não pode ser lida; o terminal do servidor diz como a reparar
web-failed = o servidor falhou; tenta outra vez
web-no-such-table = essa mesa não existe. Confirma o link, ou pede um novo
web-seat-count = o número de lugares deste jogo é { $seats }, e não { $found }
web-unknown-bot = aqui não existe o bot '{ $text }'; este jogo tem { $known }
web-custom-bot = Um bot de quem gere este servidor
serve-custom-bot = O teu bot está na lista de adversários de cada jogo, como { $name }.
web-bot-option = aqui um bot só aceita ms, nodes e depth, e não '{ $text }'
web-which-exercise = indica o id de um jogo guardado e um ply, ou uma lesson e um number, ou um game; uma seed precisa de um grade (easy, medium ou hard) ou de um motif
web-which-result = um result é solved, helped ou missed
web-still-secret = esta partida ainda não acabou, e o registo revelaria os seus segredos

web-server-full = o servidor chegou ao limite de { $max } ligações; tenta mais tarde
web-address-full = o teu endereço chegou ao limite de { $max } ligações; fecha alguns separadores
web-tables-full = o servidor chegou ao limite de { $max } mesas abertas; tenta mais tarde
web-table-crowded = esta mesa chegou ao limite de { $max } ligações
web-too-fast = são demasiados pedidos de uma vez; espera uns segundos
web-busy = o servidor está ocupado com o histórico; tenta daqui a pouco
web-coach-busy = o treinador está ocupado; tenta daqui a pouco
web-too-large = isso passa o limite de { $max } bytes
web-bad-frame = uma mensagem é texto JSON com { $max } bytes no máximo
web-fell-behind = esta ligação atrasou-se demasiado; volta a ligar-te
web-board-too-large = um tabuleiro de { $size } é grande demais para o navegador, onde o limite é { $max } de lado
web-too-many-moves = uma partida no navegador tem no máximo { $max } jogadas
web-bot-too-slow = aqui um bot pode pensar no máximo { $max } ms
web-name-too-long = um nome tem no máximo { $max } caracteres
web-label-too-long = o nome de um bot ou uma nota tem no máximo { $max } caracteres
web-over-quota = as partidas de um visitante podem ocupar { $mb } MB neste servidor, e não há espaço para mais; apaga algumas, ou pede ao dono para aumentar --quota
web-history-full = este servidor não aceita mais partidas de visitantes, porque o histórico chegou a { $mb } MB; o dono pode apagar algumas ou aumentar --quota
web-bad-clock = um relógio tem de 1 a { $max } segundos, e ganha no máximo { $increment } por jogada
web-import-too-long = um ficheiro pode ter até { $max } partidas e levar até { $seconds } s a ler; divide-o, ou usa ludoteca import
web-export-too-large = isso passa o limite de { $max } partidas ou { $mb } MB; usa ludoteca export --all

web-no-hello = a primeira mensagem tem de ser um hello
web-not-seated = não tens lugar nesta mesa
web-seat-taken = esse lugar está ocupado
web-which-seat = ocupas vários lugares; levanta-te de um antes de ocupar outro
web-has-begun = a partida já começou, por isso os lugares não mudam
web-curtain-down = a mão está escondida; pede primeiro para a ver
web-not-begun = a partida começa quando todos os lugares estiverem ocupados
web-stale-move = a posição mudou depois de essa jogada ser escolhida
web-not-away = um bot só pode substituir quem saiu de uma mesa de três ou quatro
web-not-now = não é possível pedir isso agora
web-no-offer = essa proposta já não está de pé
