// This checkout beside the released commit, through the built commands alone.

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sleep } from '../support/emulator.ts';
import { BIN, Program, run, scratch } from '../support/pty.ts';
import { serve, stopServers } from '../support/server.ts';
import { visit } from './client.ts';
import { atLeast, atMost, figure, median, size } from './figures.ts';
import { binOf, RELEASE } from './released.ts';
import { probe } from './usage.ts';

const WARM_UP_MS = size(5000, 700);
const MEASURED_MS = size(10_000, 1000);
const PLAYERS = 60;
const PONG = 'pong --p1 ai-normal --p2 ai-normal';
const SIMS = {
  'pong, ai-normal': `${PONG} --games ${size(1500, 50)}`,
  'bricks, ai-normal': `bricks --p1 ai-normal --games ${size(2000, 50)}`,
  'bricks, ai-hard': `bricks --p1 ai-hard --games ${size(20, 2)}`,
  'pacman, ai-greedy against classic': `pacman --p1 ai-greedy --ghosts classic --games ${size(2000, 50)}`,
  'pacman, ai-greedy against team': `pacman --p1 ai-greedy --ghosts team --games ${size(1000, 25)}`,
  'pacman, ai-hard': `pacman --p1 ai-hard --games 2 --max-ticks ${size(10_000, 500)}`,
};

/** The medians of what `measure` returns. The two take turns to go first, so a machine that drifts favours neither. */
async function sideBySide(rounds, measure) {
  const sides = [binOf(RELEASE), BIN].map((bin) => ({ bin, samples: [] }));
  for (let round = 0; round < rounds; round++) {
    for (const { bin, samples } of round % 2 ? sides.toReversed() : sides) samples.push(await measure(bin));
  }
  return sides.map(({ samples }) =>
    Object.fromEntries(Object.keys(samples[0]).map((key) => [key, median(samples.map((sample) => sample[key]))])),
  );
}

function compare(title, old, now, unit, target) {
  figure(`${title}: ${RELEASE}`, old, unit);
  figure(`${title}: now`, now, unit);
  figure(`${title}: now over ${RELEASE}`, (100 * now) / old, '%', target);
}

const cpuPercent = (before, after) => (100 * (after.cpuMs - before.cpuMs)) / (after.at - before.at);

export async function playLocally(bin, args = PONG) {
  const { env, read } = probe();
  const game = new Program(process.execPath, [bin, ...`${args} --seed 1`.split(' ')], { env });
  await sleep(WARM_UP_MS);
  const before = await read(game.child.pid);
  await sleep(MEASURED_MS);
  const after = await read(game.child.pid);
  game.type('q');
  await game.exited;
  return { cpu: cpuPercent(before, after), peakMb: after.peakMb };
}

async function hostPlayers(bin) {
  const { env, read } = probe();
  const envFile = join(scratch(), 'env');
  writeFileSync(
    envFile,
    Object.entries(env)
      .map(([name, value]) => `${name}='${value}'\n`)
      .join(''),
  );
  const players = [];
  const framesSoFar = () => players.reduce((total, { frames }) => total + frames, 0);
  try {
    const { port, child } = await serve(`--max-per-address ${PLAYERS}`, { node: [`--env-file=${envFile}`, bin] });
    for (let i = 1; i <= PLAYERS; i++) players.push(await visit(port, `p${i}`, `${PONG} --points 99 --seed ${i}`));
    await sleep(WARM_UP_MS);
    const [before, framesBefore] = [await read(child.pid), framesSoFar()];
    await sleep(MEASURED_MS);
    const [after, framesAfter] = [await read(child.pid), framesSoFar()];
    const seconds = (after.at - before.at) / 1000;
    return { cpu: cpuPercent(before, after) / PLAYERS, frameRate: (framesAfter - framesBefore) / seconds / PLAYERS };
  } finally {
    for (const { socket } of players) socket.destroy();
    await stopServers();
  }
}

async function simulate(bin, args) {
  const { env, read } = probe();
  const words = `sim ${args} --jobs 1 --json`.split(' ');
  const { code, stdout, stderr } = await run(process.execPath, [bin, ...words], { env });
  if (code !== 0) throw new Error(stderr);
  const ticks = JSON.parse(stdout).matches.reduce((total, match) => total + match.ticks, 0);
  return { rate: (1000 * ticks) / (await read()).cpuMs };
}

export async function baselineLocal() {
  const [old, now] = await sideBySide(size(5, 1), playLocally);
  compare('local Pong, CPU', old.cpu, now.cpu, '%', atMost(80));
  compare('local Pong, peak memory', old.peakMb, now.peakMb, 'MB', atMost(100));
}

export async function baselineServer() {
  const [old, now] = await sideBySide(size(3, 1), hostPlayers);
  compare(`CPU for each of ${PLAYERS} Pong players`, old.cpu, now.cpu, '%', atMost(60));
  // CPU must not be saved by sending less. A frame in which nothing changed is never sent, so 60 may be out of reach.
  figure(`frames that a player got: ${RELEASE}`, old.frameRate, '/s');
  figure('frames that a player got: now', now.frameRate, '/s', atLeast(Math.min(55, Math.floor(old.frameRate))));
}

export async function baselineHeadless() {
  console.log(` With recording off, which ${RELEASE} did not have`);
  for (const [title, args] of Object.entries(SIMS)) {
    const [old, now] = await sideBySide(size(3, 1), (bin) => simulate(bin, args));
    compare(title, old.rate, now.rate, 'ticks/s', atLeast(100));
  }
}
