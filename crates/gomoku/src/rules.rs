//! The rules of Gomoku.

use std::borrow::Cow;

use ludoteca_core::{Game, Outcome, Rng, Seat, Seed, Size, Square, Symmetry, Turn};

use crate::lines::{DIRECTIONS, Lines, has_five};
use crate::openings;
use crate::renju::{self, Foul};

/// Which rows win. An overline is six or more in a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    /// An overline wins.
    Freestyle,
    /// An overline has no effect.
    Exact,
    /// An overline wins for White. Black may not make an overline, a double four or a double three.
    Renju,
    /// An overline has no effect, and nor has a five with an enemy stone at each end.
    Caro,
    /// An overline wins, but a five with an enemy stone at each end does not.
    FreestyleCaro,
}

impl Rule {
    pub const COUNT: usize = Rule::FreestyleCaro as usize + 1;

    /// The rule for a value of the option `rule`.
    pub fn named(word: &str) -> Rule {
        match word {
            "exact" => Rule::Exact,
            "renju" => Rule::Renju,
            "caro" => Rule::Caro,
            "freestyle-caro" => Rule::FreestyleCaro,
            _ => Rule::Freestyle,
        }
    }

    /// Whether a five can be closed.
    #[inline]
    pub fn is_caro(self) -> bool {
        matches!(self, Rule::Caro | Rule::FreestyleCaro)
    }

    /// Whether `seat` needs exactly five.
    #[inline]
    pub fn is_exact_for(self, seat: Seat) -> bool {
        matches!(self, Rule::Exact | Rule::Caro) || self == Rule::Renju && seat == Seat::FIRST
    }
}

/// Gomoku on one board, under one set of rules.
#[derive(Clone, Debug)]
pub struct Gomoku {
    pub(crate) size: Size,
    pub(crate) rule: Rule,
    pub(crate) wrap: bool,
    /// Whether White may answer Black's five with a five, for a draw.
    pub(crate) last_turn: bool,
}

/// The stones, and the side to move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    stones: [Lines; 2],
    /// Which sides have a winning row.
    pub(crate) fives: [bool; 2],
    vacant: u16,
    /// Whether the side to move has no point that it may play, which is a draw.
    is_stuck: bool,
    pub(crate) to_move: Seat,
    pub(crate) last_move: Option<Square>,
}

impl Position {
    /// Whose stone is on `square`, if anyone's.
    pub fn owner(&self, square: Square) -> Option<Seat> {
        Seat::all(2).find(|seat| self.stones[seat.index()].holds(square))
    }

    /// The number of empty points.
    #[inline]
    pub(crate) fn vacant(&self) -> usize {
        self.vacant.into()
    }

    /// The stones of `seat` in a row, with column 0 in the lowest bit.
    #[inline]
    pub(crate) fn row(&self, seat: Seat, row: u8) -> u32 {
        self.stones[seat.index() & 1].row(row)
    }

    /// Adds a stone, and returns the four lines through it.
    #[inline]
    pub(crate) fn place(&mut self, seat: Seat, square: Square) -> [u32; 4] {
        self.vacant -= 1;
        self.stones[seat.index() & 1].toggle(square)
    }
}

impl Gomoku {
    /// The board's width and height.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Gives the move to the other side.
    pub(crate) fn pass(&self, position: &mut Position) {
        (position.to_move, position.last_move) = (position.to_move.other(), None);
        self.update_stuck(position);
    }

    /// The position turned or mirrored, without its last move.
    pub(crate) fn image_of(&self, position: &Position, symmetry: Symmetry) -> Position {
        let mut image = Position { stones: [Lines::EMPTY; 2], last_move: None, ..*position };
        for (square, seat) in self.size.squares().filter_map(|it| Some((it, position.owner(it)?))) {
            image.stones[seat.index()].toggle(symmetry.apply(square));
        }
        image
    }

    /// Why the side to move may not play the vacant `square`, if that is so.
    #[inline]
    pub(crate) fn foul(&self, position: &Position, square: Square) -> Option<Foul> {
        let has_fouls = self.rule == Rule::Renju && position.to_move == Seat::FIRST;
        has_fouls.then(|| renju::foul(self.size, position.stones.each_ref(), square))?
    }

    /// The points that the side to move may not play, in reading order, each with the reason.
    pub(crate) fn fouls(&self, position: &Position) -> Vec<(Square, Foul)> {
        let vacant = self.size.squares().filter(|&square| position.owner(square).is_none());
        vacant.filter_map(|square| Some((square, self.foul(position, square)?))).collect()
    }

    /// Records whether the side to move has no legal point.
    #[inline]
    pub(crate) fn update_stuck(&self, position: &mut Position) {
        let is_barred = |at| position.owner(at).is_some() || self.foul(position, at).is_some();
        position.is_stuck =
            position.vacant == 0 || self.rule == Rule::Renju && self.size.squares().all(is_barred);
    }

    /// The length of the longest overline that does not win, among the sides that have no five.
    pub(crate) fn overline(&self, position: &Position) -> Option<usize> {
        let stones = self.size.squares().filter_map(|at| Some((at, position.owner(at)?)));
        let stones =
            stones.filter(|&(_, it)| self.rule.is_exact_for(it) && !position.fives[it.index()]);
        let rows = stones.flat_map(|(square, seat)| self.rows_through(position, seat, square));
        rows.map(|(.., length)| length).max().filter(|&length| length > 5)
    }

    /// Whether the board has a five that does not win, because it is closed.
    pub(crate) fn has_closed_five(&self, position: &Position) -> bool {
        let mut stones = self.size.squares().filter_map(|at| Some((at, position.owner(at)?)));
        stones.any(|(square, seat)| {
            self.rows_through(position, seat, square)
                .any(|(first, by, length)| length == 5 && self.is_closed(position, seat, first, by))
        })
    }

    /// Whether the rule is caro, and enemy stones stand at both ends of the five from `first`.
    fn is_closed(&self, position: &Position, seat: Seat, first: Square, by: (i32, i32)) -> bool {
        let is_enemy = |steps: i32| {
            let end = self.step(first, (by.0 * steps, by.1 * steps));
            end.is_some_and(|end| position.owner(end) == Some(seat.other()))
        };
        self.rule.is_caro() && is_enemy(-1) && is_enemy(5)
    }

    /// The point at an offset from `square`, across the edges if they wrap.
    pub(crate) fn step(&self, square: Square, by: (i32, i32)) -> Option<Square> {
        self.size.step(square, by).or_else(|| self.wrap.then(|| self.size.step_around(square, by)))
    }

    /// The stones of `seat` that follow `square` in one direction without a gap. On a torus they
    /// stop before returning to `square`.
    fn run(
        &self,
        position: &Position,
        seat: Seat,
        square: Square,
        by: (i32, i32),
    ) -> impl Iterator<Item = Square> {
        let next = move |&at: &Square| self.step(at, by);
        std::iter::successors(next(&square), next)
            .take_while(move |&at| at != square && position.stones[seat.index()].holds(at))
    }

    /// The rows of `seat` through its stone on `square`: the first stone, the direction and the length.
    fn rows_through(
        &self,
        position: &Position,
        seat: Seat,
        square: Square,
    ) -> impl Iterator<Item = (Square, (i32, i32), usize)> {
        DIRECTIONS.into_iter().map(move |(right, up)| {
            let first = self.run(position, seat, square, (-right, -up)).last().unwrap_or(square);
            (first, (right, up), 1 + self.run(position, seat, first, (right, up)).count())
        })
    }

    /// The first stone and the direction of a winning row through `square`.
    fn five_through(
        &self,
        position: &Position,
        seat: Seat,
        square: Square,
    ) -> Option<(Square, (i32, i32))> {
        self.rows_through(position, seat, square).find_map(|(first, by, length)| {
            let wins = match length {
                ..5 => false,
                5 => !self.is_closed(position, seat, first, by),
                _ => !self.rule.is_exact_for(seat),
            };
            wins.then_some((first, by))
        })
    }

    /// The stones of one winning row of `seat`, in order, or none.
    pub(crate) fn winning_row(&self, position: &Position, seat: Seat) -> Vec<Square> {
        let mut own = self.size.squares().filter(|&at| position.stones[seat.index()].holds(at));
        let Some((first, by)) = own.find_map(|at| self.five_through(position, seat, at)) else {
            return Vec::new();
        };
        [first].into_iter().chain(self.run(position, seat, first, by)).collect()
    }
}

impl Game for Gomoku {
    type State = Position;
    type View = Position;
    type Move = Square;

    const PERFECT_INFORMATION: bool = true;

    fn seats(&self) -> usize {
        2
    }

    fn start(&self, _: Seed) -> Position {
        Position {
            stones: [Lines::EMPTY; 2],
            fives: [false; 2],
            vacant: self.size.area() as u16,
            is_stuck: false,
            to_move: Seat::FIRST,
            last_move: None,
        }
    }

    #[inline]
    fn turn(&self, position: &Position) -> Turn {
        let has_room = !position.is_stuck;
        let is_last_turn = self.last_turn && has_room && position.to_move == Seat::SECOND;
        match position.fives {
            [false, false] if has_room => Turn::Seat(position.to_move),
            [true, false] if is_last_turn => Turn::Seat(Seat::SECOND),
            [true, false] => Turn::Over(Outcome::win(Seat::FIRST)),
            [false, true] => Turn::Over(Outcome::win(Seat::SECOND)),
            _ => Turn::Over(Outcome::NO_WINNER),
        }
    }

    #[inline]
    fn play(&self, position: &mut Position, square: Square) {
        let seat = position.to_move;
        let lines = position.place(seat, square);
        position.fives[seat.index() & 1] = if self.wrap {
            self.five_through(position, seat, square).is_some()
        } else {
            let exact = self.rule.is_exact_for(seat);
            lines.iter().fold(false, |found, &line| found | has_five(line, exact))
                && (!self.rule.is_caro() || self.five_through(position, seat, square).is_some())
        };
        (position.to_move, position.last_move) = (seat.other(), Some(square));
        self.update_stuck(position);
    }

    #[inline]
    fn view<'a>(&self, position: &'a Position, _: Option<Seat>) -> Cow<'a, Position> {
        Cow::Borrowed(position)
    }

    fn legal(&self, position: &Position, out: &mut Vec<Square>) {
        out.clear();
        if self.turn(position).seat().is_none() {
            return;
        }
        // Branchless: every square is written, and an occupied one is overwritten by the next.
        out.resize(usize::from(position.vacant) + 1, Square::new(0, 0));
        let mut count = 0;
        for row in 0..self.size.height {
            let vacant = !(position.stones[0].row(row) | position.stones[1].row(row));
            for column in 0..self.size.width {
                out[count] = Square::new(column, row);
                count += (vacant >> column & 1) as usize;
            }
        }
        out.truncate(count);
        if self.rule == Rule::Renju {
            out.retain(|&square| self.foul(position, square).is_none());
        }
    }

    fn sample(&self, position: &Position, _: &mut Rng) -> Option<Position> {
        Some(position.clone())
    }

    /// Rejection sampling, which is fast because most points are usually vacant.
    fn random_move(&self, position: &Position, rng: &mut Rng, _: &mut Vec<Square>) -> Square {
        assert!(!position.is_stuck, "there is no move");
        loop {
            let [column, row] =
                [self.size.width, self.size.height].map(|side| rng.below(side.into()) as u8);
            let square = Square::new(column, row);
            if position.owner(square).is_none() && self.foul(position, square).is_none() {
                return square;
            }
        }
    }

    fn opening(&self, rng: &mut Rng) -> Vec<Square> {
        openings::pick(self, rng)
    }

    /// Lists the vacant points once, and draws from them.
    fn playout(&self, position: &mut Position, rng: &mut Rng, vacant: &mut Vec<Square>) -> Outcome {
        self.legal(position, vacant);
        loop {
            if let Turn::Over(outcome) = self.turn(position) {
                return outcome;
            }
            let square = match self.rule {
                Rule::Renju => self.random_move(position, rng, vacant),
                _ => vacant.swap_remove(rng.below(vacant.len())),
            };
            self.play(position, square);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{after, every_kind_of_game, game};

    const BLACK_WINS: Turn = Turn::Over(Outcome::win(Seat::FIRST));
    const WHITE_MOVES: Turn = Turn::Seat(Seat::SECOND);

    fn turn_after(items: &str, moves: &str) -> Turn {
        let game = game(items);
        game.turn(&after(&game, moves))
    }

    #[test]
    fn six_win_in_freestyle_but_not_under_exact() {
        let six = "a1 a9 b1 c9 c1 e9 e1 g9 f1 i9 d1";
        assert_eq!(turn_after("", six), BLACK_WINS);
        assert_eq!(turn_after("rule=exact", six), WHITE_MOVES);
        let exact = game("rule=exact");
        assert_eq!(exact.overline(&after(&exact, six)), Some(6));
    }

    #[test]
    fn under_caro_two_enemy_stones_close_a_five_and_the_edge_does_not() {
        let caro = game("rule=caro");
        let closed = after(&caro, "b1 a1 c1 g1 d1 a9 e1 c9 f1");
        assert_eq!((caro.turn(&closed), caro.has_closed_five(&closed)), (WHITE_MOVES, true));
        assert_eq!(turn_after("rule=caro", "b1 a1 c1 h1 d1 a9 e1 c9 f1"), BLACK_WINS);
        assert_eq!(turn_after("rule=caro", "a1 f1 b1 a9 c1 c9 d1 e9 e1"), BLACK_WINS);
        assert_eq!(turn_after("rule=caro", "a1 a9 b1 c9 c1 e9 e1 g9 f1 i9 d1"), WHITE_MOVES);
    }

    #[test]
    fn under_freestyle_caro_six_win_even_between_enemy_stones() {
        let closed = "b1 a1 c1 g1 d1 a9 e1 c9 f1";
        assert_eq!(turn_after("rule=freestyle-caro", closed), WHITE_MOVES);
        let six = "b1 a1 c1 h1 d1 a9 f1 c9 g1 e9 e1";
        assert_eq!(turn_after("rule=freestyle-caro", six), BLACK_WINS);
    }

    #[test]
    fn a_row_crosses_the_edge_only_on_a_torus() {
        let across = "n14 a9 o15 c9 a1 e9 b2 g9 c3";
        assert_eq!(turn_after("wrap=true", across), BLACK_WINS);
        assert_eq!(turn_after("", across), WHITE_MOVES);
    }

    #[test]
    fn a_stone_never_counts_twice_in_a_row() {
        let ring = "a1 a3 b1 b3 c1 c4 d1 d3 e1";
        assert_eq!(turn_after("size=5,wrap=true,rule=exact", ring), BLACK_WINS);
    }

    #[test]
    fn white_may_draw_with_a_five_on_the_last_turn() {
        let race = "a1 a9 b1 b9 c1 c9 d1 d9 e1";
        assert_eq!(turn_after("last-turn=true", race), WHITE_MOVES);
        assert_eq!(
            turn_after("last-turn=true", &format!("{race} e9")),
            Turn::Over(Outcome::NO_WINNER)
        );
        assert_eq!(turn_after("last-turn=true", &format!("{race} f1")), BLACK_WINS);
    }

    /// Whether five distinct points in a row hold `seat`'s stones, found by trying every window.
    fn plain_five(game: &Gomoku, position: &Position, seat: Seat) -> bool {
        game.size.squares().any(|start| {
            DIRECTIONS.iter().any(|&(right, up)| {
                let at = |n: i32| match game.wrap {
                    true => Some(game.size.step_around(start, (n * right, n * up))),
                    false => game.size.step(start, (n * right, n * up)),
                };
                let own = |n| at(n).is_some_and(|square| position.owner(square) == Some(seat));
                let extends = |n| own(n) && (0..5).all(|inside| at(inside) != at(n));
                let enemy = |n| at(n).is_some_and(|it| position.owner(it) == Some(seat.other()));
                (0..5).all(own)
                    && !(game.rule.is_exact_for(seat) && (extends(-1) || extends(5)))
                    && !(game.rule.is_caro() && enemy(-1) && enemy(5))
            })
        })
    }

    #[test]
    fn fives_are_the_plain_ones_on_every_kind_of_board() {
        let mut rng = Seed(1).rng();
        for game in every_kind_of_game() {
            for _ in 0..8 {
                let (mut position, mut moves) = (game.start(Seed(0)), Vec::new());
                while let Turn::Seat(seat) = game.turn(&position) {
                    game.legal(&position, &mut moves);
                    game.play(&mut position, rng.pick(&moves));
                    assert_eq!(position.fives[seat.index()], plain_five(&game, &position, seat));
                }
            }
        }
    }
}
