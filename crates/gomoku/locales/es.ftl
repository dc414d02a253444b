### Model-made translation of en.ftl.

gomoku-title = Gomoku
gomoku-summary = Cinco en raya, en un tablero normal o con los bordes unidos
gomoku-seat-0 = Negras
gomoku-seat-1 = Blancas
gomoku-move-help = Una jugada es un punto, como h8.
gomoku-legend = X son las negras y O, las blancas.
gomoku-legend-forbidden = # está prohibido para las negras.
gomoku-overline = { $length } en raya no ganan: tienen que ser cinco justas.
gomoku-closed-five = Un cinco con los dos extremos tapados no gana.
gomoku-row = Línea de { $owner }: { $row }
gomoku-last-turn = A las blancas les queda una jugada, y si hacen cinco empatan.
gomoku-ended-row = las { $seat } hicieron { $count } en raya, de { $first } a { $last }
gomoku-ended-unanswered = las negras hicieron cinco, y las blancas no lo lograron en su última jugada
gomoku-ended-answered = las negras hicieron cinco, y las blancas también en su última jugada
gomoku-ended-full = el tablero está lleno
gomoku-ended-forbidden = todos los puntos libres están prohibidos para las negras
gomoku-rules =
    Negras y blancas ponen por turnos una ficha en un punto vacío, y empiezan las negras. Gana quien primero tenga cinco fichas en raya: en horizontal, en vertical o en diagonal. Si se llena el tablero, hay empate.

    En el estilo libre, seis o más en raya también ganan. Con la regla exacta, no. En el renju solo les valen a las blancas, y las negras no pueden hacer con una ficha seis o más, dos cuatros ni dos treses abiertos, salvo que esa ficha haga también cinco. Esos puntos aparecen marcados. En el caro tienen que ser cinco justas, y no ganan si tienen una ficha rival en cada extremo. Por eso, una ficha justo más allá del otro extremo de una línea también puede pararla. El borde del tablero no tapa.

    En un tablero con los bordes unidos, una línea puede salir por un borde y seguir por el opuesto. Con la regla del último turno, las blancas juegan una vez más después del cinco de las negras, y empatan si también hacen cinco.

    Por lo general, cuatro en raya con los dos extremos libres ya no se pueden parar, así que tapa enseguida un tres abierto. Las partidas se ganan creando dos amenazas con una sola ficha.

    Con apertura libre las negras ganan por fuerza, así que las competiciones usan una regla de apertura. En swap2, un jugador pone una piedra negra, una blanca y otra negra. El otro elige negras, o elige blancas y juega, o añade una blanca y una negra y devuelve la elección. Las reglas del renju empiezan en el centro. En Taraguchi-10 el otro jugador puede cambiar de color tras cada una de las cinco primeras piedras, salvo que las negras ofrezcan diez quintas jugadas y las blancas elijan una. En Soosõrv-8 un jugador pone tres piedras, y el otro puede cambiar. Las blancas ponen la cuarta y dicen un número hasta ocho, y el otro puede cambiar. Las negras ofrecen ese número de quintas jugadas, y las blancas eligen una. No puede haber dos ofertas simétricas. En el renju se puede pasar cuando ya hay seis piedras, y si pasan los dos seguidos son tablas.

gomoku-option-size = La anchura y la altura del tablero
gomoku-option-rule = Si también ganan seis o más en raya. En el renju, las negras tienen jugadas prohibidas. En el caro, no gana un cinco con los dos extremos tapados
gomoku-option-wrap = Las líneas cruzan los bordes y siguen por el lado opuesto
gomoku-option-last-turn = Tras el cinco de las negras, las blancas juegan una vez más y empatan con un cinco
gomoku-preset-spectrum = El juego que DW0RKiN escribió para el ZX Spectrum en 244 bytes
gomoku-bot-spectrum = El rival de aquel programa, para tableros de bordes unidos: puntúa líneas y no busca
gomoku-spectrum-board = el bot spectrum necesita un tablero de bordes unidos, con lados de { $side } o más, como gomoku:spectrum
gomoku-best-lines = las líneas que pasan por { $square } suman { $score }, y ningún punto suma más
gomoku-bot-master = Busca a fondo, con una evaluación que aprendió jugando contra sí mismo
gomoku-option-eval = Qué valora una posición: la red, o solo las tablas de patrones
gomoku-plan-centre = el centro es lo que más sitio tiene alrededor
gomoku-plan-five = hace cinco en raya
gomoku-plan-blocks-five = ocupa un punto donde el rival haría cinco
gomoku-plan-closes-five = tapa el otro extremo de una línea, de modo que un cinco ahí no ganaría
gomoku-plan-two-ways = deja dos puntos que hacen cinco, y solo se puede tapar uno
gomoku-plan-four-three = hace a la vez un cuatro y un tres abierto
gomoku-plan-fours = empieza una serie de cuatros que gana
gomoku-plan-four = hace un cuatro, que obliga a responder
gomoku-plan-stops-three = bloquea el tres que se habría convertido en un cuatro abierto o en dos cuatros
gomoku-plan-double-three = hace dos treses abiertos a la vez
gomoku-plan-three = hace un tres abierto
gomoku-plan-searched = sacó la mejor puntuación en una búsqueda de profundidad { $depth }
gomoku-unproven = no se ha encontrado, dentro de los límites, una victoria forzada de ningún bando
gomoku-weights-widths = la red tiene { $channels } canales y { $hidden } unidades ocultas; debe tener 16, 32 o 64 canales, y 32, 64 o 128 unidades

gomoku-coach-see-five = puedes hacer cinco: sigue las fichas resaltadas
gomoku-coach-see-four = las fichas resaltadas de { $seat } amenazan con hacer cinco
gomoku-coach-see-three = las fichas resaltadas de { $seat } amenazan con un cuatro imparable
gomoku-coach-misses-five = pasa por alto cinco en raya
gomoku-coach-leaves-five = permite a { $seat } hacer cinco en { $square }
gomoku-coach-leaves-three = no responde a la amenaza en { $square }, que da a { $seat } dos formas de hacer cinco

gomoku-occupied = en { $square } ya hay una ficha de { $owner }
gomoku-foul-overline = las negras no pueden jugar en { $square }: harían seis o más en raya
gomoku-foul-double-four = las negras no pueden jugar en { $square }: harían dos cuatros a la vez
gomoku-foul-double-three = las negras no pueden jugar en { $square }: harían dos treses abiertos a la vez
gomoku-renju-wraps = el renju no se juega en un tablero de bordes unidos
gomoku-caro-last-turn = el caro no se juega con último turno
gomoku-position-two-fives = los dos bandos tienen cinco en raya, y eso exige la opción Último turno (last-turn=true)

gomoku-psq-header = un archivo .psq empieza por su tamaño, como en «Piskvorky 15x15, 11:11, 0»
gomoku-psq-move = «{ $text }» no es x,y ni x,y,ms en un tablero de { $size }, contando desde 1
gomoku-psq-rules = .psq no puede guardar una partida con wrap o last-turn; usa sgf o nuestro propio registro
gomoku-sgf-stray = «{ $text }» no puede ir aquí en un archivo SGF
gomoku-sgf-other-game = GM[{ $text }] es otro juego; el Gomoku es GM[4]
gomoku-sgf-rule = la regla RU[{ $text }] no es de las que jugamos: 0 (estilo libre), 1 (cinco justas), 4 (renju), 8 o 9 (caro)
gomoku-sgf-point = [{ $text }] no es un punto de un tablero de { $size }
gomoku-sgf-order = un bando juega dos veces seguidas, o se añaden fichas con la partida empezada
gomoku-sgf-go = esta es una partida de Go; si en realidad es de Gomoku, indica las reglas (Opciones de importación en el navegador; JUEGO --file RUTA, o import --game JUEGO en la línea de órdenes)
gomoku-sgf-left-out = se han omitido estas propiedades: { $names }
gomoku-lib-cut-short = la biblioteca de RenLib está cortada
gomoku-lib-version = la biblioteca usa la versión { $version } del formato de RenLib, más nueva que las que leemos
gomoku-lib-point = la biblioteca de RenLib está dañada tras { $moves } jugadas: la siguiente cae fuera del tablero
gomoku-file-rule-assumed = no conocemos la regla de «{ $text }», y la tomamos por estilo libre; para cambiarlo, indica las reglas (Opciones de importación en el navegador; JUEGO --file RUTA, o import --game JUEGO en la línea de órdenes)
gomoku-list-guessed = la lista no dice de qué juego es, y se ha tomado por Gomoku de estilo libre en 15x15; para cambiarlo, indica las reglas (Opciones de importación en el navegador; JUEGO --file RUTA, o import --game JUEGO en la línea de órdenes)

gomoku-figure-five = Las negras tienen cinco en raya.
gomoku-figure-wrap = Una línea que cruza el borde. El margen claro repite el lado opuesto del tablero.
gomoku-figure-double = La última ficha negra hace dos treses abiertos, y las blancas solo pueden tapar uno.

gomoku-option-size-label = Tablero
gomoku-option-rule-label = Regla
gomoku-option-rule-freestyle = Cinco o más
gomoku-option-rule-exact = Cinco justas
gomoku-option-rule-renju = Renju
gomoku-option-rule-caro = Caro
gomoku-option-rule-freestyle-caro = Caro, cinco o más
gomoku-option-wrap-label = Bordes unidos
gomoku-option-last-turn-label = Último turno
gomoku-preset-spectrum-label = Gomoku Spectrum
