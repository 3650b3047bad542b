import { plainText, table } from '../../gfx/text.ts';
import type { Banner, Scene } from '../../gfx/view.ts';
import { DailyPlay } from '../../play/daily.ts';
import { MAX_NAME } from '../../store/settings.ts';
import { dayName, describeDay } from '../days.ts';
import type { Screen, Session } from '../session.ts';
import { statsLines } from './banners.ts';
import { challengeWords, type Presentation } from './presentation.ts';
import { MatchScreen } from './screen.ts';

const BOARD = { rows: 5, leastHeight: 18 };
const RULES =
  'Everybody gets this same game today. Your first try counts from its start, even if you quit, and the rest are practice.';
const REFUSALS = { used: "today's try has been used", 'no-room': 'the daily has no room for more people' };

/** The day's best, and this person if they are further down. */
function boardLines({ board, own }: DailyPlay): string[] {
  const rows = board.flatMap((one, place) =>
    place < BOARD.rows || one === own ? [[`${place + 1}`, plainText(one.name, MAX_NAME), describeDay(one)]] : [],
  );
  return rows.length > 0 ? ['', ...table(rows, [0, 2])] : [];
}

function card(play: DailyPlay, over: boolean, { state, names }: Scene, height: number): Banner {
  const { live, label, counts, streak } = play;
  const standing = counts ? (over ? 'This try counts' : 'Your first try counts, even if you quit') : 'Practice';
  const stats = over
    ? [live.game.ui.view.summary(state, names), ...statsLines(live)]
    : [{ emphasised: `${dayName(label)}, ${label.twist}!` }, 'Three minutes at most'];
  return {
    title: `DAILY ${play.date}`,
    lines: [
      ...stats,
      streak ? `${standing} · Streak ${streak}` : standing,
      ...(height >= BOARD.leastHeight ? boardLines(play) : []),
      '',
      `Enter or Space to ${over ? 'practise' : 'start'}`,
    ],
  };
}

/** The line to paste to a friend has the try that counted, or else this practice. */
function lineToShare({ date, label, counted, streak, score }: DailyPlay): string | undefined {
  const result = counted
    ? `${describeDay(counted)}${streak ? `, streak ${streak}` : ''}`
    : score && `${describeDay({ ...score, ...label })} in practice`;
  return result && `arcade daily ${date} (${dayName(label)}): ${result}`;
}

function dailyWords(session: Session, play: DailyPlay): Presentation {
  let isRefusalShown = false;
  return {
    ...challengeWords(session, RULES),
    card: (stage, scene) => card(play, stage === 'over', scene, session.terminal.size.height),
    stake: () => (play.isTrying ? "Today's try ends here." : 'This practice ends here.'),
    reported: () => {
      session.exitMessage = lineToShare(play) ?? session.exitMessage;
      if (play.refusal && !isRefusalShown) session.notify(`This is practice: ${REFUSALS[play.refusal]}`);
      isRefusalShown = play.refusal !== undefined;
    },
  };
}

export function dailyScreen(session: Session, date: string): MatchScreen<DailyPlay> {
  return new MatchScreen(session, new DailyPlay(session.profile, date), dailyWords);
}

export const isDailyScreen = (screen: Screen): boolean =>
  screen instanceof MatchScreen && screen.play instanceof DailyPlay;
