import { EditorContent, useEditor, type Editor } from '@tiptap/react';
import { App, Typography } from 'antd';
import { useEffect, useRef, useState, type ReactElement } from 'react';
import type { InputProps } from '../ui/inputs';
import styles from './editor.module.css';
import { EXTENSIONS } from './extensions';
import { tidyPastedHtml } from './pasted-html';
import { Toolbar } from './toolbar';
import { usePictures } from './use-pictures';

export interface RichTextInputProps extends InputProps<string> {
  /** Names the editor for screen readers. Inside a `Form.Item`, its label does. */
  'aria-label'?: string;
}

const EMPTY_DOCUMENT = '<p></p>';

function htmlOf(editor: Editor): string {
  const html = editor.getHTML();
  return html === EMPTY_DOCUMENT ? '' : html;
}

/** A `<label for>` names only form controls, and the editor is none, so it borrows the words. */
function useFormLabel(id: string | undefined): string | undefined {
  const [label, setLabel] = useState<string>();
  useEffect(() => {
    const element = id ? document.querySelector(`label[for="${CSS.escape(id)}"]`) : null;
    setLabel(element?.textContent ?? undefined);
  }, [id]);
  return label;
}

export function RichTextEditor(props: RichTextInputProps): ReactElement {
  const { id, onChange, disabled = false, placeholder } = props;
  const value = props.value ?? '';
  const { message } = App.useApp();
  const { adopt, uploadingCount } = usePictures();
  const formLabel = useFormLabel(id);
  /** The value that the editor shows, so that only a change from outside reloads it. */
  const shown = useRef(value);

  function insertPictures(files: File[], position = editor.state.selection.to): boolean {
    if (files.length === 0) return false;
    const images = files.map((file) => ({ type: 'image', attrs: { src: adopt(editor, file) } }));
    return editor.chain().focus().insertContentAt(position, images).run();
  }

  const editor: Editor = useEditor({
    extensions: EXTENSIONS,
    content: value,
    editorProps: {
      attributes: {
        ...(id && { id }),
        role: 'textbox',
        'aria-multiline': 'true',
        'aria-label': props['aria-label'] ?? formLabel ?? '正文',
      },
      transformPastedHTML(pasted) {
        const { html, lostPictures } = tidyPastedHtml(pasted, (file) => adopt(editor, file));
        if (lostPictures > 0) {
          void message.warning(`有 ${lostPictures} 张图片不能随文字粘贴，请单独复制或插入`);
        }
        return html;
      },
      handleDOMEvents: {
        paste(_view, event) {
          // Word and Excel also put a picture of the copied text on the clipboard.
          const { clipboardData } = event;
          if (!editor.isEditable || clipboardData?.getData('text/plain').trim()) return false;
          const isHandled = insertPictures([...(clipboardData?.files ?? [])]);
          if (isHandled) event.preventDefault();
          return isHandled;
        },
      },
      handleDrop(view, { dataTransfer, clientX, clientY }, _slice, isMove) {
        const position = view.posAtCoords({ left: clientX, top: clientY })?.pos;
        return !isMove && insertPictures([...(dataTransfer?.files ?? [])], position);
      },
    },
    onUpdate() {
      shown.current = htmlOf(editor);
      onChange?.(shown.current);
    },
  });

  useEffect(() => {
    if (value === shown.current) return;
    shown.current = value;
    editor.chain().setMeta('addToHistory', false).setContent(value, { emitUpdate: false }).run();
  }, [editor, value]);
  useEffect(() => editor.setEditable(!disabled, false), [editor, disabled]);

  return (
    <div className={styles.frame}>
      {!disabled && <Toolbar editor={editor} onPictures={insertPictures} />}
      <div className={styles.page}>
        {placeholder && !value && <span className={styles.placeholder}>{placeholder}</span>}
        <EditorContent editor={editor} />
      </div>
      {uploadingCount > 0 && (
        <Typography.Text type="secondary" role="status" className={styles.status}>
          正在上传 {uploadingCount} 张图片…
        </Typography.Text>
      )}
    </div>
  );
}
