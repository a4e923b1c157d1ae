//! The steps with a whole deck, about how likely it is that two paths meet.

use super::{Rows, card_name, places, words};
use crate::engine::kruskal_count::odds::caught;
use crate::engine::kruskal_count::{CLASSIC, STARTS, Spread, magician};
use crate::lesson::path::{Picks, Scene, Task, Turn};
use crate::lesson::prelude::*;

/// A shuffle on which just one start escapes.
fn deck() -> Spread {
    let mut decks = (1..).map(|seed| Spread::shuffled(seed, CLASSIC));
    decks.find(|spread| caught(spread) as usize == STARTS - 1).expect("there is always another shuffle")
}

pub fn ten_starts(turn: Turn) -> Task {
    const ROWS: Rows = Rows { across: STARTS, pitch: (32, 40) };
    const GUESSES: [usize; 4] = [1, 3, 5, STARTS - 1];
    const ENOUGH: usize = 3;
    let (has_guessed, tested) = (saved(false), Picks::new(turn));
    let joins = |start: usize| deck().meeting(start, magician::START).is_some();
    let guess = move |index: usize| {
        has_guessed.set(true);
        match GUESSES[index] {
            right if right == STARTS - 1 => turn.go_on(words::test_your_guess()),
            guess => turn.miss(words::more_than_that(guess)),
        }
    };
    let test = move |start: usize| {
        tested.set(tested.all().into_iter().filter(|&other| other != start).chain([start]).collect());
        match tested.count() {
            ENOUGH.. => turn.finish(),
            _ => turn.go_on(if joins(start) {
                words::that_one_joins(start + 1)
            } else {
                words::that_one_escapes(start + 1)
            }),
        }
    };
    let picture = move || {
        let spread = deck();
        let (mine, theirs) =
            (spread.path(magician::START), tested.last().map(|start| spread.path(start)).unwrap_or_default());
        let mut scene = ROWS.scene(turn, &spread, &mine, &theirs).staying_open();
        for start in (0..STARTS).filter(|_| has_guessed.get()) {
            scene.spot(ROWS.centre(start), ROWS.pitch, card_name(&spread, start), move || test(start));
        }
        let joined: Vec<usize> =
            (0..STARTS).filter(|&start| (turn.is_done() || tested.has(start)) && joins(start)).collect();
        if !joined.is_empty() {
            scene.label("end", (324, 216), words::ending_with_me());
            scene.numeral("end t-magic", (324, 232), 17, places(&joined));
        }
        let says = if turn.is_done() {
            words::joined_says(places(&joined))
        } else {
            words::my_path_says(places(&mine))
        };
        scene.finish(242, says)
    };
    Task::new(picture, move || has_guessed.set(true))
        .with_controls(move || pick_one("actions options", words::your_guess(), GUESSES, guess))
        .only_when(move || !has_guessed.get())
}

const GAMES: u32 = 100;

/// Each game has its own shuffle, and the starts take turns.
fn is_won(game: u32) -> bool {
    Spread::shuffled(game + 1, CLASSIC).meeting(game as usize % STARTS, magician::START).is_some()
}

fn won() -> usize {
    (0..GAMES).filter(|&game| is_won(game)).count()
}

pub fn games_won() -> Html {
    html!("{}", won())
}

pub fn hundred_games(turn: Turn) -> Task {
    const ESTIMATES: [usize; 4] = [10, 50, 90, 100];
    let estimate = move |index: usize| match ESTIMATES.iter().min_by_key(|estimate| estimate.abs_diff(won()))
    {
        Some(&nearest) if nearest == ESTIMATES[index] => turn.finish(),
        _ => turn.miss(words::look_at_the_games(ESTIMATES[index])),
    };
    let picture = move || {
        let (mut scene, is_played) = (Scene::new(turn), turn.is_done() || turn.has_missed());
        for game in 0..GAMES {
            let at = (19 + 19 * (game % 10) as i32, 10 + 19 * (game / 10) as i32);
            match is_played.then(|| is_won(game)) {
                Some(true) => scene.face("s-magic", at, (16, 16)),
                Some(false) => scene.circle("s-theirs", at, 7),
                None => scene.face("s-waiting", at, (16, 16)),
            }
        }
        scene.face("s-magic", (228, 76), (16, 16));
        scene.label("strong", (244, 81), words::i_win());
        scene.circle("s-theirs", (228, 110), 7);
        scene.label("strong", (244, 115), words::you_win());
        scene.keys(224, ESTIMATES, estimate);
        scene.finish(
            if turn.is_done() { 192 } else { 248 },
            if is_played { words::games_says(won(), GAMES) } else { words::unplayed_says(GAMES) },
        )
    };
    Task::new(picture, || ())
}
