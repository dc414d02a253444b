### The motifs of the card games. "It" is the move. An idea is what a first hint says to look for.

brisca-motif-wins-deal = lleva a tu bando a { $total } tantos, y con eso gana la mano
brisca-motif-saves-double = lleva a tu bando a { $total } tantos, así que ya no podéis perder la mano por doble
brisca-motif-draws-face-up = pierde esta baza, y así roba la pinta: { $card }
brisca-motif-rich-trick = va por una baza cargada, de { $points } tantos
brisca-motif-loads-partner = carga la baza de tu pareja con { $points } tantos
brisca-motif-banks-points = gana la baza seguro, así que sus { $points } tantos quedan a salvo
brisca-motif-wins-in-suit = supera las cartas de la mesa sin gastar triunfo
brisca-motif-trumps-trick = falla con triunfo una baza de { $points } tantos
brisca-motif-master-card = ninguna carta de las que quedan puede superarla
brisca-motif-draws-trumps = arrastra con un triunfo bajo, y así tus cartas altas de otros palos corren menos peligro
brisca-motif-partner-ruffs = sale de un palo al que tu compañero ya no asistió, así que tu compañero puede fallarlo
brisca-motif-drives-out = sale con una carta baja, para hacer caer la que supera a una de las tuyas: { $card }
brisca-motif-makes-void = es tu última carta de ese palo, así que desde ahora puedes fallarlo
brisca-motif-top-of-suit = es la carta más alta que queda de su palo, así que ganarla cuesta un triunfo
brisca-motif-spent-suit = sale por un palo cuyas cartas valiosas no pueden tener los demás, que ganan poco al superarla
brisca-motif-trump-lead = sale con un triunfo bajo, así ningún as de otro palo puede llevarse la baza
brisca-motif-safe-lead = es una salida segura: no arriesga tantos ni gasta triunfo
brisca-motif-free-discard = no añade tantos a la baza, y guarda las cartas mejores para luego
brisca-motif-least-cost = todas las cartas que se pueden jugar son triunfos o valen puntos, y esta es la que menos entrega
brisca-motif-loses-deal = deja al rival llegar a { $total } tantos, y con eso gana la mano
brisca-motif-gives-face-up = gana esta baza, y así el rival roba la pinta: { $card }
brisca-motif-lets-rich-trick-go = deja escapar { $points } tantos de la mesa, que otra carta podía disputar
brisca-motif-into-void = sale { $points ->
        [0] de un palo
       *[other] con { $points } tantos de un palo
    } al que un rival ya no asistió, así que puede fallarlo
brisca-motif-loads-opponents = echa { $points } tantos a una baza que va ganando el rival
brisca-motif-into-trump = expone { $points } tantos a un triunfo, y aún { $count ->
        [one] queda uno
       *[other] quedan { $count }
    } por salir
brisca-motif-overtakes-partner = le quita la baza a tu pareja, que ya la iba ganando
brisca-motif-wastes-trump = gasta un triunfo en una baza pobre, con { $points } tantos en la mesa
brisca-motif-wastes-high-trump = gasta un triunfo alto que podría ganar luego una baza rica, con solo { $points } tantos en la mesa
brisca-motif-under-higher = sale con { $points } tantos cuando aún queda por salir una carta más alta de ese palo
brisca-motif-rich-suit = sale de un palo en el que aún quedan { $points } tantos en cartas altas, y una de ellas puede ganar la baza sin triunfo
brisca-motif-underleads = sale con una carta baja de un palo del que tienes la mejor: { $card }
brisca-motif-discards-winner = descarta la carta más alta que queda de su palo
brisca-motif-too-high = gasta una carta de ese palo más alta de lo necesario
brisca-motif-lets-trick-go = cede una baza que otra carta podía disputar, con { $points } tantos
brisca-motif-lets-others-load = deja que los rivales sigan ganando la baza, y pueden cargarla de tantos
brisca-idea-count = cuenta los tantos: esta baza puede decidir la mano
brisca-idea-double = cuenta los tantos: esta baza puede evitar que la derrota cuente doble
brisca-idea-take = esta baza merece la pena
brisca-idea-cheap = busca la carta que menos te cueste
brisca-idea-partner = tu pareja va ganando esta baza
brisca-idea-master = una de tus cartas es firme: nadie puede superarla
brisca-idea-trumps = piensa en arrastrar
brisca-idea-suits = piensa de qué palo ya han salido las cartas altas
brisca-idea-voids = piensa quién se ha quedado sin un palo, o puede quedarse pronto
brisca-idea-trump-lead = busca una salida que no pueda ganar ningún as que no sea triunfo

# Habits

brisca-habit-count = lleva la cuenta de los puntos de ambos bandos y piensa en las últimas bazas
brisca-habit-trumps = guarda los triunfos y las cartas altas para las bazas con puntos
brisca-habit-points = juega una carta con puntos solo cuando tu bando tenga la baza a su alcance
brisca-habit-tricks = cuenta lo que vale una baza antes de dejarla pasar
brisca-habit-suits = lleva la cuenta de cada palo: cuál es la carta más alta que queda, y quién ya no tiene
