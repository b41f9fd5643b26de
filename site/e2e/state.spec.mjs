// What the reader puts in is read as they meant it, and is never lost unasked.
import { expect, test, violations } from "./fixtures.mjs";
import { answers, cell, field, labs, ready, reply } from "./support.mjs";

const offer = (scope) => scope.locator(".notice.undo");
const undo = (scope) => offer(scope).getByRole("button", { name: "Undo" }).click();
const press = (scope, name) => scope.getByRole("button", { name, exact: true }).first().click();
const missed = (scope) => cell(scope, "decisions", "offset", "missed");

test("a typed number is read in the page's language, and a link's is not", async ({ page, open }) => {
  await open("tr/collect.html#threshold=1.500");
  await expect(field(page, "threshold")).toHaveValue("1,5");
  await field(page, "threshold").fill("");
  await field(page, "threshold").pressSequentially("1.500");
  await expect(page).toHaveURL(/#threshold=1500$/);
  await expect(field(page, "threshold")).toHaveValue("1.500");
  await page.locator("[data-for=_sweep_by]").selectOption("threshold");
  await page.locator("[data-for=_sweep_range]").fill("0,5..1.000:250");
  await expect(page).toHaveURL(/_sweep_range=0.5..1000:250$/);
  await page.reload();
  await expect(page.locator("[data-for=_sweep_range]")).toHaveValue("0,5..1000:250");
});

test("a preset that picks a view keeps the reader's data, but not an earlier preset's", async ({ page, open }) => {
  await open("en/caches.html");
  const sieve = page.locator("[data-preset='_sieve_keys=6']");
  await page.locator("[data-preset='ttl=5']").click();
  await expect(field(page, "ttl")).toHaveValue("5");
  await sieve.click();
  await expect(field(page, "ttl")).toHaveValue("60");
  await expect(offer(page)).toHaveCount(0);

  await field(page, "trace").fill("a\nb\na");
  await field(page, "capacity").fill("2");
  await page.locator("[data-preset^='_slip_kind=one_over']").click();
  await expect(page.locator("[data-for=_slip_kind]").first()).toHaveValue("one_over");
  await expect(page.getByRole("note")).toContainText("Your data and figures are kept");
  await expect(field(page, "trace")).toHaveValue("a\nb\na");
  await expect(field(page, "capacity")).toHaveValue("2");
  await press(page, "Use the lesson’s figures");
  await expect(field(page, "trace")).toHaveValue("");
  await undo(page);
  await expect(field(page, "trace")).toHaveValue("a\nb\na");
});

test("Undo is one Tab from the link that replaced the work, and the lesson goes on from there", async ({ page, open }) => {
  await open("en/caches.html#capacity=77");
  await ready(page);
  const link = page.locator("[data-preset='ttl=5']");
  const tabToUndo = async () => {
    await link.press("Enter");
    await expect(field(page, "capacity")).toHaveValue("50");
    await page.keyboard.press("Tab");
    await expect(offer(page).getByRole("button", { name: "Undo" })).toBeFocused();
    await expect(link).toBeInViewport();
  };
  await tabToUndo();
  await page.keyboard.press("Enter");
  await expect(field(page, "capacity")).toHaveValue("77");
  await expect(link).toBeFocused();

  await tabToUndo();
  await page.keyboard.press("Tab");
  await page.keyboard.press("Tab");
  await expect(link).toBeFocused();
  await page.keyboard.press("Tab");
  await expect(link).not.toBeFocused();
  await expect(offer(page).locator(":focus")).toHaveCount(0);
});

test("a phone gives the advice's reasons room, and does not shrink a checkbox", async ({ page, open }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await open("tr/dashboard.html");
  const why = await cell(page, "advice", "online", "why").boundingBox();
  expect(why.width).toBeGreaterThan(120);
  expect(why.x + why.width).toBeLessThan(335);
  await open("en/caches.html");
  await field(page, "trace").evaluate((box) => box.closest("details")?.setAttribute("open", ""));
  await field(page, "trace").fill("a\nb\na");
  await page.locator(".dock-handle summary").click();
  await press(page, "Embed");
  await expect(page.locator("dialog .with-data input")).toHaveCSS("width", "18px");
});

test("whatever replaces the reader's work says so, and gives it back", async ({ page, open }) => {
  const own = "2026-01-01,2026-01-05\n2026-03-01,2026-03-02";
  await open("en/intervals.html");
  await field(page, "periods").fill(own);
  const preset = (n) => page.locator("[data-preset^=periods]").nth(n).click();
  const breakIt = () =>
    page
      .getByRole("button", { name: /^Break it/ })
      .first()
      .click();
  for (const replace of [
    () => press(page, "Reset"),
    () => page.locator("[data-slot=controls] [data-set*=periods]").click(),
    async () => {
      const [item, answer] = Object.entries(answers("", "--lab", "intervals"))[0];
      await (await reply(page, item.split("/")[1], answer)).locator("[data-load]").click();
    },
    () => page.locator("[data-file]").setInputFiles({ name: "a.csv", mimeType: "text/csv", buffer: Buffer.from("2020-01-01,2020-01-02") }),
    breakIt,
    () => preset(0).then(() => preset(1)),
  ]) {
    await ready(page);
    await replace();
    await expect(field(page, "periods")).not.toHaveValue(own);
    await expect(offer(page)).toContainText("What you had put in was replaced");
    await undo(page);
    await expect(field(page, "periods")).toHaveValue(own);
    // The file was the reader's too, so it is offered in its turn.
    if (await offer(page).count()) await offer(page).getByRole("button", { name: "Dismiss" }).click();
  }
  await press(page, "Reset");
  await expect(field(page, "periods")).toHaveValue("");
  await ready(page);
  expect(await violations(page)).toEqual([]);
  await page.goBack();
  await expect(offer(page)).toHaveCount(0);
});

test("many rolls and many points of a sweep lead back to the typed seed in one step", async ({ page, open }) => {
  await open("en/collect.html#_sweep=decisions.offset.missed&_sweep_range=1..20");
  await field(page, "seed").fill("123456");
  for (const bar of [0, -1]) await page.locator("[data-slot=plot] .unseen").nth(bar).click();
  await expect(offer(page)).toContainText("replaced: Seed.");
  await undo(page);
  await expect(field(page, "seed")).toHaveValue("123456");
  await offer(page).getByRole("button", { name: "Dismiss" }).click();
  for (let roll = 0; roll < 3; roll++) await page.locator("[data-do=dice]").click();
  await undo(page);
  await expect(field(page, "seed")).toHaveValue("123456");
});

test("requests sent by hand are the reader's work, and sending another replaces nothing", async ({ page, open }) => {
  await open("en/limiters.html");
  for (const sent of ["0\n", "0\n0\n"]) {
    await press(page, "Send a request by hand");
    await expect(field(page, "arrivals")).toHaveValue(sent);
  }
  await expect(offer(page)).toHaveCount(0);
  await press(page, "Back to generated traffic");
  await undo(page);
  await expect(field(page, "arrivals")).toHaveValue("0\n0\n");
});

test("an element reads its language and offers the way back", async ({ page, site }) => {
  site.pages["/week"] = { body: `<script src="${site.url}recount.js"></script><recount-lab lab="collect" seed="1"></recount-lab>` };
  await page.goto(`${site.origin}/week`);
  await ready(page);
  await field(page, "seed").fill("4,711");
  await field(page, "quota").fill("1,000");
  await expect(missed(page)).toHaveText("35");
  await press(page, "Reset");
  await expect(missed(page)).toHaveText("40");
  await undo(page);
  await expect(missed(page)).toHaveText("35");
  await expect(field(page, "quota")).toHaveValue("1000");
});

test("bad input outlasts a reload, Back, the language switch and the way out", async ({ page, open }) => {
  const pasted = "2026-01-01,2026-01-05\n2026-02-30,2026-03-02";
  await open("en/intervals.html");
  await field(page, "periods").fill(pasted.slice(0, -3));
  await field(page, "periods").pressSequentially(pasted.slice(-3));
  await expect(page).toHaveURL(/#_omitted=periods:\w+$/);
  await expect.poll(() => page.evaluate(() => Object.values(sessionStorage))).toEqual([pasted]);
  await page.reload();
  await expect(field(page, "periods")).toHaveValue(pasted);
  await press(page, "Go back to the default");
  await expect(field(page, "periods")).toHaveValue("");
  await expect(offer(page)).toBeVisible();
  await page.goBack();
  await expect(field(page, "periods")).toHaveValue(pasted);
  await field(page, "seed").fill("2.000");
  await expect(page).toHaveURL(/seed=en:2.000/);
  await page.getByRole("link", { name: "Türkçe" }).click();
  await expect(page.getByRole("alert")).toContainText("hem 2 hem 2000");
  await expect(field(page, "seed")).toHaveValue("2.000");
  await expect(field(page, "periods")).toHaveValue(pasted);
});

for (const sandbox of ["", 'sandbox="allow-scripts"']) {
  test(`after leaving a course page and coming Back, a frame keeps the edits and Reset gives the teacher's ${sandbox}`, async ({
    page,
    site,
  }) => {
    site.pages["/away"] = { body: "Elsewhere" };
    site.pages["/week"] = {
      body: `<iframe ${sandbox} width="900" height="700" src="${site.url}en/intervals.html#embed=1&seed=5"></iframe>`,
    };
    await page.goto(`${site.origin}/week`);
    const frame = page.frameLocator("iframe");
    await ready(frame);
    await field(frame, "seed").fill("9");
    await field(frame, "periods").fill("2026-02-30,2026-03-02");
    await expect(frame.getByRole("alert")).toContainText("line 1");
    await page.goto(`${site.origin}/away`);
    await page.goBack();
    await expect(field(frame, "seed")).toHaveValue("9");
    await expect(field(frame, "periods")).toHaveValue("2026-02-30,2026-03-02");
    await press(frame, "Reset");
    await expect(field(frame, "seed")).toHaveValue("5");
    await expect(field(frame, "periods")).toHaveValue("");
    await undo(frame);
    await expect(field(frame, "seed")).toHaveValue("9");
  });
}

test("in a frame as tall as its content, the way back is beside the button that was pressed", async ({ page, site }) => {
  const src = `${site.url}en/intervals.html#embed=1`;
  site.pages["/week"] = { body: `<script src="${site.url}recount.js"></script><iframe width="900" src="${src}"></iframe>` };
  await page.goto(`${site.origin}/week`);
  const frame = page.frameLocator("iframe");
  await ready(frame);
  await field(frame, "periods").fill("2026-01-01,2026-01-05");
  await expect(cell(frame, "summary", "peak", "value")).toHaveText("1");
  await ready(frame);
  await frame
    .getByRole("button", { name: /^Break it/ })
    .last()
    .click();
  await ready(frame);
  await expect(offer(frame)).toBeInViewport();
});

test("Pin waits for a valid run, a bad pin can be removed, and paper states the baseline", async ({ page, open }) => {
  await open("en/collect.html#_pin=1&_pin.seed=abc");
  await expect(page.getByRole("alert")).toContainText("The pinned run cannot be computed");
  await press(page, "Remove the pin");
  await field(page, "seed").fill("abc");
  await press(page, "Pin");
  await expect(page.getByRole("status")).toContainText("Only a valid run can be pinned");
  await field(page, "seed").fill("1");
  await press(page, "Pin");
  await expect(page).toHaveURL(/#seed=1&_pin.seed=1&_pin=1$/);
  await press(page, "Reset");
  await expect(missed(page)).toHaveAttribute("data-delta", "−5");
  await page.emulateMedia({ media: "print" });
  await expect(page.locator(".handout p").last()).toHaveText(/^Pinned run .* Seed 1$/);
});

test("a finished picture stays finished, and a step on the way stays that step", async ({ page, open }) => {
  await open("en/collect.html#_step=38");
  const stepper = page.locator("[data-stepper=_step]");
  await field(page, "page_size").fill("25");
  await expect(stepper).toContainText("76 of 76");
  await stepper.getByRole("button", { name: "One step back" }).click();
  await expect(stepper).toContainText("75 of 76");
  await field(page, "page_size").fill("10");
  await expect(stepper).toContainText("75 of 188");
  await stepper.getByRole("slider").press("End");
  await field(page, "page_size").fill("5");
  await expect(stepper).toContainText("376 of 376");

  await open("en/patterns.html#_step=2");
  await field(page, "pattern").selectOption("two_sum");
  await expect(page).toHaveURL(/#pattern=two_sum$/);
});

test("a cancelled sweep and an edit leave no empty plot", async ({ page, open }) => {
  await open("en/collect.html#open_rows=50000&_sweep=decisions.offset.missed&_sweep_range=1..100000");
  const plot = page.locator("[data-slot=plot]");
  await plot.getByRole("button", { name: "Cancel" }).click();
  await expect(plot).toContainText("Stopped after");
  await field(page, "page_size").fill("60");
  await expect(plot).toContainText("The sweep was cancelled");
  await expect(plot.locator("figure")).toHaveCount(0);
  await press(page, "Run the sweep");
  await expect(plot.getByRole("progressbar")).toBeVisible();
});

test("Run the sweep starts on a cell that moves, in every lab", async ({ page, open }) => {
  test.slow();
  for (const lab of labs()) {
    await open(`en/${lab}.html`);
    await page.locator("[data-slot=sweep] [data-do=sweep]").dispatchEvent("click");
    await expect(page.locator("[data-slot=plot]"), lab).toContainText("it goes from");
  }
});
