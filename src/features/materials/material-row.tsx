import { type ReactElement, useState } from 'react';
import { requireLogin } from '@app/lib/auth';
import { formatFileSize } from '@app/lib/format';
import { navigate } from '@app/lib/navigation';
import { useApiMutation } from '@app/lib/queries';
import { PdfPreview } from '@app/platform/documents';
import { Text, View } from '@app/platform/elements';
import { toast } from '@app/platform/feedback';
import { Button } from '@app/ui/button';
import { Card } from '@app/ui/card';
import { classNames } from '@app/ui/class-names';
import type { Call } from '@contract/index';
import type { MaterialCard } from '@contract/materials';
import { handOver } from './hand-over';
import styles from './material-row.module.scss';
import { PreviewSheet } from './preview-sheet';

const SHELVES: Call[] = [
  'GET /api/consumer-pc/Materials/GetMyMaterials',
  'GET /api/consumer-pc/Materials/GetSchoolMaterials',
  'GET /api/consumer-uc/ExamineeDetail/GetMoreMaterialList',
  'GET /api/consumer-uc/ExamineeDetail/GetMaterialInfo',
];

interface MaterialRowProps {
  material: MaterialCard;
  /** Its page says how to unlock it, so the row need not lead there. */
  isExplained?: boolean;
}

export function MaterialRow({ material, isExplained }: MaterialRowProps): ReactElement {
  const { id, title, description, subjectName, format, sizeBytes, isMine, lock } = material;
  const open = useApiMutation('POST /api/consumer-pc/Materials/OpenMaterial', {
    onSuccess: (address) => handOver(address, '资料'),
  });
  const add = useApiMutation('POST /api/consumer-pc/Materials/AddMyMaterial', {
    invalidates: SHELVES,
    onSuccess: () => toast('已加入我的资料'),
  });
  const remove = useApiMutation('POST /api/consumer-pc/Materials/RemoveMyMaterial', {
    invalidates: SHELVES,
    onSuccess: () => toast('已移出，可以在学校资料里再添加'),
  });
  const [isPreviewing, setPreviewing] = useState(false);
  const hasPreview = format === 'pdf' && PdfPreview !== null;
  const download = (): void => open.mutate({ body: { id } });
  const show = hasPreview ? (): void => setPreviewing(true) : download;
  const toggle = isMine ? remove : add;
  const afterLogin = (act: () => void) => (): void =>
    void requireLogin().then((isLoggedIn) => isLoggedIn && act());
  const family = format.slice(0, 3);

  return (
    <Card className={styles.card}>
      <View className={styles.summary}>
        <View className={classNames(styles.format, styles[family])}>{family.toUpperCase()}</View>
        <View className={styles.words}>
          <Text className={styles.title}>{title}</Text>
          <Text className={styles.facts}>{`${subjectName} · ${formatFileSize(sizeBytes)}`}</Text>
        </View>
      </View>
      {description && <View className={styles.description}>{description}</View>}
      <View className={styles.actions}>
        <Button
          size="small"
          variant="outline"
          loading={toggle.isPending}
          onPress={afterLogin(() => toggle.mutate({ body: { id } }))}
        >
          {isMine ? '移出我的资料' : '加入我的资料'}
        </Button>
        <Button
          size="small"
          variant="secondary"
          className={styles.open}
          loading={open.isPending}
          icon={lock ? 'lock' : undefined}
          disabled={lock !== null && isExplained}
          onPress={lock ? () => void navigate('material', { id }) : afterLogin(show)}
        >
          {lock ? '待解锁' : '打开'}
        </Button>
      </View>
      {isPreviewing && (
        <PreviewSheet
          id={id}
          title={title}
          onDownload={download}
          onClose={() => setPreviewing(false)}
        />
      )}
    </Card>
  );
}
