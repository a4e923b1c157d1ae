//! The home page's figures. The site builder lays out the rest.

mod ways_in;
mod words;

use std::sync::Arc;

use super::{Tool, tool};
use crate::engine::cards27::CARDS;
use crate::lesson::badge::badges;
use crate::lesson::parts::Part;
use crate::progress::Page;
use crate::tricks;
use crate::ui::controls::button::button;
use crate::ui::controls::field::Entry;
use crate::ui::markup::html::Html;
use crate::ui::runtime::env::env;
use crate::ui::runtime::view::{View, group, live, markup, text, views};

pub const TOOL: Tool = tool!(
    home,
    "Sleightless",
    "Learn magic that works by maths alone.",
    &[
        ("start", Part::Figure(|| live(|| markup("ways-in", ways_in::links())))),
        ("call-a-number", Part::Figure(call_a_number)),
        ("suggestion", Part::Figure(|| live(|| text("note", suggestion())))),
        ("invitation", Part::Figure(|| live(|| text("note", invitation())))),
        (
            "badges",
            Part::Each(|slug| {
                let slug = slug.to_owned();
                live(move || markup("", badges(env().progress().of(&slug).badges)))
            })
        ),
    ]
);

/// Calls a number, and deals 27 cards at once.
fn call_a_number() -> View {
    const PLACES: (u32, u32) = (1, CARDS as u32);
    let place = Entry::holding("place", "6");
    let deal = move || {
        if let Some(place) = place.read(PLACES.0, PLACES.1) {
            env().go(&format!("27-cards/try.html#{place}"));
        }
    };
    live(move || {
        let stepper = place.stepper_submitting(
            words::call_a_number(PLACES.0, PLACES.1),
            PLACES,
            Arc::new(drop),
            Arc::new(deal),
        );
        group("start", views![stepper, button(words::deal_the_cards(), deal)])
    })
}

/// The easiest trick that is still to be tried.
fn suggestion() -> Html {
    let progress = env().progress();
    let untried = tricks::easiest(|trick| !progress.of(trick.slug).badges[Page::Try as usize]);
    untried.map_or_else(words::all_tried, |trick| words::try_next(trick.address(Page::Try), trick.stage_name))
}

fn invitation() -> Html {
    let progress = env().progress();
    match tricks::ALL.iter().filter(|trick| progress.of(trick.slug).badges[Page::Perform as usize]).count() {
        0 => words::performed_none(),
        1 => words::performed_one(),
        count => words::performed_many(count),
    }
}
