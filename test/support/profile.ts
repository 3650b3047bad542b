import { findGame } from '../../src/games/index.ts';
import { OwnProgress } from '../../src/play/own-progress.ts';
import { playPar } from '../../src/play/par.ts';

/** Stands in for a stored file. */
export const inMemory = (value) => ({
  read: () => value,
  readSaved: () => value,
  update: async (change) => change(value),
});

export const noPar = async () => undefined;

/** The real par, without its thread. */
export const realPar = async (request) => playPar(findGame(request.game), request);

/** The parts of a profile that a test does not look at. */
export const restOfProfile = () => ({
  daily: { who: '', file: inMemory({ tries: [] }) },
  progress: new OwnProgress(undefined, '', console.error),
  par: noPar,
});
