import { clamp } from '../engine/geometry.ts';
import type { MedalName } from '../gfx/medals.ts';
import type { LiveMatch } from '../live/live-match.ts';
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
import { dateOf, dayOf, utcToday } from '../store/dates.ts';
import type { StoredChoice } from '../store/progress.ts';
import { checkpoints } from './checkpoints.ts';
import { judgeStoredTries, keepMark, medalOf } from './day-medals.ts';
import { challengeOn, storedDaily } from './days.ts';
import { DAILY_LINE } from './modes.ts';
import { Par } from './par.ts';
import { Play, type PlayAction } from './play.ts';
import type { Profile } from './profile.ts';

const DATE_CHECK_MS = 1000;

const STORY = { parts: 18, points: 36 };

/** As a try stores it. */
function storyLetters({ game, story }: LiveMatch): string {
  if (game.rules.kind === 'duel')
    return story.points
      .slice(-STORY.points)
      .map((seat) => 'wl'[seat])
      .join('');
  return story
    .parts(STORY.parts)
    .map(({ share, hasDeath }) => (hasDeath ? 'x' : Math.round(7 * share)))
    .join('');
}

/** One try at a day's challenge. Only the first try of the present day counts. */
export class DailyPlay extends Play {
  readonly label: DayLabel;
  /** What the twist means for the player. */
  readonly about: string | undefined;
  readonly par: Par;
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
  private readonly stopJudging: () => void;
  private stopCheckpoints: (() => void) | undefined;

  constructor(
    profile: Profile,
    readonly date: string,
    /** The best of the practice that has led up to this one. */
    private readonly practised = -Infinity,
  ) {
    const { setup, label, about } = challengeOn(date);
    const daily = storedDaily(profile);
    const counts = date === utcToday() && !resultOn(date, lastTry(daily, profile.daily.who));
    super(profile, { ...setup, occasion: `Daily ${date}${counts ? '' : ', practice'}` });
    [this.label, this.daily, this.counts, this.isToday] = [label, daily, counts, date === utcToday()];
    this.about = about;
    this.par = new Par(profile.par, setup, 0, () => {
      this.judge();
      this.report();
    });
    this.stopJudging = judgeStoredTries(profile, () => this.report());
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
    return { score: Math.max(0, this.counted?.score ?? 0, this.practised), counts: true };
  }

  protected override get choice(): StoredChoice {
    return { line: DAILY_LINE };
  }

  private get isStale(): boolean {
    return this.isToday && this.date !== utcToday() && this.live.stage.name === 'start';
  }

  override allows(action: PlayAction): boolean {
    return action === 'pause';
  }

  /** Nothing until par is known. */
  medalFor(score: DayScore): MedalName | undefined {
    return medalOf(this.live.game, this.par.medals ?? [], score);
  }

  /** Before the match, goes to a day that is so many away, if it is out. */
  move(days: number): void {
    const day = clamp(dayOf(this.date) + days, 0, dayOf(utcToday()));
    if (day !== dayOf(this.date)) this.replaceWith(new DailyPlay(this.profile, dateOf(day)));
  }

  override confirm(): void {
    if (this.isStale || this.live.stage.name === 'over') {
      const date = this.isToday ? utcToday() : this.date;
      const best = date === this.date ? Math.max(this.practised, this.score?.score ?? 0) : undefined;
      this.replaceWith(new DailyPlay(this.profile, date, best));
      return;
    }
    super.confirm();
    if (this.counts && !this.isClaimed && this.live.stage.name !== 'start') this.claim();
  }

  override close(): void {
    clearInterval(this.dateTimer);
    super.close();
    this.par.close();
    this.stopJudging();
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
    return {
      score: rules.returns(state)[0],
      ticks: Math.round(ticks / this.live.setup.speed),
      finished,
      story: storyLetters(this.live),
    };
  }

  /** Follows each save and each part of par, whichever comes last. */
  private judge(): void {
    const { counted } = this;
    if (counted && this.par.medals) keepMark(this.profile, this.date, this.medalFor(counted));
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
    this.judge();
    this.report();
  }
}
