//! A backup loses no game, and importing one doubles none.

use ludoteca_core::{Ending, Rng, Seat, Seed};
use ludoteca_store::{Filter, History, Slot, Visitor};
use ludoteca_table::{Occupant, Record, Table};

use crate::{export, import, import_as, lines, place, table};

fn without_uuids(text: &str) -> String {
    text.split_inclusive('\n').filter(|line| !line.starts_with("uuid:")).collect()
}

/// Games that all begin in one second between the same players, so that only their identity and their
/// moves tell them apart.
struct Players {
    history: History,
    games: Vec<(Table, Slot)>,
    rng: Rng,
    may_undo: bool,
}

impl Players {
    fn begin(&mut self) {
        let specs = ["snort:size=2", "gomoku:size=5", "brisca:suits=2", "mines:size=4x4,mines=2"];
        let record = Record {
            started: "2026-01-01T00:00:00Z".parse().ok(),
            ..Record::seeded(specs[self.rng.below(specs.len())], Seed(self.rng.below(2) as u64))
        };
        let mut game = Table::open(record).unwrap();
        game.set_players(vec![Occupant::Person("Ana".into()); game.seats()]);
        self.games.push((game, Slot::default()));
    }

    /// Does one of the things that change a history, and saves.
    fn act(&mut self) {
        if self.games.is_empty() || self.rng.below(8) == 0 {
            self.begin();
        }
        let at = self.rng.below(self.games.len());
        let (game, slot) = &mut self.games[at];
        match (self.rng.below(12), game.turn().seat(), slot.id()) {
            (0 | 1, ..) if self.may_undo => _ = game.undo(),
            (2, Some(seat), _) => game.end(Ending::Resignation(seat)).unwrap(),
            (3, _, Some(id)) => self.history.count_hint(id).unwrap(),
            // Another program takes the game up.
            (4, _, Some(id)) if self.may_undo => {
                return self.games.push(self.history.load(id).unwrap());
            }
            (_, Some(seat), _) => {
                let legal = game.sight(Some(seat)).legal();
                game.play(&legal[self.rng.below(legal.len())]).unwrap();
            }
            _ => {}
        }
        self.history.save(slot, game).unwrap();
    }
}

fn sorted(export: &str) -> Vec<&str> {
    let mut records: Vec<_> = export.split("ludoteca:").collect();
    records.sort_unstable();
    records
}

#[test]
fn any_history_comes_back_the_same_in_an_empty_home_or_in_itself() {
    for seed in 0..25 {
        let [(_a, own), (_b, empty), (_c, stale)] = [(); 3].map(|()| place());
        let (history, may_undo) = (History::at(own), seed % 3 > 0);
        let mut players = Players { history, games: vec![], rng: Seed(seed).rng(), may_undo };
        (0..40).for_each(|_| players.act());
        let older = export(&mut players.history);
        (0..40).for_each(|_| players.act());
        let backup = export(&mut players.history);

        let mut restored = History::at(empty);
        import(&mut restored, &backup);
        assert_eq!(export(&mut restored), backup, "seed {seed}");
        let statistics = |it: &mut History| it.tallies(&Filter::default()).unwrap();
        assert_eq!(statistics(&mut restored), statistics(&mut players.history), "seed {seed}");

        for text in [&backup, &older, &without_uuids(&backup)] {
            import(&mut players.history, text);
            assert_eq!(export(&mut players.history), backup, "seed {seed}");
        }

        let mut updated = History::at(stale);
        [&older, &backup].into_iter().for_each(|text| _ = import(&mut updated, text));
        assert_eq!(sorted(&export(&mut updated)), sorted(&backup), "seed {seed}");
    }
}

#[test]
fn a_copy_made_by_undo_is_a_game_of_its_own_without_a_uuid_too() {
    let start = "game: snort:size=3x1\nstarted: 2026-01-01T00:00:00Z\n";
    let games = [format!("{start}moves: a1 c1\n"), format!("{start}moves: a1\nundos: 1\n")];
    for [first, second] in [[0, 1], [1, 0]] {
        let (_folder, path) = place();
        let (mut history, text) = (History::at(path), games[first].clone() + &games[second]);
        assert_eq!([0, 1].map(|_| import(&mut history, &text).stored.len()), [2, 0]);
    }
}

#[test]
fn without_a_uuid_a_game_is_known_at_an_earlier_stage_and_updated_by_a_later_one() {
    let (_folder, path) = place();
    let mut history = History::at(path);
    let game = |moves| format!("game: gomoku\nstarted: 2026-01-01T00:00:00Z\nmoves: {moves}\n");
    let done = import(&mut history, &["a1 a2", "a1", "a1 b2", "a1 b2 c3"].map(game).concat());
    assert_eq!((done.stored, done.known, done.updated), (vec![1, 2], 2, vec![2]));
    assert_eq!(lines(&mut history), ["a1 a2", "a1 b2 c3"]);
}

#[test]
fn a_game_is_stored_once_however_its_record_was_typed() {
    let (_folder, path) = place();
    let mut history = History::at(path);
    let text = "game: snort\nmoves: a1\ngame: snort\nmoves: a2\nGAME: Snort\nmoves: 1. A1\n";
    let [first, second] = [0, 1].map(|_| import(&mut history, text));
    assert_eq!((first.stored, first.known), (vec![1, 2], 1));
    assert_eq!((second.stored, second.known), (vec![], 3));
}

#[test]
fn a_record_that_the_server_exported_without_its_seed_is_the_same_game() {
    let (_folder, path) = place();
    let mut history = History::at(path);
    let game = table("game: gomoku\nstarted: 2026-01-01T00:00:00Z\nseed: 77\nmoves: h8");
    history.save(&Slot::default(), &game).unwrap();
    let exported = export(&mut history).replace("seed: 77", "seed: 0");
    for text in [&exported, &without_uuids(&exported), &exported.replace("h8", "h8 i9")] {
        assert!(import(&mut history, text).stored.is_empty());
    }
    assert!(export(&mut history).contains("seed: 77\nmoves: h8 i9\n"));
}

#[test]
fn a_finished_game_never_changes_and_a_line_that_went_another_way_is_kept() {
    let (_folder, path) = place();
    let (mut history, mut game) = (History::at(path), table("game: gomoku\nmoves: h8 i9"));
    game.end(Ending::Resignation(Seat(0))).unwrap();
    history.save(&Slot::default(), &game).unwrap();
    let backup = export(&mut history);
    let other = backup.replace("i9", "a1");
    assert_eq!([0, 1].map(|_| import(&mut history, &other).stored.len()), [1, 0]);
    assert!(export(&mut history).starts_with(&backup));
    assert_eq!(lines(&mut history), ["h8 i9", "h8 a1"]);
}

#[test]
fn a_game_whose_names_could_not_be_decoded_is_mended_by_one_that_could() {
    let (_folder, path) = place();
    let mut history = History::at(path);
    let game = |name| format!("game: snort:size=1\nperson: {name}\nperson: Ana\nmoves: a1\n");
    let done = import(
        &mut history,
        &["Ji\u{fffd}\u{fffd}", "Jiří", "Ji\u{fffd}\u{fffd}", "黑方"].map(game).concat(),
    );
    assert_eq!((done.stored, done.updated), (vec![1, 2], vec![1]));
    assert!(export(&mut history).contains("Jiří"));
}

#[test]
fn a_visitor_changes_no_game_that_is_not_theirs_alone() {
    let (_folder, path) = place();
    let mut history = History::at(path);
    let [ana, bo] = [1, 2].map(|it| Some(Visitor(it)));
    import_as(&mut history, ana, "game: gomoku\nstarted: 2026-01-01T00:00:00Z\nmoves: h8");
    let later = export(&mut history).replace("h8", "h8 i9");
    assert_eq!([0, 1].map(|_| import_as(&mut history, bo, &later).stored.len()), [1, 0]);
    assert_eq!(lines(&mut history), ["h8", "h8 i9"]);
    assert_eq!(import_as(&mut history, ana, &later).updated, [1]);
}

#[test]
fn progress_is_part_of_a_backup_and_two_backups_merge() {
    let backup = "game: snort\nmoves: a1\nattempt: 2026-03-14T15:09:00Z solved lesson/cats-first/1 Ana  Rita\n\
        attempt: 2026-03-14T15:10:00Z Missed puzzle/lasca/easy/5/700\ngame: lasca\nmoves: c3-d4";
    let (_folder, path) = place();
    let mut history = History::at(path);
    let mut import = |text: &str| {
        let mut file = ludoteca_table::GameFile::new(text.as_bytes(), &Default::default());
        let games: Vec<_> =
            file.games().map(|it| ludoteca_store::Snapshot::new(&it.unwrap())).collect();
        let imported = history.import_backup(None, &games, &file.attempts).unwrap();
        (
            imported.stored.len(),
            imported.attempts,
            ludoteca_table::Attempt::backup(&history.attempts(None).unwrap()),
        )
    };
    let (games, attempts, written) = import(backup);
    assert_eq!((games, attempts), (2, Some(2)));
    assert!(written.contains("lesson/cats-first/1 Ana  Rita\n"), "{written}");
    assert_eq!(import(&written), (0, Some(0), written.clone()));
    assert_eq!(import(&written.replace("15:10", "15:11")).1, Some(1));
    let refusal =
        ludoteca_table::GameFile::new(b"attempt: yesterday solved x", &Default::default())
            .games()
            .next();
    assert!(refusal.unwrap().err().unwrap().to_string().contains("line 1"));
}
