import { and, eq, inArray, or } from 'drizzle-orm';
import type { Page, PageRequest } from '@contract/common';
import type { Want } from '@contract/resume-parts';
import type { Vacancy } from '@contract/vacancies';
import { isPersonalised } from '@server/modules/accounts';
import { certificates } from '@server/modules/certificates';
import { qualifications, wants } from '@server/modules/resumes';
import { db } from '@server/runtime/context';
import { slicePage } from '@server/runtime/database/queries';
import { isOpen, offerPresenter, selectOffers, type Offer } from './reading';
import { positionCourses, vacancies } from './tables';

/** The newest this many that fit at all are ranked. */
const MAX_CANDIDATES = 300;

interface Seeker {
  wishes: Want[];
  held: { type: string; name: string }[];
  finished: { position: string; title: string }[];
}

async function readSeeker(userId: string): Promise<Seeker> {
  return {
    wishes: await db().select().from(wants).where(eq(wants.userId, userId)),
    held: await db().select().from(qualifications).where(eq(qualifications.userId, userId)),
    finished: await db()
      .select({ position: positionCourses.position, title: certificates.title })
      .from(certificates)
      .innerJoin(positionCourses, eq(positionCourses.productId, certificates.productId))
      .where(and(eq(certificates.userId, userId), eq(certificates.isRevoked, false))),
  };
}

/** Each reason counts the same. */
function reasonsFor({ vacancy, company }: Offer, { wishes, held, finished }: Seeker): string[] {
  const wish = wishes.find(({ position }) => position === vacancy.position);
  const certificate = held.find(({ type }) => type === vacancy.certificateType);
  const course = finished.find(({ position }) => position === vacancy.position);
  return [
    wish && `你想做${wish.position}`,
    certificate && `你有“${certificate.name}”`,
    course && `你学完了“${course.title}”`,
    wishes.some(({ city }) => city === vacancy.city) && `就在${vacancy.city}`,
    wish && vacancy.salaryMaxYuan >= wish.salaryMinYuan && '薪资达到期望',
    wish?.industries.includes(company.industry) && '行业相符',
  ].filter((reason) => typeof reason === 'string');
}

export async function recommendVacancies(
  userId: string,
  page: PageRequest,
): Promise<Page<Vacancy & { reason: string }>> {
  if (!(await isPersonalised(userId))) return { items: [], total: 0 };
  const seeker = await readSeeker(userId);
  const positions = [...seeker.wishes, ...seeker.finished].map(({ position }) => position);
  const types = seeker.held.map(({ type }) => type);
  const fits = or(
    inArray(vacancies.position, positions),
    inArray(vacancies.certificateType, types),
  );
  const offers = await selectOffers(and(isOpen(), fits)).limit(MAX_CANDIDATES);

  const present = await offerPresenter();
  const ranked = offers
    .map((offer) => ({ offer, reasons: reasonsFor(offer, seeker) }))
    .toSorted((one, other) => other.reasons.length - one.reasons.length)
    .map(({ offer, reasons }) => ({ ...present(offer), reason: reasons.join('，') }));
  return slicePage(ranked, page);
}
