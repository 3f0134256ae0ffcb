import { t } from "../messages";
import { changeSettings, settings, type Toggle } from "../storage/settings";
import { Dialog } from "./Dialog";
import { Checkbox, Choices } from "./fields";
import { SPEEDS } from "./motion";

export function SettingsDialog({ toggles, onClose }: { toggles: Toggle[]; onClose(): void }) {
  return (
    <Dialog title={t("play.settings")} onClose={onClose}>
      <div>
        {toggles.map((toggle) => (
          <Checkbox
            key={toggle}
            label={t(`setting.${toggle}`)}
            value={settings.value[toggle]}
            onChange={(on) => changeSettings({ [toggle]: on })}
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
    </Dialog>
  );
}
