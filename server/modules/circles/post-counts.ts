import { sql, type SQL } from 'drizzle-orm';

/** Counts the public posts of the circle or topic in the surrounding query's row. */
type PostCounter = (place: 'circle' | 'topic', since?: Date) => SQL<number>;

let counter: PostCounter = () => sql<number>`0::int`;

/** Posts build on circles and topics, so they hand over their count instead of being imported. */
export function registerPostCounter(registered: PostCounter): void {
  counter = registered;
}

export const countPosts: PostCounter = (place, since) => counter(place, since);
