// A bot's answer: its move as words, or an object that has the move and what it says and draws.
import { type Command, commandFor, DIRECTION_NAMES, type Direction } from '../../engine/command.ts';
import { type Note, noteFrom } from '../../engine/note.ts';

export function moveOf(text: unknown, pieces: number): Command {
  const words = typeof text === 'string' ? text.trim().split(/\s+/) : [text].flat();
  const directions = words.map((word) => (typeof word === 'string' ? DIRECTION_NAMES.indexOf(word.toLowerCase()) : -1));
  if (directions.length !== pieces || directions.includes(-1))
    throw new Error(`not ${pieces === 1 ? 'one' : `${pieces} words, each one`} of up, down, left, right, none`);
  return directions.reduce((move, direction, piece) => move | commandFor(piece, direction as Direction), 0);
}

/** Throws an error whose message says what is wrong, in words that follow "and". */
export function readAnswer(line: string, pieces: number): { move: Command; note?: Note } {
  if (!line.startsWith('{')) return { move: moveOf(line, pieces) };
  let fields: Record<string, unknown>;
  try {
    fields = JSON.parse(line);
  } catch {
    throw new Error('that is not JSON');
  }
  if (fields.move === undefined) throw new Error('it has no "move"');
  return { move: moveOf(fields.move, pieces), note: noteFrom(fields, pieces) };
}
