import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Decoder, MAX_SEQUENCE } from '../../src/terminal/decoder.ts';

function decode(...chunks) {
  const decoder = new Decoder();
  return [...chunks.flatMap((chunk) => decoder.feed(Buffer.from(chunk))), ...decoder.giveUp()];
}

const brief = (item) =>
  ({
    key: item.action === 'press' ? item.name : `${item.name}:${item.action}`,
    mouse: `${item.action}@${item.x},${item.y}`,
    focus: `focus:${item.focused}`,
    report: `(${item.what})`,
  })[item.type];

const FORMS = [
  ['wW s\t\x03\x1a', 'w w space s tab ctrl-c ctrl-z'],
  ['\r\n\r\r', 'enter enter enter'],
  ['\x1b[A\x1bOB\x1b[1;5C\x1bOD', 'up down right left'],
  ['\x1b\x1b[A', 'escape up'],
  ['цЫфві', 'w s a d s'],
  ['ςσ;', 'w s q'],
  ['w;', 'w ;'],
  ["דשג'", 's a d w'],
  ['صسㅈㄴไห', 'w s w s w s'],
  ['\x1b[119u\x1b[119;1:2u\x1b[119;1:3u', 'w w:repeat w:release'],
  ['\x1b[1;1:3A\x1b[1;129B', 'up:release down'],
  ['\x1b[1094::119;;1094u\x1b[119:87;2;87u\x1b[47:63;2;63u', 'w w ?'],
  ['\x1b[99;5u\x1b[1089::99;69u\x1b[27u\x1b[13u\x1b[57441;2u', 'ctrl-c ctrl-c escape enter'],
  ['\x1b[119;5:3u', 'w:release'],
  ['\x1b[87;17;1094;1;0;1_\x1b[38;72;0;0;256;1_', '(win32) w (win32) up:release'],
  ['\x1b[67;46;3;1;8;1_\x1b[16;42;0;1;16;1_', '(win32) ctrl-c (win32)'],
  ['\x1b[<35;10;5Mw\x1b[<0;1;1M\x1b[<0;1;1m\x1b[<65;2;2M', 'move@9,4 w click@0,0 wheel-down@1,1'],
  ['\x1b[MCq%s', 'move@80,4 s'],
  ['\x1b[0n\x1b[?31u\x1b[?62;22c\x1b[?0u\x1b[O', '(status) (kitty) (identity) focus:false'],
  ['\x1b[200~q\r\x1b[A\x03\x1b[201~w', 'w'],
  ['\x1b]11;rgb:00/00/00\x07\x1bP>|xterm\x1b\\\x1b[[A\x1b[15~\x1bOPs', 's'],
  ['\x1b[12\x03', 'ctrl-c'],
];

it.each(FORMS)('reads %j as %s', (bytes, keys) => {
  expect(decode(bytes).map(brief).join(' ')).toBe(keys);
});

it('takes a lone ESC for Esc only after waiting', () => {
  const decoder = new Decoder();
  expect(decoder.feed(Buffer.from('\x1b'))).toEqual([]);
  expect(decoder.patience).toBeGreaterThan(0);
  expect(decoder.giveUp().map(brief)).toEqual(['escape']);
});

const streams = fc
  .array(
    fc.oneof(
      fc.constantFrom(...FORMS.map(([bytes]) => Buffer.from(bytes))),
      fc.uint8Array({ maxLength: 8 }),
      fc.stringMatching(/^[<?]?[0-9;:]{0,90}[u_MA~]?$/, { size: 'medium' }).map((rest) => Buffer.from(`\x1b[${rest}`)),
    ),
  )
  .map((parts) => Buffer.concat(parts));

it('gives the same keys however the stream is split', () => {
  const splits = fc.property(streams, fc.array(fc.nat(200)), (bytes, cuts) => {
    const edges = [0, ...cuts.sort((a, b) => a - b)];
    expect(decode(...edges.map((edge, i) => bytes.subarray(edge, edges[i + 1])))).toEqual(decode(bytes));
  });
  fc.assert(splits, { seed: 1, numRuns: 500 });
});

it('never throws or grows on arbitrary bytes', () => {
  const holds = fc.property(streams, fc.constantFrom('1', ';', 'x'), (bytes, filler) => {
    const decoder = new Decoder();
    decoder.feed(bytes);
    decoder.feed(Buffer.from(filler.repeat(300)));
    expect(decoder.buffered).toBeLessThanOrEqual(MAX_SEQUENCE);
  });
  fc.assert(holds, { seed: 1, numRuns: 1000 });
});
