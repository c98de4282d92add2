import type { OccupationTree } from '@contract/occupations';
import { route } from '@server/runtime/http/route';
import type { Module } from '@server/runtime/module';
import { listItems, readTree, replaceTree, revisionOf, TREE_NAMES } from './trees';

const groupNames = async (tree: OccupationTree): Promise<string[]> =>
  (await readTree(tree)).map(({ name }) => name);

const routes = [
  route('GET /api/consumer-oc/Industry/GetIndustryGroupList', () => groupNames('industry')),

  route('GET /api/consumer-oc/Industry/GetPageIndustryList', ({ query }) =>
    listItems('industry', query),
  ),

  route('GET /api/consumer-oc/Position/GetPositionGroupList', () => groupNames('position')),

  route('GET /api/consumer-oc/Position/GetPositionCategoryList', ({ query }) =>
    listItems('position', query),
  ),

  route('GET /api/consumer-uc/JobRecruitment/GetPositionGroupAllList', () => readTree('position')),

  route('GET /api/admin/occupations/{tree}', async ({ params }) => {
    const groups = await readTree(params.tree);
    return { groups, revision: revisionOf(groups) };
  }),

  route('PUT /api/admin/occupations/{tree}', async ({ params, body, audit }) => {
    await replaceTree(params.tree, body);
    audit({ target: TREE_NAMES[params.tree] });
  }),
];

const stop = { query: '', account: null };

export const occupationsModule: Module = {
  routes,
  tour: () =>
    Promise.resolve([
      { ...stop, route: '/pages-resume/industry/industry', expect: '畜牧业' },
      { ...stop, route: '/pages-resume/choose-job/choose-job', expect: '总账会计' },
    ]),
  consoleTour: () => Promise.resolve([{ path: '/occupations', expect: '财务审计' }]),
};
