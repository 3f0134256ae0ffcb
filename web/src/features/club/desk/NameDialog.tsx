import { useState } from "preact/hooks";
import { refusalText, t } from "../../../core/messages";
import { Refusal } from "../../../core/server/api";
import { LONGEST_NICKNAME } from "../../../core/wire";
import { Dialog } from "../../../ui/Dialog";
import { TextField } from "../../../ui/fields";
import { report } from "../../../ui/notice";
import type { DeskProps } from "./props";

interface Question {
  title: string;
  label: string;
  detail?: string;
  name: string;
  refusal?: string;
  send(name: string): Promise<unknown>;
}

function NameDialog({ desk, question }: { desk: DeskProps; question: Question }) {
  const [name, setName] = useState(question.name);
  const run = () =>
    question.send(name).catch((error: unknown) => {
      if (error instanceof Refusal) askName(desk, { ...question, name, refusal: error.code });
      else report(error);
    });
  return (
    <Dialog title={question.title} onClose={desk.close} confirm={{ label: question.label, run }}>
      <TextField label={t("club.name")} longest={LONGEST_NICKNAME} value={name} onChange={setName} />
      {question.refusal && (
        <p class="banner warning" role="alert">
          {refusalText(question.refusal)}
        </p>
      )}
      {question.detail && <p class="quiet">{question.detail}</p>}
    </Dialog>
  );
}

/** A name that is refused comes back, with the reason. */
export function askName({ open }: DeskProps, question: Question): void {
  open((desk) => <NameDialog desk={desk} question={question} />);
}
