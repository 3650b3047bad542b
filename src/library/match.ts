import { fieldsOf, shown, wholeNumber } from '../base/checks.ts';
import { Failure, messageOf } from '../base/errors.ts';
import { type Command, NONE } from '../engine/command.ts';
import type { Controller } from '../engine/controller.ts';
import { Match, seatRandom } from '../engine/match.ts';
import { type Note, noteFrom } from '../engine/note.ts';
import type { Game } from '../games/game.ts';
import { helloMessage, stateMessage } from '../games/messages.ts';
import { HUMAN, seatFrom } from '../games/players.ts';
import { recordOf } from '../replay/match-record.ts';
import { Tape } from '../replay/recorder.ts';
import { moveOf } from '../seats/bots/answer.ts';
import type * as api from './api.d.ts';
import { type LineUp, lineUpFrom, type SeatFiller } from './line-up.ts';
import { seatFields, seedFrom } from './setup.ts';

export interface MatchSettings {
  lineUp: LineUp;
  maxTicks: number;
  /** The seat that `hello` and `observe` mean when none is named. */
  seat: number;
}

const MAX_STEP = 1_000_000_000;

/** The fields that are particular to a game have no type here, so a test holds those to `api.Games`. */
export const asResult = <G extends api.GameName>(record: Pick<api.Result, 'seed' | 'ticks' | 'ended'>): api.Result<G> =>
  record as api.Result<G>;

/** The engine's match, with names in place of numbers, and every argument checked. */
export class LibraryMatch<G extends api.GameName = api.GameName> implements api.Match<G> {
  readonly #game: Game;
  readonly #match: Match;
  readonly #settings: MatchSettings;
  /** By seat, the move given for this step. */
  #given: (Command | undefined)[] = [];
  readonly #tape: Tape | undefined;

  constructor(game: Game, match: Match, settings: MatchSettings, record = false) {
    this.#game = game;
    this.#match = match;
    this.#settings = settings;
    match.controllers.push(...settings.lineUp.map((player, seat) => this.#controllerFor(player, seat)));
    if (!record) return;
    const names = settings.lineUp.map(({ strategy, bot }) => strategy?.name ?? (bot ? bot.name || 'function' : HUMAN));
    this.#tape = new Tape(match, names);
  }

  get ticks(): number {
    return this.#match.ticks;
  }

  get over(): boolean {
    return this.#match.over || this.ticks >= this.#settings.maxTicks;
  }

  get maze(): api.Match<G>['maze'] {
    return this.#game.observer.maze?.(this.#match.state) as api.Match<G>['maze'];
  }

  step(moves?: unknown, ticks: unknown = 1): void {
    const fields = seatFields(this.#game, moves);
    const until = this.ticks + wholeNumber('The number of ticks', ticks, 0, MAX_STEP);
    this.#given = this.#game.rules.seats.map(({ id }, seat) => {
      if (fields[id] === undefined) return undefined;
      if (this.#settings.lineUp[seat].named) throw new Failure(`Seat ${id} has a controller, so it takes no move.`);
      return this.#commandFrom(fields[id], seat);
    });
    this.#match.run(Math.min(until, this.#settings.maxTicks));
  }

  result(): api.Result<G> {
    return asResult(recordOf(this.#game, this.#match, { ended: this.#ended ?? 'unfinished' }));
  }

  hello(seat?: unknown): api.Hello<G> {
    return structuredClone(helloMessage(this.#game, this.#match, this.#seatFrom(seat))) as api.Hello<G>;
  }

  observe(seat?: unknown): api.State<G> {
    return stateMessage(this.#game, this.#match, this.#seatFrom(seat)) as api.State<G>;
  }

  fork(seed: unknown = 1, setup?: unknown): LibraryMatch<G> {
    const { rules, options, state, ticks } = this.#match;
    const lineUp = lineUpFrom(this.#game, fieldsOf('setting', setup, ['seats']).seats, this.#settings.lineUp);
    const from = { state: rules.clone(state, seedFrom(seed)), ticks };
    return new LibraryMatch(this.#game, new Match(rules, Number(seed), options, [], from), {
      ...this.#settings,
      lineUp,
    });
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
    return id === undefined ? this.#settings.seat : seatFrom(this.#game, id);
  }

  #commandFrom(move: unknown, seat: number): Command {
    const { id, pieces } = this.#game.rules.seats[seat];
    try {
      return moveOf(move, pieces);
    } catch (error) {
      throw new Failure(`The move of ${id} is ${shown(move)}, and ${messageOf(error)}.`);
    }
  }

  #controllerFor({ strategy, bot }: SeatFiller, seat: number): Controller {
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
