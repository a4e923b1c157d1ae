//! Work the sums, use the pattern in the gaps, skip to the gap, and find someone's slip.

use super::pictures::{self, GAP, MIRROR, TOTAL};
use super::words;
use crate::engine::digits::Digits;
use crate::engine::question::{Blame, Mark};
use crate::engine::reverse_add::mistakes::{Slip, mark_gap, mark_total, total_from};
use crate::engine::reverse_add::questions::{Ends, Gap, GapSlip, PatternSlip, Perform, Reason, Repair};
use crate::engine::reverse_add::{WIDTH, Working, magician};
use crate::engine::typed;
use crate::lesson::challenge::{Ask, Attempt, Challenge, Kind, Verdict, trial};
use crate::lesson::prelude::*;
use crate::lesson::words as common;
use crate::props::paper::{Cell, Emphasis, Row, column_sum, written};

pub static KINDS: [Kind; 4] =
    [Kind::of::<Perform>(), Kind::of::<Gap>(), Kind::of::<Ends>(), Kind::of::<Repair>()];

/// The envelope, opened beside a total.
fn opened(label: Html, total: u32, rows: &[Row]) -> Html {
    trial(label, common::against_the_envelope(total, magician::PREDICTION), column_sum(rows))
}

/// A right gap is carried on to the envelope. A wrong one might reach it too, so it is added back instead.
fn from_gap(working: &Working, gap: u32) -> Html {
    if gap == working.gap.answer.value() {
        return opened(words::carried_on(), total_from(gap), &pictures::rows(working));
    }
    let ((larger, smaller), gap) = (working.pair(), Digits::decimal(gap, WIDTH));
    let sum = smaller.plus(&gap).answer;
    let rows = vec![Row::of(&smaller), Row::of(&gap).signed("+"), Row::of(&sum).answer()];
    trial(words::added_back(), words::misses(written(&sum), written(&larger)), pictures::with_fault(rows, 1))
}

impl Challenge for Perform {
    fn title() -> Html {
        common::perform()
    }

    fn ask(self, attempt: Attempt) -> Ask {
        let entries = ["gap", "mirror", "total"].map(|id| attempt.field(id));
        let check = move || {
            let lines = entries.iter().zip([999, 999, 9999]).map(|(entry, high)| entry.read(0, high));
            if let Some(&[gap, mirror, total]) = lines.collect::<Option<Vec<u32>>>().as_deref() {
                attempt.answer(
                    list([gap, mirror, total]),
                    mark_lines(&Working::from(self.start), gap, mirror, total),
                );
            }
        };
        let board = move || {
            let row = |line: usize| {
                let digits = typed::digits(&entries[line].text()).unwrap_or_default();
                let mut row = Row::being_written(&digits, WIDTH + line / 2);
                row.cells
                    .iter_mut()
                    .filter(|cell| **cell == Cell::Cursor)
                    .for_each(|cell| *cell = Cell::Blank);
                row
            };
            let field = |line: usize| entries[line].number_field(html!("{}", words::LINES[line]), check);
            let paper = column_sum(&pictures::under(&Digits::decimal(self.start, WIDTH), [0, 1, 2].map(row)));
            group("beside-sum", views![markup("", paper), group("", (0..3).map(field).collect())])
        };
        let working = Working::from(self.start);
        let ((larger, smaller), gap) = (working.pair(), &working.gap.answer);
        let worked = words::perform_worked(
            written(&larger),
            written(&smaller),
            written(gap),
            written(&gap.reversed()),
            written(&working.total.answer),
        );
        let hints = [words::perform_nudge(), words::perform_hint(), worked];
        Ask::new(words::perform_title(self.start), words::perform_brief(), hints, board).checked_by(check)
    }
}

/// Finds the first of the student's three lines that differs.
fn mark_lines(working: &Working, gap: u32, mirror: u32, total: u32) -> Verdict {
    let mirror_mark = match mirror {
        _ if mirror == working.gap.answer.reversed().value() => Mark::Right,
        99 if gap == 99 => Mark::Slip(Slip::DroppedZero),
        _ if mirror == gap => Mark::Slip(Slip::NotReversed),
        _ => Mark::Wrong,
    };
    let marks = [(GAP, mark_gap(working, gap)), (MIRROR, mirror_mark), (TOTAL, mark_total(working, total))];
    let (row, mark) =
        marks.into_iter().find(|&(_, mark)| mark != Mark::Right).unwrap_or((TOTAL, Mark::Right));
    let lines = [Digits::decimal(gap, WIDTH), Digits::decimal(mirror, 1), Digits::decimal(total, 1)];
    let mut rows = pictures::under(&working.start, lines.each_ref().map(Row::of));
    rows[row].emphasis = if mark == Mark::Right { Emphasis::Magic } else { Emphasis::Faulty };
    let result = match mark {
        Mark::Right => common::against_the_envelope(total, magician::PREDICTION),
        _ if total == magician::PREDICTION => words::right_total_wrong_line(total),
        _ => words::your_total_differs(total, magician::PREDICTION),
    };
    let trial = trial(words::your_working(), result, column_sum(&rows));
    Verdict::of(mark, trial, |mark| match (mark, row) {
        (Mark::Right, _) => (words::sums_right(), words::sums_right_detail()),
        (Mark::Slip(slip), _) => (words::slip_name(slip), words::advice(mark)),
        (_, MIRROR) => (words::wrong_flip(), words::wrong_flip_detail(written(&working.gap.answer))),
        (_, GAP) => (words::wrong_subtraction(), words::advice(mark)),
        _ => (words::wrong_addition(), words::advice(mark)),
    })
}

impl Challenge for Ends {
    fn title() -> Html {
        words::ends()
    }

    fn ask(self, attempt: Attempt) -> Ask {
        let Self::Blotted { gap, first_shows } = self else { return ask_why(attempt) };
        let digits = Digits::decimal(gap, WIDTH);
        let end = move |gap: &Digits| if first_shows { gap.ends().0 } else { gap.ends().1 };
        let shown = end(&digits);
        let blotted = move || {
            let mut row = Row { cells: vec![Cell::Blot; WIDTH], ..Row::default() };
            row.cells[if first_shows { 0 } else { WIDTH - 1 }] = Cell::Digit(shown);
            row
        };
        let judge = move |answer: u32| {
            let given = Digits::decimal(answer, WIDTH);
            // Another of the nine gaps would reach the envelope, and look right.
            if end(&given) != shown {
                let rows = vec![blotted().aside(words::theirs()), Row::of(&given).aside(words::yours())];
                let result = words::ends_differ(end(&given), shown);
                let trial = trial(words::under_theirs(), result, pictures::with_fault(rows, 1));
                let (headline, detail) = (words::lost_the_shown_digit(), words::keep_the_digit(shown));
                return Verdict { right: false, headline, detail, trial };
            }
            let total = total_from(answer);
            let rows = [
                Row::of(&given),
                Row::of(&given.reversed()).signed("+"),
                Row::of(&Digits::decimal(total, 1)).answer(),
            ];
            let trial = opened(words::carried_on(), total, &rows);
            Verdict::of(Self::mark_blotted(gap, first_shows, answer), trial, |mark| match mark {
                Mark::Right => (words::read_through_ink(), words::pattern()),
                Mark::Slip(PatternSlip::EndsMakeTen) => {
                    (words::ends_make_ten(), words::ends_make_ten_detail())
                }
                Mark::Slip(PatternSlip::MiddleCancels) => {
                    (words::middle_cancels(), words::middle_cancels_detail())
                }
                Mark::Wrong => (words::wrong_gap(), words::pattern()),
            })
        };
        let scene = move || {
            let unread = Row { cells: vec![Cell::Blot; WIDTH], ..Row::default() };
            markup("picture", column_sum(&[unread.clone(), unread.signed("−"), blotted().answer()]))
        };
        let brief = if first_shows { words::gap_begins(shown) } else { words::gap_ends(shown) };
        let hints = [
            words::ends_nudge(),
            words::pattern(),
            words::blotted_worked(shown, Self::SUM - u32::from(shown), written(&digits)),
        ];
        Ask::new(words::blotted_title(), brief, hints, scene).typed(
            attempt,
            words::the_whole_gap(),
            (0, 999),
            judge,
        )
    }
}

fn ask_why(attempt: Attempt) -> Ask {
    let (sum, reason) = (attempt.field("ends-sum"), saved(None::<usize>));
    let check = move || {
        let Some(sum) = sum.read(0, 99) else { return };
        let Some(reason) = reason.get() else { return attempt.remind(words::choose_a_reason()) };
        let right = sum == Ends::SUM && Reason::ALL[reason] == Reason::BothColumnsAddTheEnds;
        let (headline, detail) = match Reason::ALL[reason] {
            _ if sum == 10 => (words::ends_make_ten(), words::ends_make_ten_detail()),
            _ if sum != Ends::SUM => (words::wrong_sum_of_ends(), words::wrong_sum_of_ends_detail()),
            Reason::BothColumnsAddTheEnds => (words::settled(), words::settled_detail()),
            Reason::LargestDigit | Reason::MultipleOfNine => {
                (words::true_but_no_reason(), words::true_but_no_reason_detail())
            }
        };
        let total = 101 * sum + 180;
        let trial = trial(
            words::if_ends_made(sum),
            common::against_the_envelope(total, magician::PREDICTION),
            words::column_totals(sum, total),
        );
        attempt.answer(sum, Verdict { right, headline, detail, trial });
    };
    let board = move || {
        let reasons = words::REASONS.map(|reason| html!("{}", reason)).into();
        let reasons = choice("reason", words::why_does_it_settle(), reasons, reason.get(), move |chosen| {
            reason.set(Some(chosen));
            attempt.reopen();
        });
        group(
            "stack",
            views![
                markup("picture", pictures::nine_gaps()),
                sum.number_field(words::the_ends_add_to(), check),
                reasons
            ],
        )
    };
    let hints = [words::why_nudge(), words::why_hint(), words::settled_detail()];
    Ask::new(words::why_title(), words::why_brief(), hints, board)
        .checked_by(check)
        .keyed(words::why_key(Ends::SUM, words::REASONS[Reason::BothColumnsAddTheEnds as usize]))
}

impl Challenge for Gap {
    fn title() -> Html {
        words::gap()
    }

    fn ask(self, attempt: Attempt) -> Ask {
        let working = Working::from(self.start);
        let ((first, last), right) = (working.start.ends(), written(&working.gap.answer));
        let apart = first.abs_diff(last);
        let judge = move |gap: u32| {
            let trial = from_gap(&Working::from(self.start), gap);
            Verdict::of(self.mark(gap), trial, |mark| match mark {
                Mark::Right => (words::middle_not_needed(), words::middle_not_needed_detail(apart)),
                Mark::Slip(GapSlip::HundredsOnly) => {
                    (words::hundreds_only(), words::hundreds_only_detail(apart))
                }
                Mark::Slip(GapSlip::TimesNine) => (words::times_nine(), words::times_nine_detail()),
                Mark::Slip(GapSlip::OnesAdded) => (words::ones_added(), words::hundreds_only_detail(apart)),
                Mark::Wrong => (words::wrong_gap(), words::hundreds_only_detail(apart)),
            })
        };
        let scene = move || {
            let mut rows = pictures::rows(&Working::from(self.start));
            rows.truncate(GAP + 1);
            (rows[0].cells[1], rows[1].cells[1], rows[GAP]) =
                (Cell::Blot, Cell::Blot, Row::blank(WIDTH).answer());
            markup("picture", column_sum(&rows))
        };
        let hints = [words::gap_nudge(), words::hundreds_only_detail(apart), words::gap_worked(apart, right)];
        Ask::new(words::gap_title(), words::gap_brief(first, last), hints, scene).typed(
            attempt,
            words::the_whole_gap(),
            (0, 999),
            judge,
        )
    }
}

impl Challenge for Repair {
    fn title() -> Html {
        common::repair()
    }

    fn ask(self, attempt: Attempt) -> Ask {
        let theirs = move || {
            pictures::under(&Digits::decimal(self.start, WIDTH), self.lines().each_ref().map(Row::of))
        };
        let blame = move |line: usize| {
            let mark = self.mark(line);
            let trial = match mark {
                Mark::Right => opened(
                    words::redone(),
                    magician::PREDICTION,
                    &pictures::rows_with_jottings(&Working::from(self.start)),
                ),
                _ => opened(words::their_working(), self.lines()[2].value(), &theirs()),
            };
            let verdict = Verdict::of(mark, trial, |mark| match mark {
                Mark::Right => (words::slip_name(self.slip), words::advice(Mark::Slip(self.slip))),
                Mark::Slip(Blame::TooLate) => (common::blamed_too_late(), words::too_late_detail()),
                _ => (words::blamed_a_right_line(), words::blamed_a_right_line_detail()),
            });
            attempt.answer(words::LINES[line], verdict);
        };
        let board = move || {
            let suspects = pick_one("suspects", words::the_faulty_line(), words::LINES, blame);
            group("beside-sum", views![markup("", column_sum(&theirs())), suspects])
        };
        let worked =
            html!("{} {}", words::IS_WRONG[self.faulty_line()], words::advice(Mark::Slip(self.slip)));
        Ask::new(
            words::repair_title(),
            words::repair_brief(self.lines()[2].value()),
            [words::repair_nudge(), words::pattern(), worked],
            board,
        )
    }
}
