import type { Strategy } from '../../../engine/controller.ts';
import { createController } from '../model/polynomial.ts';
import type { PongState } from '../rules.ts';
// docs/training.md has the command that makes this file.
import weights from './evolved.json' with { type: 'json' };

export const evolved: Strategy<PongState> = {
  name: 'ai-evolved',
  summary: 'A model that arcade train evolved',
  create: (_, seat) => createController(weights, seat),
};
