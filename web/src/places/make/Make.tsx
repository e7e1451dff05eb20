import { Alert } from "../../ui/Alert";

export function Make() {
  return (
    <main class="page">
      <Alert />
    </main>
  );
}
