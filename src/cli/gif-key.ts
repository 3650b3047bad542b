// The GIF that one key makes, on an ending or in the viewer.

import { writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { orFail } from '../base/errors.ts';
import { TICKS_PER_SECOND } from '../engine/rules.ts';
import { clockText, plainText } from '../gfx/text.ts';
import { media } from '../media/load.ts';
import type { Replay } from '../replay/replay.ts';
import type { Session } from '../screens/session.ts';
import { freePath } from './output-files.ts';

const SECONDS = 15;
const BAR_CELLS = 20;

/** Up to a tick, into a new file in the present folder. Returns the sentence that says where. */
export async function saveLastSeconds(session: Session, replay: Replay, tick: number): Promise<string> {
  const length = SECONDS * TICKS_PER_SECOND;
  const from = Math.max(0, tick - length);
  const clip = { replay, from, until: Math.min(replay.ticks, from + length), calm: session.settings.calm };
  const bytes = await media().gifOf(clip, (done, all) => {
    session.notify(`Making a GIF ${'█'.repeat(Math.round((BAR_CELLS * done) / (all || 1))).padEnd(BAR_CELLS, '·')}`);
  });
  const path = freePath(resolve(`${replay.game.rules.id}.gif`));
  orFail(`Cannot write ${path}`, () => writeFileSync(path, bytes, { flag: 'wx' }));
  const news = plainText(`Saved ${clockText(clip.until - from)} of play as ${path}`, 600);
  session.notify(news);
  return news;
}
