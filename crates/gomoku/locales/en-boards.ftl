## Its board in the terminal

gomoku-panel-wrap = Rows run across the edges.
gomoku-numbered-choice = { $number }  { $choice }
keys-spectrum =
    1 2 3 4       left, right, down, up; so do the arrows and hjkl
    5, Enter      place a stone; so does a click

## Its board in the browser

page-gomoku-forbidden = The crossed points are forbidden to Black.
page-gomoku-five = in the winning row
