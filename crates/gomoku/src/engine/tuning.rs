//! The parameters of the search. Depths and reductions are in plies, and margins in units of score.
//! `ludoteca-train gomoku-tune` tunes them together, so a change to one may need changes to others.

/// What a tuner needs to know of one parameter.
pub struct Parameter {
    /// The name of its field.
    pub name: &'static str,
    /// A change of about this size should just be felt.
    pub step: f32,
    /// Its lowest value.
    pub min: f32,
}

macro_rules! parameters {
    ($($(#[$doc:meta])* $name:ident = $value:literal, step $step:literal, min $min:literal;)*) => {
        /// A value for each parameter.
        #[derive(Clone, Copy, Debug, PartialEq)]
        pub struct Tuning {
            $($(#[$doc])* pub $name: f32,)*
        }

        /// The values that `master` plays with.
        pub const TUNING: Tuning = Tuning { $($name: $value,)* };

        /// The parameters, in the order of [`Tuning::values`].
        pub const PARAMETERS: &[Parameter] =
            &[$(Parameter { name: stringify!($name), step: $step, min: $min },)*];

        impl Tuning {
            /// Each value.
            pub fn values(&mut self) -> [&mut f32; PARAMETERS.len()] {
                [$(&mut self.$name,)*]
            }
        }
    };
}

parameters! {
    /// The depth that a forced block costs. A quiet move costs 1.
    block_cost = 0.31, step 0.15, min 0.0;
    /// The depth that a four costs.
    four_cost = 0.47, step 0.15, min 0.1;
    /// The depth that an open three costs.
    three_cost = 0.47, step 0.15, min 0.1;
    /// The depth that a defence against an open three costs.
    defence_cost = 0.68, step 0.15, min 0.1;
    /// Reverse futility pruning: the margin above beta, for each ply of depth.
    rfp_margin = 63.0, step 14.0, min 5.0;
    /// Reverse futility pruning: the constant part of the margin.
    rfp_base = 6.9, step 25.0, min -100.0;
    /// Reverse futility pruning: the extra margin when facing an open three.
    rfp_threatened = 84.0, step 60.0, min 0.0;
    /// Razoring: the margin below alpha, for each ply of depth.
    razor_margin = 137.0, step 40.0, min 10.0;
    /// Razoring: the constant part of the margin.
    razor_base = 141.0, step 50.0, min 0.0;
    /// Move count pruning: the number of moves to search at depth 0.
    move_count_base = 2.68, step 0.8, min 1.0;
    /// Move count pruning: the extra moves to search for each ply of depth.
    move_count_per_ply = 2.5, step 0.5, min 0.2;
    /// A move is pruned if its policy logit trails the best by more than this, at depth 0.
    policy_gap_base = 1.54, step 0.5, min 0.0;
    /// The extra policy gap that is allowed for each ply of depth.
    policy_gap_per_ply = 0.89, step 0.2, min 0.1;
    /// Late move reduction is this times ln(depth + 1) times ln(move number).
    lmr_scale = 0.53, step 0.15, min 0.0;
    /// Extra reduction for each unit by which the move's policy logit trails the best.
    policy_gap_reduction = 0.65, step 0.18, min 0.0;
    /// The fraction of that reduction that applies at the root.
    root_gap_factor = 0.43, step 0.3, min 0.0;
    /// Extra reduction for each logit by which the evaluation is below alpha, up to two.
    deficit_reduction = 0.33, step 0.3, min 0.0;
    /// Extra reduction at an expected cut node.
    cut_node_reduction = 0.67, step 0.4, min 0.0;
    /// Subtracted from the reduction at a principal variation node.
    pv_reduction_discount = 1.37, step 0.45, min 0.0;
    /// The reduction of a node for each logit by which its evaluation is above beta, up to two.
    surplus_reduction = 0.15, step 0.3, min 0.0;
    /// The reduction of a node for which the transposition table has no move.
    no_tt_move_reduction = 0.59, step 0.35, min 0.0;
    /// From this depth, the table's move is extended if it is singular: all other moves are clearly
    /// worse.
    singular_depth = 7.93, step 1.2, min 3.0;
    /// How much worse the other moves must be, for each ply of depth.
    singular_margin = 12.0, step 4.0, min 1.0;
    /// The extension of a singular move.
    singular_extension = 1.02, step 0.3, min 0.0;
    /// Added to the policy logit of the killer move, in units of `1 / POLICY_SCALE`.
    killer_bonus = 304.0, step 90.0, min 0.0;
    /// The factor on a move's history score when that is added to its policy logit.
    history_weight = 0.81, step 0.35, min 0.0;
}
