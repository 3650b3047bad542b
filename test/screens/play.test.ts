import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { pong } from '../../src/games/pong/index.ts';
import { firstScreen } from '../../src/screens/join.ts';
import { PLAIN, setupOf } from '../support/games.ts';
import { visit } from '../support/visit.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

async function play(names, setup = {}, terminal = { look: PLAIN }) {
  const you = visit((session) => firstScreen(session, setupOf(pong, names, setup)), terminal);
  await you.wait();
  const paddle = (seat) => you.rows().findIndex((row) => (seat ? row.slice(72) : row.slice(0, 8)).includes('#'));
  return { ...you, paddle };
}

describe('seats', () => {
  it('asks who plays each seat when none was named', async () => {
    const you = await play([]);
    expect(you.text()).toMatch(/Who plays on the left\?[\s\S]*< Normal AI >/);
    await you.type(' \x1b[C');
    expect(you.text()).toMatch(/on the right[\s\S]*< Hard AI >/);
    await you.type('\r');
    expect(you.rows()[0]).toMatch(/ada -+ Hard AI/);
    expect(you.text()).toContain('Enter or Space to start');
  });

  it('seats the human opposite a named AI', async () => {
    expect((await play(['ai-easy'])).rows()[0]).toMatch(/Easy AI -+ ada/);
  });

  it('swaps controllers mid-rally', async () => {
    const you = await play(['ai-easy']);
    await you.type('\r', 300);
    await you.type('\t1');
    expect(you.rows()[0]).toMatch(/Normal AI -+ Normal AI/);
    await you.type('\t');
    expect(you.rows()[0]).toMatch(/Normal AI -+ ada/);
  });

  it('ends with a result and a rematch', async () => {
    const you = await play(['ai-hard', 'ai-easy'], { options: { points: 1 }, speed: 16 });
    await you.wait(10_000);
    expect(you.text()).toContain('Hard AI wins 1-0');
    await you.type('\r');
    expect(you.text()).not.toContain('GAME OVER');
  });
});

describe('steering', () => {
  it('lets one human use either hand or the mouse, even before the start', async () => {
    const you = await play(['ai-easy']);
    expect(you.rows()[23]).toContain('move (tap)');
    await you.type('ww\x1b[A\x1bOA', 500);
    expect(you.paddle(1)).toBe(5);
    await you.type('\x1b[<35;5;20M', 1500);
    expect([18, 19]).toContain(you.paddle(1));
  });

  it('forgets taps made during a pause', async () => {
    const you = await play(['ai-easy']);
    await you.type('\rp', 100);
    const before = you.paddle(1);
    await you.type('wwwwp', 500);
    expect(you.paddle(1)).toBe(before);
  });

  it('lets two humans glide without freezing each other', async () => {
    const you = await play(['human', 'human']);
    expect(you.rows()[23]).toContain('move (glide)');
    await you.type('w\x1b[B', 1000);
    expect([you.paddle(0), you.paddle(1)]).toEqual([1, 21]);
  });

  it('gives the mouse to neither of two humans', async () => {
    const you = await play(['human', 'human']);
    const before = you.text();
    await you.type('\x1b[<35;5;20M', 1000);
    expect(you.text()).toBe(before);
  });

  it('lets the setting override the style', async () => {
    const you = await play(['ai-easy'], {}, { look: PLAIN, settings: { steer: 'glide' } });
    await you.type('w', 1000);
    expect([you.rows()[23].includes('move (glide)'), you.paddle(1)]).toEqual([true, 1]);
  });

  it('uses true releases once the terminal offers them', async () => {
    const you = await play(['human', 'human']);
    await you.type('\x1b[?31u');
    expect(you.rows()[23]).toContain('move (hold)');
    await you.type('\x1b[119u', 300);
    await you.type('\x1b[119;1:3u', 1000);
    expect(you.paddle(0)).toBe(5);
  });

  it('takes a held Enter in win32-input-mode for one press', async () => {
    const you = await play(['ai-easy']);
    await you.type('\x1b[13;28;13;1;0;1_'.repeat(2), 100);
    expect(you.text()).not.toMatch(/PAUSED|to start/);
  });
});

describe('interruptions', () => {
  it('pauses in a window too small, and counts down afterwards', async () => {
    const you = await play(['ai-easy']);
    await you.type('\r', 200);
    const ball = () => you.rows().slice(8, 15).join('').indexOf('O');
    const before = ball();
    you.terminal.reset({ width: 30, height: 8 });
    await you.wait(60_000);
    expect(you.text()).toMatch(/Window too small\s+Needs 40x12, has 30x8/);
    you.terminal.reset({ width: 80, height: 24 });
    await you.wait(1000);
    expect([you.text().includes('GET READY'), ball()]).toEqual([true, before]);
    await you.wait(1000);
    expect(ball()).not.toBe(before);
  });

  it.each([
    [['ai-easy'], '\r', true],
    [['ai-easy', 'ai-easy'], '', false],
  ])('on losing focus, %j pauses only for a human', async (names, start, pauses) => {
    const you = await play(names);
    await you.type(`${start}\x1b[O`, 100);
    expect(you.text().includes('lost focus')).toBe(pauses);
  });
});

describe('output', () => {
  it('sends each frame as one synchronized write', async () => {
    const you = await play(['ai-normal', 'ai-normal'], {}, {});
    you.link.writes.length = 0;
    await you.wait(10_000);
    for (const frame of you.link.writes)
      expect(frame).toMatch(/^\x1b\[\?2026h(?!.*\x1b\[\d?J).+\x1b\[\?2026l(\x1b\[5n)?$/);
  });

  it('drops frames while the terminal is behind, and is current as soon as it answers', async () => {
    const you = await play(['ai-normal', 'ai-normal']);
    await you.type('\x1b[0n');
    you.link.writes.length = 0;
    await you.wait(30_000);
    expect(you.link.writes.length).toBeLessThanOrEqual(22);
    const stale = you.text();
    await you.type('\x1b[0n');
    expect(you.text()).not.toBe(stale);
  });

  it('recovers when answers get lost', async () => {
    const you = await play(['ai-normal', 'ai-normal']);
    await you.type('\x1b[0n', 5000);
    expect(you.link.writes.at(-1)).toBe('\x1b[c');
    await you.type('\x1b[?62c');
    expect(you.link.writes.at(-1)).toContain('\x1b[?2026h');
  });

  it("falls back on the stream's backpressure", async () => {
    const you = await play(['ai-normal', 'ai-normal']);
    Object.assign(you.link, { congested: true, writes: [] });
    await you.wait(5000);
    expect(you.link.writes).toEqual([]);
    you.link.congested = false;
    await you.wait(100);
    expect(you.link.writes).not.toEqual([]);
  });
});
