import type { Cells } from '../../gfx/cells.ts';
import { PALETTE } from '../../gfx/color.ts';
import { clockText, plainText, table } from '../../gfx/text.ts';
import type { Banner, Scene } from '../../gfx/view.ts';
import { checkpoints } from '../../play/checkpoints.ts';
import { isWellUnderWay } from '../../play/score-keeper.ts';
import type { Daily, DayScore, Try } from '../../store/daily.ts';
import { boardOf, claimTry, lastTry, resultOn, streakOn, updateTry } from '../../store/daily.ts';
import type { DayLabel } from '../../store/daily-labels.ts';
import { utcToday } from '../../store/dates.ts';
import { MAX_NAME } from '../../store/settings.ts';
import type { Key } from '../../terminal/input.ts';
import type { Screen, Session } from '../session.ts';
import { ChallengeScreen } from './challenge.ts';
import { challengeOn, describeResult, nameOf, storedDaily } from './days.ts';

const BOARD_ROWS = 5;
const DATE_CHECK_MS = 1000;
const REFUSALS = { used: "today's try has been used", 'no-room': 'the daily has no room for more people' };

/** One try at a day's challenge. Only the first try of the present day counts. */
export class DailyScreen extends ChallengeScreen {
  private readonly label: DayLabel;
  /** Whether it was opened as the present day's, and so moves on with the date. */
  private readonly isToday: boolean;
  private readonly dateTimer: NodeJS.Timeout;
  private stopCheckpoints: (() => void) | undefined;
  private readonly title: string;
  private daily: Daily;
  private claimed = false;
  private counts: boolean;

  constructor(
    session: Session,
    private readonly date: string,
  ) {
    const { setup, label, title } = challengeOn(date);
    const daily = storedDaily(session);
    const counts = date === utcToday() && !resultOn(date, lastTry(daily, session.host.daily.who));
    super(session, { ...setup, occasion: `Daily ${date}${counts ? '' : ', practice'}` });
    this.label = label;
    this.isToday = date === utcToday();
    this.dateTimer = setInterval(() => this.moveOn(), DATE_CHECK_MS);
    this.title = title;
    this.daily = daily;
    this.counts = counts;
  }

  private get own(): Try | undefined {
    return lastTry(this.daily, this.session.host.daily.who);
  }

  private get isDuel(): boolean {
    return this.live.game.rules.kind === 'duel';
  }

  override draw(cells: Cells): void {
    super.draw(cells);
    const { setup, match, flow } = this.live;
    if (!setup.maxTicks || flow.name === 'start' || flow.name === 'over') return;
    cells.text(
      (cells.width >> 1) - 3,
      0,
      ` ${clockText((setup.maxTicks - match.ticks) / setup.speed)} `,
      PALETTE.bright,
      PALETTE.backdrop,
    );
  }

  protected override command(key: Key): void {
    if (this.moveOn()) return;
    super.command(key);
    this.claim();
  }

  override close(): void {
    clearInterval(this.dateTimer);
    this.stopCheckpoints?.();
    super.close();
  }

  /** Replaces a start card that is of another day than today. */
  private moveOn(): boolean {
    const isStale = this.isToday && this.date !== utcToday() && this.live.stage.name === 'start';
    if (isStale && this.session.top === this) this.session.replace(this.next());
    return isStale;
  }

  /** As soon as the match has started. */
  private claim(): void {
    const { session, date } = this;
    if (!this.counts || this.claimed || this.live.stage.name === 'start') return;
    const { who } = session.host.daily;
    this.claimed = true;
    this.save((daily) => {
      const answer = claimTry(daily, { who, name: session.name, date, ...this.label });
      this.counts = answer === 'claimed';
      return answer;
    }).then((answer) => {
      if (answer && answer !== 'claimed') session.notify(`This is practice: ${REFUSALS[answer]}`);
    });
    this.stopCheckpoints = checkpoints(this.live, () => this.counts && this.saveScore(this.score(false)));
  }

  private score(finished: boolean): DayScore {
    const { rules, state, ticks } = this.live.match;
    return { score: rules.returns(state)[0], ticks: Math.round(ticks / this.live.setup.speed), finished };
  }

  /** It is queued behind the claim, so that leaving at once still waits for both. */
  private saveScore(score: DayScore): Promise<unknown> {
    return this.save((daily) => this.counts && updateTry(daily, this.session.host.daily.who, this.date, score));
  }

  protected override settle(givenUp: boolean): void {
    const score = this.score(!givenUp);
    this.stopCheckpoints?.();
    if (this.claimed) this.saveScore(score).then(() => this.share(score));
    this.share(this.live.match.ticks > 0 ? score : undefined);
  }

  protected readonly rules =
    'Everybody gets this same game today. Your first try counts from its start, even if you quit, and the rest are practice.';

  protected override get stake(): string | undefined {
    if (this.claimed && this.counts && this.live.status !== 'over') return "Today's try ends here.";
    return isWellUnderWay(this.live) ? 'This practice ends here.' : undefined;
  }

  protected next(): Screen {
    return new DailyScreen(this.session, this.isToday ? utcToday() : this.date);
  }

  protected card(over: boolean, { state, names }: Scene): Banner {
    const { view } = this.live.game.ui;
    const streak = this.date === utcToday() ? streakOn(this.date, this.own) : 0;
    const standing = [
      this.counts ? (over ? 'This try counts' : 'Your first try counts, even if you quit') : 'Practice',
      ...(streak ? [`Streak ${streak}`] : []),
    ].join(' · ');
    const story = over
      ? [view.summary(state, names), ...this.storyLines()]
      : [`${this.title}!`, 'Three minutes at most'];
    return {
      title: `DAILY ${this.date}`,
      lines: [...story, standing, ...this.board(), '', `Enter or Space to ${over ? 'practise' : 'start'}`],
    };
  }

  /** The day's best, and this person if they are further down. */
  private board(): string[] {
    const rows = boardOf(this.daily, this.date, this.isDuel).flatMap((one, place) =>
      place < BOARD_ROWS || one === this.own
        ? [[`${place + 1}`, plainText(one.name, MAX_NAME), describeResult(one)]]
        : [],
    );
    const lines = table(rows, [0, 2]);
    return rows.length > 0 && this.session.terminal.size.height >= 18 ? ['', ...lines] : [];
  }

  /** The line to paste to a friend has the try that counted, or else this practice. */
  private share(outcome: DayScore | undefined): void {
    const { own, date, session } = this;
    const counted = resultOn(date, own);
    const result = counted
      ? `${describeResult(counted)}${own?.date === date ? `, streak ${streakOn(date, own)}` : ''}`
      : outcome && `${describeResult({ ...outcome, ...this.label })} in practice`;
    if (result) session.exitMessage = `arcade daily ${date} (${nameOf(this.label)}): ${result}`;
  }

  private async save<Outcome>(change: (daily: Daily) => Outcome): Promise<Outcome | undefined> {
    const { session } = this;
    try {
      const [daily, outcome] = await session.host.daily.file.update((stored) => [stored, change(stored)] as const);
      this.daily = daily;
      session.terminal.redraw();
      return outcome;
    } catch (error) {
      this.counts = false;
      session.host.warn(error);
      return undefined;
    }
  }
}
