//! Why it works: the magician's path beside the student's, and then all ten.

use super::table::{self, Marks};
use super::{charts, words};
use crate::engine::kruskal_count::odds::escapes;
use crate::engine::kruskal_count::questions::Escape;
use crate::engine::kruskal_count::{CLASSIC, STARTS, Spread, magician};
use crate::engine::question::Question;
use crate::lesson::prelude::*;
use crate::lesson::words as common;

/// A deal on which the trick can both work and fail.
fn example() -> u32 {
    Escape::new(1).deal
}

/// The last deal whose envelope was opened, and the student's start if they have owned up to it.
pub static RUN: OwnRun<(u32, Option<usize>)> = OwnRun::or_example(|| (example(), None));

pub fn beginning() -> Html {
    let spread = Spread::shuffled(RUN.get().0, CLASSIC);
    words::beginning(common::card(spread.cards()[magician::predict(&spread)]))
}

pub fn example_path() -> Html {
    let spread = Spread::shuffled(example(), CLASSIC);
    let marks = Marks { mine: &spread.path(magician::START), ..Marks::default() };
    marks.still(&spread, STARTS)
}

pub fn example_escape() -> Html {
    let spread = Spread::shuffled(example(), CLASSIC);
    let start = escapes(&spread).next().expect("the example has an escape");
    let paths = table::two_paths(&spread, &spread.path(magician::START), &spread.path(start));
    html!("<div class=\"baize stage hop-plain\">{}</div><p>{}</p>", paths, words::fate(&spread, start))
}

pub fn example_hop() -> Html {
    let cards = Spread::shuffled(example(), CLASSIC).cards().to_vec();
    let court = cards.iter().position(|card| card.rank() > 10).expect("a deck has court cards");
    let spread = Spread::new(cards[court..][..CLASSIC.court + 2].to_vec(), CLASSIC.court);
    let marks = Marks { theirs: &[0, CLASSIC.court], counting: Some(0), ..Marks::default() };
    marks.still(&spread, spread.cards().len())
}

/// A start worth showing, since its path joins the magician's only after the top row.
pub fn late_joiner(spread: &Spread) -> Option<usize> {
    (0..STARTS).find(|&start| spread.meeting(start, magician::START).is_some_and(|place| place >= STARTS))
}

pub fn two_paths() -> View {
    let (deal, own_start) = RUN.get();
    let spread = move || Spread::shuffled(deal, CLASSIC);
    let first = own_start.or_else(|| late_joiner(&spread())).unwrap_or(1);
    let number = Dial::new("start", first + 1, (1, STARTS));
    let outcome = move || words::fate(&spread(), number.get() - 1);
    narrate_changes(outcome);
    live(move || {
        let spread = spread();
        let (mine, theirs) = (spread.path(magician::START), spread.path(number.get() - 1));
        let paths = Marks { mine: &mine, theirs: &theirs, counting: None }
            .offering_starts(&spread, move |start| number.set(start));
        let content = views![
            group("baize stage hop-faded", views![paths]),
            number.view(words::start_on_card()),
            text("outcome steady", outcome())
        ];
        numbered_figure(words::two_paths_title(), None::<View>, content)
    })
}

pub fn ten_paths() -> View {
    let (deal, guess) = (saved(RUN.get().0), Guess::default());
    let spread = move || Spread::shuffled(deal.get(), CLASSIC);
    let outcome = move || words::fates(&spread());
    live(move || {
        let shuffle = move || {
            deal.set(env().seed());
            env().narrate(outcome());
        };
        let content = views![
            markup("picture", charts::river(&spread())),
            group("actions", views![button(words::another_deck(), shuffle).main().repeats()]),
            text("outcome", outcome()),
            guess.view(words::parting_question(), &words::PARTING, 2, words::parting_reason()),
        ];
        numbered_figure(words::ten_paths_title(), None::<View>, content)
    })
}
