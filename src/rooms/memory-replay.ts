import { TICKS_PER_SECOND } from '../engine/rules.ts';
import type { LiveMatch } from '../live/live-match.ts';
import type { ReplayWriter } from '../play/live-recorder.ts';
import { Playback } from '../replay/playback.ts';
import { Replay } from '../replay/replay.ts';

/** How much is shown before a point, unless the one before it is nearer. */
const LEAD_TICKS = 6 * TICKS_PER_SECOND;

/** A room's match as an ordinary replay, for the ladder and to show its last point again. */
export class MemoryReplay implements ReplayWriter {
  /** Whether there has been a point, a death or the like. */
  hasMark = false;
  private readonly lines: string[] = [];
  private opened: { replay: Replay; lines: number } | undefined;
  readonly released: () => void;

  constructor(live: LiveMatch) {
    this.released = live.listen({
      happened: ({ type }) => {
        this.hasMark ||= live.game.ui.marks?.[type] !== undefined;
      },
    });
  }

  get text(): string {
    return this.lines.join('');
  }

  write(line: string): void {
    this.lines.push(line);
  }

  /** Only the lines that are new since the last call are played, so a long match stays cheap. */
  lastPoint(): Playback {
    const { opened, lines } = this;
    opened?.replay.extend(lines.slice(opened.lines).join(''));
    const replay = opened?.replay ?? new Replay(this.text);
    this.opened = { replay, lines: lines.length };
    const until = replay.marks.at(-1)?.tick ?? replay.ticks;
    const playback = new Playback(replay, until);
    playback.seek(Math.max(until - LEAD_TICKS, replay.marks.findLast(({ tick }) => tick < until)?.tick ?? 0));
    return playback;
  }
}
