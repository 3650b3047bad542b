// The sound process. Starting a player blocks for up to a frame and a half, so the game never does it itself.
import type { Order } from './messages.ts';
import { Mixer } from './mixer.ts';
import { Scratch } from './scratch.ts';

const mixer = new Mixer(
  (outcome) => process.send?.(outcome, undefined, undefined, () => {}),
  new Scratch(process.argv[2]),
);
process.on('message', (order: Order) => mixer.obey(order));
process.on('exit', () => mixer.silence());
// The channel closes however the game ends, even by SIGKILL.
for (const event of ['disconnect', 'SIGTERM', 'SIGINT', 'SIGHUP']) process.on(event, () => process.exit());
