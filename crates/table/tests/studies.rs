//! Trees of moves, in our records and in other programs' files.

use ludoteca_core::tree::{Markup, Symbol, Tree};
use ludoteca_core::{Rng, Seed};
use ludoteca_table::{GameFile, Language, ReadOptions, Record, Study, catalog, export};

const SYMBOLS: [&str; 6] = ["circle", "triangle", "square", "cross", "arrow", "label"];

/// The first record of a file, with the reader's warnings.
fn read(bytes: impl AsRef<[u8]>) -> Result<(Record, Vec<String>), String> {
    let mut file = GameFile::new(bytes.as_ref(), &ReadOptions::default());
    let record = file.first_game().map_err(|why| why.to_string())?.record().clone();
    Ok((record, file.warnings().iter().map(|it| Language::ENGLISH.say(it)).collect()))
}

fn tree(bytes: impl AsRef<[u8]>) -> Tree {
    Study::new(read(bytes).unwrap().0).unwrap().tree().clone()
}

fn renju(moves: &str) -> Tree {
    tree(format!("game: gomoku:rule=renju\nmoves: {moves}"))
}

/// Text with everything that a format could mistake for its own.
fn awkward_text(rng: &mut Rng) -> String {
    #[rustfmt::skip]
    const PIECES: [&str; 20] = [
        "{", "}", "[", "]", "(", ")", "\\", "\\n", "\n", "\ngame: lasca\n", "\nludoteca: 2\n", "#", ":",
        " ", ";B[aa]", "(;", "é", "黑", "h8", "a long run of words that a line cannot hold whole ",
    ];
    (0..=rng.below(8)).map(|_| PIECES[rng.below(PIECES.len())]).collect()
}

fn random_study(game: &str, seed: u64) -> Study {
    let mut study = Study::new(Record::seeded(game, Seed(seed))).unwrap();
    let rng = &mut Seed(seed).rng();
    study.rename(&awkward_text(rng)).unwrap();
    for _ in 0..40 {
        let nodes: Vec<_> = study.tree().preorder().collect();
        let mut line = study.tree().line(nodes[rng.below(nodes.len())]);
        let table = study.after(&line).unwrap();
        let legal = table.sight(table.turn().seat()).legal();
        let (symbol, text) = (Symbol::named(SYMBOLS[rng.below(6)]).unwrap(), awkward_text(rng));
        match rng.below(8) {
            0 => study.comment(&line, "", &text).unwrap(),
            1 => study.promote(&line).unwrap(),
            2 => {
                let value = if symbol == Symbol::Label { text + "A" } else { "b2".to_owned() };
                let markup = Markup { symbol, place: "a1".to_owned(), value };
                study.mark(&line, markup, true).unwrap();
            }
            _ if legal.is_empty() => study.delete(&line),
            _ => {
                line.push(legal[rng.below(legal.len())].clone());
                study.add(&line).unwrap();
            }
        }
    }
    study
}

#[test]
fn a_study_comes_back_whole_from_each_format_that_holds_a_tree() {
    for (game, seed) in catalog::games().iter().flat_map(|game| (0..12).map(move |it| (game, it))) {
        let study = random_study(game.name(), seed);
        for format in game.tree_format_names() {
            let file = export(study.to_table().unwrap().record(), format).unwrap();
            let shown = String::from_utf8_lossy(&file);
            let (record, warnings) = read(&file).unwrap_or_else(|why| panic!("{why}\n{shown}"));
            let again = Study::new(record).unwrap();
            assert!(again.tree() == study.tree() && warnings.is_empty(), "{warnings:?}\n{shown}");
            assert_eq!(again.title(), study.title(), "{shown}");
        }
    }
}

#[test]
fn sgf_keeps_its_variations_comments_and_marks() {
    let sgf = "(;GM[4]SZ[15]RU[4]C[Start];B[hh]CR[aa:ba]LB[cc:A\\]]\
               (;W[ii]AR[aa:cc];B[jj]C[one\r\ntwo\\\nthree])(;W[gg]TR[gg]))";
    let own = "{Start} h8 [circle a15] [circle b15] [label c13 A\\]] i7 [arrow a15 c13] \
               (g9 [triangle g9]) j6 {one\\ntwothree}";
    assert!(tree(sgf) == renju(own), "{}", read(sgf).unwrap().0);
    assert_eq!(read(sgf).unwrap().0.study.as_deref(), Some(""));
    assert_eq!(read(sgf.replace("RU[4]", "PB[Ana]")).unwrap().0.study, None);
}

#[test]
fn a_variation_that_cannot_be_played_is_refused_in_a_record_and_left_out_of_sgf() {
    let why = read("game: gomoku\nmoves: h8 i9 (g7 h8 a1) j10").unwrap_err();
    assert!(why.contains("h8, g7, h8: h8 already holds"), "{why}");
    let sgf = "(;GM[4]RU[4];B[hh](;W[ig])(;W[gi];B[hh];W[aa]))";
    assert!(tree(sgf) == renju("h8 i9 (g7)"));
    assert!(read(sgf).unwrap().1[0].contains("2 moves of variations were left out"));
    for broken in ["h8 (g7", "h8 {note", "h8 [blob h8]", "h8 [arrow h8]", "h8 [circle z99]"] {
        assert!(read(format!("game: gomoku\nmoves: {broken}")).is_err(), "{broken}");
    }
}

fn library(nodes: &[u8]) -> Vec<u8> {
    [b"\xffRenLib\xff\x03\x04".as_slice(), &[0xff; 10], nodes].concat()
}

#[test]
fn a_renlib_library_keeps_its_tree_comments_and_labels() {
    // h8 with a comment of two parts; h9, a labelled leaf with a sibling; i9, and g7 after it.
    let nodes = b"\x78\x08a\x08b\0\x68\xc1\0\x01A\0\x69\0\x87\x40";
    assert!(tree(library(nodes)) == renju("h8 {a\\nb} [label h9 A] h9 (i9 g7)"));
    for end in 2..nodes.len() {
        let warned = read(library(&nodes[..end])).map_or(true, |it| !it.1.is_empty());
        assert!(warned, "{end}");
    }
}

#[test]
fn a_tree_may_be_as_deep_as_its_limit_and_no_deeper() {
    let record = |plies| {
        let moves = "flag:b1 ".repeat(plies);
        format!(
            "game: mines:size=3x1,mines=1,start=safe\nlayout: .*.\nstudy:\nmoves: flag:a1 ({moves})"
        )
    };
    assert_eq!(tree(record(Tree::MAX_DEPTH)).moves(), Tree::MAX_DEPTH + 1);
    assert!(read(record(Tree::MAX_DEPTH + 1)).unwrap_err().contains("at most 20000 moves"));
    let nested = format!("(;GM[4];B[hh]{}{})", "(;C[a]".repeat(200_000), ")".repeat(200_000));
    assert_eq!(read(nested).unwrap().0.moves, ["h8"]);
}
