//! The parameters of the search. Depths and reductions are in plies, and margins in units of score.

#[derive(Clone, Copy)]
pub struct Tuning {
    /// Whether to use the pruning, reductions and extensions that can change the score.
    pub is_selective: bool,
    /// The depth that a capture costs when there is a choice of captures. A step costs 1, and a
    /// forced move 0.
    pub capture_cost: f32,
    /// The depth that a step costs if it forces the other side to capture.
    pub sacrifice_cost: f32,
    /// Reverse futility pruning: the margin above beta, for each ply of depth.
    pub rfp_margin: f32,
    /// Reverse futility pruning: the constant part of the margin.
    pub rfp_base: f32,
    /// Reverse futility pruning applies below this depth.
    pub rfp_depth: f32,
    /// Razoring: the margin below alpha, for each ply of depth.
    pub razor_margin: f32,
    /// Razoring: the constant part of the margin.
    pub razor_base: f32,
    /// Razoring applies below this depth.
    pub razor_depth: f32,
    /// ProbCut applies from this depth: a node is cut off if a shallower search is well above beta.
    pub probcut_depth: f32,
    /// The depth of the ProbCut search, as a fraction of the node's depth.
    pub probcut_depth_fraction: f32,
    /// How far above beta the ProbCut search must be.
    pub probcut_margin: f32,
    /// Late move reduction is this times ln(depth + 1) times ln(move number).
    pub lmr_scale: f32,
    /// Extra reduction at an expected cut node.
    pub cut_node_reduction: f32,
    /// Subtracted from the reduction at a principal variation node.
    pub pv_reduction_discount: f32,
    /// Subtracted from the reduction of a move with the highest history score, and in proportion
    /// for other moves.
    pub history_reduction_discount: f32,
    /// The reduction of a node for which the transposition table has no move.
    pub no_tt_move_reduction: f32,
    /// From this depth, the table's move is extended if it is singular: all other moves are clearly
    /// worse.
    pub singular_depth: f32,
    /// How much worse the other moves must be, for each ply of depth.
    pub singular_margin: f32,
    /// The extension of a singular move.
    pub singular_extension: f32,
}

pub const TUNING: Tuning = Tuning {
    is_selective: true,
    capture_cost: 0.6,
    sacrifice_cost: 1.0,
    rfp_margin: 45.0,
    rfp_base: 60.0,
    rfp_depth: 5.0,
    razor_margin: 90.0,
    razor_base: 150.0,
    razor_depth: 3.0,
    probcut_depth: 5.0,
    probcut_depth_fraction: 0.45,
    probcut_margin: 130.0,
    lmr_scale: 0.45,
    cut_node_reduction: 0.5,
    pv_reduction_discount: 0.6,
    history_reduction_discount: 0.6,
    no_tt_move_reduction: 0.6,
    singular_depth: 7.0,
    singular_margin: 7.0,
    singular_extension: 0.6,
};
