//! Every sentence that this trick's figures say.

use crate::engine::parity_grid::magician::{self, Reading};
use crate::engine::parity_grid::mistakes::{EvenSlip, FindSlip, Mishap};
use crate::engine::parity_grid::{Grid, Line, Place, Places};
use crate::lesson::challenge::Headline;
use crate::ui::markup::html::{Html, html, list, sentences};

pub const EMPTY: &str = "empty";
pub const PARITIES: [&str; 2] = ["even", "odd"];
pub const RULES: [&str; 2] = ["Even", "Odd"];
pub const CENSUS: [&str; 5] = ["Cards turned", "Ways", "Seen as one", "Not seen", "Seen as several"];

pub fn way_up(is_up: bool) -> &'static str {
    if is_up { "face up" } else { "face down" }
}

/// The same in one word, for reading out a whole line.
pub fn briefly(is_up: bool) -> &'static str {
    if is_up { "up" } else { "down" }
}

/// Rows have numbers and columns have letters, as on a map.
pub fn line_name(line: Line) -> Html {
    match line {
        Line::Row(row) => html!("{}", row + 1),
        Line::Column(column) => html!("{}", ["A", "B", "C", "D", "E", "F"][column]),
    }
}

pub fn line(line: Line) -> Html {
    match line {
        Line::Row(_) => row_named(line_name(line)),
        Line::Column(_) => column_named(line_name(line)),
    }
}

pub fn place(place: Place) -> Html {
    place.lines().into_iter().rev().map(line_name).collect()
}

/// The first eleven at most, which is a whole border.
pub fn places(places: Places) -> Html {
    let named = list(places.iter().take(11).map(place));
    match places.count() {
        0 => none(),
        1..=11 => named,
        _ => and_more(named),
    }
}

pub fn face_up_among(grid: Grid, among: Places) -> Html {
    places(Places::such_that(|place| among.contains(place) && grid.is_up(place)))
}

/// What the magician makes of a table.
pub fn reading(grid: Grid) -> Html {
    match magician::read(grid) {
        Reading::Untouched => reads_untouched(),
        Reading::Turned(at) => {
            let [row, column] = at.lines();
            reads_turned(line(row), grid.count(row), line(column), grid.count(column), place(at))
        }
        Reading::Muddled => reads_muddled(odd_tally(grid.oddness().0, grid.oddness().1)),
    }
}

pub fn what_moved(changed: Places) -> Html {
    if changed.count() == 0 { nothing_moved() } else { these_moved(places(changed)) }
}

pub fn even_slip(slip: EvenSlip) -> Headline {
    match slip {
        EvenSlip::MadeOdd => made_odd(),
        EvenSlip::RowsOnly => rows_only(),
        EvenSlip::ColumnsOnly => columns_only(),
    }
}

/// A slip's name, and what to do instead.
pub fn find_slip(slip: FindSlip) -> (Headline, Html) {
    match slip {
        FindSlip::LeftOutTheBorder => (left_out_the_border(), left_out_the_border_detail()),
        FindSlip::StoppedAtTheRow => (stopped_at_the_row(), stopped_at_the_row_detail()),
    }
}

pub fn mishap(mishap: Mishap) -> Html {
    let cause = match mishap {
        Mishap::NoneTurned => "They turned nothing, or turned a card back again.",
        Mishap::TwoTurned => "They turned two cards.",
        Mishap::ThreeTurned => "They turned three cards.",
        Mishap::BorderCard => "One card in your border was the wrong way up.",
        Mishap::MadeOdd => "Your border made every line odd. Their card is where the two even lines cross.",
    };
    html!("{}", cause)
}

// The table
sentences! {
    none() = "none";
    and_more(places) = "{places} and more";
    row_named(name) = "row {name}";
    column_named(name) = "column {name}";
    table_says(lines) = "A grid of cards: {lines}.";
    line_reads(line, cards) = "{line} is {cards}";
    line_counts(line, count) = "{line} has {count} face up";
    ringed(cards) = "Ringed: {cards}.";
    framed(card) = "Framed: {card}.";
    card_lying(card, lie) = "{card}, {lie}";
    now_up(card) = "{card} is now face up.";
    now_down(card) = "{card} is now face down.";
    reads_untouched() = "Every line is even, so it looks as if nothing was turned.";
    reads_turned(row, across, column, down, card) = "The odd lines are {row}, with {across} face up, and {column}, with {down}. They cross at <b>{card}</b>.";
    reads_muddled(tally) = "{tally} That takes more than one turn, and I can’t be sure which.";
    odd_tally(rows, columns) = "Odd rows: {rows}. Odd columns: {columns}.";
}

// Try it
sentences! {
    your_pattern() = "Your pattern";
    make_a_pattern() = "Turn over any cards you like. Make it hard to remember.";
    mix() = "Mix them up";
    mixed(count) = "Mixed: {count} cards turned over.";
    read_real() = "I have real coins laid out";
    pattern_done() = "That’s my pattern";
    a_few_more() = "A few more";
    too_easy() = "Only 25? Too easy. I’ll add another row and column.";
    use_coins() = "You’ll peek! Use real coins";
    look_away() = "Now look away";
    the_secret() = "The secret";
    turn_one() = "I’m not looking. Turn over just one card.";
    any_at_all() = "Any of the 36 will do, even one of mine. Remember where it is.";
    you_can_look() = "You can look now";
    copy_with_coins() = "Copy this with coins or cards. Then turn one over.";
    coins_note() = "Heads is face up. Think I’ll remember this? Copy it into another device.";
    coin_turned() = "I’ve turned one";
    a_real_table() = "A real table";
    show_me() = "Make these match your table, as it lies now.";
    show_me_note() = "It must be one that I added to, with one card or coin turned since.";
    find_it() = "Find the one I turned";
    hush() = "One of these is still warm…";
    you_turned(card) = "You turned over {card}.";
    nothing_turned() = "Nice try! I don’t believe you turned any.";
    several_turned() = "That isn’t one turn. More than one has changed.";
    turned_or_miscopied() = "More than one has changed, or your copy has a mistake.";
    told() = "Only how the cards lie now";
    which_card() = "Oh! Which card did you turn?";
    none_or_forgot() = "None, or I forgot. Start again";
    did_not_move(card) = "But {card} lies just as I left it.";
    nothing_moved() = "So do all the others. Perhaps you turned it twice? That is easy to do!";
    these_moved(cards) = "What did change: {cards}. That is easy to do!";
    not_alone(card) = "{card} was not the only card to change.";
    also_moved(cards) = "Also turned: {cards}. The trick needs just one.";
    that_is_it() = "But that is the card I named!";
    that_is_it_detail(card) = "Turn {card} back, and everything fits.";
    check_the_copy(part) = "The first thing that doesn’t fit is {part}.";
    copy_detail(card) = "Even with {card} turned back, I would not have left it so. Check your copy there.";
}

// Why it works
sentences! {
    replay_title() = "Count the face-up cards";
    as_laid(odd) = "Each number counts the face-up cards in its line. Odd lines so far: <b>{odd}</b> of the 10.";
    add_the_border() = "Add my border";
    all_even() = "Each odd line got a face-up card, and each even line a face-down one. Now <b>all 12 lines are even</b>.";
    one_turn_question() = "One card is turned over. How many lines will be odd?";
    one_turn_reason() = "A card lies in one row and one column, so it changes two counts.";
    turn_the_card() = "Turn the secret card";
    meddling_title() = "Turn any cards";
    rectangle_title() = "Finish the rectangle";
    meddled(count, reading) = "Cards turned: <b>{count}</b>. {reading}";
    put_back() = "Put them back";
    pairs_says() = "The numbers 0 to 6 as dots in pairs. They are even and odd by turns, and each odd one has a dot left over.";
    every_case_title() = "One card or two";
    key_found(count) = "one card, found: {count}";
    key_noticed(count) = "two cards, noticed: {count}";
    triangle_says(found, noticed) = "A triangle with a square for each way to turn one card or two. Single cards found so far: {found}. Pairs noticed: {noticed}.";
    every_case_summary(found, singles, noticed, pairs) = "<b>{found} of {singles}</b> single cards were found, and <b>{noticed} of {pairs}</b> pairs were noticed.";
    corner_title() = "One corner, two jobs";
    rule() = "Make every line";
    your_rows() = "Your rows";
    your_columns() = "Your columns";
    corner_suits_even(down, across) = "The corner’s column has {down} face up, and its row has {across}. Both are even: <b>it suits both</b>.";
    corner_suits_odd(down, across) = "The corner’s column has {down} face up, and its row has {across}. Both are odd: <b>it suits both</b>.";
    corner_fails(down, across) = "The corner’s column has {down} face up, but its row has {across}. Turning it would only spoil the column: <b>no corner works</b>.";
    barcode_title() = "Fool the scanner";
    barcode_says(digits) = "A barcode that reads {digits}.";
    barcode_digits() = "Misread a digit as the next one up";
    barcode_digit(place, digit, weight) = "<span class=\"sr\">Digit {place}: </span><b>{digit}</b> <small>×{weight}</small>";
    scan_again() = "Scan it again";
    beep(sum, total) = "{sum} = {total}, which ends in 0. <b>Beep!</b>";
    no_beep(sum, total) = "{sum} = {total}, which does not end in 0. <b>The scanner says no.</b>";
    wrong_beep(sum, total) = "{sum} = {total}. <b>Beep, but it’s the wrong product!</b> Your mistakes cancelled out.";
}

// Challenges
sentences! {
    left_out_the_border_detail() = "That card’s lines are odd if you count five cards. Count all six.";
    stopped_at_the_row_detail() = "The row is right, but any of its six cards could be the one, even a face-down one. Now find the odd column.";

    first_odd(line, count) = "As you left it, {line} has {count} face up. Every row and every column needs an even number.";
    still_empty(places) = "Fill every space first. Still empty: {places}.";
    how_to_fill() = "Choose a space for face up. Choose it again to turn it.";

    border() = "Add the border";
    border_title() = "Add the border";
    border_brief() = "Fill the 11 spaces, so that you could find any card your friend turns. White cards are face up.";
    border_nudge() = "Every row and every column must end up with an even number face up. Zero is even.";
    border_hint() = "Count a line’s five cards. If the count is odd, add a face-up card; if even, a face-down one. Do the corner last.";
    border_worked(cards) = "Lay a face-up card at the end of each odd line: {cards}. The rest of the border is face down.";
    then_they_turn(card) = "Then they turn {card}";
    you_find_it() = "The odd lines cross right on it.";
    you_would_name(card) = "The odd lines send you to {card}.";
    you_cannot_find_it() = "The counts don’t point to any one card.";
    trap_set_detail() = "All 12 lines were even, so you could find any card.";

    find() = "Find the card";
    find_title() = "Find the flipped card";
    find_brief() = "You added the border, and they turned over one card. Which? White cards are face up.";
    find_nudge() = "You left every line with an even number face up. Which lines are not even now?";
    find_hint() = "Count along the rows until one is odd. Then count down the columns. Include the border.";
    even_detail(line, count) = "There are {count} face up in {line}. The turned card made both of its lines odd.";
    you_point_to(card) = "You point to {card}";
    they_gasp() = "“How did you know?”";
    they_deny() = "“No, I never touched that one.”";

    unseen() = "Hide four turns";
    unseen_title() = "Turn four cards unseen";
    unseen_brief(card) = "Another magician made every line even. You have turned {card}, which is ringed. Turn three more, so that nothing looks wrong.";
    unseen_nudge(card) = "Turning {card} made its row and its column odd. Each needs a second turn.";
    unseen_hint() = "Those two turns make a new column and a new row odd. One last card can fix both.";
    unseen_worked(card, others) = "Any rectangle with a corner at {card} works: turn its other three corners. For example, {others}.";
    turn_four(count) = "Exactly four cards must be turned, counting the first. You have {count}.";
    rival_looks() = "The other magician looks";
    rival_fooled() = "“You haven’t touched them.”";
    rival_notices() = "“Somebody has turned some cards.”";
    unseen_detail() = "Your four are the corners of a rectangle. Each of its lines was turned twice, and so stayed even.";

    fallen_title() = "Put back the fallen cards";
    fallen_brief() = "Every line was even, until four cards fell off the table. Which way up was each? White cards are face up.";
    fallen_nudge() = "A line with two spaces can be made even in two ways. Look for a line with only one.";
    fallen_hint() = "Start with a column that has one space. Once that is filled, its row has only one space left.";
    must_be_up(line, card) = "To make {line} even, {card} is face up.";
    must_be_down(line, card) = "To make {line} even, {card} is face down.";
    you_count() = "You count every line";
    mended_detail() = "No other way makes every line even. The border remembered the cards for you.";
}

// The demonstration
sentences! {
    show_square() = "Your friend lays five rows of five, face up or face down. You keep 11 cards.";
    show_rows() = "Say “Too easy!” Add a card to each row, so that it has an even number face up.";
    show_columns() = "Add a card to each column in the same way. Do the corner last.";
    show_turn() = "Look away. Your friend turns over any one card.";
    show_odd_row() = "Silently count the face-up cards in each row, until one is odd.";
    show_odd_column() = "Do the same for the columns. Point to where the two odd lines cross.";
}

// Perform it yourself
sentences! {
    say_lay() = "“Lay out five rows of five, face up or down, as messy as you like.”";
    do_lay() = "Hand over 25 cards, and keep 11.";
    say_study() = "“Let me memorise that.”";
    do_copy() = "Make these match their cards.";
    copied() = "They match";
    say_harder() = "“Too easy. Let’s add more.”";
    do_border() = "Lay the cards shown on gold, as if you didn’t care which way up.";
    cue_border(cards) = "Face up: {cards}";
    say_turn() = "“While I look away, turn over any one card. Leave it neat.”";
    do_look_away() = "Turn your back until they are ready.";
    say_warm() = "“A card stays warm for a moment, you know.”";
    do_rows() = "Count each row’s face-up cards, from row 1, furthest from you. Which row is odd?";
    odd_row() = "The odd row";
    say_warmer() = "“Warmer… warmer…”";
    do_columns() = "Now count down each column, from A on your left. Which column is odd?";
    odd_column() = "The odd column";
    say_this_one() = "“This one.”";
    do_reveal() = "Let your hand hover. Then turn their card back over.";
    cue_now_up(card) = "{card}, now face up";
    cue_now_down(card) = "{card}, now face down";
    odd_rows() = "How many rows are odd";
    odd_columns() = "How many columns are odd";
    cause_miscount() = "You miscounted one line as you laid the border. That put its border card the wrong way up, and the corner too.";
    miscounted() = "One of your counts is wrong. The rows and the columns share the same cards. So those two numbers are both even, or both odd. Count again, with the border.";
    looks_sound() = "One honest turn also looks like this. Check that you pointed where the two odd lines cross.";
    next_time() = "Next time, check that the corner suits both its row and its column, and say “just one card”.";
}

// The praise for an answer, or the name of its slip
crate::headlines! {
    a_line_is_odd() = "Some lines are still odd";
    trap_set() = "Every line is even";
    found() = "Found it";
    pointed_to_an_even_line() = "That card lies in an even line";
    went_unseen() = "They see nothing wrong";
    mended() = "Just as they were";
    made_odd() = "You made every line odd";
    rows_only() = "The rows are even, but not the columns";
    columns_only() = "The columns are even, but not the rows";
    left_out_the_border() = "You left out the border";
    stopped_at_the_row() = "You stopped at the row";
}
