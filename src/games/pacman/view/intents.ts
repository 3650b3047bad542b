// The paths and targets that V shows in the maze.

import type { Intent } from '../../../engine/controller.ts';
import { clamp, type Point } from '../../../engine/geometry.ts';
import type { Canvas } from '../../../gfx/canvas.ts';
import { color } from '../../../gfx/color.ts';
import { COLUMNS, ROWS } from '../rules/maze.ts';
import { isDangerous, type PacmanState } from '../rules/state.ts';
import { centreOf } from './layout.ts';
import { GHOST_COLORS, GHOST_LETTERS, YELLOW } from './sprites.ts';

const PATH = color(154, 'green', true);

/** Each place that some ghost names, with all the ghosts that name it. */
function byPlace(intents: readonly Intent[], placesOf: (intent: Intent) => readonly Point[]): [Point, number[]][] {
  const places = new Map<string, [Point, number[]]>();
  for (const intent of intents) {
    for (const place of placesOf(intent)) {
      const key = `${place.x} ${place.y}`;
      places.set(key, [place, [...(places.get(key)?.[1] ?? []), intent.piece]]);
    }
  }
  return [...places.values()];
}

/** Ghosts with one target share its brackets. */
function drawTarget(canvas: Canvas, tile: Point, pieces: readonly number[]): void {
  const { column, row, area } = canvas.projection;
  const { x, y } = centreOf(tile);
  const letters = pieces.map((piece) => GHOST_LETTERS[piece].toLowerCase());
  const marks = ['[', ...letters, ']'];
  const left = clamp(Math.round(column(x) - marks.length / 2), area.x, area.x + area.width - marks.length);
  const top = clamp(Math.floor(row(y)), area.y, area.y + area.height - 1);
  for (const [at, mark] of marks.entries())
    canvas.cells.text(left + at, top, mark, GHOST_COLORS[pieces[clamp(at - 1, 0, pieces.length - 1)]]);
}

export function drawIntents(
  canvas: Canvas,
  { ghosts }: PacmanState,
  [own, theirs]: readonly (readonly Intent[])[],
): void {
  const size = canvas.cells.look.ascii ? 7 : 3.6;
  for (const tile of own.flatMap(({ path }) => path ?? [])) canvas.dot(centreOf(tile), size, PATH);
  // Where paths run together, their colours take turns.
  for (const [tile, pieces] of byPlace(theirs, ({ path }) => path ?? []))
    canvas.dot(centreOf(tile), size, GHOST_COLORS[pieces[Math.abs(Math.round(tile.x + tile.y)) % pieces.length]]);
  if (own[0]?.target) canvas.label(centreOf(own[0].target), '[*]', YELLOW);
  const targets = byPlace(theirs, ({ piece, target, isNote }) =>
    target && (isNote || isDangerous(ghosts[piece]))
      ? [{ x: clamp(target.x, 0, COLUMNS - 1), y: clamp(target.y, 0, ROWS - 1) }]
      : [],
  );
  for (const [tile, pieces] of targets) drawTarget(canvas, tile, pieces);
}
