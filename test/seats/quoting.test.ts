import { readdirSync, readFileSync } from 'node:fs';
import { afterEach, expect, it } from 'vitest';
import { packageFile } from '../../src/paths.ts';
import { shellWord } from '../../src/seats/bots/quoting.ts';
import { needs } from '../support/needs.ts';
import { cleanUp, headless, run } from '../support/pty.ts';

afterEach(cleanUp);

it.each([
  ['linux', 'exec:python3 bot.py', '"exec:python3 bot.py"'],
  ['linux', 'exec:echo hi!', "'exec:echo hi!'"],
  ['win32', 'model:C:\\my $models\\', '"model:C:\\my $models\\\\"'],
  ['win32', 'exec:py "a&b.py"', '"exec:py ""a&b.py"""'],
  ['win32', 'model:%x%.txt', '"model:"^%"x"^%".txt"'],
])('on %s quotes %s', (platform, word, quoted) => {
  expect(shellWord(word, platform)).toBe(quoted);
});

it('prints words that a POSIX shell reads back the same', needs('bash'), async () => {
  const words = ['a b', '$HOME', '`pwd`', 'a\\', 'a\\"b', "it's", "it's $1", 'say "hi"', '*', '~', 'a;b', ''];
  const { stdout } = await run('bash', [
    '--norc',
    '-c',
    `printf '%s\\n' ${words.map((word) => shellWord(word)).join(' ')}`,
  ]);
  expect(stdout.split('\n').slice(0, -1)).toEqual(words);
});

it('has no example with single quotes, which cmd.exe does not take', async () => {
  const pages = ['README.md', ...readdirSync(packageFile('docs')).map((name) => `docs/${name}`)];
  const texts = pages.filter((page) => page.endsWith('.md')).map((page) => readFileSync(packageFile(page), 'utf8'));
  for (const command of ['sim', 'tournament']) texts.push((await headless(`${command} pong --help`)).stdout);
  expect(texts.join('\n').match(/^ *(npx )?arcade [^#\n]* '.*/gm)).toBeNull();
});
