import { useRef, useState, type CSSProperties, type ReactElement, type ReactNode } from 'react';
import styles from './files.module.css';

interface DropZoneProps {
  /** Goes to the file input, so that a form's label opens it. */
  id?: string;
  /** What the file dialog offers: a list of types, or `folder`. */
  accept: string;
  multiple?: boolean;
  disabled?: boolean;
  style?: CSSProperties;
  onPick(files: File[]): void;
  /** Without it, dropped files go to `onPick`. */
  onDrop?(dropped: DataTransfer): void;
  children: ReactNode;
}

/** A button that opens the file dialog, and takes what is dropped on it. */
export function DropZone(props: DropZoneProps): ReactElement {
  const { id, accept, multiple, disabled, style, onPick, onDrop, children } = props;
  const input = useRef<HTMLInputElement>(null);
  const [isOver, setOver] = useState(false);

  return (
    <>
      <input
        {...(accept === 'folder' ? { webkitdirectory: '' } : { accept })}
        ref={input}
        id={id}
        type="file"
        // antd's forms override the `hidden` attribute of a file input.
        style={{ display: 'none' }}
        multiple={multiple}
        disabled={disabled}
        onChange={({ target }) => {
          onPick([...(target.files ?? [])]);
          // Otherwise picking the same file again would not count as a change.
          target.value = '';
        }}
      />
      <button
        type="button"
        className={styles.dropZone}
        data-over={isOver}
        style={style}
        disabled={disabled}
        onClick={() => input.current?.click()}
        onDragOver={(event) => {
          event.preventDefault();
          setOver(true);
        }}
        onDragLeave={() => setOver(false)}
        onDrop={(event) => {
          event.preventDefault();
          setOver(false);
          if (onDrop) onDrop(event.dataTransfer);
          else onPick([...event.dataTransfer.files]);
        }}
      >
        {children}
      </button>
    </>
  );
}
