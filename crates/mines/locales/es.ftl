### Model-made translation of en.ftl.

mines-title = Buscaminas
mines-summary = Abre todas las casillas seguras; los números cuentan las minas vecinas
mines-seat-0 = Jugador
mines-move-help = c4 abre una casilla, flag:c4 pone o quita una bandera y chord:c4 despeja alrededor de un número que ya tiene sus banderas. f c4 y c c4 hacen lo mismo.
mines-move-chord = el despeje en { $square }
mines-legend = # es una casilla tapada y F, una bandera. Minas: { $mines }, banderas: { $flags }.
mines-legend-won = + es una mina que no has tocado.
mines-legend-lost = ! es la mina que ha explotado, * otra mina y X una bandera equivocada.
mines-ended-hit = se abrió una mina en { $square }
mines-ended-wrong-flag = se abrió una mina en { $square }, y la bandera de { $flag } estaba mal puesta
mines-rules =
    Algunas de las casillas tapadas esconden minas. Para ganar, abre todas las demás. Si abres una mina, pierdes.

    Una casilla abierta muestra cuántas de sus ocho vecinas son minas. Si no tiene ninguna alrededor, sus vecinas se abren solas. Salvo que elijas otra cosa, la primera casilla que abres es de esas.

    Una bandera marca una casilla donde crees que hay una mina, e impide abrirla. Las banderas son solo apuntes: puedes ganar sin poner ninguna.

    Cuando un número tiene alrededor tantas banderas como indica, puedes despejarlo: se abren de golpe todas sus otras vecinas. Si alguna de esas banderas estaba mal puesta, se abre una mina.

mines-option-size = La anchura y la altura del tablero
mines-option-mines = Las minas, que deben dejar sitio para empezar
mines-option-start = La primera casilla que se abre es un cero, una segura o una cualquiera
mines-option-guess = Si puede hacer falta adivinar, o basta la lógica desde la primera casilla
mines-preset-beginner = 9x9 con 10 minas
mines-preset-intermediate = 16x16 con 40 minas
mines-preset-expert = 30x16 con 99 minas
mines-too-many = un tablero de { $size } admite de 0 a { $max } minas, no { $mines }{ $start ->
        [zero] , si la primera casilla abre una zona
       *[other] {""}
    }

mines-not-a-move = «{ $text }» no es una jugada: escribe c4, flag:c4 o chord:c4
mines-already-open = { $square } ya está abierta
mines-flagged = una bandera protege { $square }; quítala antes con flag:{ $square }
mines-chord-on-closed = para despejar hace falta un número, y { $square } no está abierta
mines-chord-flags = el { $number } de { $square } tiene { $flags ->
        [one] una bandera
       *[other] { $flags } banderas
    } alrededor, y para despejar necesita justo { $number }
mines-chord-opens-nothing = no queda nada que abrir alrededor de { $square }
mines-position-shape = una posición se escribe con sus filas unidas por /, un espacio y el número de minas, como en «1??/???/??? 2»
mines-position-count = el total de minas, { $mines }, supera al de casillas tapadas, { $closed }
mines-position-other-count = el número de minas de la posición es { $found }, pero el del juego es { $mines }
mines-layout-unfit = la distribución de las minas no encaja con los números de la posición
mines-position-impossible = ninguna distribución de las minas encaja con los números de esta posición
mines-position-no-room = ninguna distribución encaja: { $square } muestra un { $number }, pero { $closed ->
        [0] no tiene vecinas tapadas
        [one] solo tiene una vecina tapada
       *[other] solo tiene { $closed } vecinas tapadas
    }
mines-position-too-few = ninguna distribución encaja: los números exigen un total de minas de al menos { $least }, no { $mines }
mines-position-too-many = ninguna distribución encaja: los números admiten un total de minas de { $most } como máximo, no { $mines }
mines-position-other-total = ninguna distribución encaja: los números admiten más minas o menos, pero no exactamente { $mines }
mines-position-contradiction = ninguna distribución encaja: el { $number } de { $square } contradice los números cercanos
mines-position-too-hard = los números de esta posición están demasiado enredados para contar sus distribuciones con 100 MB
mines-out-of-time = no ha dado tiempo a contar las distribuciones de esta posición
mines-no-board = no ha dado tiempo a encontrar un tablero de { $size } con { $mines } minas que se resuelva sin adivinar; prueba con menos minas

mines-file-size = los lados de un tablero miden de 1 a 255
mines-file-off-board = x = { $x }, y = { $y } está fuera del tablero de { $size }
mines-not-laid = las minas de esta partida aún no se han colocado
mines-id-shape = un ID de partida es WxH:X,Y,uHEX o WxH:X,Y,mHEX, donde X,Y, puede faltar
mines-id-seed = esto es una semilla aleatoria, que solo el generador de Tatham sabe convertir en un tablero; copia en su lugar el ID de la partida (Game > Specific)
mines-id-unlaid = este ID se copió antes del primer clic, cuando el tablero aún no tenía minas; abre una casilla y vuelve a copiarlo
mines-id-length = el ID de un tablero de { $size } tiene { $wanted } cifras hexadecimales, no { $found }
mines-id-first-mine = la primera casilla del ID, { $square }, es una mina
mines-mbf-length = un archivo MBF de { $mines } minas tiene { $wanted } bytes, no { $found }
mines-mbf-twice = el archivo MBF repite la mina de x = { $x }, y = { $y }
mines-mine-size = la primera línea dice { $size }, pero las filas dan { $found }

mines-number-on = el { $number } de { $square }
mines-so-safe = { $squares } { $count ->
        [one] es segura
       *[other] son seguras
    }
mines-so-mines = { $squares } { $count ->
        [one] es una mina
       *[other] son minas
    }
mines-so-both = { $safe } y { $mines }
mines-rule-met = { $numbers } { $count ->
        [0] no toca ninguna mina
        [one] ya toca su mina en { $squares }
       *[other] ya toca sus minas en { $squares }
    }, así que { $so }
mines-rule-full = { $numbers } solo toca tantas casillas cerradas como minas, así que { $so }
mines-rule-overlap = { $first } y { $second } solo cuadran a la vez con { $shared ->
        [one] una mina
       *[other] { $shared } minas
    } en las casillas que comparten, así que { $so }
mines-rule-group = en todas las formas de cuadrar { $numbers } resulta que { $so }
mines-rule-count = { $left ->
        [0] ya se conocen todas las minas, así que
        [one] aparte de las que prueban los números, queda una mina y, en cualquier sitio que le dejen los números,
       *[other] aparte de las que prueban los números, quedan { $left } minas y, se repartan como se repartan según los números,
    } { $so }
mines-squares-and-more = { $squares } y { $more } más
mines-why-safe = { $square } es segura en todas las distribuciones posibles
mines-why-first = aún no se sabe nada; empieza cerca de una esquina, donde es más fácil que se abra una zona y seguir desde ella
mines-why-unflag = una bandera protege { $square }, y hay que quitarla para poder abrir la casilla
mines-first-is-safe = aún no hay ninguna casilla abierta, y la primera será segura, esté donde esté
mines-why-rough = no se han podido contar las distribuciones; a ojo, { $square } es la casilla más segura
mines-why-safest = ninguna casilla es segura del todo; { $square } es la que más, con un riesgo de { $risk }
mines-why-unavoidable = ningún otro número puede ayudar aquí, así que lo mejor es probar ya con { $square }, con un riesgo de { $risk }
mines-why-promising = ninguna casilla es segura del todo; { $square } tiene un riesgo de { $risk } y es la apuesta con la que la búsqueda espera ganar más veces
mines-why-endgame = ninguna casilla es segura del todo; { $square } gana en { $wins } de las { $layouts } distribuciones posibles, y ninguna gana en más

mines-why-hunch = no ve ninguna casilla segura, y prueba suerte

mines-coach-see-numbers = cerca de los números resaltados hay una casilla segura del todo
mines-coach-see-mine = los números resaltados muestran dónde tiene que haber una mina
mines-fact-count = este tablero tiene { $count ->
        [one] una mina
       *[other] { $count } minas
    }
mines-coach-see-count = hay una casilla segura del todo, pero para verla tienes que contar las minas que quedan
mines-coach-see-guess = ninguna casilla es segura del todo, así que tienes que adivinar
mines-coach-given = otros números indican que hay { $count ->
        [one] una mina
       *[other] minas
    } en { $squares }
mines-coach-mine = los números indican que { $square } es una mina
mines-coach-needless = abrir { $square } fue probar suerte, con un riesgo de { $risk }, y no hacía falta
mines-coach-guess = había que adivinar, y { $square } tenía un riesgo de { $risk }
mines-coach-uncounted = no ha dado tiempo a contar las distribuciones, así que la jugada no se valora
mines-overlay = Riesgos
mines-overlay-legend = la probabilidad de mina, en porcentaje: 0 es segura y *, una mina

mines-bot-quick = Abre la casilla más segura
mines-bot-master = Juega a ganar: calcula antes de adivinar y resuelve el final con exactitud

mines-figure-flags = Cada bandera está donde un número no deja otra opción.
mines-figure-number = El 1 de la esquina de los números solo toca una casilla tapada, así que esa es una mina.
mines-figure-chord = Con esa mina marcada, al despejar el 1 de encima se ha abierto la casilla de al lado.

mines-option-size-label = Tablero
mines-option-mines-label = Minas
mines-option-start-label = Primera casilla
mines-option-start-zero = Abre una zona
mines-option-start-safe = Es segura
mines-option-start-any = Puede ser mina
mines-option-guess-label = Adivinar
mines-option-guess-allowed = A veces
mines-option-guess-never = Nunca
mines-preset-beginner-label = Principiante
mines-preset-intermediate-label = Intermedio
mines-preset-expert-label = Experto
