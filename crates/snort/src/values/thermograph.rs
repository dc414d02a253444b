//! Thermographs: how a game's stops approach its mean as the tax on moving rises.

/// One side of a thermograph, as its corners. Each is a tax, and the distance of that side's stop
/// from the mean. The slope between corners is 0 or -1. The last corner is at the temperature,
/// where the distance is 0.
#[derive(Clone, Default)]
pub struct Wall(Box<[(i32, i32)]>);

impl Wall {
    /// Its distance from the mean at `tax`, whether that distance is falling there, and the tax at
    /// its next corner.
    pub fn at(&self, tax: i32) -> (i32, bool, i32) {
        let Some(next) = self.0.iter().position(|corner| corner.0 > tax) else {
            return (0, false, i32::MAX);
        };
        let ((from, height), (to, next_height)) = (self.0[next - 1], self.0[next]);
        (
            if next_height < height { height - (tax - from) } else { height },
            next_height < height,
            to,
        )
    }

    pub fn temperature(&self) -> i32 {
        self.0.last().map_or(0, |corner| corner.0)
    }
}

/// The mean and the walls of a game that is not a number. Each side's options are given as the
/// option's mean from that side's point of view, and the other side's wall in it.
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

/// A side's best stop after paying `tax` to move, whether it is falling there, and the next tax at
/// which its slope may change.
fn scaffold(options: &[(i32, &Wall)], tax: i32) -> (i32, bool, i32) {
    // If an option's wall is falling, that makes up for the rising tax.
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
