import { defaultOptions } from '../engine/options.ts';
import { winnerOf } from '../engine/rules.ts';
import type { Gauntlet } from '../games/challenges.ts';
import type { Game } from '../games/game.ts';
import { HUMAN } from '../games/players.ts';
import { Play, type PlayAction } from './play.ts';
import type { Profile } from './profile.ts';
import { RunningScore } from './running-score.ts';
import { type Entered, GAUNTLET_TABLE } from './scores.ts';

const CONTINUES = 3;

/** How a run stands before a match. */
export interface GauntletRun {
  beaten: number;
  continues: number;
  score: RunningScore;
}

/** One match of a run through a game's gauntlet. How far the run has got goes into the scores after each win. */
export class GauntletPlay extends Play {
  readonly opponents: Gauntlet['opponents'];
  /** Set when the run has ended or was left. */
  result: { beaten: number; entered?: Entered } | undefined;
  private isSucceeded = false;

  constructor(
    profile: Profile,
    game: Game,
    seed: number,
    readonly run: GauntletRun = { beaten: 0, continues: CONTINUES, score: new RunningScore(profile) },
  ) {
    const { opponents, options: given } = game.gauntlet as Gauntlet;
    const [options, { strategy }] = [defaultOptions(game.rules.options, given), opponents[run.beaten]];
    const players = [HUMAN, strategy] as const;
    super(profile, { game, options, players, seed, speed: 1, occasion: 'Gauntlet' });
    this.opponents = opponents;
  }

  get won(): boolean {
    return winnerOf(this.live.match.rules, this.live.match.state) === 0;
  }

  get runIsOver(): boolean {
    return this.live.status === 'over' && (this.won ? this.beaten === this.opponents.length : this.run.continues === 0);
  }

  override get isAtStake(): boolean {
    return super.isAtStake || (this.beaten > 0 && !this.runIsOver);
  }

  private get beaten(): number {
    return this.run.beaten + Number(this.won);
  }

  override allows(action: PlayAction): boolean {
    return action === 'pause';
  }

  override confirm(): void {
    const { live, run, beaten } = this;
    if (live.stage.name !== 'over') {
      super.confirm();
      return;
    }
    const next = this.runIsOver ? undefined : { ...run, beaten, continues: run.continues - Number(!this.won) };
    this.isSucceeded = true;
    this.replaceWith(new GauntletPlay(this.profile, live.game, live.setup.seed + 1, next));
  }

  override close(): void {
    super.close();
    if (!this.isSucceeded) this.endRun();
  }

  protected settle(givenUp: boolean): void {
    if (givenUp || this.runIsOver) this.endRun();
    else if (this.won) this.save();
  }

  private endRun(): void {
    const { beaten } = this;
    if (this.result || (beaten === 0 && this.live.match.ticks === 0)) return;
    this.result = { beaten };
    this.report();
    if (beaten === 0) return;
    this.save().then((entered) => {
      this.result = { beaten, entered };
      this.report();
    });
  }

  private save(): Promise<Entered | undefined> {
    const { live, profile, beaten } = this;
    return this.run.score.save({ game: live.game.rules.id, mode: GAUNTLET_TABLE, name: profile.name, score: beaten });
  }
}
