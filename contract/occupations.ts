import { z } from 'zod';
import { pageOf, pageQuery, requiredText, text } from './common';
import { defineCalls } from './define';

const treeSchema = z.enum(['industry', 'position']);
export type OccupationTree = z.infer<typeof treeSchema>;

/** Records keep the name itself, so rewording a tree changes none of them. */
export const occupationName = requiredText(30);

const groupSchema = z.object({
  name: requiredText(30),
  items: z.array(occupationName).min(1).max(100),
});
export type OccupationGroup = z.infer<typeof groupSchema>;

export const treeEditSchema = z.object({
  groups: z.array(groupSchema).min(1).max(50),
  revision: requiredText(60).describe('Of the tree that the edit started from.'),
});

const itemQuery = z.object({
  group: text(30).optional(),
  keyword: text(30).optional(),
  ...pageQuery,
});
export type OccupationQuery = z.infer<typeof itemQuery>;

const reading = { access: 'guest', feature: 'careers' } as const;
const groupNames = { ...reading, response: z.array(z.string()) };
const items = {
  ...reading,
  query: itemQuery,
  response: pageOf(z.object({ name: z.string(), group: z.string() })),
};
const params = z.object({ tree: treeSchema });

export const occupationsCalls = defineCalls({
  'GET /api/consumer-oc/Industry/GetIndustryGroupList': {
    summary: 'The groups of industries',
    ...groupNames,
  },
  'GET /api/consumer-oc/Industry/GetPageIndustryList': {
    summary: 'Industries, by group or keyword',
    ...items,
  },
  'GET /api/consumer-oc/Position/GetPositionGroupList': {
    summary: 'The groups of positions',
    ...groupNames,
  },
  'GET /api/consumer-oc/Position/GetPositionCategoryList': {
    summary: 'Positions, by group or keyword',
    ...items,
  },
  'GET /api/consumer-uc/JobRecruitment/GetPositionGroupAllList': {
    summary: 'The whole tree of positions',
    ...reading,
    response: z.array(groupSchema),
  },
  'GET /api/admin/occupations/{tree}': {
    summary: 'A tree, for editing',
    access: 'careers.manage',
    params,
    response: treeEditSchema,
  },
  'PUT /api/admin/occupations/{tree}': {
    summary: 'Replace a tree',
    access: 'careers.manage',
    audit: '修改行业与职位',
    params,
    body: treeEditSchema,
  },
});
