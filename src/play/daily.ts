import {
  boardOf,
  claimTry,
  type Daily,
  type DailyTry,
  type DayResult,
  type DayScore,
  lastTry,
  resultOn,
  streakOn,
  updateTry,
} from '../store/daily.ts';
import type { DayLabel } from '../store/daily-labels.ts';
import { utcToday } from '../store/dates.ts';
import { checkpoints } from './checkpoints.ts';
import { challengeOn, storedDaily } from './days.ts';
import { Play, type PlayAction } from './play.ts';
import type { Profile } from './profile.ts';

const DATE_CHECK_MS = 1000;

/** One try at a day's challenge. Only the first try of the present day counts. */
export class DailyPlay extends Play {
  readonly label: DayLabel;
  counts: boolean;
  /** Why a try that was to count has turned out to be practice. */
  refusal: 'used' | 'no-room' | undefined;
  /** Of this match, once it has ended or was given up. */
  score: DayScore | undefined;
  private daily: Daily;
  private isClaimed = false;
  /** Whether it was opened as the present day's, and so moves on with the date. */
  private readonly isToday: boolean;
  private readonly dateTimer: NodeJS.Timeout;
  private stopCheckpoints: (() => void) | undefined;

  constructor(
    profile: Profile,
    readonly date: string,
  ) {
    const { setup, label } = challengeOn(date);
    const daily = storedDaily(profile);
    const counts = date === utcToday() && !resultOn(date, lastTry(daily, profile.daily.who));
    super(profile, { ...setup, occasion: `Daily ${date}${counts ? '' : ', practice'}` });
    [this.label, this.daily, this.counts, this.isToday] = [label, daily, counts, date === utcToday()];
    this.dateTimer = setInterval(
      () => this.isStale && this.live.flow.name === 'start' && this.confirm(),
      DATE_CHECK_MS,
    );
  }

  /** The try that counted on this date. */
  get counted(): DayResult | undefined {
    return resultOn(this.date, this.own);
  }

  /** Nothing for an earlier day. */
  get streak(): number {
    return this.isToday ? streakOn(this.date, this.own) : 0;
  }

  /** Everybody's tries on this date, the best first. */
  get board(): readonly DailyTry[] {
    return boardOf(this.daily, this.date, this.live.game.rules.kind === 'duel');
  }

  get own(): DailyTry | undefined {
    return lastTry(this.daily, this.profile.daily.who);
  }

  /** Whether leaving now would end the try that counts. */
  get isTrying(): boolean {
    return this.isClaimed && this.counts && this.live.status !== 'over';
  }

  override get isAtStake(): boolean {
    return super.isAtStake || this.isTrying;
  }

  override get best(): Play['best'] {
    return { score: this.counted?.score ?? 0, counts: this.counts };
  }

  private get isStale(): boolean {
    return this.isToday && this.date !== utcToday() && this.live.stage.name === 'start';
  }

  override allows(action: PlayAction): boolean {
    return action === 'pause';
  }

  override confirm(): void {
    if (this.isStale || this.live.stage.name === 'over') {
      this.replaceWith(new DailyPlay(this.profile, this.isToday ? utcToday() : this.date));
      return;
    }
    super.confirm();
    if (this.counts && !this.isClaimed && this.live.stage.name !== 'start') this.claim();
  }

  override close(): void {
    clearInterval(this.dateTimer);
    super.close();
  }

  protected settle(givenUp: boolean): void {
    this.stopCheckpoints?.();
    if (this.live.match.ticks > 0) this.score = this.scoreNow(!givenUp);
    if (this.isClaimed) this.saveScore(this.scoreNow(!givenUp));
    this.report();
  }

  private claim(): void {
    const { profile, date, label } = this;
    this.isClaimed = true;
    this.save((daily) => {
      const answer = claimTry(daily, { who: profile.daily.who, name: profile.name, date, ...label });
      this.counts = answer === 'claimed';
      this.refusal = answer === 'claimed' ? undefined : answer;
    });
    this.stopCheckpoints = checkpoints(this.live, () => this.saveScore(this.scoreNow(false)));
  }

  private scoreNow(finished: boolean): DayScore {
    const { rules, state, ticks } = this.live.match;
    return { score: rules.returns(state)[0], ticks: Math.round(ticks / this.live.setup.speed), finished };
  }

  /** It is queued behind the claim, which may yet turn out to be refused. */
  private saveScore(score: DayScore): void {
    if (this.counts) this.save((daily) => this.counts && updateTry(daily, this.profile.daily.who, this.date, score));
  }

  private async save(change: (daily: Daily) => void): Promise<void> {
    try {
      this.daily = await this.profile.daily.file.update((stored) => {
        change(stored);
        return stored;
      });
    } catch (error) {
      this.counts = false;
      this.profile.warn(error);
    }
    this.report();
  }
}
