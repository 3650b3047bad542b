import fc from 'fast-check';
import { expect, it } from 'vitest';
import { CommandLog } from '../../src/pipe/command-log.ts';

it.each([1, 2, 4])('gives back the commands of a seat with %i pieces, since it was last cleared', (pieces) => {
  const log = new CommandLog(pieces);
  const property = fc.property(fc.array(fc.nat(8 ** pieces - 1), { maxLength: 50, size: 'max' }), (commands) => {
    log.clear();
    for (const command of commands) log.add(command);
    expect(log.all()).toEqual(commands);
  });
  fc.assert(property, { seed: 1 });
});
