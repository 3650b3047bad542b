import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { deflateRawSync } from 'node:zlib';
import fc from 'fast-check';
import { afterEach, describe, expect, it } from 'vitest';
import { GAMES } from '../../src/games/index.ts';
import { playerName } from '../../src/games/players.ts';
import { pong } from '../../src/games/pong/index.ts';
import { resultOf } from '../../src/games/report.ts';
import { packageFile } from '../../src/paths.ts';
import { lineSum } from '../../src/replay/format.ts';
import { openReplay } from '../../src/replay/open.ts';
import { Tape } from '../../src/replay/recorder.ts';
import { Replay } from '../../src/replay/replay.ts';
import { Thoughts } from '../../src/screens/replay/thoughts.ts';
import { namesAt } from '../../src/screens/replay/words.ts';
import { tapedMatch } from '../support/fidget.ts';
import { everyMode, matchOf, picture } from '../support/games.ts';
import { cleanUp, scratch } from '../support/pty.ts';
import results from './samples/results.json';

afterEach(cleanUp);

const sample = (name) => readFileSync(packageFile(`test/replay/samples/${name}`), 'utf8');
const linesOf = (text) =>
  text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

/** As someone would who knows the format. */
function signed(lines) {
  let sum = '';
  return lines
    .map(({ sum: _, ...line }) => {
      sum = lineSum(sum, line);
      return JSON.stringify({ ...line, sum });
    })
    .join('\n');
}

it.each(everyMode(GAMES))('plays matches of $title again, and seeks to any tick of them', (game) => {
  const firsts = ['human', ...game.controllers[0].strategies.map(playerName)];
  for (let seed = 0; seed < 42; seed++) {
    const first = seed % 2 ? 'human' : firsts[(seed >> 1) % firsts.length];
    const others = game.controllers.slice(1).map(({ strategies }) => strategies[seed % strategies.length].name);
    const { text, match, states } = tapedMatch(
      game,
      [first, ...others],
      seed,
      [first, ...others].some((name) => /hard|master|hunters/.test(name)) && game.rules.kind === 'score' ? 90 : 700,
    );
    const replay = new Replay(text);
    const plain = (state) => ({ ...state, maze: state.maze?.rows });
    expect([replay.ticks, plain(replay.last.state)]).toEqual([match.ticks, plain(match.state)]);
    for (const [tick, state] of states.slice(seed % 5).filter((_, at) => at % 5 === 0))
      expect(plain(replay.seek(tick).match.state)).toEqual(plain(state));
  }
});

describe('the samples of format 1', () => {
  it.each(Object.entries(results))('%s gives its result', (name, { ticks, result }) => {
    const replay = new Replay(sample(name));
    expect([replay.ticks, resultOf(replay.game, replay.last.state)]).toMatchObject([ticks, result]);
  });

  it('cover every game and mode', () => {
    const headers = readdirSync(packageFile('test/replay/samples'))
      .filter((name) => name in results)
      .map((name) => linesOf(sample(name))[0]);
    const modes = GAMES.flatMap(({ rules }) =>
      rules.options.find(({ name }) => name === 'mode').words.map((mode) => `${rules.id} ${mode}`),
    );
    expect(headers.map(({ game, options }) => `${game} ${options.mode}`)).toEqual(expect.arrayContaining(modes));
  });
});

describe('a file', () => {
  const { text, match } = tapedMatch(pong, ['human', 'ai-normal'], 1, 1500);
  const lines = linesOf(text);
  const withHeader = (fields) => signed(lines.with(0, { ...lines[0], ...fields }));
  const runs = (bytes) => deflateRawSync(Buffer.from(bytes)).toString('base64');

  it('reads the same with a BOM, CRLF, blank lines and stray spaces', () => {
    const path = join(scratch(), 'a.replay');
    writeFileSync(path, `\ufeff${text.replaceAll('\n', ' \r\n\r\n')}`);
    expect(openReplay(path).last.state).toEqual(match.state);
  });

  it('plays as far as it goes, wherever it is cut', () => {
    let last = 0;
    for (let length = text.indexOf('\n'); length < text.length - 1; length += 7) {
      const { ticks, ending } = new Replay(text.slice(0, length));
      expect([ticks >= last, ending]).toEqual([true, undefined]);
      last = ticks;
    }
    expect(last).toBe(match.ticks);
  });

  it.each([
    ['it is not a replay', '{"version": 2}\n'],
    ['it is not a replay', ''],
    ['a newer arcade wrote it (format 2)', '{"replay": 2}'],
    ['version 2 of the rules', withHeader({ rules: 2 })],
    ['no game "tetris"', withHeader({ game: 'tetris' })],
    ['points is a whole number from 1 to 99, and not 1000', withHeader({ options: { points: 1000 } })],
    ['line 1 has been changed', text.replace('ai-normal', 'ai-hard')],
    ['line 2 has been changed', text.split('\n').toSpliced(1, 1).join('\n')],
    ['the match goes otherwise', signed(lines.with(1, { ...lines[1], state: '00000000' }))],
    ['line 2 has been changed', withHeader({ seed: 2 })],
    ['it comes after the end', `${text}${text}`],
    // One more than 4,320,000 ticks.
    ['longer than 20 hours', signed([lines[0], { inputs: runs([0, 0x81, 0xd6, 0x87, 0x02]), state: '' }])],
    ['line 2 has been changed', signed([lines[0], { inputs: runs(Array(5_000_000).fill(0)), state: '' }])],
    ['longer than 250 kB', `${text.split('\n')[0]}\n${'['.repeat(300_000)}`],
  ])('is refused because: %s', (cause, spoilt) => {
    expect(() => new Replay(spoilt)).toThrow(cause);
  });

  it('ends any fuzzing in a clear refusal or a replay that can be drawn', () => {
    const sources = [text, sample('pacman-bot.replay')];
    const spliced = fc
      .tuple(fc.constantFrom(...sources), fc.nat(), fc.nat(20), fc.string({ maxLength: 5 }))
      .map(
        ([whole, at, cut, added]) => whole.slice(0, at % whole.length) + added + whole.slice((at % whole.length) + cut),
      );
    const value = fc.oneof(
      fc.jsonValue({ maxDepth: 2 }),
      fc.uint8Array({ maxLength: 9 }).map(runs),
      fc.array(
        fc.tuple(
          fc.nat(999),
          fc.nat(2),
          fc.oneof(fc.string(), fc.record({ say: fc.jsonValue(), path: fc.array(fc.array(fc.double())) })),
        ),
      ),
    );
    const field = fc.constantFrom(
      'replay',
      'game',
      'seed',
      'options',
      'seats',
      'player',
      'inputs',
      'state',
      'notes',
      'ended',
      'reason',
    );
    const forged = fc.tuple(fc.constantFrom(...sources), fc.nat(), field, value).map(([whole, at, name, to]) => {
      const all = linesOf(whole);
      return signed(all.with(at % all.length, { ...all[at % all.length], [name]: JSON.parse(JSON.stringify(to)) }));
    });
    const outcomes = new Set();
    const copes = fc.property(fc.oneof(spliced, forged), (input) => {
      let replay;
      try {
        replay = new Replay(input);
      } catch (error) {
        outcomes.add('refused');
        expect(error.message).toMatch(/not a replay|newer|has been changed|longer than|row \d/);
        return;
      }
      outcomes.add('played');
      const { match } = replay.seek(replay.ticks >> 1);
      picture(replay.game, match.state, {
        names: namesAt(replay, match.ticks),
        intents: new Thoughts(replay).at(match),
      });
    });
    fc.assert(copes, { seed: 1, numRuns: 1500 });
    expect(outcomes.size).toBe(2);
  });
});

describe('a match past the limits', () => {
  it('is saved without further notes after 8 MB, and more are refused', () => {
    const match = matchOf(pong, [], 1, { points: 99 });
    const path = Array(100).fill([-999.9, -999.9]);
    const bot = { note: undefined, decide: () => 0 };
    match.controllers[0] = bot;
    const tape = new Tape(match, ['bot', 'ai-normal']);
    while (match.ticks < 5000) {
      bot.note = { say: `${match.ticks}`, path };
      match.step();
    }
    tape.end({ ended: 'left' });
    const replay = new Replay(tape.text);
    expect([replay.ticks, replay.noteAt(4800, 0).say]).toEqual([5000, '4800']);
    expect(Number(replay.noteAt(4999, 0).say)).toBeLessThan(4900);
    const lines = linesOf(tape.text);
    lines.at(-2).notes = Array(100).fill([5000, 0, { path }]);
    expect(() => new Replay(signed(lines))).toThrow('too many notes');
  });

  it('is refused past 32 MB', () => {
    const path = join(scratch(), 'large');
    writeFileSync(path, ' '.repeat(32_000_001));
    expect(() => openReplay(path)).toThrow('larger than 32000 kB');
  });

  it('is cut short at 20 hours', () => {
    const match = matchOf(pong, []);
    const tape = new Tape(match, ['human', 'human']);
    // Moves before a serve count as inputs, and no match ends by them.
    const input = { commands: [0, 0], waiting: true };
    for (let count = 0; count <= 4_320_000; count++) match.listeners[0](input);
    tape.end({ ended: 'left' });
    expect(linesOf(tape.text).at(-1)).not.toHaveProperty('ended');
  });
});
