//! One page of a trick: its Markdown, with each part prerendered in place.

use anyhow::{Result, bail};

use super::desk::{at_still_desk, prerender};
use super::markdown::{self, Placement};
use super::{read_in, source};
use crate::tricks::Trick;
use crate::widgets::lesson::{Page, Part, find};

pub fn render(trick: &Trick, page: Page) -> Result<String> {
    let markdown = read_in(trick, &format!("{}.md", page.slug()))?;
    let lesson = markdown::to_html(&markdown, &|name, placement| part(trick, page, name, placement))?;
    // A trick's own artwork travels with its lesson. It comes last, so that the sections still pair up.
    Ok(lesson + &read_in(trick, "art.svg").unwrap_or_default())
}

fn part(trick: &Trick, page: Page, name: &str, placement: Placement) -> Result<String> {
    let tag = if placement == Placement::Alone { "div" } else { "span" };
    let content = match (find(source(trick).parts[page as usize], name), find(source(trick).stills, name)) {
        (Some(Part::Figure(_)), _) if placement == Placement::InSentence => {
            bail!("the figure `{name}` needs a paragraph of its own")
        }
        (Some(Part::Figure(draw)), _) => prerender(draw),
        (Some(Part::Slot(say)), _) => at_still_desk(say).into_string(),
        (None, Some(draw)) => return Ok(at_still_desk(draw).into_string()),
        (None, None) => bail!("there is no part called `{name}`"),
    };
    Ok(format!("<{tag} data-part=\"{name}\">{content}</{tag}>"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tricks;

    #[test]
    fn an_unknown_part_is_an_error() {
        let error = part(&tricks::ALL[0], Page::Why, "no-such-figure", Placement::Alone).unwrap_err();
        assert!(error.to_string().contains("no-such-figure"));
    }

    #[test]
    fn every_part_is_used_by_a_page() {
        for trick in tricks::ALL {
            let pages =
                Page::ALL.map(|page| read_in(trick, &format!("{}.md", page.slug())).unwrap()).concat();
            let (parts, stills) = (source(trick).parts.into_iter().flatten(), source(trick).stills.iter());
            // Every trick is given `print-props`, whether or not it has any.
            let names = parts.map(|part| part.0).chain(stills.map(|still| still.0));
            for name in names.filter(|&name| name != "print-props") {
                assert!(pages.contains(&format!("{{{{{name}}}}}")), "{} never shows `{name}`", trick.slug);
            }
        }
    }
}
