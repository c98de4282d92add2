import Taro, { type InnerAudioContext } from '@tarojs/taro';
import { useEffect, useImperativeHandle, useRef } from 'react';
import { toMs } from '../milliseconds';
import type { AudioProps } from '../types';

export function AudioEngine({ source, speed, events, controlsRef }: AudioProps): null {
  const player = useRef<InnerAudioContext>();

  useImperativeHandle(controlsRef, () => ({
    play: () => player.current?.play(),
    pause: () => player.current?.pause(),
    seek: (positionMs) => player.current?.seek(positionMs / 1000),
    exitFullscreen: () => undefined,
  }));

  useEffect(() => {
    const audio = Taro.createInnerAudioContext();
    // Otherwise an iPhone's mute switch silences the lesson. WeChat takes the first, Douyin the second.
    void Taro.setInnerAudioOption?.({ obeyMuteSwitch: false })?.catch(() => undefined);
    audio.obeyMuteSwitch = false;
    audio.startTime = Math.floor(source.startMs / 1000);
    audio.src = source.url;
    audio.onPlay(events.onPlay);
    audio.onPause(events.onPause);
    audio.onTimeUpdate(() => events.onTime(toMs(audio.currentTime), toMs(audio.duration)));
    audio.onSeeked(() => events.onSeek(toMs(audio.currentTime)));
    audio.onWaiting(events.onWaiting);
    audio.onEnded(() => {
      audio.startTime = 0;
      events.onEnded();
    });
    audio.onError(events.onError);
    if (source.autoplay) audio.play();
    player.current = audio;
    return () => audio.destroy();
  }, [source, events]);

  useEffect(() => {
    if (player.current) player.current.playbackRate = speed;
  }, [source, speed]);

  return null;
}
