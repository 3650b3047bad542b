import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, it } from 'vitest';
import { scoreFile } from '../../src/store/scores.ts';
import { DEFAULT_KEYS, readSettings, saveSettings, settingsFile } from '../../src/store/settings.ts';
import { cleanUp, scratch } from '../support/pty.ts';

afterEach(cleanUp);

function fileWith(content) {
  const path = join(scratch(), 'file.json');
  writeFileSync(path, content);
  return path;
}

it.each([
  ['a trailing comma', '{"sound": false,}'],
  ['comments', '// mine\n{ /* hush */ "sound": false // at night\n}'],
  ['UTF-16', Buffer.from('\ufeff{"sound": false}', 'utf16le')],
])('reads a file with %s', (_, content) => {
  expect(settingsFile(fileWith(content)).read()).toEqual({ sound: false });
});

it.each([
  [settingsFile, '{"keys": {\n\n"handover": "x"}}', /line 3, "keys.handover" is not a known .* mean handOver\?/],
  [settingsFile, '{\r\n"verison": 1}', /line 2, .* Did you mean version\?/],
  [settingsFile, '{"brightness": 1}', /Choose from: name, sound/],
  [settingsFile, '{\n"steer": "glyde",}', /line 2, "steer" .* Did you mean glide\?/],
  [settingsFile, '{"keys": {\n"up1": "lefft"}}', /line 2, "keys.up1" .* Did you mean left\?/],
  [settingsFile, '{"bell": "true"}', /line 1, .* Did you mean true\?/],
  [settingsFile, '{\n"bell": False}', /line 2 is not JSON.* Did you mean false\?/],
  [settingsFile, '{\n"bell": true\n"ascii": true}', /line 3 is not JSON: comma expected/],
  [settingsFile, '{\n"version": "1"}', /line 2, "version" should be 1/],
  [scoreFile, '{"tables": [{"game": "a", "mode": "b", "best": [\n{"nmae": "ada"}]}]}', /line 2, .* mean name\?/],
  [scoreFile, '{"tables": [\n{"game": "a", "best": []}]}', /line 2, "tables.0.mode" is missing/],
])('gives the line and the nearest name for fault %#', (open, content, message) => {
  expect(() => open(fileWith(content)).read()).toThrow(message);
});

it.each([
  ['{\n\t"bell":false, // no\n\t"ascii":true\n}', '{\n\t"bell":true, // no\n\t"ascii":true\n}'],
  ['{\r\n\t"name": " Zoë" // me, myself\r\n}\r\n', '{\r\n\t"name": " Zoë", // me, myself\r\n\t"bell": true\r\n}\r\n'],
  ['{\n  "ascii": true, // old\n}', '{\n  "ascii": true, // old\n  "bell": true,\n}'],
  ['{ "keys": { /* mine */ "up1": "I" } }', '{ "keys": { /* mine */ "up1": "I" }, "bell": true }'],
  ['{"bell": false, "bell": false}', '{"bell": false, "bell": true}'],
  ['// nothing yet', '// nothing yet\n{\n  "bell": true\n}\n'],
])('keeps the comments and layout of %j on saving', async (before, after) => {
  const path = fileWith(before);
  await settingsFile(path).update((settings) => Object.assign(settings, { bell: true }));
  expect(readFileSync(path, 'utf8')).toBe(after);
});

it.each([
  ['{"ascii": true, "graphics": "pixels"}', { bell: true }, 'ascii', 'ascii'],
  ['{"ascii": true, "graphics": "pixels"}', { graphics: 'pixels' }, 'ascii', 'pixels'],
  ['{"ascii": true}', { graphics: 'blocks' }, 'ascii', 'blocks'],
  ['{"ascii": true}', { graphics: 'ascii' }, 'ascii', 'ascii'],
  ['{"ascii": false, "graphics": "ascii"}', { bell: true }, 'ascii', 'ascii'],
  ['{"ascii": false}', { graphics: 'ascii' }, undefined, 'ascii'],
])('reads `ascii` as `graphics` in %s, before and after saving %j', async (content, changes, before, after) => {
  const path = fileWith(content);
  expect(readSettings(settingsFile(path))).toEqual({ graphics: before });
  await saveSettings(settingsFile(path), changes);
  expect(readSettings(settingsFile(path))).toEqual({ ...changes, graphics: after });
});

it('adds only the key that was bound', async () => {
  const path = fileWith('{"keys": {\n  "up1": "i" // vim\n}}');
  const keys = { ...DEFAULT_KEYS, up1: 'i', quit: '"' };
  await settingsFile(path).update((settings) => Object.assign(settings, { keys }));
  expect(readFileSync(path, 'utf8')).toBe('{"keys": {\n  "up1": "i", // vim\n  "quit": "\\""\n}}');
});
