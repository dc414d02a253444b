//! The stones of an SGF game: those that are set up, and its tree of moves with their annotations.

use std::collections::HashMap;

use ludoteca_core::formats::Sheet;
use ludoteca_core::grid::Stones;
use ludoteca_core::tree::{Annotation, Markup, NodeId, Symbol, Tree};
use ludoteca_core::{Arg, Message, Seat, Size, Square, msg};

use super::syntax::{GameTree, Property};
use super::{COLOURS, LETTERS, MARKUP, OPENING_COMMENT};
use crate::formats::{PASS, allow_passes, square};

struct MoveReader<'a> {
    size: Size,
    sheet: &'a mut Sheet,
    tree: Tree,
    set_up: HashMap<Square, Option<Seat>>,
    first_mover: Option<Seat>,
    has_pass: bool,
}

/// Fills in the sheet's moves and tree, and its position if stones are set up or White starts.
/// A variation is cut, with a warning, at what the main line would be refused for.
pub fn read(game: &GameTree, size: Size, sheet: &mut Sheet) -> Result<(), Message> {
    let mut reader = MoveReader {
        size,
        sheet,
        tree: Tree::default(),
        set_up: HashMap::new(),
        first_mover: None,
        has_pass: false,
    };
    // The position after each node, unless its variation was cut.
    let mut positions: Vec<Option<NodeId>> = Vec::with_capacity(game.nodes.len());
    for node in &game.nodes {
        let before = node.parent.map_or(Some(Tree::ROOT), |parent| positions[parent]);
        let read = |at| reader.node(at, game.properties_of(node), node.is_on_main_line);
        positions.push(before.map(read).transpose()?.flatten());
    }
    let MoveReader { tree, set_up, first_mover, has_pass, .. } = reader;
    if has_pass {
        allow_passes(sheet);
    }
    let is_whites_turn = game.text("PL").is_some_and(|colour| ["W", "w", "2"].contains(&colour));
    let to_move = first_mover.unwrap_or(Seat(is_whites_turn.into()));
    if set_up.values().any(Option::is_some) || to_move == Seat::SECOND {
        let owner = |square| set_up.get(&square).copied().flatten();
        sheet.position = Some(Stones::write(size, to_move, owner));
    }
    sheet.tree = Some(tree).filter(|tree| !tree.is_plain() || tree.moves() > sheet.moves.len());
    Ok(())
}

impl MoveReader<'_> {
    /// Reads a node that follows the position `at`, and returns the position after it.
    fn node(
        &mut self,
        mut at: NodeId,
        properties: &[Property],
        is_main: bool,
    ) -> Result<Option<NodeId>, Message> {
        for property in properties {
            match self.stone(at, property, is_main) {
                Ok(None) => {}
                Ok(Some(text)) => {
                    let line = property.line;
                    at = self.tree.add(at, &text).map_err(|why| why.at_line(line))?;
                    self.sheet.moves.extend(is_main.then_some((text, line)));
                }
                Err(why) if is_main => return Err(why.at_line(property.line)),
                Err(why) => {
                    self.sheet
                        .warnings
                        .push((msg!("file-variation-cut", why = why), property.line));
                    return Ok(None);
                }
            }
        }
        let mut annotation = Annotation::default();
        for property in properties {
            self.annotate(&mut annotation, property, is_main);
            if annotation.markup.len() > Annotation::MAX_MARKUP {
                break;
            }
        }
        if !annotation.is_empty() {
            let merged = self.tree.annotate(at, |known| known.merge(annotation));
            merged.map_err(|why| why.at_line(properties[0].line))?;
        }
        Ok(Some(at))
    }

    /// Sets up the stones of a property, or returns its move.
    fn stone(
        &mut self,
        at: NodeId,
        Property { name, value, .. }: &Property,
        is_main: bool,
    ) -> Result<Option<String>, Message> {
        let (size, plies) = (self.size, self.tree.depth(at));
        let colour =
            |letter: &str| COLOURS.iter().position(|&it| it == letter).map(|it| Seat(it as u8));
        if let Some(seat) = colour(name) {
            if (self.first_mover.get_or_insert(seat).index() + plies) % 2 != seat.index() {
                return Err(msg!("gomoku-sgf-order"));
            }
            if value.is_empty() || value == "tt" && size.width.max(size.height) < 20 {
                self.has_pass = true;
                return Ok(Some(PASS.to_owned()));
            }
            return Ok(Some(point(value, size)?.to_string()));
        }
        if matches!(name.as_str(), "AB" | "AW" | "AE") && !value.is_empty() {
            if plies > 0 || !is_main {
                return Err(msg!("gomoku-sgf-order"));
            }
            self.set_up.extend(rectangle(value, size)?.map(|square| (square, colour(&name[1..]))));
        }
        Ok(None)
    }

    /// Takes a property's comment or markup, if it has any. Markup that is off the board gets a warning.
    fn annotate(&mut self, annotation: &mut Annotation, property: &Property, is_main: bool) {
        let Property { name, value, line } = property;
        let sheet = &mut *self.sheet;
        if matches!(name.as_str(), "C" | "N" | "GC") {
            let (first, rest) = value.split_once('\n').unwrap_or((value, ""));
            let is_opening =
                first == OPENING_COMMENT && is_main && sheet.opening_moves + 1 == sheet.moves.len();
            sheet.opening_moves += usize::from(is_opening);
            annotation.add_comment(if is_opening { rest } else { value });
        } else if let Some(&(_, symbol)) =
            MARKUP.iter().find(|it| it.0 == name && !value.is_empty())
        {
            match markup(symbol, value, self.size) {
                Ok(all) => all.into_iter().for_each(|markup| annotation.add_markup(markup)),
                Err(why) => sheet.warnings.push((msg!("file-markup-left-out", why = why), *line)),
            }
        }
    }
}

fn markup(symbol: Symbol, value: &str, size: Size) -> Result<Vec<Markup>, Message> {
    let (place, second) = value.split_once(':').unwrap_or((value, ""));
    let value = match symbol {
        Symbol::Arrow => point(second, size)?.to_string(),
        Symbol::Label if second.trim().is_empty() => return Ok(Vec::new()),
        Symbol::Label => second.to_owned(),
        _ => return Ok(rectangle(value, size)?.map(|it| Markup::new(symbol, it)).collect()),
    };
    Ok(vec![Markup { symbol, place: point(place, size)?.to_string(), value }])
}

fn point(letters: &str, size: Size) -> Result<Square, Message> {
    // Capitals are coordinates only on boards of over 26 lines.
    let is_large = size.width.max(size.height) > 26;
    let index = |letter: char| {
        Some(LETTERS.find(if is_large { letter } else { letter.to_ascii_lowercase() })? as u8)
    };
    let mut chars = letters.chars();
    let found = match [chars.next(), chars.next(), chars.next()] {
        [Some(x), Some(y), None] => index(x).zip(index(y)).and_then(|(x, y)| square(x, y, size)),
        _ => None,
    };
    found.ok_or_else(|| msg!("gomoku-sgf-point", text = Arg::typed(letters), size = size))
}

/// The points of `aa:cc`, from corner to corner, or the one point of `aa`.
fn rectangle(value: &str, size: Size) -> Result<impl Iterator<Item = Square>, Message> {
    let (from, to) = value.split_once(':').unwrap_or((value, value));
    let (from, to) = (point(from, size)?, point(to, size)?);
    let span = |a: u8, b: u8| a.min(b)..=a.max(b);
    let column = move |column| span(from.row, to.row).map(move |row| Square::new(column, row));
    Ok(span(from.column, to.column).flat_map(column))
}
