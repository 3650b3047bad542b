import type { Game } from '../games/game.ts';
import { type Warning, WarningTally } from '../seats/bots/warnings.ts';
import { type MatchRecord, reasonOf } from './record.ts';

/** One entrant's forfeits and warnings, and the match to look at first. */
export class Evidence {
  forfeits = 0;
  readonly warnings = new WarningTally();
  firstForfeit: { record: MatchRecord; seat: string; reason: string } | undefined;
  private worst: { record: MatchRecord; merit: number } | undefined;

  /** The replay of its first forfeit, or else of its worst match. */
  get replay(): string | undefined {
    return (this.firstForfeit ?? this.worst)?.record.replay as string | undefined;
  }

  /** Returns whether it forfeited this one. */
  add(game: Game, record: MatchRecord, seat: number): boolean {
    const reason = reasonOf(game, record, seat);
    const lead = game.rules.kind === 'score' ? Number(record.score) : (game.report.margin?.(record) ?? 0);
    const merit = seat === 0 ? lead : -lead;
    if (!this.worst || merit < this.worst.merit) this.worst = { record, merit };
    const warnings = (record.warnings as Record<string, string> | undefined)?.[game.rules.seats[seat].id];
    if (warnings !== undefined) this.warnings.add(warnings.split(' ') as Warning[]);
    if (reason === undefined) return false;
    this.forfeits++;
    this.firstForfeit ??= { record, seat: game.rules.seats[seat].id, reason };
    return true;
  }
}
