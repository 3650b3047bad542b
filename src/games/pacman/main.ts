// The entry of `arcade pacman`, which starts without the code of other games and commands.
import { startGame } from '../../cli/play.ts';
import { pacman } from './index.ts';

startGame(pacman);
