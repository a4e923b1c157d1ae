//! The pages that every trick with three columns has.

pub mod challenge;
pub mod prompts;
pub mod shots;
pub mod show;

const ROUNDS: usize = 3;
