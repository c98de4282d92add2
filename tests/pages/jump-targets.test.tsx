import { jumpUrl, pushHasPage } from '@app/lib/links';
import { findRoute } from '@app/lib/routes';

const ID = '01a2caf4-22c1-74c4-8a9b-53619877fd41';

test.each([
  [0, 'course-details-page?id='],
  [1, 'course-details-page?id='],
  [2, 'test-student-serve-graphicDetails?id='],
  [3, 'series-courses-detail-page?id='],
  [5, 'membership/index?id='],
  [6, 'test-detalis?id='],
  [7, 'micro-form?fId='],
  [8, 'third-party?url='],
  [9, 'coupon-details?id='],
  [11, 'test-student-serve-details?id='],
  [12, 'pages-marketing-live-details?marketingId='],
  [13, 'special-column-index?id='],
  [14, '?id='],
  [15, 'file/list?id='],
  [16, 'serve-column-list?id='],
  [17, 'hot-live-broadcast?id='],
  [18, 'event-promotion?activeId='],
  [19, 'gift-pack?id='],
  [20, 'identity-page?id='],
  [21, 'dry-run-competition'],
])('object type %i opens a page that exists', (objectType, part) => {
  const url = jumpUrl({ objectType, objectId: ID });
  expect(url).toContain(part);
  expect(findRoute(url)).toBeDefined();
});

test.each([10, 22])('object type %i has no page', (objectType) => {
  expect(jumpUrl({ objectType, objectId: ID })).toBeUndefined();
});

test('each of the specification’s push ids has a page, but for the two that it leaves without', () => {
  const ids =
    '1-1 2-1 3-1 101-1 104-1 104-2 104-3 201-1 202-1 203-1 204-1 204-2 204-3 204-4 205-1 210-1 303-1 304-1 305-1';
  expect(ids.split(' ').filter((id) => !pushHasPage(id))).toEqual(['304-1', '305-1']);
});
