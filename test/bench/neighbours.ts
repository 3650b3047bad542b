// One player with OpenSSH, beside visitors who do something costly that the limits allow.

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { utcToday } from '../../src/store/dates.ts';
import { sleep } from '../support/emulator.ts';
import { scratch } from '../support/pty.ts';
import { openSsh, visit } from './client.ts';
import { figure, higher, lower, median, note } from './figures.ts';
import { measured, onOneCore, player } from './hosting.ts';

const GANG = 15;
const HUGE = { cols: 300, rows: 100 };
/** Just within the pixels that a window may have. */
const PICTURES = { ...HUGE, cell: [16, 32] };
const DOWN = '\x1b[B';
const SPINNER = `import sys, threading
def spin():
    while True: pass
sys.setswitchinterval(0.0005)
threading.Thread(target=spin, daemon=True).start()
for line in sys.stdin: print("up", flush=True)
`;

const many = (length, make) => Array.from({ length }, (_, index) => make(index));
const holds = (keys) => (visitor) => visitor.type(keys);
const resizes = ({ output }, turn) => output.setWindow(100 - (turn % 40), 300 - (turn % 50), 0, 0);

/** Each runs `command`, and types `keys` two seconds later. They come while the player is timed, so that counts too. */
const NEIGHBOURS = {
  alone: { count: 0 },
  'beside eight ai-hard Pac-Men': { count: 8, command: 'pacman --p1 ai-hard --ghosts team --speed 4' },
  'beside 10,000 arrows in one write': { count: 1, command: '', keys: DOWN.repeat(10_000) },
};

/** Each member runs `command`, and then does `act` 30 times a second. One who `returns` leaves at once. */
const GANGS = {
  'resize in pixels': { command: 'pacman --p1 ai-normal --graphics pixels', terminal: PICTURES, act: resizes },
  'restart on random mazes': { command: 'pacman --p1 ai-normal --maze random', act: holds('rrrrrrrr') },
  'restart with a full scores file': { command: 'bricks --p1 human', act: holds('r\r') },
  'scroll the lobby': { command: '', terminal: HUGE, act: holds(DOWN) },
  'come and go at the daily': { command: 'daily', terminal: HUGE, returns: true },
  'exchange keys': { command: '', act: ({ client }) => client._protocol._kexinit || client._protocol.rekey() },
  'play bots that spin': { command: 'pong --p1 spinner --p2 ai-easy --points 99', members: 4 },
};

/** With the scores and the daily as large as they get. */
function fullHome() {
  const home = scratch();
  const date = utcToday();
  const best = many(10, (n) => ({ name: `name-${n}`, score: 10 - n, date }));
  const tables = many(2400, (n) => ({ game: 'pacman', mode: `classic, level ${n}`, best }));
  const records = many(10_000, (n) => ({ game: 'pong', against: 'ai-easy', name: `name-${n}`, wins: n, losses: 1 }));
  const one = { date, streak: 1, ticks: 60, finished: true };
  const tries = many(9000, (n) => ({ who: `name-${n}`, name: `name-${n}`, score: (n * 7919) % 1000, ...one }));
  writeFileSync(join(home, 'server-scores.json'), JSON.stringify({ tables, records }));
  writeFileSync(join(home, 'server-daily.json'), JSON.stringify({ tries }));
  return home;
}

async function longestGap(server, { count, command, keys = '' }) {
  const watched = await player(server, 'ada', openSsh);
  // Starting a client holds up this process, which would look like a gap, so each is started now and connects later.
  const arrive = async (n) => {
    const visitor = await openSsh(server, `v${n}`, command, 3.5 + n / 10);
    await sleep(2000);
    visitor.type(keys);
    return visitor;
  };
  const arrivals = Promise.all(many(count, arrive));
  await sleep(3000);
  let [last, longest] = [performance.now(), 0];
  watched.output.on('data', (bytes) => {
    if (!bytes.includes('\x1b[?2026h')) return;
    longest = Math.max(longest, performance.now() - last);
    last = performance.now();
  });
  const [visitors] = await Promise.all([arrivals, sleep(10_000)]);
  const gap = Math.max(longest, performance.now() - last);
  for (const visitor of [watched, ...visitors]) visitor.leave();
  return gap;
}

async function framesBeside(server, { members = GANG, command, terminal, act, returns }) {
  const bystander = await player(server, 'ada', openSsh);
  let [goesOn, visits] = [true, 0];
  const member = async () => {
    do {
      const visitor = await visit(server, `gang${visits++}`, command, terminal);
      await sleep(30);
      for (let turn = visits; goesOn && !returns; turn++) {
        if (!visitor.output.writable) throw new Error('A member was sent away');
        act?.(visitor, turn);
        await sleep(33);
      }
      visitor.leave();
    } while (goesOn);
  };
  const watch = async () => {
    await sleep(3000);
    return measured(server, [bystander], () => sleep(5000));
  };
  const [{ rates }] = await Promise.all([watch().finally(() => (goesOn = false)), ...many(members, member)]);
  bystander.leave();
  return rates[0];
}

export async function run() {
  for (const [name, neighbours] of Object.entries(NEIGHBOURS)) {
    const gaps = [];
    while (gaps.length < 3) gaps.push(await onOneCore((server) => longestGap(server, neighbours)));
    figure(`A player's longest gap, ${name}`, median(gaps), 'ms', lower('time'));
    note('... and in the worst of the three runs', Math.max(...gaps), 'ms');
  }
  const bots = scratch();
  writeFileSync(join(bots, 'spinner.py'), SPINNER);
  const rates = [];
  for (const [name, gang] of Object.entries(GANGS)) {
    rates.push(await onOneCore((server) => framesBeside(server, gang), { home: fullHome(), flags: `--bots ${bots}` }));
    note(`Beside visitors who ${name}`, rates.at(-1), 'frames/s');
  }
  figure('Frames a second beside the costliest of seven gangs', Math.min(...rates), '', higher('ratio'));
}
