// Which of the names in the library's files are the player's.
import { useRef, useState } from "preact/hooks";
import { language, t } from "../../core/messages";
import { type Filed, listFiled, nameKey, ownNames, ownSeat } from "../../core/storage/matches";
import { changeSettings } from "../../core/storage/settings";
import type { GameModule } from "../../table/contract/game";
import { Dialog } from "../../ui/Dialog";
import { Checkbox } from "../../ui/fields";
import { useLibrary } from "./useLibrary";

/** Each name once, with the number of its matches. The player's are likely to be the commonest, so those lead. */
function namesIn(library: Filed[], own: string[]): [name: string, matches: number][] {
  const found = new Map<string, [string, number]>(own.map((name) => [nameKey(name), [name, 0]]));
  for (const name of library.flatMap(({ players }) => players).filter(nameKey)) {
    const [spelled, matches] = found.get(nameKey(name)) ?? [name, 0];
    found.set(nameKey(name), [spelled, matches + 1]);
  }
  return [...found.values()].sort(([a, ofA], [b, ofB]) => ofB - ofA || a.localeCompare(b));
}

function NamesDialog({ library, onClose }: { library: Filed[]; onClose(): void }) {
  const [chosen, setChosen] = useState(ownNames() ?? []);
  const save = { label: t("library.names.save"), run: () => changeSettings({ ownNames: chosen }) };
  return (
    <Dialog title={t("library.names.ask")} onClose={onClose} confirm={save}>
      <p>{t("library.names.detail")}</p>
      {namesIn(library, ownNames() ?? []).map(([name, count]) => (
        <Checkbox
          key={name}
          label={name}
          detail={t("library.matches", { count })}
          value={chosen.includes(name)}
          onChange={(on) =>
            setChosen((names) => (on ? [...names, name] : names.filter((each) => each !== name)))
          }
        />
      ))}
    </Dialog>
  );
}

/** It asks until the player has answered, and then says what the answer was: with `askOnly`, if it fits no match. */
export function OwnNames({ game, askOnly }: { game: GameModule; askOnly?: boolean }) {
  const library = useLibrary(() => listFiled(game.name)) ?? [];
  const [choosing, setChoosing] = useState(false);
  const own = ownNames();
  const others = library.filter(({ players }) => ownSeat(players) === null).length;
  // An answer given here stays in sight, and the focus stays on its button.
  const inSight = useRef(!askOnly);
  inSight.current ||= !own || (own.length > 0 && others > 0 && others === library.length);
  if (!inSight.current || !library.some(({ players }) => players.some(nameKey))) return null;
  const names = new Intl.ListFormat(language()).format(own ?? []);
  return (
    <div class={own ? "own-names" : "own-names banner"}>
      <p>{own ? t("library.names.are", { count: own.length, names, others }) : t("library.names.why")}</p>
      <button type="button" class={own ? undefined : "primary"} onClick={() => setChoosing(true)}>
        {t(own ? "library.names.change" : "library.names.ask")}
      </button>
      {choosing && <NamesDialog library={library} onClose={() => setChoosing(false)} />}
    </div>
  );
}
