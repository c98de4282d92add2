import { and, eq, inArray } from 'drizzle-orm';
import { siteFields, type SiteFields } from '@contract/exam-sites';
import type { Point } from '@contract/places';
import {
  assertCampaign,
  defineEditing,
  defineImport,
  findCampaigns,
} from '@server/modules/campaigns';
import { examinations } from '@server/modules/examinations';
import { assertPublicImage } from '@server/modules/files';
import { cityNamed } from '@server/modules/places';
import { pointOf, toStoredPoint } from '@server/runtime/geography';
import { CellProblem } from '@server/runtime/spreadsheets';
import { sites } from './tables';

/** China lies east of 73°E and south of 54°N, so the larger number is the longitude. */
const WESTERN_EDGE = 73;

export const siteEditing = defineEditing(sites, {
  async columnsOf({ point, ...fields }: SiteFields) {
    for (const [index, id] of fields.photoIds.entries())
      await assertPublicImage(`photoIds.${index}`, id);
    for (const id of fields.examIds) await assertCampaign('examIds', examinations, id);
    return { ...fields, ...toStoredPoint(point), city: cityNamed(fields.city) };
  },
  audited: ({ city, address }) => ({ 地址: `${city} ${address}` }),
});

function readPoint(cell: string): Point {
  const numbers = cell
    .normalize('NFKC')
    .split(/[,\s]+/)
    .map(Number);
  const [latitude, longitude] = numbers.toSorted((one, other) => one - other);
  if (
    numbers.length !== 2 ||
    !latitude ||
    !longitude ||
    longitude < WESTERN_EDGE ||
    latitude > WESTERN_EDGE
  ) {
    throw new CellProblem(`看不懂坐标“${cell}”，请按“116.3168,39.9847”填写`);
  }
  return { longitude, latitude };
}

async function readExamIds(cell: string, city: string): Promise<string[]> {
  const titles = cell.split(/\s*[、;；\n]\s*/).filter(Boolean);
  const exams = await findCampaigns(
    examinations,
    and(inArray(examinations.title, titles), inArray(examinations.city, ['', city])),
  );
  const unknown = titles.find((title) => !exams.some((exam) => exam.title === title));
  if (unknown) throw new CellProblem(`${city}没有叫“${unknown}”的考试，请先导入考试日程`);
  return exams.map(({ id }) => id);
}

export const importSites = defineImport({
  headings: {
    title: ['考点名称', '考点', '名称', '考场名称'],
    city: ['城市', '地区', '考区'],
    address: ['地址', '考点地址', '详细地址'],
    point: ['坐标', '经纬度'],
    longitude: ['经度'],
    latitude: ['纬度'],
    phone: ['电话', '联系电话'],
    transport: ['交通', '交通路线', '乘车路线'],
    rooms: ['考场分布', '考场'],
    exams: ['考试', '考试名称'],
  },
  required: ['title', 'city', 'address'],
  schema: siteFields,
  editing: siteEditing,
  async read({ point, longitude, latitude, exams, ...cells }) {
    const city = cityNamed(cells.city ?? '');
    const [existing] = await findCampaigns(
      sites,
      and(eq(sites.title, cells.title ?? ''), eq(sites.city, city)),
    );
    const typedPoint = point ?? [longitude, latitude].filter(Boolean).join(',');
    const values = {
      ...cells,
      point: typedPoint ? readPoint(typedPoint) : existing && pointOf(existing),
      ...(exams && { examIds: await readExamIds(exams, city) }),
    };
    return { existing, values };
  },
});
