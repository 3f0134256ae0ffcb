import { t } from "../../../core/messages";
import { MessagePage } from "../../../ui/Page";
import { Link } from "../../../ui/router";

interface Props {
  title: string;
  detail: string;
  /** Where connecting again could help. */
  retry: (() => void) | false;
}

/** Why there is nothing to follow, and the way on. */
export function FeedEnded({ title, detail, retry }: Props) {
  return (
    <MessagePage title={title} detail={detail}>
      {retry ? (
        <button type="button" class="primary" onClick={retry}>
          {t("watch.again")}
        </button>
      ) : (
        <Link href="/" class="button primary">
          {t("site.toHome")}
        </Link>
      )}
    </MessagePage>
  );
}
