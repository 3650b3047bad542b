import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import * as v from 'valibot';
import { afterEach, expect, it } from 'vitest';
import { enter } from '../../src/play/scores.ts';
import { dailyFile, updateTry } from '../../src/store/daily.ts';
import { JsonFile } from '../../src/store/json-file.ts';
import { scoreFile } from '../../src/store/scores.ts';
import { cleanUp, scratch } from '../support/pty.ts';

afterEach(cleanUp);

function fileWith(content) {
  const path = join(scratch(), 'file.json');
  writeFileSync(path, content);
  return { path, text: () => readFileSync(path, 'utf8') };
}

const score = (file, points) => file.update((all) => enter(all, { game: 'g', mode: 'm', name: 'bo', score: points }));

it('keeps a comment with its score as that moves down, and in its table once it drops out', async () => {
  const { path, text } = fileWith(`// mine
{"tables": [{"game": "g", "mode": "m", "best": [
  // my first
  {"name": "ada", "score": 5, /* by luck */
   "date": "2020-01-01"}, // so proud
]}]} // the end`);
  const file = scoreFile(path);
  await score(file, 9);
  expect(text()).toMatch(
    /^\/\/ mine\n\{[^/]*"bo"[^/]*\/\/ my first\s+\{\s+"name": "ada",\s+"score": 5, \/\* by luck \*\/\n[^/]*\} \/\/ so proud\n[^/]*\/\/ the end\n$/,
  );
  for (let more = 0; more < 9; more++) await score(file, 9);
  expect(text()).toMatch(/\}\s+\/\/ my first\s+\/\* by luck \*\/\s+\/\/ so proud\s+\]/);
  expect(
    scoreFile(path)
      .read()
      .tables[0].best.map(({ name }) => name),
  ).toEqual(Array(10).fill('bo'));
});

it('keeps a comment with a daily try that is replaced by a changed copy', async () => {
  const sample = JSON.parse(readFileSync(new URL('samples/daily-1.json', import.meta.url), 'utf8'));
  const { who, date } = sample.tries[0];
  const { path, text } = fileWith(JSON.stringify(sample).replace('"score"', '/* too low */ "score"'));
  await dailyFile(path).update((daily) => updateTry(daily, who, date, { score: 777, ticks: 1, finished: true }));
  expect(text()).toMatch(/\/\* too low \*\/\s+"score": 777/);
});

it('keeps a file of nothing but a comment, and takes no name for one', async () => {
  const { path, text } = fileWith('// empty');
  await scoreFile(path).update((all) => enter(all, { game: 'g', mode: 'm', name: '/* a */ // b', score: 1 }));
  await score(scoreFile(path), 2);
  expect(text().match(/\/\/ \w+/g)).toEqual(['// empty', '// b']);
});

it('keeps each comment once and the content whole, wherever they stand and however tight the room', async () => {
  const start = { items: [{ id: 'a', of: [1, 1] }, { id: 'b', of: [] }, {}], more: { deep: { er: null } } };
  const tokens = JSON.stringify(start).match(/"\w+"|\w+|./g);
  const changes = [
    ({ items }) => items.reverse(),
    ({ items }) => items.shift(),
    ({ items }) => items.unshift({ id: 'a' }),
    (all) => Object.assign(all, { items: structuredClone(all.items) }),
    (all) => Object.assign(all, { more: 1 }),
    (all) => Object.assign(all, { more: undefined }),
  ];
  const places = fc.array(
    fc.tuple(fc.nat(tokens.length), fc.constantFrom('//#\n', '/*#,\n"*/', '/*#*/', '\n//#\r\n')),
    {
      maxLength: 6,
    },
  );
  const steps = fc.array(fc.tuple(fc.constantFrom(...changes), fc.boolean()), { minLength: 1, maxLength: 3 });
  const schema = v.object({ items: v.array(v.unknown()), more: v.optional(v.unknown()) });
  const property = fc.asyncProperty(places, steps, fc.constantFrom(230, 9999), async (comments, saves, maxBytes) => {
    const parts = [...tokens, ''];
    for (const [id, [at, form]] of comments.entries()) parts[at] = form.replace('#', `#${id}`) + parts[at];
    const { path, text } = fileWith(parts.join(''));
    const open = () => new JsonFile(path, { version: 1, schema, maxBytes });
    const wanted = structuredClone(start);
    let file = open();
    for (const [change, reopens] of saves) {
      if (reopens) file = open();
      await file.update(change);
      change(wanted);
    }
    expect(open().read()).toEqual(wanted);
    expect((text().match(/#\d/g) ?? []).sort()).toEqual(comments.map((_, id) => `#${id}`));
  });
  await fc.assert(property, { seed: 1, numRuns: 150 });
});
