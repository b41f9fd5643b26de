import type { Controller } from "./controller";
import { isPin, type Pair, PIN_PREFIX } from "./state";
import { words } from "./words";

/** Pin and Unpin. */
export function wirePin(lab: Controller): void {
  const unpinned = (): Pair[] => lab.state.filter(([name]) => !isPin(name));
  lab.command("unpin", () => lab.replace(unpinned(), "button"));
  lab.command("pin", async () => {
    if (!(await lab.valid())) return lab.notify(words(lab.lang, "pin_waits"));
    lab.load([...unpinned(), ["_pin", "1"], ...lab.parameters().map(([name, value]): Pair => [PIN_PREFIX + name, value])]);
  });
}
