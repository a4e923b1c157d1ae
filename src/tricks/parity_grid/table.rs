//! The table of cards: one picture, with buttons laid over it wherever a card can be handled.

use super::words;
use crate::engine::cards::Suit;
use crate::engine::parity_grid::{Grid, Line, Parity, Place, Places, SIDE};
use crate::lesson::prelude::*;
use crate::props::cards::pips;
use crate::ui::controls::hotspots::{Press, hotspot, with_hotspots};
use crate::ui::markup::html::joined;

/// From one card to the next.
const PITCH: i32 = 40;
/// Six cards, with a margin each side for names and counts.
pub const SIZE: i32 = 288;

/// The cards, and whatever the lesson has drawn on them.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Table {
    pub grid: Grid,
    /// Where no card lies yet.
    pub gaps: Places,
    /// The spectator's cards, ringed in blue.
    pub theirs: Places,
    /// The card that the magician points to, framed in brass.
    pub claim: Option<Place>,
    /// The cards that have just moved.
    pub moved: Places,
    /// Whether the border lies on brass.
    pub shows_border: bool,
    /// With a rule, each line's count is written beside it, and the lines that break the rule are picked out.
    pub rule: Option<Parity>,
}

impl Table {
    pub fn of(grid: Grid) -> Self {
        let [gaps, theirs, moved] = [Places::default(); 3];
        Self { grid, gaps, theirs, claim: None, moved, shows_border: false, rule: None }
    }

    pub fn counted(grid: Grid) -> Self {
        Self { rule: Some(Parity::Even), ..Self::of(grid) }
    }

    /// Turns a card over, or lays one face up in a gap.
    pub fn handling(self, place: Place) -> Self {
        let is_gap = self.gaps.contains(place);
        let gaps = if is_gap { self.gaps.toggling(place) } else { self.gaps };
        let grid = if is_gap && self.grid.is_up(place) { self.grid } else { self.grid.turning(place) };
        Self { grid, gaps, moved: place.into(), ..self }
    }

    /// How the card that has just moved now lies, if only one has.
    pub fn news(self) -> Option<Html> {
        let place = self.moved.iter().next().filter(|_| self.moved.count() == 1)?;
        let card = words::place(place);
        Some(if self.grid.is_up(place) { words::now_up(card) } else { words::now_down(card) })
    }

    pub fn narrate_news(self) {
        self.news().into_iter().for_each(|news| env().narrate(news));
    }

    /// How a card lies, as `way_up` puts it, unless its place is empty.
    fn lie(self, place: Place, way_up: fn(bool) -> &'static str) -> &'static str {
        if self.gaps.contains(place) { words::EMPTY } else { way_up(self.grid.is_up(place)) }
    }

    /// A card's place, and how it lies.
    pub fn name(self, place: Place) -> Html {
        words::card_lying(words::place(place), self.lie(place, words::way_up))
    }

    /// The picture, with a button on each of the `handled` cards.
    pub fn view(
        self,
        handled: Places,
        does: Press,
        press: impl Fn(Place) + Copy + Send + Sync + 'static,
    ) -> View {
        let handle = |place: Place| {
            handled
                .contains(place)
                .then(|| hotspot(self.centre(place), self.name(place), does, move || press(place)))
                .shown()
        };
        let hotspots = Place::all().filter(|&place| self.grid.holds(place)).map(handle).collect();
        with_hotspots("flip-table", self.drawing(), (SIZE, SIZE), PITCH, hotspots)
    }

    /// The picture alone.
    pub fn still(self) -> Html {
        html!("<div class=\"flip-table\">{}</div>", self.drawing())
    }

    /// The middle of a card. A smaller grid is centred.
    pub fn centre(self, Place { row, column }: Place) -> (i32, i32) {
        let along = |index: usize, all: usize| SIZE / 2 + PITCH * (2 * index as i32 + 1 - all as i32) / 2;
        (along(column, self.grid.columns()), along(row, self.grid.rows()))
    }

    fn drawing(self) -> Html {
        let mut svg = Svg::default();
        self.draw(&mut svg);
        svg.finish_at((SIZE, SIZE), self.says())
    }

    pub fn draw(self, svg: &mut Svg) {
        let (rows, columns) = (self.grid.rows() as i32, self.grid.columns() as i32);
        if self.shows_border {
            let (x, y) = self.centre(Place { row: rows as usize - 1, column: columns as usize - 1 });
            let (up, left) = (PITCH * (rows - 1), PITCH * (columns - 1));
            svg.path("s-magic", html!("M{} {}v-{}h41v{}h-{}v-41z", x - 20, y - 20, up, up + 41, left + 41));
        }
        self.grid.lines().for_each(|line| self.draw_line(svg, line));
        Place::all().filter(|&place| self.grid.holds(place)).for_each(|place| self.draw_card(svg, place));
        for at in self.theirs.iter().map(|place| self.centre(place)) {
            svg.circle("flip-ring under", at, 19);
            svg.circle("flip-ring", at, 19);
        }
        if let Some((x, y)) = self.claim.map(|place| self.centre(place)) {
            svg.rect("flip-claim under", (x - 21, y - 21), (42, 42));
            svg.rect("flip-claim", (x - 21, y - 21), (42, 42));
        }
    }

    /// A line's name at its start, and its count at its end.
    fn draw_line(self, svg: &mut Svg, line: Line) {
        let (x, y) = self.centre(line.place(0));
        let ((dx, dy), cards) = match line {
            Line::Row(_) => ((1, 0), self.grid.columns() as i32),
            Line::Column(_) => ((0, 1), self.grid.rows() as i32),
        };
        let along = |distance: i32| (x + dx * distance, y + dy * distance);
        svg.label("mid", (along(-31).0, along(-31).1 + 5), words::line_name(line));
        let Some(rule) = self.rule else { return };
        let (length, count) = (PITCH * (cards - 1), self.grid.count(line));
        if self.grid.parity(line) != rule {
            svg.rounded("flip-odd", (x - 20, y - 20), (PITCH + dx * length, PITCH + dy * length), 6);
            svg.disc(along(length + 33), 11, count);
        } else {
            svg.numeral("", along(length + 33), 15, count);
        }
    }

    fn draw_card(self, svg: &mut Svg, place: Place) {
        let (x, y) = self.centre(place);
        let class = if self.moved.contains(place) { "flip-moved" } else { "" };
        svg.layer(class, |svg| {
            if self.gaps.contains(place) {
                return svg.rounded("s-wanted", (x - 16, y - 16), (32, 32), 4);
            }
            draw_card(svg, (x, y), self.grid.is_up(place));
        });
    }

    /// Every line, card by card; or its count, where that is the point.
    pub fn says(self) -> Html {
        let line = |line: Line| {
            let places = (0..SIDE).map(|step| line.place(step)).filter(|&place| self.grid.holds(place));
            match self.rule.is_some() {
                true => words::line_counts(words::line(line), self.grid.count(line)),
                false => words::line_reads(
                    words::line(line),
                    list(places.map(|place| self.lie(place, words::briefly))),
                ),
            }
        };
        let lines = joined(self.grid.lines().map(line), "; ");
        let ringed = (self.theirs.count() > 0).then(|| words::ringed(words::places(self.theirs)));
        let framed = self.claim.map(|place| words::framed(words::place(place)));
        joined([Some(words::table_says(lines)), ringed, framed].into_iter().flatten(), " ")
    }
}

/// A line through `place` that is even, and so shows that its card is not the one that was turned.
pub fn even_line(grid: Grid, place: Place) -> Option<Line> {
    place.lines().into_iter().find(|&line| grid.parity(line) == Parity::Even)
}

pub fn draw_card(svg: &mut Svg, (x, y): (i32, i32), is_up: bool) {
    svg.rounded("flip-face", (x - 17, y - 17), (34, 34), 4);
    if is_up {
        svg.layer("black-suit", |svg| svg.add(pips(Suit::Spades, &[(x, y)], 18)));
    } else {
        svg.rounded("flip-back", (x - 16, y - 16), (32, 32), 3);
        svg.path("flip-lattice", html!("M{} {}h24v24h-24zm12 0l12 12-12 12-12-12z", x - 12, y - 12));
    }
}

/// A live table lies on baize, even inside a paper page.
pub fn on_baize(table: View) -> View {
    group("baize stage", views![table])
}
