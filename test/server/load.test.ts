// Time is fake here, and passes only when some work says what it costs.
import { PassThrough } from 'node:stream';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { DEFAULT_LIMITS } from '../../src/server/limits.ts';
import { createAiBudget } from '../../src/server/scheduler/ai-budget.ts';
import { CpuUsage } from '../../src/server/scheduler/cpu-usage.ts';
import { FairScheduler } from '../../src/server/scheduler/scheduler.ts';
import { Arrivals } from '../../src/server/scheduler/sockets.ts';
import { RemoteTerminal } from '../../src/server/ssh/remote-terminal.ts';
import { PIXELS } from '../support/games.ts';

let [now, cpu, timers, scheduler, arrivals] = [];
const spend = (ms) => {
  now += ms;
  cpu += ms;
};
const settle = () => new Promise((resolve) => process.nextTick(() => Promise.resolve().then(resolve)));

/** An event loop in which a timer is late if work is in its way. vitest's own timers never are. */
async function pass(ms) {
  for (const end = now + ms; now < end; ) {
    await settle();
    const next = [...timers].reduce((first, one) => (one.at < first.at ? one : first), { at: end });
    now = Math.max(now, next.at);
    if (timers.delete(next)) next.act();
  }
  await settle();
}

beforeEach(() => {
  [now, cpu, timers] = [0, 0, new Set()];
  const later = (act, ms = 0) => {
    const timer = { act, at: now + Math.max(0, ms) };
    timers.add(timer);
    return timer;
  };
  vi.stubGlobal('performance', { now: () => now });
  vi.stubGlobal('setTimeout', later);
  vi.stubGlobal('setImmediate', later);
  vi.stubGlobal('clearTimeout', (timer) => timers.delete(timer));
  vi.spyOn(process, 'cpuUsage').mockImplementation(() => ({ user: 1000 * cpu, system: 0 }));
  scheduler = new FairScheduler(createAiBudget(DEFAULT_LIMITS.maxThinkers));
  arrivals = new Arrivals(scheduler);
});

afterEach(() => {
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
});

const many = (length, make) => Array.from({ length }, make);

/** A visitor whose picture changes with every tick. */
function visitor(role, costs = {}) {
  const { frame = 0.1, tick = 0, key = 0, resize = 0, moving = true } = costs;
  const account = scheduler.open();
  const stream = Object.assign(new PassThrough(), { write: (text) => you.written.push(text) });
  const remote = new RemoteTerminal(new PassThrough(), stream, { width: 2, height: 1 }, PIXELS);
  const { terminal } = remote;
  const you = {
    frames: 0,
    ticks: 0,
    keys: '',
    written: [],
    remote,
    type: (keys) => stream.emit('data', Buffer.from(keys)),
  };
  remote.account = account;
  terminal.user = {
    role,
    draw(cells) {
      spend(frame);
      you.frames++;
      costs.draw?.(cells);
    },
    input({ name }) {
      spend(key);
      you.keys += name;
    },
    resized: () => spend(resize),
    failed: (error) => Promise.reject(error),
  };
  terminal.open();
  const advance = () => {
    spend(typeof tick === 'function' ? tick(you.ticks) : tick);
    you.ticks++;
  };
  account.runtime.clock.wake({ moving, thinksHard: costs.thinksHard, advance, present: () => terminal.redraw() });
  return you;
}

function every(ms, act) {
  setTimeout(() => every(ms, act), ms);
  act();
}

it('draws for a player between the bursts of AIs that think hard, which lose no tick', async () => {
  const times = [];
  visitor('playing', { draw: () => times.push(now) });
  // All eight think in the same tick, for 80 ms together.
  const thinkers = many(8, () =>
    visitor('watching', { thinksHard: true, tick: (tick) => (tick % 60 === 30 ? 10 : 0) }),
  );
  await pass(3000);
  expect(Math.max(...times.slice(1).map((time, at) => time - times[at]))).toBeLessThan(35);
  for (const { ticks } of thinkers) expect(ticks).toBeGreaterThanOrEqual(179);
});

/** Frames and ticks a second for each, once things have settled. */
async function rates(visitors, warmUp = 3000) {
  await pass(warmUp);
  const [start, before] = [now, visitors.map(({ frames, ticks }) => ({ frames, ticks }))];
  await pass(3000);
  const rateOf = (what) =>
    visitors.map((one, at) => Math.round((1000 * (one[what] - before[at][what])) / (now - start)));
  return { frames: rateOf('frames'), ticks: rateOf('ticks') };
}

describe('thinning', () => {
  it.each([
    [10, []],
    [60, ['previews']],
    [100, ['previews', 'spectators', 'the costly']],
    [250, ['previews', 'spectators', 'the costly', 'players']],
  ])('with %i players thins %j, and no tick', async (players, thinned) => {
    const kinds = {
      previews: many(20, () => visitor('browsing')),
      spectators: many(5, () => visitor('watching')),
      'the costly': [visitor('playing', { frame: 0.8 })],
      players: many(players, () => visitor('playing')),
    };
    const { frames, ticks } = await rates(Object.values(kinds).map(([first]) => first));
    expect(Object.keys(kinds).filter((_, at) => frames[at] < 58)).toEqual(thinned);
    expect(frames).toEqual(frames.toSorted((a, b) => a - b));
    expect([Math.min(...frames) >= 2, ticks]).toEqual([true, [60, 60, 60, 60]]);
  });

  it('thins spectators before the costly', async () => {
    const [costly, ...spectators] = [visitor('playing', { frame: 0.8 }), ...many(150, () => visitor('watching'))];
    const { frames } = await rates([costly, spectators[0]]);
    expect([frames[0] >= 58, frames[1] < 45]).toEqual([true, true]);
  });

  it('gives a huge window every frame on a quiet server', async () => {
    expect((await rates([visitor('browsing', { frame: 4 })])).frames).toEqual([60]);
  });

  it('loses no frame to a round of drawing that runs a little over', async () => {
    const players = many(140, () => visitor('playing'));
    every(100, () => spend(5));
    expect(Math.min(...(await rates(players)).frames)).toBe(60);
  });

  it('shares a full core evenly, and shows a key at once', async () => {
    const players = many(300, () => visitor('playing'));
    const { frames } = await rates(players);
    expect(frames.filter((rate) => Math.abs(rate - 33) > 1)).toEqual([]);
    const [before, start] = [players[7].frames, now];
    players[7].type('w');
    await settle();
    expect([players[7].keys, players[7].frames - before, now - start < 1]).toEqual(['w', 1, true]);
  });
});

describe('charging', () => {
  it.each([
    ['draw', { frame: 5 }, () => {}],
    ['stall as they draw', { frame: 60 }, () => {}],
    ['resize', { resize: 30 }, (you) => you.remote.resize({ width: 2, height: 1 })],
    ['press costly keys', { key: 5 }, (you) => you.type('r')],
    ['send many keys at once', { key: 0.5 }, (you) => you.type('r'.repeat(100))],
  ])('keeps a bystander at 55 beside 15 who %s', async (_, costs, act) => {
    const bystander = visitor('playing');
    for (const member of many(15, () => visitor('playing', costs))) every(33, () => act(member));
    expect((await rates([bystander], 6000)).frames[0]).toBeGreaterThanOrEqual(55);
  });

  it('charges thinking to the match', async () => {
    const players = [visitor('playing', { tick: 1 }), ...many(100, () => visitor('playing'))];
    const { frames, ticks } = await rates(players);
    expect([frames[0] < 20, frames[1], ticks[0]]).toEqual([true, 60, 60]);
  });

  it('blames nobody for time in which the process did not run', async () => {
    const you = visitor('playing', { draw: () => (now += you.frames === 5 ? 5000 : 0) });
    await pass(5100);
    expect((await rates([you], 0)).frames).toEqual([60]);
  });

  it('keeps the order of keys that have to wait', async () => {
    const you = visitor('playing', { key: 5 });
    you.type('abcdefghij');
    await settle();
    expect(you.keys).toBe('a');
    you.type('k');
    await pass(1000);
    expect(you.keys).toBe('abcdefghijk');
  });

  it('decodes a long write in its turns, and keeps its order', async () => {
    const you = visitor('playing');
    const receive = vi.spyOn(you.remote.terminal, 'receive');
    you.type(`a${'\x1b[0n'.repeat(2000)}b`);
    expect(receive).not.toHaveBeenCalled();
    await pass(1000);
    expect([you.keys, Math.max(...receive.mock.calls.map(([bytes]) => bytes.length))]).toEqual(['ab', 1024]);
  });

  it('drops keys past a thousand a second', async () => {
    const you = visitor('playing');
    for (let burst = 0; burst < 5; burst++) you.type('x'.repeat(1000));
    await pass(1000);
    you.type('y');
    await pass(100);
    expect(you.keys).toBe(`${'x'.repeat(1000)}y`);
  });

  it('drops them too when the first thousand have been obeyed', async () => {
    const you = visitor('playing');
    for (let burst = 0; burst < 10; burst++) {
      you.type('x'.repeat(1000));
      await pass(100);
    }
    expect(you.keys.length).toBeCloseTo(1900, -2);
  });

  it('lets a held key skip the queue only for a fiftieth of the core', async () => {
    many(200, () => visitor('playing'));
    const you = visitor('browsing', { frame: 2 });
    every(33, () => you.type('j'));
    expect((await rates([you])).frames[0]).toBeCloseTo(10, -1);
  });

  it('draws one frame for a key, though the key asks for a frame too', async () => {
    const you = visitor('playing', { moving: false });
    you.remote.terminal.user.input = () => you.remote.terminal.redraw();
    await pass(100);
    const turns = vi.spyOn(CpuUsage.prototype, 'chargeTurn');
    you.type('w');
    await pass(100);
    expect(turns).toHaveBeenCalledOnce();
  });

  it('draws a window that is being dragged at ten sizes a second', async () => {
    const { remote } = visitor('playing');
    remote.onResized = vi.fn();
    every(10, () => remote.resize({ width: 2, height: 1 }));
    await pass(1050);
    expect(remote.onResized).toHaveBeenCalledTimes(10);
  });

  it('reads no more in one piece from a connection until its budget is back', async () => {
    const [socket, pieces] = [new PassThrough(), []];
    const read = ({ length }) => {
      pieces.push(length);
      spend(length / 100);
    };
    arrivals.add(socket, () => socket.on('data', read).resume());
    for (const bytes of [5000, 500]) {
      socket.write(Buffer.alloc(bytes));
      await pass(300);
    }
    expect(pieces).toEqual([5000, 256, 244]);
  });

  it('makes a slow picture over many turns', async () => {
    const paint = (_, rows) => {
      spend(rows);
      return new Uint8Array(4 * rows);
    };
    const placed = { picture: { width: 1, height: 300, paint }, x: 0, y: 0, layer: 0 };
    const draw = (cells) => {
      cells.clear();
      cells.place(placed);
    };
    const [bystander, you] = [visitor('playing'), visitor('playing', { draw })];
    await pass(2000);
    expect(bystander.frames).toBeGreaterThanOrEqual(119);
    expect(you.written.join().match(/a=[tp]/g)).toEqual(['a=t', 'a=p']);
  });

  it('reads a costly connection in its turn, and loses none of its bytes', async () => {
    const bystander = visitor('playing');
    const links = many(15, () => ({ socket: new PassThrough(), read: 0 }));
    for (const link of links) {
      const read = ({ length }) => {
        link.read += length;
        spend(length / 100);
      };
      arrivals.add(link.socket, () => link.socket.on('data', read).resume());
      every(33, () => now < 6000 && link.socket.write(Buffer.alloc(400)));
    }
    expect((await rates([bystander])).frames[0]).toBeGreaterThanOrEqual(55);
    await pass(30_000);
    expect(links.map(({ socket, read }) => [read > 60_000, socket.readableLength])).toEqual(many(15, () => [true, 0]));
  });

  it('lets arrivals in one by one, but not one that has gone', async () => {
    const sockets = many(4, () => new PassThrough());
    const admitted = [];
    for (const [index, socket] of sockets.entries()) arrivals.add(socket, () => admitted.push([index, now]));
    sockets[1].destroy();
    await pass(1000);
    expect([...admitted, timers.size]).toEqual([[0, 0], [2, 25], [3, 50], 0]);
  });
});

describe('fair shares', () => {
  it('are large among a few, also once a crowd has stopped being drawn for', async () => {
    const crowd = many(100, () => visitor('playing'));
    const few = many(4, () => visitor('playing', { frame: 2.4 }));
    await pass(1000);
    for (const { remote } of crowd) remote.account = undefined;
    for (const { enqueue } of many(100, () => scheduler.open())) every(100, () => enqueue({ run() {} }));
    expect((await rates(few)).frames).toEqual([60, 60, 60, 60]);
  });

  it('cover an ordinary window, however large the crowd', async () => {
    const crowd = many(200, () => visitor('playing'));
    const { frames } = await rates([visitor('playing', { frame: 0.2 }), crowd[0]]);
    expect(frames[0]).toBeGreaterThanOrEqual(frames[1] - 1);
  });

  it('forget a cost that has ended', async () => {
    many(100, () => visitor('playing'));
    const you = visitor('playing', { draw: () => spend(now < 3000 ? 5 : 0) });
    expect((await rates([you], 6000)).frames).toEqual([60]);
  });

  it('take no frame from a player for one slow turn', async () => {
    many(100, () => visitor('playing'));
    const you = visitor('playing', { draw: () => spend(you.frames % 60 === 0 ? 5 : 0) });
    expect((await rates([you])).frames).toEqual([60]);
  });

  it('leave half of the core free of frames that are not due', async () => {
    many(15, () => visitor('browsing', { frame: 1 }));
    await pass(3000);
    expect(cpu / now).toBeCloseTo(0.5, 1);
  });

  it('obey only a few keys on the spot when many come together, and the rest soon after', async () => {
    const players = many(100, () => visitor('playing', { key: 1 }));
    await pass(1000);
    const start = now;
    for (const { type } of players) type('w');
    await settle();
    expect(now - start).toBeLessThan(5);
    await pass(150);
    expect(players.map(({ keys }) => keys).join('')).toBe('w'.repeat(100));
  });
});

describe('stalls', () => {
  const stallingGang = () => many(30, () => visitor('playing', { frame: 60 }));
  /** How long a visitor goes without a frame after one key that takes this long. */
  async function waitAfterStall(ms, age = 0) {
    const you = visitor('playing', { key: ms });
    await pass(age);
    you.type('r');
    await settle();
    const [start, before] = [now, you.frames];
    while (you.frames === before) await pass(10);
    return now - start;
  }

  it.each([
    ['a newcomer for a short one', 25, 0, false],
    ['a newcomer for a long one', 80, 0, true],
    ['someone who has long behaved for a long one', 80, 60_000, false],
    ['anyone for a very long one', 150, 200_000, true],
  ])('beside a gang that stalls, suspend %s: %i ms, after %i, %s', async (_, ms, age, suspended) => {
    stallingGang();
    await pass(8000);
    expect((await waitAfterStall(ms, age)) > 500).toBe(suspended);
  });

  it('suspend nobody while the server has had few, and for five seconds at most after one', async () => {
    expect(await waitAfterStall(300)).toBeLessThan(200);
    expect(await waitAfterStall(5000)).toBeCloseTo(5000, -3);
  });

  it('suspend no large window for the collections of garbage that fall into its frames', async () => {
    stallingGang();
    const you = visitor('playing', { frame: 4, draw: () => spend(you.frames % 30 === 0 ? 5 : 0) });
    await pass(10_000);
    expect((await rates([you])).frames[0]).toBeGreaterThanOrEqual(55);
  });

  it('slow the arrivals, so that reconnecting for a new budget gains little', async () => {
    const bystander = visitor('playing');
    const reconnect = () => {
      const socket = new PassThrough();
      arrivals.add(socket, () => {
        socket.on('data', () => spend(40)).resume();
        socket.write('hello');
        reconnect();
      });
    };
    reconnect();
    expect((await rates([bystander])).frames[0]).toBeGreaterThanOrEqual(55);
  });

  it('are checked against the CPU time, which is not read for each frame', async () => {
    const players = many(100, () => visitor('playing'));
    await pass(1000);
    expect(process.cpuUsage.mock.calls.length).toBeLessThan((players.length * players[0].frames) / 20);
  });
});

describe('thinkers', () => {
  const strategy = (ms) => ({ name: 'ai-hard', thinksHard: true, create: () => ({ decide: () => spend(ms) }) });
  const seat = (budget, thinker, speed = 1) => budget(thinker, speed, thinker.create);
  function play(controllers) {
    for (let tick = 0; tick < 1000; tick++) for (const one of controllers) if (!one.failure) one.decide();
    return controllers.filter(({ failure }) => !failure);
  }

  it.each([
    [0.1, 1, 32],
    [1, 1, 5],
    [1, 4, 1],
  ])('at %d ms a tick and speed %i, keeps %i', (ms, speed, kept) => {
    const [budget, thinker] = [createAiBudget(32), strategy(ms)];
    expect(play(many(40, () => seat(budget, thinker, speed)))).toHaveLength(kept);
    expect(seat(budget, thinker, speed).failure.cause).toContain('no room for another ai-hard');
  });

  it.each([
    ['counts thinking in bursts as more than its time', (tick) => (tick % 4 === 0 ? 9 : 0), 0],
    ['sends nobody away for one pause of the process', (tick) => (tick === 500 ? 5000 : 0.5), 1],
  ])('%s', (_, msAt, kept) => {
    let tick = 0;
    const thinker = { ...strategy(0), create: () => ({ decide: () => spend(msAt(tick++)) }) };
    expect(play([seat(createAiBudget(32), thinker)])).toHaveLength(kept);
  });

  it('sends the costliest away, and has room again after a close', () => {
    const budget = createAiBudget(32);
    const [light, heavy] = [seat(budget, strategy(1.5)), seat(budget, strategy(1), 4)];
    expect(play([light, heavy])).toEqual([light]);
    expect(heavy.failure.cause).toBe('The server has no time for ai-hard now');
    light.close();
    expect(play([seat(budget, strategy(1), 4)])).toHaveLength(1);
  });
});

it("charges no account for the server's own work", async () => {
  let ticks = 0;
  const account = scheduler.open();
  const advance = () => ticks++ === 0 && scheduler.uncharged(() => spend(2000));
  const charge = vi.spyOn(CpuUsage.prototype, 'charge');
  account.runtime.clock.wake({ moving: true, advance, present() {} });
  await pass(100);
  expect([now >= 2000, Math.max(...charge.mock.calls.flat())]).toEqual([true, 0]);
});
