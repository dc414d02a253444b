## Its board in the terminal

snort-panel-room =
    x  only for { $first }: { $x }
    o  only for { $second }: { $o }
    ·  for either: { $both }
snort-panel-pets =
    x  fish: { $x }
    o  bones: { $o }
    ·  plain: { $both }
snort-panel-centre = ◆  the centre

## Its board in the browser

page-snort-saved = saved for { $seat }
page-snort-closed = closed to both
page-snort-centre = the centre
page-snort-room = Squares saved: { $first } { $x }, { $second } { $o }.
page-pets-beside = A cat and a dog may not stand side by side.
