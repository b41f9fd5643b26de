import type { Controller } from "./controller";
import { touch } from "./patch";

/** Names a cell by the items that it stands for, which are the same on a screen of any width. */
function itemsOf(cell: string, bin: number): string {
  const first = Number(cell) * bin;
  return bin === 1 ? cell : `${first}-${first + bin - 1}`;
}

/** Lets pointer and keyboard choose a cell of a figure's grid. */
export function wirePicker(lab: Controller): void {
  const pick = (grid: HTMLElement, cell: number, press: boolean): void => {
    const { pick: name = "", cellAct } = grid.dataset;
    const chosen = String(Math.max(0, Math.min(cell, Number(grid.ariaValueMax))));
    grid.ariaValueNow = chosen;
    touch(grid);
    lab.edit({ [name]: itemsOf(chosen, Number(grid.dataset.bin ?? 1)) });
    if (press && cellAct) lab.act(`${cellAct}:${chosen}`);
  };

  lab.on("click", (grid, event) => {
    if (!grid.dataset.pick) return;
    const box = grid.getBoundingClientRect();
    const columns = Number(grid.dataset.columns);
    const lines = Math.ceil((Number(grid.ariaValueMax) + 1) / columns);
    const at = (offset: number, size: number, count: number): number =>
      Math.max(0, Math.min(count - 1, Math.floor((offset / size) * count)));
    pick(grid, at(event.clientY - box.top, box.height, lines) * columns + at(event.clientX - box.left, box.width, columns), true);
  });

  lab.on("keydown", (grid, event) => {
    if (!grid.dataset.pick) return;
    const columns = Number(grid.dataset.columns);
    const moves: Record<string, number> = {
      ArrowLeft: -1,
      ArrowRight: 1,
      ArrowUp: -columns,
      ArrowDown: columns,
      Home: -Infinity,
      End: Infinity,
      Enter: 0,
      " ": 0,
    };
    const move = moves[event.key];
    if (move === undefined) return;
    event.preventDefault();
    pick(grid, Number(grid.ariaValueNow) + move, move === 0);
  });
}
