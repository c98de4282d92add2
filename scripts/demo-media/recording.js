const { execFileSync } = require('node:child_process');
const fs = require('node:fs');

const FRAMES_PER_SECOND = 4;
const PAUSE_SECONDS = 1;
const SPEECH = ['-ac', '1', '-ar', '16000', '-b:a', '16k'];

const ffmpeg = (...args) => execFileSync('ffmpeg', ['-v', 'error', '-y', ...args]);

/** Speaks the text into a WAV file, and returns the whole seconds that its slide stays up. */
function speak(text, file) {
  execFileSync('espeak-ng', ['-v', 'cmn-latn-pinyin', '-s', '190', '-w', file, text]);
  const probe = ['-v', 'error', '-show_entries', 'format=duration', '-of', 'csv=p=0', file];
  return Math.ceil(Number(execFileSync('ffprobe', probe))) + PAUSE_SECONDS;
}

/** Joins scenes of `{ voice, seconds, picture? }` into a video, or into audio without pictures. */
function record(scenes, output) {
  const voices = scenes.flatMap(({ voice }) => ['-i', voice]);
  const padded = scenes.map(
    ({ seconds }, index) => `[${index}]apad=whole_dur=${seconds}[v${index}];`,
  );
  const labels = scenes.map((_, index) => `[v${index}]`);
  const joinVoices = `${padded.join('')}${labels.join('')}concat=n=${scenes.length}:v=0:a=1`;
  const faststart = output.endsWith('.mp3') ? [] : ['-movflags', '+faststart'];
  const sound = ['-filter_complex', joinVoices, ...SPEECH, ...faststart];
  if (!scenes[0].picture) return ffmpeg(...voices, ...sound, output);

  // The concat demuxer ignores the last entry's duration, so the last picture is listed twice.
  const list = `${scenes[0].picture}.txt`;
  const entries = [...scenes, scenes.at(-1)].map(
    ({ picture, seconds }) => `file '${picture}'\nduration ${seconds}\n`,
  );
  fs.writeFileSync(list, entries.join(''));
  const totalSeconds = scenes.reduce((sum, { seconds }) => sum + seconds, 0);
  const encoding = `-vf fps=${FRAMES_PER_SECOND},scale=out_color_matrix=bt709,format=yuv420p
    -colorspace bt709 -color_primaries bt709 -color_trc bt709 -c:v libx264 -profile:v baseline
    -preset veryfast -qp 31 -g 160 -t ${totalSeconds}`.split(/\s+/);
  return ffmpeg(...voices, '-f', 'concat', '-safe', '0', '-i', list, ...sound, ...encoding, output);
}

module.exports = { record, speak };
