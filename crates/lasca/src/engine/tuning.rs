//! The numbers of the search.

#[derive(Clone, Copy)]
pub struct Tuning {
    /// Whether the search takes any short cut that can change its score.
    pub prunes: bool,
    /// The depth that a capture takes, where there is a choice of them. A step takes 1, and an only move 0.
    pub capture_cost: f32,
    /// That of a step which forces a capture.
    pub offer_cost: f32,
    /// A position is good enough if it is above the window by so much for each ply left.
    pub futility: f32,
    /// And by so much more.
    pub futility_base: f32,
    /// But not with this many plies left.
    pub futility_depth: f32,
    /// It is hopeless if it is below the window by so much for each ply left.
    pub razor: f32,
    /// And by so much more.
    pub razor_base: f32,
    /// But not with this many plies left.
    pub razor_depth: f32,
    /// From this depth, a shallower search that is far above the window is believed.
    pub probe_depth: f32,
    /// That search has this share of the depth.
    pub probe_share: f32,
    /// It must be so far above.
    pub probe_margin: f32,
    /// A later move's reduction: this times the logarithms of the depth and of its place.
    pub late: f32,
    /// And so much more where a cut-off is expected.
    pub cutting: f32,
    /// And so much less on the principal line.
    pub principal: f32,
    /// And so much less for a move with the best record.
    pub proven: f32,
    /// The reduction of a position for which the table has no move.
    pub unknown: f32,
    /// From this depth a move is extended if all others are clearly worse.
    pub singular_depth: f32,
    /// Clearly is by so much for each ply left.
    pub singular_margin: f32,
    /// The extension.
    pub singular: f32,
}

pub const TUNING: Tuning = Tuning {
    prunes: true,
    capture_cost: 0.6,
    offer_cost: 1.0,
    futility: 45.0,
    futility_base: 60.0,
    futility_depth: 5.0,
    razor: 90.0,
    razor_base: 150.0,
    razor_depth: 3.0,
    probe_depth: 5.0,
    probe_share: 0.45,
    probe_margin: 130.0,
    late: 0.45,
    cutting: 0.5,
    principal: 0.6,
    proven: 0.6,
    unknown: 0.6,
    singular_depth: 7.0,
    singular_margin: 7.0,
    singular: 0.6,
};
