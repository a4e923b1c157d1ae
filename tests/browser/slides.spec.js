// A whole lesson from one screen.
import { scan } from "./support/qr.js";
import { isSampled, tricks } from "./support/site.js";
import { student } from "./support/student.js";
import { button, expect, expectAccessible, expectNoSidewaysScroll, expectOneScreen, open, ready, test } from "./support/test.js";

test.use({ viewport: { width: 1280, height: 720 } });

const PROJECTORS = [{ width: 1024, height: 768 }, { width: 1280, height: 720 }];
const slide = (page) => page.locator("[data-current]");
const keys = async (page, ...names) => {
  for (const name of names) await page.keyboard.press(name);
};

/** It fits both projectors, its words are large, and no answer on a wall is broken across lines. */
async function expectLegible(page) {
  for (const size of PROJECTORS) {
    await page.setViewportSize(size);
    await expectOneScreen(page);
    await expectNoSidewaysScroll(page);
    const faults = await slide(page).evaluate((slide) => {
      const words = [...slide.querySelectorAll(":scope > :is(p:not(.label), ol, ul:not(.crowd), table), .step-ask, .step-found, .sample-words, .sample-answer")];
      const small = words.filter((block) => block.checkVisibility() && parseFloat(getComputedStyle(block).fontSize) < 26);
      const isSpilt = (tile) => !tile.querySelector("svg") && tile.scrollWidth > tile.clientWidth + 1;
      return [...small, ...[...slide.querySelectorAll(".crowd li > :is(span, b)")].filter(isSpilt)].map((fault) => fault.textContent);
    });
    expect(faults).toEqual([]);
  }
}

for (const { slug } of tricks) {
  test(`${slug}: every slide fits a projector, and each answer waits for the clicker`, { tag: `@${slug}` }, async ({ page, site }) => {
    await open(page, `${slug}/class.html`);
    const ids = await page.locator("main > section").evaluateAll((slides) => slides.map((slide) => slide.id));
    expect(ids.filter(Boolean).join(" ")).toMatch(/^talk (step-\d ){5,8}whiteboards (whiteboards-\d ){4}perform exit home$/);
    for (const [place, id] of ids.entries()) {
      await test.step(`slide ${place + 1} ${id}`, async () => {
        await expect(page.locator("main > section").nth(place)).toBeVisible();
        await expect(page.locator("main > section:visible")).toHaveCount(1);
        if (/^(step|whiteboards|exit)/.test(id)) {
          const answer = slide(page).locator(".step-found, .sample-answer");
          await expect(slide(page).locator("[data-show-me]")).toBeVisible();
          await expect(answer).toBeHidden();
          await expectLegible(page);
          await keys(page, "PageDown");
          await expect(answer).toBeVisible();
          expect(await slide(page).locator("span[data-part]:empty").count()).toBe(0);
        }
        await expectLegible(page);
        if (isSampled(slug) && /^(talk|step-2|exit)$/.test(id)) await expectAccessible(page);
        await keys(page, id ? "PageDown" : "ArrowDown");
      });
    }
    await keys(page, "q");
    expect(await scan(page.locator(".over svg"))).toBe(`${site}${slug}/try.html`);
  });

  test(`${slug}: a clicker alone gets through the trick`, { tag: `@${slug}` }, async ({ page }) => {
    await open(page, `${slug}/class.html`);
    for (let clicks = 0; clicks < 200 && !(await page.locator("#talk").isVisible()); clicks++) await keys(page, "PageDown");
    await expect(page.locator("#talk")).toBeVisible();
  });
}

test("a clicker answers the magician by resting on an answer", async ({ page }) => {
  await page.clock.install();
  await open(page, "binary-cards/class.html");
  await keys(page, "PageDown", "PageDown");
  await page.clock.pauseAt(Date.now() + 60_000);
  for (const answer of ["No", "Yes", "No", "No", "Yes"]) {
    await keys(page, "PageDown", "PageDown", ...(answer === "Yes" ? ["PageUp"] : []));
    await expect(page.locator("[data-ring]")).toHaveText(answer);
    await page.clock.runFor(4000);
    await expect(page.locator("[data-ring]")).toHaveCount(0);
  }
  await page.clock.resume();
  await expect(page.locator("[data-reveal], .show [data-primary]").first()).toBeVisible();
  if (!(await page.locator("[data-reveal]").count())) await keys(page, "PageDown");
  await expect(page.locator("[data-reveal]")).toHaveAttribute("data-reveal", /^(3|5|6|9|10|12|17|18|20|24)$/);
});

test("a whole show is paced from the keyboard, and the room then gets the number called", async ({ page }) => {
  await open(page, "27-cards/class.html");
  const ui = student(page, "keyboard");
  await keys(page, "PageDown");
  await ui.press("17");
  for (const [round, key] of ["1", "3", "2"].entries()) {
    await ui.find(new RegExp(`Round ${round + 1} of 3`));
    await expect(page.locator(".column[aria-disabled]")).toHaveCount(0);
    await keys(page, key);
  }
  await ui.find(/say your card out loud/);
  await keys(page, "ArrowRight");
  await expect(page.locator("[data-reveal]")).toBeVisible();
  await keys(page, "ArrowRight");
  await ui.find(/send it to 17/);
  await expect(slide(page).locator(".crowd b")).toHaveText(Array(27).fill("17"));
});

test("1089's instructions stay in view beside an example, and then the envelope is opened", async ({ page }) => {
  await open(page, "reverse-and-add/class.html");
  const shown = slide(page).locator("tbody tr:visible");
  for (const count of [1, 2, 3]) {
    await keys(page, "PageDown");
    await expect(shown).toHaveCount(count);
  }
  await page.reload();
  await expect(shown).toHaveText([/732$/, /732.*495$/, /594/]);
  await keys(page, "PageUp");
  await expect(shown).toHaveCount(2);
  await keys(page, "PageDown", "PageDown");
  expect(await page.getByRole("main").innerText()).not.toContain("1089");
  await keys(page, "PageDown");
  await expect(slide(page).locator(".envelope.open")).toHaveText("1089");
  expect(new Set(await page.locator(".crowd span").allTextContents()).size).toBe(30);
  await expect(page.locator(".crowd b")).toHaveText(Array(30).fill("1089"));
});

for (const [slug, turns] of [["shoe-size", [["712", /size 7, and you are 12/], ["1,045", /size 10, and you are 45/]]], ["missing-digit", [["741", /is 6/], ["4 5", /is 9/]]]]) {
  test(`${slug}: one volunteer follows another, and the field never traps the arrows`, async ({ page }) => {
    await open(page, `${slug}/class.html`);
    await keys(page, "ArrowDown");
    await expect(slide(page).getByRole("textbox")).toBeFocused();
    for (const [said, reading] of turns) {
      await page.keyboard.type(`${said}\n`);
      await expect(slide(page)).toContainText(reading);
    }
    await keys(page, "ArrowRight");
    await expect(slide(page).locator(".crowd")).toBeVisible();
  });
}

test("a plan opens its slide, a reload keeps the slide and its answer, and the teacher's own answers stay hidden", async ({ page }) => {
  await open(page, "27-cards/why.html");
  await page.locator("[data-show-me]").click();
  await open(page, "27-cards/notes.html");
  await page.getByRole("link", { name: "The steps", exact: true }).first().click();
  await expect(page.locator("#step-1 [data-show-me]")).toBeVisible();
  await page.getByLabel("Go to a slide").selectOption({ label: await page.locator("option", { hasText: "Question 2" }).textContent() });
  const question = await slide(page).locator(".sample-words").innerText();
  await button(page, "Another like it").click();
  await button(page, "Show the answer").click();
  const answer = await slide(page).locator(".sample").innerText();
  expect(answer).not.toContain(question);
  await page.reload();
  await ready(page);
  await expect(slide(page).locator(".sample")).toHaveText(answer, { useInnerText: true });
  await button(page, "Start again").click();
  await expect(page.locator("main > section").first()).toBeVisible();
});

test("a question's boxes stay empty until its answer is up", async ({ page }) => {
  await open(page, "two-dice/class.html#whiteboards");
  const boxes = () => slide(page).locator(".board input").evaluateAll((inputs) => inputs.map((input) => input.value));
  await expect(slide(page)).toContainText("Work out 38 × 9");
  expect(await boxes()).toEqual(["", "", ""]);
  await keys(page, "PageDown");
  await expect.poll(boxes).toEqual(["270", "72", "342"]);
  await expect(slide(page).locator(".board input").first()).not.toHaveCSS("color", "rgba(0, 0, 0, 0)");
});
