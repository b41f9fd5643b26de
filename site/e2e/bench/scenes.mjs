// Plays every picture that has a stepper for two seconds, and counts the frames that the page draws meanwhile.
import { labs } from "../support.mjs";
import { browser, median, open, row } from "./harness.mjs";

/** In the page: returns the time from each frame to the next. */
async function playback(figure) {
  figure.querySelector(".picture").scrollIntoView({ block: "center" });
  await new Promise((done) => setTimeout(done, 200));
  const toggle = () => figure.querySelector("[data-do=play]").click();
  if (!figure.closest("[data-playing]")) toggle();
  const gaps = [];
  const start = await new Promise(requestAnimationFrame);
  for (let last = start; last < start + 2000; ) {
    const now = await new Promise(requestAnimationFrame);
    gaps.push(now - last);
    last = now;
  }
  if (figure.closest("[data-playing]")) toggle();
  return gaps;
}

row(["lab", "pictures played", "frames a second, median", "slowest picture", "its frames a second"], true);
for (const lab of process.argv.length > 2 ? process.argv.slice(2) : labs()) {
  const page = await open(`en/${lab}.html`);
  const rates = [];
  for (const figure of await page.locator("[data-figure]:has([data-stepper])").all()) {
    const gaps = await figure.evaluate(playback);
    rates.push({ id: await figure.getAttribute("data-figure"), rate: (1000 * gaps.length) / gaps.reduce((sum, gap) => sum + gap) });
  }
  const [slowest] = rates.sort((a, b) => a.rate - b.rate);
  if (slowest) row([lab, String(rates.length), median(rates.map(({ rate }) => rate)), slowest.id, slowest.rate]);
  await page.close();
}
await browser.close();
