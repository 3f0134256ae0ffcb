import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { encode } from "uqr";
import { t } from "../../../core/messages";
import { CopyField } from "../../../ui/CopyField";
import { Icon } from "../../../ui/Icon";
import { reachOf } from "./reach";

const OPEN_TO_OTHERS = "tablier serve --host 0.0.0.0";

export function QrCode({ text }: { text: string }) {
  const { data, size } = encode(text, { border: 3 });
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
  return (
    <svg class="qr-code" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={t("room.qrCode")}>
      <path d={squares.join("")} />
    </svg>
  );
}

/** Where the browser has no share sheet, as on plain http, these open the player's own apps. */
function AppLinks({ address, message }: { address: string; message: string }) {
  const text = encodeURIComponent(message ? `${message}: ${address}` : address);
  const apps = [
    [t("room.share.email"), `mailto:?body=${text}`],
    [t("room.share.sms"), `sms:?&body=${text}`],
    ["WhatsApp", `whatsapp://send?text=${text}`],
    ["Telegram", `tg://msg_url?url=${encodeURIComponent(address)}&text=${encodeURIComponent(message)}`],
  ];
  return (
    <div class="button-row">
      {apps.map(([name, href]) => (
        <a key={name} class="button" href={href}>
          {name}
        </a>
      ))}
    </div>
  );
}

export function ShareLink({
  label,
  address,
  message = "",
  children,
}: {
  label: string;
  address: string;
  /** Goes with the link when it is shared. */
  message?: string;
  children?: ComponentChildren;
}) {
  const [showsApps, setShowsApps] = useState(false);
  const reach = reachOf(address);
  // Closing the share sheet rejects too, and is no failure.
  const share = () =>
    navigator.share
      ? navigator.share({ url: address, text: message }).catch(() => undefined)
      : setShowsApps(true);
  return (
    <div class="share">
      <QrCode text={address} />
      <p class={reach === "computer" ? "reach banner warning" : "reach"}>
        {t(`room.reach.${reach}`)} {reach === "computer" && <code>{OPEN_TO_OTHERS}</code>}
      </p>
      {children}
      <CopyField label={label} text={address}>
        <button type="button" onClick={share}>
          <Icon name="share" />
          {t("room.share")}
        </button>
      </CopyField>
      {showsApps && <AppLinks address={address} message={message} />}
    </div>
  );
}
