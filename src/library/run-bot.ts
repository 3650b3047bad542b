import { Console } from 'node:console';
import { createInterface } from 'node:readline';
import type * as api from './api.d.ts';

export const runBot: typeof api.runBot = async (bot, ended) => {
  // A line of debugging on standard output would be taken for an answer.
  globalThis.console = new Console(process.stderr);
  let hello = {} as Parameters<typeof bot>[1];
  for await (const line of createInterface({ input: process.stdin })) {
    if (line.trim() === '') continue;
    const message = JSON.parse(line);
    let answer: unknown = 'none';
    if (message.type === 'hello') hello = message;
    else if (message.type === 'end') await ended?.(message, hello);
    else answer = await bot(message, hello);
    const words = Array.isArray(answer) ? answer.join(' ') : answer;
    process.stdout.write(`${typeof words === 'object' ? JSON.stringify(words) : words}\n`);
  }
};
