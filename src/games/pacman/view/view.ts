import type { Point } from '../../../engine/geometry.ts';
import type { Cells } from '../../../gfx/cells.ts';
import { canvasOn } from '../../../gfx/looks/index.ts';
import { thousands } from '../../../gfx/text.ts';
import type { Banner, Moment, Scene, View } from '../../../gfx/view.ts';
import { FRUIT_PLACE, TILE } from '../rules/maze.ts';
import type { PacmanState } from '../rules/state.ts';
import { BLINKY } from '../rules/state.ts';
import { boxOf, drawBoard, drawDots, drawWalls } from './board.ts';
import { layoutFor, smallestWindow } from './layout.ts';
import { drawPanel, drawThoughts } from './panel.ts';

const FLASH_TICKS = 18;

function draw(cells: Cells, scene: Scene<PacmanState>): Point {
  const { state, names, hints, best, calm, interludeTicks } = scene;
  const { maze, phase, score, foodLeft, lives, level } = state;
  const { walls, lanes, sprite, panel } = layoutFor(cells, maze, state.pacman.y);
  const canvas = canvasOn(cells, lanes);
  // Each flash sends every wall again, which in pixels is too much to do more than once.
  const flashes = !calm && !cells.look.cellSize;
  const lit = phase === 'cleared' && (!flashes || Math.floor(interludeTicks / FLASH_TICKS) % 2 === 1);
  const thinks = scene.intents !== undefined;
  cells.backdrop([maze, lit, score, foodLeft, lives, level, names, hints, best, thinks, lanes.area.y], () => {
    drawWalls(canvasOn(cells, walls), state, lit);
    drawDots(canvas, state);
    if (panel) drawPanel(cells, panel, scene);
  });
  drawBoard(canvas, scene, sprite);
  if (panel && scene.intents) drawThoughts(cells, panel, state, scene.intents);
  return { x: lanes.column(FRUIT_PLACE.x), y: lanes.row(6 * TILE) };
}

function banner(moment: Moment, { score, level, lives }: PacmanState): Banner | undefined {
  if (moment === 'start') return { title: 'PAC-MAN', lines: ['Eat every dot'] };
  if (moment !== 'over') return undefined;
  return { title: lives > 0 ? 'YOU WIN!' : 'GAME OVER', lines: [`${thousands(score)} points, level ${level}`] };
}

export const view: View<PacmanState> = {
  minSize: ({ maze }) => smallestWindow(maze),
  draw,
  banner,
  summary: ({ score, level }, [name]) => `${name} scored ${thousands(score)}, on level ${level}`,
  locate: (cells, { maze, pacman, ghosts }, seat) => {
    const { lanes, sprite } = layoutFor(cells, maze, pacman.y);
    const canvas = canvasOn(cells, lanes);
    return canvas.areaOf(boxOf(canvas, seat === 0 ? pacman : ghosts[BLINKY], sprite));
  },
  story: {
    note: (story, { type }) => {
      story[type] = (story[type] ?? 0) + 1;
      if (type === 'energizer' || type === 'ghost') story.chain = type === 'ghost' ? (story.chain ?? 0) + 1 : 0;
      story.bestChain = Math.max(story.bestChain ?? 0, story.chain ?? 0);
    },
    tell: ({ ghost = 0, bestChain = 0, fruit = 0 }) => [
      `Ghosts eaten ${ghost}`,
      `Best combo ${bestChain}`,
      `Fruit ${fruit}`,
    ],
  },
};
