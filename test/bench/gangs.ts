// One player beside 15 visitors who all do one costly thing that the limits allow.

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { utcToday } from '../../src/store/dates.ts';
import { sleep } from '../support/emulator.ts';
import { scratch } from '../support/pty.ts';
import { visit } from './client.ts';
import { atLeast, figure, size } from './figures.ts';
import { measured, onOneCore, player } from './hosting.ts';

const GANG = 15;
const HUGE = { cols: 300, rows: 100 };
/** Just within the pixels that a window may have. */
const PICTURES = { ...HUGE, cell: [16, 32] };
const [UP, DOWN, RIGHT, ESC] = ['\x1b[A', '\x1b[B', '\x1b[C', '\x1b[27u'];

const many = (length, make) => Array.from({ length }, (_, index) => make(index));
const holds = (keys) => (visitor) => visitor.type(keys);
const resizes = ({ channel }, turn, member) => channel.setWindow(100 - ((turn + member) % 40), 300 - (turn % 50), 0, 0);

/** Each member runs `command`, types `first`, and then does `act` 30 times a second. One who `returns` leaves at once. */
const GANGS = {
  nobody: { members: 0 },
  'idle menus at 300x100': { terminal: HUGE },
  'ai-hard against the team at speed 4': { command: 'pacman --p1 ai-hard --ghosts team --speed 4', act: holds('\r\r') },
  'Pac-Man in pixels at 300x100': {
    command: 'pacman --p1 ai-normal --speed 4 --graphics pixels',
    terminal: PICTURES,
  },
  resizing: { command: 'pacman --p1 ai-normal', terminal: HUGE, act: resizes },
  'resizing in pixels': {
    command: 'pong --p1 ai-hard --p2 ai-hard --speed 4 --graphics pixels',
    terminal: PICTURES,
    act: resizes,
  },
  'changing the look': { command: 'pacman --p1 ai-normal', terminal: PICTURES, act: holds('g') },
  'R held on generated mazes': { command: 'pacman --p1 ai-normal --maze random', act: holds('rrrrrrrr') },
  'arrow keys in the menu': { terminal: HUGE, first: '\r', act: holds(DOWN) },
  'changing options in a menu': {
    terminal: HUGE,
    first: `\r${DOWN.repeat(3)}${RIGHT}${DOWN.repeat(2)}`,
    act: holds(RIGHT),
  },
  'a lobby of 300 rooms': { rooms: 300, terminal: HUGE, act: holds(UP) },
  'restarts with a full scores file': {
    command: 'pacman --p1 human --speed 4',
    // Long enough to eat a dot, so that each restart has a score to enter.
    act: (visitor, turn) => turn % 25 === 0 && visitor.type('r\r'),
  },
  'R held with a full scores file': { command: 'bricks --p1 human', act: holds('r\r') },
  'opening a full page of scores': { first: `\r${UP.repeat(3)}`, act: holds(`\r${ESC}`) },
  'the daily with a full file': { command: 'daily', act: holds('x') },
  'new names for the daily': { command: 'daily', first: '\r', returns: true },
  reconnecting: { command: 'pacman --p1 ai-hard --maze random', terminal: HUGE, returns: true },
  'key exchanges without end': { act: ({ client }) => client._protocol._kexinit || client._protocol.rekey() },
  '30 kB of keys a second': { command: 'pong --p1 human', act: holds('ws'.repeat(420)) },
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

async function beside(server, { members = GANG, command = '', terminal, first = '', act, returns, rooms = 0 }) {
  const { port } = server;
  const bystander = await player(port, 'bystander');
  const hosts = await Promise.all(many(rooms, (n) => visit(port, `host${n}`, `pong --room room${n}`)));
  let [goesOn, visits] = [true, 0];
  const member = async (index) => {
    do {
      const visitor = await visit(port, `gang${visits++}`, command, terminal);
      visitor.type(first);
      await sleep(30);
      for (let turn = 0; goesOn && !returns; turn++) {
        if (visitor.socket.destroyed || !visitor.channel.writable) throw new Error('A member was sent away');
        act?.(visitor, turn, index);
        await sleep(33);
      }
      visitor.socket.destroy();
    } while (goesOn);
  };
  const gang = Promise.all(many(members, member));
  const watch = async () => {
    await sleep(size(4000, 500));
    return measured(server, [bystander], () => sleep(size(10_000, 700)));
  };
  try {
    const [result] = await Promise.all([watch().finally(() => (goesOn = false)), gang]);
    return result;
  } finally {
    goesOn = false;
    for (const { socket } of [bystander, ...hosts]) socket.destroy();
  }
}

export async function gangs() {
  const wanted = new RegExp(process.env.ARCADE_GANGS ?? '');
  for (const [name, gang] of Object.entries(GANGS).filter(([name]) => wanted.test(name))) {
    const { rates, cpu, peakMb } = await onOneCore((server) => beside(server, gang), fullHome());
    figure(`beside ${name} (${Math.round(cpu)}%, ${Math.round(peakMb)} MB)`, rates[0], 'frames/s', atLeast(55));
  }
}
