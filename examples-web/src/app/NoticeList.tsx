// Shows the notices over the corner of the page.

import { useEffect } from "preact/hooks";
import { IconButton } from "../ui/Button";
import { dismiss, type Notice, notices } from "../ui/notices";
import { ignoreSecondPress } from "../ui/presses";
import { useStore } from "../ui/store";

const MOST_DETAILS = 50;
const NEWS_MILLIS = 8000;
const OFFER_MILLIS = 30_000;

function NoticeCard({ notice }: { notice: Notice }) {
  const { topic, tone, text, details = [], action } = notice;
  useEffect(() => {
    if (notice.tone === "problem" || notice.details) return;
    const timer = setTimeout(() => dismiss(notice.topic), notice.action ? OFFER_MILLIS : NEWS_MILLIS);
    return () => clearTimeout(timer);
  }, [notice]);
  function act() {
    ignoreSecondPress();
    action?.run();
  }
  return (
    <div class={`notice ${tone}`} role={tone === "problem" ? "alert" : "status"}>
      <div>
        <p>{text}</p>
        {details.length > 0 && (
          <ul>
            {details.slice(0, MOST_DETAILS).map((detail, index) => (
              <li key={index}>{detail}</li>
            ))}
            {details.length > MOST_DETAILS && <li>And {details.length - MOST_DETAILS} more.</li>}
          </ul>
        )}
        {action && (
          <button type="button" onClick={act}>
            {action.label}
          </button>
        )}
      </div>
      <IconButton icon="close" label="Dismiss" once onClick={() => dismiss(topic)} />
    </div>
  );
}

export function NoticeList() {
  return (
    <div class="notices">
      {useStore(notices).map((notice) => (
        <NoticeCard key={notice.topic} notice={notice} />
      ))}
    </div>
  );
}
