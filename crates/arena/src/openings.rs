//! Where the games of a match start, and reading that from a file.

use ludoteca_core::{
    Arg, Budget, Message, Notation, Seed, Settings, Size, Square, msg, split_moves,
};
use ludoteca_table::Error;
use serde::{Deserialize, Serialize};

/// Where games start.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Openings {
    /// After a few moves made from the seed, in the games that chance does not vary.
    Seeded,
    /// At the start.
    None,
    /// From each of these in turn.
    Listed(Vec<Opening>),
}

/// A position, some moves, or a position and then some moves.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Opening {
    /// Its line in its file, from 1.
    pub line: usize,
    /// The position, if not the usual start.
    pub position: Option<String>,
    /// The moves from there.
    pub moves: Vec<String>,
}

/// An opening, played.
pub(crate) struct Start<G: Notation> {
    pub seed: Seed,
    pub state: G::State,
    pub position: Option<String>,
    pub moves: Vec<G::Move>,
}

impl Openings {
    /// The largest file, in megabytes.
    pub const MAX_MB: u64 = 4;

    /// Reads one opening a line: moves, a position, or Gomocup's offsets from the centre.
    /// In a game with secrets a line is always a position.
    pub fn read(text: &str, settings: &Settings, has_secrets: bool) -> Result<Openings, Error> {
        let lines =
            (1..).zip(text.lines().map(|line| line.split('#').next().unwrap_or(line).trim()));
        let is_title = |line: &str| {
            let first_word = line.split([' ', ',', ';', '\t', ':']).next().unwrap_or(line);
            let is_move =
                |word: &&str| word.contains(char::is_alphabetic) && word.contains(char::is_numeric);
            let words: Vec<&str> = line.split_whitespace().collect();
            first_word.chars().all(char::is_alphabetic)
                && !line.contains('/')
                && !words.iter().any(is_move)
        };
        let lines = lines.filter(|(_, line)| !split_moves(line).is_empty());
        let read = |(line, text): (usize, &str)| {
            let (position, moves) = match text.split_once(" moves ") {
                Some((position, moves)) => (Some(position), moves),
                None if has_secrets || text.contains('/') => (Some(text), ""),
                None => (None, text),
            };
            let words = split_moves(moves);
            let offsets: Option<Vec<i32>> = words.iter().map(|word| word.parse().ok()).collect();
            let moves = match (offsets, settings.board()) {
                (Some(offsets), Some(size)) => {
                    squares(&offsets, size).map_err(|why| Error::at_line(line, why))?
                }
                _ => words.into_iter().map(str::to_owned).collect(),
            };
            Ok(Opening { line, position: position.map(str::to_owned), moves })
        };
        let listed = lines.skip_while(|(_, line)| is_title(line)).map(read);
        let listed: Vec<Opening> = listed.collect::<Result<_, Error>>()?;
        if listed.is_empty() {
            Err(msg!("openings-none").into())
        } else {
            Ok(Openings::Listed(listed))
        }
    }

    /// Checks that every listed opening is legal and leaves a game to play.
    pub(crate) fn check<G: Notation>(&self, game: &G) -> Result<(), Error> {
        let Openings::Listed(listed) = self else { return Ok(()) };
        listed.iter().try_for_each(|opening| match opening.play(game, Seed(0)) {
            Ok(start) if game.turn(&start.state).seat().is_some() => Ok(()),
            Ok(_) => Err(Error::at_line(opening.line, msg!("openings-finished"))),
            Err(why) => Err(Error::at_line(opening.line, why)),
        })
    }

    /// The start of the game whose deal comes from `seed`, and which takes the `index`th listed
    /// opening.
    #[inline]
    pub(crate) fn start<G: Notation>(
        &self,
        game: &G,
        seed: Seed,
        index: u64,
    ) -> Result<Start<G>, Error> {
        if let Openings::Listed(listed) = self {
            let opening = &listed[(index % listed.len() as u64) as usize];
            return opening.play(game, seed).map_err(|why| Error::at_line(opening.line, why));
        }
        let (mut state, mut moves) = (game.start(seed), Vec::new());
        if G::PERFECT_INFORMATION && *self == Openings::Seeded {
            moves = game.opening(&mut seed.derive("opening", 0).rng());
            moves.iter().for_each(|&mv| game.play(&mut state, mv));
        }
        Ok(Start { seed, state, position: None, moves })
    }
}

impl Opening {
    fn play<G: Notation>(&self, game: &G, seed: Seed) -> Result<Start<G>, Message> {
        let mut state = match &self.position {
            Some(position) => game.parse_position(position, seed)?,
            None => game.start(seed),
        };
        let mut moves = Vec::new();
        for (index, text) in self.moves.iter().enumerate() {
            let seat = game.turn(&state).seat().ok_or_else(|| msg!("openings-finished"))?;
            let mv = game.parse_move(&game.view(&state, Some(seat)), text).map_err(|why| {
                msg!("move-refused", number = index + 1, text = Arg::typed(text), why = why)
            })?;
            game.prepare(&mut state, mv, &Budget::default())?;
            game.play(&mut state, mv);
            moves.push(mv);
        }
        Ok(Start { seed, state, position: self.position.clone(), moves })
    }
}

/// The squares at Gomocup's offsets, which run right and down from the point (size / 2, size / 2)
/// counted from the top left.
fn squares(offsets: &[i32], size: Size) -> Result<Vec<String>, Message> {
    let (pairs, []) = offsets.as_chunks() else { return Err(msg!("openings-odd-offsets")) };
    let centre = Square::new(size.width / 2, size.height - 1 - size.height / 2);
    let square = |&[right, down]: &[i32; 2]| {
        let square = size.step(centre, (right.clamp(-999, 999), -down.clamp(-999, 999)));
        let off_board =
            || msg!("openings-off-board", offset = format!("{right},{down}"), size = size);
        square.as_ref().map(Square::to_string).ok_or_else(off_board)
    };
    pairs.iter().map(square).collect()
}

#[cfg(test)]
mod tests {
    use ludoteca_table::catalog;

    use super::*;

    fn read(text: &str) -> Result<Vec<String>, String> {
        match Openings::read(text, &catalog::resolve("gomoku").unwrap().1, false) {
            Ok(Openings::Listed(listed)) => Ok(listed.iter().map(|o| o.moves.join(" ")).collect()),
            other => Err(other.unwrap_err().to_string()),
        }
    }

    #[test]
    fn a_file_gives_the_same_openings_however_it_was_saved() {
        for text in [
            "h8 i9\na15",
            "My openings, 2026\r\n\r\nh8,i9,\r\n,,\r\na15;; # a corner\r\n",
            "h8i9\n\ta15",
            "0,0, 1,-1\n-7,-7",
        ] {
            assert_eq!(read(text).unwrap(), ["h8 i9", "a15"], "{text}");
        }
    }

    #[test]
    fn a_bad_line_is_named() {
        assert_eq!(read("0,0\n\n8,0").unwrap_err(), "line 3: the offset 8,0 is off a 15x15 board");
        assert!(read("0,0, 1").unwrap_err().starts_with("line 1: offsets come in pairs"));
        assert_eq!(read("hB i9\nh8").unwrap(), ["hB i9", "h8"]);
        assert_eq!(read("Title\n").unwrap_err(), "there is no opening in it");
    }
}
