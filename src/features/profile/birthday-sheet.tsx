import { type ReactElement, useState } from 'react';
import { formatDate } from '@app/lib/format-time';
import { DayInput } from '@app/platform/day-input';
import { Button } from '@app/ui/button';
import { Sheet } from '@app/ui/sheet';
import type { EARLIEST_BIRTHDAY } from '@contract/profile';
import styles from './information.module.scss';
import { useProfileUpdate } from './profile-queries';

const EARLIEST: typeof EARLIEST_BIRTHDAY = '1900-01-01';

interface BirthdaySheetProps {
  open: boolean;
  birthday: string | null;
  onClose: () => void;
}

export function BirthdaySheet({ open, birthday, onClose }: BirthdaySheetProps): ReactElement {
  const [chosen, setChosen] = useState<string>();
  const day = chosen ?? birthday ?? '';
  const update = useProfileUpdate({ onSaved: close });

  function close(): void {
    setChosen(undefined);
    onClose();
  }

  return (
    <Sheet open={open} title="选择生日" onClose={close}>
      <DayInput
        label="出生日期"
        value={day}
        earliest={EARLIEST}
        latest={formatDate(Date.now())}
        className={styles.day}
        onChange={setChosen}
      />
      <Button
        block
        size="large"
        disabled={!day}
        loading={update.isPending}
        onPress={() => update.mutate({ body: { birthday: day } })}
      >
        保存
      </Button>
      {birthday && (
        <Button
          block
          variant="text"
          className={styles.remove}
          onPress={() => update.mutate({ body: { birthday: null } })}
        >
          清除生日
        </Button>
      )}
    </Sheet>
  );
}
