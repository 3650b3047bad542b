// A replay in words.

import { HUMAN } from '../../games/players.ts';
import { clockText, plainText } from '../../gfx/text.ts';
import { failureIn } from '../../replay/match-record.ts';
import type { Replay } from '../../replay/replay.ts';

/** How it stood at the end. A seat that changed hands has all their names. */
export function resultLine(replay: Replay): string {
  const names = namesAt(replay, 0).map((first, seat) => {
    const later = replay.namesIn(seat).slice(1, 3);
    return [first, ...later.map((name) => plainText(name === HUMAN ? (replay.header.player ?? name) : name, 40))].join(
      ' and ',
    );
  });
  return replay.game.ui.view.summary(replay.last.state, names);
}

/** That, how long it was, and what it was part of. */
export function describeReplay(replay: Replay): string {
  const { ticks, ending, header } = replay;
  const how = ending
    ? { finished: '', 'tick-limit': '', forfeit: ', forfeited', left: ', unfinished' }[ending.ended]
    : ', cut short';
  return `${resultLine(replay)}, in ${clockText(ticks)}${how}${header.occasion ? `. ${plainText(header.occasion, 60)}` : ''}`;
}

/** Why it stops where it does, unless it was played out. */
export function whyItEnds({ ending }: Replay): string[] {
  if (!ending) return ['The file is cut short here'];
  const failure = ending.forfeitedBy && failureIn(ending, ending.forfeitedBy);
  if (!failure) return [];
  const lines = [`${ending.forfeitedBy} forfeits. ${failure.cause}`, ...(failure.stderr?.slice(-1) ?? [])];
  return lines.map((line) => plainText(line, 150));
}

/** What people call each seat at a tick. */
export function namesAt(replay: Replay, tick: number): string[] {
  const names = replay.header.seats.map((_, seat) => replay.nameAt(tick, seat));
  const { player, friend } = replay.header;
  return names.map((name, seat) => {
    const person = seat === names.indexOf(HUMAN) ? player : player && (friend ?? 'friend');
    return plainText((name === HUMAN && person) || name, 40);
  });
}
