//! Counting to 31 on the fingers of one hand.

use std::sync::Arc;

use super::{CARDS, pictures, why, words};
use crate::engine::binary_cards::{CLASSIC, formula};
use crate::lesson::prelude::*;
use crate::ui::controls::hotspots::{Press, clear_button, laid_over, with_hotspots};
use crate::ui::markup::svg::WIDTH;

const HEIGHT: i32 = 226;

pub fn figure() -> View {
    let number = saved(why::RUN.get());
    let outcome = move || words::hand_outcome(pictures::sum(number.get()), pictures::in_binary(number.get()));
    narrate_changes(outcome);
    live(move || {
        let finger = |finger: usize| {
            let label = words::finger(CLASSIC.worth(finger), words::FINGERS[finger]);
            let lift = Arc::new(move || number.update(|number| *number ^= CLASSIC.worth(finger)));
            let (centre, size) = if finger == 0 {
                ((254, 132), (72, 80))
            } else {
                ((239 - 37 * finger as i32, 66), (37, 128))
            };
            laid_over(
                centre,
                size,
                clear_button(label, Press::Switches, lift)
                    .pressed(formula::is_on(number.get(), finger))
                    .shown(),
            )
        };
        let count_on = move || number.update(|number| *number = (*number + 1) % (CLASSIC.largest() + 1));
        let content = views![
            named_group(
                "",
                words::fingers(),
                views![with_hotspots(
                    "touchable",
                    hand(number.get()),
                    (WIDTH, HEIGHT),
                    0,
                    (0..CARDS).rev().map(finger).collect()
                )]
            ),
            text("outcome", outcome()),
            group(
                "actions",
                views![
                    button(words::add_one(), count_on).main().repeats(),
                    button(words::all_down(), move || number.set(0))
                ]
            ),
        ];
        numbered_figure(words::hand_title(), None::<View>, content)
    })
}

/// A left hand flat on a table, so that the thumb is the ones. A lifted finger is blue, and the others are curled up.
fn hand(number: u32) -> Html {
    const TOPS: [i32; CARDS] = [84, 16, 4, 16, 38];
    let mut svg = Svg::default();
    for (finger, top) in TOPS.into_iter().enumerate() {
        let is_up = formula::is_on(number, finger);
        let (x, turn) = if finger == 0 { (192, 48) } else { (222 - 37 * finger as i32, 0) };
        let top = if is_up { top } else { top.max(48) + 30 };
        svg.add(html!("<g transform=\"rotate({} 208 180)\">", turn));
        svg.rounded(
            if is_up { "s-secret" } else { "s-hand" },
            (x, top),
            (34, if finger == 0 { 196 } else { 140 } - top),
            17,
        );
        svg.add(html!("<g transform=\"rotate({} {} {})\">", -turn, x + 17, top + 22));
        svg.numeral(
            if is_up { "t-secret" } else { "t-soft" },
            (x + 17, top + 22),
            if is_up { 20 } else { 14 },
            CLASSIC.worth(finger),
        );
        svg.add(html!("</g></g>"));
    }
    svg.path("s-hand", html!("M74 112v48q0 36 34 50v14h80v-14q31-14 31-50v-48"));
    svg.finish(HEIGHT, words::hand_says(pictures::sum(number)))
}
