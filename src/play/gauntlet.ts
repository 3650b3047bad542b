import { defaultOptions } from '../engine/options.ts';
import { winnerOf } from '../engine/rules.ts';
import type { Gauntlet } from '../games/challenges.ts';
import type { Game } from '../games/game.ts';
import { HUMAN } from '../games/players.ts';
import type { GauntletPlace, StoredChoice } from '../store/progress.ts';
import { ownBests } from './bests.ts';
import { modesOf } from './modes.ts';
import { entryIn } from './own-progress.ts';
import { Par } from './par.ts';
import { Play, type PlayAction } from './play.ts';
import type { Profile } from './profile.ts';
import { RunningScore } from './running-score.ts';
import { type Entered, GAUNTLET_TABLE } from './scores.ts';

export const CONTINUES = 3;

/** Where a person stands. Someone who has only a score goes on from there. */
export function gauntletPlace(profile: Profile, { rules, gauntlet }: Game): GauntletPlace {
  const { length } = (gauntlet as Gauntlet).opponents;
  const stored = profile.progress.read().gauntlets.find(({ game }) => game === rules.id);
  const best = Math.min(length, Math.max(stored?.best ?? 0, ownBests(profile, rules.id).get(GAUNTLET_TABLE) ?? 0));
  const { beaten = best, continues = CONTINUES } = stored ?? {};
  return { game: rules.id, beaten: beaten < length ? beaten : 0, continues: Math.min(continues, CONTINUES), best };
}

/** One match of a run through a game's gauntlet. Its result moves the person's place, and leaving it does not. */
export class GauntletPlay extends Play {
  readonly opponents: Gauntlet['opponents'];
  /** Before this match. */
  readonly place: GauntletPlace;
  /** Set once it is over. `beaten` is how far the run has got. */
  result: { beaten: number; entered?: Entered } | undefined;
  par: Par | undefined;

  constructor(profile: Profile, game: Game, seed: number) {
    const { opponents, options: given } = game.gauntlet as Gauntlet;
    const place = gauntletPlace(profile, game);
    const players = [HUMAN, opponents[place.beaten].strategy] as const;
    super(profile, {
      game,
      options: defaultOptions(game.rules.options, given),
      players,
      seed,
      speed: 1,
      occasion: 'Gauntlet',
    });
    [this.opponents, this.place] = [opponents, place];
  }

  get won(): boolean {
    return winnerOf(this.live.match.rules, this.live.match.state) === 0;
  }

  get runIsOver(): boolean {
    const { beaten, continues } = this.place;
    return this.live.status === 'over' && (this.won ? beaten + 1 === this.opponents.length : continues === 0);
  }

  protected override get choice(): StoredChoice {
    return { line: modesOf(this.live.game).find(({ kind }) => kind === 'gauntlet')?.id as string };
  }

  override allows(action: PlayAction): boolean {
    return action === 'pause';
  }

  override confirm(): void {
    if (this.live.stage.name === 'over') this.goOn();
    else super.confirm();
  }

  /** Gives up the place, for a new run. */
  startAgain(): void {
    this.keep(0, CONTINUES, this.place.best);
    this.goOn();
  }

  override close(): void {
    this.par?.close();
    super.close();
  }

  protected settle(givenUp: boolean): void {
    if (givenUp) return;
    const { place, profile, live, won } = this;
    const beaten = place.beaten + Number(won);
    const isStored = profile.progress.read().gauntlets.some(({ game }) => game === place.game);
    if (this.runIsOver) this.keep(0, CONTINUES, beaten);
    else this.keep(beaten, place.continues - Number(!won), beaten);
    this.par = new Par(profile.par, live.setup, 0, () => this.report());
    this.result = { beaten };
    this.report();
    if (!won) return;
    // A run has one score, however many visits it takes.
    const entry = { game: place.game, mode: GAUNTLET_TABLE, name: profile.name };
    const score = new RunningScore(profile);
    if (isStored) score.latest = { ...entry, score: place.beaten };
    score.save({ ...entry, score: beaten }).then((entered) => {
      this.result = { beaten, entered };
      this.report();
    });
  }

  private goOn(): void {
    this.replaceWith(new GauntletPlay(this.profile, this.live.game, (this.live.setup.seed + 1) >>> 0));
  }

  private keep(beaten: number, continues: number, best: number): void {
    const { place } = this;
    this.profile.progress.change(({ gauntlets }) => {
      const own = entryIn(gauntlets, ({ game }) => game === place.game, { ...place });
      own.best = Math.max(own.best, best);
      // Another window may have got further meanwhile.
      if (own.beaten <= place.beaten || own.beaten >= this.opponents.length) Object.assign(own, { beaten, continues });
    });
  }
}
