// What an outside bot is sent.
import type { Options } from '../engine/options.ts';
import { TICKS_PER_SECOND } from '../engine/rules.ts';
import type { Game } from './game.ts';

const PROTOCOL = 1;

export function helloMessage({ rules, observer }: Game, options: Options, state: unknown, seat: number): object {
  const hello = { type: 'hello', protocol: PROTOCOL, game: rules.id, seat: rules.seats[seat].id };
  return { ...hello, ticksPerSecond: TICKS_PER_SECOND, options, ...observer.constants(state) };
}

export function stateMessage({ observer }: Game, state: unknown, tick: number, seat: number): object {
  return { type: 'state', tick, ...observer.observe(state, seat) };
}
