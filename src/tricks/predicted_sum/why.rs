//! Why it works: rows fusing into nines, digits and their partners, every case, and the lab.

use super::{pictures, words};
use crate::engine::digits::Digits;
use crate::engine::predicted_sum::{CLASSIC, Rules, add_up, magician};
use crate::engine::rng::Rng;
use crate::lesson::every_case::{EveryCase, squares};
use crate::lesson::prelude::*;
use crate::lesson::words as common;
use crate::props::paper::written;

pub const EXAMPLE: [u32; 3] = [47381, 52917, 30846];

/// The spectator's three numbers.
pub static RUN: OwnRun<[u32; 3]> = OwnRun::or_example(|| EXAMPLE);

pub fn beginning() -> Html {
    words::beginning(RUN.get()[0], magician::predict(CLASSIC, RUN.get()[0]))
}

pub fn fuse() -> View {
    const STAGES: usize = 4;
    const PITCH: i32 = 38;
    let (theirs, stage, guess) = (RUN.get(), saved(0), Guess::default());
    let predicted = magician::predict(CLASSIC, theirs[0]);
    let commentary = move || match stage.get() {
        0 => words::five_rows(),
        1 => words::pairs_fuse(),
        2 => words::one_short(),
        _ => words::two_in_front(theirs[0], predicted),
    };
    narrate_changes(commentary);
    live(move || {
        let (rows, now) = (magician::perform(CLASSIC, &theirs), stage.get());
        let x = |column: usize| 236 - PITCH * column as i32;
        let mut svg = Svg::default();
        let row = |svg: &mut Svg, digits: &Digits, y: i32, is_secret: bool| {
            pictures::draw_row(svg, digits, (x(0), y), PITCH, !is_secret)
        };
        row(&mut svg, &rows[0], 20, true);
        for pair in 0..2 {
            let y = 88 + 92 * pair as i32;
            match now {
                0 => {
                    svg.rect("s-panel", (x(4) - 24, y - 42), (200, 84));
                    row(&mut svg, &rows[1 + 2 * pair], y - 19, true);
                    row(&mut svg, &rows[2 + 2 * pair], y + 19, false);
                }
                1 => {
                    svg.layer("fusing down", |svg| row(svg, &rows[1 + 2 * pair], y, true));
                    svg.layer("fusing up", |svg| row(svg, &rows[2 + 2 * pair], y, false));
                    svg.layer("fused", |svg| {
                        row(svg, &add_up(&rows[1 + 2 * pair..3 + 2 * pair]).total, y, false)
                    });
                }
                _ => {
                    svg.layer(if now == 2 { "fused" } else { "" }, |svg| {
                        row(svg, &Digits::decimal(CLASSIC.nines() + 1, 1), y, false)
                    });
                    svg.numeral("start t-magic", (x(0) + 26, y), 24, "− 1");
                }
            }
        }
        svg.line("l-ink", (x(5) - 18, 230), (x(0) + 64, 230));
        if now == STAGES - 1 {
            svg.layer("fused", |svg| {
                (0..6).for_each(|column| {
                    svg.numeral("", (x(column), 254), 32, Digits::decimal(predicted, 1).column(column))
                })
            });
        }
        let says = match now {
            0 => words::rows_says(list(rows.iter().map(written))),
            1 => words::fused_says(theirs[0]),
            _ => words::rounded_says(theirs[0]),
        };
        let next = button(
            if now == STAGES - 1 { common::replay() } else { html!("{}", words::FUSE_BUTTONS[now]) },
            move || stage.set((now + 1) % STAGES),
        );
        let guessing = guess.view(words::pair_question(), &words::PAIR_GUESSES, 1, words::pair_reason());
        let content = views![
            markup("picture", svg.finish(276, says)),
            guessing,
            text("outcome", commentary()),
            group("actions", views![next.main()])
        ];
        numbered_figure(words::fuse_title(), None::<View>, content)
    })
}

pub fn partners() -> View {
    let number = Dial::new("partner", RUN.get()[1] as usize, (0, CLASSIC.nines() as usize));
    let row = move || CLASSIC.row(number.get() as u32);
    let outcome = move || {
        words::partners_outcome(
            written(&row()),
            written(&magician::reply(&row())),
            add_up(&[row(), magician::reply(&row())]).total.value(),
        )
    };
    narrate_changes(outcome);
    live(move || {
        let content = views![
            markup("picture", pictures::partners(&row(), None)),
            text("outcome", outcome()),
            number.view(words::your_number())
        ];
        numbered_figure(words::partners_title(), None::<View>, content)
    })
}

const PER_SQUARE: usize = 1000;

/// Case `n` writes `n` first, then `n` again, then `n` backwards. Its outcome is 1 if the envelope is right.
pub static EVERY_CASE: EveryCase = EveryCase {
    title: words::every_case_title,
    cases: CLASSIC.nines() as usize + 1,
    batch: 2 * PER_SQUARE,
    act: |case| {
        let number = case as u32;
        let rows = magician::perform(CLASSIC, &[number, number, CLASSIC.row(number).reversed().value()]);
        (add_up(&rows).total.value() == magician::predict(CLASSIC, number)).into()
    },
    picture: |right| {
        squares(right, PER_SQUARE, 0..100, words::grid_says(right.len(), right.iter().sum::<u32>()))
    },
    summary: |right| words::every_case_summary(right.iter().sum::<u32>(), right.len()),
};

pub fn lab() -> View {
    let (digits, rounds, seed) =
        (Dial::new("lab-digits", 3, (1, 7)), Dial::new("lab-rounds", 3, (1, 5)), saved(7));
    let rules = move || Rules::new(digits.get(), rounds.get() as u32).unwrap_or(CLASSIC);
    let theirs = move || {
        let mut rng = Rng::new(seed.get());
        (0..=rounds.get()).map(|_| rng.below(rules().nines() + 1)).collect::<Vec<u32>>()
    };
    let outcome = move || {
        words::lab_outcome(
            theirs()[0],
            rounds.get(),
            rules().nines(),
            magician::predict(rules(), theirs()[0]),
        )
    };
    narrate_changes(outcome);
    live(move || {
        let content = views![
            digits.view(words::digits()),
            rounds.view(words::pairs()),
            text("outcome", outcome()),
            markup("picture", pictures::whole_sum(rules(), &theirs()))
        ];
        numbered_figure(
            words::lab_title(),
            button(words::other_numbers(), move || seed.set(env().seed())).icon("again").quiet().repeats(),
            content,
        )
    })
}
