// Runs each page's blocks in order, in a folder that has only what a page may count on.
// A block that starts with a file's name in a comment is saved under that name. A screen is quit once it has drawn.

import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { afterEach, expect, it } from 'vitest';
import manifest from '../../package.json';
import { packageFile } from '../../src/paths.ts';
import { parseJson } from '../../src/store/json-text.ts';
import { END_FRAME } from '../../src/terminal/modes.ts';
import { sleep, until } from '../support/emulator.ts';
import { needs, needsPython, PYTHON } from '../support/needs.ts';
import { cleanUp, Program, run, scratch } from '../support/pty.ts';
import { serve, stopServers } from '../support/server.ts';
import { PAGES } from './pages.ts';

afterEach(() => stopServers().then(cleanUp));

/** A flag that is given twice counts the second time. */
const SHORTER = [
  [/arcade (sim|tournament) .*/, '$& --games 2 --max-ticks 3000'],
  [/(--games 1 .*) --games 2/, '$1'],
  [/arcade train .*/, '$& --epochs 2 --population 10'],
  [/(learn_numpy|self_play)\.py train \S+/, '$& 1'],
];
const SSH = 'ssh -F /dev/null -o StrictHostKeyChecking=no -o UserKnownHostsFile=/dev/null -o IdentityFile=none';
const RUNNERS = { python: 'python3 example.py', js: 'node example.mjs' };

async function newFolder() {
  const [cwd, tools] = [scratch(), scratch()];
  for (const name of ['docs', 'python']) symlinkSync(packageFile(name), join(cwd, name));
  mkdirSync(join(cwd, 'node_modules'));
  symlinkSync(packageFile(''), join(cwd, 'node_modules/tty-arcade'));
  const { stdout } = await run('sh', ['-c', 'command -v "$0"', PYTHON]);
  const scripts = { npx: 'exec', python3: `exec '${stdout.trim()}'` };
  for (const [name, script] of Object.entries(scripts))
    writeFileSync(join(tools, name), `#!/bin/sh\n${script} "$@"\n`, { mode: 0o755 });
  const PATH = tools + delimiter + process.env.PATH;
  return {
    cwd,
    env: { PATH, PYTHONPATH: packageFile('python'), PYTHONDONTWRITEBYTECODE: '1', ARCADE_HOME: scratch() },
  };
}

async function succeeds(command, place) {
  const program = new Program('bash', ['-o', 'pipefail', '-c', command], { ...place, cols: 100 });
  let code;
  program.exited.then((exit) => {
    code = exit;
  });
  await until(
    () => code !== undefined || program.output.includes(END_FRAME),
    () => command,
    100_000,
  );
  if (code === undefined) {
    // A key starts the match, so that there is something to quit, and a replay of it.
    program.type('\r');
    await sleep(300);
    program.type('qq');
  }
  expect(await program.exited, `${command}\n${program.text}`).toBe(0);
  // Only the class of grading.md has a bot that is meant to fail.
  if (!command.includes('--entrants')) expect(program.output, command).not.toMatch(/forfeited|takes over|Traceback/);
}

async function runShell(code, place) {
  for (const line of code.replaceAll('\\\n', '').trim().split('\n')) {
    const command = line.replace(/\s+# .*/, '');
    const [, script] = /^npm (?:run )?(\w+)/.exec(command) ?? [];
    const [isServer, flags] = /^arcade serve(.*)/.exec(command) ?? [];
    // An install needs the registry, and the scripts are these very tests and the benchmark.
    if (line.includes('# untried: ') || script === 'install') continue;
    if (script) expect(manifest.scripts).toHaveProperty(script);
    else if (isServer) place.port = (await serve(flags.replace('--bots ', `$&${place.cwd}/`))).port;
    else if (command.startsWith('ssh ')) await succeeds(command.replace('ssh', SSH).replace('2222', place.port), place);
    else
      await succeeds(
        SHORTER.reduce((text, [long, short]) => text.replace(long, short), command),
        place,
      );
  }
}

for (const { path, blocks } of PAGES) {
  const all = blocks.map(({ code }) => code).join('\n');
  const programs = Object.entries({ ssh: /^ssh /m, bwrap: /--entrants|--bots/, python3: /python|\.py\b/, bash: /./ });
  const missing = needs(...programs.flatMap(([program, sign]) => (sign.test(all) ? program : [])));
  const options = /gymnasium|learn_/.test(all) ? { ...needsPython('gymnasium'), ...missing } : missing;

  it(`runs the examples of ${path}`, options, async () => {
    const place = await newFolder();
    for (const { language, code } of blocks) {
      const [, file] = /^(?:#|\/\/) (\w+\.\w+)\n/.exec(code) ?? [];
      if (file) writeFileSync(join(place.cwd, file), code);
      else if (language === 'sh') await runShell(code, place);
      else if (language === 'json') expect(parseJson(code).json).toBeTypeOf('object');
      else if (language in RUNNERS) {
        writeFileSync(join(place.cwd, RUNNERS[language].split(' ')[1]), code);
        await succeeds(RUNNERS[language], place);
      }
    }
  });
}
