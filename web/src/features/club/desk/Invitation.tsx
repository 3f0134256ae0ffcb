import { t } from "../../../core/messages";
import { Checkbox } from "../../../ui/fields";
import { ShareLink } from "../../rooms/screens/ShareLink";
import { publicLink } from "../night/links";
import { titleOf } from "../night/words";
import { Card } from "../parts/NightFrame";
import type { DeskProps } from "./props";

export function Invitation({ night, act }: DeskProps) {
  const isOver = night.stage === "finished";
  return (
    <div class={night.stage === "entry" ? "night-invitation large" : "night-invitation"}>
      <Card title={t(night.entry_open && !isOver ? "club.scan" : "club.scan.follow")}>
        <ShareLink label={t("club.link")} address={publicLink(night)} message={titleOf(night)} />
        {!isOver && (
          <Checkbox
            label={t("club.entryOpen")}
            value={night.entry_open}
            onChange={(open) => act({ type: "set_entry", open })}
          />
        )}
      </Card>
    </div>
  );
}
