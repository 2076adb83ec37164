// A labelled choice among a few numbers.

interface Props {
  label: string;
  value: number;
  options: readonly (readonly [value: number, text: string])[];
  onPick: (value: number) => void;
}

export function Choice({ label, value, options, onPick }: Props) {
  return (
    <label class="field">
      <span>{label}</span>
      <select value={value} onChange={({ currentTarget }) => onPick(Number(currentTarget.value))}>
        {options.map(([each, text]) => (
          <option key={each} value={each}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}
