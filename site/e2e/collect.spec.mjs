import { pathToFileURL } from "node:url";
import { expect, test } from "./fixtures.mjs";
import { cell, dist, field, ready } from "./support.mjs";

for (const where of ["hosted", "file"]) {
  test(`each basic control changes the first screen, ${where}`, async ({ page, site }) => {
    await page.goto(where === "file" ? pathToFileURL(`${dist}site/index.html`).href : site.url);
    await page.getByRole("link", { name: /Did you get every row/ }).click();
    await ready(page);
    const front = page.locator("[data-slot=front]");
    await expect(cell(page, "decisions", "offset", "missed")).toHaveText("35");
    await field(page, "threshold").fill("70,5");
    await expect(page.locator("#c-threshold .effect")).toContainText("3 of four checks pass");
    await field(page, "quota").fill("38");
    await expect(page.locator("#c-quota .effect")).toContainText("loses 0 rows");
    await field(page, "seed").fill("1");
    await expect(cell(page, "decisions", "offset", "missed")).toHaveText("40");
    await expect(front).toContainText("40 rows never came");
    await field(page, "scope").selectOption("open");
    await expect(cell(page, "decisions", "cursor", "missed")).toHaveText("477");
    await field(page, "page_size").fill("20");
    await expect(cell(page, "decisions", "cursor", "requests")).toHaveText("71");
    await expect(page).toHaveURL(/#seed=1&page_size=20&quota=38&scope=open&threshold=70\.5$/);
  });
}

test("the threshold's slider stops where a check flips", async ({ page, open }) => {
  await open("en/collect.html#threshold=70");
  await expect(page.locator("#c-threshold .marks")).toHaveText("a check flips at 70.5 · 2,016.2 · 9,899.9");
  await expect(page.locator("#c-page_size .marks")).toHaveText("page cap: 200");
  await expect(cell(page, "checks", "offset", "by_region")).toHaveText("fails");
  await page.getByRole("slider", { name: "Threshold" }).first().press("ArrowRight");
  await expect(field(page, "threshold")).toHaveValue("70.5");
  await expect(cell(page, "checks", "offset", "by_region")).toHaveText("passes");
});

test("the map tells a row's story, by pointer and by keyboard, and plays", async ({ page, open }) => {
  await open("en/collect.html");
  const map = page.locator("[data-figure=map]");
  await expect(map).toContainText(/on request \d+ and place \d+ on request \d+, so/);
  await map.locator(".picker").click({ position: { x: 2, y: 2 } });
  await expect(map).toContainText("on request 1, and arrived once");
  await page.keyboard.press("ArrowDown");
  await expect(page).toHaveURL(/_row=50/);
  await map.getByRole("slider", { name: "Step" }).fill("2");
  await expect(map).toContainText("Request 2 brought places 51 to 100");
  await map.getByRole("button", { name: "Play or pause" }).click();
  await expect(map).toContainText(/Request [4-9] brought/);
  await map.getByLabel("Collector").selectOption("stops_at_limit");
  await map.getByRole("slider", { name: "Step" }).press("End");
  await expect(map).toContainText("missed: 1,277");
  await expect(map).toContainText("1,277 rows to the quota");
  await page.reload();
  await expect(map).toContainText("Request 13 was refused");
});

test("a row is the same wide and on a phone, where a cell stands for several", async ({ page, open }) => {
  await open("en/collect.html#open_rows=5000&_row=46");
  const map = page.locator("[data-figure=map]");
  const picker = map.locator(".picker");
  await expect(picker).toHaveAttribute("aria-valuemax", "5476");
  const wide = await picker.getAttribute("aria-valuetext");
  await page.setViewportSize({ width: 360, height: 800 });
  await map.scrollIntoViewIfNeeded();
  await expect(map).toContainText("Each cell stands for 3 rows");
  await expect(picker).toHaveAttribute("aria-valuetext", wide);

  await picker.press("ArrowRight");
  await expect(page).toHaveURL(/_row=48-50/);
  await expect(picker).not.toHaveAttribute("aria-valuetext", wide);
  const picked = await picker.getAttribute("aria-valuetext");
  await page.setViewportSize({ width: 1280, height: 800 });
  await expect(picker).toHaveAttribute("aria-valuemax", "5476");
  await expect(picker).toHaveAttribute("aria-valuetext", picked);
});
