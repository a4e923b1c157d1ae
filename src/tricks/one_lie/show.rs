//! Try it: seven cards, one of which may get a lie.

use super::why::RUN;
use super::{cards, words};
use crate::engine::one_lie::{CARDS, Card, Cards, LARGEST, Spectator, deck, magician};
use crate::lesson::prelude::*;
use crate::lesson::show::Moment;
use crate::lesson::words as common;
use crate::lesson::yes_no_show::{Heard, YesNoShow};
use crate::props::colours::{magic, reveal, unknown};

pub static SHOW: YesNoShow = YesNoShow {
    asking: &words::ASKING,
    is_shuffled: false,
    picture: cards::opening,
    opening: || (words::think_of_a_number(LARGEST), words::you_may_lie()),
    reminder: words::one_lie_at_most,
    ready: words::straight_face,
    hush: words::hush,
    forgotten: || words::only_these(LARGEST),
    printed: |card| list(deck::printed(Card::ALL[card])),
    table: |heard| {
        let turn = heard.answers.len();
        let held = Card::ALL.get(turn).map_or_else(unknown, |&card| cards::card(card, None));
        table(held, cards::answered(yeses(heard), turn, None))
    },
    read: |heard| magician::read(yeses(heard)).number,
    reveal: |heard| named(yeses(heard)),
    picker: |dispute| {
        let meant = move |number| dispute.meant(number);
        pick_one("numbers liar-numbers", common::your_number(), 0..=LARGEST, meant)
    },
    explanation: |heard, number| explanation(yeses(heard), number),
    retell: |heard| RUN.set(heard.map(yeses)),
};

/// The cards that have had a yes.
fn yeses(heard: &Heard) -> Cards {
    Cards::such_that(|card| heard.answers.get(card.number() as usize - 1) == Some(&true))
}

/// Whatever is being held up, above the row of answers.
fn table(held: Html, answers: Html) -> View {
    group("liar-table", views![markup("liar-held", held), markup("", answers)])
}

fn named(yeses: Cards) -> Moment {
    let magician::Reading { number, lie } = magician::read(yeses);
    let patter =
        lie.map_or_else(|| words::named_honest(number), |lie| words::named_liar(number, lie.number()));
    SHOW.at_the_end(patter).showing(table(magic(reveal(number)), cards::answered(yeses, CARDS, lie)))
}

/// Shows every card whose answer does not fit the number that was meant.
fn explanation(yeses: Cards, number: u32) -> Moment {
    let misfits = yeses.toggling(Spectator::thinking_of(number).answers());
    let (patter, note) = match misfits.iter().map(Card::number).collect::<Vec<_>>()[..] {
        [] => (common::that_is_it(), words::all_fit(number)),
        [lie] => (common::that_is_it(), words::one_misfit(number, lie)),
        ref several => (words::too_many(number), words::misfits(list(several))),
    };
    let with_answer = |card: Card| {
        html!(
            "<div>{}<p>{}</p></div>",
            cards::card(card, Some(number)),
            words::you_said(common::answer(yeses.contains(card)))
        )
    };
    let scene = match misfits.count() {
        0 => markup("", cards::answered(yeses, CARDS, None)),
        count => {
            let class = if count > 2 { "evident many" } else { "evident" };
            markup("", cards::spread(class, misfits.iter().map(with_answer)))
        }
    };
    SHOW.at_the_end(patter).showing(scene).noting(note)
}
