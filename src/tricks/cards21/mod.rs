//! 21 cards: shrinking intervals.

mod challenges;
mod class;
mod lab;
mod perform;
mod pictures;
mod school;
mod shots;
mod show;
mod steps;
mod why;
mod words;

use crate::engine::cards21::{CLASSIC, ROUNDS, magician};
use crate::engine::piles::{Column, Gather};
use crate::lesson::parts::Part::{Each, Figure, Slot};
use crate::lesson::path;
use crate::lesson::perform::print::print_crib;
use crate::lesson::trick::trick;
use crate::props::piles::handling;

const CARDS: usize = CLASSIC.cards();
const ROWS: usize = CARDS / 3;
/// The trick's own plan: the middle, every time.
const PLAN: [usize; ROUNDS] = [magician::GATHER as usize; ROUNDS];

trick! {
    folder: cards21,
    slug: "21-cards",
    title: "21 cards",
    stage_name: "21 cards",
    topic: "Division",
    strand: Number,
    school_words: "division dividing rounding down repeating a rule iteration function machines sequences term to term fixed point inequalities playing cards",
    ages: (11, 15),
    level: 2,
    idea: Paths,
    promise: "Point three times and I will hand you your card.",
    try_it: &[("show", Figure(show::figure))],
    why: &[
        ("whose-run", Slot(why::whose_run)),
        ("step", Each(|name| path::part(&steps::STEPS, name))),
    ],
    further: &[
        ("beginning", Slot(why::beginning)),
        ("squeeze", Figure(why::squeeze)),
        ("hops", Figure(why::hops)),
        ("every-case", Figure(|| why::EVERY_CASE.figure())),
        ("table-lab", Figure(why::table_lab)),
        ("packet-lab", Figure(lab::figure)),
        ("lab-crib", Slot(lab::crib)),
        ("print-lab-crib", Figure(print_crib)),
    ],
    challenge: challenges::KINDS,
    school: [school::Rule],
    perform: [
        ("prompter", Figure(perform::prompter)),
        ("went-wrong", Figure(perform::went_wrong)),
    ],
    stills: &[
        ("shots", shots::all),
        ("crowd", class::crowd),
        ("three-deals", pictures::three_deals),
        ("table-successes", why::table_successes),
        ("in-three-rounds", lab::in_three_rounds),
        ("full-deck", || pictures::plans(lab::FULL_DECK)),
        ("dealing", || handling::dealing(ROWS)),
        ("picking-up", handling::picking_up),
        ("stacking", || handling::stacking_order(ROWS, Column::Left, Gather::Middle)),
    ],
}
