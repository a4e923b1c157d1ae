//! The home page: one trick to start on, then the list of them all.

use anyhow::Result;

use super::lesson;
use super::markdown::Placement;
use crate::app::route::Route;
use crate::engine::cards::{Card, Suit};
use crate::lesson::badge::badge;
use crate::lesson::trick::{Idea, Trick};
use crate::progress::Page;
use crate::props::cards::fan;
use crate::site::{read_for, source};
use crate::tools::{self, Tool};
use crate::tricks;
use crate::ui::markup::html::{Html, html};

pub fn render() -> Result<String> {
    let (fan, start, invitation) = (hand().into_string(), part("start")?, part("invitation")?);
    let (suggestion, promise) = (part("suggestion")?, tools::home::TOOL.description);
    let call_a_number = part("call-a-number")?;
    let key = Page::ALL
        .map(|page| {
            html!("<li>{}{}</li>", badge(page, true), crate::lesson::words::badge_name(page)).into_string()
        })
        .concat();
    let groups = tricks::ALL
        .chunk_by(|one, next| source(one).idea == source(next).idea)
        .map(group)
        .collect::<Result<String>>()?;
    let Tool { title: workshop, description: workshop_promise, .. } = tools::workshop::TOOL;
    let workshop_emblem = read_for(&tools::workshop::TOOL, "emblem.svg")?;
    Ok(format!(
        r#"<section class="hero stage">
<a class="to-teachers" href="teachers.html">For teachers</a>
<h1 translate="no">Sleightless</h1><p class="promise">{promise}</p>
{fan}{start}
</section>
<section class="catalogue">
<div class="catalogue-head"><h2>The tricks</h2><ul class="key" aria-label="Progress marks">{key}</ul></div>
<div class="suggestion">{suggestion}<a class="exit" href="progress.html">See your collection</a></div>
{groups}
<a class="trick-link workshop" href="workshop.html"><div class="emblem" aria-hidden="true">{workshop_emblem}</div><div>
<h3>{workshop}</h3><p class="note">{workshop_promise}</p></div></a>
<div class="invitation"><h2>A hard one, straight away</h2>{call_a_number}</div>
<div class="invitation"><h2>Find an audience</h2>{invitation}</div>
<nav class="exits" aria-label="More"><a class="exit" href="progress.html">Your tricks</a><a class="exit unless-one-file" href="progress.html#install">Install</a><a href="licences.txt">Licences</a></nav>
<p class="small-print">No accounts, no tracking. <span class="unless-gradebook">Your progress stays on this device.</span><span class="if-gradebook">Your progress is saved in your course.</span></p>
<p class="small-print saved"><b class="if-offline">Every trick is on this device, and works offline.</b></p>
</section>"#
    ))
}

fn part(name: &str) -> Result<String> {
    lesson::part(Route::Home, name, Placement::Alone)
}

fn hand() -> Html {
    let faces =
        [(3, Suit::Clubs), (2, Suit::Diamonds), (7, Suit::Spades), (1, Suit::Clubs), (12, Suit::Hearts)];
    fan(&[&[None; 2][..], &faces.map(|(rank, suit)| Card::new(rank, suit))].concat())
}

fn group(tricks: &'static [Trick]) -> Result<String> {
    let (title, gist) = match source(&tricks[0]).idea {
        Idea::PlaceValue => ("Numbers in disguise", "Place value, in base ten and beyond"),
        Idea::Letters => ("Any number at all", "Algebra: letters for numbers"),
        Idea::Leftovers => ("What is left over", "Factors and remainders"),
        Idea::Codes => ("Secret codes", "Hiding a message, and fixing one"),
        Idea::Paths => ("Paths that meet", "Many beginnings, one end"),
        Idea::Surprises => ("Not what it seems", "Shape and chance"),
    };
    let links = tricks.iter().map(link).collect::<Result<String>>()?;
    Ok(format!(
        r#"<div class="idea"><h3>{title}</h3><p class="note">{gist}</p></div><ol class="trick-links">{links}</ol>"#
    ))
}

fn link(trick: &'static Trick) -> Result<String> {
    let (address, emblem) = (Route::Lesson(trick, Page::Try).path(), source(trick).emblem);
    let (name, promise, topic) = (trick.stage_name, source(trick).promise, trick.topic);
    let level = trick.level;
    let badges = part(&format!("badges/{}", trick.slug))?;
    Ok(format!(
        r#"<li><a class="trick-link" href="{address}"><div class="emblem" aria-hidden="true">{emblem}</div><div>
<h4>{name}</h4><p class="note">{promise}</p><div class="trick-link-foot"><span class="label">Level {level} · {topic}</span>{badges}</div></div></a></li>"#
    ))
}
