//! Perform for a spectator, predict a count, and mend another ring.

use super::{pictures, words};
use crate::engine::clock::mistakes::{CountSlip, NumberSlip, end_skipping_jack};
use crate::engine::clock::questions::{OffsetSlip, Perform, Predict, Repair};
use crate::engine::clock::{JACK, RING, Rules, magician};
use crate::engine::question::Mark;
use crate::engine::ring::Direction;
use crate::lesson::challenge::{Ask, Attempt, Challenge, Kind, Verdict, trial};
use crate::lesson::prelude::*;
use crate::lesson::words as common;
use crate::props::ring::{live_ring, still_ring};

pub static KINDS: [Kind; 3] = [Kind::of::<Perform>(), Kind::of::<Predict>(), Kind::of::<Repair>()];

/// Big enough for a few extra laps, which are also right.
const ANSWERS: (u32, u32) = (1, 60);

impl Challenge for Perform {
    fn title() -> Html {
        common::perform()
    }

    fn ask(self, attempt: Attempt) -> Ask {
        let pointed = self.spectator.points_at();
        let right = magician::target(pointed);
        let judge = move |target: u32| {
            let (target, hour) = (target as usize, self.spectator.names_hour().get());
            let count = self.spectator.counts_back_to(target);
            let result = match count.runs_downwards() {
                true => words::cannot_count(hour, target),
                false => words::they_turn(hour, pictures::place_name(RING, count.end())),
            };
            let picture = if count.runs_downwards() {
                pictures::numbers(Some(pointed))
            } else {
                pictures::spiral(RING, &count)
            };
            let trial = trial(words::their_count(), result, picture);
            Verdict::of(self.mark(target), trial, |mark| match mark {
                Mark::Right => (words::performed(), words::performed_detail(pointed, target - pointed)),
                Mark::Slip(NumberSlip::NothingAdded) => {
                    (words::nothing_added(), words::nothing_added_detail(hour, target))
                }
                Mark::Slip(NumberSlip::FromFifteen) => {
                    (words::added_fourteen(), words::added_fourteen_detail())
                }
                Mark::Slip(NumberSlip::WrongWay) => {
                    (words::numbered_backwards(), words::numbered_backwards_detail())
                }
                Mark::Wrong if target < pointed => {
                    (words::less_than_the_place(), words::less_than_the_place_detail())
                }
                Mark::Wrong => (words::not_a_lap(), words::not_a_lap_detail(pointed, target - pointed)),
            })
        };
        let scene =
            move || group("baize stage smaller", views![still_ring(pictures::seats(Some(pointed), None))]);
        let hints =
            [words::perform_nudge(), words::perform_hint(pointed), words::perform_worked(pointed, right)];
        Ask::new(words::perform_title(), words::perform_brief(), hints, scene).typed(
            attempt,
            words::count_up_to_what(),
            ANSWERS,
            judge,
        )
    }
}

impl Challenge for Predict {
    fn title() -> Html {
        common::predict()
    }

    fn ask(self, attempt: Attempt) -> Ask {
        let (hour, count) = (self.hour.get(), self.count());
        let (steps, end) = (self.target - hour, pictures::place_name(RING, count.end()));
        let answer = move |place: usize| {
            let skipped = place == end_skipping_jack(self.hour, self.pointed, self.target);
            let result = words::you_said_it_ends(
                pictures::place_name(RING, place),
                pictures::place_name(RING, self.count().end()),
            );
            let trial = trial(words::their_count(), result, pictures::spiral(RING, &self.count()));
            let verdict = Verdict::of(self.mark(place), trial, |mark| match mark {
                Mark::Right => (words::predicted(), words::predicted_detail(steps, steps % JACK)),
                Mark::Slip(slip) if skipped => {
                    (words::slipped_or_skipped_jack(), words::possible_slips(&[slip], true))
                }
                Mark::Wrong if skipped => (words::skipped_jack(), words::skipped_jack_detail()),
                Mark::Slip(CountSlip::WrongWay) => (words::wrong_way(), words::wrong_way_detail()),
                Mark::Slip(CountSlip::MovedFirst) => {
                    (words::moved_first(), words::moved_first_detail(hour, self.target, steps))
                }
                Mark::Slip(CountSlip::BackToStart) => (words::back_to_start(), words::back_to_start_detail()),
                Mark::Wrong => (words::count_adrift(), words::count_adrift_detail(hour, self.target, steps)),
            });
            attempt.answer(pictures::place_name(RING, place), verdict);
        };
        let board = move || {
            let signpost = pictures::signpost(self.pointed, Direction::Anticlockwise, self.target);
            group("baize stage", views![live_ring(pictures::shown_seats(self.pointed), signpost, answer)])
        };
        let [began, ended] = [self.first_card(), self.pointed].map(|place| pictures::place_name(RING, place));
        let hints = [
            words::predict_nudge(hour, self.target),
            words::predict_hint(steps),
            words::predict_worked(steps, steps % JACK, &ended, end),
        ];
        Ask::new(words::predict_title(), words::predict_brief(hour, began, &ended, self.target), hints, board)
    }
}

impl Challenge for Repair {
    fn title() -> Html {
        common::repair()
    }

    fn ask(self, attempt: Attempt) -> Ask {
        let cards = self.ring.cards();
        let picture = move |offset: usize| {
            pictures::spiral(
                self.ring,
                &Rules { ring: self.ring, offset }.second_count(self.secret, self.pointed),
            )
        };
        let judge = move |offset: u32| {
            let offset = offset as usize;
            let (hits, all) = Rules { ring: self.ring, offset }.score();
            let downwards =
                (self.pointed + offset < self.secret).then(|| words::counts_down(offset, self.secret));
            let trial = trial(words::adding(offset), words::runs_work(hits, all), picture(offset));
            let verdict = Verdict::of(self.mark(offset), trial, |mark| match mark {
                Mark::Right => (words::mended(), words::mended_detail(offset, cards)),
                Mark::Slip(OffsetSlip::KeptThirteen) => {
                    (words::kept_thirteen(), words::left_over(offset, cards, offset % cards))
                }
                Mark::Slip(OffsetSlip::ForgotTheJack) => {
                    (words::forgot_the_jack(), words::forgot_the_jack_detail())
                }
                Mark::Slip(OffsetSlip::OneTooMany) => {
                    (words::one_more_than_a_lap(), words::left_over(offset, cards, offset % cards))
                }
                Mark::Wrong => (words::offset_not_a_lap(), words::left_over(offset, cards, offset % cards)),
            });
            Verdict { detail: html!("{} {}", verdict.detail, downwards.unwrap_or_default()), ..verdict }
        };
        let broken = Rules { ring: self.ring, ..Rules::MENDED }.second_count(self.secret, self.pointed);
        let brief =
            words::repair_brief(cards - 1, self.secret, pictures::place_name(self.ring, broken.end()));
        let hints = [words::repair_nudge(), words::repair_hint(), words::repair_worked(cards - 1, cards)];
        let scene = move || markup("picture smaller", picture(Rules::MENDED.offset));
        Ask::new(words::repair_title(), brief, hints, scene).typed(
            attempt,
            words::what_to_add(),
            ANSWERS,
            judge,
        )
    }
}
