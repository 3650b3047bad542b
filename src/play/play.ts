// What a match is for. Each kind of play says what may be done in its match, works out what that comes to, and stores
// it. docs/architecture.md lists the kinds. None knows a terminal. Their results are data, which screens put into words.

import { TICKS_PER_SECOND } from '../engine/rules.ts';
import type { LimitedView } from '../games/party.ts';
import { HUMAN, type Player, playerName } from '../games/players.ts';
import { LiveMatch } from '../live/live-match.ts';
import type { MatchSetup } from '../live/setup.ts';
import type { ReplayDetails } from '../replay/recorder.ts';
import type { StoredChoice } from '../store/progress.ts';
import { LiveRecorder } from './live-recorder.ts';
import { pairOf } from './pair.ts';
import type { Profile } from './profile.ts';
import { ReplayFile } from './replay-file.ts';

/** What a kind of play may allow, besides steering, Enter and leaving. */
export type PlayAction = 'pause' | 'restart' | 'reseat';

export interface PlayListener<P> {
  /** Its result has been worked out, or saved. */
  reported?(): void;
  /** Another takes its place, such as the gauntlet's next match. Whoever shows it must now close it. */
  replaced?(next: P): void;
}

/** A match is well under way after this much play, or in a duel with this large a lead. */
const UNDER_WAY = { ticks: 15 * TICKS_PER_SECOND, lead: 3 };

export function isWellUnderWay({ match, status }: LiveMatch): boolean {
  const { rules, state, ticks } = match;
  const decided = rules.kind === 'duel' && Math.abs(rules.returns(state)[0]) >= UNDER_WAY.lead;
  return status !== 'over' && (ticks >= UNDER_WAY.ticks || decided);
}

function replayNames(profile: Profile, { setup }: LiveMatch): ReplayDetails {
  const [player, friend] = setup.players.filter((one) => one === HUMAN).length > 1 ? pairOf(profile) : [profile.name];
  return { player, friend };
}

/** A match that somebody else runs, and which outlives this play. Without a `place`, the person only watches. */
export interface SharedMatch {
  owner: { readonly live: LiveMatch; readonly names: readonly string[] };
  place?: { seat: number; piece: number };
}

/** One person's part in one live match. */
export abstract class Play {
  readonly live: LiveMatch;
  protected readonly recorder: LiveRecorder<ReplayFile> | undefined;
  private readonly listeners = new Set<PlayListener<Play>>();
  private readonly stopListening: () => void;
  protected readonly shared: SharedMatch | undefined;
  private hasBegun = false;

  constructor(
    protected readonly profile: Profile,
    match: MatchSetup | SharedMatch,
  ) {
    const live = 'owner' in match ? match.owner.live : new LiveMatch(match, profile.runtime);
    this.shared = 'owner' in match ? match : undefined;
    this.live = live;
    const { replayStore } = profile;
    const { from, occasion } = live.setup;
    if (replayStore && !from)
      this.recorder = new LiveRecorder(live, () => new ReplayFile(profile, replayStore, live.game), {
        about: { ...replayNames(profile, live), occasion },
      });
    this.stopListening = live.listen({
      ended: () => this.settle(live.status !== 'over'),
      rearranged: () => this.noteBeginning(),
    });
  }

  get ownSeats(): number[] {
    if (this.shared) return this.shared.place ? [this.shared.place.seat] : [];
    return this.live.seats.flatMap(({ player }, seat) => (player === HUMAN ? [seat] : []));
  }

  /** The piece that this person steers in a seat of several. */
  get ownPiece(): number {
    return this.shared?.place?.piece ?? 0;
  }

  /** Set if this person may see only a part of the match. */
  get limitedView(): LimitedView | undefined {
    return undefined;
  }

  /** The same, for whoever watches them. */
  get spectatorsView(): LimitedView | undefined {
    return undefined;
  }

  get names(): readonly string[] {
    if (this.shared) return this.shared.owner.names;
    const { ownSeats, profile } = this;
    const people = ownSeats.length > 1 ? pairOf(profile) : [profile.name];
    return this.live.seats.map(({ player }, seat) => people[ownSeats.indexOf(seat)] ?? playerName(player));
  }

  /** The score to beat, and whether the one on the screen could. */
  get best(): { score: number; counts: boolean } {
    return { score: 0, counts: false };
  }

  /** Whether leaving now would cost enough to ask first. */
  get isAtStake(): boolean {
    return isWellUnderWay(this.live) && this.ownSeats.length > 0;
  }

  /** Whether it should wait for someone whose link has dropped. */
  get worthKeeping(): boolean {
    const { hasHuman, stage } = this.live;
    return hasHuman && stage.name !== 'start' && stage.name !== 'over';
  }

  /** The name of the present match's stored replay. */
  get replay(): string | undefined {
    return this.recorder?.writer.name;
  }

  /** What Continue will play, if it is to be this. */
  protected get choice(): StoredChoice | undefined {
    return undefined;
  }

  allows(_action: PlayAction): boolean {
    return !this.shared;
  }

  listen(listener: PlayListener<this>): void {
    this.listeners.add(listener);
  }

  /** Enter. */
  confirm(): void {
    if (!this.shared) this.live.proceed();
  }

  togglePause(): void {
    if (this.allows('pause')) this.live.togglePause();
  }

  restart(): void {
    if (this.allows('restart')) this.live.restart();
  }

  reseat(seat: number, player: Player): void {
    if (this.allows('reseat')) this.live.sit(seat, player);
  }

  /** The person cannot see or steer, or can again. A match between AIs goes on without the focus. */
  hold(reason: string, held: boolean): void {
    const { live, shared } = this;
    if (!shared || this.allows('pause')) live.hold(reason, held && (reason !== 'unfocused' || live.hasHuman));
    else if (shared.place && held) live.steer(shared.place.seat, (steering) => steering.stop(), shared.place.piece);
  }

  close(): void {
    this.leave();
    if (!this.shared) this.live.close();
  }

  /** The match has ended, or is being given up. */
  protected abstract settle(givenUp: boolean): void;

  protected leave(): void {
    if (this.live.status !== 'over') this.settle(true);
    this.recorder?.close();
    this.stopListening();
  }

  protected report(): void {
    for (const listener of this.listeners) listener.reported?.();
  }

  protected replaceWith(next: Play): void {
    for (const listener of this.listeners) listener.replaced?.(next);
  }

  private noteBeginning(): void {
    if (this.hasBegun || this.live.stage.name === 'start') return;
    this.hasBegun = true;
    const { choice } = this;
    if (choice && this.live.hasHuman)
      this.profile.progress.change((progress) => {
        progress.last = choice;
      });
  }
}
