### Lasca's motifs. "It" is the move. An idea is what a first hint says to look for.

lasca-motif-blocks = no fim o outro lado fica bloqueado, sem jogadas
lasca-motif-shot = é um golpe: oferece uma peça que tem de ser capturada, e depois das capturas o seu lado fica a ganhar { $count ->
        [one] uma coluna
       *[other] { $count } colunas
    }
lasca-motif-exchange = oferece uma peça e recaptura logo, o que deixa o outro lado com menos uma coluna
lasca-motif-captures = quando as capturas acabam, o seu lado fica a ganhar { $count ->
        [one] uma coluna
       *[other] { $count } colunas
    }
lasca-motif-traps = encurrala a coluna em { $square }, que pode ser capturada faça o seu lado o que fizer
lasca-motif-promotes = faz um oficial em { $square }
lasca-motif-escapes = põe a salvo a coluna que estava atacada em { $square }
lasca-motif-covers = cobre a coluna em { $square }, que estava ameaçada
lasca-motif-prevents-shot = evita o golpe do outro lado, { $shot }, que dava uma peça para ganhar mais
lasca-motif-prepares-shot = prepara o golpe { $shot }, que dá uma peça para ganhar mais
lasca-motif-attacks = ameaça a coluna em { $square }, sem se deixar capturar
lasca-motif-restricts = tira ao outro lado { $count ->
        [one] uma jogada segura
       *[other] { $count } jogadas seguras
    }
lasca-motif-shelters = leva uma guarda fraca e os seus prisioneiros para a borda, onde nenhuma coluna pode ser saltada
lasca-motif-centralises = traz para o centro uma coluna forte, que pode perder uma peça e continuar a lutar
lasca-motif-hunts = aproxima um oficial de { $square }, onde uma só peça guarda o maior número de prisioneiros
lasca-motif-makes-room = dá ao seu lado { $count ->
        [one] mais uma jogada segura
       *[other] mais { $count } jogadas seguras
    }
lasca-motif-safe-move = aqui a maioria das jogadas oferece uma captura, e esta é { $count ->
        [one] a única que não o faz
       *[other] uma das { $count } que não o fazem
    }
lasca-motif-squeezes = { $count ->
        [0] não deixa ao outro lado nenhuma jogada
        [one] deixa ao outro lado uma só jogada
       *[other] deixa ao outro lado { $count } jogadas
    } que não ofereça uma captura
lasca-motif-frees = no jogo que se segue, liberta { $count ->
        [one] um prisioneiro
       *[other] { $count } prisioneiros
    }
lasca-motif-buries-officer = no jogo que se segue, captura um oficial e enterra-o sob uma coluna
lasca-motif-wins-column = no jogo que se segue, o seu lado fica a ganhar { $count ->
        [one] uma coluna
       *[other] { $count } colunas
    }
lasca-motif-forces-promotion = no jogo que se segue, um soldado passa e torna-se oficial
lasca-motif-stronger-columns = as trocas que se seguem deixam as suas colunas com guardas mais fortes face às do outro lado
lasca-motif-gets-blocked = depois de { $reply }, acaba com todas as colunas bloqueadas
lasca-motif-loses-exchange = permite { $reply }, e quando as capturas acabam o seu lado fica a perder { $count ->
        [one] uma coluna
       *[other] { $count } colunas
    }
lasca-motif-allows-shot = permite o golpe { $reply }: é preciso capturar, e depois das capturas o seu lado fica a perder { $count ->
        [one] uma coluna
       *[other] { $count } colunas
    }
lasca-motif-allows-exchange = permite { $reply }: é preciso capturar essa peça, e o outro lado recaptura e ganha uma coluna
lasca-motif-loses-piece = permite { $reply }, sem nada para recapturar
lasca-motif-gets-trapped = permite { $reply }, que encurrala uma coluna: nenhuma jogada evita a captura
lasca-motif-thin-guard = depois de { $reply }, cai uma guarda fraca, e uma só captura liberta { $count } prisioneiros do outro lado
lasca-motif-few-safe-moves = depois de { $reply }, fica sem jogadas seguras: { $count ->
        [0] todas
        [one] todas menos uma
       *[other] todas menos { $count }
    } oferecem uma captura
lasca-motif-loses-officer = no jogo depois de { $reply }, um oficial é capturado e fica enterrado sob uma coluna adversária
lasca-motif-loses-column = no jogo depois de { $reply }, o seu lado fica a perder { $count ->
        [one] uma coluna
       *[other] { $count } colunas
    }
lasca-motif-loses-prisoners = no jogo depois de { $reply }, o outro lado liberta { $count ->
        [one] um prisioneiro
       *[other] { $count } prisioneiros
    }
lasca-motif-allows-promotion = no jogo depois de { $reply }, um soldado adversário passa e torna-se oficial
lasca-motif-weaker-columns = as trocas depois de { $reply } deixam as suas colunas com guardas mais fracas face às do outro lado
lasca-idea-capture = segue cada captura até ao fim e conta as colunas
lasca-idea-later = prepara uma troca que acabe a teu favor
lasca-idea-moves = tira ao outro lado as jogadas seguras
lasca-idea-trap = procura uma coluna que não tenha para onde fugir
lasca-idea-officer = procura maneira de fazer um oficial
lasca-idea-danger = uma das tuas colunas está a ser atacada
lasca-idea-prevent = o outro lado tem um golpe preparado: evita-o
lasca-idea-attack = procura uma forma segura de ameaçar uma coluna
lasca-idea-place = as colunas fortes vão para o centro, e as guardas fracas para a borda
lasca-idea-hunt = vai atrás da guarda mais fraca do outro lado
lasca-idea-room = abre espaço, para não ficares sem jogadas seguras
lasca-idea-safe = procura uma jogada que não ofereça capturas
lasca-idea-prisoners = procura maneira de libertar prisioneiros
lasca-idea-guards = procura trocas que desgastem as guardas do outro lado ou reforcem as tuas
lasca-motif-book = é uma jogada de livro, dos jogos com que Lasker ensinou a jogar

# Habits

lasca-habit-captures = antes de jogares, calcula até ao fim cada captura que irias oferecer
lasca-habit-shots = capturar é obrigatório: em cada jogada experimenta dar uma peça e vê o que recuperarias
lasca-habit-guards = afasta do perigo as colunas com um só guarda e muitos prisioneiros
lasca-habit-moves = conta as jogadas seguras que restam a cada lado e guarda algumas de reserva
lasca-habit-officers = vigia os soldados perto da última fila, os teus e os do outro lado
