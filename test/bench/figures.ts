export function quantile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(share * values.length))];
}

export const median = (values) => quantile(values, 0.5);

export const atMost = (limit) => ({ text: `<= ${limit.toLocaleString('en')}`, holds: (value) => value <= limit });
export const atLeast = (limit) => ({ text: `>= ${limit.toLocaleString('en')}`, holds: (value) => value >= limit });
export const within = (low, high) => ({ text: `${low} to ${high}`, holds: (value) => value >= low && value <= high });

/** Prints one figure beside its target. A missed target fails the run. */
export function figure(title, value, unit, target = undefined) {
  const digits = Math.abs(value) >= 1000 ? { maximumFractionDigits: 0 } : { maximumSignificantDigits: 3 };
  const verdict = target ? `${target.text.padEnd(14)}${target.holds(value) ? 'ok' : 'MISSED'}` : '';
  if (target && !target.holds(value)) process.exitCode = 1;
  console.log(
    `  ${title.padEnd(62)}${value.toLocaleString('en', digits).padStart(11)} ${unit.padEnd(8)}${verdict}`.trimEnd(),
  );
}
