//! How a game's stops close in on its mean as a tax on moving rises.

/// How far one side's stop lies from the mean, at each tax at which that changes its slope. It falls by
/// 0 or 1 for each unit of tax, and the last corner is the temperature, where it is 0.
#[derive(Clone, Default)]
pub struct Wall(Box<[(i32, i32)]>);

impl Wall {
    /// Its height at `tax`, whether it falls from there, and the tax at its next corner.
    pub fn at(&self, tax: i32) -> (i32, bool, i32) {
        let Some(next) = self.0.iter().position(|corner| corner.0 > tax) else {
            return (0, false, i32::MAX);
        };
        let ((from, height), (to, then)) = (self.0[next - 1], self.0[next]);
        (if then < height { height - (tax - from) } else { height }, then < height, to)
    }

    pub fn temperature(&self) -> i32 {
        self.0.last().map_or(0, |corner| corner.0)
    }
}

/// The mean and the walls of a game that is no number. For each side it is given the options: the mean of
/// each as that side counts, and the other side's wall in it.
pub fn thermograph(sides: [Vec<(i32, &Wall)>; 2]) -> (i32, [Wall; 2]) {
    let (mut tax, mut corners, mut slopes) = (0, [Vec::new(), Vec::new()], [None; 2]);
    loop {
        let stops = [0, 1].map(|side| scaffold(&sides[side], tax));
        let gap = stops[0].0 + stops[1].0;
        for (side, &(stop, falls, _)) in stops.iter().enumerate() {
            if slopes[side].replace(falls) != Some(falls) || gap <= 0 {
                corners[side].push((tax, stop));
            }
        }
        if gap <= 0 {
            let wall = |side: usize| {
                Wall(corners[side].iter().map(|&(tax, stop)| (tax, stop - stops[side].0)).collect())
            };
            return (stops[0].0, [wall(0), wall(1)]);
        }
        let closing = i32::from(stops[0].1) + i32::from(stops[1].1);
        let meeting =
            (gap + closing - 1).checked_div(closing).map_or(i32::MAX, |later| tax + later);
        tax = meeting.min(stops[0].2).min(stops[1].2);
    }
}

/// A side's best stop after paying `tax` to move, whether it falls from there, and where that may change.
fn scaffold(options: &[(i32, &Wall)], tax: i32) -> (i32, bool, i32) {
    // An option whose wall falls gains what the tax takes.
    let (mut best, mut next) = ([i32::MIN / 2; 2], i32::MAX);
    for (mean, wall) in options {
        let (height, gains, corner) = wall.at(tax);
        best[usize::from(gains)] = best[usize::from(gains)].max(mean - height);
        next = next.min(corner);
    }
    let falls = best[0] > best[1];
    (
        best[0].max(best[1]) - tax,
        falls,
        if falls { next.min(tax.saturating_add(best[0] - best[1])) } else { next },
    )
}
