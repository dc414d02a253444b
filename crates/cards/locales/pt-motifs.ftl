### The motifs of the card games. "It" is the move. An idea is what a first hint says to look for.

brisca-motif-wins-deal = leva o teu lado a { $total } pontos, e assim ganha a mão
brisca-motif-saves-double = leva o teu lado a { $total } pontos, e a mão já não pode valer a dobrar contra ti
brisca-motif-draws-face-up = perde esta vaza, e assim fica com a carta virada: { $card }
brisca-motif-rich-trick = vai buscar uma vaza rica, de { $points } pontos
brisca-motif-loads-partner = carrega a vaza do teu parceiro com { $points } pontos
brisca-motif-banks-points = ganha de certeza a vaza, e os seus { $points } pontos ficam a salvo
brisca-motif-wins-in-suit = bate as cartas da mesa sem gastar trunfo
brisca-motif-trumps-trick = corta com trunfo uma vaza de { $points } pontos
brisca-motif-master-card = nenhuma carta ainda em jogo a pode bater
brisca-motif-draws-trumps = destrunfa com um trunfo baixo, e assim as tuas cartas altas dos outros naipes correm menos perigo
brisca-motif-partner-ruffs = sai num naipe a que o teu parceiro já não assistiu, e o teu parceiro pode cortar
brisca-motif-drives-out = sai com uma carta baixa, para fazer cair a que bate uma das tuas: { $card }
brisca-motif-makes-void = é a tua última carta desse naipe, por isso daqui em diante podes cortá-lo
brisca-motif-top-of-suit = é a carta mais alta que resta do seu naipe, por isso vencê-la custa um trunfo
brisca-motif-spent-suit = sai por um naipe cujas cartas valiosas os outros não podem ter, e eles ganham pouco ao superá-la
brisca-motif-trump-lead = sai com um trunfo baixo, e assim nenhum ás de outro naipe pode levar a vaza
brisca-motif-safe-lead = é uma saída segura: não arrisca pontos nem gasta trunfo
brisca-motif-free-discard = não junta pontos à vaza, e guarda as cartas melhores para depois
brisca-motif-least-cost = todas as cartas que se podem jogar são trunfos ou valem pontos, e esta é a que cede menos
brisca-motif-loses-deal = deixa o outro lado chegar a { $total } pontos, e assim ganhar a mão
brisca-motif-gives-face-up = ganha esta vaza, e assim o outro lado fica com a carta virada: { $card }
brisca-motif-lets-rich-trick-go = deixa fugir { $points } pontos da mesa, que outra carta podia disputar
brisca-motif-into-void = sai { $points ->
        [0] num naipe
       *[other] com { $points } pontos num naipe
    } a que um adversário já não assistiu, e ele pode cortar
brisca-motif-loads-opponents = põe { $points } pontos numa vaza que o outro lado está a ganhar
brisca-motif-into-trump = expõe { $points } pontos a um trunfo, e ainda { $count ->
        [one] falta sair um
       *[other] faltam sair { $count }
    }
brisca-motif-overtakes-partner = passa por cima do teu parceiro, que já estava a ganhar a vaza
brisca-motif-wastes-trump = gasta um trunfo numa vaza pobre, com { $points } pontos na mesa
brisca-motif-wastes-high-trump = gasta um trunfo alto que mais tarde podia ganhar uma vaza rica, com apenas { $points } pontos na mesa
brisca-motif-under-higher = sai com { $points } pontos quando ainda falta sair uma carta mais alta desse naipe
brisca-motif-rich-suit = sai num naipe em que ainda faltam { $points } pontos em cartas altas, e uma delas pode ganhar a vaza sem trunfo
brisca-motif-underleads = sai com uma carta baixa num naipe de que tens a melhor: { $card }
brisca-motif-discards-winner = balda a carta mais alta que resta do seu naipe
brisca-motif-too-high = gasta uma carta desse naipe mais alta do que o necessário
brisca-motif-lets-trick-go = cede uma vaza que outra carta podia disputar, com { $points } pontos
brisca-motif-lets-others-load = deixa o outro lado a ganhar a vaza, e podem carregá-la de pontos
brisca-idea-count = conta os pontos: esta vaza pode decidir a mão
brisca-idea-double = conta os pontos: esta vaza pode evitar que a derrota conte a dobrar
brisca-idea-take = esta vaza vale a pena
brisca-idea-cheap = procura a carta que te custa menos
brisca-idea-partner = o teu parceiro está a ganhar esta vaza
brisca-idea-master = uma das tuas cartas não pode ser batida
brisca-idea-trumps = pensa em destrunfar
brisca-idea-suits = pensa em que naipe já saíram as cartas altas
brisca-idea-voids = pensa em quem já não tem um naipe, ou pode ficar sem ele em breve
brisca-idea-trump-lead = procura uma saída que nenhum ás fora do trunfo possa ganhar

# Habits

brisca-habit-count = conta os pontos dos dois lados e pensa nas últimas vazas
brisca-habit-trumps = guarda os trunfos e as cartas altas para as vazas com pontos
brisca-habit-points = joga uma carta com pontos só quando for provável que o teu lado ganhe a vaza
brisca-habit-tricks = conta quanto vale uma vaza antes de a deixares ir
brisca-habit-suits = acompanha cada naipe: qual é a carta mais alta que resta, e quem já não tem
