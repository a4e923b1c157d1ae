//! What becomes of a trick: named, kept on the device, sent to a friend, or printed.

use leptos::prelude::untrack;

use super::draft::{PROGRESS_KEY, draft};
use super::findings::findings;
use super::{claimed, lines, verdict, words};
use crate::engine::workshop::{LONGEST_TITLE, Link, Secret, Verdict};
use crate::lesson::prelude::*;
use crate::platform::address;
use crate::tools::share::copy_box;
use crate::tools::words::no_link_to_a_file;

pub fn title(link: &Link) -> Html {
    if link.title.trim().is_empty() { words::untitled() } else { html!("<bdi>{}</bdi>", link.title) }
}

pub fn figure() -> View {
    let entry = Entry::new("title");
    effect(move || {
        let title = draft().link().title;
        untrack(|| (title != entry.text() && entry.complaint().is_none()).then(|| entry.set(title)));
    });
    let rename = move || match entry.too_long(LONGEST_TITLE) {
        Some(problem) => entry.complain(problem),
        None => _ = draft().change_by(Some("title"), Ok(Link { title: entry.text(), ..draft().link() })),
    };
    let thrown_away = Signal::new(Vec::new());
    live(move || {
        let link = draft().link();
        if link.performs {
            return group("", Vec::new());
        }
        let holds = findings().get().holds();
        let code = holds.then(claimed::fetch).and_then(Result::ok);
        // Until the code is here, the claim says so.
        let waiting = || views![(!holds).then(|| text("note", words::when_it_holds()))];
        let sending = code.map_or_else(waiting, |code| (code.sending)(&link));
        let print = code.map(|_| button(words::print(), || env().print("write-up")).icon("print"));
        let content = views![
            entry.edited_text_field(words::its_name(), rename),
            group("stack", sending),
            group(
                "actions",
                views![
                    button(words::keep(), || keep(&draft().link().to_string(), &draft().get().goal))
                        .icon("plus"),
                    print
                ]
            ),
            kept_tricks(thrown_away),
        ];
        group("stack", content)
    })
}

/// For a trick that holds.
pub fn sending(link: &Link) -> Vec<View> {
    let show = link.sealed();
    let address = address::for_others(&format!("workshop.html#{show}"));
    views![
        markup("", html!("<a class=\"btn main\" href=\"#{}\">{}</a>", show, words::perform_it())),
        address.map_or_else(
            || text("note", no_link_to_a_file()),
            |address| copy_box("friend", words::link_for_a_friend(), words::copy_the_link(), address)
        ),
    ]
}

/// A trick is kept under its own link, with its goal.
fn keep(link: &str, goal: &str) {
    let is_saved = env().change_progress(&|progress| progress.of_mut(PROGRESS_KEY).add_item(link, goal));
    env().narrate(if is_saved { words::kept() } else { words::kept_for_now() });
}

/// `thrown_away` holds each trick's link and goal, for as long as the page is open.
fn kept_tricks(thrown_away: Signal<Vec<(String, String)>>) -> View {
    let entry = |(key, goal): (String, String)| {
        let (link, its_goal): (Link, _) = (key.parse().ok()?, goal.clone());
        let name = title(&link);
        let label = words::kept_trick(
            &name,
            link.script.steps().len(),
            link.claim.map_or_else(words::draft, words::claim),
        );
        let remove = move || {
            env().change_progress(&|progress| progress.of_mut(PROGRESS_KEY).throw_away(&key));
            thrown_away.update(|all| all.push((key.clone(), goal.clone())));
            env().narrate(words::thrown_away());
        };
        let open =
            button(label, move || draft().start_on(link.clone(), its_goal.clone())).class("kept-trick");
        Some(group("entry", views![open, button(words::throw_away(name), remove).icon_only("cross")]))
    };
    let put_back = |(key, goal): (String, String)| {
        let label = words::put_it_back(title(&key.parse().ok()?));
        let press = move || {
            keep(&key, &goal);
            thrown_away.update(|all| all.retain(|(other, _)| *other != key));
        };
        Some(button(label, press).icon("back").quiet().shown())
    };
    let tricks: Vec<View> =
        env().progress().of(PROGRESS_KEY).saved_items.into_iter().rev().filter_map(entry).collect();
    let content = views![
        (!tricks.is_empty()).then(|| text("label legend", words::your_tricks())),
        named_group("", words::your_tricks(), tricks),
        group("", thrown_away.get().into_iter().filter_map(put_back).collect()),
    ];
    group("", content)
}

/// It shows only in print.
pub fn write_up() -> View {
    live(|| {
        let link = draft().link();
        let verdict = findings().get().verdict.filter(|verdict| verdict.holds() && !link.performs);
        let page = verdict.and_then(|verdict| Some((claimed::fetch().ok()?.written_up)(&link, &verdict)));
        page.map_or_else(|| markup("", Html::default()), |page| markup("stack", page))
    })
}

/// The method, the reason and two worked tests.
pub fn written_up(link: &Link, verdict: &Verdict) -> Html {
    let steps: Html = (0..link.script.steps().len())
        .map(|line| html!("<li>{}</li>", words::step(&link.script, line)))
        .collect();
    let ends = |end: fn(Secret) -> i128| link.script.secrets().into_iter().map(end).collect::<Vec<i128>>();
    let tried = draft().get().input();
    let other = Some(ends(|secret| secret.extremes().1)).filter(|greatest| *greatest != tried);
    let tests = [tried, other.unwrap_or_else(|| ends(|secret| secret.extremes().0))];
    html!(
        "<h2>{}</h2><h3>{}</h3><ol>{}</ol><p>{}</p><h3>{}</h3><p>{}</p>{}<h3>{}</h3>{}",
        title(link),
        words::the_method(),
        steps,
        link.claim.map(words::claim).map(words::ending).unwrap_or_default(),
        words::the_reason(),
        verdict::sentences(link, verdict).1,
        verdict::evidence(link, verdict),
        words::two_tests(),
        lines::worked(&link.script, &tests, false),
    )
}
