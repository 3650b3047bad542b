import { once } from 'node:events';
import { connect } from 'node:net';
import ssh2 from 'ssh2';
import { createEmulator } from '../support/emulator.ts';

const FRAME_START = '\x1b[?2026h';
const ASK_STATUS = '\x1b[5n';

/** Counts `mark` in each piece of a stream, even where it is cut in two. */
function counter(mark) {
  let tail = '';
  return (piece) => {
    const text = tail + piece;
    tail = text.slice(1 - mark.length);
    return text.split(mark).length - 1;
  };
}

/** An ssh2 client on loopback. Unless `emulated`, it keeps no screen and answers only the status query. */
export async function visit(port, name, command, emulated = false) {
  const socket = connect(port, '127.0.0.1').setNoDelay(true);
  const client = new ssh2.Client().on('error', () => {});
  await once(client.connect({ sock: socket, username: name }), 'ready');
  const pty = { term: 'xterm-256color', cols: 80, rows: 24 };
  const channel = await new Promise((resolve, reject) =>
    client.exec(command, { pty }, (error, opened) => (error ? reject(error) : resolve(opened))),
  );
  const emulator = emulated && createEmulator(80, 24);
  const visitor = { socket, emulator, bytes: 0, frames: 0, type: (keys) => channel.writable && channel.write(keys) };
  if (emulator) emulator.onData(visitor.type);
  const [framesIn, queriesIn] = [counter(FRAME_START), counter(ASK_STATUS)];
  channel.on('data', (bytes) => {
    const text = bytes.toString('latin1');
    visitor.bytes += bytes.length;
    visitor.frames += framesIn(text);
    if (emulator) emulator.write(bytes);
    else for (let left = queriesIn(text); left > 0; left--) visitor.type('\x1b[0n');
  });
  await once(channel, 'data');
  return visitor;
}
