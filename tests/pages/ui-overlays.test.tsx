import { confirm, showLoading, toast } from '@app/platform/feedback';
import { Button } from '@app/ui/button';
import { Sheet } from '@app/ui/sheet';
import { useState } from 'react';
import { control, draw, press, shownText, tap } from './ui-support';

function SubjectPicker() {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button onPress={() => setOpen(true)}>切换科目</Button>
      <Sheet open={open} title="选择科目" onClose={() => setOpen(false)}>
        <Button>初级会计</Button>
      </Sheet>
    </>
  );
}

const pageIsLocked = () => document.body.hasAttribute('data-scroll-locked');

describe('an open sheet', () => {
  let page: HTMLElement;

  beforeEach(async () => {
    page = (await draw(<SubjectPicker />)).container;
    await tap('切换科目');
  });

  test('keeps Tab inside it in both directions', async () => {
    await press('Tab', { shiftKey: true });
    expect(document.activeElement).toBe(control('初级会计'));

    await press('Tab');
    expect(document.activeElement).toBe(control('关闭'));
  });

  test('closes on Escape, frees the page and returns the focus', async () => {
    expect(pageIsLocked()).toBe(true);

    await press('Escape');

    expect(shownText()).not.toContain('选择科目');
    expect(pageIsLocked()).toBe(false);
    expect(document.activeElement).toBe(control('切换科目'));
  });

  test('stays when Escape cancels a question on top of it', async () => {
    const answer = confirm({ content: '确定切换吗？' });

    await press('Escape');

    expect(await answer).toBe(false);
    expect(shownText()).toContain('选择科目');
    expect(pageIsLocked()).toBe(true);
  });

  test('leaves the keyboard alone while its page is hidden behind another', async () => {
    page.style.display = 'none';
    await press('Escape');
    expect(shownText()).toContain('选择科目');
  });
});

test('a question resolves to true when it is confirmed', async () => {
  const answer = confirm({ content: '清空搜索历史？', confirmText: '清空' });
  await tap('清空');

  expect(await answer).toBe(true);
  expect(shownText()).toBe('');
});

describe('hints', () => {
  beforeEach(() => jest.useFakeTimers());
  afterEach(() => jest.useRealTimers());

  test('a new toast replaces the last and gets its own two seconds', () => {
    toast('已加入');
    jest.advanceTimersByTime(1500);
    toast('已保存');
    jest.advanceTimersByTime(1999);
    expect(shownText()).toBe('已保存');

    jest.advanceTimersByTime(1);
    expect(shownText()).toBe('');
  });

  test('the loading hint waits 800 ms and stays until all slow work has ended', () => {
    const [hideQuick, hideSlow, hideSlowest] = [showLoading(), showLoading(), showLoading()];
    jest.advanceTimersByTime(799);
    hideQuick();
    expect(shownText()).toBe('');

    jest.advanceTimersByTime(1);
    hideSlow();
    hideSlow();
    expect(shownText()).toBe('请求中...');

    hideSlowest();
    expect(shownText()).toBe('');
  });
});
