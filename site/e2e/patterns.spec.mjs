import { expect, test } from "./fixtures.mjs";
import { cell, field } from "./support.mjs";

test("patterns: Break it loads an input on which a lucky mistake fails, and its steps are told", async ({ page, open }) => {
  await open("en/patterns.html#text=abcabc");
  const figure = page.locator("[data-figure=steps]");
  await expect(cell(page, "solutions", "left_moves_back", "outcome")).toHaveText("right, by luck");
  await figure.getByRole("button", { name: "Break it: Left edge moves back" }).click();
  await expect(cell(page, "solutions", "left_moves_back", "outcome")).toHaveText("wrong");
  await expect(field(page, "text")).not.toHaveValue("abcabc");
  await field(page, "text").fill("abba");
  await expect(cell(page, "answer", "result", "value")).toHaveText("2");
  await figure.getByRole("button", { name: "One step back" }).click();
  await expect(figure).toContainText("the left edge moves back to position 1");
  await expect(page).toHaveURL(/_solution=left_moves_back&_step=4/);
});

test("patterns: only the chosen pattern's controls show, and the grid is edited by pointer and keyboard", async ({ page, open }) => {
  await open("en/patterns.html");
  await field(page, "pattern").selectOption("grid_path");
  await expect(field(page, "text")).toHaveCount(0);
  await field(page, "grid").fill("...\nS.G");
  const moves = cell(page, "answer", "result", "value");
  await expect(moves).toHaveText("2");
  await page.locator(".picker").click({ position: { x: 66, y: 66 } });
  await expect(moves).toHaveText("4");
  await page.keyboard.press("ArrowUp");
  await page.keyboard.press("Enter");
  await expect(moves).toHaveText("none");
  await expect(field(page, "grid")).toHaveValue(".#.\nS#G");
});

test("patterns: the values typed after breaking the 32-bit midpoint count from 0", async ({ page, open }) => {
  await open("en/patterns.html#pattern=lower_bound");
  await page.getByRole("button", { name: "Break it: 32-bit midpoint" }).click();
  await expect(cell(page, "solutions", "midpoint_32", "outcome")).toHaveText("crashes");
  await expect(page.locator(".effect")).toContainText("Positions count from 1,073,741,824");
  await field(page, "values").fill("1,3,5");
  await expect(cell(page, "answer", "result", "value")).toHaveText("1");
});

test("patterns: a section's scene plays its mistake, takes the repair, and follows the lab once its pattern is chosen", async ({
  page,
  open,
}) => {
  await open("en/patterns.html");
  const scene = page.locator("[data-figure=two_sum_case]");
  await scene.evaluate((element) => element.scrollIntoView({ block: "center" }));
  await expect(scene.locator("[aria-current]")).toContainText("return seen");
  await expect(scene).toContainText("3 and 3, at positions 2 and 2, make 6");
  await scene.getByLabel("Repair").check();
  await expect(scene).toContainText("2 and 4, at positions 1 and 3, make 6. That is right");

  await page.getByRole("link", { name: "two threes" }).click();
  await expect(scene).toContainText("Mistake: Refuses equal values");
  await expect(scene.locator(".listing")).toContainText("need != v");
  await expect(cell(page, "solutions", "refuses_equals", "outcome")).toHaveText("wrong");
});
