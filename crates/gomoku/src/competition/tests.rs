//! Each opening rule, against a plain statement of it.

use std::collections::{BTreeSet, HashSet};

use ludoteca_core::{Budget, Limits, Listed, Notation, Settings, Spec};

use super::*;

fn game(items: &str) -> CompetitionGomoku {
    let spec = Spec::parse(&format!("gomoku:{items}")).unwrap();
    CompetitionGomoku::configure(&Settings::resolve(Gomoku::DECLARATION, &spec).unwrap()).unwrap()
}

fn after(game: &CompetitionGomoku, moves: &str) -> State {
    moves.split_whitespace().fold(game.start(Seed(0)), |mut state, text| {
        let mv = game.parse_move(&state, text).unwrap();
        game.play(&mut state, mv);
        state
    })
}

fn refusal(items: &str, moves: &str, text: &str) -> String {
    let game = game(items);
    game.parse_move(&after(&game, moves), text).unwrap_err().id().to_owned()
}

/// Follows a rule as its text has it, and holds the game to each step. Every choice is made at random.
struct Referee {
    game: CompetitionGomoku,
    state: State,
    rng: Rng,
    /// The seat that has Black.
    black: Seat,
    stones: Vec<Square>,
}

/// The stones and one more black one, turned and moved so that any two alike are the same.
fn normal_form(stones: &[Square], fifth: Square) -> BTreeSet<(i32, i32, usize)> {
    let form = |turns: usize| {
        let turned = stones.iter().chain([&fifth]).enumerate().map(|(at, it)| {
            let (x, y) = (i32::from(it.column), i32::from(it.row));
            let (x, y) = (0..turns % 4).fold((x, y), |(x, y), _| (-y, x));
            (if turns < 4 { x } else { -x }, y, if at == 4 { 2 } else { at % 2 })
        });
        let left = turned.clone().map(|it| it.0).min().unwrap();
        let bottom = turned.clone().map(|it| it.1).min().unwrap();
        turned.map(|(x, y, colour)| (x - left, y - bottom, colour)).collect()
    };
    (0..8).map(form).min().unwrap()
}

impl Referee {
    fn ask(&mut self, seat: Seat, allowed: Vec<String>) -> String {
        let (game, mut legal) = (&self.game, Vec::new());
        game.legal(&self.state, &mut legal);
        let legal: BTreeSet<_> = legal.iter().map(Move::to_string).collect();
        assert_eq!(
            (game.turn(&self.state), legal),
            (Turn::Seat(seat), allowed.iter().cloned().collect())
        );
        let again =
            game.parse_position(&game.position_text(&self.state).unwrap(), Seed(0)).unwrap();
        assert_eq!(game.position_text(&again), game.position_text(&self.state));
        assert_eq!((again.stage, game.turn(&again)), (self.state.stage, Turn::Seat(seat)));

        let text = allowed[self.rng.below(allowed.len())].clone();
        let mv = game.parse_move(&self.state, &text).unwrap();
        game.play(&mut self.state, mv);
        text
    }

    fn ask_point(&mut self, seat: Seat, is_allowed: impl Fn(Square) -> bool) -> Square {
        let size = self.game.gomoku.size;
        let points = size.squares().filter(|it| !self.stones.contains(it) && is_allowed(*it));
        Square::parse(&self.ask(seat, points.map(|it| it.to_string()).collect()), size).unwrap()
    }

    /// A stone within the central square of this side.
    fn place(&mut self, seat: Seat, side: u8) {
        let centre = self.game.gomoku.size.centre();
        let square = self.ask_point(seat, |it| {
            it.column.abs_diff(centre.column) <= side / 2 && it.row.abs_diff(centre.row) <= side / 2
        });
        self.stones.push(square);
    }

    /// Returns whether the seat took a colour, and not the `other` choice.
    fn choose(&mut self, seat: Seat, other: Option<&str>) -> bool {
        let words = ["black", "white"].into_iter().chain(other).map(str::to_owned).collect();
        match self.ask(seat, words).as_str() {
            "black" => self.black = seat,
            "white" => self.black = seat.other(),
            _ => return false,
        }
        true
    }

    fn offer_and_pick(&mut self, count: usize) {
        let (stones, mut offers) = (self.stones.clone(), Vec::<Square>::new());
        for _ in 0..count {
            let forms: Vec<_> = offers.iter().map(|&it| normal_form(&stones, it)).collect();
            offers
                .push(self.ask_point(self.black, |it| !forms.contains(&normal_form(&stones, it))));
        }
        let fifth = self.ask_point(self.black.other(), |it| offers.contains(&it));
        self.stones.push(fifth);
    }

    fn swap2(&mut self) {
        (0..3).for_each(|_| self.place(Seat(0), ANYWHERE));
        if !self.choose(Seat(1), Some("add-two")) {
            (0..2).for_each(|_| self.place(Seat(1), ANYWHERE));
            self.choose(Seat(0), None);
        }
    }

    fn taraguchi(&mut self) {
        self.place(self.black, 1);
        self.choose(self.black.other(), None);
        self.place(self.black.other(), 3);
        self.choose(self.black, None);
        self.place(self.black, 5);
        self.choose(self.black.other(), None);
        self.place(self.black.other(), 7);
        if self.choose(self.black, Some("offer-10")) {
            self.place(self.black, 9);
            self.choose(self.black.other(), None);
        } else {
            self.offer_and_pick(10);
        }
    }

    fn soosyrv(&mut self) {
        [1, 3, 5].into_iter().for_each(|side| self.place(Seat(0), side));
        self.choose(Seat(1), None);
        // Near the others, the fourth stone often leaves a symmetry.
        self.place(self.black.other(), ANYWHERE);
        let declared =
            self.ask(self.black.other(), (1..=8).map(|it| format!("offer-{it}")).collect());
        self.choose(self.black, None);
        self.offer_and_pick(declared["offer-".len()..].parse().unwrap());
    }

    /// White moves next, and the game's winner is the seat that has the winning colour.
    fn finish(mut self) {
        for (at, &square) in self.stones.iter().enumerate() {
            assert_eq!(self.state.position.owner(square), Some(Seat(at as u8 % 2)));
        }
        assert_eq!(
            (self.state.stage, self.game.stones(&self.state)),
            (Stage::Play, self.stones.len())
        );
        assert_eq!(self.game.turn(&self.state), Turn::Seat(self.black.other()));
        let outcome = self.game.playout(&mut self.state, &mut self.rng, &mut Vec::new());
        let [black, white] = self.state.position.fives;
        assert_eq!(
            [self.black, self.black.other()].map(|it| outcome.is_won_by(it)),
            [black, white]
        );
    }
}

const ANYWHERE: u8 = u8::MAX;

#[test]
fn each_opening_rule_is_its_plain_statement() {
    type Statement = fn(&mut Referee);
    let rules: [(&str, Statement); 3] = [
        ("swap2", Referee::swap2),
        ("taraguchi", Referee::taraguchi),
        ("soosyrv", Referee::soosyrv),
    ];
    for (opening, statement) in rules {
        for seed in 0..60 {
            let game = game(&format!(
                "opening={opening},{}",
                ["size=9", "size=11x9,rule=renju"][seed % 2]
            ));
            let (state, rng) = (game.start(Seed(0)), Seed(seed as u64).rng());
            let mut referee = Referee { game, state, rng, black: Seat(0), stones: Vec::new() };
            statement(&mut referee);
            referee.finish();
        }
    }
}

#[test]
fn offers_are_symmetrical_just_when_they_make_the_same_shape() {
    let (game, mut rng, mut symmetrical) = (game("size=9"), Seed(1).rng(), 0);
    let mut inner: Vec<_> =
        (3..6).flat_map(|column| (3..7).map(move |row| Square::new(column, row))).collect();
    for _ in 0..150 {
        rng.shuffle(&mut inner);
        let (stones, fifths) = inner.split_at(4);
        let state = after(&game, &stones.iter().map(|it| format!("{it} ")).collect::<String>());
        let shape = symmetry::Shape::new(&game.gomoku, &state.position);
        for (&one, &other) in
            fifths.iter().flat_map(|it| fifths.iter().map(move |other| (it, other)))
        {
            let is_same = normal_form(stones, one) == normal_form(stones, other);
            assert_eq!(shape.are_symmetrical(one, other), is_same, "{stones:?}: {one} and {other}");
            symmetrical += usize::from(is_same && one != other);
        }
    }
    assert!(symmetrical > 50, "{symmetrical}");
    // The axis of this shape runs between rows 7 and 8.
    let offered = "h8 h9 h7 white h6 offer-2 black g8";
    assert_eq!(refusal("opening=soosyrv", offered, "i7"), "gomoku-symmetrical");
}

#[test]
fn each_refusal_names_its_cause() {
    let six = "h8 h9 i8 i9 a1 a2";
    for (items, moves, text, id) in [
        ("opening=taraguchi", "", "h9", "outside-square"),
        ("opening=swap2", "h8 h9 i8", "i9", "choice-due"),
        ("opening=swap2", "h8 h9 i8", "perhaps", "choice-due"),
        ("opening=swap2", "h8 h9 i8 add-two a1 a2", "add-two", "choice-due"),
        ("opening=swap2", "h8 h9", "black", "no-choice"),
        ("opening=soosyrv", "h8 h9 j9 keep g7", "9", "choice-due"),
        ("opening=soosyrv", "h8 h9 j9 keep g7 2 swap a1", "a1", "offered-twice"),
        ("opening=soosyrv", "h8 h9 j9 keep g7 2 swap a1 a2", "a3", "not-offered"),
        ("opening=swap2,rule=renju", "h8", "pass", "pass-in-opening"),
        ("rule=renju", "h8 h9 i8 i9 a1", "pass", "pass-too-early"),
        ("", six, "pass", "no-passing"),
    ] {
        assert_eq!(refusal(items, moves, text), format!("gomoku-{id}"));
    }
}

#[test]
fn two_passes_in_a_row_draw_and_a_stone_between_them_does_not() {
    let (game, six) = (game("rule=renju"), "h8 h9 i8 i9 a1 a2");
    let turn = |moves| game.turn(&after(&game, &format!("{six} {moves}")));
    assert_eq!(turn("pass"), Turn::Seat(Seat(1)));
    assert_eq!(turn("pass pass"), Turn::Over(Outcome::NO_WINNER));
    assert_eq!(turn("pass j9 pass"), Turn::Seat(Seat(1)));
}

#[test]
fn a_bot_answers_a_pass_with_a_pass_only_when_it_is_behind() {
    let game = game("rule=renju");
    for bot in ["level1", "master:nodes=2000"] {
        let answer =
            |moves| game.bot(bot).unwrap().choose(&game, &after(&game, moves), &Budget::default());
        assert_eq!(answer("h8 a1 i8 a15 j8 o1 k8 o15 pass"), Move::Pass);
        assert_ne!(answer("a1 h8 a15 i8 o1 j8 pass"), Move::Pass);
    }
}

#[test]
fn every_three_central_stones_make_one_of_26_openings_however_they_are_turned() {
    let (game, mut names) = (game("opening=soosyrv"), HashSet::new());
    let name = |state: &State| game.scene(state).opening_name;
    let next = |state: &State| {
        let mut moves = Vec::new();
        game.legal(state, &mut moves);
        let play = |mv| {
            let mut next = state.clone();
            game.play(&mut next, mv);
            next
        };
        moves.into_iter().map(play).collect::<Vec<_>>()
    };
    for state in next(&after(&game, "h8")).iter().flat_map(next) {
        let images = ludoteca_core::ExplainMoves::images(&game, &state);
        assert!(images.iter().all(|it| game.opening_name(&it.1.position) == state.name));
        names.insert(name(&state).unwrap());
    }
    assert_eq!(names.len(), 26);
    assert_eq!(name(&after(&game, "h8 h9 i9 white a1")).unwrap(), "Kagetsu (D4)");
    assert_eq!(name(&after(&game, "h8 i9 i7")).unwrap(), "Hogetsu (I7)");
    let free = self::game("rule=renju");
    assert_eq!(free.scene(&after(&free, "h8 h9 h12")).opening_name, None);
}

#[test]
fn a_position_that_its_rule_could_not_reach_is_refused() {
    let (game, four) = (
        game("opening=soosyrv,size=9"),
        "........./........./........./....oo.../....xx.../........./........./........./......... x",
    );
    assert!(game.parse_position(&format!("{four}; Offer 2 a1 ; swapped;"), Seed(0)).is_ok());
    for part in [
        "place",
        "offer",
        "offer 9",
        "offer 2 a1 a2",
        "pick 2 a1",
        "offer 3 d5 g5",
        "choose 2 a1",
        "passed",
        "?",
    ] {
        assert_eq!(
            game.parse_position(&format!("{four}; {part}"), Seed(0)).unwrap_err().id(),
            "gomoku-position-part",
            "{part}"
        );
    }
}

#[test]
fn every_bot_plays_every_opening_legally_with_any_budget() {
    for items in [
        "swap2",
        "size=5,opening=swap2",
        "spectrum,opening=swap2",
        "size=9,opening=taraguchi",
        "renju,opening=soosyrv",
    ] {
        let game = game(items);
        for (seed, bot) in (0..).zip([
            "level1",
            "level4",
            "mcts",
            "master",
            "master:nodes=1",
            "master:depth=1",
            "master:ms=1",
        ]) {
            let (mut state, mut bot, mut legal) =
                (game.start(Seed(0)), game.bot(bot).unwrap(), Vec::new());
            bot.reset(Seed(seed));
            while state.stage != Stage::Play {
                let mv = bot.choose(&game, &state, &Limits::nodes(500).into());
                game.legal(&state, &mut legal);
                assert!(legal.contains(&mv), "{items}: {mv} in {state:?}");
                game.play(&mut state, mv);
            }
        }
    }
}

#[test]
fn master_proposes_many_openings_that_are_far_more_level_than_a_beginners() {
    let game = game("swap2");
    let proposal = |bot, seed| {
        let (mut state, mut bot) = (game.start(Seed(0)), game.bot(bot).unwrap());
        bot.reset(Seed(seed));
        while state.stage == Stage::Place {
            let mv = bot.choose(&game, &state, &Budget::default());
            game.play(&mut state, mv);
        }
        state
    };
    let texts: HashSet<_> =
        (0..100).map(|seed| game.position_text(&proposal("master", seed))).collect();
    assert!(texts.len() > 80, "{}", texts.len());
    let lead = |bot, seed| {
        let mut chooser = game.bot("master:nodes=20000").unwrap();
        chooser.choose(&game, &proposal(bot, seed), &Budget::default());
        let Some(ludoteca_core::Score::Chance(chance)) = chooser.analysis().score else { panic!() };
        chance - 0.5
    };
    let [master, beginner] =
        ["master", "level1"].map(|bot| (0..8).map(|seed| lead(bot, seed)).sum::<f32>());
    assert!(master < beginner / 2.0, "{master} and {beginner}");
}

#[test]
fn every_level_takes_the_colour_that_is_far_better_and_picks_the_offer_that_is_far_worse() {
    for bot in ["level1", "level2", "level3", "level4", "master:nodes=5000"] {
        let choice = |items, moves| {
            let game = game(items);
            game.bot(bot)
                .unwrap()
                .choose(&game, &after(&game, moves), &Budget::default())
                .to_string()
        };
        assert_eq!(choice("swap2", "h8 a1 i8"), "black", "{bot}");
        assert_eq!(choice("swap2", "a1 h8 a15 add-two i8 o1"), "white", "{bot}");
        assert_eq!(
            choice("renju,opening=soosyrv", "h8 h9 i9 white g7 2 black i8 a1"),
            "a1",
            "{bot}"
        );
    }
}
