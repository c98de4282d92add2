import type { AudioTrack, VideoTrack } from 'mediainfo.js';
import { DAY_MS } from '@server/runtime/time';
import { extensionOf, FILE_TYPES, otherFile, type FileFacts, type FileType } from './file-types';
import { isMp4, type Tracks } from './read-tracks';

// "Plays" means on iOS and Android alike, in browsers and in both mini-programs.

const CONVERT_VIDEO = '请转换为 MP4（H.264 视频、AAC 音频）';
const CONVERT_AUDIO = '请转换为 MP3 或 M4A（AAC）';
const INCOMPLETE = '文件不完整，可能没有下载、复制或录制完';
const MAX_DURATION_MS = DAY_MS;

/** MediaInfo's names, where people know another. */
const FAMILIAR_NAMES: Record<string, string> = {
  HEVC: 'H.265（HEVC）',
  Matroska: 'MKV',
  'Flash Video': 'FLV',
  'Windows Media': 'WMV/WMA',
  ADTS: 'AAC 裸流',
};

const familiar = (format = '未知'): string => FAMILIAR_NAMES[format] ?? format;
const isMp3 = (audio: AudioTrack): boolean =>
  audio.Format === 'MPEG Audio' && audio.Format_Profile !== 'Layer 2';

function playableType({ general, video }: Tracks): FileType | undefined {
  const container = general?.Format ?? '';
  if (isMp4(general)) return video ? FILE_TYPES.mp4 : FILE_TYPES.m4a;
  if (container === 'MPEG Audio') return FILE_TYPES.mp3;
  return container === 'Wave' ? FILE_TYPES.wav : undefined;
}

function pictureProblem(video: VideoTrack): string | undefined {
  const { Format, BitDepth = 8, ChromaSubsampling = '4:2:0', Format_Profile = '' } = video;
  if (Format !== 'AVC') return `视频编码是 ${familiar(Format)}`;
  if (BitDepth > 8) return `视频是 ${BitDepth} 位色深的 H.264`;
  if (ChromaSubsampling !== '4:2:0') return `视频是 ${ChromaSubsampling} 色度采样的 H.264`;
  // Lossless screen recordings have ordinary pixels in a profile that phones lack.
  return /High (10|4:)/.test(Format_Profile) ? `视频是 ${Format_Profile} 规格的 H.264` : undefined;
}

function soundProblem(audio: AudioTrack, type: FileType): string | undefined {
  const plays =
    type === FILE_TYPES.wav ? audio.Format === 'PCM' : audio.Format === 'AAC' || isMp3(audio);
  if (plays) return undefined;
  return `音频编码是 ${audio.Format === 'MPEG Audio' ? 'MP2' : familiar(audio.Format)}`;
}

function codecProblem({ video, audio }: Tracks, type: FileType): string | undefined {
  const cause = (video && pictureProblem(video)) ?? (audio && soundProblem(audio, type));
  return cause && `${cause}，许多手机无法播放，${video ? CONVERT_VIDEO : CONVERT_AUDIO}`;
}

function damageProblem({ video, audio, isTruncated, durationMs }: Tracks): string | undefined {
  if (video?.Encryption ?? audio?.Encryption) return '文件已加密（DRM），无法播放';
  if (isTruncated || durationMs === 0) return INCOMPLETE;
  return durationMs > MAX_DURATION_MS ? '时长不能超过 24 小时' : undefined;
}

function containerProblem({ general, video }: Tracks, name: string): string {
  const extension = extensionOf(name);
  const disguise = extension in FILE_TYPES ? `扩展名是 .${extension}，但实际` : '文件';
  const advice = video ? CONVERT_VIDEO : CONVERT_AUDIO;
  return `${disguise}是 ${familiar(general?.Format)} 格式，许多手机无法播放，${advice}`;
}

/** Undefined for a file that is not audio or video at all. */
export function judgeMedia(tracks: Tracks, name: string): FileFacts | undefined {
  const { video, audio, durationMs } = tracks;
  const type = playableType(tracks);
  // An MP4 that lost its end has lost its list of tracks.
  if (!video && !audio) return type && otherFile(name, INCOMPLETE);
  if (!type) return otherFile(name, containerProblem(tracks, name));

  const isOnItsSide = Math.round(Number(video?.Rotation ?? 0)) % 180 !== 0;
  return {
    ...type,
    width: isOnItsSide ? video?.Height : video?.Width,
    height: isOnItsSide ? video?.Width : video?.Height,
    durationMs: Math.min(durationMs, MAX_DURATION_MS),
    problem: damageProblem(tracks) ?? codecProblem(tracks, type),
  };
}
