//! Changing between base ten and base two or three. Each trick brings its own way to draw a digit.

use super::prelude::*;
use super::{pictured, words};
use crate::engine::bases::{FromBase, ReadingSlip, ToBase, WritingSlip, headings};
use crate::engine::digits::Digits;
use crate::ui::controls::hotspots::{Press, clear_button, laid_over, with_hotspots};
use crate::ui::markup::svg::WIDTH;

/// Draws the things that a digit counts, round a point, in a space 40 wide and 60 high.
pub type DrawDigit = fn(&mut Svg, (i32, i32), u8);

const HEIGHT: i32 = 132;

/// The middle of a column, and its width.
fn column(index: usize, columns: usize) -> (i32, i32) {
    let pitch = (WIDTH / columns as i32).min(62);
    (WIDTH / 2 + pitch * (2 * index as i32 + 1 - columns as i32) / 2, pitch)
}

/// Only the last `headed` columns show their worth. With no way to `draw`, the columns are left to be written in.
fn chart(number: &Digits, headed: usize, draw: Option<DrawDigit>) -> Html {
    let (mut svg, columns) = (Svg::default(), number.digits().len());
    let mut shown = Vec::new();
    for (index, (heading, &digit)) in headings(number).into_iter().zip(number.digits()).enumerate() {
        let (x, pitch) = column(index, columns);
        let heading = if columns - index <= headed { html!("{}", heading) } else { html!("?") };
        svg.numeral("t-magic", (x, 10), 17, &heading);
        svg.rounded("s-card", (x - pitch / 2 + 2, 24), (pitch - 4, HEIGHT - 25), 5);
        if let Some(draw) = draw {
            draw(&mut svg, (x, 59), digit);
            svg.numeral("", (x, 111), 28, digit);
        }
        shown.push(heading);
    }
    svg.finish(
        HEIGHT,
        words::chart_says(list(shown), list(number.digits().iter().filter(|_| draw.is_some()))),
    )
}

fn headed(grade: Grade, number: &Digits) -> usize {
    grade.pick([number.digits().len(), 3, 1])
}

fn written(number: &Digits) -> Html {
    joined(number.digits(), "")
}

/// Such as `2 × 9 + 1`.
fn added_up(number: &Digits) -> Html {
    let part = |(heading, &digit): (u32, &u8)| match digit {
        0 => None,
        1 => Some(html!("{}", heading)),
        _ => Some(html!("{} × {}", digit, heading)),
    };
    joined(headings(number).into_iter().zip(number.digits()).filter_map(part), " + ")
}

impl<const BASE: u8> FromBase<BASE> {
    pub fn asked(self, attempt: Attempt, draw: DrawDigit) -> Ask {
        let (number, base) = (self.0.clone(), words::base(BASE));
        let (columns, worked) = (list(headings(&number)), added_up(&number));
        let problem = Problem {
            attempt,
            title: words::what_is_it_worth(written(&number), base),
            brief: words::each_column(BASE),
            hints: [
                words::head_the_columns(BASE),
                words::columns_are(&columns),
                words::read_in_full(&columns, worked, number.value()),
            ],
        };
        let picture = chart(&number, headed(attempt.grade(), &number), Some(draw));
        problem.typed(pictured(picture), 99_999_999, move |answer| {
            let mark = self.mark(answer).map(|slip| match slip {
                ReadingSlip::Backwards => (words::ones_on_the_left(), words::ones_on_the_right()),
                ReadingSlip::NoOnes => (words::no_ones_column(), words::head_the_columns(BASE)),
                ReadingSlip::Multiples => (words::headings_added(), words::head_the_columns(BASE)),
                ReadingSlip::ReadAsTen => (words::read_as_base_ten(), words::columns_are(&columns)),
                ReadingSlip::AddedDigits => (words::added_the_digits(), words::columns_are(&columns)),
            });
            let theirs = Digits::new(answer, BASE, 1);
            match theirs.digits().len() {
                ..=8 => Judged {
                    mark,
                    result: words::would_be(answer, written(&theirs), base),
                    picture: chart(&theirs, 8, Some(draw)),
                },
                _ => Judged { mark, result: words::too_much(answer), picture: chart(&number, 8, Some(draw)) },
            }
        })
    }
}

impl<const BASE: u8> ToBase<BASE> {
    pub fn asked(self, attempt: Attempt, draw: DrawDigit) -> Ask {
        let (number, base) = (self.0.clone(), words::base(BASE));
        let (wanted, columns, headed) =
            (number.value(), number.digits().len(), headed(attempt.grade(), &number));
        let problem = Problem {
            attempt,
            title: words::write_it_in(wanted, base),
            brief: words::change_each_column(),
            hints: [
                words::head_the_columns(BASE),
                words::largest_first(list(headings(&number))),
                words::written_in_full(wanted, added_up(&number), written(&number)),
            ],
        };
        let (on_paper, digits) = (chart(&number, headed, None), saved(Digits::new(0, BASE, columns)));
        let judging = problem.clone();
        let check = move || {
            let theirs = digits.get();
            if theirs.value() == 0 {
                return attempt.remind(words::change_each_column());
            }
            let mark = self.mark(theirs.value()).map(|slip| match slip {
                WritingSlip::Backwards => (words::ones_on_the_left(), words::ones_on_the_right()),
                WritingSlip::DroppedZeros => (words::dropped_zeros(), words::zero_holds_a_place()),
                WritingSlip::Unfinished => {
                    (words::some_left_over(), words::still_to_place(wanted - theirs.value()))
                }
            });
            let judged = Judged {
                mark,
                result: words::makes(added_up(&theirs), theirs.value()),
                picture: chart(&theirs, 8, Some(draw)),
            };
            attempt.answer(written(&theirs), judging.verdict(judged));
        };
        let board = move || {
            let now = digits.get();
            let spot = |(index, &digit): (usize, &u8)| {
                let turn = move || {
                    let mut next = digits.get().digits().to_vec();
                    next[index] = (next[index] + 1) % BASE;
                    env().narrate(words::column_holds(columns - index, next[index]));
                    attempt.reopen();
                    digits.set(Digits::written(BASE, &next));
                };
                let ((x, pitch), name) =
                    (column(index, columns), words::column_holds(columns - index, digit));
                laid_over(
                    (x, 78),
                    (pitch, 108),
                    clear_button(name, Press::Switches, std::sync::Arc::new(turn)).shown(),
                )
            };
            let spots = now.digits().iter().enumerate().map(spot).collect();
            let so_far =
                (attempt.grade() == Grade::Support).then(|| text("note so-far", words::so_far(now.value())));
            group(
                "",
                views![
                    with_hotspots("touchable", chart(&now, headed, Some(draw)), (WIDTH, HEIGHT), 0, spots),
                    so_far
                ],
            )
        };
        problem
            .on(board)
            .checked_by(check)
            .solved_by(move || digits.set(number.clone()))
            .on_paper(words::digit_in_each_column(), on_paper)
    }
}
