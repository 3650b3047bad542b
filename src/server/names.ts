// Who a login is. Where keys are known, a name belongs to the first key that uses it.
import { firstCharacters } from '../engine/characters.ts';
import { hashOf } from '../engine/hash.ts';
import { foldName, type Ladder } from '../store/ladder.ts';
import { MAX_NAME } from '../store/settings.ts';

export interface Login {
  name: string;
  /** The fingerprint of the key that they proved to hold, if any. */
  key?: string;
}

export interface Person {
  /** What they are called, and what their records go under. */
  name: string;
  /** The same when the same person connects again. */
  identity: string;
  /** Whether a key vouches for the identity. */
  proven: boolean;
  /** The key that owns the name. A guest has none. */
  key?: string;
  /** Why they are a guest. */
  remark?: string;
}

/** Nobody owns this name, and it is asked for no key. */
export const GUEST = 'guest';
/** A guest's name has this in it, and an owned name never does. */
const MARK = '~';

function marked(name: string, tag: string): string {
  return `${firstCharacters(name, MAX_NAME - tag.length - 1)}${MARK}${tag}`;
}

export function personFor({ name: asked, key }: Login, names: Pick<Ladder, 'claim'> | undefined): Person {
  const proven = key !== undefined;
  const identity = `${foldName(asked)} ${key}`;
  if (!names) return { name: asked, identity, proven };
  const name = asked.replace(/./gu, (letter) => (foldName(letter) === MARK ? '-' : letter));
  if (foldName(name) === GUEST && !key) return { name, identity, proven };
  if (!key)
    return {
      name: marked(name, GUEST),
      identity,
      proven,
      remark: 'You have no SSH key, so you play as an unrated guest',
    };
  const claim = foldName(name) === GUEST ? 'reserved' : names.claim(name, key);
  if (claim === 'yours') return { name, identity, proven, key };
  const why = {
    taken: `${name} belongs to another key`,
    'too-many': 'No more names can be taken',
    reserved: `Nobody can own ${name}`,
  };
  const own = marked(name, hashOf(key).slice(0, 4));
  return { name: own, identity, proven, remark: `${why[claim]}, so you play as ${own}, an unrated guest` };
}
