import { sql } from 'drizzle-orm';
import type { Module } from '@server/runtime/module';
import { lookUp, personRows } from '@server/runtime/personal-data';
import { consoleTour, seedDemo, tour } from './demo';
import { routes } from './routes';
import { forms, submissions } from './tables';

const answersInWords = sql`(
  select string_agg((answer ->> 'label') || '：' || (answer ->> 'value'), '；')
  from jsonb_array_elements(${submissions.answers}) as answer
)`;

const rows = [
  personRows(submissions, 'userId', {
    label: '填过的表单',
    export: { 表单: lookUp(submissions.formId, forms, forms.title), 内容: answersInWords },
    onClose: 'delete',
    onMerge: 'move',
  }),
];

export const microFormsModule: Module = {
  routes,
  personalData: { rows },
  seedDemo,
  tour,
  consoleTour,
};
