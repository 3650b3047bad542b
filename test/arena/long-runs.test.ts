import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, copyFileSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, it } from 'vitest';
import { packageFile } from '../../src/paths.ts';
import { folderOf, IDLE } from '../support/class.ts';
import { until } from '../support/emulator.ts';
import { needs } from '../support/needs.ts';
import { BIN, cleanUp, headless, json, run, scratch } from '../support/pty.ts';

afterEach(cleanUp);

const RUN = 'tournament pong ai-easy ai-normal ai-edge --games 40 --points 2';

function start(args, cwd) {
  const child = spawn(process.execPath, [BIN, ...args], { cwd });
  const output = { text: '' };
  child.stdout.on('data', (text) => {
    output.text += text;
  });
  return { child, output, closed: once(child, 'close') };
}

it.each([true, false])('reports what was played after Ctrl-C, with --json %s', async (asJson) => {
  const cwd = scratch();
  const args = `tournament pong ai-easy ai-normal ai-edge --games 100000 --resume j --csv c ${asJson ? '--json' : ''}`;
  const { child, output, closed } = start(args.trim().split(' '), cwd);
  await until(() =>
    asJson
      ? output.text.includes('"seed": 20,')
      : existsSync(join(cwd, 'j')) && readFileSync(join(cwd, 'j'), 'utf8').includes('"match"'),
  );
  child.kill('SIGINT');
  expect((await closed)[0]).toBe(130);
  expect(readFileSync(join(cwd, 'c'), 'utf8')).toMatch(/"yes".*ai-edge/);
  if (!asJson) return expect(output.text).toMatch(/rating[\s\S]*Interrupted after [\d,]+ of 600,000/);
  const { interrupted, matches, standings } = JSON.parse(output.text);
  expect([interrupted, standings.reduce((all, one) => all + one.matches, 0)]).toEqual([true, 2 * matches.length]);
});

it('goes on after kill -9 to the same bytes, and plays no match twice', async () => {
  const cwd = scratch();
  // It stops in its fifth match until the gate is there.
  const bot = `b=exec:echo x >> starts; [ $(wc -l < starts) -lt 5 ] || [ -e gate ] || sleep 60; ${IDLE}`;
  const args = ['tournament', 'bricks', 'ai-easy', bot, '--games=8', '--json', '--bot-startup=60000', '--jobs=1'];
  const starts = () => (existsSync(join(cwd, 'starts')) ? readFileSync(join(cwd, 'starts'), 'utf8').length / 2 : 0);
  const { child, closed } = start([...args, '--resume=j'], cwd);
  await until(() => starts() === 5);
  child.kill('SIGKILL');
  await closed;
  const kept = readFileSync(join(cwd, 'j'), 'utf8').split('"match"').length - 1;
  appendFileSync(join(cwd, 'j'), '{"type":"match","num');
  writeFileSync(join(cwd, 'gate'), '');
  const resumed = await headless([...args, '--resume=j'], { cwd });
  expect([kept > 0, starts()]).toEqual([true, 5 + Math.min(8, 16 - kept)]);
  expect(resumed).toEqual(await headless(args, { cwd }));
  expect(await headless([...args, '--resume=j'], { cwd })).toEqual(resumed);
});

it('merges shards, as GNU parallel plays them, to the bytes of one run', needs('parallel'), async () => {
  const cwd = scratch();
  const words = [
    process.execPath,
    BIN,
    ...RUN.split(' '),
    '--jobs=1',
    '--shard={}/3',
    '--resume=j{}',
    ':::',
    '1',
    '2',
    '3',
  ];
  const { stdout } = await run('parallel', words, { cwd, env: { HOME: cwd } });
  expect(stdout.match(/: 80 matches/g)).toHaveLength(3);
  const journals = () => ['j1', 'j2', 'j3'].map((name) => readFileSync(join(cwd, name), 'utf8'));
  // As after a trip through Windows.
  writeFileSync(join(cwd, 'j2'), `\ufeff${journals()[1].replaceAll('\n', '\r\n\r\n')}`);
  const before = journals();
  for (const form of ['', '--json'])
    expect(await headless(`${RUN} ${form} --resume j3 --resume j1 --resume j2`, { cwd })).toEqual(
      await headless(`${RUN} ${form}`),
    );
  expect(journals()).toEqual(before);
});

it.each([
  ['--games 2', 'its seeds'],
  ['--mode campaign', 'its rules'],
  ['--bot-budget 9', "the bots' limits"],
  ['ai-easy', 'its entrants'],
  ['--resume typo', 'no journal typo'],
  ['edit', 'its entrants'],
])('refuses a journal after %s, and leaves it as it is', async (change, cause) => {
  const cwd = folderOf({ 'in/a.sh': IDLE });
  const args = 'tournament bricks --entrants in --no-sandbox --seed 1 --games 1 --max-ticks 2 --resume j';
  await headless(args, { cwd });
  const before = readFileSync(join(cwd, 'j'), 'utf8');
  if (change === 'edit') appendFileSync(join(cwd, 'in/a.sh'), '# better');
  expect(await headless(`${args} ${change.replace('edit', '')}`, { cwd })).toMatchObject({
    code: 1,
    stderr: expect.stringContaining(cause),
  });
  expect(readFileSync(join(cwd, 'j'), 'utf8')).toBe(before);
});

it.each(['my notes', '{\n  "a": 1\n}\n', '{"a":1}'])('never writes into %j', async (text) => {
  const cwd = folderOf({ notes: text });
  expect([(await headless('sim pong --resume notes', { cwd })).code, readFileSync(join(cwd, 'notes'), 'utf8')]).toEqual(
    [1, text],
  );
});

it('goes on after a power cut has left NUL bytes in place of the last line', async () => {
  const cwd = scratch();
  const whole = await headless('sim pong --games 3 --points 1 --resume j --json', { cwd });
  const text = readFileSync(join(cwd, 'j'), 'utf8');
  writeFileSync(join(cwd, 'j'), text.replace(/.*\n$/, '\0'.repeat(2_000_000)));
  expect(await headless('sim pong --games 3 --points 1 --resume j --json', { cwd })).toEqual(whole);
  expect(readFileSync(join(cwd, 'j'), 'utf8')).toBe(text);
});

it('goes on from the sample of format 1', async () => {
  const cwd = scratch();
  copyFileSync(packageFile('test/store/samples/journal-1.jsonl'), join(cwd, 'j'));
  // The sample's one match is not what seed 1 gives, so it can only have come from the file.
  const { matches } = await json('sim pong --games 2 --resume j', { cwd });
  expect(matches).toEqual([expect.objectContaining({ ticks: 7 }), (await json('sim pong --games 2')).matches[1]]);
});

it('streams the very text that JSON.stringify gives', async () => {
  const { stdout } = await headless('sim pong --games 3 --json');
  expect(stdout).toBe(`${JSON.stringify(JSON.parse(stdout), null, 2)}\n`);
});
