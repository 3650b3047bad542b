// The thread of par-thread.ts.

import { setPriority } from 'node:os';
import { parentPort } from 'node:worker_threads';
import { orElse } from '../base/errors.ts';
import { findGame } from '../games/index.ts';
import { type ParRequest, playPar } from './par.ts';

// Only on Linux is this the thread's own, and not the whole game's.
if (process.platform === 'linux') orElse(() => setPriority(19), undefined);

parentPort?.on('message', (request: ParRequest) => parentPort?.postMessage(playPar(findGame(request.game), request)));
