import { type ReactElement, useCallback, useEffect } from 'react';
import { usePageVisible } from '@app/lib/page-context';
import { MINUTE_MS } from '@app/lib/time';
import { Text, View } from '@app/platform/elements';
import { RichText } from '@app/platform/elements/rich-text';
import { EndMarker, PdfReader } from '@app/platform/player';
import type { PlayInfo } from '@contract/player';
import styles from './document-reader.module.scss';
import { renewAddress } from './player-queries';
import { useSitting } from './use-sitting';

const TICK_MS = 1000;
/** A page that stays open longer than this at a stretch has been left lying. */
const LONGEST_READING_MS = 30 * MINUTE_MS;

/** An article or a PDF. Give it a `key` for each lesson. */
export function DocumentReader({ lesson }: { lesson: PlayInfo }): ReactElement {
  const { lessonId, title, html } = lesson;
  const { sitting, send } = useSitting(lesson);
  const isVisible = usePageVisible();

  useEffect(() => {
    if (!isVisible) return;
    const stopAt = Date.now() + LONGEST_READING_MS;
    const timer = setInterval(() => Date.now() < stopAt && sitting.addReading(TICK_MS), TICK_MS);
    return () => clearInterval(timer);
  }, [sitting, isVisible]);

  const getUrl = useCallback(async () => (await renewAddress(lessonId)).url, [lessonId]);

  const reachEnd = useCallback(() => {
    sitting.reachEnd();
    send();
  }, [sitting, send]);

  const addReading = useCallback(
    (durationMs: number) => {
      sitting.addReading(Math.min(durationMs, LONGEST_READING_MS));
      send();
    },
    [sitting, send],
  );

  return (
    <View className={styles.reader}>
      <View className={styles.heading}>
        <Text heading={2} className={styles.title}>
          {title}
        </Text>
        <View className={styles.course}>{lesson.courseTitle}</View>
      </View>
      {lesson.kind === 'pdf' ? (
        <PdfReader getUrl={getUrl} onReachEnd={reachEnd} onReadElsewhere={addReading} />
      ) : (
        <>
          <RichText className={styles.article} html={html ?? ''} />
          <EndMarker onReach={reachEnd} />
        </>
      )}
    </View>
  );
}
