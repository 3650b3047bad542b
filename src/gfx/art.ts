// Art is drawn by code, as shapes, so each look can make it at the size that it needs.
import { clamp, type Point, type Size } from '../engine/geometry.ts';
import type { Color } from './color.ts';

/** How far a point is outside a shape, or if negative inside. The art's centre is 0, and y runs from -1 to 1. */
export type Edge = (x: number, y: number) => number;

export interface Shape {
  edge: Edge;
  ink: Color;
  /** From 0 to 1. Only pixels can blend, so blocks leave such a shape out. */
  alpha?: number | Edge;
  /** How far its edge fades outward. */
  blur?: number;
  /** How much it matters where a cell has room for only two of its colours. */
  weight?: number;
}

export interface Detail {
  /** x runs from `-aspect` to `aspect`. */
  aspect: number;
  /** Its height in blocks. Pixels leave this out. */
  rows?: number;
}

/** Looks cache their rendering by the Art's identity, so keep it in a constant, or make it through `memoised`. */
export interface Art {
  /** From the back to the front. */
  shapes(detail: Detail): Shape[];
  /** The colour of its ASCII. */
  ink: Color;
  /** One character to fill its box with, or pictures from the smallest to the largest. */
  ascii: string | readonly (readonly string[])[];
  /** In blocks, how many places it can take in a cell, across and down. */
  steps: readonly [1 | 2, 2 | 8];
  /** In pixels, how far beyond its box it glows, in its own units. */
  margin?: number;
  /** Pictures have no order of their own, so in pixels one with a higher number, up to 4, lies on top. */
  front?: number;
}

export const EVERYWHERE: Edge = () => -1;

export function disc(centreX: number, centreY: number, radius: number): Edge {
  return (x, y) => Math.sqrt((x - centreX) * (x - centreX) + (y - centreY) * (y - centreY)) - radius;
}

/** By half its width and height. */
export function rectangle(centreX: number, centreY: number, across: number, down: number, rounding = 0): Edge {
  return (x, y) => {
    const dx = Math.abs(x - centreX) - across + rounding;
    const dy = Math.abs(y - centreY) - down + rounding;
    return (dx > 0 && dy > 0 ? Math.sqrt(dx * dx + dy * dy) : Math.max(dx, dy)) - rounding;
  };
}

/** A line with round ends through the points. */
export function stroke(points: readonly Point[], radius: number): Edge {
  return (x, y) => {
    let nearest = Infinity;
    for (let at = 1; at < points.length; at++) {
      const from = points[at - 1];
      const [dx, dy] = [points[at].x - from.x, points[at].y - from.y];
      const along = clamp(((x - from.x) * dx + (y - from.y) * dy) / (dx * dx + dy * dy || 1), 0, 1);
      const [offX, offY] = [x - from.x - along * dx, y - from.y - along * dy];
      nearest = Math.min(nearest, offX * offX + offY * offY);
    }
    return Math.sqrt(nearest) - radius;
  };
}

/** Strokes through points, each written as `x,y`, with a bar between two strokes. */
export function strokes(path: string, radius: number): Edge {
  const pointOf = (pair: string): Point => ({ x: Number(pair.split(',')[0]), y: Number(pair.split(',')[1]) });
  return union(...path.split('|').map((line) => stroke(line.split(' ').map(pointOf), radius)));
}

/** A shape over its own glow. */
export function glowing(ink: Color, edge: Edge, alpha: number, blur: number): Shape[] {
  return [
    { ink, edge, alpha, blur },
    { ink, edge },
  ];
}

export function union(...edges: Edge[]): Edge {
  return (x, y) => edges.reduce((nearest, edge) => Math.min(nearest, edge(x, y)), Infinity);
}

export function without(edge: Edge, hole: Edge): Edge {
  return (x, y) => Math.max(edge(x, y), -hole(x, y));
}

/** Pixel art that fills the box, for sizes at which a curve would be a smudge. */
export function bitmap(rows: readonly string[], inks: Readonly<Record<string, Color>>, aspect: number): Shape[] {
  const at = (x: number, y: number): string | undefined =>
    rows[Math.floor(((y + 1) / 2) * rows.length)]?.[Math.floor(((x / aspect + 1) / 2) * rows[0].length)];
  return Object.entries(inks).map(([letter, ink], layer) => ({
    ink,
    weight: 1 + layer,
    edge: (x, y) => (at(x, y) === letter ? -1 : 1),
  }));
}

/** A picture for a card. Its size is in its own pixels, of which a cell holds one across and two down. */
export interface Icon extends Size {
  art: Art;
}

/** `picture` has a word for each row. Without colour, all inks but the first two are holes. */
export function iconOf(picture: string, inks: Readonly<Record<string, Color>>, ascii: Art['ascii']): Icon {
  const rows = picture.trim().split(/\s+/);
  const shapes = ({ aspect }: Detail): Shape[] => bitmap(rows, inks, aspect);
  return {
    width: rows[0].length,
    height: rows.length,
    art: { ink: Object.values(inks)[0], ascii, steps: [1, 2], shapes },
  };
}
