import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Decoder } from '../../src/terminal/decoder.ts';

const record = (code, down, count = 1) => `\x1b[0;0;${code};${down};0;${count}_`;
const wrap = (bytes, keyUps = false) =>
  Buffer.from([...bytes].map((byte) => record(byte, 1) + (keyUps ? record(byte, 0) : '')).join(''));

function decode(chunks) {
  const decoder = new Decoder();
  return [...chunks.flatMap((chunk) => decoder.feed(Buffer.from(chunk))), ...decoder.flush()];
}

const numbers = fc.array(fc.nat(2100), { minLength: 1, maxLength: 9 }).map((list) => list.join(';'));
const byte = fc.oneof(fc.nat(255), fc.constantFrom(0, 3, 13, 27, 113, 195, 240));
const body = fc.oneof(fc.string({ maxLength: 300, size: 'max' }), fc.string({ unit: 'grapheme' }));
const joined = (...parts) =>
  fc
    .tuple(...parts.map((part) => (typeof part === 'string' ? fc.constant(part) : part)))
    .map((texts) => Buffer.from(texts.join('')));

const bareReports = fc.oneof(
  joined('\x1b[<', fc.nat(255), ';', fc.nat(500), ';', fc.nat(200), fc.constantFrom('M', 'm')),
  fc.tuple(byte, byte, byte).map((three) => Buffer.from([27, 91, 77, ...three])),
  joined('\x1b[', fc.constantFrom('I', 'O', '0n', '3n')),
  joined('\x1b[200~', body, fc.constantFrom('', 'q\r', '\x03', '\x1b[A', '\x1b[201'), '\x1b[201~'),
  joined('\x1b[?', numbers, fc.constantFrom('c', 'u', '$y')),
  joined('\x1b[>', numbers, 'c'),
  joined('\x1b[', numbers, fc.constantFrom('t', '$y', 'R')),
  joined('\x1b', fc.constantFrom('P', 'P>|', 'P1$r', '_', '_G', '_Gi=1;', ']', ']11;'), body, '\x1b\\'),
  joined('\x1b]', fc.nat(99), ';', body, '\x07'),
);
const reports = fc
  .tuple(bareReports, fc.constantFrom('bare', 'down', 'down and up'))
  .map(([bytes, form]) => ({ bytes: form === 'bare' ? bytes : wrap(bytes, form !== 'down'), keys: [] }));
const keys = fc
  .constantFrom(
    ...[...'qmw1[_\\;~'].map((name) => [name, `${name} press`]),
    ['M', 'm press'],
    ['ц', 'w press'],
    ['\n', 'enter press'],
    ['\x03', 'ctrl-c press'],
    ['\x1b[A', 'up press'],
    ['\x1bOB', 'down press'],
    ['\x1b\x1b[0n', 'escape press'],
    ['\x1b[27u', 'escape press'],
    ['\x1b[115u\x1b[115;1:3u', 's press', 's release'],
    ['\x1b[27;1;27;1;0;1_\x1b[27;1;27;0;0;1_', 'escape press', 'escape release'],
  )
  .map(([text, ...keys]) => ({ bytes: Buffer.from(text), keys }));

it('makes no key of a report and loses no key, however they are mixed and split', () => {
  const holds = fc.property(
    fc.array(fc.oneof(reports, keys)),
    fc.array(fc.nat(), { size: 'medium' }),
    (parts, cuts) => {
      const bytes = Buffer.concat(parts.map((part) => part.bytes));
      const edges = [0, ...cuts.map((cut) => cut % (bytes.length + 1)).sort((a, b) => a - b)];
      const decoded = decode(edges.map((edge, i) => bytes.subarray(edge, edges[i + 1])));
      const got = decoded.filter(({ type }) => type === 'key').map(({ name, action }) => `${name} ${action}`);
      expect(got).toEqual(parts.flatMap((part) => part.keys));
    },
  );
  fc.assert(holds, { seed: 1, numRuns: 2000 });
});

const move = (x, y) => [{ type: 'mouse', action: 'move', x, y }];

it.each([
  ['a wrapped move', [wrap(Buffer.from('\x1b[<35;12;7M'), true)], move(11, 6)],
  ['merged records', [wrap(Buffer.from('\x1b[<35;')), record(49, 1, 2), wrap(Buffer.from(';7M'))], move(10, 6)],
  ['an old-style move that looks like UTF-8', [[27, 91, 77, 67, 195, 169]], move(162, 136)],
  ['an old-style move past column 223', ['\x1b[MC\0Q'], []],
  ['a paste with only its ends wrapped', [wrap(Buffer.from('\x1b[200~')), 'q', wrap(Buffer.from('\x1b[201~'))], []],
])('reads %s', (_, chunks, expected) => {
  expect(decode(chunks)).toEqual(expected);
});
