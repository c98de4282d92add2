export { tagLearners } from './tagging';
