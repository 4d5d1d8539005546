import { expose } from 'comlink';
import { Adviser } from '../games/link/solve/adviser';

expose(new Adviser(() => performance.now()));
