/** A constant that is worked out on first use, so that start-up does not pay for it. */
export function lazy<T>(make: () => T): () => T {
  let value: T | undefined;
  return () => (value ??= make());
}
