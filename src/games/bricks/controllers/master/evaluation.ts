// The search's evaluation: one number for a state, counted in bricks. Only differences matter.
import { BALL_SIZE, type BricksState, FACE_X, flightTime } from '../../state.ts';
import { CLASSIC_LAYOUT, ROWS } from '../../wall.ts';

const LIFE = 1000;
/** A classic trip takes about this long, so a trip must break one brick to pay for itself. */
const TICKS_PER_BRICK = 300;
const CLASSIC = {
  cleared: 20,
  /** For each unit of vertical speed. A steep ball hits more bricks once it is among them. */
  steepness: 1 / 75,
  /** A brick is harder to get at for each column that it stands back. */
  column: 0.4,
  /** Bricks in few rows fall to fewer trips than the same number in many. */
  row: 0.6,
};
const CAMPAIGN = { pointsPerBrick: 40, spareBall: 1 };

export const isCleared = ({ phase }: BricksState): boolean => phase === 'won' || phase === 'level-cleared';

/** A guess at how much work a classic wall still holds. */
function workLeft({ wall }: BricksState): number {
  let work = 0;
  for (let row = 0; row < ROWS; row++) {
    let inRow = 0;
    for (let column = 0; column * ROWS < wall.length; column++)
      if (wall[column * ROWS + row]) inRow += 1 + CLASSIC.column * (column - 1);
    if (inRow > 0) work += inRow + CLASSIC.row;
  }
  return work;
}

export function worthOf(state: BricksState): number {
  const { ball, campaign, score, lives, ticks } = state;
  const common = LIFE * lives - ticks / TICKS_PER_BRICK;
  if (campaign) return common + score / CAMPAIGN.pointsPerBrick + CAMPAIGN.spareBall * campaign.spares.length;
  return common + (isCleared(state) ? CLASSIC.cleared : CLASSIC.steepness * Math.abs(ball.vy) - workLeft(state));
}

/** Whether the ball of a classic arrival cannot even get to the wall by the time that `best` has cleared it. */
export function isTooLate(arrival: BricksState, best: BricksState): boolean {
  if (arrival.campaign || !isCleared(best)) return false;
  const perTick = Math.abs(arrival.ball.vx) * flightTime(arrival);
  return arrival.ticks + (CLASSIC_LAYOUT.front - BALL_SIZE - FACE_X) / perTick >= best.ticks;
}
