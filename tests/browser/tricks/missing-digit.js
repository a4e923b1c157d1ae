import { choose, fill } from "../support/school.js";

const heard = async (ui) => [...(await ui.find(/They read out\s+- paragraph: "?([\d ]+)/))[1].replaceAll(" ", "")].reduce((sum, digit) => sum + Number(digit), 0);

/** Switches on exactly the buttons that `wanted` accepts. */
async function pick(ui, wanted) {
  for (const [, name, pressed] of (await ui.read()).matchAll(/button "(\d+)"( \[pressed\])?/g)) {
    if (Boolean(pressed) !== wanted(Number(name))) await ui.press(name);
  }
  await ui.press("Check my answer");
}

/** 7482 − 21 = 7461, and the 6 is crossed out. With `slip`, the subtraction gives 7471. */
export async function spectate(ui, { slip = false } = {}) {
  for (let line = 0; line < 4; line++) await ui.press("Done");
  await ui.type("The other digits", slip ? "7 7 1" : "1, 7, 4");
  return "6";
}

export async function confess(ui) {
  for (const [label, line] of [["The number", 7482], ["Its digits, added", 21], ["The result", 7471]]) await ui.type(label, line);
  return /The first mistake is in the subtraction/;
}

export const challenges = {
  async perform(ui, right) {
    const over = (await heard(ui)) % 9;
    await ui.press(String(right ? 9 - over : over));
    return over ? /what is left over/ : /Say 9, not 0/;
  },

  async zero(ui, right) {
    const sum = await heard(ui);
    await pick(ui, (digit) => ((sum + digit) % 9 === 0) !== (!right && digit === 0));
    return sum % 9 ? /0 does not fit/ : /Another digit fits too/;
  },

  async repair(ui, right) {
    const lines = await ui.find(/The number\s+- paragraph: (.*)\s+- paragraph: Its digits, added\s+- paragraph: (.*)\s+- paragraph: The result([^]*?)- group/);
    const [start, sum, result] = lines.slice(1).map((line) => line.replace(/\D/g, ""));
    const faulty = [...start].reduce((total, digit) => total + Number(digit), 0) !== +sum ? 0 : start - sum !== +result ? 1 : 2;
    await ui.press(["The adding", "The taking away", "The crossing out"][right ? faulty : (faulty + 1) % 3]);
    return faulty === 2 ? /Nothing had gone wrong yet/ : /first mistake came earlier/;
  },

  async "rule-out"(ui, right) {
    await ui.find(/Who made a mistake/);
    await pick(ui, (result) => result % 9 !== 0 || (right && result % 99 === 90));
    return /Not every multiple of 9/;
  },

  async divides(ui, right) {
    const [, divisor, butNot] = await ui.find(/Which (?:are multiples of|divide by) (\d)(, but not)?/);
    const passes = (number) => number > 0 && number % divisor === 0 && !(butNot && number % 9 === 0);
    await choose(ui, (label) => passes(right ? Number(label) : label % 10));
    return /by the last digit/;
  },

  async "make-it-divide"(ui, right) {
    const [, divisor, before, after] = await ui.find(/a multiple of (\d)[^]*Before the gap: ([^.]*)\. After it: ([^.]*)\./);
    const fitting = (by) => [...Array(10).keys()].filter((digit) => `${before}${digit}${after}`.replace(/\D/g, "") % by === 0);
    const answer = fitting(divisor).at(-1);
    await fill(ui, [["The missing digit", right ? answer : fitting(3).find((digit) => digit !== answer)]]);
    return divisor === "3" ? /not the largest/ : /but not of 9/;
  },
};

export async function prompt(ui) {
  for (const name of ["Next", "Next", "Next", "Next", "5", "3", "Rub out", "4", "That’s all"]) await ui.press(name);
  await ui.find(/9 \+ 9 = 18/);
}
