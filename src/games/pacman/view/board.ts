// The maze and all in it.

import { UP } from '../../../engine/command.ts';
import type { Box, Point } from '../../../engine/geometry.ts';
import type { Canvas } from '../../../gfx/canvas.ts';
import { color, PALETTE } from '../../../gfx/color.ts';
import { drawBurst, drawPoints } from '../../../gfx/effects.ts';
import type { Scene, Size } from '../../../gfx/view.ts';
import { isNear, isUnseen } from '../hunt.ts';
import { DYING_TICKS } from '../rules/index.ts';
import { ENERGIZER, FRUIT_PLACE, TILE } from '../rules/maze.ts';
import { type Ghost, isEaten, type PacmanState } from '../rules/state.ts';
import { fruitArt } from './fruit.ts';
import { drawIntents } from './intents.ts';
import { centreOf, usesLetters } from './layout.ts';
import { DYING_FRAMES, energizerArt, FOOD, ghostArt, type Mood, pacmanArt, YELLOW } from './sprites.ts';
import { outlineOf } from './walls.ts';

/** Everyone stands still this long before the death itself, which ends in a burst. */
const CAUGHT_TICKS = 30;
const BURST_TICKS = 28;
const FRIGHT_ENDING_TICKS = 120;
const BLINK_TICKS = 12;
const WALL = color(33, 'blue', true);
const SOLID_WALL = { edge: color(19, 'blue'), inside: color(17, 'blue') };
const DOOR = color(218, 'magenta');
const CHOMP = [0, 1, 2, 1];

export function drawWalls(canvas: Canvas, { maze }: PacmanState, lit: boolean): void {
  const { walls, door, doorInCells, inside } = outlineOf(maze);
  const { cells, projection } = canvas;
  const { colors, cellSize } = cells.look;
  const isSolid = !cellSize && !usesLetters(cells.look);
  for (const { x, y } of isSolid ? inside : []) {
    const left = Math.floor(projection.column(x));
    const top = Math.floor(projection.row(y));
    const right = Math.floor(projection.column(x + TILE));
    const bottom = Math.floor(projection.row(y + TILE));
    cells.fill(left, top, right - left + 1, bottom - top + 1, SOLID_WALL.inside);
  }
  // Without colour, only what moves is bold.
  const ink = lit ? PALETTE.bright : isSolid ? SOLID_WALL.edge : colors === 0 ? PALETTE.text : WALL;
  canvas.lines(walls, { pitch: TILE, ink, isSolid });
  canvas.lines(cellSize ? door : doorInCells, { pitch: TILE, ink: DOOR, dashed: true });
}

export function drawDots(canvas: Canvas, { maze, food }: PacmanState): void {
  for (let tile = 0; tile < food.length; tile++)
    if (food[tile] && food[tile] !== ENERGIZER) canvas.dot(centreOf(maze.tiles[tile]), 2.2, FOOD);
}

function moodOf(ghost: Ghost, frightLeft: number, calm: boolean | undefined): Mood {
  if (isEaten(ghost)) return 'eaten';
  if (!ghost.frightened) return 'hunting';
  if (frightLeft > FRIGHT_ENDING_TICKS) return 'frightened';
  // A calm ghost turns white and stays so.
  return calm || Math.floor(frightLeft / BLINK_TICKS) % 2 === 0 ? 'blinking' : 'ending';
}

export function boxOf(canvas: Canvas, { x, y }: Point, size: Size): Box {
  const { cellSize } = canvas.cells.look;
  // In characters a sprite moves by whole columns, so that its eyes keep their cells.
  const column = 1 / canvas.projection.scale.width;
  return {
    x: cellSize ? x : TILE / 2 + column * Math.round((x - TILE / 2) / column),
    y,
    width: size.width,
    height: size.height,
  };
}

function drawDeath(canvas: Canvas, box: Box, ticks: number, calm: boolean | undefined): void {
  const { first, last } = DYING_FRAMES;
  const folding = DYING_TICKS - CAUGHT_TICKS - BURST_TICKS;
  if (ticks < folding) canvas.sprite(box, pacmanArt(UP, first + Math.floor(((last - first + 1) * ticks) / folding)));
  else if (!calm) {
    const burst = { count: 12, ticks: BURST_TICKS, reach: [18, 18, 18], size: 3, ink: YELLOW } as const;
    drawBurst(canvas, { ...box, age: ticks - folding }, burst);
  }
}

function drawActors(canvas: Canvas, { state, interludeTicks, calm, fog }: Scene<PacmanState>, size: Size): void {
  const { phase, pacman, ghosts, frightLeft, ticks } = state;
  const box = boxOf(canvas, pacman, size);
  if (phase === 'dying' && interludeTicks >= CAUGHT_TICKS) {
    drawDeath(canvas, box, interludeTicks - CAUGHT_TICKS, calm);
    return;
  }
  // The mouth goes with the distance walked, so it stops when he does.
  const walked = pacman.x + pacman.y;
  const mouth = canvas.cells.look.cellSize ? CHOMP[((walked + 2) >> 1) & 3] : ((walked + 2) >> 2) % 3 === 0 ? 0 : 2;
  if (!isUnseen(pacman)) canvas.sprite(box, pacmanArt(pacman.heading, phase === 'cleared' ? 0 : mouth));
  for (let index = phase === 'cleared' ? -1 : ghosts.length - 1; index >= 0; index--) {
    const ghost = ghosts[index];
    if (fog && !isNear(pacman, ghost)) continue;
    const stride = canvas.cells.look.cellSize ? (ticks >> 3) & 1 : ((ghost.x + ghost.y + 2) >> 3) & 1;
    canvas.sprite(boxOf(canvas, ghost, size), ghostArt(index, moodOf(ghost, frightLeft, calm), ghost.heading, stride));
  }
}

export function drawBoard(canvas: Canvas, scene: Scene<PacmanState>, size: Size): void {
  const { state, effects, intents, calm } = scene;
  const { phase, maze, food, ticks } = state;
  if (intents && phase !== 'cleared' && phase !== 'dying' && phase !== 'over') drawIntents(canvas, state, intents);
  const isSwollen = calm || phase !== 'play' || ticks % 40 < 26;
  const { look } = canvas.cells;
  // So few blocks make a square.
  const isGlyph = !look.cellSize && !look.ascii && size.height * canvas.projection.scale.height < 4;
  for (const tile of maze.energizers) {
    const { x, y } = centreOf(maze.tiles[tile]);
    if (!food[tile]) continue;
    if (isGlyph) canvas.label({ x, y }, isSwollen ? '(●)' : ' ● ', FOOD);
    else canvas.sprite({ x, y, width: 0.55 * size.width, height: 0.55 * size.height }, energizerArt(isSwollen));
  }
  // A rush's fruit outlasts a death, and READY! stands in its place.
  if (state.fruitLeft > 0 && phase !== 'ready') canvas.sprite(boxOf(canvas, FRUIT_PLACE, size), fruitArt(state.level));
  for (const effect of effects) {
    const ink = effect.type === 'ghost' ? PALETTE.cyan : PALETTE.pink;
    if (effect.type !== 'fruit' && effect.type !== 'ghost') continue;
    if (!calm) drawBurst(canvas, effect, { count: 8, ticks: 20, reach: [20, 20, 20], size: 2.5, ink });
    drawPoints(canvas, { ...effect, y: effect.y - 4 }, effect.value, 7, ink);
  }
  if (phase === 'ready') canvas.label(FRUIT_PLACE, 'READY!', YELLOW);
  if (phase !== 'over') drawActors(canvas, scene, size);
}
