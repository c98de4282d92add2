import { and, inArray } from 'drizzle-orm';
import { allowWithoutCommunity } from '@server/modules/chat';
import { db } from '@server/runtime/context';
import type { Module } from '@server/runtime/module';
import { personRows, type PersonalData } from '@server/runtime/personal-data';
import { consoleTour, seedDemo, tour } from './demo';
import { findOwnCompany, isApproved } from './reading';
import { routes } from './routes';
import { companies } from './tables';

allowWithoutCommunity('careers', async (userIds) => {
  const isRecruiter = and(isApproved(), inArray(companies.userId, userIds));
  return (await db().$count(companies, isRecruiter)) > 0;
});

const personalData: PersonalData = {
  rows: [
    personRows(companies, 'userId', {
      label: '登记的企业',
      export: {
        名称: companies.name,
        联系人: companies.contactName,
        联系电话: companies.contactPhone,
      },
      // People's applications name it, so it stays, suspended.
      onClose: {
        blank: {
          contactName: '已注销',
          contactPhone: '000000',
          state: 'rejected',
          rejection: '账号已注销',
        },
      },
      onMerge: 'keep',
    }),
  ],
  closingLosses: async (userId) =>
    (await findOwnCompany(userId)) ? ['你登记的企业会被停用，它的职位不再显示'] : [],
  mergeBlockers: async (userId) => ((await findOwnCompany(userId)) ? ['这个账号登记了企业'] : []),
};

export const companiesModule: Module = { routes, personalData, seedDemo, tour, consoleTour };
