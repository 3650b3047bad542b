import { clamp, type Point } from '../../../engine/geometry.ts';
import type { Cells } from '../../../gfx/cells.ts';
import { thousands } from '../../../gfx/text.ts';
import type { Banner, Moment, Scene, View } from '../../../gfx/view.ts';
import type { PacmanState } from '../rules/state.ts';
import { BLINKY } from '../rules/state.ts';
import { Board } from './board.ts';
import { FOLDED, layoutFor, PANEL_WIDTH, placeSprite } from './layout.ts';
import { drawPanel } from './panel.ts';
import { spriteSize } from './sprites.ts';

function draw(cells: Cells, scene: Scene<PacmanState>): Point {
  cells.clear();
  const layout = layoutFor(cells);
  const hasPanel = cells.width >= layout.width + PANEL_WIDTH;
  const spare = cells.height - layout.height;
  // Only the menu's preview is too short for the maze. There it scrolls with Pac-Man, a few rows at a time.
  const followed = 4 * Math.round(((cells.height >> 1) - layout.rows[scene.state.pacman.y >> 3]) / 4);
  const origin = {
    x: (cells.width - layout.width - (hasPanel ? PANEL_WIDTH : 0)) >> 1,
    y: spare >= 0 ? spare >> 1 : clamp(followed, spare, 0),
  };
  new Board(cells, layout, origin).draw(scene);
  if (hasPanel) drawPanel(cells, { x: origin.x + layout.width, y: origin.y }, layout.height, scene);
  return { x: origin.x + layout.width / 2, y: origin.y + layout.rows[5] + 0.5 };
}

function banner(moment: Moment, { score, level, lives }: PacmanState): Banner | undefined {
  if (moment === 'start') return { title: 'PAC-MAN', lines: ['Eat every dot'] };
  if (moment !== 'over') return undefined;
  return { title: lives > 0 ? 'YOU WIN!' : 'GAME OVER', lines: [`${thousands(score)} points, level ${level}`] };
}

export const view: View<PacmanState> = {
  minSize: { width: FOLDED.width + PANEL_WIDTH, height: FOLDED.height },
  showsIntents: true,
  draw,
  banner,
  summary: ({ score, level }, [name]) => `${name} scored ${thousands(score)}, on level ${level}`,
  locate: (cells, { pacman, ghosts }, seat) => {
    const layout = layoutFor(cells);
    const size = spriteSize(layout.scale);
    const { x, y } = placeSprite(layout, seat === 0 ? pacman : ghosts[BLINKY], size);
    const left = (cells.width - layout.width - PANEL_WIDTH) >> 1;
    return { x: left + x, y: ((cells.height - layout.height) >> 1) + y, ...size };
  },
};
