// Play at 100 ms of round trip: scripted players in simulated time, and a real server behind a proxy on loopback.

import { GAMES } from '../../src/games/index.ts';
import { playerName, standIns } from '../../src/games/players.ts';
import { LagPredictor } from '../../src/live/lag-predictor.ts';
import { delayProxy } from '../support/delay-proxy.ts';
import { rowsOf, sleep } from '../support/emulator.ts';
import { farPong, farTurns } from '../support/far-player.ts';
import { liveMatch, STOPPED_CLOCK } from '../support/games.ts';
import { shareOf } from '../support/numbers.ts';
import { serve, stopServers } from '../support/server.ts';
import { visit } from './client.ts';
import { atLeast, atMost, figure, NEVER, size, within, written } from './figures.ts';

const NEAR = { lag: 0 };
const PLAIN = { lag: 6 };
const AHEAD = { lag: 6, foresees: true };

function balls() {
  const [near, plain, ahead] = [NEAR, PLAIN, AHEAD].map((link) => farPong(link, size(500, 10)));
  const missRate = (title, { misses, balls }) => {
    const { low, high } = shareOf(misses, balls);
    const interval = `${(100 * low).toFixed(1)} to ${(100 * high).toFixed(1)}`;
    figure(`missed of ${written(balls)} balls, ${title} (${interval})`, (100 * misses) / balls, '%');
    return misses / balls;
  };
  const base = missRate('no delay', near);
  const rise = missRate('100 ms, as it is', plain) - base;
  figure('share of the rise in misses that is left', (missRate('100 ms, ahead', ahead) - base) / rise, '', atMost(0.5));
  figure('frames with the ball within a pixel, as it is', (100 * plain.right) / plain.frames, '%');
  figure('frames with the ball within a pixel, ahead', (100 * ahead.right) / ahead.frames, '%', atLeast(95));
}

function turns() {
  for (const [title, link, target] of [
    ['no delay', NEAR],
    ['100 ms, as it is', PLAIN],
    ['100 ms, ahead', AHEAD, NEVER],
  ]) {
    const { pressed, made } = farTurns(link, size(150, 5));
    figure(`made of ${written(pressed)} turns pressed in time, ${title}`, (100 * made) / pressed, '%');
    if (target) figure('turns pressed in time and lost, 100 ms, ahead', pressed - made, 'turns', target);
  }
}

function cost() {
  for (const game of GAMES) {
    const live = liveMatch(game, ['human', ...standIns(game).slice(1).map(playerName)], {}, STOPPED_CLOCK);
    const lagPredictor = new LagPredictor(live, { ownSeats: [0], ownPiece: 0 });
    live.share(true);
    live.proceed();
    let [frames, took] = [0, 0];
    while (frames < size(50_000, 5000)) {
      if (live.stage.name === 'over') live.restart();
      if (live.waitsTo) live.proceed();
      live.advance();
      const start = performance.now();
      if (!lagPredictor.look(100)) continue;
      took += performance.now() - start;
      frames++;
    }
    figure(`looking 100 ms ahead in ${game.ui.title}, each frame`, (1000 * took) / frames, 'µs');
  }
}

async function throughProxy(server, roundTrip) {
  const proxy = await delayProxy(server.port, roundTrip);
  // At this speed the ball moves in every frame, and these two never miss it so soon.
  const command = 'pong --p1 ai-hard --p2 ai-hard --speed 2 --seed 1';
  const visitor = await visit(proxy.port, 'ada', command, { emulated: true });
  await sleep(2000);
  const [frames, start] = [visitor.frames, performance.now()];
  await sleep(size(4000, 500));
  const rate = (1000 * (visitor.frames - frames)) / (performance.now() - start);
  const shown = Number(/Ping (\d+) ms/.exec(rowsOf(visitor.emulator).join())?.[1]);
  figure(`round trip shown through a proxy of ${roundTrip} ms`, shown, 'ms', within(roundTrip - 2, roundTrip + 10));
  figure(`frames through a proxy of ${roundTrip} ms`, rate, 'a second', atLeast(58));
  visitor.socket.destroy();
  await proxy.close();
}

export async function distance() {
  balls();
  turns();
}

export async function ping() {
  cost();
  const server = await serve();
  try {
    for (const roundTrip of [100, 250]) await throughProxy(server, roundTrip);
  } finally {
    await stopServers();
  }
}
