// Stands in for ../replay/deflate.ts. A page reads only what the arcade has checked and put in it.

import { inflateSync } from 'fflate';

export const inflated = (text: string): Uint8Array =>
  inflateSync(Uint8Array.from(atob(text), (byte) => byte.charCodeAt(0)));
