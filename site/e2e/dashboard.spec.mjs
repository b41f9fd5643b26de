import { expect, test } from "./fixtures.mjs";
import { cell, field } from "./support.mjs";

test("dashboard: tiles move between live and cached, and a failed one is hidden", async ({ page, open }) => {
  await open("en/dashboard.html");
  const figure = page.locator("[data-figure=page]");
  await figure.getByRole("button", { name: "Ask “Active counters” live" }).click();
  await expect(cell(page, "plans", "chosen", "page_ms")).toHaveText("891.6");
  await figure.getByRole("button", { name: "Ask “Countries” live" }).click();
  await expect(cell(page, "plans", "chosen", "page_ms")).toHaveText("1,091.6");
  await page.reload();
  await expect(cell(page, "plans", "chosen", "page_ms")).toHaveText("1,091.6");
  await figure.getByRole("button", { name: "Cache “Online now”" }).press("Enter");
  await expect(page.locator("[data-slot=front]")).toContainText("still shows midnight’s");
  await field(page, "fail").selectOption("countries");
  await expect(cell(page, "tiles", "countries", "value")).toHaveText("–");
  await expect(figure).toContainText("(hidden)");
});

test("dashboard: the clock runs, and the timeline follows the policy", async ({ page, open }) => {
  await open("en/dashboard.html");
  const figure = page.locator("[data-figure=page]");
  await figure.getByRole("button", { name: "Play or pause" }).click();
  await expect(figure).toContainText(/The page at 1[3-9]:/);
  await figure.getByRole("button", { name: "Play or pause" }).click();
  await field(page, "hour").fill("7");
  await expect(figure).toContainText("The page at 07:00");
  await figure.locator("[data-do=forward]").click();
  await expect(figure).toContainText("The page at 08:00");
  await expect(page.locator("[data-finding=headline]")).toContainText("At 08:00");
  await expect(field(page, "hour")).toHaveValue("8");
  await expect(cell(page, "tiles", "counters", "age_h")).toHaveText("8.0");
  await figure.getByRole("slider").press("End");
  await expect(page.locator("[data-finding=headline]")).toContainText("At 24:00");
  await field(page, "rate").fill("30");
  await expect(figure).toContainText("The page at 24:00");
  const timeline = page.locator("[data-figure=timeline]");
  await expect(timeline).toContainText("12 refreshes");
  await timeline.getByLabel("Policy").selectOption("single_flight");
  await expect(timeline).toContainText("1 refresh.");
});

test("dashboard: one press applies the advice, and says when the pool is too small", async ({ page, open }) => {
  await open("en/dashboard.html#views=2000000&rate=200&pool=8&online_ms=50&yesterday_ms=300");
  const figure = page.locator("[data-figure=page]");
  const headline = page.locator("[data-finding=headline]");
  await expect(headline).toContainText("No choice of tiles");
  await expect(cell(page, "advice", "yesterday", "advice")).toHaveText("cache");
  await figure.getByRole("button", { name: "Cache the advised tiles" }).press("Enter");
  await expect(field(page, "cached")).toHaveValue("yesterday,counters,countries");
  await expect(figure.getByRole("button", { name: "The advised tiles are cached" })).toBeFocused();
  await expect(headline).toHaveClass(/bad/);
  await figure.getByRole("button", { name: "Do that with 15 processes" }).click();
  await expect(headline).toHaveClass(/good/);
  await expect(cell(page, "plans", "chosen", "midnight_load_pct")).toHaveText("66.7");
});

test("dashboard: a view waits in the queue behind a stampede, and one line cures the repeats", async ({ page, open }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await open("en/dashboard.html#_rush=3");
  const rush = page.locator("[data-figure=rush]");
  await expect(rush.locator("[aria-current]")).toContainText("slow_query()");
  await rush.locator("[data-do=forward]").click();
  await expect(rush).toContainText("D finds every process busy");
  const flight = page.locator("[data-figure=flight]");
  await expect(flight).toContainText("The query ran once");
  await flight.getByLabel("Undo the repair").check();
  await expect(flight).toContainText("The same query ran 3 times");
});
