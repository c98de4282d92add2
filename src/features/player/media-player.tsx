import type { ReactElement, ReactNode } from 'react';
import { useStore } from 'zustand';
import { imageUrl } from '@app/lib/urls';
import { AudioEngine, VideoSurface } from '@app/platform/player';
import type { PlayInfo } from '@contract/player';
import { AudioDeck } from './audio-deck';
import { ResumeHint } from './resume-hint';
import { playbackSpeed } from './speed';
import { Stage } from './stage';
import { StageMessage } from './stage-message';
import styles from './stage.module.scss';
import { usePlayback } from './use-playback';

const POSTER_WIDTH = 750;

interface MediaPlayerProps {
  /** Read once. Give the player a `key` for each lesson. */
  lesson: PlayInfo;
  /** What covers the player once the lesson has ended. */
  renderEnding(replay: () => void): ReactNode;
}

export function MediaPlayer({ lesson, renderEnding }: MediaPlayerProps): ReactElement {
  const playback = usePlayback(lesson);
  const source = useStore(playback.store, (state) => state.source);
  const status = useStore(playback.store, (state) => state.status);
  const failure = useStore(playback.store, (state) => state.failure);
  const { events, controlsRef } = playback;
  const media = { source, speed: playbackSpeed.use(), events, controlsRef };
  const restart = (): void => playback.restart();

  return (
    <Stage>
      {lesson.kind === 'video' ? (
        <VideoSurface
          {...media}
          className={styles.video}
          title={lesson.title}
          posterUrl={lesson.coverId ? imageUrl(lesson.coverId, POSTER_WIDTH) : undefined}
        />
      ) : (
        <>
          <AudioEngine {...media} />
          <AudioDeck playback={playback} />
        </>
      )}
      <ResumeHint startMs={playback.startMs} isPlaying={status === 'playing'} onRestart={restart} />
      {status === 'ended' && renderEnding(restart)}
      {failure && (
        <StageMessage
          title={failure}
          actions={[{ text: '重试', onPress: () => void playback.reload(true) }]}
        />
      )}
    </Stage>
  );
}
