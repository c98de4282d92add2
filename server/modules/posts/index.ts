export { readComment } from './comment-lists';
export { removeComment } from './commenting';
export { findDemoPost } from './demo';
export { readProfile } from './profiles';
export { removePost } from './publishing';
export { readPost } from './reading';
