//! The layout of every Try it: where we are, one line of patter, the props, and what to do next.

use std::sync::Arc;

use super::art::icon;
use super::button::{Button, button};
use super::desk::desk;
use super::html::{Html, html};
use super::reel::Reel;
use super::view::{Act, Action, Shown, View, group, markup, text, views};
use super::words;

pub struct Stage {
    /// Beats reached, and beats in all.
    pub beats: (usize, usize),
    pub step: Html,
    /// Something public to keep in view, such as the number called.
    pub fact: Html,
    pub patter: Html,
    pub undo: Option<Action>,
    pub scene: View,
    pub controls: Vec<View>,
}

impl Shown for Stage {
    fn shown(self) -> View {
        let status = views![
            text("label step", html!("{}{}", beats(self.beats.0, self.beats.1), self.step)),
            text("label fact", self.fact),
            self.undo.map(|undo| Button::new(words::undo(), undo).icon_only("back")),
        ];
        group(
            "show",
            views![
                group("status", status),
                text("patter serif", self.patter),
                group("scene", views![self.scene]),
                group("controls", self.controls),
            ],
        )
    }
}

/// A row of small bars, filled as far as `reached`.
pub fn beats(reached: usize, all: usize) -> Html {
    let bars: Html =
        (0..all).map(|beat| html!("<i class=\"{}\"></i>", if beat < reached { "on" } else { "" })).collect();
    html!("<span class=\"beats\" aria-hidden=\"true\">{}</span>", bars)
}

/// Stands where the main button will be, and lets a tap anywhere on the stage end the animation.
pub fn skip(reel: Reel) -> Button {
    button(words::skip(), move || reel.skip()).class("btn skip")
}

/// The magician's whole knowledge.
pub fn all_i_was_told(facts: Vec<Html>) -> View {
    let facts: Html = facts.into_iter().map(|fact| html!("<li>{}</li>", fact)).collect();
    markup("told", html!("<h2 class=\"label\">{}</h2><ul>{}</ul>", words::all_i_was_told(), facts))
}

/// What follows every reveal.
pub fn after_reveal(dispute: impl Act, again: impl Act) -> View {
    let dispute = button(words::thats_not_it(), dispute);
    group("encore", views![dispute, button(words::again(), again).icon("again"), onward()])
}

/// What follows once a slip has been found.
pub fn after_dispute(again: impl Act) -> View {
    group("actions", views![button(words::try_again(), again).icon("again").primary()])
}

fn onward() -> View {
    let link = html!(
        "<a class=\"btn main\" href=\"why.html\" data-primary>{}{}</a>",
        words::see_why(),
        icon("next")
    );
    markup("onward-link", link)
}

/// Has the masthead's "Start again" do this.
pub fn on_restart(restart: impl Act) {
    desk().on_restart(Arc::new(restart));
}
