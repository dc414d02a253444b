### Lessons, and the tasks of their exercises.

# Snort

course-snort = Save squares, spoil the other side's, and learn the trick that wins the empty board.
lesson-snort-first-title = Where a stone may go
lesson-snort-first = X and O take turns to put a stone on an empty square. A stone may not go beside an enemy stone: not above, below, left or right of it. Touching at a corner is allowed.
lesson-snort-last-title = The last move wins
lesson-snort-last = The first player who has nowhere to play loses. So look for the move that leaves the other side no square at all.
lesson-snort-saving-title = Saving squares
lesson-snort-saving = An empty square beside your stone is closed to the other side, so it is a move saved for later. A stone in the open saves four. Count what each move would save or take, and prefer the most.
lesson-snort-taking-title = Taking squares away
lesson-snort-taking = A square that has both sides' stones beside it is closed to everyone. So a stone beside one of the other side's saved squares takes that square away. It is worth as much as saving one of your own.
lesson-snort-shared-title = Shared squares first
lesson-snort-shared = Your saved squares will wait for you, but a square that both sides can play will not. Fight for the shared squares first, and fill your own at the end.
lesson-snort-denying-title = Their best square
lesson-snort-denying = Before you move, ask where the other side would gain most. A stone on that square or beside it closes it to them, and often gains for you too.
lesson-snort-regions-title = The biggest region
lesson-snort-regions = As the board fills, stones and closed squares cut it into regions, and a move in one changes nothing in another. There is usually most to gain in the biggest, so be the first to play there.
lesson-snort-twins-title = Equal regions
lesson-snort-twins = Two regions are twins if one is to you what the other is to your opponent. Leave only twins, and be level or ahead in saved squares. Then you can answer each move in the twin region, and never run out first.
lesson-snort-copying-title = Copying
lesson-snort-copying = If you can always answer on the square opposite, through the centre, you never run out of moves first. On a board with even sides, the second player wins that way. On the usual 7x7 board, the first player takes the centre and then copies, and cannot be beaten.
task-snort-place = put an X on any square
task-snort-not-beside = put an X where it is not beside the O
task-snort-corner = put an X where it touches the O only at a corner
task-snort-only = only one square is open to X: find it
task-snort-last = play so that O has no move left
task-snort-saving = find the move for X that gains the most squares
task-snort-taking = take away a square that O has saved
task-snort-shared = win with X, and keep your own squares for the end
task-snort-deny = close the square on which O would gain most
task-snort-regions = play in the biggest region that is still open
task-snort-twins = find the move for X that leaves only twin regions
task-snort-copy = you are O: copy each move of X
task-snort-centre = take the centre, and then copy each move of O

# Cats and Dogs, for a child of seven

course-cats-and-dogs = For children of seven and up: from your first cat to the school championship.
lesson-cats-first-title = Your first cat
lesson-cats-first = You are the cats! A cat never sits next to a dog: not above it, not below it, and not at its side. Corner to corner is fine.
lesson-cats-last-title = Be the last to play
lesson-cats-last = Cats and dogs take turns. If the dogs have no place to sit, you win!
lesson-cats-saving-title = Collect fish
lesson-cats-saving = A fish shows a square where only a cat can sit. Each new cat puts fish on the free squares next to it. The more fish you have, the longer you can play.
lesson-cats-taking-title = Take the bones
lesson-cats-taking = A bone shows a square where only a dog can sit. Put a cat next to a bone, and the bone is gone. Now nobody can sit there!
lesson-cats-shared-title = Keep your fish for last
lesson-cats-shared = Dogs cannot sit on your fish, so there is no hurry to eat them. But a dog can take a plain square at any time. Go to the plain squares first!
lesson-cats-safe-title = Hide a fish
lesson-cats-safe = A dog can spoil a fish by sitting next to it. But if no dog can ever sit next to it, the fish is yours for good. Corners and edges are good places to hide one.
lesson-cats-regions-title = The biggest garden
lesson-cats-regions = Cats and dogs cut the board into little gardens. A big garden has room for more fish. Get there before the dogs do!
lesson-cats-ahead-title = Think ahead
lesson-cats-ahead = Before you put a cat down, pretend to be the dogs. Where would they like to sit next? Maybe you can get in their way.
lesson-cats-championship-title = The championship board
lesson-cats-championship = The real board has eight rows of eight squares. The first cat must sit on one of the four squares in the middle, and the first dog must sit outside them. After that, you know all the rules!
task-cats-place = put a cat on the board
task-cats-not-beside = put a cat where it is not next to the dog
task-cats-corner = put a cat corner to corner with the dog
task-cats-only = there is only one place for a cat: find it
task-cats-last = put a cat so that no dog can sit down
task-cats-saving = make as many fish as you can; each bone that you take counts too
task-cats-taking = take a bone away from the dogs
task-cats-shared = win the game, and keep your fish for last
task-cats-safe = make a fish that no dog can ever spoil
task-cats-regions = put a cat in the biggest garden
task-cats-win = help the cats to win
task-cats-centre = put the first cat in the middle
task-cats-outside = now you are the dogs: put the first dog outside the middle
