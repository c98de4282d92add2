const MAX_TITLE_LENGTH = 200;

export const titleOfFile = (name: string): string =>
  (name.replace(/\.[^.]*$/, '').trim() || name).slice(0, MAX_TITLE_LENGTH);
