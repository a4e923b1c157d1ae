//! Class mode: where each start led, in the deck that the room has just used.

use super::words;
use crate::engine::kruskal_count::{CLASSIC, STARTS, Spread, magician};
use crate::lesson::prelude::*;
use crate::props::cards::named_face;
use crate::props::crowd::wall;

/// The last deal whose envelope was opened, even if the volunteer denied the card.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct OpenedDeal(pub Option<u32>);
declare_state!(OpenedDeal, "opened-deal");

pub fn ends() -> Html {
    let Some(deal) = trick_state::<OpenedDeal>().get().0 else {
        return html!("<p>{}</p>", words::show_first());
    };
    let spread = Spread::shuffled(deal, CLASSIC);
    let end = |start: usize| {
        let end = spread.end(start);
        let escaped = if end == magician::predict(&spread) { "" } else { " hop-free" };
        (start + 1, html!("<i class=\"hop-end{}\">{}</i>", escaped, named_face(spread.cards()[end])))
    };
    html!("{}<p class=\"hop-verdict\">{}</p>", wall((0..STARTS).map(end)), words::fates(&spread))
}
