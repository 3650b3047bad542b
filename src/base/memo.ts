/** Remembers what was made for each key. It forgets all at `limit` keys, so no input can make it grow for ever. */
export class Memo<Key, Value> {
  private readonly known = new Map<Key, Value>();

  constructor(private readonly limit: number) {}

  get(key: Key, make: () => Value): Value {
    let value = this.known.get(key);
    if (value === undefined) {
      if (this.known.size >= this.limit) this.known.clear();
      value = make();
      this.known.set(key, value);
    }
    return value;
  }
}

/** Gives each object a memo of its own, which goes when the object does. */
export function memoPer<Owner extends object, Key, Value>(limit: number): (owner: Owner) => Memo<Key, Value> {
  const memos = new WeakMap<Owner, Memo<Key, Value>>();
  return (owner) => {
    let memo = memos.get(owner);
    if (!memo) {
      memo = new Memo(limit);
      memos.set(owner, memo);
    }
    return memo;
  };
}

const MEMOISED_LIMIT = 512;

/** A function of numbers and words that gives the very same value for the same arguments. */
export function memoised<Args extends (number | string | boolean)[], Value>(
  make: (...args: Args) => Value,
): (...args: Args) => Value {
  // A map for each argument in turn, since joining them into one key takes longer than drawing a sprite does.
  const root = new Map<unknown, unknown>();
  let count = 0;
  return (...args) => {
    if (count === MEMOISED_LIMIT) {
      root.clear();
      count = 0;
    }
    let level = root;
    for (let at = 0; at < args.length - 1; at++) {
      if (!level.has(args[at])) level.set(args[at], new Map());
      level = level.get(args[at]) as typeof root;
    }
    const last = args[args.length - 1];
    if (!level.has(last)) {
      level.set(last, make(...args));
      count++;
    }
    return level.get(last) as Value;
  };
}
