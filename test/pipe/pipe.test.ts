// The frames of docs/pipe.md, as a client in another language would send them.

import { spawnSync } from 'node:child_process';
import { expect, it } from 'vitest';
import { usableCores } from '../../src/arena/cores.ts';
import { pong } from '../../src/games/pong/index.ts';
import { EnvironmentBatch } from '../../src/pipe/batch.ts';
import { environmentService } from '../../src/pipe/environments.ts';
import { matchOperations } from '../../src/pipe/matches.ts';
import { BIN } from '../support/pty.ts';

function header(length, kind) {
  const bytes = Buffer.of(0, 0, 0, 0, kind);
  bytes.writeUInt32LE(length);
  return bytes;
}

const frame = (kind, body) => Buffer.concat([header(body.length, kind), Buffer.from(body)]);
const ask = (op, fields = {}) => frame(0, JSON.stringify({ op, ...fields }));

function exchange(...frames) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [BIN, 'pipe'], { input: Buffer.concat(frames) });
  const replies = [];
  for (let at = 0; at < stdout.length; at += 5 + replies.at(-1).body.length)
    replies.push({ kind: stdout[at + 4], body: stdout.subarray(at + 5, at + 5 + stdout.readUInt32LE(at)) });
  return { status, replies, stderr: String(stderr) };
}

const open = (fields) => environmentService(1).operations['env.open']({ game: 'pong', ...fields });

it('names the cause of each error, goes on, and ends with its input', () => {
  const { status, replies } = exchange(
    frame(7, ''),
    ask('toString'),
    frame(1, [0]),
    ask('env.open', { game: 'pong', num_envs: 2 }),
    ask('env.reset', { seeds: [1, true] }),
    ask('version'),
  );
  const error = (cause) => [2, expect.stringContaining(cause)];
  expect([status, ...replies.map(({ kind, body }) => [kind, String(body)])]).toEqual([
    0,
    error('kind 7'),
    error('no op'),
    error('env.open first'),
    [
      0,
      `{"seat":"p1","actions":["none","up","down"],"pieces":1,"shape":[13],"type":"float32","range":[-1,1],"frame_skip":4,"options":["points","mode"],"others":[],"cores":${usableCores()}}`,
    ],
    error('a seed for every environment'),
    [0, '{"protocol":1}'],
  ]);
});

it('dies of a frame past 64 MB, and says why', () => {
  expect(exchange(header(64_000_001, 0))).toEqual({ status: 1, replies: [], stderr: expect.stringContaining('64 MB') });
});

it.each([
  [{ num_envs: 16_385 }, '1 to 16384'],
  [{ frame_skip: 601 }, '1 to 600'],
])('holds to its limits: %j', (fields, cause) => {
  expect(() => open(fields)).toThrow(cause);
});

it('refuses observations of over 256 MB in all', () => {
  const batch = (length) => () =>
    new EnvironmentBatch({ game: pong, seats: [0] }, [{ type: 'uint8', shape: [length] }], 1000, false);
  expect(batch(256_000)).not.toThrow();
  expect(batch(256_001)).toThrow('over 256 MB');
});

it('keeps 200,000 matches, and makes room for one that comes with `free`', () => {
  const operations = matchOperations();
  const fork = (fields) => operations['match.fork']({ match: 1, ...fields }).match;
  operations['match.create']({ game: 'pong' });
  for (let count = 1; count < 200_000; count++) fork();
  expect(() => fork()).toThrow('At most 200000');
  expect(fork({ free: [2] })).toBe(200_001);
});

it.each([
  [{}, 13, [4, 27, 48]],
  [{ game: 'bricks' }, 41, [4, 27, 48]],
  [{ game: 'bricks', options: { mode: 'campaign' } }, 113, [6, 27, 48]],
  [{ game: 'pacman' }, 55, [9, 31, 28]],
  [{ game: 'pacman', seat: 'ghosts' }, 47, [9, 31, 28]],
])('has the shapes of the manual: %j', (fields, length, grid) => {
  expect([open(fields).shape, open({ ...fields, observation: 'grid' }).shape]).toEqual([[length], grid]);
});

it("numbers Pac-Man's actions as the manual does", () => {
  expect(open({ game: 'pacman' }).actions).toEqual(['none', 'up', 'left', 'down', 'right']);
});
