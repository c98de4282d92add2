import { OBJECT_TYPES, type Jump } from '@contract/links';
import type { ClickEvent, FilledForm, MicroForm, MicroFormFields } from '@contract/micro-forms';
import { allowJumps, defineEditing } from '@server/modules/campaigns';
import { assertReferences } from '@server/modules/decoration';
import { recordLead, type LeadSource } from '@server/modules/leads';
import { db } from '@server/runtime/context';
import { idFor } from '@server/runtime/database/columns';
import { spend, type RateLimit } from '@server/runtime/rate-limits';
import { HOUR_MS } from '@server/runtime/time';
import { callerId, type Caller } from '@server/runtime/tokens';
import { checkAnswers, RULES } from './answers';
import { forms, submissions, type StoredForm } from './tables';

/** By address, since anybody can be any number of guests. A classroom shares one. */
const GUEST_SUBMISSIONS: RateLimit = {
  name: 'guest-forms',
  max: 200,
  windowMs: HOUR_MS,
  message: '这个网络提交得太多了，请登录后再提交',
};

allowJumps(OBJECT_TYPES.microForm, forms);

export const formEditing = defineEditing(forms, {
  async columnsOf(fields: MicroFormFields) {
    await assertReferences(fields);
    return fields;
  },
});

function clickOf(jump: Jump | null): ClickEvent | null {
  if (!jump) return null;
  const { objectType, objectId } = jump;
  const isLink = objectType === OBJECT_TYPES.webAddress;
  return {
    clickEventType: isLink ? 2 : 1,
    eventValue: {
      jumpEventType: objectType === OBJECT_TYPES.selfBuiltPage ? 1 : 0,
      productValue: isLink ? null : { id: objectId, sourceType: objectType },
      linkValue: isLink ? objectId : null,
    },
  };
}

export const showForm = (form: StoredForm): MicroForm => ({
  ...form,
  blocks: form.blocks.map((block) => ({
    ...block,
    click: clickOf(block.jump),
    rule: RULES[block.kind] ?? null,
  })),
  followUp: clickOf(form.followUp),
});

interface Filling extends Omit<FilledForm, 'id'> {
  caller: Caller;
  ip: string;
  /** What the lead is credited to, if not the form itself. */
  source?: LeadSource;
}

export async function submitForm(form: StoredForm, filling: Filling): Promise<void> {
  const { caller, ip, sharerId, source = form } = filling;
  const { userId } = caller;
  const answers = checkAnswers(form.blocks, filling.answers);
  if (!userId) await spend(GUEST_SUBMISSIONS, ip);
  const id = idFor('submission', form.id, source.id, callerId(caller));
  await db()
    .insert(submissions)
    .values({ id, formId: form.id, userId, answers })
    .onConflictDoUpdate({ target: [submissions.schoolId, submissions.id], set: { answers } });
  const answerTo = (kind: string): string | undefined =>
    answers.find((answer) => answer.kind === kind)?.value;
  await recordLead({ source, userId, sharerId, name: answerTo('name'), phone: answerTo('phone') });
}
