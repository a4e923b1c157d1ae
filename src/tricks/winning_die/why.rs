//! Go further: every pair of faces, all round the ring.

use super::pictures::{NAMES, Table};
use super::words;
use crate::engine::winning_die::{DICE, PAIRS, magician};
use crate::lesson::every_case::EveryCase;
use crate::lesson::prelude::*;
use crate::ui::markup::html::joined;

const EACH: usize = PAIRS as usize;

/// The magician's die and the spectator's, in each of the four matches.
fn places(which: usize) -> [usize; 2] {
    let theirs = (which + 1) % DICE.len();
    [magician::reply(theirs), theirs]
}

/// `is_shaded` is given a table, and the two faces of a cell.
fn four_tables(is_shaded: impl Fn(usize, u8, u8) -> bool, says: Html) -> Html {
    let mut svg = Svg::default();
    for which in 0..DICE.len() {
        let corner = (4 + 166 * (which as i32 % 2), 2 + 182 * (which as i32 / 2));
        Table::of(places(which), (corner.0, corner.1 + 20), 22)
            .draw(&mut svg, |mine, theirs| is_shaded(which, mine, theirs));
        let [mine, theirs] = places(which).map(|place| NAMES[place]);
        svg.label("mid strong", (corner.0 + 88, corner.1 + 11), words::against(mine, theirs));
    }
    svg.finish(362, says)
}

pub fn tables() -> Html {
    let wins = |which: usize| {
        let [mine, theirs] = places(which);
        words::wins_over(NAMES[mine], NAMES[theirs], DICE[mine].wins_against(DICE[theirs]))
    };
    four_tables(|_, mine, theirs| mine > theirs, joined((0..DICE.len()).map(wins), " "))
}

/// A case's outcome is 1 if the magician's face is higher.
pub static EVERY_CASE: EveryCase = EveryCase {
    title: words::every_case_title,
    cases: DICE.len() * EACH,
    batch: 6,
    act: |case| {
        let [mine, theirs] = places(case / EACH).map(|place| DICE[place].0);
        (mine[case % EACH / 6] > theirs[case % 6]).into()
    },
    picture: |won| {
        let mut svg = Svg::default();
        for case in 0..DICE.len() * EACH {
            let (x, y) =
                (4 + 82 * (case / EACH) as i32 + 12 * (case % 6) as i32, 22 + 12 * (case % EACH / 6) as i32);
            svg.rect(
                won.get(case).map_or("s-waiting", |&won| if won == 1 { "s-magic" } else { "s-theirs" }),
                (x, y),
                (11, 11),
            );
        }
        for which in 0..DICE.len() {
            svg.label(
                "mid strong",
                (40 + 82 * which as i32, 14),
                words::against(NAMES[places(which)[0]], NAMES[places(which)[1]]),
            );
        }
        svg.finish(96, words::pairs_say(won.len()))
    },
    summary: |won| {
        words::every_case_summary(
            won.chunks(EACH).filter(|table| table.iter().sum::<u32>() == 24).count(),
            DICE.len(),
        )
    },
};
