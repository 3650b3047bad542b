import type { Match } from '../engine/match.ts';
import { winnerOf } from '../engine/rules.ts';
import { HUMAN, type Player } from '../games/players.ts';
import type { StoredChoice } from '../store/progress.ts';
import { keepBest, ownBests, storedScores } from './bests.ts';
import { checkpoints } from './checkpoints.ts';
import { choiceOf, isBuiltIn, modeOf } from './modes.ts';
import { Par } from './par.ts';
import { isWellUnderWay, Play } from './play.ts';
import { RunningScore } from './running-score.ts';
import {
  type Achievement,
  type Entered,
  enter,
  type HighScoreEntry,
  rename,
  TABLE_LENGTH,
  tableFor,
} from './scores.ts';

export type UnscoredReason = 'slowed' | 'changed-hands' | 'outside-player';

export interface MatchResult {
  match: Match;
  names: readonly string[];
  unscoredReason?: UnscoredReason;
  achievement?: Achievement;
  /** This person's best in the same table before it. */
  earlierBest: number;
  /** For a match that one person has played to its end. */
  par?: Par;
  /** Once it is saved. */
  entered?: Entered;
}

/** What is known of the present match. */
interface Tracked {
  match: Match;
  score: RunningScore;
  /** The seats that this person has had in it. */
  seats: Set<number>;
  /** Set before its first save. */
  earlierBest?: number;
}

/** Free play, which goes into the scores: a score as it grows, and a duel against an AI at its end. */
export class ScoredPlay extends Play {
  /** Of the last match that has ended or was given up. */
  result: MatchResult | undefined;
  /** By table. Saving takes a moment, so what was entered from here is remembered here too. */
  private readonly entered = new Map<string, number>();
  private tracked: Tracked | undefined;
  private stopCheckpoints: (() => void) | undefined;
  private readonly stopTracking = this.live.listen({ rearranged: () => this.track() });

  /** Why this person's match will not count from here on, if it will not. */
  get unscoredReason(): UnscoredReason | undefined {
    const { match, lineUp, setup } = this.live;
    const { players } = this;
    if (this.present.seats.size === 0) return undefined;
    const changedHands = match.ticks > 0 && !lineUp?.every((player, seat) => player === players[seat]);
    return changedHands && setup.speed >= 1 ? 'changed-hands' : this.reasonAgainst(players);
  }

  /** The score that this match has in its table so far. */
  get keptScore(): number | undefined {
    return this.present.score.latest?.score;
  }

  get brokeRecord(): boolean {
    const { earlierBest = Infinity, score } = this.present;
    return (score.latest?.score ?? 0) > earlierBest && this.unscoredReason === undefined;
  }

  override get best(): Play['best'] {
    const { game, seats } = this.live;
    if (game.rules.kind !== 'score') return super.best;
    const table = this.present.score.latest?.mode ?? tableFor(this.live.setup, this.players, 0);
    return { score: this.bestIn(table), counts: seats[0].player === HUMAN && !this.unscoredReason };
  }

  protected override get choice(): StoredChoice | undefined {
    const { setup } = this.live;
    return choiceOf(modeOf(setup).id, setup);
  }

  private get players(): Player[] {
    return this.live.seats.map(({ player }) => player);
  }

  private get present(): Tracked {
    const { match } = this.live;
    if (this.tracked?.match !== match)
      this.tracked = { match, score: new RunningScore(this.profile), seats: new Set() };
    for (const seat of this.ownSeats) this.tracked.seats.add(seat);
    return this.tracked;
  }

  /** What the match so far earns this person. To give up a duel that is not being won is to lose it. */
  achievement(givenUp: boolean): Achievement | undefined {
    const { match, lineUp } = this.live;
    const { rules, state } = match;
    if (rules.kind === 'score') return this.scoreSoFar() ?? this.present.score.latest;
    const [seat] = this.ownSeats;
    if (lineUp?.[seat] !== HUMAN || this.unscoredReason || lineUp.filter((player) => player === HUMAN).length > 1)
      return undefined;
    const who = { game: rules.id, mode: tableFor(this.live.setup, lineUp, seat), name: this.profile.name };
    const winner = winnerOf(rules, state);
    if (winner !== undefined) return { ...who, won: winner === seat };
    return givenUp && isWellUnderWay(this.live) && rules.returns(state)[seat] <= 0 ? { ...who, won: false } : undefined;
  }

  /** Gives the last result's score, which was saved under the login name, the name that its player has chosen. */
  sign(name: string): void {
    const { result, profile } = this;
    const entry = result?.achievement;
    if (result && entry && 'score' in entry)
      this.follow(
        { ...result, names: this.names },
        profile.scores.update((scores) => rename(scores, entry, name)),
      );
  }

  protected settle(givenUp: boolean): void {
    const { match } = this.live;
    if (this.result?.match === match) return;
    const achievement = this.achievement(givenUp);
    this.result?.par?.close();
    const { names, unscoredReason } = this;
    this.result = {
      match,
      names,
      unscoredReason,
      achievement,
      earlierBest: this.earlierBest(),
      par: givenUp ? undefined : this.startPar(),
    };
    this.report();
    if (!achievement) return;
    const saving =
      'score' in achievement
        ? this.save(achievement)
        : this.profile.scores.update((scores) => enter(scores, achievement));
    this.follow(this.result, saving);
  }

  protected override leave(): void {
    this.stopTracking();
    this.stopCheckpoints?.();
    super.leave();
    this.result?.par?.close();
  }

  private startPar(): Par | undefined {
    const { setup, match, shared } = this.live;
    if (this.ownSeats.length !== 1 || shared) return undefined;
    return new Par(this.profile.par, { ...setup, seed: match.seed, players: this.players }, this.ownSeats[0], () =>
      this.report(),
    );
  }

  private earlierBest(): number {
    const { present, live, profile } = this;
    const table = tableFor(live.setup, live.lineUp ?? this.players, 0);
    present.earlierBest ??= Math.max(
      ownBests(profile, live.game.rules.id).get(table) ?? 0,
      this.entered.get(table) ?? 0,
    );
    return present.earlierBest;
  }

  private follow(result: MatchResult, saving: Promise<Entered | undefined>): void {
    saving.then(
      (entered) => {
        if (!entered || this.result?.match !== result.match) return;
        this.result = { ...result, entered };
        this.report();
      },
      (error) => this.profile.warn(error),
    );
  }

  /** Follows each change in who plays. The score so far is saved before anyone else can add to it. */
  private track(): void {
    const { live } = this;
    if (!this.present.seats.has(0) || live.game.rules.kind !== 'score') return;
    this.stopCheckpoints ??= checkpoints(live, () => this.checkpoint());
    if (this.unscoredReason) this.checkpoint();
  }

  private reasonAgainst(players: readonly Player[]): UnscoredReason | undefined {
    const { game, setup } = this.live;
    if (setup.speed < 1) return 'slowed';
    return players.every((player, seat) => isBuiltIn(game, player, seat)) ? undefined : 'outside-player';
  }

  /** Nothing once a tick has been played by other players than the first were. */
  private scoreSoFar(): HighScoreEntry | undefined {
    const { match, lineUp } = this.live;
    const { rules, state } = match;
    const [score] = rules.returns(state);
    if (!this.present.seats.has(0) || lineUp?.[0] !== HUMAN || this.reasonAgainst(lineUp) || score <= 0)
      return undefined;
    return { game: rules.id, mode: tableFor(this.live.setup, lineUp, 0), name: this.profile.name, score };
  }

  private checkpoint(): void {
    const entry = this.result?.match === this.live.match ? undefined : this.scoreSoFar();
    if (!entry || entry.score === this.keptScore) return;
    if (entry.score > Math.min(this.earlierBest(), this.scoresIn(entry.mode)[TABLE_LENGTH - 1] ?? 0)) this.save(entry);
  }

  private save(entry: HighScoreEntry): Promise<Entered | undefined> {
    const { present, recorder } = this;
    if (entry.score > this.earlierBest()) {
      this.entered.set(entry.mode, entry.score);
      keepBest(this.profile, entry);
    }
    if (!this.replay) recorder?.flush();
    const saving = present.score.save({ ...entry, replay: recorder?.writer.nameForScore() });
    recorder?.writer.holdUntil(saving);
    return saving;
  }

  private bestIn(table: string): number {
    return Math.max(this.scoresIn(table)[0] ?? 0, this.entered.get(table) ?? 0);
  }

  private scoresIn(table: string): number[] {
    const { id } = this.live.game.rules;
    const { tables } = storedScores(this.profile);
    return tables.find(({ game, mode }) => game === id && mode === table)?.best.map(({ score }) => score) ?? [];
  }
}
