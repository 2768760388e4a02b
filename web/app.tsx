import type { JSX } from "preact";
import { SITE_FILE, type SiteInfo } from "../autograder/server/protocol";
import { ShowPage } from "./pages/show";
import { requestJson } from "./site/request";
import { useLoaded } from "./ui/hooks";
import { Message } from "./ui/message";

export function App(): JSX.Element {
  const { value: site, error } = useLoaded(() => requestJson<SiteInfo>(SITE_FILE), []);
  if (!site?.show) return <Message>{error}</Message>;
  return <ShowPage show={site.show} />;
}
