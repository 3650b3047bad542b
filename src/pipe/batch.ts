// Environments that step together, and the bytes of the reply to a step. docs/pipe.md has the layout.

import { Failure } from '../base/errors.ts';
import { type Command, commandFor } from '../engine/command.ts';
import { type EnvironmentConfig, Episodes } from './episodes.ts';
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

export class EnvironmentBatch {
  readonly pieces: number;
  private readonly all: Episodes[] = [];
  private readonly size: number;
  private readonly frame: Buffer;
  /** The frame, and the room for infos after it. */
  private readonly frameWithInfos: Buffer;
  private readonly rewards: Float64Array;
  private readonly observations: Numbers;
  /** Whether each is terminated, and then whether each is truncated. */
  private readonly flags: Uint8Array;
  /** What has started or ended since the last reply. */
  private infos: [index: number, info: object][] = [];

  constructor(
    readonly config: EnvironmentConfig,
    readonly spaces: Spaces,
    readonly count: number,
  ) {
    this.pieces = config.game.rules.seats[config.seat].pieces;
    this.size = sizeOf(spaces);
    const Numbers = arrayOf(spaces);
    const bytes = count * this.size * Numbers.BYTES_PER_ELEMENT;
    if (bytes > MAX_OBSERVATION_BYTES)
      throw new Failure(`The observations of ${count} environments are over 256 MB. Use fewer, or the vector.`);
    const memory = new ArrayBuffer(BODY + 8 * count + bytes + 2 * count + INFO_ROOM);
    this.frameWithInfos = Buffer.from(memory, BODY - HEADER_BYTES);
    this.frame = this.frameWithInfos.subarray(0, -INFO_ROOM);
    this.rewards = new Float64Array(memory, BODY, count);
    this.observations = new Numbers(memory, BODY + 8 * count, count * this.size);
    this.flags = new Uint8Array(memory, BODY + 8 * count + bytes, 2 * count);
  }

  /** For each: a seed, true for its next seed, or false to leave it as it is. */
  reset(seeds: readonly (number | boolean)[]): void {
    if (this.all.length === 0 && seeds.some((seed) => typeof seed !== 'number'))
      throw new Failure('The first reset needs a seed for every environment.');
    for (const [index, seed] of seeds.entries()) {
      if (seed === false) continue;
      if (seed === true) this.all[index].start();
      else this.all[index] = new Episodes(this.config, seed);
      this.started(index);
    }
  }

  /** With no actions, nothing moves. The frame that it returns is overwritten by the next. */
  step(actions: Uint8Array): Buffer {
    const { count, size, observations, infos } = this;
    const all = this.episodes();
    if (actions.length > 0) this.advance(actions);
    const { write } = this.spaces;
    observations.fill(0);
    for (let index = 0; index < count; index++) write(all[index].match.state, observations, index * size);
    if (infos.length === 0) return this.frame;
    this.infos = [];
    const text = JSON.stringify(infos);
    const { frame, frameWithInfos } = this;
    if (Buffer.byteLength(text) > INFO_ROOM) return Buffer.concat([frame, Buffer.from(text)]);
    return frameWithInfos.subarray(0, frame.length + frameWithInfos.write(text, frame.length));
  }

  episodes(): readonly Episodes[] {
    if (this.all.length === 0) throw new Failure('Reset the environments first.');
    return this.all;
  }

  private advance(actions: Uint8Array): void {
    const { all, count, rewards, flags } = this;
    this.check(actions);
    for (let index = 0; index < count; index++) {
      const one = all[index];
      if (one.ended) {
        one.start();
        this.started(index);
        continue;
      }
      rewards[index] = one.step(this.commandOf(actions, index));
      if (!one.ended) continue;
      flags[one.match.over ? index : count + index] = 1;
      this.infos.push([index, { result: one.finish() }]);
    }
  }

  private started(index: number): void {
    this.rewards[index] = this.flags[index] = this.flags[this.count + index] = 0;
    this.infos.push([index, { seed: this.all[index].match.seed }]);
  }

  private check(actions: Uint8Array): void {
    const { count, pieces } = this;
    const { length } = this.spaces.actions;
    if (actions.length !== count * pieces)
      throw new Failure(`A step has ${count * pieces} bytes, one for each piece, and not ${actions.length}.`);
    for (let at = 0; at < actions.length; at++)
      if (actions[at] >= length)
        throw new Failure(
          `Environment ${Math.floor(at / pieces)} got the action ${actions[at]}. Give 0 to ${length - 1}.`,
        );
  }

  private commandOf(actions: Uint8Array, index: number): Command {
    const { pieces, spaces } = this;
    let command = 0;
    for (let piece = 0; piece < pieces; piece++)
      command |= commandFor(piece, spaces.actions[actions[index * pieces + piece]]);
    return command;
  }
}
