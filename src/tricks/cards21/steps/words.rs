//! What the steps' pictures say, and the reply to each try.

use crate::ui::markup::html::sentences;

pub const STAGES: [&str; 3] = ["start", "then", "end"];

sentences! {
    top_of_packet() = "top of the packet";
    bottom_of_packet() = "bottom";
    place(place) = "Place {place}";
    row(row) = "row {row}";
    row_of(row, cards) = "Row {row}: {cards}";
    packet_says() = "The packet of 21 cards, numbered from the top.";
    marked_says(places) = "The packet of 21 cards. Your card can be in: {places}.";
    table_says() = "The 21 cards, dealt in seven rows of three.";
    moves_says(places) = "One round sends places 1 to 21 to these places: {places}.";
    trail_says(places) = "The card’s place, at the start and after each round: {places}.";

    in_the_top_column(place) = "Place {place} is in the 7 cards on top, and your column is under those. Tap it again, to take it off.";
    in_the_bottom_column(place) = "Place {place} is in the 7 cards at the bottom, and your column is above those. Tap it again, to take it off.";
    wrong_depth(place, depth) = "Place {place} is card number {depth} in your column. Yours is 3rd, 4th or 5th. Tap it again, to take it off.";
    more_places(marked, all) = "You have marked {marked}, but there are {all} places where it could be. Tap the others.";
    not_in_that_row(row, cards) = "Row {row} holds {cards}. Your card is none of those. Tap it again, to take it off.";
    another_row(card) = "Your card could be number {card}, and you have not marked its row. Tap that row too.";
    find_the_three(row, cards) = "Row {row} holds {cards}. Look for 10, 11 and 12, and tap their row.";
    now_the_place() = "All three are in row 4, so your card is <b>4th</b> in its column. That goes under 7 cards. Tap its place.";
    count_again(place) = "It is not in place {place}. Count the 7 cards on top, and then 4 more.";
    work_it_out(place) = "It does not go to place {place}. Card 11 is dealt into row 4, and then 7 cards go on top. Add 7 and 4, and tap that place.";
    that_one_arrives(start, next) = "Place {start} goes to {next}, and then to 11. So that one works. Try nearer the top or the bottom.";
}
