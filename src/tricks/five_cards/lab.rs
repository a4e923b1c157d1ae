//! Under Go further: how big a deck could any code serve?

use super::words;
use crate::engine::five_cards::formula::{choose, largest_deck, layouts};
use crate::lesson::prelude::*;
use crate::lesson::words::grouped;

pub fn figure() -> View {
    let (deck, size) = (Dial::new("deck", 52, (5, 200)), Dial::new("hand", 5, (3, 5)));
    let counts = move || {
        let (deck, size) = (deck.get() as u32, size.get() as u32);
        (choose(deck, size), layouts(deck, size))
    };
    let outcome = move || {
        let ((hands, rows), limit) = (counts(), largest_deck(size.get() as u32));
        let verdict = match hands.cmp(&rows) {
            std::cmp::Ordering::Less => words::room_to_spare(),
            std::cmp::Ordering::Equal => words::exact_fit(limit),
            std::cmp::Ordering::Greater => words::too_many_hands(limit),
        };
        html!("{} {}", words::counts(hands, rows), verdict)
    };
    narrate_changes(outcome);
    live(move || {
        let ((hands, rows), mut svg) = (counts(), Svg::default());
        let length = |count: u32| 1 + (u64::from(count) * 324 / u64::from(hands.max(rows))) as i32;
        svg.label("strong t-secret", (1, 12), words::hands_bar(hands));
        svg.rounded("s-secret", (1, 19), (length(hands), 22), 11);
        svg.label("strong t-magic", (1, 92), words::rows_bar(grouped(rows)));
        svg.rect("s-magic", (1, 53), (length(rows), 22));
        svg.line(
            if hands > rows { "l-slip" } else { "l-ink" },
            (1 + length(rows), 16),
            (1 + length(rows), 79),
        );
        let content = views![
            markup("picture", svg.finish(98, outcome())),
            text("outcome", outcome()),
            deck.view(words::cards_in_deck()),
            size.view(words::cards_in_hand()),
        ];
        numbered_figure(words::lab_title(), None::<View>, content)
    })
}
