//! Read a mind, place a number, size a deck, and find a misprint.

use super::{CARDS, pictures, words};
use crate::engine::binary_cards::mistakes::{lone_difference, mark_number};
use crate::engine::binary_cards::questions::{CountSlip, HowMany, Misprint, Perform, Which};
use crate::engine::binary_cards::{CLASSIC, formula, magician};
use crate::engine::question::Mark;
use crate::lesson::challenge::{Ask, Attempt, Challenge, Kind, Verdict, trial};
use crate::lesson::prelude::*;
use crate::lesson::words as common;

pub static KINDS: [Kind; 4] =
    [Kind::of::<Perform>(), Kind::of::<Which>(), Kind::of::<HowMany>(), Kind::of::<Misprint>()];

/// The biggest card on which two numbers disagree.
fn first_difference(one: u32, other: u32) -> Option<usize> {
    (0..CARDS).rev().find(|&card| formula::is_on(one, card) != formula::is_on(other, card))
}

impl Challenge for Perform {
    fn title() -> Html {
        common::perform()
    }

    fn ask(self, attempt: Attempt) -> Ask {
        let (answers, number) = (self.spectator.answers(CLASSIC), self.spectator.names_number());
        let judge = move |announced: u32| {
            let mark = mark_number(number, announced);
            let trial = trial(
                common::you_announce(announced),
                words::they_reply(number),
                pictures::blocks(number, announced),
            );
            // Only the total is known, and a slip in adding can give any total.
            Verdict::of(mark, trial, |mark| match (mark, lone_difference(number, announced)) {
                (Mark::Right, _) => (words::mind_read(), words::mind_read_detail(pictures::sum(number))),
                (Mark::Slip(slip), _) => words::slip(slip),
                (Mark::Wrong, Some(card)) => {
                    let worth = CLASSIC.worth(card);
                    let detail =
                        if announced < number { words::short_by(worth) } else { words::over_by(worth) };
                    (words::one_card_off(worth), detail)
                }
                (Mark::Wrong, None) => (words::wrong_total(), words::wrong_total_detail()),
            })
        };
        let worked = words::perform_worked(pictures::sum(number), number);
        let hints = [words::perform_nudge(), words::add_only_the_yeses(), worked];
        let scene = move || markup("baize stage", pictures::answered(&answers, false));
        Ask::new(words::perform_title(), words::perform_brief(), hints, scene).typed(
            attempt,
            words::you_are_thinking_of(),
            (0, CLASSIC.largest()),
            judge,
        )
    }
}

impl Challenge for Which {
    fn title() -> Html {
        words::which()
    }

    fn ask(self, attempt: Attempt) -> Ask {
        let picked = saved([0_u8; CARDS]);
        let card = move |card: usize| {
            let toggle = move || {
                picked.update(|picked| picked[card] ^= 1);
                attempt.reopen();
            };
            button(words::card_starting(CLASSIC.worth(card)), toggle)
                .class("blank-card")
                .pressed(picked.get()[card] == 1)
                .shown()
        };
        let check = move || {
            let (mark, total) = (self.mark(&picked.get()), magician::add(CLASSIC, &picked.get()));
            if total == 0 {
                return attempt.remind(words::pick_a_card());
            }
            let trial = trial(
                words::on_those_cards(),
                words::would_announce(total),
                pictures::blocks(self.number, total),
            );
            let verdict =
                Verdict::of(mark, trial, |mark| match (mark, first_difference(self.number, total)) {
                    (Mark::Slip(slip), _) => words::slip(slip),
                    (_, Some(card)) if formula::is_on(self.number, card) => {
                        (words::card_missed(CLASSIC.worth(card)), words::biggest_first())
                    }
                    (_, Some(card)) => (words::card_extra(CLASSIC.worth(card)), words::biggest_first()),
                    (_, None) => (words::placed(), words::placed_detail(pictures::sum(self.number))),
                });
            attempt.answer(pictures::parts(total), verdict);
        };
        let board = move || named_group("blank-cards", words::the_cards(), (0..CARDS).map(card).collect());
        let hints = [
            words::which_nudge(self.number),
            words::biggest_first(),
            words::which_worked(pictures::sum(self.number), self.number, list(pictures::worths(self.number))),
        ];
        Ask::new(words::which_title(self.number), words::which_brief(), hints, board).checked_by(check)
    }
}

/// The largest number that so many cards can read.
fn reach(cards: u32) -> u32 {
    (1 << cards) - 1
}

/// How far each further card reaches, against the range that is wanted.
fn doubling(cards: u32, largest: u32) -> Html {
    let rows = cards.min(formula::cards_needed(largest) + 1);
    let scale = |number: u32| 60 + (number * 110 / largest).min(220) as i32;
    let mut svg = Svg::default();
    for row in 1..=rows {
        let (y, reach) = (6 + 22 * row as i32, reach(row));
        svg.label("end", (52, y + 4), common::cards(row as usize));
        svg.rect("s-magic", (60, y - 8), (scale(reach) - 59, 16));
        svg.label("strong halo", (scale(reach) + 6, y + 4), reach);
    }
    svg.line("l-secret", (scale(largest), 18), (scale(largest), 18 + 22 * rows as i32));
    svg.label("mid strong t-secret", (scale(largest), 12), largest);
    svg.finish(22 + 22 * rows as i32, words::doubling_says(list((1..=rows).map(reach))))
}

impl Challenge for HowMany {
    fn title() -> Html {
        words::how_many()
    }

    fn ask(self, attempt: Attempt) -> Ask {
        let (largest, needed) = (self.largest, formula::cards_needed(self.largest));
        let worked = words::how_many_worked(needed - 1, reach(needed - 1), needed, reach(needed));
        let hints = [words::how_many_nudge(), words::how_many_hint(), worked.clone()];
        let judge = move |cards: u32| {
            let mark = self.mark(cards);
            let result =
                if cards < needed { words::falls_short(largest) } else { words::gets_there(largest) };
            let trial = trial(words::card_by_card(), result, doubling(cards, largest));
            Verdict::of(mark, trial, |mark| match mark {
                Mark::Right => (words::just_enough(), worked.clone()),
                Mark::Slip(CountSlip::OneShort) => {
                    (words::one_short(), words::one_short_detail(cards, reach(cards)))
                }
                Mark::Slip(CountSlip::OneSpare) => (words::one_spare(), words::one_spare_detail()),
                Mark::Slip(CountSlip::InProportion) => (words::in_proportion(), words::how_many_hint()),
                Mark::Wrong => (
                    if cards < needed { words::too_few_cards() } else { words::too_many_cards() },
                    words::how_many_hint(),
                ),
            })
        };
        let scene = move || markup("picture", doubling(CARDS as u32, largest));
        Ask::new(words::how_many_title(largest), words::how_many_brief(), hints, scene).typed(
            attempt,
            words::fewest_cards(),
            (1, 999),
            judge,
        )
    }
}

impl Challenge for Misprint {
    fn title() -> Html {
        words::misprint()
    }

    fn ask(self, attempt: Attempt) -> Ask {
        let worth = CLASSIC.worth(self.card);
        let accuse = move |number: u32| {
            let announced = self.announces(number);
            let (headline, detail) = match announced == number {
                true => (
                    words::blamed_a_true_number(number),
                    words::blamed_a_true_number_detail(pictures::sum(number), worth),
                ),
                false => (
                    words::found_the_misprint(number),
                    words::found_the_misprint_detail(pictures::sum(number), worth, self.missing),
                ),
            };
            let trial = trial(
                words::someone_thinks_of(number),
                words::would_announce(announced),
                pictures::blocks(number, announced),
            );
            attempt.answer(number, Verdict { right: announced != number, headline, detail, trial });
        };
        let board = move || {
            let numbers = self
                .numbers()
                .into_iter()
                .map(|number| button(html!("{}", number), move || accuse(number)).class("").shown());
            group(
                "baize stage",
                views![named_group("number-card to-check", words::the_misprinted_card(), numbers.collect())],
            )
        };
        let hints = [
            words::misprint_nudge(worth),
            words::misprint_hint(worth),
            words::misprint_worked(
                self.intruder,
                words::found_the_misprint_detail(pictures::sum(self.intruder), worth, self.missing),
            ),
        ];
        Ask::new(words::misprint_title(), words::misprint_brief(), hints, board)
    }
}
