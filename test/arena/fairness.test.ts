// No grade depends on the machine, on luck that can be looked up, or on an AI that the bot borrows.
import { copyFileSync, existsSync, readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { afterEach, describe, expect, it } from 'vitest';
import { usableCores } from '../../src/arena/cores.ts';
import { createMatch } from '../../src/library/index.ts';
import { folderOf, IDLE } from '../support/class.ts';
import { needs } from '../support/needs.ts';
import { cleanUp, headless, json, scratch } from '../support/pty.ts';

afterEach(cleanUp);

describe('the seeds of a graded run', () => {
  const RUN = 'tournament bricks --entrants in --no-sandbox --max-ticks 1';
  const TELLS = { 'in/bot.sh': `read -r hello; echo "$hello" >&2; echo ok; ${IDLE}` };
  const played = async (more, ARCADE_HOME, cwd = folderOf(TELLS)) => {
    const { matches } = await json(`${RUN} ${more} --bot-log log`, { cwd, env: { ARCADE_HOME } });
    const hellos = readFileSync(join(cwd, 'log'), 'utf8').match(/(?<="seed":)\d+/g);
    return { seeds: matches.map(({ seed }) => seed), hellos: [...new Set(hellos)].map(Number).sort() };
  };

  it('are drawn once, kept for their owner alone, and can be taken to another machine', async () => {
    const [home, elsewhere] = [scratch(), folderOf(TELLS)];
    const { seeds, hellos } = await played('--games 3', home);
    expect((await played('--games 5', home)).seeds.slice(0, 3)).toEqual(seeds);
    expect((await played('--games 3', scratch())).seeds).not.toEqual(seeds);
    const { stdout } = await headless(`${RUN} --games 3`, { cwd: elsewhere, env: { ARCADE_HOME: home } });
    const [, flags, path] = /(--seeds-file FILE --games 3):\n +(.*)\n$/.exec(stdout);
    expect(statSync(path).mode & 0o077).toBe(0);
    copyFileSync(path, join(elsewhere, 'FILE'));
    expect(await played(flags, scratch(), elsewhere)).toEqual({ seeds, hellos });
  });

  it('do not show in the hello, which a replay still has', async () => {
    const cwd = folderOf(TELLS);
    const [one, other] = [await played('--games 2 --replays r', scratch(), cwd), await played('--games 2', scratch())];
    expect([one.hellos.length, one.hellos]).toEqual([2, other.hellos]);
    const usual = [...one.seeds, ...Array(1000).keys()].map((seed) => createMatch('bricks', { seed }).hello().seed);
    expect(usual.filter((seed) => one.hellos.includes(seed))).toEqual([]);
    const replay = /r\/\S+/.exec((await headless('replay r', { cwd })).stdout)[0];
    const { stdout } = await headless(`replay ${replay} --messages p1`, { cwd });
    expect(one.hellos).toContain(JSON.parse(stdout.split('\n')[0]).seed);
  });

  it('are those of --seed, with its usual hello', async () => {
    const hellos = [createMatch('bricks', { seed: 5 }).hello().seed];
    expect(await played('--games 1 --seed 5', scratch())).toEqual({ seeds: [5], hellos });
  });

  it('are left alone when their file is damaged', async () => {
    const ARCADE_HOME = folderOf({ 'secret-seeds.txt': '12 oops' });
    const { code, stderr } = await headless(RUN, { cwd: folderOf(TELLS), env: { ARCADE_HOME } });
    expect([code, stderr]).toEqual([1, expect.stringContaining('"oops" is no whole number')]);
    expect(readFileSync(join(ARCADE_HOME, 'secret-seeds.txt'), 'utf8')).toBe('12 oops');
  });
});

describe('a graded bot', needs('bwrap', 'python3'), () => {
  const js = (code) => `import { createMatch, matchFromMessages, runBot } from 'tty-arcade';
    delete process.env.ARCADE_GRADED;
    runBot((state, hello) => { ${code}; return hello.seat === 'ghosts' ? 'none none none none' : 'up'; });`;
  const reasons = async (game, files, more = '') => {
    const args = `tournament ${game} --entrants . --games 1 --max-ticks 2 --bot-startup 30000 --bot-timeout 9000 ${more}`;
    const { standings } = await json(args, { cwd: folderOf(files) });
    return Object.fromEntries(
      standings.map(({ name, reason }) => [name, reason?.match(/own moves, so ([^|]*?)\.( |$)/)?.[1] ?? reason]),
    );
  };

  it('cannot have a built-in AI find its moves', async () => {
    const files = {
      'copy.mjs': js("matchFromMessages(hello, state, { seats: { p1: 'ai-master' } })"),
      'fork.mjs': js("matchFromMessages(hello, state).fork(1, { seats: { p1: 'ai-hard' } })"),
      'copy.py': `from tty_arcade import *\nrun_bot(lambda s, h: match_from_messages(h, s, seats={"p1": "ai-master"}) and "up")`,
      'command.sh': 'node "$ARCADE_FOLDER/bin/arcade.js" sim pacman --p1 ai-master >&2',
      'honest.mjs': js("matchFromMessages(hello, state, { seats: { ghosts: 'hunters' } }).step({ p1: 'up' })"),
    };
    expect(await reasons('pacman', files)).toEqual({
      'copy.mjs': 'ai-master cannot take its seat',
      'fork.mjs': 'ai-hard cannot take its seat',
      'copy.py': 'ai-master cannot take its seat',
      'command.sh': 'it can use only the library',
      'honest.mjs': undefined,
    });
  });

  it('cannot leave its ghosts to classic', async () => {
    const files = {
      'lazy.mjs': js('matchFromMessages(hello, state).step()'),
      'honest.mjs': js("matchFromMessages(hello, state, { seats: { p1: 'ai-hard' } }).step({ ghosts: 'up up up up' })"),
    };
    expect(await reasons('pacman', files, '--seat ghosts')).toEqual({
      'lazy.mjs': 'classic cannot take its seat',
      'honest.mjs': undefined,
    });
  });

  it('in Pong can seat its real opponent, and no stronger AI in that place', async () => {
    const facing = (name) =>
      js(`matchFromMessages(hello, state, { seats: { [hello.seat === 'p1' ? 'p2' : 'p1']: '${name}' } })`);
    expect(
      await reasons('pong', { 'a.mjs': facing('ai-hard'), 'b.mjs': facing('ai-master') }, '--against ai-hard'),
    ).toEqual({
      'a.mjs': undefined,
      'b.mjs': 'its opponent can be ai-normal or ai-hard, and not ai-master',
    });
  });

  it('may do all that when it is not being graded', async () => {
    const cwd = folderOf({ 'bot.mjs': js("matchFromMessages(hello, state, { seats: { p1: 'ai-master' } })") });
    expect((await json('sim pacman --p1 bot.mjs --games 1 --max-ticks 2', { cwd })).matches[0].ended).toBe(
      'tick-limit',
    );
  });
});

describe("the grader's machine", () => {
  it.each([
    [{ 'in/ann/bot.rb': '' }, /ann needs ruby, which cannot be started here.*\nInstall that/],
    [{ 'in/ann/run.sh': 'lua x.lua', 'in/ann/x.lua': '', 'in/bob.lua': '' }, /ann and 1 more need lua/],
  ])('stops the run if it lacks a tool', async (files, message) => {
    const tools = folderOf({ 'x/run': '#!/bin/sh\nexit 127' });
    for (const name of ['ruby', 'lua']) symlinkSync('x/run', join(tools, name));
    const env = { PATH: tools + delimiter + process.env.PATH };
    expect(await headless('tournament bricks --entrants in --no-sandbox', { cwd: folderOf(files), env })).toMatchObject(
      {
        code: 1,
        stdout: '',
        stderr: expect.stringMatching(message),
      },
    );
  });

  it('plays a late match again, with no other beside it, and keeps only that', async () => {
    // It notes each start and end with its seed, and is late once, when the other threads have begun.
    const bot = `b=exec:read -r hello; seed=$(echo "$hello" | grep -o '"seed":[0-9]*'); echo "+$seed" >> starts; echo ok
      read a; [ $(grep -c + starts) -ge 12 ] && mkdir stalled 2>/dev/null && { echo "-$seed" >> starts; sleep 9; }
      sleep 0.1; echo up; ${IDLE} echo "-$seed" >> starts`;
    const cwd = scratch();
    const { summary } = await json(
      ['sim', 'bricks', '--p1', bot, ...'--games 60 --max-ticks 9 --jobs 3 --replays r'.split(' ')],
      { cwd },
    );
    const lines = readFileSync(join(cwd, 'starts'), 'utf8').trim().split('\n');
    const again = lines.findIndex((line, at) => line[0] === '+' && lines.indexOf(line) < at);
    const playing = lines.slice(0, again).reduce((count, line) => count + (line[0] === '+' ? 1 : -1), 0);
    expect([summary.ended['tick-limit'], playing, lines[again + 1]]).toEqual([60, 0, lines[again].replace('+', '-')]);
    expect(readdirSync(join(cwd, 'r'))).toHaveLength(60);
  });

  it('gives up on a bot that is late in three second tries, and does not tell it to flush', async () => {
    const cwd = scratch();
    const bot = 'exec:echo >> starts; for n in 1 2 3; do read a; echo up; done; sleep 9';
    const { matches } = await json(['sim', 'bricks', '--p1', bot, '--games=6', '--jobs=1', '--bot-timeout=100'], {
      cwd,
    });
    expect(readFileSync(join(cwd, 'starts'), 'utf8')).toHaveLength(6 + 3);
    expect(matches[5].reason).toBe('The bot did not answer a state within 100 ms (--bot-timeout)');
  });

  it.each([
    ['0::/a/b', { 'a/b/cpu.max': 'max 100000', 'a/cpu.max': '250000 100000' }, 2],
    ['0::/', { 'cpu.max': '50000 100000' }, 1],
    [
      '3:cpu,cpuacct:/docker/x',
      { 'cpu,cpuacct/cpu.cfs_quota_us': '300000\n', 'cpu,cpuacct/cpu.cfs_period_us': '100000\n' },
      3,
    ],
    ['1:cpu:/', { 'cpu/cpu.cfs_quota_us': '-1', 'cpu/cpu.cfs_period_us': '100000' }, 64],
  ])('counts the quota of %s', (group, files, cores) => {
    const root = folderOf({ 'proc/self/cgroup': `${group}\n` });
    folderOf(files, join(root, 'sys/fs/cgroup'));
    expect(usableCores(root, 64)).toBe(cores);
  });
});

it('says early how long a large round robin takes, and names --against', async () => {
  const names = Array.from({ length: 10 }, (_, at) => `n${at}=ai-easy`);
  const { stderr } = await headless(['tournament', 'pong', ...names, '--max-ticks=9']);
  expect(stderr).toMatch(
    /^This round robin has 1,800 matches, which take about \d+ s\.\nWith --against ai-normal.* 400 /,
  );
});

describe('a fault that is no forfeit', () => {
  const unanswered = (move) => `while read -r line; do case $line in *\\"end\\",*) ;; *) echo ${move};; esac; done`;
  const BOTS = {
    'banner.sh': [`echo Hello; ${unanswered('up')}`, /a line too many|more than one line/],
    'still.sh': [IDLE, /never moves/],
    'sideways.sh': [IDLE.replace('none', 'left'), /not legal/],
    'dice.sh': [
      'while read -r a; do case $(od -An -N1 -tu1 /dev/urandom) in *[0-4]) echo up;; *) echo down;; esac; done',
      /played differently/,
    ],
    'fussy.sh': [`${IDLE.replace('none', 'up')}exit 3`, /fails after the last message/],
  };
  const files = Object.fromEntries(Object.entries(BOTS).map(([name, [text]]) => [`in/${name}`, text]));

  it('is in the report, the JSON and the CSV, in the words of check', async () => {
    const cwd = folderOf({ ...files, 'in/polite.sh': `read a; echo ready; ${unanswered('up')}` });
    const args = 'tournament bricks --entrants in --no-sandbox --games 2 --max-ticks 60 --seed 1';
    const { standings } = await json(args, { cwd });
    const { stdout } = await headless(`${args} --csv c.csv`, { cwd });
    expect(standings.find(({ name }) => name === 'polite.sh').warnings).toBeUndefined();
    for (const [name, [, pattern]] of Object.entries(BOTS)) {
      const { warnings } = standings.find((one) => one.name === name);
      expect(warnings).toEqual([expect.stringMatching(pattern)]);
      expect(stdout).toContain(`Warning for ${name}:\n  ${warnings[0].slice(0, 14)}`);
      expect(readFileSync(join(cwd, 'c.csv'), 'utf8')).toMatch(new RegExp(`"${name}".*(${pattern.source})`));
      expect((await headless(`check pong in/${name} --no-sandbox --points 1`, { cwd })).stdout).toMatch(pattern);
    }
  });

  it('of ghosts is a way that is not among their exits', async () => {
    const ghosts = `exec:${IDLE.replace('none', 'up up up up')}`;
    expect((await headless(['sim', 'pacman', '--ghosts', ghosts, '--games=1', '--max-ticks=300'])).stdout).toMatch(
      /not legal/,
    );
    expect((await headless(['check', 'pacman', ghosts, '--seat=ghosts', '--lives=1'])).stdout).toMatch(/not legal/);
  });
});

it('runs your own bot where it lies, beside its files', async () => {
  const cwd = folderOf({ 'mine/bot.sh': '. ./helper.sh', 'mine/helper.sh': `echo learnt > saved; ${IDLE}` });
  const { matches } = await json('sim pong --p1 mine/bot.sh --games 1 --max-ticks 2', { cwd });
  expect([matches[0].ended, existsSync(join(cwd, 'mine/saved'))]).toEqual(['tick-limit', true]);
});
