// A person's comments in a file that is laid out anew at each save. Each stays with the field or item that it stood
// at, wherever that moves. When that is removed, the comment goes to the end of the list or object around it.

import type { Node } from 'jsonc-parser';

type Key = string | number;

/** The comments at one value, and within it. */
export interface Comments {
  before: string[];
  /** On the line where it ends. */
  after: string[];
  /** After its last field or item. */
  last: string[];
  /** Only for the fields and items that have any. */
  within: Map<Key, Comments>;
  /** The list that the numbers in `within` count in. */
  items?: readonly unknown[];
}

const COMMENT = /\/\/[^\r\n]*|\/\*[\s\S]*?\*\//g;
const NEWLINE = /[\r\n]/;
const ITEMS_PER_PIECE = 200;

const none = (): Comments => ({ before: [], after: [], last: [], within: new Map() });
const isContainer = (value: unknown): value is Record<Key, unknown> => typeof value === 'object' && value !== null;
const hasInner = ({ last, within }: Comments): boolean => last.length + within.size > 0;
const hasAny = (comments: Comments): boolean =>
  hasInner(comments) || comments.before.length + comments.after.length > 0;

function allOf({ before, within, last, after }: Comments): string[] {
  return [...before, ...[...within.values()].flatMap(allOf), ...last, ...after];
}

/** Of the comments in the gap that follows a value: those on that value's line, and the rest. */
function split(gap: string): [sameLine: string[], rest: string[]] {
  const found = [...gap.matchAll(COMMENT)];
  const end = gap.search(NEWLINE.test(gap) ? NEWLINE : /,|$/);
  const texts = found.map(([comment]) => comment);
  const count = found.filter(({ index }) => index < end).length;
  return [texts.slice(0, count), texts.slice(count)];
}

function commentsWithin(text: string, node: Node, value: unknown): Comments {
  const comments = none();
  if (!node.children) return comments;
  const entries: [Key, Comments][] = [];
  let from = node.offset + 1;
  const readUpTo = (offset: number): string[] => {
    const [sameLine, rest] = split(text.slice(from, offset));
    const previous = entries.at(-1)?.[1];
    if (!previous) return [...sameLine, ...rest];
    previous.after = sameLine;
    return rest;
  };
  for (const [index, child] of node.children.entries()) {
    const [name, inner] = child.type === 'property' ? (child.children as Node[]) : [undefined, child];
    const key: Key = name ? name.value : index;
    const atColon = name ? (text.slice(name.offset + name.length, inner.offset).match(COMMENT) ?? []) : [];
    const own = commentsWithin(text, inner, isContainer(value) ? value[key] : undefined);
    own.before = [...readUpTo(child.offset), ...atColon];
    entries.push([key, own]);
    from = inner.offset + inner.length;
  }
  comments.last = readUpTo(node.offset + node.length - 1);
  for (const [key, own] of entries) if (hasAny(own)) attach(comments, key, own);
  if (comments.within.size > 0 && Array.isArray(value)) comments.items = [...value];
  return comments;
}

function attach(comments: Comments, key: Key | undefined, own: Comments): void {
  if (key !== undefined && !comments.within.has(key)) comments.within.set(key, own);
  else for (const comment of allOf(own)) comments.last.push(comment);
}

/** `value` is what was made of `text`. Its items are known later by their identity. */
export function commentsOf(text: string, tree: Node | undefined, value: object): Comments | undefined {
  const comments = tree ? commentsWithin(text, tree, value) : none();
  comments.before = text.slice(0, tree?.offset).match(COMMENT) ?? [];
  comments.after = (tree && text.slice(tree.offset + tree.length).match(COMMENT)) ?? [];
  return hasAny(comments) ? comments : undefined;
}

/** Names and dates say which item it is, while numbers change. */
const labelOf = (item: unknown): string =>
  JSON.stringify(Object.values(item ?? {}).filter((field) => typeof field === 'string'));

/** Finds where each of the old items is now, either itself or as a changed copy. */
function placesIn(list: readonly unknown[], old: readonly unknown[]): (index: Key) => number | undefined {
  const known = new Set(old);
  const places = new Map(list.map((item, at) => [item, at]));
  const copies = new Map(list.flatMap((item, at) => (known.has(item) ? [] : [[labelOf(item), at] as const])));
  return (index) => places.get(old[index as number]) ?? copies.get(labelOf(old[index as number]));
}

/** Brings the comments up to date with a value that has changed. */
export function follow(comments: Comments, value: unknown): void {
  const { within, items = [] } = comments;
  if (within.size === 0) return;
  const placeOf = Array.isArray(value) ? placesIn(value, items) : (key: Key) => key;
  comments.within = new Map();
  comments.items = Array.isArray(value) ? [...value] : undefined;
  for (const [old, own] of within) {
    const key = placeOf(old);
    const inner = key !== undefined && isContainer(value) ? value[key] : undefined;
    const stays = isContainer(inner) || (inner !== undefined && !hasInner(own));
    if (stays) follow(own, inner);
    attach(comments, stays ? key : undefined, own);
  }
}

/** For a list that is a field of the file: too slow as one piece, and five times slower item by item. */
function* longListPieces(list: readonly unknown[], indent: number): Generator<string> {
  const close = indent ? `\n${' '.repeat(indent)}]` : ']';
  for (let at = 0; at < list.length; at += ITEMS_PER_PIECE) {
    // The list around the items gives them their indentation.
    const text = JSON.stringify([list.slice(at, at + ITEMS_PER_PIECE)], null, indent);
    yield (at === 0 ? '[' : ',') + text.slice(text.indexOf('[', 1) + 1, text.lastIndexOf(close, text.length - 2));
  }
  yield close;
}

function* piecesOf(value: unknown, comments: Comments | undefined, indent: number, depth: number): Generator<string> {
  const margin = (level: number): string => `\n${' '.repeat(indent * level)}`;
  const [outer, inner] = [margin(depth), margin(depth + 1)];
  if (depth > 0 && !(comments && hasInner(comments))) {
    if (depth === 1 && Array.isArray(value) && value.length > 0) yield* longListPieces(value, indent);
    else yield JSON.stringify(value, null, indent).replaceAll('\n', outer);
    return;
  }
  const isList = Array.isArray(value);
  const entries = isList
    ? [...value.entries()]
    : Object.entries(value as object).filter(([, one]) => one !== undefined);
  const lines = (texts: readonly string[] = []): string => texts.map((text) => inner + text).join('');
  yield isList ? '[' : '{';
  for (const [at, [key, item]] of entries.entries()) {
    const own = comments?.within.get(key);
    const name = isList ? '' : `${JSON.stringify(key)}:${indent ? ' ' : ''}`;
    yield lines(own?.before) + (indent || own?.before.length ? inner : '') + name;
    yield* piecesOf(item, own, indent, depth + 1);
    const after = own?.after.length ? ` ${own.after.join(' ')}${indent ? '' : '\n'}` : '';
    yield (at < entries.length - 1 ? ',' : '') + after;
  }
  yield lines(comments?.last) + (indent || comments?.last.length ? outer : '') + (isList ? ']' : '}');
}

/** JSON.stringify's text and a newline, in pieces that are quick to make. `comments` have followed the object. */
export function* jsonPieces(object: object, indent: number, comments = none()): Generator<string> {
  const lines = (texts: readonly string[]): string => texts.map((text) => `${text}\n`).join('');
  yield lines(comments.before);
  yield* piecesOf(object, comments, indent, 0);
  yield `\n${lines(comments.after)}`;
}
