import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { Failure } from '../../src/base/errors.ts';
import { below, createRandom, pick } from '../../src/engine/random.ts';
import { memoryServer } from '../support/memory-server.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers() && vi.restoreAllMocks());

const wait = (seconds) => vi.advanceTimersByTimeAsync(1000 * seconds);

async function annPlays(command = 'pacman --lives 9') {
  const server = memoryServer();
  const ann = server.connect('ann', command);
  ann.press('enter');
  await wait(4);
  return { ...server, ann, bob: server.connect('bob') };
}

describe('the lobby', () => {
  it('has the home screen one key away', () => {
    const ann = memoryServer().connect('ann');
    ann.press('enter');
    expect(ann.sees()).toContain('Gauntlet');
  });

  it('shows what someone is playing, live, and a watcher can do nothing to it', async () => {
    const { ann, bob } = await annPlays();
    expect(bob.goTo('ann').sees()).toMatch(/ann +Pac-Man, 70/);
    bob.press('enter', 'p', 'enter', 'tab', 'r', 'd');
    await wait(2);
    expect(bob.sees()).toMatch(/SCORE +70[\s\S]*watching ann/);
    expect([ann.session.play.live.flow.name, ann.session.play.ownSeats]).toEqual(['play', [0]]);
    ann.leave();
    await wait(1);
    expect(bob.sees()).toContain('ann has gone');
  });

  it('keeps the cursor on its person while others come and go', async () => {
    const { ann, bob, connect } = await annPlays();
    connect('cy');
    await wait(1);
    bob.goTo('cy');
    connect('dee');
    ann.leave();
    await wait(1);
    expect(bob.sees()).toContain('> cy');
  });

  it('hides the games of someone who asks for that, from a watcher too, and in their next visit', async () => {
    const { connect } = memoryServer();
    const [ann, bob] = [connect('ann'), connect('bob')];
    bob.goTo('ann').press('enter');
    ann.press('enter');
    ann.goTo('Settings').press('enter');
    ann.goTo('Your games').press('enter', 'escape');
    ann.goTo('Rush').press('enter', 'enter');
    await wait(4);
    expect(bob.sees()).toContain('Their games are hidden');
    ann.leave();
    connect('ann', 'pacman').press('enter');
    bob.press('escape');
    await wait(4);
    bob.goTo('ann').press('c');
    expect(bob.sees()).toMatch(/> ann +hidden/);
    expect(bob.sees()).not.toContain('. . .');
  });

  it('shows the daily only to someone who has had their own try', async () => {
    const { bob, connect } = await annPlays('daily');
    bob.goTo('ann').press('enter');
    expect(bob.sees()).toContain('after your own try');
    connect('bob', 'daily').press('enter');
    await wait(1);
    expect(bob.session.play.watched).toBeDefined();
  });
});

describe('a challenge', () => {
  const challenge = (from, name) => from.goTo(name).press('c', 'enter');

  it('waits until their match is over, and Y then starts it', async () => {
    const { ann, bob } = await annPlays('pacman --lives 1');
    const before = ann.sees();
    challenge(bob, 'ann');
    expect([ann.sees(), bob.sees().includes('after their match')]).toEqual([before, true]);
    ann.press('y');
    await wait(30);
    expect(bob.sees()).toContain('Waiting for ann to answer');
    expect(ann.sees()).toContain('bob challenges you to Pong. Y plays, N declines');
    ann.press('y');
    expect(bob.sees()).toContain('bob against ann');
  });

  it('cannot be repeated, by the same person or by another', async () => {
    const { connect } = memoryServer();
    const [ann, bob, cy] = ['ann', 'bob', 'cy'].map((name) => connect(name));
    const gets = async (from, seconds) => {
      await wait(seconds);
      challenge(from, 'ann');
      const isShown = ann.sees().includes(`${from.name} challenges you`);
      if (isShown) {
        ann.press('n');
        from.press('escape');
      }
      return isShown;
    };
    expect([
      await gets(bob, 1),
      await gets(cy, 1),
      await gets(bob, 60),
      await gets(cy, 1),
      await gets(bob, 300),
    ]).toEqual([true, false, false, true, true]);
  });

  it('goes when its challenger does', async () => {
    const { connect } = memoryServer();
    const [ann, bob] = ['ann', 'bob'].map((name) => connect(name));
    challenge(bob, 'ann');
    bob.leave();
    ann.press('y');
    expect(ann.sees()).toMatch(/Play alone(?![\s\S]*challenges)/);
  });
});

describe('a room', () => {
  it('counts its timers down', async () => {
    const { connect } = memoryServer();
    const [ann] = ['ann', 'bob'].map((name) => connect(name, 'pong --room den'));
    ann.press('enter');
    await wait(12);
    expect(ann.sees()).toContain('within 18s');
  });

  it('ends a contest as soon as the second turn has passed the first', async () => {
    const { connect, router } = memoryServer();
    const both = ['ann', 'bob'].map((name) => connect(name, 'pacman --lives 1 --room den'));
    const [room] = router.rooms.all;
    for (const person of both) person.press('enter');
    while (room.phase.name !== 'half-time') await wait(1);
    for (const person of both) person.press('enter');
    await wait(4);
    expect(room.phase.name).toBe('contest');
    room.match.live.match.state.score = 9000;
    await wait(0.1);
    expect(both[0].sees()).toMatch(/bob wins: ann \d+, bob 9,0/);
  });
});

it.each([1, 4])('leaves nobody stuck among six monkeys, in ten minutes (seed %d)', async (seed) => {
  const random = createRandom(seed);
  vi.spyOn(Math, 'random').mockImplementation(() => below(random, 1000) / 1000);
  const { connect, router, errors } = memoryServer();
  const commands = [
    '',
    '',
    '',
    'party',
    'party',
    'party --room den',
    'party --round duels',
    'pong --room den',
    'bricks --room den',
    'pacman',
  ];
  const keys = [
    'enter',
    'enter',
    'enter',
    'enter',
    'down',
    'down',
    'down',
    'up',
    'left',
    'right',
    'c',
    'c',
    'y',
    'y',
    'n',
    'tab',
    'escape',
    'v',
    '1',
    '?',
  ];
  const people = new Map();
  const [seen, since] = [new Set(), new Map()];
  for (let step = 0; step < 1200; step++) {
    const name = pick(random, ['ann', 'bob', 'cy', 'dee', 'eve', 'fay']);
    const [person, roll] = [people.get(name), below(random, 100)];
    try {
      if (!person || person.channel.closed) people.set(name, connect(name, pick(random, commands)));
      else if (roll < 3) person.drop();
      else if (roll < 5) person.leave();
      else if (roll < 25 && person.sees().includes('PEOPLE')) {
        for (let tries = 0; tries < 12 && !person.sees().includes('C challenge'); tries++) person.press('down');
        person.press('c', 'enter');
      } else person.press(pick(random, keys));
    } catch (error) {
      // A room may be playing another game.
      if (!(error instanceof Failure)) throw error;
    }
    await wait(0.5);
    for (const one of people.values()) {
      if (one.channel.closed) continue;
      for (const [word] of one.sees().matchAll(/challenges you|AI for|Rejoin|watching/g)) seen.add(word);
    }
    for (const { party } of router.rooms.all) {
      if (!party || party.stage.name === 'gathering') continue;
      seen.add(party.stage.name);
      if (!since.has(party.stage)) since.set(party.stage, step);
      expect((step - since.get(party.stage)) / 2).toBeLessThanOrEqual(91);
    }
  }
  expect([...seen].sort()).toEqual(['AI for', 'Rejoin', 'break', 'challenges you', 'heat', 'watching']);
  // Whoever is left can get out, and then nothing remains.
  for (const one of people.values())
    for (let tries = 0; tries < 40 && !one.channel.closed; tries++) one.press('escape');
  expect([...people.values()].filter(({ channel }) => !channel.closed)).toEqual([]);
  await wait(130);
  router.close();
  expect([errors, router.rooms.all, vi.getTimerCount()]).toEqual([[], [], 0]);
});
