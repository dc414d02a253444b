//! Writing a game as SGF.

use ludoteca_core::formats::Sheet;
use ludoteca_core::grid::Stones;
use ludoteca_core::tree::{Annotation, Markup, Symbol, Tree};
use ludoteca_core::{Ending, Message, Outcome, Seat, Settings, Size};

use super::{COLOURS, LETTERS, MARKUP, OPENING_COMMENT};
use crate::formats::{PASS, point};

const MOVES_ON_A_LINE: usize = 12;

pub fn write(settings: &Settings, sheet: &Sheet) -> Result<String, Message> {
    let size = settings.size("size");
    let rule = match settings.word("rule") {
        _ if settings.is_on("wrap") || settings.is_on("last-turn") => {
            let mut settings = settings.clone();
            settings.set("opening", "free")?;
            &settings.to_string()
        }
        "exact" => "1",
        "renju" => "4",
        "freestyle-caro" => "8",
        "caro" => "9",
        _ => "0",
    };
    let mut text =
        format!("(;FF[4]CA[UTF-8]GM[4]SZ[{}]RU[{rule}]", size.to_string().replace('x', ":"));
    text.extend(["PB", "PW"].iter().zip(&sheet.names).map(|(key, name)| property(key, name)));
    text.extend(sheet.outcome.map(|outcome| property("RE", &result(outcome, sheet.ending()))));
    text.extend(sheet.study.iter().filter(|it| !it.is_empty()).map(|title| property("GN", title)));
    let mut first_mover = 0;
    if let Some(position) = &sheet.position {
        let given = Stones::parse(position)?;
        for seat in Seat::all(2) {
            let own = given.stones().filter(|&(_, owner)| owner == seat);
            let points: String =
                own.map(|(square, _)| property("", &letters(&square.to_string(), size))).collect();
            text.extend(
                (!points.is_empty()).then(|| format!("A{}{points}", COLOURS[seat.index()])),
            );
        }
        first_mover = given.to_move.index();
        text += &property("PL", COLOURS[first_mover]);
    }
    let tree = sheet.tree.as_ref().expect("no game of Gomoku is too long for a tree");
    text += &annotation_text(tree.annotation(Tree::ROOT), false, size);
    // The depth of the first move of each variation that is open.
    let mut open = Vec::new();
    for (index, node) in tree.preorder().skip(1).enumerate() {
        let (depth, parent) = (tree.depth(node), tree.parent(node).unwrap_or(Tree::ROOT));
        while open.pop_if(|first| *first >= depth).is_some() {
            text += ")";
        }
        if tree.children(parent).nth(1).is_some() {
            open.push(depth);
            text += "\n(";
        } else if (depth - 1) % MOVES_ON_A_LINE == 0 {
            text += "\n";
        }
        let colour = COLOURS[(first_mover + depth - 1) % 2];
        let point = Some(tree.move_to(node)).filter(|&it| it != PASS).map(|it| letters(it, size));
        text += &format!(";{colour}[{}]", point.unwrap_or_default());
        // In preorder the main line comes first.
        let is_opening = index < sheet.opening_moves;
        text += &annotation_text(tree.annotation(node), is_opening, size);
    }
    Ok(text + &")".repeat(open.len() + 1) + "\n")
}

fn letters(square: &str, size: Size) -> String {
    point(square, size).map(|at| &LETTERS[at.into()..=at.into()]).concat()
}

/// A node's comment and markup.
fn annotation_text(annotation: Option<&Annotation>, is_opening: bool, size: Size) -> String {
    let mut text = String::new();
    let comment = annotation.map(|it| it.comment.as_str()).filter(|it| !it.is_empty());
    let lines: Vec<&str> =
        is_opening.then_some(OPENING_COMMENT).into_iter().chain(comment).collect();
    text.extend((!lines.is_empty()).then(|| property("C", &lines.join("\n"))));
    let markup = annotation.map_or(&[][..], |it| &it.markup);
    // A node may name a property only once.
    for group in markup.chunk_by(|a, b| a.symbol == b.symbol) {
        text += MARKUP.iter().find(|it| it.1 == group[0].symbol).expect("each has a property").0;
        for Markup { symbol, place, value } in group {
            let value = match symbol {
                Symbol::Arrow => format!(":{}", letters(value, size)),
                Symbol::Label => format!(":{}", escaped(value).replace(':', "\\:")),
                _ => String::new(),
            };
            text += &format!("[{}{value}]", letters(place, size));
        }
    }
    text
}

fn escaped(value: &str) -> String {
    value.replace('\\', "\\\\").replace(']', "\\]")
}

fn property(name: &str, value: &str) -> String {
    format!("{name}[{}]", escaped(value))
}

/// The value of `RE`.
fn result(outcome: Outcome, ending: Option<Ending>) -> String {
    let Some(winner) = outcome.winners().next() else { return "0".to_owned() };
    let cause = match ending {
        Some(Ending::Resignation(_)) => "R",
        Some(Ending::Time(_)) => "T",
        Some(Ending::Forfeit(_)) => "F",
        _ => "",
    };
    format!("{}+{cause}", COLOURS[winner.index()])
}
