import type { Command as Parser } from 'commander';
import { z } from 'zod';
import type { ProductAccess } from '@contract/entitlements';
import { findAccountByPhone } from '@server/modules/accounts';
import { grantAsStaff, revokeEntitlements } from '@server/modules/entitlements';
import { findProduct } from '@server/modules/products';
import { transaction } from '@server/runtime/context';
import { OperatorError } from '@server/runtime/errors';
import { defineCommand, inSchool } from '../command';

const target = z.object({
  product: z.guid('give the id from the course page’s address'),
  phone: z.string().trim(),
  school: z.string(),
});

type Outcome = ProductAccess & { phone: string; title: string };

const declareTarget = (parser: Parser): Parser =>
  parser
    .argument('<product>', 'the id of a course or another product')
    .requiredOption('--phone <phone>', 'the learner')
    .requiredOption('--school <slug>', 'the school');

function changeAccess(
  { product: productId, phone, school }: z.infer<typeof target>,
  change: (holder: { userId: string; productId: string }) => Promise<ProductAccess>,
): Promise<Outcome> {
  return inSchool(school, () =>
    transaction(async () => {
      const account = await findAccountByPhone(phone);
      if (!account) throw new OperatorError(`${phone} has no account in ${school} yet.`);
      const product = await findProduct(productId);
      if (!product) throw new OperatorError(`${school} has no product ${productId}.`);
      return { phone, title: product.title, ...(await change({ userId: account.id, productId })) };
    }),
  );
}

export const grantAccessCommand = defineCommand({
  name: 'access grant',
  description: 'give a learner a course',
  configure: (parser) =>
    declareTarget(parser).option('--until <day>', 'the last day, instead of the course’s validity'),
  input: target.extend({ until: z.iso.date('write the day as YYYY-MM-DD').optional() }),
  run: (input) =>
    changeAccess(input, (holder) => grantAsStaff({ ...holder, lastDay: input.until })),
  describe: ({ phone, title, expiresAt }) =>
    `${phone} may use ${title}${expiresAt ? ` until ${expiresAt}` : ''}.`,
});

export const revokeAccessCommand = defineCommand({
  name: 'access revoke',
  description: 'take a course back from a learner, keeping their progress',
  configure: declareTarget,
  input: target,
  run: (input) => changeAccess(input, revokeEntitlements),
  describe: ({ phone, title }) => `${phone} may no longer use ${title}.`,
});
