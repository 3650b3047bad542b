import type { Match } from '../../engine/match.ts';
import { playerName } from '../../games/players.ts';
import type { LiveMatch } from '../../live/live-match.ts';
import { Recorder } from '../../replay/recorder.ts';
import type { Shelf } from '../../replay/shelf.ts';
import type { Session } from '../session.ts';

/** A crash loses no more than this. */
const FLUSH_MS = 4000;

/** Puts each match of a live match on the shelf, as it is played. */
export class Taping {
  private tape:
    | { match: Match; recorder: Recorder; name: string; seats: string[]; ended?: boolean; failed?: boolean }
    | undefined;
  private timer: NodeJS.Timeout | undefined;
  private readonly stopListening: () => void;

  constructor(
    private readonly session: Session,
    private readonly live: LiveMatch,
    private readonly shelf: Shelf,
  ) {
    this.stopListening = live.listen({
      changed: () => {
        this.timer ??= setTimeout(() => this.flush(), FLUSH_MS);
      },
      rearranged: () => this.follow(),
      ended: () => this.end(),
      failed: () => this.flush(),
    });
    this.follow();
  }

  /** The present match's file on the shelf. */
  get name(): string | undefined {
    return this.tape?.failed || this.live.match.ticks === 0 ? undefined : this.tape?.name;
  }

  close(): void {
    this.end();
    this.stopListening();
    clearTimeout(this.timer);
  }

  private follow(): void {
    const { match, game } = this.live;
    const seats = this.live.seats.map(({ player }) => playerName(player));
    if (this.tape?.match !== match) {
      const name = this.shelf.nameFor(game.rules.id);
      this.tape = {
        match,
        name,
        seats,
        recorder: new Recorder(match, seats, (line) => this.write(line), {
          player: this.session.name,
          occasion: this.live.setup.occasion,
        }),
      };
    }
    for (const [seat, name] of seats.entries()) if (name !== this.tape.seats[seat]) this.tape.recorder.sit(seat, name);
    this.tape.seats = seats;
  }

  private flush(): void {
    this.timer = undefined;
    if (this.tape && !this.tape.ended && this.tape.match.ticks > 0) this.tape.recorder.flush();
  }

  private end(): void {
    const { tape, live, session } = this;
    if (!tape || tape.ended || tape.match.ticks === 0) return;
    tape.ended = true;
    tape.recorder.end({ ended: tape.match.over ? 'finished' : live.status === 'over' ? 'tick-limit' : 'left' });
    try {
      const prized = session.host.scores
        .read()
        .tables.flatMap(({ best }) => best.flatMap(({ replay }) => replay ?? []));
      if (!tape.failed) this.shelf.tidy(new Set(prized));
    } catch (error) {
      // Without the scores it is not known which replays they name, so none is removed.
      session.host.warn(error);
    }
  }

  private write(line: string): void {
    const { tape } = this;
    try {
      if (tape && !tape.failed) this.shelf.append(tape.name, line);
    } catch (error) {
      if (tape) tape.failed = true;
      this.session.host.warn(error);
    }
  }
}
