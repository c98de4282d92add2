import { type ReactElement, useCallback, useState } from 'react';
import { lessonElementId } from '@app/features/courses/catalogue';
import { useCatalogue, useCourseInfo } from '@app/features/courses/course-queries';
import { hasReason } from '@app/lib/api-error';
import { navigate } from '@app/lib/navigation';
import { usePageTitle } from '@app/lib/page-context';
import { refetchVisible } from '@app/lib/query-client';
import { Pressable, ScrollView, Text, View } from '@app/platform/elements';
import { keepInAddress } from '@app/platform/player';
import { Button } from '@app/ui/button';
import { ErrorState } from '@app/ui/error-state';
import { Icon } from '@app/ui/icon';
import type { PlayInfo } from '@contract/player';
import { isDocument } from './lesson-kinds';
import { LessonList } from './lesson-list';
import { LessonStage } from './lesson-stage';
import type { OpenLesson } from './next-up';
import styles from './play-screen.module.scss';
import { usePlayInfo } from './player-queries';
import { ReadingView } from './reading-view';
import { SpeedButton } from './speed-button';

interface PlayScreenProps {
  courseId: string;
  /** Without it, the server picks where the person carries on. */
  lessonId?: string;
}

interface Choice {
  lessonId: string | undefined;
  prepared?: PlayInfo;
}

export function PlayScreen({ courseId, lessonId: askedId }: PlayScreenProps): ReactElement {
  const [choice, setChoice] = useState<Choice>({ lessonId: askedId });
  const playInfo = usePlayInfo(courseId, choice.lessonId, choice.prepared);
  const course = useCourseInfo(courseId);
  const chapters = useCatalogue(courseId).data;

  const lesson = playInfo.data;
  const lessonId = lesson?.lessonId ?? choice.lessonId;
  const listed = chapters
    ?.map(({ lessons }) => lessons.find(({ id }) => id === lessonId))
    .find(Boolean);
  const title = lesson?.title ?? listed?.title;
  const next = lesson?.next;
  usePageTitle(title);

  const open = useCallback<OpenLesson>(
    (chosenId, prepared) => {
      if (chosenId === lessonId) return;
      setChoice({ lessonId: chosenId, prepared });
      keepInAddress('chapterId', chosenId);
    },
    [lessonId],
  );

  if (lesson && isDocument(lesson.kind)) {
    return <ReadingView key={lesson.lessonId} lesson={lesson} onOpen={open} />;
  }
  if (!lesson && !course.data && course.error) {
    return <ErrorState error={course.error} onRetry={() => void refetchVisible()} />;
  }
  return (
    <View className={styles.screen}>
      <LessonStage courseId={courseId} query={playInfo} onOpen={open} />
      <View className={styles.bar}>
        <View className={styles.names}>
          <Text heading={2} className={styles.title}>
            {title}
          </Text>
          <Pressable
            role="link"
            className={styles.course}
            onPress={() => void navigate('courseDetails', { id: courseId })}
          >
            <Text className={styles.courseTitle}>{course.data?.title ?? '课程详情'}</Text>
            <Icon name="chevron-right" size={12} />
          </Pressable>
        </View>
        {lesson && <SpeedButton className={styles.button} />}
        {next && (
          <Button
            size="small"
            variant="secondary"
            className={styles.button}
            onPress={() => open(next.lessonId)}
          >
            下一节
          </Button>
        )}
      </View>
      <View className={styles.lessons}>
        <ScrollView
          className={styles.scroller}
          scrollToId={listed && course.data ? lessonElementId(listed.id) : undefined}
        >
          <LessonList
            courseId={courseId}
            currentLessonId={lessonId}
            isCurrentLocked={!lesson && hasReason(playInfo.error, 'lesson-locked')}
            onSelect={open}
          />
        </ScrollView>
      </View>
    </View>
  );
}
