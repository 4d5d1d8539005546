import { expose } from 'comlink';
import { Thinker } from '../games/link/thinker';

expose(new Thinker(() => performance.now()));
