//! Predict a total, work back from one, and find the grid that does not force.

use super::pictures::{self, Cells, draw_page};
use super::words;
use crate::engine::calendar::questions::{Backwards, BackwardsSlip, Forces, Predict};
use crate::engine::calendar::{Block, magician};
use crate::lesson::challenge::Kind;
use crate::lesson::school::pictured;
use crate::lesson::school::prelude::*;
use crate::lesson::words as common;

pub static KINDS: [Kind; 3] = [Kind::of::<Predict>(), Kind::of::<Backwards>(), Kind::of::<Forces>()];

/// One friend's choice from a block: its sum, and its picture.
fn played(block: Block, seed: u32) -> (Html, Html) {
    let grid = block.grid();
    let choices = grid.choices();
    let ringed = &choices[seed as usize % choices.len()];
    (pictures::sum(&grid, ringed), pictures::ringed(&grid, ringed))
}

impl Challenge for Predict {
    fn title() -> Html {
        common::predict()
    }

    fn ask(self, attempt: Attempt) -> Ask {
        let (mut svg, grid) = (Svg::default(), self.block.grid());
        let height = draw_page(&mut svg, self.month, "", false, Some(self.block.corner));
        let hints = [
            words::predict_nudge(),
            words::predict_hint(),
            words::predict_worked(grid.0[0], grid.0[15], self.answer()),
        ];
        let problem = Problem {
            attempt,
            title: words::predict_title(self.block.corner),
            brief: words::predict_brief(),
            hints,
        };
        problem.typed(pictured(svg.finish(height, pictures::grid_says(&grid, &[]))), 999, move |given| {
            let (sum, picture) = played(self.block, attempt.seed());
            Judged {
                mark: self.mark(given).map(words::predict_slip),
                result: words::against_yours(sum, given),
                picture,
            }
        })
    }
}

impl Challenge for Backwards {
    fn title() -> Html {
        words::backwards()
    }

    fn ask(self, attempt: Attempt) -> Ask {
        let (Block { size, corner, .. }, total, extra) = (self.0, magician::predict(self.0), self.extra());
        let labels: Vec<Html> =
            Block { corner: 0, ..self.0 }.grid().0.into_iter().map(pictures::after_c).collect();
        let (mut svg, cells) = (Svg::default(), Cells::centred(size as usize, (72, 34)));
        cells.draw(&mut svg, &labels, &[], false);
        let rule = words::total_is(size, extra);
        let hints = [
            words::backwards_nudge(),
            words::backwards_hint(&rule, total),
            words::backwards_worked(&rule, total, extra, total - extra, size, corner),
        ];
        let problem = Problem {
            attempt,
            title: words::backwards_title(total),
            brief: words::backwards_brief(size),
            hints,
        };
        problem.typed(
            pictured(svg.finish(cells.bottom(), words::rows_say(list(&labels)))),
            999,
            move |given| {
                let (sum, picture) = played(Block { corner: given, ..self.0 }, attempt.seed());
                let mark = self.mark(given).map(|slip| match slip {
                    BackwardsSlip::OnlyDivided => (words::only_divided(), words::take_off_first(extra)),
                    BackwardsSlip::NotDivided => (words::not_divided(), words::that_is_many(size)),
                });
                Judged { mark, result: words::your_block_gives(sum), picture }
            },
        )
    }
}

impl Challenge for Forces {
    fn title() -> Html {
        words::forces()
    }

    fn ask(self, attempt: Attempt) -> Ask {
        let (mut svg, mut says) = (Svg::default(), Vec::new());
        for (place, grid) in self.0.iter().enumerate() {
            let cells = Cells { corner: (2 + 111 * place as i32, 22), pitch: (34, 34), size: 3 };
            svg.numeral("", (cells.at(1).0, 8), 17, words::GRIDS[place]);
            cells.draw(&mut svg, &grid.0, &[], false);
            says.push(html!("{}. {}", words::GRIDS[place], pictures::grid_says(grid, &[])));
        }
        let faulty = &self.0[self.answer()];
        let [one, other] = faulty.escape().unwrap_or_default().map(|ringed| pictures::sum(faulty, &ringed));
        let hints = [
            words::forces_nudge(),
            words::forces_hint(),
            words::forces_worked(words::GRIDS[self.answer()], one, other),
        ];
        let problem = Problem { attempt, title: words::forces_title(), brief: words::forces_brief(), hints };
        problem.picking(
            svg.finish(126, joined(says, " ")),
            words::GRIDS.map(|name| html!("{}", name)).into(),
            move |place| {
                let grid = &self.0[place];
                let tried =
                    grid.escape().unwrap_or_else(|| [0, 3].map(|choice| grid.choices().swap_remove(choice)));
                let [one, other] = tried.each_ref().map(|ringed| pictures::ringed(grid, ringed));
                Judged {
                    mark: self.mark(place).map(|_| (words::that_grid_forces(), words::forces_hint())),
                    result: words::two_choices(grid.total(&tried[0]), grid.total(&tried[1])),
                    picture: html!("<div class=\"two-choices\">{}{}</div>", one, other),
                }
            },
        )
    }
}
