import { readdirSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { createRandom, pick } from '../../src/engine/random.ts';
import { bricks } from '../../src/games/bricks/index.ts';
import { GAMES } from '../../src/games/index.ts';
import { playerName, standIns } from '../../src/games/players.ts';
import { pong } from '../../src/games/pong/index.ts';
import { createMatch } from '../../src/library/index.ts';
import { packageFile } from '../../src/paths.ts';
import { enter } from '../../src/play/scores.ts';
import { openReplay } from '../../src/replay/open.ts';
import { Replay } from '../../src/replay/replay.ts';
import { ReplayStore } from '../../src/replay/store.ts';
import { homeScreen } from '../../src/screens/menu/home.ts';
import { ReplayScreen } from '../../src/screens/replay/viewer.ts';
import { describeReplay } from '../../src/screens/replay/words.ts';
import { everyMode, PLAIN } from '../support/games.ts';
import { sum } from '../support/numbers.ts';
import { cleanUp, scratch } from '../support/pty.ts';
import { play, visit } from '../support/visit.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => {
  vi.useRealTimers();
  return cleanUp();
});

const storeIn = (folder = scratch()) => Object.assign(new ReplayStore(() => folder), { at: folder });
/** The names of new replays in the store, the oldest first. They are sparse files, which take no room. */
const fill = (replayStore, length, bytes = 1) =>
  Array.from({ length }, () => {
    const name = replayStore.nameFor('pong');
    replayStore.append(name, '');
    truncateSync(join(replayStore.at, name), bytes);
    return name;
  });
const namesOn = (replayStore) =>
  replayStore
    .list()
    .map(({ name }) => name)
    .toReversed();
const tickOf = (you) => Number(/tick (\d+)/.exec(you.rows()[23])[1]);

async function view(name, terminal = {}) {
  const path = packageFile(`test/replay/samples/${name}.replay`);
  const replay = openReplay(path);
  const you = visit((session) => new ReplayScreen(session, replay, path), { look: PLAIN, ...terminal });
  await you.wait();
  return { ...you, replay };
}

describe('keeping', () => {
  it('tapes a match unasked, links it to its score, and shows it again from the end card', async () => {
    const replayStore = storeIn();
    const you = await play(bricks, ['human'], { seed: 2 }, { replayStore, settings: { name: 'ada' } });
    await you.until('E watch that again', '\r');
    const [{ name, path }] = replayStore.list();
    expect(you.scores.tables[0].best[0].replay).toBe(name);
    expect(openReplay(path).last.state).toEqual(you.session.top.live.match.state);
    await you.type('e', 500);
    expect([you.rows()[0], you.rows()[23]]).toEqual([
      expect.stringContaining('ada'),
      expect.stringMatching(/1x +0:0.*x.*x.*x/),
    ]);
    await you.type('f');
    expect(replayStore.list()[0].marked).toBe(true);
    await you.type('f');
    expect(replayStore.list()[0].marked).toBe(false);
  });

  it('loses only the last seconds to a kill, and notes who sat where', async () => {
    const replayStore = storeIn();
    const you = await play(pong, ['human', 'ai-hard'], {}, { replayStore });
    await you.type('\r', 500);
    await you.type('\t', 4000);
    for (let second = 0; second < 10; second++) {
      await you.wait(1000);
      expect(you.session.top.live.match.ticks - openReplay(replayStore.list()[0].path).ticks).toBeLessThanOrEqual(
        4 * 60,
      );
    }
    const replay = openReplay(replayStore.list()[0].path);
    expect(describeReplay(replay)).toMatch(/^ada and ai-normal \d+-\d+ ai-hard/);
    expect([replay.ending, replay.nameAt(10, 0), replay.nameAt(100, 0)]).toEqual([undefined, 'human', 'ai-normal']);
  });

  it('keeps nothing of a match that never started, or when it is turned off', async () => {
    const replayStore = storeIn();
    await (await play(pong, ['human', 'ai-hard'], {}, { replayStore })).type('w\x1b', 200);
    const off = await play(pong, ['ai-hard', 'ai-hard'], {}, { replayStore, settings: { replays: false } });
    await off.wait(10_000);
    expect(readdirSync(replayStore.at)).toEqual([]);
  });

  it("keeps the last 50, the marked and the referenced, and other people's files", () => {
    const replayStore = storeIn();
    const names = fill(replayStore, 60);
    writeFileSync(join(replayStore.at, 'mine.replay'), 'x');
    replayStore.toggleMark(names[1]);
    replayStore.tidy(() => new Set([names[3]]));
    expect(readdirSync(replayStore.at).sort()).toEqual(
      [names[1], `${names[1]}.keep`, names[3], ...names.slice(10), 'mine.replay'].sort(),
    );
  });

  it("tidies after a match, and spares a high score's replay", async () => {
    const replayStore = storeIn();
    const names = fill(replayStore, 51);
    const you = await play(pong, ['human', 'ai-hard'], {}, { replayStore });
    enter(you.scores, { game: 'bricks', mode: 'standard', name: 'ada', score: 9, replay: names[0] });
    await you.type('\r', 100);
    await you.type('\x1b', 200);
    expect(namesOn(replayStore).slice(0, -1)).toEqual(names.toSpliced(1, 1));
  });

  it('keeps 200 MB: ordinary matches go, and never one that is marked or that a score names', () => {
    const replayStore = storeIn();
    const [marked, scored, , newer, last] = fill(replayStore, 5, 50e6);
    replayStore.toggleMark(marked);
    replayStore.tidy(() => new Set([scored]));
    expect(namesOn(replayStore)).toEqual([marked, scored, newer, last]);
    truncateSync(join(replayStore.at, last), 150e6);
    replayStore.tidy(() => new Set([scored]));
    expect(namesOn(replayStore)).toEqual([marked, scored, last]);
  });

  it('keeps a new record beside 50 replays that are dated ahead of the clock', async () => {
    const replayStore = storeIn();
    for (let at = 10; at < 60; at++) replayStore.append(`2099-01-01T0000${at}000Z-pong-1.replay`, 'x');
    const you = await play(bricks, ['human'], { seed: 2 }, { replayStore, settings: { name: 'ada' } });
    await you.until('E watch that again', '\r');
    expect([replayStore.list().length, replayStore.list()[0].name]).toEqual([50, you.scores.tables[0].best[0].replay]);
  });

  it('keeps no more than 100 MB for good', () => {
    const replayStore = storeIn();
    for (const name of fill(replayStore, 2, 50e6)) expect(replayStore.toggleMark(name)).toBe(true);
    expect(() => replayStore.toggleMark(fill(replayStore, 1)[0])).toThrow('100 MB');
  });

  it.each([
    pong,
    ...everyMode(GAMES)
      .filter(({ rules }) => rules.id !== 'pong')
      .slice(0, 3),
  ])('takes at most 30 kB for ten minutes of $rules.id', async (game) => {
    const replayStore = storeIn();
    const names = ['human', ...standIns(game).slice(1).map(playerName)];
    const you = await play(
      game,
      names,
      { options: game === pong ? { points: 99 } : {} },
      { replayStore, settings: { name: 'ada' } },
    );
    you.link.congested = true;
    const hands = createRandom(1);
    for (let tap = 0; tap < 3600; tap++)
      await you.type(you.session.top.live.underWay ? pick(hands, [...'wasd']) : '\r', 1000 / 6);
    expect(sum(replayStore.list().map(({ bytes }) => bytes))).toBeLessThan(30_000);
  });
});

describe('the viewer', () => {
  it('steps, jumps, and runs from a quarter to 64 times the speed', async () => {
    const you = await view('pong-classic');
    const { marks, ticks } = you.replay;
    const seen = [];
    for (const keys of ['...', ',', '\x1b[C', ']', ']', '[', '\x1b[D'.repeat(99)]) {
      await you.type(keys, 100);
      seen.push(tickOf(you));
    }
    const [first, second] = marks.map(({ tick }) => tick - 180).filter((tick) => tick > 302);
    expect(seen).toEqual([3, 2, 302, first, second, first, 0]);
    await you.type(`${'\x1b[B'.repeat(9)} `, 100);
    expect(you.rows()[23]).toContain('0.25x');
    await you.type('\x1b[A'.repeat(20), (ticks / 60 / 64) * 1300 + 500);
    expect([you.rows()[23].includes('64x'), you.text().includes('THE END'), vi.getTimerCount()]).toEqual([
      true,
      true,
      0,
    ]);
  });

  it('follows a drag on the time line, and not a mere move', async () => {
    const you = await view('pong-classic');
    await you.type(' \x1b[<0;16;24M\x1b[<32;71;3M');
    expect(tickOf(you)).toBe(you.replay.ticks);
    await you.type('\x1b[<0;71;3m\x1b[<35;20;24M');
    expect(tickOf(you)).toBe(you.replay.ticks);
  });

  it('hands a seat over at this very tick, as practice, and comes back', async () => {
    const replayStore = storeIn();
    const you = await view('pacman-classic', { replayStore });
    await you.type(' \x1b[C\x1b[C.');
    const tick = tickOf(you);
    await you.type('\t');
    const { live } = you.session.top;
    expect([live.match.ticks, live.match.state]).toEqual([tick, you.replay.seek(tick).match.state]);
    expect(live.seats.map(({ player }) => playerName(player))).toEqual(['human', 'team']);
    await you.type('\r', 120_000);
    expect(you.text()).toContain('GAME OVER');
    await you.type('r');
    expect([live.match.ticks, live.match.state]).toEqual([tick, you.replay.seek(tick).match.state]);
    await you.type('\x1b', 200);
    expect([tickOf(you), you.host.scores.read().tables, replayStore.list()]).toEqual([tick, [], []]);
  });

  it('shows under V what a bot said and drew, as text, and what an AI would do', async () => {
    const you = await view('pacman-bot');
    await you.type('v \x1b[C');
    expect(you.text()).toMatch(/pac-man \?\[2J\{red-fg\}[\s\S]*blinky +(scatter|chase)/);
    expect(you.text()).toContain('[*]');
  });

  it("shows a silent bot's own move under V, and no AI's plan", async () => {
    const match = createMatch('pacman', { seats: { p1: () => 'right' }, record: true });
    match.step({}, 200);
    const you = visit((session) => new ReplayScreen(session, new Replay(match.replay()), '', 100), { look: PLAIN });
    await you.type(' v');
    expect(you.text()).toMatch(/pac-man +move: right/);
  });

  it('opens from the menu and from a score', async () => {
    const replayStore = storeIn();
    const name = replayStore.nameFor('bricks');
    replayStore.append(name, readFileSync(packageFile('test/replay/samples/bricks-classic.replay'), 'utf8'));
    for (const keys of ['www\r\r', 'wwww\rssss\r\r']) {
      const you = visit(homeScreen, { look: PLAIN, replayStore });
      enter(you.host.scores.read(), { game: 'bricks', mode: 'standard', name: 'ada', score: 9, replay: name });
      await you.type(keys, 100);
      expect(you.rows()[22]).toContain('Tab take over');
    }
  });
});
