// The state machine of a live match. `next` is the only way from one state to another.
//
//     start -> interlude <-> play -> over         a stage, which the others return to
//     stage <-> paused                            by a key
//     stage or paused -> held -> countdown        while a player cannot see or steer
//     any -> closed
import type { Interlude, Status } from '../engine/rules.ts';

export type Stage =
  | { readonly name: 'start' | 'play' }
  | { readonly name: 'interlude'; readonly interlude: Interlude; readonly ticks: number }
  | { readonly name: 'over'; readonly ticks: number };

export type Flow =
  | Stage
  | { readonly name: 'paused' | 'closed'; readonly stage: Stage }
  | { readonly name: 'held'; readonly stage: Stage; readonly reasons: readonly string[]; readonly paused: boolean }
  | { readonly name: 'countdown'; readonly stage: Stage; readonly frames: number };

export type FlowEvent =
  /** A tick's time has passed in which the match was not stepped; or, in a countdown, a frame's. */
  | { type: 'time' }
  | { type: 'stepped' | 'confirm' | 'pause' | 'new-match' | 'free' | 'stop' | 'close' }
  | { type: 'hold' | 'release'; reason: string };

/** What the machine reads, and never changes. */
export interface Facts {
  readonly status: Status;
  readonly hasHuman: boolean;
  /** People at different terminals play, so no serve waits for one of them. */
  readonly shared: boolean;
}

export type AwaitedMove = 'start' | 'serve' | 'pause';

export const FRAMES_PER_COUNT = 30;
export const START: Stage = { name: 'start' };
const PLAY: Stage = { name: 'play' };

export function stageOf(flow: Flow): Stage {
  return 'stage' in flow ? flow.stage : flow;
}

/** What a human is being waited for to do, if anything. */
export function awaited(stage: Stage, { hasHuman, shared }: Facts): AwaitedMove | undefined {
  if (!hasHuman) return undefined;
  if (stage.name === 'start') return 'start';
  return stage.name === 'interlude' && !shared && stage.interlude.waits !== 'moment'
    ? stage.interlude.waits
    : undefined;
}

/** Whether Enter cuts it short. */
export function canBeHurried(stage: Stage, { hasHuman, shared }: Facts): boolean {
  return hasHuman && !shared && stage.name === 'interlude' && stage.interlude.waits !== undefined;
}

export function goesOnByItself(stage: Stage, facts: Facts): boolean {
  return stage.name !== 'over' && !awaited(stage, facts);
}

function stageFor(status: Status): Stage {
  if (status === 'play') return PLAY;
  return status === 'over' ? { name: 'over', ticks: 0 } : { name: 'interlude', interlude: status, ticks: 0 };
}

function afterTime(stage: Stage, facts: Facts): Stage {
  if (awaited(stage, facts)) return stage;
  if (stage.name === 'start') return afterTime(stageFor(facts.status), facts);
  if (stage.name === 'interlude' && stage.ticks + 1 >= stage.interlude.ticks) return PLAY;
  return 'ticks' in stage ? { ...stage, ticks: stage.ticks + 1 } : stage;
}

function afterConfirm(stage: Stage, facts: Facts): Flow {
  if (canBeHurried(stage, facts)) return PLAY;
  if (goesOnByItself(stage, facts)) return { name: 'paused', stage };
  if (stage.name === 'over') return stage;
  // One key both starts and serves, but an interlude that is only shown is not skipped.
  const first = stageFor(facts.status);
  return canBeHurried(first, facts) ? PLAY : first;
}

function afterPause(stage: Stage, facts: Facts): Flow {
  if (stage.name === 'over') return stage;
  const shownAsPause = awaited(stage, facts) && typeof facts.status === 'object' && facts.status.waits === 'pause';
  return shownAsPause ? PLAY : { name: 'paused', stage };
}

function whileHeld(held: Flow & { name: 'held' }, event: FlowEvent, facts: Facts): Flow {
  const { stage, paused } = held;
  if (event.type === 'new-match') return { ...held, stage: START, paused: false };
  if (event.type !== 'hold' && event.type !== 'release') return held;
  const others = held.reasons.filter((reason) => reason !== event.reason);
  if (event.type === 'hold') return { ...held, reasons: [...others, event.reason] };
  if (others.length > 0) return { ...held, reasons: others };
  if (paused) return { name: 'paused', stage };
  return goesOnByItself(stage, facts) ? { name: 'countdown', stage, frames: 3 * FRAMES_PER_COUNT } : stage;
}

export function next(flow: Flow, event: FlowEvent, facts: Facts): Flow {
  const stage = stageOf(flow);
  if (flow.name === 'closed' || event.type === 'close') return { name: 'closed', stage };
  if (event.type === 'stop') return stageFor('over');
  if (event.type === 'free') return flow.name === 'countdown' ? flow : stage;
  if (flow.name === 'held') return whileHeld(flow, event, facts);
  switch (event.type) {
    case 'time':
      if (flow.name === 'countdown') return flow.frames > 1 ? { ...flow, frames: flow.frames - 1 } : stage;
      return flow.name === 'paused' ? flow : afterTime(stage, facts);
    case 'stepped':
      return flow.name === 'play' ? stageFor(facts.status) : flow;
    case 'confirm':
      return flow.name === 'paused' ? stage : afterConfirm(stage, facts);
    case 'pause':
      return flow.name === 'paused' ? stage : afterPause(stage, facts);
    case 'new-match':
      return START;
    case 'hold':
      return { name: 'held', stage, reasons: [event.reason], paused: flow.name === 'paused' };
    case 'release':
      return flow;
  }
}
