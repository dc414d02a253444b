//! The commands for Snort. Making or checking the whole book takes too long for a test.

use std::process::{Command, Output};

const BOOK: &str = include_str!("../../snort/book.txt");

fn train() -> Command {
    Command::new(env!("CARGO_BIN_EXE_ludoteca-train"))
}

fn check(book: &str) -> Output {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("book.txt");
    std::fs::write(&path, book).unwrap();
    train().arg("snort-check").arg(path).arg("--folder").arg(folder.path()).output().unwrap()
}

#[test]
fn a_book_with_a_gap_an_illegal_answer_or_a_bad_line_is_refused() {
    for (book, said) in [
        (BOOK.replacen("d4: f5", "d4: --", 1), "no legal answer to d4 a1"),
        (BOOK.replacen("d4: f5", "d4: a2", 1), "no legal answer to d4 a1"),
        (BOOK.replacen("d4 a1 f5: c6", "d4 a1 f5: ", 1), "line 2 of"),
        (String::new(), "no first move"),
    ] {
        let Output { status, stderr, .. } = check(&book);
        let stderr = String::from_utf8(stderr).unwrap();
        assert!(!status.success() && stderr.contains(said), "{stderr}");
    }
}

#[test]
fn tuning_prints_weights_that_depend_on_its_seed() {
    let tuned = |seed| {
        let args = ["snort-tune", "--positions", "20", "--stones", "10", "--seed", seed];
        String::from_utf8(train().args(args).output().unwrap().stdout).unwrap()
    };
    let first = tuned("1");
    assert!(first.starts_with("Weights { sides: ") && first != tuned("2"), "{first}");
}
