// JSON as people edit it, with comments and trailing commas.

import { createRequire } from 'node:module';
import type { Node, ParseError } from 'jsonc-parser';
import { didYouMean } from '../base/errors.ts';

/** Loaded on first use, so that a game with well-formed files never waits for it. */
const jsonc = (): typeof import('jsonc-parser') => createRequire(import.meta.url)('jsonc-parser');

const lineAt = (text: string, offset: number): number => text.slice(0, offset).split(/\r\n|\r|\n/).length;

function syntaxFault(text: string, { error, offset, length }: ParseError): string {
  const name = jsonc().printParseErrorCode(error);
  const what = name.replace(/\B[A-Z]/g, ' $&').toLowerCase();
  const found = text.slice(offset, offset + Math.min(length, 40));
  const guess = /^\w+$/.test(found) ? didYouMean(found, ['true', 'false']) : '';
  return `line ${lineAt(text, offset)} is not JSON: ${what} at ${found || 'the end'}.${guess}`;
}

/** Undefined for a text of nothing but space and comments. */
function treeOf(text: string): Node | undefined {
  const errors: ParseError[] = [];
  const tree = jsonc().parseTree(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  if (errors.length > 0) throw new Error(syntaxFault(text, errors[0]));
  return tree;
}

/** Only a text that is not strict JSON can have comments, and only that has a `lenient` reading. */
export function parseJson(text: string): { json: unknown; lenient?: { tree: Node | undefined } } {
  try {
    return { json: JSON.parse(text.trim() || '{}') };
  } catch {
    const tree = treeOf(text);
    // The clone's objects have the usual prototype, as those of JSON.parse do.
    return { json: tree ? structuredClone(jsonc().getNodeValue(tree)) : {}, lenient: { tree } };
  }
}

/** Of two fields with one name the last counts, as it does for JSON.parse. */
function childOf(node: Node, key: unknown): Node | undefined {
  if (node.type === 'array') return node.children?.[key as number];
  return node.children?.findLast(({ children }) => children?.[0].value === key)?.children?.[1];
}

/** The line of the value at `path`, or of the nearest one around it. */
export function lineOf(text: string, path: readonly unknown[]): number {
  const node = path.reduce<Node | undefined>((parent, key) => parent && (childOf(parent, key) ?? parent), treeOf(text));
  return lineAt(text, node?.offset ?? 0);
}

const newlineOf = (text: string): string => /\r\n|\r|\n/.exec(text)?.[0] ?? '\n';

/**
 * The library's `modify` would part the last field from the comment after it, lay out its neighbours anew, and change
 * the first of two fields with one name.
 */
function withField(text: string, object: Node, field: string): string {
  const last = object.children?.at(-1);
  const start = last ? last.offset + last.length : object.offset + 1;
  const rest = text.slice(start, object.offset + object.length - 1);
  const end = start + rest.trimEnd().length;
  const hasComma = jsonc().stripComments(rest).includes(',');
  const indent = /^[ \t]*/.exec(
    text
      .slice(0, last?.offset ?? start)
      .split(/[\r\n]/)
      .at(-1) ?? '',
  )?.[0];
  const gap = /[\r\n]/.test(rest) ? `${newlineOf(text)}${indent}${last ? '' : '  '}` : ' ';
  const comma = last && !hasComma ? ',' : '';
  return `${text.slice(0, start)}${comma}${text.slice(start, end)}${gap}${field}${hasComma ? ',' : ''}${text.slice(end)}`;
}

const isObject = (value: unknown): value is Record<string, unknown> => value?.constructor === Object;

/** `text`, which means `before`, changed only where `after` differs. Fields are set and added, and never removed. */
export function editJson(text: string, before: unknown, after: unknown, path: readonly string[] = []): string {
  if (JSON.stringify(before) === JSON.stringify(after)) return text;
  const root = treeOf(text);
  if (!root) return editJson(`${text}${newlineOf(text)}{${newlineOf(text)}}${newlineOf(text)}`, before, after);
  const find = (keys: readonly string[]) =>
    keys.reduce<Node | undefined>((node, key) => node && childOf(node, key), root);
  const node = find(path);
  if (node?.type === 'object' && isObject(before) && isObject(after)) {
    return Object.keys(after).reduce((edited, key) => editJson(edited, before[key], after[key], [...path, key]), text);
  }
  const value = JSON.stringify(after, null, 1).replace(/\n */g, ' ');
  if (node) return text.slice(0, node.offset) + value + text.slice(node.offset + node.length);
  return withField(text, find(path.slice(0, -1)) ?? root, `${JSON.stringify(path.at(-1))}: ${value}`);
}
