import { sweepMiniProgram } from './mini-program';

sweepMiniProgram('weapp');
