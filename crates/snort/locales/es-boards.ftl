### Model-made translation of en-boards.ftl.

snort-panel-pets = X: gato, O: perro
snort-panel-room =
    x  solo de X: { $x }
    o  solo de O: { $o }
    ·  de ambos:  { $both }
snort-panel-centre = ◆  el centro

page-snort-saved = reservada para { $seat }
page-snort-closed = cerrada para los dos
page-snort-centre = el centro
page-snort-room = Casillas reservadas: { $first } { $x }, { $second } { $o }.
page-pets-0 = Gatos
page-pets-1 = Perros
page-pets-beside = Un gato y un perro no pueden estar uno al lado del otro.
page-pets-occupied = Esa casilla está ocupada.
