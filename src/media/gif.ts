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

/** In pixels, with its edges. */
interface Bounds {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** Twenty frames a second, since a GIF counts its delays in hundredths. */
const TICKS_PER_FRAME = 3;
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
/** Where a frame after the first says its left and top, which the encoder leaves at 0. */
const CORNER_AT = 9;

/** Calls `act` with the place of each pixel in the cells that were just painted. */
function eachPainted({ painted, cells, cell, width }: Painter, act: (pixel: number) => void): void {
  for (let at = 0; at < painted.length; at++) {
    const corner = Math.floor(at / cells.width) * cell.height * width + (at % cells.width) * cell.width;
    for (let y = 0; painted[at] && y < cell.height; y++)
      for (let x = 0; x < cell.width; x++) act(corner + y * width + x);
  }
}

function cropped(changes: Uint8Array, width: number, { left, top, right, bottom }: Bounds): Uint8Array {
  const rows = Array.from({ length: bottom - top + 1 }, (_, row) => (top + row) * width);
  return Buffer.concat(rows.map((start) => changes.subarray(start + left, start + right + 1)));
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
  playback.seek(from);
  for (let frame = 0, isLast = false; !isLast; frame++) {
    isLast = playback.ended;
    film.draw(painter.cells);
    painter.paint();
    changes.fill(UNCHANGED);
    let [lastColor, index] = [0, 0];
    const box = { left: width - 1, top: height - 1, right: 0, bottom: 0 };
    eachPainted(painter, (pixel) => {
      if (colors[pixel] !== lastColor)
        index = nearest.get(colors[pixel], () =>
          nearestColorIndex(palette, [...rgba.subarray(4 * pixel, 4 * pixel + 3)]),
        );
      lastColor = colors[pixel];
      if (index === shown[pixel]) return;
      shown[pixel] = changes[pixel] = index;
      const [x, y] = [pixel % width, Math.floor(pixel / width)];
      box.left = Math.min(box.left, x);
      box.right = Math.max(box.right, x);
      box.top = Math.min(box.top, y);
      box.bottom = Math.max(box.bottom, y);
    });
    // A frame without a change still needs one pixel.
    [box.left, box.top] = [Math.min(box.left, box.right), Math.min(box.top, box.bottom)];
    const delay = isLast ? LAST_FRAME_MS : (1000 * TICKS_PER_FRAME) / TICKS_PER_SECOND;
    const first = frame === 0 ? { palette: Array.from({ length: 256 }, (_, at) => palette[at] ?? [0, 0, 0]) } : {};
    encoder.writeFrame(cropped(changes, width, box), box.right - box.left + 1, box.bottom - box.top + 1, {
      ...first,
      delay,
      transparent: true,
      transparentIndex: UNCHANGED,
      dispose: KEEP_FRAME,
    });
    if (isLast) encoder.finish();
    const bytes = encoder.bytes();
    if (frame > 0) bytes.set(new Uint8Array(Uint16Array.of(box.left, box.top).buffer), CORNER_AT);
    parts.push(bytes);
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
