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

/** In the order of OpenSSH's own list, since the cipher is a good part of what a frame costs. */
const CIPHERS = ['chacha20-poly1305@openssh.com', 'aes128-ctr'];

/** What a terminal like kitty says to each question. */
const kittyAnswers = ([width, height]) => ({
  '\x1b[>0q': '\x1bP>|kitty(0.40.0)\x1b\\',
  '\x1b_Gi=31': '\x1b_Gi=31;OK\x1b\\',
  '\x1b[16t': `\x1b[6;${height};${width}t`,
  '\x1b[c': '\x1b[?62c',
});

/**
 * An ssh2 client on loopback. Unless `emulated`, it keeps no screen and answers only the status query. With a `cell`
 * it can show pictures.
 */
export async function visit(port, name, command, { emulated = false, cols = 80, rows = 24, cell = undefined } = {}) {
  const socket = connect(port, '127.0.0.1').setNoDelay(true);
  const client = new ssh2.Client().on('error', () => {});
  await once(
    client.connect({ sock: socket, username: name, tryKeyboard: true, algorithms: { cipher: CIPHERS } }),
    'ready',
  );
  const pty = { term: 'xterm-256color', cols, rows };
  const channel = await new Promise((resolve, reject) =>
    client.exec(command, { pty }, (error, opened) => (error ? reject(error) : resolve(opened))),
  );
  const emulator = emulated && createEmulator(cols, rows);
  const visitor = {
    socket,
    client,
    channel,
    emulator,
    bytes: 0,
    frames: 0,
    type: (keys) => channel.writable && channel.write(keys),
  };
  if (emulator) emulator.onData(visitor.type);
  const [framesIn, queriesIn] = [counter(FRAME_START), counter(ASK_STATUS)];
  channel.on('data', (bytes) => {
    const text = bytes.toString('latin1');
    visitor.bytes += bytes.length;
    visitor.frames += framesIn(text);
    if (cell)
      for (const [asked, answer] of Object.entries(kittyAnswers(cell))) if (text.includes(asked)) visitor.type(answer);
    if (emulator) emulator.write(bytes);
    else for (let left = queriesIn(text); left > 0; left--) visitor.type('\x1b[0n');
  });
  // As ssh does. The server would wait for another game.
  channel.on('close', () => client.end());
  await Promise.race([once(channel, 'data'), once(channel, 'close')]);
  return visitor;
}
