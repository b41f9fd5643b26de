import { expect, test } from "./fixtures.mjs";
import { cell, field } from "./support.mjs";

test("a cell of the faults matrix opens its log, by pointer and by keyboard", async ({ page, open }) => {
  await open("en/faults.html");
  const matrix = page.locator("[data-figure=matrix]");
  await matrix.getByRole("button", { name: /^Lost replies × Blind retry: silent loss, 200 missed/ }).click();
  await expect(matrix).toContainText("It first went wrong at request 9");
  await expect(cell(page, "log", "9", "status")).toHaveText("504");
  await matrix.getByRole("slider", { name: "Step" }).fill("27");
  await expect(cell(page, "log", "27", "status")).toHaveText("504");
  await matrix.getByRole("button", { name: /^Quota × Offset until a short page/ }).press("Enter");
  await expect(cell(page, "log", "13", "status")).toHaveText("429");
  await page.reload();
  await expect(matrix).toContainText("request 13 (order=reading offset=600)");
});

test("faults that are harmless alone trap a blind retry together", async ({ page, open }) => {
  await open("en/faults.html#faults=limit_as_end,cursor_expiry&stall_every=1000");
  await expect(cell(page, "outcomes", "cursor_expiry.blind_retry", "outcome")).toHaveText("complete");
  await field(page, "combine").selectOption("yes");
  await expect(cell(page, "outcomes", "combined.blind_retry", "outcome")).toHaveText("never ends");
  await expect(cell(page, "outcomes", "combined.careful", "outcome")).toHaveText("complete");
});

test("a deletion slides a row out of the loop's reach, and one line repairs it", async ({ page, open }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await open("en/faults.html");
  const shift = page.locator("[data-figure=shift]");
  await shift.scrollIntoViewIfNeeded();
  await expect(shift).toContainText("F never came");
  await shift.getByLabel("Repair").check();
  await expect(shift.locator(".listing")).toContainText("after(last_id)");
  await expect(shift).toContainText("The copy is right");
  await shift.getByRole("slider", { name: "Step" }).fill("5");
  await expect(shift).toContainText("Request 2 gets F, G, H, I and J");
  await expect(shift.locator("[aria-current]")).toContainText("page = get(");
});
