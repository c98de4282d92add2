import { Input } from 'antd';
import { useState, type ReactElement } from 'react';
import type { InputProps } from './inputs';

const linesOf = (text: string): string[] =>
  text
    .split('\n')
    .map((line) => line.trim())
    .filter((line) => line !== '');

/** Holds a list of short texts, one on each line. */
export function LinesInput({ value = [], onChange, ...input }: InputProps<string[]>): ReactElement {
  // As typed, with the empty line that the next entry starts on.
  const [typed, setTyped] = useState('');
  const text = linesOf(typed).join('\n') === value.join('\n') ? typed : value.join('\n');

  function change(next: string): void {
    setTyped(next);
    onChange?.(linesOf(next));
  }

  return (
    <Input.TextArea
      {...input}
      autoSize={{ minRows: 4 }}
      value={text}
      onChange={({ target }) => change(target.value)}
    />
  );
}
