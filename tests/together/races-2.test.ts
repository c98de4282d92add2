import { runShare } from './share';

runShare('postgres', 1);
