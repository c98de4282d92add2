import { Button, Tooltip } from 'antd';
import type { ReactElement, ReactNode } from 'react';
import styles from './editor.module.css';
import { problemAt, useProblems } from './problems';

interface RowActionProps {
  verb: string;
  rowName: string;
  icon: ReactNode;
  disabled?: boolean;
  onClick(): void;
}

export function RowAction({ verb, rowName, ...button }: RowActionProps): ReactElement {
  return (
    <Tooltip title={verb}>
      <Button {...button} type="text" size="small" aria-label={`${verb}“${rowName}”`} />
    </Tooltip>
  );
}

interface RowCardProps {
  /** Turns the row red while anything beneath this path has a problem. */
  path: string;
  title: ReactNode;
  handle: ReactNode;
  actions: ReactNode;
  isSelected?: boolean;
  onPress(): void;
  /** The row's form, while it is open. */
  children?: ReactNode;
}

export function RowCard(props: RowCardProps): ReactElement {
  const { path, title, handle, actions, isSelected, onPress, children } = props;
  const isFaulty = problemAt(useProblems(), path) !== undefined;
  return (
    <div className={styles.row} data-selected={isSelected} data-faulty={isFaulty}>
      <div className={styles.rowHead}>
        {handle}
        <button
          type="button"
          className={styles.rowButton}
          aria-expanded={isSelected ?? Boolean(children)}
          onClick={onPress}
        >
          {title}
        </button>
        {actions}
      </div>
      {children && <div className={styles.rowBody}>{children}</div>}
    </div>
  );
}
