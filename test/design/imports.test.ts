// Imports point inward. This is the one statement of who may import whom; Biome forbids cycles.
import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { packageFile } from '../../src/paths.ts';
import { SOURCES } from '../support/source.ts';

/**
 * What each entry of src/ may import, besides itself and packages. Of `store`, screens get only the settings, dates, ids and
 * types, so they can write no result: that is the job of `play`.
 */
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
  rooms: 'base engine gfx games live replay play',
  library: 'base engine gfx games store replay seats',
  media: 'base engine gfx games replay paths.ts screens/names.ts screens/replay/words.ts',
  web: 'base engine gfx games replay media screens/names.ts screens/replay/words.ts',
  pipe: 'base engine gfx games store replay seats library media paths.ts',
  screens:
    'base engine gfx games live play rooms terminal replay paths.ts store/settings.ts store/dates.ts store/replay-id.ts types-of-store',
  server: 'base engine gfx games live play rooms terminal store replay screens',
  cli: 'base engine gfx games live play rooms terminal store replay audio seats arena pipe media screens server paths.ts ../package.json',
};
const GAME_LIST = 'games/index.ts';

/** A game's entry file is a command, though it lies in the game's folder. */
const entryOf = (path) => (/^games\/[^/]+\/main\.ts$/.test(path) ? 'cli' : /^(\.\.\/)*[^/]+/.exec(path)[0]);
const gameOf = (path) => /^games\/([^/]+)\//.exec(path)?.[1];

function importsWhere(isWrong) {
  return SOURCES.flatMap(({ file, importedFiles }) => importedFiles.map(({ to, isType }) => [file, to, isType]))
    .filter((one) => isWrong(...one))
    .map(([from, to]) => `${from} imports ${to}`);
}

it('has a row for each entry of src', () => {
  const entries = readdirSync(packageFile('src')).filter((name) => !name.startsWith('.'));
  expect(Object.keys(MAY_IMPORT).sort()).toEqual(entries.sort());
});

it('imports only what the table allows', () => {
  const allowed = (entry) => [entry, ...(MAY_IMPORT[entry]?.split(' ') ?? [])];
  const namesFor = (to, isType) => [entryOf(to), to, isType && `types-of-${entryOf(to)}`];
  const isAllowed = (from, to, isType) => namesFor(to, isType).some((name) => allowed(entryOf(from)).includes(name));
  expect(importsWhere((...one) => !isAllowed(...one))).toEqual([]);
});

it('has no screen update a stored file that it was handed', () => {
  const updates = (file) => /\.update\(/.test(readFileSync(packageFile(`src/${file}`), 'utf8'));
  const files = SOURCES.map(({ file }) => file);
  expect(files.filter((file) => entryOf(file) === 'screens' && updates(file))).toEqual([]);
});

it('has no game import another, not even through the list', () => {
  const isForeign = (from, to) => to === GAME_LIST || (gameOf(to) && gameOf(to) !== gameOf(from));
  expect(importsWhere((from, to) => gameOf(from) && isForeign(from, to))).toEqual([]);
});

it('names a game only in the list of games', () => {
  expect(importsWhere((from, to) => gameOf(to) && !gameOf(from) && from !== GAME_LIST)).toEqual([]);
});

it('computes no name to import, which would hide it from these rules', () => {
  expect(
    SOURCES.filter(({ imports }) => imports.some(({ name }) => name === undefined)).map(({ file }) => file),
  ).toEqual([]);
});
