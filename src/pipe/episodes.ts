// One environment: match after match, with a learner in one seat or in each.

import { Failure } from '../base/errors.ts';
import { type Command, NONE } from '../engine/command.ts';
import type { Controller, Strategy } from '../engine/controller.ts';
import { Match, seatRandom } from '../engine/match.ts';
import type { Options } from '../engine/options.ts';
import { below, createRandom, fraction, MAX_SEED, type Random } from '../engine/random.ts';
import type { Game } from '../games/game.ts';
import type { Cells } from '../gfx/cells.ts';
import { cellsWithoutWindow } from '../gfx/view.ts';
import { media } from '../media/load.ts';
import type { Painter } from '../media/painter.ts';
import { recordInto } from '../replay/folder.ts';
import type { Ending } from '../replay/format.ts';
import { DEFAULT_MAX_TICKS, endingOf, type MatchRecord, recordOf } from '../replay/match-record.ts';
import { CommandLog } from './command-log.ts';

export interface EnvironmentConfig {
  game: Game;
  options: Options;
  /** Those of the learners. */
  seats: readonly number[];
  /** By seat, with none for a learner's. */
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

/** All that another process needs to reach the same moment. An AI's memory cannot be written down, so it is played again. */
export interface SavedEpisode {
  firstSeed: number;
  /** Of the episode, counted from 0. */
  number: number;
  options: Options;
  /** By learner, its command of each step. */
  commands: Command[][];
  /** The match as it stood, by which the copy is checked. */
  record: string;
}

class LearnerSeat implements Controller {
  command: Command = NONE;
  /** The command of the present step, which a sticky action delays. */
  wanted: Command = NONE;
  earned = 0;
  reward = 0;

  constructor(
    readonly seat: number,
    readonly log: CommandLog,
  ) {}

  decide(): Command {
    return this.command;
  }
}

export class Episodes {
  match!: Match;
  ended = false;
  readonly learners: readonly LearnerSeat[];
  private readonly seeds: Random;
  private number = 0;
  private sticky!: Random;
  private painter: Painter | undefined;
  private save: ((ending: Ending) => string) | undefined;

  /** The first match has this seed, and the seeds of the rest follow from it. `skipped` of them are not played. */
  constructor(
    private readonly config: EnvironmentConfig,
    private readonly firstSeed: number,
    options: Options,
    skipped = 0,
  ) {
    this.learners = config.seats.map(
      (seat) => new LearnerSeat(seat, new CommandLog(config.game.rules.seats[seat].pieces)),
    );
    this.seeds = createRandom(firstSeed, STREAMS.seeds);
    let seed = firstSeed;
    while (this.number < skipped) seed = this.nextSeed();
    this.start(options, seed);
  }

  static from(config: EnvironmentConfig, saved: SavedEpisode): Episodes {
    const copy = new Episodes(config, saved.firstSeed, saved.options, saved.number);
    for (const step of saved.commands[0].keys()) {
      for (const [at, learner] of copy.learners.entries()) learner.wanted = saved.commands[at][step];
      copy.step();
    }
    if (copy.saved().record !== saved.record)
      throw new Failure("The copy plays another match. Has the opponent's model or the arcade changed?");
    return copy;
  }

  saved(): SavedEpisode {
    const { firstSeed, number, match } = this;
    const commands = this.learners.map(({ log }) => log.all());
    const record = `${[match.ticks, match.rules.returns(match.state), match.rules.fingerprint?.(match.state)]}`;
    return { firstSeed, number, options: match.options, commands, record };
  }

  start(options: Options, seed = this.nextSeed()): void {
    const { game, opponents, seats, replays } = this.config;
    const controllers = opponents.map(
      (opponent, at) => opponent?.create(seatRandom(seed, at), at) ?? this.learners[seats.indexOf(at)],
    );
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
    for (const learner of this.learners) {
      learner.earned = game.rules.returns(this.match.state)[learner.seat];
      learner.command = NONE;
      learner.log.clear();
    }
    this.ended = false;
  }

  /** Plays what each learner wants, and sets its reward. */
  step(): void {
    const { match, learners } = this;
    const { frameSkip, stickyActions, maxTicks } = this.config;
    for (let tick = 0; tick < frameSkip && !this.ended; tick++) {
      for (let at = 0; at < learners.length; at++)
        if (stickyActions === 0 || fraction(this.sticky) >= stickyActions) learners[at].command = learners[at].wanted;
      match.step();
      this.ended = match.over || match.ticks >= maxTicks;
    }
    for (let at = 0; at < learners.length; at++) {
      const learner = learners[at];
      // Indexed at once, the list of returns is never built.
      let earned = match.rules.returns(match.state)[learner.seat];
      if (this.ended) earned = Math.min(earned, this.mostAtEnd(learner.seat));
      learner.reward = earned - learner.earned;
      learner.earned = earned;
      learner.log.add(learner.wanted);
    }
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
    this.draw(this.painter.cells);
    this.painter.paint();
    return this.painter;
  }

  picture(): string {
    const { view } = this.config.game.ui;
    const { state } = this.match;
    const cells = cellsWithoutWindow(view, state, { ascii: true, colors: 0 });
    this.draw(cells);
    return cells.rows().join('\n');
  }

  private draw(cells: Cells): void {
    const {
      config,
      match: { state },
    } = this;
    config.game.ui.view.draw(cells, {
      state,
      effects: [],
      interludeTicks: 0,
      names: namesOf(config),
      hints: [],
      calm: true,
    });
  }

  /** Only an episode that outlasts the usual limit counts as stalling. A shorter limit just truncates it. */
  private mostAtEnd(seat: number): number {
    const { game, maxTicks } = this.config;
    const hasStalled = !this.match.over && maxTicks >= DEFAULT_MAX_TICKS;
    return (hasStalled ? game.learning?.[seat].cutOffReturn : undefined) ?? Infinity;
  }

  private nextSeed(): number {
    this.number++;
    return below(this.seeds, MAX_SEED + 1);
  }
}
