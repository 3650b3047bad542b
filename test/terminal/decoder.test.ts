import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Decoder } from '../../src/terminal/decoder.ts';
import { MAX_STRING } from '../../src/terminal/parser.ts';

function decode(...chunks) {
  const decoder = new Decoder();
  return [...chunks.flatMap((chunk) => decoder.feed(Buffer.from(chunk))), ...decoder.flush()];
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
  ['\x1b]11;rgb:00/00/00\x07\x1bP>|xterm\x1b\\\x1b[[A\x1b[15~\x1bOPs', '(version) s'],
  ['\x1b[12\x03', 'ctrl-c'],
  ['\x1bPws\x1b[A\x1b_Gw\r\x1b]d\x1b', 'p w s up _ g w enter ] d escape'],
  ['\x1b\\\x1b[\x1bO', '\\ [ o'],
  ['\x1bP>|cut sho', ''],
  ['\x1b[0;0;1094;1;0;1_\x1b[0;0;1094;0;0;1_', 'w w:release'],
];

const LAYOUTS = [
  ['Hebrew W and Q', '\x1b[39::119;;39u\x1b[39::119;1:3u\x1b[47::113;;47u', 'w w:release q'],
  ['Greek Q', '\x1b[59::113;;59u', 'q'],
  ['a Hindi vowel sign', '\x1b[2376::119;;2376u', 'w'],
  ['Thai W with Shift', '\x1b[3652:34:119;2;34u', 'w'],
  ['German ? and ß', '\x1b[223:63:45;2;63u\x1b[223::45;1:3u\x1b[223::45;;223u', '? ?:release -'],
  ['Arabic ?', '\x1b[1592:1567:47;2;1567u', '?'],
  ['AZERTY', '\x1b[97::113u\x1b[44::109u\x1b[44:63:109;2;63u\x1b[233::50u\x1b[178::96u', 'a , ? 2 ²'],
  ['Dvorak', '\x1b[39::113u\x1b[44::119u\x1b[119::44u\x1b[59::122u', "' , w ;"],
  ['Programmer Dvorak', '\x1b[111::115u\x1b[59::113u', 'o ;'],
  ['Shift let go first', '\x1b[47:63;2;63u\x1b[47;1:2;47u\x1b[47;1:3u', '? ?:repeat ?:release'],
  ['the same on Windows', '\x1b[191;53;63;1;16;1_\x1b[191;53;47;0;0;1_', '(win32) ? (win32) ?:release'],
  ['a change of layout', '\x1b[122::119u\x1b[119;1:3u', 'z z:release'],
  ['the keypad', '\x1b[57407;129;56u\x1b[57407;129:3u', '8 8:release'],
];

it.each(LAYOUTS)('names the keys of %s', (_, bytes, keys) => {
  expect(decode(bytes).map(brief).join(' ')).toBe(keys);
});

it('types what the layout types', () => {
  const keys = decode('\x1b[39::119;;39u\x1b[223:63:45;2;63u\x1b[1094:1062:119;2;1062u\x1b[98;;1604:1575u');
  expect(keys.map(({ text }) => text)).toEqual(["'", '?', 'Ц', 'لا']);
});

it.each([66, 67, 128, 129, 131, 160, 192])('does nothing for mouse button %i', (button) => {
  expect(decode(`\x1b[<${button};5;5M`, [27, 91, 77, button + 32, 40, 40])).toEqual([]);
});

it('reports a version, a graphics reply and the size of a cell', () => {
  expect(decode(`\x1bP>|foot(1.2)\x1b\\\x1b_G${'x'.repeat(999)}\x1b\\\x1b[6;20;10t\x1b[4;600;800t`)).toEqual([
    { type: 'report', what: 'version', text: 'foot(1.2)' },
    { type: 'report', what: 'graphics', text: 'x'.repeat(200) },
    { type: 'report', what: 'cell-size', width: 10, height: 20 },
  ]);
});

it('waits only briefly on a string that looks like typing', () => {
  const patienceAfter = (text) => {
    const decoder = new Decoder();
    decoder.feed(Buffer.from(text));
    return decoder.timeoutMs;
  };
  expect(patienceAfter('\x1bPw')).toBe(patienceAfter('\x1b'));
  expect(patienceAfter('\x1bP>')).toBeGreaterThan(patienceAfter('\x1b'));
});

it.each(FORMS)('reads %j as %s', (bytes, keys) => {
  expect(decode(bytes).map(brief).join(' ')).toBe(keys);
});

it('takes a lone ESC for Esc only after waiting', () => {
  const decoder = new Decoder();
  expect(decoder.feed(Buffer.from('\x1b'))).toEqual([]);
  expect(decoder.timeoutMs).toBeGreaterThan(0);
  expect(decoder.flush().map(brief)).toEqual(['escape']);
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
    expect(decoder.buffered).toBeLessThanOrEqual(MAX_STRING);
  });
  fc.assert(holds, { seed: 1, numRuns: 1000 });
});
