import { GAMES } from '../../src/games/index.ts';

const [pong, bricks, pacman] = GAMES;

/** Each champion in each mode, with an opponent that keeps it busy. */
export const CHAMPIONS = [
  ...['classic', 'spin'].map((mode) => ({ game: pong, names: ['ai-master', 'ai-hard'], seat: 0, options: { mode } })),
  ...['classic', 'campaign'].map((mode) => ({ game: bricks, names: ['ai-master'], seat: 0, options: { mode } })),
  { game: pacman, names: ['ai-master', 'classic'], seat: 0, options: {} },
  { game: pacman, names: ['ai-master', 'team'], seat: 0, options: { mode: 'rush', maze: 'random' } },
  { game: pacman, names: ['ai-normal', 'hunters'], seat: 1, options: {} },
  { game: pacman, names: ['ai-normal', 'hunters'], seat: 1, options: { mode: 'rush', maze: 'random' } },
].map((one) => ({
  ...one,
  title: `${one.game.rules.id} ${one.names[one.seat]} ${Object.values(one.options).join(' ')}`.trim(),
}));
