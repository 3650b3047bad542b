// kill -9 of a server of our own, on loopback, while rated matches are ending. The clients are OpenSSH's.
import { join } from 'node:path';
import { openReplay } from '../../src/replay/open.ts';
import { Ladder } from '../../src/store/ladder.ts';
import { sleep } from '../support/emulator.ts';
import { scratch } from '../support/pty.ts';
import { newKey, serve, stopServers } from '../support/server.ts';
import { atLeast, figure, NEVER, size } from './figures.ts';
import { requirePrograms } from './programs.ts';

const KILLS = size(20, 1);
const ROOMS = 3;

export async function kills() {
  requirePrograms('ssh', 'ssh-keygen');
  const home = scratch();
  const keys = [await newKey(), await newKey()];
  /** For each room, the most wins that its tally showed. */
  const shown = new Map();
  for (let round = 0; round < KILLS; round++) {
    const server = await serve('--ladder', { home });
    const visitors = Array.from({ length: 2 * ROOMS }, (_, at) =>
      server.visit(`p${at}`, `pong --room r${at >> 1} --points 1 --speed 4`, keys[at % 2]),
    );
    for (const visitor of visitors) await visitor.shows('against');
    const look = () =>
      visitors.map((visitor, at) => {
        const [, one, other] = /Wins: \w+ (\d+), \w+ (\d+)/.exec(visitor.text) ?? [];
        if (one) shown.set(`${round} ${at >> 1}`, Math.max(+one + +other, shown.get(`${round} ${at >> 1}`) ?? 0));
        return visitor;
      });
    for (const end = performance.now() + 1500 + 2000 * Math.random(); performance.now() < end; await sleep(5))
      for (const visitor of look()) if (/Enter (when|for)/.test(visitor.text)) visitor.type('\r');
    await stopServers();
    await Promise.all(visitors.map(({ exited }) => exited));
    look();
  }
  const seen = [...shown.values()].reduce((a, b) => a + b, 0);
  const { results } = new Ladder(join(home, 'server-ladder.jsonl'));
  const whole = results.filter(({ replays: [name] }) => openReplay(join(home, 'server-replays', name)).last.over);
  figure(`results that players saw, over ${KILLS} kills`, seen, '', atLeast(KILLS));
  figure('results that were lost, or are without a whole replay', Math.max(0, seen - whole.length), '', NEVER);
}
