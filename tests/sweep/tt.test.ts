import { sweepMiniProgram } from './mini-program';

sweepMiniProgram('tt');
