// The short help, which a game's page and its guide both show.
import type { ComponentChildren } from "preact";
import { t } from "../../core/messages";
import type { GameName } from "../../core/messages/games";

export interface Topic {
  id: string;
  title: string;
  body: ComponentChildren;
}

export const paragraphsOf = (text: string) => text.split("\n").map((line) => <p key={line}>{line}</p>);

export const stepsOf = (game: GameName): Topic => ({
  id: "how-to-play",
  title: t("help.steps"),
  body: (
    <ol class="help-steps">
      {([1, 2, 3] as const).map((step) => (
        <li key={step}>{t(`${game}.help.step${step}`)}</li>
      ))}
    </ol>
  ),
});

export const tipsOf = (game: GameName): Topic => ({
  id: "tips",
  title: t("help.tips"),
  body: (
    <>
      <ul class="help-tips">
        {([1, 2, 3, 4] as const).map((tip) => (
          <li key={tip}>
            <strong>{t(`${game}.help.tip${tip}.title`)}</strong> {t(`${game}.help.tip${tip}`)}
          </li>
        ))}
      </ul>
      <p>{t("help.tutor")}</p>
    </>
  ),
});

export const saving = (): Topic => ({
  id: "saving",
  title: t("help.saving.title"),
  body: paragraphsOf(t("help.saving")),
});

export const questionsOf = (game: GameName): Topic => ({
  id: "questions",
  title: t("help.questions"),
  body: (
    <div class="help-questions">
      {([1, 2, 3, 4, 5] as const).map((question) => (
        <details key={question}>
          <summary>{t(`${game}.help.question${question}`)}</summary>
          <p>{t(`${game}.help.answer${question}`)}</p>
        </details>
      ))}
    </div>
  ),
});

export function Topics({ topics }: { topics: Topic[] }) {
  return (
    <>
      {topics.map(({ id, title, body }) => (
        <section key={id} id={id} class="section help">
          <h2>{title}</h2>
          {body}
        </section>
      ))}
    </>
  );
}
