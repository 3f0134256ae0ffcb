import type { ComponentType } from "preact";
import { useMemo } from "preact/hooks";
import { LANGUAGES, type MessageKey, t } from "../core/messages";
import { chosenLanguage } from "../core/messages/loading";
import { heedAutoDownload } from "../core/offline";
import { AUTO_DOWNLOAD } from "../core/offline/state";
import { changeSettings, isOn, settings, type Toggle } from "../core/storage/settings";
import { Dialog } from "./Dialog";
import { Checkbox, Choices } from "./fields";
import { LanguageNote } from "./LanguageNote";
import { SPEEDS } from "./motion";
import { SOUND } from "./sound";
import { BOARD_THEMES, boardThemeOf, THEMES } from "./theme";

export interface LabelledToggle extends Toggle {
  label: MessageKey;
  /** False where this device has no use for it. */
  offered?(): boolean;
  changed?(): void;
}

export const TUTOR: LabelledToggle = { key: "tutor", label: "play.tutor", byDefault: false };

const COMMON: LabelledToggle[] = [
  TUTOR,
  { ...SOUND, label: "setting.sound" },
  { ...AUTO_DOWNLOAD, label: "offline.setting", changed: heedAutoDownload },
];

interface Props {
  /** Those of the game being played, if any. */
  toggles?: LabelledToggle[] | undefined;
  /** A board on which to show each theme. */
  Board: ComponentType;
  onClose(): void;
}

function BoardThemes({ Board }: Pick<Props, "Board">) {
  const pictures = useMemo(
    () =>
      BOARD_THEMES.map((theme) => (
        <div key={theme} class="art" data-board-theme={theme} aria-hidden="true">
          <Board />
        </div>
      )),
    [Board],
  );
  return (
    <div class="board-themes">
      <Choices
        legend={t("setting.board")}
        value={boardThemeOf(settings.value.board)}
        onChange={(board) => changeSettings({ board })}
        choices={BOARD_THEMES.map((value, at) => ({
          value,
          label: t(`setting.board.${value}`),
          picture: pictures[at],
        }))}
      />
    </div>
  );
}

export function SettingsDialog({ toggles = [], Board, onClose }: Props) {
  return (
    <Dialog title={t("play.settings")} onClose={onClose}>
      <BoardThemes Board={Board} />
      <div class="toggles">
        {[...toggles, ...COMMON]
          .filter(({ offered }) => offered?.() ?? true)
          .map((toggle) => (
            <Checkbox
              key={toggle.key}
              label={t(toggle.label)}
              value={isOn(toggle)}
              onChange={(on) => {
                changeSettings({ [toggle.key]: on });
                toggle.changed?.();
              }}
            />
          ))}
      </div>
      <Choices
        legend={t("setting.speed")}
        value={settings.value.speed}
        onChange={(speed) => changeSettings({ speed })}
        choices={(Object.keys(SPEEDS) as (keyof typeof SPEEDS)[]).map((value) => ({
          value,
          label: t(`setting.speed.${value}`),
        }))}
      />
      <Choices
        legend={t("setting.theme")}
        value={settings.value.theme}
        onChange={(theme) => changeSettings({ theme })}
        choices={THEMES.map((value) => ({ value, label: t(`setting.theme.${value}`) }))}
      />
      <Choices<string>
        legend={t("setting.language")}
        value={chosenLanguage()}
        onChange={(code) => changeSettings({ language: code })}
        choices={Object.entries(LANGUAGES).map(([value, label]) => ({ value, label, lang: value }))}
      />
      <LanguageNote />
    </Dialog>
  );
}
