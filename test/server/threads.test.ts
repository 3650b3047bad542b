import { readdirSync } from 'node:fs';
import { getPriority } from 'node:os';
import { afterEach, expect, it } from 'vitest';
import { cleanUp } from '../support/pty.ts';
import { serve, stopServers } from '../support/server.ts';

afterEach(() => stopServers().then(cleanUp));

it.runIf(process.platform === 'linux')(
  "puts V8's threads below the main one, but not so far that they starve",
  async () => {
    const { pid } = (await serve()).child;
    const helpers = readdirSync(`/proc/${pid}/task`)
      .map(Number)
      .filter((thread) => thread !== pid);
    const below = Math.min(19, getPriority() + 10);
    expect(getPriority(pid)).toBe(getPriority());
    expect(helpers.filter((thread) => getPriority(thread) === below).length).toBeGreaterThanOrEqual(4);
  },
);
