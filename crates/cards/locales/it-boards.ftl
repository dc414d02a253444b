### Model-made translation of en-boards.ftl.

brisca-table-trumps = Briscola: { $suit }
brisca-table-last = Ultima presa
brisca-table-taken = { $winner } +{ $points }
brisca-table-partner = compagno
brisca-table-swap = x scambia
brisca-card-points = { $points } pt
brisca-panel-deals =
    Smazzate (a { $goal }):
    { $score }
brisca-panel-last-deal =
    Ultima smazzata, punti:
    { $score }
keys-cards =
    Frecce, h l   scegli una carta
    Invio, clic   giocala; anche con il suo numero
    x             fai lo scambio, se è previsto

page-keys-cards = Con le frecce sinistra e destra scegli una carta, e con Invio la giochi. Puoi usare anche i numeri, e x fa lo scambio.
page-compass-near = Sud
page-compass-right = Est
page-compass-far = Nord
page-compass-left = Ovest
page-cards-swap = Scambia
page-cards-swapped = { $who }: scambio con la carta scoperta, { $card }.
page-cards-follow = Devi rispondere al seme.
page-cards-partner = compagno
page-cards-hand = Le tue carte
page-cards-stock = Il tallone
page-cards-trick = La presa
page-cards-worth = { $card }, { $points } punti
page-cards-unit = pt
page-cards-deals = Smazzate { $won }/{ $goal }
page-cards-left = { $count } da pescare
page-cards-took = { $who }: presa da { $points } punti.
page-cards-crib = Dalla carta più alta alla più bassa
page-cards-card = Carta
page-cards-points = Punti
page-cards-pass = Passa il dispositivo a { $name }.
page-cards-reveal = Mostra le mie carte
