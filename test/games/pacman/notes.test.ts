import { join } from 'node:path';
import { afterEach, expect, it } from 'vitest';
import { intentsOf } from '../../../src/engine/controller.ts';
import { pacman } from '../../../src/games/pacman/index.ts';
import { GHOST_COLORS } from '../../../src/games/pacman/view/sprites.ts';
import { createMatch } from '../../../src/library/index.ts';
import { packageFile } from '../../../src/paths.ts';
import { openReplay } from '../../../src/replay/open.ts';
import { Replay } from '../../../src/replay/replay.ts';
import { Thoughts } from '../../../src/screens/replay/thoughts.ts';
import { COLOR, matchOf, picture } from '../../support/games.ts';
import { needs } from '../../support/needs.ts';
import { arcade, cleanUp, json, scratch } from '../../support/pty.ts';

afterEach(cleanUp);

const MOVE = 'none none none none';
const PIECES = ['alpha', 'beta', 'gamma', 'delta'].map((say, at) => ({
  say,
  target: [3 + 6 * at, 5],
  path: [[3 + 6 * at, 29]],
}));
const bot = (fields) => `exec:while read -r line; do echo '${JSON.stringify({ move: MOVE, ...fields })}'; done`;

function inkOf(cells, text, offset = 0) {
  const y = cells.rows().findIndex((row) => row.includes(text));
  return y < 0 ? undefined : cells.inks[y * cells.width + cells.rows()[y].indexOf(text) + offset];
}

function screenOf(replay, tick) {
  const { match } = replay.seek(tick);
  return picture(pacman, match.state, { look: COLOR, intents: new Thoughts(replay).at(match) });
}

function expectPieces(cells) {
  expect(PIECES.map(({ say }) => inkOf(cells, say))).toEqual(GHOST_COLORS);
  expect(['[b]', '[p]', '[i]', '[c]'].map((mark) => inkOf(cells, mark))).toEqual(GHOST_COLORS);
  const lowestLane = [...cells.inks.subarray(22 * 80, 23 * 80)];
  expect(lowestLane.filter((ink) => GHOST_COLORS.includes(ink))).toEqual(GHOST_COLORS);
}

it("shows each ghost's note in its colour in a bot's replay, even while the ghost is in the house", async () => {
  const cwd = scratch();
  const args = ['sim', 'pacman', '--ghosts', bot({ pieces: PIECES }), '--games=1', '--max-ticks=9', '--replays=.'];
  expectPieces(screenOf(openReplay(join(cwd, (await json(args, { cwd })).matches[0].replay)), 5));
});

it("does so in the library's recording", () => {
  const match = createMatch('pacman', { seats: { ghosts: () => ({ move: MOVE, pieces: PIECES }) }, record: true });
  match.step({}, 9);
  expectPieces(screenOf(new Replay(match.replay()), 5));
});

it('does so live', async () => {
  const run = arcade(['pacman', '--p1', 'ai-easy', '--ghosts', bot({ pieces: PIECES })]);
  await run.shows('SCORE');
  run.type('v');
  for (const text of [/blinky +alpha/, /clyde +delta/, '[p]', '[i]']) await run.shows(text);
});

it('shows every ghost that shares a target or a path', () => {
  const path = [3, 4, 5, 6].map((x) => [x, 29]);
  const intents = [[], intentsOf({ pieces: Array(4).fill({ target: [6, 5], path }) })];
  const cells = picture(pacman, matchOf(pacman, []).state, { look: COLOR, intents });
  expect([1, 2, 3, 4].map((offset) => inkOf(cells, '[bpic]', offset))).toEqual(GHOST_COLORS);
  expect([...cells.inks.subarray(22 * 80, 23 * 80)]).toEqual(expect.arrayContaining(GHOST_COLORS));
});

it('names "pieces" to a bot that gives four targets', async () => {
  const { matches } = await json(['sim', 'pacman', '--games=1', '--ghosts', bot({ target: Array(4).fill([1, 2]) })]);
  expect(matches[0].reason).toContain('goes in "pieces"');
});

it('keeps a replay within its limits when all four notes are as large as can be, in every tick', () => {
  const path = Array(100).fill([-999.9, -999.9]);
  const ghosts = ({ tick }) => ({ move: MOVE, path, pieces: Array(4).fill({ say: `${tick}`, path }) });
  const match = createMatch('pacman', { seats: { ghosts }, record: true });
  match.step({}, 1200);
  const replay = new Replay(match.replay());
  expect([replay.ticks, replay.noteAt(900, 1).pieces[3].say]).toEqual([1200, '900']);
});

it('has an example that draws a path for each ghost', needs('python3'), async () => {
  const cwd = scratch();
  const example = `exec:python3 '${packageFile('docs/examples/ghosts.py')}'`;
  const args = ['sim', 'pacman', '--ghosts', example, '--level=5', '--games=1', '--max-ticks=300', '--replays=.'];
  const replay = openReplay(join(cwd, (await json(args, { cwd })).matches[0].replay));
  const drawn = Array.from({ length: 300 }, (_, tick) => intentsOf(replay.noteAt(tick, 1)))
    .flat()
    .filter(({ path, target, label }) => path.length > 1 && target && label);
  expect([...new Set(drawn.map(({ piece }) => piece))]).toEqual([0, 1, 2, 3]);
});
