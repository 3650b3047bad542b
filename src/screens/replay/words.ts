// A replay in words.

import { HUMAN } from '../../games/players.ts';
import { clockText, plainText } from '../../gfx/text.ts';
import type { Replay } from '../../replay/replay.ts';

/** How it stood at the end, and how long it was. */
export function describeReplay(replay: Replay): string {
  const { game, last, ticks, ending } = replay;
  return `${game.ui.view.summary(last.state, namesAt(replay, 0))}, in ${clockText(ticks)}${ending ? '' : ', cut short'}`;
}

/** What people call each seat at a tick. */
export function namesAt(replay: Replay, tick: number): string[] {
  const names = replay.header.seats.map((_, seat) => replay.nameAt(tick, seat));
  return names.map((name, seat) =>
    plainText(seat === names.indexOf(HUMAN) ? (replay.header.player ?? name) : name, 40),
  );
}
