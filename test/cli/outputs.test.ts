// No output of a run destroys a file, and no journal gives a stale result.
import { appendFileSync, copyFileSync, linkSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, expect, it } from 'vitest';
import { packageFile } from '../../src/paths.ts';
import { folderOf, IDLE } from '../support/class.ts';
import { BIN, cleanUp, headless, json, run } from '../support/pty.ts';

afterEach(cleanUp);

const RUN = 'sim bricks --p1 bot.sh --games 1 --max-ticks 50';
const contents = (folder) =>
  Object.fromEntries(
    readdirSync(folder, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map(({ parentPath, name }) => [name, readFileSync(join(parentPath, name), 'utf8')]),
  );

it.each([
  ['--csv book.csv', 'is not a CSV that the arcade wrote'],
  ['--csv bot.sh', 'is not a CSV'],
  ['--csv link', 'is not a CSV'],
  ['--csv home/scores.json', 'the arcade stores'],
  ['--csv new --resume ./new', 'are both'],
  ['--bot-log bot.sh', 'is not a log'],
  ['--bot-log new --resume new', 'are both'],
  ['--bot-log hard --seeds-file seeds', 'are both'],
  ['--resume home/settings.json', 'the arcade stores'],
  ['--resume other.json', 'it is no journal'],
])('refuses %s before the run', async (flags, cause) => {
  const cwd = folderOf({
    'bot.sh': `: > started; ${IDLE}`,
    'book.csv': 'name,grade\nann,A\n',
    seeds: '1',
    'home/settings.json': '{"version":1}',
    'other.json': '{"version":1,"name":"ann"}\n',
  });
  symlinkSync('book.csv', join(cwd, 'link'));
  linkSync(join(cwd, 'seeds'), join(cwd, 'hard'));
  const before = contents(cwd);
  const { stdout, stderr } = await headless(`${RUN} ${flags}`, { cwd, env: { ARCADE_HOME: join(cwd, 'home') } });
  expect([stdout, stderr, contents(cwd)]).toEqual(['', expect.stringContaining(cause), before]);
});

it('refuses a CSV that is also its standard output', async () => {
  const words = ['-c', `"$0" "$1" ${RUN} --csv out > out`, process.execPath, BIN];
  expect((await run('sh', words, { cwd: folderOf({ 'bot.sh': IDLE }) })).stderr).toContain('standard output and --csv');
});

it('adds to a log of its own', async () => {
  const cwd = folderOf({ 'bot.sh': `echo hi >&2; ${IDLE}` });
  for (const _ of [1, 2]) await headless(`${RUN} --bot-log log`, { cwd });
  expect(contents(cwd).log.match(/hi/g)).toHaveLength(2);
});

it('keeps each earlier CSV that differs, once', async () => {
  const cwd = folderOf({ 'bot.sh': IDLE });
  const written = [];
  for (const ticks of [10, 10, 20, 10, 30]) {
    const { stderr } = await headless(`${RUN} --max-ticks ${ticks} --csv g.csv`, { cwd });
    written.push([contents(cwd)['g.csv'], /kept as (.*)\./.exec(stderr)?.[1]]);
  }
  expect(written.map(([, kept]) => kept)).toEqual([
    undefined,
    undefined,
    ...[1, 2, 1].map((n) => `g.earlier-${n}.csv`),
  ]);
  expect(contents(cwd)).toEqual({
    'bot.sh': IDLE,
    'g.earlier-1.csv': written[0][0],
    'g.earlier-2.csv': written[2][0],
    'g.csv': written[4][0],
  });
});

it("gives an edited bot's replay a new name, and keeps any other that differs", async () => {
  const cwd = folderOf({ 'bot.sh': IDLE });
  const replay = async (more = '') => (await json(`${RUN} --replays r ${more}`, { cwd })).matches[0].replay;
  const first = await replay();
  const text = readFileSync(join(cwd, first), 'utf8');
  expect([await replay(), await replay('--max-ticks 9')]).toEqual([first, first]);
  expect(readFileSync(join(cwd, first.replace('.replay', '.earlier-1.replay')), 'utf8')).toBe(text);
  writeFileSync(join(cwd, 'bot.sh'), IDLE.replace('none', 'up'));
  expect([(await replay()) === first, readdirSync(join(cwd, 'r')).length]).toEqual([false, 3]);
});

describe('a journal', () => {
  const FILES = {
    'in/ann/bot.sh': 'echo x >> saved.txt; . ./lib/helper.sh',
    'in/ann/lib/helper.sh': `: weights.json; ${IDLE}`,
    'in/ann/weights.json': '[1]',
    'in/ann/notes.md': 'To do',
  };
  const WAYS = [
    [['tournament', 'bricks', '--entrants=in', '--no-sandbox', '--seed=1']],
    [['sim', 'bricks', '--p1=in/ann']],
    [['sim', 'bricks', '--p1=in/ann/bot.sh']],
    [['sim', 'bricks', '--p1=exec:cd in/ann && sh bot.sh']],
  ];

  it.each(WAYS)('notices a change to any file that a bot uses: %j', async (way) => {
    const cwd = folderOf(FILES);
    const resume = () => headless([...way, '--games=1', '--max-ticks=2', '--resume=j'], { cwd });
    expect(await resume()).toMatchObject({ code: 0 });
    for (const file of ['in/ann/lib/helper.sh', 'in/ann/weights.json', 'in/ann/bot.sh']) {
      expect(await resume()).toMatchObject({ code: 0 });
      appendFileSync(join(cwd, file), '\n');
      expect(await resume(), file).toMatchObject({ code: 1, stderr: expect.stringContaining('a run that differs in') });
      writeFileSync(join(cwd, file), FILES[file]);
    }
  });

  it('does not mind a file beside your own bot that it never names', async () => {
    const cwd = folderOf(FILES);
    await headless('sim bricks --p1 in/ann --games 1 --max-ticks 2 --resume j', { cwd });
    appendFileSync(join(cwd, 'in/ann/notes.md'), 'more');
    expect((await headless('sim bricks --p1 in/ann --games 1 --max-ticks 2 --resume j', { cwd })).code).toBe(0);
  });

  it('of a class, in format 1 as first released, goes on', async () => {
    const cwd = folderOf({ 'in/ann/run': `#!/bin/sh\r\n${IDLE}`, 'in/bob.sh': IDLE, 'in/cy/': '' });
    copyFileSync(packageFile('test/store/samples/journal-1-class.jsonl'), join(cwd, 'j'));
    const args = 'tournament bricks --entrants in --no-sandbox --seed 1 --games 1 --max-ticks 2 --resume j';
    // The sample's matches have other lengths than these bots give, so they can only have come from the file.
    expect((await json(args, { cwd })).matches.map(({ ticks }) => ticks)).toEqual([1, 1, 0]);
  });
});
