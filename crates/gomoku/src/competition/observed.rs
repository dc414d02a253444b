//! An opening as numbers. Rules that [`Gomoku`](crate::Gomoku) plays too keep its planes and actions.

use std::hash::Hasher;

use ludoteca_core::{Game, Observed, Permutation, Planes, Seat};

use super::opening_rule::MAX_OFFERS;
use super::{CompetitionGomoku, Move, Stage, State};

/// The actions that follow those of the points. After them come the declarations, from 1 up.
const WORDS: [Move; 4] = [Move::Pass, Move::TakeBlack, Move::TakeWhite, Move::AddTwo];

/// The planes that follow Gomoku's three, by their numbers.
const OFFERS: usize = 3;
const OWN_STONE_NEXT: usize = 4;
const DECLARED: usize = 5;
const PASSED: usize = 6;
const FIRST_STAGE: usize = 7;

impl Observed for CompetitionGomoku {
    fn shape(&self) -> Vec<usize> {
        match self.is_plain() {
            true => self.gomoku.shape(),
            false => self.gomoku.size.planes(FIRST_STAGE + Stage::OF_OPENING.len()),
        }
    }

    fn actions(&self) -> usize {
        let others = if self.is_plain() { 0 } else { WORDS.len() + usize::from(MAX_OFFERS) };
        self.gomoku.actions() + others
    }

    #[inline]
    fn action(&self, mv: Move) -> Option<usize> {
        let points = self.gomoku.actions();
        match mv {
            Move::Point(square) => self.gomoku.action(square),
            _ if self.is_plain() => None,
            Move::Declare(count) => Some(points + WORDS.len() + usize::from(count) - 1),
            word => WORDS.iter().position(|&it| it == word).map(|it| points + it),
        }
    }

    #[inline]
    fn move_of(&self, action: usize) -> Move {
        match action.checked_sub(self.gomoku.actions()) {
            None => Move::Point(self.gomoku.move_of(action)),
            Some(word) if word < WORDS.len() => WORDS[word],
            Some(number) => Move::Declare((number - WORDS.len() + 1) as u8),
        }
    }

    fn observe(&self, state: &State, seat: Seat, out: &mut [u8]) {
        let (size, colour) = (self.gomoku.size, state.colour(seat));
        if self.is_plain() {
            return self.gomoku.observe(&state.position, colour, out);
        }
        let plane = |number: usize| number * size.area()..(number + 1) * size.area();
        self.gomoku.observe(&state.position, colour, &mut out[..plane(OFFERS).start]);
        state.offers.iter().for_each(|&it| out[plane(OFFERS)][size.place_of(it)] = 1);
        out[plane(OWN_STONE_NEXT)].fill((state.position.to_move == colour).into());
        out[plane(DECLARED)][..state.declared.into()].fill(1);
        out[plane(PASSED)].fill((state.passes > 0).into());
        for (number, stage) in (FIRST_STAGE..).zip(Stage::OF_OPENING) {
            out[plane(number)].fill((state.stage == stage).into());
        }
    }

    #[inline]
    fn mask(&self, state: &State, scratch: &mut Vec<Move>, out: &mut [u8]) {
        if state.stage != Stage::Play {
            self.legal(state, scratch);
            scratch.iter().filter_map(|&mv| self.action(mv)).for_each(|action| out[action] = 1);
        } else if self.turn(state).seat().is_some() {
            self.gomoku.mask(&state.position, &mut Vec::new(), out);
            if let Some(pass) = self.action(Move::Pass) {
                out[pass] = self.may_pass(state).into();
            }
        }
    }

    #[inline]
    fn allows(&self, state: &State, scratch: &mut Vec<Move>, mv: Move) -> bool {
        if let (Stage::Play, Move::Point(square), ..2) = (state.stage, mv, state.passes) {
            return self.gomoku.allows(&state.position, &mut Vec::new(), square);
        }
        self.legal(state, scratch);
        scratch.contains(&mv)
    }

    fn symmetries(&self) -> Vec<Permutation> {
        let size = self.gomoku.size;
        let mut all = Permutation::all_of_board(size, self.shape()[0]);
        for Permutation { cells, actions } in &mut all {
            actions.extend(size.area()..self.actions());
            // That plane holds a count, not points.
            let declared = cells.iter_mut().enumerate().skip(DECLARED * size.area());
            declared.take(size.area()).for_each(|(index, from)| *from = index);
        }
        all
    }

    fn hash_unobserved(&self, state: &State, hasher: &mut impl Hasher) {
        hasher.write_u8(state.passes);
    }
}
