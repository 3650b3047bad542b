import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, it } from 'vitest';
import { packageFile } from '../../src/paths.ts';
import { ownCommand } from '../../src/seats/bots/own-command.ts';
import { BIN, cleanUp, headless, run, scratch } from '../support/pty.ts';

afterEach(cleanUp);

function withLink(folder) {
  const root = scratch();
  mkdirSync(join(root, folder), { recursive: true });
  symlinkSync(BIN, join(root, folder, 'arcade'));
  return { root, PATH: join(root, folder) };
}

it('is `arcade` only if that name leads to this one', () => {
  const [{ PATH }, other] = [withLink('bin'), scratch()];
  writeFileSync(join(other, 'arcade'), '');
  expect(ownCommand({ PATH: `${scratch()}:${PATH}` })).toBe('arcade');
  expect(ownCommand({ PATH: `${other}:${PATH}` })).toBe('node bin/arcade.js');
});

it("is `npx arcade` only where npx would not fetch a stranger's package", () => {
  const { root, PATH } = withLink('node_modules/.bin');
  const inProject = (project) => ownCommand({ PATH, npm_command: 'exec', npm_config_local_prefix: project });
  expect([packageFile(''), root, scratch()].map(inProject)).toEqual(['npx arcade', 'npx arcade', 'node bin/arcade.js']);
});

it.each(['pong', 'sim pong --p1 human', 'tournament pong ai-easy'])(
  'makes what `%s` advises run as it is, with no arcade on the path',
  async (args) => {
    const [cwd, PATH] = [scratch(), scratch()];
    symlinkSync(process.execPath, join(PATH, 'node'));
    const [, advice] = /: (node .*)/.exec((await headless(args, { cwd, env: { PATH } })).stderr);
    const { stdout } = await run('/bin/sh', ['-c', `${advice} --help`], { cwd, env: { PATH } });
    expect(stdout).toMatch(/^Usage: arcade (sim )?pong[\s\S]*\n {2}node \S+arcade\.js/);
  },
);
