//! Supply a missing product, predict for other dice, and find a slip.

use super::pictures::{lines_of, rectangles, working};
use super::words;
use crate::engine::two_dice::questions::{Missing, MissingSlip, Predict, PredictSlip, Repair};
use crate::engine::two_dice::{Die, Roll};
use crate::lesson::challenge::Kind;
use crate::lesson::school::pictured;
use crate::lesson::school::prelude::*;
use crate::lesson::words as common;
use crate::props::paper::Emphasis;

pub static KINDS: [Kind; 3] = [Kind::of::<Missing>(), Kind::of::<Predict>(), Kind::of::<Repair>()];

impl Challenge for Missing {
    fn title() -> Html {
        words::missing()
    }

    fn ask(self, attempt: Attempt) -> Ask {
        let (heard, total) = (self.heard(), self.roll.total());
        let (sum, mut svg) = (heard.iter().sum::<u32>(), Svg::default());
        for (line, product) in self.roll.products().into_iter().enumerate() {
            let at = (44 + 80 * line as i32, 34);
            if line == self.hidden { svg.tile(at, 26, "?") } else { svg.disc(at, 28, product) }
        }
        let hints = [
            words::missing_nudge(),
            words::missing_hint(total),
            words::missing_worked(joined(&heard, " + "), sum, total, self.answer()),
        ];
        let problem = Problem {
            attempt,
            title: words::missing_title(list(&heard)),
            brief: words::missing_brief(),
            hints,
        };
        problem.typed(pictured(svg.finish(68, words::heard_says(list(&heard)))), 999, move |given| Judged {
            mark: self.mark(given).map(|slip| match slip {
                MissingSlip::GaveTheSum => (words::gave_the_sum(), words::missing_hint(total)),
                MissingSlip::FromThirtySix => (words::used_thirty_six(), words::sides_are_seven()),
            }),
            result: words::four_make(sum + given, total),
            picture: rectangles(self.roll, Some(self.hidden)),
        })
    }
}

impl Challenge for Predict {
    fn title() -> Html {
        common::predict()
    }

    fn ask(self, attempt: Attempt) -> Ask {
        let ([white, red], mut svg) = (self.0.0.map(Die::faces), Svg::default());
        for (x, faces) in [(104, white), (224, red)] {
            svg.add(html!("<use href=\"#die-{}\" x=\"{}\" y=\"46\"/>", faces, x));
            svg.numeral("t-brass", (x, 48), 21, faces);
        }
        let hints = [
            words::predict_nudge(),
            words::predict_hint(white, white + 1),
            words::predict_worked(white + 1, red + 1, self.answer()),
        ];
        let problem = Problem {
            attempt,
            title: words::predict_title(white, red),
            brief: words::predict_brief(),
            hints,
        };
        problem.typed(pictured(svg.finish(92, words::dice_say(white, red))), 9999, move |given| Judged {
            mark: self.mark(given).map(|slip| match slip {
                PredictSlip::UsedTheFaces => (words::used_the_faces(), words::predict_hint(white, white + 1)),
                PredictSlip::AddedTheSides => (words::added_the_sides(), words::area_is_a_product()),
                PredictSlip::KeptFortyNine => (words::kept_forty_nine(), words::predict_nudge()),
            }),
            result: common::against_the_envelope(self.answer(), given),
            // The larger die goes across, where there is more room.
            picture: rectangles(Roll([self.0.0[1], self.0.0[0]]), None),
        })
    }
}

impl Challenge for Repair {
    fn title() -> Html {
        common::repair()
    }

    fn ask(self, attempt: Attempt) -> Ask {
        let (written, roll) = (self.written(), self.roll);
        let lines = [&lines_of(roll)[..2], &written, &[written.iter().sum()]].concat();
        let redone = move |line: usize| {
            html!("{} × {} = {}", roll.pairs()[line].0, roll.pairs()[line].1, roll.products()[line])
        };
        let slip = if self.faulty < 2 { words::they_added() } else { words::they_used_its_own() };
        let hints = [
            words::repair_nudge(),
            words::repair_hint(),
            words::repair_worked(self.faulty + 1, slip, redone(self.faulty)),
        ];
        let problem =
            Problem { attempt, title: words::repair_title(lines[6]), brief: words::repair_brief(), hints };
        problem.picking(working(&lines, None), (1..=4).map(words::line).collect(), move |line| Judged {
            mark: self.mark(line).map(|_| (words::blamed_a_right_product(), words::repair_hint())),
            result: redone(line),
            picture: working(
                &lines,
                Some((line + 2, if line == self.faulty { Emphasis::Faulty } else { Emphasis::Secret })),
            ),
        })
    }
}
