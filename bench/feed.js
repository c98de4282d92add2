// npm run bench:feed. It needs a build of h5.

const { launchChromium } = require('../tests/support/browser/chromium');
const { median, print } = require('./report');
const { withServer } = require('./server');

const POST_COUNT = 50_000;
const SCROLLED_COUNT = 1000;
const REQUESTS = 100;
const FEED = '/api/consumer-uc/PcCampusApp/RecommendCampusDynamicPageList';

/** Copies of the demo's posts, with their photos and topics, a second apart. */
const FILL = `
  insert into posts (school_id, id, created_at, user_id, is_question, text, photo_ids, circle_id,
    topic_id, sharing, published_at)
  select school_id, gen_random_uuid(), now(), user_id, is_question, '第 ' || n || ' 条：' || text,
    photo_ids, circle_id, topic_id, sharing, date_trunc('second', now()) - n * interval '1 second'
  from generate_series(1, ${POST_COUNT}) as n
  join (select *, row_number() over () - 1 as turn, count(*) over () as kinds from posts) as models
    on n % kinds = turn;
  analyze;`;

void withServer(async (server) => {
  await comparePages(server);
  await countNodes(server.origin);
}, FILL);
