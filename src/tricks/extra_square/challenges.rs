//! Predict a gain or a loss, test a line, and choose a cut.

use std::cmp::Ordering;

use super::pictures::{Paper, Pen, rectangle, square};
use super::why::comparison;
use super::words;
use crate::engine::extra_square::formula;
use crate::engine::extra_square::questions::{BestCut, Gain, GainSlip, InLine, LineSlip};
use crate::lesson::challenge::Kind;
use crate::lesson::school::prelude::*;

pub static KINDS: [Kind; 3] = [Kind::of::<Gain>(), Kind::of::<InLine>(), Kind::of::<BestCut>()];

impl Challenge for Gain {
    fn title() -> Html {
        words::gain()
    }

    fn ask(self, attempt: Attempt) -> Ask {
        let Self { cut, choices } = self;
        let ([short, long], (across, up)) = (cut.parts(), cut.rectangle());
        let hints = [words::gain_nudge(), words::gain_hint(cut.side(), up, across), comparison(cut)];
        let problem = Problem {
            attempt,
            title: words::gain_title(short, long),
            brief: words::gain_brief(up, across),
            hints,
        };
        problem.picking(square(cut), choices.map(words::change).into(), move |place| Judged {
            mark: self.mark(choices[place]).map(|slip| match slip {
                GainSlip::Reversed => (words::other_way_round(), words::which_is_larger()),
                GainSlip::NoChange => (words::seems_to_change(), words::count_the_rectangle()),
            }),
            result: words::square_and_rectangle(cut.side().pow(2), across * up),
            picture: rectangle(cut, Pen::Thin),
        })
    }
}

/// Until it is measured, the line is too thick to judge by eye.
fn slopes(question: InLine, is_measured: bool) -> Html {
    let (mut svg, [middle, end], [first, second]) = (Svg::default(), question.0, question.slopes());
    let paper = Paper::centred(end, 8, (290 / end.0).min(24));
    paper.ruled(&mut svg, end);
    svg.path(if is_measured { "l-ink" } else { "l-broad" }, paper.through(&[(0, 0), middle, end]));
    paper.step_up(&mut svg, (0, 0), middle, true);
    paper.step_up(&mut svg, middle, end, true);
    [(0, 0), middle, end]
        .into_iter()
        .for_each(|point| svg.circle("s-theirs", paper.at(point), if is_measured { 3 } else { 6 }));
    svg.finish(paper.origin.1 + 24, words::slopes_say(first.0, first.1, second.0, second.1))
}

impl Challenge for InLine {
    fn title() -> Html {
        words::in_line()
    }

    fn ask(self, attempt: Attempt) -> Ask {
        const ANSWERS: [Ordering; 3] = [Ordering::Less, Ordering::Equal, Ordering::Greater];
        let [first, second] = self.slopes();
        let climbs = words::climbs(first.0 * second.0, first.1 * second.0, second.1 * first.0);
        let worked = html!("{} {}", climbs, words::BENDS[(self.answer() as i32 + 1) as usize].1);
        let hints = [words::line_nudge(), words::line_hint(first.1, first.0, second.1, second.0), worked];
        let problem = Problem { attempt, title: words::line_title(), brief: words::line_brief(), hints };
        problem.picking(
            slopes(self, false),
            words::BENDS.map(|bend| html!("{}", bend.0)).into(),
            move |place| Judged {
                mark: self.mark(ANSWERS[place]).map(|slip| match slip {
                    LineSlip::TrustedTheEye => (words::only_looks_straight(), words::compare_gradients()),
                    LineSlip::WrongOne => (words::the_other_is_steeper(), words::compare_gradients()),
                    LineSlip::SawABend => (words::higher_is_not_steeper(), words::compare_gradients()),
                }),
                result: climbs.clone(),
                picture: slopes(self, true),
            },
        )
    }
}

impl Challenge for BestCut {
    fn title() -> Html {
        words::best_cut()
    }

    fn ask(self, attempt: Attempt) -> Ask {
        let side = self.0[0].side();
        let named = self.0.map(|cut| words::cut(cut.parts()[0], cut.parts()[1]));
        let areas = self.0.map(|cut| side * side + formula::gain(cut));
        let hints = [
            words::cut_nudge(side, side * side),
            words::cut_hint(side),
            words::cut_worked(list(areas), side * side, &named[self.answer()]),
        ];
        let (mut svg, paper) = (Svg::default(), Paper::centred((side, side), 2, 126 / side));
        paper.ruled(&mut svg, (side, side));
        let problem =
            Problem { attempt, title: words::cut_title(side), brief: words::cut_brief(side), hints };
        problem.picking(svg.finish(paper.origin.1 + 2, words::uncut_says(side)), named.into(), move |place| {
            Judged {
                mark: self.mark(place).map(|_| (words::too_nearly_equal(), words::cut_hint(side))),
                result: comparison(self.0[place]),
                picture: rectangle(self.0[place], Pen::Thin),
            }
        })
    }
}
