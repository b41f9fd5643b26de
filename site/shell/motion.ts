/** Lets the eye follow a change of a picture. The markup is always the new picture's: shapes only start from where they were. */

const MOVE_MS = 420;
/** More moving shapes than this would cost the edit its frame, so they just change. */
const MOST_MOVING = 160;
/** Changes that come faster than this are a drag or a playback, which fading would wash out. */
const CALM_MS = 300;

type Box = [x: number, y: number, width: number, height: number];

interface Shape {
  element: SVGElement;
  box: Box;
  tone: string;
}

interface Picture {
  width: string | null;
  named: Map<string, Shape>;
  others: Shape[];
  /** The outlines of a grid's cells, by class. */
  cells: Map<string, string | null>;
}

const moves = new WeakMap<Element, { animation: Animation; from: Box }>();
const changedAt = new WeakMap<Element, number>();
const reduced = matchMedia("(prefers-reduced-motion: reduce)");

export const mayMove = (): boolean => !reduced.matches;

/** Makes a change to a slot, and animates its pictures from what they were. */
export function animated(slot: Element, change: () => void): void {
  const pictures = mayMove() ? [...slot.querySelectorAll("svg.drawing")] : [];
  const before = pictures.map((svg) => survey(svg, true));
  change();
  for (const [i, svg] of pictures.entries()) if (svg.isConnected) transition(svg, before[i] as Picture, survey(svg, false));
}

function boxOf(element: Element): Box {
  const number = (name: string): number => Number(element.getAttribute(name));
  if (element.tagName === "circle") return [number("cx") - number("r"), number("cy") - number("r"), 2 * number("r"), 2 * number("r")];
  const points = element.getAttribute("points")?.trim().split(" ").map(Number);
  if (!points) return [number("x"), number("y"), number("width"), number("height")];
  const [xs, ys] = [points.filter((_, i) => i % 2 === 0), points.filter((_, i) => i % 2 === 1)];
  return [Math.min(...xs), Math.min(...ys), Math.max(...xs) - Math.min(...xs), Math.max(...ys) - Math.min(...ys)];
}

/** Returns where a shape is on screen, which is short of its place while it moves. */
function seenBox(element: Element): Box {
  const [box, move] = [boxOf(element), moves.get(element)];
  const progress = move?.animation.effect?.getComputedTiming().progress;
  if (!move || typeof progress !== "number") return box;
  return move.from.map((from, i) => from + ((box[i] as number) - from) * progress) as Box;
}

function survey(svg: Element, asSeen: boolean): Picture {
  const picture: Picture = { width: svg.getAttribute("width"), named: new Map(), others: [], cells: new Map() };
  for (const element of svg.children as Iterable<SVGElement> & HTMLCollection) {
    if (element.tagName === "path") {
      const kind = element.getAttribute("class") ?? "";
      picture.cells.set(kind, `${picture.cells.get(kind)}${element.getAttribute("d")}`);
      continue;
    }
    const shape = { element: element as SVGElement, box: (asSeen ? seenBox : boxOf)(element), tone: element.classList[0] ?? "" };
    const name = element.getAttribute("data-name");
    if (name) picture.named.set(name, shape);
    else picture.others.push(shape);
  }
  return picture;
}

function transition(svg: Element, before: Picture, after: Picture): void {
  // Morphing has given the elements other parts to play.
  for (const { element } of [...before.named.values(), ...before.others]) {
    moves.get(element)?.animation.cancel();
    moves.delete(element);
  }
  if (before.width !== after.width) return;
  const calm = performance.now() - (changedAt.get(svg) ?? 0) > CALM_MS && !svg.closest("[data-playing]");
  changedAt.set(svg, performance.now());

  const alike = before.others.length === after.others.length && before.others.every((old, i) => sameKind(old, after.others[i] as Shape));
  const pairs: [Shape | undefined, Shape][] = [...after.named].map(([name, shape]) => [before.named.get(name), shape]);
  if (alike) pairs.push(...after.others.map((shape, i): [Shape | undefined, Shape] => [before.others[i], shape]));
  const changed = pairs.filter(
    ([old, shape]) => !old || old.tone !== shape.tone || old.box.some((n, i) => Math.abs(n - (shape.box[i] as number)) > 0.5),
  );
  if (changed.length <= MOST_MOVING) for (const [old, shape] of changed) move(old, shape);

  if (!calm) return;
  if (changed.length > MOST_MOVING || (!alike && after.named.size === 0 && after.cells.size === 0)) fade(svg);
  else
    for (const path of svg.querySelectorAll("path:is(.bad, .warn, .accent)")) {
      const kind = path.getAttribute("class") ?? "";
      if (before.cells.get(kind) !== after.cells.get(kind)) fade(path);
    }
}

/** An element's tag cannot change, so the old record's still tells what it was. */
const sameKind = (old: Shape, shape: Shape): boolean => old.element.tagName === shape.element.tagName;

function fade(element: Element): void {
  element.animate([{ opacity: 0.25, offset: 0 }], { duration: MOVE_MS, easing: "ease-out" });
}

function move(old: Shape | undefined, { element, box, tone }: Shape): void {
  const [x, y, width, height] = box;
  const [dx = 0, dy = 0] = element.getAttribute("data-from")?.split(" ").map(Number) ?? [];
  const from: Box = old?.box ?? [x + dx, y + dy, width, height];
  const [scaleX, scaleY] = [width > 0 ? from[2] / width : 1, height > 0 ? from[3] / height : 1];
  const start: Keyframe = {
    offset: 0,
    transform: `translate(${from[0] - scaleX * x}px, ${from[1] - scaleY * y}px) scale(${scaleX}, ${scaleY})`,
  };
  if (!old && !element.hasAttribute("data-from")) start.opacity = 0;
  if (old && old.tone !== tone && element.tagName !== "polyline") start.fill = `var(--${old.tone})`;
  const animation = element.animate([start, { transform: "translate(0, 0) scale(1, 1)" }], { duration: MOVE_MS, easing: "ease-in-out" });
  moves.set(element, { animation, from });
}
