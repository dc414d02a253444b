//! What a stone on a vacant point would make along all four lines together.

use std::sync::LazyLock;

use super::shapes::{SHAPES, Shape};

/// The number of pattern codes: the combinations of four shapes, ignoring their order.
pub const CODES: usize = 3060;

/// The strongest threat that a stone makes. `Plus` means that it also makes an open two or better
/// in another direction.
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
    /// An open four, or two fours.
    OpenFour,
    Five,
}

impl Threat {
    /// The threat of a stone that makes these shapes.
    pub fn of(shapes: [u8; 4]) -> Threat {
        let from =
            |at_least: Shape| shapes.iter().filter(|&&shape| shape >= at_least as u8).count();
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

/// A point's four shapes, ignoring their order. The low twelve bits number the combination, and the
/// high four hold its [`Threat`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PatternCode(u16);

impl PatternCode {
    #[inline(always)]
    pub fn number(self) -> usize {
        usize::from(self.0 & 0xfff)
    }

    /// Its [`Threat`], as a number.
    #[inline(always)]
    pub fn threat(self) -> usize {
        usize::from(self.0 >> 12)
    }

    #[inline(always)]
    pub fn makes(self, at_least: Threat) -> bool {
        self.0 >> 12 >= at_least as u16
    }

    /// The amount that it adds to [`ThreatCounts`].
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
        ONES[self.threat()]
    }
}

/// The number of points with each threat from an open three up, in sixteen bits each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ThreatCounts(pub u128);

impl ThreatCounts {
    #[inline(always)]
    fn shifted_to(self, threat: Threat) -> u128 {
        self.0 >> (16 * (threat as u32 - Threat::OpenThree as u32))
    }

    #[inline(always)]
    pub fn of(self, threat: Threat) -> u16 {
        self.shifted_to(threat) as u16
    }

    /// Whether any point has this threat or a stronger one.
    #[inline(always)]
    pub fn has_at_least(self, at_least: Threat) -> bool {
        self.shifted_to(at_least) != 0
    }
}

/// The four shapes of each code, the strongest first.
pub fn all_codes() -> impl Iterator<Item = [u8; 4]> {
    let pairs = (0..SHAPES as u8).flat_map(|a| (0..=a).map(move |b| (a, b)));
    pairs.flat_map(|(a, b)| (0..=b).flat_map(move |c| (0..=c).map(move |d| [a, b, c, d])))
}

/// Maps four shapes, packed in four bits each, to their pattern code.
pub type CodeTable = [PatternCode; 1 << 16];

fn build_table(has_fouls: bool) -> Box<CodeTable> {
    let pack = |shapes: [u8; 4]| shapes.iter().fold(0, |bits, &it| bits << 4 | usize::from(it));
    let mut codes = vec![PatternCode::default(); 1 << 16];
    for (number, shapes) in (0..).zip(all_codes()) {
        let threat = Threat::of(shapes);
        let is_foul = threat == Threat::DoubleThree
            || threat == Threat::OpenFour && shapes[1] >= Shape::Four as u8
            || threat != Threat::Five && shapes.contains(&(Shape::Overline as u8));
        let code =
            PatternCode((threat as u16) << 12 | if has_fouls && is_foul { 0 } else { number });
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

/// The code table of a side. With `has_fouls`, a point that looks forbidden gets the code number of
/// a dead point, but keeps its threat.
pub fn codes(has_fouls: bool) -> &'static CodeTable {
    static WITHOUT_FOULS: LazyLock<Box<CodeTable>> = LazyLock::new(|| build_table(false));
    static WITH_FOULS: LazyLock<Box<CodeTable>> = LazyLock::new(|| build_table(true));
    if has_fouls { &WITH_FOULS } else { &WITHOUT_FOULS }
}
