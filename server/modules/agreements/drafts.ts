import { eq, type SQL } from 'drizzle-orm';
import type { AgreementType } from '@contract/agreements';
import type {
  AgreementEdit,
  AgreementRelease,
  AgreementWorkingCopy,
} from '@contract/agreements-staff';
import { db } from '@server/runtime/context';
import { onlyRow } from '@server/runtime/database/queries';
import { claimVersion } from '@server/runtime/database/versions';
import { conflict, invalidField } from '@server/runtime/errors';
import { richTextToPlain, sanitizeRichText } from '@server/runtime/rich-text';
import { listVersions } from './history';
import { agreementDrafts } from './tables';
import { currentAgreement, LOGIN_TYPES, publishAgreement, type AgreementVersion } from './versions';

const NO_DRAFT = { title: null, content: null };

const isDraftOf = (type: AgreementType): SQL => eq(agreementDrafts.type, type);

export async function setUpDraft(type: AgreementType): Promise<void> {
  await db().insert(agreementDrafts).values({ type });
}

export async function readWorkingCopy(type: AgreementType): Promise<AgreementWorkingCopy> {
  const draft = onlyRow(await db().select().from(agreementDrafts).where(isDraftOf(type)));
  const published = await currentAgreement(type);
  return {
    type,
    current: onlyRow((await listVersions(type, { PageIndex: 1, PageSize: 1 })).items),
    hasDraft: draft.content !== null,
    isAskedAtLogin: LOGIN_TYPES.includes(type),
    title: draft.title ?? published.title,
    content: draft.content ?? published.content,
    version: draft.version,
  };
}

/** A text that equals the published one is no draft, so nobody is asked to accept it again. */
export async function saveDraft(type: AgreementType, edit: AgreementEdit): Promise<void> {
  await claimVersion(agreementDrafts, isDraftOf(type), edit.version);
  const draft = { title: edit.title, content: sanitizeRichText(edit.content) };
  if (!richTextToPlain(draft.content)) throw invalidField('content', '请填写协议的正文');
  const published = await currentAgreement(type);
  const isUnchanged = draft.title === published.title && draft.content === published.content;
  await db()
    .update(agreementDrafts)
    .set(isUnchanged ? NO_DRAFT : draft)
    .where(isDraftOf(type));
}

export async function dropDraft(type: AgreementType, version: number): Promise<void> {
  await claimVersion(agreementDrafts, isDraftOf(type), version);
  await db().update(agreementDrafts).set(NO_DRAFT).where(isDraftOf(type));
}

/** The template needs no draft: a school may review it and find nothing to change. */
export async function publishDraft(
  type: AgreementType,
  { changeNote, version }: AgreementRelease,
): Promise<AgreementVersion> {
  const { title, content, hasDraft, current } = await readWorkingCopy(type);
  await dropDraft(type, version);
  if (!hasDraft && !current.isTemplate) throw conflict('内容与现行版本相同，不需要发布');
  return publishAgreement({ type, title, content, changeNote });
}
