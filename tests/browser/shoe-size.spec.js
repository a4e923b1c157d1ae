// What is particular to the shoe-size lesson.
import { expectDenialToDropTheRun } from "./support/denial.js";
import { furtherStudent, openFurther, stepStudent } from "./support/path.js";
import { student } from "./support/student.js";
import { button, expect, expectOneScreen, goToTab, open, openUnfolded, test, unfold } from "./support/test.js";
import { spectate } from "./tricks/shoe-size.js";

test.use({ hasTouch: true });

test.describe("shoe size and age, as the year turns", { tag: "@shoe-size" }, () => {
  // Far from Greenwich, so that the device's year and UTC's differ round midnight.
  test.use({ timezoneId: "Pacific/Auckland" });

  for (const [moment, year] of [["2026-12-31T23:59", 2026], ["2027-01-01T00:01", 2027], ["2150-06-01T12:00", 2150]]) {
    test(`at ${moment} the constants are that year's, and no age is stored`, async ({ page }) => {
      await page.clock.setFixedTime(new Date(`${moment}+13:00`));
      await open(page, "shoe-size/try.html");
      const claim = await spectate(student(page, "touch"), { year });
      await expect(page.locator("[data-reveal]")).toHaveText(claim);
      await goToTab(page, "Perform it yourself");
      await unfold(page);
      await expect(page.getByRole("main")).toContainText(`In ${year}, your friend adds ${year - 1000} after their birthday, or ${year - 1001} before it.`);
      // reload.spec.js shows the same of the tab's own storage.
      expect(await page.evaluate(() => ({ ...localStorage }))).toEqual({ "sleightless.progress": "sleightless-progress\t1\nmark\tshoe-size\ttry\n", "sleightless.progress.place": "v1 shoe-size perform " });
    });
  }

  test("a page left open over New Year never mixes two years", async ({ page }) => {
    await page.clock.setFixedTime(new Date("2026-12-31T23:59+13:00"));
    await openUnfolded(page, "shoe-size/perform.html");
    await page.clock.setFixedTime(new Date("2027-01-01T00:01+13:00"));
    const ui = student(page, "touch");
    for (let line = 0; line < 4; line++) await ui.press("Next");
    await ui.find(/Add 1027\. If not, add 1026/);
    await expect(page.getByRole("main")).toContainText("In 2027, your friend adds 1027 after their birthday, or 1026 before it.");
    await expect(page.getByRole("main")).not.toContainText("1025");
  });
});

test.describe("shoe size and age", { tag: "@shoe-size" }, () => {
  test("a step's field starts empty, whatever was typed before", async ({ page }) => {
    await open(page, "shoe-size/try.html");
    const ui = student(page, "touch");
    await spectate(ui);
    await ui.press("That’s not it");
    await expect(page.getByRole("textbox", { name: "Your size" })).toHaveValue("");
  });

  test("the pad explains a half size, and an impossible total leads to the slip", async ({ page }) => {
    await page.clock.setFixedTime(new Date("2026-06-01"));
    await open(page, "shoe-size/try.html");
    const ui = student(page, "touch", () => expectOneScreen(page));
    await ui.press("Work it out here");
    for (const half of ["5½", "5,5", "5 1/2"]) {
      await ui.type("Your size", half);
      await ui.find(/A half would get mixed up with your age/);
    }
    await ui.type("Your size", 6);
    for (const line of [30, 80, 160, 1186, 828]) await ui.type("That makes", line);
    await ui.type("Your final answer", "−828");
    await ui.find(/Nobody can get −828[^]*below zero/);
    await ui.press("Find the mistake");
    await ui.type("Born in", 2014);
    await ui.press("Yes");
    await ui.find(/first mistake is in multiplying by 20[^]*You got 160, but it should be 1600/);
    await expectOneScreen(page);
  });

  for (const [total, finding] of [[562, /The half size caused it/], [612, /It looks as if you rounded your size/], [700, /What did you get after multiplying by 5/]]) {
    test(`someone of size 5½ who said ${total} is told the truth`, async ({ page }) => {
      await open(page, "shoe-size/try.html");
      const ui = student(page, "touch");
      for (let line = 0; line < 6; line++) await ui.press("Done");
      await ui.type("Your final answer", total);
      await ui.press("That’s not it");
      await ui.type("Your size", "5½");
      await ui.type("Born in", new Date().getFullYear() - 12);
      await ui.press("Yes");
      await ui.find(finding);
    });
  }

  test("the traps are shown, and the lab's goals can all be met", async ({ page }) => {
    await openFurther(page, "shoe-size/why.html");
    const ui = furtherStudent(page, "keyboard");
    await ui.find(/562, cut before its last two digits, reads as size 5 and age 62/);
    await page.getByRole("group", { name: "Into the hundreds" }).getByRole("textbox", { name: "Age" }).fill("100");
    await ui.find(/makes 800/);
    await expect(page.locator(".goals .met")).toHaveCount(1);
    await ui.type("First multiply by", 10);
    await ui.type("Hide an extra", 37);
    await expect(page.locator(".goals .met")).toHaveCount(4);
  });

  test("It went wrong finds a half size", async ({ page }) => {
    await openUnfolded(page, "shoe-size/perform.html");
    const ui = student(page, "touch");
    for (const [label, value] of [["Their size", 5], ["Their real age", 12], ["The number they told you", 562]]) await ui.type(label, value);
    await ui.find(/only this one fits[^]*Half a size becomes 50/);
    await ui.type("The number they told you", -488);
    await ui.find(/They left out the 50/);
  });

  test("a run that was denied is not retold", async ({ page }) => {
    await open(page, "shoe-size/try.html");
    const ui = student(page, "touch");
    await spectate(ui);
    await expectDenialToDropTheRun(page, ui);
  });

  for (const [lines, finding] of [
    [["27.5", "77½", 1550, 2576], /first mistake is in taking away the year[^]*You got 594, but it should be 562/],
    [["27.5", 87.5], /first mistake is in adding 50[^]*27½, 87½ \(the line at fault\)[^]*should be 77½/],
    [[30, 80, 1600, 2626], /You got 594, but it should be 612/],
  ]) {
    test(`a half size is checked as it was used: ${lines.join(", ")}`, async ({ page }) => {
      await page.clock.setFixedTime(new Date("2026-06-01"));
      await open(page, "shoe-size/try.html");
      const ui = student(page, "touch");
      for (let line = 0; line < 6; line++) await ui.press("Done");
      await expect(page.getByRole("textbox")).toHaveAttribute("inputmode", "text");
      await ui.type("Your final answer", 594);
      await ui.press("That’s not it");
      await expect(page.getByRole("textbox")).toHaveAttribute("inputmode", "decimal");
      await ui.type("Your size", 5.5);
      await ui.type("Born in", 2014);
      await ui.press("Yes");
      for (const line of lines) await ui.type("You got", line);
      await ui.find(finding);
      await expectOneScreen(page);
    });
  }

  test("right sums that were told wrongly are not blamed", async ({ page }) => {
    await page.clock.setFixedTime(new Date("2026-06-01"));
    await open(page, "shoe-size/try.html");
    const ui = student(page, "touch");
    await ui.press("Work it out here");
    await ui.type("Your size", 7);
    for (const line of [35, 85, 1700, 2726, 712]) await ui.type("That makes", line);
    await ui.type("Your final answer", 721);
    await ui.press("That’s not it");
    await ui.type("Born in", 2014);
    await ui.press("Yes");
    await ui.find(/You told me 721, but your last line says 712/);
  });

  test("every size fits its box", async ({ page }) => {
    await open(page, "worksheet.html#v1;shoe-size:half;seed:1;n:20;same");
    const sizes = page.locator(".board .t-brass", { hasText: /\d\d½/ });
    await expect(sizes.first()).toBeAttached();
    const spare = (texts) => texts.map((text) => text.previousElementSibling.getBBox().width - text.getBBox().width);
    expect(Math.min(...(await sizes.evaluateAll(spare)))).toBeGreaterThan(4);
  });

  test("the prompter keeps the total after Back, and hides the reading", async ({ page }) => {
    await openUnfolded(page, "shoe-size/perform.html");
    const ui = student(page, "touch");
    for (let line = 0; line < 6; line++) await ui.press("Next");
    await ui.type("Their final answer", 712);
    for (const name of ["Back", "Next"]) await ui.press(name);
    await expect(page.locator(".prompter")).toContainText("size 7, aged 12");
    await button(page, "Hide").tap();
    await expect(page.locator(".prompter")).not.toContainText(/size 7|forget the number/);
  });

  for (const [total, step, presses, reply] of [
    [1212, 1, ["Digit 1: 1", "Digit 3: 1"], /That would put the 1 on the shoe/],
    [1212, 1, ["Digit 1: 1", "Digit 4: 2"], /There is another 2 further left/],
    // 1 × 50 + 5 and 1 × 5 + 50 are both 55.
    [112, 4, ["× 50", "+ 5"], /turn 4 into 205\..*makes 70/],
  ]) {
    test(`for someone who said ${total}, step ${step} replies truly to ${presses.join(", ")}`, async ({ page }) => {
      await open(page, "shoe-size/try.html");
      const ui = stepStudent(page, "touch");
      for (let line = 0; line < 6; line++) await ui.press("Done");
      await ui.type("Your final answer", total);
      await expect(page.locator("[data-reveal]")).toBeVisible();
      await goToTab(page, "Why it works");
      for (let before = 1; before < step; before++) for (const name of ["Show me", "Next"]) await ui.press(name);
      for (const name of presses) await ui.press(name);
      await ui.says(reply);
    });
  }
});
