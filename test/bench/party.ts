// Parties: the hunt in simulated time, one whole party through OpenSSH, and a server full of them.

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { TICKS_PER_SECOND } from '../../src/engine/rules.ts';
import { sleep } from '../support/emulator.ts';
import { farGhostTurns } from '../support/far-player.ts';
import { huntTurn } from '../support/party.ts';
import { scratch } from '../support/pty.ts';
import { serve, stopServers } from '../support/server.ts';
import { visit } from './client.ts';
import { tickRate } from './crowd.ts';
import { atLeast, figure, median, NEVER, size, within } from './figures.ts';
import { measured, onOneCore, player } from './hosting.ts';

/** From how many tiles the worse Pac-Man sees a ghost coming. The better sees it from ten. */
const CARELESS = 2;
const PARTIES = 15;

export function hunt() {
  const seeds = Array.from({ length: size(400, 20) }, (_, seed) => seed);
  const [better, worse] = [undefined, CARELESS].map((notice) => seeds.map((seed) => huntTurn(seed, notice)));
  figure('a turn as Pac-Man, median', median(better.map(({ seconds }) => seconds)), 's', within(15, 40));
  figure('... as the worse Pac-Man', median(worse.map(({ seconds }) => seconds)), 's');
  const leads = seeds.map((seed) => better[seed].score - worse[seed].score);
  const mean = leads.reduce((sum, lead) => sum + lead) / leads.length;
  const error = Math.sqrt(leads.reduce((sum, lead) => sum + (lead - mean) ** 2, 0) / (leads.length - 1) / leads.length);
  figure('lead of the better Pac-Man, mean', mean, 'points');
  figure('... the low end of its 95% interval', mean - 1.96 * error, 'points', atLeast(0));
  const { pressed, made } = farGhostTurns({ lag: 6, foresees: true }, size(200, 8));
  figure(`of ${pressed} turns that a ghost pressed in time at 100 ms, lost`, pressed - made, 'turns', NEVER);
}

const anyOf = (keys) => keys[Math.floor(Math.random() * keys.length)];

/** Four OpenSSH clients, which press keys at random, from one command each to the podium. */
export async function wholeParty() {
  const server = await serve();
  const command = size('party', 'party --round race');
  const people = [];
  for (const name of ['ann', 'bob', 'cy', 'dee']) {
    people.push(server.visit(name, command));
    await people[0].shows(`● ${name}`);
  }
  const start = performance.now();
  for (const person of people) person.type('\r');
  const minutes = () => (performance.now() - start) / 60_000;
  while (minutes() < 15 && !people.every(({ text }) => text.includes('for another party'))) {
    for (const person of people) person.type(anyOf('wasd'));
    await sleep(200);
  }
  const onPodium = people.filter(({ text }) => text.includes('for another party')).length;
  figure('OpenSSH clients that reached the podium', onPodium, '', atLeast(4));
  figure('... after', minutes(), 'minutes');
  await stopServers();
}

async function hold(server, round, count) {
  const players = [];
  for (let party = 0; party < count; party++)
    for (let at = 0; at < 5; at++)
      players.push(
        await visit(server.port, `p${party}-${at}`, `party --round ${round} --room r${party} --steer glide`),
      );
  for (const one of players) one.type('\r');
  // A frame in which no cell changes is not sent, so no paddle may rest.
  let turns = 0;
  const typing = setInterval(() => {
    turns++;
    for (const one of players) one.type(round === 'hunt' ? anyOf('wasd') : turns % 2 ? 'ww' : 'ss');
  }, 250);
  await sleep(10_500);
  const ticking = count > 1 && tickRate(server.port);
  // A Pac-Man who presses keys at random is caught after a few seconds, and a break sends no frames.
  const { rates, cpu, clientCpu } = await measured(server, players, () =>
    sleep(size(round === 'hunt' ? 2500 : 6000, 1000)),
  );
  if (!ticking) {
    clearInterval(typing);
    figure(`one party in the ${round}: frames, the median player`, median(rates), 'a second');
    return;
  }
  figure(`${PARTIES} parties of five in the ${round}: ticks`, await ticking, 'a second', atLeast(TICKS_PER_SECOND - 1));
  figure('... frames, the median player', median(rates), 'a second', atLeast(50));
  figure('... frames, the slowest player', Math.min(...rates), 'a second');
  figure("... the server's CPU", cpu, '%');
  figure("... the clients' CPU", clientCpu, '%');
  clearInterval(typing);
  for (const { socket } of players) socket.destroy();
}

export async function parties() {
  await onOneCore((server) => hold(server, 'hunt', 1));
  for (const round of ['hunt', 'race', 'duels']) await onOneCore((server) => hold(server, round, PARTIES));
}

const SPINNER = `import sys, threading
def spin():
    while True: pass
sys.setswitchinterval(0.0005)
threading.Thread(target=spin, daemon=True).start()
for line in sys.stdin: print("up", flush=True)
`;

/** The longest wait for a frame of one player, alone and while four bots start and spin on the server's own core. */
export async function hostedBots() {
  const folder = scratch();
  writeFileSync(join(folder, 'spinner.py'), SPINNER);
  const work = async (server) => {
    const watched = await player(server.port, 'ada');
    let [last, longest] = [0, 0];
    watched.channel.on('data', () => {
      longest = Math.max(longest, performance.now() - last);
      last = performance.now();
    });
    const during = async (title, act) => {
      [last, longest] = [performance.now(), 0];
      const { rates } = await measured(server, [watched], () => Promise.all([act(), sleep(size(8000, 2000))]));
      figure(`a player ${title}: frames`, rates[0], 'a second');
      figure('... the longest gap', longest, 'ms');
    };
    await sleep(2000);
    await during('alone', () => {});
    await during('beside four spinning bots', () =>
      Promise.all([1, 2, 3, 4].map((n) => visit(server.port, `b${n}`, 'pong --p1 spinner --p2 ai-easy --points 99'))),
    );
    watched.socket.destroy();
  };
  await onOneCore(work, scratch(), `--bots ${folder}`);
}
