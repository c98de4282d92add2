import { type ReactElement, useState } from 'react';
import { navigate } from '@app/lib/navigation';
import { Pressable, Text } from '@app/platform/elements';
import { Button } from '@app/ui/button';
import { Chips } from '@app/ui/chips';
import { classNames } from '@app/ui/class-names';
import { Icon } from '@app/ui/icon';
import { Sheet } from '@app/ui/sheet';
import { saveInterests, useInterests } from './interests';
import styles from './subject-switcher.module.scss';
import { useSubjectTree } from './subject-tree';

const EVERY_SUBJECT = { value: null, label: '全部科目' };

/** Names the current interest and switches it. It opens a sheet, so keep it out of sticky bars. */
export function SubjectSwitcher({ className }: { className?: string }): ReactElement | null {
  const { subjects, subjectIds, currentId } = useInterests();
  const [isOpen, setOpen] = useState(false);
  if (useSubjectTree().data?.length === 0) return null;

  const options = [EVERY_SUBJECT, ...subjects.map(({ id, name }) => ({ value: id, label: name }))];
  const name = options.find(({ value }) => value === currentId)?.label ?? '科目';

  function chooseInterests(): void {
    setOpen(false);
    void navigate('interest');
  }

  function switchTo(id: string | null): void {
    setOpen(false);
    void saveInterests({ subjectIds, currentId: id });
  }

  return (
    <>
      <Pressable
        label={`切换科目，当前：${name}`}
        className={classNames(styles.switcher, className)}
        onPress={subjects.length > 0 ? () => setOpen(true) : chooseInterests}
      >
        <Text className={styles.name}>{name}</Text>
        <Icon name="chevron-down" size={16} />
      </Pressable>
      <Sheet
        open={isOpen}
        title="切换科目"
        onClose={() => setOpen(false)}
        footer={
          <Button variant="secondary" block onPress={chooseInterests}>
            管理我的兴趣
          </Button>
        }
      >
        <Chips wrap label="我的兴趣" options={options} value={currentId} onChange={switchTo} />
      </Sheet>
    </>
  );
}
