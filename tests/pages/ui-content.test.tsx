import { RichText } from '@app/platform/elements/rich-text';
import { Avatar } from '@app/ui/avatar';
import { ProgressBar } from '@app/ui/progress-bar';
import { act } from 'react';
import { draw, shownText } from './ui-support';

test.each([
  ['演示学员', '学员'],
  ['学', '学'],
  ['演示𠮷😀', '𠮷😀'],
  [' ', '--'],
  [null, '--'],
])('the avatar of %j without a picture shows %j', async (name, expected) => {
  await draw(<Avatar name={name} />);
  expect(shownText()).toBe(expected);
});

test.each([
  [0, 'pink'],
  [1, 'blue'],
  [null, 'blue'],
])('the avatar for sex %j is %s', async (sex, colour) => {
  const { container } = await draw(<Avatar name="演示学员" sex={sex} />);
  expect(container.querySelector('[role=img]')?.className).toContain(colour);
});

test('an avatar whose picture fails to load falls back to the name', async () => {
  const { container } = await draw(<Avatar name="演示学员" fileId="portrait" />);
  const image = container.querySelector('img');
  expect(image?.src).toContain('/api/Res/imageFile/portrait?');
  expect(shownText()).toBe('');

  await act(async () => image?.dispatchEvent(new Event('error')));
  expect(shownText()).toBe('学员');
});

test.each([
  [99.6, '99'],
  [140, '100'],
  [NaN, '0'],
])('a progress of %d is reported as %s', async (percent, expected) => {
  const { container } = await draw(<ProgressBar label="学习进度" percent={percent} />);
  expect(container.querySelector('[role=progressbar]')?.getAttribute('aria-valuenow')).toBe(
    expected,
  );
});

test("rich text gets our typography and keeps the author's styles and text", async () => {
  const html = '<h2>标题</h2><p style="text-align:center">&lt;p&gt; $&amp;</p><img src="/a.png" />';
  const { container } = await draw(<RichText html={html} />);

  expect(shownText()).toBe('标题<p> $&');
  expect(container.querySelector('p')?.style).toMatchObject({
    textAlign: 'center',
    marginBottom: '12px',
  });
  expect(container.querySelector('img')?.style.maxWidth).toBe('100%');
});
