//! Show me one first: a twin of the question in play, worked through. It is never marked, so it costs nothing.

use leptos::prelude::untrack;

use super::attempt::Unmarked;
use super::{Ask, Attempt};
use crate::engine::question::DRAWN_SEEDS;
use crate::lesson::words;
use crate::ui::controls::button::button;
use crate::ui::markup::html::{Html, html};
use crate::ui::runtime::action::Act;
use crate::ui::runtime::saved::privately;
use crate::ui::runtime::view::{View, group, markup, only_to_look_at, views};

/// A question of the same kind and grade that asks something else, answered if its board can show that.
/// Its seed is past those that are drawn for a student.
fn twin(attempt: Attempt) -> Ask {
    let (kind, seeds) = (attempt.kind, DRAWN_SEEDS.end..DRAWN_SEEDS.end + 50);
    let is_a_twin = |&seed: &u32| {
        kind.grade(seed) == kind.grade(attempt.seed()) && (kind.gist)(seed) != (kind.gist)(attempt.seed())
    };
    let seed = seeds.clone().find(is_a_twin).unwrap_or(seeds.start);
    let twin = privately(|| kind.ask(seed, Attempt::new(attempt.kinds, kind, seed, &Unmarked)));
    untrack(|| twin.solve());
    twin
}

/// The working is its three hints, in order. `close` goes back to the student's own question.
pub fn view(attempt: Attempt, close: impl Act) -> View {
    let twin = twin(attempt);
    let head =
        html!("<p class=\"label\">{}</p><h2>{}</h2><p>{}</p>", words::an_example(), twin.title, twin.brief);
    let working: Html = twin.hints.iter().map(|hint| html!("<li>{}</li>", hint)).collect();
    let asking = views![markup("ask", head), only_to_look_at("board", (twin.board)())];
    let helping = views![
        markup("hints worked-through", html!("<ol>{}</ol>", working)),
        group("actions", views![button(words::my_turn(), close).primary()])
    ];
    group("question example", views![None::<View>, group("asking", asking), group("helping", helping)])
}
