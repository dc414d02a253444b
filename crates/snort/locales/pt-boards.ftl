### Model-made translation of en-boards.ftl.

snort-panel-room =
    x  só para { $first }:  { $x }
    o  só para { $second }:  { $o }
    ·  para ambos: { $both }
snort-panel-pets =
    x  peixes: { $x }
    o  ossos: { $o }
    ·  livres: { $both }
snort-panel-centre = ◆  o centro

page-snort-saved = reservada para { $seat }
page-snort-closed = fechada a ambos
page-snort-centre = o centro
page-snort-room = Casas reservadas: { $first } { $x }, { $second } { $o }.
page-pets-beside = Um gato e um cão não podem ficar lado a lado.
