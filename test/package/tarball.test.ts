import { mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, it } from 'vitest';
import { packageFile } from '../../src/paths.ts';
import { needs } from '../support/needs.ts';
import { cleanUp, run, scratch } from '../support/pty.ts';

afterEach(cleanUp);

it('packs only what it needs, and that is enough for workers, models and sound', needs('tar', 'gzip'), async () => {
  const cwd = scratch();
  const packed = await run('npm', ['pack', '--json', '--ignore-scripts', '--pack-destination', cwd], {
    cwd: packageFile(''),
    env: process.env,
  });
  const [{ filename, files }] = Object.values(JSON.parse(packed.stdout));
  const needed =
    /^(README\.md|package\.json|bin\/(arcade\.js|package\.json)|dist\/([\w-]+\.cjs|library\.(js|hook\.js|d\.ts)|font\.(ttf|txt)|page\.(js|css|txt))|python\/(pyproject\.toml|tty_arcade\/\w+\.(py|typed))|sounds\/.*\.wav)$/;
  expect(files.map(({ path }) => path).filter((path) => !needed.test(path))).toEqual([]);

  await run('tar', ['xzf', filename], { cwd });
  symlinkSync(packageFile('node_modules'), join(cwd, 'node_modules'));
  mkdirSync(join(cwd, 'path'));
  symlinkSync('/usr/bin/true', join(cwd, 'path/aplay'));
  const arcade = (args, env) => run(process.execPath, ['package/bin/arcade.js', ...args.split(' ')], { cwd, env });
  expect((await arcade('tournament pong ai-evolved ai-normal --games 300 --jobs 2')).stdout).toMatch(/1 +ai-evolved/);
  expect((await arcade('doctor', { PATH: join(cwd, 'path'), SSH_CONNECTION: '' })).stdout).toMatch(
    /played a test sound|afplay/,
  );
});
