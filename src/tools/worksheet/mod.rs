//! A homework set on paper: several versions, and a separate key.

mod words;

use leptos::prelude::untrack;

use super::homework::set::{self, Drawn, Seeds};
use super::{Tool, tool};
use crate::engine::homework::{self, Homework};
use crate::lesson::challenge::PrintedQuestion;
use crate::lesson::parts::Part::Figure;
use crate::lesson::prelude::*;
use crate::lesson::words as common;
use crate::ui::runtime::view::only_to_look_at;

pub const TOOL: Tool = Tool {
    layout: "challenge",
    sheets: &["school", "sample"],
    sets_questions: true,
    ..tool!(
        worksheet,
        "Worksheet",
        "A homework set on paper, with a worked answer key.",
        &[
            ("controls", Figure(controls)),
            ("sheets", Figure(|| pages(false))),
            ("keys", Figure(|| pages(true))),
        ]
    )
};

const VERSIONS: [&str; homework::VERSIONS as usize] = ["A", "B", "C", "D"];

/// One less than how many there are.
#[derive(Clone, Copy, Default)]
struct Versions(usize);
declare_state!(Versions, "versions", unsaved);

fn controls() -> View {
    let versions = trick_state::<Versions>();
    live(move || match set::read(&env().fragment()) {
        _ if env().fragment().is_empty() => text("", words::needs_a_set()),
        Err(problem) => {
            markup("problem", html!("<p role=\"alert\">{} {}</p>", words::cannot_open(), problem))
        }
        Ok(set) => {
            let options = (1..=VERSIONS.len()).map(|count| html!("{}", count)).collect();
            let printing = views![
                button(words::print_sheets(), || env().print("sheets")).icon("print").main(),
                button(words::print_keys(), || env().print("keys")).icon("print"),
            ];
            let choosing =
                choice("versions", words::versions(), options, Some(versions.get().0), move |count| {
                    versions.set(Versions(count))
                });
            group(
                "stack radio-row",
                views![
                    choosing,
                    repeats(&set, versions.get().0),
                    group("actions", printing),
                    text("note", words::version_a(set.to_string()))
                ],
            )
        }
    })
}

/// Says so, if a question comes twice in the versions up to `last`.
fn repeats(set: &Homework, last: usize) -> Option<View> {
    let (seeds, mut asked) = (Seeds::get(), Vec::new());
    for (version, question) in
        (0..=last as u32).flat_map(|version| (0..set.count()).map(move |at| (version, at)))
    {
        let Drawn { kind, seed, .. } = seeds.draw(set, question, version).ok()?;
        let asking = (set.topic_of(question), (kind.gist)(seed));
        if asked.contains(&asking) {
            let topic = set::topic_name(asking.0);
            return Some(text(
                "note",
                if set.is_unique() { words::too_few(topic) } else { words::repeated(topic) },
            ));
        }
        asked.push(asking);
    }
    None
}

/// Version A is variant 0, which is what a link that is the same for everyone asks.
fn pages(is_key: bool) -> View {
    let (seeds, versions) = (Seeds::get(), trick_state::<Versions>());
    live(move || {
        let Ok(set) = set::read(&env().fragment()) else { return group("", Vec::new()) };
        let pages: Result<Vec<View>, View> =
            (0..=versions.get().0).map(|version| page(seeds, &set, version, is_key)).collect();
        pages.map_or_else(|instead| instead, |pages| group("", pages))
    })
}

fn page(seeds: Seeds, set: &Homework, version: usize, is_key: bool) -> Result<View, View> {
    // Every trick is sent for before any is waited for.
    let drawn: Vec<Result<Drawn, View>> =
        (0..set.count()).map(|question| seeds.draw(set, question, version as u32)).collect();
    let drawn: Vec<Drawn> = drawn.into_iter().collect::<Result<_, _>>()?;
    let question = |(index, Drawn { slug, kinds, kind, seed }): (usize, Drawn)| {
        let PrintedQuestion { title, brief, board, answer } =
            untrack(|| PrintedQuestion::of(kinds, kind, seed, false));
        let (topic, words) = (set::topic_name(set.topic_of(index)), if is_key { answer } else { brief });
        // School questions are headed by their grade, since the trick's name would mean nothing on a topic's exercise.
        let topic = kind.grade(seed).map_or(topic, common::grade);
        let head = markup(
            "",
            html!("<p class=\"label\">{}</p><h4>{}. {}</h4><p>{}</p>", topic, index + 1, title, words),
        );
        let board = (!is_key).then(|| only_to_look_at("board", board));
        group("problem-set", views![set::styled_by(slug, group("", views![head, board]))])
    };
    let (name, foot) = if is_key {
        (words::key_to(VERSIONS[version]), Html::default())
    } else {
        (words::version(VERSIONS[version]), words::how_to_answer())
    };
    let head = html!("<h3>{}</h3><p class=\"label\">{}</p><p>{}</p>", set::title(set), name, foot);
    Ok(group(
        "sheet",
        views![
            markup("sheet-head", head),
            group("problems", drawn.into_iter().enumerate().map(question).collect())
        ],
    ))
}
