//! Where a student last was in a lesson, for Carry on. It is kept beside their progress, and is no part of an export.

use super::Page;

pub const KEY: &str = "sleightless.progress.place";
const VERSION: &str = "v1 ";

#[derive(Debug, PartialEq)]
pub struct Place {
    pub trick: String,
    pub page: Page,
    /// What follows the `#`: a step, or a question.
    pub fragment: String,
}

impl Place {
    pub fn write(&self) -> String {
        format!("{VERSION}{} {} {}", self.trick, self.page.slug(), self.fragment)
    }

    pub fn read(text: &str) -> Option<Self> {
        let mut fields = text.strip_prefix(VERSION)?.splitn(3, ' ');
        let (trick, page, fragment) = (fields.next()?, fields.next()?, fields.next()?);
        Some(Self { trick: trick.to_owned(), page: Page::from_slug(page)?, fragment: fragment.to_owned() })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn version_1_opens_whole_and_nothing_else_does() {
        let fixture = include_str!("../../tests/fixtures/place-v1.txt");
        let place = Place { trick: "clock".into(), page: Page::Why, fragment: "step/3".into() };
        assert_eq!((place.write().as_str(), Place::read(fixture)), (fixture, Some(place)));
        assert_eq!(
            ["", "v2 clock why ", "v1 clock", "v1 clock notes "].map(Place::read),
            [None, None, None, None]
        );
    }
}
