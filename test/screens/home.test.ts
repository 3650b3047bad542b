import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { bricks } from '../../src/games/bricks/index.ts';
import { playerName } from '../../src/games/players.ts';
import { pong } from '../../src/games/pong/index.ts';
import { ReplayStore } from '../../src/replay/store.ts';
import { firstScreen } from '../../src/screens/join.ts';
import { homeScreen } from '../../src/screens/menu/home.ts';
import { noProgress } from '../../src/store/progress.ts';
import { LOOKS, PLAIN, setupOf } from '../support/games.ts';
import { cleanUp, scratch } from '../support/pty.ts';
import { play, visit } from '../support/visit.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers() && cleanUp());

const [RIGHT, ESC] = ['\x1b[C', '\x1b[27u'];
const LINES = ['Daily', 'Gauntlet', 'Classic', 'Spin', 'Two players', 'Campaign', 'Classic', 'Classic', 'Rush'];

async function home(stored = {}) {
  const you = visit(homeScreen, { look: PLAIN, ...stored });
  await you.wait();
  const goTo = async (label) => {
    for (let tries = 0; !you.text().includes(`> ${label}`); tries++) {
      if (tries > 30) throw new Error(`No "${label}" in\n${you.text()}`);
      await you.type('s');
    }
  };
  return { ...you, goTo };
}

const played = ({ session }) => {
  const { game, options, players } = session.top.live.setup;
  return [game.rules.id, options, players.map(playerName)];
};

it.each(LINES.map((label, at) => [label, at + 1]))(
  'plays %s (line %d) with two Enters, and next time with two and nothing else',
  async (label, down) => {
    const stored = { progress: { people: [] } };
    const first = await home(stored);
    await first.type('s'.repeat(down));
    expect(first.text()).toContain(`> ${label}`);
    await first.type('\r\r', 4000);
    expect(first.session.top.live.match.ticks).toBeGreaterThan(1);
    const second = await home(stored);
    expect(second.text()).toContain('> Continue');
    await second.type('\r\r', 4000);
    expect([played(second), second.session.top.live.match.ticks > 1]).toEqual([played(first), true]);
  },
);

it('continues what a command started, and leaves the line of that mode as it was', async () => {
  const stored = { progress: { people: [] } };
  const command = visit(
    (session) => firstScreen(session, setupOf(pong, ['ai-hard'], { options: { points: 3 } })),
    stored,
  );
  await command.type('\r');
  const you = await home(stored);
  expect(you.text()).toMatch(/Classic +against Easy/);
  await you.type('\r');
  expect(played(you)).toEqual(played(command));
});

it.each([{}, { width: 40, height: 12 }])('remembers the options that are one key further (%o)', async (size) => {
  const stored = { progress: { people: [] }, ...size };
  const first = await home(stored);
  await first.goTo('Classic');
  await first.type(`${RIGHT}s${RIGHT}${RIGHT}s${RIGHT}${ESC}`);
  expect(first.text()).toMatch(/> Classic +against Hard/);
  first.session.close();
  await first.wait(100);
  expect(vi.getTimerCount()).toBe(0);
  const second = await home(stored);
  await second.goTo('Classic');
  await second.type('\r');
  expect(played(second)).toEqual(['pong', { mode: 'classic', points: 11 }, ['human', 'ai-hard']]);
});

it('says nothing of seats, controllers or the AIs for study, until those are asked for', async () => {
  const you = await home();
  let seen = '';
  const look = async (keys) => {
    for (const key of keys) {
      await you.type(key);
      seen += you.text();
    }
  };
  await look([...'s'.repeat(18), RIGHT, 's', ...Array(8).fill(RIGHT), '?', ESC]);
  expect(seen).toContain('Master AI');
  expect(seen).not.toMatch(/seat|controller|ai-|human/i);
  await you.goTo('All the AIs');
  await look(['\r', 's', ...Array(8).fill(RIGHT)]);
  expect(seen).toContain('ai-naive');
});

it('has your best on each line, and on a server only your own', async () => {
  const best = (game, mode, ...scores) => ({
    game,
    mode,
    best: scores.map(([name, score]) => ({ name, score, date: '2026-01-01' })),
  });
  const scores = {
    tables: [best('pacman', 'classic', ['bob', 9000], ['ada', 8920]), best('pacman', 'classic, rush', ['ada', 17_000])],
    records: [{ game: 'pong', against: 'ai-easy', name: 'ada', wins: 3, losses: 1 }],
  };
  expect((await home({ scores, who: 'key' })).text()).toMatch(
    /3-1 against Easy[\s\S]*best 8,920[\s\S]*Rush +silver - 17,000/,
  );
});

it("keeps a visitor's best that is too low for a server's table", async () => {
  const best = Array.from({ length: 10 }, () => ({ name: 'bob', score: 99, date: '2026-01-01' }));
  const stored = {
    scores: { tables: [{ game: 'bricks', mode: 'standard', best }], records: [] },
    progress: { people: [] },
    who: 'key',
  };
  await (await play(bricks, ['human'], { seed: 2 }, stored)).until('GAME OVER', '\r');
  expect((await home(stored)).text()).toMatch(/Classic +best \d /);
});

it('plays the default where a stored choice is unknown to this arcade', async () => {
  const last = { line: 'pong classic', players: ['human', 'ai-from-the-future'], options: { points: 1000 } };
  const you = await home({ progress: { people: [{ ...noProgress(''), last }] } });
  await you.type('\r');
  expect(played(you)).toEqual(['pong', { mode: 'classic', points: 10 }, ['human', 'ai-easy']]);
});

it('shows the chosen line playing itself, silently', async () => {
  const you = await home();
  await you.goTo('Campaign');
  const before = you.text();
  await you.wait(3000);
  expect([you.text() === before, you.text().includes('Twelve walls')]).toEqual([false, true]);
  expect(you.host.speaker.effect).not.toHaveBeenCalled();
});

it('has a shelf of what was won', async () => {
  const own = { ...noProgress(''), days: { '2026-01': 'g.sg-' }, campaigns: [{ game: 'bricks', cleared: [1, 2] }] };
  const you = await home({ progress: { people: [own] } });
  await you.goTo('Medals');
  await you.type('\r');
  expect(you.text()).toMatch(/2 won.*1 won.*none yet[\s\S]*0 of 8.*2 of 12/);
});

it('lists replays by their results, with both names, and without those that were left at once', async () => {
  const folder = scratch();
  const stored = {
    replayStore: new ReplayStore(() => folder),
    progress: { people: [{ ...noProgress(''), pair: ['ann', 'bob'] }] },
  };
  for (const ms of [8000, 1000]) {
    const two = visit((session) => firstScreen(session, setupOf(pong, ['human', 'human'])), stored);
    await two.type('\r', ms);
    two.session.close();
  }
  const you = await home(stored);
  await you.goTo('Replays');
  await you.type('\r', 100);
  expect([stored.replayStore.list().length, you.text().match(/Pong: ann \d-\d bob/g).length]).toEqual([2, 1]);
});

it.each(LOOKS)('has every page at 40x12, with its keys (%o)', async (look) => {
  for (const label of ['Daily', 'Gauntlet', 'Campaign', 'Medals', 'Scores', 'Settings']) {
    const you = visit(homeScreen, { look, width: 40, height: 12 });
    await you.wait();
    while (!new RegExp(`[>►] ${label}`).test(you.text())) await you.type('s');
    await you.type('\r');
    expect([you.rows()[0], you.rows()[11]]).toEqual([
      expect.stringContaining(label.toUpperCase()),
      expect.stringContaining('Esc'),
    ]);
    you.session.close();
  }
});
