//! A position as text: the stones, and then after semicolons what they do not tell.
//!
//! That is `swapped`, `passed`, and the stage of an opening. After the stage come the number that was
//! declared and the offers so far, as in `offer 3 g8 g9`.

use ludoteca_core::{Arg, Game, Message, Notation, Seed, Square, msg};

use super::opening_rule::{MAX_DECLARED, MAX_OFFERS, OpeningRule};
use super::{BLACK, CompetitionGomoku, Move, Stage, State};

const SWAPPED: &str = "swapped";
const PASSED: &str = "passed";

/// The part of a position that gives the stones.
pub fn stones_of(text: &str) -> &str {
    text.split_once(';').map_or(text, |(stones, _)| stones)
}

impl CompetitionGomoku {
    /// Stones alone are a position after the opening, unless there are none.
    pub(super) fn read_state(&self, text: &str, seed: Seed) -> Result<State, Message> {
        let position = self.gomoku.parse_position(stones_of(text), seed)?;
        let mut state = self.state_of(position, Stage::Play);
        if self.stones(&state) == 0 && state.position.to_move == BLACK {
            state.stage = self.opening.first_stage();
        }
        for part in text.split(';').skip(1).map(str::trim).filter(|it| !it.is_empty()) {
            let unfit = || msg!("gomoku-position-part", text = Arg::typed(part));
            let lower = part.to_lowercase();
            match lower.split_whitespace().collect::<Vec<_>>()[..] {
                [SWAPPED] if self.opening != OpeningRule::Free => state.is_swapped = true,
                [PASSED] if self.may_pass(&state) && state.passes < 2 => state.passes += 1,
                [stage, ref rest @ ..] => {
                    self.read_stage(&mut state, stage, rest).ok_or_else(unfit)?
                }
                [] => unreachable!("empty parts were left out"),
            }
        }
        Ok(state)
    }

    fn read_stage(&self, state: &mut State, name: &str, rest: &[&str]) -> Option<()> {
        let (stage, stones) =
            (Stage::OF_OPENING.into_iter().find(|it| it.name() == name)?, self.stones(state));
        let squares = self.gomoku.size.squares();
        let black = squares.filter(|&it| state.position.owner(it) == Some(BLACK)).count();
        let has_alternated =
            black == stones.div_ceil(2) && state.position.to_move.index() == stones % 2;
        (self.opening.has_stage(stage, stones) && has_alternated && state.passes == 0)
            .then_some(())?;

        let counts = match (self.opening, stage, stones) {
            (OpeningRule::Taraguchi, Stage::Offer | Stage::Pick, _) => MAX_OFFERS..=MAX_OFFERS,
            (OpeningRule::Soosyrv, Stage::Choose | Stage::Offer | Stage::Pick, 4) => {
                1..=MAX_DECLARED
            }
            _ => 0..=0,
        };
        let (count, offers) = rest.split_first().unwrap_or((&"0", &[]));
        state.declared = count.parse().ok().filter(|it| counts.contains(it))?;
        state.stage = if stage == Stage::Pick { Stage::Offer } else { stage };
        state.offers.clear();
        for text in offers {
            let square = Square::parse(text, self.gomoku.size).ok()?;
            (state.stage == Stage::Offer && self.check_point(state, square).is_ok())
                .then_some(())?;
            self.play(state, Move::Point(square));
        }
        (state.stage == stage).then_some(())
    }

    pub(super) fn write_state(&self, state: &State) -> Option<String> {
        let mut parts = vec![self.gomoku.position_text(&state.position)?];
        if state.stage != Stage::Play && self.stones(state) > 0 {
            let mut words = vec![state.stage.name().to_owned()];
            words.extend((state.declared > 0).then(|| state.declared.to_string()));
            words.extend(state.offers.iter().map(Square::to_string));
            parts.push(words.join(" "));
        }
        parts.extend(state.is_swapped.then(|| SWAPPED.to_owned()));
        parts.extend((0..state.passes).map(|_| PASSED.to_owned()));
        Some(parts.join("; "))
    }
}
