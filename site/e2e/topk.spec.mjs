import { expect, test } from "./fixtures.mjs";
import { cell } from "./support.mjs";

test("topk: an opened spreadsheet is ranked, and the first screen says what was read", async ({ page, open }) => {
  await open("en/topk.html");
  const buffer = Buffer.from("\uFEFFSatışlar;\r\n;\r\nÜrün;Adet\r\nçay;3\r\nzeytin;5\r\nçay;4\r\n");
  await page.locator("[data-file=orders]").setInputFiles({ name: "orders.csv", mimeType: "text/csv", buffer });
  await expect(cell(page, "top", "çay", "quantity")).toHaveText("7");
  await expect(page.locator("[data-slot=front]")).toContainText("Read 3 rows; line 3 taken as the header");
});

test("topk: the merged list is shown, with its intruders", async ({ page, open }) => {
  await open("en/topk.html");
  await expect(page.locator("[data-figure=pods]")).toContainText("intruder: not in the true top 10");
  await expect(page.locator("[data-table=merged] [data-row]")).toHaveCount(10);
});

test("topk: three pods miss the bread, until each sends enough", async ({ page, open }) => {
  await open("en/topk.html");
  const regions = page.locator("[data-figure=regions]");
  await expect(regions).toContainText("It misses bread, which sold 17");
  await page.getByRole("link", { name: "sending everything" }).click();
  await expect(regions).toContainText("bread and tea, with their true totals");
});
