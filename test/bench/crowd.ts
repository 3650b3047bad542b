// Many people at once, each in a human's seat of a match of their own.

import { TICKS_PER_SECOND } from '../../src/engine/rules.ts';
import { pong } from '../../src/games/pong/index.ts';
import { LINGER_TICKS } from '../../src/screens/match/screen.ts';
import { sleep, until } from '../support/emulator.ts';
import { liveMatch, STOPPED_CLOCK } from '../support/games.ts';
import { visit } from './client.ts';
import { paddleDelay } from './feel.ts';
import { atMost, figure, higher, lower, note, quantile } from './figures.ts';
import { measured, onOneCore, player } from './hosting.ts';

const TIMED = 5;
const MEASURED_MS = 10_000;

/** From outside: how long a match takes whose length in ticks is known. All matches run on the one clock. */
async function tickRate(server) {
  const points = 1;
  const known = liveMatch(pong, ['ai-easy', 'ai-hard'], { options: { points } }, STOPPED_CLOCK);
  // The ending comes a little after the last tick.
  let ticks = LINGER_TICKS;
  for (; known.stage.name !== 'over'; ticks++) known.advance();
  const witness = await visit(server, 'witness', `pong --p1 ai-easy --p2 ai-hard --points ${points} --seed 1`);
  const start = performance.now();
  // A spectator's frames are thinned, but a key brings one.
  const asking = setInterval(() => witness.type('x'), 1000 / 30);
  await new Promise((resolve) => witness.output.on('data', (bytes) => bytes.includes('OVER') && resolve()));
  clearInterval(asking);
  witness.leave();
  return (1000 * ticks) / (performance.now() - start);
}

export const lostTicks = async (server) => Math.max(0, TICKS_PER_SECOND - (await tickRate(server)));

async function hold(server, count) {
  const players = [];
  while (players.length < count - TIMED)
    players.push(...(await Promise.all(Array.from({ length: 5 }, (_, i) => player(server, `p${players.length + i}`)))));
  const timed = [];
  while (timed.length < TIMED)
    timed.push(await visit(server, `t${timed.length}`, 'pong --p1 human --p2 ai-easy --points 99', { emulated: true }));
  await until(() => timed.every(({ frames }) => frames > 0));
  await sleep(3000);

  const delays = [];
  const time = async (visitor) => {
    for (const end = performance.now() + MEASURED_MS; performance.now() < end; )
      delays.push(await paddleDelay(visitor));
  };
  const ticking = lostTicks(server);
  const { rates, cpu, peakMb } = await measured(server, players, () => Promise.all(timed.map(time)));
  atMost(2, `Ticks lost in a second, ${count} players`, await ticking);
  note("The server's CPU", cpu, '%');
  figure(`Frames a second for the slowest of ${count} players`, Math.min(...rates), '', higher('time'));
  note('From a key to its frame, 99th percentile', quantile(delays, 0.99), 'ms');
  if (count === 300) figure("The server's memory with 300 players", peakMb, 'MB', lower('ratio'));
  for (const visitor of [...players, ...timed]) visitor.leave();
}

export async function run() {
  for (const count of [150, 300]) await onOneCore((server) => hold(server, count));
}
