// What became of each file.
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../core/messages";
import type { GameModule } from "../../table/contract/game";
import { Link } from "../../ui/router";
import { OwnNames } from "../library/OwnNames";
import { BackgroundStatus } from "../library/ReviewProgress";
import { StudyLinks } from "../library/StudyLinks";
import { type Fault, faultText } from "../sharing/faults";
import { batch, MOST_FILES } from "./reading";
import { placeText } from "./Warnings";

function FaultNote({ name, fault }: { name: string; fault: Fault }) {
  const where = [name, placeText(fault)].filter(Boolean).join(": ");
  return (
    <p class="banner warning names">
      {where && <b>{where}: </b>}
      {faultText(fault)}
    </p>
  );
}

export function Results({ game }: { game: GameModule }) {
  const { results, waiting, unread, tooMany } = batch.value;
  const faults = results.filter((result) => "fault" in result);
  const kept = results.filter((result) => "fate" in result);
  const added = new Set(kept.filter(({ fate }) => fate !== "known").map(({ href }) => href)).size;
  const alert = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => void alert.current?.scrollIntoView({ block: "nearest" }), [faults[0], tooMany]);
  const summary = { added, known: kept.length - added, refused: faults.length, unread };
  return (
    <>
      <p class="import-summary" role="status">
        {!waiting.length && kept.length > 0 && t("import.summary", summary)}
      </p>
      {(faults.length > 0 || tooMany > 0) && (
        <div ref={alert} class="import-faults" role="alert">
          {tooMany > 0 && (
            <p class="banner warning">{t("import.tooMany", { count: tooMany, most: MOST_FILES })}</p>
          )}
          {faults.map((result, at) => (
            <FaultNote key={at} {...result} />
          ))}
        </div>
      )}
      <OwnNames game={game} />
      <BackgroundStatus />
      <StudyLinks game={game} pages={kept.length ? ["progress", "drills", "history"] : []} />
      {kept.length > 0 && (
        <ul class="rows">
          {kept.map(({ name, title, href, fate, warnings }, at) => (
            <li key={at}>
              <Link href={href}>
                {title}{" "}
                <small>{[name, t("import.fate", { fate, warnings })].filter(Boolean).join(" · ")}</small>
              </Link>
            </li>
          ))}
        </ul>
      )}
    </>
  );
}
