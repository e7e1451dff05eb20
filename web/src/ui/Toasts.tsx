import "./Toasts.css";
import { signal } from "@preact/signals";

const shown = signal<string[]>([]);

/** A word of confirmation that fades by itself. */
export function toast(text: string): void {
  if (!shown.peek().includes(text)) shown.value = [...shown.peek(), text];
}

export function Toasts() {
  const remove = (text: string) => {
    shown.value = shown.value.filter((other) => other !== text);
  };
  return (
    <div class="toasts" aria-live="polite">
      {shown.value.map((text) => (
        <p key={text} onAnimationEnd={() => remove(text)}>
          {text}
        </p>
      ))}
    </div>
  );
}
