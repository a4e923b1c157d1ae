//! Why it works: the squeeze, the fixed point, every case, and the 27-card table failing.

use super::{CARDS, PLAN, pictures, words};
use crate::engine::cards::{Card, Suit};
use crate::engine::cards21::mistakes::from_the_table;
use crate::engine::cards21::{CLASSIC, PLACE, ROUNDS, formula};
use crate::lesson::every_case::EveryCase;
use crate::lesson::piles::show::Followed;
use crate::lesson::prelude::*;
use crate::lesson::words as common;

/// The card that this page follows. One that the student's answers did not lead to is told as an example.
pub static RUN: OwnRun<Followed> = OwnRun::or_example(|| Followed {
    card: const { Card::new(8, Suit::Diamonds).unwrap() },
    start: 19,
    is_own: false,
});

pub fn whose_run() -> Html {
    common::whose_run(RUN.get().is_own)
}

pub fn beginning() -> Html {
    let Followed { card, start, is_own } = RUN.get();
    let card = common::card(card);
    if is_own { words::own_beginning(card, start) } else { words::example_beginning(card, start) }
}

pub fn squeeze() -> View {
    let (start, guess) = (RUN.get().start, Guess::default());
    live(move || {
        let picture =
            pictures::squeeze(CLASSIC, &PLAN[..if guess.is_made() { ROUNDS } else { 1 }], Some(start));
        let below = guess.view(words::squeeze_question(), &["1", "3", "5"], 1, words::squeeze_reason());
        numbered_figure(
            words::squeeze_title(),
            guess.again(),
            views![markup("picture", picture), text("note", words::squeeze_note()), below],
        )
    })
}

/// Where one round sends each place, with one card's hops picked out.
pub fn hops() -> View {
    let start = Dial::new("hop-start", RUN.get().start, (0, CARDS - 1));
    let trail = move || CLASSIC.trails(&[1; ROUNDS + 1]).swap_remove(start.get());
    let outcome = move || words::hops_outcome(list(trail()));
    narrate_changes(outcome);
    live(move || {
        const LINE: i32 = 92;
        let x = |above: usize| (pictures::edge(CARDS, above) + pictures::edge(CARDS, above + 1)) / 2;
        let hop = |from: usize, to: usize| match (x(to) - x(from)).abs() {
            0 => html!("M{} {}c-30-56 30-56 0 0", x(from), LINE),
            span => html!("M{0} {1}C{0} {2} {3} {2} {3} {1}", x(from), LINE, LINE - 20 - span * 4 / 5, x(to)),
        };
        let mut svg = Svg::default();
        for above in 0..CARDS {
            svg.path("l-edge", hop(above, formula::step(CLASSIC, above, 1)));
        }
        let trail = trail();
        trail.windows(2).for_each(|pair| svg.path("l-followed", hop(pair[0], pair[1])));
        for above in 0..CARDS {
            svg.circle(if trail.contains(&above) { "s-theirs" } else { "s-knot" }, (x(above), LINE + 4), 5);
            if above % 5 == 0 && above != PLACE - 1 {
                svg.numeral("t-soft", (x(above), LINE + 28), 15, above);
            }
        }
        svg.tile((x(PLACE - 1), LINE + 28), 15, PLACE - 1);
        let content = views![
            markup("picture", svg.finish(140, words::hops_says())),
            start.view(words::start_with()),
            text("outcome", outcome())
        ];
        numbered_figure(words::hops_title(), None::<View>, content)
    })
}

/// Case `n` follows the card with `n` above it. Its outcome is where the count finds it.
pub static EVERY_CASE: EveryCase = EveryCase {
    title: words::every_case_title,
    cases: CARDS,
    batch: 1,
    act: |card| CLASSIC.follow(card, &PLAN)[ROUNDS].above(card) as u32 + 1,
    picture: |landings| {
        let mut svg = Svg::default();
        for card in 0..CARDS {
            let (x, y) = (22 + 47 * (card % 7) as i32, 14 + 66 * (card / 7) as i32);
            svg.disc((x, y), 13, card + 1);
            match landings.get(card) {
                Some(landing) => svg.tile((x, y + 31), 15, landing),
                None => svg.rect("s-waiting", (x - 15, y + 16), (30, 30)),
            }
        }
        svg.finish(196, words::grid_says(landings.len(), hits(landings)))
    },
    summary: |landings| words::every_case_summary(hits(landings), landings.len(), PLACE),
};

fn hits(landings: &[u32]) -> usize {
    landings.iter().filter(|&&landing| landing as usize == PLACE).count()
}

pub fn table_lab() -> View {
    let place = Dial::new("table-place", PLACE, (1, CARDS));
    let plan = move || from_the_table(place.get()).unwrap_or_default();
    let outcome = move || match &CLASSIC.landings(&plan())[..] {
        [only] if *only == place.get() => words::table_works(place.get(), pictures::spoken(&plan())),
        landings => words::table_fails(place.get(), pictures::spoken(&plan()), common::either(landings)),
    };
    narrate_changes(outcome);
    live(move || {
        let content = views![
            place.view(words::number_called()),
            markup("picture", pictures::squeeze(CLASSIC, &plan(), None)),
            text("outcome", outcome())
        ];
        numbered_figure(words::table_title(), None::<View>, content)
    })
}

/// The places for which the 27-card table happens to serve 21 cards.
pub fn table_successes() -> Html {
    list(
        (1..=CARDS)
            .filter(|&place| from_the_table(place).is_some_and(|plan| CLASSIC.landings(&plan) == [place])),
    )
}
