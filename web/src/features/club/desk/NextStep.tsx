// How far the night has come, and the one thing to do next.
import { t } from "../../../core/messages";
import { FEWEST_NIGHT_PLAYERS, MOST_SWISS_ROUNDS, type NightView } from "../../../core/wire";
import { Dialog } from "../../../ui/Dialog";
import { fieldOf, liveTables } from "../night/lookups";
import { namesInText, stageText, winnersText } from "../night/words";
import { Confirm } from "../parts/Confirm";
import { News } from "../parts/News";
import type { DeskProps } from "./props";

function detailOf(night: NightView): string {
  const count = fieldOf(night).length;
  if (night.stage === "finished") return winnersText(night);
  if (night.stage === "playing")
    return `${t("club.stillPlaying", { tables: liveTables(night.rounds.at(-1)).length })} ${t("club.resultsCome")}`;
  if (count < FEWEST_NIGHT_PLAYERS) return t("refusal.too_few_players");
  if (night.stage === "between") return t("club.allIn");
  return t("club.plan", { count, rounds: night.planned_rounds });
}

/** `round` is fixed when it opens, so that it starts nothing more if another device has been quicker. */
function StartDialog({ night, act, close, round, extra }: DeskProps & { round: number; extra: boolean }) {
  const field = fieldOf(night);
  const absent = field.filter(({ claimed }) => !claimed).map(({ id }) => id);
  const run = () => act({ type: "start_round", round, extra });
  return (
    <Dialog
      title={t("club.start.ask", { round })}
      onClose={close}
      confirm={{ label: t("club.start.now"), run }}
    >
      <p>{t("club.start.detail", { count: field.length })}</p>
      {absent.length > 0 && (
        <p class="banner warning with-names">
          {t("club.start.unclaimed", { names: namesInText(night, absent) })}
        </p>
      )}
    </Dialog>
  );
}

function PairDialog({ night, act, close }: DeskProps) {
  return (
    <Confirm
      title={t("club.waiting.pair")}
      detail={t("club.waiting.detail", { names: namesInText(night, night.waiting) })}
      label={t("button.confirm")}
      run={() => act({ type: "pair_waiting", round: night.rounds.length })}
      onClose={close}
    />
  );
}

/** A round robin in which all have met has no round to add. */
const canGoOn = ({ system, rounds, planned_rounds }: NightView): boolean =>
  rounds.length < (system === "swiss" ? MOST_SWISS_ROUNDS : planned_rounds);

export function NextStep({ session, night, open }: DeskProps) {
  const { stage, waiting, rounds } = night;
  const [round, extra] = [rounds.length + 1, stage === "finished"];
  const isBusy = session.unanswered.value > 0;
  const cannotStart = isBusy || fieldOf(night).length < FEWEST_NIGHT_PLAYERS;
  return (
    <News title={stageText(night)} detail={detailOf(night)}>
      {stage !== "playing" && (!extra || canGoOn(night)) && (
        <button
          type="button"
          class={extra ? undefined : "primary"}
          aria-disabled={cannotStart}
          onClick={() => cannotStart || open((now) => <StartDialog {...now} round={round} extra={extra} />)}
        >
          {extra ? t("club.start.extra") : t("club.start", { round })}
        </button>
      )}
      {waiting.length > 0 && (
        <>
          <p>{t("club.waiting", { names: namesInText(night, waiting) })}</p>
          <button
            type="button"
            aria-disabled={isBusy}
            onClick={() => isBusy || open((now) => <PairDialog {...now} />)}
          >
            {t("club.waiting.pair")}
          </button>
        </>
      )}
    </News>
  );
}
