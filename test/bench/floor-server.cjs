// The floor of the server: bare ssh2, which sends 130 bytes to each client 60 times a second.
const { Server, utils } = require('ssh2');

const frame = `\x1b[?2026h${'x'.repeat(122)}`;
const streams = new Set();
// The arcade's cipher, since that is a good part of what a frame costs.
const options = {
  hostKeys: [utils.generateKeyPairSync('ecdsa', { bits: 256 }).private],
  algorithms: { cipher: { remove: [/chacha20/] } },
};

const server = new Server(options, (client) => {
  client.setNoDelay(true);
  client.on('error', () => {}).on('authentication', (context) => context.accept());
  client.on('session', (open) =>
    open()
      .on('pty', (accept) => accept?.())
      .on('exec', (accept) => streams.add(accept())),
  );
});
server.listen(0, '127.0.0.1', () => console.log(`ssh -p ${server.address().port} SHA256`));

let due = performance.now();

function tick() {
  for (const stream of streams) stream.write(frame);
  due += 1000 / 60;
  setTimeout(tick, Math.max(0, due - performance.now()));
}

tick();
