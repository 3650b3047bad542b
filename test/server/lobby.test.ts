import { afterEach, describe, expect, it } from 'vitest';
import { needs } from '../support/needs.ts';
import { cleanUp } from '../support/pty.ts';
import { begin, gather, serve, stopServers } from '../support/server.ts';

afterEach(() => stopServers().then(cleanUp));

describe('an evening', needs('ssh'), () => {
  it("pairs those who would play anyone, in a room named in lower case, and never in a friend's", async () => {
    const server = await serve();
    await gather(server, 'pong', ['cy']);
    const [ada, bob] = [server.visit('Ada'), server.visit('bob')];
    for (const visitor of [ada, bob]) {
      await visitor.shows(visitor === ada ? /cy +in room den[\s\S]*bob +in the menus/ : 'Ada waits');
      visitor.type('ss\r');
      await visitor.shows(/Enter (to play|when)/);
    }
    await bob.shows('Ada against bob');
    await server.visit('dan', 'pong --room ada').shows('Queue: dan');
  });

  it('has a queue, emotes, the last point again, and a change of game', async () => {
    const server = await serve();
    const [ada, bob, cy] = await gather(server, 'pong --points 1 --speed 4', ['ada'], ['bob'], ['cy', {}, '--watch']);
    await ada.shows('Watching: cy');
    cy.type('\t2');
    await ada.shows(/Queue: cy[\s\S]*cy: Nice one!/);
    await begin(ada, bob);
    const [, name] = await cy.shows(/(\w+) wins:/);
    const [winner, loser] = name === 'ada' ? [ada, bob] : [bob, ada];
    await loser.shows(/Queue: \w+/);
    loser.type('c');
    await loser.shows('The players can change');
    cy.type('e');
    await cy.shows('REPLAY');
    await cy.shows('Enter when you are ready');
    winner.type('c');
    await winner.shows('Play this');
    winner.type('ddww\r');
    await cy.shows(/PAC-MAN[\s\S]*The higher score wins[\s\S]*Wins: \w+ 1/);
    await server.visit('dan', 'pong --room den --watch').shows('PAC-MAN');
  });

  it('tells a newcomer why the room stands still', async () => {
    const server = await serve();
    const [ann] = await gather(server, 'bricks', ['ann']);
    ann.type('\r');
    await ann.until(() => !ann.text.includes('Enter'));
    ann.type('\x1b[O');
    await server.visit('bob', 'bricks --room den').shows(/ann is in another window[\s\S]*kept for [1-3]\ds more/);
  });

  it("tells the ghost player their own aim, and lists a room's own keys in its help", async () => {
    const [, bob] = await gather(await serve(), 'pacman', ['ada'], ['bob', { rows: 40 }]);
    await bob.shows('Catch Pac-Man');
    expect(bob.text).not.toContain('Eat every dot');
    bob.type('?');
    await bob.shows('Watch the last point again');
    expect(bob.text).not.toMatch(/Restart|Pause|Hand your seat|Next controller/i);
  });
});
