// A labelled choice among a few of the library's words.

import { Choice } from "../ui/Choice";

interface Props<Word> {
  label: string;
  value: Word;
  options: readonly (readonly [value: Word, text: string])[];
  onPick: (value: Word) => void;
}

export function WordChoice<Word extends string>({ label, value, options, onPick }: Props<Word>) {
  return (
    <Choice
      label={label}
      value={options.findIndex(([word]) => word === value)}
      options={options.map(([, text], index) => [index, text])}
      onPick={(index) => onPick(options[index][0])}
    />
  );
}
