export { hasTag, protectionOf, readPerson } from './people';
export { tagLearners } from './tagging';
export { findTagName } from './tags';
