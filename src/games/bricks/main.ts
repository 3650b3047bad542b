// The entry of `arcade bricks`, which starts without the code of other games and commands.
import { startGame } from '../../cli/play.ts';
import { bricks } from './index.ts';

startGame(bricks);
