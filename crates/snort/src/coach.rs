//! Snort's coach: its chances, its puzzles, and the regions with their values.

use std::ops::RangeInclusive;

use ludoteca_core::{
    Appraiser, Bot, Budget, Coach, CourseFile, ExplainMoves, Grade, Habit, Limits, Listed, Mark,
    Motif, MoveAnalysis, Remark, Score, Seat, Solution, SolveOptions, Square, Stop, Symmetry, Tone,
    msg,
};
use ludoteca_search::Timer;
use ludoteca_search::alpha_beta::{SCORE_PER_LOGIT, win_chance};

use crate::board::indices;
use crate::book::Book;
use crate::engine::eval::move_score;
use crate::solver::Symmetries;
use crate::territory::Territory;
use crate::values::{self, Values};
use crate::{Move, Position, Snort, bots, motifs};

/// The lead at which the odds of winning are e to 1: a base, and an amount for each contested
/// square.
const LEAD_PER_LOGIT: [f32; 2] = [10.0, 0.2];
/// The advantage of having the move, in logits, beyond what the lead shows.
const TEMPO_LOGIT: f32 = -0.15;
/// The overlay computes the value of regions with up to this many squares.
const MAX_VALUED_SQUARES: u32 = 16;
/// The memory for those values, in bytes.
const VALUE_MEMORY: usize = 32 << 20;
/// A longer value is shown as its mean and temperature.
const MAX_VALUE_CHARS: usize = 36;
/// The number of contested squares in a puzzle of each grade.
const PUZZLE_SQUARES: [RangeInclusive<u32>; 3] = [5..=9, 11..=16, 18..=26];
/// A puzzle is played to the very end only if no more than so many saved squares are left to fill.
const MAX_FILLED_SQUARES: u32 = 2;
/// A puzzle has at least this many contested moves for each move that wins.
const MOVES_PER_SOLUTION: usize = 5;

impl ExplainMoves<Snort> for Snort {
    fn quick_nodes(&self) -> u64 {
        100_000
    }

    fn win_chance(&self, position: &Position, score: Score) -> f32 {
        let Score::Lead(lead) = score else { return 0.5 };
        let contested = position.territory().contested(&self.board).0.live().count_ones();
        let logit =
            TEMPO_LOGIT + lead as f32 / (LEAD_PER_LOGIT[0] + LEAD_PER_LOGIT[1] * contested as f32);
        win_chance((logit * SCORE_PER_LOGIT) as i32)
    }

    fn is_won_by_theory(&self, position: &Position) -> bool {
        let symmetries = Symmetries::new(&self.board);
        let copies = |square| self.starts_copying(&symmetries, position, Move(square));
        self.has_book() && Book::built_in().answer(position).is_some()
            || indices(self.playable(position)).any(copies)
    }

    fn nudge(&self, position: &Position, best: &MoveAnalysis<Move>) -> Remark {
        let is_open = |square: Square| self.playable(position) & self.board.bit(square) != 0;
        Remark::near(self.square(best.line[0]), self.board.size, is_open)
    }

    fn images(&self, position: &Position) -> Vec<(Symmetry, Position)> {
        Symmetry::all(self.board.size).map(|it| (it, self.mirrored(position, it))).collect()
    }

    fn image(&self, mv: Move, symmetry: Symmetry) -> Move {
        Move(self.board.index(symmetry.apply(self.square(mv))))
    }
}

impl Coach for Snort {
    const RATINGS: Option<[u16; 5]> = Some([400, 680, 910, 1210, 1450]);
    const OVERLAY: Option<&'static str> = Some("snort-overlay");
    const PUZZLE_STOCK: &'static str = include_str!("../puzzles.tsv");
    const COURSES: &'static [CourseFile] = &[
        CourseFile { game: "snort", text: include_str!("../courses/snort.txt") },
        CourseFile {
            game: "snort:cats-and-dogs",
            text: include_str!("../courses/cats-and-dogs.txt"),
        },
    ];
    const HABITS: &'static [Habit] = motifs::HABITS;
    const INCIDENTAL: &'static str = "saves-squares";
    const PUZZLES: Option<(&'static str, usize)> = Some(("puzzle-win", 1));

    fn level(&self, level: usize) -> Box<dyn Bot<Snort>> {
        bots::levels::level(level)
    }

    fn appraiser(&self) -> Appraiser<'_, Snort> {
        Appraiser::Search(self)
    }

    fn merits(&self, position: &Position, analysis: &MoveAnalysis<Move>) -> Vec<Motif> {
        self.in_own_words(position, self.motifs_for(position, analysis))
    }

    fn faults(&self, position: &Position, both: [&MoveAnalysis<Move>; 2]) -> Vec<Motif> {
        self.in_own_words(position, self.motifs_against(position, both))
    }

    fn overlay(&self, position: &Position, stop: &Stop) -> Remark {
        let (board, territory) = (&self.board, Territory(position.open));
        let (mut values, mut remark) = (Values::new(VALUE_MEMORY), Remark::default());
        let timer = Timer::start(Limits::default(), &Budget::analysing(Limits::default(), stop));
        for (number, region) in (0..).zip(territory.contested(board).0.regions(board)) {
            let (name, count) =
                (Square::column_name(number).to_uppercase(), region.live().count_ones());
            let is_small = count <= MAX_VALUED_SQUARES && !self.is_opening_restricted(position);
            let said =
                match is_small.then(|| values.of_region(board, region, Some(&timer))).flatten() {
                    None => msg!("snort-region-large", count = count),
                    Some(value) => match values.forms.text(value, MAX_VALUE_CHARS) {
                        Some(text) => msg!("snort-region-value", value = text),
                        None => msg!(
                            "snort-region-heat",
                            mean = values::number(value.mean),
                            temperature = values::number(values.forms.temperature(value))
                        ),
                    },
                };
            remark.says.push(said.with("name", name.clone()));
            remark.marks.extend(board.squares(region.live()).iter().map(|square| Mark {
                place: square.to_string(),
                tone: Tone::Region(number),
                label: name.clone(),
            }));
        }
        let [x, o] = territory.saved(board).map(u128::count_ones);
        let [first, second] = [Seat::FIRST, Seat::SECOND].map(|seat| self.seat_name(seat));
        remark.and(msg!("snort-region-rest", first = first, second = second, x = x, o = o))
    }

    fn is_decided(&self, position: &Position) -> bool {
        let territory = position.territory();
        territory.contested(&self.board).0.live() == 0
            && territory.live().count_ones() > MAX_FILLED_SQUARES
    }

    /// In an easy puzzle a greedy move wins. In a harder one, no greedy move does.
    fn is_puzzle(&self, position: &Position, grade: Grade, stop: &Stop) -> bool {
        let contested = position.territory().contested(&self.board).0.live();
        if self.is_opening_restricted(position)
            || !PUZZLE_SQUARES[grade as usize].contains(&contested.count_ones())
        {
            return false;
        }
        let budget = Budget::analysing(Limits::nodes(self.quick_nodes()), stop);
        let wanted = SolveOptions { all_moves: true, ..SolveOptions::default() };
        let Ok(Solution::Won { moves, .. }) = self.solution(position, wanted, &budget) else {
            return false;
        };
        let choices: Vec<u8> = indices(self.playable(position) & contested).collect();
        let move_score = |square: &u8| move_score(&self.board, position.territory(), *square);
        let mut greedy = choices
            .iter()
            .filter(|it| Some(move_score(it)) == choices.iter().map(move_score).max());
        let is_greedy = greedy.any(|&it| moves.contains(&self.board.square(it).to_string()));
        (1..=choices.len() / MOVES_PER_SOLUTION).contains(&moves.len())
            && is_greedy == (grade == Grade::Easy)
    }
}

#[cfg(test)]
mod tests {
    use ludoteca_core::{Game, Notation, Seed, Size};

    use super::*;

    #[test]
    fn the_overlay_gives_each_region_its_value() {
        let game = Snort::new(Size::new(8, 1), false);
        let position = game.parse_position("...x.o.. x", Seed(0)).unwrap();
        assert!(game.turn(&position).seat().is_some());
        let overlay = game.overlay(&position, &Stop::default());
        let marks: Vec<_> =
            overlay.marks.iter().map(|it| format!("{}{}", it.label, it.place)).collect();
        assert_eq!(marks, ["Aa1", "Ab1", "Ac1", "Bg1", "Bh1"]);
        let value =
            |name: &str, value: &str| msg!("snort-region-value", value = value, name = name);
        assert_eq!(overlay.says[..2], [value("A", "{2|-1}"), value("B", "{0|-1}")]);
    }
}
