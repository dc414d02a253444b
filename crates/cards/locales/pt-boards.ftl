### Model-made translation of en-boards.ftl.

brisca-table-trumps = Trunfo: { $suit }
brisca-table-last = Última vaza
brisca-table-taken = { $winner } +{ $points }
brisca-table-partner = parceiro
brisca-table-swap = x trocar
brisca-card-points = { $points } pt
brisca-panel-deals =
    Jogos, até { $goal }:
    { $score }
brisca-panel-last-deal =
    Pontos do último jogo:
    { $score }
keys-cards =
    Setas, h l      escolher uma carta
    Enter, clique   jogá-la; o seu algarismo também serve
    x               fazer a troca, quando se joga com ela

page-keys-cards = As setas esquerda e direita escolhem uma carta, e Enter joga-a. Os algarismos também servem, e x faz a troca.
page-compass-near = Sul
page-compass-right = Este
page-compass-far = Norte
page-compass-left = Oeste
page-cards-swap = Trocar
page-cards-swapped = { $who }: troca pela carta virada, { $card }.
page-cards-follow = Tens de assistir ao naipe.
page-cards-partner = parceiro
page-cards-hand = A tua mão
page-cards-stock = O monte
page-cards-trick = A vaza
page-cards-worth = { $card }, { $points } pontos
page-cards-unit = pt
page-cards-deals = Jogos { $won }/{ $goal }
page-cards-left = { $count } no monte
page-cards-took = { $who }: vaza ganha, com { $points } pontos.
page-cards-crib = Da carta mais alta à mais baixa
page-cards-card = Carta
page-cards-points = Pontos
page-cards-pass = Passa o aparelho a { $name }.
page-cards-reveal = Ver as minhas cartas
