import { expect, test } from "./fixtures.mjs";
import { field } from "./support.mjs";

test("costs: doubling repairs the small list, and the hash is felt on the first screen", async ({ page, open }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await open("en/costs.html");
  await field(page, "hash").selectOption("good");
  await expect(page.locator("#c-hash .effect")).toContainText(/looking at 1\.\d on average/);
  const scene = page.locator("[data-figure=boxes]");
  await scene.scrollIntoViewIfNeeded();
  await expect(scene).toContainText("8 appends cost 28 copies");
  await scene.getByLabel("Repair").check();
  await expect(scene.locator(".listing")).toContainText("used * 2");
  await expect(scene).toContainText("8 appends cost 7 copies");
});
