// What a graded bot can and cannot do. Each tells what it found on standard error, which the log keeps.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { createServer } from 'node:net';
import { delimiter, join } from 'node:path';
import { afterEach, describe, expect, it } from 'vitest';
import { packageFile } from '../../src/paths.ts';
import { mountsFor } from '../../src/seats/sandbox/mounts.ts';
import { folderOf, IDLE } from '../support/class.ts';
import { until } from '../support/emulator.ts';
import { needs, needsPython, PYTHON } from '../support/needs.ts';
import { BIN, cleanUp, headless, json, run, scratch } from '../support/pty.ts';

afterEach(cleanUp);

const ONE = 'tournament bricks --entrants in --games 1 --max-ticks 3 --bot-log log';
const python = (code) => `import os, sys
def can(work):
    try: work(); return True
    except (OSError, MemoryError): return False
def tell(*words): print("told", *words, file=sys.stderr, flush=True)
${code}
for line in sys.stdin: print("up", flush=True)`;

async function graded(files, more = '', { cwd = folderOf(files), env = {} } = {}) {
  const { standings, matches } = await json(`${ONE} ${more}`, { cwd, env });
  const told = readFileSync(join(cwd, 'log'), 'utf8').match(/(?<=\] told ).*/g);
  return { cwd, told, matches, reasons: standings.flatMap(({ reason }) => reason ?? []) };
}

describe('in the sandbox', needs('bwrap', 'python3', '/bin/ps'), () => {
  it("a bot has no network, none of the grader's files or processes, and no child that outlives it", async () => {
    const listener = createServer((socket) => socket.destroy());
    await new Promise((resolve) => listener.listen(0, '127.0.0.1', resolve));
    const { port } = listener.address();
    const mark = `0.${process.pid}${port}`;
    const spy = (folder) =>
      python(`import socket, subprocess
subprocess.Popen(["sleep", "3", "${mark}"], start_new_session=True, stdin=-3, stdout=-3, stderr=-3)
tell(can(lambda: socket.create_connection(("127.0.0.1", ${port}))), can(lambda: open("${folder}/seeds")),
     can(lambda: open("${folder}/in/rival/bot.sh", "a")), os.path.exists("/proc/${process.pid}"))`);
    const survives = async () => (await run('/bin/ps', ['-eo', 'args'])).stdout.includes(mark);
    const spied = async (flag) => {
      const cwd = scratch();
      folderOf({ 'in/rival/bot.sh': IDLE, 'in/spy/bot.py': spy(cwd), seeds: '7' }, cwd);
      return [(await graded({}, `--seeds-file seeds ${flag}`, { cwd })).told[0], await survives()];
    };
    expect(await spied('')).toEqual(['False False False False', false]);
    expect(await spied('--no-sandbox')).toEqual(['True True True True', true]);
    listener.close();
    await until(async () => !(await survives()));
  });

  it('a bot can write 100 MB to each of three folders, and nothing elsewhere', async () => {
    const code = `def fill(folder, megabytes):
    with open(folder + "/big", "wb") as file: file.write(bytes(megabytes * 1000000))
for folder in [".", "/tmp", "/dev/shm", "/dev", "/", "/usr", "/arcade", "/handed-in"]:
    tell(folder, can(lambda: fill(folder, 90)), can(lambda: fill(folder, 150)))
    can(lambda: os.remove(folder + "/big"))`;
    expect((await graded({ 'in/bot.py': python(code) }, '--bot-startup 60000')).told).toEqual([
      ...['.', '/tmp', '/dev/shm'].map((folder) => `${folder} True False`),
      ...['/dev', '/', '/usr', '/arcade', '/handed-in'].map((folder) => `${folder} False False`),
    ]);
  });

  it('a bot has 128 processes, 2 GB, and no way round those', async () => {
    // conda's Python has no os.memfd_create.
    const code = `import ctypes, subprocess
tell(can(lambda: bytes(1500 * 10**6)), can(lambda: bytes(2100 * 10**6)), ctypes.CDLL(None).memfd_create(b"x", 0) >= 0)
tell(subprocess.run(["unshare", "--user", "true"], stderr=-3).returncode)
children = []
while len(children) < 200 and can(lambda: children.append(subprocess.Popen(["sleep", "9"], stdout=-3, stderr=-3))): pass
tell(120 < len(children) < 128)`;
    const { told } = await graded({ 'in/bot.py': python(code) }, '--bot-startup 60000');
    expect(told).toEqual(['True False False', '1', 'True']);
  });

  it.each([
    ['used more than 2 GB of memory', 'os.fork(); os.fork(); held = b"x" * 600_000_000'],
    ['made more than 50,000 files', 'for name in range(60_000): open(f"/tmp/{name}", "w").close()'],
  ])('a bot forfeits that has %s', async (what, code) => {
    const { reasons } = await graded(
      { 'in/bot.py': python(`${code}\nimport time; time.sleep(50)`) },
      '--bot-startup 60000',
    );
    expect(reasons).toEqual([`The bot ${what}`]);
  });

  it.each(['', '--no-sandbox'])('each match starts from the files as they were when the run began %s', async (flag) => {
    const cwd = scratch();
    const bot = `echo "told $(cat note)" >&2; echo changed > note; echo changed > '${cwd}/in/b/note'; ${IDLE}`;
    folderOf({ 'in/a/bot.sh': bot, 'in/a/note': 'fresh', 'in/b/bot.sh': bot, 'in/b/note': 'fresh' }, cwd);
    const { told } = await graded({}, `--games 2 --jobs 1 ${flag}`, { cwd });
    expect([new Set(told), readFileSync(join(cwd, 'in/a/note'), 'utf8')]).toEqual([new Set(['fresh']), 'fresh']);
  });

  it("a bot has the grader's own Python and its packages", needsPython('numpy'), async () => {
    const own = spawnSync(PYTHON, ['-c', 'import sys; print(sys.executable)'], { encoding: 'utf8' }).stdout.trim();
    const venv = join(scratch(), 'venv');
    spawnSync(own, ['-m', 'venv', '--without-pip', '--system-site-packages', venv]);
    folderOf({ 'grades.txt': '' }, venv);
    const bot = python('import numpy; tell(sys.prefix, os.path.exists(sys.prefix + "/grades.txt"))');
    const env = { PATH: join(venv, 'bin') + delimiter + process.env.PATH };
    expect((await graded({ 'in/bot.py': bot }, '--bot-startup 30000', { env })).told[0]).toBe(`${venv} False`);
  });

  it('a bot can use the library, in either language', async () => {
    const names = ['lookahead.mjs', 'lookahead.py'];
    const folder = folderOf(
      Object.fromEntries(names.map((name) => [name, readFileSync(packageFile(`docs/examples/${name}`), 'utf8')])),
    );
    const flags = '--games=1 --max-ticks=60 --bot-timeout=9000 --bot-startup=20000';
    const { standings } = await json(`tournament pacman --entrants ${folder} ${flags}`);
    expect(standings.map(({ reason, score }) => reason ?? score.mean > 0)).toEqual([true, true]);
  });

  it('the command to watch a match plays it as it was graded', async () => {
    const bot = python(`import json, random, tty_arcade
random.seed(json.loads(input())["seed"]); print("ok", flush=True)
assert os.getcwd() == "/bot" and "SECRET" not in os.environ
for line in sys.stdin: print(random.choice(["up", "down"]), flush=True)`);
    const place = { cwd: folderOf({ 'in/a b_1_2_bot.py': bot }), env: { SECRET: '1' } };
    const { matches } = await json('tournament pong --entrants in --against ai-easy --games 2 --points 1', place);
    const { seats: _, watch, ...record } = matches[3];
    const again = `"$0" "$1" ${watch.replace('arcade', 'sim')} --games 1 --json`;
    const { stdout } = await run('sh', ['-c', again, process.execPath, BIN], place);
    expect([record.ended, JSON.parse(stdout).matches]).toEqual(['finished', [record]]);
  });

  it('check runs a bot there, and says when it could not', async () => {
    const cwd = folderOf({ 'bot.sh': `[ "$PWD" = /bot ] && ${IDLE}` });
    expect(await headless('check pong bot.sh --points 1', { cwd })).toMatchObject({
      code: 0,
      stdout: expect.stringContaining('It had the sandbox'),
    });
    expect(await headless('check pong bot.sh --no-sandbox', { cwd })).toMatchObject({
      code: 1,
      stdout: expect.stringContaining('It had no sandbox'),
    });
  });
});

describe('without a sandbox that works', () => {
  const broken = () => {
    const tools = folderOf({
      'x/run': '#!/bin/sh\necho "bwrap: No permissions to create a new namespace" >&2; exit 1',
    });
    symlinkSync('x/run', join(tools, 'bwrap'));
    return tools + delimiter + process.env.PATH;
  };

  it.each([
    ['is not installed', () => scratch(), /bubblewrap is not installed\.\nInstall bubblewrap.*--no-sandbox/],
    ['is refused', broken, /No permissions to create a new namespace\.\nAllow bubblewrap.*--no-sandbox/],
  ])('a run stops before any bot starts, if bubblewrap %s', async (_, path, message) => {
    const cwd = scratch();
    folderOf({ 'in/bot.sh': `: > '${cwd}/started'` }, cwd);
    const { code, stdout, stderr } = await headless(ONE, { cwd, env: { PATH: path() } });
    expect([code, stdout, stderr, existsSync(join(cwd, 'started'))]).toEqual([
      1,
      '',
      expect.stringMatching(message),
      false,
    ]);
  });

  it('check goes on, and says why it had none', async () => {
    const cwd = folderOf({ 'bot.sh': IDLE });
    const { code, stdout } = await headless('check pong bot.sh --points 1', { cwd, env: { PATH: broken() } });
    expect([code, stdout]).toEqual([0, expect.stringContaining('It had no sandbox: bwrap: No permissions')]);
  });
});

it("covers the grader's folders that lie among the system's, but not a runtime inside them", () => {
  const system = scratch();
  const [work, runtime] = [join(system, 'work'), join(system, 'work/venv/lib')];
  mkdirSync(runtime, { recursive: true });
  const words = mountsFor([system, runtime], [work, scratch()]).join(' ').replaceAll(system, '');
  expect(words).toMatch(/--ro-bind {3}.*--tmpfs \/work .*--ro-bind \/work\/venv\/lib .*--remount-ro \/work$/);
  expect(words.match(/--tmpfs/g)).toHaveLength(1);
});

it('leaves no copy behind, even after kill -9', async () => {
  const [cwd, TMPDIR] = [scratch(), scratch()];
  folderOf({ 'in/bot.sh': `kill -9 $(cat '${cwd}/pid')` }, cwd);
  const script = `echo $$ > pid; exec "$0" "$1" ${ONE} --no-sandbox`;
  const { stdout } = await run('sh', ['-c', script, process.execPath, BIN], { cwd, env: { TMPDIR } });
  expect([stdout, await until(() => readdirSync(TMPDIR).length === 0)]).toEqual(['', true]);
});
