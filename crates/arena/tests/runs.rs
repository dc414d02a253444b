//! A run's result depends on its plan alone: not on threads, stops or shards.

use std::fs;
use std::path::Path;

use ludoteca_arena::stats::Sprt;
use ludoteca_arena::{
    Error, Format, Journal, Openings, OutputFile, Outputs, Plan, Results, Run, Shard, merge, report,
};
use ludoteca_core::Seed;
use ludoteca_table::read_records;
use serde_json::Value;

fn plan(game: &str, players: &[&str], games: u64) -> Plan {
    Plan::new(game, players.iter().map(|&spec| spec.to_owned()).collect(), games, Seed(7))
}

fn play(plan: Plan) -> Results {
    Run::default().play(plan).unwrap()
}

fn output(path: &Path) -> OutputFile {
    Outputs::besides([]).open(path).unwrap()
}

fn journal(path: &Path, resume: bool) -> Result<Journal, Error> {
    if resume { Journal::resume(output(path)) } else { Ok(Journal::new(output(path))) }
}

fn plans() -> Vec<Plan> {
    vec![
        plan("snort", &["mcts:nodes=20", "random"], 41),
        plan("mines:size=4,mines=2", &["random", "random"], 300),
        Plan { sprt: Some(Sprt::new(0.0, 10.0)), ..plan("brisca", &["v0.11.1", "v0.11.2"], 9000) },
        Plan {
            format: Format::RoundRobin,
            ..plan("lasca", &["random", "minimax:depth=1", "minimax"], 14)
        },
        Plan { fixed_seats: true, ..plan("gomoku:size=7", &["random", "random"], 333) },
    ]
}

#[test]
fn the_number_of_threads_changes_nothing() {
    for plan in plans() {
        let [one, five] =
            [1, 5].map(|threads| Run { threads, ..Run::default() }.play(plan.clone()).unwrap());
        assert!(one.is_finished());
        assert_eq!(one, five);
    }
}

#[test]
fn merged_shards_are_the_whole_run() {
    let folder = tempfile::tempdir().unwrap();
    for plan in plans() {
        let paths = [3, 1, 2].map(|number| {
            let path = folder.path().join(format!("{number}.jsonl"));
            let mut journal = Journal::new(output(&path));
            let shard = Shard { number, count: 3 };
            Run { shard, journal: Some(&mut journal), ..Run::default() }
                .play(plan.clone())
                .unwrap();
            path
        });
        assert_eq!(merge(&paths).unwrap(), play(plan));
        assert_eq!(
            merge(&paths[..2]).unwrap_err().to_string(),
            "the journal of shard 2/3 is missing"
        );
    }
}

/// The records without their times, which the machine decides.
fn games_in(path: &Path) -> Vec<String> {
    let text = fs::read_to_string(path).unwrap();
    let games = read_records(&text).map(|table| table.unwrap().record().clone());
    games.map(|record| ludoteca_table::Record { times: vec![], ..record }.to_string()).collect()
}

#[test]
fn a_run_resumes_from_any_byte_at_which_its_journal_was_cut() {
    let folder = tempfile::tempdir().unwrap();
    let (path, records) = (folder.path().join("journal"), folder.path().join("games"));
    let run = |plan: &Plan, resume| {
        let mut journal = journal(&path, resume).unwrap();
        let run =
            Run { journal: Some(&mut journal), records: Some(output(&records)), ..Run::default() };
        (run.play(plan.clone()).unwrap(), games_in(&records))
    };
    for plan in plans() {
        let whole = run(&plan, false);
        let each_board = if whole.0.plan.solo { 2 } else { 1 };
        assert_eq!(whole.1.len() as u64, each_board * whole.0.games());
        for share in [0.0, 0.3, 0.8, 1.0] {
            let bytes = fs::read(&path).unwrap();
            let header = bytes.iter().position(|&byte| byte == b'\n').unwrap() + 1;
            fs::write(&path, &bytes[..header + ((bytes.len() - header) as f64 * share) as usize])
                .unwrap();
            assert!(run(&plan, true) == whole, "{} from {share}", plan.game);
        }
    }
}

#[test]
fn a_journal_is_not_resumed_by_another_run_nor_written_over_another_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("journal");
    let run = |games, resume| {
        let mut journal = journal(&path, resume)?;
        Run { journal: Some(&mut journal), ..Run::default() }.play(plan(
            "snort",
            &["random"; 2],
            games,
        ))
    };
    run(4, false).unwrap();
    assert!(run(6, true).unwrap_err().to_string().contains("is of another run"));
    fs::write(&path, "my thesis\n").unwrap();
    assert!(run(4, true).unwrap_err().to_string().contains("is not the journal of a run"));
    assert_eq!(fs::read_to_string(&path).unwrap(), "my thesis\n");
}

#[test]
fn a_run_resumes_from_any_byte_at_which_a_kill_cut_its_uncounted_records() {
    let folder = tempfile::tempdir().unwrap();
    let (path, records) = (folder.path().join("journal"), folder.path().join("games"));
    let run = |resume| {
        let mut journal = journal(&path, resume).unwrap();
        let run =
            Run { journal: Some(&mut journal), records: Some(output(&records)), ..Run::default() };
        run.play(plan("snort:size=2", &["random"; 2], 2)).unwrap();
        games_in(&records)
    };
    let whole = run(false);
    let header = fs::read_to_string(&path).unwrap().lines().next().unwrap().to_owned() + "\n";
    let bytes = fs::read(&records).unwrap();
    for length in 0..=bytes.len() {
        fs::write(&path, &header).unwrap();
        fs::write(&records, &bytes[..length]).unwrap();
        assert_eq!(run(true), whole, "{length}");
    }
}

#[test]
fn the_two_games_of_a_pair_have_the_same_deal_or_opening() {
    for (game, bot) in [("brisca", "v0.11.3"), ("lasca", "minimax:depth=2")] {
        assert_eq!(play(plan(game, &[bot, bot], 60)).tallies[0].pairs().0, [0, 0, 30, 0, 0]);
    }
}

#[test]
fn deterministic_bots_repeat_themselves_only_without_openings() {
    let varied = plan("lasca", &["minimax:depth=2", "minimax:depth=1"], 100);
    assert_eq!(report::warnings(&play(varied.clone())), [] as [String; 0]);
    let same = play(Plan { openings: Openings::None, ..varied });
    assert!(report::warnings(&same)[0].starts_with("98 of the first 100 games were the same"));
}

#[test]
fn a_gauntlet_pairs_only_its_first_bot() {
    let results = play(Plan {
        format: Format::Gauntlet,
        ..plan("brisca", &["v0.11.3", "random", "v0.11.0"], 200)
    });
    assert_eq!(
        results.tallies.iter().map(|tally| tally.players).collect::<Vec<_>>(),
        [[0, 1], [0, 2]]
    );
    let order: Vec<Value> =
        (0..3).map(|rank| report::json(&results)["ratings"][rank]["name"].clone()).collect();
    assert_eq!(order, ["v0.11.3", "v0.11.0", "random"]);
}

#[test]
fn a_name_stays_text_in_a_page_a_spreadsheet_and_a_terminal() {
    let mut results = play(plan("snort", &["random"; 2], 4));
    results.plan.players = vec!["=cmd(),\"x\"".into(), "<script>\u{1b}[2J".into()];
    assert!(report::csv(&results).contains("\"'=cmd(),\"\"x\"\"\""));
    results.command = "ludoteca match <script> & more".into();
    let page = report::html(&results);
    assert!(!page.contains("<script"));
    assert!(page.contains("<pre>ludoteca match &#60;script&#62; &#38; more</pre>"));
    assert!(!report::text(&results).contains('\u{1b}'));
}

#[test]
fn barallas_bots_win_as_often_as_in_the_reference_tables() {
    const MATCHES: u64 = 3000;
    for line in include_str!("vectors/brisca_tables.jsonl").lines() {
        let row: Value = serde_json::from_str(line).unwrap();
        let seat = row["seat"].as_u64().unwrap() as usize;
        let mut bots = [&row["bot"], &row["opponent"]].map(|bot| bot.as_str().unwrap());
        bots.rotate_left(seat);
        for (preset, column) in [("baralla", "baralla_rules"), ("", "standard_rules")] {
            let game = format!("brisca:{preset},suits={}", row["suits"]);
            let wins = play(Plan { fixed_seats: true, ..plan(&game, &bots, MATCHES) }).tallies[0]
                .wins()[seat];
            let (ours, theirs) =
                (wins as f64 / MATCHES as f64, row[column].as_f64().unwrap() / 100.0);
            let error = (theirs * (1.0 - theirs) / MATCHES as f64).sqrt();
            assert!((ours - theirs).abs() < 4.0 * error, "{ours} under {column} in {line}");
        }
    }
}

#[test]
fn among_three_sides_every_bot_gets_every_seat() {
    let wins = |bots: &str| {
        let bots = bots.split(' ').map(str::to_owned).collect();
        let results =
            Run::default().play(Plan::new("brisca:players=3,match=2", bots, 300, Seed(1))).unwrap();
        assert_eq!(results.games(), 300);
        results.tallies[0].wins()
    };
    // Alike bots that leave nothing to chance win each deal once from each seat.
    assert_eq!((wins("memory memory memory"), wins("memory memory")), (vec![100; 3], vec![150; 2]));
    assert!(wins("random memory random")[1] > 180 && wins("random memory")[1] > 220);
}
