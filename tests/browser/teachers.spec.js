// From choosing a trick to reading the homework.
import { scan } from "./support/qr.js";
import { tricks } from "./support/site.js";
import { student } from "./support/student.js";
import { button, expect, expectAccessible, open, pdfPages, ready, test } from "./support/test.js";
import { challenges as clock } from "./tricks/clock.js";

test.use({ hasTouch: true });

const RUDE = `8B <img src=x> & "co"; #1 100%`;
const boxText = (page, name) => page.getByRole("textbox", { name }).inputValue();

test("a teacher sets homework; a student does it across a reload, and hands in a summary", async ({ page }) => {
  await open(page, "clock/notes.html");
  await page.getByRole("link", { name: "Choose questions on this trick" }).click();
  const ui = student(page, "keyboard");
  for (const kind of ["Predict", "Days, hours and laps"]) await ui.press(kind);
  await ui.type("Number of questions", 101);
  await ui.find(/from 1 to 100[^]*Mend what is marked/);
  await ui.type("Number of questions", "４");
  await ui.type(/^A title/, RUDE);
  await ui.press("QR code");
  await expectAccessible(page);
  const link = await boxText(page, "The link for your students");
  expect(await scan(page.getByRole("img", { name: /QR code/ }))).toBe(link);

  await open(page, link);
  await expect(page.getByRole("heading", { level: 2 })).toHaveText(RUDE);
  await ui.press("Start");
  await clock.perform(ui, true);
  await ui.press("Next question");
  await ui.find(/Question 2 of 4/);
  const question = await page.locator(".asking").innerHTML();
  const slip = await clock.perform(ui, false);
  await expectAccessible(page);
  await page.reload();
  await ui.find(/Question 2 of 4/);
  await expect.poll(() => page.locator(".asking").innerHTML()).toBe(question);
  await clock.perform(ui, true);
  await ui.find(/Only a first answer/);
  await ui.press("Next question");
  await ui.press("Hint");
  await clock.repair(ui, true);
  await ui.press("Next question");
  await ui.press("Leave this one, and go on");
  await ui.press("Go back to what you left");
  await ui.find(/Question 4 of 4/);
  await ui.press("Leave this one, and go on");
  await ui.type(/^Your name/, "Zoë <i>");
  const summary = (await boxText(page, "Your summary")).split("\n");
  expect(summary[0]).toBe(`${RUDE}: 1 of 4 right first time, 3 of 4 right in the end`);
  expect(summary[1]).toMatch(new RegExp(`Perform: 1 of 2 \\(“.*${slip.source}`));
  expect(summary[2]).toMatch(/Fix it: 0 of 2 \(used a hint; left unanswered\)$/);
  expect(summary[3]).toBe("Attempt 1. Made by Zoë <i>, and not checked.");
  await ui.press("QR code");
  expect(await scan(page.getByRole("img", { name: /QR code/ }))).toBe(summary[4]);
  await expectAccessible(page);
});

test("one link gives everyone the same set, which is version A on paper; another gives each their own", async ({ page }) => {
  const set = "v1;shoe-size:perform;seed:4821;n:5";
  const firstQuestion = async (ending, entropy) => {
    await open(page, `homework.html#${set};${ending}`);
    await page.evaluate((entropy) => (localStorage.clear(), (crypto.getRandomValues = (array) => array.fill(entropy))), entropy);
    await button(page, "Start").click();
    const title = await page.locator(".ask h2").innerText();
    await page.evaluate(() => localStorage.clear());
    await page.goto("about:blank");
    return title;
  };
  const shared = await firstQuestion("same", 1);
  expect(await firstQuestion("same", 2)).toBe(shared);
  expect(await firstQuestion("each", 1)).not.toBe(await firstQuestion("each", 2));
  await open(page, `worksheet.html#${set};each`);
  await page.getByRole("radio", { name: "3" }).check();
  await expect(page.locator("#sheets .sheet")).toHaveCount(3);
  const firsts = await page.locator("#sheets .problem-set:first-child h4").allInnerTexts();
  expect([firsts[0], new Set(firsts).size]).toEqual([`1. ${shared}`, 3]);
  expect(await page.locator("#keys .problem-set:first-child h4").allInnerTexts()).toEqual(firsts);
  await page.getByRole("link", { name: "Change the questions" }).click();
  await expect(page.getByRole("textbox", { name: "The link for your students" })).toHaveValue(new RegExp(`#${set};each$`));
});

test("a bad homework link gets its cause", async ({ page }) => {
  for (const [link, message] of [
    ["v1;clock:perform;seed:1;n:101;same", /more than 100 questions/],
    ["v1;clock:perform;seed:1;n:1", /cut short/],
    ["v1;juggling:perform;seed:1;n:5;same", /from “juggling”/],
    ["v1;%3Cb%3E;seed:1;n:5;same", /can’t read “<b>”/],
    ["v2;anything", /newer Sleightless/],
  ]) {
    for (const file of ["homework", "worksheet"]) {
      await open(page, `${file}.html#${link}`);
      await expect(page.getByRole("main").getByRole("alert")).toHaveText(message);
    }
  }
});

test("the embed builder previews its frame, and a title stays text", async ({ page, site }) => {
  await open(page, "teachers.html");
  const ui = student(page, "touch");
  await page.getByRole("link", { name: "Embed: 1089" }).click();
  await ui.choose("Opening on", "Challenge");
  await ui.choose("Showing", "That page alone");
  await ui.type(/^The frame’s title/, RUDE);
  const parsed = await page.evaluate((code) => {
    const { children } = new DOMParser().parseFromString(code, "text/html").body;
    return [...children].map(({ tagName, title, src, allow }) => [tagName, title, src, allow]);
  }, await boxText(page, /^Code/));
  expect(parsed).toEqual([["IFRAME", RUDE, `${site}reverse-and-add/challenge.html?embed=page`, "clipboard-write; screen-wake-lock"]]);
  await expect(page.frameLocator(".preview iframe").locator("html[data-ready][data-embed=page] .question")).toBeVisible();
  for (const href of await page.locator("a[download]").evaluateAll((links) => links.map((link) => link.href))) {
    expect((await page.request.head(href)).ok(), href).toBe(true);
  }
  // A SCORM package of each trick, the whole site, and the one file.
  await expect(page.locator("a[download]")).toHaveCount(tricks.length + 2);
});

test("a new set's versions share no question, and a sheet that must repeat one says so", async ({ page }) => {
  await open(page, "teachers.html#set/binary-cards");
  await page.getByRole("link", { name: "Make a worksheet" }).click();
  await page.getByRole("radio", { name: "2" }).check();
  await expect(page.locator("#keys .problem-set")).toHaveCount(16);
  const keys = await page.locator("#keys .problem-set").allInnerTexts();
  expect(new Set(keys.map((key) => key.replace(/^\d+\. /m, ""))).size).toBe(16);
  await expect(page.getByText("come twice")).toHaveCount(0);
  await open(page, "worksheet.html#v1;binary-cards:perform;seed:1;n:40;unique;same");
  await expect(page.getByText("Some questions come twice")).toBeVisible();
});

test("printing from the browser's menu leaves the key out", async ({ page }) => {
  await open(page, "worksheet.html#v1;clock:perform;seed:1;n:2;same");
  await page.emulateMedia({ media: "print" });
  await expect(page.locator("#sheets .problem-set").first()).toBeVisible();
  await expect(page.locator("#keys")).toBeHidden();
});

test("a link too long for a code that scans is not drawn as one", async ({ page }) => {
  await open(page, `teachers.html#v1;${tricks.map(({ slug, challenges }) => `${slug}:${Object.keys(challenges)};`).join("")}seed:1;n:50;each`);
  await button(page, "QR code").click();
  await expect(page.locator("#homework")).toContainText("too long for a code");
  await expect(page.getByRole("img", { name: /QR code/ })).toHaveCount(0);
});

test("the deck prints on two sheets", async ({ page }) => {
  await open(page, "deck.html");
  expect(new Set(await page.locator("[data-card]").evaluateAll((cards) => cards.map((card) => card.dataset.card))).size).toBe(52);
  expect(await pdfPages(page, "Print the cards")).toEqual([2, 2]);
});

for (const { slug, challenges } of tricks) {
  test.describe(slug, { tag: `@${slug}` }, () => {
    test("its notes have both plans, and a one-page sheet for pairs", async ({ page }) => {
      await open(page, "teachers.html");
      await page.locator(`.lessons a[href="${slug}/notes.html"]`).click();
      await ready(page);
      await expect(page.getByRole("main")).toContainText(/The mathematics.*Objective.*need first.*Kit.*Fifty minutes.*Fifteen minutes.*usual mistakes.*To discuss/is);
      expect(await pdfPages(page, "Print the sheet for pairs")).toEqual([1, 1]);
    });

    test("every kind can be set as homework, and printed with its key", async ({ page }) => {
      const kinds = Object.keys(challenges);
      const set = `v1;${slug}:${kinds};seed:1;n:${kinds.length};same`;
      await open(page, `homework.html#${set}`);
      const ui = student(page, "touch");
      await ui.type(/^Your name/, "Ana");
      for (const [index, kind] of kinds.entries()) {
        await ui.find(new RegExp(`Question ${index + 1} of[^]*Leave this one`));
        await challenges[kind](ui, true);
        await ui.press("Next question");
      }
      expect(await boxText(page, "Your summary")).toContain(`${kinds.length} of ${kinds.length} right first time`);
      await open(page, `worksheet.html#${set}`);
      await expect(page.locator("#keys .problem-set")).toHaveCount(kinds.length);
      expect(await page.locator("#sheets").innerText()).not.toMatch(/\btap\b/i);
      expect(Math.max(...(await pdfPages(page, "Print the questions")))).toBeLessThanOrEqual(2);
      expect(await pdfPages(page, "Print the answer key")).toEqual([1, 1]);
    });
  });
}

test("the teachers' page says why a link to homework could not be opened", async ({ page }) => {
  for (const [link, cause] of [["set/sawing-in-half", /a trick that is not here/], ["v1;clock:perform;se", /cut short|can’t read/]]) {
    await open(page, `teachers.html#${link}`);
    await expect(page.locator("#homework")).toContainText(cause);
  }
  await open(page, "teachers.html#set/clock");
  await expect(page.getByRole("textbox", { name: "The link for your students" })).toHaveValue(/clock/);
  await expect(page.locator("#homework")).not.toContainText("could not be opened");
});

test("the finder narrows one table by words, topic, age and level, and says when nothing fits", async ({ page }) => {
  await open(page, "index.html");
  await expect(page.getByRole("link", { name: "For teachers" })).toBeInViewport();
  await page.getByRole("link", { name: "For teachers" }).click();
  await ready(page);
  const found = () => page.locator("[data-lesson]:visible").evaluateAll((rows) => rows.map((row) => row.dataset.lesson));
  expect(await found()).toHaveLength(tricks.length + 1);
  for (const [words, lesson] of [["Brackets", "shoe-size"], ["fraction", "kruskal-count"], ["venn diagram", "one-lie"], ["factors", "missing-digit"], ["1089", "reverse-and-add"]]) {
    await page.getByLabel(/^Search/).fill(words);
    await expect.poll(found).toContain(lesson);
    expect((await found()).length).toBeLessThan(6);
  }
  await page.getByLabel("Age", { exact: true }).selectOption({ label: "17" });
  await expect(page.locator("#lessons")).toContainText("No lesson fits that");
  await button(page, "Show every lesson").click();
  await page.getByLabel("Topic", { exact: true }).selectOption({ label: "Probability and counting: all" });
  await page.getByLabel("Level", { exact: true }).selectOption({ label: "3, hardest" });
  await page.reload();
  await expect.poll(found).toEqual(["five-cards", "one-lie"]);
  await page.getByRole("link", { name: "Worksheet: You may lie once" }).click();
  await expect(page.locator("#sheets .problem-set")).toHaveCount(12);
});

test("the builder shows samples, survives a reload, and starts afresh from a lesson's link", async ({ page }) => {
  await open(page, "teachers.html#set/shoe-size");
  const [ui, link] = [student(page, "touch"), page.getByRole("textbox", { name: "The link for your students" })];
  await expect(page.locator(".kind-row .sample-words")).toHaveCount(6);
  await ui.press("See the sample of Write the next line");
  await expect(page.locator(".kind-row .sample-answer")).toBeVisible();
  await page.getByLabel(/^Add questions from/).selectOption({ label: "Remainders: Henslowe’s clock, ages 10–14" });
  await ui.type(/^A title/, "8B");
  await expect(link).toHaveValue(/title:8B;shoe-size:.*;clock:/);
  await expectAccessible(page);
  const before = await link.inputValue();
  await expect(page.locator("#homework").getByRole("link", { name: "Google Classroom" })).toHaveAttribute("href", /^https:\/\/classroom\.google\.com\/share\?url=[%\w]+$/);
  expect(new URL(await page.getByRole("link", { name: "Teams" }).getAttribute("href")).searchParams.get("href")).toBe(before);
  await page.reload();
  await expect(link).toHaveValue(before);
  await page.getByRole("textbox", { name: "Number of questions" }).fill("");
  await ui.find(/Type the number of questions/);
  await expect(link).toHaveCount(0);
  await page.getByRole("link", { name: "Homework: 1089" }).click();
  await expect(link).toHaveValue(/#v1;reverse-and-add:[a-z,]+;seed:\d+;n:8;/);
});

test("the club prints a programme on one page, and a certificate for each magician", async ({ page }) => {
  await open(page, "club.html");
  await expect(page.locator(".weeks h3")).toHaveCount(6);
  await page.getByRole("textbox").fill(`Zoë: 1089\n${RUDE}\n李明`);
  await expect(page.locator(".certificate-name")).toHaveText(["Zoë", RUDE, "李明"]);
  expect(await pdfPages(page, "Print the programme")).toEqual([1, 1]);
  expect(await pdfPages(page, "Print the certificates")).toEqual([3, 3]);
});

test("a worksheet with no set has no empty headings", async ({ page }) => {
  await open(page, "worksheet.html");
  await expect(page.getByRole("main").getByRole("heading", { level: 2 })).toHaveText(["Print this set"]);
});
