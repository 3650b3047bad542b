import type { Intent } from '../../../engine/controller.ts';
import { clamp, type Point } from '../../../engine/geometry.ts';
import type { Cells } from '../../../gfx/cells.ts';
import { type Color, color, PALETTE } from '../../../gfx/color.ts';
import type { Scene } from '../../../gfx/view.ts';
import { DYING_TICKS } from '../rules/index.ts';
import { COLUMNS, ENERGIZER, FRUIT_PLACE, type Maze, ROWS } from '../rules/maze.ts';
import { isDangerous, type PacmanState } from '../rules/state.ts';
import { drawFruit } from './fruit.ts';
import { type Layout, placeSprite } from './layout.ts';
import { drawGhost, drawPacman, GHOST_COLORS, GHOST_LETTERS, spriteSize, YELLOW } from './sprites.ts';

/** Everyone stands still this long before the death itself. */
const CAUGHT_TICKS = 30;
const WALL = color(33, 'blue', true);
const DOOR = color(218, 'magenta');
const FOOD = color(223, 'white');
const PATH = color(58, 'green');

/** The maze and all in it, at one place on the screen. */
export class Board {
  constructor(
    private readonly cells: Cells,
    private readonly layout: Layout,
    private readonly origin: Point,
  ) {}

  draw({ state, effects, interludeTicks, intents }: Scene<PacmanState>): void {
    const { phase } = state;
    this.drawWalls(state.maze, phase === 'cleared' && Math.floor(interludeTicks / 14) % 2 === 1);
    this.drawFood(state);
    if (intents && phase !== 'cleared' && phase !== 'dying' && phase !== 'over') this.drawIntents(state, intents);
    if (state.fruitLeft > 0) {
      const { x, y } = this.place(FRUIT_PLACE, 1, 1);
      drawFruit(this.cells, x - 1, y, state.level);
    }
    if (phase !== 'over') this.drawActors(state, interludeTicks);
    for (const { type, value, age, ...at } of effects) {
      if (type === 'fruit' || (type === 'ghost' && age < 45))
        this.caption(at, `${value}`, type === 'ghost' ? PALETTE.cyan : PALETTE.pink);
    }
    if (phase === 'ready') this.caption(FRUIT_PLACE, 'READY!', YELLOW);
  }

  private place(pixel: Point, width: number, height: number): Point {
    const { x, y } = placeSprite(this.layout, pixel, { width, height });
    return { x: this.origin.x + x, y: this.origin.y + y };
  }

  private cellOf({ x, y }: Point): Point {
    const { scale, rows } = this.layout;
    return { x: this.origin.x + scale * clamp(x, 0, COLUMNS - 1), y: this.origin.y + rows[clamp(y, 0, ROWS - 1)] };
  }

  private caption(pixel: Point, text: string, ink: Color): void {
    const { x, y } = this.place(pixel, text.length, 1);
    this.cells.text(x, y, text, ink, PALETTE.backdrop);
  }

  private drawWalls(maze: Maze, flash: boolean): void {
    const { cells, origin } = this;
    // Without colour, only what moves is bold.
    const ink = flash ? PALETTE.bright : cells.look.colors === 0 ? PALETTE.text : WALL;
    for (const wall of this.layout.walls(maze)) {
      const glyph = flash && cells.look.colors === 0 ? 0x23 : cells.look.ascii ? wall.ascii : wall.unicode;
      cells.put(origin.x + wall.x, origin.y + wall.y, glyph, wall.door ? DOOR : ink);
    }
  }

  private drawFood({ maze, food, ticks, phase }: PacmanState): void {
    const { cells, origin } = this;
    const { scale, rows } = this.layout;
    const { ascii } = cells.look;
    const dot = (ascii ? '.' : scale > 2 ? '•' : '·').charCodeAt(0);
    for (let tile = 0; tile < food.length; tile++) {
      if (!food[tile] || food[tile] === ENERGIZER) continue;
      const x = origin.x + scale * maze.tiles[tile].x;
      const y = origin.y + rows[maze.tiles[tile].y];
      // Folding puts two dots in one cell.
      cells.put(x, y, cells.glyphs[y * cells.width + x] === dot ? 0x3a : dot, FOOD);
    }
    const swollen = phase !== 'play' || ticks % 40 < 26;
    for (const tile of maze.energizers) {
      const { x, y } = this.cellOf(maze.tiles[tile]);
      if (food[tile]) cells.text(x, y, (ascii ? 'oO' : '○●')[Number(swollen)], PALETTE.bright);
    }
  }

  private drawIntents({ ghosts }: PacmanState, [own, theirs]: readonly (readonly Intent[])[]): void {
    const { cells } = this;
    for (const tile of own[0]?.path ?? []) {
      const { x, y } = this.cellOf(tile);
      const under = cells.glyphs[y * cells.width + x];
      // Without shades to tint the floor with, the path is a trail of its own marks.
      if (cells.look.colors >= 256) cells.put(x, y, under, FOOD, PATH);
      else if ('.·•: '.includes(String.fromCharCode(under))) cells.text(x, y, under === 0x20 ? '+' : '*', YELLOW);
    }
    for (const { piece, target } of theirs) {
      if (!target || !isDangerous(ghosts[piece])) continue;
      const { x, y } = this.cellOf(target);
      cells.text(x - 1, y, `[${GHOST_LETTERS[piece].toLowerCase()}]`, GHOST_COLORS[piece], PALETTE.backdrop);
    }
  }

  private drawActors({ phase, pacman, ghosts, frightLeft }: PacmanState, interludeTicks: number): void {
    const { cells } = this;
    const { scale } = this.layout;
    const { width, height } = spriteSize(scale);
    const dies = phase === 'dying' && interludeTicks >= CAUGHT_TICKS;
    const dying = dies ? Math.min(0.99, (interludeTicks - CAUGHT_TICKS) / (DYING_TICKS - CAUGHT_TICKS)) : undefined;
    if (phase !== 'ghost-eaten') drawPacman(cells, this.place(pacman, width, height), scale, pacman, dying);
    if (dies || phase === 'cleared') return;
    for (let index = ghosts.length - 1; index >= 0; index--) {
      drawGhost(cells, this.place(ghosts[index], width, height), scale, ghosts[index], index, frightLeft);
    }
  }
}
