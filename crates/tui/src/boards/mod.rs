//! One board for each game. A board draws a scene, and turns keys and clicks into a move's text.

mod card_face;
mod cards;
mod gomoku;
mod grid;
mod lasca;
mod mines;
mod snort;

use ludoteca_core::{Seat, Square, Turn};
use ludoteca_table::{Language, Table};
use ratatui::layout::Rect;
use ratatui::style::Style;
use serde::de::DeserializeOwned;
use serde_json::Value;

use self::grid::Grid;
use crate::canvas::Canvas;
use crate::input::Input;
use crate::marks::Placement;

/// What a board is given to show.
pub struct BoardState<'a> {
    pub scene: Value,
    /// The moves on offer: none unless it is the turn of the person looking.
    pub legal: &'a dyn Fn() -> Vec<String>,
    /// The last move, and who made it.
    pub last: Option<(&'a str, Seat)>,
    pub turn: Turn,
}

/// What a board makes of an input.
pub enum Reaction {
    /// It is not for the board.
    Ignored,
    Handled,
    /// The player means this move. The table decides whether it is legal.
    Play(String),
}

pub trait Board {
    fn show(&mut self, state: BoardState);
    /// The columns that it needs to be seen whole.
    fn min_width(&self) -> u16;
    /// Picks the largest scale that fits this width and height, and returns the size that it then has.
    fn fit(&mut self, width: u16, height: u16) -> (u16, u16);
    fn draw(&mut self, canvas: &mut Canvas, area: Rect);
    fn input(&mut self, input: Input) -> Reaction;
    /// Its keys, a line each, for the help.
    fn keys(&self, language: Language) -> String;

    /// Its squares, if it has any.
    fn grid(&mut self) -> Option<&mut Grid> {
        None
    }

    /// Where a square or a card was last drawn.
    fn placement(&mut self, place: &str) -> Option<Placement> {
        let grid = self.grid()?;
        let area = grid.cell(Square::parse(place, grid.size).ok()?)?;
        Some(Placement { area, row: grid::middle(area).1 })
    }

    /// What stands for the pieces of a colour.
    fn badge(&self, _colour: Seat) -> (&'static str, Style) {
        ("", Style::new())
    }

    /// What the side panel says of the position.
    fn notes(&self, _language: Language) -> Vec<String> {
        Vec::new()
    }

    /// What the player must notice before moving.
    fn warning(&self, _language: Language) -> Option<String> {
        None
    }

    /// A word for the top right corner, such as the cursor's square.
    fn corner(&self) -> String {
        String::new()
    }

    /// Draws its moves to pick from in the side panel, and returns the rows used.
    fn draw_choices(&mut self, _canvas: &mut Canvas, _area: Rect) -> u16 {
        0
    }
}

fn read<T: DeserializeOwned>(scene: Value) -> T {
    serde_json::from_value(scene).expect("a board is given the scenes of its own game")
}

/// The board for the game at `table`.
pub fn new(table: &Table) -> Box<dyn Board> {
    let (scene, settings) = (table.sight(None).scene(), table.settings());
    let presets = settings.declaration().presets;
    let is =
        |name: &str| presets.iter().any(|preset| preset.name == name && settings.holds(preset));
    match table.entry().family {
        "snort" => Box::new(snort::Snort::new(read(scene))),
        "lasca" => Box::new(lasca::Lasca::new(read(scene))),
        "mines" => Box::new(mines::Mines::new(read(scene))),
        "brisca" => Box::new(cards::Cards::new(read(scene), table.worths())),
        "gomoku" => {
            Box::new(gomoku::Gomoku::new(read(scene), is("spectrum").then(|| table.usual_seat())))
        }
        other => unreachable!("{other} has no board"),
    }
}
