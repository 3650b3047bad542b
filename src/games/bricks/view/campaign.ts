// What only the campaign shows.

import type { Box } from '../../../engine/geometry.ts';
import { TICKS_PER_SECOND } from '../../../engine/rules.ts';
import type { Canvas } from '../../../gfx/canvas.ts';
import { type Color, mix, PALETTE } from '../../../gfx/color.ts';
import { drawBurst, drawPoints } from '../../../gfx/effects.ts';
import { FULL } from '../../../gfx/glyphs.ts';
import type { Scene } from '../../../gfx/view.ts';
import { MAX_COMBO } from '../campaign/damage.ts';
import { DROP, POWERS, SECONDS } from '../campaign/powers.ts';
import { bricksLeft, isPulling } from '../campaign/pull.ts';
import { CAMPAIGN_LAYOUT, hitsOf, kindOf } from '../campaign/walls.ts';
import { type BricksState, type Campaign, TIMED_POWERS } from '../state.ts';
import { FIELD, ROWS } from '../wall.ts';
import {
  BOLT,
  type BrickArt,
  brick,
  capsule,
  EXPLOSIVE_BRICK,
  FIRE,
  POWER_LOOKS,
  ROW_COLORS,
  STEEL_BRICK,
  STEEL_INK,
  toughBrick,
} from './art.ts';

/** Where words stay clear of the wall. */
export const NEWS_X = 0.36 * FIELD.width;
const METER_CELLS = 5;
/** A chain of blasts breaks dozens of bricks at once, and sparks for all would cost too much to send. */
const MAX_BURSTS = 3;

const inkAt = (y: number): Color => ROW_COLORS[Math.floor((y * ROWS) / FIELD.height)];

function tileOf(mark: string, hits: number, ink: Color): BrickArt | undefined {
  const kind = kindOf(mark);
  if (kind === 'tough') return toughBrick(ink, hits, hitsOf(mark) - hits);
  return { steel: STEEL_BRICK, explosive: EXPLOSIVE_BRICK, plain: undefined }[kind];
}

/** A texture goes only on the cells that the brick fills, so it keeps its outline. */
function writeOn(canvas: Canvas, box: Box, { face, texture, ink, paper }: BrickArt): void {
  const { cells } = canvas;
  const isPlain = cells.look.colors === 0;
  const { x, y, width, height } = canvas.areaOf(box);
  const ground = isPlain ? PALETTE.backdrop : ink === paper ? PALETTE.panel : paper;
  for (let row = y - 1; texture && row <= y + height; row++)
    for (let column = x; column < x + width; column++)
      if (
        cells.glyphs[row * cells.width + column] === FULL &&
        Math.abs(canvas.projection.row(box.y) - row - 0.5) < height / 2
      )
        cells.put(column, row, texture.charCodeAt(0), ink, ground);
  if (face) canvas.label(box, face.slice(0, width), isPlain ? PALETTE.backdrop : ink, isPlain ? PALETTE.bright : paper);
}

export function drawCampaignWall(canvas: Canvas, { wall }: BricksState, { plan }: Campaign): void {
  const { ascii, cellSize } = canvas.cells.look;
  for (const [place, box] of CAMPAIGN_LAYOUT.places.entries()) {
    if (!wall[place]) continue;
    const tile = tileOf(plan[place], wall[place], inkAt(box.y));
    canvas.sprite(box, tile?.art ?? brick(inkAt(box.y)));
    if (tile && !cellSize && !ascii) writeOn(canvas, box, tile);
  }
}

/** The time left of each power, set into the bottom of the field. */
function drawMeters({ cells, projection: { area } }: Canvas, { powers }: Campaign): void {
  const [full, empty] = cells.look.ascii ? '=.' : '━·';
  let x = area.x + 4;
  for (const power of TIMED_POWERS) {
    const seconds = powers[power] / TICKS_PER_SECOND;
    if (seconds === 0) continue;
    const { letter, ink } = POWER_LOOKS[power];
    const meter = full.repeat(Math.ceil((METER_CELLS * seconds) / SECONDS[power])).padEnd(METER_CELLS, empty);
    const text = area.width < 70 ? `${letter}${Math.ceil(seconds)}` : `${power} ${meter} ${Math.ceil(seconds)}`;
    x = cells.text(x, area.y + area.height - 1, text, ink) + 2;
  }
}

function drawCampaignEffects(canvas: Canvas, { effects, calm }: Scene<BricksState>): void {
  const smashes = effects.filter(({ type }) => type === 'smash');
  const last = smashes.at(-1);
  for (const effect of calm ? [] : smashes.slice(-MAX_BURSTS))
    drawBurst(canvas, effect, { count: 5, ticks: 18, reach: [45, 14, 28], size: 6, ink: inkAt(effect.y) });
  for (const effect of calm ? [] : effects) {
    const { type, y } = effect;
    if (type === 'blast') drawBurst(canvas, effect, { count: 8, ticks: 18, reach: [42, 42, 42], size: 8, ink: FIRE });
    if (type === 'crack' || type === 'clank') {
      const ink = type === 'clank' ? STEEL_INK : inkAt(y);
      drawBurst(canvas, effect, { count: 4, ticks: 12, reach: [26, 8, 18], size: 3, ink });
    }
  }
  const caught = effects.findLast(({ type }) => type === 'power-up');
  if (caught) {
    const { announcement, ink } = POWER_LOOKS[POWERS[caught.value]];
    canvas.label({ x: NEWS_X, y: 0.1 * FIELD.height }, announcement, ink);
  }
  if (!last) return;
  // Points for the latest blow as a whole, in front of the wall, where they hide no brick.
  const points = smashes.reduce((sum, { age, value }) => sum + (age === last.age ? value : 0), 0);
  drawPoints(canvas, { ...last, x: CAMPAIGN_LAYOUT.front - 22 }, points, 9, inkAt(last.y));
}

/** Marks creep in on each brick that pulls. */
function drawPull(canvas: Canvas, { state, calm }: Scene<BricksState>, campaign: Campaign): void {
  const distance = calm ? 16 : 26 - 5 * (Math.floor(state.ticks / 10) % 3);
  for (const { x, y } of bricksLeft(state, campaign)) {
    for (const [dx, dy] of [
      [-1, 0],
      [-0.7, -0.7],
      [-0.7, 0.7],
      [0, -1],
      [0, 1],
    ])
      canvas.dot({ x: x + dx * distance, y: y + dy * distance }, 4, inkAt(y));
  }
}

/** All that moves, but for the paddle and the balls. */
export function drawCampaign(canvas: Canvas, scene: Scene<BricksState>, campaign: Campaign): void {
  const { cellSize, ascii } = canvas.cells.look;
  drawCampaignEffects(canvas, scene);
  if (scene.state.phase !== 'play') return;
  if (isPulling(campaign)) drawPull(canvas, scene, campaign);
  drawMeters(canvas, campaign);
  if (campaign.combo > 1) {
    const ink = mix(PALETTE.accent, FIRE, campaign.combo / MAX_COMBO);
    canvas.label({ x: NEWS_X, y: 0 }, `combo x${campaign.combo}`, ink);
  }
  for (const bolt of campaign.bolts) {
    if (cellSize) canvas.sprite({ ...bolt, width: 12, height: 2 }, BOLT);
    else canvas.label(bolt, ascii ? '--' : '━━', PALETTE.red);
  }
  for (const drop of campaign.drops) {
    const { letter, ink } = POWER_LOOKS[drop.power];
    if (cellSize) canvas.sprite({ ...drop, ...DROP }, capsule(drop.power));
    else if (ascii) canvas.label(drop, `(${letter})`, ink);
    else canvas.label(drop, `(${letter})`, PALETTE.backdrop, ink);
  }
}
