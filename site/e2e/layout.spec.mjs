// An embed takes the room that it is given, and nothing in it is cut.

import { course } from "./course.mjs";
import { expect, test } from "./fixtures.mjs";
import { field, labs, ready } from "./support.mjs";

const WIDTHS = [360, 600, 760, 900, 1280];

/** Runs in the page. Returns the fields, selects, labels and buttons under a root whose text does not fit, or that stick out. */
function findCut(root) {
  const pen = document.createElement("canvas").getContext("2d");
  const needs = (element, text) => {
    const style = getComputedStyle(element);
    pen.font = `${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
    return pen.measureText(text).width + Number.parseFloat(style.paddingLeft) + Number.parseFloat(style.paddingRight);
  };
  const ARROW = 16;
  const cut = [];
  for (const element of root.querySelectorAll("input[type=text], select, label, label > span, button, summary")) {
    if (!element.checkVisibility() || element.matches(".file")) continue;
    const name = `${element.localName} ${element.name || element.dataset.for || element.textContent}`;
    const box = element.getBoundingClientRect();
    const frame = (element.closest(".control, .card") ?? root).getBoundingClientRect();
    if (box.right > frame.right + 1 || box.left < frame.left - 1) cut.push(`${name} sticks out`);
    if (element.matches("select")) {
      const long = [...element.options].filter((option) => needs(element, option.text) + ARROW > element.clientWidth);
      cut.push(...long.map((option) => `${name}: ${option.text}`));
    } else if (element.matches("input")) {
      // A list or a text has no greatest length. A number must fit, and so must one of ten digits.
      const texts = element.matches("[inputmode]") ? [element.value, "4294967295"] : [];
      cut.push(...texts.filter((text) => needs(element, text) > element.clientWidth).map((text) => `${name}: ${text}`));
    } else if (element.scrollWidth > element.clientWidth + 1) cut.push(name);
  }
  if (root.scrollWidth > root.clientWidth + 1) cut.push("the whole lab scrolls sideways");
  return cut;
}

for (const lab of labs()) {
  test(`nothing is cut in an embed of ${lab}`, async ({ page, site }) => {
    await page.setViewportSize({ width: 1400, height: 900 });
    const cut = [];
    for (const lang of ["en", "tr"]) {
      await course(
        page,
        `<div><iframe width="100%" height="300" frameborder="0" src="${site.url}${lang}/${lab}.html#embed=1"></iframe>
         <script src="${site.url}recount.js"></script><recount-lab lab="${lab}" lang="${lang}"></recount-lab></div>`,
      );
      const roots = { iframe: page.frameLocator("iframe").locator(".page"), element: page.locator(".element") };
      await Promise.all([ready(page), ready(page.frameLocator("iframe"))]);
      for (const root of Object.values(roots)) {
        await root.locator(".advanced").evaluateAll((all) => all.map((details) => details.setAttribute("open", "")));
      }
      for (const width of WIDTHS) {
        await page.locator("body > div").evaluate((column, pixels) => column.style.setProperty("width", `${pixels}px`), width);
        for (const [kind, root] of Object.entries(roots)) {
          cut.push(...(await root.evaluate(findCut)).map((what) => `${lang} ${kind} ${width}: ${what}`));
        }
      }
    }
    expect(cut).toEqual([]);
  });
}

test("nothing is cut in a narrow embed of any pattern, each of which has controls of its own", async ({ page, site }) => {
  await page.setViewportSize({ width: 360, height: 800 });
  for (const lang of ["en", "tr"]) {
    await page.goto(`${site.url}${lang}/patterns.html#embed=1`);
    const select = field(page, "pattern");
    const others = await select.locator("option:not(:checked)").evaluateAll((options) => options.map((option) => option.value));
    for (const pattern of others) {
      await select.selectOption(pattern);
      await expect(page).toHaveURL(new RegExp(`pattern=${pattern}`));
      await ready(page);
      expect.soft(await page.locator(".page").evaluate(findCut), `${lang} ${pattern}`).toEqual([]);
    }
  }
});

/** Parents of the element, which stands at @, and the share of the column that it should get. */
const LAYOUTS = [
  ['<div style="display: flex">@</div>', 1],
  ['<div style="display: flex; justify-content: center"><div>@</div></div>', 1],
  ['<div style="display: flex; flex-direction: column; align-items: center">@</div>', 1],
  ['<div style="display: flex; flex-wrap: wrap"><p>Try it</p>@</div>', 1],
  ['<div style="display: flex"><p style="flex: 0 0 20%">Try</p>@</div>', 0.8],
  ['<div style="display: grid; place-items: center">@</div>', 1],
  ['<div style="display: grid; place-content: center">@</div>', 1],
  ['<div style="display: grid; grid-template-columns: 1fr 4fr"><p>Try</p>@</div>', 0.8],
  ['<div style="width: fit-content; margin: auto">@</div>', 1],
  ["<center>@</center>", 1],
  ["<p><span>@</span></p>", 1],
  ['<span style="display: inline-block">@</span>', 1],
  ['<table style="border-spacing: 0"><tr><td style="padding: 0">@</table>', 1],
  ['<div style="float: left">@</div>', 1],
  ['<div style="position: absolute">@</div>', 1],
  ["<details><summary>Lab</summary>@</details>", 1],
  ['<div class="inline">@</div>', 1],
  ['<div class="narrow" style="display: flex">@</div>', 0.75],
];

test("the element takes the room in any layout, and no more", async ({ page, site }) => {
  const element = '<recount-lab lab="collect" only="clipping"></recount-lab>';
  await page.setViewportSize({ width: 1000, height: 12_000 });
  await course(
    page,
    `<style>body { margin: 0 20px } section { position: relative; height: 600px } .inline * { display: inline-block } .narrow * { width: 75% }</style>
     <script src="${site.url}recount.js"></script>${LAYOUTS.map(([html]) => `<section>${html.replace("@", element)}</section>`).join("")}`,
  );
  await page.getByText("Lab", { exact: true }).click();
  await expect(page.locator("[data-results=current]")).toHaveCount(LAYOUTS.length);
  for (const width of [1000, 360]) {
    await page.setViewportSize({ width, height: 12_000 });
    const widths = await page.locator(".element").evaluateAll((all) => all.map((root) => root.offsetWidth));
    expect(widths.map((got, i) => [LAYOUTS[i][0], got])).toEqual(LAYOUTS.map(([html, share]) => [html, share * (width - 40)]));
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
  }
});
