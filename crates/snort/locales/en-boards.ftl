## Its board in the terminal

snort-panel-pets = X: cats, O: dogs
snort-panel-room =
    x  only for X: { $x }
    o  only for O: { $o }
    ·  for either: { $both }
snort-panel-centre = ◆  the centre

## Its board in the browser

page-snort-saved = saved for { $seat }
page-snort-closed = closed to both
page-snort-centre = the centre
page-snort-room = Squares saved: { $first } { $x }, { $second } { $o }.
page-pets-0 = Cats
page-pets-1 = Dogs
page-pets-beside = A cat and a dog may not stand side by side.
page-pets-occupied = That square is taken.
