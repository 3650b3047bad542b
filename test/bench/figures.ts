// A figure is judged by the manual's own tables, so that it is written down only once.

import { PAGES } from '../docs/pages.ts';

export function quantile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(share * values.length))];
}

export const median = (values) => quantile(values, 0.5);

/** How many times as bad as the manual's figure is clearly worse. Times vary most, and a seeded count not at all. */
const SLACK = { count: 1.05, ratio: 1.3, time: 2 };

export const lower = (kind) => ({ sign: 1, slack: SLACK[kind] });
export const higher = (kind) => ({ sign: -1, slack: SLACK[kind] });

/** Each ends a line of output, by which main.ts sums up. */
export const VERDICTS = { worse: 'WORSE', unmet: 'aim unmet', fine: 'ok' };

function numberIn(cell = '') {
  const [, digits, million] = /^([\d,.]+)( million)?/.exec(cell) ?? [];
  return digits === undefined ? undefined : Number(digits.replaceAll(',', '')) * (million ? 1e6 : 1);
}

/** By "row" in a table with a column for aims, and by "row, column" in any other. */
export function figuresIn(prose) {
  const cellsOf = (line) =>
    line
      .replaceAll('`', '')
      .split(/\s*\|\s*/)
      .slice(1, -1);
  return [...prose.matchAll(/(^\|.*\n)+/gm)].flatMap(([table]) => {
    const [[, ...columns], , ...rows] = table.trim().split('\n').map(cellsOf);
    return rows.flatMap(([title, ...cells]) =>
      columns[1] === 'Aim'
        ? [[title, { documented: numberIn(cells[0]), aim: numberIn(cells[1]) }]]
        : columns.map((column, at) => [`${title}, ${column}`, { documented: numberIn(cells[at]) }]),
    );
  });
}

export function verdictOn(value, { documented, aim }, { sign, slack }) {
  // Written so that a figure which is missing, or no number, is worse.
  if (!(sign * value <= sign * documented * slack ** sign)) return VERDICTS.worse;
  return sign * value > sign * aim ? VERDICTS.unmet : VERDICTS.fine;
}

const MANUAL = new Map(PAGES.flatMap(({ prose }) => figuresIn(prose)));

const written = (value) =>
  value.toLocaleString('en', Math.abs(value) >= 1000 ? { maximumFractionDigits: 0 } : { maximumSignificantDigits: 3 });

/** Prints a figure that is not judged, such as a floor. */
export function note(title, value, unit, rest = '') {
  console.log(`  ${title.padEnd(68)}${written(value).padStart(11)} ${unit.padEnd(9)}${rest}`.trimEnd());
}

/** Prints a figure beside the manual's. `better` is `lower(...)` or `higher(...)`. */
export function figure(title, value, unit, better) {
  const entry = MANUAL.get(title) ?? {};
  const manual = entry.documented === undefined ? 'not in the manual' : `manual ${written(entry.documented)}`;
  const aim = entry.aim === undefined ? '' : `, aim ${written(entry.aim)}`;
  note(title, value, unit, `${manual}${aim}  ${verdictOn(value, entry, better)}`);
}

/** For a count of faults, or a bound that is no figure of the manual. */
export function atMost(limit, title, value, unit = '') {
  note(title, value, unit, `at most ${limit}  ${value <= limit ? VERDICTS.fine : VERDICTS.worse}`);
}
