//! Playing cards to cut out.

use super::{Tool, tool};
use crate::engine::cards::{Card, Suit};
use crate::lesson::parts::Part;
use crate::lesson::prelude::*;
use crate::props::cards::face;
use crate::ui::markup::html::sentences;

sentences! {
    print_the_cards() = "Print the cards";
}

pub const TOOL: Tool = Tool {
    layout: "challenge",
    stills: if cfg!(target_arch = "wasm32") { &[] } else { &[("deck", deck)] },
    ..tool!(deck, "Playing cards", "A whole deck to print and cut out.", &[("print", Part::Figure(print))])
};

fn print() -> View {
    button(print_the_cards(), || env().print("props")).icon("print").shown()
}

fn deck() -> Html {
    let cards = Suit::ALL.into_iter().flat_map(|suit| (1..=13).filter_map(move |rank| Card::new(rank, suit)));
    html!("<div class=\"whole-deck\">{}</div>", cards.map(face).collect::<Html>())
}
