// Pac-Man's picture. layout.ts fits the maze to the window. The walls, the dots and the side panel (panel.ts) are the
// backdrop, and board.ts draws all that moves over it, from sprites.ts.

import type { Area, Point } from '../../../engine/geometry.ts';
import type { Cells } from '../../../gfx/cells.ts';
import { AsciiCanvas } from '../../../gfx/looks/ascii.ts';
import { canvasOn } from '../../../gfx/looks/index.ts';
import type { Scene, View } from '../../../gfx/view.ts';
import { isUnseen } from '../hunt.ts';
import { FRUIT_PLACE, TILE } from '../rules/maze.ts';
import { BLINKY, type PacmanState } from '../rules/state.ts';
import { boxOf, drawBoard, drawDots, drawWalls } from './board.ts';
import { layoutFor, smallestWindow, usesLetters } from './layout.ts';
import { drawIntentLabels, drawPanel } from './panel.ts';
import { panelIn } from './panel-line.ts';
import { drawRefill } from './refill.ts';
import { drawRushNews, secondsLeft } from './rush-panel.ts';
import { banner, stats, summary } from './words.ts';

const FLASH_TICKS = 18;

function draw(cells: Cells, scene: Scene<PacmanState>): Point {
  const { state, names, hints, best, calm, interludeTicks } = scene;
  const { maze, phase, score, foodLeft, lives, level, rush } = state;
  const {
    walls,
    lanes,
    sprite,
    panel: beside,
  } = layoutFor(cells, maze, isUnseen(state.pacman) ? state.ghosts[BLINKY] : state.pacman);
  const panel = beside && panelIn(cells, beside, state);
  const canvas = usesLetters(cells.look) ? new AsciiCanvas(cells, lanes) : canvasOn(cells, lanes);
  // Each flash sends every wall again, which in pixels is too much to do more than once.
  const flashes = !calm && !cells.look.cellSize;
  const lit = phase === 'cleared' && (!flashes || Math.floor(interludeTicks / FLASH_TICKS) % 2 === 1);
  const thinks = scene.intents !== undefined;
  const seconds = rush && secondsLeft(rush);
  cells.backdrop(
    [
      maze,
      seconds,
      lit,
      score,
      scene.isConcealed || foodLeft,
      lives,
      level,
      names,
      hints,
      best,
      scene.medals,
      thinks,
      lanes.area.x,
      lanes.area.y,
    ],
    () => {
      drawWalls(canvasOn(cells, walls), state, lit);
      if (!scene.isConcealed) drawDots(canvas, state);
      if (panel) drawPanel(cells, panel, scene);
    },
  );
  // The dots in sight change with every step of a ghost.
  if (scene.isConcealed) drawDots(canvas, state);
  if (rush) drawRefill(canvas, scene, rush);
  drawBoard(canvas, scene, sprite);
  if (panel && rush) drawRushNews(cells, panel, scene);
  if (panel && scene.intents) drawIntentLabels(cells, panel, state, scene.intents);
  return { x: lanes.column(FRUIT_PLACE.x), y: lanes.row(6 * TILE) };
}

function areaOf(cells: Cells, { maze, pacman }: PacmanState, actor: Point): Area {
  const { lanes, sprite } = layoutFor(cells, maze, pacman);
  const canvas = canvasOn(cells, lanes);
  return canvas.areaOf(boxOf(canvas, actor, sprite));
}

export const view: View<PacmanState> = {
  minSize: ({ maze }) => smallestWindow(maze),
  draw,
  banner,
  summary,
  inMotion: (cells, state) =>
    [...(isUnseen(state.pacman) ? [] : [state.pacman]), ...state.ghosts].map((actor) => areaOf(cells, state, actor)),
  locate: (cells, state, seat, piece) => areaOf(cells, state, seat === 0 ? state.pacman : state.ghosts[piece]),
  stats,
};
