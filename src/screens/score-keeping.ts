import { changedOptions, optionText } from '../engine/options.ts';
import { winnerOf } from '../engine/rules.ts';
import type { Game } from '../games/game.ts';
import type { Player } from '../games/players.ts';
import { HUMAN, playerName } from '../games/players.ts';
import type { LiveMatch } from '../live/live-match.ts';
import { type Achievement, enter } from '../store/scores.ts';
import type { Session } from './session.ts';

/** Scores compare only against the same opponents and rules. */
function modeOf(live: LiveMatch, players: readonly Player[], seat: number): string {
  const opponents = players.filter((_, index) => index !== seat).map(playerName);
  const { options } = live.setup;
  const rules = changedOptions(live.game.rules.options, options).map((option) =>
    optionText(option, options[option.name]),
  );
  return [...opponents, ...rules].join(', ') || 'standard';
}

function isBuiltIn(game: Game, player: Player, seat: number): boolean {
  return player === HUMAN || game.controllers[seat].strategies.includes(player);
}

/** What the match so far earns the human in `seat`. Nothing, if it was slowed down or a seat changed hands. */
function achievementOf(live: LiveMatch, seat: number, name: string): Achievement | undefined {
  const { game, match, lineUp } = live;
  if (lineUp?.[seat] !== HUMAN || live.setup.speed < 1) return undefined;
  if (!lineUp.every((player, index) => isBuiltIn(game, player, index))) return undefined;
  const { rules } = game;
  const [score] = rules.returns(match.state);
  const who = { game: game.rules.id, mode: modeOf(live, lineUp, seat), name };
  if (rules.kind === 'score') return seat === 0 && score > 0 ? { ...who, score } : undefined;
  const againstAi = lineUp.filter((player) => player === HUMAN).length === 1;
  const winner = winnerOf(rules, match.state);
  return winner !== undefined && againstAi ? { ...who, won: winner === seat } : undefined;
}

export function keepScore(session: Session, live: LiveMatch, seat: number): void {
  const achievement = achievementOf(live, seat, session.name);
  if (!achievement) return;
  session.host.scores
    .update((scores) => enter(scores, achievement))
    .then(
      (news) => news && session.notify(news),
      (error) => session.host.warn(error),
    );
}

/** The top of the table that this match would go into. */
export function bestScore(session: Session, live: LiveMatch): number {
  if (live.game.rules.kind === 'duel') return 0;
  const mode = modeOf(
    live,
    live.seats.map(({ player }) => player),
    0,
  );
  try {
    const table = session.host.scores.read().tables.find((one) => one.game === live.game.rules.id && one.mode === mode);
    return table?.best[0]?.score ?? 0;
  } catch {
    // The host has said already what is wrong with the file.
    return 0;
  }
}
