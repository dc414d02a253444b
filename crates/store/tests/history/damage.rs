//! A damaged file gives up every game that is left in it, and is never written to.

use std::fs;
use std::path::Path;

use ludoteca_store::{Error, Filter, History, Slot};

use crate::{export, import, place, records, table};

const PAGE: usize = 4096;

/// Stores so many games, of which the second is long enough to overflow its page.
fn fill(path: &Path, count: usize) -> History {
    let game = |number| {
        let note = "long ".repeat(if number == 2 { 2000 } else { 20 });
        format!("game: gomoku\nperson: Ana\nbot: mcts\nnote: {number} {note}\nmoves: h8 i9\n")
    };
    let mut history = History::at(path.to_owned());
    import(&mut history, &(1..=count).map(game).collect::<String>());
    history
}

#[test]
fn one_zeroed_page_costs_only_the_games_on_it_and_they_are_named() {
    let (_folder, path) = place();
    let mut history = fill(&path, 150);
    history.delete(None, &[70]).unwrap();
    let all = records(&mut history);
    drop(history);
    let (sound, mut losses) = (fs::read(&path).unwrap(), 0);
    for page in 0..sound.len() / PAGE {
        let mut bytes = sound.clone();
        let erased = String::from_utf8_lossy(&bytes[page * PAGE..][..PAGE]).into_owned();
        bytes[page * PAGE..][..PAGE].fill(0);
        fs::write(&path, &bytes).unwrap();
        let mut history = History::at(path.clone());
        let found = records(&mut history);
        let read: Vec<_> = found.iter().filter(|(_, record)| record.is_ok()).collect();
        assert!(read.iter().all(|game| all.contains(game)), "page {page}");
        let mut named: Vec<u64> = found.iter().filter(|it| it.1.is_err()).map(|it| it.0).collect();
        if let Some(Error::Salvaged { lost, .. }) = history.damage() {
            named.extend(lost);
        }
        for (id, _) in all.iter().filter(|game| !read.contains(game)) {
            let mark = if *id == 2 { "long ".repeat(30) } else { format!("note: {id} ") };
            assert!(erased.contains(&mark), "page {page} did not hold game {id}");
            assert!(named.contains(id), "page {page}: game {id} is not named");
            losses += 1;
        }
        assert_eq!(history.count(&Filter::default()), Ok(found.len()));
        drop(history);
        assert!(fs::read(&path).unwrap() == bytes, "page {page}");
    }
    assert!(losses >= all.len());
}

#[test]
fn one_wrong_letter_costs_no_other_game_and_a_backup_mends_it() {
    for wrong in [&b"moves: h8 h8"[..], b"mowes: h8 i9", b"moves: h\xff i9"] {
        let (_folder, path) = place();
        let backup = export(&mut fill(&path, 3));
        let mut bytes = fs::read(&path).unwrap();
        let find = |bytes: &[u8], text: &[u8]| bytes.windows(text.len()).position(|it| it == text);
        let note = find(&bytes, b"note: 1 ").unwrap();
        let moves = note + find(&bytes[note..], b"moves: h8 i9").unwrap();
        bytes[moves..][..wrong.len()].copy_from_slice(wrong);
        fs::write(&path, bytes).unwrap();

        let mut history = History::at(path);
        let found = records(&mut history);
        assert!(matches!(
            found[..],
            [(1, Err(Error::Unreadable { id: 1, .. })), (2, Ok(_)), (3, Ok(_))]
        ));
        let done = import(&mut history, &backup);
        assert_eq!((done.stored, done.updated), (vec![], vec![1]));
        assert_eq!(export(&mut history), backup);
    }
}

#[test]
fn a_file_that_is_damaged_foreign_or_newer_is_named_and_left_untouched() {
    let (_folder, path) = place();
    drop(fill(&path, 1));
    let sound = fs::read(&path).unwrap();
    let patched =
        |at: usize, bytes: &[u8]| [&sound[..at], bytes, &sound[at + bytes.len()..]].concat();
    let damaged = Error::Damaged { path: path.clone() };
    let newer = Error::Newer { path: path.clone() };
    // In SQLite's header, the user's version is at byte 60 and the application's number at 68.
    for (bytes, error, count) in [
        (
            b"somebody's notes, which are no database".to_vec(),
            &damaged,
            Err(Error::Lost { path: path.clone() }),
        ),
        (sound[..sound.len() - PAGE].to_vec(), &damaged, Ok(1)),
        (patched(PAGE, &[0xff; 64]), &damaged, Ok(1)),
        (patched(68, &[0; 4]), &damaged, Ok(1)),
        (patched(60, &[0, 0, 0, 99]), &newer, Err(newer.clone())),
    ] {
        fs::write(&path, &bytes).unwrap();
        let mut history = History::at(path.clone());
        let saved = history.save(&Slot::default(), &table("game: snort\nmoves: a1"));
        assert_eq!(saved.as_ref(), Err(error));
        assert_eq!(history.count(&Filter::default()), count);
        assert_eq!(history.damage().is_some(), count.is_ok());
        assert_eq!(history.delete(None, &[1]).as_ref(), Err(error));
        drop(history);
        assert!(fs::read(&path).unwrap() == bytes);
    }
}
