import { thousands } from '../../gfx/text.ts';
import type { BannerLine } from '../../gfx/view.ts';
import type { MatchSetup } from '../../live/setup.ts';
import { ScoredPlay, type UnscoredReason } from '../../play/scored-play.ts';
import { askName } from '../dialog.ts';
import { describeEntered } from '../results.ts';
import type { Session } from '../session.ts';
import { endCard } from './banners.ts';
import type { Presentation } from './presentation.ts';
import { MatchScreen } from './screen.ts';

/** Keys that were meant for the game must not land in the name. */
const NAME_DELAY_MS = 800;
const REASONS: Readonly<Record<UnscoredReason, string>> = {
  slowed: 'it is slowed down',
  'changed-hands': 'a seat changed hands',
  'outside-player': 'a bot or a model plays',
};

const kept = (score: number): string => `Your ${thousands(score)} points are kept`;

export function recordLines({ brokeRecord }: ScoredPlay): BannerLine[] {
  return brokeRecord ? [{ emphasised: 'A new record!' }] : [];
}

/** Tells a person what their match counts for, in free play and in a room. */
export function scoredWords(
  session: Session,
  play: ScoredPlay,
): Required<Pick<Presentation, 'stake' | 'rearranged' | 'reported' | 'close'>> {
  const { live } = play;
  let shownReason: UnscoredReason | undefined;
  let nameTimer: NodeJS.Timeout | undefined;
  let isClosed = false;
  /** Whatever the answer, a name is kept, so it is asked for once. */
  const askForName = (): void =>
    askName(session, 'A high score!', (typed) => {
      session.change({ name: typed || session.name });
      play.sign(session.name);
    });
  return {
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
      const news = entered && describeEntered(entered);
      const partly = unscoredReason && score !== undefined && `${kept(score)}: ${news ?? REASONS[unscoredReason]}`;
      const remark = partly || (unscoredReason ? `It does not count: ${REASONS[unscoredReason]}` : news);
      const summary = `${live.game.ui.title}: ${live.game.ui.view.summary(match.state, names)}`;
      if (match.ticks > 0 || !session.exitMessage) session.exitMessage = remark ? `${summary}. ${remark}` : summary;
      if (!news) return;
      const { top } = session;
      const isShown = (): boolean => !isClosed && live.match === match && session.top === top;
      const isNameless = score !== undefined && !session.settings.name && session.host.remember;
      if (isNameless && match.over && isShown()) nameTimer = setTimeout(() => isShown() && askForName(), NAME_DELAY_MS);
      else session.notify(news);
    },
    close: () => {
      isClosed = true;
      clearTimeout(nameTimer);
    },
  };
}

export function freePlayScreen(session: Session, setup: MatchSetup): MatchScreen<ScoredPlay> {
  return new MatchScreen(session, new ScoredPlay(session.profile, setup), (_, play) => ({
    ...scoredWords(session, play),
    card: (stage, scene) => (stage === 'over' ? endCard(play, scene, recordLines(play)) : undefined),
  }));
}
