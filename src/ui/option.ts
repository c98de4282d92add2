/** One choice among tabs or chips. */
export interface Option<Value> {
  value: Value;
  label: string;
}
