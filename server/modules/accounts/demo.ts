import type { TourStop } from '@contract/demo';
import { DEMO_PASSWORD, DEMO_PHONES } from '@server/modules/demo';
import { currentSchool, transaction } from '@server/runtime/context';
import { createAccount, findAccountByPhone, type Account } from './accounts';
import { hashPassword } from './passwords';

const DEMO_PEOPLE = [
  { phone: DEMO_PHONES.learner, name: '演示学员' },
  { phone: DEMO_PHONES.teacher, name: '演示讲师' },
  { phone: DEMO_PHONES.company, name: '演示企业' },
  { phone: DEMO_PHONES.promoter, name: '演示推广员' },
  { phone: DEMO_PHONES.owner, name: '演示校长' },
];

export async function seedDemo(): Promise<void> {
  const passwordHash = await hashPassword(DEMO_PASSWORD);
  await transaction(async () => {
    for (const person of DEMO_PEOPLE) await createAccount({ ...person, passwordHash });
  });
}

/** For the demo content of later modules. */
export async function demoAccount(phone: string): Promise<Account> {
  const account = await findAccountByPhone(phone);
  if (!account) throw new Error(`The demo school has no account ${phone}`);
  return account;
}

/** Every visitor to the demo shares these accounts, so nobody may lock the others out. */
export function isPublicDemoPhone(phone: string | null): boolean {
  return currentSchool().isDemo && DEMO_PEOPLE.some((person) => person.phone === phone);
}

export function tour(): Promise<TourStop[]> {
  const stop = { query: '', account: null, expect: '获取验证码' };
  return Promise.resolve([
    { ...stop, route: '/pages-login/login/login' },
    { ...stop, route: '/platforms/h5/login/login' },
  ]);
}
