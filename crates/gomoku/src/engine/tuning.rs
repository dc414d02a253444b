//! The parameters of the search. Depths and reductions are in plies, and margins in units of score.
//! They were tuned together, so a change to one may need changes to others.

pub struct Tuning {
    /// The depth that a forced block costs. A quiet move costs 1.
    pub block_cost: f32,
    /// The depth that a four costs.
    pub four_cost: f32,
    /// The depth that an open three costs.
    pub three_cost: f32,
    /// The depth that a defence against an open three costs.
    pub defence_cost: f32,
    /// Reverse futility pruning: the margin above beta, for each ply of depth.
    pub rfp_margin: f32,
    /// Reverse futility pruning: the constant part of the margin.
    pub rfp_base: f32,
    /// Move count pruning: the number of moves to search at depth 0.
    pub move_count_base: f32,
    /// Move count pruning: the extra moves to search for each ply of depth.
    pub move_count_per_ply: f32,
    /// A move is pruned if its policy logit trails the best by more than this, at depth 0.
    pub policy_gap_base: f32,
    /// The extra policy gap that is allowed for each ply of depth.
    pub policy_gap_per_ply: f32,
    /// Late move reduction is this times ln(depth + 1) times ln(move number).
    pub lmr_scale: f32,
    /// Extra reduction for each unit by which the move's policy logit trails the best.
    pub policy_gap_reduction: f32,
    /// Extra reduction at an expected cut node.
    pub cut_node_reduction: f32,
    /// Subtracted from the reduction at a principal variation node.
    pub pv_reduction_discount: f32,
    /// The reduction of a node for which the transposition table has no move.
    pub no_tt_move_reduction: f32,
    /// From this depth, the table's move is extended if it is singular: all other moves are clearly
    /// worse.
    pub singular_depth: f32,
    /// How much worse the other moves must be, for each ply of depth.
    pub singular_margin: f32,
    /// The extension of a singular move.
    pub singular_extension: f32,
    /// Added to the policy logit of the killer move, in units of `1 / POLICY_SCALE`.
    pub killer_bonus: f32,
    /// The factor on a move's history score when that is added to its policy logit.
    pub history_weight: f32,
}

pub const TUNING: Tuning = Tuning {
    block_cost: 0.39,
    four_cost: 0.53,
    three_cost: 0.48,
    defence_cost: 0.67,
    rfp_margin: 55.0,
    rfp_base: 14.0,
    move_count_base: 2.76,
    move_count_per_ply: 2.12,
    policy_gap_base: 1.36,
    policy_gap_per_ply: 0.85,
    lmr_scale: 0.58,
    policy_gap_reduction: 0.57,
    cut_node_reduction: 0.53,
    pv_reduction_discount: 1.46,
    no_tt_move_reduction: 0.61,
    singular_depth: 7.43,
    singular_margin: 13.0,
    singular_extension: 0.98,
    killer_bonus: 270.0,
    history_weight: 0.76,
};
