import { Form, Input } from 'antd';
import type { ReactNode } from 'react';
import { z } from 'zod';
import { grantTermsSchema } from '@contract/entitlements';
import type { Call } from '@contract/index';
import {
  freezeSchema,
  productChoiceSchema,
  productExtensionSchema,
  tagChoiceSchema,
} from '@contract/learners';
import type { Permission } from '@contract/permissions';
import {
  ExtensionFields,
  GrantFields,
  ProductField,
  USUAL_EXTENSION,
} from '../entitlements/fields';
import { TagNamesInput } from './tag-inputs';

export type BulkCall = Extract<
  Call,
  `POST /api/admin/learners/${'grant' | 'extend' | 'revoke' | 'tag' | 'untag' | 'freeze' | 'unfreeze'}`
>;

/** Something that can be done to many learners at once. */
export interface BulkChange {
  title: string;
  call: BulkCall;
  permission: Permission;
  /** The call's body without its audience. */
  schema: z.ZodObject;
  values?: Record<string, unknown>;
  fields?: ReactNode;
  /** What will follow, where that is not plain from the title. */
  consequence?: string;
  isDestructive?: boolean;
}

export const FREEZE: BulkChange = {
  title: '冻结',
  call: 'POST /api/admin/learners/freeze',
  permission: 'learners.manage',
  schema: freezeSchema,
  isDestructive: true,
  consequence: '冻结后立即不能登录和学习，已开通的课程和学习记录会保留。',
  fields: (
    <Form.Item name="reason" label="冻结原因" extra="只有员工看得到。" required>
      <Input.TextArea rows={3} />
    </Form.Item>
  ),
};

export const UNFREEZE: BulkChange = {
  title: '解冻',
  call: 'POST /api/admin/learners/unfreeze',
  permission: 'learners.manage',
  schema: z.object({}),
  consequence: '解冻后，学员重新登录就可以继续学习。',
};

export const BULK_CHANGES: BulkChange[] = [
  {
    title: '开通课程',
    call: 'POST /api/admin/learners/grant',
    permission: 'entitlements.manage',
    schema: grantTermsSchema,
    fields: <GrantFields hint="已经开通的学员，有效期不会被缩短。" />,
  },
  {
    title: '课程延期',
    call: 'POST /api/admin/learners/extend',
    permission: 'entitlements.manage',
    schema: productExtensionSchema,
    values: { extension: USUAL_EXTENSION },
    fields: (
      <>
        <ProductField />
        <ExtensionFields />
      </>
    ),
  },
  {
    title: '收回课程',
    call: 'POST /api/admin/learners/revoke',
    permission: 'entitlements.manage',
    schema: productChoiceSchema,
    isDestructive: true,
    consequence: '不论课程是怎样开通的，收回后都立即不能学习。学习记录会保留。',
    fields: <ProductField />,
  },
  {
    title: '加标签',
    call: 'POST /api/admin/learners/tag',
    permission: 'learners.manage',
    schema: tagChoiceSchema,
    values: { tags: [] },
    fields: (
      <Form.Item name="tags" label="标签" required>
        <TagNamesInput />
      </Form.Item>
    ),
  },
  {
    title: '移除标签',
    call: 'POST /api/admin/learners/untag',
    permission: 'learners.manage',
    schema: tagChoiceSchema,
    values: { tags: [] },
    fields: (
      <Form.Item name="tags" label="标签" required>
        <TagNamesInput isPickOnly />
      </Form.Item>
    ),
  },
  FREEZE,
  UNFREEZE,
];
