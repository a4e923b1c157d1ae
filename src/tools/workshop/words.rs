//! Every sentence that the workshop says.

use crate::engine::workshop::{
    BadLink, Claim, Filter, Flaw, MOST_LINES, MOST_SECRETS, Needed, Operand, Operation, Script, Secret, Step,
    Stuck, Verdict, WIDEST,
};
use crate::props::colours::reveal;
use crate::tools::words::{quoted, unfit};
use crate::ui::markup::html::{Html, html, joined, sentences};

pub const PALETTE: [&str; 12] = [
    "Add",
    "Subtract",
    "Multiply",
    "Divide",
    "Take away the secret",
    "Reverse the digits",
    "Add the digits",
    "Write it twice",
    "Find a difference",
    "Remainder",
    "Go back to a line",
    "Another secret",
];
pub const FILTERS: [&str; 4] = ["Any", "Ends differ", "Even", "Odd"];
pub const CLAIMS: [&str; 4] =
    ["is always the same number", "equals an earlier line", "is always a multiple", "gives the secret away"];
pub const STARTERS: [&str; 5] = ["Think of a number", "7-11-13", "1089", "Shoe size", "Casting out nines"];

sentences! {
    // Lines
    line() = "Line";
    lines() = "The lines of your trick";
    line_numbered(line) = "Line {line}";
    always_this(value) = "always {value}";
    between(low, high) = "from {low} to {high}";
    multiples_between(factor, low, high) = "a multiple of {factor}, from {low} to {high}";
    no_formula() = "no simple formula";
    add_a_step() = "Add a step";
    add_after(line) = "Add a step after line {line}";
    need_an_idea() = "Need an idea?";
    undone(lines) = "Undone. The last line is now line {lines}.";
    here() = "<b class=\"here\">← here</b>";

    // Changing a line
    changing(line) = "Change line {line}";
    the_number() = "The number";
    using() = "Using";
    a_number() = "A number";
    go_back_to() = "Go back to";
    zeros() = "Before reversing";
    as_written() = "Leave it as it is";
    padded() = "Put zeros in front";
    how_many_digits() = "To make this many digits";
    width_limits(widest) = "The width must be from 1 to {widest} digits.";
    try_it_with() = "Try it with";
    from() = "Smallest allowed";
    to() = "Largest allowed";
    which_numbers() = "Which numbers";
    nothing_allowed() = "That leaves nothing to think of. Secrets start from 0, and the smallest can’t be above the largest.";
    not_allowed(allowed) = "The secret must be {allowed}.";
    remove() = "Remove";
    removed(line) = "Line {line} is removed.";
    done() = "Done";
    link_is_full(limit) = "That would make the trick’s link longer than {limit} characters. Use shorter numbers, or a shorter name.";

    // Claims
    the_last_line() = "The last line…";
    always_ends_on() = "It always ends on";
    a_multiple_of() = "It is a multiple of";
    equals_which() = "It equals";
    must_be_positive() = "Choose a number from 1 up.";
    suggestion(claim) = "Spotted: {claim}. <u>Claim that</u>";
    no_claim_yet() = "No claim yet. Choose one, and it will be tested on every number.";

    // Verdicts
    checking(passed, all) = "Checking: {passed} of {all}";
    cancel() = "Cancel";
    cancelled(passed) = "You stopped the check after {passed} inputs, so there is no verdict.";
    start_over() = "Check again";
    it_works(claim) = "It works: {claim}";
    fixed_length(line) = " Line {line} is a multiplication, because the number before it always has the same length.";
    mend_the_number() = "Fix that number, and the claim will be tested.";
    breaks_it(input) = "Thinking of {input} breaks it";
    clash(one, other) = "You can’t tell “{one}” from “{other}”";
    clash_detail(result) = "Both end on {result}, and that is all you would hear.";
    too_many_inputs() = "There are too many to try";
    narrow_it(passed) = "The first {passed} inputs all passed, and that is my limit. A later one might not, and the algebra does not prove it. Use a smaller range.";
    narrow_or_simplify(passed) = "The first {passed} inputs all passed, and that is my limit. A later one might not. Use a smaller range, or only steps that give every line a formula.";
    too_big() = "The numbers grow too big";
    too_big_detail(input, line, passed) = "With {input}, line {line} goes past my limit of 128 bits, about 38 digits. Inputs that passed before it: {passed}. Use smaller secrets, or multiply less.";

    // Ideas
    starters() = "Tricks to remix";
    blank_page() = "Start from nothing";
    was_for_a_goal(goal) = "You began this trick for a goal. <a href=\"goals.html#goal/{goal}\">Go to that goal</a>.";

    // Sharing
    untitled() = "A number trick";
    its_name() = "Its name";
    perform_it() = "Perform it";
    link_for_a_friend() = "This link performs it for a friend";
    copy_the_link() = "Copy the link";
    when_it_holds() = "Once your trick always works, you can perform it, send it and print it.";
    not_ready_to_perform() = "This trick isn’t known to work every time, so it can’t be performed yet. Here is what I know so far.";
    print() = "Print the write-up";
    keep() = "Keep this trick";
    kept() = "Kept on this device.";
    kept_for_now() = "This browser won’t let me save, so it is kept only until you close the page.";
    draft_was_kept(name) = "Your other draft, “{name}”, is safe. It is under “Tricks that you have kept”.";
    your_tricks() = "Tricks that you have kept";
    draft() = "no claim yet";
    kept_trick(name, lines, claim) = "<b>{name}</b> <span class=\"note\">Up to line {lines}: {claim}</span>";
    throw_away(name) = "Throw away {name}";
    put_it_back(name) = "Put back {name}";
    thrown_away() = "Thrown away.";
    the_method() = "The method";
    ending(claim) = "Whatever was thought of, {claim}.";
    the_reason() = "The reason";
    two_tests() = "Two tests";

    // The show
    a_new_trick() = "A brand-new trick";
    one_moment() = "One moment";
    get_paper() = "You need paper or a calculator. Keep it hidden from me.";
    begin() = "I’m ready";
    line_of(line, lines) = "Line {line} of {lines}";
    write_secretly(line) = "Write it down in secret, as line {line}.";
    write_it(line) = "Write the answer as line {line}.";
    sealed_before() = "Sealed before you chose";
    the_ending() = "The ending";
    open_it() = "Open the envelope";
    i_am_ready() = "I’m looking at it";
    or_cross_out() = "Or: cross out a digit";
    cross_one_out() = "Cross out one digit of your answer, but not a 0.";
    digits_left() = "The digits left";
    type_the_digits() = "Type the digits that are left, and nothing else.";
    you_crossed_out(digit) = "You crossed out {digit}.";
    hush() = "Let me see…";
    divides_exactly() = "It divides exactly";
    nothing_at_all() = "Nothing at all";
    your_answer() = "Your answer";
    you_thought_of(input) = "You thought of {input}.";
    no_secret_gives(result) = "No secret gives {result}. There is a mistake in a sum.";
    what_was_it() = "Oh! What did you think of?";
    and_the_next() = "And your next secret?";
    your_number() = "Your number";
    work_it_through() = "Work it through";
    compare() = "Find the first line that differs from yours.";
    compare_spoken(lines) = "Your lines should be {lines}. Find the first that differs from yours.";
}

pub fn allowed(secret: Secret) -> Html {
    let (low, high) = secret.range();
    match secret.filter() {
        Filter::Any => html!("a number from {} to {}", low, high),
        Filter::EndsDiffer => html!("a number from {} to {} whose first and last digits differ", low, high),
        Filter::Even => html!("an even number from {} to {}", low, high),
        Filter::Odd => html!("an odd number from {} to {}", low, high),
    }
}

pub fn step(script: &Script, line: usize) -> Html {
    let operand = |operand| match operand {
        Operand::Number(number) => html!("{}", number),
        Operand::Line(line) => html!("line {}", line + 1),
    };
    match script.steps()[line] {
        Step::Think(secret) if line == 0 => html!("Think of {}.", allowed(secret)),
        Step::Think(secret) => html!("Now think of {}.", allowed(secret)),
        Step::Apply(Operation::Add, by) => html!("Add {}.", operand(by)),
        Step::Apply(Operation::Subtract, by) => html!("Take away {}.", operand(by)),
        Step::Apply(Operation::Multiply, by) => html!("Multiply by {}.", operand(by)),
        Step::Apply(Operation::Divide, by) => html!("Divide by {}.", operand(by)),
        Step::Apply(Operation::Remainder, by) => {
            html!("Divide by {}, and keep only the remainder.", operand(by))
        }
        Step::Apply(Operation::Gap, by) => {
            html!("Compare it with {}, and take the smaller from the larger.", operand(by))
        }
        Step::Reverse(None) => html!("Reverse its digits. Drop any 0 that lands in front."),
        Step::Reverse(Some(1)) => html!("Write it with 1 digit, and reverse it."),
        Step::Reverse(Some(width)) => {
            html!("Write it with {} digits, using zeros in front, and reverse them.", width)
        }
        Step::DigitSum => html!("Add up its digits."),
        Step::Twice => html!("Write its digits out twice, to make one long number."),
        Step::Take(line) => html!("Go back to line {}.", line + 1),
    }
}

pub fn claim(claim: Claim) -> Html {
    match claim {
        Claim::Always(number) => html!("it always ends on {}", number),
        Claim::Equals(line) => html!("it ends on the same number as line {}", line + 1),
        Claim::Multiple(number) => html!("it ends on a multiple of {}", number),
        Claim::Reveals => html!("the last line gives the secret away"),
    }
}

pub fn input(numbers: &[i128]) -> Html {
    joined(numbers, " and ")
}

pub fn verdict_name(verdict: &Verdict) -> &'static str {
    match verdict {
        Verdict::Proved => "Proved by algebra",
        Verdict::Refuted(_) => "Not yet",
        Verdict::Checked(_) => "Every case checked",
        Verdict::Undecided(..) => "Undecided",
    }
}

pub fn all_ran(count: u32) -> Html {
    match count {
        1 => html!("Just 1 input is allowed, and it passed."),
        _ => html!(
            "All {} allowed inputs were worked through, and every one passed. That says nothing about numbers outside the range.",
            count
        ),
    }
}

pub fn read_off(claim: Claim, secrets: usize) -> Html {
    match claim {
        Claim::Always(number) => html!(
            "A letter stands for any secret that is allowed. None is left in the last line, which is just {}.",
            number
        ),
        Claim::Equals(line) => html!(
            "A letter stands for any secret that is allowed. The last line has the very same formula as line {}.",
            line + 1
        ),
        Claim::Multiple(number) => html!(
            "A letter stands for any secret that is allowed. Every part of the last line is a multiple of {0}, so the whole is too.",
            number
        ),
        Claim::Reveals if secrets == 1 => html!(
            "As the secret goes up, the last line only ever moves one way. So it never gives the same number twice."
        ),
        Claim::Reveals => html!(
            "It works like place value. Adding 1 to one secret changes the last line by more than the smaller secrets ever can. So each choice has its own answer."
        ),
    }
}

pub fn missed(claim: Claim, lines: &[i128]) -> Html {
    let last = lines.last().copied().unwrap_or(0);
    match claim {
        Claim::Always(number) => html!("It ends on {}, not {}.", last, number),
        Claim::Equals(line) => {
            html!("It ends on {}, but line {} is {}.", last, line + 1, lines.get(line).copied().unwrap_or(0))
        }
        Claim::Multiple(number) => html!("It ends on {}, which is not a multiple of {}.", last, number),
        Claim::Reveals => Html::default(),
    }
}

pub fn stuck(stuck: Stuck, step: Step, lines: &[i128]) -> Html {
    let (line, before) = (lines.len() + 1, lines.last().copied().unwrap_or(0));
    let divisor = match step {
        Step::Apply(_, Operand::Number(number)) => number,
        _ => step.line_used().map_or(0, |used| lines[used]),
    };
    match stuck {
        Stuck::Inexact => {
            html!("Line {} can’t be done: {} ÷ {} is not a whole number.", line, before, divisor)
        }
        Stuck::ByZero => html!("Line {} can’t be done: nothing can be divided by zero.", line),
        Stuck::Negative => html!(
            "Line {} can’t be done: {} is below zero, and digit steps need a number that isn’t.",
            line,
            before
        ),
        Stuck::TooLong => html!("Line {} can’t be done: {} already has too many digits.", line, before),
        Stuck::TooBig => too_big(),
    }
}

pub fn stuck_briefly(stuck: Stuck) -> &'static str {
    ["not exact", "÷ by zero", "below zero", "too long", "too big"][stuck as usize]
}

pub fn needed(need: Needed) -> Html {
    match need {
        Needed::AsStart => flaw(Flaw::NoSecret),
        Needed::ByLine(line) => html!("Line {} uses this line. Change that one first.", line + 1),
        Needed::ByClaim => html!("Your claim names this line. Change the claim first."),
    }
}

pub fn flaw(flaw: Flaw) -> Html {
    match flaw {
        Flaw::NoSecret => html!("A trick must begin with a secret."),
        Flaw::TooManyLines => html!("A trick can have {} lines at most.", MOST_LINES),
        Flaw::TooManySecrets => html!("A trick can have {} secrets at most.", MOST_SECRETS),
        Flaw::LaterLine => html!("A step can use only a line that comes before it."),
        Flaw::BadWidth => width_limits(WIDEST),
    }
}

pub fn bad_link(cause: BadLink) -> Html {
    let cause = match cause {
        BadLink::Unfit(cause) => unfit(cause),
        BadLink::Unknown(step, text) => html!("I can’t read step {}, {}.", step, quoted(&text)),
        BadLink::TooBig(step, text) => {
            html!("Step {}, {}, has a number too big for 128 bits.", step, quoted(&text))
        }
        BadLink::EmptyRange(step, text) => {
            html!("Look at step {}, {}. {}", step, quoted(&text), nothing_allowed())
        }
        BadLink::Flawed(step, text, fault) => {
            html!("Look at step {}, {}. {}", step, quoted(&text), flaw(fault))
        }
        BadLink::BadClaim(text) => {
            html!("The claim {} needs a line that exists, or a multiple from 1 up.", quoted(&text))
        }
        BadLink::CutShort => html!("It has been cut short."),
        BadLink::AfterClaim(text) => html!("{} comes after the claim, which must be last.", quoted(&text)),
    };
    html!("That link can’t be opened. {} Here is a fresh trick instead.", cause)
}

pub fn finale(claim: Claim) -> Html {
    match claim {
        Claim::Always(_) => html!("Say your answer out loud."),
        Claim::Equals(_) => html!("Look hard at your answer."),
        Claim::Multiple(number) => html!("Last of all, divide by {}. Is anything left over?", number),
        Claim::Reveals => html!("Tell me only your last answer."),
    }
}

pub fn opened(claim: Claim) -> Html {
    match claim {
        Claim::Always(number) => html!("You ended on {}.", number),
        Claim::Equals(line) => {
            html!("You have seen it before. It is your own {}!", reveal(html!("line {}", line + 1)))
        }
        _ => html!("Nothing was left over."),
    }
}
