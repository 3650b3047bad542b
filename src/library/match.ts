import { type MatchRecord, recordOf } from '../arena/record.ts';
import { fieldsOf, shown, wholeNumber } from '../base/checks.ts';
import { Failure, messageOf } from '../base/errors.ts';
import { type Command, NONE } from '../engine/command.ts';
import type { Controller } from '../engine/controller.ts';
import { Match, seatRandom } from '../engine/match.ts';
import type { Note } from '../engine/note.ts';
import { noteFrom } from '../engine/note.ts';
import type { Game } from '../games/game.ts';
import { helloMessage, stateMessage } from '../games/messages.ts';
import { HUMAN, seatFrom } from '../games/players.ts';
import { Tape } from '../replay/recorder.ts';
import { moveOf } from '../seats/bots/answer.ts';
import { type Cast, castFrom, type Player } from './cast.ts';
import { seedFrom } from './setup.ts';

export interface Terms {
  cast: Cast;
  maxTicks: number;
  /** The seat that `hello` and `observe` mean when none is named. */
  seat: number;
}

const MAX_STEP = 1_000_000_000;

/** The engine's match, with names in place of numbers, and every argument checked. */
export class LibraryMatch {
  readonly #game: Game;
  readonly #match: Match;
  readonly #terms: Terms;
  /** By seat, the move given for this step. */
  #given: (Command | undefined)[] = [];
  readonly #tape: Tape | undefined;

  constructor(game: Game, match: Match, terms: Terms, record = false) {
    this.#game = game;
    this.#match = match;
    this.#terms = terms;
    match.controllers.push(...terms.cast.map((player, seat) => this.#controllerFor(player, seat)));
    if (!record) return;
    const names = terms.cast.map(({ strategy, bot }) => strategy?.name ?? (bot ? bot.name || 'function' : HUMAN));
    this.#tape = new Tape(match, names);
  }

  get ticks(): number {
    return this.#match.ticks;
  }

  get over(): boolean {
    return this.#match.over || this.ticks >= this.#terms.maxTicks;
  }

  get maze(): unknown {
    return this.#game.observer.maze?.(this.#match.state);
  }

  step(moves?: unknown, ticks: unknown = 1): void {
    const { seats } = this.#game.rules;
    const fields = fieldsOf(
      'seat',
      moves,
      seats.map(({ id }) => id),
    );
    const until = this.ticks + wholeNumber('The number of ticks', ticks, 0, MAX_STEP);
    this.#given = seats.map(({ id }, seat) => {
      if (fields[id] === undefined) return undefined;
      if (this.#terms.cast[seat].named) throw new Failure(`Seat ${id} has a controller, so it takes no move.`);
      return this.#commandFrom(fields[id], seat);
    });
    this.#match.run(Math.min(until, this.#terms.maxTicks));
  }

  result(): MatchRecord {
    return recordOf(this.#game, this.#match, { ended: this.#ended ?? 'unfinished' });
  }

  hello(seat?: unknown): object {
    return structuredClone(helloMessage(this.#game, this.#match, this.#seatFrom(seat)));
  }

  observe(seat?: unknown): object {
    return stateMessage(this.#game, this.#match, this.#seatFrom(seat));
  }

  fork(seed: unknown = 1, setup?: unknown): LibraryMatch {
    const { rules, options, state, ticks } = this.#match;
    const cast = castFrom(this.#game, fieldsOf('setting', setup, ['seats']).seats, this.#terms.cast);
    const from = { state: rules.clone(state, seedFrom(seed)), ticks };
    return new LibraryMatch(this.#game, new Match(rules, Number(seed), options, [], from), { ...this.#terms, cast });
  }

  replay(): string {
    const tape = this.#tape;
    if (!tape) throw new Failure('Only a match that was made with record has a replay.');
    tape.end({ ended: this.#ended ?? 'left' });
    return tape.text;
  }

  get #ended(): 'finished' | 'tick-limit' | undefined {
    return this.#match.over ? 'finished' : this.over ? 'tick-limit' : undefined;
  }

  #seatFrom(id: unknown): number {
    return id === undefined ? this.#terms.seat : seatFrom(this.#game, id);
  }

  #commandFrom(move: unknown, seat: number): Command {
    const { id, pieces } = this.#game.rules.seats[seat];
    try {
      return moveOf(move, pieces);
    } catch (error) {
      throw new Failure(`The move of ${id} is ${shown(move)}, and ${messageOf(error)}.`);
    }
  }

  #controllerFor({ strategy, bot }: Player, seat: number): Controller {
    if (bot) {
      const hello = this.hello(this.#game.rules.seats[seat].id);
      const controller = {
        note: undefined as Note | undefined,
        decide: (): Command => {
          const answer = bot(stateMessage(this.#game, this.#match, seat), hello) as Record<string, unknown> | undefined;
          if (this.#tape) {
            const note = answer?.move === undefined ? {} : noteFrom(answer, this.#game.rules.seats[seat].pieces);
            if (JSON.stringify(note) !== JSON.stringify(controller.note ?? {})) controller.note = note;
          }
          return this.#commandFrom(answer?.move ?? answer, seat);
        },
      };
      return controller;
    }
    const own = strategy?.create(seatRandom(this.#match.seed, seat), seat);
    return { decide: (state) => this.#given[seat] ?? own?.decide(state) ?? NONE };
  }
}
