import { useRef, useState } from "preact/hooks";
import { t } from "../../core/messages";
import { storageIsNewer } from "../../core/storage/database";
import { Dialog } from "../../ui/Dialog";
import { download } from "../../ui/download";
import { Checkbox } from "../../ui/fields";
import { useLifetime } from "../../ui/hooks";
import { Icon } from "../../ui/Icon";
import { waitingText } from "../../ui/Loading";
import { Page } from "../../ui/Page";
import { NightList } from "../club/setup/NightList";
import { type Backup, BackupError, readBackup, SLOTS, writeBackup } from "./backup";
import { clashesOf, collect, merge } from "./merge";

type Ending = Awaited<ReturnType<typeof merge>> | BackupError;

function ClashDialog(props: { slots: string[]; onChoose(agreed: string[]): void; onClose(): void }) {
  const [agreed, setAgreed] = useState<string[]>([]);
  return (
    <Dialog
      title={t("data.clash")}
      onClose={props.onClose}
      confirm={{ label: t("data.import"), run: () => props.onChoose(agreed) }}
    >
      <p>{t("data.clash.detail")}</p>
      {SLOTS.filter(({ key }) => props.slots.includes(key)).map(({ key, game, mode }) => (
        <Checkbox
          key={key}
          label={t("data.clash.entry", { game: t(`${game}.name`), mode: t(`mode.${mode}`) })}
          value={agreed.includes(key)}
          onChange={(on) => setAgreed(on ? [...agreed, key] : agreed.filter((slot) => slot !== key))}
        />
      ))}
    </Dialog>
  );
}

function Import() {
  const closed = useLifetime((signal) => signal);
  const picker = useRef<HTMLInputElement>(null);
  const [ending, setEnding] = useState<Ending | null>(null);
  const [asking, setAsking] = useState<{ backup: Backup; slots: string[] } | null>(null);
  const [checking, setChecking] = useState(false);
  const fail = (error: unknown) =>
    setEnding(error instanceof BackupError ? error : new BackupError("storage"));
  const meanwhile = <Result,>(work: Promise<Result>) => {
    setChecking(true);
    return work.finally(() => setChecking(false));
  };
  const take = async (file: File) => {
    setEnding(null);
    const backup = await readBackup(file);
    const slots = await meanwhile(clashesOf(backup, closed));
    if (slots.length) setAsking({ backup, slots });
    else setEnding(await meanwhile(merge(backup, [], closed)));
  };
  return (
    <section class="card">
      <h2>{t("data.import")}</h2>
      <p>{t("data.import.detail")}</p>
      <input
        ref={picker}
        type="file"
        hidden
        onChange={({ currentTarget }) => {
          const file = currentTarget.files?.[0];
          currentTarget.value = "";
          if (file) take(file).catch(fail);
        }}
      />
      <button type="button" onClick={() => picker.current?.click()}>
        <Icon name="upload" />
        {t("data.import.button")}
      </button>
      <div role="status">
        {checking && <p class="quiet">{waitingText()}</p>}
        {ending instanceof BackupError ? (
          <p class="banner warning">
            {t("data.refused", { reason: t(`data.refused.${ending.reason}`, ending.values) })}
          </p>
        ) : (
          ending && <p class="banner">{t("data.imported", ending)}</p>
        )}
      </div>
      {asking && (
        <ClashDialog
          slots={asking.slots}
          onClose={() => setAsking(null)}
          onChoose={(agreed) => meanwhile(merge(asking.backup, agreed, closed)).then(setEnding, fail)}
        />
      )}
    </section>
  );
}

export function DataPage() {
  const exportAll = async () =>
    download(`tablier-${new Date().toISOString().slice(0, 10)}.json`, writeBackup(await collect()));
  return (
    <Page title={t("page.data")}>
      <section class="welcome">
        <h1>{t("page.data")}</h1>
        <p class="lead">{t("data.lead")}</p>
      </section>
      {storageIsNewer.value && (
        <p class="banner warning" role="alert">
          {t("trouble.newerStorage")}
        </p>
      )}
      <div class="cards">
        <section class="card">
          <h2>{t("data.export")}</h2>
          <p>{t("data.export.detail")}</p>
          <button type="button" class="primary" onClick={exportAll}>
            <Icon name="download" />
            {t("data.export.button")}
          </button>
        </section>
        <Import />
      </div>
      <NightList />
    </Page>
  );
}
