export function quantile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(share * values.length))];
}

export const median = (values) => quantile(values, 0.5);

export const QUICK = process.argv.includes('--quick');

/** How large a sample is in the whole run, and in the quick form. */
export const size = (whole, quick) => (QUICK ? quick : whole);

export const written = (count) => count.toLocaleString('en');

// A small sample can neither meet nor miss a target, unless the target's `whenSmall` lists that verdict.
export const VERDICTS = { met: 'ok', missed: 'MISSED', open: 'not judged' };

export const atMost = (limit) => ({ text: `<= ${written(limit)}`, holds: (value) => value <= limit });
export const atLeast = (limit) => ({ text: `>= ${written(limit)}`, holds: (value) => value >= limit });
export const within = (low, high) => ({ text: `${low} to ${high}`, holds: (value) => value >= low && value <= high });
/** For a figure that the quick form measures just as the whole run does. */
export const anySize = (target) => ({ ...target, whenSmall: [VERDICTS.met, VERDICTS.missed] });
/** For a count of faults. One in a small sample is a miss, though none there proves nothing. */
export const NEVER = { ...atMost(0), whenSmall: [VERDICTS.missed] };

function verdictOn(value, { holds, whenSmall = [] }) {
  const verdict = holds(value) ? VERDICTS.met : VERDICTS.missed;
  return !QUICK || whenSmall.includes(verdict) ? verdict : VERDICTS.open;
}

/** Prints one figure beside its target. The line ends with the verdict, which main.ts counts. */
export function figure(title, value, unit, target = undefined) {
  const digits = Math.abs(value) >= 1000 ? { maximumFractionDigits: 0 } : { maximumSignificantDigits: 3 };
  const judged = target ? `${target.text.padEnd(13)}  ${verdictOn(value, target)}` : '';
  console.log(
    `  ${title.padEnd(68)}${value.toLocaleString('en', digits).padStart(11)} ${unit.padEnd(10)}${judged}`.trimEnd(),
  );
}
