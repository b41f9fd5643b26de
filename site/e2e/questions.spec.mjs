import { expect, test, violations } from "./fixtures.mjs";
import { answers, cell, ready, reply } from "./support.mjs";

test("questions are the student's own, and progress survives a second tab", async ({ page, open, context, site }) => {
  const key = answers("Ayşe Işık", "--lab", "collect");
  await open("en/collect.html");
  const first = page.locator("[data-question=all_equal]");
  await first.getByText("Student id").click();
  await first.locator("[data-student]").fill("AYŞE IŞIK ");
  await first.locator("[data-student]").blur();
  await expect(first.locator("summary")).toContainText("ayşeişik");
  const other = await context.newPage();
  await other.goto(`${site.url}tr/collect.html`);
  await ready(other);

  await expect((await reply(page, "refused", "1.5")).getByRole("alert")).toContainText("whole number");
  await expect(await reply(page, "refused", key["collect/refused"])).toContainText("Right");
  await page.locator("[data-question=no_wait] [data-reply]").fill("77");
  await expect(await reply(other, "all_equal", "1")).toContainText("doğrusu");
  await expect(first).toContainText(/Not quite.*1\/e/);
  await expect(page.locator("[data-question=no_wait] [data-reply]")).toHaveValue("77");
  await expect(await reply(page, "no_wait", "5")).toContainText("Not yet");
  await expect(await reply(page, "no_wait", key["collect/no_wait"])).toContainText("Goal reached");
  await expect(await reply(page, "first_alarm", key["collect/first_alarm"])).toContainText("Right");
  expect(await violations(page)).toEqual([]);
  await page.locator("[data-question=refused]").getByRole("button", { name: "Load this case" }).click();
  await expect(cell(page, "quota", "stops_at_limit", "missed")).toHaveText(Number(key["collect/refused"]).toLocaleString("en"));

  await page.goto(site.url);
  await expect(page.getByText("3 of 4 right, 4 tried").last()).toBeVisible();
  await page.getByRole("button", { name: "Clear my progress" }).click();
  await page.getByRole("button", { name: "Press again" }).click();
  await expect(page.locator("[data-items]:visible")).toHaveCount(0);
  await expect(other.locator("[data-question=refused] [data-do=answer]")).toBeVisible();
});

test("format 1 of stored progress opens", async ({ page, open }) => {
  await page.addInitScript(() => {
    localStorage.setItem("recount.v1.student", "s1");
    localStorage.setItem("recount.v1.mark/collect/refused/s1", "0123");
  });
  await open("en/collect.html");
  await expect(page.locator("[data-question=refused] [data-reply]")).toHaveValue("123");
  await expect(page.locator("[data-question=refused]")).toContainText("Not quite");
});

test("without storage, questions still work and one line says so", async ({ page, open }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    }),
  );
  await open("en/collect.html");
  await expect(await reply(page, "refused", "1")).toContainText("Not quite");
  await expect(page.getByRole("status")).toContainText("does not let the page store");
});
