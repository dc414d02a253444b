### Model-made translation of en-boards.ftl.

snort-panel-pets = X: gatos, O: cães
snort-panel-room =
    x  só para X:  { $x }
    o  só para O:  { $o }
    ·  para ambos: { $both }
snort-panel-centre = ◆  o centro

page-snort-saved = reservada para { $seat }
page-snort-closed = fechada a ambos
page-snort-centre = o centro
page-snort-room = Casas reservadas: { $first } { $x }, { $second } { $o }.
page-pets-0 = Gatos
page-pets-1 = Cães
page-pets-beside = Um gato e um cão não podem ficar lado a lado.
page-pets-occupied = Essa casa está ocupada.
