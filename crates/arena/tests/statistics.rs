//! The statistics against figures worked out by other programs, and against simulated matches.

use ludoteca_arena::stats::{Decision, Model, Pairs, Sprt, SprtState, ratings, win_rate};
use ludoteca_core::{Rng, Seed};
use serde_json::Value;

#[test]
fn elo_los_and_llr_match_the_vectors() {
    for line in include_str!("vectors/sprt.jsonl").lines() {
        let row: Value = serde_json::from_str(line).unwrap();
        let pairs = Pairs(serde_json::from_value(row["pairs"].clone()).unwrap());
        let number = |key: &str| row[key].as_f64().unwrap();
        let close = |key: &str, ours: f64, tolerance: f64| {
            assert!((ours - number(key)).abs() < tolerance, "{key} is {ours} in {line}");
        };
        let model = serde_json::from_value(row["model"].clone()).unwrap();
        close("llr", Sprt { model, ..Sprt::new(number("elo0"), number("elo1")) }.llr(pairs), 0.01);
        if row.get("elo").is_some() {
            let elo = pairs.elo().unwrap();
            close("elo", elo.value, 0.05);
            close("elo_low", elo.low, 0.05);
            close("elo_high", elo.high, 0.05);
            close("los", pairs.los().unwrap(), 0.0001);
        }
    }
}

#[test]
fn a_clean_sweep_has_a_lower_bound_and_no_upper_one() {
    let elo = Pairs([0, 0, 0, 0, 50]).elo().unwrap();
    assert_eq!((elo.value, elo.low.round(), elo.high), (f64::INFINITY, 484.0, f64::INFINITY));
    let level = Pairs([0, 0, 50, 0, 0]).elo().unwrap();
    assert_eq!((level.low.round(), level.value, level.high.round()), (-20.0, 0.0, 20.0));
}

#[test]
fn a_win_rate_has_wilsons_interval() {
    let rate = win_rate(81, 263).unwrap();
    assert_eq!([rate.low, rate.high].map(|end| (end * 10_000.0).round()), [2553.0, 3662.0]);
}

#[test]
fn the_ratio_is_finite_at_the_limits_of_every_range() {
    for (model, limit) in [(Model::Logistic, 1000.0), (Model::Normalized, 200.0)] {
        for cells in 1..32 {
            for count in [1, 50, 400_000_000] {
                let pairs = Pairs(std::array::from_fn(|cell| (cells >> cell & 1) * count));
                for (elo0, elo1) in [(-limit, limit), (0.0, limit), (0.0, 0.1)] {
                    let llr = Sprt { model, ..Sprt::new(elo0, elo1) }.llr(pairs);
                    assert!(llr.is_finite(), "{model:?} {elo0} {elo1} {pairs:?}");
                }
            }
        }
    }
}

/// The cell of a pair of games in which the first bot leads by `elo` and a fifth are drawn.
fn simulated_pair(elo: f64, rng: &mut Rng) -> usize {
    let win = 1.0 / (1.0 + 10f64.powf(-elo / 400.0)) - 0.1;
    let mut game = || match rng.fraction() {
        luck if luck < win => 2,
        luck => usize::from(luck < win + 0.2),
    };
    game() + game()
}

#[test]
fn a_thousand_tests_at_each_bound_err_about_as_often_as_asked() {
    let (test, mut rng) = (Sprt::new(0.0, 30.0), Seed(1).rng());
    for (truth, wrong) in [(test.elo0, Decision::H1), (test.elo1, Decision::H0)] {
        let mut decide = || {
            let (mut state, mut pairs) = (SprtState::new(test), Pairs::default());
            while state.decision.is_none() {
                pairs.0[simulated_pair(truth, &mut rng)] += 1;
                state.update(pairs, false);
            }
            state.decision
        };
        let errors = (0..1000).filter(|_| decide() == Some(wrong)).count();
        println!("true lead {truth} Elo: {errors} errors in 1000 tests");
        assert!((30..=70).contains(&errors), "{errors} errors at {truth} Elo");
    }
}

#[test]
fn ninety_five_in_a_hundred_ratings_lie_within_their_intervals() {
    let (truth, mut rng, mut inside) = ([-120.0, -30.0, 40.0, 110.0], Seed(2).rng(), 0);
    for _ in 0..500 {
        let meetings = [[0, 1], [0, 2], [0, 3], [1, 2], [1, 3], [2, 3]].map(|[a, b]| {
            let mut pairs = Pairs::default();
            (0..50).for_each(|_| pairs.0[simulated_pair(truth[a] - truth[b], &mut rng)] += 1);
            ([a, b], pairs)
        });
        let rated = ratings(4, &meetings).into_iter().zip(truth);
        inside += rated.filter(|(rating, elo)| (rating.elo - elo).abs() <= rating.margin).count();
    }
    assert!((1860..=1940).contains(&inside), "{inside} of 2000");
}
