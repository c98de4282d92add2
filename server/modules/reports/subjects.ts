import type { ReportedKind } from '@contract/reports';
import { readHeardMessage, removeMessage } from '@server/modules/chat';
import { notify } from '@server/modules/notices';
import {
  readComment,
  readPost,
  readProfile,
  removeComment,
  removePost,
} from '@server/modules/posts';
import type { StoredReport } from './tables';

type Quote = Pick<StoredReport, 'accusedId' | 'quotedText' | 'quotedImageIds'>;

interface Subject {
  /** Refuses what the reporter cannot see, so that a report is no way to read it. */
  quote(reporterId: string, id: string): Promise<Quote>;
  /** Also tells its author. */
  remove(id: string, reason: string): Promise<unknown>;
}

const quoteOf = (
  accusedId: string,
  quotedText: string,
  imageIds: (string | null)[] = [],
): Quote => ({
  accusedId,
  quotedText,
  quotedImageIds: imageIds.filter((id) => id !== null),
});

export const SUBJECTS: Record<ReportedKind, Subject> = {
  post: {
    async quote(reporterId, id) {
      const { author, text, photoIds } = await readPost(reporterId, id);
      return quoteOf(author.id, text, photoIds);
    },
    remove: removePost,
  },
  comment: {
    async quote(reporterId, id) {
      const { author, text } = await readComment(reporterId, id);
      return quoteOf(author.id, text);
    },
    remove: removeComment,
  },
  message: {
    async quote(reporterId, id) {
      const { sender, text, imageId } = await readHeardMessage(reporterId, id);
      return quoteOf(sender.id, text, [imageId]);
    },
    remove: removeMessage,
  },
  person: {
    async quote(reporterId, personId) {
      const { id, name, signature, avatarId } = await readProfile(reporterId, personId);
      return quoteOf(id, `${name}\n${signature}`.trim(), [avatarId]);
    },
    remove: (id, reason) =>
      notify(id, '105-4', {}, { title: '你收到一次警告', content: `原因：${reason}` }),
  },
};
