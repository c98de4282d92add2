import { inArray } from 'drizzle-orm';
import type { SaleRules } from '@server/modules/orders';
import { selectPapers, toPaper } from './records';
import { windowOf } from './schedule';
import { papers } from './tables';

export const paperSaleRules: SaleRules = {
  async loadObjections(ids) {
    const batch = (await selectPapers().where(inArray(papers.id, ids))).map(toPaper);
    return ({ id, title }) => {
      const paper = batch.find((one) => one.id === id);
      // An entitlement to a course's quiz would open it without the course.
      if (!paper?.isListed || paper.courseId) return `“${title}”不单独出售`;
      return windowOf(paper) === 'ended' ? `“${title}”的考试已经结束` : undefined;
    };
  },
};
