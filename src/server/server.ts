// The SSH server. In ssh/, each socket is a Connection, and each of its channels is a terminal. In visitors/, the Router
// gives a channel a Visitor, who owns the screens and can outlive the channel, which is how a match is rejoined.
// scheduler/ shares the one core among them all.

import { once } from 'node:events';
import { type AddressInfo, createServer, type Server, type Socket } from 'node:net';
import ssh2 from 'ssh2';
import { Failure, messageOf } from '../base/errors.ts';
import { allSaved } from '../store/json-file.ts';
import type { ServerContext, ServerSetup } from './context.ts';
import { createAiBudget } from './scheduler/ai-budget.ts';
import { FairScheduler } from './scheduler/scheduler.ts';
import { Arrivals } from './scheduler/sockets.ts';
import { networkOf } from './ssh/address.ts';
import { Connection } from './ssh/connection.ts';
import { SSH_OPTIONS } from './ssh/options.ts';
import { Router } from './visitors/router.ts';

const TOO_MANY_CONNECTIONS = 12;
const TURN_AWAY_MS = 1000;
/** Beyond the clients themselves: sockets that are being told why they are turned away. */
const SPARE_SOCKETS = 256;

/** A version line and a disconnect message (RFC 4253, 11.1), which ssh shows, at no cost in cryptography. */
function refusal(reason: string): Buffer {
  const padding = 4 + ((8 - ((reason.length + 22) % 8)) % 8);
  const packet = Buffer.alloc(18 + reason.length + padding);
  packet.writeUInt32BE(packet.length - 4, 0);
  packet.set([padding, 1], 4);
  packet.writeUInt32BE(TOO_MANY_CONNECTIONS, 6);
  packet.writeUInt32BE(reason.length, 10);
  packet.write(reason, 14);
  return Buffer.concat([Buffer.from('SSH-2.0-arcade\r\n'), packet]);
}

export class ArcadeServer {
  private readonly connections = new Map<string, Connection>();
  private readonly context: ServerContext;
  private readonly router: Router;
  private readonly arrivals: Arrivals;
  private readonly ssh: ssh2.Server;
  private readonly listener: Server = createServer((socket) => this.admit(socket));

  constructor(setup: ServerSetup) {
    this.context = { ...setup, scheduler: new FairScheduler(createAiBudget(setup.limits.maxThinkers)) };
    this.arrivals = new Arrivals(this.context.scheduler);
    this.router = new Router(this.context);
    this.ssh = new ssh2.Server({ hostKeys: [setup.hostKey], ...SSH_OPTIONS });
    this.ssh.on('connection', (client, { ip, port }) => this.connections.get(`${ip} ${port}`)?.attach(client));
    this.listener.maxConnections = setup.limits.maxClients + SPARE_SOCKETS;
  }

  /** Returns the port, which matters when 0 was asked for. */
  async listen(host: string, port: number): Promise<number> {
    try {
      await once(this.listener.listen(port, host), 'listening');
    } catch (error) {
      const inUse = (error as NodeJS.ErrnoException).code === 'EADDRINUSE';
      const cause = inUse
        ? 'the port is in use. Choose another with --port.'
        : `${messageOf(error)}. Check --host and --port.`;
      throw new Failure(`Cannot listen on ${host}:${port}: ${cause}`);
    }
    this.listener.on('error', (error) => this.context.log(`error: ${error.message}`));
    return (this.listener.address() as AddressInfo).port;
  }

  async close(): Promise<void> {
    this.listener.close();
    this.router.rooms.close();
    const connections = [...this.connections.values()];
    for (const connection of connections) connection.disconnect('The arcade is closing. Goodbye!', false);
    await Promise.all(connections.map(({ closed }) => closed));
    this.router.close();
    await allSaved([this.context.scores, this.context.daily]);
    await allSaved([this.context.progress]);
  }

  private admit(socket: Socket): void {
    socket.on('error', () => socket.destroy());
    const reason = this.reasonToRefuse(socket.remoteAddress);
    if (reason) {
      this.context.log(`refused ${socket.remoteAddress}: ${reason}`);
      socket.end(refusal(reason));
      setTimeout(() => socket.destroy(), TURN_AWAY_MS);
      return;
    }
    const key = `${socket.remoteAddress} ${socket.remotePort}`;
    // Two addresses of this host can be reached from one remote port; a closed socket has no address.
    if (!socket.remoteAddress || this.connections.has(key)) {
      socket.destroy();
      return;
    }
    const connection = new Connection(this.context, this.router, socket, (address) => this.reasonToRefuse(address));
    this.connections.set(key, connection);
    connection.closed.then(() => this.connections.delete(key));
    this.arrivals.add(socket, () => this.ssh.injectSocket(socket));
  }

  private reasonToRefuse(address: string | undefined): string | undefined {
    const { maxClients, maxPerAddress } = this.context.limits;
    const network = networkOf(address ?? '');
    let [all, fromThere] = [0, 0];
    for (const connection of this.connections.values()) {
      all += connection.clients;
      if (connection.network === network) fromThere += connection.clients;
    }
    if (all >= maxClients) return `The arcade is full (${maxClients} clients). Try again later.`;
    return fromThere >= maxPerAddress ? `The limit for one address is ${maxPerAddress} clients.` : undefined;
  }
}
