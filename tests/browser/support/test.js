import { readFileSync } from "node:fs";
import { test as base, expect } from "@playwright/test";
import { listen, serve } from "./server.js";

export { expect };

const AXE_SCRIPT = readFileSync(new URL(import.meta.resolve("axe-core/axe.min.js")), "utf8");

export const test = base.extend({
  site: [
    // eslint-disable-next-line no-empty-pattern
    async ({}, use) => {
      const server = await serve();
      await use(server.root);
      server.close();
    },
    { scope: "worker" },
  ],
  baseURL: ({ site }, use) => use(site),

  /** The roots of servers that a test has started for itself. */
  // eslint-disable-next-line no-empty-pattern
  otherServers: ({}, use) => use([]),

  /** Starts another server, which lasts for the test. */
  start: async ({ otherServers }, use) => {
    const servers = [];
    await use(async (handler) => {
      const server = await listen(handler);
      servers.push(server);
      otherServers.push(server.root);
      return server;
    });
    servers.forEach((server) => server.close());
  },

  /** Everything that went wrong in the page. A test that breaks something on purpose empties it. */
  faults: [
    async ({ page, site, otherServers }, use) => {
      const faults = [];
      page.on("pageerror", (error) => faults.push(error.message));
      page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
      page.on("request", (request) => [site, "data:", ...otherServers].some((root) => request.url().startsWith(root)) || faults.push(`asked for ${request.url()}`));
      await use(faults);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
});

export const ready = (page) => page.locator("html[data-ready]").waitFor({ state: "attached" });

export async function open(page, path) {
  await page.goto(path);
  await ready(page);
}

/** Opens everything that is folded under Perform it yourself. */
export async function unfold(page) {
  await page.locator(".fold").evaluateAll((folds) => Promise.all(folds.filter((fold) => !fold.open).map((fold) => new Promise((toggled) => ((fold.ontoggle = toggled), (fold.open = true))))));
}

export async function openUnfolded(page, path) {
  await open(page, path);
  await unfold(page);
}

export async function goToTab(page, name) {
  await page.getByRole("navigation").getByRole("link", { name }).click();
  await ready(page);
}

export const KEY = "sleightless.progress";
export const stored = (page, key = KEY) => page.evaluate((key) => localStorage.getItem(key), key);

/** Opens `path` as someone does who follows a link to it from elsewhere. */
export async function openAfresh(page, path) {
  await page.goto("about:blank");
  await open(page, path);
}

export const fillStorage = (page) => page.evaluate(() => void (Storage.prototype.setItem = () => { throw new DOMException("", "QuotaExceededError"); }));

export const bring = (page, text) => page.getByLabel("Add progress from a file").setInputFiles({ name: "progress.txt", mimeType: "text/plain", buffer: Buffer.from(text) });

export const button = (within, name) => within.getByRole("button", { name, exact: typeof name === "string" });

export const earned = (page) => page.locator(".tabs .badge.done");

/** No WCAG 2.2 AA violation, and no sideways scrolling. */
export async function expectAccessible(page) {
  // Loading axe takes longer than running it, so each document gets it once.
  if (await page.evaluate(() => !window.axe)) await page.evaluate(AXE_SCRIPT);
  const violations = await page.evaluate(async () => {
    document.getAnimations().forEach((animation) => animation.finish());
    // axe cannot judge contrast through the shield that takes a double tap.
    const shield = document.querySelector(".shield");
    shield?.style.setProperty("display", "none");
    const { violations } = await window.axe.run({ runOnly: ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"], resultTypes: ["violations"] });
    shield?.style.removeProperty("display");
    return violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html.slice(0, 160)).join(" | ")}`);
  });
  expect(violations).toEqual([]);
  await expectNoSidewaysScroll(page);
}

export async function expectNoSidewaysScroll(page) {
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
}

/** A table's cell will break a word or a number rather than grow, which only large text should make it do. */
export async function expectWholeWordsInTables(page) {
  const broken = await page.evaluate(() => {
    const words = (text) => [...text.data.matchAll(/[\p{L}\d]+/gu)].map(({ 0: word, index }) => {
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      return range;
    });
    const holders = [...document.querySelectorAll("th, td, :is(th, td) :not(svg *)")];
    const texts = holders.flatMap((holder) => [...holder.childNodes].filter((node) => node instanceof Text));
    return texts.flatMap(words).filter((word) => word.getClientRects().length > 1).map(String);
  });
  expect(broken).toEqual([]);
}

/** The stage and its controls fit the screen together. */
export async function expectOneScreen(page) {
  expect(await page.evaluate(() => document.documentElement.scrollHeight - innerHeight)).toBeLessThanOrEqual(0);
}

/** The question, any field and the buttons under it are all on the first screen. */
export async function expectQuestionToFit(page) {
  await expect(page.locator(".ask")).toBeVisible();
  for (const part of await page.locator(".ask, .board input[type=text], .helping > .actions").all()) await expect(part).toBeInViewport({ ratio: 0.99 });
  const [board, actions] = [await page.locator(".asking").boundingBox(), await page.locator(".helping > .actions").boundingBox()];
  expect(board.y + board.height).toBeLessThanOrEqual(actions.y + 1);
}

/** How many pages a print button gives, on A4 and on Letter. */
export async function pdfPages(page, name) {
  await page.evaluate(() => (window.print = () => {}));
  const counts = [];
  for (const format of ["A4", "Letter"]) {
    await button(page, name).click();
    counts.push((await page.pdf({ format })).toString("latin1").match(/\/Type \/Page\b/g).length);
  }
  return counts;
}

/** Makes the page's shuffles the same on every run. The page gets the generator too, as `window.random`. */
export const seedEntropy = (page, seed) =>
  page.addInitScript((state) => {
    window.random = () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) >>> 8;
    crypto.getRandomValues = (array) => (array.set(array.map(() => window.random() >>> 8)), array);
  }, seed);
