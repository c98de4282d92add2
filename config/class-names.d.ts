export function classSuffix(file: string): string;
