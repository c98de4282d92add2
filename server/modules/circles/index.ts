export { demoCircleId, demoTopicId } from './demo';
export { registerPostCounter } from './post-counts';
export { isJoinedBy, isShown, readCircle, readTopic } from './reading';
export { circleMembers, circles, topicFollowers, topics } from './tables';
