import { Form } from '@app/platform/elements';
import { Button } from '@app/ui/button';
import { Field } from '@app/ui/field';
import { SearchBar } from '@app/ui/search-bar';
import { Tabs } from '@app/ui/tabs';
import { useState } from 'react';
import { control, draw, nameOf, press, tap } from './ui-support';

test.each([
  { loading: false, calls: 1 },
  { loading: true, calls: 0 },
])('a submit button with loading=$loading acts $calls times', async ({ loading, calls }) => {
  const onPress = jest.fn();
  const onSubmit = jest.fn();
  await draw(
    <Form onSubmit={onSubmit}>
      <Button submit loading={loading} onPress={onPress}>
        登录
      </Button>
    </Form>,
  );

  await tap('登录');

  expect(onPress).toHaveBeenCalledTimes(calls);
  expect(onSubmit).toHaveBeenCalledTimes(calls);
});

test('arrow keys move the focus and the choice through the tabs, and wrap around', async () => {
  const options = ['介绍', '目录', '评价'].map((label) => ({ value: label, label }));
  function CourseTabs() {
    const [value, setValue] = useState('介绍');
    return <Tabs label="课程" options={options} value={value} onChange={setValue} />;
  }
  await draw(<CourseTabs />);
  control('介绍').focus();

  for (const [key, expected] of [
    ['ArrowLeft', '评价'],
    ['ArrowRight', '介绍'],
    ['ArrowRight', '目录'],
    ['End', '评价'],
  ] as const) {
    await press(key);
    expect(nameOf(document.querySelector('[aria-selected=true]'))).toBe(expected);
    expect(document.activeElement).toBe(control(expected));
  }
});

test('Enter searches for the trimmed text, but not while pinyin is being composed', async () => {
  const onSearch = jest.fn();
  await draw(<SearchBar value=" 会计 " onChange={jest.fn()} onSearch={onSearch} autoFocus />);

  await press('Enter', { isComposing: true });
  expect(onSearch).not.toHaveBeenCalled();

  await press('Enter');
  expect(onSearch.mock.calls).toEqual([['会计']]);
});

test("a field's error describes its input", async () => {
  await draw(<Field label="手机号" value="138" onChange={jest.fn()} error="手机号不正确" />);

  const errorId = control('手机号').getAttribute('aria-describedby') ?? '';
  expect(document.getElementById(errorId)?.textContent).toBe('手机号不正确');
  expect(control('手机号').getAttribute('aria-invalid')).toBe('true');
});

test('a password stays hidden until the learner asks to see it', async () => {
  await draw(<Field label="密码" kind="password" value="demo1234" onChange={jest.fn()} />);
  expect(control('密码').getAttribute('type')).toBe('password');

  await tap('显示密码');
  expect(control('密码').getAttribute('type')).toBe('text');
});
