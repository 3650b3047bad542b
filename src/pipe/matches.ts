import type { Operations } from './operations.ts';

export function matchOperations(): Operations {
  return {};
}
