import { expect, test } from "./fixtures.mjs";
import { cell, field } from "./support.mjs";

test("intervals: Break it loads periods on which the lucky mistake fails, and the stepper explains why", async ({ page, open }) => {
  await open("en/intervals.html");
  const verdict = cell(page, "algorithms", "wrong_adjacency", "right");
  await expect(verdict).toHaveText("passes");
  const figure = page.locator("[data-figure=merge]");
  await figure.getByRole("button", { name: "Break it: Wrong adjacency" }).click();
  await expect(verdict).toHaveText("fails");
  await expect(field(page, "periods")).toHaveValue(/^[\d,-]{21}\n[\d,-]{21}$/);
  await figure.getByRole("button", { name: "One step back" }).click();
  await expect(figure).toContainText("this rule sees a gap");
  await expect(page).toHaveURL(/_step=3/);
});

test("intervals: slashed dates ask for their order, and a parameter answers", async ({ page, open }) => {
  await open("en/intervals.html");
  await field(page, "periods").fill("03/11/2026;05/11/2026");
  await expect(page.getByRole("alert")).toContainText("line 1");
  await field(page, "date_order").selectOption("day_first");
  await expect(cell(page, "merged", "1", "start")).toHaveText("2026-11-03");
});

test("intervals: a mistake's scene loses days until its line is repaired", async ({ page, open }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await open("en/intervals.html");
  const scene = page.locator("[data-figure=nested]");
  await scene.scrollIntoViewIfNeeded();
  await expect(scene).toContainText("7 booked days are missing");
  await scene.getByLabel("Repair").check();
  await expect(scene.locator(".listing")).toContainText("max(open.end, p.end)");
  await expect(scene).toContainText("2 ranges, 1–10 and 12–14");
});
