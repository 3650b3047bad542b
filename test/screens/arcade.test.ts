import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { bricks } from '../../src/games/bricks/index.ts';
import { pacman } from '../../src/games/pacman/index.ts';
import { pong } from '../../src/games/pong/index.ts';
import { homeScreen } from '../../src/screens/menu/home.ts';
import { PLAIN } from '../support/games.ts';
import { play, visit } from '../support/visit.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

describe('Brick Breaker', () => {
  it('goes from welcome to play to pause, with music in play only', async () => {
    const you = await play(bricks, ['human']);
    const music = () => you.host.speaker.music.mock.lastCall?.[0];
    expect([you.text().includes('Welcome'), music()]).toEqual([true, undefined]);
    await you.type('p', 500);
    expect([you.text().includes('Good luck'), music()]).toEqual([true, 'bricks-music']);
    await you.type(' ');
    expect(you.text()).toMatch(/Score 0 - Lives 3[\s\S]*move - P resume - R restart/);
    expect(music()).toBeUndefined();
  });

  it('keeps the score once', async () => {
    const you = await play(bricks, ['human'], { seed: 2 });
    you.session.change({ name: 'ada' });
    await you.until('GAME OVER', '\r');
    const score = Number(/Final score (\d+)/.exec(you.text())[1]);
    await you.type('\r', 300);
    expect(you.text()).toContain('Welcome');
    await you.type('q');
    expect(you.scores.tables).toMatchObject([{ game: 'bricks', mode: 'standard', best: [{ name: 'ada', score }] }]);
    expect(you.host.speaker.effect.mock.calls.filter(([name]) => name === 'game-over')).toHaveLength(1);
  });

  it('starts a new level 1 s after a victory, and keeps no score for an AI', async () => {
    const you = await play(bricks, ['ai-hard']);
    await you.until('YOU WIN');
    await you.wait(1100);
    expect(you.rows()[0]).toContain('score 0  lives ***');
    expect(you.scores.tables).toEqual([]);
  });
});

describe('scores', () => {
  it.each([
    ['a plain run', {}, false, 1],
    ['a slowed run', { speed: 0.5 }, false, 0],
    ['a run that an AI had a hand in', {}, true, 1],
  ])('on leaving %s', async (_, setup, lends, kept) => {
    const you = await play(bricks, ['human'], { seed: 2, ...setup });
    await you.until('score 1', '\r');
    if (lends) for (const _twice of [1, 2]) await you.type('\t', 100);
    await you.type('\x1b', 200);
    expect(you.scores.tables).toHaveLength(kept);
  });

  it.each([
    ['standard', bricks, ['human'], {}],
    ['endless', bricks, ['human'], { endless: 1 }],
    ['classic', pacman, ['human', 'classic'], {}],
    ['human, lives 1', pacman, ['human', 'human'], { lives: 1 }],
    ['team, level 5, lives 2', pacman, ['human', 'team'], { level: 5, lives: 2 }],
  ])('has a table named "%s"', async (mode, game, names, options) => {
    const you = await play(game, names, { seed: 2, options });
    await you.until('GAME OVER', '\r');
    expect(you.scores.tables).toMatchObject([{ game: game.rules.id, mode }]);
  });

  it('keeps the record against each AI', async () => {
    const you = await play(pong, ['ai-hard', 'human'], { options: { points: 1 } });
    await you.until('GAME OVER', '\r');
    expect(you.scores.records).toEqual([
      { game: 'pong', against: 'ai-hard, points 1', name: 'ada', wins: 0, losses: 1 },
    ]);
  });
});

describe('sound', () => {
  it('stops at once on M, which is remembered', async () => {
    const you = await play(pong, ['ai-hard', 'ai-hard']);
    await you.type('m', 20_000);
    expect(you.host.speaker.silence).toHaveBeenCalled();
    expect(you.host.speaker.effect).not.toHaveBeenCalled();
    expect(you.host.remember).toHaveBeenCalledWith({ sound: false });
  });

  it.each([
    [true, 1],
    [false, 0],
  ])('far from the speakers, bell %s rings %d time', async (bell, rings) => {
    const you = await play(pong, ['ai-hard', 'ai-easy'], { options: { points: 1 } }, { remote: true });
    you.session.change({ bell });
    await you.until('GAME OVER');
    expect(you.link.writes.filter((text) => text === '\x07')).toHaveLength(rings);
  });
});

describe('the settings', () => {
  async function menu(terminal = {}) {
    const you = visit(homeScreen, { look: PLAIN, ...terminal });
    await you.wait();
    const click = (label, shift = 0) => {
      const y = you.rows().findIndex((row) => row.slice(0, 36).includes(label));
      return you.type(`\x1b[<0;${you.rows()[y].indexOf(label) + 1 + shift};${y + 1}M`);
    };
    return { ...you, click };
  }

  it('works by mouse', async () => {
    const you = await menu();
    await you.click('Settings');
    await you.click('Steering');
    expect(you.session.settings.steer).toBe('tap');
    await you.click('< tap');
    expect(you.session.settings.steer).toBe('auto');
  });

  it('rebinds a key, swapping with one in use', async () => {
    const you = await menu();
    await you.click('Settings');
    await you.click('Keys');
    await you.type('\rq');
    expect(you.session.settings.keys).toMatchObject({ up1: 'q', quit: 'w' });
    expect(you.text()).toContain('Q was Quit, which is now W');
    expect(you.host.end).not.toHaveBeenCalled();
  });

  it('takes a name as plain text', async () => {
    const you = await menu();
    await you.click('Settings');
    await you.type('\r{bold}Qx\x7f\r');
    expect(you.text()).toMatch(/Name +\{bold\}Q/);
  });
});
