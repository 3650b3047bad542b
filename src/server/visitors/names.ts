// Who a login is. A name belongs to the first key that uses it.
import { firstCharacters } from '../../base/characters.ts';
import { hashOf } from '../../base/hash.ts';
import { foldName, type Ladder } from '../../store/ladder.ts';
import { MAX_NAME } from '../../store/settings.ts';
import { GUEST, type Login } from '../ssh/auth.ts';

export interface User {
  /** What they are called, and what their records go under. */
  readonly name: string;
  /** The same when they connect again. Without a key it is only a name and an address, which others may share. */
  readonly identity: string;
  /** The key that they proved to hold. */
  readonly key?: string;
  /** Whether that key owns the name. A release ends this at once, and they go on as a guest. */
  readonly ownsName: boolean;
  /** Why they are a guest. */
  readonly guestNotice?: string;
}

/** A guest's name has this in it, and an owned name never does. */
const MARK = '~';

function marked(name: string, tag: string): string {
  return `${firstCharacters(name, MAX_NAME - tag.length - 1)}${MARK}${tag}`;
}

/** `names` is unset while they are out of order. `network` is where the login came from. */
export function userFor(
  { name: asked, key }: Login,
  names: Pick<Ladder, 'claim' | 'owns'> | undefined,
  network: string,
): User {
  const identity = `${foldName(asked)} ${key ?? network}`;
  const name = asked.replace(/./gu, (letter) => (foldName(letter) === MARK ? '-' : letter));
  const guest = { identity, key, ownsName: false };
  if (!key && foldName(name) === GUEST) return { ...guest, name };
  if (!key) return { ...guest, name: marked(name, GUEST), guestNotice: 'You have no SSH key, so you play as a guest' };
  const guestName = marked(name, hashOf(key).slice(0, 4));
  const claim = foldName(name) === GUEST ? 'reserved' : (names?.claim(name, key) ?? 'broken');
  if (claim === 'yours')
    return {
      identity,
      key,
      get ownsName(): boolean {
        return names?.owns(name, key) === true;
      },
      get name(): string {
        return this.ownsName ? name : guestName;
      },
    };
  const why = {
    taken: `${name} belongs to another key`,
    'too-many': 'No more names can be taken',
    reserved: `Nobody can own ${name}`,
    broken: "The server's names are out of order",
  };
  return { ...guest, name: guestName, guestNotice: `${why[claim]}, so you play as ${guestName}, a guest` };
}
