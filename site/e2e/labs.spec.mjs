// What holds for every lab.
import { expect, test, violations } from "./fixtures.mjs";
import { answers, cli, labs, ready, reply } from "./support.mjs";

/** Finds text in a picture that leaves its card or runs into other text. */
const crampedText = () =>
  [...document.querySelectorAll("svg.drawing")].flatMap((svg) => {
    const frame = svg.getBoundingClientRect();
    const texts = [...svg.querySelectorAll("text")].map((text) => ({ text: text.textContent, box: text.getBoundingClientRect() }));
    const overlap = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 2 && Math.abs(a.top - b.top) < 9;
    return texts
      .filter(
        ({ box }, i) => box.left < frame.left - 6 || box.right > frame.right + 6 || texts.slice(0, i).some((t) => overlap(t.box, box)),
      )
      .filter(({ text }) => text)
      .map(({ text }) => `${svg.ariaLabel}: ${text}`);
  });

for (const lab of labs()) {
  test(`${lab}: the browser computes what the command line does, at every preset`, async ({ page, open }) => {
    await open(`en/${lab}.html`);
    expect(await page.evaluate((id) => Recount.run(id), lab)).toEqual(JSON.parse(cli("run", lab, "--format", "json")));
    for (const preset of await page.locator("[data-preset]").all()) {
      const pairs = [...new URLSearchParams(await preset.getAttribute("data-preset"))].filter(([name]) => !name.startsWith("_"));
      await preset.dispatchEvent("click");
      const result = await page.evaluate(([id, params]) => Recount.run(id, params), [lab, Object.fromEntries(pairs)]);
      expect(result).toEqual(JSON.parse(cli("run", lab, ...pairs.map((pair) => pair.join("=")), "--format", "json")));
      await ready(page);
      await expect(page.getByRole("alert")).toHaveCount(0);
    }
  });

  test(`${lab}: it can be swept, and its questions can be answered from the key`, async ({ page, open }) => {
    await open(`tr/${lab}.html#_sweep_by=seed&_sweep_range=1..5`);
    await page.locator("[data-slot=sweep] [data-do=sweep]").click();
    await expect(page.locator("[data-slot=plot]")).toContainText("5 koşum");
    for (const [item, answer] of Object.entries(answers("", "--lab", lab))) {
      await expect((await reply(page, item.split("/")[1], answer)).locator(".verdict .good")).toBeVisible();
    }
  });

  for (const [lang, width, colorScheme] of [
    ["en", 1280, "light"],
    ["tr", 360, "dark"],
  ]) {
    test(`${lab}: accessible and uncramped in ${lang} at ${width} px`, async ({ page, open }) => {
      await page.setViewportSize({ width, height: 740 });
      await page.emulateMedia({ colorScheme });
      await open(`${lang}/${lab}.html`);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(width);
      expect(await page.evaluate(crampedText)).toEqual([]);
      expect(await violations(page)).toEqual([]);
    });
  }
}

test("the front page is accessible", async ({ page, site }) => {
  await page.goto(site.url);
  expect(await violations(page)).toEqual([]);
});
