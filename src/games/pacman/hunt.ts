// The party's hunt. The limited view is an idea from Pac-Man Vs. (2003).
import { cheapest } from '../../engine/cheapest.ts';
import { LEFT, NONE } from '../../engine/command.ts';
import type { Point } from '../../engine/geometry.ts';
import type { PartyRound } from '../party.ts';
import { FRUIT_PLACE, TILE } from './rules/maze.ts';
import { clone, type Ghost, isDangerous, type Pacman, type PacmanState } from './rules/state.ts';
import { centreOf } from './view/layout.ts';

/** In tiles. */
const SIGHT = 6;
const CATCH_POINTS = 1000;
/** Pac-Man stands still for this long where he is unseen, so a copy that is stepped ahead never moves him. */
const UNSEEN_STALL = 1_000_000;

export const isUnseen = ({ stall }: Pacman): boolean => stall > UNSEEN_STALL / 2;

const tileOf = ({ x, y }: Point): Point => ({ x: Math.floor(x / TILE), y: Math.floor(y / TILE) });

const inSight = (one: Point, other: Point): boolean =>
  (one.x - other.x) * (one.x - other.x) + (one.y - other.y) * (one.y - other.y) <= SIGHT * SIGHT;

export const isNear = (one: Point, other: Point): boolean => inSight(tileOf(one), tileOf(other));

const sees = ({ ghosts }: PacmanState, at: Point): boolean => ghosts.some((ghost) => isNear(ghost, at));

/** The dots that are gone and the score would give him away too. */
function concealNow(state: PacmanState): PacmanState {
  const { maze, pacman } = state;
  const seen = clone(state, 0);
  const eyes = state.ghosts.map(tileOf);
  let hidingPlace = maze.startTile;
  for (let tile = 0; tile < maze.tiles.length; tile++) {
    let isSeen = false;
    for (let at = 0; at < eyes.length; at++) isSeen ||= inSight(eyes[at], maze.tiles[tile]);
    if (isSeen) continue;
    seen.food[tile] = 0;
    hidingPlace = tile;
  }
  if (!sees(state, pacman))
    seen.pacman = {
      ...centreOf(maze.tiles[hidingPlace]),
      tile: hidingPlace,
      heading: LEFT,
      credit: 0,
      wanted: NONE,
      stall: UNSEEN_STALL,
    };
  if (!sees(state, FRUIT_PLACE)) seen.fruitLeft = 0;
  seen.score = 0;
  return seen;
}

/** Four ghosts and any spectators ask for the same in each tick. */
const concealed = new WeakMap<PacmanState, PacmanState>();

function conceal(state: PacmanState): PacmanState {
  if (concealed.get(state)?.ticks !== state.ticks) concealed.set(state, concealNow(state));
  return concealed.get(state) as PacmanState;
}

function earnedByPieces({ ghosts, pacman, lives }: PacmanState): number[] {
  const distance = (ghost: Ghost): number =>
    isDangerous(ghost) ? Math.abs(ghost.x - pacman.x) + Math.abs(ghost.y - pacman.y) : Infinity;
  const catcher = lives === 0 ? cheapest(ghosts, distance) : undefined;
  return ghosts.map((ghost) => (ghost === catcher ? CATCH_POINTS : 0));
}

export const hunt: PartyRound<PacmanState> = {
  name: 'hunt',
  about: 'Take turns as Pac-Man. The others are the ghosts, who see only what is near. A catch is worth 1,000.',
  kind: 'turns',
  // At this level no ghost waits in the house, and the ghosts are fast enough to catch a good player.
  options: () => ({ lives: 1, level: 5 }),
  seconds: 45,
  limitedView: { conceal, sees },
  earnedByPieces,
};
