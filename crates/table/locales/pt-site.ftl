# What only the static site says.

site-secrets-need-server = um link não consegue esconder uma mão. Para partilhares este aparelho, abre as Opções e põe uma pessoa em cada lugar. Jogar à distância precisa de um servidor: instala a Ludoteca num computador e executa «ludoteca serve --lan»
site-clock-needs-server = para jogar com relógio contra um amigo à distância é preciso um servidor: instala a Ludoteca num computador e executa «ludoteca serve --lan»
site-link-needs-you = numa partida por link, um dos lugares tem de ser teu
site-device = Para levares as tuas partidas, exporta-as aqui e importa o ficheiro no outro dispositivo. Uma partida por link continua lá quando abres o último link do teu amigo. Um só histórico para vários dispositivos precisa de um servidor: instala a Ludoteca num computador e executa:
site-privacy = Não há contas. As tuas partidas ficam neste navegador e nada é enviado para lado nenhum. Um link que partilhes leva a sua partida e os nomes dos jogadores.
site-history = Estas partidas só estão neste navegador, que as pode apagar para libertar espaço ou após uma longa ausência. Exporta-as para teres uma cópia.
site-not-stored = O armazenamento deste navegador está cheio ou não é permitido aqui. Podes continuar a jogar, mas as novas jogadas perdem-se ao fechar ou recarregar esta página. Para as guardares, exporta-as no Histórico.
site-unreachable = Não foi possível descarregar uma parte do jogo. Verifica a ligação e recarrega a página.
site-old-browser = Este navegador é demasiado antigo para a Ludoteca. Atualiza-o ou experimenta outro.
site-other-tab = Esta partida está aberta noutro separador. Toca aqui para continuares neste.
site-share = Partilhar
site-share-title = Quem tiver este link vê a partida nesta jogada
site-game-link = O link para esta partida
site-send = Enviar…
site-send-move = Envia este link ao teu amigo. Ele faz a sua jogada e envia-te um novo link.
site-send-result = Envia este link para o teu amigo ver como acabou.
site-shared-game = Partida partilhada
site-keep = Juntar ao meu histórico
site-bad-link = Este link está incompleto ou foi alterado. Pede-o de novo e copia-o todo.
site-move-first = Estás a jogar com um amigo por link. Depois de cada jogada tua, recebes um link para lhe enviar.
site-link-joined = jogas com { $seat }. Depois da tua jogada, recebes um link para enviar de volta
site-link-old = esse link é antigo, por isso esta é a partida tal como está agora
site-link-differs = este link tem jogadas diferentes das da tua partida, por isso fica guardado como outra partida. A tua continua no Histórico
site-no-such-table = Esta partida não está neste navegador. Para enviar uma partida a alguém, usa o link da sua página e não a barra de endereços.
