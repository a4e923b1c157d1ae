//! Every sentence that this trick's figures say.

use crate::ui::markup::html::{Html, html, sentences};

pub const PIECES: [&str; 4] = ["gold triangle", "blue triangle", "blue trapezium", "gold trapezium"];
pub const PLACES: [&str; 4] = ["bottom left", "top right", "bottom right", "top left"];
/// Where a piece's sloping edge faces, after each quarter turn.
pub const FACING: [&str; 4] = ["up", "left", "down", "right"];
/// Each answer, and the same as a finding.
pub const BENDS: [(&str, &str); 3] = [
    ("First is steeper", "The first is steeper."),
    ("It is straight", "They are equally steep, so it is straight."),
    ("Second is steeper", "The second is steeper."),
];
pub const PROMPTS: [(&str, &str); 4] = [
    (
        "“Here is a square, cut into four. How many little squares does it have?”",
        "Lay the pieces out. Let them count 8 by 8.",
    ),
    ("“Take the pieces. Check that I have nothing in my hands.”", "Hand over all four."),
    (
        "“Join each triangle to a trapezium, along their short sides. Make a long rectangle.”",
        "Help them to line up the outside edges.",
    ),
    (
        "“Count again. Five rows of thirteen. Where did the extra one come from?”",
        "Let them count. Then gather the pieces.",
    ),
];

pub fn change(gain: i32) -> Html {
    match gain {
        0 => html!("The same"),
        ..0 => html!("{} fewer", -gain),
        _ => html!("{} more", gain),
    }
}

sentences! {
    square_says(side, short, long) = "A square, {side} by {side}. A strip {short} high is cut along its diagonal into two triangles. The rest is {long} high, and is cut into two trapezia, each with parallel sides {short} and {long}.";
    rectangle_says(across, up) = "A rectangle, {across} across and {up} high. On each side of its diagonal lie one triangle and one trapezium.";
    gap_says() = "There is a long, thin gap along the diagonal.";
    overlap_says() = "The pieces overlap along the diagonal.";
    the_same_pieces() = "The same four pieces";

    table_says(side, across, up) = "A square tray, {side} by {side}, and a long tray, {across} by {up}.";
    is_in_square(piece) = "The {piece} is in the square.";
    is_held(piece, facing) = "You hold the {piece}, with its sloping edge facing {facing}.";
    is_put(piece, place) = "The {piece} is at the {place} of the long tray.";
    here_is_a_square(side, area) = "{side} rows of {side} make {area} squares. Pick up a piece.";
    it_fits() = "It fits. Pick up another piece.";
    pick_up(piece) = "Pick up the {piece}";
    pick_one_up() = "Pick one up for me";
    turn(piece) = "Turn the {piece}";
    put(place) = "Put it at the {place}";
    turn_it() = "Turn it";
    put_it_in() = "Put it in";
    turn_to_match() = "Turn it until it matches the dashed shape.";
    does_not_fit() = "It won’t go in that way round. Turn it first.";
    now_it_matches() = "It matches the dashed shape. Put it in.";
    all_in() = "The same four pieces, and I never touched them.";
    count_them() = "Count the squares";
    the_count() = "The count";
    hush(up, across) = "{up} rows of {across} make…";
    has_become(before, after) = "{before} squares have become {after}!";
    right_to_doubt() = "You are right to doubt it. Paper cannot grow.";
    still_the_same(areas, total) = "The pieces still cover {areas} = {total}. So where is the other square? Find it in “Why it works”.";

    cut(short, long) = "{short} and {long}";
    every_case_title() = "Every cut with parts up to 13";
    cuts_say(done) = "A square for each cut, with the short part across and the long part down. Checked so far: {done}.";
    every_case_summary(right, all, best) = "For {right} of {all} cuts, the gap or overlap is exactly the change in area. It is just one square for these: {best}.";
    lab_title() = "Cut another square";
    short_part() = "Short part";
    long_part() = "Long part";
    must_be_shorter() = "The short part must be shorter than the long part.";
    both_areas(side, square, up, across, rectangle) = "The square is {side} × {side} = {square}. The rectangle is {up} × {across} = {rectangle}.";
    a_gap_of(area) = "So there is a gap, with area {area}.";
    an_overlap_of(area) = "So there is an overlap, with area {area}.";

    gain() = "Gain or loss";
    gain_title(short, long) = "Cut at {short} and {long}";
    gain_brief(up, across) = "These pieces seem to make a rectangle, {up} by {across}. How many squares does it have, compared with the square?";
    gain_nudge() = "Work out both areas, and compare them.";
    gain_hint(side, up, across) = "Compare {side} × {side} with {up} × {across}.";
    which_is_larger() = "Look again at which area is larger. If it is the square, the pieces must overlap.";
    count_the_rectangle() = "The pieces do stay the same. But they do not fill the rectangle exactly, so work out its area.";
    square_and_rectangle(square, rectangle) = "The square has {square}, and the rectangle has {rectangle}";

    in_line() = "Straight or bent";
    line_title() = "Are the three dots in line?";
    line_brief() = "Do not trust your eyes. Compare the two slopes.";
    slopes_say(across, up, more_across, more_up) = "The first slope goes {across} across and {up} up. The second goes {more_across} across and {more_up} up.";
    line_nudge() = "A gradient is up divided by across.";
    line_hint(up, across, more_up, more_across) = "Compare {up}/{across} with {more_up}/{more_across}. Give them the same bottom number.";
    climbs(across, first, second) = "In {across} across, the first would climb {first}, and the second {second}.";
    compare_gradients() = "Write each slope as up over across, and compare the two fractions.";

    best_cut() = "Choose the cut";
    cut_title(side) = "Cut a square of {side}";
    cut_brief(side) = "The rectangle is as high as the long part. Its width is {side} plus the long part. Which cut changes the area least?";
    uncut_says(side) = "A square, {side} by {side}.";
    cut_nudge(side, area) = "The square has {side} × {side} = {area}. You want a rectangle that is close to that.";
    cut_hint(side) = "For each cut, add the long part to {side}. Multiply that by the long part.";
    cut_worked(areas, square, best) = "The rectangles have {areas}. The nearest to {square} comes from {best}.";

    your_short_part() = "The short side of your triangle";
    your_long_part() = "The height of your trapezium";
    a_good_cut() = "That is a good cut. If the gap showed, use a thicker pen and a darker table.";
    too_wide_to_hide() = "That is hard to hide. Cut a square of 8 at 3 and 5.";
    edges_cue() = "Keep the outside straight. The gap hides in the middle";

    show_square() = "Lay the four pieces out as a square.";
    show_count() = "Your friend counts: <b>8 rows of 8</b>.";
    show_lower() = "Put a triangle and a trapezium side by side. They make one long slope.";
    show_upper() = "Give the other two a half turn. Fit them above the slope.";
    show_count_again() = "Your friend counts again: <b>5 rows of 13</b>. There is one more square!";
}

crate::headlines! {
    other_way_round() = "It is the other way round";
    seems_to_change() = "The rectangle’s area is different";
    only_looks_straight() = "It only looks straight";
    the_other_is_steeper() = "The other slope is steeper";
    higher_is_not_steeper() = "Going higher is not being steeper";
    too_nearly_equal() = "Those parts are too nearly equal";
}
