### Snort's motifs. "It" is the move. An idea is what a first hint says to look for.

snort-motif-equal-regions = deixa regiões que se emparelham, e cada jogada do outro lado tem resposta na região gémea
snort-motif-last-shared = não deixa nenhuma casa que os dois lados possam jogar
snort-motif-most-squares = nenhuma jogada ganha mais casas: { $saved ->
        [0] tira { $taken } ao outro lado
       *[other] { $taken ->
            [0] reserva { $saved }
           *[other] reserva { $saved } e tira { $taken } ao outro lado
        }
    }
snort-motif-biggest-region = joga primeiro na maior região aberta, de { $count } casas
snort-motif-denies = fecha { $square } ao outro lado, que ali teria ganho { $count ->
        [0] nenhuma casa
        [one] uma casa
       *[other] { $count } casas
    }
snort-motif-secures = põe { $count ->
        [0] nenhuma casa
        [one] uma casa
       *[other] { $count } casas
    } fora do alcance do outro lado para sempre
snort-motif-takes-squares = tira { $count ->
        [0] nenhuma casa
        [one] uma casa
       *[other] { $count } casas
    } da reserva do outro lado
snort-motif-saves-squares = reserva { $count ->
        [one] uma casa
       *[other] { $count } casas
    } onde ambos os lados podiam jogar
snort-motif-counting = já nada está em disputa, e só contam as casas reservadas: depois dela, { $own } contra { $other }
snort-motif-own-land = é jogada em terreno próprio, e gasta uma casa reservada quando ainda há casas partilhadas
snort-motif-gives-last-shared = deixa o outro lado levar as últimas casas partilhadas, com { $reply }
snort-motif-allows-equal-regions = permite { $reply }, depois da qual as regiões se emparelham e o outro lado pode copiar cada jogada
snort-motif-allows-copying = permite { $reply }, depois da qual o outro lado pode responder em espelho a cada jogada
snort-motif-fewer-squares = { $count ->
        [0] não ganha nenhuma casa
        [one] ganha uma casa
       *[other] ganha { $count } casas
    }, quando se podia chegar a { $more }
snort-motif-small-region = joga { $count ->
        [0] onde nada está em disputa
        [one] numa região de uma casa
       *[other] numa região de { $count } casas
    }, quando ainda está aberta uma de { $more }
snort-motif-leaves-big-move = deixa ao outro lado uma jogada grande: { $reply } ganha { $count ->
        [0] nenhuma casa
        [one] uma casa
       *[other] { $count } casas
    }
snort-motif-exposed = o que reserva não está a salvo: { $reply } tira-lhe { $count ->
        [0] nenhuma casa
        [one] uma casa
       *[other] { $count } casas
    }
snort-idea-copy = procura uma jogada que deixe o tabuleiro simétrico, para poderes copiar
snort-idea-split = procura uma jogada que deixe regiões iguais
snort-idea-last = restam poucas casas partilhadas: procura uma jogada que não deixe nenhuma
snort-idea-region = joga primeiro na maior região aberta
snort-idea-deny = encontra a melhor casa do outro lado e fecha-a
snort-idea-secure = procura casas que possas fechar para sempre a teu favor
snort-idea-take = procura uma jogada junto às casas reservadas do outro lado
snort-idea-counting = só restam casas reservadas: conta as tuas e as do outro lado

# Habits

snort-habit-count = antes de jogares, conta as casas que cada jogada reserva e tira
snort-habit-shared = joga primeiro nas casas partilhadas, na maior região, e guarda as tuas para o fim
snort-habit-replies = pergunta-te que casa o outro lado mais quer e se a podes fechar
snort-habit-twins = procura regiões iguais: quem as deixa pode copiar todas as jogadas

# The same in Cats and Dogs, in words for a child

snort-pets-cats = gatos
snort-pets-dogs = cães
snort-pets-fish = peixes
snort-pets-bones = ossos
snort-pets-motif-last-shared = assim não sobra nenhuma casa vazia para os { $others }
snort-pets-motif-equal-regions = deixa jardins gémeos: quando os { $others } se sentarem num, podes fazer o mesmo no outro
snort-pets-motif-most-squares = { $taken ->
        [0] nenhuma outra casa põe mais { $mine }
       *[other] { $saved ->
            [0] nenhuma outra casa tira mais { $theirs }
           *[other] põe { $mine } novos e tira { $theirs }, e nenhuma outra casa faz mais
        }
    }
snort-pets-motif-biggest-region = fica no maior jardim
snort-pets-motif-denies = afasta os { $others } de { $square }, onde se queriam sentar
snort-pets-motif-secures = esconde { $mine } onde ninguém os pode estragar
snort-pets-motif-takes-squares = tira { $theirs } aos { $others }
snort-pets-motif-saves-squares = põe { $mine } novos
snort-pets-motif-counting = só restam { $mine } e { $theirs }, por isso conta-os: { $own } contra { $other }
snort-pets-motif-own-land = gasta um dos teus { $mine }, e não te dá nada em troca
snort-pets-motif-gives-last-shared = os { $others } podem sentar-se em { $reply }, e já não sobra nenhuma casa vazia
snort-pets-motif-allows-equal-regions = os { $others } podem sentar-se em { $reply } e depois copiar-te em jardins gémeos
snort-pets-motif-fewer-squares = outra jogada põe mais { $mine }, ou tira mais { $theirs }
snort-pets-motif-small-region = há um jardim maior
snort-pets-motif-leaves-big-move = deixa livre { $reply }, que é uma ótima casa para os { $others }
snort-pets-motif-exposed = os { $others } podem estragar os teus { $mine } sentando-se em { $reply }
snort-pets-coach-count = conta quantos { $mine } poria cada casa
snort-pets-idea-last = restam poucas casas vazias: procura uma jogada que não deixe nenhuma aos { $others }
snort-pets-idea-split = consegues deixar dois jardins iguais?
snort-pets-idea-region = procura o maior jardim
snort-pets-idea-deny = onde gostariam os { $others } de se sentar? Tapa-lhes o caminho
snort-pets-idea-secure = procura um sítio onde esconder { $mine } dos { $others }
snort-pets-idea-take = procura uma casa ao lado dos { $theirs }
snort-pets-idea-counting = conta os teus { $mine } e os { $theirs } deles
