// Imports point inward. This is the one statement of who may import whom; Biome forbids cycles.
import { readdirSync } from 'node:fs';
import { expect, it } from 'vitest';
import { packageFile } from '../../src/paths.ts';
import { SOURCES } from '../support/source.ts';

/** What each entry of src/ may import, besides itself and packages. */
const MAY_IMPORT = {
  'paths.ts': '',
  base: '',
  engine: 'base',
  gfx: 'base engine',
  games: 'base engine gfx',
  live: 'base engine gfx games',
  terminal: 'base engine gfx',
  store: 'base engine gfx',
  replay: 'base engine gfx games store',
  audio: 'base engine paths.ts',
  seats: 'base engine gfx games store replay paths.ts',
  arena: 'base engine gfx games store replay seats paths.ts',
  play: 'base engine gfx games live store replay',
  rooms: 'base engine gfx games live replay',
  library: 'base engine gfx games store replay seats arena',
  pipe: 'base engine gfx games store replay seats arena library',
  screens: 'base engine gfx games live play rooms terminal store replay paths.ts',
  server: 'base engine gfx games live rooms terminal store replay screens',
  cli: 'base engine gfx games live terminal store replay audio seats arena pipe screens server paths.ts ../package.json',
};
const GAME_LIST = 'games/index.ts';

const entryOf = (path) => /^(\.\.\/)*[^/]+/.exec(path)[0];
const gameOf = (path) => /^games\/([^/]+)\//.exec(path)?.[1];

function importsWhere(isWrong) {
  return SOURCES.flatMap(({ file, importedFiles }) => importedFiles.map((to) => [file, to]))
    .filter(([from, to]) => isWrong(from, to))
    .map(([from, to]) => `${from} imports ${to}`);
}

it('has a row for each entry of src', () => {
  const entries = readdirSync(packageFile('src')).filter((name) => !name.startsWith('.'));
  expect(Object.keys(MAY_IMPORT).sort()).toEqual(entries.sort());
});

it('imports only what the table allows', () => {
  const allowed = (entry) => [entry, ...(MAY_IMPORT[entry]?.split(' ') ?? [])];
  expect(importsWhere((from, to) => !allowed(entryOf(from)).includes(entryOf(to)))).toEqual([]);
});

it('has no game import another, not even through the list', () => {
  const isForeign = (from, to) => to === GAME_LIST || (gameOf(to) && gameOf(to) !== gameOf(from));
  expect(importsWhere((from, to) => gameOf(from) && isForeign(from, to))).toEqual([]);
});

it('names a game only in the list of games', () => {
  expect(importsWhere((from, to) => gameOf(to) && !gameOf(from) && from !== GAME_LIST)).toEqual([]);
});

it('computes no name to import, which would hide it from these rules', () => {
  expect(SOURCES.filter(({ imports }) => imports.includes(undefined)).map(({ file }) => file)).toEqual([]);
});
