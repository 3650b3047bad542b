// What is wrong with a file's content, in words that help to mend it.

import * as v from 'valibot';
import { didYouMean } from '../base/errors.ts';
import { lineOf } from './json-text.ts';

type Issue = v.BaseIssue<unknown>;

/** The parts by which a schema holds others. */
interface Shape {
  kind: string;
  wrapped?: Shape;
  item?: Shape;
  entries?: Record<string, Shape>;
}

function fieldsAt(shape: Shape | undefined, path: readonly unknown[]): string[] {
  if (shape?.wrapped) return fieldsAt(shape.wrapped, path);
  if (path.length === 0) return Object.keys(shape?.entries ?? {});
  return fieldsAt(shape?.item ?? shape?.entries?.[String(path[0])], path.slice(1));
}

const isUnknownField = (issue: Issue): boolean => issue.expected === 'never';

function complaint(issue: Issue, schema: Shape, path: readonly unknown[]): string {
  if (isUnknownField(issue)) {
    const known = [...fieldsAt(schema, path.slice(0, -1)), ...(path.length === 1 ? ['version'] : [])];
    return `is not a known field.${didYouMean(String(issue.input), known) || ` Choose from: ${known.join(', ')}.`}`;
  }
  if (issue.received === 'undefined') return 'is missing.';
  const isCheck = issue.type === 'check';
  const wanted = isCheck ? issue.message : `should be ${issue.expected ?? issue.type.replace('_', ' ')}`;
  // The words that a value may be stand in quotes.
  const words = issue.type === 'boolean' ? ['true', 'false'] : (wanted.match(/(?<=")\w+(?=")/g) ?? []);
  const guess = typeof issue.input === 'string' ? didYouMean(issue.input, words) : '';
  return `${wanted}${isCheck ? '' : `, not ${issue.received.slice(0, 40)}`}.${guess}`;
}

export function describeFault(issues: readonly Issue[], schema: Shape, text: string): string {
  // A misspelt field is a missing one too, and only the misspelling says how to mend it.
  const issue = issues.find(isUnknownField) ?? issues[0];
  const path = issue.path?.map(({ key }) => key) ?? [];
  return `on line ${lineOf(text, path)}, "${v.getDotPath(issue)?.slice(0, 80)}" ${complaint(issue, schema, path)}`;
}
