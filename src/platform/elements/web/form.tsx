import type { FormEvent, ReactElement } from 'react';
import type { FormProps } from '../types';

export function Form({ onSubmit, label, children, ...rest }: FormProps): ReactElement {
  function handleSubmit(event: FormEvent): void {
    event.preventDefault();
    onSubmit();
  }

  return (
    <form noValidate aria-label={label} onSubmit={handleSubmit} {...rest}>
      {children}
      {/* With several inputs, Enter does nothing unless the form has a submit button. */}
      <button type="submit" hidden />
    </form>
  );
}
