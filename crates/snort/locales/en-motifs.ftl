### Snort's motifs. "It" is the move. An idea is what a first hint says to look for.

snort-motif-equal-regions = it leaves regions that pair off, so each move of the other side can be answered in the twin region
snort-motif-last-shared = it leaves no square that both sides could play
snort-motif-most-squares = no move gains more squares: { $saved ->
        [0] it takes { $taken } from the other side
       *[other] { $taken ->
            [0] it saves { $saved }
           *[other] it saves { $saved }, and takes { $taken } from the other side
        }
    }
snort-motif-biggest-region = it plays first in the biggest open region, of { $count } squares
snort-motif-denies = it closes { $square } to the other side, which would have gained { $count ->
        [0] no square
        [one] one square
       *[other] { $count } squares
    } there
snort-motif-secures = it puts { $count ->
        [0] no square
        [one] one square
       *[other] { $count } squares
    } out of the other side's reach for good
snort-motif-takes-squares = it takes { $count ->
        [0] no square
        [one] one square
       *[other] { $count } squares
    } that the other side had saved
snort-motif-saves-squares = it saves { $count ->
        [one] one square
       *[other] { $count } squares
    } that both sides could play
snort-motif-counting = nothing is left to fight for, so only the saved squares count: { $own } after it, against { $other }
snort-motif-own-land = it is played in its own land, and uses up a saved square while shared ones are left
snort-motif-gives-last-shared = it lets the other side take the last shared squares, with { $reply }
snort-motif-allows-equal-regions = it allows { $reply }, after which the regions pair off and the other side can copy every move
snort-motif-allows-copying = it allows { $reply }, after which the other side can answer every move with its mirror image
snort-motif-fewer-squares = it gains { $count ->
        [0] no square
        [one] one square
       *[other] { $count } squares
    }, where { $more } could be had
snort-motif-small-region = it plays { $count ->
        [0] where nothing is contested
        [one] in a region of one square
       *[other] in a region of { $count } squares
    }, while one of { $more } is still open
snort-motif-leaves-big-move = it leaves the other side a big move: { $reply } gains { $count ->
        [0] no square
        [one] one square
       *[other] { $count } squares
    }
snort-motif-exposed = what it saves is not safe: { $reply } takes { $count ->
        [0] no square
        [one] one square
       *[other] { $count } squares
    } of that back
snort-idea-copy = look for a move that leaves the board symmetrical, so that you can copy
snort-idea-split = look for a move that leaves equal regions
snort-idea-last = few squares are still shared: find a move that leaves none
snort-idea-region = play first in the biggest open region
snort-idea-deny = find the other side's best square, and close it
snort-idea-secure = look for squares that you can wall off for good
snort-idea-take = look for a move beside the other side's saved squares
snort-idea-counting = only saved squares are left: count yours, and the other side's

# Habits

snort-habit-count = before you move, count the squares that each move would save and take
snort-habit-shared = play the shared squares first, in the biggest region, and keep your own for the end
snort-habit-replies = ask which square the other side wants most, and whether you can close it
snort-habit-twins = look for equal regions: the side that leaves them can copy every move

# The same in Cats and Dogs, in words for a child

snort-pets-cats = cats
snort-pets-dogs = dogs
snort-pets-fish = fish
snort-pets-bones = bones
snort-pets-motif-last-shared = then no plain square is left for the { $others }
snort-pets-motif-equal-regions = it leaves gardens that are twins: when the { $others } sit in one, you can do the same in the other
snort-pets-motif-most-squares = { $taken ->
        [0] no other square makes more { $mine }
       *[other] { $saved ->
            [0] no other square takes more { $theirs } away
           *[other] it makes new { $mine } and takes { $theirs } away, and no other square does more
        }
    }
snort-pets-motif-biggest-region = it is in the biggest garden
snort-pets-motif-denies = it keeps the { $others } away from { $square }, where they wanted to sit
snort-pets-motif-secures = it hides { $mine } where nobody can spoil them
snort-pets-motif-takes-squares = it takes { $theirs } away from the { $others }
snort-pets-motif-saves-squares = it makes new { $mine }
snort-pets-motif-counting = only { $mine } and { $theirs } are left, so count them: { $own } against { $other }
snort-pets-motif-own-land = it uses up one of your { $mine }, and gains you nothing for it
snort-pets-motif-gives-last-shared = the { $others } can sit on { $reply }, and then no plain square is left
snort-pets-motif-allows-equal-regions = the { $others } can sit on { $reply }, and then copy you in twin gardens
snort-pets-motif-fewer-squares = another move makes more { $mine }, or takes more { $theirs } away
snort-pets-motif-small-region = there is a bigger garden
snort-pets-motif-leaves-big-move = it leaves { $reply }, which is a very good square for the { $others }
snort-pets-motif-exposed = the { $others } can spoil your { $mine } by sitting on { $reply }
snort-pets-coach-count = count how many { $mine } each square would make
snort-pets-idea-last = only a few plain squares are left: find a move that leaves none for the { $others }
snort-pets-idea-split = can you leave two gardens that look the same?
snort-pets-idea-region = look for the biggest garden
snort-pets-idea-deny = where would the { $others } like to sit? Get in their way
snort-pets-idea-secure = look for a place to hide { $mine } from the { $others }
snort-pets-idea-take = look for a square next to the { $theirs }
snort-pets-idea-counting = count your { $mine }, and their { $theirs }
