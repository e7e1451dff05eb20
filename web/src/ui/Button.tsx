import type { ComponentProps } from "preact";
import { Icon, type IconName } from "./Icon";

type Props = Omit<ComponentProps<"button">, "icon"> & { icon?: IconName };

/** Its class may be `primary`, `quiet` or `link`. */
export function Button({ icon, children, ...props }: Props) {
  return (
    <button type="button" {...props}>
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

export function IconButton({ label, ...props }: Props & { icon: IconName; label: string }) {
  return <Button class="icon" aria-label={label} title={label} {...props} />;
}

/** Something that a message offers to do. */
export interface Action {
  label: string;
  run(): void;
}

export const ActionLink = ({ action }: { action?: Action }) =>
  action ? (
    <Button class="link" onClick={action.run}>
      {action.label}
    </Button>
  ) : null;

const DOUBLE_TAP_MS = 500;
const lastTap = { at: -DOUBLE_TAP_MS };

/**
 * A double tap must give away, or throw away, no more than a single one was meant to.
 * One pause serves all, as the second tap may land on a button that the first one brought up.
 */
export function singleTap<Given extends unknown[]>(action: (...given: Given) => unknown) {
  return (...given: Given) => {
    if (performance.now() - lastTap.at < DOUBLE_TAP_MS) return;
    action(...given);
    lastTap.at = performance.now();
  };
}
