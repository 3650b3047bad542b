// Figures from the Pac-Man Dossier. Speeds are in pixels per 16 ticks, and times in ticks.

export interface Level {
  pacman: number;
  pacmanInFright: number;
  ghost: number;
  ghostInFright: number;
  ghostInTunnel: number;
  /** When scatter and chase swap, counted from the start of a life. */
  waves: readonly number[];
  fright: number;
  /** With this many dots left Blinky gains a pixel in 16 ticks, and with half as many another. */
  elroy: number;
  /** The dots that each ghost waits for, once it is next to leave the house. */
  houseDots: readonly number[];
  /** With no dot eaten for this long, the next ghost leaves anyway. */
  patience: number;
  fruit: number;
}

/** The arcade's last playable level. Clearing it ends the game. */
export const LAST_LEVEL = 255;
/** Every dot, fruit and ghost of the classic maze, on all its levels. */
export const PERFECT_SCORE = 3_326_600;

const FRIGHT_SECONDS = [6, 5, 4, 3, 2, 5, 2, 2, 1, 5, 2, 1, 1, 3, 1, 1, 0, 1, 0, 0, 0];
const ELROY = [20, 30, 40, 40, 40, 50, 50, 50, 60, 60, 60, 80, 80, 80, 100, 100, 100, 100, 120, 120, 120];
const FRUIT = [100, 300, 500, 500, 700, 700, 1000, 1000, 2000, 2000, 3000, 3000];
const WAVES = [
  [420, 1620, 2040, 3240, 3540, 4740, 5040],
  [420, 1620, 2040, 3240, 3540, 65_520, 65_521],
  [300, 1500, 1800, 3000, 3300, 65_520, 65_521],
];

const LEVELS: readonly Level[] = FRIGHT_SECONDS.map((seconds, index) => {
  const level = index + 1;
  const band = level === 1 ? 0 : level < 5 ? 1 : 2;
  return {
    pacman: level === 21 ? 18 : 16 + 2 * band,
    pacmanInFright: 18 + band,
    ghost: 15 + 2 * band,
    ghostInFright: 10 + band,
    ghostInTunnel: 8 + band,
    waves: WAVES[band],
    fright: 60 * seconds,
    elroy: ELROY[index],
    houseDots: [0, 0, level === 1 ? 30 : 0, [60, 50][index] ?? 0],
    patience: level < 5 ? 240 : 180,
    fruit: FRUIT[index] ?? 5000,
  };
});

export function levelRules(level: number): Level {
  return LEVELS[Math.min(level, LEVELS.length) - 1];
}
