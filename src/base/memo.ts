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

/** A function of numbers and words that gives the very same value for the same arguments. */
export function memoised<Args extends (number | string | boolean)[], Value>(
  make: (...args: Args) => Value,
): (...args: Args) => Value {
  const memo = new Memo<string, Value>(512);
  return (...args) => memo.get(args.join(), () => make(...args));
}
