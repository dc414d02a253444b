//! One game's rules and state behind an interface of text: the place where its type is erased.

use std::any::Any;
use std::sync::Arc;

use ludoteca_core::{
    Arg, Budget, Cleared, Listed, Message, PaceReview, Puzzle, Seat, Seed, Settings, Solution,
    SolveOptions, Stop, TimedGame, Turn, msg,
};

use crate::BotFiles;
use crate::catalog::{self, GameVisitor};
use crate::player::BuiltIn;
use crate::{Player, Record, Sight};

/// The job of laying the mines, which can run on any thread. It returns the layout for [`crate::Table::lay`].
pub type Laying = Box<dyn FnOnce(&Budget) -> Result<String, Message> + Send>;

/// A game's rules and its state, with no record of how it got there. A clone copies only those two, so
/// it costs the same at any move.
pub struct Position {
    pub(crate) board: Box<dyn Board>,
    spec: Arc<str>,
}

impl Clone for Position {
    fn clone(&self) -> Position {
        Position { board: self.board.boxed_clone(), spec: self.spec.clone() }
    }
}

impl Position {
    /// The state, secrets and all, if the game is `G`.
    pub fn state<G: Listed>(&self) -> Option<&G::State> {
        Some(&(&*self.board as &dyn Any).downcast_ref::<Typed<G>>()?.state)
    }

    /// The seat to move, or the outcome.
    pub fn turn(&self) -> Turn {
        self.board.turn()
    }

    /// Plays a move for the seat whose turn it is, and returns it as it should be written.
    pub fn play(&mut self, text: &str) -> Result<String, Message> {
        self.board.play(self.turn().seat().ok_or_else(|| msg!("game-over"))?, text)
    }

    /// What `seat` sees of it, or with `None` a spectator.
    pub fn sight(&self, seat: Option<Seat>) -> Sight {
        self.board.sight(&self.spec, seat)
    }

    /// A position that holds what the seat to move sees, and no secret, if the game can write one.
    pub fn seen(&self) -> Option<String> {
        self.board.seen_position()
    }

    /// The colour that `seat` plays here, as the seat that has that colour at the start.
    pub fn colour(&self, seat: Seat) -> Seat {
        self.board.colour(seat)
    }

    /// The squares or the card to mark for a legal move.
    pub fn places(&self, text: &str) -> Vec<String> {
        self.turn().seat().map(|seat| self.board.places(seat, text)).unwrap_or_default()
    }

    /// What a sentence calls a legal move.
    pub fn move_name(&self, text: &str) -> Result<Arg, Message> {
        self.board.move_name(self.turn().seat().ok_or_else(|| msg!("game-over"))?, text)
    }
}

pub(crate) trait Board: Any + Send + Sync {
    fn boxed_clone(&self) -> Box<dyn Board>;
    fn has_swaps(&self) -> bool;
    fn colour(&self, seat: Seat) -> Seat;
    fn seat_name(&self, colour: Seat) -> Message;
    fn end_reason(&self) -> Option<Message>;
    fn seen_position(&self) -> Option<String>;
    fn leaves_secrets_open(&self, text: &str) -> bool;
    fn seats(&self) -> usize;
    fn sides(&self) -> usize;
    fn turn(&self) -> Turn;
    /// Plays a move for `seat`, whose turn it is, and returns it as it should be written.
    fn play(&mut self, seat: Seat, text: &str) -> Result<String, Message>;
    fn sight(&self, spec: &str, seat: Option<Seat>) -> Sight;
    /// The sight of a scene that comes from outside.
    fn read_sight(
        &self,
        spec: &str,
        seat: Option<Seat>,
        scene: serde_json::Value,
    ) -> Result<Sight, Message>;
    fn layout(&self) -> Option<String>;
    fn shows_layout(&self) -> bool;
    /// A legal move of `seat` as it should be written.
    fn read_move(&self, seat: Seat, text: &str) -> Result<String, Message>;
    fn laying(&self, seat: Seat, text: &str) -> Option<Laying>;
    fn lay(&mut self, layout: &str) -> Result<(), Message>;
    fn solve(
        &self,
        seat: Option<Seat>,
        wanted: SolveOptions,
        budget: &Budget,
    ) -> Result<Solution, Message>;
    fn generate(&self, seed: Seed, budget: &Budget) -> Result<Puzzle, Message>;
    fn perft(&self, depth: usize) -> u64;
    fn usual_bot(&self) -> &'static str;
    /// What a sentence calls a legal move of `seat`.
    fn move_name(&self, seat: Seat, text: &str) -> Result<Arg, Message>;
    fn places(&self, seat: Seat, text: &str) -> Vec<String>;
    fn usual_seat(&self) -> Seat;
    fn cleared(&self) -> Option<Cleared>;
    fn review_pace(&self, game: TimedGame, stop: &Stop) -> PaceReview;
    fn worths(&self) -> Vec<(String, u32)>;
    /// What `viewer` sees on the way through a move; nothing if it is not legal.
    fn frames(&self, viewer: Option<Seat>, text: &str) -> Vec<serde_json::Value>;
    fn bot(&self, spec: &str, files: Option<&BotFiles>) -> Result<Box<dyn Player>, Message>;
}

/// A position, or the field of the record that is at fault and why.
type Built = Result<Position, (&'static str, Message)>;

/// The position before the first move of `record`. Its position may change `settings`.
pub(crate) fn set_up(settings: &mut Settings, record: &Record) -> Built {
    struct SetUp<'a>(&'a mut Settings, &'a Record);

    impl GameVisitor for SetUp<'_> {
        type Output = Built;

        fn visit<G: Listed>(self) -> Self::Output {
            let SetUp(settings, Record { position, seed, layout, .. }) = self;
            let (game, mut state) = match position {
                Some(text) => G::configure_for(settings, text)
                    .and_then(|game| Ok((game.clone(), game.parse_position(text, *seed)?)))
                    .map_err(|why| ("position", why))?,
                None => G::configure(settings)
                    .map(|game| (game.clone(), game.start(*seed)))
                    .map_err(|why| ("game", why))?,
            };
            if let Some(layout) = layout {
                game.lay(&mut state, layout).map_err(|why| ("layout", why))?;
            }
            Ok(Position {
                board: Box::new(Typed { game, state }),
                spec: settings.to_string().into(),
            })
        }
    }

    catalog::visit(&settings.clone(), SetUp(settings, record))
}

struct Typed<G: Listed> {
    game: G,
    state: G::State,
}

impl<G: Listed> Board for Typed<G> {
    fn boxed_clone(&self) -> Box<dyn Board> {
        Box::new(Typed { game: self.game.clone(), state: self.state.clone() })
    }

    fn has_swaps(&self) -> bool {
        self.game.has_swaps()
    }

    fn colour(&self, seat: Seat) -> Seat {
        self.game.colour(&self.game.view(&self.state, None), seat)
    }

    fn seat_name(&self, colour: Seat) -> Message {
        self.game.seat_name(colour)
    }

    fn end_reason(&self) -> Option<Message> {
        self.game.end_reason(&self.game.view(&self.state, None))
    }

    fn seen_position(&self) -> Option<String> {
        self.game.seen_position(&self.game.view(&self.state, self.turn().seat()))
    }

    fn leaves_secrets_open(&self, text: &str) -> bool {
        G::leaves_secrets_open(text)
    }

    fn seats(&self) -> usize {
        self.game.seats()
    }

    fn sides(&self) -> usize {
        self.game.sides()
    }

    fn turn(&self) -> Turn {
        self.game.turn(&self.state)
    }

    fn play(&mut self, seat: Seat, text: &str) -> Result<String, Message> {
        let mv = self.game.parse_move(&self.game.view(&self.state, Some(seat)), text)?;
        self.game.prepare(&mut self.state, mv, &Budget::default())?;
        self.game.play(&mut self.state, mv);
        Ok(self.game.move_text(mv))
    }

    fn sight(&self, spec: &str, seat: Option<Seat>) -> Sight {
        Sight::new(spec, &self.game, seat, self.game.view(&self.state, seat).into_owned())
    }

    fn read_sight(
        &self,
        spec: &str,
        seat: Option<Seat>,
        scene: serde_json::Value,
    ) -> Result<Sight, Message> {
        let scene = serde_json::from_value(scene).map_err(|_| msg!("scene-unfit"))?;
        Ok(Sight::new(spec, &self.game, seat, self.game.read_scene(scene)?))
    }

    fn layout(&self) -> Option<String> {
        self.game.layout(&self.state)
    }

    fn shows_layout(&self) -> bool {
        self.game.shows_layout(&self.game.view(&self.state, None))
    }

    fn read_move(&self, seat: Seat, text: &str) -> Result<String, Message> {
        let mv = self.game.parse_move(&self.game.view(&self.state, Some(seat)), text)?;
        Ok(self.game.move_text(mv))
    }

    fn laying(&self, seat: Seat, text: &str) -> Option<Laying> {
        let mv = self.game.parse_move(&self.game.view(&self.state, Some(seat)), text).ok()?;
        self.game.needs_preparing(&self.state, mv).then(|| -> Laying {
            let (game, mut state) = (self.game.clone(), self.state.clone());
            Box::new(move |budget| {
                game.prepare(&mut state, mv, budget)?;
                Ok(game.layout(&state).expect("preparing leaves a layout"))
            })
        })
    }

    fn lay(&mut self, layout: &str) -> Result<(), Message> {
        self.game.lay(&mut self.state, layout)
    }

    fn solve(
        &self,
        seat: Option<Seat>,
        wanted: SolveOptions,
        budget: &Budget,
    ) -> Result<Solution, Message> {
        let lacks = |flag| Err(msg!("solve-lacks", game = self.game.name(), flag = flag));
        match wanted {
            SolveOptions { all_moves: true, .. } if !G::SOLVES.all_moves => lacks("--all-moves"),
            SolveOptions { helpers: 1.., .. } if G::SOLVES.helpers == 0 => lacks("--threads"),
            SolveOptions { hash: Some(_), .. } if G::SOLVES.hash.is_none() => lacks("--hash"),
            SolveOptions { value: true, .. } if !G::SOLVES.value => lacks("--value"),
            _ => self.game.solve(&self.game.view(&self.state, seat), wanted, budget),
        }
    }

    fn generate(&self, seed: Seed, budget: &Budget) -> Result<Puzzle, Message> {
        self.game.generate(seed, budget)
    }

    fn perft(&self, depth: usize) -> u64 {
        self.game.perft(&self.state, depth)
    }

    fn places(&self, seat: Seat, text: &str) -> Vec<String> {
        let mv = self.game.parse_move(&self.game.view(&self.state, Some(seat)), text);
        mv.map(|mv| self.game.places(mv)).unwrap_or_default()
    }

    fn usual_seat(&self) -> Seat {
        self.game.usual_seat()
    }

    fn worths(&self) -> Vec<(String, u32)> {
        self.game.worths()
    }

    fn cleared(&self) -> Option<Cleared> {
        self.game.cleared(&self.state)
    }

    fn review_pace(&self, game: TimedGame, stop: &Stop) -> PaceReview {
        self.game.review_pace(&self.state, game, stop)
    }

    fn frames(&self, viewer: Option<Seat>, text: &str) -> Vec<serde_json::Value> {
        let Typed { game, state } = self;
        let mv = self
            .turn()
            .seat()
            .and_then(|seat| game.parse_move(&game.view(state, Some(seat)), text).ok());
        let frames = mv.into_iter().flat_map(|mv| game.frames(&game.view(state, viewer), mv));
        frames.map(|scene| serde_json::to_value(scene).expect("a scene is plain data")).collect()
    }

    fn usual_bot(&self) -> &'static str {
        self.game.usual_bot()
    }

    fn move_name(&self, seat: Seat, text: &str) -> Result<Arg, Message> {
        Ok(self
            .game
            .move_name(self.game.parse_move(&self.game.view(&self.state, Some(seat)), text)?))
    }

    fn bot(&self, spec: &str, files: Option<&BotFiles>) -> Result<Box<dyn Player>, Message> {
        let bot = files.map_or_else(|| self.game.bot(spec), |files| files.bot(&self.game, spec))?;
        Ok(Box::new(BuiltIn(bot)))
    }
}
