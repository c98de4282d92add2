import { toast } from '@app/platform/feedback';
import type { Jump } from '@contract/links';
import type { Notice } from '@contract/notices';
import type { PushId } from '@contract/pushes';
import { api } from './api';
import { errorMessage } from './api-error';
import { EMPTY_ID } from './constants';
import { messages } from './messages';
import { openUrl } from './navigation';
import { withQuery } from './query-string';
import { isAppUrl, routes, routeUrl } from './routes';

type Link = (objectId: string) => string;

const page =
  (path: string, idParam = 'id', fixed: object = {}): Link =>
  (objectId) =>
    withQuery(path, { [idParam]: objectId, ...fixed });

/** Any product. Only the server knows which page is its own. */
const PRODUCT_TYPE = 4;

const course = page(routes.courseDetails.path);

/** The specification's object types, and ours from 100. */
const OBJECT_LINKS: Record<number, Link> = {
  0: course,
  1: course,
  2: page(routes.article.path),
  3: page(routes.series.path),
  5: page(routes.membership.path),
  6: page(routes.paperDetails.path),
  7: page(routes.microForm.path, 'fId'),
  8: (url) => routeUrl('thirdParty', { url }),
  9: page(routes.couponDetails.path),
  11: page(routes.candidateService.path),
  12: page(routes.showDetails.path, 'marketingId'),
  13: page(routes.column.path),
  14: page(routes.selfBuilt.path),
  15: page(routes.material.path),
  16: page(routes.collection.path),
  17: page(routes.lives.path),
  18: page(routes.promotionEvent.path, 'activeId'),
  19: page(routes.giftPack.path, 'id', { isHomePage: 1 }),
  20: page(routes.fair.path),
  21: page(routes.competitionDetails.path),
  100: (route) => route,
  101: page(routes.goodsDetails.path),
  102: () => routes.recharge.path,
  103: page(routes.camp.path),
  104: page(routes.services.path),
  105: page(routes.shorts.path),
  106: page(routes.lessonSubscription.path),
  107: page(routes.subjectHome.path),
  108: page(routes.lottery.path),
  109: page(routes.groupCode.path),
  110: page(routes.examDates.path),
};

/** Where a jump leads, or undefined when the app has no page for it. */
export function jumpUrl({ objectType, objectId }: Jump): string | undefined {
  const url = OBJECT_LINKS[objectType]?.(objectId);
  return isAppUrl(url) ? url : undefined;
}

export function openProduct(id: string): Promise<void> {
  return api('GET /api/ProductCenter/Product/GetJump', { query: { id } }, { hint: true }).then(
    openJump,
    (error: unknown) => toast(errorMessage(error)),
  );
}

/** Follows a tile, banner or menu entry. One without an object leads nowhere, and says nothing. */
export async function openJump(jump: Jump | null | undefined): Promise<void> {
  if (!jump?.objectId || jump.objectId === EMPTY_ID) return;
  if (jump.objectType === PRODUCT_TYPE) return openProduct(jump.objectId);
  const url = jumpUrl(jump);
  if (url) await openUrl(url);
  else toast(messages.notAvailable);
}

/** Follows a link in rich text: a page of the app, or an outside address. */
export function openLink(href: string): Promise<void> {
  return openUrl(/^https?:\/\//i.test(href) ? routeUrl('thirdParty', { url: href }) : href);
}

/** The page of each push id, or null for a notice that is whole in itself. */
const PUSH_PAGES: Record<PushId, string | null> = {
  '0-1': null,
  '1-1': routes.agreement.path,
  '2-1': routes.approvalProgress.path,
  '3-1': routes.workOrder.path,
  '101-1': routes.chat.path,
  '104-1': routes.post.path,
  '104-2': routes.courseQuestion.path,
  '104-3': routes.note.path,
  '105-1': routes.post.path,
  '105-2': routes.person.path,
  '105-3': routes.post.path,
  '105-4': null,
  '201-1': routes.lottery.path,
  '202-1': routes.showDetails.path,
  '203-1': routes.coursePlay.path,
  '204-1': routes.courseDetails.path,
  '204-2': routes.series.path,
  '204-3': routes.article.path,
  '204-4': routes.paperDetails.path,
  '205-1': routes.couponDetails.path,
  '210-1': routes.competitionDetails.path,
  '211-1': routes.attemptResult.path,
  '211-2': routes.questionHelp.path,
  '211-3': routes.reportQuestion.path,
  '212-1': routes.timetable.path,
  '212-2': routes.coursePlay.path,
  '212-3': routes.courseQuestion.path,
  '212-4': routes.reviews.path,
  '212-5': routes.courseDetails.path,
  '212-6': routes.campStudy.path,
  '213-1': routes.resume.path,
  '213-2': routes.talent.path,
  '213-3': routes.myCompany.path,
  '213-4': routes.fair.path,
  '214-1': routes.promoterApplication.path,
  '214-2': routes.prize.path,
  '215-1': routes.examDates.path,
  '215-2': routes.material.path,
  '303-1': routes.cashier.path,
  '303-2': routes.salesOrder.path,
  '304-1': null,
  '305-1': null,
  '306-1': routes.orderDetails.path,
  '306-2': routes.groupDetails.path,
  '306-3': routes.parcelDetails.path,
  '306-4': routes.balanceStatement.path,
  '306-5': routes.invoices.path,
};

export const pushHasPage = (pushId: PushId): boolean => Boolean(PUSH_PAGES[pushId]);

/** Opens a notice's page, if it has one. */
export async function openPush({
  pushId,
  params,
}: Pick<Notice, 'pushId' | 'params'>): Promise<void> {
  const path = PUSH_PAGES[pushId];
  if (path) await openUrl(withQuery(path, params));
}
