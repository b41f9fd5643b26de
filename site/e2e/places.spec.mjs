import { pathToFileURL } from "node:url";
import { expect, test } from "./fixtures.mjs";
import { dist, ready } from "./support.mjs";

for (const width of [1280, 360]) {
  test(`in the single file, Back and Forward return to the same place, and a link to the top, at ${width} px`, async ({ page }) => {
    const at = async (lab, place) => {
      await page.locator(`.page[data-lab=${lab}]`).waitFor();
      await ready(page);
      await expect.poll(() => page.evaluate(() => scrollY)).toBe(place);
    };
    const read = async (distance) => {
      await page.evaluate((by) => scrollBy(0, by), distance);
      await page.evaluate(() => new Promise((painted) => requestAnimationFrame(() => requestAnimationFrame(painted))));
      return page.evaluate(() => scrollY);
    };
    const follow = (lab) => page.locator(`.page .masthead a[href^="#lab=${lab}"][href$=en]`).dispatchEvent("click");

    await page.setViewportSize({ width, height: 740 });
    await page.goto(`${pathToFileURL(`${dist}recount.html`).href}#lab=collect&lang=en`);
    await ready(page);
    const first = await read(3000);
    await follow("faults");
    await at("faults", 0);
    const second = await read(1500);
    expect(Math.min(first, second)).toBeGreaterThan(1000);
    await follow("collect");
    await at("collect", 0);

    await page.goBack();
    await at("faults", second);
    await page.goBack();
    await at("collect", first);
    await page.goForward();
    await at("faults", second);
  });
}
