import { defaultOptions } from '../../engine/options.ts';
import { TICKS_PER_SECOND } from '../../engine/rules.ts';
import { standIns } from '../../games/players.ts';
import type { Runtime } from '../../live/live-match.ts';
import { Countdown } from '../countdown.ts';
import type { Member } from '../member.ts';
import { RoomMatch } from '../room-match.ts';
import type { Round, Table } from './rounds.ts';

/** A member, for the length of one party. Whoever has left is away for good, so the AI plays out their part. */
export class PartyPlayer implements Member {
  hasLeft = false;
  /** From the places in the rounds so far. */
  points = 0;
  /** In the present round, from the heats that are over. */
  score = 0;

  constructor(readonly member: Member) {}

  get name(): string {
    return this.member.name;
  }

  get away(): boolean {
    return this.hasLeft || this.member.away;
  }
}

/** A heat that its own ticks end is given this long for its interludes, so that nothing can stall it. */
const SPARE_SECONDS = 15;

/** Matches that start together and end together. */
export class Heat {
  /** By table. */
  readonly matches: RoomMatch[];
  readonly countdown: Countdown;
  /** By table, the best of the runs that are over. */
  private readonly bests: number[];
  private isOver = false;

  constructor(
    readonly round: Round,
    readonly tables: readonly Table<PartyPlayer>[],
    private readonly seed: number,
    private readonly runtime: Runtime,
    private readonly listener: { changed(): void; ended(): void },
  ) {
    this.bests = tables.map(() => 0);
    this.matches = tables.map((_, table) => this.begin(table));
    this.countdown = new Countdown(round.seconds + (round.kind === 'turns' ? SPARE_SECONDS : 0), () => this.end());
  }

  tableOf(player: PartyPlayer): number {
    return this.tables.findIndex((table) => table.flat().includes(player));
  }

  /** So far. */
  scoreOf(player: PartyPlayer): number {
    const table = this.tableOf(player);
    const { round, matches, bests } = this;
    const place = matches[table]?.placeOf(player);
    if (!place) return 0;
    const { state, rules } = matches[table].live.match;
    if (round.kind === 'turns' && place.seat > 0) return round.earnedByPieces?.(state)[place.piece] ?? 0;
    const score = rules.returns(state)[place.seat];
    return round.kind === 'race' ? Math.max(score, bests[table]) : score;
  }

  review(): void {
    for (const match of this.matches) Heat.keepGoing(match);
  }

  close(): void {
    this.isOver = true;
    this.countdown.cancel();
    for (const match of this.matches) {
      match.live.stop();
      match.close();
    }
  }

  private static keepGoing(match: RoomMatch): void {
    match.review();
    if (match.live.waitsTo === 'start') match.live.proceed();
  }

  private begin(table: number): RoomMatch {
    const { game, kind, options, seconds } = this.round;
    const players = standIns(game);
    const seating = game.rules.seats.map(({ pieces }, seat) =>
      Array.from({ length: pieces }, (_, piece) => this.tables[table][seat]?.[piece] ?? players[seat]),
    );
    const setup = {
      game,
      players,
      options: defaultOptions(game.rules.options, options(this.seed)),
      seed: this.seed,
      speed: 1,
      maxTicks: kind === 'turns' ? seconds * TICKS_PER_SECOND : undefined,
    };
    const match = new RoomMatch(setup, this.tables[table].flat(), this.runtime, { seating, neverWaits: true });
    Heat.keepGoing(match);
    // The hunt opens with an interlude of its own.
    if (kind !== 'turns') match.live.countIn();
    match.live.listen({ ended: () => this.matchEnded(table), failed: () => this.end() });
    return match;
  }

  /** In a race, whoever is out starts again. */
  private matchEnded(table: number): void {
    if (this.isOver) return;
    if (this.round.kind === 'race') {
      this.bests[table] = this.scoreOf(this.tables[table][0][0]);
      this.matches[table].close();
      this.matches[table] = this.begin(table);
      this.listener.changed();
    } else if (this.matches.every(({ live }) => live.status === 'over')) this.end();
  }

  private end(): void {
    if (this.isOver) return;
    this.close();
    this.listener.ended();
  }
}
