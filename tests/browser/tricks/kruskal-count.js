import { numbersIn, sum } from "../support/school.js";

const WORTHS = { ace: 1, jack: 5, queen: 5, king: 5 };

/** The first spread on the page, once `cue` is there too. */
export async function cards(ui, cue) {
  await ui.find(cue);
  const all = [...(await ui.read()).matchAll(/Card (\d+): ((\w+) of \w+)(, spectator’s)?/g)];
  const seen = new Set();
  return all
    .filter(([, number]) => !seen.has(number) && seen.add(number))
    .map(([, , name, rank, ringed]) => ({ name, worth: WORTHS[rank] ?? Number(rank), ringed: Boolean(ringed) }));
}

/** Places count from 0. `short` is 1 for someone who says "one" on the card that they stand on. */
export function path(deck, start, short = 0) {
  return start < deck.length ? [start, ...path(deck, start + Math.max(1, deck[start].worth - short), short)] : [];
}

const STARTS = [...Array(10).keys()];
export const startsThat = (deck, areCaught) => STARTS.filter((start) => (path(deck, start).at(-1) === path(deck, 0).at(-1)) === areCaught);

const card = (place) => new RegExp(`^Card ${place + 1}:`);

export async function walk(ui) {
  await ui.press("Shuffle and deal");
  const deck = await cards(ui, /Card 52/);
  for (const name of ["I see how to hop", "I have one", "I can’t hop any further"]) await ui.press(name);
  return deck;
}

/** The shuffle is fair, so this takes a start that the magician catches. The first card always is one. */
export async function spectate(ui) {
  const deck = await walk(ui);
  return deck[path(deck, startsThat(deck, true).at(-1)).at(-1)].name;
}

/** The second hop went astray. */
export async function confess(ui) {
  const deck = await cards(ui, /Which card did you start on/);
  const start = startsThat(deck, true).at(-1);
  const [, second, third] = path(deck, start).map((place) => deck[place]);
  for (const name of [String(start + 1), "Yes", "No"]) await ui.press(name);
  return new RegExp(`first hop that doesn’t fit[^]*From the ${second.name}, hop ${second.worth} to the ${third.name}`);
}

export const challenges = {
  async follow(ui, right) {
    const deck = await cards(ui, /Follow the path/);
    const [start] = await ui.numbers(/Card (\d+): \w+ of \w+, magician’s/);
    const [wanted, page] = [path(deck, start - 1, right ? 0 : 1), await ui.read()];
    for (let place = start; place < deck.length; place++) {
      if (page.includes(`${deck[place].name}" [pressed]`) !== wanted.includes(place)) await ui.press(card(place));
    }
    await ui.press("Check my answer");
    return /counted the card that you stood on/;
  },

  async stumble(ui, right) {
    const deck = await cards(ui, /Find the wrong hop/);
    const ringed = [...deck.keys()].filter((place) => deck[place].ringed);
    await ui.press(card(ringed.find((place, step) => (place + deck[place].worth === ringed[step + 1]) !== right)));
    return /Nothing had gone wrong yet|The first mistake came earlier/;
  },

  async odds(ui, right) {
    await ui.find(/Choose the best chance/);
    const offers = [...(await ui.read()).matchAll(/button "((\d+) cards, picture cards worth (\d+))"/g)];
    offers.sort((one, other) => one[3] - other[3] || other[2] - one[2]);
    await ui.press(offers.at(right ? 0 : -1)[1]);
    return /Long hops jump over each other/;
  },

  async escape(ui, right) {
    const deck = await cards(ui, /Find a start that escapes/);
    await ui.press(String(1 + startsThat(deck, !right).findLast((start) => !path(deck, 0).includes(start))));
    return /That path joins yours/;
  },

  async frequency(ui, right) {
    const [, suit, results] = await ui.find(/How often did (?:the trick|(\w+))[^]*?img "([^"]+)"/);
    const counts = numbersIn(results.replace(/Group \d/g, ""));
    const count = suit ? numbersIn(results.split(suit)[1])[0] : counts[0] + (counts[2] ?? 0);
    await ui.type(/^As a fraction/, right ? `${(100 * count) / sum(counts)}%` : `${count}/${sum(counts) - count}`);
    return /compares it with the rest/;
  },

  async expected(ui, right) {
    const [, ...told] = await ui.find(/do that (\d+) times[^]*bag of (\d+) counters\. With a star: (\d+)|is 0\.(\d)\. You try it (\d+)|worked (\d+) times in (\d+) tries.*in (\d+) tries/);
    const [draws, counters, stars, tenths, goes, worked, sample, later] = told.map(Number);
    const [tries, expected] = draws ? [draws, (draws * stars) / counters] : goes ? [goes, (goes * tenths) / 10] : [later, (later * (sample - worked)) / sample];
    await ui.type("Your answer", right ? expected : tries - expected);
    return /other outcome/;
  },
};

export async function prompt(ui) {
  for (const name of ["Next", "10", "9", "10", "8", "10", "3", "2"]) await ui.press(name);
  await ui.find(/Your path stops at[^]*row 6, card 1/);
  for (const name of ["I have my card", "Next", "Next"]) await ui.press(name);
}
