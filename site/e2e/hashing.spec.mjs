import { expect, test } from "./fixtures.mjs";
import { cell, field } from "./support.mjs";

test("hashing: the enlarged stretch travels round the ring, and a node can be taken away", async ({ page, open }) => {
  await open("en/hashing.html");
  const figure = page.locator("[data-figure=ring]");
  const before = await figure.locator(".drawing").innerHTML();
  await figure.getByRole("button", { name: "One step forward" }).click();
  await expect.poll(() => figure.locator(".drawing").innerHTML()).not.toBe(before);
  await field(page, "nodes_after").fill("3");
  await expect(page.locator("[data-slot=front]")).toContainText("whose node is gone");
  await expect(cell(page, "movement", "ring", "moved_to_new")).toHaveText("0");
});

test("hashing: a fourth node moves nine of the dozen keys by modulo, and three on the ring", async ({ page, open }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await open("en/hashing.html");
  await expect(page.locator("[data-figure=modulo]")).toContainText("9 of 12 keys change node");
  const circle = page.locator("[data-figure=circle]");
  await expect(circle).toContainText("3 of 12 keys change node");
  const ada = circle.locator("[data-name=keyAda]");
  const shelf = await ada.getAttribute("y");
  await circle.locator("[data-do=back]").click();
  await expect(ada).not.toHaveAttribute("y", shelf);
});
