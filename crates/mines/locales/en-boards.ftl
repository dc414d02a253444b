## Its board in the terminal

mines-counter = Mines left: { $left }
mines-panel-won = ◆ mine
mines-panel-lost =
    ! the hit
    ✱ mine
    X wrong flag
keys-mines =
    Arrows, hjkl  move the cursor; PgUp, PgDn, Home and End leap
    Enter, click  open a square; on a number, chord
    Right click   set or clear a flag; so does f
    Middle click  chord: open all around a number that has its flags

## Its board in the browser

page-keys-mines = The arrow keys move over the board. Enter opens a square, or chords on a number. F sets a flag.
page-keys-mines-table = With Flag on, so does Enter. N starts a new board.
page-mines-covered = covered
page-mines-flag = flag
page-mines-mine = mine
page-mines-hit = the mine that was hit
page-mines-wrong = wrong flag
page-mines-left = Mines left
page-mines-time = Seconds
page-mines-new = New
page-mines-new-question = Give up this board?
page-mines-new-cost = It will count as a loss.
page-mines-new-agree = New board
page-mines-flagging = Flag
page-mines-move-flag = Flag { $square }
page-mines-move-chord = Around { $square }
page-mines-is = { $square }: { $what }.
page-mines-opened = { $square }: { $what }. Squares opened: { $count }.
page-mines-help = A right click or a long press sets a flag. Click a number that has its flags to open the rest around it.
page-mines-help-flagging = A click or a tap sets a flag, and a long press opens the square. Click a number that has its flags to open the rest around it.
