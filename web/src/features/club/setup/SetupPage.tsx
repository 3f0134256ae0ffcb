// "Club night", on a game's page: a new night, and this browser's earlier ones.
import { useState } from "preact/hooks";
import { t } from "../../../core/messages";
import { range } from "../../../core/range";
import {
  FEWEST_NIGHT_PLAYERS,
  LONGEST_NIGHT_TITLE,
  MOST_NIGHT_PLAYERS,
  MOST_SWISS_ROUNDS,
  type NightView,
} from "../../../core/wire";
import type { GameModule } from "../../../table/contract/game";
import { optionsOf } from "../../../table/contract/options";
import { Choices, TextField } from "../../../ui/fields";
import { useLifetime } from "../../../ui/hooks";
import { Page } from "../../../ui/Page";
import { navigate } from "../../../ui/router";
import { PaceFields } from "../../rooms/pace/PaceFields";
import { PLAIN } from "../../rooms/pace/words";
import { createNight } from "../night/calls";
import { deskPath } from "../night/links";
import { useRequest } from "../parts/useRequest";
import { NightList } from "./NightList";

const SYSTEMS = ["swiss", "round_robin"] as const;
const STEPS = ["show", "join", "play"] as const;

/** Null leaves the number to the size of the field. */
function RoundsField({ value, onChange }: { value: number | null; onChange(rounds: number | null): void }) {
  return (
    <label class="field">
      {t("club.rounds")}
      <select value={value ?? ""} onChange={(event) => onChange(Number(event.currentTarget.value) || null)}>
        <option value="">{t("club.rounds.automatic")}</option>
        {range(MOST_SWISS_ROUNDS, 1).map((rounds) => (
          <option key={rounds} value={rounds}>
            {rounds}
          </option>
        ))}
      </select>
    </label>
  );
}

function SetupForm({ game }: { game: GameModule }) {
  const closed = useLifetime((signal) => signal);
  const [title, setTitle] = useState("");
  const [options, setOptions] = useState(() => optionsOf(game));
  const [pace, setPace] = useState(PLAIN);
  const [system, setSystem] = useState<NightView["system"]>("swiss");
  const [rounds, setRounds] = useState<number | null>(null);
  const { busy, warning, submit } = useRequest(async () => {
    const chosen = { title, game: game.name, options, pace, system };
    navigate(deskPath(await createNight({ ...chosen, rounds: system === "swiss" ? rounds : null }, closed)));
  });
  return (
    <form class="night-card" onSubmit={submit}>
      <h2>{t("club.new")}</h2>
      <TextField label={t("club.title")} longest={LONGEST_NIGHT_TITLE} value={title} onChange={setTitle} />
      {game.options && <game.options.Form options={options} onChange={setOptions} names={null} mustEnd />}
      <PaceFields game={game} options={options} pace={pace} onChange={setPace} allowsAnyTime={false} />
      <Choices
        legend={t("club.system")}
        value={system}
        onChange={setSystem}
        choices={SYSTEMS.map((value) => ({
          value,
          label: t("club.system.name", { system: value }),
          detail: t("club.system.detail", { system: value }),
        }))}
      />
      {system === "swiss" && <RoundsField value={rounds} onChange={setRounds} />}
      {warning}
      <button type="submit" class="primary" aria-disabled={busy}>
        {t("club.create")}
      </button>
    </form>
  );
}

export function SetupPage({ game }: { game: GameModule }) {
  return (
    <Page title={t("page.club")}>
      <div class="night-setup">
        <div>
          <p class="kicker">{t(`${game.name}.name`)}</p>
          <h1>{t("page.club")}</h1>
          <p class="lead">{t("club.lead", { fewest: FEWEST_NIGHT_PLAYERS, most: MOST_NIGHT_PLAYERS })}</p>
          <ol>
            {STEPS.map((step) => (
              <li key={step}>{t(`club.how.${step}`)}</li>
            ))}
          </ol>
          <NightList game={game.name} />
        </div>
        <SetupForm game={game} />
      </div>
    </Page>
  );
}
