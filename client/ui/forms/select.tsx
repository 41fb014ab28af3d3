interface SelectProps<T> {
  readonly label: string;
  readonly value: T;
  /** Each value with its name. */
  readonly choices: readonly (readonly [T, string])[];
  readonly disabled?: boolean;
  readonly onChange: (value: T) => void;
}

export function Select<T extends string | number>({
  label,
  value,
  choices,
  disabled,
  onChange,
}: SelectProps<T>) {
  return (
    <label class="field">
      {label}
      <select
        class="input"
        value={value}
        disabled={disabled}
        onChange={({ currentTarget }) => {
          const chosen = choices[currentTarget.selectedIndex];
          if (chosen) onChange(chosen[0]);
        }}
      >
        {choices.map(([each, name]) => (
          <option key={each} value={each}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}
