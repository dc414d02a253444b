//! The moves of an opening as text, and why one is refused.

use std::fmt;

use ludoteca_core::{Arg, Diagram, Message, Notation, Seed, Square, msg};

use super::symmetry::Shape;
use super::{BLACK, CompetitionGomoku, Move, STONES_BEFORE_PASSING, Stage, State};
use crate::Scene;

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Move::Point(square) => square.fmt(f),
            Move::Pass => f.pad("pass"),
            Move::TakeBlack => f.pad("black"),
            Move::TakeWhite => f.pad("white"),
            Move::AddTwo => f.pad("add-two"),
            Move::Declare(count) => write!(f, "offer-{count}"),
        }
    }
}

impl Move {
    /// What a button or a list calls it.
    #[doc(hidden)]
    pub fn label(self) -> Arg {
        if let Move::Point(square) = self {
            square.to_string().into()
        } else {
            self.message(|word| format!("gomoku-move-{word}")).into()
        }
    }

    /// For a move that is no point, the message that `id` names for its word.
    pub(super) fn message(self, id: fn(&str) -> String) -> Message {
        match self {
            Move::Declare(count) => Message::new(id("offer")).with("count", count),
            word => Message::new(id(&word.to_string())),
        }
    }

    /// The move that a word in lower case names, unless it is a point.
    #[doc(hidden)]
    pub fn named(word: &str) -> Option<Move> {
        let words = [Move::Pass, Move::TakeBlack, Move::TakeWhite, Move::AddTwo];
        let count = word.strip_prefix("offer-").unwrap_or(word).parse().ok().map(Move::Declare);
        words.into_iter().find(|it| it.to_string() == word).or(count)
    }
}

impl CompetitionGomoku {
    /// Refuses a point that the stage of the opening does not allow.
    pub(super) fn check_point(&self, state: &State, square: Square) -> Result<(), Message> {
        let (centre, stones) = (self.gomoku.size.centre(), self.stones(state));
        let distance = square.column.abs_diff(centre.column).max(square.row.abs_diff(centre.row));
        self.gomoku.check_point(&state.position, square)?;
        match (state.stage, self.opening.central_square(state.stage, stones)) {
            (_, Some(side)) if distance > side / 2 => {
                Err(msg!("gomoku-outside-square", square = square, side = side, centre = centre))
            }
            (Stage::Choose | Stage::Declare, _) => Err(self.expected_choice(state)),
            (Stage::Pick, _) if !state.offers.contains(&square) => {
                Err(msg!("gomoku-not-offered", square = square, offers = state.offers.to_vec()))
            }
            (Stage::Offer, _) if state.offers.contains(&square) => {
                Err(msg!("gomoku-offered-twice", square = square))
            }
            (Stage::Offer, _) => {
                let shape = Shape::new(&self.gomoku, &state.position);
                let twin = state.offers.iter().find(|&&it| shape.are_symmetrical(it, square));
                twin.map_or(Ok(()), |&it| {
                    Err(msg!("gomoku-symmetrical", square = square, other = it))
                })
            }
            _ => Ok(()),
        }
    }

    fn expected_choice(&self, state: &State) -> Message {
        let choices = self.opening.choices(state.stage, self.stones(state));
        msg!("gomoku-choice-due", choices = Arg::list(choices.iter().map(Move::to_string)))
    }

    fn check_word(&self, state: &State, mv: Move) -> Result<(), Message> {
        let choices = self.opening.choices(state.stage, self.stones(state));
        match mv {
            _ if choices.contains(&mv) => Ok(()),
            _ if !choices.is_empty() => Err(self.expected_choice(state)),
            Move::Pass if self.may_pass(state) => Ok(()),
            Move::Pass if !self.has_passing() => Err(msg!("gomoku-no-passing")),
            Move::Pass if state.stage != Stage::Play => Err(msg!("gomoku-pass-in-opening")),
            Move::Pass => Err(msg!("gomoku-pass-too-early", count = STONES_BEFORE_PASSING)),
            _ => Err(msg!("gomoku-no-choice")),
        }
    }
}

impl Notation for CompetitionGomoku {
    type Scene = Scene;

    fn parse_move(&self, state: &State, text: &str) -> Result<Move, Message> {
        let [own, other] = match self.actor(state) {
            BLACK => [Move::TakeBlack, Move::TakeWhite],
            _ => [Move::TakeWhite, Move::TakeBlack],
        };
        let is_choice = matches!(state.stage, Stage::Choose | Stage::Declare);
        let square = Square::parse(text, self.gomoku.size);
        let word = || match text.trim().to_lowercase().as_str() {
            "swap" => Some(other),
            "keep" | "stay" => Some(own),
            number if !is_choice && number.parse::<u8>().is_ok() => None,
            word => Move::named(word),
        };
        match square {
            Ok(square) => self.check_point(state, square).map(|()| Move::Point(square)),
            Err(why) => match word() {
                Some(mv) => self.check_word(state, mv).map(|()| mv),
                None => Err(if is_choice { self.expected_choice(state) } else { why }),
            },
        }
    }

    fn move_text(&self, mv: Move) -> String {
        mv.to_string()
    }

    fn parse_position(&self, text: &str, seed: Seed) -> Result<State, Message> {
        self.read_state(text, seed)
    }

    fn position_text(&self, state: &State) -> Option<String> {
        self.write_state(state)
    }

    fn scene(&self, state: &State) -> Scene {
        self.scene_of(state)
    }

    fn diagram(&self, state: &State) -> Diagram {
        let scene = self.scene_of(state);
        let mut diagram = self.gomoku.diagram_of(&state.position, &scene);
        diagram.notes.extend(scene.opening_notes());
        let choices = self.opening.choices(state.stage, self.stones(state));
        let typed = Arg::list(choices.iter().map(Move::to_string));
        diagram
            .notes
            .extend((!choices.is_empty()).then(|| msg!("gomoku-type-choice", choices = typed)));
        diagram
    }

    fn end_reason(&self, state: &State) -> Option<Message> {
        match state.passes {
            2 => Some(msg!("gomoku-ended-passes")),
            _ => self.gomoku.end_reason(&state.position),
        }
    }
}
