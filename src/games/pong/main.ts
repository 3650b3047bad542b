// The entry of `arcade pong`, which starts without the code of other games and commands.
import { startGame } from '../../cli/play.ts';
import { pong } from './index.ts';

startGame(pong);
