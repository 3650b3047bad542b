import { readFileSync } from 'node:fs';
import { afterEach, describe, expect, it } from 'vitest';
import { needs } from '../support/needs.ts';
import { cleanUp } from '../support/pty.ts';
import { gather, newKey, serve, stopServers } from '../support/server.ts';

afterEach(() => stopServers().then(cleanUp));

describe('after a drop', needs('ssh'), () => {
  it.each(['SIGKILL', 'SIGSTOP'])('by %s, someone alone finds their match first in the menu', async (signal) => {
    const server = await serve();
    const first = server.visit('ada', 'pacman --lives 9');
    await first.shows('Enter or Space');
    first.type('\r');
    await first.shows(/SCORE +70/);
    first.child.kill(signal);
    const [ada, bob] = [server.visit('ada', '', { cols: 100, rows: 28 }), server.visit('bob')];
    await ada.shows(/► Rejoin your match/);
    await bob.shows('► Play alone');
    ada.type('\r');
    await ada.shows(/(?=[\s\S]*BEST +70)[\s\S]*GET READY/);
    ada.type('q');
    expect([await ada.exited, ada.text.includes('ada scored 70')]).toEqual([0, true]);
  });

  it('is not offered to someone who quit', async () => {
    const server = await serve();
    const first = server.visit('ada', 'pacman');
    await first.shows('Enter or Space');
    first.type('\rq');
    await first.exited;
    await server.visit('ada').shows('► Play alone');
  });

  it('a frozen link gives up its seat, and nobody is seated against themselves', async () => {
    const server = await serve();
    const [first] = await gather(server, 'pong', ['ada']);
    first.child.kill('SIGSTOP');
    const ada = server.visit('ada', 'pong --room den');
    await ada.shows('Enter to play');
    expect([ada.output.includes('against'), ada.rows[0]]).toEqual([false, expect.stringMatching(/ada .* Normal AI/)]);
  });

  it('two live people of one name still play each other', async () => {
    const [, second] = await gather(await serve(), 'pong', ['root'], ['root']);
    await second.shows('root against root');
  });

  it('a seat that was taken with the same key stays with the new link', needs('ssh-keygen'), async () => {
    const key = await newKey();
    const server = await serve();
    const [first] = await gather(server, 'pong', ['ada', key]);
    first.child.kill('SIGSTOP');
    await server.visit('ada', 'pong --room den', key).shows('Enter to play');
    first.child.kill('SIGCONT');
    await first.shows('You have gone on from another connection');
    expect(readFileSync(`${server.home}/server-ladder.jsonl`, 'utf8')).toContain('"name":"ada"');
  });

  it('no more matches wait for an address than it may have clients', async () => {
    const server = await serve('--max-per-address 1 --max-rooms 2');
    for (const name of ['ada', 'bob', 'cy']) {
      const visitor = server.visit(name, `pong --room ${name}`);
      await visitor.shows('Enter to play');
      visitor.child.kill('SIGKILL');
      await server.logs(new RegExp(`left ${name}`));
    }
    const bob = server.visit('bob');
    await bob.shows(/1 on[\s\S]*ROOMS.*\n +cy +Pong, watch.*\n {30}/);
  });
});
