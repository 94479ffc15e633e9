import { useState } from 'preact/hooks';
import { Select } from './select.js';

/** A menu of named values, and the value that is chosen. */
export function useMenu<Value>(name: string, values: Record<string, Value>) {
  const [chosen, choose] = useState(0);
  const menu = (
    <Select name={name} options={Object.keys(values)} chosen={chosen} onChoose={choose} />
  );
  return [Object.values(values)[chosen], menu] as const;
}
