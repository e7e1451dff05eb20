import { Alert } from "../../ui/Alert";

export function Play() {
  return (
    <main class="page">
      <Alert />
    </main>
  );
}
