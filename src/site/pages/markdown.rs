//! Markdown to HTML, with the few conventions that docs/adding-a-trick.md describes.

use std::cell::Cell;

use anyhow::{Context, Result, bail};
use pulldown_cmark::{Event, HeadingLevel, Options, Parser, Tag, TagEnd, TextMergeStream};

use super::{glossary, tex};

/// Where a `{{name}}` stands.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Placement {
    Alone,
    InSentence,
}

thread_local! {
    /// A page is made of several pieces of Markdown, and its ids must all differ.
    static TERMS_SO_FAR: Cell<usize> = const { Cell::new(0) };
}

pub type Resolve<'a> = &'a dyn Fn(&str, Placement) -> Result<String>;

pub fn to_html(markdown: &str, resolve: Resolve) -> Result<String> {
    let options = Options::ENABLE_MATH
        | Options::ENABLE_TABLES
        | Options::ENABLE_HEADING_ATTRIBUTES
        | Options::ENABLE_DEFINITION_LIST
        | Options::ENABLE_SMART_PUNCTUATION;
    let events: Vec<Event> = TextMergeStream::new(Parser::new_ext(markdown, options)).collect();
    let mut writer = Writer {
        resolve,
        out: Vec::new(),
        in_section: false,
        is_folded: false,
        link_end: None,
        meanings: String::new(),
    };
    let mut rest = &events[..];
    while !rest.is_empty() {
        rest = writer.step(rest)?;
    }
    writer.close_section();
    let mut html = String::new();
    pulldown_cmark::html::push_html(&mut html, writer.out.into_iter());
    Ok(html)
}

/// A line may break after a button or a formula, which would leave its full stop alone on the next.
const UNBROKEN: &str = "<span class=\"unbroken\">";
const PUNCTUATION: [char; 6] = ['.', ',', ':', ';', '?', '!'];
const TERM_END: &str = "</button></span>";

struct Writer<'a> {
    resolve: Resolve<'a>,
    out: Vec<Event<'a>>,
    in_section: bool,
    /// Whether that section is inside a fold.
    is_folded: bool,
    /// What closes the link that is open, if it is not a real one.
    link_end: Option<&'static str>,
    /// Of the glossary's words in this paragraph. They follow it.
    meanings: String,
}

impl<'a> Writer<'a> {
    /// Writes the first event or few, and gives back the others.
    fn step<'e>(&mut self, events: &'e [Event<'a>]) -> Result<&'e [Event<'a>]> {
        match events {
            [Event::Start(Tag::Paragraph), Event::Text(text), Event::End(TagEnd::Paragraph), rest @ ..]
                if let Some(name) = lone_part(text) =>
            {
                self.raw((self.resolve)(name, Placement::Alone)?);
                return Ok(rest);
            }
            [
                Event::Start(Tag::Heading { level: HeadingLevel::H2, id, classes, .. }),
                Event::Text(text),
                rest @ ..,
            ] => {
                self.close_section();
                self.in_section = true;
                let id = id.as_ref().map(|id| format!(" id=\"{id}\"")).unwrap_or_default();
                let (label, title) =
                    text.split_once(" | ").context("a `##` heading reads `label | title`")?;
                self.is_folded = classes.iter().any(|class| &**class == "folded");
                if self.is_folded {
                    self.raw(format!(
                        "<details class=\"fold\"{}><summary>",
                        id.replace("id=\"", "id=\"fold-")
                    ));
                    self.text(label)?;
                    self.raw("</summary>".into());
                }
                self.raw(format!("<section{id} class=\"{}\"><p class=\"label\">", classes.join(" ")));
                self.text(label)?;
                self.raw("</p><h2>".into());
                self.text(title)?;
                return Ok(rest);
            }
            [Event::Start(Tag::Link { dest_url, title, .. }), ..]
                if let Some(opening) = special_link(dest_url, title) =>
            {
                self.link_end = opening.starts_with("<span").then_some("</span>");
                self.raw(opening);
            }
            [Event::Start(Tag::Link { dest_url, .. }), ..]
                if let Some(term) = dest_url.strip_prefix("term:") =>
            {
                self.open_term(term)?
            }
            [Event::End(TagEnd::Link), Event::Text(text), rest @ ..]
                if self.link_end.take_if(|end| *end == TERM_END).is_some() =>
            {
                self.raw("</button>".into());
                return self.close_unbroken(text).map(|()| rest);
            }
            [Event::InlineMath(source), Event::Text(text), rest @ ..] if text.starts_with(PUNCTUATION) => {
                self.raw(format!("{UNBROKEN}{}", tex::inline(source)?));
                return self.close_unbroken(text).map(|()| rest);
            }
            [Event::End(TagEnd::Link), ..] if let Some(end) = self.link_end.take() => self.raw(end.into()),
            [end @ Event::End(TagEnd::Paragraph | TagEnd::List(_) | TagEnd::DefinitionList), ..] => {
                self.out.push(end.clone());
                let meanings = std::mem::take(&mut self.meanings);
                self.raw(meanings);
            }
            [Event::Rule, ..] => self.close_section(),
            [Event::Text(text), ..] => self.text(text)?,
            [Event::InlineMath(source), ..] => self.raw(tex::inline(source)?),
            [Event::DisplayMath(source), ..] => {
                self.raw(format!("<span class=\"formula\">{}</span>", tex::display(source)?))
            }
            [other, ..] => self.out.push(other.clone()),
            [] => {}
        }
        Ok(&events[1..])
    }

    fn raw(&mut self, html: String) {
        self.out.push(Event::InlineHtml(html.into()));
    }

    fn open_term(&mut self, term: &str) -> Result<()> {
        let id = format!("meaning-{}", TERMS_SO_FAR.replace(TERMS_SO_FAR.get() + 1));
        let meaning = to_html(&glossary::meaning(term)?, self.resolve)?;
        self.meanings += &format!("<div class=\"meaning\" id=\"{id}\" hidden>{meaning}</div>");
        self.link_end = Some(TERM_END);
        self.raw(format!(
            "{UNBROKEN}<button type=\"button\" data-term=\"{}\" aria-expanded=\"false\" aria-controls=\"{id}\">",
            term.replace('-', " ")
        ));
        Ok(())
    }

    /// Ends an [`UNBROKEN`] span after any punctuation that begins `text`.
    fn close_unbroken(&mut self, text: &str) -> Result<()> {
        let after = text.trim_start_matches(PUNCTUATION);
        self.raw(format!("{}</span>", &text[..text.len() - after.len()]));
        self.text(after)
    }

    fn close_section(&mut self) {
        if std::mem::take(&mut self.in_section) {
            self.raw(if self.is_folded { "</section></details>" } else { "</section>" }.into());
        }
    }

    fn text(&mut self, mut text: &str) -> Result<()> {
        while let Some((before, opened)) = text.split_once("{{") {
            let Some((name, after)) = opened.split_once("}}") else {
                bail!("`{{{{{opened}` is never closed")
            };
            self.out.push(Event::Text(unbroken(before).into()));
            self.raw((self.resolve)(name, Placement::InSentence)?);
            text = after;
        }
        self.out.push(Event::Text(unbroken(text).into()));
        Ok(())
    }
}

/// A sum that breaks across two lines is misread, so it may break only after its equals sign.
fn unbroken(text: &str) -> String {
    let glue = |text: String, sign| text.replace(&format!(" {sign} "), &format!("\u{a0}{sign}\u{a0}"));
    ['+', '−', '×', '÷'].into_iter().fold(text.replace(" = ", "\u{a0}= "), glue)
}

fn lone_part(text: &str) -> Option<&str> {
    text.strip_prefix("{{")?.strip_suffix("}}").filter(|name| !name.contains('{'))
}

/// `[words](secret:)` and `[words](magic:)` take a colour; a link titled "onward" is the page's last button.
fn special_link(address: &str, title: &str) -> Option<String> {
    match (address, title) {
        ("secret:", _) => Some("<span class=\"by-secret\">".into()),
        ("magic:", _) => Some("<span class=\"by-magic\">".into()),
        (_, "onward") => Some(format!("<a class=\"btn main onward\" href=\"{address}\">")),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn render(markdown: &str) -> Result<String> {
        to_html(markdown, &|name, placement| {
            Ok(format!("[{name} {}]", if placement == Placement::Alone { "block" } else { "inline" }))
        })
    }

    #[test]
    fn headings_open_sections_and_parts_are_filled() {
        let html = render(
            "## First | Place {{n}} wins {#a .b}\n\n{{fig}}\n\nIt is [mine](magic:), {{n}}.\n\n## Next | End",
        )
        .unwrap();
        assert_eq!(
            html.replace('\n', ""),
            "<section id=\"a\" class=\"b\"><p class=\"label\">First</p><h2>Place [n inline] wins</h2>[fig block]\
             <p>It is <span class=\"by-magic\">mine</span>, [n inline].</p></section>\
             <section class=\"\"><p class=\"label\">Next</p><h2>End</h2></section>"
        );
    }

    #[test]
    fn a_sum_breaks_only_after_its_equals_sign() {
        let html = render("So 2 × {{n}} + 1 = 9 − 2 is odd.").unwrap();
        assert_eq!(html.replace('\u{a0}', "~"), "<p>So 2~×~[n inline]~+~1~= 9~−~2 is odd.</p>\n");
    }

    #[test]
    fn a_marked_word_or_a_formula_keeps_its_punctuation() {
        let html = render("You must [borrow](term:borrow). Take $n$, then count.").unwrap();
        assert!(html.contains(">borrow</button>.</span> Take <span class=\"unbroken\"><math"), "{html}");
        assert!(html.contains("</math>,</span> then count."), "{html}");
    }

    #[test]
    fn a_marked_word_is_followed_by_its_meaning() {
        let html = render("Use [places](term:place-value) here.").unwrap();
        let (sentence, meaning) = html.split_once("</p>").unwrap();
        assert!(
            sentence.contains("data-term=\"place value\"")
                && sentence.ends_with(">places</button></span> here."),
            "{html}"
        );
        assert!(meaning.contains("hidden><p><strong>Place value:</strong> what a digit"), "{html}");
    }

    #[test]
    fn mistakes_are_errors() {
        for markdown in ["An {{open slot", "$\\nonsense$", "## No label", "A [word](term:unheard-of)."] {
            assert!(render(markdown).is_err(), "{markdown}");
        }
    }
}
