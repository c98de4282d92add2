import { isUploadingPhotos } from '@app/features/question-view/photo-uploads';
import { confirm, toast } from '@app/platform/feedback';
import type { Sheet } from '@contract/attempts';
import { isAnswered } from './engine/answers';
import type { Sitting } from './engine/sitting';

export const isPractice = ({ keyRule }: Sheet): boolean => keyRule === 'each-answer';

export const describeBlanks = (count: number): string =>
  count > 0 ? `还有 ${count} 题没有作答` : '题目已全部作答';

/** Says what is left undone, and hands in. Practice with nothing left needs no asking. */
export async function askToHandIn(sitting: Sitting, sheet: Sheet): Promise<void> {
  if (isUploadingPhotos()) return toast('照片还在上传，请稍等再交');
  const { answers } = sitting.store.getState();
  const blankCount = answers.filter((one) => !isAnswered(one) && !one.isConfirmed).length;
  const flagCount = answers.filter(({ isFlagged }) => isFlagged).length;
  const blanks = describeBlanks(blankCount);
  const flags = flagCount > 0 ? `，${flagCount} 题做了标记` : '';

  const isSure = isPractice(sheet)
    ? blankCount === 0 ||
      (await confirm({
        title: '结束这次练习？',
        content: `${blanks}。也可以直接返回，下次接着做。`,
        confirmText: '结束练习',
        cancelText: '继续做题',
      }))
    : await confirm({
        title: '现在交卷？',
        content: `${blanks}${flags}。交卷后不能再修改。`,
        confirmText: '确认交卷',
        cancelText: '继续答题',
      });
  if (isSure) await sitting.handIn();
}
