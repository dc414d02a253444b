//! The value of `moves`: a game's moves, with `(variations)`, `{comments}` and `[markup]` among them.

use std::sync::Arc;

use ludoteca_core::tree::{Annotation, Markup, NodeId, Symbol, Tree};
use ludoteca_core::{Arg, Message, msg, split_moves};

use super::Record;

/// Reads the value line by line.
#[derive(Default)]
pub struct MoveTextReader {
    /// The moves outside any variation.
    moves: Vec<String>,
    /// The tree and the place in it, from the first bracket on.
    tree: Option<(Tree, NodeId)>,
    /// For each open variation, the place to return to.
    variations: Vec<NodeId>,
    /// The closing bracket and the text so far, inside a comment or markup.
    bracketed: Option<(char, String)>,
}

impl MoveTextReader {
    /// The number of moves so far, outside any variation.
    pub fn plies(&self) -> usize {
        self.moves.len()
    }

    /// Whether the next line goes on with a comment.
    pub fn is_in_comment(&self) -> bool {
        self.bracketed.is_some()
    }

    pub fn take_line(&mut self, mut line: &str) -> Result<(), Message> {
        while !line.is_empty() {
            line = match self.bracketed.take() {
                Some((closer, text)) => self.take_bracketed(line, closer, text)?,
                None => self.take_moves(line)?,
            };
        }
        self.bracketed.iter_mut().for_each(|(_, text)| text.push('\n'));
        Ok(())
    }

    /// The game's moves, and the tree if there is more to it than those.
    pub fn finish(self) -> Result<(Vec<String>, Option<Arc<Tree>>), Message> {
        if self.bracketed.is_some() || !self.variations.is_empty() {
            return Err(msg!("file-unclosed"));
        }
        let tree = self.tree.map(|(tree, _)| tree);
        let tree = tree.filter(|tree| !tree.is_plain() || tree.moves() > self.moves.len());
        Ok((self.moves, tree.map(Arc::new)))
    }

    /// Reads up to the next bracket, and returns what follows that.
    fn take_moves<'a>(&mut self, line: &'a str) -> Result<&'a str, Message> {
        // Outside a variation, `)` ends a move's number.
        let is_bracket =
            |c| matches!(c, '(' | '{' | '[') || c == ')' && !self.variations.is_empty();
        let (moves, rest) = line.split_at(line.find(is_bracket).unwrap_or(line.len()));
        for text in split_moves(moves) {
            if let Some((tree, at)) = &mut self.tree {
                *at = tree.add(*at, text)?;
            }
            self.moves.extend(self.variations.is_empty().then(|| text.to_owned()));
            if self.moves.len() > Record::MAX_MOVES {
                return Err(msg!("too-many-moves", max = Record::MAX_MOVES));
            }
        }
        let Some(bracket) = rest.chars().next() else { return Ok(rest) };
        let (tree, at) = match &mut self.tree {
            Some(tree) => tree,
            none => {
                let mut tree = Tree::default();
                let end = tree.add_line(&self.moves)?;
                none.insert((tree, end))
            }
        };
        match bracket {
            '(' => self.variations.push(std::mem::replace(at, tree.parent(*at).unwrap_or(*at))),
            ')' => *at = self.variations.pop().expect("a variation is open"),
            '{' => self.bracketed = Some(('}', String::new())),
            _ => self.bracketed = Some((']', String::new())),
        }
        Ok(&rest[1..])
    }

    /// Reads on in a comment or markup, and returns what follows its end.
    fn take_bracketed<'a>(
        &mut self,
        line: &'a str,
        closer: char,
        mut text: String,
    ) -> Result<&'a str, Message> {
        let mut chars = line.chars();
        while let Some(symbol) = chars.next() {
            if symbol == closer {
                let (tree, at) = self.tree.as_mut().expect("a bracket begins the tree");
                let markup = (closer == ']').then(|| markup(&text)).transpose()?;
                tree.annotate(*at, |annotation| match markup {
                    Some(markup) => annotation.add_markup(markup),
                    None => annotation.add_comment(&text),
                })?;
                return Ok(chars.as_str());
            }
            let escaped = chars.clone().next().filter(|&it| symbol == '\\' && "n\\}]".contains(it));
            escaped.inspect(|_| _ = chars.next());
            text.push(escaped.map_or(symbol, |it| if it == 'n' { '\n' } else { it }));
        }
        self.bracketed = Some((closer, text));
        Ok("")
    }
}

/// Reads `circle h8`, `arrow h8 i9` or `label h8 TEXT`.
fn markup(text: &str) -> Result<Markup, Message> {
    fn split_word(text: &str) -> (&str, &str) {
        text.trim().split_once(char::is_whitespace).unwrap_or((text.trim(), ""))
    }
    let (name, rest) = split_word(text);
    let (symbol, (place, value)) = (Symbol::named(name)?, split_word(rest));
    if value.is_empty() == matches!(symbol, Symbol::Arrow | Symbol::Label) {
        return Err(msg!("tree-markup-shape", text = Arg::typed(text)));
    }
    Ok(Markup { symbol, place: place.to_owned(), value: value.to_owned() })
}

/// What is left to write of a tree.
enum Todo {
    /// The moves after this node, with their variations.
    Continuation(NodeId),
    /// This node's move, and then its continuation, in brackets.
    Variation(NodeId),
    Close,
}

/// Gives `write` the words of a game's `moves` and its `tree`. No word has a line break.
pub fn words(moves: &[String], tree: &Tree, mut write: impl FnMut(&str)) {
    // A game may have gone on, or have been taken back, since it was annotated.
    let mut merged = None;
    if !tree.begins_with(moves) && merged.insert(tree.clone()).lead_with(moves).is_err() {
        // The game has outgrown the limits of a tree, and its moves matter most.
        return moves.iter().for_each(|it| write(it));
    }
    let tree = merged.as_ref().unwrap_or(tree);
    let last = tree.find(moves).expect("they are its main line");

    write_annotation(tree.annotation(Tree::ROOT), &mut write);
    let mut stack = vec![Todo::Continuation(Tree::ROOT)];
    while let Some(todo) = stack.pop() {
        match todo {
            // What follows the game's last move is written as variations that begin with that move.
            Todo::Continuation(node) if node == last => {
                for child in tree.children(node) {
                    write("(");
                    tree.parent(node).inspect(|_| write(tree.move_to(node)));
                    write_line(tree, child, &mut write);
                    write(")");
                }
            }
            todo => write_next(tree, todo, &mut stack, &mut write),
        }
    }
}

/// Writes a node's move, and all that follows it.
fn write_line(tree: &Tree, first: NodeId, write: &mut impl FnMut(&str)) {
    write_move(tree, first, write);
    let mut stack = vec![Todo::Continuation(first)];
    while let Some(todo) = stack.pop() {
        write_next(tree, todo, &mut stack, write);
    }
}

fn write_next(tree: &Tree, todo: Todo, stack: &mut Vec<Todo>, write: &mut impl FnMut(&str)) {
    match todo {
        Todo::Continuation(node) => {
            let Some(main) = tree.first_child(node) else { return };
            write_move(tree, main, write);
            stack.push(Todo::Continuation(main));
            stack.extend(tree.next_sibling(main).map(Todo::Variation));
        }
        Todo::Variation(node) => {
            write("(");
            write_move(tree, node, write);
            stack.extend(tree.next_sibling(node).map(Todo::Variation));
            stack.extend([Todo::Close, Todo::Continuation(node)]);
        }
        Todo::Close => write(")"),
    }
}

fn write_move(tree: &Tree, node: NodeId, write: &mut impl FnMut(&str)) {
    write(tree.move_to(node));
    write_annotation(tree.annotation(node), write);
}

fn write_annotation(annotation: Option<&Annotation>, write: &mut impl FnMut(&str)) {
    let Some(Annotation { comment, markup }) = annotation else { return };
    let escaped = |text: &str, closer: &str| {
        text.replace('\\', "\\\\").replace(closer, &format!("\\{closer}")).replace('\n', "\\n")
    };
    if !comment.is_empty() {
        write(&format!("{{{}}}", escaped(comment, "}")));
    }
    for Markup { symbol, place, value } in markup {
        let text = format!("{} {place} {}", symbol.name(), escaped(value, "]"));
        write(&format!("[{}]", text.trim_end()));
    }
}
