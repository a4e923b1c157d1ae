//! Try it: the total is sealed before the dice are rolled.

use super::pictures::{TOTAL, lines_of, roll_in, thrown, working};
use super::why::{EXAMPLE, RUN, roll_of};
use super::words;
use crate::engine::two_dice::{FACES, magician};
use crate::lesson::line_check::LineCheck;
use crate::lesson::paper_show::PaperStep;
use crate::lesson::prelude::*;
use crate::lesson::show::{Moment, Steps};
use crate::lesson::words as common;
use crate::props::colours::reveal;
use crate::props::envelope::Envelope;
use crate::props::paper::{Emphasis, props_on_desk};
use crate::ui::markup::html::joined;

type Step = PaperStep<Vec<u32>, (), Vec<u32>>;

/// The roll, four products and the total. The envelope comes after them.
const INSTRUCTIONS: usize = 6;
const SUMS: (u32, u32) = (0, 999);

static CHECK: LineCheck = LineCheck {
    lines: TOTAL + 1,
    ask: |line| {
        (
            words::checking(line),
            html!("{}", words::LINE_NAMES[line]),
            if line < 2 { (1, FACES) } else { SUMS },
        )
    },
    misfit: |lines| Some((common::first_misfit(), fault(lines)?)),
    picture: |lines, is_faulty| {
        let picked =
            if is_faulty { (lines.len() - 1, Emphasis::Faulty) } else { (lines.len(), Emphasis::Secret) };
        props_on_desk(working(lines, Some(picked)), Vec::new())
    },
    all_fit: |lines| words::it_is_the_prediction(lines[TOTAL]),
};

/// What is wrong with the last of these lines.
fn fault(lines: &[u32]) -> Option<Html> {
    let (roll, line) = (roll_in(lines)?, lines.len() - 1);
    let is_wrong = lines[line] != lines_of(roll)[line];
    is_wrong.then(|| match roll.pairs().get(line - 2) {
        Some(&(white, red)) => words::product_needs(words::LINE_NAMES[line], white, red),
        None => words::add_again(joined(roll.products(), " + ")),
    })
}

pub fn figure() -> View {
    let steps = Steps::<Step>::resume();
    let (entry, envelope) = (steps.field(Entry::lasting("line")), Envelope::new(move || _ = steps.now()));
    steps.hand_over(&RUN, |lines, ()| lines.first_chunk().copied());
    let prediction = magician::predict(&[FACES; 2]);
    let at_desk = move |picture: Html, step: usize| {
        Moment::new(step + 1, common::step_of(step + 1, INSTRUCTIONS + 1), html!("{}", words::PATTER[step]))
            .showing(props_on_desk(picture, envelope.sealed(prediction, words::sealed_first())))
    };
    let sheet = |lines: &[u32], line: usize| working(lines, Some((line, Emphasis::Secret)));
    let roll = move || steps.go(Step::Pad([(); 2].map(|()| 1 + env().seed() % FACES).into()));
    steps.figure(INSTRUCTIONS + 1, move |step| match step {
        Step::Paper(0) => {
            let own = button(words::i_have_dice(), move || steps.go(Step::Paper(1)));
            at_desk(html!("<div class=\"thrown\">{}</div>", thrown(roll_of(EXAMPLE))), 0)
                .noting(words::any_two_dice())
                .closing(group("actions", views![own, button(words::roll_here(), roll).primary()]))
        }
        Step::Paper(step) => at_desk(sheet(&[], step + 1), step)
            .noting(html!("{}", words::NOTES[step]))
            .closing(steps.on_paper(step, INSTRUCTIONS)),
        Step::Pad(lines) => {
            let (line, moment) = (lines.len(), at_desk(sheet(&lines, lines.len()), lines.len() - 1));
            let narration = html!(
                "{} {}",
                roll_in(&lines).filter(|_| line == 2).map(words::roll_says).unwrap_or_default(),
                words::PATTER[line - 1]
            );
            // The pad checks each sum, so that the one reveal is not spent on a slip.
            let write = move || {
                let Some(more) = entry.read(SUMS.0, SUMS.1).map(|number| [&lines[..], &[number]].concat())
                else {
                    return;
                };
                match fault(&more) {
                    Some(fault) => entry.refuse(fault),
                    None => steps.ask(if line == TOTAL { Step::Finished(more) } else { Step::Pad(more) }),
                }
            };
            moment.narrated(narration).typing(entry, words::that_makes(), common::write_it_down(), write)
        }
        Step::Finished(lines) => at_desk(sheet(&lines, TOTAL), INSTRUCTIONS).closing(
            button(common::open_it(), move || steps.reveal(Step::Revealed(lines.clone(), ()))).primary(),
        ),
        Step::Revealed(lines, ()) if steps.is_hushed() => {
            at_desk(sheet(&lines, TOTAL), INSTRUCTIONS).closing(steps.animation.skip_button())
        }
        Step::Revealed(lines, ()) => {
            let paper = if lines.is_empty() { Html::default() } else { sheet(&lines, TOTAL) };
            Moment::new(INSTRUCTIONS + 1, common::the_envelope(), words::i_wrote(prediction))
                .showing(props_on_desk(
                    paper,
                    views![Envelope::opened(reveal(prediction), words::sealed_first())],
                ))
                .revealing(steps.after_reveal(vec![common::nothing_at_all()], Step::Checking(lines.clone())))
        }
        Step::Checking(lines) => CHECK.moment((steps, entry), INSTRUCTIONS + 1, lines, Step::Checking),
    })
}
