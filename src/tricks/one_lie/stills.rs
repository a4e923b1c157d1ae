//! Pictures and tables that are drawn once, when the site is built.

use super::circles::Circles;
use super::{why, words};
use crate::engine::one_lie::{CARDS, Card, Cards, LARGEST, Spectator, magician};
use crate::engine::rng::Rng;
use crate::lesson::prelude::*;
use crate::lesson::words as common;
use crate::props::crowd::{SIZE, wall};

/// Empty circles, in which to tick each yes.
pub fn mat() -> Html {
    Circles { blanks: Cards::everything(), shows_worths: true, ..Circles::default() }.still()
}

pub fn example() -> Html {
    let yeses = why::example();
    Circles { accused: magician::read(yeses).lie, shows_worths: true, ..Circles::counted(yeses) }.still()
}

/// Acts out every number with every pair of lies.
pub fn two_lie_tally() -> Html {
    let pairs = || Cards::every_set().filter(|lies| lies.count() == 2);
    let cases = || {
        (0..=LARGEST)
            .flat_map(|number| pairs().map(move |lies| Spectator::thinking_of(number).lying_about(lies)))
    };
    let is_wrong =
        |spectator: &Spectator| magician::read(spectator.answers()).number != spectator.names_number();
    words::two_lie_tally(cases().filter(is_wrong).count(), cases().count())
}

/// The circles that each lie makes odd.
pub fn alarms() -> Html {
    let row = |lie: Option<Card>| {
        let name = lie.map_or_else(words::no_lie, |card| words::card(card.number()));
        html!("<tr><td>{}</td><td>{}</td></tr>", words::letters(&Cards::from(lie).odd_circles()), name)
    };
    let heads: Html = words::ALARMS.iter().map(|head| html!("<th scope=\"col\">{}</th>", head)).collect();
    let rows: Html = (0..=CARDS as u32).map(Card::new).map(row).collect();
    html!("<table class=\"liar-alarms\"><tr>{}</tr>{}</table>", heads, rows)
}

/// Class mode: a roomful of answers, and the number and the lie that are named for each.
pub fn crowd() -> Html {
    let mut sets: Vec<Cards> = Cards::every_set().collect();
    Rng::new(1).shuffle(&mut sets);
    wall(sets[..SIZE].iter().map(|&yeses| {
        let magician::Reading { number, lie } = magician::read(yeses);
        let initials: String =
            Card::ALL.iter().map(|&card| common::answer_initial(yeses.contains(card))).collect();
        let lie = lie.map_or_else(words::no_lie, |card| words::lie_on(card.number()));
        (initials, html!("{} <small class=\"liar-small\">{}</small>", number, lie))
    }))
}
