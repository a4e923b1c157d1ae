// What every trick owes the student, played by that trick's player in ./tricks.
import { openFurther } from "./support/path.js";
import { isSampled, tricks } from "./support/site.js";
import { student } from "./support/student.js";
import { button, earned, expect, expectAccessible, expectNoSidewaysScroll, expectOneScreen, expectQuestionToFit, expectWholeWordsInTables, goToTab, open, openUnfolded, pdfPages, test } from "./support/test.js";

test.use({ hasTouch: true });

/** On a phone that lies on its side, and in the frame that the embed code gives. */
async function expectToFitElsewhere(page) {
  const phone = page.viewportSize();
  await page.setViewportSize({ width: 568, height: 320 });
  await expectNoSidewaysScroll(page);
  await page.evaluate(() => (document.documentElement.dataset.fitted = ""));
  for (const width of [700, 1000]) {
    await page.setViewportSize({ width, height: 690 });
    await expectOneScreen(page);
  }
  await page.evaluate(() => delete document.documentElement.dataset.fitted);
  await page.setViewportSize(phone);
}

const verdict = (page, outcome) => expect(page.locator(`.verdict.${outcome}`)).toBeVisible();

for (const { slug, spectate, keepsItsSecret, runLabel, confess, challenges, prompt } of tricks) {
  test.describe(slug, { tag: `@${slug}` }, () => {
    test("Try it, by touch, fits a small phone and is accessible at every step", async ({ page }) => {
      await open(page, `${slug}/try.html`);
      const check = async () => {
        await expectAccessible(page);
        await expectOneScreen(page);
        await expectToFitElsewhere(page);
        expect(await page.locator("[data-primary]").count()).toBeLessThanOrEqual(1);
      };
      const secret = await spectate(student(page, "touch", async () => {
        await expect(page.locator("[data-reveal]")).toHaveCount(0);
        await check();
      }));
      await expect(page.locator("[data-reveal]")).toHaveAttribute("data-reveal", secret);
      await expect(page.getByRole("heading", { name: "All I was told" })).toBeVisible();
      await expect(earned(page)).toHaveCount(1);
      await check();
    });

    test("Try it, by keyboard, with motion, is narrated and survives a look at another page", async ({ page }) => {
      await page.emulateMedia({ reducedMotion: "no-preference" });
      await open(page, `${slug}/try.html`);
      const ui = student(page, "keyboard");
      const secret = await spectate(ui);
      await expect.poll(ui.heard).toContain(secret);
      await goToTab(page, "Why it works");
      await ui.find(runLabel ?? (keepsItsSecret ? /An example run/ : /Your run, replayed/));
      await page.goBack();
      await expect(page.locator("[data-reveal]")).toHaveAttribute("data-reveal", secret);
      await ui.press("Undo the last step");
      await expect(page.locator("[data-reveal]")).toHaveCount(0);
    });

    test("That’s not it finds the slip", async ({ page }) => {
      await open(page, `${slug}/try.html`);
      const ui = student(page, "keyboard");
      const secret = await spectate(ui, { slip: true });
      await ui.press("That’s not it");
      await expectAccessible(page);
      const finding = await confess(ui, secret);
      await ui.find(finding);
      await expect.poll(ui.heard).toMatch(finding);
      await expectAccessible(page);
      await expectOneScreen(page);
    });

    test("checking every case earns its mark", async ({ page }) => {
      await openFurther(page, `${slug}/why.html`);
      const ui = student(page, "touch");
      await ui.find(runLabel ?? /An example run/);
      await expect(earned(page)).toHaveCount(0);
      await ui.press(/^Check every case/);
      await expect(earned(page)).toHaveCount(1);
      await expect.poll(ui.heard).toMatch(/\b(\d[\d,]*) of \1\b/);
      await expectWholeWordsInTables(page);
    });

    test("the player knows every kind, in the order of their tabs", async ({ page }) => {
      await page.setViewportSize({ width: 1280, height: 800 });
      await open(page, `${slug}/challenge.html`);
      const [tabs, kinds] = [page.locator(".kind[aria-pressed]"), Object.keys(challenges)];
      await expect(tabs).toHaveCount(kinds.length);
      for (const [place, kind] of kinds.entries()) {
        await tabs.nth(place).click();
        await expect(page).toHaveURL(new RegExp(`#${kind}/`));
      }
    });

    for (const [kind, answer] of Object.entries(challenges)) {
      test(`${kind}: a wrong answer is played out and named, and then cannot count`, async ({ page }) => {
        await open(page, `${slug}/challenge.html#${kind}/4821`);
        const ui = student(page, "touch");
        await expectAccessible(page);
        await expectQuestionToFit(page);
        const slip = await answer(ui, false);
        await verdict(page, "wrong");
        await expect(page.locator(".verdict h3")).toBeInViewport();
        await expect(page.locator(".verdict h3")).toHaveText(slip);
        await expect(page.locator(".verdict .trial")).toBeVisible();
        expect(await ui.heard()).toMatch(slip);
        await expectWholeWordsInTables(page);
        await expectAccessible(page);
        const before = await ui.read();
        await goToTab(page, "Why it works");
        await goToTab(page, "Challenge");
        await expect.poll(ui.read, "a look at the lesson loses nothing").toBe(before);
        await ui.press("Try again");
        await answer(ui, true);
        await verdict(page, "right");
        await ui.find(/Good practice/);
      });
    }

    if (isSampled(slug)) test("three right first time master each kind, by keyboard, and all kinds earn the mark", async ({ page }) => {
      await open(page, `${slug}/challenge.html`);
      const ui = student(page, "keyboard");
      const kinds = Object.keys(challenges);
      const next = page.locator(".helping [data-primary]");
      await ui.find(new RegExp(`0 of ${kinds.length} kinds mastered`));
      for (const [kind, won] of kinds.flatMap((kind) => [1, 2, 3].map((won) => [kind, won]))) {
        await expect(page).toHaveURL(new RegExp(`#${kind}/\\d+$`));
        await expect(earned(page)).toHaveCount(0);
        await challenges[kind](ui, true);
        await verdict(page, "right");
        await expect(page.locator(".moment")).toHaveCount(Number(won === 3));
        await expect(next).toHaveText(won === 3 ? /^Next: / : "Next question");
        if (won === 3 && kind === kinds.at(-1)) break;
        await ui.press(/^Next/);
        await expect(page.locator(".question h2")).toBeFocused();
      }
      await expect(earned(page)).toHaveCount(1);
      await expect(next).toHaveAttribute("href", "perform.html");
    });

    if (isSampled(slug)) test("Show me one first works another question through, and costs nothing", async ({ page }) => {
      const [[kind, answer]] = Object.entries(challenges);
      await open(page, `${slug}/challenge.html#${kind}/4821`);
      const asked = () => page.locator(".ask h2, .ask h2 + p, .board").allTextContents();
      const [ui, own] = [student(page, "touch"), await asked()];
      await ui.press("Show me one first");
      await expect(page.locator(".worked-through li")).toHaveCount(3);
      expect(await asked()).not.toEqual(own);
      await expectAccessible(page);
      await ui.press("Now it’s my turn");
      await answer(ui, true);
      await ui.find(/Right first time/);
    });

    if (isSampled(slug)) test("the demonstration plays, pauses and steps, and with reduced motion is a strip of stills", async ({ page }) => {
      await page.emulateMedia({ reducedMotion: "no-preference" });
      await page.clock.install();
      await page.clock.pauseAt(Date.now() + 60_000);
      await open(page, `${slug}/perform.html`);
      const [shown, count] = [page.locator(".shot figcaption").filter({ visible: true }), await page.locator(".shot").count()];
      const press = (name) => button(page, name).dispatchEvent("click");
      await expect(shown).toHaveText(/^1 of/);
      await expect(button(page, "Pause")).toBeInViewport({ ratio: 1 });
      await page.clock.runFor(5000);
      await press("Pause");
      await page.clock.runFor(20_000);
      await expect(shown).toHaveText(/^2 of/);
      await press("Step on");
      await expect(shown).toHaveText(/^3 of/);
      for (const shot of [2, 1]) await press("Step back").then(() => expect(shown).toHaveText(new RegExp(`^${shot} of`)));
      await press("Play");
      await page.clock.runFor(40_000);
      await expect(shown).toHaveText(new RegExp(`^${count} of ${count}`));
      await expect(button(page, "Play")).toBeVisible();
      await page.emulateMedia({ reducedMotion: "reduce" });
      await expect(shown).toHaveCount(count);
      await expect(page.locator(".prompter")).toBeHidden();
      await page.getByText("Start the step-by-step helper").first().click();
      await expect(page.locator(".prompter")).toBeVisible();
    });

    if (isSampled(slug)) test("hints climb, and a hinted question never counts, even after a reload", async ({ page }) => {
      await open(page, `${slug}/challenge.html`);
      const ui = student(page, "touch");
      for (const name of ["Hint", "Bigger hint", "Show me"]) await ui.press(name);
      await ui.find(/Worked answer/);
      await page.reload();
      await open(page, page.url());
      await Object.values(challenges)[0](ui, true);
      await ui.find(/Good practice/);
    });

    test("the prompter runs to its end, with the screen kept awake", async ({ page }) => {
      await page.addInitScript(() => {
        window.locks = 0;
        const request = async () => (window.locks++, { release: () => window.locks-- });
        Object.defineProperty(navigator, "wakeLock", { value: { request } });
      });
      await openUnfolded(page, `${slug}/perform.html`);
      const fits = async () => expect((await page.locator(".prompter").boundingBox()).height).toBeLessThanOrEqual(640);
      const ui = student(page, "keyboard", fits);
      await prompt(ui);
      await expectAccessible(page);
      expect(await page.evaluate(() => window.locks)).toBe(1);
      await ui.press("Finish");
      await expect(earned(page)).toHaveCount(1);
      await expect.poll(() => page.evaluate(() => window.locks)).toBe(0);
    });

    test("the crib, and any props, each print on one page of A4 or Letter", async ({ page }) => {
      await openUnfolded(page, `${slug}/perform.html`);
      expect(await pdfPages(page, "Print the cheat sheet")).toEqual([1, 1]);
      if (await button(page, "Print the props").count()) expect(await pdfPages(page, "Print the props")).toEqual([1, 1]);
    });
  });
}
