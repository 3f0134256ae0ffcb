import { useState } from "preact/hooks";
import { t } from "../../core/messages";
import { range } from "../../core/range";
import { SEATS } from "../../core/record";
import { isObject } from "../../core/storage/schemas";
import type { Seat } from "../../core/wire";
import type { OptionsProps } from "../../table/contract/options";
import { Checkbox, Choices, NumberField } from "../../ui/fields";
import type { Cram } from "./types";
import { type CramOptions, LONGEST_SIDE, SHORTEST_SIDE, SMALLEST_SCATTERED, USUAL_SIDE } from "./wire";

const PRESETS = [
  { rows: 5, columns: 5 },
  { rows: 5, columns: 7 },
  { rows: 6, columns: 6 },
  { rows: 7, columns: 7 },
  { rows: 8, columns: 8 },
];
const SIDES = range(LONGEST_SIDE - SHORTEST_SIDE + 1, SHORTEST_SIDE);

export function completeOptions(given: unknown) {
  const options = isObject(given) ? given : {};
  const side = (value: unknown) => SIDES.find((known) => known === value) ?? USUAL_SIDE;
  const [rows, columns] = [side(options.rows), side(options.columns)];
  const first: Seat = options.first === 1 ? 1 : 0;
  return {
    rows,
    columns,
    first,
    scattered: options.scattered === true && rows * columns >= SMALLEST_SCATTERED,
  };
}

export function OptionsForm({ options, onChange, names }: OptionsProps<Cram>) {
  const { rows, columns, first, scattered } = completeOptions(options);
  const preset = PRESETS.find((size) => size.rows === rows && size.columns === columns);
  const [custom, setCustom] = useState(!preset);
  const change = (changes: CramOptions) => onChange(completeOptions({ ...options, ...changes }));
  const tooSmall = rows * columns < SMALLEST_SCATTERED;
  return (
    <>
      <Choices
        legend={t("cram.size")}
        value={custom ? undefined : preset}
        onChange={(size) => {
          setCustom(!size);
          change(size ?? {});
        }}
        choices={[
          ...PRESETS.map((value) => ({ value, label: t("cram.size.value", value) })),
          { value: undefined, label: t("cram.size.custom") },
        ]}
      />
      {custom && (
        <div class="field-row">
          <NumberField
            label={t("cram.rows")}
            values={SIDES}
            value={rows}
            onChange={(value) => change({ rows: value })}
          />
          <NumberField
            label={t("cram.columns")}
            values={SIDES}
            value={columns}
            onChange={(value) => change({ columns: value })}
          />
        </div>
      )}
      <Checkbox
        label={t("cram.scattered")}
        detail={
          tooSmall ? t("cram.scattered.tooSmall", { least: SMALLEST_SCATTERED }) : t("cram.scattered.detail")
        }
        disabled={tooSmall}
        value={scattered}
        onChange={(value) => change({ scattered: value })}
      />
      {names && (
        <Choices
          legend={t("cram.first")}
          value={first}
          onChange={(value) => change({ first: value })}
          choices={SEATS.map((value) => ({ value, label: names[value] }))}
        />
      )}
    </>
  );
}
