import { once } from 'node:events';
import { connect, createServer } from 'node:net';

const HOST = '127.0.0.1';

/** A way to a port on loopback that takes `roundTrip` milliseconds, half in each direction. */
export async function delayProxy(port, roundTrip) {
  const sockets = new Set();
  // Timers of one length fire in the order in which they were set.
  const later = (act) => setTimeout(act, roundTrip / 2);
  const forward = (from, to) => {
    sockets.add(from);
    from.on('data', (bytes) => later(() => to.writable && to.write(bytes)));
    from.on('error', () => from.destroy());
    from.on('close', () => {
      sockets.delete(from);
      later(() => to.end());
    });
  };
  const server = createServer({ noDelay: true }, (near) => {
    const far = connect({ port, host: HOST, noDelay: true });
    forward(near, far);
    forward(far, near);
  });
  await once(server.listen(0, HOST), 'listening');
  const close = () => {
    for (const socket of sockets) socket.destroy();
    return once(server.close(), 'close');
  };
  return { port: server.address().port, close };
}
