//! The opening tree by which X wins Cats and Dogs. `ludoteca-train snort-book` makes it, and
//! `ludoteca-train snort-check` proves it again.
//! `docs/snort.md` gives its format.

use std::collections::HashMap;
use std::sync::LazyLock;

use ludoteca_core::{Game, Notation, Seat, Seed, Square, Symmetry};

use crate::board::indices;
use crate::rules::PETS_SIZE;
use crate::{Move, Position, Snort};

/// No branch of the tree has more moves of X's than this.
const MAX_ANSWERS: u32 = 8;

/// Some lines of the tree.
pub struct Book {
    game: Snort,
    /// The answers of each line, by the stones after its moves.
    lines: HashMap<[u128; 2], String>,
}

impl Snort {
    /// Cats and Dogs.
    #[doc(hidden)]
    pub fn cats_and_dogs() -> Snort {
        Snort::new(PETS_SIZE, true)
    }

    pub(crate) fn has_book(&self) -> bool {
        self.has_pets() && self.size() == PETS_SIZE
    }

    /// A position as it looks under a rotation or a reflection.
    #[doc(hidden)]
    pub fn mirrored(&self, position: &Position, symmetry: Symmetry) -> Position {
        let image = |it| self.board.bit(symmetry.apply(self.board.square(it)));
        let map = |set| indices(set).map(image).sum();
        Position { stones: position.stones.map(map), open: position.open.map(map), ..*position }
    }
}

impl Book {
    /// The book that comes with the game.
    pub fn built_in() -> &'static Book {
        static BOOK: LazyLock<Book> =
            LazyLock::new(|| Book::read(include_str!("../book.txt")).expect("it is tested"));
        &BOOK
    }

    /// Reads a book, or gives the number of its first bad line.
    pub fn read(text: &str) -> Result<Book, usize> {
        let game = Snort::cats_and_dogs();
        let line = |text: &str| {
            let (moves, answers) = text.trim().split_once(": ")?;
            let play = |at, text| Some(game.after(at, game.parse_move(&at, text).ok()?));
            let position = moves.split(' ').try_fold(game.start(Seed(0)), play)?;
            let count = game.playable(&position).count_ones() as usize;
            (position.to_move == Seat::SECOND && answers.is_ascii() && answers.len() == 2 * count)
                .then(|| (position.stones, answers.to_owned()))
        };
        let lines = (1_usize..).zip(text.lines()).map(|(number, text)| line(text).ok_or(number));
        Ok(Book { lines: lines.collect::<Result<_, _>>()?, game })
    }

    /// The line for `moves`, with an answer or none for each of O's legal moves.
    pub fn line(moves: &[Move], answers: &[Option<Move>]) -> String {
        let game = Snort::cats_and_dogs();
        let moves: Vec<_> = moves.iter().map(|&it| game.move_text(it)).collect();
        let answers = answers.iter().map(|it| it.map_or("--".to_owned(), |it| game.move_text(it)));
        format!("{}: {}\n", moves.join(" "), answers.collect::<String>())
    }

    /// Each position that is one move before `position`, with that move.
    fn earlier(&self, position: &Position) -> impl Iterator<Item = (Position, Move)> {
        let mover = position.to_move.other();
        indices(position.stones[mover.index()]).map(move |last| {
            let mut before = Position { to_move: mover, ..self.game.start(Seed(0)) };
            for seat in Seat::all(2) {
                let stones = indices(position.stones[seat.index()] & !(1 << last));
                stones.for_each(|it| self.game.place(&mut before, seat, it));
            }
            (before, Move(last))
        })
    }

    /// The answer that a line has for exactly this position, with X to move.
    fn written_answer(&self, position: &Position) -> Option<Square> {
        self.earlier(position).find_map(|(before, Move(last))| {
            let legal = Some(self.game.playable(&before)).filter(|it| it >> last & 1 == 1)?;
            let at = 2 * (legal & ((1 << last) - 1)).count_ones() as usize;
            Square::parse(&self.lines.get(&before.stones)?[at..at + 2], PETS_SIZE).ok()
        })
    }

    /// Every winning move that the book has for X in a position, or in a mirror image of it.
    fn answers(&self, position: &Position) -> impl Iterator<Item = Move> {
        let is_in_reach =
            position.to_move == Seat::FIRST && position.stones[0].count_ones() < MAX_ANSWERS;
        Symmetry::all(PETS_SIZE).filter(move |_| is_in_reach).filter_map(move |symmetry| {
            let image = self.game.mirrored(position, symmetry);
            let square = match position.stones {
                [0, 0] => self
                    .lines
                    .keys()
                    .find(|it| it[1] == 0)
                    .map(|it| self.game.board.squares(it[0])[0]),
                _ => self.written_answer(&image),
            };
            Some(Move(self.game.board.index(symmetry.inverse().apply(square?))))
        })
    }

    /// X's winning move, if the book has the position.
    pub fn answer(&self, position: &Position) -> Option<Move> {
        self.answers(position).next()
    }

    /// Whether the book shows that X wins, whoever is to move.
    pub fn has(&self, position: &Position) -> bool {
        match position.to_move {
            Seat::FIRST => self.answer(position).is_some(),
            _ => {
                self.earlier(position).any(|(before, mv)| self.answers(&before).any(|it| it == mv))
            }
        }
    }

    /// Whether X is to move just after an answer of the book's, and so wins.
    pub fn leads_to(&self, position: &Position) -> bool {
        position.to_move == Seat::FIRST
            && position.stones[0].count_ones() <= MAX_ANSWERS
            && self.earlier(position).any(|(before, _)| self.has(&before))
    }

    /// Whether a line begins in this position, with O to move, or in a mirror image of it.
    pub fn has_line(&self, position: &Position) -> bool {
        Symmetry::all(PETS_SIZE)
            .any(|it| self.lines.contains_key(&self.game.mirrored(position, it).stones))
    }
}

#[cfg(test)]
mod tests {
    use ludoteca_core::{Budget, Limits, Listed, Solution, SolveOptions, Verdict};

    use super::*;

    fn moves(game: &Snort, position: &Position) -> impl Iterator<Item = Move> + use<> {
        indices(game.playable(position)).map(Move)
    }

    fn after(game: &Snort, moves: &str) -> Position {
        let play = |at, text| game.after(at, game.parse_move(&at, text).unwrap());
        moves.split_whitespace().fold(game.start(Seed(0)), play)
    }

    /// The number of leaves below a position in which X is to move.
    fn leaves(game: &Snort, position: Position) -> usize {
        let (book, text) = (Book::built_in(), game.position_text(&position).unwrap());
        let answer = book.answer(&position).expect(&text);
        assert!(moves(game, &position).any(|it| it == answer), "{text}");
        let next = game.after(position, answer);
        assert!(book.has(&position) && book.has(&next), "{text}");
        if !book.has_line(&next) {
            return 1;
        }
        moves(game, &next).map(|reply| leaves(game, game.after(next, reply))).sum()
    }

    #[test]
    fn it_answers_every_move_of_each_line_and_knows_nothing_else() {
        let (game, book) = (Snort::cats_and_dogs(), Book::built_in());
        assert!(leaves(&game, after(&game, "")) > 3_000);
        for first in ["e4", "d5", "e5"].map(|it| after(&game, it)) {
            assert!(moves(&game, &first).all(|it| book.answer(&game.after(first, it)).is_some()));
        }
        assert!(
            !book.has(&after(&game, "d4 f6 a1")) && !book.leads_to(&after(&game, "d4 f6 a1 c6"))
        );
        assert!(book.leads_to(&after(&game, "d4 a1 f5 b1 c6 h8")));
    }

    #[test]
    fn a_bad_line_is_named() {
        let good = include_str!("../book.txt").lines().next().unwrap();
        for bad in ["d4", "d4: f5", "a1: f5", "d4 f6: b5", &good.replace("f5", "\u{e9}")] {
            assert_eq!(Book::read(&format!("{good}\n{bad}\n")).err(), Some(2), "{bad}");
        }
    }

    #[test]
    fn solve_and_master_answer_from_it_without_a_search_and_the_levels_do_not() {
        let (game, budget) = (Snort::cats_and_dogs(), Budget::from(Limits::nodes(1)));
        for position in ["", "e5", "d4 f6", "d4 a1 f5"].map(|it| after(&game, it)) {
            let solved = game.solution(&position, SolveOptions::default(), &budget);
            assert!(matches!(
                solved,
                Ok(Solution::Won { winner: Seat::FIRST, is_from_book: true, .. })
            ));
        }
        let (position, mut master) = (after(&game, "d4 a1"), game.bot("master").unwrap());
        let answer = Book::built_in().answer(&position);
        assert_eq!(Some(master.choose(&game, &position, &budget)), answer);
        assert_eq!(master.analysis().proven, Some(Verdict::Win));
        let mut level = game.bot("level4").unwrap();
        let mut plays = |seed| {
            level.reset(Seed(seed));
            Some(level.choose(&game, &position, &Budget::default()))
        };
        assert!((0..20).any(|seed| plays(seed) != answer));
    }

    #[test]
    fn the_manual_shows_its_answers_to_the_first_move() {
        let (game, manual) = (Snort::cats_and_dogs(), include_str!("../../../docs/snort.md"));
        let first = after(&game, "d4");
        for row in 1..=8 {
            let cell = |column| match game.parse_move(&first, &format!("{column}{row}")) {
                Ok(mv) => game.move_text(Book::built_in().answer(&game.after(first, mv)).unwrap()),
                Err(_) => (if (column, row) == ('d', 4) { "X" } else { "-" }).to_owned(),
            };
            let cells: Vec<_> = ('a'..='h').map(cell).collect();
            let line = format!("| **{row}** | {} |", cells.join(" | "));
            assert!(manual.contains(&line), "{line}");
        }
    }
}
