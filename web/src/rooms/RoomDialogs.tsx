import { useState } from "preact/hooks";
import { t } from "../messages";
import { Dialog } from "../shell/Dialog";
import { download } from "../shell/download";
import { TextField } from "../shell/fields";
import { LONGEST_NICKNAME } from "../storage/save";
import { changeSettings } from "../storage/settings";
import type { RoomState } from "./audit";
import { privateFragment } from "./calls";
import { fingerprint } from "./dice";
import type { RoomSession } from "./roomSession";
import { ShareLink } from "./ShareLink";

interface Props {
  session: RoomSession;
  state: RoomState;
  address: string;
  onClose(): void;
}

export function InviteDialog({ address, onClose }: Props) {
  return (
    <Dialog title={t("room.invite")} onClose={onClose}>
      <ShareLink label={t("room.invite.link")} address={address} />
    </Dialog>
  );
}

export function DeviceDialog({ session, address, onClose }: Props) {
  return (
    <Dialog title={t("room.device")} onClose={onClose}>
      <p class="banner warning">{t("room.device.detail")}</p>
      <ShareLink
        label={t("room.device.link")}
        address={address + privateFragment(session.kept.value.secret)}
      />
    </Dialog>
  );
}

export function NicknameDialog({ session, state, onClose }: Props) {
  const [name, setName] = useState(state.room.names[state.seat]);
  const rename = () => {
    changeSettings({ nickname: name.trim() });
    session.send({ type: "rename", name: name.trim() });
  };
  return (
    <Dialog title={t("room.rename")} onClose={onClose} confirm={{ label: t("button.confirm"), run: rename }}>
      <TextField label={t("room.nickname")} longest={LONGEST_NICKNAME} value={name} onChange={setName} />
    </Dialog>
  );
}

export function downloadRecord({ room, record, links }: RoomState): void {
  const { nonce, commitments } = room.dice;
  const file = { format: "tablier-room", version: 1, record, dice: { nonce, commitments, links } };
  download(`${record.game}-round-${room.round}.json`, JSON.stringify(file));
}

export function DiceDialog({ session, state, onClose }: Props) {
  const fault = session.kept.value.seen?.fault;
  const print = fingerprint(state.room.dice);
  return (
    <Dialog title={t("room.dice")} onClose={onClose}>
      <p class={fault ? "banner alarm" : "banner"}>
        {fault ? t(`room.fault.${fault}`) : t("room.dice.checked", { count: state.links.length })}
      </p>
      <p>{t("room.dice.how")}</p>
      {print && (
        <p>
          {t("room.dice.fingerprint")} <code class="fingerprint">{print}</code>
        </p>
      )}
      <button type="button" onClick={() => downloadRecord(state)}>
        {t("room.download")}
      </button>
    </Dialog>
  );
}
