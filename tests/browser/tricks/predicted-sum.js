import { digitsOf, fill, numbersIn } from "../support/school.js";

const add = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** Adds up the slip on paper, where a slip of the pen shows only in the confession. */
export async function spectate(ui, { theirs = [90210, 91234, 42] } = {}) {
  for (const number of theirs) await ui.type("Your number", number);
  const total = add(await ui.numbers(/paper: (\d+), (\d+), (\d+), (\d+), plus (\d+)/));
  await ui.press("Open the envelope");
  return String(total);
}

export async function confess(ui, total) {
  await ui.type("Your total", total - 100);
  return /The hundreds column is the first that doesn’t fit/;
}

export const challenges = {
  async reply(ui, right) {
    const [theirs] = await ui.numbers(/Answer (\d+)/);
    await ui.type("Your reply", (right ? 99999 : 100000) - theirs);
    return /That pair makes 100000/;
  },

  async predict(ui, right) {
    const [first, pairs] = await ui.numbers(/They write (\d+)[^]*There will be (\d) pairs/);
    await ui.type("Your prediction", first + pairs * (right ? 99999 : 100000));
    return /was not taken away/;
  },

  async perform(ui, right) {
    const [first] = await ui.numbers(/They write (\d+)/);
    await ui.type("Your prediction", first + (right ? 199998 : 200000));
    for (let pair = 0; pair < 2; pair++) {
      const [theirs] = await ui.numbers(/Your reply to (\d+)/);
      await ui.type("Your reply", 99999 - theirs);
    }
    return /was not taken away/;
  },

  async repair(ui, right) {
    const rows = await ui.numbers(/paper: \d+, (\d+), (\d+), (\d+), plus (\d+)/);
    const faulty = [rows.slice(0, 2), rows.slice(2)].findIndex((pair) => add(pair) !== 99999) + 1;
    await ui.press(["The prediction", "The first reply", "The second reply"][right ? faulty : (faulty + 1) % 3]);
    return /That one is right/;
  },

  async "make-up"(ui, right) {
    const [number, target] = numbersIn((await ui.find(/Make [\d,]+ up to [\d,]+/))[0]);
    const digits = digitsOf(target - number + (right ? 0 : target % 10 ? 1 : -1));
    await fill(ui, digits.map((digit, column) => [`Missing digit, ${10 ** (digits.length - 1 - column)}s column`, digit]));
    return /wrong by 1/;
  },

  async "add-nines"(ui, right) {
    const [question, sign] = await ui.find(/Work out [\d,]+ ([+−]) [\d,]+/);
    const [number, amount] = numbersIn(question);
    await ui.type("Your answer", number + (sign === "+" ? 1 : -1) * (right ? amount : Math.round(amount / 100) * 100));
    return /jump back is missing/;
  },
};

export async function prompt(ui) {
  for (const [theirs, mine] of [[381, 200379], [52917, 47082], [91234, "08765"]]) {
    await ui.type("Their number", theirs);
    await ui.find(new RegExp(`Write\\W+(strong: ")?${mine}`));
    await ui.press("Next");
  }
}
