//! Try it: five cards in a shuffled order, with nothing marked on them.

use super::why::RUN;
use super::{CARDS, pictures, words};
use crate::engine::binary_cards::{CLASSIC, Spectator, magician};
use crate::lesson::prelude::*;
use crate::lesson::show::Moment;
use crate::lesson::words as common;
use crate::lesson::yes_no_show::{Heard, YesNoShow};
use crate::props::cards::back;
use crate::props::colours::{magic, reveal, unknown};
use crate::ui::runtime::view::placed;

pub static SHOW: YesNoShow = YesNoShow {
    asking: &words::ASKING,
    is_shuffled: true,
    picture: pictures::opening,
    opening: || (words::think_of_a_number(CLASSIC.largest()), words::a_birthday_will_do()),
    reminder: Html::default,
    ready: words::picture_it,
    hush: words::hush,
    forgotten: || words::only_these(CLASSIC.largest()),
    printed: |card| list(CLASSIC.card(card).iter().map(|printed| printed.number)),
    table: |heard| table(heard, Html::default()),
    read,
    reveal: named,
    picker: |dispute| {
        let meant = move |number| dispute.meant(number);
        group("tight", views![number_grid(common::your_number(), CLASSIC.largest() as usize, meant)])
    },
    explanation,
    retell: |heard| RUN.set(heard.map(read).filter(|&number| number > 0)),
};

fn read(heard: &Heard) -> u32 {
    let mut by_card = [0; CARDS];
    heard.order.iter().zip(&heard.answers).for_each(|(&card, &is_yes)| by_card[card] = is_yes.into());
    magician::add(CLASSIC, &by_card)
}

fn named(heard: &Heard) -> Moment {
    let (patter, note) = match read(heard) {
        0 => (words::five_noes(), words::five_noes_note()),
        number => (words::you_thought_of(number), Html::default()),
    };
    SHOW.at_the_end(patter).showing(table(heard, reveal(read(heard)))).noting(note)
}

/// The card being asked about, with the answered ones lying face down on a yes pile and a no pile.
fn table(heard: &Heard, claim: Html) -> View {
    let seat = |(turn, &card): (usize, &usize)| match heard.answers.get(turn) {
        Some(&answer) => {
            let depth = heard.answers[..turn].iter().filter(|&&earlier| earlier == answer).count();
            placed(if answer { "asked yes" } else { "asked no" }, html!("--depth:{}", depth), back())
        }
        None if turn == heard.answers.len() => {
            placed("asked now", Html::default(), pictures::card(CLASSIC, card, None))
        }
        None => placed("asked", Html::default(), Html::default()),
    };
    let mut layers: Vec<View> = heard.order.iter().enumerate().map(seat).collect();
    let thought = match (heard.answers.len(), claim.is_empty()) {
        (CARDS, true) => unknown(),
        (CARDS, false) => magic(claim),
        _ => claim,
    };
    layers.push(markup("thought", thought));
    layers.push(markup(
        "pile-names label",
        html!(
            "<span aria-hidden=\"true\">{}</span><span aria-hidden=\"true\">{}</span>",
            common::answer(true),
            common::answer(false)
        ),
    ));
    group("reading", layers)
}

/// Shows the first card whose answer does not fit the number that was meant.
fn explanation(heard: &Heard, number: u32) -> Moment {
    let truth = Spectator::thinking_of(number).answers(CLASSIC);
    let Some(turn) = (0..CARDS).find(|&turn| u8::from(heard.answers[turn]) != truth[heard.order[turn]])
    else {
        return SHOW
            .at_the_end(common::that_is_it())
            .showing(table(heard, html!("{}", number)))
            .noting(words::that_is_it_detail(number));
    };
    let detail =
        if heard.answers[turn] { words::said_yes_wrongly(number) } else { words::said_no_wrongly(number) };
    let card = markup("asked now", pictures::card(CLASSIC, heard.order[turn], Some((number, "secret"))));
    SHOW.at_the_end(words::misfit(turn + 1)).showing(group("reading alone", views![card])).noting(detail)
}
