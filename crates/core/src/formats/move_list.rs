//! Games for two as numbered lists of moves, the way that books, PDN and PGN write them.
//!
//! Above the moves may stand a title, lines such as `White: NAME`, and tags such as `[White "NAME"]`.
//! Among them may stand comments and marks, and after them a result.

use super::{FilePart, Sheet, StatedResult, find_line};
use crate::{Arg, Ending, Message, Seat, msg, split_moves};

/// The ways to write a win for each seat, and a draw. The first of each is the one that we write.
const WINS: [&[&str]; 2] = [&["1-0", "2-0"], &["0-1", "0-2"]];
const DRAWS: &[&str] = &["1/2-1/2", "½-½", "0.5-0.5", "1-1"];
const NO_RESULT: &str = "*";
/// The tags that become a game's note.
const NOTE_TAGS: [&str; 4] = ["Event", "Site", "Date", "Round"];

/// How one game's lists are written.
pub struct MoveList {
    /// The English name of each seat.
    pub sides: [&'static str; 2],
    /// Whether a word has the shape of a move.
    pub is_move: fn(&str) -> bool,
}

/// One game of a list, before the rules are known.
#[derive(Debug, Default)]
pub struct ListedGame {
    /// The line on which it begins.
    pub line: usize,
    /// The lines above the moves that are not tags, each with its number.
    pub titles: Vec<(String, usize)>,
    /// Each word that should be a move, with its line.
    pub moves: Vec<(String, usize)>,
    tags: Vec<Tag>,
    /// The result after the moves, and its line.
    result: Option<(String, usize)>,
    /// The line of the first comment or variation.
    first_comment: Option<usize>,
    fault: Option<Message>,
}

#[derive(Debug)]
struct Tag {
    name: String,
    value: String,
    line: usize,
}

impl MoveList {
    /// The first line that begins with a move.
    pub fn first_line(&self, text: &str) -> Option<usize> {
        find_line(text, |line| self.begins_with_move(line))
    }

    /// Reads every game. `begin` makes a game's sheet with its rules, and may edit its words first.
    pub fn read(
        &self,
        text: &str,
        begin: impl Fn(&mut ListedGame) -> Result<Sheet, Message>,
    ) -> Vec<FilePart> {
        let mut parser = Parser::new(self);
        (1..).zip(text.lines()).for_each(|(number, line)| parser.take(number, line.trim()));
        let (games, skipped) = parser.finish();
        let sheet = |mut game: ListedGame| match game.fault.take() {
            Some(fault) => Err(fault),
            None => begin(&mut game).and_then(|sheet| self.fill(sheet, game)),
        };
        let skipped = skipped.into_iter().map(FilePart::Skipped);
        skipped.chain(games.into_iter().map(|game| sheet(game).into())).collect()
    }

    /// Writes the names, the moves and the result.
    pub fn write(&self, sheet: &Sheet) -> String {
        let names = self.sides.iter().zip(&sheet.names);
        let mut lines: Vec<_> = names.map(|(side, name)| format!("{side}: {name}")).collect();
        for (number, pair) in (1..).zip(sheet.moves.chunks(2)) {
            lines.push(pair.iter().fold(format!("{number}."), |line, (mv, _)| line + " " + mv));
        }
        let winner = sheet.outcome.map(|outcome| outcome.winners().next());
        lines.extend(winner.map(|seat| seat.map_or(DRAWS, |it| WINS[it.index()])[0].to_owned()));
        lines.join("\n") + "\n"
    }

    fn begins_with_move(&self, line: &str) -> bool {
        words(line).first().is_some_and(|word| (self.is_move)(word))
    }

    /// The tags on a line, if it holds nothing else.
    fn tags(&self, line: &str, number: usize) -> Option<Vec<Tag>> {
        let tag = |name: &str, value: &str| Tag {
            name: name.trim().to_owned(),
            value: value.trim().replace("\\\"", "\""),
            line: number,
        };
        if let Some(inside) = line.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')) {
            let parse = |text: &str| {
                let (name, value) = text.trim_start_matches([' ', '[']).split_once(['"', '“'])?;
                Some(tag(name, value.strip_suffix(['"', '”']).unwrap_or(value)))
            };
            return inside.split("\"]").map(parse).collect();
        }
        let (name, value) = line.split_once(':')?;
        let is_known = |known: &&str| known.eq_ignore_ascii_case(name.trim());
        self.sides.iter().chain(&["Result"]).any(is_known).then(|| vec![tag(name, value)])
    }

    fn fill(&self, mut sheet: Sheet, game: ListedGame) -> Result<Sheet, Message> {
        if let Some((_, line)) = game.tag("FEN") {
            return Err(msg!("list-position").at_line(line));
        }
        let names = self.sides.map(|side| game.tag(side).map(|(name, _)| name.to_owned()));
        if names.iter().any(Option::is_some) {
            sheet.names = names.map(Option::unwrap_or_default).into();
        }
        let titles = game.titles.iter().map(|(title, _)| title.as_str());
        let about: Vec<_> =
            titles.chain(NOTE_TAGS.iter().filter_map(|name| Some(game.tag(name)?.0))).collect();
        sheet.note = (!about.is_empty()).then(|| about.join(", "));

        let after_moves = game.result.as_ref().map(|(text, line)| (text.as_str(), *line));
        for (text, line) in [game.tag("Result"), after_moves].into_iter().flatten() {
            match (ending(&plain(text)), sheet.ending()) {
                _ if text == NO_RESULT => {}
                (None, _) => sheet
                    .warnings
                    .push((msg!("file-result-unknown", text = Arg::typed(text)), line)),
                (Some(new), Some(old)) if new != old => {
                    return Err(msg!("list-two-results", text = Arg::typed(text)).at_line(line));
                }
                (Some(new), _) => sheet.result = Some((StatedResult::Ending(new), line)),
            }
        }
        sheet.warnings.extend(game.first_comment.map(|line| (msg!("list-comments"), line)));
        Ok(Sheet { moves: game.moves, ..sheet })
    }
}

impl ListedGame {
    /// The value of a tag and its line, unless it is missing or unknown (`?`).
    pub fn tag(&self, name: &str) -> Option<(&str, usize)> {
        let tag = self.tags.iter().find(|tag| tag.name.eq_ignore_ascii_case(name))?;
        tag.value.contains(|c| c != '?' && c != '.').then_some((&tag.value, tag.line))
    }

    fn has_begun(&self) -> bool {
        !self.moves.is_empty() || self.result.is_some()
    }
}

/// Divides lines into games.
struct Parser<'a> {
    list: &'a MoveList,
    games: Vec<ListedGame>,
    game: ListedGame,
    /// The lines of prose since the last move. What comes next shows whether they are a title.
    prose: Vec<(String, usize)>,
    skipped: Vec<usize>,
    /// The closing bracket of each comment or variation that is open, with the line that opened it.
    open: Vec<(char, usize)>,
}

impl Parser<'_> {
    fn new(list: &MoveList) -> Parser<'_> {
        let game = ListedGame { line: 1, ..ListedGame::default() };
        Parser { list, games: vec![], game, prose: vec![], skipped: vec![], open: vec![] }
    }

    fn take(&mut self, number: usize, line: &str) {
        if !self.open.is_empty() || line.starts_with('{') {
            return self.take_moves(number, line);
        }
        if !line.contains(|c: char| c.is_alphanumeric() || c == '*') || line.starts_with('#') {
            return;
        }
        if let Some(tags) = self.list.tags(line, number) {
            let is_result_below =
                !line.starts_with('[') && tags[0].name.eq_ignore_ascii_case("Result");
            if !is_result_below {
                self.begin_game(number);
            }
            return self.game.tags.extend(tags);
        }
        let (label, first_word) = (move_number(line), words(line).into_iter().next());
        let is_result = first_word.is_some_and(|word| is_result(&word));
        let is_playing = !self.game.moves.is_empty() && self.game.result.is_none();
        let goes_on = is_playing && (label.is_some_and(|it| it > 1) || line.starts_with('('));
        if !is_result && !goes_on && !self.list.begins_with_move(line) {
            return self.prose.push((line.to_owned(), number));
        }
        // Black's first move may be numbered again, as `1...`.
        let is_first_move = label == Some(1) && self.game.moves.len() != 1 && !is_result;
        if is_first_move || !is_playing && !is_result {
            self.begin_game(number);
            if let Some(label) = label.filter(|&label| label > 1) {
                self.game.fault = Some(msg!("list-late-start", number = label).at_line(number));
            }
        }
        // Between moves that have no numbers, a word of prose may be a move that was mistyped.
        for (text, line) in std::mem::take(&mut self.prose) {
            if label.is_some() { self.skipped.push(line) } else { self.take_moves(line, &text) }
        }
        self.take_moves(number, line);
    }

    /// Ends the game so far, if it has begun. The prose since its last move is the next one's title.
    fn begin_game(&mut self, number: usize) {
        if self.game.has_begun() {
            let line = self.prose.first().map_or(number, |&(_, line)| line);
            let next = ListedGame { line, ..ListedGame::default() };
            self.games.push(std::mem::replace(&mut self.game, next));
        }
        self.game.titles.append(&mut self.prose);
    }

    fn take_moves(&mut self, number: usize, line: &str) {
        for word in words(&self.without_comments(number, line)) {
            if self.game.result.is_some() {
                self.begin_game(number);
            }
            match is_result(&word) {
                true => self.game.result = Some((word, number)),
                false => self.game.moves.push((word, number)),
            }
        }
    }

    /// The line without `{comments}` and `(variations)`, which may go on over several lines.
    fn without_comments(&mut self, number: usize, line: &str) -> String {
        let mut kept = String::new();
        for symbol in line.chars() {
            let closer = self.open.last().map(|&(closer, _)| closer);
            if Some(symbol) == closer {
                self.open.pop();
            } else if closer != Some('}') && (symbol == '{' || symbol == '(') {
                self.open.push((if symbol == '{' { '}' } else { ')' }, number));
                self.game.first_comment.get_or_insert(number);
                kept.push(' ');
            } else if closer.is_none() {
                kept.push(symbol);
            }
        }
        kept
    }

    /// The games, and the lines that belong to none.
    fn finish(mut self) -> (Vec<ListedGame>, Vec<usize>) {
        if let Some(&(_, line)) = self.open.first() {
            self.game.fault = Some(msg!("file-unclosed").at_line(line));
        }
        self.skipped.extend(self.prose.iter().map(|&(_, line)| line));
        self.games.push(self.game);
        (self.games, self.skipped)
    }
}

/// The number that a line begins with, as in `12.`, `12)` or `12 `.
fn move_number(line: &str) -> Option<u32> {
    let (number, rest) = line.split_at(line.find(|c: char| !c.is_ascii_digit())?);
    number.parse().ok().filter(|&it| it < 1000 && rest.starts_with(['.', ')', ' ', '\t', ',', ';']))
}

/// `text` with a typesetter's dashes and crosses made plain, and no spaces around them.
fn plain(text: &str) -> String {
    let text = text.replace(['–', '—', '−', '‑'], "-").replace('×', "x");
    text.replace(" - ", "-").replace(" x ", "x")
}

/// The moves and results on a line, without move numbers, quotes and marks such as `!?` and `$1`.
fn words(line: &str) -> Vec<String> {
    let line = plain(line.split('#').next().unwrap_or(line));
    let line = line.replace("0.5-0.5", DRAWS[0]).replace(['!', '?', '"', '…'], " ");
    let is_filler = |word: &str| word.trim_start_matches('$').bytes().all(|b| b.is_ascii_digit());
    let words = split_moves(&line).into_iter().map(|word| word.trim_end_matches(['+', '.']));
    words.filter(|word| !is_filler(word)).map(str::to_owned).collect()
}

fn is_result(word: &str) -> bool {
    word == NO_RESULT || ending(word).is_some()
}

fn ending(word: &str) -> Option<Ending> {
    match WINS.iter().position(|wins| wins.contains(&word)) {
        Some(winner) => Some(Ending::Adjudication(Some(Seat(winner as u8).other()))),
        None => DRAWS.contains(&word).then_some(Ending::Agreement),
    }
}
