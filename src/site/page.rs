//! Fills the template, `index.html`, for one route.

use anyhow::{Result, ensure};
use leptos::prelude::RwSignal;

use super::code::Code;
use super::desk::prerender;
use super::{RELEASE, home, lesson, read, read_in, source};
use crate::app::progress::Progress;
use crate::app::route::Route;
use crate::app::{masthead, words};
use crate::widgets::html::html;
use crate::widgets::lesson::Page;

/// The sheets in `style/` that every page holds, in cascade order.
const SHEETS: [&str; 14] = [
    "tokens",
    "base",
    "controls",
    "figures",
    "cards",
    "ring",
    "paper",
    "shell",
    "home",
    "stage",
    "lesson",
    "challenge",
    "perform",
    "print",
];

pub fn render(route: Route, template: &str, code: &Code) -> Result<String> {
    let root = route.to_root();
    let assets = format!("{root}assets/{RELEASE}/");
    let (ground, layout, description, main, trick_style) = match route {
        Route::Home => ("", "home", home::PROMISE, home::render()?, String::new()),
        Route::Lesson(trick, page) => (
            if page == Page::Try { "screen stage" } else { "" },
            page.slug(),
            source(trick).promise,
            lesson::render(trick, page)?,
            read_in(trick, "style.css")?,
        ),
    };
    let style = SHEETS.iter().map(|sheet| read(&format!("style/{sheet}.css"))).collect::<Result<String>>()?;
    let preload = |file: String| match file.ends_with(".js") {
        true => format!("<link rel=\"modulepreload\" href=\"{assets}{file}\">"),
        false => format!("<link rel=\"preload\" as=\"fetch\" crossorigin href=\"{assets}{file}\">"),
    };
    let masthead = prerender(|| masthead::view(route, &Progress::default(), RwSignal::new(None), || ()));
    fill(
        template,
        &[
            ("page", &route.path()),
            ("release", RELEASE),
            ("title", words::title(route).as_str()),
            ("description", html!("{}", description).as_str()),
            ("root", root),
            ("assets", &assets),
            ("preloads", &code.needed_by(route).into_iter().map(preload).collect::<String>()),
            ("style", &minified(&style.replace("url(\"fonts/", &format!("url(\"{root}fonts/")))),
            ("trick-style", &minified(&trick_style)),
            ("ground", ground),
            ("art", &read("style/art.svg")?),
            ("masthead", &masthead),
            ("layout", layout),
            ("main", &main),
        ],
    )
}

/// Drops comments and indentation. Gzip does the rest.
fn minified(css: &str) -> String {
    let code = css.split("/*").map(|piece| piece.split_once("*/").map_or(piece, |(_, after)| after));
    code.flat_map(str::lines).map(str::trim).collect()
}

fn fill(template: &str, values: &[(&str, &str)]) -> Result<String> {
    values.iter().try_fold(template.to_owned(), |page, (name, value)| {
        let slot = format!("{{{{{name}}}}}");
        ensure!(page.contains(&slot), "index.html has no {slot}");
        Ok(page.replace(&slot, value))
    })
}
