//! The home page's figures. The site builder lays out the rest.

use std::sync::Arc;

use leptos::prelude::*;

use super::progress::Progress;
use super::route::Route;
use super::{navigation, words};
use crate::engine::cards27::CARDS;
use crate::tricks;
use crate::widgets::art::mark;
use crate::widgets::button::button;
use crate::widgets::field::Entry;
use crate::widgets::html::{Html, html, list};
use crate::widgets::lesson::Page;
use crate::widgets::view::{View, group, live, markup, text, views};

/// The figure that `name` stands for: `start`, `suggestion`, `invitation`, or `marks/<trick>`.
pub fn part(name: &str, progress: RwSignal<Progress>) -> Option<View> {
    match name {
        "start" => Some(start()),
        "suggestion" => Some(live(move || text("note", suggestion(&progress.get())))),
        "invitation" => Some(live(move || text("note", invitation(&progress.get())))),
        _ => {
            let trick = tricks::find(name.strip_prefix("marks/")?)?;
            Some(live(move || markup("", marks(progress.get().of(trick.slug).marks))))
        }
    }
}

/// Calls a number, and deals the opening trick at once.
fn start() -> View {
    const PLACES: (u32, u32) = (1, CARDS as u32);
    let place = Entry::holding("place", 6);
    let deal = move || {
        if let Some(place) = place.read(PLACES.0, PLACES.1) {
            navigation::go(&format!("{}#{place}", Route::Lesson(&tricks::ALL[0], Page::Try).path()));
        }
    };
    live(move || {
        let stepper = place.stepper_submitting(
            words::call_a_number(PLACES.0, PLACES.1),
            PLACES,
            Arc::new(drop),
            Arc::new(deal),
        );
        group("start", views![stepper, button(words::deal_the_cards(), deal).primary()])
    })
}

fn marks(earned: [bool; 4]) -> Html {
    let done = list(Page::ALL.into_iter().filter(|&page| earned[page as usize]).map(words::mark_name));
    let name = if done.is_empty() { words::not_started() } else { done };
    let suits: Html = Page::ALL.into_iter().map(|page| mark(page, earned[page as usize])).collect();
    html!("<span class=\"marks\" role=\"img\" aria-label=\"{}\">{}</span>", name, suits)
}

/// The first trick on the bill that is still to be tried.
fn suggestion(progress: &Progress) -> Html {
    let untried = tricks::ALL.iter().find(|trick| !progress.of(trick.slug).marks[Page::Try as usize]);
    untried.map_or_else(words::all_tried, |trick| {
        words::try_next(Route::Lesson(trick, Page::Try).path(), trick.stage_name)
    })
}

fn invitation(progress: &Progress) -> Html {
    match tricks::ALL.iter().filter(|trick| progress.of(trick.slug).marks[Page::Perform as usize]).count() {
        0 => words::performed_none(),
        1 => words::performed_one(),
        count => words::performed_many(count),
    }
}
