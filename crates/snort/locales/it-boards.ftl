### Model-made translation of en-boards.ftl.

snort-panel-pets = X: gatti, O: cani
snort-panel-room =
    x  solo per X: { $x }
    o  solo per O: { $o }
    ·  per i due:  { $both }
snort-panel-centre = ◆  il centro

page-snort-saved = riservata a { $seat }
page-snort-closed = chiusa a entrambi
page-snort-centre = il centro
page-snort-room = Caselle riservate: { $first } { $x }, { $second } { $o }.
page-pets-0 = Gatti
page-pets-1 = Cani
page-pets-beside = Un gatto e un cane non possono stare fianco a fianco.
page-pets-occupied = Quella casella è occupata.
