// Every page, as it opens.
import { gzipSync } from "node:zlib";
import { paths, tagFor } from "./support/site.js";
import { expect, expectAccessible, expectNoSidewaysScroll, expectWholeWordsInTables, open, test } from "./support/test.js";

for (const path of paths) {
  test.describe(path, tagFor(path), () => {
    test("is accessible in light and dark, from 320 px to a projector, and at 200% text", async ({ page }) => {
      await page.setViewportSize({ width: 320, height: 568 });
      await open(page, path);
      await expectAccessible(page);
      await page.setViewportSize({ width: 1920, height: 1080 });
      await page.emulateMedia({ colorScheme: "dark" });
      await expectAccessible(page);
      await page.setViewportSize({ width: 360, height: 640 });
      await page.addStyleTag({ content: "html { font-size: 200% }" });
      await expectNoSidewaysScroll(page);
    });

    test("reads the same before the wasm as after, and keeps to its size budget", async ({ page }) => {
      let release;
      const held = new Promise((resolve) => (release = resolve));
      await page.route("**/*.wasm", (route) => held.then(() => route.continue()));
      const responses = [];
      page.on("response", (response) => responses.push(response));
      // Time stands still, so nothing is fetched for being idle.
      await page.clock.install();
      await page.clock.pauseAt(Date.now() + 60_000);
      await page.goto(path, { waitUntil: "domcontentloaded" });
      // What depends on the date is blank until the page runs, but must not move anything.
      await page.addStyleTag({ content: ".dated { visibility: hidden }" });
      // Otherwise the browser would only guess at what is off the screen.
      await page.evaluate(() => (document.querySelector("main").dataset.laidOut = ""));
      const measure = () => page.evaluate(() => [document.body.innerText, document.body.scrollHeight]);
      await page.evaluate(() => document.fonts.ready);
      const still = await measure();
      release();
      await expect(page.locator("html")).toHaveAttribute("data-ready");
      expect(await measure()).toEqual(still);
      await expectWholeWordsInTables(page);

      const gzipped = async (pattern) => {
        const bodies = await Promise.all(responses.filter((response) => pattern.test(response.url())).map((response) => response.body()));
        return bodies.reduce((total, body) => total + gzipSync(body).length, 0);
      };
      expect(await gzipped(/(\.html|\.css|boot\.js)$/)).toBeLessThanOrEqual(30_000);
      expect(await gzipped(/\.(wasm|js)$/)).toBeLessThanOrEqual(150_000);
    });
  });
}

test("with forced colours on a light theme, the lettering in a picture on baize is dark", async ({ page }) => {
  await page.emulateMedia({ forcedColors: "active", colorScheme: "light" });
  await open(page, "clock/challenge.html#perform/4821");
  await page.getByRole("textbox").fill("20");
  await page.keyboard.press("Enter");
  const isPale = (fill) => fill.match(/\d+/g).slice(0, 3).every((channel) => channel > 150);
  const paleness = async (selector) => {
    const fills = await page.locator(`.trial .fig ${selector}`).evaluateAll((all) => all.map((shape) => getComputedStyle(shape).fill));
    return [...new Set(fills.map(isPale))];
  };
  await expect.poll(() => paleness("text:not(.t-found)")).toEqual([false]);
  // The found card's number stands on a dark disc of its own.
  expect([await paleness(".s-found"), await paleness(".t-found")]).toEqual([[false], [true]]);
});
