import { expect, test } from "./fixtures.mjs";
import { cell, field } from "./support.mjs";

test("warehouse: a schedule can be costly, impossible or silently wrong", async ({ page, open }) => {
  await open("en/warehouse.html");
  const front = page.locator("[data-slot=front]");
  await field(page, "period").fill("4");
  await expect(cell(page, "cycles", "full_4", "load_pct")).toHaveText("96.1");
  await field(page, "speed").fill("30");
  await expect(front).toContainText("This schedule is impossible");
  await field(page, "load").selectOption("incremental");
  await expect(front).toContainText("206 of a run’s 206 loans silently get an unknown kind");
});

test("warehouse: pressing a field in the graph shows what falls", async ({ page, open }) => {
  await open("en/warehouse.html");
  const graph = page.locator("[data-figure=graph]");
  await graph.getByRole("button", { name: "Change loans.branch_id" }).click();
  await expect(graph).toContainText("“Pull loans” breaks, and 4 steps stop");
  await expect(page).toHaveURL(/field=loans\.branch_id/);
  await graph.getByRole("button", { name: "Restore loans.branch_id" }).press("Enter");
  await expect(graph).toContainText("All eight steps finish");
});

test("warehouse: a billion loans are scaled and say so, and a report may never run", async ({ page, open }) => {
  await open("en/warehouse.html#loans=1000000000&speed=1000000&overdue_runs=0");
  await expect(page.locator("[data-slot=front]")).toContainText("scaled from a sample");
  await expect(cell(page, "reports", "overdue", "read_per_day")).toHaveText("0");
  await expect(cell(page, "reports", "activity", "basis")).toHaveText("scaled");
  await expect(cell(page, "reports", "turnover", "basis")).toHaveText("exact");
  await expect(cell(page, "reports", "turnover", "read_per_run")).toHaveText("1,000,128,012");
  await expect(page.locator("[data-figure=graph]")).toContainText("never run");
});

test("warehouse: the small join misses the unchanged works until it keeps a copy", async ({ page, open }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await open("en/warehouse.html#_match=2");
  const match = page.locator("[data-figure=match]");
  await expect(match.locator("[aria-current]")).toContainText("works = changed_works()");
  await expect(match).toContainText("3 of 4 loans have no kind");
  await match.getByLabel("Repair").check();
  await expect(match.locator("[aria-current]")).toContainText("works.update(");
  await expect(match).toContainText("all 4 joined loans have their kind");
});
