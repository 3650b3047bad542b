// One environment: match after match, with a learner in one seat.

import { type Command, NONE } from '../engine/command.ts';
import type { Controller, Strategy } from '../engine/controller.ts';
import { Match, seatRandom } from '../engine/match.ts';
import type { Options } from '../engine/options.ts';
import { below, createRandom, fraction, MAX_SEED, type Random } from '../engine/random.ts';
import type { Game } from '../games/game.ts';
import { cellsWithoutWindow } from '../gfx/view.ts';
import { media } from '../media/load.ts';
import type { Painter } from '../media/painter.ts';
import { recordInto } from '../replay/folder.ts';
import type { Ending } from '../replay/format.ts';
import { DEFAULT_MAX_TICKS, endingOf, type MatchRecord, recordOf } from '../replay/match-record.ts';

export interface EnvironmentConfig {
  game: Game;
  options: Options;
  seat: number;
  /** By seat, with none for the learner's. */
  opponents: readonly (Strategy | undefined)[];
  frameSkip: number;
  /** The chance, in each tick, that the last command holds and the new one has to wait. */
  stickyActions: number;
  maxTicks: number;
  /** The folder that gets a replay of each episode. */
  replays?: string;
}

/** Far from the streams of the rules and the seats, so that the match is the one that `sim` plays. */
const STREAMS = { seeds: 2000, sticky: 2001 } as const;

const namesOf = ({ opponents }: EnvironmentConfig): string[] =>
  opponents.map((opponent) => opponent?.name ?? 'learner');

/** It is also the controller of the learner's seat. */
export class Episodes implements Controller {
  match!: Match;
  ended = false;
  private command: Command = NONE;
  private earned = 0;
  private readonly seeds: Random;
  private sticky!: Random;
  private painter: Painter | undefined;
  private save: ((ending: Ending) => string) | undefined;

  /** The first match has this seed, and the seeds of the rest follow from it. */
  constructor(
    private readonly config: EnvironmentConfig,
    seed: number,
  ) {
    this.seeds = createRandom(seed, STREAMS.seeds);
    this.start(seed);
  }

  decide(): Command {
    return this.command;
  }

  start(seed = below(this.seeds, MAX_SEED + 1)): void {
    const { game, options, opponents, seat, replays } = this.config;
    const controllers = opponents.map((opponent, at) => opponent?.create(seatRandom(seed, at), at) ?? this);
    this.match = new Match(game.rules, seed, options, controllers);
    this.save =
      replays === undefined
        ? undefined
        : recordInto(
            replays,
            this.match,
            namesOf(this.config).map((name) => ({ name })),
          );
    this.sticky = createRandom(seed, STREAMS.sticky);
    this.earned = game.rules.returns(this.match.state)[seat];
    this.command = NONE;
    this.ended = false;
  }

  /** Returns the reward. */
  step(command: Command): number {
    const { match, earned } = this;
    const { game, frameSkip, stickyActions, maxTicks, seat } = this.config;
    for (let tick = 0; tick < frameSkip && !this.ended; tick++) {
      if (stickyActions === 0 || fraction(this.sticky) >= stickyActions) this.command = command;
      match.step();
      this.ended = match.over || match.ticks >= maxTicks;
    }
    this.earned = match.rules.returns(match.state)[seat];
    // Only an episode that outlasts the usual limit counts as stalling. A shorter limit just truncates it.
    if (this.ended && !match.over && maxTicks >= DEFAULT_MAX_TICKS)
      this.earned = Math.min(this.earned, game.learning?.[seat].cutOffReturn ?? Infinity);
    return this.earned - earned;
  }

  /** Writes the replay, if one is wanted, and gives the match as in `sim --json`. */
  finish(): MatchRecord {
    const ending = endingOf(this.match);
    const record = recordOf(this.config.game, this.match, ending);
    return this.save ? { ...record, replay: this.save(ending) } : record;
  }

  /** In the pixel look. */
  image(): Painter {
    const { view } = this.config.game.ui;
    const { state } = this.match;
    this.painter ??= media().painterFor(view, state);
    view.draw(this.painter.cells, {
      state,
      effects: [],
      interludeTicks: 0,
      names: namesOf(this.config),
      hints: [],
      calm: true,
    });
    this.painter.paint();
    return this.painter;
  }

  picture(): string {
    const { view } = this.config.game.ui;
    const { state } = this.match;
    const cells = cellsWithoutWindow(view, state, { ascii: true, colors: 0 });
    view.draw(cells, { state, effects: [], interludeTicks: 0, names: namesOf(this.config), hints: [], calm: true });
    return cells.rows().join('\n');
  }
}
