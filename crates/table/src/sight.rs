//! What one seat knows, with the game's type erased.

use std::any::Any;
use std::sync::Arc;

use ludoteca_core::{Clock, Diagram, Notation, Seat};
use serde::{Deserialize, Serialize};

/// Everything that a screen or a bot is given. It is made from a view, so it holds no secret.
#[derive(Clone)]
pub struct Sight {
    /// The game's spec.
    pub game: String,
    /// The seat that sees this, or `None` for a spectator.
    pub seat: Option<Seat>,
    /// The position that the game started from, if that was given and is no secret.
    pub start: Option<String>,
    /// The moves so far.
    pub moves: Vec<String>,
    /// Each seat's clock, in a game that has clocks.
    pub clocks: Vec<Clock>,
    view: Arc<dyn AnyView>,
}

/// A sight as plain data, with the fields of the JSON protocol's turn.
#[derive(Serialize, Deserialize)]
pub struct SightData {
    /// As in [`Sight`].
    pub seat: Option<usize>,
    /// As in [`Sight`].
    pub start: Option<String>,
    /// As in [`Sight`].
    pub moves: Vec<String>,
    /// The scene. It is read only in a game with secrets, where the moves cannot be replayed.
    #[serde(default)]
    pub view: serde_json::Value,
}

impl Sight {
    /// The sight of `view`, in a game that has no past yet.
    pub fn new<G: Notation>(spec: &str, game: &G, seat: Option<Seat>, view: G::View) -> Sight {
        let view = Arc::new(Typed { game: game.clone(), view });
        Sight { game: spec.to_owned(), seat, start: None, moves: vec![], clocks: vec![], view }
    }

    /// The legal moves, where the view shows them.
    pub fn legal(&self) -> Vec<String> {
        self.view.legal()
    }

    /// The position as the seat sees it, where the game has a notation for that.
    pub fn position(&self) -> Option<String> {
        self.view.position()
    }

    /// The game's `Scene`, as JSON.
    pub fn scene(&self) -> serde_json::Value {
        self.view.scene()
    }

    /// What [`crate::Table::read_sight`] makes it again from.
    pub fn data(&self) -> SightData {
        let (start, moves) = (self.start.clone(), self.moves.clone());
        SightData { seat: self.seat.map(Seat::index), start, moves, view: self.scene() }
    }

    /// The board in plain text.
    pub fn diagram(&self) -> Diagram {
        self.view.diagram()
    }

    /// Each seat's points in the last deal, in a game that counts points.
    pub fn points(&self) -> Option<Vec<u32>> {
        self.view.points()
    }

    /// The rules and the view, if the game is `G`.
    pub fn typed<G: Notation>(&self) -> Option<(&G, &G::View)> {
        let typed = (&*self.view as &dyn Any).downcast_ref::<Typed<G>>()?;
        Some((&typed.game, &typed.view))
    }
}

/// The legal moves as text, in the order in which they are shown.
pub fn legal_texts<G: Notation>(game: &G, view: &G::View) -> Vec<String> {
    let mut moves = Vec::new();
    game.legal(view, &mut moves);
    let mut texts: Vec<String> = moves.into_iter().map(|mv| game.move_text(mv)).collect();
    // A hand of cards has an order of its own; a board's moves come in that of its bits.
    if G::PERFECT_INFORMATION {
        texts.sort_unstable();
    }
    texts
}

trait AnyView: Any + Send + Sync {
    fn legal(&self) -> Vec<String>;
    fn position(&self) -> Option<String>;
    fn scene(&self) -> serde_json::Value;
    fn diagram(&self) -> Diagram;
    fn points(&self) -> Option<Vec<u32>>;
}

struct Typed<G: Notation> {
    game: G,
    view: G::View,
}

impl<G: Notation> AnyView for Typed<G> {
    fn legal(&self) -> Vec<String> {
        legal_texts(&self.game, &self.view)
    }

    fn position(&self) -> Option<String> {
        self.game.position_text(&self.view)
    }

    fn scene(&self) -> serde_json::Value {
        serde_json::to_value(self.game.scene(&self.view)).expect("a scene is plain data")
    }

    fn diagram(&self) -> Diagram {
        self.game.diagram(&self.view)
    }

    fn points(&self) -> Option<Vec<u32>> {
        self.game.points(&self.view)
    }
}
