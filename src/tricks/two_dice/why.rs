//! Go further: every roll, and other dice.

use super::{pictures, words};
use crate::engine::two_dice::{Die, FACES, Roll, magician};
use crate::lesson::every_case::EveryCase;
use crate::lesson::prelude::*;
use crate::props::dice::{self, RED, WHITE};
use crate::ui::markup::html::joined;

pub const EXAMPLE: [u32; 2] = [2, 6];

/// The two tops.
pub static RUN: OwnRun<[u32; 2]> = OwnRun::or_example(|| EXAMPLE);

pub fn roll_of([white, red]: [u32; 2]) -> Roll {
    Roll::ordinary(white, red).unwrap_or_else(|| panic!("a top is from 1 to 6"))
}

fn tops(case: usize) -> [u32; 2] {
    [1 + case as u32 % FACES, 1 + case as u32 / FACES]
}

/// A case's outcome is its total.
pub static EVERY_CASE: EveryCase = EveryCase {
    title: words::every_case_title,
    cases: (FACES * FACES) as usize,
    batch: 2,
    act: |case| roll_of(tops(case)).total(),
    picture: |totals| {
        let (mut svg, at) = (Svg::default(), |top: u32| 22 + 44 * top as i32);
        for top in 1..=FACES {
            dice::face(&mut svg, WHITE, (at(top), at(0)), 32, top);
            dice::face(&mut svg, RED, (at(0), at(top)), 32, top);
        }
        for case in 0..(FACES * FACES) as usize {
            let ([across, down], total) = (tops(case).map(at), totals.get(case));
            svg.batch(
                (across, down),
                20,
                total.map(|total| html!("{}", total)).unwrap_or_default(),
                total.map(|_| true),
            );
        }
        svg.finish(310, words::table_says(totals.len()))
    },
    summary: |totals| {
        let prediction = magician::predict(&[FACES; 2]);
        words::every_case_summary(
            totals.iter().filter(|&&total| total == prediction).count(),
            totals.len(),
            prediction,
        )
    },
};

pub fn lab() -> View {
    const KINDS: [u32; 5] = [6, 8, 10, 12, 20];
    let (kinds, seed) = ([saved(0), saved(1)], saved(7_u32));
    let roll = move || {
        let die = |which: usize| {
            let faces = KINDS[kinds[which].get()];
            Die::new(faces, 1 + (seed.get() >> (8 * which)) % faces)
                .unwrap_or_else(|| panic!("each kind has an even number of faces"))
        };
        Roll([0, 1].map(die))
    };
    let outcome = move || {
        words::lab_outcome(
            joined(roll().products(), " + "),
            roll().total(),
            roll().0[0].faces() + 1,
            roll().0[1].faces() + 1,
        )
    };
    narrate_changes(outcome);
    live(move || {
        let content = views![
            radio_row("white-faces", words::faces_of(words::COLOURS[0]), KINDS, kinds[0]),
            radio_row("red-faces", words::faces_of(words::COLOURS[1]), KINDS, kinds[1]),
            text("outcome", outcome()),
            markup("picture", pictures::rectangles(roll(), None)),
        ];
        numbered_figure(
            words::lab_title(),
            button(words::roll_again(), move || seed.set(env().seed())).icon("again").quiet().repeats(),
            content,
        )
    })
}
