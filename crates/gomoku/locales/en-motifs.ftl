### Gomoku's motifs. "It" is the move. An idea is what a first hint says to look for.

gomoku-shape-four-three = a four-three
gomoku-shape-fours = a winning run of fours
gomoku-shape-double-three = a double three
gomoku-motif-forbidden-point = it leads to a four that Black may not block, because the point is forbidden
gomoku-motif-blocks-and-attacks = it blocks the open three and makes a three of its own, so the other side must defend in turn
gomoku-motif-win-by-threes = it begins a run of threes and fours, each of which must be answered
gomoku-motif-prevents = it stops the other side's plan: { $shape }, from { $square }
gomoku-motif-prepares = it looks quiet, but it threatens { $shape }, from { $square }
gomoku-motif-takes-four = it takes the point where the other side could make a four
gomoku-motif-blocks-two = it takes the point where the other side could make an open three
gomoku-motif-cuts = it cuts two of the other side's lines where they cross
gomoku-motif-joins = it builds on two lines at once, which gives threats in both directions later
gomoku-motif-open-two = it makes an open two, which can become an open three on { $count ->
        [one] one point
       *[other] one of { $count } points
    }
gomoku-motif-closed-three = it makes a closed three, and so keeps a four in hand for later
gomoku-motif-stays-close = it stays next to the other side's stone, and closes one of its lines
gomoku-motif-centre = it takes the centre, where every line has the most room
gomoku-motif-allows-forbidden-point = it lets White make a four that Black may not block, because the point is forbidden
gomoku-motif-wrong-end = it blocks the three in the wrong place, and the other side can go on attacking
gomoku-motif-allows-win = it allows the other side { $shape }, from { $square }
gomoku-motif-allows-threes = it lets the other side attack with { $reply }, and keep making threes and fours
gomoku-motif-helps-block = its threat comes too early: the block on { $reply } builds the other side's own lines
gomoku-motif-wasted-four = it spends a four that could have been kept: { $reply } blocks it, and that line is dead
gomoku-motif-wasted-three = it spends a three too early: after { $reply }, no double threat is ready
gomoku-motif-idle = it is away from the fight: it builds no open line, and blocks none
gomoku-motif-gives-initiative = it makes no threat, so the other side takes the initiative with { $reply }
gomoku-motif-key-point = it leaves { $reply } to the other side: that point is the key for both of you, and builds their lines
gomoku-motif-allows-two-lines = it lets the other side play { $reply }, which builds on two lines at once
gomoku-motif-leaves-threats = it leaves the other side more ways to make a three or a four: { $count }, where it could have been { $fewer }
gomoku-idea-open-four = look for a four with two ways to make five
gomoku-idea-two-threats = look for one stone that makes two threats at once
gomoku-idea-fours = look for a run of fours, in which every reply is forced
gomoku-idea-threes = keep making threes and fours, beginning with the lit stones
gomoku-idea-initiative = keep the initiative: make a threat with the lit stones
gomoku-idea-forbidden = look for a four that Black may not block
gomoku-idea-block-and-attack = the lit three must be blocked, and one block makes a threat of its own
gomoku-idea-prevent = the other side is one move from a double threat: stop it first
gomoku-idea-prepare = look for a quiet move that prepares a double threat
gomoku-idea-cut = see where the lit stones want to play next, and get there first
gomoku-idea-join = look for a point that lies on two of your lines
gomoku-idea-build = build on the lit stones, in a line that has room to grow
gomoku-idea-close = stay close to the lit stones, so that they cannot grow freely
gomoku-idea-centre = begin where your lines have the most room

# Habits

gomoku-habit-threats = after each enemy stone, look along its four lines for a three or a four
gomoku-habit-crossings = look for the points where two enemy lines cross, and get there first
gomoku-habit-wins = before any other move, try your fours and threes to see whether they win
gomoku-habit-patience = keep your threes and fours until you can see what they lead to
gomoku-habit-building = put each stone where it works with your others, on two lines if you can
