// What people stored with the first release opens whole. testdata/released.json was saved from that release's pages,
// and nothing rewrites it.
import fs from "node:fs";
import { expect, test } from "./fixtures.mjs";
import { enterId } from "./learner.mjs";
import { scormPage } from "./moodle.mjs";
import { cell, host } from "./support.mjs";

const released = JSON.parse(fs.readFileSync(new URL("testdata/released.json", import.meta.url), "utf8"));

/** Each line is a row's id, then "column=text" with any difference from a pinned run in brackets. */
async function expectCells(page, { table, cells }) {
  for (const line of cells) {
    const [row, ...columns] = line.split(/ (?=(?!offset=)[a-z_0-9]+=)/);
    for (const entry of columns) {
      const [, column, text, delta] = entry.match(/^(\w+)=(.*?)(?: \((.*)\))?$/);
      await expect(cell(page, table, row, column), line).toHaveText(text);
      if (delta) await expect(cell(page, table, row, column), line).toHaveAttribute("data-delta", delta);
    }
  }
}

const store = (page, area, entries) =>
  page.addInitScript(
    ([name, stored]) => {
      if (window[name].length === 0) for (const [key, value] of Object.entries(stored)) window[name].setItem(key, value);
    },
    [area, entries],
  );

test("released links show the same cells", async ({ page, open }) => {
  for (const [link, shown] of Object.entries(released.links)) {
    await page.goto("about:blank");
    await open(link);
    await expectCells(page, shown);
  }
});

test("a long text that the tab had kept comes back", async ({ page, open }) => {
  await store(page, "sessionStorage", released.longText.sessionStorage);
  await open(released.longText.link);
  await expectCells(page, released.longText);
});

test("released marks and drafts open", async ({ page, open }) => {
  await store(page, "localStorage", released.localStorage);
  await open("en/collect.html");
  await expect(page.locator("[data-question=refused] [data-reply]")).toHaveValue("3516");
  await expect(page.locator("[data-question=refused]")).toContainText("Right");
  await expect(page.locator("[data-question=all_equal]")).toContainText("Not quite");
  await expect(page.locator("[data-question=no_wait]")).toContainText("Goal reached");
  await expect(page.locator("[data-question=first_alarm]")).toContainText("Right");

  await open("en/faults.html");
  const editor = page.locator("[data-exercise].open .cm-content");
  await expect(page.locator(".exercises [data-passed]")).toHaveCount(1);
  await page.locator("[data-do=exercise-open][value=clipping]").click();
  await expect(editor).toContainText("// yarım kaldı");
  await page.locator("[data-do=exercise-open][value=paging]").click();
  await expect(editor).toContainText("Keep the rows first");
  await page.locator("[data-exercise].open [data-do=exercise-undo]").click();
  await expect(editor).toContainText("return mine;");
});

test("released drafts go to the id in use, and marks stay with their own", async ({ page, open }) => {
  await store(page, "localStorage", released.localStorage);
  await open("en/faults.html#_exercise=clipping");
  const code = page.locator("[data-exercise].open .code");
  await enterId(page.locator(".exercises"), "");
  await expect(code).toContainText("collect(api)");
  await expect(code).not.toContainText("yarım kaldı");
  await open("en/collect.html");
  await expect(page.locator("[data-question=refused] [data-reply]")).toHaveValue("123");
  await expect(page.locator("[data-question=refused]")).toContainText("Not quite");
  await open("en/faults.html#_exercise=clipping");
  await enterId(page.locator(".exercises"), "Ayşe Işık");
  await expect(code).toContainText("yarım kaldı");
  expect(await page.evaluate(() => Object.keys(localStorage).filter((key) => !key.startsWith("recount.v2")))).toEqual([]);
});

test("a released mark under a decomposed id opens with the numbers that it had", async ({ page, open }) => {
  // The first release gave "Ays\u0327e I\u0307nce/1" this id and this answer.
  const [id, answer] = ["ays\u0327ei\u0307nce/1", "3861"];
  await store(page, "localStorage", { "recount.v1.student": id, [`recount.v1.mark/collect/refused/${id}`]: `1${answer}` });
  await open("en/collect.html");
  const card = page.locator("[data-question=refused]");
  await enterId(card, "Ayşe İnce/1");
  await expect(card).toContainText(`Right: ${Number(answer).toLocaleString("en")}.`);
  await expect(card).toContainText("not those that your id gets now");
});

test("a released SCORM attempt resumes", async ({ page }) => {
  const { origin } = await host({
    "/sco": { body: scormPage() },
    "/scorm12.js": { body: fs.readFileSync(new URL("../../node_modules/scorm-again/dist/scorm12.js", import.meta.url)) },
    "/lms": {
      body: `<script src="/scorm12.js"></script><script>
        var API = new Scorm12API({ logLevel: 5 });
        API.loadFromFlattenedJSON(${JSON.stringify(released.scorm)});
      </script><iframe src="/sco" width="1200" height="750"></iframe>`,
    },
  });
  await page.goto(`${origin}/lms`);
  const sco = page.frameLocator("iframe");
  await expect(sco.locator("[data-question=refused]")).toContainText("Doğru");
  await expect(sco.locator("[data-question=all_equal]")).toContainText("Olmadı");
  expect(await page.evaluate(() => API.cmi.core.score.raw)).toBe(released.scorm["cmi.core.score.raw"]);
});
