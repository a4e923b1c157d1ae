//! The number cards, and the sum that they make.

use super::words;
use crate::engine::binary_cards::{CLASSIC, Deck, Printed, System};
use crate::lesson::prelude::*;
use crate::lesson::words as common;
use crate::ui::markup::html::joined;
use crate::ui::markup::svg::WIDTH;

/// One card. The stage marks no number; the lesson marks the first, or the spectator's.
pub fn card(deck: Deck, card: usize, marked: Option<(u32, &str)>) -> Html {
    let printed = deck.card(card);
    let number = |&Printed { number, times }: &Printed| {
        let class = marked
            .filter(|&(marked, _)| marked == number)
            .map_or(if times == 2 { "second" } else { "" }, |(_, class)| class);
        html!("<span class=\"{}\">{}</span>", class, number)
    };
    let of_colour = |times: u8| {
        list(printed.iter().filter(|printed| printed.times == times).map(|printed| printed.number))
    };
    let says = if deck.system() == System::Ternary {
        words::two_colour_card_says(of_colour(1), of_colour(2))
    } else {
        words::card_says(of_colour(1))
    };
    let across = (1_usize..).find(|across| across * across >= printed.len()).unwrap_or(1).max(3);
    let numbers: Html = printed.iter().map(number).collect();
    html!(
        "<div class=\"number-card\" style=\"--across:{}\" translate=\"no\" role=\"img\" aria-label=\"{}\">{}</div>",
        across,
        says,
        numbers
    )
}

/// A whole deck, to print and cut out.
pub fn cut_outs(deck: Deck) -> Html {
    let cards: Html = (0..deck.cards()).map(|index| card(deck, index, None)).collect();
    html!("<div class=\"deck{}\">{}</div>", if deck.largest() > 99 { " crowded" } else { "" }, cards)
}

/// The five cards with the spectator's answer under each. If `explained`, each yes has its first number marked.
pub fn answered(answers: &[u8], explained: bool) -> Html {
    let with_answer = |(index, &answer): (usize, &u8)| {
        let marked = (explained && answer == 1).then(|| (CLASSIC.worth(index), "magic"));
        let class = if answer == 1 { "yes" } else { "no" };
        html!(
            "<li class=\"{}\">{}<p>{}</p></li>",
            class,
            card(CLASSIC, index, marked),
            common::answer(answer == 1)
        )
    };
    html!("<ul class=\"answered\">{}</ul>", answers.iter().enumerate().map(with_answer).collect::<Html>())
}

/// The first numbers that make `number`, biggest first.
pub fn worths(number: u32) -> Vec<u32> {
    let used = CLASSIC.split(number).into_iter().enumerate().rev().filter(|&(_, times)| times == 1);
    used.map(|(card, _)| CLASSIC.worth(card)).collect()
}

/// The same, to be added: `16 + 2 + 1`.
pub fn parts(number: u32) -> Html {
    if number == 0 { html!("0") } else { joined(worths(number), " + ") }
}

pub fn sum(number: u32) -> Html {
    if number.count_ones() < 2 { parts(number) } else { html!("{} = {}", parts(number), number) }
}

/// All five digits: `10011`.
pub fn in_binary(number: u32) -> Html {
    CLASSIC.split(number).into_iter().rev().map(|digit| html!("{}", digit)).collect()
}

/// Blocks of 16, 8, 4, 2 and 1 laid end to end, against a length that they should fill.
pub fn blocks(wanted: u32, built: u32) -> Html {
    const UNIT: i32 = 10;
    let mut svg = Svg::default();
    svg.label("", (0, 13), words::wanted(wanted));
    for step in 0..wanted as i32 {
        svg.circle("s-knot", (7 + UNIT * step, 27), 4);
    }
    let mut x = 2;
    for worth in worths(built) {
        let length = UNIT * worth as i32;
        svg.rect("s-magic", (x + 1, 38), (length - 2, 28));
        svg.numeral("t-brass", (x + length / 2, 52), if worth == 1 { 11 } else { 16 }, worth);
        x += length;
    }
    svg.line("l-secret", (2 + UNIT * wanted as i32, 20), (2 + UNIT * wanted as i32, 72));
    svg.label("strong", (0, 88), sum(built));
    svg.finish_at((WIDTH, 94), words::blocks_says(sum(built), wanted))
}

/// A thought that holds a secret number, over the five cards.
pub fn opening() -> Html {
    let mut svg = Svg::default();
    for (at, radius) in [((108, 132), 6), ((124, 112), 10)] {
        svg.circle("s-secret", at, radius);
    }
    svg.disc((180, 58), 54, "?");
    for card in 0..CLASSIC.cards() as i32 {
        svg.add(html!("<g transform=\"rotate({} 164 520)\">", 10 * (card - 2)));
        svg.rounded("s-start edged", (134, 158), (60, 60), 4);
        (0..9).for_each(|spot| svg.rect("s-back thin", (141 + spot % 3 * 17, 166 + spot / 3 * 17), (12, 9)));
        svg.add(html!("</g>"));
    }
    svg.finish(250, words::opening_says())
}
