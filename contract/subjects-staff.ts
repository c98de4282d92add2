import { z } from 'zod';
import { id, requiredText, version } from './common';
import { defineCalls } from './define';
import { orderStamp, treeMoveSchema } from './ordering';
import { subjectSchema } from './subjects';

export const MAX_SUBJECT_DEPTH = 5;

const name = requiredText(30);
export const newSubjectSchema = z.object({ name, parentId: id.nullable() });
export const subjectEditSchema = z.object({ name, version });

const staffSubjectSchema = subjectSchema.extend({ version });
export type StaffSubject = z.infer<typeof staffSubjectSchema>;

const params = z.object({ id });

export const subjectsStaffCalls = defineCalls({
  'GET /api/admin/subjects': {
    summary: 'Every subject; siblings are in order',
    access: 'subjects.manage',
    response: z.object({ subjects: z.array(staffSubjectSchema), orderStamp }),
  },
  'POST /api/admin/subjects': {
    summary: 'Add a subject after its siblings',
    access: 'subjects.manage',
    audit: '新建科目',
    idempotent: true,
    body: newSubjectSchema,
    response: subjectSchema,
  },
  'PUT /api/admin/subjects/{id}': {
    summary: 'Rename a subject',
    access: 'subjects.manage',
    audit: '修改科目',
    params,
    body: subjectEditSchema,
  },
  'POST /api/admin/subjects/{id}/move': {
    summary: 'Move a subject, with everything beneath it',
    access: 'subjects.manage',
    audit: '移动科目',
    params,
    body: treeMoveSchema,
  },
  'DELETE /api/admin/subjects/{id}': {
    summary: 'Delete an unused subject. A refusal names what uses it',
    access: 'subjects.manage',
    audit: '删除科目',
    params,
  },
});
