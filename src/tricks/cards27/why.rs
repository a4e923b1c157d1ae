//! Why it works: the digits, the threads, and every case.

use super::replay::Replay;
use super::{pictures, words};
use crate::engine::cards27::{CARDS, CardsAbove, Handling, ROUNDS, follow, magician};
use crate::widgets::art::colour_key;
use crate::widgets::every_case::EveryCase;
use crate::widgets::guess::{self, guess};
use crate::widgets::prelude::*;
use crate::widgets::threads::{Threads, open_places};
use crate::widgets::words as common;

pub fn digits() -> View {
    let replay = Replay::current();
    let (entry, start, reel) =
        (Entry::holding("start", replay.start as u32), RwSignal::new(replay.start), Reel::default());
    let play = move || reel.play(vec![Beat::Hold(1300); ROUNDS + 1]);
    let trail = move || replay.run(start.get()).trail(start.get());
    narrate_changes(move || words::trail_narration(list(trail())));
    live(move || {
        let handlings = replay.code().0.map(Handling::True);
        let picture =
            pictures::digit_rows(&trail(), handlings, reel.frame().unwrap_or(ROUNDS), reel.is_playing());
        let control = match reel.is_playing() {
            true => button(common::skip(), move || reel.skip()),
            false => button(words::replay(), play).icon("again"),
        };
        let stepper = entry
            .stepper(words::another_start(), (0, CARDS as u32 - 1), move |above| start.set(above as usize));
        plate(
            words::digits_title(),
            control.quiet(),
            views![markup("picture", picture), markup("", colour_key()), stepper],
        )
    })
}

pub fn threads() -> View {
    const GUESSES: [usize; 3] = [6, 3, 1];
    let replay = Replay::current();
    let guessed = RwSignal::new(None::<usize>);
    let trails = move || pictures::trails(replay.code().0.map(Handling::True));
    let outcome = move || {
        let held = |guess: usize| GUESSES[guess] == open_places(&trails(), 2).len();
        guessed.get().map(|guess| guess::outcome(held(guess), words::threads_reason()))
    };
    narrate_changes(move || outcome().unwrap_or_default());
    live(move || {
        let shown = if guessed.get().is_some() { ROUNDS } else { 1 };
        let trails: Vec<Vec<usize>> = trails().into_iter().map(|trail| trail[..=shown].to_vec()).collect();
        let rounds: Vec<Html> = (0..shown)
            .map(|round| words::round_gather(round + 1, common::gather(replay.code().0[round])))
            .collect();
        let says = words::threads_says(
            list((0..=shown).map(|round| open_places(&trails, round).len())),
            list(&trails[replay.start]),
        );
        let followed = Some((replay.start, words::your_card()));
        let picture = Threads { trails: &trails, rounds: &rounds, followed, pitch: 88 }.draw(says);
        let below = match outcome() {
            Some(outcome) => text("outcome", outcome),
            None => guess(words::threads_question(), GUESSES.map(|n| html!("{}", n)).into(), move |guess| {
                guessed.set(Some(guess))
            }),
        };
        let again =
            guessed.get().map(|_| button(words::replay(), move || guessed.set(None)).icon("again").quiet());
        plate(
            words::threads_title(),
            again,
            views![markup("picture", picture), text("note", words::threads_note()), below],
        )
    })
}

/// Case `n` sends the card with `n mod 27` above it to place `⌊n/27⌋ + 1`. Its outcome is where it landed.
pub static EVERY_CASE: EveryCase = EveryCase {
    title: words::every_case_title,
    cases: CARDS * CARDS,
    batch: CARDS,
    act: |case| {
        let (card, called) = (case % CARDS, CardsAbove::new(case / CARDS).map(CardsAbove::place));
        called.map_or(0, |called| {
            follow(card, magician::code(called).0.map(Handling::True)).place_of(card).get() as u32
        })
    },
    picture: grid,
    summary: |landings| words::every_case_summary(hits(landings), landings.len()),
};

fn is_hit(case: usize, landing: u32) -> bool {
    landing as usize == case / CARDS + 1
}

fn hits(landings: &[u32]) -> usize {
    landings.iter().enumerate().filter(|&(case, &landing)| is_hit(case, landing)).count()
}

fn grid(landings: &[u32]) -> Html {
    const CORNER: (i32, i32) = (44, 36);
    let mut svg = Svg::default();
    let [mut waiting, mut landed, mut missed] = [const { Vec::new() }; 3];
    for case in 0..CARDS * CARDS {
        let cell = html!(
            "M{} {}h8v8h-8z",
            CORNER.0 + 10 * (case % CARDS) as i32,
            CORNER.1 + 10 * (case / CARDS) as i32
        );
        match landings.get(case) {
            None => waiting.push(cell),
            Some(&landing) if is_hit(case, landing) => landed.push(cell),
            Some(_) => missed.push(cell),
        }
    }
    for (class, cells) in [("s-waiting", waiting), ("s-magic thin", landed), ("s-slip", missed)] {
        svg.path(class, cells.into_iter().collect());
    }
    for place in [1, 9, 18, 27] {
        svg.label("mid", (CORNER.0 + 10 * place - 6, 31), place);
        svg.label("end", (CORNER.0 - 5, CORNER.1 + 10 * place - 1), place);
    }
    svg.label("mid strong t-secret", (CORNER.0 + 135, 13), words::card_axis());
    svg.label("mid strong upright", (-CORNER.1 - 135, 13), words::number_axis());
    svg.finish(310, words::grid_says(hits(landings), landings.len()))
}
