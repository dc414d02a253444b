## Its board in the terminal

gomoku-panel-wrap = Rows run across the edges.
gomoku-numbered-choice = { $number }  { $choice }
gomoku-panel-choose = Press a number
gomoku-panel-pass = Type :pass to pass
keys-gomoku-choice = 1, 2, …       make a choice of the opening
keys-gomoku-pass = :pass         pass
keys-spectrum =
    1 2 3 4       left, right, down, up; so do the arrows and hjkl
    5, Enter      place a stone; so does a click

## Its board in the browser

page-gomoku-forbidden = The crossed points are forbidden to Black.
page-gomoku-five = in the winning row
