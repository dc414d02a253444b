### Model-made translation of en-boards.ftl.

brisca-table-trumps = Pintan { $suit }
brisca-table-last = Última baza
brisca-table-taken = { $winner } +{ $points }
brisca-table-partner = pareja
brisca-table-swap = x cambiar
brisca-card-points = { $points } pt
brisca-panel-deals =
    Rondas, a { $goal }:
    { $score }
brisca-panel-last-deal =
    Tantos, última ronda:
    { $score }
keys-cards =
    Flechas, h l   elegir una carta
    Intro, clic    jugarla; también con su número
    x              cambiar la pinta, si se juega con cambio

page-keys-cards = Izquierda y derecha eligen una carta, e Intro la juega. También valen los números, y x cambia la pinta.
page-compass-near = Sur
page-compass-right = Este
page-compass-far = Norte
page-compass-left = Oeste
page-cards-swap = Cambiar
page-cards-swapped = { $who }: cambio de la pinta ({ $card }).
page-cards-follow = Debes asistir al palo.
page-cards-partner = pareja
page-cards-hand = Tu mano
page-cards-stock = El mazo
page-cards-trick = La baza
page-cards-worth = { $card }, { $points } tantos
page-cards-unit = pt
page-cards-deals = Rondas { $won }/{ $goal }
page-cards-left = { $count } por robar
page-cards-took = { $who }: baza ganada, con { $points } tantos.
page-cards-crib = De la carta más alta a la más baja
page-cards-card = Carta
page-cards-points = Tantos
page-cards-pass = Pasa el dispositivo a { $name }.
page-cards-reveal = Ver mis cartas
