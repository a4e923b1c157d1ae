//! The steps of Why it works.

mod nines;
mod predicting;
mod words;

use crate::lesson::path::Step;

pub static STEPS: [Step; 6] = [
    nines::find_the_pairs,
    nines::make_nines,
    nines::add_a_pair,
    predicting::nearly_round,
    predicting::seal_it,
    predicting::count_back,
];
