export { protectionOf, readPerson } from './people';
export { tagLearners } from './tagging';
