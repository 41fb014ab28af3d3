interface SelectProps<T> {
  readonly label: string;
  /** Whether only a screen reader is given the label. */
  readonly hideLabel?: boolean;
  readonly value: T;
  /** Each value with its name. */
  readonly choices: readonly (readonly [T, string])[];
  readonly disabled?: boolean;
  readonly onChange: (value: T) => void;
}

export function Select<T extends string | number>(props: SelectProps<T>) {
  const { label, hideLabel, value, choices, disabled, onChange } = props;
  const select = (
    <select
      aria-label={hideLabel ? label : undefined}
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
  );
  if (hideLabel) return select;
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the select is inside it
    <label class="field">
      {label}
      {select}
    </label>
  );
}
