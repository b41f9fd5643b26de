import fs from "node:fs";
import { expect, test, violations } from "./fixtures.mjs";
import { cell, cli, field } from "./support.mjs";

const missed = (page) => cell(page, "decisions", "offset", "missed");

async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent("download"), page.getByRole("button", { name }).click()]);
  return fs.readFileSync(await file.path(), "utf8");
}

test("a sweep over seeds is a distribution, and choosing a bar loads it", async ({ page, open }) => {
  await open("en/collect.html");
  await page.getByRole("button", { name: /Sweep: What each collector/ }).click();
  const plot = page.locator("[data-slot=plot]");
  await expect(plot).toContainText("Offset, by reading: Missed");
  await page.locator("[data-slot=sweep]").getByLabel("Column").selectOption({ label: "Extra copies" });
  await expect(plot).toContainText("Offset, by reading: Extra copies");
  await page.locator("[data-slot=sweep]").getByLabel("Column").selectOption({ label: "Missed" });
  await expect(plot).toContainText("Offset, by reading: Missed");
  await expect(plot).toContainText(/Over 1,000 runs it goes from 25 .* to 57 .* 41\.045 on average/);
  await expect(plot).toContainText("This page’s seed gives 35");
  expect(await violations(page)).toEqual([]);
  await plot.locator(".unseen").last().click();
  await expect(missed(page)).toHaveText("57");
  await plot.getByRole("slider").press("Home");
  await expect(missed(page)).toHaveText("25");
  expect(await download(page, "The points as CSV")).toBe(
    `\uFEFF${cli("sweep", "collect", "seed=1..1000", "--metric", "decisions.offset.missed", "--format", "csv").replaceAll("\n", "\r\n")}`,
  );
});

test("a long sweep shows progress, leaves the controls live, and can be cancelled", async ({ page, open }) => {
  await open("en/collect.html#open_rows=50000&_sweep=decisions.offset.missed&_sweep_range=1..100000");
  const plot = page.locator("[data-slot=plot]");
  await expect(plot.getByRole("progressbar")).toBeVisible();
  await expect(plot).toContainText("goes from 14,");
  await field(page, "quota").fill("10000");
  await expect(page.locator("[data-finding=limit]")).toContainText("by luck");
  // An edit starts the sweep again. This one shows in its points, so that Cancel comes after some of them.
  await field(page, "page_size").fill("200");
  await expect(plot).toContainText(/goes from (?!14,)\d/);
  await plot.getByRole("button", { name: "Cancel" }).click();
  await expect(plot).toContainText(/Stopped after [\d,]+ of 100,000/);
});

test("a curve reports a bad range, and the points that the work limit refuses", async ({ page, open }) => {
  await open("en/collect.html#open_rows=30000&levels=1&page_size=200&_sweep=decisions.offset.missed&_sweep_by=page_size&_sweep_range=9..1");
  const plot = page.locator("[data-slot=plot]");
  await expect(plot.getByRole("alert")).toContainText("“9..1” is not a range");
  await page.getByLabel("Range").fill("1..401:100");
  await expect(plot).toContainText("1 point was refused. Page size (page_size)");
  await expect(plot).toContainText("Over 4 runs");
});

test("a pinned run shows differences, and travels in the link", async ({ page, open }) => {
  await open("en/collect.html#seed=1");
  await page.getByRole("button", { name: "Pin", exact: true }).click();
  await field(page, "seed").fill("4711");
  await field(page, "threshold").fill("80");
  await expect(page).toHaveURL(/#threshold=80&_pin.seed=1&_pin=1$/);
  await page.reload();
  await expect(missed(page)).toHaveAttribute("data-delta", "−5");
  await expect(missed(page)).toHaveText("35");
  await expect(cell(page, "checks", "offset", "by_region")).toHaveAttribute("data-delta", "was fails");
  await page.getByRole("button", { name: "Unpin" }).click();
  await expect(page.locator("[data-delta]")).toHaveCount(0);
});

test("tables, data, pictures and the command can be taken away", async ({ page, open, context }) => {
  await open("tr/collect.html#seed=1");
  const run = ["run", "collect", "seed=1", "--lang", "tr"];
  for (const [label, format] of Object.entries({ CSV: "csv", Markdown: "md", JSON: "json" })) {
    const printed = cli(...run, "--table", "quota", "--format", format).replaceAll("\n", format === "csv" ? "\r\n" : "\n");
    expect(await download(page, new RegExp(`^${label}.*Kota altında`))).toBe(printed);
  }
  expect(await download(page, /CSV.*istek numaraları/)).toMatch(
    /^\uFEFFcollector;request;id;region;reading_m3\r\noffset;1;\d+-2024-0\d;\w+;37\r\n/,
  );
  await expect(page.locator(".command")).toHaveText(`recount ${run.join(" ")}`);

  const viewer = await context.newPage();
  await viewer.goto(`data:image/svg+xml,${encodeURIComponent(await download(page, /^SVG.*Kaynaktaki her satır/))}`);
  await expect(viewer.locator("parsererror")).toHaveCount(0);
  await expect(viewer.locator(".cells.bad").last()).toHaveCSS("fill", "rgb(191, 34, 55)");

  await page.emulateMedia({ media: "print" });
  await expect(page.locator(".handout")).toContainText("Tohum 1 · Sayfa boyutu 50");
  await expect(page.locator(".handout")).toBeVisible();
  await expect(page.getByRole("button")).toHaveCount(0);
});
