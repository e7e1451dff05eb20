import { Alert } from "../../ui/Alert";

export function Learn() {
  return (
    <main class="page">
      <Alert />
    </main>
  );
}
