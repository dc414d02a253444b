//! Whole games: the bots, and the boards that need no guess. `cargo test --release -- --ignored` runs
//! the long versions.

use ludoteca_core::{
    Bot, Budget, Game, Limits, Listed, Notation, Outcome, Seed, Settings, Spec, Turn,
};
use ludoteca_mines::{Mines, Move, State};

fn game(spec: &str) -> Mines {
    Mines::configure(&Settings::resolve(Mines::DECLARATION, &Spec::parse(spec).unwrap()).unwrap())
        .unwrap()
}

fn at(position: &str) -> (Mines, State) {
    let game = Mines::configure_for(&mut Settings::new(Mines::DECLARATION), position).unwrap();
    let state = game.parse_position(position, Seed(0)).unwrap();
    (game, state)
}

/// Plays to the end. Returns whether the game was won, and the guesses made.
fn play(game: &Mines, bot: &mut dyn Bot<Mines>, mut state: State) -> (bool, u32) {
    let mut guesses = 0;
    bot.reset(Seed(0));
    loop {
        let mv = bot.choose(game, &game.view(&state, None), &Budget::default());
        let is_guess = bot.analysis().reasons.iter().any(|why| why.id() != "mines-why-safe");
        guesses += u32::from(is_guess);
        game.play(&mut state, mv);
        if let Turn::Over(outcome) = game.turn(&state) {
            assert!(outcome != Outcome::NO_WINNER || is_guess, "{mv:?} was called safe");
            return (outcome != Outcome::NO_WINNER, guesses);
        }
    }
}

fn wins(spec: &str, bot: &str, games: u64) -> u64 {
    let game = game(spec);
    let mut bot = game.bot(bot).unwrap();
    (0..games).map(|seed| u64::from(play(&game, &mut *bot, game.start(Seed(seed))).0)).sum()
}

fn clear_without_a_guess(spec: &str, boards: u64) -> u64 {
    let game = game(&format!("mines:{spec},guess=never"));
    let clear = |seed| {
        let puzzle = game.generate(Seed(seed), &Limits::ms(600_000).into()).unwrap();
        let (laid, state) = at(&puzzle.id);
        assert_eq!(laid.mines(), game.mines());
        if laid.turn(&state).seat().is_some() {
            assert_eq!(
                play(&laid, &mut *laid.bot("quick").unwrap(), state),
                (true, 0),
                "{}",
                puzzle.id
            );
        }
        u64::from(puzzle.par)
    };
    (0..boards).map(clear).sum::<u64>() / boards
}

#[test]
fn no_square_called_safe_is_a_mine_on_any_kind_of_board() {
    assert!((300..450).contains(&wins("mines:expert,start=safe", "quick", 1000)));
    for board in [
        "size=1x9,mines=2",
        "size=20x2,mines=8",
        "size=5,mines=20",
        "size=3,mines=0",
        "size=40,mines=300",
    ] {
        for start in ["safe", "any"] {
            wins(&format!("mines:{board},start={start}"), "master", 60);
        }
    }
}

#[test]
fn master_wins_more_of_the_same_boards_than_quick() {
    let [master, quick] =
        ["master", "quick"].map(|bot| wins("mines:size=8,mines=14,start=safe", bot, 3000));
    assert!(master > quick + 30, "{master} against {quick}");
}

#[test]
fn a_board_without_a_guess_is_cleared_by_logic_and_a_dense_one_is_not_trivial() {
    for spec in [
        "beginner,start=any",
        "expert",
        "size=9,mines=40",
        "size=3x20,mines=8",
        "size=80,mines=1400",
    ] {
        clear_without_a_guess(spec, 10);
    }
    assert!(clear_without_a_guess("expert,mines=170", 30) > 200);
}

#[test]
#[ignore = "takes minutes"]
fn the_win_rate_and_no_guess_boards_hold_over_many_games() {
    assert!(wins("mines:expert,start=safe", "master", 100_000) > 40_000);
    clear_without_a_guess("expert", 10_000);
    assert!(clear_without_a_guess("expert,mines=170", 10_000) >= 210);
}

#[test]
fn where_every_board_needs_a_guess_none_is_laid() {
    let game = game("mines:size=2,mines=1,start=safe,guess=never");
    let mut state = game.start(Seed(0));
    let click = game.parse_move(&game.view(&state, None), "a1").unwrap();
    assert_eq!(
        game.prepare(&mut state, click, &Limits::ms(20).into()).unwrap_err().id(),
        "mines-no-board"
    );
    assert_eq!(game.layout(&state), None);
}

fn advice(position: &str, bot: &str) -> (String, Vec<String>) {
    let ((game, state), mut budget) = (at(position), Budget::default());
    let mut bot = game.bot(bot).unwrap();
    budget.analysing = true;
    let mv = bot.choose(&game, &game.view(&state, None), &budget);
    (game.move_text(mv), bot.analysis().reasons.iter().map(|why| why.id().to_owned()).collect())
}

#[test]
fn a_bot_gives_the_whole_proof_and_clears_a_flag_that_is_in_its_way() {
    let proof = vec!["mines-rule-full".to_owned(), "mines-rule-met".to_owned()];
    assert_eq!(advice("1?1??? 2", "master"), ("d1".into(), proof.clone()));
    assert_eq!(
        advice("1?1F?? 2", "quick"),
        ("flag:d1".into(), [proof, vec!["mines-why-unflag".into()]].concat())
    );
}

#[test]
fn on_a_small_board_even_the_first_guess_is_exact() {
    assert_eq!(advice("?????? 2", "master"), ("c1".into(), vec!["mines-why-endgame".into()]));
}

#[test]
fn a_bot_follows_a_board_that_changed_behind_its_back() {
    let game = game("mines:intermediate");
    let (mut bot, mut state) = (game.bot("quick").unwrap(), game.start(Seed(1)));
    for seed in 0..20 {
        for _ in 0..5 {
            let view = game.view(&state, None).into_owned();
            let mv @ Move::Open(_) = bot.choose(&game, &view, &Budget::default()) else { panic!() };
            assert_eq!(game.parse_move(&view, &game.move_text(mv)), Ok(mv));
            let is_safe = bot.analysis().reasons[0].id() == "mines-why-safe";
            game.play(&mut state, mv);
            if game.turn(&state).seat().is_none() {
                assert!(!is_safe);
                break;
            }
        }
        state = game.start(Seed(seed));
    }
}
