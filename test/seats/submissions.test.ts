// Which students a download holds, and which of their files is run.
import { mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { afterEach, describe, expect, it } from 'vitest';
import { entrantOf } from '../../src/seats/entrants.ts';
import { submissionsIn } from '../../src/seats/submissions/download.ts';
import { mainFileAmong } from '../../src/seats/submissions/main-file.ts';
import { prepare } from '../../src/seats/submissions/prepare.ts';
import { folderOf, IDLE, zipOf } from '../support/class.ts';
import { needs } from '../support/needs.ts';
import { cleanUp, headless, json } from '../support/pty.ts';

afterEach(cleanUp);

const READS = 'import sys\nfor line in sys.stdin: print("none", flush=True)\n';
const GUARDED = 'import sys\nif __name__ == "__main__":\n  for line in sys.stdin: print("none", flush=True)\n';
const C_MAIN = 'int main() { return 0; }';

function mainOf(files, wanted = undefined) {
  try {
    return mainFileAmong(
      Object.entries(files).map(([path, text]) => ({ path, text })),
      wanted,
    )?.path;
  } catch (error) {
    return error.paths;
  }
}

async function prepared(download) {
  return prepare((await submissionsIn(download)).map(entrantOf), { isGraded: true, jobs: 1 });
}

describe('the main file', () => {
  it.each([
    [{ 'bot.py': READS, 'main.py': READS, 'run.sh': 'python3 bot.py' }, 'run.sh'],
    [{ 'run.sh': 'sh a.sh', 'backup/run.sh': 'sh b.sh' }, 'run.sh'],
    [{ 'bot.py': 'import brain', 'brain.py': READS }, 'bot.py'],
    [{ 'bot.py': 'class Bot: pass', 'main.py': `from bot import Bot\n${READS}` }, 'main.py'],
    [{ 'bot.mjs': 'export const move = 1', 'play.mjs': "import { move } from './bot.mjs'; process.stdin" }, 'play.mjs'],
    [{ 'bot.py': READS, 'plot.py': 'import bot', 'run_tests.sh': 'pytest' }, 'bot.py'],
    [{ 'bot.py': READS, 'tests/test_bot.py': READS, 'examples/follow.py': READS, 'bot_test.py': READS }, 'bot.py'],
    [{ 'helper.py': '', 'a/b/c/d/bot.jar': '' }, 'a/b/c/d/bot.jar'],
    [{ 'player.py': READS, 'maths.py': 'pi = 3' }, 'player.py'],
    [{ 'bot (1).py': READS, 'bot.py': READS }, 'bot.py'],
    [{ Makefile: 'all:', bot: '', 'src/main.cpp': C_MAIN, 'src/brain.cpp': '' }, 'Makefile'],
    [{ Makefile: 'test:', 'bot.py': READS }, 'bot.py'],
    [{ 'Brain.java': 'class Brain {}', 'Go.java': 'class Go { public static void main(String[] a) {} }' }, 'Go.java'],
    [{ 'test.py': READS, 'plot.py': 'print(1)' }, 'test.py'],
    [{ Makefile: 'all:' }, undefined],
  ])('of %j is %s', (files, main) => {
    expect(mainOf(files)).toBe(main);
  });

  it.each([
    [{ 'bot.mjs': '// the starter', 'bot.py': READS }],
    [{ 'backup/bot.py': READS, 'final/bot.py': GUARDED }],
    [{ 'bot (1).py': GUARDED, 'bot.py': READS }],
    [{ 'bot.py': READS, 'src/bot.py': GUARDED }],
    [{ 'bot.py': READS, 'my_solution.py': GUARDED }],
    [{ 'bot.py': READS, 'main.cpp': C_MAIN }],
    [{ 'bot.py': GUARDED, 'main.py': 'import bot' }],
    [{ 'run (1).sh': 'sh a', 'run.sh': 'sh b' }],
    [{ 'old/run.sh': 'sh a', 'final/bot.py': READS }],
    [{ 'pong_test.py': GUARDED, 'starter.py': READS }],
    [{ 'a.py': 'x = 1', 'b.py': 'x = 2' }],
  ])('of %j is not guessed', (files) => {
    expect(mainOf(files)).toEqual(Object.keys(files));
  });

  it('is the one that the grader names, where there is one', () => {
    expect(mainOf({ 'bot.py': READS, 'x/agent.py': GUARDED }, 'agent.py')).toBe('x/agent.py');
    expect(mainOf({ 'bot.py': READS, 'tests/agent.py': '' }, 'agent.py')).toBe('bot.py');
  });

  it("is never the starter's example", () => {
    expect(() => mainFileAmong([{ path: 'examples/follow.py', text: READS }])).toThrow('only tests or examples');
  });
});

describe('a download', () => {
  const students = async (files) =>
    (await submissionsIn(folderOf(Object.fromEntries(files.map((file) => [file, '']))))).map(({ name, id, parts }) =>
      [name, id, parts.length].join(),
    );

  it('from Canvas has one entrant for each student', async () => {
    const files = [
      'ann_1_90_bot.py',
      'ann_1_91_a_2_3_b.pdf',
      'bob_LATE_2_92_bot-1.py',
      'cy_3_text.html',
      '4_93_bot.py',
    ];
    expect(await students([...files, 'lee_5_94_bot.py', 'lee_6_95_bot.py'])).toEqual([
      '4,4,1',
      'ann,1,2',
      'bob,2,1',
      'cy,3,1',
      'lee (5),5,1',
      'lee (6),6,1',
    ]);
  });

  it('from Moodle has one for each student, with folders or without', async () => {
    const files = ['A_B C_7_assignsubmission_file_/a', 'A_B C_7_assignsubmission_onlinetext_/b'];
    const flat = ['D_8_assignsubmission_file_bot.py', 'D_8_assignsubmission_file_b.py', 'E_9_assignsubmission_file/c'];
    expect(await students([...files, ...flat])).toEqual(['A_B C,7,2', 'D,8,2', 'E,9,1']);
  });

  it('has no entrant for litter', async () => {
    const litter = ['.git/', '__MACOSX/', '__pycache__/', 'node_modules/', 'Thumbs.db', 'desktop.ini', 'bot.py~'];
    expect(await students(['ada/', ...litter])).toEqual(['ada,,1']);
  });

  it('has 500 entrants, and no more', async () => {
    const folders = (length) => Array.from({ length }, (_, at) => `${at}/`);
    expect(await students(folders(500))).toHaveLength(500);
    await expect(students(folders(501))).rejects.toThrow('1 to 500');
  });

  it.each(['', 'class/'])('can be a zip file, with its students in %j', async (top) => {
    const zip = zipOf({ [`${top}ann/bot.sh`]: IDLE, [`${top}bob.zip`]: zipOf({ 'in\\run.sh': IDLE }) });
    const entrants = await prepared(join(folderOf({ 'all.zip': zip }), 'all.zip'));
    expect(entrants.map(({ name, file }) => `${name}: ${file}`)).toEqual(['ann: bot.sh', 'bob.zip: bob.zip/in/run.sh']);
  });

  it('keeps a zip file without a program as it is', async () => {
    const model = zipOf({ 'policy.pth': 'weights' });
    const [{ program }] = await prepared(folderOf({ 'ann/bot.sh': IDLE, 'ann/model.zip': model }));
    expect(readFileSync(join(program.copy.source, 'model.zip'))).toEqual(Buffer.from(model));
  });

  it.each([
    ['leads outside', () => zipOf({ '../../bot.sh': IDLE }), 'its path ../../bot.sh leads outside it'],
    ['is absolute', () => zipOf({ '/tmp/bot.sh': IDLE }), 'leads outside it'],
    ['is too large', () => zipOf({ 'bot.sh': IDLE, zeros: new Uint8Array(200_000_001) }), 'more than 200 MB'],
    ['is cut short', () => zipOf({ 'bot.sh': IDLE }).subarray(0, 60), 'a.zip cannot be unpacked'],
  ])('gives a reason for a zip file that %s', async (_, zip, reason) => {
    const [ann, bob] = await prepared(folderOf({ 'ann/a.zip': zip(), 'bob/bot.sh': IDLE }));
    expect([ann.fault, bob.file]).toEqual([expect.stringContaining(reason), 'bot.sh']);
  });

  it('follows no link out of a submission, and keeps those within it', async () => {
    const folder = folderOf({ 'ann/real.txt': 'own', 'ann/bot.sh': IDLE, 'bob/': '', 'cy/bot.sh': IDLE });
    symlinkSync('real.txt', join(folder, 'ann/link.txt'));
    symlinkSync('../cy', join(folder, 'ann/rival'));
    symlinkSync('../cy/bot.sh', join(folder, 'bob/bot.sh'));
    const [ann, bob] = await prepared(folder);
    const { source } = ann.program.copy;
    expect(readdirSync(source).sort()).toEqual(['bot.sh', 'link.txt', 'real.txt']);
    expect([readFileSync(join(source, 'link.txt'), 'utf8'), bob.fault]).toEqual([
      'own',
      'There is nothing to run: bot.sh is a link that leads outside it',
    ]);
  });
});

const JAVA = {
  main: (top = '') => `${top}public class Main { public static void main(String[] words) {
    for (var in = new java.util.Scanner(System.in); in.hasNextLine(); in.nextLine()) System.out.println(Brain.MOVE); } }`,
  brain: (top = '') => `${top}class Brain { static final String MOVE = "up"; }`,
};
const CPP = `#include <iostream>
const char* move();
int main() { for (std::string line; getline(std::cin, line);) std::cout << move() << std::endl; }`;
const MOVE = 'const char* move() { return "up"; }';
const UP = 'import sys\nfor line in sys.stdin: print("up", flush=True)\n';
const C = `#include <stdio.h>\nint main(void) { char l[99999]; while (fgets(l, sizeof l, stdin)) { puts("up"); fflush(stdout); } }`;

describe('every way of handing in', needs('bwrap', 'python3', 'javac', 'g++', 'make'), () => {
  const moodle = (number, file) => `in/S${number}_${number}_assignsubmission_file_/${file}`;

  it("gets the clean file's grade, in the same bytes each time", async () => {
    const cwd = folderOf({
      'in/clean.py': UP,
      'in/ann_LATE_101_1_bot-2.py': 'from helper import *',
      'in/ann_LATE_101_2_helper-1-1.py': UP,
      'in/bob_102_3_Main-1.java': JAVA.main(),
      'in/bob_102_4_Brain.java': Buffer.from(JAVA.brain('// José\n'), 'latin1'),
      'in/cy_103_5_project.zip': zipOf({
        'p/src/game/Main.java': JAVA.main('package game;\n'),
        'p/src/game/Brain.java': JAVA.brain('package game;\n'),
      }),
      [moodle(1, 'main.cpp')]: CPP,
      [moodle(1, 'move.cpp')]: MOVE,
      [moodle(2, 'Makefile')]: 'player: go.c\r\n\tgcc -o player go.c\r\n',
      [moodle(2, 'go.c')]: C,
      [moodle(2, 'player')]: '\x7fELF\0from another machine',
      [moodle(3, 'run.sh')]: '\ufeff#!/bin/sh\r\npython3 ./player.py\r\n',
      [moodle(3, 'player.py')]: UP,
      [moodle(4, 'run')]: '#!/bin/sh\ngcc -o bot go.c && exec ./bot\n',
      [moodle(4, 'go.c')]: C,
      [moodle(6, 'pkg/__init__.py')]: '',
      [moodle(6, 'pkg/__main__.py')]: `from . import maths\n${UP}`,
      [moodle(6, 'pkg/maths.py')]: '',
      [moodle(7, 'src/main.cpp')]: `#include "move.h"\n${CPP}`,
      [moodle(7, 'include/move.h')]: MOVE,
      [moodle(5, 'run')]: `#!/opt/nowhere/bin/python3.12\n${UP}`,
    });
    const folder = Buffer.concat([Buffer.from(join(cwd, 'in/Zo')), Buffer.from([0x89])]);
    mkdirSync(folder);
    writeFileSync(Buffer.concat([folder, Buffer.from('/bot.py')]), UP);
    const grade = async () => {
      const args = 'tournament bricks --entrants in --games 2 --max-ticks 400 --csv grades.csv';
      const { stderr } = await headless(args, { cwd, env: { ARCADE_HOME: join(cwd, 'home') } });
      expect(stderr).toBe('');
      return readFileSync(join(cwd, 'grades.csv'), 'utf8');
    };
    const csv = await grade();
    const rows = parse(csv, { bom: true, columns: true });
    expect(Object.keys(rows[0]).slice(-6)).toEqual(['forfeits', 'reason', 'file', 'id', 'cut_off', 'warnings']);
    expect(Object.fromEntries(rows.map(({ name, id, file, reason }) => [name, `${id} ${file}${reason}`]))).toEqual({
      'clean.py': ' clean.py',
      ann: '101 bot-2.py',
      bob: '102 Main-1.java',
      cy: '103 project.zip/p/src/game/Main.java',
      S1: '1 main.cpp',
      S2: '2 Makefile',
      S3: '3 run.sh',
      S4: '4 run',
      S5: '5 run',
      S6: '6 pkg/__main__.py',
      S7: '7 src/main.cpp',
      Zoë: ' bot.py',
    });
    expect(new Set(rows.map(({ place, score, ticks, cut_off }) => [place, score, ticks, cut_off].join())).size).toBe(1);
    expect(await grade()).toBe(csv);
  });

  it.each(['', '--no-sandbox'])("has a failed build's first error for its reason %s", async (flag) => {
    const cwd = folderOf({
      'in/a/bot.cpp': 'int main() { first; second; }',
      'in/b/Main.java': JAVA.main(),
      'in/c/main.cpp': 'int move(); int main() { return move(); }',
      'in/d/main.c': C,
      'in/d/Makefile': 'all:\n\tgcc -o one main.c\n\tcp one two\n',
      'in/e/main.c': C,
      'in/e/Makefile': 'all:\n\techo nothing\n',
    });
    const { standings } = await json(`tournament bricks --entrants in --games 1 ${flag}`, { cwd });
    expect(standings.map(({ reason }) => reason)).toEqual([
      expect.stringMatching(/^The build failed: bot\.cpp:1:\d+: error: .first. was not declared/),
      expect.stringMatching(/^The build failed: Main\.java:2: error: cannot find symbol$/),
      expect.stringMatching(/^The build failed: main\.cpp:.* undefined reference to .move\(\).$/),
      expect.stringMatching(/several programs.*: one, two$/),
      'There is nothing to run: its Makefile makes no program',
    ]);
  });

  it.each(['Main.java', 'main.cpp', 'made', 'bot.zip'])('is also built as your own bot: %s', async (path) => {
    const files = { 'Main.java': JAVA.main(), 'Brain.java': JAVA.brain(), 'main.cpp': CPP, 'move.cpp': MOVE };
    const made = { 'made/go.c': C, 'made/Makefile': 'go: go.c\n', 'bot.zip': zipOf({ 'bot.py': UP }) };
    const cwd = folderOf({ ...files, ...made });
    const before = readdirSync(cwd, { recursive: true });
    const { matches } = await json(`sim pong --p1 ${path} --games 1 --max-ticks 5`, { cwd });
    expect([matches[0].reason, readdirSync(cwd, { recursive: true })]).toEqual([undefined, before]);
  });
});
