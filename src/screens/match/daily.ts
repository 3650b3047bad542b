import { PALETTE } from '../../gfx/color.ts';
import { medalIcon } from '../../gfx/icons.ts';
import { MEDAL_INKS } from '../../gfx/medals.ts';
import type { Scene } from '../../gfx/view.ts';
import { DailyPlay } from '../../play/daily.ts';
import { dayName, dayTitle, describeDay, timeToNext } from '../days.ts';
import { isFree, isSpareKey } from '../keys.ts';
import { capitalised } from '../names.ts';
import type { Screen, Session } from '../session.ts';
import { drawDailyPage, targetText } from './daily-page.ts';
import { comparison, plainEnding } from './end-cards.ts';
import type { EndCard } from './ending.ts';
import { challengeWords, type Presentation } from './presentation.ts';
import { MatchScreen } from './screen.ts';

const RULES =
  'Everybody gets this same game today. Your first try counts from its start, even if you quit, and the rest are practice.';
const REFUSALS = { used: "today's try has been used", 'no-room': 'the daily has no room for more people' };

/** The time until the next day is shown in minutes. */
const REDRAW_MS = 20_000;

function storyLine(story: string, ascii: boolean): string {
  const [levels, won, lost] = ascii ? ['_.,-~=*#', 'W', '-'] : ['▁▂▃▄▅▆▇█', '●', '○'];
  return [...story].map((letter) => ({ w: won, l: lost, x: 'x' })[letter] ?? levels[Number(letter)]).join('');
}

/** The lines to paste to a friend have the try that counted, or else this practice. */
function linesToShare(play: DailyPlay, ascii: boolean): string | undefined {
  const { date, label, counted, streak, score } = play;
  const result = counted ?? (score && { ...score, ...label });
  if (!result) return undefined;
  const how = counted ? (streak ? `, streak ${streak}` : '') : ' in practice';
  const medal = play.medalFor(result);
  return [
    `arcade daily ${date} (${dayName(label)}): ${describeDay(result)}${how}`,
    `${dayTitle(date)}, ${label.twist}${medal ? `: ${medal} medal` : ''}`,
    ...(result.story ? [storyLine(result.story, ascii)] : []),
  ].join('\n');
}

function ending(play: DailyPlay, scene: Scene): EndCard {
  const { live, date, label, counts, counted, streak, score, par, board, own } = play;
  const plain = plainEnding(play, scene);
  const [points] = live.game.rules.returns(scene.state);
  const medal = score && play.medalFor(score);
  const wanted = par.medals?.find((one) => points < one.score);
  const earlier = !counts && counted ? { label: 'Your try', score: counted.score } : undefined;
  const place = board.length > 1 && counts && own ? [`Place ${board.indexOf(own) + 1} of ${board.length}`] : [];
  const standing = counts
    ? ['This try counts', `Streak ${streak}`, ...place]
    : [`Practice${medal ? `, worth ${medal}` : ''}`];
  return {
    ...plain,
    ...(medal && { icon: medalIcon(medal), ink: MEDAL_INKS[medal] }),
    title: `${dayTitle(date).toUpperCase()} · ${dayName(label)}, ${label.twist}`,
    result: [
      {
        emphasised: describeDay({ ...label, score: points, ticks: score?.ticks ?? 0, finished: true }),
        ink: PALETTE.bright,
      },
      [...standing, ...(wanted ? [`For ${wanted.name}: ${targetText(play, wanted)}`] : [])].join(' · '),
    ],
    honour: counts && medal ? `${capitalised(medal)} medal!` : undefined,
    bars: comparison(live.game, points, par, earlier),
    next: [`The next is in ${timeToNext()} · Enter or Space for your calendar`],
  };
}

function dailyWords(session: Session, play: DailyPlay): Presentation {
  let isRefusalShown = false;
  const timer = setInterval(() => session.terminal.redraw(), REDRAW_MS);
  const shared = (): string | undefined => linesToShare(play, session.ownLook.ascii);
  const isBefore = (): boolean => play.live.stage.name === 'start';
  const copy = (text: string): void => {
    session.terminal.copy(text);
    session.notify('Copied, if your terminal allows it. It is also printed when you leave');
  };
  return {
    ...challengeWords(session, RULES),
    page: (cells, frame) => drawDailyPage(cells, session, play, frame),
    ending: (scene) => ending(play, scene),
    medals: () => play.par.medals ?? [],
    ownKeys: {
      hints: () => [
        ...(shared() && isFree('c', session.settings.keys) ? [{ keys: 'C', does: 'copy to share' }] : []),
        ...(isBefore() ? [{ keys: '←/→', does: 'earlier days' }] : []),
      ],
      key: (key) => {
        const text = isSpareKey(key, 'c', session.settings.keys) && shared();
        // Letters that were meant for the match must not change the day.
        const days = isBefore() ? { left: -1, right: 1 }[key.name] : undefined;
        if (text) copy(text);
        else if (days) play.move(days);
        return Boolean(text || days);
      },
    },
    stake: () => (play.isTrying ? "Today's try ends here." : 'This practice ends here.'),
    reported: () => {
      session.exitMessage = shared() ?? session.exitMessage;
      if (play.refusal && !isRefusalShown) session.notify(`This is practice: ${REFUSALS[play.refusal]}`);
      isRefusalShown = play.refusal !== undefined;
    },
    close: () => clearInterval(timer),
  };
}

export function dailyScreen(session: Session, date: string): MatchScreen<DailyPlay> {
  return new MatchScreen(session, new DailyPlay(session.profile, date), dailyWords);
}

export const isDailyScreen = (screen: Screen): boolean =>
  screen instanceof MatchScreen && screen.play instanceof DailyPlay;
