import { afterEach, expect, it, onTestFinished } from 'vitest';
import { delayProxy } from '../support/delay-proxy.ts';
import { needs } from '../support/needs.ts';
import { cleanUp } from '../support/pty.ts';
import { clientFor, serve, stopServers } from '../support/server.ts';

afterEach(() => stopServers().then(cleanUp));

it('tells a distant player their round trip, and ends their match as a spectator sees it', needs('ssh'), async () => {
  const server = await serve();
  const proxy = await delayProxy(server.port, 150);
  onTestFinished(proxy.close);
  const ada = clientFor(proxy.port).visit('ada', 'pong --room den --points 2 --speed 2 --seed 3');
  await ada.shows('Room den');
  const bob = server.visit('bob', 'pong --room den');
  await bob.shows('Room den');
  const cy = server.visit('cy', 'pong --room den --watch');
  await cy.shows('Room den');
  for (const player of [ada, bob]) player.type('\r');
  const [, ping] = await ada.shows(/Ping (\d+) ms/);
  expect(Number(ping)).toBeGreaterThan(140);
  const results = await Promise.all([ada, cy].map((one) => one.shows(/\w+ wins: ada \d.\d bob/)));
  expect(results[0][0]).toBe(results[1][0]);
  expect(cy.text).not.toContain('Ping');
});
