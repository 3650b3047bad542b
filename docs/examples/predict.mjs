// Plays Pong by going to where the ball will arrive.
import { createInterface } from 'node:readline';

let hello;

function arrival({ x, y, vx, vy }) {
  const top = hello.ball.size / 2;
  const span = hello.field.height - 2 * top;
  // Follow the ball straight through the walls, then fold its path back into the field.
  const unfolded = Math.abs(y - top + (vy * (hello.paddle.hitX - x)) / vx) % (2 * span);
  return top + span - Math.abs(span - unfolded);
}

function move({ ball, paddle }) {
  const gap = (ball.vx < 0 ? arrival(ball) : hello.field.height / 2) - paddle.y;
  return Math.abs(gap) < 4 ? 'none' : gap > 0 ? 'down' : 'up';
}

createInterface({ input: process.stdin }).on('line', (line) => {
  const message = JSON.parse(line);
  if (message.type === 'hello') hello = message;
  console.log(message.type === 'state' ? move(message) : 'ready');
});
