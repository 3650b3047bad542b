// Each part is a file here, which exports `run`.

/** What `npm run bench` runs. */
export const USUAL = [
  'feel',
  'cpu',
  'drawing',
  'frame-cost',
  'neighbours',
  'crowd',
  'leaks',
  'distance',
  'learning',
  'mazes',
  'runs',
  'replays',
  'thinking',
  'strength',
  'difficulty',
];

/** Slow samples, which run only when they are named. */
export const SLOW = ['champions', 'examples', 'intervals', 'parties'];
