// An edit must be seen: presets change a picture that is in sight, and pictures move, pause and rest.
import { expect, test } from "./fixtures.mjs";
import { labs, ready } from "./support.mjs";

/** In the page: follows each preset from the defaults, and returns those whose effect the reader could not see. */
async function unseenPresets() {
  const root = document.querySelector(".page");
  const frame = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  const press = async (button) => {
    await new Promise((done) => {
      new MutationObserver(() => root.dataset.results === "current" && done()).observe(root, { attributeFilter: ["data-results"] });
      button.click();
    });
    await frame();
    await frame();
  };
  const uncovered = (element) => {
    const box = element.getClientRects()[0] ?? new DOMRect();
    const heights = Array.from({ length: Math.floor(box.height / 4) }, (_, i) => box.top + 2 + 4 * i);
    return 4 * heights.filter((y) => element.contains(document.elementFromPoint(box.left + box.width / 2, y))).length;
  };
  const pictures = () => [...document.querySelectorAll("[data-figure] .picture")];
  const unseen = [];
  for (const link of document.querySelectorAll("a[data-preset]")) {
    await press(document.querySelector("[data-do=reset]"));
    link.scrollIntoView({ block: "center" });
    await frame();
    const before = new Set(pictures().map((picture) => picture.innerHTML));
    await press(link);
    const changed = pictures().filter((picture) => !before.has(picture.innerHTML));
    const shown = changed.some((picture) => uncovered(picture) >= Math.min(100, picture.offsetHeight - 8));
    if (changed.length === 0) unseen.push(`${link.textContent}: no picture changed`);
    else if (!shown) unseen.push(`${link.textContent}: its picture is out of sight`);
    else if (uncovered(link) === 0) unseen.push(`${link.textContent}: the link went out of sight`);
  }
  return unseen;
}

for (const lab of labs()) {
  for (const viewport of [
    { width: 1280, height: 800 },
    { width: 360, height: 740 },
  ]) {
    test(`every preset of ${lab} changes a picture in sight, at ${viewport.width} px`, async ({ page, open }) => {
      await page.setViewportSize(viewport);
      await page.emulateMedia({ reducedMotion: "reduce" });
      await open(`en/${lab}.html`);
      expect(await page.evaluate(unseenPresets)).toEqual([]);
    });
  }
}

const scene = (page, id) => page.locator(`[data-figure=${id}]`);
const step = (figure) => figure.locator("[data-stepper] input");
const centre = (figure) => figure.evaluate((element) => element.scrollIntoView({ block: "center" }));
const moving = (figure) => figure.evaluate((element) => element.getAnimations({ subtree: true }).map((a) => a.effect.target.dataset.name));

test("collect: a scene plays once when it is reached, marks its line, and leaves no trace in the link", async ({ page, open }) => {
  await open("en/collect.html");
  const ties = scene(page, "ties");
  await expect(step(ties)).toHaveValue("7");
  await centre(ties);
  await expect(ties.locator("[aria-current]")).toContainText("page = get(");
  await expect(ties.locator("[aria-current]")).toContainText("copy += page.rows");
  await expect(ties).toContainText("G never came, and A came again");
  await expect(page.locator("[data-playing]")).toHaveCount(0);
  expect(new URL(page.url()).hash).toBe("");

  await ties.getByLabel("Repair").check();
  await expect(ties.locator(".listing")).toContainText('"reading, id"');
  await expect(ties).toContainText("The copy is right");
});

test("collect: a playing scene never pulls the lesson up", async ({ page, open }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await open("tr/collect.html");
  const slot = page.locator("[data-slot='figure:ties']");
  await slot.evaluate((element) => {
    window.heights = [];
    new MutationObserver(() => element.hasAttribute("data-playing") && window.heights.push(element.offsetHeight)).observe(element, {
      subtree: true,
      attributes: true,
    });
  });
  await centre(scene(page, "ties"));
  await expect(slot).toHaveAttribute("data-playing");
  await expect(slot).not.toHaveAttribute("data-playing", { timeout: 60_000 });
  const heights = await page.evaluate(() => window.heights);
  expect(heights.length).toBeGreaterThan(5);
  expect(heights).toEqual(heights.toSorted((a, b) => a - b));
  await expect(slot).toHaveCSS("min-height", "0px");
});

test("collect: pause keeps the step, a step moves only the rows that changed places, and nothing plays off screen", async ({
  page,
  open,
}) => {
  await open("en/collect.html#_ties=3");
  const ties = scene(page, "ties");
  await centre(ties);
  await ties.evaluate((figure) => {
    const note = () => {
      window.moved = figure.getAnimations({ subtree: true }).map((animation) => animation.effect.target.dataset.name);
    };
    new MutationObserver(note).observe(figure.querySelector("svg.drawing"), { subtree: true, attributes: true });
  });
  await ties.locator("[data-do=forward]").click();
  await expect(ties).toContainText("equal readings have changed places");
  expect((await page.evaluate(() => window.moved)).filter((name) => /^row.\.0/.test(name)).sort()).toEqual(["rowA.0", "rowG.0"]);

  await ties.locator("[data-do=play]").click();
  await expect(step(ties)).toHaveValue("5");
  await page.evaluate(() => scrollTo(0, 0));
  await expect(page.locator("[data-playing]")).toHaveCount(0);
  await expect(page).toHaveURL(/#_ties=[56]$/);
});

test("collect: with reduced motion nothing plays or glides by itself, and the steps still work", async ({ page, open }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await open("en/collect.html");
  const ties = scene(page, "ties");
  await centre(ties);
  await ties.locator("[data-do=back]").click();
  await expect(step(ties)).toHaveValue("6");
  await ready(page);
  expect(await moving(ties)).toEqual([]);
  await expect(page.locator("[data-playing]")).toHaveCount(0);
});

test("collect: a scene's control is the lab's own parameter, and an embed has a scene only by name", async ({ page, open }) => {
  await open("en/collect.html");
  await scene(page, "scope").getByLabel("Scope").selectOption("open");
  await expect(scene(page, "scope")).toContainText("lacks 477 rows");
  await expect(page.locator("[name=scope]")).toHaveValue("open");
  await open("en/collect.html#embed=1");
  await expect(page.locator("[data-scene]")).toHaveCount(0);
  await open("en/collect.html#embed=1&only=ties");
  await expect(page.locator("[data-figure]")).toHaveCount(1);
});
