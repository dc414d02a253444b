//! What every game must do, under every preset, and with each option at each of its words.

use std::collections::HashSet;

use ludoteca_core::{Budget, Kind, Limits, Listed, Rng, Seat, Seed, Settings, Turn};
use ludoteca_table::catalog::{self, GameVisitor};
use ludoteca_table::{Language, Record, Table, read_records};

const GAMES: u64 = 6;
const LONGEST_GAME: usize = 5_000;

fn every_variant() -> Vec<Settings> {
    let mut specs = Vec::new();
    for game in catalog::games() {
        let mut items = vec![String::new()];
        items.extend(game.declaration.presets.iter().map(|preset| preset.name.to_owned()));
        for option in game.declaration.options {
            let values: &[&str] = match option.kind {
                Kind::Word(words) => words,
                Kind::Switch => &["true"],
                Kind::NumberOrOff(..) => &["off", "2"],
                Kind::Size(..) => &["9x5"],
                Kind::Number(..) => &["12"],
                Kind::File => &[],
            };
            items.extend(values.iter().map(|value| format!("{}={value}", option.name)));
        }
        specs.extend(
            items
                .iter()
                .map(|item| catalog::resolve(&format!("{}:{item}", game.name())).unwrap().1),
        );
    }
    specs.dedup();
    specs
}

/// A property of one game.
trait Law {
    fn check<G: Listed>(game: &G, spec: &str);
}

fn holds<L: Law>() {
    struct Check<L>(Settings, std::marker::PhantomData<L>);

    impl<L: Law> GameVisitor for Check<L> {
        type Output = ();

        fn visit<G: Listed>(self) {
            println!("{}", self.0);
            L::check(&G::configure(&self.0).unwrap(), &self.0.to_string());
        }
    }

    for settings in every_variant() {
        catalog::visit(&settings.clone(), Check::<L>(settings, std::marker::PhantomData));
    }
}

macro_rules! law {
    (fn $name:ident<$G:ident>($game:ident, $spec:pat) $body:block) => {
        #[test]
        fn $name() {
            struct This;
            impl Law for This {
                fn check<$G: Listed>($game: &$G, $spec: &str) $body
            }
            holds::<This>();
        }
    };
}

/// Every state of a random game, each with the move played in it; the last has none.
fn random_game<G: Listed>(game: &G, seed: u64) -> Vec<(G::State, Option<G::Move>)> {
    let (mut state, mut rng, mut story) =
        (game.start(Seed(seed)), Seed(seed + 100).rng(), Vec::new());
    while let Turn::Seat(seat) = game.turn(&state) {
        let mv = game.random_move(&game.view(&state, Some(seat)), &mut rng, &mut Vec::new());
        story.push((state.clone(), Some(mv)));
        game.play(&mut state, mv);
        assert!(story.len() < LONGEST_GAME, "the game does not end");
    }
    story.push((state, None));
    story
}

fn states<G: Listed>(game: &G) -> impl Iterator<Item = G::State> {
    (0..GAMES).flat_map(|seed| random_game(game, seed)).map(|(state, _)| state)
}

fn moves<G: Listed>(game: &G, state: &G::State) -> Vec<G::Move> {
    let mut moves = Vec::new();
    game.moves(state, &mut moves);
    moves
}

fn viewers<G: Listed>(game: &G) -> impl Iterator<Item = Option<Seat>> {
    Seat::all(game.seats()).map(Some).chain([None])
}

law! {
    fn random_play_ends_and_there_are_moves_until_then<G>(game, _) {
        for (state, mv) in (0..GAMES).flat_map(|seed| random_game(game, seed)) {
            let legal = moves(game, &state);
            assert!(mv.map_or(legal.is_empty(), |mv| legal.contains(&mv)));
            assert_eq!(legal.iter().collect::<HashSet<_>>().len(), legal.len());
        }
    }
}

law! {
    fn a_random_move_can_be_any_legal_one<G>(game, _) {
        let (state, mut rng) = (game.start(Seed(1)), Seed(2).rng());
        let (view, legal) = (game.view(&state, game.turn(&state).seat()), moves(game, &state));
        let draws = (0..30 * legal.len()).map(|_| game.random_move(&view, &mut rng, &mut Vec::new()));
        assert_eq!(draws.collect::<HashSet<_>>(), legal.into_iter().collect());
    }
}

law! {
    fn a_playout_ends_in_the_outcome_that_it_reports<G>(game, _) {
        for seed in 0..GAMES {
            let mut state = game.start(Seed(seed));
            let outcome = game.playout(&mut state, &mut Seed(seed).rng(), &mut Vec::new());
            assert_eq!(game.turn(&state), Turn::Over(outcome));
        }
    }
}

law! {
    fn every_legal_move_reads_back_in_either_case<G>(game, _) {
        for state in states(game).step_by(5) {
            let view = game.view(&state, game.turn(&state).seat());
            for mv in moves(game, &state) {
                let text = game.move_text(mv);
                assert_eq!(game.parse_move(&view, &text), Ok(mv));
                assert_eq!(game.parse_move(&view, &format!(" {} ", text.to_uppercase())), Ok(mv));
            }
        }
    }
}

law! {
    fn a_move_from_another_position_is_refused_unless_it_is_legal<G>(game, _) {
        let others: HashSet<G::Move> = states(game).step_by(3).flat_map(|state| moves(game, &state)).collect();
        let mut refusals = 0;
        for state in states(game).step_by(7).filter(|state| game.turn(state).seat().is_some()) {
            let (view, legal) = (game.view(&state, game.turn(&state).seat()), moves(game, &state));
            let nonsense = ["", "?", "a0", "z999", "\u{0}", "ñ", "1", "a1-", "x", "flag:", "-1"].map(String::from);
            for text in others.iter().map(|&mv| game.move_text(mv)).chain(nonsense) {
                match game.parse_move(&view, &text) {
                    Ok(mv) => assert!(legal.contains(&mv), "{text} in {view:?}"),
                    Err(why) => {
                        refusals += 1;
                        assert!(refusals % 50 != 0 || !Language::ENGLISH.say(&why).starts_with(why.id()));
                    }
                }
            }
        }
        assert!(refusals > 0);
    }
}

law! {
    fn the_actions_are_the_legal_moves_and_an_observation_keeps_its_bounds<G>(game, _) {
        let (mut scratch, mut highest) = (Vec::new(), 0);
        assert!((0..game.actions()).all(|action| game.action(game.move_of(action)) == Some(action)));
        for state in states(game).step_by(5) {
            let seat = game.turn(&state).seat().unwrap_or(Seat::FIRST);
            let (view, mut legal) = (game.view(&state, Some(seat)), moves(game, &state));
            // Renju's pass came after the first layout, which has no action for it.
            legal.retain(|&mv| game.action(mv).is_some() || game.move_text(mv) != "pass");
            let mut mask = vec![0; game.actions()];
            game.mask(&view, &mut scratch, &mut mask);
            assert_eq!(mask.iter().map(|&it| usize::from(it)).sum::<usize>(), legal.len());
            for (action, marked) in mask.into_iter().enumerate() {
                let mv = game.move_of(action);
                assert_eq!([marked == 1, game.allows(&view, &mut scratch, mv)], [legal.contains(&mv); 2]);
            }
            let mut seen = vec![0; game.shape().iter().product()];
            game.observe(&view, seat, &mut seen);
            highest = seen.into_iter().fold(highest, u8::max);
        }
        assert!((1..=G::HIGHEST).contains(&highest));
    }
}

law! {
    fn a_position_reads_back<G>(game, _) {
        for state in states(game).step_by(3) {
            let view = game.view(&state, game.turn(&state).seat());
            let Some(text) = game.position_text(&view) else { continue };
            let again = game.parse_position(&text, Seed(9)).unwrap();
            assert_eq!(game.position_text(&game.view(&again, None)), Some(text));
            // A position shows neither a draw by repetition nor the mine that was hit.
            if game.turn(&state).outcome().is_none_or(|outcome| outcome.winners().count() > 0) {
                assert_eq!((game.turn(&again), moves(game, &again)), (game.turn(&state), moves(game, &state)));
            }
        }
    }
}

law! {
    fn changing_what_a_seat_cannot_see_does_not_change_its_view<G>(game, _) {
        let (mut rng, mut changes) = (Seed(3).rng(), 0);
        for state in states(game) {
            for viewer in viewers(game) {
                let view = game.view(&state, viewer);
                let other = game.sample(&view, &mut rng).unwrap();
                assert_eq!(game.view(&other, viewer), view);
                assert_eq!(game.turn(&other), game.turn(&state));
                let differs = |seat| game.view(&other, seat) != game.view(&state, seat);
                changes += usize::from(viewers(game).any(differs) || game.layout(&other) != game.layout(&state));
            }
        }
        assert_eq!(changes == 0, G::PERFECT_INFORMATION);
    }
}

law! {
    fn a_sampled_world_plays_to_an_end<G>(game, _) {
        let mut rng: Rng = Seed(4).rng();
        for state in states(game).step_by(11) {
            let mut world = game.sample(&game.view(&state, None), &mut rng).unwrap();
            let outcome = game.playout(&mut world, &mut rng, &mut Vec::new());
            assert_eq!(game.turn(&world), Turn::Over(outcome));
        }
    }
}

law! {
    fn a_scene_with_secrets_reads_back_as_its_view<G>(game, _) {
        for state in states(game).filter(|state| !G::PERFECT_INFORMATION && game.turn(state).seat().is_some()) {
            let view = game.view(&state, game.turn(&state).seat());
            let json = serde_json::to_value(game.scene(&view)).unwrap();
            let again = game.read_scene(serde_json::from_value(json.clone()).unwrap()).unwrap();
            assert_eq!(serde_json::to_value(game.scene(&again)).unwrap(), json);
        }
    }
}

law! {
    fn an_opening_is_legal_and_leaves_a_game_to_play<G>(game, _) {
        for seed in 0..50 {
            let mut state = game.start(Seed(seed));
            for mv in game.opening(&mut Seed(seed).rng()) {
                assert!(moves(game, &state).contains(&mv));
                game.play(&mut state, mv);
            }
            assert!(game.turn(&state).seat().is_some());
        }
    }
}

law! {
    fn a_seed_and_the_moves_replay_exactly_through_a_record<G>(game, spec) {
        for seed in 0..GAMES {
            let story = random_game(game, seed);
            let moves = story.iter().filter_map(|(_, mv)| Some(game.move_text((*mv)?))).collect();
            let table = Table::open(Record { moves, ..Record::seeded(spec, Seed(seed)) }).unwrap();
            let again = read_records(&table.record().to_string()).next().unwrap().unwrap();
            assert_eq!(again.record(), table.record());
            let (end, _) = story.last().unwrap();
            assert_eq!(again.turn(), game.turn(end));
            for viewer in viewers(game) {
                let scene = serde_json::to_value(game.scene(&game.view(end, viewer))).unwrap();
                assert_eq!(again.sight(viewer).scene(), scene);
            }
        }
    }
}

law! {
    fn every_bot_plays_legal_moves_and_the_same_ones_from_the_same_seed<G>(game, _) {
        assert!(game.bot(game.usual_bot()).is_ok());
        let budget = Budget::from(Limits::nodes(30));
        for mut bot in G::BOTS.iter().filter_map(|listing| game.bot(listing.declaration.name).ok()) {
            for (state, _) in random_game(game, 1).into_iter().rev().skip(1).step_by(23) {
                let view = game.view(&state, game.turn(&state).seat());
                let [first, second] = [0, 1].map(|_| {
                    bot.reset(Seed(5));
                    bot.choose(game, &view, &budget)
                });
                assert!(first == second && moves(game, &state).contains(&first));
            }
        }
    }
}

law! {
    fn a_search_that_is_stopped_still_gives_a_legal_move<G>(game, _) {
        let (state, budget) = (game.start(Seed(0)), Budget::default());
        budget.stop.raise();
        let searchers = G::BOTS.iter().filter(|listing| listing.declaration.options.iter().any(|o| o.name == "ms"));
        for listing in searchers {
            let mut bot = game.bot(&format!("{}:ms=3600000,threads=2", listing.declaration.name)).unwrap();
            let mv = bot.choose(game, &game.view(&state, game.turn(&state).seat()), &budget);
            assert!(moves(game, &state).contains(&mv));
        }
    }
}
