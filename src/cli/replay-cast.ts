import { TICKS_PER_SECOND } from '../engine/rules.ts';
import { cellsWithoutWindow } from '../gfx/view.ts';
import type { Clip } from '../media/gif.ts';
import { Playback } from '../replay/playback.ts';
import { namesAt } from '../screens/replay/words.ts';
import { AsciicastFile } from '../terminal/asciicast.ts';
import { Encoder } from '../terminal/encoder.ts';
import { TAKE_SCREEN } from '../terminal/modes.ts';
import { type LookFlags, settingsFrom } from './look-flags.ts';

/** Without a terminal to watch in, a replay is drawn at 80x24, or as large as it needs, as fast as it goes. */
export function saveAsCast({ replay, from: tick, until }: Clip, path: string, flags: LookFlags): void {
  const { view } = replay.game.ui;
  const ascii = settingsFrom(flags).graphics === 'ascii';
  const cells = cellsWithoutWindow(view, replay.last.state, {
    ascii,
    colors: flags.color ? 256 : 0,
  });
  const encoder = new Encoder(cells);
  const playback = new Playback(replay, until);
  let frames = 0;
  const cast = new AsciicastFile(path, cells, () => (1000 * frames) / TICKS_PER_SECOND);
  const own = { names: namesAt(replay, tick), hints: [], calm: flags.calm };
  cast.output(TAKE_SCREEN);
  for (playback.seek(tick); frames === 0 || !playback.ended; frames++) {
    view.draw(cells, { ...playback.scene, ...own });
    const changes = encoder.encode();
    if (changes) cast.output(changes);
    playback.advance();
  }
  cast.close();
}
