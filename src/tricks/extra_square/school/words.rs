//! What the school questions say.

use crate::ui::markup::html::sentences;

pub const YOUR_LINE: [&str; 3] = [
    "Your line passes under the second dot",
    "Your line goes through both dots",
    "Your line passes over the second dot",
];

crate::headlines! {
    not_halved() = "That has not been halved";
    added_the_lengths() = "That adds the lengths";
    left_out_the_top() = "The top side was left out";
    used_the_slope() = "The sloping side is not the height";
    across_over_up() = "That is across divided by up";
    only_the_climb() = "That is only how far it climbs";
    from_the_origin() = "That measures from (0, 0)";
    only_the_tops() = "That compares only the top numbers";
    only_the_bottoms() = "That compares only the bottom numbers";
    chose_the_smaller() = "Those are the smaller ones";
}

sentences! {
    areas() = "Triangles and trapezia";
    triangle_title() = "Find the triangle’s area";
    trapezium_title() = "Find the trapezium’s area";
    in_centimetres() = "The lengths are in centimetres. How many square centimetres does it cover?";
    triangle_says(base, height) = "A triangle with base {base} and height {height}.";
    trapezium_says(base, top, height) = "A trapezium with parallel sides {base} and {top}, and height {height}.";
    slant_says(slant) = "Its sloping side is {slant}.";
    two_of_them() = "Picture a second copy, upside down beside it. What would the two cover?";
    triangle_rule() = "Multiply the base by the height, and halve.";
    trapezium_rule() = "Add the two parallel sides. Multiply by the height, and halve.";
    triangle_worked(base, height, area) = "{base} × {height} ÷ 2 = {area} square centimetres.";
    trapezium_worked(base, top, height, area) = "({base} + {top}) × {height} ÷ 2 = {area} square centimetres.";
    that_is_two() = "That is the area of two copies together. Halve it.";
    height_is_upright() = "The height goes straight up from the base. It is the dashed line.";
    two_cover(across, height, both, theirs) = "Two copies cover {across} × {height} = {both}. Twice your answer is {theirs}";

    gradients() = "Gradient";
    gradient_title() = "Find the line’s gradient";
    gradient_brief() = "The gradient is how far it goes up, for each 1 across.";
    the_gradient() = "A whole number or a fraction";
    line_says(x, y, far_x, far_y) = "A line from ({x}, {y}) to ({far_x}, {far_y}).";
    up_over_across() = "Divide how far it goes up by how far it goes across.";
    it_goes(across, up) = "From dot to dot, it goes {across} across and {up} up. Divide up by across.";
    gradient_worked(x, y, across, up, answer) = "From ({x}, {y}), it goes {across} across and {up} up. So the gradient is {up} ÷ {across} = {answer}.";
    between_the_dots() = "This line does not start at (0, 0). Measure from the first dot to the second.";

    comparing() = "Compare fractions";
    compare_title(than) = "Which are greater than {than}?";
    compare_brief() = "Choose all the greater fractions.";
    bar_says(top, bottom) = "A bar in {bottom} equal parts, with {top} shaded.";
    same_bottom() = "Write two fractions with the same bottom number. Then compare their tops.";
    for_example(fraction, than, compared) = "With the same bottom number, {fraction} and {than} become {compared}.";
    compare_worked(first, greater) = "{first} In the same way, choose only {greater}.";
    larger_top_wins() = "When the bottoms are the same, the greater fraction has the larger top.";
}
