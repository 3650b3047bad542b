import type { Strategy } from '../engine/controller.ts';
import type { Match } from '../engine/match.ts';
import { HUMAN, playerName } from '../games/players.ts';
import { LiveMatch, type Runtime } from '../live/live-match.ts';
import type { MatchSetup } from '../live/setup.ts';
import { Tape } from '../replay/recorder.ts';
import { LastPoint } from './last-point.ts';
import type { Member } from './member.ts';

/** One live match of a room, and who sits where in it. With other people in the seats it is another sitting. */
export class Sitting {
  readonly live: LiveMatch;
  /** Who plays each seat while no human does. */
  private readonly deputies: readonly Strategy[];
  private followed: { match: Match; lastPoint: LastPoint; tape?: Tape } | undefined;

  /** `people` may be one more than the seats: that one waits for a turn. A rated match is taped. */
  constructor(
    setup: MatchSetup,
    readonly people: readonly (Member | undefined)[],
    readonly rated: boolean,
    runtime: Runtime,
  ) {
    const { controllers, ui } = setup.game;
    // Nobody should gain a rating by letting the AI play, so there it is the easiest.
    this.deputies = setup.players.map((player, seat) => {
      const { standIn, easiest } = controllers[seat];
      if (rated) return easiest;
      return player === HUMAN ? standIn : player;
    });
    const players = this.deputies.map((deputy, seat) => (people[seat] ? HUMAN : deputy));
    this.live = new LiveMatch({ ...setup, players }, runtime);
    this.live.share(people.filter(Boolean).length > 1);
    this.live.listen({
      changed: () => {},
      failed: () => {},
      rearranged: () => this.follow(),
      happened: ({ type }) => ui.marks?.[type] && this.followed?.lastPoint.cut(),
    });
    this.follow();
    this.review();
  }

  get clip(): MatchSetup | undefined {
    return this.followed?.lastPoint.clip;
  }

  get names(): string[] {
    return this.live.seats.map(({ player }, seat) => {
      const name = this.people[seat]?.name;
      return name === undefined ? playerName(player) : player === HUMAN ? name : `AI for ${name}`;
    });
  }

  /** -1 for someone who has none. */
  seatOf(member: Member): number {
    return this.live.seats.findIndex((_, seat) => this.people[seat] === member);
  }

  /** An AI holds the seat of whoever is away, and with nobody there the match waits. A return gets a countdown. */
  review(): void {
    const { live, people } = this;
    if (live.stage.name === 'over') return;
    const isThere = (seat: number): boolean => people[seat]?.away === false;
    const deserted = !live.seats.some((_, seat) => isThere(seat));
    for (const [seat, { player }] of deserted ? [] : live.seats.entries()) {
      if (isThere(seat) === (player === HUMAN)) continue;
      if (isThere(seat)) live.hold('dropped', true);
      live.sit(seat, isThere(seat) ? HUMAN : this.deputies[seat]);
      this.followed?.tape?.sit(seat, this.names[seat]);
    }
    live.hold('dropped', deserted);
  }

  /** Ends the tape, if there is one, and returns it. */
  replay(): string | undefined {
    const { tape, match } = this.followed ?? {};
    tape?.end({ ended: match?.over ? 'finished' : 'left' });
    return tape?.text;
  }

  private follow(): void {
    const { match, setup } = this.live;
    if (this.followed?.match === match) return;
    const tape = this.rated ? new Tape(match, this.names) : undefined;
    const lastPoint = new LastPoint(match, setup);
    const record = match.onInput;
    match.onInput = (input) => {
      record?.(input);
      lastPoint.add(input);
    };
    this.followed = { match, lastPoint, tape };
  }
}
