import { type Game, HUMAN, isDuel, type Player, playerName, unusualOptions } from '../games/game.ts';
import type { Room } from '../room/room.ts';
import { type Achievement, enter } from '../store/scores.ts';
import type { Session } from './session.ts';

/** Scores compare only against the same opponents and rules. */
function modeOf(room: Room, players: readonly Player[], seat: number): string {
  const opponents = players.filter((_, index) => index !== seat).map(playerName);
  return [...opponents, ...unusualOptions(room.game, room.setup.options)].join(', ') || 'standard';
}

function isBuiltIn(game: Game, player: Player, seat: number): boolean {
  return player === HUMAN || game.seats[seat].strategies.includes(player);
}

/** What the match so far earns the human in `seat`. Nothing, if it was slowed down or a seat changed hands. */
function achievementOf(room: Room, seat: number, name: string): Achievement | undefined {
  const { game, match, lineUp } = room;
  if (lineUp?.[seat] !== HUMAN || room.setup.speed < 1) return undefined;
  if (!lineUp.every((player, index) => isBuiltIn(game, player, index))) return undefined;
  const { score, winner } = game.result(match.state);
  const who = { game: game.id, mode: modeOf(room, lineUp, seat), name };
  if (typeof score === 'number') return seat === 0 && score > 0 ? { ...who, score } : undefined;
  const againstAi = lineUp.filter((player) => player === HUMAN).length === 1;
  return winner && againstAi ? { ...who, won: winner === game.seats[seat].id } : undefined;
}

export function keepScore(session: Session, room: Room, seat: number): void {
  const achievement = achievementOf(room, seat, session.name);
  if (!achievement) return;
  session.host.scores
    .update((scores) => enter(scores, achievement))
    .then(
      (news) => news && session.notify(news),
      (error) => session.host.warn(error),
    );
}

/** The top of the table that this match would go into. */
export function bestScore(session: Session, room: Room): number {
  if (isDuel(room.game)) return 0;
  const mode = modeOf(
    room,
    room.seats.map(({ player }) => player),
    0,
  );
  try {
    const table = session.host.scores.read().tables.find((one) => one.game === room.game.id && one.mode === mode);
    return table?.best[0]?.score ?? 0;
  } catch {
    // The host has said already what is wrong with the file.
    return 0;
  }
}
