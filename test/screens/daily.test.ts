import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { hashOf } from '../../src/base/hash.ts';
import { createRandom } from '../../src/engine/random.ts';
import { builtInStrategy, playerName } from '../../src/games/players.ts';
import { packageFile } from '../../src/paths.ts';
import { challengeOn } from '../../src/play/days.ts';
import { openReplay } from '../../src/replay/open.ts';
import { ReplayStore } from '../../src/replay/store.ts';
import { dailyScreen } from '../../src/screens/match/daily.ts';
import { scoresScreen } from '../../src/screens/menu/scores.ts';
import { describeReplay } from '../../src/screens/replay/words.ts';
import { boardOf, claimTry, dailyFile } from '../../src/store/daily.ts';
import { firstLabelOn } from '../../src/store/daily-labels.ts';
import { dateOf, dayOf, readDate, utcToday } from '../../src/store/dates.ts';
import { PLAIN } from '../support/games.ts';
import { cleanUp, scratch } from '../support/pty.ts';
import { visit } from '../support/visit.ts';

beforeEach(() => vi.useFakeTimers({ now: new Date('2026-03-05T23:50:00Z') }));
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllEnvs();
  return cleanUp();
});

const fixedPar = async ({ players: [name] }) => ({
  score: { 'ai-easy': 200, 'ai-normal': 100, 'ai-hard': 1000 }[name],
  isCut: false,
});

describe('the daily challenge', () => {
  async function open(daily, { date = utcToday(), who = '' } = {}) {
    const you = visit((session) => dailyScreen(session, date), { look: PLAIN, daily, who });
    await you.wait();
    return you;
  }
  const setupFor = ({ session }) => {
    const { game, options, seed, speed, players } = session.top.live.setup;
    return { game: game.rules.id, options, seed, speed, players: players.map(playerName) };
  };

  it('lasts three minutes at most', async () => {
    expect((await open({ tries: [] })).session.top.live.setup.maxTicks).toBe(10_800);
  });

  it('is the same game in every time zone, and changes at midnight in UTC', async () => {
    const setups = [];
    for (const zone of ['Pacific/Kiritimati', 'UTC', 'Pacific/Pago_Pago']) {
      vi.stubEnv('TZ', zone);
      setups.push(setupFor(await open({ tries: [] })));
    }
    expect(setups).toEqual([setups[1], setups[1], setups[1]]);
    expect(setups[0]).toMatchInlineSnapshot(`
      {
        "game": "pong",
        "options": {
          "mode": "spin",
          "points": 5,
        },
        "players": [
          "human",
          "Vortessa",
        ],
        "seed": 3264333882,
        "speed": 1,
      }
    `);
    vi.setSystemTime(new Date('2026-03-06T00:00:01Z'));
    expect(setupFor(await open({ tries: [] })).game).not.toBe(setups[0].game);
  });

  it('is used up by starting it, and not by looking at it', async () => {
    const daily = { tries: [] };
    await (await open(daily)).type('\x1b', 200);
    const first = await open(daily);
    expect(first.text()).toContain('Your first try counts');
    // Its process is killed: nothing is closed.
    await first.type('\r');
    const second = await open(daily);
    second.session.change({ name: 'someone else' });
    expect(second.text()).toContain('Practice');
    await second.type('\r', 5000);
    await second.type('\x1b', 200);
    expect(daily.tries).toMatchObject([{ name: 'ada', finished: false }]);
    expect(daily.tries[0].earlier).toBeUndefined();
  });

  it('cannot be restarted, and keeps the score so far for someone who quits', async () => {
    const daily = { tries: [] };
    const you = await open(daily);
    await you.type('\r', 100);
    const { match } = you.session.top.live;
    match.state.points = [2, 0];
    await you.type('r');
    expect(you.session.top.live.match).toBe(match);
    you.session.close();
    expect(daily.tries).toMatchObject([{ score: 2, finished: false }]);
  });

  const crowd = (length, date) =>
    Array.from({ length }, (_, n) => ({
      who: `p${n + 1}`,
      name: `p${n + 1}`,
      game: 'pong',
      date,
      streak: 1,
      score: -n,
      ticks: 9,
      finished: true,
    }));

  it('shows the five best, and your own place', async () => {
    const you = await open({ tries: crowd(9, utcToday()) }, { who: 'p8' });
    expect(you.text().match(/(?<=\d +p)\d/g)).toEqual([...'123458']);
  });

  it('remembers 10,000 people, and tells a newcomer past that', async () => {
    const daily = { tries: crowd(9999, '2026-01-04') };
    const claim = (who) => claimTry(daily, { who, name: who, date: '2026-03-05' });
    expect([claim('ada'), claim('bob'), claim('p1'), daily.tries.length]).toEqual([
      'claimed',
      'no-room',
      'claimed',
      10_000,
    ]);
    const you = await open(daily, { who: 'cy' });
    await you.type('\r');
    expect(you.text()).toContain('no room for more people');
  });

  it('has the score so far if its process is killed', async () => {
    vi.setSystemTime(new Date('2026-03-07T12:00:00Z'));
    const daily = { tries: [] };
    const you = await open(daily);
    await you.type('\r', 9500);
    await you.type('p', 1000);
    const [score] = you.session.top.live.match.rules.returns(you.session.top.live.match.state);
    expect([score > 0, daily.tries]).toMatchObject([true, [{ score, finished: false }]]);
  });

  it.each(['2027-03-05', '2026-03-04', '1999-01-01'])(
    'counts today, after a try with the clock at %s',
    async (wrong) => {
      const daily = { tries: [] };
      const cards = [];
      for (const date of ['2026-03-01', '2026-03-02', wrong, '2026-03-02', '2026-03-03', '2026-03-03']) {
        vi.setSystemTime(new Date(`${date}T12:00:00Z`));
        const you = await open(daily);
        cards.push(/counts|Practice/.exec(you.text())[0]);
        await you.type('\r');
        you.session.close();
      }
      expect(cards).toEqual(['counts', 'counts', 'counts', 'Practice', 'counts', 'Practice']);
      expect([daily.tries[0].streak, daily.tries[0].earlier.map(({ date }) => date)]).toEqual([
        3,
        [wrong, '2026-03-02', '2026-03-01'],
      ]);
    },
  );

  it.each([
    ['by itself', (you) => you.wait(601_000)],
    [
      'at a key, after the machine has slept',
      (you) => vi.setSystemTime(new Date('2026-03-06T08:00:00Z')) && you.type('\r'),
    ],
  ])('moves on at midnight %s', async (_, midnight) => {
    const daily = { tries: [] };
    const you = await open(daily);
    await midnight(you);
    expect([you.text().includes('DAILY 65'), daily.tries]).toEqual([true, []]);
    await you.type('\r');
    expect(daily.tries).toMatchObject([
      { date: '2026-03-06', game: 'bricks', mode: 'campaign', twist: expect.any(String) },
    ]);
  });

  it('shows a result as what it was, whatever falls on its date now', async () => {
    const [one] = crowd(1, '2026-03-05');
    const scores = visit(scoresScreen, {
      look: PLAIN,
      daily: { tries: [{ ...one, who: '', game: 'bricks', mode: 'campaign', twist: 'odd', score: 7 }] },
    });
    await scores.type('\r');
    expect(scores.text()).toMatch(/2026-03-05 +7 points[\s\S]*Brick Breaker campaign, odd/);
  });

  it('counts only one of two that were open at once', async () => {
    const daily = { tries: [] };
    const [one, two] = [await open(daily), await open(daily)];
    await one.type('\r');
    await two.type('\r');
    expect([one, two].map((you) => you.text().includes('This is practice'))).toEqual([false, true]);
  });

  it.each([...Array(15).keys(), ...Array.from({ length: 18 }, (_, day) => 305 + day)])(
    'ends within three minutes, with a line to paste (day %d)',
    async (day) => {
      vi.setSystemTime(new Date(Date.UTC(2026, 2, 1 + day, 12)));
      const daily = { tries: [] };
      const you = await open(daily);
      const { live } = you.session.top;
      // A good player, so that it is the clock that ends it.
      live.match.controllers[0] = builtInStrategy(live.game, 0, 'ai-normal').create(createRandom(1), 0);
      await you.type('\r');
      while (live.status !== 'over') live.waitsTo ? live.proceed() : live.advance();
      await you.wait(1000);
      expect(live.match.ticks / live.setup.speed / 60).toBeLessThanOrEqual(181);
      expect(you.text()).toMatch(/This try counts - Streak 1/);
      expect(daily.tries).toMatchObject([{ finished: true, score: live.game.rules.returns(live.match.state)[0] }]);
      expect(you.session.exitMessage).toMatch(
        /^arcade daily 202\d-\d\d-\d\d \([ -~]+\): ([\d,]+ points|(drew|(won|lost) by \d+) in \d:\d\d), streak 1\nDaily \d+, [ -~]+\n[!-~]+$/,
      );
    },
  );

  it('keeps a streak through days in a row, and an earlier day is practice', async () => {
    const daily = { tries: [] };
    const streaks = [];
    for (const day of ['05', '06', '07', '09']) {
      vi.setSystemTime(new Date(`2026-03-${day}T12:00:00Z`));
      await (await open(daily, { date: '2026-03-01' })).type('\r');
      await (await open(daily)).type('\r');
      streaks.push(daily.tries[0].streak);
    }
    expect(streaks).toEqual([1, 2, 3, 1]);
  });

  it('keeps the last seven tries and the longest streak, for the scores and for --date', async () => {
    const daily = { tries: [] };
    for (const day of ['05', '06', '07', '08', '10', '11', '13', '14']) {
      vi.setSystemTime(new Date(`2026-03-${day}T12:00:00Z`));
      await (await open(daily)).type('\r');
    }
    const scores = visit(scoresScreen, { look: PLAIN, daily });
    await scores.wait();
    expect(scores.text()).toContain('Streak 2, longest 4');
    await scores.type('\r');
    expect(scores.text()).toMatch(/2026-03-14 +gave up/);
    expect(scores.text().match(/(?<=2026-03-)\d\d/g)).toEqual(['14', '13', '11', '10', '08', '07', '06']);
    const earlier = await open(daily, { date: '2026-03-07' });
    await earlier.type('\x1b', 200);
    expect(earlier.session.exitMessage).toBe(
      'arcade daily 2026-03-07 (Pac-Man rush): 0 points\nDaily 66, ghosts that wander',
    );
  });

  it('takes a second press to end the try that counts, and names the day in its replay', async () => {
    const folder = scratch();
    const replayStore = new ReplayStore(() => folder);
    const you = visit((session) => dailyScreen(session, utcToday()), { look: PLAIN, replayStore });
    await you.type('\r', 3000);
    await you.type('q');
    expect(you.host.end).not.toHaveBeenCalled();
    await you.type('q', 200);
    expect(you.host.end).toHaveBeenCalled();
    you.session.close();
    expect(describeReplay(openReplay(replayStore.list()[0].path))).toMatch(/unfinished\. Daily 2026-03-05$/);
  });

  it('ranks a duel by the difference in points, then by time, with those who gave up last', () => {
    const tries = [
      ['quit', 4, 10, false],
      ['slow', 3, 900, true],
      ['lost', -1, 50, true],
      ['quick', 3, 800, true],
      ['best', 5, 999, true],
    ];
    const daily = {
      tries: tries.map(([name, score, ticks, finished]) => ({ name, score, ticks, finished, date: '2026-03-05' })),
    };
    expect(boardOf(daily, '2026-03-05', true).map(({ name }) => name)).toEqual([
      'best',
      'quick',
      'slow',
      'lost',
      'quit',
    ]);
  });

  it.each([
    ['2026-03-06', 'not out yet'],
    ['2026-02-30', 'YYYY-MM-DD'],
    ['5 March', 'YYYY-MM-DD'],
    ['1969-12-31', 'since 1970'],
  ])('refuses the date %s', (date, cause) => {
    expect(() => readDate(date)).toThrow(cause);
  });

  it('keeps the match of every day that the first season had', () => {
    const days = Array.from({ length: 400 }, (_, back) => dateOf(dayOf('2026-12-30') - back));
    expect(days.map((date) => challengeOn(date).label)).toEqual(days.map(firstLabelOn));
    const matches = days.map((date) => {
      const { game, options, seed, speed, players, maxTicks } = challengeOn(date).setup;
      return [game.rules.id, options, seed, speed, players.map(playerName), maxTicks];
    });
    // As the release that began the season gave them.
    expect(hashOf(JSON.stringify(matches))).toBe('b3d477dd');
  });

  /** The first day of the second season that has this twist. */
  const dayWith = (game, twist) =>
    Array.from({ length: 40 }, (_, day) => dateOf(dayOf('2026-12-31') + day)).find((date) => {
      const { label } = challengeOn(date);
      return label.game === game && label.twist === twist;
    });
  async function begin(game, twist) {
    vi.setSystemTime(new Date(`${dayWith(game, twist)}T12:00:00Z`));
    const you = await open({ tries: [] });
    await you.type('\r', 1600);
    return { ...you, state: you.session.top.live.match.state };
  }

  it('turns the keys round, and lets no mouse get round that', async () => {
    const you = await begin('pong', 'mirrored keys');
    const [before] = you.state.paddles;
    await you.type('\x1b[<35;3;3M', 300);
    expect(you.state.paddles[0]).toBe(before);
    await you.type('w', 300);
    expect(you.state.paddles[0]).toBeGreaterThan(before);
  });

  it('lets a paddle on ice slide to the wall', async () => {
    const you = await begin('bricks', 'on ice');
    await you.type('w', 800);
    expect(you.state.paddle).toBe(15);
  });

  it('hides the ball in fog, from V too', async () => {
    const you = await begin('pong', 'in fog');
    await you.type('v');
    const seen = [216, 60].map((x) => {
      Object.assign(you.state.ball, { x, y: 200 });
      you.session.draw(you.terminal.cells);
      return /[O.]/.test(you.rows().slice(8, 23).join(''));
    });
    expect(seen).toEqual([false, true]);
  });

  it('shows a ghost in the dark only when it is near', async () => {
    const you = await begin('pacman', 'in the dark');
    expect(you.text()).not.toContain('/B\\');
    Object.assign(you.state.ghosts[0], { x: you.state.pacman.x - 32, y: you.state.pacman.y });
    await you.wait(50);
    expect(you.text()).toContain('/B\\');
  });

  it('has a number, the rule of its mode, what each medal takes, and the time until the next', async () => {
    vi.setSystemTime(new Date('2026-03-07T20:30:00Z'));
    const you = visit((session) => dailyScreen(session, utcToday()), { look: PLAIN, par: fixedPar });
    await you.wait();
    const text = you
      .rows()
      .map((row) => row.slice(0, 42).trim())
      .join(' ');
    expect(text).toMatch(/DAILY 66.*Clear a half, and the fruit refills it.*bronze +silver +gold +100 +200 +600/);
    expect(you.text()).toMatch(/\[ 7 \][\s\S]*Next in 3 h 30 min/);
    await you.type('\x1b[D');
    expect(you.text()).toMatch(/DAILY 65[\s\S]*Practice/);
  });

  it('wins a medal against par, which goes on the calendar, and C copies what leaving prints', async () => {
    vi.setSystemTime(new Date('2026-03-07T12:00:00Z'));
    const you = visit((session) => dailyScreen(session, utcToday()), { look: PLAIN, par: fixedPar });
    await you.type('\r', 6000);
    const { state } = you.session.top.live.match;
    Object.assign(state, { score: 250 }).rush.timeLeft = 1;
    await you.wait(1500);
    expect(you.text()).toMatch(/For gold: 600[\s\S]*Silver medal!/);
    await you.type('c');
    const [, copied] = /\x1b\]52;c;([\w+/=]+)\x07/.exec(you.link.writes.join(''));
    expect(Buffer.from(copied, 'base64').toString()).toBe(you.session.exitMessage);
    expect(you.session.exitMessage).toMatch(/points, streak 1\nDaily 66, ghosts that wander: silver medal\n\S+$/);
    await you.type('\r', 10);
    expect(you.text()).toContain('[ 7S]');
    await you.type('\r', 100);
    expect(you.text()).toMatch(/BEST +2\d\d/);
  });

  it('gives its medal later to a try that ended before par was known', async () => {
    const { label } = challengeOn('2026-03-04');
    const daily = {
      tries: [{ who: '', name: 'ada', date: '2026-03-04', ...label, streak: 1, score: 700, ticks: 9, finished: false }],
    };
    const you = visit((session) => dailyScreen(session, utcToday()), { look: PLAIN, par: fixedPar, daily });
    await you.wait(10);
    expect(you.text()).toContain(' 4G');
  });

  it('opens its first format', () => {
    expect(dailyFile(packageFile('test/store/samples/daily-1.json')).read().tries).toMatchObject([
      { name: 'ada', streak: 3, score: 4120 },
    ]);
    const path = join(scratch(), 'daily.json');
    const day = (date) => ({ date, score: 1, ticks: 1, finished: true });
    writeFileSync(
      path,
      JSON.stringify({
        version: 1,
        tries: [{ who: '', name: 'ada', streak: 2, ...day('2026-03-06'), earlier: [day('2026-03-05')] }],
      }),
    );
    const [last] = dailyFile(path).read().tries;
    expect([last, ...last.earlier]).toMatchObject(['2026-03-06', '2026-03-05'].map((date) => challengeOn(date).label));
  });
});
