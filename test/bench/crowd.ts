// Many people at once, each in a human's seat of a match of their own.

import { TICKS_PER_SECOND } from '../../src/engine/rules.ts';
import { pong } from '../../src/games/pong/index.ts';
import { LINGER_TICKS } from '../../src/screens/match/screen.ts';
import { sleep, until } from '../support/emulator.ts';
import { liveMatch, STOPPED_CLOCK } from '../support/games.ts';
import { visit } from './client.ts';
import { paddleDelay } from './feel.ts';
import { atLeast, atMost, figure, median, quantile, size } from './figures.ts';
import { measured, onOneCore, player } from './hosting.ts';

const TIMED = 5;
const MEASURED_MS = size(15_000, 2000);
/** The frames a second that each must get. Counting over a few seconds can miss one of 60. */
const CROWDS = { 150: 59, 300: 30 };

/** From outside: how long a match takes whose length in ticks is known. All matches run on the one clock. */
export async function tickRate(port) {
  const points = size(2, 1);
  const known = liveMatch(pong, ['ai-easy', 'ai-hard'], { options: { points } }, STOPPED_CLOCK);
  // The ending comes a little after the last tick.
  let ticks = LINGER_TICKS;
  for (; known.stage.name !== 'over'; ticks++) known.advance();
  const witness = await visit(port, 'witness', `pong --p1 ai-easy --p2 ai-hard --points ${points} --seed 1`);
  const start = performance.now();
  // A spectator's frames are thinned, but a key brings one.
  const asking = setInterval(() => witness.type('x'), 1000 / 30);
  await new Promise((resolve) => witness.channel.on('data', (bytes) => bytes.includes('OVER') && resolve()));
  clearInterval(asking);
  witness.socket.destroy();
  return (1000 * ticks) / (performance.now() - start);
}

async function hold(server, count, leastFrames) {
  const { port } = server;
  const players = [];
  while (players.length < count - TIMED)
    players.push(...(await Promise.all(Array.from({ length: 5 }, (_, i) => player(port, `p${players.length + i}`)))));
  const timed = [];
  while (timed.length < TIMED)
    timed.push(await visit(port, `t${timed.length}`, 'pong --p1 human --p2 ai-easy --points 99', { emulated: true }));
  await until(() => timed.every(({ frames }) => frames > 0));
  await sleep(size(3000, 500));

  const delays = [];
  const time = async (visitor) => {
    for (const end = performance.now() + MEASURED_MS; performance.now() < end; )
      delays.push(await paddleDelay(visitor));
  };
  const ticking = tickRate(port);
  const { rates, cpu, clientCpu, peakMb } = await measured(server, players, () => Promise.all(timed.map(time)));
  figure(`${count} players: ticks`, await ticking, 'a second', atLeast(TICKS_PER_SECOND - 1));
  figure(`${count} players: frames, the median player`, median(rates), 'a second');
  figure(`${count} players: frames, the slowest player`, Math.min(...rates), 'a second', atLeast(leastFrames));
  figure(`${count} players: key to frame, median of ${delays.length}`, median(delays), 'ms');
  figure(`${count} players: key to frame, 99th percentile`, quantile(delays, 0.99), 'ms', atMost(60));
  figure("the server's CPU", cpu, '%');
  figure('... for each player', cpu / count, '%');
  figure('... for each frame', (10_000 * cpu) / count / median(rates), 'µs');
  figure("the clients' CPU", clientCpu, '%');
  figure(`${count} players: the server's peak memory`, peakMb, 'MB', atMost(400));
  for (const { socket } of [...players, ...timed]) socket.destroy();
}

export async function crowd() {
  for (const [count, leastFrames] of Object.entries(CROWDS))
    await onOneCore((server) => hold(server, Number(count), leastFrames));
}
