//! What the app and the site builder know about a trick.

use std::pin::Pin;

use crate::widgets::lesson::{Page, Parts, Stills};

pub type Loading = Pin<Box<dyn Future<Output = Option<Parts>>>>;

pub struct Trick {
    /// Its folder in addresses, and its name in saved progress.
    pub slug: &'static str,
    pub title: &'static str,
    /// Its name on the home page and in Try it, where the title might give the ending away.
    pub stage_name: &'static str,
    /// Fetches its figures. The release build splits the wasm here. `None` if they did not arrive.
    pub load: fn() -> Loading,
    /// `None` in wasm, so that none of it is linked into the part that every page loads.
    pub source: Option<&'static Source>,
}

/// What only the site builder needs.
pub struct Source {
    /// Its folder in `src/tricks`, and the name of its piece of the wasm.
    pub folder: &'static str,
    /// The mathematics, in a word or two.
    pub topic: &'static str,
    /// Its line on the bill.
    pub promise: &'static str,
    pub parts: Parts,
    pub stills: Stills,
}

impl Trick {
    pub fn title_on(&self, page: Page) -> &'static str {
        if page == Page::Try { self.stage_name } else { self.title }
    }
}

impl PartialEq for Trick {
    fn eq(&self, other: &Self) -> bool {
        self.slug == other.slug
    }
}

/// Declares a folder's `TRICK`.
macro_rules! trick {
    (
        folder: $folder:ident,
        slug: $slug:literal,
        title: $title:literal,
        stage_name: $stage_name:literal,
        topic: $topic:literal,
        promise: $promise:literal,
        parts: $parts:expr,
        stills: $stills:expr $(,)?
    ) => {
        pub const TRICK: $crate::tricks::Trick = {
            use wasm_split_helpers::SplitLoaderError;
            use $crate::widgets::lesson::Parts;

            #[cfg(feature = "split")]
            #[wasm_split_helpers::wasm_split($folder, fallible)]
            fn parts() -> Result<Parts, SplitLoaderError> {
                Ok($parts)
            }

            #[cfg(not(feature = "split"))]
            async fn parts() -> Result<Parts, SplitLoaderError> {
                Ok($parts)
            }

            const SOURCE: &$crate::tricks::trick::Source = &$crate::tricks::trick::Source {
                folder: stringify!($folder),
                topic: $topic,
                promise: $promise,
                parts: $parts,
                stills: $stills,
            };
            $crate::tricks::Trick {
                slug: $slug,
                title: $title,
                stage_name: $stage_name,
                load: || Box::pin(async { parts().await.ok() }),
                source: if cfg!(target_arch = "wasm32") { None } else { Some(SOURCE) },
            }
        };
    };
}
pub(super) use trick;
