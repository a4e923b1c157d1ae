//! Playing cards. The larger shapes are in `style/art.svg`, which every page holds.

pub mod words;

use crate::engine::cards::{Card, Suit};
use crate::ui::markup::html::{Html, html};
use crate::ui::markup::svg::Svg;

/// Each suit's outline, 24 units across, drawn from its middle.
const SUITS: [&str; 4] = [
    "m0-10.8a4.9 4.9 0 0 0-3.7 8.1 4.9 4.9 0 1 0 2.7 6.9c-.2 2.8-1 4.8-3 6.8h8c-2-2-2.8-4-3-6.8a4.9 4.9 0 1 0 2.7-6.9 4.9 4.9 0 0 0-3.7-8.1z",
    "m0-11.5q4 6.5 9 11.5-5 5-9 11.5-4-6.5-9-11.5 5-5 9-11.5z",
    "m0 10.5c-2.5-4.5-10.2-9-10.2-14.7a5.3 5.3 0 0 1 10.2-2 5.3 5.3 0 0 1 10.2 2c0 5.7-7.7 10.2-10.2 14.7z",
    "m0-11c-2.5 4-10 8-10 13a4.7 4.7 0 0 0 9 1.9c-.2 3.1-1 5.1-3 7.1h8c-2-2-2.8-4-3-7.1a4.7 4.7 0 0 0 9-1.9c0-5-7.5-9-10-13z",
];

/// A pip centred on each spot. They are one path, since a table of `<use>` elements is slow to style.
pub fn pips(suit: Suit, spots: &[(i32, i32)], size: i32) -> Html {
    let hundredths = |length: i32| length * 2400 / size;
    let pip =
        |&(x, y): &(i32, i32)| html!("M{}e-2 {}e-2{}", hundredths(x), hundredths(y), SUITS[suit as usize]);
    let outline: Html = spots.iter().map(pip).collect();
    html!("<path transform=\"scale({}e-4)\" d=\"{}\"/>", size * 10_000 / 24, outline)
}

type Spots = &'static [(i32, i32)];

/// The pips that appear again upside down, and those that appear once.
fn spots(rank: u8) -> (Spots, Spots) {
    const PAIR: Spots = &[(28, 46), (72, 46)];
    const CENTRE: Spots = &[(50, 72)];
    match rank {
        1 => (&[], CENTRE),
        2 => (&[(50, 47)], &[]),
        3 => (&[(50, 46)], CENTRE),
        4 => (PAIR, &[]),
        5 => (PAIR, CENTRE),
        6 => (PAIR, &[(28, 72), (72, 72)]),
        7 => (PAIR, &[(28, 72), (72, 72), (50, 58)]),
        8 => (&[(28, 46), (72, 46), (50, 58)], &[(28, 72), (72, 72)]),
        9 => (&[(28, 44), (72, 44), (28, 63), (72, 63)], CENTRE),
        10 => (&[(28, 44), (72, 44), (28, 63), (72, 63), (50, 53)], &[]),
        _ => (&[], &[]),
    }
}

pub const RANK_LETTERS: [&str; 13] = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];

fn rank_letter(card: Card) -> &'static str {
    RANK_LETTERS[usize::from(card.rank()) - 1]
}

/// A face-up card. Only its index enters the top 32 of its 144 units, so overlapped cards read cleanly.
pub fn face(card: Card) -> Html {
    let shift = if card.rank() == 10 { 4 } else { 0 };
    let rank = html!("<text x=\"{}\" y=\"25\">{}</text>", 18 + shift, rank_letter(card));
    full_face(card, html!("{}{}", rank, pips(card.suit(), &[(41 + 2 * shift, 16)], 20)), "")
}

/// An odd number of cards, fanned. `None` is face down.
pub fn fan(cards: &[Option<Card>]) -> Html {
    let card = |(place, card): (i32, &Option<Card>)| {
        html!("<div style=\"--place:{}\">{}</div>", place, card.map_or_else(back, fanned_face))
    };
    html!("<div class=\"fan\">{}</div>", (-(cards.len() as i32) / 2..).zip(cards).map(card).collect::<Html>())
}

/// A card with its index down the left edge.
fn fanned_face(card: Card) -> Html {
    let index =
        html!("<text x=\"14\" y=\"24\">{}</text>{}", rank_letter(card), pips(card.suit(), &[(14, 36)], 14));
    full_face(card, index, "fanned")
}

fn full_face(card: Card, index: Html, body_class: &str) -> Html {
    let size = match card.rank() {
        1 => 50,
        9 | 10 => 18,
        _ => 20,
    };
    let draw = |spots: Spots| if spots.is_empty() { Html::default() } else { pips(card.suit(), spots, size) };
    let twice = |half: Html| html!("{0}<g transform=\"rotate(180 50 72)\">{0}</g>", half);
    let (mirrored, single) = spots(card.rank());
    let body = match card.rank() {
        11.. => html!("<use href=\"#court-{}\"/>", rank_letter(card)),
        _ => html!("{}{}", twice(draw(mirrored)), draw(single)),
    };
    framed(card, "", html!("{}<g class=\"{}\">{}</g>", twice(index), body_class, body))
}

/// A card too small for pips: one large rank over one large suit.
pub fn small_face(card: Card) -> Html {
    let rank = html!("<text x=\"50\" y=\"62\">{}</text>", rank_letter(card));
    framed(card, " small", html!("{}{}", rank, pips(card.suit(), &[(50, 102)], 54)))
}

/// A small card, with its name for a screen reader.
pub fn named_face(card: Card) -> Html {
    html!("{}<span class=\"sr\">{}</span>", small_face(card), words::card(card))
}

fn framed(card: Card, class: &str, content: Html) -> Html {
    html!(
        "<svg class=\"card{}{}\" viewBox=\"0 0 100 144\" data-card=\"{}\" translate=\"no\" aria-hidden=\"true\">\
         <rect class=\"stock\" x=\".4\" y=\".4\" width=\"99.2\" height=\"143.2\" rx=\"7\"/>{}</svg>",
        class,
        if card.suit().is_red() { " red" } else { "" },
        words::card(card),
        content,
    )
}

/// A face-down card, which carries nothing that tells what it is.
pub fn back() -> Html {
    html!("<svg class=\"card\" viewBox=\"0 0 100 144\" aria-hidden=\"true\"><use href=\"#card-back\"/></svg>")
}

/// A card in a picture: its rank over its suit, or beside it if it is wider than it is tall.
pub fn draw_card(svg: &mut Svg, card: Card, class: &str, (x, y): (i32, i32), (width, height): (i32, i32)) {
    svg.rounded(class, (x - width / 2, y - height / 2), (width, height), 4);
    let size = if width > height { height * 3 / 4 } else { width / 2 };
    let (across, down) = if width > height { (size * 3 / 5, 0) } else { (0, size / 2) };
    svg.layer(if card.suit().is_red() { "red-suit" } else { "black-suit" }, |svg| {
        svg.numeral("", (x - across, y - down), size, rank_letter(card));
        svg.add(pips(card.suit(), &[(x + across, y + down)], size * 4 / 5));
    });
}
