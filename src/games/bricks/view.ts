import type { Point } from '../../engine/geometry.ts';
import { squareAt } from '../../engine/geometry.ts';
import { memoised } from '../../engine/memo.ts';
import { TICKS_PER_SECOND } from '../../engine/rules.ts';
import type { Art } from '../../gfx/art.ts';
import type { Canvas } from '../../gfx/canvas.ts';
import type { Cells } from '../../gfx/cells.ts';
import { type Color, color, PALETTE, SEAT_COLORS } from '../../gfx/color.ts';
import { courtOn, drawCourt, heightOnCourt, RAIL } from '../../gfx/court.ts';
import { drawBurst, drawPoints } from '../../gfx/effects.ts';
import { drawAim, drawForecast } from '../../gfx/intents.ts';
import { ball, bar, tileShapes } from '../../gfx/stock-art.ts';
import type { Banner, Moment, Scene, View } from '../../gfx/view.ts';
import { forecast } from './forecast.ts';
import { BALL_SIZE, type BricksState, flightTime, isOver, LIVES, paddleBox } from './rules.ts';
import { FIELD, PLACES, ROWS, WALL_FRONT } from './wall.ts';

/** A rainbow from top to bottom. */
const ROW_COLORS = (
  [
    [197, 'red'],
    [202, 'red'],
    [214, 'yellow'],
    [226, 'yellow'],
    [118, 'green'],
    [48, 'green'],
    [51, 'cyan'],
    [39, 'cyan'],
    [69, 'blue'],
    [135, 'magenta'],
    [207, 'magenta'],
  ] as const
).map(([xterm, basic]) => color(xterm, basic, true));
const GLINT_TICKS = 6;
const TRAIL_TICKS = 10;

const brick = memoised(
  (ink: Color): Art => ({
    ink,
    ascii: '#',
    steps: [2, 2],
    shapes: ({ aspect, rows }) => tileShapes(ink, aspect, rows),
  }),
);

function drawEffects(canvas: Canvas, { state, effects, calm }: Scene<BricksState>): void {
  for (const effect of effects) {
    const { type, value, age } = effect;
    if (type === 'brick') {
      const ink = ROW_COLORS[value % ROWS];
      if (!calm && age < 3) canvas.sprite(PLACES[value], brick(PALETTE.bright));
      if (!calm) drawBurst(canvas, effect, { count: 10, ticks: 28, reach: [55, 14, 32], size: 6, ink });
      drawPoints(canvas, { ...effect, x: Math.min(effect.x, WALL_FRONT - 14) }, 1, 9, ink);
    } else if (calm) continue;
    if (type === 'paddle')
      drawBurst(canvas, effect, { count: 4, ticks: 12, reach: [-4, 24, 22], size: 2.5, ink: SEAT_COLORS[0] });
    if (type === 'life-lost' || type === 'game-over')
      drawBurst(canvas, effect, { count: 18, ticks: 36, reach: [-4, 90, 60], size: 5, ink: PALETTE.red });
  }
  const { ball } = state;
  const sinceWall = Math.abs(((ball.vy > 0 ? 0 : FIELD.height) - ball.y) / ball.vy) / flightTime(state);
  const sinceEnd = ball.vx < 0 ? (FIELD.width - ball.x) / -ball.vx / flightTime(state) : Infinity;
  const ticks = Math.min(TRAIL_TICKS, effects.at(-1)?.age ?? Infinity, sinceWall, sinceEnd) & ~1;
  const tail = { x: ball.x - ball.vx * ticks * flightTime(state), y: ball.y - ball.vy * ticks * flightTime(state) };
  if (!calm && state.phase === 'play') canvas.streak(ball, tail, BALL_SIZE, SEAT_COLORS[0]);
}

function caption(state: BricksState, ascii: boolean, narrow: boolean): string {
  const lives = (ascii ? '*' : '♥').repeat(state.lives).padEnd(LIVES, ascii ? '.' : '·');
  if (narrow) return `${state.score} ${lives}`;
  return `${state.endless ? `level ${state.level}  ` : ''}score ${state.score}  lives ${lives}`;
}

function draw(cells: Cells, scene: Scene<BricksState>): Point {
  const { state, effects, names, hints, intents, calm } = scene;
  const canvas = drawCourt(cells, {
    field: FIELD,
    paper: PALETTE.panel,
    captions: [
      { text: names[0], ink: SEAT_COLORS[0] },
      { text: caption(state, cells.look.ascii, cells.width < 70), ink: PALETTE.accent },
    ],
    hints,
    scenery: {
      depends: [state.wall, state.score],
      draw: (court) => {
        const { x, y, width, height } = court.projection.area;
        cells.fill(x + width, y, 1, height, PALETTE.backdrop, '│', RAIL);
        for (const [place, shade] of state.wall.entries())
          if (shade) court.sprite(PLACES[place], brick(ROW_COLORS[place % ROWS]));
      },
    },
  });
  const headline = { x: FIELD.width / 2, y: FIELD.height / 4 };
  if (state.phase === 'level-cleared') canvas.label(headline, `LEVEL ${state.level} CLEARED!`, PALETTE.green);
  if (state.ticks > 0 && state.ticks < 3 * TICKS_PER_SECOND) canvas.label(headline, 'Good luck!', PALETTE.text);
  if (intents) drawForecast(canvas, forecast(state), PALETTE.dim);
  for (const intent of intents?.[0] ?? []) drawAim(canvas, intent, 1, SEAT_COLORS[0]);
  drawEffects(canvas, scene);
  const glints = !calm && effects.some(({ type, age }) => type === 'paddle' && age < GLINT_TICKS);
  canvas.sprite(paddleBox(state), bar(glints ? PALETTE.bright : SEAT_COLORS[0], 'H'));
  if (!isOver(state)) canvas.sprite(squareAt(state.ball, BALL_SIZE), ball(PALETTE.bright));
  return { x: canvas.projection.column(0.46 * FIELD.width), y: canvas.projection.row(0.76 * FIELD.height) };
}

function banner(moment: Moment, { phase, score, lives, level }: BricksState): Banner {
  if (moment === 'start') return { title: 'BRICK BREAKER', lines: ['Welcome! Break every brick.'] };
  if (phase === 'won') return { title: 'YOU WIN!', lines: [`All ${score} bricks broken`] };
  if (phase === 'lost') return { title: 'GAME OVER', lines: [`Final score ${score}`] };
  return { title: 'PAUSED', lines: [`${level > 1 ? `Level ${level} · ` : ''}Score ${score} · Lives ${lives}`] };
}

export const view: View<BricksState> = {
  minSize: () => ({ width: 40, height: 12 }),
  draw,
  banner,
  story: {
    note: (story, { type }) => {
      story.combo = type === 'brick' ? (story.combo ?? 0) + 1 : 0;
      story.bestCombo = Math.max(story.bestCombo ?? 0, story.combo);
      if (type === 'paddle') story.returns = (story.returns ?? 0) + 1;
    },
    tell: ({ bestCombo = 0, returns = 0 }) => [`Best combo ${bestCombo}`, `Returns ${returns}`],
  },
  summary: ({ score, level }, [name]) => `${name} scored ${score}${level > 1 ? `, on level ${level}` : ''}`,
  locate: (cells, state) => courtOn(cells, FIELD).areaOf(paddleBox(state)),
  heightAt: (cells, row) => heightOnCourt(cells, FIELD, row),
};
