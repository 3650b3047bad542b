// `arcade pipe` serves the games to programs in other languages. Each frame that comes in (frames.ts) gets one in
// reply. A JSON frame names an operation on the library's matches (matches.ts) or on a batch of environments
// (environments.ts). A frame of bytes steps that whole batch at once (batch.ts).

import { Failure, messageOf, unknownName } from '../base/errors.ts';
import { environmentService } from './environments.ts';
import { type Frame, FrameReader, HEADER_BYTES, KIND, sendInPlace, sendText } from './frames.ts';
import { matchOperations } from './matches.ts';
import type { Operations } from './operations.ts';
import { watchParent } from './parent-watch.ts';

const PROTOCOL = 1;

/** `cores` tells a caller how many such processes could be busy at once. */
export function servePipe(cores: number): void {
  watchParent();
  const environments = environmentService(cores);
  const operations: Operations = {
    version: ({ echo }) => ({ protocol: PROTOCOL, echo }),
    ...matchOperations(),
    ...environments.operations,
  };
  const answer = ({ kind, body }: Frame): void => {
    if (kind === KIND.bytes) {
      sendInPlace(KIND.bytes, environments.step(body));
      return;
    }
    if (kind !== KIND.json) throw new Failure(`There is no frame of kind ${kind}.`);
    const request = JSON.parse(body.toString());
    if (!Object.hasOwn(operations, request?.op)) throw unknownName('op', String(request?.op), Object.keys(operations));
    const reply = operations[request.op](request);
    if (Buffer.isBuffer(reply)) sendInPlace(KIND.bytes, Buffer.concat([Buffer.alloc(HEADER_BYTES), reply]));
    else sendText(KIND.json, JSON.stringify(reply ?? null));
  };
  const reader = new FrameReader();
  for (let frame = reader.next(); frame; frame = reader.next()) {
    try {
      answer(frame);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === 'EPIPE') return;
      sendText(KIND.error, messageOf(error));
    }
  }
}
