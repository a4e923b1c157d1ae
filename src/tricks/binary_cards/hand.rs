//! Counting to 31 on the fingers of one hand.

use super::{CARDS, pictures, why, words};
use crate::engine::binary_cards::{CLASSIC, formula};
use crate::widgets::prelude::*;

pub fn figure() -> View {
    let number = RwSignal::new(why::retold());
    let binary = move || {
        (0..CARDS)
            .rev()
            .map(|finger| html!("{}", u8::from(formula::is_on(number.get(), finger))))
            .collect::<Html>()
    };
    let outcome = move || words::hand_outcome(pictures::sum(number.get()), binary());
    narrate_changes(outcome);
    live(move || {
        let finger = |finger: usize| {
            let label =
                html!("{}<span class=\"sr\">{}</span>", CLASSIC.worth(finger), words::FINGERS[finger]);
            button(label, move || number.update(|number| *number ^= CLASSIC.worth(finger)))
                .pressed(formula::is_on(number.get(), finger))
                .shown()
        };
        let count_on = move || number.update(|number| *number = (*number + 1) % (CLASSIC.largest() + 1));
        let content = views![
            markup("picture", hand(number.get())),
            named_group("actions options fingers", words::fingers(), (0..CARDS).rev().map(finger).collect()),
            text("outcome", outcome()),
            group(
                "actions",
                views![
                    button(words::add_one(), count_on).main().repeats(),
                    button(words::make_a_fist(), move || number.set(0))
                ]
            ),
        ];
        plate(words::hand_title(), None::<View>, content)
    })
}

/// A right hand with its palm towards its owner, so that the thumb is the ones.
fn hand(number: u32) -> Html {
    const LENGTHS: [i32; CARDS] = [70, 88, 98, 88, 68];
    let mut svg = Svg::default();
    let finger = |svg: &mut Svg, finger: usize| {
        let is_up = formula::is_on(number, finger);
        let (x, top) = (222 - 37 * finger as i32, if is_up { 104 - LENGTHS[finger] } else { 84 });
        let (x, top, turn) = match (finger, is_up) {
            (0, true) => (192, 92, 48),
            (0, false) => (192, 116, -52),
            _ => (x, top, 0),
        };
        svg.add(html!("<g transform=\"rotate({} 208 180)\">", turn));
        svg.rounded("s-hand", (x, top), (34, if finger == 0 { 196 - top } else { 138 - top }), 17);
        svg.add(html!("<g transform=\"rotate({} {} {})\">", -turn, x + 17, top + 19));
        match is_up {
            true => svg.disc((x + 17, top + 19), 14, CLASSIC.worth(finger)),
            false => svg.numeral("t-soft", (x + 17, top + 19), 14, CLASSIC.worth(finger)),
        }
        svg.add(html!("</g></g>"));
    };
    (1..CARDS).filter(|&index| formula::is_on(number, index)).for_each(|index| finger(&mut svg, index));
    if formula::is_on(number, 0) {
        finger(&mut svg, 0);
    }
    svg.path("s-hand", html!("M74 106v54q0 36 34 50v14h80v-14q31-14 31-50v-54"));
    (1..CARDS)
        .chain([0])
        .filter(|&index| !formula::is_on(number, index))
        .for_each(|index| finger(&mut svg, index));
    svg.finish(226, words::hand_says(pictures::sum(number)))
}
