//! Why it works: adding first numbers, halving the candidates, and every case.

use super::{CARDS, pictures, words};
use crate::engine::binary_cards::{CLASSIC, Spectator, formula, magician};
use crate::lesson::every_case::EveryCase;
use crate::lesson::prelude::*;
use crate::lesson::stages::Stages;
use crate::lesson::words as common;

/// The student's own number, once it is out, unless they have denied it.
pub static RUN: OwnRun<u32> = OwnRun::or_example(|| 19);

/// The numbers 0 to 31.
const CANDIDATES: usize = 1 << CARDS;

pub fn beginning() -> Html {
    RUN.own().map_or_else(|| words::example_beginning(RUN.get()), words::own_beginning)
}

pub fn blocks() -> Html {
    pictures::blocks(RUN.get(), RUN.get())
}

pub fn adding() -> View {
    let number = Dial::new("number", RUN.get() as usize, (1, CANDIDATES - 1));
    let outcome = move || words::adding_outcome(pictures::sum(number.get() as u32));
    narrate_changes(outcome);
    live(move || {
        let cards = pictures::answered(&Spectator::thinking_of(number.get() as u32).answers(CLASSIC), true);
        numbered_figure(
            words::adding_title(),
            None::<View>,
            views![markup("picture", cards), text("outcome", outcome()), number.view(words::try_another())],
        )
    })
}

/// The biggest card is asked first, so that what is left is always one unbroken stretch.
pub fn halving() -> View {
    let (number, guess, asked) = (RUN.get(), Guess::default(), Stages::new(CARDS + 1, CARDS));
    // How many answers a candidate agrees with before it is ruled out.
    let survives = move |candidate: u32| {
        (0..CARDS)
            .rev()
            .take_while(|&card| formula::is_on(candidate, card) == formula::is_on(number, card))
            .count()
    };
    let left = move || {
        (0..CANDIDATES as u32).filter(|&candidate| survives(candidate) >= asked.get()).collect::<Vec<u32>>()
    };
    let outcome = move || match (asked.get(), &left()[..]) {
        (0, all) => words::before_any(all.len()),
        (_, [only]) => words::one_left(only),
        (asked, left) => {
            let card = CARDS - asked;
            words::still_left(
                common::answer(formula::is_on(number, card)),
                CLASSIC.worth(card),
                left.len(),
                left[0],
                left[left.len() - 1],
            )
        }
    };
    narrate_changes(outcome);
    live(move || {
        let mut svg = Svg::default();
        for candidate in 0..CANDIDATES as u32 {
            let at = (20 + 41 * (candidate % 8) as i32, 20 + 41 * (candidate / 8) as i32);
            if survives(candidate) >= asked.get() {
                svg.disc(at, 17, candidate);
            } else {
                svg.numeral("t-soft", at, 14, candidate);
                svg.line("l-edge", (at.0 - 10, at.1 + 9), (at.0 + 10, at.1 - 9));
            }
        }
        // Alone under 0 to 31, the first count would look like the next number.
        for step in (0..=asked.get()).filter(|_| asked.get() > 0) {
            svg.label(
                if step == asked.get() { "mid strong" } else { "mid" },
                (24 + 56 * step as i32, 184),
                CANDIDATES >> step,
            );
            if step > 0 {
                svg.arrow("l-magic", (56 * step as i32 - 16, 180), 24);
            }
        }
        let label = if asked.get() == CARDS { common::replay() } else { words::next_answer() };
        let below = guess.is_made().then(|| group("actions", views![asked.next(label)]));
        let guessing = guess.view(words::halving_question(), &["31", "16", "1"], 1, words::halving_reason());
        numbered_figure(
            words::halving_title(),
            None::<View>,
            views![
                markup("picture", svg.finish(190, words::halving_says(list(left())))),
                text("outcome", outcome()),
                guessing,
                below
            ],
        )
    })
}

/// Case `n` thinks of `n`. Its outcome is the number announced.
pub static EVERY_CASE: EveryCase = EveryCase {
    title: words::every_case_title,
    cases: CANDIDATES,
    batch: 1,
    act: |number| magician::add(CLASSIC, &Spectator::thinking_of(number as u32).answers(CLASSIC)),
    picture: patterns,
    summary: |announced| words::every_case_summary(hits(announced), announced.len()),
};

fn hits(announced: &[u32]) -> usize {
    (0..).zip(announced).filter(|(number, announced)| number == *announced).count()
}

/// Each number, its yeses and noes, and what the magician made of them.
fn patterns(announced: &[u32]) -> Html {
    let mut svg = Svg::default();
    for number in 0..CANDIDATES {
        let (x, y) = (172 * (number / 16) as i32, 30 + 21 * (number % 16) as i32);
        svg.numeral("end t-secret", (x + 20, y), 15, number);
        for (place, card) in (0..).zip((0..CARDS).rev()) {
            let is_yes = number < announced.len() && formula::is_on(number as u32, card);
            svg.circle(if is_yes { "s-theirs" } else { "s-waiting" }, (x + 38 + 20 * place, y), 7);
            if number % 16 == 0 {
                svg.label("mid", (x + 38 + 20 * place, 12), CLASSIC.worth(card));
            }
        }
        announced.get(number).into_iter().for_each(|announced| svg.tile((x + 143, y), 10, announced));
    }
    svg.finish(358, words::patterns_says(announced.len(), hits(announced)))
}
