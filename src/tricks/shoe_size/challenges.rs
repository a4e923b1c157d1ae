//! Read a total, predict one, see what a half size does, and renew an old script.

use super::why::EXAMPLE_YEAR;
use super::{pictures, words};
use crate::engine::question::Mark;
use crate::engine::shoe_size::questions::{Announce, Half, HalfSlip, Perform, Renew, RenewSlip, Secrets};
use crate::engine::shoe_size::{LINES, Person, Script, Size};
use crate::lesson::challenge::{Ask, Attempt, Challenge, Kind, Verdict, trial};
use crate::lesson::prelude::*;
use crate::lesson::words as common;
use crate::ui::markup::html::signed;

pub static KINDS: [Kind; 4] =
    [Kind::of::<Perform>(), Kind::of::<Announce>(), Kind::of::<Half>(), Kind::of::<Renew>()];

/// Their working, and what a magician would read from `total`.
fn worked(size: Size, age: i32, said: u32) -> Html {
    let (script, person) = (Script::classic(EXAMPLE_YEAR), Person::aged(size, age, EXAMPLE_YEAR, true));
    let picture =
        html!("{}{}", pictures::ladder(script, person, LINES), pictures::reading(script.total(person)));
    trial(words::their_working(EXAMPLE_YEAR), words::you_said_they_say(said, script.total(person)), picture)
}

impl Challenge for Perform {
    fn title() -> Html {
        common::perform()
    }

    fn ask(self, attempt: Attempt) -> Ask {
        let (Secrets { size, age }, total) = (self.0, self.0.total());
        let entries = ["size", "age"].map(|id| attempt.field(id));
        let check = move || {
            let Some((said_size, said_age)) =
                entries[0].read(0, 999).and_then(|size| Some((size, entries[1].read(0, 999)?)))
            else {
                return;
            };
            let trial = trial(
                words::you_announce(said_size, said_age),
                words::they_reply(size, age),
                pictures::reading(total),
            );
            let verdict =
                Verdict::of(self.mark((said_size as i32, said_age as i32)), trial, |mark| match mark {
                    Mark::Right => (words::read_rightly(), words::cut_it()),
                    Mark::Slip(slip) => words::slip(slip),
                    Mark::Wrong => (
                        if said_age as i32 == age { words::wrong_size() } else { words::wrong_age() },
                        words::cut_it(),
                    ),
                });
            attempt.answer(list([said_size, said_age]), verdict);
        };
        let board = move || {
            let fields = views![
                entries[0].number_field(words::shoe_size(), check),
                entries[1].number_field(words::age(), check)
            ];
            group("", views![markup("baize stage", pictures::secrets()), group("fields", fields)])
        };
        let hints = [words::perform_nudge(), words::cut_it(), words::split(total, size, age)];
        Ask::new(words::perform_title(total), words::perform_brief(), hints, board)
            .checked_by(check)
            .keyed(words::perform_key(size, age, total))
    }
}

impl Challenge for Announce {
    fn title() -> Html {
        words::announce()
    }

    fn ask(self, attempt: Attempt) -> Ask {
        let (Secrets { size, age }, total) = (self.0, self.0.total());
        let judge = move |said: u32| {
            let trial = worked(Size::whole(size), age, said);
            Verdict::of(self.mark(said as i32), trial, |mark| match mark {
                Mark::Right => (words::no_sums_needed(), words::split(total, size, age)),
                Mark::Slip(slip) => words::slip(slip),
                Mark::Wrong => (
                    if said as i32 % 100 == age { words::wrong_size() } else { words::wrong_age() },
                    words::announce_hint(),
                ),
            })
        };
        let hints =
            [words::announce_nudge(), words::announce_hint(), words::announce_worked(size, age, total)];
        let scene = move || markup("baize stage", pictures::announced(Size::whole(size), age));
        Ask::new(words::announce_title(), words::announce_brief(size, age), hints, scene).typed(
            attempt,
            words::they_announce(),
            (0, 99_999),
            judge,
        )
    }
}

impl Challenge for Half {
    fn title() -> Html {
        words::half()
    }

    fn ask(self, attempt: Attempt) -> Ask {
        let (Secrets { size, age }, total) = (self.0, self.total());
        let sum = move || words::half_worked(size, total - age, age, total);
        let judge = move |said: u32| {
            let trial = worked(Size::and_a_half(size), age, said);
            Verdict::of(self.mark(said as i32), trial, |mark| match mark {
                Mark::Right => (words::half_spills(), sum()),
                Mark::Slip(HalfSlip::Vanishes) => (words::dropped_the_half(), words::half_nudge()),
                Mark::Slip(HalfSlip::RoundsUp) => (words::rounded_the_half(), words::half_nudge()),
                Mark::Slip(HalfSlip::AddsFive) => (words::added_five(), words::half_nudge()),
                Mark::Wrong => (words::wrong_total(), words::announce_hint()),
            })
        };
        let hints = [words::half_nudge(), words::half_hint(), sum()];
        let scene = move || markup("baize stage", pictures::announced(Size::and_a_half(size), age));
        Ask::new(words::half_title(size), words::half_brief(size, age), hints, scene).typed(
            attempt,
            words::they_announce(),
            (0, 99_999),
            judge,
        )
    }
}

impl Challenge for Renew {
    fn title() -> Html {
        words::renew()
    }

    fn ask(self, attempt: Attempt) -> Ask {
        let (old, script) = (Script::classic(self.written), Script::classic(self.year));
        let right = script.constant(self.had_birthday);
        let judge = move |constant: u32| {
            let total = script.total(Person::aged(Size::whole(7), 40, self.year, self.had_birthday)) - right
                + constant as i32;
            let trial = trial(words::tried_on(), words::they_say(signed(total)), pictures::reading(total));
            Verdict::of(self.mark(constant as i32), trial, |mark| match mark {
                Mark::Right => (words::renewed(), words::renew_hint()),
                Mark::Slip(RenewSlip::Unchanged) => {
                    (words::kept_old_constant(), words::kept_old_constant_detail(self.year - self.written))
                }
                Mark::Slip(RenewSlip::OtherConstant) => {
                    (words::other_side_of_birthday(), words::other_side_of_birthday_detail())
                }
                Mark::Slip(RenewSlip::WholeYear) => {
                    (words::forgot_the_thousand(), words::forgot_the_thousand_detail())
                }
                Mark::Wrong => (words::wrong_constant(), words::renew_hint()),
            })
        };
        let scene = move || {
            markup("old-script", words::old_script(self.written, old.constant(true), old.constant(false)))
        };
        let brief =
            if self.had_birthday { words::renew_after(self.year) } else { words::renew_before(self.year) };
        let hints = [
            words::renew_nudge(),
            words::renew_hint(),
            words::renew_worked(self.year, self.year - right, right),
        ];
        Ask::new(words::renew_title(), brief, hints, scene).typed(
            attempt,
            words::what_to_add(),
            (0, 9999),
            judge,
        )
    }
}
