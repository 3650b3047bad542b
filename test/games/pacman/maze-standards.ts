// What our own mazes promise, checked on their rows and not through the generator's eyes.
import { MAZE_FILE } from '../../../src/games/pacman/mazes/file.ts';
import { smallestWindow } from '../../../src/games/pacman/view/layout.ts';

/** The promises that a maze breaks. The file reader throws for a wrong house, a lost dot or half a tunnel. */
export function flawsOf(maze) {
  const { rows, tiles } = maze;
  MAZE_FILE.parse(rows.join('\n'));
  const isOpen = (x, y) => ' .o'.includes(rows[y]?.[(x + 28) % 28]);
  const waysOut = ({ x, y }) => isOpen(x - 1, y) + isOpen(x + 1, y) + isOpen(x, y - 1) + isOpen(x, y + 1);
  const isWall = (x, y) => rows[y]?.[x] === '#';
  const isThin = (x, y, dx, dy) =>
    isWall(x + dx, y + dy) && maze.tileAt(x + 2 * dx, y + 2 * dy) >= 0 && x + 2 * dx < 28;
  const { width, height } = smallestWindow(maze);
  const flaws = {
    'not mirrored': rows.some((row) => row !== [...row].reverse().join('')),
    'a dead end': tiles.some((tile) => waysOut(tile) < 2),
    'an open area': tiles.some(({ x, y }) => isOpen(x + 1, y) && isOpen(x, y + 1) && isOpen(x + 1, y + 1)),
    'a thin wall': tiles.some(({ x, y }) => isThin(x, y, 1, 0) || isThin(x, y, 0, 1)),
    'not four energizers': rows.join('').split('o').length !== 5,
    'too large for 80x24': width > 80 || height > 24,
  };
  return Object.keys(flaws).filter((flaw) => flaws[flaw]);
}
