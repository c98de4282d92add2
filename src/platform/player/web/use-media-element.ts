import { type RefObject, useEffect, useImperativeHandle, useRef } from 'react';
import { toMs } from '../milliseconds';
import type { AudioProps, MediaEvents, MediaSource } from '../types';
import { attachSource } from './attach-source';

/** A browser that refuses to play by itself shows its play button, and a real fault fires `error`. */
function play(element: HTMLMediaElement | null): void {
  element?.play().catch(() => undefined);
}

function exitFullscreen(element: (HTMLElement & { webkitExitFullscreen?(): void }) | null): void {
  if (document.fullscreenElement) void document.exitFullscreen();
  else element?.webkitExitFullscreen?.();
}

function listen(element: HTMLMediaElement, source: MediaSource, events: MediaEvents): () => void {
  // Until it has been moved to the start, the element's time of 0 is nobody's position.
  let isPositioned = false;
  const listeners: Partial<Record<keyof HTMLMediaElementEventMap, () => void>> = {
    loadedmetadata() {
      if (source.startMs > 0) element.currentTime = source.startMs / 1000;
      isPositioned = true;
      if (source.autoplay) play(element);
    },
    timeupdate() {
      if (!isPositioned || element.seeking) return;
      events.onTime(toMs(element.currentTime), toMs(element.duration));
    },
    seeking: () => events.onSeek(toMs(element.currentTime)),
    ratechange: () => isPositioned && events.onSpeed(element.playbackRate),
    play: events.onPlay,
    pause: events.onPause,
    waiting: events.onWaiting,
    ended: events.onEnded,
    error: events.onError,
  };

  const entries = Object.entries(listeners);
  for (const [name, listener] of entries) element.addEventListener(name, listener);
  return () => entries.forEach(([name, listener]) => element.removeEventListener(name, listener));
}

/** Drives one element through every load, which keeps it in full screen and allowed to play. */
export function useMediaElement<Element extends HTMLMediaElement>(
  props: AudioProps,
): RefObject<Element> {
  const { source, speed, events, controlsRef } = props;
  const ref = useRef<Element>(null);

  useImperativeHandle(controlsRef, () => ({
    play: () => play(ref.current),
    pause: () => ref.current?.pause(),
    seek(positionMs) {
      if (ref.current) ref.current.currentTime = positionMs / 1000;
    },
    exitFullscreen: () => exitFullscreen(ref.current),
  }));

  useEffect(() => {
    if (!ref.current) return;
    const stopListening = listen(ref.current, source, events);
    const detach = attachSource(ref.current, source, events.onError);
    return () => {
      stopListening();
      detach();
    };
  }, [source, events]);

  useEffect(() => {
    if (!ref.current) return;
    // Each load resets the rate to the default.
    ref.current.defaultPlaybackRate = speed;
    ref.current.playbackRate = speed;
  }, [speed]);

  return ref;
}
