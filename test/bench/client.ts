import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { connect } from 'node:net';
import ssh2 from 'ssh2';
import { createEmulator } from '../support/emulator.ts';
import { environment } from '../support/pty.ts';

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

/** Counts the frames that come, and answers as a terminal would. It keeps a screen only if `emulated`. */
async function watch(output, input, { emulated = false, cols = 80, rows = 24, cell = undefined }) {
  const emulator = emulated && createEmulator(cols, rows);
  const visitor = { output, emulator, frames: 0, type: (keys) => input.writable && input.write(keys) };
  if (emulator) emulator.onData(visitor.type);
  const [framesIn, queriesIn] = [counter(FRAME_START), counter(ASK_STATUS)];
  output.on('data', (bytes) => {
    const text = bytes.toString('latin1');
    visitor.frames += framesIn(text);
    if (cell)
      for (const [asked, answer] of Object.entries(kittyAnswers(cell))) if (text.includes(asked)) visitor.type(answer);
    if (emulator) emulator.write(bytes);
    else for (let left = queriesIn(text); left > 0; left--) visitor.type('\x1b[0n');
  });
  await Promise.race([once(output, 'data'), once(output, 'close')]);
  return visitor;
}

/** An ssh2 client on loopback, of which one process can hold hundreds. With a `cell` it can show pictures. */
export async function visit({ port }, name, command, terminal = {}) {
  const socket = connect(port, '127.0.0.1').setNoDelay(true);
  const client = new ssh2.Client().on('error', () => {});
  await once(
    client.connect({ sock: socket, username: name, tryKeyboard: true, algorithms: { cipher: CIPHERS } }),
    'ready',
  );
  const pty = { term: 'xterm-256color', cols: terminal.cols ?? 80, rows: terminal.rows ?? 24 };
  const channel = await new Promise((resolve, reject) =>
    client.exec(command, { pty }, (error, opened) => (error ? reject(error) : resolve(opened))),
  );
  // As ssh does. The server would wait for another game.
  channel.on('close', () => client.end());
  return Object.assign(await watch(channel, channel, terminal), { socket, client, leave: () => socket.destroy() });
}

/** The real OpenSSH client. Through pipes it names no size, so it gets 80x24. */
export async function openSsh(server, name, command, afterSeconds = 0) {
  const script = `sleep ${afterSeconds}; exec ssh "$@"`;
  const child = spawn('sh', ['-c', script, 'ssh', ...server.sshArgs(name, command, ['-tt'])], {
    env: environment(),
    stdio: ['pipe', 'pipe', 'ignore'],
  });
  child.stdin.on('error', () => {});
  return Object.assign(await watch(child.stdout, child.stdin, {}), { leave: () => child.kill() });
}
