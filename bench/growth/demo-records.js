const product = (/** @type {string} */ condition) => `products where ${condition}`;
const activity = (/** @type {string} */ kind) => `activities where kind = '${kind}'`;
const FREE_COURSE = product(`title = '初级会计实务 · 基础精讲班'`);
const CAMP = product(`title like '三天会计入门营%'`);
const OPEN_ROUND = 'competition_rounds where now() between starts_at and ends_at';

/** Where each record that the errands use is found. */
const RECORDS = {
  course: FREE_COURSE,
  video: `lessons where kind = 'video' and course_id = (select id from ${FREE_COURSE})`,
  trial: `lessons where is_trial and kind = 'video'`,
  lockedCourse: product(`type = 'course' and password <> ''`),
  paidCourse: product(`title = '教育知识与能力 · 考前冲刺班'`),
  liveCourse: product(`title = '初级会计 · 考前直播课'`),
  live: `lives where starts_at > now()`,
  singleLesson: product(`type = 'lesson'`),
  column: product(`type = 'column'`),
  article: product(`type = 'article' and price_fen = 0`),
  paidArticle: product(`type = 'article' and price_fen > 0`),
  short: product(`type = 'short'`),
  camp: CAMP,
  term: `camp_terms where start_day <= current_date + 1 and camp_id = (select id from ${CAMP})`,
  rollCall: `roll_calls where closes_at > now()`,
  teacher: 'teacher_profiles',
  card: 'business_cards',
  material: `materials where unlocking = 'open'`,
  assistedMaterial: `materials where unlocking = 'assist'`,
  paper: product(`title = '初级会计实务 · 真题样卷 A（演示）'`),
  lockedPaper: product(`type = 'paper' and password <> ''`),
  selfMarkedPaper: `papers where essay_marker = 'self'`,
  bank: `question_banks where name like '%初级会计实务%'`,
  point: `knowledge_points where id in (select point_id from question_points)`,
  round: OPEN_ROUND,
  competition: 'competitions',
  competitionGroup: `competition_groups where round_id in (select id from ${OPEN_ROUND})`,
  goods: product(`type = 'goods'`),
  coinPack: product(`type = 'coin-pack'`),
  freePack: product(`type = 'gift-pack' and price_fen = 0`),
  coupon: `coupons where name = '备考满减券'`,
  template: 'poster_templates',
  ...Object.fromEntries(
    ['group', 'flash', 'quota', 'deposit'].map((kind) => [kind, activity(kind)]),
  ),
  circle: 'circles',
  topic: 'topics',
  post: `posts where sharing = 'public' and user_id in (select id from accounts where phone like '138%')`,
  vacancy: `vacancies where is_up and state = 'approved'`,
  company: `companies where state = 'approved'`,
  fair: `job_fairs where ends_at > now()`,
  advert: 'adverts',
  lottery: 'lotteries',
  invitation: 'invitations',
  show: `marketing_lives where ends_at > now()`,
  event: 'promotion_events',
  form: 'micro_forms',
  plan: 'referral_plans',
  siteEvent: `site_events where ends_at > now()`,
  service: 'candidate_services',
  site: 'exam_sites',
  exam: 'examinations',
  agreement: `agreements where type = 'purchase'`,
};

/** Each as its row. The large school is a copy, so it has the same. @param {import('./schools').School} school */
async function findDemoRecords({ query }) {
  const records = {};
  for (const [name, source] of Object.entries(RECORDS)) {
    [records[name]] = await query(`select * from ${source} order by id limit 1`);
    if (!records[name]) throw new Error(`The demo has no ${source}`);
  }
  return records;
}

/** The demo's stocks, dates and settings would stop some errands. @type {(school: import('./schools').School, people: number) => Promise<unknown>} */
const restock = ({ query }, people) =>
  query(`
    update activities set quota = quota + ${people};
    update courses set allows_download = true;
    update products set price_fen = 0 where type = 'camp';
    update products set password = 'qihang' where type = 'column';
    update school_settings set shows_prices_in_coins = true;
    update goods set stock = stock + ${3 * people};
    update marketing_lives set starts_at = now() where starts_at > now();
    update live_rooms set state = 'live', on_air_at = now()
      where id in (select id from marketing_lives where ends_at > now());`);

module.exports = { findDemoRecords, restock };
