import { currentRuntime, currentSchool, now } from '@server/runtime/context';
import { forbidden, gone } from '@server/runtime/errors';
import { DAY_MS } from '@server/runtime/time';

const PURPOSE = 'study-ticket';
const TICKET_LIFETIME_DAYS = 30;

/** How long a device may keep a report before sending it. */
export const TICKET_LIFETIME_MS = TICKET_LIFETIME_DAYS * DAY_MS;

/** Proof that the server let this person open this lesson at this time. */
export interface Ticket {
  lessonId: string;
  openedAt: Date;
}

const signedText = (userId: string, claim: string): string =>
  `${currentSchool().id}.${userId}.${claim}`;

export function issueTicket(userId: string, { lessonId, openedAt }: Ticket): string {
  const claim = `${lessonId}.${openedAt.getTime()}`;
  return `${claim}.${currentRuntime().secrets.sign(PURPOSE, signedText(userId, claim))}`;
}

export function readTicket(userId: string, text: string): Ticket {
  const [lessonId = '', time = '', signature = ''] = text.split('.');
  const signed = signedText(userId, `${lessonId}.${time}`);
  if (!currentRuntime().secrets.verify(PURPOSE, signed, signature)) {
    throw forbidden('学习凭证无效，请重新打开课时');
  }
  if (now().getTime() - Number(time) > TICKET_LIFETIME_MS) {
    throw gone(`学习记录超过 ${TICKET_LIFETIME_DAYS} 天未上传，已失效`);
  }
  return { lessonId, openedAt: new Date(Number(time)) };
}
