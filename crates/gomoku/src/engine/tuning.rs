//! The numbers of the search, tuned together by SPSA.

pub struct Tuning {
    /// The depth that a forced block takes. A quiet move takes 1.
    pub block_cost: f32,
    /// That of a four.
    pub four_cost: f32,
    /// That of an open three.
    pub three_cost: f32,
    /// That of a reply to one.
    pub defence_cost: f32,
    /// A position is good enough if it is above the window by so much for each ply left, and so much more.
    pub futility: f32,
    pub futility_base: f32,
    /// The moves that are tried: so many, and so many for each ply left.
    pub moves_base: f32,
    pub moves_a_ply: f32,
    /// The widest gap in appeal that is tried: so wide, and so much wider for each ply left.
    pub gap_base: f32,
    pub gap_a_ply: f32,
    /// A later move's reduction: this times the logarithms of the depth and of its place.
    pub late: f32,
    /// And so much for its gap in appeal.
    pub unlikely: f32,
    /// And so much where a cut-off is expected.
    pub cutting: f32,
    /// And so much less on the principal line.
    pub principal: f32,
    /// The reduction of a position for which the table has no move.
    pub unknown: f32,
    /// From this depth a move is extended if all others are worse by so much for each ply left.
    pub singular_depth: f32,
    pub singular_margin: f32,
    /// By so much.
    pub singular: f32,
    /// What is added to the appeal of the move that last refuted another at the same ply.
    pub killer: f32,
    /// What a move's record elsewhere in the search counts for.
    pub history: f32,
}

pub const TUNING: Tuning = Tuning {
    block_cost: 0.39,
    four_cost: 0.53,
    three_cost: 0.48,
    defence_cost: 0.67,
    futility: 55.0,
    futility_base: 14.0,
    moves_base: 2.76,
    moves_a_ply: 2.12,
    gap_base: 1.36,
    gap_a_ply: 0.85,
    late: 0.58,
    unlikely: 0.57,
    cutting: 0.53,
    principal: 1.46,
    unknown: 0.61,
    singular_depth: 7.43,
    singular_margin: 13.0,
    singular: 0.98,
    killer: 270.0,
    history: 0.76,
};
