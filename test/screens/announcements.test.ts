import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { bricks } from '../../src/games/bricks/index.ts';
import { pacman } from '../../src/games/pacman/index.ts';
import { pong } from '../../src/games/pong/index.ts';
import { freePlayScreen } from '../../src/screens/match/free-play.ts';
import { setupOf } from '../support/games.ts';
import { play } from '../support/visit.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const figure = (you, label) => Number(new RegExp(`${label} +(\\d+)`).exec(you.text())[1]);
const seventy = async (setup) => {
  const you = await play(pacman, ['human', 'classic'], setup);
  await you.until('SCORE   70', '\r');
  return you;
};
/** Loses point after point to a player who aims. */
const behind = async (score) => {
  const you = await play(pong, ['human', 'ai-hard']);
  await you.type('wwwwwwww');
  await you.until(score, '\r');
  return you;
};

describe('a run that will not count', () => {
  it('says so at once, and keeps the score so far', async () => {
    const you = await seventy();
    await you.type('\t');
    expect(you.text()).toContain('Your 70 points are kept, and the rest will not count: the players changed');
    await you.wait(500);
    await you.type('\t', 4000);
    expect([figure(you, 'SCORE') > 70, figure(you, 'BEST')]).toEqual([true, 70]);
    await you.type('\x1b', 200);
    expect(you.scores.tables).toMatchObject([{ mode: 'classic', best: [{ score: 70 }] }]);
    expect(you.session.exitMessage).toMatch(/Your 70 points are kept: ada takes place 1/);
  });

  it('is one against a bot or a model', async () => {
    const you = await play(pong, [], { players: ['human', { name: 'bot.py', create: () => ({ decide: () => 0 }) }] });
    expect(you.text()).toContain('will not count: a bot or a model plays');
    await you.type('\r', 100);
    you.session.top.live.match.state.points = [0, 5];
    await you.type('\x1b', 200);
    expect(you.scores.records).toEqual([]);
  });

  it.each([0, 500])('does not hide the news that a bot has failed, after %d ms', async (ms) => {
    const bot = { decide: () => 0, failure: undefined };
    const you = await play(pong, [], { players: ['human', { name: 'bot.py', create: () => bot }] });
    you.session.host.warn.mockImplementation(({ message }) => you.session.notify(message));
    if (ms > 0) await you.type('\r', ms);
    bot.failure = { cause: 'The bot exited with code 1' };
    if (ms === 0) await you.type('\r');
    await you.wait(1000);
    expect(you.text()).toContain('ai-normal takes over. The bot exited with code 1');
  });

  it('counts again if the seat came back before the AI had moved', async () => {
    const you = await seventy();
    await you.type('p\t');
    await you.type('\t');
    expect([you.text().includes('counts again'), figure(you, 'BEST')]).toEqual([true, 70]);
  });

  it('says so from the start when it is slowed down, and says nothing to a spectator', async () => {
    expect((await play(bricks, ['human'], { speed: 0.5 })).text()).toContain('will not count: it is slowed down');
    const watcher = await play(pong, ['ai-easy', 'ai-easy'], { speed: 0.5 });
    await watcher.type('2', 100);
    expect(watcher.text()).not.toContain('count');
  });
});

describe('R', () => {
  it('restarts a short run at once, with its score as BEST even while the disk is slow', async () => {
    const you = await seventy();
    you.host.scores.update = () => new Promise(() => {});
    await you.type('r');
    expect([figure(you, 'SCORE'), figure(you, 'BEST')]).toEqual([0, 70]);
  });

  it('asks before it ends a long one', async () => {
    const you = await seventy({ options: { lives: 9 } });
    await you.wait(25_000);
    const score = figure(you, 'SCORE');
    await you.type('r', 5000);
    expect(you.text()).toMatch(/Restart\?[\s\S]*Its score is kept/);
    await you.type('n');
    expect(figure(you, 'SCORE')).toBe(score);
    await you.type('rr');
    expect([figure(you, 'SCORE'), you.scores.tables[0].best]).toMatchObject([0, [{ score }]]);
  });
});

describe('one slip', () => {
  const level = async (names = ['human', 'human'], terminal = {}) => {
    const you = await play(pong, names, {}, terminal);
    await you.type('\r', 100);
    const { live } = you.session.top;
    Object.assign(live.match, { ticks: 6000 }).state.points = [8, 8];
    const seats = () => live.seats.map(({ player }) => player.name ?? player).join();
    const { match } = live;
    return {
      ...you,
      live,
      isAsItWas: () => live.match === match && seats() === names.join() && !you.host.end.mock.calls.length,
    };
  };

  it.each(['q', '\x1b', 'r', '1', '2', '\t'])('of %j at 8-8 only asks, and the same key agrees', async (key) => {
    const you = await level();
    await you.type(key, 5000);
    expect([you.isAsItWas(), you.live.match.state.points]).toEqual([true, [8, 8]]);
    expect(you.text()).toMatch(/ or Y /);
    await you.type('wsn', 100);
    expect([you.isAsItWas(), you.text().includes('GET READY')]).toEqual([true, true]);
    await you.type(key, 200);
    await you.type(key, 200);
    expect(you.isAsItWas()).toBe(false);
  });

  it('is not made good by the Enter that was meant to serve', async () => {
    const you = await level();
    await you.type('q\r', 100);
    expect([you.isAsItWas(), you.text().includes('Leave?')]).toEqual([true, false]);
  });

  it("asks before it changes a counting match's AI", async () => {
    const you = await level(['human', 'ai-easy']);
    await you.type('2');
    expect([you.isAsItWas(), you.text()]).toEqual([true, expect.stringMatching(/Right goes to \w+ AI\. From then on/)]);
  });

  it('asks from the help too, and in a window that is too small', async () => {
    const [helped, cramped] = [await level(), await level()];
    await helped.type('?q');
    cramped.terminal.reset({ width: 39, height: 10 }, cramped.terminal.look);
    await cramped.type('q', 100);
    expect([helped.isAsItWas(), cramped.isAsItWas(), cramped.text()]).toEqual([
      true,
      true,
      expect.stringContaining('again'),
    ]);
    await cramped.type('q');
    expect(cramped.isAsItWas()).toBe(false);
  });

  it('is no danger to a match between AIs', async () => {
    const you = await level(['ai-easy', 'ai-easy']);
    await you.type('q');
    expect(you.host.end).toHaveBeenCalled();
  });
});

it('has a run in the scores once, while it goes on', async () => {
  const you = await play(pacman, ['human', 'classic']);
  await you.until('SCORE   70', '\r');
  await you.wait(1100);
  expect(you.scores.tables[0].best).toMatchObject([{ score: 70 }]);
  await you.type('d', 3000);
  const score = figure(you, 'SCORE');
  you.session.close();
  expect([score > 70, you.scores.tables[0].best]).toMatchObject([true, [{ score }]]);
});

describe('a duel that is given up', () => {
  it.each(['ry', '\x1b y'])('is a loss at 0-9, by %j', async (keys) => {
    const you = await behind('MATCH POINT');
    for (const key of keys.split(' ')) await you.type(key, 200);
    expect(you.scores.records).toMatchObject([{ against: 'ai-hard', wins: 0, losses: 1 }]);
    expect(you.session.exitMessage).toBe('Pong: ada 0-9 ai-hard. Against Hard AI you have won 0 and lost 1');
  });

  it('is nothing at its start', async () => {
    const you = await behind('Enter or Space to start');
    await you.type('\r', 3000);
    expect(you.session.top.live.match.ticks).toBeGreaterThan(0);
    await you.type('r');
    expect(you.scores.records).toEqual([]);
  });

  it.each([
    [0, 2, 14, 0],
    [0, 3, 1, 1],
    [0, 0, 15, 1],
    [5, 0, 15, 0],
  ])('at %d-%d after %d s makes %d losses', async (own, other, seconds, losses) => {
    const you = await play(pong, ['human', 'ai-easy']);
    await you.type('\r', 100);
    const { match } = you.session.top.live;
    match.state.points = [own, other];
    match.ticks = 60 * seconds;
    you.session.close();
    await you.wait();
    expect(you.scores.records).toMatchObject(losses ? [{ wins: 0, losses }] : []);
  });
});

describe('the start', () => {
  it.each([
    [pong, ['ai-easy', 'human'], / you > #/],
    [pong, ['human', 'human'], /# < W\/S .* Up\/Down > #/],
    [bricks, ['human'], /H < you/],
    [pacman, ['human', 'classic'], / you > \(|\) < you/],
    [pacman, ['ai-easy', 'human'], / you > \/B|B\\ < you/],
  ])('names you and marks your piece (%#)', async (game, names, marker) => {
    const you = await play(game, names);
    expect(you.text()).toMatch(marker);
    expect(you.text()).toMatch(/ada/);
    expect(you.text()).not.toContain('human');
    await you.type('\r', 2500);
    expect(you.text()).not.toMatch(/< you| you >|W\/S .* >/);
  });
});

describe('a first high score', () => {
  const gameOver = async (you) => {
    await you.until('GAME OVER', '\r');
    await you.wait(1600);
  };

  it('asks for a name, once, and is saved meanwhile', async () => {
    const you = await play(bricks, ['human'], { seed: 2 });
    await gameOver(you);
    expect([you.text().includes('What is your name'), you.scores.tables[0].best[0].name]).toEqual([true, 'ada']);
    await you.type('Zoq\x7fe\r');
    expect(you.text()).toContain('Place 1 in the scores');
    expect(you.session.exitMessage).toMatch(/Zoe scored \d+\. Zoe takes/);
    expect(you.scores.tables[0].best).toMatchObject([{ name: 'Zoe' }]);
    expect(you.host.remember).toHaveBeenCalledWith({ name: 'Zoe' });
  });

  it('does not ask again someone who declined', async () => {
    const you = await play(bricks, ['human'], { seed: 2 });
    await gameOver(you);
    await you.type('\x1b', 200);
    you.session.replace(freePlayScreen(you.session, setupOf(bricks, ['human'], { seed: 2 })));
    await you.wait();
    await gameOver(you);
    expect([you.text().includes('What is your name'), you.scores.tables[0].best.length]).toEqual([false, 2]);
  });
});

it('moves with H J K L, where they are not bound', async () => {
  const you = await play(pong, ['human', 'ai-easy']);
  const height = () => you.session.top.live.match.state.paddles[0];
  await you.type('kk', 500);
  expect(height()).toBeLessThan(100);
  await you.type('jj', 500);
  expect(height()).toBeCloseTo(121.5);
  you.session.change({ keys: { ...you.session.settings.keys, mute: 'k' } });
  await you.type('k', 500);
  expect([height(), you.session.settings.sound]).toEqual([expect.closeTo(121.5), false]);
});
