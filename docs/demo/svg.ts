// An asciicast as an animated SVG. Each cell is drawn once, and shown for as long as it stays the same.
import { createEmulator } from '../../test/support/emulator.ts';

const [WIDTH, HEIGHT] = [10, 20];
const FRAMES_PER_SECOND = 20;
/** Blocks and lines are drawn as shapes, since fonts leave gaps between them. These are by the quarters that they fill. */
const QUADRANTS = ' ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█';

/** As x, y, width and height. */
function boxesOf(glyph: string): number[][] {
  const eighths = glyph.charCodeAt(0) - 0x2580;
  if (eighths >= 1 && eighths <= 8) return [[0, HEIGHT - 2.5 * eighths, WIDTH, 2.5 * eighths]];
  if (glyph === '■') return [[0, 5, WIDTH, 10]];
  const quarters = [0, 1, 2, 3].filter((quarter) => Math.max(0, QUADRANTS.indexOf(glyph)) & (1 << quarter));
  return quarters.map((quarter) => [5 * (quarter & 1), 5 * (quarter & 2), 5, 10]);
}

const LINES: Record<string, string> = {
  '─': 'm0 10h10',
  '━': 'm0 10h10',
  '┼': 'm0 10h10m-5-10v20',
  '│': 'm5 0v20',
  '╎': 'm5 5v10',
  '╭': 'm5 20v-5q0-5 5-5',
  '╮': 'm5 20v-5q0-5-5-5',
  '╰': 'm5 0v5q0 5 5 5',
  '╯': 'm5 0v5q0 5-5 5',
  '├': 'm5 0v20m0-10h5',
  '┤': 'm5 0v20m0-10h-5',
  '┬': 'm0 10h10m-5 0v10',
  '┴': 'm0 10h10m-5 0v-10',
};

interface Cell {
  x: number;
  y: number;
  glyph: string;
  ink: number;
  paper: number;
  from: number;
}

/** For xterm's colours from 16 up, which are all that the arcade uses. */
function hex(index: number): string {
  const level = (step: number): number => (step ? 55 + 40 * step : 0);
  const cube = [36, 6, 1].map((unit) => level(Math.floor((index - 16) / unit) % 6));
  const parts = index >= 232 ? Array(3).fill(8 + 10 * (index - 232)) : cube;
  return `#${Buffer.from(parts).toString('hex')}`;
}

function shapesOf(cells: Cell[]): string {
  const paths = new Map<string, string>();
  const add = (paint: string, path: string): unknown => paths.set(paint, (paths.get(paint) ?? '') + path);
  let texts = '';
  for (const { x, y, paper } of cells)
    if (paper !== 16) add(`class="b" fill="${hex(paper)}" `, `M${x} ${y}h10v20h-10z`);
  for (const { x, y, glyph, ink } of cells) {
    const boxes = boxesOf(glyph);
    for (const [left, top, width, height] of boxes)
      add(`class="b" fill="${hex(ink)}"`, `M${x + left} ${y + top}h${width}v${height}h-${width}z`);
    if (LINES[glyph]) add(`class="l" stroke="${hex(ink)}"`, `M${x} ${y}${LINES[glyph]}`);
    else if (boxes.length === 0 && glyph !== ' ') {
      texts += `<text x="${x + 5}" y="${y + 15}" fill="${hex(ink)}">${glyph.replace('&', '&amp;').replace('<', '&lt;')}</text>`;
    }
  }
  return [...paths].map(([paint, path]) => `<path ${paint} d="${path}"/>`).join('') + texts;
}

export async function castToSvg(cast: string): Promise<string> {
  const [{ width, height }, ...events] = cast
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  const emulator = createEmulator(width, height);
  const start = events[1][0];
  const frames = Math.floor((events.at(-2)[0] - start) * FRAMES_PER_SECOND);
  const showing: Cell[] = [];
  const byLifetime = new Map<string, Cell[]>();
  const retire = (cell: Cell, until: number): void => {
    const key = `${cell.from} ${until}`;
    byLifetime.set(key, [...(byLifetime.get(key) ?? []), cell]);
  };
  for (let frame = 0; frame < frames; frame++) {
    let output = '';
    while (events[0]?.[0] <= start + frame / FRAMES_PER_SECOND) output += events.shift()[2];
    await new Promise((resolve) => emulator.write(output, resolve));
    for (let at = 0; at < width * height; at++) {
      const [column, row] = [at % width, Math.floor(at / width)];
      const seen = emulator.buffer.active.getLine(row).getCell(column);
      const [glyph, ink, paper] = [seen.getChars() || ' ', seen.getFgColor(), seen.getBgColor()];
      const old = showing[at];
      if (old?.glyph === glyph && old.paper === paper && (glyph === ' ' || old.ink === ink)) continue;
      if (old) retire(old, frame);
      showing[at] = { x: column * WIDTH, y: row * HEIGHT, glyph, ink, paper, from: frame };
    }
  }
  for (const cell of showing) retire(cell, frames);

  const groups = [...byLifetime].flatMap(([lifetime, cells]) => {
    const shapes = shapesOf(cells);
    const [from, until] = lifetime.split(' ').map((frame) => Number(frame) / FRAMES_PER_SECOND);
    const show = `<set attributeName="display" to="inline" begin="t.begin+${from}" dur="${(until - from).toFixed(2)}"/>`;
    return shapes ? `<g display="none">${show}${shapes}</g>` : [];
  });
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-10 -10 ${width * WIDTH + 20} ${height * HEIGHT + 20}">
<title>A recording of the arcade: its menu, Pong, Brick Breaker and Pac-Man</title>
<style>text{font:16px "DejaVu Sans Mono",Menlo,Consolas,monospace;text-anchor:middle}.b{shape-rendering:crispEdges}.l{fill:none;stroke-width:1.5}</style>
<rect x="-10" y="-10" width="100%" height="100%" rx="8"><set id="t" attributeName="rx" to="8" begin="0;t.end" dur="${frames / FRAMES_PER_SECOND}"/></rect>
${groups.join('\n')}
</svg>
`;
}
