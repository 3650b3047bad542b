import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import * as v from 'valibot';
import { afterEach, expect, it, vi } from 'vitest';
import { jsonPieces } from '../../src/store/json-comments.ts';
import { JsonFile } from '../../src/store/json-file.ts';
import { cleanUp, scratch } from '../support/pty.ts';

afterEach(() => {
  vi.restoreAllMocks();
  return cleanUp();
});

function listFile(maxBytes = 1000) {
  const path = join(scratch(), 'list.json');
  writeFileSync(path, '{"items": [1]}');
  const validated = vi.fn(() => true);
  const schema = v.pipe(v.object({ items: v.optional(v.array(v.unknown()), () => []) }), v.check(validated));
  const file = new JsonFile(path, { version: 1, schema, maxBytes });
  const add = (item) => file.update(({ items }) => items.push(item));
  return { path, file, add, validated, onDisk: () => JSON.parse(readFileSync(path, 'utf8')).items };
}

it('understands a file once, however often it is read and changed', async () => {
  const { file, add, validated, onDisk } = listFile();
  for (const item of [2, 3]) {
    file.read();
    await add(item);
  }
  expect([file.read().items, onDisk(), validated.mock.calls.length]).toEqual([[1, 2, 3], [1, 2, 3], 1]);
});

it('saves the updates that wait together, each with its own outcome, before it is idle', async () => {
  const { path, file, add, onDisk } = listFile();
  const first = statSync(path).ino;
  const outcomes = [add(2), add(3), file.update(() => statSync(path).ino)];
  await file.idle;
  expect([onDisk(), await Promise.all(outcomes)]).toEqual([
    [1, 2, 3],
    [2, 3, first],
  ]);
});

it("sees another program's edit, and keeps it", async () => {
  const { path, file, add, onDisk } = listFile();
  file.read();
  writeFileSync(path, '{"items": [10]}');
  expect(file.read().items).toEqual([10]);
  writeFileSync(path, '{"items": [20]}');
  await add(2);
  expect(onDisk()).toEqual([20, 2]);
});

it('forgets an update that failed, and keeps those around it', async () => {
  const { file, add, onDisk } = listFile();
  const broken = ({ items }) => {
    items.push('half');
    throw new Error('broken');
  };
  const results = await Promise.allSettled([add(2), file.update(broken), add('x'.repeat(1000)), add(3)]);
  expect(results.map(({ value, reason }) => value ?? reason.message.split(': ').at(-1))).toEqual([
    2,
    'broken',
    'it would be larger than 1 kB',
    3,
  ]);
  expect([file.read().items, onDisk()]).toEqual([
    [1, 2, 3],
    [1, 2, 3],
  ]);
});

it('refuses a file that breaks later, until it is mended', async () => {
  const { path, file, add } = listFile();
  await add(2);
  writeFileSync(path, '{"items": ');
  expect(() => file.read()).toThrow('not JSON');
  await expect(add(3)).rejects.toThrow('It is kept as it is');
  writeFileSync(path, '{"items": [5]}');
  expect(await add(3)).toBe(2);
});

it('lets other work in while it writes a large file', async () => {
  const { file } = listFile(1e6);
  let [now, turns] = [0, 0];
  const seen = new Set();
  const item = {
    toJSON() {
      now += 0.01;
      return seen.add(turns).size;
    },
  };
  vi.spyOn(performance, 'now').mockImplementation(() => now);
  let saved = false;
  const saving = file.update((list) => Object.assign(list, { items: Array(4000).fill(item) }));
  saving.finally(() => (saved = true));
  for (; !saved; turns++) await new Promise(setImmediate);
  expect(seen.size).toBeGreaterThanOrEqual(10);
});

it('writes in pieces what JSON.stringify writes at once', () => {
  const field = fc.oneof(fc.jsonValue(), fc.array(fc.jsonValue({ maxDepth: 1 }), { maxLength: 450, size: 'max' }));
  const same = (fields, indent) => {
    const object = { version: 1, ...fields };
    expect([...jsonPieces(object, indent)].join('')).toBe(`${JSON.stringify(object, null, indent)}\n`);
  };
  fc.assert(fc.property(fc.dictionary(fc.string(), field, { maxKeys: 3 }), fc.constantFrom(0, 2), same), {
    numRuns: 40,
  });
});
