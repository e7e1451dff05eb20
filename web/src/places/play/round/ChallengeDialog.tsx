import { useEffect, useRef, useState } from "preact/hooks";
import { facts, languageName, pointCount, t } from "../../../language/messages";
import { gameNamed, languageCoded } from "../../../state/games";
import type { Result, Round } from "../../../state/rounds";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { Field, Remark, TextBox } from "../../../ui/fields";
import { copy, shareLink } from "../../../ui/files";
import { choices, lengthText } from "../parts";
import { challengeUrl, LONGEST_NAME } from "./challenge";
import { shareText } from "./ShareChart";
import { dayText } from "./starting";

interface Props {
  round: Round;
  result: Result;
  onClose(): void;
}

export function ChallengeDialog({ round, result, onClose }: Props) {
  const { name } = choices.value;
  const url = challengeUrl(round, result, name);
  const isReply = round.rivals.length > 0;
  // What was copied is told by a toast, which the dialog would cover.
  const andClose = (share: () => void) => () => {
    share();
    onClose();
  };
  return (
    <Dialog title={isReply ? t("Send your result") : t("Challenge a friend")} onClose={onClose}>
      <p class="aside">
        {t("Whoever opens the link plays this board, and then sees both scores and your words.")}
      </p>
      <div class="row">
        <Field label={t("Your name")}>
          {(id) => (
            <TextBox
              id={id}
              autocapitalize="words"
              maxLength={LONGEST_NAME}
              placeholder={t("Optional")}
              value={name}
              onText={(text) => choices.update({ name: text })}
            />
          )}
        </Field>
        <Button
          class="primary"
          icon="share"
          onClick={andClose(() => shareLink(url, t("A link to your round is copied.")))}
        >
          {t("Send the link")}
        </Button>
      </div>
      <QrCode text={url} />
      <Button onClick={andClose(() => copy(resultLine(round, result), t("Your score is copied.")))}>
        {t("Copy just your score")}
      </Button>
    </Dialog>
  );
}

function resultLine({ link, day, seconds }: Round, result: Result): string {
  return facts(
    "Wordtrail",
    day ? dayText(day) : t(gameNamed(link.game).title),
    link.language && languageName(languageCoded(link.language).code),
    pointCount(result.score),
    shareText(result),
    lengthText(seconds),
  );
}

function QrCode({ text }: { text: string }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [hasFailed, setFailed] = useState(false);
  useEffect(() => {
    // It fails offline, or if the round has more words than a code can hold.
    import("lean-qr/nano")
      .then(({ generate }) => {
        if (canvas.current) generate(text).toCanvas(canvas.current, { off: [255, 255, 255, 255] });
      })
      .catch(() => setFailed(true));
  }, [text]);
  if (hasFailed) return <Remark>{t("No QR code could be made. Send the link instead.")}</Remark>;
  return <canvas ref={canvas} class="qr-code" role="img" aria-label={t("The link as a QR code")} />;
}
