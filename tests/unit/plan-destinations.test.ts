import { destinationOf } from '@app/features/referral-plans/destinations';

const PLAN = { rpId: 'r', title: '', projectType: 0, productId: 'p', productType: 1, link: null };
const ENTRY = { shareID: 's', department: 'd', channel: 'c' };

const carrying = (path, type = '') => ({
  url: `${path}?id=p&shareID=s${type}&rpId=r&projectType=0&department=d&channel=c`,
});

test.each([
  [{ productType: 1 }, carrying('/pages-course/course-details-page/course-details-page')],
  [
    { productType: 4 },
    carrying('/pages-course/course-details-page/course-details-page', '&type=3'),
  ],
  [{ productType: 9 }, carrying('/pages-pay/coupon-details/coupon-details')],
  [{ productType: 10 }, carrying('/pages-jobFair/identity-page/identity-page')],
  [{ productType: 3 }, { problem: '当前页面未开放' }],
  [{ productType: 5 }, { problem: '当前页面未开放' }],
  [{ productId: null }, { problem: '当前员工未绑定推荐计划' }],
  [{ projectType: 2 }, { url: '/pages-resume/resume-filling/resume-filling?referrerId=s&rpId=r' }],
  [{ projectType: 1, link: 'https://example.com/' }, { link: 'https://example.com/' }],
])('a plan with %j leads to %j', (changes, expected) => {
  expect(destinationOf({ ...PLAN, ...changes }, ENTRY)).toEqual(expected);
});
