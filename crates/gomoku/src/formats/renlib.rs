//! RenLib's libraries: a tree of moves on a board of 15 lines, with comments.
//!
//! After a header come the nodes in preorder. A node is a byte for its point and one of flags, then
//! perhaps two more bytes of flags, a comment and a label. Everything is read in pairs of bytes.

use ludoteca_core::formats::{Decoder, FileFormat, FileRules, Reader, Sheet};
use ludoteca_core::tree::{Annotation, Markup, NodeId, Symbol, Tree};
use ludoteca_core::{Message, Size, Spec, msg};

use super::{PASS, allow_passes, begin, board, square, with_rule};

pub const FORMAT: FileFormat = FileFormat {
    name: "lib",
    holds_tree: true,
    reader: Reader::Bytes { fits: |bytes| bytes.starts_with(SIGNATURE), read },
    write: None,
};

const SIGNATURE: &[u8] = b"\xffRenLib\xff";
const HEADER_BYTES: usize = 20;
/// The newest version, whose two numbers follow the signature.
const VERSION: [u8; 2] = [3, 4];
const SIZE: Size = Size::new(15, 15);
/// The point of a pass, and of the root where a file has one.
const NO_POINT: u8 = 0;

const HAS_SIBLING: u8 = 0x80;
const IS_LEAF: u8 = 0x40;
const HAS_OLD_COMMENT: u8 = 0x20;
const IS_MARKED: u8 = 0x10;
const HAS_COMMENT: u8 = 0x08;
/// The node only carries a label.
const IS_NO_MOVE: u8 = 0x02;
const HAS_MORE_FLAGS: u8 = 0x01;
/// In the second byte of the further flags.
const HAS_LABEL: u8 = 0x01;
/// Stands between the one-line part of a comment and the rest.
const COMMENT_BREAK: u8 = 0x08;

struct Node {
    point: u8,
    flags: u8,
    comment: String,
    label: String,
}

struct NodeReader<'a> {
    pairs: &'a [[u8; 2]],
    decode: Decoder<'a>,
}

impl NodeReader<'_> {
    /// Returns `None` if the file ends within the node.
    fn node(&mut self) -> Option<Node> {
        let [point, flags] = *self.pairs.split_off_first()?;
        let more = if flags & HAS_MORE_FLAGS != 0 { self.pairs.split_off_first()?[1] } else { 0 };
        let comment = match flags {
            _ if flags & HAS_OLD_COMMENT != 0 => {
                self.text(|byte| byte >= 0x80)?.chars().map(swedish).collect()
            }
            _ if flags & HAS_COMMENT != 0 => self.text(|byte| byte == 0)?,
            _ => String::new(),
        };
        let label =
            if more & HAS_LABEL != 0 { self.text(|byte| byte == 0)? } else { String::new() };
        Some(Node { point, flags, comment, label })
    }

    /// Reads up to the byte that ends a text. An old comment ends in a letter with its high bit set.
    fn text(&mut self, is_last: fn(u8) -> bool) -> Option<String> {
        let bytes = self.pairs.as_flattened();
        let end = bytes.iter().position(|&byte| is_last(byte))?;
        self.pairs = &self.pairs[end / 2 + 1..];
        let last = Some(bytes[end] & 0x7f).filter(|&byte| byte != 0);
        let text = bytes[..end].iter().copied().chain(last);
        let text: Vec<u8> =
            text.map(|byte| if byte == COMMENT_BREAK { b'\n' } else { byte }).collect();
        Some((self.decode)(&text))
    }
}

/// Old comments are in the Swedish variant of ASCII.
fn swedish(letter: char) -> char {
    "}{|][\\".find(letter).map_or(letter, |at| ['å', 'ä', 'ö', 'Å', 'Ä', 'Ö'][at])
}

fn read(bytes: &[u8], named: Option<&Spec>, decode: Decoder) -> Result<Sheet, Message> {
    let cut_short = || msg!("gomoku-lib-cut-short");
    let (header, body) = bytes.split_at_checked(HEADER_BYTES).ok_or_else(cut_short)?;
    if let [major, minor, ..] = header[SIGNATURE.len()..]
        && [major, minor] > VERSION
    {
        return Err(msg!("gomoku-lib-version", version = format!("{major}.{minor}")));
    }
    // RenLib is a program for renju, but players of Gomoku keep their openings in it too.
    let rules = ["renju", "exact"].map(|rule| board(None).map(|board| with_rule(&board, rule)));
    let rules = FileRules::Unstated(rules.into_iter().collect::<Result<_, _>>()?);
    let (mut sheet, size) = begin(1, rules, named)?;
    if size != SIZE {
        return Err(msg!("position-other-size", found = SIZE, size = size));
    }

    let (mut reader, mut tree) =
        (NodeReader { pairs: body.as_chunks().0, decode }, Tree::default());
    // The position before the next node, unless its variation was cut; and that of each sibling to come.
    let (mut before, mut forks) = (Some(Tree::ROOT), Vec::new());
    let (mut is_first, mut is_whole, mut has_pass) = (true, true, false);
    while !reader.pairs.is_empty() {
        let node = reader.node().ok_or_else(cut_short)?;
        forks.extend((node.flags & HAS_SIBLING != 0).then_some(before));
        let is_leaf = node.flags & IS_LEAF != 0;
        is_whole = is_leaf && forks.is_empty();
        let after = match before {
            Some(parent) if node.point == NO_POINT => {
                let at = if is_first { parent } else { tree.add(parent, PASS)? };
                has_pass |= !is_first;
                tree.annotate(at, |it| it.add_comment(&node.comment)).map(|()| Some(at))?
            }
            Some(parent) => add(&mut tree, parent, node)?,
            None => None,
        };
        before = if is_leaf { forks.pop().unwrap_or(after) } else { after };
        is_first = false;
    }
    if !is_whole {
        sheet.warnings.push((cut_short(), 1));
    }
    if has_pass {
        allow_passes(&mut sheet);
    }
    Ok(Sheet { tree: Some(tree), study: Some(String::new()), ..sheet })
}

/// Adds a node that has a point, and returns the position after it if it is a move.
fn add(tree: &mut Tree, parent: NodeId, node: Node) -> Result<Option<NodeId>, Message> {
    let Node { point, flags, comment, label } = node;
    let place = (point % 16).checked_sub(1).and_then(|x| square(x, point / 16, SIZE));
    let place = place.ok_or_else(|| msg!("gomoku-lib-point", moves = tree.moves()))?.to_string();
    // RenLib shows a move's label on its point, in the position before it.
    if !label.trim().is_empty() {
        let markup = Markup { symbol: Symbol::Label, place: place.clone(), value: label };
        tree.annotate(parent, |it| it.add_markup(markup))?;
    }
    let is_move = flags & IS_NO_MOVE == 0;
    let after = if is_move { tree.add(parent, &place)? } else { parent };
    let mut annotation = Annotation::default();
    annotation.add_comment(&comment);
    annotation
        .markup
        .extend((flags & IS_MARKED != 0).then(|| Markup::new(Symbol::Triangle, place)));
    if !annotation.is_empty() {
        tree.annotate(after, |known| known.merge(annotation))?;
    }
    Ok(is_move.then_some(after))
}
