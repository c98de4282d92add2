import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { Alert, Button } from 'antd';
import { useEffect, useMemo, useRef, useState, type ReactElement } from 'react';
import type { DesignContent, PreviewOrder, PreviewReport } from '@contract/designs';
import { api } from '../../lib/api';
import { useAppUrl } from '../../lib/session';
import styles from './editor.module.css';
import { sketchOf } from './sketch';

const PREVIEW = 'POST /api/admin/designs/preview';
const TYPING_PAUSE_MS = 200;

export interface PhonePreviewProps {
  content: DesignContent;
  isHome: boolean;
  selected?: PreviewOrder['selected'];
  onTap?(index: number): void;
}

/** Follows a value once a pause long, however fast it keeps changing. */
function useThrottled<Value>(value: Value): Value {
  const [shown, setShown] = useState(value);
  const newest = useRef(value);
  useEffect(() => {
    newest.current = value;
  });
  const isBehind = shown !== value;
  useEffect(() => {
    if (!isBehind) return;
    const timer = setTimeout(() => setShown(newest.current), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [isBehind, shown]);
  return shown;
}

/**
 * The real H5 app in a phone-sized frame. The console resolves the draft with its own login and
 * posts the result to the frame, so no address exists at which anyone else could read a draft.
 */
export function PhonePreview({
  content,
  isHome,
  selected,
  onTap,
}: PhonePreviewProps): ReactElement {
  const frame = useRef<HTMLIFrameElement>(null);
  const appUrl = useAppUrl();
  const [startCount, setStartCount] = useState(0);
  const shownContent = useThrottled(content);
  const sketch = useMemo(() => sketchOf(shownContent), [shownContent]);
  const {
    data: scene,
    error,
    refetch,
  } = useQuery({
    queryKey: [PREVIEW, sketch],
    queryFn: () => api(PREVIEW, { body: sketch }),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });

  useEffect(() => {
    function receive({ origin, source, data }: MessageEvent<PreviewReport | undefined>): void {
      if (origin !== location.origin || source !== frame.current?.contentWindow) return;
      if (data?.type === 'preview-ready') setStartCount((count) => count + 1);
      if (data?.type === 'preview-tap') onTap?.(data.index);
    }
    addEventListener('message', receive);
    return () => removeEventListener('message', receive);
  }, [onTap]);

  const title = content.kind === 'page' && !isHome ? content.name : undefined;
  useEffect(() => {
    if (startCount === 0 || !scene) return;
    const order: PreviewOrder = { type: 'preview-show', scene, title, selected };
    frame.current?.contentWindow?.postMessage(order, location.origin);
  }, [startCount, scene, title, selected]);

  return (
    <div className={styles.phone}>
      <iframe
        ref={frame}
        title="手机预览"
        tabIndex={-1}
        src={appUrl('/platforms/h5/preview/preview')}
      />
      {error && (
        <Alert
          showIcon
          type="warning"
          className={styles.phoneFailure}
          title={`预览没有更新：${error.message}`}
          action={
            <Button size="small" onClick={() => void refetch()}>
              重试
            </Button>
          }
        />
      )}
    </div>
  );
}
