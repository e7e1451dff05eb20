import "./Tabs.css";
import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { Button } from "./Button";
import type { Choices } from "./fields";
import { ARROWS } from "./keys";

interface Props<Name extends string> {
  label: string;
  tabs: Choices<Name>;
  current: Name;
  onChoose(name: Name): void;
  children: ComponentChildren;
}

export function Tabs<Name extends string>({
  label,
  tabs,
  current,
  onChoose,
  children,
}: Props<Name>) {
  const id = useId();
  const press = (event: KeyboardEvent) => {
    const step = ARROWS[event.key]?.x;
    const [next] = (step && tabs[tabs.findIndex(([name]) => name === current) + step]) || [];
    if (next === undefined) return;
    event.preventDefault();
    onChoose(next);
    document.getElementById(id + next)?.focus();
  };
  return (
    <>
      <div class="tabs" role="tablist" aria-label={label} onKeyDown={press}>
        {tabs.map(([name, title]) => (
          <Button
            key={name}
            id={id + name}
            role="tab"
            aria-selected={name === current}
            tabIndex={name === current ? 0 : -1}
            onClick={() => onChoose(name)}
          >
            {title}
          </Button>
        ))}
      </div>
      <div class="tab-panel" role="tabpanel" aria-labelledby={id + current}>
        {children}
      </div>
    </>
  );
}
