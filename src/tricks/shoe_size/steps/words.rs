//! What the steps' pictures say, and the reply to each try.

use crate::ui::markup::html::sentences;

pub const LETTER: &str = "s";
pub const COLUMNS: [&str; 5] = ["1", "10", "100", "1000", "10,000"];
pub const COLUMN_NAMES: [&str; 4] =
    ["The ones column", "The tens column", "The hundreds column", "The thousands column"];
pub const GRID_SAYS: [&str; 3] = [
    "A grid of 20 rows. Each row has a blue part, 5s, and a gold part, 50.",
    "A grid of 20 rows of 5s + 50. The blue parts make 100s.",
    "A grid of 20 rows of 5s + 50. The blue parts make 100s, and the gold parts make 1000.",
];

// Find the two secrets
sentences! {
    example_beginning(total, size, age) = "A friend tells me <b>{total}</b>. I say “size {size}, aged {age}”.";
    own_beginning(total, size, age) = "You told me <b>{total}</b>. I said “size {size}, aged {age}”.";
    shoe_is(size) = "size {size}";
    age_is(age) = "age {age}";
    digit_of(place, digit) = "Digit {place}: {digit}";
    total_says(total, size, age) = "The digits of {total}, above a shoe for size {size} and a cake for age {age}.";
    placed_says(size, age) = "The front of the number, {size}, goes to the shoe. The last two digits, {age}, go to the cake.";
    not_the_size(digit) = "That would put the {digit} on the shoe. Look at the size under the shoe, and tap a digit that matches it.";
    same_digit(digit) = "The age needs that {digit}. There is another {digit} further left. Tap that one.";
    one_more_for_the_size() = "Good. This size has two digits, so tap the other one too.";
    now_the_age() = "That is the size. Now tap the two digits that show the age.";
    one_more_for_the_age() = "Good. The age always takes two digits, so tap the other one.";
}

// Times 5, then times 20
sentences! {
    boxes_says(boxes) = "Blue boxes in a row, each holding the size: {boxes}.";
    now_times_twenty() = "Times 5 makes a row of 5 boxes. Now tap <b>× 20</b>, to make 20 of those rows.";
    how_many_boxes() = "Every box still holds the shoe size. How many boxes are there now?";
    in_a_row(boxes) = "{boxes} in each row";
    rows(rows) = "{rows} rows";
    boxes_in_all() = "Boxes in all";
    rows_says(rows, boxes) = "{rows} rows, with {boxes} boxes in each.";
    added_the_boxes(boxes) = "{boxes} is 5 + 20. That fills only the top 5 rows. There are 20 rows of 5, so multiply.";
    too_few_boxes(boxes) = "{boxes} does not fill all the rows. Count in fives, one five for each of the 20 rows.";
    too_many_boxes(boxes) = "{boxes} is more boxes than there are. Ten rows hold 50. How many do 20 rows hold?";
}

// Make room
sentences! {
    columns_says(number) = "Place value columns, holding {number}.";
    moved_too(made, size, times) = "That makes {made}, which is {size} × {times}. We need {size} × 100. Tap another column.";
    room_for_age() = "room for the age";
}

// Everybody's sum at once
sentences! {
    no_tiles_says(sizes) = "A box, and two empty places for tiles. Under the box are three sizes to try: {sizes}.";
    tiles_says(tiles, sizes, results) = "The tiles are {tiles}. They turn the sizes {sizes} into {results}.";
    first_tile(size, made) = "That turns {size} into {made}. Tap a second tile.";
    tiles_swapped(size, made, wanted) = "You added first, so {size} became {made}. It should become {wanted}. Try the same tiles in the other order.";
    tiles_wrong(size, made, wanted) = "Your tiles turn {size} into {made}. “Times 5, then add 50” makes {wanted}. Tap a tile to start again.";
    name_the_box() = "The same two tiles work for every size. Now tap the box, to give it a letter.";
    the_box() = "The box";
    with_letter(times, plus) = "{times}<tspan class=\"t-secret\">s</tspan> + {plus}";
}

// Multiply both parts
sentences! {
    one_term() = "Type just one number and one s, such as 3s.";
    lost_the_letter() = "20 × 5 is 100. But each row holds 5<b>s</b>, not 5. Add the letter s.";
    needs_the_letter() = "Each blue row holds 5s, so the answer has an s in it. How many s are in 20 rows?";
    added_the_twenty(number) = "You added 20 and 5. {number}s fills only some rows. Multiply, to fill all 20.";
    wrong_first_part(number, size, made, wanted) = "Try it with size {size}: {number}s is {made}. But 20 rows of 5s make {wanted}. What is 20 × 5?";
    now_the_fifty() = "Yes: 20 × 5s is <b>100s</b>. Each row has a 50 in it too. What goes in the second box?";
    no_letter_here() = "The 50 is the same for every size, so this box has no s. What is 20 × 50?";
    one_row_only(size, made, wanted) = "There are 20 rows of 50. With just one, size {size} gives {made}, not {wanted}. What is 20 × 50?";
    wrong_second_part(number, size, made, wanted) = "With {number} here, size {size} gives {made}, not {wanted}. What is 20 × 50?";
}

// My big number
sentences! {
    gold_says(one, other) = "100s, plus two gold numbers: {one} and {other}.";
    left_out_the_thousand(constant) = "That is only my number. The 1000 is there too. What is 1000 + {constant}?";
    wrong_year(sum, constant) = "1000 + {constant} is not {sum}. Adding 1000 changes only the thousands digit. Try again.";
    take_away_the_year(year, born) = "{year} is a year! Next, “take away the year you were born”. A friend was born in {born}. What is left?";
    born_in(year) = "born in {year}";
    birthdays_says(born, year) = "A line from {born} to {year}, with a candle for each birthday.";
    wrong_age(age, born, reached, year) = "Count on {age} from {born}, and you reach {reached}. We need to reach {year}. Count the candles.";
}

// Break the trick
sentences! {
    size() = "Size";
    age() = "Age";
    plus_age() = "+ age";
    i_read() = "I read";
    read_says(size, age, total, read_size, read_age) = "Size {size} and age {age} make {total}. I read size {read_size} and age {read_age}, which is right. ";
    misread_says(size, age, total, read_size, read_age) = "Size {size} and age {age} make {total}. I read size {read_size} and age {read_age}, which is wrong. ";
    read_rightly(size, age) = "I read size {size} and age {age} correctly. Look for a number that crosses the gold line.";
    half_broke_it() = "You broke it! Half of 100 is 50, and that lands on the age. Now find an <b>age</b> that breaks it.";
    hundred_broke_it() = "You broke it! 100 needs three columns, so it changes the size. Now find a <b>size</b> that breaks it.";
}
