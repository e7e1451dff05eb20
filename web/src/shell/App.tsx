import "./App.css";
import { computed, useSignalEffect } from "@preact/signals";
import type { ComponentType } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { openPicture, receiveFile, receivePaste } from "../entering/receiving";
import { t } from "../language/messages";
import { Solve } from "../places/solve/Solve";
import { keepOffline } from "../runtime/offline";
import { takeShared } from "../runtime/sharing";
import { place } from "../state/address";
import type { Place } from "../state/fragment";
import { isReadingPicture, type PageState, refuse, reportedState } from "../state/notices";
import { isReady, isStarting, migrateLists } from "../state/python";
import { Alert, generalProblem } from "../ui/Alert";
import { Button } from "../ui/Button";
import { useWindowEvent } from "../ui/hooks";
import { Toasts } from "../ui/Toasts";
import { useBell } from "./bell";
import { Places } from "./Places";

/** Most visits are to Solve, so it comes with the page. The others are fetched when first opened. */
const LATER = {
  play: async () => (await import("../places/play/Play")).Play,
  make: async () => (await import("../places/make/Make")).Make,
  learn: async () => (await import("../places/learn/Learn")).Learn,
};

export function App() {
  useBell();
  // Not `useSignalEffect`: it waits a frame, in which the last puzzle's "solved" would still stand.
  useLayoutEffect(() => pageState.subscribe(markBody), []);
  useWindowEvent("paste", receivePaste);
  useWindowEvent("drop", (event) => receiveFile(event, event.dataTransfer));
  useWindowEvent(
    "dragover",
    (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault(),
  );
  useEffect(() => {
    takeShared().then(
      (file) => file && openPicture(file),
      () => refuse(t("The shared file did not arrive. Choose it with Picture instead.")),
    );
  }, []);
  return (
    <>
      <header class="top">
        <h1>
          <img src="icon.svg" alt="" width="28" height="28" />
          <span>Wordtrail</span>
        </h1>
        <Places />
        <Upkeep />
      </header>
      {place.value === "solve" ? <Solve /> : <LaterPlace key={place.value} name={place.value} />}
      <Toasts />
    </>
  );
}

const pageState = computed((): PageState => {
  if (isReadingPicture.value) return "reading";
  if (generalProblem.value) return "error";
  return reportedState.value ?? (isStarting.value ? "loading" : "ready");
});

function markBody(state: PageState): void {
  document.body.dataset.state = state;
}

function LaterPlace({ name }: { name: Exclude<Place, "solve"> }) {
  const [loaded, setLoaded] = useState<{ Screen?: ComponentType }>();
  useEffect(() => {
    // Browsers remember a failed import, so only a reload helps.
    const remedy = { label: t("Retry"), run: () => location.reload() };
    LATER[name]().then(
      (Screen) => setLoaded({ Screen }),
      () => refuse(t("Part of Wordtrail could not be downloaded. Check the connection."), remedy),
    );
  }, [name]);
  if (loaded?.Screen) return <loaded.Screen />;
  return (
    <main class="page">
      <Alert />
    </main>
  );
}

/** Offline use and updates. They wait until Python is up, so as not to slow the first answer. */
function Upkeep() {
  const [isNewer, setNewer] = useState(false);
  const [hasStarted, setStarted] = useState(false);
  useSignalEffect(() => void (isReady.value && setStarted(true)));
  useEffect(() => {
    if (!hasStarted) return;
    keepOffline({ onUpdate: () => setNewer(true) });
    migrateLists().catch(() => {}); // It is tried again, and reported, when a list is needed.
  }, [hasStarted]);
  if (!isNewer) return null;
  return (
    <Button class="primary update" onClick={() => location.reload()}>
      {t("Update")}
    </Button>
  );
}
