import { richTextToPlain, sanitizeRichText } from '@server/runtime/rich-text';

test.each([
  ['<p onclick="steal()">借<script>steal()</script>贷</p>', '<p>借贷</p>'],
  ['<img src="javascript:steal()" alt="图">', '<img alt="图" />'],
  ['<p style="position:fixed;color:#ad352f">重点</p>', '<p style="color:#ad352f">重点</p>'],
  ['<p>𠮷 🎓 1 &lt; 2</p>', '<p>𠮷 🎓 1 &lt; 2</p>'],
])('%s is saved as %s', (html, saved) => {
  expect(sanitizeRichText(html)).toBe(saved);
});

test('plain text keeps blocks apart and undoes escapes', () => {
  expect(richTextToPlain('<h2>资产</h2><p>A &amp; B &lt; C</p>')).toBe('资产 A & B < C');
});
