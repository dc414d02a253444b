//! What a stone on a vacant point would make along all four lines together.

use std::sync::LazyLock;

use super::shapes::{SHAPES, Shape};

/// The ways to have four shapes, in any order.
pub const CODES: usize = 3060;

/// The strongest thing that a stone makes. `Plus` is an open two or a three beside it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[expect(missing_docs)]
pub enum Threat {
    None,
    OpenTwo,
    Three,
    DoubleTwo,
    ThreePlus,
    OpenThree,
    OpenThreePlus,
    DoubleThree,
    Four,
    FourPlus,
    FourThree,
    /// Or two fours.
    OpenFour,
    Five,
}

impl Threat {
    /// That of a stone which makes these shapes.
    pub fn of(shapes: [u8; 4]) -> Threat {
        let from = |least: Shape| shapes.iter().filter(|&&shape| shape >= least as u8).count();
        let has_more = from(Shape::OpenTwo) > 1;
        match (from(Shape::Four), from(Shape::OpenThree), from(Shape::Three)) {
            _ if from(Shape::Five) > 0 => Threat::Five,
            (fours, ..) if fours + from(Shape::OpenFour) > 1 => Threat::OpenFour,
            (1, 2.., _) => Threat::FourThree,
            (1, ..) if has_more => Threat::FourPlus,
            (1, ..) => Threat::Four,
            (_, 2.., _) => Threat::DoubleThree,
            (_, 1, _) if has_more => Threat::OpenThreePlus,
            (_, 1, _) => Threat::OpenThree,
            (.., 1..) if has_more => Threat::ThreePlus,
            (.., 1..) => Threat::Three,
            _ if has_more => Threat::DoubleTwo,
            _ if from(Shape::OpenTwo) > 0 => Threat::OpenTwo,
            _ => Threat::None,
        }
    }
}

/// Four shapes in any order: their number in the low twelve bits, and their [`Threat`] above.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Code(u16);

impl Code {
    #[inline(always)]
    pub fn number(self) -> usize {
        usize::from(self.0 & 0xfff)
    }

    #[inline(always)]
    pub fn makes(self, least: Threat) -> bool {
        self.0 >> 12 >= least as u16
    }

    /// What it adds to [`Counts`].
    #[inline(always)]
    pub fn count(self) -> u128 {
        const ONES: [u128; 16] = {
            let (mut ones, mut place) = ([0; 16], 0);
            while place < 8 {
                ones[Threat::OpenThree as usize + place] = 1 << (16 * place);
                place += 1;
            }
            ones
        };
        ONES[usize::from(self.0 >> 12)]
    }
}

/// How many points have each threat from an open three up, in sixteen bits each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counts(pub u128);

impl Counts {
    #[inline(always)]
    fn onwards(self, threat: Threat) -> u128 {
        self.0 >> (16 * (threat as u32 - Threat::OpenThree as u32))
    }

    #[inline(always)]
    pub fn of(self, threat: Threat) -> u16 {
        self.onwards(threat) as u16
    }

    /// Whether any point has this threat or a stronger one.
    #[inline(always)]
    pub fn reach(self, least: Threat) -> bool {
        self.onwards(least) != 0
    }
}

/// The four shapes of each code, the strongest first.
pub fn all_codes() -> impl Iterator<Item = [u8; 4]> {
    let pairs = (0..SHAPES as u8).flat_map(|a| (0..=a).map(move |b| (a, b)));
    pairs.flat_map(|(a, b)| (0..=b).flat_map(move |c| (0..=c).map(move |d| [a, b, c, d])))
}

/// The code of four shapes of four bits each.
pub type Codes = [Code; 1 << 16];

fn tabulate(is_bound: bool) -> Box<Codes> {
    let pack = |shapes: [u8; 4]| shapes.iter().fold(0, |bits, &it| bits << 4 | usize::from(it));
    let mut codes = vec![Code::default(); 1 << 16];
    for (number, shapes) in (0..).zip(all_codes()) {
        let threat = Threat::of(shapes);
        let is_foul = threat == Threat::DoubleThree
            || threat == Threat::OpenFour && shapes[1] >= Shape::Four as u8
            || threat != Threat::Five && shapes.contains(&(Shape::Overline as u8));
        let code = Code((threat as u16) << 12 | if is_bound && is_foul { 0 } else { number });
        for order in 0..24 {
            let mut shapes = shapes;
            for (last, other) in [(3, order % 4), (2, order / 4 % 3), (1, order / 12)] {
                shapes.swap(last, other);
            }
            codes[pack(shapes)] = code;
        }
    }
    codes.try_into().expect("sixteen bits")
}

/// The codes of a side. If renju binds it, a point that looks forbidden has the number of a dead one.
pub fn codes(is_bound: bool) -> &'static Codes {
    static FREE: LazyLock<Box<Codes>> = LazyLock::new(|| tabulate(false));
    static BOUND: LazyLock<Box<Codes>> = LazyLock::new(|| tabulate(true));
    if is_bound { &BOUND } else { &FREE }
}
