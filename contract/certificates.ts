import { z } from 'zod';
import { day, id, pageOf, pageQuery, requiredText, text } from './common';
import { defineCalls } from './define';
import { posterQuery, posterSchema } from './posters';
import { productTypeSchema, type ProductType } from './products';

export const CERTIFIABLE_TYPES: readonly ProductType[] = ['course', 'series', 'camp'];
const MAX_CERTIFIED_PRODUCTS = 100;

export const holderNameSchema = z.object({
  holderName: requiredText(30).regex(
    /^[\p{Script=Han}\p{Script=Latin}][\p{Script=Han}\p{Script=Latin}· .'-]+$/u,
    '请填写真实姓名，只能包含汉字或字母',
  ),
});

const certificateSchema = z.object({
  number: z.string(),
  holderName: z.string(),
  title: z.string().describe('Of what was completed, as it was called then.'),
  extent: z.string(),
  issuedOn: day,
  isRevoked: z.boolean(),
});

const prospectSchema = z.object({
  productId: id,
  productType: productTypeSchema,
  title: z.string(),
  percent: z.int(),
  certificate: certificateSchema.nullable(),
});
export type Prospect = z.infer<typeof prospectSchema>;

const certificateRowSchema = certificateSchema.extend({
  id,
  userId: id,
  name: z.string(),
  phone: z.string().nullable(),
});
export type CertificateRow = z.infer<typeof certificateRowSchema>;

export const certifiedProductsSchema = z.object({
  productIds: z.array(id).max(MAX_CERTIFIED_PRODUCTS),
});

const params = z.object({ id });
const access = 'courses.all';

export const certificatesCalls = defineCalls({
  'GET /api/consumer-pc/Certificate/GetMyList': {
    summary: 'What I study that earns a certificate, and those that I have',
    access: 'learner',
    query: z.object({ productId: id.optional(), ...pageQuery }),
    response: pageOf(prospectSchema),
  },
  'POST /api/consumer-pc/Certificate/Claim': {
    summary: 'Have the certificate of something that I completed made out. A repeat gives the same',
    access: 'learner',
    body: holderNameSchema.extend({ productId: id }),
    response: certificateSchema,
  },
  'GET /api/consumer-pc/Certificate/Verify': {
    summary: 'What the school’s records say of a certificate’s number',
    access: 'guest',
    query: z.object({ number: requiredText(40) }),
    response: certificateSchema.extend({ schoolName: z.string(), isMine: z.boolean() }),
  },
  'GET /api/consumer-pc/Certificate/GetPicture': {
    summary: 'A certificate of mine, drawn',
    access: 'learner',
    query: z.object({ number: requiredText(40), ...posterQuery }),
    response: posterSchema,
  },
  'GET /api/admin/certificates': {
    summary: 'The certificates issued, newest first',
    access,
    query: z.object({ keyword: text(100).optional(), productId: id.optional(), ...pageQuery }),
    response: pageOf(certificateRowSchema),
  },
  'PUT /api/admin/certificates/{id}': {
    summary: 'Correct the name on a certificate',
    access,
    audit: '更正证书姓名',
    params,
    body: holderNameSchema,
  },
  'POST /api/admin/certificates/{id}/validity': {
    summary: 'Revoke a certificate, or restore it',
    access,
    audit: '撤销或恢复证书',
    params,
    body: z.object({ isRevoked: z.boolean() }),
  },
  'GET /api/admin/certified-products': {
    summary: 'The courses, series and camps that earn a certificate',
    access,
    response: certifiedProductsSchema,
  },
  'PUT /api/admin/certified-products': {
    summary: 'Replace them. Certificates already issued stay valid',
    access,
    audit: '设置颁发证书的课程',
    body: certifiedProductsSchema,
  },
});
