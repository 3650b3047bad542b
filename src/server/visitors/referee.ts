import type { ReplayStore } from '../../replay/store.ts';
import type { ContestResult, Pair, Ratings, Referee } from '../../rooms/contest.ts';
import type { Ladder } from '../../store/ladder.ts';
import { attempt } from '../context.ts';
import type { FairScheduler } from '../scheduler/scheduler.ts';

/** Tidying looks at every replay, so it waits until this much has been added. */
const TIDY_AFTER = { results: 50, bytes: 10_000_000 };

/** Puts results on the ladder, and their replays in the store, before any screen shows them. */
export class LadderReferee implements Referee {
  private hasRoom = true;
  private sinceTidy = { results: Infinity, bytes: 0 };

  constructor(
    private readonly ladder: Ladder,
    private readonly replayStore: ReplayStore,
    private readonly log: (line: string) => void,
    private readonly scheduler: Pick<FairScheduler, 'uncharged'>,
  ) {}

  /** Nobody gains by beating another name of their own. */
  rates([first, second]: Pair): boolean {
    return first.key !== undefined && second.key !== undefined && first.key !== second.key;
  }

  record(result: ContestResult): Ratings {
    return this.scheduler.uncharged(() => {
      attempt(this.log, () => this.ladder.refresh());
      return this.rates(result.players) ? this.save(result) : 'name-released';
    });
  }

  private save({ game, players: [first, second], winner, how, score, replays: texts }: ContestResult): Ratings {
    const { rules } = game;
    const { ladder, log } = this;
    const players: [string, string] = [first.name, second.name];
    const ratings = (): number[] => players.map((name) => Math.round(ladder.standingOf(rules.id, name).rating));
    const before = ratings();
    const replays = (this.hasRoom ? texts : []).flatMap((text) => attempt(log, () => this.store(rules.id, text)) ?? []);
    const result = { at: new Date().toISOString(), game: rules.id, players, winner: winner?.name ?? null, how, score };
    const saved = attempt(log, () => {
      // The ladder's released format has no word for doing nothing.
      ladder.record({ ...result, how: how === 'idled' ? 'quit' : how, replays });
      return true;
    });
    if (!saved) return 'not-saved';
    log(`result ${rules.id}: ${score}, ${winner ? `won by ${winner.name}` : 'drawn'} (${how})`);
    attempt(log, () => this.tidy());
    return ratings().map((rating, side) => ({ rating, change: rating - before[side] }));
  }

  private store(game: string, text: string): string {
    const name = this.replayStore.nameFor(game);
    this.replayStore.append(name, text);
    this.sinceTidy.bytes += text.length;
    return name;
  }

  private tidy(): void {
    if (++this.sinceTidy.results < TIDY_AFTER.results && this.sinceTidy.bytes < TIDY_AFTER.bytes) return;
    this.sinceTidy = { results: 0, bytes: 0 };
    const referenced = new Set(this.ladder.results.flatMap(({ replays }) => replays));
    this.replayStore.tidy(() => referenced);
    this.hasRoom = this.replayStore.hasRoomBeside(referenced);
    if (!this.hasRoom) this.log("error: the results' replays have used up their room, so new results keep none");
  }
}
