import type { Match } from '../engine/match.ts';
import { thousands } from '../gfx/text.ts';
import type { LiveMatch } from '../live/live-match.ts';
import type { ScoreKeeper } from '../play/score-keeper.ts';
import { type HighScoreEntry, rename } from '../store/scores.ts';
import { askName } from './dialog.ts';
import type { Session } from './session.ts';

/** Keys that were meant for the game must not land in the name. */
const NAME_DELAY_MS = 800;

/** Tells the people at one terminal what their match counts for. */
export class Announcer {
  private objection: string | undefined;
  /** The last match in which someone here had a seat. */
  private played: Match | undefined;
  private nameTimer: NodeJS.Timeout | undefined;

  constructor(
    private readonly session: Session,
    private readonly live: LiveMatch,
    private readonly keeper: ScoreKeeper,
    private readonly ownSeats: () => number[],
  ) {}

  private get keptWords(): string | undefined {
    const { keptScore } = this.keeper;
    return keptScore === undefined ? undefined : `Your ${thousands(keptScore)} points are kept`;
  }

  /** Says at once when the match stops counting. */
  review(): void {
    const { match } = this.live;
    if (this.ownSeats().length > 0) this.played = match;
    const objection = this.played === match && !match.over ? this.keeper.objection : undefined;
    if (objection && objection !== this.objection)
      this.session.notify(
        `${this.keptWords ? `${this.keptWords}, and the rest` : 'This run'} will not count: ${objection}`,
      );
    else if (!objection && this.objection && match.ticks > 0 && !match.over)
      this.session.notify('This run counts again');
    this.objection = objection;
  }

  /** Enters the match in the scores, and keeps its result for the line that leaving prints. */
  settle(names: () => readonly string[], givenUp: boolean): void {
    const { session, live, objection } = this;
    const { match, game } = live;
    const { top } = session;
    const kept = this.keptWords;
    const result = (): string => `${game.ui.title}: ${game.ui.view.summary(match.state, names())}`;
    if (match.ticks > 0 || !session.exitMessage)
      session.exitMessage = objection
        ? `${result()}. ${this.keptWords ? `${this.keptWords}, and the rest` : 'It'} does not count: ${objection}`
        : result();
    const tell = (news: string): void => {
      session.exitMessage = `${result()}. ${objection ? `${kept}: ` : ''}${news}`;
      session.notify(news);
    };
    this.keeper.settle(givenUp, (news, achievement) => {
      const stillThere = (): boolean => live.match === match && session.top === top;
      const nameless = 'score' in achievement && !session.settings.name && session.host.remember;
      if (nameless && match.over && stillThere()) {
        session.exitMessage = `${result()}. ${news}`;
        this.nameTimer = setTimeout(() => stillThere() && this.sign(achievement, tell), NAME_DELAY_MS);
      } else tell(news);
    });
  }

  close(): void {
    clearTimeout(this.nameTimer);
  }

  /** The score is saved already, under the login name. Whatever the answer, a name is kept, so it is asked once. */
  private sign(achievement: HighScoreEntry, tell: (news: string) => void): void {
    const { session } = this;
    askName(session, 'A high score!', (typed) => {
      const name = typed || session.name;
      session.change({ name });
      session.host.scores
        .update((scores) => rename(scores, achievement, name))
        .then(
          (news) => news && tell(news),
          (error) => session.host.warn(error),
        );
    });
  }
}
