import fc from 'fast-check';
import { expect, it } from 'vitest';
import { charactersOf } from '../../src/base/characters.ts';

it('splits a long text as the segmenter would in one go', () => {
  const piece = fc.constantFrom('a', '\u0301', '漢', '🇫', '👍', '🏽', '\u200d', 'क', '्', 'ि');
  const property = fc.property(fc.array(piece, { minLength: 300, maxLength: 400 }), (pieces) => {
    const text = pieces.join('');
    expect([...charactersOf(text)]).toEqual(Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment));
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});
