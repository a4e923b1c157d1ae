//! Catch the lie, name the number, beat the magician with two lies, and reprint the check cards.

use super::circles::Circles;
use super::{cards, words};
use crate::engine::one_lie::questions::{Catch, Fool, FoolSlip, Name, Reprint};
use crate::engine::one_lie::{Card, Cards, LARGEST, deck, magician};
use crate::engine::question::Mark;
use crate::lesson::challenge::{Ask, Attempt, Challenge, Kind, Verdict, trial};
use crate::lesson::prelude::*;
use crate::lesson::words as common;
use crate::ui::controls::hotspots::Press;

pub static KINDS: [Kind; 4] =
    [Kind::of::<Catch>(), Kind::of::<Reprint>(), Kind::of::<Name>(), Kind::of::<Fool>()];

/// Circles in which each of the `handled` cards can be changed.
fn board(
    circles: Signal<Circles>,
    handled: Cards,
    change: fn(Circles, Card) -> Circles,
    attempt: Attempt,
) -> View {
    circles.get().view(handled, Press::Switches, move |card| {
        circles.set(change(circles.get(), card));
        env().narrate(circles.get().name(card));
        attempt.reopen();
    })
}

/// A magician's work on these answers.
fn decoded(yeses: Cards, lies: Cards) -> Html {
    Circles { lies, accused: magician::read(yeses).lie, ..Circles::counted(yeses) }.still()
}

/// The first circle that is odd, and should not be.
fn first_odd(yeses: Cards) -> Html {
    yeses.odd_circles().first().map(|&circle| words::counting(yeses, circle)).unwrap_or_default()
}

impl Challenge for Catch {
    fn title() -> Html {
        words::catch()
    }

    fn ask(self, attempt: Attempt) -> Ask {
        let yeses = self.0.answers();
        let blame = move |accused: Option<Card>| {
            let (mark, mended) = (self.mark(accused), yeses.toggling(accused));
            let right = mark == Mark::Right;
            let label = accused.map_or_else(words::you_believe_them, |card| words::you_change(card.number()));
            let result = if right {
                words::all_circles_even()
            } else {
                words::still_odd(words::letters(&mended.odd_circles()))
            };
            let trial = trial(label, result, Circles { accused, ..Circles::counted(mended) }.still());
            let verdict = Verdict::of(mark, trial, |mark| match (mark, accused) {
                (Mark::Right, None) => (words::honest(), words::catching(yeses)),
                (Mark::Right, Some(_)) => (words::caught(), words::catching(yeses)),
                (Mark::Slip(slip), _) => words::catch_slip(slip),
                (Mark::Wrong, None) => (words::lie_missed(), first_odd(mended)),
                (Mark::Wrong, Some(_)) => {
                    (words::wrongly_accused(), words::with_it_changed(first_odd(mended)))
                }
            });
            attempt.answer(words::cards(accused.into()), verdict);
        };
        let board = move || {
            let circles =
                Circles::of(yeses).view(Cards::everything(), Press::Answers, move |card| blame(Some(card)));
            group(
                "",
                views![
                    circles,
                    group("actions options", views![button(words::they_were_honest(), move || blame(None))])
                ],
            )
        };
        let hints = [words::catch_nudge(), words::catch_hint(), words::catching(yeses)];
        Ask::new(words::catch_title(), words::catch_brief(), hints, board)
    }
}

impl Challenge for Name {
    fn title() -> Html {
        words::name()
    }

    fn ask(self, attempt: Attempt) -> Ask {
        let (yeses, number) = (self.0.answers(), self.0.names_number());
        let working = saved(Circles { shows_worths: true, ..Circles::of(yeses) });
        let judge = move |announced: u32| {
            let mark = self.mark(announced);
            let differs = |&(_, worth): &(Card, u32)| (announced ^ number) & worth != 0;
            let (right, accused) = (mark == Mark::Right, magician::read(yeses).lie);
            let picture = Circles { accused, shows_worths: true, ..Circles::counted(yeses) }.still();
            let reply = if right { words::they_gasp() } else { words::they_deny() };
            let trial = trial(common::you_announce(announced), reply, picture);
            Verdict::of(mark, trial, |mark| match (mark, Card::WORTHS.into_iter().rev().find(differs)) {
                (Mark::Right, _) => (words::mind_read(), words::adding(yeses)),
                (Mark::Slip(slip), _) => words::name_slip(slip),
                (_, Some((card, _))) if announced <= LARGEST => {
                    (words::wrong_about_a_card(card.number()), words::name_hint())
                }
                _ => (words::number_too_big(), words::name_hint()),
            })
        };
        let worked = html!("{} {}", words::catching(yeses), words::adding(yeses));
        let board = move || {
            let change = |circles: Circles, card| Circles {
                accused: Some(card).filter(|_| circles.accused != Some(card)),
                ..circles
            };
            group(
                "",
                views![
                    board(working, Cards::everything(), change, attempt),
                    text("note how", words::how_to_mark())
                ],
            )
        };
        Ask::new(
            words::name_title(),
            words::name_brief(),
            [words::name_nudge(), words::name_hint(), worked],
            board,
        )
        .typed(attempt, words::their_number(), (0, 99), judge)
    }
}

impl Challenge for Fool {
    fn title() -> Html {
        words::fool()
    }

    fn ask(self, attempt: Attempt) -> Ask {
        let circles = saved(Circles::of(deck::cards_for(self.number)));
        let check = move || {
            let Circles { yeses, lies, .. } = circles.get();
            if lies.count() == 0 {
                return attempt.remind(words::choose_lies());
            }
            let (mark, reading) = (self.mark(lies), magician::read(yeses));
            let trial = trial(words::the_magician_says(), words::announcement(reading), decoded(yeses, lies));
            let verdict = Verdict::of(mark, trial, |mark| match mark {
                Mark::Right => (words::beaten(), words::beaten_detail(self.decoy)),
                Mark::Slip(FoolSlip::TooFew) => (words::too_few_lies(), words::one_lie_detail()),
                Mark::Slip(FoolSlip::TooMany) => (words::too_many_lies(), words::too_many_detail()),
                Mark::Wrong => (words::wrong_decoy(), words::wrong_decoy_detail(reading.number, self.decoy)),
            });
            attempt.answer(words::cards(lies), verdict);
        };
        let worked = words::fool_worked(self.number, self.decoy, words::cards(self.differences()));
        let hints = [words::fool_nudge(self.decoy), words::fool_hint(self.number, self.decoy), worked];
        let board = move || {
            group(
                "",
                views![
                    markup("", cards::all("small")),
                    board(circles, Cards::everything(), Circles::fibbing, attempt)
                ],
            )
        };
        Ask::new(words::fool_title(self.decoy), words::fool_brief(self.number, self.decoy), hints, board)
            .playing(common::you_are_the_spectator())
            .checked_by(check)
    }
}

impl Challenge for Reprint {
    fn title() -> Html {
        common::repair()
    }

    fn ask(self, attempt: Attempt) -> Ask {
        let (number, truth) = (self.number, deck::cards_for(self.number));
        let checks = |cards: Cards| {
            words::cards(Cards::such_that(|card| cards.contains(card) && card.worth().is_none()))
        };
        let circles = saved(Circles { blanks: Self::smudged(), ..Circles::of(truth) });
        let check = move || {
            let Circles { yeses, blanks, .. } = circles.get();
            if blanks.count() > 0 {
                return attempt.remind(words::still_blank(words::cards(blanks)));
            }
            let mark = self.mark(yeses);
            let says = words::announcement(magician::read(yeses));
            let trial = trial(words::honest_friend(number), says, decoded(yeses, Cards::default()));
            let verdict = Verdict::of(mark, trial, |mark| match mark {
                Mark::Right => (words::reprinted(), words::reprinted_detail()),
                Mark::Slip(_) => (words::made_odd(), words::reprint_hint()),
                Mark::Wrong => (words::a_circle_is_odd(), first_odd(yeses)),
            });
            attempt.answer(checks(yeses), verdict);
        };
        let worked =
            words::reprint_worked(list(Self::smudged().iter().map(|card| Circles::of(truth).name(card))));
        let hints = [words::reprint_nudge(), words::reprint_hint(), worked];
        let board = move || {
            let circles = board(circles, Self::smudged(), Circles::changing, attempt);
            group("", views![circles, text("note how", words::how_to_fill())])
        };
        Ask::new(words::reprint_title(number), words::reprint_brief(number), hints, board).checked_by(check)
    }
}
