import { useEffect } from "preact/hooks";
import { t } from "../../core/messages";
import { askHere } from "../../core/offline/state";
import { serverTrouble, troubleText } from "../../core/server/patience";
import { HIGHEST_SEED } from "../../core/wire";
import type { Analysis } from "../../table/contract/analysis";
import { Dialog } from "../../ui/Dialog";
import { Choices, NumberField } from "../../ui/fields";
import type { Rollout } from "./rollout";

const TRIALS = [36, 144, 324, 1296, 5184];
const SHORT_TURNS = 8;

function Settings({ rollout }: { rollout: Rollout }) {
  const { trials, seed, turns } = rollout.plan.value;
  const reseed = ({ currentTarget: field }: { currentTarget: HTMLInputElement }) => {
    if (field.reportValidity()) rollout.replan({ seed: field.valueAsNumber });
  };
  return (
    <>
      <Choices
        legend={t("analysis.rollout.games")}
        value={turns}
        onChange={(chosen) => rollout.replan({ turns: chosen })}
        choices={[
          { value: null, label: t("analysis.rollout.full") },
          { value: SHORT_TURNS, label: t("analysis.rollout.short", { turns: SHORT_TURNS }) },
        ]}
      />
      <div class="field-row">
        <NumberField
          label={t("analysis.rollout.trials")}
          values={TRIALS}
          value={trials}
          onChange={(chosen) => rollout.replan({ trials: chosen })}
        />
        <label class="field">
          {t("analysis.rollout.seed")}
          <input
            type="number"
            required
            min={0}
            max={HIGHEST_SEED}
            defaultValue={String(seed)}
            onChange={reseed}
            // The dialog's own form would close it.
            onKeyDown={(event) => {
              if (event.key !== "Enter") return;
              event.preventDefault();
              reseed(event);
            }}
          />
        </label>
      </div>
    </>
  );
}

function MainButton({ rollout }: { rollout: Rollout }) {
  const more = TRIALS.find((trials) => trials > rollout.trials);
  const [label, run] = rollout.running.value
    ? [t("analysis.rollout.stop"), () => rollout.stop()]
    : rollout.trials < rollout.plan.value.trials
      ? [t("analysis.rollout.resume"), () => rollout.start()]
      : [t("analysis.rollout.more"), more ? () => rollout.replan({ trials: more }) : null];
  return (
    <button type="button" aria-disabled={!run} onClick={() => run?.()}>
      {label}
    </button>
  );
}

interface Props {
  analysis: Analysis;
  rollout: Rollout;
  onClose(): void;
}

/** The games are played for as long as it is open. */
export function RolloutDialog({ analysis, rollout, onClose }: Props) {
  useEffect(() => {
    rollout.start();
    return () => rollout.stop();
  }, [rollout]);
  const { trials, turns } = rollout.plan.value;
  const [latest, seconds] = [rollout.latest.value, rollout.secondsLeft.value];
  const progress = t("analysis.rollout.progress", { done: rollout.trials, trials });
  const trouble = rollout.failed.value ? t("analysis.rollout.failed") : troubleText();
  const concluded = !rollout.running.value && latest?.report ? analysis.conclusion(latest.report) : "";
  return (
    <Dialog title={t("analysis.rollout")} onClose={onClose}>
      <div class="rollout-progress">
        <p>
          {progress}
          <small>
            {seconds !== null && t("analysis.rollout.left", { minutes: Math.round(seconds / 60) })}
          </small>
        </p>
        <MainButton rollout={rollout} />
        <progress max={trials} value={rollout.trials} aria-label={progress} />
      </div>
      <div class="rollout-figures">
        {!!latest?.report && <analysis.Rolled report={latest.report} />}
        <p role="status" class={trouble ? "banner warning" : undefined}>
          {trouble ?? concluded}
        </p>
        {serverTrouble.value && askHere.value && (
          <button type="button" onClick={() => rollout.restart()}>
            {t("analysis.rollout.here")}
          </button>
        )}
      </div>
      <Settings rollout={rollout} />
      {latest?.weakened && <p class="banner">{t("analysis.rollout.weakened", { here: latest.here })}</p>}
      <small class="quiet">
        {t("analysis.rollout.key")} {turns && t("analysis.rollout.key.short")}
      </small>
    </Dialog>
  );
}
