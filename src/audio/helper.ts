// The sound process. Starting a player blocks for up to a frame and a half, so the game never does it itself.
import type { SoundRequest } from './messages.ts';
import { Mixer } from './mixer.ts';
import { TempFolder } from './temp-folder.ts';

const mixer = new Mixer(
  (result) => process.send?.(result, undefined, undefined, () => {}),
  new TempFolder(process.argv[2]),
);
process.on('message', (request: SoundRequest) => mixer.handle(request));
process.on('exit', () => mixer.silence());
// The channel closes however the game ends, even by SIGKILL.
for (const event of ['disconnect', 'SIGTERM', 'SIGINT', 'SIGHUP']) process.on(event, () => process.exit());
