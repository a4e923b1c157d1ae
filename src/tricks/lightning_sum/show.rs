//! Try it: the magician hears one line of ten.

use super::pictures::sheet;
use super::why::RUN;
use super::words;
use crate::engine::lightning_sum::{HEARD, LINES, carried_on, magician};
use crate::lesson::line_check::LineCheck;
use crate::lesson::paper_show::PaperStep;
use crate::lesson::prelude::*;
use crate::lesson::show::{Moment, Steps};
use crate::lesson::words as common;
use crate::props::colours::{big_number, reveal};
use crate::props::paper::{Emphasis, props_on_desk};

type Step = PaperStep<Vec<u32>, u32, Vec<u32>>;

/// The starts, the adding, and the line that is told. The reveal comes after them.
const INSTRUCTIONS: usize = 3;
const STARTS: (u32, u32) = (1, 99);
pub const ANY_LINE: (u32, u32) = (1, 99_999);

static CHECK: LineCheck = LineCheck {
    lines: LINES,
    ask: |line| {
        (words::what_is_line(line + 1), words::line(line + 1), if line < 2 { STARTS } else { ANY_LINE })
    },
    misfit: |lines| {
        let &[.., above, last, given] = lines else { return None };
        (given != above + last).then(|| (common::first_misfit(), words::they_make(above, last, above + last)))
    },
    picture: |lines, is_faulty| {
        desk(
            lines,
            if is_faulty { (lines.len() - 1, Emphasis::Faulty) } else { (lines.len(), Emphasis::Secret) },
        )
    },
    all_fit: |lines| words::all_fit(lines[HEARD], lines.iter().sum::<u32>()),
};

fn desk(lines: &[u32], picked: (usize, Emphasis)) -> View {
    props_on_desk(sheet(lines, Some(picked), None), Vec::new())
}

fn instruction(step: usize, lines: &[u32], line: usize) -> Moment {
    Moment::new(step + 1, common::step_of(step + 1, INSTRUCTIONS + 1), html!("{}", words::PATTER[step]))
        .showing(desk(lines, (line, Emphasis::Secret)))
}

pub fn figure() -> View {
    let steps = Steps::<Step>::resume();
    let entry = steps.field(Entry::lasting("line"));
    steps.hand_over(&RUN, |lines, heard| lines.first_chunk().copied().filter(|_| lines[HEARD] == heard));
    steps.figure(INSTRUCTIONS + 1, move |step| match step {
        Step::Paper(step) => instruction(step, &[], 2 * step)
            .noting(html!("{}", words::NOTES[step]))
            .closing(steps.on_paper(step, 2)),
        Step::Pad(lines) if lines.len() < 2 => {
            let (moment, label) = (instruction(0, &lines, lines.len()), words::line(lines.len() + 1));
            let write = move || {
                entry
                    .read(STARTS.0, STARTS.1)
                    .into_iter()
                    .for_each(|start| steps.ask(Step::Pad([&lines[..], &[start]].concat())))
            };
            moment.typing(entry, label, common::write_it_down(), write)
        }
        Step::Pad(lines) => {
            let more = carried_on(&lines, lines.len() + 1);
            let next = if more.len() == LINES { Step::Finished(more) } else { Step::Pad(more) };
            let add = button(words::add_them(lines[lines.len() - 2], lines[lines.len() - 1]), move || {
                steps.go(next.clone())
            });
            instruction(1, &lines, lines.len())
                .narrated(html!(
                    "{} {}",
                    words::line_is(lines.len(), lines[lines.len() - 1]),
                    words::PATTER[1]
                ))
                .noting(common::pad_is_yours())
                .closing(add.primary().repeats())
        }
        Step::Finished(lines) => {
            let moment = instruction(2, &lines, HEARD);
            let tell = move || {
                entry
                    .read(ANY_LINE.0, ANY_LINE.1)
                    .into_iter()
                    .for_each(|heard| steps.reveal(Step::Revealed(lines.clone(), heard)))
            };
            moment.typing(entry, words::line(HEARD + 1), words::tell_me(), tell)
        }
        Step::Revealed(lines, _) if steps.is_hushed() => {
            Moment::new(INSTRUCTIONS + 1, words::the_total(), words::hush())
                .showing(desk(&lines, (HEARD, Emphasis::Secret)))
                .closing(steps.animation.skip_button())
        }
        Step::Revealed(lines, heard) => {
            let (claim, sum) = (magician::total(heard), (!lines.is_empty()).then(|| lines.iter().sum()));
            let paper = sum.map(|_| sheet(&lines, Some((HEARD, Emphasis::Secret)), sum)).unwrap_or_default();
            let after = steps.after_reveal(vec![words::was_told(heard)], Step::Checking(lines.clone()));
            Moment::new(
                INSTRUCTIONS + 1,
                words::the_total(),
                if sum.is_some() { words::they_add_to(claim) } else { words::check_me(claim) },
            )
            .showing(props_on_desk(paper, views![markup("", big_number(reveal(claim)))]))
            .revealing(after.missed(sum.is_some_and(|sum| sum != claim)))
        }
        Step::Checking(lines) => CHECK.moment((steps, entry), INSTRUCTIONS + 1, lines, Step::Checking),
    })
}
