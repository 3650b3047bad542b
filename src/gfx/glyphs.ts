// What one code point becomes in a grid of cells.
import { eastAsianWidth } from 'get-east-asian-width';

export const SPACE = 0x20;
export const FULL = 0x2588;
export const SQUARE = 0x25a0;
const QUESTION_MARK = 0x3f;

export const UNPRINTABLE = /[\p{C}\p{Zl}\p{Zp}]/gu;
const MARK = /[\p{Mn}\p{Me}]/u;

const ASCII_FOR: Readonly<Record<string, string>> = {
  '─': '-',
  '│': '|',
  '╭': '+',
  '╮': '+',
  '╰': '+',
  '╯': '+',
  '·': '-',
  '–': '-',
  '…': '~',
  '←': '<',
  '↑': '^',
  '→': '>',
  '↓': 'v',
  '◄': '<',
  '►': '>',
  '█': '#',
  '•': '*',
  '●': '*',
  '○': 'o',
  '■': '#',
  '□': '.',
  '━': '=',
  '═': '=',
  '║': '#',
  '╔': '#',
  '╗': '#',
  '╚': '#',
  '╝': '#',
  '▆': '#',
};

export const isBlock = (code: number): boolean => code >= 0x2580 && code <= 0x259f;

/** Latin, dashes, arrows, lines, blocks and shapes: every terminal gives these one cell. They are nearly all we draw. */
export function isPlain(code: number): boolean {
  if (code < 0x300) return (code >= SPACE && code < 0x7f) || (code > 0xa0 && code !== 0xad);
  return (code >= 0x2500 && code < 0x25fd) || (code >= 0x2010 && code < 0x2028) || (code >= 0x2190 && code < 0x2200);
}

/** 0 for an accent or the like, which shares the cell before it. */
export function cellsFor(code: number): number {
  if (isPlain(code)) return 1;
  return MARK.test(String.fromCodePoint(code)) ? 0 : eastAsianWidth(code);
}

/** The code point itself if the terminal can safely show it, and else the nearest that it can. */
export function shownAs(code: number, ascii: boolean): number {
  if (isPlain(code) && (code < 0x7f || !ascii)) return code;
  const character = String.fromCodePoint(code);
  if (!ascii) return character.search(UNPRINTABLE) < 0 ? code : QUESTION_MARK;
  return (ASCII_FOR[character] ?? /^[ -~]/.exec(character.normalize('NFD'))?.[0] ?? '?').charCodeAt(0);
}
