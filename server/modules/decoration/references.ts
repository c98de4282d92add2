import { and, eq } from 'drizzle-orm';
import { id, webAddress } from '@contract/common';
import { APP_PAGES, jumpSchema, OBJECT_TYPES, SEARCH_RESULTS, type Jump } from '@contract/links';
import { PRODUCT_TYPE_NAMES, type ProductType } from '@contract/products';
import { competitions } from '@server/modules/competitions';
import { fairs } from '@server/modules/job-fairs';
import { coupons } from '@server/modules/coupons';
import { findFile } from '@server/modules/files';
import { materials } from '@server/modules/materials';
import { findProduct } from '@server/modules/products';
import { listSubjects } from '@server/modules/subjects';
import { db } from '@server/runtime/context';
import { badRequest } from '@server/runtime/errors';
import { isPage } from './pages';
import { designs } from './tables';

interface Target {
  exists(objectId: string): boolean | Promise<boolean>;
  otherwise: string;
}

const isId = (text: string): boolean => id.safeParse(text).success;

async function isProduct(type: ProductType, objectId: string): Promise<boolean> {
  return isId(objectId) && (await findProduct(objectId))?.type === type;
}

const offering = (type: ProductType): Target => ({
  exists: (objectId) => isProduct(type, objectId),
  otherwise: `这个${PRODUCT_TYPE_NAMES[type]}已不存在，请重新选择`,
});

const TARGETS: Partial<Record<number, Target>> = {
  [OBJECT_TYPES.series]: offering('series'),
  [OBJECT_TYPES.column]: offering('column'),
  [OBJECT_TYPES.camp]: offering('camp'),
  [OBJECT_TYPES.service]: offering('service'),
  [OBJECT_TYPES.article]: offering('article'),
  [OBJECT_TYPES.collection]: offering('collection'),
  [OBJECT_TYPES.material]: {
    exists: async (objectId) =>
      isId(objectId) && (await db().$count(materials, eq(materials.id, objectId))) > 0,
    otherwise: '这份资料已不存在，请重新选择',
  },
  [OBJECT_TYPES.short]: offering('short'),
  [OBJECT_TYPES.subject]: {
    exists: async (objectId) => (await listSubjects()).some((subject) => subject.id === objectId),
    otherwise: '这个科目已不存在，请重新选择',
  },
  [OBJECT_TYPES.course]: {
    exists: (objectId) => isProduct('course', objectId),
    otherwise: '这门课程已不存在，请重新选择',
  },
  [OBJECT_TYPES.paper]: {
    exists: (objectId) => isProduct('paper', objectId),
    otherwise: '这份试卷已不存在，请重新选择',
  },
  [OBJECT_TYPES.giftPack]: {
    exists: (objectId) => isProduct('gift-pack', objectId),
    otherwise: '这个礼包已不存在，请重新选择',
  },
  [OBJECT_TYPES.goods]: {
    exists: (objectId) => isProduct('goods', objectId),
    otherwise: '这件商品已不存在，请重新选择',
  },
  [OBJECT_TYPES.membership]: {
    exists: (objectId) => isProduct('membership', objectId),
    otherwise: '这个会员已不存在，请重新选择',
  },
  [OBJECT_TYPES.coupon]: {
    exists: async (objectId) =>
      isId(objectId) && (await db().$count(coupons, eq(coupons.id, objectId))) > 0,
    otherwise: '这张优惠券已不存在，请重新选择',
  },
  [OBJECT_TYPES.jobFair]: {
    exists: async (objectId) =>
      isId(objectId) && (await db().$count(fairs, eq(fairs.id, objectId))) > 0,
    otherwise: '这场招聘会已不存在，请重新选择',
  },
  [OBJECT_TYPES.competition]: {
    exists: async (objectId) =>
      isId(objectId) && (await db().$count(competitions, eq(competitions.id, objectId))) > 0,
    otherwise: '这个大赛已不存在，请重新选择',
  },
  [OBJECT_TYPES.selfBuiltPage]: {
    exists: async (objectId) =>
      isId(objectId) && (await db().$count(designs, and(isPage, eq(designs.id, objectId)))) > 0,
    otherwise: '这个页面已不存在，请重新选择',
  },
  [OBJECT_TYPES.appPage]: {
    exists: (route) => Object.hasOwn(APP_PAGES, route) || route.startsWith(SEARCH_RESULTS),
    otherwise: '没有这个页面，请重新选择',
  },
  [OBJECT_TYPES.webAddress]: {
    exists: (address) => webAddress.safeParse(address).success,
    otherwise: '请输入以 http:// 或 https:// 开头的网址',
  },
};

/** For a module that this one must not import. Call it at the top level of a file. */
export function defineJumpTarget(
  objectType: number,
  exists: (id: string) => Promise<boolean>,
): void {
  TARGETS[objectType] = {
    exists: (objectId) => isId(objectId) && exists(objectId),
    otherwise: '这个活动已不存在，请重新选择',
  };
}

async function jumpProblem({ objectType, objectId }: Jump): Promise<string | undefined> {
  const target = TARGETS[objectType];
  if (!target) return '还不能跳转到这类内容';
  return (await target.exists(objectId)) ? undefined : target.otherwise;
}

async function imageProblem(fileId: string): Promise<string | undefined> {
  const file = await findFile(fileId);
  return file?.visibility === 'public' ? undefined : '图片不存在，请重新上传';
}

/** Finds jumps and pictures by their shape, so that a new component needs no entry here. */
async function* findProblems(value: unknown, path: string): AsyncGenerator<[string, string]> {
  const jump = jumpSchema.safeParse(value).data;
  let problem: string | undefined;
  if (jump) problem = await jumpProblem(jump);
  else if (typeof value === 'string' && /imageId$/i.test(path)) problem = await imageProblem(value);
  else if (typeof value === 'object' && value !== null) {
    for (const [key, inner] of Object.entries(value)) yield* findProblems(inner, `${path}.${key}`);
  }
  if (problem) yield [path, problem];
}

/** Refuses a form with a jump that leads nowhere or a picture that learners could not load. */
export async function assertReferences(form: object): Promise<void> {
  const fields: Record<string, string> = {};
  for (const [name, value] of Object.entries(form)) {
    for await (const [path, problem] of findProblems(value, name)) fields[path] = problem;
  }
  const [first] = Object.values(fields);
  if (first) throw badRequest(first, { fields });
}
