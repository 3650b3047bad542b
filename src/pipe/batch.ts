// Environments that step together, and the bytes of the reply to a step. docs/pipe.md has the layout.

import { Failure } from '../base/errors.ts';
import { type Command, commandFor } from '../engine/command.ts';
import type { Options } from '../engine/options.ts';
import { type EnvironmentConfig, Episodes, type SavedEpisode } from './episodes.ts';
import { HEADER_BYTES } from './frames.ts';
import type { Numbers, Spaces } from './spaces.ts';

const MAX_OBSERVATION_BYTES = 256_000_000;
/** Leaves room for the header, and keeps the body aligned for its doubles. */
const BODY = 8;
/** Most steps of a large batch have a few infos, which should not cost a copy of all the observations. */
const INFO_ROOM = 16_384;

export const arrayOf = ({ type }: Spaces): Float32ArrayConstructor | Uint8ArrayConstructor =>
  type === 'uint8' ? Uint8Array : Float32Array;

export const sizeOf = ({ shape }: Spaces): number => shape.reduce((product, length) => product * length, 1);

/** One learner's seat, in every environment of the batch. */
interface BatchSeat {
  seat: number;
  pieces: number;
  spaces: Spaces;
  observations: Numbers;
  /** By environment, for its present match. */
  writers: Spaces['write'][];
  /** The numbers in one observation. */
  size: number;
  /** Where its actions start in a step. */
  actionsAt: number;
}

export class EnvironmentBatch {
  readonly seats: readonly BatchSeat[];
  private readonly all: Episodes[] = [];
  private readonly frame: Buffer;
  /** The frame, and the room for infos after it. */
  private readonly frameWithInfos: Buffer;
  /** Seat after seat. */
  private readonly rewards: Float64Array;
  /** For each seat the scores and then the lives, if they are wanted. */
  private readonly scores: Int32Array;
  /** Whether each is terminated, and then whether each is truncated. */
  private readonly flags: Uint8Array;
  private readonly actionCount: number;
  /** What has started or ended since the last reply. */
  private infos: [index: number, info: object][] = [];

  /** `spaces` has those of each learner. */
  constructor(
    readonly config: EnvironmentConfig,
    spaces: readonly Spaces[],
    readonly count: number,
    hasScores: boolean,
  ) {
    const Numbers = arrayOf(spaces[0]);
    const bytes = count * Numbers.BYTES_PER_ELEMENT * spaces.reduce((sum, one) => sum + sizeOf(one), 0);
    if (bytes > MAX_OBSERVATION_BYTES)
      throw new Failure(`The observations of ${count} environments are over 256 MB. Use fewer, or the vector.`);
    const learners = count * spaces.length;
    let at = BODY + 8 * learners + (hasScores ? 8 * learners : 0);
    const memory = new ArrayBuffer(at + bytes + 2 * count + INFO_ROOM);
    this.frameWithInfos = Buffer.from(memory, BODY - HEADER_BYTES);
    this.frame = this.frameWithInfos.subarray(0, -INFO_ROOM);
    this.rewards = new Float64Array(memory, BODY, learners);
    this.scores = new Int32Array(memory, BODY + 8 * learners, hasScores ? 2 * learners : 0);
    let actionCount = 0;
    this.seats = config.seats.map((seat, learner) => {
      const { pieces } = config.game.rules.seats[seat];
      const size = sizeOf(spaces[learner]);
      const observations = new Numbers(memory, at, count * size);
      const actionsAt = actionCount;
      at += observations.byteLength;
      actionCount += count * pieces;
      return { seat, pieces, spaces: spaces[learner], observations, writers: [], size, actionsAt };
    });
    this.actionCount = actionCount;
    this.flags = new Uint8Array(memory, at, 2 * count);
  }

  /** For each: a seed, true for its next seed, or false to leave it as it is. The options hold for these episodes alone. */
  reset(seeds: readonly (number | boolean)[], options: Options): void {
    if (this.all.length < this.count && seeds.some((seed) => typeof seed !== 'number'))
      throw new Failure('The first reset needs a seed for every environment.');
    for (const [index, seed] of seeds.entries()) {
      if (seed === false) continue;
      if (seed === true) this.all[index].start(options);
      else this.all[index] = new Episodes(this.config, seed, options);
      this.started(index);
    }
  }

  /** Adds the next environment of a batch that has not been reset. */
  load(saved: SavedEpisode): void {
    if (this.all.length === this.count) throw new Failure('Every environment has an episode already.');
    this.all.push(Episodes.from(this.config, saved));
    this.newWriters(this.all.length - 1);
    this.flagEnd(this.all.length - 1);
  }

  /** With no actions, nothing moves. The frame that it returns is overwritten by the next. */
  step(actions: Uint8Array): Buffer {
    const { infos } = this;
    const moves = actions.length > 0;
    this.episodes();
    if (moves) this.check(actions);
    for (let index = 0; moves && index < this.count; index++) this.advance(index, actions);
    for (let learner = 0; learner < this.seats.length; learner++) this.observe(learner);
    if (infos.length === 0) return this.frame;
    this.infos = [];
    const text = JSON.stringify(infos);
    const { frame, frameWithInfos } = this;
    if (Buffer.byteLength(text) > INFO_ROOM) return Buffer.concat([frame, Buffer.from(text)]);
    return frameWithInfos.subarray(0, frame.length + frameWithInfos.write(text, frame.length));
  }

  episodes(): readonly Episodes[] {
    if (this.all.length < this.count) throw new Failure('Reset the environments first.');
    return this.all;
  }

  private observe(learner: number): void {
    const { all, count, scores } = this;
    const { seat, writers, observations, size } = this.seats[learner];
    const { rules, learning } = this.config.game;
    const { score, lives } = learning?.[seat] ?? {};
    observations.fill(0);
    for (let index = 0; index < count; index++) {
      const { state } = all[index].match;
      writers[index](state, observations, index * size);
      if (scores.length === 0) continue;
      const at = 2 * learner * count + index;
      scores[at] = score ? score(state) : rules.returns(state)[seat];
      if (lives) scores[at + count] = lives(state);
    }
  }

  private advance(index: number, actions: Uint8Array): void {
    const { count, rewards, seats } = this;
    const one = this.all[index];
    if (one.ended) {
      one.start(this.config.options);
      this.started(index);
      return;
    }
    const { learners } = one;
    for (let at = 0; at < seats.length; at++) learners[at].wanted = commandOf(seats[at], actions, index);
    one.step();
    for (let at = 0; at < seats.length; at++) rewards[at * count + index] = learners[at].reward;
    if (!one.ended) return;
    this.flagEnd(index);
    this.infos.push([index, { result: one.finish() }]);
  }

  private flagEnd(index: number): void {
    const { ended, match } = this.all[index];
    if (ended) this.flags[match.over ? index : this.count + index] = 1;
  }

  private started(index: number): void {
    const { count, rewards, flags } = this;
    flags[index] = flags[count + index] = 0;
    for (let at = index; at < rewards.length; at += count) rewards[at] = 0;
    this.newWriters(index);
    this.infos.push([index, { seed: this.all[index].match.seed }]);
  }

  private newWriters(index: number): void {
    for (const { spaces, writers } of this.seats) writers[index] = spaces.writerForMatch?.() ?? spaces.write;
  }

  private check(actions: Uint8Array): void {
    const { count, actionCount } = this;
    if (actions.length !== actionCount)
      throw new Failure(`A step has ${actionCount} bytes, one for each piece, and not ${actions.length}.`);
    for (const { pieces, spaces, actionsAt } of this.seats) {
      const { length } = spaces.actions;
      for (let at = 0; at < count * pieces; at++)
        if (actions[actionsAt + at] >= length)
          throw new Failure(
            `Environment ${Math.floor(at / pieces)} got the action ${actions[actionsAt + at]}. Give 0 to ${length - 1}.`,
          );
    }
  }
}

function commandOf({ pieces, spaces, actionsAt }: BatchSeat, actions: Uint8Array, index: number): Command {
  let command = 0;
  for (let piece = 0; piece < pieces; piece++)
    command |= commandFor(piece, spaces.actions[actions[actionsAt + index * pieces + piece]]);
  return command;
}
