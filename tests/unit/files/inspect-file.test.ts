import { DEMO_ASSETS, inspectFile } from '@server/modules/files';
import { packagePath } from '@server/runtime/package-path';
import { cutShort, media, pdf, setUpFolders } from '@tests/support/media/fixtures';

const makeFolder = setUpFolders();
const inspect = (name, bytes = media(name)) =>
  inspectFile(`${makeFolder({ file: bytes })}/file`, name);

test.each([
  ['faststart.mp4', 'video/mp4'],
  ['moov-at-end.mp4', 'video/mp4'],
  ['fragmented.mp4', 'video/mp4'],
  ['silent.mp4', 'video/mp4'],
  ['quicktime.mov', 'video/mp4'],
  ['variable-rate.mp3', 'audio/mpeg'],
  ['no-summary.mp3', 'audio/mpeg'],
  ['aac.m4a', 'audio/mp4'],
  ['pcm.wav', 'audio/wav'],
])('%s plays as %s and lasts three seconds', async (name, mimeType) => {
  const facts = await inspect(name);
  expect(facts).toMatchObject({ mimeType, problem: undefined });
  expect(facts.durationMs / 1000).toBeCloseTo(3, 0);
});

test.each([
  ['hevc.mp4', 'HEVC'],
  ['ten-bit.mp4', '10 位'],
  ['full-chroma.mp4', '4:4:4'],
  ['lossless.mp4', 'High 4:4:4'],
  ['ac3.mp4', 'AC-3'],
  ['alac.m4a', 'ALAC'],
  ['matroska.mkv', 'MKV'],
  ['flash.flv', 'FLV'],
  ['old.avi', 'AVI'],
  ['windows.wmv', 'WMV'],
])('%s is unplayable because of %s', async (name, cause) => {
  expect((await inspect(name)).problem).toContain(cause);
});

test.each(['faststart.mp4', 'moov-at-end.mp4', 'fragmented.mp4', 'variable-rate.mp3', 'aac.m4a'])(
  '%s cut short is incomplete',
  async (name) => {
    expect((await inspect(name, cutShort(media(name)))).problem).toContain('不完整');
  },
);

test('a PDF cut short is incomplete', async () => {
  expect((await inspect('讲义.pdf', cutShort(pdf()))).problem).toContain('不完整');
});

test('stray bytes after a whole MP4 do no harm', async () => {
  const padded = Buffer.concat([media('moov-at-end.mp4'), Buffer.from('added by a cloud drive')]);
  expect(await inspect('a.mp4', padded)).toMatchObject({ kind: 'video', problem: undefined });
});

test('two MP3s joined together last as long as both', async () => {
  const joined = Buffer.concat([media('variable-rate.mp3'), media('variable-rate.mp3')]);
  expect((await inspect('a.mp3', joined)).durationMs / 1000).toBeCloseTo(6, 0);
});

test('content wins over a wrong extension', async () => {
  expect(await inspect('a.mp4', media('variable-rate.mp3'))).toMatchObject({ extension: 'mp3' });
  expect((await inspect('a.mp4', media('flash.flv'))).problem).toContain('实际是 FLV');
  expect((await inspect('a.mp4', '<html>请先登录</html>')).problem).toContain('内容不是视频');
  expect((await inspect('a.mp4', '')).problem).toBe('文件是空的');
});

test('a video shot upright has its sides swapped', async () => {
  expect(await inspect('rotated.mp4')).toMatchObject({ width: 36, height: 64 });
});

test.each(Object.entries(DEMO_ASSETS))(
  'the demo’s %s suits phones',
  async (name, { extension }) => {
    const file = packagePath('server/modules/files/demo-assets', `${name}.${extension}`);
    const facts = await inspectFile(file, name);
    expect([facts.extension, facts.problem]).toEqual([extension, undefined]);
  },
);
