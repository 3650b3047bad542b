// All that the package exports. The build ships this file as its types.

export type Direction = 'up' | 'down' | 'left' | 'right' | 'none';
/** The ghosts take four: for Blinky, Pinky, Inky and Clyde. */
export type Move = Direction | readonly Direction[] | `${Direction} ${Direction} ${Direction} ${Direction}`;
export type Pair = readonly [x: number, y: number];
/** What V shows of a piece, live and in replays. */
export interface Note {
  say?: string;
  target?: Pair;
  path?: readonly Pair[];
}
/** `pieces` has a note for each ghost, in the order of the moves. The answer's own note is the first piece's. */
export type Answer = Move | (Note & { move: Move; pieces?: readonly (Note | null)[] });

export interface Point {
  x: number;
  y: number;
}

interface Ball extends Point {
  vx: number;
  vy: number;
}

interface Walker extends Point {
  px: number;
  py: number;
  direction: Direction;
  exits: Direction[];
}

interface Court {
  field: { width: number; height: number };
  paddle: { width: number; height: number; speed: number; hitX: number };
}

/** The main fields of each game's messages. docs/bots.md has them all. */
export interface Games {
  pong: {
    seat: 'p1' | 'p2';
    options: { mode?: 'classic' | 'spin'; points?: number };
    hello: Court & { ball: { size: number; gain: number; maxSpeed: number } };
    state: {
      ball: Ball & { spin?: number };
      paddle: { y: number; swing?: number };
      opponent: { y: number; swing?: number };
      points: number[];
      returns: number[];
      serve: 'own' | 'opponent' | null;
    };
    result: { winner: 'p1' | 'p2' | null; points: number[]; returns: number[] };
  };
  bricks: {
    seat: 'p1';
    options: { mode?: 'classic' | 'campaign'; level?: number; endless?: boolean | number };
    hello: Court & { ball: { size: number }; places: (Point & { width: number; height: number })[] };
    state: {
      ball: Ball;
      paddle: { y: number; height?: number };
      bricks: number[];
      score: number;
      lives: number;
      level: number;
      balls?: Ball[];
      drops?: (Point & { power: string })[];
    };
    result: { score: number; bricks: number; cleared: boolean; lives: number; walls?: number };
  };
  pacman: {
    seat: 'p1' | 'ghosts';
    /** A maze is a name, `random`, or the text of a maze file. */
    options: { mode?: 'classic' | 'rush'; level?: number; lives?: number; maze?: string | readonly string[] };
    hello: { maze: string[]; tileSize: number; noUpTiles: Pair[]; fruitTiles: Pair[] };
    state: {
      pacman: Walker;
      ghosts: (Walker & {
        name: string;
        mode: 'house' | 'leaving' | 'roaming' | 'eyes' | 'entering';
        frightened: boolean;
        next: Pair | null;
      })[];
      food: string[];
      score: number;
      lives: number;
      level: number;
      frightLeft: number;
      fruitLeft: number;
      scatter: boolean;
      phase: 'start' | 'ready' | 'play' | 'ghost-eaten' | 'dying' | 'cleared' | 'over';
    };
    result: { score: number; level: number; lives: number; medal?: string | null; deaths?: number; refills?: number };
  };
}

export type GameName = keyof Games;
export type Seat<G extends GameName = GameName> = Games[G]['seat'];
/** Fields may be added in later releases. */
type Open = { readonly [field: string]: unknown };

export type Hello<G extends GameName = GameName> = Games[G]['hello'] &
  Open & { type: 'hello'; protocol: number; game: G; seat: Seat<G>; seed: number; options: Games[G]['options'] };
export type State<G extends GameName = GameName> = Games[G]['state'] & Open & { type: 'state' | 'end'; tick: number };
/** As one of the `matches` in `sim --json`. */
export type Result<G extends GameName = GameName> = Games[G]['result'] & {
  seed: number;
  ticks: number;
  ended: 'unfinished' | 'finished' | 'tick-limit' | 'forfeit' | 'left' | 'cut-short';
};

export type Bot<G extends GameName = GameName> = (state: State<G>, hello: Hello<G>) => Answer;
/** By seat: a built-in name, `model:FILE`, or a function. `human` leaves the seat to `step`. */
export type Seats<G extends GameName = GameName> = { readonly [S in Seat<G>]?: string | Bot<G> };

/** Places are tiles. */
export interface Maze {
  /** None in a wall or the ghosts' house. */
  exits(place: Point | Pair): Direction[];
  /** In steps, through tunnels too. It is Infinity from or to a place where Pac-Man cannot walk. */
  distance(from: Point | Pair, to: Point | Pair): number;
}

export interface Match<G extends GameName = GameName> {
  readonly ticks: number;
  readonly over: boolean;
  readonly maze: G extends 'pacman' ? Maze : undefined;
  /** Plays one tick, or holds the moves for several. Seats with a controller move themselves. */
  step(moves?: { readonly [S in Seat<G>]?: Move }, ticks?: number): void;
  result(): Result<G>;
  hello(seat?: Seat<G>): Hello<G>;
  observe(seat?: Seat<G>): State<G>;
  /** A copy whose chance is seeded anew. Its controllers start afresh, and `seats` replaces any of them. */
  fork(seed?: number, setup?: { seats?: Seats<G> }): Match<G>;
  /** The text of a replay file, for a match that was made with `record`. It records no more after this. */
  replay(): string;
}

export interface MatchSetup<G extends GameName = GameName> {
  seed?: number;
  options?: Games[G]['options'];
  seats?: Seats<G>;
  maxTicks?: number;
  record?: boolean;
}

export interface Replay<G extends GameName = GameName> {
  readonly game: G;
  readonly seats: { readonly [S in Seat<G>]: string };
  readonly ticks: number;
  /** Each has the first tick at which it has happened. */
  readonly marks: readonly { kind: 'point' | 'death' | 'level'; tick: number }[];
  result(): Result<G>;
  /** The match as it stood then, to look at or to play on from. */
  at(tick: number, setup?: { seats?: Seats<G> }): Match<G>;
}

export function createMatch<G extends GameName>(game: G, setup?: MatchSetup<G>): Match<G>;

/** A bot's forward model. It goes just as the real match does, until chance plays a part. */
export function matchFromMessages<G extends GameName>(
  hello: Hello<G>,
  state: State<G>,
  setup?: { seats?: Seats<G>; seed?: number },
): Match<G>;

/** Takes the path of a replay, or its text. */
export function readReplay<G extends GameName = GameName>(source: string): Replay<G>;

/** The protocol's loop, on standard input and output. `console.log` goes to standard error meanwhile. */
export function runBot<G extends GameName = GameName>(
  bot: (state: State<G>, hello: Hello<G>) => Answer | Promise<Answer>,
  ended?: (end: State<G> & { result: Omit<Result<G>, 'seed'> }, hello: Hello<G>) => unknown,
): Promise<void>;
