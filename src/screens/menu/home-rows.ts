// A line of the home screen for each thing to play: how the person stands in it, and what Enter starts.

import type { Strategy } from '../../engine/controller.ts';
import type { CampaignMap, Gauntlet } from '../../games/challenges.ts';
import { HUMAN, playerName } from '../../games/players.ts';
import { type Color, PALETTE } from '../../gfx/color.ts';
import { MEDAL_INKS, medalAmong } from '../../gfx/medals.ts';
import { thousands } from '../../gfx/text.ts';
import { anySeed, type MatchSetup } from '../../live/setup.ts';
import { bestInMode, ownBests, ownRecord } from '../../play/bests.ts';
import { clearedStages, nextStage, startingOn } from '../../play/campaign.ts';
import { dayMarks } from '../../play/day-medals.ts';
import { challengeOn } from '../../play/days.ts';
import { gauntletPlace } from '../../play/gauntlet.ts';
import { choiceFor, type Mode, modeOf, setupFor } from '../../play/modes.ts';
import { pairOf, tallyOf } from '../../play/pair.ts';
import { tableFor } from '../../play/scores.ts';
import { utcToday } from '../../store/dates.ts';
import type { StoredChoice } from '../../store/progress.ts';
import { dayName, dayTitle, timeToNext } from '../days.ts';
import { matchScreen } from '../join.ts';
import { dailyScreen } from '../match/daily.ts';
import { gauntletScreen } from '../match/gauntlet.ts';
import { capitalised, modeTitle, plainName } from '../names.ts';
import { describeTable } from '../results.ts';
import type { Screen, Session } from '../session.ts';
import { pips } from '../widgets/gallery.ts';
import type { Span } from '../widgets/text-box.ts';
import type { Row } from './rows.ts';
import { setupMenu } from './setup.ts';

/** `summary` is for when the line is Continue, and stands under no heading. */
export type HomeRow = Row & { summary: string };

type Standing = Pick<HomeRow, 'value' | 'about' | 'details' | 'shows' | 'summary'> & { open(): Screen };

const line = (text: string, ink: Color = PALETTE.dim): Span[] => [[text, ink]];

export function aboutMode({ game, name }: Mode): string {
  const option = game.rules.options.find((one) => one.name === 'mode');
  return (option?.type === 'word' && option.about?.[name ?? '']) || game.ui.summary;
}

function gauntletStanding(session: Session, { game }: Mode): Standing {
  const { opponents, options } = game.gauntlet as Gauntlet;
  const { beaten, best } = gauntletPlace(session.profile, game);
  const { strategy } = opponents[beaten];
  return {
    value: best === opponents.length && beaten === 0 ? 'champion' : `${beaten} of ${opponents.length} beaten`,
    summary: `Gauntlet, against ${strategy.name}`,
    about: `${opponents.length} opponents, each with a weakness`,
    details: () => [
      pips(opponents.map((_, at) => at < beaten)),
      line(`Next: ${strategy.name}${best > beaten ? ` · your best is ${best}` : ''}`),
    ],
    shows: { game, options, against: strategy },
    open: () => gauntletScreen(session, game, anySeed()),
  };
}

function campaignStanding(session: Session, mode: Mode, chosen: MatchSetup): Standing {
  const { game } = mode;
  const map = game.campaign as CampaignMap;
  const cleared = clearedStages(session.profile, game);
  const stage = nextStage(cleared, map);
  const setup = startingOn(chosen, stage);
  const best = bestInMode(session.profile, game, map.mode);
  const where = `${map.noun} ${stage} of ${map.stages.length}`;
  return {
    value: `${cleared.size}/${map.stages.length}${best ? ` · best ${thousands(best)}` : ` ${map.noun}s`}`,
    summary: `Campaign, ${where}`,
    about: aboutMode(mode),
    details: () => [
      pips(map.stages.map((_, at) => cleared.has(at + 1))),
      line(`Next: ${map.stages[stage - 1].name}, ${where}`),
    ],
    shows: { game, options: setup.options },
    open: () => matchScreen(session, { ...setup, seed: anySeed() }),
  };
}

function freeValue({ profile }: Session, { game, name = '' }: Mode, setup: MatchSetup): string {
  const { players } = setup;
  const seat = players.indexOf(HUMAN);
  if (seat < 0) return 'watch the AI';
  const key = tableFor(setup, players, seat);
  if (modeOf(setup).kind === 'pair') {
    const [names, tally] = [pairOf(profile), tallyOf(profile, game.rules.id)];
    return tally.some(Boolean) ? `${names[0]} ${tally.join('–')} ${names[1]}` : 'one keyboard';
  }
  if (game.rules.kind === 'duel') {
    const { wins, losses } = ownRecord(profile, game.rules.id, key);
    return `${wins + losses > 0 ? `${wins}–${losses} ` : ''}against ${plainName(playerName(players[1 - seat])).replace(' AI', '')}`;
  }
  const best = seat === 0 ? ownBests(profile, game.rules.id).get(key) : undefined;
  const medal = medalAmong(game.medals?.[name] ?? [], best ?? 0);
  return best ? `${medal ? `${medal.name} ·` : 'best'} ${thousands(best)}` : 'no score yet';
}

function freeStanding(session: Session, mode: Mode, setup: MatchSetup): Standing {
  const { game, kind, name = '' } = mode;
  const { players, options } = setup;
  const value = freeValue(session, mode, setup);
  const terms =
    kind === 'pair' ? '' : describeTable(game, tableFor(setup, players, Math.max(0, players.indexOf(HUMAN))));
  const medals = (game.medals?.[name] ?? []).map(
    ({ name: medal, score }): Span => [`● ${thousands(score)}  `, MEDAL_INKS[medal]],
  );
  return {
    value,
    summary: `${game.ui.title}, ${modeTitle(mode).toLowerCase()}`,
    about: kind === 'pair' ? 'You and a friend at this keyboard, with a tally of your wins' : aboutMode(mode),
    details: () => [
      ...(medals.length > 0 ? [medals] : []),
      line(capitalised(value), PALETTE.accent),
      line(terms.includes(',') ? capitalised(terms) : ''),
    ],
    shows: { game, options },
    open: () => matchScreen(session, { ...setup, seed: anySeed() }),
  };
}

function standingIn(session: Session, mode: Mode, choice: StoredChoice | undefined): Standing {
  if (mode.kind === 'gauntlet') return gauntletStanding(session, mode);
  return (mode.kind === 'campaign' ? campaignStanding : freeStanding)(session, mode, setupFor(mode, choice));
}

/** `choice` is in place of the person's own for this mode. */
export function modeRow(session: Session, mode: Mode, choice?: StoredChoice): HomeRow {
  const standing = (given?: StoredChoice): Standing =>
    standingIn(session, mode, given ?? choiceFor(session.profile, mode));
  const { open, ...shown } = standing(choice);
  const options = (): void => session.push(setupMenu(session, mode, () => session.push(standing().open())));
  return {
    ...shown,
    label: modeTitle(mode),
    does: 'play',
    choose: () => session.push(open()),
    options: mode.kind === 'gauntlet' ? undefined : options,
  };
}

export function dailyRow(session: Session): HomeRow {
  const today = utcToday();
  const { setup, label } = challengeOn(today);
  const marks = dayMarks(session.profile);
  const mark = marks.get(today);
  const { game, options, players, handicap } = setup;
  return {
    label: 'Daily',
    value: `${game.ui.title} · ${mark ? (mark === 'tried' ? 'done' : mark) : 'to do'}`,
    summary: dayTitle(today),
    about: `${dayTitle(today)}, the same for everybody: ${dayName(label)}, ${label.twist}`,
    details: () => [
      line(mark ? 'You have had your try, and can practise' : 'Your first try counts', PALETTE.accent),
      line(`The next is in ${timeToNext()}`),
    ],
    shows: { game, options, against: players[1] as Strategy | undefined, fog: handicap === 'fog' },
    does: 'play',
    choose: () => session.push(dailyScreen(session, utcToday())),
  };
}
