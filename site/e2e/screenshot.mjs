// Usage: node site/e2e/screenshot.mjs OUT.png 'en/collect.html#seed=1' [WIDTH] [light|dark] [first|full|SELECTOR]
import { chromium } from "@playwright/test";
import { host, launchOptions } from "./support.mjs";

const [path, address, width = "1280", colorScheme = "light", part = "first"] = process.argv.slice(2);
const browser = await chromium.launch(launchOptions);
const page = await browser.newPage({
  viewport: { width: Number(width), height: width < 900 ? 740 : 860 },
  colorScheme,
  reducedMotion: "reduce",
});
await page.goto((await host()).url + address);
await page.locator('[data-lab=""], [data-results=current], [data-results=stale]').waitFor();
await page.waitForFunction(() => !document.querySelector("[data-changed]"));
if (part === "first" || part === "full") await page.screenshot({ path, fullPage: part === "full" });
else {
  await page.locator(".panel").evaluateAll((panels) => panels.map((panel) => panel.style.setProperty("position", "static")));
  await page.locator(part).screenshot({ path });
}
await browser.close();
