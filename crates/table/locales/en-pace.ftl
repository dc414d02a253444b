### Games against the clock: their figures, statistics, drills and races.

pace-seconds = { $seconds } s
pace-3bv = 3BV { $par }
pace-3bv-done = 3BV { $done } of { $par }
pace-speed = { $speed } 3BV/s
pace-efficiency = { $percent }% efficient
pace-estimate = estimate { $seconds } s
pace-title = Pace
pace-untimed = only a game of Minesweeper whose moves were timed has a pace to review
pace-stalled = it came after a stall of { $seconds } s
verdict-stall = stall { $seconds } s
summary-stall = the longest stall took { $seconds } s, before move { $number }
pace-before-move = Before move { $number }
pace-stall-chip = Move { $number }: { $seconds } s
pace-loss-chip = The losing click
pace-chart = 3BV done, over the time. The longest stalls are shaded.
pace-waste-title = Clicks that gained nothing
pace-kind-no-effect = No effect
pace-kind-unused-flag = Flags that no chord used
pace-kind-cleared-flag = Flags taken off
pace-kind-no-gain = Squares that a 0 would have opened
pace-pattern-headings =
    Pattern
    Moves
    Seconds
    Each
page-replay-pace = Replay and pace
page-replay-speed = Speed of the replay
hint-pace = pace
hint-next-stall = next stall
hint-next-waste = wasted click
hint-drill = drill
hint-faster = faster
hint-slower = slower
hint-rival = rival

## Statistics

tab-speed = Speed
speed-headings =
    Wins
    Mean
    Last 10
    3BV/s
    Efficiency
    Streak/best
speed-short-headings =
    Board
    Player
    Flags
    Wins
    Mean
    Last 10
    3BV/s
    Eff.
    Streak
speed-flags = flags
speed-no-flags = no flags
speed-with = yes
speed-without = no
speed-none = Win a game of Minesweeper without help, or import your replays, and your averages will be here.
speed-plot = { $game }, { $player }, { $flags }: the time of each win, from the oldest
speed-plot-about = The last { $count } wins, from the oldest. The line is the mean of ten.

## Drills

drill-title = Drill
drill-about = Timed puzzles of the patterns that take you longest in your games
drill-slowest = Drill the slowest patterns
drill-how = In each of { $count } puzzles, open a safe square as fast as you can. They take these patterns:
drill-pattern = { $count ->
        [0] { $pattern }
       *[other] { $pattern }: { $seconds } s a move in the latest games
    }
drill-place = Drill { $place }/{ $count }
drill-result = { $right ->
        [0] { $pattern }: none of { $count } right at the first try
       *[other] { $pattern }: { $right } of { $count } right at the first try, in { $seconds } s on average
    }
drill-again = Another drill
drill-start = Start
drill-unknown = '{ $text }' is not a pattern that can be drilled{ $hint }; those are { $known }

## Races

race-against = Race against
race-nobody = Nobody
race-level = { $name }, { $speed } 3BV/s
race-best = Your best ({ $seconds } s)
race-ahead = You won the race by { $seconds } s
race-behind = You lost the race by { $seconds } s
race-friends = Race friends
race-title = Race: { $game }
race-invite = Invite friends to race
race-invited = You are invited to a race
race-about = Everyone clears the same board from the same first square, and sees only how far the others have got.
race-join = Join the race
race-leave = Leave the race
race-start = Start the race
race-wait = It can start once someone else has joined
race-get-ready = The race starts in three seconds.
race-go = Go!
race-you-won = You won the race
race-no-winner = Nobody cleared the board
race-result-lost = hit a mine
race-result-resigned = gave up
race-hit = that click hit a mine; the board is shown once everyone has finished
race-not-solo = only Minesweeper can be raced
race-needs-server = a race with friends needs a server
race-needs-two = a race needs at least two players
race-full = a race has at most { $max } players
race-has-begun = the race has begun
race-not-begun = the race has not begun
race-no-board = on this board the first square ends the game; choose other options
