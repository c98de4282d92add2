import { type ReactElement, useMemo, useRef, useState } from 'react';
import { LiveStream } from '@app/features/player/live-stream';
import { Stage } from '@app/features/player/stage';
import { StageMessage } from '@app/features/player/stage-message';
import stageStyles from '@app/features/player/stage.module.scss';
import { absoluteUrl } from '@app/lib/urls';
import { VideoSurface } from '@app/platform/player';
import type { MediaControls, MediaEvents } from '@app/platform/player/types';
import type { ShowStage as Staged } from '@contract/marketing-lives';
import { ReserveButton, startOf } from './show-parts';

const ignore = (): void => undefined;

/** Each refresh signs a new address, which is taken only when the old one has failed. */
function Replay({ url, title }: { url: string; title: string }): ReactElement {
  const [source, setSource] = useState({
    url,
    isHls: false,
    startMs: 0,
    autoplay: false,
    attempt: 0,
  });
  const [hasFailed, setFailed] = useState(false);
  const controlsRef = useRef<MediaControls>(null);
  const positionMs = useRef(0);
  const events = useMemo(
    (): MediaEvents => ({
      onTime: (timeMs) => void (positionMs.current = timeMs),
      onError: () => setFailed(true),
      onPlay: ignore,
      onPause: ignore,
      onSeek: ignore,
      onWaiting: ignore,
      onEnded: ignore,
      onSpeed: ignore,
    }),
    [],
  );

  function retry(): void {
    setFailed(false);
    setSource({
      ...source,
      url,
      startMs: positionMs.current,
      autoplay: true,
      attempt: source.attempt + 1,
    });
  }

  return (
    <>
      <VideoSurface
        {...{ source, events, controlsRef, title }}
        watermark={null}
        speed={1}
        className={stageStyles.video}
      />
      {hasFailed && (
        <StageMessage title="回放没有加载出来" actions={[{ text: '重试', onPress: retry }]} />
      )}
    </>
  );
}

export function ShowStage({ stage }: { stage: Staged }): ReactElement {
  const { title, state, videoUrl } = stage;
  const isUpcoming = state === 'upcoming';
  return (
    <Stage>
      {videoUrl && state === 'on-air' && (
        <LiveStream url={videoUrl} title={title} watermark={null} />
      )}
      {videoUrl && state === 'replay' && <Replay url={absoluteUrl(videoUrl)} title={title} />}
      {!videoUrl && (
        <StageMessage
          title={isUpcoming ? startOf(stage) : '直播已结束'}
          detail={title}
          actions={[]}
        >
          {isUpcoming && <ReserveButton show={stage} size="small" />}
        </StageMessage>
      )}
    </Stage>
  );
}
