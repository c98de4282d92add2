/** Days are written `2026-05-09`. */
export interface DayInputProps {
  label: string;
  /** Empty until a day is chosen. */
  value: string;
  earliest: string;
  latest: string;
  className?: string;
  onChange: (day: string) => void;
}
