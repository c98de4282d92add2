import type { ChooseFile } from './types';

/** Douyin's mini-programs can pick only pictures and videos. */
export const chooseFile: ChooseFile = undefined;
