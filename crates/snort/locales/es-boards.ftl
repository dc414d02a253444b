### Model-made translation of en-boards.ftl.

snort-panel-room =
    x  solo de { $first }: { $x }
    o  solo de { $second }: { $o }
    ·  de ambos:  { $both }
snort-panel-pets =
    x  peces: { $x }
    o  huesos: { $o }
    ·  libres: { $both }
snort-panel-centre = ◆  el centro

page-snort-saved = reservada para { $seat }
page-snort-closed = cerrada para los dos
page-snort-centre = el centro
page-snort-room = Casillas reservadas: { $first } { $x }, { $second } { $o }.
page-pets-beside = Un gato y un perro no pueden estar uno al lado del otro.
