//! Every sentence that this trick's figures say.

use crate::engine::two_dice::Roll;
use crate::ui::markup::html::{Html, html, list, sentences};

pub const COLOURS: [&str; 2] = ["white", "red"];
/// Which face of the white die, and of the red, each product uses.
pub const SIDES: [[&str; 2]; 4] =
    [["top", "top"], ["bottom", "bottom"], ["top", "bottom"], ["bottom", "top"]];
pub const LINE_NAMES: [&str; 7] = [
    "White top",
    "Red top",
    "Top × top",
    "Bottom × bottom",
    "White top × red bottom",
    "White bottom × red top",
    "Total",
];

pub const PATTER: [&str; 7] = [
    "I have sealed a number. Roll two dice where I can’t see.",
    "Multiply the two top numbers.",
    "Now multiply the two bottom numbers.",
    "Multiply the white top by the red bottom.",
    "And the white bottom by the red top.",
    "Add up all four answers.",
    "Say your total out loud.",
];
pub const NOTES: [&str; 6] = [
    "",
    "Call one die white and the other red. Write the answer down.",
    "Look underneath, and put each die back as it was.",
    "Use the top of one die, and the bottom of the other.",
    "That is the only pair left.",
    "Nobody could know this total.",
];
pub const PROMPTS: [(&str, &str); 6] = [
    ("“I have written a number. Hold it for me.”", "Hand over the sealed envelope, two dice and a pen."),
    ("“Roll them, and multiply the two top numbers.”", "Turn your back before they roll."),
    ("“Look underneath. Multiply the two bottom numbers.”", "Ask them to put each die back as it was."),
    ("“Multiply the top of one by the bottom of the other.”", "Stress the word “other”."),
    ("“Now the same, the other way round.”", "Wait until they have four answers."),
    ("“Add all four. Now open the envelope.”", "Let them say their total first."),
];

sentences! {
    total() = "Total";
    empty_sheet() = "A sheet with room for four products, and their total.";
    sealed_first() = "Sealed before the roll";
    any_two_dice() = "Use real dice, or roll mine. Either way, I don’t look.";
    i_have_dice() = "I have two dice";
    roll_here() = "Roll them here";
    that_makes() = "That makes";
    i_wrote(prediction) = "Before you rolled, I wrote {prediction}.";
    product_needs(name, white, red) = "{name} is {white} × {red}.";
    add_again(products) = "Add them again: {products}.";
    it_is_the_prediction(total) = "Your total is {total}, and so is my prediction.";

    every_case_title() = "Every roll of two dice";
    table_says(done) = "A table of the 36 rolls, with each one’s total. Filled in so far: {done}.";
    every_case_summary(right, all, total) = "{right} of {all} rolls make {total}.";
    lab_title() = "Try other dice";
    faces_of(colour) = "Faces on the {colour} die";
    roll_again() = "Roll again";
    lab_outcome(products, total, across, down) = "{products} = {total}. That is {across} × {down}.";

    missing() = "Missing product";
    missing_title(heard) = "They read out {heard}";
    missing_brief() = "Those are three of your friend’s four products. You cannot see the dice. What is the fourth?";
    heard_says(heard) = "Three products: {heard}. The fourth is hidden.";
    missing_nudge() = "You know what all four add up to.";
    missing_hint(total) = "Add the three that you heard. How many more make {total}?";
    missing_worked(heard, sum, total, answer) = "{heard} = {sum}. Then {total} − {sum} = {answer}.";
    sides_are_seven() = "Each side of the square is a top plus a bottom. That is 7, not 6.";
    four_make(made, total) = "With yours, the four make {made}. They must make {total}.";

    predict_title(white, red) = "Dice with {white} and {red} faces";
    predict_brief() = "On each die, the highest number is opposite 1, the next is opposite 2, and so on. What will the four products add up to?";
    dice_say(white, red) = "One die has {white} faces, and the other has {red}.";
    predict_nudge() = "Find what the top and bottom add to, on each die. Those are the sides of the rectangle.";
    predict_hint(faces, side) = "With {faces} faces, 1 is opposite {faces}. They add to {side}, so one side of the rectangle is {side}.";
    predict_worked(across, down, total) = "The sides are {across} and {down}. The products fill {across} × {down} = {total} squares.";
    area_is_a_product() = "The four products fill the rectangle. Its area is one side times the other.";

    repair_title(total) = "Your friend got {total}";
    repair_brief() = "The pictures show which faces to multiply. Which line is wrong?";
    line(number) = "Line {number}";
    repair_nudge() = "The total is not 49, so one product is wrong.";
    repair_hint() = "Count the spots on the two faces in each line, and multiply them.";
    they_added() = "They added the two faces.";
    they_used_its_own() = "They multiplied a top by its own bottom.";
    repair_worked(line, slip, right) = "Line {line} is wrong. {slip} It should be {right}.";

    white_top() = "One die’s top";
    red_top() = "The other die’s top";
    their_total() = "Their total";
    nothing_wrong() = "That is the right total. Check what is in the envelope!";
    cause_own_bottom() = "They multiplied each top by its own bottom, not by the other die’s.";
    cause_left_out(product) = "They left out {product}.";
    cause_added(product) = "For {product}, they added the two numbers.";
    compare_lines() = "Compare their lines with these.";
    total_cue(total) = "The total is always {total}";

    show_seal(prediction) = "Before you begin, write {prediction} and seal it. Give your friend two dice, and turn your back.";
    show_tops() = "They roll, and multiply the <b>two tops</b>.";
    show_bottoms() = "They look underneath, and multiply the <b>two bottoms</b>.";
    show_across() = "They multiply one die’s top by the <b>other</b> die’s bottom.";
    show_back() = "Then they do the same, the other way round.";
    show_open() = "They add all four, and open your envelope.";
}

crate::headlines! {
    gave_the_sum() = "That is the other three, added";
    used_thirty_six() = "The square is not 6 by 6";
    used_the_faces() = "Each side is one more than the faces";
    added_the_sides() = "That adds the two sides";
    kept_forty_nine() = "49 is for ordinary dice";
    blamed_a_right_product() = "That product is right";
}

pub fn checking(line: usize) -> Html {
    match line {
        0 => html!("Oh! What was on top of the white die?"),
        1 => html!("And on top of the red die?"),
        6 => html!("What did the four add up to?"),
        _ => html!("What did you get for line {}?", line - 1),
    }
}

pub fn roll_says(Roll([white, red]): Roll) -> Html {
    html!(
        "The white die has top {} and bottom {}. The red die has top {} and bottom {}.",
        white.top(),
        white.bottom(),
        red.top(),
        red.bottom()
    )
}

pub fn rectangles_say(roll: Roll) -> Html {
    let pieces = roll.pairs().map(|(across, down)| html!("{} by {}", across, down));
    html!("Four rectangles that fit together with no gaps: {}.", list(pieces))
}
