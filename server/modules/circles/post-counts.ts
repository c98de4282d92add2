/** Counts the public posts of some circles or topics. */
type PostCounter = (
  place: 'circleId' | 'topicId',
  ids: string[],
  since?: Date,
) => Promise<Map<unknown, number>>;

let counter: PostCounter = () => Promise.resolve(new Map());

/** Posts build on circles and topics, so they hand over their count instead of being imported. */
export function registerPostCounter(registered: PostCounter): void {
  counter = registered;
}

export const countPosts: PostCounter = (place, ids, since) => counter(place, ids, since);
