import { thousands } from '../../gfx/text.ts';
import type { MatchSetup } from '../../live/setup.ts';
import { ScoredPlay, type UnscoredReason } from '../../play/scored-play.ts';
import type { Entered } from '../../play/scores.ts';
import { askName } from '../dialog.ts';
import { describeEntered } from '../results.ts';
import type { Session } from '../session.ts';
import { scoredEnding } from './end-cards.ts';
import type { Presentation } from './presentation.ts';
import { MatchScreen } from './screen.ts';

/** Keys that were meant for the game must not land in the name. */
const NAME_DELAY_MS = 1500;
const REASONS: Readonly<Record<UnscoredReason, string>> = {
  slowed: 'it is slowed down',
  'changed-hands': 'the players changed',
  'outside-player': 'a bot or a model plays',
};

const kept = (score: number): string => `Your ${thousands(score)} points are kept`;

/** Tells a person what their match counts for, in free play and in a room. */
export function scoredWords(
  session: Session,
  play: ScoredPlay,
): Required<Pick<Presentation, 'ending' | 'stake' | 'rearranged' | 'reported' | 'close'>> {
  const { live } = play;
  let shownReason: UnscoredReason | undefined;
  let nameTimer: NodeJS.Timeout | undefined;
  let isClosed = false;
  /** Par is reported too, and must not repeat what was said. */
  let announced: Entered | undefined;
  /** Whatever the answer, a name is kept, so it is asked for once. */
  const askForName = (): void =>
    askName(session, { title: 'A high score!' }, (typed) => {
      session.change({ name: typed || session.name });
      play.sign(session.name);
    });
  return {
    ending: (scene) => scoredEnding(play, scene),
    stake: () => {
      const earned = play.achievement(true);
      return `This match ends here.${earned ? ('won' in earned ? ' It counts as a loss.' : ' Its score is kept.') : ''}`;
    },
    rearranged: () => {
      const { keptScore } = play;
      const reason = live.match.over ? undefined : play.unscoredReason;
      const subject = keptScore === undefined ? 'This run' : `${kept(keptScore)}, and the rest`;
      if (reason && reason !== shownReason) session.notify(`${subject} will not count: ${REASONS[reason]}`);
      else if (!reason && shownReason && live.match.ticks > 0 && !live.match.over)
        session.notify('This run counts again');
      shownReason = reason;
    },
    reported: () => {
      if (!play.result) return;
      const { match, names, unscoredReason, achievement, entered } = play.result;
      const score = achievement && 'score' in achievement ? achievement.score : undefined;
      const news = entered && describeEntered(entered, live.game);
      const partly = unscoredReason && score !== undefined && `${kept(score)}: ${news ?? REASONS[unscoredReason]}`;
      const remark = partly || (unscoredReason ? `It does not count: ${REASONS[unscoredReason]}` : news);
      const summary = `${live.game.ui.title}: ${live.game.ui.view.summary(match.state, names)}`;
      if (match.ticks > 0 || !session.exitMessage) session.exitMessage = remark ? `${summary}. ${remark}` : summary;
      if (!news || entered === announced) return;
      announced = entered;
      const { top } = session;
      const isShown = (): boolean => !isClosed && live.match === match && session.top === top;
      const isNameless = score !== undefined && !session.settings.name && session.host.remember;
      if (isNameless && match.over && isShown()) nameTimer = setTimeout(() => isShown() && askForName(), NAME_DELAY_MS);
      else if (!match.over || live.match !== match || entered?.type === 'no-room') session.notify(news);
    },
    close: () => {
      isClosed = true;
      clearTimeout(nameTimer);
    },
  };
}

export function freePlayScreen(session: Session, setup: MatchSetup): MatchScreen<ScoredPlay> {
  return new MatchScreen(session, new ScoredPlay(session.profile, setup), scoredWords);
}
