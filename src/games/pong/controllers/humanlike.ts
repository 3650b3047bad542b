// An AI with a person's limits: it sees late, misjudges each ball, and has its own style of play.
import type { Direction } from '../../../engine/command.ts';
import type { Controller, Intent } from '../../../engine/controller.ts';
import { between, type Random } from '../../../engine/random.ts';
import { TICKS_PER_SECOND } from '../../../engine/rules.ts';
import { arrivalOf, receiverOf, ticksLeft } from '../flight.ts';
import { type Ball, FACE_X, type PongState, paddleAfter, SPIN_SERVE } from '../rules.ts';
import { moveFor, type Stroke, WAIT } from './stroke.ts';

interface Snapshot {
  ball: Ball;
  spin: number;
  /** The height of the other paddle. */
  rival: number;
}

/** A ball on its way here, as it was first seen. */
export interface IncomingShot {
  ball: Ball;
  spin: number;
  arrival: number;
  /** The way that the last curve before this shot bent: 1 down, -1 up, or 0 if there has been none. */
  lastCurve: number;
  /** From -1 to 1, drawn once for each shot. */
  roll: number;
  /** What the other paddle has done since. */
  rival: { from: number; y: number; heading: number; turns: number };
}

/** A stroke by how far the ball is to be below the paddle's centre. */
interface Touch {
  offset: number;
  sweep: number;
}

export interface Traits {
  delayMs: number;
  /** The most by which it misjudges a serve. This grows with the ball's speed. */
  error: number;
  touch(shot: IncomingShot): Touch;
  /** Where it takes a ball to be going, until it sees that ball within the distance `until`. */
  guess?: { until: number; height(shot: IncomingShot): number };
}

export class HumanlikePlayer implements Controller<PongState> {
  private readonly snapshots: Snapshot[] = [];
  private readonly delay: number;
  private shot: IncomingShot | undefined;
  private lastCurve = 0;
  private misjudged = 0;
  private stroke = WAIT;

  constructor(
    private readonly traits: Traits,
    private readonly random: Random,
    private readonly seat: number,
  ) {
    this.delay = Math.round((traits.delayMs * TICKS_PER_SECOND) / 1000);
  }

  decide({ ball: { x, y, vx, vy }, spin, paddles }: PongState): Direction {
    const { snapshots, seat } = this;
    snapshots.push({ ball: { x, y, vx, vy }, spin, rival: paddles[1 - seat] });
    if (snapshots.length > this.delay + 1) snapshots.shift();
    const [snapshot] = snapshots;
    const coming = snapshot.ball.vx !== 0 && receiverOf(snapshot.ball) === seat;
    this.shot = coming ? (this.shot ?? this.notice(snapshot)) : undefined;
    // It knows how late it sees, as a person does, and so can time a sweep.
    const ticks = ticksLeft(snapshot.ball) - (snapshots.length - 1);
    this.stroke = this.shot && ticks > 0 ? this.plan(this.shot, snapshot) : WAIT;
    return moveFor(this.stroke, paddles[seat], ticks);
  }

  explain(): Intent[] {
    const { stroke } = this;
    const label = stroke === WAIT ? 'wait' : stroke.sweep === 0 ? 'meet' : 'curve';
    return [{ piece: 0, label, target: { x: FACE_X[this.seat], y: paddleAfter(stroke.y, 0) } }];
  }

  private notice({ ball, spin, rival }: Snapshot): IncomingShot {
    const { lastCurve, random } = this;
    this.misjudged = (between(random, -1, 1) * this.traits.error * Math.abs(ball.vx)) / SPIN_SERVE;
    this.lastCurve = Math.sign(spin) || lastCurve;
    const arrival = arrivalOf(ball, spin);
    return {
      ball,
      spin,
      arrival,
      lastCurve,
      roll: between(random, -1, 1),
      rival: { from: rival, y: rival, heading: 0, turns: 0 },
    };
  }

  private plan(shot: IncomingShot, { ball, rival }: Snapshot): Stroke {
    const { guess, touch } = this.traits;
    follow(shot.rival, rival);
    const height = guess && Math.abs(ball.x - FACE_X[this.seat]) > guess.until ? guess.height(shot) : shot.arrival;
    const { offset, sweep } = touch(shot);
    return { y: height + this.misjudged - offset, sweep };
  }
}

function follow(rival: IncomingShot['rival'], y: number): void {
  const heading = Math.sign(y - rival.y) || rival.heading;
  if (heading === -rival.heading && heading !== 0) rival.turns++;
  rival.heading = heading;
  rival.y = y;
}
