import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { t } from "../../core/messages";
import { other } from "../../core/record";
import { NOTICED_MS } from "../../core/server/patience";
import type { Problem, Seat } from "../../core/wire";
import { useKeptFocus } from "../../table/board/focus";
import { AdvicePanel } from "../../table/coach/AdvicePanel";
import type { Analysis } from "../../table/contract/analysis";
import type { Command } from "../../table/contract/command";
import type { GameModule } from "../../table/contract/game";
import { MenuButton } from "../../table/layout/MenuButton";
import { Announcer, announce } from "../../ui/Announcer";
import { CopyField } from "../../ui/CopyField";
import { Dialog } from "../../ui/Dialog";
import { useLasted } from "../../ui/hooks";
import { Icon } from "../../ui/Icon";
import { waitingText } from "../../ui/Loading";
import { notice, say } from "../../ui/notice";
import { Link } from "../../ui/router";
import { SettingsDialog } from "../../ui/SettingsDialog";
import { analysisPath } from "../sharing/analyse";
import { faultText } from "../sharing/faults";
import { idInAddress } from "../sharing/pasted";
import { OpenDialog } from "./OpenDialog";
import { RolloutDialog } from "./RolloutDialog";
import { Rollout } from "./rollout";
import type { Trail } from "./trail";
import { useAnalysed } from "./useAnalysed";

type Opened = "share" | "paste" | "refused" | "rollout" | "settings" | "help";

const whyRefused = (problem: Problem, analysis: Analysis): string =>
  problem.code === "malformed" && !problem.reason ? analysis.impossible() : faultText(problem);

interface Props {
  game: GameModule;
  analysis: Analysis;
  trail: Trail;
  /** What the address held, if that is no position. */
  refused: string | null;
}

export function Screen({ game, analysis, trail, refused }: Props) {
  const root = useRef<HTMLElement>(null);
  const { id } = trail;
  const [settingUp, setSettingUp] = useState(() => !idInAddress(location));
  const [near, setNear] = useState<Seat>(0);
  const [open, setOpen] = useState<Opened | null>(refused ? "refused" : null);
  const close = () => setOpen(null);
  const { frame, found, refusal, onStep } = useAnalysed(game, analysis, trail, settingUp);
  const [picked, setPicked] = useState({ id, pick: 0 });
  const advice = found ? analysis.adviceIn(found) : null;
  const advised = advice ? { advice, pick: picked.id === id ? picked.pick : 0 } : undefined;
  const rollout = useMemo(() => frame && new Rollout(game.name, frame), [frame]);
  useKeptFocus(root, false);

  const slow = useLasted(!found && !refusal, NOTICED_MS, id);
  const fault = refusal && whyRefused(refusal.problem, analysis);
  const lines = found ? analysis.summary(id, found) : [];
  const spoken = fault ?? lines.join(". ");
  useEffect(() => void (spoken && announce(spoken)), [spoken]);
  useEffect(() => say(null), [id]);
  useEffect(() => void (refusal && !frame && setSettingUp(true)), [refusal]);
  const warning = notice.value ?? fault;

  const opener = (label: string, icon: Command["icon"], opened: Opened): Command => ({
    label,
    icon,
    run: () => setOpen(opened),
  });
  const menu: Command[] = [
    opener(t("analysis.paste"), "upload", "paste"),
    { label: t("play.flip"), icon: "flip", run: () => setNear(other(near)) },
    opener(t("play.settings"), "sliders", "settings"),
    opener(t("analysis.help"), "book", "help"),
  ];
  return (
    <main ref={root} class={`table analysis ${game.name}${settingUp ? " setting-up" : ""}`}>
      <header class="table-bar">
        <Link href={`/${game.name}`} class="icon-button" aria-label={t("button.back")}>
          <Icon name="back" />
        </Link>
        <h1>{t("page.analysis")}</h1>
        <button
          type="button"
          class="icon-button"
          aria-label={t("play.position")}
          onClick={() => setOpen("share")}
        >
          <Icon name="share" />
        </button>
        <MenuButton commands={menu} />
      </header>
      <analysis.Desk
        game={game}
        id={id}
        frame={frame}
        near={near}
        advised={advised}
        settingUp={settingUp}
        onSettingUp={setSettingUp}
        onChange={(changed, slight) => trail.go(changed, slight)}
        onStep={onStep}
        back={{
          label: t("analysis.back"),
          icon: "undo",
          run: () => history.back(),
          disabled: !trail.canGoBack,
        }}
        rollOut={{ ...opener(t("analysis.rollOut"), "chart", "rollout"), disabled: !found }}
      >
        <div class={warning ? "status warning" : "status"}>
          {(warning ? [warning] : slow ? [waitingText()] : lines).map((line) => (
            <p key={line}>{line}</p>
          ))}
        </div>
        <div class="analysed">
          {advised && <AdvicePanel game={game} {...advised} onPick={(pick) => setPicked({ id, pick })} />}
          {!!found && !advised && <p class="quiet">{analysis.undecided()}</p>}
        </div>
      </analysis.Desk>
      <Announcer />
      {open === "share" && (
        <Dialog title={t("play.position")} onClose={close}>
          <CopyField label={t("files.link")} text={location.origin + analysisPath(game.name, id)} />
          {Object.entries(analysis.portable(id)).map(([name, text]) => (
            <CopyField key={name} label={name} text={text} />
          ))}
        </Dialog>
      )}
      {(open === "paste" || open === "refused") && (
        <OpenDialog
          game={game.name}
          analysis={analysis}
          given={open === "refused" ? refused : null}
          onOpen={(opened) => {
            close();
            setSettingUp(false);
            trail.go(opened);
          }}
          onClose={close}
        />
      )}
      {open === "rollout" && rollout && (
        <RolloutDialog analysis={analysis} rollout={rollout} onClose={close} />
      )}
      {open === "settings" && <SettingsDialog toggles={game.toggles} Board={game.Art} onClose={close} />}
      {open === "help" && (
        <Dialog title={t("analysis.help")} onClose={close} reading>
          {analysis.help().map((paragraph) => (
            <p key={paragraph}>{paragraph}</p>
          ))}
        </Dialog>
      )}
    </main>
  );
}
