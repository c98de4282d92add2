import type { Editor } from '@tiptap/react';
import { Button, Checkbox, Flex, Input, Modal, Spin, Typography, type GetRef } from 'antd';
import { useEffect, useRef, useState, type ReactElement } from 'react';
import { flushSync } from 'react-dom';
import type { FormulaAttributes } from './dollar-formulas';
import styles from './formula.module.css';
import { Formula } from './formula-node';
import { PALETTE } from './formula-palette';
import { imageStyle, useFormulaPreview } from './formula-preview';

const TYPING_PAUSE_MS = 250;

function LivePreview({ latex }: { latex: string }): ReactElement {
  const [settled, setSettled] = useState(latex);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(latex), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [latex]);
  const { data, error } = useFormulaPreview(settled);

  if (!settled) return <Typography.Text type="secondary">输入后在这里预览</Typography.Text>;
  if (error) return <Typography.Text type="danger">{error.message}</Typography.Text>;
  if (!data) return <Spin size="small" />;
  if ('fault' in data)
    return <Typography.Text type="danger">无法排版：{data.fault}</Typography.Text>;
  return <img src={data.image.src} alt="公式预览" style={imageStyle(data.image)} />;
}

/** The selected formula, or else the selected words as the start of one. */
function selectedFormula(editor: Editor): FormulaAttributes {
  if (editor.isActive(Formula.name)) return editor.getAttributes(Formula.name) as FormulaAttributes;
  const { from, to } = editor.state.selection;
  return { latex: editor.state.doc.textBetween(from, to, ' '), isBlock: false };
}

interface FormulaDialogProps {
  editor: Editor;
  onClose(): void;
}

export function FormulaDialog({ editor, onClose }: FormulaDialogProps): ReactElement {
  const [opened] = useState(() => selectedFormula(editor));
  const [formula, setFormula] = useState(opened);
  const source = useRef<GetRef<typeof Input.TextArea>>(null);
  const latex = formula.latex.trim();

  /** What is selected goes into the snippet's first braces. */
  function write(snippet: string): void {
    const area = source.current?.resizableTextArea?.textArea;
    if (!area) return;
    const { value, selectionStart: start, selectionEnd: end } = area;
    const slot = snippet.indexOf('{}') + 1;
    const head =
      value.slice(0, start) + (slot ? snippet.slice(0, slot) + value.slice(start, end) : snippet);
    const tail = (slot ? snippet.slice(slot) : '') + value.slice(end);
    flushSync(() => setFormula({ ...formula, latex: head + tail }));
    area.focus();
    area.setSelectionRange(head.length, head.length);
  }

  function close(): void {
    onClose();
    editor.commands.focus();
  }

  function apply(): void {
    editor.commands.insertContent({ type: Formula.name, attrs: { ...formula, latex } });
    close();
  }

  return (
    <Modal
      open
      title="公式"
      width={720}
      okText="确定"
      okButtonProps={{ disabled: !latex }}
      mask={{ closable: false }}
      onOk={apply}
      onCancel={close}
      // Someone who began to edit while the dialog was opening keeps their selection.
      afterOpenChange={() => source.current?.focus(formula === opened ? { cursor: 'end' } : {})}
    >
      <Flex vertical gap={8}>
        {Object.entries(PALETTE).map(([group, snippets]) => (
          <Flex key={group} wrap gap={4} role="group" aria-label={group}>
            {Object.entries(snippets).map(([face, snippet]) => (
              <Button
                key={face}
                size="small"
                autoInsertSpace={false}
                title={snippet}
                className={styles.symbol}
                onClick={() => write(snippet)}
              >
                {face}
              </Button>
            ))}
          </Flex>
        ))}
        <Input.TextArea
          ref={source}
          autoFocus
          aria-label="LaTeX"
          placeholder={'输入 LaTeX，例如 \\frac{流动资产}{流动负债}'}
          spellCheck={false}
          autoSize={{ minRows: 3, maxRows: 10 }}
          className={styles.source}
          value={formula.latex}
          onChange={({ target }) => setFormula({ ...formula, latex: target.value })}
        />
        <div className={styles.preview} aria-live="polite">
          <LivePreview latex={latex} />
        </div>
        <Checkbox
          checked={formula.isBlock}
          onChange={({ target }) => setFormula({ ...formula, isBlock: target.checked })}
        >
          单独占一行
        </Checkbox>
      </Flex>
    </Modal>
  );
}
