//! Every sentence that this trick's figures say.

use crate::engine::shoe_size::mistakes::Cause;
use crate::engine::shoe_size::questions::Slip;
use crate::lesson::challenge::Headline;
use crate::ui::markup::html::{Html, sentences};

/// The fifth line's words hold this year's constants, so they are sentences below.
pub const PATTER: [&str; 6] = [
    "Secretly write down your shoe size.",
    "Multiply it by 5.",
    "Add 50.",
    "Multiply that by 20.",
    "",
    "Take away the year you were born.",
];
pub const NOTES: [&str; 6] = [
    "Round a half size up. Any country’s sizes will do.",
    "Keep it hidden from me.",
    "Write each answer under the last.",
    "Double it, and put a 0 on the end.",
    "",
    "Take away the whole year, such as 2014.",
];
pub const DOING: [&str; 6] = [
    "Ask for a whole size, and turn away.",
    "Wait for each sum before you give the next.",
    "A calculator is fine, if they press = each time.",
    "Go on quickly, so that they have no time to think.",
    "Say both numbers, so that you learn nothing.",
    "They need all four digits of the year.",
];
pub const WHAT_DID_YOU_GET: [&str; 6] = [
    "What did you get after writing your size?",
    "What did you get after multiplying by 5?",
    "What did you get after adding 50?",
    "What did you get after multiplying by 20?",
    "What did you get after adding my big number?",
    "What did you get after taking away the year?",
];
pub const FIRST_MISFIT: [&str; 6] = [
    "The first mistake is in writing your size.",
    "The first mistake is in multiplying by 5.",
    "The first mistake is in adding 50.",
    "The first mistake is in multiplying by 20.",
    "The first mistake is in adding my big number.",
    "The first mistake is in taking away the year.",
];
pub const COLUMNS: [&str; 4] = ["ones", "tens", "hundreds", "1000s"];
pub const SLIDE_ROWS: [&str; 3] = ["Your size", "× 100", "+ your age"];
pub const GOALS: [&str; 4] = [
    "Works for ages 0 to 99",
    "Has room for age 100",
    "Has room for half sizes",
    "Works, but shows neither 7 nor 12",
];

pub fn cause(cause: Cause) -> Html {
    match cause {
        Cause::HalfSize => cause_half_size(),
        Cause::Centenarian => cause_centenarian(),
        Cause::WrongConstant => cause_other_constant(),
        Cause::OldScript(1) => cause_last_year(),
        Cause::OldScript(years) => cause_years_ago(years),
        Cause::ForgotToAdd => cause_forgot_to_add(),
        Cause::TimesTwo => cause_times_two(),
    }
}

pub fn slip(slip: Slip) -> (Headline, Html) {
    match slip {
        Slip::Swapped => (swapped_size_and_age(), swapped_size_and_age_detail()),
        Slip::TensOnly => (one_column_for_age(), one_column_for_age_detail()),
    }
}

// Pictures
sentences! {
    secrets_says() = "A shoe and a birthday cake, each with a question mark.";
    announced_says(size, age) = "The shoe is size {size}, and the cake is for age {age}.";
    size_is(size) = "size {size}";
    age_is(age) = "aged {age}";
    reading_says(total, size, age) = "{total}, cut before its last two digits, reads as size {size} and age {age}.";
    size() = "size";
    year() = "year";
    age_chip() = "<span class=\"secret wide\">age</span>";
    ladder_head() = "<th scope=\"col\">Step</th><th scope=\"col\">Number</th><th scope=\"col\">For any size</th>";
}

// Try it
sentences! {
    add_constant(after) = "Had your birthday this year? Add {after}.";
    which_constant(before) = "If it is still to come, add <b>{before}</b> instead. Don’t tell me which.";
    your_size() = "Your size";
    that_makes() = "That makes";
    no_halves() = "A half would get mixed up with your age later on. Round it up.";
    tell_me() = "Now tell me just your final answer.";
    final_answer() = "Your final answer";
    hush() = "I see a pair of feet… and some candles…";
    claim(size, age) = "size {size}, aged {age}";
    you_are(claim) = "You are {claim}.";
    the_number(total) = "The number {total}";
    nobody_gets(total) = "Hmm. Nobody can get {total}.";
    negative() = "It is below zero, and no size or age is. One of the sums has a mistake.";
    giant_feet(largest) = "That would need shoes bigger than size {largest}. One of the sums has a mistake.";
    which_size() = "Oh! Which shoe size did you use?";
    which_year() = "And which year were you born?";
    born_in() = "Born in";
    not_kept() = "This is forgotten when you close the page.";
    had_birthday() = "Have you had your birthday this year?";
    yes() = "Yes";
    not_yet() = "Not yet";
    you_got() = "You got";
    it_is_the_half() = "Ah. The half size caused it.";
    you_rounded() = "It looks as if you rounded your size.";
    you_rounded_detail() = "Your total is right for a whole size, and that is all that I can read.";
    only_halves() = "Type a whole number, or one that ends in a half.";
    it_is_the_telling() = "Your sums are right, but you told me another number.";
    told_another(told, total) = "You told me {told}, but your last line says {total}.";
    total_is_right() = "Your total is right. My trick is not!";
    that_is_it() = "But that is what I said!";
    every_line_fits() = "Your total fits that size and that age.";
    line_differs(got, right) = "You got {got}, but it should be {right}. Everyone makes mistakes!";
    other_constant(right) = "You added the other number. Yours is {right}. Everyone makes mistakes!";
}

// Why it works
sentences! {
    ladder_title() = "Line by line";
    ladder_note(year) = "Worked for {year}, after the birthday.";
    ends_on(total) = "The total is {total}.";
    shoe_size() = "Shoe size";
    age() = "Age";
    slide_title() = "Into the hundreds";
    room_for_age() = "room for the age";
    slide_says(size, hundreds, age, total) = "The size {size} moves two columns left, to make {hundreds}. Adding the age {age} makes {total}.";
    side_by_side(total) = "<b>{total}</b>: the two secrets sit side by side.";
    spills(total) = "<b>{total}</b>: 100 needs three columns, so it changes the size.";
    every_case_title() = "60 sizes × 100 ages × 2";
    grid_says(run, hits) = "A square for each shoe size. So far {run} people have been checked, and {hits} were read correctly.";
    every_case_summary(hits, all) = "<b>{hits} of {all}</b> people were read correctly. Each square is one size, with all its ages.";
    lab_title() = "Your own sums";
    first_multiply() = "First multiply by";
    then_add() = "Then add";
    then_multiply() = "Then multiply by";
    disguise() = "Hide an extra";
    the_year() = "The year";
    method(room) = "To read it, divide by <b>{room}</b>. For ages under {room}, the answer is the size and the remainder is the age.";
    disguised_method(extra, room) = "To read it, take off <b>{extra}</b>, and divide by <b>{room}</b>. For ages under {room}, the answer is the size and the remainder is the age.";
    half_method(step) = "To allow half sizes, divide by <b>{step}</b> instead, and halve the answer.";
    met() = "Yes:";
    unmet() = "No:";
}

// Challenge
sentences! {
    their_working(year) = "Their working, in {year}";
    you_said_they_say(said, total) = "You said {said}, and they get {total}";
    they_announce() = "Their total";
    split(total, size, age) = "{total} = {size} × 100 + {age}.";
    swapped_size_and_age_detail() = "It is the size that is multiplied by 100, so it comes first.";
    one_column_for_age_detail() = "5 × 20 is 100, so the size moves two places. An age of 7 shows as 07.";

    perform_title(total) = "“I got {total}.”";
    class_total() = "Type a total, and press Enter";
    class_reading(size, age) = "You wear size {size}, and you are {age}.";
    class_slip() = "One of the sums has a mistake. Check them, and tell me again.";
    perform_brief() = "Tell them their secrets.";
    perform_nudge() = "You need no sums. You can see both secrets in the number.";
    cut_it() = "Cut it before the last two digits: size on the left, age on the right.";
    perform_key(size, age, total) = "Size {size}, aged {age}, because {total} = {size} × 100 + {age}.";
    you_announce(size, age) = "You say size {size}, aged {age}";
    they_reply(size, age) = "“I’m size {size}, and I’m {age}.”";

    announce() = "Predict";
    announce_title() = "What total will they get?";
    announce_brief(size, age) = "They wear size {size}, they are {age}, and they have had their birthday.";
    announce_nudge() = "You don’t need the year. Which columns does each secret go in?";
    announce_hint() = "The total is 100 times the size, plus the age.";
    announce_worked(size, age, total) = "They get {size} × 100 + {age} = {total}.";

    half() = "Half size";
    half_title(size) = "What does {size}½ do?";
    half_brief(size, age) = "They are {age}, and they forget to round. They do every sum perfectly, starting from {size}½.";
    half_nudge() = "The whole size is multiplied by 100, and so is its half.";
    half_hint() = "Half of 100 is 50.";
    half_worked(size, hundreds, age, total) = "{size}½ × 100 = {hundreds}, and {hundreds} + {age} = {total}.";

    renew() = "Update the year";
    renew_title() = "Update this old trick";
    old_script(year, after, before) = "<p class=\"label\">From a puzzle book, {year}</p><p class=\"serif\">“Times 5, plus 50, times 20. If you have had your birthday, add {after}. If not, add {before}. Take away the year you were born.”</p>";
    renew_after(year) = "Suppose it is now {year}, and your friend has had their birthday.";
    renew_before(year) = "Suppose it is now {year}, and your friend’s birthday is still to come.";
    what_to_add() = "What should they add?";
    renew_nudge() = "Compare the book’s two numbers with the year that it was printed.";
    renew_hint() = "There is 1000 in the sum already. What must you add to make the year of their last birthday?";
    renew_worked(year, less, constant) = "They add {year} − {less} = {constant}.";
    kept_old_constant_detail(years) = "It must go up by one every year, and {years} years have passed.";
    other_side_of_birthday_detail() = "Before their birthday they are a year younger, so they add one less.";
    forgot_the_thousand_detail() = "The 50 has already become 1000. So add 1000 less than the year of their last birthday.";
    tried_on() = "Tried on someone of size 7, aged 40";
    they_say(total) = "They get {total}";
}

// The demonstration
sentences! {
    show_size() = "Turn away. Your friend secretly writes their shoe size, with no half.";
    show_three_sums() = "Say “times 5, add 50, times 20”. Wait for each answer.";
    show_big_number(year, after) = "Give both of this year’s birthday numbers. In this example it is {year}, and they add {after}.";
    show_year() = "They take away the year when they were born.";
    show_reading() = "They cover the paper, and say the total. The last two digits are their age. The rest is their size.";
}

// Perform it yourself
sentences! {
    say_constants(after, before) = "“Had your birthday this year? Add {after}. If not, add {before}.”";
    say(patter) = "“{patter}”";
    say_total() = "“Tell me only your final answer.”";
    do_total() = "Type it here. It is not saved.";
    say_reveal() = "“I see a pair of feet… and some candles…”";
    do_reveal() = "Talk for a while, so that they forget the number. Give the age first.";
    say_impossible() = "“That can’t be right. Shall we check those sums?”";
    their_answer() = "Their final answer";
    their_size() = "Their size, without any half";
    their_age() = "Their real age";
    their_total() = "The number they told you";
    cause_half_size() = "Half a size becomes 50, which is added to the age. Round the size first.";
    cause_centenarian() = "An age of 100 or more needs three columns, so it changes the size.";
    cause_other_constant() = "They added the wrong one of your two birthday numbers.";
    cause_last_year() = "You gave the number for last year.";
    cause_years_ago(years) = "You gave the number for {years} years ago.";
    cause_forgot_to_add() = "They left out the 50.";
    cause_times_two() = "They multiplied by 2, not 20.";
    nothing_wrong() = "Then their total is right. The last two digits are the age, and the rest is the size.";
    should_be(total) = "They should have got {total}.";
}

// Verdicts
crate::headlines! {
    read_rightly() = "You read both secrets";
    no_sums_needed() = "You did not need the five sums";
    half_spills() = "The half adds 50 to their age";
    renewed() = "Now it works this year";
    wrong_size() = "The size is wrong";
    wrong_age() = "The age is wrong";
    dropped_the_half() = "You left out the half";
    rounded_the_half() = "Nobody rounded it up";
    added_five() = "Half of 100 is 50, not 5";
    wrong_total() = "That is not their total";
    kept_old_constant() = "That is the book’s own number";
    other_side_of_birthday() = "Check whether they have had their birthday";
    forgot_the_thousand() = "You forgot the 1000";
    wrong_constant() = "That does not make the right year";
    swapped_size_and_age() = "The size and the age have changed places";
    one_column_for_age() = "The age needs two columns";
}
