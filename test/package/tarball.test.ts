import { existsSync, mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { afterEach, expect, it } from 'vitest';
import { packageFile } from '../../src/paths.ts';
import { PAGES } from '../docs/pages.ts';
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
    /^((README|CHANGELOG|docs\/\w+)\.md|docs\/(demo|examples)\/\w+\.(svg|png|py|mjs|txt)|package\.json|bin\/(arcade\.js|package\.json)|dist\/([\w-]+\.cjs|library\.(js|hook\.js|d\.ts)|font\.ttf|notices\.txt|page\.(js|css|txt))|python\/(pyproject\.toml|tty_arcade\/\w+\.(py|typed))|sounds\/.*\.wav)$/;
  expect(files.map(({ path }) => path).filter((path) => !needed.test(path))).toEqual([]);

  await run('tar', ['xzf', filename], { cwd });
  const linked = PAGES.flatMap(({ path, links }) => links.map((link) => join(dirname(path), link.split('#')[0])));
  expect(linked.filter((path) => !existsSync(join(cwd, 'package', path)))).toEqual([]);
  const textOf = (path) => readFileSync(join(cwd, 'package', path), 'utf8');
  for (const name of ['blessed', 'commander', 'valibot', 'gifenc', 'dejavu-fonts-ttf'])
    expect(textOf('dist/notices.txt')).toMatch(new RegExp(`^${name} [\\d.]+\\n[^]*?Copyright`, 'm'));

  // What is installed beside it is what its code names, and nothing else is there to be found.
  const code = files.flatMap(({ path }) => (path.endsWith('.cjs') ? textOf(path) : [])).join('\n');
  mkdirSync(join(cwd, 'node_modules'));
  for (const name of Object.keys(JSON.parse(textOf('package.json')).dependencies)) {
    expect(code.includes(`("${name}")`), name).toBe(true);
    symlinkSync(packageFile(`node_modules/${name}`), join(cwd, 'node_modules', name));
  }
  mkdirSync(join(cwd, 'path'));
  symlinkSync('/usr/bin/true', join(cwd, 'path/aplay'));
  const arcade = (args, env) => run(process.execPath, ['package/bin/arcade.js', ...args.split(' ')], { cwd, env });
  expect((await arcade('tournament pong ai-evolved ai-normal --games 300 --jobs 2')).stdout).toMatch(/1 +ai-evolved/);
  expect((await arcade('doctor', { PATH: join(cwd, 'path'), SSH_CONNECTION: '' })).stdout).toMatch(
    /played a test sound|afplay/,
  );
});
