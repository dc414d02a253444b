//! One stored game of each kind, so that any change in a deal, a rule or a board shows in a diff.

use ludoteca_core::{Seed, Turn};
use ludoteca_table::{Language, Record, Table};

fn transcript(spec: &str, every: usize) -> String {
    let (mut table, mut rng) =
        (Table::open(Record::seeded(spec, Seed(2026))).unwrap(), Seed(1).rng());
    let mut text = String::new();
    loop {
        let sight = table.sight(table.turn().seat());
        let legal = sight.legal();
        if sight.moves.len().is_multiple_of(every) || legal.is_empty() {
            let diagram = sight.diagram();
            let notes: String =
                diagram.notes.iter().map(|note| Language::ENGLISH.say(note) + "\n").collect();
            text += &format!(
                "After {} moves: {}\n",
                sight.moves.len(),
                Language::ENGLISH.say(&table.status())
            );
            text +=
                &format!("{}{notes}{:?}\n{}\n", diagram.picture, sight.position(), sight.scene());
            text += &format!("Legal: {}\n\n", legal.join(" "));
        }
        if let Turn::Over(_) = table.turn() {
            return text + &table.record().to_string();
        }
        table.play(&legal[rng.below(legal.len())]).unwrap();
    }
}

#[test]
fn each_game_plays_as_it_always_has() {
    for (name, spec, every) in [
        ("snort", "snort:cats-and-dogs", 15),
        ("lasca", "lasca", 40),
        ("mines", "mines", 2),
        ("brisca", "brisca:match=2,double=90", 37),
        ("gomoku", "gomoku:size=9,wrap=true", 20),
    ] {
        insta::assert_snapshot!(name, transcript(spec, every));
    }
}
