import type { Extension } from '@contract/entitlements';
import type { FieldChange } from '@server/runtime/http/audit';

export const describeProduct = (title: string): FieldChange => ({
  field: '课程',
  before: '',
  after: title,
});

export function describeLastDay(lastDay: string | null | undefined): FieldChange {
  const after = lastDay === undefined ? '按课程的设置' : (lastDay ?? '永久有效');
  return { field: '有效期', before: '', after };
}

export function describeExtension(extension: Extension): FieldChange {
  const after = extension.by === 'days' ? `延长 ${extension.days} 天` : `延至 ${extension.lastDay}`;
  return { field: '有效期', before: '', after };
}
