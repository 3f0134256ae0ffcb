// The desk, for a browser whose secret the server takes for the organiser's.
import { t } from "../../../core/messages";
import { refusalOnly } from "../../../core/server/api";
import { dropNight, keepNight } from "../../../core/storage/nights";
import { useLoaded } from "../../../ui/hooks";
import { Loading } from "../../../ui/Loading";
import { MessagePage } from "../../../ui/Page";
import { Link } from "../../../ui/router";
import { nightPath } from "../night/links";
import type { NightProps, NightSession } from "../night/nightSession";
import { Desk } from "./Desk";
import { linkedSecrets } from "./privateLink";

async function organiserSecret(session: NightSession): Promise<string | null> {
  const { code } = session;
  const held = session.held?.organiser;
  for (const secret of new Set([held, linkedSecrets.value.get(code)])) {
    if (!secret || (await session.whose(secret)).role !== "organiser") continue;
    keepNight(code, { organiser: secret });
    return secret;
  }
  if (session.held?.player) keepNight(code, { organiser: undefined });
  else if (held) dropNight(code);
  return null;
}

export function DeskPage(props: NightProps) {
  const { session } = props;
  const secret = useLoaded(linkedSecrets.value.get(session.code), () =>
    organiserSecret(session).catch(refusalOnly),
  );
  if (secret === undefined) return <Loading />;
  if (typeof secret === "string") return <Desk {...props} secret={secret} />;
  return (
    <MessagePage title={t("club.locked")} detail={t("club.locked.detail")}>
      <Link href={nightPath(session.code)} class="button primary">
        {t("club.toNight")}
      </Link>
    </MessagePage>
  );
}
