## Its board in the terminal

lasca-panel-column = { $square }, from the top: { $column }
lasca-capture-forced = You must capture
keys-lasca =
    Arrows, hjkl  move the cursor
    Enter, click  pick a column (• can move), then where it lands
    Tab, 1 to 9   pick from the list; or type a move, as in c3-d4
    Esc           put the column down

## Its board in the browser

page-keys-lasca = The arrow keys move over the board. Enter picks a column, and then where it lands. Esc puts it down.
page-lasca-w = white
page-lasca-b = black
page-lasca-soldier = a { $side } soldier
page-lasca-soldiers = { $count } { $side } soldiers
page-lasca-officer = a { $side } officer
page-lasca-officers = { $count } { $side } officers
page-lasca-over = { $upper } on { $lower }
page-lasca-movable = can move
page-lasca-held = in hand
page-lasca-target = a landing
page-lasca-landings = It can land on { $squares }.
page-lasca-stepped = { $who } moved from { $from } to { $to }.
page-lasca-jumped = { $who } jumped from { $from } to { $to }.
