//! School questions on Venn diagrams: fill one in, and read one.

mod words;

use crate::engine::one_lie::school::{FillSlip, ReadSlip, Venn};
pub use crate::engine::one_lie::school::{FillVenn, ReadVenn};
use crate::lesson::school::prelude::*;
use crate::ui::controls::hotspots::{Press, hotspot, with_hotspots};
use crate::ui::markup::svg::WIDTH;
pub use words::HEADLINES;

const HEIGHT: i32 = 206;
const CIRCLES: [(i32, i32); 3] = [(122, 74), (206, 74), (164, 132)];
/// Where each region's number stands.
const REGIONS: [(i32, i32); 8] =
    [(292, 176), (90, 58), (238, 58), (164, 45), (164, 172), (118, 120), (210, 120), (164, 92)];

/// How one region's number is drawn.
#[derive(Clone, Copy, PartialEq)]
enum Look {
    Hidden,
    Plain,
    Marked,
    Wrong,
}

fn diagram(venn: Venn, look: impl Fn(usize) -> Look) -> Html {
    let mut svg = Svg::default();
    svg.rounded("l-edge", (1, 1), (WIDTH - 2, HEIGHT - 2), 4);
    CIRCLES.into_iter().for_each(|centre| svg.circle("s-band", centre, 69));
    CIRCLES.into_iter().for_each(|centre| svg.circle("l-ink", centre, 69));
    for (club, at) in words::CLUBS.into_iter().zip([(36, 26), (292, 26), (78, 186)]) {
        svg.numeral("", at, 16, club);
    }
    for (region, at) in REGIONS.into_iter().enumerate() {
        match look(region) {
            Look::Hidden => {}
            Look::Plain => svg.numeral("", at, 20, venn.0[region]),
            Look::Marked => svg.tile(at, 15, venn.0[region]),
            Look::Wrong => {
                svg.circle("l-slip", at, 17);
                svg.numeral("t-slip", at, 20, venn.0[region]);
            }
        }
    }
    let told = (0..8)
        .filter(|&region| look(region) != Look::Hidden)
        .map(|region| html!("{}: {}", words::region(region), venn.0[region]));
    svg.finish(HEIGHT, words::diagram_says(joined(told, ". ")))
}

impl Challenge for FillVenn {
    fn title() -> Html {
        words::fill_it_in()
    }

    fn ask(self, attempt: Attempt) -> Ask {
        let venn = self.venn;
        let clues = joined(self.blanks.iter().rev().map(|&blank| words::clue(blank, venn.total(blank))), " ");
        let step = |&blank: &usize| {
            let others = joined(Self::also_counted(blank).map(|region| venn.0[region]), " − ");
            html!("{}: {} − {} = {}.", words::region(blank), venn.total(blank), others, venn.0[blank])
        };
        let steps: Vec<Html> = self.blanks.iter().map(step).collect();
        let hints = [words::totals_include(), words::from_the_middle(&steps[0]), joined(&steps, " ")];
        let picture =
            diagram(venn, |region| if self.blanks.contains(&region) { Look::Hidden } else { Look::Plain });
        let draw = move || Boxed { picture: picture.clone(), height: HEIGHT, spots: Vec::new() };
        let blanks = self
            .blanks
            .iter()
            .map(|&blank| Blank {
                centre: REGIONS[blank],
                size: (42, 38),
                name: words::region(blank),
                answer: venn.0[blank],
            })
            .collect();
        Problem { attempt, title: words::finish_the_diagram(), brief: clues, hints }.filled_in(
            draw,
            blanks,
            99,
            move |given| {
                let mut theirs = venn;
                self.blanks.iter().zip(&given).for_each(|(&blank, &count)| theirs.0[blank] = count);
                // The regions further in are right, so this one's total is sure to be out.
                let wrong = self.blanks.iter().copied().find(|&blank| theirs.0[blank] != venn.0[blank]);
                let look = |region: usize| match wrong {
                    Some(wrong) if region == wrong => Look::Wrong,
                    Some(wrong) if region & wrong == wrong => Look::Marked,
                    _ => Look::Plain,
                };
                Judged {
                    mark: self.mark(given).map(|slip| match slip {
                        FillSlip::CopiedTotals => (words::copied_the_totals(), words::totals_include()),
                        FillSlip::ForgotMiddle => (words::forgot_the_middle(), words::middle_is_in_all()),
                    }),
                    result: wrong.map_or_else(words::every_total_fits, |wrong| {
                        words::yours_says(words::clue(wrong, theirs.total(wrong)), venn.total(wrong))
                    }),
                    picture: diagram(theirs, look),
                }
            },
        )
    }
}

impl Challenge for ReadVenn {
    fn title() -> Html {
        words::read_it()
    }

    fn ask(self, attempt: Attempt) -> Ask {
        let Self { venn, asked } = self;
        let counted = move || (0..8).filter(move |&region| asked.counts(region));
        let (regions, sum) = (
            joined(counted().map(words::region), "; "),
            joined(counted().map(|region| venn.0[region]), " + "),
        );
        let sum = if counted().count() > 1 { html!("{} = {}", sum, self.answer()) } else { sum };
        let hints =
            [words::ask_each_region(), words::count_these(&regions), words::read_worked(regions, sum)];
        let marked = saved(0_u32);
        let board = move || {
            let is_marked = |region: usize| marked.get() >> region & 1 == 1;
            let spot = |region: usize| {
                let name = words::mark_region(words::region(region), is_marked(region));
                hotspot(REGIONS[region], name, Press::Switches, move || {
                    marked.update(|marked| *marked ^= 1 << region)
                })
            };
            let picture = diagram(venn, |region| if is_marked(region) { Look::Marked } else { Look::Plain });
            with_hotspots("touchable filled-in", picture, (WIDTH, HEIGHT), 42, (0..8).map(spot).collect())
        };
        Problem { attempt, title: words::how_many(asked), brief: words::read_brief(), hints }.typed(
            board,
            999,
            move |given| Judged {
                mark: self.mark(given).map(|slip| match slip {
                    ReadSlip::OneRegion => (words::one_region(), words::ask_each_region()),
                    ReadSlip::WholeCircle => (words::whole_circle(), words::ask_each_region()),
                    ReadSlip::LeftOutMiddle => (words::left_out_the_middle(), words::middle_is_in_all()),
                    ReadSlip::CountedMiddle => (words::counted_the_middle(), words::middle_is_three()),
                    ReadSlip::CountedTwice => (words::overlap_twice(), words::each_region_once()),
                    ReadSlip::AndForOr => (words::and_for_or(), words::and_or()),
                    ReadSlip::LeftOutOutside => (words::left_out_the_outside(), words::outside_counts()),
                }),
                result: words::you_counted(given, self.answer()),
                picture: diagram(
                    venn,
                    |region| if asked.counts(region) { Look::Marked } else { Look::Plain },
                ),
            },
        )
    }
}
