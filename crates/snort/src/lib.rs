//! Snort: place stones, never beside the enemy's; whoever cannot move loses.
//!
//! This crate is internal: depend on `ludoteca`, whose interface is stable.

mod board;
mod bots;
mod estimate;
mod explain;
mod field;
mod notation;
mod options;
mod rules;
mod scene;
mod solver;
#[cfg(test)]
mod testing;
mod values;

pub use rules::{Move, Position, Snort};
pub use scene::Scene;
//TEMP
#[allow(unsafe_code, missing_docs)]
mod temp {
    pub static mut K: [i32; 10] = [i32::MIN; 10];
    pub fn init() {
        for i in 0..10 {
            if let Ok(v) = std::env::var(format!("K{i}")) {
                unsafe {
                    K[i] = v.parse().unwrap();
                }
            }
        }
    }
    #[inline(always)]
    pub fn knob(i: usize, d: i32) -> i32 {
        let v = unsafe { K[i] };
        if v == i32::MIN { d } else { v }
    }
}
use temp::knob;
