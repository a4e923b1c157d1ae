use sleightless::engine::algebra::{Line, LineSlip, NotAlgebra, Polynomial, Sign, Symbol, Unfinished, read};
use sleightless::engine::question::Mark;
use sleightless::engine::rng::Rng;
use wasm_bindgen_test::wasm_bindgen_test;

use crate::support::mangled;

fn value(text: &str, letters: &str) -> Polynomial {
    read(text, letters).unwrap_or_else(|cause| panic!("{text}: {cause:?}")).value().clone()
}

fn left_to_do(text: &str, letters: &str) -> Option<Unfinished> {
    read(text, letters).unwrap().unfinished()
}

#[wasm_bindgen_test(unsupported = test)]
fn a_right_answer_is_right_in_every_ordinary_spelling() {
    #[rustfmt::skip]
    let spellings = [
        "100s+1000", "1000 + 100 s", "100S + 1,000", "s×100+1000", "100*s+1000", "100 x s + 1000", "= 100s + 1000",
        "100xs+1000", "s X 100 + 1 000", "100·s + 1.000", "100.s+1'000", "+100s+1000", "100s+1000.", "100s + 1000 =",
        "(100s+1000)", "(100s) + (1000)", "20(5s+50) = 100s+1000", "100s^1+1000", "0100s+1000.0", "\u{200e}100s\u{a0}+\t1000\n",
        "١٠٠s+١٠٠٠", "１００ｓ＋１０００", "१००s+१०००", "100𝑠+1000", "100 х s + 1000",
    ];
    for text in spellings {
        assert_eq!(
            (value(text, "s"), left_to_do(text, "s")),
            (Polynomial::linear(100, 1000), None),
            "{text}"
        );
    }
    for minus in ["-", "−", "–", "—", "‐", "－", "﹣"] {
        for text in
            ["3s?5", "?5+3s", "3s + ?5", "3s + (?5)", "? 5 + s*3"].map(|text| text.replace('?', minus))
        {
            assert_eq!(
                (value(&text, "s"), left_to_do(&text, "s")),
                (Polynomial::linear(3, -5), None),
                "{text}"
            );
        }
    }
    for text in
        ["2s²+6s", "2s^2 + 6s", "6s+2s**2", "2 S ^ 2 + 6 S", "2s^(2)+6s", "2s^{2}+6s", "s²×2+6s", "2s^²+6s"]
    {
        assert_eq!((value(text, "s"), left_to_do(text, "s")), (value("2s(s+3)", "s"), None), "{text}");
    }
    for (text, same) in
        [("99a-99c", "99(a-c)"), ("-99C+99A", "99(a-c)"), ("ba+1s", "ab+s"), ("0", "a-a"), ("-a", "0-a")]
    {
        let letters = if text.contains('s') { "abs" } else { "abc" };
        assert_eq!((value(text, letters), left_to_do(text, letters)), (value(same, letters), None), "{text}");
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn an_equal_answer_that_is_not_finished_says_what_is_left() {
    for (text, left) in [
        ("20(5s+50)", Unfinished::Bracket),
        ("100(s+10)", Unfinished::Bracket),
        ("(5s+50)20", Unfinished::Bracket),
        ("(50s+500)+(50s+500)", Unfinished::Bracket),
        ("[5s+50]x20", Unfinished::Bracket),
        ("200s/2+1000", Unfinished::Division),
        ("20×5s+1000", Unfinished::Product),
        ("100s+10^3", Unfinished::Product),
        ("100s--1000", Unfinished::Product),
        ("100s+1000+0", Unfinished::Zero),
        ("50s+50s+1000", Unfinished::LikeTerms),
        ("100s+1000+s²-s²", Unfinished::LikeTerms),
    ] {
        assert_eq!(
            (value(text, "s"), left_to_do(text, "s")),
            (Polynomial::linear(100, 1000), Some(left)),
            "{text}"
        );
    }
    assert_eq!(left_to_do("ss+3s", "s"), Some(Unfinished::Product));
}

#[wasm_bindgen_test(unsupported = test)]
fn what_is_not_an_answer_names_its_cause() {
    let nested = |depth: usize| format!("{}s{}", "(".repeat(depth), ")".repeat(depth));
    let (too_deep, too_long, huge) = (nested(11), "s+".repeat(60) + "s", "9".repeat(40));
    let overflows = format!("{0}×{0}", "9".repeat(20));
    for (text, cause) in [
        ("", NotAlgebra::Empty),
        (" = ", NotAlgebra::Empty),
        ("100n+1000", NotAlgebra::OtherLetter('n')),
        ("100x+1000", NotAlgebra::OtherLetter('x')),
        ("3x-5", NotAlgebra::OtherLetter('x')),
        ("x100", NotAlgebra::OtherLetter('x')),
        ("100s+", NotAlgebra::Incomplete),
        ("*s", NotAlgebra::Incomplete),
        ("s^", NotAlgebra::Incomplete),
        ("s^-1", NotAlgebra::Incomplete),
        ("2()", NotAlgebra::Incomplete),
        ("(100s", NotAlgebra::Unclosed),
        ("100s)", NotAlgebra::Unopened),
        ("s2", NotAlgebra::NumberAfterLetter),
        ("100s 1000", NotAlgebra::NumberAfterLetter),
        ("10 20s", NotAlgebra::TwoNumbers),
        ("2.5s", NotAlgebra::NotWhole),
        (".5s", NotAlgebra::NotWhole),
        ("½s", NotAlgebra::NotWhole),
        ("s/2", NotAlgebra::NotWhole),
        ("s/0", NotAlgebra::NotWhole),
        ("1/s", NotAlgebra::NotWhole),
        ("<b>s", NotAlgebra::Stray('<')),
        ("s^5", NotAlgebra::PowerTooHigh),
        ("s¹²", NotAlgebra::PowerTooHigh),
        ("(s^4)^4", NotAlgebra::PowerTooHigh),
        ("sssss", NotAlgebra::PowerTooHigh),
        (&too_deep, NotAlgebra::TooDeep),
        (&too_long, NotAlgebra::TooLong),
        (&huge, NotAlgebra::TooBig),
        (&overflows, NotAlgebra::TooBig),
    ] {
        assert_eq!(read(text, "s").err(), Some(cause), "{text}");
    }
    for text in [nested(10), "s^4".to_owned(), format!("{:120}", "s")] {
        assert!(read(&text, "s").is_ok(), "{text}");
    }
}

/// An expression in some ordinary spelling; its value at `at`, by plain arithmetic; and the highest degree it could have.
fn random(rng: &mut Rng, depth: u32, at: [i128; 3]) -> (String, i128, u32) {
    if depth == 0 {
        let (letter, number) = (rng.index(3), rng.below(30));
        return match rng.below(3) {
            0 => (number.to_string(), number.into(), 0),
            1 => (["a", "B", "c"][letter].to_owned(), at[letter], 1),
            _ => (format!("{number}{}", ["A", "b", " c"][letter]), i128::from(number) * at[letter], 1),
        };
    }
    let deeper = rng.below(depth);
    let ((left, one, low), (right, other, high)) = (random(rng, depth - 1, at), random(rng, deeper, at));
    match rng.below(6) {
        0 => (format!("{left}{}{right}", rng.pick(&["+", " + "])), one + other, low.max(high)),
        1 => (format!("{left}{}({right})", rng.pick(&["-", " − "])), one - other, low.max(high)),
        2 => (format!("({left}){}[{right}]", rng.pick(&["", "*", " x ", "×"])), one * other, low + high),
        3 => (format!("-({left}){}", rng.pick(&["²", "^2"])), -(one * one), 2 * low),
        4 => (format!("6({left}){}3", rng.pick(&["/", " ÷ "])), 2 * one, low),
        _ => (format!("7 - 2({left})"), 7 - 2 * one, low),
    }
}

fn typed_out(symbols: &[Symbol]) -> String {
    let typed = |symbol: &Symbol| match *symbol {
        Symbol::Number(number) => number.to_string(),
        Symbol::Letter(letter) => ["a", "b", "c"][letter].to_owned(),
        Symbol::Power(power) => format!("^{power}"),
        Symbol::Plus => "+".to_owned(),
        Symbol::Minus => "-".to_owned(),
        Symbol::Times => "*".to_owned(),
        Symbol::Divide => "/".to_owned(),
        Symbol::Open => "(".to_owned(),
        Symbol::Close => ")".to_owned(),
    };
    symbols.iter().map(typed).collect()
}

#[wasm_bindgen_test(unsupported = test)]
fn random_expressions_come_to_what_arithmetic_gives_and_their_answers_are_finished() {
    let (mut rng, mut tested) = (Rng::new(1), 0);
    for _ in 0..5000 {
        let (at, depth) = ([(); 3].map(|()| i128::from(rng.below(21)) - 10), rng.between(1, 3));
        let (text, expected, degree) = random(&mut rng, depth, at);
        if degree > 4 || text.chars().count() > 120 {
            continue;
        }
        let polynomial = value(&text, "abc");
        assert_eq!(polynomial.at(at), Some(expected), "{text}");
        let answer = typed_out(&polynomial.symbols());
        if answer.len() <= 120 {
            assert_eq!(
                (value(&answer, "abc"), left_to_do(&answer, "abc")),
                (polynomial.clone(), None),
                "{answer}"
            );
        }
        if let Ok(other) = read(&mangled(&format!("{text}  "), &mut rng), "abc") {
            let values = polynomial.told_apart_at(other.value(), [3, 5, 7]);
            assert_eq!(
                polynomial.at(values) == other.value().at(values),
                polynomial == *other.value(),
                "{text}"
            );
        }
        tested += 1;
    }
    assert!(tested > 4000, "{tested}");
}

#[wasm_bindgen_test(unsupported = test)]
fn each_slip_in_a_line_is_named() {
    use {LineSlip::*, Sign::*};
    for (before, sign, by, as_written, wrong, slip) in [
        ("5a+50", Multiply, "20", "20(5a+50)", "100a+50", OnlyFirst),
        ("5a+50", Multiply, "20", "20(5a+50)", "5a+1000", OnlyLast),
        ("5a+50", Multiply, "20", "20(5a+50)", "25a+70", Added),
        ("5a+50", Multiply, "20", "20(5a+50)", "1100a", Joined),
        ("3a-3", Multiply, "6", "6(3a-3)", "0", Joined),
        ("2a+10", Divide, "2", "(2a+10)/2", "a+10", OnlyFirst),
        ("a-4", Multiply, "-3", "-3(a-4)", "-3a-12", WrongSign),
        ("2a+4", Multiply, "a", "a(2a+4)", "6a", NotSquared),
        ("5a+1", Subtract, "a-4", "(5a+1)-(a-4)", "4a-3", SignKept),
        ("3a+2", Subtract, "a", "3a+2-a", "5", LetterDropped),
    ] {
        let line = Line { before: value(before, "a"), sign, by: value(by, "a") };
        assert_eq!(typed_out(&line.symbols()), as_written);
        assert_eq!(
            [line.mark(&value(as_written, "a")), line.mark(&value(wrong, "a"))],
            [Mark::Right, Mark::Slip(slip)],
            "{wrong}"
        );
    }
}
