//! Try it: both partners on one screen, or at `#magician` the magician alone, on a second phone.

use leptos::prelude::untrack;

use super::pad::Pad;
use super::pictures::{gap, seat};
use super::why::RUN;
use super::words;
use crate::engine::cards::{Card, shuffled};
use crate::engine::five_cards::code::{REACH, steps as steps_round};
use crate::engine::five_cards::{Hand, Layout, Table, assistant, magician};
use crate::lesson::prelude::*;
use crate::lesson::show::{Moment, Steps};
use crate::lesson::words as common;
use crate::props::cards::{back, face};
use crate::props::colours::reveal;

const ALONE: &str = "magician";
const BARS: usize = 3;

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
enum Phase {
    #[default]
    Choosing,
    Laid,
    Named,
    Disputed,
    Meant(Card),
}

/// Whether this is the second phone. A look at another page loses the address's fragment, but not this.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
struct IsAlone(bool);
declare_state!(IsAlone, "is alone");

#[derive(Clone, Default, Serialize, Deserialize)]
struct Run {
    /// The second phone is given four cards, and never the fifth.
    is_alone: bool,
    cards: Vec<Card>,
    phase: Phase,
}

pub fn figure() -> View {
    let (steps, pad, role) = (Steps::<Run>::resume(), Pad::default(), trick_state::<IsAlone>());
    let is_alone = move || role.get().0 || env().fragment() == ALONE;
    effect(move || {
        if env().fragment() == ALONE {
            role.set(IsAlone(true));
        } else if untrack(|| role.get().0) {
            // Back from another page, the address must name the role again, or a reload would drop it.
            env().set_fragment(ALONE);
        }
    });
    effect(move || {
        if untrack(|| steps.now().is_alone) != is_alone() {
            steps.restart();
        }
    });
    steps.on_change(move || {
        let run = steps.now();
        let table = run.shown().map(|shown| Table { shown, hidden: magician::name(shown) });
        match run.phase {
            Phase::Named => RUN.set(table.filter(|table| !table.shown.contains(&table.hidden))),
            Phase::Disputed => RUN.set(None),
            _ => {}
        }
    });
    steps.figure(BARS, move |mut run| {
        if run.cards.is_empty() {
            run.is_alone = is_alone();
        }
        let Some(shown) = run.shown() else { return run.choosing(steps, pad) };
        let named = magician::name(shown);
        let go = move |phase| steps.go(Run { phase, ..steps.now() });
        let at_the_end = |patter| Moment::new(BARS, common::the_reading(), patter);
        match run.phase {
            Phase::Choosing => Moment::new(1, words::your_choice(), words::hand_chosen())
                .narrated(words::all_five(words::cards(&run.cards)))
                .showing(run.in_hand(None))
                .noting(words::magician_is_out())
                .closing(button(words::hand_over(), move || go(Phase::Laid)).primary()),
            Phase::Laid => {
                let name = move || steps.reveal(Run { phase: Phase::Named, ..steps.now() });
                let (step, patter, note, action) = match run.is_alone {
                    true => {
                        (words::second_phone(), words::as_they_lie(), words::undo_if_not(), words::name_it())
                    }
                    false => (
                        words::the_assistant(),
                        words::one_is_hidden(),
                        words::suspicious(),
                        words::call_in(),
                    ),
                };
                Moment::new(2, step, patter.clone())
                    .narrated(html!("{} {}", patter, words::face_up(words::cards(&shown))))
                    .showing(run.on_table(shown, None))
                    .noting(note)
                    .closing(button(action, name).primary())
            }
            Phase::Named if steps.is_hushed() => at_the_end(words::hush())
                .showing(run.on_table(shown, None))
                .closing(steps.animation.skip_button()),
            Phase::Named if shown.contains(&named) => at_the_end(words::no_such_card())
                .showing(run.on_table(shown, None))
                .noting(words::check_the_row())
                .closing(steps.try_again()),
            Phase::Named => at_the_end(words::it_is(reveal(common::card(named))))
                .showing(run.on_table(shown, Some(run.table().map_or(named, |table| table.hidden))))
                .revealing(
                    steps.after_reveal(shown.map(common::card).into(), Run { phase: Phase::Disputed, ..run }),
                ),
            Phase::Disputed => {
                at_the_end(words::which_card()).showing(pad.view(&[], move |card| go(Phase::Meant(card))))
            }
            Phase::Meant(card) => {
                let (patter, note) = run.misfit(shown, card);
                at_the_end(patter)
                    .showing(run.on_table(shown, Some(named)))
                    .noting(note)
                    .closing(steps.try_again())
            }
        }
    })
}

impl Run {
    fn wanted(&self) -> usize {
        if self.is_alone { 4 } else { 5 }
    }

    fn table(&self) -> Option<Table> {
        Hand::new(&self.cards).map(assistant::lay_out)
    }

    /// What the magician is given, once there are cards enough.
    fn shown(&self) -> Option<Layout> {
        if self.is_alone { self.cards[..].try_into().ok() } else { self.table().map(|table| table.shown) }
    }

    fn choosing(self, steps: Steps<Self>, pad: Pad) -> Moment {
        let (is_alone, chosen, wanted) = (self.is_alone, self.cards.len(), self.wanted());
        let pick = move |card| {
            let mut cards = steps.now().cards;
            cards.push(card);
            let phase = if is_alone && cards.len() == wanted { Phase::Laid } else { Phase::Choosing };
            steps.go(Self { is_alone, cards, phase });
        };
        let (step, patter, switch) = match is_alone {
            true => (words::second_phone(), words::show_me_four(), words::whole_trick()),
            false => (words::your_choice(), words::choose_five(), words::be_second_phone()),
        };
        let change_role = move || {
            trick_state().set(IsAlone(!is_alone));
            env().set_fragment(if is_alone { "" } else { ALONE });
        };
        let narration = match self.cards.last() {
            Some(&card) => words::card_of(chosen, wanted, common::card(card)),
            None => patter.clone(),
        };
        let deal = move || {
            let mut cards = steps.now().cards;
            let others: Vec<Card> = shuffled(env().seed(), wanted + chosen)
                .into_iter()
                .filter(|card| !cards.contains(card))
                .collect();
            cards.extend(others.into_iter().take(wanted - chosen));
            steps.go(Self { cards, ..Self::default() });
        };
        Moment::new(1, step, patter)
            .narrated(narration)
            .showing(self.in_hand(Some(pad.view(&self.cards, pick))))
            .offering(button(switch, change_role).class(if is_alone {
                "btn quiet five-switch"
            } else {
                "btn quiet five-switch leaving"
            }))
            .closing((!is_alone).then(|| {
                button(if chosen == 0 { words::deal_five() } else { words::deal_the_rest() }, deal).primary()
            }))
    }

    fn in_hand(&self, pad: Option<View>) -> View {
        let margin = 50 * (5 - self.wanted());
        let seats = (0..self.wanted()).map(|place| {
            seat((margin + 100 * place, 0), 100, self.cards.get(place).map_or_else(gap, |&card| face(card)))
        });
        group(
            "five-scene",
            views![named_group("five-table", words::so_far(&self.cards), seats.collect()), pad],
        )
    }

    /// The cards keep the order in which they were chosen, so each slides from where it was.
    fn on_table(&self, shown: Layout, turned: Option<Card>) -> View {
        let fifth = || {
            let card =
                turned.map_or_else(back, |card| html!("<div class=\"five-turned\">{}</div>", face(card)));
            seat((200, 153), 138, card)
        };
        let place = |&card: &Card| match shown.iter().position(|&laid| laid == card) {
            Some(place) => seat((14 + 124 * place, 10), 120, face(card)),
            None => fifth(),
        };
        let seats = self.cards.iter().map(place).chain(self.is_alone.then(fifth)).collect();
        let table = named_group("five-table laid", words::face_up(words::cards(&shown)), seats);
        group("five-scene", views![table, None::<View>])
    }

    /// Why the card that was expected is not the one named.
    fn misfit(&self, shown: Layout, card: Card) -> (Html, Html) {
        let name = common::card(card);
        let leads_to_it = |&lead: &Card| lead.suit() == card.suit() && steps_round(lead, card) <= REACH;
        match shown.iter().position(|&laid| laid == card) {
            Some(place) => (words::on_view(name), words::on_view_detail(place + 1)),
            None if card == magician::name(shown) => (words::that_is_it(), words::that_is_it_detail(name)),
            None if !self.is_alone => (words::not_chosen(name), words::all_five(words::cards(&self.cards))),
            None if shown.iter().any(leads_to_it) => (words::muddled(), words::check_the_row()),
            None => (words::miscopied(), words::check_the_row()),
        }
    }
}
