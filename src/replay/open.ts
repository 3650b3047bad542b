import { orFail } from '../base/errors.ts';
import { readTextFile } from '../store/text-file.ts';
import { LIMITS } from './format.ts';
import { Replay } from './replay.ts';

export function openReplay(path: string): Replay {
  return orFail(`Cannot play ${path}`, () => new Replay(readTextFile(path, LIMITS.bytes)));
}
