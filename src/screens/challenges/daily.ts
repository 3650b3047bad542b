import type { Cells } from '../../gfx/cells.ts';
import { PALETTE } from '../../gfx/color.ts';
import { clockText, plainText, table } from '../../gfx/text.ts';
import type { Banner, Scene } from '../../gfx/view.ts';
import type { Daily, Try } from '../../store/daily.ts';
import { boardOf, claimTry, finishTry, lastTry, resultsOf, streakOn } from '../../store/daily.ts';
import { utcToday } from '../../store/dates.ts';
import { MAX_NAME } from '../../store/settings.ts';
import type { Key } from '../../terminal/input.ts';
import type { Screen, Session } from '../session.ts';
import { ChallengeScreen } from './challenge.ts';
import { challengeOn, describeResult, storedDaily } from './days.ts';

const BOARD_ROWS = 5;

/** One try at a day's challenge. Only the first try of the present day counts. */
export class DailyScreen extends ChallengeScreen {
  private readonly name: string;
  private readonly title: string;
  private daily: Daily;
  private claimed = false;
  private counts: boolean;

  constructor(
    session: Session,
    private readonly date: string,
  ) {
    const { setup, name, title } = challengeOn(date);
    const daily = storedDaily(session);
    const counts = date === utcToday() && (lastTry(daily, session.host.daily.who)?.date ?? '') < date;
    super(session, { ...setup, occasion: `Daily ${date}${counts ? '' : ', practice'}` });
    this.name = name;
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
    super.command(key);
    this.claim();
  }

  /** As soon as the match has started. */
  private claim(): void {
    const { session, date } = this;
    if (!this.counts || this.claimed || this.live.stage.name === 'start') return;
    const { who } = session.host.daily;
    this.claimed = true;
    this.save((daily) => {
      this.counts = claimTry(daily, { who, name: session.name, date });
      return this.counts;
    }).then((claimed) => {
      if (claimed === false) session.notify("This is practice: today's try has been used");
    });
  }

  protected override settle(givenUp: boolean): void {
    const { session, date } = this;
    const { rules, state, ticks } = this.live.match;
    const outcome = {
      score: rules.returns(state)[0],
      ticks: Math.round(ticks / this.live.setup.speed),
      finished: !givenUp,
    };
    if (this.claimed) {
      // It is queued behind the claim, so that leaving at once still waits for both.
      this.save((daily) => this.counts && finishTry(daily, session.host.daily.who, date, outcome)).then(() =>
        this.share(outcome),
      );
    }
    this.share(ticks > 0 ? outcome : undefined);
  }

  protected readonly rules =
    'Everybody gets this same game today. Your first try counts from its start, even if you quit, and the rest are practice.';

  protected get stake(): string | undefined {
    return this.claimed && this.counts && this.live.status !== 'over' ? "end today's try" : undefined;
  }

  protected next(): Screen {
    return new DailyScreen(this.session, this.date);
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
  private share(outcome: Pick<Try, 'score' | 'ticks' | 'finished'> | undefined): void {
    const { own, date, session } = this;
    const counted = own && resultsOf(own).find((result) => result.date === date);
    const result = counted
      ? `${describeResult(counted)}${own.date === date ? `, streak ${own.streak}` : ''}`
      : outcome && `${describeResult({ ...outcome, date })} in practice`;
    if (result) session.farewell = `arcade daily ${date} (${this.name}): ${result}`;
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
