import { NONE, toward } from '../../../engine/command.ts';
import type { Strategy } from '../../../engine/controller.ts';
import { BALL_SIZE, type BricksState, FACE_X } from '../state.ts';

const WAKES_AT_X = 85;
/** The campaign's ball is faster. */
const CAMPAIGN_WAKES_AT_X = 140;

const isAwake = ({ ball, campaign }: BricksState): boolean =>
  ball.vx < 0 && ball.x < (campaign ? CAMPAIGN_WAKES_AT_X : WAKES_AT_X);

export const easy: Strategy<BricksState> = {
  name: 'ai-easy',
  summary: 'Follows the ball late, and loses lives',
  create: () => ({
    decide: (state) => (isAwake(state) ? toward(state.paddle, state.ball.y, BALL_SIZE) : NONE),
    explain: (state) => {
      const { ball, paddle } = state;
      const awake = isAwake(state);
      return [{ piece: 0, label: awake ? 'follow' : 'doze', target: { x: FACE_X, y: awake ? ball.y : paddle } }];
    },
  }),
};
