import { expect, it } from 'vitest';
import { next, START } from '../../src/live/flow.ts';

const SERVE = { ticks: 2, waits: 'serve' };
const HUMAN_SERVES = { status: SERVE, hasHuman: true, shared: false };

/** Words are events; `+a` and `-a` hold and release for the reason a. */
function after(words, facts) {
  const eventOf = (word) =>
    /^[+-]/.test(word) ? { type: word[0] === '+' ? 'hold' : 'release', reason: word[1] } : { type: word };
  return words.split(' ').reduce((flow, word) => next(flow, eventOf(word), { ...HUMAN_SERVES, ...facts }), START).name;
}

it.each([
  ['time time time', {}, 'start'],
  ['confirm', {}, 'play'],
  ['confirm', { shared: true }, 'interlude'],
  ['confirm', { status: { ticks: 9 } }, 'interlude'],
  ['time', { hasHuman: false }, 'interlude'],
  ['time time', { hasHuman: false }, 'play'],
  ['confirm stepped time time time', {}, 'interlude'],
  ['confirm confirm', {}, 'paused'],
  ['confirm pause time pause', {}, 'play'],
  ['pause', { status: { ticks: 9, waits: 'pause' } }, 'play'],
  ['confirm stepped pause confirm', { status: 'over' }, 'over'],
  ['confirm +a +b -a confirm pause', {}, 'held'],
  ['confirm +a +b -a -b', {}, 'countdown'],
  [`confirm +a -a${' time'.repeat(89)}`, {}, 'countdown'],
  [`confirm +a -a${' time'.repeat(90)}`, {}, 'play'],
  ['+a -a', {}, 'start'],
  ['confirm pause +a -a', {}, 'paused'],
  ['confirm pause +a free', {}, 'play'],
  ['confirm pause +a new-match -a', {}, 'start'],
  ['close confirm new-match free', {}, 'closed'],
])('after "%s" with %j is in %s', (words, facts, name) => {
  expect(after(words, facts)).toBe(name);
});
