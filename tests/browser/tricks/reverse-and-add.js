import { digitsOf, fill, simplified } from "../support/school.js";

const flip = (number) => Number([...String(number).padStart(3, "0")].reverse().join(""));
const gapOf = (start) => Math.abs(start - flip(start));

/** Works on paper, where a slip shows only in the confession. */
export async function spectate(ui) {
  for (const name of ["It’s written", "I’ve subtracted", "I’ve added", /^I’ve said it/]) await ui.press(name);
  return String(gapOf(403) + flip(gapOf(403)));
}

/** A sum on paper is unknown to Why it works, so it shows an example. */
export const keepsItsSecret = true;

export async function confess(ui) {
  await ui.type("Your number", 403);
  await ui.type("Your answer", 99);
  await ui.type("Your total", 198);
  return /the second reverse is wrong/;
}

export const challenges = {
  async perform(ui, right) {
    const [start] = await ui.numbers(/They choose (\d+)/);
    const gap = gapOf(start);
    await ui.type(/^The difference$/, gap, { enter: false });
    await ui.type("The reverse", flip(gap), { enter: false });
    await ui.type("The total", right ? (gap + flip(gap)).toLocaleString("en") : 989);
    return /A carry was left out/;
  },

  async gap(ui, right) {
    const [first, last] = await ui.numbers(/begins with (\d) and ends with (\d)/);
    await ui.type("The whole difference", Math.abs(first - last) * (right ? 99 : 100));
    return /only the hundreds/;
  },

  async ends(ui, right) {
    const [, why, side, digit] = await ui.find(/(What do the ends add to)|the difference (begins|ends) with (\d)/);
    if (why) {
      await ui.choose("Why does that decide the total?", right ? /each add those two ends/ : /times table/);
      await ui.type("The ends always add to", 9);
      return /not the reason/;
    }
    const digits = [digit, right ? 9 : 0, 9 - digit];
    await ui.type("The whole difference", (side === "begins" ? digits : digits.reverse()).join(""));
    return /middle digits don’t leave 0/;
  },

  async repair(ui, right) {
    const [larger, smaller, gap, mirror] = await ui.numbers(/paper: (\d+), minus (\d+), equals (\d+), plus (\d+)/);
    const faulty = gap !== larger - smaller ? 0 : mirror !== flip(gap) ? 1 : 2;
    await ui.press(["The difference", "The reverse", "The total"][right ? faulty : (faulty + 1) % 3]);
    return faulty === 2 ? /has the right value/ : /first mistake came earlier/;
  },

  async columns(ui, right) {
    const [top, bottom] = await ui.numbers(/Work out (\d+) − (\d+)/);
    const digits = right ? digitsOf(top - bottom) : digitsOf(top).map((digit, column) => Math.abs(digit - digitsOf(bottom)[column]));
    await fill(ui, digits.reverse().map((digit, column) => [`Answer, ${10 ** column}s column`, digit]));
    return /turned upside down/;
  },

  async letters(ui, right) {
    const [, ...rows] = await ui.find(/the digits ([^;]+?), take away the digits ([^.]+)\./);
    const [number, reverse] = rows.map((row) => row.split(", ").reverse().map((digit, column) => `${10 ** column}*${digit}`).join("+"));
    await ui.type("Your answer", right ? simplified(`${number}-(${reverse})`) : 0);
    return /do not all cancel/;
  },
};

export async function prompt(ui) {
  for (let step = 1; step < 5; step++) await ui.press("Next");
  await ui.find(/open the envelope/);
}
