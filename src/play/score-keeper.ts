import type { Match } from '../engine/match.ts';
import { changedOptions } from '../engine/options.ts';
import { TICKS_PER_SECOND, winnerOf } from '../engine/rules.ts';
import { HUMAN, type Player, playerName } from '../games/players.ts';
import type { LiveMatch } from '../live/live-match.ts';
import { type Achievement, enter, type HighScoreEntry, TABLE_LENGTH } from '../store/scores.ts';
import { checkpoints } from './checkpoints.ts';
import type { LiveRecorder } from './live-recorder.ts';
import type { Profile } from './profile.ts';
import { RunningScore } from './running-score.ts';

/** A match is well under way after this much play, or in a duel with this large a lead. */
const UNDER_WAY = { ticks: 15 * TICKS_PER_SECOND, lead: 3 };

export function isWellUnderWay({ match, status }: LiveMatch): boolean {
  const { rules, state, ticks } = match;
  const decided = rules.kind === 'duel' && Math.abs(rules.returns(state)[0]) >= UNDER_WAY.lead;
  return status !== 'over' && (ticks >= UNDER_WAY.ticks || decided);
}

/** What is known of the present match. */
interface Scored {
  match: Match;
  score: RunningScore;
  /** Whether this person has had the first seat, which is the one that scores. */
  hadFirstSeat?: boolean;
  isRecord?: boolean;
  isSettled?: boolean;
}

/** Says what a live match earns one person, and enters it in the scores: a score as it grows, and a duel at its end. */
export class ScoreKeeper {
  /** Settles when all that has been entered so far is saved. */
  saved: Promise<unknown> = Promise.resolve();
  /** By mode. Saving takes a moment, so what was entered from here is remembered here too. */
  private readonly bests = new Map<string, number>();
  private scored: Scored | undefined;
  private stopCheckpoints: (() => void) | undefined;

  constructor(
    private readonly profile: Profile,
    private readonly live: LiveMatch,
    private readonly ownSeats: () => number[],
    private readonly recorder?: LiveRecorder,
  ) {}

  /** Why this match will not count from here on, if it will not. */
  get objection(): string | undefined {
    const { match, lineUp } = this.live;
    const { players } = this;
    const changedHands = match.ticks > 0 && !lineUp?.every((player, seat) => player === players[seat]);
    return changedHands && this.live.setup.speed >= 1 ? 'a seat changed hands' : this.objectionTo(players);
  }

  /** The score that this match has in the table so far. */
  get keptScore(): number | undefined {
    return this.present.score.latest?.score;
  }

  get brokeRecord(): boolean {
    return this.present.isRecord === true && this.objection === undefined;
  }

  /** The top of the table that this match would go into. */
  get best(): number {
    const mode = this.present.score.latest?.mode ?? this.modeOf(this.players, 0);
    return this.live.game.rules.kind === 'score' ? this.bestIn(mode) : 0;
  }

  private get players(): Player[] {
    return this.live.seats.map(({ player }) => player);
  }

  private get present(): Scored {
    const { match } = this.live;
    if (this.scored?.match !== match) this.scored = { match, score: new RunningScore(this.profile) };
    return this.scored;
  }

  /** Follows each change in who plays. The score so far is saved before anyone else can add to it. */
  review(): void {
    const { present, live } = this;
    present.hadFirstSeat ||= this.ownSeats().includes(0);
    if (!present.hadFirstSeat || live.game.rules.kind !== 'score') return;
    this.stopCheckpoints ??= checkpoints(live, () => this.checkpoint());
    if (this.objection) this.checkpoint();
  }

  /** What the match so far earns this person. To give up a duel that is not being won is to lose it. */
  achievement(givenUp: boolean): Achievement | undefined {
    const { match, lineUp } = this.live;
    const { rules, state } = match;
    if (rules.kind === 'score') return this.scoreSoFar() ?? this.present.score.latest;
    const [seat] = this.ownSeats();
    if (lineUp?.[seat] !== HUMAN || this.objection || lineUp.filter((player) => player === HUMAN).length > 1)
      return undefined;
    const who = { game: rules.id, mode: this.modeOf(lineUp, seat), name: this.profile.name };
    const winner = winnerOf(rules, state);
    if (winner !== undefined) return { ...who, won: winner === seat };
    return givenUp && isWellUnderWay(this.live) && rules.returns(state)[seat] <= 0 ? { ...who, won: false } : undefined;
  }

  /** Enters the match for the last time. `told` gets the news when it is saved, if there is any. */
  settle(givenUp: boolean, told: (news: string, achievement: Achievement) => void): void {
    const { present, profile } = this;
    const achievement = present.isSettled ? undefined : this.achievement(givenUp);
    present.isSettled = true;
    if (!achievement) return;
    const saving =
      'score' in achievement
        ? this.save(achievement)
        : profile.scores.update((scores) => enter(scores, achievement)).catch((error) => void profile.warn(error));
    saving.then((news) => news && told(news, achievement));
  }

  close(): void {
    this.stopCheckpoints?.();
  }

  private objectionTo(players: readonly Player[]): string | undefined {
    const { game, setup } = this.live;
    if (setup.speed < 1) return 'it is slowed down';
    const builtIn = players.every(
      (player, seat) => player === HUMAN || game.controllers[seat].strategies.includes(player),
    );
    return builtIn ? undefined : 'a bot or a model plays';
  }

  /** Nothing once a tick has been played by other players than the first were. */
  private scoreSoFar(): HighScoreEntry | undefined {
    const { match, lineUp } = this.live;
    const { rules, state } = match;
    const [score] = rules.returns(state);
    if (!this.present.hadFirstSeat || lineUp?.[0] !== HUMAN || this.objectionTo(lineUp) || score <= 0) return undefined;
    return { game: rules.id, mode: this.modeOf(lineUp, 0), name: this.profile.name, score };
  }

  private checkpoint(): void {
    const entry = this.present.isSettled ? undefined : this.scoreSoFar();
    if (!entry || entry.score === this.keptScore) return;
    if (entry.score > (this.tableOf(entry.mode)[TABLE_LENGTH - 1] ?? 0)) this.save(entry);
  }

  private save(entry: HighScoreEntry): Promise<string | undefined> {
    const { present } = this;
    if (entry.score > this.bestIn(entry.mode)) {
      this.bests.set(entry.mode, entry.score);
      present.isRecord = true;
    }
    const saving = present.score.save({ ...entry, replay: this.recorder?.reference() });
    this.saved = saving;
    return saving;
  }

  /** Scores compare only against the same opponents and rules. */
  private modeOf(players: readonly Player[], seat: number): string {
    const { game, options } = this.live.setup;
    const opponents = players.filter((_, index) => index !== seat).map(playerName);
    const rules = changedOptions(game.rules.options, options);
    return [...opponents, ...rules].join(', ') || 'standard';
  }

  private bestIn(mode: string): number {
    if (!this.bests.has(mode)) this.bests.set(mode, this.tableOf(mode)[0] ?? 0);
    return this.bests.get(mode) as number;
  }

  private tableOf(mode: string): number[] {
    try {
      const { tables } = this.profile.scores.read();
      const table = tables.find((one) => one.game === this.live.game.rules.id && one.mode === mode);
      return table?.best.map(({ score }) => score) ?? [];
    } catch {
      // The host has said already what is wrong with the file.
      return [];
    }
  }
}
