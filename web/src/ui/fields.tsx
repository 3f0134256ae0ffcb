import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";

interface FieldProps<Value> {
  value: Value;
  onChange(value: Value): void;
}

interface Choice<Value> {
  value: Value;
  label: string;
  detail?: string;
  picture?: ComponentChildren;
  /** Where the label is not in the page's language. */
  lang?: string;
}

/** One choice out of a few: a row of chips, or a list where each has a detail. */
export function Choices<Value>(props: FieldProps<Value> & { legend: string; choices: Choice<Value>[] }) {
  const group = useId();
  return (
    <fieldset>
      <legend>{props.legend}</legend>
      <div class={props.choices[0]?.detail ? "choices listed" : "choices"}>
        {props.choices.map(({ value, label, detail, picture, lang }) => (
          <label key={label} lang={lang}>
            <input
              type="radio"
              name={group}
              checked={value === props.value}
              onChange={() => props.onChange(value)}
            />
            {picture}
            <span>
              {label} {detail && <small>{detail}</small>}
            </span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function Checkbox(
  props: FieldProps<boolean> & { label: string; detail?: string; disabled?: boolean },
) {
  return (
    <label class="checkbox">
      <input
        type="checkbox"
        checked={props.value}
        disabled={props.disabled}
        onChange={(event) => props.onChange(event.currentTarget.checked)}
      />
      <span>
        {props.label} {props.detail && <small>{props.detail}</small>}
      </span>
    </label>
  );
}

export function TextField(props: FieldProps<string> & { label: string; longest: number }) {
  return (
    <label class="field">
      {props.label}
      <input
        type="text"
        autocomplete="off"
        maxLength={props.longest}
        value={props.value}
        onInput={(event) => props.onChange(event.currentTarget.value)}
      />
    </label>
  );
}

export function NumberField(props: FieldProps<number> & { label: string; values: number[] }) {
  return (
    <label class="field">
      {props.label}
      <select value={props.value} onChange={(event) => props.onChange(Number(event.currentTarget.value))}>
        {props.values.map((value) => (
          <option key={value} value={value}>
            {value}
          </option>
        ))}
      </select>
    </label>
  );
}
