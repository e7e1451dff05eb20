import "./Bar.css";
import type { ComponentChildren } from "preact";
import { t } from "../language/messages";

/** A place's own part of the top line. It goes beside the place's `<main>`. */
export const Bar = ({ children }: { children?: ComponentChildren }) => (
  <section class="bar" aria-label={t("Tools")}>
    {children}
  </section>
);
