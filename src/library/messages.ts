import { Failure, orFail } from '../base/errors.ts';
import type { Options } from '../engine/options.ts';
import type { Game } from '../games/game.ts';
import { findGame } from '../games/index.ts';
import { seatFrom } from '../games/players.ts';
import { optionsFrom } from './setup.ts';

export interface Restored {
  game: Game;
  options: Options;
  /** The one that the messages were sent to. */
  seat: number;
  state: unknown;
  ticks: number;
}

type Message = Readonly<Record<string, unknown>> | undefined;

/** The match that a bot's messages describe. Its chance is seeded anew, since no message has that. */
export function restore(helloMessage: unknown, stateMessage: unknown, seed: number): Restored {
  const [hello, message] = [helloMessage, stateMessage] as Message[];
  if (hello?.type !== 'hello' || (message?.type !== 'state' && message?.type !== 'end'))
    throw new Failure('Give the message whose type is "hello", and then one whose type is "state".');
  const game = findGame(String(hello.game));
  const { rules, observer } = game;
  const stateFrom = observer.restore?.bind(observer);
  if (!stateFrom) throw new Failure(`${game.ui.title} has no forward model.`);
  const [options, seat] = [optionsFrom(game, hello.options), seatFrom(game, hello.seat)];
  return orFail(`That is not a whole state message of ${game.ui.title}`, () => {
    const state = stateFrom({ hello, message, options, seat, seed });
    if (![message.tick, ...rules.returns(state), ...(rules.fingerprint?.(state) ?? [])].every(Number.isFinite))
      throw new Error('a number is missing');
    return { game, options, seat, state, ticks: Number(message.tick) };
  });
}
