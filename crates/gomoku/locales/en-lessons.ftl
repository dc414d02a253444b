### Lessons, and the tasks of their exercises.

# Lessons

course-gomoku = From five in a row to the double threats that nobody can stop.
lesson-gomoku-five-title = Five in a row
lesson-gomoku-five = Black and White take turns to put a stone on an empty point. The first to have five in an unbroken row wins. The row may go across, up or along a diagonal.
lesson-gomoku-four-title = Blocking a four
lesson-gomoku-four = A four is a row that needs one more stone to make five, perhaps in a gap. Unless you can make five yourself, you must block it at once.
lesson-gomoku-open-four-title = The open four
lesson-gomoku-open-four = Four in a row with both ends empty is an open four. The other side can block only one end, so it wins. It even comes before a three of theirs.
lesson-gomoku-three-title = Blocking a three
lesson-gomoku-three = An open three is a row that can become an open four, and it may have a gap. Block it before it does. Of the points that block it, choose one that leaves the other side nothing to go on with.
lesson-gomoku-building-title = Two lines at once
lesson-gomoku-building = One threat at a time is easily blocked, so prepare several. Two stones in a line with room at both ends are an open two. The best quiet moves make two of those at once.
lesson-gomoku-double-three-title = The double three
lesson-gomoku-double-three = Where two of your open twos cross, one stone makes two open threes. The other side can block only one, and the second becomes an open four. Under renju's rules, Black may not do this.
lesson-gomoku-four-three-title = The four-three
lesson-gomoku-four-three = One stone can make a four and an open three together. The four must be blocked, so the other side has no time for a threat of their own. Then your three becomes an open four.
lesson-gomoku-fours-title = A run of fours
lesson-gomoku-fours = Each four forces one answer, and leaves you a new stone to build on. A run of them can end in two threats at once, whatever the other side was planning. See the end before you begin: a four that leads nowhere is gone for good.
lesson-gomoku-prevent-title = Seeing it coming
lesson-gomoku-prevent = Once a double threat is on the board, it is too late. At each move, look for a point where two of the other side's lines cross. Take that point, or cut one of the lines.
lesson-gomoku-opening-title = A fair opening
lesson-gomoku-opening = With a free opening Black wins, so in competitions one player sets the first stones and the other chooses a colour. When you choose, take the side whose stones share an open line, and remember who moves next. When you set the stones, make a position that you would play with either colour.

# Tasks

task-gomoku-five = make five black stones in a row
task-gomoku-five-missed = that does not make five in a row
task-gomoku-block-four = White threatens to make five: stop it
task-gomoku-block-four-missed = that leaves White the point that makes five
task-gomoku-open-four = make an open four with Black, and win
task-gomoku-block-three = block White's open three, so that White cannot win by force
task-gomoku-joins = make two open twos with one black stone, and no three yet
task-gomoku-joins-missed = that stone does not make just two open twos: look for where two of your lines cross
task-gomoku-double-three = make two open threes with one black stone
task-gomoku-double-three-missed = that stone does not make two open threes at once
task-gomoku-four-three = make a four-three with Black, and win
task-gomoku-fours = White has a three, so win with Black by making fours
task-gomoku-prevent = White is one move from a double threat: stop it
task-gomoku-colour = take the better colour
task-gomoku-pick = Black has offered three fifth moves: as White, pick the one that helps Black least
