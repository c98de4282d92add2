import type { ReactElement } from 'react';
import type { AudioProps, VideoProps } from '../types';
import { useMediaElement } from './use-media-element';

/** Older iOS web views and WeChat's Android browser each have their own word for `playsinline`. */
const INLINE = { playsInline: true, 'webkit-playsinline': '', 'x5-playsinline': '' };

export function VideoSurface({ title, posterUrl, className, ...media }: VideoProps): ReactElement {
  const ref = useMediaElement<HTMLVideoElement>(media);
  return (
    <video
      ref={ref}
      className={className}
      aria-label={title}
      poster={posterUrl}
      preload="metadata"
      controls
      controlsList="nodownload noplaybackrate"
      {...INLINE}
    />
  );
}

export function AudioEngine(props: AudioProps): ReactElement | null {
  return <audio ref={useMediaElement<HTMLAudioElement>(props)} preload="metadata" />;
}
