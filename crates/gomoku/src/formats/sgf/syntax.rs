//! SGF's syntax: game trees, nodes and properties, whatever they mean.

use std::ops::Range;

use ludoteca_core::{Message, msg};

/// One value of a property.
pub struct Property {
    /// In capitals, as FF\[4\] writes it.
    pub name: String,
    pub value: String,
    pub line: usize,
}

/// A node of a game tree.
pub struct Node {
    /// The index of the node before it, which the first node lacks.
    pub parent: Option<usize>,
    pub is_on_main_line: bool,
    /// Its part of the game's properties.
    properties: Range<usize>,
}

/// A game with its variations. Its nodes are in the order of the file, so the main line comes first.
pub struct GameTree {
    pub line: usize,
    pub nodes: Vec<Node>,
    pub properties: Vec<Property>,
}

impl GameTree {
    pub fn properties_of(&self, node: &Node) -> &[Property] {
        &self.properties[node.properties.clone()]
    }

    /// The first value of a property on the main line, unless it is empty.
    pub fn find(&self, name: &str) -> Option<&Property> {
        let main_line = self.nodes.iter().take_while(|node| node.is_on_main_line);
        let mut properties = main_line.flat_map(|node| self.properties_of(node));
        properties.find(|found| found.name == name && !found.value.is_empty())
    }

    pub fn text(&self, name: &str) -> Option<&str> {
        self.find(name).map(|found| found.value.as_str())
    }

    /// Adds an empty node, and returns its index.
    fn add_node(&mut self, parent: Option<usize>, is_on_main_line: bool) -> usize {
        let properties = self.properties.len()..self.properties.len();
        self.nodes.push(Node { parent, is_on_main_line, properties });
        self.nodes.len() - 1
    }

    /// Adds a property to the last node.
    fn add_property(&mut self, property: Property) {
        self.properties.push(property);
        self.nodes.last_mut().expect("a node comes first").properties.end += 1;
    }
}

/// A part of a file.
pub enum Item {
    Tree(Result<GameTree, Message>),
    /// The number of a line that has text outside any tree.
    Outside(usize),
}

/// The first line that begins with a game. In the middle of a line, another format's names could
/// hold the same characters.
pub fn first_line(text: &str) -> Option<usize> {
    let mut offset = 0;
    let begins_game = |line: &str| {
        let indent = line.len() - line.trim_start().len();
        let rest = &text[offset + indent..];
        offset += line.len();
        indent < line.len() && begins_tree(rest)
    };
    text.split_inclusive('\n').position(begins_game).map(|index| index + 1)
}

/// The value of each `CA` in the bytes of an SGF file, where it is ASCII whatever the charset.
pub fn charsets(bytes: &[u8]) -> Vec<String> {
    let is_property = |window: &[u8]| {
        !window[0].is_ascii_alphanumeric() && window[1..].eq_ignore_ascii_case(b"CA[")
    };
    let starts = (0..).zip(bytes.windows(4)).filter(|(_, window)| is_property(window));
    let label = |(at, _): (usize, _)| {
        let label = bytes[at + 4..].iter().take(40).take_while(|&&byte| byte != b']');
        label.map(|&byte| char::from(byte)).collect::<String>()
    };
    let labels: Vec<String> = starts.map(label).filter(|it| !it.trim().is_empty()).collect();
    let is_sgf = || first_line(&String::from_utf8_lossy(bytes)).is_some();
    if !labels.is_empty() && is_sgf() { labels } else { Vec::new() }
}

/// Whether `text` begins with `(;`, or with `(NAME[` where the semicolon was forgotten.
fn begins_tree(text: &str) -> bool {
    let Some(inside) = text.strip_prefix('(').map(str::trim_start) else { return false };
    let after_name = inside.trim_start_matches(|c: char| c.is_ascii_alphabetic());
    inside.starts_with(';') || after_name.len() < inside.len() && after_name.starts_with('[')
}

/// Every tree in a file, and the lines between them.
pub fn items(text: &str) -> Vec<Item> {
    let (mut scanner, mut items) = (Scanner { rest: text, line: 1 }, Vec::new());
    loop {
        if begins_tree(scanner.rest) {
            items.push(Item::Tree(scanner.tree()));
            continue;
        }
        let Some(symbol) = scanner.next() else { return items };
        let is_noted = matches!(items.last(), Some(Item::Outside(line)) if *line == scanner.line);
        if !symbol.is_whitespace() && !symbol.is_control() && !is_noted {
            items.push(Item::Outside(scanner.line));
        }
    }
}

struct Scanner<'a> {
    rest: &'a str,
    line: usize,
}

impl Scanner<'_> {
    fn next(&mut self) -> Option<char> {
        let symbol = self.rest.chars().next()?;
        self.rest = &self.rest[symbol.len_utf8()..];
        self.line += usize::from(symbol == '\n');
        Some(symbol)
    }

    /// Reads to the end of the tree that begins here, even past a fault, so that the next can be read.
    fn tree(&mut self) -> Result<GameTree, Message> {
        let mut game = GameTree { line: self.line, nodes: vec![], properties: vec![] };
        // The node from which each open variation branches.
        let mut forks = Vec::new();
        let (mut node, mut is_main, mut is_in_node) = (None, true, false);
        let (mut name, mut has_value, mut fault) = (String::new(), false, None);
        while let Some(symbol) = self.next() {
            let stray = |text: String| msg!("gomoku-sgf-stray", text = text).at_line(self.line);
            if matches!(symbol, '(' | ')' | ';') {
                let word = std::mem::take(&mut name);
                fault = fault.or_else(|| (!has_value && !word.is_empty()).then(|| stray(word)));
            }
            match symbol {
                '(' => {
                    forks.push(node);
                    is_in_node = false;
                }
                ')' if forks.len() == 1 => return fault.map_or(Ok(game), Err),
                ')' => (node, is_main, is_in_node) = (forks.pop().flatten(), false, false),
                ';' => (node, is_in_node) = (Some(game.add_node(node, is_main)), true),
                '[' => {
                    fault = fault.or_else(|| name.is_empty().then(|| stray("[".to_owned())));
                    let (line, value) = (self.line, self.value()?);
                    // Some programs forget the semicolon after a bracket.
                    if !std::mem::replace(&mut is_in_node, true) {
                        node = Some(game.add_node(node, is_main));
                    }
                    game.add_property(Property { name: short_name(&name), value, line });
                    has_value = true;
                }
                _ if symbol.is_ascii_alphanumeric() => {
                    if std::mem::take(&mut has_value) {
                        name.clear();
                    }
                    // No real name is this long, and each value of a property has a copy of it.
                    name.extend((name.len() < 40).then_some(symbol));
                }
                _ if symbol.is_whitespace() => {}
                _ => fault = fault.or_else(|| Some(stray(symbol.to_string()))),
            }
        }
        Err(msg!("file-unclosed").at_line(game.line))
    }

    /// Reads to the end of a value whose `[` has been read.
    fn value(&mut self) -> Result<String, Message> {
        let (mut value, opened) = (String::new(), self.line);
        loop {
            match self.next().ok_or_else(|| msg!("file-unclosed").at_line(opened))? {
                ']' => return Ok(value.trim().to_owned()),
                '\\' => value.extend(self.next().filter(|&escaped| escaped != '\n')),
                other => value.push(other),
            }
        }
    }
}

/// FF\[3\] lets a name have small letters, which do not count: `PlayerBlack` is `PB`. A name of two
/// letters, or one without capitals, was only typed in the wrong case.
fn short_name(name: &str) -> String {
    let capitals: String = name.chars().filter(|c| !c.is_ascii_lowercase()).collect();
    if capitals.is_empty() || name.len() <= 2 { name.to_ascii_uppercase() } else { capitals }
}
