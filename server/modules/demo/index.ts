export const DEMO_SCHOOL = { slug: 'demo', name: '启航网校（演示）' } as const;

/** Public on purpose: these accounts exist in the demo school alone. */
export const DEMO_PASSWORD = 'demo1234';

export const DEMO_PHONES = {
  learner: '13800000001',
  teacher: '13800000002',
  company: '13800000003',
  promoter: '13800000004',
  owner: '13800000009',
} as const;
