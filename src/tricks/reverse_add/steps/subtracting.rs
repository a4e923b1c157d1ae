//! The steps about the first sum, which always gives a multiple of 99.

use super::super::why::retold;
use super::{apart, row, words};
use crate::engine::digits::Digits;
use crate::engine::reverse_add::{WIDTH, Working, formula};
use crate::lesson::path::{Blank, Scene, Task, Turn};
use crate::lesson::prelude::*;
use crate::props::paper::written;

/// Draws a subtraction with its ones at `x`, from `y` down, and gives it in words.
fn subtraction(
    svg: &mut Svg,
    working: &Working,
    (x, y): (i32, i32),
    pitch: i32,
    marked: Option<(usize, &'static str)>,
) -> Html {
    let ((larger, smaller), drop) = (working.pair(), pitch.min(44) + 4);
    let class = |column| marked.filter(|&(marked, _)| marked == column).map_or("", |(_, class)| class);
    row(svg, &larger, (x, y), pitch, |_| "t-secret");
    row(svg, &smaller, (x, y + drop), pitch, |_| "t-secret");
    svg.numeral("", (x - pitch * 21 / 8, y + drop), pitch * 2 / 3, "−");
    svg.line("l-ink", (x - pitch * 5 / 2, y + drop * 8 / 5), (x + pitch / 2, y + drop * 8 / 5));
    row(svg, &working.gap.answer, (x, y + drop * 12 / 5), pitch, class);
    words::subtraction_says(written(&larger), written(&smaller), written(&working.gap.answer))
}

/// The student's own number, then others whose differences are all unlike.
fn offered() -> Vec<u32> {
    let gap = |start: u32| Working::from(start).gap.answer.value();
    let own = retold().start.value();
    [own]
        .into_iter()
        .chain([851, 913, 623, 165].into_iter().filter(|&other| gap(other) != gap(own)))
        .take(4)
        .collect()
}

pub fn three_numbers(turn: Turn) -> Task {
    const TRIES: usize = 3;
    let (tried, column) = (saved(Vec::<u32>::new()), saved(0_usize));
    let gaps = move || tried.get().into_iter().map(|start| Working::from(start).gap.answer);
    let work = move |start: u32| {
        tried.update(|tried| tried.push(start));
        let gap = written(&Working::from(start).gap.answer);
        turn.go_on(if tried.get().len() < TRIES { words::try_another(gap) } else { words::what_is_shared() });
    };
    let point = move |at: usize| {
        column.set(at);
        let digits: Vec<u8> = gaps().map(|gap| gap.column(at)).collect();
        if digits.iter().all(|&digit| digit == digits[0]) {
            turn.finish()
        } else {
            turn.miss(words::not_shared(list(digits)))
        }
    };
    let picture = move || {
        let (mut scene, tried, mut says) = (Scene::new(turn), tried.get(), Html::default());
        for slot in 0..TRIES {
            let x = 90 + 110 * slot as i32;
            scene.face(if slot < tried.len() { "s-panel" } else { "s-wanted" }, (x - 36, 76), (108, 148));
            let Some(&start) = tried.get(slot) else { continue };
            let working = Working::from(start);
            for at in (0..WIDTH).filter(|_| tried.len() == TRIES) {
                let centre = (x - 2 - 30 * at as i32, 112);
                let is_marked = at == column.get() && (turn.is_done() || turn.has_missed());
                if !turn.is_done() || is_marked {
                    scene.face(if turn.is_done() { "s-magic" } else { "s-key" }, centre, (28, 44));
                }
                let name =
                    words::digit_of(written(&working.gap.answer), WIDTH - at, working.gap.answer.column(at));
                scene.spot(centre, (30, 56), name, move || point(at));
            }
            let marked = (turn.is_done() || turn.has_missed())
                .then(|| (column.get(), if turn.is_done() { "t-brass" } else { "t-slip" }));
            says.push(subtraction(&mut scene, &working, (x - 2, 30), 30, marked));
        }
        for (index, start) in
            (0..).zip(offered()).filter(|(_, start)| tried.len() < TRIES && !tried.contains(start))
        {
            scene.key((41 + 82 * index, 196), (76, 52), written(&Digits::decimal(start, WIDTH)), move || {
                work(start)
            });
        }
        scene.finish(
            if tried.len() < TRIES { 226 } else { 154 },
            if tried.is_empty() { words::three_spaces() } else { says },
        )
    };
    let solve = move || {
        let others = offered().into_iter().filter(|start| !tried.get().contains(start));
        tried.set(tried.get().into_iter().chain(others).take(TRIES).collect());
        column.set(1);
    };
    Task::new(picture, solve)
}

pub fn turn_the_middle(turn: Turn) -> Task {
    const ENOUGH: u8 = 3;
    let larger = retold().pair().0;
    let ((first, last), start) = (larger.ends(), larger.column(1));
    let (has_guessed, turns, middle) = (saved(false), saved(0_u8), saved(start));
    let working = move || Working::new(Digits::written(10, &[first, middle.get(), last]));
    let gap = move || written(&working().gap.answer);
    let turn_by = move |by: u8| {
        middle.update(|middle| *middle = (*middle + by) % 10);
        turns.update(|turns| *turns = turns.saturating_add(1));
    };
    let guess = move |changes: bool| {
        has_guessed.set(true);
        turn.go_on(words::test_your_guess());
        if changes {
            turn_by(1);
            turn.miss(words::it_did_not_change(middle.get(), gap()));
        }
    };
    let press = move |by: u8| {
        turn_by(by);
        match turns.get() {
            _ if turn.is_done() => env().narrate(words::still(middle.get(), gap())),
            ENOUGH.. => turn.finish(),
            _ => turn.go_on(words::turn_it_again(middle.get(), gap())),
        }
    };
    let picture = move || {
        let mut scene =
            if has_guessed.get() { Scene::new(turn).repeating().staying_open() } else { Scene::new(turn) };
        scene.face("s-secret thin", (170, 56), (48, 100));
        let says = subtraction(&mut scene, &working(), (222, 32), 52, None);
        if has_guessed.get() {
            scene.key((86, 208), (148, 50), words::one_less(), move || press(9));
            scene.key((242, 208), (148, 50), words::one_more(), move || press(1));
        } else {
            scene.key((86, 208), (148, 50), words::it_changes(), move || guess(true));
            scene.key((242, 208), (148, 50), words::it_stays(), move || guess(false));
        }
        scene.finish(236, says)
    };
    let solve = move || {
        has_guessed.set(true);
        middle.set((start + ENOUGH) % 10);
    };
    Task::new(picture, solve)
}

/// Hundreds are traded for ones until the ends have changed places.
pub fn swap_the_ends(turn: Turn) -> Task {
    let (larger, smaller) = retold().pair();
    let ((first, last), middle) = (larger.ends(), larger.column(1));
    let (start, wanted, each) = (larger.value(), smaller.value(), formula::gap(1, 0));
    let (trades, is_swapped, blank) = (saved(0_u8), saved(false), Blank::new(turn));
    let now = move || Digits::written(10, &[first - trades.get(), middle, last + trades.get()]);
    let trade = move |next: Option<u8>| match next.filter(|&next| next <= first.min(9 - last)) {
        Some(next) => {
            trades.set(next);
            turn.reopen();
            env().narrate(words::now_it_is(written(&now())));
        }
        None => turn.miss(words::no_more_trades()),
    };
    let check = move || match (is_swapped.get(), trades.get().cmp(&apart())) {
        (false, std::cmp::Ordering::Less) => {
            turn.miss(words::trade_more(written(&now()), written(&Digits::decimal(wanted, WIDTH))))
        }
        (false, std::cmp::Ordering::Greater) => turn.miss(words::trade_back(written(&now()))),
        (false, _) => {
            is_swapped.set(true);
            blank.ask(words::what_does_one_lose());
        }
        (true, _) => match blank.read() {
            Some(lost) if lost == each => turn.finish(),
            Some(100) => turn.miss(words::forgot_the_one()),
            Some(lost) if lost == start - wanted => turn.miss(words::that_is_all_of_them(lost)),
            Some(lost) => turn.miss(words::wrong_loss(start, start - each, lost)),
            None => {}
        },
    };
    let picture = move || {
        let (mut scene, now) = (Scene::new(turn).repeating(), now());
        let is_trading = !is_swapped.get();
        for (x, name, column) in [(80, words::hundreds(), 2), (248, words::ones(), 0)] {
            scene.face(if is_trading { "s-key" } else { "s-panel" }, (x, 76), (156, 148));
            scene.label("mid strong", (x, 142), name);
            for index in 0..i32::from(now.column(column)) {
                let at = (x - 44 + index % 3 * 44, 26 + index / 3 * 41);
                let is_new = column == 0 && index >= last.into();
                let from = if is_new && index + 1 == i32::from(now.column(0)) { (-168, 0) } else { (0, 0) };
                scene.sliding(from, |svg| match column {
                    0 => svg.circle(if is_new { "s-theirs" } else { "s-secret" }, at, 8),
                    _ => {
                        svg.rect("s-secret", (at.0 - 19, at.1 - 18), (38, 36));
                        svg.numeral("t-secret", at, 15, 100);
                    }
                });
            }
        }
        if is_trading {
            scene.spot((80, 76), (156, 148), words::trade_a_hundred(), move || trade(Some(trades.get() + 1)));
            scene.spot((248, 76), (156, 148), words::trade_one_back(), move || {
                trade(trades.get().checked_sub(1))
            });
            scene.label("mid", (164, 174), words::the_number_now());
            row(&mut scene, &now, (200, 202), 36, |column| if column == 1 { "t-soft" } else { "t-secret" });
        } else if turn.is_done() {
            scene.numeral("", (164, 172), 20, html!("{} − {} = {}", start, written(&now), start - wanted));
            for index in 0..i32::from(trades.get()) {
                scene.tile((164 + 18 * (2 * index + 1 - i32::from(trades.get())), 208), 16, each);
            }
        } else {
            scene.numeral("", (112, 192), 20, words::one_trade_loses());
            blank.draw(&mut scene, (262, 192), 96, words::one_trade_loses());
        }
        scene.finish(226, words::blocks_says(now.column(2), now.column(0), written(&now)))
    };
    let solve = move || {
        trades.set(apart());
        is_swapped.set(true);
    };
    Task::new(picture, solve)
        .typed_into(blank, None, check)
        .with_controls(move || if is_swapped.get() { blank.keys(None) } else { group("", Vec::new()) })
}
