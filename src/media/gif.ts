// A replay as a GIF. Each frame holds only the pixels that have changed, and all share one palette.

import { GIFEncoder, nearestColorIndex, type Palette, quantize } from 'gifenc';
import { Memo } from '../base/memo.ts';
import { TimeSlicer } from '../base/time-slicer.ts';
import { TICKS_PER_SECOND } from '../engine/rules.ts';
import type { Replay } from '../replay/replay.ts';
import { Film } from './film.ts';
import { fileFont } from './font-file.ts';
import { SIGNATURE } from './page-data.ts';
import { Painter, usualCells } from './painter.ts';

export interface Clip {
  replay: Replay;
  from: number;
  until: number;
  calm?: boolean;
}

/** Thirty frames a second. */
const TICKS_PER_FRAME = 2;
/** The last frame stays, before it starts again. */
const LAST_FRAME_MS = 1500;
const UNCHANGED = 255;
const KEEP_FRAME = 1;
/** The palette is made from so many moments, and has these besides, for a colour that none of them shows. */
const PALETTE_MOMENTS = 24;
const SPARE_COLORS: Palette = Array.from({ length: 27 }, (_, at) =>
  [9, 3, 1].map((place) => [0, 135, 255][Math.floor(at / place) % 3]),
);
/** A colour counts in the palette with at most this many pixels, or the ground would outweigh all else. */
const MOST_WEIGHT = 40;
/** The header, the screen and the palette. */
const HEADER_BYTES = 13 + 3 * 256;

/** Calls `act` with the place of each pixel in the cells that were just painted. */
function eachPainted({ painted, cells, cell, width }: Painter, act: (pixel: number) => void): void {
  for (let at = 0; at < painted.length; at++) {
    const corner = Math.floor(at / cells.width) * cell.height * width + (at % cells.width) * cell.width;
    for (let y = 0; painted[at] && y < cell.height; y++)
      for (let x = 0; x < cell.width; x++) act(corner + y * width + x);
  }
}

function paletteOf(film: Film, painter: Painter, { from, until }: Clip): Palette {
  const colors = new Uint32Array(painter.rgba.buffer);
  const counts = new Map<number, number>();
  for (let moment = 0; moment < PALETTE_MOMENTS; moment++) {
    film.playback.seek(from + ((until - from) * moment) / (PALETTE_MOMENTS - 1));
    film.draw(painter.cells);
    painter.paint();
    eachPainted(painter, (pixel) => counts.set(colors[pixel], (counts.get(colors[pixel]) ?? 0) + 1));
  }
  const sample = Uint32Array.from(
    [...counts].flatMap(([color, count]) => Array(Math.min(MOST_WEIGHT, count)).fill(color)),
  );
  return [...SPARE_COLORS, ...quantize(new Uint8Array(sample.buffer), UNCHANGED - SPARE_COLORS.length)];
}

/** It yields between frames. `progress` gets the ticks that are done, of all. */
export async function gifOf(clip: Clip, progress: (done: number, all: number) => void): Promise<Uint8Array> {
  const { replay, from, until, calm } = clip;
  const film = new Film(replay, until, calm);
  const newPainter = (): Painter => new Painter(usualCells(replay.game.ui.view, replay.last.state), fileFont);
  const palette = paletteOf(film, newPainter(), clip);
  const painter = newPainter();
  const { width, height, rgba } = painter;
  const colors = new Uint32Array(rgba.buffer);
  const nearest = new Memo<number, number>(100_000);
  const [shown, changes] = [0, 1].map(() => new Uint8Array(width * height).fill(UNCHANGED));
  const [encoder, slicer, { playback }] = [GIFEncoder(), new TimeSlicer(), film];
  const parts: Uint8Array[] = [];
  // A delay is in hundredths of a second, so it is rounded on the running time.
  const msAt = (frame: number): number => 10 * Math.round((100 * TICKS_PER_FRAME * frame) / TICKS_PER_SECOND);
  playback.seek(from);
  for (let frame = 0, isLast = false; !isLast; frame++) {
    isLast = playback.ended;
    film.draw(painter.cells);
    painter.paint();
    changes.fill(UNCHANGED);
    let [lastColor, index] = [0, 0];
    eachPainted(painter, (pixel) => {
      if (colors[pixel] !== lastColor)
        index = nearest.get(colors[pixel], () =>
          nearestColorIndex(palette, [...rgba.subarray(4 * pixel, 4 * pixel + 3)]),
        );
      lastColor = colors[pixel];
      if (index !== shown[pixel]) shown[pixel] = changes[pixel] = index;
    });
    const delay = isLast ? LAST_FRAME_MS : msAt(frame + 1) - msAt(frame);
    const first = frame === 0 ? { palette: Array.from({ length: 256 }, (_, at) => palette[at] ?? [0, 0, 0]) } : {};
    encoder.writeFrame(changes, width, height, {
      ...first,
      delay,
      transparent: true,
      transparentIndex: UNCHANGED,
      dispose: KEEP_FRAME,
    });
    if (isLast) encoder.finish();
    parts.push(encoder.bytes());
    encoder.stream.reset();
    for (let tick = 0; tick < TICKS_PER_FRAME; tick++) playback.advance();
    progress(playback.match.ticks - from, until - from);
    await slicer.yieldIfDue();
  }
  const comment = Buffer.from([0x21, 0xfe, SIGNATURE.length, ...Buffer.from(SIGNATURE), 0]);
  return Buffer.concat([
    parts[0].subarray(0, HEADER_BYTES),
    comment,
    parts[0].subarray(HEADER_BYTES),
    ...parts.slice(1),
  ]);
}
