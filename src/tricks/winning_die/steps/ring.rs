//! The four dice beat each other in a ring, and many rolls bear it out.

use super::super::pictures::{NAMES, RING, RING_BOX, RING_HEIGHT, draw_ring, draw_share, face};
use super::words;
use crate::engine::rng::Rng;
use crate::engine::winning_die::{DICE, magician};
use crate::lesson::path::{Scene, Series, Task, Turn};
use crate::lesson::prelude::*;

pub fn draw_the_arrows(turn: Turn) -> Task {
    /// The first two have been counted already.
    const BEATEN: [usize; 4] = [3, 2, 1, 0];
    const KNOWN: usize = 2;
    let series =
        Series::new(turn, BEATEN.len() - KNOWN, |place| words::what_beats(NAMES[BEATEN[KNOWN + place]]));
    let theirs = move || BEATEN[KNOWN + series.now()];
    let tap = move |mine: usize| match mine == magician::reply(theirs()) {
        true => series.go_on(),
        false => {
            turn.miss(words::wins_only(NAMES[mine], DICE[mine].wins_against(DICE[theirs()]), NAMES[theirs()]))
        }
    };
    let picture = move || {
        let mut scene = Scene::new(turn);
        let class = |place: usize| {
            if turn.is_done() {
                "s-card"
            } else if place == theirs() {
                "s-secret"
            } else {
                "s-key"
            }
        };
        let says = draw_ring(&mut scene, class, &BEATEN[..KNOWN + series.found()]);
        for place in (0..DICE.len()).filter(|&place| place != theirs()) {
            scene.spot(RING[place], RING_BOX, words::die(NAMES[place]), move || tap(place));
        }
        scene.finish(RING_HEIGHT, says)
    };
    series.task(picture)
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
struct Tally {
    rolls: u32,
    wins: u32,
    last: Option<[u8; 2]>,
}

impl Tally {
    /// C against D.
    const PLACES: [usize; 2] = [2, 3];

    fn after(self, more: u32, seed: u32) -> Self {
        let mut rng = Rng::new(seed);
        (0..more).fold(self, |so_far, _| {
            let [mine, theirs] = Self::PLACES.map(|place| DICE[place].roll(&mut rng));
            Self {
                rolls: so_far.rolls + 1,
                wins: so_far.wins + u32::from(mine > theirs),
                last: Some([mine, theirs]),
            }
        })
    }
}

pub fn roll_many(turn: Turn) -> Task {
    const ENOUGH: u32 = 300;
    let tally = saved(Tally::default());
    let roll = move |key: usize| {
        tally.set(tally.get().after([1, 100][key], env().seed()));
        let Tally { rolls, wins, .. } = tally.get();
        turn.go_on(if rolls >= ENOUGH { words::which_is_safer() } else { words::so_far(wins, rolls, ENOUGH) })
    };
    let choose =
        move |key: usize| if key == 1 { turn.finish() } else { turn.miss(words::one_roll_is_risky()) };
    let picture = move || {
        let Tally { rolls, wins, last } = tally.get();
        let mut scene = if rolls < ENOUGH { Scene::new(turn).repeating() } else { Scene::new(turn) };
        for (side, x) in [112, 216].into_iter().enumerate() {
            face(
                &mut scene,
                Tally::PLACES[side],
                (x, 32),
                58,
                last.map_or(html!("?"), |roll| html!("{}", roll[side])),
            );
            scene.numeral("", (x + [-48, 48][side], 32), 24, NAMES[Tally::PLACES[side]]);
        }
        draw_share(&mut scene, 72, (wins, rolls), (2, 3), html!("2/3"));
        scene.numeral("", (164, 140), 21, words::tally(wins, rolls));
        match rolls >= ENOUGH {
            true => scene.keys(188, words::MATCH_KEYS, choose),
            false => scene.keys(188, words::ROLL_KEYS, roll),
        }
        scene.finish(if turn.is_done() { 158 } else { 212 }, words::tally_says(wins, rolls))
    };
    // This seed gives a usual run, close to two thirds.
    Task::new(picture, move || tally.set(Tally::default().after(ENOUGH, 2)))
}
