import { join } from 'node:path';
import { afterEach, expect, it } from 'vitest';
import { readRemoteCommand } from '../../src/cli/remote-command.ts';
import { pong } from '../../src/games/pong/index.ts';
import { DEFAULT_LIMITS } from '../../src/server/limits.ts';
import { ArcadeServer } from '../../src/server/server.ts';
import { loadHostKey } from '../../src/server/ssh/host-key.ts';
import { dailyFile } from '../../src/store/daily.ts';
import { Ladder } from '../../src/store/ladder.ts';
import { progressFile } from '../../src/store/progress.ts';
import { scoreFile } from '../../src/store/scores.ts';
import { needs } from '../support/needs.ts';
import { noPar } from '../support/profile.ts';
import { cleanUp, scratch } from '../support/pty.ts';
import { clientFor } from '../support/server.ts';

afterEach(cleanUp);

it('ends only the room in which something broke, and tells only the log what', needs('ssh'), async () => {
  const home = scratch();
  const log = [];
  const readCommand = (line) => {
    const request = readRemoteCommand(line);
    const step = () => {
      throw new Error('secret detail');
    };
    if (request.room.name === 'broken') request.room.setup.game = { ...pong, rules: { ...pong.rules, step } };
    return request;
  };
  const files = {
    hostKey: loadHostKey(join(home, 'key')).text,
    scores: scoreFile(join(home, 'scores')),
    daily: dailyFile(join(home, 'daily')),
    progress: progressFile(join(home, 'progress')),
    par: noPar,
  };
  const server = new ArcadeServer({
    ...files,
    authPolicy: 'anyone',
    names: new Ladder(join(home, 'ladder')),
    limits: DEFAULT_LIMITS,
    readCommand,
    log: (line) => log.push(line),
  });
  const { visit } = clientFor(await server.listen('127.0.0.1', 0));
  const [ada, bob] = [visit('ada', 'pong --room sound'), visit('bob', 'pong --room broken')];
  for (const visitor of [ada, bob]) await visitor.shows('Enter to play');
  bob.type('\r');
  expect(await bob.exited).toBe(1);
  expect([bob.text.includes('Something broke'), bob.output.includes('secret')]).toEqual([true, false]);
  expect(log).toContain('error bob@127.0.0.1: secret detail');
  ada.type('\r');
  await ada.shows('+1');
  await server.close();
});
