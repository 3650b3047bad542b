import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { bricks } from '../../src/games/bricks/index.ts';
import { pacman } from '../../src/games/pacman/index.ts';
import { pong } from '../../src/games/pong/index.ts';
import { firstScreen } from '../../src/screens/join.ts';
import { LOOKS, matchOf, PLAIN, setupOf } from '../support/games.ts';
import { realPar } from '../support/profile.ts';
import { decide, play, visit } from '../support/visit.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const NAMED = { settings: { name: 'ada' } };

describe('an ending', () => {
  it('stands beside your best and what the three AIs make of the same seed', async () => {
    const scores = {
      tables: [{ game: 'pacman', mode: 'classic, rush', best: [{ name: 'ada', score: 900, date: '2026-01-01' }] }],
      records: [],
    };
    const options = { mode: 'rush' };
    const you = await play(
      pacman,
      ['human', 'classic'],
      { seed: 5, speed: 16, options },
      { ...NAMED, scores, par: realPar },
    );
    await you.until('TIME UP', '\r');
    const figure = (label) => Number(new RegExp(`${label} +[#-]+ +([\\d,]+)`).exec(you.text())[1].replace(',', ''));
    const par = ['ai-easy', 'ai-normal', 'ai-hard'].map((name) => {
      const match = matchOf(pacman, [name], 5, options);
      match.run(Infinity);
      return match.state.score;
    });
    expect(['Easy AI', 'Normal AI', 'Hard AI', 'Your best', 'You'].map(figure)).toEqual([...par, 900, 70]);
    expect(
      you
        .text()
        .match(/0:00 (.*) 0:\d\d/)[1]
        .match(/x/g),
    ).toHaveLength(you.session.top.live.match.state.rush.deaths);
  });

  it('does not wait for par, which is dropped when you leave', async () => {
    const asked = [];
    const par = (_, isWanted) => new Promise(() => asked.push(isWanted));
    const you = await play(bricks, ['human'], { seed: 2 }, { ...NAMED, par });
    await you.until('GAME OVER', '\r');
    expect([you.text().match(/playing/g).length, asked.map((isWanted) => isWanted())]).toEqual([3, [true, true, true]]);
    await you.type('\r');
    expect(you.text()).toContain('Welcome');
    you.session.close();
    expect(asked.some((isWanted) => isWanted())).toBe(false);
  });

  it('tells who won each point, and of a comeback', async () => {
    const you = await play(pong, ['human', 'ai-easy'], { options: { points: 3 } });
    await you.type('\r');
    const { state } = you.session.top.live.match;
    for (const isWon of [false, false, true, true, true]) {
      Object.assign(state.ball, { x: isWon ? 431 : 1, vx: isWon ? 300 : -300 });
      await you.wait(1000);
    }
    expect(you.text()).toMatch(/ada +- - \* \* \*.*\n.*Easy AI +\* \* - - -[\s\S]*Came back from 0-2/);
  });

  it.each([
    [false, true],
    [true, false],
  ])('with calm %s, celebrates a record: %s', async (calm, moves) => {
    const you = await play(bricks, ['human'], { seed: 2 }, { settings: { name: 'ada', calm } });
    await you.until('A new record!', '\r');
    const before = you.text();
    await you.wait(1000);
    expect([you.text() !== before, you.host.speaker.effect.mock.calls.flat().includes('medal')]).toEqual([
      moves,
      moves,
    ]);
    await you.wait(5000);
    const { length } = you.link.writes;
    await you.wait(5000);
    expect(you.link.writes).toHaveLength(length);
  });

  it('is not skipped by an Enter that comes with the last point', async () => {
    const you = await play(pong, ['human', 'ai-hard'], { options: { points: 1 } });
    await you.type('\r');
    Object.assign(you.session.top.live.match.state.ball, { x: 1, vx: -300 });
    await you.wait(100);
    await you.type('\r', 600);
    expect(you.text()).toContain('Hard AI wins');
  });

  it.each(LOOKS)('has its result and what comes next at 40x12 (%o)', async (look) => {
    const you = await play(pacman, ['human', 'classic'], { speed: 16 }, { ...NAMED, look });
    await you.until('GAME OVER', '\r');
    you.terminal.reset({ width: 40, height: 12 });
    await you.wait();
    expect(you.text()).toMatch(/70 points[\s\S]*A new record![\s\S]*Enter or Space to play again/);
  });
});

describe('Pong', () => {
  async function afterAPoint() {
    const you = await play(pong, ['human', 'ai-hard']);
    await you.type('\r');
    const { live } = you.session.top;
    Object.assign(live.match.state.ball, { x: 1, vx: -300 });
    await you.wait(100);
    expect(live.flow.name).toBe('interlude');
    return { ...you, live };
  }

  it.each([
    ['by itself', '', 900],
    ['at once on Enter', '\r', 0],
  ])('serves %s', async (_, keys, ms) => {
    const you = await afterAPoint();
    await you.type(keys, ms);
    expect(you.live.flow.name).toBe('play');
  });

  it('takes an Enter that just misses the serve for that, and a later one for a pause', async () => {
    const you = await afterAPoint();
    await you.wait(900);
    await you.type('\r', 500);
    expect(you.live.flow.name).toBe('play');
    await you.type('\r');
    expect(you.live.flow.name).toBe('paused');
  });
});

describe('two at one keyboard', () => {
  const two = (stored) =>
    visit((session) => firstScreen(session, setupOf(pong, ['human', 'human'])), { look: PLAIN, ...stored });
  const name = (you, first, second) => you.type(`n${first}\r${second}\r`);

  it('have two names and a tally, which is theirs on either side and in a later visit', async () => {
    const stored = { progress: { people: [] } };
    const you = two(stored);
    await name(you, 'ann', 'bob');
    for (const leftWins of [true, false, true]) {
      await decide(you, leftWins);
      await you.type('\r');
    }
    expect([you.rows()[0], you.text()]).toEqual([
      expect.stringMatching(/ann -+ bob/),
      expect.stringContaining('ann 2, bob 1'),
    ]);
    const later = two(stored);
    await name(later, 'Bob', 'ann');
    expect(later.text()).toContain('Bob 1, ann 2');
    await name(later, 'cy', '');
    expect(later.text()).toContain('cy 0, ann 0');
  });
});
