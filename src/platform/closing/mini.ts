import type { PostOnClose } from './types';

/** A mini-program is always hidden before it is closed, and may finish its requests then. */
export const postOnClose: PostOnClose = () => () => undefined;
