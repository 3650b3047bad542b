import type { Strategy } from '../engine/controller.ts';
import { HUMAN, type Player, playerName } from '../games/players.ts';
import { LiveMatch, type Runtime } from '../live/live-match.ts';
import type { MatchSetup } from '../live/setup.ts';
import { LiveRecorder } from '../play/live-recorder.ts';
import type { Member } from './member.ts';
import { MemoryReplay } from './memory-replay.ts';

/** Who moves a piece: a person, or the strategy of an AI or a bot. */
export type Holder = Member | Strategy;

/** By seat and piece. A piece without a holder goes with its seat's first, and a seat without one to its AI. */
export type Seating = readonly (readonly Holder[])[];

interface Terms {
  rated?: boolean;
  /** By default each person has a seat's first piece. */
  seating?: Seating;
  /** It goes on with nobody there, and gives no countdown to someone who comes back. */
  neverWaits?: boolean;
}

const isPerson = (holder: Holder | undefined): holder is Member => holder !== undefined && 'away' in holder;

/** One live match of a room, and who moves what in it. With other people in the seats it is another match. */
export class RoomMatch {
  readonly live: LiveMatch;
  readonly recorder: LiveRecorder<MemoryReplay>;
  /** Who plays each seat while its person is away, or it has none. */
  private readonly deputies: readonly Strategy[];

  readonly rated: boolean;
  private readonly seating: Seating;
  private readonly neverWaits: boolean;

  /** `people` may be more than the seats, since some wait for a turn. */
  constructor(
    setup: MatchSetup,
    readonly people: readonly (Member | undefined)[],
    runtime: Runtime,
    terms: Terms = {},
  ) {
    const { rated = false, neverWaits = false } = terms;
    const seating = terms.seating ?? setup.players.map((_, seat) => (people[seat] ? [people[seat]] : []));
    [this.rated, this.seating, this.neverWaits] = [rated, seating, neverWaits];
    // Nobody should gain a rating or a place by letting the AI play, so there it is the easiest.
    this.deputies = setup.players.map((player, seat) => {
      const { standIn, easiest } = setup.game.controllers[seat];
      if (rated || neverWaits) return easiest;
      return player === HUMAN ? standIn : player;
    });
    const players = this.deputies.map((deputy, seat) => (seating[seat].some(isPerson) ? HUMAN : deputy));
    this.live = new LiveMatch({ ...setup, players }, runtime);
    this.live.share(neverWaits || people.filter(Boolean).length > 1);
    this.recorder = new LiveRecorder(this.live, () => new MemoryReplay(this.live), { names: () => this.names });
    this.review();
  }

  get names(): string[] {
    return this.live.seats.map(({ player }, seat) => {
      const names = this.seating[seat].filter(isPerson).map(({ name }) => name);
      if (names.length === 0) return playerName(player);
      return `${player === HUMAN ? '' : 'AI for '}${names.join(', ')}`;
    });
  }

  placeOf(member: Member): { seat: number; piece: number } | undefined {
    const seat = this.seating.findIndex((holders) => holders.includes(member));
    return seat < 0 ? undefined : { seat, piece: this.seating[seat].indexOf(member) };
  }

  /** An AI moves the piece of whoever is away, and with nobody there the match waits. A return gets a countdown. */
  review(): void {
    const { live, seating, deputies } = this;
    if (live.stage.name === 'over') return;
    const deserted = !this.neverWaits && !seating.flat().some((holder) => isPerson(holder) && !holder.away);
    for (const [seat, { pieces }] of deserted ? [] : live.seats.entries()) {
      const playerFor = (holder: Holder): Player =>
        isPerson(holder) ? (holder.away ? deputies[seat] : HUMAN) : holder;
      const players = seating[seat].map(playerFor);
      const changed = players.filter((player, piece) => player !== pieces[piece]);
      if (changed.includes(HUMAN) && !this.neverWaits) live.hold('dropped', true);
      if (changed.length > 0) live.sit(seat, ...players);
    }
    live.hold('dropped', deserted);
  }

  /** Ends the recording, and returns the text of its replay. */
  replay(): string {
    this.recorder.end();
    return this.recorder.writer.text;
  }

  close(): void {
    this.recorder.close();
    this.live.close();
  }
}
