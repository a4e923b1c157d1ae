//! Every sentence that this trick's figures say.

use crate::engine::calendar::questions::PredictSlip;
use crate::lesson::challenge::Headline;
use crate::ui::markup::html::{Html, html, sentences};

pub const DAYS: [&str; 7] = ["Sun", "Mon", "Tue", "Wed", "Thu", "Fri", "Sat"];
pub const MONTHS: [&str; 12] = [
    "January",
    "February",
    "March",
    "April",
    "May",
    "June",
    "July",
    "August",
    "September",
    "October",
    "November",
    "December",
];
pub const GRIDS: [&str; 3] = ["Grid A", "Grid B", "Grid C"];

pub const RINGING: [&str; 5] = [
    "I have sealed a number. Now ring any date.",
    "Ring any date that is not crossed out.",
    "And another. It is your own choice.",
    "One date is left. Ring that too.",
    "Add up your four dates.",
];
pub const PROMPTS: [(&str, &str); 5] = [
    (
        "“Choose any month. Draw a box round four rows of four dates.”",
        "Check that the box has no empty square. Look at its first date.",
    ),
    ("“I can see your future. Hold this for me.”", "Write your prediction, fold it, and hand it over."),
    (
        "“Ring any date in your box. Cross out the rest of its row and its column.”",
        "Show them how, with the first one.",
    ),
    ("“Do that again with any date that is left. Keep going.”", "They stop when four dates are ringed."),
    ("“You chose freely. Add your four dates, and unfold my paper.”", "Let them say their total first."),
];

sentences! {
    rows_say(rows) = "Its rows are {rows}.";
    ringed_says(rows, ringed) = "Its rows are {rows}. Ringed: {ringed}.";
    corners_say(working) = "A block of dates, with two opposite corners marked. {working}.";
    page_says(days, first) = "A month of {days} days, whose first is on {first}.";
    cover() = "Calendar";
    cover_says() = "A wall calendar, with a sun and a moon on its cover.";
    i_see_the_future() = "A calendar can show the future. So can I.";
    open_this_month() = "Open it at this month";
    month_says(month, corners) = "The page for {month}. A block can start at {corners}.";
    box_a_block() = "Choose a block of four rows and four columns.";
    tap_a_corner() = "Tap a ringed date, to be its top left corner.";
    start_at(date) = "Start at {date}";
    next_month() = "Next month";
    ring(date) = "Ring {date}";
    tap_a_date() = "Tap the one that you like best.";
    i_cross_out() = "I cross out the rest of each row and column.";
    what_is(dates) = "What is {dates}?";
    sealed_first() = "Sealed before your rings";
    hush() = "Before you ringed any date, I wrote…";
    i_wrote(prediction) = "Your four dates add up to {prediction}.";
    only_the_block() = "Which block you chose";
    which_total() = "Oh! What total did you get?";
    your_total() = "Your total";
    but_it_is(total) = "But {total} is what I wrote!";
    adding_slipped() = "There is a slip in the adding.";

    every_case_title() = "Every block, and every choice";
    rows_of_cases(done) = "Seven rows of 24 squares: one row for each first date. Checked so far: {done}.";
    every_case_summary(right, all) = "{right} of {all} choices give just what the magician predicts.";
    lab_title() = "Change the block, or the week";
    block_size() = "Rows in the block";
    days_in_a_week() = "Days in a week";
    first_date() = "The first date, c";
    lab_outcome(choices, total, size, extra) = "All {choices} choices give {total}. The rule is {size}c + {extra}.";
    forcer_title() = "A grid that forces your number";
    number_to_force() = "The number to force";
    ring_others() = "Ring others";

    predict_title(corner) = "Their block starts at {corner}";
    predict_brief() = "They will ring four dates in it. What total will you seal?";
    predict_nudge() = "Every choice gives the same total. There is a short cut with two corners.";
    predict_hint() = "Add the first date and the last date in the block. Then double that.";
    predict_worked(first, last, total) = "Two opposite corners are {first} and {last}. ({first} + {last}) × 2 = {total}.";
    against_yours(sum, given) = "{sum}. You sealed {given}.";
    two_corners_are_half() = "Two corners make only half of the total. Double them.";
    use_opposite_corners() = "Those two corners are in the same row. Use the first date and the very last.";
    rows_and_columns_add() = "The four dates are not all c. Their rows and columns add 48 more.";

    backwards() = "Work backwards";
    backwards_title(total) = "“My total is {total}.”";
    backwards_brief(size) = "Your friend used a block of {size} by {size}, and you have not seen it. What is its first date, c?";
    total_is(size, extra) = "{size}c + {extra}";
    backwards_nudge() = "Add one square from each row and column, in letters. The diagonal is easiest.";
    backwards_hint(rule, total) = "The total is {rule}. So solve {rule} = {total}.";
    backwards_worked(rule, total, extra, rest, size, corner) = "{rule} = {total}. Take away {extra}, to leave {rest}. Divide by {size}, so c = {corner}.";
    take_off_first(extra) = "The total is not only copies of c. Take away the {extra} first.";
    that_is_many(size) = "That is {size} lots of c. Divide by {size}.";
    your_block_gives(sum) = "Your block gives {sum}";

    forces() = "Find the fake";
    forces_title() = "Which grid can beat you?";
    forces_brief() = "A friend rings one number from each row and column. In two grids, the total is always the same. Find the other one.";
    forces_nudge() = "In a calendar, each row goes up in just the same steps.";
    forces_hint() = "Find the steps along the top row. Check that the other two rows have the same steps.";
    forces_worked(grid, one, other) = "In {grid}, one row has different steps. {one}, but {other}.";
    two_choices(one, other) = "Two choices give {one} and {other}";

    top_left_date() = "Top left date";
    its_first_date() = "The block’s first date";
    you_predicted() = "You predicted";
    their_total() = "Their total";
    nothing_wrong() = "Both are right, so the trick worked.";
    prediction_was_off(right) = "The prediction should have been {right}.";
    cause_row_twice() = "They ringed two dates in one row, and none in another.";
    cause_column_twice() = "They ringed two dates in one column, and none in another.";
    cause_adding() = "They made a slip in the adding.";
    check_the_rings(right) = "Check that each row and each column has just one ring. The total should be {right}.";
    write_cue(total) = "Write {total}";

    show_box() = "Your friend draws a box round four rows of four dates.";
    show_predict(total) = "Add two opposite corners, and double. Write {total}, and seal it.";
    show_first() = "They ring any date, and cross out its <b>row and column</b>.";
    show_more() = "They ring another that is not crossed out, and do the same.";
    show_last() = "After the third, only one date is left. They ring that too.";
    show_open() = "They add their four dates, and open your envelope.";
}

crate::headlines! {
    not_doubled() = "The corners were not doubled";
    corners_of_one_row() = "Those corners are not opposite";
    only_the_corner() = "That is only four times the corner";
    only_divided() = "That only divides the total";
    not_divided() = "That has not been divided";
    that_grid_forces() = "That grid always gives one total";
}

pub fn start_weeks_on(is_sunday: bool) -> Html {
    html!("Start weeks on {}", if is_sunday { "Sunday" } else { "Monday" })
}

pub fn predict_slip(slip: PredictSlip) -> (Headline, Html) {
    match slip {
        PredictSlip::NotDoubled => (not_doubled(), two_corners_are_half()),
        PredictSlip::SameRow => (corners_of_one_row(), use_opposite_corners()),
        PredictSlip::OnlyTheCorner => (only_the_corner(), rows_and_columns_add()),
    }
}
