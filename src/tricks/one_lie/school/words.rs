//! What the school questions say.

use crate::engine::one_lie::school::Asked;
use crate::ui::markup::html::{Html, html, sentences};

pub const CLUBS: [&str; 3] = ["Art", "Band", "Chess"];

crate::headlines! {
    copied_the_totals() = "The totals were copied in";
    forgot_the_middle() = "The middle was not taken off";
    one_region() = "That is only one region";
    whole_circle() = "That is the whole circle";
    left_out_the_middle() = "The middle was left out";
    counted_the_middle() = "The middle was counted too";
    overlap_twice() = "The overlap was counted twice";
    and_for_or() = "“And” and “or” were mixed up";
    left_out_the_outside() = "The outside was left out";
}

sentences! {
    diagram_says(regions) = "A Venn diagram of three clubs. {regions}.";
    middle_is_in_all() = "The pupils in the middle are in all three clubs. They count in every one.";

    fill_it_in() = "Fill a Venn diagram";
    finish_the_diagram() = "Finish the diagram of three clubs";
    totals_include() = "A total includes pupils who are in other clubs too. Take those away.";
    from_the_middle(first) = "Work from the middle outwards. {first}";
    every_total_fits() = "Every total fits";
    yours_says(clue, total) = "In your diagram: {clue} It should be {total}.";

    read_it() = "Read a Venn diagram";
    read_brief() = "The diagram counts pupils in three clubs. Mark the regions that you need.";
    ask_each_region() = "Look at each of the eight regions in turn. Do its pupils fit the question?";
    count_these(regions) = "Count these: {regions}.";
    read_worked(regions, sum) = "Count these: {regions}. The answer is {sum}.";
    middle_is_three() = "The pupils in the middle are in three clubs, not exactly two.";
    each_region_once() = "The overlap is in both circles, but its pupils count only once.";
    and_or() = "“And” means in both circles. “Or” means in one of them, or in both.";
    outside_counts() = "The pupils outside every circle are in no club, so they count too.";
    you_counted(given, answer) = "You said {given}. The marked regions make {answer}.";
}

/// A set, by its bit.
fn club(set: usize) -> &'static str {
    CLUBS[set.trailing_zeros() as usize]
}

/// The first and the last of some sets.
fn ends(sets: usize) -> (&'static str, &'static str) {
    (club(sets), club(1 << sets.ilog2()))
}

pub fn region(sets: usize) -> Html {
    match sets.count_ones() {
        0 => html!("No club"),
        1 => html!("Only {}", club(sets)),
        2 => html!("Only {} and {}", ends(sets).0, ends(sets).1),
        _ => html!("All three"),
    }
}

pub fn mark_region(region: Html, is_marked: bool) -> Html {
    if is_marked { html!("{}, marked", region) } else { html!("Mark: {}", region) }
}

pub fn clue(sets: usize, total: u32) -> Html {
    let are = if total == 1 { "is" } else { "are" };
    match sets.count_ones() {
        0 => html!("There are {} pupils in all.", total),
        1 => html!("{} {} in {}.", total, are, club(sets)),
        _ => html!("{} {} in both {} and {}.", total, are, ends(sets).0, ends(sets).1),
    }
}

pub fn how_many(asked: Asked) -> Html {
    match asked {
        Asked::In(set) => html!("How many are in {}?", club(set)),
        Asked::Only(set) => html!("How many are only in {}?", club(set)),
        Asked::Both(one, other) => html!("How many are in both {} and {}?", club(one), club(other)),
        Asked::Either(one, other) => html!("How many are in {} or {}, or both?", club(one), club(other)),
        Asked::ButNot(one, other) => html!("How many are in {} but not {}?", club(one), club(other)),
        Asked::Neither(one, other) => html!("How many are in neither {} nor {}?", club(one), club(other)),
        Asked::Exactly(clubs) => html!("How many are in exactly {} clubs?", clubs),
        Asked::AtLeastTwo => html!("How many are in at least 2 clubs?"),
    }
}
