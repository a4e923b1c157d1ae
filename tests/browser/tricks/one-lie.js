import { fill, sum } from "../support/school.js";

const CARDS = [1, 2, 3, 4, 5, 6, 7];
const WORTHS = { 3: 1, 5: 2, 6: 4, 7: 8 };

const choose = (ui, card) => ui.press(new RegExp(`^Card ${card} `));
const xor = (cards) => cards.reduce((total, card) => total ^ card, 0);

/** The cards that the first circles on the page give this answer. */
async function answered(ui, answer) {
  const [circles] = await ui.find(/Three overlapping circles.*/);
  return CARDS.filter((card) => new RegExp(`Card ${card} ${answer}`).test(circles));
}

async function printed(ui, card) {
  const [, shown] = await ui.find(new RegExp(`Card ${card}, showing ([\\d, ]+)`));
  return shown.split(", ").map(Number);
}

/** It lies about card 5. With `slip`, its answer to card 2 is wrong as well. */
export async function spectate(ui, { slip = false, number = 13, lies = slip ? [2, 5] : [5] } = {}) {
  await ui.press("I have a number");
  for (const card of CARDS) await ui.press((await printed(ui, card)).includes(number) === lies.includes(card) ? "No" : "Yes");
  await ui.press("Read my mind");
  return String(number);
}

export async function confess(ui, number) {
  await ui.press(number);
  return /More than one answer doesn’t fit[^]*Look at cards 2, 5\./;
}

const clubsOf = (words) => (words === "All three" ? ["Art", "Band", "Chess"] : (words.match(/Art|Band|Chess/g) ?? []));

/** Each region that the diagram shows: its clubs, and its count. */
async function venn(ui) {
  const [, regions] = await ui.find(/A Venn diagram of three clubs\. ([^"]+)"/);
  return [...regions.matchAll(/(\w[^:.]+): (\d+)/g)].map(([, name, count]) => [clubsOf(name), Number(count)]);
}

export const challenges = {
  async catch(ui, right) {
    await ui.find(/Catch the lie/);
    const blamed = xor(await answered(ui, "Yes")) ^ (right ? 0 : 7);
    await (blamed ? choose(ui, blamed) : ui.press("They told no lie"));
    return /You used the even circles/;
  },

  async reprint(ui, right) {
    await ui.find(/Cards 1, 2 and 4 are blank/);
    for (const card of await answered(ui, "blank")) await choose(ui, card);
    const odd = xor(await answered(ui, "Yes"));
    for (const card of [1, 2, 4]) if (Boolean(odd & card) === right) await choose(ui, card);
    await ui.press("Check my answer");
    return /You made every circle odd/;
  },

  async name(ui, right) {
    await ui.find(/Name their number/);
    const yeses = await answered(ui, "Yes");
    const used = CARDS.filter((card) => card in WORTHS && yeses.includes(card) !== (card === xor(yeses)));
    await ui.type("Their number", used.reduce((total, card) => total + (right ? WORTHS[card] : card), 0));
    return /You added the cards’ own numbers/;
  },

  async "two-lies"(ui, right) {
    const [number, decoy] = await ui.numbers(/You think of (\d+)[^]*?the magician names (\d+)/);
    const differences = [];
    for (const card of CARDS) {
      const shown = await printed(ui, card);
      if (shown.includes(number) !== shown.includes(decoy)) differences.push(card);
    }
    const [wanted, told] = [differences.slice(0, right ? 2 : 3), await answered(ui, "\\w+ \\(a lie")];
    for (const card of CARDS) if (wanted.includes(card) !== told.includes(card)) await choose(ui, card);
    await ui.press("Check my answer");
    return /more than two lies/;
  },

  async "fill-venn"(ui, right) {
    const regions = await venn(ui);
    const clues = [...(await ui.read()).matchAll(/(\d+) (?:are in (?:both )?(\w+(?: and \w+)?)|pupils in all)/g)].reverse();
    const boxes = clues.map(([, total, clubs]) => {
      const name = clubs ? `Only ${clubs}` : "No club";
      const own = total - sum(regions.filter(([has]) => clubsOf(name).every((club) => has.includes(club))).map(([, count]) => count));
      regions.push([clubsOf(name), own]);
      return [name, right ? own : total];
    });
    await fill(ui, boxes);
    return /totals were copied/;
  },

  async "read-venn"(ui, right) {
    const [, asked] = await ui.find(/heading "How many are ([^"]+)\?"/);
    const [one, other] = clubsOf(asked);
    const tests = [
      [/exactly/, (has) => has.length === 2],
      [/at least/, (has) => has.length >= 2],
      [/neither/, (has) => !has.includes(one) && !has.includes(other)],
      [/but not/, (has) => has.includes(one) && !has.includes(other)],
      [/ or /, (has) => has.includes(one) || has.includes(other)],
      [/both/, (has) => has.includes(one) && has.includes(other)],
      [/only/, (has) => `${has}` === one],
      [/in/, (has) => has.includes(one)],
    ];
    const counts = tests.find(([words]) => words.test(asked))[1];
    await ui.type("Your answer", right ? sum((await venn(ui)).filter(([has]) => counts(has)).map(([, count]) => count)) : 999);
    return /not the answer/;
  },
};

export async function prompt(ui) {
  for (const name of ["Next", "Yes", "No", "Yes", "No", "No", "No", "Yes"]) await ui.press(name);
  await ui.find(/They lied about card 5/);
  await ui.press("Next");
  await ui.find(/1 \+ 2 \+ 8 = 11/);
}
