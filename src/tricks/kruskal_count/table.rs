//! The cards on the table, with paths and counts marked on them.

use super::words;
use crate::engine::kruskal_count::{STARTS, Spread};
use crate::lesson::prelude::*;
use crate::lesson::words as common;
use crate::props::cards::small_face;
use crate::ui::runtime::view::{ordered_list, styled_group};

/// What is marked on the cards.
#[derive(Clone, Copy, Default)]
pub struct Marks<'a> {
    /// The magician's places.
    pub mine: &'a [usize],
    /// The spectator's places.
    pub theirs: &'a [usize],
    /// The place whose hop is counted out, card by card.
    pub counting: Option<usize>,
}

impl Marks<'_> {
    /// One card, with words that say where it lies and whether the magician's path is on it.
    pub fn card(self, spread: &Spread, place: usize) -> Html {
        let (card, is_mine, is_theirs) =
            (spread.cards()[place], self.mine.contains(&place), self.theirs.contains(&place));
        let count = self.counting.filter(|&from| from < place && place - from <= spread.worth(from));
        let says = match (is_mine, is_theirs) {
            (false, false) => words::card_at,
            (false, true) => words::spectators_card_at,
            (true, false) => words::magicians_card_at,
            (true, true) => words::shared_card_at,
        };
        html!(
            "<span class=\"hop-card{}{}\">{}{}</span><span class=\"sr\">{}</span>",
            if is_mine { " hop-mine" } else { "" },
            if is_theirs { " hop-theirs" } else { "" },
            small_face(card),
            count
                .map(|from| html!("<i aria-hidden=\"true\" style=\"--turn:{0}\">{0}</i>", place - from))
                .unwrap_or_default(),
            says(place + 1, common::card(card)),
        )
    }

    /// In rows of `across`.
    fn in_rows(self, spread: &Spread, across: usize) -> Html {
        let cards: Html =
            (0..spread.cards().len()).map(|place| html!("<li>{}</li>", self.card(spread, place))).collect();
        html!(
            "<div><ol class=\"hop-spread\" role=\"list\" aria-label=\"{}\" style=\"--across:{}\">{}</ol></div>",
            words::in_rows_of(across),
            across,
            cards
        )
    }

    /// The same, as a picture on its own.
    pub fn still(self, spread: &Spread, across: usize) -> Html {
        html!("<div class=\"hop-table\">{}</div>", self.in_rows(spread, across))
    }

    /// In rows of ten, where a change redraws only the cards that it touches. Those after the first `dealt` are gaps.
    pub fn live(self, spread: &Spread, dealt: usize) -> View {
        let card = |place| if place < dealt { self.card(spread, place) } else { Html::default() };
        let cards = (0..spread.cards().len()).map(card).collect();
        group("", views![ordered_list("hop-spread", words::in_rows_of(STARTS), cards)])
    }

    /// In rows of ten, with the top row numbered. Each of its cards tells `pick` its number.
    pub fn offering_starts(
        self,
        spread: &Spread,
        pick: impl Fn(usize) + Copy + Send + Sync + 'static,
    ) -> View {
        let card = |place: usize| match place < STARTS {
            true => button(self.card(spread, place), move || pick(place + 1)).class("hop-pick").shown(),
            false => markup("", self.card(spread, place)),
        };
        let numbers: Html = (1..=STARTS).map(|number| html!("<span>{}</span>", number)).collect();
        let numbers = markup("", html!("<div class=\"hop-numbers\" aria-hidden=\"true\">{}</div>", numbers));
        group("hop-table", views![numbers, pressable(spread, STARTS, card)])
    }
}

/// The magician's path and the spectator's, with the key to their colours.
pub fn two_paths(spread: &Spread, mine: &[usize], theirs: &[usize]) -> Html {
    html!(
        "<div class=\"hop-table hop-faded\">{}<ul class=\"key hop-corner\"><li><span class=\"magic\"></span>{}</li>\
         <li><span class=\"secret\"></span>{}</li></ul></div>",
        Marks { mine, theirs, counting: None }.in_rows(spread, STARTS),
        words::magician_key(),
        words::spectator_key(),
    )
}

/// Cards in rows of `across`, of which `card` can make any a button.
pub fn pressable(spread: &Spread, across: usize, card: impl Fn(usize) -> View) -> View {
    let cards = (0..spread.cards().len()).map(card).collect();
    let cards = styled_group("hop-spread", html!("--across:{}", across), cards);
    named_group("", words::in_rows_of(across), views![cards])
}
