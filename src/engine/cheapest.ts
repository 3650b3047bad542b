/** The item that costs least; of equals, the first. */
export function cheapest<T>(items: readonly T[], cost: (item: T) => number): T {
  let best = items[0];
  let least = Infinity;
  for (const item of items) {
    const value = cost(item);
    if (value < least) [best, least] = [item, value];
  }
  return best;
}
