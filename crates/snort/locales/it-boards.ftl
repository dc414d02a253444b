### Model-made translation of en-boards.ftl.

snort-panel-room =
    x  solo per { $first }: { $x }
    o  solo per { $second }: { $o }
    ·  per i due:  { $both }
snort-panel-pets =
    x  pesci: { $x }
    o  ossi: { $o }
    ·  libere: { $both }
snort-panel-centre = ◆  il centro

page-snort-saved = riservata a { $seat }
page-snort-closed = chiusa a entrambi
page-snort-centre = il centro
page-snort-room = Caselle riservate: { $first } { $x }, { $second } { $o }.
page-pets-beside = Un gatto e un cane non possono stare fianco a fianco.
