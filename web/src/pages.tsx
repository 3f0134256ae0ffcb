// The HTML files of the site, rendered when it is built.
import { renderToString } from "preact-render-to-string";
import { GAMES } from "./games/registry";
import { speak, t } from "./messages";
import english from "./messages/en/core";
import { LOCAL_MODES } from "./storage/save";

interface Assets {
  script: string;
  style: string;
  preloads: string[];
}

interface Page {
  file: string;
  title: string;
  description: string;
  unlisted?: boolean;
}

function Document({ page, assets }: { page: Page; assets: Assets }) {
  return (
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover" />
        <title>{page.title}</title>
        <meta name="description" content={page.description} />
        {page.unlisted && <meta name="robots" content="noindex" />}
        <link rel="icon" href="/icon.svg" type="image/svg+xml" />
        <link rel="apple-touch-icon" href="/icon-180.png" />
        <link rel="manifest" href="/manifest.webmanifest" />
        <link rel="stylesheet" href={assets.style} />
        {assets.preloads.map((href) => (
          <link key={href} rel="modulepreload" href={href} />
        ))}
        <script type="module" src={assets.script} />
      </head>
      <body>
        <div id="app" />
        <noscript>
          <p class="page">{t("site.needsScript")}</p>
        </noscript>
      </body>
    </html>
  );
}

export function pages(assets: Assets): { file: string; html: string }[] {
  speak("en", english);
  const site = { title: t("site.name"), description: t("site.tagline") };
  const games = GAMES.flatMap(({ name, pages }) =>
    [name, ...[...LOCAL_MODES, ...pages].map((page) => `${name}/${page}`)].map((path) => ({
      file: `${path}.html`,
      title: t("site.title", { page: t(`${name}.name`) }),
      description: t(`${name}.description`),
    })),
  );
  return [
    { file: "index.html", ...site },
    { file: "data.html", ...site },
    { file: "404.html", ...site },
    {
      file: "room.html",
      title: t("site.title", { page: t("room.invited") }),
      description: site.description,
      unlisted: true,
    },
    ...games,
  ].map((page) => ({
    file: page.file,
    html: `<!doctype html>${renderToString(<Document page={page} assets={assets} />)}`,
  }));
}
