// A server full of parties of five.

import { sleep } from '../support/emulator.ts';
import { visit } from './client.ts';
import { lostTicks } from './crowd.ts';
import { atMost, figure, higher, median, note } from './figures.ts';
import { measured, onOneCore } from './hosting.ts';

const PARTIES = 15;

const anyOf = (keys) => keys[Math.floor(Math.random() * keys.length)];

async function hold(server, round) {
  const players = [];
  for (let party = 0; party < PARTIES; party++)
    for (let at = 0; at < 5; at++)
      players.push(await visit(server, `p${party}-${at}`, `party --round ${round} --room r${party} --steer glide`));
  for (const one of players) one.type('\r');
  // A frame in which no cell changes is not sent, so no paddle may rest.
  let turns = 0;
  const typing = setInterval(() => {
    turns++;
    for (const one of players) one.type(round === 'hunt' ? anyOf('wasd') : turns % 2 ? 'ww' : 'ss');
  }, 250);
  await sleep(10_500);
  const ticking = lostTicks(server);
  // A Pac-Man who presses keys at random is caught after a few seconds, and a break sends no frames.
  const { rates } = await measured(server, players, () => sleep(round === 'hunt' ? 2500 : 6000));
  atMost(2, `Ticks lost in a second, in the ${round}`, await ticking);
  note(`The median player in the ${round}`, median(rates), 'frames/s');
  clearInterval(typing);
  for (const one of players) one.leave();
  return median(rates);
}

export async function run() {
  const rates = [];
  for (const round of ['hunt', 'race', 'duels']) rates.push(await onOneCore((server) => hold(server, round)));
  figure('Frames a second in the costliest round of 15 parties', Math.min(...rates), '', higher('time'));
}
