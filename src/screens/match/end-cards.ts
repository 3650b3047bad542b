// What the endings of all kinds of play say alike.

import { winnerOf } from '../../engine/rules.ts';
import type { Game } from '../../games/game.ts';
import { type Color, color, PALETTE, SEAT_COLORS } from '../../gfx/color.ts';
import { CUP, medalIcon } from '../../gfx/icons.ts';
import { MEDAL_INKS, medalAmong } from '../../gfx/medals.ts';
import { thousands } from '../../gfx/text.ts';
import type { Scene } from '../../gfx/view.ts';
import type { LiveMatch } from '../../live/live-match.ts';
import type { Par } from '../../play/par.ts';
import type { Play } from '../../play/play.ts';
import type { ScoredPlay } from '../../play/scored-play.ts';
import { capitalised, plainName } from '../names.ts';
import { describeEntered, describeReturn } from '../results.ts';
import type { Bar } from '../widgets/bars.ts';
import { type EndCard, YOU } from './ending.ts';

/** A person's return beside their best and beside par, the highest first. */
export function comparison(
  game: Game,
  own: number,
  par: Par | undefined,
  best?: { label: string; score: number },
): Bar[] {
  const barOf = (label: string, value: number, ink: Color): Bar => ({
    label,
    value,
    text: describeReturn(game, value),
    ink,
  });
  const isDuel = game.rules.kind === 'duel';
  const ais = (par?.entries ?? []).map(({ name, result }): Bar => {
    if (!result) return { label: plainName(name), text: 'playing', ink: PALETTE.dim };
    const bar = barOf(plainName(name), result.score, color(67, 'blue', true));
    return result.isCut ? { ...bar, text: isDuel ? 'unfinished' : `${bar.text}+` } : bar;
  });
  const bars = [
    barOf(YOU, own, PALETTE.accent),
    ...(best ? [barOf(best.label, best.score, PALETTE.green)] : []),
    ...ais,
  ];
  return bars.length > 1 ? bars.sort((a, b) => (b.value ?? Number.MAX_VALUE) - (a.value ?? Number.MAX_VALUE)) : [];
}

export function factsOf({ game, match, stats, story }: LiveMatch): string[] {
  const winner = winnerOf(game.rules, match.state);
  const deficit = winner === undefined ? undefined : story.deficitOf(winner);
  return [
    ...(game.ui.view.stats?.describe(stats, match.state) ?? []),
    ...(deficit ? [`Came back from ${deficit.join('–')}`] : []),
  ];
}

/** The match's own part of an ending. Each kind of play adds what it counts for. */
export function plainEnding({ live, ownSeats }: Play, { state, names }: Scene): EndCard {
  const { rules, ui } = live.game;
  const [lead] = rules.returns(state);
  const banner = live.match.over ? ui.view.banner('over', state, names) : undefined;
  const common = {
    title: `${ui.title.toUpperCase()} · ${banner?.title ?? (live.match.over ? 'GAME OVER' : 'TIME UP')}`,
    result: banner?.lines ?? [ui.view.summary(state, names)],
    facts: factsOf(live),
    bars: [],
    next: [`Enter or Space ${rules.kind === 'duel' ? 'for a rematch' : 'to play again'}`],
  };
  if (rules.kind !== 'duel') return { ...common, headlines: [thousands(lead)], ink: PALETTE.accent };
  if (lead === 0) return { ...common, headlines: ['A draw'], ink: PALETTE.text };
  const winner = Number(lead < 0);
  const isAlone = ownSeats.length === 1 && !live.shared;
  const words = isAlone ? (ownSeats[0] === winner ? 'You win' : 'You lose') : `${names[winner]} wins`;
  return { ...common, headlines: [words, `${ui.seatTitles[winner]} wins`], ink: SEAT_COLORS[winner] };
}

/** With the person's best, par, and any record or medal. */
export function scoredEnding(play: ScoredPlay, scene: Scene): EndCard {
  const { live, result, ownSeats } = play;
  const { game, match } = live;
  const card = plainEnding(play, scene);
  if (result?.match !== match || ownSeats.length !== 1) return card;
  const { earlierBest, par, entered, unscoredReason, achievement } = result;
  const own = game.rules.returns(match.state)[ownSeats[0]];
  const isScore = game.rules.kind === 'score' && ownSeats[0] === 0;
  const medal =
    isScore && !unscoredReason ? medalAmong(game.medals?.[String(match.options.mode)] ?? [], own) : undefined;
  const isFirstWin =
    entered?.type === 'record' && entered.wins === 1 && achievement && 'won' in achievement && achievement.won;
  const honours = [
    ...(play.brokeRecord ? ['A new record!'] : isFirstWin ? ['Your first win against this opponent!'] : []),
    ...(medal ? [`${capitalised(medal.name)} medal!`] : []),
  ];
  const best =
    isScore && earlierBest > 0 ? { label: play.brokeRecord ? 'Old best' : 'Your best', score: earlierBest } : undefined;
  return {
    ...card,
    ...(medal ? { icon: medalIcon(medal.name), ink: MEDAL_INKS[medal.name] } : honours.length > 0 && { icon: CUP() }),
    honour: honours.join(' ') || undefined,
    result: [...card.result, ...(entered?.type === 'record' ? [describeEntered(entered, game)] : [])],
    facts: [...card.facts, ...(entered?.type === 'place' ? [`Place ${entered.place} in the scores`] : [])],
    bars: comparison(game, own, par, best),
  };
}
