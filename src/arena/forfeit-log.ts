import type { ControllerFailure } from '../engine/controller.ts';
import type { Game } from '../games/game.ts';
import { failureIn, reasonOf } from '../replay/match-record.ts';
import { WarningTally } from '../seats/bots/warnings.ts';
import type { PlayedMatch } from './jobs.ts';

export type KeptMatch = Pick<PlayedMatch, 'record' | 'tape'>;

/** One entrant's forfeits and warnings, and the matches to look at first. */
export class ForfeitLog {
  forfeits = 0;
  readonly warnings = new WarningTally();
  firstForfeit: (KeptMatch & { seat: string; failure: ControllerFailure }) | undefined;
  worst: (KeptMatch & { merit: number }) | undefined;
  /** Of those that it did not forfeit. */
  best: (KeptMatch & { merit: number }) | undefined;

  /** The replay of its first forfeit, or else of its worst match. */
  get replay(): string | undefined {
    return (this.firstForfeit ?? this.worst)?.record.replay;
  }

  /** Of its first forfeit. */
  get reason(): string | undefined {
    return this.firstForfeit && reasonOf(this.firstForfeit.failure);
  }

  /** Returns whether it forfeited this one. */
  add(game: Game, { record, failures, warnings, tape }: PlayedMatch, seat: number): boolean {
    const { id } = game.rules.seats[seat];
    const lead = game.rules.kind === 'score' ? Number(record.score) : (game.report.margin?.(record) ?? 0);
    const merit = seat === 0 ? lead : -lead;
    if (!this.worst || merit < this.worst.merit) this.worst = { record, tape, merit };
    if (warnings?.[id]) this.warnings.add(warnings[id]);
    const failure = record.forfeits && failureIn({ ...record, failures }, id);
    if (!failure && (!this.best || merit > this.best.merit)) this.best = { record, tape, merit };
    if (!failure) return false;
    this.forfeits++;
    this.firstForfeit ??= { record, tape, seat: id, failure };
    return true;
  }
}
