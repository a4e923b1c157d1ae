//! The factors of 1001 are the divisors that can never fail.

use super::super::pictures::{branches, prime, tree_places};
use super::super::why::RUN;
use super::words;
use crate::engine::write_twice::{CLASSIC, DIVISORS, divided, formula};
use crate::lesson::path::{Blank, Picks, Scene, Series, Task, Turn};
use crate::lesson::prelude::*;
use crate::ui::markup::html::joined;

pub fn try_divisors(turn: Turn) -> Task {
    let (multiplier, tried) = (formula::multiplier(CLASSIC), Picks::new(turn));
    let found = move || DIVISORS.into_iter().filter(|&divisor| tried.has(divisor as usize)).count();
    let try_it = move |divisor: u32| {
        if !tried.has(divisor as usize) {
            tried.add(divisor as usize);
        }
        match divided(multiplier, divisor) {
            (_, 0) if found() == DIVISORS.len() => turn.finish(),
            (answer, 0) => {
                turn.go_on(words::goes_exactly(multiplier, divisor, answer, DIVISORS.len() - found()))
            }
            (answer, left) => turn.miss(words::leaves(multiplier, divisor, answer, left)),
        }
    };
    let picture = move || {
        let (mut scene, mut says) = (Scene::new(turn), Vec::new());
        scene.numeral("", (164, 18), 30, html!("{} ÷", multiplier));
        for (place, divisor) in (0..).zip(2..=13_u32) {
            let (at, left) = ((44 + 80 * (place % 4), 76 + 64 * (place / 4)), divided(multiplier, divisor).1);
            let is_tried = tried.has(divisor as usize);
            scene.face(
                if !is_tried {
                    "s-key"
                } else if left == 0 {
                    "s-magic"
                } else {
                    "s-waiting"
                },
                at,
                (72, 56),
            );
            scene.numeral(
                if is_tried && left == 0 { "t-brass" } else { "" },
                (at.0, at.1 - if is_tried { 8 } else { 0 }),
                24,
                divisor,
            );
            if is_tried {
                scene.label(
                    if left == 0 { "mid t-brass" } else { "mid" },
                    (at.0, at.1 + 20),
                    words::left_over(left),
                );
                says.push(html!("{}: {}", divisor, words::left_over(left)));
            }
            scene.spot(at, (76, 60), divisor, move || try_it(divisor));
        }
        scene.finish(236, words::divisors_say(multiplier, joined(says, ". ")))
    };
    Task::new(picture, move || tried.set((2..=13).collect()))
}

pub fn grow_the_tree(turn: Turn) -> Task {
    let (series, blank) = (Series::new(turn, 2, |_| words::split_again()), Blank::new(turn));
    let rest = |level: usize| formula::multiplier(CLASSIC) / DIVISORS[..level].iter().product::<u32>();
    let picture = move || {
        let mut scene = Scene::new(turn);
        scene.numeral("", tree_places(2, 0)[1], 23, rest(0));
        for level in 1..=series.now() + 1 {
            let [left, right] = tree_places(2, level as i32);
            branches(&mut scene, 2, level as i32);
            prime(&mut scene, left, DIVISORS[level - 1]);
            match level {
                _ if level > series.found() => {
                    blank.draw(&mut scene, (right.0, right.1 + 4), 84, words::other_factor())
                }
                1 => scene.numeral("", right, 23, rest(level)),
                _ => prime(&mut scene, right, rest(level)),
            }
        }
        let known = if turn.is_done() { html!("{}", rest(2)) } else { html!("?") };
        scene.finish(140, words::branch_says(rest(series.now()), DIVISORS[series.now()], known))
    };
    series.typed(blank, picture, move |level, given| {
        (given != rest(level + 1))
            .then(|| words::wrong_branch(DIVISORS[level], given, DIVISORS[level] * given, rest(level)))
    })
}

pub fn another_order(turn: Turn) -> Task {
    let (long, order) = (CLASSIC.repeated(RUN.get()), Picks::new(turn));
    let after = move |count: usize| {
        order.all().iter().take(count).fold(long, |number, &gate| divided(number, DIVISORS[gate]).0)
    };
    let divide = move |gate: usize| match order.count() {
        0 if gate == 0 => turn.miss(words::that_is_my_order()),
        _ if order.has(gate) => {}
        count => {
            order.add(gate);
            if count + 1 == DIVISORS.len() {
                turn.finish()
            } else {
                turn.go_on(words::exact_again(after(count + 1)))
            }
        }
    };
    let picture = move || {
        let mut scene = Scene::new(turn);
        for line in 0..=order.count() {
            let y = 20 + 46 * line as i32;
            scene.face("s-secret", (196, y), (150, 38));
            scene.numeral("t-secret", (196, y), 26, after(line));
            if let Some(gate) = line.checked_sub(1).map(|before| order.all()[before]) {
                scene.face("s-magic", (80, y), (66, 34));
                scene.numeral("t-brass", (80, y), 21, html!("÷ {}", DIVISORS[gate]));
            }
        }
        for gate in (0..DIVISORS.len()).filter(|&gate| !order.has(gate)) {
            scene.key((56 + 108 * gate as i32, 210), (100, 48), html!("÷ {}", DIVISORS[gate]), move || {
                divide(gate)
            });
        }
        scene.finish(
            if turn.is_done() { 182 } else { 236 },
            words::lines_say(list((0..=order.count()).map(after))),
        )
    };
    Task::new(picture, move || order.set(vec![2, 0, 1]))
}

pub fn another_divisor(turn: Turn) -> Task {
    const FRIENDS: [u32; 3] = [358, 420, 901];
    const KEYS: [u32; 4] = [2, 14, 49, 77];
    let left = |friend: u32, divisor| divided(CLASSIC.repeated(friend), divisor).1;
    let press = move |key: usize| match FRIENDS.into_iter().find(|&friend| left(friend, KEYS[key]) > 0) {
        Some(friend) => turn.miss_on(key, words::fails_for(KEYS[key], CLASSIC.repeated(friend))),
        None => turn.finish(),
    };
    let picture = move || {
        let (mut scene, mut says) = (Scene::new(turn), Vec::new());
        let divisor = turn.missed().or(turn.is_done().then_some(KEYS.len() - 1)).map(|key| KEYS[key]);
        for (row, friend) in (0..).zip(FRIENDS) {
            let y = 24 + 52 * row;
            scene.face("s-secret", (74, y), (140, 42));
            scene.numeral("t-secret", (74, y), 26, CLASSIC.repeated(friend));
            let outcome = divisor.map(|divisor| {
                let outcome = html!("÷ {}: {}", divisor, words::left_over(left(friend, divisor)));
                scene.numeral(
                    if left(friend, divisor) == 0 { "start" } else { "start t-slip" },
                    (156, y),
                    19,
                    &outcome,
                );
                outcome
            });
            says.push(html!("{} {}", CLASSIC.repeated(friend), outcome.unwrap_or_default()));
        }
        scene.keys(188, KEYS, press);
        scene.finish(if turn.is_done() { 154 } else { 212 }, words::friends_say(joined(says, ". ")))
    };
    Task::new(picture, || ())
}
