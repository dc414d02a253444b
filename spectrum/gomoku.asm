; Gomoku for the ZX Spectrum 48K, in 256 bytes.
;
;     pasmo --tapbas --name gomoku gomoku.asm gomoku.tap
;
; The screen's 32x24 colour attributes are the board, and the game's only memory of its stones. Every cell
; of the bitmap holds a disc. An empty point hides its disc, by having the same ink as paper.
;
; The computer looks at every "window" of five points in a row: 768 starts, in four directions. A window
; with stones of one colour can still become a five, and is worth more the more it has. That worth is added
; to the score of each of its empty points, and the highest score is the move.

BOARD   equ $5800
LAST    equ BOARD + 767
CENTRE  equ BOARD + 12 * 32 + 15
ULA     equ $FE                 ; The port of the border and the keyboard.

EMPTY   equ $24                 ; Green ink on green paper.
BLACK   equ $20                 ; The computer.
WHITE   equ $27                 ; The player.
CURSOR  equ 4                   ; With this bit, green paper is yellow.
FLASH   equ 7

; A direction is a byte: five bits to add to the column, and bit 5 to go down a row.
RIGHT   equ 1
LEFT    equ 31
DOWN    equ 32

; A white stone adds 3 to the sum of a window's attributes, and a black one takes 4 away. No mixture of the
; two has the sum of a window with one colour alone. BIAS puts all the sums between 114 and 149, where no
; worth lies, and makes the low bits of the two fives' sums into colours for the border.
BIAS    equ 210
NONE    equ (BIAS + 5 * EMPTY) & 255
B1      equ BLACK - EMPTY
W1      equ WHITE - EMPTY

; The worths of a window that lacks one stone. No sum of lesser ones is allowed to reach them.
BLOCK   equ 254
WIN     equ 255

        org $8000

; Eight rows of pixels. At the start of a page, a row's number is the low byte of its address.
disc:   db %00000000
        db %00111000
        db %01111100
        db %11111110
        db %11111110
        db %11111110
        db %01111100
        db %00111000

; The end of a game. A has the border: red if the computer won, cyan if the player did, and white for a draw.
over:   out (ULA),a
admire: halt                    ; B is 0, so this takes 256 frames: five seconds.
        djnz admire

; A new game. The screen is filled backwards: first the attributes, and then the bitmap.
start:  ld hl,LAST
        ld d,high disc
fill:   ld a,h
        cp high BOARD
        ld a,EMPTY
        jr nc,store
        ld a,h                  ; The low bits of H are the row of pixels within a cell.
        and 7
        ld e,a
        ld a,(de)
store:  ld (hl),a
        dec hl
        bit 6,h                 ; It is clear below $4000.
        jr nz,fill
        out (ULA),a             ; The last byte was 0: a black border.
        ld hl,CENTRE

; The computer's stone goes at HL. From here HL is the cursor, so that shows the latest move.
answer: ld (hl),BLACK
        jr show

walk:   res CURSOR,(hl)
stride: call step
        djnz stride

show:   set CURSOR,(hl)
        ld b,7                  ; A key that is held repeats seven times a second.
pause:  halt
        djnz pause

keys:   ld a,$F7                ; The half row of the keys 1 to 5. A pressed key reads as 0.
        in a,(ULA)
        ld b,1                  ; The cursor will take B steps in the direction E.
        ld e,LEFT
        rra
        jr nc,walk
        ld e,RIGHT
        rra
        jr nc,walk
        ld e,DOWN
        rra
        jr nc,walk
        ld b,23                 ; On a torus, up is 23 times down.
        rra
        jr nc,walk
        rra
        jr c,keys
        ld a,(hl)
        sub EMPTY + (1 << CURSOR)
        jr nz,keys              ; The point is taken.
        ld (hl),WHITE

; The computer thinks. A point's score lies $8000 above its attribute.
        ld d,a                  ; A is 0. D is the best score so far,
        ld ixl,a                ; and IXL gathers the sums of any fives.
        inc a                   ; Scores start at 1, so D stays 0 only on a full board.
        ld h,high (LAST + $8100)
clear:  ld (hl),a
        dec hl
        bit 3,h                 ; It is set from $D800 up, as it is from $5800.
        jr nz,clear

        ld e,LEFT
sweep:  ld hl,LAST
window: ld bc,5 * 256 + BIAS
read:   push hl                 ; The five addresses wait on the stack until the worth is known.
        ld a,(hl)
        add a,c
        ld c,a
        call step
        djnz read

        ld a,c
        ld hl,worths
        ld c,others - worths    ; B is 0.
        cpir                    ; It stops one byte past the sum or, failing that, at `others`.
        ld c,(hl)
        ld b,5
        cp NONE + 5 * W1
        jr z,five
        cp NONE + 5 * B1
        jr z,five

credit: pop hl
        ld a,(hl)
        cp EMPTY
        jr nz,taken
        set 7,h
        ld a,(hl)
        add a,c
        jr c,alone
        cp BLOCK
        jr c,summed
alone:  ld a,c                  ; Past 253 a worth stands alone: so WIN beats BLOCK, and that beats all else.
summed: ld (hl),a
        res 7,h
        cp d                    ; Scores grow, so the best at any time is the best at the end.
        jr c,taken
        ld d,a
        ld (choice + 1),hl      ; Into the operand of an instruction below.
taken:  djnz credit

next:   dec hl                  ; The last address off the stack was the window's start.
        bit 3,h
        jr nz,window

        inc e                   ; After LEFT come DOWN, DOWN + RIGHT and, with a leap, DOWN + LEFT.
        ld a,e
        cp DOWN + RIGHT + 1
        jr c,sweep
        ld e,DOWN + LEFT
        jr z,sweep

; Fives are only looked for here, after the player's move. That is what gives the player a last turn.
choice: ld hl,0
        ld a,ixl
        or a
        jr nz,ended
        or d
        jp nz,answer
        dec a                   ; A full board: white, for a draw.
ended:  jp over

five:   or ixl                  ; Red and cyan make white.
        ld ixl,a
light:  pop hl
        set FLASH,(hl)
        djnz light
        jr next

; Moves HL one point in the direction E, round the edges.
step:   ld a,l
        add a,e
        xor l                   ; XOR, AND, XOR takes the column from the sum and the rest from L.
        and 31
        xor l
        ld l,a
        bit 5,e
        ret z
        add a,32
        ld l,a
        ret nc
        inc h
        ld a,h
        cp high (LAST + 1)
        ret c
        ld h,high BOARD
        ret

; Each sum, and then its worth. The empty window comes first only because it is the commonest.
worths: db NONE, 0
        db NONE + 1 * W1, 2
        db NONE + 1 * B1, 2
        db NONE + 2 * W1, 8
        db NONE + 2 * B1, 9
        db NONE + 3 * W1, 24
        db NONE + 3 * B1, 26
        db NONE + 4 * W1, BLOCK
        db NONE + 4 * B1, WIN
others: db 0

        end start
