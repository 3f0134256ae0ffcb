import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../../../core/messages";
import type { Seen } from "../../../core/storage/seats";
import { changeSettings } from "../../../core/storage/settings";
import { LONGEST_NICKNAME } from "../../../core/wire";
import { Dialog } from "../../../ui/Dialog";
import { download } from "../../../ui/download";
import { TextField } from "../../../ui/fields";
import { fingerprint } from "../dice/scheme";
import type { RoomState } from "../roomState";
import { privateFragment } from "../session/calls";
import type { RoomSession } from "../session/roomSession";
import { ShareLink } from "./ShareLink";

interface Props {
  session: RoomSession;
  state: RoomState;
  address: string;
  onClose(): void;
  /** For the invite: a word on what is to be played. */
  children?: ComponentChildren;
}

const TYPING_PAUSE_MS = 400;

function rename(session: RoomSession, nickname: string): void {
  changeSettings({ nickname });
  session.send({ type: "rename", name: nickname });
}

/** Asks for the host's name in passing: it is sent as it is typed, with nothing to confirm. */
function HostName({ session, state }: Pick<Props, "session" | "state">) {
  const [name, setName] = useState(state.room.names[state.seat]);
  const typed = useRef<string | null>(null);
  const flush = () => {
    if (typed.current !== null) rename(session, typed.current);
    typed.current = null;
  };
  useEffect(() => {
    const timer = setTimeout(flush, TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [name]);
  useLayoutEffect(() => flush, []);
  const type = (text: string) => {
    typed.current = text;
    setName(text);
  };
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the field's Enter would close the dialog, link unsent.
    <div onKeyDown={(event) => event.key === "Enter" && event.preventDefault()}>
      <TextField label={t("room.nickname")} longest={LONGEST_NICKNAME} value={name} onChange={type} />
    </div>
  );
}

export function InviteDialog({ session, state, address, onClose, children }: Props) {
  const name = state.room.names[state.seat];
  return (
    <Dialog title={t("room.invite")} onClose={onClose}>
      {children}
      <ShareLink
        label={t("room.invite.link")}
        address={address}
        message={name ? t("room.invitedBy", { name }) : t("room.invited")}
      >
        <HostName session={session} state={state} />
      </ShareLink>
    </Dialog>
  );
}

export function DeviceDialog({ session, address, onClose }: Props) {
  return (
    <Dialog title={t("room.device")} onClose={onClose}>
      <p class="banner warning">{t("room.device.detail")}</p>
      <ShareLink label={t("room.device.link")} address={address + privateFragment(session.kept.value)} />
    </Dialog>
  );
}

export function NicknameDialog({ session, state, onClose }: Props) {
  const [name, setName] = useState(state.room.names[state.seat]);
  const confirm = { label: t("button.confirm"), run: () => rename(session, name) };
  return (
    <Dialog title={t("room.rename")} onClose={onClose} confirm={confirm}>
      <TextField label={t("room.nickname")} longest={LONGEST_NICKNAME} value={name} onChange={setName} />
    </Dialog>
  );
}

export function downloadRecord({ room, record, links }: RoomState): void {
  const { nonce, commitments } = room.dice;
  const restarts = room.dice.restarts.map(({ salts: _, ...restart }) => restart);
  // A round with no restart stays readable by the first release's `verify`.
  const [version, added] = restarts.length ? [2, { restarts }] : [1, {}];
  const file = { format: "tablier-room", version, record, dice: { nonce, commitments, links, ...added } };
  download(`${record.game}-round-${room.round}.json`, JSON.stringify(file));
}

interface DiceProps extends Pick<Props, "state" | "onClose"> {
  fault: Seen["fault"];
  watching?: boolean;
}

export function DiceDialog({ state, fault, watching, onClose }: DiceProps) {
  const hasCaveat = state.room.pace.any_time && !!state.record.options.match;
  const print = fingerprint(state.room.dice);
  return (
    <Dialog title={t("room.dice")} onClose={onClose}>
      <p class={fault ? "banner alarm" : "banner"}>
        {fault ? t(`room.fault.${fault}`) : t("room.dice.checked", { count: state.links.length })}
      </p>
      <p>{t(watching ? "watch.dice.how" : hasCaveat ? "pace.anyTime.dice" : "room.dice.how")}</p>
      {hasCaveat && <p>{t("pace.anyTime.cube")}</p>}
      {fault === "rewritten" && <p>{t("room.restart.how")}</p>}
      {state.room.dice.restarts.map(({ draw }, number) => (
        <p key={number}>
          {t(watching || state.room.club ? "room.restart.fresh" : "room.restart.made", { roll: draw + 1 })}
        </p>
      ))}
      {print && (
        <p>
          {t(watching ? "watch.dice.fingerprint" : "room.dice.fingerprint")}{" "}
          <code class="fingerprint">{print}</code>
        </p>
      )}
      <button type="button" onClick={() => downloadRecord(state)}>
        {t("room.download")}
      </button>
    </Dialog>
  );
}
