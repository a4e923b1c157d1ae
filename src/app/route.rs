//! Every page, and its address. Released addresses never change.

use crate::tricks::{self, Trick};
use crate::widgets::lesson::{Page, Parts};

#[derive(Clone, Copy, PartialEq)]
pub enum Route {
    Home,
    Lesson(&'static Trick, Page),
}

impl Route {
    pub fn all() -> impl Iterator<Item = Self> {
        let lessons = tricks::ALL.iter().flat_map(|trick| Page::ALL.map(|page| Self::Lesson(trick, page)));
        [Self::Home].into_iter().chain(lessons)
    }

    /// Reads an address from the site's root. Some hosts redirect `index.html` to `./`, or drop `.html`.
    pub fn parse(address: &str) -> Option<Self> {
        let path = address.split(['?', '#']).next()?;
        match path.strip_suffix(".html").unwrap_or(path) {
            "" | "index" => Some(Self::Home),
            lesson => {
                let (trick, page) = lesson.split_once('/')?;
                Some(Self::Lesson(tricks::find(trick)?, Page::from_slug(page)?))
            }
        }
    }

    /// Its file, from the site's root.
    pub fn path(self) -> String {
        match self {
            Self::Home => "index.html".to_owned(),
            Self::Lesson(trick, page) => format!("{}/{}.html", trick.slug, page.slug()),
        }
    }

    /// The way from its file to the site's root.
    pub fn to_root(self) -> &'static str {
        if self.trick().is_some() { "../" } else { "./" }
    }

    /// Fetches its code, unless it is here already. `None` if it did not arrive.
    pub async fn load(self) -> Option<Parts> {
        match self {
            Self::Lesson(trick, page) => trick.load(page).await,
            Self::Home => Some(&[]),
        }
    }

    pub fn trick(self) -> Option<&'static Trick> {
        match self {
            Self::Lesson(trick, _) => Some(trick),
            Self::Home => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Route;

    #[test]
    fn every_route_is_read_back_from_its_path() {
        for route in Route::all() {
            assert!(Route::parse(&format!("{}?x=1#a/2", route.path())) == Some(route));
        }
        assert!(Route::parse("") == Some(Route::Home));
    }

    #[test]
    fn other_files_are_not_routes() {
        for path in
            ["licences.txt", "27-cards/", "27-cards/other.html", "nothing/try.html", "a/27-cards/try.html"]
        {
            assert!(Route::parse(path).is_none(), "{path}");
        }
    }
}
