//! A game and bots of one's own, written against the public library alone.

use std::borrow::Cow;
use std::time::Duration;

use ludoteca::{
    Bot, Budget, Diagram, Game, Match, Message, Notation, Outcome, Rng, Seat, Seed, Turn,
};

/// Four seats in two teams take one to three counters in turn. The team that takes the last wins.
#[derive(Clone)]
struct TeamNim;

/// The counters left, and the moves made.
type Heap = (u8, u8);

impl Game for TeamNim {
    type State = Heap;
    type View = Heap;
    type Move = u8;

    const PERFECT_INFORMATION: bool = true;

    fn seats(&self) -> usize {
        4
    }

    fn sides(&self) -> usize {
        2
    }

    fn start(&self, _: Seed) -> Heap {
        (41, 0)
    }

    fn turn(&self, &(left, made): &Heap) -> Turn {
        match left {
            0 => Turn::Over(Outcome::shared([Seat((made + 1) % 4), Seat((made + 3) % 4)])),
            _ => Turn::Seat(Seat(made % 4)),
        }
    }

    fn play(&self, heap: &mut Heap, taken: u8) {
        *heap = (heap.0 - taken, heap.1 + 1);
    }

    fn view<'a>(&self, heap: &'a Heap, _: Option<Seat>) -> Cow<'a, Heap> {
        Cow::Borrowed(heap)
    }

    fn legal(&self, heap: &Heap, out: &mut Vec<u8>) {
        *out = (1..=heap.0.min(3)).collect();
    }

    fn sample(&self, heap: &Heap, _: &mut Rng) -> Option<Heap> {
        Some(*heap)
    }
}

impl Notation for TeamNim {
    type Scene = Heap;

    fn parse_move(&self, heap: &Heap, text: &str) -> Result<u8, Message> {
        text.parse()
            .ok()
            .filter(|taken| (1..=heap.0.min(3)).contains(taken))
            .ok_or(Message::new("take 1 to 3"))
    }

    fn move_text(&self, taken: u8) -> String {
        taken.to_string()
    }

    fn scene(&self, heap: &Heap) -> Heap {
        *heap
    }

    fn diagram(&self, heap: &Heap) -> Diagram {
        Diagram { picture: "o".repeat(heap.0.into()), notes: Vec::new() }
    }
}

struct Rule(fn(u8) -> u8);

impl Bot<TeamNim> for Rule {
    fn choose(&mut self, _: &TeamNim, heap: &Heap, _: &Budget) -> u8 {
        self.0(heap.0)
    }
}

fn against_one_at_a_time(rule: fn(u8) -> u8) -> Match<TeamNim> {
    Match::new("nim", TeamNim).bot("mine", move || Rule(rule)).bot("ones", || Rule(|_| 1)).games(20)
}

#[test]
fn a_team_game_of_ones_own_is_played_and_rated() {
    let result = against_one_at_a_time(|left| (left % 4).max(1)).run().unwrap();
    assert_eq!((result.wins(), result.pairs()), (vec![20, 0], [0, 0, 0, 0, 10]));
    assert!(result.elo().unwrap().low > 0.0);
    assert!(result.to_string().contains("18 of the first 20 games were the same"));
}

#[test]
fn a_bot_that_plays_an_illegal_move_forfeits() {
    let result = against_one_at_a_time(|_| 200).run().unwrap();
    assert_eq!((result.wins(), result.failures()), (vec![0, 20], 20));
    assert!(
        result
            .to_string()
            .contains("mine forfeits: it played 200, which is not among the legal moves")
    );
}

#[test]
fn a_bot_that_overdraws_its_clock_forfeits() {
    let slow = |_| {
        std::thread::sleep(Duration::from_millis(100));
        1
    };
    let result =
        against_one_at_a_time(slow).games(1).clock(Duration::from_millis(1), Duration::ZERO).run();
    assert!(result.unwrap().to_string().contains("mine forfeits: it ran out of time"));
}

#[test]
#[should_panic(expected = "a scoped thread panicked")]
fn a_panic_in_a_bot_ends_the_match() {
    let _ = against_one_at_a_time(|_| panic!("a bug")).games(100_000).run();
}
