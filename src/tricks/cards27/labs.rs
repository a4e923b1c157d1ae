//! Under Go further: careless gathering, flipped columns and swapped cards.

use super::replay::Replay;
use super::{pictures, words};
use crate::engine::cards::shuffled;
use crate::engine::cards27::mistakes::{flipping, landing_with_flips, swapping};
use crate::engine::cards27::{CARDS, Destination, Handling, ROUNDS, Run, follow};
use crate::engine::piles::Column::{Left, Middle, Right};
use crate::lesson::prelude::*;
use crate::lesson::words as common;
use crate::props::cards::small_face;
use crate::props::piles::threads::{Threads, open_places};

pub fn careless() -> View {
    let replay = Replay::current();
    let styles = saved([0; ROUNDS]);
    let handlings = move || {
        [0, 1, 2].map(|round| match styles.get()[round] {
            0 => Handling::True(replay.code().0[round]),
            1 => Handling::Stacked([Left, Middle, Right]),
            _ => Handling::Stacked([Right, Middle, Left]),
        })
    };
    let outcome = move || match open_places(&pictures::trails(handlings()), ROUNDS)[..] {
        [only] => words::careful_outcome(only + 1),
        ref places => words::careless_outcome(places.len()),
    };
    narrate_changes(outcome);
    live(move || {
        let style = |round: usize| {
            let options = words::CARELESS_STYLES.map(|style| html!("{}", style)).into();
            let choose = move |style| styles.update(|styles| styles[round] = style);
            choice(
                &format!("careless-{round}"),
                common::round(round + 1),
                options,
                Some(styles.get()[round]),
                choose,
            )
        };
        let label = |round: usize| match handlings()[round] {
            Handling::True(gather) => words::round_gather(round + 1, common::gather(gather)),
            _ => words::round_careless(round + 1),
        };
        let (trails, rounds) = (pictures::trails(handlings()), [0, 1, 2].map(label));
        let counts = list((0..=ROUNDS).map(|round| open_places(&trails, round).len()));
        let picture = Threads { trails: &trails, rounds: &rounds, followed: None, pitch: 70 }
            .draw(words::places_says(counts));
        let content = views![
            group("choices", (0..ROUNDS).map(style).collect()),
            markup("picture", picture),
            text("outcome", outcome())
        ];
        numbered_figure(words::careless_title(), None::<View>, content)
    })
}

pub fn flips() -> View {
    // Not 19, or the picture would seem to start on the number called.
    const START: usize = 21;
    let (place, flips) = (Dial::new("flip-place", 19, (1, CARDS)), saved([false, true, false]));
    let called = move || Destination::new(place.get()).expect("the stepper keeps to 1 to 27");
    let outcome = move || match landing_with_flips(called(), flips.get()).get() {
        landing if landing == place.get() => words::flip_harmless(landing),
        landing => words::flip_harmful(landing, place.get()),
    };
    narrate_changes(outcome);
    live(move || {
        let switch = |round: usize| {
            let toggle = move || flips.update(|flips| flips[round] ^= true);
            button(words::flip_in(round + 1), toggle).pressed(flips.get()[round]).shown()
        };
        let handlings = flipping(called(), flips.get());
        let picture = pictures::digit_rows(&follow(START, handlings).trail(START), handlings, ROUNDS, false);
        let content = views![
            group("actions options", (0..ROUNDS).map(switch).collect()),
            place.view(words::number_called()),
            markup("picture", picture),
            text("outcome", outcome()),
            markup("picture", survivors(flips.get())),
        ];
        numbered_figure(words::flip_title(), None::<View>, content)
    })
}

/// The numbers that still work with these flips.
fn survivors(flips: [bool; ROUNDS]) -> Html {
    let mut svg = Svg::default();
    let mut safe = Vec::new();
    for (index, called) in (0..).zip(Destination::all()) {
        let at = (20 + index % 9 * 36, 38 + index / 9 * 32);
        if landing_with_flips(called, flips) == called {
            svg.tile(at, 14, called.get());
            safe.push(called.get());
        } else {
            svg.numeral("t-soft", at, 15, called.get());
        }
    }
    svg.label("", (0, 13), words::survivors(safe.len()));
    svg.finish(120, words::survivors_says(list(safe)))
}

pub fn swap() -> View {
    let destination = Replay::current().destination;
    let (first, second) =
        (Dial::new("swap-first", 22, (0, CARDS - 1)), Dial::new("swap-second", 0, (0, CARDS - 1)));
    let faithful = saved(1);
    let run = move || swapping(destination, first.get(), second.get(), faithful.get());
    let outcome = move || swap_outcome(&run(), destination, [first.get(), second.get()]);
    narrate_changes(outcome);
    live(move || {
        let options = [1, 2].map(words::after_round).into();
        let content = views![
            first.view(words::first_card_above()),
            second.view(words::second_card_above()),
            group(
                "radio-row",
                views![choice("swap", words::they_swap(), options, Some(faithful.get() - 1), move |after| {
                    faithful.set(after + 1)
                })]
            ),
            markup("splice", splice([first.get(), second.get()], run().card_at(destination), faithful.get())),
            text("outcome", outcome()),
        ];
        numbered_figure(words::swap_title(), None::<View>, content)
    })
}

fn swap_outcome(run: &Run, destination: Destination, [first, second]: [usize; 2]) -> Html {
    let misfit = |card: usize| run.first_misfit(card).map(|(round, _)| round + 1);
    match (misfit(first), misfit(second)) {
        _ if first == second => words::swap_same(destination.get()),
        (Some(first), Some(second)) => words::swap_third(first, second),
        (None, _) => words::swap_first(),
        (_, None) => words::swap_second(),
    }
}

/// Each answer gives one digit, so the card that turns up is spliced from the two that were followed.
fn splice([first, second]: [usize; 2], found: usize, faithful: usize) -> Html {
    let faces = shuffled(27, CARDS);
    let row = |name: Html, card: usize, heard: std::ops::Range<usize>| {
        let digit = |(place, digit): (usize, usize)| {
            html!(
                "<span class=\"secret{}\">{}</span>",
                if heard.contains(&(2 - place)) { "" } else { " unheard" },
                digit
            )
        };
        let digits: Html = pictures::written(card).into_iter().enumerate().map(digit).collect();
        let caption = words::splice_row(name, common::card(faces[card]), card);
        html!(
            "<li>{}<p>{}</p><span class=\"digits\" translate=\"no\">{}</span></li>",
            small_face(faces[card]),
            caption,
            digits
        )
    };
    let rows = [
        row(words::first_card(), first, 0..faithful),
        row(words::second_card(), second, faithful..ROUNDS),
        row(words::turns_up(), found, 0..ROUNDS),
    ];
    html!("<ul>{}</ul>", rows.into_iter().collect::<Html>())
}
