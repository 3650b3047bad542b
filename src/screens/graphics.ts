// Which of the three looks a person gets: the one that they asked for, if their terminal has it.

import { type Look, PALETTE, TRUE_COLOR } from '../gfx/color.ts';
import type { Hint } from '../gfx/hints.ts';
import type { BannerLine } from '../gfx/view.ts';
import { GRAPHICS, type Graphics, type Settings } from '../store/settings.ts';
import { asciiReason } from '../terminal/look.ts';
import type { Terminal } from '../terminal/terminal.ts';
import { isFree } from './keys.ts';

/** A larger window would make each picture slow to draw. This is a little more than a 5K screen. */
const MAX_PIXELS = 16_000_000;

export function graphicsOf({ ascii, cellSize }: Look): Graphics {
  return ascii ? 'ascii' : cellSize ? 'pixels' : 'blocks';
}

/** Why the terminal cannot show this look, if it cannot. `own` is what its environment allows. */
export function obstacleTo(graphics: Graphics, { probe, recorder, size }: Terminal, own: Look): string | undefined {
  if (graphics === 'ascii') return undefined;
  if (own.ascii) return asciiReason(own);
  if (graphics === 'blocks') return undefined;
  if (recorder) return 'a recording cannot hold pictures';
  if (own.colors === 0) return 'colour is off';
  if (!probe.cellSize) return probe.obstacle;
  const pixels = size.width * probe.cellSize.width * size.height * probe.cellSize.height;
  return pixels > MAX_PIXELS ? 'the window is too large' : undefined;
}

export function graphicsOn(terminal: Terminal, own: Look): Graphics[] {
  return GRAPHICS.filter((graphics) => !obstacleTo(graphics, terminal, own));
}

export function lookFor(wanted: Graphics | undefined, terminal: Terminal, own: Look): Look {
  const pixels = wanted === 'pixels' && !obstacleTo(wanted, terminal, own);
  // A terminal that shows pictures has all colours, whatever its TERM says, and they must match those of the cells.
  if (pixels) return { ascii: false, colors: TRUE_COLOR, cellSize: terminal.probe.cellSize };
  return { ...own, ascii: own.ascii || wanted === 'ascii' };
}

/** For a start card, until the person has chosen a look. */
export function pixelsOffer(session: Parameters<typeof pixelsHint>[0]): BannerLine[] {
  const isOffered = !session.settings.graphics && pixelsHint(session).length > 0;
  return isOffered
    ? [{ emphasised: 'This terminal can draw smooth pictures. Press G to try them', ink: PALETTE.green }]
    : [];
}

/** Offers pixels, where the terminal has them and G is free. */
export function pixelsHint({
  terminal,
  ownLook,
  settings,
}: {
  terminal: Terminal;
  ownLook: Look;
  settings: Settings;
}): Hint[] {
  const offered = graphicsOf(terminal.look) === 'blocks' && !obstacleTo('pixels', terminal, ownLook);
  return offered && isFree('g', settings.keys) ? [{ keys: 'G', does: 'pixels' }] : [];
}
