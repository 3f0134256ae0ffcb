import { Dialog } from "../../../ui/Dialog";

interface Props {
  title: string;
  detail: string;
  label: string;
  run(): void;
  onClose(): void;
}

/** Asks before something that cannot be undone. */
export function Confirm({ title, detail, label, run, onClose }: Props) {
  return (
    <Dialog title={title} onClose={onClose} confirm={{ label, run, risky: true }}>
      <p class="with-names">{detail}</p>
    </Dialog>
  );
}
